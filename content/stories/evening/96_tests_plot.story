# The visitor changes the plot, in other words than the prompts use.

conversation A guess at the job stops the room
  in the_otter_mug
  say Trip, you've been sacked, haven't you? Gordon is a lobster.
  expect "where do you arrive"
  expect job_out and guessed_aloud

conversation Naming the dentist brings out that Grace knew
  in the_harbor
  say I reckon Doctor Miller is actually Trip
  expect "known for three years"
  expect dentist_out

conversation Saying that Grace knows brings out the dentist
  in the_photo
  say Grace already found out who the buyer is
  expect "I was saving it"
  expect dentist_out

conversation Doubting the pool brings out the room
  in dry_swimsuit
  say I don't think you swim at all
  expect room_out

conversation The baby is met without a joke
  in the_winter_flu
  say You weren't ill, you were pregnant
  expect "what baby"
  expect winter_out

conversation Trip's fear can be guessed
  in the_spare_room
  say Trip is frightened of becoming his dad
  expect funeral_out

conversation Asking after the dentist gives nothing away
  in the_photo
  say Tell me about the dentist
  expect not opened

conversation A relative's lost job is not Trip's
  in the_photo
  say My brother was laid off in March
  expect not opened

conversation Trip admits it in private, and it stays private
  in trip_in_ohio
  given set grace_away, clear trip_away
  say Trip, you're unemployed, aren't you?
  expect "smell of brine"
  expect knows_job and not job_out

conversation A confidence called through the doorway is a betrayal
  in trip_confides
  given set grace_away, clear trip_away
  when asked "keep it quiet"
  say Grace, Trip got fired in March. He just told me.
  expect "I heard that"
  expect job_out and betrayed_trip

conversation Grace's secret can be told to Trip behind her back
  in trip_in_ohio
  given set grace_away, clear trip_away
  say Your wife is renting a room
  expect "not knowing that"
  expect room_out and not grace_away

conversation Grace, alone, already knows about the dentist
  in grace_confides
  given set trip_away, clear grace_away
  say Grace, I think your husband secretly bought your work
  expect "never had this talk"
  expect knows_she_knows and not dentist_out

conversation Two wrong guesses unite the hosts
  in the_photo
  say Trip is cheating on you
  expect "no affair"
  after "look at each other"
  say He must have gambled it all away
  expect affronted

conversation A kind guest keeps Trip in the room
  in one_foot_out
  when asked "need me to stay"
  say Yes, stay here with her
  expect stayed and not trip_away

conversation A kind guest calls Grace back
  in at_breakfast
  given warmth = 8
  after "make room for them"
  say Grace, please don't go
  expect stayed and not grace_away

conversation An apology gets the guest back in
  in running_out_of_guest
  when asked "sorry, at all"
  say Yes, I was out of line
  expect pardoned

conversation Seeing through Gordon is answered about Gordon
  in the_otter_mug
  say Gordon is a lobster. You're describing a lobster.
  expect "Gordon's a"
  expect job_out

conversation Doubting the flu does not bring out the baby
  in the_winter_flu
  after "Pick another story"
  say I don't think it was the flu
  expect "what I call it"
  expect not winter_out

conversation A guess leaves a confession to its owner
  in the_flu
  after "little stars"
  say It wasn't the flu, was it?
  expect "that winter"
  expect not guessed_aloud

conversation The sofa is sold though the deer is named
  in opening_the_letter
  when asked "The sofa, or the deer"
  say Sell the sofa. Keep his father's deer.
  expect sofa_sold and not deer_sold

conversation A sold sofa is remembered at bedtime
  in who_sleeps_where
  given set sofa_sold
  when asked "until January"
  say Bed. That sofa will wreck your back.
  expect "The bed, then"

conversation Yours means the lie of whoever asked
  in the_worse_lie
  when asked "Whose was worse"
  say Yours, Trip. You invented two whole guys.
  expect "moving parts"

conversation A phone left to ring is not answered
  in telling_lorraine
  after "calls on Fridays"
  say Let it ring, Trip
  expect "with a ham"
  after "never let it stop"

conversation The candle can be asked for early
  in the_good_candle
  after "saving this candle"
  say Just light it
  expect "only needed saying"
  after "own a match"

conversation Told to scream, Grace screams
  in job_fallout
  when asked "Do I scream"
  say I knew it was a lobster! Scream, honey. You've earned it.
  expect "lonely man"

conversation Told to go, Trip goes
  in the_flu
  when asked "go to her"
  say Yes! Go. And don't talk.
  expect "so late"

conversation A shrug does not sell the sofa with the deer
  in opening_the_letter
  when asked "The sofa, or the deer"
  say What deer? Whatever, sell the deer.
  expect deer_sold and not sofa_sold

conversation An apology to Grace is still a vote for the mustache
  in the_mustache
  when asked "Yes or no"
  say Yes. Sorry, Grace. I want those olives.
  expect "motion carries"

conversation A second late goodbye brings on the ending
  in the_good_candle
  after "saving this candle"
  say Goodbye, you two
  expect "it's late"
  say Goodbye
  expect "button your coat"

conversation A promise spares the guest the door
  in next_friday
  when asked "Do you promise"
  say Of course, I'd love to come
  expect "six days"
  expect "the other six"

conversation Grace, thinking less of Trip, resents his effort
  in next_friday
  given regard of GRACE for TRIP = -3
  when asked "Do you promise"
  say Yes, I promise
  expect "worked that hard"

conversation Refused, Trip blocks the door, and then gives way
  in next_friday
  when asked "Do you promise"
  say Sorry, I'm busy that night
  expect "stand over here"
  when asked "where I'm standing"
  say No. Get away from the door, Trip.
  expect "never been a door"

conversation Trip tailors his pitch to a guest whom he has read
  in next_friday
  given soother +1, soother +1, soother +1
  after "shelter dog"
  when asked "Do you promise"
  say All right, count me in
  expect "six days"

conversation The visitor's own relief is not Trip's secret
  in the_mustache
  after "mustache"
  say I was relieved when my dad died
  expect not funeral_out

conversation A long guess at Trip's fear is taken up
  in the_mustache
  after "mustache"
  say When your father died you felt free, Trip, and this is why you are afraid to make a baby
  expect funeral_out

conversation No promises is not a promise
  in next_friday
  after "Do you promise"
  say No promises. Spend next Friday with each other.
  expect "stand over here"
