# The small change of a visit: manners, drinks, chat, and visitors who tease. Either host can give most of it alone.
context manners
  when greeted and not solemn and not (visitor in kitchen and (grace_away or trip_away))

  mixin guest_late on "sorry I'm late", "am I early", "am I late", "the traffic was terrible", "I couldn't find parking"
    "I missed the bus", "I hope I didn't keep you waiting", "it took me ages to get here", "I got lost on the way here"
    "it was hard to find your building", "the train was delayed", "sorry to keep you", "I hope I'm on time"
    "I came straight from work"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm wry): You got here just in time. We were about to finish a sentence.  #guest_late.010
    else
      TRIP (face warm; dismiss): You made it, and that's what counts. We needed the extra minutes.  #guest_late.020

  mixin guest_stairs on "your elevator is really slow", "I took the stairs", "what floor are we on", "how high up are we"
    "that's a lot of stairs", "is there an elevator", "I'm out of breath from the stairs", "which floor is this"
    "the lift took forever"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): We're on the fifth floor, and the elevator's slow. I do my best thinking there.  #guest_stairs.010
    else
      TRIP (face smile): The fifth floor! The elevator takes its time. I use it to get ready.  #guest_stairs.020

  mixin guest_coat on "should I take my shoes off", "where can I put my coat", "shall I keep my jacket on"
    "do you want my shoes off", "where do I leave my bag"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): Keep it all on. You may want to leave in a hurry.  #guest_coat.010
    else
      TRIP (face polite; dismiss): Coat, shoes, keep whatever you like. Just don't look ready to go.  #guest_coat.020

  mixin guest_gift on "I brought some wine", "I brought you a present", "I brought you flowers", "this is for you"
    "I have a gift for you", "I baked you a cake", "I got you a little something", "I picked up a bottle on the way"
    "here, I brought chocolates", "a small housewarming present"
    warmth +0.5
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm): You brought something. That's sweet. We'll save it until it's no good.  #guest_gift.010
    else
      TRIP (face warm; hand_to_chest): For us? You shouldn't have. There'll be a card in the mail.  #guest_gift.020

  mixin guest_no_gift on "sorry I didn't bring anything", "I should have brought a bottle", "I came empty handed"
    "I forgot to bring a gift"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm wry): Thank heaven you brought nothing. We have so many things.  #guest_no_gift.010
    else
      TRIP (face warm): No gift needed! You brought a third person. It's all we wanted.  #guest_no_gift.020

  mixin guest_cold_out on "it's freezing outside", "it's so cold out tonight", "is it raining", "it's snowing out there"
    "nice weather today", "terrible weather we're having", "it's pouring outside", "it's chilly tonight, isn't it"
    "what a miserable night out there", "it's really windy", "I got soaked on the way", "looks like snow"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; glances at window): That's December for you. I like weather. It comes right out with it.  #guest_cold_out.010
    else
      TRIP (face smile): The forecast says cold, and clearing by morning. I'm counting on that.  #guest_cold_out.020

  mixin guest_sits on "can I sit down", "where should I sit", "mind if I take a seat", "is this seat taken"
    "may I sit on the sofa", "can I sit here", "I'll sit over here", "I'm going to sit down", "do you mind if I sit"
    "is it okay if I sit"
    when not visitor did request within 0s
    when not visitor did request with verb sit within 0s
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; glances at sofa): Sit anywhere. Try the sofa, and tell me what it's like.  #guest_sits.010
    else
      TRIP (face smile; offer at sofa): Please, sit! Take the sofa. It's been longing for somebody.  #guest_sits.020

  mixin guest_may_touch on "can I touch it", "can I have a look around", "mind if I look at your things", "may I pick this up"
    "can I take a closer look", "is it okay if I snoop", "can I hold it"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): Look at anything. Pick it up. It's all evidence.  #guest_may_touch.010
    else
      TRIP (face polite worried): Look around, pick things up! The mail's very dull, I'd skip that.  #guest_may_touch.020

  mixin guest_may_ask on "can I ask you a question", "can I tell you something", "can I be honest", "can I give you some advice"
    "may I ask something personal", "can I say something", "I have a question", "do you want to know what I think"
    "mind if I say something", "want my honest opinion", "can I be frank", "may I make a suggestion"
    "do you mind if I ask you something", "let me ask you something", "can I just say one thing", "I'm going to be blunt"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face attentive): Say it. And don't wrap it first.  #guest_may_ask.010
    else
      TRIP (face polite worried; clasp_hands): Of course, go ahead. I'm just going to hold on to something.  #guest_may_ask.020

  mixin guest_aside on "can I talk to you alone", "can we speak privately", "I'd like a word with you alone"
    "can we go somewhere and talk", "could I have a word in private", "can I speak to you in the kitchen"
    "I need to talk to you, just the two of us", "can I get you on your own for a second"
    "come and show me the tap, we'll have a word", "come to the kitchen, we'll have a word"
    "let's have a quiet word, you and me"
    when not grace_away and not trip_away and not ruptured
    if trip_away or (target is GRACE and not grace_away)
      GRACE (quietly; face wary): Alone? Wait a while. One of us always ends up in the kitchen.  #guest_aside.010
    else
      TRIP (quietly; face worried): In private? Not yet. She'd notice that I was standing somewhere else.  #guest_aside.020

  mixin guest_stays_over on "can I stay the night", "can I sleep here", "can I crash on your couch", "could I move in with you"
    "do you have a bed for me"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): Stay over? You'd have to ask Trip. The sofa's his.  #guest_stays_over.010
    else
      TRIP (face embarrassed; rub_neck): Overnight's tricky. The sofa is somewhat spoken for.  #guest_stays_over.020

  mixin guest_returns on "you should come to my place next time", "come and visit me", "let's do this again sometime"
    "we should see each other more often", "next time dinner is on me", "we should get together again soon"
    "come for dinner at ours", "you must come over sometime", "let's not leave it so long next time", "let's keep in touch"
    "we should hang out more"
    when not during next_friday
    warmth +0.5
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm sad): You'd have us again, after this? Yes. I'd like that.  #guest_returns.010
    else
      TRIP (face warm; hand_to_chest): We'd love to. Put us down for two, in pencil.  #guest_returns.020

  mixin guest_smokes on "do you mind if I smoke", "can I vape in here", "do you smoke", "got a cigarette", "got any weed"
    "do you have any drugs"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; shake_head): Nobody smokes anything here. We smolder.  #guest_smokes.010
    else
      TRIP (face polite; shake_head): Nothing of that kind here, sorry. It affects the premiums.  #guest_smokes.020

  mixin guest_wifi on "what's the wifi password", "can I charge my phone", "can I use your phone", "do you have a charger"
    "do you have internet"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): No phones tonight, please. You'd only call a cab.  #guest_wifi.010
    else
      TRIP (face polite worried): Let's leave the phones be. Nothing good has come over one lately.  #guest_wifi.020

  mixin guest_games on "let's play a game", "can we watch TV", "let's play truth or dare", "shall we watch a movie"
    "let's do something fun", "let's play charades", "want to play cards", "can we do something else"
    "do you have any board games", "turn on the television", "let's play twenty questions"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): No games, and no television. We're what's on.  #guest_games.010
    else
      TRIP (face embarrassed): We gave up games and television. I kept letting her win at both.  #guest_games.020

  mixin guest_dances on "let's dance", "can you sing", "dance with me", "do you two dance", "do a dance"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; shake_head): No singing or dancing. Mrs. Okafor would think we'd been robbed.  #guest_dances.010
    else
      TRIP (face embarrassed): I only perform for the dishwasher. It's a small, loyal audience.  #guest_dances.020

  mixin guest_thirsty on "I'd love a drink", "red wine please", "I'll have whatever you're having", "another one please"
    "can I get a refill", "make it a double", "I need a drink", "a glass of wine would be nice", "top me up", "surprise me"
    "I'll have a glass", "I could use a drink", "yes to some wine", "white wine, please", "is there any more wine"
    "my glass is empty", "I'll take another", "get me a refill", "get me a refill while you're up"
    "fill it to the top", "fill me up", "top up my glass", "more wine, please", "I'll have what he's having", "hit me again"
    "could I have a drop more", "bring me some wine", "same again", "just half a glass of the red for me"
    when not visitor did wants_soft_drink within 0s and not visitor did request with verb pour within 0s
    if audience is young
      if trip_away or (target is GRACE and not grace_away)
        GRACE (face polite; shake_head): It's water for you. You'll want a clear head for us.  #guest_thirsty.010
      else
        TRIP (face polite; shake_head): Water for you, I'm afraid. It's a very good year.  #guest_thirsty.020
    else
      if trip_away or (target is GRACE and not grace_away)
        GRACE (face wry; nods): Wine, then. I don't blame you in the least.  #guest_thirsty.030
      else
        TRIP (face smile; nods): Wine it is! Say no more.  #guest_thirsty.040
      if served and not grace_away and not trip_away
        do pour_for_guest(target)

  mixin guest_menu on "what have you got to drink", "do you have beer", "got any coffee", "do you have whiskey"
    "can you make me a cocktail", "got anything stronger", "is there any tea", "do you have a soda", "what have you got"
    "gin and tonic if you have it", "I'll have a beer", "a whiskey, please", "can I have a martini"
    "what are my options for drinks", "do you have any vodka", "a rum and coke", "have you got anything else to drink"
    "got a beer instead", "any beer in the fridge", "I'm more of a beer person", "do you have anything besides wine"
    when not visitor did wants_soft_drink within 0s
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; glances at bar): There's one bottle, and the tap. The rest of the bar is scenery.  #guest_menu.010
    else
      TRIP (face embarrassed; glances at bar): We're down to the one bottle, and water. I've been simplifying.  #guest_menu.020

  mixin guest_sober on "I don't drink", "just water please", "I'm driving", "I quit drinking", "no alcohol for me", "I'm sober"
    "nothing for me, thanks", "I'll stick to water", "something without alcohol", "something soft, please"
    "I'm not drinking tonight", "I'm off the booze", "I'd better not have any wine", "I don't like wine", "I'm teetotal"
    when not visitor did wants_soft_drink within 0s
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm; nods): No wine for you, then. Somebody should remember tonight accurately.  #guest_sober.010
    else
      TRIP (face warm; nods): Nothing stronger than water, then. I won't offer again.  #guest_sober.020

  mixin guest_toasts on "cheers", "to old friends", "to your health", "let's make a toast", "to the happy couple"
    "here's to us", "bottoms up", "to Grace and Trip", "here's to you two", "here's to friendship", "to your marriage"
    "a toast to the hosts", "chin chin", "let's drink to that"
    warmth +0.5
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm wry; raise_glass): Cheers. To whoever's left standing.  #guest_toasts.010
    else
      TRIP (face warm; raise_glass): Cheers! To old friends, and no sudden changes.  #guest_toasts.020

  mixin host_drinks on "I think you've had enough", "do you always drink this much", "are you drunk", "slow down on the wine"
    "put down your drink", "put your glass down"
    "how many have you had", "maybe stop drinking", "easy on the booze, buddy", "you're drinking a lot", "go easy on the wine"
    "do you have a drinking problem", "is that the wine talking"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): I've had one glass. This is just what I'm like.  #host_drinks.010
    else
      TRIP (face polite): I've hardly had a drop. I mostly carry it around.  #host_drinks.020

  mixin guest_orders_in on "let's order pizza", "shall we get takeout", "we could order some food", "let's go out to eat"
    "I could cook something", "I'm vegetarian"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): No menus, please. We once took until closing to choose.  #guest_orders_in.010
    else
      TRIP (face polite; glances at olives): Let's see how the olives go. They suit every diet.  #guest_orders_in.020

  mixin who_does_chores on "who does the cooking", "who does the dishes", "who cleans", "do you cook"
    "do you share the housework", "who does the laundry", "do you have a cleaner", "who's the messy one"
    "who takes out the trash", "who does the shopping", "who's the better cook", "does he help around the house"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): I iron, he washes up, and nobody has cooked since summer.  #who_does_chores.010
    else
      TRIP (face smile): I do the dishes! Sometimes twice. Grace irons, with feeling.  #who_does_chores.020

  mixin who_is_boss on "who wears the pants around here", "who's the boss in this house", "who's in charge"
    "who makes the decisions", "who usually wins the arguments"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face tired): I win everything. He throws the match.  #who_is_boss.010
    else
      TRIP (face smile; nods): Grace is in charge. I asked her to be, and she said no.  #who_is_boss.020

  mixin who_snores on "does he snore", "are you sleeping okay", "do you sleep well", "do you have trouble sleeping"
    "does she talk in her sleep", "are you getting enough sleep"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face tired): Nobody snores here. You'd have to be asleep.  #who_snores.010
    else
      TRIP (face tired; rub_neck): I sleep in installments. I know the ceiling very well.  #who_snores.020

  mixin host_looks on "you haven't changed a bit", "you look great", "did you lose weight", "you look so well"
    "have you been working out", "I like your hair", "I love your outfit", "you're too thin, are you eating"
    "you've done something with your hair", "that's a sharp shirt", "nice dress", "you both look fantastic"
    "you look younger than ever", "is that a new haircut", "that color suits you", "nice suit", "you're looking good"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm wry): That's the lamp. By daylight I look married.  #host_looks.010
    else
      TRIP (face smile; rub_neck): It's all the walking! And I've been skipping lunch, for pleasure.  #host_looks.020

  mixin guest_looks on "do you like my outfit", "how do I look", "have I changed", "do I look older"
    "what do you think of my hair", "can you see what I'm wearing", "do I look all right", "do you like my shirt"
    "do I look different"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm; tilt_head): You look like somebody who sleeps. It's very becoming.  #guest_looks.010
    else
      TRIP (face warm): You look wonderful. I'd decided that before I opened the door.  #guest_looks.020

context chat
  when greeted and not solemn and not (visitor in kitchen and (grace_away or trip_away))
  when not visitor did own_news within 0s

  mixin chat_movies on "seen any good movies", "what's your favorite film", "do you watch much TV", "do you go to the cinema"
    "what are you watching on Netflix", "what shows do you like", "watched anything good", "what's on TV these days"
    "do you like films", "what series are you into"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): We watch the first ten minutes of things. Then he asks if I'm enjoying it.  #chat_movies.010
    else
      TRIP (face smile): Ocean documentaries, mostly. Nobody in them asks follow-up questions.  #chat_movies.020

  mixin chat_books on "read anything good lately", "what's your favorite book", "have you read all these books"
    "do you like reading", "you have a lot of books", "what are you reading"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; glances at book): We're reading one about lighthouse keepers. People alone, being useful.  #chat_books.010
    else
      TRIP (face smile; glances at bookcase): Grace has read them all. I've read the backs, thoroughly.  #chat_books.020

  mixin chat_sports on "do you follow sports", "did you see the game last night", "what team do you support"
    "do you like football", "do you play any sports"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; shake_head): No sports. I get enough of people not scoring.  #chat_sports.010
    else
      TRIP (face polite): I can't follow sports. I feel too bad for the other team.  #chat_sports.020

  mixin chat_color on "what's your favorite color", "which color do you like best", "do you have a favorite color"
    "what color do you love"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm sad): The green under a boat. Nobody's asked me to name it, thank goodness.  #chat_color.010
    else
      TRIP (face warm): Blue. A deep one, lit from behind, with something drifting in it.  #chat_color.020

  mixin chat_food on "what's your favorite food", "what do you like to eat", "what's your favorite restaurant"
    "what's your favorite meal"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm): Peaches, over a sink. I don't like food that comes with a speech.  #chat_food.010
    else
      TRIP (face warm): Grace's soup. She makes it when she's sorry, so it's seasonal.  #chat_food.020

  mixin chat_sign on "what's your star sign", "when is your birthday", "do you believe in astrology", "what's your zodiac sign"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): November. I'm a Scorpio, to nobody's surprise.  #chat_sign.010
    else
      TRIP (face smile): October, so I'm a Libra. I see both sides, and agree with them.  #chat_sign.020

  mixin chat_god on "do you believe in God", "are you religious", "you should pray together", "what's the meaning of life"
    "do you believe in heaven", "do you pray"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): I'd like there to be somebody up there, keeping track of who started it.  #chat_god.010
    else
      TRIP (quietly; face polite sad): I like to think somebody's in charge. I'd hate to bother Him.  #chat_god.020

  mixin chat_votes on "who did you vote for", "are you a Democrat or a Republican", "what do you think of the president"
    "what are your politics", "are you liberal or conservative"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): We vote alike. It's the one secret ballot in the house.  #chat_votes.010
    else
      TRIP (face polite; halt): I voted, and then I wrote the other one a nice note.  #chat_votes.020

  mixin chat_plans on "what are you doing this weekend", "any travel plans", "any plans for the holidays"
    "are you going anywhere this summer", "what are your plans for New Year's", "got anything planned"
    "what are you doing for Christmas", "been anywhere nice lately", "are you going away for the holidays"
    "what are you up to next week", "any vacations coming up"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face tired): No plans. Lorraine at Christmas, and then we lie down.  #chat_plans.010
    else
      TRIP (face smile worried; rub_neck): Mother's for Christmas. After New Year's, I've kept things very open.  #chat_plans.020

  mixin chat_friends on "do you have other friends", "do you still see anyone from college", "is anyone else coming"
    "do you have people over much", "do you go out much", "am I the only guest", "whatever happened to the old gang"
    "do you see any of our old friends", "do you have a social life", "are you still in touch with anybody"
    "do you entertain a lot"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): It's only you. We've been letting our friends go to voicemail.  #chat_friends.010
    else
      TRIP (face polite; rub_neck): Just you! We used to see people. They kept asking what was new.  #chat_friends.020

  mixin chat_never_called on "why didn't you ever call", "why did we lose touch", "why haven't I heard from you"
    "you never call me", "where have you been all this time", "why did you wait so long to invite me", "you dropped off the map"
    "you never answer my messages", "you two just disappeared", "why has it been so long"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face embarrassed sad): I didn't call because you'd have heard it in my voice.  #chat_never_called.010
    else
      TRIP (face embarrassed; rub_neck): I kept meaning to call, as soon as I had something to announce.  #chat_never_called.020

  mixin chat_online on "are you on TikTok", "do you play Fortnite", "are you on Facebook", "do you play video games"
    "do you use social media", "can I follow you online", "what's your Instagram", "do you have Snapchat", "are you on Twitter"
    "do you watch YouTube", "do you play Minecraft"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): We're not online. We look happy in person, and that's tiring enough.  #chat_online.010
    else
      TRIP (face embarrassed): I'm only on the one for résumés. Just to keep up with people.  #chat_online.020

  mixin chat_dream on "what's your dream", "what did you want to be when you were a kid"
    "what would you do if you could do anything", "what's your dream job", "what did you want to be when you grew up"
    "would you rather do something else", "what would you do with a million dollars", "what if you won the lottery"
    "what's your ambition", "what would you really like to do with your life"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): I wanted to be a painter. Then I was one. Be careful.  #chat_dream.010
    else
      TRIP (face warm sad): I wanted to run a small hotel. Everybody arriving, and pleased.  #chat_dream.020
        follow-up on "why don't you", "you still could", "you should do it", "what stopped you", "it's not too late"
          TRIP (face sad; rub_neck): I looked into it. It turns out that people also check out.  #chat_dream.030

  mixin chat_elsewhere on "if you could live anywhere where would you go", "are you thinking of moving"
    "do you ever go to the sea", "would you ever leave the city", "where would you rather live", "do you miss the ocean"
    "would you ever move away", "do you want to move house", "have you thought of living abroad", "do you like the seaside"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face sad; glances at window): I'd live by the sea again. Somewhere with a tide, so that things leave.  #chat_elsewhere.010
    else
      TRIP (face warm sad): I'd move to the coast tomorrow, if she asked. I've priced it.  #chat_elsewhere.020

  mixin chat_neighborhood on "do you like the neighborhood", "is it a nice area", "do you like living here"
    "is it safe around here", "what's the neighborhood like", "is it quiet here", "is it noisy at night"
    "is this a good part of town", "are there good restaurants nearby", "how do you like the area", "do you like the city"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): It's a lovely neighborhood. There are four places to buy a candle.  #chat_neighborhood.010
    else
      TRIP (face smile): We love it here! Very quiet, very safe. Nothing has ever happened.  #chat_neighborhood.020

  mixin chat_story on "tell me a story", "tell me something interesting", "tell me a fun fact", "tell me something I don't know"
    "got any good stories"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): Once there were two people who were very careful. Nothing happened to them.  #chat_story.010
    else
      TRIP (face smile; raise_finger): An octopus has three hearts, and hides in a jar. That's the whole story.  #chat_story.020

  mixin chat_remember on "remember that road trip we took", "those were the days", "remember when you threw up in my car"
    "remember that night in college", "we had some good times", "remember that party", "do you remember when we went camping"
    "remember our crappy student flat", "we had so much fun back then", "we dated in college, remember"
    "remember when we were young", "I miss the old days", "remember how we used to stay up all night", "good times"
    "remember that summer"
    warmth +0.5
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm amused): I remember. We had no money, and I laughed until I got hiccups.  #chat_remember.010
    else
      TRIP (face warm): I remember! I've told it so often that I come out of it well.  #chat_remember.020

  mixin chat_matchmaker on "I introduced you two, remember", "I'm the one who set you up", "you met because of me"
    "this is all my fault for introducing you", "you'd never have met without me"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry warm): You did introduce us. I've thought of writing to you, both ways.  #chat_matchmaker.010
    else
      TRIP (face warm; hand_to_chest): You did! It's the best thing anybody ever did to me in a kitchen.  #chat_matchmaker.020

  mixin chat_owed on "you still owe me fifty bucks", "you owe me money", "can you lend me some money"
    "can I borrow twenty dollars", "give me some money", "pay me back"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): Ask Trip for it. I haven't been allowed near cash since spring.  #chat_owed.010
    else
      TRIP (face smile worried; rub_neck): Money, of course! Would you take it in olives?  #chat_owed.020

context teased
  when greeted and not solemn and not (visitor in kitchen and (grace_away or trip_away))

  mixin teased_proposal on "marry me instead", "will you marry me", "run away with me", "can I kiss you"
    "will you go out with me", "leave him and be with me", "take your shirt off"
    when not audience is young
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; shake_head): No, thank you. I can't keep up with the one I've got.  #teased_proposal.010
    else
      TRIP (face embarrassed; halt): That's a handsome offer, and I'm under contract.  #teased_proposal.020

  mixin teased_show on "where's the popcorn", "this is better than Netflix", "should I call a referee"
    "this is like a soap opera", "I should sell tickets", "shots fired", "this is great entertainment"
    "I love the drama", "dinner and a show", "is it always this much fun here", "this is like reality TV"
    "I'm just here for the drama", "round two", "ding ding", "ooh, burn", "you two should be on television"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (dryly; face wry): Enjoy the show. We're here nightly, and there's no intermission.  #teased_show.010
    else
      TRIP (face smile hurt): I'm glad it's entertaining. I'd hate for it all to go to waste.  #teased_show.020

  mixin teased_fee on "I charge by the hour", "I'm not your therapist", "I should be getting paid for this"
    "I'll send you my bill", "I didn't sign up for this", "I only came for a drink", "I should have stayed home"
    "what have I walked into", "I'm not a marriage counselor", "I thought this was just drinks", "this is above my pay grade"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): You came for a drink, and got a practice. Send us the bill.  #teased_fee.010
    else
      TRIP (face embarrassed): You're right, you should be paid. Could you bill us in January?  #teased_fee.020

  mixin teased_party on "well this is fun", "great party guys", "what a lovely relaxing evening", "this is going well"
    "this is so cringe", "this is awkward", "well, that was awkward", "this is depressing", "this is so uncomfortable, lol"
    "what a fun night", "nice and relaxing, this", "worst party ever", "so much for a quiet drink", "well, this got heavy"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (dryly; face wry): Yes, it's going beautifully. And you've only seen the first half.  #teased_party.010
    else
      TRIP (face smile worried): It is a bit sticky. Most parties dip, just before they take off.  #teased_party.020

  mixin teased_bored on "I'm bored", "this is boring", "can we hurry this up", "when does something happen"
    "how long does this go on", "I'm falling asleep here", "this is so slow", "can we skip this part", "get to the point"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): Bored? Ask one of us something rude. That usually gets things moving.  #teased_bored.010
    else
      TRIP (face worried): Bored! That's my worst fear, and I have a number of them.  #teased_bored.020

  mixin teased_slang on "okay boomer", "you have zero rizz", "skibidi toilet", "slay", "no cap", "you're so sigma"
    "it's giving divorce", "bro is cooked", "she ate that", "he's such a simp", "that's so mid", "big yikes, fam"
    "you're an NPC", "sheesh, bestie", "he's got the ick"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face amused): I didn't understand that, and I feel it was accurate.  #teased_slang.010
    else
      TRIP (face polite puzzled): I'm thirty-four. I'll have to look that up, and be hurt later.  #teased_slang.020

  mixin teased_rich on "rich people problems", "first world problems", "you're so spoiled", "must be nice to be rich"
    "some people have real problems", "are you rich"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; nods): We do have it easy. We're miserable in real comfort.  #teased_rich.010
    else
      TRIP (face smile worried; rub_neck): We do look well off, don't we? That's a great relief to me.  #teased_rich.020

  mixin teased_hostage on "blink twice if you need help", "are you being held hostage", "happy wife, happy life"
    "do you need rescuing", "is she holding you prisoner"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (dryly; face wry): Nobody's a prisoner. The door works. That's what's so embarrassing.  #teased_hostage.010
    else
      TRIP (face smile worried): I'm here of my own free will. The blinking is unrelated.  #teased_hostage.020

  mixin teased_alarm on "there's a spider on your head", "look behind you", "there's a ghost in the kitchen", "your fly is open"
    "there's a mouse", "I'm going to steal your stuff"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; cross_arms): Nice try. I haven't been startled since the wedding.  #teased_alarm.010
    else
      TRIP (face polite worried): If that's true, we're covered for it. I checked the policy.  #teased_alarm.020

  mixin teased_body on "I farted", "who farted", "I need to burp", "poo poo", "you smell", "what's that smell"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (dryly; face wry): We'll blame the deer. He's used to it.  #teased_body.010
    else
      TRIP (face polite): Nobody noticed a thing. It's what we're best at.  #teased_body.020

  mixin teased_role on "I'm a police detective and I have some questions", "I'm your landlord", "I'm here to fix the sink"
    "I'm from the FBI", "you're under arrest", "I'm the pizza delivery guy", "I'm the king of England", "I'm a spy"
    "I'm a secret agent", "I'm your long lost brother", "I'm the president", "I'm a burglar", "this is a robbery"
    "I'm from the tax office", "I'm an undercover cop", "I'm your guardian angel"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face amused): A disguise. Good. Now all three of us are pretending.  #teased_role.010
    else
      TRIP (face smile afraid): Here officially? Don't joke. I've been expecting somebody official for months.  #teased_role.020

  mixin teased_quiz on "what's two plus two", "what's the square root of nine", "who was the first president"
    "how far away is the moon", "write me a poem", "what's the capital of Spain", "what's the capital of France"
    "who won the World Cup", "what's ten times ten", "explain quantum physics", "how tall is Mount Everest"
    "give me a recipe for pancakes"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): I don't do quizzes. I only set them.  #teased_quiz.010
    else
      TRIP (face polite): A quiz! Unless it's on sea life, I'll have to pass.  #teased_quiz.020

  mixin teased_repeats on "you already said that", "you keep repeating yourself", "you said that before"
    "you sound like a robot", "you sound like a broken record"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face tired): We do repeat ourselves. We've only got the one argument.  #teased_repeats.010
    else
      TRIP (face embarrassed): Did that sound canned? A lot of me is prepared in advance.  #teased_repeats.020

  mixin teased_headset on "I'm in a museum", "this headset is heavy", "why don't I have legs", "the graphics are pretty good"
    "you know you're in a game, right", "this is virtual reality", "I can't see my body", "you look like cartoons"
    "I'm wearing a VR headset", "where are my hands", "your faces look weird", "I just walked through the table"
    "this looks so realistic", "you're just pixels"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): I know, it's all in a headset. At least you can take us off.  #teased_headset.010
    else
      TRIP (face polite): It's all done with a headset, yes. We think of it as home.  #teased_headset.020

  mixin teased_maker on "who made you", "who wrote this", "who created you", "who programmed you", "who built this game"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): Somebody wrote us. I'd like a word with them about the sofa.  #teased_maker.010
    else
      TRIP (face polite): We were written, and a computer does the voices. The staff know more.  #teased_maker.020
