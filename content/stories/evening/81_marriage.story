# Questions about the marriage. These are answered even in a hush, and by a host who has been left alone with the
# visitor, so no line is said to the other host. Before the rupture the answers are guarded, and after it plain.
# While secrets are coming out, 40_truth.story answers about love, leaving and how they are.
context the_marriage
  priority 2
  when greeted and not parted
  when not visitor did own_news within 0s
  # A statement that only shares its subject with a question is left to other mix-ins.
  when visitor did ask within 0s or not (visitor did praise within 0s or visitor did criticize within 0s or visitor did suggestion within 0s or visitor did advise within 0s)
  when visitor did ask within 0s or not (visitor did pacify within 0s or visitor did judgment within 0s or visitor did express_happy within 0s)
  when visitor did ask within 0s or not (visitor did agree within 0s or visitor did disagree within 0s or visitor did thank within 0s or visitor did request within 0s)
  when not visitor did doubt_them within 0s
  # These subjects have replies of their own, which a neighboring prompt must not take.
  when not (visitor did anything(therapy) within 0s or visitor did anything(sex) within 0s or visitor did anything(money) within 0s or visitor did anything(pets) within 0s)

  # How they are.

  mixin wed_how_are_you on "how are you", "are you okay", "how are you doing, really", "are you all right", "how have you been"
    "how are you feeling", "how are you holding up", "are you going to be all right tonight", "how are you really", "you okay"
    "how are you coping", "are you doing okay", "how have you really been", "how's life, honestly", "you doing all right"
    "how are you these days", "is everything okay with you", "how are you in yourself", "how you are feeling"
    when not (during truth and solemn) and not (visitor in kitchen and (grace_away or trip_away))
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      if ruptured or solemn or tension >= 50
        GRACE (quietly; face tired): I'm not all right. It's a relief to be asked.  #wed_how_are_you.010
      else
        GRACE (face warm tired): I'm tired, and glad to see you. About half and half.  #wed_how_are_you.020
    else if ruptured or solemn or tension >= 50
      TRIP (face tired; rub_neck): I'm not at my best. I think it may be showing.  #wed_how_are_you.030
    else
      TRIP (face smile; nods): I'm terrific, thank you! People keep saying how rested I look.  #wed_how_are_you.040

  mixin wed_how_is_he on "is he okay", "how is he doing", "is he happy", "what's the matter with him", "is your husband all right", "he seems stressed, is he"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    GRACE (quietly; face worried): He isn't all right. He's been much too cheerful since the spring.  #wed_how_is_he.010

  mixin wed_how_is_she on "is she okay", "how is she doing", "is she happy", "what's the matter with her", "is your wife all right", "she seems upset, is she"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    TRIP (quietly; face worried): I don't think she's happy. I keep trying things.  #wed_how_is_she.010

  mixin wed_happy on "are you happy", "are you two happy together", "are you happily married", "are you unhappy"
    "is it a happy marriage", "does he make you happy", "are you happy with her", "are you truly happy", "are you content"
    "are you happy with your life", "is this the life you wanted", "do you feel happy at home", "you are happy, yes"
    "are you guys actually happy", "is married life making you happy"
    if ruptured or solemn or grace_away or trip_away
      do really_happy(target)
    else
      tension +1
      if target is GRACE
        GRACE (face wry; looks away): Happy is a strong word. We're very well upholstered.  #wed_happy.010
      else
        TRIP (face smile worried; explain): Happy? We have every reason to be. I've made a list.  #wed_happy.020
      follow-up on "that's not an answer", "but are you", "really?", "yes or no", "tell me the truth", "you didn't answer the question"
        tension +2
        if target is GRACE
          GRACE (quietly; face sad): Then, not very. Don't spread it around.  #wed_happy.030
        else
          TRIP (quietly; face worried): I'm happy if she is. So you see the difficulty.  #wed_happy.040

  mixin wed_last_happy on "when were you last happy", "were you ever happy", "what's your happiest memory together"
    "what was the best time you had together", "did it use to be better", "when was the last time you had fun together"
    "when did you last laugh together", "what's the best day you ever had", "what's your favorite memory"
    "tell me about a good time you had", "when was it good"
    "when were you two last really happy together", "when were you happiest together"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face warm sad): We were happy in the first apartment. One chair, and we both fit.  #wed_last_happy.010
    else
      TRIP (face warm sad): The night of her show. We were so happy, all the way home.  #wed_last_happy.020
    follow-up on "what changed", "what happened", "and then what", "what happened after that", "why did it stop"
      do what_changed(target)

  mixin wed_lonely on "are you lonely", "do you feel alone", "do you ever get lonely", "do you have anyone to talk to"
    "do you feel isolated", "do you feel lonely in this marriage", "don't you get lonely"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): I do get lonely. Mostly when we're both home.  #wed_lonely.010
    else
      TRIP (face polite sad): A little lonely, weekdays. Between about nine and five.  #wed_lonely.020

  mixin wed_afraid on "what are you afraid of", "what scares you", "what's your biggest fear"
    "what are you so scared of", "what are you worried about", "are you frightened of something"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      if ruptured
        GRACE (quietly; face afraid; hold_arm): I'm afraid of forty more years, all of them pleasant.  #wed_afraid.010
      else
        tension +1
        GRACE (face wary; cross_arms): I'm afraid of moths. The real one I keep to myself.  #wed_afraid.020
    else if ruptured
      TRIP (quietly; face afraid): I'm afraid she'll get a good look at me, and go.  #wed_afraid.030
    else
      tension +1
      TRIP (face smile worried; rub_neck): Afraid? Fire, flood and theft. I'll stick to the ones with coverage.  #wed_afraid.040

  mixin wed_wants on "what do you want", "what do you really want", "what do you need from him", "what do you want from her"
    "what would make you happy", "what do you wish he would do", "what do you wish she knew", "what are you hoping for"
    "what's missing for you", "what would it take"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (plainly; face sad): I want him to say what he thinks. Even if it's horrible.  #wed_wants.010
      follow-up on "have you told him that", "have you asked him", "does he know that", "why don't you ask for it", "did you ever say so"
        GRACE (face embarrassed; looks away): I haven't asked. If I ask, it doesn't count.  #wed_wants.020
    else
      TRIP (face worried; explain): I want everybody to be all right, and nobody to leave.  #wed_wants.030
      follow-up on "but what about you", "and for yourself", "what do you want for yourself", "that's about other people", "never mind everybody else"
        TRIP (slowly; face puzzled sad): For myself? I'd like to be bad company once, and be kept.  #wed_wants.040

  # Love. In `questions`, its first mention belongs to 44_recognitions.story.

  mixin wed_loves_him on "do you love him", "do you still love him", "are you in love with him", "do you love your husband"
    "don't you love him anymore", "do you even care about him", "are you still in love with Trip"
    "do you have feelings for him still", "you do love him, don't you", "is he still the one", "you still love him, no"
    when visitor did ask within 0s or not visitor did criticize within 0s
    when not (during truth and solemn)
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when raised_love or not during questions
    GRACE (quietly; face sad; nods): Yes, I do. I've tried cutting down.  #wed_loves_him.010
    follow-up on "do you tell him", "does he know", "have you told him that", "when did you last say it", "why don't you say it to him"
      GRACE (face sad; looks away): I don't say it much. He'd only thank me.  #wed_loves_him.020

  mixin wed_loves_her on "do you love her", "do you still love her", "are you in love with her", "do you love your wife"
    "don't you love her anymore", "do you even care about her", "are you still in love with Grace"
    "do you have feelings for her still", "you do love her, don't you", "is she still the one", "you still love her, no"
    when not (during truth and solemn)
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when raised_love or not during questions
    TRIP (plainly; face warm sad): Yes, I love her. I've never once shopped around.  #wed_loves_her.010
    follow-up on "do you tell her", "does she know", "have you told her that", "when did you last tell her", "why don't you say it to her"
      TRIP (face sad; shrugs): I tell her daily. I think it's gone in with the furniture.  #wed_loves_her.020

  mixin wed_is_loved on "does he love you", "does she love you", "do you think she still loves you"
    "do you think he still loves you", "do you feel loved"
    when raised_love or not during questions
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry sad): He loves me. It's like being loved by a very good hotel.  #wed_is_loved.010
    else
      TRIP (face worried; rub_neck): I think she loves me. I'd hate to ask, and reopen it.  #wed_is_loved.020

  mixin wed_both_love on "do you love each other", "are you two still in love", "do you still love one another"
    "is there any love left", "do you two even like each other"
    when not (during truth and solemn)
    when raised_love or not during questions
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face sad; nods): There's plenty of love. We're just no good at it.  #wed_both_love.010
    else
      TRIP (face warm sad; nods): We do. The love is in excellent condition. It's everything around it.  #wed_both_love.020

  mixin wed_likes on "what do you like about him", "what do you love about her", "what's the best thing about him"
    "what's your favorite thing about her", "what do you see in him", "what are her good qualities", "what attracted you to her"
    "what's good about him", "what do you admire about her", "why do you love him"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face warm sad): He's kind when nobody's looking. And he's funny, by accident, daily.  #wed_likes.010
    else
      TRIP (face warm): I love how she looks at things. Right at them, until they confess.  #wed_likes.020

  mixin wed_dislikes on "what annoys you about him", "what don't you like about her", "what's his worst habit"
    "what would you change about her", "what does he do that drives you crazy", "what's the worst thing about her"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face tired): His worst habit? He agrees with me before I've finished.  #wed_dislikes.010
    else
      TRIP (quietly; face embarrassed): One small fault. She asks questions that already have a wrong answer.  #wed_dislikes.020

  mixin wed_why_married on "why did you marry him", "why did you marry her", "why did you two get married"
    "what made you choose him", "how did you know she was the one", "what made you fall for him"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face warm sad): I married him because I got sick once, and he didn't leave.  #wed_why_married.010
    else
      TRIP (face warm): I married her because she said things out loud. I'd never seen that.  #wed_why_married.020

  mixin wed_regrets on "do you regret getting married", "would you marry him again", "would you marry her all over again"
    "was the marriage a mistake", "do you wish you'd never married", "any regrets"
    "do you ever wish you'd married somebody else", "would you do it all again"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry sad): I don't regret it. I'd marry him again, and ask more questions.  #wed_regrets.010
    else
      TRIP (plainly; face warm sad): No regrets. I'd marry her again, and start better.  #wed_regrets.020

  # The quarrel.

  mixin wed_angry on "why are you so angry with him", "why are you angry", "are you mad at her", "why are you so hard on him"
    "what are you so upset about", "why do you keep picking on him", "what did he do to you", "why you are angry with him"
    "why are you being so mean to him"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      if job_out or dentist_out
        GRACE (face hurt): I'm angry because he lied to me, and did it so sweetly.  #wed_angry.010
      else
        GRACE (face hurt; cross_arms): I'm angry because he's nice to me instead of talking to me.  #wed_angry.020
        follow-up on "what's wrong with being nice", "what do you mean", "isn't nice good", "is that so bad", "give me an example"
          GRACE (face tired): I ask what he thinks, and he asks what I'd like.  #wed_angry.030
    else if ruptured
      TRIP (slowly; face hurt): I am a little angry. Whatever I bring her, it's wrong.  #wed_angry.040
    else
      TRIP (face polite; stiffen): I'm not angry. I don't think I was issued any.  #wed_angry.050

  mixin wed_her_anger on "why is she so angry", "why is she mad at you", "what did you do to upset her"
    "why is your wife so cross with you", "why does she keep attacking you"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when not (job_out or dentist_out)
    tension +1
    TRIP (face worried; rub_neck): She's angry about something I've done. I'm afraid to ask which.  #wed_her_anger.010

  mixin wed_whats_wrong on "what's wrong", "what's going on", "what's going on with you two", "is something the matter"
    "what's the problem here", "are you two having problems", "how's the marriage", "what's up with you two"
    "there's a lot of tension in here", "something is wrong here", "how's married life", "there's a weird vibe in here"
    "you can cut the tension with a knife", "things seem strained between you", "is there trouble in paradise"
    "you two seem off", "what's the matter"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      if ruptured or solemn
        GRACE (quietly; face sad): What's wrong is that we've been sparing each other. It's nearly killed us.  #wed_whats_wrong.010
      else
        tension +1
        GRACE (face wry sad): Something's wrong with us. It's like a smell. We can't find where.  #wed_whats_wrong.020
    else if ruptured or solemn
      TRIP (quietly; face tired): We're in trouble, the two of us. There, I've said trouble.  #wed_whats_wrong.030
    else
      tension +1
      TRIP (face smile worried; calm_down): Nothing's wrong with us! It's normal settling. All buildings do it.  #wed_whats_wrong.040
    follow-up on "since when", "how long has it been like this", "when did it start", "how long has this been going on", "when did that begin"
      do what_changed(target)

  mixin wed_what_changed on "when did things go wrong", "what happened to you two", "what changed between you"
    "when did the trouble start", "where did it all go wrong", "how did you end up like this", "when did this start"
    "what went wrong", "how did it get this bad", "what happened to you guys", "how long has it been this bad"
    "how long have you been unhappy", "has it always been like this", "when did you start drifting apart"
    "how long have you been fighting", "what changed, do you think", "why did things change", "when did you stop being happy"
    "what came between you", "how did you grow apart"
    do what_changed(target)

  mixin wed_that_fight on "what were you fighting about", "what was the argument about", "were you two arguing just now"
    "what was all that shouting before I came in", "why are you two fighting", "did I interrupt a fight"
    "what were you arguing about before I came in", "I heard you arguing", "I could hear you from the hall"
    "what are you arguing about", "what do you usually fight about", "what are your fights about", "what started the argument"
    "why are you arguing", "what's this fight about"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face tired): We were fighting about something tiny. We only fight about tiny things.  #wed_that_fight.010
    else
      TRIP (face polite worried; rub_neck): That was a small disagreement, about almost nothing. I've already conceded.  #wed_that_fight.020
    follow-up on "what was it really about", "what's the real reason", "and the big things", "is that all it was", "what's underneath it"
      tension +1
      do find_company
      if trip_apart or (target is GRACE and not grace_apart)
        GRACE (quietly; face sad): There's a big one under it. We'd have to move the furniture.  #wed_that_fight.030
      else
        TRIP (quietly; face worried): There may be more under it. I try not to lift things.  #wed_that_fight.040

  mixin wed_fights_often on "do you fight a lot", "do you often argue", "are you always like this", "how often do you two fight"
    "do you always bicker like this", "is this normal for you two", "is it always like this", "do you argue every day"
    "do you two ever stop", "do you ever agree on anything", "do you guys always fight before people come over"
    "do you two ever have a proper row", "do you ever really fight", "do you ever shout at each other", "do you quarrel much"
    "is there a lot of arguing", "do you always snipe like this", "do you fight in front of everybody"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face tired): I fight most nights. He attends.  #wed_fights_often.010
    else
      TRIP (face polite sad): Most evenings there's a little something. I'm usually sorry by ten.  #wed_fights_often.020

  mixin wed_fault on "whose fault is it", "who is to blame", "who started it", "do you blame him", "do you think it's your fault"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face sad; cross_arms): It's his fault until about midnight. Then I lie there, and it's mine.  #wed_fault.010
    else
      TRIP (face tired; hand_to_chest): It's my fault. I find it's quicker.  #wed_fault.020

  mixin wed_talks on "do you two ever talk", "have you talked to him about it", "have you told her how you feel"
    "why don't you talk to each other", "when did you last have a real conversation", "do you communicate"
    "why can't you talk to him", "do you ever discuss your feelings", "have you tried talking about it"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face tired): We talk all day. We haven't said anything for three years.  #wed_talks.010
    else
      TRIP (face worried): We haven't really talked. I keep waiting until I have good news.  #wed_talks.020

  mixin wed_harm on "does he hit you", "has he ever hurt you", "are you safe with him", "is he violent", "does she ever hit you", "is this an abusive relationship"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (plainly; face attentive; shake_head): Nobody hits anybody, and I'm safe here. You were right to ask.  #wed_harm.010
    else
      TRIP (plainly; face attentive; shake_head): Nobody has ever raised a hand here. It's good that you asked.  #wed_harm.020

  # Trust.

  mixin wed_somebody_else on "is there somebody else", "is there someone else", "have you met someone new"
    "are you seeing anyone on the side", "have you been faithful", "are you having an affair"
    when not visitor did anything(affair) within 0s
    tension +2
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (plainly; face tired; shake_head): There's no other man, and there never has been.  #wed_somebody_else.010
    else
      TRIP (face stunned; shake_head): There's only ever been Grace. I wouldn't know where to put another.  #wed_somebody_else.020

  mixin wed_trusts on "do you trust him", "do you trust her", "do you trust each other", "do you believe what he tells you", "can she be trusted"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face sad): I'd trust him with my life. I wouldn't ask him how it's going.  #wed_trusts.010
    else
      TRIP (face polite worried): I trust her completely. That's why I never ask where she's been.  #wed_trusts.020

  mixin wed_hiding on "are you hiding something", "what aren't you telling me", "do you have a secret"
    "is there something you're not saying", "are you keeping something from her", "what are you keeping from him"
    "tell me a secret", "I think you're hiding something", "what's your secret"
    when not solemn and not grace_away and not trip_away and (raised_secret or not during questions)
    when not (knows_job or knows_dentist or knows_funeral or knows_room or knows_she_knows or knows_winter)
    when not (job_out or dentist_out or funeral_out or room_out or winter_out)
    tension +2
    if target is GRACE
      GRACE (face wary; cross_arms): Of course I'm hiding something. I'm married.  #wed_hiding.010
    else
      TRIP (quickly; face smile afraid; rub_neck): Hiding something? Me? Only Christmas presents.  #wed_hiding.020
    follow-up on "what is it", "tell me", "you can tell me", "I don't believe you", "come on, out with it"
      tension +2
      if target is GRACE
        GRACE (quietly; face wary; glances at TRIP): I'm not telling. Not with the whole household present.  #wed_hiding.030
      else
        TRIP (quietly; face afraid; glances at GRACE): Please don't pull on that. Not while she's standing there.  #wed_hiding.040

  # Staying and going.

  mixin wed_why_stay on "why do you stay", "why are you still together", "why do you stay with him"
    "why are you with him", "why do you put up with her", "what keeps you together", "why haven't you left"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): I stay because now and then I see him in there.  #wed_why_stay.010
    else
      TRIP (face warm sad): I stay because she's here. I've never needed a second reason.  #wed_why_stay.020

  mixin wed_leaving on "do you want to leave him", "do you want to leave her", "have you thought about leaving"
    "do you want out of this marriage", "are you going to walk out on him", "do you want a divorce"
    "are you planning to leave him", "do you want to leave him, or only to breathe", "are you thinking of leaving"
    "are you going to leave her", "would you ever walk out", "have you considered ending it"
    when not (during truth and solemn)
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      do grace_on_leaving
    else
      do trip_on_leaving

  # The word alone sets off the urgent `divorce` in 72_topics.story, which only another urgent pattern can outrank.
  mixin wed_leaving_him on ask(TRIP, divorce), urgent
    when target is GRACE and not grace_away and not visitor in kitchen and not solemn and not during questions
    first
      do grace_on_leaving
    then
      GRACE (quietly; face tired): You've asked me that. The answer's no further along.  #wed_leaving_him.010

  mixin wed_leaving_her on ask(GRACE, divorce), urgent
    when target is TRIP and not trip_away and not visitor in kitchen and not solemn and not during questions
    do trip_on_leaving

  mixin wed_hope on "can this marriage be saved", "do you think you'll make it", "is there any hope for you two"
    "can you work it out", "do you want to fix things", "are you going to stay together", "is it worth saving"
    "will you two be okay", "are you going to be okay together", "do you still want this marriage"
    "do you want to stay married", "is it over", "is this the end", "is it too late for you two"
    "are you going to split up or not", "do you see a future together", "can it be fixed"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): I don't know if we'll make it. I'd like us to.  #wed_hope.010
    else
      TRIP (face worried; nods): I think we can be saved. I've seen worse claims paid.  #wed_hope.020

  mixin wed_forgives on "can you forgive him", "will you forgive her", "do you forgive him", "could you ever forgive that", "can you get past this"
    when job_out or dentist_out or room_out or winter_out
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face tired): I expect I'll forgive him. I'd like to be angry first.  #wed_forgives.010
    else
      TRIP (quietly; face sad): I forgave her right away. I may need to do it again, slower.  #wed_forgives.020

context followed_and_asked
  priority 2
  when not parted and visitor in kitchen and (grace_away or trip_away)
  when visitor did ask within 0s or not (visitor did praise within 0s or visitor did criticize within 0s or visitor did suggestion within 0s or visitor did advise within 0s)
  when visitor did ask within 0s or not (visitor did pacify within 0s or visitor did judgment within 0s or visitor did express_happy within 0s)
  when visitor did ask within 0s or not (visitor did agree within 0s or visitor did disagree within 0s or visitor did thank within 0s or visitor did request within 0s)

  mixin wed_how_are_you_in_here on "how are you", "are you okay", "how are you doing, really", "are you all right"
    "how have you been", "how are you feeling", "how are you holding up"
    if grace_away
      GRACE (quietly; face sad; shake_head): I'm not all right. I'm standing in a kitchen, in my good shoes.  #wed_how_are_you_in_here.010
    else
      TRIP (quietly; face tired; shake_head): I'm not all right. I only ever say that in here.  #wed_how_are_you_in_here.020

behaviour really_happy(host)
  do find_company
  if trip_apart or (host is GRACE and not grace_apart)
    GRACE (quietly; face sad; shake_head): I'm not happy. I do remember how it goes.  #really_happy.010
  else
    TRIP (quietly; face sad): I'm not happy. I thought if she was, I'd get some.  #really_happy.020

behaviour what_changed(host)
  do find_company
  if trip_apart or (host is GRACE and not grace_apart)
    GRACE (face sad; looks away): It changed about three years ago. We both got very considerate.  #what_changed.010
  else
    TRIP (face sad; rub_neck): Things went quiet after her show. I've been redecorating ever since.  #what_changed.020

behaviour grace_on_leaving
  tension +3
  if room_out
    GRACE (quietly; face sad): I don't want to leave him. I wanted to be missed.  #grace_on_leaving.010
  else
    GRACE (quietly; face sad; hold_arm): Some days I want to leave. About one day a week.  #grace_on_leaving.020
    follow-up on "which day", "which day is that", "what day of the week", "where do you go on that day", "is it today"
      GRACE (quietly; face wry sad): Thursdays, as a rule. It wears off by about ten.  #grace_on_leaving.030

behaviour trip_on_leaving
  tension +3
  TRIP (face afraid; shake_head): Leave her? Never. I only ever get as far as the kitchen.  #trip_on_leaving.010
