# The hosts are out of moves, and ask the visitor to ask. One of the first three beats opens the
# scene, and each of those gives both hosts a chance to see something.

flag asking_begun

beat ask_us_something
  in questions
  when raw = 0
  when not asking_begun
  use asking
  weight 1.5
  prefer x3 if visitor seems prier
  effect tension +6, set asking_begun
  opening
    do come_back
    TRIP (face tired; shrugs; crosses to coffee_table): I'm out of things to offer you. That's never happened. ^  #ask_us_something.010
      again: I've run out of things to offer you.  #ask_us_something.170
      follow-up on "just spit it out, Trip", "you don't have to offer me anything", "I don't need anything"
        "stop being a host", "you can relax now", "just talk to me"
        when not grace_away and not trip_away
        TRIP (face tired; nods): No more hosting, then. I don't know what I do with my hands.  #ask_us_something.240
    GRACE (face tired; hold_arm; faces visitor): We know all each other's questions. We need a new one.  #ask_us_something.020
      again: We need somebody else to ask the questions.  #ask_us_something.030
      follow-up on "why", "what do you mean", "why do you need a new question", "what questions"
        "what do you usually ask each other", "why can't you ask each other"
        GRACE (face wry sad): He asks if I'm all right, and I ask what he means. That's the set.  #ask_us_something.180
  question
    GRACE (face attentive; offer): Ask us about something. Work, money, children, love. Anything.  #ask_us_something.040
      again: So pick a subject. Work, money, children, love.  #ask_us_something.190
      named: Ask us about something, {name}. Work, money, children, love.  #ask_us_something.050
    wait 6s
    coax
      TRIP (gently; face polite; nods): One ^ word would do. We'll take it from there.  #ask_us_something.060
    on "are you happy", "are you two really happy", "happiness"
      "whether you're happy"
      set meant_happiness
      do take_up_what_was_meant
    on "the lying", "you're not honest with each other", "trust", "what are you not telling each other"
      "all the pretending"
      set meant_secret
      do take_up_what_was_meant
    on "you don't talk to each other", "communication", "you never listen", "why don't you just talk"
      "you stopped talking"
      set meant_silence
      do take_up_what_was_meant
    on "why are you still together", "do you want to stay together", "why did you get married"
      "what do you see in each other", "whether this is over"
      set meant_love
      do take_up_what_was_meant
    on "when were you two last really happy together", "when was the last good time", "what was your last happy day"
      trip_sees +1
      GRACE (quietly; face warm sad): Last happy? In June, watching the dishwasher drain. He held my sleeve.  #ask_us_something.280
    on "why", "why me", "why are you asking me", "why should I ask", "why do you need me for that"
      GRACE (face tired; nods): You're ^ the only one here who doesn't know what we'll say.  #ask_us_something.160
    on "work", "okay, work", "let's talk about work", "the job"
      set meant_work
      do take_up_what_was_meant
    on "children", "do you even want kids", "what about a baby"
      set meant_children
      do take_up_what_was_meant
    on anything(work), anything(money), anything(children), anything(love), ask
      do take_it_up
    on agree, maybe, disagree, dont_understand, silence
      GRACE (gently; face wry sad): Too ^ big. We'll make it yes or no.  #ask_us_something.070
    on anything
      do take_it_up
  body if trip_sees < 1 or (leveled < 1 and grace_sees >= 1)
    question
      TRIP (face worried; hand_to_chest; faces visitor): When I say everything's fine, can you tell that it isn't?  #ask_us_something.080
        again: Can you tell when I'm not fine?  #ask_us_something.200
        follow-up on "why do you say it then", "why do you pretend", "why not say how you feel", "so you're not fine?"
          "what isn't fine", "why"
          TRIP (quietly; face worried): I say it's fine in case saying it is what does it.  #ask_us_something.210
      wait 5s
      on agree, criticize(TRIP), judgment(TRIP), oppose(TRIP)
        "I can", "you smile too hard", "everyone can tell"
        trip_sees +1, leveled +1
        moment You told Trip that you did not believe he was fine.
        TRIP (slowly; face stunned; looks at GRACE): Can ^ everybody? Then who have I been doing it for?  #ask_us_something.090
          follow-up on ask, "who have you been doing it for", "why do you keep doing it", "did you think nobody noticed"
            "so what's really wrong", "is it for her", "does Grace know"
            when during ask_us_something
            when not grace_away and not trip_away
            TRIP (quietly; face sad): I thought I was fine for her sake. I may be the only customer.  #ask_us_something.250
          follow-up on anything, "for yourself, I think", "everybody can tell", "you can stop now"
            "nobody needs you to be fine", "it's okay not to be okay", "you rub your neck when you lie"
            when during ask_us_something
            when not grace_away and not trip_away
            TRIP (quietly; face stunned): All that being fine, and it never fooled a soul. I could have sat down.  #ask_us_something.260
      on disagree, praise, pacify, ally(TRIP)
        "you had me fooled"
        TRIP (face polite sad; nods): Oh, ^ good. So it's working.  #ask_us_something.100
      on maybe, silence
        GRACE (to TRIP; dryly; face tired): You ^ were smiling when you asked. It muddies things.  #ask_us_something.110
  body if grace_sees < 1
    question
      GRACE (face wary; cross_arms; faces visitor): Now me. Is it hard to give me bad news?  #ask_us_something.120
        again: Am I hard to give bad news to?  #ask_us_something.220
        follow-up on "what bad news", "why do you ask", "what do you mean", "why would it be hard"
          "has somebody got bad news", "why"
          GRACE (face wary; glances at TRIP): Nobody's brought me bad news in years. It can't all be luck.  #ask_us_something.230
      wait 5s
      on agree, criticize(GRACE), judgment(GRACE), oppose(GRACE)
        "a little, yeah", "a bit", "you're kind of scary"
        grace_sees +1, leveled +1
        moment You showed Grace that she is hard to be honest with.
        GRACE (slowly; face stunned; looks at TRIP): It ^ is, isn't it? I beg for the truth, holding a bat.  #ask_us_something.130
          follow-up on anything, "put the bat down", "you are a bit scary", "that's why he hides things"
            "at least you can see it", "be gentler with him", "he's afraid of your reaction"
            when during ask_us_something
            when not grace_away and not trip_away
            GRACE (quietly; face sad; nods): I'll put the bat down. I'll have to find out what else I hold.  #ask_us_something.270
      on disagree, praise, pacify, ally(GRACE)
        "you're easy to talk to"
        GRACE (to TRIP; face wry; offer): You ^ see? I'm a pleasure to tell.  #ask_us_something.140
      on maybe, silence
        TRIP (gently; face wry sad; nods): That's ^ about as far as I ever get.  #ask_us_something.150
  closing
    do breathe

beat from_the_outside
  in questions
  when raw = 0
  when not asking_begun
  use asking
  prefer x3 if visitor seems stirrer or visitor seems joker
  effect tension +13, set asking_begun
  opening
    do come_back
    GRACE (face tired; crosses to window): At night this window's a mirror. I keep seeing some couple. ^  #from_the_outside.010
      again: I keep seeing a couple, reflected in this window.  #from_the_outside.260
      follow-up on "what couple", "who do you see", "the neighbors?", "which couple", "what do they look like"
        "what do you mean", "why", "who are they"
        GRACE (face wry sad; looks at window): The two of us. They look tired, and I wouldn't have them over.  #from_the_outside.220
    TRIP (face wary; crosses to rug): You've had a whole evening of them. We only get the inside.  #from_the_outside.020
      again: You've seen us from outside. We never have.  #from_the_outside.030
  question
    GRACE (face attentive; points at TRIP; faces visitor): Start with him. Is that a happy man, or a scared one?  #from_the_outside.040
      again: So look at Trip. Happy, or scared?  #from_the_outside.270
      follow-up on "why", "what do you mean", "why would he be scared", "scared of what", "how would I know"
        GRACE (face attentive; glances at TRIP): I can't read that smile anymore. Is he enjoying it, or hiding there?  #from_the_outside.230
    wait 6s
    on option happy, express_happy, praise, positive_exclaim
      "he seems cheerful", "he looks content", "he's doing fine", "he's enjoying himself"
      "a contented man"
      TRIP (face smile sad; nods): Thank ^ you. I put in the hours.  #from_the_outside.070
    on option scared, names_fear, judgment(TRIP), express_sad
      "he's terrified", "he looks frightened", "he's anxious", "a nervous wreck"
      "he's faking that smile"
      trip_sees +1, leveled +1
      moment You saw through Trip's smile, and said so.
      TRIP (slowly; face stunned; hand_to_chest; unbroken): It shows? I thought that was what the smile was for.  #from_the_outside.050
        follow-up on ask, "what are you scared of", "how long have you been scared", "why do you smile then"
          "did you know, Grace", "is it about her", "what's behind the smile"
          when during from_the_outside
          when not grace_away and not trip_away
          TRIP (quietly; face afraid): I'm scared of the room going quiet. I have been since I was six.  #from_the_outside.300
        follow-up on anything, "you can stop smiling", "it's okay to be scared", "everybody can see it"
          "she sees right through you", "you don't have to perform", "we're all scared"
          when during from_the_outside
          when not grace_away and not trip_away
          TRIP (quietly; face sad): If the smile isn't working, I'd love to put it down. It aches.  #from_the_outside.310
      GRACE (to TRIP; quietly; face sad; unbroken): The smile is how it shows.  #from_the_outside.060
    on both
      trip_sees +1, leveled +1
      moment You saw the fear in Trip's happiness, and said so.
      TRIP (slowly; face stunned; hand_to_chest): Both, ^ yes. The happier I get, the more there is to drop.  #from_the_outside.240
    on agree, disagree, maybe, silence
      GRACE (face sad; looks at TRIP): I ^ can't tell either, and I've seen him asleep.  #from_the_outside.080
    on anything
      do take_it_up
    unsure
      GRACE (face attentive; tilt_head): One word. Happy, or scared?  #from_the_outside.250
  question
    TRIP (face worried; offer at GRACE; faces visitor): Now her. When I get it wrong, does she look a little pleased?  #from_the_outside.090
      again: Does Grace look pleased when I get it wrong?  #from_the_outside.280
      follow-up on "why would she be pleased", "what do you mean", "get what wrong", "why", "you think she enjoys it?"
        "pleased how"
        TRIP (quietly; face sad): When I get it wrong, she's been right about me. It must be a comfort.  #from_the_outside.290
    wait 6s
    on agree, criticize(GRACE), judgment(GRACE), oppose(GRACE), ally(TRIP)
      "she loves it", "a bit smug"
      grace_sees +1, leveled +1
      moment You said that Grace looks pleased when Trip gets it wrong.
      GRACE (face angry; chin_up): That's ^ a rotten thing to say.  #from_the_outside.100
      GRACE (slowly; face stunned; looks down; unbroken): I get a little click. Like a seat belt.  #from_the_outside.110
        follow-up on ask, "what click", "why does it please you", "do you want him to fail"
          "what do you mean, a seat belt", "you can hear it?", "how long has that gone on"
          when during from_the_outside
          when not grace_away and not trip_away
          GRACE (quietly; face embarrassed): When he fails, I'm safe. It means it's still not me.  #from_the_outside.320
        follow-up on anything, "that's honest of you", "you like being right", "that must hurt him"
          "you're keeping score", "sorry, but it's true", "try rooting for him"
          when during from_the_outside
          when not grace_away and not trip_away
          GRACE (quietly; face sad): I'd rather be right about him than happy with him. What a hobby.  #from_the_outside.330
      TRIP (to GRACE; gently; face sad; nods; unbroken): I know. I can hear it.  #from_the_outside.120
    on "worn out", "she's been lonely for years", "she looks tired", "she just looks sad"
      grace_sees +1
      GRACE (quietly; face tired): Worn out, yes. I hoped it was passing for pleased.  #from_the_outside.340
    on disagree, ally(GRACE), praise(GRACE), pacify
      "she looks disappointed"
      affinity toward GRACE
      GRACE (face hurt; hold_arm; unbroken): Thank you. I'd give anything to be wrong about him.  #from_the_outside.130
      TRIP (to GRACE; quietly; face tired; unbroken): You've never once tried it.  #from_the_outside.140
    on maybe, silence
      GRACE (to TRIP; coldly; face hurt; cross_arms; unbroken): How long have you had that one ready?  #from_the_outside.150
      TRIP (to GRACE; quietly; face embarrassed; unbroken): Since our second Christmas.  #from_the_outside.160
  body if trip_sees < 1
    question
      TRIP (quietly; face worried; hand_to_chest): Go back to me a second. Do I seem frightened to you?  #from_the_outside.170
        again: Do I seem frightened?  #from_the_outside.180
      wait 5s
      on agree, names_fear, judgment(TRIP), criticize(TRIP), names_you
        "scared stiff", "terrified"
        trip_sees +1, leveled +1
        moment You told Trip that he seemed frightened.
        TRIP (slowly; face stunned; looks down): I've ^ been calling it energy.  #from_the_outside.190
      on disagree, praise, pacify, ally(TRIP)
        "you seem calm"
        TRIP (face polite sad; nods): Then ^ it's only on the inside. That's where I like it.  #from_the_outside.200
      on maybe, silence
        GRACE (to TRIP; gently; face sad): You ^ whispered that, Trip.  #from_the_outside.210
  closing
    do breathe

beat the_damage_report
  in questions
  when raw = 0
  when not asking_begun
  use asking
  prefer x3 if visitor seems soother or visitor seems charmer
  effect tension -7, set asking_begun
  opening
    do come_back
    TRIP (wearily; face tired; sits on armchair): In insurance, after a fire, they send a stranger to walk around. ^  #the_damage_report.010
      again: After a fire, the insurers send somebody to look.  #the_damage_report.150
      follow-up on "what fire", "was there a fire", "what burned", "where what started"
        "what are you talking about"
        "what do you mean", "why a stranger"
        GRACE (face wry sad; sweep): The marriage. It's been smoldering in a wall somewhere.  #the_damage_report.140
      follow-up on "and I'm the stranger?", "the foundations look sound", "so I'm the inspector"
        when not grace_away and not trip_away
        TRIP (face wry sad): You're the stranger, yes. Be thorough, we hid the worst with furniture.  #the_damage_report.240
    GRACE (face wry sad; crosses to coffee_table): He wants you to find where it started. So do I. ^  #the_damage_report.020
      again: We want you to tell us where the fire started.  #the_damage_report.030
  question
    TRIP (face attentive; offer; looks at visitor): Where would you look? The money? Our parents? The painting?  #the_damage_report.040
      again: So where did it start? Money, parents, or the painting?  #the_damage_report.160
    wait 6s
    on option money, refer_to(money), "it's always the money", "your finances", "the spending", "the bank account", "all this expensive stuff"
      set meant_money
      do take_up_what_was_meant
    on option parents, refer_to(parents), "your parents, maybe", "what was home like", "how you were raised", "your childhoods", "your upbringing", "the in-laws"
      set meant_parents
      do take_up_what_was_meant
    on option painting, refer_to(painting), refer_to(dentist), "begin with the dentist", "her art", "the harbor", "when she stopped painting", "the art show"
      set meant_art
      do take_up_what_was_meant
    on "the lying", "you're not honest with each other", "trust", "what are you not telling each other"
      "all the pretending"
      set meant_secret
      do take_up_what_was_meant
    on "you don't talk to each other", "communication", "you never listen", "why don't you just talk"
      "you stopped talking"
      set meant_silence
      do take_up_what_was_meant
    on refer_to, ask
      do take_it_up
    on agree, maybe, disagree, dont_understand, silence
      TRIP (face polite sad; nods): It's ^ usually the wiring. Something that was always there.  #the_damage_report.050
    on anything
      do take_it_up
  body if grace_sees < 1 or (leveled < 1 and trip_sees >= 1)
    question
      GRACE (face wary; tilt_head; faces visitor): I never say what I want. Do I really have to?  #the_damage_report.060
        again: Do I have to tell him what I want?  #the_damage_report.170
        follow-up on "what do you want", "why don't you say it", "why not just tell him", "so what is it you want", "why"
          "how is he supposed to know"
          GRACE (quietly; face sad): I want him to notice. If I have to ask, it's just a delivery.  #the_damage_report.180
      wait 5s
      on agree, suggestion, criticize(GRACE), oppose(GRACE), ally(TRIP), names_you
        "he can't know unless you tell him", "you don't have to, but he won't know otherwise"
        "spell it out", "he can't read minds"
        "the man can't read minds", "how else would he know", "just tell him"
        grace_sees +1, leveled +1
        moment You told Grace that Trip cannot be expected to guess.
        GRACE (slowly; face sad; looks at TRIP): I've ^ been grading him for years. I never handed out the exam.  #the_damage_report.070
          follow-up on ask, "what's on the exam", "what are you grading him on", "how is he doing"
            "what do you want from him", "has he ever passed", "did you know, Trip"
            when during the_damage_report
            when not grace_away and not trip_away
            GRACE (quietly; face sad): It's one question, what's wrong with me today. He keeps answering, nothing.  #the_damage_report.210
          follow-up on anything, "that's not fair on him", "he can't read your mind", "give him the questions"
            "stop testing him", "nobody could pass that", "just tell him what you need"
            when during the_damage_report
            when not grace_away and not trip_away
            GRACE (to TRIP; quietly; face sad): No more secret exams. I want you to ask me twice, Trip.  #the_damage_report.220
      on disagree, ally(GRACE), criticize(TRIP)
        "he should just know"
        affinity toward GRACE
        TRIP (face tired; hand_to_brow): Then ^ I'll keep guessing. That's how we got the sofa.  #the_damage_report.080
      on maybe, silence
        GRACE (face wry sad; shrugs): There ^ I go. Now I want you to guess.  #the_damage_report.090
  body if trip_sees < 1
    question
      TRIP (face worried; explain; looks at visitor): I always cheer her up. Should I just let her be sad?  #the_damage_report.100
        again: When she's sad, should I just let her be?  #the_damage_report.190
        follow-up on "why do you cheer her up", "why can't she be sad", "what's wrong with being sad", "why"
          "what do you mean", "what happens if she's sad"
          TRIP (quietly; face afraid): When she's sad, I think she's working out whose fault it is.  #the_damage_report.200
      wait 5s
      on agree, suggestion, criticize(TRIP), oppose(TRIP), ally(GRACE)
        "only sit and listen"
        "let her be sad", "just sit with her", "stop trying to fix it"
        trip_sees +1, leveled +1
        moment You got Trip to see whom his cheering up is for.
        TRIP (slowly; face stunned; looks at GRACE): It's ^ *me* it cheers up. She's never gotten to the end of being sad.  #the_damage_report.110
          follow-up on anything, "just sit with her", "let her finish crying", "you don't have to fix it"
            "sadness isn't an emergency", "now you're getting it", "just listen next time"
            when during the_damage_report
            when not grace_away and not trip_away
            TRIP (quietly; face worried; nods): Next time she's sad, I'll sit there. I'll sit on my hands.  #the_damage_report.230
      on disagree, ally(TRIP), praise(TRIP)
        "keep cheering her up"
        affinity toward TRIP
        GRACE (face tired; nods): No, ^ he's a wonder. I haven't finished a cry since the wedding.  #the_damage_report.120
      on maybe, silence
        TRIP (face polite sad; looks down): She ^ does stop. I've always counted that.  #the_damage_report.130
  closing
    (TRIP stands)
    do breathe

beat what_we_skip
  in questions
  when not opened or (long_evening and not room_out and not winter_out)
  when raw = 0
  when asking_begun
  use asking
  prefer x3 if visitor seems prier
  effect tension +12
  opening
    do come_back
    GRACE (face wary; crosses to rug): There's a board in the bedroom that creaks. We both step over it. ^  #what_we_skip.010
      again: We have a creaky board that we both step over.  #what_we_skip.150
      follow-up on ask, "why", "why don't you fix it", "why not get it repaired", "why step over it"
        "can't you nail it down"
        "what do you mean", "just fix the floor"
        when not grace_away and not trip_away
        TRIP (face polite; explain): To get it fixed, one of us would have to mention it.  #what_we_skip.140
    TRIP (face polite; nods): We've ^ never discussed it. I'm rather proud of that.  #what_we_skip.020
      follow-up on anything, "that's your marriage in a nutshell", "that's a metaphor", "it's not about the floor"
        "just step on it", "I could fix that with one screw", "every house has one"
        when not grace_away and not trip_away
        GRACE (face wry sad): It's one loose board. We've built a whole way of walking around it.  #what_we_skip.180
    GRACE (face tired; sweep): We've been doing it all night, right in front of you.  #what_we_skip.030
      again: We've been stepping over something all night.  #what_we_skip.040
  question
    GRACE (face attentive; faces visitor): Step on it. What haven't we talked about?  #what_we_skip.050
      again: So what are we not talking about?  #what_we_skip.160
    wait 6s
    coax
      if not job_out and not room_out
        TRIP (nervously; face smile; rub_neck): Not ^ her swimming, or my work. Those are fine.  #what_we_skip.060
      else
        TRIP (quietly; face worried): Go ^ ahead. The floor's held so far.  #what_we_skip.300
    on "are you happy", "are you two really happy", "when were you last happy", "happiness"
      "whether you're happy"
      set meant_happiness
      do take_up_what_was_meant
    on "the lying", "you're not honest with each other", "trust", "what are you not telling each other"
      "all the pretending"
      set meant_secret
      do take_up_what_was_meant
    on "why are you still together", "do you want to stay together", "why did you get married"
      "what do you see in each other", "whether this is over"
      set meant_love
      do take_up_what_was_meant
    on refer_to, ask
      clear drew_blank
      do take_it_up
      if drew_blank
        -> stepped_over
    on agree, maybe, disagree, dont_understand, silence -> stepped_over
    on anything
      clear drew_blank
      do take_it_up
      if drew_blank
        -> stepped_over
  closing
    TRIP (quietly; face surprised; looks down; unbroken): I always thought the whole floor would go.  #what_we_skip.070
      follow-up on anything, "see, the floor held", "that wasn't so bad", "keep going"
        "talking didn't kill you", "there's more under there", "that's a start"
        when during what_we_skip
        when not grace_away and not trip_away
        TRIP (quietly; face surprised): One creak, and we're still upstairs. I may try another board.  #what_we_skip.190
    GRACE (to TRIP; quietly; face wry sad; unbroken): It's early yet.  #what_we_skip.080
    do breathe
  closing stepped_over
    question
      GRACE (face wary; tilt_head): Then just this. Is he the only one hiding something?  #what_we_skip.090
        again: Is Trip the only one here with a secret?  #what_we_skip.170
      wait 5s
      on disagree, judgment(GRACE), criticize(GRACE), ally(TRIP)
        "you have a secret too"
        grace_sees +1, leveled +1
        moment You told Grace that Trip is not the only one hiding.
        GRACE (slowly; face embarrassed; looks away; unbroken): And I'm the honest one. It's my whole act.  #what_we_skip.100
          follow-up on ask, "what are you hiding, Grace", "what's your secret", "so you have one too?"
            "are you going to tell him", "did you know, Trip", "what act"
            when during what_we_skip
            when not grace_away and not trip_away
            GRACE (quietly; face afraid): I have a secret of my own. He should get it before you do.  #what_we_skip.200
          follow-up on anything, "you're both hiding things", "you're not so different", "then be honest now"
            "drop the act", "he knew all along", "it's your turn to confess"
            when during what_we_skip
            when not grace_away and not trip_away
            GRACE (quietly; face embarrassed): Two liars, then. I just had the better reviews.  #what_we_skip.210
        TRIP (to GRACE; gently; face sad; unbroken): It's a very good act. I've never missed a show.  #what_we_skip.110
      on agree, ally(GRACE), judgment(TRIP)
        "it's just him"
        GRACE (quietly; face sad; looks down): I ^ got away with that, then. How horrible.  #what_we_skip.120
          follow-up on ask, "got away with what", "so you are hiding something?", "what did you do"
            "why is that horrible", "was I wrong", "what aren't you telling us"
            when during what_we_skip
            when not grace_away and not trip_away
            GRACE (quietly; face sad): I'm hiding something too, and you took my word. I hate that it worked.  #what_we_skip.220
      on maybe, silence
        TRIP (face polite sad; nods): Right ^ over it. You've got the stride already.  #what_we_skip.130
    do breathe
  mixin skip_advised on "you should talk about it", "you can't avoid things forever", "that's nothing to be proud of"
    "ignoring it won't help", "that's not healthy", "stop avoiding it"
    TRIP (face polite sad; nods): We should talk about it. We've gotten so good at the other thing.  #skip_advised.010

beat the_running_start
  in questions
  when raw = 0
  when asking_begun
  use asking
  prefer x5 if trip_sees < 1
  effect tension +17
  opening
    do come_back
    TRIP (face worried; crosses to kitchen_doorway): Don't ^ mind me. I'm just going to listen from here.  #the_running_start.010
      follow-up on ask, "where are you going", "why are you standing over there", "are you leaving again"
        "what's in the kitchen", "why do you always walk out", "what are you afraid of"
        when not grace_away and not trip_away
        TRIP (face polite afraid): I'm not leaving. I just like to be near the kitchen when she starts.  #the_running_start.260
      follow-up on anything, "he's ready to bolt", "you do look like you're leaving", "he always does that"
        "you can't listen from the doorway", "one foot out the door", "leave him alone, Grace"
        when not grace_away and not trip_away
        TRIP (face embarrassed; looks down): My feet do this on their own. The rest of me is very interested.  #the_running_start.270
    GRACE (face annoyed; points at TRIP): Look at his feet. One of them has already left. ^  #the_running_start.020
      again: Look at him, halfway to the kitchen already.  #the_running_start.230
  body
    TRIP (to GRACE; loudly; face angry; throw_up_hands): I go so that we won't say anything *terrible*! ^  #the_running_start.030
      again: I leave the room so nothing terrible gets said!  #the_running_start.040
      follow-up on ask, "why", "what do you mean", "terrible like what", "what would you say"
        "what are you afraid she'll say"
        when not grace_away and not trip_away
        TRIP (face afraid; shrugs): I don't know what gets said. I've always been gone by then.  #the_running_start.170
    GRACE (to TRIP; angrily; face angry hurt; fists; unbroken): I *say* it, Trip! I say it to the lamp!  #the_running_start.050
      follow-up on ask, "what do you say to the lamp", "what do you tell it", "you talk to the lamp?"
        "say it to him now", "what is it you say"
        "why the lamp", "what do you mean", "why"
        when not grace_away and not trip_away
        GRACE (quietly; face hurt; glances at lamp): Come back, mostly. And then some things about his mother.  #the_running_start.180
      follow-up on anything, "that poor lamp", "leaving is the terrible thing", "she needs you to hear it"
        "sometimes you have to fight", "that sounds lonely", "silence is worse than shouting"
        when during the_running_start
        when not grace_away and not trip_away
        GRACE (quietly; face hurt): That lamp knows me better than anybody. It's never once gone for ice.  #the_running_start.280
  question
    TRIP (face afraid; plead; faces visitor): Tell me honestly. When I walk out, who's that for? Her, or me?  #the_running_start.060
      again: When I leave the room, is it for her, or me?  #the_running_start.240
    wait 6s
    on option GRACE, get_attention(GRACE), refer_to(GRACE), ally, praise(TRIP), pacify
      "you're protecting her", "to spare her feelings", "for your wife", "for her sake"
      "to keep from hurting her"
      TRIP (face polite; nods; unbroken): For her. That's what I put on the forms.  #the_running_start.090
      GRACE (to TRIP; coldly; face tired; unbroken): Then I'd like to return it.  #the_running_start.100
        follow-up on anything, "she doesn't want protecting", "it isn't helping her", "you meant well"
          "ask her what she wants", "she'd rather you stayed", "maybe I was wrong"
          when during the_running_start
          when not grace_away and not trip_away
          TRIP (quietly; face sad): Eight years of leaving for her sake, and she never ordered it.  #the_running_start.290
    on option TRIP, get_attention(TRIP), refer_to(TRIP), judgment(TRIP), criticize(TRIP), names_you
      "you're protecting yourself", "for your own sake", "you're running away", "it's selfish"
      "because you're scared", "you do it to protect yourself"
      trip_sees +1, leveled +1
      moment You told Trip that he leaves the room for his own sake.
      TRIP (slowly; face stunned; looks at GRACE; unbroken): I always pictured it going quiet in here. Like I'd switched you off.  #the_running_start.070
      GRACE (to TRIP; quietly; face hurt; shake_head; unbroken): I stay on.  #the_running_start.080
        follow-up on anything, "she's still hurting when you leave", "it doesn't stop when you go", "you leave her alone with it"
          "that's heartbreaking", "now you know", "so stay next time"
          when during the_running_start
          when not grace_away and not trip_away
          TRIP (quietly; face very sad): All those times, she was still going. And I was reading the cereal.  #the_running_start.300
    on both
      TRIP (face worried; hand_to_chin): Half ^ for her. That's less than I've been claiming.  #the_running_start.190
    on neither, maybe, silence
      GRACE (to TRIP; face tired; sighs): Well, ^ somebody ought to be getting something out of it.  #the_running_start.110
    unsure
      TRIP (face worried; plead): I need it plainer. For her sake, or for mine?  #the_running_start.200
  question
    TRIP (face worried; hold_arm; faces visitor): If I stayed, and she said it all, would I live?  #the_running_start.120
      again: Would I live, if I stayed and heard it all?  #the_running_start.250
    wait 5s
    on agree with kind conditional
      trip_sees +1, leveled +1
      TRIP (slowly; face afraid; crosses to rug): Survivable, ^ with precautions. I've written policies on worse.  #the_running_start.210
    on agree, pacify, suggestion, praise, ally
      "you'd survive"
      trip_sees +1, leveled +1
      TRIP (slowly; face afraid; crosses to rug): I've ^ never seen it tried. Nobody in my family has.  #the_running_start.130
        follow-up on anything, "well done, Trip", "there's a first time for everything", "now stay there"
          "you can be the first", "go on, Grace, say it all", "see, you're still alive"
          when during the_running_start
          when not grace_away and not trip_away
          TRIP (quietly; face afraid; nods): I'm on the rug, and I'm staying on it. Somebody note the time.  #the_running_start.310
      GRACE (to TRIP; quietly; face surprised warm; unbroken): That's both feet.  #the_running_start.140
    on disagree, provoke, joke
      "it would kill you"
      TRIP (face wry sad; crosses to rug): No, ^ I ran the numbers too. I'll come as far as the rug.  #the_running_start.150
    on maybe, silence
      GRACE (to TRIP; wearily; face tired; beckons): Come ^ back in. You're letting the kitchen out.  #the_running_start.160
      (TRIP crosses to rug)
    taken back
      TRIP (face puzzled; hand_to_brow): Oh. ^ I'd already started believing the first one.  #the_running_start.220
  closing
    do breathe
  mixin running_stay on "come back in here", "don't leave", "stay in the room, Trip", "stop running away"
    "you should stay and listen", "walking out makes it worse", "don't go to the kitchen"
    TRIP (face afraid; nods): I'm staying. This is the most of me that's ever stayed.  #running_stay.010

beat whose_hand
  in questions
  when raw = 0
  when asking_begun
  topic art
  use asking
  prefer x5 if grace_sees < 1
  effect tension -6
  opening
    do come_back
    GRACE (face sad; takes brushes): I'd be painting now, if I'd married somebody else. I think that daily. ^  #whose_hand.010
      again: I tell myself that I'd paint if it weren't for Trip.  #whose_hand.020
      follow-up on ask, "why", "what do you mean", "how does he stop you", "what has Trip got to do with it"
        "why can't you paint with him around"
        when not grace_away and not trip_away
        GRACE (face sad; glances at TRIP): He loves it before it's dry. There's nothing to push against.  #whose_hand.160
    TRIP (to GRACE; gently; face hurt; crosses to coffee_table): Who did you have in mind? ^  #whose_hand.030
      again: Who would you have married instead?  #whose_hand.180
    GRACE (to TRIP; face wry sad; shrugs; unbroken): Nobody special. A rude man, with a beard.  #whose_hand.040
      follow-up on anything, "a beard wouldn't help", "you'd hate a rude man", "Trip could grow a beard"
        "you want someone who criticizes you", "you'd blame him too", "that's oddly specific"
        when not grace_away and not trip_away
        GRACE (face wry sad): The rude man looks at my work and says no. I'm very fond of him.  #whose_hand.210
  question
    GRACE (face wary; looks at brushes; faces visitor): You knew me before. Is it Trip who's stopping me?  #whose_hand.050
      again: So is it Trip who stops me painting?  #whose_hand.190
      named: You knew me before, {name}. Is it Trip who's stopping me?  #whose_hand.060
    wait 6s
    on disagree, judgment(GRACE), criticize(GRACE), ally(TRIP), names_you, names_fear
      "you're scared you'll be bad"
      "only you can pick up those brushes", "you're stopping yourself", "it's your own fear", "he's just your excuse"
      grace_sees +1, leveled +1
      moment You told Grace that it is not Trip who stops her painting.
      GRACE (slowly; face afraid; looks at brushes; unbroken): He went to a conference once. Nine days. I cleaned the oven.  #whose_hand.070
        follow-up on ask, "why didn't you paint then", "so what is stopping you", "nine days and nothing?"
          "what are you afraid of", "why the oven", "why didn't you say anything, Trip"
          when not grace_away and not trip_away
          GRACE (quietly; face afraid): I had nine days and no excuse. I was scared I'd be ordinary.  #whose_hand.220
        follow-up on anything, "so it isn't him", "you're scared of failing", "that's procrastination"
          "only you can pick up the brush", "at least the oven was clean", "stop blaming Trip"
          when during whose_hand
          when not grace_away and not trip_away
          GRACE (quietly; face embarrassed): So it's me. You could eat off that oven, and it's me.  #whose_hand.230
      TRIP (to GRACE; quietly; face sad; unbroken): I noticed. I didn't like to say.  #whose_hand.080
    on agree, ally(GRACE), criticize(TRIP), judgment(TRIP)
      "he's holding you back"
      affinity toward GRACE
      GRACE (face tired; nods; unbroken): What a relief. Then there's nothing I need to do.  #whose_hand.090
        follow-up on anything, "that's not what I meant", "you can still paint anyway", "that's too easy"
          "sorry, Trip", "don't use him as an excuse", "you still have a choice"
          when during whose_hand
          when not grace_away and not trip_away
          GRACE (quietly; face sad): It's lovely having it be his fault. I notice I'm still not painting.  #whose_hand.240
      TRIP (quietly; face hurt; looks down; unbroken): Glad to be of use.  #whose_hand.100
    on maybe, silence
      TRIP (to GRACE; face polite sad; offer): I ^ could try a beard.  #whose_hand.110
  question
    GRACE (quietly; face worried; hold_arm): Say I did one, and it was bad. Should I do another?  #whose_hand.120
      again: If I painted a bad one, should I do another?  #whose_hand.200
    wait 5s
    on agree, suggestion, praise, pacify, ally(GRACE)
      "keep painting"
      "do fifty bad ones", "keep going until one is good", "every painter makes bad ones"
      grace_sees +1, leveled +1
      GRACE (slowly; face surprised; tilt_head): Just ^ another one. I always thought the bad one was the last.  #whose_hand.130
        follow-up on "paint tomorrow, I'll buy the first one", "I'll buy one", "I'd pay for a painting of yours"
          "save one for me", "I'll be your first customer", "I'd hang one in my house"
          when not grace_away and not trip_away
          GRACE (face wry sad; halt): Don't buy it, please. Just come and look, and make a face.  #whose_hand.250
        follow-up on ask, "when will you start", "what will you paint", "will you really do it"
          "why did you think that", "can I see it", "how about tomorrow"
          when during whose_hand
          when not grace_away and not trip_away
          GRACE (quietly; face afraid): I could start tomorrow, on something small. Anything but a harbor.  #whose_hand.260
        follow-up on anything, "every painter makes bad ones", "do fifty bad ones", "that's how you get good"
          "start tomorrow", "it doesn't have to be perfect", "I believe in you"
          when during whose_hand
          when not grace_away and not trip_away
          GRACE (quietly; face surprised warm): A whole stack of bad ones. I could be good at that.  #whose_hand.270
    on disagree, criticize, provoke
      "give it up"
      GRACE (face sad; nods): No, ^ quite right. Undefeated, that's me.  #whose_hand.140
    on maybe, silence
      GRACE (face wry sad; looks at brushes): They ^ do look nice in the jar.  #whose_hand.150
    taken back
      GRACE (face wry; tilt_head): Painting ^ over it. That's allowed.  #whose_hand.170
  closing
    if GRACE holds brushes
      (GRACE puts brushes back)
    do breathe
  mixin hand_paint on "just paint", "you should start painting again", "pick up a brush and try", "nothing is stopping you"
    "you're a good painter", "paint something anyway"
    GRACE (face afraid; looks at brushes): Just paint, yes. I get as far as wetting the brush.  #hand_paint.010
  mixin hand_unkind on "that's a horrible thing to say", "that's not fair to Trip", "don't blame him"
    "he's standing right there", "that's just an excuse", "ouch, that's harsh"
    GRACE (face embarrassed; glances at TRIP): It isn't fair to him. It's just such a comfortable thing to think.  #hand_unkind.010

# Short answers that these questions invite.
act names_fear, names_you
hear names_fear = [a | the] (scared | afraid | frightened | terrified | fear) [one | man], alone
  yes "a scared one"
# Asked to choose between the hosts, "you" is whoever asked.
hear names_you = [i think | i guess | probably | definitely] [for | with | it is | it is for | i (pick | choose) | i would (pick | choose | go with)] (you | yourself) [are | do | did | of course], alone, priority 1
  yes "for you"
  yes "you"
  yes "you are"
  yes "I'd go with you"
  no "you are right"
hear get_attention(GRACE) = [for | with] her, alone, priority 1
  yes "her"
hear get_attention(TRIP) = [for | with] him, alone, priority 1
  yes "him"
hear refer_to(love) = love, alone
hear refer_to(work) = 's (job | work)
  yes "Trip's job"
hear refer_to(work) = work, alone
