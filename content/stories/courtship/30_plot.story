# The road to the question. Each point begins as soon as what it needs has been achieved.
# Dearer points are the repairs for a stolen prop.

plot
  # Sending Trip to the phone early breaks the first goal, so that the plan is made again and stops protecting the phone.
  goal asked, rehearsed, not sent_to_phone
  goal asked, rehearsed
  goal asked

  point make_up_mind by TRIP
    gives decided
    urgent
    until decided and not TRIP is busy and not TRIP holds diary
    do learn_taste

  point second_opinion by TRIP
    needs decided
    gives checked
    urgent
    until checked and not TRIP is busy
    optional do double_check

  point pick_gift by TRIP
    needs checked, roses_there, chocolates_there
    gives has_gift
    urgent
    set shopping
    do get_gift
    giving up
      (TRIP hand_to_chin)

  point settle_for_roses by TRIP
    cost 3
    needs checked, roses_there
    gives has_gift
    urgent
    set shopping
    if TRIP believes likes_chocolates
      optional do get_chocolates
    if not TRIP holds chocolates
      if TRIP believes likes_chocolates
        TRIP (looks at roses; face worried): It'll have to be roses. She can't eat them, but she can try.  #settle_for_roses.010
      do get_roses
    giving up
      (TRIP hand_to_chin)

  point settle_for_chocolates by TRIP
    cost 3
    needs checked, chocolates_there
    gives has_gift
    urgent
    set shopping
    if TRIP believes likes_roses
      optional do get_roses
    if not TRIP holds roses
      if TRIP believes likes_roses
        TRIP (looks at chocolates; face worried): Chocolates, then. They come from a plant.  #settle_for_chocolates.010
      do get_chocolates
    giving up
      (TRIP hand_to_chin)

  point brew_a_gift by TRIP
    cost 6
    needs checked, machine_there
    gives has_gift
    urgent
    set shopping
    do search_in_vain
    if not TRIP holds roses and not TRIP holds chocolates
      do make_coffee
    giving up
      (TRIP hand_to_chin)

  point write_a_gift by TRIP
    cost 10
    needs checked
    gives has_gift
    urgent
    set shopping
    do search_in_vain
    if not TRIP holds roses and not TRIP holds chocolates
      set has_poem
      TRIP (hand_to_chin; face attentive): A poem. Nobody can steal a poem. Nobody would.  #write_a_gift.010
      TRIP (face puzzled): Grace. Face. Place. Briefcase. It's writing itself.  #write_a_gift.020

  point wonder_where by TRIP
    needs has_gift
    gives wondered
    urgent
    if rushing and not false_start
      optional do blurt
    else
      TRIP (face worried): And then there's where. ^ You can't ask a person to nowhere.  #wonder_where.010

  point book_table by TRIP
    needs wondered, phone_there
    gives phoned
    urgent
    if not table_lost
      do ring_restaurant
    giving up
      (TRIP hand_to_chin)

  point hunt_for_phone by TRIP
    cost 4
    needs wondered
    gives phoned
    urgent
    if not table_lost
      optional do ring_restaurant

  point find_a_table by TRIP
    needs phoned
    gives has_venue
    urgent
    until booked and not TRIP is busy
    pause 1s
    if table_lost and not shuns_oscar
      optional do win_table
    if not booked
      optional (TRIP crosses to window)
      TRIP (loudly; wave; face polite): Hello, hot dog man! Do you take reservations?  #shout_for_table.010
      TRIP (face tired): He made a gesture. I think it meant two.  #shout_for_table.020

  point grace_wonders by GRACE
    needs has_gift, has_venue
    gives grace_ready
    urgent
    if not eager and not grace_keen and TRIP.bold < 2.9
      optional do confide

  point oscar_shops by OSCAR
    needs has_gift, has_venue
    gives oscar_ready
    urgent
    if not oscar_wary and not eager and not pitched
      one of
        optional do covet_roses
        (OSCAR glances at roses)

  point oscar_asks by OSCAR
    needs grace_ready, oscar_ready
    gives oscar_moved
    urgent
    if not eager and not asked
      optional do pitch

  point rehearse by TRIP
    needs grace_ready, oscar_ready, oscar_moved
    gives rehearsed
    urgent
    until asked
    # Time for him to answer what Oscar has done.
    pause 1s
    if TRIP.bold > 2.9 or eager
      fail
    optional do dry_run
    clear rehearsing, clear declaring
    giving up
      TRIP (dismiss; face smile): I was going to rehearse. ^ But that's for people with doubts.  #rehearse.010

  point go_to_her by TRIP
    needs rehearsed
    gives asked
    urgent
    if not asked
      TRIP (chin_up; face afraid): This is it. ^ Legs first, and the rest will follow.  #go_to_her.010

  point wing_it by TRIP
    cost 30
    needs has_gift, has_venue
    gives asked
    urgent
    if not asked
      TRIP (chin_up; face smile): No script and no net. ^ I'm going as myself.  #wing_it.010

flag lost_phone, lost_machine, brewed

behaviour search_in_vain
  if not TRIP misses roses
    optional do get_roses
  if not TRIP holds roses and not TRIP misses chocolates
    optional do get_chocolates

joint ring_restaurant
  pause 0.5s
  if not booked
    (TRIP takes phone)
    if table_lost
      set booked, set has_venue, favor +1
      moment You had Trip call back, and get Oscar's table.
      TRIP (to_ear; chin_up; face scornful): This is Oscar. ^ Give my table to Trip. He's the better man.  #ring_restaurant.050
      TRIP (puts phone back; face smile): ^ They believed it right up to the end. But it's mine.  #ring_restaurant.060
    else
      if oscar_booked
        set table_lost
      else
        set booked, set has_venue, favor +1
      TRIP (to_ear; brightly; face polite): Is that the Lighthouse? ^ A table for two, please. Possibly one.  #ring_restaurant.020
      if table_lost
        TRIP (to_ear; face stunned): The last one just went? ^ Did he sound like a scarf?  #ring_restaurant.070
        (TRIP puts phone back)
      else
        TRIP (to_ear; face worried): ^ By the window, if she comes. By the exit, if she doesn't.  #ring_restaurant.030
        TRIP (puts phone back; face smile): ^ They said good luck. I hadn't even told them.  #ring_restaurant.040
  giving up
    if not lost_phone
      set lost_phone
      TRIP.flustered +1
      TRIP (face stunned; throw_up_hands): Where's the phone? ^ I can't even call it to find out.  #ring_restaurant.010
    else
      (TRIP shrug)

flag haggled

joint win_table
  forgiving
  if not haggled and not booked
    set haggled
    (TRIP crosses to OSCAR)
    set bargaining
    TRIP (to OSCAR; face polite annoyed): Oscar, you have my table.  #win_table.010
    OSCAR (to TRIP; faces TRIP; face amused): I have the table. You have an interest in tables.  #win_table.020
    if TRIP.bold > 1.9 or TRIP.rude > 1 or eager
      do stand_firm
    else
      question
        TRIP (quietly; looks away; face worried): Voice, do I stand up to him?  #win_table.030
        wait 4.5s
        on agree, advise with trait bold, advise with trait rude, advise with goal claim
          moment You had Trip stand up to Oscar.
          do stand_firm
        on disagree, maybe, advise with trait polite, advise with trait shy, silence
          do haggle
    clear bargaining

behaviour stand_firm
  set booked, set has_venue, favor +1, rival -1, TRIP.bold +1
  TRIP (to OSCAR; chin_up; face wary): Whose card did you give them, Oscar?  #stand_firm.010
  OSCAR (to TRIP; face embarrassed): Yours. Mine is mainly decorative.  #stand_firm.020
  TRIP (to OSCAR; face smile): Then it's my table. I'm the policyholder.  #stand_firm.030
  OSCAR (face stunned; hand_to_chest): ^ I've been mugged by a clerk.  #stand_firm.040

behaviour haggle
  TRIP (to OSCAR; plead; face polite): Let me have it, and I'll do your laundry until Christmas.  #haggle.010
  OSCAR (to TRIP; face puzzled): You do it now.  #haggle.020
  TRIP (to OSCAR; face sad): I'll do the scarves. By hand.  #haggle.030
  task OSCAR name_terms

behaviour name_terms
  suits sly +0.8, rude -1
  set booked, set has_venue, favor +1
  OSCAR (to TRIP; dismiss; face polite): Take it. They'll always find room for me. I'm decor.  #name_terms.010

behaviour name_terms
  suits rude +1, cross +1
  OSCAR (to TRIP; face warm): No. But you're welcome to look in through the window.  #name_terms.020

behaviour make_coffee
  if not brewed
    optional (TRIP takes mug)
    TRIP (crosses to coffee_machine; face attentive): Coffee. ^ It's a gift, if you carry it far enough.  #make_coffee.020
    set brewed
    TRIP (looks down; face smile): ^ And in the clean mug. She'll know I'm serious.  #make_coffee.030
  giving up
    if not lost_machine
      set lost_machine
      TRIP (face stunned; hand_to_brow): The whole machine? Are we moving out?  #make_coffee.010
    if TRIP holds mug
      (TRIP puts mug back)

flag pitched

joint pitch
  forgiving
  if not pitched
    set pitched
    (OSCAR crosses to GRACE)
    OSCAR (to GRACE; face warm): Grace, don't move. ^ You're perfectly composed.  #pitch.010
    (GRACE faces OSCAR)
    if grace_shuns_oscar
      rival -2
      GRACE (to OSCAR; steps back; face polite): Can't stop, Oscar. I have some paint to watch.  #pitch.020
      OSCAR (face stunned): I've been walked out on. It's rather drafty.  #pitch.030
    else
      if OSCAR holds roses or OSCAR holds chocolates
        OSCAR (to GRACE; face polite): I carried this here myself. You may keep the story, too.  #pitch.040
        if (OSCAR holds roses and likes_roses) or (OSCAR holds chocolates and likes_chocolates)
          rival +2
          GRACE (to OSCAR; face surprised): That's annoyingly well chosen.  #pitch.050
        if OSCAR holds roses
          (OSCAR puts roses on coffee_table)
        if OSCAR holds chocolates
          (OSCAR puts chocolates on coffee_table)
      task OSCAR woo
  set oscar_moved

behaviour woo
  suits sly +1, rude -1
  rival +1
  OSCAR (to GRACE; sweep; face warm): Dine with me. ^ I know a man who knows a man with a wall.  #woo.010
  GRACE (to OSCAR; face attentive): A wall for my paintings?  #woo.020
  OSCAR (face polite): We could discuss it over oysters.  #woo.030
  GRACE (hand_to_chin; face wary): I'll tell you by eight.  #woo.040

behaviour woo
  suits rude +1.5, cross +1, jealous +0.5
  rival -1
  OSCAR (to GRACE; face polite): Have dinner with me, and I'll explain what's wrong with your harbors.  #woo.050
  GRACE (to OSCAR; cross_arms; face annoyed): Will one dinner be enough?  #woo.060
  OSCAR (face attentive): If we skip the boats.  #woo.070

behaviour woo
  when OSCAR.sly < 0 or OSCAR.bold < 0
  specificity 1
  OSCAR (to GRACE; looks down; face embarrassed): I was going to ask you out. Mostly because Trip is.  #woo.080
  GRACE (to OSCAR; face surprised): Trip is?  #woo.090
  OSCAR (face tired): Since March, apparently. Do act surprised.  #woo.100
  favor +1, GRACE forgets trip_loves_maya, GRACE.jealous = 0

behaviour woo
  when OSCAR.bold > 2 or OSCAR.funny > 1
  specificity 1
  rival +2
  OSCAR (to GRACE; hand_to_chest; face warm): I'm vain, I'm idle, and you're the best painter I know. Dinner?  #woo.110
  GRACE (to OSCAR; laugh; face amused): That's three true things in a row. Are you ill?  #woo.120

behaviour dry_run
  specificity 1
  when not shuns_maya and (not maya_snubbed or maya_serene)
  need not GRACE in living_room
    TRIP (quietly; looks at GRACE; face wary): I need a rehearsal, as soon as she's out of earshot.  #dry_run.020
  do practice_on_maya
  giving up
    TRIP (face tired): I can't have Maya, then. I'll use the furniture.  #dry_run.010

behaviour dry_run
  forgiving
  TRIP (crosses to poster; face attentive): I need to rehearse. ^ Poster, you be Grace.  #dry_run.050
  TRIP (looks at poster; face polite): Good evening, Grace. ^ You look very flat tonight. Dinner?  #dry_run.030
  TRIP (face worried): The poster's thinking it over.  #dry_run.040

joint practice_on_maya
  forgiving
  set rehearsing
  (TRIP crosses to MAYA)
  TRIP (to MAYA; face worried): Maya, be Grace for a minute. ^ I have to practice.  #practice_on_maya.010
  if discreet
    together
      TRIP (to MAYA; crosses to counter; face wary): In the kitchen, where nobody can get the wrong idea.  #practice_on_maya.020
      (MAYA crosses to kitchen)
    (TRIP faces MAYA)
  MAYA (to TRIP; faces TRIP; cross_arms; face scornful): I'm Grace. ^ Everything is the wrong blue. Go ahead.  #practice_on_maya.030
  TRIP (to MAYA; face warm): I think about you all day. ^ I've started liking your shampoo.  #practice_on_maya.040
  set declaring
  MAYA (to TRIP; loudly; hand_to_chest; face warm): Oh, Trip! I thought you'd never ask!  #practice_on_maya.050
  pause 2s
  clear declaring
  TRIP (to MAYA; face smile): Will she really say that?  #practice_on_maya.060
  MAYA (to TRIP; face wry): Not a chance. ^ But you stayed upright.  #practice_on_maya.070
  TRIP.bold +0.5
