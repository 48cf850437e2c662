# With one host in the kitchen, whoever has the visitor tells one secret.

# Short answers that these questions invite.
act gives_word
hear gives_word = i (promise | swear) | i will not (tell [him | her | anyone | anybody | a soul] | say (anything | a word)), alone, priority 1
  yes "I won't tell"
act will_tell
hear will_tell = i (am telling | am going to tell | will tell | have to tell) (him | her | grace | trip), alone, priority 3
  yes "I'm telling her"
  no "I won't tell her"
hear disagree = [it is] (not | never) too late, alone, priority 1
  yes "it's never too late"

# Trip, left behind.

beat trip_confides
  in alone
  when grace_away
  while not visitor in kitchen
  topic work
  use hush
  weight 2.5
  prefer x4 if visitor did anything(work) or visitor did anything(aquarium) or visitor did anything(money)
  effect tension -4
  on select
    set solemn
  opening
    camera close_up on TRIP
    light dim on TRIP
    if knows_dentist or knows_funeral
      TRIP (quietly; face embarrassed; crosses to rug; unbroken): There's another one. They're like olives, once you start.  #trip_confides.120
    else
      TRIP (quietly; face worried; crosses to rug): Quick, while she's gone. ^ I have to tell somebody.  #trip_confides.020
  body
    TRIP (quietly; face embarrassed; looks down): They let me go in March. She doesn't know. ^  #trip_confides.030
      again: I lost my job in March. She doesn't know.  #trip_confides.040
    set knows_job
    TRIP (quietly; face wry sad; unbroken): I put on the suit, and I go to the aquarium.  #trip_confides.050
  body optional
    TRIP (quietly; face sad; unbroken): The school groups think I own it.  #trip_confides.060
    TRIP (quietly; face worried; explain; unbroken): The savings last until New Year's. I've made a lovely chart.  #trip_confides.130
  question
    TRIP (quietly; face afraid; plead): Would she still want me, if she knew?  #trip_confides.070
    wait 5s
    on agree with kind conditional
      warmth +1, affinity toward TRIP
      moment You told Trip that Grace would still want him, though not for free.
      TRIP (gently; face warm worried; nods): It would cost me something, and she'd still be there. ^ I can pay that.  #trip_confides.220
    on agree, pacify, praise, ally(TRIP), hug, comfort
      warmth +1, affinity toward TRIP
      moment You told Trip that Grace would want him without a job.
      TRIP (gently; face warm worried; nods): Maybe tonight, then. ^ Stand near me.  #trip_confides.080
    on suggestion
      TRIP (quietly; face worried; nods): I know what I should do. ^ I've rehearsed it on the penguins.  #trip_confides.140
    on disagree, criticize, oppose, judgment, provoke
      warmth -1
      TRIP (face hurt; nods): Right. ^ That's what the jellyfish think, too.  #trip_confides.090
    on maybe, silence
      TRIP (face polite sad; dismiss): Forget it. ^ That was the wine talking.  #trip_confides.100
  question
    TRIP (quietly; face worried; glances at kitchen_doorway): Until I find the moment, will you keep it quiet?  #trip_confides.150
      named: Until I find the moment, {name}, will you keep it quiet?  #trip_confides.160
    wait 5s
    on agree with kind conditional
      set promised_silence
      moment You agreed to keep Trip's secret, on your own terms.
      TRIP (quietly; face warm worried; nods): On your terms, then. ^ I'm in no position to haggle.  #trip_confides.230
    on agree, gives_word, ally(TRIP), pacify
      set promised_silence
      moment You promised to keep Trip's lost job a secret.
      TRIP (quietly; face warm sad; hand_to_chest): Thank you. ^ If it comes up, I'm swamped.  #trip_confides.170
    on suggestion
      set urged_telling
      TRIP (quietly; face afraid; nods): I've told the octopus. ^ I'm working my way up.  #trip_confides.180
    on disagree, oppose, ally(GRACE), will_tell
      moment You would not promise to hide Trip's lost job.
      TRIP (quietly; face afraid; rub_neck; unbroken): Then I'd better get there first.  #trip_confides.190
    on maybe, silence
      if audience is young
        TRIP (quietly; face tired; sighs; unbroken): I shouldn't have handed you that. You only came to visit.  #trip_confides.240
      else
        TRIP (quietly; face tired; sighs; unbroken): I shouldn't have handed you that. You came for a drink.  #trip_confides.200
    taken back
      TRIP (quietly; face worried; nods): Of course. There's always a cooling off period.  #trip_confides.250
  closing
    do settle
  on abort
    TRIP (quietly; face polite sad; nods; unbroken): No, you go to her. Mine will keep.  #trip_confides.210
    do settle
  mixin confides_why_job on ask with kind why, dont_understand
    "why didn't you tell her", "why keep it a secret", "why did you pretend to go to work"
    "why lie about it", "how could you hide that for so long"
    when knows_job
    first
      TRIP (quietly; face sad): I came home to tell her. She said, how was your day. I said, good.  #confides_why_job.010

beat trip_in_ohio
  in alone
  when grace_away
  while not visitor in kitchen
  topic dentist
  use hush
  prefer x4 if visitor did anything(dentist) or liked_painting or panned_painting
  effect tension -1
  on select
    set solemn
  opening
    light dim on TRIP
    if not played the_harbor
      TRIP (quietly; face embarrassed; unbroken): There's a dentist in Ohio who collects my wife's paintings.  #trip_in_ohio.180
    else
      TRIP (quietly; face wry sad; crosses to painting): Ask me anything about Ohio. ^ I've really read up.  #trip_in_ohio.010
    TRIP (quietly; face sad; looks at painting; unbroken): Grace had one show. By nine o'clock she hadn't sold a thing.  #trip_in_ohio.020
  body
    TRIP (quietly; face sad; hold_arm; unbroken): People were setting their drinks down under the pictures.  #trip_in_ohio.030
    TRIP (quietly; face embarrassed; to_ear; unbroken): So I went in the coat room, and I did a voice.  #trip_in_ohio.040
      follow-up on "what do you mean", "what voice", "do the voice", "what did it sound like", "you did a voice?"
        TRIP (quietly; face wry sad; hand_to_chest): It's lower than mine, and very sure of itself. I miss it.  #trip_in_ohio.190
    camera close_up on TRIP
    TRIP (quietly; face afraid; hand_to_chest; faces visitor): I'm the dentist who bought them. All eleven. ^  #trip_in_ohio.050
      again: There's no dentist in Ohio. I bought her paintings.  #trip_in_ohio.060
    set knows_dentist
  body optional
    TRIP (quietly; face warm sad; unbroken): He's a widower. He has a boat. I've grown fond of him.  #trip_in_ohio.070
  body
    TRIP (quietly; face warm sad; looks away; unbroken): She danced all the way home, with her shoes in her hand.  #trip_in_ohio.080
    TRIP (quietly; face puzzled hurt; shake_head): A month later she quit. ^ I've never understood it.  #trip_in_ohio.090
  question
    TRIP (quietly; face worried; plead): I'd be taking that night away from her. Should I tell her?  #trip_in_ohio.100
    wait 6s
    on agree, suggestion, ally(GRACE)
      set urged_telling
      moment You told Trip to confess that he was the dentist.
      TRIP (quietly; face afraid; nods; unbroken): I was afraid you'd be a good friend.  #trip_in_ohio.110
      TRIP (quietly; face wry sad; rub_neck; unbroken): Maybe I could do it in the voice.  #trip_in_ohio.120
    on disagree, ally(TRIP)
      moment You told Trip to keep the dentist alive.
      TRIP (quietly; face polite sad; nods): No, let her keep him. ^ That's what I always decide.  #trip_in_ohio.130
      TRIP (quietly; face tired; looks down; unbroken): I thought it would feel better, coming from somebody else.  #trip_in_ohio.140
    on criticize, judgment, oppose, express_angry
      TRIP (quietly; face hurt; nods): I know it was wrong. ^ I knew in the coat room.  #trip_in_ohio.150
    on maybe, pacify, silence
      if visitor did grief
        TRIP (quietly; face sad; shrugs; unbroken): I've thought of having him retire. But she'd want to send a card.  #trip_in_ohio.200
      else
        TRIP (quietly; face sad; shrugs; unbroken): I've thought of having him die. But she'd want to send flowers.  #trip_in_ohio.160
  closing
    do settle
  on abort
    TRIP (quietly; face sad; looks down; unbroken): That's right, see how she is.  #trip_in_ohio.170
    do settle
  mixin ohio_why on ask with kind why, dont_understand
    "why did you buy them", "why did you do it, Trip", "what were you thinking"
    "how could you do that to her", "why pretend to be a dentist"
    when knows_dentist
    first
      TRIP (quietly; face sad): She kept looking at the door. I wanted somebody to come through it.  #ohio_why.010
  mixin ohio_does_she_know on "does she know", "has she guessed", "does Grace suspect", "has she any idea"
    "what if she already knows"
    when knows_dentist
    TRIP (quietly; face worried; shake_head): She has no idea. She brings up teeth quite happily.  #ohio_does_she_know.010

beat trip_at_the_grave
  in alone
  when warmth >= 0
  when grace_away
  while not visitor in kitchen
  topic parents
  use hush
  prefer x4 if visitor did anything(children) or visitor did anything(parents) or visitor did anything(deer)
  effect tension -7
  on select
    set solemn
  opening
    light dim on TRIP
    TRIP (quietly; face sad; takes deer): Grace thinks I don't want children. I've let her think so. ^  #trip_at_the_grave.010
      again: Grace thinks I don't want a child.  #trip_at_the_grave.020
    TRIP (quietly; face warm sad; faces visitor; unbroken): I have names picked. I know which school has the good crossing guard.  #trip_at_the_grave.030
  body
    if visitor did grief
      TRIP (gently; face sad; looks at visitor; unbroken): You've lost somebody too, so stop me if this is too close.  #trip_at_the_grave.170
    TRIP (quietly; face sad; looks at deer; unbroken): But at my father's funeral I kept waiting to feel it.  #trip_at_the_grave.040
    camera close_up on TRIP
    TRIP (slowly; face afraid; looks at visitor): And then I did, and it was relief. Like a fridge shutting off. ^  #trip_at_the_grave.050
      again: When my father died, what I felt was relief.  #trip_at_the_grave.060
    set knows_funeral
  body optional
    TRIP (quietly; face puzzled hurt; shake_head; unbroken): He never hit anybody. He just came home, and we all got careful.  #trip_at_the_grave.070
  question
    TRIP (quietly; face very worried; hand_to_chest): Would some kid feel that, about me?  #trip_at_the_grave.080
    wait 6s
    on disagree, pacify, praise, ally(TRIP), hug, comfort
      warmth +1, affinity toward TRIP
      moment You told Trip that he need not become his father.
      TRIP (quietly; face warm sad; bow_head): You can't know that. ^ But I'm going to keep it anyway.  #trip_at_the_grave.090
    on agree, criticize, judgment, provoke
      warmth -1
      TRIP (quietly; face very hurt; nods): Then I've been right to wait. ^ That's something.  #trip_at_the_grave.100
    on maybe, silence
      TRIP (quietly; face sad; nods; unbroken): You only find out after. And then you don't.  #trip_at_the_grave.110
  question
    TRIP (quietly; face worried; glances at kitchen_doorway): Is that a thing you can tell a wife?  #trip_at_the_grave.120
    wait 5s
    on agree, suggestion, pacify
      set urged_telling
      TRIP (quietly; face wry sad): She held my hand all through it. ^ She thought I was being brave.  #trip_at_the_grave.130
    on disagree
      TRIP (quietly; face polite sad; nods): No, I didn't think so. ^ I'll say it's the school fees.  #trip_at_the_grave.140
    on maybe, silence
      TRIP (quietly; face tired; looks at deer; unbroken): Well, now you know, and he knows.  #trip_at_the_grave.150
  closing
    if TRIP holds deer
      (TRIP puts deer back)
    do settle
  on abort
    TRIP (quietly; face tired; nods; unbroken): Go ahead. It wasn't much of a story.  #trip_at_the_grave.160
    if TRIP holds deer
      (TRIP puts deer back)
    do settle
  mixin grave_why on ask with kind why, dont_understand
    "why relief", "why were you relieved", "why did you feel that way", "relieved about what"
    "what was so hard about him"
    when knows_funeral
    first
      TRIP (quietly; face sad; looks down): Forty years, he never complained. You could hear it all over the house.  #grave_why.010

# Grace, left behind.

beat grace_confides
  in alone
  when trip_away
  while not visitor in kitchen
  topic secret
  use hush
  weight 2.5
  prefer x4 if visitor did anything(swimming) or visitor did anything(affair) or visitor did anything(secret)
  effect tension -4
  on select
    set solemn
  opening
    camera close_up on GRACE
    light dim on GRACE
    if played trip_at_the_freezer
      GRACE (quietly; face wary; crosses to rug; unbroken): You were a long time in there. All right, my turn.  #grace_confides.220
    else if knows_she_knows or knows_winter
      GRACE (quietly; face wry sad; crosses to rug; unbroken): He's still in there. You may as well have the set.  #grace_confides.120
    else
      GRACE (quietly; face wry; crosses to rug; unbroken): He'll put his head in the freezer. We have a minute.  #grace_confides.020
  body
    GRACE (quietly; face embarrassed; hold_arm): I rent a room across the river. He doesn't know. ^  #grace_confides.030
      again: I have a secret room, across the river.  #grace_confides.040
    set knows_room
    if played dry_swimsuit
      GRACE (quietly; face wry; looks away; unbroken): So that's the pool. I can barely float.  #grace_confides.230
    else
      GRACE (quietly; face wry; looks away; unbroken): He thinks I swim on Thursdays. I can barely float.  #grace_confides.130
    GRACE (quietly; face sad; unbroken): One chair, one blank canvas. Nobody's proud of me there.  #grace_confides.050
  body optional
    GRACE (quietly; face afraid; looks away; unbroken): Last week I bought it a pillow.  #grace_confides.060
  question
    GRACE (quietly; face worried; plead): Do you think he could stand to hear that?  #grace_confides.070
    wait 5s
    on agree with kind conditional
      warmth +1, affinity toward GRACE
      GRACE (quietly; face warm worried; nods): So he could, if I do it properly. ^ I was hoping for a flat no.  #grace_confides.250
    on agree, pacify, praise, ally, hug, comfort
      warmth +1, affinity toward GRACE
      GRACE (gently; face warm worried): You always did think well of us. ^ Keep doing it.  #grace_confides.080
    on suggestion
      GRACE (quietly; face afraid; nods): I know I should. ^ I get as far as his name.  #grace_confides.140
    on disagree, criticize, oppose, judgment, provoke
      warmth -1
      GRACE (face sad; nods): No. ^ Well. It's a good chair.  #grace_confides.090
    on maybe, silence
      GRACE (face polite sad; dismiss): Never mind. ^ I just wanted to hear it out loud.  #grace_confides.100
  question
    GRACE (quietly; face wary; glances at kitchen_doorway): If he asks, I swim. Can you do that for me?  #grace_confides.150
      named: If he asks, I swim. Can you do that, {name}?  #grace_confides.160
    wait 5s
    on agree with kind conditional
      set promised_silence
      moment You agreed to keep Grace's secret, on your own terms.
      GRACE (quietly; face wry sad; nods): Terms. ^ That's more than I ever offered him.  #grace_confides.260
    on agree, gives_word, ally(GRACE), pacify
      set promised_silence
      moment You promised to keep Grace's room a secret.
      GRACE (quietly; face wry sad; nods): Mostly backstroke. ^ Listen to me, I've made you one of us.  #grace_confides.170
    on suggestion
      set urged_telling
      GRACE (quietly; face worried; hold_arm; unbroken): And then it's just a room he knows about.  #grace_confides.180
    on disagree, oppose, ally(TRIP), will_tell
      moment You would not promise to hide Grace's room.
      GRACE (quietly; face surprised warm): Good for you. ^ I used to be like that.  #grace_confides.190
    on maybe, silence
      if asked_who
        GRACE (quietly; face tired; shrugs; unbroken): It doesn't matter. He won't ask twice.  #grace_confides.240
      else
        GRACE (quietly; face tired; shrugs; unbroken): It doesn't matter. He won't ask.  #grace_confides.200
    taken back
      GRACE (quietly; face wary; nods): Go on, then. I'd rather have the second thought.  #grace_confides.270
  closing
    do settle
  on abort
    GRACE (quietly; face wry sad; nods; unbroken): Yes, go and thaw him out.  #grace_confides.210
    do settle
  mixin confides_why_room on ask with kind why, dont_understand
    "why did you rent a room", "why do you need a room", "what's the room for", "why go there"
    "what were you getting away from"
    when knows_room
    first
      GRACE (quietly; face sad): I needed somewhere to fail where it wouldn't hurt his feelings.  #confides_why_room.010
  mixin confides_nobody on "is there somebody else", "are you having an affair", "do you meet someone there"
    "is there another man", "who do you see there"
    when knows_room
    GRACE (quietly; face wry sad; shake_head): There's nobody. I only own one cup there.  #confides_nobody.010

beat grace_writes_back
  in alone
  when trip_away
  while not visitor in kitchen
  topic dentist
  use hush
  prefer x4 if visitor did anything(dentist) or liked_painting or panned_painting
  effect tension +1
  on select
    set solemn
  opening
    light dim on GRACE
    GRACE (quietly; face wry; crosses to painting): I was raised to write thank you notes. ^ It ruined my life.  #grace_writes_back.010
    GRACE (quietly; face wry sad; faces visitor): A dentist bought my whole show, so I wrote him four pages.  #grace_writes_back.020
      again: I wrote to the dentist who bought my paintings.  #grace_writes_back.030
      follow-up on "what did you write", "four pages?", "what did the letter say", "what did you tell him"
        "why four pages"
        GRACE (quietly; face embarrassed; looks down): Thank you, mostly. There was a whole page about gray.  #grace_writes_back.170
  body
    GRACE (quietly; face embarrassed; hold_arm; unbroken): I told him he was the first person who ever saw me.  #grace_writes_back.040
    GRACE (quietly; face tired; unbroken): It came back. I looked up the address. It's a storage locker.  #grace_writes_back.050
    camera close_up on GRACE
    GRACE (slowly; face hurt; looks at kitchen_doorway): Trip bought them. He has no idea that I know. ^  #grace_writes_back.060
      again: The dentist is Trip. He doesn't know I know.  #grace_writes_back.070
    set knows_she_knows
  body optional
    GRACE (quietly; face wry hurt; cross_arms; unbroken): I bring up teeth, sometimes. Just to watch his neck.  #grace_writes_back.080
  body
    GRACE (quietly; face sad; shake_head; unbroken): I've left him an opening every day for three years.  #grace_writes_back.090
  question
    GRACE (quietly; face wary; tilt_head): Do I just tell him that I know?  #grace_writes_back.100
    wait 6s
    on agree, suggestion, ally(TRIP)
      set urged_telling
      moment You urged Grace to say that she knows about the dentist.
      GRACE (quietly; face afraid; hold_arm): Then he'd be sorry, and I'd forgive him. ^ And then what?  #grace_writes_back.110
      GRACE (quietly; face afraid; looks at painting; unbroken): I'd have to go and paint something.  #grace_writes_back.120
    on disagree, ally(GRACE), criticize(TRIP), judgment(TRIP)
      affinity toward GRACE
      GRACE (quietly; face hurt; chin_up): It should come from him. ^ I can wait.  #grace_writes_back.130
      GRACE (quietly; face tired; looks down; unbroken): I'm the best there is at it.  #grace_writes_back.140
    on maybe, pacify, silence
      GRACE (quietly; face sad; looks at painting; unbroken): The worst of it is, the four pages were true.  #grace_writes_back.150
  closing
    do settle
  on abort
    GRACE (quietly; face tired; shrugs; unbroken): Everybody ends up in that kitchen.  #grace_writes_back.160
    do settle
  mixin writes_why on ask with kind why, dont_understand
    "why did he buy them", "why would he do that", "isn't that kind of sweet"
    "what's so bad about it", "why does it hurt so much"
    when knows_she_knows
    first
      GRACE (quietly; face hurt): He thought nobody else would want them. That's my only real review.  #writes_why.010

beat grace_that_winter
  in alone
  when warmth >= 0
  when trip_away
  while not visitor in kitchen
  topic children
  use hush
  prefer x4 if visitor did anything(children) or (visitor seems soother and warmth >= 5)
  effect tension -7
  on select
    set solemn
  value point = 0
  opening
    light dim on GRACE
    GRACE (quietly; face sad; crosses to painting): People ask why I never sold the harbor. ^ I say it's the frame.  #grace_that_winter.010
    GRACE (quietly; face warm sad; looks at painting; unbroken): I did it with the window open, in January. The smell made me sick.  #grace_that_winter.020
  body
    camera close_up on GRACE
    GRACE (plainly; face sad; faces visitor): I was pregnant. Nine weeks. ^  #grace_that_winter.030
      again: I was pregnant that winter, for nine weeks.  #grace_that_winter.040
    set knows_winter
    GRACE (quietly; face sad; hold_arm; unbroken): I was waiting for a good day to tell Trip.  #grace_that_winter.050
    GRACE (slowly; face very sad; looks down): And then there was nothing to tell. So he doesn't know. ^  #grace_that_winter.060
      again: I lost it before I told him. He doesn't know.  #grace_that_winter.070
    if visitor did grief
      GRACE (gently; face sad; looks at visitor; unbroken): You've lost somebody too. You know how it stays in the house.  #grace_that_winter.190
    point = 1
  body optional
    GRACE (quietly; face tired; looks away; unbroken): I said I had the flu. He made such good soup.  #grace_that_winter.080
  question
    GRACE (quietly; face worried; looks at visitor): Is it too late to tell him?  #grace_that_winter.090
    wait 6s
    on disagree, suggestion
      set urged_telling
      moment You told Grace it was not too late to tell Trip.
      GRACE (quietly; face afraid; nods): He'll look for the bright side. ^ I couldn't bear it if he found one.  #grace_that_winter.100
    on apologize, express_sad, hug, comfort, pacify, intimate, negative_exclaim
      warmth +1, affinity toward GRACE
      moment You were the first to comfort Grace for that winter.
      GRACE (quietly; face very sad; hand_to_chest): Thank you. ^ Nobody's had the chance to be sorry before.  #grace_that_winter.110
    on agree
      GRACE (quietly; face sad; nods): Yes, I think so too. ^ It's been mine too long.  #grace_that_winter.120
    on maybe, silence
      GRACE (gently; face warm sad; unbroken): It's all right. I don't know what I'd say, either.  #grace_that_winter.130
  question
    GRACE (quietly; face sad; clasp_hands): It has to come from me, or from nobody. Promise?  #grace_that_winter.140
    wait 5s
    on agree, gives_word, ally(GRACE), pacify
      set promised_silence
      GRACE (gently; face warm sad; looks at painting): Thank you. ^ It's a good sky, though, isn't it? We did that.  #grace_that_winter.150
    on disagree, oppose, suggestion, will_tell
      GRACE (quietly; face hurt; nods; unbroken): Then give me until the end of the night.  #grace_that_winter.160
    on maybe, silence
      GRACE (quietly; face sad; nods; unbroken): I'll trust you. I seem to have already.  #grace_that_winter.170
  closing
    do settle
  on abort
    GRACE (quietly; face sad; nods; unbroken): Go on, then. He shouldn't be by himself.  #grace_that_winter.180
    do settle
  mixin winter_why on ask with kind why, dont_understand
    "why didn't you tell him", "why keep it to yourself", "why did you hide it"
    "why did you lose it", "what went wrong"
    when point = 1
    first
      GRACE (quietly; face sad): It just happens. And I couldn't tell him the end without the beginning.  #winter_why.010
