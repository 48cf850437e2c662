# The hosts fit their approach to the guest: a peacemaker, a guest whose mind is elsewhere, a quiet one.

beat the_go_between
  in sides
  when not glimpse and not turned
  when visitor seems soother
  weight 1.5
  effect tension +9
  value point = 0
  opening
    together
      GRACE (face warm; crosses to window): You put things so nicely. ^ I'd like to send a message through you.  #the_go_between.010
        again: You're so tactful. Take him a message.  #the_go_between.020
      (TRIP crosses to bar)
    GRACE (face polite; faces visitor): Tell my husband that I can hear him refolding my towels. ^  #the_go_between.030
      again: Tell him to quit refolding my towels.  #the_go_between.040
    follow-up on ask, "you refold her towels?", "why do you refold them", "how can you hear folding"
      "what's wrong with how she folds", "does he do it every time"
      TRIP (face polite; explain): I only refold towels that need it. That happens to be all of hers.  #the_go_between.400
    follow-up on anything, "he can hear you", "tell him yourself", "I'm not a messenger", "you're in the same room"
      "this is childish", "he's standing right there"
      when during the_go_between
      GRACE (face polite): I know he's right there. It keeps better if it travels.  #the_go_between.410
    follow-up on "Trip, she can hear you refolding the towels", "Trip, stop refolding her towels"
      "she says leave the towels alone", "your wife says she hears you folding"
      TRIP (face polite hurt; nods): Message received. The towels sound much nicer in your voice.  #the_go_between.420
    point = 1
    TRIP (face smile annoyed; faces visitor): Tell my wife that thirds fit the shelf. But say it your way.  #the_go_between.050
      again: Tell my wife that towels go in thirds.  #the_go_between.320
    follow-up on "Grace, he says thirds fit the shelf", "he says they fit better in thirds", "your husband prefers thirds"
      "he's only trying to make them fit"
      GRACE (face wry): Thirds, he says. Tell him I married a man, not a shelf.  #the_go_between.430
  question
    GRACE (face annoyed; cross_arms): Tell him I feel followed by a hotel. How would you put that?  #the_go_between.060
      again: I feel followed by a hotel. Put that nicely for him.  #the_go_between.070
    follow-up on "what do you mean", "why a hotel", "a hotel?", "how is he like a hotel", "followed by a hotel?"
      "what does that even mean"
      GRACE (face tired; glances at TRIP): I put down a cup, and it's gone. Yesterday there was a mint.  #the_go_between.220
    wait 6s
    on "she needs a little space", "give her some room", "she feels a bit crowded"
      "you don't have to tidy up after her", "she'd like you to relax"
      TRIP (face smile; nods): Room! ^ Of course. I'll clear her some, and keep it nice.  #the_go_between.230
    on "she appreciates everything you do", "she loves you", "she says thank you", "you take wonderful care of her"
      "she thinks you're very thoughtful"
      GRACE (face stunned amused): That's ^ lovely. There's none of my message left in it.  #the_go_between.240
    on "leave her towels alone", "stop following her around", "back off", "you're driving her crazy"
      "she says you're annoying"
      TRIP (face smile hurt; recoils): That's ^ the nice version? I'd like to go back to the hotel.  #the_go_between.250
    on "she feels followed by a hotel", "she says you're like a hotel", "Trip, you're a hotel"
      "she says it's like living in a hotel", "she feels like a hotel is following her"
      TRIP (face attentive; hand_to_chin): Word ^ for word. Did she say how many stars?  #the_go_between.260
    on "tell him yourself", "he's standing right there", "I'm not your messenger", "talk to each other directly", "he can hear you"
      "say it to his face"
      GRACE (face wry; glances at TRIP): Tell ^ him myself? From here? There's a whole rug in the way.  #the_go_between.330
    on disagree, oppose, maybe
      TRIP (face polite hurt; nods): No ^ need. Some of it leaked across.  #the_go_between.080
    on "she finds it a little much", "she'd like things a bit less perfect", "she wants a husband, not a housekeeper", "she wants to feel at home", "she would prefer a bit of mess"
      TRIP (face warm; hand_to_chest): You ^ see, from you I don't mind it. It's the voice.  #the_go_between.090
    on anything
      TRIP (face polite; tilt_head): I ^ didn't follow all that, but I liked the tone.  #the_go_between.340
    on silence
      GRACE (face wry; shrugs): It ^ may not translate. Send it as it is.  #the_go_between.100
  body
    TRIP (face annoyed; raise_finger): Tell her I walk behind her because that's the side I get. ^  #the_go_between.110
      again: Tell her I follow because I only ever get her back.  #the_go_between.350
    GRACE (loudly; face angry; chop; overlapping; unbroken): Tell him he could try the front! ^  #the_go_between.120
    follow-up on anything, "try the front, Trip", "turn around and face him", "just look at each other", "she wants you to face her"
      "she says try the front", "you don't need me for this", "this isn't about towels"
      when during the_go_between
      TRIP (face worried; glances at GRACE): I've been around to the front. It asks questions.  #the_go_between.440
    follow-up on ask, "why do you turn your back on him", "are you scared of her", "why is she intimidating"
      "what do you mean, the front", "why don't you face each other"
      when during the_go_between
      GRACE (face annoyed hurt): I turn my back to see if he'll come around. He dusts it.  #the_go_between.450
  body optional
    TRIP (loudly; face hurt; throw_up_hands; unbroken): Tell her the front is very intimidating!  #the_go_between.130
  question
    GRACE (face tired; faces visitor): You can't carry for us both. Who's it to be, Grace or Trip?  #the_go_between.140
      again: Who will you speak for? Grace, or Trip?  #the_go_between.150
    wait 6s
    on option TRIP
      affinity toward TRIP, set backed_trip
      moment As their go-between, you took Trip's part.
      GRACE (coldly; face hurt; crosses to rug): Naturally you would. His comes folded. ^  #the_go_between.180
        again: So you'll carry his messages. They do come folded.  #the_go_between.360
      TRIP (to GRACE; quietly; face worried; unbroken): In thirds. You could still open it.  #the_go_between.190
    on option GRACE
      affinity toward GRACE, set backed_grace
      moment As their go-between, you took Grace's part.
      TRIP (face smile hurt; crosses to rug): Even the Red Cross has a favorite. ^  #the_go_between.160
        again: So the go-between has a favorite.  #the_go_between.370
      GRACE (to TRIP; face wry; crosses to coffee_table; unbroken): Message for you, Trip. You'll have to sign.  #the_go_between.170
    on neither
      set refused_to_choose
      GRACE (face wry; crosses to rug): For ^ neither. We've lost the mailman, Trip. We'll have to shout.  #the_go_between.270
    on both
      set refused_to_choose
      TRIP (face worried; crosses to rug): For both? You'd be up all night, not speaking to yourself. ^  #the_go_between.280
        again: Speak for us both, and you'll never sleep.  #the_go_between.380
      GRACE (face wry; crosses to coffee_table; unbroken): We can lend you a cushion.  #the_go_between.290
    on maybe, disagree, pacify, suggestion, silence
      "I'm not getting involved", "leave me out of it", "I won't take sides", "don't make me choose", "I'd rather not say"
      if silence < 4s and not visitor did agree within 1s
        set refused_to_choose
      GRACE (to TRIP; face wry; crosses to rug): The mail's stopped. We may have to speak. ^  #the_go_between.200
        again: No more messages, Trip. We'll have to talk.  #the_go_between.390
      TRIP (to GRACE; face polite afraid; waves; unbroken): Hello, Grace. How have you been?  #the_go_between.210
      follow-up on anything, "that's a start", "there you go, keep talking", "now answer him, Grace", "see, you can do it"
        "that's better"
        when during the_go_between
        GRACE (to TRIP; face wry warm): It's a start. I've been better, Trip. Thank you for asking in person.  #the_go_between.460
    unsure
      GRACE (face tired; tilt_head): That ^ came without an address. Me, or him?  #the_go_between.300
    taken back
      TRIP (face polite; raise_finger): Hold ^ on. That one's been returned to sender.  #the_go_between.310
  closing
    until halted
    do breathe
  mixin between_why on ask with kind why, dont_understand
    "why do you need a messenger", "why go through me", "why can't you tell him directly"
    when point = 1
    first
      GRACE (dryly; face tired): If I tell him myself, he agrees with me.  #between_why.010
  mixin between_towels on "who cares how towels are folded", "they're only towels", "thirds is the right way to fold a towel", "I fold mine in half"
    "my husband refolds my towels too", "just use separate towels", "at least he does the laundry"
    first
      TRIP (face polite hurt; explain): Everybody has a view on towels. They're the one thing here I can straighten.  #between_towels.010

beat eyes_front
  in sides
  when not glimpse and not turned
  weight 3
  when visitor did wander_away within 120s or not (visitor looks at GRACE or visitor looks at TRIP)
  prefer x4 if visitor did wander_away within 120s
  effect tension +4
  opening
    GRACE (to TRIP; face wry; glances at visitor; crosses to rug): We're losing the house, Trip. Our guest has been browsing. ^  #eyes_front.010
      again: Our guest's attention has been wandering.  #eyes_front.020
    follow-up on ask, "why", "what do you mean", "losing the house?", "are you losing your house"
      "what do you mean, browsing"
      when during eyes_front
      GRACE (face wry): I mean the audience. You've been looking at everything but us.  #eyes_front.160
      TRIP (quickly; face smile afraid; rub_neck): The actual house is fine.  #eyes_front.170
    TRIP (to GRACE; face smile annoyed; unbroken): You were talking. It's a natural time to look around.  #eyes_front.030
  body
    do hold_the_eye
    GRACE (dryly; face wry; cross_arms): I ^ won't beg. I'll just be over here, being the interesting one.  #eyes_front.040
  question
    TRIP (face smile worried; faces visitor): It's for our records. Who's more restful, Grace or Trip?  #eyes_front.050
      again: Who's easier to listen to, Grace or Trip?  #eyes_front.060
    wait 6s
    on option TRIP
      affinity toward TRIP
      moment You found Grace harder to listen to than Trip.
      GRACE (face hurt; chin_up): I'm an acquired taste. I did think you'd acquired it. ^  #eyes_front.070
        again: So I'm the tiring one.  #eyes_front.230
      TRIP (to GRACE; quickly; face worried; unbroken): People get tired on mountains, honey. They still go.  #eyes_front.080
    on option GRACE
      affinity toward GRACE
      moment You found Trip harder to listen to than Grace.
      TRIP (face smile hurt; nods): That's helpful. I've been getting that from myself, too. ^  #eyes_front.090
        again: So I'm the tiring one. I'd wondered.  #eyes_front.240
      GRACE (face wry sad; glances at TRIP): And ^ this is him resting. You should see him at a wedding.  #eyes_front.100
    on neither
      set refused_to_choose
      GRACE (face tired; nods): Neither, ^ no. And you only have to do the one evening.  #eyes_front.180
    on both
      set refused_to_choose
      TRIP (face smile; nods): Both! ^ Then it's only each other we wear out.  #eyes_front.190
    on maybe, disagree, agree, pacify, apologize, silence
      "I'm not getting involved", "leave me out of it", "I won't take sides", "don't make me choose", "I'd rather not say"
      if silence < 4s and not visitor did agree within 1s
        set refused_to_choose
      GRACE (face tired; shrugs): It's probably the blend. Apart, we're each quite good. ^  #eyes_front.110
        again: We're each quite restful, apart.  #eyes_front.250
      TRIP (to GRACE; face worried; unbroken): How would you know what you're like apart?  #eyes_front.120
    unsure
      TRIP (face polite worried; offer): Sorry, ^ just to be clear. Who's the restful one?  #eyes_front.200
    taken back
      TRIP (face polite; dismiss): I'll ^ cross that out. This is why we use pencil.  #eyes_front.210
  body
    TRIP (to GRACE; face hurt; faces GRACE): You do it too, you know. You look just past my ear. ^  #eyes_front.130
      again: You don't look at me either, Grace. You look past me.  #eyes_front.260
    GRACE (to TRIP; face sad; faces TRIP; unbroken): I keep thinking you're about to come in.  #eyes_front.140
    follow-up on ask, "why", "what do you mean", "come in from where", "but he's right there", "who are you waiting for"
      "what do you mean, come in", "he's already here"
      when during eyes_front
      GRACE (quietly; face sad; glances at TRIP): I'm expecting the man I married. This one's just filling in.  #eyes_front.220
    follow-up on anything, "that's so sad", "she misses you, Trip", "ouch, that's harsh", "he's standing in front of you"
      "she wants the real you", "you miss who he was"
      when during eyes_front
      TRIP (quietly; face sad): I'd like him to come in, too. I'm running out of small talk.  #eyes_front.270
    if visitor did wander_away
      TRIP (face polite sad; faces visitor): If ^ you go exploring again and run into me, send me in here.  #eyes_front.150
  closing
    until halted
    do breathe
  mixin eyes_excused on "sorry, I was just looking around", "I'm listening, I promise", "I was admiring your apartment", "sorry, I got distracted"
    "I can listen and look at the same time", "you have my full attention", "I was paying attention"
    first
      warmth +0.5
      GRACE (face warm wry; dismiss): Look around all you like. I've been staring at that wall for years.  #eyes_excused.010
  mixin eyes_escaping on "I was giving you two some space", "it's awkward watching you argue", "I didn't know where to look"
    "I was looking for the exit", "I was trying to stay out of it", "the furniture is less stressful"
    first
      tension +2
      TRIP (face embarrassed; nods): We're hard to look at, I know. I use the plant, myself.  #eyes_escaping.010

# Trip tries charm, which needs to be watched. If the guest looks elsewhere, he gets in the way.
behaviour hold_the_eye
  specificity 1
  fails if not visitor looks at TRIP
  tolerate 4s
  TRIP (brightly; face very smile; waves): Over ^ here! Give me ten seconds of eye contact. I took a course.  #hold_the_eye.010
  TRIP (gently; face warm; nods): There ^ you are. Now you trust me, and you may want dental.  #hold_the_eye.020
  follow-up on anything, "I don't want dental", "are you selling me insurance", "that's a bit creepy", "it's working"
    "I do trust you", "what course was that"
    TRIP (face smile; dismiss): There's no obligation. The eye contact is yours to keep.  #hold_the_eye.050

behaviour hold_the_eye
  TRIP (quickly; face smile afraid; crosses to visitor): No, ^ you're drifting. I'll come to where you're pointed.  #hold_the_eye.030
  TRIP (face hurt; hand_to_chest): I ^ can't compete with the furniture. I picked it to be impressive.  #hold_the_eye.040

beat the_quiet_vote
  in sides
  when not glimpse and not turned
  when silence > 40s or (silence > 20s and visitor did long_silence within 120s)
  weight 2
  effect tension -3
  opening
    TRIP (face warm; crosses to coffee_table): You've gone quiet. I know that quiet. That's you agreeing with me. ^  #the_quiet_vote.010
      named: You've gone quiet, {name}. ^ That's you agreeing with me.  #the_quiet_vote.020
      again: You're quiet because you agree with me.  #the_quiet_vote.030
    follow-up on ask, "why", "what do you mean", "why do you think I agree with you", "how is being quiet agreeing"
      "what makes you think that"
      when during the_quiet_vote
      TRIP (face warm; explain): In my family, quiet meant yes. We once agreed for a whole year.  #the_quiet_vote.210
    GRACE (to TRIP; face amused; crosses to rug): That's ^ horror, Trip. I've sat next to it at your mother's.  #the_quiet_vote.040
  body
    TRIP (to GRACE; face attentive; points at visitor): Look at the eyebrows. Those are saying, that poor, patient man.  #the_quiet_vote.050
      again: Those eyebrows are on my side, Grace.  #the_quiet_vote.230
    if visitor goes by she
      GRACE (to TRIP; face wry): She ^ was born with those. You can't have them.  #the_quiet_vote.060
    else if visitor goes by he
      GRACE (to TRIP; face wry): His ^ eyebrows have always been polite. Go lower.  #the_quiet_vote.070
    else
      GRACE (to TRIP; face wry): Eyebrows ^ will say anything at a party.  #the_quiet_vote.080
    GRACE (face attentive; hand_to_chin; looks at visitor): The ^ mouth is saying, blink twice, Grace, and I'll get the car.  #the_quiet_vote.090
  question
    TRIP (gently; face smile; offer): You don't even have to speak. Just nod. Am I close?  #the_quiet_vote.100
      again: Just nod, if I've read you right.  #the_quiet_vote.110
    wait 6s
    on ally(GRACE), disagree, oppose(TRIP), criticize(TRIP)
      "way off"
      affinity toward GRACE
      GRACE (face very amused; nods): I ^ knew it. Bring it around the back, I'll get my coat.  #the_quiet_vote.120
    on agree, ally(TRIP), praise(TRIP)
      "spot on"
      affinity toward TRIP
      TRIP (face very smile; hand_to_chest): All ^ this time, sitting on all that sympathy. You must be exhausted.  #the_quiet_vote.130
    on maybe, silence
      if silence < 4s and not visitor did agree within 1s
        set refused_to_choose
      TRIP (to GRACE; face smile; points at visitor): There, did you see that? Total support. ^  #the_quiet_vote.140
        again: There, our guest is with me completely.  #the_quiet_vote.240
      GRACE (to TRIP; face wry; shake_head; unbroken): That was breathing.  #the_quiet_vote.150
  body
    GRACE (to TRIP; face warm; faces TRIP): We used to do this in restaurants. The couples who weren't talking. ^  #the_quiet_vote.160
      again: We used to make up voices for the silent couples.  #the_quiet_vote.170
    TRIP (to GRACE; face amused; faces GRACE): You did the wives. I did the husbands, and the lobster. ^  #the_quiet_vote.180
      again: You were the wives, and I was the husbands.  #the_quiet_vote.250
    follow-up on anything, "that sounds fun", "you should do it again", "do the lobster", "that's a cute game"
      "you two were a good team", "I remember you doing that"
      when during the_quiet_vote
      TRIP (face warm amused): We were good at it. My lobster had a lot of regrets.  #the_quiet_vote.270
  body optional
    GRACE (to TRIP; face wry sad; hold_arm): Two kids were watching us at the noodle place. Whispering. ^  #the_quiet_vote.190
      again: At the noodle place, two kids were whispering about us.  #the_quiet_vote.260
    follow-up on ask, "why", "what do you mean", "what were they whispering", "why were they watching you"
      "what were the kids saying"
      "what did they say about you", "were they laughing at you"
      when during the_quiet_vote
      GRACE (face wry sad): We hadn't spoken since the menus. They were doing our voices.  #the_quiet_vote.220
    TRIP (to GRACE; gently; face warm sad; unbroken): I saw. I hope they gave us something good.  #the_quiet_vote.200
    follow-up on anything, "now you're the quiet couple", "that's so sad", "quiet isn't always bad", "you could start talking again"
      "you became those people"
      when during the_quiet_vote
      GRACE (face wry sad): We used to think the quiet couples had run out. They're just full.  #the_quiet_vote.280
  closing
    until halted
    do breathe
  mixin quiet_listening on "I'm just listening", "I'm just a quiet person", "I don't know what to say", "I was just thinking", "I'm taking it all in"
    "I didn't want to interrupt", "I can't get a word in"
    first
      GRACE (face warm; nods): Just listening. So that's what it looks like.  #quiet_listening.010
  mixin quiet_misread on "don't put words in my mouth", "silence doesn't mean I agree", "stop reading my face", "I can speak for myself"
    "that's not what I'm thinking", "leave my eyebrows out of it"
    first
      TRIP (face embarrassed; calm_down): No, you should do your own lines. We were only keeping them warm.  #quiet_misread.010
