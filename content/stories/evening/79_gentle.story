# The visitor's own loss: plain sympathy at any moment, and no quips for a while afterwards.

# Who is too far off to answer, as `find_company` last found it.
flag grace_apart, trip_apart

behaviour find_company
  clear grace_apart, clear trip_apart
  if (grace_away and (parted or not visitor in kitchen)) or (trip_away and visitor in kitchen and not parted)
    set grace_apart
  else if grace_away or trip_away
    set trip_apart

context bereaved
  priority 20
  mixin condolence on grief
    first
      do drop_the_comedy
      if not greeted and door is closed
        GRACE (unbroken; face sad; looks at door): I heard that, and I'm so sorry. We're coming.  #condolence.010
      else if grace_apart
        TRIP (unbroken; gently; face sad; hand_to_chest): Oh, I'm so sorry. And I've been going on about us.  #condolence.020
      else
        GRACE (unbroken; gently; face sad; hand_to_chest): Oh, no. I'm so sorry. We didn't know.  #condolence.030
        if not trip_apart
          TRIP (unbroken; gently; face warm sad): And you still came. Thank you for telling us.  #condolence.040
      pause 3s
    then
      do drop_the_comedy
      if trip_apart
        GRACE (unbroken; gently; face sad): That's a great deal to carry. I'm sorry.  #condolence.050
      else
        TRIP (unbroken; gently; face sad): I wish I knew what to say. I'm so very sorry.  #condolence.060
      pause 3s
    later
      do drop_the_comedy
      one of
        if not grace_apart
          GRACE (unbroken; gently; face warm sad): You can say it here as often as you need to.  #condolence.070
        if not trip_apart
          TRIP (unbroken; gently; face warm sad): I'm sorry. Take all the time you want. We can wait.  #condolence.080
      pause 3s

# Only the light middle of the evening is dropped. The door, the first drink and every confession go on.
behaviour drop_the_comedy
  do find_company
  if not solemn and not during a_quiet_minute and not during the_winter_flu and (during small_talk or during sides or during cracks)
    abort
    light normal
    camera wide

# A dropped beat leaves its prop in somebody's hand.
behaviour empty_hands(host)
  do put_away(host, cushion)
  do put_away(host, wedding_photo)
  do put_away(host, deer)
  do put_away(host, second_glass)
  do put_away(host, olives)
  do put_away(host, swatches)
  do put_away(host, mug)
  do put_away(host, brushes)
  do put_away(host, letter)

behaviour put_away(host, item)
  if host holds item
    optional (host puts item back)

# The way back from a loss to the evening.
beat a_quiet_minute
  when visitor did grief within 60s and (during small_talk or during sides or during cracks)
  when not grace_away and not trip_away
  priority 20
  opening
    together
      do empty_hands(GRACE)
      do empty_hands(TRIP)
  question
    GRACE (gently; face warm sad; faces visitor): Would it help if we just went on being ourselves?  #a_quiet_minute.010
    wait 7s
    on agree
      TRIP (gently; face warm; nods): Then we will. Stop us any time you like.  #a_quiet_minute.020
    on disagree
      GRACE (gently; face warm sad; nods): Then we'll be quiet with you for a bit.  #a_quiet_minute.030
      pause 8s
    on maybe, silence
      TRIP (gently; face warm sad): We'll go on, then, and you needn't do a thing.  #a_quiet_minute.040
  closing
    pause 1.5s

context treading_lightly
  priority 12
  when visitor did grief within 120s and strikes < 3

  mixin loss_told on "it was very sudden", "she had been ill for a long time", "it was cancer"
    "he had a heart attack", "the funeral was last week", "I was there at the end", "I never got to say goodbye"
    do find_company
    one of
      if not grace_apart
        GRACE (gently; face sad; nods): That must have been so hard to go through.  #loss_told.010
      if not trip_apart
        TRIP (gently; face sad): Nobody's ever ready for it. I'm sorry you had those days.  #loss_told.020
    pause 3s

  mixin loss_remembered on "she was a wonderful person", "we were very close", "he was my best friend"
    "she used to call me every day", "he always made me laugh", "you would have liked her", "we were together for forty years"
    do find_company
    one of
      if not grace_apart
        GRACE (gently; face warm sad): I can hear how much love there was.  #loss_remembered.010
      if not trip_apart
        TRIP (gently; face warm sad; nods): That's a good thing to have had. I'm glad you told me.  #loss_remembered.020
    pause 3s

  mixin loss_felt on express_sad, "I miss her so much", "I miss him every day", "it's been really hard"
    "I still can't believe it", "the house feels so empty", "I think about her all the time"
    do find_company
    one of
      if not grace_apart
        GRACE (gently; face sad; nods): Of course it hurts. You don't have to hide that here.  #loss_felt.010
      if not trip_apart
        TRIP (gently; face warm sad): You don't have to be good company tonight. Just be here.  #loss_felt.020
    pause 3s

  mixin loss_borne on "it's okay", "don't worry about it", "I'm doing all right", "you couldn't have known"
    "it was a while ago", "I'm getting there", "it's fine, really"
    do find_company
    one of
      if not grace_apart
        GRACE (gently; face warm sad; nods): All right. And if it stops being all right, say so.  #loss_borne.010
      if not trip_apart
        TRIP (gently; face warm sad): It's good of you to reassure us. You don't have to.  #loss_borne.020
    pause 1.5s

  mixin loss_left on "I don't want to talk about it", "can we change the subject", "let's talk about something else"
    "I'd rather not go into it", "please distract me"
    do find_company
    if grace_apart
      TRIP (gently; face warm; nods): Of course. Not another word about it.  #loss_left.010
    else
      GRACE (gently; face warm; nods): Then we'll leave it alone.  #loss_left.020

  mixin gently_thanked on thank
    do find_company
    one of
      if not grace_apart
        GRACE (gently; face warm sad): You don't need to thank us. You're our friend.  #gently_thanked.010
      if not trip_apart
        TRIP (gently; face warm; nods): Of course. Anything you need, tonight or after.  #gently_thanked.020
    pause 1.5s

  mixin gently_excused on apologize
    do find_company
    if grace_apart
      TRIP (gently; face warm sad; shake_head): Please don't apologize. Not tonight.  #gently_excused.010
    else
      GRACE (gently; face warm sad; shake_head): You have nothing to be sorry for.  #gently_excused.020

  # Just after a loss, these subjects are the visitor's own, and "she" is not Grace.
  mixin gently_heard on refer_to(parents), refer_to(funeral), refer_to(children), refer_to(lost_baby), refer_to(pets), refer_to(marriage), pacify, intimate, negative_exclaim
    when visitor did grief within 40s and not visitor did ask within 0s
    do listen_gently

  deflection
    do listen_gently

# When the gentle lines are spent, a nod still comes before any quip.
context listening_quietly
  priority 11
  when visitor did grief within 120s and strikes < 3
  deflection
    (target face warm sad; nods)

behaviour listen_gently
  do find_company
  one of
    if not grace_apart
      GRACE (gently; face attentive; nods): I'm listening. Say as much or as little as you like.  #listen_gently.010
    if not trip_apart
      TRIP (gently; face warm sad; nods): Take your time. We're not going anywhere.  #listen_gently.020
    if not grace_apart
      GRACE (gently; face warm sad): I'm glad you came tonight.  #listen_gently.030
  pause 2s
