# While a truth is being told, replies are brief and nobody makes jokes. With one host in the kitchen,
# the reply comes from whichever of them the visitor is with.

context hush
  on request
  priority 5
  mixin hush_kind on praise, thank, pacify, ally, agree, express_happy, positive_exclaim, intimate
    when not grace_away and not trip_away and not visitor did ask within 0s
    later
      one of
        GRACE (gently; face warm sad; nods): I know. Thank you.  #hush_kind.010
        TRIP (quietly; face warm sad): I'm glad you're here for this.  #hush_kind.020
        if during truth or during rupture
          GRACE (quietly; face warm sad; hold_arm): Save some of that for after.  #hush_kind.030
        TRIP (gently; face sad; nods): That helps. A little.  #hush_kind.040
        GRACE (gently; face sad; nods): I heard that. I'll want it later.  #hush_kind.050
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
        TRIP (quietly; face worried; nods): Maybe so. One thing at a time.  #hush_advice.010
        GRACE (quietly; face tired; nods): You may be right. Let us get there.  #hush_advice.020
        GRACE (quietly; face sad; looks at TRIP): It has to be our idea.  #hush_advice.030
  mixin hush_cruel on criticize, oppose, provoke, judgment, express_angry, manipulation, flirt, joke, express_laugh
    when not grace_away and not trip_away
    later
      one of
        if warmth < 0
          GRACE (coldly; face hurt; halt): Haven't you said enough?  #hush_cruel.010
        TRIP (quietly; face hurt): Please. Not now.  #hush_cruel.020
        TRIP (face tired; shake_head): We can do this part without help.  #hush_cruel.030
        GRACE (quietly; face hurt; shake_head): This is our life you're in.  #hush_cruel.040
        TRIP (quietly; face hurt; looks down): Any other minute but this one.  #hush_cruel.050
        GRACE (quietly; face tired; looks away): I haven't got room for that.  #hush_cruel.060
  mixin hush_going on goodbye
    when not grace_away and not trip_away
    first
      GRACE (quietly; face worried; plead): Nearly done. Please see it through.  #hush_going.010
  mixin hush_else on ask, refer_to, disagree, maybe, dont_understand, greet, get_attention
    when not grace_away and not trip_away
    do one_moment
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
  mixin hush_aside on ask, refer_to, disagree, maybe, dont_understand, greet, get_attention, joke, flirt, express_laugh, express_happy, positive_exclaim, negative_exclaim
    when grace_away or trip_away
    do aside_softly
  deflection
    if grace_away or trip_away
      do aside_softly
    else
      do one_moment

# What a listener asks of a secret that has just been told, in private or before both hosts.
context told_of_the_job
  priority 6
  when (knows_job and (during trip_confides or during trip_at_the_freezer)) or (job_out and (during no_office or during you_know_something))
  mixin told_why_fired on "why were you fired", "why did they let you go", "what happened at work"
    "what did you do wrong", "how did you lose your job", "why were you sacked"
    TRIP (quietly; face embarrassed; shrugs): They got a website. It turned out to be charming, too.  #told_why_fired.010
  mixin told_why_aquarium on "why the aquarium", "what do you do there all day", "the aquarium?", "why fish"
    "why go there of all places"
    TRIP (quietly; face sad; looks away): It's dark, and I can sit. Nobody in the tanks is getting anywhere either.  #told_why_aquarium.010
  mixin told_only_a_job on "it's only a job", "that's nothing to be ashamed of", "lots of people get laid off"
    "you're more than your job", "I'm sorry you lost your job"
    TRIP (quietly; face warm sad; nods): Thank you. It was only a job, but I'd hung everything on it.  #told_only_a_job.010

context told_of_the_room
  priority 6
  when (knows_room and (during grace_confides or during grace_at_the_sink)) or (room_out and (during the_extra_key or during you_know_something))
  mixin told_what_room on "what's the room like", "where is it exactly", "what's in it", "tell me about the room"
    "is it nice there"
    GRACE (quietly; face warm sad): Four flights up, with a sink. The river shows on the ceiling.  #told_what_room.010
  mixin told_why_blank on "why don't you paint there", "why is the canvas blank", "have you painted anything"
    "what stops you painting", "why not just start"
    GRACE (quietly; face sad; hold_arm): Not one stroke. While it's blank, nobody has to be nice about it.  #told_why_blank.010
  mixin told_why_pillow on "why a pillow", "what's the pillow for", "do you sleep there"
    "are you planning to stay the night", "have you ever slept there"
    GRACE (quietly; face afraid; looks down): I haven't slept there. I wanted to know that I could.  #told_why_pillow.010

context told_of_the_dentist
  priority 6
  when (knows_dentist and during trip_in_ohio) or (dentist_out and during the_dentist)
  mixin told_where_paintings on "where are the paintings now", "what did you do with them", "do you still have them"
    "where do you keep them", "are the pictures safe"
    TRIP (quietly; face embarrassed; nods): In the storage locker. All eleven, the right way up.  #told_where_paintings.010
  mixin told_were_they_good on "did you even like them", "were they any good", "do you think she has talent"
    "did you buy them out of pity", "do you like her paintings"
    TRIP (quietly; face very sad): I loved them. And now I can never prove it.  #told_were_they_good.010

context told_of_the_waiting
  priority 6
  when (knows_she_knows and during grace_writes_back) or (dentist_out and during the_dentist)
  mixin told_why_waited on "why didn't you say you knew", "why wait three years", "why not confront him"
    "you knew all along?", "why keep quiet about it, Grace"
    GRACE (quietly; face tired; hold_arm): I wanted him to say it. Then waiting got to be my work.  #told_why_waited.010

context told_of_the_winter
  priority 6
  when (knows_winter and during grace_that_winter) or (winter_out and during the_flu)
  mixin told_condolence on "I'm so sorry", "I'm sorry for your loss", "oh Grace, that's awful"
    "that must have been so hard", "I had no idea"
    GRACE (quietly; face very sad; nods): Thank you. It's strange, having somebody know.  #told_condolence.010
  mixin told_no_fault on "it wasn't your fault", "don't blame yourself", "you did nothing wrong"
    "there's nothing you could have done", "these things just happen", "none of it was your fault"
    GRACE (quietly; face very sad; hand_to_chest): The doctor said that, too. I could stand to hear it yearly.  #told_no_fault.010
  mixin told_alone on "were you alone", "was anybody with you", "did you tell anyone", "who else knows"
    "you went through that by yourself?"
    GRACE (quietly; face sad; looks down): I was by myself. A nurse held my coat.  #told_alone.010

context told_of_his_father
  priority 6
  when (knows_funeral and during trip_at_the_grave) or (funeral_out and during the_ride_home)
  mixin told_not_him on "you're not your father", "you'd be a good dad", "you're nothing like him"
    "you'd make a wonderful father", "you won't turn into him"
    TRIP (quietly; face warm worried; nods): I hope I'm not him. I check every morning, shaving.  #told_not_him.010
  mixin told_relief on "lots of people feel relief", "that's a normal thing to feel"
    "that doesn't make you a bad person", "don't feel guilty", "grief is complicated"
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
    do aside_softly

behaviour one_moment
  one of
    GRACE (quietly; face sad; halt): Wait. We have to finish this.  #one_moment.010
    TRIP (quietly; face worried): Give us one second.  #one_moment.020
    GRACE (quietly; face tired): In a minute. I promise.  #one_moment.030
    if during no_office or during the_ride_home
      TRIP (quietly; face afraid; halt): If I stop now, I won't start again.  #one_moment.040
    GRACE (quietly; face sad; glances at visitor): I haven't forgotten you.  #one_moment.050
    TRIP (quietly; face worried; calm_down): Bear with us.  #one_moment.060
    if during the_flu or during the_extra_key or during the_dentist or during at_breakfast
      GRACE (quietly; face worried; raise_finger): Hold on. I'll lose my nerve.  #one_moment.070
    TRIP (quietly; face sad; nods): After this. Anything you like.  #one_moment.080
    GRACE (quietly; face sad; shake_head): Not just yet.  #one_moment.090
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
      TRIP (quietly; face tired; shake_head): Not while it's just us.  #aside_stung.030
  else
    one of
      GRACE (quietly; face hurt; halt): I haven't got my guard up. Don't.  #aside_stung.040
      GRACE (quietly; face hurt; nods): You can think that. Just think it quietly.  #aside_stung.050
      GRACE (quietly; face tired; looks away): I don't need help being hard on us.  #aside_stung.060

behaviour aside_softly
  if (grace_away and not visitor in kitchen) or (trip_away and visitor in kitchen)
    one of
      TRIP (quietly; face worried; calm_down): Lower, please. These walls are decorative.  #aside_softly.010
      TRIP (quietly; face worried; plead): Let me get to the end first.  #aside_softly.020
      TRIP (quietly; face afraid; glances at kitchen_doorway): Not so loud. She's ten feet away.  #aside_softly.030
      TRIP (quietly; face sad; halt): I'll come back to that.  #aside_softly.040
      TRIP (quietly; face tired; hand_to_brow): I can only hold one thing right now.  #aside_softly.050
      TRIP (quietly; face worried; glances at kitchen_doorway): Hang on. I think she turned the water off.  #aside_softly.110
  else
    one of
      GRACE (quietly; face worried; calm_down): Whisper. He's gone very quiet.  #aside_softly.060
      GRACE (quietly; face sad; halt): Let me say it in order.  #aside_softly.070
      GRACE (quietly; face worried; glances at kitchen_doorway): There isn't time. He never stays away long.  #aside_softly.080
      GRACE (quietly; face tired; shake_head): Another night, for that.  #aside_softly.090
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

behaviour left_standing
  if grace_away
    one of
      TRIP (quietly; face stunned; halt): Wait, I'm listening for the elevator.  #left_standing.010
      TRIP (quietly; face sad; shake_head): You don't have to say anything.  #left_standing.020
  else
    one of
      GRACE (quietly; face stunned; halt): Quiet, I can still hear him.  #left_standing.030
      GRACE (quietly; face sad; shake_head): You got what you wanted for him.  #left_standing.040
