# The plot, and the maps that make its choices. In a map, `always` carries the biases.
# No map reads what really happened, except as traces that draw a searcher.

net the_case
  discovery -> symptoms
  symptoms -> alibis
  alibis -> the_search
  the_search -> supper_trail or bottle_trail or oscar_trail by theories
  supper_trail or bottle_trail or oscar_trail -> loose_ends or closed_ranks by candor
  loose_ends or closed_ranks -> quarrel or kindness or relapse or mother_calls by the_mood
  quarrel or kindness or relapse or mother_calls -> think_again or press_on by second_thoughts
  think_again or press_on -> reconstruction
  reconstruction -> last_chance
  last_chance -> own_up or send_for_help or blow_up or hush_up by the_verdict

net the_search
  split_up -> oscar_waits and maya_looks and trip_looks and grace_looks
  oscar_waits and maya_looks and trip_looks and grace_looks -> compare_notes
  compare_notes -> watch_oscar or admire_clues by alertness
  watch_oscar or admire_clues -> pick_a_trail

net supper_trail
  blame_supper -> sushi_questions or cake_questions by which_dish

net bottle_trail
  blame_bottles -> pills_questions or wine_questions by which_bottle

net oscar_trail
  blame_oscar -> tulips_questions or present_questions by which_secret

# The second theory is the best of those that are left.
net think_again
  start_over -> sushi_questions or cake_questions or pills_questions or wine_questions or tulips_questions or present_questions by what_is_left

# A map starts afresh at each choice, so its state is kept here. A dial that is turned early counts for more
# than one turned late, and still counts after it has been turned back.
behaviour take_stock
  if illness > 0.6 and alarm_so_far < 0.9
    alarm_so_far +0.2
  else if illness < 0.25 and alarm_so_far > 0.1
    alarm_so_far -0.2
  if suspicion > 0.6 and doubt_so_far < 0.9
    doubt_so_far +0.2
  else if suspicion < 0.25 and doubt_so_far > 0.1
    doubt_so_far -0.2
  if tempers > 0.6 and strain_so_far < 0.9
    strain_so_far +0.2
  else if tempers < 0.25 and strain_so_far > 0.1
    strain_so_far -0.2
  if honesty > 0.6 and trust_so_far < 0.9
    trust_so_far +0.2
  else if honesty < 0.25 and trust_so_far > 0.1
    trust_so_far -0.2
  if hurry > 0.6 and haste_so_far < 0.9
    haste_so_far +0.2
  else if hurry < 0.25 and haste_so_far > 0.1
    haste_so_far -0.2

# Each actor chooses a task.

behaviour oscar_waits
  task OSCAR make_a_will or order_breakfast by sickbed

behaviour maya_looks
  task MAYA find_sushi or find_cake by which_dish

behaviour trip_looks
  task TRIP find_pills or find_wine by which_bottle

behaviour grace_looks
  task GRACE find_tulips or find_present by which_secret

map sickbed
  always = 1
  sick = illness
  whim = chance
  sick -> self_pity +0.8, make_a_will +0.8
  self_pity -> make_a_will +0.4, appetite -0.6
  appetite -> order_breakfast +0.4, self_pity -0.4
  whim -> order_breakfast +0.5
  always -> order_breakfast +0.15

# These three maps choose twice: what to search, and later what to ask about. A clue in hand
# usually holds the second choice to the first, but Oscar's flinch or a visitor who insists can turn it.

# Maya baked nothing, and only goes near the cake when she is feeling honest.
map which_dish
  always = 1
  sick = illness
  frank = honesty
  whim = chance
  fish_hint = sushi_lead
  cake_hint = cake_lead
  fish_clue = saw_sushi
  cake_clue = saw_cake
  sushi_traces = was_sushi
  cake_traces = was_cake
  sushi_traces -> find_sushi +0.15
  cake_traces -> find_cake +0.15
  sick -> fishy +0.8, find_sushi +0.4
  frank -> qualms +0.8, find_cake +0.4
  fishy -> qualms -0.5, find_sushi +0.5, sushi_questions +0.5
  qualms -> fishy -0.5, find_cake +0.5, cake_questions +0.5
  whim -> find_sushi +0.7
  always -> find_cake +0.31
  fish_hint -> find_sushi +1, sushi_questions +1
  cake_hint -> find_cake +1, cake_questions +1
  fish_clue -> sushi_questions +0.45
  cake_clue -> cake_questions +0.45

# Trip would rather search anything than his own wine.
map which_bottle
  always = 1
  sick = illness
  frank = honesty
  whim = chance
  pill_hint = pills_lead
  wine_hint = wine_lead
  pill_clue = saw_pills
  wine_clue = saw_wine
  pills_traces = was_pills
  wine_traces = was_wine
  pills_traces -> find_pills +0.15
  wine_traces -> find_wine +0.15
  sick -> worry +0.8, find_pills +0.4
  frank -> qualms +0.8, find_wine +0.4
  worry -> qualms -0.5, find_pills +0.5, pills_questions +0.5
  qualms -> worry -0.5, find_wine +0.5, wine_questions +0.5
  whim -> find_pills +0.7
  always -> find_wine +0.31
  pill_hint -> find_pills +1, pills_questions +1
  wine_hint -> find_wine +1, wine_questions +1
  pill_clue -> pills_questions +0.45
  wine_clue -> wine_questions +0.45

# The more Grace doubts him, the more she wonders what he brought her.
map which_secret
  always = 1
  wary = suspicion
  sick = illness
  whim = chance
  vase_hint = tulips_lead
  box_hint = present_lead
  vase_clue = saw_tulips
  box_clue = saw_present
  tulips_traces = was_tulips
  present_traces = was_guilt
  tulips_traces -> find_tulips +0.15
  present_traces -> find_present +0.15
  wary -> doubt +1, find_present +0.5
  sick -> pity +1, find_tulips +0.3
  doubt -> pity -0.6, find_present +0.5, present_questions +0.5
  pity -> doubt -0.6, find_tulips +0.5, tulips_questions +0.5
  whim -> find_tulips +0.7
  always -> find_present +0.27
  vase_hint -> find_tulips +1, tulips_questions +1
  box_hint -> find_present +1, present_questions +1
  vase_clue -> tulips_questions +0.45
  box_clue -> present_questions +0.45

# Whether Maya was watching Oscar while the clues came in.
map alertness
  always = 1
  wary = suspicion
  rushed = hurry
  cross = tempers
  doubted = doubt_so_far
  whim = chance
  wary -> doubt +1, watch_oscar +0.7
  doubted -> doubt +1
  rushed -> bustle +1, admire_clues +0.5
  cross -> bustle +1, admire_clues +0.2
  doubt -> bustle -0.5, watch_oscar +0.4
  bustle -> doubt -0.5, admire_clues +0.4
  whim -> admire_clues +0.8
  always -> watch_oscar +0.25

map theories
  alarmed = alarm_so_far
  doubted = doubt_so_far
  strained = strain_so_far
  alarmed -> alarm +1
  doubted -> doubt +1
  strained -> blame +1
  always = 1
  sick = illness
  wary = suspicion
  cross = tempers
  rushed = hurry
  meddled = tampered
  food_vote = picked_food
  bottle_vote = picked_bottles
  oscar_vote = picked_oscar
  fish_hint = sushi_lead
  cake_hint = cake_lead
  pill_hint = pills_lead
  wine_hint = wine_lead
  vase_hint = tulips_lead
  box_hint = present_lead
  whim = chance
  hunch = chance
  fancy = chance
  sick -> alarm +1, bottle_trail +0.4
  wary -> doubt +1, oscar_trail +0.5
  meddled -> doubt +0.8
  cross -> blame +1, supper_trail +0.2
  rushed -> supper_trail +0.4
  alarm -> doubt -0.5, blame +0.4, bottle_trail +0.5
  doubt -> alarm -0.5, blame +0.4, oscar_trail +0.5
  blame -> doubt +0.3, supper_trail +0.4
  fish_hint -> supper_trail +0.8
  cake_hint -> supper_trail +0.8
  pill_hint -> bottle_trail +0.8
  wine_hint -> bottle_trail +0.8
  vase_hint -> oscar_trail +0.8
  box_hint -> oscar_trail +0.8
  food_vote -> supper_trail +1, bottle_trail -1, oscar_trail -1
  bottle_vote -> bottle_trail +1, supper_trail -1, oscar_trail -1
  oscar_vote -> oscar_trail +1, supper_trail -1, bottle_trail -1
  whim -> supper_trail +0.5
  hunch -> bottle_trail +0.5
  fancy -> oscar_trail +0.5
  always -> oscar_trail -0.04, bottle_trail +0.06

# Whether people admit to the innocent reasons for the false clues.
map candor
  always = 1
  frank = honesty
  wary = suspicion
  cross = tempers
  trusted = trust_so_far
  strained = strain_so_far
  whim = chance
  frank -> trust +1, loose_ends +1
  trusted -> trust +1
  wary -> fear +1
  cross -> fear +1, closed_ranks +0.2
  strained -> fear +1
  trust -> fear -0.6, loose_ends +0.5
  fear -> trust -0.6, closed_ranks +0.5
  whim -> closed_ranks +0.7
  always -> closed_ranks +0.03

# Whether Maya tries a second theory. She never drops one on which Oscar has slipped.
map second_thoughts
  always = 1
  wary = suspicion
  rushed = hurry
  doubted = doubt_so_far
  strained = strain_so_far
  hurried = haste_so_far
  slip = solved
  settled = solved or progress > 72%
  no_time = progress > 72%
  empty_handed = theory = 0
  uneasy = misgiving or guessed
  whim = chance
  wary -> doubt +1, think_again +0.4
  doubted -> doubt +1
  strained -> pride +1, press_on +0.3
  hurried -> pride +1
  rushed -> press_on +0.9
  doubt -> pride -0.6, think_again +0.4
  pride -> doubt -0.6, press_on +0.4
  empty_handed -> think_again +0.7
  uneasy -> think_again +0.5
  slip -> think_again -1
  settled -> press_on +1
  no_time -> think_again -1
  whim -> press_on +0.6
  always -> think_again -0.05

map what_is_left
  sushi_hint = sushi_lead
  sushi_whim = chance
  sushi_done = done_sushi
  sushi_open = not done_sushi
  sushi_hint -> sushi_questions +1
  sushi_whim -> sushi_questions +0.8
  sushi_done -> sushi_questions -1
  sushi_open -> sushi_questions +1
  cake_hint = cake_lead
  cake_whim = chance
  cake_done = done_cake
  cake_open = not done_cake
  cake_hint -> cake_questions +1
  cake_whim -> cake_questions +0.8
  cake_done -> cake_questions -1
  cake_open -> cake_questions +1
  pills_hint = pills_lead
  pills_whim = chance
  pills_done = done_pills
  pills_open = not done_pills
  pills_hint -> pills_questions +1
  pills_whim -> pills_questions +0.8
  pills_done -> pills_questions -1
  pills_open -> pills_questions +1
  wine_hint = wine_lead
  wine_whim = chance
  wine_done = done_wine
  wine_open = not done_wine
  wine_hint -> wine_questions +1
  wine_whim -> wine_questions +0.8
  wine_done -> wine_questions -1
  wine_open -> wine_questions +1
  tulips_hint = tulips_lead
  tulips_whim = chance
  tulips_done = done_tulips
  tulips_open = not done_tulips
  tulips_hint -> tulips_questions +1
  tulips_whim -> tulips_questions +0.8
  tulips_done -> tulips_questions -1
  tulips_open -> tulips_questions +1
  present_hint = present_lead
  present_whim = chance
  present_done = done_present
  present_open = not done_present
  present_hint -> present_questions +1
  present_whim -> present_questions +0.8
  present_done -> present_questions -1
  present_open -> present_questions +1

map the_mood
  strained = strain_so_far
  trusted = trust_so_far
  alarmed = alarm_so_far
  strained -> strain +1
  trusted -> warmth +1
  alarmed -> relapse +0.2
  always = 1
  sick = illness
  cross = tempers
  frank = honesty
  rushed = hurry
  whim = chance
  hunch = chance
  fancy = chance
  cross -> strain +1, quarrel +0.9, kindness -0.4
  frank -> warmth +1, kindness +0.3
  sick -> strain +0.4, relapse +0.9
  rushed -> strain +0.4, mother_calls +0.9
  strain -> warmth -0.7, quarrel +0.3
  warmth -> strain -0.7, kindness +0.3
  whim -> quarrel +0.4
  hunch -> relapse +0.4
  fancy -> mother_calls +0.4
  always -> kindness +0.52, relapse +0.06, mother_calls +0.15

map the_verdict
  always = 1
  sick = illness
  cross = tempers
  frank = honesty
  rushed = hurry
  alarmed = alarm_so_far
  doubted = doubt_so_far
  strained = strain_so_far
  trusted = trust_so_far
  hurried = haste_so_far
  slip = solved or guessed
  empty_handed = theory = 0 and not guessed
  whim = chance
  hunch = chance
  fancy = chance
  sick -> panic +1, send_for_help +0.35
  cross -> strain +1, blow_up +0.3
  frank -> trust +1, own_up +0.1, hush_up -0.3
  rushed -> panic +0.5, hush_up +0.25, own_up +0.1
  alarmed -> panic +1, send_for_help +0.2
  doubted -> trust -0.4, hush_up -0.2
  strained -> strain +1, blow_up +0.2
  trusted -> trust +1
  hurried -> hush_up +0.1
  slip -> own_up +0.15
  empty_handed -> own_up -1
  panic -> strain +0.4, send_for_help +0.3
  strain -> trust -0.8, panic +0.3, blow_up +0.3, own_up -0.2
  trust -> strain -0.8, own_up +0.3
  whim -> send_for_help +0.9
  hunch -> blow_up +0.9
  fancy -> hush_up +0.9
  always -> own_up +0.62, send_for_help -0.42, blow_up -0.33, hush_up +0.02
