# Opinions and closer questions on what the hosts quarrel over. A short remark about "it" is also tried with the topic's name.
# In `questions`, the first mention of a sore subject belongs to 44_recognitions.story.
context on_the_room
  when greeted and not solemn and not (visitor in kitchen and (grace_away or trip_away))

  mixin wedding_nerves on "were you nervous that day", "were you nervous at the wedding", "did you get cold feet"
    "were you scared to get married", "did you have doubts before the wedding"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm sad): I wasn't nervous at all. It's the last time I was sure of anything.  #wedding_nerves.010
    else
      TRIP (face warm; rub_neck): Terrified. My hand shook so, she had to steer the ring on.  #wedding_nerves.020

  mixin story_enjoyed on "that's a lovely story", "how romantic", "aww", "that's so sweet", "that's adorable"
    "what a nice memory", "that's a cute story", "that's sweet", "that's actually kind of cute", "that's really romantic"
    "oh, that's gorgeous", "that's beautiful, you two", "how lovely", "that melts my heart", "what a sweet thing to say"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm sad): It is sweet, isn't it? I forget, until somebody else hears it.  #story_enjoyed.010
    else
      TRIP (face warm): We have some lovely material. Most of it's from early on.  #story_enjoyed.020

  mixin room_showroom on "it feels like a showroom", "it's very clean in here", "it's so tidy", "this place looks like a hotel"
    "it's a bit sterile", "it looks like a catalog", "everything is so perfect in here", "everything matches so well"
    "doesn't look like anybody lives here", "I'd be scared to spill something", "it's like a magazine in here"
    "it's all very beige", "it's very minimalist", "there's not a thing out of place", "it doesn't feel very homey"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; sweep): It's spotless, yes. Nothing's happened in here to make a mess.  #room_showroom.010
    else
      TRIP (face smile worried): I like it tidy. You could show it to a buyer at any time.  #room_showroom.020

  mixin room_admired on "nice place", "wow, this apartment is huge", "what a lovely home", "it's cozy", "I love your apartment"
    "you have a beautiful home", "I am happy to be in your home", "this place is amazing"
    "I love what you've done with the place", "your home is gorgeous", "very stylish apartment", "what a great flat"
    "it's so spacious", "you have great taste", "this is a fancy place", "I like the decor"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm wry): Thank you. It's a lovely apartment. It deserves a nice couple.  #room_admired.010
    else
      TRIP (face very smile; sweep): Thank you! Eleven hundred square feet, and you improve every one.  #room_admired.020

  mixin room_cold on "it's a bit cold in here", "it's kind of dark in here", "can I open a window", "it's hot in here"
    "can you turn the heat up", "can we turn on a light", "it's chilly in this room", "it's a little stuffy in here"
    "it's freezing in this apartment", "is the heating on", "I need some air", "it's very warm in here"
    when not visitor did request with verb open within 0s and not visitor did request with verb close within 0s
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): The room's fine. What you're feeling is us.  #room_cold.010
    else
      TRIP (face polite worried): Is it uncomfortable? It's all on a timer. We don't like to interfere.  #room_cold.020

  mixin room_river on "is that the river", "can you see the river from here", "what's that building out there"
    "what's across the river", "what are you looking at out there", "you can see the whole city from here", "is there a balcony"
    "what can you see from the window", "what's that tower"
    when not visitor did request within 0s
    when not grace_away
    GRACE (face sad; looks at window): That's a water tower, and behind it, the river. I keep an eye on it.  #room_river.010

  mixin room_plant on "is that plant real", "is the plant fake", "what kind of plant is that", "your plant is dying"
    "that plant needs water"
    when not visitor did request within 0s
    when not grace_away
    GRACE (face wry; glances at plant): It's a real peace lily. A fake one would be doing better.  #room_plant.010

  mixin sofa_comfy on "the sofa looks comfortable", "is the sofa comfortable", "it looks comfortable"
    "it doesn't look very comfy", "is it comfy", "that couch looks hard", "is it nice to sit on"
    "is it comfortable to sleep on", "this couch is really soft", "the sofa seems stiff", "how does the couch feel"
    when not visitor did request within 0s
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; glances at sofa): I couldn't say if it's comfortable. I've never sat on it.  #sofa_comfy.010
        follow-up on "why not", "why", "never?", "why don't you sit on it", "try it", "you should sit on it"
          GRACE (quietly; face sad; cross_arms): If I sit on it, he'll think it worked.  #sofa_comfy.020
    else
      TRIP (face smile; glances at sofa): It's firm, at first. Toward morning it gives a little.  #sofa_comfy.030

  mixin sofa_old on "what happened to the old couch", "where's your old sofa", "I miss the old couch"
    "what was wrong with the old sofa", "why did you get a new sofa", "I liked your old one better", "the old sofa was nicer"
    "didn't you have a different couch", "you used to have a green sofa"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face sad): The old one went to the curb. Some students have it. They look happy.  #sofa_old.010
    else
      TRIP (face embarrassed): The old one sagged, so I replaced it. It turns out she liked the sag.  #sofa_old.020

  mixin sofa_return on "why don't you return it", "just return the sofa", "get rid of the couch"
    "buy a different couch", "take the sofa back to the store", "could you send it back", "can you get a refund on the sofa"
    "exchange it for another one", "if you hate the couch, replace it"
    when not during who_sleeps_where
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): Return it? Then we'd have to look at where it was.  #sofa_return.010
    else
      TRIP (face polite hurt): It can't go back. They built it after we ordered, like a child.  #sofa_return.020

  mixin sofa_only on "it's just a couch", "why are you fighting about furniture", "this isn't really about the sofa, is it"
    "it's only a sofa", "who cares about a couch", "this isn't about the deer", "you're arguing over nothing", "it's only stuff"
    "they're just things", "it's just furniture", "why does the sofa matter so much", "I don't think this is about the couch"
    "this is a silly thing to fight about", "all this over a sofa"
    tension +1
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): Of course it isn't the furniture. But the furniture can take it.  #sofa_only.010
        follow-up on "then what is it about", "what is it really", "so what's the real problem", "what's it about, then"
          "what's behind it"
          GRACE (quietly; face wary; glances at sofa): Keep asking. I'd like to see if we tell you.  #sofa_only.020
    else
      TRIP (face smile worried; calm_down): Let's keep it about furniture. Furniture can be exchanged.  #sofa_only.030

  mixin sofa_moved on "the sofa would look better by the window", "move the couch over there"
    "you should rearrange the furniture", "try it against the other wall", "it would look better by the window"
    "just move it where she wants it", "put the sofa somewhere else", "the couch is in the wrong place"
    when not visitor did request within 0s
    when not grace_away
    GRACE (dryly; face wry): We've tried it on every wall. We keep turning up in the same room.  #sofa_moved.010

  mixin sofa_fabric on "is that leather", "what's the sofa made of", "is the sofa leather", "what fabric is that"
    "I like the color of the sofa", "what color is the couch"
    when not trip_away
    TRIP (face smile; glances at sofa): It's Danish wool, in a shade called Fog. Not one of Grace's.  #sofa_fabric.010

  mixin deer_story on "what's with the deer", "why the deer", "what's the story behind the deer", "tell me about the deer"
    "why is there a deer", "what is that deer", "was the deer a gift", "what's the story with the reindeer"
    "what's the deal with that statue", "what's that brass animal", "what does the deer mean to you"
    "why is the deer so important", "was it a gift"
    when not visitor did request within 0s
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; glances at deer): His father gave a firm forty years. They gave him that.  #deer_story.010
    else
      TRIP (face polite sad; glances at deer): He's Dad's retirement present. Forty years, and not one sick day.  #deer_story.020
    follow-up on "that's all he got", "that's sad", "forty years for a deer", "that's not much", "what a lousy present"
      when not trip_away
      TRIP (quietly; face sad): There was also a lunch.  #deer_story.030

  mixin deer_named on "does the deer have a name", "what's the deer called", "what do you call the deer"
    "you should name the deer", "what's the deer's name"
    when not visitor did request within 0s
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; glances at deer): I call him Senior Management.  #deer_named.010
    else
      TRIP (face polite; glances at deer): He has no name. Dad felt that would be familiar.  #deer_named.020

  mixin deer_metal on "is it real gold", "is the deer gold", "is the deer an antique", "is the deer valuable"
    "what's the deer made of", "how much is the deer worth", "is it solid brass", "is it worth anything", "is it an antique"
    "is that statue bronze", "is the deer heavy"
    when not visitor did request within 0s
    when not trip_away
    TRIP (face polite sad; glances at deer): Brass, and hollow. I had him appraised. The man was very kind.  #deer_metal.010

  mixin deer_out on "throw the deer out", "get rid of the deer", "why do you keep the deer", "just throw it out"
    "why do you keep it if you hate it", "give the deer away", "sell the deer", "put it in a closet", "hide the deer somewhere"
    "put the deer in the trash", "the deer has to go", "put the statue away"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face sad; glances at deer): I'd throw it out tomorrow. But he says good night to it.  #deer_out.010
    else
      TRIP (face worried; shake_head): I can't throw things out. It would be like letting somebody go.  #deer_out.020

  mixin deer_stares on "the deer is staring at me", "it's staring at me", "that deer is creepy", "the deer is watching us"
    "the deer is judging me", "oh deer"
    when not grace_away
    GRACE (dryly; face wry; glances at deer): He does stare. He's wondering why you're not at the office.  #deer_stares.010

  mixin photo_happy on "you both look so happy there", "you look so young in that photo", "you look happy in the picture"
    "you were a beautiful bride", "beautiful dress", "what a lovely wedding photo", "you look so in love in that photo"
    "look at you two in that picture", "you were so young then", "you're both glowing in this photo"
    "what a handsome couple you were", "that's a great picture of you two", "you're smiling so much here"
    when not visitor did request within 0s
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm sad; glances at wedding_photo): We were happy, there. We were also soaked to the skin.  #photo_happy.010
    else
      TRIP (face warm sad; glances at wedding_photo): Don't we look well? I check on them most mornings.  #photo_happy.020
    follow-up on "what happened", "what changed", "what happened to those two", "and now", "where did that go"
      do what_changed(target)

  mixin photo_taker on "who took the picture", "who was the photographer", "who took that photo", "did I take that photo"
    "why aren't you smiling in the photo"
    when not visitor did request within 0s
    when not grace_away
    GRACE (face wry; glances at wedding_photo): His cousin took it, from under a table. It caught us between faces.  #photo_taker.010

  mixin wedding_guest on "was I at the wedding", "I remember your wedding", "I was your best man", "I was a bridesmaid"
    "that was a great wedding", "did I come to your wedding", "I gave a speech at your wedding", "that was a great party"
    when not visitor did request within 0s
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm amused): You were there. You held up a tent pole, and wept.  #wedding_guest.010
    else
      TRIP (face warm; nods): You were right up front! We still have your umbrella.  #wedding_guest.020

  mixin wedding_song on "what was your wedding song", "what's your song", "what was your first dance"
    "what did you dance to at the wedding", "do you have a special song"
    when not grace_away
    GRACE (face wry): We danced to something slow, with a tuba. It sells mattresses now.  #wedding_song.010

context on_her_painting
  when greeted and not solemn and not (visitor in kitchen and (grace_away or trip_away))
  when (raised_art or not during questions) and not visitor did own_news within 0s

  mixin harbor_title on "what's the painting called", "does the painting have a title", "what's the name of the picture"
    "what did you call it", "what's its title"
    when not visitor did request within 0s
    when not grace_away
    GRACE (face wry sad; glances at painting): It has no title. I name things all day, and I couldn't name that.  #harbor_title.010

  mixin harbor_when on "when did you paint it", "when did you paint the harbor", "how old is that painting"
    "how long did the painting take", "when was the painting done"
    when not grace_away
    GRACE (quietly; face sad; looks at painting): The winter before my show. It took all of that winter.  #harbor_when.010
    follow-up on "why so long", "what happened that winter", "was it a hard winter", "why did it take so long"
      "what was that winter like"
      if winter_out or knows_winter
        GRACE (quietly; face sad): You know what kind of winter it was.  #harbor_when.020
      else
        tension +1
        GRACE (quietly; face wary; hold_arm): It started out as one kind of winter, and then it was another.  #harbor_when.030

  mixin harbor_sad on "the painting looks sad", "it looks kind of sad", "the painting makes me feel lonely"
    "it's a melancholy picture", "why are there no people in it", "the harbor looks so empty", "why is the painting so dark"
    "it's a bit gloomy for me", "the picture is rather bleak", "there's something lonely about that painting"
    "it's so gray and quiet", "it's a haunting picture"
    when not grace_away
    affinity toward GRACE
    GRACE (quietly; face attentive; looks at painting): It is sad, and empty. Thank you. Most people say restful.  #harbor_sad.010
    follow-up on "why", "why is it sad", "were you sad when you painted it", "what were you feeling", "what's missing"
      GRACE (quietly; face sad; looks away): Somebody was expected. That's all a harbor is.  #harbor_sad.020

  mixin harbor_detail on "I like the boats", "the blue is gorgeous", "I love the colors in the painting"
    "the water is beautiful", "I like the sky", "the brushwork is wonderful", "you really caught the light"
    when not grace_away
    affinity toward GRACE
    GRACE (face warm surprised; looks at painting): You picked out one part. That means that you actually looked.  #harbor_detail.010
    if not trip_away
      TRIP (face smile hurt): I like all the parts equally.  #harbor_detail.020

  mixin harbor_unfinished on "the painting looks unfinished", "it looks unfinished", "is the painting finished"
    "something's missing from the painting", "my kid could paint that", "I don't really get art"
    "I don't understand the painting"
    when not grace_away
    GRACE (face attentive; looks at painting): There's less to it than there should be. I stopped. That isn't finishing.  #harbor_unfinished.010

  mixin harbor_medium on "is it oil or acrylic", "is the painting in oils", "what kind of paint did you use"
    "is that a watercolor", "how did you paint it"
    when not grace_away
    GRACE (face warm sad; glances at painting): It's oil. Oil stays wet for weeks, so you can keep changing your mind.  #harbor_medium.010

  mixin harbor_hung on "why is it hanging over there", "why did you hang the painting there", "why do you keep that painting"
    "who hung the painting", "why keep that one"
    when not visitor did request within 0s
    when not grace_away
    GRACE (face sad; glances at painting): He hung it where he could see it. I'd have faced it to the wall.  #harbor_hung.010

  mixin harbor_his_view on "Trip, do you like her painting", "do you like her paintings", "what do you think of her art"
    "do you think she's a good painter", "is she any good", "does he like your paintings"
    when not visitor did request within 0s
    when not trip_away
    when not dentist_out
    TRIP (face warm; looks at painting): I think it's wonderful. I think they all are.  #harbor_his_view.010
    if not grace_away
      GRACE (face tired; looks away): He also thinks the toaster is wonderful.  #harbor_his_view.020

  mixin art_talent on "you're really talented", "you have a real gift", "you're a great painter", "you're a true artist"
    "you could be a famous artist", "you could sell these online", "don't waste your talent", "he should be proud of your art"
    "you ought to be in a gallery", "your work belongs in a museum", "you're so gifted", "you're an amazing artist"
    "people would pay for your work", "you were so good", "you was a very good artist", "you are good enough"
    "your paintings were wonderful", "I always loved your work", "you've got real talent", "you really can paint"
    "I believe in your art"
    when not grace_away
    affinity toward GRACE, warmth +0.5
    GRACE (quietly; face wary warm; hold_arm): Talented. I'd give anything to hear that from somebody who disliked me.  #art_talent.010
    follow-up on "I mean it", "it's true", "I'm not just saying that", "I'm serious", "really, you are"
      GRACE (quietly; face warm sad): I know you mean it. I'm going to try believing it until Monday.  #art_talent.020

  mixin art_schooled on "did you go to art school", "where did you study", "how did you learn to paint"
    "when did you start painting", "did you go to college"
    when not grace_away
    GRACE (face wry): Four years of art school. I learned on the docks first, at nine.  #art_schooled.010

  mixin art_favorite on "who's your favorite artist", "which painters do you like", "who inspires you"
    "what's your favorite painting", "do you like Van Gogh"
    when not grace_away
    GRACE (face warm): Turner. He had himself tied to a mast, to get a better look.  #art_favorite.010

  mixin art_portrait on "would you paint me", "can you draw my portrait", "will you paint something for me"
    "have you ever painted Trip", "do you do portraits"
    when not grace_away
    GRACE (face wry sad; shake_head): I don't do people. I tried Trip once, and he kept helping.  #art_portrait.010

context on_his_work
  when greeted and not solemn and not (visitor in kitchen and (grace_away or trip_away))
  when not knows_job and not job_out and not visitor did ask with kind fired within 0s
  when (raised_work or not during questions) and not visitor did own_news within 0s

  mixin work_day on "what exactly do you do all day", "what's a typical day at work like"
    "what do you actually do at the office", "what does your job involve", "do you travel a lot for work"
    "what time do you get home", "do you work long hours", "what are your hours", "what did you do at work today"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): I look at a beige until it reminds me of something. Then lunch.  #work_day.010
    else
      TRIP (face polite; rub_neck): I get in at ten, and do a circuit. It's mostly observation.  #work_day.020
        follow-up on "observing what", "what do you observe", "what kind of circuit", "that doesn't sound like insurance"
          "what do you mean"
          tension +1
          TRIP (quickly; face smile afraid): Risks, mainly. Large, slow ones, going around and around.  #work_day.030

  mixin work_promotion on "did you get the promotion", "are you up for a promotion", "congratulations on the promotion"
    "have you been promoted", "did you get a raise"
    "I hear you got promoted, what's the new job", "what were you promoted to", "is it true you got promoted"
    "what's your new position at the paint company", "tell me about your promotion", "why did they promote you"
    "what does it mean, promoted to the beiges", "what do you mean, promoted to the beiges", "how is beige a promotion"
    "what did you do before the beiges", "are the beiges a step up", "you have new position at work, yes"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (dryly; face wry): I was promoted, yes. From the off-whites to the beiges.  #work_promotion.010
    else
      TRIP (face smile; rub_neck): The promotion's all Grace's. My own position hasn't changed in months.  #work_promotion.020

  mixin work_boss on "who's your boss", "what's your boss like", "do you like your boss", "who do you work with"
    "how are your colleagues", "are they hiring", "do you get along with your coworkers"
    "what are the people like at your office", "is your manager nice", "how's your team"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): I work for a woman who thinks taupe is a risk.  #work_boss.010
    else
      TRIP (face polite; rub_neck): Lovely people, at the firm. They leave me completely alone.  #work_boss.020

  mixin work_trouble on "is everything okay at work", "is something wrong at work", "are you having trouble at the office"
    "are you worried about your job", "is your job safe", "is everything all right at work", "Trip, is work all right"
    "is there a problem with your job"
    "did something happen with the job", "has something happened at work"
    tension +2
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wary): My job's safe. It's his that nobody mentions.  #work_trouble.010
    else
      TRIP (quickly; face smile afraid; rub_neck): Nothing more can go wrong at work. I'm confident of that.  #work_trouble.020
        follow-up on "what do you mean, more", "nothing more?", "what went wrong", "so something did go wrong"
          "what do you mean"
          tension +2
          TRIP (nervously; face smile afraid): Did I say more? It's an industry term.  #work_trouble.030

  mixin work_too_much on "you work too much", "work isn't everything", "you're a workaholic", "you should work less"
    "that job sounds stressful", "you need a better work life balance", "you young people work too hard"
    "take some time off work", "you sound burned out", "a job is just a job", "there's more to life than work"
    "you're always at the office", "don't let your job take over", "you're married to your work"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): I'd work less, but then I'd be home.  #work_too_much.010
    else
      TRIP (face polite; rub_neck): I've cut back on work a good deal, actually. You'd be surprised.  #work_too_much.020

  mixin work_quit on "maybe you should quit", "quit your job", "you should find a new job", "why don't you change careers"
    "do something you love instead", "have you thought about another job"
    "why don't you just quit", "why not quit that job", "why do you stay in that job", "that job sounds depressing, just quit"
    "can't you just resign", "why don't you leave the paint company"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry sad): If I quit, I'd have all day to not paint.  #work_quit.010
    else
      TRIP (face smile worried; rub_neck): Quit? No, I can honestly say I'd never quit.  #work_quit.020

  mixin work_dull on "insurance sounds boring", "that sounds like a dull job", "what a boring job", "is insurance interesting"
    "naming colors sounds silly", "is that a real job", "that sounds boring"
    when not (visitor did ask within 0s and target is GRACE)
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; nods): It's a very dull living. We both have one. It's like matching luggage.  #work_dull.010
    else
      TRIP (face polite hurt): Insurance isn't dull. You tell frightened people that it's all been thought of.  #work_dull.020

context on_money
  when greeted and not solemn and not (visitor in kitchen and (grace_away or trip_away))
  when (raised_money or not during questions) and not visitor did own_news within 0s

  mixin money_asked on "are you guys okay for money", "are you in debt", "are you having money problems"
    "are you in financial trouble", "do you have a mortgage", "are you broke", "can you pay your bills", "is money tight"
    "do you have savings", "are you behind on the rent", "how are your finances", "can you afford all this"
    "do you owe the bank money", "are you two broke", "did the sofa bankrupt you", "how much do you owe"
    "you have problem with money", "are you short of cash", "is the bank after you", "are you guys skint", "are you overdrawn"
    "do you have money worries"
    when not job_out
    tension +2
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wary): I'm told the money's fine. I'm told it rather often.  #money_asked.010
    else
      TRIP (quickly; face smile afraid; rub_neck): We don't owe a cent! We're paid up, right through December.  #money_asked.020
    follow-up on "and after December", "what about January", "and then what", "are you sure", "that doesn't sound good"
      when not trip_away
      tension +1
      TRIP (quietly; face afraid): January's a long way off. It's practically next year.  #money_asked.030

  mixin money_earned on "how much do you make", "what's your salary", "how much do you earn", "does it pay well"
    "who makes more money"
    when not job_out
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): Beige pays better than you'd think. Trip makes more, he tells me.  #money_earned.010
    else
      TRIP (face polite; rub_neck): My salary's a very round number at the moment.  #money_earned.020

  mixin money_offered on "do you need a loan", "I could lend you some money", "I can help you out financially"
    "let me help with the bills", "do you need money", "I could lend you some"
    when not grace_away
    warmth +1
    if job_out
      GRACE (quietly; face warm sad): That's kind. Let us add it up first. We've never added it up.  #money_offered.010
    else
      tension +1
      if trip_away or (target is GRACE and not grace_away)
        GRACE (face puzzled wary): A loan? That's sweet. Why, do we look as if we need one?  #money_offered.020
      else
        TRIP (quietly; face stunned; rub_neck): A loan? No, no. That's very kind. How long would that offer stand?  #money_offered.030

  mixin money_kept on "who handles the finances", "who pays the bills", "do you have a joint account", "do you have a prenup"
    "who looks after the money", "do you share your money"
    when not job_out
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): It's all joint, and Trip runs it. He changed the password in April.  #money_kept.010
    else
      TRIP (face smile; rub_neck): We share everything, and I do the books. It saves her looking.  #money_kept.020

  mixin money_advice on "you should see a financial adviser", "make a budget", "money isn't everything"
    "sell the apartment and move somewhere cheap", "you should spend less", "you could live somewhere smaller"
    "it's only money", "you could always downsize", "everybody has debts these days", "money can't buy happiness"
    "cut back on your spending", "you don't need all this stuff", "stop buying things"
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face sad): I'd be fine with less. We were very good at less.  #money_advice.010
    else
      TRIP (quietly; face worried): We could live on less. I'd just have to explain why we were.  #money_advice.020

  mixin money_banks on "it's probably just junk mail", "banks are the worst", "I hate getting bills", "it's probably nothing"
    "banks send letters all the time"
    when not trip_away
    when not job_out and (told_letter or topic is letter or topic is money)
    TRIP (quickly; face smile; nods): Exactly! Banks will write to anybody. Thank you.  #money_banks.010
    if not grace_away
      GRACE (dryly; face wary): They don't usually use the red ink.  #money_banks.020

  mixin letter_urged on "aren't you going to open it", "open the letter", "you should open that letter", "just read the letter"
    "shall I open it for you", "ignoring it won't make it go away", "that letter looks urgent", "that envelope looks important"
    "you can't ignore the bank", "you'd better see what the bank wants", "go on, open the envelope", "let's open it together"
    "open it together", "open the envelope", "please open the letter", "read the letter out", "rip it open"
    "open the bank letter now", "can you open the letter", "open your mail", "let's see what the letter says"
    "get it over with and open it"
    when not job_out
    set told_letter, tension +1
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wary; glances at letter): I'll open that letter when he's in the room for it. All of him.  #letter_urged.010
    else
      TRIP (nervously; face smile afraid): Not the letter, not tonight. It's been so good, lying there.  #letter_urged.020
    follow-up on "why not", "what are you afraid of", "what do you think it says", "is it bad news", "why wait"
      if trip_away or (target is GRACE and not grace_away)
        GRACE (quietly; face worried): As long as it's shut, it might be a calendar.  #letter_urged.030
      else
        TRIP (quietly; face afraid): Banks don't write twice to say well done.  #letter_urged.040

context on_her_swims
  when greeted and not solemn and not (visitor in kitchen and (grace_away or trip_away))
  when not knows_room and not room_out and (raised_swimming or not during questions)
  when not visitor did own_news within 0s

  mixin swim_where on "where do you swim", "which pool is it", "where's the pool", "where do you go on Thursdays"
    "what's the pool like", "isn't the water cold"
    when not grace_away
    set told_swimming
    GRACE (face polite wary; glances at window): It's across the river. Small, and quiet. You wouldn't know it.  #swim_where.020
    follow-up on "what's it called", "what's the name of the pool", "why so far", "why not somewhere closer"
      "what street is it on"
      tension +1
      GRACE (quickly; face wary; cross_arms): It hasn't got a sign. It's very good light. For a pool.  #swim_where.030

  mixin swim_why on "why Thursdays", "why do you swim", "since when do you swim", "I didn't know you swam"
    "when did you take up swimming", "do you like swimming", "how often do you swim", "is it every week"
    "do you go every Thursday", "what's with the swimming", "tell me about the swimming", "what happens on Thursdays"
    "what's so special about Thursday"
    "do you still go swimming on Thursdays", "what do you do on Thursdays"
    when not grace_away
    set told_swimming
    GRACE (face polite; shrugs): Every Thursday, since April. I needed somewhere to go under.  #swim_why.020

  mixin swim_laps on "how many laps do you do", "how far do you swim", "what stroke do you do", "are you fast in the water"
    "how long do you swim for", "are you a good swimmer", "four hours is a long swim", "that's a lot of swimming"
    "are you training for something"
    when not grace_away
    set told_swimming
    GRACE (face polite wary; hold_arm): I don't count laps. Mostly I stay at one end, and look at it.  #swim_laps.010

  mixin swim_company on "can I come swimming with you", "who do you swim with", "why don't you go with her", "do you swim alone"
    "you should go swimming together", "does Trip ever come to the pool"
    when not grace_away
    set told_swimming, tension +1
    GRACE (quickly; face wary; shake_head): I go alone. It's a very narrow pool.  #swim_company.010
    if not trip_away
      TRIP (face smile hurt): I do offer. I have trunks.  #swim_company.020

  mixin swim_approved on "swimming is good for you", "let her have her Thursdays", "everyone needs time for themselves"
    "it's healthy to have your own thing", "swimming is great exercise", "good for you, going swimming"
    "it's good that she has a hobby", "she's allowed a night off", "there's nothing wrong with swimming"
    "it's nice to get some exercise"
    when not grace_away
    set told_swimming
    GRACE (face embarrassed; looks away): Thank you. Please don't be supportive about Thursdays. It makes it worse.  #swim_approved.010
