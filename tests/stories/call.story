# For the kiosk tests of care: it understands English, and ends when the visitor says goodbye or at Wrap up.
language 1

story A Short Call
  set apartment
  minutes 10
  use english, care

character HOST
  look trip
  starts at rug

flag leaving
notice goodbye
  set leaving

beat waiting
  body
    wait until leaving

ending said_goodbye
  when leaving
  body
    pause 1s

ending shown_out
  body
    pause 90s
