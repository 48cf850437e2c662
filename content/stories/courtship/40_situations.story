# What they run into. Advice to avoid, to beware or to let a feeling go switches these on and off.

situation too_early by TRIP
  when GRACE notices TRIP and TRIP near GRACE and not shuns_grace and decided and not oscar_moved and not eager
  when not TRIP is busy and not GRACE is busy and not TRIP speaks and not TRIP holds anything and not met_grace
  when not false_start and not praised_grace and not caught and not GRACE believes trip_loves_maya
  GRACE (to TRIP; faces TRIP; face attentive): Trip, did you want something? ^ You've been hovering since lunch.  #too_early.010
  TRIP (to GRACE; faces GRACE; nervously; face afraid): Not yet. ^ I mean, no. I want something later.  #too_early.020
  GRACE (face amused): Well, I live here.  #too_early.030
  TRIP.flustered +1

situation keep_clear by TRIP
  when shuns_grace and GRACE notices TRIP and not TRIP is busy and not TRIP holds phone and not rehearsed
  for 1s
  TRIP (quickly; face afraid): She's looking. I'm needed elsewhere. By the wall.  #keep_clear.010
  assign TRIP hide(TRIP)

situation gift_seen by GRACE
  when GRACE notices TRIP and (TRIP holds roses or TRIP holds chocolates) and not oscar_moved
  when not TRIP is busy and not GRACE is busy and not TRIP speaks and not shuns_grace and not on_guard
  when (took_roses or took_chocolates) and not caught
  for 1s
  GRACE (to TRIP; faces TRIP; face wry): What have you got there, Trip?  #gift_seen.010
  TRIP (to GRACE; nervously; face afraid): I'm holding it for a friend. ^ It's evidence.  #gift_seen.020
  GRACE (face amused): Then I never saw it.  #gift_seen.030

situation red_handed by GRACE
  when GRACE notices TRIP and TRIP holds diary and not on_guard and not GRACE is busy
  for 1s
  set caught, favor -2, GRACE.cross +2
  GRACE (to TRIP; crosses to TRIP; face angry): Is that my diary?  #red_handed.010
  TRIP (to GRACE; faces GRACE; face afraid): I was checking it for damp.  #red_handed.020
  GRACE (coldly; cross_arms; face hurt): Read on. You're about to be in it.  #red_handed.030

situation close_call by TRIP
  when on_guard and TRIP holds diary and GRACE sees TRIP
  TRIP (quietly; faces shelf; face wary): Back to the room, elbows in. I'm just a man reading a wall.  #close_call.010

situation overheard by GRACE
  when declaring and GRACE sees TRIP and not discreet and not grace_serene
  GRACE learns trip_loves_maya, GRACE.jealous +3
  GRACE (quietly; hand_to_chest; face hurt): Trip and Maya. ^ Well, good. That's good. I hate it.  #overheard.010
  assign GRACE visit(GRACE, bed)

situation seen_through by GRACE
  when declaring and GRACE sees TRIP and grace_serene
  favor +1
  GRACE (quietly; face amused): That's meant to be me. And that's my shampoo.  #seen_through.010

situation whispering by GRACE
  when GRACE notices TRIP and TRIP near MAYA and not rehearsing and not grace_serene and not discreet
  when not GRACE is busy and not oscar_moved and TRIP is busy and MAYA is busy
  for 3s
  GRACE.jealous +1
  GRACE (quietly; looks at MAYA; face wary): Those two have a lot to say, all of a sudden.  #whispering.010

situation offended by MAYA
  when maya_snubbed and not maya_serene and not TRIP speaks
  MAYA.cross +3, favor -1
  MAYA (to TRIP; faces TRIP; hands_on_hips; face angry): I beg your pardon? I share a bathroom with you!  #offended.010
  MAYA (point at TRIP; face scornful): You'll get no help from me. And Grace gets this word for word.  #offended.020

situation barging by TRIP
  when TRIP.rude > 1 and TRIP near MAYA and not maya_snubbed and not TRIP is busy and not MAYA is busy and met_maya
  TRIP (to MAYA; dismiss; face annoyed): Move, Maya. Some of us have a love life.  #barging.010
  set maya_snubbed

situation green_eyed by TRIP
  when pitched and oscar_moved and rival > 0 and TRIP sees OSCAR and not trip_serene and not shuns_oscar
  when not TRIP is busy and not OSCAR is busy and not TRIP speaks and not rehearsing and not rehearsed and not asked
  TRIP.flustered +1
  TRIP (to OSCAR; faces OSCAR; face angry): I saw that, Oscar. ^ You were leaning.  #green_eyed.010
  OSCAR (to TRIP; faces TRIP; face amused): I lean beautifully. ^ You should try having a spine.  #green_eyed.020

situation conscience by MAYA
  when maya_lied and not certain and MAYA.sly < -1 and not TRIP is busy and not MAYA is busy
  do own_up

flag owned_up

joint own_up
  forgiving
  if not owned_up
    set owned_up
    (MAYA crosses to TRIP)
    MAYA (to TRIP; face embarrassed): Trip, what I told you. It's the other one.  #own_up.010
    TRIP (to MAYA; faces MAYA; face hurt): You lied? To my face?  #own_up.020
    MAYA (shrug; face wry): It's such an easy face.  #own_up.030
    do think_truth
    set certain, set decided

situation swap_for_roses by TRIP
  when TRIP holds chocolates and TRIP believes likes_roses and roses is in place and not TRIP is busy and has_gift
  TRIP (face afraid): I'm holding the wrong thing. Roses, quickly.  #swap_for_roses.010
  assign TRIP get_roses

situation swap_for_chocolates by TRIP
  when TRIP holds roses and TRIP believes likes_chocolates and chocolates is in place and not TRIP is busy and has_gift
  TRIP (face afraid): Why have I got a bush? She wants the chocolates.  #swap_for_chocolates.010
  assign TRIP get_chocolates

# Either of them can be talked out of waiting.
situation all_set by TRIP
  when eager and has_venue and (TRIP holds roses or TRIP holds chocolates or TRIP holds mug or has_poem) and not asked
  when not TRIP is busy and not TRIP speaks
  set asked
  TRIP (chin_up; face smile): Present, table, shirt. ^ You said now, voice, and it's nearly now.  #all_set.010

situation out_of_patience by GRACE
  when grace_keen and has_venue and has_gift and not asked and not GRACE believes trip_loves_maya
  when not TRIP is busy and not GRACE is busy and not TRIP speaks
  set asked
  GRACE (to TRIP; faces TRIP; face wry): That's eight, near enough. ^ Trip, is there something you'd like to say?  #out_of_patience.010

# Somebody thinks aloud whenever the flat goes quiet.
situation grace_muses by GRACE
  when not GRACE speaks and not TRIP speaks and not MAYA speaks and not OSCAR speaks and not GRACE is busy and not bargaining
  when not GRACE believes trip_loves_maya and not rehearsing
  for 4s
  rest 30s
  one of
    GRACE (face attentive): ^ That sky is showing off. Nobody would believe it in a painting.  #grace_muses.010
    GRACE (face wry): ^ Everyone's being so casual. It's deafening.  #grace_muses.020
    if not pitched and not false_start
      GRACE (face tired): ^ Soup again, if nobody speaks up.  #grace_muses.030
    GRACE (face puzzled): ^ Why does the whole place smell of aftershave?  #grace_muses.040
    GRACE (face warm): ^ Someday I'll have a sofa that nobody found on a street.  #grace_muses.050

situation maya_muses by MAYA
  when not GRACE speaks and not TRIP speaks and not MAYA speaks and not OSCAR speaks and not MAYA is busy and not bargaining
  for 4.2s
  rest 25s
  one of
    MAYA (face amused): ^ And to think I nearly went out tonight.  #maya_muses.010
    MAYA (face wry): ^ Ten dollars says somebody cries. It may be me.  #maya_muses.020
    MAYA (face attentive): ^ It's too quiet. Somebody is having a feeling.  #maya_muses.030
    MAYA (face wry): ^ Whoever loses, I want his shelf in the fridge.  #maya_muses.040
    MAYA (face tired): ^ I should get a life of my own. But who has the time?  #maya_muses.050

situation oscar_muses by OSCAR
  when not GRACE speaks and not TRIP speaks and not MAYA speaks and not OSCAR speaks and not OSCAR is busy
  for 4.4s
  rest 20s
  one of
    OSCAR (face polite): ^ One day there'll be a plaque on this building.  #oscar_muses.010
    OSCAR (face tired): ^ I'd sit down, but it creases the legend.  #oscar_muses.020
    OSCAR (face amused): ^ Poor Trip. It's like fencing with a pillow.  #oscar_muses.030
    OSCAR (face puzzled): ^ I wonder who's been paying my share of the gas.  #oscar_muses.040
    OSCAR (face warm): ^ This light is doing wonderful things with me.  #oscar_muses.050

situation trip_muses by TRIP
  when not GRACE speaks and not TRIP speaks and not MAYA speaks and not OSCAR speaks and not (bargaining and TRIP is busy)
  for 5.4s
  rest 1s
  one of
    TRIP (face worried): ^ The worst she can say is no. And then breakfast, every day.  #trip_muses.010
    if silence > 40s
      TRIP (face attentive): ^ Any time you like, small voice.  #trip_muses.020
    TRIP (face afraid): ^ I can hear my own shirt.  #trip_muses.030
    TRIP (face polite): ^ Statistically, most people have been asked something.  #trip_muses.040
    TRIP (face worried): ^ I should have ironed the back as well.  #trip_muses.050
    TRIP (face attentive): ^ My father proposed by memo. It can be done.  #trip_muses.060
    TRIP (face puzzled): ^ Do I always walk like this?  #trip_muses.070
    TRIP (face warm): ^ She had blue on her ear this morning. I didn't tell her.  #trip_muses.080
    TRIP (face worried): ^ If she says yes, I'll need a second topic.  #trip_muses.090
    TRIP (face attentive): ^ I've insured a circus. I can do this.  #trip_muses.100
