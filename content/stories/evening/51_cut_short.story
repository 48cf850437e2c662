# The endings that can come at any moment, even before the door has been opened.

# The visitor has chosen to go.
flag walked_out

ending left_early
  when walked_out
  priority 9
  use seeing_off
  epilogue You left before it was over. Their window was still lit when you looked back from the corner.
  on select
    set solemn
  body
    do come_back
    light cold
    camera two_shot
    if not greeted
      TRIP (face puzzled; opens door): Going? ^ But we haven't even been charming yet.  #left_early.010
    else if visitor in hall
      TRIP (loudly; face smile worried; opens door): Of ^ course, you have a morning! Watch the second stair!  #left_early.020
    else
      TRIP (face smile worried; opens door): Of ^ course you have to go. We've loved having you.  #left_early.030
        named: Of course you have to go, {name}. We've loved having you.  #left_early.040
    invite to hall
    GRACE (face wry sad; crosses to rug): Don't ^ think up a reason. We'll supply one.  #left_early.050
    TRIP (to GRACE; face polite; faces GRACE): A ^ headache, I thought. Or an early train.  #left_early.060
    if job_out or dentist_out or room_out or winter_out or funeral_out
      GRACE (to TRIP; quietly; face sad; hold_arm; unbroken): It's all still out, Trip. What we said.  #left_early.070
      TRIP (to GRACE; quietly; face afraid; looks down): I ^ know. I thought we'd have help lifting it.  #left_early.080
    else if knows_job or knows_dentist or knows_funeral or knows_room or knows_she_knows or knows_winter
      GRACE (to TRIP; quietly; face sad; looks at door; unbroken): There goes the only person who knows anything about us.  #left_early.090
      TRIP (to GRACE; nervously; face wary; rub_neck): What ^ is there to know?  #left_early.100
    else
      GRACE (to TRIP; face tired; cross_arms; unbroken): It was us, Trip. People can smell it from the elevator.  #left_early.110
      TRIP (to GRACE; face polite sad; shake_head): I ^ think it was having only the six olives.  #left_early.120
    GRACE (to TRIP; slowly; face sad; looks at door): So that's how it's done. You just go toward the door.  #left_early.130
      again: So a person can just walk out that door.  #left_early.200
    TRIP (to GRACE; quietly; face afraid; stiffen; unbroken): Were you taking notes?  #left_early.140
    GRACE (to TRIP; quietly; face tired; shake_head): I ^ was only admiring it.  #left_early.150
    TRIP (to GRACE; face polite worried; explain): We could call down from the window. Say we found a glove.  #left_early.160
      again: We could call our guest back.  #left_early.210
    GRACE (to TRIP; gently; face sad; halt): Let ^ one of us get away, Trip.  #left_early.170
    light dim
    TRIP (to GRACE; face polite sad; glances at clock; unbroken): We have the whole rest of the evening, then.  #left_early.180
    GRACE (to TRIP; quietly; face afraid; hold_arm; unbroken): Who else do we know?  #left_early.190
    camera high_angle

ending thrown_out
  when strikes >= 3
  priority 10
  use showing_out
  epilogue You were warned twice and shown the door. It was the first thing they had agreed on all year.
  on select
    set solemn
  body
    do come_back
    light stark
    camera wide
    if visitor in hall
      TRIP (angrily; face very angry; opens door; unbroken): You can stay on that side of the door. For *good*.  #thrown_out.050
    else
      TRIP (angrily; face very angry; opens door; unbroken): Get out of our home. Now.  #thrown_out.010
    invite to hall
    TRIP (loudly; face very angry; chop; unbroken): We asked you twice! We cleaned the *bathroom* for you!  #thrown_out.060
    GRACE (to TRIP; face surprised; crosses to TRIP; unbroken): Trip. You raised your voice.  #thrown_out.020
    TRIP (to GRACE; face stunned; unbroken): I did. Was it all right?  #thrown_out.030
    GRACE (coldly; face scornful; points at door): It ^ was lovely. You heard my husband.  #thrown_out.040
    camera two_shot
    TRIP (to GRACE; face worried; hand_to_chest): My ^ ears are hot. Is that normal?  #thrown_out.070
    GRACE (to TRIP; face warm wry; nods): It ^ goes off in a minute. Then you want a sandwich.  #thrown_out.080
    GRACE (coldly; face angry; cross_arms; faces visitor): We ^ may be unhappy here, but we have standards.  #thrown_out.090
    TRIP (coldly; face annoyed; chin_up; unbroken): From now on, we're telling people we met on a train.  #thrown_out.100
    GRACE (to TRIP; face amused; tilt_head; unbroken): Was it raining?  #thrown_out.110
    TRIP (to GRACE; face warm surprised; nods; unbroken): It was pouring. You had my seat.  #thrown_out.120
    GRACE (coldly; face scornful; dismiss): There, ^ you were never even in it. Good night.  #thrown_out.130
    camera high_angle

context showing_out
  on request
  priority 10
  mixin no_pardon on apologize, pacify
    first
      GRACE (coldly; face hurt; shake_head): That would have worked two warnings ago.  #no_pardon.010
    then
      TRIP (coldly; face annoyed; halt): Put it in a card.  #no_pardon.020
  mixin no_appeal on anything
    do no_appeal
  deflection
    do no_appeal
  mixin no_reason on "why", "what did I do", "why are you throwing me out", "what did I say", "that's not fair"
    "it was just a joke"
    TRIP (coldly; face angry): You were asked twice to stop, and you didn't. That's why.  #no_reason.010

behaviour no_appeal
  one of
    TRIP (coldly; face angry; points at door): Too late. Out.  #no_appeal.010
    GRACE (coldly; face scornful; halt): You've had your turn.  #no_appeal.020
    TRIP (coldly; face angry; shake_head): We're done listening.  #no_appeal.030
    GRACE (coldly; face disgusted; points at door): Tell it to the elevator.  #no_appeal.040
    TRIP (coldly; face annoyed; cross_arms): Not another word.  #no_appeal.050
    GRACE (coldly; face tired; looks away): Nobody here knows you.  #no_appeal.060

context seeing_off
  on request
  priority 10
  mixin parting_words on anything
    do see_off
  deflection
    do see_off
  mixin parting_thanks on "thanks for having me", "thank you for a lovely evening", "it was good to see you both", "I had a nice time"
    "thanks for the drink", "let's do this again"
    TRIP (face polite sad; nods): Thank you for coming. You're kind to call it an evening.  #parting_thanks.010
  mixin parting_advice on "talk to each other", "you two need to sort this out", "be honest with each other", "look after each other"
    "get some counseling", "I hope you work it out"
    GRACE (quietly; face sad): Talk to each other. Yes, there'll be nobody else left.  #parting_advice.010
  mixin parting_sorry on "sorry, I have to go", "sorry to leave so early", "it's not you", "it's not your fault I'm leaving"
    "I really have to get home"
    GRACE (gently; face wry sad): Don't be sorry for going. We'd come with you, if we could.  #parting_sorry.010

behaviour see_off
  one of
    TRIP (face polite sad; waves): It's all right. Get home safe.  #see_off.010
    GRACE (gently; face sad; shake_head): No, go while you've got the momentum.  #see_off.020
    TRIP (face smile sad; nods): We'll call you. We'll set something up.  #see_off.030
    GRACE (quietly; face tired; waves): Good night, you.  #see_off.040
    TRIP (quietly; face sad; dismiss): You don't owe us anything.  #see_off.050
