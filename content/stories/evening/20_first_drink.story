# The first drink: one of four pourings, or none for the young, after which the guest is settled and the door is shut.

hear disagree = i do not drink [wine | alcohol], alone, priority 2
  yes "I don't drink"

beat drinks
  in first_drink
  while not audience is young
  effect tension +3, set served
  topic wine
  value point = 0
  opening
    together
      (TRIP pours glass)
      in order
        TRIP (brightly; face smile): We've been saving this bottle for good news. ^  #drinks.010
          again: This is our good news bottle.  #drinks.070
        follow-up on ask, "what's the good news", "so is there good news", "what are we celebrating"
          "do you have an announcement", "what kind of news were you waiting for", "how long have you been saving it"
          "has there been no good news", "what's the occasion", "is there something to celebrate"
          when during drinks
          TRIP (face smile worried; offer): We've waited years for good news. Tonight, you're it.  #drinks_occasion.010
        point = 1
        GRACE (dryly; face wry; glances at TRIP; unbroken): It's aged beautifully.  #drinks.020
  question
    TRIP (face polite; takes glass): You'll have a glass, won't you?  #drinks.030
      again: Can I tempt you with a glass?  #drinks.080
    wait 5s
    on "just water, please", "can I have water instead", "a soft drink for me" if not visitor did agree within 0s
      "do you have any juice", "I'm driving tonight", "I'd rather have a tea"
      set refused_drink
      moment You turned down the wine, and were handed it anyway.
      TRIP (face polite; gives glass to visitor): The ^ tap's all yours. Just hold this, so the bottle feels used.  #drinks.120
    on agree, thank, praise, positive_exclaim, express_happy
      "sure", "a small one, please", "pour away", "fill it up", "I'd love one"
      TRIP (face smile; gives glass to visitor): Good. ^ We're eight years married. That's nearly news.  #drinks.040
      follow-up on anything, "congratulations", "happy anniversary", "eight years is something to celebrate"
        "here's to eight more", "eight years already", "that counts as good news", "cheers to you both"
        when during drinks
        GRACE (face warm wry; glances at TRIP): Eight years, thank you. It's bronze, apparently. Like coming third.  #drinks.130
    on disagree, criticize(wine), negative_exclaim
      "I'll pass", "none for me"
      if not visitor did ask within 1s
        set refused_drink
      moment You turned down the wine, and were handed it anyway.
      TRIP (face polite; gives glass to visitor): Then ^ just hold it. It helps to hold something.  #drinks.050
    on maybe, silence
      TRIP (face polite; gives glass to visitor): Here. ^ You look unfinished without one.  #drinks.060
  body
    GRACE (face wry; glances at wine): We almost opened it in June, when the dishwasher was fixed. ^  #drinks.090
      again: We nearly opened this wine for the dishwasher repair.  #drinks.110
    TRIP (to GRACE; face polite; shrugs; unbroken): I wanted to see if it held.  #drinks.100
      follow-up on "what was broken", "what was wrong with the dishwasher", "what did they fix"
        when not grace_away and not trip_away
        TRIP (face embarrassed): The dishwasher's pump. It had swallowed an olive pit.  #drinks.160
    follow-up on "that's a low bar for good news", "you two need more to celebrate"
      "a dishwasher is worth a drink", "that's a bit sad", "you should have just opened it", "what an exciting life"
      GRACE (dryly; face wry): It was a big day. We both stood and watched it drain.  #drinks.140
    follow-up on ask, "did the dishwasher hold", "is the dishwasher still working", "was that the best news all year"
      "has nothing good happened since June", "you celebrate a dishwasher?", "has it been a bad year"
      when during drinks
      TRIP (face smile; nods): The dishwasher held. It's been the success story of our year.  #drinks.150
    do settle_guest
  closing
    do rest_glass
    do breathe
  on abort
    do shelve_glass
  mixin drinks_congratulated on express_happy, positive_exclaim
    first
      GRACE (face wry warm): Careful. Any more cheer and we'll have to open the other one.  #drinks_congratulated.010
  mixin drinks_why on ask with kind why, dont_understand
    "why haven't you opened it before", "why has it aged so long", "why were you saving it"
    when point = 1
    first
      TRIP (face polite; explain): There's been plenty of news. It's a very demanding bottle.  #drinks_why.010
  mixin drinks_saved on "don't waste it on me", "you should keep it for a special occasion", "you didn't have to open the good bottle"
    "wine is for drinking, not saving", "you shouldn't save things for best", "I'm honored you opened it for me"
    first
      GRACE (face warm wry; glances at wine): That bottle's waited long enough. Any longer and it's salad dressing.  #drinks_saved.010

beat twelve_glasses
  in first_drink
  while not audience is young
  effect tension +4, set served
  topic wine
  opening
    together
      (GRACE pours glass; takes glass)
      in order
        GRACE (face warm): You get a wedding glass. We started with twelve. ^  #twelve_glasses.010
          again: These are the wedding glasses. There were twelve.  #twelve_glasses.020
        TRIP (brightly; face smile; raise_finger): And three are still going strong! ^  #twelve_glasses.030
          again: Three of the twelve survive!  #twelve_glasses.120
        GRACE (dryly; face wry): Not one was thrown. ^ He washes them after we talk.  #twelve_glasses.040
          again: Trip breaks them. By washing them.  #twelve_glasses.050
        follow-up on ask, "what happened to the other nine", "how did the glasses break"
          "how do you break a glass by washing it", "where are the rest of the glasses", "why does he wash them after you talk"
          "who broke them", "what do you talk about", "what kind of talks"
          when during twelve_glasses
          GRACE (dryly; face wry): He says, good talk, and goes to the sink. Then I hear it snap.  #glasses_why.010
  question
    GRACE (face attentive; faces visitor): Will you risk some wine in it?  #twelve_glasses.060
      again: So, will you have some wine?  #twelve_glasses.070
    wait 5s
    on agree, thank, praise, positive_exclaim, express_happy
      "sure", "pour away", "I'll risk it", "just a drop"
      GRACE (face warm; gives glass to visitor): Hold ^ it by the stem, and don't think about anything.  #twelve_glasses.080
    on disagree, criticize(wine), negative_exclaim
      "I'll pass", "none for me"
      if not visitor did ask within 1s
        set refused_drink
      moment You said no to the wine. Grace gave you the glass to guard.
      GRACE (face wry; gives glass to visitor): Then ^ guard it for me. It's safer with you than in the sink.  #twelve_glasses.090
    on maybe, silence
      GRACE (face amused; gives glass to visitor): Take ^ it while you think. We may not have one later.  #twelve_glasses.100
  body
    TRIP (face embarrassed; rub_neck): It's ^ very thin crystal. I just like them to be clean.  #twelve_glasses.110
    follow-up on ask, "what happens when they're all gone", "what will you do when the last one breaks"
      "will you replace them", "are you angry when you wash them", "how long will three last"
      when during twelve_glasses
      GRACE (face wry; glances at glass): Three glasses left. So we can afford three more talks.  #twelve_glasses.130
    follow-up on anything, "you must scrub very hard", "that's not about being clean"
      "you're taking it out on the glasses", "sounds like bottled up anger", "it's not the crystal, Trip"
      "those must be some talks"
      when during twelve_glasses
      TRIP (face polite worried; clasp_hands): I'm perfectly calm when I wash them. It's only my hands.  #twelve_glasses.140
    (GRACE face warm sad; glances at TRIP)
    do settle_guest
  closing
    do rest_glass
    do breathe
  on abort
    do shelve_glass
  mixin glasses_asked on ask(glass), refer_to(glass)
    first
      TRIP (face polite; explain): They're from my aunt. She counts them when she visits.  #glasses_asked.010
  mixin glasses_feared on "what if I break it", "I'll try not to drop it", "I'm scared I'll break it", "I'll be careful with it"
    "maybe give me a plastic cup", "I'm very clumsy", "I don't want to break your last glasses"
    first
      GRACE (face amused; glances at glass): Go ahead and break it. I'd love to see one go honestly.  #glasses_feared.010
  mixin glasses_advised on "you should use the dishwasher", "just buy new glasses", "don't let him wash them", "get some cheaper glasses"
    "Trip, be more gentle with them", "maybe Grace should do the washing up", "nine broken glasses is a lot"
    first
      TRIP (face polite worried; rub_neck): I've thought of plastic. But then what would I do after we talk?  #glasses_advised.010

beat tasting_notes
  in first_drink
  while not audience is young
  effect tension +2, set served
  topic wine
  opening
    together
      (TRIP pours glass; takes glass)
      in order
        TRIP (brightly; face smile): This one's grown on a volcano, by two brothers who don't speak. ^  #tasting_notes.010
          again: The wine is from a volcano. Two brothers make it.  #tasting_notes.020
        follow-up on ask, "why don't the brothers speak", "what did they fall out about", "why aren't they talking"
          "how do they make wine without speaking", "what happened between the brothers", "they don't talk to each other?"
          "why the brothers don't speak", "which volcano", "where is it from"
          when during tasting_notes
          TRIP (face smile; explain): The brothers? Nobody remembers. They leave notes, and it's won medals.  #tasting_notes.140
        GRACE (face wry; cross_arms): We took a tasting class. It was that or talk. ^  #tasting_notes.030
          again: He's been like this since the tasting class.  #tasting_notes.040
        follow-up on "why did you take a tasting class", "you'd rather take a class than talk?", "how was the wine class"
          "what did you learn in the class", "talk about what", "what's wrong with talking", "did the class help"
          GRACE (dryly; face wry): At home it's a silence. In class it's called the finish.  #tasting_why.010
        TRIP (face warm; unbroken): The vines do better when they suffer. That's a fact.  #tasting_notes.050
        follow-up on "is that true of people too", "are we still talking about vines", "that sounds like marriage"
          "do people do better when they suffer", "suffering isn't good for anybody", "poor vines"
          GRACE (dryly; face wry): If suffering helps, we should be a remarkable year.  #tasting_notes.160
  question
    TRIP (face attentive; faces visitor): Will you try it for me?  #tasting_notes.060
      named: Will you try it for me, {name}?  #tasting_notes.070
      again: Care for a taste?  #tasting_notes.080
    wait 5s
    on agree, thank, praise, positive_exclaim, express_happy
      "sure", "pour away", "let me taste it", "hand it over"
      TRIP (face very smile; gives glass to visitor): You ^ should get cherries, then smoke, then a sort of wet rope.  #tasting_notes.090
      follow-up on "I'm getting the rope", "I can taste the cherries", "it's delicious", "that's a really good wine"
        "definitely smoky", "it does taste like a volcano"
        TRIP (face very smile; points at visitor): You have a palate! It took me six weeks to find the rope.  #tasting_notes.170
      follow-up on ask, "wet rope?", "why would I want wet rope", "is rope a good thing"
        "how do you know what rope tastes like", "is it meant to taste like that", "what kind of wine is it"
        when during tasting_notes
        TRIP (face smile; raise_finger): It's an Italian red, and the rope is what you pay for.  #tasting_notes.180
    on disagree, criticize(wine), negative_exclaim
      "I'll pass", "none for me"
      if not visitor did ask within 1s
        set refused_drink
      moment You declined Trip's wine. He gave it to you to smell.
      TRIP (face smile hurt; gives glass to visitor): Then ^ only smell it. That's most of the money anyway.  #tasting_notes.100
    on maybe, silence
      TRIP (face polite; gives glass to visitor): Carry ^ it around a while. It needs air.  #tasting_notes.110
  body
    GRACE (face amused; glances at TRIP): He wouldn't spit, in class. He thought it would hurt the teacher. ^  #tasting_notes.120
      again: At the tasting class, he was too polite to spit.  #tasting_notes.150
    TRIP (face embarrassed warm; nods; unbroken): I'm told I sang.  #tasting_notes.130
    follow-up on anything, "I wish I'd seen that", "that's so like you, Trip", "you're too polite for your own good"
      "I'd never spit out wine either", "I'd love to hear you sing", "you must have been so drunk"
      when during tasting_notes
      GRACE (face warm; glances at TRIP): Eleven wines, out of pure manners. I've seldom liked him more.  #tasting_notes.190
    follow-up on ask, "what did you sing", "what song was it", "was he any good", "how drunk were you"
      "will you sing for me", "you sang in class?", "do you remember any of it"
      when during tasting_notes
      GRACE (face amused; glances at TRIP): He sang our wedding song, all four verses, to the spit bucket.  #tasting_notes.200
    do settle_guest
  closing
    do rest_glass
    do breathe
  on abort
    do shelve_glass
  mixin tasting_sipped on drink
    when not audience is young
    first
      TRIP (face attentive; raise_finger): Wait for it. The volcano comes late.  #tasting_sipped.010
  mixin tasting_doubted on "all wine tastes the same to me", "I don't know anything about wine", "you're such a wine snob"
    "wine tasting is nonsense", "it just tastes like wine", "I can't taste any cherries", "that sounds pretentious"
    first
      GRACE (face amused; glances at TRIP): It all tastes like wine to him, too. He memorized the label.  #tasting_doubted.010

beat your_usual
  in first_drink
  while not audience is young
  effect tension +3, set served
  topic wine
  opening
    together
      (GRACE pours glass; takes glass)
      in order
        GRACE (face warm): Red wine. You see, I remember what you like. ^  #your_usual.010
          again: I remembered that you like red wine.  #your_usual.020
        TRIP (to GRACE; face puzzled; raise_finger): That's Maya. You're thinking of Maya. ^  #your_usual.030
          again: It's Maya who likes red, Grace.  #your_usual.040
        follow-up on "I'm not Maya", "you mixed me up with Maya", "do I look like Maya", "you've forgotten what I drink"
          "did you confuse us", "it has been a while"
          GRACE (face embarrassed): I know you're not Maya. Maya would have criticized the rug by now.  #your_usual.180
        GRACE (to TRIP; coldly; face polite; unbroken): I can tell our friends apart, Trip. There are two.  #your_usual.050
        follow-up on "got a beer instead", "I'm not a wine person", "is there any beer", "could I have white instead"
          "do you have anything else to drink", "I don't really drink red"
          TRIP (face embarrassed; shrugs): There's nothing but the red, I'm afraid. And a very good tap.  #your_usual.190
        follow-up on anything, "two friends is plenty", "I'm honored to be one of the two", "you need more friends"
          "that's a bit sad", "you should get out more", "quality over quantity"
          when during your_usual
          TRIP (face smile; nods): You're half our social life. We try not to lean.  #your_usual.200
        follow-up on ask, "you only have two friends?", "what happened to your other friends", "just me and Maya?"
          "why only two friends", "who are the two", "don't you see anybody", "am I one of the two"
          when during your_usual
          GRACE (face wry; shrugs): We had more friends. They kept asking how we were.  #usual_why.010
  question
    GRACE (face wary; faces visitor): You do want red, don't you?  #your_usual.060
      again: You'll drink red, won't you?  #your_usual.070
    wait 5s
    on "I prefer white", "do you have white wine", "actually I like white", "I'm more of a beer person", "I'd rather have a beer" if not visitor did agree within 0s
      "I've never liked red", "Trip's right, that was Maya"
      "got a beer instead", "I'm not a wine man", "no thanks, I'll have whatever Trip's having", "just water for me"
      affinity toward TRIP, set refused_drink
      moment You did not want the red. Grace handed it over regardless.
      GRACE (face embarrassed; gives glass to visitor): Then ^ it was Maya who likes red. Hold this while I recover.  #your_usual.140
    on agree, thank, praise, positive_exclaim, ally(GRACE)
      "red's lovely", "just a drop", "pour away"
      GRACE (face very smile; gives glass to visitor): Of course you do. Drink it where he can see. ^  #your_usual.080
        again: Red it is. Let him see you enjoy it.  #your_usual.150
      TRIP (face polite; shrugs; unbroken): People's tastes change. I'm happy for you both.  #your_usual.090
      follow-up on "do you two always keep score", "is everything a competition", "why does it matter who's right"
        "are you fighting over my drink", "don't put me in the middle", "do you always bicker like this"
        GRACE (face wry; glances at TRIP): We don't keep score. But that's one to me.  #your_usual.210
      follow-up on "I've always liked red", "my tastes haven't changed", "Grace was right", "sorry Trip, she wins"
        "don't be a sore loser", "I'll drink anything, really"
        TRIP (face polite; bow_head): Then red it always was. I'll correct my records.  #your_usual.220
    on disagree, criticize(wine), negative_exclaim, ally(TRIP)
      "I'll pass", "none for me"
      if not visitor did ask within 1s
        set refused_drink
      moment You did not want the red. Grace handed it over regardless.
      GRACE (quietly; face embarrassed; gives glass to visitor): Hold it anyway. I can't have him right this early. ^  #your_usual.100
        again: Hold the glass, or he gets to be right.  #your_usual.160
      TRIP (face smile; clasp_hands): I'm ^ not saying a word. This is just how I stand.  #your_usual.110
      follow-up on "you look very smug", "you can say I told you so", "well remembered, Trip", "don't gloat"
        "Trip was right", "wipe that smile off"
        TRIP (face smile; clasp_hands): I'm not gloating. I'm right so seldom, I don't know where to look.  #your_usual.230
    on maybe, silence
      GRACE (face wry; gives glass to visitor): It's what there is, so it's your favorite. ^  #your_usual.120
        again: Anyway, red is all we have.  #your_usual.170
      TRIP (face polite; explain; unbroken): We also have water, in two temperatures.  #your_usual.130
  body
    do settle_guest
  closing
    do rest_glass
    do breathe
  on abort
    do shelve_glass
  mixin usual_asked on ask(wine), refer_to(wine)
    first
      GRACE (face wry; glances at wine): It had a heron on the label. I ask no more of a wine.  #usual_asked.010

beat no_lemonade
  in first_drink
  when audience is young
  effect tension +3, set served
  opening
    TRIP (brightly; face smile worried): Now, refreshments. I was sure we had lemonade. ^  #no_lemonade.010
      again: I thought we had lemonade for you.  #no_lemonade.080
    GRACE (dryly; face wry; glances at TRIP; unbroken): We have a lemon. He's been meaning to follow up.  #no_lemonade.020
    follow-up on anything, "I'll take the lemon", "just give me the lemon", "when life gives you lemons"
      "you could make some lemonade", "one lemon is a start"
      when during no_lemonade
      TRIP (face embarrassed; shrugs): I'd squeeze the lemon, but it's the only fruit we're sure of.  #no_lemonade.110
    follow-up on "why", "what do you mean", "just a lemon?", "why don't you have any lemonade"
      "don't you have any soda", "why is there nothing to drink", "didn't you go shopping"
      GRACE (face wry; shrugs): Nobody shopped. We each thought the other one would.  #no_lemonade.030
  question
    TRIP (face polite; clasp_hands; faces visitor): Can you forgive a house with nothing fizzy in it?  #no_lemonade.040
      again: We have nothing fizzy. Am I forgiven?  #no_lemonade.090
    wait 5s
    on "water is fine", "can I have some water", "just water please", "do you have juice", "I'm not thirsty anyway" if not visitor did disagree within 0s
      "I don't like fizzy drinks", "I don't need anything to drink"
      TRIP (face very smile; nods): No ^ bubbles required! We have a tap, and it's yours all night.  #no_lemonade.100
    on agree, thank, pacify
      "you're forgiven"
      "I'll survive", "I'll live", "don't worry about it", "it's no big deal"
      TRIP (face very smile; hand_to_chest): Thank ^ you. That's the fastest I've ever been forgiven.  #no_lemonade.050
    on disagree, criticize, negative_exclaim
      "unforgivable"
      GRACE (face amused; nods): Good. ^ Hold a grudge. It passes the time here.  #no_lemonade.060
    on maybe, silence
      GRACE (face wry): Don't ^ commit yourself. You haven't seen the rest of us.  #no_lemonade.070
  body
    do settle_guest
  closing
    do breathe

# With a young audience, nobody pours for the guest, hands over the wine, or cheers a sip.
context no_wine
  priority 20
  when audience is young

  # Urgent, so that "yes please, I'm twelve" never reaches a question as a yes.
  mixin too_young on under_age, urgent
    do excuse_from_wine
  mixin perhaps_too_young on under_age
    do excuse_from_wine

  mixin wine_refused on request with verb pour, request(wine) with verb give, request(glass) with verb give, request(second_glass) with verb give, request(third_glass) with verb give
    when not visitor did wants_soft_drink within 0s
    when visitor did request with for visitor within 0s or not (visitor did request with person GRACE within 0s or visitor did request with person TRIP within 0s)
    first
      do refuse_wine
    then
      do refuse_wine
    later
      (target face polite; shake_head)

  mixin wine_handled on drink, take(wine), take(glass), take(second_glass), take(third_glass)
    do ask_for_glass

# When those lines are spent, a frown still comes before "drink up".
context still_no_wine
  priority 19
  when audience is young
  mixin on drink, take(wine), take(glass), take(second_glass), take(third_glass)
    (target face worried; shake_head)

behaviour excuse_from_wine
  clear refused_drink
  do find_company
  together
    do shelve_glass
    if visitor holds glass or visitor holds second_glass or visitor holds third_glass or visitor holds wine
      do ask_for_glass
    else if not greeted and door is closed
      TRIP (loudly; face polite; looks at door): All ages welcome! I'll put the wine away!  #excuse_from_wine.030
    else if not served and not during no_lemonade
      TRIP (face surprised; calm_down): Then no wine for you. I'm glad you spoke up.  #excuse_from_wine.040
      GRACE (face amused; unbroken): You were a very forward child, introducing us.  #excuse_from_wine.020
    else if grace_apart
      TRIP (gently; face worried): You're young for all this. It isn't yours to fix.  #excuse_from_wine.050
    else if trip_apart or solemn or ruptured
      GRACE (gently; face warm sad): Then this is a lot to hear. You can leave whenever you like.  #excuse_from_wine.060
    else
      GRACE (face wry; glances at TRIP): And still the oldest person in the room.  #too_young.010

# A host cannot take anything out of the guest's hand.
behaviour ask_for_glass
  do find_company
  one of
    if not grace_apart
      GRACE (face worried; halt): You're too young for wine. Put that down for me, please.  #ask_for_glass.010
    if not trip_apart
      TRIP (face worried; halt): No wine at your age. Set that down anywhere, please.  #ask_for_glass.020

behaviour refuse_wine
  do find_company
  one of
    if not grace_apart
      GRACE (face warm; shake_head): No. You're too young for wine, even in this house.  #refuse_wine.010
    if not trip_apart
      TRIP (face polite; shake_head): No wine until you're older. It's my one firm policy.  #refuse_wine.020

behaviour shelve_glass
  if TRIP holds glass
    (TRIP puts glass back)
  if GRACE holds glass
    (GRACE puts glass back)

# A guest with both hands full cannot be given the glass.
behaviour rest_glass
  if TRIP holds glass
    TRIP (face polite; puts glass back): It'll ^ be on the bar, when you have a hand free.  #rest_glass.010
  else if GRACE holds glass
    GRACE (face wry; puts glass back): I'll ^ park it. Come and get it when you need it.  #rest_glass.020

# Trip coaxes a guest who hangs back. If that fails, Grace lets them be.
behaviour settle_guest
  specificity 2
  when visitor in living_room
  together
    optional do shut_door(GRACE)
    in order
      TRIP (face warm; sweep): Look around. Touch anything. It's all insured. ^  #settle_guest.010
        again: Anyway, touch whatever you like.  #settle_guest.160
      follow-up on "is it really all insured", "what if I break something", "you would insure everything"
        "can I really touch anything", "even the expensive stuff?"
        TRIP (face smile; nods): Fire, flood and guests. I wrote the policy myself.  #settle_guest.200
      GRACE (face wry; unbroken): And talk, please. We've heard all of ours.  #settle_guest.040
      follow-up on "what should I talk about", "what do you want to hear", "have you run out of things to say"
        "I don't know what to say", "don't you two talk anymore"
        GRACE (face warm wry): Say what you think of us, as we go. Nobody else will.  #settle_guest.210

behaviour settle_guest
  specificity 2
  when visitor in living_room
  together
    optional do shut_door(TRIP)
    in order
      GRACE (face warm; sweep): Wander. Pick things up. Interrupt us, I beg you. ^  #settle_guest.050
        again: Do wander, and do interrupt.  #settle_guest.170
      TRIP (brightly; face smile; unbroken): And I'll seal the exit.  #settle_guest.060
      follow-up on "am I trapped", "that sounds ominous", "are you locking me in", "should I be worried"
        "so I can't leave", "am I a hostage"
        TRIP (face smile; calm_down): The door opens from the inside. We just don't advertise it.  #settle_guest.220

behaviour settle_guest
  specificity 2
  when visitor in living_room
  together
    optional do shut_door(GRACE)
    in order
      TRIP (face warm; welcome): Our home is your home. Say whatever comes into your head. ^  #settle_guest.070
        again: Say anything you like, here.  #settle_guest.180
      GRACE (dryly; face wry; unbroken): Somebody ought to try it in here.  #settle_guest.080
      follow-up on "don't you two say what you think", "try what", "don't you talk to each other"
        "why don't you try it", "you go first, Grace", "what's in your head, then"
        GRACE (face wry; glances at TRIP): We do say what we think. We just wait until the other one's out.  #settle_guest.230

behaviour settle_guest
  specificity 2
  when visitor in living_room
  together
    optional do shut_door(TRIP)
    in order
      GRACE (face wry; points at door): The door, Trip. The neighbors have had enough for free. ^  #settle_guest.090
        again: Trip, the door's still open.  #settle_guest.190
      TRIP (face smile; unbroken): Make yourself at home. Ask us anything easy.  #settle_guest.100
      follow-up on "why only easy ones", "what counts as easy", "what about hard questions"
        "what if I ask something difficult", "what shouldn't I ask"
        GRACE (face wry): Easy is the furniture. Ask the hard ones anyway.  #settle_guest.240

behaviour settle_guest
  specificity 1
  when not visitor in living_room
  fails if not visitor in living_room
  tolerate 6s
  invite to living_room
  one of
    TRIP (face smile; beckons; crosses to rug): Come ^ all the way in. We vacuumed.  #settle_guest.020
    TRIP (face smile; beckons; crosses to rug): There's ^ more apartment this way. We pay for all of it.  #settle_guest.110
    TRIP (face warm worried; beckons; crosses to rug): A ^ few more steps. Keep your shoes on, even.  #settle_guest.120
  wait until visitor in living_room
  together
    optional do shut_door(GRACE)
    GRACE (face amused): And ^ now we've got you. It locks by itself.  #settle_guest.130

behaviour settle_guest
  one of
    GRACE (face wry; shrugs): Or ^ stay by the exit. I would.  #settle_guest.030
    GRACE (face wry; crosses to rug): Let's ^ not tug. It's probably warmer in the hall.  #settle_guest.140
    GRACE (face amused; crosses to rug): In ^ your own time. We're better from a distance.  #settle_guest.150

behaviour shut_door(host)
  when visitor in living_room and door is open
  while visitor in living_room
  (host closes door)

# A guest who comes in late still has the door shut behind them.
sense came_in_late
  when during small_talk and lull and visitor in living_room and door is open
  rest 40s

mixin late_door on came_in_late
  first
    together
      optional do shut_door(TRIP)
      TRIP (face smile): Let me get that door. We're heating the whole building.  #late_door.010
