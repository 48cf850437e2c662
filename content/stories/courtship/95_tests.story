# Advice reaches the one whom it suits, who says what they make of it.

conversation Unnamed advice to speak up is for Trip
  in friday
  after "only one here who works"
  say Just tell her you love her
  expect from TRIP
  expect eager

conversation Unnamed advice to ask him is for Grace
  in friday
  after "only one here who works"
  say Invite him to dinner
  expect from GRACE
  expect grace_keen

conversation A name overrules whom it suits
  in friday
  after "only one here who works"
  say Oscar, invite her to dinner
  expect from OSCAR

conversation A tip and a push in one breath
  in friday
  after "only one here who works"
  say She loves roses. Ask her out!
  expect "Roses, and right now"
  expect rushing

conversation A tip spares him the second opinion
  in friday
  after "only one here who works"
  say Grace adores chocolates
  expect from TRIP
  expect checked

conversation News of Trip's feelings is for Grace
  in friday
  after "only one here who works"
  say Trip has a crush on you
  expect "explain the ironing"

conversation Hurrying
  in friday
  after "only one here who works"
  say Get a move on
  expect "cut the dithering"

conversation Calling back for a lost table
  in friday
  given set table_lost
  after "only one here who works"
  say Reserve a table
  expect "not as me"

conversation A rehearsal explained
  in friday
  after "only one here who works"
  say They were just practicing
  expect "ordering pizza"
  expect grace_serene

conversation An errand is named by whoever takes it
  in friday
  after "only one here who works"
  say Maya, apologize to Trip
  expect "which thing they know about"
