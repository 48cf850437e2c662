# Sincere advice, taken seriously. Advice that only names a subject is left to 78_advice.

# Blunt advice is also heard as blame, for which the notices in 60_visitor take warmth. This gives it back.
behaviour take_it_kindly
  if visitor did criticize within 1s or visitor did oppose within 1s or visitor did judgment within 1s or visitor did provoke within 1s or visitor did express_angry within 1s or visitor did manipulation within 1s
    warmth +1.5, stirrer -1, tension -1
  warmth +1, soother +1

behaviour trip_apologizes
  do take_it_kindly
  TRIP (to GRACE; gently; face sad): I'm sorry, Grace. And this time I'll find out what for.  #trip_apologizes.010
  (GRACE face warm sad; looks at TRIP)

behaviour grace_apologizes
  do take_it_kindly
  GRACE (to TRIP; quietly; face embarrassed sad): I'm sorry, Trip. I've been sharp all night. Don't thank me.  #grace_apologizes.010
  (TRIP face warm sad; looks at GRACE)

# A plea for honesty is answered at any moment, so that it never counts as cruelty.
context plain_dealing
  when greeted and not parted

  mixin stop_lying on "stop lying", "please stop lying to each other", "quit lying", "no more lies", "you have to stop hiding things from each other"
    "be honest with each other", "just tell each other the truth", "you need to be honest", "can you both stop lying"
    when not solemn and not grace_away and not trip_away
    first
      do take_it_kindly
      if job_out or dentist_out or room_out or winter_out or funeral_out
        GRACE (quietly; face tired; nods): We've started on the truth. It's heavier than it looked.  #stop_lying.010
      else if target is GRACE
        GRACE (face wary; hold_arm): I'm the honest one. I only leave things out.  #stop_lying.020
        GRACE (quietly; face sad): That sounded better before I said it.  #stop_lying.030
      else
        TRIP (face worried; rub_neck): I'd love to be honest. I keep waiting until the truth improves.  #stop_lying.040
    then
      do take_it_kindly
      GRACE (quietly; face sad; looks at TRIP): The truth, yes. We each want the other to go first.  #stop_lying.050
    then
      do take_it_kindly
      trip_sees +1
      moment You kept asking them for the truth.
      TRIP (quietly; face sad; looks down): I always thought of it as sparing her. It's lying, isn't it?  #stop_lying.060
    then
      do take_it_kindly
      grace_sees +1
      GRACE (quietly; face sad; hold_arm): I keep demanding the truth, and I haven't offered any.  #stop_lying.070
    later
      do take_it_kindly
      one of
        TRIP (quietly; face worried; nods): No more lies. I'm working up to it. Don't give up on me.  #stop_lying.080
        GRACE (face warm tired; nods): You're right to keep at us. Nobody else asks for the truth.  #stop_lying.090

  mixin stop_lying_softly on "stop lying", "please stop lying to each other", "quit lying", "no more lies", "you have to stop hiding things from each other"
    "be honest with each other", "just tell each other the truth", "you need to be honest", "can you both stop lying"
    when solemn or grace_away or trip_away
    do take_it_kindly
    if (grace_away and not visitor in kitchen) or (trip_away and visitor in kitchen) or (not grace_away and not trip_away and target is TRIP)
      TRIP (quietly; face sad; nods): The truth. I know. I'm trying to get there.  #stop_lying_softly.010
    else
      GRACE (quietly; face sad; nods): I know. I'm so tired of the lying.  #stop_lying_softly.020

context counsel
  when greeted and not (visitor in kitchen and (grace_away or trip_away)) and not parted
  when not (during truth and solemn)
  when not visitor did own_news within 0s

  mixin stop_pretending on "stop pretending everything is fine", "you don't have to pretend with me", "drop the act"
    "stop acting as if it's all okay", "it's okay to not be okay", "admit that something is wrong"
    "you can stop putting on a show", "stop putting on a brave face", "you don't have to put on a show for me"
    "no more pretending", "you don't have to be fine", "stop saying everything's fine", "you can drop the smile"
    "quit faking it", "take the mask off", "you needn't perform for me", "be real for a second", "it's obviously not fine"
    "you don't need to keep up appearances"
    do take_it_kindly
    if trip_away or (target is GRACE and not grace_away)
      GRACE (quietly; face sad; nods): All right. It isn't fine. It hasn't been for a long time.  #stop_pretending.010
    else
      TRIP (quietly; face afraid; rub_neck): If I stop saying it's fine, I don't know what holds it up.  #stop_pretending.020

  mixin listen_to_her on "listen to her", "you never listen to her", "let her speak", "hear her out"
    "pay attention to what she's saying", "you should listen to your wife", "she's trying to tell you something"
    "let her finish", "let her talk", "try hearing what she says", "be quiet and listen to Grace", "just listen to her"
    "just listen, Trip", "hear what she's telling you", "don't interrupt her", "stop talking and listen to her"
    "she's talking, so listen", "did you hear what she said", "take in what she's saying", "listen to what your wife is saying"
    "give her your ears", "all you have to do is listen to her", "let her get it out", "really listen to her for once"
    when not grace_away and not trip_away
    do take_it_kindly
    TRIP (face sad; nods): You're right. I start fixing it before she's finished the sentence.  #listen_to_her.010
    TRIP (to GRACE; gently; face attentive): I'll listen, Grace. Right to the end.  #listen_to_her.020

  mixin listen_to_him on "listen to him", "you never listen to him", "let him speak", "hear him out", "let him finish"
    "you should listen to your husband", "just listen to him", "just listen, Grace", "hear what he's telling you"
    "don't interrupt him", "let him talk", "let him explain", "let him get it out", "give him a chance to speak"
    "let the man finish his sentence", "he's trying to tell you something"
    when not grace_away
    do take_it_kindly
    GRACE (face embarrassed sad; nods): I do finish his sentences. I'll try finding out how they end.  #listen_to_him.010

  mixin talk_it_over on "you two need to talk", "talk to each other", "you should sit down and talk it through"
    "say it to each other, not to me", "you need to communicate", "listen to each other", "you must speak together"
    "you two should really talk", "communication is key", "have a proper conversation", "you need to open up to each other"
    "tell each other how you feel", "just talk it out", "you should be telling each other this", "sit down together and talk"
    "you two have to clear the air", "have it out properly", "get it all on the table", "you need an honest conversation"
    "why not just talk about it together", "air it out, you two"
    when not grace_away
    do take_it_kindly
    GRACE (face sad; glances at TRIP): We should talk. We've got so good at the thing that sounds like it.  #talk_it_over.010

  mixin apologize_to_her on "apologize to her", "she deserves an apology from you", "tell her you're sorry"
    "you owe her an apology", "you should apologize to your wife", "I think you owe her an apology", "say sorry to her"
    "you must say sorry to her", "you need to apologize to Grace", "ask her forgiveness", "make it right with her"
    "say sorry to your wife", "she's owed an apology", "aren't you going to apologize to her", "have you told her you're sorry"
    "beg her pardon", "go and apologize to her", "start by telling her sorry", "you should make amends to her"
    "take it back and tell her sorry", "she needs to hear you're sorry"
    when not grace_away and not trip_away
    when visitor did suggestion within 0s or not visitor did apologize within 0s
    do trip_apologizes

  mixin apologize_to_him on "apologize to him", "he deserves to hear sorry", "tell him you're sorry", "you owe him an apology"
    "you should apologize to your husband", "I think you owe him an apology", "say sorry to him", "you must say sorry to him"
    "you need to apologize to Trip", "ask his forgiveness", "make it right with him", "say sorry to your husband"
    "he's owed an apology", "aren't you going to apologize to him", "have you told him you're sorry", "go and apologize to him"
    "start by telling him sorry", "you should make amends to him", "he needs to hear you're sorry"
    when not grace_away and not trip_away
    when visitor did suggestion within 0s or not visitor did apologize within 0s
    do grace_apologizes

  mixin just_apologize on "apologize", "just say sorry", "you should apologize", "say you're sorry", "an apology would help"
    when not grace_away and not trip_away
    when visitor did suggestion within 0s or not visitor did apologize within 0s
    if target is GRACE
      do grace_apologizes
    else
      do trip_apologizes

  mixin tell_her_feelings on "tell her how you feel", "Trip, open up to her", "tell Grace what you're really feeling"
    "let her see your feelings", "speak to her from the heart"
    when not grace_away and not trip_away
    do take_it_kindly
    TRIP (to GRACE; slowly; face afraid; rub_neck): How I feel. Grace, I miss you. Mostly when we're both home.  #tell_her_feelings.010
    GRACE (to TRIP; quietly; face stunned): That's the first thing I've believed all week.  #tell_her_feelings.020

  mixin tell_him_feelings on "tell him how you feel", "Grace, open up to him", "tell Trip what you're really feeling"
    "let him see your feelings", "tell him what you need"
    when not grace_away and not trip_away
    do take_it_kindly
    GRACE (to TRIP; quietly; face sad; hold_arm): I feel lonely, Trip. Please don't go and get me anything.  #tell_him_feelings.010
    (TRIP face sad; looks at GRACE)

  mixin go_easy_on_him on "be nicer to him", "go easy on him", "Grace, give him a chance", "stop picking on him"
    "don't be so hard on Trip", "you're hard on him", "you're too harsh with him", "give him a break", "give him another chance"
    "cut him some slack", "stop criticizing him", "be gentle with him", "lay off him", "be patient with him"
    "stop attacking him", "give the man a break", "it would help if you gave him a break", "you're being unfair to him"
    "ease up on him", "don't be mean to him", "have a heart, Grace", "stop nagging him", "you could be kinder to him"
    "stop having a go at him", "don't bite his head off", "show him some mercy", "you're too tough on the guy"
    "okay, Grace, go easy", "he's had a rough night", "easy, Grace, he's had enough"
    when not grace_away
    do take_it_kindly
    GRACE (face sad; looks down): I am hard on him. I keep thinking, one more and he'll hit back.  #go_easy_on_him.010

  mixin stand_your_ground on "stand up for yourself", "Trip, stop trying to please everyone", "you're allowed to get angry"
    "fight back", "stop avoiding conflict", "tell her what you really think", "grow a backbone"
    "don't let her walk all over you", "stop agreeing with everything", "say no for once"
    when not visitor did request with verb stand within 0s
    when not trip_away
    do take_it_kindly
    TRIP (face worried; nods): You're right, I should push back. And there, I've agreed again.  #stand_your_ground.010

  mixin paint_again on "you should paint again", "Grace, go back to painting", "pick up a brush again"
    "don't give up on your art", "start painting again", "why not try one small painting", "why don't you take a class"
    "you should get back to your art", "it's a shame you stopped painting", "make time to paint"
    "you need to be creative again", "you should have another show", "paint tomorrow", "just paint something"
    "get your brushes out", "you have to keep painting", "do fifty bad ones", "paint for yourself", "start with a little sketch"
    "I'd love to see you paint again", "give painting another go", "please paint again", "go make some art"
    "she should paint again", "the world needs your paintings"
    when not visitor did request within 0s
    when not grace_away
    do take_it_kindly
    affinity toward GRACE
    if room_out
      GRACE (quietly; face afraid; nods): I will paint. One mark, next Thursday. It's allowed to be bad.  #paint_again.010
    else
      GRACE (quietly; face afraid; hold_arm): I want to paint. I think about it the way people think about cigarettes.  #paint_again.020

  mixin take_a_holiday on "you should take a holiday", "go on vacation together", "you two need a weekend away"
    "get away somewhere, just the two of you", "take a trip together", "have a second honeymoon", "why not take a trip together"
    "you need a vacation", "go away for a weekend", "book a trip somewhere", "get out of town together", "go back to Italy"
    "a change of scenery would do you good"
    when not grace_away and not trip_away
    do take_it_kindly
    if job_out
      GRACE (face wry sad): A vacation's out, on one salary. We might manage the ferry.  #take_a_holiday.010
    else
      TRIP (face smile worried; rub_neck): A vacation would be lovely. Somewhere walkable. From here.  #take_a_holiday.020
      GRACE (face warm sad): I'd go, if he left the binder at home.  #take_a_holiday.030

  mixin see_a_counselor on "you should see a counselor", "try couples therapy", "you two need marriage counselling"
    "get some professional help", "talk to a therapist", "have you thought about therapy", "you guys need therapy"
    "go to counseling", "a therapist could help you", "have you considered seeing somebody professional"
    "have you two ever thought about couples counselling", "have you tried marriage therapy", "maybe see someone together"
    "you could use a professional", "would you go to a counselor"
    "you two seriously need therapy", "you need therapy, like, tomorrow", "please get couples therapy"
    do take_it_kindly
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face tired; nods): We saw a counselor once, and tried to win. I'd go back and lose.  #see_a_counselor.010
    else
      TRIP (face sad; nods): We should try counseling again. I'd leave the muffins at home.  #see_a_counselor.020

  # A notice takes warmth for advice that mentions parting, which a pause is not.
  mixin take_a_break on "take a break from each other", "maybe you need some time apart", "give each other some space"
    "try living apart for a while", "have a trial separation", "you could try a separation", "spend a few weeks apart"
    "one of you should move out for a bit", "you both need some space"
    when not grace_away and not trip_away
    if visitor did suggestion within 1s and visitor did refer_to(divorce) within 1s
      warmth +1.5, stirrer -1
    tension +2
    if target is GRACE
      GRACE (quietly; face sad; looks away): I've thought about time apart. I'm afraid I'd be good at it.  #take_a_break.010
    else
      TRIP (quietly; face afraid): Time apart. I could do that, if I knew the day it ended.  #take_a_break.020

  mixin forgive on "forgive each other", "you should forgive him", "try to forgive her", "let go of the past"
    "give each other another chance", "forgiveness takes time", "you have to forgive", "can you forgive him"
    "let bygones be bygones", "stop holding a grudge", "leave the past behind"
    do take_it_kindly
    if trip_away or (target is GRACE and not grace_away)
      GRACE (quietly; face sad): I'd like to forgive him. I need a little longer with the charges.  #forgive.010
    else
      TRIP (quietly; face sad): I forgave her in advance. I'm not sure that's the kind she wants.  #forgive.020

  mixin keep_trying on "don't give up on each other", "fight for your marriage", "you can work this out"
    "you should stay together", "remember why you fell in love", "take care of each other", "don't throw it all away"
    "fight for her", "fight for him", "it's worth saving", "don't get divorced", "give it one more try"
    "don't walk away from this", "you can't give up now", "please stay together", "hold on to each other"
    "this marriage is worth fighting for", "don't quit on him", "don't quit on her", "you two are worth keeping"
    "stay and work on it", "don't let this break you"
    do take_it_kindly
    if trip_away or (target is GRACE and not grace_away)
      GRACE (quietly; face warm sad): I haven't given up. It would be so much quieter if I had.  #keep_trying.010
    else
      TRIP (quietly; face warm sad; looks at GRACE): I'm not giving up on her. It's the one plan I have.  #keep_trying.020
