# The cast, the shape of the evening, and what it remembers. bible.md says who these people are.
language 1

story Nightcap
  pitch Drop in on two old friends for a drink, on the night that their marriage comes apart.
  minutes 15
  after_reply 2.5s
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
# Over eighteen minutes.
flag long_evening

# The evening has taken another shape. Every beat of `sides` and `cracks` stands aside for it.
flag turned
# The visitor has stopped the beat. Closings cannot be aborted, so each watches this with `until halted`.
flag halted
# The shapes: the visitor forced a secret out, offended both hosts, stirred until it boiled over, or stopped the walkout.
flag opened, affronted, boiled, stayed

shift
  clear halted

scene doorstep
  essential
  objective greeted

scene first_drink
  essential
  objective served

scene small_talk
  objective (short_evening and progress > 25%) or (opened and not long_evening) or (affronted and not long_evening and progress > 24%)
  until 36%

scene sides
  essential
  objective (short_evening and progress > 36%) or turned or affronted or boiled
  until 52%

scene cracks
  essential
  objective turned or affronted or boiled
  until 65%

scene ranks
  when affronted and not turned and not ruptured and not grace_away and not trip_away
  objective opened or ranks_spent
  until 80%

scene rupture
  essential
  objective grace_away or trip_away or turned

scene staying
  when stayed and not opened
  objective opened
  until 80%

scene alone
  essential
  on start
    set ruptured
  until 76%

scene questions
  essential
  objective opened and asking_begun and (progress > 55% or (not long_evening and progress > 28%))
  until 85%

scene truth
  essential
  objective opened and (progress > 66% or (not long_evening and progress > 56%))
  until 91%

scene aftermath
  when turned and not reckoned and (job_out or dentist_out or room_out or winter_out or funeral_out)
  objective played who_sleeps_where
  until 92%

scene reckoning
  essential
  objective reckoned

# A scene apart, because the time kept back for `reckoning` is the mean of its beats, which a short one would lower.
scene last_word
  when not reckoned
  essential
  objective reckoned
