# Exchanges from the cracks to the reckoning.

conversation A yes on a condition keeps the marriage
  in for_the_record
  when asked "worth keeping"
  say Yes, if you both stop lying
  expect "I believe it more"
  expect said_worth_it

conversation The verdict on the marriage can be taken back
  in for_the_record
  when asked "worth keeping"
  say No
  say Sorry, I meant yes
  expect "Struck from the record"
  expect said_worth_it and not said_not_worth_it

conversation Trip takes comfort that comes with a condition
  in trip_confides
  given set grace_away, clear trip_away
  when asked "still want me"
  say Yes, as long as she hears it from you
  expect "I can pay that"

conversation Trip takes comfort that comes with a reproach
  in trip_confides
  given set grace_away, clear trip_away
  when asked "still want me"
  say She'd be hurt that you lied, but of course she would
  expect by question
  expect affinity for TRIP >= 1

conversation A refusal to keep the secret leaves the comfort standing
  in trip_confides
  given set grace_away, clear trip_away
  when asked "still want me"
  say Yes
  when asked "keep it quiet"
  say Sorry, no
  expect "get there first"

conversation Trip says why he lost the job
  in trip_confides
  given set grace_away, clear trip_away
  after "I put on the suit"
  say Why did they sack you?
  expect "website"

conversation Thursdays are explained
  in dry_swimsuit
  after "Every Thursday"
  say What do you mean, Thursday?
  expect "last bus"

conversation The yellow room was for somebody
  in the_spare_room
  after "In case of anybody"
  say In case of whom?
  expect "Somebody small"

conversation Asking about Denise does not use up the question
  in the_phone
  when asked "wrong number"
  say Hang on, who's Denise?
  expect "desk next to his"
  say Yes
  expect covered_for_trip

conversation Awful, in other words
  in four_in_the_morning
  when asked "funny"
  say Honestly it's really sad
  expect "going to waste"

conversation Not happy means scared
  in from_the_outside
  when asked "happy man"
  say Not a happy one
  expect "smile was for"

conversation Trip leaves the room for himself
  in the_running_start
  given set asking_begun
  when asked "Her, or me"
  say I think you do it to protect yourself
  expect "switched you off"

conversation Trip leaves the room for Grace
  in the_running_start
  given set asking_begun
  when asked "Her, or me"
  say For her
  expect "on the forms"

conversation A place to look is chosen by its position
  in the_damage_report
  when asked "Where would you look"
  say The second one
  expect raised_parents

conversation The fire started somewhere that was not offered
  in the_damage_report
  when asked "Where would you look"
  say You two never really talk to one another
  expect raised_silence

conversation A wish for the two of them
  in the_eyelash
  when asked "wish for"
  say Wish that you'll both be happy
  expect "on order"

conversation Grace is asked whether she wants to leave
  in the_extra_key
  after "I bought a pillow"
  say Grace, do you want to leave him?
  expect from GRACE
  expect "who I am here"

conversation Trip is sent across the room
  in the_flu
  given grace_sees = 1
  when asked "go to her"
  say Well don't just stand there, man
  expect "so late"

conversation Grace is told that she is not to blame
  in the_flu
  given grace_sees = 1
  after "sparing you"
  say Grace, that was not your fault
  expect "The doctor said"

conversation Trip is held back from crossing the room
  in the_flu
  given grace_sees = 1
  when asked "go to her"
  say Give her a bit of space
  expect "I'll stand here"

conversation A bare why is about the call
  in the_phone
  when asked "wrong number"
  say Why?
  expect "Every wrong number"

conversation Trip remembers the visitor's loss
  in trip_at_the_grave
  given set grace_away, clear trip_away
  say My mother died last month
  after "lost somebody too"
  when asked "some kid"
  say No
  expect "keep it anyway"

conversation A question with no written answer is not put off
  in the_extra_key
  after "I bought a pillow"
  say Grace, what is the landlord's cousin called?
  expect from GRACE

conversation Trip says what they have been living on
  in no_office
  after "ironing your"
  say How have you been paying the rent?
  expect "savings"

conversation Grace takes an opinion on the dentist
  in the_dentist
  after "survived being bad"
  say I think he meant well
  expect "mean well"

conversation Asking about love is no verdict on the marriage
  in for_the_record
  when asked "worth keeping"
  say Do you still love him?
  expect "I love him"
  expect not said_worth_it

conversation The name is explained
  in that_wednesday
  after "Dinghy"
  say Why that name?
  expect "little boat"

conversation Grace takes advice about her tests
  in the_answer_key
  after "inside out, for three days"
  say He can't read your mind, you know
  expect "weren't fair"

conversation The key that Grace offers can be asked about
  in the_extra_key
  after "Ask me what it opens"
  say I'll bite. What does it open?
  expect from GRACE
  expect not room_out

conversation Trip is told to listen
  in the_flu
  given grace_sees = 1
  after "The bright side"
  say Just listen to her, Trip. Don't fix it.
  expect "No fixing it"

conversation Grace is asked for her reason
  in the_damage_report
  when asked "Where would you look"
  say The painting
  after "glad to get one"
  say What was the reason, Grace?
  expect "after my show"

conversation Naming a subject is not leveling with anybody
  in ask_us_something
  when asked "Ask us about something"
  say Children
  expect trip_sees >= 1 and leveled = 0

conversation A hard answer is leveling with Grace
  in whose_hand
  given set asking_begun
  when asked "stopping me"
  say No
  expect leveled = 1
