# A guess is judged by what really happened, whatever Maya thinks.

conversation The right guess
  in the_morning
  given set was_tulips, set on_trail
  after "guest towels"
  say What about the vase?
  expect "how warm it is"
  expect guessed

conversation A wrong guess
  in the_morning
  given set was_tulips, set on_trail
  after "guest towels"
  say What about the salmon?
  expect "getting colder"
  expect not guessed

conversation Naming everything earns nothing
  in the_morning
  given set was_cake, set on_trail, misses = 2
  after "guest towels"
  say What about the frosting?
  expect "how warm it is"
  expect not guessed
