# The door: one of four quarrels overheard, and the welcome.
# A knock cuts a quarrel short, so what follows the door leans only on the quarrel's first line.

# No condition gives the story's length, but the share that its first half second takes does.
behaviour read_the_clock
  pause 0.5s
  if progress > 0.078%
    set short_evening
  if progress > 0.13%
    set glimpse
  if progress < 0.046%
    set long_evening

beat arrival
  in doorstep
  effect tension +2, set greeted
  opening
    do read_the_clock
  question
    GRACE (to TRIP; face annoyed; hands_on_hips): You ^ said *Saturday*.  #arrival.010
    TRIP (to GRACE; explain): I ^ said Friday. I said it *on* Saturday.  #arrival.020
    GRACE (to TRIP; coldly): We ^ have six olives, Trip.  #arrival.030
    TRIP (to GRACE; plead): That's ^ two each. Can you be happy until ten?  #arrival.040
    wait 1s
    on knock
      TRIP (loudly; face surprised; crosses to door): Coming! ^ Grace, do the face.  #arrival.050
    on anything
      TRIP (loudly; face surprised; crosses to door): Is ^ that you out there? Hold on!  #arrival.060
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
      again: You're the one who introduced us, so you're family.  #arrival.200
    together
      (TRIP crosses to rug)
      GRACE (to visitor; face warm wry; waves): Back ^ at the scene of the crime. Come in.  #arrival.090
        again: Come in, before he starts the tour.  #arrival.150
      follow-up on "it's so good to see you both", "it's been such a long time", "I've missed you two"
        "it's been ages", "sorry I haven't visited", "long time no see"
        GRACE (face warm): Four years, and we've missed you. You might have come for the good ones.  #arrival.220
      follow-up on "what crime", "what do you mean", "scene of the crime?", "what did I do", "why is it a crime"
        "what crime did I commit", "am I in trouble"
        GRACE (face wry; glances at TRIP): You introduced us. There were witnesses.  #arrival.180
  question
    TRIP (face polite worried; rub_neck; faces visitor): You didn't *hear* anything out there, did you?  #arrival.100
      again: Did you hear us, from the hall?  #arrival.160
    follow-up on "do you really only have six olives", "can I still have my two olives"
      "is there anything besides olives", "should I have brought food", "so it's two olives each", "where are my olives"
      TRIP (face smile embarrassed; explain): Six olives, and two have your name on them.  #arrival.230
    follow-up on "is that the face", "what's the face", "nice face, Grace", "you don't have to do the face"
      "so that's the face he asked for", "you can drop the face"
      GRACE (face polite; chin_up): This is the face. It's good for about two hours.  #arrival.240
    follow-up on ask, "why", "why do you ask", "what would I have heard", "were you two arguing", "what was all that about"
      "what were you shouting about"
      "what was the yelling", "is everything okay in here", "were you having a fight"
      "are you two all right", "is this a bad time", "do you always fight before people come", "what are you two hiding"
      "was there something to hear"
      when during arrival
      TRIP (face smile embarrassed; explain): We were comparing calendars. We like to do it at full volume.  #arrival.190
    wait 5s
    on "I heard something about olives", "something about Saturday", "you two were arguing about the day", "only that there are six olives" if not visitor did disagree within 0s
      "I heard you fighting", "just some shouting", "the whole building heard you"
      "only something about olives", "six olives and the wrong day", "if you said Friday, you said Friday"
      "something about being happy until ten"
      tension +2, set admitted_hearing
      moment You admitted that you had heard them through the door.
      TRIP (face smile embarrassed; rub_neck): What ^ you heard was dinner being planned. It got away from us.  #arrival.210
      follow-up on "don't worry about dinner", "all couples argue", "we could order a pizza"
        "I didn't come for the food", "it happens to everybody"
        GRACE (face warm wry): You're very decent about it. You can have one of my olives.  #arrival.250
    on agree
      "only a little", "literally everything"
      "heard the lot", "every single word", "only a word or two", "just a little bit", "I heard enough", "it was hard not to"
      "the walls are thin"
      tension +2, set admitted_hearing
      moment You admitted that you had heard them through the door.
      (TRIP face embarrassed; looks down)
      GRACE (face wry): That ^ was the radio. We get a very sad station.  #arrival.110
      follow-up on ask, "what radio", "where is the radio", "I don't see a radio", "which station is that"
        "the radio sounded just like you", "that was not the radio", "since when does the radio say Trip"
        when during arrival
        GRACE (face wry; shrugs): There's no radio. We have to do all the programs ourselves.  #arrival.260
    on disagree
      "not a peep"
      "not a word", "not a thing", "I heard nothing", "I only just got here", "I had my headphones in"
      set denied_hearing
      moment You said that you had heard nothing through the door.
      TRIP (face smile; nods): Good. ^ Solid oak, that door.  #arrival.120
      follow-up on "that door isn't very thick", "is it really oak", "you need a thicker door", "it's a nice door"
        "I was only being polite"
        GRACE (dryly; face wry; glances at door): That door is hollow. The whole floor follows our lives.  #arrival.270
    on pacify, apologize
      GRACE (face warm tired; glances at TRIP): One ^ foot in the door, and already being gentle with us.  #arrival.170
    on maybe, dont_understand, silence
      GRACE (to TRIP; face wry): Lovely, ^ Trip. Now it's a mystery.  #arrival.130
  mixin arrival_day on apologize
    when door is open
    first
      TRIP (face smile; dismiss): No apologies. You're the only one here with the right day.  #arrival_day.010
  mixin arrival_wrong_day on "did I come on the wrong day", "was it supposed to be Saturday", "should I come back tomorrow"
    "weren't you expecting me", "did you forget I was coming", "I thought you said Friday", "is today the right day"
    when door is open
    first
      GRACE (face warm wry; glances at TRIP): Friday's right. I'm the one who was told Saturday.  #arrival_wrong_day.010

beat the_blanket
  in doorstep
  effect tension +3, set greeted
  opening
    do read_the_clock
  question
    GRACE (to TRIP; face annoyed; points at sofa): Get ^ your blanket off the sofa before somebody sees it.  #the_blanket.010
    TRIP (to GRACE; face polite; explain): It's ^ a throw. People have throws.  #the_blanket.020
    GRACE (to TRIP; coldly; face scornful): It ^ has your pajamas in it.  #the_blanket.030
    TRIP (to GRACE; face hurt; shrugs): I'd ^ put them in the bedroom, but I hate to intrude.  #the_blanket.040
    wait 1s
    on knock
      GRACE (to TRIP; quickly; face afraid; crosses to door): That's ^ the door. Kick it under something.  #the_blanket.050
    on anything
      GRACE (to TRIP; quickly; face stunned; crosses to door): The ^ hall is talking. Hide your bed.  #the_blanket.060
    on silence
      GRACE (to TRIP; quietly; face wary; crosses to door; unbroken): The elevator came a minute ago. ^ Nobody walks that slowly.  #the_blanket.070
  body
    (GRACE opens door)
    light warm
    invite to living_room
    GRACE (to visitor; face warm; welcome): Look at you. ^ You introduce two people, and then you vanish.  #the_blanket.080
      named: Look at you, {name}. ^ You introduce two people, and then you vanish.  #the_blanket.090
      again: You introduced us, you know. You might have checked in.  #the_blanket.200
    together
      (GRACE crosses to rug; faces visitor)
      TRIP (to visitor; brightly; face very smile; beckons): Come in, come in! ^ We were just plumping things.  #the_blanket.100
        again: Come inside. Mind the sofa.  #the_blanket.110
      follow-up on "it's so good to see you both", "it's been such a long time", "I've missed you two"
        "I didn't vanish", "sorry I haven't visited", "I've been so busy"
        GRACE (face warm): Four years you were gone. We didn't call either, so come in.  #the_blanket.210
  question
    GRACE (face wry; tilt_head): You heard us out there, didn't you?  #the_blanket.120
      again: Tell me the truth. Did you hear us?  #the_blanket.130
    follow-up on ask, "why", "what do you mean", "who sleeps on the sofa", "is Trip sleeping on the couch"
      "what was that about a blanket", "whose pajamas are they"
      "why is there a blanket on the sofa", "what's this about pajamas"
      "is somebody sleeping out here", "what were you hiding", "what did you kick under the sofa", "are you two all right"
      when during the_blanket
      GRACE (face wry; glances at sofa): Trip's been sleeping out here. We hadn't planned to announce it.  #the_blanket.170
      TRIP (quickly; face smile; rub_neck): It shortens my commute.  #the_blanket.180
    wait 5s
    on agree
      "only a little", "loud and clear"
      "heard the lot", "every single word", "only a word or two", "just a little bit", "something about a blanket"
      "something about pajamas", "it was hard not to"
      tension +2, set admitted_hearing
      moment You admitted that you had heard about the blanket.
      TRIP (quickly; face smile embarrassed; rub_neck): It's ^ for my back. A doctor practically suggested it.  #the_blanket.140
      follow-up on anything, "it's not about your back", "sure, your back", "a sofa is terrible for your back"
        "no doctor would say that", "I don't believe that for a second", "that's a bad excuse"
        when during the_blanket
        GRACE (dryly; face wry; glances at TRIP): His back is fine. I see a great deal of it.  #the_blanket.220
      follow-up on ask, "how long have you been sleeping out here", "how long has this been going on"
        "is it every night", "when did you move to the sofa", "when were you last in your own bed", "do you always sleep there"
        when during the_blanket
        TRIP (face polite; rub_neck): I've been on the sofa since May. It's a long course of treatment.  #the_blanket.230
      follow-up on "what's wrong with your back", "did you hurt your back", "since when do you have a bad back"
        "does your back hurt", "what did the doctor say"
        "since when is a sofa good for your back"
        TRIP (face polite; rub_neck): It flares up at bedtime. It eases once she's asleep.  #the_blanket.190
    on disagree
      "not a peep"
      "not a word", "not a thing", "I heard nothing", "I only just got here", "I had my headphones in"
      set denied_hearing
      moment You said that you had heard nothing from the hall.
      GRACE (face amused; glances at TRIP): Beautifully ^ done. Trip usually blinks.  #the_blanket.150
      follow-up on "are you calling me a liar", "I'm not lying", "I really didn't hear", "okay, I heard a little"
        "you caught me", "what do you mean, he blinks"
        GRACE (face amused; nods): Stick to your story. It's how we all get along here.  #the_blanket.240
    on maybe, pacify, apologize, dont_understand, silence
      TRIP (face smile worried; calm_down): Let's ^ get the coat off before the questions, Grace.  #the_blanket.160
  mixin blanket_asked on ask(sofa), refer_to(sofa)
    when door is open
    first
      TRIP (quickly; face smile afraid; glances at sofa): That's where we sit. In the daytime, upright.  #blanket_asked.010
  mixin blanket_opinion on "you shouldn't make him sleep on the couch", "let him back in the bed", "poor Trip, sleeping on the sofa"
    "married people should sleep in the same bed", "sleeping apart is a bad sign", "did you kick him out of the bedroom"
    when door is open
    first
      GRACE (face hurt; glances at TRIP): Nobody sent him to the sofa. He volunteered, and I didn't argue.  #blanket_opinion.010

beat the_code_word
  in doorstep
  effect tension +2, set greeted
  opening
    do read_the_clock
  question
    TRIP (to GRACE; face worried; raise_finger): If ^ I say *Portugal* tonight, you change the subject.  #the_code_word.010
    GRACE (to TRIP; face tired; cross_arms): You ^ said it nine times at your mother's.  #the_code_word.020
    TRIP (to GRACE; face annoyed; chop): And ^ you kept right on going!  #the_code_word.030
    GRACE (to TRIP; dryly; face wry): She ^ bought us a guidebook, Trip.  #the_code_word.040
    wait 1s
    on knock
      TRIP (to GRACE; quickly; face afraid; crosses to door): We're ^ on. Laugh, as if I'd just said something.  #the_code_word.050
      GRACE (to TRIP; coldly; face wry; unbroken): Then say something.  #the_code_word.060
    on anything
      TRIP (loudly; face surprised smile; crosses to door): I ^ know that voice! Stay right where you are!  #the_code_word.070
    on silence
      TRIP (to GRACE; quietly; face afraid; crosses to door; unbroken): Somebody's breathing on our mat. ^ Shoulders down, Grace.  #the_code_word.080
  body
    (TRIP opens door)
    light warm
    invite to living_room
    TRIP (to visitor; brightly; face very smile; welcome): Our matchmaker! ^ Get in here and inspect your work.  #the_code_word.090
      named: Our matchmaker! ^ Get in here, {name}, and inspect your work.  #the_code_word.100
      again: You made this match. Come and inspect it.  #the_code_word.220
    together
      (TRIP crosses to rug; faces visitor)
      GRACE (to visitor; face warm; waves): Hello, ^ stranger. It's really very good to see you.  #the_code_word.110
        named: Hello, ^ {name}. It's really very good to see you.  #the_code_word.120
  question
    TRIP (nervously; face polite; clasp_hands): Just curious. Could you hear us from the hall?  #the_code_word.130
      again: Does our talking carry, out there?  #the_code_word.140
    follow-up on ask, "why do you ask", "what's Portugal", "what was that about Portugal", "is Portugal a code word"
      "what does Portugal mean"
      "why do you need a code word", "you have a secret word?"
      "so how's Portugal", "why Portugal", "which subject are we avoiding"
      when during the_code_word
      GRACE (face wry; glances at TRIP): There was talk of Portugal. It's our word for change the subject.  #the_code_word.190
    wait 5s
    on agree
      "I did, actually", "loud and clear", "only a little"
      "heard the lot", "every single word", "only a word or two", "just a little bit", "something about Portugal"
      "it was hard not to"
      tension +2, set admitted_hearing
      moment You admitted that you had heard them from the hall.
      TRIP (quickly; face smile afraid; rub_neck): We're planning a vacation. To Portugal. ^  #the_code_word.150
        again: What you heard was vacation plans. Portugal.  #the_code_word.230
      follow-up on ask, "what subject are you avoiding", "what aren't we supposed to talk about"
        "what does he want changed", "what did you keep talking about at his mother's", "which subjects are off limits"
        "why nine times"
        when during the_code_word
        GRACE (face wry; glances at TRIP): Portugal covers work, money and children. It's a bigger country than you'd think.  #the_code_word.240
      follow-up on "when are you going", "are you really going to Portugal", "have you booked it", "where in Portugal"
        "how long are you going for"
        TRIP (face smile afraid; explain): No dates yet. It tends to come up suddenly.  #the_code_word.200
      GRACE (dryly; face wry; glances at TRIP; unbroken): We get closer every day.  #the_code_word.160
      follow-up on anything, "that didn't sound like a vacation", "it sounded like a code word"
        "you're not going to Portugal", "sure, a vacation", "nice try, Trip", "I'll change the subject if you say it"
        when during the_code_word
        GRACE (face amused): Nobody's going to Portugal. If he says it, admire the curtains.  #the_code_word.250
      follow-up on "Portugal is lovely", "you'll love Lisbon", "I've been to Portugal", "a vacation would do you good"
        "you should really go", "the food there is wonderful"
        TRIP (face smile embarrassed; nods): I hear Portugal's lovely. We've been through the guidebook twice.  #the_code_word.260
    on disagree
      "I can barely hear anything", "not a peep"
      "not a word", "not a thing", "I heard nothing", "I only just got here", "I had my headphones in"
      set denied_hearing
      moment You said that you could not hear them from the hall.
      GRACE (face wry; shrugs): That's ^ a shame. I was good.  #the_code_word.170
    on maybe, pacify, apologize, dont_understand, silence
      GRACE (to TRIP; quietly; face polite; unbroken): Portugal, darling.  #the_code_word.180
      follow-up on "why", "what do you mean", "Portugal?", "why did you say Portugal"
        "what has Portugal got to do with it"
        GRACE (face polite): It means we're changing the subject. Wasn't the elevator slow?  #the_code_word.210
      (TRIP face embarrassed; nods)
  mixin code_word_used on "Portugal", "I say Portugal", "Portugal, Portugal", "can I say Portugal too", "I'm using the code word"
    "do I get a code word", "I need a safe word too"
    when door is open
    first
      GRACE (face amused; nods): You may use Portugal. Say it loudly, and we'll all go.  #code_word_used.010

beat you_look_fine
  in doorstep
  effect tension +3, set greeted
  opening
    do read_the_clock
  question
    GRACE (to TRIP; face annoyed; hands_on_hips): I ^ asked how I look, and you said *fine*.  #you_look_fine.010
    TRIP (to GRACE; face worried; plead): Fine ^ is good! Fine art. Fine dining.  #you_look_fine.020
    GRACE (to TRIP; coldly; face hurt): You ^ were facing the closet.  #you_look_fine.030
    TRIP (to GRACE; face annoyed; throw_up_hands): I ^ *remember* what you look like!  #you_look_fine.040
    wait 1s
    on knock
      TRIP (to GRACE; quickly; face afraid; plead): You ^ look radiant. Please get the door.  #you_look_fine.050
      GRACE (to TRIP; face scornful; crosses to door; unbroken): Saved by a knuckle.  #you_look_fine.060
    on anything
      GRACE (loudly; face polite; crosses to door): Is ^ that our company? Oh, good, a second opinion.  #you_look_fine.070
    on silence
      GRACE (to TRIP; face angry; crosses to door; unbroken): I'm going to ask the first person I find in the hall.  #you_look_fine.080
  body
    (GRACE opens door)
    light warm
    invite to living_room
    GRACE (to visitor; face surprised warm; welcome): It's you! ^ Come in. You found me this man.  #you_look_fine.090
      named: It's you, {name}! ^ Come in. You found me this man.  #you_look_fine.100
      again: Come in. This man was your idea.  #you_look_fine.200
    together
      (GRACE crosses to rug; faces visitor)
      TRIP (to visitor; brightly; face very smile; waves): Ten ^ years ago! Too late for a refund.  #you_look_fine.110
      follow-up on "I don't do refunds", "no returns, sorry", "do you want a refund", "the warranty has expired"
        "you're stuck with him", "I thought he was a good find"
        GRACE (face warm wry; glances at TRIP): I don't want a refund. I'd just like somebody to come look at him.  #you_look_fine.240
  question
    GRACE (face attentive; cross_arms): Settle something. Is *fine* a compliment?  #you_look_fine.120
      again: If a man says you look fine, is that a compliment?  #you_look_fine.130
    follow-up on ask, "why", "what do you mean", "why do you ask", "who said fine", "is that what he told you"
      "what did Trip say to you"
      "what's wrong with fine", "is that what you were arguing about"
      "did he say you look fine", "is that all he said", "what did you want him to say"
      when during you_look_fine
      GRACE (dryly; face wry; glances at TRIP): I asked how I looked, and he told the closet I was fine.  #you_look_fine.190
    wait 5s
    on "he should have said beautiful", "Trip, tell her she looks beautiful", "never tell a woman she looks fine" if not visitor did agree within 0s
      "you can do better than fine", "try gorgeous next time", "fine is the worst thing you can say"
      affinity toward GRACE
      TRIP (face embarrassed; nods): I ^ had a better word than fine. I was saving it.  #you_look_fine.210
    on praise(GRACE), flirt(GRACE)
      "you look wonderful", "you look gorgeous, Grace", "you look much better than fine", "I love that outfit"
      affinity toward GRACE
      GRACE (to TRIP; face amused; points at visitor): See ^ how that's done? With the eyes open.  #you_look_fine.140
    on "it depends how he says it", "depends on the tone", "it depends who's saying it", "only if he's looking at you" if not (visitor did agree within 0s or visitor did disagree within 0s)
      "it's all in the delivery", "depends whether he means it"
      GRACE (face wry; glances at TRIP): It ^ does depend. He delivered it to a row of coats.  #you_look_fine.220
    on agree, ally(TRIP)
      "it's high praise", "I'd take it"
      affinity toward TRIP
      GRACE (face polite; nods): Then you both look fine. ^  #you_look_fine.150
        again: If fine's a compliment, you both look fine.  #you_look_fine.230
      TRIP (quietly; face hurt; looks down; unbroken): All right, I hear it now.  #you_look_fine.160
      follow-up on "now you get it", "it doesn't feel good, does it", "okay, that does sound bad", "point taken"
        "ouch, that stings"
        GRACE (face amused; nods): It stings, doesn't it? And I was even looking at you.  #you_look_fine.250
    on disagree, ally(GRACE), criticize(TRIP), oppose(TRIP)
      "fine is a parking ticket", "it's practically an insult"
      affinity toward GRACE
      TRIP (face smile hurt; hand_to_chest): One ^ down already, and I haven't even taken your coat.  #you_look_fine.170
      follow-up on anything, "sorry Trip, but it's true", "you walked into that one", "nothing personal, buddy"
        "I'm not taking sides", "every husband knows that", "you should know better by now"
        when during you_look_fine
        TRIP (face smile; nods): No hard feelings. I'm retiring the word fine, effective tonight.  #you_look_fine.260
      follow-up on "just tell her she's beautiful", "try again, Trip", "look at her and say it properly"
        "give her a real compliment", "go on, tell her how she looks"
        TRIP (to GRACE; gently; face warm embarrassed; looks at GRACE): You look beautiful, Grace. I was facing the right way that time.  #you_look_fine.270
    on maybe, dont_understand, silence
      TRIP (to GRACE; quietly; face warm embarrassed; looks at GRACE): It's ^ a nice color on you. I did see.  #you_look_fine.180
      follow-up on "see, he did notice", "that's much better, Trip", "it is a nice color", "he's right, it suits you"
        "that was sweet of him"
        GRACE (face warm embarrassed; glances at TRIP): He did see. Now I'll have to wear this forever.  #you_look_fine.280
  mixin fine_praised on praise(GRACE)
    when door is open
    first
      GRACE (face amused; glances at TRIP): Thank you. Trip, write that down for next time.  #fine_praised.010
