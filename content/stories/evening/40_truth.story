# Secrets are said aloud, before both hosts.

beat the_dentist
  in truth
  when not dentist_out
  topic dentist
  use hush
  weight 1.5
  prefer x6 if knows_dentist or knows_she_knows
  prefer x3 if raised_dentist or raised_art
  effect tension +18
  on select
    set solemn
  opening
    do come_back
    if job_out
      TRIP (to GRACE; face smile tired; unbroken): Well, that's everything. I feel ten pounds lighter.  #the_dentist.130
    else
      TRIP (to GRACE; face hurt; plead; crosses to rug; unbroken): What did I *do*, Grace? I've only ever believed in you.  #the_dentist.010
    light stark
    camera two_shot
  body if not knows_dentist and not knows_she_knows and not played the_harbor
    GRACE (face wry; crosses to painting): I had one art show. ^ A dentist in Ohio bought everything.  #the_dentist.020
  body
    GRACE (to TRIP; slowly; face hurt; faces TRIP): I wrote to thank that dentist. The address was a storage locker. ^  #the_dentist.030
      again: That dentist's address is a storage locker.  #the_dentist.040
    (TRIP face afraid; stiffen)
    GRACE (to TRIP; face angry hurt; points at TRIP): *You* bought my paintings. I've known for three years. ^  #the_dentist.050
      again: It was you, Trip. You bought them all.  #the_dentist.060
    set dentist_out
    TRIP (to GRACE; quietly; face stunned; steps back): Nobody was buying. You were standing there in your new shoes. ^  #the_dentist.070
    GRACE (to TRIP; face very hurt; hand_to_chest; unbroken): I could have survived being bad, Trip.  #the_dentist.080
  question
    camera close_up on TRIP
    TRIP (face afraid; plead; faces visitor): I did it for love. That counts, doesn't it?  #the_dentist.090
    wait 5s
    on agree with kind conditional
      moment You said that Trip's love counted, on a condition.
      TRIP (quietly; face sad; nods): It counts, but it doesn't cover it. ^ That's fair.  #the_dentist.140
    on agree, pacify, praise(TRIP), ally(TRIP), hug(TRIP), comfort(TRIP)
      moment You said that Trip's lie was love, and that it counted.
      GRACE (quietly; face sad; nods): It counts. ^ That's why I could never scream at him.  #the_dentist.100
    on disagree, criticize(TRIP), oppose(TRIP), judgment(TRIP), ally(GRACE), provoke
      moment You would not let love excuse Trip's lie.
      TRIP (quietly; face very sad; bow_head): No. ^ I guess I just couldn't stand to watch.  #the_dentist.110
    on maybe, silence
      GRACE (to TRIP; quietly; face tired): Don't look over there. ^ Look at me.  #the_dentist.120
  body optional
    light dim
    camera two_shot
    GRACE (to TRIP; wearily; face tired; sits in armchair): My paintings. Are they at least somewhere dry? ^  #the_locker.010
    TRIP (to GRACE; quietly; face embarrassed; crosses to coffee_table): I hung them up. I put in a little lamp. ^  #the_locker.020
    GRACE (to TRIP; face stunned; unbroken): You *visit* them?  #the_locker.030
    TRIP (to GRACE; face sad; looks down; unbroken): Sundays. You seem so happy in them.  #the_locker.040
    (GRACE stands)
  closing
    do settle
  mixin dentist_why on ask with kind why, dont_understand
    "why did you buy them", "why did you do it, Trip", "what were you thinking"
    "how could you do that to her", "why pretend to be a dentist"
    when dentist_out
    first
      TRIP (to GRACE; quietly; face sad): I thought one good night would hold you.  #dentist_why.010
      GRACE (to TRIP; quietly; face hurt): It did. I haven't moved since.  #dentist_why.020
  mixin dentist_forgiven on "can you forgive him", "will you ever forgive him", "you should forgive him"
    "can you get past this", "could you let it go"
    when dentist_out
    GRACE (quietly; face hurt; looks at TRIP): I probably can forgive him. I'd like to be angry first.  #dentist_forgiven.010

beat no_office
  in truth
  when not job_out
  topic work
  use hush
  prefer x6 if knows_job
  prefer x3 if raised_work or raised_money or raised_aquarium
  effect tension +14
  on select
    set solemn
  value point = 0
  opening
    do come_back
    TRIP (face polite tired; crosses to rug): Well, it's late, and I have an early meeting. ^  #no_office.010
    GRACE (to TRIP; face wary; faces TRIP): On a Saturday. Who's it with, Trip? ^  #no_office.020
    TRIP (to GRACE; slowly; face afraid; rub_neck; unbroken): A sea turtle. ^ Her name is Dolores.  #no_office.030
      follow-up on "why", "what do you mean", "a sea turtle?", "who is Dolores", "you have a meeting with a turtle"
        "what turtle"
        when not job_out
        TRIP (quietly; face afraid; nods): A real turtle. I'm about to explain, and I wish I weren't.  #no_office.200
  body
    light stark
    camera two_shot
    TRIP (to GRACE; plainly; face afraid): They fired me in March. I go to the aquarium. I'm a member. ^  #no_office.040
      again: I was fired in March. I spend my days at the aquarium.  #no_office.050
    set job_out
    GRACE (to TRIP; slowly; face stunned; steps back; unbroken): I've been ironing your *shirts*.  #no_office.060
    point = 1
    TRIP (to GRACE; quietly; face embarrassed; nods; unbroken): I get a lot of compliments.  #no_office.070
  body optional
    if played the_otter_mug
      GRACE (to TRIP; face hurt; hand_to_brow): And Gordon? I've been jealous of Gordon. ^  #no_office.180
      TRIP (to GRACE; quietly; face sad; looks down; unbroken): He's a lobster. I don't think he feels the same.  #no_office.190
    else
      GRACE (to TRIP; face hurt; hand_to_brow): There was a Walter. I sent Walter a card when his knee went. ^  #no_office.080
      TRIP (to GRACE; quietly; face sad; looks down; unbroken): I have it. It meant a great deal.  #no_office.090
  body
    GRACE (to TRIP; angrily; face angry hurt; chop): The worst thing that ever happened to you, ^ and I wasn't *invited*.  #no_office.100
  question
    GRACE (face hurt; faces visitor): I want to scream and I want to hold him. Do I scream?  #no_office.110
    wait 6s
    on "do both", "both", "scream and then hold him", "one and then the other", "why not both"
      warmth +1, tension +2
      moment You told Grace to scream at Trip, and to hold him.
      GRACE (to TRIP; loudly; face angry sad; hugs TRIP): Since *March*, you idiot! ^ Come here.  #no_office.210
      TRIP (to GRACE; quietly; face very sad; unbroken): That was right in my ear. Don't stop.  #no_office.220
    on agree, provoke, criticize(TRIP), ally(GRACE), express_angry
      "scream", "let him have it", "yell at him", "let it all out", "scream your head off"
      tension +4
      moment You told Grace to let Trip have it.
      GRACE (to TRIP; loudly; face very angry; fists): You stupid, lonely man! I'd have *come* with you! ^  #no_office.120
      TRIP (to GRACE; quietly; face stunned; unbroken): I'm still here. Look at that.  #no_office.130
    on disagree, pacify, suggestion, ally(TRIP), hug, comfort
      "hold him", "give him a hug", "go to him", "he needs holding", "put your arms around him"
      warmth +1
      moment You steered Grace toward Trip when he confessed.
      GRACE (to TRIP; gently; face sad; comforts TRIP): I'm furious. This is just where I'm keeping my hand. ^  #no_office.140
      TRIP (to GRACE; quietly; face very sad; bow_head; unbroken): They gave me a box. I didn't have enough to fill it.  #no_office.150
    on maybe, silence
      GRACE (to TRIP; wearily; face tired; hold_arm): How long does the money last? ^  #no_office.160
      TRIP (to GRACE; quietly; face afraid; unbroken): Until New Year's, if nobody gets me anything.  #no_office.170
  closing
    do settle
  mixin office_why on ask with kind why, dont_understand
    "why didn't you tell her", "why keep it a secret", "why did you pretend to go to work"
    "why lie about it", "how could you hide that for so long"
    when point = 1
    first
      TRIP (quietly; face sad; glances at GRACE): As long as she thought so, I still sort of worked there.  #office_why.010
  mixin office_suspected on "did you know, Grace", "did you really not notice", "had you guessed"
    "didn't you suspect anything", "how did you not know"
    when job_out
    GRACE (quietly; face stunned sad; shake_head): I knew the office had stopped calling. I was careful not to add.  #office_suspected.010

beat the_extra_key
  in truth
  when not room_out
  topic swimming
  use hush
  prefer x6 if knows_room
  prefer x3 if raised_swimming or raised_secret
  effect tension +20
  on select
    set solemn
  opening
    do come_back
    if played the_fourth_key
      GRACE (to TRIP; face tired; takes keys): The little green key, Trip. ^ You never asked what it opens.  #the_extra_key.170
        again: Ask me what the green key opens.  #the_extra_key.180
    else
      GRACE (to TRIP; face tired; takes keys): Trip, how many locks do we have? ^  #the_extra_key.010
      TRIP (to GRACE; face wary; crosses to rug; unbroken): Two, and the mailbox.  #the_extra_key.020
      GRACE (to TRIP; face sad; offer; faces TRIP): I had a fourth key cut in April. ^ Ask me what it opens.  #the_extra_key.030
        again: I've had an extra key since April. Ask me about it.  #the_extra_key.040
  body
    if played dry_swimsuit or knows_room or visitor did anything(swimming)
      TRIP (to GRACE; nervously; face smile; steps back; unbroken): A locker, I've been hoping. At the pool.  #the_extra_key.050
    else
      TRIP (to GRACE; nervously; face smile; steps back; unbroken): A locker, I hope. At the pool, where you go on Thursdays.  #the_extra_key.200
    light stark
    camera two_shot
    GRACE (to TRIP; plainly; face afraid): There's no pool. I rent a room across the river. ^  #the_extra_key.060
      again: I don't swim, Trip. I rent a room across the river.  #the_extra_key.070
    set room_out
    if asked_who
      TRIP (to GRACE; quietly; face very hurt; stiffen; unbroken): You told me there was nobody.  #the_extra_key.190
    else
      TRIP (to GRACE; quietly; face very hurt; stiffen; unbroken): What's his name?  #the_extra_key.080
    GRACE (to TRIP; face sad; shake_head): It's just me. I sit and don't paint. I bought a pillow. ^  #the_extra_key.090
    TRIP (to GRACE; slowly; face stunned; unbroken): I was ready for a man. I could have been nicer than a man.  #the_extra_key.100
  body optional
    TRIP (to GRACE; face hurt; plead; unbroken): How do I compete with *nobody*?  #the_extra_key.110
  question
    TRIP (face afraid; faces visitor): A pillow. Has she left me? Is that what that is?  #the_extra_key.120
    wait 6s
    on disagree, pacify, ally(TRIP), hug, comfort
      moment You told Trip that Grace had not left him.
      GRACE (to TRIP; quietly; face sad; nods): It's still in the plastic. ^ I keep catching the last bus home.  #the_extra_key.130
    on agree, provoke, judgment, criticize
      tension +4
      moment You told Trip that Grace had already left.
      GRACE (quietly; face stunned; looks at keys): A little at a time. ^ I thought it wouldn't count, on Thursdays.  #the_extra_key.140
    on maybe, suggestion, silence
      GRACE (to TRIP; quietly; face afraid; unbroken): I don't know, either. I was hoping you'd come looking.  #the_extra_key.150
  body
    TRIP (to GRACE; quietly; face very sad; looks down; unbroken): Does it have a decent lock, at least?  #the_extra_key.160
  closing
    if GRACE holds keys
      (GRACE puts keys back)
    do settle
  mixin extra_key_why on ask with kind why, dont_understand
    "why", "why did you rent a room", "why do you need a room", "what's the room for", "why go there"
    "what were you getting away from"
    when room_out
    first
      GRACE (quietly; face sad): I wanted to see what I'm like with nobody hoping for me.  #extra_key_why.010
  mixin extra_key_hidden on "why didn't you tell him", "why keep it a secret", "why lie about swimming"
    "why hide it from him", "you could have just told him"
    when room_out
    GRACE (quietly; face sad; glances at TRIP): If I'd told him, he'd have come over and put up shelves.  #extra_key_hidden.010

beat the_flu
  in truth
  when grace_sees >= 1 and not winter_out
  topic children
  use hush
  prefer x8 if knows_winter
  prefer x3 if raised_children
  effect tension -6
  on select
    set solemn
  value was_asked = 0
  opening
    do come_back
    light dim
    GRACE (face afraid; crosses to painting): I keep asking him for one true thing. ^ I've never gone first.  #the_flu.010
    if knows_winter
      GRACE (quietly; face afraid; glances at visitor; unbroken): You've heard this. Stay where I can see you.  #the_flu.020
    if visitor did grief
      GRACE (quietly; face sad; looks at visitor; unbroken): You told us who you'd lost, right out loud. I'm going to try.  #the_flu.190
  body
    camera two_shot
    if played the_winter_flu
      GRACE (to TRIP; quietly; face sad; faces TRIP): That story you told, about the crackers. It wasn't the flu. ^  #the_flu.170
      TRIP (to GRACE; face worried; crosses to rug; unbroken): But you were so sick.  #the_flu.180
    else
      GRACE (to TRIP; quietly; face sad; faces TRIP): The winter I painted this, I had the flu. You made soup. ^  #the_flu.030
      TRIP (to GRACE; face warm; crosses to rug; unbroken): With the little stars in it.  #the_flu.040
    GRACE (to TRIP; plainly; face very sad): I'd been pregnant, Trip. Nine weeks, and then I wasn't. ^  #the_flu.050
      again: It wasn't the flu. I was pregnant, and I lost it.  #the_flu.060
    set winter_out
    (TRIP face stunned; stiffen)
    pause 2s
    GRACE (to TRIP; quietly; face sad; hold_arm): I was saving it for a good day. Then I was sparing you. ^  #the_flu.070
    TRIP (to GRACE; slowly; face afraid; rub_neck): Well, at least we know that we can... ^  #the_flu.080
    GRACE (to TRIP; overlapping; quietly; face very hurt; halt; unbroken): Please don't find it. The bright side.  #the_flu.090
  question
    camera close_up on TRIP
    TRIP (quietly; face very afraid; looks at visitor): I don't have anything else. Should I just go to her?  #the_flu.100
    wait 6s
    on agree, suggestion, pacify, ally
      "don't just stand there", "go to her", "hold her", "give her a hug", "what are you waiting for"
      "she needs you", "do something"
      warmth +1
      moment You sent Trip across the room to Grace.
      TRIP (to GRACE; quietly; face very sad; hugs GRACE): I'm here. ^ I'm so late.  #the_flu.110
    on disagree, oppose
      "give her some space", "stay where you are", "leave her be", "don't go to her", "let her come to you"
      TRIP (to GRACE; quietly; face very sad; nods): Then I'll stand here. ^ I won't go anywhere, and I won't fix it.  #the_flu.120
    on maybe, silence
      TRIP (to GRACE; quietly; face very sad; crosses to GRACE; unbroken): I went to work. I left you the remote.  #the_flu.130
  body
    camera two_shot
    was_asked = 1
    TRIP (to GRACE; quietly; face very sad; unbroken): When would the birthday be?  #the_flu.140
    GRACE (to TRIP; quietly; face warm sad): August. I always make us go out to dinner. ^  #the_flu.150
    TRIP (to GRACE; slowly; face very sad; nods; unbroken): The place with the candles. I wondered.  #the_flu.160
    pause 1s
  closing
    do settle
  mixin flu_why_hidden on ask with kind why, dont_understand
    "why didn't you tell him", "why keep it to yourself", "why did you hide it"
    "how could you carry that alone", "you should have told him"
    when winter_out
    first
      GRACE (quietly; face sad): I thought if only one of us knew, it would be half the size.  #flu_why_hidden.010
  mixin flu_go_to_her on "don't just stand there", "go to her", "hold her", "give her a hug", "what are you waiting for"
    "she needs you", "do something"
    when winter_out
    if was_asked
      TRIP (to GRACE; quietly; face very sad; hugs GRACE): I've got you. I should have had you then.  #flu_go_to_her.010
    else
      TRIP (quietly; face stunned; looks at GRACE): I want to go to her. My legs haven't heard yet.  #flu_go_to_her.020

beat the_ride_home
  in truth
  when not visitor did grief within 240s
  when trip_sees >= 1 and not funeral_out
  topic parents
  use hush
  prefer x8 if knows_funeral
  prefer x3 if raised_children or raised_parents
  effect tension -9
  on select
    set solemn
  opening
    do come_back
    light dim
    TRIP (to GRACE; face afraid; crosses to shelf): Grace, I'm going to say something with no good news in it. ^  #the_ride_home.010
    GRACE (to TRIP; face wary; crosses to rug; unbroken): Should I sit down?  #the_ride_home.020
    if visitor did grief
      TRIP (gently; face sad; looks at visitor; unbroken): You've lost somebody, and I haven't forgotten. Forgive me for this.  #the_ride_home.170
  body
    camera two_shot
    TRIP (to GRACE; quietly; face sad; faces GRACE; unbroken): After Dad's funeral, I ate two lunches. You said it was grief.  #the_ride_home.030
    TRIP (to GRACE; slowly; face very afraid; hand_to_chest): I was *hungry*. I was so relieved that he was gone. ^  #the_ride_home.040
      again: I was relieved when he died, Grace.  #the_ride_home.050
    TRIP (to GRACE; quietly; face very sad): I want a child so much. And I can't be that to one. ^  #the_ride_home.060
      again: I do want a child. I'm afraid of being him.  #the_ride_home.070
    set funeral_out
    GRACE (to TRIP; slowly; face stunned; hand_to_mouth): I thought you'd looked at me, and decided against it. ^  #the_ride_home.080
    TRIP (to GRACE; face stunned; shake_head; unbroken): At *you*? You're the half I was hoping for.  #the_ride_home.090
  question
    GRACE (face sad; faces visitor): You met his father at the wedding. Is this the same man?  #the_ride_home.100
    wait 6s
    on disagree, praise(TRIP), ally(TRIP), pacify, hug, comfort
      warmth +1
      moment You told Grace that Trip is not his father.
      GRACE (to TRIP; gently; face warm sad; comforts TRIP): There, you see? He'd have died before he told me that. ^  #the_ride_home.110
      TRIP (to GRACE; quietly; face wry sad; nods; unbroken): Well, he did.  #the_ride_home.120
    on agree, judgment(TRIP), criticize(TRIP)
      GRACE (face angry; shake_head): You're wrong, and I shouldn't have asked. That man never shook in his life. ^  #the_ride_home.130
      TRIP (to GRACE; quietly; face surprised sad; unbroken): Am I shaking? Oh, good.  #the_ride_home.140
    on maybe, silence
      GRACE (to TRIP; gently; face sad; crosses to TRIP): I'll take it, then. When you come home, I'm relieved. ^  #the_ride_home.150
      TRIP (to GRACE; quietly; face puzzled sad; unbroken): It can go in that direction?  #the_ride_home.160
  closing
    do settle
  mixin ride_why on ask with kind why, dont_understand
    "why would you be like him", "why are you afraid of being a father"
    "what makes you think you'd be the same", "how are you like your father"
    "why can't you have a child"
    when funeral_out
    first
      TRIP (quietly; face afraid; looks down): I have his walk. I hear it every night, coming up our stairs.  #ride_why.010
  mixin ride_and_grace on "do you want a child, Grace", "would you still have a baby with him", "do you want kids too"
    "Grace, do you want to be a mother", "so will you have children"
    when funeral_out
    GRACE (quietly; face warm sad; nods): I do want one. I'd stopped letting myself walk past that room.  #ride_and_grace.010

beat you_know_something
  in truth
  when (knows_job and not job_out) or (knows_room and not room_out)
  topic secret
  use hush
  weight 5
  prefer x10 if promised_silence
  effect tension +16
  on select
    set solemn
  value point = 0
  opening
    do come_back
    light stark
  body if knows_job and not job_out
    GRACE (face wary; crosses to visitor): You've been different since the kitchen. You keep looking at his tie. ^  #you_know_something.010
      again: He told you something, while we were apart.  #you_know_something.020
    TRIP (to GRACE; quickly; face afraid; calm_down; unbroken): It's a new tie, Grace.  #you_know_something.030
    GRACE (quietly; face hurt; plead; unbroken): I've been your friend for eleven years. I'm not too proud to beg.  #you_know_something.040
    if promised_silence and played trip_confides
      TRIP (quietly; face very afraid; looks at visitor; unbroken): You gave me your word.  #you_know_something.050
    question
      camera close_up on GRACE
      GRACE (face afraid; faces visitor): Is my husband in trouble?  #you_know_something.060
        named: Tell me, {name}. Is my husband in trouble?  #you_know_something.070
      wait 6s
      on anything(work), anything(aquarium)
        set told_on_one, affinity toward GRACE
        moment You let Trip's secret out in front of Grace.
        TRIP (quietly; face stunned; steps back): That's it, then. ^ It's shorter than I thought.  #you_know_something.080
      on agree, ally(GRACE), judgment(TRIP)
        set told_on_one, affinity toward GRACE
        moment You told Grace that Trip was in trouble.
        GRACE (quietly; face very afraid; faces TRIP): Is he sick? ^ Trip, are you *sick*?  #you_know_something.090
      on disagree, ally(TRIP), pacify
        set shielded_one, affinity toward TRIP
        moment You shielded Trip, and he could not let you.
        TRIP (face sad; halt): Don't, you're no good at it. ^ Is that what I look like?  #you_know_something.100
      on suggestion
        "ask him yourself", "it's not for me to say", "he should be the one to tell you"
        "Trip, tell her", "you need to hear it from him"
        moment You made Trip tell Grace himself.
        TRIP (quietly; face afraid; nods): No, that's fair. ^ It's mine to carry in.  #you_know_something.110
      on maybe, silence
        TRIP (to GRACE; face sad; halt; unbroken): Let our friend go, Grace. I'm the one you want.  #you_know_something.120
    camera two_shot
    TRIP (to GRACE; plainly; face afraid; faces GRACE): I've been out of work since March. I watch fish all day. ^  #you_know_something.130
      again: I have no job, Grace. Not since March.  #you_know_something.140
    point = 1
    set job_out
    GRACE (to TRIP; slowly; face stunned; faces TRIP): That's all? I've been picking out what to wear to the hospital. ^  #you_know_something.150
    TRIP (to GRACE; quietly; face hurt): I thought it was about the same size. ^  #you_know_something.160
    GRACE (to TRIP; face very hurt; points at visitor): And you told our *guest* first. ^  #you_know_something.170
    TRIP (to GRACE; quietly; face sad; looks down; unbroken): Our guest goes home after.  #you_know_something.180
    -> told
  body
    TRIP (face polite worried; crosses to visitor): You two had a nice talk. Now you can't look at me. ^  #you_know_something.190
      again: She told you something, while we were apart.  #you_know_something.200
    GRACE (to TRIP; face wary; halt): Trip, you don't ask things. It's what I rely on. ^  #you_know_something.210
    TRIP (quietly; face afraid; clasp_hands; unbroken): I know. I'm starting with somebody easier.  #you_know_something.220
    if promised_silence and played grace_confides
      GRACE (quietly; face afraid; looks at visitor; unbroken): Remember what you promised.  #you_know_something.230
    question
      camera close_up on TRIP
      TRIP (face afraid; faces visitor): Does my wife go swimming on Thursdays?  #you_know_something.240
        named: Does my wife go swimming on Thursdays, {name}?  #you_know_something.250
      wait 6s
      on disagree, ally(TRIP), judgment(GRACE), betrays_room
        set told_on_one, affinity toward TRIP
        moment You told Trip that Grace does not swim.
        TRIP (quietly; face very sad; nods): No, her hair's never wet. ^ Thank you. I feel terrible.  #you_know_something.260
      on agree, ally(GRACE), pacify
        set shielded_one, affinity toward GRACE
        moment You shielded Grace, and she could not let you.
        GRACE (face hurt; halt): Stop, look at him. ^ He's going to *believe* you.  #you_know_something.270
      on suggestion
        "ask her yourself", "it's not for me to say", "she should be the one to tell you"
        "Grace, tell him", "you need to hear it from her"
        moment You made Grace tell Trip herself.
        GRACE (quietly; face afraid; nods): Yes, all right. ^ He did finally ask.  #you_know_something.280
      on maybe, silence
        GRACE (to TRIP; face sad; beckons; unbroken): Over here, Trip. I have the same information.  #you_know_something.290
    camera two_shot
    GRACE (to TRIP; plainly; face afraid; faces TRIP): I've taken a room over the river. I go there to be alone. ^  #you_know_something.300
      again: I have a room of my own, Trip. Since April.  #you_know_something.310
    point = 2
    set room_out
    TRIP (to GRACE; slowly; face hurt; faces GRACE): You could be alone here. I've worked so hard at it. ^  #you_know_something.320
    GRACE (to TRIP; quietly; face sad; shake_head): Here I can hear you leaving me alone. ^  #you_know_something.330
    TRIP (to GRACE; quietly; face very sad; looks down; unbroken): I bought you goggles for Christmas. They're wrapped.  #you_know_something.340
    -> told
  closing told
    do settle
  mixin something_why_job on ask with kind why, dont_understand
    "why didn't you tell her", "why keep it a secret", "why did you pretend to go to work"
    "why lie about it", "how could you hide that for so long"
    when point = 1
    first
      TRIP (quietly; face sad): It was only ever one more day. I'm good at one day.  #something_why_job.010
  mixin something_why_room on ask with kind why, dont_understand
    "why did you rent a room", "why do you need a room", "what's the room for", "why go there"
    "what were you getting away from"
    when point = 2
    first
      GRACE (quietly; face sad): I can shut that door, and nobody asks if I'm all right.  #something_why_room.010

# What anybody would ask or say while the secrets are coming out.
context in_the_open
  priority 6
  when during truth and solemn and not grace_away and not trip_away
  mixin truth_leaving on "do you want to leave him", "are you leaving him", "do you want a divorce"
    "are you going to move out", "is it over between you", "do you want to leave her"
    if target is TRIP
      TRIP (quietly; face afraid; shake_head): I don't want anybody to leave. I never have.  #truth_leaving.010
    GRACE (slowly; face sad; looks at TRIP): I don't want to leave him. I want to leave who I am here.  #truth_leaving.020
    GRACE (quietly; face afraid; hold_arm): I don't know yet if those come apart.  #truth_leaving.030
  mixin truth_loving on "do you still love him", "do you still love her", "do you love each other"
    "are you still in love", "is there any love left"
    if target is TRIP
      TRIP (quietly; face warm sad; looks at GRACE): I love her. It's the one thing I never had to make up.  #truth_loving.010
      GRACE (quietly; face sad; nods): And I love him. It isn't the part that's broken.  #truth_loving.020
    else
      GRACE (quietly; face sad; looks at TRIP): I love him. This would all be so easy, otherwise.  #truth_loving.030
      TRIP (quietly; face warm sad; nods): And I love her. I've just been doing it wrong.  #truth_loving.040
  mixin truth_bearing on "are you all right", "are you okay", "how do you feel", "how are you holding up"
    "how are you taking this"
    if target is GRACE
      GRACE (quietly; face tired; shake_head): I'm not all right. But I'm wide awake.  #truth_bearing.010
    else
      TRIP (quietly; face stunned sad; shake_head): I'm not fine. Listen to that, it just came out.  #truth_bearing.020
  mixin truth_next on "what happens now", "what are you going to do", "where do you go from here", "so now what"
    "can you fix this"
    GRACE (quietly; face tired; shrugs): I don't know what comes next. We never planned past tonight.  #truth_next.010
  mixin truth_privacy on "should I go", "do you want me to leave", "I'll give you two some privacy"
    "should I wait outside", "maybe I shouldn't be here for this"
    GRACE (quietly; face worried; plead): Please stay. If you go, we'll get polite again.  #truth_privacy.010
  mixin truth_urged on "tell her the truth", "just tell him", "come on, say it", "spit it out"
    "be honest with each other", "no more lies"
    target (quietly; face afraid; nods): It's all coming out. I couldn't stop it now.  #truth_urged.010
  mixin truth_sorry on "say you're sorry", "apologize to her", "you owe him an apology", "tell her you're sorry"
    "aren't you going to apologize"
    if target is GRACE
      GRACE (to TRIP; quietly; face sad): I'm sorry, Trip. I've been keeping score instead of talking.  #truth_sorry.010
    else
      TRIP (to GRACE; quietly; face very sad): I'm sorry, Grace. Not to make it stop. I'm just sorry.  #truth_sorry.020

# What the visitor did when pressed for a secret.
flag told_on_one, shielded_one

# Short answers that these questions invite.
act betrays_room
hear betrays_room = she (has | rents | rented | is renting) ... room, unless negated
  yes "she rents a room"
hear suggestion = (hold | go to) (him | her), alone
  yes "go to her"
