# Talking through the closed door, and leaving before the end.

context from_the_hall
  priority 9
  when not greeted and door is closed
  mixin door_greeting on greet, get_attention
    later
      one of
        TRIP (face surprised; loudly; looks at door): Is that you? One second, we're just finishing a laugh!  #door_greeting.010
        GRACE (face polite; loudly; looks at door): We hear you! Stay right there and admire the hall.  #door_greeting.020
        TRIP (face smile worried; loudly): Hello out there! Don't go away!  #door_greeting.030
  mixin door_knock on knock
    later
      one of
        TRIP (face worried; loudly; looks at door): Yes! Heard that! On my way!  #door_knock.010
        GRACE (face annoyed; to TRIP; points at door): It's going to keep doing that until you open it.  #door_knock.020
        TRIP (face polite; loudly): Lovely knock! Be right with you!  #door_knock.030
  mixin door_question on ask, dont_understand, intimate
    later
      one of
        TRIP (face smile afraid; loudly): Everything's fine! All will be explained indoors!  #door_question.010
        GRACE (face wry; loudly; looks at door): We don't give interviews through the door.  #door_question.020
  mixin door_peace on pacify, apologize, suggestion
    later
      one of
        GRACE (face stunned; to TRIP; quietly): Wonderful. We're being counseled from the hall.  #door_peace.010
        TRIP (face embarrassed; loudly; rub_neck): No need! That was only the television!  #door_peace.020
  mixin door_heckle on criticize, provoke, oppose, judgment, inappropriate, express_angry
    later
      one of
        GRACE (face wary; loudly; looks at door): You might wait until you're in to start on us.  #door_heckle.010
        TRIP (face polite worried; loudly): I'm going to assume the door garbled that!  #door_heckle.020
  mixin door_goodbye on goodbye
    later
      one of
        TRIP (face afraid; loudly; halt): No, wait! I'm practically at the handle!  #door_goodbye.010
        GRACE (face worried; loudly; looks at door): Don't you dare. We've already moved the laundry.  #door_goodbye.020
  deflection
    later
      one of
        TRIP (face polite; loudly; looks at door): Can't hear a thing! It's a very good door!  #from_the_hall.010
        GRACE (face wary; to TRIP; quietly): The hall is talking, Trip.  #from_the_hall.020
        TRIP (face worried; loudly): Save it for inside! I want to see your face!  #from_the_hall.030
        GRACE (face polite; loudly; looks at door): Just a moment! We're putting ourselves away.  #from_the_hall.040
        TRIP (face smile worried; loudly): Almost ready! Ten more seconds!  #from_the_hall.050
        GRACE (face wry; loudly): You're all vowels from here. Hold on.  #from_the_hall.060
        TRIP (loudly; face polite): I'm coming, I'm coming!  #call_out.010
        GRACE (loudly; face polite; looks at door): One second! We're getting our smiles on.  #call_out.020
        TRIP (loudly; face smile worried; looks at door): Nearly there! It's a very thorough lock.  #call_out.030
        GRACE (loudly; face wry; looks at door): Don't go away. I mean that.  #call_out.040

# A goodbye that cannot be anything else. Replies to the kind words beside it stand aside for it.
act takes_leave
hear takes_leave = !!(good night | goodnight | goodbye | bye | i [really] (must | should | have to | need to | had better) (go | leave | be off | be going | get going | head (home | off)) [home | now] <end>
  | i [really] am (going | leaving | off) [home] now) _, unless say | said | saying | kiss | a good night
  yes "I should go" -> takes_leave
  yes "thank you for the wine, good night" -> takes_leave
  no "I should go easy on him"

# How often the visitor has been asked to stay. After twice, they are let go.
value pleas

# Someone who never came in may be unable to move, and gets the whole play from the hall.
flag been_inside

sense stepped_inside
  when not been_inside and not visitor in hall

notice stepped_inside
  set been_inside

sense wander_away
  when served and not solemn and not reckoned and visitor in hall
  when been_inside or visitor did goodbye
  for 12s
  rest 20s

# Once the evening is closing, a goodbye is only good manners.
context parting
  priority 7
  when (greeted or door is open) and not reckoned and not walked_out and strikes < 3 and progress < 90%
  mixin goodbye_grace_low on goodbye(GRACE), goodbye
    when pleas = 0 and tension < 50 and not ruptured and target is GRACE and not grace_away and not trip_away
    first
      pleas +1
      GRACE (face surprised; halt): Already? Stay. We haven't even been awful yet.  #goodbye_grace_low.010
        named: Already? Stay, {name}. We haven't even been awful yet.  #goodbye_grace_low.020
  mixin goodbye_grace_high on goodbye(GRACE), goodbye
    when pleas = 0 and (tension >= 50 or ruptured) and target is GRACE and not grace_away and not trip_away
    first
      pleas +1
      GRACE (face worried; plead): A few more minutes. Please.  #leaving.020
  mixin goodbye_trip_low on goodbye(TRIP), goodbye
    when pleas = 0 and tension < 50 and not ruptured and target is TRIP and not grace_away and not trip_away
    first
      pleas +1
      TRIP (quickly; face afraid; halt): You can't go yet! Then it's just us.  #leaving.010
  mixin goodbye_trip_high on goodbye(TRIP), goodbye
    when pleas = 0 and (tension >= 50 or ruptured) and target is TRIP and not grace_away and not trip_away
    first
      pleas +1
      TRIP (face afraid; quickly; plead): Please stay. I don't want you to remember us like this.  #goodbye_trip_high.010
        named: Please stay, {name}. I don't want you to remember us like this.  #goodbye_trip_high.020
  mixin goodbye_nobody_low on goodbye
    when pleas = 1 and tension < 50 and not ruptured and not grace_away and not trip_away
    first
      pleas +1
      TRIP (face worried; plead): Stay a little longer. I'm asking twice, and I never do.  #goodbye_nobody_low.010
      GRACE (face wry sad; nods): Say goodbye once more, and we'll believe you.  #goodbye_nobody_low.020
  mixin goodbye_nobody_high on goodbye
    when pleas = 1 and (tension >= 50 or ruptured) and not grace_away and not trip_away
    first
      pleas +1
      GRACE (face afraid; quietly; plead): Stay. If you tell me again that you're going, I'll let you.  #goodbye_nobody_high.010
  mixin goodbye_lone_trip on goodbye
    when pleas < 2 and grace_away
    first
      pleas +1
      if pleas = 1
        TRIP (face afraid; quietly; plead): Don't go. I can't have two people walk out on me.  #goodbye_lone_trip.010
      else
        TRIP (face sad; quietly; plead): Please stay until she's back. I won't ask again.  #goodbye_lone_trip.020
    then
      pleas +1
      TRIP (face very sad; hand_to_chest): Stay, please. That's the last time I'll say it.  #goodbye_lone_trip.030
  mixin goodbye_lone_grace on goodbye
    when pleas < 2 and trip_away
    first
      pleas +1
      if pleas = 1
        GRACE (face afraid; quietly; halt): Don't leave me standing in here by myself.  #goodbye_lone_grace.010
      else
        GRACE (face sad; quietly; plead): Wait until he comes out. After this I'll stop asking.  #goodbye_lone_grace.020
    then
      pleas +1
      GRACE (face very sad; hold_arm): Please stay. I haven't got a third please in me.  #goodbye_lone_grace.030
  mixin goodbye_for_good on goodbye
    when pleas >= 2
    first
      set walked_out
      end with left_early
      moment They asked you twice to stay, and you said goodbye.
      if grace_away
        TRIP (face sad; quietly; nods): You mean it. All right, I won't stand in the way.  #goodbye_for_good.010
      else
        GRACE (face sad; quietly; nods): All right. We did ask, and you did answer.  #goodbye_for_good.020
  mixin goodbye_in_a_hush on thank, praise, ally, pacify, agree, intimate
    when solemn and visitor did takes_leave within 0s and pleas < 2 and not grace_away and not trip_away
    pleas +1
    GRACE (quietly; face worried; plead): Don't say good night yet. We're right in the middle.  #goodbye_in_a_hush.010
  mixin agreed_to_stay on "fine, five more minutes", "all right, a few more minutes", "okay, I'll stay"
    "I can stay a little longer", "just a bit longer, then", "okay, but not for long", "you win, I'm staying"
    "ten more minutes and then I'm off", "I'll stay for one more"
    when pleas > 0 and visitor did goodbye within 45s
    warmth +0.5
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face warm tired): You're staying. Thank you. We'll try to be worth the cab.  #agreed_to_stay.010
    else
      TRIP (face warm): You'll stay! Thank you. I'll make them very good minutes.  #agreed_to_stay.020
  mixin out_in_the_hall on wander_away
    when pleas = 0
    first
      pleas +1
      invite to living_room
      if trip_away
        GRACE (face worried; loudly; beckons): Come back in, would you? I'm running out of people.  #out_in_the_hall.010
      else if tension < 50 and not ruptured and not grace_away
        TRIP (loudly; face worried; beckons): The party's in here! Such as it is.  #wandering.010
      else
        TRIP (face worried; loudly; beckons): Come back inside, please. We'll keep it down.  #out_in_the_hall.020
          named: Come back inside, {name}. We'll keep it down.  #out_in_the_hall.030
  mixin still_in_the_hall on wander_away
    when pleas = 1
    first
      pleas +1
      invite to living_room
      if grace_away
        TRIP (face afraid; loudly; plead): Please come in. If you stay out there, I'll know you've gone.  #still_in_the_hall.010
      else
        GRACE (face worried; loudly; beckons): Come in and stay, please. Otherwise we'll take it as goodbye.  #still_in_the_hall.020
  mixin gone_down_the_hall on wander_away
    when pleas >= 2
    first
      set walked_out
      end with left_early
      moment They asked you twice to stay, and you stood out in the hall.
      if trip_away
        GRACE (face sad; quietly; looks at door): You're not coming back in, are you?  #gone_down_the_hall.010
      else
        TRIP (face sad; quietly; looks at door): I don't think our guest is coming back.  #gone_down_the_hall.020

context last_minutes
  when not grace_away and not trip_away and (greeted or door is open)
  when reckoned or progress >= 90%
  mixin goodbye_nearly on goodbye
    later
      one of
        GRACE (face tired; gently; nods): In a moment. We're very nearly done.  #goodbye_nearly.010
        TRIP (face sad; quietly; raise_finger): One more minute, and I'll find your coat.  #goodbye_nearly.020

# At the very end a goodbye is returned, whatever else came with it.
context good_nights
  priority 16
  when greeted and (reckoned or parted or (progress >= 90% and (grace_away or trip_away)))
  when visitor did takes_leave within 0s
  mixin good_night on goodbye, takes_leave, thank, praise, ally, agree, intimate, pacify
    do find_company
    if (parted and trip_away) or (not parted and (trip_apart or (target is GRACE and not grace_apart)))
      GRACE (quietly; face warm tired; nods): Good night, and thank you. Get home safe.  #good_night.010
    else
      TRIP (quietly; face warm sad; nods): Good night, friend. Thank you for coming. I mean that one.  #good_night.020
