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

# How much the visitor has drawn attention to each thing.
value sushi_lead
value cake_lead
value pills_lead
value wine_lead
value tulips_lead
value present_lead

# What has been searched for, and whether any of it had been moved.
flag saw_sushi, saw_cake, saw_pills, saw_wine, saw_tulips, saw_present, tampered
# What is the matter with him. At most one is set.
flag was_sushi, was_cake, was_pills, was_wine, was_tulips, was_guilt
# One of those is set, so naming a thing is a guess at the answer.
flag on_trail
# Where a guest said to start.
flag picked_food, picked_bottles, picked_oscar
flag quarreled, made_up, relapsed, mother_called, deciding

beat the_morning
  essential
  body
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
