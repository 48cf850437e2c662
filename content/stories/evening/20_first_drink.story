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
        point = 1
        GRACE (dryly; face wry; glances at TRIP; unbroken): It's aged beautifully.  #drinks.020
  question
    TRIP (face polite; takes glass): You'll have a glass, won't you?  #drinks.030
      again: Can I tempt you with a glass?  #drinks.080
    wait 5s
    on agree, thank, praise, positive_exclaim, express_happy
      TRIP (face smile; gives glass to visitor): Good. ^ We're eight years married. That's nearly news.  #drinks.040
    on disagree, criticize(wine), negative_exclaim
      set refused_drink
      moment You turned down the wine, and were handed it anyway.
      TRIP (face polite; gives glass to visitor): Then just hold it. ^ It helps to hold something.  #drinks.050
    on maybe, silence
      TRIP (face polite; gives glass to visitor): Here. ^ You look unfinished without one.  #drinks.060
  body
    GRACE (face wry; glances at wine): We almost opened it in June, when the dishwasher was fixed. ^  #drinks.090
    TRIP (to GRACE; face polite; shrugs; unbroken): I wanted to see if it held.  #drinks.100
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
    when point = 1
    first
      TRIP (face polite; explain): There's been plenty of news. It's a very demanding bottle.  #drinks_why.010

beat twelve_glasses
  in first_drink
  while not audience is young
  effect tension +4, set served
  topic wine
  value point = 0
  opening
    together
      (GRACE pours glass; takes glass)
      in order
        GRACE (face warm): You get a wedding glass. We started with twelve. ^  #twelve_glasses.010
          again: These are the wedding glasses. There were twelve.  #twelve_glasses.020
        TRIP (brightly; face smile; raise_finger): And three are still going strong! ^  #twelve_glasses.030
        GRACE (dryly; face wry): Not one was thrown. ^ He washes them after we talk.  #twelve_glasses.040
          again: Trip breaks them. By washing them.  #twelve_glasses.050
        point = 1
  question
    GRACE (face attentive; faces visitor): Will you risk some wine in it?  #twelve_glasses.060
      again: So, will you have some wine?  #twelve_glasses.070
    wait 5s
    on agree, thank, praise, positive_exclaim, express_happy
      GRACE (face warm; gives glass to visitor): Hold it by the stem, ^ and don't think about anything.  #twelve_glasses.080
    on disagree, criticize(wine), negative_exclaim
      set refused_drink
      moment You said no to the wine. Grace gave you the glass to guard.
      GRACE (face wry; gives glass to visitor): Then guard it for me. ^ It's safer with you than in the sink.  #twelve_glasses.090
    on maybe, silence
      GRACE (face amused; gives glass to visitor): Take it while you think. ^ We may not have one later.  #twelve_glasses.100
  body
    TRIP (face embarrassed; rub_neck): It's very thin crystal. I just like them to be clean.  #twelve_glasses.110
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
  mixin glasses_why on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (dryly; face wry): He says, good talk, and goes to the sink. Then I hear it snap.  #glasses_why.010

beat tasting_notes
  in first_drink
  while not audience is young
  effect tension +2, set served
  topic wine
  value point = 0
  opening
    together
      (TRIP pours glass; takes glass)
      in order
        TRIP (brightly; face smile): This one's grown on a volcano, by two brothers who don't speak. ^  #tasting_notes.010
          again: The wine is from a volcano. Two brothers make it.  #tasting_notes.020
        GRACE (face wry; cross_arms): We took a tasting class. It was that or talk. ^  #tasting_notes.030
          again: He's been like this since the tasting class.  #tasting_notes.040
        point = 1
        TRIP (face warm; unbroken): The vines do better when they suffer. That's a fact.  #tasting_notes.050
  question
    TRIP (face attentive; faces visitor): Will you try it for me?  #tasting_notes.060
      named: Will you try it for me, {name}?  #tasting_notes.070
      again: Care for a taste?  #tasting_notes.080
    wait 5s
    on agree, thank, praise, positive_exclaim, express_happy
      TRIP (face very smile; gives glass to visitor): You should get cherries, ^ then smoke, then a sort of wet rope.  #tasting_notes.090
    on disagree, criticize(wine), negative_exclaim
      set refused_drink
      moment You declined Trip's wine. He gave it to you to smell.
      TRIP (face smile hurt; gives glass to visitor): Then only smell it. ^ That's most of the money anyway.  #tasting_notes.100
    on maybe, silence
      TRIP (face polite; gives glass to visitor): Carry it around a while. ^ It needs air.  #tasting_notes.110
  body
    GRACE (face amused; glances at TRIP): He wouldn't spit, in class. He thought it would hurt the teacher. ^  #tasting_notes.120
    TRIP (face embarrassed warm; nods; unbroken): I'm told I sang.  #tasting_notes.130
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
  mixin tasting_why on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (dryly; face wry): At home it's a silence. In class it's called the finish.  #tasting_why.010

beat your_usual
  in first_drink
  while not audience is young
  effect tension +3, set served
  topic wine
  value point = 0
  opening
    together
      (GRACE pours glass; takes glass)
      in order
        GRACE (face warm): Red wine. You see, I remember what you like. ^  #your_usual.010
          again: I remembered that you like red wine.  #your_usual.020
        TRIP (to GRACE; face puzzled; raise_finger): That's Maya. You're thinking of Maya. ^  #your_usual.030
          again: It's Maya who likes red, Grace.  #your_usual.040
        GRACE (to TRIP; coldly; face polite; unbroken): I can tell our friends apart, Trip. There are two.  #your_usual.050
        point = 1
  question
    GRACE (face wary; faces visitor): You do want red, don't you?  #your_usual.060
      again: You'll drink red, won't you?  #your_usual.070
    wait 5s
    on agree, thank, praise, positive_exclaim, ally(GRACE)
      GRACE (face very smile; gives glass to visitor): Of course you do. Drink it where he can see. ^  #your_usual.080
      TRIP (face polite; shrugs; unbroken): People's tastes change. I'm happy for you both.  #your_usual.090
    on disagree, criticize(wine), negative_exclaim, ally(TRIP)
      set refused_drink
      moment You did not want the red. Grace handed it over regardless.
      GRACE (quietly; face embarrassed; gives glass to visitor): Hold it anyway. I can't have him right this early. ^  #your_usual.100
      TRIP (face smile; clasp_hands): I'm not saying a word. This is just how I stand.  #your_usual.110
    on maybe, silence
      GRACE (face wry; gives glass to visitor): It's what there is, so it's your favorite. ^  #your_usual.120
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
  mixin usual_why on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (face wry; shrugs): We had more friends. They kept asking how we were.  #usual_why.010

beat no_lemonade
  in first_drink
  when audience is young
  effect tension +3, set served
  opening
    TRIP (brightly; face smile worried): Now, refreshments. I was sure we had lemonade. ^  #no_lemonade.010
    GRACE (dryly; face wry; glances at TRIP; unbroken): We have a lemon. He's been meaning to follow up.  #no_lemonade.020
    follow-up on "why", "what do you mean", "just a lemon?", "why don't you have any lemonade"
      GRACE (face wry; shrugs): Nobody shopped. We each thought the other one would.  #no_lemonade.030
  question
    TRIP (face polite; clasp_hands; faces visitor): Can you forgive a house with nothing fizzy in it?  #no_lemonade.040
    wait 5s
    on agree, thank, pacify
      TRIP (face very smile; hand_to_chest): Thank you. ^ That's the fastest I've ever been forgiven.  #no_lemonade.050
    on disagree, criticize, negative_exclaim
      GRACE (face amused; nods): Good. Hold a grudge. ^ It passes the time here.  #no_lemonade.060
    on maybe, silence
      GRACE (face wry): Don't commit yourself. ^ You haven't seen the rest of us.  #no_lemonade.070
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
    TRIP (face polite; puts glass back): It'll be on the bar, when you have a hand free.  #rest_glass.010
  else if GRACE holds glass
    GRACE (face wry; puts glass back): I'll park it. Come and get it when you need it.  #rest_glass.020

# Trip coaxes a guest who hangs back. If that fails, Grace lets them be.
behaviour settle_guest
  specificity 2
  when visitor in living_room
  together
    optional do shut_door(GRACE)
    in order
      TRIP (face warm; sweep): Look around. Touch anything. It's all insured. ^  #settle_guest.010
      GRACE (face wry; unbroken): And talk, please. We've heard all of ours.  #settle_guest.040

behaviour settle_guest
  specificity 2
  when visitor in living_room
  together
    optional do shut_door(TRIP)
    in order
      GRACE (face warm; sweep): Wander. Pick things up. Interrupt us, I beg you. ^  #settle_guest.050
      TRIP (brightly; face smile; unbroken): And I'll seal the exit.  #settle_guest.060

behaviour settle_guest
  specificity 2
  when visitor in living_room
  together
    optional do shut_door(GRACE)
    in order
      TRIP (face warm; welcome): Our home is your home. Say whatever comes into your head. ^  #settle_guest.070
      GRACE (dryly; face wry; unbroken): Somebody ought to try it in here.  #settle_guest.080

behaviour settle_guest
  specificity 2
  when visitor in living_room
  together
    optional do shut_door(TRIP)
    in order
      GRACE (face wry; points at door): The door, Trip. The neighbors have had enough for free. ^  #settle_guest.090
      TRIP (face smile; unbroken): Make yourself at home. Ask us anything easy.  #settle_guest.100

behaviour settle_guest
  specificity 1
  when not visitor in living_room
  fails if not visitor in living_room
  tolerate 6s
  invite to living_room
  one of
    TRIP (face smile; beckons; crosses to rug): Come all the way in. We vacuumed.  #settle_guest.020
    TRIP (face smile; beckons; crosses to rug): There's more apartment this way. We pay for all of it.  #settle_guest.110
    TRIP (face warm worried; beckons; crosses to rug): A few more steps. Keep your shoes on, even.  #settle_guest.120
  wait until visitor in living_room
  together
    optional do shut_door(GRACE)
    GRACE (face amused): And now we've got you. It locks by itself.  #settle_guest.130

behaviour settle_guest
  one of
    GRACE (face wry; shrugs): Or stay by the exit. I would.  #settle_guest.030
    GRACE (face wry; crosses to rug): Let's not tug. It's probably warmer in the hall.  #settle_guest.140
    GRACE (face amused; crosses to rug): In your own time. We're better from a distance.  #settle_guest.150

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
