# The hosts are out of moves, and ask the visitor to ask. One of the first three beats opens the
# scene, and each of those gives both hosts a chance to see something.

flag asking_begun

beat ask_us_something
  in questions
  when not asking_begun
  use asking
  weight 1.5
  prefer x3 if visitor seems prier
  effect tension +6, set asking_begun
  opening
    do come_back
    TRIP (face tired; shrugs; crosses to coffee_table): I'm out of things to offer you. That's never happened. ^  #ask_us_something.010
    GRACE (face tired; hold_arm; faces visitor): We know all each other's questions. We need a new one.  #ask_us_something.020
      again: We need somebody else to ask the questions.  #ask_us_something.030
  question
    GRACE (face attentive; offer): Ask us about something. Work, money, children, love. Anything.  #ask_us_something.040
      named: Ask us about something, {name}. Work, money, children, love.  #ask_us_something.050
    wait 6s
    coax
      TRIP (gently; face polite; nods): One word would do. We'll take it from there.  #ask_us_something.060
    on "are you happy", "are you two really happy", "when were you last happy", "happiness"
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
    on "why", "why me", "why are you asking me", "why should I ask", "why do you need me for that"
      GRACE (face tired; nods): You're the only one here who doesn't know what we'll say.  #ask_us_something.160
    on anything(work), anything(money), anything(children), anything(love), ask
      do take_it_up
    on agree, maybe, disagree, dont_understand, silence
      GRACE (gently; face wry sad): Too big. We'll make it yes or no.  #ask_us_something.070
    on anything
      do take_it_up
  body if trip_sees < 1
    question
      TRIP (face worried; hand_to_chest; faces visitor): When I say everything's fine, can you tell that it isn't?  #ask_us_something.080
      wait 5s
      on agree, criticize(TRIP), judgment(TRIP), oppose(TRIP)
        trip_sees +1
        moment You told Trip that you did not believe he was fine.
        TRIP (slowly; face stunned; looks at GRACE): Can everybody? ^ Then who have I been doing it for?  #ask_us_something.090
      on disagree, praise, pacify, ally(TRIP)
        TRIP (face polite sad; nods): Oh, good. ^ So it's working.  #ask_us_something.100
      on maybe, silence
        GRACE (to TRIP; dryly; face tired): You were smiling when you asked. It muddies things.  #ask_us_something.110
  body if grace_sees < 1
    question
      GRACE (face wary; cross_arms; faces visitor): Now me. Is it hard to give me bad news?  #ask_us_something.120
      wait 5s
      on agree, criticize(GRACE), judgment(GRACE), oppose(GRACE)
        grace_sees +1
        moment You showed Grace that she is hard to be honest with.
        GRACE (slowly; face stunned; looks at TRIP): It is, isn't it? ^ I beg for the truth, holding a bat.  #ask_us_something.130
      on disagree, praise, pacify, ally(GRACE)
        GRACE (to TRIP; face wry; offer): You see? ^ I'm a pleasure to tell.  #ask_us_something.140
      on maybe, silence
        TRIP (gently; face wry sad; nods): That's about as far as I ever get.  #ask_us_something.150
  closing
    do breathe

beat from_the_outside
  in questions
  when not asking_begun
  use asking
  prefer x3 if visitor seems stirrer or visitor seems joker
  effect tension +13, set asking_begun
  opening
    do come_back
    GRACE (face tired; crosses to window): At night this window's a mirror. I keep seeing some couple. ^  #from_the_outside.010
      follow-up on "what couple", "who do you see", "the neighbors?", "which couple", "what do they look like"
        GRACE (face wry sad; looks at window): The two of us. They look tired, and I wouldn't have them over.  #from_the_outside.220
    TRIP (face wary; crosses to rug): You've had a whole evening of them. We only get the inside.  #from_the_outside.020
      again: You've seen us from outside. We never have.  #from_the_outside.030
  question
    GRACE (face attentive; points at TRIP; faces visitor): Start with him. Is that a happy man, or a scared one?  #from_the_outside.040
      follow-up on "why", "what do you mean", "why would he be scared", "scared of what", "how would I know"
        GRACE (face attentive; glances at TRIP): I can't read that smile anymore. Is he enjoying it, or hiding there?  #from_the_outside.230
    wait 6s
    on option happy, express_happy, praise, positive_exclaim
      "he seems cheerful", "he looks content", "he's doing fine", "he's enjoying himself"
      "a contented man"
      TRIP (face smile sad; nods): Thank you. ^ I put in the hours.  #from_the_outside.070
    on option scared, names_fear, judgment(TRIP), express_sad
      "he's terrified", "he looks frightened", "he's anxious", "a nervous wreck"
      "he's faking that smile"
      trip_sees +1
      moment You saw through Trip's smile, and said so.
      TRIP (slowly; face stunned; hand_to_chest): It shows? I thought that was what the smile was for. ^  #from_the_outside.050
      GRACE (to TRIP; quietly; face sad; unbroken): The smile is how it shows.  #from_the_outside.060
    on both
      trip_sees +1
      moment You saw the fear in Trip's happiness, and said so.
      TRIP (slowly; face stunned; hand_to_chest): Both, yes. ^ The happier I get, the more there is to drop.  #from_the_outside.240
    on agree, disagree, maybe, silence
      GRACE (face sad; looks at TRIP): I can't tell either, and I've seen him asleep.  #from_the_outside.080
    on anything
      do take_it_up
    unsure
      GRACE (face attentive; tilt_head): One word. Happy, or scared?  #from_the_outside.250
  question
    TRIP (face worried; offer at GRACE; faces visitor): Now her. When I get it wrong, does she look a little pleased?  #from_the_outside.090
    wait 6s
    on agree, criticize(GRACE), judgment(GRACE), oppose(GRACE), ally(TRIP)
      grace_sees +1
      moment You told Grace that she likes to see Trip fail.
      GRACE (face angry; chin_up): That's a rotten thing to say.  #from_the_outside.100
      GRACE (slowly; face stunned; looks down): I get a little click. Like a seat belt. ^  #from_the_outside.110
      TRIP (to GRACE; gently; face sad; nods; unbroken): I know. I can hear it.  #from_the_outside.120
    on disagree, ally(GRACE), praise(GRACE), pacify
      affinity toward GRACE
      GRACE (face hurt; hold_arm): Thank you. I'd give anything to be wrong about him. ^  #from_the_outside.130
      TRIP (to GRACE; quietly; face tired; unbroken): You've never once tried it.  #from_the_outside.140
    on maybe, silence
      GRACE (to TRIP; coldly; face hurt; cross_arms): How long have you had that one ready? ^  #from_the_outside.150
      TRIP (to GRACE; quietly; face embarrassed; unbroken): Since our second Christmas.  #from_the_outside.160
  body if trip_sees < 1
    question
      TRIP (quietly; face worried; hand_to_chest): Go back to me a second. Do I seem frightened to you?  #from_the_outside.170
        again: Do I seem frightened?  #from_the_outside.180
      wait 5s
      on agree, names_fear, judgment(TRIP), criticize(TRIP), names_you
        trip_sees +1
        moment You told Trip that he seemed frightened.
        TRIP (slowly; face stunned; looks down): I've been calling it energy.  #from_the_outside.190
      on disagree, praise, pacify, ally(TRIP)
        TRIP (face polite sad; nods): Then it's only on the inside. That's where I like it.  #from_the_outside.200
      on maybe, silence
        GRACE (to TRIP; gently; face sad): You whispered that, Trip.  #from_the_outside.210
  closing
    do breathe

beat the_damage_report
  in questions
  when not asking_begun
  use asking
  prefer x3 if visitor seems soother or visitor seems charmer
  effect tension -7, set asking_begun
  opening
    do come_back
    TRIP (wearily; face tired; sits on armchair): In insurance, after a fire, they send a stranger to walk around. ^  #the_damage_report.010
      follow-up on "what fire", "was there a fire", "what burned", "where what started"
        "what are you talking about"
        GRACE (face wry sad; sweep): The marriage. It's been smoldering in a wall somewhere.  #the_damage_report.140
    GRACE (face wry sad; crosses to coffee_table): He wants you to find where it started. So do I. ^  #the_damage_report.020
      again: We want you to tell us where the fire started.  #the_damage_report.030
  question
    TRIP (face attentive; offer; looks at visitor): Where would you look? The money? Our parents? The painting?  #the_damage_report.040
    wait 6s
    on option money, "your finances", "the spending", "the bank account", "all this expensive stuff"
      set meant_money
      do take_up_what_was_meant
    on option parents, "how you were raised", "your childhoods", "your upbringing", "the in-laws"
      set meant_parents
      do take_up_what_was_meant
    on option painting, "her art", "the harbor", "when she stopped painting", "the art show"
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
      TRIP (face polite sad; nods): It's usually the wiring. Something that was always there.  #the_damage_report.050
    on anything
      do take_it_up
  body if grace_sees < 1
    question
      GRACE (face wary; tilt_head; faces visitor): I never say what I want. Do I really have to?  #the_damage_report.060
      wait 5s
      on agree, suggestion, criticize(GRACE), oppose(GRACE), ally(TRIP), names_you
        grace_sees +1
        moment You told Grace that Trip cannot be expected to guess.
        GRACE (slowly; face sad; looks at TRIP): I've been grading him for years. ^ I never handed out the exam.  #the_damage_report.070
      on disagree, ally(GRACE), criticize(TRIP)
        affinity toward GRACE
        TRIP (face tired; hand_to_brow): Then I'll keep guessing. ^ That's how we got the sofa.  #the_damage_report.080
      on maybe, silence
        GRACE (face wry sad; shrugs): There I go. Now I want you to guess.  #the_damage_report.090
  body if trip_sees < 1
    question
      TRIP (face worried; explain; looks at visitor): I always cheer her up. Should I just let her be sad?  #the_damage_report.100
      wait 5s
      on agree, suggestion, criticize(TRIP), oppose(TRIP), ally(GRACE)
        trip_sees +1
        moment You got Trip to see whom his cheering up is for.
        TRIP (slowly; face stunned; looks at GRACE): It's *me* it cheers up. ^ She's never gotten to the end of being sad.  #the_damage_report.110
      on disagree, ally(TRIP), praise(TRIP)
        affinity toward TRIP
        GRACE (face tired; nods): No, he's a wonder. ^ I haven't finished a cry since the wedding.  #the_damage_report.120
      on maybe, silence
        TRIP (face polite sad; looks down): She does stop. I've always counted that.  #the_damage_report.130
  closing
    (TRIP stands)
    do breathe

beat what_we_skip
  in questions
  when asking_begun
  use asking
  prefer x3 if visitor seems prier
  effect tension +12
  opening
    do come_back
    GRACE (face wary; crosses to rug): There's a board in the bedroom that creaks. We both step over it. ^  #what_we_skip.010
      follow-up on "why", "why don't you fix it", "why not get it repaired", "why step over it"
        "can't you nail it down"
        TRIP (face polite; explain): To get it fixed, one of us would have to mention it.  #what_we_skip.140
    TRIP (face polite; nods): We've never discussed it. I'm rather proud of that. ^  #what_we_skip.020
    GRACE (face tired; sweep): We've been doing it all night, right in front of you.  #what_we_skip.030
      again: We've been stepping over something all night.  #what_we_skip.040
  question
    GRACE (face attentive; faces visitor): Step on it. What haven't we talked about?  #what_we_skip.050
    wait 6s
    coax
      TRIP (nervously; face smile; rub_neck): Not her swimming, or my work. Those are fine.  #what_we_skip.060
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
    TRIP (quietly; face surprised; looks down): I always thought the whole floor would go. ^  #what_we_skip.070
    GRACE (to TRIP; quietly; face wry sad; unbroken): It's early yet.  #what_we_skip.080
    do breathe
  closing stepped_over
    question
      GRACE (face wary; tilt_head): Then just this. Is he the only one hiding something?  #what_we_skip.090
      wait 5s
      on disagree, judgment(GRACE), criticize(GRACE), ally(TRIP)
        grace_sees +1
        moment You told Grace that Trip is not the only one hiding.
        GRACE (slowly; face embarrassed; looks away): And I'm the honest one. It's my whole act. ^  #what_we_skip.100
        TRIP (to GRACE; gently; face sad; unbroken): It's a very good act. I've never missed a show.  #what_we_skip.110
      on agree, ally(GRACE), judgment(TRIP)
        GRACE (quietly; face sad; looks down): I got away with that, then. ^ How horrible.  #what_we_skip.120
      on maybe, silence
        TRIP (face polite sad; nods): Right over it. You've got the stride already.  #what_we_skip.130
    do breathe

beat the_running_start
  in questions
  when asking_begun
  use asking
  prefer x5 if trip_sees < 1
  effect tension +17
  opening
    do come_back
    TRIP (face worried; crosses to kitchen_doorway): Don't mind me. I'm just going to listen from here. ^  #the_running_start.010
    GRACE (face annoyed; points at TRIP): Look at his feet. One of them has already left. ^  #the_running_start.020
  body
    TRIP (to GRACE; loudly; face angry; throw_up_hands): I go so that we won't say anything *terrible*! ^  #the_running_start.030
      again: I leave the room so nothing terrible gets said!  #the_running_start.040
      follow-up on "why", "what do you mean", "terrible like what", "what would you say"
        "what are you afraid she'll say"
        TRIP (face afraid; shrugs): I don't know what gets said. I've always been gone by then.  #the_running_start.170
    GRACE (to TRIP; angrily; face angry hurt; fists; unbroken): I *say* it, Trip! I say it to the lamp!  #the_running_start.050
      follow-up on "what do you say to the lamp", "what do you tell it", "you talk to the lamp?"
        "say it to him now", "what is it you say"
        GRACE (quietly; face hurt; glances at lamp): Come back, mostly. And then some things about his mother.  #the_running_start.180
  question
    TRIP (face afraid; plead; faces visitor): Tell me honestly. When I walk out, who's that for? Her, or me?  #the_running_start.060
    wait 6s
    on option GRACE, get_attention(GRACE), refer_to(GRACE), ally, praise(TRIP), pacify
      "you're protecting her", "to spare her feelings", "for your wife", "for her sake"
      "to keep from hurting her"
      TRIP (face polite; nods): For her. That's what I put on the forms. ^  #the_running_start.090
      GRACE (to TRIP; coldly; face tired; unbroken): Then I'd like to return it.  #the_running_start.100
    on option TRIP, get_attention(TRIP), refer_to(TRIP), judgment(TRIP), criticize(TRIP), names_you
      "you're protecting yourself", "for your own sake", "you're running away", "it's selfish"
      "because you're scared", "you do it to protect yourself"
      trip_sees +1
      moment You told Trip that he leaves the room for his own sake.
      TRIP (slowly; face stunned; looks at GRACE): I always pictured it going quiet in here. Like I'd switched you off. ^  #the_running_start.070
      GRACE (to TRIP; quietly; face hurt; shake_head; unbroken): I stay on.  #the_running_start.080
    on both
      TRIP (face worried; hand_to_chin): Half for her. ^ That's less than I've been claiming.  #the_running_start.190
    on neither, maybe, silence
      GRACE (to TRIP; face tired; sighs): Well, somebody ought to be getting something out of it.  #the_running_start.110
    unsure
      TRIP (face worried; plead): I need it plainer. For her sake, or for mine?  #the_running_start.200
  question
    TRIP (face worried; hold_arm; faces visitor): If I stayed, and she said it all, would I live?  #the_running_start.120
    wait 5s
    on agree with kind conditional
      trip_sees +1
      TRIP (slowly; face afraid; crosses to rug): Survivable, with precautions. ^ I've written policies on worse.  #the_running_start.210
    on agree, pacify, suggestion, praise, ally
      trip_sees +1
      TRIP (slowly; face afraid; crosses to rug): I've never seen it tried. Nobody in my family has. ^  #the_running_start.130
      GRACE (to TRIP; quietly; face surprised warm; unbroken): That's both feet.  #the_running_start.140
    on disagree, provoke, joke
      TRIP (face wry sad; crosses to rug): No, I ran the numbers too. ^ I'll come as far as the rug.  #the_running_start.150
    on maybe, silence
      GRACE (to TRIP; wearily; face tired; beckons): Come back in. You're letting the kitchen out.  #the_running_start.160
      (TRIP crosses to rug)
    taken back
      TRIP (face puzzled; hand_to_brow): Oh. I'd already started believing the first one.  #the_running_start.220
  closing
    do breathe

beat whose_hand
  in questions
  when asking_begun
  topic art
  use asking
  prefer x5 if grace_sees < 1
  effect tension -6
  opening
    do come_back
    GRACE (face sad; takes brushes): I'd be painting now, if I'd married somebody else. I think that daily. ^  #whose_hand.010
      again: I tell myself that I'd paint if it weren't for Trip.  #whose_hand.020
      follow-up on "why", "what do you mean", "how does he stop you", "what has Trip got to do with it"
        "why can't you paint with him around"
        GRACE (face sad; glances at TRIP): He loves it before it's dry. There's nothing to push against.  #whose_hand.160
    TRIP (to GRACE; gently; face hurt; crosses to coffee_table): Who did you have in mind? ^  #whose_hand.030
    GRACE (to TRIP; face wry sad; shrugs; unbroken): Nobody special. A rude man, with a beard.  #whose_hand.040
  question
    GRACE (face wary; looks at brushes; faces visitor): You knew me before. Is it Trip who's stopping me?  #whose_hand.050
      named: You knew me before, {name}. Is it Trip who's stopping me?  #whose_hand.060
    wait 6s
    on disagree, judgment(GRACE), criticize(GRACE), ally(TRIP), names_you, names_fear
      grace_sees +1
      moment You told Grace that it is not Trip who stops her painting.
      GRACE (slowly; face afraid; looks at brushes): He went to a conference once. Nine days. I cleaned the oven. ^  #whose_hand.070
      TRIP (to GRACE; quietly; face sad; unbroken): I noticed. I didn't like to say.  #whose_hand.080
    on agree, ally(GRACE), criticize(TRIP), judgment(TRIP)
      affinity toward GRACE
      GRACE (face tired; nods): What a relief. Then there's nothing I need to do. ^  #whose_hand.090
      TRIP (quietly; face hurt; looks down; unbroken): Glad to be of use.  #whose_hand.100
    on maybe, silence
      TRIP (to GRACE; face polite sad; offer): I could try a beard.  #whose_hand.110
  question
    GRACE (quietly; face worried; hold_arm): Say I did one, and it was bad. Should I do another?  #whose_hand.120
    wait 5s
    on agree, suggestion, praise, pacify, ally(GRACE)
      grace_sees +1
      GRACE (slowly; face surprised; tilt_head): Just another one. ^ I always thought the bad one was the last.  #whose_hand.130
    on disagree, criticize, provoke
      GRACE (face sad; nods): No, quite right. ^ Undefeated, that's me.  #whose_hand.140
    on maybe, silence
      GRACE (face wry sad; looks at brushes): They do look nice in the jar.  #whose_hand.150
    taken back
      GRACE (face wry; tilt_head): Painting over it. That's allowed.  #whose_hand.170
  closing
    if GRACE holds brushes
      (GRACE puts brushes back)
    do breathe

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
