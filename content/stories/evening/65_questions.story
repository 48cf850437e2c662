# Questions, calls and courtesies. A question that names a subject is left to the subject's own reply.

context courtesies
  when not visitor did takes_leave within 0s
  when not grace_away and not trip_away and (greeted or door is open)

  mixin ask_grace_low on ask(GRACE), ask
    when tension < 50 and not ruptured and target is GRACE and not visitor did refer_to within 0s
    first
      one of
        GRACE (face embarrassed; hold_arm): That's a fair question, and I'm ducking it. I'm sorry.  #ask_grace_low.060
        GRACE (face attentive; shake_head): I haven't a good answer for you. I wish I had.  #ask_grace_low.070
    then
      GRACE (face embarrassed; hand_to_brow): You asked me plainly, and I've gone blank.  #ask_grace_low.080
    later
      one of
        GRACE (face wry; shrugs): I could be clever, but it wouldn't be an answer.  #ask_grace_low.090
        GRACE (face warm tired): I like that you ask. I'm out of practice at answering.  #ask_grace_low.100
        GRACE (face attentive; hand_to_chin): I had an answer once. I think it went out with the recycling.  #ask_grace_low.050
  mixin ask_grace_high on ask(GRACE), ask
    when (tension >= 50 or ruptured) and target is GRACE and not visitor did refer_to within 0s
    first
      one of
        GRACE (face sad; hold_arm): You deserve an answer, and I can't get one out.  #ask_grace_high.050
        GRACE (face tired; quietly): I heard the question. I'm not up to it, and I'm sorry.  #ask_grace_high.060
    then
      GRACE (face sad; shake_head): I can't answer that properly, and I won't do it halfway.  #ask_grace_high.070
    later
      one of
        GRACE (face wary; cross_arms): Anything I tell you right now, I'll say too hard.  #ask_grace_high.020
        GRACE (face sad; quietly; shake_head): I don't trust my own answers tonight.  #ask_grace_high.030
        GRACE (face tired; hand_to_brow): I can't do questions yet. I'm still on statements.  #ask_grace_high.010
  mixin ask_trip_low on ask(TRIP), ask
    when tension < 50 and not ruptured and target is TRIP and not visitor did refer_to within 0s
    first
      one of
        TRIP (face embarrassed; rub_neck): I owe you an answer, and I haven't got one ready.  #ask_trip_low.050
        TRIP (face polite worried; clasp_hands): It's a perfectly good question. I'm the one who's stuck.  #ask_trip_low.060
    then
      TRIP (face embarrassed; shrugs): You've caught me without an answer. And I did prepare.  #ask_trip_low.070
    later
      one of
        TRIP (face worried; rub_neck): I'm going to dodge that, and I want you to know I feel bad.  #ask_trip_low.080
        TRIP (face polite; explain): There's a short answer and a long one, and I've mislaid both.  #ask_trip_low.020
        TRIP (face very smile; nods): I'm so glad you asked. That's as far as I've prepared.  #ask_trip_low.030
        TRIP (face smile; raise_finger): Let me look into that and get back to you.  #ask_trip_low.010
  mixin ask_trip_high on ask(TRIP), ask
    when (tension >= 50 or ruptured) and target is TRIP and not visitor did refer_to within 0s
    first
      one of
        TRIP (face tired; looks down): I can't answer that well, and I'm sick of answering badly.  #ask_trip_high.060
        TRIP (face sad; rub_neck): You're right to ask. I just haven't got the words.  #ask_trip_high.070
    then
      TRIP (face worried; hand_to_chest): I want to answer you. Nothing's coming, I'm sorry.  #ask_trip_high.080
    later
      one of
        TRIP (face tired; plead): Could I owe you that one?  #ask_trip_high.020
        TRIP (face tired; shake_head): I honestly couldn't tell you. And I did say honestly.  #ask_trip_high.050
        TRIP (face sad; looks down): I used to have an answer for everything. You remember.  #ask_trip_high.030
        TRIP (face afraid; rub_neck): I'd only make something up. I can feel it coming.  #ask_trip_high.010

  mixin get_attention_grace_low on get_attention(GRACE), get_attention
    when tension < 50 and not ruptured and target is GRACE
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did agree within 0s
    first
      GRACE (face attentive; tilt_head): You have me. Make it good.  #get_attention_grace_low.010
        named: You have me, {name}. Make it good.  #get_attention_grace_low.020
    then
      GRACE (face amused; raise_finger): Present, and nearly sober.  #get_attention_grace_low.030
    later
      one of
        GRACE (face warm; nods): Yes, I'm here. I only look far away.  #get_attention_grace_low.040
        GRACE (face wry; offer): Go ahead. Just jump in, it's how I was raised.  #get_attention_grace_low.050
  mixin get_attention_grace_high on get_attention(GRACE), get_attention
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did agree within 0s
    first
      GRACE (face annoyed; quickly): What is it? Sorry. That tone was meant for him.  #get_attention_grace_high.010
    then
      GRACE (face tired; hand_to_brow): I know you're there. It's why I'm not screaming.  #get_attention_grace_high.020
    later
      one of
        GRACE (face sad; quietly): I hear you. Say it, if you've got it.  #get_attention_grace_high.030
        GRACE (face wary; cross_arms): Quickly, then, before I lose my nerve.  #get_attention_grace_high.040
  mixin get_attention_trip_low on get_attention(TRIP), get_attention
    when tension < 50 and not ruptured and target is TRIP
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did agree within 0s
    first
      TRIP (face very smile; brightly; welcome): At your service!  #get_attention_trip_low.010
        named: At your service, {name}!  #get_attention_trip_low.020
    then
      TRIP (face attentive; clasp_hands): Right here. What can I get you?  #get_attention_trip_low.030
    later
      one of
        TRIP (face smile; nods): You have my full attention. It's been looking for work.  #get_attention_trip_low.040
        TRIP (face polite; offer): The floor is yours. We just had it done.  #get_attention_trip_low.050
  mixin get_attention_trip_high on get_attention(TRIP), get_attention
    when (tension >= 50 or ruptured) and target is TRIP
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did agree within 0s
    first
      TRIP (face worried; quickly): Yes, please, interrupt. Anything at all.  #get_attention_trip_high.010
    then
      TRIP (face tired; rub_neck): I'm here. I'm mostly here.  #get_attention_trip_high.020
    later
      one of
        TRIP (face afraid; quietly): Go on. Is it bad?  #get_attention_trip_high.030
        TRIP (face sad; nods): Sorry. I forgot for a second that you could see us.  #get_attention_trip_high.040
  mixin get_attention_nobody_low on get_attention
    when tension < 50 and not ruptured
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did agree within 0s
    first
      target (face attentive; tilt_head): Yes? I'm listening.  #called.010
    then
      GRACE (face amused; glances at TRIP): Hush, Trip. The guest is signaling.  #get_attention_nobody_low.010
  mixin get_attention_nobody_high on get_attention
    when tension >= 50 or ruptured
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did agree within 0s
    first
      TRIP (face embarrassed; hand_to_brow): We're ignoring you. That's terrible. Go ahead.  #get_attention_nobody_high.010
    then
      GRACE (face tired; halt): All right. We've stopped. For the moment.  #get_attention_nobody_high.020

  mixin greet_grace_low on greet(GRACE), greet
    when tension < 50 and not ruptured and target is GRACE and not visitor did ask within 0s
    when not visitor did refer_to within 0s
    later
      one of
        GRACE (face warm; waves): Hi, you. I'm glad you came.  #greeting.020
          named: Hi, {name}. I'm glad you came.  #greet_grace_low.010
        GRACE (face amused): Hello again. We're still here.  #greeting.030
  mixin greet_grace_high on greet(GRACE), greet
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did refer_to within 0s
    later
      one of
        GRACE (face wry sad; waves): Hello. You've caught us at home.  #greet_grace_high.010
        GRACE (face tired; sighs): Yes, let's start over. Wouldn't that be nice?  #greet_grace_high.020
  mixin greet_trip_low on greet(TRIP), greet
    when tension < 50 and not ruptured and target is TRIP and not visitor did ask within 0s
    when not visitor did refer_to within 0s
    later
      one of
        TRIP (brightly; face very smile; waves): Hello, hello! It's been much too long.  #greeting.010
        TRIP (face smile; waves): Hi! Yes. Still us.  #greeting.040
  mixin greet_trip_high on greet(TRIP), greet
    when (tension >= 50 or ruptured) and target is TRIP
    when not visitor did refer_to within 0s
    first
      TRIP (face smile sad; waves): Hi there. I'd give a lot to be back at hello.  #greet_trip_high.010
  mixin greet_nobody_low on greet
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    when not visitor did refer_to within 0s
    first
      GRACE (face warm; tilt_head): Look at you. Exactly the same, and I resent it.  #greet_nobody_low.010
  mixin greet_nobody_high on greet
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    when not visitor did refer_to within 0s
    first
      TRIP (face tired; nods): Hello, friend. Sorry about the state of us.  #greet_nobody_high.010
  mixin how_are_you on "how's it going", "how's life treating you", "how are things", "how do you do", "how's everything"
    when tension < 50 and not ruptured
    first
      TRIP (brightly; face smile; nods): We're wonderful! Never better. Why, what have you heard?  #how_are_you.010
    then
      GRACE (face wry; shrugs): Oh, upright. Dusted.  #how_are_you.020

  mixin grace_asked_after on intimate(GRACE), ask(GRACE), intimate
    when visitor did intimate within 0s and visitor did ask within 0s and not visitor did refer_to within 0s
    when target is GRACE
    first
      GRACE (face wary warm; hold_arm): Nobody asks me that kind of thing. Give me a minute to find out.  #grace_asked_after.010
    then
      GRACE (quietly; face sad; glances at TRIP): I'd tell you, if I could do it in less than a week.  #grace_asked_after.020
  mixin trip_asked_after on intimate(TRIP), ask(TRIP), intimate
    when visitor did intimate within 0s and visitor did ask within 0s and not visitor did refer_to within 0s
    when target is TRIP
    first
      TRIP (face smile worried; rub_neck): Me? I usually do the asking. I haven't looked.  #trip_asked_after.010
    then
      TRIP (quietly; face tired; looks down): If I answer that, I'll have to sit down.  #trip_asked_after.020
  mixin thank_grace_low on thank(GRACE)
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    later
      one of
        GRACE (face warm): Any time. I mean that.  #thanked.020
        GRACE (face amused; dismiss): Don't thank me yet. See how the night goes.  #thank_grace_low.010
  mixin thank_grace_high on thank(GRACE)
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    later
      one of
        GRACE (face puzzled sad; tilt_head): You're thanking me? For this?  #thank_grace_high.010
        GRACE (face warm tired; nods): You're welcome. Your manners are holding up better than mine.  #thank_grace_high.020
  mixin thank_trip_low on thank(TRIP)
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    later
      one of
        TRIP (face warm; nods): You're welcome. Really, you're doing us the favor.  #thanked.010
        TRIP (face very smile; hand_to_chest): No, thank *you*. I can keep this up all night.  #thank_trip_low.010
  mixin thank_trip_high on thank(TRIP)
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    later
      one of
        TRIP (face warm sad; quietly): It's good to have been some use to somebody.  #thank_trip_high.010
        TRIP (face embarrassed; rub_neck): Please don't. I feel I should be giving you a refund.  #thank_trip_high.020
  mixin thank_nobody_low on thank
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    later
      one of
        TRIP (face smile; nods): All part of the service.  #thank_nobody_low.010
        GRACE (face warm; shrugs): It's nothing. We like having someone to be nice at.  #thank_nobody_low.020
  mixin thank_nobody_high on thank
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    first
      GRACE (face sad; gently): You're very polite, for a person in a house fire.  #thank_nobody_high.010

  mixin apologize_grace_low on apologize(GRACE), apologize
    when tension < 50 and not ruptured and target is GRACE
    when not visitor did ask within 0s
    when not visitor did express_laugh within 0s and not visitor did criticize within 0s
    later
      one of
        GRACE (gently; face warm): It's all right. It's nice to hear somebody say it.  #sorry.010
        GRACE (face amused; dismiss): Forgiven. I'm saving my grudges for family.  #apologize_grace_low.010
  mixin apologize_grace_high on apologize(GRACE), apologize
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did ask within 0s
    when not visitor did express_laugh within 0s and not visitor did criticize within 0s
    later
      one of
        GRACE (face sad; quietly; glances at TRIP): Thank you. It looks so easy when you do it.  #apologize_grace_high.010
        GRACE (face tired; shake_head): You didn't break this. It came that way.  #apologize_grace_high.020
  mixin apologize_trip_low on apologize(TRIP), apologize
    when tension < 50 and not ruptured and target is TRIP
    when not visitor did ask within 0s
    when not visitor did express_laugh within 0s and not visitor did criticize within 0s
    later
      one of
        TRIP (face smile; quickly; calm_down): No, no, I'm sorry. I insist. It's my home.  #apologize_trip_low.010
        TRIP (face warm; dismiss): Already forgotten. I'm wonderful at that.  #apologize_trip_low.020
  mixin apologize_trip_high on apologize(TRIP), apologize
    when (tension >= 50 or ruptured) and target is TRIP
    when not visitor did ask within 0s
    when not visitor did express_laugh within 0s and not visitor did criticize within 0s
    later
      one of
        TRIP (face warm sad; nods): That's all right. I've got a few of those to make myself.  #apologize_trip_high.010
        TRIP (face sad; looks down): And then you feel better? Is that how it goes?  #apologize_trip_high.020
  mixin apologize_nobody_low on apologize
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    when not visitor did express_laugh within 0s and not visitor did criticize within 0s
    first
      GRACE (face warm; shrugs): No damage. Everything in here is stain resistant.  #apologize_nobody_low.010

# A beat answers "why?" itself while its `point` is fresh. These take the rest, and two other pointed remarks.
context pressed
  when greeted and not grace_away and not trip_away
  priority 1
  mixin why_low on ask with kind why
    when tension < 50 and not ruptured
    later
      one of
        GRACE (face puzzled; hand_to_chin): I'm not sure why. I've never made myself work it out.  #why_low.040
        TRIP (face puzzled; hand_to_chin): There was a reason. We kept it for years.  #why_low.020
        GRACE (dryly; face tired): You'd have to go back to the wedding, and pack a lunch.  #why_low.030
  mixin why_high on ask with kind why
    when tension >= 50 or ruptured
    first
      TRIP (face sad; rub_neck): I know why. I just can't get it past my teeth.  #why_high.010
    then
      GRACE (face tired; glances at TRIP): I used to ask that. Now I ask if he's eaten.  #why_high.020
  mixin threat_to_tell on will_tell
    first
      tension +2
      TRIP (quickly; face smile afraid; calm_down): Nobody's telling anybody anything. This is a party.  #threat_to_tell.010
  mixin guessed_the_job on ask with kind fired
    when not knows_job and not job_out
    first
      tension +3
      TRIP (quickly; face smile afraid; offer): Fired! What a word. Who wants an olive? Take mine.  #guessed_the_job.010
      (GRACE face wary; looks at TRIP)

# Courtesies and kindnesses whose wording is sure, so the reply can name them.
context plainly_meant
  when greeted and not grace_away and not trip_away
  when not visitor did grief within 120s and not visitor did inappropriate within 0s
  mixin thanked_for_hosting on "thank you for having me", "thanks for inviting me", "thanks for having me over"
    "it's kind of you to invite me", "thank you for your hospitality", "thanks for the invite", "I appreciate the invitation"
    "thank you for welcoming me in your home"
    when not solemn and not visitor did ask within 0s
    if target is GRACE
      GRACE (face warm; nods): Thank you for coming. We should have asked you years ago.  #thanked_for_hosting.010
    else
      TRIP (face warm; hand_to_chest): We love having you. It's the best idea we've had all year.  #thanked_for_hosting.020
  mixin called_lovely on "you're very pretty", "you're beautiful", "you are so handsome", "you're a handsome man"
    "you're a beautiful woman", "you're gorgeous", "you're a good looking guy", "you are very elegant"
    when not solemn and not audience is young and not visitor did ask within 0s
    when not visitor did refer_to within 0s and not visitor did criticize within 0s
    if target is GRACE
      GRACE (face warm embarrassed; hold_arm): Thank you. It's a while since anybody had a proper look at me.  #called_lovely.010
    else
      TRIP (face warm embarrassed; rub_neck): With this face? Thank you. I'm going to stand nearer the lamp.  #called_lovely.020
