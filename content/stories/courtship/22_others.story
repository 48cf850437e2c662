# What Grace, Maya and Oscar do with their evening.

role GRACE
  do withdraw
  repeat
    until oscar_moved and grace_ready and not GRACE is busy
    do potter
  if not rehearsing and not rehearsed and not asked
    GRACE (crosses to bed; face tired): ^ I'm going to lie down until men are over.  #grace.010
  wait until rehearsing or rehearsed
  if not rehearsed
    do stay_or_look
  wait until rehearsed
  (GRACE crosses to window)

behaviour withdraw
  forgiving
  (GRACE crosses to bed; pauses 14s..24s)
  breaking off
    (GRACE sigh)

behaviour withdraw
  forgiving
  (GRACE crosses to window; pauses 14s..24s)
  breaking off
    (GRACE sigh)

behaviour potter
  forgiving
  (GRACE crosses to window; hand_to_chin; pauses 8s..14s)
  breaking off
    (GRACE sigh)

behaviour potter
  suits jealous +1, bold +0.5
  forgiving
  (GRACE crosses to bar; pauses 6s..10s)
  breaking off
    (GRACE sigh)

behaviour potter
  suits cross +1, bold -0.5
  forgiving
  (GRACE sits on armchair; pauses 8s..14s)
  breaking off
    (GRACE sigh)

behaviour stay_or_look
  suits jealous +1, sly +0.5
  forgiving
  (GRACE pauses 3s; crosses to hall_doorway)

behaviour stay_or_look
  suits jealous -0.3
  pause 2s

behaviour stay_or_look
  suits cross +1
  (GRACE sigh; looks down)

joint confide
  forgiving
  if not confided
    set confided
    (GRACE crosses to MAYA)
    if GRACE believes trip_loves_maya
      GRACE (to MAYA; coldly; face hurt polite): Maya, I want you to know I'm very happy for you.  #confide.060
      MAYA (to GRACE; faces GRACE; face puzzled): Thank you. What did I get?  #confide.070
      GRACE (looks away; face hurt): Something I was about to use.  #confide.080
    else if caught
      GRACE (to MAYA; face annoyed): He read my diary, Maya. ^ What kind of person does that?  #confide.090
      MAYA (to GRACE; faces GRACE; face polite): A monster. Did he lose my place?  #confide.100
    else
      GRACE (to MAYA; quietly; face wary): Is something wrong with Trip? ^ He held the fridge open for me.  #confide.010
      MAYA (to GRACE; faces GRACE; face amused): Would you mind if there were?  #confide.020
      GRACE (looks away; hold_arm; face embarrassed): He looked at my harbor for ten minutes. ^ Nobody does that.  #confide.030
      MAYA (face wry): He was stuck behind the sofa.  #confide.040
      GRACE (face warm): I know. But he used the time.  #confide.050

role MAYA
  optional do get_coffee
  wait until decided
  if not has_gift and not phoned and not eager
    optional do ring_sister
  wait until has_gift
  if not eager
    optional do raid_chocolates
  repeat do lounge

flag had_coffee, lost_coffee

behaviour get_coffee
  specificity 1
  (MAYA crosses to coffee_machine)
  if not had_coffee
    set had_coffee
    MAYA (quietly; face warm): ^ Hello, my darling. You're the only one here who works.  #get_coffee.020
  pause 5s
  MAYA.cross = 0
  giving up
    MAYA.cross +2
    if not lost_coffee
      set lost_coffee
      MAYA (loudly; throw_up_hands; face angry): Who moved the coffee machine? ^ I will find you!  #get_coffee.010

flag had_wine

behaviour get_coffee
  forgiving
  (MAYA crosses to bar)
  if not had_wine
    set had_wine
    MAYA (face annoyed; shrug): Wine, then. Nobody can say I didn't try.  #get_coffee.030

# The plot needs the phone, so she takes it and the restoration makes her put it back.
behaviour ring_sister
  when not maya_phoned
  until TRIP holds phone
  set maya_phoned
  MAYA (crosses to phone; face amused): My sister has to hear ^ about this while it's still happening.  #ring_sister.020
  if not TRIP holds phone
    (MAYA takes phone)
  if MAYA holds phone
    MAYA (to_ear; face annoyed): It's busy. ^ She's telling someone about me.  #ring_sister.030
    (MAYA puts phone back)
  giving up
    MAYA (face stunned): No phone? ^ I'll have to keep this to myself.  #ring_sister.010

restore phone_there
  do hang_up(culprit)

flag hung_up

joint hang_up(one)
  (one puts phone back)
  if one is MAYA and not hung_up
    set hung_up
    assign MAYA leave_line

behaviour leave_line
  MAYA (face wry): ^ No, leave the line free. Somebody's going to need a restaurant.  #leave_line.010

# The taking is under an `if`, so that she sets out even while the plot protects the box.
behaviour raid_chocolates
  when not raided and not TRIP holds chocolates
  until TRIP holds chocolates
  set raided
  MAYA (crosses to chocolates; face wry): Nobody ever counts the bottom layer.  #raid_chocolates.030
  if not TRIP holds chocolates
    (MAYA takes chocolates)
    MAYA (looks down; face disgusted): ^ Orange cream. That's my punishment.  #raid_chocolates.040
    (MAYA puts chocolates back)
  giving up
    if MAYA misses chocolates
      MAYA (hands_on_hips; face annoyed): Somebody stole them before I could. ^ This house has no morals.  #raid_chocolates.010
    else
      MAYA (steps back; face annoyed): Sealed, with a ribbon. ^ I'd never get that bow back on.  #raid_chocolates.020

behaviour lounge
  forgiving
  (MAYA sits on sofa; looks at TRIP; pauses 12s..18s)

behaviour lounge
  suits sly +1
  forgiving
  (MAYA crosses to kitchen_doorway; looks at GRACE; pauses 8s..12s)

role OSCAR
  pause 2s..9s
  optional do scheme
  if not oscar_wary
    optional do reserve
  repeat do pose

# A race for the last table, which Trip wins only if he is sent to the phone early.
behaviour reserve
  until (phoned or TRIP holds phone) and not oscar_booked
  (OSCAR crosses to phone)
  if phone is in place
    set oscar_booked
    OSCAR (to_ear; face polite): The Lighthouse? Your last table for two. ^ I'll read you somebody's card.  #reserve.010
  giving up
    (OSCAR shrug)

behaviour scheme
  when not oscar_wary and not met_maya
  suits sly +0.5
  do bribe

behaviour scheme
  when not oscar_wary and not grace_shuns_oscar
  suits sly +0.5, jealous +1
  do insinuate

behaviour scheme
  suits sly -1
  OSCAR (hand_to_chin; face amused): I could scheme. But against Trip it would look like bullying.  #scheme.010

joint bribe
  forgiving
  if not bribed and not met_maya
    set bribed
    (OSCAR crosses to MAYA)
    OSCAR (to MAYA; quietly; face polite): Maya, if Trip comes to you for facts, be creative.  #bribe.010
      again: If Trip asks what she likes, get it wrong.  #bribe.060
    MAYA (to OSCAR; faces OSCAR; cross_arms; face wary): What's it worth?  #bribe.020
    OSCAR (face tired): I'll do the dishes.  #bribe.030
    if MAYA.sly < -1
      MAYA (shake_head; face scornful): I'm not for sale. And you don't know where the sink is.  #bribe.040
    else
      MAYA.sly +0.6
      MAYA (face amused): I'd like to see that. ^ I'll think about it.  #bribe.050

joint insinuate
  forgiving
  if not insinuated and not pitched
    set insinuated
    (OSCAR crosses to GRACE)
    OSCAR (to GRACE; face warm): Isn't it sweet about Trip and Maya?  #insinuate.010
    GRACE (to OSCAR; faces OSCAR; face wary): What about Trip and Maya?  #insinuate.020
    OSCAR (hand_to_mouth; face surprised): Forget I spoke. ^ I'm sure they only whisper to save electricity.  #insinuate.030
    if grace_serene
      GRACE (face wry): Nice try, Oscar. Your ears move when you lie.  #insinuate.040
    else
      GRACE.jealous +2, rival +1
      GRACE (coldly; looks away; face hurt): It's nothing to me. Since when?  #insinuate.050

behaviour covet_roses
  when not coveted and not TRIP holds roses
  until TRIP holds roses
  set coveted
  OSCAR (crosses to roses; face wry): If I have the roses, then Trip hasn't. ^ That's all collecting is.  #covet_roses.030
  if not TRIP holds roses
    (OSCAR takes roses)
    OSCAR (looks down; face disgusted): ^ So this is carrying. I don't see it catching on.  #covet_roses.040
  giving up
    if OSCAR misses roses
      OSCAR (face puzzled): Gone already. ^ There's a better class of thief about.  #covet_roses.010
    else
      OSCAR (recoil; face disgusted): They're wet. ^ And one would have to carry them. No.  #covet_roses.020

behaviour pose
  forgiving
  (OSCAR crosses to poster; hand_to_chin; pauses 10s..16s)
  breaking off
    (OSCAR chin_up)

flag reviewed

behaviour pose
  when not reviewed and has_gift and not phoned and not eager
  forgiving
  set reviewed
  OSCAR (crosses to poster; face attentive): ^ A brave picture. It dares to cover the damp.  #pose.020
  pause 8s
  breaking off
    OSCAR (dismiss; face polite): ^ But art can wait. It's known for that.  #pose.010

excuses
  TRIP (face worried): No, hold on. One disaster at a time.  #excuses.010
  TRIP (rub_neck; face embarrassed): I'll come back to that when I'm braver.  #excuses.020
  TRIP (shake_head; face tired): That went better in my head.  #excuses.030
  TRIP (face polite): Let's call that a trial run.  #excuses.040
  GRACE (face tired): Forget it. The light's gone anyway.  #excuses.050
  GRACE (dismiss; face wry): I've lost interest. It's a gift I have.  #excuses.060
  GRACE (face puzzled): What did I come over here for?  #excuses.070
  GRACE (shrug; face wry): Another unfinished work.  #excuses.080
  MAYA (dismiss; face annoyed): Too much effort. I'm only here to watch.  #excuses.090
  MAYA (face attentive): Wait, something better is happening.  #excuses.100
  MAYA (shrug; face wry): I'll get it out of somebody later.  #excuses.110
  MAYA (face tired): Not in these shoes.  #excuses.120
  OSCAR (dismiss; face scornful): No. It's beginning to resemble work.  #excuses.130
  OSCAR (face polite): I've moved beyond that period.  #excuses.140
  OSCAR (chin_up; face wry): One must know when to abandon a piece.  #excuses.150
  OSCAR (face tired): Somebody else can finish that.  #excuses.160
