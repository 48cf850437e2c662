# The visitor draws a host out, or stands by one who has spoken. No line promises a secret that the beat may not deliver.

context urging
  priority 2
  when greeted and not parted

  mixin urged_to_tell_her on "go on, tell her", "tell her, Trip", "just tell her", "tell her the truth", "you have to tell her"
    "you should tell her", "she deserves to know", "come clean with her", "be honest with her", "she has a right to know"
    "it's time you told her", "tell your wife", "tell her everything", "own up to her", "level with her", "say it to her face"
    "don't keep it from her", "she needs to hear it from you", "you can't hide it from her forever", "tell her what's going on"
    "give her a straight answer", "let her in on it", "you must say to her the truth", "fess up to her"
    "tell Grace what happened", "better she hears it from you"
    "go on, Trip, tell her the truth", "tell the lady what you think", "tell her what you think of them"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when not (during truth and solemn and not during the_ride_home)
    first
      TRIP (quietly; face afraid): Tell her. Yes. I have the first word, and I'm waiting on the second.  #urged_to_tell_her.010
    later
      TRIP (quietly; face afraid): I know she should hear it. Keep looking at me like that.  #urged_to_tell_her.020

  mixin urged_to_tell_him on "go on, tell him", "tell him, Grace", "just tell him", "tell him the truth", "you have to tell him"
    "you should tell him", "he deserves to know", "come clean with him", "be honest with him", "he has a right to know"
    "it's time you told him", "tell your husband", "tell him everything", "own up to him", "level with him"
    "say it to his face", "don't keep it from him", "he needs to hear it from you", "you can't hide it from him forever"
    "tell him what's going on", "let him in on it", "you must say to him the truth", "fess up to him", "tell Trip what happened"
    "better he hears it from you"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when not (during truth and solemn and not during the_extra_key)
    first
      GRACE (quietly; face afraid): Tell him. I know. I've rehearsed it so long, it's gone smooth.  #urged_to_tell_him.010
    later
      GRACE (quietly; face sad): He should hear it from me. I'm looking for a plain way in.  #urged_to_tell_him.020

  mixin urged_to_say_it on "say it, we're listening", "go ahead, say it", "then say it", "just say it", "spit it out"
    "go on, spit it out", "out with it", "go on, we're listening", "we are listening", "say it, you're safe", "say it, courage"
    "come on, you can say it", "let's hear it", "you can do it, say it", "say what you need to say"
    "nobody here is going to be cross", "finish what you were saying", "keep going, I'm listening", "don't stop now"
    "get it out", "you can tell us", "you can tell us, it's okay", "say it out loud", "whatever it is, just say it"
    "go on, mate, say it", "please continue, we want to hear", "tell us the rest", "be brave and say it", "the floor is yours"
    "come on, spill", "spill it, no judging", "get on with it", "come on, out with it, I won't judge"
    first
      warmth +0.5
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face afraid): You're listening. I can tell. It's much harder with somebody listening.  #urged_to_say_it.010
      else
        TRIP (quietly; face afraid): Just say it. Right. I'm taking the ribbon off it first.  #urged_to_say_it.020
    then
      warmth +0.5
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face afraid): I'm saying it. This is what the front end sounds like.  #urged_to_say_it.030
      else
        TRIP (quietly; face afraid): It's on its way up. Don't anybody be nice, or I'll stop.  #urged_to_say_it.040
    later
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        one of
          GRACE (quietly; face tired): You keep saying say it. I keep getting to the comma.  #urged_to_say_it.050
          GRACE (quietly; face tired): I heard you. It doesn't come faster for being called.  #urged_to_say_it.060
          GRACE (quietly; face tired): Push once more and it'll come out as something else.  #urged_to_say_it.070
      else
        one of
          TRIP (quietly; face afraid): I know, spit it out. My father said to swallow it.  #urged_to_say_it.080
          TRIP (quietly; face afraid): Your request has been received. Please stay on the line.  #urged_to_say_it.090
          TRIP (quietly; face afraid): I do keep starting. It's the middle I can't find.  #urged_to_say_it.100

  mixin given_time on "take your time", "there's no rush", "no hurry", "whenever you're ready", "in your own time"
    "no pressure", "take all the time you need", "we can wait", "we've got all night", "take a breath first", "take a moment"
    "go at your own pace", "go slowly", "it's okay, take a minute", "when you feel ready", "I can wait as long as it takes"
    "don't rush yourself", "one word at a time", "just breathe", "deep breath", "take a second", "slowly, slowly, it's okay"
    "nobody's rushing you", "easy does it", "no need to hurry, dear"
    "slow down, Trip", "let her have it to herself"
    first
      warmth +0.5
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face warm sad): Don't offer me time. I took three years, the last time.  #given_time.010
      else
        TRIP (quietly; face warm sad): No rush? Thank you. I generally talk so there won't be a gap.  #given_time.020
    later
      warmth +0.5
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        one of
          GRACE (quietly; face warm sad): Thank you for waiting. You do it without sighing.  #given_time.030
          GRACE (quietly; face warm sad): I'm breathing. It's the part I'd been leaving out.  #given_time.050
          GRACE (quietly; face warm sad): All this patience. I don't know where to put it.  #given_time.060
      else
        one of
          TRIP (quietly; face warm sad): Slowly, then. I didn't know it came in slowly.  #given_time.040
          TRIP (quietly; face warm sad): In, and out. Nobody told me about the out.  #given_time.070
          TRIP (quietly; face warm sad): I'll take that moment, thank you. I'll bring it right back.  #given_time.080

  mixin let_off_telling on "you don't have to say anything", "you don't have to say anything you don't want to"
    "you don't have to tell me", "only if you want to", "you don't have to answer that", "we don't have to talk about it"
    "you don't owe me an explanation", "it's fine if you'd rather not say", "keep it to yourself if you like", "I won't push"
    "I won't pry", "you needn't explain", "no need to go into it", "you can keep that private", "I won't make you say it"
    "nobody's forcing you", "you're allowed to keep quiet", "we can drop it", "say only what you're comfortable with"
    "it can wait for another day", "I'll stop asking", "you are not obliged to tell"
    "you don't have to say", "only when you are ready"
    "you don't have to", "you don't have to if you don't want to"
    warmth +0.5
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face warm sad): I don't have to. How odd. That makes me want to.  #let_off_telling.010
    else
      TRIP (quietly; face warm sad): I don't have to say? Careful. I've lived on that offer for years.  #let_off_telling.020

  mixin your_turn on "your turn", "okay Grace, your turn", "now it's your turn", "now you, Trip", "what's your secret, then"
    "that's one secret, now what's yours", "do you have a secret too", "anything you want to confess", "is there more"
    "there's more?", "anything else to declare", "what else are you hiding", "you're hiding something too"
    "what aren't you saying", "what are you not saying", "have you got something to add", "is something weighing on you"
    "any other secrets", "what else haven't you told us", "is that everything", "you have something more"
    "anything else we should know", "who's next to confess", "any more surprises", "got any skeletons of your own"
    "is there anything you haven't told him", "is there anything you haven't told her"
    "is there something you've kept from him", "I think something's weighing on you too"
    "Grace, what did you do", "and what have you been hiding, Grace"
    when not grace_away and not trip_away
    tension +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wary): My turn. I was hoping we'd go alphabetically, by somebody else.  #your_turn.010
    else
      TRIP (quietly; face afraid): Is there more from me? I'd have to check in the back.  #your_turn.020

  mixin told_to_admit on "admit it", "just admit it", "come on, admit it", "own up", "confess", "you know I'm right"
    "you know it's true", "don't deny it", "stop denying it", "we both know the truth", "you've been caught", "busted"
    "the game is up", "I can see right through you", "you're not fooling anyone", "you're a terrible liar", "I'm onto you"
    "it's written all over your face", "drop the story", "you may as well come clean", "nobody's buying it, so own it"
    "caught you", "gotcha", "fess up", "you can't fool me", "be honest, I'm right, aren't I"
    tension +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wary): I admit nothing. But I notice I'm not laughing.  #told_to_admit.010
    else
      TRIP (quietly; face afraid): Admit it? Could I start by not denying it, and work up?  #told_to_admit.020

  mixin made_that_up on "you made that up", "you just made that up", "that sounds made up", "you invented that"
    "you're making it up", "that never happened", "that's a made up story", "you're making this up as you go"
    "that's pure fiction", "what a load of rubbish", "that's a fib", "you pulled that out of thin air", "that's a tall tale"
    "nice story, shame it's not true", "there's no such person", "he doesn't exist, does he", "you dreamed that up"
    "that's baloney", "that is invention", "you're improvising", "that's a cover story", "you changed the story"
    "did you make that up", "that's total nonsense", "you're telling porkies"
    when not solemn
    tension +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wary): I don't make things up. I leave things out. It's a different craft.  #made_that_up.010
    else
      TRIP (quietly; face embarrassed): Made up is harsh. It's based on things that could have happened.  #made_that_up.020

  mixin why_not_tell_her on "why didn't you tell her", "why did you keep it from her", "why did you hide it from her"
    "why not just tell her", "how could you not tell her", "why didn't you say anything to her", "why did you lie to her"
    "you let her believe it all this time", "and you never told her", "why keep your wife in the dark"
    "why couldn't you be honest with her", "why haven't you told her", "what stopped you telling her", "you could have told her"
    "you should have told her", "how come she didn't know", "why you didn't tell to her", "why pretend to her"
    "didn't she deserve to know", "why all the lying, Trip", "why didn't you trust her with it"
    "were you ever going to tell her", "when were you planning to tell her", "why hide that from Grace"
    "you kept that from her all this time"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    first
      TRIP (quietly; face sad): I meant to tell her once I'd fixed it. Then it's just an anecdote.  #why_not_tell_her.010
    later
      TRIP (quietly; face afraid): If I tell her things, she'll know who she's got.  #why_not_tell_her.020

  mixin why_not_tell_him on "why didn't you tell him", "why did you keep it from him", "why did you hide it from him"
    "why not just tell him", "how could you not tell him", "why didn't you say anything to him", "why did you lie to him"
    "you let him believe it all this time", "and you never told him", "why keep your husband in the dark"
    "why couldn't you be honest with him", "why haven't you told him", "what stopped you telling him", "you could have told him"
    "you should have told him", "how come he didn't know", "why you didn't tell to him", "didn't he deserve to know"
    "why didn't you trust him with it", "were you ever going to tell him", "when were you planning to tell him"
    "why hide that from Trip", "you kept that from him all this time"
    "three years and you never said anything", "you knew and you never said anything", "why did you keep quiet for three years"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when not (during the_extra_key or during the_dentist)
    first
      GRACE (quietly; face sad): If I tell him things, he makes them better. I wanted mine left alone.  #why_not_tell_him.010
    later
      GRACE (quietly; face sad): I didn't tell him the first day. After that, there was the delay to explain.  #why_not_tell_him.020

  mixin carried_alone on "you carried that alone", "you've carried that alone all this time"
    "you've been carrying that by yourself", "you kept that inside all this time", "you dealt with that on your own"
    "all those months on your own", "that's a heavy thing to carry", "you shouldn't have had to carry that alone"
    "you bottled that up for so long", "and nobody knew", "you had nobody to tell", "you've been living with that in silence"
    "how did you bear it alone", "that's a long time to keep a secret", "it must have been so lonely keeping that in"
    "you never told a soul", "all by yourself?", "you suffered in silence", "what a burden to keep to yourself"
    "how did you keep it up so long", "you've been holding that in", "you didn't have to go through it alone"
    "all this time and no one to talk to", "you were alone with this"
    when job_out or dentist_out or room_out or winter_out or funeral_out or ((grace_away or trip_away) and solemn)
    warmth +0.5
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): By myself, yes. After a while you think it's just what you weigh.  #carried_alone.010
    else
      TRIP (quietly; face sad): On my own, yes. I didn't want to put anybody out.  #carried_alone.020

  mixin speak_to_her on "say something to her", "Trip, say something", "talk to her", "don't just stay silent", "answer her"
    "she's waiting for you to say something", "speak to your wife", "aren't you going to say anything to her"
    "she needs to hear something from you", "respond to her", "use your words, Trip", "say anything to her"
    "well, say something, man", "don't leave her hanging", "have you nothing to say to her", "talk to her, not me"
    "tell her, not me", "say that to her", "speak with her, please", "she asked you a question", "give her an answer"
    "don't go quiet on her", "what do you have to say to her"
    when not grace_away and not trip_away
    first
      TRIP (to GRACE; quietly; face afraid): Grace, I don't have anything ready. I'm here, though.  #speak_to_her.010
    later
      TRIP (to GRACE; quietly; face sad): Grace, everything I think of is a greeting card. I'm still thinking.  #speak_to_her.020

  mixin speak_to_him on "say something to him", "Grace, say something", "talk to him", "answer him"
    "he's waiting for you to say something", "speak to your husband", "aren't you going to say anything to him"
    "he needs to hear something from you", "respond to him", "say anything to him", "don't leave him hanging"
    "have you nothing to say to him", "talk to him, not me", "tell him, not me", "say that to him", "speak with him, please"
    "he asked you a question", "give him an answer", "don't go quiet on him", "what do you have to say to him"
    "don't freeze him out", "put the man out of his misery"
    when not grace_away and not trip_away
    GRACE (to TRIP; quietly; face sad): Trip, I heard you. I'm throwing out the first three answers.  #speak_to_him.010

  mixin good_father on "you'd be a good father", "you'd be a great dad", "you'd be a nice dad", "you will be a good father"
    "you'd make a wonderful father", "any kid would be lucky to have you", "you'd be brilliant with kids", "you're dad material"
    "a child would adore you", "you'd be a loving parent, Trip", "you have a father's heart", "you're going to be a great papa"
    "he'd be a good dad", "he would make a lovely father", "Trip would be great with children", "I can see you as a dad"
    "you'd be an amazing daddy", "you'd do fine as a father", "fatherhood would suit you", "you'd be the fun dad"
    "you're kind, and that's what a father needs", "you would be good father"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when not (during the_ride_home and not funeral_out)
    warmth +0.5
    TRIP (quietly; face warm afraid): A good father. Me. Would you say that again sometime, when I'm sitting down?  #good_father.010

  mixin good_mother on "you'd be a good mother", "you'd be a great mom", "you'd make a wonderful mum"
    "you will be a good mother", "she'd be a good mom", "Grace would be a lovely mother", "I can see you as a mom"
    "motherhood would suit you", "you'd be an amazing mama", "you would have been a wonderful mother"
    "you'd be a loving parent, Grace", "you would be good mother"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    warmth +0.5
    GRACE (quietly; face sad): A good mother. Thank you. I'm going to look at the wall a moment.  #good_mother.010

  mixin keep_the_room on "keep the room and paint", "keep the room", "she should keep the room"
    "she should keep the room and paint in it", "every artist needs a room of her own", "use the room as a studio"
    "make it a real studio", "go there and actually paint", "don't give up that room", "hold on to the studio"
    "you deserve a space of your own", "turn it into a proper workspace", "keep your Thursdays and paint"
    "that room could be good for you", "paint something in that room", "let her keep her studio"
    "a place of your own is healthy", "put something on that canvas", "keep renting it", "use that room for your art"
    "it's good to have your own place to work"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when (room_out or knows_room and (grace_away or trip_away)) and not during visiting_hours
    affinity toward GRACE
    GRACE (quietly; face warm afraid): Keep the room, and paint in it. I'd only ever thought of one at a time.  #keep_the_room.010

  mixin good_enough on "are you afraid you're not good enough", "were you afraid you weren't good enough"
    "are you scared of failing", "you're afraid to find out if you're good", "is it fear of failure"
    "you're scared it will be bad", "did you lose your confidence", "you doubt your talent", "do you think you're no good"
    "you're hiding behind him so you don't have to paint", "are you scared to try again"
    "you're frightened of the blank canvas", "it's okay to paint badly", "you're allowed to fail"
    "bad paintings are how you get good", "it doesn't have to be a masterpiece", "beginners are free", "you lost your nerve"
    "you're your own worst critic", "only you can pick up those brushes"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    affinity toward GRACE
    GRACE (quietly; face afraid): Being bad at it. You've put your thumb right on the bruise.  #good_enough.010

  mixin would_see_them on "I'd love to see them", "take us there", "take her to see the paintings"
    "why don't you go together on Sunday", "go and see the paintings together", "show her the locker", "can I see the paintings"
    "can we visit the locker", "you should visit them together", "bring her along next Sunday"
    "let's all go to the storage unit", "I want to see all eleven", "show us the pictures", "she should see them again"
    "can I see one", "you should go get them back", "go and get the paintings back", "bring the paintings home"
    "can I see one of the paintings"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when dentist_out
    TRIP (quietly; face warm afraid): You could both come Sunday. There's only the one folding chair.  #would_see_them.010

  mixin that_explains_it on "so that's why", "so that's why you kept saying later", "that explains it", "that explains a lot"
    "now it makes sense", "now I understand", "it all adds up now", "so that's the reason", "that's where you get it from"
    "so that's what it was", "I knew it", "I thought so", "I had a feeling", "now I get it", "the pieces fit", "no wonder"
    "so that's what was going on", "I suspected as much", "that accounts for everything", "ah, now is clear", "case closed"
    "I knew something was up"
    when job_out or dentist_out or room_out or winter_out or funeral_out or ((grace_away or trip_away) and solemn)
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): It does add up. I'd hoped we were more mysterious.  #that_explains_it.010
    else
      TRIP (quietly; face sad): That's why, yes. It's a very short explanation, for so much trouble.  #that_explains_it.020
