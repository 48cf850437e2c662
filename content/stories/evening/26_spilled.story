# The visitor says a secret aloud. Its owner, alone, admits it. Anywhere else it stops the room, and the beat
# for it in 28_fallout comes next. The admission is in the reply, so that it is heard however late the evening is.

# A secret that the visitor forced out, and whose beat has yet to play; and how many there are.
flag job_raw, dentist_raw, room_raw, winter_raw, funeral_raw
value raw
# The admission that the visitor forced has been made.
flag owned_up
# How the visitor came by what they said.
flag guessed_aloud, guessed_in_private, betrayed_trip, betrayed_grace

# A guess at a secret whose confession has already begun leaves the telling to its owner.
context spilling
  priority 10
  when greeted and not during doorstep and not reckoned and not walked_out and strikes < 3

  mixin job_said on tells_job, ask with kind fired, urgent
    "they let you go months ago", "his office never calls because he doesn't work there"
    "you've been out of work since the spring", "the company fired him and he hid it", "Trip was made redundant"
    "you put on a suit and go nowhere", "he's been jobless since March", "you got canned, dude", "he has no office to go to"
    "you're living on savings because you lost your job", "his employment was terminated"
    "he is without work and says nothing to wife", "you've been faking the commute", "a website replaced him at the firm"
    "there are no clients, you were let go", "he watches jellyfish all day because he was sacked", "your salary stopped in March"
    "Trip isn't on the payroll anymore", "you've been hiding that you were laid off"
    "he leaves every morning for a job he doesn't have", "the insurance firm dropped you"
    "your meetings are made up, you're unemployed", "he got the boot and never told you", "you don't have a boss anymore"
    "Trip's career ended last spring", "you sit on a bench all day because you have no job"
    "Trip lost his job", "he got fired in March", "you were fired, weren't you", "did you get laid off"
    "he's been unemployed for months", "you don't have a job anymore, do you", "he only pretends to go to work"
    "he spends his days at the aquarium instead of the office", "Grace, your husband is out of work"
    "he told me they let him go", "admit it, you don't work there anymore", "tell her you lost your job"
    "he hasn't been to the office since spring", "he's lying about going to work", "I think your company got rid of you"
    "you're not really going to the office, are you", "he goes to look at fish when you think he's working"
    "Trip has no job", "your husband isn't employed", "you got the sack", "he's at the aquarium when he says he's at work"
    "he doesn't sell insurance anymore", "they gave your desk to Denise, didn't they", "you haven't had a paycheck in months"
    when not job_out and not (during you_know_something and knows_job)
    # Its owner, alone, takes questions about what is already told.
    when not (knows_job and (grace_away or trip_away) and visitor did ask within 0s)
    when visitor did tells_job within 0s or not visitor did talks_around within 0s
    do find_company
    if during no_office
      TRIP (quietly; face afraid; nods; unbroken): You're right about the job. I'm getting it out as fast as I can.  #job_said.100
    else if grace_apart and not target is GRACE
      if knows_job
        do trip_hushes
      else
        set knows_job, set guessed_in_private
        moment Alone with Trip, you guessed that he had no job.
        if visitor did tells_job with kind gordon within 0s
          TRIP (quietly; face embarrassed; unbroken): Gordon's a lobster. And he's the only client I have.  #job_said.110
        TRIP (quietly; face stunned; unbroken): There's no job, no. Was it the smell of brine?  #job_said.010
        TRIP (quietly; face afraid; glances at kitchen_doorway; unbroken): Nine months, and you're the first to ask. She doesn't know.  #job_said.020
          follow-up on ask, "why haven't you told her", "what do you do all day", "where do you go", "how long has it been"
            "when did it happen", "how have you hidden it"
            TRIP (quietly; face sad): I've sat at the aquarium since March, and meant to tell her every night.  #job_said.120
          follow-up on anything, "you have to tell her", "she deserves to know", "I'm so sorry, that's awful", "she'd understand"
            "you can't keep this up", "that's a long time to be alone with it"
            TRIP (quietly; face afraid): She ought to hear it. I wanted a new job to tell her with.  #job_said.130
    else
      set job_out, set job_raw
      do stop_the_room
      if knows_job
        do betray_trip
        moment Trip trusted you with his lost job, and you told Grace.
      else
        set guessed_aloud
        if visitor did tells_job with kind gordon within 0s
          moment You saw through Gordon, and Trip's job went with him.
        else
          moment You guessed that Trip had no job, and said it to Grace's face.
      if trip_apart
        GRACE (slowly; face stunned; unbroken): But he goes to work. He has a lanyard.  #job_said.030
        GRACE (quietly; face afraid; hand_to_mouth; unbroken): It has a seahorse on it. Oh, I'm so stupid.  #job_said.040
        do grace_summons
      else if grace_apart
        do grace_overhears
      else if not knows_job and visitor did tells_job with kind gordon within 0s
        TRIP (quickly; face smile afraid; rub_neck; unbroken): Gordon's a *client*. I leave at eight every morning to see him.  #job_said.140
      else if not knows_job
        TRIP (quickly; face smile afraid; rub_neck; unbroken): I have a job. I leave for it every morning at eight.  #job_said.050
      if knows_job
        TRIP (quietly; face very hurt; looks at visitor; unbroken): I told you about the job so I could breathe. Not for this.  #job_said.060
      if grace_apart or trip_apart or knows_job
        GRACE (to TRIP; slowly; face afraid; faces TRIP; unbroken): If there's no office, Trip, where do you go at eight?  #job_said.070
      else
        GRACE (to TRIP; slowly; face wary; faces TRIP; unbroken): And where do you arrive, Trip?  #job_said.080
          follow-up on anything, "go on, tell her", "answer her, Trip", "tell her where you go", "just say it"
            "the witness will answer the question", "answer the question, please"
            "nobody is going to be angry", "time to come clean"
            when not owned_up
            TRIP (quietly; face afraid; nods): I'm going to tell her where. I was looking for a nicer place.  #job_said.150
          follow-up on "I'm guessing the shark tank", "he arrives at the aquarium", "he goes to see the fish", "I bet it has otters"
            "somewhere with a lobster"
            when not owned_up
            TRIP (quietly; face afraid; nods): You have the right building. Let me be the one to name it.  #job_said.160
          follow-up on "I never said out of work", "I didn't say anything about a job", "I was only joking"
            "I didn't mean anything by it", "whoa, that's not what I meant"
            GRACE (quietly; face wary; looks at TRIP): You didn't have to mean it. Look at his neck.  #job_said.170
      pause 1s
      set owned_up
      TRIP (to GRACE; plainly; face afraid; unbroken): The aquarium. They let me go in March.  #job_said.090
        follow-up on ask, "since March?", "why didn't you tell her", "and you let her believe it all this time"
          "you've carried that alone since March?", "how could you keep that from her", "you pretended for nine months?"
          "why did you hide it"
          TRIP (quietly; face sad): Since March. I meant to tell her that night, but she'd made chicken.  #job_said.180
        follow-up on "Grace, how do you feel hearing that", "what's going on for you, Grace", "Grace, say something"
          GRACE (slowly; face stunned): Hearing it? I'm counting mornings. I waved at every one.  #job_said.220
        follow-up on anything, "that really sucks", "I'm sorry, man", "oh Trip, you poor thing", "that must have been so lonely"
          "losing a job is nothing to be ashamed of", "it happens to lots of people", "that's a long time to pretend"
          TRIP (quietly; face sad): Losing the job took ten minutes. It's the mornings since that wore me out.  #job_said.190
        follow-up on "why did they fire you", "what happened at work", "what did you do wrong", "why were you let go"
          "how did you lose it"
          TRIP (quietly; face sad): I sold on charm, and people began comparing prices.  #job_said.200
        follow-up on "Grace, you knew already, didn't you", "did you know, Grace", "did you suspect"
          when not grace_away and not trip_away
          GRACE (quietly; face sad): I didn't know. I'd noticed that the office never called.  #job_said.210

  mixin dentist_said on tells_dentist, urgent
    "your pictures never went to Ohio, Trip paid for them", "he spent his inheritance on your paintings"
    "you used your father's money to buy her show", "Trip bought out the show under a false name"
    "the mystery collector is your husband", "you invented a buyer so she'd feel successful", "he faked the sales"
    "all eleven canvases are in Trip's storage unit", "you visit her paintings in a locker on Sundays"
    "the dentist was Trip all along", "you're Doctor Miller", "her only customer was you", "nobody bought them but Trip"
    "he rigged your exhibition by buying everything", "you secretly snapped up every one of her harbors"
    "that check from Ohio came from your husband", "the dentist is just Trip with a fake name", "bro bought his own wife's art"
    "it is you who buyed the pictures", "your husband was the anonymous purchaser", "he's had your paintings the whole time"
    "you made up a man in Ohio to cover for buying them", "Trip is the one who sold out your show", "admit it, you bought the lot"
    "the paintings are by the airport, in his locker", "he pretended a stranger wanted your art"
    "you paid for those paintings out of your own pocket", "the Ohio guy doesn't exist, it's Trip"
    "he couldn't watch you fail so he bought them all", "you've been hiding her sold paintings"
    "the buyer is standing right here, it's Trip", "your husband bankrolled every sale"
    "Trip is the dentist", "you're the dentist, aren't you", "Trip bought all your paintings himself"
    "it was you who bought her paintings", "did you buy the paintings yourself", "there is no dentist in Ohio"
    "he made the dentist up", "your husband was the secret buyer", "he keeps your paintings in a storage locker"
    "he told me he pretended to be the collector", "tell her who really bought the paintings", "the dentist is fake, isn't he"
    "he bought them himself", "Trip paid for the whole show", "Doctor Miller is Trip", "the man who bought your paintings is your own husband"
    "your paintings never went to Ohio", "you posed as the buyer", "Trip has all eleven pictures hidden away"
    when not dentist_out
    when visitor did tells_dentist within 0s or not visitor did talks_around within 0s
    when not (knows_dentist and (grace_away or trip_away) and visitor did ask within 0s)
    do find_company
    if during the_dentist
      GRACE (quietly; face tired; nods; unbroken): You've worked out the dentist. It only took me a stamp.  #dentist_said.030
    else if grace_apart and not target is GRACE
      if knows_dentist
        do trip_hushes
      else
        set knows_dentist, set guessed_in_private
        moment Alone with Trip, you said that he was the dentist.
        TRIP (quietly; face stunned; unbroken): I'm the dentist, yes. I knew I'd given him too much personality.  #dentist_said.010
        TRIP (quietly; face afraid; plead; unbroken): It's the best night she ever had. Please leave it to her.  #dentist_said.020
          follow-up on ask, "why did you do it", "why did you buy them", "where are the paintings now", "what did you do with them"
            "does she know", "how could you"
            TRIP (quietly; face sad): Nobody was buying, so I did. They're in a locker, and I've never told her.  #dentist_said.040
          follow-up on anything, "you have to tell her", "that night was a lie", "she deserves the truth"
            "that's sweet but it's wrong", "I won't say anything", "she'll find out one day"
            TRIP (quietly; face afraid): If the dentist goes, so does her sold out show. I can't take both.  #dentist_said.050
    else if trip_apart and not target is TRIP
      do grace_knew_already
    else
      do dentist_spills

  mixin buyer_asked on "Trip, did you buy them", "was it you who bought them, Trip", "you bought them, didn't you", urgent
    when not dentist_out and not during the_dentist and not grace_away and not trip_away
    when visitor did anything(dentist) within 60s
    do find_company
    do dentist_spills

  mixin knowing_said on tells_she_knows, urgent
    "you wrote to thank the dentist and found out it was your husband"
    "stop pretending you believe in Doctor Miller, you know it's Trip", "Grace knows you're the dentist"
    "she's known for three years who the buyer was", "she worked out long ago that you bought her show"
    "you know perfectly well there's no dentist, Grace", "she's only playing along about the dentist"
    "your thank-you letter led you to his storage locker", "she tracked the Ohio address down and it was yours"
    "Grace is on to you about the paintings", "you never fooled her with that dentist"
    "she saw through the fake buyer from the start", "she's waiting for you to confess that you bought them"
    "you've been pretending not to know who bought your paintings", "she stopped painting because she found out you were the buyer"
    "you quit when you discovered Trip had bought them all", "your wife is well aware that the collector was you"
    "Grace discovered the dentist was her own husband", "she knows about the locker full of her paintings"
    "you figured out that Miller is Trip, didn't you", "she totally knows you faked the dentist, dude"
    "she know already that dentist is you", "you know who is the real buyer, Grace, it is your husband"
    "she has long been aware of the purchaser's true identity", "admit you know he bought them"
    "you've known the truth about Ohio for years", "she's been keeping quiet about knowing you're Doctor Miller"
    "the dentist is no secret to her", "Grace found the locker, Trip", "you caught him out about the paintings and never said"
    "she learned that her sellout show was all you", "you looked up the buyer and found Trip's name"
    "she doesn't believe in your dentist and never has", "she knows the sales were fake"
    "you realized years ago that your husband was your only customer"
    "Grace has been testing you because she knows who bought them", "tell him you found out he bought the pictures"
    "he thinks you don't know he's the dentist, but you do", "she knows it was your money that bought the show"
    "you're acting like you believe in the dentist, but you know better", "she uncovered your dentist trick ages ago"
    "Grace knows where her paintings really went"
    "she knows you bought the paintings", "Grace has known about the dentist all along"
    "you already know who really bought them, don't you", "she found out years ago that you were the buyer"
    "she traced the dentist's address to your locker", "tell him you know about the dentist"
    "you've always known it was Trip, haven't you", "she told me she knows it was you"
    when not dentist_out
    when visitor did tells_she_knows within 0s or not visitor did talks_around within 0s
    do find_company
    if trip_apart and not target is TRIP
      do grace_knew_already
    else
      set dentist_out, set dentist_raw
      do stop_the_room
      if knows_she_knows
        do betray_grace
        moment Grace told you that she knew about the dentist, and you told Trip.
      else
        set guessed_aloud
        moment You saw that Grace knew about the dentist, and said so.
      if grace_apart
        TRIP (slowly; face stunned; unbroken): She knows? But she asks after him. She sends him her regards.  #knowing_said.010
        do trip_summons
      else if trip_apart
        do trip_overhears
      if knows_she_knows
        GRACE (coldly; face hurt; looks at visitor; unbroken): Three years I kept that dentist quiet. You managed five minutes.  #knowing_said.020
      else
        GRACE (slowly; face tired; looks at visitor; unbroken): Yes, I know who bought them. I was saving it.  #knowing_said.030
      TRIP (to GRACE; nervously; face smile afraid; rub_neck; unbroken): We all know. It was a man in Ohio.  #knowing_said.040
      do grace_names_him

  mixin room_said on tells_room, urgent
    "Grace spends Thursdays in a room she rents", "the swimsuit is dry because she's at her rented room"
    "those aren't swims, you've been sneaking off to a studio", "she slips away to a studio to try to paint"
    "you've got a bolthole on the other side of town", "she keeps a private studio and calls it swimming"
    "the pool is a cover for the room you rent", "your wife has a little place of her own over the river"
    "she signed a lease on a room in April", "you've been paying rent on a second place behind his back"
    "instead of the pool she goes to an empty room", "she sits in front of an empty easel every Thursday"
    "you hide in a rented room when he thinks you're doing laps", "that extra key is to her secret studio"
    "Grace has a secret flat", "you've taken a bedsit without telling him", "she maintains separate lodgings across the river"
    "she's got a whole secret crib, dude", "she is not swimming, she have other room"
    "you go not to pool but to your small apartment", "she even bought a pillow for her other place"
    "your swim night is really studio night", "she's never in the water, she's in an attic with her paints"
    "you have a workshop somewhere that Trip has never seen", "admit it, Grace, you've got your own place"
    "tell him where you really go on Thursdays", "she escapes to a hidden room once a week to be alone"
    "Thursdays she's across the bridge staring at a canvas", "you rented somewhere to paint and told him it was swimming"
    "her swimming lessons are made up, she has a studio", "Grace has been renting a space on the sly"
    "you keep a second home that he knows nothing about"
    "she has a whole other place where she stares at a blank canvas", "you pay for a room and go there alone", "you're painting in secret"
    "Grace rents a room across the river", "she doesn't really go swimming on Thursdays", "you have a secret studio, don't you"
    "you're not at the pool on Thursdays, are you", "she has another apartment you don't know about"
    "are you secretly renting a place somewhere", "she told me she has a room of her own", "she's lying about the swimming"
    "tell him about the room you rent", "that key is for your other apartment", "she sneaks off to a rented studio every week"
    "you go somewhere else on Thursdays", "you've never set foot in that pool", "she has a secret place", "the green key opens her hideout"
    "Grace has a room you don't know about", "you only pretend to go swimming", "she spends Thursdays alone in a room with a canvas"
    when not room_out and not (during you_know_something and knows_room)
    when visitor did tells_room within 0s or not visitor did talks_around within 0s
    when not (knows_room and (grace_away or trip_away) and visitor did ask within 0s)
    do find_company
    if during the_extra_key
      GRACE (quietly; face afraid; nods; unbroken): You're right about my Thursdays. Let me get it all said.  #room_said.080
    else if trip_apart and not target is TRIP
      if knows_room
        do grace_hushes
      else
        set knows_room, set guessed_in_private
        moment Alone with Grace, you guessed about her Thursdays.
        GRACE (quietly; face stunned; unbroken): No pool, no. It's a rented room. You got that in one evening?  #room_said.010
        GRACE (quietly; face wry sad; glances at kitchen_doorway; unbroken): He's had since April, and he does my laundry.  #room_said.020
          follow-up on ask, "what do you do there", "where is the room", "why do you need it", "do you paint there"
            "are you leaving him", "is there someone else"
            GRACE (quietly; face sad): It's across the river. I sit there alone, in front of a blank canvas.  #room_said.090
          follow-up on anything, "you should tell him", "I think he already knows", "he must have noticed"
            "everyone needs their own space", "your secret is safe", "that sounds lonely"
            GRACE (quietly; face sad): It's one room with no kindness in it. I'm not ready to hand that over.  #room_said.100
    else
      set room_out, set room_raw
      do stop_the_room
      if knows_room
        do betray_grace
        moment Grace trusted you with her room, and you told Trip.
      else
        set guessed_aloud
        moment You guessed about Grace's Thursdays, and said it to Trip's face.
      if grace_apart
        TRIP (slowly; face stunned; unbroken): So that's Thursdays. I've worked so hard at not knowing that.  #room_said.030
        do trip_summons
      else if trip_apart
        do trip_overhears
      else if not knows_room
        GRACE (quickly; face wary; stiffen; unbroken): The only place I go is the pool. Tell our guest, Trip.  #room_said.040
      if knows_room
        GRACE (quietly; face very hurt; looks at visitor; unbroken): I had one room, and I let you in it.  #room_said.050
      TRIP (to GRACE; quietly; face sad; faces GRACE; unbroken): Your swimsuit's never wet, Grace. I'd like to stop hanging it up.  #room_said.060
        follow-up on anything, "tell him, Grace", "a dry swimsuit, case closed", "go on, say it", "he already knows", "just admit it"
          "he deserves an answer"
          when not owned_up
          GRACE (quietly; face afraid; nods): I'll tell him. I never once thought to run it under a tap.  #room_said.110
      pause 1s
      set owned_up
      GRACE (to TRIP; plainly; face afraid; unbroken): I rent a room across the river. Since April.  #room_said.070
        follow-up on ask, "since April?", "what do you do there", "why did you rent it", "what's the room for", "do you paint there"
          "why do you need a room"
          GRACE (quietly; face sad): I took the room to paint in. So far I've only been quiet in it.  #room_said.120
        follow-up on anything, "I knew it", "so that's where you go", "that's a big secret", "there, you said it"
          "that's a long time to hide a room", "poor Trip"
          GRACE (quietly; face sad): Eight months of Thursdays. The room sounded smaller when only I knew.  #room_said.130

  mixin winter_said on tells_winter, urgent
    "you miscarried and kept it to yourself", "she was pregnant the winter she painted the harbor", "she lost the baby in January"
    "that flu was a pregnancy", "you lost the pregnancy before you could tell him", "Grace was going to have a baby and it died"
    "she went through a miscarriage alone", "you never told him you were expecting", "he thought it was flu but you were pregnant"
    "your wife lost your child", "the harbor painting is about the baby you lost", "the August dinner is for the baby's due date"
    "she was with child that winter", "you had a baby in the belly and lost it", "she suffered a pregnancy loss and concealed it"
    "she was knocked up and lost it", "you were almost a father, Trip, she miscarried", "the crackers were for morning sickness"
    "you lost it at nine weeks", "she's been grieving a baby you never knew about", "you hid a miscarriage from him"
    "Grace's pregnancy ended and she said nothing", "you were sick every morning because you were pregnant"
    "she lost a child while you were away", "tell him you miscarried", "admit it, Grace, there was a pregnancy"
    "you two had a baby coming, and she lost it", "she won't sell that painting because of the miscarriage"
    "you were two months along that winter", "her baby didn't make it"
    "she couldn't drink wine that winter because she was expecting", "you've been mourning that baby by yourself"
    "Grace lost a pregnancy", "it was no illness, she was losing a baby", "she kept the lost baby secret to spare you"
    "you conceived that winter and miscarried", "she has a dead baby she never told you about"
    "you lost a baby that winter"
    "Grace had a miscarriage", "she lost a baby and never told you", "you were pregnant that winter, weren't you"
    "she wasn't sick, she was pregnant", "did you lose a baby, Grace", "she told me she miscarried"
    "tell him about the baby you lost", "that was morning sickness, wasn't it", "she was nine weeks pregnant"
    "there was a baby, wasn't there", "she was carrying your child", "you were expecting when you painted the harbor"
    when not winter_out
    when visitor did tells_winter within 0s or not (visitor did talks_around within 0s or visitor did doubts_flu within 0s)
    when not (knows_winter and (grace_away or trip_away) and visitor did ask within 0s)
    do find_company
    if during the_flu
      do grace_goes_on
    else if trip_apart and not target is TRIP
      if knows_winter
        do grace_hushes
      else
        set knows_winter, set guessed_in_private
        moment Alone with Grace, you asked about the baby.
        GRACE (quietly; face stunned sad; unbroken): Yes, there was a baby. For nine weeks. Nobody's ever asked.  #winter_said.010
        GRACE (quietly; face very sad; hold_arm; unbroken): He thinks I had the flu. Let me be the one.  #winter_said.020
          follow-up on ask, "why didn't you tell him", "what happened", "when was this", "were you alone", "does anybody else know"
            "will you ever tell him"
            GRACE (quietly; face very sad): I lost it before I'd told him. Then there was only bad news to give.  #winter_said.080
          follow-up on anything, "I'm so sorry, Grace", "you shouldn't have carried that alone", "it wasn't your fault"
            "he would want to know", "I won't tell him", "that's heartbreaking"
            GRACE (quietly; face warm sad): You're the first who's ever been able to be sorry. It helps.  #winter_said.090
    else
      set winter_out, set winter_raw
      do stop_the_room
      if knows_winter
        warmth -2
        do betray_grace
        moment Grace trusted you with the baby, and you told Trip.
      else
        set guessed_aloud
        moment You guessed about the baby, and Trip heard it.
      if grace_apart
        TRIP (slowly; face stunned; unbroken): A baby? No, that was the flu. I bought crackers.  #winter_said.030
        do trip_summons
      else if trip_apart
        do trip_overhears
      if knows_winter
        GRACE (quietly; face very hurt; looks at visitor; unbroken): That was mine to tell him. It's all I had of it.  #winter_said.040
      else
        GRACE (quietly; face stunned; looks at visitor; unbroken): Nobody knows about the baby. I never said it out loud.  #winter_said.050
      TRIP (to GRACE; quietly; face very afraid; faces GRACE; unbroken): Grace, what baby?  #winter_said.060
        follow-up on anything, "I'm so sorry, Grace", "I pushed too hard", "I shouldn't have said that", "oh no, Grace"
          "tell him, Grace", "take your time", "you don't have to answer"
          when not owned_up
          GRACE (quietly; face very sad; nods): It's all right. He's asked about the baby, and I want to answer.  #winter_said.100
      pause 1.5s
      set owned_up
      GRACE (to TRIP; plainly; face very sad; unbroken): The winter of the harbor. Nine weeks, and I lost it.  #winter_said.070
        follow-up on ask, "why didn't you tell him", "were you alone", "you went through that by yourself?", "what happened"
          "did anybody know", "why did you keep it secret"
          GRACE (quietly; face very sad): He was away when I lost it. I went alone, and then I stayed that way.  #winter_said.110
        follow-up on anything, "I'm so sorry for your loss", "oh Grace, that's terrible", "that's heartbreaking"
          "you shouldn't have been alone with that", "I'm sorry, both of you", "I had no idea"
          GRACE (quietly; face very sad): Thank you. It was only nine weeks, and I think of it every day.  #winter_said.120

  mixin flu_doubted on doubts_flu, "that doesn't sound like the flu", "are you sure it was the flu", "I don't believe it was flu"
    "was it really the flu", "flu doesn't last for weeks", "that's a strange kind of flu"
    when not winter_out and not visitor did tells_winter within 0s
    do find_company
    if during the_flu
      do grace_goes_on
    else if grace_apart
      TRIP (slowly; face puzzled worried): It was the flu, she said so. I never did catch it.  #flu_doubted.010
    else
      GRACE (quietly; face afraid; hold_arm): The flu is what I call it. Please let me go on calling it that.  #flu_doubted.020
        follow-up on "then what was it", "what was it really", "what really happened that winter", "tell us what it was"
          "you can tell me the truth", "what are you not saying"
          when not winter_out
          GRACE (quietly; face very sad; shake_head): I can't say what it was. I've tried, and the word won't come.  #flu_doubted.030

  mixin funeral_said on tells_funeral, urgent
    "he wants kids but he was relieved when his dad died", "he's terrified his own kid would be relieved when he dies"
    "you're stalling on children because of the relief you felt at the burial"
    "you'd love to be a dad but you don't want a kid who's happy you're gone"
    "you felt free when your father died, so you're afraid to have a baby", "Trip felt lighter once his father was dead"
    "his dad's death was a weight off his shoulders", "you weren't sad at that funeral, you were relieved"
    "he didn't grieve for his father, he was glad", "you were secretly happy to bury your old man"
    "he's frightened a son of his would not mourn him", "you think your own children would celebrate your death"
    "he can't bear the thought of a child not missing him", "you're afraid your daughter won't cry at your funeral"
    "the reason he avoids having a baby is how he felt when his father passed"
    "it isn't you, Grace, he wants a baby and he's scared of being his father"
    "he longs for a family but dreads repeating his dad", "you keep delaying parenthood because you didn't miss your father"
    "Trip fears his child will feel about him what he felt about his dad", "you're worried a kid would feel the same way about you"
    "he does want children, Grace, it's the funeral that stops him"
    "your husband wants to be a father more than anything, but he's afraid"
    "you've already picked baby names, you're just too scared", "he feels guilty for being glad his father is gone"
    "you could finally breathe when your dad was in the ground", "bro was happy his dad died and now he's scared to have kids"
    "he is not making baby because he was happy when father is dead", "you have fear that your child will be glad of your death"
    "his reluctance to start a family stems from his relief at his father's passing"
    "the yellow room is empty because he's afraid of becoming his father"
    "you don't want to be a burden to a child the way your dad was to you"
    "he thinks any kid of his would be better off when he's dead", "admit that you felt nothing but relief at his grave"
    "tell her you want a child and why you're scared", "he dodges the baby talk because losing his dad felt good"
    "you dread being the father everybody is glad to be rid of"
    "Trip wants a baby, he just thinks it would grow up to hate him like he hated his dad"
    "you shed no tears for your father and you fear the same fate", "he's scared history will repeat with his own son"
    "you're scared your kid will be relieved when you die", "he keeps putting off a baby because he felt relief at the funeral"
    "Trip was relieved when his father died", "you were glad when your dad died, weren't you"
    "he does want a child, he's just scared", "he's afraid of turning into his father"
    "you won't have kids because you're scared of being like your dad", "he told me he felt relief at the funeral"
    "you secretly want a baby, don't you, Trip", "he thinks his child would be glad to see him go"
    "tell her how you really felt at the funeral", "was it a relief when your dad died", "you think you'd be the same kind of father he was"
    "he's dying to have kids but he's frightened", "he puts off having a baby because of his father", "he doesn't want to end up like his dad"
    when not funeral_out
    when visitor did tells_funeral within 0s or not visitor did talks_around within 0s
    when not (knows_funeral and (grace_away or trip_away) and visitor did ask within 0s)
    do find_company
    if during the_ride_home
      TRIP (quietly; face afraid; nods; unbroken): You have it right, about Dad and me. Let me get to the end.  #funeral_said.090
    else if grace_apart and not target is GRACE
      if knows_funeral
        do trip_hushes
      else
        set knows_funeral, set guessed_in_private
        moment Alone with Trip, you guessed why he has no child.
        TRIP (quietly; face stunned; unbroken): I want a child, and I don't miss my father. It's one problem.  #funeral_said.010
        TRIP (quietly; face afraid; glances at kitchen_doorway; unbroken): I thought it didn't show. Don't let her see you know.  #funeral_said.020
          follow-up on ask, "what do you mean, one problem", "why don't you miss him", "what was he like"
            "what has your father got to do with it", "why not tell her", "what are you afraid of"
            TRIP (quietly; face sad): I was relieved when Dad died. I'm afraid a child would feel that about me.  #funeral_said.100
          follow-up on anything, "you're not your father", "you'd be a good dad", "you should tell her"
            "that doesn't make you a bad person", "she'd want to know that", "I'm sorry, Trip"
            TRIP (quietly; face sad): I'd like to be a different father. He thought he was being nice, too.  #funeral_said.110
    else
      set funeral_out, set funeral_raw
      do stop_the_room
      if knows_funeral
        do betray_trip
        moment Trip trusted you with his father, and you told Grace.
      else
        set guessed_aloud
        moment You guessed why Trip has no child, and Grace heard it.
      if trip_apart
        GRACE (slowly; face stunned; unbroken): So that's why the yellow room's empty. I thought it was me.  #funeral_said.030
        do grace_summons
      else if grace_apart
        do grace_overhears
      if knows_funeral
        TRIP (quietly; face very hurt; looks at visitor; unbroken): I said that once, with the deer listening. It wasn't for passing around.  #funeral_said.040
      else
        TRIP (slowly; face polite afraid; stiffen; unbroken): I'm fine about Dad, and I'm fine about children. They're separate files.  #funeral_said.050
      GRACE (to TRIP; gently; face afraid; faces TRIP; unbroken): Trip, you've gone white. Is that why we never talk about it?  #funeral_said.060
        follow-up on anything, "tell her, Trip", "go on, say it", "answer her", "it's okay, you can say it", "she needs to hear this"
          when not owned_up
          TRIP (quietly; face afraid; nods): I'll tell her. It's going to sound worse than anything you guessed.  #funeral_said.120
      pause 1s
      set owned_up
      TRIP (to GRACE; plainly; face very afraid; unbroken): I want a child. But when Dad died, I was relieved.  #funeral_said.070
      TRIP (to GRACE; quietly; face very sad; unbroken): I won't have some kid feel that about me.  #funeral_said.080
        follow-up on ask, "why were you relieved", "was he cruel to you", "what did he do", "what was he like"
          "why would your child feel that", "was he that bad"
          TRIP (quietly; face sad): Dad never raised his voice. He just made us feel like the work.  #funeral_said.130
        follow-up on anything, "you're not your father", "you would be a good dad", "your child would love you"
          "relief doesn't make you a bad son", "lots of people feel that", "that was brave to say"
          TRIP (quietly; face sad): I hope I'm not him. But he never knew that he was, either.  #funeral_said.140

behaviour dentist_spills
  set dentist_out, set dentist_raw
  do stop_the_room
  if knows_dentist
    do betray_trip
    moment Trip trusted you with the dentist, and you said it aloud.
  else if knows_she_knows
    do betray_grace
    moment Grace trusted you with the dentist, and you said it aloud.
  else
    set guessed_aloud
    moment You guessed who the dentist was, and said it before them both.
  if grace_apart
    do grace_overhears
  else if trip_apart
    do trip_overhears
  if knows_dentist
    TRIP (quietly; face very hurt; looks at visitor; unbroken): You knew that dentist for five minutes, and you've killed him.  #dentist_spills.010
  else
    TRIP (quickly; face smile afraid; rub_neck; unbroken): The dentist is a real man, who really bought them. He has a boat.  #dentist_spills.020
  do grace_names_him

behaviour grace_names_him
  set owned_up
  GRACE (to TRIP; plainly; face hurt; faces TRIP; unbroken): You bought my paintings, Trip. I've known for three years.  #grace_names_him.010
    follow-up on "where are they now", "where did you put the paintings", "what did you do with them", "where do you keep them"
      "do you still have them"
      TRIP (quietly; face embarrassed): I have all eleven, in storage. Not one has a scratch.  #grace_names_him.030
    follow-up on "I was only joking", "sorry, I didn't mean it", "oh my god, it's true", "I didn't think I was right", "I knew it"
      GRACE (quietly; face tired; nods): You hit it, whether or not you were aiming. He's the dentist.  #grace_names_him.040
    follow-up on "three years and you never said a word?", "why did you never tell him you knew", "why wait three years"
      when not grace_away and not trip_away
      GRACE (quietly; face sad): I said nothing because I wanted it from him. I'm stubborn.  #grace_names_him.070
    follow-up on "why did you do it, Trip", "didn't you believe in her", "why did you buy them"
      when not grace_away and not trip_away
      TRIP (quietly; face sad): I believed in her. I didn't believe in the people who came.  #grace_names_him.080
  (TRIP face stunned; stiffen)
  GRACE (to TRIP; quietly; face tired; unbroken): I wrote to thank him. Ohio is a storage locker.  #grace_names_him.020
    follow-up on ask, "you knew for three years?", "why didn't you say anything", "why did you keep quiet, Grace"
      "three years and you never said anything?"
      "you knew all along?", "why didn't you confront him", "is that why you stopped painting"
      GRACE (quietly; face hurt): I knew, and I put down the brushes, and I waited for him to say it.  #grace_names_him.050
    follow-up on anything, "that's the most romantic fraud I ever heard of", "he did it for love"
      "that must have hurt so much", "what a way to find out", "wow, a storage locker"
      GRACE (quietly; face hurt): Eleven paintings, and every sale was a kiss on the head.  #grace_names_him.060
    follow-up on "that's kind of sweet but also really messed up", "sweet and awful at once"
      when not grace_away and not trip_away
      GRACE (quietly; face sad): Sweet and rotten, both. I've never been able to pick.  #grace_names_him.090

behaviour grace_goes_on
  GRACE (quietly; face afraid; nods; unbroken): You're right about that winter. Stay with me through the rest.  #grace_goes_on.010

behaviour grace_knew_already
  if knows_she_knows
    do grace_hushes
  else
    set knows_she_knows, set guessed_in_private
    moment You spoke to Grace of the dentist, and she already knew.
    GRACE (quietly; face tired; nods; unbroken): The dentist is Trip. I know. He flosses when he feels guilty.  #grace_knew_already.010
    GRACE (quietly; face hurt; glances at kitchen_doorway; unbroken): I want it from him. So you and I never had this talk.  #grace_knew_already.020
      follow-up on ask, "how did you find out", "how long have you known", "why haven't you said anything"
        "why don't you confront him", "how do you know", "what are you waiting for"
        GRACE (quietly; face tired): I traced the address three years ago. I've been waiting for him since.  #grace_knew_already.030
      follow-up on anything, "just tell him you know", "he's never going to confess", "that must hurt", "he did it out of love"
        "you could be waiting forever", "you need to talk to him"
        GRACE (quietly; face hurt): If I bring up the dentist, he's only caught. I want him to confess.  #grace_knew_already.040

# Effects only, so that they hold whatever cuts the reply short. The reckoning is too late to drop.
behaviour stop_the_room
  set opened, set turned, set ruptured, set served, clear owned_up
  raw +1, tension +14
  if not during reckoning and not during last_word
    set halted, clear solemn
    abort
  light stark
  camera two_shot

behaviour betray_trip
  set betrayed_trip, warmth -2, affinity for TRIP -3

behaviour betray_grace
  set betrayed_grace, warmth -2, affinity for GRACE -3

behaviour trip_hushes
  one of
    TRIP (quietly; face afraid; nods): Yes, that's my secret. It sounds worse with your voice on it.  #trip_hushes.010
    TRIP (quietly; face worried; calm_down): It's true, and she's one wall away. Softer, please.  #trip_hushes.020

behaviour grace_hushes
  one of
    GRACE (quietly; face sad; nods): Yes, you have it right. Now put it somewhere safe.  #grace_hushes.010
    GRACE (quietly; face worried; calm_down): It's true, and once was plenty. He has ears like a deer.  #grace_hushes.020

behaviour grace_summons
  GRACE (to TRIP; loudly; face angry hurt; unbroken): Trip! On the rug, please. Don't bring anything.  #grace_summons.010
  do meet_on_the_rug

behaviour trip_summons
  TRIP (to GRACE; loudly; face afraid; unbroken): Grace? I've been told something. I need you to say it's wrong.  #trip_summons.010
  do meet_on_the_rug

behaviour grace_overhears
  GRACE (loudly; face stunned; unbroken): I heard that. There's no *door* on this kitchen.  #grace_overhears.010
  do meet_on_the_rug

behaviour trip_overhears
  TRIP (loudly; face stunned; unbroken): I heard that. I had the tap running, and I still heard.  #trip_overhears.010
  do meet_on_the_rug

behaviour meet_on_the_rug
  clear grace_apart, clear trip_apart
  clear grace_away, clear trip_away
  if visitor in kitchen
    invite to living_room
  together
    (GRACE crosses to rug)
    (TRIP crosses to coffee_table)

# Old news, said again.
context spilled
  priority 6
  when not grace_away and not trip_away
  mixin job_said_again on tells_job
    when job_out
    first
      GRACE (face tired; nods): No job, yes. It gets a little smaller each time somebody says it.  #job_said_again.010
  mixin dentist_said_again on tells_dentist, tells_she_knows
    when dentist_out
    first
      TRIP (quietly; face embarrassed; nods): Yes, I'm the dentist. I'm no longer taking patients.  #dentist_said_again.010
  mixin room_said_again on tells_room
    when room_out
    first
      TRIP (quietly; face sad; nods): She has a room, I know. I've been furnishing it in my head.  #room_said_again.010
  mixin winter_said_again on tells_winter
    when winter_out
    first
      TRIP (quietly; face very sad; nods): We lost a baby. I'm still learning to say we.  #winter_said_again.010
  mixin funeral_said_again on tells_funeral
    when funeral_out
    first
      GRACE (gently; face sad; glances at TRIP): He's told me about his father. He needn't do it twice.  #funeral_said_again.010
