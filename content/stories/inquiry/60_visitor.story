# What the visitor's deeds feed into the maps, and how the four take them.

notice anything(sushi)
  sushi_lead +0.3
notice anything(cake)
  cake_lead +0.3
notice anything(pills)
  pills_lead +0.3
notice anything(wine)
  wine_lead +0.3
notice anything(tulips)
  tulips_lead +0.3
notice anything(present), anything(conscience)
  present_lead +0.3

# A director's words reach the dials only as `direct`.
notice accuse
  when not visitor is director
  suspicion +0.2
notice seems_ill
  when not visitor is director
  illness +0.15
notice criticize, provoke, oppose, inappropriate
  when not visitor is director
  tempers +0.15
notice pacify, comfort, hug
  when not visitor is director
  tempers -0.15, honesty +0.05
notice urge_truth
  when not visitor is director
  honesty +0.2
notice urge_secrecy
  when not visitor is director
  honesty -0.2

# Nobody is addressed here, so these serve every part.
context hunches
  when not deciding
  mixin sushi_raised on refer_to(sushi), refer_to(food), ask(sushi), ask(food)
    when not on_trail
    first
      moment You got them thinking about the food.
      TRIP (to MAYA; nervously; face smile worried; rub_neck): Who brought up the food? The food was mostly refrigerated.  #sushi_raised.010
  mixin cake_raised on refer_to(cake), ask(cake)
    when not on_trail
    first
      moment You got them thinking about the cake.
      MAYA (to GRACE; quickly; face worried; dismiss): I don't see why the cake has to come into it.  #cake_raised.010
  mixin pills_raised on refer_to(pills), ask(pills)
    when not on_trail
    first
      moment You got them thinking about the pills.
      GRACE (to TRIP; face worried; hand_to_chin): The pills. There was something I meant to tell people about those.  #pills_raised.010
  mixin wine_raised on refer_to(wine), refer_to(bottles), ask(wine), ask(bottles)
    when not on_trail
    first
      moment You got them thinking about the wine.
      OSCAR (to TRIP; face disgusted; hand_to_mouth): Please, let nobody even think the word wine.  #wine_raised.010
  mixin tulips_raised on refer_to(tulips), ask(tulips)
    when not on_trail
    first
      moment You got them thinking about the tulips.
      GRACE (to MAYA; face puzzled; tilt_head): Now I think of it, those tulips look worse than he does.  #tulips_raised.010
  mixin present_raised on refer_to(present), refer_to(conscience), ask(present), ask(conscience)
    when not on_trail
    first
      moment You got them wondering what Oscar had to hide.
      OSCAR (to GRACE; quickly; face afraid; halt): It's an ordinary gift, from a man with nothing on his mind.  #present_raised.010
  mixin trip_accused on accuse
    when target is TRIP and not visitor did direct within 0s
    first
      TRIP (to MAYA; face smile afraid; rub_neck): I feel accused. I often do, but this is more specific.  #accused.010
  mixin grace_accused on accuse
    when target is GRACE and not visitor did direct within 0s
    first
      GRACE (to MAYA; face wry; cross_arms): If I had poisoned him, he wouldn't be talking.  #accused.020
  mixin maya_accused on accuse
    when target is MAYA and not visitor did direct within 0s
    first
      MAYA (to GRACE; face scornful; chin_up): It's never the detective. Hardly ever.  #accused.030
  mixin oscar_accused on accuse
    when target is OSCAR and not visitor did direct within 0s
    first
      OSCAR (to MAYA; face hurt; hand_to_chest): I sense doubt. As if I would choose this color.  #accused.040
  mixin urged on urge_truth
    when not visitor is director
    first
      TRIP (to GRACE; face worried; hand_to_chest): The truth. It does sound restful, doesn't it?  #urged.010
  mixin hushed on urge_secrecy
    when not visitor is director
    first
      TRIP (to GRACE; face smile; rub_neck): Say nothing. Yes. It's practically the family motto.  #hushed.010

# Once Maya has a theory, the right guess sets her on the true trail, unless the visitor is just naming everything.
context guesses
  when on_trail and not deciding
  mixin warm_guess on refer_to(sushi), refer_to(cake), refer_to(pills), refer_to(wine), refer_to(tulips), refer_to(present), refer_to(conscience), ask(sushi), ask(cake), ask(pills), ask(wine), ask(tulips), ask(present), ask(conscience)
    when (was_sushi and thing is sushi) or (was_cake and thing is cake) or (was_pills and thing is pills) or (was_wine and thing is wine) or (was_tulips and thing is tulips) or (was_guilt and (thing is present or visitor did refer_to(conscience) within 0s))
    when not visitor did direct within 0s
    first
      if misses < 2
        set guessed
        honesty +0.3
        do favor_the_cause
        moment You put your finger on the cause.
      OSCAR (quickly; face afraid; hand_to_chest): Who thought that? It's a wild guess, and I resent how warm it is.  #warm_guess.010
    then
      GRACE (to MAYA; face wary): We keep coming back to that. And somebody keeps flinching.  #warm_guess.020
    later
      (OSCAR face afraid; looks away)
  mixin cold_guess on refer_to(sushi), refer_to(cake), refer_to(pills), refer_to(wine), refer_to(tulips), refer_to(present), refer_to(conscience), ask(sushi), ask(cake), ask(pills), ask(wine), ask(tulips), ask(present), ask(conscience)
    when not ((was_sushi and thing is sushi) or (was_cake and thing is cake) or (was_pills and thing is pills) or (was_wine and thing is wine) or (was_tulips and thing is tulips) or (was_guilt and (thing is present or visitor did refer_to(conscience) within 0s)))
    when not visitor did direct within 0s
    first
      misses +1
      OSCAR (face amused; chin_up): Now you're all getting colder. Not that I would know.  #cold_guess.010
    then
      misses +1
      MAYA (to GRACE; face puzzled; shake_head): No, that won't do. It doesn't explain the cuff.  #cold_guess.020
    later
      (MAYA face puzzled)

behaviour favor_the_cause
  if was_sushi
    sushi_lead = 1
  else if was_cake
    cake_lead = 1
  else if was_pills
    pills_lead = 1
  else if was_wine
    wine_lead = 1
  else if was_tulips
    tulips_lead = 1
  else
    present_lead = 1

context unseen_hands
  when not visitor is guest and not deciding
  mixin thing_lifted on take
    first
      TRIP (to GRACE; face stunned; looks at thing): Did that just move? I am never drinking again.  #thing_lifted.010
    then
      OSCAR (to MAYA; face afraid; looks at thing): The ornaments are floating. Add it to my symptoms.  #thing_lifted.020
    then
      GRACE (to TRIP; face tired; looks at thing): If we have a ghost, it could start on the dishes.  #thing_lifted.030
    later
      (MAYA face wary; glances at thing)

# A spectator is half heard, by one character, as a thought.
context half_heard
  when visitor is spectator and not deciding
  mixin doctor_urged on seems_ill
    first
      GRACE (to TRIP; face worried; glances at OSCAR): I keep thinking, doctor. One shade bluer and I'm calling one.  #doctor_urged.010
  mixin calm_urged on pacify
    first
      GRACE (to TRIP; gently; face warm; sigh): Let's all breathe. We're friends, on paper.  #calm_urged.010
  mixin temper_stirred on criticize, provoke, oppose, inappropriate
    first
      TRIP (to GRACE; face annoyed; hands_on_hips): I feel insulted, and I don't even know who to thank.  #temper_stirred.010
  deflection
    when target is GRACE
    first
      GRACE (face puzzled; looks away): I just had a thought, and it wasn't in my voice.  #half_heard.010
  deflection
    when target is TRIP
    first
      TRIP (face worried; looks away): Is that my conscience? It's never called on a weekend.  #half_heard.020
  deflection
    when target is MAYA
    first
      MAYA (face attentive; looks away): There's a hunch coming. No, I lost it.  #half_heard.030
  deflection
    when target is OSCAR
    first
      OSCAR (face afraid; looks away): Now I'm hearing voices. And not even famous ones.  #half_heard.040
  deflection
    (target face puzzled; looks away)

context in_company
  when visitor is guest and not deciding
  mixin greeted on greet
    first
      TRIP (to visitor; face smile; wave): Good morning! Sorry about the body.  #greeted.010
  mixin leaving on goodbye
    first
      MAYA (to visitor; face wary; halt): Nobody leaves. I've waited years to say that.  #leaving.010
  mixin praised on praise, ally, thank
    first
      if target is OSCAR
        OSCAR (to visitor; face warm; hand_to_chest): How kind. Do repeat it at the service.  #praised.010
      else
        MAYA (to visitor; face amused; raise_finger): Being nice to the suspects. Good, that softens them up.  #praised.020
  mixin insulted on criticize, oppose, provoke, judgment
    first
      GRACE (to visitor; face annoyed; cross_arms): We've had four hours of sleep. Be rude more quietly.  #insulted.010
    then
      TRIP (to visitor; face polite angry; clasp_hands): Thank you for that. I'm running very low on host.  #insulted.020
  mixin offended on inappropriate, urgent
    first
      GRACE (to visitor; coldly; face angry; halt): That's enough. One thing in this room is toxic already.  #offended.010
    then
      TRIP (to visitor; face polite angry; calm_down): Please get all that out of your system before my mother comes.  #offended.020
  mixin soothed on pacify, hug, comfort, apologize
    first
      if target is OSCAR
        OSCAR (to visitor; face warm; sigh): That helps. Don't tell the others.  #soothed.010
      else
        GRACE (to visitor; face warm; sigh): You're the only one here I'd invite again.  #soothed.020
  mixin flirted on flirt, kiss
    when not audience is young
    first
      MAYA (to visitor; face wry; halt): Not until we know if it's catching.  #flirted.010
  mixin laughed on joke, express_laugh
    first
      OSCAR (to visitor; face hurt; chin_up): I'm glad my last hours are going over well.  #laughed.010
  mixin worried on seems_ill
    first
      TRIP (to visitor; face worried; glances at OSCAR): If he gets any worse, we're calling somebody. I promise.  #worried.010
  mixin denied on deny
    first
      MAYA (to visitor; face wary; raise_finger): Nobody said you did. I'm writing down how fast that came.  #denied.010
  mixin confessed on take_blame
    first
      MAYA (to visitor; face annoyed; dismiss): No, that's too easy. I refuse to have it be you.  #confessed.010
  mixin volunteered on volunteer
    first
      MAYA (to visitor; face smile; nod): You're hired. It's unpaid, and you're still a suspect.  #volunteered.010
  mixin patient_asked on ask(OSCAR)
    first
      OSCAR (to visitor; wearily; face tired; halt): No interviews. I'm saving my breath for some last words.  #patient_asked.010
  mixin asked on ask
    first
      MAYA (to visitor; face attentive; explain): All we know for sure is that he was fine at midnight. Name a thing, and I'll suspect it.  #asked.010
    then
      GRACE (to visitor; face wry; shrug): Ask Maya. She has a theory where other people have a hangover.  #asked.020
  mixin handled on take
    first
      MAYA (to visitor; face annoyed; points at thing): Fingerprints! Well, now you're in it too.  #handled.010
    later
      (MAYA face wary; glances at thing)
  mixin handed on give
    first
      MAYA (to visitor; face smile; nod): An exhibit! I knew you'd be useful.  #handed.010
    later
      (target face polite; nod)
  deflection
    first
      MAYA (to visitor; face attentive; nod): I'll put that in your statement.  #in_company.010
    then
      TRIP (to visitor; face polite; nod): That could be important. Everything could, this morning.  #in_company.020
    then
      OSCAR (to visitor; wearily; face tired): Could we bring the conversation back to me?  #in_company.030
    later
      (target face attentive; looks at visitor)

context young_company
  priority 1
  mixin too_young on under_age
    first
      MAYA (face smile; nod): Young eyes. Good. They miss less than ours do.  #too_young.010
  mixin wine_handled on drink, take(wine)
    when audience is young and visitor is guest
    first
      GRACE (to visitor; face worried; halt): None of that for you. Put it down, please.  #wine_handled.010
    later
      (GRACE face worried; shake_head)

context hush
  when deciding
  deflection
    when visitor is guest
    first
      MAYA (to visitor; quietly; face attentive; raise_finger): Hold that thought. We're nearly done.  #hush.010
  deflection
    (target face attentive)
