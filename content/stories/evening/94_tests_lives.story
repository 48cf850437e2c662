# Questions about the hosts' lives and their marriage get their own answers, from the host who was asked.

conversation Grace says why she is angry
  in the_verdict
  after "birthday card"
  say Grace, why are you so angry with him?
  expect from GRACE
  expect "instead of talking"

conversation Trip counts the years
  in the_sofa
  after "from Denmark"
  say Trip, how many years is it that you've been married now?
  expect from TRIP
  expect "Eight years"

conversation Grace gives their ages
  in the_sofa
  after "from Denmark"
  say Grace, how old are you these days?
  expect from GRACE
  expect "thirty-three"

conversation Grace's job can be pursued
  in the_sofa
  after "from Denmark"
  say Grace, what is it you do for work?
  expect "name colors"
  after "name colors"
  say Can you give an example?
  expect "Mild Regret"

conversation Trip keeps up the job
  in the_sofa
  after "from Denmark"
  say Trip, what sort of job do you have?
  expect "my field"

conversation Trip drops the job once it is out
  in the_sofa
  given set job_out
  after "from Denmark"
  say Trip, what sort of job do you have?
  expect "until March"

conversation Grace dodges why she stopped
  in the_sofa
  after "from Denmark"
  say Grace, what made you give up painting?
  expect "for company"

conversation Grace says why she stopped once the dentist is out
  in the_sofa
  given set dentist_out
  after "from Denmark"
  say Grace, what made you give up painting?
  expect "bought them"

conversation Having no children can be pursued
  in the_sofa
  after "from Denmark"
  say Trip, have you two got any kids?
  expect "No children"
  after "No children"
  say How come?
  expect "right time"

conversation Her love is hers to speak of
  in the_sofa
  after "from Denmark"
  say Do you actually love him?
  expect from GRACE
  expect "cutting down"

conversation His love is his to speak of
  in the_sofa
  after "from Denmark"
  say Trip, do you really love Grace?
  expect from TRIP
  expect "I love"

conversation A dodge about happiness can be pressed
  in the_sofa
  after "from Denmark"
  say Grace, are you actually happy?
  expect "upholstered"
  after "upholstered"
  say That isn't really an answer
  expect "not very"

conversation Grace is asked about leaving
  in the_sofa
  after "from Denmark"
  say Grace, would you ever leave him?
  expect from GRACE
  expect "one day a week"

conversation Trip answers while Grace is in the kitchen
  in trip_confides
  given set grace_away, clear trip_away
  after "tell somebody"
  say What is it that scares you most?
  expect from TRIP
  expect "good look"

conversation A pet is not a child
  in the_sofa
  after "from Denmark"
  say Do you have any pets?
  expect "dog"

conversation A request to tell is a question
  in the_sofa
  after "from Denmark"
  say Grace, tell me about this Oscar
  expect "gallery"

conversation A compliment is not taken for a question
  in the_sofa
  after "from Denmark"
  say That's a nice painting
  expect "You like it?"

conversation Grace is told that he misses her
  in the_sofa
  after "Denmark"
  say Grace, I think he really misses you
  expect from GRACE
  expect "miss"

conversation Trip is told what she wants
  in the_sofa
  after "Denmark"
  say Trip, she only wants you to notice her
  expect "do notice her"

conversation The elevator answer is not about the elevator
  in the_sofa
  after "Denmark"
  say Give me the elevator answer, then
  expect "answer"

conversation Missing him means his father
  in the_sofa
  after "Denmark"
  say Trip, do you miss him?
  expect "Dad"

conversation Both are asked after
  in the_sofa
  after "Denmark"
  say Are you guys all right?
  expect by prompt

conversation The candle is asked for
  in the_sofa
  after "Denmark"
  say Trip, light the candle
  expect "match"

conversation Oscar is asked after
  in the_sofa
  after "from Denmark"
  say Grace, whatever happened to Oscar?
  expect "gallery"

conversation The jellyfish are accounted for
  in the_sofa
  after "from Denmark"
  say Trip, how come you know so much about jellyfish?
  expect from TRIP
  expect "Since about March"

conversation The glasses are counted
  in the_sofa
  after "from Denmark"
  say Grace, how many wedding glasses are left?
  expect "out of twelve"
