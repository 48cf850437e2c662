# The cast, the shape of the evening, and what it remembers. bible.md says who these people are.
language 1

story Nightcap
  pitch Drop in on two old friends for a drink, on the night that their marriage comes apart.
  minutes 15
  set apartment
  use english
  arc 0% 10, 18% 18, 36% 30, 52% 46, 64% 61, 70% 72, 77% 66, 90% 88, 100% 55
  arc_scale 4

character GRACE
  pronouns she
  voice af_heart
  called grays, gray, grey, gracie, graze, greys, grease, greece
  starts at rug

character TRIP
  pronouns he
  voice am_michael
  called tripp, trap, drip, trips, tripe, chip, strip
  starts at phone

# Kindness less cruelty.
value warmth
# Offenses so far. The third ends the visit.
value strikes
# How much each has come to see of their own part, through the visitor's questions.
value grace_sees
value trip_sees

flag greeted, served
# Who has walked out to the kitchen.
flag grace_away, trip_away
# What the visitor has been told in private: his lost job, his part as the dentist and why he stalls over
# a child; her rented room, that she knows about the dentist, and the nine weeks.
flag knows_job, knows_dentist, knows_funeral, knows_room, knows_she_knows, knows_winter
# What has been said before both hosts.
flag job_out, dentist_out, funeral_out, room_out, winter_out
# Once a host has walked out, nobody gives party answers, however low the tension falls.
flag ruptured
flag reckoned
# What the visitor chose, for later beats to take up. Each is set only where it plainly happened.
flag admitted_hearing, denied_hearing, refused_drink
flag liked_sofa, panned_sofa, liked_painting, panned_painting, called_them_happy, called_them_unhappy
flag backed_grace, backed_trip, refused_to_choose, covered_for_trip, covered_for_grace
flag promised_silence, urged_telling
# Set while somebody is saying something that matters.
flag solemn
# Set for a moment between two beats.
flag lull

# Under eleven minutes; and under six and a half, which leaves no time for `sides` or `cracks`. See `read_the_clock`.
flag short_evening, glimpse

scene doorstep
  essential
  objective greeted

scene first_drink
  essential
  objective served

scene small_talk
  objective short_evening and progress > 25%
  until 36%

scene sides
  essential
  objective short_evening and progress > 36%
  until 52%

scene cracks
  essential
  until 65%

scene rupture
  essential
  objective grace_away or trip_away

scene alone
  essential
  on start
    set ruptured
  until 76%

scene questions
  essential
  until 85%

scene truth
  essential
  until 91%

scene reckoning
  essential
  objective reckoned

# A scene apart, because the time kept back for `reckoning` is the mean of its beats, which a short one would lower.
scene last_word
  when not reckoned
  essential
  objective reckoned
