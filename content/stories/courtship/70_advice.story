# The voice. A notice makes the change every time, and a mix-in has the thought aloud the first time.

notice advise with trait polite
  target.rude = -2

notice advise with trait rude
  target.rude = 2

notice advise with trait bold
  target.bold +2

notice advise with trait shy
  target.bold -1.5

notice advise with trait honest
  target.sly = -2

notice advise with trait sly
  target.sly = 2

notice advise with trait calm
  target.flustered = 0, target.cross = 0, target.jealous = 0

notice advise with trait funny
  target.funny = 2

notice advise(TRIP, roses) with fact likes, advise(TRIP, chocolates) with fact dislikes, advise(TRIP, roses) with goal give, advise(roses) with fact tip
  when not certain
  TRIP learns likes_roses, TRIP forgets likes_chocolates, set decided, set checked

notice advise(TRIP, chocolates) with fact likes, advise(TRIP, roses) with fact dislikes, advise(TRIP, chocolates) with goal give, advise(chocolates) with fact tip
  when not certain
  TRIP learns likes_chocolates, TRIP forgets likes_roses, set decided, set checked

notice advise with kind inhibit
  target.cross = 0, target.jealous = 0

notice advise(GRACE) with feeling jealous, advise(GRACE) with trait calm
  set grace_serene, GRACE forgets trip_loves_maya

notice advise(MAYA) with kind inhibit, advise(MAYA) with trait calm
  set maya_serene

notice advise(TRIP) with kind inhibit, advise(TRIP) with trait calm
  set trip_serene, TRIP.flustered = 0

notice advise(OSCAR) with kind inhibit, advise(OSCAR) with kind warn, advise(OSCAR) with trait honest
  set oscar_wary

notice advise(TRIP) with kind warn
  set on_guard

context advice
  priority 2
  # Errands.
  mixin on advise(TRIP) with goal talk with person maya
    first
      assign TRIP talk(TRIP, MAYA)
      TRIP (raise_finger; face attentive): I should talk to Maya. Why did I think of that in a different voice?  #advice.010
    later
      assign TRIP talk(TRIP, MAYA)
      do heed(target)

  mixin on advise(TRIP) with goal talk with person oscar
    first
      assign TRIP talk(TRIP, OSCAR)
      TRIP (face wary): Talk to Oscar. Know your enemy, and his shelf in the bathroom.  #advice.020
    later
      assign TRIP talk(TRIP, OSCAR)
      do heed(target)

  mixin on advise(TRIP) with goal talk
    when thing is visitor and other is GRACE
    first
      assign TRIP talk(TRIP, GRACE)
      TRIP (face afraid): I could just talk to her. People do it all the time.  #advice.030
    later
      assign TRIP talk(TRIP, GRACE)
      do heed(target)

  mixin on advise with goal talk
    when thing is visitor and not target is TRIP
    assign target talk(target, other)
    do mean_to_talk(target)

  mixin on advise(TRIP) with goal read
    when not read_diary
    first
      assign TRIP snoop
      moment You put Trip up to reading the diary.
      TRIP (face wary): The diary. It's wrong, but it wasn't my idea.  #advice.040
    later
      assign TRIP snoop
      do heed(target)

  mixin on advise(TRIP) with goal read
    when read_diary
    first
      TRIP (shake_head; face embarrassed): Once was research. Twice is a subscription.  #advice.050

  mixin on advise with goal read
    when not target is TRIP
    assign target peek(target)
    do mean_to_read(target)

  mixin on advise(TRIP, roses) with goal give, advise(TRIP, roses) with goal fetch
    first
      clear certain
      do think_roses
      set decided, set checked
      if shopping
        assign TRIP get_roses
      moment You sent Trip for the roses.
      TRIP (face smile; looks at roses): Get the roses. Yes. I feel strangely sure.  #advice.060
    later
      clear certain
      do think_roses
      set decided, set checked
      if shopping
        assign TRIP get_roses
      do heed(target)

  mixin on advise(TRIP, chocolates) with goal give, advise(TRIP, chocolates) with goal fetch
    first
      clear certain
      do think_chocolates
      set decided, set checked
      if shopping
        assign TRIP get_chocolates
      moment You sent Trip for the chocolates.
      TRIP (face smile; looks at chocolates): Get the chocolates. It's as if someone were steering.  #advice.070
    later
      clear certain
      do think_chocolates
      set decided, set checked
      if shopping
        assign TRIP get_chocolates
      do heed(target)

  mixin on advise(TRIP) with goal give
    when thing is visitor
    first
      TRIP (face puzzled): Give her something, yes. But roses, or chocolates?  #advice.080

  mixin on advise(MAYA, chocolates) with goal fetch, advise(MAYA, chocolates) with goal give
    when not raided and not TRIP holds chocolates
    first
      assign MAYA raid_chocolates
      MAYA (face amused): I keep thinking about chocolates. It must be a deficiency.  #advice.090
    later
      assign MAYA raid_chocolates
      do heed(target)

  mixin on advise(OSCAR, roses) with goal fetch, advise(OSCAR, roses) with goal give
    when not coveted and not TRIP holds roses
    first
      assign OSCAR covet_roses
      OSCAR (face attentive): The roses. What a low idea. I wish I'd had it sooner.  #advice.100
    later
      assign OSCAR covet_roses
      do heed(target)

  mixin on advise with goal fetch, advise with goal give
    when not thing is visitor
    assign target fetch(target, thing)
    do mean_to_fetch(target)

  mixin on advise(TRIP, roses) with goal ask_out with fact likes, advise(TRIP, chocolates) with goal ask_out with fact likes
    when not certain and not asked
    first
      do hurry_off
      moment You told Trip what to bring, and to ask at once.
      if TRIP believes likes_roses
        TRIP (quickly; face surprised; looks at roses): Roses, and right now. Quick, before I think of the risks.  #advice.900
      else
        TRIP (quickly; face surprised; looks at chocolates): Chocolates, and right now. Quick, before I read the ingredients.  #advice.910

  mixin on advise(TRIP) with goal ask_out
    when not (has_gift and has_venue) and not false_start
    first
      do hurry_off
      TRIP (face afraid): Now? With this hair? All right, before I notice.  #advice.110
    later
      do hurry_off
      do heed(target)

  mixin on advise(TRIP) with goal ask_out
    when not (has_gift and has_venue) and false_start
    first
      set eager
      TRIP (calm_down; face worried): I tried that. Let me get my things together first.  #advice.120

  mixin on advise(TRIP) with goal ask_out
    when has_gift and has_venue
    first
      TRIP.bold +1, set asked
      moment You told Trip to stop preparing and ask.
      TRIP (chin_up; face attentive): You're right. No more preparing.  #advice.130

  mixin on advise(TRIP) with goal hurry
    first
      set eager
      moment You hurried Trip along.
      TRIP (quickly; face afraid): Faster. Right. I'll cut the dithering, and it's most of my act.  #advice.920

  mixin on advise(TRIP) with goal claim
    first
      TRIP.bold +2, clear shuns_oscar
      if table_lost and not booked and haggled
        assign TRIP ring_restaurant
      else if not table_lost
        assign TRIP talk(TRIP, OSCAR)
      TRIP (chin_up; face annoyed): Stand up to Oscar. I'm taller, if I stop apologizing.  #advice.930

  mixin on advise(GRACE) with fact rehearsal
    first
      if GRACE believes trip_loves_maya
        moment You told Grace that it was only a rehearsal.
      set grace_serene, GRACE forgets trip_loves_maya, GRACE.jealous = 0
      GRACE (face amused): Only practicing. Of course. He rehearses ordering pizza.  #advice.940

  mixin on advise(GRACE) with goal ask_out
    when other is OSCAR
    first
      rival +2
      GRACE (face wry): Dinner with Oscar. I wouldn't have to say a word.  #advice.140

  mixin on advise(GRACE) with goal ask_out
    when other is TRIP
    first
      set grace_keen
      moment You gave Grace the idea of asking him herself.
      GRACE (face surprised): I could ask him myself. I'll give him until eight.  #advice.150

  mixin on advise(OSCAR) with goal ask_out
    when not pitched
    first
      assign OSCAR pitch
      OSCAR (face amused): Why wait? Genius is mostly getting there first.  #advice.160
    later
      assign OSCAR pitch
      do heed(target)

  mixin on advise(OSCAR) with goal ask_out
    when pitched
    first
      OSCAR (chin_up; face polite): I've asked. Now I just stand where the light is.  #advice.820

  mixin on advise(MAYA) with goal ask_out
    first
      assign MAYA vouch
      MAYA (face disgusted): Date a roommate? I've seen their towels. But I could put in a word.  #advice.170
    later
      assign MAYA vouch
      do heed(target)

  mixin on advise(TRIP) with goal phone, advise with goal book
    when not booked and not table_lost
    first
      if phone is in place
        set phoned, set wondered, set sent_to_phone
      assign TRIP ring_restaurant
      TRIP (raise_finger; face smile): The phone! A table! I'm having all the ideas.  #advice.180
    later
      if phone is in place
        set phoned, set wondered, set sent_to_phone
      assign TRIP ring_restaurant
      do heed(TRIP)

  mixin on advise(TRIP) with goal phone, advise with goal book
    when not booked and table_lost
    first
      assign TRIP ring_restaurant
      TRIP (face wry): Call them back. But not as me. I never get anything.  #advice.950
    later
      assign TRIP ring_restaurant
      do heed(TRIP)

  mixin on advise(TRIP) with goal phone, advise with goal book
    when booked
    first
      TRIP (face worried): It's booked, voice. If I call again, they'll want a deposit.  #advice.830

  mixin on advise(TRIP) with goal quit
    first
      TRIP.bold -2
      moment You told Trip to give up.
      TRIP (face sad): Give up? I was saving that for after.  #advice.840
    later
      TRIP.bold -2
      do heed(target)

  mixin on advise(MAYA) with goal phone
    when not maya_phoned
    assign MAYA ring_sister
    do heed(target)

  mixin on advise with goal phone
    when target is GRACE or target is OSCAR
    assign target ring(target)
    do heed(target)

  mixin on advise(TRIP) with goal coffee
    when not brewed
    first
      assign TRIP make_coffee
      TRIP (face attentive): Something hot. That would give my hands a job.  #advice.190
    later
      assign TRIP make_coffee
      do heed(target)

  mixin on advise(MAYA) with goal coffee
    first
      assign MAYA get_coffee
      MAYA (face warm): More coffee. At last, a thought I agree with.  #advice.200
    later
      assign MAYA get_coffee
      do heed(target)

  mixin on advise with goal coffee
    when target is GRACE or target is OSCAR
    assign target visit(target, coffee_machine)
    do heed(target)

  mixin on advise with goal go
    if not place is visitor
      assign target visit(target, place)
    else if not thing is visitor
      assign target visit(target, thing)
    else
      assign target visit(target, other)
    do mean_to_go(target)

  mixin on advise(TRIP) with goal wait
    first
      TRIP.bold -0.7
      assign TRIP stand_still(TRIP)
      TRIP (face smile): Wait. Yes. That's the one I'm good at.  #advice.210
    later
      TRIP.bold -0.7
      assign TRIP stand_still(TRIP)
      do heed(target)

  mixin on advise with goal wait
    assign target stand_still(target)
    do mean_to_wait(target)

  mixin on advise(TRIP) with goal hide
    first
      TRIP.bold -0.7
      assign TRIP hide(TRIP)
      TRIP (face afraid): Hide! I don't know what from, but I love it.  #advice.220
    later
      TRIP.bold -0.7
      assign TRIP hide(TRIP)
      do heed(target)

  mixin on advise with goal hide
    assign target hide(target)
    do heed(target)

  mixin on advise(TRIP) with goal apologize
    first
      assign TRIP make_amends(TRIP, other)
      TRIP (face sad): I should say sorry. I usually should.  #advice.230
    later
      assign TRIP make_amends(TRIP, other)
      do heed(target)

  mixin on advise with goal apologize
    assign target make_amends(target, other)
    do mean_to_apologize(target)

  mixin on advise(TRIP) with goal compliment
    first
      assign TRIP praise(TRIP, other)
      TRIP (face attentive): Say something nice. Out loud, this time.  #advice.240
    later
      assign TRIP praise(TRIP, other)
      do heed(target)

  mixin on advise with goal compliment
    assign target praise(target, other)
    do mean_to_compliment(target)

  mixin on advise with goal put_back
    when target holds anything
    assign target tidy(target)
    do heed(target)

  # News, true or false.
  mixin on advise(TRIP, roses) with fact likes, advise(TRIP, chocolates) with fact dislikes, advise(roses) with fact tip
    when not certain and not visitor did advise with goal ask_out within 0s
    first
      if likes_roses
        moment You steered Trip to the roses, and that was right.
      else
        moment You steered Trip to the roses. She likes chocolates.
      TRIP (face surprised): She's a roses person. I don't know how I know, but I know.  #advice.250

  mixin on advise(TRIP, chocolates) with fact likes, advise(TRIP, roses) with fact dislikes, advise(chocolates) with fact tip
    when not certain and not visitor did advise with goal ask_out within 0s
    first
      if likes_chocolates
        moment You steered Trip to the chocolates, and that was right.
      else
        moment You steered Trip to the chocolates. She likes roses.
      TRIP (face surprised): It's the chocolates. It just came to me, like a jingle.  #advice.260

  mixin on advise(TRIP) with fact likes, advise(TRIP) with fact dislikes, advise with fact tip
    when certain
    first
      TRIP (face polite): Thanks, voice, but I have that from a better source.  #advice.270

  mixin on advise(OSCAR) with fact likes, advise(OSCAR) with fact dislikes
    first
      rival +1
      OSCAR (hand_to_chin; face amused): An insight into Grace. I'll pass it off as sensitivity.  #advice.280

  mixin on advise(MAYA) with fact likes, advise(MAYA) with fact dislikes
    first
      MAYA (face annoyed): I know what she likes. I'm the one people ask.  #advice.290

  mixin on advise(GRACE) with fact likes, advise(GRACE) with fact dislikes
    first
      GRACE (face wry): Now I'm gossiping about myself. I need to get out more.  #advice.300

  mixin on advise(TRIP) with fact whereabouts
    when not thing is visitor and not place is visitor
    first
      TRIP expects thing at place
      if thing is roses and lost_roses and (TRIP believes likes_roses or not (TRIP holds chocolates or chocolates is in place))
        assign TRIP get_roses
      else if thing is chocolates and lost_chocolates and (TRIP believes likes_chocolates or not (TRIP holds roses or roses is in place))
        assign TRIP get_chocolates
      else if thing is phone and lost_phone and not booked
        assign TRIP ring_restaurant
      else if thing is diary and lost_diary and decided and not read_diary
        assign TRIP snoop
      TRIP (looks at place; face surprised): Over there? That's the last place I'd look, so it fits.  #advice.310
    later
      TRIP expects thing at place
      if thing is roses and lost_roses and (TRIP believes likes_roses or not (TRIP holds chocolates or chocolates is in place))
        assign TRIP get_roses
      else if thing is chocolates and lost_chocolates and (TRIP believes likes_chocolates or not (TRIP holds roses or roses is in place))
        assign TRIP get_chocolates
      else if thing is phone and lost_phone and not booked
        assign TRIP ring_restaurant
      else if thing is diary and lost_diary and decided and not read_diary
        assign TRIP snoop
      do heed(target)

  mixin on advise(MAYA, coffee_machine) with fact whereabouts
    when not place is visitor
    first
      MAYA expects coffee_machine at place
      assign MAYA get_coffee
      MAYA (looks at place; face surprised): I can sense it. Hold on, darling, I'm coming.  #advice.320
    later
      MAYA expects coffee_machine at place
      assign MAYA get_coffee
      do heed(target)

  mixin on advise with fact whereabouts
    when not thing is visitor and not place is visitor and not target is TRIP
    target expects thing at place
    assign target visit(target, thing)
    do heed(target)

  mixin on advise(TRIP) with fact lying
    when decided and not certain and ((met_maya and not other is OSCAR) or (met_oscar and not other is MAYA))
    first
      moment You warned Trip that he had been lied to.
      TRIP (face stunned): It was a lie. So it's the other one!  #advice.330
      if TRIP believes likes_roses
        do think_chocolates
      else
        do think_roses

  mixin on advise(TRIP) with fact lying
    first
      if other is OSCAR
        set shuns_oscar
      else if other is MAYA
        set shuns_maya
      TRIP.sly +1
      TRIP (face wary): Lies, in this apartment. I'll trust only what's in writing.  #advice.340

  mixin on advise(GRACE) with fact lying
    when other is OSCAR
    first
      rival -2, set grace_serene, GRACE forgets trip_loves_maya, GRACE.jealous = 0
      moment You warned Grace about Oscar.
      GRACE (face wry): Oscar's lying. Of course he is. He's awake.  #advice.350

  mixin on advise(GRACE) with fact lying
    when not other is OSCAR
    first
      favor -2
      moment You made Grace doubt her friends.
      GRACE (face wary): Somebody's not being straight with me. Trip does keep rubbing his neck.  #advice.360

  mixin on advise(MAYA) with fact lying, advise(OSCAR) with fact lying
    first
      target.sly +1, target.cross +1
      do heed(target)

  mixin on advise(TRIP) with fact honest
    first
      TRIP.sly -1
      if decided
        set certain
      TRIP (nod; face warm): People mean what they say. I've always liked that about them.  #advice.370

  mixin on advise(GRACE) with fact honest
    first
      if other is OSCAR
        rival +1
      else
        favor +1
      GRACE (face attentive): An honest person. In this building. That's worth something.  #advice.380

  mixin on advise(TRIP) with fact fancies with second_person oscar
    first
      TRIP.bold -1.5, TRIP.cross +1
      moment You told Trip that Oscar was the favorite.
      TRIP (face hurt): It's Oscar. Of course it is. He has a scarf.  #advice.390

  mixin on advise(TRIP) with fact fancies
    when other is GRACE
    first
      TRIP.bold +2
      moment You told Trip that Grace liked him.
      TRIP (face stunned): She likes me? I should sit down. No, I should stand up!  #advice.400

  mixin on advise(TRIP) with fact fancies
    when other is MAYA
    first
      set shuns_maya
      TRIP (face afraid): Maya has feelings? I'd better keep my distance.  #advice.410

  mixin on advise(TRIP) with fact fancies
    when other is OSCAR
    first
      TRIP.bold +1, TRIP.jealous +1
      TRIP (face annoyed): Oscar's in love, is he? Then I'd better hurry.  #advice.420

  mixin on advise(GRACE) with fact fancies with second_person maya
    when other is TRIP
    first
      GRACE learns trip_loves_maya, GRACE.jealous +3, clear grace_serene
      moment You told Grace that Trip was after Maya.
      GRACE (face hurt): Trip and Maya. Why does that feel like a stair that isn't there?  #advice.430

  mixin on advise(GRACE) with fact fancies
    when other is TRIP and not visitor did advise(GRACE) with second_person maya within 1s
    first
      favor +1, GRACE forgets trip_loves_maya
      moment You told Grace how Trip felt.
      GRACE (face warm): Trip likes me. That would explain the ironing.  #advice.440

  mixin on advise(GRACE) with fact fancies
    when other is OSCAR
    first
      rival +1
      GRACE (face attentive): Oscar, fond of someone else? That would be a first.  #advice.450

  mixin on advise(OSCAR) with fact fancies
    first
      OSCAR.bold +2
      OSCAR (face amused): Love is in the air. I assume it's about me.  #advice.460

  mixin on advise(TRIP) with fact spurns
    first
      TRIP.bold -2
      moment You told Trip that he had no chance.
      TRIP (face hurt): She can't stand me? And I thought that was her listening face.  #advice.850

  mixin on advise(MAYA) with fact fancies
    first
      if other is TRIP and not visitor did advise(MAYA) with second_person grace within 1s
        moment You told Maya that Trip was after her.
        assign MAYA boast
      else if other is TRIP
        assign MAYA vouch
      else
        assign MAYA talk(MAYA, GRACE)
      MAYA (face smile): I knew it! And I have to tell somebody.  #advice.470
    later
      assign MAYA talk(MAYA, GRACE)
      do heed(target)

  # Manners.
  mixin on advise(TRIP) with trait polite
    first
      TRIP (face polite): Manners. Thank you, voice. Sorry. Thank you.  #advice.480

  mixin on advise(TRIP) with trait rude
    first
      moment You talked Trip into being rude.
      TRIP (face scornful): Nice has got me nowhere. Let's see how they like the other Trip.  #advice.490

  mixin on advise(TRIP) with trait bold
    first
      TRIP (chin_up; face smile): I'm a lion. I'm a lion with a pension plan.  #advice.500

  mixin on advise(TRIP) with trait shy
    first
      TRIP (looks down; face embarrassed): Maybe I should be less noticeable. If that's possible.  #advice.510

  mixin on advise(TRIP) with trait honest
    first
      TRIP (face attentive): The truth. It's reckless, but I wouldn't have to memorize it.  #advice.520

  mixin on advise(TRIP) with trait sly
    first
      TRIP (face wry): Cunning. Yes. Nobody would ever suspect me of it.  #advice.530

  mixin on advise(TRIP) with trait calm
    first
      TRIP (sigh; face warm): Breathe in. And out. I'd been forgetting the out.  #advice.540

  mixin on advise(TRIP) with trait funny
    first
      TRIP (face smile): Be funny. On purpose, for once.  #advice.550

  mixin on advise(GRACE) with trait bold
    first
      set grace_keen
      GRACE (chin_up; face wry): Why am I waiting to be asked things? I have a mouth.  #advice.560

  mixin on advise(GRACE) with trait rude
    first
      favor -1, rival -1
      GRACE (face scornful): I've been far too pleasant. It only encourages them.  #advice.570

  mixin on advise(GRACE) with trait polite
    first
      favor +1
      GRACE (face warm): I could be kinder. He does try so hard.  #advice.580

  mixin on advise(MAYA) with trait honest
    first
      moment You gave Maya a conscience.
      if decided and not maya_lied
        assign MAYA vouch
      MAYA (face tired): Tell the truth? Is this a conscience? At my age?  #advice.590

  mixin on advise(MAYA) with trait sly
    first
      MAYA (face amused): A little fib would liven things up.  #advice.600

  mixin on advise(MAYA) with trait rude
    first
      MAYA.cross +2
      MAYA (face smile): I've been holding back. What a lovely thought.  #advice.610

  mixin on advise(MAYA) with trait polite
    first
      MAYA.sly -2
      MAYA (face puzzled): Be nice to them. Well, I'll try anything once.  #advice.620

  mixin on advise(OSCAR) with trait honest
    first
      OSCAR (face puzzled): Sincerity. I've seen it done.  #advice.630

  mixin on advise(OSCAR) with trait rude
    first
      OSCAR (face scornful): What she needs is a frank critic.  #advice.640

  mixin on advise(OSCAR) with trait bold
    first
      OSCAR (chin_up; face smile): More of me. Yes, that's what's been missing.  #advice.650

  mixin on advise(OSCAR) with trait shy
    first
      OSCAR (face worried): What if I'm not fascinating? What a horrible sensation.  #advice.660

  mixin on advise(GRACE) with trait honest
    first
      assign GRACE confide
      GRACE (face embarrassed): Honestly? I've been listening for him on the stairs since March.  #advice.960

  mixin on advise(GRACE) with trait calm
    first
      GRACE (sigh; face warm): I'm perfectly calm. I always hold a brush like a dagger.  #advice.970

  mixin on advise(GRACE) with trait shy
    first
      clear grace_keen
      GRACE (looks down; face wry): I'll say nothing, and let him guess. That always goes well.  #advice.980

  mixin on advise(MAYA) with trait bold
    first
      assign MAYA vouch
      MAYA (chin_up; face smile): Enough watching. Somebody has to push these two downstairs.  #advice.990

  mixin on advise(OSCAR) with trait polite
    first
      OSCAR (face polite): Be gracious. It's so much more wounding.  #advice.1000

  mixin on advise(OSCAR) with trait sly
    first
      clear oscar_wary
      assign OSCAR insinuate
      OSCAR (face wry): Something underhanded. At last, a use for my hands.  #advice.1010

  # Whom to keep away from, and what not to feel.
  mixin on advise(TRIP) with kind avoid with person grace with second_person maya, advise(TRIP) with kind avoid with person maya with second_person grace
    first
      set discreet
      moment You told Trip not to be seen with Maya.
      TRIP (face wary): Grace mustn't see me with Maya. It could look like a hobby.  #advice.670

  mixin on advise(TRIP) with kind avoid with threat other
    when not (visitor did advise with person grace within 1s or visitor did advise with person maya within 1s or visitor did advise with person oscar within 1s)
    first
      TRIP.flustered +1
      TRIP (nod; face worried): That mustn't happen. I'll add it to the list. It's a long list.  #advice.860
    later
      do heed(target)

  mixin on advise(TRIP) with kind avoid
    when other is GRACE
    first
      set shuns_grace
      TRIP (face wary): Stay out of her sight until I'm ready. Like a bride.  #advice.680

  mixin on advise(TRIP) with kind avoid
    when other is MAYA
    first
      set shuns_maya
      TRIP (face wary): Keep away from Maya. She can smell a secret.  #advice.690

  mixin on advise(TRIP) with kind avoid
    when other is OSCAR
    first
      set shuns_oscar
      TRIP (nod; face smile): No more Oscar. I feel taller already.  #advice.700

  mixin on advise(GRACE) with kind avoid
    when other is OSCAR
    first
      set grace_shuns_oscar
      if pitched
        rival -2
      moment You told Grace to keep away from Oscar.
      GRACE (face warm): An evening without Oscar. What a restful idea.  #advice.710

  mixin on advise(GRACE) with kind avoid
    when other is TRIP
    first
      favor -1
      assign GRACE hide(GRACE)
      GRACE (face wary): Maybe I should give Trip a wide berth tonight.  #advice.720

  mixin on advise(MAYA) with kind avoid, advise(OSCAR) with kind avoid
    if target is MAYA and other is TRIP
      set shuns_maya
    else if target is OSCAR
      set oscar_wary
    assign target hide(target)
    do heed(target)

  mixin on advise(TRIP) with kind warn with threat other
    when other is OSCAR and visitor did advise with person oscar within 1s
    first
      set shuns_oscar
      moment You warned Trip about Oscar.
      TRIP (face wary; stiffen): Oscar. He's up to something. He's had his shoes done.  #advice.870

  mixin on advise(TRIP) with kind warn with threat other
    when not visitor did advise with person oscar within 1s
    first
      TRIP (face worried; stiffen): Something's about to go wrong. It's nice to get notice, for once.  #advice.880

  mixin on advise(GRACE) with kind warn with threat other
    first
      if other is OSCAR
        set grace_shuns_oscar
      assign GRACE visit(GRACE, window)
      GRACE (face wary): Something's about to happen. I'd like to be somewhere with a view.  #advice.890

  mixin on advise(TRIP) with kind warn
    first
      if not TRIP holds diary
        assign TRIP hide(TRIP)
      TRIP (face afraid; stiffen): Someone's coming. Act natural. What do I do with my arms?  #advice.730
    later
      if not TRIP holds diary
        assign TRIP hide(TRIP)
      do heed(target)

  mixin on advise(OSCAR) with kind warn
    first
      assign OSCAR visit(OSCAR, poster)
      OSCAR (face wary): I sense a witness. I'd better behave for a while.  #advice.740
    later
      assign OSCAR visit(OSCAR, poster)
      do heed(target)

  mixin on advise(MAYA) with kind warn
    first
      set raided
      assign MAYA visit(MAYA, sofa)
      MAYA (face wary): Footsteps. I was nowhere near those chocolates.  #advice.750
    later
      set raided
      assign MAYA visit(MAYA, sofa)
      do heed(target)

  mixin on advise(GRACE) with kind warn
    first
      if other is OSCAR
        set grace_shuns_oscar
      assign GRACE visit(GRACE, window)
      GRACE (face wary): I have a feeling I'm about to be approached.  #advice.760
    later
      if other is OSCAR
        set grace_shuns_oscar
      assign GRACE visit(GRACE, window)
      do heed(target)

  mixin on advise(GRACE) with feeling jealous
    first
      moment You talked Grace out of jealousy.
      GRACE (face wry): Jealous, me? No. Green has never been my color.  #advice.770

  mixin on advise(GRACE) with kind inhibit
    when not visitor did advise with feeling jealous within 1s
    first
      if caught
        favor +2, clear caught
      GRACE (sigh; face warm): Let it go. It's too small an apartment for a grudge.  #advice.780

  mixin on advise(MAYA) with kind inhibit
    first
      MAYA (face polite): I'll rise above it. The view's better from there.  #advice.790

  mixin on advise(TRIP) with kind inhibit
    when not visitor did advise with trait calm within 1s and not visitor did advise with trait bold within 1s
    first
      TRIP (calm_down; face polite): I'm not going to feel that. I'll save it for my thirties.  #advice.800

  mixin on advise(OSCAR) with kind inhibit
    first
      OSCAR (face polite): Quite right. Strong feelings give one lines.  #advice.810

# Advice that has had its own reply already, and words that are no advice at all.
context leftovers
  priority 1
  mixin on advise with kind manner, advise with kind avoid, advise with kind inhibit, advise with fact likes, advise with fact dislikes, advise with fact fancies, advise with fact lying, advise with fact honest, advise with fact spurns
    do heed(target)

  mixin on advise with fact tip
    do heed(TRIP)

  mixin on advise with goal talk
    when not thing is visitor and target is TRIP
    first
      TRIP (looks at thing; face puzzled): Talk to that? I'm not ready. We've only just met.  #leftovers.010

  mixin on greet
    when target is TRIP
    first
      TRIP (face polite): Hello, voice. Make yourself at home. Sorry about the mess.  #leftovers.020

  mixin on advise with goal other, advise with goal quit, advise with goal hurry, advise with goal claim
    when target is TRIP
    first
      TRIP (shrug; face worried): That's beyond me, voice. I can talk, fetch things, or be brave.  #leftovers.050

  mixin on advise with goal other, advise with goal quit, advise with goal hurry, advise with goal claim
    when target is GRACE
    first
      GRACE (face wry): I've pictured doing that. For a painter, that counts.  #leftovers.060

  mixin on advise with goal other, advise with goal quit, advise with goal hurry, advise with goal claim
    when target is MAYA
    first
      MAYA (face amused): Tempting. But I'd miss the show.  #leftovers.070

  mixin on advise with goal other, advise with goal quit, advise with goal hurry, advise with goal claim
    when target is OSCAR
    first
      OSCAR (dismiss; face tired): No. That would be exercise.  #leftovers.080

  mixin on ask, get_attention, dont_understand
    when not visitor did advise within 1s
    first
      TRIP (looks away; face attentive): I hear you, voice, but I need orders. Like, Trip, be bold.  #leftovers.090

  mixin on criticize(TRIP), provoke(TRIP)
    when not visitor did advise within 1s
    first
      TRIP.bold -1
      TRIP (face hurt): I know. But it's worse hearing it from inside.  #leftovers.100

  mixin on praise(TRIP), ally(TRIP)
    when not visitor did advise within 1s
    first
      TRIP.bold +1
      TRIP (face surprised): A kind word, in here? You must be new.  #leftovers.110

  mixin on inappropriate
    first
      TRIP (face stunned): Voice, please. My mother has a key to this head.  #leftovers.120

  # A face alone does not cut the line that is playing.
  mixin on express_laugh, agree, thank, praise, positive_exclaim
    when not visitor did advise within 1s
    (target face amused)

  mixin on take
    when TRIP sees thing and not TRIP is busy
    first
      moment You made things move by themselves.
      TRIP (face wary): Did something just move? I should have had lunch.  #leftovers.030

  mixin on take
    when MAYA sees thing and not MAYA is busy
    first
      MAYA (face wary): If we have a ghost, it's paying a fifth of the rent.  #leftovers.040

  deflection
    do wonder(target)

# If he knows what to bring, the plot has him pick it up on the way.
behaviour hurry_off
  set eager, set rushing
  if decided
    set checked
  if has_gift or not decided
    assign TRIP rush_in

# The first time that each is sent on an errand, they say which errand they take it to be.
flag grace_to_talk, maya_to_talk, oscar_to_talk

behaviour mean_to_talk(one)
  if one is GRACE and not grace_to_talk
    set grace_to_talk
    GRACE (face wry): I could go over and talk. It's that or wash brushes.  #mean_to_talk.010
  else if one is MAYA and not maya_to_talk
    set maya_to_talk
    MAYA (face amused): Go and talk. As if I've ever needed asking.  #mean_to_talk.020
  else if one is OSCAR and not oscar_to_talk
    set oscar_to_talk
    OSCAR (chin_up; face polite): A conversation. Yes, somebody should have the benefit.  #mean_to_talk.030
  else
    do heed(one)

flag grace_to_read, maya_to_read, oscar_to_read

behaviour mean_to_read(one)
  if one is GRACE and not grace_to_read
    set grace_to_read
    GRACE (face wry): Read my own diary? I suppose somebody should check the facts.  #mean_to_read.010
  else if one is MAYA and not maya_to_read
    set maya_to_read
    MAYA (face amused): The diary. I do like to keep up with a series.  #mean_to_read.020
  else if one is OSCAR and not oscar_to_read
    set oscar_to_read
    OSCAR (chin_up; face polite): Her diary. I'll just look myself up.  #mean_to_read.030
  else
    do heed(one)

flag trip_to_fetch, grace_to_fetch, maya_to_fetch, oscar_to_fetch

behaviour mean_to_fetch(one)
  if one is TRIP and not trip_to_fetch
    set trip_to_fetch
    TRIP (nod; face polite): Fetch that. Good. I'm at my best carrying things.  #mean_to_fetch.010
  else if one is GRACE and not grace_to_fetch
    set grace_to_fetch
    GRACE (face wry): That would look better on the table. I'll move it.  #mean_to_fetch.020
  else if one is MAYA and not maya_to_fetch
    set maya_to_fetch
    MAYA (face amused): I'll just pick that up. It's how I got most of my things.  #mean_to_fetch.030
  else if one is OSCAR and not oscar_to_fetch
    set oscar_to_fetch
    OSCAR (chin_up; face polite): Pick it up? Myself? Well, nobody's looking.  #mean_to_fetch.040
  else
    do heed(one)

flag trip_to_go, grace_to_go, maya_to_go, oscar_to_go

behaviour mean_to_go(one)
  if one is TRIP and not trip_to_go
    set trip_to_go
    TRIP (nod; face polite): Over there. Yes. I may be more impressive over there.  #mean_to_go.010
  else if one is GRACE and not grace_to_go
    set grace_to_go
    GRACE (face wry): I'll go over there. The light can't be worse.  #mean_to_go.020
  else if one is MAYA and not maya_to_go
    set maya_to_go
    MAYA (face amused): Over there, I think. I'd hear more.  #mean_to_go.030
  else if one is OSCAR and not oscar_to_go
    set oscar_to_go
    OSCAR (chin_up; face polite): I'll stand over there. This side has had enough of me.  #mean_to_go.040
  else
    do heed(one)

flag grace_to_wait, maya_to_wait, oscar_to_wait

behaviour mean_to_wait(one)
  if one is GRACE and not grace_to_wait
    set grace_to_wait
    GRACE (face wry): Wait. Well, I've had the practice.  #mean_to_wait.010
  else if one is MAYA and not maya_to_wait
    set maya_to_wait
    MAYA (face amused): Keep still, Maya. They'll forget you have ears.  #mean_to_wait.020
  else if one is OSCAR and not oscar_to_wait
    set oscar_to_wait
    OSCAR (chin_up; face polite): I'll hold this pose. It's one of my best.  #mean_to_wait.030
  else
    do heed(one)

flag grace_to_apologize, maya_to_apologize, oscar_to_apologize

behaviour mean_to_apologize(one)
  if one is GRACE and not grace_to_apologize
    set grace_to_apologize
    GRACE (face wry): Say sorry? I'll go and look it. That's my limit.  #mean_to_apologize.010
  else if one is MAYA and not maya_to_apologize
    set maya_to_apologize
    MAYA (face amused): Apologize. I'd better find out which thing they know about.  #mean_to_apologize.020
  else if one is OSCAR and not oscar_to_apologize
    set oscar_to_apologize
    OSCAR (chin_up; face polite): An apology. I've received so many, it can't be hard.  #mean_to_apologize.030
  else
    do heed(one)

flag grace_to_compliment, maya_to_compliment, oscar_to_compliment

behaviour mean_to_compliment(one)
  if one is GRACE and not grace_to_compliment
    set grace_to_compliment
    GRACE (face wry): Say something nice. I must have one somewhere.  #mean_to_compliment.010
  else if one is MAYA and not maya_to_compliment
    set maya_to_compliment
    MAYA (face amused): A compliment. To their face, for a change.  #mean_to_compliment.020
  else if one is OSCAR and not oscar_to_compliment
    set oscar_to_compliment
    OSCAR (chin_up; face polite): Praise someone else? It would show my range.  #mean_to_compliment.030
  else
    do heed(one)

value trip_heeded
value grace_heeded
value maya_heeded
value oscar_heeded

behaviour heed(one)
  if one is TRIP and trip_heeded < 5
    trip_heeded +1
    one of
      TRIP (nod; face attentive): That's a thought. I think it's mine.  #heed.010
      TRIP (tilt_head; face wry): All right, voice. You know best.  #heed.020
      TRIP (nod; face surprised): Funny, I was nearly thinking that.  #heed.030
      TRIP (tilt_head; face attentive): Noted. It's getting crowded in here.  #heed.040
      TRIP (nod; face wry): If you say so. And you do.  #heed.050
  else if one is GRACE and grace_heeded < 3
    grace_heeded +1
    one of
      GRACE (nod; face attentive): Where did that come from? Still, why not.  #heed.060
      GRACE (tilt_head; face wry): I have the oddest urge to agree with myself.  #heed.070
      GRACE (nod; face surprised): Fine. But only because I thought of it.  #heed.080
  else if one is MAYA and maya_heeded < 3
    maya_heeded +1
    one of
      MAYA (nod; face attentive): Now there's an idea.  #heed.090
      MAYA (tilt_head; face wry): I do have good instincts.  #heed.100
      MAYA (nod; face surprised): Something tells me to. Something bossy.  #heed.110
  else if one is OSCAR and oscar_heeded < 3
    oscar_heeded +1
    one of
      OSCAR (nod; face attentive): An inspiration. I get so many.  #heed.120
      OSCAR (tilt_head; face wry): The muse is very specific tonight.  #heed.130
      OSCAR (nod; face surprised): How clever of me.  #heed.140
  else
    (one face attentive)

value trip_wondered
value grace_wondered
value maya_wondered
value oscar_wondered

behaviour wonder(one)
  if one is TRIP and trip_wondered < 5
    trip_wondered +1
    one of
      TRIP (tilt_head; face puzzled): I don't follow, and it's my own head.  #wonder.010
      TRIP (looks away; face wary): Could you put that as advice? Like, talk to Maya.  #wonder.020
      TRIP (shake_head; face puzzled): Even my inner voice is making small talk.  #wonder.030
      TRIP (tilt_head; face wary): That's the nerves. That's just the nerves talking.  #wonder.040
      TRIP (looks away; face puzzled): Is this the right head? You may want next door.  #wonder.050
  else if one is GRACE and grace_wondered < 3
    grace_wondered +1
    one of
      GRACE (tilt_head; face puzzled): What a strange thing to think.  #wonder.060
      GRACE (looks away; face wary): I have to stop breathing turpentine.  #wonder.070
      GRACE (shake_head; face puzzled): That thought belongs to somebody else.  #wonder.080
  else if one is MAYA and maya_wondered < 3
    maya_wondered +1
    one of
      MAYA (tilt_head; face puzzled): Who said that? Was that me?  #wonder.090
      MAYA (looks away; face wary): That's one cup too many.  #wonder.100
      MAYA (shake_head; face puzzled): Even I wouldn't repeat that.  #wonder.110
  else if one is OSCAR and oscar_wondered < 3
    oscar_wondered +1
    one of
      OSCAR (tilt_head; face puzzled): Meaningless. I must use it in a catalog.  #wonder.120
      OSCAR (looks away; face wary): My mind has gone abstract.  #wonder.130
      OSCAR (shake_head; face puzzled): I refuse to have thought that.  #wonder.140
  else
    (one face puzzled)

bridges
  TRIP: Now, where had I got to?  #bridges.010
  TRIP: Sorry, I was miles away.  #bridges.020
  GRACE: As I was saying.  #bridges.030
  GRACE: Let me start that again.  #bridges.040
  MAYA: Anyway, listen to this.  #bridges.050
  MAYA: I hadn't finished.  #bridges.060
  OSCAR: If I may continue.  #bridges.070
  OSCAR: I'll repeat that, since it was good.  #bridges.080
