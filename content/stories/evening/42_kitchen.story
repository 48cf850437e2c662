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
    GRACE (quietly; face surprised sad; faces visitor): Somebody ^ came. I don't have anything prepared for that.  #grace_at_the_sink.010
      follow-up on anything, "are you okay", "I came to check on you", "I was worried about you", "I didn't want you to be alone", "do you want to talk", "how are you doing in here"
        when during grace_at_the_sink
        when grace_away and visitor in kitchen
        warmth +0.5
        GRACE (quietly; face warm sad): I'm not all right, no. Usually I just run the water.  #grace_at_the_sink.140
    TRIP (loudly; face polite worried; looks at kitchen_doorway): Everybody all right in there? Need anything reached? ^  #grace_at_the_sink.020
      again: How's everybody doing in there?  #grace_at_the_sink.150
    GRACE (to TRIP; loudly; face tired; unbroken): We're looking at the fridge, Trip.  #grace_at_the_sink.030
  body
    GRACE (quietly; face wry; points at fridge; unbroken): Top shelf, behind the flour, there's a lease.  #grace_at_the_sink.040
      follow-up on ask, "why behind the flour", "why hide it there", "the flour?", "won't he find it", "funny place for a lease", "what if he looks there"
        when during grace_at_the_sink
        when grace_away and visitor in kitchen
        GRACE (quietly; face wry): The flour is the one thing he has never reorganized.  #grace_at_the_sink.160
    set knows_room
    GRACE (quietly; face embarrassed; hold_arm): It's for a room across the river. I've rented it since April. ^  #grace_at_the_sink.050
      again: I've been renting a room across the river, in secret.  #grace_at_the_sink.060
    GRACE (quietly; face sad; shake_head; unbroken): There's no man. There's a canvas, and I don't touch that either.  #grace_at_the_sink.070
      follow-up on ask, "he doesn't know?", "what do you do there", "when do you go"
        "how do you pay for it", "how have you hidden it", "is it a studio"
        when during grace_at_the_sink
        when grace_away and visitor in kitchen
        GRACE (quietly; face sad): Thursdays, on my own pay, and he has no idea. I sit in it.  #grace_at_the_sink.180
      follow-up on anything, "that's a big secret", "that sounds lonely", "you should paint there"
        "I'm glad there's no man", "you miss him even there", "everybody needs some space"
        when during grace_at_the_sink
        when grace_away and visitor in kitchen
        GRACE (quietly; face wry sad): I ran away from home, and all I do there is think about it.  #grace_at_the_sink.190
    if not played dry_swimsuit
      GRACE (quietly; face wry; looks away; unbroken): I go on Thursdays. He thinks I'm at the pool.  #grace_at_the_sink.130
  body optional
    GRACE (quietly; face wry sad; unbroken): I save things up there, to tell Trip. Then I remember it's a secret.  #grace_at_the_sink.080
  question
    GRACE (quietly; face afraid; looks at visitor): Either I tell him or I move the flour. Do I tell him?  #grace_at_the_sink.090
      again: So do I tell him about the lease?  #grace_at_the_sink.170
    wait 6s
    on agree, suggestion, ally(TRIP)
      "tell him", "come clean", "he deserves to know", "show him the lease", "the first one"
      set urged_telling, leveled +1
      moment You told Grace to tell Trip about her room.
      GRACE (quietly; face worried; nods): All ^ right. If I start being funny, cough.  #grace_at_the_sink.100
    on disagree, ally(GRACE)
      "move the flour", "hide it better", "keep it secret", "don't tell him", "leave it where it is", "the second one"
      affinity toward GRACE
      GRACE (quietly; face sad; nods): It's ^ safe enough. Neither of us is ever going to bake.  #grace_at_the_sink.110
    on maybe, pacify, silence
      GRACE (quietly; face warm sad; sighs; unbroken): Just stand here a second, then. It's nice with two.  #grace_at_the_sink.120
  closing
    do settle
  mixin sink_why on ask with kind why, dont_understand
    "why did you rent a room", "why do you need a room", "what's the room for", "why go there"
    "what were you getting away from"
    "why do you need to get away", "what do you go there for", "why a secret room"
    when knows_room
    first
      GRACE (quietly; face sad; hold_arm): He's so hopeful about me. I needed somewhere to put it down.  #sink_why.010
  mixin sink_leaving on "are you leaving him", "are you going to move out", "is this the end of the marriage", "do you want to live there", "is it an escape plan", "do you want a divorce"
    when knows_room and visitor in kitchen
    first
      GRACE (quietly; face afraid): I haven't decided to leave. But the lease comes up in April.  #sink_leaving.010
        follow-up on "will you renew it", "what happens in April", "what do you want to do", "what would make you stay", "and then?", "what are you hoping for"
          GRACE (quietly; face sad): I'd give it up tomorrow, if he found it and got angry.  #sink_leaving.020
            follow-up on "so it's a test", "he can't read your mind", "that isn't fair to him", "you want to get caught", "he doesn't know he's being tested", "you could just ask him"
              grace_sees +1, leveled +1
              GRACE (slowly; face stunned): It's a test, isn't it? And I hid it behind the flour.  #sink_leaving.030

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
    TRIP (quietly; face embarrassed smile; faces visitor): You ^ found me in a kitchen the first time, too.  #trip_at_the_freezer.010
      follow-up on anything, "are you okay", "I came to check on you", "I was worried about you", "I didn't want you to be alone", "do you want to talk", "how are you doing in here"
        when trip_away and visitor in kitchen
        warmth +0.5
        TRIP (quietly; face polite sad): I'm fine. No, you walked all this way. I'm not.  #trip_at_the_freezer.150
      follow-up on ask, "what kitchen", "what do you mean, the first time", "was that the party"
        "why do you always hide in kitchens", "what are you doing in here", "did you find any ice"
        when trip_away and visitor in kitchen and not knows_job
        TRIP (quietly; face warm sad): That party, ten years ago. I was hiding then, too, and you brought Grace.  #trip_at_the_freezer.170
    GRACE (loudly; face wary; looks at kitchen_doorway): If ^ he offers to show you the dishwasher, say no.  #trip_at_the_freezer.020
  body
    TRIP (quietly; face polite sad; points at fridge; unbroken): She makes me a sandwich every night. For the office.  #trip_at_the_freezer.030
    set knows_job
    TRIP (slowly; face afraid; looks down): There's no office. I was let go in March. ^  #trip_at_the_freezer.040
      again: I haven't had a job since March. She doesn't know.  #trip_at_the_freezer.050
      follow-up on ask, "she doesn't know?", "you were fired?", "since March?"
        "what happened", "where do you go all day", "who else knows"
        when trip_away and visitor in kitchen
        TRIP (quietly; face afraid): A website got my job. You're the only one with legs who knows.  #trip_at_the_freezer.180
      follow-up on anything, "oh, Trip", "that's a long time to pretend", "I knew something was wrong"
        "that's why you ran out", "that must be exhausting", "that explains the fish"
        when during trip_at_the_freezer
        when trip_away and visitor in kitchen
        TRIP (quietly; face tired): Nine months of leaving for work. It's the commute that wears you down.  #trip_at_the_freezer.190
    TRIP (quietly; face sad; hold_arm; unbroken): I eat it at the aquarium, in front of the big tank.  #trip_at_the_freezer.060
  body optional
    TRIP (quietly; face warm sad; unbroken): However bad the night was, she cuts it corner to corner.  #trip_at_the_freezer.070
      follow-up on anything, "she loves you, Trip", "that sandwich is love", "that's heartbreaking"
        "she'd make it anyway", "she deserves the truth", "you feel too guilty to eat it"
        when during trip_at_the_freezer
        when trip_away and visitor in kitchen
        TRIP (quietly; face very sad): It's the nicest thing she says to me, and it's addressed to an employee.  #trip_at_the_freezer.200
    TRIP (quietly; face wry sad; shrugs; unbroken): I can't get it down, most days. There's a gull I'm close to.  #trip_at_the_freezer.080
      follow-up on ask, "what do you mean", "what gull", "you feed it to a seagull?", "the gull gets your sandwich?"
        "tell me about the gull"
        when during trip_at_the_freezer
        when trip_away and visitor in kitchen
        TRIP (quietly; face wry sad): A gull gets my lunch. He's there at noon sharp, which I respect.  #trip_at_the_freezer.140
  question
    TRIP (quietly; face worried; plead): She'll make another for Monday. Do I stop her?  #trip_at_the_freezer.090
      again: Do I stop her making Monday's sandwich?  #trip_at_the_freezer.160
    wait 6s
    on agree, suggestion, ally(GRACE)
      "stop her", "tell her tonight"
      "tell her before Monday", "tell her the truth", "come clean", "she deserves to know"
      "make your own sandwich"
      set urged_telling, leveled +1
      moment You told Trip to stop pretending he had a job.
      TRIP (quietly; face afraid; nods): Before ^ the sandwich, then. I always did well with a deadline.  #trip_at_the_freezer.100
        follow-up on anything, "tonight would be better", "you can do it", "I'll back you up"
          "don't wait for Sunday night", "she'll understand", "good, that's a deal"
          when during trip_at_the_freezer
          when trip_away and visitor in kitchen
          TRIP (quietly; face afraid; nods): She makes it Sunday at ten. I'll try to come in early.  #trip_at_the_freezer.210
    on disagree, ally(TRIP)
      "eat the sandwich"
      affinity toward TRIP
      TRIP (quietly; face polite sad; nods): One ^ more, then. We did just buy the ham.  #trip_at_the_freezer.110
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
    "why haven't you told Grace", "how come she doesn't know", "what stopped you telling her"
    when knows_job
    first
      TRIP (quietly; face sad; looks at fridge): That first morning, she'd already made the sandwich. So I went.  #freezer_why.010
  mixin freezer_looking on "have you looked for another job", "are you applying anywhere", "any interviews?", "you'll find something else", "you should get a new job", "why not look for work"
    when knows_job and visitor in kitchen
    first
      TRIP (quietly; face embarrassed): I'm looking. The plan is to get a job, and then mention losing one.  #freezer_looking.010
        follow-up on "that's backwards", "tell her first", "she could help you", "you don't have to fix it alone", "what if you don't find one", "she'd rather know now"
          TRIP (quietly; face afraid): Tell her with nothing fixed? I've never come home with empty hands.  #freezer_looking.020
            follow-up on "you're enough", "she only wants you", "she wants the truth, not a present", "try it", "that's what marriage is for", "let her look after you for once"
              trip_sees +1, set urged_telling, leveled +1
              TRIP (slowly; face stunned sad): Just me, and no good news. I've never thought to offer that.  #freezer_looking.030
  mixin freezer_savings on "what are you living on", "how do you pay the rent", "how long will the money last", "what happens after New Year's", "are you broke", "what about the bills"
    when knows_job and visitor in kitchen
    first
      TRIP (quietly; face worried): There's money until New Year's. After that there's what's in this freezer.  #freezer_savings.010
