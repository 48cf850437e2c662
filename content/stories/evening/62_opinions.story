# Praise, blame and verdicts. With no host named these concern a thing, but they also take over when a host's
# own replies run out, so they must fit either. A question is often misread as one of them, so most keep off questions.

context opinions
  when not visitor did takes_leave within 0s
  when not grace_away and not trip_away and (greeted or door is open)

  mixin praise_grace_low on praise(GRACE)
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      GRACE (face warm surprised; hand_to_chest): Oh, thank you. I'm going to live on that all week.  #praise_grace.010
    then
      GRACE (face amused; glances at TRIP): Hear that, Trip? And it isn't even my birthday.  #praise_grace.020
    later
      one of
        GRACE (face warm embarrassed): Careful. I'll start believing you.  #praise_grace.030
        GRACE (face amused; chin_up): Go on. I'll tell you when to stop.  #praise_grace_low.010
        GRACE (face warm embarrassed; hold_arm): I never know where to put my arms for these.  #praise_grace_low.020
        in order
          TRIP (face smile; nods): I tell her that constantly.  #praise_grace_low.030
          GRACE (face wry; glances at TRIP): It's true. It's like living near a waterfall.  #praise_grace_low.040
  mixin praise_grace_high on praise(GRACE)
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    first
      GRACE (face surprised sad; quietly): You can say that, after what you've seen tonight?  #praise_grace_high.010
    then
      GRACE (face hurt warm; hand_to_mouth): Don't be nice to me. I'm only held together by spite.  #praise_grace_high.020
    later
      one of
        GRACE (face sad; looks down): I'd like to meet the woman you're describing.  #praise_grace_high.030
        GRACE (face warm tired; nods): Thank you. I'll feel that tomorrow, when I can.  #praise_grace_high.040
  mixin praise_trip_low on praise(TRIP)
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      TRIP (face very smile; rub_neck): Me? Thank you. Could I get that in writing?  #praise_trip.010
    then
      TRIP (quietly; face warm sad): That's the best review I've had all year.  #praise_trip.020
    later
      one of
        TRIP (face warm embarrassed; dismiss): Stop it. No, go on.  #praise_trip.030
        TRIP (face very smile; hand_to_chest): Would you be willing to serve as a reference?  #praise_trip_low.010
        TRIP (face warm embarrassed; looks down): My ears are going red. I can hear them.  #praise_trip_low.020
        GRACE (face amused; glances at TRIP): Now you've done it. He'll carry you to the elevator.  #praise_trip_low.030
  mixin praise_trip_high on praise(TRIP)
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    first
      TRIP (face warm hurt; rub_neck): That's kind. I'm having trouble getting it down.  #praise_trip_high.020
    then
      TRIP (face sad; quietly; shake_head): You wouldn't say that if you had all the figures.  #praise_trip_high.010
    later
      one of
        TRIP (face surprised sad; hand_to_chest): Even now? With my face like this?  #praise_trip_high.030
        GRACE (face sad; quietly; looks at TRIP): I know. That's what makes it so hard.  #praise_trip_high.040
  mixin praise_nobody_low on praise
    "that's sweet", "that's great", "how nice", "that's lovely"
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      GRACE (face warm): You always did find something to like.  #praise_else.010
    then
      TRIP (face very smile; welcome): Did you hear that? We're getting good notices.  #praise_nobody_low.010
    later
      one of
        GRACE (face warm; tilt_head): You see things so kindly. Is it your eyes, or the lamp?  #praise_nobody_low.020
        TRIP (face smile; nods): I'll be repeating that to my mother.  #praise_nobody_low.030
  mixin praise_nobody_high on praise
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    first
      GRACE (face tired; nods): Thank you. It's good that somebody's still looking.  #praise_nobody_high.030
    then
      TRIP (face warm sad; gently): Trust you to find something nice in the wreckage.  #praise_nobody_high.020

  mixin criticize_grace_low on criticize(GRACE)
    when tension < 50 and not ruptured
    when not (visitor did intimate within 0s and visitor did ask within 0s) and not visitor did apologize within 0s
    first
      GRACE (face hurt; chin_up): Ouch. And I put out the good towel for you.  #criticize_grace.010
    then
      TRIP (face angry; halt): Hey. Don't talk about my wife like that.  #criticize_grace.020
    later
      one of
        GRACE (coldly; face scornful): I've said worse to the mirror.  #criticize_grace.030
        GRACE (face wry hurt; tilt_head): Did you think of that here, or bring it with you?  #criticize_grace_low.010
        GRACE (face wary; cross_arms): I asked for honesty once. I don't recall a subscription.  #criticize_grace_low.020
  mixin criticize_grace_high on criticize(GRACE)
    when tension >= 50 or ruptured
    when not (visitor did intimate within 0s and visitor did ask within 0s) and not visitor did apologize within 0s
    first
      GRACE (face very hurt; quietly): That went in. In case you were wondering.  #criticize_grace_high.010
    then
      TRIP (face angry; chop): Leave her alone. She's had enough from me.  #criticize_grace_high.020
    later
      one of
        GRACE (face hurt; coldly; chin_up): Get in line. I start on myself at six every morning.  #criticize_grace_high.030
        GRACE (face sad; hold_arm): I haven't got a comeback. Enjoy it.  #criticize_grace_high.040
  mixin criticize_trip_low on criticize(TRIP)
    when tension < 50 and not ruptured
    when not (visitor did intimate within 0s and visitor did ask within 0s) and not visitor did apologize within 0s
    first
      TRIP (face smile hurt; recoils): Wow. All right. Good note.  #criticize_trip.010
    then
      GRACE (coldly; face angry): No. I get to say that. I put in the years.  #criticize_trip.020
    later
      one of
        TRIP (quietly; face hurt; looks down): I heard you. I'm standing right here.  #criticize_trip.030
        TRIP (face polite hurt; nods): Thank you for bringing that to my attention.  #criticize_trip_low.010
        TRIP (face smile hurt; rub_neck): And yet people describe me as a pleasure to work with.  #criticize_trip_low.020
  mixin criticize_trip_high on criticize(TRIP)
    when tension >= 50 or ruptured
    when not (visitor did intimate within 0s and visitor did ask within 0s) and not visitor did apologize within 0s
    first
      TRIP (face very hurt; looks down): I know. I've known for longer than you have.  #criticize_trip_high.010
    then
      GRACE (face angry; halt): Stop it. He won't hit back, and you know he won't.  #criticize_trip_high.020
    later
      one of
        TRIP (face hurt annoyed; fists): I'm not going to thank you for that one.  #criticize_trip_high.030
        TRIP (face sad; quietly): My father would have put it more briefly.  #criticize_trip_high.040
  mixin criticize_nobody_low on criticize
    when tension < 50 and not ruptured
    when not (visitor did intimate within 0s and visitor did ask within 0s) and not visitor did apologize within 0s
    first
      GRACE (face wry hurt): Well. You didn't come here to flatter us.  #criticize_else.010
    then
      TRIP (face hurt; cross_arms): That's a little harsh, from a guest.  #criticize_else.020
    later
      one of
        GRACE (face wry; shrugs): There's a complaint box. I'm usually standing in it.  #criticize_nobody_low.010
        TRIP (face polite hurt; clasp_hands): We'll try to have that fixed by your next visit.  #criticize_nobody_low.020
  mixin criticize_nobody_high on criticize
    when tension >= 50 or ruptured
    when not (visitor did intimate within 0s and visitor did ask within 0s) and not visitor did apologize within 0s
    first
      GRACE (face annoyed; coldly; sweep): Yes, do go around and find everything that's wrong.  #criticize_nobody_high.010
    then
      TRIP (face tired; hand_to_brow): Could one thing be all right? Any one thing?  #criticize_nobody_high.020
    then
      GRACE (face tired; looks away): Add it to the list. It's a long night.  #criticize_nobody_high.030

  mixin judgment_grace_low on judgment(GRACE)
    when tension < 50 and not ruptured and not visitor did refer_to(affair) within 0s
    when not visitor did ask within 0s
    later
      one of
        GRACE (face wry hurt; tilt_head): What a quick sketch. You've made my nose too big.  #judgment_grace_low.010
        GRACE (face wary; cross_arms): I prefer to be figured out behind my back.  #judgment_grace_low.020
  mixin judgment_grace_high on judgment(GRACE)
    when (tension >= 50 or ruptured) and not visitor did refer_to(affair) within 0s
    when not visitor did ask within 0s
    later
      one of
        GRACE (face stunned; quietly): How long have you thought that about me?  #judgment_grace_high.010
        GRACE (face hurt; coldly; chin_up): You may be right. I don't have to like you for it.  #judgment_grace_high.020
  mixin judgment_trip_low on judgment(TRIP)
    when tension < 50 and not ruptured and not visitor did refer_to(affair) within 0s
    when not visitor did ask within 0s
    later
      one of
        TRIP (face smile worried; rub_neck): Me? I'm an open book. Mostly pictures.  #judgment_trip_low.010
        TRIP (face polite wary; raise_finger): I took a personality test once, and it came back fine.  #judgment_trip_low.020
  mixin judgment_trip_high on judgment(TRIP)
    when (tension >= 50 or ruptured) and not visitor did refer_to(affair) within 0s
    when not visitor did ask within 0s
    later
      one of
        TRIP (face afraid; quietly): Is it that obvious? Can everybody see it?  #judgment_trip_high.010
        TRIP (face hurt annoyed; chop): You get one night of me. I get all of them.  #judgment_trip_high.020
  mixin judgment_nobody_low on judgment
    when tension < 50 and not ruptured and not visitor did refer_to(affair) within 0s
    when not visitor did ask within 0s
    later
      one of
        target (face hurt; chin_up): You got all that from one evening?  #judged.010
        GRACE (face wry; hand_to_chin): And we thought we were the ones entertaining you.  #judgment_nobody_low.010
  mixin judgment_nobody_high on judgment
    when (tension >= 50 or ruptured) and not visitor did refer_to(affair) within 0s
    when not visitor did ask within 0s
    later
      one of
        target (coldly; face hurt; cross_arms): It must be nice to be so sure.  #judged.020
        TRIP (face sad; looks down): It sounds so final, coming from a friend.  #judgment_nobody_high.010

  mixin provoke_grace_low on provoke(GRACE)
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    later
      one of
        GRACE (coldly; face annoyed): Stop poking. We're not a campfire.  #provoked.020
        GRACE (face wry; tilt_head): You'll have to do better. I was raised by experts.  #provoke_grace_low.010
        GRACE (coldly; face scornful): You used to be better company.  #provoked.040
  mixin provoke_grace_high on provoke(GRACE)
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    later
      one of
        GRACE (face angry; raise_finger): Don't push. I'm a lot nearer the edge than I look.  #provoke_grace_high.010
        GRACE (face scornful; coldly): You're enjoying this. I can see your gums.  #provoke_grace_high.020
        GRACE (face angry; quietly; fists): When I blow up, it won't be for your benefit.  #provoke_grace_high.030
  mixin provoke_trip_low on provoke(TRIP)
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    later
      one of
        TRIP (face wary; calm_down): Are you trying to start something? We have plenty.  #provoked.010
        TRIP (face polite hurt): I'm going to pretend that was friendly.  #provoked.030
        TRIP (face polite; clasp_hands): You can't get a rise out of me. It's hereditary.  #provoke_trip_low.010
  mixin provoke_trip_high on provoke(TRIP)
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    later
      one of
        TRIP (face tired; hand_to_brow): Does that help? Does that help anybody?  #provoked.050
        TRIP (face angry; fists): I am counting to ten. I'm on my third ten.  #provoke_trip_high.010
        TRIP (face hurt; quietly): You get to go home after. Think about that.  #provoke_trip_high.020
  mixin provoke_nobody_low on provoke
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    later
      one of
        GRACE (face wary; cross_arms): You were the child who tapped on the glass, weren't you?  #provoke_nobody_low.010
        TRIP (face polite worried; calm_down): Let's leave that one lying where it fell.  #provoke_nobody_low.020
  mixin provoke_nobody_high on provoke
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    later
      one of
        GRACE (face annoyed; chop): We can ruin this evening by ourselves, thank you.  #provoke_nobody_high.010
        TRIP (face angry hurt; halt): There are two actual people in here.  #provoke_nobody_high.020

  # Stronger words than the replies above allow for.
  mixin insulted_grace on harsh criticize(GRACE), harsh provoke(GRACE)
    first
      GRACE (face stunned; recoils): I've been called things, but never on my own rug.  #insulted_grace.010
    then
      TRIP (face very angry; halt): You will not speak to her that way.  #insulted_grace.020
    then
      GRACE (face hurt; coldly; cross_arms): It's getting easier to hear. I'm caring less who says it.  #insulted_grace.030
  mixin insulted_trip on harsh criticize(TRIP), harsh provoke(TRIP)
    first
      TRIP (face stunned; recoils): I was so looking forward to seeing you.  #insulted_trip.010
        named: I was so looking forward to seeing you, {name}.  #insulted_trip.020
    then
      GRACE (face very angry; raise_finger): That man ironed a napkin for you.  #insulted_trip.030
    then
      TRIP (face very hurt; quietly; looks down): Okay. I think I've got the general idea.  #insulted_trip.040
