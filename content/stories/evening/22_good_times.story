# Small talk in which the hosts forget to quarrel, and the guest sees why they married.

beat six_olives
  in small_talk
  topic olives
  weight 4
  prefer x12 if visitor did anything(olives) within 40s or visitor did anything(food) within 40s or visitor did anything(candle) within 40s or visitor seems joker
  prefer x8 if visitor did refer_to(olives) within 45s or visitor did ask(olives) within 45s or visitor did refer_to(food) within 45s or visitor did ask(food) within 45s
  effect tension -12
  value maurice = 0
  opening
    GRACE (face embarrassed; takes olives): I'd better tell you about dinner. It's six olives, and this is it. ^  #six_olives.010
      again: So, dinner. There are six olives.  #six_olives.020
    follow-up on "let's order a pizza", "we could get takeout", "I'm starving", "I should have brought food"
      "I can run to the store", "olives are not dinner"
      TRIP (face smile worried; calm_down): Let's not send out. It would hurt the olives' feelings.  #six_olives.350
    follow-up on anything, "olives are fine", "I love olives", "don't worry, I already ate", "I'm not hungry anyway"
      "six olives is plenty", "I didn't come for the food", "two each is perfect", "that's all right, I had a big lunch"
      warmth +0.5
      GRACE (face warm; glances at olives): Bless you for not minding. You may have the one with the pimento.  #olives_enough.010
    follow-up on ask, "only six olives?", "is that all there is to eat", "why is there no dinner"
      "didn't anybody go shopping", "you didn't cook anything?"
      "that's the whole dinner?", "I thought there would be food", "why only olives"
      GRACE (face embarrassed; shrugs): That's all there is. We each left the shopping list for the other.  #six_olives.260
    if played arrival
      TRIP (face embarrassed; crosses to rug): Tomorrow ^ there'd have been a lamb. You'd have loved it.  #six_olives.030
    else
      TRIP (face embarrassed; crosses to rug): We ^ each thought the other one would cancel.  #six_olives.040
      follow-up on "did you want to cancel", "should I not have come", "why would you cancel"
        "were you hoping I wouldn't come", "is this a bad night", "why didn't you cancel"
        GRACE (face warm; shake_head): Neither of us could bear to cancel. We wanted somebody else in the room.  #six_olives.360
    GRACE (face warm; faces visitor): We ate worse, our first winter. He used to play the waiter. ^  #six_olives.050
      again: When we were broke, Trip would play the waiter.  #six_olives.060
    follow-up on ask, "why did he play a waiter", "what do you mean, the waiter", "were you that poor"
      "what restaurant", "what did you eat", "what was the waiter like"
      GRACE (face warm amused): We couldn't afford to be insulted in a real restaurant.  #olives_why.010
    TRIP (to GRACE; face amused; shake_head): That restaurant closed, Grace.  #six_olives.070
      again: I don't do the waiter anymore.  #six_olives.080
    follow-up on anything, "go on, do the waiter", "please do it, Trip", "I want to see the waiter"
      "open it for one night", "come on, for old times' sake", "that sounds adorable"
      TRIP (face amused; sighs): One sitting, then. I'll see if the waiter's still alive.  #six_olives.370
    set maurice
    (GRACE face warm; looks at TRIP)
    pause 0.8s
    light warm
  question
    TRIP (slowly; face scornful polite; chin_up; faces visitor): Good evening. Do you have a reservation?  #six_olives.090
      again: I must ask again. Have you a reservation?  #six_olives.100
    wait 5s
    on "table for one", "a table for three please", "yes, under Smith", "I booked for eight o'clock", "it's under my name" if not visitor did disagree within 0s
      "your best table, please", "a table by the window"
      warmth +0.5
      moment You played along at their make-believe restaurant.
      TRIP (face polite; bow_head): Your ^ table is ready. It is low, and has magazines on it.  #six_olives.280
    on agree
      "I booked ahead"
      warmth +0.5
      moment You played along at their make-believe restaurant.
      TRIP (face polite; sweep): So you do. I've put you by the radiator, with the duchess. ^  #six_olives.110
        again: Your table is by the radiator, with the duchess.  #six_olives.290
      follow-up on anything, "delighted, your grace", "the radiator is perfect", "thank you, my good man"
        "an honor to meet the duchess", "what a charming place", "that will do nicely"
        TRIP (face polite; bow_head): The house is gratified. Kindly do not feed the duchess.  #six_olives.380
      follow-up on ask, "who's the duchess", "which duchess", "is there a better table", "can I sit by the window"
        "is the duchess nice", "why the radiator"
        TRIP (quietly; face polite; glances at GRACE): The radiator is our finest table. The duchess has not paid since spring.  #six_olives.390
      GRACE (face amused; nods; unbroken): I come for the warmth.  #six_olives.120
    on disagree, apologize
      "I'm a walk-in"
      TRIP (face disgusted; sighs): On a Friday. You'll have to share with this woman. ^  #six_olives.130
        again: With no reservation, you must share with this woman.  #six_olives.300
      GRACE (quietly; face amused; unbroken): Don't make a fuss. He once threw out my mother.  #six_olives.140
      follow-up on ask, "why did he throw out your mother", "what did your mother do", "he threw out Ruth?"
        "did she ever come back", "will he throw me out"
        TRIP (coldly; face scornful; chin_up): Madame's mother asked for ketchup.  #six_olives.400
    on express_laugh, joke
      TRIP (coldly; face scornful; raise_finger): We ^ do not permit merriment. It bruises the olives.  #six_olives.150
    on maybe, dont_understand, silence
      GRACE (to TRIP; face amused; chin_up): This person is with me, Maurice. ^  #six_olives.160
        again: Maurice, this is my guest.  #six_olives.310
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
    follow-up on "compliments to the chef", "that sounds delicious", "five stars", "best restaurant in town"
      "excellent service", "I'll leave a big tip"
      TRIP (face polite; bow_head): I shall tell the chef. He is a jar, but he has feelings.  #six_olives.410
    follow-up on ask, "what's for dessert", "what comes after the olive", "is there a vegetarian option"
      "is it gluten free", "what wine goes with that", "did the olive suffer"
      TRIP (face polite; explain): All inquiries have the same answer, which is the olive. Dessert is the pit.  #six_olives.420
    follow-up on anything, "you two are hilarious", "you're so good together", "look at you both laughing"
      "I love seeing you like this", "you should do this more often", "this is the couple I remember"
      when during six_olives
      GRACE (face warm; glances at TRIP): We're wonderful as other people. I'd forgotten.  #six_olives.430
  body optional
    GRACE (to TRIP; face warm; points at candle): Could we have the candle lit? ^  #six_olives.230
      again: Waiter, would you light the candle?  #six_olives.320
    TRIP (to GRACE; face worried; rub_neck; unbroken): That's the good candle, Grace. That's from real life.  #six_olives.240
    follow-up on ask, "what do you mean, real life", "what's so good about it", "has it ever been lit"
      "who gave you the candle", "when will you light it"
      when during six_olives
      GRACE (face wry sad; glances at candle): That candle's never been lit. We're waiting for an evening that deserves it.  #six_olives.440
    follow-up on anything, "just light the candle", "oh go on, light it", "what are you saving it for", "candles are meant to be burned"
      "let her have the candle", "light it for her, Trip"
      "just light it", "why not light it", "tonight is special enough"
      when during six_olives
      affinity toward GRACE
      TRIP (face worried; looks at candle): If I light it, we'll have had it.  #six_olives.330
  closing
    until halted
    together
      if GRACE holds olives
        (GRACE puts olives back)
      GRACE (gently; face warm sad): Eleven days till payday, once, ^ and I never felt hungry.  #six_olives.250
        again: We were so broke, and I never felt hungry.  #six_olives.340
      follow-up on anything, "you were happier with nothing", "that's beautiful", "money isn't everything"
        "those were good days", "you lived on love", "you could have that again", "do you miss those days"
        when during six_olives
        GRACE (face warm sad; glances at TRIP): I miss being broke with him. We knew just what the trouble was.  #six_olives.450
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
  mixin olives_ordered on "I'll have the olive", "can I see the menu", "what do you recommend", "I'll have the steak", "what's the special"
    "waiter, the wine list", "I'd like to order", "one olive for me, please"
    when maurice
    first
      warmth +0.5
      TRIP (face polite; chin_up): Order what you like. It will arrive as an olive.  #olives_ordered.010
  mixin olives_bill on "check please", "can I have the bill", "how much is the olive", "do you take credit cards", "what do I owe you, waiter"
    "is the tip included"
    when maurice
    first
      TRIP (face scornful polite; dismiss): There is no bill. The kitchen is too ashamed.  #olives_bill.010

beat the_last_swatch
  in small_talk
  topic swatches
  weight 2
  prefer x8 if visitor looked at swatches within 20s or visitor did anything(swatches) within 40s
  prefer x8 if visitor did refer_to(swatches) within 45s or visitor did ask(swatches) within 45s
  effect tension -7
  opening
    if played paint_names
      GRACE (face tired; takes swatches): I bring the beige home, too. ^ This one's due Monday, with no name.  #the_last_swatch.010
        again: One of my beiges still needs a name.  #the_last_swatch.020
      follow-up on ask, "can I see it", "can I help", "what color is it", "why hasn't it got a name"
        "do you always work weekends"
        GRACE (face tired; looks at swatches): This one's barely a beige. I've been staring at it since Tuesday.  #the_last_swatch.400
    else
      GRACE (face tired; takes swatches): I name paint for a living, ^ and I'm one short for Monday.  #the_last_swatch.030
        again: I have one more paint color to name by Monday.  #the_last_swatch.040
      follow-up on "show me the color", "perhaps I can help", "let me have a go", "can I see it", "I'm good with names"
        "which color is it"
        GRACE (face warm; offer): I'll take any help there is. Brace yourself, it's brown.  #the_last_swatch.410
      follow-up on anything, "what a fun job", "that sounds like a fun job", "what a wonderful job"
        "I'd love to do that", "I never knew somebody did that", "that's so creative"
        GRACE (face wry; nods): Naming paint is fun for a month. It's been three years.  #the_last_swatch.420
          follow-up on "what did you want to do instead", "what would you rather be doing", "what was your dream"
            when not grace_away and not trip_away
            GRACE (quietly; face sad): I wanted to paint pictures. I got as far as the paint.  #the_last_swatch.500
      follow-up on ask, "do you enjoy it", "is that a real job", "how do you come up with the names"
        "do you like your job", "how did you get into that", "how does that work"
        GRACE (face wry; looks at swatches): I stare at paint until it confesses. I enjoy about one in ten.  #the_last_swatch.430
    TRIP (face smile; crosses to rug): She's ^ done ninety since summer. We've run out of grains.  #the_last_swatch.050
    follow-up on "ninety names?", "what are some of the names", "what do you mean, grains"
      "which grains have you used", "what's your best one", "have you tried quinoa"
      GRACE (dryly; face tired): I've done Barley, Millet and Shy Quinoa. Legal turned down Spelt.  #the_last_swatch.440
    GRACE (face disgusted; faces visitor; looks at swatches; unbroken): It's sort of a brown that's given up.  #the_last_swatch.060
      follow-up on "call it Husband", "name it after Trip", "call it Marriage"
        when not grace_away and not trip_away
        GRACE (face wry): Named for my marriage. It would need a second coat. Give me a spare.  #the_last_swatch.510
      follow-up on "call it Wedding Mud", "my idea is Wet Dog", "how about Brown Monday", "there's your name", "may I suggest a name"
        "I'd name it Old Toast", "the paint name should be Doormat"
        when not grace_away and not trip_away
        GRACE (face wry): A name already, and I hadn't even begged. Hold it, I'll ask properly.  #the_last_swatch.520
  question
    GRACE (face attentive; offer): First word in your head. What would you call it?  #the_last_swatch.070
      again: Give me a name for a sad brown. Any word.  #the_last_swatch.080
      named: First word in your head, {name}. What would you call it?  #the_last_swatch.090
    wait 6s
    coax
      TRIP (face warm; explain): Anything ^ works. Food, or weather. One was just Tuesday.  #the_last_swatch.100
    on "mud", "dirt", "wet sand", "clay", "muddy puddle", "dead leaves", "swamp"
      GRACE (face amused; shake_head): Too ^ outdoors. People pay us to keep that off the walls.  #the_last_swatch.270
    on "coffee", "burnt toast", "gravy", "chocolate", "mushroom", "cold tea", "oatmeal", "caramel"
      GRACE (face wry; hand_to_chin): I ^ did groceries all spring. Somebody licked a sample.  #the_last_swatch.280
    on "despair", "sadness", "regret", "disappointment", "misery", "boredom", "depression"
      GRACE (face amused; nods): That's ^ what it is. I'm paid to call it something else.  #the_last_swatch.290
    on "brown", "beige", "tan", "light brown", "taupe", "just call it brown"
      GRACE (face stunned amused): Just ^ say what color it is? They'd close the department.  #the_last_swatch.300
    on "poop", "poo", "dog turd", "diarrhea", "manure", "dirty diaper"
      GRACE (dryly; face wry): That's ^ what we call it in the office. I need one for the can.  #the_last_swatch.310
    on "call it Trip", "name it after Trip", "your marriage", "married life", "name it after your husband"
      "husband"
      TRIP (face smile hurt; hand_to_chest): I'm ^ honored. I understand it goes with everything.  #the_last_swatch.320
    on maybe, dont_understand
      GRACE (face amused; nods): That's ^ just how it makes me feel. You have the eye.  #the_last_swatch.110
    on "rainy day", "Monday morning", "autumn", "November", "foggy afternoon", "winter sky", "wet weekend"
      GRACE (face wry; nods): Weather ^ and calendars always sell. People like to know what they're in for.  #the_last_swatch.350
    on "teddy bear", "camel", "old dog", "sad puppy", "tired sloth", "mouse", "deer", "wet donkey"
      GRACE (face amused; shake_head): No ^ more animals. We had letters about Wistful Mole.  #the_last_swatch.360
    on "cardboard", "paper bag", "old shoe", "dead mouse", "rust"
      GRACE (slowly; face amused; hand_to_chin): I'd ^ love to see that on a can. They'd fire me by lunch.  #the_last_swatch.120
    on "doormat", "old carpet", "dishrag", "worn out slipper", "wallpaper"
      GRACE (face wry): Something that gets walked past all day. I feel I know it.  #the_last_swatch.530
    on anything
      GRACE (face wry; tilt_head): I ^ may have misheard, but it beats what I had.  #the_last_swatch.370
    on silence
      GRACE (face wry; shrugs): It ^ does empty the mind. They'll want it for waiting rooms.  #the_last_swatch.130
  body
    camera two_shot
    TRIP (to GRACE; face puzzled; crosses to GRACE; looks at swatches): But that's your coat. The old one, with the toggles. ^  #the_last_swatch.140
      again: It's the color of your old coat.  #the_last_swatch.150
    follow-up on ask, "what coat", "what happened to the coat", "do you still have that coat", "where is the coat now"
      "which coat was that"
      "I remember that coat", "you had a brown coat?"
      GRACE (face warm sad): My old duffel coat. I gave it to the thrift store.  #the_last_swatch.330
      TRIP (quietly; face embarrassed; rub_neck): They wanted twelve dollars for it. I hear.  #the_last_swatch.340
    GRACE (to TRIP; face wary; faces TRIP; unbroken): That coat was much lighter.  #the_last_swatch.160
    TRIP (to GRACE; face warm): Not on the shoulders, when you'd walked over in the rain.  #the_last_swatch.170
      again: It went that color when you'd walked over in the rain.  #the_last_swatch.180
    follow-up on ask, "how do you remember that", "you remember the exact color?", "how did you notice that"
      "when was this"
      TRIP (face embarrassed; shrugs): I put in a lot of hours on that coat.  #swatch_why.010
    follow-up on anything, "he remembers your coat", "he really notices you", "that's so romantic, Trip", "I can't believe you remember that"
      "see, he does pay attention", "he must really love you to remember that"
      "he remembers the rain on your coat", "he notices everything about you", "aw, he remembers", "see, Grace"
      "that's the sweetest thing"
      warmth +0.5, affinity toward TRIP
      GRACE (quietly; face warm; looks at TRIP): He notices everything. I usually find out ten years later.  #the_last_swatch.380
    (GRACE face stunned; looks at TRIP)
  body optional
    TRIP (face embarrassed smile; shrugs): I ^ used to watch for it from the window. She never owned an umbrella.  #the_last_swatch.190
    follow-up on ask, "do you still watch for her", "did you know he watched", "how long did you wait"
      "why no umbrella", "did you know that, Grace"
      when during the_last_swatch
      TRIP (quietly; face warm embarrassed; glances at window): I still watch for her. I sit down before she's out of the elevator.  #the_last_swatch.450
    follow-up on anything, "you waited at the window for her", "that's so romantic", "you were so in love"
      "you should have bought her an umbrella", "that's beautiful, Trip", "he still looks at you like that"
      when during the_last_swatch
      TRIP (face warm embarrassed; shrugs): I did buy her an umbrella. But I liked having the towel ready.  #the_last_swatch.460
  question
    GRACE (quietly; face warm; faces visitor): Walked Over In The Rain. ^ Should I send that in?  #the_last_swatch.200
      again: Should I send in Trip's name for it?  #the_last_swatch.210
    wait 5s
    on "keep it for yourselves", "it's too good for a paint can" if not visitor did agree within 0s
      "that one belongs to you two", "don't sell that one", "it's too personal to send", "save it for your own wall"
      warmth +0.5
      GRACE (gently; face warm; nods): Then ^ it stays ours. The company can have Damp Cardboard.  #the_last_swatch.470
    on agree, praise, positive_exclaim, ally(TRIP), express_happy
      "send it", "send it in", "it's a good name", "submit it"
      affinity toward TRIP
      moment You liked the name that Trip found for Grace's color.
      GRACE (face warm; nods): Then ^ some stranger's hallway is going to be very lucky.  #the_last_swatch.220
    on disagree, criticize
      "don't send it", "pick another name"
      GRACE (face warm wry; shake_head): No, ^ they can't have it. They're getting Damp Cardboard.  #the_last_swatch.230
    on maybe, silence
      TRIP (to GRACE; face embarrassed; dismiss): It won't fit on the lid. ^  #the_last_swatch.240
        again: That name's too long for the lid.  #the_last_swatch.390
      GRACE (to TRIP; gently; face warm; unbroken): I'll write small.  #the_last_swatch.250
  closing
    until halted
    camera wide
    together
      if GRACE holds swatches
        (GRACE puts swatches back)
      GRACE (face wry warm): He ^ does that about once a year. No warning.  #the_last_swatch.260
      follow-up on anything, "you should do it more often, Trip", "he's a poet", "he really loves you"
        "you're a lucky woman", "tell him you liked it", "he's a keeper"
        when during the_last_swatch
        TRIP (face embarrassed; rub_neck): I'd do it oftener, but it only works when I'm not trying.  #the_last_swatch.480
      follow-up on ask, "does what", "only once a year?", "what did he do last year", "why not more often"
        "do you like it when he does", "what was the last one"
        when during the_last_swatch
        GRACE (face warm; glances at TRIP): He says something true. Last year it was about my handwriting.  #the_last_swatch.490
    do breathe
  mixin swatch_asked on ask(swatches), take(swatches)
    first
      GRACE (face wry; glances at swatches): They're all different. It takes about a year to see it.  #swatch_asked.010
      TRIP (face embarrassed; shrugs): I've been pretending since the spring.  #swatch_asked.020
  mixin swatch_panned on criticize(swatches)
    first
      GRACE (face amused; nods): And that's in good light. Imagine a whole stairwell.  #swatch_panned.010

beat seven_minutes
  in small_talk
  topic clock
  weight 1.5
  prefer x6 if visitor looked at clock within 20s or visitor did anything(clock) within 40s or visitor did anything(parents) within 40s
  prefer x8 if visitor did refer_to(clock) within 45s or visitor did ask(clock) within 45s
  effect tension -5
  opening
    TRIP (face smile; crosses to clock): Don't go by our clock. It's seven minutes fast. ^  #seven_minutes.010
      again: That clock runs seven minutes fast.  #seven_minutes.020
    follow-up on ask, "why don't you just fix it", "why is it fast", "why seven minutes", "can't you reset it"
      "doesn't that confuse you", "has it always been like that"
      TRIP (face smile; glances at clock): The clock had an accident, and we've grown fond of the seven minutes.  #seven_minutes.330
    GRACE (face warm; crosses to rug): It was my parents' wedding present. It's been thrown twice. ^  #seven_minutes.030
      again: The clock was my parents'. They used to throw it.  #seven_minutes.040
    follow-up on "do you two ever throw things", "do you ever have a proper row", "have you ever thrown it"
      "do you two fight like that", "do you ever argue", "have you thrown it at Trip"
      GRACE (face wry; glances at TRIP): We've never had a proper fight. I pick the clock up sometimes, and dust it.  #seven_minutes.340
    follow-up on anything, "your parents sound crazy", "throwing things isn't healthy", "that sounds violent", "that must have been scary as a kid"
      "my parents threw things too", "that's no way to settle an argument"
      GRACE (face warm; shrugs): It sounds awful, I know. I only got scared when they were quiet.  #seven_minutes.270
    follow-up on ask, "who threw it", "why was it thrown", "they threw a clock?", "thrown at who", "did it hit anybody"
      "why would anyone throw a clock", "is that how it broke", "who throws a clock"
      "your mom threw a clock?", "at who"
      GRACE (face warm amused): My parents threw it at each other, once each. They both missed, fondly.  #seven_minutes.250
    TRIP (face amused; faces visitor; unbroken): Ruth has the better arm, but Sal had the stairs.  #seven_minutes.050
    follow-up on ask, "who are Ruth and Sal", "who's Ruth", "who is Sal", "are they still together"
      "what do you mean, the stairs", "who won"
      GRACE (face warm amused): Ruth and Sal are my parents. Still married, and he threw downhill.  #seven_minutes.350
  question
    GRACE (face attentive; faces visitor): Did we ever tell you what he did with it?  #seven_minutes.060
      again: Do you know the story about Trip and this clock?  #seven_minutes.070
    wait 5s
    on agree, names_you
      GRACE (face wry; raise_finger): You ^ had his version. He leaves out the sweating.  #seven_minutes.080
    on disagree, maybe, ask, dont_understand
      "go on, tell me", "I want to hear it", "do tell", "what did he do"
      TRIP (face embarrassed; hand_to_brow): And ^ we were so close to keeping it that way.  #seven_minutes.090
    on silence
      TRIP (to GRACE; face embarrassed; plead): Nobody ^ came here for the clock story.  #seven_minutes.100
  body
    light warm
    GRACE (face amused; points at clock): He proposed in their kitchen, when that clock said midnight. ^  #seven_minutes.110
      again: He proposed at midnight, by that clock.  #seven_minutes.120
    TRIP (face warm; explain): I said it wasn't really midnight yet, so it didn't count. ^  #seven_minutes.130
      again: The clock was fast, so I said it didn't count yet.  #seven_minutes.140
    follow-up on ask, "why didn't it count", "why give her seven minutes", "what do you mean it didn't count"
      "why did you say that"
      TRIP (face polite; explain): With any lifetime contract, there's a cooling off period.  #clock_why.010
    GRACE (face warm; glances at TRIP): I had seven minutes to say no, and we'd forget he'd asked. ^  #seven_minutes.150
      again: He gave me seven minutes to refuse, off the record.  #seven_minutes.160
      follow-up on "what did you do for seven minutes", "how did you spend the seven minutes", "did you use the whole time"
        when not grace_away and not trip_away
        GRACE (face wry): I spent them at the counter, with my back to him, grinning.  #seven_minutes.420
    follow-up on "would you say yes again", "would you still marry him", "what would you say today"
      "would you still say yes, Grace", "do you regret saying yes", "would you give the same answer now", "are you glad you said yes"
      GRACE (quietly; face warm sad; looks at TRIP): I'd say yes again. I might ask for a slower clock.  #seven_minutes.360
    follow-up on anything, "that's actually kind of cute", "oh, that's gorgeous", "that's so romantic"
      "what a sweet proposal", "that's so like Trip", "that was thoughtful of him"
      GRACE (face warm; glances at TRIP): A proposal with a fire exit. I thought it was the kindest thing.  #seven_minutes.370
    follow-up on ask, "did you think about saying no", "were you tempted to refuse", "did you have doubts", "did you nearly say no"
      "what were you thinking for seven minutes", "did you know you'd say yes"
      "did you almost say no", "what did you say"
      GRACE (face warm; glances at TRIP): I knew it was yes before his knee landed. I just let him wait.  #seven_minutes.280
    follow-up on "that's a terrible proposal", "you gave her a way out?", "that's not very romantic", "who proposes like that"
      "you should have been more confident", "did you think she'd say no"
      TRIP (face embarrassed; shrugs): I thought she might say no. I wanted it to be easy for her.  #seven_minutes.290
    TRIP (face amused; points at GRACE): She used all seven. She made a sandwich. ^  #seven_minutes.170
      again: She took the whole seven minutes, and made a sandwich.  #seven_minutes.300
    follow-up on "what kind of sandwich", "a sandwich?", "you made a sandwich while he waited"
      "what was in the sandwich", "why did you make a sandwich"
      "you left him waiting?", "you ate during the proposal?"
      "was it a good sandwich"
      GRACE (face amused; glances at TRIP): Egg. I had the time, so I boiled one.  #seven_minutes.260
    GRACE (to TRIP; gently; face warm; faces TRIP; unbroken): I wanted to hear you ask twice.  #seven_minutes.180
    follow-up on anything, "that's the sweetest thing", "poor Trip, waiting", "you made him suffer"
      "that's a beautiful story", "that's so romantic", "you two were so in love", "ask her a third time"
      when during seven_minutes
      TRIP (face warm; looks at GRACE): Longest seven minutes of my life. I'd have asked all night.  #seven_minutes.380
    follow-up on ask, "did he ask twice", "did you ask again", "what did he say the second time"
      "how did the second time go", "were you nervous, Trip", "what did you do for seven minutes"
      when during seven_minutes
      TRIP (face warm embarrassed; nods): I knelt all seven minutes, and asked again. She said yes with her mouth full.  #seven_minutes.390
  question
    TRIP (face attentive; faces visitor): There's a man who could fix it. Should we let him?  #seven_minutes.190
      again: Should we get the clock fixed?  #seven_minutes.200
    wait 5s
    on "just set it back yourself", "you don't need a man, just move the hands", "can't you just reset it", "buy a new clock" if not visitor did disagree within 0s
      "I could fix it for you", "just turn it back seven minutes"
      TRIP (face amused; looks at clock): We've ^ set it right ourselves. By morning it's ahead again, like Ruth.  #seven_minutes.310
    on agree, suggestion
      "get it fixed", "call the man"
      GRACE (face wry; shake_head): Sensible. ^ But then everything we said in here would count.  #seven_minutes.210
      follow-up on ask, "what do you mean, count", "what have you said in here", "doesn't it count now"
        "what don't you want to count", "do you say things you regret"
        when during seven_minutes
        GRACE (face wry; looks at clock): By that clock, we get seven minutes to take anything back.  #seven_minutes.400
    on disagree, praise, pacify, positive_exclaim, express_happy
      "keep it as it is", "leave it fast"
      "don't you dare", "those seven minutes are your love story", "leave it as it is", "it's the only romantic thing you own"
      warmth +0.5
      moment You took the part of the clock that runs seven minutes fast.
      TRIP (face warm; nods): I've ^ had his card for six years. I keep not finding it.  #seven_minutes.220
    on maybe, silence
      GRACE (face warm sad; looks at clock): Leave ^ it. I like living just ahead of whatever's coming.  #seven_minutes.230
  closing
    until halted
    TRIP (to GRACE; quietly; face warm; looks at GRACE): You gave me the bigger half of the sandwich.  #seven_minutes.240
      again: That sandwich. You gave me the bigger half.  #seven_minutes.320
    follow-up on anything, "that's love", "that's how you know she loves you", "the bigger half says it all"
      "you remember everything", "make him another sandwich", "you two are adorable", "she still would"
      when during seven_minutes
      GRACE (face warm embarrassed; looks down): I cut that sandwich crooked on purpose. Don't spread it around.  #seven_minutes.410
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

beat the_last_chapter
  in small_talk
  when not visitor did grief within 240s
  topic bookcase
  weight 3
  prefer x10 if visitor looked at bookcase within 20s or visitor did anything(bookcase) within 40s or visitor did anything(book) within 40s
  prefer x8 if visitor did refer_to(book) within 45s or visitor did ask(book) within 45s or visitor did refer_to(bookcase) within 45s or visitor did ask(bookcase) within 45s
  effect tension -9
  value point = 0
  opening
    in order
      GRACE (face warm; crosses to bookcase): The fat green one, up there. Trip read me that when I had pneumonia. ^  #the_last_chapter.010
        again: Trip read me a whole novel once, when I had pneumonia.  #the_last_chapter.020
      follow-up on ask, "when did you have pneumonia", "how sick were you", "were you in the hospital", "when was that"
        "are you all right now", "how long were you ill", "was it serious"
        GRACE (face warm): The pneumonia was nine years ago. Three weeks in bed, and I mended.  #the_last_chapter.300
      TRIP (face smile; sits on armchair): Eight hundred pages of Russians. I did all the voices. ^  #the_last_chapter.030
        again: It was a Russian novel. I did the voices.  #the_last_chapter.260
      follow-up on anything, "that's so sweet of him", "that's real devotion", "eight hundred pages is love"
        "what a good nurse", "he read the whole thing?", "I wish somebody read to me"
        TRIP (face warm; shrugs): She couldn't keep soup down. Reading was all I had to give her.  #the_last_chapter.310
    follow-up on "what's it called", "which book was it", "what's the title", "who wrote it", "was it War and Peace"
      "was it Tolstoy", "was it Dostoevsky", "what novel is that"
      TRIP (face smile; glances at bookcase): The Brothers Somebody. I pronounced it differently every night.  #the_last_chapter.240
        follow-up on "did you finish it", "Karamazov?", "that is a very long book", "did you get to the end"
          when not grace_away and not trip_away
          TRIP (face polite): We got to an ending, yes. It took eleven nights.  #the_last_chapter.410
    GRACE (face amused; faces visitor): He ^ has two voices. The countess and the horse were the same.  #the_last_chapter.040
    follow-up on "do the countess", "do the horse", "let's hear the voices", "do a voice for me"
      "what did the horse sound like", "the horse talked?"
      TRIP (face amused; shake_head): The countess has retired. But you're listening to the horse.  #the_last_chapter.320
  body optional
    TRIP (face warm; explain): She ^ was so small in that bed. I was scared to stop.  #the_last_chapter.050
    follow-up on anything, "that must have been frightening", "you really love her", "oh Trip, that's so tender"
      "you took good care of her", "he was terrified of losing you"
      GRACE (gently; face warm; looks at TRIP): He never said he was scared. He said he was enjoying the plot.  #the_last_chapter.330
    follow-up on ask, "why were you scared to stop", "did you think she would die", "how bad was it"
      "what were you afraid of", "were you that worried"
      TRIP (quietly; face worried; glances at GRACE): While I read, I could hear her breathing. So I kept reading.  #the_last_chapter.340
  body
    GRACE (face warm; hand_to_chest): And it ends so well. The duel's rained out, and they all open a bakery. ^  #the_last_chapter.060
      again: In the end the duel's canceled, and they open a bakery.  #the_last_chapter.070
    follow-up on ask, "a bakery?", "have you ever read the real ending yourself", "is that really how it ends"
      "are you sure about that", "did you ever check", "who opens a bakery"
      GRACE (face amused; glances at TRIP): A bakery is what I was read. I've been careful never to check.  #the_last_chapter.350
    follow-up on anything, "no Russian novel ends in a bakery", "Trip, you made that up", "that's not how it ends"
      "that doesn't sound right", "I've read it and there's no bakery", "he invented that"
      TRIP (quickly; face embarrassed; rub_neck): The bakery's only in certain editions. Mine, mainly.  #the_last_chapter.360
    (TRIP face embarrassed; looks down)
  question
    GRACE (face attentive; tilt_head): Does that sound like a Russian novel to you?  #the_last_chapter.080
      again: A bakery. Does that sound right, for Russians?  #the_last_chapter.090
    wait 5s
    on agree, ally(TRIP), pacify
      "classic Tolstoy"
      affinity toward TRIP
      TRIP (quickly; face smile; nods): It's a minor work. He was in a good mood that year. ^  #the_last_chapter.100
        again: The bakery's quite authentic. It's a minor work.  #the_last_chapter.270
      GRACE (to TRIP; face amused; unbroken): You turned one page in forty minutes, Trip.  #the_last_chapter.110
    on "he made it up", "Trip invented the ending", "he changed the ending for you", "I think he made that part up" if not visitor did agree within 0s
      "that's not the real ending", "everybody dies in Russian novels"
      "I think he changed the ending to protect you"
      TRIP (face embarrassed; raise_finger): Made ^ up is a strong term. I translated it freely.  #the_last_chapter.280
    on disagree, express_laugh, joke, ally(GRACE)
      "Russians never end happily"
      GRACE (face amused; nods): I ^ had my doubts when the horse got a share of the business.  #the_last_chapter.120
    on maybe, silence
      GRACE (face wry; glances at TRIP): The ^ bakery had very good insurance. There was a whole chapter.  #the_last_chapter.130
  body
    TRIP (to GRACE; face embarrassed; stands up): You had a fever of a hundred and four. I'd looked ahead. ^  #the_last_chapter.140
      again: You were so sick, and I'd seen what was coming.  #the_last_chapter.150
    follow-up on ask, "why did you change the ending", "what was coming", "what did you see when you looked ahead"
      "why make it up", "how does it really end", "what really happens", "who dies"
      TRIP (quietly; face worried): Everybody in it dies of a cough. I didn't want her getting ideas.  #chapter_why.010
    point = 1
    GRACE (gently; face warm; looks at TRIP; unbroken): That's the week I decided to marry him.  #the_last_chapter.160
    follow-up on anything, "that's so romantic", "I'd have married him too", "that's a good reason to marry someone"
      "he's a keeper", "that's real love", "you chose well", "what a lovely story"
      when during the_last_chapter
      TRIP (face warm embarrassed; glances at GRACE): I never knew it was that week. I thought it was my prospects.  #the_last_chapter.370
    follow-up on "why that week", "what made you decide", "you married him because of a book?"
      "you married him for lying?", "what was it that won you over"
      "was that when you knew"
      GRACE (face warm; looks at TRIP): He saved nine Russians so I'd sleep. I thought, that'll do.  #the_last_chapter.250
  question
    GRACE (face wary warm; faces visitor): I've never read the real ending. Should I?  #the_last_chapter.170
      named: I've never read the real ending, {name}. Should I?  #the_last_chapter.180
      again: Should I read how it really ends?  #the_last_chapter.190
    wait 5s
    on "read it together", "let Trip read it to you", "he should read you the real one", "you should finish it with him" if not visitor did disagree within 0s
      "have him read it aloud again", "only if he does the voices"
      warmth +0.5
      moment You thought that they should read the real ending together.
      GRACE (gently; face warm; looks at TRIP): If ^ he read it to me, I might. He'd have to leave the deaths in.  #the_last_chapter.290
    on agree, ally(GRACE)
      "read it", "find out what happens"
      affinity toward GRACE
      moment You thought that Grace should read the real ending.
      TRIP (to GRACE; face worried; plead): Do ^ it in daylight, then. And don't get fond of the horse.  #the_last_chapter.200
      follow-up on anything, "she can handle a sad ending", "the truth is better than a bakery"
        "she's not sick anymore", "stop protecting her", "she's stronger than you think"
        when during the_last_chapter
        TRIP (face worried; glances at GRACE): I know she can take a sad ending. It's watching her take it.  #the_last_chapter.380
      follow-up on ask, "what happens to the horse", "does the horse die", "not the horse", "is it that sad"
        "why daylight", "does anybody survive"
        when during the_last_chapter
        TRIP (quietly; face sad; hand_to_chest): The horse goes first. I had to step out into the hall.  #the_last_chapter.390
    on disagree, ally(TRIP), praise(TRIP)
      "keep his ending", "stick with the bakery"
      affinity toward TRIP
      moment You let Grace keep the ending that Trip made up.
      GRACE (face warm sad; looks at bookcase): They ^ can have one more year, then. They're up so early.  #the_last_chapter.210
      follow-up on anything, "the bakery is the real ending now", "his version is better"
        "some things are better not known", "keep the happy ending", "let them keep baking", "he wrote it for you"
        when during the_last_chapter
        GRACE (face warm; glances at bookcase): The bakery stays open, then. It's the only book anybody wrote me.  #the_last_chapter.400
    on ask, dont_understand
      TRIP (quickly; face worried; halt): I ^ can't go into it. There's a frozen pond.  #the_last_chapter.220
    on maybe, silence
      GRACE (face wry; looks at bookcase): I'd ^ need the stepladder. Somebody keeps moving it up a shelf.  #the_last_chapter.230
  closing
    until halted
    do breathe
  mixin chapter_asked on ask(book), refer_to(book), ask(bookcase), refer_to(bookcase)
    first
      GRACE (face wry; glances at bookcase): Mine are the ones with bathwater in them.  #chapter_asked.010
      TRIP (face smile; shrugs): Mine all have the word *habits* on the spine.  #chapter_asked.020
  mixin chapter_trip_praised on praise(TRIP)
    first
      GRACE (face warm; glances at TRIP): He's marvelous when you're ill. I've thought of taking it up.  #chapter_trip_praised.010
  mixin chapter_white_lie on "that was a kind lie", "sometimes a lie is an act of love", "a white lie never hurt anyone", "I'd have changed it too"
    "it was sweet of him to change the ending", "his ending is better"
    "he did it to protect you"
    when point = 1
    first
      affinity toward TRIP
      GRACE (face warm sad; glances at TRIP): It was a lovely lie. I'm afraid I encouraged him.  #chapter_white_lie.010
  mixin chapter_still_a_lie on "so he lied to you", "you shouldn't have changed the ending", "she could have handled the truth"
    "that's still lying", "does he always change the ending", "you can't protect her from everything"
    when point = 1
    first
      affinity toward GRACE, tension +3
      TRIP (quietly; face worried; rub_neck): I know I shouldn't have changed it. But she got better.  #chapter_still_a_lie.010
