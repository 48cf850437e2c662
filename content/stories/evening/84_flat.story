# Exact questions about the apartment and its things. A bare mention is left to 73_things and 74_apartment.

context particulars
  when greeted and not solemn and not (visitor in kitchen and (grace_away or trip_away))
  when not visitor did own_news within 0s
  # "I like the sofa" is near these prompts too, and is no question.
  when visitor did ask within 0s or not (visitor did praise within 0s or visitor did criticize within 0s or visitor did suggestion within 0s)

  mixin years_here on "how long have you lived here", "when did you move in", "have you been in this apartment long"
    "is this place new", "how many years have you had this flat", "how long have you been living here"
    "when did you get this place", "how long have you had the apartment", "since when do you live here"
    "have you lived here long", "did you just move in"
    "is it five years you've been in this apartment", "how many years you live in this flat"
    "were you living here last time I came"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): Five years here. I keep meaning to settle in.  #years_here.010
    else
      TRIP (face smile; sweep): Five years in this apartment! And hardly a mark on it.  #years_here.020

  mixin the_rent on "how much is the rent", "what do you pay for this place", "do you own or rent"
    "is this apartment expensive", "how can you afford this place", "how much does this flat cost"
    "how much costs this apartment", "what's the rent here", "do you own this place", "is it rented"
    "did you buy this apartment", "what does this place cost a month", "is the rent high"
    "are you selling the apartment", "are you putting this place on the market", "this flat is yours or you rent"
    "do you have a landlord"
    when not grace_away and not trip_away
    if job_out
      GRACE (face tired): We rent, and it takes two salaries. I've just been doing that sum.  #the_rent.010
    else
      TRIP (face polite worried; rub_neck): We rent, and it's steep. But it's all paid, right through December.  #the_rent.020

  mixin who_decorated on "who decorated", "who did the decorating", "did you decorate this yourselves", "who picked all this furniture"
    "did you hire a designer"
    when not grace_away
    GRACE (face wry; glances at TRIP): Trip furnished it. Whenever I go quiet, something gets delivered.  #who_decorated.010

  mixin wall_color on "what color are the walls", "what's this wall color called", "who chose the wall color"
    "why are all the walls beige"
    when not during the_last_swatch
    when not grace_away
    GRACE (dryly; face wry): The walls are Patient Oatmeal. One of mine. We got it at cost.  #wall_color.010

  mixin other_rooms on "how many rooms do you have", "can I have a tour", "show me around", "where's the bedroom"
    "can I see the rest of the apartment", "what's behind that door", "what's through there"
    when not trip_away
    TRIP (face polite; sweep): This room and the kitchen are the tour. Both bedrooms are resting.  #other_rooms.010

  mixin sofa_chosen on "who chose the sofa", "who picked the couch", "whose idea was the sofa", "who bought this couch"
    "did you pick the sofa", "did you choose it together", "who wanted this sofa", "which of you picked the couch"
    "was the sofa your choice", "did you both pick the sofa", "who ordered the sofa"
    when not visitor did request within 0s
    when not grace_away and not trip_away
    TRIP (face polite hurt; glances at sofa): I ordered the sofa, but Grace pointed at it.  #sofa_chosen.010
    GRACE (dryly; face wry): I've kept my hands in my pockets since.  #sofa_chosen.020

  mixin the_price on "how much did that cost", "was it expensive", "what did you pay for it", "how much was the sofa"
    "what did the couch cost", "that must have cost a fortune", "that's a lot of money for a sofa", "the couch looks expensive"
    "what did that set you back", "how much did you spend on the sofa", "what was the price", "how much was it"
    "was the couch pricey", "how much did you pay for the couch", "how expensive was that", "what does a sofa like that cost"
    "how much money for this sofa", "is it true the sofa was six thousand dollars", "dare I ask what the couch cost"
    when not visitor did request within 0s
    when not grace_away
    if topic is sofa
      GRACE (face wry; glances at sofa): The sofa was six thousand dollars. The boat ride was extra.  #the_price.010
    else
      GRACE (face wry; glances at TRIP): I never see a price. Trip has the stickers off in the elevator.  #the_price.020

  mixin sofa_source on "where did you get the sofa", "where is the couch from", "is the sofa new"
    "where did you buy that couch", "is that sofa from Ikea", "is it from Ikea"
    "which country is the sofa from", "is the couch Danish", "from where is this sofa"
    when not visitor did request within 0s
    when not trip_away
    TRIP (face smile; points at sofa): It came from Denmark, by sea. I still have the tracking number.  #sofa_source.010

  mixin sofa_slept_on on "do you sleep on the sofa", "who sleeps on the couch", "is Trip sleeping on the couch"
    "has someone been sleeping here", "do you sleep in separate beds", "do you sleep here", "do you sleep out here"
    "is that where you sleep", "does he sleep on the couch", "have you been sleeping on the sofa", "whose blanket is that"
    "do you still share a bed"
    "does somebody sleep on that cushion", "why is that cushion so flat"
    when not during the_spare_room or visitor did anything(sofa) within 0s
    when not visitor did request within 0s
    when not trip_away
    TRIP (face embarrassed; rub_neck): I sleep on the sofa now and then. Mostly weeknights. Some weekends.  #sofa_slept_on.010

  mixin who_painted on "who painted that", "did you paint that", "who's the artist", "is that one of your paintings"
    "who did the painting on the wall", "did Grace paint this", "this picture is beautiful, who made it", "is that your work"
    "that's one of yours, isn't it", "is that yours, Grace", "did you do that one yourself", "whose painting is that"
    "are any of these pictures yours", "who painted it", "who did that picture", "is the harbor yours", "who made this painting"
    "did your wife paint that"
    when not visitor did request within 0s
    set told_painting
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wary; glances at painting): I painted it. You needn't arrange your face.  #who_painted.010
    else
      TRIP (face warm; points at painting): Grace painted it! By hand. I was in the next room.  #who_painted.020

  mixin which_harbor on "what is the painting of", "where is that harbor", "is the harbor a real place"
    "what does the painting show", "what does the painting mean", "is that a real place", "which port is that"
    "what's in the picture", "what inspired the painting", "tell me about the painting", "what's the story behind that painting"
    when not visitor did request within 0s
    when not grace_away
    GRACE (face sad; looks at painting): It's a harbor I made up. Somewhere for things to come in.  #which_harbor.010

  mixin painting_for_sale on "is the painting for sale", "can I buy that painting", "how much is the painting worth"
    "why didn't you sell that one", "would you sell me the harbor", "I'd buy that painting"
    "how much do you want for the painting"
    "why didn't you ever sell that harbor painting", "why did you keep the harbor painting", "why wouldn't you sell the harbor"
    "is it true you refused to sell that picture"
    "is that the only painting you kept", "why was this one not in the show", "why you keep this picture"
    when not visitor did request within 0s
    when not dentist_out or visitor did ask within 0s
    when not grace_away
    if winter_out
      GRACE (quietly; face sad; shake_head): I'll never sell it. You know what winter that was.  #painting_for_sale.010
    else
      GRACE (face polite sad; shake_head): That one's not for sale. It was a winter I need to keep.  #painting_for_sale.020

  mixin photo_taken on "when was that photo taken", "is that your wedding picture", "who is in the photo"
    "where was this picture taken", "is that you two in the photo", "how old were you there", "how old is this photo"
    "is this from your wedding day", "where was that taken", "is that the wedding", "what's this photo of"
    "when is this picture from", "what's the story of this photo", "tell me about this photo"
    when not visitor did request within 0s
    when not trip_away
    TRIP (face warm; glances at wedding_photo): That's our wedding, eight years ago, by a lake. Partly in it.  #photo_taken.010

  mixin deer_given on "who gave you the deer", "where did the deer come from", "why do you have a brass deer", "whose deer is that"
    "where did you get that statue"
    "where'd you get the brass deer", "was the deer your father's", "why was your dad given a deer"
    "what's the story with the brass deer", "what's with the metal deer", "is that deer some kind of award"
    "was the deer a retirement present", "why you have this deer"
    when not visitor did request within 0s
    when not trip_away
    TRIP (face polite sad; glances at deer): The deer was my father's. His firm gave it to him, for forty years.  #deer_given.010

  mixin clock_fast on "why is the clock fast", "why is the clock wrong", "is that clock right", "what's wrong with the clock"
    "why don't you fix the clock", "why don't you just fix the clock", "is the clock broken", "why is it seven minutes fast"
    "does the clock work", "why not reset the clock", "how come the clock's ahead"
    "how many minutes fast is that clock", "is that the right time on the clock", "why clock shows wrong time"
    "has the clock always run fast"
    when not visitor did request within 0s
    when not grace_away
    set told_clock
    GRACE (face warm wry; glances at clock): My mother threw it, and it landed seven minutes fast. I like it so.  #clock_fast.010

  mixin clock_given on "who gave you the clock", "where did the clock come from", "whose clock is that"
    "was the clock a present", "where's that clock from"
    "was the clock a wedding present", "is it true the clock was your parents'"
    "is that clock a family heirloom", "what's the story behind the clock", "did the clock belong to your mother"
    when not visitor did request within 0s
    when not grace_away
    set told_clock
    GRACE (face warm; glances at clock): It was my parents' wedding present. They passed it on, to save its life.  #clock_given.010

  mixin letter_contents on "what's in the letter", "what does the letter say", "who is the letter from"
    "what's in that envelope", "what does the bank want", "what's that letter", "what's that envelope on the table"
    "why is the bank writing to you", "what are you so scared is in it", "what do you think is in the letter"
    "who sent that letter", "what's the letter about", "is that letter from the bank", "what came from the bank", "is it a bill"
    "what's this mail"
    when not visitor did request within 0s
    when not trip_away
    set told_letter
    if job_out
      TRIP (face sad; glances at letter): It's the bank, saying the savings are nearly gone. I don't need to look.  #letter_contents.010
    else
      TRIP (face polite worried; rub_neck): It's from the bank, and we haven't opened it. Probably season's greetings.  #letter_contents.020

  mixin letter_unopened on "why haven't you opened the letter", "why don't you open your mail"
    "how long has that letter been there", "why is the envelope still sealed"
    "how long has that envelope from the bank been sitting there", "when did the bank letter arrive"
    "since when is this letter here", "has nobody opened that envelope", "how old is that letter from the bank"
    "why nobody opens the letter"
    when not grace_away
    set told_letter
    GRACE (face wry sad; glances at letter): It's sat there since October. Whoever opens it has to bring it up.  #letter_unopened.010

  mixin who_called on "who was on the phone", "who was that calling", "who called", "who rang just now", "what was that call about"
    "who is Denise"
    when not trip_away
    when played the_phone or (during the_phone and TRIP holds phone)
    if job_out
      TRIP (face embarrassed; looks down): My old office. Denise has my desk, and now she has my fern.  #who_called.010
    else
      TRIP (quickly; face smile afraid; rub_neck): That call? A wrong number. We just happened to hit it off.  #who_called.020

  mixin mug_source on "where did you get the mug", "who gave you that mug", "whose mug is that"
    "why do you have an aquarium mug", "where's the otter mug from", "who gets a mug from a client"
    "which client gives out aquarium mugs", "which client gave you the mug", "what's with the mug", "where's the mug from"
    "why an otter mug", "was the mug a gift", "tell me about the mug"
    "is that mug from the aquarium gift shop", "from where you have this cup", "what's the story with the aquarium cup"
    when not visitor did request within 0s
    when not trip_away
    set told_mug
    if job_out
      TRIP (face embarrassed; glances at mug): I got the mug myself, at the aquarium. There was never a client.  #mug_source.010
    else
      TRIP (quickly; face smile; rub_neck): The mug's mine. It's from a client, who was passing the aquarium.  #mug_source.020

  mixin candle_unlit on "why don't you light the candle", "why isn't the candle lit", "have you ever lit that candle"
    "what are you saving the candle for", "why has the candle never been lit", "what's with the candle"
    "is the candle just for show", "why is the candle still wrapped", "do you ever use that candle"
    "has that candle ever been burned", "why nobody burns this candle"
    when not visitor did request within 0s
    when not grace_away
    GRACE (face wry; glances at candle): It's never been lit. It's too good for any evening we've had.  #candle_unlit.010

  mixin tulips_sent on "who are the flowers from", "who bought the tulips", "did Trip get you those flowers"
    "who sent the flowers", "where did the tulips come from", "who gave you the tulips", "are the tulips from him"
    "what's the occasion for the flowers", "does he often buy you flowers", "where are the flowers from"
    "what's with the tulips"
    "do the tulips come every week", "are the flowers a subscription", "why always tulips"
    "do you get fresh flowers every week", "where do you get tulips in December", "who buys these flowers"
    "are the tulips delivered"
    when not visitor did request within 0s
    when not grace_away
    set told_tulips
    GRACE (face polite tired; glances at tulips): The tulips are from Trip. Every Friday, whether I need them or not.  #tulips_sent.010

  mixin brushes_owner on "whose brushes are those", "are these your paintbrushes", "do you still use these brushes"
    "what are the brushes for", "why do you keep the brushes", "why is this brush wet", "why is one brush damp"
    "are those your brushes", "what's with the brushes", "have you been using the brushes", "are the brushes just decoration"
    "do you still use those brushes", "when did you last use the brushes", "why are the paintbrushes still out"
    "does anybody use those brushes", "is it true one of the brushes is wet"
    when not visitor did request within 0s
    when not grace_away
    if room_out
      GRACE (face embarrassed sad; glances at brushes): They're mine. They go across the river with me, and come back clean.  #brushes_owner.010
    else
      GRACE (face wary; glances at brushes): The brushes are mine, from when I painted. Now they just stand there.  #brushes_owner.020

  mixin swatches_explained on "what are these color cards", "what are the swatches for", "why do you have paint samples"
    "are you repainting", "whose swatches are these"
    "what are all these little color cards for", "what are these paint chips", "why so many beige swatches"
    "did you bring these color samples home from work", "what is these small papers with colors"
    when not visitor did request within 0s
    when not grace_away
    GRACE (face wry; glances at swatches): Those are from work. A paint company sends me beiges, and I name them.  #swatches_explained.010

  mixin which_wine on "what kind of wine is this", "what are we drinking", "where is this wine from", "what's the wine"
    "is it red or white", "what's in this", "what's in my glass", "what wine is it", "what's in the bottle"
    "which wine did you open", "is this Italian", "what sort of red is this", "tell me about the wine"
    "which country is this wine from", "is this wine French or Italian", "what's this red you've poured me"
    when not visitor did request within 0s
    when not trip_away
    TRIP (face smile; glances at wine): It's an Italian red. Described as approachable, which is why I approached it.  #which_wine.010

  mixin yellow_room_use on "what's in the yellow room", "what's the spare room for", "what do you use the other bedroom for"
    "what's in the spare room", "do you have a guest room", "what's the yellow room", "why is the room yellow"
    "what's the yellow room for", "what do you keep in the second bedroom", "is the yellow room a nursery"
    "tell me about the yellow room"
    "why is your spare room yellow", "what became of the yellow room"
    "who's been sleeping in the spare room", "does anybody sleep in the yellow room", "what is inside the yellow room"
    "did you ever do anything with the second bedroom"
    when not visitor did request within 0s
    when not trip_away
    set told_yellow_room
    TRIP (quietly; face polite sad; rub_neck): The yellow room has a rowing machine in it. For the time being.  #yellow_room_use.010
