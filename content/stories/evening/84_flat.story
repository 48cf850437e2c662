# Exact questions about the apartment and its things. A bare mention is left to 73_things and 74_apartment.

context particulars
  when greeted and not solemn and not grace_away and not trip_away
  # "I like the sofa" is near these prompts too, and is no question.
  when visitor did ask within 0s or not visitor did refer_to within 0s

  mixin years_here on "how long have you lived here", "when did you move in", "have you been in this apartment long"
    "is this place new", "how many years have you had this flat"
    if target is GRACE
      GRACE (face wry): Five years here. I keep meaning to settle in.  #years_here.010
    else
      TRIP (face smile; sweep): Five years in this apartment! And hardly a mark on it.  #years_here.020

  mixin the_rent on "how much is the rent", "what do you pay for this place", "do you own or rent", "is this apartment expensive"
    "how can you afford this place"
    if job_out
      GRACE (face tired): We rent, and it takes two salaries. I've just been doing that sum.  #the_rent.010
    else
      TRIP (face polite worried; rub_neck): We rent, and it's steep. But it's all paid, right through December.  #the_rent.020

  mixin who_decorated on "who decorated", "who did the decorating", "did you decorate this yourselves", "who picked all this furniture"
    "did you hire a designer"
    GRACE (face wry; glances at TRIP): Trip furnished it. Whenever I go quiet, something gets delivered.  #who_decorated.010

  mixin wall_color on "what color are the walls", "what's this wall color called", "who chose the wall color"
    "did you name this shade", "why is everything beige"
    GRACE (dryly; face wry): The walls are Patient Oatmeal. One of mine. We got it at cost.  #wall_color.010

  mixin other_rooms on "how many rooms do you have", "can I have a tour", "show me around", "where's the bedroom"
    "can I see the rest of the apartment"
    TRIP (face polite; sweep): This room and the kitchen are the tour. Both bedrooms are resting.  #other_rooms.010

  mixin sofa_chosen on "who chose the sofa", "who picked the couch", "whose idea was the sofa", "who bought this couch"
    "did you pick the sofa"
    TRIP (face polite hurt; glances at sofa): I ordered the sofa, but Grace pointed at it.  #sofa_chosen.010
    GRACE (dryly; face wry): I've kept my hands in my pockets since.  #sofa_chosen.020

  mixin the_price on "how much did that cost", "was it expensive", "what did you pay for it", "how much was the sofa"
    "what did the couch cost", "that must have cost a fortune"
    if topic is sofa
      GRACE (face wry; glances at sofa): The sofa was six thousand dollars. The boat ride was extra.  #the_price.010
    else
      GRACE (face wry; glances at TRIP): I never see a price. Trip has the stickers off in the elevator.  #the_price.020

  mixin sofa_source on "where did you get the sofa", "where is the couch from", "is the sofa new", "where did you buy that couch"
    "is that sofa from Ikea"
    TRIP (face smile; points at sofa): It came from Denmark, by sea. I still have the tracking number.  #sofa_source.010

  mixin sofa_slept_on on "do you sleep on the sofa", "who sleeps on the couch", "is Trip sleeping on the couch"
    "has someone been sleeping here", "do you sleep in separate beds"
    TRIP (face embarrassed; rub_neck): I sleep on the sofa now and then. Mostly weeknights. Some weekends.  #sofa_slept_on.010

  mixin who_painted on "who painted that", "did you paint that", "who's the artist", "is that one of your paintings"
    "who did the painting on the wall", "did Grace paint this"
    set told_painting
    if target is GRACE
      GRACE (face wary; glances at painting): I painted it. You needn't arrange your face.  #who_painted.010
    else
      TRIP (face warm; points at painting): Grace painted it! By hand. I was in the next room.  #who_painted.020

  mixin which_harbor on "what is the painting of", "where is that harbor", "is the harbor a real place", "what does the painting show"
    "what does the painting mean"
    GRACE (face sad; looks at painting): It's a harbor I made up. Somewhere for things to come in.  #which_harbor.010

  mixin painting_for_sale on "is the painting for sale", "can I buy that painting", "how much is the painting worth"
    "why didn't you sell that one", "would you sell me the harbor"
    if winter_out
      GRACE (quietly; face sad; shake_head): I'll never sell it. You know what winter that was.  #painting_for_sale.010
    else
      GRACE (face polite sad; shake_head): That one's not for sale. It was a winter I need to keep.  #painting_for_sale.020

  mixin photo_taken on "when was that photo taken", "is that your wedding picture", "who is in the photo", "where was this picture taken"
    "is that you two in the photo"
    TRIP (face warm; glances at wedding_photo): That's our wedding, eight years ago, by a lake. Partly in it.  #photo_taken.010

  mixin deer_given on "who gave you the deer", "where did the deer come from", "why do you have a brass deer", "whose deer is that"
    "where did you get that statue"
    TRIP (face polite sad; glances at deer): The deer was my father's. His firm gave it to him, for forty years.  #deer_given.010

  mixin clock_fast on "why is the clock fast", "why is the clock wrong", "is that clock right", "what's wrong with the clock"
    "why don't you fix the clock"
    set told_clock
    GRACE (face warm wry; glances at clock): My mother threw it, and it landed seven minutes fast. I like it so.  #clock_fast.010

  mixin clock_given on "who gave you the clock", "where did the clock come from", "whose clock is that", "is the clock an antique"
    "was the clock a present"
    set told_clock
    GRACE (face warm; glances at clock): It was my parents' wedding present. They passed it on, to save its life.  #clock_given.010

  mixin letter_contents on "what's in the letter", "what does the letter say", "who is the letter from", "what's in that envelope"
    "what does the bank want"
    set told_letter
    if job_out
      TRIP (face sad; glances at letter): It's the bank, saying the savings are nearly gone. I don't need to look.  #letter_contents.010
    else
      TRIP (face polite worried; rub_neck): It's from the bank, and we haven't opened it. Probably season's greetings.  #letter_contents.020

  mixin letter_unopened on "why haven't you opened the letter", "why don't you open your mail", "how long has that letter been there"
    "why is the envelope still sealed", "aren't you going to read that letter"
    set told_letter
    GRACE (face wry sad; glances at letter): It's sat there since October. Whoever opens it has to bring it up.  #letter_unopened.010

  mixin who_called on "who was on the phone", "who was that calling", "who called", "who rang just now", "what was that call about"
    "who is Denise"
    when played the_phone or (during the_phone and TRIP holds phone)
    if job_out
      TRIP (face embarrassed; looks down): My old office. Denise has my desk, and now she has my fern.  #who_called.010
    else
      TRIP (quickly; face smile afraid; rub_neck): That call? A wrong number. We just happened to hit it off.  #who_called.020

  mixin mug_source on "where did you get the mug", "who gave you that mug", "whose mug is that", "why do you have an aquarium mug"
    "where's the otter mug from"
    set told_mug
    if job_out
      TRIP (face embarrassed; glances at mug): I got the mug myself, at the aquarium. There was never a client.  #mug_source.010
    else
      TRIP (quickly; face smile; rub_neck): The mug's mine. It's from a client, who was passing the aquarium.  #mug_source.020

  mixin candle_unlit on "why don't you light the candle", "why isn't the candle lit", "can we light the candle"
    "have you ever lit that candle", "what are you saving the candle for"
    GRACE (face wry; glances at candle): It's never been lit. It's too good for any evening we've had.  #candle_unlit.010

  mixin tulips_sent on "who are the flowers from", "who bought the tulips", "did Trip get you those flowers", "who sent the flowers"
    "where did the tulips come from"
    set told_tulips
    GRACE (face polite tired; glances at tulips): The tulips are from Trip. Every Friday, whether I need them or not.  #tulips_sent.010

  mixin brushes_owner on "whose brushes are those", "are these your paintbrushes", "do you still use these brushes"
    "what are the brushes for", "why do you keep the brushes"
    if room_out
      GRACE (face embarrassed sad; glances at brushes): They're mine. They go across the river with me, and come back clean.  #brushes_owner.010
    else
      GRACE (face wary; glances at brushes): The brushes are mine, from when I painted. Now they just stand there.  #brushes_owner.020

  mixin swatches_explained on "what are these color cards", "what are the swatches for", "why do you have paint samples"
    "are you repainting", "whose swatches are these"
    GRACE (face wry; glances at swatches): Those are from work. A paint company sends me beiges, and I name them.  #swatches_explained.010

  mixin which_wine on "what kind of wine is this", "what are we drinking", "where is this wine from", "what's the wine"
    "is it red or white"
    TRIP (face smile; glances at wine): It's an Italian red. Described as approachable, which is why I approached it.  #which_wine.010

  mixin yellow_room_use on "what's in the yellow room", "what's the spare room for", "what do you use the other bedroom for"
    "what's in the spare room", "do you have a guest room"
    set told_yellow_room
    TRIP (quietly; face polite sad; rub_neck): The yellow room has a rowing machine in it. For the time being.  #yellow_room_use.010
