# What the hosts make of the visitor, whenever it happens and whoever answers it.

trait soother, stirrer, prier, joker, charmer

notice praise, thank, pacify, ally, hug, comfort
  warmth +1, soother +1

notice agree, apologize, express_happy, positive_exclaim, intimate
  warmth +0.5

notice criticize, oppose, provoke, judgment, express_angry, manipulation
  when not visitor did own_news within 0s
  warmth -1.5, stirrer +1, tension +1

notice inappropriate, harsh criticize, harsh provoke
  warmth -1, stirrer +1

notice suggestion
  when visitor did refer_to(divorce) within 0s
  warmth -1.5, stirrer +1

notice praise(target), ally(target), hug(target), comfort(target), flirt(target), physically_favor(target)
  affinity toward target

notice criticize(target), oppose(target), judgment(target)
  affinity away from target

notice ask, intimate
  prier +1

notice joke, express_laugh
  joker +1.5

notice flirt, kiss
  when not visitor did own_news within 0s
  charmer +2

notice pacify
  tension -2

# Words that got only a deflection.
value puzzles

sense in_the_kitchen
  when served and not solemn and visitor in kitchen
  for 12s
  rest 70s

# The hosts move about too, so nearness counts only for a guest who changed places during the beat.
sense physically_favor(target)
  when lull and has_moved and (during small_talk or during sides or during cracks)
  when visitor near target and not visitor near other
  rest 150s

sense stare(target)
  when served and not solemn and visitor looks at target and visitor near target and not target speaks and silence > 15s
  when not during questions and not during truth and not during reckoning
  for 9s
  rest 150s

sense long_silence
  when lull and silence > 45s and not during questions
  rest 100s

# Where the guest stood when the last beat ended, and whether that was somewhere new.
value spot
flag has_moved

behaviour take_bearings
  clear has_moved
  if visitor near window
    if spot != 1
      set has_moved, spot = 1
  else if visitor near bar
    if spot != 2
      set has_moved, spot = 2
  else if visitor near shelf
    if spot != 3
      set has_moved, spot = 3
  else if visitor near bookcase
    if spot != 4
      set has_moved, spot = 4
  else if visitor near armchair
    if spot != 5
      set has_moved, spot = 5
  else if visitor near painting
    if spot != 6
      set has_moved, spot = 6
  else if visitor near coffee_table
    if spot != 7
      set has_moved, spot = 7
  else if visitor near rug
    if spot != 8
      set has_moved, spot = 8
  else if spot != 0
    set has_moved, spot = 0

# Ends a beat on an admission, which no remark on the guest may follow.
behaviour let_it_stand
  do take_bearings
  pause 1.2s

# A gap in which a remark on the guest's silence steps on nobody's punch line.
behaviour breathe
  do take_bearings
  set lull
  pause 0.3s
  clear lull

context watching
  when not grace_away and not trip_away and (greeted or door is open)
  mixin exploring_the_kitchen on in_the_kitchen
    first
      invite to living_room
      TRIP (face worried; loudly; beckons): The kitchen's not on the tour! Come back to the good room.  #exploring_the_kitchen.010
    then
      invite to living_room
      GRACE (face wry): We can be unhappy louder, if you can't hear from there.  #wandering.020
    then
      invite to living_room
      GRACE (face wry; loudly): If you find any food in there, tell us.  #exploring_the_kitchen.020
  mixin standing_by_grace on physically_favor(GRACE)
    when affinity for GRACE >= 3 and visitor favours GRACE
    first
      TRIP (face smile hurt; rub_neck): You two look comfortable. I'll just be over here, hosting.  #standing_by_grace.010
    then
      GRACE (face warm wry; tilt_head): I seem to have acquired a bodyguard.  #standing_by_grace.020
  mixin standing_by_trip on physically_favor(TRIP)
    when affinity for TRIP >= 3 and visitor favours TRIP
    first
      GRACE (face wry hurt; cross_arms): I see you've picked your side of the room.  #standing_by_trip.010
    then
      TRIP (face warm worried; glances at GRACE): Stand by her a while. She's counting.  #standing_by_trip.020
  mixin staring_at_grace_low on stare(GRACE)
    when tension < 50 and not ruptured
    later
      one of
        GRACE (face amused; chin_up): If you're going to paint me, this is the good side.  #staring_at_grace_low.010
        GRACE (face wry; hand_to_chin): Yes, it's a gray hair. I've named it Friday.  #staring_at_grace_low.020
  mixin staring_at_grace_high on stare(GRACE)
    when tension >= 50 or ruptured
    later
      one of
        GRACE (face hurt; looks away): Look at something else for a minute, would you?  #staring_at_grace_high.010
        GRACE (face wary; cross_arms): I'm not going to cry, if that's what you're waiting for.  #staring_at_grace_high.020
  mixin staring_at_trip_low on stare(TRIP)
    when tension < 50 and not ruptured
    later
      one of
        TRIP (face smile worried; hand_to_mouth): Is it my teeth? Is there olive?  #staring_at_trip_low.010
        TRIP (face polite; nervously; clasp_hands): That's excellent eye contact. Very sustained.  #staring_at_trip_low.020
  mixin staring_at_trip_high on stare(TRIP)
    when tension >= 50 or ruptured
    later
      one of
        TRIP (face afraid; rub_neck): Please stop looking at me like you know something.  #staring_at_trip_high.010
        TRIP (face sad; looks down): So this is how the fish feel.  #staring_at_trip_high.020
  mixin hushed_guest on long_silence
    when tension < 50 and not ruptured and not during cracks
    first
      if visitor did agree or visitor did disagree or visitor did ask or visitor did praise or visitor did criticize
        TRIP (face polite; offer): Do cut in again. We go on like this until somebody does.  #hushed_guest.050
      else
        TRIP (face polite; explain): You can just talk, you know. Out loud. Any time.  #hushed_guest.010
    then
      GRACE (face wry sad): You're so quiet. You could live here.  #hushed_guest.020
    then
      TRIP (face smile; offer): Jump in whenever you like. Even a yes or a no.  #hushed_guest.030
    then
      GRACE (face amused; tilt_head): You used to talk through entire movies.  #hushed_guest.040
  mixin hushed_guest_high on long_silence
    when (tension >= 50 or ruptured) or during cracks
    first
      GRACE (face worried; hold_arm): Say something, please. It's worse when you just watch.  #hushed_guest_high.010
        named: Say something, {name}. It's worse when you just watch.  #hushed_guest_high.020
    then
      TRIP (face sad; rub_neck): You've gone so quiet. I'm sorry. This isn't what we invited you to.  #hushed_guest_high.030
    then
      GRACE (face tired; quietly): I keep wondering how you'll tell this tomorrow.  #hushed_guest_high.040

context followed
  when grace_away or trip_away
  mixin followed_to_the_kitchen on in_the_kitchen
    first
      invite to living_room
      if grace_away
        TRIP (face worried; loudly; beckons): Come and keep me company. She needs the room to herself.  #followed_to_the_kitchen.010
      else
        GRACE (face tired; loudly; beckons): Leave him to his cupboards. I'm the one who's talking.  #followed_to_the_kitchen.020
