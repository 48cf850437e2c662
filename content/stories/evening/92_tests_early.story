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

conversation An opinion on never fighting is taken up
  in the_toast
  after "out of the room"
  say I think it's good for a couple to argue now and then
  expect "clears the air"

conversation The guest orders from Maurice
  in six_olives
  after "Then a short rest"
  say Could I see a menu, please?
  expect "arrive as an olive"

conversation Trip is told to apologize by hand
  in the_standing_order
  when asked "romantic"
  say Yes
  when asked "cancel them"
  say Go and buy them yourself instead
  expect "know what I'd done"

conversation Trip is sent back to Grace for the tango
  in tango_for_two
  when asked "take her place"
  say You ought to go with your wife
  expect "Are you free Monday"

conversation The go-between declines the post
  in the_go_between
  when asked "followed by a hotel"
  say He's right there, tell him yourself
  expect "rug in the way"

conversation A plain yes is not taken for an offer to open the letter
  in the_bank_letter
  when asked "open it"
  say Yes, open it
  expect "Go ahead"

conversation A plain yes is not taken for a question back
  in the_harbor
  when asked "any good"
  say Yes, I think it's good
  expect liked_painting

conversation A good sofa is no bed
  in the_sofa
  when asked "good sofa"
  say It's a nice one, but you ought to be sleeping in your bed
  expect not panned_sofa

conversation Trip hears that she liked the mud
  in the_photo
  after "for your birthday"
  say Trip, I think she was fond of that mud
  expect "ask for it back"

conversation Grace dates her pneumonia
  in the_last_chapter
  after "had pneumonia"
  say When was it that you had pneumonia?
  expect "nine years ago"

conversation Grace would say yes again
  in seven_minutes
  after "forget he'd asked"
  say Would you still say yes, Grace?
  expect "slower clock"

conversation Trip is asked about his father, not his wife
  in the_deer
  after "died on the Sunday"
  say Do you miss him?
  expect "miss Dad"
