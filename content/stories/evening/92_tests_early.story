# Conversations from the door to the taking of sides.

conversation Neither host wins the verdict
  in the_verdict
  when asked "in the right"
  say Neither of you is right, you're both being childish
  expect "nobody's even ahead"
  expect refused_to_choose and not backed_grace and not backed_trip

conversation Both hosts are right
  in the_verdict
  when asked "in the right"
  say I think you both have a point
  expect "nobody has to change"

conversation A vote is moved
  in the_verdict
  when asked "in the right"
  say Grace
  say No, I meant Trip
  expect "A recount"
  expect backed_trip and not backed_grace

conversation You is whoever asked
  in who_gets_you
  when asked "who would you go with"
  say I'd go with you
  expect "cards really paid off"
  expect backed_trip

conversation Blaming one host picks the other
  in eyes_front
  when asked "more restful"
  say Trip is exhausting
  expect "getting that from myself"

conversation The go-between softens a message, and resigns
  in the_go_between
  when asked "followed by a hotel"
  say Trip, she could use a bit more space
  expect "clear her some"
  when asked "carry for us both"
  say Neither one
  expect "lost the mailman"

conversation Trip explains the pier
  in tuesday_lunch
  after "trash can"
  say So what brought you to the pier, Trip?
  expect by follow_up
  expect "inspecting the pier"

conversation An alibi with lobster in it
  in tuesday_lunch
  when asked "lunch on Tuesday"
  say Yes, we did
  when asked "What did he order"
  say I think he had the lobster
  expect "Seafood"

conversation An alibi is withdrawn
  in tuesday_lunch
  when asked "lunch on Tuesday"
  say Yes
  say Actually no, I take that back
  expect "revise that lunch"
  expect not covered_for_trip

conversation Gordon is accounted for
  in the_otter_mug
  after "in shellfish"
  say And who is this Gordon?
  expect "from Maine"

conversation A bare why is about the scarf
  in the_toast
  after "trash chute"
  say But why?
  expect "a scarf might do it"

conversation A name for the brown
  in the_last_swatch
  when asked "What would you call it"
  say How about wet mud
  expect "Too outdoors"

conversation Tango, on a condition
  in tango_for_two
  when asked "take her place"
  say Yes, as long as Grace doesn't mind
  expect "Any conditions"
  expect backed_trip

conversation The deer gives way to a visitor's loss
  in the_deer
  after "without a sick day"
  say My father died last month
  expect not during the_deer
