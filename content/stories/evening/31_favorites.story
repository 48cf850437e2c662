# The guest has a favorite. The favorite presses the advantage, or the other fights back.

# The guest leans toward Grace.

beat emergency_contact
  in sides
  when not glimpse and not turned
  when warmth > -3
  when backed_grace or not backed_trip
  when visitor favours GRACE
  weight 2
  effect tension +16
  value point = 0
  opening
    GRACE (face warm; crosses to visitor): You've been such a comfort tonight. ^ I have a form at work.  #emergency_contact.010
      named: You've been such a comfort, {name}. ^ I have a form at work.  #emergency_contact.020
      again: You're a comfort. So, I have this form at work.  #emergency_contact.300
    follow-up on ask, "what kind of form", "a form?", "what's the form for", "what does it ask"
      "do you need me to sign something"
      GRACE (face polite): It's the emergency contact form. They make us renew it every December.  #emergency_contact.440
    GRACE (face polite; glances at TRIP): They want to know who to call, if I'm found on the floor. ^  #emergency_contact.030
      again: The form asks for an emergency contact.  #emergency_contact.040
    TRIP (to GRACE; face puzzled; crosses to rug): That's me. I'm always the one. I have a special ring for it. ^  #emergency_contact.050
      again: But I'm your emergency contact. I always have been.  #emergency_contact.310
  body
    GRACE (dryly; face wry; hold_arm): I broke my wrist, and the nurse asked how bad, out of ten.  #emergency_contact.060
      again: When I broke my wrist, they asked me to rate the pain.  #emergency_contact.070
    follow-up on "how did you break your wrist", "what happened to your wrist", "when did you break it"
      "is your wrist all right now", "how did that happen"
      "you broke your wrist?", "did it hurt a lot"
      GRACE (face wry; hold_arm): Skating, two winters ago. He was helping me balance. It's healed.  #emergency_contact.270
    GRACE (to TRIP; face annoyed; faces TRIP): And a voice behind me said, she's a three. ^  #emergency_contact.080
      again: Trip answered for me. He said I was a three.  #emergency_contact.320
    follow-up on anything, "you can't answer for her", "it was her pain, not yours", "a broken wrist is not a three", "that's awful, Trip"
      "you shouldn't play down her pain", "let her speak for herself"
      "we hate it when husbands do that"
      when during emergency_contact
      affinity toward GRACE
      TRIP (face hurt; rub_neck): It was her wrist, I know. I thought we could start low.  #emergency_contact.330
    follow-up on ask, "what were you really, Grace", "what number was it really", "how bad was it", "what would you have said"
      "was it more than a three"
      when during emergency_contact
      GRACE (face annoyed; hold_arm): That wrist was a nine. I had the word all ready.  #emergency_contact.450
    point = 1
    TRIP (to GRACE; face hurt; explain; unbroken): I was trying to keep your spirits up!  #emergency_contact.090
  body optional, if not audience is young
    GRACE (slowly; face warm; tilt_head; faces visitor): And ^ yours is a face I wouldn't mind waking up to.  #emergency_contact.100
    (TRIP face very hurt; stiffen)
  question
    GRACE (face attentive; faces visitor): Can I put you down instead of him?  #emergency_contact.110
      again: Will you be my emergency contact?  #emergency_contact.120
    wait 5s
    on "it should be your husband", "keep Trip on the form", "that's Trip's job", "he's your husband, put him down" if not visitor did agree within 0s
      "you're only doing this to hurt him", "don't use me to punish him"
      affinity toward TRIP
      moment You would not replace Trip as Grace's emergency contact.
      GRACE (face embarrassed; looks down): It ^ should be him, I know. I wanted to hear somebody fight for it.  #emergency_contact.340
    on "put us both down", "why not both of us", "I can be the backup", "I'll be the second contact", "list me after Trip" if not (visitor did agree within 0s or visitor did disagree within 0s)
      TRIP (face smile hurt; nods): Both ^ of us, good. You can go in, and I'll park.  #emergency_contact.350
    on suggestion
      GRACE (face wry; nods): That ^ would be the sensible thing. I was going for the other kind.  #emergency_contact.130
    coax
      GRACE (face wry; shrugs): It's ^ very light work. I'm careful on stairs.  #emergency_contact.140
    on ally(TRIP), praise(TRIP), disagree, oppose(GRACE), criticize(GRACE)
      "pick somebody else"
      affinity toward TRIP
      moment You would not replace Trip as Grace's emergency contact.
      GRACE (face embarrassed; steps back): No, of course. You'd have to find parking. ^  #emergency_contact.150
        again: No, I shouldn't have asked you.  #emergency_contact.360
      TRIP (to GRACE; coldly; face hurt; unbroken): You asked, though. With me standing here.  #emergency_contact.160
    on agree with kind conditional
      affinity toward GRACE, set backed_grace
      moment You would be Grace's emergency contact, on a condition.
      GRACE (face wry; nods): There's no box for conditions. I'll put you in pencil. ^  #emergency_contact.280
        again: I'll put you on the form in pencil.  #emergency_contact.370
      TRIP (quietly; face very hurt; unbroken): I was in pen.  #emergency_contact.290
    on agree, ally(GRACE), positive_exclaim, thank
      "put me down", "take my number"
      affinity toward GRACE, set backed_grace
      regard of TRIP for GRACE -1
      moment You agreed to replace Trip as Grace's emergency contact.
      TRIP (face very hurt; steps back): Then you'll need her blood type. Do you know it? Because I do. ^  #emergency_contact.170
        again: Her contact should know her blood type. I do.  #emergency_contact.380
      GRACE (to TRIP; quietly; face worried; unbroken): It's only a form, Trip.  #emergency_contact.180
    on maybe, pacify, silence
      TRIP (quickly; face polite hurt; raise_finger): There's a second line on those forms. I could be the second line. ^  #emergency_contact.190
        again: Could I at least be the second contact?  #emergency_contact.390
      GRACE (to TRIP; face tired; hand_to_brow; unbroken): Don't *bargain*, Trip. Be furious.  #emergency_contact.200
  body
    TRIP (to GRACE; angrily; face angry hurt; chop): I said three because I could see the *bone*.  #emergency_contact.210
      again: I only said three because I'd seen the bone.  #emergency_contact.220
    point = 0
    if visitor seems stirrer
      TRIP (coldly; face scornful; glances at visitor): Your ^ new contact would have asked for a closer look.  #emergency_contact.230
    GRACE (to TRIP; face stunned; faces TRIP): You told me you'd gone to find a magazine. ^  #emergency_contact.240
      again: At the hospital, you said you went for a magazine.  #emergency_contact.400
    follow-up on ask, "you fainted, didn't you", "where did you really go", "were you frightened for her", "so where were you"
      "there was no magazine?"
      when during emergency_contact
      TRIP (face embarrassed; rub_neck): There was no magazine. I saw her arm, and my legs resigned.  #emergency_contact.460
    TRIP (to GRACE; quietly; face embarrassed; looks away): I was lying down in the hall. They gave me juice. ^  #emergency_contact.250
      again: I fainted, Grace. I was out in the hall.  #emergency_contact.410
    follow-up on "you fainted?", "did you pass out", "he fainted because he loves you", "I can't stand blood either"
      "why didn't you tell her you fainted", "there's no shame in fainting"
      warmth +0.5
      TRIP (face embarrassed; looks down): I went down like a coat. I didn't want to upstage the wrist.  #emergency_contact.420
    GRACE (to TRIP; face hurt; shake_head): I was alone in there, hating you, and you were ten feet away.  #emergency_contact.260
      again: Ten feet away, and I thought you'd left me there.  #emergency_contact.430
    follow-up on anything, "he was scared for you", "he didn't leave you", "you should have told her, Trip", "that's so sad"
      "he couldn't bear to see you hurt", "he was there all along"
      when during emergency_contact
      GRACE (quietly; face sad): If he'd told me he fainted, I'd have been so pleased.  #emergency_contact.470
  closing
    until halted
    do breathe
  mixin contact_why on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (face annoyed; hold_arm): I was a nine. For a three, you get an aspirin.  #contact_why.010

beat the_piano
  in sides
  when not glimpse and not turned
  when backed_grace or not backed_trip
  when visitor favours GRACE
  weight 2
  effect tension +7
  value point = 0
  opening
    TRIP (face smile hurt; crosses to coffee_table): I notice you're leaning Grace's way. Which is fine. Popular choice. ^  #the_piano.010
      again: So you're leaning Grace's way. That's fine.  #the_piano.020
    follow-up on "I'm not taking sides", "I love you both", "I'm not leaning anywhere", "I'm on your side too, Trip"
      "don't be jealous", "it's not a competition", "I like you both the same"
      TRIP (face smile hurt; nods): Of course you like us both. I've only been timing it.  #the_piano.340
    TRIP (face polite; hand_to_chin): I was only thinking about your piano. Those four flights. ^  #the_piano.030
      again: I was thinking of the day we moved your piano.  #the_piano.040
    follow-up on ask, "what piano", "I don't have a piano", "when did you move my piano", "I don't remember any piano"
      "what about my piano"
      "I had a piano?", "why bring up the piano"
      TRIP (face polite hurt; explain): The upright, nine years ago. You were going to take lessons.  #the_piano.230
    follow-up on anything, "oh no, not the piano", "that thing was so heavy", "I remember that day", "you'll never let me forget it"
      "I still have that piano", "I never did learn to play"
      TRIP (face polite; hand_to_chest): I hardly think about that piano. Only on stairs.  #the_piano.350
    point = 1
    GRACE (face wry; eye_roll; crosses to bar): Here ^ it comes. Nine years he's had this in the bank.  #the_piano.050
  question
    TRIP (face attentive; tilt_head): Remind me, who had the low end?  #the_piano.060
      again: Who carried the low end of your piano?  #the_piano.070
    wait 5s
    on option GRACE
      affinity toward GRACE
      TRIP (face stunned; points at GRACE): Grace ^ carried the *stool*. And sat on it, on every landing.  #the_piano.080
    on "I did", "me", "that was me", "I carried it myself", "I had the heavy end"
      TRIP (face smile hurt; shake_head): You ^ had the door. You held it beautifully.  #the_piano.240
    on both
      TRIP (face polite hurt; glances at GRACE): Both ^ of us, in a sense. I lifted, and she said, left a bit.  #the_piano.250
    on neither, disagree, maybe, dont_understand, silence
      "the movers", "somebody else", "some guy we hired", "I can't remember who", "that was years ago"
      TRIP (face smile hurt; hand_to_chest): It ^ was me. I'm half an inch shorter on this side.  #the_piano.090
    on option TRIP
      "you did", "you did, buddy, and I owe you", "you had the low end", "that was you, Trip"
      TRIP (face polite; dismiss): Please, ^ there's no need to go into it. The disc went back in.  #the_piano.100
      follow-up on ask, "you slipped a disc?", "did you hurt your back", "is your back all right now"
        "why didn't you tell me you were hurt", "does it still hurt", "what disc"
        TRIP (face polite; dismiss): My back was only out six weeks. You seemed so happy with the piano.  #the_piano.360
    unsure
      TRIP (face attentive; hand_to_chest): Just ^ the name. Think of who was making the noise.  #the_piano.260
  body
    TRIP (quickly; face smile; explain): And the airport, twice. And I sat up with your cat.  #the_piano.110
      again: I've done your airport runs, too. I nursed your cat.  #the_piano.280
    follow-up on "what cat", "what was wrong with my cat", "I don't have a cat", "you looked after my cat?"
      "why did you sit up with the cat"
      "which cat was that", "I'd forgotten about the cat"
      TRIP (face polite; nods): The one you had then. He'd eaten a ribbon, and I saw it through.  #the_piano.270
    if refused_drink and not audience is young
      TRIP (face polite hurt; glances at wine): And ^ tonight you turned down my wine. I only note it.  #the_piano.120
    GRACE (to TRIP; face annoyed; faces TRIP): You can't send a person a bill for liking me. ^  #the_piano.130
      again: Stop billing our guest for favors, Trip.  #the_piano.290
    follow-up on anything, "she's right, Trip", "friendship isn't a debt", "send me the invoice", "how much do I owe you"
      "I can like you both", "you don't need to list it all"
      TRIP (face polite hurt; explain): It isn't a bill. It's more of a statement, for your records.  #the_piano.370
  body optional
    TRIP (to GRACE; face annoyed; faces GRACE): What have you ever done? You stand there and say things. ^  #the_piano.140
      again: I do favors, Grace. All you do is talk.  #the_piano.300
      follow-up on "don't you talk to her like that", "that was rude, Trip", "watch your tone", "apologize to her"
        when not grace_away and not trip_away
        TRIP (face embarrassed): That was rude of me. I'm sorry, Grace. She stands very well.  #the_piano.430
      follow-up on "time out", "everybody take a deep breath", "okay, calm down, both of you"
        when not grace_away and not trip_away
        GRACE (face wry): Time out, Trip. Put the piano down.  #the_piano.440
    GRACE (to TRIP; face polite; shrugs; unbroken): And people come back for more. It's maddening.  #the_piano.150
    follow-up on anything, "Grace has done plenty for me", "she makes me laugh", "that's harsh, Trip", "I like the things she says"
      "she's honest, that's why", "she's got you there"
      TRIP (face hurt puzzled): She just talks, and people love her. I have to rent a van.  #the_piano.380
  question
    TRIP (face worried; faces visitor): If I'd never carried anything, would you still like me?  #the_piano.160
      again: Without the favors, would you like me?  #the_piano.170
    wait 5s
    on disagree, criticize(TRIP), oppose(TRIP), ally(GRACE), provoke
      "I'm only here for the lifting"
      affinity toward GRACE, warmth -1
      moment You let Trip think that you only liked him for his help.
      TRIP (quietly; face smile hurt; nods): Good thing I did, then. Call me when you move. ^  #the_piano.180
        again: Well, call me when there's something to carry.  #the_piano.310
      GRACE (coldly; face annoyed; faces visitor; unbroken): He'll do it, too. He'll bring his own boxes.  #the_piano.190
      follow-up on anything, "I was only joking", "sorry, that was mean", "I didn't mean it", "I do like you, Trip"
        "he should stop being a doormat"
        when during the_piano
        TRIP (face polite hurt; dismiss): Don't give it a thought. It's good to know what I'm for.  #the_piano.390
      (GRACE face worried; looks at TRIP)
    on "I like you because you're kind", "because you're funny", "I like you for who you are", "you don't have to earn it" if not visitor did disagree within 0s
      "I don't like you for the favors", "you're good company, that's why"
      affinity toward TRIP, warmth +0.5
      moment You assured Trip that he did not have to earn your liking.
      TRIP (quietly; face stunned warm; hold_arm): Just ^ for myself? I wouldn't know how to keep that up.  #the_piano.320
    on agree, praise, ally(TRIP), pacify, hug(TRIP), comfort(TRIP)
      "of course I would"
      affinity toward TRIP
      moment You assured Trip that he did not have to earn your liking.
      TRIP (slowly; face puzzled; hold_arm): That's very nice. I don't see what for. ^  #the_piano.200
        again: I can't think what you'd like me for.  #the_piano.330
      follow-up on ask, "what do you mean, what for", "don't you know why people like you"
        "why do you think you have to earn it", "who taught you that", "do you really believe that"
        when during the_piano
        TRIP (quietly; face puzzled sad): At our house you were liked for being useful. Dad was very well liked.  #the_piano.400
      GRACE (quietly; face sad; looks at TRIP; unbroken): I've tried telling him. He goes and bleeds the radiators.  #the_piano.210
      follow-up on anything, "you're kind and you're funny", "you're a good man, Trip", "you're enough as you are"
        "listen to your wife", "she loves you for you", "leave the radiators alone", "you don't need a reason to be liked"
        when during the_piano
        TRIP (quietly; face warm embarrassed): Liked, with nothing in my hands. I'm trying not to go fix something.  #the_piano.410
    on maybe, silence
      TRIP (face polite sad; nods): It's ^ hard to test. I've never dared to put anything down.  #the_piano.220
      follow-up on anything, "you can put it down now", "try it and see", "we'd still be here", "that sounds exhausting"
        "you don't have to carry everything", "of course I'd like you"
        when during the_piano
        TRIP (quietly; face warm worried): I might try putting one thing down. Something light, in the new year.  #the_piano.420
  closing
    until halted
    do breathe
  mixin piano_why on ask with kind why, dont_understand
    "why are you thinking of that now", "what's the piano got to do with anything", "where are you going with this"
    "why"
    when point = 1
    first
      TRIP (face smile hurt; rub_neck): No reason. It just twinges when you agree with her.  #piano_why.010
  mixin piano_thanked on "thank you for moving my piano", "I really appreciated your help", "I owe you one", "I never thanked you for that"
    "sorry about your back", "you've always been there for me"
    first
      affinity toward TRIP
      TRIP (face warm embarrassed; dismiss): Oh, you don't owe me a thing. But it's nice to see it acknowledged.  #piano_thanked.010
  mixin piano_guilt on "are you guilt tripping me", "that's emotional blackmail", "friends don't keep score", "I didn't ask you to carry it"
    "you can't buy my vote with favors", "that was nine years ago, let it go"
    first
      affinity toward GRACE
      TRIP (face smile hurt; rub_neck): I'm not keeping score. I just happen to know it.  #piano_guilt.010

beat care_and_feeding
  in sides
  when not glimpse and not turned
  when backed_grace or not backed_trip
  when visitor favours GRACE
  weight 2
  effect tension -9
  value point = 0
  opening
    TRIP (face polite sad; crosses to visitor): I know when I've lost an account. You're Grace's now. ^  #care_and_feeding.010
      again: You're on Grace's side. I accept that.  #care_and_feeding.020
    follow-up on anything, "you haven't lost me", "I'm not on anyone's side", "I'm still your friend, Trip", "I'm not an account"
      "don't be so dramatic", "I like you both"
      TRIP (face polite sad; nods): That's kind. They all say that, when they move the account.  #care_and_feeding.310
    TRIP (face attentive; clasp_hands): So there are some things you'll need to know.  #care_and_feeding.030
      again: Anyway, Grace comes with instructions.  #care_and_feeding.250
    point = 1
    if liked_painting
      TRIP (face warm sad; glances at painting): You've ^ already got the hang of liking the painting.  #care_and_feeding.040
    GRACE (to TRIP; face wary; sits in armchair): Are ^ you handing me over, like a ferret?  #care_and_feeding.050
  body
    TRIP (face attentive; raise_finger): When she says she isn't hungry, order more fries. Face them toward her.  #care_and_feeding.060
      again: Always order extra fries. She'll say she isn't hungry.  #care_and_feeding.260
    follow-up on "do you really steal his fries", "is that true about the fries", "I do that with fries too"
      "why not order your own fries", "the fries trick is smart"
      GRACE (face wry; chin_up): I've never ordered fries in my life. They just keep facing me.  #care_and_feeding.320
    TRIP (face warm; explain): She cries at marching bands. You haven't noticed, you're reading the program.  #care_and_feeding.070
      again: Marching bands make her cry. Pretend not to see.  #care_and_feeding.270
    follow-up on ask, "why marching bands", "you cry at marching bands?", "what's sad about a marching band"
      "is that true, about the bands", "why does she cry at parades"
      "marching bands?", "I cry at parades too"
      GRACE (face embarrassed; looks away): They've all practiced, and they're all going the same way.  #care_and_feeding.230
  question
    TRIP (face worried; tilt_head): Are you getting all this?  #care_and_feeding.080
      again: Have you got all that, so far?  #care_and_feeding.280
    wait 5s
    on disagree, dont_understand, criticize, oppose
      "slow down", "you lost me"
      TRIP (face polite; calm_down): Don't ^ worry. It took me six years, and I live here.  #care_and_feeding.090
    on agree, thank, praise, ally, express_laugh
      "got it", "taking notes"
      TRIP (face smile; nods): You're ^ quick. I can see why she went with you.  #care_and_feeding.100
    on maybe, silence
      TRIP (face polite; dismiss): I'll ^ type it up. It's mostly typed up.  #care_and_feeding.110
  body
    light warm
    TRIP (gently; face warm sad; looks at window): When she goes to the window, count to two hundred. Then bring socks. ^  #care_and_feeding.120
      again: If she's at the window, wait, and then bring socks.  #care_and_feeding.130
    follow-up on ask, "why socks", "why two hundred", "why do you count first", "what are the socks for", "why wait so long"
      "socks?", "why does she go to the window"
      when during care_and_feeding
      TRIP (gently; face warm sad): Her feet get cold there. Any sooner, and it counts as asking.  #care_and_feeding.240
    GRACE (to TRIP; quietly; face stunned; looks at TRIP; unbroken): I thought you just had a thing about socks.  #care_and_feeding.140
    follow-up on anything, "that's so sweet", "he's been looking after you all along", "it was never about socks"
      "he really loves you, Grace", "you never noticed?", "that's the most romantic thing I've heard"
      when during care_and_feeding
      GRACE (quietly; face warm stunned): All those socks. I used to say, not now, Trip, and put them on.  #care_and_feeding.330
  question
    TRIP (face attentive; faces visitor): So, can you take it from here?  #care_and_feeding.150
      named: So, {name}, can you take it from here?  #care_and_feeding.160
      again: Can you take over with her?  #care_and_feeding.170
    wait 5s
    on disagree, ally(TRIP), praise(TRIP), pacify, suggestion
      "he's all yours"
      affinity toward TRIP
      moment Trip offered you the care of Grace, and you left it with him.
      TRIP (face warm embarrassed; rub_neck): Then I'll stay on. Just until we find somebody. ^  #care_and_feeding.180
        again: I'll keep looking after her, then. For now.  #care_and_feeding.290
      GRACE (to TRIP; gently; face warm wry; unbroken): We'll run an ad. I'm very hard to place.  #care_and_feeding.190
      follow-up on anything, "nobody could do it like you", "the job is yours for life", "you two belong together"
        "she doesn't want anyone else", "you're the only one qualified"
        when during care_and_feeding
        TRIP (face warm embarrassed): I'd like to keep the job. I've just never had a review.  #care_and_feeding.340
    on agree, ally(GRACE)
      "leave him to me"
      affinity toward GRACE
      GRACE (gently; face warm sad; shake_head): That's sweet of you. But you don't know which socks. ^  #care_and_feeding.200
        again: You wouldn't know which socks to bring.  #care_and_feeding.300
      TRIP (quietly; face warm; nods; unbroken): The gray ones. I wasn't going to tell you.  #care_and_feeding.210
      follow-up on ask, "why the gray ones", "why weren't you going to tell me", "so you don't want to give her up"
        "what's special about those socks"
        when during care_and_feeding
        TRIP (quietly; face warm): The gray socks are mine. I wanted you to have to call me.  #care_and_feeding.350
    on maybe, silence
      GRACE (to TRIP; gently; face warm wry): Nobody ^ else wants the job, Trip. And it's a hundred and fifty.  #care_and_feeding.220
  closing
    until halted
    (GRACE stands up)
    light normal
    do breathe
  mixin feeding_why on ask with kind why, dont_understand
    "what things do I need to know", "what kind of things", "why are you telling me this"
    when point = 1
    first
      TRIP (face polite sad; explain): It's all in one head. That's a terrible way to store things.  #feeding_why.010
  mixin feeding_known on "you know her so well", "you really pay attention to her", "nobody knows her like you do", "that's what love looks like"
    "Grace, he knows everything about you", "you notice all the little things"
    first
      warmth +0.5, affinity toward TRIP
      TRIP (face warm sad; glances at GRACE): I know all about her. It isn't quite the same as knowing what's wrong.  #feeding_known.010
  mixin feeding_no_pet on "she's not a pet", "she can look after herself", "she doesn't need a manual", "you can't give your wife away"
    "she's a grown woman", "stop managing her"
    first
      affinity toward GRACE
      GRACE (face wry; nods): I can look after myself, yes. He just always gets there first.  #feeding_no_pet.010

# The guest leans toward Trip.

beat tango_for_two
  in sides
  when not glimpse and not turned
  when backed_trip or not backed_grace
  when visitor favours TRIP
  weight 2
  prefer x8 if visitor did refer_to(music) within 45s or visitor did ask(music) within 45s
  effect tension +12
  value point = 0
  value sent_back = 0
  opening
    TRIP (brightly; face very smile; crosses to visitor): You and I really get along. ^ Keep your Mondays free.  #tango_for_two.010
      again: Since we get along, save me your Mondays.  #tango_for_two.300
    follow-up on "what's on Mondays", "why Mondays", "what happens on Monday", "what are we doing on Mondays"
      "I'm busy on Mondays"
      TRIP (brightly; face smile): Mondays are tango, over the hardware store. You'll love it.  #tango_for_two.460
    TRIP (face smile; explain): I have ten tango lessons, for two. Grace came to one. ^  #tango_for_two.020
      again: I have nine tango lessons left, and no partner.  #tango_for_two.030
    follow-up on ask, "why did she only go once", "why did you quit the lessons", "didn't you like tango"
      "what happened at the lesson", "why didn't you go back"
      "why did you stop going", "what's wrong with tango", "was he that bad"
      GRACE (face wry; cross_arms): I went to be held, and I got counted at.  #tango_for_two.260
    point = 1
    GRACE (face wry; cross_arms; crosses to armchair): He ^ apologized on every step. It was like dancing with an airline.  #tango_for_two.040
    follow-up on anything, "that's hilarious", "I can just picture it", "at least he was trying", "that's a bit harsh, Grace"
      "stop saying sorry, Trip", "it's romantic that he booked it", "one lesson isn't a fair try"
      TRIP (face hurt; explain): I only apologized for the steps I was about to take.  #tango_for_two.470
    if visitor did hug(TRIP)
      TRIP (face smile; points at visitor): We've ^ already done the hard part. You've had your arms around me.  #tango_for_two.050
  body
    TRIP (to GRACE; face annoyed; faces GRACE): You wouldn't go backward. The whole dance is you going backward. ^  #tango_for_two.060
      again: You have to go backward in tango, Grace. You refused.  #tango_for_two.310
    GRACE (to TRIP; face annoyed; chin_up; unbroken): I like to see what I'm being steered into.  #tango_for_two.070
    follow-up on anything, "you have to trust your partner", "this isn't about dancing", "let her lead then"
      "I don't like being steered either", "it takes two to tango", "that sounds like your marriage", "you could take turns leading"
      GRACE (face wry; cross_arms): I'd go backward for a man who'd say what was behind me.  #tango_for_two.480
    follow-up on ask, "don't you trust him", "why wouldn't you go backward", "what did you think he'd steer you into"
      "did he bump you into something", "is he a bad leader"
      GRACE (face wry): He backed me into a radiator, and told me we were doing great.  #tango_for_two.490
  body optional
    if not audience is young
      TRIP (slowly; face warm; offer; faces visitor): Now, *you* have a dancer's neck. I've always thought so. ^  #tango_for_two.080
        again: You, though. You're built for tango.  #tango_for_two.320
      follow-up on anything, "are you flirting with me", "a dancer's neck?", "thank you, I think", "leave my neck out of it"
        "your wife is right there", "that's a weird compliment", "I'm flattered"
        TRIP (face embarrassed; calm_down): I meant the neck professionally. I only wanted her to look up.  #tango_for_two.500
      GRACE (coldly; face hurt; stiffen): He's ^ flirting. I mention it because you might not be able to tell.  #tango_for_two.090
    else
      TRIP (face smile; offer; faces visitor): Now, ^ *you* look like a person who can take a suggestion.  #tango_for_two.100
  question
    TRIP (face smile; welcome; faces visitor): Mondays at seven. Will you take her place?  #tango_for_two.110
      again: Will you come to tango, instead of Grace?  #tango_for_two.120
      named: Mondays at seven, {name}. Will you take her place?  #tango_for_two.130
    wait 5s
    on "I can't dance", "I have two left feet", "I'm a terrible dancer", "I'd step on your toes", "my knees are too bad for tango" if not visitor did agree within 0s
      "I don't know how to tango"
      TRIP (face smile; dismiss): You ^ needn't be able to dance. Step on me, and I'll apologize.  #tango_for_two.330
    on "take Grace", "you should go with your wife", "ask Grace again", "Grace, give it another try", "you two should go together" if not visitor did agree within 0s
      "that's her place, not mine"
      warmth +0.5, set sent_back
      regard of GRACE for TRIP +1
      moment You sent Trip back to Grace for a tango partner.
      TRIP (to GRACE; face afraid; faces GRACE): Our guest thinks I should ask you. Are you free Monday?  #tango_for_two.340
        again: Grace, would you try one more Monday?  #tango_for_two.350
    on express_laugh, joke
      TRIP (face smile hurt; chin_up): People laugh, until they see me turn a corner. ^  #tango_for_two.140
        again: Laugh away. You haven't seen me tango.  #tango_for_two.360
      GRACE (quietly; face sad; looks at TRIP; unbroken): He's good, actually. I hadn't planned for that.  #tango_for_two.150
    on ally(GRACE), disagree, oppose(TRIP), criticize(TRIP), suggestion
      "count me out"
      affinity toward GRACE
      moment You would not take Grace's place at the tango lessons.
      TRIP (face polite hurt; steps back): That's all right. They let me use the coat stand. ^  #tango_for_two.160
        again: Never mind. In class I dance with the coat stand.  #tango_for_two.370
      GRACE (to TRIP; face stunned; faces TRIP; unbroken): You've been *going*? ^  #tango_for_two.170
      TRIP (to GRACE; face embarrassed; shrugs): Only to the free practice. I thought one of us should know it.  #tango_for_two.180
        again: I go to the free practice. One of us should learn.  #tango_for_two.380
      follow-up on anything, "that's so sad, Trip", "he's been practicing for you", "that's really sweet", "Grace, go with him"
        "poor coat stand", "he's still hoping you'll come"
        GRACE (quietly; face sad; looks at TRIP): All those Mondays. I'm jealous of a coat stand.  #tango_for_two.510
      follow-up on ask, "you dance with a coat stand?", "how long have you been going", "why didn't you tell her"
        "you go on your own?", "are you any good now"
        TRIP (face embarrassed; shrugs): I've practiced since September. I was going to tell her once I was good.  #tango_for_two.520
    on agree with kind conditional
      affinity toward TRIP, set backed_trip
      moment You would take Grace's place at the tango lessons, on a condition.
      TRIP (face very smile; offer): Any conditions you like! You can even lead. ^  #tango_for_two.270
        again: On any terms. I'll even let you lead.  #tango_for_two.390
      GRACE (quietly; face hurt; looks away; unbroken): I was never offered that.  #tango_for_two.280
    on agree, ally(TRIP), positive_exclaim, thank
      "sign me up"
      "I'd love to dance", "I love dancing", "I've always wanted to learn tango", "see you Monday", "count me in"
      affinity toward TRIP, set backed_trip
      regard of GRACE for TRIP -1
      moment You took Grace's place at Trip's tango lessons.
      TRIP (to GRACE; loudly; face very smile; sweep): Hear that? Somebody said yes to me, in this room! ^  #tango_for_two.190
        again: I have a partner, Grace! Somebody said yes!  #tango_for_two.400
      in order
        GRACE (quietly; face hurt; looks away): You'll need shoes. There's a new pair in my closet. ^  #tango_for_two.200
          again: Take my tango shoes. They've never been worn.  #tango_for_two.410
        TRIP (to GRACE; face stunned; faces GRACE; unbroken): You bought the *shoes*?  #tango_for_two.210
        follow-up on anything, "she wants to go, Trip", "keep the shoes, Grace", "I can't take her shoes", "ask her again"
          "you should take her instead"
          TRIP (quietly; face stunned sad): She had the shoes all along, and I went and asked the company.  #tango_for_two.530
      follow-up on ask, "why did you buy the shoes", "so you did want to go", "you bought tango shoes?"
        "have you ever worn them", "when did you get the shoes"
        when during tango_for_two
        GRACE (quietly; face embarrassed; hold_arm): I got them the week I quit. In case I was asked again.  #tango_for_two.290
    on maybe, silence
      TRIP (face polite; calm_down): Think it over. They expire in January. ^  #tango_for_two.220
        again: The lessons are good until January.  #tango_for_two.420
      GRACE (to TRIP; face sad; looks at TRIP): You could have asked me a second time. ^  #tango_for_two.230
        again: You never asked me to tango again.  #tango_for_two.430
      TRIP (to GRACE; face puzzled hurt; unbroken): But you'd said no.  #tango_for_two.240
  closing
    until halted
    if sent_back
      tension -8
      GRACE (to TRIP; quietly; face warm wary; unbroken): One Monday. And you look at me, not your feet.  #tango_for_two.440
      follow-up on anything, "that's wonderful", "I'm so glad", "it's a date", "well done, Trip", "you'll be great together"
        "don't apologize this time", "eyes up, Trip"
        when during tango_for_two
        TRIP (face warm afraid; nods): One Monday, eyes up. Her toes will have to take their chances.  #tango_for_two.540
    else
      GRACE (to TRIP; quietly; face hurt; hold_arm): You looked at your feet for the whole hour. I was up here.  #tango_for_two.250
        again: That whole lesson, you never once looked at me.  #tango_for_two.450
      follow-up on anything, "look at her, Trip", "she just wanted you to look at her", "he was only nervous"
        "beginners always look at their feet", "that's heartbreaking", "try it again and look up", "dance with her now"
        when during tango_for_two
        TRIP (quietly; face sad; glances at GRACE): I looked down so I wouldn't hurt her. I thought that was the dance.  #tango_for_two.550
      follow-up on ask, "why didn't you look at her", "is that why you quit", "did you tell him that"
        "would you go if he looked at you", "is that all you wanted"
        when during tango_for_two
        GRACE (quietly; face hurt): I'd have done all ten lessons, for one look. He had a diagram.  #tango_for_two.560
    do breathe
  mixin tango_why on ask with kind why, dont_understand
    "why tango", "why did you sign up for tango", "whose idea was the tango", "since when do you dance"
    when point = 1
    first
      TRIP (face smile sad; explain): The brochure said, a conversation without words. I thought, perfect.  #tango_why.010

beat the_index_card
  in sides
  when not glimpse and not turned
  when backed_trip or not backed_grace
  prefer x2 if backed_trip
  when visitor favours TRIP
  weight 2
  effect tension +18
  value point = 0
  opening
    GRACE (face polite hurt; crosses to bookcase): You like him best. Don't worry, so does my mother.  #the_index_card.010
      named: You like him best, {name}. Don't worry, so does my mother.  #the_index_card.020
      again: So Trip's your favorite. He's everybody's.  #the_index_card.250
    GRACE (face wry; faces visitor): You should know he keeps a card on you. In a recipe box. ^  #the_index_card.030
      again: He keeps an index card on you.  #the_index_card.040
    follow-up on "that's creepy", "you keep a file on me?", "that's so weird, Trip", "that feels manipulative", "are you spying on me"
      "so our friendship is fake"
      affinity toward GRACE
      TRIP (face hurt; plead): It's not a file. It's just what I'd remember, if I weren't so nervous.  #the_index_card.260
    follow-up on "that's actually sweet", "that's a good idea", "I should do that, I forget everything", "that's thoughtful"
      "I'm flattered I have a card", "it shows he cares"
      "I keep notes on all my customers", "so what, lots of people keep notes"
      affinity toward TRIP
      GRACE (face wry; nods): I thought the cards were sweet, too. Then I read some.  #the_index_card.270
    follow-up on "does he have one for everybody", "am I the only one with a card", "who else has a card"
      "you keep cards on your friends?", "how many cards are there"
      "do you do that for everyone", "a whole box of them?"
      TRIP (face embarrassed; explain): Everybody gets one. The mailman is on his third.  #the_index_card.230
    follow-up on ask, "what's it say", "what does my card say", "what kind of card", "a card on me?", "what's written on it"
      "can I read it"
      when during the_index_card
      GRACE (face wry): It's an index card, with your habits on it. I have it by heart.  #the_index_card.330
    point = 1
    TRIP (to GRACE; face afraid; halt; crosses to rug): Grace, ^ those are private. Those are a business tool.  #the_index_card.050
  body
    GRACE (dryly; face scornful; clasp_hands): Likes to be asked for advice. Doesn't take any. Laugh at the stories. ^  #the_index_card.060
      again: Your card says, laugh at the stories.  #the_index_card.280
    follow-up on anything, "I thought you liked my stories", "so you were faking the laughs", "I do take advice"
      "that's pretty accurate", "ouch, that hurts", "my stories are good"
      when during the_index_card
      TRIP (face embarrassed; plead): I love your stories. The card just tells me where they end.  #the_index_card.340
    TRIP (quickly; face embarrassed; plead; faces visitor; unbroken): That's a reminder! I'd have laughed at most of them!  #the_index_card.070
  question
    GRACE (face attentive; tilt_head): He studied it in the bathroom tonight. Do you still feel special?  #the_index_card.080
      again: Now that you know, do you still feel special?  #the_index_card.090
    wait 5s
    on "what else is on my card", "what else does it say about me", "can I see my card", "what did you write about me"
      "is there anything nice on it", "what's on it"
      TRIP (face embarrassed; explain): It's ^ nearly all good. You have a star, and an allergy.  #the_index_card.100
    on ally(GRACE), disagree, criticize(TRIP), oppose(TRIP), judgment(TRIP), express_angry, express_sad, negative_exclaim
      "it's creepy", "I feel like a client"
      affinity toward GRACE
      regard of TRIP for GRACE -1
      moment Grace showed you how Trip's charm works, and it cost him.
      TRIP (face very hurt; looks down): I only write down people I'm afraid of losing. ^  #the_index_card.110
        again: I only keep cards on people I'd hate to lose.  #the_index_card.290
      GRACE (quietly; face worried; looks at TRIP; unbroken): There are three hundred cards in there.  #the_index_card.120
    on agree, ally(TRIP), praise(TRIP), pacify, express_laugh, thank
      "I'm flattered", "I am honored"
      affinity toward TRIP, set backed_trip
      moment You stuck by Trip after hearing about his index cards.
      GRACE (face stunned hurt; throw_up_hands): It works even when you show people the *wires*. ^  #the_index_card.130
        again: You've seen the trick, and it still works on you.  #the_index_card.300
      TRIP (face warm embarrassed; hand_to_chest; unbroken): Thank you. That's going on the card.  #the_index_card.140
    on maybe, silence
      GRACE (coldly; face wry): Take ^ your time. The card says you like to.  #the_index_card.150
  body
    light cold
    TRIP (to GRACE; face wary; faces GRACE): How far into that box did you get? ^  #the_index_card.160
      again: How many of my cards did you read, Grace?  #the_index_card.310
    GRACE (to TRIP; face very hurt; faces TRIP): As far as me. I'm between the garage and a man named Greg. ^  #the_index_card.170
      again: I found my own card, Trip.  #the_index_card.180
    GRACE (to TRIP; angrily; face angry hurt; chop): Three words, after eight years. Do not upset. ^  #the_index_card.190
      again: My whole card says, do not upset.  #the_index_card.200
    follow-up on anything, "that's a terrible thing to write", "do not upset? ouch", "she's your wife, not a client", "why did you write that about her"
      "is that all you think of her", "you keep a card on your own wife?"
      when during the_index_card
      tension +2
      TRIP (quietly; face hurt; looks down): I wrote it the first time I made her cry. It was a promise.  #the_index_card.320
  body optional
    in order
      TRIP (to GRACE; quietly; face hurt; explain; unbroken): There's more on the back.  #the_index_card.210
      GRACE (to TRIP; coldly; face hurt; looks away; unbroken): I was too upset to turn it over.  #the_index_card.220
    follow-up on ask, "what's on the back", "what does the back say", "what else did you write about her"
      "what's on the other side", "tell her what it says"
      when during the_index_card
      TRIP (quietly; face sad; looks down): Things that have made her laugh. With the dates.  #the_index_card.240
  closing
    until halted
    light normal
    do let_it_stand
  mixin card_why on ask with kind why, dont_understand
    "why do you keep cards", "what are the cards for", "why write it all down", "why do you need a card for me"
    when point = 1
    first
      TRIP (face embarrassed; rub_neck): Some people are just liked. I have to study.  #card_why.010

beat one_complaint
  in sides
  when not glimpse and not turned
  when backed_trip or not backed_grace
  when visitor favours TRIP
  weight 2
  topic food
  prefer x8 if visitor did refer_to(food) within 45s or visitor did ask(food) within 45s
  effect tension -7
  value point = 0
  opening
    TRIP (face surprised smile; crosses to visitor): It's strange, having somebody on my side. ^ I feel reckless.  #one_complaint.010
      again: With you on my side, I feel quite reckless.  #one_complaint.270
    TRIP (quietly; face worried; glances at GRACE): I have a complaint. I've had it for some time. ^  #one_complaint.020
      again: I'd like to make a complaint, about Grace.  #one_complaint.030
    follow-up on ask, "what's the complaint", "is it about Grace", "how long have you had it"
      "have you never complained before", "is it serious"
      TRIP (quietly; face worried): It's about Grace, and it's my first. I've been aging it.  #one_complaint.340
    follow-up on anything, "go on, say it", "let's hear it", "get it off your chest", "you can do it, Trip", "this should be good"
      "spit it out"
      TRIP (face afraid; calm_down): It's coming. A complaint this old has to be brought up slowly.  #one_complaint.350
    GRACE (to TRIP; face very attentive; sits in armchair): Wait, ^ let me sit. I want to remember where I was.  #one_complaint.040
  question
    TRIP (face afraid; clasp_hands): Will you back me up, whatever it is?  #one_complaint.050
      again: If I complain, will you back me up?  #one_complaint.060
    wait 5s
    coax
      TRIP (quickly; face worried): Hurry, ^ I can feel myself seeing her side.  #one_complaint.070
    on "what's the complaint", "tell me what it is first", "I need to hear it first", "depends what it is", "what's it about" if not (visitor did agree within 0s or visitor did disagree within 0s)
      "um, depends what it is"
      TRIP (face worried; shake_head): If ^ I tell you first, I'll have used it up.  #one_complaint.280
    on ally(GRACE), disagree, oppose(TRIP), criticize(TRIP)
      "you're on your own"
      affinity toward GRACE
      GRACE (to TRIP; face attentive; beckons): Then ^ *I'll* back you up. Come on. Don't lose it.  #one_complaint.080
    on agree with kind conditional
      affinity toward TRIP
      TRIP (face worried; nods): Covered, ^ with exclusions. I'd have written it the same way.  #one_complaint.240
    on agree, ally(TRIP), pacify, praise, suggestion
      "I've got your back", "I'm right behind you"
      affinity toward TRIP, set backed_trip
      regard of GRACE for TRIP +1
      moment You stood behind Trip while he made his first complaint.
      TRIP (face worried; nods): Stay ^ right there. If I start to smile, kick me.  #one_complaint.090
    on maybe, ask, silence
      TRIP (face worried; nods): You'd ^ want to see the terms. I'll go in uninsured.  #one_complaint.100
  body
    camera close_up on TRIP
    in order
      TRIP (to GRACE; slowly; face afraid; faces GRACE): I do not like your lentil soup. It tastes like a basement. ^  #one_complaint.110
        again: Your lentil soup, Grace. I don't like it.  #one_complaint.120
      camera two_shot
      GRACE (to TRIP; face stunned): I make it every week. You have *seconds*. ^  #one_complaint.130
        again: But you always have seconds of that soup.  #one_complaint.290
    follow-up on ask, "what's in the soup", "what do you put in it", "why does it taste like a basement"
      "is the soup that bad", "what's the recipe"
      "how do you make it", "what kind of lentils"
      GRACE (face wry; shrugs): Lentils, water, and a bay leaf we've had since the wedding.  #one_complaint.250
    point = 1
    TRIP (to GRACE; face embarrassed; shrugs): To get it out of the house. ^  #one_complaint.140
      again: I only eat it to get rid of it.  #one_complaint.300
    follow-up on anything, "ha, sorry, that's a bit funny", "that's hilarious", "that's the big complaint?", "it's only soup"
      "that's one way to get rid of it", "you poor man", "I thought it would be worse"
      when during one_complaint
      TRIP (face embarrassed; hand_to_chest): It's only soup to you. I've rehearsed this in the car.  #one_complaint.360
    GRACE (to TRIP; face very amused; laugh; stands up): I can't stand it either! I thought it was your favorite! ^  #one_complaint.150
      again: I hate that soup too! I made it for you!  #one_complaint.310
    follow-up on anything, "so nobody likes the soup", "you were both being polite", "all those years for nothing"
      "you two need to talk more", "that's your marriage in a nutshell", "you both suffered for each other"
      when during one_complaint
      GRACE (face amused sad): Eight years of soup, and each of us thought it was a present.  #one_complaint.370
    follow-up on ask, "why did you keep making it", "why did you think he liked it", "what else have you both been pretending"
      "what will you eat now", "you hate it too?"
      when during one_complaint
      GRACE (face amused; glances at TRIP): I made it because he had seconds. Now I'm wondering about the meatloaf.  #one_complaint.380
  body optional
    TRIP (face stunned; hand_to_brow; unbroken): That's four hundred pots of soup.  #one_complaint.160
  question
    camera wide
    GRACE (brightly; face very smile; faces visitor): Oh, he's got color in his cheeks. Should he do another?  #one_complaint.170
      again: Should he try a second complaint?  #one_complaint.180
    wait 5s
    on disagree, pacify
      "quit while you're ahead", "that's plenty"
      TRIP (face tired smile; sighs): Thank ^ you. I can't feel my hands.  #one_complaint.190
    on agree, suggestion, provoke, ally, praise, positive_exclaim
      "keep going", "one more"
      "if he wants to", "keep going, Trip", "do another one", "you're on a roll"
      TRIP (face polite afraid; rub_neck): The next one's quite a bit bigger. I'd want to train. ^  #one_complaint.200
        again: My next complaint is bigger. I'm not ready.  #one_complaint.320
      follow-up on ask, "what's the next one", "what's the bigger complaint", "how much bigger", "what's it about"
        "go on, what is it"
        when during one_complaint
        TRIP (quietly; face afraid; rub_neck): It isn't ready. It keeps turning out to be about me.  #one_complaint.260
      GRACE (to TRIP; gently; face warm worried; unbroken): I'm free most evenings.  #one_complaint.210
    on maybe, silence
      TRIP (to GRACE; quickly; face smile; calm_down): That was all of them. And the soup has many good points. ^  #one_complaint.220
        again: No more complaints. I even take back the soup.  #one_complaint.330
      GRACE (to TRIP; gently; face warm sad; unbroken): And he's gone. It was nice to meet him.  #one_complaint.230
  closing
    until halted
    do breathe
  mixin soup_why on ask with kind why, dont_understand
    "why didn't you say so before", "why did you keep eating it", "why have seconds if you hate it", "you ate it for eight years?"
    when point = 1
    first
      TRIP (face embarrassed; shrugs): I said yum, once, to be polite. Then it was eight years.  #soup_why.010
  mixin soup_cheered on "well done, Trip", "good for you for saying it", "see, that wasn't so hard", "doesn't it feel good to be honest"
    "you finally said it", "see what happens when you tell the truth"
    when point = 1
    first
      warmth +0.5
      TRIP (face stunned smile; hand_to_chest): I said it, and the ceiling's still up. Is it always like this?  #soup_cheered.010
  mixin soup_opinion on "I love lentil soup", "I hate lentils too", "lentil soup is disgusting", "try adding some lemon to the soup"
    "you need a better recipe", "just stop making the soup"
    when point = 1
    first
      GRACE (face amused; shake_head): I don't blame the lentil. Nothing could survive what I do to it.  #soup_opinion.010
