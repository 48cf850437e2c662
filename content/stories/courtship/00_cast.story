# The four flatmates, and what they can be and believe. bible.md says who they are.
language 1

story The Small Voice
  pitch Be the voice in Trip's head as he tries to ask Grace out, and help him or ruin him.
  minutes 6
  roles spectator
  set shared_flat
  use english, advice

quality rude, bold, sly, funny
mood jealous, cross, flustered

character GRACE
  look young_grace
  pronouns she
  voice af_heart
  called grays, gray, grey, gracie, graze, greys, grease, greece
  starts at window, armchair, poster
  nature jealous -0.6

character TRIP
  look young_trip
  pronouns he
  voice am_michael
  called tripp, trap, drip, trips, tripe, chip, strip
  starts at counter, hall, kitchen_doorway

character MAYA
  look maya
  pronouns she
  voice af_bella
  called mya, maia, mia, mayer, myer, meyer, maja, mayan, mayor
  starts at sofa, bar, shelf
  nature sly +0.1

character OSCAR
  look oscar
  pronouns he
  voice am_fenrir
  called oskar, oscars, osca, ascar, asker, oster
  starts at guitar, hall_doorway, kitchen
  nature sly +1, bold +1

# The truth, which the opening draws. Trip can believe either.
flag likes_roses, likes_chocolates
# What Grace may come to believe.
flag trip_loves_maya
# How far Grace leans toward Trip, and toward Oscar. Trip needs 3.
value favor
value rival

# The steps of the plot.
flag decided, checked, has_gift, wondered, phoned, has_venue, grace_ready, oscar_ready, oscar_moved, rehearsed, asked
# Oscar has booked the last table, and Trip has found that out.
flag oscar_booked, table_lost
# The voice has told Trip to get on with it, so he asks as soon as he has a gift and a table.
flag eager
# It has told him to ask now, or to phone ahead of the plan.
flag rushing, sent_to_phone
# He has set out for a gift, which the plot therefore protects no longer.
flag shopping
# Trip has it from the diary or a confession, and no voice will talk him out of it.
flag certain
flag booked, has_poem, right_gift, maya_lied, maya_snubbed, read_diary, caught, grace_keen
# Scenes that can be reached by more than one road, and play once.
flag met_grace, met_maya, met_oscar, confided, bribed, insinuated, raided, coveted, maya_phoned
# True only while it is going on.
flag bargaining, rehearsing, declaring
# What advice has switched on.
flag shuns_grace, shuns_maya, shuns_oscar, discreet, on_guard, grace_shuns_oscar, oscar_wary
flag grace_serene, maya_serene, trip_serene

fact roses_there = roses is in place
fact chocolates_there = chocolates is in place
fact phone_there = phone is in place
fact machine_there = coffee_machine is in place
