# Conversations about the visitor, the apartment, and advice.

conversation The visitor's work is heard and remembered
  in the_sofa
  after "Denmark"
  say I'm a nurse, I work nights
  expect "sick people"
  expect guest_job is medicine
  say Do you remember what my job is?
  expect "in medicine"

conversation Work that was never told is not made up
  in the_sofa
  after "Denmark"
  say Do you know what I do for a living?
  expect "lost track"

conversation A lost job gets sympathy
  in the_sofa
  after "Denmark"
  say I got laid off on Monday
  expect "sorry about the job"

conversation A divorce is remembered
  in the_sofa
  after "Denmark"
  say I'm divorced myself
  expect guest_status is once_wedded
  say So am I married?
  expect "it ended"

conversation Having no children is not having them
  in the_sofa
  after "Denmark"
  say I haven't got any children
  expect guest_children is childless

conversation The host who is asked says why the visitor was invited
  in the_sofa
  after "Denmark"
  say Grace, why did you have me over tonight?
  expect from GRACE
  expect "you knew us"

conversation An offer to leave is turned down
  in the_sofa
  after "Denmark"
  say Trip, would you rather I left?
  expect "Please stay"

conversation They admit to being a program
  in the_sofa
  after "Denmark"
  say Are you two just an AI?
  expect "computer"

conversation Years in the apartment
  in the_sofa
  after "Denmark"
  say So how long have you two been living here?
  expect "Five years"

conversation The letter gives nothing away early
  in the_sofa
  after "Denmark"
  say What's that letter about?
  expect "haven't opened it"

conversation The letter once the job is out
  in the_sofa
  given set job_out
  after "Denmark"
  say What's that letter about?
  expect "savings"

conversation Asking for honesty is kind
  in the_sofa
  after "Denmark"
  say Will you both please stop lying
  expect by prompt
  expect warmth > 0

conversation Grace apologizes when she is asked to
  in the_sofa
  after "Denmark"
  say Grace, I think you should tell him sorry
  expect "I'm sorry, Trip"

conversation Trip says how he feels
  in the_sofa
  after "Denmark"
  say Trip, just tell Grace how you're feeling
  expect "I miss you"

conversation Praise for the sofa is no question about it
  in the_harbor
  after "harbor"
  say I like the sofa
  expect "booklet"

conversation The visitor's own apology is no advice
  in the_sofa
  after "Denmark"
  say I'm sorry
  expect by mixin

conversation A pupil is not taken for a teacher
  in the_sofa
  after "Denmark"
  say Yeah, my teacher's probably doing a headcount by now
  expect not guest_job

conversation Their marriage is not the visitor's
  in the_sofa
  after "Denmark"
  say I knew straight away you two would get married
  expect not guest_status

conversation A request for the photo is no question about it
  in the_sofa
  after "from Denmark"
  say Grace, can you bring me the wedding photo?
  expect "have it"

conversation Standing up is not standing up for oneself
  in the_sofa
  after "from Denmark"
  say Stand up for a moment, Grace.
  expect "standing"

conversation The clock is refused by name
  in the_sofa
  after "from Denmark"
  say Trip, set the clock to the right time, will you?
  expect "Set the clock"

conversation A kind goodbye is a goodbye
  in the_sofa
  after "from Denmark"
  say I should go. I think you two will be all right.
  expect pleas = 1
