# The cast, the dials, and what the morning remembers. bible.md has the six solutions.
language 1

story The Morning After
  pitch Oscar is ill on the sofa with a blue tongue, and three friends have until noon to find out why.
  minutes 5
  roles director, spectator, guest
  set morning_after
  use english
  arc 0% 20, 80% 75, 100% 35

character GRACE
  look grace
  pronouns she
  voice af_heart
  called grays, gray, grey, gracie, graze, greys, grease, greece
  starts at window

character TRIP
  look trip
  pronouns he
  voice am_michael
  called tripp, trap, drip, trips, tripe, chip, strip
  starts at bar

character MAYA
  look maya
  pronouns she
  voice af_bella
  called maia, mya, mia, maja, myer, meyer, mayer, maiya
  starts at kitchen_doorway

character OSCAR
  look oscar
  pronouns he
  voice am_fenrir
  called oskar, oscars, osker, ascar, asker, oska
  starts at sofa

dial illness = 0.4 "How ill Oscar is"
dial suspicion = 0.4 "Suspicion"
dial tempers = 0.3 "Tempers"
dial honesty = 0.5 "Honesty"
dial hurry = 0.3 "Hurry"

# How strongly each thing is suspected. Clues, Oscar's lapses and the visitor add to it, and every map reads it.
value sushi_lead
value cake_lead
value pills_lead
value wine_lead
value tulips_lead
value present_lead

# What has been searched for, and whether any of it had been moved.
flag saw_sushi, saw_cake, saw_pills, saw_wine, saw_tulips, saw_present, tampered
# What is the matter with him. One is drawn before the first line, and never changes.
flag was_sushi, was_cake, was_pills, was_wine, was_tulips, was_guilt
# What has been asked about or explained away, and so is not asked about again.
flag done_sushi, done_cake, done_pills, done_wine, done_tulips, done_present
# Maya's theory: 1 to 6 in the order above, or 0 for none.
value theory
# She has had a theory, so naming a thing is a guess at the answer.
flag on_trail
# The right questions were asked, and Oscar gave himself away.
flag solved
# She has seen reason to doubt her theory. The visitor has named the cause, with at most one miss.
flag misgiving, guessed
value misses
# What the maps carry from one choice to the next, from 0 to 1. `take_stock` moves them after each scene.
value alarm_so_far
value doubt_so_far
value strain_so_far
value trust_so_far
value haste_so_far
# Where a guest said to start.
flag picked_food, picked_bottles, picked_oscar
flag deciding

beat the_morning
  essential
  body
    # A conversation test may have chosen already.
    if not (was_sushi or was_cake or was_pills or was_wine or was_tulips or was_guilt)
      one of
        set was_sushi
        set was_cake
        set was_pills
        set was_wine
        set was_tulips
        set was_guilt
    do the_case

excuses
  GRACE (face tired; dismiss): Forget it. I haven't had coffee.  #excuses.010
  GRACE (face wry; shrug): I had a plan, and now I have a headache.  #excuses.020
  TRIP (face polite; rub_neck): I'll circle back to that.  #excuses.030
  TRIP (face embarrassed): Small change of plan! Nobody look.  #excuses.040
  MAYA (face annoyed; throw_up_hands): Dead end. I have other ideas.  #excuses.050
  OSCAR (wearily; hand_to_brow): I attempted it. Let that be recorded.  #excuses.060

bridges
  GRACE: As I was saying.  #bridges.010
  TRIP: Where had I got to?  #bridges.020
  MAYA: Back to the case.  #bridges.030
  OSCAR: If I may finish.  #bridges.040

pronounce Okafor = ˈOkəfˌɔɹ
