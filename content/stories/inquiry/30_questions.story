# A round of questions brings out somebody's secret, whatever the cause. Only at the true cause does Oscar give himself away.

behaviour blame_supper
  MAYA (to OSCAR; face wary; points at OSCAR): It's something he ate. Oscar, what did you have after we went to bed?  #blame_supper.010
  OSCAR (to MAYA; face scornful; chin_up): I never eat after eight. I'm known for it.  #blame_supper.020

behaviour blame_bottles
  MAYA (to TRIP; face wary; faces TRIP): Nobody turns that color from dinner. ^ This came out of a bottle.  #blame_bottles.010
  TRIP (to MAYA; face smile worried; rub_neck): All our bottles are very clearly labeled.  #blame_bottles.020

behaviour blame_oscar
  MAYA (to OSCAR; slowly; face wary; faces OSCAR): We were all at the same party, and we're fine. What did you do, Oscar?  #blame_oscar.010
  OSCAR (to MAYA; face hurt; hand_to_chest): I'm the victim. I understood it was a sitting part.  #blame_oscar.020

value grumbles

# Covers the walk to a thing that the search passed over.
behaviour grumble
  grumbles +1
  if grumbles = 1
    OSCAR (to MAYA; wearily; face tired): ^ More searching. Do go on, I'll just lie here and set.  #grumble.010
  else if grumbles = 2
    OSCAR (to MAYA; wearily; face tired): ^ I've been in quieter auctions.  #grumble.020

joint sushi_questions
  forgiving
  if not saw_sushi
    together
      optional task MAYA find_sushi
      do grumble
  theory = 1, set done_sushi, set on_trail
  GRACE (to MAYA; face puzzled; shake_head): It can't be the sushi. He's been vegan for six years. ^ He gave a talk.  #sushi_questions.010
  MAYA (to TRIP; face wary; faces TRIP): Humor me. Trip, where did you buy it?  #sushi_questions.020
  TRIP (to MAYA; nervously; face smile; rub_neck): A little place by the highway. Family run. Wonderful parking.  #sushi_questions.030
  GRACE (to TRIP; face wary; cross_arms): You came home with sushi and a full tank.  #sushi_questions.040
  TRIP (to GRACE; quickly; face embarrassed): It was a productive afternoon.  #sushi_questions.050
  if was_sushi
    set solved
    OSCAR (to TRIP; face disgusted; dismiss): Anyone could see the sauce was too cold.  #sushi_questions.060
    MAYA (to OSCAR; slowly; face amused; tilt_head): It didn't come with sauce.  #sushi_questions.070
  else
    OSCAR (to TRIP; face puzzled; tilt_head): Was that sushi? I took it for a set of erasers.  #sushi_questions.080
    MAYA (to OSCAR; face wary; raise_finger): That's just what a man would say if he'd eaten it.  #sushi_questions.090
  do take_stock

joint cake_questions
  forgiving
  if not saw_cake
    together
      optional task MAYA find_cake
      do grumble
  theory = 2, set done_cake, set on_trail
  GRACE (to MAYA; face wary; faces MAYA): You brought the cake, Maya. And then you hid the knife.  #cake_questions.010
  MAYA (to GRACE; quickly; face polite; hold_arm): It was too pretty to cut. I baked all night.  #cake_questions.020
  TRIP (to MAYA; face puzzled; tilt_head): I wondered how you got it faded on just one side. Like a curtain.  #cake_questions.030
  GRACE (to MAYA; face wry; cross_arms): You keep sweaters in your oven. What flavor is it?  #cake_questions.040
  MAYA (to GRACE; face embarrassed; looks away): It's birthday flavor.  #cake_questions.050
  if was_cake
    set solved
    OSCAR (to GRACE; wearily; face disgusted): It's blue velvet, and very dry. [face afraid] One imagines.  #cake_questions.060
  else
    OSCAR (to GRACE; face polite; shrug): I'd guess lemon. It has a sour expression.  #cake_questions.070
    GRACE (to OSCAR; quickly; face wry): It's nothing like lemon. [face afraid] By the look of it.  #cake_questions.080
  do take_stock

joint pills_questions
  forgiving
  if not saw_pills
    together
      optional task TRIP find_pills
      # The kitchen is a long way off.
      in order
        pause 2.5s
        do grumble
  theory = 3, set done_pills, set on_trail
  if was_pills
    set solved
    OSCAR (to MAYA; face polite; explain): I chewed four aspirin in the night. The little blue ones. Rather good.  #pills_questions.010
    MAYA (to OSCAR; face puzzled): Aspirin's white. Any side effects?  #pills_questions.020
    OSCAR (to MAYA; face worried; rub_neck): I heard the mailman at seven, and I've never hated anyone so much.  #pills_questions.030
  else
    MAYA (to OSCAR; face wary; faces OSCAR): Did you go near that aspirin in the night?  #pills_questions.070
    OSCAR (to MAYA; face tired; shrug): I went near it. But it has one of those lids.  #pills_questions.080
  TRIP (to GRACE; face attentive; faces GRACE): You tidied the bottles, honey. The week we looked after Mrs. Okafor's beagle.  #pills_questions.040
  GRACE (to TRIP; quickly; face afraid; looks away): Did I? I tidy all the time. It's a blur.  #pills_questions.050
  MAYA (to GRACE; face amused; tilt_head): I lived with you for four years. I'd remember if you tidied.  #pills_questions.060
  do take_stock

joint wine_questions
  forgiving
  if not saw_wine
    together
      optional task TRIP find_wine
      do grumble
  theory = 4, set done_wine, set on_trail
  OSCAR (to MAYA; face scornful; chin_up): Leave the wine out of it. A great Burgundy. I spoke about it for an hour.  #wine_questions.010
  GRACE (to TRIP; slowly; face puzzled; faces TRIP): Didn't we finish that bottle on our anniversary?  #wine_questions.020
  TRIP (to GRACE; face smile worried; rub_neck): It rallied. The great ones do.  #wine_questions.030
  MAYA (to TRIP; face wary; points at door): Why is your coat closet warm? And why does it bubble?  #wine_questions.040
  GRACE (to TRIP; face wary; cross_arms): And what became of forty pounds of blueberries?  #wine_questions.050
  TRIP (to GRACE; quickly; face afraid; plead): I've been having a lot of muffins.  #wine_questions.060
  MAYA (to OSCAR; face attentive; faces OSCAR): And how did it taste, Oscar?  #wine_questions.070
  if was_wine
    set solved
    OSCAR (to MAYA; face disgusted; hand_to_mouth): It had a very long finish. It's still finishing.  #wine_questions.080
  else
    OSCAR (to MAYA; face puzzled; shrug): Taste? I've told you, I was speaking.  #wine_questions.090
  do take_stock

joint tulips_questions
  forgiving
  if not saw_tulips
    together
      optional task GRACE find_tulips
      do grumble
  theory = 5, set done_tulips, set on_trail
  MAYA (to OSCAR; face attentive; hand_to_chin): You ate all the olives last night. You must have woken up thirsty.  #tulips_questions.010
  if was_tulips
    set solved
    OSCAR (to MAYA; face hurt; plead): I was parched. I called out twice, and nobody came.  #tulips_questions.020
    TRIP (to OSCAR; face puzzled; points at kitchen_doorway): The kitchen's right there. It's eleven steps.  #tulips_questions.030
    OSCAR (to TRIP; face scornful; dismiss): And then carry a glass all the way back? I made other arrangements.  #tulips_questions.040
    GRACE (to OSCAR; slowly; face wary; tilt_head): You have a petal in your collar.  #tulips_questions.050
    OSCAR (to GRACE; face polite; chin_up): They're being worn there this year.  #tulips_questions.060
  else
    MAYA (to OSCAR; face wary; points at tulips): Thirsty enough to drink out of a vase?  #tulips_questions.070
    OSCAR (to MAYA; face scornful; chin_up): Out of that vase? It's a reproduction.  #tulips_questions.080
    GRACE (to MAYA; face puzzled; looks at tulips): There isn't a petal missing. ^ But somebody's soaked the rug.  #tulips_questions.090
  do take_stock

joint present_questions
  forgiving
  if not saw_present
    together
      optional task GRACE find_present
      do grumble
  theory = 6, set done_present, set on_trail
  MAYA (to OSCAR; face wary; raise_finger): You carried that present up four flights yourself. ^ You have never carried anything.  #present_questions.010
  if was_guilt
    set solved
    TRIP (to MAYA; face puzzled; nod): And it rattled. Like kindling.  #present_questions.020
    OSCAR (to GRACE; quickly; face afraid; halt): Don't open it while I'm weak. Open it when I'm abroad.  #present_questions.030
    GRACE (to OSCAR; face attentive; tilt_head): That reminds me. When's my big painting coming back from your gallery?  #present_questions.040
    OSCAR (to GRACE; face very worried; hand_to_chest): There it is again! A stabbing pain, whenever you say painting.  #present_questions.050
    MAYA (to OSCAR; face amused; cross_arms): And why do you keep checking before you sit down?  #present_questions.060
  else
    OSCAR (to GRACE; face polite; offer): Open it, by all means. I'd like to be thanked while I can hear.  #present_questions.070
    GRACE (to MAYA; face wry; cross_arms): He isn't even sweating. ^ It must be cheap.  #present_questions.080
    MAYA (to GRACE; face wary; raise_finger): Nobody's that calm without a reason.  #present_questions.090
  do take_stock

# Every clue that is not the answer has an innocent reason, for whoever dares to give it.
joint loose_ends
  forgiving
  MAYA (to GRACE; face attentive; raise_finger): Remember that, everybody. Now, who can explain the other clues?  #loose_ends.010
    again: That leaves the other clues. Who can explain them?  #loose_ends.140
  if saw_sushi and not was_sushi
    set done_sushi
    TRIP (to MAYA; face embarrassed; rub_neck): I ate the sushi, over the sink. ^ I speared the ice pack by mistake.  #loose_ends.020
    MAYA (to TRIP; face annoyed; dismiss): ^ And you're your usual color. The fish is free to go.  #loose_ends.030
  if saw_cake and not was_cake
    set done_cake
    GRACE (to MAYA; face embarrassed; chin_up): I hollowed out the cake with a spoon. ^ It had my name on it.  #loose_ends.040
    MAYA (to GRACE; face stunned; hand_to_chest): ^ And you feel all right? I mean, of course you do.  #loose_ends.050
  if saw_pills and not was_pills
    set done_pills
    GRACE (to TRIP; face embarrassed; shrug): I spilled the aspirin in the chopped liver. ^ I got nearly all of it back.  #loose_ends.060
    TRIP (to GRACE; face surprised; nod): ^ So that's why the guests left feeling so well.  #loose_ends.070
  if saw_wine and not was_wine
    set done_wine
    OSCAR (to MAYA; face polite; dismiss): Cross off the wine. ^ I never swallowed any. I only use it to point.  #loose_ends.080
    TRIP (to OSCAR; face smile; sigh): ^ Oh, thank heaven. I mean, what a waste.  #loose_ends.090
  if saw_tulips and not was_tulips
    set done_tulips
    TRIP (to GRACE; face embarrassed; bow_head): I emptied the vase. ^ I was dancing, and it was in the way of my arm.  #loose_ends.100
    GRACE (to TRIP; face tired; nod): ^ So was most of the party.  #loose_ends.110
  if saw_present and not was_guilt
    set done_present
    OSCAR (to GRACE; face embarrassed; shrug): The present's only a scarf. ^ The card took six tries because I can't spell sincerely.  #loose_ends.120
    GRACE (to OSCAR; face wry; cross_arms): ^ Is it the scarf I gave you? Don't answer, you're sick.  #loose_ends.130
  trust_so_far +0.2
  if not solved
    theory = 0
    MAYA (to GRACE; face hurt; throw_up_hands): There goes my theory. ^ I'd already thought of a title.  #loose_ends.150

joint closed_ranks
  forgiving
  doubt_so_far +0.2
  MAYA (to TRIP; face attentive; offer): Would anybody like to explain the other clues? ^ It needn't be flattering.  #closed_ranks.010
  TRIP (to MAYA; face smile; rub_neck): I'd love to help, but I was facing the other way all night.  #closed_ranks.020
  GRACE (to MAYA; face polite; looks away): And I was with him. Facing it.  #closed_ranks.030

# Off his guard, Oscar points to a cause that they have missed.
behaviour dream
  if not solved
    set misgiving
    if was_sushi
      sushi_lead +0.4
      OSCAR (to GRACE; slowly; face sad; looks away): I keep dreaming of a little pink face, swimming upstream.  #dream.010
    else if was_cake
      cake_lead +0.4
      OSCAR (to GRACE; slowly; face sad; looks away): I keep dreaming of a tunnel, with soft, sweet walls.  #dream.020
    else if was_pills
      pills_lead +0.4
      OSCAR (to GRACE; slowly; face sad; looks away): I keep dreaming of rabbits, and my legs go.  #dream.030
    else if was_wine
      wine_lead +0.4
      OSCAR (to GRACE; slowly; face sad; looks away): I keep dreaming I'm a blueberry, and somebody's hung a coat on me.  #dream.040
    else if was_tulips
      tulips_lead +0.4
      OSCAR (to GRACE; slowly; face sad; looks away): I keep dreaming I'm one of a dozen, and they're trimming my feet.  #dream.050
    else if was_guilt
      present_lead +0.4
      OSCAR (to GRACE; slowly; face sad; looks away): I keep dreaming that I sit down, and something goes crack.  #dream.060

# The strain tells. The last lines of each are left out when the morning is running late.

joint quarrel
  forgiving
  # A quarrel spends some of the temper that caused it.
  strain_so_far +0.2
  if tempers > 0.6
    tempers -0.3
  tension +20
  GRACE (to TRIP; angrily; face annoyed; faces TRIP): I asked for a quiet birthday. Who invited him?  #quarrel.010
  TRIP (to GRACE; face angry; faces GRACE): I did! I invited your old boyfriend, to show how relaxed I am!  #quarrel.020
  if progress < 74%
    GRACE (to TRIP; coldly; face scornful; cross_arms): You followed him around all night with a coaster.  #quarrel.030
    TRIP (to GRACE; loudly; face angry; chop): He put his glass on our wedding photo! On my *face*!  #quarrel.040
    OSCAR (to TRIP; face polite; shrug): It was the flattest part.  #quarrel.050

joint kindness
  forgiving
  trust_so_far +0.2
  tension -10
  light warm
  GRACE (to OSCAR; gently; face warm; tilt_head): You do look awful. Is there anyone we should call?  #kindness.010
  OSCAR (to GRACE; quietly; face sad; looks down): You're my emergency contact. Trip's the second one.  #kindness.020
  do dream
  if solved and progress < 74%
    TRIP (to OSCAR; face very warm; hand_to_chest): I'm second? I didn't think you knew my last name.  #kindness.030
    OSCAR (to TRIP; face warm; shrug): I put, the husband.  #kindness.040
    MAYA (to GRACE; face annoyed; hands_on_hips): Stop bonding. ^ It contaminates the witness.  #kindness.050
  light normal

joint relapse
  forgiving
  alarm_so_far +0.2
  if illness > 0.6
    illness -0.2
  tension +15
  light cold
  OSCAR (to GRACE; slowly; face stunned; looks away): Everything's going white. ^ A long, empty room, with no prices.  #relapse.010
  TRIP (to OSCAR; loudly; face afraid; plead): Stay with us, Oscar! ^ Don't go into the gallery!  #relapse.020
  do dream
  if solved and progress < 74%
    GRACE (to OSCAR; quickly; face worried; points at painting): Quick, what do you think of that painting?  #relapse.030
    OSCAR (to GRACE; gently; face smile): It's nice. I like the boats.  #relapse.040
    GRACE (to MAYA; quietly; face very afraid; hand_to_mouth): He said nice. We're losing him.  #relapse.050
  light normal

joint mother_calls
  forgiving
  haste_so_far +0.2
  tension +15
  sound phone at phone
  together
    (TRIP takes phone)
    GRACE (to MAYA; face tired; looks at phone): That's his mother. It rings differently.  #mother_calls.010
  if TRIP holds phone
    TRIP (to GRACE; brightly; face smile afraid; to_ear; looks away): Mother! You're early? No, that groan was the dishwasher.  #mother_calls.020
    OSCAR (to TRIP; loudly; face hurt; plead): Lorraine! They've poisoned me!  #mother_calls.030
    TRIP (to GRACE; quickly; face afraid; to_ear; looks away): Yes, it talks now. It's German. Drive slowly!  #mother_calls.040
  else
    TRIP (to GRACE; face very afraid; throw_up_hands): I can't get to the phone! If I miss a call, she just starts driving.  #mother_calls.050
  together
    (TRIP puts phone back; crosses to rug)
    GRACE (to MAYA; face worried; hold_arm): Ten minutes. She doesn't stop for lights.  #mother_calls.060

behaviour start_over
  if theory = 0
    MAYA (to GRACE; face smile; raise_finger): Luckily, I always carry a spare theory.  #start_over.010
  else
    MAYA (to GRACE; face annoyed; shake_head): Wait. My theory doesn't explain the cuff. ^ I want another one.  #start_over.020

behaviour press_on
  if theory = 0
    MAYA (to GRACE; face tired; shrug): I'd start again, but I've used up all my pointing.  #press_on.010
  else if not solved
    MAYA (to GRACE; face scornful; chin_up): I'm sticking to my theory. ^ More facts would only upset it.  #press_on.020

joint reconstruction
  forgiving
  do take_stock
  if theory > 0 and hurry < 0.7 and progress < 72%
    light dim
    MAYA (to TRIP; face smile; points at TRIP): One last thing. We act it out. It's three in the morning, and Trip is Oscar.  #reconstruction.010
      again: Places, please. It's three in the morning, and Trip plays Oscar.  #reconstruction.110
    TRIP (to MAYA; brightly; face smile; crosses to coffee_table): I wake up. I think about myself for a while. Then I ring for the staff.  #reconstruction.020
    OSCAR (to TRIP; face disgusted; shake_head): ^ He has no feeling for the part.  #reconstruction.030
    MAYA (to TRIP; face attentive; explain): It's dark, you're alone, and your cuff's still dry. What do you do?  #reconstruction.040
    if theory <= 2
      TRIP (to MAYA; slowly; face puzzled; hand_to_chin): I suppose I sneak up on the leftovers.  #reconstruction.050
      if solved
        OSCAR (to TRIP; face scornful; chin_up): I did not sneak! [face afraid] Or do anything else.  #reconstruction.060
    else if theory <= 4
      TRIP (to MAYA; slowly; face puzzled; hand_to_chin): I suppose I grab a bottle, and trust the label.  #reconstruction.070
      if solved
        OSCAR (to TRIP; face hurt; chin_up): Of course you trust the label. ^ It's my entire profession.  #reconstruction.080
    else
      TRIP (to MAYA; slowly; face puzzled; hand_to_chin): I suppose I stay right where I am, and do something sad.  #reconstruction.090
      if solved
        OSCAR (to TRIP; quietly; face stunned; hand_to_chest): Make him stop. It's like a mirror.  #reconstruction.100
    if not solved
      OSCAR (to TRIP; face amused; dismiss): Nothing like it. But do go on, I find it restful.  #reconstruction.120
    light normal

joint last_chance
  forgiving
  camera high_angle
  if guessed and not solved and progress < 80%
    do follow_the_guess
  if theory > 0
    MAYA (to GRACE; slowly; face wary; sweep): We've all heard enough to work it out. ^ Somebody here only has to say it.  #last_chance.010
  else
    MAYA (to GRACE; face tired; sweep): I'm out of clues. ^ Would anybody care to just confess?  #last_chance.040
  if visitor is guest
    do ask_for_mercy
  else if hurry < 0.7 and progress < 86%
    TRIP (to MAYA; face worried; raise_finger): Would that person be in trouble? ^ I ask as a host.  #last_chance.020
    GRACE (to TRIP; dryly; face wry; cross_arms): That depends what kind of mood we're all in.  #last_chance.030
    (MAYA glances at TRIP; glances at OSCAR)

behaviour ask_for_mercy
  question
    TRIP (to visitor; face worried; plead): You be the judge. If somebody owns up, do we forgive them?  #ask_for_mercy.010
    wait 5s
    on agree, pacify, ally
      honesty +0.4, tempers -0.2
      moment You promised forgiveness to whoever owned up.
      TRIP (to visitor; face warm; sigh): An amnesty! Everybody heard that.  #ask_for_mercy.020
    on disagree, provoke, judgment
      honesty -0.3, tempers +0.35
      moment You refused to forgive the culprit.
      GRACE (to visitor; face wry; nod): No mercy. That should loosen everybody's tongue.  #ask_for_mercy.030
    on maybe, silence
      TRIP (to visitor; face polite worried; nod): Judgment reserved. That's very fair, and no help.  #ask_for_mercy.040

behaviour follow_the_guess
  MAYA (to GRACE; face attentive; raise_finger): Hold on. That wild guess is still bothering me.  #follow_the_guess.010
  if was_sushi
    do sushi_questions
  else if was_cake
    do cake_questions
  else if was_pills
    do pills_questions
  else if was_wine
    do wine_questions
  else if was_tulips
    do tulips_questions
  else
    do present_questions

behaviour own_up
  if solved or guessed
    if was_sushi
      end with the_sushi
    else if was_cake
      end with the_cake
    else if was_pills
      end with the_pills
    else if was_wine
      end with the_wine
    else if was_tulips
      end with the_tulips
    else
      end with the_conscience
  else if theory = 0
    end with hushed_up
  else
    if was_sushi
      end with missed_sushi
    else if was_cake
      end with missed_cake
    else if was_pills
      end with missed_pills
    else if was_wine
      end with missed_wine
    else if was_tulips
      end with missed_tulips
    else
      end with missed_conscience

behaviour send_for_help
  end with the_ambulance

behaviour blow_up
  end with the_last_party

behaviour hush_up
  end with hushed_up
