# Trip's ways to learn what Grace likes and to get a gift. Between the plot's points, he frets.

role TRIP
  repeat do fret

behaviour learn_taste
  specificity 1
  when not read_diary
  suits sly +1, bold -0.3
  TRIP (looks at shelf; face wary): She writes everything in that diary. ^ It's practically a newsletter.  #learn_taste.010
  do snoop
  giving up
    (TRIP hand_to_chin)

behaviour learn_taste
  specificity 1
  when not met_maya and not shuns_maya
  suits sly -0.5, funny +0.5
  TRIP (face attentive): Maya will know what she likes. ^ Maya knows what I had for lunch.  #learn_taste.030
  if MAYA is busy
    TRIP (crosses to kitchen_doorway; face tired): I'll wait until she's free. ^ You don't rush Maya.  #learn_taste.040
    wait until not MAYA is busy
  do ask_maya
  if not decided
    fail
  giving up
    TRIP (shrug; face worried): So much for Maya. ^ Who else is there?  #learn_taste.020

behaviour learn_taste
  specificity 1
  when not met_oscar and not shuns_oscar
  suits sly -0.3, rude -0.5, flustered +1
  TRIP (face attentive): Oscar understands women. ^ He's told me so.  #learn_taste.050
  do ask_oscar

behaviour learn_taste
  specificity 2
  when TRIP.bold > 0.5 and not met_grace and not shuns_grace
  TRIP (chin_up; face smile): I'll find out from Grace herself. ^ So subtly she'll never know.  #learn_taste.070
  do sound_out
  if not decided
    fail
  giving up
    TRIP (hand_to_brow; face embarrassed): Too subtle. Even I lost track.  #learn_taste.060

behaviour learn_taste
  do toss_coin

# Hearsay wants a second source, unless the voice has backed it.
behaviour double_check
  forgiving
  if not certain and not eager and TRIP.bold < 2 and ((not met_maya and not shuns_maya) or (not met_oscar and not shuns_oscar))
    TRIP (hand_to_chin; face worried): Still, that's only one quote. ^ You always get two.  #double_check.010
    if not met_maya and not shuns_maya
      do ask_maya
    else
      do ask_oscar

behaviour get_gift
  if TRIP believes likes_roses
    do get_roses
  else
    do get_chocolates

behaviour toss_coin
  TRIP (looks down; face tired): Heads for roses, tails for chocolates. It's how my father chose a career.  #toss_coin.010
  one of
    in order
      do think_roses
      TRIP (nod; face polite): That's heads. Roses it is.  #toss_coin.020
    in order
      do think_chocolates
      TRIP (looks at sofa; face puzzled): It's under the sofa. I'm calling that tails.  #toss_coin.030
  set decided

behaviour think_roses
  if not certain
    TRIP learns likes_roses, TRIP forgets likes_chocolates

behaviour think_chocolates
  if not certain
    TRIP learns likes_chocolates, TRIP forgets likes_roses

behaviour think_truth
  if likes_roses
    do think_roses
  else
    do think_chocolates

flag waited_for_diary, lost_diary, left_diary

behaviour snoop
  when not read_diary
  until read_diary and not TRIP holds diary
  (TRIP crosses to diary)
  need not GRACE notices TRIP
    if not waited_for_diary
      set waited_for_diary
      TRIP (nervously; rub_neck; face polite): ^ Just checking this shelf. Still level.  #snoop.030
  (TRIP takes diary)
  do read_aloud
  giving up
    if TRIP misses diary and not lost_diary
      set lost_diary
      TRIP (face stunned; throw_up_hands): The diary's gone. ^ What kind of person takes a diary?  #snoop.010
    else if not TRIP misses diary and not left_diary
      set left_diary
      TRIP (steps back; face tired): Not with her watching. ^ She notices things for a living.  #snoop.020
    else
      (TRIP shrug)

# Joint, so that no errand takes him away with the diary in his hand.
joint read_aloud
  forgiving
  set read_diary
  TRIP (quietly; looks down; face attentive): ^ Tuesday. Painted a harbor. Wednesday. Painted over it.  #read_aloud.010
  if likes_roses
    TRIP (quietly; face surprised): Nobody has ever brought me roses. She's underlined nobody.  #read_aloud.020
  else
    TRIP (quietly; face surprised): I would marry the first person to bring me chocolates.  #read_aloud.030
  do think_truth
  set certain, set decided
  TRIP (quietly; face puzzled): ^ Thursday. Trip is such a. And the pen ran out!  #read_aloud.040
  (TRIP puts diary back)

joint ask_maya
  forgiving
  if not met_maya
    set met_maya
    (TRIP crosses to MAYA)
    TRIP (to MAYA; face polite): Maya, a word. In confidence.  #ask_maya.010
    (MAYA faces TRIP)
    task TRIP approach_maya
    if not maya_snubbed or maya_serene
      task MAYA answer_trip

behaviour approach_maya
  suits rude -1.5
  MAYA.sly -0.3
  TRIP (to MAYA; clasp_hands; face warm): You're so wise about people. What would a person like Grace like?  #approach_maya.010
  MAYA (to TRIP; face amused): How much like Grace is this person?  #approach_maya.020
  TRIP (rub_neck; face embarrassed): Same height. Same address.  #approach_maya.030

behaviour approach_maya
  when TRIP.rude > 0 or TRIP.cross > 0.5
  suits rude +1.5, cross +1
  TRIP (to MAYA; chop; face annoyed): You listen at doors. Make it useful. What does Grace like?  #approach_maya.040
  set maya_snubbed
  if maya_serene
    MAYA (to TRIP; shrug; face amused): It's true, I do. They're very thin doors.  #approach_maya.050
  else
    pause 1.5s

behaviour approach_maya
  when TRIP.funny > 0
  suits funny +2
  MAYA.sly -2
  TRIP (to MAYA; face wry): Tell me what Grace likes, or I take up the guitar again.  #approach_maya.060
  MAYA (to TRIP; laugh; face amused): There's no need for threats.  #approach_maya.070

behaviour answer_trip
  suits sly -1, cross -1
  if likes_roses
    do name_roses
  else
    do name_chocolates
  MAYA (to TRIP; raise_finger; face warm): You didn't get that from me. ^ And fix your collar.  #answer_trip.010
  set decided

behaviour answer_trip
  suits sly +1, cross +1
  set maya_lied
  if likes_roses
    do name_chocolates
  else
    do name_roses
  MAYA (quietly; looks away; face wry): I shouldn't lie. But the television's broken.  #answer_trip.020
  set decided

behaviour name_roses
  MAYA (to TRIP; points at roses; face smile): Give her the roses. ^ She goes to pieces over them.  #name_roses.010
  if not decided
    do think_roses
  if TRIP believes likes_chocolates
    do demur
  else
    TRIP (to MAYA; nod; face attentive): Roses. ^ I'd write that down, but my hands are wet.  #name_roses.020

behaviour name_chocolates
  MAYA (to TRIP; points at chocolates; face smile): Chocolates. ^ She'd cross a highway for them.  #name_chocolates.010
  if not decided
    do think_chocolates
  if TRIP believes likes_roses
    do demur
  else
    TRIP (to MAYA; nod; face smile): Chocolates. ^ And we have some! It's like fate.  #name_chocolates.020

flag demurred

behaviour demur
  if not demurred
    set demurred
    TRIP (face puzzled): That's not what I heard. ^ I'll stick with my first source.  #demur.010

joint ask_oscar
  forgiving
  if not met_oscar
    set met_oscar
    (TRIP crosses to OSCAR)
    TRIP (to OSCAR; face polite): Oscar, as a friend. What are you giving her?  #ask_oscar.010
      again: So, what are you giving her?  #ask_oscar.030
    OSCAR (to TRIP; faces TRIP; hand_to_chest; face amused): My attention. But you'll need an object.  #ask_oscar.020
    task OSCAR counsel_trip
    set decided

behaviour counsel_trip
  suits sly +0.2
  OSCAR (to TRIP; dismiss; face polite): Take the chocolates. ^ Painters never eat.  #counsel_trip.010
  if not decided
    do think_chocolates
  if TRIP believes likes_roses
    do demur
  else
    TRIP (to OSCAR; face warm): That's big of you, considering.  #counsel_trip.020
  OSCAR (quietly; looks away; face wry): I haven't the faintest idea what she likes.  #counsel_trip.030

behaviour counsel_trip
  suits sly -0.2
  OSCAR (to TRIP; sweep; face scornful): Roses, I suppose. ^ They're obvious, and so are you.  #counsel_trip.040
  if not decided
    do think_roses
  if TRIP believes likes_chocolates
    do demur
  else
    TRIP (to OSCAR; face smile): Thank you. People do say I'm clear.  #counsel_trip.050

joint sound_out
  forgiving
  if not met_grace
    set met_grace
    (TRIP crosses to GRACE)
    TRIP (to GRACE; face polite): Grace, I'm doing a survey. For insurance.  #sound_out.010
      again: It's only a few questions. For insurance.  #sound_out.030
    GRACE (to TRIP; faces TRIP; face wry): Am I at risk?  #sound_out.020
    task TRIP survey

behaviour survey
  suits bold +1, sly -1, flustered -1
  TRIP (to GRACE; explain; face attentive): The building's on fire. Do you save the roses or the chocolates?  #survey.010
  if likes_roses
    GRACE (to TRIP; face amused): The roses. Then Maya.  #survey.020
  else
    GRACE (to TRIP; face amused): The chocolates. They'd melt, poor things.  #survey.030
  TRIP (face worried): And where am I, in this fire?  #survey.040
  GRACE (face warm): Holding the door for everyone. I'd come back for you.  #survey.050
  do think_truth
  favor +1, set decided, set checked

behaviour survey
  suits bold -1, flustered +1
  TRIP (to GRACE; nervously; rub_neck; face embarrassed): In general, do you prefer things, or other things?  #survey.060
  GRACE (to TRIP; tilt_head; face puzzled): Put me down for other things.  #survey.070

# Pacing has no voice, so a point that is all talk can merge with it.
behaviour fret
  forgiving
  pause 1s
  (TRIP crosses to rug; pauses 3s..5s; crosses to bar; pauses 3s..5s)
  (TRIP crosses to shelf; pauses 2s..4s)
  breaking off
    (TRIP chin_up)

flag tuned, practiced

behaviour fret
  when not tuned and has_venue and not grace_ready and not eager
  suits funny +1, bold +0.5
  forgiving
  until oscar_moved and not TRIP speaks and not tuned
  TRIP (crosses to guitar; face attentive): ^ I could sing it to her. I know two chords, and one is sad.  #fret.020
  set tuned
  pause 14s
  breaking off
    if tuned
      TRIP (dismiss; face tired): No singing. It's in the lease.  #fret.010

behaviour fret
  when not practiced and has_venue and not grace_ready and not eager
  suits bold -1, flustered +1
  TRIP (quietly; face worried): ^ What if I said, Grace, you eat, I eat, I see an opportunity?  #fret.040
  set practiced
  pause 14s
  breaking off
    if practiced
      TRIP (shake_head; face tired): I'll fix the wording on the way.  #fret.030

# The gifts. He looks for each where he last saw it. The pause lets the plot release a gift that the voice has sent him for.
flag took_roses, took_chocolates, lost_roses, lost_chocolates

behaviour get_roses
  pause 0.5s
  if not TRIP holds roses
    (TRIP takes roses)
  if TRIP holds chocolates
    (TRIP puts chocolates back)
  if not took_roses and TRIP holds roses
    set took_roses
    TRIP (looks down; face smile): ^ These came for the last tenant. She'd want them to be happy.  #get_roses.030
  giving up
    if OSCAR holds roses and not lost_roses
      set lost_roses
      TRIP (looks at OSCAR; face stunned): Oscar has the roses. ^ Oscar is carrying something!  #get_roses.010
    else if TRIP misses roses and not lost_roses
      set lost_roses
      TRIP.flustered +1
      TRIP (face stunned; throw_up_hands): There were roses here. ^ Roses don't just leave.  #get_roses.020
    else
      (TRIP shrug)

behaviour get_chocolates
  pause 0.5s
  if not TRIP holds chocolates
    (TRIP takes chocolates)
  if TRIP holds roses
    (TRIP puts roses back)
  if not took_chocolates and TRIP holds chocolates
    set took_chocolates
    TRIP (looks down; face smile): ^ We bought these for the landlord. Well, he never fixed the radiator.  #get_chocolates.020
  giving up
    if TRIP misses chocolates and not lost_chocolates
      set lost_chocolates
      TRIP.flustered +1
      TRIP (face stunned; hand_to_brow): No chocolates. ^ Just a clean patch in the dust.  #get_chocolates.010
    else
      (TRIP shrug)
