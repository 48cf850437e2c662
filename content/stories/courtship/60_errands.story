# What they do when the voice sends them. Whatever has been said once is afterwards done in dumb show.

flag pressed_maya, false_start, praised_grace, praised_maya, said_sorry, made_up, maya_read, oscar_read, grace_read
flag maya_pushed, oscar_rang, grace_rang, grace_praised, maya_vouched, oscar_sorry, chatted
flag made_small_talk, sparred, boasted

joint talk(one, two)
  forgiving
  (one crosses to two)
  (two faces one)
  if (one is TRIP and two is MAYA) or (one is MAYA and two is TRIP)
    if not met_maya and not certain and not has_gift
      do ask_maya
    else
      do press_maya
  else if ((one is TRIP and two is GRACE) or (one is GRACE and two is TRIP)) and not met_grace and not has_gift
    do sound_out
  else if ((one is TRIP and two is GRACE) or (one is GRACE and two is TRIP)) and not made_small_talk
    do small_talk
  else if ((one is TRIP and two is OSCAR) or (one is OSCAR and two is TRIP)) and table_lost and not booked and not haggled
    do win_table
  else if ((one is TRIP and two is OSCAR) or (one is OSCAR and two is TRIP)) and not met_oscar and not certain and not has_gift
    do ask_oscar
  else if ((one is TRIP and two is OSCAR) or (one is OSCAR and two is TRIP)) and not sparred
    do spar
  else if ((one is GRACE and two is MAYA) or (one is MAYA and two is GRACE)) and not confided
    do confide
  else if ((one is GRACE and two is OSCAR) or (one is OSCAR and two is GRACE)) and not insinuated
    do insinuate
  else if ((one is MAYA and two is OSCAR) or (one is OSCAR and two is MAYA)) and not bribed
    do bribe
  else
    (one shrug)
    (two tilt_head)

joint small_talk
  forgiving
  if not made_small_talk
    set made_small_talk
    TRIP (to GRACE; nervously; face polite): So, Grace. Do you come here often?  #small_talk.010
    if caught or GRACE believes trip_loves_maya
      GRACE (to TRIP; coldly; face hurt): Less and less, I think.  #small_talk.020
    else
      GRACE (to TRIP; face amused): Most nights. I keep hoping something will happen.  #small_talk.030
      TRIP.bold +0.5

joint spar
  forgiving
  if not sparred
    set sparred
    TRIP (to OSCAR; chin_up; face polite): Oscar, may the best man win.  #spar.010
    OSCAR (to TRIP; face warm): That's sweet, Trip. But you mustn't give up.  #spar.020

joint boast
  forgiving
  if not boasted
    set boasted
    (MAYA crosses to GRACE)
    MAYA (to GRACE; hand_to_chest; face amused): Terrible news, Grace. Trip has fallen for me.  #boast.010
    if grace_serene
      GRACE (to MAYA; faces MAYA; face wry): Last week it was the mailman.  #boast.020
    else
      GRACE learns trip_loves_maya, GRACE.jealous +3
      GRACE (to MAYA; faces MAYA; coldly; face hurt): How nice. I'll paint you something for the wall.  #boast.030

joint press_maya
  forgiving
  if not pressed_maya
    set pressed_maya
    (TRIP crosses to MAYA)
    TRIP (to MAYA; face wary): Maya, look me in the eye. Is there anything I should know?  #press_maya.010
    if maya_lied and not owned_up
      do own_up
    else if maya_snubbed and not maya_serene
      MAYA (to TRIP; cross_arms; face scornful): Plenty. It starts with the word sorry.  #press_maya.020
    else
      MAYA (to TRIP; face warm): She likes you, you idiot. Don't make me say it twice.  #press_maya.030
      TRIP.bold +1

behaviour rush_in
  if has_gift and (TRIP holds roses or TRIP holds chocolates)
    optional do get_gift
  if not has_venue or not has_gift
    do blurt

joint blurt
  forgiving
  if not false_start
    set false_start, set wondered
    (TRIP crosses to GRACE)
    TRIP (to GRACE; face afraid): Grace, would you like to go out?  #blurt.010
    GRACE (to TRIP; faces TRIP; face attentive): Out where?  #blurt.020
    if booked
      TRIP (face stunned): I booked it, and the name's gone. ^ Stay there. It'll come.  #blurt.050
    else
      TRIP (face stunned): I haven't got that far. ^ Stay there. I'll get back to you.  #blurt.030
    GRACE (face amused): I'll try to keep the evening clear.  #blurt.040
    TRIP.bold +1

joint praise(one, two)
  forgiving
  (one crosses to two)
  (two faces one)
  do say_praise(one, two)

# A joint claims all who speak in it, so lines for particular pairs stand apart.
behaviour say_praise(one, two)
  forgiving
  if one is TRIP and two is GRACE and not praised_grace
    set praised_grace
    if TRIP.rude > 1
      favor -1
      TRIP (to GRACE; face polite): You look much less tired than usual.  #say_praise.010
      GRACE (to TRIP; face annoyed): Give it a minute.  #say_praise.020
    else
      favor +1
      TRIP (to GRACE; face warm): Your new harbor. ^ I keep thinking I can smell it.  #say_praise.030
      GRACE (to TRIP; face surprised): That's the best review I've ever had.  #say_praise.040
  else if one is TRIP and two is MAYA and not praised_maya
    set praised_maya, MAYA.sly -2, MAYA.cross = 0
    TRIP (to MAYA; face warm): Maya, you're the only one here who says what she means.  #say_praise.050
    MAYA (to TRIP; face embarrassed): Stop it. Now I'll have to.  #say_praise.060
  else if one is GRACE and two is TRIP and not grace_praised
    set grace_praised, TRIP.bold +2
    GRACE (to TRIP; face warm): That's a good shirt, Trip.  #say_praise.070
    TRIP (to GRACE; face stunned): Thank you. I'll be buried in it.  #say_praise.080
  else if one is MAYA and two is GRACE and not maya_vouched
    do vouch
  else
    if one is OSCAR and two is GRACE and rival < 2
      rival +1
    (one hand_to_chest)
    (two face warm; nod)

joint vouch
  forgiving
  if not maya_vouched
    set maya_vouched, favor +1, GRACE forgets trip_loves_maya
    (MAYA crosses to GRACE)
    MAYA (to GRACE; face wry): You're wonderful, and Trip thinks so too. It's all he talks to me about.  #vouch.010
    GRACE (to MAYA; face embarrassed): I didn't ask. Does he really?  #vouch.020

joint make_amends(one, two)
  do say_sorry(one, two)

behaviour say_sorry(one, two)
  forgiving
  if one is TRIP and maya_snubbed and not made_up and (two is MAYA or not (caught or GRACE believes trip_loves_maya))
    set made_up, set maya_serene, MAYA.cross = 0, favor +1
    (TRIP crosses to MAYA)
    TRIP (to MAYA; face sad): I'm sorry, Maya. I was trying out a personality.  #say_sorry.010
    MAYA (to TRIP; faces TRIP; face wry): Take it back to the store. We're fine.  #say_sorry.020
  else if one is TRIP and two is GRACE and not said_sorry and (caught or GRACE believes trip_loves_maya)
    set said_sorry
    if GRACE believes trip_loves_maya
      GRACE forgets trip_loves_maya, GRACE.jealous = 0
      (TRIP crosses to GRACE)
      TRIP (to GRACE; face worried): Whatever you heard about Maya, I'm sorry. She's only the understudy.  #say_sorry.030
      GRACE (to TRIP; faces TRIP; face warm): I see. And who has the part?  #say_sorry.040
    else
      favor +2, clear caught
      (TRIP crosses to GRACE)
      TRIP (to GRACE; face sad): I'm sorry I read it. I wanted to get one thing right.  #say_sorry.050
      GRACE (to TRIP; faces TRIP; face wry): Next time, ask the author.  #say_sorry.060
  else if one is MAYA and maya_lied and not owned_up
    do own_up
  else if one is OSCAR and insinuated and not oscar_sorry
    set oscar_sorry, GRACE forgets trip_loves_maya, GRACE.jealous = 0, rival -1
    (OSCAR crosses to GRACE)
    OSCAR (to GRACE; face embarrassed): That story about Trip and Maya was a forgery. One of my best.  #say_sorry.070
    GRACE (to OSCAR; faces OSCAR; face wry): I knew that. I'm only smiling at the wall.  #say_sorry.080
  else if one is TRIP and not chatted
    set chatted
    TRIP (crosses to two; face polite): I'd like to apologize. It's for later, in case.  #say_sorry.090
  else
    (one crosses to two; bow_head)
    (two face puzzled; shrug)

behaviour peek(one)
  (one crosses to diary)
  if one is MAYA and not maya_read
    set maya_read
    MAYA (looks down; face tired): Nothing new. I'm up to date as of this morning.  #peek.010
  else if one is OSCAR and not oscar_read
    set oscar_read, rival +1
    OSCAR (looks down; face hurt): I'm only in it once. Still, now I know what to say.  #peek.020
  else if one is GRACE and not grace_read
    set grace_read, favor +1
    GRACE (looks down; face surprised): Trip, Trip, harbor, Trip. That's an awful lot of Trip.  #peek.030

behaviour ring(one)
  (one crosses to phone)
  if one is OSCAR and not oscar_rang
    set oscar_rang, rival +1
    OSCAR (face polite): Two dozen oysters, please. Put them on Trip's account.  #ring.010
  else if one is GRACE and not grace_rang
    set grace_rang
    GRACE (face tired): One message. My parents, shouting happy Friday at each other.  #ring.020

behaviour fetch(one, item)
  if not one holds item
    (one takes item)
  if one holds item and not (one is OSCAR and not pitched and (item is roses or item is chocolates))
    (one puts item on coffee_table)
    TRIP expects item at coffee_table
  giving up
    do balk(one)

behaviour visit(one, spot)
  (one crosses to spot; pauses 5s)
  giving up
    do balk(one)

behaviour stand_still(one)
  (one clasp_hands; pauses 9s)

behaviour hide(one)
  forgiving
  if one holds diary
    (one puts diary back)
  if one in kitchen
    (one crosses to hall quickly; pauses 5s)
  else
    (one crosses to fridge quickly; pauses 5s)

behaviour tidy(one)
  forgiving
  if one holds diary
    (one puts diary back)
  if one holds roses
    (one puts roses back)
  if one holds chocolates
    (one puts chocolates back)
  if one holds mug
    (one puts mug back)

flag trip_balked, grace_balked, maya_balked, oscar_balked

behaviour balk(one)
  if one is TRIP and not trip_balked
    set trip_balked
    TRIP (shrug; face worried): I tried, voice. It can't be done.  #balk.010
  else if one is GRACE and not grace_balked
    set grace_balked
    GRACE (shrug; face wry): So much for inspiration.  #balk.020
  else if one is MAYA and not maya_balked
    set maya_balked
    MAYA (shrug; face annoyed): Well, that was a walk for nothing.  #balk.030
  else if one is OSCAR and not oscar_balked
    set oscar_balked
    OSCAR (dismiss; face tired): I came, I looked. Let that be enough.  #balk.040
  else
    (one shrug)
