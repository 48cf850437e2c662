# The door: one of four quarrels overheard, and the welcome.
# A knock cuts a quarrel short, so what follows the door leans only on the quarrel's first line.

# No condition gives the story's length, but the share that its first half second takes does.
behaviour read_the_clock
  pause 0.5s
  if progress > 0.078%
    set short_evening
  if progress > 0.13%
    set glimpse

beat arrival
  in doorstep
  effect tension +2, set greeted
  opening
    do read_the_clock
  question
    GRACE (to TRIP; face annoyed; hands_on_hips): You said *Saturday*.  #arrival.010
    TRIP (to GRACE; explain): I said Friday. I said it *on* Saturday.  #arrival.020
    GRACE (to TRIP; coldly): We have six olives, Trip.  #arrival.030
    TRIP (to GRACE; plead): That's two each. Can you be happy until ten?  #arrival.040
    wait 1s
    on knock
      TRIP (loudly; face surprised; crosses to door): Coming! ^ Grace, do the face.  #arrival.050
    on anything
      TRIP (loudly; face surprised; crosses to door): Is that you out there? ^ Hold on!  #arrival.060
    on silence
      together
        GRACE (to TRIP; quietly; face wary; points at door; unbroken): There are feet under the door. Open it.  #arrival.070
        (TRIP crosses to door)
  body
    (TRIP opens door)
    light warm
    invite to living_room
    TRIP (to visitor; brightly; face very smile; welcome): There you are! ^ The one who introduced us!  #arrival.080
      named: There you are, {name}! ^ The one who introduced us!  #arrival.140
    together
      (TRIP crosses to rug)
      GRACE (to visitor; face warm wry; waves): Back ^ at the scene of the crime. Come in.  #arrival.090
        again: Come in, before he starts the tour.  #arrival.150
      follow-up on "what crime", "what do you mean", "scene of the crime?", "what did I do", "why is it a crime"
        GRACE (face wry; glances at TRIP): You introduced us. There were witnesses.  #arrival.180
  question
    TRIP (face polite worried; rub_neck; faces visitor): You didn't *hear* anything out there, did you?  #arrival.100
      again: Did you hear us, from the hall?  #arrival.160
    follow-up on "why", "why do you ask", "what would I have heard", "were you two arguing", "what was all that about"
      "what were you shouting about"
      TRIP (face smile embarrassed; explain): We were comparing calendars. We like to do it at full volume.  #arrival.190
    wait 5s
    on agree
      tension +2, set admitted_hearing
      moment You admitted that you had heard them through the door.
      (TRIP face embarrassed; looks down)
      GRACE (face wry): That was the radio. ^ We get a very sad station.  #arrival.110
    on disagree
      set denied_hearing
      moment You said that you had heard nothing through the door.
      TRIP (face smile; nods): Good. ^ Solid oak, that door.  #arrival.120
    on pacify, apologize
      GRACE (face warm tired; glances at TRIP): One foot in the door, ^ and already being gentle with us.  #arrival.170
    on maybe, dont_understand, silence
      GRACE (to TRIP; face wry): Lovely, Trip. ^ Now it's a mystery.  #arrival.130
  mixin arrival_day on apologize
    when door is open
    first
      TRIP (face smile; dismiss): No apologies. You're the only one here with the right day.  #arrival_day.010

beat the_blanket
  in doorstep
  effect tension +3, set greeted
  opening
    do read_the_clock
  question
    GRACE (to TRIP; face annoyed; points at sofa): Get your blanket off the sofa before somebody sees it.  #the_blanket.010
    TRIP (to GRACE; face polite; explain): It's a throw. People have throws.  #the_blanket.020
    GRACE (to TRIP; coldly; face scornful): It has your pajamas in it.  #the_blanket.030
    TRIP (to GRACE; face hurt; shrugs): I'd put them in the bedroom, but I hate to intrude.  #the_blanket.040
    wait 1s
    on knock
      GRACE (to TRIP; quickly; face afraid; crosses to door): That's the door. ^ Kick it under something.  #the_blanket.050
    on anything
      GRACE (to TRIP; quickly; face stunned; crosses to door): The hall is talking. ^ Hide your bed.  #the_blanket.060
    on silence
      GRACE (to TRIP; quietly; face wary; crosses to door; unbroken): The elevator came a minute ago. ^ Nobody walks that slowly.  #the_blanket.070
  body
    (GRACE opens door)
    light warm
    invite to living_room
    GRACE (to visitor; face warm; welcome): Look at you. ^ You introduce two people, and then you vanish.  #the_blanket.080
      named: Look at you, {name}. ^ You introduce two people, and then you vanish.  #the_blanket.090
    together
      (GRACE crosses to rug; faces visitor)
      TRIP (to visitor; brightly; face very smile; beckons): Come in, come in! ^ We were just plumping things.  #the_blanket.100
        again: Come inside. Mind the sofa.  #the_blanket.110
  question
    GRACE (face wry; tilt_head): You heard us out there, didn't you?  #the_blanket.120
      again: Tell me the truth. Did you hear us?  #the_blanket.130
    follow-up on "why", "what do you mean", "who sleeps on the sofa", "is Trip sleeping on the couch"
      "what was that about a blanket", "whose pajamas are they"
      GRACE (face wry; glances at sofa): Trip's been sleeping out here. We hadn't planned to announce it.  #the_blanket.170
      TRIP (quickly; face smile; rub_neck): It shortens my commute.  #the_blanket.180
    wait 5s
    on agree
      tension +2, set admitted_hearing
      moment You admitted that you had heard about the blanket.
      TRIP (quickly; face smile embarrassed; rub_neck): It's for my back. ^ A doctor practically suggested it.  #the_blanket.140
      follow-up on "what's wrong with your back", "did you hurt your back", "since when do you have a bad back"
        "does your back hurt", "what did the doctor say"
        TRIP (face polite; rub_neck): It flares up at bedtime. It eases once she's asleep.  #the_blanket.190
    on disagree
      set denied_hearing
      moment You said that you had heard nothing from the hall.
      GRACE (face amused; glances at TRIP): Beautifully done. ^ Trip usually blinks.  #the_blanket.150
    on maybe, pacify, apologize, dont_understand, silence
      TRIP (face smile worried; calm_down): Let's get the coat off before the questions, Grace.  #the_blanket.160
  mixin blanket_asked on ask(sofa), refer_to(sofa)
    when door is open
    first
      TRIP (quickly; face smile afraid; glances at sofa): That's where we sit. In the daytime, upright.  #blanket_asked.010

beat the_code_word
  in doorstep
  effect tension +2, set greeted
  opening
    do read_the_clock
  question
    TRIP (to GRACE; face worried; raise_finger): If I say *Portugal* tonight, you change the subject.  #the_code_word.010
    GRACE (to TRIP; face tired; cross_arms): You said it nine times at your mother's.  #the_code_word.020
    TRIP (to GRACE; face annoyed; chop): And you kept right on going!  #the_code_word.030
    GRACE (to TRIP; dryly; face wry): She bought us a guidebook, Trip.  #the_code_word.040
    wait 1s
    on knock
      TRIP (to GRACE; quickly; face afraid; crosses to door): We're on. Laugh, as if I'd just said something. ^  #the_code_word.050
      GRACE (to TRIP; coldly; face wry; unbroken): Then say something.  #the_code_word.060
    on anything
      TRIP (loudly; face surprised smile; crosses to door): I know that voice! ^ Stay right where you are!  #the_code_word.070
    on silence
      TRIP (to GRACE; quietly; face afraid; crosses to door; unbroken): Somebody's breathing on our mat. ^ Shoulders down, Grace.  #the_code_word.080
  body
    (TRIP opens door)
    light warm
    invite to living_room
    TRIP (to visitor; brightly; face very smile; welcome): Our matchmaker! ^ Get in here and inspect your work.  #the_code_word.090
      named: Our matchmaker! ^ Get in here, {name}, and inspect your work.  #the_code_word.100
    together
      (TRIP crosses to rug; faces visitor)
      GRACE (to visitor; face warm; waves): Hello, stranger. ^ It's really very good to see you.  #the_code_word.110
        named: Hello, {name}. ^ It's really very good to see you.  #the_code_word.120
  question
    TRIP (nervously; face polite; clasp_hands): Just curious. Could you hear us from the hall?  #the_code_word.130
      again: Does our talking carry, out there?  #the_code_word.140
    follow-up on "why do you ask", "what's Portugal", "what was that about Portugal", "is Portugal a code word"
      "what does Portugal mean"
      GRACE (face wry; glances at TRIP): There was talk of Portugal. It's our word for change the subject.  #the_code_word.190
    wait 5s
    on agree
      tension +2, set admitted_hearing
      moment You admitted that you had heard them from the hall.
      TRIP (quickly; face smile afraid; rub_neck): We're planning a vacation. To Portugal. ^  #the_code_word.150
      follow-up on "when are you going", "are you really going to Portugal", "have you booked it", "where in Portugal"
        "how long are you going for"
        TRIP (face smile afraid; explain): No dates yet. It tends to come up suddenly.  #the_code_word.200
      GRACE (dryly; face wry; glances at TRIP; unbroken): We get closer every day.  #the_code_word.160
    on disagree
      set denied_hearing
      moment You said that you could not hear them from the hall.
      GRACE (face wry; shrugs): That's a shame. ^ I was good.  #the_code_word.170
    on maybe, pacify, apologize, dont_understand, silence
      GRACE (to TRIP; quietly; face polite): Portugal, darling.  #the_code_word.180
      follow-up on "why", "what do you mean", "Portugal?", "why did you say Portugal"
        "what has Portugal got to do with it"
        GRACE (face polite): It means we're changing the subject. Wasn't the elevator slow?  #the_code_word.210
      (TRIP face embarrassed; nods)

beat you_look_fine
  in doorstep
  effect tension +3, set greeted
  opening
    do read_the_clock
  question
    GRACE (to TRIP; face annoyed; hands_on_hips): I asked how I look, and you said *fine*.  #you_look_fine.010
    TRIP (to GRACE; face worried; plead): Fine is good! Fine art. Fine dining.  #you_look_fine.020
    GRACE (to TRIP; coldly; face hurt): You were facing the closet.  #you_look_fine.030
    TRIP (to GRACE; face annoyed; throw_up_hands): I *remember* what you look like!  #you_look_fine.040
    wait 1s
    on knock
      TRIP (to GRACE; quickly; face afraid; plead): You look radiant. Please get the door. ^  #you_look_fine.050
      GRACE (to TRIP; face scornful; crosses to door; unbroken): Saved by a knuckle.  #you_look_fine.060
    on anything
      GRACE (loudly; face polite; crosses to door): Is that our company? ^ Oh, good, a second opinion.  #you_look_fine.070
    on silence
      GRACE (to TRIP; face angry; crosses to door; unbroken): I'm going to ask the first person I find in the hall.  #you_look_fine.080
  body
    (GRACE opens door)
    light warm
    invite to living_room
    GRACE (to visitor; face surprised warm; welcome): It's you! ^ Come in. You found me this man.  #you_look_fine.090
      named: It's you, {name}! ^ Come in. You found me this man.  #you_look_fine.100
    together
      (GRACE crosses to rug; faces visitor)
      TRIP (to visitor; brightly; face very smile; waves): Ten years ago! ^ Too late for a refund.  #you_look_fine.110
  question
    GRACE (face attentive; cross_arms): Settle something. Is *fine* a compliment?  #you_look_fine.120
      again: If a man says you look fine, is that a compliment?  #you_look_fine.130
    follow-up on "why", "what do you mean", "why do you ask", "who said fine", "is that what he told you"
      "what did Trip say to you"
      GRACE (dryly; face wry; glances at TRIP): I asked how I looked, and he told the closet I was fine.  #you_look_fine.190
    wait 5s
    on praise(GRACE), flirt(GRACE)
      affinity toward GRACE
      GRACE (to TRIP; face amused; points at visitor): See how that's done? ^ With the eyes open.  #you_look_fine.140
    on agree, ally(TRIP)
      affinity toward TRIP
      GRACE (face polite; nods): Then you both look fine. ^  #you_look_fine.150
      TRIP (quietly; face hurt; looks down; unbroken): All right, I hear it now.  #you_look_fine.160
    on disagree, ally(GRACE), criticize(TRIP), oppose(TRIP)
      affinity toward GRACE
      TRIP (face smile hurt; hand_to_chest): One down already, ^ and I haven't even taken your coat.  #you_look_fine.170
    on maybe, dont_understand, silence
      TRIP (to GRACE; quietly; face warm embarrassed; looks at GRACE): It's a nice color on you. ^ I did see.  #you_look_fine.180
  mixin fine_praised on praise(GRACE)
    when door is open
    first
      GRACE (face amused; glances at TRIP): Thank you. Trip, write that down for next time.  #fine_praised.010
