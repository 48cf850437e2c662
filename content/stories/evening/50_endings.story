# The endings of an evening that ran its course. Each stands alone, whichever secrets are out.

# A short evening gives the visitor fewer chances, so it asks for less.
# Set once a host has gone out of the front door.
flag parted
# The hosts have grieved together, or begun on tomorrow.
flag made_up

ending the_truth
  when made_amends or not (betrayed_trip or betrayed_grace)
  when not said_not_worth_it
  # Hosts who have just made up do not part. Short of that, it takes warmth, insight and deeds.
  when (made_up and warmth >= 2) or (warmth >= 5 and (said_worth_it or stood_by >= 2) and (job_out or dentist_out or room_out or winter_out or funeral_out)) or ((warmth >= 8 or (short_evening and warmth >= 5)) and ((grace_sees >= 1 and trip_sees >= 1) or ((warmth >= 18 or short_evening) and (grace_sees >= 1 or trip_sees >= 1))) and (leveled >= 2 or (leveled >= 1 and (stood_by >= 2 or stayed or short_evening))))
  priority 4
  # Saying yes to one host more often than to the other is not taking a side.
  priority 7 if times ally(GRACE) = 0 and times ally(TRIP) = 0
  priority 7 if warmth >= 5 and (made_up or said_worth_it)
  use hush
  epilogue You helped them face it, and they told each other the truth. Nobody left.
  effect tension -30
  on select
    set solemn, set closing_time
  body
    do come_back
    light dim
    camera two_shot
    if visitor seems soother and soother >= 6 and stirrer <= 1 and joker < 3 and strikes = 0
      GRACE (gently; face warm sad; crosses to rug): You've ^ been so kind tonight. We used to sound like that.  #the_truth.010
    else if leveled >= 2
      GRACE (gently; face warm sad; crosses to rug): You ^ kept making us look at it tonight. We may as well finish.  #the_truth.250
    else
      GRACE (gently; face warm sad; crosses to rug): You ^ haven't given up on us tonight. It's catching.  #the_truth.200
    if not job_out
      if knows_job
        TRIP (face afraid; nods): I'm ^ going to tell her. Don't move.  #the_truth.020
      TRIP (to GRACE; slowly; face afraid; crosses to GRACE): Grace, I lost my job in March. I spend all day at the aquarium. ^  #the_truth.030
        again: I lost my job, Grace. I go to the aquarium.  #the_truth.040
      set job_out
      GRACE (to TRIP; face stunned; faces TRIP; unbroken): I thought that was a new cologne.  #the_truth.050
    else
      TRIP (to GRACE; quietly; face afraid; crosses to GRACE): I keep waiting for you to go and pack. ^  #the_truth.120
        again: Aren't you going to go and pack?  #the_truth.210
      GRACE (to TRIP; gently; face sad; faces TRIP; unbroken): I can't. I'm in no position.  #the_truth.130
    if not room_out
      GRACE (to TRIP; quietly; face sad): I rent a room across the river. ^ I just sit in it.  #the_truth.060
        again: I have a rented room, Trip. I just sit in it.  #the_truth.070
      set room_out
    else
      GRACE (to TRIP; quietly; face sad; hold_arm): From ^ my room, you can see the aquarium's roof.  #the_truth.140
    TRIP (to GRACE; face wry sad; shake_head): All year, the two of us, just sitting somewhere. ^  #the_truth.150
      again: So we've both spent the year sitting alone.  #the_truth.220
    GRACE (to TRIP; plainly; face afraid): I'm afraid I was never any good. And that you knew. ^  #the_truth.160
      again: I'm afraid I was never good, and you knew it.  #the_truth.170
    TRIP (to GRACE; slowly; face sad; unbroken): I don't know if you're good. I only know I can't stop looking.  #the_truth.180
    TRIP (to GRACE; quietly; face sad; unbroken): I'm scared all the time.  #the_truth.080
      follow-up on "scared of what", "why", "what are you afraid of", "why are you scared", "all the time?"
        "what frightens you"
        TRIP (quietly; face afraid; looks at GRACE): Scared that she'll get a good look at me. And now she has.  #the_truth.230
    GRACE (to TRIP; gently; face very warm; unbroken): Oh, *there* you are.  #the_truth.090
      follow-up on anything, "there he is", "that's the real Trip", "I might cry"
        "hold on to each other", "that's all she wanted", "it's okay to be scared"
        when not grace_away and not trip_away
        TRIP (quietly; face warm afraid): This is me, then. I thought there'd be more of a crash.  #the_truth.260
    light warm
    (GRACE hugs TRIP)
    one of
      if winter_out and funeral_out
        TRIP (to GRACE; gently; face warm sad; unbroken): Tomorrow I'll move the rowing machine. Just to see the room.  #the_truth.270
      if winter_out and was_asked
        TRIP (to GRACE; gently; face warm sad; unbroken): This August, let me book the table.  #the_truth.280
      if funeral_out and not winter_out
        TRIP (to GRACE; gently; face warm worried; unbroken): I like Nora, for a girl. That's all, I just like it.  #the_truth.290
      if dentist_out
        TRIP (to GRACE; face warm worried; unbroken): Come to the locker on Sunday. I'd like you to meet the artist.  #the_truth.300
      if not (winter_out and funeral_out)
        TRIP (to GRACE; face warm worried): I get to bring a guest. They feed the otters at ten. ^  #the_truth.100
          again: Come to the aquarium with me. Otters at ten.  #the_truth.240
    if guessed_aloud and visitor seems prier and not said_worth_it
      GRACE (face warm; faces visitor; unbroken): Go home, detective. We'll find the rest ourselves.  #the_truth.310
    else if stayed
      GRACE (face warm; faces visitor; unbroken): You can go now. I think he'll stay without being asked.  #the_truth.320
    else if said_worth_it
      GRACE (face warm; faces visitor; unbroken): Worth keeping, you said. Go home, and we'll start keeping it.  #the_truth.330
    else
      GRACE (face warm; faces visitor; unbroken): Go home, you. And thanks for introducing us. Again.  #the_truth.110
        named: Go home, {name}. And thanks for introducing us. Again.  #the_truth.190
    camera wide
  mixin truth_glad on "I'm so happy for you", "that's beautiful", "you two are going to be okay", "finally"
    "I'm proud of you both", "good luck, you two"
    GRACE (gently; face warm): Don't be too happy for us. But be a little.  #truth_glad.010

ending two_keys
  when (grace_sees >= 1 and trip_sees >= 1) or grace_sees >= 2 or trip_sees >= 2 or (short_evening and (grace_sees >= 1 or trip_sees >= 1))
  priority 2
  use hush
  epilogue You helped them see it clearly, and they parted gently. On Sundays they have lunch, and tell each other things.
  effect tension -25
  on select
    set solemn, set closing_time
  body
    do come_back
    light dim
    camera two_shot
    GRACE (to TRIP; quietly; face tired; crosses to rug): I'm not angry. I keep feeling around for it. ^  #two_keys.010
      again: Trip, I'm not angry anymore.  #two_keys.190
    TRIP (to GRACE; quietly; face sad; nods; unbroken): I don't want to cheer you up. It's very strange.  #two_keys.020
      follow-up on anything, "that's called being honest", "you both sound calm", "maybe that's progress"
        "that sounds like goodbye", "it's all right to be sad", "you're just tired"
        when not grace_away and not trip_away
        GRACE (quietly; face sad): Nobody's angry, and nobody's cheerful. I think this is what's underneath.  #two_keys.240
    if said_worth_it
      GRACE (gently; face warm sad; glances at visitor): You ^ said there's something worth keeping. I don't think it keeps in here.  #two_keys.030
    else
      GRACE (gently; face sad; glances at visitor): You ^ turned the lights on, that's all. It was already like this.  #two_keys.040
        follow-up on "so are you staying or going, Grace", "are you leaving him", "what will you do now, Grace"
          when not grace_away and not trip_away
          GRACE (quietly; face sad): Going, I think. Not far, and not slamming anything.  #two_keys.270
    if room_out
      TRIP (to GRACE; slowly; face sad; takes keys): You should sleep in that room of yours. ^ Find out if you like it.  #two_keys.050
        again: Go and live in your room a while, Grace.  #two_keys.060
    else
      GRACE (to TRIP; plainly; face sad; hold_arm): There's a room I rent, on Thursdays. I could have it all week. ^  #two_keys.070
        again: I have a rented room. I could live there.  #two_keys.080
      set room_out
      TRIP (to GRACE; slowly; face sad; takes keys; unbroken): I think you should. I'm not even being nice.  #two_keys.090
    if job_out
      GRACE (to TRIP; face worried; tilt_head): What will you do in the morning? ^  #two_keys.100
        again: And tomorrow, Trip? What will you do?  #two_keys.200
      TRIP (to GRACE; quietly; face wry sad; unbroken): Leave the suit on the hanger. See who gets up.  #two_keys.110
    else
      TRIP (to GRACE; plainly; face tired): I'll be home a lot. I've had no job since March. ^  #two_keys.120
        again: I have no job, Grace. Not since March.  #two_keys.210
      set job_out
      GRACE (to TRIP; gently; face sad; nods; unbroken): Oh, Trip. We'd have been such good friends.  #two_keys.130
    TRIP (to GRACE; gently; face warm sad; gives keys to GRACE): Keep the one for here. It's for the plant. ^  #two_keys.140
      again: Keep your key to this place. For the plant.  #two_keys.220
    GRACE (to TRIP; gently; face warm sad): I'll have you one cut for mine. I'll get a plant. ^  #two_keys.150
      again: And you'll have a key to mine.  #two_keys.230
      follow-up on ask, "will you still see each other", "is this for good", "who keeps the apartment"
        "are you sure about this", "will you be okay", "what about me"
        when not grace_away and not trip_away
        TRIP (gently; face warm sad): I keep the apartment, and there's lunch on Sundays. Past that, we don't know.  #two_keys.250
      follow-up on "that's sad but kind", "maybe it's for the best", "I'm sorry it came to this"
        "you'll still be friends", "look after each other", "I feel responsible"
        when not grace_away and not trip_away
        GRACE (gently; face warm sad): It's the gentlest thing we've done in years. Don't be sorry you saw it.  #two_keys.260
    light warm
    TRIP (face warm sad; faces visitor): Ten ^ years. It was a good introduction.  #two_keys.160
      named: Ten years, {name}. It was a good introduction.  #two_keys.170
    GRACE (quietly; face warm sad; faces visitor; unbroken): Go on ahead. We're going to do the dishes first.  #two_keys.180
      follow-up on "good for you, Grace", "come by next week", "call me tomorrow", "you're doing the right thing"
        when not grace_away and not trip_away
        GRACE (quietly; face sad): Thank you. I'll call you. I'm going to need people.  #two_keys.280
    camera wide
  mixin keys_why on "why", "why split up", "are you breaking up", "are you getting a divorce", "is this the end"
    "so it's over?"
    GRACE (gently; face sad; nods): We're going to live apart. We tell the truth better from a distance.  #keys_why.010
  mixin keys_plea on "don't split up", "you should stay together", "give it one more try", "but you love each other"
    "please don't do this", "you can still fix it"
    TRIP (gently; face warm sad): We do love each other. This is us trying, believe it or not.  #keys_plea.010

ending the_door
  when backed_grace or visitor did ally(GRACE) or times praise(GRACE) >= 2 or times criticize(TRIP) >= 2
  when not refused_to_choose or times ally(GRACE) >= 2
  when (affinity for GRACE >= 6 and affinity for TRIP <= 2) or (affinity for GRACE >= 15 and affinity for TRIP <= 5) or (short_evening and times ally(GRACE) >= 1 and affinity for GRACE >= 4 and affinity for TRIP <= 1)
  priority 6
  use hush
  epilogue You favored Grace, and it gave her the nerve to go. Trip washed three glasses.
  effect tension -25
  on select
    set solemn, set closing_time
  body
    do come_back
    light cold
    camera two_shot
    if visitor seems stirrer and stirrer >= 3 and warmth < 0
      GRACE (coldly; face tired; crosses to rug): You ^ said some ugly things tonight. I kept waiting to disagree.  #the_door.010
    else
      GRACE (wearily; face tired; crosses to rug): I ^ thought if somebody saw us, we'd have to stop.  #the_door.020
    if times ally(GRACE) >= 2
      GRACE (face sad; nods): But you kept taking my side. ^ I hadn't known I had one.  #the_door.100
        again: You took my side tonight. I never knew I had one.  #the_door.180
    else
      GRACE (face sad; nods; unbroken): But I heard myself, with you here. I sounded like somebody leaving.  #the_door.200
    if room_out
      if not played the_extra_key
        GRACE (to TRIP; face sad; takes keys): I'm going to my room, Trip. ^ The one with the river.  #the_door.160
          again: I'm going to sleep in that room tonight.  #the_door.170
      else
        GRACE (to TRIP; face sad; takes keys): I'm going to go and use that pillow, Trip. ^ Tonight.  #the_door.110
          again: I'm sleeping across the river tonight.  #the_door.120
    else
      GRACE (to TRIP; face sad; takes keys): I've rented a room, Trip. ^ I'm going to sleep there.  #the_door.030
        again: I have a room across the river. I'm going.  #the_door.040
      set room_out
    TRIP (to GRACE; quickly; face smile afraid; explain): For ^ a night or two. That's healthy. I've read about it.  #the_door.130
    GRACE (to TRIP; quietly; face sad; glances at painting): I'll ^ send somebody for the harbor.  #the_door.140
    TRIP (to GRACE; face very afraid; plead; faces GRACE): Wait. There's something I have to tell you. ^  #the_door.050
      again: Grace, wait. I have to tell you something.  #the_door.190
    GRACE (to TRIP; gently; face attentive; faces TRIP; unbroken): Then tell me. Please.  #the_door.060
    camera close_up on TRIP
    pause 2s
    TRIP (to GRACE; quietly; face polite sad; unbroken): Take a coat. It's supposed to rain.  #the_door.070
      follow-up on anything, "that's not what you wanted to say", "a coat, seriously", "Trip, you idiot"
        "that was your chance", "try again, Trip", "oh, Trip"
        when not parted
        TRIP (quietly; face very sad): I opened my mouth, and it was the forecast.  #the_door.210
    GRACE (to TRIP; quietly; face very sad; opens door; unbroken): Good night, Trip.  #the_door.080
    set parted, set grace_away, set grace_apart
    light dim on TRIP
    together
      (GRACE crosses to hall)
      in order
        TRIP (quietly; face stunned; looks at door; unbroken): She didn't take the coat.  #the_door.150
        TRIP (slowly; face smile sad; faces visitor; unbroken): Well. We should do this more often.  #the_door.090
    camera high_angle
  mixin door_plea on "don't go, Grace", "please stay", "don't leave him", "I didn't mean for you to leave"
    "give him another chance", "think about this", "why are you leaving", "why"
    when not parted
    GRACE (gently; face sad; shake_head): I have to go. If I stay tonight, I'll stay for thirty years.  #door_plea.010
  mixin door_say_it on "say something, Trip", "tell her", "tell her you love her", "stop her", "ask her to stay"
    "fight for her"
    when not parted
    TRIP (quietly; face very afraid): I'm trying to say it. It's right behind the weather.  #door_say_it.010

ending the_stairs
  when backed_trip or visitor did ally(TRIP) or times praise(TRIP) >= 2 or times criticize(GRACE) >= 2
  when not refused_to_choose or times ally(TRIP) >= 2
  when (affinity for TRIP >= 6 and affinity for GRACE <= 2) or (affinity for TRIP >= 15 and affinity for GRACE <= 5) or (short_evening and times ally(TRIP) >= 1 and affinity for TRIP >= 4 and affinity for GRACE <= 1)
  priority 6
  use hush
  epilogue You favored Trip, and for once he said no. Grace listened to all four flights.
  effect tension -25
  on select
    set solemn, set closing_time
  body
    do come_back
    light cold
    camera two_shot
    GRACE (to TRIP; wearily; face tired; crosses to coffee_table): Get our guest's coat, Trip. Say it's been lovely. ^  #the_stairs.010
      again: Trip, the coat. Tell our guest it's been lovely.  #the_stairs.170
    TRIP (to GRACE; slowly; face puzzled; crosses to rug): No, I don't think I will. ^  #the_stairs.020
      again: I said no, Grace.  #the_stairs.030
    GRACE (to TRIP; face surprised; faces TRIP): I'm ^ sorry, what?  #the_stairs.040
    TRIP (to GRACE; face hurt; offer at visitor): Somebody thought I was all right tonight. Just as I came. ^  #the_stairs.050
      again: Somebody liked me tonight, just as I am.  #the_stairs.180
    TRIP (to GRACE; plainly; face sad; unbroken): It hasn't been lovely. I'm tired, and you're not kind to me.  #the_stairs.060
      follow-up on anything, "good for you, Trip", "finally", "well said"
        "that was harsh", "stand up for yourself", "she needed to hear that"
        when not parted
        TRIP (quietly; face stunned): I said no, and I'm not taking it back. My knees are going.  #the_stairs.210
    if job_out
      TRIP (to GRACE; face hurt; hand_to_chest; unbroken): I lost my job, and I felt safer telling a fish.  #the_stairs.070
    else
      TRIP (to GRACE; face hurt; hand_to_chest): I lost my job in March, ^ and I was too frightened to come home.  #the_stairs.080
        again: I've had no job since March, and I couldn't tell you.  #the_stairs.090
      set job_out
    GRACE (to TRIP; face stunned warm; plead): That's it. That's what I wanted. ^ Keep going, shout at me.  #the_stairs.100
      again: That's what I wanted, Trip. Keep going.  #the_stairs.190
      follow-up on "you can kip at mine, mate", "you can stay at my place", "come and sleep on my couch"
        "I have a spare bed", "do you need somewhere to stay", "crash with me tonight"
        when not parted
        TRIP (gently; face warm sad): I may take you up on that bed. I need to walk first.  #the_stairs.220
    if winter_out
      TRIP (to GRACE; gently; face very sad; unbroken): I'll call you in August. I'll always call in August.  #the_stairs.110
    else
      TRIP (to GRACE; gently; face sad; shake_head): I ^ know. I only had the one in me.  #the_stairs.120
    GRACE (to TRIP; quickly; face afraid; points at kitchen_doorway): The kitchen's that way. Trip, you go to the *kitchen*. ^  #the_stairs.130
      again: That's the front door, Trip. You go to the kitchen.  #the_stairs.200
    TRIP (to GRACE; quietly; face sad; opens door; unbroken): I'm going to take the stairs. I don't want to stand and wait.  #the_stairs.140
    set parted, set trip_away, set trip_apart
    light dim on GRACE
    together
      (TRIP crosses to hall)
      in order
        camera close_up on GRACE
        GRACE (slowly; face stunned; looks at door; unbroken): Eight years I've wanted to meet that man.  #the_stairs.150
        GRACE (quietly; face very sad; sits on sofa; unbroken): Oh, no. It's comfortable.  #the_stairs.160
    camera high_angle
  mixin stairs_plea on "don't go, Trip", "please stay", "don't leave her", "I didn't mean for you to leave"
    "give her another chance", "where will you go", "why are you leaving", "why"
    when not parted
    TRIP (gently; face sad; shake_head): I have to go now. In a minute I'll be sorry, and make tea.  #stairs_plea.010

ending scorched
  # Warmth can also be lost by bleak answers and wrong guesses, which are not cruelty.
  when stirrer >= 3
  when warmth <= -8 or (short_evening and warmth <= -6)
  priority 8
  use hush
  epilogue You were hard on them, and they learned how. By spring they spoke only through lawyers.
  effect tension -20
  on select
    set solemn, set closing_time
  body
    do come_back
    light stark
    camera two_shot
    GRACE (coldly; face scornful; crosses to rug): You've said whatever you liked all night. It looks restful. ^  #scorched.010
      again: I think I'll say whatever I like, too.  #scorched.150
    TRIP (to GRACE; face wary; calm_down; unbroken): Grace, whatever it is, we can't get it back in.  #scorched.020
    if job_out
      GRACE (to TRIP; coldly; face scornful; faces TRIP; unbroken): Your father lasted forty years. You couldn't even be *him*.  #scorched.030
    else
      GRACE (to TRIP; coldly; face scornful; faces TRIP; unbroken): When you're late, I imagine the police at the door. It passes the time.  #scorched.040
    (TRIP face stunned; stiffen)
    pause 1s
    if dentist_out
      TRIP (to GRACE; slowly; face polite; faces GRACE; unbroken): You never asked why I was so quick to buy them.  #scorched.050
    else
      TRIP (to GRACE; slowly; face polite; faces GRACE): There's no dentist, you know. I bought your paintings. ^  #scorched.060
        again: I'm the one who bought your paintings.  #scorched.070
      set dentist_out
      GRACE (to TRIP; coldly; face angry; chin_up; unbroken): I've known for years. Is that all you have?  #scorched.080
    camera close_up on TRIP
    TRIP (to GRACE; coldly; face scornful): I stood in that gallery and listened. ^ Nobody even hated them.  #scorched.090
      again: I listened, at your show. Nobody even hated them.  #scorched.160
    TRIP (to GRACE; quietly; face scornful; points at painting; unbroken): They're *nice*, Grace. You found your level with the beige.  #scorched.100
    camera close_up on GRACE
    (GRACE face very hurt; recoils)
    pause 1.5s
    GRACE (to TRIP; plainly; face very hurt; unbroken): I'm glad there's no child. It would have had your smile.  #scorched.110
      follow-up on anything, "that's unforgivable", "how could you say that", "that's horrible"
        "you two are monsters", "I never wanted this", "wow, that was brutal"
        when not grace_away and not trip_away
        TRIP (quietly; face stunned): It's said now. There isn't a card for that one.  #scorched.170
    TRIP (to GRACE; quietly; face stunned; hand_to_mouth; unbroken): I didn't mean mine.  #scorched.120
    GRACE (to TRIP; quietly; face tired; crosses to window; unbroken): It doesn't matter. You had it ready.  #scorched.130
    light cold
    camera high_angle
    TRIP (wearily; face tired; faces visitor; unbroken): That's all there is. You can see yourself out.  #scorched.140
  mixin scorched_stop on "stop it", "that's enough", "take that back", "you don't mean that", "that was too far"
    "don't say that", "please stop, both of you"
    GRACE (coldly; face tired): It's late to call it off. You saw how easily it came.  #scorched_stop.010

ending the_truce
  use hush
  epilogue They put the evening back on its shelf. A card came on Tuesday, thanking you for a lovely time.
  effect tension -30
  on select
    set solemn, set closing_time
  body
    do come_back
    light normal
    camera two_shot
    if played seven_minutes or visitor did anything(clock)
      TRIP (face polite; crosses to rug; glances at clock): Look ^ at the time. Even allowing for the clock.  #the_truce.010
    else
      TRIP (face polite; crosses to rug; glances at clock): Look ^ at the time. And on a Friday, too.  #the_truce.170
    GRACE (face polite; crosses to coffee_table): We've ^ kept you. We do get silly when we're tired.  #the_truce.020
    if job_out
      GRACE (to TRIP; face polite; clasp_hands): We'll ^ say you're consulting. Lots of people consult.  #the_truce.030
    if room_out
      TRIP (to GRACE; face smile; nods): And ^ a studio's a good investment. We can still call it swimming.  #the_truce.040
    if dentist_out
      GRACE (to TRIP; face polite tired; dismiss): And ^ he was a nice dentist. I see no reason to lose touch.  #the_truce.050
    if winter_out or funeral_out
      TRIP (to GRACE; quietly; face sad; looks down): The ^ other thing, we should really talk about. After the holidays.  #the_truce.060
    if not (job_out or room_out or dentist_out or winter_out or funeral_out)
      TRIP (face smile; nods): And ^ nothing got said. I mean, nothing got broken.  #the_truce.070
    GRACE (to TRIP; quietly; face afraid; faces TRIP): Trip, before we put it all away. ^  #the_truce.080
      again: Trip, there's one more thing.  #the_truce.180
    TRIP (to GRACE; quietly; face afraid; faces GRACE; unbroken): Yes? What is it?  #the_truce.090
    camera close_up on GRACE
    pause 2s
    GRACE (to TRIP; slowly; face polite sad; unbroken): Do the olives go back in the jar?  #the_truce.100
      follow-up on anything, "that's not what you were going to say", "forget the olives", "say the real thing"
        "you chickened out", "so close", "you nearly said it"
        when not grace_away and not trip_away
        GRACE (quietly; face polite sad): It was going to be something else. But the olives were right there.  #the_truce.200
    TRIP (to GRACE; gently; face polite sad; nods; unbroken): They'll keep. They keep for years, in that stuff.  #the_truce.110
    camera wide
    light warm
    TRIP (brightly; face very smile; opens door; unbroken): This was wonderful. We must have you back.  #the_truce.120
      named: This was wonderful, {name}. We must have you back.  #the_truce.130
    invite to hall
    GRACE (face smile; waves; unbroken): Tell everyone you saw us. Tell them how well we looked.  #the_truce.140
    TRIP (to GRACE; quietly; face tired): You can stop doing the face now. ^  #the_truce.150
      again: Grace, you can stop smiling.  #the_truce.190
    GRACE (to TRIP; quietly; face smile afraid; unbroken): I have stopped.  #the_truce.160
    camera high_angle
  mixin truce_protest on "you can't just pretend nothing happened", "don't sweep it under the rug", "you're doing it again"
    "that's it?", "you need to talk about this", "why are you pretending"
    GRACE (quietly; face polite sad): We can pretend, you know. It's the one thing we do together.  #truce_protest.010

# For a guest who has to go. It repeats the conditions of the endings, in their order of priority.
behaviour end_the_evening
  if ranks_closed and not pardoned and warmth < 4
    end with common_cause
  else if (stirrer >= 3) and (warmth <= -8 or (short_evening and warmth <= -6))
    end with scorched
  else if (made_amends or not (betrayed_trip or betrayed_grace)) and (not said_not_worth_it) and ((made_up and warmth >= 2) or (warmth >= 5 and (said_worth_it or stood_by >= 2) and (job_out or dentist_out or room_out or winter_out or funeral_out)) or ((warmth >= 8 or (short_evening and warmth >= 5)) and ((grace_sees >= 1 and trip_sees >= 1) or ((warmth >= 18 or short_evening) and (grace_sees >= 1 or trip_sees >= 1))) and (leveled >= 2 or (leveled >= 1 and (stood_by >= 2 or stayed or short_evening))))) and ((times ally(GRACE) = 0 and times ally(TRIP) = 0) or (warmth >= 5 and (made_up or said_worth_it)))
    end with the_truth
  else if (backed_grace or visitor did ally(GRACE) or times praise(GRACE) >= 2 or times criticize(TRIP) >= 2) and (not refused_to_choose or times ally(GRACE) >= 2) and ((affinity for GRACE >= 6 and affinity for TRIP <= 2) or (affinity for GRACE >= 15 and affinity for TRIP <= 5) or (short_evening and times ally(GRACE) >= 1 and affinity for GRACE >= 4 and affinity for TRIP <= 1))
    end with the_door
  else if (backed_trip or visitor did ally(TRIP) or times praise(TRIP) >= 2 or times criticize(GRACE) >= 2) and (not refused_to_choose or times ally(TRIP) >= 2) and ((affinity for TRIP >= 6 and affinity for GRACE <= 2) or (affinity for TRIP >= 15 and affinity for GRACE <= 5) or (short_evening and times ally(TRIP) >= 1 and affinity for TRIP >= 4 and affinity for GRACE <= 1))
    end with the_stairs
  else if (made_amends or not (betrayed_trip or betrayed_grace)) and (not said_not_worth_it) and ((made_up and warmth >= 2) or (warmth >= 5 and (said_worth_it or stood_by >= 2) and (job_out or dentist_out or room_out or winter_out or funeral_out)) or ((warmth >= 8 or (short_evening and warmth >= 5)) and ((grace_sees >= 1 and trip_sees >= 1) or ((warmth >= 18 or short_evening) and (grace_sees >= 1 or trip_sees >= 1))) and (leveled >= 2 or (leveled >= 1 and (stood_by >= 2 or stayed or short_evening)))))
    end with the_truth
  else if ((grace_sees >= 1 and trip_sees >= 1) or grace_sees >= 2 or trip_sees >= 2 or (short_evening and (grace_sees >= 1 or trip_sees >= 1)))
    end with two_keys
  else
    end with the_truce
