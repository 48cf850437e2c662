# The guest has a favorite. The favorite presses the advantage, or the other fights back.

# The guest leans toward Grace.

beat emergency_contact
  in sides
  when not glimpse
  when warmth > -3
  when backed_grace or not backed_trip
  when visitor favours GRACE
  weight 2
  effect tension +16
  value point = 0
  opening
    GRACE (face warm; crosses to visitor): You've been such a comfort tonight. ^ I have a form at work.  #emergency_contact.010
      named: You've been such a comfort, {name}. ^ I have a form at work.  #emergency_contact.020
    GRACE (face polite; glances at TRIP): They want to know who to call, if I'm found on the floor. ^  #emergency_contact.030
      again: The form asks for an emergency contact.  #emergency_contact.040
    TRIP (to GRACE; face puzzled; crosses to rug): That's me. I'm always the one. I have a special ring for it. ^  #emergency_contact.050
  body
    GRACE (dryly; face wry; hold_arm): I broke my wrist, and the nurse asked how bad, out of ten.  #emergency_contact.060
      again: When I broke my wrist, they asked me to rate the pain.  #emergency_contact.070
    follow-up on "how did you break your wrist", "what happened to your wrist", "when did you break it"
      "is your wrist all right now", "how did that happen"
      GRACE (face wry; hold_arm): Skating, two winters ago. He was helping me balance. It's healed.  #emergency_contact.270
    GRACE (to TRIP; face annoyed; faces TRIP): And a voice behind me said, she's a three. ^  #emergency_contact.080
    point = 1
    TRIP (to GRACE; face hurt; explain; unbroken): I was trying to keep your spirits up!  #emergency_contact.090
  body optional, if not audience is young
    GRACE (slowly; face warm; tilt_head; faces visitor): And yours is a face I wouldn't mind waking up to.  #emergency_contact.100
    (TRIP face very hurt; stiffen)
  question
    GRACE (face attentive; faces visitor): Can I put you down instead of him?  #emergency_contact.110
      again: Will you be my emergency contact?  #emergency_contact.120
    wait 5s
    on suggestion
      GRACE (face wry; nods): That would be the sensible thing. ^ I was going for the other kind.  #emergency_contact.130
    coax
      GRACE (face wry; shrugs): It's very light work. I'm careful on stairs.  #emergency_contact.140
    on ally(TRIP), praise(TRIP), disagree, oppose(GRACE), criticize(GRACE)
      affinity toward TRIP
      moment You would not replace Trip as Grace's emergency contact.
      GRACE (face embarrassed; steps back): No, of course. You'd have to find parking. ^  #emergency_contact.150
      TRIP (to GRACE; coldly; face hurt; unbroken): You asked, though. With me standing here.  #emergency_contact.160
    on agree with kind conditional
      affinity toward GRACE, set backed_grace
      moment You would be Grace's emergency contact, on a condition.
      GRACE (face wry; nods): There's no box for conditions. I'll put you in pencil. ^  #emergency_contact.280
      TRIP (quietly; face very hurt; unbroken): I was in pen.  #emergency_contact.290
    on agree, ally(GRACE), positive_exclaim, thank
      affinity toward GRACE, set backed_grace
      moment You agreed to replace Trip as Grace's emergency contact.
      TRIP (face very hurt; steps back): Then you'll need her blood type. Do you know it? Because I do. ^  #emergency_contact.170
      GRACE (to TRIP; quietly; face worried; unbroken): It's only a form, Trip.  #emergency_contact.180
    on maybe, pacify, silence
      TRIP (quickly; face polite hurt; raise_finger): There's a second line on those forms. I could be the second line. ^  #emergency_contact.190
      GRACE (to TRIP; face tired; hand_to_brow; unbroken): Don't *bargain*, Trip. Be furious.  #emergency_contact.200
  body
    TRIP (to GRACE; angrily; face angry hurt; chop): I said three because I could see the *bone*.  #emergency_contact.210
      again: I only said three because I'd seen the bone.  #emergency_contact.220
    point = 0
    if visitor seems stirrer
      TRIP (coldly; face scornful; glances at visitor): Your new contact would have asked for a closer look.  #emergency_contact.230
    GRACE (to TRIP; face stunned; faces TRIP): You told me you'd gone to find a magazine. ^  #emergency_contact.240
    TRIP (to GRACE; quietly; face embarrassed; looks away): I was lying down in the hall. They gave me juice. ^  #emergency_contact.250
    GRACE (to TRIP; face hurt; shake_head): I was alone in there, hating you, and you were ten feet away.  #emergency_contact.260
  closing
    do breathe
  mixin contact_why on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (face annoyed; hold_arm): I was a nine. For a three, you get an aspirin.  #contact_why.010

beat the_piano
  in sides
  when not glimpse
  when backed_grace or not backed_trip
  when visitor favours GRACE
  weight 2
  effect tension +7
  value point = 0
  opening
    TRIP (face smile hurt; crosses to coffee_table): I notice you're leaning Grace's way. Which is fine. Popular choice. ^  #the_piano.010
      again: So you're leaning Grace's way. That's fine.  #the_piano.020
    TRIP (face polite; hand_to_chin): I was only thinking about your piano. Those four flights. ^  #the_piano.030
      again: I was thinking of the day we moved your piano.  #the_piano.040
    follow-up on "what piano", "I don't have a piano", "when did you move my piano", "I don't remember any piano"
      "what about my piano"
      TRIP (face polite hurt; explain): The upright, nine years ago. You were going to take lessons.  #the_piano.230
    point = 1
    GRACE (face wry; eye_roll; crosses to bar): Here it comes. Nine years he's had this in the bank.  #the_piano.050
  question
    TRIP (face attentive; tilt_head): Remind me, who had the low end?  #the_piano.060
      again: Who carried the low end of your piano?  #the_piano.070
    wait 5s
    on option GRACE
      affinity toward GRACE
      TRIP (face stunned; points at GRACE): Grace carried the *stool*. ^ And sat on it, on every landing.  #the_piano.080
    on "I did", "me", "that was me", "I carried it myself", "I had the heavy end"
      TRIP (face smile hurt; shake_head): You had the door. ^ You held it beautifully.  #the_piano.240
    on both
      TRIP (face polite hurt; glances at GRACE): Both of us, in a sense. ^ I lifted, and she said, left a bit.  #the_piano.250
    on neither, disagree, maybe, dont_understand, silence
      "the movers", "somebody else", "some guy we hired", "I can't remember who", "that was years ago"
      TRIP (face smile hurt; hand_to_chest): It was me. ^ I'm half an inch shorter on this side.  #the_piano.090
    on option TRIP
      TRIP (face polite; dismiss): Please, there's no need to go into it. ^ The disc went back in.  #the_piano.100
    unsure
      TRIP (face attentive; hand_to_chest): Just the name. Think of who was making the noise.  #the_piano.260
  body
    TRIP (quickly; face smile; explain): And the airport, twice. And I sat up with your cat.  #the_piano.110
    follow-up on "what cat", "what was wrong with my cat", "I don't have a cat", "you looked after my cat?"
      "why did you sit up with the cat"
      TRIP (face polite; nods): The one you had then. He'd eaten a ribbon, and I saw it through.  #the_piano.270
    if refused_drink and not audience is young
      TRIP (face polite hurt; glances at wine): And tonight you turned down my wine. I only note it.  #the_piano.120
    GRACE (to TRIP; face annoyed; faces TRIP): You can't send a person a bill for liking me. ^  #the_piano.130
  body optional
    TRIP (to GRACE; face annoyed; faces GRACE): What have you ever done? You stand there and say things. ^  #the_piano.140
    GRACE (to TRIP; face polite; shrugs; unbroken): And people come back for more. It's maddening.  #the_piano.150
  question
    TRIP (face worried; faces visitor): If I'd never carried anything, would you still like me?  #the_piano.160
      again: Without the favors, would you like me?  #the_piano.170
    wait 5s
    on disagree, criticize(TRIP), oppose(TRIP), ally(GRACE), provoke
      affinity toward GRACE, warmth -1
      moment You let Trip think that you only liked him for his help.
      TRIP (quietly; face smile hurt; nods): Good thing I did, then. Call me when you move. ^  #the_piano.180
      GRACE (coldly; face annoyed; faces visitor; unbroken): He'll do it, too. He'll bring his own boxes.  #the_piano.190
      (GRACE face worried; looks at TRIP)
    on agree, praise, ally(TRIP), pacify, hug(TRIP), comfort(TRIP)
      affinity toward TRIP
      moment You assured Trip that he did not have to earn your liking.
      TRIP (slowly; face puzzled; hold_arm): That's very nice. I don't see what for. ^  #the_piano.200
      GRACE (quietly; face sad; looks at TRIP; unbroken): I've tried telling him. He goes and bleeds the radiators.  #the_piano.210
    on maybe, silence
      TRIP (face polite sad; nods): It's hard to test. ^ I've never dared to put anything down.  #the_piano.220
  closing
    do breathe
  mixin piano_why on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (face smile hurt; rub_neck): No reason. It just twinges when you agree with her.  #piano_why.010

beat care_and_feeding
  in sides
  when not glimpse
  when backed_grace or not backed_trip
  when visitor favours GRACE
  weight 2
  effect tension -9
  value point = 0
  opening
    TRIP (face polite sad; crosses to visitor): I know when I've lost an account. You're Grace's now. ^  #care_and_feeding.010
      again: You're on Grace's side. I accept that.  #care_and_feeding.020
    TRIP (face attentive; clasp_hands): So there are some things you'll need to know.  #care_and_feeding.030
    point = 1
    if liked_painting
      TRIP (face warm sad; glances at painting): You've already got the hang of liking the painting.  #care_and_feeding.040
    GRACE (to TRIP; face wary; sits in armchair): Are you handing me over, like a ferret? ^  #care_and_feeding.050
  body
    TRIP (face attentive; raise_finger): When she says she isn't hungry, order more fries. Face them toward her.  #care_and_feeding.060
    TRIP (face warm; explain): She cries at marching bands. You haven't noticed, you're reading the program.  #care_and_feeding.070
    follow-up on "why marching bands", "you cry at marching bands?", "what's sad about a marching band"
      "is that true, about the bands", "why does she cry at parades"
      GRACE (face embarrassed; looks away): They've all practiced, and they're all going the same way.  #care_and_feeding.230
  question
    TRIP (face worried; tilt_head): Are you getting all this?  #care_and_feeding.080
    wait 5s
    on disagree, dont_understand, criticize, oppose
      TRIP (face polite; calm_down): Don't worry. ^ It took me six years, and I live here.  #care_and_feeding.090
    on agree, thank, praise, ally, express_laugh
      TRIP (face smile; nods): You're quick. ^ I can see why she went with you.  #care_and_feeding.100
    on maybe, silence
      TRIP (face polite; dismiss): I'll type it up. It's mostly typed up.  #care_and_feeding.110
  body
    light warm
    TRIP (gently; face warm sad; looks at window): When she goes to the window, count to two hundred. Then bring socks. ^  #care_and_feeding.120
      again: If she's at the window, wait, and then bring socks.  #care_and_feeding.130
    follow-up on "why socks", "why two hundred", "why do you count first", "what are the socks for", "why wait so long"
      TRIP (gently; face warm sad): Her feet get cold there. Any sooner, and it counts as asking.  #care_and_feeding.240
    GRACE (to TRIP; quietly; face stunned; looks at TRIP; unbroken): I thought you just had a thing about socks.  #care_and_feeding.140
  question
    TRIP (face attentive; faces visitor): So, can you take it from here?  #care_and_feeding.150
      named: So, {name}, can you take it from here?  #care_and_feeding.160
      again: Can you take over with her?  #care_and_feeding.170
    wait 5s
    on disagree, ally(TRIP), praise(TRIP), pacify, suggestion
      affinity toward TRIP
      moment Trip offered you the care of Grace, and you left it with him.
      TRIP (face warm embarrassed; rub_neck): Then I'll stay on. Just until we find somebody. ^  #care_and_feeding.180
      GRACE (to TRIP; gently; face warm wry; unbroken): We'll run an ad. I'm very hard to place.  #care_and_feeding.190
    on agree, ally(GRACE)
      affinity toward GRACE
      GRACE (gently; face warm sad; shake_head): That's sweet of you. But you don't know which socks. ^  #care_and_feeding.200
      TRIP (quietly; face warm; nods; unbroken): The gray ones. I wasn't going to tell you.  #care_and_feeding.210
    on maybe, silence
      GRACE (to TRIP; gently; face warm wry): Nobody else wants the job, Trip. ^ And it's a hundred and fifty.  #care_and_feeding.220
  closing
    (GRACE stands up)
    light normal
    do breathe
  mixin feeding_why on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (face polite sad; explain): It's all in one head. That's a terrible way to store things.  #feeding_why.010

# The guest leans toward Trip.

beat tango_for_two
  in sides
  when not glimpse
  when backed_trip or not backed_grace
  when visitor favours TRIP
  weight 2
  effect tension +12
  value point = 0
  opening
    TRIP (brightly; face very smile; crosses to visitor): You and I really get along. ^ Keep your Mondays free.  #tango_for_two.010
    TRIP (face smile; explain): I have ten tango lessons, for two. Grace came to one. ^  #tango_for_two.020
      again: I have nine tango lessons left, and no partner.  #tango_for_two.030
    follow-up on "why did she only go once", "why did you quit the lessons", "didn't you like tango"
      "what happened at the lesson", "why didn't you go back"
      GRACE (face wry; cross_arms): I went to be held, and I got counted at.  #tango_for_two.260
    point = 1
    GRACE (face wry; cross_arms; crosses to armchair): He apologized on every step. It was like dancing with an airline.  #tango_for_two.040
    if visitor did hug(TRIP)
      TRIP (face smile; points at visitor): We've already done the hard part. You've had your arms around me.  #tango_for_two.050
  body
    TRIP (to GRACE; face annoyed; faces GRACE): You wouldn't go backward. The whole dance is you going backward. ^  #tango_for_two.060
    GRACE (to TRIP; face annoyed; chin_up; unbroken): I like to see what I'm being steered into.  #tango_for_two.070
  body optional
    if not audience is young
      TRIP (slowly; face warm; offer; faces visitor): Now, *you* have a dancer's neck. I've always thought so. ^  #tango_for_two.080
      GRACE (coldly; face hurt; stiffen): He's flirting. I mention it because you might not be able to tell.  #tango_for_two.090
    else
      TRIP (face smile; offer; faces visitor): Now, *you* look like a person who can take a suggestion.  #tango_for_two.100
  question
    TRIP (face smile; welcome; faces visitor): Mondays at seven. Will you take her place?  #tango_for_two.110
      again: Will you come to tango, instead of Grace?  #tango_for_two.120
      named: Mondays at seven, {name}. Will you take her place?  #tango_for_two.130
    wait 5s
    on express_laugh, joke
      TRIP (face smile hurt; chin_up): People laugh, until they see me turn a corner. ^  #tango_for_two.140
      GRACE (quietly; face sad; looks at TRIP; unbroken): He's good, actually. I hadn't planned for that.  #tango_for_two.150
    on ally(GRACE), disagree, oppose(TRIP), criticize(TRIP), suggestion
      affinity toward GRACE
      moment You would not take Grace's place at the tango lessons.
      TRIP (face polite hurt; steps back): That's all right. They let me use the coat stand. ^  #tango_for_two.160
      GRACE (to TRIP; face stunned; faces TRIP): You've been *going*? ^  #tango_for_two.170
      TRIP (to GRACE; face embarrassed; shrugs): Only to the free practice. I thought one of us should know it.  #tango_for_two.180
    on agree with kind conditional
      affinity toward TRIP, set backed_trip
      moment You would take Grace's place at the tango lessons, on a condition.
      TRIP (face very smile; offer): Any conditions you like! You can even lead. ^  #tango_for_two.270
      GRACE (quietly; face hurt; looks away; unbroken): I was never offered that.  #tango_for_two.280
    on agree, ally(TRIP), positive_exclaim, thank
      affinity toward TRIP, set backed_trip
      moment You took Grace's place at Trip's tango lessons.
      TRIP (to GRACE; loudly; face very smile; sweep): Hear that? Somebody said yes to me, in this room! ^  #tango_for_two.190
      in order
        GRACE (quietly; face hurt; looks away): You'll need shoes. There's a new pair in my closet. ^  #tango_for_two.200
        TRIP (to GRACE; face stunned; faces GRACE; unbroken): You bought the *shoes*?  #tango_for_two.210
      follow-up on "why did you buy the shoes", "so you did want to go", "you bought tango shoes?"
        "have you ever worn them", "when did you get the shoes"
        GRACE (quietly; face embarrassed; hold_arm): I got them the week I quit. In case I was asked again.  #tango_for_two.290
    on maybe, silence
      TRIP (face polite; calm_down): Think it over. They expire in January. ^  #tango_for_two.220
      GRACE (to TRIP; face sad; looks at TRIP): You could have asked me a second time. ^  #tango_for_two.230
      TRIP (to GRACE; face puzzled hurt; unbroken): But you'd said no.  #tango_for_two.240
  closing
    GRACE (to TRIP; quietly; face hurt; hold_arm): You looked at your feet for the whole hour. I was up here.  #tango_for_two.250
    do breathe
  mixin tango_why on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (face smile sad; explain): The brochure said, a conversation without words. I thought, perfect.  #tango_why.010

beat the_index_card
  in sides
  when not glimpse
  when backed_trip or not backed_grace
  prefer x2 if backed_trip
  when visitor favours TRIP
  weight 2
  effect tension +18
  value point = 0
  opening
    GRACE (face polite hurt; crosses to bookcase): You like him best. Don't worry, so does my mother.  #the_index_card.010
      named: You like him best, {name}. Don't worry, so does my mother.  #the_index_card.020
    GRACE (face wry; faces visitor): You should know he keeps a card on you. In a recipe box. ^  #the_index_card.030
      again: He keeps an index card on you.  #the_index_card.040
    follow-up on "does he have one for everybody", "am I the only one with a card", "who else has a card"
      "you keep cards on your friends?", "how many cards are there"
      TRIP (face embarrassed; explain): Everybody gets one. The mailman is on his third.  #the_index_card.230
    point = 1
    TRIP (to GRACE; face afraid; halt; crosses to rug): Grace, those are private. Those are a business tool. ^  #the_index_card.050
  body
    GRACE (dryly; face scornful; clasp_hands): Likes to be asked for advice. Doesn't take any. Laugh at the stories. ^  #the_index_card.060
    TRIP (quickly; face embarrassed; plead; faces visitor; unbroken): That's a reminder! I'd have laughed at most of them!  #the_index_card.070
  question
    GRACE (face attentive; tilt_head): He studied it in the bathroom tonight. Do you still feel special?  #the_index_card.080
      again: Now that you know, do you still feel special?  #the_index_card.090
    wait 5s
    on "what else is on my card", "what else does it say about me", "can I see my card", "what did you write about me"
      "is there anything nice on it", "what's on it"
      TRIP (face embarrassed; explain): It's nearly all good. ^ You have a star, and an allergy.  #the_index_card.100
    on ally(GRACE), disagree, criticize(TRIP), oppose(TRIP), judgment(TRIP), express_angry, express_sad, negative_exclaim
      affinity toward GRACE
      moment Grace showed you how Trip's charm works, and it cost him.
      TRIP (face very hurt; looks down): I only write down people I'm afraid of losing. ^  #the_index_card.110
      GRACE (quietly; face worried; looks at TRIP; unbroken): There are three hundred cards in there.  #the_index_card.120
    on agree, ally(TRIP), praise(TRIP), pacify, express_laugh, thank
      affinity toward TRIP, set backed_trip
      moment You stuck by Trip after hearing about his index cards.
      GRACE (face stunned hurt; throw_up_hands): It works even when you show people the *wires*. ^  #the_index_card.130
      TRIP (face warm embarrassed; hand_to_chest; unbroken): Thank you. That's going on the card.  #the_index_card.140
    on maybe, silence
      GRACE (coldly; face wry): Take your time. The card says you like to.  #the_index_card.150
  body
    light cold
    TRIP (to GRACE; face wary; faces GRACE): How far into that box did you get? ^  #the_index_card.160
    GRACE (to TRIP; face very hurt; faces TRIP): As far as me. I'm between the garage and a man named Greg. ^  #the_index_card.170
      again: I found my own card, Trip.  #the_index_card.180
    GRACE (to TRIP; angrily; face angry hurt; chop): Three words, after eight years. Do not upset. ^  #the_index_card.190
      again: My whole card says, do not upset.  #the_index_card.200
  body optional
    in order
      TRIP (to GRACE; quietly; face hurt; explain; unbroken): There's more on the back.  #the_index_card.210
      GRACE (to TRIP; coldly; face hurt; looks away; unbroken): I was too upset to turn it over.  #the_index_card.220
    follow-up on "what's on the back", "what does the back say", "what else did you write about her"
      "what's on the other side", "tell her what it says"
      TRIP (quietly; face sad; looks down): Things that have made her laugh. With the dates.  #the_index_card.240
  closing
    light normal
    do let_it_stand
  mixin card_why on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (face embarrassed; rub_neck): Some people are just liked. I have to study.  #card_why.010

beat one_complaint
  in sides
  when not glimpse
  when backed_trip or not backed_grace
  when visitor favours TRIP
  weight 2
  topic food
  effect tension -7
  value point = 0
  opening
    TRIP (face surprised smile; crosses to visitor): It's strange, having somebody on my side. ^ I feel reckless.  #one_complaint.010
    TRIP (quietly; face worried; glances at GRACE): I have a complaint. I've had it for some time. ^  #one_complaint.020
      again: I'd like to make a complaint, about Grace.  #one_complaint.030
    GRACE (to TRIP; face very attentive; sits in armchair): Wait, let me sit. I want to remember where I was.  #one_complaint.040
  question
    TRIP (face afraid; clasp_hands): Will you back me up, whatever it is?  #one_complaint.050
      again: If I complain, will you back me up?  #one_complaint.060
    wait 5s
    coax
      TRIP (quickly; face worried): Hurry, I can feel myself seeing her side.  #one_complaint.070
    on ally(GRACE), disagree, oppose(TRIP), criticize(TRIP)
      affinity toward GRACE
      GRACE (to TRIP; face attentive; beckons): Then *I'll* back you up. ^ Come on. Don't lose it.  #one_complaint.080
    on agree with kind conditional
      affinity toward TRIP
      TRIP (face worried; nods): Covered, with exclusions. ^ I'd have written it the same way.  #one_complaint.240
    on agree, ally(TRIP), pacify, praise, suggestion
      affinity toward TRIP, set backed_trip
      moment You stood behind Trip while he made his first complaint.
      TRIP (face worried; nods): Stay right there. ^ If I start to smile, kick me.  #one_complaint.090
    on maybe, ask, silence
      TRIP (face worried; nods): You'd want to see the terms. ^ I'll go in uninsured.  #one_complaint.100
  body
    camera close_up on TRIP
    in order
      TRIP (to GRACE; slowly; face afraid; faces GRACE): I do not like your lentil soup. It tastes like a basement. ^  #one_complaint.110
        again: Your lentil soup, Grace. I don't like it.  #one_complaint.120
      camera two_shot
      GRACE (to TRIP; face stunned): I make it every week. You have *seconds*. ^  #one_complaint.130
    follow-up on "what's in the soup", "what do you put in it", "why does it taste like a basement"
      "is the soup that bad", "what's the recipe"
      GRACE (face wry; shrugs): Lentils, water, and a bay leaf we've had since the wedding.  #one_complaint.250
    point = 1
    TRIP (to GRACE; face embarrassed; shrugs): To get it out of the house. ^  #one_complaint.140
    GRACE (to TRIP; face very amused; laugh; stands up): I can't stand it either! I thought it was your favorite! ^  #one_complaint.150
  body optional
    TRIP (face stunned; hand_to_brow; unbroken): That's four hundred pots of soup.  #one_complaint.160
  question
    camera wide
    GRACE (brightly; face very smile; faces visitor): Oh, he's got color in his cheeks. Should he do another?  #one_complaint.170
      again: Should he try a second complaint?  #one_complaint.180
    wait 5s
    on disagree, pacify
      TRIP (face tired smile; sighs): Thank you. ^ I can't feel my hands.  #one_complaint.190
    on agree, suggestion, provoke, ally, praise, positive_exclaim
      TRIP (face polite afraid; rub_neck): The next one's quite a bit bigger. I'd want to train. ^  #one_complaint.200
      follow-up on "what's the next one", "what's the bigger complaint", "how much bigger", "what's it about"
        "go on, what is it"
        TRIP (quietly; face afraid; rub_neck): It isn't ready. It keeps turning out to be about me.  #one_complaint.260
      GRACE (to TRIP; gently; face warm worried; unbroken): I'm free most evenings.  #one_complaint.210
    on maybe, silence
      TRIP (to GRACE; quickly; face smile; calm_down): That was all of them. And the soup has many good points. ^  #one_complaint.220
      GRACE (to TRIP; gently; face warm sad; unbroken): And he's gone. It was nice to meet him.  #one_complaint.230
  closing
    do breathe
  mixin soup_why on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (face embarrassed; shrugs): I said yum, once, to be polite. Then it was eight years.  #soup_why.010
