# The visitor's remarks on the conversation itself, and on how the two are doing.

context talking_back
  priority 2
  when greeted and not parted

  mixin elevator_answer on "give me the elevator answer", "then give me the elevator answer", "I'll take the elevator answer"
    "what's the elevator answer", "the elevator one, please", "I want the elevator version", "pretend we're in the elevator"
    "what would you say in the elevator", "skip the company answer", "not the one for company"
    "give me the real answer", "what's the honest answer", "tell me the unofficial version"
    "give me the off the record version", "I want the true version", "let's hear the other answer"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wry sad): The elevator answer is, not very well. Then the doors open.  #elevator_answer.010
    else
      TRIP (quietly; face worried): The real answer's the same, but I say it looking at the floor.  #elevator_answer.020

  mixin never_said_that on "I never said that", "I didn't say that", "that's not what I said", "I literally never said that"
    "I never said out of work", "who said anything about that", "nobody mentioned that", "you're putting words in my mouth"
    "you misheard me", "you misunderstood me", "that's not what I meant", "you've got me wrong", "I said no such thing"
    "don't twist my words", "I meant something else", "you took that the wrong way", "I didn't even bring that up"
    "when did I say that", "I wasn't talking about that", "that isn't what I was saying", "you understand me wrong"
    "I was talking about something different", "you said that, not me", "no, I meant the other thing", "I said the opposite"
    first
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face embarrassed): You didn't say that. I heard what I was braced for.  #never_said_that.010
      else
        TRIP (quietly; face embarrassed): You never said it, no. I answered the one I was dreading.  #never_said_that.020
    later
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face embarrassed): I've misheard you again. Say it once more, and I'll keep out of it.  #never_said_that.030
      else
        TRIP (quietly; face embarrassed): I got you wrong again. Once more, and I won't help.  #never_said_that.040

  mixin only_kidding on "I was only kidding", "I was only joking", "just kidding", "I was kidding", "it was a joke"
    "that was meant to be a joke", "I'm just teasing", "I'm only messing with you", "I was pulling your leg", "I wasn't serious"
    "I didn't think it was true", "I was just being silly", "relax, I'm joking", "sorry, bad joke", "it was only banter"
    "I didn't mean it seriously", "I was being sarcastic", "I'm winding you up", "don't take me seriously"
    "I was trying to be funny", "it was only a wild guess", "I was trying to lighten the mood", "I make only a joke"
    "kidding, kidding", "sorry, I joke when I'm nervous"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wry sad): I know you were joking. In this room, they keep hitting something.  #only_kidding.010
    else
      TRIP (quietly; face tired): Only kidding, I know. It's just that we bruise in funny places.  #only_kidding.020

  mixin talking_about_what on "what are you talking about", "what are you even talking about", "what on earth are you on about"
    "what's that got to do with anything", "where did that come from", "that makes no sense", "you've lost me"
    "I have no idea what you're talking about", "how is that relevant", "that's so random"
    "what does that have to do with what I said", "that came out of nowhere", "you're not making sense", "I'm completely lost"
    "I can't follow you two", "are we having the same conversation", "you're talking in riddles", "speak plainly"
    "is that some kind of code", "what are you going on about", "is this an inside joke", "I'm so confused right now"
    "why are you bringing that up"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wry sad): We're talking about one thing by way of another. You get the ear for it.  #talking_about_what.010
    else
      TRIP (quietly; face embarrassed): I wandered, didn't I? I do that when we're near something.  #talking_about_what.020

  mixin not_an_answer on "that's not an answer", "that isn't an answer", "you didn't answer my question"
    "that's not what I asked", "just answer the question", "give me a straight answer", "you're not answering me"
    "why won't you answer", "you still haven't answered", "that doesn't answer it", "I asked you a question"
    "I'm still waiting for an answer", "answer me properly", "that's a non answer", "that's a politician's answer"
    "that tells me nothing", "a simple answer would do", "can I get an actual answer", "you never answer anything"
    "I asked you, not her", "I asked you, not him", "I'm asking you directly", "you don't answer to my question"
    "nice try, now answer", "does nobody answer questions in this house"
    first
      tension +1
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face wary): No, it wasn't an answer. Ask me the short way, by name.  #not_an_answer.010
      else
        TRIP (quietly; face embarrassed): It wasn't an answer, no. It was more of a complimentary mint.  #not_an_answer.020
    later
      tension +1
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face tired): Still not an answer, I know. You're getting warm, is why.  #not_an_answer.030
      else
        TRIP (quietly; face worried): I owe you an answer. Try work, or money. I'm weakest there.  #not_an_answer.040

  mixin both_all_right on "are you two all right", "are you guys okay", "are you guys okay, though", "are you two okay"
    "is everything all right with you two", "are you both doing all right", "are things okay between you", "are you two good"
    "you guys good?", "is everything okay at home", "are you two getting along", "is all well with the two of you"
    "should I be worried about you two", "are you both okay", "everything alright, you two", "you two are okay, yes"
    "are things all right in your marriage", "is everything fine between you guys", "are you two in a good place"
    "you lot all right", "are we all okay here"
    when not (during truth and solemn)
    first
      warmth +0.5
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face sad): The two of us? No. But we're very good at the outfit.  #both_all_right.010
      else
        TRIP (quietly; face worried): We're all right in most respects. It's only the main one.  #both_all_right.020
    later
      warmth +0.5
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face sad): We're not all right. Keep asking, though. It's like being looked in on.  #both_all_right.030
      else
        TRIP (quietly; face sad): The two of us have been better. I can give you the dates.  #both_all_right.040

  mixin like_you_both on "I like you both", "I love you both", "I love you guys", "I care about both of you"
    "you both mean a lot to me", "you're both my friends", "I'm fond of you both"
    "you're my best friends", "I love you both the same", "I adore the pair of you", "you two are my favorite people"
    "I'm a friend to you both", "you're both dear to me", "I don't have a favorite", "I like the two of you equally"
    "you're both good people", "I think the world of you both", "you both matter to me", "I'm here for both of you"
    "love you two"
    warmth +0.5
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face warm sad): Both of us. At once. You'll have to show us how it's done.  #like_you_both.010
    else
      TRIP (face warm): You like us both? Even as a set?  #like_you_both.020

  mixin happy_for_you on "I'm so happy for you two", "I am happy for you", "that's the best thing I've seen all week"
    "look at you two", "that's more like it", "now you're talking to each other", "this is real progress"
    "see, that wasn't so hard", "you're finally being honest", "it's good to see you like this", "there, that's better"
    "that's the couple I remember", "you both survived tonight", "you've come a long way tonight"
    "I'm glad you two are talking", "this is how it should be", "good for you two", "it's lovely to see you close again"
    "you did it, both of you", "keep going like this", "a little noise is healthy"
    "let's go, you guys are the best", "you guys are the best", "yes, I love you guys"
    when job_out or dentist_out or room_out or winter_out or funeral_out or ruptured
    warmth +0.5
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face warm tired): Don't be glad too loudly. It's only just stood up.  #happy_for_you.010
    else
      TRIP (quietly; face warm worried): You think we're getting somewhere? It feels like falling downstairs, in the right direction.  #happy_for_you.020

  mixin stop_that_story on "maybe stop", "Trip, maybe stop", "stop talking", "I think you should stop there", "drop it, Trip"
    "leave it there", "that's enough, Trip", "don't go on with that story", "quit while you're ahead", "stop digging"
    "read the room", "not now, Trip", "you're making it worse", "she doesn't want you to tell this"
    "she asked you to stop", "please don't finish that sentence", "I'd stop there if I were you", "don't talk, Trip"
    "zip it, mate", "you're upsetting her"
    when not visitor did praise within 0s
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    tension -1
    TRIP (quietly; face worried): I should stop. I can see that. It's the brakes I can't find.  #stop_that_story.010

  mixin getting_late on "it's getting late", "it's getting kind of late", "it's past my bedtime", "look at the time"
    "I can't stay much longer", "I have an early start tomorrow", "my bus leaves soon", "I should think about heading home"
    "I'll have to go soon", "it is late already", "I've got work in the morning", "I mustn't miss the last train"
    "I can only stay a little longer", "it's later than I thought", "somebody's waiting for me at home"
    "I mustn't miss the last bus", "my mom's picking me up soon", "my ride is coming soon"
    when not reckoned
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face worried): It is late. Give us a few more minutes. We're slow starters.  #getting_late.010
    else
      TRIP (quietly; face worried): It's not that late! Our clock's fast. Stay seven more minutes.  #getting_late.020

  mixin threw_under_bus on "he just threw you under the bus", "he passed the question to you", "he says you know"
    "he said to ask you", "Trip says you know", "so Grace, do you know", "well, he says you know the answer"
    "over to you, Grace", "he's passing the buck", "he just dumped that on you", "apparently you're the one who knows"
    when not grace_away and not trip_away and not solemn
    GRACE (face wry): He hands me the questions he doesn't like. I have a drawer full.  #threw_under_bus.010

  mixin third_degree on "why the third degree", "why are you interrogating him", "leave him alone", "stop grilling him"
    "why all the questions, Grace", "why are you so suspicious", "why don't you believe him", "get off his back"
    "let the man be", "it's not a trial", "stop cross examining him", "don't let her grind you down", "let him have his things"
    "why are you giving him a hard time", "you sound like a detective, Grace", "take his word for it"
    "if he says so, I believe him"
    when not grace_away and not trip_away and not solemn
    affinity toward TRIP
    GRACE (quietly; face wry sad): I keep after him because one day he'll get tired, and be accurate.  #third_degree.010

  mixin real_problem on "what's the real problem", "so what is the real problem", "what's this really about"
    "what are you really fighting about", "what's really going on here", "what's underneath all this"
    "there's something deeper going on", "this is about something else", "what's the actual issue"
    "what's the elephant in the room", "what is it you two aren't talking about", "what's at the bottom of it"
    "what's the root of all this", "there's more to this than you're saying", "what are you two avoiding"
    "what are you two hiding", "let's get to the real issue", "what's behind all this bickering"
    when not (job_out or dentist_out or room_out or winter_out or funeral_out)
    tension +1
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): The real trouble is that we each know something, and we're both being nice.  #real_problem.010
    else
      TRIP (quietly; face worried): What it's really about? I've been careful never to be in the room for that.  #real_problem.020

# What visitors say once they have heard something, or been asked for something.
context taken_up
  priority 2
  when greeted and not parted

  mixin both_been on "how have you two been", "so how have you guys been", "how have you both been keeping"
    "how are you two really doing", "how are you both, honestly", "how are you doing as a couple"
    "how's life been for the two of you"
    when not (during truth and solemn)
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry sad): We've been very polite, the two of us. It takes most of the day.  #both_been.010
    else
      TRIP (face polite worried): We've been keeping busy, the two of us. Mostly in separate rooms.  #both_been.020

  mixin where_he_goes on "where do you really go, Trip", "where does he go all day", "so where do you actually go every morning"
    "where do you spend your days, Trip", "where are you when you say you're at work"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when target is TRIP and not knows_job and not job_out
    tension +2
    TRIP (quickly; face smile afraid; rub_neck): Where do I go? Downtown, toward the water. It's a broad territory.  #where_he_goes.010

  mixin why_he_bought on "why did you do it, Trip", "why did you buy them", "why did you buy her paintings"
    "didn't you believe in her", "what made you pretend to be the dentist", "didn't you think they would sell"
    "why invent a buyer"
    "tell her why you did it", "tell her why you bought them", "explain to her why you did that"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when dentist_out and target is TRIP
    TRIP (quietly; face sad): I bought them because she kept looking at the door. I couldn't stand it.  #why_he_bought.010

  mixin took_her_career on "you took her career", "that's not love, that's a museum", "you ruined her career"
    "you stole her chance", "now she'll never know if she's any good", "you robbed her of finding out"
    "she stopped painting because of you"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when dentist_out
    TRIP (quietly; face very sad): I took away her finding out. I thought I was only buying pictures.  #took_her_career.010

  mixin sell_the_eleven on "sell the paintings", "sell the paintings for real this time", "put the eleven up for sale"
    "sell the ones in the locker", "find real buyers for the paintings", "you could sell her pictures properly"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when dentist_out and not during eleven_harbors
    GRACE (quietly; face afraid): Sell the eleven, to strangers. They'd have to go as previously loved.  #sell_the_eleven.010

  mixin job_offered on "I could put in a word", "the depot's always short of drivers", "you can sweep up at the salon"
    "I could get you a job", "come and work for me", "we're hiring at my place", "I know somebody who's hiring"
    "I'd hire you tomorrow", "send me your resume"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when job_out
    warmth +0.5
    TRIP (quietly; face warm sad): You'd find me work? Thank you. I come with my own suit.  #job_offered.020

  mixin more_than_a_job on "a man's more than his job", "you are not your job", "there's no shame in losing a job"
    "a job doesn't define you", "you're worth more than a paycheck", "I learned that work isn't who you are"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when job_out
    warmth +0.5
    TRIP (quietly; face sad): More than the job. I've had nine months to look, and I hope you're right.  #more_than_a_job.010

  mixin did_she_know on "Grace, you knew already, didn't you", "did you know he'd lost his job"
    "did you suspect he wasn't working", "you really didn't know about the job", "had you guessed he was fired"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when job_out and target is GRACE and not during the_dentist and not during dentist_fallout
    GRACE (quietly; face sad): I half knew. His office never called, and I never asked why.  #did_she_know.010

  mixin thought_of_leaving on "so you've thought about it", "how long have you thought about leaving"
    "since when have you wanted to go", "how long have you been thinking of leaving him", "so it's crossed your mind to leave"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when target is GRACE and visitor did refer_to(divorce) within 40s
    GRACE (quietly; face sad): I've thought about leaving since the spring. Thinking is as far as it's got.  #thought_of_leaving.010

  mixin painting_in_secret on "you're painting in secret", "Grace is painting on Thursdays", "I think you still paint secretly"
    "my guess is you paint when he's not looking", "you've been secretly painting, haven't you", "she paints behind your back"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when not room_out and not knows_room
    tension +2
    GRACE (quietly; face wary sad): Painting in secret. I wish I were. You're half right.  #painting_in_secret.010

  mixin rebuked_for_tone on "don't you talk to her like that", "don't speak to your wife that way"
    "how dare you say that to her", "watch your tone with her", "that's no way to talk to her", "don't be rude to her"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    TRIP (quietly; face embarrassed): No, that was no way to talk to her. I heard it too.  #rebuked_for_tone.010

  mixin will_be_all_right on "I think you two will be all right", "you two are going to be okay", "see, you two are all right"
    "you'll be fine, the pair of you", "I have a good feeling about you two", "you two are going to make it"
    when not visitor did ask within 0s and not visitor did takes_leave within 0s
    warmth +0.5
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face warm sad): You think we'll be all right. I'd like to borrow that, overnight.  #will_be_all_right.010
    else
      TRIP (quietly; face warm sad): We'll be all right? It sounds so different when somebody else says it.  #will_be_all_right.020
