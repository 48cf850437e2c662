# What visitors tell of their own lives is their news, and no remark on the hosts. Their work, partner and children are
# kept in 83_guest.story. Nothing here is said while they are grieving, which 79_gentle.story answers.
act own_news
words kin = wife | husband | partner | boyfriend | girlfriend | fiance | fiancee | ex | marriage | parents | mom | mum | mother
  | dad | father | son | daughter | kids | children | sister | brother | grandmother | grandfather | grandma | grandpa
  | grandson | granddaughter | grandchildren | family | dog | cat | boss | job | apartment | place | house | divorce
words own_doings = used to | work | worked | live | lived | moved | bought | come from | grew up | quit | started | play | rent
  | retired | study | teach | took up | went to | turned | run a | drive a | (hate | love | like | lost) my
  | got (a | married | divorced | engaged | promoted | back | dumped | separated)
  | (am | was | have been) [getting | going through] (divorced | married | engaged | single | separated | from | studying | pregnant)
  | (am | was | have | had | have got | am having | am going through) (a | an) !(early | bit | little | lot | question | idea | feeling | look | point)
  | (have | have got) (two | three | four | five | six) | was in | never married
hear own_news = !!(^ [well | and | actually] (my <kin> | i [just | also | once | recently] <own_doings>
  | we [just] (split up | broke up | separated | got (a | married | divorced | engaged) | had our | are expecting))) _, unless <person>
  yes "my parents got divorced"
  yes "I used to paint"
  yes "I just got engaged"
  no "I have a question"
  no "my wife would like you"

# As prompts, these would take every "what do you mean?".
act wants_it_slower, wants_it_louder
hear wants_it_slower = (speak | talk) [a] [bit | little] [more] (slow | slowly | slower) | (talk~ | speak~) too (fast | quickly), priority 4
  yes "please speak more slow"
hear wants_it_louder = louder | speak up !for, unless <person> (is | was), priority 4
  yes "a bit louder please"

flag guest_has_pet, guest_had_hard_year, guest_parents_split, guest_paints, guest_has_birthday

context guest_confides
  when greeted and not parted and not visitor did grief within 120s

  mixin guest_has_family on "my son just left for college", "my daughter is about your age", "my son is getting married"
    "my son has moved out", "my daughter is all grown up", "my kids have left home"
    guest_children = has_offspring, set spoke_of_children
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face warm sad): A child of yours, out in the world. I hope they call you.  #guest_has_family.010
    else
      TRIP (face warm sad): You've been raising a whole person, while we chose a sofa.  #guest_has_family.020

  mixin guest_anxious on "I have anxiety", "I get panic attacks sometimes", "I worry about everything", "I'm an anxious person"
    "I struggle with my nerves", "I don't sleep well either"
    set guest_had_hard_year, warmth +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (gently; face warm sad): That's a tiring thing to live with. If we're too much, say so.  #guest_anxious.010
    else
      TRIP (gently; face warm sad): You worry too? I'm sorry. Nobody sees how much work it is.  #guest_anxious.020

  mixin guest_lasted on "we just had our golden anniversary", "we've been together for fifty years"
    "my partner and I nearly broke up once", "we had a bad patch and got through it"
    "we never went to bed on a quarrel in fifty years", "we worked through our problems"
    "we came close to the end, but we stayed together"
    guest_status = wedded, warmth +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face attentive): And you're still together. I'd like to know what you did on the worst day.  #guest_lasted.010
    else
      TRIP (quietly; face warm worried): And you two lasted. So it's been done. I needed a precedent.  #guest_lasted.020
    follow-up on "we talked", "we told the truth", "we forgave each other", "we kept going", "we just stuck it out"
      "lots of patience", "we laughed a lot"
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face sad): That's all? I was hoping for something harder, that I could be excused from.  #guest_lasted.030
      else
        TRIP (quietly; face sad; nods): I'm going to remember that. I won't even write it down.  #guest_lasted.040

  mixin guest_was_left on "my wife left me", "my husband walked out on me", "my girlfriend broke up with me"
    "my marriage fell apart", "my partner moved out", "my boyfriend left me", "we split up in the spring"
    "we broke up last year", "she left me for somebody else", "my relationship just ended"
    guest_status = jilted, warmth +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (gently; face sad): Yours ended, and I never knew. I'm sorry. I'd have brought soup.  #guest_was_left.010
    else
      TRIP (gently; face sad): Oh, no. It's over? I'm so sorry. I can't think of anything worse.  #guest_was_left.020

  mixin guest_parents_parted on "my parents got divorced", "my parents split up when I was little"
    "my mom and dad are divorced", "I'm a child of divorce", "my dad left us when I was a kid", "my parents separated"
    when visitor did refer_to(parents) within 0s or not visitor did refer_to(divorce) within 0s
    set guest_parents_split, warmth +1
    do forget_false_children
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (gently; face sad): Your parents, I'd forgotten. So you've heard all this through a wall.  #guest_parents_parted.010
    else
      TRIP (gently; face sad): I'm sorry about your parents. And we've put you back in the middle.  #guest_parents_parted.020
    follow-up on "it was for the best", "they were happier apart", "it was better afterwards", "they should have done it sooner"
      "it turned out fine"
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face attentive): Better apart. People say that. I've never had it from a witness.  #guest_parents_parted.030
      else
        TRIP (quietly; face afraid): Better apart. I'm glad, for them. I wish you hadn't told me.  #guest_parents_parted.040
    follow-up on "it was awful", "it really hurt", "I blamed myself", "it was hard on me", "I never got over it"
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (gently; face sad): It was never yours to fix. Neither are we.  #guest_parents_parted.050
      else
        TRIP (gently; face sad): You were a child. Somebody should have been minding you.  #guest_parents_parted.060

  mixin guest_parents_fight on "my parents fight all the time", "my mom and dad argue a lot", "you sound like my parents"
    "my parents were just like you two", "you remind me of my mom and dad", "this is like being at home with my parents"
    do forget_false_children
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (gently; face sad): Your parents, too? I used to listen from the stairs. I'm sorry.  #guest_parents_fight.010
    else
      TRIP (face embarrassed sad): We sound like your parents. That's a rotten thing to get on a night out.  #guest_parents_fight.020

  mixin guest_cheated_on on "my ex cheated on me", "my husband had an affair", "my wife was unfaithful to me"
    "I was cheated on", "my partner lied to me for years"
    set guest_had_hard_year, warmth +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (gently; face sad): Somebody lied to you, and came home to dinner. I'm so sorry.  #guest_cheated_on.010
    else
      TRIP (quietly; face sad; looks down): You were lied to, at home. Nobody should do that to a person.  #guest_cheated_on.020

  mixin guest_kin_ill on "my mom is sick", "my father is in the hospital", "my wife is very ill", "my mother has dementia"
    "I'm caring for my husband", "my dad isn't well", "my son has been unwell"
    set guest_had_hard_year, warmth +1
    do forget_false_children
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (gently; face worried): I'm so sorry. It's hard when it's one of your own who's ill.  #guest_kin_ill.010
    else
      TRIP (gently; face worried): Illness in the family, and you still came. I'm very sorry.  #guest_kin_ill.020

  mixin guest_was_ill on "I was in the hospital", "I had an operation last year", "I've been ill", "I had cancer"
    "I'm recovering from surgery", "I had a heart attack a while ago", "I've had some health problems"
    set guest_had_hard_year, warmth +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (gently; face worried): You were ill, and we didn't know. I'm sorry. I'd have come.  #guest_was_ill.010
    else
      TRIP (gently; face worried): You've been ill? I'm so sorry. I'm very glad you're standing there.  #guest_was_ill.020
    follow-up on "I'm better now", "I'm fine now", "I'm on the mend", "it's all clear", "I've recovered"
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (gently; face warm): Good. Stay better. I have very few people.  #guest_was_ill.030
      else
        TRIP (gently; face warm): That's the best news we've had in this room.  #guest_was_ill.040

  mixin guest_hard_year on "I've had a rough year", "I've been better", "things have been hard for me lately"
    "I'm not doing so well", "life's been tough recently", "I've been having a bad time", "not so good, to be honest"
    "I've been stressed out", "honestly, not great", "I've had a tough time lately", "it's been a bad few months for me"
    "I'm struggling a bit", "I've been feeling low", "could be better", "my life is a mess"
    set guest_had_hard_year, warmth +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (gently; face attentive): I'm sorry it's been hard. What's been the worst of it?  #guest_hard_year.010
    else
      TRIP (gently; face worried): You've been having a bad time, and I never asked. What's happened?  #guest_hard_year.020

  mixin guest_lonely on "I get lonely too", "I'm lonely", "I feel alone a lot", "I don't have many friends"
    "I know what it's like to be lonely", "I have nobody to talk to"
    set guest_had_hard_year, warmth +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (gently; face warm sad): Lonely, you too? All that time, we could have been calling each other.  #guest_lonely.010
    else
      TRIP (gently; face warm sad): If you're lonely, call me. Daytime is surprisingly good.  #guest_lonely.020

  mixin guest_debts on "I was in debt once", "I'm broke", "I have money problems too", "I owe a lot of money", "I went bankrupt"
    "I can barely pay my rent", "I could never afford this", "I've got student loans up to my ears", "I have credit card debt"
    "money's tight for me too", "I'm behind on my mortgage"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (gently; face attentive): Money's been tight, and you can just say so. I admire that.  #guest_debts.010
    else
      TRIP (quietly; face attentive; rub_neck): You've been short of money? And people still spoke to you?  #guest_debts.020

  mixin guest_counseled on "we went to couples therapy and it helped", "therapy really helped me"
    "my wife and I saw a counselor", "I'm in therapy myself", "counseling saved my marriage"
    when not guest_job is counseling_work
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face attentive): It helped you? You must have told the counselor things. We never tried that.  #guest_counseled.010
    else
      TRIP (face attentive): You went, and it helped. Leave me the number. Somewhere I'll find it.  #guest_counseled.020

  mixin guest_knows_it on "I know the feeling", "I've been there", "I know how that feels", "the same thing happened to me"
    "I went through the same thing", "I know what that's like", "I can relate", "I feel that way too"
    "that happened to me once", "sounds familiar", "I've done that myself", "story of my life"
    "my wife and I went through this once", "my Margaret and I went through this", "we went through the same in our marriage"
    warmth +0.5
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face warm sad): You've felt it too. And you're up, and dressed. That's encouraging.  #guest_knows_it.010
    else
      TRIP (quietly; face warm sad): It's happened to you? I thought I was a special case.  #guest_knows_it.020

context guest_chats
  when greeted and not solemn and not (visitor in kitchen and (grace_away or trip_away))
  when not visitor did grief within 120s

  mixin guest_is_well on "I'm fine thanks", "I'm doing great", "I'm good, thank you", "not bad, and you", "I'm very well"
    "I've been good", "all good with me", "life is good", "busy as always", "I've been keeping busy", "can't complain"
    "pretty good, actually", "I'm all right", "doing well, thanks", "never better", "same old, same old"
    "I'm okay, thanks for asking", "things are going well for me", "I'm great, how about you"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm): You're doing well. It shows. Stand near us, it may rub off.  #guest_is_well.010
    else
      TRIP (face warm; nods): Glad you're well! That's one of us accounted for.  #guest_is_well.020

  mixin guest_named on "my name is Sarah", "call me Mike", "my name's John", "you can call me Alex", "I'm Anna, by the way"
    "it's me, David", "my name is Maria", "I'm Priya, by the way", "I'm Tom", "the name's James", "hi, I'm Emma"
    "people call me Sam", "I am called Chen"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm wry): We know your name. We've been taking it in vain for years.  #guest_named.010
    else
      TRIP (face warm): As if we'd forget your name! It's on the card list, in ink.  #guest_named.020

  mixin guest_nervous on "I'm a bit nervous", "I'm shy", "I've never done this before", "I'm not good at this"
    "I feel a little awkward", "I'm not much of a talker"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (gently; face warm): Don't be nervous. Nobody here is in a position to judge.  #guest_nervous.010
    else
      TRIP (gently; face warm): Nervous? So am I. I changed my shirt twice.  #guest_nervous.020

  mixin guest_moved on "I just moved here", "I live in Chicago", "I moved to a new city", "I bought a house"
    "I live in London now", "I've got a new apartment", "I live out in the country", "my place is half this size"
    "I rent a tiny studio", "we just bought a flat", "I moved across town", "I live in the suburbs now", "I moved back home"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): So that's where you live now. I love hearing about other addresses.  #guest_moved.010
    else
      TRIP (face warm): So that's home now! I've been sending your cards to strangers.  #guest_moved.020

  mixin guest_from on "I come from Germany", "I am from Japan", "I'm from Canada", "I grew up in India"
    "I'm not from this country", "I was born in Mexico", "I'm from France", "I'm visiting from abroad"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm wry): That's a long way to come, to watch two people not get along.  #guest_from.010
    else
      TRIP (face warm): You've come all that way! Please don't judge the country by us.  #guest_from.020

  mixin guest_custom on "in my country the guest brings a cake", "in my country we do it differently"
    "where I come from people don't argue in front of guests", "in my culture family is everything"
    "we have a saying in my country", "in my culture divorce is a big shame", "back home the whole family would get involved"
    "in my country people marry for life"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face attentive): I like how your people do it. Here we mostly buy something.  #guest_custom.010
    else
      TRIP (face attentive): Is that the custom, where you're from? We could use a custom.  #guest_custom.020

  mixin guest_english on wants_it_slower, "my English is not so good", "I don't speak English very well"
    "English is not my first language", "I am still learning English", "sorry for my bad English"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (slowly; face warm): We talk too fast. Short words are fine. Yes and no are fine.  #guest_english.010
    else
      TRIP (slowly; face warm): Sorry, we'll slow down. Use any words you have. We'll manage.  #guest_english.020

  mixin guest_language on "do you speak Spanish", "do you speak French", "can you speak German"
    "do you know any other languages", "hablas español", "parlez-vous français", "can we speak Chinese"
    "guten Abend, sprechen Sie Deutsch", "do you speak Italian"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): Only English, I'm afraid, and we don't get through to each other in that.  #guest_language.010
    else
      TRIP (face embarrassed): Only English, sorry. And enough Italian to ask for a receipt.  #guest_language.020

  mixin guest_deaf on wants_it_louder, "I'm a bit deaf", "my hearing isn't good", "I forgot my hearing aid"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (loudly; face warm): Louder, gladly. Nobody's ever asked me for that here.  #guest_deaf.010
    else
      TRIP (loudly; face polite): Is this better? Say, what, and we'll repeat anything.  #guest_deaf.020

  mixin guest_traveled on "I just got back from Spain", "I went on vacation last month", "I've been traveling"
    "we went to Greece this summer", "I was in Paris recently", "I'm here on holiday", "I was in Italy last summer"
    "I spent a month in Thailand", "we just came back from a cruise", "I went to New York"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): You went away somewhere. You've still got some of the light on you.  #guest_traveled.010
    else
      TRIP (face smile): You've been traveling! I hope you saw everything, in order.  #guest_traveled.020

  mixin guest_pet on "I have a cat", "I have a dog", "I just got a kitten", "my dog is called Max", "we have two cats"
    "I've got a pet rabbit"
    set guest_has_pet
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm): You have an animal. Something that's glad when the door opens.  #guest_pet.010
    else
      TRIP (face warm sad): You've got a pet! We've got a bowl, if you ever need one.  #guest_pet.020

  mixin guest_paints_too on "I used to paint", "I paint too", "I like to draw", "I do watercolors", "I paint as a hobby"
    "I went to art school myself"
    when not grace_away
    set guest_paints
    GRACE (face attentive; hold_arm): You've painted? Then you know about the smell. I miss the smell.  #guest_paints_too.010

  mixin guest_hobby on "I play guitar", "I like hiking", "I play football", "I love gardening", "I do yoga", "I sing in a choir"
    "I like video games", "I love to cook", "I go to the gym", "I read a lot", "I took up running", "I've started knitting"
    "I'm learning piano", "I go fishing", "I do pottery", "I'm into photography", "I ride my bike a lot"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm wry): You do that just because you like it? I remember those.  #guest_hobby.010
    else
      TRIP (face smile): A pastime! Good for you. I'd love to hear how it fills a day.  #guest_hobby.020

  mixin guest_swims on "I swim too", "I can't swim", "I love swimming", "I go to the pool every week", "I used to be a swimmer"
    "I never learned to swim"
    when not grace_away
    when not knows_room and not room_out
    GRACE (quickly; face polite wary): Let's not compare our swimming. I'm very private about my stroke.  #guest_swims.010

  mixin guest_birthday on "it's my birthday today", "my birthday is tomorrow", "it was my birthday yesterday"
    "I'm celebrating my birthday", "today is my birthday"
    set guest_has_birthday
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm embarrassed): Your birthday, and you got us. Happy birthday. I'm so sorry.  #guest_birthday.010
    else
      TRIP (face stunned smile): Happy birthday! And no cake. I could stand a match in an olive.  #guest_birthday.020

  mixin guest_age on "I'm seventy eight years old", "I'm eighty", "I'm sixty five", "I'm forty two years old"
    "I'm old enough to be your mother", "I'm an old man now", "I'm twenty five", "I turned forty last week", "I'm nearly ninety"
    "I'm in my fifties", "I just turned thirty"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm wry): You don't look your age. We've been doing your aging for you.  #guest_age.010
    else
      TRIP (face warm): That age already? You'd still get our very best rate.  #guest_age.020

  mixin guest_gay on "I'm gay", "I'm a lesbian", "I'm bisexual", "I came out last year", "I'm queer", "I'm trans"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm): I'm glad you told me. You're the same person I've missed.  #guest_gay.010
    else
      TRIP (face warm; nods): Thank you for telling us. You're as welcome as you ever were.  #guest_gay.020

  mixin guest_new_job on "I just started a new job", "I got a promotion", "I changed careers", "I start a new job on Monday"
    "I started my own business", "I got the job I wanted"
    when not guest_job is jobless
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm): Good news about work! Congratulations. I hope it isn't beige.  #guest_new_job.010
    else
      TRIP (face smile hurt; rub_neck): A step up, at work! Congratulations. So there are openings out there.  #guest_new_job.020

  mixin guest_hates_job on "I hate my job", "my boss is awful", "my job is so stressful", "I want to quit my job"
    "work is killing me", "I'm sick of my work"
    when not guest_job is jobless
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): You hate yours too? Careful. That's when they promote you.  #guest_hates_job.010
    else
      TRIP (face polite sad): I'm sorry it's a bad job. Still, somebody notices if you're late.  #guest_hates_job.020

  mixin guest_same_things on "I have the same one at home", "my grandmother had one like that", "we used to have one of those"
    "I've got one just like it", "it reminds me of my hometown", "that reminds me of my childhood"
    "I have the same sofa at home"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm; tilt_head): So it takes you home. It only ever takes me here.  #guest_same_things.010
    else
      TRIP (face warm): You've known one like it! I hope yours caused less discussion.  #guest_same_things.020

  mixin guest_elder on "in my day we fixed things instead of throwing them away", "when you get to my age none of this matters"
    "you young people give up too easily", "we didn't have two pennies when we married", "in my day we just got on with it"
    "you're still so young, you have time", "my generation stayed married", "you remind me of my son"
    "you remind me of my daughter", "at your age I had three children", "when I was your age we had nothing"
    "take it from an old woman", "I've lived a long time, and I know"
    warmth +0.5
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm sad): You've been at it longer than we have. Does it get quieter, or better?  #guest_elder.010
        follow-up on "better", "it gets better", "both", "quieter", "a bit of both", "it gets easier"
          GRACE (quietly; face warm sad): I'll hold you to that, in thirty years.  #guest_elder.020
    else
      TRIP (face warm sad): You managed with less, in your day. We've tried managing with more.  #guest_elder.030

  mixin guest_asks_back on "don't you want to know about me", "guess what happened to me", "aren't you going to ask how I am"
    "you haven't asked me anything", "can we talk about me for once", "I have some news", "you only talk about yourselves"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face embarrassed): We haven't asked you one thing. Tell me. Work, home, anything.  #guest_asks_back.010
    else
      TRIP (face embarrassed; offer): Your turn, and overdue! What do you do? Who's at home?  #guest_asks_back.020

  mixin guest_wants_advice on "what should I do with my life", "can you give me some advice", "I need your advice"
    "what would you do in my place", "any advice for me"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): Advice, from me? Do the thing before somebody starts believing in you.  #guest_wants_advice.010
    else
      TRIP (face polite sad): My advice is, give people bad news the same day. I've heard it's easier.  #guest_wants_advice.020

  mixin guest_asks_marriage on "do you think I should get married", "what's the secret to a good marriage"
    "would you recommend marriage", "is marriage worth it", "how do you make a marriage last"
    "should I propose to my girlfriend", "any tips for a newlywed"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): Marry somebody who'll tell you when you're wrong. Then let them.  #guest_asks_marriage.010
    else
      TRIP (face warm sad): I'd recommend marriage to anybody. I just wouldn't copy ours.  #guest_asks_marriage.020

behaviour forget_false_children
  if not spoke_of_children
    clear guest_children

# News that has no reply of its own must not be taken for a question about the hosts, or for flirting.
context guest_tells
  priority 7
  when greeted and not parted and not visitor did grief within 120s

  mixin own_news_heard on own_news, intimate, refer_to, ask, praise, criticize, judgment, joke, flirt, thank
    when visitor did own_news within 0s and not visitor did tall_tale within 0s
    do find_company
    if solemn or ruptured or tension >= 50
      one of
        if not grace_apart
          GRACE (gently; face attentive): You've had a whole life going on. I want to hear it, truly.  #own_news_heard.010
        if not trip_apart
          TRIP (gently; face attentive): I never knew that about you. We've taken up the whole evening.  #own_news_heard.020
        if not grace_apart
          GRACE (quietly; face warm sad): Thank you for putting something of yours on the table.  #own_news_heard.030
    else
      one of
        GRACE (face attentive; tilt_head): I didn't know that about you. Four years is a lot to miss.  #own_news_heard.040
        TRIP (face attentive; nods): That's news to me! And how has that been, for you?  #own_news_heard.050
        TRIP (face warm; hand_to_chest): You see, this is what we miss, when we don't call.  #own_news_heard.070
      follow-up on "it's been great", "I love it", "really good", "it's wonderful", "I'm very happy with it"
        TRIP (face warm; nods): I'm glad. It's good to know that it's being done somewhere.  #own_news_heard.080
      follow-up on "it's been hard", "not easy", "pretty tough", "it's been difficult", "it has its ups and downs"
        GRACE (gently; face warm sad): I'm sorry. You make it look lighter than we do.  #own_news_heard.090

# The rest of their news comes back once between two beats, and what lies nearest the hosts comes back again late.
flag news_has_settled, news_brought_back, life_brought_back_late

sense news_settles
  when (guest_has_pet or guest_had_hard_year or guest_parents_split or guest_paints or guest_has_birthday) and not news_has_settled
  for 40s

notice news_settles
  set news_has_settled

sense news_comes_back
  when lull and news_has_settled and not news_brought_back and not ruptured
  when (work_brought_back or not work_has_settled) and (home_brought_back or not home_has_settled)
  when not visitor did work_comes_back within 20s and not visitor did home_comes_back within 20s

sense life_comes_back_late
  when lull and ruptured and not life_brought_back_late and not grace_away and not trip_away
  when guest_status or guest_job or guest_children is has_offspring

context guest_news_remembered
  when greeted and not solemn and not grace_away and not trip_away

  mixin news_brought_up on news_comes_back
    first
      set news_brought_back
      if guest_had_hard_year
        GRACE (to visitor; gently; face sad): After what you've been through, and we hand you this. I'm sorry.  #news_brought_up.010
      else if guest_parents_split
        TRIP (to visitor; quietly; rub_neck): Your parents. Did they have people over, toward the end? Never mind.  #news_brought_up.020
      else if guest_has_birthday
        GRACE (to visitor; face wry sad): I keep remembering that it's your birthday. Next year, go bowling.  #news_brought_up.030
      else if guest_paints
        GRACE (to visitor; quietly; hold_arm): You've painted. So you've noticed what's wrong with mine, and said nothing.  #news_brought_up.040
      else
        TRIP (to visitor; face warm sad): I keep thinking of your animal, at home, waiting up. It must be nice.  #news_brought_up.050

  mixin life_brought_up_late on life_comes_back_late
    first
      set life_brought_back_late
      if guest_status is once_wedded or guest_status is jilted
        TRIP (to visitor; quietly; face sad): Yours ended, and you still go places. I've been watching how you do it.  #life_brought_up_late.010
      else if guest_status is wedded or guest_status is attached or guest_status is engaged
        GRACE (to visitor; quietly; face sad): When you get home to yours, say the thing. Whatever it is.  #life_brought_up_late.020
      else if guest_job is jobless
        TRIP (to visitor; quietly; face sad): You told us about your job in one sentence. I've been counting the words.  #life_brought_up_late.030
      else if guest_children is has_offspring
        GRACE (to visitor; quietly; face warm sad): You've raised somebody. I suppose you know a tantrum from the real thing.  #life_brought_up_late.040
      else if guest_job and not guest_job is retired
        GRACE (to visitor; quietly; face tired): You did a week's work, and then you came and did us.  #life_brought_up_late.050
      else
        GRACE (to visitor; quietly; face warm sad): You'll go home to some peace and quiet. Don't feel guilty about it.  #life_brought_up_late.060

context guest_s_household
  when greeted and not parted and not solemn and not visitor did grief within 120s

  mixin guest_grandchild on "my granddaughter just turned six", "my grandson lost his first tooth"
    "my granddaughter started school", "I look after my grandchildren on Fridays", "my little grandson is learning to walk"
    "I was with the grandkids on Sunday"
    guest_children = grandparent, set spoke_of_children
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face warm): A grandchild. All the news, and you get to hand it back.  #guest_grandchild.010
    else
      TRIP (face warm): A grandchild! You must be in such good standing.  #guest_grandchild.020

  mixin guest_small_child on "my little girl just started school", "my kids keep me busy", "we have three children"
    "we haven't slept since the baby came", "we haven't worn real pants since the baby came"
    "my kid would destroy it in four minutes", "my toddler wrecks everything", "our baby is teething"
    guest_children = has_offspring, set spoke_of_children
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face warm sad): A little one at home. So your things have marks on them. How nice.  #guest_small_child.010
    else
      TRIP (face warm sad): A little one at home! And you came here for the quiet.  #guest_small_child.020

  mixin guest_baby_pictures on "want to see baby pictures", "do you want to see a photo of my baby", "let me show you my kids"
    "here's a picture of my daughter", "I have photos of my grandchildren", "look, this is my son on my phone"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face warm sad): Show me the pictures later. I'll want to be sitting down.  #guest_baby_pictures.010
    else
      TRIP (face warm sad): Pictures of the little one! Save them for last. I'll be no use afterward.  #guest_baby_pictures.020

  mixin guest_walked_out on "I left mine at forty", "I left my husband, best thing I ever did"
    "I walked out on my wife and never looked back", "I divorced mine and I've never been happier"
    "leaving him was the best decision of my life", "I got out of my marriage"
    guest_status = once_wedded
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face attentive): You left, and you're glad. I wish you looked worse on it.  #guest_walked_out.010
    else
      TRIP (quietly; face afraid): You left, and it went well. Could you say that more quietly?  #guest_walked_out.020
