# What a host comes to see when the visitor raises a subject. Each is seen once, and gives no secret away.

flag raised_work, raised_art, raised_children, raised_parents, raised_money, raised_love
flag raised_secret, raised_swimming, raised_aquarium, raised_dentist, raised_grace, raised_trip

# Which subject is being answered. A newer one ends that answer, which would otherwise resume after it.
value subject

# What an answer came to, where its words need not name the subject.
flag meant_work, meant_children, meant_money, meant_parents, meant_art, meant_secret, meant_love, meant_happiness, meant_silence
flag raised_happiness, raised_silence

behaviour take_up_what_was_meant
  do take_it_up
  clear meant_money, clear meant_parents, clear meant_art, clear meant_secret
  clear meant_work, clear meant_children, clear meant_love, clear meant_happiness, clear meant_silence

# A subject counts whenever it is raised in the scene, even with no question open.
context asking
  on request
  priority 5
  mixin raised_unasked on anything(work), anything(art), anything(painting), anything(children), anything(parents), anything(money), anything(love), anything(marriage), anything(secret), anything(affair), anything(swimming), anything(aquarium), anything(dentist)
    when not grace_away and not trip_away
    do take_it_up

behaviour take_it_up
  specificity 2
  when (meant_work or visitor did anything(work) within 3s) and not raised_work
  set raised_work, trip_sees +1
  moment You brought up work, and Trip had no speech ready.
  subject = 1
  in order
    until subject != 1
    TRIP (face polite; rub_neck): Work is who a man is, until about six. ^  #take_it_up.010
      again: About work. It's who a man is, until six.  #take_it_up.460
    GRACE (to TRIP; gently; face puzzled; unbroken): I've only ever known the one after six.  #take_it_up.020
    TRIP (to GRACE; slowly; face stunned): And ^ you married *him*? I thought he came with the other one.  #take_it_up.030
      follow-up on ask, "is something wrong at work", "who are you after six", "what do you mean, the other one"
        "how is work really", "is the job all you are", "which one did you marry"
        when not grace_away and not trip_away
        TRIP (quietly; face worried): The one at work has a title. I never thought the other would be kept.  #take_it_up.550
      follow-up on anything, "she married you, not the job", "you're more than your work", "she likes the one after six"
        "work isn't everything", "listen to her, Trip", "that's a sad way to live"
        when not grace_away and not trip_away
        TRIP (quietly; face stunned): She wants the one in socks. I've put nothing into him.  #take_it_up.560

behaviour take_it_up
  specificity 2
  when (meant_art or visitor did anything(art) within 3s or visitor did anything(painting) within 3s) and not raised_art and not dentist_out
  set raised_art, grace_sees +1
  moment You brought up painting, and Grace dropped her excuse.
  subject = 2
  in order
    until subject != 2
    GRACE (face wary; hold_arm): The painting. I have a very good reason for stopping. ^  #take_it_up.040
      again: I stopped painting for a very good reason.  #take_it_up.470
    TRIP (to GRACE; gently; face attentive; unbroken): You've never told me it.  #take_it_up.050
    GRACE (slowly; face afraid; looks at painting; unbroken): No, I keep it nice. I think I was glad to get one.  #take_it_up.060
      follow-up on ask, "what was the reason, Grace", "why did you stop", "tell us the reason"
        "why were you glad", "what was the very good reason", "what happened"
        when not grace_away and not trip_away
        GRACE (quietly; face sad): It's something I found out after my show. Trip gets it first, tonight.  #take_it_up.570
      follow-up on "were you afraid you weren't good enough", "you were scared of failing", "so it was an excuse"
        "you are good enough", "you lost your nerve", "you doubted your talent"
        when not grace_away and not trip_away
        GRACE (quietly; face afraid; nods): I was afraid I wasn't good. The reason came along just in time.  #take_it_up.580
      follow-up on anything, "you can tell us the reason, dear", "we're listening", "you should tell him why"
        "he deserves to know the reason", "say it out loud", "it can't be that bad"
        when not grace_away and not trip_away
        GRACE (quietly; face afraid): I'll give him the reason tonight. I've had it so long, it's stuck.  #take_it_up.590

behaviour take_it_up
  specificity 2
  when (meant_children or visitor did anything(children) within 3s) and not raised_children and not winter_out and not funeral_out
  set raised_children, trip_sees +1, grace_sees +1
  moment You brought up children, and neither changed the subject.
  subject = 3
  in order
    until subject != 3
    TRIP (face worried; looks down): Children. I keep saying later. I hoped I'd be somebody else by then. ^  #take_it_up.070
      again: I keep saying later, about children.  #take_it_up.480
    GRACE (to TRIP; slowly; face sad; hold_arm): And ^ I let you say it. It saves me from talking.  #take_it_up.080
      follow-up on ask, "talking about what, Grace", "what aren't you saying", "do you want one, Grace"
        "saves you from what", "who did you hope to be", "so do you want them or not"
        when not grace_away and not trip_away
        GRACE (quietly; face sad): I do want a child. There's a part I haven't told, and I'm close.  #take_it_up.600
      follow-up on anything, "there's never a right time", "nobody is ever ready", "you're both avoiding it"
        "you need to talk about kids", "later turns into never", "you'd be good parents"
        when not grace_away and not trip_away
        TRIP (quietly; face sad): We've said later for four years. The room's been yellow the whole time.  #take_it_up.610

behaviour take_it_up
  specificity 2
  when (meant_parents or visitor did anything(parents) within 3s or visitor did anything(deer) within 3s) and not raised_parents
  set raised_parents, grace_sees +1, trip_sees +1
  moment You brought up their parents, and each saw the other's.
  subject = 4
  in order
    until subject != 4
    GRACE (face wry; shrugs): My parents screamed. That's how I knew they were both home. ^  #take_it_up.090
      again: In my family, screaming meant everybody was home.  #take_it_up.490
    TRIP (to GRACE; face puzzled sad; unbroken): In our house, you only got quiet for people you loved.  #take_it_up.100
    GRACE (to TRIP; slowly; face stunned; unbroken): So all this time, we've both been being *affectionate*.  #take_it_up.110
      follow-up on anything, "you speak different languages", "you learned it from your parents", "that explains everything"
        "you're not your parents", "meet in the middle", "she shouts and you go quiet"
        when not grace_away and not trip_away
        TRIP (quietly; face stunned): She's been shouting I love you, and I've been whispering it from the kitchen.  #take_it_up.620

behaviour take_it_up
  specificity 2
  when (meant_money or visitor did anything(money) within 3s) and not raised_money
  set raised_money, trip_sees +1
  moment You brought up money, and Trip saw what he buys with it.
  subject = 5
  in order
    until subject != 5
    TRIP (face polite; sweep): Money's easy. She looks sad, and I get us something. ^  #take_it_up.120
      again: Whenever she looks sad, I buy something.  #take_it_up.500
    GRACE (to TRIP; quietly; face sad; unbroken): I know. I try not to look sad near stores.  #take_it_up.130
    TRIP (slowly; face stunned; looks at sofa): So ^ this whole room is times I didn't ask what's wrong.  #take_it_up.140
      follow-up on anything, "so ask her now", "you can't buy your way out", "she wants you, not things"
        "asking is free", "that's an expensive habit", "stop buying and start asking"
        when not grace_away and not trip_away
        TRIP (to GRACE; quietly; face afraid): I'll try the free one. What's wrong, Grace? You can take your time.  #take_it_up.630

behaviour take_it_up
  specificity 2
  when (meant_love or visitor did anything(love) within 3s or visitor did anything(marriage) within 3s or visitor did anything(divorce) within 3s) and not raised_love
  set raised_love, grace_sees +1
  moment You brought up the two of them, and Grace answered plainly.
  subject = 6
  in order
    until subject != 6
    GRACE (face annoyed; dismiss): Oh, I love him. That's never been any help. ^  #take_it_up.150
      again: I do love him, for all the good it does.  #take_it_up.510
    TRIP (to GRACE; quietly; face stunned; unbroken): You do? You haven't mentioned it since the old apartment.  #take_it_up.160
    GRACE (to TRIP; slowly; face sad; looks down; unbroken): I was holding it back until you'd earned it. Listen to that.  #take_it_up.170
      follow-up on ask, "what would he have to do", "why should he earn it", "do you love her, Trip"
        "why hold it back", "when did you last say it", "is love enough"
        when not grace_away and not trip_away
        GRACE (quietly; face sad): He couldn't have earned it. He loves me, and I kept moving the line.  #take_it_up.640
      follow-up on anything, "love isn't something you earn", "tell him more often", "say it to him now"
        "he needed to hear that", "that's a bit cruel", "at least you said it"
        when not grace_away and not trip_away
        GRACE (to TRIP; quietly; face warm sad): I love you, Trip. That one's free.  #take_it_up.650

behaviour take_it_up
  specificity 2
  when (meant_secret or visitor did anything(secret) within 3s or visitor did anything(affair) within 3s) and not raised_secret and not (job_out or dentist_out or room_out or winter_out or funeral_out)
  set raised_secret, trip_sees +1
  moment You brought up secrets, and Trip saw whom his spare.
  subject = 7
  in order
    until subject != 7
    TRIP (face wary; rub_neck): There's nobody else. And anything I kept back would be to spare her. ^  #take_it_up.180
      again: If I kept anything back, it would be to spare her.  #take_it_up.520
    GRACE (to TRIP; quietly; face tired; welcome; unbroken): Look at me, Trip. Do I look spared?  #take_it_up.190
    TRIP (to GRACE; slowly; face sad; shake_head; unbroken): You look like somebody waiting for a bus.  #take_it_up.200
      follow-up on anything, "secrets don't spare anybody", "she already knows something's wrong", "just tell her"
        "lying isn't kindness", "she's waiting for you", "so there is something"
        when not grace_away and not trip_away
        TRIP (quietly; face sad; nods): So it hasn't spared her a thing. It's only kept her waiting.  #take_it_up.660

behaviour take_it_up
  specificity 3
  when visitor did anything(swimming) within 3s and not raised_swimming and not room_out
  set raised_swimming, grace_sees +1
  moment You brought up Thursdays, and Grace saw her own lie.
  subject = 8
  in order
    until subject != 8
    GRACE (quickly; face polite; dismiss; unbroken): Thursdays are lovely. Very refreshing. Never better.  #take_it_up.210
    TRIP (to GRACE; gently; face wry sad; unbroken): That's how I do it. You even got the hand.  #take_it_up.220
    GRACE (slowly; face stunned; hand_to_mouth): It's ^ so *easy*. I thought you had to be a coward.  #take_it_up.230

behaviour take_it_up
  specificity 3
  when visitor did anything(aquarium) within 3s and not raised_aquarium
  set raised_aquarium, trip_sees +1
  moment You brought up the fish, and Trip recognized himself.
  subject = 9
  in order
    until subject != 9
    TRIP (face polite; explain): A jellyfish can't stay up in still water. They have to pump it around. ^  #take_it_up.240
      again: A jellyfish only stays up because they pump the water.  #take_it_up.530
    GRACE (to TRIP; face puzzled; unbroken): And it thinks it's swimming?  #take_it_up.250
    TRIP (slowly; face sad; looks down; unbroken): It thinks it's holding the whole tank together.  #take_it_up.260

behaviour take_it_up
  specificity 3
  when visitor did anything(dentist) within 3s and not raised_dentist and not dentist_out
  set raised_dentist, grace_sees +1
  moment You brought up the dentist, and Grace saw why she needs him.
  subject = 10
  in order
    until subject != 10
    GRACE (face wary; glances at TRIP): The dentist. I think about him more than I think about my husband. ^  #take_it_up.270
      again: I think about that dentist all the time.  #take_it_up.540
    TRIP (to GRACE; nervously; face worried; rub_neck): I'm ^ sure he only meant well.  #take_it_up.280
    GRACE (slowly; face sad; looks away): While ^ I'm busy with him, I never have to meet another customer.  #take_it_up.290

behaviour take_it_up
  specificity 3
  when meant_happiness and not raised_happiness
  set raised_happiness, trip_sees +1
  moment You brought up happiness, and Trip could not say yes.
  subject = 13
  in order
    until subject != 13
    TRIP (face polite; rub_neck; unbroken): Happy? We have everything that goes with it.  #take_it_up.410
    GRACE (to TRIP; gently; face sad; unbroken): I'm not, Trip. Are you?  #take_it_up.420
    TRIP (slowly; face stunned; looks down): I've ^ been so busy keeping it up, I never checked.  #take_it_up.430
      follow-up on anything, "well, check now", "it's okay to be unhappy", "stuff isn't happiness"
        "at least that's honest", "neither of you is happy", "answer her, Trip"
        when not grace_away and not trip_away
        TRIP (quietly; face sad): I've checked, and I'm not happy. It's sort of restful.  #take_it_up.670

behaviour take_it_up
  specificity 3
  when meant_silence and not raised_silence
  set raised_silence, grace_sees +1
  moment You said that they do not talk, and Grace saw her part.
  subject = 14
  in order
    until subject != 14
    TRIP (face puzzled; explain; unbroken): But we talk all day. It's never quiet in here.  #take_it_up.440
    GRACE (slowly; face sad; looks away): No, ^ I see to that. If it got quiet, I might say something.  #take_it_up.450
      follow-up on anything, "so say it", "try being quiet for a minute", "talking isn't the same as saying something"
        "you hide behind jokes", "let it get quiet", "tell him the real thing"
        when not grace_away and not trip_away
        GRACE (quietly; face afraid): All right, I'll let it get quiet. Stand by for something.  #take_it_up.680

# The harbor, once the dentist no longer explains it.
behaviour take_it_up
  specificity 2
  when (meant_art or visitor did anything(painting) within 3s) and not raised_art and dentist_out and not winter_out
  set raised_art, grace_sees +1
  subject = 2
  GRACE (quietly; face sad; looks at painting): That painting is from a bad winter. The dentist isn't the half of it.  #take_it_up.690
    follow-up on ask, "what happened that winter", "what happened in this winter, Grace", "why was it a bad winter", "what's the other half"
      when not winter_out and not grace_away
      GRACE (quietly; face afraid): I lost something that winter. I'm working up to saying what.  #take_it_up.700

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
    GRACE (face wary; cross_arms; unbroken): Me. I have something very funny to say to that.  #take_it_up.300
    TRIP (to GRACE; gently; face attentive; unbroken): Go ahead, then.  #take_it_up.310
    GRACE (slowly; face sad; hold_arm): I ^ always do, don't I? It's how I leave the room.  #take_it_up.320

behaviour take_it_up
  specificity 1
  when not raised_trip
  when visitor did ask(TRIP) within 3s or visitor did judgment(TRIP) within 3s or visitor did suggestion(TRIP) within 3s or visitor did refer_to(TRIP) within 3s or visitor did get_attention(TRIP) within 3s or visitor did intimate(TRIP) within 3s or visitor did criticize(TRIP) within 3s
  set raised_trip, trip_sees +1
  moment You turned to Trip, and he had to answer for himself.
  subject = 12
  in order
    until subject != 12
    TRIP (face polite; glances at GRACE; unbroken): Me? Well, let's see.  #take_it_up.330
    GRACE (to TRIP; face tired; unbroken): Why are you looking over here?  #take_it_up.340
    TRIP (slowly; face stunned; hand_to_chest): To ^ see how I feel. I check your face, like the weather.  #take_it_up.350

# Words that name nothing. An honest question or piece of advice still moves whoever has seen less.
flag grace_heeded, trip_heeded

behaviour take_it_up
  if not (visitor did ask within 3s or visitor did suggestion within 3s or visitor did judgment within 3s or visitor did intimate within 3s)
    do mull
  else if trip_sees <= grace_sees and not trip_heeded
    set trip_heeded, trip_sees +1
    TRIP (slowly; face puzzled; hand_to_chin; unbroken): I had an answer going before you'd finished. It wasn't even to that.  #take_it_up.360
    TRIP (to GRACE; quietly; face sad; unbroken): Is that what I'm like to talk to?  #take_it_up.370
    GRACE (to TRIP; gently; face sad; nods; unbroken): It's very prompt service.  #take_it_up.380
  else if not grace_heeded
    set grace_heeded, grace_sees +1
    GRACE (face wary; looks at TRIP; unbroken): I was waiting to see how he'd fumble that.  #take_it_up.390
    GRACE (slowly; face embarrassed; looks down): It ^ never crossed my mind that you might mean me.  #take_it_up.400
  else
    do mull

# The last subject raised led nowhere.
flag drew_blank

behaviour mull
  set drew_blank
  # These matter, and get here only when they are raised a second time.
  if visitor did anything(children) within 3s or visitor did anything(work) within 3s or visitor did anything(money) within 3s or visitor did anything(love) within 3s or visitor did anything(marriage) within 3s or visitor did anything(parents) within 3s or visitor did anything(art) within 3s or visitor did anything(painting) within 3s or visitor did anything(secret) within 3s or visitor did anything(swimming) within 3s or visitor did anything(dentist) within 3s or visitor did anything(aquarium) within 3s
    one of
      TRIP (face worried; hand_to_chin): I ^ felt around, and I can't find anything more under that.  #mull.020
      GRACE (quietly; face sad; hold_arm): I've ^ gone as far down that one as I can tonight.  #mull.050
  else if visitor did refer_to within 3s
    one of
      GRACE (face attentive sad; tilt_head): That ^ isn't where it hurts. But thank you for pressing.  #mull.010
      GRACE (face tired; nods): We ^ could hide in that one for hours. Better not let us.  #mull.030
      TRIP (face polite sad; nods): I'd ^ love it to be that. We could manage that.  #mull.040
  else
    one of
      GRACE (face attentive sad; shake_head): I ^ didn't follow that, and I did want to.  #mull.070
      TRIP (quietly; face tired; sighs): Leave ^ that with us. We'll be up anyway.  #mull.060
