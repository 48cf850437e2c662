# Small talk in which the hosts forget to quarrel, and the guest sees why they married.

beat six_olives
  in small_talk
  topic olives
  weight 4
  prefer x12 if visitor did anything(olives) within 40s or visitor did anything(food) within 40s or visitor did anything(candle) within 40s or visitor seems joker
  effect tension -12
  value point = 0
  opening
    GRACE (face embarrassed; takes olives): I'd better tell you about dinner. It's six olives, and this is it. ^  #six_olives.010
      again: So, dinner. There are six olives.  #six_olives.020
    follow-up on "only six olives?", "is that all there is to eat", "why is there no dinner"
      "didn't anybody go shopping", "you didn't cook anything?"
      GRACE (face embarrassed; shrugs): That's all there is. We each left the shopping list for the other.  #six_olives.260
    if played arrival
      TRIP (face embarrassed; crosses to rug): Tomorrow there'd have been a lamb. You'd have loved it.  #six_olives.030
    else
      TRIP (face embarrassed; crosses to rug): We each thought the other one would cancel.  #six_olives.040
    GRACE (face warm; faces visitor): We ate worse, our first winter. He used to play the waiter. ^  #six_olives.050
      again: When we were broke, Trip would play the waiter.  #six_olives.060
    point = 1
    TRIP (to GRACE; face amused; shake_head): That restaurant closed, Grace.  #six_olives.070
      again: I don't do the waiter anymore.  #six_olives.080
    (GRACE face warm; looks at TRIP)
    pause 0.8s
    light warm
  question
    TRIP (slowly; face scornful polite; chin_up; faces visitor): Good evening. Do you have a reservation?  #six_olives.090
      again: I must ask again. Have you a reservation?  #six_olives.100
    wait 5s
    on agree
      warmth +0.5
      moment You played along at their make-believe restaurant.
      TRIP (face polite; sweep): So you do. I've put you by the radiator, with the duchess. ^  #six_olives.110
      GRACE (face amused; nods; unbroken): I come for the warmth.  #six_olives.120
    on disagree, apologize
      TRIP (face disgusted; sighs): On a Friday. You'll have to share with this woman. ^  #six_olives.130
      GRACE (quietly; face amused; unbroken): Don't make a fuss. He once threw out my mother.  #six_olives.140
    on express_laugh, joke
      TRIP (coldly; face scornful; raise_finger): We do not permit merriment. ^ It bruises the olives.  #six_olives.150
    on maybe, dont_understand, silence
      GRACE (to TRIP; face amused; chin_up): This person is with me, Maurice. ^  #six_olives.160
      follow-up on "who's Maurice", "Maurice?", "why are you calling him Maurice", "is Trip Maurice"
        "is that the waiter's name"
        GRACE (quietly; face amused; glances at TRIP): The headwaiter. He trained in Paris, on our hot plate.  #six_olives.270
      TRIP (face polite; bow_head; unbroken): Madame has brought us worse.  #six_olives.170
  body
    GRACE (to TRIP; face attentive; faces TRIP; unbroken): And what's good tonight?  #six_olives.180
    TRIP (to GRACE; face polite; explain): To start, the olive. Then a short rest. Then the olive. ^  #six_olives.190
      again: The chef proposes the olive, followed by the olive.  #six_olives.200
    GRACE (to TRIP; face very smile; laughs; unbroken): Is it fresh?  #six_olives.210
    TRIP (to GRACE; face polite; hand_to_chest; unbroken; overlapping): I drowned it myself.  #six_olives.220
  body optional
    GRACE (to TRIP; face warm; points at candle): Could we have the candle lit? ^  #six_olives.230
    TRIP (to GRACE; face worried; rub_neck; unbroken): That's the good candle, Grace. That's from real life.  #six_olives.240
  closing
    together
      if GRACE holds olives
        (GRACE puts olives back)
      GRACE (gently; face warm sad): Eleven days till payday, once, ^ and I never felt hungry.  #six_olives.250
    (TRIP face warm; looks at GRACE)
    light normal
    do breathe
  mixin olives_taken on take(olives)
    first
      TRIP (face worried; raise_finger): Pace yourself. That's the whole menu.  #olives_taken.010
  mixin olives_candle on ask(candle), refer_to(candle), take(candle)
    first
      GRACE (face wry; glances at candle): It was a gift. It's too good to light, so I dust it.  #olives_candle.010
      TRIP (face smile; nods): We're told it smells of figs.  #olives_candle.020
  mixin olives_panned on criticize(food), criticize(olives)
    first
      TRIP (face polite; bow_head): I'll pass that along to the jar.  #olives_panned.010
  mixin olives_why on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (face warm amused): We couldn't afford to be insulted in a real restaurant.  #olives_why.010

beat the_last_swatch
  in small_talk
  topic swatches
  weight 2
  prefer x8 if visitor looked at swatches within 20s or visitor did anything(swatches) within 40s
  effect tension -7
  value point = 0
  opening
    if played paint_names
      GRACE (face tired; takes swatches): I bring the beige home, too. ^ This one's due Monday, with no name.  #the_last_swatch.010
        again: One of my beiges still needs a name.  #the_last_swatch.020
    else
      GRACE (face tired; takes swatches): I name paint for a living, ^ and I'm one short for Monday.  #the_last_swatch.030
        again: I have one more paint color to name by Monday.  #the_last_swatch.040
    TRIP (face smile; crosses to rug): She's done ninety since summer. We've run out of grains. ^  #the_last_swatch.050
    GRACE (face disgusted; faces visitor; looks at swatches; unbroken): It's sort of a brown that's given up.  #the_last_swatch.060
  question
    GRACE (face attentive; offer): First word in your head. What would you call it?  #the_last_swatch.070
      again: Give me a name for a sad brown. Any word.  #the_last_swatch.080
      named: First word in your head, {name}. What would you call it?  #the_last_swatch.090
    wait 6s
    coax
      TRIP (face warm; explain): Anything works. Food, or weather. One was just Tuesday.  #the_last_swatch.100
    on "mud", "dirt", "wet sand", "clay", "muddy puddle", "dead leaves", "swamp"
      GRACE (face amused; shake_head): Too outdoors. ^ People pay us to keep that off the walls.  #the_last_swatch.270
    on "coffee", "burnt toast", "gravy", "chocolate", "mushroom", "cold tea", "oatmeal", "caramel"
      GRACE (face wry; hand_to_chin): I did groceries all spring. ^ Somebody licked a sample.  #the_last_swatch.280
    on "despair", "sadness", "regret", "disappointment", "misery", "boredom", "depression"
      GRACE (face amused; nods): That's what it is. ^ I'm paid to call it something else.  #the_last_swatch.290
    on "brown", "beige", "tan", "light brown", "taupe", "just call it brown"
      GRACE (face stunned amused): Just say what color it is? ^ They'd close the department.  #the_last_swatch.300
    on "poop", "poo", "dog turd", "diarrhea", "manure", "dirty diaper"
      GRACE (dryly; face wry): That's what we call it in the office. ^ I need one for the can.  #the_last_swatch.310
    on "call it Trip", "name it after Trip", "your marriage", "married life", "name it after your husband"
      TRIP (face smile hurt; hand_to_chest): I'm honored. ^ I understand it goes with everything.  #the_last_swatch.320
    on maybe, dont_understand
      GRACE (face amused; nods): That's just how it makes me feel. ^ You have the eye.  #the_last_swatch.110
    on anything, "cardboard", "paper bag", "old shoe", "dead mouse", "rust"
      GRACE (slowly; face amused; hand_to_chin): I'd love to see that on a can. ^ They'd fire me by lunch.  #the_last_swatch.120
    on silence
      GRACE (face wry; shrugs): It does empty the mind. ^ They'll want it for waiting rooms.  #the_last_swatch.130
  body
    camera two_shot
    TRIP (to GRACE; face puzzled; crosses to GRACE; looks at swatches): But that's your coat. The old one, with the toggles. ^  #the_last_swatch.140
      again: It's the color of your old coat.  #the_last_swatch.150
    follow-up on "what coat", "what happened to the coat", "do you still have that coat", "where is the coat now"
      "which coat was that"
      GRACE (face warm sad): My old duffel coat. I gave it to the thrift store.  #the_last_swatch.330
      TRIP (quietly; face embarrassed; rub_neck): They wanted twelve dollars for it. I hear.  #the_last_swatch.340
    GRACE (to TRIP; face wary; faces TRIP; unbroken): That coat was much lighter.  #the_last_swatch.160
    TRIP (to GRACE; face warm): Not on the shoulders, when you'd walked over in the rain.  #the_last_swatch.170
      again: It went that color when you'd walked over in the rain.  #the_last_swatch.180
    point = 1
    (GRACE face stunned; looks at TRIP)
  body optional
    TRIP (face embarrassed smile; shrugs): I used to watch for it from the window. She never owned an umbrella.  #the_last_swatch.190
  question
    GRACE (quietly; face warm; faces visitor): Walked Over In The Rain. ^ Should I send that in?  #the_last_swatch.200
      again: Should I send in Trip's name for it?  #the_last_swatch.210
    wait 5s
    on agree, praise, positive_exclaim, ally(TRIP), express_happy
      affinity toward TRIP
      moment You liked the name that Trip found for Grace's color.
      GRACE (face warm; nods): Then some stranger's hallway is going to be very lucky.  #the_last_swatch.220
    on disagree, criticize
      GRACE (face warm wry; shake_head): No, they can't have it. ^ They're getting Damp Cardboard.  #the_last_swatch.230
    on maybe, silence
      TRIP (to GRACE; face embarrassed; dismiss): It won't fit on the lid. ^  #the_last_swatch.240
      GRACE (to TRIP; gently; face warm; unbroken): I'll write small.  #the_last_swatch.250
  closing
    camera wide
    together
      if GRACE holds swatches
        (GRACE puts swatches back)
      GRACE (face wry warm): He does that about once a year. No warning.  #the_last_swatch.260
    do breathe
  mixin swatch_asked on ask(swatches), take(swatches)
    first
      GRACE (face wry; glances at swatches): They're all different. It takes about a year to see it.  #swatch_asked.010
      TRIP (face embarrassed; shrugs): I've been pretending since the spring.  #swatch_asked.020
  mixin swatch_panned on criticize(swatches)
    first
      GRACE (face amused; nods): And that's in good light. Imagine a whole stairwell.  #swatch_panned.010
  mixin swatch_why on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (face embarrassed; shrugs): I put in a lot of hours on that coat.  #swatch_why.010

beat seven_minutes
  in small_talk
  topic clock
  weight 1.5
  prefer x6 if visitor looked at clock within 20s or visitor did anything(clock) within 40s or visitor did anything(parents) within 40s
  effect tension -5
  value point = 0
  opening
    TRIP (face smile; crosses to clock): Don't go by our clock. It's seven minutes fast. ^  #seven_minutes.010
      again: That clock runs seven minutes fast.  #seven_minutes.020
    GRACE (face warm; crosses to rug): It was my parents' wedding present. It's been thrown twice. ^  #seven_minutes.030
      again: The clock was my parents'. They used to throw it.  #seven_minutes.040
    follow-up on "who threw it", "why was it thrown", "they threw a clock?", "thrown at who", "did it hit anybody"
      GRACE (face warm amused): My parents threw it at each other, once each. They both missed, fondly.  #seven_minutes.250
    TRIP (face amused; faces visitor; unbroken): Ruth has the better arm, but Sal had the stairs.  #seven_minutes.050
  question
    GRACE (face attentive; faces visitor): Did we ever tell you what he did with it?  #seven_minutes.060
      again: Do you know the story about Trip and this clock?  #seven_minutes.070
    wait 5s
    on agree, names_you
      GRACE (face wry; raise_finger): You had his version. ^ He leaves out the sweating.  #seven_minutes.080
    on disagree, maybe, ask, dont_understand
      TRIP (face embarrassed; hand_to_brow): And we were so close to keeping it that way.  #seven_minutes.090
    on silence
      TRIP (to GRACE; face embarrassed; plead): Nobody came here for the clock story.  #seven_minutes.100
  body
    light warm
    GRACE (face amused; points at clock): He proposed in their kitchen, when that clock said midnight. ^  #seven_minutes.110
      again: He proposed at midnight, by that clock.  #seven_minutes.120
    TRIP (face warm; explain): I said it wasn't really midnight yet, so it didn't count. ^  #seven_minutes.130
      again: The clock was fast, so I said it didn't count yet.  #seven_minutes.140
    point = 1
    GRACE (face warm; glances at TRIP): I had seven minutes to say no, and we'd forget he'd asked. ^  #seven_minutes.150
      again: He gave me seven minutes to refuse, off the record.  #seven_minutes.160
    TRIP (face amused; points at GRACE): She used all seven. She made a sandwich. ^  #seven_minutes.170
    follow-up on "what kind of sandwich", "a sandwich?", "you made a sandwich while he waited"
      "what was in the sandwich", "why did you make a sandwich"
      GRACE (face amused; glances at TRIP): Egg. I had the time, so I boiled one.  #seven_minutes.260
    GRACE (to TRIP; gently; face warm; faces TRIP; unbroken): I wanted to hear you ask twice.  #seven_minutes.180
  question
    TRIP (face attentive; faces visitor): There's a man who could fix it. Should we let him?  #seven_minutes.190
      again: Should we get the clock fixed?  #seven_minutes.200
    wait 5s
    on agree, suggestion
      GRACE (face wry; shake_head): Sensible. ^ But then everything we said in here would count.  #seven_minutes.210
    on disagree, praise, pacify, positive_exclaim, express_happy
      warmth +0.5
      moment You took the part of the clock that runs seven minutes fast.
      TRIP (face warm; nods): I've had his card for six years. ^ I keep not finding it.  #seven_minutes.220
    on maybe, silence
      GRACE (face warm sad; looks at clock): Leave it. ^ I like living just ahead of whatever's coming.  #seven_minutes.230
  closing
    TRIP (to GRACE; quietly; face warm; looks at GRACE): You gave me the bigger half of the sandwich.  #seven_minutes.240
    (GRACE face warm embarrassed; looks down)
    light normal
    do breathe
  mixin clock_parents on ask(parents), refer_to(parents)
    first
      GRACE (face warm): They're in Florida now. They've been warned by two pools.  #clock_parents.010
      TRIP (face puzzled; shake_head): And they hold hands the whole drive home.  #clock_parents.020
  mixin clock_taken on take(clock)
    first
      GRACE (face amused; looks at clock): Feel the dent? That was about a parking space.  #clock_taken.010
  mixin clock_touched on express_happy, positive_exclaim
    first
      TRIP (face warm embarrassed; rub_neck): We do come off well, in the early material.  #clock_touched.010
  mixin clock_why on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (face polite; explain): With any lifetime contract, there's a cooling off period.  #clock_why.010

beat the_last_chapter
  in small_talk
  when not visitor did grief within 240s
  topic bookcase
  weight 3
  prefer x10 if visitor looked at bookcase within 20s or visitor did anything(bookcase) within 40s or visitor did anything(book) within 40s
  effect tension -9
  value point = 0
  opening
    in order
      GRACE (face warm; crosses to bookcase): The fat green one, up there. Trip read me that when I had pneumonia. ^  #the_last_chapter.010
        again: Trip read me a whole novel once, when I had pneumonia.  #the_last_chapter.020
      TRIP (face smile; sits on armchair): Eight hundred pages of Russians. I did all the voices. ^  #the_last_chapter.030
    follow-up on "what's it called", "which book was it", "what's the title", "who wrote it", "was it War and Peace"
      TRIP (face smile; glances at bookcase): The Brothers Somebody. I pronounced it differently every night.  #the_last_chapter.240
    GRACE (face amused; faces visitor): He has two voices. The countess and the horse were the same. ^  #the_last_chapter.040
  body optional
    TRIP (face warm; explain): She was so small in that bed. I was scared to stop. ^  #the_last_chapter.050
  body
    GRACE (face warm; hand_to_chest): And it ends so well. The duel's rained out, and they all open a bakery. ^  #the_last_chapter.060
      again: In the end the duel's canceled, and they open a bakery.  #the_last_chapter.070
    (TRIP face embarrassed; looks down)
  question
    GRACE (face attentive; tilt_head): Does that sound like a Russian novel to you?  #the_last_chapter.080
      again: A bakery. Does that sound right, for Russians?  #the_last_chapter.090
    wait 5s
    on agree, ally(TRIP), pacify
      affinity toward TRIP
      TRIP (quickly; face smile; nods): It's a minor work. He was in a good mood that year. ^  #the_last_chapter.100
      GRACE (to TRIP; face amused; unbroken): You turned one page in forty minutes, Trip.  #the_last_chapter.110
    on disagree, express_laugh, joke, ally(GRACE)
      GRACE (face amused; nods): I had my doubts when the horse got a share of the business.  #the_last_chapter.120
    on maybe, silence
      GRACE (face wry; glances at TRIP): The bakery had very good insurance. ^ There was a whole chapter.  #the_last_chapter.130
  body
    TRIP (to GRACE; face embarrassed; stands up): You had a fever of a hundred and four. I'd looked ahead. ^  #the_last_chapter.140
      again: You were so sick, and I'd seen what was coming.  #the_last_chapter.150
    point = 1
    GRACE (gently; face warm; looks at TRIP; unbroken): That's the week I decided to marry him.  #the_last_chapter.160
    follow-up on "why that week", "what made you decide", "you married him because of a book?"
      "you married him for lying?", "what was it that won you over"
      GRACE (face warm; looks at TRIP): He saved nine Russians so I'd sleep. I thought, that'll do.  #the_last_chapter.250
  question
    GRACE (face wary warm; faces visitor): I've never read the real ending. Should I?  #the_last_chapter.170
      named: I've never read the real ending, {name}. Should I?  #the_last_chapter.180
      again: Should I read how it really ends?  #the_last_chapter.190
    wait 5s
    on agree, ally(GRACE)
      affinity toward GRACE
      moment You thought that Grace should read the real ending.
      TRIP (to GRACE; face worried; plead): Do it in daylight, then. ^ And don't get fond of the horse.  #the_last_chapter.200
    on disagree, ally(TRIP), praise(TRIP)
      affinity toward TRIP
      moment You let Grace keep the ending that Trip made up.
      GRACE (face warm sad; looks at bookcase): They can have one more year, then. ^ They're up so early.  #the_last_chapter.210
    on ask, dont_understand
      TRIP (quickly; face worried; halt): I can't go into it. ^ There's a frozen pond.  #the_last_chapter.220
    on maybe, silence
      GRACE (face wry; looks at bookcase): I'd need the stepladder. ^ Somebody keeps moving it up a shelf.  #the_last_chapter.230
  closing
    do breathe
  mixin chapter_asked on ask(book), refer_to(book), ask(bookcase), refer_to(bookcase)
    first
      GRACE (face wry; glances at bookcase): Mine are the ones with bathwater in them.  #chapter_asked.010
      TRIP (face smile; shrugs): Mine all have the word *habits* on the spine.  #chapter_asked.020
  mixin chapter_trip_praised on praise(TRIP)
    first
      GRACE (face warm; glances at TRIP): He's marvelous when you're ill. I've thought of taking it up.  #chapter_trip_praised.010
  mixin chapter_why on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (quietly; face worried): Everybody in it dies of a cough. I didn't want her getting ideas.  #chapter_why.010
