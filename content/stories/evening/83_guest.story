# The visitor: what they tell of their own life, their past with the hosts, and their questions about the evening itself.
# A prompt comes before the replies of `hush`, so the lighter contexts stand aside while `solemn` is set.

# Saying a value's name counts as telling it, so none is a word that visitors use of others, as in "my teacher".
remember guest_job as
  medicine "I'm a nurse", "I'm a doctor", "I work in a hospital", "I work nights on a ward", "I look after patients", "I'm a paramedic", "I work as a dentist"
  educator "I'm a teacher", "I teach", "I work in a school", "I teach math to teenagers", "I'm a professor", "I'm a lecturer"
  student "I'm a student", "I'm at university", "I'm still in college", "I'm studying for my degree", "I'm doing a PhD", "I'm studying psychology"
  creative_work "I'm an artist", "I'm a painter myself", "I'm a musician", "I'm a writer", "I'm a designer", "I'm an actor"
  computers "I'm a programmer", "I work in IT", "I'm a software engineer", "I work with computers", "I work in tech"
  desk_work "I work in an office", "I'm an accountant", "I work at a bank", "I'm in marketing", "I'm a manager", "I work in sales"
  legal_work "I'm a lawyer", "I'm an attorney", "I practice law", "I work at a law firm", "I'm a solicitor"
  trades "I'm a plumber", "I'm an electrician", "I work in construction", "I'm a mechanic", "I'm a carpenter", "I'm a builder"
  service "I work in a restaurant", "I'm a waiter", "I work in a shop", "I'm a chef", "I'm a bartender", "I work in retail"
  science "I'm a scientist", "I work in a lab", "I do research", "I'm a biologist", "I'm a chemist", "I'm an engineer"
  counseling_work "I'm a therapist", "I'm a psychologist", "I'm a marriage counselor", "I'm a social worker", "I'm a psychiatrist"
  driver "I drive a bus", "I'm a truck driver", "I drive a taxi", "I'm a pilot", "I'm a train driver", "I deliver packages"
  shopkeeper "I run a small bakery", "I own a business", "I have my own shop", "I'm self employed", "I run a cafe", "I'm a farmer"
  uniform "I'm a police officer", "I'm a firefighter", "I'm in the army", "I'm a soldier", "I'm a security guard"
  retired "I'm retired", "I retired last year", "I'm a pensioner", "I've been retired for years", "I'm enjoying my retirement", "I stopped working years ago"
  jobless "I lost my job", "I got fired", "I was laid off last month", "I'm unemployed", "I'm out of work", "I was made redundant"

remember guest_status as
  wedded "I'm married", "I'm married too", "I've been married for twenty years", "I have a wife", "I have a husband", "I got married last year"
  attached "I have a girlfriend", "I have a boyfriend", "I'm seeing someone", "I'm dating someone new", "I live with my partner"
  engaged "I'm engaged", "I just got engaged", "I'm getting married soon", "I'm getting married next month", "I proposed to my girlfriend", "my wedding is in June"
  single "I'm single", "I'm not married", "I never married", "I live alone", "I'm not seeing anyone", "I'm on the dating apps"
  once_wedded "I'm divorced", "I got divorced last year", "I've been through a divorce myself", "my marriage ended", "I'm getting a divorce", "I got divorced", "I'm separated from my husband"
  jilted "I just broke up with my girlfriend", "my boyfriend dumped me", "my partner left me", "I'm going through a breakup", "I just got dumped", "my wife left me", "my husband walked out on me"

remember guest_children as
  has_offspring "I have kids", "I have two children", "I have a daughter", "I have a son", "I'm a mother", "I'm a dad", "I just had a baby", "my daughter is about your age", "my kids are grown up", "I've got three boys", "I have two little girls"
  grandparent "I have five grandchildren", "I'm a grandmother", "I'm a grandpa", "my grandson is six", "I have a granddaughter"
  expecting "I'm having a baby", "I'm pregnant", "my wife is pregnant", "we're expecting a baby", "I'm going to be a dad", "I'm expecting twins"
  childless "I don't have kids", "I have no children", "I never had children", "I haven't got any kids", "no kids for me", "I'm not a parent"

# "My parents" lies near "I'm a parent", so children count only once a host has answered the news.
flag spoke_of_children

# These lie near the library's "do you want children", and words that are read as a question are not remembered.
examples nothing
  I have no children
  I do not have any children

context guest_life
  when greeted and not solemn and not grace_away and not trip_away

  mixin work_told on told guest_job
    if guest_job is medicine
      TRIP (face warm; hand_to_chest): You look after sick people all week, and then you come to us.  #work_told.010
    else if guest_job is educator
      GRACE (face wry; nods): A teacher. So you'll know when to separate us.  #work_told.020
    else if guest_job is student
      TRIP (face smile; nods): Still studying! Stay in as long as they'll have you.  #work_told.030
    else if guest_job is creative_work
      GRACE (face attentive; hold_arm): You make things, and let people see them. I remember that.  #work_told.040
    else if guest_job is computers
      TRIP (face smile; raise_finger): Computers! I won't mention our printer. That's how much I value you.  #work_told.050
    else if guest_job is desk_work
      GRACE (face wry; nods): You have a desk too. I've probably named your walls.  #work_told.060
    else if guest_job is legal_work
      GRACE (dryly; face wry): A lawyer. Trip, try not to look as if I'd planned it.  #work_told.070
    else if guest_job is trades
      TRIP (face warm; nods): A real trade! You go home, and the thing is actually fixed.  #work_told.080
    else if guest_job is service
      GRACE (face warm wry): On your feet all day, serving the public. And we gave you olives.  #work_told.090
    else if guest_job is science
      TRIP (face smile; nods): Science! You find out what's wrong, and people are pleased to hear it.  #work_told.100
    else if guest_job is counseling_work
      GRACE (dryly; face wry): A therapist. And on your night off. I am so sorry.  #work_told.150
    else if guest_job is driver
      TRIP (face warm; nods): You get people where they're going. And then they've arrived. How satisfying.  #work_told.160
    else if guest_job is shopkeeper
      TRIP (face warm; nods): Your own business! So nobody can call you into a little room.  #work_told.170
    else if guest_job is uniform
      GRACE (face wry; nods): You're trained for emergencies. This is a very slow one.  #work_told.180
    else if guest_job is retired
      TRIP (face warm worried): Retired! Good for you. Go carefully on the first weekend.  #work_told.110
    else
      warmth +1
      if job_out
        TRIP (gently; face warm sad): Out of work, you too? And you just said it. In one breath.  #work_told.120
      else
        TRIP (quietly; face sad; rub_neck): I'm sorry about the job. The mornings are the worst. I'd imagine.  #work_told.130
        GRACE (gently; face warm): It's their loss. I'm glad you told us.  #work_told.140

  mixin status_told on told guest_status
    "I got divorced", "I'm divorced myself", "I got a divorce a few years ago", "I went through a divorce"
    when not visitor did request within 0s
    when guest_status or not visitor did anything within 0s
    if guest_status is wedded
      GRACE (face warm wry; tilt_head): You're married. Then you know which parts of this are normal.  #status_told.010
      follow-up on "none of it", "this isn't normal", "not much of it", "we're not like this", "we never fight"
        GRACE (face wry sad): None of it. I was afraid that we'd been improvising.  #status_told.070
      follow-up on "all of it", "most of it", "it's all normal", "we're just the same", "we've had worse"
        TRIP (face warm worried): That much? And you're still married. Grace, that's a testimonial.  #status_told.080
    else if guest_status is attached
      TRIP (face warm; welcome): You've got somebody! Bring them next time. We'll rehearse.  #status_told.020
    else if guest_status is engaged
      TRIP (face very smile; welcome): Getting married! Congratulations. Please don't take tonight as a forecast.  #status_told.090
      GRACE (face warm wry): Get a strong tent.  #status_told.100
    else if guest_status is single
      GRACE (face wry; tilt_head): Single. You gave Trip away, and kept nobody for yourself.  #status_told.030
    else if guest_status is once_wedded
      GRACE (gently; face sad): A divorce. I'm sorry. We should have been calling you.  #status_told.040
      follow-up on "it was for the best", "I'm happier now", "it was the right decision", "best thing I ever did"
        "we're better as friends", "it's okay, I'm over it"
        GRACE (quietly; face attentive): Happier, after. I wish you hadn't said that so convincingly.  #status_told.110
      follow-up on "it was awful", "it was the hardest thing I ever did", "I still miss her", "I regret it"
        "I wish we'd tried harder", "it still hurts"
        TRIP (gently; face sad): I'm sorry. I always hoped it didn't hurt as much as it looks.  #status_told.120
      follow-up on "we stopped talking", "we grew apart", "we were just like you", "we wanted different things"
        "we never said what was wrong"
        GRACE (quietly; face afraid; glances at TRIP): That's all it took? I was hoping it needed something bigger.  #status_told.130
    else
      warmth +1
      GRACE (gently; face sad): Oh, I'm sorry. A breakup, and you still came out to see us.  #status_told.050
      TRIP (gently; face warm): I never liked them. Unless you get back together.  #status_told.060

  mixin children_told on told guest_children
    when not visitor did refer_to(marriage) within 0s or visitor did refer_to(children) within 0s
    set spoke_of_children
    if guest_children is has_offspring
      TRIP (face warm; hand_to_chest): You're somebody's parent! I'll want pictures. All of them.  #children_told.010
      (GRACE face warm sad; looks at TRIP)
    else if guest_children is grandparent
      TRIP (face warm; hand_to_chest): Grandchildren! So you went ahead and risked it, and it kept going.  #children_told.030
    else if guest_children is expecting
      TRIP (face warm; hand_to_chest): A baby coming! Oh, that's wonderful. Congratulations.  #children_told.040
      GRACE (quietly; face warm sad; hold_arm): It is wonderful. Give me a second, and it'll reach my face.  #children_told.050
    else
      GRACE (gently; face warm sad; nods): No children here either. I won't ask you why. People do.  #children_told.020

  mixin work_recalled on "do you remember what I do", "what's my job", "what do I do for a living", "do you know where I work"
    "what did I say my job was", "remember what I do for work?", "do you know what I do for a living"
    "guess what I do for work"
    when not visitor did ask with kind fired within 0s
    if guest_job is medicine
      TRIP (face smile; nods): You're in medicine. I've been standing up straighter since you said.  #work_recalled.010
    else if guest_job is educator
      TRIP (face smile; nods): You teach. I keep wanting to raise my hand.  #work_recalled.020
    else if guest_job is student
      TRIP (face smile; nods): You're a student. I hope we're not on the exam.  #work_recalled.030
    else if guest_job is creative_work
      GRACE (face wry sad; nods): You're in the arts. I've been envying you since you said so.  #work_recalled.040
    else if guest_job is computers
      GRACE (face wry; nods): You work with computers. He's dying to show you the printer.  #work_recalled.050
    else if guest_job is desk_work
      GRACE (face wry; nods): You're in an office, like me. We have the same pallor.  #work_recalled.060
    else if guest_job is legal_work
      TRIP (face polite worried; nods): You're a lawyer. I've been choosing my words ever since.  #work_recalled.070
    else if guest_job is trades
      TRIP (face smile; nods): You build things and fix them. Please don't look at my shelf.  #work_recalled.080
    else if guest_job is service
      GRACE (face wry; nods): You wait on customers. It's why you're so patient with us.  #work_recalled.090
    else if guest_job is science
      GRACE (face wry; nods): You're in science. I assume we're the mice.  #work_recalled.100
    else if guest_job is counseling_work
      GRACE (face wry; nods): You're a therapist. I've seen you not writing things down.  #work_recalled.140
    else if guest_job is driver
      TRIP (face smile; nods): You're in transport. You could get us out of here.  #work_recalled.150
    else if guest_job is shopkeeper
      TRIP (face smile; nods): You run your own business. I've been meaning to ask if you need anybody.  #work_recalled.160
    else if guest_job is uniform
      GRACE (face wry; nods): You wear a uniform. It's why we've kept our voices down.  #work_recalled.170
    else if guest_job is retired
      GRACE (face warm; nods): You're retired. You could be anywhere, and look where you are.  #work_recalled.110
    else
      if guest_job is jobless
        TRIP (gently; face sad; nods): You're between jobs. I wouldn't forget a thing like that.  #work_recalled.120
      else
        target (face embarrassed): I've lost track of your work. What do you do these days?  #work_recalled.130

  mixin status_recalled on "am I married", "do you remember if I'm married", "am I single", "do I have a partner"
    "did I tell you whether I'm married", "do you know if I'm with anyone"
    if guest_status is wedded
      TRIP (face smile; nods): You're married. You said it with no sigh at all.  #status_recalled.010
    else if guest_status is attached or guest_status is engaged
      TRIP (face smile; nods): You're spoken for. We haven't been allowed to meet them.  #status_recalled.020
    else if guest_status is single
      GRACE (face wry; nods): You're single. And tonight can't be tempting you.  #status_recalled.030
    else if guest_status is once_wedded
      GRACE (gently; face sad; nods): You were married, and it ended. I was listening.  #status_recalled.040
    else if guest_status is jilted
      GRACE (gently; face sad; nods): You've just had a breakup. I hadn't forgotten.  #status_recalled.050
    else
      GRACE (face embarrassed wry): We never asked who's at home. That's the kind of friends we've become.  #status_recalled.060

  mixin guest_tired on "I'm tired", "I'm exhausted", "I've had a long day", "I didn't sleep last night"
    "it's been a rough week for me", "I'm worn out", "I'm knackered", "it's been a long week", "I'm shattered"
    "I've been up since five", "I'm so sleepy"
    if target is GRACE
      GRACE (gently; face warm): You do look tired. Lean on something. You needn't be good company.  #guest_tired.010
    else
      TRIP (face warm worried; offer): Worn out, and you came anyway! Take the sofa. It's excellent for sleeping.  #guest_tired.020

  mixin guest_quarrels on "my wife and I fight too", "my husband and I argue like this", "we have the same fights at home"
    "my partner does the same thing", "my Harold was just the same", "my husband is exactly like that"
    "my wife says the same to me", "we argue about furniture too", "my wife hates our sofa too"
    "my husband never listens either", "my boyfriend is the same way", "my ex used to do that", "we bicker like this at home"
    "my wife and I have this argument all the time"
    warmth +0.5
    GRACE (face warm sad; tilt_head): So you've lived with this too. I thought we'd invented it.  #guest_quarrels.010

# What the visitor told comes back between two beats, once it has had time to seem forgotten.
flag work_has_settled, home_has_settled, work_brought_back, home_brought_back

sense work_settles
  when guest_job and not work_has_settled and not ruptured
  for 40s

sense home_settles
  when (guest_status or guest_children is has_offspring) and not home_has_settled and not ruptured
  for 40s

notice work_settles
  set work_has_settled

notice home_settles
  set home_has_settled

sense work_comes_back
  when lull and work_has_settled and not work_brought_back and not ruptured

sense home_comes_back
  when lull and home_has_settled and not home_brought_back and not ruptured
  when work_brought_back or not work_has_settled
  when not visitor did work_comes_back within 20s

context guest_remembered
  when greeted and not solemn and not grace_away and not trip_away

  mixin work_brought_up on work_comes_back
    first
      set work_brought_back
      if guest_job is medicine
        GRACE (to visitor; face wry sad): You see patients. How long would you give us? No, don't.  #work_brought_up.010
      else if guest_job is educator or guest_job is student
        GRACE (to visitor; face wry): You spend your days in classrooms. Give us an incomplete.  #work_brought_up.020
      else if guest_job is creative_work
        GRACE (to visitor; quietly; hold_arm): I keep thinking about you, making things. Just getting up and doing it.  #work_brought_up.030
      else if guest_job is counseling_work
        TRIP (to visitor; face smile worried): Speaking as a therapist, you've seen worse. Just nod, if you have.  #work_brought_up.090
      else if guest_job is legal_work
        TRIP (to visitor; face smile worried): You're not here as a lawyer, by the way. I'm only confirming.  #work_brought_up.040
      else if guest_job is trades or guest_job is computers or guest_job is science
        GRACE (to visitor; face wry sad): At your work, when something's broken, somebody says so. It sounds heavenly.  #work_brought_up.050
      else if guest_job is retired
        TRIP (to visitor; quietly; rub_neck): Sometime, tell me how you fill the days, being retired. I'm just interested.  #work_brought_up.060
      else if guest_job is jobless
        TRIP (to visitor; quietly; face warm sad): About your job. The library's warm, and nobody asks. So I hear.  #work_brought_up.070
      else
        TRIP (to visitor; face embarrassed): You're polite to people all day at work. This must feel like overtime.  #work_brought_up.080

  mixin home_brought_up on home_comes_back
    first
      set home_brought_back
      if guest_status is once_wedded or guest_status is jilted
        GRACE (to visitor; quietly; face sad): I keep wanting to ask how you knew yours was over. I won't.  #home_brought_up.010
      else if guest_status is wedded or guest_status is attached or guest_status is engaged
        GRACE (to visitor; face wry sad): You'll go home and be so nice to yours. We have that effect.  #home_brought_up.020
      else if guest_children is has_offspring
        TRIP (to visitor; quietly; rub_neck): I keep thinking of you as a parent. You don't even look frightened.  #home_brought_up.030
      else
        TRIP (to visitor; face embarrassed): Don't stay single on our account. We're not a representative sample.  #home_brought_up.040

context old_friends
  when greeted and not solemn and not (visitor in kitchen and (grace_away or trip_away))

  mixin how_we_know_you on "how do I know you", "how do we know each other", "who am I to you", "have we met before"
    "remind me how I met you", "are we friends", "who am I", "do you remember me", "where did we meet"
    "where do I know you from", "do you know who I am"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm wry): You've been my friend eleven years. Then you gave a party, and introduced him.  #how_we_know_you.010
    else
      TRIP (face warm; offer): You're our oldest friend! You introduced us, ten years ago, in your kitchen.  #how_we_know_you.020

  mixin who_we_are on "who are you", "who are you people", "what are your names", "what's your name"
    "which one of you is which", "what's your name again", "remind me of your names", "sorry, who are you again"
    when not grace_away
    GRACE (face wry; tilt_head): I'm Grace, and that's Trip. The Alders. Have we changed that much?  #who_we_are.010

  mixin how_long_since on "how long has it been", "when did I last see you", "when was I last here"
    "how long since we saw each other", "when did we last get together", "it's been ages, hasn't it", "it's been forever"
    "long time no see", "it's been years"
    "has it really been four years since we got together", "has it really been four years"
    "is it four years since I saw you two", "how many years since I visited you", "how long time we did not see each other"
    "when did the three of us last meet up", "remind me when I last came round"
    when not grace_away and not trip_away
    TRIP (face warm; explain): Going on four years since we saw you. I've sent cards.  #how_long_since.010
    GRACE (face wry sad): We kept waiting until we were presentable.  #how_long_since.020

  mixin missed_you on "did you miss me", "have you missed me", "are you glad to see me", "are you happy I came"
    "did you think about me at all"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm; nods): I did miss you. I've been saving up remarks for years.  #missed_you.010
    else
      TRIP (face warm; hand_to_chest): We missed you terribly. It's one of the things we agree on.  #missed_you.020

  mixin missed_by_you on "I missed you", "I've missed you both so much", "I've been thinking about you two"
    "I should have visited sooner", "sorry I haven't been in touch"
    when not grace_away
    warmth +0.5
    GRACE (face warm sad): We missed you too. And we own a phone, so we're just as guilty.  #missed_by_you.010

  mixin should_i_go on "should I go", "do you want me to leave", "is this a bad time", "should I come back another day"
    "am I in the way", "shall I leave you to it", "would you like some privacy", "I hope I'm not interrupting"
    "did I walk in on something", "have I come at a bad moment", "would you rather be alone", "I can come back later"
    "do you two need a minute"
    when not reckoned and progress < 90%
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face worried; shake_head): No, stay. If you go, we'll only stop talking.  #should_i_go.010
    else
      TRIP (quickly; face worried; plead): Please stay. You're not in the way. You're load bearing.  #should_i_go.020

  mixin why_we_ask on "why do you ask", "why are you asking me", "why do you want to know", "why does my opinion matter"
    "why do you care what I think"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): I ask you because I don't already know what you'll say.  #why_we_ask.010
    else
      TRIP (face polite worried): I'm asking because we're tied. With two people, it's always a tie.  #why_we_ask.020

  mixin your_name on "what's my name", "do you remember my name", "do you even know my name", "say my name", "what am I called"
    when not trip_away
    TRIP (face embarrassed; hand_to_brow): Your name has gone clean out of my head. I'm mortified.  #your_name.010
      named: You're {name}. As if we could forget.  #your_name.020

  mixin do_we_like_you on "do you like me", "do you still like me", "what do you think of me", "am I a good friend"
    "are you fond of me"
    when not grace_away and not trip_away
    when not visitor did ally within 0s
    if warmth < -3
      GRACE (face hurt; cross_arms): I've always liked you. Tonight you're making me work at it.  #do_we_like_you.010
    else if target is GRACE
      GRACE (face warm; nods): I like you very much. I don't say that to be nice. Ask anyone.  #do_we_like_you.020
    else
      TRIP (face warm; hand_to_chest): I like you enormously. I say that to everybody, but with you it's restful.  #do_we_like_you.030

  mixin old_times on "what was I like back then", "what do you remember about me", "remember the old days"
    "tell me a story about me", "what did we use to do together"
    when not grace_away
    GRACE (face warm amused): You gave parties in a kitchen for two, and set fire to things.  #old_times.010

context the_occasion
  when greeted and not solemn and not (visitor in kitchen and (grace_away or trip_away))

  mixin asked_if_ai on "are you an AI", "are you a computer program", "am I talking to a chatbot", "are you artificial intelligence"
    "is this ChatGPT", "are you robots"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; nods): A computer is playing me, yes. It's the only one who'd take the part.  #asked_if_ai.010
    else
      TRIP (face polite; nods): We do run on a computer, yes. The worrying feels completely authentic.  #asked_if_ai.020

  mixin asked_if_game on "is this a game", "how do I win", "is this a simulation", "what's the goal of this game"
    "is this scripted", "does what I say change anything"
    when not grace_away
    GRACE (face wry): It's more of a play. Nobody wins, but what you say changes the ending.  #asked_if_game.010

  mixin where_we_are on "where are we", "where am I", "what is this place", "whose apartment is this", "what city is this"
    when not trip_away
    TRIP (face polite; sweep): Our apartment! Right in the city, and only minutes from the river.  #where_we_are.010

  mixin what_day on "what day is it", "what's the date today", "what month is it", "what time of year is it"
    "what's today's date", "what day of the week is it today"
    when not grace_away
    GRACE (face wry): It's Friday, in December. One of us was expecting Saturday.  #what_day.010

  mixin what_time on "what time is it", "do you have the time", "is it late", "how late is it", "what's the time"
    when not trip_away
    TRIP (face polite; glances at clock): Somewhere past eight. Early! It only feels later.  #what_time.010

  # A visitor may really need one, so the answer does not send them into the set.
  mixin the_bathroom on "where is the bathroom", "can I use your toilet", "I need the restroom", "where's the loo", "I have to pee"
    when not trip_away
    TRIP (face polite; offer): Our bathroom's only for show. If you need one, step out and ask. Truly.  #the_bathroom.010

  mixin any_dinner on "is there dinner", "what's for dinner", "are we eating tonight", "I'm hungry"
    "do you have anything to eat", "is there any food", "got any chips", "have you eaten yet", "any snacks", "I'm starving"
    "are you going to feed me", "is there something to nibble", "is that all there is to eat"
    when not grace_away and not trip_away
    GRACE (face wry; glances at olives): There's no dinner. Nobody shopped. There are six olives.  #any_dinner.010
    TRIP (face embarrassed; offer): You're welcome to my two.  #any_dinner.020

  mixin any_music on "can we put some music on", "play some music", "how about some music", "put a record on"
    "play a song or something"
    "turn on the radio", "play us a record", "put something on the stereo", "it's too quiet, let's have music"
    "can we listen to something", "put some music on", "let's have some tunes", "play a song", "can you put on a record"
    when not trip_away
    TRIP (face embarrassed; shake_head): No music, I'm afraid. We'd have to agree on a song.  #any_music.010

  mixin new_subject on "can we change the subject", "let's talk about something else", "can we talk about something happier"
    "let's move on", "enough about that"
    tension -2
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; glances at TRIP): Change it, by all means. They all come out at the same place.  #new_subject.010
    else
      TRIP (quickly; face smile; nods): A new subject! Gladly. You pick one, and I'll be right behind you.  #new_subject.020

  mixin a_joke on "tell me a joke", "know any good jokes", "say something funny", "make me laugh", "have you got a joke"
    when not grace_away and not trip_away
    if tension >= 60 or ruptured
      target (face tired; shake_head): I haven't got a joke left in me. Ask me tomorrow.  #a_joke.010
    else if target is GRACE
      GRACE (dryly; face wry): A man walks into a kitchen. That's it. He stays there.  #a_joke.020
    else
      TRIP (face smile; raise_finger): Why won't the lobster share? He's shellfish. It goes over better with adjusters.  #a_joke.030

# In a hush, or with one host in the kitchen, the visitor's news and plain questions get a plain answer.
context guest_heard_quietly
  priority 7
  when greeted and not parted and (solemn or grace_away or trip_away)

  mixin status_told_quietly on told guest_status
    "I got divorced", "I'm divorced myself", "I got a divorce a few years ago", "I went through a divorce"
    when guest_status or not visitor did anything within 0s
    if guest_status is once_wedded or guest_status is jilted
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face sad): Yours ended. I'm sorry. So you know what this room sounds like.  #status_told_quietly.010
      else
        TRIP (quietly; face sad): Yours ended? I'm so sorry. And I've been going on about mine.  #status_told_quietly.020
    else if guest_status is single
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face warm sad): You're on your own. You can tell me sometime what that's like.  #status_told_quietly.030
      else
        TRIP (quietly; face warm sad): You're on your own, and you manage. I don't think I would.  #status_told_quietly.040
    else
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face warm sad): You have somebody too. Then don't save things up, as I did.  #status_told_quietly.050
      else
        TRIP (quietly; face warm sad): You've got somebody at home. Tell them about your day. All of it.  #status_told_quietly.060

  mixin work_told_quietly on told guest_job
    if guest_job is jobless
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face sad): You lost your job. I'm sorry. I'm glad you could say so.  #work_told_quietly.010
      else
        TRIP (quietly; face sad): You lost your job? I'm sorry. I know more about that than I'd like.  #work_told_quietly.020
    else
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face warm sad): So that's what you do with your days. I should have asked years ago.  #work_told_quietly.030
      else
        TRIP (quietly; face warm sad): That's how you spend your days. Thank you for spending a night on us.  #work_told_quietly.040

  mixin children_told_quietly on told guest_children
    when not guest_children is childless and not visitor did refer_to(parents) within 0s
    set spoke_of_children
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face warm sad): A family of your own. I'm glad. I do mean that.  #children_told_quietly.010
    else
      TRIP (quietly; face warm sad): A family. You'll have to tell me how you got up the nerve.  #children_told_quietly.020

# These are answered in a hush too.
context the_guests_place
  when greeted and not (visitor in kitchen and (grace_away or trip_away)) and not parted

  mixin can_i_help on "can I help", "how can I help", "is there anything I can do", "let me help you"
    "what can I do for you two", "I want to help", "need a hand with that", "do you need anything"
    "what can I do to make it better", "can I be of any use", "tell me how to help"
    "I'll give you a hand with that", "let me give you a hand", "I'll help you with the ice", "I'll come and lend a hand"
    warmth +1
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm sad; nods): You can help. When one of us dodges, ask again.  #can_i_help.010
    else
      TRIP (face warm worried): It helps that you're here. Nobody's ever offered. I usually get there first.  #can_i_help.020

  mixin your_part on "what should I do", "what am I supposed to do", "what do I do now", "what do you need me to do"
    "I don't know what to do here", "how does this work", "do I just talk", "what should I say", "can I say anything I want"
    "am I supposed to talk"
    if solemn
      if trip_away or (target is GRACE and not grace_away)
        GRACE (quietly; face sad): You needn't do anything. Stay, and say it if you think it.  #your_part.030
      else
        TRIP (quietly; face sad): Just stay. If I start making it sound nice, stop me.  #your_part.040
    else
      if trip_away or (target is GRACE and not grace_away)
        GRACE (face attentive; offer): Say what you think. Ask us things. Take a side, if you dare.  #your_part.010
      else
        TRIP (face polite; offer): Just talk to us! Ask anything, pick things up, interrupt. Especially interrupt.  #your_part.020

  mixin what_we_want on "what do you want from me", "what do you expect me to do about it", "why are you dragging me into this"
    "what's this got to do with me", "why are you telling me all this"
    when not (during alone and solemn)
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face tired; hold_arm): I want a witness. Somebody to tell me I'm not imagining it.  #what_we_want.010
    else
      TRIP (face embarrassed; rub_neck): I was hoping you'd tell us we're fine. It's a lot to ask.  #what_we_want.020

  mixin why_invited on "why did you invite me", "why am I here", "what's the occasion", "why did you ask me over"
    "why did you want to see me tonight", "what am I doing here", "why tonight of all nights", "why now, after all this time"
    "is there a reason you asked me here", "what are we celebrating"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): We asked you because you knew us when we were good at this.  #why_invited.010
    else
      TRIP (face warm worried): No occasion! We wanted to see you. And we're nicer with somebody watching.  #why_invited.020

  mixin asked_if_real on "are you real", "are you real people", "do you actually exist", "is any of this real", "are you actors"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad; shake_head): Not real, no. We're invented. I'd have invented somebody happier.  #asked_if_real.010
    else
      TRIP (face polite; explain): Strictly speaking, we're fictional. We try not to let it spoil the evening.  #asked_if_real.020

  mixin can_we_hear on "can you hear me", "are you listening to me", "is this thing on", "do you understand what I'm saying"
    "is the microphone working", "testing, testing", "can you see me", "hello, can you see me"
    when not visitor did suggestion within 0s
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face attentive; nods): I can hear you. It's each other we have trouble with.  #can_we_hear.010
    else
      TRIP (face smile; nods): Loud and clear! Short sentences reach us best.  #can_we_hear.020
