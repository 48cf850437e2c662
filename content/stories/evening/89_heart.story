# What a friend notices, asks and offers when a marriage is in trouble. The lines are quiet enough for a hush, and
# whichever host is with the visitor answers, in the kitchen too.
context noticed
  priority 2
  when greeted and not parted and not visitor did own_news within 0s

  mixin seen_tense on "you seem tense", "you look tired", "you seem stressed", "you look sad", "you seem upset"
    "you don't look happy", "you look worried", "are you crying", "you seem on edge", "something's off with you tonight"
    "you don't seem like yourself", "something's bothering you", "you look exhausted", "you seem distracted", "you sound angry"
    "you look like you're about to cry", "you seem nervous", "you're both hurting", "you sound unhappy"
    "I can see you're in pain", "you seem down", "you both seem sad", "you look worn out", "you seem a bit low"
    "you look like you haven't slept", "you don't sound fine", "you look frightened", "you've gone pale"
    "your smile looks forced", "you seem miles away"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face tired): It shows, then. I did my face specially.  #seen_tense.010
    else
      TRIP (quietly; face tired; rub_neck): Is it showing? I thought I had it all tucked in.  #seen_tense.020
    follow-up on "what is it", "what's the matter", "tell me", "talk to me", "why", "do you want to talk about it"
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face sad): I've been waiting for something for three years. It's the standing.  #seen_tense.030
      else
        TRIP (quietly; face tired): It's a lot of work, being fine. There are no weekends.  #seen_tense.040

  mixin seen_her_sad on "she seems really unhappy", "she is sad, I think", "she's lonely", "she's hurting"
    "your wife is miserable", "can't you see she's unhappy", "she's crying out for help", "Grace is not happy"
    "she needs more from you", "you're losing her", "she isn't happy, Trip", "she looks so sad"
    "she's miserable and you can't see it", "your wife is lonely", "she's not okay", "she's been unhappy for a long time"
    "look at her, she's upset", "she's close to tears", "she's fed up", "she seems depressed", "she's slipping away from you"
    "something's eating at her", "she's bored and sad", "she has lost her spark", "your wife is not happy, my friend"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    TRIP (quietly; face sad): I know she's unhappy. I see it, and I go and buy something.  #seen_her_sad.010

  mixin seen_him_scared on "he's trying his best", "he seems really sad", "he's hurting too", "he means well"
    "he only wants to make you happy", "he's doing all this for you", "he's really trying", "he's under a lot of pressure"
    "Trip is struggling", "he's doing what he can", "he just doesn't know how to show it", "he looks miserable"
    "he's trying, Grace", "at least he's trying", "he's making an effort", "look how hard he tries"
    "he only wants to please you", "his heart's in the right place", "he's doing it to cheer you up", "he tries so much for you"
    "the poor guy is doing his best", "he's clumsy but he cares", "he's worn out from trying", "he was trying to help"
    "he just wants you to be happy", "he was being nice"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    GRACE (quietly; face sad): I know how hard he tries. I'd like to meet him when he isn't.  #seen_him_scared.010

  mixin seen_love on "I can tell you still love each other", "you two are perfect for each other"
    "you obviously care about each other", "you belong together", "such a lovely couple", "you're good together"
    "there's still love here", "I see how you look at each other", "deep down you love each other"
    "you wouldn't fight if you didn't care", "you make a great couple", "you were made for each other"
    "you two clearly love each other", "I knew straight away you two would get married", "I always knew you'd end up together"
    "you two are meant to be", "you still make each other laugh", "that's your love story", "you're like rice and beans"
    "you two are cute together", "there's a spark between you still", "anyone can see you're in love", "you're a good match"
    "what you have is real", "you two are soulmates", "the love is still there", "you suit each other"
    warmth +0.5
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face warm sad): You can still see it? We're too close to the canvas.  #seen_love.010
    else
      TRIP (quietly; face warm sad): You can see that, from there? Stay exactly where you are.  #seen_love.020

  mixin seen_once_happy on "you used to be so happy", "you weren't like this before", "you two used to laugh all the time"
    "you've changed", "I remember how in love you were", "you used to be so good together", "you were the best couple I knew"
    "I always envied you two", "you used to be so much fun", "this isn't the couple I remember", "you both looked so happy"
    "I remember, you both looked happy", "you were so in love back then", "you were inseparable"
    "you couldn't keep your hands off each other", "you were glowing that night", "you two were so sweet in those days"
    "I remember how you looked at each other then", "you used to adore each other", "you were happy once"
    "you two used to talk for hours"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): We were, weren't we? I'm glad somebody else was there.  #seen_once_happy.010
    else
      TRIP (quietly; face sad): I remember it too. I've been trying to order it again.  #seen_once_happy.020
    follow-up on "what happened", "what changed", "so what went wrong", "why did it stop"
      do what_changed(target)

  mixin seen_worry on "I'm worried about you two", "I hate seeing you like this", "it hurts to watch this"
    "this makes me sad for you", "I'm concerned about you", "it breaks my heart to see you fight", "I'm scared for you two"
    "this is painful to see", "I don't like seeing my friends unhappy", "I want you both to be happy"
    "it's sad to see you this way"
    warmth +0.5
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (gently; face sad): You're worried about us. It's a relief. I thought it was only me.  #seen_worry.010
    else
      TRIP (gently; face sad): Don't worry about us. No, do. I'd like somebody to.  #seen_worry.020

  mixin seen_childish on "you're acting like children", "you're both so stubborn", "you're both being ridiculous"
    "grow up, both of you", "you're as bad as each other", "you're both wrong", "you're both to blame", "you two are exhausting"
    "you're both at fault", "it takes two", "you're both being silly", "you're both impossible", "listen to yourselves"
    "you're both being petty", "you two bicker like kids", "you're both being childish", "you two are like toddlers"
    "you're both too proud", "there's fault on both sides", "you're equally bad", "you're a pair of idiots"
    "six of one, half a dozen of the other", "neither of you is right", "you both need to grow up", "you're both doing it"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face tired; nods): Both of us, yes. It's the last thing we do as a couple.  #seen_childish.010
    else
      TRIP (face embarrassed; nods): It's both of us, I know. We're usually better in front of people.  #seen_childish.020

  mixin seen_barbs on "you're being passive aggressive", "that was mean", "that was uncalled for"
    "that was a cruel thing to say", "stop being sarcastic", "that wasn't very nice", "there's no need to be nasty"
    "that was a cheap shot", "that's a bit harsh", "low blow", "you keep putting him down", "are you being sarcastic"
    "that was hurtful", "that was rude", "don't talk to him like that", "that was below the belt", "you didn't have to say that"
    "that was a dig", "you don't mean that", "that's not fair", "that was unkind", "ouch, that was harsh", "that was a bit much"
    "no need to be cruel", "why would you say that to him", "that was cold", "that's a horrible thing to say"
    "you went too far there", "wow, savage", "that was spiteful"
    first
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face embarrassed): That was mean. I hear it just after everybody else does.  #seen_barbs.010
      else
        TRIP (quietly; face embarrassed): That had an edge, didn't it? I didn't know I had any.  #seen_barbs.020
    later
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        one of
          GRACE (quietly; face tired): Unfair again. I know. It's the only speed I have tonight.  #seen_barbs.030
          GRACE (quietly; face tired): You're right to call it. I'd take it back if I knew where it lived.  #seen_barbs.040
      else
        one of
          TRIP (quietly; face embarrassed): Did I do it again? They just keep slipping out.  #seen_barbs.050
          TRIP (quietly; face embarrassed): No, that wasn't fair. I'm new at this, and I overshoot.  #seen_barbs.060

  mixin seen_dodging on "you're being defensive", "don't change the subject", "you joke when you're nervous", "stop deflecting"
    "you're avoiding the issue", "you hide behind jokes", "be serious for once", "you're dodging the question", "you're evading"
    "stop making jokes", "quit stalling", "you're changing the subject", "you changed the subject", "you're dodging"
    "stop dodging", "nice deflection", "don't wriggle out of it", "you keep avoiding it", "you're beating around the bush"
    "stop dancing around it", "you always make a joke of it", "don't laugh it off", "you're being evasive", "don't brush me off"
    "stay on topic", "you're sidestepping", "you're running away from the question", "stop hiding behind clever lines"
    "why do you keep changing the subject", "that was a swerve"
    first
      tension +1
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face wary): I did duck. Ask me again, in fewer words, and I'll stand still.  #seen_dodging.010
      else
        TRIP (quietly; face embarrassed; rub_neck): I slid off that, didn't I? Ask again. Short ones are harder to dodge.  #seen_dodging.020
    later
      tension +1
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face wary): I changed the subject again. It's the only exercise I get.  #seen_dodging.030
      else
        TRIP (quietly; face embarrassed): Dodging again, yes. I don't even feel myself leave the ground.  #seen_dodging.040

  mixin seen_unheard on "you don't listen", "you keep interrupting her", "you never let him finish"
    "you're not listening to each other", "you keep talking over each other", "neither of you is listening"
    "you talk over her a lot", "one at a time, please", "stop interrupting", "you don't hear each other"
    "you keep cutting him off"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face embarrassed): I don't listen. I wait, with my mouth loaded.  #seen_unheard.010
    else
      TRIP (quietly; face embarrassed): I do listen. But only for whether it's my fault.  #seen_unheard.020

  mixin seen_appearances on "you care too much what people think", "you're a control freak", "you're a people pleaser"
    "it's all about appearances with you", "you want everything to be perfect", "you try too hard to be nice"
    "you're trying too hard", "you don't have to impress me", "you're a perfectionist", "you can't please everybody"
    "stop being the perfect host", "you're too nice", "you're so fake"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wary): I like things to be right. It's kept me from finishing any.  #seen_appearances.010
    else
      TRIP (quietly; face sad): I do need it all to look nice. I don't know what else I bring.  #seen_appearances.020

  mixin seen_toxic on "you two are toxic", "that's a red flag", "he's gaslighting you", "this relationship is unhealthy"
    "she's manipulating you", "this isn't normal", "this is not a healthy marriage", "this marriage is a mess"
    "you're bad for each other", "you two have serious issues", "this is dysfunctional", "you bring out the worst in each other"
    tension +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face tired): It isn't healthy, no. But nobody's the villain. I've looked.  #seen_toxic.010
    else
      TRIP (face worried): Is it as bad as that? We've only ever been trying to be nice.  #seen_toxic.020

  mixin seen_disbelief on "I don't believe you", "you're lying", "that's not true", "is that true", "are you sure about that"
    "that doesn't add up", "that sounds like an excuse", "I'm not buying it", "seriously?", "are you kidding"
    "you can't be serious", "I doubt that very much", "yeah, right", "is that really what happened"
    "are you telling me the truth", "that's suspicious", "something doesn't add up", "be honest, is that so", "I don't buy that"
    "pull the other one", "that's hard to believe", "you expect me to believe that", "that's a lie", "sounds fishy"
    "that's a bit convenient", "I smell a rat", "that can't be right", "likely story", "you're not telling the truth"
    "I find that unlikely", "your story has holes"
    "he's lying, Grace", "his ears just went red", "I said I don't believe it"
    when not solemn
    tension +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wary; cross_arms): It's true as far as it goes. I didn't say how far that was.  #seen_disbelief.010
    else
      TRIP (face smile worried; rub_neck): You don't believe me? Which part? I can work on it.  #seen_disbelief.020

context asked_deeper
  priority 2
  when greeted and not parted and not visitor did own_news within 0s

  mixin deep_trapped on "do you feel trapped", "do you feel stuck", "do you feel suffocated"
    "do you feel like you can't get out", "are you just staying out of habit"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): Not trapped. Packed, very carefully, like something that might break.  #deep_trapped.010
    else
      TRIP (quietly; face sad): I'm not trapped. I'm holding a door shut, which looks the same.  #deep_trapped.020

  mixin deep_loss on "would you miss her", "what would you do without her", "could you live without him", "what if she left"
    "what if he left you", "how would you feel if it ended", "would you miss him if he left", "would you miss her if she went"
    "how would you cope on your own", "can you imagine life without her", "what if you lost him"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): I'd miss him horribly. I know, because I already do.  #deep_loss.010
    else
      TRIP (quietly; face afraid): Without her? I'd go on pouring two of everything.  #deep_loss.020

  mixin deep_confidant on "have you talked to anybody about this", "does anyone else know how bad it is"
    "have you told your friends", "who do you talk to about it", "do your parents know you're unhappy"
    when not solemn
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): I've told nobody. You're it, and I only asked you for a drink.  #deep_confidant.010
    else
      TRIP (quietly; face sad): Nobody who could answer. I've gone over it with some good listeners.  #deep_confidant.020

  mixin deep_stopped on "what's stopping you", "what's holding you back", "why don't you just do it", "what are you waiting for"
    "why is it so hard", "why can't you just say it"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face afraid): What stops me is that afterward, I'd know.  #deep_stopped.010
    else
      TRIP (quietly; face afraid): There's a face she'd make. I've never seen it, and I know it exactly.  #deep_stopped.020

  mixin deep_misses on "what do you miss about him", "what do you miss about her", "what do you miss most"
    "do you miss how it used to be", "what do you miss about the early days"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face warm sad): I miss him being wrong about movies. He used to fight for them.  #deep_misses.010
    else
      TRIP (quietly; face warm sad): I miss her coming home blue to the elbows, and starving.  #deep_misses.020

  mixin deep_last_date on "when did you last go on a date", "when did you last go out together"
    "do you ever do things together", "when did you last kiss", "do you spend any time together"
    "when did he last take you somewhere nice", "when did he last take you out", "does he ever take you anywhere"
    "when did you last take her to dinner"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wry sad): Our last evening out was the sofa showroom. There was free coffee.  #deep_last_date.010
    else
      TRIP (quietly; face sad): We went out in February. I remember, because I could still taste things.  #deep_last_date.020

  mixin deep_feels on "how does that make you feel", "how do you feel about that", "what does that feel like"
    "how did that feel", "does that bother you", "how do you feel about all this", "does that hurt"
    "did that hurt your feelings", "does that upset you", "what's that like for you", "and how do you feel"
    "how are you feeling about it"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad; hold_arm): It feels like knocking at a house with all the lights on.  #deep_feels.010
    else
      TRIP (quietly; face sad; hand_to_chest): It feels like carrying a very full bowl across a white rug.  #deep_feels.020

  mixin deep_thinks on "what are you thinking", "why so quiet", "penny for your thoughts", "what's going through your head"
    "what are you thinking about right now", "you've gone quiet", "what's on your mind", "you're very quiet"
    "where did you go just now"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): I'm thinking of what I'd say, if I weren't being clever.  #deep_thinks.010
    else
      TRIP (quietly; face worried): I'm thinking of what to say next, so that nobody says anything.  #deep_thinks.020

  mixin deep_known on "does he know how you feel", "does she know how you feel", "have you told him how unhappy you are"
    "does she know you feel that way", "why don't you just tell him how you feel"
    when not solemn
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): He doesn't know. I've left it out where he could find it.  #deep_known.010
    else
      TRIP (quietly; face sad): She doesn't know. I've been very thorough.  #deep_known.020

  mixin deep_invited on "do you want to talk about it", "you can tell me anything", "talk to me", "you can trust me"
    "I'm listening", "you can be honest with me", "tell me what's really going on", "I won't judge you", "you can talk to me"
    "open up to me", "it's safe to tell me", "let it out", "get it off your chest", "I'm all ears", "it stays between us"
    "what's really bothering you", "you can tell me", "you can tell to me", "you can confide in me", "I won't tell anyone"
    "your secret's safe with me", "I'm a good listener", "you know you can tell me things", "tell me what's on your heart"
    "I'm here if you want to talk", "you can be real with me", "what's troubling you, you can tell me"
    "you can say them to me", "you can say those things to me", "I've heard everything, you can't shock me"
    "say it to me, then", "nothing you say will shock me", "try me, I've heard it all"
    warmth +0.5
    if solemn or ruptured
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face warm sad): I know I can tell you. It's coming up in pieces.  #deep_invited.010
      else
        TRIP (quietly; face warm sad): I do want to talk. Don't look away if I do it badly.  #deep_invited.020
    else
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face wary warm): I'd like to tell you. Catch me when there's only one of us.  #deep_invited.030
      else
        TRIP (quietly; face worried; rub_neck): I may take you up on that. When the room's a little emptier.  #deep_invited.040

  mixin deep_change on "what would you change", "what would you do differently", "if you could go back, what would you change"
    "what's your biggest regret", "what's the worst thing you've ever done"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): There was a day I should have said something, and I made soup.  #deep_change.010
    else
      TRIP (quietly; face sad; looks down): I did somebody a kindness once. I'd give anything to take it back.  #deep_change.020

  mixin deep_future on "where do you see yourselves in five years", "what happens now", "what are you going to do tomorrow"
    "what will you do next", "what's next for you two", "so where does that leave you", "so what now"
    "where do you go from here", "what's the plan", "what will you do about your marriage"
    when not (during truth and solemn)
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face tired): I can't see past morning. Somebody will make coffee, and we'll find out.  #deep_future.010
    else
      TRIP (quietly; face worried): I don't know what's next. I always had a binder for next.  #deep_future.020

  mixin deep_better on "do you feel better now", "did that help", "am I helping", "is this helping"
    "does it feel good to say it", "am I being any use", "am I making it worse", "do you feel any relief", "was that helpful"
    "is it good to talk about it", "has tonight helped"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face tired warm): It helps. The way it helps to have a bone set.  #deep_better.010
    else
      TRIP (quietly; face warm sad): It does help. I feel terrible, but it's all my own.  #deep_better.020

  mixin deep_offended on "did I say something wrong", "are you mad at me", "did I offend you", "have I upset you"
    "was that rude of me", "did I go too far", "forget I said anything", "I didn't mean to upset you"
    "sorry, that came out wrong", "I shouldn't have said that", "no offense", "I didn't mean it like that"
    "was that too personal", "sorry if I'm prying", "sorry, I pushed too hard", "I'm sorry I brought it up"
    "I shouldn't have asked", "sorry, I was hard on you", "I didn't mean to pry", "I've put my foot in it"
    "me and my big mouth", "sorry, that was tactless", "I overstepped", "I didn't mean to start anything"
    "sorry for interfering", "I hope I didn't make things worse"
    "I regret saying that", "that was unkind of me", "I didn't mean to hurt you", "I went too far"
    "please forgive me for saying that"
    first
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (gently; face tired; shake_head): You've done no harm. We were like this when you came.  #deep_offended.010
      else
        TRIP (gently; face warm; shake_head): You're all right with us. It isn't you that I'm wincing at.  #deep_offended.020
    later
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (gently; face warm tired; shake_head): You're forgiven. You aren't what's wrong with tonight.  #took_it_back.010
      else
        TRIP (gently; face warm; calm_down): No hard feelings. I've said worse, and I rehearsed mine.  #took_it_back.020

  mixin deep_pregnant on "are you pregnant", "are you expecting", "is there a baby on the way", "is she pregnant"
    "are you having a baby"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when not knows_winter and not winter_out and (raised_children or not during questions)
    tension +2
    GRACE (plainly; face hurt; looks away): No, I'm not. Please don't ask people that.  #deep_pregnant.010

context stood_by
  priority 2
  when greeted and not parted and not visitor did grief within 120s

  mixin friend_learns on "I never knew that", "I had no idea", "I didn't know that", "you never told me that"
    "I never realized"
    when not ((knows_winter or winter_out) and solemn)
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wry sad): You couldn't have known. We leave it out of the cards.  #friend_learns.010
    else
      TRIP (quietly; face embarrassed): It isn't widely known. We don't put it in the brochure.  #friend_learns.020

  mixin friend_here on "I'm here for you", "you're not alone", "call me any time", "I'll always be your friend"
    "you can count on me", "whatever happens, I'm here", "I'm not going anywhere", "I've got your back", "you can lean on me"
    "I'm your friend no matter what", "you can always call me", "I'm right here", "I'm right here with you", "I'm with you"
    "I'll stay as long as you need", "you've got me", "I'll stand by you"
    "I'm right beside you", "I won't leave you", "I'll help you through it", "ring me day or night", "I'm in your corner"
    "we'll get through it together"
    "you won't go through this alone"
    first
      warmth +0.5
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (gently; face warm sad): I know you're here. I'd forgotten what it does to a room.  #friend_here.010
      else
        TRIP (gently; face warm sad): You'd stick by us? I'm going to believe that, without checking.  #friend_here.020
    later
      warmth +0.5
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face warm sad): You're still here. I keep checking, like a stove.  #friend_here.030
      else
        TRIP (quietly; face warm sad): You're staying. Good. I do better with somebody to be brave at.  #friend_here.040

  mixin friend_shelters on "you can stay at my place", "you can stay with me", "come and stay with me for a while"
    "I have a spare room if you need it", "you can crash on my couch", "my door is always open"
    "you're welcome at mine any time", "if you need somewhere to go, come to me", "my sofa is yours if you want it"
    "you can stay at mine", "you can kip at mine", "you can sleep at my flat", "come back to mine tonight", "sleep at my house", "I've got a spare bed"
    "crash at my place", "I'll put you up", "you can have my guest room", "stay with us for a few days"
    "come home with me tonight", "there's a bed for you at mine", "you can sleep in my home", "I'll make up the couch for you"
    "you don't need a hotel, come to me", "move in with me for a bit", "you've always got a place with me"
    "I've got a spare room over the salon", "my spare room is yours any time", "it's yours any time"
    "there's a room above my shop if you need it", "I've got a spare room, it's yours"
    warmth +0.5
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face warm sad): Your place. Thank you. It frightens me how fast I pictured it.  #friend_shelters.010
    else
      TRIP (quietly; face warm sad): That's kind. But if I left for a night, she might sleep well.  #friend_shelters.020

  mixin friend_proud on "I'm proud of you", "that was brave", "that took courage", "thank you for being honest"
    "well done for saying it", "I'm glad you told me", "thank you for sharing that", "thanks for telling me"
    "that can't have been easy to say", "I appreciate your honesty", "that's a good start", "that's progress"
    "good, that was honest", "thank you for trusting me", "well done", "well done, I'm proud of you"
    "good for you for saying that", "that took guts", "that was a big step", "you did the right thing telling us"
    "it's good you said it", "respect for saying that", "that was very honest of you", "you were brave to admit it"
    "there, you said it"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face warm sad): Don't be proud yet. But I did say it, didn't I?  #friend_proud.010
    else
      TRIP (quietly; face warm sad): It didn't feel brave. It felt like dropping a tray.  #friend_proud.020

  mixin friend_sorry on "I'm sorry to hear that", "that must be hard", "that's so sad", "that sounds stressful"
    "that sounds really painful", "that's terrible", "I'm sorry you're going through this", "that can't be easy"
    "that sounds lonely", "that sounds exhausting", "poor you", "that's rough", "that sucks", "I feel for you", "how awful"
    "you poor thing", "that must hurt", "that's heartbreaking", "what a shame", "that's a lot to deal with"
    "that actually sucks", "oh no, that's sad", "what a pity"
    "my heart goes out to you", "oh, sweetheart", "that must have been horrible"
    "that must have been scary", "I can't imagine how hard that was", "that's brutal", "you didn't deserve that"
    "I'm sorry you went through that"
    when not ((knows_winter or winter_out) and solemn)
    first
      warmth +0.5
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face sad; nods): It is hard. I usually tell it as a funny story.  #friend_sorry.010
      else
        TRIP (quietly; face sad): It is, a bit. I'd never thought of it as something to be sorry for.  #friend_sorry.020
    later
      warmth +0.5
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face sad): Thank you for being sorry. It saves me doing it in front of you.  #friend_sorry.030
      else
        TRIP (quietly; face sad): You're sorry for me. It's warmer than I expected.  #friend_sorry.040

  mixin friend_absolves on "it's not your fault", "don't be so hard on yourself", "you're doing your best"
    "stop blaming yourself", "you're a good person", "you're not a failure", "it's okay to be sad", "it's all right to cry"
    "you did nothing wrong", "everybody makes mistakes", "go easy on yourself", "you're only human", "there's no shame in it"
    "you're enough", "don't beat yourself up", "it's okay to be scared", "don't blame yourself", "you mustn't blame yourself"
    "it wasn't your fault", "you're not to blame", "you couldn't have known", "you are not a bad person"
    "you did what you could", "forgive yourself", "don't feel guilty", "anyone would have done the same", "nobody blames you"
    "you have nothing to be ashamed of", "stop punishing yourself", "it's not on you", "you did your best"
    "that doesn't make you a monster", "be kinder to yourself"
    "don't torment yourself", "you're here now, that's what counts", "stop torturing yourself"
    when not ((knows_winter or winter_out) and solemn)
    first
      warmth +0.5
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face warm sad): You're letting me off. I don't know where to stand, if I'm off.  #friend_absolves.010
      else
        TRIP (quietly; face warm sad): That's generous. I'll pass it along to the part of me that's awake nights.  #friend_absolves.020
    later
      warmth +0.5
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face sad): Not my fault. I'll try it on. It's a little big.  #friend_absolves.030
      else
        TRIP (quietly; face sad): Not blame myself? I'd hate to see it go to somebody else.  #friend_absolves.040

  mixin friend_hopes on "things will get better", "it's never too late", "you'll get through this", "there's still hope"
    "it will all work out", "you can start over", "tomorrow is a new day", "good luck to you both", "good luck"
    "one day at a time", "you'll figure it out", "I believe in you two", "it's going to be all right", "hang in there"
    "this will pass", "you can get it back", "I'm rooting for you", "you two will be fine", "it can be mended"
    "anything can be learned with practice", "the foundations are sound", "you can fix this", "it's not over yet"
    "you'll come out stronger", "this could be a new beginning", "I have faith in you", "you'll find your way back"
    "there's still time for you"
    do take_it_kindly
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face warm sad): You think there's still time. Our clock says so too, and it's wrong.  #friend_hopes.010
    else
      TRIP (quietly; face warm sad): I say that it'll work out all the time. It sounds likelier from you.  #friend_hopes.020

  mixin friend_neutral on "I'm not taking sides", "leave me out of it", "you're both right", "I don't want to get involved"
    "this is between you two", "it's none of my business", "don't make me choose", "I'm staying neutral"
    "you've both got a point", "don't drag me into this", "I'm Switzerland", "I can see both sides"
    "I'd rather not say who's right", "I won't pick a side", "keep me out of this", "it's not my place to judge", "no comment"
    "I'm not picking sides", "please don't make me choose", "I won't choose between you", "I'm not on anybody's side"
    "I refuse to referee", "I'm staying out of this one", "don't put me in the middle", "I'm not the judge"
    "don't ask me to pick", "I'm not getting between you two", "sort it out between yourselves", "I'm not leaning either way"
    "I don't take part of nobody", "I abstain", "I'm impartial"
    when not solemn
    first
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (face wry sad): No sides, then. Stay in the middle. It's where things land.  #friend_neutral.010
      else
        TRIP (face polite; nods): Neutral! Very wise. I've been neutral for years, and I live here.  #friend_neutral.020
    later
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (face wry): Still no side. You're the only one here with a policy.  #friend_neutral.030
      else
        TRIP (face polite): Staying out of it, still. Is there room out there for two?  #friend_neutral.040

  mixin friend_uneasy on "I feel like a third wheel", "this is making me uncomfortable", "I feel caught in the middle"
    "I feel like I'm intruding", "I shouldn't be hearing this", "I don't like being in the middle of this"
    "you're putting me in an awkward position", "I don't know where to look", "I feel awkward being here"
    "I wish you wouldn't do this in front of me", "this is a lot for me"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (gently; face embarrassed): We've put you in the middle. I'm sorry. You can just listen.  #friend_uneasy.010
    else
      TRIP (gently; face embarrassed): We've made you uncomfortable. I'm sorry. You don't have to fix a thing.  #friend_uneasy.020

context counseled
  priority 2
  when greeted and not parted and not visitor did own_news within 0s

  mixin counsel_team on "you're on the same team", "she's not your enemy", "stop keeping score", "it's not a competition"
    "it's not about winning", "he's not the enemy", "you're supposed to be partners", "it doesn't matter who's right"
    do take_it_kindly
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): I know it's one team. I only keep score so there's a record we played.  #counsel_team.010
    else
      TRIP (quietly; face sad): We are on the same side. It's why I can't see her face.  #counsel_team.020

  mixin counsel_self on "you need to put yourself first", "think about what you want", "take care of yourself", "you matter too"
    "do what makes you happy", "you have to love yourself first"
    do take_it_kindly
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): I've tried putting myself first. I just sit there, at the front.  #counsel_self.010
    else
      TRIP (quietly; face puzzled sad): Myself, first? I wouldn't know what to get him.  #counsel_self.020

  mixin counsel_work on "marriage takes work", "love is a choice", "you have to work at a relationship", "marriage is hard"
    "relationships take effort", "you have to choose each other every day", "a marriage needs looking after"
    "love takes effort", "you get out what you put in", "nobody said it would be easy", "for better or for worse"
    "you made vows"
    do take_it_kindly
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face tired): We do work at it. Separately, in secret, like elves.  #counsel_work.010
    else
      TRIP (quietly; face tired): I know it takes work. I think I've been working on the wrong part.  #counsel_work.020

  mixin counsel_normal on "every couple fights", "nobody's perfect", "all couples go through this", "it's normal to argue"
    "it's just a phase", "everyone has ups and downs", "all marriages have rough patches", "everybody argues sometimes"
    "no marriage is perfect", "this happens to lots of couples", "it's the seven year itch", "fighting is healthy"
    do take_it_kindly
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wry sad): Other couples fight, and then it's over. I'd love to get to over.  #counsel_normal.010
    else
      TRIP (quietly; face worried): All couples? Really? I'd love to see the figures on that.  #counsel_normal.020

  mixin counsel_bed on "never go to bed angry", "sleep on it", "talk about it in the morning"
    "things will look better after some sleep", "don't let the sun go down on your anger", "get some rest and talk tomorrow"
    "you're both tired, leave it for tonight"
    do take_it_kindly
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wry sad): We never go to bed angry. We go to bed polite.  #counsel_bed.010
    else
      TRIP (quietly; face sad): We've slept on it for three years. It's got quite flat.  #counsel_bed.020

  mixin counsel_halfway on "you have to compromise", "meet each other halfway", "marriage is give and take"
    "find some middle ground", "try to see it from her side", "put yourself in his shoes", "try to understand each other"
    "you both need to give a little", "can't you find a compromise", "think about how she feels"
    "look at it from his point of view", "have some empathy for each other"
    do take_it_kindly
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face tired): I'd meet him halfway. But he's always run ahead, to my side.  #counsel_halfway.010
    else
      TRIP (quietly; face sad): I go over to her side at once. Then there's nobody for her to meet.  #counsel_halfway.020

  mixin counsel_date on "go on a date night", "take her out to dinner", "buy her some flowers", "do something romantic"
    "spend more time together", "surprise her", "make time for each other", "do something fun together for once"
    "go out dancing together", "bring back the romance", "find a hobby you can share", "cook her a nice meal"
    "go for a walk together", "you need some quality time", "dinner out next Friday, just you two"
    "you need a night out together", "book a table for two", "take her on a date", "have an evening just for yourselves"
    "go to the movies together", "take him out somewhere", "plan a date this week", "you should date each other again"
    "get out of the house together"
    do take_it_kindly
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wry sad): No more treats. I'd settle for one bad evening, with all of him there.  #counsel_date.010
    else
      TRIP (quietly; face sad): I've done flowers, and dinners. I think she wants something I can't book.  #counsel_date.020

  mixin counsel_write on "write each other a letter", "use I statements", "write down how you feel"
    "make a list of what you love about each other", "take turns speaking"
    do take_it_kindly
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wry sad): We've tried exercises. I corrected his, and he framed mine.  #counsel_write.010
    else
      TRIP (quietly; face sad): I've tried it on paper. It always turns into a thank you note.  #counsel_write.020

  mixin counsel_accept on "you can't change another person", "accept him as he is", "stop trying to fix her"
    "love her for who she is", "let him be himself"
    do take_it_kindly
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): I'd take him as he is. I've been asking to see it.  #counsel_accept.010
    else
      TRIP (quietly; face sad): I don't want her changed. I only want her cheered up. Is that the same?  #counsel_accept.020

  mixin counsel_short on "life is too short for this", "don't waste your life fighting", "focus on what really matters"
    "you're lucky to have each other", "count your blessings", "don't take each other for granted"
    "you'll regret this when you're old", "appreciate what you have", "don't say something you'll regret"
    "some people would kill for what you have", "you only get one life"
    do take_it_kindly
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): It is short. And we're spending ours like people in a waiting room.  #counsel_short.010
    else
      TRIP (quietly; face sad): I know how short it is. I used to show people the tables.  #counsel_short.020

  mixin counsel_part on "you should just break up", "you should get a divorce", "dump him", "leave him", "you deserve better"
    "just end it", "you'd be happier apart", "maybe it's time to move on", "you should leave her"
    "sometimes it's better to let go", "I think you should split up", "this marriage is over", "get out while you can"
    "you should walk away", "maybe you're not right for each other", "call a divorce lawyer", "you can do better than him"
    "why don't you just get divorced", "you'd be better off without him", "you'd be better off without her"
    "maybe you should separate", "it might be kinder to end it", "pack your bags and go", "cut your losses", "file for divorce"
    tension +3
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face hurt; hold_arm): Leave. I say it to myself. It's uglier in somebody else's voice.  #counsel_part.010
        follow-up on "I'm sorry", "I didn't mean it", "I just want you to be happy", "I'm only being honest", "but is it true"
          GRACE (quietly; face sad): Don't take it back. I noticed that I wanted to argue.  #counsel_part.020
    else
      TRIP (quietly; face afraid; shake_head): End it? No. I'd rather be unhappy here than fine somewhere.  #counsel_part.030

context put_to_it
  priority 2
  when greeted and not grace_away and not trip_away and not parted and not reckoned

  mixin ask_each_other on "ask her what she wants", "ask him what he needs", "ask her how she feels", "why don't you ask her"
    "just ask him", "ask her what's wrong"
    "when did you last ask what she wants", "have you ever asked her what she wants"
    do take_it_kindly
    TRIP (to GRACE; quietly; face afraid): What do you want, Grace? I won't go and get it.  #ask_each_other.010
    GRACE (to TRIP; quietly; face sad): That, mostly. For you to ask, and then stay there.  #ask_each_other.020

  mixin told_to_hold_her on "put your arm around her", "Trip, take her in your arms", "go and stand with your wife"
    "reach out to her", "hold her", "just hold her", "don't talk, only hold her", "give her a hug", "give your wife a hug"
    "take her hand", "hold her hand", "she needs a hug", "comfort her", "embrace her", "give her a cuddle"
    "go over and hold her", "wrap your arms around her", "just sit with her", "be with her", "she could use a hug"
    "go and be next to her", "hold your wife"
    when not during tango_for_two and not (visitor did request with verb turn within 0s or visitor did request with verb join within 0s or visitor did request with verb sit within 0s)
    when not during the_flu
    do reach_for(TRIP, GRACE)

  mixin say_something_nice on "say one nice thing about him", "say something nice about her", "give her a compliment"
    "tell him what you appreciate about him", "say something kind to each other", "name one thing you like about each other"
    "be kind to each other", "try being nice to each other", "pay him a compliment", "tell her something you love about her"
    "give him a compliment", "say something sweet about your wife", "tell her she looks nice", "name one good thing about him"
    "say one thing you love about her", "what's one kind thing you can say to him"
    do take_it_kindly
    if target is GRACE
      GRACE (to TRIP; quietly; face warm sad): You always walk on the side with the puddles, Trip. I've noticed.  #say_something_nice.010
    else
      TRIP (to GRACE; quietly; face warm): You've never once laughed at something that wasn't funny. I rely on it.  #say_something_nice.020
    follow-up on "now you", "your turn", "now the other one", "and you", "now say one back"
      GRACE (to TRIP; quietly; face wry warm): That's one, between us. Let's not spend it all tonight.  #say_something_nice.030

  mixin say_you_love on "tell her you love her", "tell him you love him", "say I love you", "tell her how much she means to you"
    "tell each other you love each other"
    do take_it_kindly
    if target is GRACE
      GRACE (to TRIP; quietly; face sad): I love you, Trip. That's what all the noise is.  #say_you_love.010
    else
      TRIP (to GRACE; slowly; face warm afraid): I love you, Grace. And I'm not on my way out the door.  #say_you_love.020

  mixin kiss_and_make_up on "kiss and make up", "kiss her", "give him a kiss", "you two should kiss", "get a room"
    "just make up already"
    GRACE (face wry sad; shake_head): We could kiss. But then we'd think we'd dealt with it.  #kiss_and_make_up.010

  mixin stop_the_fight on "stop fighting", "please don't yell", "stop arguing, both of you", "that's enough, you two"
    "cut it out", "can you please stop bickering", "no more fighting", "enough already", "time out", "knock it off, you two"
    "stop shouting", "let's not argue", "please don't fight", "break it up", "guys, stop", "calm down, both of you"
    "can you two not", "quit squabbling", "don't start again", "let's keep it civil", "no fighting in front of the guest"
    "stop having a go at each other", "lower your voices", "truce, please"
    "whoa, okay, time out", "everybody take a deep breath", "everybody gets a snack and a deep breath"
    when not solemn
    tension -2
    if target is GRACE
      GRACE (face tired; nods): All right, we'll stop. Listen, that's what it sounds like. That's why we start.  #stop_the_fight.010
    else
      TRIP (face embarrassed; calm_down): We've stopped. I'm sorry. That was a fight, wasn't it?  #stop_the_fight.020
