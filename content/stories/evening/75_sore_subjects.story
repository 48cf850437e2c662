# Subjects that touch a secret, with both hosts in the room. Each has replies for a visitor who knows nothing,
# for one who was told in private, and for when the secret is out.

context his_days
  when greeted and not grace_away and not trip_away

  mixin on_work on refer_to(work), ask(work), judgment(work)
    when not knows_job and not job_out
    first
      TRIP (nervously; face polite; rub_neck): Work is work. You go, you sit, things drift by.  #on_work.010
    then
      GRACE (face wry): I ask about his day, he asks about mine, and it's a draw.  #on_work.020
    then
      TRIP (quietly; face sad): I like the train in. Everybody facing the same way, expected somewhere.  #on_work.030

  mixin work_praised on praise(work)
    when not knows_job and not job_out
    first
      TRIP (face smile; rub_neck): We've been very lucky. Grace has her own stapler.  #work_praised.010

  mixin work_panned on criticize(work)
    when not knows_job and not job_out
    first
      GRACE (face wry hurt; shrugs): Nobody dreams of insurance and beige. It sort of builds up.  #work_panned.010

  mixin work_known on refer_to(work), ask(work), suggestion(work), judgment(work)
    when knows_job and not job_out
    first
      tension +2
      TRIP (quickly; face smile afraid; stiffen): Work's fine. I told you all about it. How *fine* it is.  #work_known.010
      (GRACE face wary; looks at TRIP)
    then
      TRIP (quietly; face afraid; plead): Please. I'm getting to it. Let me get to it.  #work_known.020
    then
      GRACE (face wary; tilt_head): Why does he go gray whenever you say that?  #work_known.030

  mixin work_after on refer_to(work), ask(work), suggestion(work), judgment(work)
    when job_out
    first
      GRACE (face hurt; shake_head): Since March. And I starched every collar.  #work_after.010
      TRIP (quietly; face embarrassed): They needed it. It's very damp there.  #work_after.020
    then
      TRIP (face tired; sighs): It took four minutes. I told them they'd handled it beautifully.  #work_after.030
    then
      TRIP (quietly; face sad): I don't miss it. I miss having an answer at parties.  #work_after.040

  mixin on_aquarium on refer_to(aquarium), ask(aquarium)
    when not knows_job and not job_out
    first
      TRIP (face polite; shrugs): Sea life? I take an interest. No more than the next man.  #on_aquarium.010
    then
      GRACE (face wry): He's stopped ordering the calamari. He won't say why.  #on_aquarium.020
    then
      TRIP (quietly; face warm sad): It must be nice, that's all. Being held up from every side.  #on_aquarium.030

  mixin aquarium_known on refer_to(aquarium), ask(aquarium), suggestion(aquarium), judgment(aquarium)
    when knows_job and not job_out
    first
      tension +2
      TRIP (loudly; face smile afraid; looks at visitor): What a funny thing to bring up! Out of nowhere!  #aquarium_known.010
    then
      TRIP (quietly; face hurt; shake_head): I gave you that to hold. Don't wave it around.  #aquarium_known.020
      GRACE (face puzzled wary): Did I miss something about fish?  #aquarium_known.030

  mixin aquarium_after on refer_to(aquarium), ask(aquarium), suggestion(aquarium), judgment(aquarium)
    when job_out
    first
      GRACE (face hurt wry): All those months. And I've been wanting to see the otters.  #aquarium_after.010
    then
      TRIP (face embarrassed; explain): There's a bench by the jellyfish. The guard saves it for me.  #aquarium_after.020
    then
      TRIP (to GRACE; quietly; face warm sad): There's a blue in the big tank. I kept wanting to ask you its name.  #aquarium_after.030

  mixin on_money on refer_to(money), ask(money), suggestion(money), judgment(money)
    when not knows_job and not job_out
    first
      TRIP (quickly; face smile afraid): Money's fine! Why? Did somebody call you?  #on_money.010
    then
      GRACE (face wry): Trip does the money. I'm shown a summary, like the queen.  #on_money.020
    then
      TRIP (quietly; face warm sad): We were broke once. We counted quarters on the bed. I slept like a stone.  #on_money.030

  mixin money_known on refer_to(money), ask(money), suggestion(money), judgment(money)
    when knows_job and not job_out
    first
      TRIP (nervously; face smile afraid; calm_down): We're comfortable. We're comfortable right through December.  #money_known.010
      GRACE (to TRIP; face puzzled): What an odd way to put it.  #money_known.020
    then
      TRIP (quietly; face afraid; plead): No arithmetic. I'm begging you. Not in front of her.  #money_known.030

  mixin money_after on refer_to(money), ask(money), suggestion(money), judgment(money)
    when job_out
    first
      TRIP (face tired; looks down): The savings last until New Year's. I've checked it every way there is.  #money_after.010
    then
      GRACE (face hurt; cross_arms): I have a salary. It never crossed his mind that I could carry us.  #money_after.020
    then
      GRACE (face wry sad; glances at sofa): We can sell the sofa. So there's that to live for.  #money_after.030

context her_work
  when greeted and not grace_away and not trip_away

  mixin on_art_news on refer_to(art), ask(art)
    when not knows_dentist and not knows_she_knows and not knows_room and not dentist_out and not room_out
    when not (played the_harbor or during the_harbor or played the_damp_brush or during the_damp_brush)
    when not visitor did refer_to with said in_passing within 0s
    first
      set told_art
      GRACE (face sad wry; glances at painting): I used to paint. I had blue elbows for ten years.  #on_art.010

  mixin on_art on refer_to(art), ask(art)
    when not knows_dentist and not knows_she_knows and not knows_room and not dentist_out and not room_out
    when told_art or played the_harbor or during the_harbor or played the_damp_brush or during the_damp_brush
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile worried; explain): She's between periods. All the greats have a gap.  #on_art.020
      GRACE (to TRIP; coldly; face tired): Theirs is usually death.  #on_art.030
    then
      GRACE (quietly; face sad; hold_arm): I still mix things, in my head. Your coat took me a minute.  #on_art.040

  mixin art_known_from_trip on refer_to(art), ask(art), refer_to(dentist), ask(dentist), suggestion(dentist), judgment(dentist)
    when knows_dentist and not dentist_out
    first
      tension +2
      TRIP (quickly; face smile afraid; rub_neck): Collectors are very private people. We should respect that. All of us.  #art_known_from_trip.010
      (GRACE face wary; looks at TRIP)
    then
      TRIP (quietly; face afraid; plead): Not that. Take anything else in the apartment.  #art_known_from_trip.020
    then
      GRACE (face wary; glances at TRIP): Trip's gone a color I could get a bonus for.  #art_known_from_trip.030

  mixin art_known_from_grace on refer_to(art), ask(art), refer_to(dentist), ask(dentist), suggestion(dentist), judgment(dentist)
    when knows_she_knows and not knows_dentist and not dentist_out
    first
      GRACE (slowly; face polite wary; looks at visitor): Yes, my one collector. We're all very grateful, and we're leaving it there.  #art_known_from_grace.010
      (TRIP face smile worried; rub_neck)
    then
      GRACE (quietly; face hurt; shake_head): Don't help. I've carried it this far.  #art_known_from_grace.020

  mixin art_known_room on refer_to(art), ask(art)
    when knows_room and not room_out and not knows_dentist and not knows_she_knows and not dentist_out
    first
      GRACE (face wary; looks at visitor): I don't paint. I wouldn't have anywhere to do it. Would I?  #art_known_room.010
    then
      GRACE (quietly; face worried; shake_head): You're standing very near something. Step back.  #art_known_room.020

  mixin art_after on refer_to(art), ask(art), suggestion(art), judgment(art), suggestion(painting), suggestion(brushes)
    when dentist_out
    when not visitor did refer_to with said in_passing within 0s or visitor did suggestion within 0s
    first
      GRACE (face tired; shrugs): So I've never sold a painting. I'm a beginner again.  #art_after.010
    then
      TRIP (quietly; face sad): There was a woman looking at one, that night. I got there first.  #art_after.020
      GRACE (to TRIP; face stunned): Which one? Trip, *which one*?  #art_after.030
    then
      GRACE (quietly; face afraid): Next time I'd have to find out. That's what makes me sick.  #art_after.040

  mixin art_after_room on refer_to(art), ask(art), suggestion(art), judgment(art), suggestion(painting), suggestion(brushes)
    when room_out and not dentist_out
    when not visitor did refer_to with said in_passing within 0s or visitor did suggestion within 0s
    first
      GRACE (face sad wry): I've got the room, the light and the canvas. I've run out of things missing.  #art_after_room.010

  mixin on_dentist_news on refer_to(dentist), ask(dentist)
    when not knows_dentist and not knows_she_knows and not dentist_out
    when not (played the_harbor or during the_harbor)
    first
      set told_dentist
      TRIP (brightly; face smile; nods): Grace's collector is a dentist, in Ohio! Wonderful eye, for a mouth man.  #on_dentist.010

  mixin on_dentist on refer_to(dentist), ask(dentist)
    when not knows_dentist and not knows_she_knows and not dentist_out
    when told_dentist or played the_harbor or during the_harbor
    first
      GRACE (face polite; looks away): I picture my harbors over the little sink. People spitting, and looking up.  #on_dentist.020
    then
      GRACE (quietly; face sad): I never got to say goodbye to them. They were wrapped by morning.  #on_dentist.030

  mixin dentist_after on refer_to(dentist), ask(dentist), suggestion(dentist), judgment(dentist)
    when dentist_out
    first
      GRACE (face hurt wry): I rather miss the dentist. He was my only fan.  #dentist_after.010
      TRIP (to GRACE; quietly; face sad): He still is.  #dentist_after.020
    then
      TRIP (face embarrassed; looks down): I picked Ohio because I couldn't imagine her going.  #dentist_after.030
    then
      GRACE (quietly; face sad): I'd like to see them. I don't think I want him there.  #dentist_after.040

  mixin on_swimming_news on refer_to(swimming), ask(swimming)
    when not knows_room and not room_out
    when not (played dry_swimsuit or during dry_swimsuit)
    first
      set told_swimming
      GRACE (face polite; shrugs): I swim on Thursdays. It's the one sport where nobody can talk to you.  #on_swimming.010

  mixin on_swimming on refer_to(swimming), ask(swimming)
    when not knows_room and not room_out
    when told_swimming or played dry_swimsuit or during dry_swimsuit
    first
      TRIP (face smile worried): I've offered to come and hold the towel.  #on_swimming.020
      GRACE (quickly; face wary): They don't allow spectators.  #on_swimming.030
    then
      TRIP (quietly; face warm sad; glances at GRACE): She comes home so quiet. I never know if it's the good kind.  #on_swimming.040

  mixin swimming_known on refer_to(swimming), ask(swimming), suggestion(swimming), judgment(swimming)
    when knows_room and not room_out
    first
      tension +2
      GRACE (coldly; face polite wary; stiffen): The pool is lovely, thank you. I thought we'd covered the pool.  #swimming_known.010
    then
      GRACE (quietly; face afraid; plead): Please. It's the only thing I have that's mine.  #swimming_known.020
      TRIP (face puzzled worried): It's a public pool, isn't it?  #swimming_known.030
    then
      TRIP (quietly; face sad; halt): It's all right. I don't need to hear about Thursdays.  #swimming_known.040

  mixin swimming_after on refer_to(swimming), ask(swimming), suggestion(swimming), judgment(swimming)
    when room_out
    first
      TRIP (face hurt; looks down): I got her a swimming towel. With her initials on it.  #swimming_after.010
      GRACE (gently; face sad): It's over the chair there. I do look at it.  #swimming_after.020
    then
      GRACE (face tired): It has a radiator and one chair. I can hear myself.  #swimming_after.030
    then
      TRIP (to GRACE; quietly; face worried): Is it warm enough? Do you take a sweater?  #swimming_after.040

context their_families
  when greeted and not grace_away and not trip_away

  mixin on_children on refer_to(children), ask(children), suggestion(children), judgment(children)
    when not knows_funeral and not knows_winter and not funeral_out and not winter_out
    first
      GRACE (face polite hurt; glances at plant): Children. Well. We have the plant, and it's doing poorly.  #on_children.010
    then
      TRIP (face smile worried; explain): It's a matter of timing. We're waiting for a quiet quarter.  #on_children.020
      (GRACE face hurt; looks away)
    then
      GRACE (quietly; face sad; glances at TRIP): Babies stare at him on the bus. He does a thing with his eyebrows.  #on_children.030

  mixin on_yellow_room_news on refer_to(yellow_room), ask(yellow_room), suggestion(yellow_room)
    when not visitor did own_news within 0s
    when not knows_funeral and not knows_winter and not funeral_out and not winter_out
    when not (ruptured or played the_spare_room or during the_spare_room)
    first
      set told_yellow_room
      TRIP (face smile; nods): The yellow room! It's a flexible space. Currently a gym.  #on_yellow_room.010

  mixin on_yellow_room on refer_to(yellow_room), ask(yellow_room), suggestion(yellow_room)
    when not visitor did own_news within 0s
    when not knows_funeral and not knows_winter and not funeral_out and not winter_out
    when told_yellow_room or ruptured or played the_spare_room or during the_spare_room
    first
      GRACE (face polite hurt; cross_arms): We keep that door shut. It saves on heat.  #on_yellow_room.020
    then
      GRACE (quietly; face sad): It's the last color I mixed myself. It gets the sun at seven.  #on_yellow_room.030

  mixin children_known_from_grace on refer_to(children), ask(children), suggestion(children), judgment(children), refer_to(yellow_room), ask(yellow_room), suggestion(yellow_room), refer_to(lost_baby), ask(lost_baby), suggestion(lost_baby)
    when knows_winter and not winter_out
    first
      tension +2
      GRACE (quietly; face hurt; shake_head): Not that. You of all people.  #children_known_from_grace.010
      TRIP (to GRACE; face worried): Grace? What did I miss?  #children_known_from_grace.020
    then
      GRACE (quietly; face afraid; plead): Let me pick the day. Please.  #children_known_from_grace.030

  mixin children_known_from_trip on refer_to(children), ask(children), suggestion(children), judgment(children), refer_to(yellow_room), ask(yellow_room), suggestion(yellow_room)
    when knows_funeral and not funeral_out and not knows_winter and not winter_out
    first
      TRIP (face afraid; looks at visitor): It's a timing question. You remember. I explained about the timing.  #children_known_from_trip.010
      GRACE (face hurt wary): So *somebody* got an explanation.  #children_known_from_trip.020
    then
      TRIP (quietly; face sad; plead): I've only said it out loud once. Give me a while.  #children_known_from_trip.030

  mixin children_after_winter on refer_to(children), ask(children), suggestion(children), judgment(children), refer_to(yellow_room), ask(yellow_room), suggestion(yellow_room), refer_to(lost_baby), ask(lost_baby), suggestion(lost_baby)
    when winter_out
    first
      GRACE (quietly; face sad; hold_arm): I always know how old they'd be. I don't have to count.  #children_after_winter.010
    then
      TRIP (quietly; face very sad; looks at GRACE): I keep going back through that winter, looking for the day.  #children_after_winter.020
    then
      GRACE (gently; face tired sad): We can't decide anything tonight. But there are two of us who know.  #children_after_winter.030

  mixin children_after_funeral on refer_to(children), ask(children), suggestion(children), judgment(children), refer_to(yellow_room), ask(yellow_room), suggestion(yellow_room)
    when funeral_out and not winter_out and not knows_winter
    first
      GRACE (face sad; looks at TRIP): All this time I thought he didn't want one with *me*.  #children_after_funeral.010
    then
      TRIP (quietly; face warm afraid): I know what I'd read to them. I've had it picked for years.  #children_after_funeral.020

  mixin on_lost_baby on refer_to(lost_baby), ask(lost_baby), suggestion(lost_baby)
    when not knows_winter and not winter_out
    first
      TRIP (gently; face sad; nods): That's a very hard thing, for anyone it happens to.  #on_lost_baby.010
      GRACE (quietly; face sad): Yes, it must be.  #on_lost_baby.020
    then
      GRACE (gently; face sad): I don't have anything clever to say about that.  #on_lost_baby.030

  mixin on_parents on refer_to(parents), ask(parents)
    when not knows_funeral and not funeral_out
    when not visitor did refer_to with said in_passing within 0s
    first
      GRACE (face wry): My parents shouted for thirty years. I miss it.  #on_parents.010
    then
      TRIP (face polite; clasp_hands): Mine never had a cross word. You could hear the ice melt at dinner.  #on_parents.020
    then
      TRIP (quietly; face sad): Dad shook my hand at bedtime. It was a good handshake.  #on_parents.030
      (GRACE face sad; looks at TRIP)

  mixin parents_judged on judgment(parents), criticize(parents), provoke(parents)
    first
      GRACE (face annoyed; raise_finger): Careful. We're allowed to blame them. You'd have to marry in.  #parents_judged.010

  mixin on_funeral on refer_to(funeral), ask(funeral)
    when not knows_funeral and not funeral_out
    first
      TRIP (face polite; nods): Dad's funeral was very well attended. It finished early.  #on_funeral.010
    then
      GRACE (gently; face sad; glances at TRIP): Trip went around afterward, asking if everybody had found parking.  #on_funeral.020

  mixin parents_known on refer_to(parents), ask(parents), suggestion(parents), refer_to(funeral), ask(funeral), suggestion(funeral)
    when knows_funeral and not funeral_out
    first
      TRIP (slowly; face polite afraid; looks at visitor): My father was a fine man, and we were all very sad.  #parents_known.010
      GRACE (face puzzled): Why are you saying it like a hostage?  #parents_known.020
    then
      TRIP (quietly; face hurt; shake_head): Let him lie. I shouldn't have told you.  #parents_known.030

  mixin parents_after on refer_to(parents), ask(parents), suggestion(parents), refer_to(funeral), ask(funeral), suggestion(funeral)
    when funeral_out
    when not visitor did refer_to with said in_passing within 0s or visitor did suggestion within 0s
    first
      TRIP (quietly; face tired sad): I did love him. I just breathed better after.  #parents_after.010
    then
      GRACE (gently; face sad; looks at TRIP): His father never once hid in a kitchen for fear of hurting somebody.  #parents_after.020
    then
      TRIP (quietly; face sad; glances at deer): I wonder if he was scared too. Forty years, and I never asked.  #parents_after.030

context what_is_hidden
  when greeted and not grace_away and not trip_away

  mixin on_secret on refer_to(secret), ask(secret), judgment(secret), provoke(secret)
    when not (knows_job or knows_dentist or knows_funeral or knows_room or knows_she_knows or knows_winter)
    when not (job_out or dentist_out or funeral_out or room_out or winter_out)
    first
      TRIP (nervously; face smile afraid): Secrets? Here? There isn't the closet space.  #on_secret.010
    then
      GRACE (face wry; cross_arms): We tell each other everything that doesn't matter. It takes all evening.  #on_secret.020
    then
      GRACE (quietly; face sad): You start by picking your moment. Then it's been years.  #on_secret.030

  mixin secret_known on refer_to(secret), ask(secret), suggestion(secret), judgment(secret), provoke(secret)
    when knows_job or knows_dentist or knows_funeral or knows_room or knows_she_knows or knows_winter
    when not (job_out or dentist_out or funeral_out or room_out or winter_out)
    first
      if knows_job or knows_dentist or knows_funeral
        TRIP (nervously; face smile afraid; looks at visitor): Who'd tell you a secret? You've barely been alone with anybody.  #secret_known.010
      else
        GRACE (slowly; face wary; looks at visitor): I've always admired how you can keep a thing to yourself.  #secret_known.020
    then
      if knows_job or knows_dentist or knows_funeral
        TRIP (quietly; face afraid; plead): It has to come from me. If there were anything.  #secret_known.030
      else
        GRACE (quietly; face worried; halt): If anything gets said tonight, I'll be the one to say it.  #secret_known.040

  mixin secret_after on refer_to(secret), ask(secret), suggestion(secret), judgment(secret), provoke(secret)
    when job_out or dentist_out or funeral_out or room_out or winter_out
    first
      GRACE (face tired; hand_to_brow): If there's more, I'd like a minute between them.  #secret_after.010
    then
      TRIP (quietly; face tired): It was so much *work*. I don't know what I'll do with the time.  #secret_after.020
