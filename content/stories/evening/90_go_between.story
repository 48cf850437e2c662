# The visitor explains one host to the other. Whoever is being told answers, so each direction has its own prompt.

context go_between
  priority 2
  when greeted and not parted

  mixin he_misses_you on "he misses you", "he misses you, Grace", "did you hear that, he misses you"
    "he just wants you near him", "he wants to be close to you", "he bought it so you'd stay", "he's lonely without you"
    "he wants his wife back", "he only wants you in the room", "that man is pining for you", "he needs you"
    "he's reaching out to you", "he wants your company", "he's trying to get close to you"
    "he can't stand being apart from you", "he is missing you very much", "he wants you to stay near him"
    "he's asking you to stay", "he'd be lost without you", "he just wants to spend time with you", "he longs for you"
    "he feels shut out by you", "he wants you back", "the guy misses you so bad", "that's his way of saying he misses you"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    first
      warmth +0.5
      GRACE (quietly; face sad): He misses me. I'm right here, being missed from across a rug.  #he_misses_you.010
    later
      warmth +0.5
      GRACE (quietly; face sad): I know he wants me near. I'd come, if he'd just ask.  #he_misses_you.020

  mixin he_notices_you on "he notices everything about you", "he remembers", "aw, he remembers"
    "he remembers every little thing", "see, he does pay attention", "he remembers the rain on your coat"
    "he's been paying attention all along", "he really sees you", "he remembered that after all these years"
    "he knows you so well", "he never forgot that", "he notices more than you think", "look how much he remembers"
    "he watches you all the time", "he doesn't miss a thing about you", "he still remembers what you wore"
    "he knows you by heart", "he kept that memory", "he did notice", "a man who remembers that loves you"
    "he pays more attention than you realize", "he listens more than you think", "he remember all about you"
    "he's noticed every detail", "he clearly treasures that memory"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    first
      warmth +0.5
      GRACE (quietly; face warm sad): He does notice. He takes it all in, and nothing comes out.  #he_notices_you.010
    later
      warmth +0.5
      GRACE (quietly; face warm sad): He remembers everything. It makes him very hard to stay angry at.  #he_notices_you.020

  mixin he_loves_you on "he loves you", "he loves you, Grace", "he obviously adores you", "he's crazy about you"
    "he did it out of love", "this is love, no", "that's his way of saying he loves you", "he's still in love with you"
    "that man worships you", "he'd do anything for you", "he really cares about you", "you mean the world to him"
    "can't you see he loves you", "he's devoted to you", "he thinks the world of you", "that's how he shows love"
    "he's head over heels for you", "he would come running for you", "you're everything to him", "he's so into you"
    "he love you very much", "he never stopped loving you", "he cares more than he lets on", "your husband loves you"
    "it's because he loves you"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    first
      warmth +0.5
      GRACE (quietly; face sad): I know he loves me. I'd like it to hold still and talk.  #he_loves_you.010
    later
      warmth +0.5
      GRACE (quietly; face warm sad): He loves me, yes. That was never the missing piece.  #he_loves_you.020

  mixin she_loves_you on "she loves you", "she loves you, Trip", "she still loves you, you know", "she really cares about you"
    "she wouldn't be angry if she didn't care", "she's still in love with you", "she adores you underneath"
    "she'd love you anyway", "you mean the world to her", "she's not going to stop loving you", "can't you see she loves you"
    "she chose you", "she's still here, isn't she", "she cares more than she shows", "that's her way of saying she loves you"
    "she doesn't want to lose you", "she love you very much", "your wife loves you"
    "she's only like this because she loves you", "she's crazy about you", "she never stopped loving you"
    "she's on your side, Trip", "deep down she's fond of you", "she misses you", "she wants her husband back"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    first
      warmth +0.5
      TRIP (quietly; face warm afraid): She does? You got that from her? I'd love to know which part.  #she_loves_you.010
    later
      warmth +0.5
      TRIP (quietly; face warm sad): She cares about me. I believe it, for as long as you're talking.  #she_loves_you.020

  mixin she_wants_notice on "she just wants you to notice her", "she just wants to be seen", "she needs your attention"
    "she feels invisible", "she feels ignored", "she wanted you to notice", "she wants you to look at her"
    "she wants you to pay attention", "she's trying to get your attention", "she wants a reaction from you"
    "she wanted you to say something", "she only wants to be heard", "she wants you to ask her", "she needs you to see her"
    "she's begging you to notice", "she wants you to be present", "she doesn't feel heard", "she feels taken for granted"
    "she wants you to notice her out loud", "she's waiting for you to speak up", "all she wants is your attention"
    "she want that you see her", "she's testing whether you notice", "she feels overlooked", "she needs to know you see her"
    when not visitor did request within 0s
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    first
      warmth +0.5
      TRIP (quietly; face sad): I do notice her. I just never thought she'd want it reported.  #she_wants_notice.010
    later
      warmth +0.5
      TRIP (quietly; face sad): She wants to be seen. And I keep politely looking elsewhere.  #she_wants_notice.020

  mixin she_wants_you_real on "she wants the real you", "she doesn't want perfect", "she loved the mud", "she liked it messy"
    "you needn't tidy everything for her", "she doesn't want things, she wants you", "she doesn't need you to fix it"
    "stop trying to fix everything", "don't fix it", "she wants honesty, not presents", "you can't buy her happiness"
    "she just wants you to be yourself", "she likes you with your flaws", "you don't have to make everything nice"
    "stop smoothing things over", "she doesn't need protecting", "she can handle the truth", "stop trying to cheer her up"
    "let her be sad", "she needed honesty", "you can't keep shielding her", "she prefers the imperfect version"
    "she wants a husband, not a host", "stop sugarcoating everything", "stop looking for the bright side"
    "she's stronger than you think"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    first
      TRIP (quietly; face puzzled sad): She wants it unimproved? But improving it is all I know how to do.  #she_wants_you_real.010
    later
      TRIP (quietly; face sad): No fixing. All right. What do people do with their hands?  #she_wants_you_real.020

  mixin he_was_scared on "he was ashamed", "he's just scared", "he's afraid of losing you", "he was frightened for you"
    "he was too embarrassed to tell you", "he's been frightened for months", "he didn't want to let you down"
    "he was trying to protect you", "he's terrified", "he didn't want to worry you", "he's scared of disappointing you"
    "he panicked", "he's insecure", "he was afraid of what you'd think", "he's hiding because he's afraid"
    "it's fear, not coldness", "he's scared you'll leave", "he felt like a failure", "he didn't want to hurt you"
    "he was only sparing your feelings", "he is afraid to lose you", "he's anxious underneath", "he's scared to upset you"
    "the poor man is petrified", "he couldn't face you"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    first
      GRACE (quietly; face sad): Frightened. Of me. I've been trying not to know that.  #he_was_scared.010
    later
      GRACE (quietly; face sad): I know he gets scared. I'd have been scared with him.  #he_was_scared.020

  mixin she_was_hurt on "she was grieving", "she's scared too", "she's hurt, that's all", "she was trying to protect you"
    "she didn't want to hurt you", "she's only sharp because she's hurting", "she's been in pain"
    "she's been suffering in silence", "she's frightened as well", "she's been through a lot", "she didn't mean it"
    "she's lashing out because she's sad", "that's not fair to her", "go easy on her", "give her a break"
    "don't be so hard on her", "be gentle with her", "she had her reasons", "cut her some slack", "she was only sparing you"
    "she's afraid of failing", "she has a right to be upset", "of course she's angry", "you hurt her"
    "you really hurt her feelings"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    first
      TRIP (quietly; face sad): She's hurt. I know. I keep hearing it as a customer complaint.  #she_was_hurt.010
    later
      TRIP (quietly; face sad): She has every right. I'd be hurt too, married to this.  #she_was_hurt.020

  mixin he_is_unthanked on "you never thank him", "he works hard and you never thank him", "you don't appreciate him"
    "you take him for granted", "he deserves some credit", "give the man some credit", "he does everything for you"
    "you should be grateful to him", "nothing he does is good enough for you", "he can't win with you"
    "you're lucky to have him", "he's a good man", "he's a good husband", "you could thank him once in a while"
    "he can't read your mind", "men aren't mind readers", "that's a rigged test", "you set him up to fail", "stop testing him"
    "you expect too much of him", "you never give him a chance to get it right", "he bends over backwards for you"
    "you're ungrateful", "a little appreciation would go a long way", "he's one of the good ones"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    first
      affinity toward TRIP
      GRACE (quietly; face embarrassed sad): He does get very little credit. I keep it, in case he improves.  #he_is_unthanked.010
    later
      affinity toward TRIP
      GRACE (quietly; face sad): He can't win with me. I know. I've seen the rules.  #he_is_unthanked.020

  mixin both_hid_things on "you both lied", "call it a tie", "you're even now", "you both kept secrets"
    "you've both been hiding things", "you did the same thing to each other", "neither of you was honest"
    "you were both protecting each other", "you're both guilty", "that makes two of you", "call it even"
    "call it quits and start fresh", "you're more alike than you think", "you both hid it for the same reason", "it's a draw"
    "nobody's innocent here", "you each had a secret", "two liars in one house", "you two are the same"
    "you've both been pretending", "one lie each", "you were sparing each other", "both of you covered things up"
    when job_out or dentist_out or room_out or winter_out or funeral_out
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face tired): Both of us. We finally have an interest in common.  #both_hid_things.010
    else
      TRIP (quietly; face sad): We're even, then. I thought even would feel more level.  #both_hid_things.020

  mixin sweet_and_wrong on "it's sweet but it's messed up", "most romantic fraud I ever heard of", "sweet, but really dumb"
    "that's kind and terrible at once", "it was loving but it was wrong", "good intentions, bad idea", "it was still a lie"
    "a kind lie is still a lie", "your heart was in the right place", "that's romantic and creepy", "you meant well but it hurt"
    "right reason, wrong thing", "that's the nicest awful thing I've heard", "it's cute but so wrong"
    "lying for love is still lying", "half credit", "well meant, badly done", "it came from love but it did damage"
    "that's weirdly romantic", "that's touching and insane"
    "that's kind of sweet but also really messed up"
    when job_out or dentist_out or room_out or winter_out or funeral_out
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face sad): Well meant, and awful. It's the house style.  #sweet_and_wrong.010
    else
      TRIP (quietly; face sad): Kind and wrong. I'd only ever checked it for kind.  #sweet_and_wrong.020
