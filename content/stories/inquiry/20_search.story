# The three symptoms, and a search that turns up one clue for each searcher.

joint discovery
  forgiving
  light normal
  camera wide
  together
    (OSCAR sits on sofa)
    GRACE (to OSCAR; dryly; face wry; cross_arms): My birthday ended nine hours ago, Oscar. ^ You're still in it.  #discovery.010
  OSCAR (to GRACE; wearily; face hurt; hand_to_brow): I can't be moved. I believe I've been poisoned.  #discovery.020
    again: I said, I've been poisoned.  #discovery.030
  TRIP (to OSCAR; face smile worried; crosses to rug): Nobody gets poisoned here! ^ We have guest towels.  #discovery.040
  MAYA (to OSCAR; brightly; face very smile; crosses to painting): Poisoned? ^ And I only stayed for the bagels.  #discovery.050
  TRIP (to GRACE; face afraid; points at sofa): My mother's coming at noon. ^ She sits exactly where he's dying.  #discovery.060
    again: My mother's due at noon, and she'll want that sofa.  #discovery.070
  if visitor is guest
    MAYA (to visitor; face amused; raise_finger): You were at the party too. ^ So you're either my assistant or a suspect.  #discovery.080
  else if visitor is director
    GRACE (to TRIP; face tired; explain): If he gets any sicker, it's an ambulance. If tempers go, it's our last party.  #discovery.090
      again: Any sicker, it's an ambulance. Any angrier, it's our last party.  #discovery.100
    TRIP (to GRACE; face worried; rub_neck): And if we're in a hurry, we'll just hush it up.  #discovery.110
    MAYA (to TRIP; face amused; raise_finger): Or we get suspicious, somebody gets honest, and I solve it. ^ All we need is a push from above.  #discovery.120
      again: With a little suspicion and a little honesty, I can solve this.  #discovery.130
  else
    MAYA (to TRIP; face wary; sweep): If one thing in this room gets moved, I'll notice. ^ I'm in a mood to follow any little voice.  #discovery.140

joint symptoms
  forgiving
  camera two_shot on OSCAR
  MAYA (to OSCAR; face attentive; faces OSCAR): Show me your tongue.  #symptoms.010
  OSCAR (to MAYA; face scornful; chin_up): It isn't open to the public.  #symptoms.020
  MAYA (to GRACE; face stunned; points at OSCAR): It's blue! ^ Grace, you name colors. What is that?  #symptoms.030
    again: His tongue is blue. Grace, what shade is that?  #symptoms.040
  GRACE (to MAYA; face attentive; tilt_head): Drowned Sailor. ^ We dropped it from the spring range.  #symptoms.050
  TRIP (to OSCAR; face disgusted; recoil): And his cuff's soaking wet. ^ On the Danish sofa.  #symptoms.060
    again: Look at his cuff. It's wet through.  #symptoms.070
  MAYA (to TRIP; quietly; face wary): At three this morning I heard him, out here in the dark. He said, forgive me.  #symptoms.080
    again: At three in the morning, he said, forgive me.  #symptoms.090
  OSCAR (to MAYA; face polite; dismiss): I say it all day. ^ I sell modern art.  #symptoms.100
  if visitor is guest
    do ask_if_ill
  tension +10
  do take_stock

behaviour ask_if_ill
  question
    GRACE (to visitor; face wary; offer): You have fresh eyes. Is he really sick?  #ask_if_ill.010
    wait 5s
    on disagree, accuse, criticize(OSCAR), oppose(OSCAR)
      suspicion +0.4, illness -0.2
      moment You told Grace that Oscar was putting it on.
      GRACE (to visitor; face wry; nod): That's what I think. He once fainted to get out of a check.  #ask_if_ill.020
    on agree, seems_ill, ally(OSCAR), negative_exclaim
      illness +0.25, suspicion -0.2
      moment You vouched for Oscar's suffering.
      OSCAR (to visitor; face warm; hand_to_chest): At last, somebody with an eye. I feel worse already.  #ask_if_ill.030
    on maybe, silence
      GRACE (to visitor; face wry; shrug): It's hard to tell. He sits like that when he's well.  #ask_if_ill.040

joint alibis
  forgiving
  MAYA (to TRIP; face wary; faces TRIP): Now, who'd want to hurt Oscar? ^ One at a time, please.  #alibis.010
  TRIP (to MAYA; face polite; clasp_hands): Not me! ^ I loved his toast. I'd never thought of myself as a starter husband.  #alibis.020
  GRACE (to MAYA; dryly; face wry; shrug): He guessed my age. He got it right.  #alibis.030
  OSCAR (to GRACE; face annoyed; points at MAYA): Ask the detective why she wouldn't let anyone near the dessert.  #alibis.040
  MAYA (to OSCAR; quickly; face embarrassed; dismiss): The detective isn't taking questions.  #alibis.050
  if hurry < 0.7
    TRIP (to OSCAR; face puzzled; tilt_head): Why did you sleep here, anyway? ^ You live across the street.  #alibis.060
    OSCAR (to TRIP; face tired; looks away): I was waiting for somebody to bring my coat.  #alibis.070
    MAYA (to GRACE; face very smile; clasp_hands): Three motives, and a victim who's hiding something. ^ I could cry.  #alibis.080
  do take_stock

behaviour split_up
  camera wide
  MAYA (to GRACE; quickly; face smile; chop): Blue tongue, wet cuff, one apology. Whatever explains all three, did it. ^ Search the place.  #split_up.010
    again: We need one thing that explains all three. Search the place.  #split_up.020

behaviour make_a_will
  OSCAR (to GRACE; slowly; face sad; hand_to_chest): If I go, I want a small funeral. ^ Very hard to get into.  #make_a_will.010

behaviour order_breakfast
  OSCAR (to TRIP; face polite; raise_finger): ^ If anyone's passing a stove, I could be brave about an egg.  #order_breakfast.010

# A search that fails still yields its clue, from what was left behind.

behaviour find_sushi
  set saw_sushi
  (MAYA takes sushi)
  MAYA (to GRACE; face disgusted; looks at sushi): There was twice this much sushi at midnight. And the ice pack has a hole in it.  #find_sushi.020
    again: Half the sushi's gone, and something has punctured the ice pack.  #find_sushi.030
  optional (MAYA puts sushi back)
  giving up
    set tampered
    MAYA (to GRACE; face surprised; throw_up_hands): Somebody's moved the sushi! There's just some chewed rice, and an ice pack with a hole in it.  #find_sushi.010

behaviour find_cake
  set saw_cake
  (MAYA takes cake)
  MAYA (to GRACE; face puzzled; looks at cake): We never cut this cake. So why does it weigh less than the plate?  #find_cake.020
    again: This cake is hollow, and nobody ever cut it.  #find_cake.030
  optional (MAYA puts cake back)
  giving up
    set tampered
    MAYA (to GRACE; face surprised; points at coffee_table): Who moved the cake? We never even cut it, and there are crumbs all the way to the sofa.  #find_cake.010

behaviour find_pills
  set saw_pills
  (TRIP takes pills)
  TRIP (to GRACE; loudly; face puzzled; looks at pills): The aspirin's been opened! Honey, has it always smelled of liver?  #find_pills.020
    again: Somebody's been at the aspirin, and it smells of liver.  #find_pills.030
  # They may have been carried a long way from the kitchen.
  meanwhile in order
    pause 5s
    do grumble
  optional (TRIP puts pills back)
  giving up
    set tampered
    TRIP (to GRACE; loudly; face worried; rub_neck): The aspirin's walked off! There's one on the floor, and it smells of liver.  #find_pills.010

behaviour find_wine
  set saw_wine
  (TRIP takes wine)
  TRIP (to MAYA; nervously; face smile worried): Only Oscar had the French wine, and that's fine. It's supposed to hiss.  #find_wine.020
    again: Oscar's wine is hissing. In a French way.  #find_wine.030
  optional (TRIP puts wine back)
  giving up
    set tampered
    TRIP (to MAYA; nervously; face smile worried; shrug): Somebody's moved Oscar's wine. What a shame. It's eaten a ring in the bar.  #find_wine.010

behaviour find_tulips
  set saw_tulips
  (GRACE takes tulips)
  GRACE (to MAYA; face puzzled; looks at tulips): I filled this vase last night, with two packets of flower food. It's bone dry.  #find_tulips.020
    again: All that water and flower food, and the vase is dry.  #find_tulips.030
  optional (GRACE puts tulips back)
  giving up
    set tampered
    GRACE (to MAYA; face puzzled; points at coffee_table): My tulips have moved. That vase was full of water and flower food, and it hasn't left a drip.  #find_tulips.010

behaviour find_present
  set saw_present
  (GRACE takes present)
  GRACE (to MAYA; face wary; looks at present): An unopened present, from Oscar. He's started the card six times, in fountain pen.  #find_present.020
    again: Oscar's present. Six tries at the card, all in fountain pen.  #find_present.030
  optional (GRACE puts present back)
  giving up
    set tampered
    GRACE (to MAYA; face wary; looks down): Oscar's present has wandered off. Here's the card. He's started it six times, in fountain pen.  #find_present.010

joint compare_notes
  forgiving
  if tampered
    suspicion +0.1
    moment You moved the evidence before they could search it.
  together
    (MAYA crosses to painting)
    (GRACE crosses to armchair)
    (TRIP crosses to rug)
    in order
      if tampered
        MAYA (to GRACE; face very smile; clasp_hands): Somebody is tampering with the evidence. ^ This is the best day of my life.  #compare_notes.010
      else
        MAYA (to GRACE; face smile; clasp_hands): Three clues! ^ Two will be perfectly innocent. I only need one.  #compare_notes.020
      OSCAR (to MAYA; wearily; face annoyed): ^ Could you enjoy this a little more quietly?  #compare_notes.030
  do take_stock

# Oscar flinches only at the true clue, and it may not be among the three.
behaviour watch_oscar
  if saw_sushi and was_sushi
    sushi_lead +0.7
    MAYA (to OSCAR; slowly; face wary; points at OSCAR): Oscar, when I said sushi, you licked your lips.  #watch_oscar.010
  else if saw_cake and was_cake
    cake_lead +0.7
    MAYA (to OSCAR; slowly; face wary; points at OSCAR): Oscar, when I said cake, you brushed off your shirt.  #watch_oscar.020
  else if saw_pills and was_pills
    pills_lead +0.7
    MAYA (to GRACE; slowly; face wary; points at OSCAR): When Trip said liver, Oscar's head went to one side.  #watch_oscar.030
  else if saw_wine and was_wine
    wine_lead +0.7
    MAYA (to GRACE; slowly; face wary; points at OSCAR): When Trip mentioned the wine, Oscar's stomach answered him.  #watch_oscar.040
  else if saw_tulips and was_tulips
    tulips_lead +0.7
    MAYA (to GRACE; slowly; face wary; points at OSCAR): Oscar hasn't looked those tulips in the face all morning.  #watch_oscar.050
  else if saw_present and was_guilt
    present_lead +0.7
    MAYA (to TRIP; slowly; face wary; points at OSCAR): When Grace found that card, Oscar stopped groaning to listen.  #watch_oscar.060
  else
    set misgiving
    if not saw_sushi
      sushi_lead +0.3
    if not saw_cake
      cake_lead +0.3
    if not saw_pills
      pills_lead +0.3
    if not saw_wine
      wine_lead +0.3
    if not saw_tulips
      tulips_lead +0.3
    if not saw_present
      present_lead +0.3
    MAYA (to GRACE; face puzzled; looks at OSCAR): Three clues, and he didn't flinch at one. ^ We've missed something.  #watch_oscar.070

behaviour admire_clues
  (MAYA face smile; looks away)

behaviour pick_a_trail
  if visitor is guest
    do ask_where_to_start
  tension +10

behaviour ask_where_to_start
  question
    MAYA (to visitor; face attentive; offer): Assistant, you pick. The food, the bottles, or Oscar himself?  #ask_where_to_start.010
    wait 6s
    on anything(food), anything(sushi), anything(cake)
      set picked_food
      moment You put Maya on the trail of the food.
      MAYA (to visitor; face smile; nod): Follow the stomach. You'll go far.  #ask_where_to_start.020
    on anything(bottles), anything(pills), anything(wine)
      set picked_bottles
      moment You put Maya on the trail of the bottles.
      TRIP (to visitor; nervously; face smile worried): Great choice! Are you sure? It's not too late.  #ask_where_to_start.030
    on anything(OSCAR), anything(tulips), anything(present), anything(conscience)
      set picked_oscar
      moment You turned the inquiry on Oscar himself.
      OSCAR (to visitor; face hurt; hand_to_chest): And I thought we got on so well last night.  #ask_where_to_start.040
    on maybe, silence
      MAYA (to visitor; face wry; dismiss): Keeping an open mind. I've never had the patience.  #ask_where_to_start.050
