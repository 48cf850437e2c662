# Trip sells the guest a return visit: by a pitch, then by the truth, and at last by standing in the way.

beat next_friday
  in sides
  when not glimpse and not turned
  when not visitor in hall and not visitor in kitchen
  weight 0.8
  prefer x3 if visitor did goodbye within 120s or visitor looked at door within 20s
  effect tension +8
  value at_door = 0
  value late_yes = 0
  opening
    TRIP (brightly; face smile; crosses to rug; faces visitor): We're so much nicer with you here. I want you back next Friday. ^  #next_friday.010
      again: As I was saying, I want you back next Friday.  #next_friday.020
    follow-up on ask, "why next Friday", "what happens on Friday", "why do you want me back", "what's the occasion"
      "what are the terms", "what's in it for me", "what are you offering"
      "is it a party", "what would we do"
      when during next_friday
      TRIP (face smile worried; rub_neck): Friday's when the weekend starts. It's a long time to be two people.  #next_friday.030
    follow-up on "this is you being nice?", "you've been fighting all night", "you don't seem nicer"
      "I'd hate to see you without me", "what are you like when I'm not here", "this is the nice version?"
      when during next_friday
      GRACE (dryly; face wry): This is us being nice, yes. We're using whole sentences.  #next_friday.040
    GRACE (dryly; face wry; cross_arms): He's ^ going to sell it to you. Keep your hands in your pockets.  #next_friday.050
  body
    do sell_friday
  question
    TRIP (face smile afraid; offer; faces visitor): Next Friday, at eight. Do you promise?  #next_friday.060
      again: Will you come back next Friday?  #next_friday.070
    wait 6s
    on agree if visitor did agree within 0s or not visitor did disagree within 0s
      "I promise", "I'll be here", "I'd love to come back", "it's a date", "count me in", "see you Friday"
      -> promised
    on disagree, maybe, oppose, silence
      "no promises", "I'm not promising anything", "spend next Friday with each other", "spend it together, without me"
      "I'm busy on Friday", "I'll have to check", "I can't promise that", "we'll see", "you need a counselor, not me"
      at_door = 1
      TRIP (quickly; face polite afraid; blocks door; unbroken): I'll just stand over here while you think it through.  #next_friday.080
      follow-up on agree
        when during next_friday
        late_yes = 1
  body
    GRACE (to TRIP; slowly; face stunned; unbroken): Trip. You're standing between our guest and the door.  #next_friday.090
    if late_yes = 1
      -> promised
  question
    TRIP (quietly; face afraid; plead; faces visitor): I know where I'm standing. Please, will you come?  #next_friday.100
      again: One Friday. Will you come?  #next_friday.110
    wait 6s
    on agree -> promised
      "I promise", "fine, I'll come", "if it means that much", "all right, you win", "okay, one Friday"
    on disagree, oppose, criticize -> refused
      "get out of the way", "move away from the door", "let me out", "you can't keep me here", "not like this"
    on maybe, pacify, silence -> called_off
  closing promised
    until halted
    affinity toward TRIP
    moment Trip asked you back for next Friday, and you promised.
    TRIP (face very smile; hand_to_chest; crosses to rug; unbroken): You promised! Now we only have to get through six days.  #next_friday.120
    if regard of GRACE for TRIP >= 0 and at_door = 0
      GRACE (to TRIP; gently; face warm sad): I'm ^ free the other six, you know. You could ask me.  #next_friday.130
    else
      GRACE (to TRIP; coldly; face hurt): Eight ^ years, and you've never worked that hard to keep me in.  #next_friday.140
    do breathe
  closing refused
    until halted
    regard of GRACE for TRIP -1
    moment Trip stood in front of the door, and you still would not promise.
    TRIP (quietly; face embarrassed; crosses to rug; unbroken): No, of course. I'm sorry. I've never been a door before.  #next_friday.150
    do let_it_stand
  closing called_off
    until halted
    regard of TRIP for GRACE +1
    together
      GRACE (to TRIP; gently; face sad; beckons; unbroken): Come away from there. I'll be here Friday, if that's any use.  #next_friday.160
      (TRIP pauses 1.5s; crosses to rug)
    do let_it_stand
  on abort
    if at_door = 1
      (TRIP crosses to rug)

# The pitch needs an audience. It fails on a guest who looks elsewhere, or has long stopped talking.
behaviour sell_friday
  specificity 1
  fails if not visitor looks at TRIP or silence > 25s
  tolerate 5s
  do pitch_friday
  pause 1.5s
  TRIP (brightly; face very smile; explain): There's ^ no commitment. It simply renews every week, until one of us dies.  #sell_friday.010

behaviour sell_friday
  regard of GRACE for TRIP +1
  TRIP (face worried; halt; unbroken): No, I'm losing you. Forget the pitch.  #sell_friday.020
  TRIP (quietly; face sad; crosses to visitor; unbroken): When it's only us, I can hear myself chew.  #sell_friday.030
  follow-up on anything, "that's so sad", "then talk to each other", "you can't use me as a buffer", "I can't fix your marriage"
    "you should be able to be alone together", "is it really that quiet"
    when during next_friday
    GRACE (quietly; face sad): It's that quiet. He's started buying softer food.  #sell_friday.040

# He tailors it only to a guest whom he is sure that he has read.
behaviour pitch_friday
  specificity 1
  when confidence >= 0.5 and visitor seems soother
  TRIP (gently; face warm; hand_to_chest): You ^ like to help. Think of us as a shelter dog.  #pitch_friday.010

behaviour pitch_friday
  specificity 1
  when confidence >= 0.5 and visitor seems stirrer
  TRIP (face smile wary; raise_finger): You ^ like a fight. We'll save you the week's best one.  #pitch_friday.020

behaviour pitch_friday
  specificity 1
  when confidence >= 0.5 and visitor seems prier
  TRIP (face smile wary; beckons): You ^ have questions. Come Friday, and I'll open a closet.  #pitch_friday.030

behaviour pitch_friday
  specificity 1
  when confidence >= 0.5 and visitor seems joker
  TRIP (face amused; sweep): You ^ like a laugh. Where else will you get material like us?  #pitch_friday.040

behaviour pitch_friday
  TRIP (face smile puzzled; offer): I ^ can't read you yet, so you get the standard package. There's soup.  #pitch_friday.050
