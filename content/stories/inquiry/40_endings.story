# Six solutions, each of which explains the tongue, the cuff and the apology, six wrong verdicts, and three ways to reach none.
# The conditions matter only if time runs out before the net does.

ending the_sushi
  when was_sushi and solved
  epilogue They got it right: it was the sushi. Oscar is vegan again by Tuesday, and Trip is one stamp from a free car wash.
  body
    set deciding
    camera two_shot on TRIP
    do confess_sushi
    MAYA (to OSCAR; face smile; points at OSCAR): And our vegan got up at three and ate it. The melted ice soaked his cuff.  #the_sushi.020
    GRACE (to OSCAR; face stunned): The cold sauce. Oscar, you dipped it in the ice pack.  #the_sushi.030
    OSCAR (to GRACE; face embarrassed; looks down): It was a very confident blue. I thought it was fusion.  #the_sushi.040
    TRIP (to OSCAR; face puzzled; tilt_head): Then who were you asking to forgive you?  #the_sushi.050
    OSCAR (to TRIP; quietly; face sad; hand_to_chest): The salmon. Six years, and it was as if we'd never been apart.  #the_sushi.060
    light warm
    GRACE (to OSCAR; face warm wry; shake_head): We'll call the poison line. ^ You can tell them it was tofu.  #the_sushi.070

ending the_cake
  when was_cake and solved
  epilogue They got it right: it was the cake. The bakery takes back the shell, and it is in the window still.
  body
    set deciding
    camera two_shot on MAYA
    do confess_cake
    MAYA (to OSCAR; face annoyed; points at OSCAR): It's a rental! I never thought anyone would tunnel in from underneath.  #the_cake.030
    OSCAR (to MAYA; face embarrassed; chin_up): I preserved the exterior. I went in up to the wrist, and rinsed the cuff after.  #the_cake.040
    TRIP (to OSCAR; face surprised; raise_finger): Blue velvet, blue tongue! And the apology?  #the_cake.050
    OSCAR (to TRIP; face sad; hand_to_chest): That was to my tailor.  #the_cake.060
    light warm
    MAYA (to GRACE; face smile; hands_on_hips): My first case, and I caught me. ^ I never stood a chance.  #the_cake.070

ending the_pills
  when was_pills and solved
  epilogue They got it right: it was the pills. The vet says that Oscar will be fine by evening, and free of worms until spring.
  body
    set deciding
    camera two_shot on GRACE
    do confess_pills
    MAYA (to TRIP; face very smile; raise_finger): Blue, chewable, liver flavor. That's the tongue. And the cuff?  #the_pills.020
    OSCAR (to MAYA; face embarrassed; looks down): I drank from the faucet. It seemed so much more natural than a glass.  #the_pills.030
    TRIP (to OSCAR; face puzzled; tilt_head): But why say, forgive me?  #the_pills.040
    OSCAR (to TRIP; quietly; face sad; bow_head): I suddenly remembered I wasn't allowed on the sofa.  #the_pills.050
    light warm
    GRACE (to OSCAR; gently; face warm; halt): I'm so sorry. ^ I'll phone a doctor, and the vet. You stay.  #the_pills.060
    MAYA (to GRACE; face amused; looks at OSCAR): You have to admit, his hair's never looked better.  #the_pills.070

ending the_wine
  when was_wine and solved
  epilogue They got it right: it was the wine. Oscar recovers and the plant does not. The rest of the barrel unblocks the bathtub.
  body
    set deciding
    camera two_shot on TRIP
    do confess_wine
    MAYA (to OSCAR; face smile; points at OSCAR): There's your tongue. But you'd praised it for an hour, so you had to finish it.  #the_wine.020
    OSCAR (to MAYA; face embarrassed; looks at plant): I managed five glasses. The sixth I poured into the plant, by way of my sleeve.  #the_wine.030
    GRACE (to OSCAR; face stunned; glances at plant): You were apologizing to my plant.  #the_wine.040
    OSCAR (to GRACE; quietly; face sad; bow_head): It had done nothing to deserve it.  #the_wine.050
    light warm
    TRIP (to OSCAR; face warm worried; clasp_hands): You did say it was unforgettable.  #the_wine.060
    OSCAR (to TRIP; face tired; nod): And I stand by that. I can taste it with my eyes.  #the_wine.070

ending the_tulips
  when was_tulips and solved
  epilogue They got it right: it was the tulips. Oscar is well by evening, and stays fresh for up to ten days.
  body
    set deciding
    camera two_shot on OSCAR
    OSCAR (to GRACE; face embarrassed; throw_up_hands): Very well! I drank the vase. ^ It was the only thing I could reach.  #the_tulips.010
    GRACE (to MAYA; face stunned; hand_to_brow): The flower food. It turns the water blue.  #the_tulips.020
    MAYA (to OSCAR; face very smile; points at OSCAR): And you tipped it lying down, so it ran up your cuff. Who got the apology?  #the_tulips.030
    OSCAR (to MAYA; face sad; looks down): The tulips. I had to hold them while I did it. They watched.  #the_tulips.040
    TRIP (to OSCAR; face stunned; points at kitchen_doorway): A quart of old flower water. Instead of eleven steps.  #the_tulips.050
    OSCAR (to TRIP; face scornful; raise_finger): Twenty two. People always forget the return.  #the_tulips.060
    light warm
    GRACE (to TRIP; face warm wry; shrug): Call the poison line, and turn him toward the light.  #the_tulips.070

ending the_conscience
  when was_guilt and solved
  epilogue They got it right: it was his conscience. Grace shows the pieces in the box, as they are, and gets the best review of her life.
  body
    set deciding
    camera two_shot on OSCAR
    OSCAR (to GRACE; face very sad; plead): Nobody poisoned me. I sat on your painting, Grace. ^ It's in the box.  #the_conscience.010
    GRACE (to OSCAR; slowly; face stunned): That painting was five feet wide.  #the_conscience.020
    OSCAR (to GRACE; face embarrassed; looks down): It's a more intimate work now.  #the_conscience.030
    MAYA (to OSCAR; face smile; points at OSCAR): You were up all night on that card, chewing your pen. Practicing, forgive me.  #the_conscience.040
    TRIP (to OSCAR; gently; face surprised): And the cuff? Oscar, did you cry?  #the_conscience.050
    OSCAR (to GRACE; quietly; face sad; bow_head): For two hours. It was the only thing in my gallery I liked.  #the_conscience.060
    light warm
    GRACE (to OSCAR; gently; face warm hurt; hold_arm): You never told me that. I'm furious. Say it again.  #the_conscience.070
    OSCAR (to TRIP; face surprised; hand_to_chest): How odd. The pain's gone. Did somebody mention bagels?  #the_conscience.080

# These secrets are true whatever ails Oscar, so their owners confess to a wrong verdict too.
behaviour confess_sushi
  TRIP (to GRACE; face embarrassed; throw_up_hands): It's from the gas station! ^ It came free with the wiper fluid.  #the_sushi.010

behaviour confess_cake
  MAYA (to GRACE; face embarrassed; throw_up_hands): All right, it was me! I forgot your birthday. It's the cake from the bakery window.  #the_cake.010
  GRACE (to MAYA; face stunned): The one that's been there since June?  #the_cake.020

behaviour confess_pills
  GRACE (to OSCAR; face embarrassed; hand_to_brow): I put the beagle's worm tablets in the aspirin bottle. It had a better lid.  #the_pills.010

behaviour confess_wine
  TRIP (to GRACE; face embarrassed; throw_up_hands): I made it! From blueberries, behind the coats. ^ I just refill the French bottle.  #the_wine.010

ending missed_sushi
  when was_sushi and theory > 0 and not solved
  epilogue They got it wrong. It was the sushi, which Oscar dipped in the ice pack. He gives his vegan talk again in May.
  body
    do wrong_verdict

ending missed_cake
  when was_cake and theory > 0 and not solved
  epilogue They got it wrong. It was the cake, which Oscar hollowed out from below. The bakery keeps Maya's deposit.
  body
    do wrong_verdict

ending missed_pills
  when was_pills and theory > 0 and not solved
  epilogue They got it wrong. It was a beagle's worm tablets, in the aspirin bottle. Oscar still comes when he is called.
  body
    do wrong_verdict

ending missed_wine
  when was_wine and theory > 0 and not solved
  epilogue They got it wrong. It was the wine, which Trip makes behind the coats. Only the plant knows, and not for long.
  body
    do wrong_verdict

ending missed_tulips
  when was_tulips and theory > 0 and not solved
  epilogue They got it wrong. Oscar drank the tulips' water, to save a walk to the kitchen. He leans toward windows all week.
  body
    do wrong_verdict

ending missed_conscience
  when was_guilt and theory > 0 and not solved
  epilogue They got it wrong. It was his conscience: Oscar sat on Grace's painting. She has yet to open the box.
  body
    do wrong_verdict

behaviour wrong_verdict
  set deciding
  if theory = 1
    do confess_sushi
    OSCAR (to TRIP; face polite; nod): Then it was the fish. I must have breathed near it.  #wrong_verdict.010
  else if theory = 2
    do confess_cake
    OSCAR (to MAYA; face polite; nod): The cake, yes. I did look at it for a long time.  #wrong_verdict.020
  else if theory = 3
    do confess_pills
    OSCAR (to GRACE; face polite; nod): The pills, of course. They must work through the lid.  #wrong_verdict.030
  else if theory = 4
    do confess_wine
    OSCAR (to TRIP; face polite; nod): The wine, then. It got in through the hand.  #wrong_verdict.040
  else if theory = 5
    MAYA (to OSCAR; face smile; points at OSCAR): Then I'll say it myself. You drank the vase.  #wrong_verdict.050
    OSCAR (to MAYA; face polite; shrug): If you like. It's more dignified than some things.  #wrong_verdict.060
  else
    MAYA (to OSCAR; face smile; points at OSCAR): Then I'll say it myself. All you've got is a guilty conscience.  #wrong_verdict.070
    OSCAR (to MAYA; face warm; hand_to_chest): A conscience! How flattering. Yes, put that.  #wrong_verdict.080
  GRACE (to MAYA; face puzzled; tilt_head): And who was he asking to forgive him?  #wrong_verdict.090
  MAYA (to GRACE; face smile; dismiss): Every great case has a few parts left over.  #wrong_verdict.100
  TRIP (to GRACE; brightly; face smile; clasp_hands): Solved, and before Mother! ^ I'll slice the bagels.  #wrong_verdict.110
  do last_word

ending the_ambulance
  when illness > 0.8
  priority 1
  epilogue There is no verdict. The hospital cures Oscar in an hour, and takes three days to get the bed back. He never says what it was.
  body
    set deciding
    light stark
    OSCAR (to GRACE; slowly; face very afraid; hand_to_chest): I don't want to alarm anyone, but I can't think of anything clever.  #the_ambulance.010
    GRACE (to TRIP; quickly; face afraid; chop): That's it, the game's over. Call an ambulance.  #the_ambulance.020
    together
      (TRIP takes phone)
      MAYA (to GRACE; face hurt; plead): But I'm so close! Can't he hold on for the summing up?  #the_ambulance.030
    if TRIP holds phone
      TRIP (to GRACE; quickly; face worried; to_ear): Hello? We have a blue friend. No, he's always talked like that.  #the_ambulance.040
    else
      TRIP (to GRACE; loudly; face afraid; crosses to window): Somebody's moved the phone! You down there! Call an ambulance!  #the_ambulance.050
    GRACE (to MAYA; face worried; points at door): They're on their way. Somebody find his shoes.  #the_ambulance.060
    do last_word

ending the_last_party
  when tempers > 0.8
  priority 1
  epilogue There is no verdict. Nobody speaks to anybody until Easter. Oscar, whom no one remembered to throw out, stays nine days.
  body
    set deciding
    light stark
    GRACE (to MAYA; angrily; face angry; chop): Who made you the detective? You read my diary for four years!  #the_last_party.010
    MAYA (to GRACE; loudly; face angry; hands_on_hips): And it got very slow after you met Trip!  #the_last_party.020
    TRIP (to MAYA; loudly; face very angry; points at door): I would like everybody to leave! Thank you so much for coming!  #the_last_party.030
    together
      (MAYA opens door; crosses to hall)
      MAYA (to TRIP; loudly; face scornful): Gladly! And those guest towels have never dried anyone!  #the_last_party.040
      (TRIP crosses to kitchen)
    GRACE (to OSCAR; coldly; face tired; crosses to window): That was our last party. Try to die tidily.  #the_last_party.050
    do last_word

ending hushed_up
  epilogue There is no verdict. Officially, it was something going around. Trip's mother finds Oscar charming, and has a little of everything.
  body
    set deciding
    TRIP (to GRACE; quickly; face smile worried; clasp_hands): You know what I think? There's something going around.  #hushed_up.010
    GRACE (to TRIP; face polite; nod): I've heard that. It starts with the cuff.  #hushed_up.020
    MAYA (to GRACE; face annoyed; throw_up_hands): We have clues! We can't just agree to be stupid.  #hushed_up.030
    sound knock at door
    TRIP (to OSCAR; quickly; face afraid; crosses to door): That's Mother. Sit up, keep your mouth shut, and be a colleague.  #hushed_up.040
    MAYA (to GRACE; face tired; crosses to window): Fine, case closed. I'm keeping the bagels as evidence.  #hushed_up.050
    do last_word

# A wrong verdict or an unsolved case still lets the audience check its answer.
behaviour last_word
  camera close_up on OSCAR
  if was_sushi
    OSCAR (quietly; face sad; looks away): Forgive me, little salmon. I would do it again, without the blue sauce.  #last_word.010
  else if was_cake
    OSCAR (quietly; face wry; looks away): I only hope nobody leans on that cake. There's nothing holding it up.  #last_word.020
  else if was_pills
    OSCAR (quietly; face puzzled; looks away): I'm sure it wasn't those aspirin. I just need somebody to take me for a walk.  #last_word.030
  else if was_wine
    OSCAR (quietly; face disgusted; looks away): Blueberries and overcoat. I knew it wasn't Burgundy.  #last_word.040
  else if was_tulips
    OSCAR (quietly; face tired; looks away): Thirsty again. And nobody has refilled the vase.  #last_word.050
  else if was_guilt
    OSCAR (quietly; face sad; looks away): I sat on your painting, Grace. There. Next year I'll try it louder.  #last_word.060
  pause 1s
