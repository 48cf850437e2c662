# Things that the visitor asks a host to do. Whatever a host picks up goes back, so that hands are free for the next beat.

# "A glass of water" is also heard as a request to pour, and must not fetch the wine.
act wants_soft_drink
words soft_drink = water !tower | juice | soda | lemonade | coke | cola | milk | tea | coffee !(table | machine | mug | cup)
hear wants_soft_drink = !!((glass | cup) of <soft_drink> | (me | i have | i get) [a | some] <soft_drink>) _, priority 1
  yes "can I have a glass of water"
  yes "pour me some juice"
  no "show me the water tower"

context obliging
  priority 3
  when (greeted or door is open) and not grace_away and not trip_away and not solemn and not reckoned

  mixin asked_to_sit on request with verb sit
    if target sits
      target (face puzzled; looks down): I'm sitting. This is as low as I go.  #asked_to_sit.010
    else if target is GRACE or thing is armchair
      target (face wry; sits in armchair): I'll sit. I'm taking the armchair.  #asked_to_sit.020
    else
      TRIP (face polite; sits on sofa): Sitting down! They say it lowers the voice.  #asked_to_sit.030

  mixin asked_to_stand on request with verb stand
    if not target sits
      target (face puzzled; shrugs): I'm standing. This is all the height there is.  #asked_to_stand.010
    else
      target (face wry; stands up): Up, then. I think better from here.  #asked_to_stand.020

  mixin asked_over on request with verb go with for visitor
    if target is GRACE
      GRACE (face attentive; crosses to visitor): Coming. I warn you, I'm the same up close.  #asked_over.010
    else
      TRIP (face polite; crosses to visitor): On my way. We pride ourselves on response time.  #asked_over.020

  mixin asked_to_go on request with verb go
    when not thing is visitor
    if thing is kitchen or thing is hall or thing is fridge or thing is counter or thing is coffee_machine
      target (face polite; shake_head): And leave a guest? I'm staying in this room.  #asked_to_go.010
    else
      target (face polite; crosses to thing): Over there? All right. I'll try it from there.  #asked_to_go.020

  mixin asked_back on request with verb step_back
    if target is GRACE
      GRACE (face polite; steps back): There. Distance is something we do well.  #asked_back.010
    else
      TRIP (face embarrassed; steps back): Backing up. Sorry. I hover when I host.  #asked_back.020

  mixin asked_to_look on request with verb turn with for visitor
    target (face attentive; faces visitor): I'm looking. You have my whole attention.  #asked_to_look.010

  mixin asked_to_face on request with verb turn
    when not visitor did request with for visitor within 0s
    if target is GRACE
      GRACE (to TRIP; face sad; faces TRIP): I'm looking at him. He looks tired.  #asked_to_face.010
    else
      TRIP (to GRACE; face warm worried; faces GRACE): I'm looking. Hello, Grace. I usually aim for the ear.  #asked_to_face.020
    pause 1s

  mixin asked_to_pour on request with verb pour
    when not audience is young and not visitor did wants_soft_drink within 0s
    when not (visitor did request with person GRACE within 0s or visitor did request with person TRIP within 0s)
    if not served
      target (face warm; nods): One glass of wine, on its way.  #asked_to_pour.010
    else if visitor holds glass and visitor holds third_glass
      target (face amused; shake_head): You have one in each hand. Put one down first.  #asked_to_pour.020
    else
      together
        do pour_for_guest(target)
        if target is GRACE
          GRACE (face wry; nods): I'll pour. I go higher than he does.  #asked_to_pour.030
        else
          TRIP (face smile; nods): One glass, coming up! At last, something I can fix.  #asked_to_pour.040

  mixin asked_to_serve on request with verb pour with person GRACE, request with verb pour with person TRIP
    when not visitor did wants_soft_drink within 0s
    target (face polite; glances at other): Better not. We each pour our own, these days.  #asked_to_serve.010

  mixin asked_for_water on wants_soft_drink, request with verb pour, suggestion, ask
    when visitor did wants_soft_drink within 0s
    target (face polite; points at kitchen_doorway): We only run to water. The tap's in the kitchen. Help yourself.  #asked_for_water.010

  mixin asked_to_drink on request with verb drink
    together
      optional do take_a_sip(target)
      if target is GRACE
        GRACE (face wry; nods): I will. That's the first good idea tonight.  #asked_to_drink.010
      else
        TRIP (face polite; nods): Just a sip, then. For quality control.  #asked_to_drink.020

  mixin asked_to_hand on request with verb give with for visitor
    when not thing is visitor
    if visitor holds thing
      target (face puzzled; glances at thing): You have it. It's in your hand.  #asked_to_hand.010
    else if thing is place
      target (face polite; points at thing): That doesn't travel. Go and have a look at it.  #asked_to_hand.020
    else
      together
        do hand_over(target, other, thing, visitor)
        if target is GRACE
          GRACE (face wry; glances at thing): Here, have it. See if it does anything for you.  #asked_to_hand.030
        else
          TRIP (face polite; glances at thing): All yours. Both hands, if you can spare them.  #asked_to_hand.040

  mixin asked_to_pass on request with verb give
    when not thing is visitor and not thing is place and not visitor did request with for visitor within 0s
    if visitor holds thing or other holds thing
      target (face puzzled; glances at thing): I would, but I'm not the one holding it.  #asked_to_pass.010
    else
      together
        do hand_over(target, other, thing, other)
        target (to other; face wry): For you. By popular demand.  #asked_to_pass.020
      if other holds thing
        (other puts thing back)

  mixin asked_to_take on request with verb take
    when not thing is visitor
    if visitor holds thing
      target (face attentive; offer): Hand it here, then.  #asked_to_take.010
    else if thing is place or other holds thing
      target (face polite; shake_head): I'd better leave that where it is.  #asked_to_take.020
    else if target holds thing
      target (face puzzled; glances at thing): I've got it. It isn't going anywhere.  #asked_to_take.030
    else
      together
        do look_over(target, thing)
        target (face polite; glances at thing): I'll pick it up. But it's going straight back.  #asked_to_take.040

  mixin asked_to_put on request with verb put
    when not thing is visitor
    if not target holds thing
      target (face puzzled; shrugs): I can't put down what I'm not holding.  #asked_to_put.010
    else
      together
        do set_down(target, thing, place)
        target (face wry): Down it goes. I'm unarmed.  #asked_to_put.020

  mixin asked_to_open on request with verb open
    when not thing is visitor
    if thing is wine or (thing is door and door is open)
      target (face wry; glances at thing): It's open. Not much else in here is.  #asked_to_open.010
    else if thing is door
      target (face polite worried; opens door): Opening it. For air, I hope, and not for leaving.  #asked_to_open.020
    else if target is GRACE
      GRACE (face wry; shake_head): That stays shut. We're not big on opening things.  #asked_to_open.030
    else
      TRIP (face polite worried; calm_down): Let's keep that closed for now. It holds its value.  #asked_to_open.040

  mixin asked_to_close on request with verb close
    when not thing is visitor
    if not thing is door or door is closed
      target (face polite; glances at thing): That's as shut as it gets.  #asked_to_close.010
    else if visitor in hall
      target (face worried; beckons): Not with you on that side of it. Come in first.  #asked_to_close.020
    else
      target (face wry; closes door): I'll shut it. The hall has heard enough.  #asked_to_close.030

  mixin asked_for_a_hug on request with verb hug with for visitor
    do answer_for_a_hug(target)

  mixin asked_to_reach on request with verb hug, request with verb comfort, request with verb go with person GRACE, request with verb go with person TRIP
    when not visitor did request with for visitor within 0s
    do reach_for(target, other)

# Once the line for a request has been heard, it is simply done, or refused again.
context obliging_again
  priority 2
  when served and not grace_away and not trip_away and not solemn and not reckoned
  mixin on request(GRACE) with verb sit
    (GRACE nods; sits in armchair)
  mixin on request(TRIP) with verb sit
    (TRIP nods; sits on sofa)
  mixin on request with verb stand
    (target nods; stands up)
  mixin on request with verb go with for visitor
    (target nods; crosses to visitor)
  mixin on request with verb step_back
    (target nods; steps back)
  mixin on request with verb turn with for visitor
    (target face attentive; faces visitor)
  mixin on request with verb turn with person GRACE, request with verb turn with person TRIP
    (target face attentive; faces other)
  mixin on request with verb pour with for visitor
    when not audience is young and not visitor did wants_soft_drink within 0s
    do pour_for_guest(target)
  mixin on request with verb drink
    do take_a_sip(target)
  mixin on request with verb give with for visitor
    when not thing is visitor and not thing is place and not visitor holds thing
    do hand_over(target, other, thing, visitor)
  mixin on request with verb take
    when not thing is visitor and not thing is place and not target holds thing
    do look_over(target, thing)
  mixin on request with verb put
    when target holds thing
    do set_down(target, thing, place)
  mixin on request(door) with verb open
    (target nods; opens door)
  mixin on request(door) with verb close
    when not visitor in hall
    (target nods; closes door)
  mixin on request with verb hug with for visitor
    when affinity for target >= 0
    (target face warm; hugs visitor)
  mixin asked_again on request with verb hug, request with verb comfort, request with verb go, request with verb open
    when not visitor did request with for visitor within 0s and not thing is door
    target (face tired; shake_head): You've had my answer on that. Please don't push.  #asked_again.010

# In the middle of a truth, or with one host in the kitchen, they do little and say it plainly.
context obliging_quietly
  priority 7
  when greeted and (grace_away or trip_away or solemn or reckoned)
  mixin asked_quietly on request
    when not thing is visitor or not (visitor did request with verb give within 0s or visitor did request with verb take within 0s or visitor did request with verb put within 0s)
    do find_company
    if target is GRACE and grace_apart
      TRIP (quietly; face worried; shake_head): Don't ask her for anything yet. She needs a minute.  #asked_quietly.010
    else if target is TRIP and trip_apart
      GRACE (quietly; face tired; shake_head): Leave him be. He'll come when he can.  #asked_quietly.020
    else if visitor did request with verb hug with for visitor within 1s
      do answer_for_a_hug(target)
    else if visitor did request with verb go with for visitor within 1s or visitor did request with verb turn with for visitor within 1s
      target (quietly; face sad; crosses to visitor): All right. I'm right here.  #asked_quietly.030
    else if visitor did request with verb turn within 1s and not grace_away and not trip_away
      target (quietly; face sad; faces other): I'm looking. It isn't easy.  #asked_quietly.040
    else if visitor did request with verb hug within 1s or visitor did request with verb comfort within 1s or (thing is visitor and visitor did request with verb go within 1s)
      do reach_for(target, other)
    else if visitor did request with verb step_back within 1s
      target (quietly; face sad; steps back): Sorry. I'll give you room.  #asked_quietly.050
    else if visitor did request with verb sit within 1s and target in living_room and not target sits and not reckoned
      target (quietly; face tired; sits in armchair): Yes. I think I'd better sit.  #asked_quietly.060
    else if target is GRACE
      GRACE (quietly; face sad; shake_head): I can't do that and this. Ask me afterward.  #asked_quietly.070
    else
      TRIP (quietly; face worried; shake_head): I'd love an errand right now. That's why I'd better not.  #asked_quietly.080

behaviour answer_for_a_hug(host)
  if affinity for host < 0 and not visitor did grief
    host (face hurt; shake_head): Not just now. I'm still a little sore at you.  #answer_for_a_hug.010
  else
    host (gently; face warm; hugs visitor): A hug? Of course. Come here.  #answer_for_a_hug.020

# They can bear a hand on the shoulder after some kindness, and an embrace only once a secret is out.
behaviour reach_for(host, spouse)
  if grace_away or trip_away
    if host is GRACE
      GRACE (quietly; face sad; hold_arm): I can't go to him yet. I'd only say something clever.  #reach_for.010
    else
      TRIP (quietly; face afraid; rub_neck): I want to go to her. I don't know what I'd say.  #reach_for.020
  else if reckoned
    host (quietly; face sad; shake_head): That part has to come from us.  #reach_for.030
  else if warmth >= 3 and (job_out or dentist_out or funeral_out or room_out or winter_out)
    if host is GRACE
      GRACE (to TRIP; gently; face warm sad; hugs TRIP): Hold still. This doesn't settle anything.  #reach_for.040
    else
      TRIP (to GRACE; gently; face warm afraid; hugs GRACE): I'm going to hold on to you now. Say if not.  #reach_for.050
  else if warmth >= 3 or (warmth >= 0 and tension < 35 and not ruptured)
    if host is GRACE
      GRACE (to TRIP; face warm sad; comforts TRIP): You get a hand on the shoulder. It's what I have.  #reach_for.060
    else
      TRIP (to GRACE; face warm worried; comforts GRACE): I'll start with the shoulder, and see how we do.  #reach_for.070
    (spouse face warm sad; looks down)
  else if host is GRACE
    GRACE (face hurt; cross_arms): I can't touch him right now. He'd think it was over.  #reach_for.080
  else
    TRIP (face afraid; glances at GRACE): I would. But if she stepped back, I'd have to know that.  #reach_for.090

behaviour pour_for_guest(host)
  if not visitor holds glass
    do serve_cup(host, glass)
  else if not visitor holds third_glass
    do serve_cup(host, third_glass)

behaviour serve_cup(host, cup)
  optional (host pours cup; takes cup; gives cup to visitor)
  if host holds cup
    (host puts cup back)

behaviour take_a_sip(host)
  if host holds second_glass
    (host drinks)
  else
    (host pours second_glass; takes second_glass; drinks; puts second_glass back)

behaviour hand_over(host, spouse, item, taker)
  if spouse holds item
    optional (spouse gives item to taker)
  else
    if not host holds item
      (host takes item)
    optional (host gives item to taker)
    if host holds item
      (host puts item back)

behaviour look_over(host, item)
  optional (host takes item; looks at item; pauses 1.5s; puts item back)

behaviour set_down(host, item, surface)
  if surface is visitor
    if host holds item
      (host puts item back)
  else
    optional (host puts item on surface)
