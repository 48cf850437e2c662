# Taking a side, keeping the peace, and telling them what to do.

context partisans
  when not visitor did takes_leave within 0s
  when not grace_away and not trip_away and (greeted or door is open)

  mixin ally_grace_low on ally(GRACE)
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      GRACE (face warm surprised; hand_to_chest): Backup! I've never had backup. Where do you want to stand?  #ally_grace_low.010
    then
      TRIP (face smile hurt; rub_neck): I'm on her side too, you know. It's crowded over there.  #ally_grace_low.020
    later
      one of
        GRACE (face amused; glances at TRIP): I have a following, Trip.  #ally_grace_low.030
        GRACE (face warm; nods): I knew there was a reason we kept you.  #ally_grace_low.040
  mixin ally_grace_high on ally(GRACE)
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    first
      GRACE (face warm sad; quietly): Thank you. I'd started to think I was making it up.  #ally_grace_high.010
    then
      TRIP (face hurt; cross_arms): Sure, go with Grace. I would.  #ally_grace_high.020
    later
      one of
        GRACE (face sad; hold_arm): It's funny. I thought winning would feel warmer.  #ally_grace_high.030
        TRIP (face sad; looks down): She doesn't need the help. Have you heard her?  #ally_grace_high.040
  mixin ally_trip_low on ally(TRIP)
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      TRIP (face very smile; hand_to_chest): My side? I didn't know I had one.  #ally_trip_low.010
    then
      GRACE (face wry; cross_arms): Everybody sticks up for Trip. It's the eyelashes.  #ally_trip_low.020
    later
      one of
        TRIP (face warm worried; glances at GRACE): I appreciate that. Not too loudly, though.  #ally_trip_low.030
        TRIP (face warm; nods): You'll be getting a very large fruit basket.  #ally_trip_low.040
  mixin ally_trip_high on ally(TRIP)
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    first
      TRIP (face warm sad; quietly): Thank you. I'm not sure I've earned a friend.  #ally_trip_high.010
    then
      GRACE (face hurt; coldly; chin_up): Of course. Poor Trip, and his difficult wife.  #ally_trip_high.020
    later
      one of
        TRIP (face worried; calm_down): Don't make her the bad one. I couldn't stand that.  #ally_trip_high.030
        GRACE (face hurt; looks away): You knew me first. I'm only mentioning it.  #ally_trip_high.040
          named: You knew me first, {name}. I'm only mentioning it.  #ally_trip_high.050
  mixin ally_nobody_low on ally
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      target (face warm; hand_to_chest): Thank you. It's been lonely on this side.  #allied.010
    then
      other (face hurt; cross_arms): Two against one. In my own home.  #allied.020
    then
      GRACE (face wry; shrugs): We should have had shirts made.  #ally_nobody_low.010
  mixin ally_nobody_high on ally
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    first
      other (face tired; sighs): Yes, we all know whose side you're on.  #allied.030
    then
      TRIP (face tired; hand_to_brow): When did we get sides? We used to have a side.  #ally_nobody_high.010

  mixin oppose_grace_low on oppose(GRACE)
    when tension < 50 and not ruptured
    later
      one of
        GRACE (face wry wary; tilt_head): So I'm the problem. How restful for everyone else.  #oppose_grace_low.010
        GRACE (face amused; chin_up): An opponent! Trip, go and get a pencil.  #oppose_grace_low.020
        target (face hurt wary): I thought you were *my* friend, too.  #opposed.010
  mixin oppose_grace_high on oppose(GRACE)
    when tension >= 50 or ruptured
    later
      one of
        GRACE (face very hurt; quietly): I thought you, at least, would see it.  #oppose_grace_high.010
          named: I thought you'd see it, {name}. You, at least.  #oppose_grace_high.020
        GRACE (face angry; cross_arms): Then I'll be wrong by myself. I know the way.  #oppose_grace_high.030
        TRIP (face worried; halt): Go easy. It isn't all her.  #oppose_grace_high.040
  mixin oppose_trip_low on oppose(TRIP)
    when tension < 50 and not ruptured
    later
      one of
        TRIP (face polite hurt; nods): I hear you, and I'm sure it's my fault somehow.  #oppose_trip_low.010
        TRIP (face surprised hurt; hand_to_chest): Against me? But I'm so mild.  #oppose_trip_low.020
        TRIP (face smile worried; offer): What would it take to win back your business?  #oppose_trip_low.030
  mixin oppose_trip_high on oppose(TRIP)
    when tension >= 50 or ruptured
    later
      one of
        TRIP (face hurt; looks down): That's everybody, then. That's the whole room.  #oppose_trip_high.010
        TRIP (face annoyed hurt; throw_up_hands): I don't know what else to try. I've tried pleasant.  #oppose_trip_high.020
        GRACE (face wary; coldly): Careful. I'm angry with him, but he's still mine.  #oppose_trip_high.030
  mixin oppose_nobody_low on oppose
    when tension < 50 and not ruptured
    later
      one of
        target (face annoyed; shrugs): Fine. I'm wrong. I'm used to it.  #opposed.020
        GRACE (face wry; raise_finger): Your objection has been filed with the others.  #oppose_nobody_low.010
  mixin oppose_nobody_high on oppose
    when tension >= 50 or ruptured
    later
      one of
        TRIP (face tired; sighs): We didn't really need a third person to fight with.  #oppose_nobody_high.010
        GRACE (face annoyed; coldly): Say it from the cheap seats, by all means.  #oppose_nobody_high.020

  mixin grace_told_loved on pacify(GRACE)
    when visitor did says_loved within 0s
    first
      GRACE (quietly; face warm sad; glances at TRIP): I know he does. I have it in writing.  #grace_told_loved.010

  mixin trip_told_loved on pacify(TRIP)
    when visitor did says_loved within 0s
    first
      TRIP (quietly; face warm worried; glances at GRACE): Did she say so? Recently?  #trip_told_loved.010

  mixin pacify_grace_low on pacify(GRACE)
    when tension < 50 and not ruptured and not visitor did says_loved within 0s
    when not visitor did ask within 0s
    first
      GRACE (face amused; tilt_head): This *is* me calm. You should come on a Monday.  #pacify_grace_low.010
    then
      GRACE (gently; face warm; nods): All right. We're trying.  #calmed.030
    later
      one of
        GRACE (face warm wry; hand_to_chest): You have a lovely voice for talking people off things.  #pacify_grace_low.020
        GRACE (face warm; nods): You're sweet. I'll put the claws away.  #pacify_grace_low.030
  mixin pacify_grace_high on pacify(GRACE)
    when (tension >= 50 or ruptured) and not visitor did says_loved within 0s
    when not visitor did ask within 0s
    first
      GRACE (gently; face warm tired; sighs): You're right. Thank you. I'm breathing.  #calmed.010
    then
      GRACE (face sad; quietly; hold_arm): If I calm down, we'll go back to how it was.  #pacify_grace_high.010
    later
      one of
        GRACE (face warm sad; bow_head): Keep talking like that. I don't care what the words are.  #pacify_grace_high.020
        GRACE (face tired; gently; nods): I know you mean well. I'm trying to let it in.  #pacify_grace_high.030
  mixin no_harm_done on "no worries", "never mind", "you're welcome", "no problem", "don't mention it", "it doesn't matter"
    when tension < 50 and not ruptured and not visitor did says_loved within 0s
    when not visitor did ask within 0s
    first
      TRIP (face very smile; nods): Exactly! No harm done. That's practically our crest.  #pacify_trip_low.010
  mixin pacify_trip_low on pacify(TRIP)
    when tension < 50 and not ruptured and not visitor did says_loved within 0s
    when not visitor did ask within 0s
    first
      TRIP (face smile; calm_down): We're fine, we're all fine. But thank you for checking.  #pacify_trip_low.030
    later
      one of
        TRIP (face warm; hand_to_chest): Usually I have to do the smoothing. This is like a spa.  #pacify_trip_low.020
        TRIP (face amused; points at visitor): You're good. Have you ever worked in claims?  #pacify_trip_low.040
  mixin pacify_trip_high on pacify(TRIP)
    when (tension >= 50 or ruptured) and not visitor did says_loved within 0s
    when not visitor did ask within 0s
    first
      TRIP (gently; face warm sad): When you say it, I almost believe it.  #calmed.020
    then
      TRIP (face afraid; slowly; hand_to_chest): In through the nose. I know. I've read the poster.  #pacify_trip_high.010
    later
      one of
        TRIP (face warm tired; bow_head): Nobody's said that kind of thing to me in a while.  #pacify_trip_high.020
        TRIP (face sad; rub_neck): My shoulders just came down. They've been up since spring.  #pacify_trip_high.030
  mixin pacify_nobody_low on pacify
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      GRACE (face wry warm; shrugs): Peace, then. On a trial basis.  #pacify_nobody_low.010
    then
      TRIP (face warm; welcome): There, you see? The voice of reason, and it came to us.  #pacify_nobody_low.020
    then
      GRACE (face amused; glances at TRIP): Now there are two of you. I'll be soothed to death.  #pacify_nobody_low.030
  mixin pacify_nobody_high on pacify
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    first
      TRIP (face tired; gently; nods): Yes. Let's all come down one step.  #pacify_nobody_high.010
    then
      GRACE (face sad; quietly): You're bailing with a teacup. But thank you.  #pacify_nobody_high.020
    then
      TRIP (face warm sad; sighs): I'm glad it was you who came tonight.  #pacify_nobody_high.030
        named: I'm glad it was you who came tonight, {name}.  #pacify_nobody_high.040

  mixin suggestion_grace_low on suggestion(GRACE), suggestion
    when tension < 50 and not ruptured and target is GRACE and not (visitor did refer_to(therapy) within 0s or visitor did refer_to(holiday) within 0s)
    later
      one of
        GRACE (face wry; hand_to_chin): I'll consider it. I consider things for years.  #suggestion_grace_low.010
        GRACE (face amused; cross_arms): You haven't been here an hour, and you have a plan.  #suggestion_grace_low.020
  mixin suggestion_grace_high on suggestion(GRACE), suggestion
    when (tension >= 50 or ruptured) and target is GRACE and not (visitor did refer_to(therapy) within 0s or visitor did refer_to(holiday) within 0s)
    later
      one of
        GRACE (face hurt; quietly): You think I haven't thought of that? At night, in detail?  #suggestion_grace_high.010
        GRACE (face afraid; hold_arm): And then what? Nobody ever says what comes after.  #suggestion_grace_high.020
  mixin suggestion_trip_low on suggestion(TRIP), suggestion
    when not visitor did ask within 0s
    when tension < 50 and not ruptured and target is TRIP and not (visitor did refer_to(therapy) within 0s or visitor did refer_to(holiday) within 0s)
    later
      one of
        TRIP (face smile; raise_finger): I love it. Let's form a committee.  #suggestion_trip_low.010
        TRIP (face polite; nods): That's going straight on the refrigerator.  #suggestion_trip_low.020
  mixin suggestion_trip_high on suggestion(TRIP), suggestion
    when (tension >= 50 or ruptured) and target is TRIP and not (visitor did refer_to(therapy) within 0s or visitor did refer_to(holiday) within 0s)
    later
      one of
        TRIP (face afraid; rub_neck): You make it sound like something a person could just do.  #suggestion_trip_high.010
        TRIP (face tired; plead): Not tonight. I say that every night, I know.  #suggestion_trip_high.020
  mixin suggestion_nobody_low on suggestion
    when tension < 50 and not ruptured and not (visitor did refer_to(therapy) within 0s or visitor did refer_to(holiday) within 0s)
    later
      one of
        TRIP (face attentive; hand_to_chin): We could do that. We could put it on the calendar.  #advised.010
        GRACE (face wry; shrugs): We have a drawer for advice. It doesn't open anymore.  #suggestion_nobody_low.010
  mixin suggestion_nobody_high on suggestion
    when (tension >= 50 or ruptured) and not (visitor did refer_to(therapy) within 0s or visitor did refer_to(holiday) within 0s)
    later
      one of
        GRACE (face wry sad): That's probably good advice. I hate that.  #advised.020
        TRIP (face sad; looks down): A year ago, that might have been all it took.  #suggestion_nobody_high.010

  mixin manipulation_grace_low on manipulation(GRACE), manipulation
    when tension < 50 and not ruptured and target is GRACE
    when not visitor did ask within 0s
    later
      one of
        GRACE (face wary; raise_finger): Nice try. I'm handled by a professional.  #handled.010
        GRACE (face amused; tilt_head): My mother does that, but she adds a cough.  #manipulation_grace_low.010
  mixin manipulation_grace_high on manipulation(GRACE), manipulation
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did ask within 0s
    later
      one of
        GRACE (face angry; coldly; halt): Don't work on me. Not tonight.  #manipulation_grace_high.010
        GRACE (face hurt wary; cross_arms): I'd like one person to come at me from the front.  #manipulation_grace_high.020
  mixin manipulation_trip_low on manipulation(TRIP), manipulation
    when tension < 50 and not ruptured and target is TRIP
    when not visitor did ask within 0s
    later
      one of
        TRIP (face amused; raise_finger): I know that technique. I went to a seminar.  #manipulation_trip_low.010
        TRIP (face polite worried; rub_neck): That's unfair. You know I can't turn anybody down.  #manipulation_trip_low.020
  mixin manipulation_trip_high on manipulation(TRIP), manipulation
    when (tension >= 50 or ruptured) and target is TRIP
    when not visitor did ask within 0s
    later
      one of
        TRIP (face hurt; shake_head): Please don't lean on me. I'm not load bearing.  #manipulation_trip_high.010
        TRIP (face wary; quietly): I can feel the hook. I'm just too tired to wriggle.  #manipulation_trip_high.020
  mixin manipulation_nobody_low on manipulation
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      GRACE (face wry; shake_head): Very smooth. I almost reached for my purse.  #manipulation_nobody_low.010
  mixin manipulation_nobody_high on manipulation
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    first
      TRIP (face wary; halt): No more deals. We're behind on the ones we've got.  #manipulation_nobody_high.010
