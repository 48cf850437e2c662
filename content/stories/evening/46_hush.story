# While a truth is being told, replies are brief, but nobody is told to wait. With one host in the kitchen,
# the reply comes from whichever of them the visitor is with.

context hush
  on request
  priority 5
  mixin hush_kind on praise, thank, pacify, ally, agree, express_happy, positive_exclaim, intimate
    when not grace_away and not trip_away and not visitor did ask within 0s and not visitor did goodbye within 0s
    later
      one of
        GRACE (gently; face warm sad; nods): I know. Thank you.  #hush_kind.010
        TRIP (quietly; face warm sad): I'm glad you're here for this.  #hush_kind.020
        TRIP (gently; face sad; nods): That helps. A little.  #hush_kind.040
        GRACE (gently; face sad; nods): I heard that. I'll want it later.  #hush_kind.050
        if not reckoned
          TRIP (quietly; face warm worried; glances at visitor): Stay right there.  #hush_kind.060
  mixin hush_for_grace on ally(GRACE), praise(GRACE)
    when not grace_away and not trip_away
    first
      GRACE (quietly; face warm sad; nods): Thank you. I can't use it just now.  #hush_for_grace.010
    then
      GRACE (quietly; face sad; glances at TRIP): Keep some for him.  #hush_for_grace.020
  mixin hush_for_trip on ally(TRIP), praise(TRIP)
    when during truth and not grace_away and not trip_away
    first
      TRIP (quietly; face sad; shake_head): Wait until you've heard it all.  #hush_for_trip.010
    then
      TRIP (quietly; face warm sad; glances at GRACE): She needs that more than I do.  #hush_for_trip.020
  mixin hush_sorrow on apologize, express_sad, negative_exclaim
    when not grace_away and not trip_away
    later
      one of
        GRACE (gently; face sad; shake_head): You didn't do this.  #hush_sorrow.010
        TRIP (quietly; face sad; nods): I know. Me too.  #hush_sorrow.020
        GRACE (quietly; face sad; nods): Yes. It's a lot.  #hush_sorrow.030
  mixin hush_touch on hug, comfort
    later
      one of
        target (quietly; face warm sad; bow_head): Thank you. That's steadier.  #hush_touch.010
        target (quietly; face sad; nods): I'm all right. I'm nearly all right.  #hush_touch.020
        target (gently; face warm sad): Your hand's warm.  #hush_touch.030
  mixin hush_advice on suggestion, advise
    when not grace_away and not trip_away
    later
      one of
        GRACE (quietly; face tired; nods): You may be right. Let us get there.  #hush_advice.020
        TRIP (quietly; face worried; nods): I'll think about that. Really think, not just hold my chin.  #hush_advice.040
        GRACE (quietly; face attentive sad): Keep the advice coming. Our own ideas got us here.  #hush_advice.050
        TRIP (quietly; face afraid; nods): It sounds so possible, when you suggest it.  #hush_advice.060
  mixin hush_blame on criticize, oppose, judgment
    when not grace_away and not trip_away
    later
      one of
        GRACE (quietly; face hurt; nods): That's hard to hear. I can't tell you it's wrong.  #hush_blame.010
        TRIP (quietly; face hurt; nods): That stings, and I'm not going to thank you for it.  #hush_blame.020
        GRACE (quietly; face tired): You can judge us. You've seen more than anybody has.  #hush_blame.030
  mixin hush_laugh on joke, express_laugh
    when not grace_away and not trip_away
    later
      one of
        GRACE (quietly; face wry sad; nods): You can laugh. I expect I will, in a year or two.  #hush_laugh.010
        TRIP (quietly; face warm sad): Making light of it. I know that urge, I've lived on it.  #hush_laugh.020
  mixin hush_cruel on harsh criticize, provoke, express_angry, manipulation, flirt
    when not grace_away and not trip_away
    later
      one of
        if warmth < 0
          GRACE (coldly; face hurt; halt): Haven't you said enough?  #hush_cruel.010
        GRACE (quietly; face hurt; shake_head): This is our life you're in.  #hush_cruel.040
        GRACE (quietly; face tired; looks away): I haven't got room for that.  #hush_cruel.060
  mixin hush_farewell on goodbye
    when reckoned and not grace_away and not trip_away
    first
      GRACE (quietly; face tired; nods): Good night. Go carefully on the stairs.  #hush_farewell.010
  mixin hush_going on goodbye
    when not reckoned and not grace_away and not trip_away
    first
      GRACE (quietly; face worried; plead): Nearly done. Please see it through.  #hush_going.010
  mixin hush_asked on ask
    do no_answer(target)
  mixin hush_denied on disagree
    when not grace_away and not trip_away
    later
      one of
        GRACE (quietly; face tired; nods): You don't think so. I'd like you to be right.  #hush_denied.010
        TRIP (quietly; face worried): No? Then tell us how it looks from there.  #hush_denied.020
  mixin hush_lost on dont_understand
    when not grace_away and not trip_away
    later
      one of
        GRACE (quietly; face sad; nods): It's hard to follow, I know. We've never said it before.  #hush_lost.010
        TRIP (quietly; face embarrassed): We're putting it badly. The true things haven't been rehearsed.  #hush_lost.020
  mixin hush_else on refer_to, maybe, greet, get_attention
    when not grace_away and not trip_away
    do still_with_you
  mixin hush_aside_kind on praise, thank, pacify, ally, agree, apologize, intimate, suggestion, express_sad
    when grace_away or trip_away
    do aside_kindly
  mixin hush_aside_threat on will_tell
    when (grace_away or trip_away) and not parted
    first
      if (grace_away and not visitor in kitchen) or (trip_away and visitor in kitchen)
        TRIP (quietly; face afraid; plead): Give me ten minutes. I know I've had longer.  #hush_aside_threat.010
      else
        GRACE (quietly; face sad; hold_arm): You could. I think that may be why I picked you.  #hush_aside_threat.020

  mixin hush_aside_cruel on criticize, oppose, judgment, provoke, express_angry, manipulation
    when grace_away or trip_away
    do aside_stung
  mixin hush_aside on refer_to, disagree, maybe, dont_understand, greet, get_attention, joke, flirt, express_laugh, express_happy, positive_exclaim, negative_exclaim
    when grace_away or trip_away
    do aside_softly
  deflection
    do missed_it(target)

# What a listener asks of a secret that has just been told, in private or before both hosts.
context told_of_the_job
  priority 6
  when (knows_job and (during trip_confides or during trip_at_the_freezer)) or (job_out and (during no_office or during you_know_something or during job_fallout or during the_interview or during opening_the_letter or during the_worse_lie or during the_truth or during two_keys or during the_stairs) and not parted)
  mixin told_why_fired on "why were you fired", "why did they let you go", "what happened at work"
    "what did you do wrong", "how did you lose your job", "why were you sacked"
    "what did they fire you for", "how come you got laid off", "what was the reason they gave"
    TRIP (quietly; face embarrassed; shrugs): They got a website. It turned out to be charming, too.  #told_why_fired.010
  mixin told_why_aquarium on "why the aquarium", "what do you do there all day", "the aquarium?", "why fish"
    "why go there of all places"
    "you just look at fish all day?", "why would you sit in an aquarium", "what's so good about the aquarium"
    TRIP (quietly; face sad; looks away): It's dark, and I can sit. Nobody in the tanks is getting anywhere either.  #told_why_aquarium.010
  mixin told_only_a_job on "it's only a job", "that's nothing to be ashamed of", "lots of people get laid off"
    "you're more than your job", "I'm sorry you lost your job"
    "you'll find another job", "it happens to everyone", "there's no shame in being unemployed", "that sucks about your job"
    TRIP (quietly; face warm sad; nods): Thank you. It was only a job, but I'd hung everything on it.  #told_only_a_job.010

context told_of_the_room
  priority 6
  when (knows_room and (during grace_confides or during grace_at_the_sink)) or (room_out and (during the_extra_key or during you_know_something or during room_fallout or during visiting_hours or during sitting_for_her or during the_worse_lie or during the_truth or during two_keys or during the_door) and not parted)
  mixin told_what_room on "what's the room like", "where is it exactly", "what's in it", "tell me about the room"
    "is it nice there"
    "how big is the room", "describe the place", "what do you keep there"
    GRACE (quietly; face warm sad): Four flights up, with a sink. The river shows on the ceiling.  #told_what_room.010
  mixin told_why_blank on "why don't you paint there", "why is the canvas blank", "have you painted anything"
    "what stops you painting", "why not just start"
    "why can't you paint", "you just sit there?", "so you don't paint anything"
    GRACE (quietly; face sad; hold_arm): Not one stroke. While it's blank, nobody has to be nice about it.  #told_why_blank.010
  mixin told_why_pillow on "why a pillow", "what's the pillow for", "do you sleep there"
    "are you planning to stay the night", "have you ever slept there"
    GRACE (quietly; face afraid; looks down): I haven't slept there. I wanted to know that I could.  #told_why_pillow.010

context told_of_the_dentist
  priority 6
  when (knows_dentist and during trip_in_ohio) or (dentist_out and (during the_dentist or during dentist_fallout or during calling_ohio or during eleven_harbors))
  mixin told_where_paintings on "where are the paintings now", "what did you do with them", "do you still have them"
    "where do you keep them", "are the pictures safe"
    "what happened to the paintings", "are they still in the locker", "did you throw them away"
    TRIP (quietly; face embarrassed; nods): In the storage locker. All eleven, the right way up.  #told_where_paintings.010
  mixin told_were_they_good on "did you even like them", "were they any good", "do you think she has talent"
    "did you buy them out of pity", "do you like her paintings"
    "is she a good painter", "did you think they were bad", "didn't you believe in her work"
    TRIP (quietly; face very sad): I loved them. And now I can never prove it.  #told_were_they_good.010

context told_of_the_waiting
  priority 6
  when (knows_she_knows and during grace_writes_back) or (dentist_out and (during the_dentist or during dentist_fallout or during calling_ohio or during eleven_harbors))
  mixin told_why_waited on "why didn't you say you knew", "why wait three years", "why not confront him"
    "you knew all along?", "why keep quiet about it, Grace"
    "why did you never say anything about the dentist", "you knew for three years and said nothing?"
    "why didn't you tell him you knew"
    GRACE (quietly; face tired; hold_arm): I wanted him to say it. Then waiting got to be my work.  #told_why_waited.010

context told_of_the_winter
  priority 6
  when (knows_winter and during grace_that_winter) or (winter_out and (during the_flu or during winter_fallout or during that_wednesday or during the_rowing_machine))
  mixin told_condolence on "I'm so sorry", "I'm sorry for your loss", "oh Grace, that's awful"
    "that must have been so hard", "I had no idea"
    "that's heartbreaking", "you poor thing", "I'm sorry about the baby", "my condolences", "that is so sad"
    GRACE (quietly; face very sad; nods): Thank you. It's strange, having somebody know.  #told_condolence.010
  mixin told_no_fault on "it wasn't your fault", "don't blame yourself", "you did nothing wrong"
    "there's nothing you could have done", "these things just happen", "none of it was your fault"
    GRACE (quietly; face very sad; hand_to_chest): The doctor said that, too. I could stand to hear it yearly.  #told_no_fault.010
  mixin told_alone on "were you alone", "was anybody with you", "did you tell anyone", "who else knows"
    "you went through that by yourself?"
    "did you go to the hospital alone", "who took care of you", "did nobody help you"
    GRACE (quietly; face sad; looks down): I was by myself. A nurse held my coat.  #told_alone.010

context told_of_his_father
  priority 6
  when (knows_funeral and during trip_at_the_grave) or (funeral_out and (during the_ride_home or during funeral_fallout or during coming_home))
  mixin told_not_him on "you're not your father", "you're nothing like him"
    "you're not your dad"
    "you won't turn into him", "you are a different man from your father", "you aren't the same as your dad"
    TRIP (quietly; face warm worried; nods): I hope I'm not him. I check every morning, shaving.  #told_not_him.010
  mixin told_good_father on "you'd be a good dad", "you'd make a wonderful father", "you'll be a great dad", "your kid would love you"
    "you'd be a nice dad", "any kid would be lucky to have you", "you'd be good with children"
    warmth +0.5
    TRIP (quietly; face warm worried): Me, a good dad. I'd know all the rules to everything, at least.  #told_good_father.010
  mixin told_relief on "lots of people feel relief", "that's a normal thing to feel"
    "that doesn't make you a bad person", "don't feel guilty", "grief is complicated"
    "it's okay to feel relieved", "that's only human", "I felt the same when my dad died"
    TRIP (quietly; face puzzled sad): Other people feel that? It's never on the cards.  #told_relief.010
  mixin told_loved_him on "did you love him", "did you hate your father", "do you miss him", "were you close to your dad"
    "how did you feel about him"
    TRIP (quietly; face very sad; nods): I loved him. That's the part I can't make fit.  #told_loved_him.010
  mixin told_unkind on "did he hurt you", "was he cruel", "what was your father like", "what did he do to you"
    "was he a bad father"
    TRIP (quietly; face sad; shake_head): He was never unkind. He was just tired, and we were why.  #told_unkind.010

context told_in_private
  priority 6
  when during alone and solemn and (grace_away or trip_away)
  mixin told_why_me on "why are you telling me", "why tell me this", "why me", "why confide in me"
    "what do you want me to do about it"
    if (grace_away and not visitor in kitchen) or (trip_away and visitor in kitchen)
      TRIP (quietly; face warm sad): You knew me when I was promising. I only need you to hear it.  #told_why_me.010
    else
      GRACE (quietly; face wry sad): You introduced us. I suppose I'm bringing it back to the store.  #told_why_me.020

# A guest who has followed into the kitchen is answered by whoever is in there.
context kitchen_company
  when (grace_away or trip_away) and visitor in kitchen
  priority 4
  deflection
    do missed_it(target)

# A question that has no written answer. It is owned up to, and never put off.
behaviour no_answer(host)
  if grace_away or trip_away
    if (grace_away and not visitor in kitchen) or (trip_away and visitor in kitchen)
      do trip_has_no_answer
    else
      do grace_has_no_answer
  else if host is GRACE
    do grace_has_no_answer
  else
    do trip_has_no_answer

behaviour grace_has_no_answer
  if visitor did ask with kind why within 1s and not grace_asked_why
    set grace_asked_why
    GRACE (quietly; face tired; hold_arm): I ask myself why, most nights. I get a different reason each time.  #grace_has_no_answer.010
  else
    one of
      GRACE (quietly; face sad; shake_head): I can't answer that. Tonight I'd tell you, if I could.  #grace_has_no_answer.020
      GRACE (quietly; face tired): You're right to ask. I don't have a true answer, only quick ones.  #grace_has_no_answer.030
      GRACE (quietly; face sad; looks down): I don't know how to answer you. That's new, for me.  #grace_has_no_answer.040

behaviour trip_has_no_answer
  if visitor did ask with kind why within 1s and not trip_asked_why
    set trip_asked_why
    TRIP (quietly; face worried; looks down): I wish I knew why. I never stood still long enough to see.  #trip_has_no_answer.010
  else
    one of
      TRIP (quietly; face worried; shake_head): I haven't got an answer, and I'm not going to invent one.  #trip_has_no_answer.020
      TRIP (quietly; face sad; hand_to_brow): I can't answer that. An hour ago I'd have answered anyway.  #trip_has_no_answer.030
      TRIP (quietly; face worried; nods): You're allowed to ask. I just looked, and I have nothing true.  #trip_has_no_answer.040

flag grace_asked_why, trip_asked_why

# Words that were not understood.
behaviour missed_it(host)
  if grace_away or trip_away
    if (grace_away and not visitor in kitchen) or (trip_away and visitor in kitchen)
      do trip_missed_it
    else
      do grace_missed_it
  else if host is GRACE
    do grace_missed_it
  else
    do trip_missed_it

behaviour grace_missed_it
  one of
    GRACE (quietly; face attentive sad): I didn't take that in, and I want to. Put it another way?  #grace_missed_it.010
    GRACE (quietly; face tired; hand_to_brow): I lost that, I'm sorry. Small words are all that's getting through.  #grace_missed_it.020
    GRACE (quietly; face sad; shake_head): I heard your voice, and not the words. It still helps.  #grace_missed_it.030
    GRACE (quietly; face tired; hold_arm): That didn't reach me. I'm a long way down just now.  #grace_missed_it.040
    GRACE (quietly; face sad; looks down): I missed that one. Don't stop trying.  #grace_missed_it.050

behaviour trip_missed_it
  one of
    TRIP (quietly; face worried; hand_to_chest): I missed that, my heart's so loud. Try me again, shorter?  #trip_missed_it.010
    TRIP (quietly; face worried; shake_head): I was about to nod, but I didn't follow you.  #trip_missed_it.020
    TRIP (quietly; face tired; rub_neck): I'm sorry. Nothing's going in, for the moment.  #trip_missed_it.030
    TRIP (quietly; face worried; hand_to_brow): That got past me. I'm using everything I have to stand here.  #trip_missed_it.040
    TRIP (quietly; face sad; shake_head): I lost that, and I'm too tired to pretend I didn't.  #trip_missed_it.050

behaviour still_with_you
  one of
    GRACE (quietly; face sad; glances at visitor): I haven't forgotten you.  #one_moment.050
    TRIP (quietly; face attentive worried; faces visitor): Go on. If you have something to say, we want it.  #still_with_you.010
    TRIP (quietly; face afraid; glances at visitor): We've never been this far.  #one_moment.100

behaviour aside_kindly
  if (grace_away and not visitor in kitchen) or (trip_away and visitor in kitchen)
    one of
      TRIP (quietly; face warm sad; nods): You always were easy to tell things.  #aside_kindly.010
      TRIP (quietly; face sad; hand_to_chest): Go easy. I'm not built for it.  #aside_kindly.020
      TRIP (quietly; face warm worried; nods): I know you mean that.  #aside_kindly.030
      TRIP (quietly; face warm sad; looks down): That's good of you.  #aside_kindly.040
  else
    one of
      GRACE (quietly; face warm sad; hold_arm): If you're gentle, I won't get through it.  #aside_kindly.050
      GRACE (quietly; face sad; nods): I know. I do know.  #aside_kindly.060
      GRACE (quietly; face warm sad; looks away): I should have called you months ago.  #aside_kindly.070
      GRACE (quietly; face warm tired; nods): I'm listening, even if I don't look it.  #aside_kindly.080

behaviour aside_stung
  if (grace_away and not visitor in kitchen) or (trip_away and visitor in kitchen)
    one of
      TRIP (quietly; face hurt; nods): I've said that to myself, in the shower.  #aside_stung.010
      TRIP (quietly; face hurt; looks down): That may be so. It doesn't help.  #aside_stung.020
  else
    one of
      GRACE (quietly; face hurt; halt): I haven't got my guard up. Don't.  #aside_stung.040
      GRACE (quietly; face hurt; nods): You can think that. Just think it quietly.  #aside_stung.050
      GRACE (quietly; face tired; looks away): I don't need help being hard on us.  #aside_stung.060

behaviour aside_softly
  if (grace_away and not visitor in kitchen) or (trip_away and visitor in kitchen)
    one of
      TRIP (quietly; face worried; calm_down): Lower, please. These walls are decorative.  #aside_softly.010
      TRIP (quietly; face afraid; glances at kitchen_doorway): Not so loud. She's ten feet away.  #aside_softly.030
      TRIP (quietly; face worried; glances at kitchen_doorway): Hang on. I think she turned the water off.  #aside_softly.110
  else
    one of
      GRACE (quietly; face worried; calm_down): Whisper. He's gone very quiet.  #aside_softly.060
      GRACE (quietly; face sad; hold_arm): Just listen. It's all I need.  #aside_softly.100
      GRACE (quietly; face tired; shake_head): Don't give me a way out. I'll take it.  #aside_softly.120

# One host has gone for good, so nobody may answer as if from the kitchen.
context left_behind
  when parted
  priority 15
  mixin after_parting on anything
    do left_standing
  deflection
    do left_standing
  mixin parted_go_after on "go after her", "go after him", "run, you can still catch her", "don't let him go", "follow her"
    "stop him", "don't just stand there", "call her back"
    if grace_away
      TRIP (quietly; face very sad; shake_head): If I went after her, I'd only offer to carry something.  #parted_go_after.010
    else
      GRACE (quietly; face very sad; shake_head): I can't go after him. It's the first thing he's ever asked for.  #parted_go_after.020
  mixin parted_come_back on "will she come back", "do you think he'll come back", "she'll be back", "he'll come back"
    "is she gone for good", "is it over", "what happens now"
    if grace_away
      TRIP (quietly; face afraid; looks at door): I don't know if she'll be back. I'll leave the lamp on.  #parted_come_back.010
    else
      GRACE (quietly; face afraid; looks at door): He's always come back. But he's always been in the kitchen.  #parted_come_back.020
  mixin parted_comfort on "are you okay", "are you all right", "I'm so sorry", "do you want me to stay"
    "will you be all right", "I'm here for you", "can I do anything"
    if grace_away
      TRIP (quietly; face very sad): That's kind. I'm not all right. Stay until I've done the glasses.  #parted_comfort.010
    else
      GRACE (quietly; face very sad; hold_arm): Thank you. I'm not all right, and there's nobody to blame it on.  #parted_comfort.020

behaviour left_standing
  if grace_away
    one of
      TRIP (quietly; face stunned; halt): Wait, I'm listening for the elevator.  #left_standing.010
      TRIP (quietly; face sad; shake_head): You don't have to say anything.  #left_standing.020
  else
    one of
      GRACE (quietly; face stunned; halt): Quiet, I can still hear him.  #left_standing.030
      GRACE (quietly; face sad; looks at door): I heard your voice, but not the words. I'm counting his steps.  #left_standing.050

# Late in the evening a goodbye is accepted, and a second one brings on the ending.
flag coat_fetched, closing_time

context late_goodbye
  priority 8
  when not grace_away and not trip_away and not walked_out and strikes < 3
  when closing_time or during aftermath or during reckoning or during last_word or progress >= 80%
  mixin going_soon on goodbye, "I mustn't miss the last bus", "I should go home", "my mom's outside", "I really must be off"
    "I have to go now", "good night, both of you", "it's late, I'm going"
    when not closing_time and (visitor did goodbye within 0s or not visitor did ask within 0s)
    first
      set coat_fetched
      TRIP (gently; face warm sad; nods): Of course, it's late. Give us one more minute, and we'll say good night.  #going_soon.010
    later
      set reckoned, set closing_time
      do end_the_evening
      GRACE (gently; face warm sad; nods): Good night, then. Hear one last thing while you button your coat.  #going_soon.020
  mixin going_now on goodbye
    when closing_time
    first
      GRACE (quietly; face warm tired; nods): Good night. Thank you for staying as long as you did.  #going_now.010
  mixin staying_on on "fine, five more minutes", "all right, a few more minutes", "okay, I'll stay a little longer", "just one minute, then"
    when visitor did goodbye within 40s and not closing_time
    first
      GRACE (quietly; face warm sad): Thank you for staying. We'll try to be worth the minutes.  #staying_on.010
