# Secrets are said aloud, before both hosts.

beat the_dentist
  in truth
  when raw = 0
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
    if opened
      GRACE (to TRIP; face tired; crosses to rug; unbroken): Here's another. It isn't mine, I've only been carrying it.  #the_dentist.150
        follow-up on anything, "go on, Grace", "we're listening", "there's more?"
          "what is it this time", "let's hear it", "get it off your chest"
          when during the_dentist
          when not dentist_out
          GRACE (quietly; face tired; nods): I'm getting to it. It's about my show, and it's his.  #the_dentist.170
    else if job_out
      TRIP (to GRACE; face smile tired; unbroken): Well, that's everything. I feel ten pounds lighter.  #the_dentist.130
    else
      TRIP (to GRACE; face hurt; plead; crosses to rug; unbroken): What did I *do*, Grace? I've only ever believed in you.  #the_dentist.010
        follow-up on anything, "believing in her isn't the problem", "tell him what he did", "just say it, Grace"
          "you know what you did", "he deserves an answer", "let him have the truth"
          when during the_dentist
          when not dentist_out
          GRACE (quietly; face hurt): He wants to know what he did. I'll start with my show.  #the_dentist.180
    light stark
    camera two_shot
  body if not knows_dentist and not knows_she_knows and not played the_harbor and not visitor did anything(dentist)
    GRACE (face wry; crosses to painting): I had one art show. ^ A dentist in Ohio bought everything.  #the_dentist.020
      again: My one show sold out, to a dentist in Ohio.  #the_dentist.160
  body
    GRACE (to TRIP; slowly; face hurt; faces TRIP): I wrote to thank that dentist. The address was a storage locker. ^  #the_dentist.030
      again: That dentist's address is a storage locker.  #the_dentist.040
      follow-up on ask, "whose locker is it", "who was it really", "why a storage locker"
        "so who bought them", "how did you find out", "what was in the locker"
        when during the_dentist
        when not dentist_out
        GRACE (slowly; face hurt): I called the locker people. They read me the name on the account.  #the_dentist.190
    (TRIP face afraid; stiffen)
    set dentist_out
    GRACE (to TRIP; face angry hurt; points at TRIP): *You* bought my paintings. I've known for three years. ^  #the_dentist.050
      again: It was you, Trip. You bought them all.  #the_dentist.060
      follow-up on ask, "how did you find out", "you're the dentist, Trip?", "is that true, Trip"
        "all of them?", "how did you know it was him", "did you really buy them"
        when during the_dentist
        when not grace_away and not trip_away
        GRACE (quietly; face hurt): All eleven. The locker was in his name, with the numeral.  #the_dentist.200
    do dentist_lands
  body optional
    do dentist_visits
  closing
    do settle

beat no_office
  in truth
  when raw = 0
  when not job_out
  topic work
  use hush
  prefer x6 if knows_job
  prefer x3 if raised_work or raised_money or raised_aquarium
  effect tension +14
  on select
    set solemn
  opening
    do come_back
    TRIP (face polite tired; crosses to rug): Well, it's late, and I have an early meeting. ^  #no_office.010
      again: Anyway, bedtime. I have a meeting first thing.  #no_office.230
    GRACE (to TRIP; face wary; faces TRIP): On a Saturday. Who's it with, Trip? ^  #no_office.020
      again: Who's your Saturday meeting with, Trip?  #no_office.240
      follow-up on anything, "tell her, Trip", "there's no meeting", "nobody has meetings on Saturday"
        "she's got you there", "answer the question", "time to come clean"
        when during no_office
        when not job_out
        TRIP (quietly; face afraid): Saturday. I used to be so careful about the days.  #no_office.250
    TRIP (to GRACE; slowly; face afraid; rub_neck; unbroken): A sea turtle. ^ Her name is Dolores.  #no_office.030
      follow-up on ask, "why", "what do you mean", "a sea turtle?", "who is Dolores", "you have a meeting with a turtle"
        "what turtle"
        when during no_office
        when not job_out
        TRIP (quietly; face afraid; nods): A real turtle. I'm about to explain, and I wish I weren't.  #no_office.200
  body
    light stark
    camera two_shot
    set job_out
    TRIP (to GRACE; plainly; face afraid): They fired me in March. I go to the aquarium. I'm a member. ^  #no_office.040
      again: I was fired in March. I spend my days at the aquarium.  #no_office.050
      follow-up on ask, "every day?", "since March?", "you've been pretending all this time?"
        "you put on a suit to go there?", "does anybody else know", "you have a membership?"
        when during no_office
        when not grace_away and not trip_away
        TRIP (quietly; face embarrassed): Every weekday, nine to five, in the suit. Only the ticket lady knew.  #no_office.260
      follow-up on anything, "that explains the jellyfish", "I knew something was off", "oh, Trip"
        "that must have been lonely", "that's a long time to pretend", "I'm glad you said it"
        when during no_office
        when not grace_away and not trip_away
        TRIP (quietly; face tired): Nine months of fish. It's the first time I've said it at home.  #no_office.270
    do job_lands
  body optional
    do job_friends
  body
    do job_weighed
  closing
    do settle

beat the_extra_key
  in truth
  when raw = 0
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
        follow-up on ask, "I'll bite, what does it open", "what it opens, Grace", "what does the key open"
          "is it a studio", "where does it go", "what is that key to"
          when not room_out
          do key_asked_about
        follow-up on anything, "go on, Trip, ask her", "ask her what it opens", "she wants you to ask"
          "Trip, you have to ask", "I think I know", "this doesn't sound good"
          when during the_extra_key
          when not room_out
          do key_urged
    else
      GRACE (to TRIP; face tired; takes keys): Trip, how many locks do we have? ^  #the_extra_key.010
        again: Count our locks for me, Trip.  #the_extra_key.210
      TRIP (to GRACE; face wary; crosses to rug; unbroken): Two, and the mailbox.  #the_extra_key.020
      GRACE (to TRIP; face sad; offer; faces TRIP): I had a fourth key cut in April. ^ Ask me what it opens.  #the_extra_key.030
        again: I've had an extra key since April. Ask me about it.  #the_extra_key.040
        follow-up on ask, "I'll bite, what does it open", "what it opens, Grace", "what does the key open"
          "is it a studio", "where does it go", "what is that key to"
          when during the_extra_key
          when not room_out
          do key_asked_about
        follow-up on anything, "go on, Trip, ask her", "ask her what it opens", "she wants you to ask"
          "Trip, you have to ask", "I think I know", "this doesn't sound good"
          when during the_extra_key
          when not room_out
          do key_urged
  body
    if played dry_swimsuit or knows_room or visitor did anything(swimming)
      TRIP (to GRACE; nervously; face smile; steps back; unbroken): A locker, I've been hoping. At the pool.  #the_extra_key.050
    else
      TRIP (to GRACE; nervously; face smile; steps back; unbroken): A locker, I hope. At the pool, where you go on Thursdays.  #the_extra_key.200
    light stark
    camera two_shot
    set room_out
    GRACE (to TRIP; plainly; face afraid): There's no pool. I rent a room across the river. ^  #the_extra_key.060
      again: I don't swim, Trip. I rent a room across the river.  #the_extra_key.070
      follow-up on ask, "how long have you had it", "since when", "how do you pay for it"
        "so you never swim", "what do you do there", "that's where you go on Thursdays?"
        when during the_extra_key
        when not grace_away and not trip_away
        GRACE (quietly; face sad): Every Thursday since April, out of my own pay. I sit there.  #the_extra_key.220
    do room_lands
  closing
    if GRACE holds keys
      (GRACE puts keys back)
    do settle
  mixin extra_key_asked on "why", "what do you mean", "what key", "why do you ask", "what does it open"
    "fine, I'll ask, what's the key for", "Grace, what does the key open", "very well, what does it open", "is it a secret room"
    "which door is it for"
    "what's the key for", "what about the locks"
    when not room_out
    first
      do key_asked_about

beat the_flu
  when during truth or (during aftermath and progress < 78%)
  # On an evening that opened early, this waits until the lighter business is done.
  when during aftermath or not opened or knows_winter or short_evening or progress > 62%
  priority -1 if during aftermath
  priority 6 if during aftermath and progress > 62%
  when raw = 0
  when (grace_sees >= 1 or (turned and long_evening)) and not winter_out
  topic children
  use hush
  prefer x8 if knows_winter
  prefer x3 if raised_children
  effect tension -6
  on select
    set solemn
  opening
    do come_back
    light dim
    if opened
      GRACE (quietly; face afraid; crosses to painting): There's ^ one that nobody could guess. I'll have to say it.  #the_flu.200
        follow-up on anything, "go ahead, say it", "take your time, Grace", "we're listening"
          "you can tell us", "whatever it is, it's okay", "you don't have to if you don't want to"
          when not winter_out
          GRACE (quietly; face afraid; nods): I'm going to say it. I have to come at it from the side.  #the_flu.250
    else
      GRACE (face afraid; crosses to painting): I keep asking him for one true thing. I've never gone first. ^  #the_flu.010
        again: I want one true thing from him. So I'll go first.  #the_flu.210
        follow-up on anything, "what is it", "go on", "what do you want to say", "you can tell him", "take your time", "say it, Grace"
          when during the_flu
          when not winter_out
          GRACE (quietly; face afraid; nods): I'm going to say it. It's about the winter I painted this.  #the_flu.220
    if knows_winter
      GRACE (quietly; face afraid; glances at visitor; unbroken): You've heard this. Stay where I can see you.  #the_flu.020
    if visitor did grief
      GRACE (quietly; face sad; looks at visitor; unbroken): You told us who you'd lost, right out loud. I'm going to try.  #the_flu.190
  body
    camera two_shot
    if played the_winter_flu
      GRACE (to TRIP; quietly; face sad; faces TRIP): That story you told, about the crackers. It wasn't the flu. ^  #the_flu.170
        again: That winter, with the crackers. It wasn't the flu.  #the_flu.230
      TRIP (to GRACE; face worried; crosses to rug; unbroken): But you were so sick.  #the_flu.180
    else
      GRACE (to TRIP; quietly; face sad; faces TRIP): The winter I painted this, I had the flu. You made soup. ^  #the_flu.030
        again: You remember my flu, Trip. You made soup.  #the_flu.240
        follow-up on ask, "what about the flu", "what happened that winter", "why bring that up"
          "what has soup got to do with it", "were you very ill", "what are you trying to say"
          when during the_flu
          when not winter_out
          GRACE (quietly; face afraid): I wasn't ill that winter. Give me one more second.  #the_flu.260
      TRIP (to GRACE; face warm; crosses to rug; unbroken): With the little stars in it.  #the_flu.040
    set winter_out
    GRACE (to TRIP; plainly; face very sad): I'd been pregnant, Trip. Nine weeks, and then I wasn't. ^  #the_flu.050
      again: It wasn't the flu. I was pregnant, and I lost it.  #the_flu.060
      follow-up on ask, "when was this", "you lost the baby?", "you had a miscarriage?"
        "he never knew?", "what happened to the baby", "you carried that alone?"
        when during the_flu
        when not grace_away and not trip_away
        GRACE (quietly; face very sad): I lost it that January, by myself. He's hearing it now, with you.  #the_flu.270
      follow-up on anything, "oh Grace, I'm really sorry", "I've got no joke for that", "I don't know what to say"
        "oh no, the baby", "that's a terrible thing to go through", "I'm here, Grace"
        when during the_flu
        when not grace_away and not trip_away
        GRACE (quietly; face very sad): It was a baby, and I lost it. Thank you for standing there.  #the_flu.280
    (TRIP face stunned; stiffen)
    pause 2s
    do winter_lands
  closing
    do settle

beat the_ride_home
  in truth
  when raw = 0
  when not visitor did grief within 240s
  when (trip_sees >= 1 or (turned and long_evening)) and not funeral_out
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
    if played anything_else and job_out and not room_out and not dentist_out and not winter_out
      TRIP (to GRACE; quietly; face afraid; unbroken): I know it's your turn. But if I wait, I'll lose my nerve.  #the_ride_home.260
    TRIP (to GRACE; face afraid; crosses to shelf): Grace, I'm going to say something with no good news in it. ^  #the_ride_home.010
      again: Grace, I have something to say, and it's all bad.  #the_ride_home.180
      follow-up on anything, "say it, Trip", "courage", "go on, spit it out"
        "we're listening", "take your time", "you can do it"
        when not funeral_out
        TRIP (quietly; face afraid; nods): I'm saying it. It's about my father, so it's slow to start.  #the_ride_home.190
    GRACE (to TRIP; face wary; crosses to rug; unbroken): Should I sit down?  #the_ride_home.020
      follow-up on "yes, sit down", "you'd better sit", "have a seat, Grace"
        "maybe sit down for this", "I think you should sit", "sit down, I'm right here"
        when not funeral_out
        GRACE (quietly; face wary): I'd sit, but he might take it as the end. I'll stand.  #the_ride_home.200
    if visitor did grief
      TRIP (gently; face sad; looks at visitor; unbroken): You've lost somebody, and I haven't forgotten. Forgive me for this.  #the_ride_home.170
  body
    camera two_shot
    TRIP (to GRACE; quietly; face sad; faces GRACE; unbroken): After Dad's funeral, I ate two lunches. You said it was grief.  #the_ride_home.030
      follow-up on ask, "what was it, if not grief", "why two lunches", "it wasn't grief?"
        "what about the funeral", "what are you saying", "how did he die"
        when during the_ride_home
        when not funeral_out
        TRIP (quietly; face afraid): Dad's heart stopped, and I had an appetite. I'm coming to why.  #the_ride_home.210
    set funeral_out
    TRIP (to GRACE; slowly; face very afraid; hand_to_chest): I was *hungry*. I was so relieved that he was gone. ^  #the_ride_home.040
      again: I was relieved when he died, Grace.  #the_ride_home.050
      follow-up on ask, "why were you relieved", "was he hard on you", "was he that bad"
        "relieved about what", "you were glad he died?", "what did he do"
        when during the_ride_home
        when not grace_away and not trip_away
        TRIP (quietly; face very sad): He was never hard on me. I could just stop being cheerful for him.  #the_ride_home.220
      follow-up on anything, "you are not a bad person for this", "that's an honest thing to admit", "you can love someone and be relieved"
        "that's a heavy thing to carry", "that's dark, Trip", "no shame in that"
        when during the_ride_home
        when not grace_away and not trip_away
        TRIP (quietly; face very sad): I was relieved, and I've been making up for it ever since.  #the_ride_home.230
    TRIP (to GRACE; quietly; face very sad): I want a child so much. And I can't be that to one. ^  #the_ride_home.060
      again: I do want a child. I'm afraid of being him.  #the_ride_home.070
      follow-up on "so that's why you kept saying later", "that's why you put it off", "that explains the yellow room"
        "so you did want kids all along", "now I see why you stalled", "that's the reason you have no children"
        when not grace_away and not trip_away
        TRIP (quietly; face sad; nods): That's what later meant. It was never that I didn't want one.  #the_ride_home.240
      follow-up on anything, "you don't have to repeat him", "being scared shows you care", "you get to do it differently"
        "a child wouldn't feel that about you", "you should have told her years ago", "don't let him decide this"
        when during the_ride_home
        when not grace_away and not trip_away
        TRIP (quietly; face afraid): I'd love it so hard, it would have to be fine for me.  #the_ride_home.250
    do funeral_lands
  closing
    do settle

beat you_know_something
  in truth
  when raw = 0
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
      follow-up on anything, "I'm not looking at anything", "it's a nice tie", "we only chatted"
        "leave me out of this", "I don't know what you mean", "don't put me in the middle"
        when not job_out
        GRACE (face wary): You're looking at the floor now. That's worse than the tie.  #you_know_something.380
    TRIP (to GRACE; quickly; face afraid; calm_down; unbroken): It's a new tie, Grace.  #you_know_something.030
    GRACE (quietly; face hurt; plead; unbroken): I've been your friend for eleven years. I'm not too proud to beg.  #you_know_something.040
    if promised_silence and played trip_confides
      TRIP (quietly; face very afraid; looks at visitor; unbroken): You gave me your word.  #you_know_something.050
    question
      camera close_up on GRACE
      GRACE (face afraid; faces visitor): Is my husband in trouble?  #you_know_something.060
        again: Just yes or no. Is Trip in trouble?  #you_know_something.350
        named: Tell me, {name}. Is my husband in trouble?  #you_know_something.070
      wait 6s
      on tells_job, anything(work), anything(aquarium)
        set told_on_one, affinity toward GRACE
        if visitor did tells_job within 3s
          moment You let Trip's secret out in front of Grace.
        else
          moment You pointed Grace toward Trip's secret.
        TRIP (quietly; face stunned; steps back): That's ^ it, then. It's shorter than I thought.  #you_know_something.080
      on agree, ally(GRACE), judgment(TRIP)
        "I'm afraid so"
        set told_on_one, affinity toward GRACE
        moment You told Grace that Trip was in trouble.
        GRACE (quietly; face very afraid; faces TRIP): Is ^ he sick? Trip, are you *sick*?  #you_know_something.090
      on disagree, ally(TRIP), pacify
        "he's fine"
        set shielded_one, affinity toward TRIP
        moment You shielded Trip, and he could not let you.
        TRIP (face sad; halt): Don't, ^ you're no good at it. Is that what I look like?  #you_know_something.100
      on suggestion
        "ask him yourself", "it's not for me to say", "he should be the one to tell you"
        "Trip, tell her", "you need to hear it from him"
        leveled +1
        moment You left it to Trip to tell Grace himself.
        TRIP (quietly; face afraid; nods): No, ^ that's fair. It's mine to carry in.  #you_know_something.110
      on maybe, silence
        TRIP (to GRACE; face sad; halt; unbroken): Let our friend go, Grace. I'm the one you want.  #you_know_something.120
    camera two_shot
    set job_out
    TRIP (to GRACE; plainly; face afraid; faces GRACE): I've been out of work since March. I watch fish all day. ^  #you_know_something.130
      again: I have no job, Grace. Not since March.  #you_know_something.140
    point = 1
    GRACE (to TRIP; slowly; face stunned; faces TRIP; unbroken): That's all? I've been picking out what to wear to the hospital.  #you_know_something.150
      follow-up on ask, "you thought he was ill?", "what hospital", "are you angry with him"
        "is that really all", "aren't you relieved", "did you suspect"
        when not grace_away and not trip_away
        GRACE (quietly; face stunned): I thought he was dying. So I'm relieved, and next I'll be furious.  #you_know_something.390
    TRIP (to GRACE; quietly; face hurt; unbroken): I thought it was about the same size.  #you_know_something.160
    GRACE (to TRIP; face very hurt; points at visitor; unbroken): And you told our *guest* first.  #you_know_something.170
      follow-up on anything, "he was scared to tell you", "it's easier to tell an outsider", "I only just found out"
        "your opinion matters more to him", "I told him to tell you", "don't be angry with him"
        when during you_know_something
        when not grace_away and not trip_away
        GRACE (quietly; face hurt): You got it in one evening. I've been here since March.  #you_know_something.400
    TRIP (to GRACE; quietly; face sad; looks down; unbroken): Our guest goes home after.  #you_know_something.180
    -> told
  body
    TRIP (face polite worried; crosses to visitor): You two had a nice talk. Now you can't look at me. ^  #you_know_something.190
      again: She told you something, while we were apart.  #you_know_something.200
      follow-up on anything, "we only chatted", "I can look at you", "leave me out of this"
        "I don't know what you mean", "it was nothing", "don't put me in the middle"
        when during you_know_something
        when not room_out
        TRIP (quietly; face polite sad): That's just how I'd say it. So there is something.  #you_know_something.410
    GRACE (to TRIP; face wary; halt): Trip, you don't ask things. It's what I rely on. ^  #you_know_something.210
      again: You never ask things, Trip.  #you_know_something.360
    TRIP (quietly; face afraid; clasp_hands; unbroken): I know. I'm starting with somebody easier.  #you_know_something.220
    if promised_silence and played grace_confides
      GRACE (quietly; face afraid; looks at visitor; unbroken): Remember what you promised.  #you_know_something.230
    question
      camera close_up on TRIP
      TRIP (face afraid; faces visitor): Does my wife go swimming on Thursdays?  #you_know_something.240
        again: Her Thursdays. Is she really swimming?  #you_know_something.370
        named: Does my wife go swimming on Thursdays, {name}?  #you_know_something.250
      wait 6s
      on disagree, ally(TRIP), judgment(GRACE), tells_room
        set told_on_one, affinity toward TRIP
        moment You told Trip that Grace does not swim.
        TRIP (quietly; face very sad; nods): No, ^ her hair's never wet. Thank you. I feel terrible.  #you_know_something.260
      on agree, ally(GRACE), pacify
        set shielded_one, affinity toward GRACE
        moment You shielded Grace, and she could not let you.
        GRACE (face hurt; halt): Stop, ^ look at him. He's going to *believe* you.  #you_know_something.270
      on suggestion
        "ask her yourself", "it's not for me to say", "she should be the one to tell you"
        "Grace, tell him", "you need to hear it from her"
        leveled +1
        moment You left it to Grace to tell Trip herself.
        GRACE (quietly; face afraid; nods): Yes, ^ all right. He did finally ask.  #you_know_something.280
      on maybe, silence
        GRACE (to TRIP; face sad; beckons; unbroken): Over here, Trip. I have the same information.  #you_know_something.290
    camera two_shot
    set room_out
    GRACE (to TRIP; plainly; face afraid; faces TRIP): I've taken a room over the river. I go there to be alone. ^  #you_know_something.300
      again: I have a room of my own, Trip. Since April.  #you_know_something.310
    point = 2
    TRIP (to GRACE; slowly; face hurt; faces GRACE; unbroken): You could be alone here. I've worked so hard at it.  #you_know_something.320
    GRACE (to TRIP; quietly; face sad; shake_head; unbroken): Here I can hear you leaving me alone.  #you_know_something.330
      follow-up on ask, "what do you mean, leaving you alone", "how can you hear that", "what goggles"
        "you bought her goggles?", "what does he do wrong", "what do you want from him"
        when during you_know_something
        when not grace_away and not trip_away
        GRACE (quietly; face sad): He tiptoes, so I won't be bothered. And then he buys goggles.  #you_know_something.420
      follow-up on anything, "oh no, the goggles", "that's heartbreaking", "she wants you closer, not further"
        "keep the receipt", "poor Trip", "stop tiptoeing around her"
        when during you_know_something
        when not grace_away and not trip_away
        TRIP (quietly; face very sad): They're the kind that don't fog. I did a lot of research.  #you_know_something.430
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

# What follows each admission, whether a host made it or the visitor forced it (28_fallout).

# Trip has asked about the birthday.
flag was_asked

behaviour dentist_lands
  TRIP (to GRACE; quietly; face stunned; steps back; unbroken): Nobody was buying. You were standing there in your new shoes.  #the_dentist.070
  GRACE (to TRIP; face very hurt; hand_to_chest; unbroken): I could have survived being bad, Trip.  #the_dentist.080
    follow-up on anything, "most romantic fraud I ever heard of", "you should have let her fail", "she needed the truth, not a customer"
      "he couldn't bear to see you hurt", "that's a lot to forgive", "wow, Trip"
      when not grace_away and not trip_away
      GRACE (quietly; face very hurt): It's the kindest thing anybody ever did to me. I haven't painted since.  #dentist_lands.020
  question
    camera close_up on TRIP
    TRIP (face afraid; plead; faces visitor): I did it for love. That counts, doesn't it?  #the_dentist.090
      again: Does it count, that I bought them for love?  #dentist_lands.010
    wait 5s
    on "now she'll never know if she's any good", "you took away her chance to find out"
      leveled +1
      GRACE (quietly; face hurt; nods): I'll never know if I was good. That's what he bought.  #dentist_lands.040
    on agree with kind conditional
      "it's sweet, but it's also messed up", "kind of, but it was still wrong", "it counts, but you should have let her fail", "it counts, but it's no excuse"
      "partly", "love doesn't make it right, but it counts"
      leveled +1
      moment You said that Trip's love counted, on a condition.
      TRIP (quietly; face sad; nods): It ^ counts, but it doesn't cover it. That's fair.  #the_dentist.140
    on agree, pacify, praise(TRIP), ally(TRIP), hug(TRIP), comfort(TRIP)
      stood_by +1
      moment Trip said that he had lied for love, and you stood by him.
      GRACE (quietly; face sad; nods): It ^ counts. That's why I could never scream at him.  #the_dentist.100
    on disagree, criticize(TRIP), oppose(TRIP), judgment(TRIP), ally(GRACE), provoke
      "not enough", "she needed honesty, not a customer", "that was pity, not love", "you did it for yourself"
      leveled +1
      moment You would not let love excuse Trip's lie.
      TRIP (quietly; face very sad; bow_head): No. ^ I guess I just couldn't stand to watch.  #the_dentist.110
        follow-up on anything, "it hurts to watch someone you love fail", "you have to let her take the risk", "at least you admit it"
          "that was for you, not her", "next time just stand beside her", "tell her you're sorry for it"
          when not grace_away and not trip_away
          TRIP (quietly; face very sad): I only had to stand next to her for one more hour.  #dentist_lands.030
    on maybe, silence
      GRACE (to TRIP; quietly; face tired): Don't ^ look over there. Look at me.  #the_dentist.120

behaviour dentist_visits
  light dim
  camera two_shot
  GRACE (to TRIP; wearily; face tired; sits in armchair): My paintings. Are they at least somewhere dry? ^  #the_locker.010
    again: Are my paintings somewhere dry, Trip?  #dentist_visits.010
  TRIP (to GRACE; quietly; face embarrassed; crosses to coffee_table; unbroken): I hung them up. I put in a little lamp.  #the_locker.020
    follow-up on "I'd love to see them", "take us there, Trip", "can I see the paintings"
      "you should show her the locker", "take her to see them", "let's go and look at them"
      when not grace_away and not trip_away
      TRIP (quietly; face warm worried): I'd love to show them. It's open until nine, and there's one stool.  #dentist_visits.020
    follow-up on ask, "where is the locker", "you hung them up?", "why a lamp"
      "how often do you go", "what do you do there", "how much does the locker cost"
      when not grace_away and not trip_away
      TRIP (quietly; face embarrassed): The locker's by the airport. I sit, and go left to right.  #dentist_visits.030
  GRACE (to TRIP; face stunned; unbroken): You *visit* them?  #the_locker.030
    follow-up on "that's not love, that's a museum", "you took her career, Trip", "you stole her chance"
      when not grace_away and not trip_away
      TRIP (quietly; face sad): I took her career, and I put a lamp on it. I know.  #dentist_visits.050
  TRIP (to GRACE; face sad; looks down; unbroken): Sundays. You seem so happy in them.  #the_locker.040
    follow-up on anything, "he built you a gallery", "he's your biggest fan", "that's the saddest thing I ever heard"
      "he really does love them", "bring them home", "that's a little creepy"
      when not grace_away and not trip_away
      GRACE (quietly; face sad): Three years I've had a museum. And one member.  #dentist_visits.040
  (GRACE stands)

behaviour job_lands
  GRACE (to TRIP; slowly; face stunned; steps back; unbroken): I've been ironing your *shirts*.  #no_office.060
    follow-up on "he was ashamed, Grace", "he was too embarrassed to tell you", "he didn't want you to see him fail"
      when not grace_away and not trip_away
      GRACE (quietly; face hurt): I know he was ashamed. I'd have liked to be ashamed with him.  #job_lands.030
    follow-up on "it's okay to be angry, Grace", "you have every right to be furious", "you must be so angry"
      when not grace_away and not trip_away
      GRACE (face hurt): I *am* angry. I'm starting with the shirts, and working up.  #job_lands.040
    follow-up on "did they pay you severance", "did you get a payout", "did they give you a package"
      when not grace_away and not trip_away
      TRIP (quietly; face embarrassed): There was some severance. It lasted about as long as the handshake.  #job_lands.050
    follow-up on anything, "this is no time for jokes", "the shirts aren't the point", "poor Grace"
      "all that ironing for nothing", "best dressed man at the aquarium"
      when not grace_away and not trip_away
      GRACE (face hurt): I did the *collars*. I sent him off starched, to look at eels.  #job_lands.010
  TRIP (to GRACE; quietly; face embarrassed; nods; unbroken; overlapping): I get a lot of compliments.  #no_office.070
    follow-up on "come and work for me", "I could give you a job", "bring me the bank statements on Monday", "I can help you find work"
      "come to my restaurant on Monday, I need somebody", "let me help with the money"
      when not grace_away and not trip_away
      TRIP (quietly; face warm sad): You'd help? I'll take it. I'm free any weekday, and I own a suit.  #job_lands.060
    follow-up on "you two need therapy", "you should see a counselor"
      when not grace_away and not trip_away
      GRACE (face wry): We do need a professional. He'd have the mornings free.  #job_lands.020

behaviour job_friends
  if played the_otter_mug
    GRACE (to TRIP; face hurt; hand_to_brow): And Gordon? I've been jealous of Gordon. ^  #no_office.180
      again: What about Gordon? I was jealous of him.  #job_friends.010
      follow-up on ask, "who is Gordon", "Gordon is a lobster?", "so Gordon isn't a client"
        "you were jealous of a lobster?", "is Gordon real", "the mug was from Gordon?"
        when not grace_away and not trip_away
        TRIP (quietly; face embarrassed): Gordon's real, he's just in a tank. I bought the mug myself.  #job_friends.030
    TRIP (to GRACE; quietly; face sad; looks down; unbroken; overlapping): He's a lobster. I don't think he feels the same.  #no_office.190
  else
    GRACE (to TRIP; face hurt; hand_to_brow): There was a Walter. I sent Walter a card when his knee went. ^  #no_office.080
      again: And Walter? I sent that man a card.  #job_friends.020
      follow-up on ask, "who is Walter", "was Walter real", "you made up Walter?"
        "is Walter a fish", "what about his knee", "you kept the card?"
        when not grace_away and not trip_away
        TRIP (quietly; face embarrassed): Walter's a walrus on a poster. I needed somebody to have lunch with.  #job_friends.040
    TRIP (to GRACE; quietly; face sad; looks down; unbroken; overlapping): I still have Walter's card. It meant a great deal.  #no_office.090

behaviour job_weighed
  GRACE (to TRIP; angrily; face angry hurt; chop; unbroken): The worst thing that ever happened to you, and I wasn't *invited*.  #no_office.100
    follow-up on anything, "she would have helped you", "you shut her out", "he didn't want to let you down"
      "you're supposed to share the bad things", "he was trying to protect you", "she's right, Trip"
      when not grace_away and not trip_away
      GRACE (quietly; face hurt): I'd have been *good* at it. I'm wonderful in a disaster.  #job_weighed.020
  question
    GRACE (face hurt; faces visitor): I want to scream and I want to hold him. Do I scream?  #no_office.110
      again: So do I scream at him?  #job_weighed.010
    wait 6s
    on "do both", "both", "scream and then hold him", "one and then the other", "why not both"
      "there's room for both"
      "scream first, then hug", "we do both", "yell and then hold him"
      warmth +1, tension +2, stood_by +1
      moment You told Grace to scream at Trip, and to hold him.
      GRACE (to TRIP; loudly; face angry sad; hugs TRIP; unbroken): Since *March*, you idiot! Come here.  #no_office.210
      TRIP (to GRACE; quietly; face very sad; unbroken; overlapping): That was right in my ear. Don't stop.  #no_office.220
    on agree, provoke, express_angry
      "scream, honey", "you've earned it"
      "scream", "let him have it", "yell at him", "let it all out", "scream your head off"
      tension +4
      moment You told Grace to let Trip have it.
      GRACE (to TRIP; loudly; face very angry; fists; unbroken): You stupid, lonely man! I'd have *come* with you!  #no_office.120
        follow-up on anything, "that's better", "she loves you, you idiot", "now hug him"
          "see, you survived", "let it all out", "take her with you next time"
          when not grace_away and not trip_away
          TRIP (quietly; face stunned): She'd have come with me. I could have had the family rate.  #job_weighed.030
      TRIP (to GRACE; quietly; face stunned; unbroken): I'm still here. Look at that.  #no_office.130
    on disagree, pacify, suggestion, ally(TRIP), hug, comfort
      "hold him first", "hug him"
      "hold him", "give him a hug", "go to him", "he needs holding", "put your arms around him"
      warmth +1, stood_by +1
      moment You steered Grace toward Trip when he confessed.
      GRACE (to TRIP; gently; face sad; comforts TRIP): I'm ^ furious. This is just where I'm keeping my hand.  #no_office.140
      TRIP (to GRACE; quietly; face very sad; bow_head; unbroken): They gave me a box. I didn't have enough to fill it.  #no_office.150
        follow-up on anything, "that's so sad", "you're worth more than that box", "they didn't deserve you"
          "keep holding him", "you'll get through it together", "that must have been a horrible day"
          when not grace_away and not trip_away
          TRIP (quietly; face very sad): All those years, and it was a stapler and her picture.  #job_weighed.040
    on maybe, silence
      GRACE (to TRIP; wearily; face tired; hold_arm; unbroken): How long does the money last?  #no_office.160
      TRIP (to GRACE; quietly; face afraid; unbroken): Until New Year's, if nobody gets me anything.  #no_office.170
        follow-up on anything, "that's only a few weeks", "you need a plan", "sell the sofa"
          "I could lend you some money", "Grace still has her salary", "no presents this year"
          when not grace_away and not trip_away
          GRACE (quietly; face tired): Three weeks of money, and my salary. We'll start with the sofa.  #job_weighed.050

behaviour room_lands
  if asked_who
    TRIP (to GRACE; quietly; face very hurt; stiffen; unbroken): You told me there was nobody.  #the_extra_key.190
  else
    TRIP (to GRACE; quietly; face very hurt; stiffen; unbroken): What's his name?  #the_extra_key.080
  GRACE (to TRIP; face sad; shake_head; unbroken): It's just me. I sit and don't paint. I bought a pillow.  #the_extra_key.090
    follow-up on "what do you think about when you sit there", "what goes through your head in that room", "what are you thinking about there"
      when not grace_away
      GRACE (quietly; face sad): I sit there and think about what Trip's doing. It's a waste of rent.  #room_lands.070
    follow-up on "every artist needs a room of her own", "keep the room", "she should keep it and paint in it"
      "use it as a studio", "go there and actually paint", "don't give up that room"
      when not grace_away and not trip_away
      GRACE (quietly; face sad; nods): I'd like to keep the room. I'd like to get paint on it.  #room_lands.020
    follow-up on "do you want to leave him, or only to breathe", "are you moving into it", "is it an escape"
      "do you just need some air", "is the room instead of him", "are you running away from him"
      when not grace_away and not trip_away
      GRACE (quietly; face afraid): I went there to breathe. The pillow was news to me, too.  #room_lands.030
  TRIP (to GRACE; slowly; face stunned; unbroken): I was ready for a man. I could have been nicer than a man.  #the_extra_key.100
  TRIP (to GRACE; face hurt; plead; unbroken): How do I compete with *nobody*?  #the_extra_key.110
    follow-up on anything, "it's not a competition", "it isn't about you, Trip", "at least there's no other man"
      "she just needs space", "you don't have to compete", "she's lonely, not unfaithful"
      when not grace_away and not trip_away
      TRIP (quietly; face hurt): It's an empty room, and she'd rather. I can't get around that.  #room_lands.040
  question
    TRIP (face afraid; faces visitor): A pillow. Has she left me? Is that what that is?  #the_extra_key.120
      again: If she's bought a pillow, has she left me?  #room_lands.010
    wait 6s
    on disagree, pacify, ally(TRIP), hug, comfort
      "she comes back every time", "she comes home every Thursday", "it's only a pillow", "she's still here"
      "she just needs some space"
      stood_by +1
      moment Trip asked whether Grace had left him, and you reassured him.
      GRACE (to TRIP; quietly; face sad; nods): It's ^ still in the plastic. I keep catching the last bus home.  #the_extra_key.130
    on agree
      "she has one foot out"
      "she's already gone", "she has one foot out the door", "she's leaving you", "it looks that way"
      tension +4
      moment You told Trip that Grace had already left.
      GRACE (quietly; face stunned; looks at keys): A ^ little at a time. I thought it wouldn't count, on Thursdays.  #the_extra_key.140
    on maybe, suggestion, silence
      GRACE (to TRIP; quietly; face afraid; unbroken): I don't know, either. I was hoping you'd come looking.  #the_extra_key.150
  TRIP (to GRACE; quietly; face very sad; looks down; unbroken): Does it have a decent lock, at least?  #the_extra_key.160
    follow-up on ask, "does it have a lock", "is it safe there", "can he come and see it"
      "will you give him a key", "will you show him the room", "is that all you have to ask"
      when not grace_away and not trip_away
      GRACE (quietly; face sad): It has a bolt and a chain. He can come and test them.  #room_lands.050
    follow-up on anything, "he's still looking after you", "that's such a Trip thing to ask", "he just wants you safe"
      "forget about the lock", "that's love, Grace", "tell her how you feel instead"
      when not grace_away and not trip_away
      GRACE (quietly; face warm sad): I break his heart, and he asks about the lock. That's him all over.  #room_lands.060

behaviour winter_lands
  GRACE (to TRIP; quietly; face sad; hold_arm; unbroken): I was saving it for a good day. Then I was sparing you.  #the_flu.070
  TRIP (to GRACE; slowly; face afraid; rub_neck; unbroken): Well, at least we know that we can...  #the_flu.080
  GRACE (to TRIP; overlapping; quietly; face very hurt; halt; unbroken): Please don't find it. The bright side.  #the_flu.090
    follow-up on "Trip, say something to her", "just listen to her, Trip", "don't try to fix it"
      "no silver lining, Trip", "stop talking and listen", "that was the wrong thing to say"
      when not grace_away and not trip_away
      TRIP (quietly; face very sad; nods): No fixing it. I'm listening, Grace. That's all I'm doing.  #winter_lands.020
    follow-up on anything, "there is no bright side", "she just needs you to be sad with her", "let it be sad"
      "not now, Trip", "he doesn't know what to say", "you both lost something"
      when not grace_away and not trip_away
      TRIP (quietly; face very sad): There's no bright side to this one. I've stopped looking.  #winter_lands.030
  question
    camera close_up on TRIP
    TRIP (quietly; face very afraid; looks at visitor): I don't have anything else. Should I just go to her?  #the_flu.100
      again: Tell me. Do I go to her?  #winter_lands.010
    wait 6s
    on agree, suggestion, pacify, ally
      "go", "yes, go", "go, and don't talk", "go on, move"
      "go, you big potato", "you don't need any words", "put your arms around her"
      "don't just stand there", "go to her", "hold her", "give her a hug", "what are you waiting for"
      "she needs you", "do something"
      warmth +1, stood_by +1
      moment You sent Trip across the room to Grace.
      TRIP (to GRACE; quietly; face very sad; hugs GRACE; unbroken): I'm here. I'm so late.  #the_flu.110
        follow-up on anything, "you're here now", "it's not too late", "just hold her"
          "better late than never", "take all the time you need", "that's all she needed"
          when not grace_away and not trip_away
          GRACE (quietly; face very sad): He's late, but he came. I kept his place.  #winter_lands.040
    on disagree, oppose
      "keep your distance"
      "give her some space", "stay where you are", "leave her be", "don't go to her", "let her come to you"
      TRIP (to GRACE; quietly; face very sad; nods): Then ^ I'll stand here. I won't go anywhere, and I won't fix it.  #the_flu.120
    on maybe, silence
      TRIP (to GRACE; quietly; face very sad; crosses to GRACE; unbroken): I went to work. I left you the remote.  #the_flu.130
  camera two_shot
  set was_asked
  TRIP (to GRACE; quietly; face very sad; unbroken): When would the birthday be?  #the_flu.140
  GRACE (to TRIP; quietly; face warm sad; unbroken): August. I always make us go out to dinner.  #the_flu.150
    follow-up on ask, "how old would the baby be", "every year?", "do you do that every August"
      "what day in August", "he never asked why?", "was it a boy or a girl"
      when not grace_away and not trip_away
      GRACE (quietly; face very sad): It was too early to know who it was. I picked the twelfth.  #winter_lands.050
    follow-up on anything, "you can go together this year", "that's a beautiful way to remember", "now you can both remember"
      "that breaks my heart", "you marked it all alone", "light a candle this August"
      when during the_flu or during winter_fallout
      when not grace_away and not trip_away
      TRIP (quietly; face very sad): This August I'll know who the dinner's for.  #winter_lands.060
  TRIP (to GRACE; slowly; face very sad; nods; unbroken): The place with the candles. I wondered.  #the_flu.160
  pause 1s

behaviour funeral_lands
  GRACE (to TRIP; slowly; face stunned; hand_to_mouth; unbroken): I thought you'd looked at me, and decided against it.  #the_ride_home.080
    follow-up on anything, "it was never about you, Grace", "you blamed yourself all this time", "he wants it with you"
      "that's a lovely thing to say", "you two needed to talk", "poor Grace"
      when not grace_away and not trip_away
      GRACE (quietly; face stunned sad): Four years I've been working out what was wrong with me.  #funeral_lands.020
  TRIP (to GRACE; face stunned; shake_head; unbroken): At *you*? You're the half I was hoping for.  #the_ride_home.090
  question
    GRACE (face sad; faces visitor): You met his father at the wedding. Is this the same man?  #the_ride_home.100
      again: Is Trip the same man as his father?  #funeral_lands.010
    wait 6s
    on disagree, praise(TRIP), ally(TRIP), pacify, hug, comfort
      "nothing alike"
      "not even close", "he's nothing like his father", "Trip is kinder", "you're twice the man he was"
      warmth +1, stood_by +1
      moment Trip feared that he was his father, and you stood by him.
      GRACE (to TRIP; gently; face warm sad; comforts TRIP; unbroken): There, you see? He'd have died before he told me that.  #the_ride_home.110
      TRIP (to GRACE; quietly; face wry sad; nods; unbroken; overlapping): Well, he did.  #the_ride_home.120
        follow-up on anything, "you're already different from him", "you said it out loud, he never did", "that's dark but funny"
          "you broke the pattern", "too soon, Trip", "he never told anyone anything"
          when not grace_away and not trip_away
          TRIP (quietly; face wry sad): That's my first joke about Dad. He'd have said he couldn't complain.  #funeral_lands.030
    on agree, judgment(TRIP), criticize(TRIP)
      "spitting image"
      GRACE (face angry; shake_head; unbroken): You're wrong, and I shouldn't have asked. That man never shook in his life.  #the_ride_home.130
      TRIP (to GRACE; quietly; face surprised sad; unbroken): Am I shaking? Oh, good.  #the_ride_home.140
    on maybe, silence
      GRACE (to TRIP; gently; face sad; crosses to TRIP; unbroken): I'll take it, then. When you come home, I'm relieved.  #the_ride_home.150
      TRIP (to GRACE; quietly; face puzzled sad; unbroken): It can go in that direction?  #the_ride_home.160

context asked_about_dentist
  priority 7
  when during the_dentist or during dentist_fallout or during eleven_harbors
  mixin dentist_why on ask with kind why, dont_understand
    "why did you buy them", "why did you do it, Trip", "what were you thinking"
    "how could you do that to her", "why pretend to be a dentist"
    "why would you buy her paintings", "what made you do that", "why did you trick her"
    when dentist_out
    first
      TRIP (to GRACE; quietly; face sad): I thought one good night would hold you.  #dentist_why.010
      GRACE (to TRIP; quietly; face hurt): It did. I haven't moved since.  #dentist_why.020
  mixin dentist_forgiven on "can you forgive him", "will you ever forgive him", "you should forgive him"
    "can you get past this", "could you let it go"
    "give him another chance", "please forgive him", "do you forgive him"
    when dentist_out
    GRACE (quietly; face hurt; looks at TRIP): I probably can forgive him. I'd like to be angry first.  #dentist_forgiven.010
  mixin dentist_cost on "how much did you pay", "what did they cost", "where did you get the money"
    "how could you afford them", "how much did you spend on them", "was it expensive"
    when dentist_out
    TRIP (quietly; face embarrassed): I paid full price. It took most of what Dad left me.  #dentist_cost.010
  mixin dentist_meant_well on "he meant well", "that's actually kind of sweet", "he did it because he loves you"
    "he was only trying to help", "that's so romantic", "his heart was in the right place"
    when dentist_out
    GRACE (quietly; face hurt; nods): He did mean well. He meant well all over my life's work.  #dentist_meant_well.010
  mixin dentist_wrong on "that was a terrible thing to do", "that's so patronizing", "you humiliated her"
    "that's messed up, Trip", "you had no right", "you took away her chance"
    when dentist_out
    TRIP (quietly; face very sad; nods): It was a rotten thing to do. It felt just like being good.  #dentist_wrong.010
  mixin dentist_talent on "you're still a good painter", "that doesn't mean you're bad"
    "somebody else might have bought them", "your paintings are good", "you have real talent", "you should do another show"
    when dentist_out
    GRACE (quietly; face sad): I might be good. That's what he took, the finding out.  #dentist_talent.010

context asked_about_job
  priority 7
  when during no_office or during job_fallout or during the_interview
  mixin office_why on ask with kind why, dont_understand
    "why didn't you tell her", "why keep it a secret", "why did you pretend to go to work"
    "why lie about it", "how could you hide that for so long"
    "why didn't you just say you were fired", "you should have told her", "why hide it from your wife"
    when job_out
    first
      TRIP (quietly; face sad; glances at GRACE): As long as she thought so, I still sort of worked there.  #office_why.010
  mixin office_suspected on "did you know, Grace", "did you really not notice", "had you guessed"
    "didn't you suspect anything", "how did you not know"
    "you never noticed?", "did you have any idea", "were there no signs"
    when job_out
    GRACE (quietly; face stunned sad; shake_head): I knew the office had stopped calling. I was careful not to add.  #office_suspected.010
  mixin office_money on "what have you been living on", "how do you pay the rent", "are you broke", "how much money is left"
    "how you are paying the rent", "where is the money coming from"
    "what about the bills", "how did you afford the sofa"
    when job_out
    TRIP (quietly; face afraid): We're living on the savings. They run out with the year.  #office_money.010
  mixin office_looking on "have you looked for a job", "are you applying anywhere", "why not get another job"
    "have you had any interviews", "you need to find work", "did you try to find something"
    when job_out
    TRIP (quietly; face embarrassed; nods): I've looked for work. I interview beautifully, and then they check.  #office_looking.010
  mixin office_wrong on "you lied to her for months", "that's a long time to lie", "that's pathetic"
    "she has every right to be angry", "that's messed up, Trip", "nine months of lying"
    when job_out
    TRIP (quietly; face very sad; nods): I lied every morning since March. She packed me a lunch for it.  #office_wrong.010

context asked_about_room
  priority 7
  when during the_extra_key or during room_fallout or during visiting_hours
  mixin extra_key_why on ask with kind why, dont_understand
    "why", "why did you rent a room", "why do you need a room", "what's the room for", "why go there"
    "what were you getting away from"
    when room_out
    first
      GRACE (quietly; face sad): I wanted to see what I'm like with nobody hoping for me.  #extra_key_why.010
  mixin extra_key_hidden on "why didn't you tell him", "why keep it a secret", "why lie about swimming"
    "why hide it from him", "you could have just told him"
    "why did you lie to him", "how come you never said", "why the secrecy"
    when room_out
    GRACE (quietly; face sad; glances at TRIP): If I'd told him, he'd have come over and put up shelves.  #extra_key_hidden.010
  mixin extra_key_alone on "is there someone else", "are you having an affair", "do you meet somebody there"
    "who do you see there", "are you cheating on him", "is it really just you"
    when room_out
    GRACE (plainly; face sad; shake_head): There's nobody else. No one has ever been up those stairs.  #extra_key_alone.010
  mixin extra_key_fair on "everybody needs their own space", "there's nothing wrong with having a room"
    "I understand why you did it", "she just needs some time alone", "it's only a studio", "a room of one's own"
    when room_out
    TRIP (quietly; face sad; nods): She should have a place of her own. I'd hoped it was this.  #extra_key_fair.010
  mixin extra_key_wrong on "you lied to him too", "you're just as bad as he is", "that's hypocritical"
    "that was cruel, Grace", "you've been sneaking around", "that's not fair to Trip"
    when room_out
    GRACE (quietly; face embarrassed; nods): Yes, I lied to him. Every Thursday, with a towel under my arm.  #extra_key_wrong.010

context asked_about_winter
  priority 7
  when during the_flu or during winter_fallout or during that_wednesday
  mixin flu_why_hidden on ask with kind why, dont_understand
    "why didn't you tell him", "why keep it to yourself", "why did you hide it"
    "how could you carry that alone", "you should have told him"
    "why did you say it was the flu", "why did you never say anything", "he had a right to know"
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
  mixin flu_trip_absolved on "you couldn't have known, Trip", "Trip, don't blame yourself", "he didn't know"
    "you didn't know, Trip", "I'm sorry, Trip", "it was your baby too"
    when winter_out
    TRIP (quietly; face very sad): I didn't know. But I never asked a second time, either.  #flu_trip_absolved.010
  mixin flu_try_again on "you could try again", "will you try for another baby", "you can still have children"
    "do you still want a baby", "there's still time", "would you get pregnant again"
    when winter_out
    GRACE (quietly; face sad): Maybe another, someday. I'd like us to miss this one first.  #flu_try_again.010

context asked_about_funeral
  priority 7
  when during the_ride_home or during funeral_fallout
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

# What anybody would ask or say while the secrets are coming out.
context in_the_open
  priority 6
  when (during truth or opened or during aftermath or during reckoning) and not reckoned and (solemn or during aftermath)
  when not grace_away and not trip_away
  mixin truth_leaving on "do you want to leave him", "are you leaving him", "do you want a divorce"
    "are you going to move out", "is it over between you", "do you want to leave her"
    "are you two splitting up", "are you gonna dump him", "do you wish to separate", "will you stay with him"
    if target is TRIP
      TRIP (quietly; face afraid; shake_head): I don't want anybody to leave. I never have.  #truth_leaving.010
    GRACE (slowly; face sad; looks at TRIP): I don't want to leave him. I want to leave who I am here.  #truth_leaving.020
    GRACE (quietly; face afraid; hold_arm): I don't know yet if those come apart.  #truth_leaving.030
  mixin truth_loving on "do you still love him", "do you still love her", "do you love each other"
    "are you still in love", "is there any love left"
    "do you even love him", "Trip, do you love your wife", "you still love him, right"
    if target is TRIP
      TRIP (quietly; face warm sad; looks at GRACE): I love her. It's the one thing I never had to make up.  #truth_loving.010
      GRACE (quietly; face sad; nods): And I love him. It isn't the part that's broken.  #truth_loving.020
    else
      GRACE (quietly; face sad; looks at TRIP): I love him. This would all be so easy, otherwise.  #truth_loving.030
      TRIP (quietly; face warm sad; nods): And I love her. I've just been doing it wrong.  #truth_loving.040
  mixin truth_bearing on "are you all right", "are you okay", "how do you feel", "how are you holding up"
    "how are you taking this"
    "you okay?", "how does that feel", "are you going to be okay", "how are you feeling now"
    if target is GRACE
      GRACE (quietly; face tired; shake_head): I'm not all right. But I'm wide awake.  #truth_bearing.010
    else
      TRIP (quietly; face stunned sad; shake_head): I'm not fine. Listen to that, it just came out.  #truth_bearing.020
  mixin truth_next on "what happens now", "what are you going to do", "where do you go from here", "so what will you do after tonight"
    "can you fix this"
    "what's the plan", "what will you two do now", "what comes next"
    GRACE (quietly; face tired; shrugs): I don't know what comes next. We never planned past tonight.  #truth_next.010
  mixin truth_privacy on "should I go", "do you want me to leave", "I'll give you two some privacy"
    "should I wait outside", "maybe I shouldn't be here for this"
    GRACE (quietly; face worried; plead): Please stay. If you go, we'll get polite again.  #truth_privacy.010
  mixin truth_praised on "that was brave", "I'm proud of you", "well done for saying it", "I'm glad it's finally out"
    "thank you for being honest", "that took courage", "good for you for telling the truth"
    when job_out or dentist_out or room_out or winter_out or funeral_out
    if target is GRACE
      GRACE (quietly; face warm tired): It didn't feel brave. It felt like putting down the groceries.  #truth_praised.010
    else
      TRIP (quietly; face warm afraid): Is this what brave is? I thought I was going to be sick.  #truth_praised.020
  mixin truth_hopeful on "you can get through this", "you two will be okay", "you can work this out", "it's not too late"
    "this could be a fresh start", "don't give up on each other", "I believe in you two"
    GRACE (quietly; face warm sad; glances at TRIP): We might get through it. I believe it more from you than from him.  #truth_hopeful.010
  mixin truth_urged on "tell her the truth", "just tell him", "come on, say it", "spit it out"
    "be honest with each other", "no more lies"
    when solemn and not during reckoning
    target (quietly; face afraid; nods): It's all coming out. I couldn't stop it now.  #truth_urged.010
  mixin truth_sorry on "say you're sorry", "apologize to her", "you owe him an apology", "tell her you're sorry"
    "aren't you going to apologize"
    "just say sorry", "you need to apologize", "he deserves an apology"
    if target is GRACE
      GRACE (to TRIP; quietly; face sad): I'm sorry, Trip. I've been keeping score instead of talking.  #truth_sorry.010
    else
      TRIP (to GRACE; quietly; face very sad): I'm sorry, Grace. Not to make it stop. I'm just sorry.  #truth_sorry.020

# What the visitor did when pressed for a secret.
flag told_on_one, shielded_one

# Short answers that these questions invite.
hear suggestion = (hold | go to) (him | her), alone
  yes "go to her"

behaviour key_asked_about
  GRACE (quietly; face afraid): It opens a door across the river. One he's never seen.  #key_asked_about.010

behaviour key_urged
  TRIP (quietly; face afraid): If I ask about the key, she'll tell me. That's the flaw in it.  #key_urged.010
