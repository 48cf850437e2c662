# What a host comes to see when the visitor raises a subject. Each is seen once, and gives no secret away.

flag raised_work, raised_art, raised_children, raised_parents, raised_money, raised_love
flag raised_secret, raised_swimming, raised_aquarium, raised_dentist, raised_grace, raised_trip

# Which subject is being answered. A newer one ends that answer, which would otherwise resume after it.
value subject

# What an answer came to, where its words need not name the subject.
flag meant_money, meant_parents, meant_art, meant_secret, meant_love, meant_happiness, meant_silence
flag raised_happiness, raised_silence

behaviour take_up_what_was_meant
  do take_it_up
  clear meant_money, clear meant_parents, clear meant_art, clear meant_secret
  clear meant_love, clear meant_happiness, clear meant_silence

# A subject counts whenever it is raised in the scene, even with no question open.
context asking
  on request
  priority 5
  mixin raised_unasked on anything(work), anything(art), anything(painting), anything(children), anything(parents), anything(money), anything(love), anything(marriage), anything(secret), anything(affair), anything(swimming), anything(aquarium), anything(dentist)
    when not grace_away and not trip_away
    do take_it_up

behaviour take_it_up
  specificity 2
  when visitor did anything(work) within 3s and not raised_work
  set raised_work, trip_sees +1
  moment You asked about work, and Trip had no speech ready.
  subject = 1
  in order
    until subject != 1
    TRIP (face polite; rub_neck): Work is who a man is, until about six. ^  #take_it_up.010
    GRACE (to TRIP; gently; face puzzled): I've only ever known the one after six. ^  #take_it_up.020
    TRIP (to GRACE; slowly; face stunned): And you married *him*? ^ I thought he came with the other one.  #take_it_up.030

behaviour take_it_up
  specificity 2
  when (meant_art or visitor did anything(art) within 3s or visitor did anything(painting) within 3s) and not raised_art
  set raised_art, grace_sees +1
  moment You asked about painting, and Grace dropped her excuse.
  subject = 2
  in order
    until subject != 2
    GRACE (face wary; hold_arm): The painting. I have a very good reason for stopping. ^  #take_it_up.040
    TRIP (to GRACE; gently; face attentive): You've never told me it. ^  #take_it_up.050
    GRACE (slowly; face afraid; looks at painting): No, I keep it nice. ^ I think I was glad to get one.  #take_it_up.060

behaviour take_it_up
  specificity 2
  when visitor did anything(children) within 3s and not raised_children
  set raised_children, trip_sees +1, grace_sees +1
  moment You brought up children, and neither changed the subject.
  subject = 3
  in order
    until subject != 3
    TRIP (face worried; looks down): Children. I keep saying later. I hoped I'd be somebody else by then. ^  #take_it_up.070
    GRACE (to TRIP; slowly; face sad; hold_arm): And I let you say it. It saves me from talking.  #take_it_up.080

behaviour take_it_up
  specificity 2
  when (meant_parents or visitor did anything(parents) within 3s or visitor did anything(deer) within 3s) and not raised_parents
  set raised_parents, grace_sees +1, trip_sees +1
  moment You asked about their parents, and each saw the other's.
  subject = 4
  in order
    until subject != 4
    GRACE (face wry; shrugs): My parents screamed. That's how I knew they were both home. ^  #take_it_up.090
    TRIP (to GRACE; face puzzled sad): In our house, you only got quiet for people you loved. ^  #take_it_up.100
    GRACE (to TRIP; slowly; face stunned; unbroken): So all this time, we've both been being *affectionate*.  #take_it_up.110

behaviour take_it_up
  specificity 2
  when (meant_money or visitor did anything(money) within 3s) and not raised_money
  set raised_money, trip_sees +1
  moment You asked about money, and Trip saw what he buys with it.
  subject = 5
  in order
    until subject != 5
    TRIP (face polite; sweep): Money's easy. She looks sad, and I get us something. ^  #take_it_up.120
    GRACE (to TRIP; quietly; face sad): I know. I try not to look sad near stores. ^  #take_it_up.130
    TRIP (slowly; face stunned; looks at sofa): So this whole room is times I didn't ask what's wrong.  #take_it_up.140

behaviour take_it_up
  specificity 2
  when (meant_love or visitor did anything(love) within 3s or visitor did anything(marriage) within 3s or visitor did anything(divorce) within 3s) and not raised_love
  set raised_love, grace_sees +1
  moment You asked about the two of them, and Grace answered plainly.
  subject = 6
  in order
    until subject != 6
    GRACE (face annoyed; dismiss): Oh, I love him. That's never been any help. ^  #take_it_up.150
    TRIP (to GRACE; quietly; face stunned): You do? You haven't mentioned it since the old apartment. ^  #take_it_up.160
    GRACE (to TRIP; slowly; face sad; looks down): I was holding it back until you'd earned it. Listen to that.  #take_it_up.170

behaviour take_it_up
  specificity 2
  when (meant_secret or visitor did anything(secret) within 3s or visitor did anything(affair) within 3s) and not raised_secret
  set raised_secret, trip_sees +1
  moment You asked what was hidden, and Trip saw whom it spares.
  subject = 7
  in order
    until subject != 7
    TRIP (face wary; rub_neck): There's nobody else. And anything I kept back would be to spare her. ^  #take_it_up.180
    GRACE (to TRIP; quietly; face tired; welcome): Look at me, Trip. Do I look spared? ^  #take_it_up.190
    TRIP (to GRACE; slowly; face sad; shake_head; unbroken): You look like somebody waiting for a bus.  #take_it_up.200

behaviour take_it_up
  specificity 3
  when visitor did anything(swimming) within 3s and not raised_swimming
  set raised_swimming, grace_sees +1
  moment You asked about Thursdays, and Grace saw her own lie.
  subject = 8
  in order
    until subject != 8
    GRACE (quickly; face polite; dismiss): Thursdays are lovely. Very refreshing. Never better. ^  #take_it_up.210
    TRIP (to GRACE; gently; face wry sad): That's how I do it. You even got the hand. ^  #take_it_up.220
    GRACE (slowly; face stunned; hand_to_mouth): It's so *easy*. ^ I thought you had to be a coward.  #take_it_up.230

behaviour take_it_up
  specificity 3
  when visitor did anything(aquarium) within 3s and not raised_aquarium
  set raised_aquarium, trip_sees +1
  moment You asked about the fish, and Trip recognized himself.
  subject = 9
  in order
    until subject != 9
    TRIP (face polite; explain): A jellyfish can't stay up in still water. They have to pump it around. ^  #take_it_up.240
    GRACE (to TRIP; face puzzled): And it thinks it's swimming? ^  #take_it_up.250
    TRIP (slowly; face sad; looks down; unbroken): It thinks it's holding the whole tank together.  #take_it_up.260

behaviour take_it_up
  specificity 3
  when visitor did anything(dentist) within 3s and not raised_dentist
  set raised_dentist, grace_sees +1
  moment You asked about the dentist, and Grace saw why she needs him.
  subject = 10
  in order
    until subject != 10
    GRACE (face wary; glances at TRIP): The dentist. I think about him more than I think about my husband. ^  #take_it_up.270
    TRIP (to GRACE; nervously; face worried; rub_neck): I'm sure he only meant well. ^  #take_it_up.280
    GRACE (slowly; face sad; looks away): While I'm busy with him, I never have to meet another customer.  #take_it_up.290

behaviour take_it_up
  specificity 3
  when meant_happiness and not raised_happiness
  set raised_happiness, trip_sees +1
  moment You asked about happiness, and Trip could not say yes.
  subject = 13
  in order
    until subject != 13
    TRIP (face polite; rub_neck): Happy? We have everything that goes with it. ^  #take_it_up.410
    GRACE (to TRIP; gently; face sad): I'm not, Trip. Are you? ^  #take_it_up.420
    TRIP (slowly; face stunned; looks down): I've been so busy keeping it up, I never checked.  #take_it_up.430

behaviour take_it_up
  specificity 3
  when meant_silence and not raised_silence
  set raised_silence, grace_sees +1
  moment You said that they do not talk, and Grace saw her part.
  subject = 14
  in order
    until subject != 14
    TRIP (face puzzled; explain): But we talk all day. It's never quiet in here. ^  #take_it_up.440
    GRACE (slowly; face sad; looks away): No, I see to that. ^ If it got quiet, I might say something.  #take_it_up.450

# A question or a verdict that names a host, and no subject.
behaviour take_it_up
  specificity 1
  when not raised_grace
  when visitor did ask(GRACE) within 3s or visitor did judgment(GRACE) within 3s or visitor did suggestion(GRACE) within 3s or visitor did refer_to(GRACE) within 3s or visitor did get_attention(GRACE) within 3s or visitor did intimate(GRACE) within 3s or visitor did criticize(GRACE) within 3s
  set raised_grace, grace_sees +1
  moment You turned to Grace, and she let a joke go by.
  subject = 11
  in order
    until subject != 11
    GRACE (face wary; cross_arms): Me. I have something very funny to say to that. ^  #take_it_up.300
    TRIP (to GRACE; gently; face attentive): Go ahead, then. ^  #take_it_up.310
    GRACE (slowly; face sad; hold_arm): I always do, don't I? ^ It's how I leave the room.  #take_it_up.320

behaviour take_it_up
  specificity 1
  when not raised_trip
  when visitor did ask(TRIP) within 3s or visitor did judgment(TRIP) within 3s or visitor did suggestion(TRIP) within 3s or visitor did refer_to(TRIP) within 3s or visitor did get_attention(TRIP) within 3s or visitor did intimate(TRIP) within 3s or visitor did criticize(TRIP) within 3s
  set raised_trip, trip_sees +1
  moment You turned to Trip, and he had to answer for himself.
  subject = 12
  in order
    until subject != 12
    TRIP (face polite; glances at GRACE): Me? Well, let's see. ^  #take_it_up.330
    GRACE (to TRIP; face tired): Why are you looking over here? ^  #take_it_up.340
    TRIP (slowly; face stunned; hand_to_chest): To see how I feel. ^ I check your face, like the weather.  #take_it_up.350

# Words that name nothing. An honest question or piece of advice still moves whoever has seen less.
flag grace_heeded, trip_heeded

behaviour take_it_up
  if not (visitor did ask within 3s or visitor did suggestion within 3s or visitor did judgment within 3s or visitor did intimate within 3s)
    do mull
  else if trip_sees <= grace_sees and not trip_heeded
    set trip_heeded, trip_sees +1
    TRIP (slowly; face puzzled; hand_to_chin): I had an answer going before you'd finished. ^ It wasn't even to that.  #take_it_up.360
    TRIP (to GRACE; quietly; face sad): Is that what I'm like to talk to? ^  #take_it_up.370
    GRACE (to TRIP; gently; face sad; nods; unbroken): It's very prompt service.  #take_it_up.380
  else if not grace_heeded
    set grace_heeded, grace_sees +1
    GRACE (face wary; looks at TRIP): I was waiting to see how he'd fumble that.  #take_it_up.390
    GRACE (slowly; face embarrassed; looks down): It never crossed my mind that you might mean me.  #take_it_up.400
  else
    do mull

# The last subject raised led nowhere.
flag drew_blank

behaviour mull
  set drew_blank
  # These matter, and get here only when they are raised a second time.
  if visitor did anything(children) within 3s or visitor did anything(work) within 3s or visitor did anything(money) within 3s or visitor did anything(love) within 3s or visitor did anything(marriage) within 3s or visitor did anything(parents) within 3s or visitor did anything(art) within 3s or visitor did anything(painting) within 3s or visitor did anything(secret) within 3s or visitor did anything(swimming) within 3s or visitor did anything(dentist) within 3s or visitor did anything(aquarium) within 3s
    one of
      TRIP (face worried; hand_to_chin): I felt around, and I can't find anything more under that.  #mull.020
      GRACE (quietly; face sad; hold_arm): I've gone as far down that one as I can tonight.  #mull.050
  else
    one of
      GRACE (face attentive sad; tilt_head): That isn't where it hurts. But thank you for pressing.  #mull.010
      GRACE (face tired; nods): We could hide in that one for hours. Better not let us.  #mull.030
      TRIP (face polite sad; nods): I'd love it to be that. We could manage that.  #mull.040
      TRIP (quietly; face tired; sighs): Leave that with us. We'll be up anyway.  #mull.060
