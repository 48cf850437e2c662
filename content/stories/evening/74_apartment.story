# The rest of the apartment, with both hosts in the room.

context furnishings
  when greeted and not grace_away and not trip_away

  mixin on_apartment on refer_to(living_room), ask(living_room)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (brightly; face smile; sweep): Eleven hundred square feet! And we use them all.  #on_apartment.010
      GRACE (dryly; face wry): Generally from opposite ends.  #on_apartment.020
    then
      GRACE (face tired): A delivery man once asked me if it was the model unit.  #on_apartment.030
    then
      TRIP (quietly; face warm sad): Our first place, you had to climb over her to get to the stove.  #on_apartment.040

  mixin apartment_praised on praise(living_room)
    first
      TRIP (face very smile; welcome): Thank you! We finally got it exactly how we wanted.  #apartment_praised.010
      GRACE (face polite sad): And then there we were.  #apartment_praised.020
    then
      GRACE (face warm; tilt_head): It does look nicer with somebody in it.  #apartment_praised.030

  mixin apartment_panned on criticize(living_room)
    first
      TRIP (face hurt; sweep): But it's from a magazine. We did the whole page.  #apartment_panned.010
    then
      GRACE (face wry hurt; cross_arms): Yes, well. You get to go home afterward.  #apartment_panned.020

  mixin on_armchair on refer_to(armchair), ask(armchair)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; points at armchair): That's the reading chair. It swivels, if you're firm with it.  #on_armchair.010
    then
      GRACE (face wry): It used to face the sofa. It's been turning an inch a month.  #on_armchair.020
    then
      TRIP (quietly; face sad; looks at armchair): She falls asleep there sometimes. I stand around with a blanket, losing my nerve.  #on_armchair.030

  mixin on_coffee_table on refer_to(coffee_table), ask(coffee_table)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face polite; points at coffee_table): That table's never had a ring on it. Not one.  #on_coffee_table.010
    then
      GRACE (face tired): He once slid a coaster under my elbow.  #on_coffee_table.020
    then
      GRACE (quietly; face wry sad): We both have a bruise from that corner. Same shin.  #on_coffee_table.030

  mixin on_rug on refer_to(rug), ask(rug)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; glances at rug): The rug's hand knotted. They put in one mistake, on purpose, for luck.  #on_rug.010
    then
      GRACE (dryly; face wry): We sweep so much under it, it's getting to be a hill.  #on_rug.020
    then
      GRACE (face warm sad; looks at rug): We slept on it the first night, before the bed came.  #on_rug.030

  mixin on_lamp on refer_to(lamp), ask(lamp)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; glances at lamp): That lamp's on a timer, so it looks like somebody lives here.  #on_lamp.010
    then
      GRACE (face wry): It goes off at eleven. We've finished whole conversations in the dark, gratefully.  #on_lamp.020
    then
      TRIP (quietly; face warm sad): I can see it from the corner. I always slow down a little.  #on_lamp.030

  mixin on_tulips_news on refer_to(tulips), ask(tulips)
    when not (ruptured or played the_standing_order or during the_standing_order)
    when not visitor did refer_to with said in_passing within 0s
    first
      set told_tulips
      TRIP (face smile; glances at tulips): She gets tulips every Friday. Never missed a week.  #on_tulips.010

  mixin on_tulips on refer_to(tulips), ask(tulips)
    when told_tulips or ruptured or played the_standing_order or during the_standing_order
    when not visitor did refer_to with said in_passing within 0s
    first
      GRACE (face tired): If he ever does something terrible, he'll have nothing left to send.  #on_tulips.020
    then
      GRACE (quietly; face warm sad; looks at tulips): I like them best next Thursday, when they flop. He's always thrown them out.  #on_tulips.030

  mixin tulips_praised on praise(tulips)
    first
      TRIP (face warm; nods): Aren't they? They come in on the night plane from Holland.  #tulips_praised.020

  mixin tulips_panned on criticize(tulips)
    first
      GRACE (face wary; glances at TRIP): Don't. They're the only ones here who've opened up.  #tulips_panned.010

  mixin taking_tulips on take(tulips)
    when not solemn
    first
      GRACE (face amused; looks at thing): Flowers! You shouldn't have. No, really, they're ours.  #taking_tulips.010

  mixin on_book on refer_to(book), ask(book)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; glances at book): We're reading that one together. It's about lighthouse keepers.  #on_book.010
    then
      GRACE (dryly; face wry): There are two bookmarks in it. Neither has moved since spring.  #on_book.020
    then
      TRIP (quietly; face embarrassed): I finished it. I moved my bookmark back, so she wouldn't feel behind.  #on_book.030
      (GRACE face stunned; looks at TRIP)

  mixin taking_book on take(book)
    when not solemn
    first
      GRACE (face wry; looks at thing): Good idea. I often bring something to read to our evenings.  #taking_book.010

  mixin on_bookcase on refer_to(bookcase), ask(bookcase)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; points at bookcase): I did the books by height. It's very restful.  #on_bookcase.010
    then
      GRACE (face wry sad): We never merged them. You could still split that bookcase in ten minutes.  #on_bookcase.020
    then
      GRACE (quietly; face warm): He writes in every one he gives me. The date, and "hope it's okay."  #on_bookcase.030

  mixin on_plant on refer_to(plant), ask(plant)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; glances at plant): That's a peace lily. They're supposed to be impossible to kill.  #on_plant.010
    then
      GRACE (face tired; glances at plant): It turns out we were both watering it. In secret. It's drowning.  #on_plant.020
    then
      TRIP (quietly; face warm; looks at plant): It put out a leaf on Tuesday. I almost woke her up.  #on_plant.030

  mixin on_wine on refer_to(wine), ask(wine)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; glances at wine): The label says it opens up, given time. We're all hoping.  #on_wine.010
    then
      GRACE (face wry): He asked the man at the store for something nobody could object to.  #on_wine.020
    then
      GRACE (quietly; face warm sad): We used to drink the kind with a handle, on the fire escape.  #on_wine.030

  mixin wine_praised on praise(wine), praise(drink)
    "this is delicious", "lovely wine", "this wine is very good", "that's a good drink"
    first
      TRIP (face very smile; raise_finger): You're getting the blackberry! I never get the blackberry.  #wine_praised.010
    then
      GRACE (face warm): Have all you like. It's waited long enough for somebody to be pleased.  #wine_praised.020

  mixin wine_panned on criticize(wine), criticize(drink)
    "that's strong", "this wine is awful", "this tastes funny", "the wine is sour"
    first
      TRIP (face worried; glances at wine): Has it turned? We may have kept it too long.  #wine_panned.010
      GRACE (dryly; face wry): That's the house style.  #wine_panned.020

  mixin taking_wine on take(wine)
    when not solemn
    first
      GRACE (face amused; looks at thing): The whole bottle. Yes, that's about the size of the evening.  #taking_wine.010
    then
      TRIP (face worried; plead): Oh, let me pour. Please. Otherwise I'm just a man standing here.  #taking_wine.020

  mixin on_glass on refer_to(glass), ask(glass), refer_to(second_glass), ask(second_glass), refer_to(third_glass), ask(third_glass)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face polite; explain): The glasses were a wedding present. We have several of them still.  #on_glass.010
    then
      GRACE (face wry): My parents drank out of jelly jars. They'd been through the good ones.  #on_glass.020
    then
      GRACE (quietly; face sad): Some nights he pours two, and I find mine in the morning.  #on_glass.030

  mixin on_bar on refer_to(bar), ask(bar)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (brightly; face smile; points at bar): I put the bar in myself. For all our entertaining.  #on_bar.010
      GRACE (dryly; face wry): You're it. You're the entertaining.  #on_bar.020
    then
      GRACE (face tired): He likes a counter between him and the public.  #on_bar.030
    then
      TRIP (face warm sad; shrugs): People tell you what they want, and it's right there, and you have it.  #on_bar.040

  mixin on_fruit on refer_to(fruit), ask(fruit)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (quickly; face polite; glances at fruit): The fruit's more of an arrangement, really.  #on_fruit.010
    then
      GRACE (face wry): He turns the bruises to the wall every morning.  #on_fruit.020
    then
      GRACE (quietly; face warm sad): He can peel an apple in one piece. That's how he got the second date.  #on_fruit.030

  mixin taking_fruit on take(fruit)
    when not solemn
    first
      TRIP (face embarrassed; looks at thing): I'd stick to the top layer.  #taking_fruit.010

  mixin on_shelf on refer_to(shelf), ask(shelf)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; glances at shelf): That shelf is where we keep the things that mean something.  #on_shelf.010
    then
      GRACE (face wry): There's a drawer in it for things to discuss later. It won't open now.  #on_shelf.020
    then
      TRIP (quietly; face sad): I put it together the week Dad died. There were three screws left over.  #on_shelf.030

  mixin on_keys on refer_to(keys), ask(keys)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face polite; glances at keys): The keys live right there. That way we always know who's home.  #on_keys.010
    then
      GRACE (face tired): I hear his key in the lock, and then nothing. He's getting his face on.  #on_keys.020
    then
      TRIP (quietly; face warm sad): She put a dab of blue on mine, so I'd know which way is up.  #on_keys.030

  mixin taking_keys on take(keys)
    when not solemn
    first
      GRACE (face amused; looks at thing): By all means. The heat's included, and so are we.  #taking_keys.010
    then
      TRIP (nervously; face smile; looks at thing): Could those go back? I like to be able to see them.  #taking_keys.020

  mixin on_view_news on refer_to(window), ask(window)
    when not (ruptured or played the_neighbors or during the_neighbors)
    when not visitor did refer_to with said in_passing within 0s
    first
      set told_view
      GRACE (face sad; looks at window): There's a couple across the street who throw things. I envy them.  #on_view.010

  mixin on_view on refer_to(window), ask(window)
    when told_view or ruptured or played the_neighbors or during the_neighbors
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile worried; points at window): On a clear day, if you lean, you get a slice of river.  #on_view.020
    then
      TRIP (quietly; face sad; looks at GRACE): She looks out, and I look at her reflection. It's a sort of conversation.  #on_view.030

  mixin view_praised on praise(window)
    first
      TRIP (face very smile; sweep): Best thing about the apartment!  #view_praised.010
      GRACE (dryly; face wry): And it's outside.  #view_praised.020

  mixin on_door on refer_to(door), ask(door), refer_to(hall), ask(hall)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; glances at door): That door is solid oak. I did a lot of research.  #on_door.010
    then
      GRACE (face wry): I could draw that door from memory.  #on_door.020
    then
      TRIP (quietly; face warm sad): I carried her through it. I hit her head on the frame, and she sang.  #on_door.030

  mixin on_kitchen on refer_to(kitchen), ask(kitchen), refer_to(counter), ask(counter), refer_to(kitchen_doorway), ask(kitchen_doorway)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (brightly; face smile): We had the kitchen redone! The drawers close themselves, very softly.  #on_kitchen.010
    then
      GRACE (face annoyed; cross_arms): Start a sentence with "I feel," and he hears something boiling over.  #on_kitchen.020
    then
      TRIP (quietly; face embarrassed): There's a spot by the sink where you can't be seen. I just stand there.  #on_kitchen.030

  mixin on_fridge on refer_to(fridge), ask(fridge)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile): The fridge beeps if you leave it open. It's the strict one.  #on_fridge.010
    then
      GRACE (face tired): We do most of our talking on it. With magnets.  #on_fridge.020
    then
      GRACE (quietly; face warm sad): He wrote "out of milk, sorry, love you." I've kept it since June.  #on_fridge.030

  mixin on_coffee_machine on refer_to(coffee_machine), ask(coffee_machine)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; raise_finger): Our coffee machine does fourteen drinks. We've mastered the first.  #on_coffee_machine.010
    then
      GRACE (face wry): It's very loud. He runs it whenever I say "about last night."  #on_coffee_machine.020
    then
      GRACE (quietly; face warm): There's a cup by the bed every morning. Even after the bad nights.  #on_coffee_machine.030
