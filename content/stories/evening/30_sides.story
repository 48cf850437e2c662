# Each host recruits the guest. These beats suit any guest at all.

beat the_verdict
  in sides
  when not glimpse
  effect tension +14
  prefer x3 if visitor seems stirrer
  value point = 0
  opening
    GRACE (to TRIP; face annoyed; crosses to rug): You're humming. You hum when you hate me. ^  #the_verdict.010
    TRIP (to GRACE; face annoyed; faces GRACE; unbroken): And you sigh in your *sleep*, Grace.  #the_verdict.020
    point = 1
  body any order
    in order
      TRIP (to GRACE; face annoyed; raise_finger): You corrected my birthday card. To *you*. ^  #the_verdict.030
      GRACE (to TRIP; face angry; unbroken; overlapping): It said *warm regards*.  #the_verdict.040
    follow-up on "warm regards?", "you wrote warm regards to your wife", "who signs a birthday card like that"
      "why didn't you write love", "what was wrong with the card"
      TRIP (face hurt; explain): I'd put love the year before. I didn't want to repeat myself.  #the_verdict.140
  body any order, optional
    GRACE (to TRIP; angrily; face angry hurt; chop): I cried for an hour, and you thanked me for my *feedback*. ^  #the_verdict.050
    follow-up on "why were you crying", "what were you crying about", "what made you cry", "what had upset you"
      "what was the feedback"
      GRACE (face hurt; hold_arm): I'd told him I was lonely. He went and got a pen.  #the_verdict.150
    TRIP (to GRACE; overlapping; loudly; face angry; unbroken): It was *useful*!  #the_verdict.060
  body
    do recruit_judge
  question
    camera high_angle
    GRACE (face attentive; cross_arms; faces visitor): Who's in the right here? Me, or Trip?  #the_verdict.070
    wait 6s
    on option TRIP
      affinity toward TRIP, set backed_trip
      moment Asked who was in the right, you chose Trip.
      (GRACE face hurt; stiffen)
      TRIP (face worried; looks at GRACE): Me? No, don't say that. She has to live here. ^  #the_verdict.090
      GRACE (to TRIP; face tired; hand_to_brow; unbroken): You can't even win without handing it back.  #the_verdict.120
      unsure
        TRIP (face worried; hand_to_chest): Was that a vote for me?  #the_verdict.160
    on option GRACE
      affinity toward GRACE, set backed_grace
      moment Asked who was in the right, you chose Grace.
      (TRIP face hurt; looks down)
      GRACE (face sad; looks at TRIP): So I win. Look at him. Look what I won. ^  #the_verdict.080
      TRIP (to GRACE; quietly; face polite hurt; nods; unbroken): Congratulations, honey. You ran a strong campaign.  #the_verdict.110
      unsure
        GRACE (face wary; tilt_head): Are you saying I'm right?  #the_verdict.170
    on neither
      set refused_to_choose
      moment Asked who was in the right, you said neither.
      GRACE (face hurt; stiffen): Neither of us. ^ All that work, and nobody's even ahead.  #the_verdict.180
      TRIP (to GRACE; quietly; face hurt; unbroken): That stung. Did you get some too?  #the_verdict.190
    on both
      set refused_to_choose
      TRIP (face smile; sweep): Both of us! ^ Then nobody has to change a thing.  #the_verdict.200
      GRACE (quietly; face tired; unbroken): That's what I was afraid of.  #the_verdict.210
    on pacify, maybe, disagree, agree, suggestion, silence
      "I'm not getting involved", "leave me out of it", "I won't take sides", "don't make me choose", "I'd rather not say"
      set refused_to_choose
      TRIP (wearily; face tired; shrugs): A tie. ^ We go to overtime every night.  #the_verdict.100
    unsure
      GRACE (face attentive; cross_arms): I need a name. There are only the two.  #the_verdict.220
    taken back
      GRACE (face wry; raise_finger): A recount. And we'd both just got used to it.  #the_verdict.230
  closing
    camera wide
    GRACE (to TRIP; quietly; face annoyed; looks at TRIP): And now you're humming in your head. I can see it.  #the_verdict.130
    do breathe
  mixin verdict_why on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (face wry; glances at TRIP): We can't get at the big one, so we have a lot of little ones.  #verdict_why.010

# How the guest is approached depends on what kind of guest they have been.
behaviour recruit_judge
  specificity 1
  when visitor seems soother
  TRIP (gently; face warm; offer): You've been so fair all night. Be fair a bit more.  #recruit_judge.010

behaviour recruit_judge
  specificity 1
  when visitor seems stirrer
  TRIP (coldly; face scornful; points at visitor): Ask our guest. Our guest *enjoys* this.  #recruit_judge.020

behaviour recruit_judge
  specificity 1
  when visitor seems prier
  TRIP (face wary; points at visitor): You've been taking evidence since you got here. Sum up.  #recruit_judge.040

behaviour recruit_judge
  specificity 1
  when visitor seems joker
  TRIP (face polite annoyed; raise_finger; faces visitor): We need a ruling, and you can't be funny about it.  #recruit_judge.050

behaviour recruit_judge
  TRIP (face annoyed; sweep): Fine. Let's ask an innocent bystander.  #recruit_judge.030

beat who_gets_you
  in sides
  when not glimpse
  topic divorce
  prefer x4 if visitor did anything(divorce) within 90s
  effect tension +20
  value point = 0
  opening
    in order
      GRACE (face polite; crosses to bookcase): Did you hear the Parkers split up? They divided the friends. ^  #who_gets_you.010
        again: The Parkers split up, and divided their friends.  #who_gets_you.020
      TRIP (face smile; explain; crosses to rug): There was a spreadsheet. We went to Dan, with the canoe.  #who_gets_you.030
    follow-up on "who are the Parkers", "why did they split up", "what happened to the Parkers", "do I know them"
      "who's Dan"
      TRIP (face puzzled; shrugs): Dan and Ellen Parker. Nothing happened. For years, apparently.  #who_gets_you.290
    if called_them_unhappy
      GRACE (face wry; glances at visitor): They always looked happy. According to you, we're safe there.  #who_gets_you.040
    GRACE (to TRIP; face wry; faces TRIP): Naturally, I'd get this one. I brought this one in with me. ^  #who_gets_you.050
      again: If it were us, Trip, I'd get our guest.  #who_gets_you.060
    TRIP (to GRACE; face polite annoyed; faces GRACE): You never call anybody. I send the birthday cards. I sign your name. ^  #who_gets_you.070
  body optional
    GRACE (to TRIP; coldly; face scornful): You put a little heart on it. People call to ask if I'm all right.  #who_gets_you.080
    if visitor seems charmer and not audience is young
      TRIP (face smile annoyed; glances at visitor): And our guest has been making eyes all night. That proves nothing.  #who_gets_you.090
  question
    TRIP (face smile worried; faces visitor): Just for fun, who would you go with? Grace, or Trip?  #who_gets_you.100
      named: Just for fun, {name}, who would you go with? Grace, or Trip?  #who_gets_you.110
      again: Who would get you? Grace, or Trip?  #who_gets_you.120
    wait 6s
    coax
      GRACE (face polite; offer): You'd have your own towel, either way.  #who_gets_you.130
    on option GRACE
      affinity toward GRACE, set backed_grace
      moment You said that if they split up, you would go with Grace.
      TRIP (face smile hurt; nods): Sure, that makes sense. ^ Then I'll take the lamp.  #who_gets_you.140
    on option TRIP
      affinity toward TRIP, set backed_trip
      moment You said that if they split up, you would go with Trip.
      GRACE (coldly; face hurt; chin_up): Those cards really paid off. ^ Then I'm keeping the lamp.  #who_gets_you.150
    on neither
      set refused_to_choose
      TRIP (face smile hurt; nods): Neither of us? Then you go to Dan. ^ He can have the lamp, too.  #who_gets_you.300
    on both, either
      set refused_to_choose
      GRACE (face wry): Both of us is what you have now, and look at it. ^  #who_gets_you.310
      TRIP (face polite; explain; unbroken): You could ferry the lamp back and forth.  #who_gets_you.320
    on maybe, pacify, disagree, agree, silence
      "I'm not getting involved", "leave me out of it", "I won't take sides", "don't make me choose", "I'd rather not say"
      set refused_to_choose
      TRIP (face polite; shrugs): Alternate weekends, then. ^ And we'll flip for the lamp.  #who_gets_you.160
    unsure
      TRIP (face smile worried; offer): The spreadsheet only takes a name. Her, or me?  #who_gets_you.330
    taken back
      GRACE (dryly; face wry): Custody's been reopened. Nobody unpack.  #who_gets_you.340
  body
    light cold
    GRACE (to TRIP; quickly; face annoyed; points at lamp): Although the lamp goes with the armchair. That's on page two. ^  #who_gets_you.170
    TRIP (to GRACE; slowly; face stunned; faces GRACE; unbroken): Page two of *what*?  #who_gets_you.180
    GRACE (to TRIP; face embarrassed; hold_arm): I couldn't sleep. Some people count sheep. ^  #who_gets_you.190
      again: I made a list, one night when I couldn't sleep.  #who_gets_you.200
    follow-up on "what's on the list", "you made a list?", "page two of what", "you've divided everything up?"
      "who gets what", "how long is this list"
      GRACE (quietly; face embarrassed; looks down): It's everything we own, in two columns. The deer was easy.  #who_gets_you.350
    point = 1
    TRIP (to GRACE; loudly; face angry afraid; sweep; unbroken): You went around our home in the dark, counting *spoons*?  #who_gets_you.210
  question
    GRACE (face afraid; faces visitor): Everybody's made that list once. Haven't they?  #who_gets_you.220
      again: Hasn't everybody made a list like that?  #who_gets_you.230
    wait 5s
    on suggestion(divorce), refer_to(divorce), ask(divorce)
      tension +3
      GRACE (quickly; face afraid; halt): It's an inventory. ^ It doesn't have a title.  #who_gets_you.240
    on ally(TRIP), criticize(GRACE), judgment(GRACE), disagree
      affinity toward TRIP
      GRACE (quietly; face sad; looks down): I gave him all the good things. ^ I hardly kept a fork.  #who_gets_you.250
    on agree, pacify, ally(GRACE)
      affinity toward GRACE
      TRIP (face hurt; shake_head): I haven't made it. ^ I wouldn't know which things weren't hers.  #who_gets_you.260
    on maybe, silence
      TRIP (to GRACE; coldly; face hurt; cross_arms): I'd like to see it sometime. To check your arithmetic. ^  #who_gets_you.270
      GRACE (to TRIP; quietly; face sad; unbroken): It comes out even. That's what kept me up.  #who_gets_you.280
  closing
    light normal
    do let_it_stand
  mixin list_why on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (quietly; face sad): I wanted to see if it could be done. It took forty minutes.  #list_why.010

beat tuesday_lunch
  in sides
  when not glimpse
  topic work
  weight 0.8
  prefer x4 if visitor did anything(work) within 90s
  effect tension +11
  value point = 0
  opening
    in order
      GRACE (to TRIP; face polite; crosses to armchair): Maya saw you Tuesday. On a bench by the pier, at eleven. ^  #tuesday_lunch.010
        again: Maya saw you on a bench, Trip. Tuesday morning.  #tuesday_lunch.020
      TRIP (to GRACE; face smile afraid; rub_neck; overlapping; unbroken): A lot of men have my head. ^  #tuesday_lunch.030
      GRACE (to TRIP; face wary; sits in armchair): This one waved, and then got behind a trash can. ^  #tuesday_lunch.040
    follow-up on "what were you doing at the pier", "why were you on a bench", "why weren't you at work"
      "what were you doing there on Tuesday", "was that you on the bench", "what was he doing there"
      TRIP (nervously; face smile; explain): If it was me, I was inspecting the pier. They need insuring.  #tuesday_lunch.240
      GRACE (dryly; face wary): From a bench.  #tuesday_lunch.250
    follow-up on "who's Maya", "Maya who", "do I know Maya", "which one is Maya", "remind me who Maya is"
      GRACE (face wry): My old roommate. She has perfect eyesight and no tact.  #tuesday_lunch.260
    point = 1
  body
    TRIP (brightly; face very smile; crosses to visitor): Oh, *Tuesday*! I was meeting you! For our early lunch! ^  #tuesday_lunch.050
      again: Tuesday was my lunch with you!  #tuesday_lunch.060
    (GRACE face wary; looks at visitor)
  question
    camera close_up on TRIP
    TRIP (nervously; face smile afraid; plead): We had lunch on Tuesday. Didn't we?  #tuesday_lunch.070
      named: We had lunch on Tuesday, {name}. Didn't we?  #tuesday_lunch.080
    wait 5s
    coax
      TRIP (quietly; face very afraid; nods): You remember. There were tables.  #tuesday_lunch.090
    on disagree, ally(GRACE), criticize(TRIP), oppose(TRIP), judgment(TRIP), dont_understand -> denied
    on agree, ally(TRIP) -> vouched
    on maybe, silence -> unsure
    taken back
      GRACE (face attentive; tilt_head): The witness would like to revise that lunch.  #tuesday_lunch.270
  closing vouched
    affinity toward TRIP, set covered_for_trip
    moment You gave Trip an alibi for a lunch that never happened.
    camera wide
    GRACE (face polite; tilt_head): And yet he greeted you like a sailor home from sea.  #tuesday_lunch.100
    question
      GRACE (face attentive; clasp_hands): What did he order?  #tuesday_lunch.110
      wait 6s
      on "lobster", "the fish", "crab cakes", "shrimp", "sushi", "fish and chips", "he had seafood"
        TRIP (face stunned; recoils): Seafood? I would *never*. ^ I mean, it was delicious.  #tuesday_lunch.280
      on "a salad", "soup", "the Caesar salad", "just a coffee", "something light", "he had the soup"
        GRACE (face polite; nods): How light. ^ That would explain the evening.  #tuesday_lunch.290
      on "a burger", "steak", "pizza", "a big plate of pasta", "a sandwich and fries", "he had the chicken"
        TRIP (quickly; face smile; nods): And I finished it! ^ I couldn't look at food all day.  #tuesday_lunch.300
      on maybe, "I don't remember", "I forget", "no idea", "I wasn't paying attention", "ask him"
        TRIP (quickly; face smile; explain): Nobody could remember it. ^ It's what the place is known for.  #tuesday_lunch.310
      on anything
        TRIP (quickly; face smile; nods): Exactly what I was going to say. ^ With a pickle.  #tuesday_lunch.120
      on silence
        TRIP (quickly; face smile; explain): A club sandwich. ^ We shared it. We were very moved.  #tuesday_lunch.130
    GRACE (to TRIP; quietly; face sad; stands up): You came home and ate cereal out of the box. Like a wolf. ^  #tuesday_lunch.140
    TRIP (quietly; face embarrassed; looks down; unbroken): I owe you a lunch.  #tuesday_lunch.150
    do let_it_stand
  closing denied
    affinity toward GRACE
    moment You would not give Trip an alibi for Tuesday.
    camera wide
    TRIP (face smile hurt; steps back): Well, that explains why you were so late. ^  #tuesday_lunch.160
    GRACE (to TRIP; face worried; stands up): She says you had your briefcase on your knees. For an hour. ^  #tuesday_lunch.170
    TRIP (to GRACE; face annoyed; faces GRACE): Then what was *Maya* doing there for an hour? ^  #tuesday_lunch.180
    GRACE (to TRIP; quietly; face sad; cross_arms; unbroken): Deciding whether to call me.  #tuesday_lunch.190
    do let_it_stand
  closing unsure
    camera wide
    TRIP (quickly; face polite; dismiss): It was a very light lunch. You could easily miss it. ^  #tuesday_lunch.200
    GRACE (to TRIP; face tired; stands up; unbroken): Next time, warn your witness.  #tuesday_lunch.210
    TRIP (to GRACE; face wary; faces GRACE): A man can sit on a bench, Grace. The city puts them out. ^  #tuesday_lunch.220
    GRACE (to TRIP; quietly; face worried): She said you looked cold. That's all I was going to say.  #tuesday_lunch.230
    do let_it_stand
  mixin lunch_why on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (nervously; face smile; rub_neck): I had a wrapper. I like to see it all the way into the can.  #lunch_why.010

beat a_word_aside
  in sides
  when not glimpse
  prefer x3 if visitor seems soother
  effect tension -12
  opening
    GRACE (face tired; crosses to window): There's a draft. Talk among yourselves, I'm going to glare at it. ^  #a_word_aside.010
    TRIP (quietly; face worried; crosses to visitor): I need a favor. She cut her own hair for tonight. ^  #a_word_aside.020
      named: I need a favor, {name}. ^ She cut her own hair for tonight.  #a_word_aside.030
      again: Grace cut her own hair for tonight.  #a_word_aside.040
    follow-up on "why did she cut it herself", "she cut her own hair?", "why not go to a hairdresser"
      "what did she do to her hair", "what did she cut it with"
      TRIP (quietly; face worried; glances at GRACE): Kitchen scissors. She wanted to change something, and it was nearest.  #a_word_aside.260
    TRIP (quietly; face sad; glances at GRACE): If I say it's nice, it doesn't go in. It would, from you.  #a_word_aside.050
    follow-up on "why", "what do you mean", "why doesn't she believe you", "why can't you tell her yourself"
      "why does it have to be me"
      TRIP (quietly; face sad; shrugs): I've called everything nice for ten years. I flooded the market.  #a_word_aside.270
  question
    TRIP (quietly; face attentive; clasp_hands): Would you mention it, before you go?  #a_word_aside.060
      again: Would you say something nice about her hair?  #a_word_aside.070
    wait 5s
    on praise(GRACE), flirt(GRACE)
      warmth +0.5
      TRIP (quietly; face warm; nods): Just like that. ^ Only later, as if it had struck you.  #a_word_aside.080
    on agree with kind conditional
      warmth +0.5
      TRIP (quietly; face warm; nods): Any terms you like. ^ Just don't say it came from me.  #a_word_aside.280
    on agree, ally, pacify, praise
      warmth +0.5
      TRIP (quietly; face warm; hand_to_chest): You're a pal. ^ Don't look at the back.  #a_word_aside.090
    on disagree, criticize, oppose
      TRIP (quietly; face polite sad; nods): No, you have your standards. ^ It'll grow.  #a_word_aside.100
    on maybe, silence
      TRIP (quietly; face polite; calm_down): Only if it comes up. If anybody mentions heads. ^  #a_word_aside.110
      GRACE (loudly; face wary; glances at TRIP; unbroken): I can hear you being thoughtful over there.  #a_word_aside.120
  body
    together
      GRACE (to TRIP; face polite; crosses to visitor): Trip, the plant's leaning again. Go and encourage it.  #a_word_aside.130
      (TRIP crosses to plant)
    in order
      GRACE (quietly; face wry worried; glances at TRIP): Listen, he's learned a lot about jellyfish. I have no idea why. ^  #a_word_aside.140
        again: He knows all about jellyfish, lately.  #a_word_aside.150
      GRACE (quietly; face warm sad; hold_arm): It's the only time his shoulders come down.  #a_word_aside.160
    follow-up on "why", "what do you mean", "why jellyfish", "where does he learn all that"
      "since when is he into jellyfish", "how does he know about jellyfish"
      GRACE (quietly; face puzzled; glances at TRIP): I can't explain the jellyfish. They started in the spring.  #a_word_aside.290
  question
    GRACE (quietly; face attentive; tilt_head): Could you stand to hear one fact?  #a_word_aside.170
      again: Could you sit through one jellyfish fact?  #a_word_aside.180
    wait 5s
    on disagree, criticize, oppose
      GRACE (quietly; face wry; nods): I understand. ^ I've had about four hundred. I wrote some down.  #a_word_aside.190
    on agree, ally, pacify, praise, ask(aquarium), refer_to(aquarium)
      warmth +0.5
      moment You made room for one of Trip's jellyfish facts.
      GRACE (to TRIP; loudly; face warm; faces TRIP): Trip, we were wondering. Do jellyfish sleep? ^  #a_word_aside.200
      TRIP (brightly; face very smile; faces visitor): They *do*! ^ No brain at all, and they still get tired!  #a_word_aside.210
    on maybe, silence
      GRACE (quietly; face warm; shrugs): Well, keep it by you. For an emergency.  #a_word_aside.220
  closing
    TRIP (to GRACE; face wary; crosses to rug): What were you two whispering about? ^  #a_word_aside.230
    GRACE (to TRIP; face warm wry; faces TRIP; unbroken): Your faults. What were you?  #a_word_aside.240
    TRIP (to GRACE; face warm; nods; unbroken): The same. Yours, I mean.  #a_word_aside.250
    do breathe

beat the_mustache
  in sides
  when not glimpse
  prefer x3 if visitor seems joker
  effect tension -5
  value point = 0
  opening
    TRIP (brightly; face smile; crosses to rug): While we have three voters. I'm thinking of a mustache. ^  #the_mustache.010
      again: I'm putting a mustache to the vote.  #the_mustache.020
    GRACE (face tired; hand_to_brow; unbroken): It's been one to one since the summer.  #the_mustache.030
    point = 1
    if panned_sofa
      TRIP (face polite; raise_finger): After what you said about the sofa, you owe me this.  #the_mustache.040
    else if liked_sofa
      GRACE (face worried; glances at sofa): And you liked the sofa, so I'm frightened.  #the_mustache.050
  body
    TRIP (face warm; offer): Vote yes, and you can have my two olives. ^  #the_mustache.060
    GRACE (face wry; crosses to coffee_table): Vote no, and I'll show you the pictures from college. ^  #the_mustache.070
    follow-up on "what pictures", "did he have one in college", "what did it look like", "what happened in college"
      "how bad was it"
      GRACE (face amused; glances at TRIP): He grew one as a sophomore. It came in on the left first.  #the_mustache.230
    TRIP (to GRACE; face annoyed; chin_up): That one never got a fair chance. It was a dry year. ^  #the_mustache.080
  body optional
    GRACE (to TRIP; face amused; unbroken): People kept handing you napkins.  #the_mustache.090
  question
    TRIP (face attentive; hand_to_chin; faces visitor): Picture it on me. Yes or no?  #the_mustache.100
      again: A mustache, on me. Yes or no?  #the_mustache.110
    wait 5s
    on suggestion, joke
      TRIP (face attentive; hand_to_chin): An amendment from the floor. ^ We'll send it to committee.  #the_mustache.120
    on ally(GRACE), agree(GRACE), disagree, criticize, negative_exclaim, express_laugh
      affinity toward GRACE
      GRACE (face very smile; nods): Two to one. The lip is saved. ^  #the_mustache.130
      TRIP (face polite hurt; shrugs; unbroken): I only wanted to see somebody else in the mirror.  #the_mustache.140
    on agree, praise, ally(TRIP), positive_exclaim
      affinity toward TRIP
      TRIP (face very smile; fists): The motion carries! Give me until spring. ^  #the_mustache.150
      GRACE (face wry; shake_head; unbroken): Bought, for two olives. And you get to go home.  #the_mustache.160
    on maybe, silence
      GRACE (face wry; shrugs): An abstention. ^ That's about how it looked last time.  #the_mustache.170
  body
    TRIP (to GRACE; face puzzled; faces GRACE): Why do you care so much? You hardly look over here. ^  #the_mustache.180
    point = 0
    GRACE (to TRIP; face embarrassed; faces TRIP): Your lip does a thing, just before you say you're fine. ^  #the_mustache.190
      again: It's your lip. It moves before you say you're fine.  #the_mustache.200
    point = 2
    TRIP (to GRACE; face surprised; hand_to_mouth; unbroken): What kind of a thing?  #the_mustache.210
    GRACE (to TRIP; gently; face warm sad; unbroken): A small one. It's where I get all my news.  #the_mustache.220
  closing
    do breathe
  mixin mustache_why on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (face smile worried; hand_to_chin): I've tried this face all year, and it isn't opening doors.  #mustache_why.010
  mixin mustache_why_lip on ask with kind why, dont_understand
    when point = 2
    first
      GRACE (face wry sad; glances at TRIP): It tucks in, on the left. It's been in since March.  #mustache_why_lip.010
