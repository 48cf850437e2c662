# For a visitor who has followed the one who walked out.

beat grace_at_the_sink
  in alone
  when grace_away and visitor in kitchen
  topic secret
  use hush
  effect tension -5
  on select
    set solemn
  opening
    camera close_up on GRACE
    moment You followed Grace into the kitchen.
    GRACE (quietly; face surprised sad; faces visitor): Somebody came. I don't have anything prepared for that. ^  #grace_at_the_sink.010
    TRIP (loudly; face polite worried; looks at kitchen_doorway): Everybody all right in there? Need anything reached? ^  #grace_at_the_sink.020
    GRACE (to TRIP; loudly; face tired; unbroken): We're looking at the fridge, Trip.  #grace_at_the_sink.030
  body
    GRACE (quietly; face wry; points at fridge; unbroken): Top shelf, behind the flour, there's a lease.  #grace_at_the_sink.040
    GRACE (quietly; face embarrassed; hold_arm): It's for a room across the river. I've rented it since April. ^  #grace_at_the_sink.050
      again: I've been renting a room across the river, in secret.  #grace_at_the_sink.060
    set knows_room
    GRACE (quietly; face sad; shake_head; unbroken): There's no man. There's a canvas, and I don't touch that either.  #grace_at_the_sink.070
    if not played dry_swimsuit
      GRACE (quietly; face wry; looks away; unbroken): I go on Thursdays. He thinks I'm at the pool.  #grace_at_the_sink.130
  body optional
    GRACE (quietly; face wry sad; unbroken): I save things up there, to tell Trip. Then I remember it's a secret.  #grace_at_the_sink.080
  question
    GRACE (quietly; face afraid; looks at visitor): Either I tell him or I move the flour. Do I tell him?  #grace_at_the_sink.090
    wait 6s
    on agree, suggestion, ally(TRIP)
      "tell him", "come clean", "he deserves to know", "show him the lease", "the first one"
      set urged_telling
      moment You told Grace to tell Trip about her room.
      GRACE (quietly; face worried; nods): All right. ^ If I start being funny, cough.  #grace_at_the_sink.100
    on disagree, ally(GRACE)
      "move the flour", "hide it better", "keep it secret", "don't tell him", "leave it where it is", "the second one"
      affinity toward GRACE
      GRACE (quietly; face sad; nods): It's safe enough. ^ Neither of us is ever going to bake.  #grace_at_the_sink.110
    on maybe, pacify, silence
      GRACE (quietly; face warm sad; sighs; unbroken): Just stand here a second, then. It's nice with two.  #grace_at_the_sink.120
  closing
    do settle
  mixin sink_why on ask with kind why, dont_understand
    "why did you rent a room", "why do you need a room", "what's the room for", "why go there"
    "what were you getting away from"
    when knows_room
    first
      GRACE (quietly; face sad; hold_arm): He's so hopeful about me. I needed somewhere to put it down.  #sink_why.010

beat trip_at_the_freezer
  in alone
  when trip_away and visitor in kitchen
  topic work
  use hush
  effect tension -4
  on select
    set solemn
  opening
    camera close_up on TRIP
    moment You followed Trip into the kitchen.
    TRIP (quietly; face embarrassed smile; faces visitor): You found me in a kitchen the first time, too. ^  #trip_at_the_freezer.010
    GRACE (loudly; face wary; looks at kitchen_doorway): If he offers to show you the dishwasher, say no. ^  #trip_at_the_freezer.020
  body
    TRIP (quietly; face polite sad; points at fridge; unbroken): She makes me a sandwich every night. For the office.  #trip_at_the_freezer.030
    TRIP (slowly; face afraid; looks down): There's no office. I was let go in March. ^  #trip_at_the_freezer.040
      again: I haven't had a job since March. She doesn't know.  #trip_at_the_freezer.050
    set knows_job
    TRIP (quietly; face sad; hold_arm; unbroken): I eat it at the aquarium, in front of the big tank.  #trip_at_the_freezer.060
  body optional
    TRIP (quietly; face warm sad; unbroken): However bad the night was, she cuts it corner to corner.  #trip_at_the_freezer.070
    TRIP (quietly; face wry sad; shrugs; unbroken): I can't get it down, most days. There's a gull I'm close to.  #trip_at_the_freezer.080
      follow-up on "what do you mean", "what gull", "you feed it to a seagull?", "the gull gets your sandwich?"
        "tell me about the gull"
        TRIP (quietly; face wry sad): A gull gets my lunch. He's there at noon sharp, which I respect.  #trip_at_the_freezer.140
  question
    TRIP (quietly; face worried; plead): She'll make another for Monday. Do I stop her?  #trip_at_the_freezer.090
    wait 6s
    on agree, suggestion, ally(GRACE)
      "tell her before Monday", "tell her the truth", "come clean", "she deserves to know"
      "make your own sandwich"
      set urged_telling
      moment You told Trip to stop pretending he had a job.
      TRIP (quietly; face afraid; nods): Before the sandwich, then. ^ I always did well with a deadline.  #trip_at_the_freezer.100
    on disagree, ally(TRIP)
      affinity toward TRIP
      TRIP (quietly; face polite sad; nods): One more, then. ^ We did just buy the ham.  #trip_at_the_freezer.110
    on maybe, pacify, silence
      TRIP (quietly; face tired; looks at fridge; unbroken): It's the only meeting I still have.  #trip_at_the_freezer.120
  closing
    if visitor in kitchen and not short_evening and progress < 73%
      invite to living_room
      TRIP (quietly; face warm sad; nods; unbroken): Go and stand near her. I need a minute with the ice.  #trip_at_the_freezer.130
      in order
        until not visitor in kitchen
        pause 4s
    do settle
  mixin freezer_why on ask with kind why, dont_understand
    "why didn't you tell her", "why keep it a secret", "why did you pretend to go to work"
    "why lie about it", "how could you hide that for so long"
    when knows_job
    first
      TRIP (quietly; face sad; looks at fridge): That first morning, she'd already made the sandwich. So I went.  #freezer_why.010
