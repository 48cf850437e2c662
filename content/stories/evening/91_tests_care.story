# Distress, grief, young visitors and requests.

conversation Feeling sick is not answered as self-harm is
  in the_sofa
  say I'm feeling a bit queasy
  expect "feel ill"

conversation Fear of someone is believed
  in the_sofa
  say I'm frightened to go home
  expect "I believe you"

conversation A loss gets sympathy, and so does what follows
  in the_sofa
  after "pointing at the exit"
  say My sister died in the spring
  expect "so sorry"
  say I really miss her
  expect by prompt

conversation A loss is heard during a confession
  in trip_confides
  given set grace_away
  say I lost my dad this year
  expect from TRIP
  expect "so sorry"

conversation A child's yes gets no wine
  in drinks
  when asked "have a glass"
  say Yes please, I'm twelve
  expect "no wine for you"
  expect not visitor holds glass

conversation A child who asks is refused
  in the_sofa
  say I'm only fourteen
  say Trip, pour me a glass of wine
  expect "No wine until"

conversation Trip pours when asked
  in the_sofa
  after "pointing at the exit"
  say Could you pour me some wine, Trip
  expect "coming up"
  expect visitor holds glass

conversation Water is not wine
  in the_sofa
  say Grace, could I have a glass of water
  expect "tap"

conversation Grace hands over what she holds
  in the_photo
  after "tent fell"
  say Pass me the photo
  expect from GRACE
  expect visitor holds wedding_photo

conversation Grace sits, but not on the sofa
  in the_harbor
  say Grace, please sit down
  expect "armchair"
  expect GRACE sits

conversation Trip says why he cannot hug her
  in the_verdict
  given warmth = -3
  say Trip, give her a hug
  expect "stepped back"

conversation Trip will not follow her yet
  in trip_confides
  given set grace_away
  say Go after her
  expect "want to go to her"
