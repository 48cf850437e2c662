# For the tests of damage: the least story that puts a file of each kind in the cache. It ends on a goodbye.
language 1

story The cell
  set cell
  minutes 5

character HOST
  look trip
  starts at living_room

flag leaving
hear goodbye = bye
examples thank
  thank you so much
notice goodbye
  set leaving

ending parted
  body
    HOST: Hello.
    wait until leaving
