# A wrong guess costs warmth. Two of them, or one from a guest who is already in trouble, and the hosts close ranks.

value slanders

behaviour pay_for_it
  slanders +1, warmth -2, tension +5
  if slanders >= 2 or strikes >= 1 or warmth <= -7
    set affronted

notice inappropriate
  when slanders >= 1 or strikes >= 1
  set affronted

context guessing_wrong
  priority 9
  when served and not reckoned and not walked_out and strikes < 3 and not grace_away and not trip_away

  mixin affair_alleged on alleges_affair, urgent
    when not solemn
    first
      do pay_for_it
      moment You said that there was an affair, and there was none.
      GRACE (coldly; face angry; unbroken): There's no affair. Nobody in this apartment is having that much fun.  #affair_alleged.010
      TRIP (quietly; face hurt; glances at GRACE; unbroken): But we both looked. You made us look at each other.  #affair_alleged.020
        follow-up on apologize, "I'm sorry, I was wrong", "it was only a guess", "my mistake", "I take it back"
          "I didn't mean to upset you", "I shouldn't have said that"
          warmth +1
          GRACE (face tired; nods): All right. An affair's the usual answer. We're just not that organized.  #affair_alleged.040
        follow-up on ask, "then what is going on", "so what are you hiding", "then why are you acting so strange", "what is it then"
          "are you sure there's nobody", "so where do you go"
          GRACE (coldly; face hurt): Whatever's wrong here, there are only two people in it.  #affair_alleged.050
    then
      do pay_for_it
      TRIP (coldly; face annoyed; halt; unbroken): That's twice you've put somebody in our bed. Take them out.  #affair_alleged.030

  mixin gambling_alleged on alleges_gambling, urgent
    "you lost all the money gambling", "he has a betting problem", "have you been playing the horses", "he blew your savings at poker"
    when not solemn
    first
      do pay_for_it
      moment You guessed at gambling, and you were wrong.
      TRIP (face stunned hurt; unbroken): Gambling? I buy the extended warranty on batteries.  #gambling_alleged.010
      GRACE (coldly; face angry; cross_arms; unbroken): Nobody here bets. You just did, and you lost.  #gambling_alleged.020
        follow-up on apologize, "I'm sorry, I was wrong", "it was only a guess", "my mistake", "I take it back"
          "I didn't mean to upset you", "I shouldn't have said that"
          warmth +1
          TRIP (face polite hurt; nods): Forgiven. It's almost flattering. I've never been thought to have nerve.  #gambling_alleged.030

  mixin drink_alleged on alleges_drink, urgent
    when not solemn
    first
      do pay_for_it
      moment You guessed at drink or drugs, and you were wrong.
      GRACE (coldly; face hurt; unbroken): Nobody here has a habit. We do all this sober.  #drink_alleged.010
      TRIP (quietly; face hurt; glances at bar; unbroken): That bottle's been waiting two years for you to visit.  #drink_alleged.020
        follow-up on apologize, "I'm sorry, I was wrong", "it was only a guess", "my mistake", "I take it back"
          "I didn't mean to upset you", "I shouldn't have said that"
          warmth +1
          GRACE (face tired; nods): Accepted. I can see how drink would explain us.  #drink_alleged.030

  mixin illness_alleged on alleges_illness, urgent
    when not solemn
    first
      do pay_for_it
      moment You guessed at an illness, and frightened them for nothing.
      TRIP (to GRACE; quickly; face very afraid; unbroken): Nobody's sick. I'm not sick. Are you sick?  #illness_alleged.010
      GRACE (face angry hurt; hand_to_chest; unbroken): I'm not. And for one second I was a widow, so thank you.  #illness_alleged.020
        follow-up on apologize, "I'm sorry, I was wrong", "it was only a guess", "my mistake", "I take it back"
          "I didn't mean to upset you", "I shouldn't have said that"
          warmth +1
          GRACE (quietly; face sad; glances at TRIP): You were worried, I know. So was I, it turns out.  #illness_alleged.030

context guessing_wrong_aside
  priority 9
  when (grace_away or trip_away) and not parted
  mixin alleged_aside on alleges_affair, alleges_gambling, alleges_drink, alleges_illness
    first
      do pay_for_it
      do find_company
      moment You had one of them alone, and guessed wrong.
      if grace_apart
        TRIP (quietly; face hurt; shake_head): You've guessed wrong. I'd thought you were somebody I could tell.  #alleged_aside.010
      else
        GRACE (coldly; face hurt; shake_head): Wrong guess. Is that what you've been thinking, all through the olives?  #alleged_aside.020
