# Each host recruits the guest. These beats suit any guest at all.

beat the_verdict
  in sides
  when not glimpse and not turned
  prefer x8 if visitor did refer_to(quarrel) within 45s or visitor did ask(quarrel) within 45s
  effect tension +14
  prefer x3 if visitor seems stirrer
  value point = 0
  opening
    GRACE (to TRIP; face annoyed; crosses to rug): You're humming. You hum when you hate me. ^  #the_verdict.010
      again: Trip, that's your angry hum.  #the_verdict.240
    follow-up on ask, "what was he humming", "what song is it", "I didn't hear any humming", "what's wrong with humming"
      "do you really hum when you're angry", "does he really hate you"
      "were you humming, Trip", "why do you think he hates you"
      GRACE (face annoyed; glances at TRIP): It's Jingle Bells, very low. It's as close as he comes to swearing.  #the_verdict.250
    TRIP (to GRACE; face annoyed; faces GRACE; unbroken): And you sigh in your *sleep*, Grace.  #the_verdict.020
    follow-up on anything, "he doesn't hate you", "it's only a bit of humming", "hate is a strong word", "everybody hums sometimes"
      "I'm sure he doesn't mean anything by it", "humming isn't a crime"
      TRIP (face annoyed; chin_up): I don't hate anybody. The humming is how I make sure.  #the_verdict.340
    follow-up on "do you really sigh in your sleep", "how can you sigh while sleeping", "why does she sigh at night"
      "what are you sighing about", "does the sighing keep you awake"
      GRACE (face tired): I can't get all the sighing done during the day.  #the_verdict.350
    point = 1
  body any order
    in order
      TRIP (to GRACE; face annoyed; raise_finger): You corrected my birthday card. To *you*. ^  #the_verdict.030
        again: I gave you a birthday card, and you corrected it.  #the_verdict.260
      GRACE (to TRIP; face angry; unbroken; overlapping): It said *warm regards*.  #the_verdict.040
      follow-up on ask, "what did you correct it to", "you corrected a birthday card?", "did you use a red pen"
        "what should it have said", "what did you want him to write", "who corrects a card"
        GRACE (face annoyed; cross_arms): I crossed out warm regards, and wrote, see me.  #the_verdict.360
    follow-up on anything, "warm regards?", "you wrote warm regards to your wife", "who signs a birthday card like that"
      "why didn't you write love", "what was wrong with the card"
      "warm regards is so cold", "that's how you sign an email", "you can't write that to your wife"
      "warm regards, ouch", "Trip, she's your wife, not a client", "I'd have corrected it too", "that's not very romantic"
      TRIP (face hurt; explain): I'd put love the year before. I didn't want to repeat myself.  #the_verdict.140
  body any order, optional
    GRACE (to TRIP; angrily; face angry hurt; chop): I cried for an hour, and you thanked me for my *feedback*. ^  #the_verdict.050
      again: I wept, Trip, and you called it feedback.  #the_verdict.270
    follow-up on ask, "why were you crying", "what were you crying about", "what made you cry", "what had upset you"
      "what was the feedback"
      "you called it feedback?", "what did she tell you"
      GRACE (face hurt; hold_arm): I'd told him I was lonely. He went and got a pen.  #the_verdict.150
    follow-up on anything, "that's a terrible thing to say to someone crying", "she needed a hug", "Trip, she's not a customer"
      "oh Grace, I'm sorry", "you don't say feedback to your wife", "you should have just held her", "that's so cold, Trip"
      TRIP (face hurt; plead): I know feedback was the wrong word. She was crying, and I panicked.  #the_verdict.370
    TRIP (to GRACE; overlapping; loudly; face angry; unbroken): It was *useful*!  #the_verdict.060
  body
    do recruit_judge
  question
    camera high_angle
    GRACE (face attentive; cross_arms; faces visitor): Who's in the right here? Me, or Trip?  #the_verdict.070
      again: So which of us is in the right? Me, or Trip?  #the_verdict.280
    wait 6s
    on "right about what", "what's the argument even about", "I don't know what you're fighting about", "I need more information"
      "I haven't heard the whole story", "what's the actual issue"
      set refused_to_choose
      GRACE (face tired; glances at TRIP): About ^ what? We were hoping you'd picked that up.  #the_verdict.290
    on option TRIP
      affinity toward TRIP, set backed_trip
      moment Asked who was in the right, you chose Trip.
      (GRACE face hurt; stiffen)
      TRIP (face worried; looks at GRACE): Me? No, don't say that. She has to live here. ^  #the_verdict.090
        again: I can't be the one who's right. She lives here.  #the_verdict.300
      GRACE (to TRIP; face tired; hand_to_brow; unbroken): You can't even win without handing it back.  #the_verdict.120
      follow-up on anything, "just take the win, Trip", "stand up for yourself", "you're allowed to be right"
        "stop apologizing for everything", "she wants you to fight back", "sorry, Grace"
        when during the_verdict
        TRIP (face worried; rub_neck): I'd keep the win, but then she'd be somebody who lost.  #the_verdict.380
      unsure
        TRIP (face worried; hand_to_chest): Was ^ that a vote for me?  #the_verdict.160
    on option GRACE
      affinity toward GRACE, set backed_grace
      moment Asked who was in the right, you chose Grace.
      (TRIP face hurt; looks down)
      GRACE (face sad; looks at TRIP): So I win. Look at him. Look what I won. ^  #the_verdict.080
        again: So I've won. And just look at him.  #the_verdict.310
      follow-up on anything, "you don't look happy about winning", "it isn't about winning", "sorry, Trip", "now I feel bad"
        "nothing personal, Trip", "go and make up with him"
        when during the_verdict
        TRIP (face polite hurt; calm_down): Don't feel bad about the vote. I'd have picked her myself.  #the_verdict.390
      TRIP (to GRACE; quietly; face polite hurt; nods; unbroken): Congratulations, honey. You ran a strong campaign.  #the_verdict.110
      unsure
        GRACE (face wary; tilt_head): Are ^ you saying I'm right?  #the_verdict.170
    on neither
      set refused_to_choose
      moment Asked who was in the right, you said neither.
      GRACE (face hurt; stiffen): Neither of us. ^ All that work, and nobody's even ahead.  #the_verdict.180
        again: So neither of us is right.  #the_verdict.320
      TRIP (to GRACE; quietly; face hurt; unbroken): That stung. Did you get some too?  #the_verdict.190
    on both
      set refused_to_choose
      TRIP (face smile; sweep): Both of us! ^ Then nobody has to change a thing.  #the_verdict.200
        again: If we're both right, nobody has to change.  #the_verdict.330
      GRACE (quietly; face tired; unbroken): That's what I was afraid of.  #the_verdict.210
    on pacify, maybe, disagree, agree, suggestion, silence
      "I'm not getting involved", "leave me out of it", "I won't take sides", "don't make me choose", "I'd rather not say"
      if silence < 4s and not visitor did agree within 1s
        set refused_to_choose
      TRIP (wearily; face tired; shrugs): A ^ tie. We go to overtime every night.  #the_verdict.100
    unsure
      GRACE (face attentive; cross_arms): I ^ need a name. There are only the two.  #the_verdict.220
    taken back
      GRACE (face wry; raise_finger): A ^ recount. And we'd both just got used to it.  #the_verdict.230
  closing
    until halted
    camera wide
    GRACE (to TRIP; quietly; face annoyed; looks at TRIP): And ^ now you're humming in your head. I can see it.  #the_verdict.130
    follow-up on anything, "let him hum", "give the man a break", "you can't police his thoughts"
      "just say it instead of humming, Trip", "use your words", "you know him too well"
      when during the_verdict
      GRACE (face tired; glances at TRIP): He can hum all he likes. I'd only love to hear the words.  #the_verdict.400
    follow-up on ask, "are you humming in your head, Trip", "how can you see humming", "how can you tell"
      "what song is it now", "is she right about the humming"
      when during the_verdict
      TRIP (face embarrassed): I'm on the second verse. She can see it in my jaw.  #the_verdict.410
    do breathe
  mixin verdict_why on ask with kind why, dont_understand
    "why do you fight about little things", "what is this really about", "what's really going on with you two"
    "why are you so angry with each other"
    when point = 1
    first
      GRACE (face wry; glances at TRIP): We can't get at the big one, so we have a lot of little ones.  #verdict_why.010
  mixin verdict_petty on "these are such small things", "you're fighting about humming?", "this is so petty", "it's only a birthday card"
    "she can't help sighing in her sleep", "none of this matters", "you're arguing over nothing"
    first
      TRIP (face tired; shrugs): They're tiny things, yes. So is sand, and look at the desert.  #verdict_petty.010

# How the guest is approached depends on what kind of guest they have been.
behaviour recruit_judge
  specificity 1
  when visitor seems soother
  TRIP (gently; face warm; offer): You've ^ been so fair all night. Be fair a bit more.  #recruit_judge.010

behaviour recruit_judge
  specificity 1
  when visitor seems stirrer
  TRIP (coldly; face scornful; points at visitor): Ask ^ our guest. Our guest *enjoys* this.  #recruit_judge.020

behaviour recruit_judge
  specificity 1
  when visitor seems prier
  TRIP (face wary; points at visitor): You've ^ been taking evidence since you got here. Sum up.  #recruit_judge.040

behaviour recruit_judge
  specificity 1
  when visitor seems joker
  TRIP (face polite annoyed; raise_finger; faces visitor): We ^ need a ruling, and you can't be funny about it.  #recruit_judge.050

behaviour recruit_judge
  TRIP (face annoyed; sweep): Fine. ^ Let's ask an innocent bystander.  #recruit_judge.030

beat who_gets_you
  in sides
  when not glimpse and not turned
  topic divorce
  prefer x4 if visitor did anything(divorce) within 90s
  prefer x8 if visitor did refer_to(divorce) within 45s or visitor did ask(divorce) within 45s
  effect tension +20
  value point = 0
  opening
    in order
      GRACE (face polite; crosses to bookcase): Did you hear the Parkers split up? They divided the friends. ^  #who_gets_you.010
        again: The Parkers split up, and divided their friends.  #who_gets_you.020
      TRIP (face smile; explain; crosses to rug): There was a spreadsheet. We went to Dan, with the canoe.  #who_gets_you.030
        again: Dan Parker got us, and the canoe.  #who_gets_you.360
      follow-up on anything, "oh no, that's sad", "what a shame", "poor Dan and Ellen", "a spreadsheet is so cold"
        "I'm sorry to hear that", "at least you got a canoe"
        GRACE (face wry sad): It's sad about the Parkers. They say the spreadsheet was their best month.  #who_gets_you.480
    follow-up on ask, "who are the Parkers", "why did they split up", "what happened to the Parkers", "do I know them"
      "who's Dan"
      "the Parkers got divorced?", "I didn't know they broke up", "that's sad about the Parkers"
      when during who_gets_you
      TRIP (face puzzled; shrugs): Dan and Ellen Parker. Nothing happened. For years, apparently.  #who_gets_you.290
    if called_them_unhappy
      GRACE (face wry; glances at visitor): They ^ always looked happy. According to you, we're safe there.  #who_gets_you.040
    GRACE (to TRIP; face wry; faces TRIP): Naturally, I'd get this one. I brought this one in with me. ^  #who_gets_you.050
      again: If it were us, Trip, I'd get our guest.  #who_gets_you.060
    TRIP (to GRACE; face polite annoyed; faces GRACE): You never call anybody. I send the birthday cards. I sign your name. ^  #who_gets_you.070
      again: But I'm the one who sends the cards. I even sign for you.  #who_gets_you.370
    follow-up on anything, "I liked the hearts", "I always loved those cards", "I thought the cards were from Grace"
      "so it was you signing them", "thanks for the birthday cards", "I knew it was your handwriting"
      when during who_gets_you
      TRIP (face warm embarrassed): Those cards are all me. I do her signature with my left hand.  #who_gets_you.490
  body optional
    GRACE (to TRIP; coldly; face scornful): You ^ put a little heart on it. People call to ask if I'm all right.  #who_gets_you.080
    if visitor seems charmer and not audience is young
      TRIP (face smile annoyed; glances at visitor): And ^ our guest has been making eyes all night. That proves nothing.  #who_gets_you.090
  question
    TRIP (face smile worried; faces visitor): Just for fun, who would you go with? Grace, or Trip?  #who_gets_you.100
      named: Just for fun, {name}, who would you go with? Grace, or Trip?  #who_gets_you.110
      again: Who would get you? Grace, or Trip?  #who_gets_you.120
    wait 6s
    coax
      GRACE (face polite; offer): You'd ^ have your own towel, either way.  #who_gets_you.130
    on "you're not splitting up", "don't even joke about that", "I hope it never comes to that", "you two aren't getting divorced, are you"
      "just stay together", "nobody's breaking up"
      set refused_to_choose, warmth +0.5
      TRIP (quickly; face smile afraid; calm_down): Nobody's splitting up! We wouldn't know who gets the lamp.  #who_gets_you.380
        again: We can't split up. There's only one lamp.  #who_gets_you.390
    on option GRACE
      affinity toward GRACE, set backed_grace
      regard of TRIP for GRACE -1
      moment You said that if they split up, you would go with Grace.
      TRIP (face smile hurt; nods): Sure, that makes sense. ^ Then I'll take the lamp.  #who_gets_you.140
        again: If Grace gets you, I get the lamp.  #who_gets_you.400
    on option TRIP
      affinity toward TRIP, set backed_trip
      moment You said that if they split up, you would go with Trip.
      GRACE (coldly; face hurt; chin_up): Those cards really paid off. ^ Then I'm keeping the lamp.  #who_gets_you.150
        again: If he gets you, I keep the lamp.  #who_gets_you.410
    on neither
      set refused_to_choose
      TRIP (face smile hurt; nods): Neither of us? Then you go to Dan. ^ He can have the lamp, too.  #who_gets_you.300
        again: Then Dan gets you, and the lamp.  #who_gets_you.420
    on both, either
      set refused_to_choose
      GRACE (face wry): Both of us is what you have now, and look at it. ^  #who_gets_you.310
        again: You have us both now, and look how that's going.  #who_gets_you.430
      TRIP (face polite; explain; unbroken): You could ferry the lamp back and forth.  #who_gets_you.320
    on maybe, pacify, disagree, agree, silence
      "I'm not getting involved", "leave me out of it", "I won't take sides", "don't make me choose", "I'd rather not say"
      if silence < 4s and not visitor did agree within 1s
        set refused_to_choose
      TRIP (face polite; shrugs): Alternate weekends, then. ^ And we'll flip for the lamp.  #who_gets_you.160
        again: We'll share you, and flip for the lamp.  #who_gets_you.440
    unsure
      TRIP (face smile worried; offer): The ^ spreadsheet only takes a name. Her, or me?  #who_gets_you.330
    taken back
      GRACE (dryly; face wry): Custody's ^ been reopened. Nobody unpack.  #who_gets_you.340
  body
    light cold
    GRACE (to TRIP; quickly; face annoyed; points at lamp): Although the lamp goes with the armchair. That's on page two. ^  #who_gets_you.170
      again: The lamp stays with the armchair. See page two.  #who_gets_you.450
    follow-up on ask, "there's a page two?", "have you written this down", "is there an actual document", "what's on page one"
      "have you been planning this"
      when during who_gets_you
      when point = 0
      GRACE (face embarrassed; hold_arm): Page one is the kitchen. I didn't mean to mention pages.  #who_gets_you.500
    TRIP (to GRACE; slowly; face stunned; faces GRACE; unbroken): Page two of *what*?  #who_gets_you.180
    GRACE (to TRIP; face embarrassed; hold_arm): I couldn't sleep. Some people count sheep. ^  #who_gets_you.190
      again: I made a list, one night when I couldn't sleep.  #who_gets_you.200
    follow-up on ask, "what's on the list", "you made a list?", "page two of what", "you've divided everything up?"
      "who gets what", "how long is this list"
      "there are two pages?", "can I see the list", "when did you write it"
      "Grace, did you make a list"
      when during who_gets_you
      GRACE (quietly; face embarrassed; looks down): It's everything we own, in two columns. The deer was easy.  #who_gets_you.350
    follow-up on "do you want to leave him", "are you planning to leave", "are you thinking about divorce"
      "so you've thought about splitting up", "is the list because you want out"
      GRACE (quietly; face afraid; shake_head): I haven't decided to leave. I only found out what it would weigh.  #who_gets_you.510
    point = 1
    TRIP (to GRACE; loudly; face angry afraid; sweep; unbroken): You went around our home in the dark, counting *spoons*?  #who_gets_you.210
  question
    GRACE (face afraid; faces visitor): Everybody's made that list once. Haven't they?  #who_gets_you.220
      again: Hasn't everybody made a list like that?  #who_gets_you.230
    wait 5s
    on suggestion(divorce), refer_to(divorce), ask(divorce)
      tension +3
      GRACE (quickly; face afraid; halt): It's ^ an inventory. It doesn't have a title.  #who_gets_you.240
    on "I made one before my divorce", "I've made that list too", "I did, and then I left", "I have, in my head", "I made one once and we stayed together" if not visitor did disagree within 0s
      affinity toward GRACE, warmth +0.5
      GRACE (quietly; face sad; nods): You ^ made one too. Don't tell me how it came out.  #who_gets_you.460
    on ally(TRIP), criticize(GRACE), judgment(GRACE), disagree
      affinity toward TRIP
      GRACE (quietly; face sad; looks down): I ^ gave him all the good things. I hardly kept a fork.  #who_gets_you.250
    on agree, pacify, ally(GRACE)
      affinity toward GRACE
      TRIP (face hurt; shake_head): I ^ haven't made it. I wouldn't know which things weren't hers.  #who_gets_you.260
    on maybe, silence
      TRIP (to GRACE; coldly; face hurt; cross_arms): I'd like to see it sometime. To check your arithmetic. ^  #who_gets_you.270
        again: I'd like to check that list of yours.  #who_gets_you.470
      GRACE (to TRIP; quietly; face sad; unbroken): It comes out even. That's what kept me up.  #who_gets_you.280
  closing
    until halted
    light normal
    do let_it_stand
  mixin list_why on ask with kind why, dont_understand
    "why did you make a list", "why would you divide everything up", "what made you write that list"
    when point = 1
    first
      GRACE (quietly; face sad): I wanted to see if it could be done. It took forty minutes.  #list_why.010
  mixin friends_not_goods on "I'm not a piece of furniture", "you can't divide up friends", "I'm not property", "don't I get a say"
    "dividing friends is childish", "people aren't things you split", "I'm not a canoe"
    first
      GRACE (face wry; nods): No, you can't divide up people. We told Dan that, from the canoe.  #friends_not_goods.010

beat tuesday_lunch
  in sides
  when not glimpse and not turned
  topic work
  weight 0.8
  prefer x4 if visitor did anything(work) within 90s
  prefer x8 if visitor did refer_to(work) within 45s or visitor did ask(work) within 45s or visitor did refer_to(maya) within 45s or visitor did ask(maya) within 45s
  effect tension +11
  value point = 0
  opening
    in order
      GRACE (to TRIP; face polite; crosses to armchair): Maya saw you Tuesday. On a bench by the pier, at eleven. ^  #tuesday_lunch.010
        again: Maya saw you on a bench, Trip. Tuesday morning.  #tuesday_lunch.020
      TRIP (to GRACE; face smile afraid; rub_neck; overlapping; unbroken): A lot of men have my head. ^  #tuesday_lunch.030
      follow-up on anything, "that's a terrible excuse", "come on, it was you", "nobody else has your head", "you look guilty, Trip"
        "Maya knows what you look like", "that sounds suspicious", "you're busted"
        TRIP (nervously; face smile; rub_neck): It's a very common head. I've been mistaken for me before.  #tuesday_lunch.440
      GRACE (to TRIP; face wary; sits in armchair): This one waved, and then got behind a trash can. ^  #tuesday_lunch.040
        again: The man Maya saw waved, and hid behind a trash can.  #tuesday_lunch.320
    follow-up on ask, "what were you doing at the pier", "why were you on a bench", "why weren't you at work"
      "what were you doing there on Tuesday", "was that you on the bench", "what was he doing there"
      "where were you on Tuesday", "shouldn't you have been at the office"
      "Trip, were you playing truant", "were you skipping work", "did you take the day off"
      TRIP (nervously; face smile; explain): If it was me, I was inspecting the pier. They need insuring.  #tuesday_lunch.240
      GRACE (dryly; face wary): From a bench.  #tuesday_lunch.250
    follow-up on "who's Maya", "Maya who", "do I know Maya", "which one is Maya", "remind me who Maya is"
      GRACE (face wry): My old roommate. She has perfect eyesight and no tact.  #tuesday_lunch.260
    point = 1
  body
    TRIP (brightly; face very smile; crosses to visitor): Oh, *Tuesday*! I was meeting you! For our early lunch! ^  #tuesday_lunch.050
      again: Tuesday was my lunch with you!  #tuesday_lunch.060
    follow-up on "don't drag me into this", "don't use me as your alibi", "I'm not going to lie for you", "are you asking me to lie"
      "don't put me on the spot", "why are you bringing me into it"
      tension +2
      TRIP (quietly; face smile afraid; plead): I'm not dragging you in. I'm inviting you, retroactively.  #tuesday_lunch.330
    (GRACE face wary; looks at visitor)
  question
    camera close_up on TRIP
    TRIP (nervously; face smile afraid; plead): We had lunch on Tuesday. Didn't we?  #tuesday_lunch.070
      named: We had lunch on Tuesday, {name}. Didn't we?  #tuesday_lunch.080
      again: You and I had lunch on Tuesday. Right?  #tuesday_lunch.340
    wait 5s
    coax
      TRIP (quietly; face very afraid; nods): You ^ remember. There were tables.  #tuesday_lunch.090
    on disagree, ally(GRACE), criticize(TRIP), oppose(TRIP), judgment(TRIP), dont_understand -> denied
      "I was somewhere else on Tuesday", "leave me out of your alibi"
      "we didn't have lunch", "I won't fib for you", "I haven't seen you in years", "I was at work on Tuesday", "that never happened"
    on agree, ally(TRIP) -> vouched
      "great lunch, that was"
      "we had a lovely lunch", "he was with me", "that's right, we ate together"
    on maybe, silence -> unsure
    taken back
      GRACE (face attentive; tilt_head): The ^ witness would like to revise that lunch.  #tuesday_lunch.270
  closing vouched
    until halted
    affinity toward TRIP, set covered_for_trip
    moment You gave Trip an alibi for a lunch that never happened.
    camera wide
    GRACE (face polite; tilt_head): And ^ yet he greeted you like a sailor home from sea.  #tuesday_lunch.100
    follow-up on anything, "he was just happy to see me", "we really did have lunch", "he's always that friendly"
      "it's true, I swear", "he missed me since Tuesday"
      GRACE (face polite wary): You're sticking to the lunch, then. He does inspire that.  #tuesday_lunch.450
    question
      GRACE (face attentive; clasp_hands): What did he order?  #tuesday_lunch.110
        again: This lunch. What did Trip order?  #tuesday_lunch.350
      wait 6s
      on "lobster", "the fish", "crab cakes", "shrimp", "sushi", "fish and chips", "he had seafood"
        TRIP (face stunned; recoils): Seafood? ^ I would *never*. I mean, it was delicious.  #tuesday_lunch.280
      on "a salad", "soup", "the Caesar salad", "just a coffee", "something light", "he had the soup"
        GRACE (face polite; nods): How ^ light. That would explain the evening.  #tuesday_lunch.290
      on "a burger", "steak", "pizza", "a big plate of pasta", "a sandwich and fries", "he had the chicken"
        TRIP (quickly; face smile; nods): And ^ I finished it! I couldn't look at food all day.  #tuesday_lunch.300
      on maybe, "I don't remember", "I forget", "no idea", "I wasn't paying attention", "ask him"
        TRIP (quickly; face smile; explain): Nobody ^ could remember it. It's what the place is known for.  #tuesday_lunch.310
      on "tacos", "an omelette", "a curry", "noodles", "a hot dog", "he had the special", "same as me"
        TRIP (quickly; face smile; nods): Exactly ^ what I was going to say. With a pickle.  #tuesday_lunch.120
      on anything
        TRIP (quickly; face smile; nods): Whatever ^ our guest says I had, I had it. Twice.  #tuesday_lunch.360
      on silence
        TRIP (quickly; face smile; explain): A ^ club sandwich. We shared it. We were very moved.  #tuesday_lunch.130
    GRACE (to TRIP; quietly; face sad; stands up): You came home and ate cereal out of the box. Like a wolf. ^  #tuesday_lunch.140
      again: All that lunch, and you came home starving.  #tuesday_lunch.370
    TRIP (quietly; face embarrassed; looks down; unbroken): I owe you a lunch.  #tuesday_lunch.150
    follow-up on anything, "you owe me more than lunch", "I won't cover for you again", "you owe her the truth"
      "don't make me lie again", "you're welcome", "I'll hold you to that", "you're paying"
      TRIP (quietly; face embarrassed; nods): I know what I owe. Lunch is the part I can manage.  #tuesday_lunch.460
    follow-up on ask, "so where were you really", "what did I just cover for", "why were you so hungry"
      "did you eat at all that day", "what's going on, Trip"
      TRIP (quietly; face afraid; glances at GRACE): Let's leave Tuesday as a lunch. It's the nicest one I've had lately.  #tuesday_lunch.470
    do let_it_stand
  closing denied
    until halted
    affinity toward GRACE
    regard of GRACE for TRIP -1
    moment You would not give Trip an alibi for Tuesday.
    camera wide
    TRIP (face smile hurt; steps back): Well, that explains why you were so late. ^  #tuesday_lunch.160
      again: No wonder you never showed up to lunch.  #tuesday_lunch.380
    follow-up on anything, "sorry, I won't lie for you", "there was no lunch", "I wasn't late, I was never invited"
      "I haven't seen you in years", "just tell her where you were", "tell her the truth about Tuesday", "stop making things up"
      TRIP (face embarrassed; looks down): All right, there was no lunch. I'd have liked there to be.  #tuesday_lunch.480
    GRACE (to TRIP; face worried; stands up): She says you had your briefcase on your knees. For an hour. ^  #tuesday_lunch.170
      again: Maya says you sat on that bench for an hour.  #tuesday_lunch.390
    follow-up on ask, "why were you sitting there for an hour", "what were you doing on that bench"
      "what was in the briefcase", "were you waiting for someone", "is something wrong at work", "what's going on, Trip"
      "are you okay, Trip"
      when during tuesday_lunch
      TRIP (quietly; face afraid; rub_neck): I was early for something. I sat on the bench until it passed.  #tuesday_lunch.490
    TRIP (to GRACE; face annoyed; faces GRACE): Then what was *Maya* doing there for an hour? ^  #tuesday_lunch.180
      again: And why was Maya watching me for an hour?  #tuesday_lunch.400
    GRACE (to TRIP; quietly; face sad; cross_arms; unbroken): Deciding whether to call me.  #tuesday_lunch.190
      follow-up on "did something happen with the job", "is something wrong at work", "why weren't you at the office"
        when not job_out
        TRIP (face embarrassed): The job is just where I left it. Ask me something else.  #tuesday_lunch.540
    follow-up on anything, "Maya was worried about you", "she's a good friend", "they're only worried about you"
      "that sounds like a man in trouble", "you can tell us, Trip", "I'd have called too", "Grace isn't angry, she's worried"
      when during tuesday_lunch
      TRIP (quietly; face polite sad): It's kind of everybody to worry. I thought I'd picked a quiet bench.  #tuesday_lunch.500
    follow-up on "what did Maya say", "why did Maya hesitate", "why didn't she go up to him"
      "what did she tell you on the phone", "did Maya talk to him"
      GRACE (quietly; face worried): Maya said he looked like somebody's lost luggage. She left him alone.  #tuesday_lunch.510
    do let_it_stand
  closing unsure
    until halted
    camera wide
    TRIP (quickly; face polite; dismiss): It was a very light lunch. You could easily miss it. ^  #tuesday_lunch.200
      again: It was an easy lunch to forget.  #tuesday_lunch.410
    GRACE (to TRIP; face tired; stands up; unbroken): Next time, warn your witness.  #tuesday_lunch.210
    TRIP (to GRACE; face wary; faces GRACE): A man can sit on a bench, Grace. The city puts them out. ^  #tuesday_lunch.220
      again: There's no law against a bench, Grace.  #tuesday_lunch.420
    follow-up on ask, "so why were you on the bench", "were you cold", "how long were you sitting there"
      "what's going on, Trip", "is something wrong at work"
      when during tuesday_lunch
      TRIP (face polite sad; rub_neck): It was just a bench, and a free morning. It was fairly cold.  #tuesday_lunch.520
    GRACE (to TRIP; quietly; face worried): She said you looked cold. That's all I was going to say.  #tuesday_lunch.230
      again: Maya only said that you looked cold.  #tuesday_lunch.430
    follow-up on anything, "she's worried about you, Trip", "she only cares about you", "that's sweet, Grace"
      "she wasn't accusing you", "you should wear a coat", "just talk to her"
      when during tuesday_lunch
      TRIP (quietly; face embarrassed; looks down): She was only worried I was cold. I had nothing prepared for that.  #tuesday_lunch.530
    do let_it_stand
  mixin lunch_why on ask with kind why, dont_understand
    "why did you hide", "why hide behind a trash can", "why were you hiding from Maya", "you hid behind a bin?"
    when point = 1
    first
      TRIP (nervously; face smile; rub_neck): I had a wrapper. I like to see it all the way into the can.  #lunch_why.010
  mixin lunch_bench on "there's nothing wrong with sitting on a bench", "maybe he just needed a break", "maybe Maya was mistaken"
    "it could have been someone else", "he's allowed to take a walk", "why are you checking up on him"
    first
      affinity toward TRIP
      GRACE (face worried; glances at TRIP): He can have the bench. It's the trash can I keep coming back to.  #lunch_bench.010

beat a_word_aside
  in sides
  when not glimpse and not turned
  prefer x3 if visitor seems soother
  prefer x8 if visitor did refer_to(aquarium) within 45s or visitor did ask(aquarium) within 45s
  effect tension -12
  value asked_favor = 0
  value told_on = 0
  opening
    GRACE (face tired; crosses to window): There's a draft. Talk among yourselves, I'm going to glare at it. ^  #a_word_aside.010
      again: I'll be at the window. You two talk.  #a_word_aside.300
    TRIP (quietly; face worried; crosses to visitor): I need a favor. She cut her own hair for tonight. ^  #a_word_aside.020
      named: I need a favor, {name}. ^ She cut her own hair for tonight.  #a_word_aside.030
      again: Grace cut her own hair for tonight.  #a_word_aside.040
    follow-up on "why did she cut it herself", "she cut her own hair?", "why not go to a hairdresser"
      "what did she do to her hair", "what did she cut it with"
      "I didn't notice her hair", "is the haircut bad"
      TRIP (quietly; face worried; glances at GRACE): Kitchen scissors. She wanted to change something, and it was nearest.  #a_word_aside.260
    follow-up on ask, "what do you need", "what's the favor", "what can I do", "how can I help", "what do you want me to do"
      "anything, just name it", "sure, what is it"
      TRIP (quietly; face worried): The favor's only a compliment. One, about the hair.  #a_word_aside.410
    TRIP (quietly; face sad; glances at GRACE): If I say it's nice, it doesn't go in. It would, from you.  #a_word_aside.050
      again: She'd believe a compliment, if it came from you.  #a_word_aside.310
    follow-up on "why", "what do you mean", "why doesn't she believe you", "why can't you tell her yourself"
      "why does it have to be me"
      TRIP (quietly; face sad; shrugs): I've called everything nice for ten years. I flooded the market.  #a_word_aside.270
    follow-up on anything, "it's sweet that you noticed", "you really care about her", "that's sad that she doesn't believe you"
      "you're a good husband", "you notice everything about her"
      TRIP (quietly; face warm sad): I always notice her hair. It's the delivery I can't get right.  #a_word_aside.420
    set asked_favor
  question
    TRIP (quietly; face attentive; clasp_hands): Would you mention it, before you go?  #a_word_aside.060
      again: Would you say something nice about her hair?  #a_word_aside.070
    wait 5s
    on "tell her yourself", "it should come from you", "you should be the one to say it", "she wants to hear it from you" if not visitor did agree within 0s
      "why don't you compliment her", "say it yourself and mean it"
      TRIP (quietly; face sad; glances at GRACE): I ^ did tell her myself. I said it before I'd turned around.  #a_word_aside.320
    on praise(GRACE), flirt(GRACE)
      warmth +0.5
      TRIP (quietly; face warm; nods): Just ^ like that. Only later, as if it had struck you.  #a_word_aside.080
    on agree with kind conditional
      warmth +0.5
      TRIP (quietly; face warm; nods): Any ^ terms you like. Just don't say it came from me.  #a_word_aside.280
    on agree, ally, pacify, praise
      "leave it to me", "consider it done"
      warmth +0.5
      TRIP (quietly; face warm; hand_to_chest): You're ^ a pal. Don't look at the back.  #a_word_aside.090
    on disagree, criticize, oppose
      "I'd rather stay out of it"
      TRIP (quietly; face polite sad; nods): No, ^ you have your standards. It'll grow.  #a_word_aside.100
    on maybe, silence
      TRIP (quietly; face polite; calm_down): Only if it comes up. If anybody mentions heads. ^  #a_word_aside.110
        again: Only mention her hair if it comes up.  #a_word_aside.330
      GRACE (loudly; face wary; glances at TRIP; unbroken): I can hear you being thoughtful over there.  #a_word_aside.120
  body
    together
      GRACE (to TRIP; face polite; crosses to visitor): Trip, the plant's leaning again. Go and encourage it.  #a_word_aside.130
        again: Go and see to the plant, Trip.  #a_word_aside.340
      (TRIP crosses to plant)
    in order
      GRACE (quietly; face wry worried; glances at TRIP): Listen, he's learned a lot about jellyfish. I have no idea why. ^  #a_word_aside.140
        again: He knows all about jellyfish, lately.  #a_word_aside.150
      GRACE (quietly; face warm sad; hold_arm): It's the only time his shoulders come down.  #a_word_aside.160
        again: Those jellyfish are the one thing that relaxes him.  #a_word_aside.350
      follow-up on anything, "it's good he has something", "that's sweet of you to notice", "he does seem tense"
        "you really care about him", "jellyfish are very calming", "you're both looking out for each other", "he sounds stressed"
        GRACE (quietly; face warm sad; glances at TRIP): I'm glad he has the jellyfish. I used to do his shoulders myself.  #a_word_aside.430
    follow-up on ask, "why", "what do you mean", "why jellyfish", "where does he learn all that"
      "since when is he into jellyfish", "how does he know about jellyfish"
      "jellyfish?", "that's an odd hobby"
      when during a_word_aside
      GRACE (quietly; face puzzled; glances at TRIP): I can't explain the jellyfish. They started in the spring.  #a_word_aside.290
  question
    GRACE (quietly; face attentive; tilt_head): Could you stand to hear one fact?  #a_word_aside.170
      again: Could you sit through one jellyfish fact?  #a_word_aside.180
    wait 5s
    on "ask him yourself", "you should be the one to ask him", "he'd rather tell you", "why don't you ask him about them" if not visitor did agree within 0s
      "you two should just talk to each other"
      GRACE (quietly; face warm sad; glances at TRIP): If ^ I ask, he thinks it's a trap, and up go the shoulders.  #a_word_aside.360
    on disagree, criticize, oppose
      "spare me"
      GRACE (quietly; face wry; nods): I ^ understand. I've had about four hundred. I wrote some down.  #a_word_aside.190
    on agree, ally, pacify, praise, ask(aquarium), refer_to(aquarium)
      "one", "just the one", "let's hear the fact", "hit me with a jellyfish fact"
      warmth +0.5
      regard of GRACE for TRIP +1
      moment You made room for one of Trip's jellyfish facts.
      GRACE (to TRIP; loudly; face warm; faces TRIP): Trip, we were wondering. Do jellyfish sleep? ^  #a_word_aside.200
        again: A question, Trip. Do jellyfish sleep?  #a_word_aside.370
      TRIP (brightly; face very smile; faces visitor): They *do*! ^ No brain at all, and they still get tired!  #a_word_aside.210
        again: Jellyfish do sleep! Without even a brain!  #a_word_aside.380
      follow-up on anything, "that's amazing", "I didn't know that", "what a cool fact", "I know how they feel"
        "no brain and tired, that's me", "you really love jellyfish"
        when during a_word_aside
        TRIP (brightly; face very smile): And if you keep a jellyfish up, it's useless the next day!  #a_word_aside.440
      follow-up on ask, "how do they know they're asleep", "how do you know that", "where did you learn that"
        "how do jellyfish sleep", "do they dream", "tell me another fact"
        when during a_word_aside
        TRIP (face very warm; explain): Jellyfish just pulse slower at night. It's on a little sign somewhere.  #a_word_aside.450
    on maybe, silence
      GRACE (quietly; face warm; shrugs): Well, ^ keep it by you. For an emergency.  #a_word_aside.220
  closing
    until halted
    TRIP (to GRACE; face wary; crosses to rug): What were you two whispering about? ^  #a_word_aside.230
      again: So what was all the whispering?  #a_word_aside.390
    follow-up on anything, "nothing", "nothing, just guy stuff", "just catching up", "it's a secret", "I'm not telling"
      "my lips are sealed", "oh, nothing much", "girl talk"
      when during a_word_aside
      GRACE (face warm wry): Our guest isn't giving either of us away. Good.  #a_word_aside.460
    follow-up on "we were talking about you", "she was saying nice things about you", "you both said lovely things"
      "about jellyfish", "she's worried about you", "you're both secretly being kind"
      GRACE (face embarrassed; raise_finger): Don't tell him it was nice. I have a position to keep up.  #a_word_aside.470
    if told_on
      GRACE (to TRIP; gently; face warm; faces TRIP; unbroken): My hair. I hear it has an admirer.  #a_word_aside.400
      (TRIP face warm embarrassed; looks down)
    else
      GRACE (to TRIP; face warm wry; faces TRIP; unbroken): Your faults. What were you?  #a_word_aside.240
      TRIP (to GRACE; face warm; nods; unbroken): The same. Yours, I mean.  #a_word_aside.250
    do breathe
  mixin aside_both on "he asked me to compliment your hair", "Trip told me to say something about your hair", "he wants me to say your hair looks nice"
    "he was talking about your haircut", "Trip put me up to it"
    when asked_favor
    first
      warmth +0.5, set told_on
      GRACE (quietly; face warm stunned; glances at TRIP): He noticed my hair? It was only half an inch.  #aside_both.010
  mixin aside_hair on "your hair looks lovely", "I like your haircut", "nice hair, Grace", "did you do something with your hair"
    "that haircut suits you", "I love what you've done with your hair"
    "your hair looks nice, by the way", "Grace, I like your hair", "have you had your hair cut"
    first
      warmth +0.5
      GRACE (face warm embarrassed; hold_arm): My hair? Thank you. I did it myself, in a temper.  #aside_hair.010

beat the_mustache
  in sides
  when not glimpse and not turned
  prefer x3 if visitor seems joker
  effect tension -5
  value point = 0
  # A vote cast before the question: 1 for, 2 against.
  value early_vote = 0
  opening
    point = 1
    TRIP (brightly; face smile; crosses to rug): While we have three voters. I'm thinking of a mustache. ^  #the_mustache.010
      again: I'm putting a mustache to the vote.  #the_mustache.020
      follow-up on "you haven't got the lip for it", "no mustache", "please don't grow one", "it wouldn't suit you"
        when not grace_away and not trip_away
        TRIP (face polite): An early vote against the mustache. The polls aren't open yet.  #the_mustache.410
    GRACE (face tired; hand_to_brow; unbroken): It's been one to one since the summer.  #the_mustache.030
    follow-up on ask, "what kind of mustache", "how big would it be", "like a handlebar?", "what style are you thinking of"
      "are you serious about a mustache", "what would it look like"
      TRIP (face smile; hand_to_chin): A modest mustache, corner to corner. Something an airline pilot would trust.  #the_mustache.310
    follow-up on "why are you against it, Grace", "don't you like mustaches", "what's wrong with a mustache"
      "Grace, what do you think of it", "why won't you let him"
      GRACE (face wry): I'm against the mustache. He has enough to hide behind.  #the_mustache.320
    if panned_sofa
      TRIP (face polite; raise_finger): After ^ what you said about the sofa, you owe me this.  #the_mustache.040
    else if liked_sofa
      GRACE (face worried; glances at sofa): And ^ you liked the sofa, so I'm frightened.  #the_mustache.050
  body
    TRIP (face warm; offer): Vote yes, and you can have my two olives. ^  #the_mustache.060
      again: My olives are yours, if you vote for the mustache.  #the_mustache.240
    follow-up on anything, "that's bribery", "I can't be bought", "two olives isn't much of a bribe", "I don't even like olives"
      "make it three olives", "you're both corrupt", "this election is rigged"
      TRIP (face polite; offer): It's a small bribe, I know. But it's a third of the olives.  #the_mustache.330
    GRACE (face wry; crosses to coffee_table): Vote no, and I'll show you the pictures from college. ^  #the_mustache.070
      again: Vote against, and you can see his college mustache.  #the_mustache.250
    follow-up on ask, "what pictures", "did he have one in college", "what did it look like", "what happened in college"
      "how bad was it"
      "I want to see the pictures", "show me the photos", "you had a mustache before?"
      GRACE (face amused; glances at TRIP): He grew one as a sophomore. It came in on the left first.  #the_mustache.230
    TRIP (to GRACE; face annoyed; chin_up): That ^ one never got a fair chance. It was a dry year.  #the_mustache.080
  body optional
    GRACE (to TRIP; face amused; unbroken): People kept handing you napkins.  #the_mustache.090
  question
    TRIP (face attentive; hand_to_chin; faces visitor): Picture it on me. Yes or no?  #the_mustache.100
      again: A mustache, on me. Yes or no?  #the_mustache.110
    wait 5s
    on "grow a beard instead", "how about a goatee", "go for a full beard", "try some stubble", "what about sideburns" if not visitor did agree within 0s
      "a beard would suit you better"
      TRIP (face worried; hand_to_chin): A ^ beard looks like a man with nowhere to be. I couldn't.  #the_mustache.260
    on "it's your face", "do whatever you want", "you don't need our permission", "whatever makes you happy" if not (visitor did agree within 0s or visitor did disagree within 0s)
      "it's up to you, Trip", "your lip, your choice"
      affinity toward TRIP
      TRIP (face puzzled; hand_to_chest): Up ^ to me? I've always thought of my face as a shared space.  #the_mustache.270
    on suggestion, joke
      TRIP (face attentive; hand_to_chin): An ^ amendment from the floor. We'll send it to committee.  #the_mustache.120
    on ally(GRACE), disagree, criticize, negative_exclaim, express_laugh
      "stay clean shaven", "you haven't got the lip for it", "I vote no"
      affinity toward GRACE
      GRACE (face very smile; nods): Two to one. The lip is saved. ^  #the_mustache.130
        again: So the mustache loses, two to one.  #the_mustache.280
      TRIP (face polite hurt; shrugs; unbroken): I only wanted to see somebody else in the mirror.  #the_mustache.140
      follow-up on anything, "there's nothing wrong with your face", "I like you as you are", "that's a sad thing to say"
        "you look fine, Trip", "a mustache won't fix that", "sorry, Trip"
        TRIP (face polite sad): It's a decent face. I've just been spending a lot of time with it.  #the_mustache.340
      follow-up on ask, "what's wrong with the man in the mirror", "why do you want to be somebody else"
        "who do you want to see", "don't you like yourself", "are you okay, Trip"
        when during the_mustache
        TRIP (face polite sad; rub_neck): The one in the mirror keeps looking at me like I'd know something.  #the_mustache.350
    on agree, praise, ally(TRIP), positive_exclaim
      "grow it", "I want those olives", "I vote yes", "go for it"
      affinity toward TRIP
      TRIP (face very smile; fists): The motion carries! Give me until spring. ^  #the_mustache.150
        again: So the mustache wins! Come back in spring.  #the_mustache.290
      GRACE (face wry; shake_head; unbroken): Bought, for two olives. And you get to go home.  #the_mustache.160
      follow-up on anything, "I want my olives", "pay up, Trip", "sorry, Grace", "you'll get used to it", "it might grow on you"
        "he can always shave it off"
        when during the_mustache
        GRACE (face wry; shake_head): Enjoy your olives. I'm the one who has to watch it come in.  #the_mustache.360
    on maybe, silence
      if early_vote = 1
        affinity toward TRIP
        TRIP (face very smile; fists): Then ^ your early yes stands. The mustache carries!  #the_mustache.370
      else if early_vote = 2
        affinity toward GRACE
        GRACE (face very smile; nods): Then ^ your early no stands. The lip is saved.  #the_mustache.380
      else
        GRACE (face wry; shrugs): An ^ abstention. That's about how it looked last time.  #the_mustache.170
  body
    TRIP (to GRACE; face puzzled; faces GRACE): Why do you care so much? You hardly look over here. ^  #the_mustache.180
      again: What's it to you, Grace, if I grow one?  #the_mustache.300
    point = 0
    GRACE (to TRIP; face embarrassed; faces TRIP): Your lip does a thing, just before you say you're fine. ^  #the_mustache.190
      again: It's your lip. It moves before you say you're fine.  #the_mustache.200
    follow-up on ask, "what does it do", "does it twitch", "can you show me", "how long have you noticed that"
      "is he doing it now", "so is he not fine"
      when during the_mustache
      GRACE (face wry sad; glances at TRIP): I've watched that lip for ten years. It's doing it now.  #the_mustache.390
    point = 2
    TRIP (to GRACE; face surprised; hand_to_mouth; unbroken): What kind of a thing?  #the_mustache.210
    GRACE (to TRIP; gently; face warm sad; unbroken): A small one. It's where I get all my news.  #the_mustache.220
    follow-up on anything, "that's actually really sweet", "she watches you closely, Trip", "so she does look at you", "that's love"
      "she knows when you're not fine", "you could just tell her how you are", "don't cover it up then"
      when during the_mustache
      TRIP (quietly; face warm stunned; hand_to_mouth): All this time she's been reading my lip. I thought nobody subscribed.  #the_mustache.400
  closing
    until halted
    do breathe
  mixin mustache_why on ask with kind why, dont_understand
    "why do you want a mustache", "why a mustache", "what's wrong with your face now", "is this a midlife crisis"
    "why"
    when point = 1
    first
      TRIP (face smile worried; hand_to_chin): I've tried this face all year, and it isn't opening doors.  #mustache_why.010
  mixin mustache_why_lip on ask with kind why, dont_understand
    "what does his lip do", "so he has a tell", "what thing does it do", "you can tell from his lip?"
    when point = 2
    first
      GRACE (face wry sad; glances at TRIP): It tucks in, on the left. It's been in since March.  #mustache_why_lip.010
  mixin mustache_for on "grow it", "yes, grow the mustache", "I vote yes", "go for it, it's your face", "you'd look great with a mustache"
    "a mustache would suit you", "I'm for the mustache"
    when point = 1
    first
      early_vote = 1
      GRACE (face worried; halt): That's a vote for the mustache. Please think of who has to kiss it.  #mustache_for.010
    then
      early_vote = 1
      TRIP (face very smile; nods): I have you down as a yes. I've gone over it twice.  #mustache_for.020
  mixin mustache_against on "please, no mustache", "I vote no", "don't grow it", "a mustache is a terrible idea", "you look better without one"
    "stay clean shaven", "I'm against the mustache"
    when point = 1
    first
      early_vote = 2
      TRIP (face polite hurt; halt): That's a vote against. You haven't even seen it catch the light.  #mustache_against.010
  mixin mustache_likeness on "you'd look like a cop", "you'd look like Mario", "you'd look like somebody's dad", "you'd look like a used car salesman"
    "you'd look like Tom Selleck", "mustaches are creepy", "you'd look like a walrus"
    first
      TRIP (face attentive; hand_to_chin): But I'd look like somebody. That's the whole appeal.  #mustache_likeness.010
