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
  prefer x20 if guessed_in_private and knows_job
  when grace_away
  while not visitor in kitchen
  topic work
  use hush
  weight 2.5
  prefer x4 if visitor did anything(work) or visitor did anything(aquarium) or visitor did anything(money)
  prefer x8 if visitor did anything(work) within 45s or visitor did anything(aquarium) within 45s
  effect tension -4
  on select
    set solemn
  opening
    camera close_up on TRIP
    light dim on TRIP
    if knows_job
      TRIP (quietly; face worried; crosses to rug; unbroken): You know about the job. Let me say it anyway, for practice.  #trip_confides.260
    else if knows_dentist or knows_funeral
      TRIP (quietly; face embarrassed; crosses to rug; unbroken): There's another one. They're like olives, once you start.  #trip_confides.120
        follow-up on anything, "go on, I'm listening", "you can tell me anything", "what is it, Trip"
          "what's wrong", "spit it out", "tell me what"
          when grace_away and not visitor in kitchen and not knows_job
          do trip_prompted
    else
      TRIP (quietly; face worried; crosses to rug): Quick, ^ while she's gone. I have to tell somebody.  #trip_confides.020
        follow-up on anything, "go on, I'm listening", "you can tell me anything", "what is it, Trip"
          "what's wrong", "spit it out", "tell me what"
          when grace_away and not visitor in kitchen and not knows_job
          do trip_prompted
  body
    set knows_job
    TRIP (quietly; face embarrassed; looks down): They let me go in March. She doesn't know. ^  #trip_confides.030
      again: I lost my job in March. She doesn't know.  #trip_confides.040
      follow-up on ask, "she really doesn't know?", "you were fired?", "what happened"
        "how has she not noticed", "where do you go all day", "who else knows"
        when grace_away and not visitor in kitchen
        TRIP (quietly; face embarrassed): They replaced me with a website. I leave at eight, so she's never wondered.  #trip_confides.290
      follow-up on "you have to tell her", "tell Grace tonight", "she deserves to know"
        "you can't keep this from your wife", "come clean, Trip", "go in there and tell her"
        when grace_away and not visitor in kitchen
        set urged_telling
        TRIP (quietly; face afraid; nods): I have to tell her. I've had it down for Monday since April.  #trip_confides.300
    TRIP (quietly; face wry sad; unbroken): I put on the suit, and I go to the aquarium.  #trip_confides.050
      follow-up on anything, "oh, Trip", "that explains the jellyfish", "that's the saddest thing I ever heard"
        "in a suit, at the aquarium", "you poor man", "that's kind of funny"
        when grace_away and not visitor in kitchen
        TRIP (quietly; face wry sad): It's a good place to be a failure. Everybody's facing the other way.  #trip_confides.310
  body optional
    TRIP (quietly; face sad; unbroken): The school groups think I own it.  #trip_confides.060
    TRIP (quietly; face worried; explain; unbroken): The savings last until New Year's. I've made a lovely chart.  #trip_confides.130
      follow-up on ask, "what does the chart say", "how much is left", "you made a chart?"
        "what then", "can I lend you something", "doesn't she see the account"
        when grace_away and not visitor in kitchen
        TRIP (quietly; face worried): The chart has three weeks left on it. I handle the statements.  #trip_confides.320
      follow-up on anything, "a chart won't fix it", "New Year's is in a few weeks", "you're running out of time"
        "I could help with money", "that's not a plan", "you need help, Trip"
        when during trip_confides
        when grace_away and not visitor in kitchen
        TRIP (quietly; face afraid): Three weeks, and all I've done about it is pick the colors.  #trip_confides.330
  question
    TRIP (quietly; face afraid; plead): Would she still want me, if she knew?  #trip_confides.070
      again: Would she want me without the job?  #trip_confides.270
    wait 5s
    on agree with kind conditional
      warmth +1, affinity toward TRIP, leveled +1
      moment You told Trip that Grace would still want him, though not for free.
      TRIP (gently; face warm worried; nods): It ^ would cost me something, and she'd still be there. I can pay that.  #trip_confides.220
    on agree, pacify, praise, ally(TRIP), hug, comfort
      "she loves you"
      "she loves you, not your job", "she didn't marry your salary", "she won't care about the money"
      warmth +1, affinity toward TRIP, stood_by +1
      moment You told Trip that Grace would want him without a job.
      TRIP (gently; face warm worried; nods): Maybe ^ tonight, then. Stand near me.  #trip_confides.080
    on suggestion
      "tell her and find out", "there's only one way to know", "you have to tell her", "ask her, not me"
      TRIP (quietly; face worried; nods): I ^ know what I should do. I've rehearsed it on the penguins.  #trip_confides.140
    on disagree, criticize, oppose, judgment, provoke
      "she'd walk out"
      warmth -1
      TRIP (face hurt; nods): Right. ^ That's what the jellyfish think, too.  #trip_confides.090
    on maybe, silence
      TRIP (face polite sad; dismiss): Forget ^ it. That was the wine talking.  #trip_confides.100
  question
    TRIP (quietly; face worried; glances at kitchen_doorway): Until I find the moment, will you keep it quiet?  #trip_confides.150
      again: Will you keep quiet about the job?  #trip_confides.280
      named: Until I find the moment, {name}, will you keep it quiet?  #trip_confides.160
    wait 5s
    on agree with kind conditional
      set promised_silence
      moment You agreed to keep Trip's secret, on your own terms.
      TRIP (quietly; face warm worried; nods): On ^ your terms, then. I'm in no position to haggle.  #trip_confides.230
    on agree, gives_word, ally(TRIP), pacify
      "mum's the word"
      set promised_silence
      moment You promised to keep Trip's lost job a secret.
      TRIP (quietly; face warm sad; hand_to_chest): Thank ^ you. If it comes up, I'm swamped.  #trip_confides.170
        follow-up on anything, "you still have to tell her", "I won't keep it forever", "don't wait too long"
          "I hate lying to her", "your secret is safe", "do it tonight"
          when during trip_confides
          when grace_away and not visitor in kitchen
          TRIP (quietly; face worried; nods): You won't be holding it long. The savings will see to that.  #trip_confides.340
    on suggestion
      "you need to tell her yourself", "tell her tonight", "the moment is now", "she should hear it from you"
      set urged_telling, leveled +1
      TRIP (quietly; face afraid; nods): I've ^ told the octopus. I'm working my way up.  #trip_confides.180
        follow-up on anything, "she should hear it from you", "she's easier than you think", "I'll be right beside you"
          "just say it simply", "tonight, Trip", "good, do that"
          when during trip_confides
          when grace_away and not visitor in kitchen
          do trip_resolves
    on disagree, oppose, ally(GRACE), will_tell
      "I can't lie to her"
      leveled +1
      moment You would not promise to hide Trip's lost job.
      TRIP (quietly; face afraid; rub_neck; unbroken): Then I'd better get there first.  #trip_confides.190
        follow-up on anything, "she should hear it from you", "she's easier than you think", "I'll be right beside you"
          "just say it simply", "tonight, Trip", "good, do that"
          when during trip_confides
          when grace_away and not visitor in kitchen
          do trip_resolves
    on maybe, silence
      if audience is young
        TRIP (quietly; face tired; sighs; unbroken): I shouldn't have handed you that. You only came to visit.  #trip_confides.240
      else
        TRIP (quietly; face tired; sighs; unbroken): I shouldn't have handed you that. You came for a drink.  #trip_confides.200
    taken back
      TRIP (quietly; face worried; nods): Of ^ course. There's always a cooling off period.  #trip_confides.250
  closing
    do settle
  on abort
    if not halted
      TRIP (quietly; face polite sad; nods; unbroken): No, you go to her. Mine will keep.  #trip_confides.210
    do settle
  mixin confides_why_job on ask with kind why, dont_understand
    "why didn't you tell her", "why keep it a secret", "why did you pretend to go to work"
    "why lie about it", "how could you hide that for so long"
    "why haven't you told Grace", "how come she doesn't know", "what stopped you telling her"
    when knows_job
    first
      TRIP (quietly; face sad): I came home to tell her. She said, how was your day. I said, good.  #confides_why_job.010
  mixin confides_looking on "have you looked for another job", "are you applying anywhere", "any interviews?", "you'll find something else", "you should get a new job", "why not look for work"
    when knows_job
    first
      TRIP (quietly; face embarrassed): I've been looking. I get interviews, and then I don't hear.  #confides_looking.010
        follow-up on "why", "what goes wrong", "why don't they hire you", "how do the interviews go", "what do you tell them", "why no offers"
          TRIP (quietly; face sad): I tell them I've never been better. They hate to disturb that.  #confides_looking.020
            follow-up on "tell them you need it", "be honest with them", "stop pretending you're fine", "you do that with Grace too", "drop the act", "you have to ask for help"
              trip_sees +1, leveled +1
              TRIP (quietly; face afraid; nods): Say that I need something? I haven't even tried that at home.  #confides_looking.030
  mixin confides_savings on "what are you living on", "how do you pay the rent", "how long will the money last", "what happens after New Year's", "are you broke", "what about the bills"
    when knows_job
    first
      TRIP (quietly; face worried): We live on savings. I move some over on Fridays, and call it payday.  #confides_savings.010
        follow-up on "she's going to find out", "you can't keep that up", "and when it runs out?", "what's the plan", "that's her money too", "then what"
          TRIP (quietly; face afraid): In January she finds out. The chart just goes off the paper.  #confides_savings.020
  mixin confides_so_long on "since March?", "that's nine months", "you've been pretending all this time?", "every single day?", "that sounds lonely", "that must be exhausting"
    when knows_job
    first
      TRIP (quietly; face tired; nods): Every weekday since March. I never worked this hard when I had a job.  #confides_so_long.010

beat trip_in_ohio
  in alone
  prefer x20 if guessed_in_private and knows_dentist
  when grace_away
  while not visitor in kitchen
  topic dentist
  use hush
  prefer x4 if visitor did anything(dentist) or liked_painting or panned_painting
  prefer x8 if visitor did anything(dentist) within 45s or visitor did anything(painting) within 45s
  effect tension -1
  on select
    set solemn
  opening
    light dim on TRIP
    if not played the_harbor
      TRIP (quietly; face embarrassed; unbroken): There's a dentist in Ohio who collects my wife's paintings.  #trip_in_ohio.180
        follow-up on ask, "what's the capital of Ohio", "why Ohio", "have you been to Ohio"
          "who is this dentist", "why have you read up", "have you met him"
          when grace_away and not visitor in kitchen and not knows_dentist
          do ohio_quizzed
    else
      TRIP (quietly; face wry sad; crosses to painting): Ask ^ me anything about Ohio. I've really read up.  #trip_in_ohio.010
        follow-up on ask, "what's the capital of Ohio", "why Ohio", "have you been to Ohio"
          "who is this dentist", "why have you read up", "have you met him"
          when grace_away and not visitor in kitchen and not knows_dentist
          do ohio_quizzed
    TRIP (quietly; face sad; looks at painting; unbroken): Grace had one show. By nine o'clock she hadn't sold a thing.  #trip_in_ohio.020
      follow-up on anything, "that must have been awful for her", "poor Grace", "I thought the show sold out"
        "people are so rude", "go on", "I think I see where this is going"
        when grace_away and not visitor in kitchen and not knows_dentist
        TRIP (quietly; face sad): Not one red dot, and she kept smiling. I couldn't watch it.  #trip_in_ohio.240
  body
    TRIP (quietly; face sad; hold_arm; unbroken): People were setting their drinks down under the pictures.  #trip_in_ohio.030
    TRIP (quietly; face embarrassed; to_ear; unbroken): So I went in the coat room, and I did a voice.  #trip_in_ohio.040
      follow-up on ask, "what do you mean", "what voice", "do the voice", "what did it sound like", "you did a voice?"
        when grace_away and not visitor in kitchen
        TRIP (quietly; face wry sad; hand_to_chest): It's lower than mine, and very sure of itself. I miss it.  #trip_in_ohio.190
    camera close_up on TRIP
    set knows_dentist
    TRIP (quietly; face afraid; hand_to_chest; faces visitor): I'm the dentist who bought them. All eleven. ^  #trip_in_ohio.050
      again: There's no dentist in Ohio. I bought her paintings.  #trip_in_ohio.060
      follow-up on ask, "you're the dentist?", "there is no dentist?", "you bought them all yourself?"
        "how did you pull that off", "did the gallery know", "are you serious"
        when grace_away and not visitor in kitchen
        TRIP (quietly; face embarrassed): One call from the coat room, and a cashier's check. Nobody else knows.  #trip_in_ohio.250
      follow-up on anything, "oh Trip, you didn't", "that's insane", "I knew it"
        "that's a huge lie", "she'll be devastated", "that's fraud"
        when during trip_in_ohio
        when grace_away and not visitor in kitchen
        TRIP (quietly; face afraid): It took four minutes, and I've been a dentist for three years.  #trip_in_ohio.260
  body optional
    TRIP (quietly; face warm sad; unbroken): He's a widower. He has a boat. I've grown fond of him.  #trip_in_ohio.070
      follow-up on "he isn't real, Trip", "you gave him a boat?", "you invented a whole life for him"
        "what's his name", "why a widower", "what's the boat called"
        when grace_away and not visitor in kitchen
        TRIP (quietly; face wry sad): Doctor Miller isn't real, I know. But the boat's called the Open Wide.  #trip_in_ohio.270
  body
    TRIP (quietly; face warm sad; looks away; unbroken): She danced all the way home, with her shoes in her hand.  #trip_in_ohio.080
    TRIP (quietly; face puzzled hurt; shake_head): A month later she quit. ^ I've never understood it.  #trip_in_ohio.090
      again: And a month after the show, she quit.  #trip_in_ohio.210
      follow-up on ask, "why", "why did she quit", "maybe she found out", "do you think it's connected", "maybe that's why she stopped", "did you ask her why"
        when during trip_in_ohio
        when grace_away and not visitor in kitchen
        TRIP (quietly; face worried): She said she'd run out of harbors. She was looking right at me.  #trip_in_ohio.220
      follow-up on anything, "I think she knows", "she must have worked it out", "that's no coincidence"
        "she's not stupid, Trip", "that night was built on a lie", "it backfired"
        when during trip_in_ohio
        when grace_away and not visitor in kitchen
        TRIP (quietly; face afraid): If the dentist is why she quit, then I did it. I can't look there.  #trip_in_ohio.280
  question
    TRIP (quietly; face worried; plead): I'd be taking that night away from her. Should I tell her?  #trip_in_ohio.100
      again: So do I tell her I'm the dentist?  #trip_in_ohio.230
    wait 6s
    on agree, suggestion, ally(GRACE)
      "tell her", "she deserves the truth", "come clean", "she probably knows already"
      "before she finds out"
      set urged_telling, leveled +1
      moment You told Trip to confess that he was the dentist.
      TRIP (quietly; face afraid; nods; unbroken): I was afraid you'd be a good friend.  #trip_in_ohio.110
      TRIP (quietly; face wry sad; rub_neck; unbroken): Maybe I could do it in the voice.  #trip_in_ohio.120
        follow-up on anything, "not in the voice", "use your own voice", "just be yourself"
          "don't make a joke of it", "she'll forgive you", "tell her tonight"
          when during trip_in_ohio
          when grace_away and not visitor in kitchen
          TRIP (quietly; face afraid; nods): My own voice, then. He'd have put it so much better.  #trip_in_ohio.290
    on disagree, ally(TRIP)
      "take it to the grave"
      "let her keep that night", "take it to your grave", "it would crush her", "leave it alone"
      moment You told Trip to keep the dentist alive.
      TRIP (quietly; face polite sad; nods): No, ^ let her keep him. That's what I always decide.  #trip_in_ohio.130
      TRIP (quietly; face tired; looks down; unbroken): I thought it would feel better, coming from somebody else.  #trip_in_ohio.140
    on criticize, judgment, oppose, express_angry
      TRIP (quietly; face hurt; nods): I ^ know it was wrong. I knew in the coat room.  #trip_in_ohio.150
    on maybe, pacify, silence
      if visitor did grief
        TRIP (quietly; face sad; shrugs; unbroken): I've thought of having him retire. But she'd want to send a card.  #trip_in_ohio.200
      else
        TRIP (quietly; face sad; shrugs; unbroken): I've thought of having him die. But she'd want to send flowers.  #trip_in_ohio.160
  closing
    do settle
  on abort
    if not halted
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
  mixin ohio_cost on "how much did it cost", "how did you pay for them", "where did you get the money", "that must have been expensive", "all eleven?", "what did you spend"
    when knows_dentist
    first
      TRIP (quietly; face embarrassed): All eleven, at full price. It was most of what Dad left me.  #ohio_cost.010
  mixin ohio_sweet on "that's kind of romantic", "you did it out of love", "you meant well", "that's actually sweet", "you were only trying to help", "your heart was in the right place"
    when knows_dentist
    first
      affinity toward TRIP
      TRIP (quietly; face warm sad): I did mean well. She was so happy, and somebody else got the credit.  #ohio_sweet.010
        follow-up on "but it was a lie", "she wanted real buyers", "you took away her chance", "you didn't believe in her", "somebody else might have bought one", "you should have waited"
          trip_sees +1, leveled +1
          TRIP (slowly; face stunned): The show ran until ten. I never let her find out who'd have come.  #ohio_sweet.020
            follow-up on "tell her that", "you should say that to her", "now you understand", "exactly", "that's what she needs to hear", "apologize for that"
              set urged_telling
              TRIP (quietly; face afraid; nods): Then that's what I owe her. One hour, from nine to ten.  #ohio_sweet.030

beat trip_at_the_grave
  in alone
  prefer x20 if guessed_in_private and knows_funeral
  when warmth >= 0
  when grace_away
  while not visitor in kitchen
  topic parents
  use hush
  prefer x4 if visitor did anything(children) or visitor did anything(parents) or visitor did anything(deer)
  prefer x8 if visitor did anything(parents) within 45s or visitor did anything(children) within 45s
  effect tension -7
  on select
    set solemn
  opening
    light dim on TRIP
    meanwhile TRIP: (crosses to shelf)
    TRIP (quietly; face sad; looks at deer): Grace thinks I don't want children. I've let her think so. ^  #trip_at_the_grave.010
      again: Grace thinks I don't want a child.  #trip_at_the_grave.020
      follow-up on ask, "do you want children", "so you do want kids", "is she right", "do you want to be a dad", "why let her think that", "and do you?"
        when grace_away and not visitor in kitchen
        TRIP (quietly; face sad; nods): I want one badly. It's easier to look selfish than explain.  #trip_at_the_grave.180
    TRIP (quietly; face warm sad; faces visitor; unbroken): I have names picked. I know which school has the good crossing guard.  #trip_at_the_grave.030
      follow-up on "what names", "which names did you pick", "tell me the names", "boy or girl", "what would you call it", "you've picked names?"
        TRIP (quietly; face warm sad): Nora, for a girl. For a boy, anything but Warren.  #trip_at_the_grave.190
          follow-up on "why", "why not Warren", "what's wrong with Warren", "isn't that your name", "who is Warren", "not after your father?"
            TRIP (quietly; face sad): I'm the third Warren. I think we've made our point.  #trip_at_the_grave.200
      follow-up on anything, "that's so sweet", "you clearly want to be a dad", "she should know that"
        "you've really thought about it", "you'd be good at it", "tell her about the names"
        when during trip_at_the_grave
        when grace_away and not visitor in kitchen and not knows_funeral
        TRIP (quietly; face warm sad): I've done everything about a child but mention it.  #trip_at_the_grave.230
  body
    if visitor did grief
      TRIP (gently; face sad; looks at visitor; unbroken): You've lost somebody too, so stop me if this is too close.  #trip_at_the_grave.170
    TRIP (quietly; face sad; looks at deer; unbroken): But at my father's funeral I kept waiting to feel it.  #trip_at_the_grave.040
    camera close_up on TRIP
    set knows_funeral
    TRIP (slowly; face afraid; looks at visitor): And then I did, and it was relief. Like a fridge shutting off. ^  #trip_at_the_grave.050
      again: When my father died, what I felt was relief.  #trip_at_the_grave.060
      follow-up on ask, "you were relieved?", "how did he die", "when did he die"
        "what has that to do with children", "like a fridge?", "have you told anyone"
        when during trip_at_the_grave
        when grace_away and not visitor in kitchen
        TRIP (quietly; face sad): Dad's heart stopped, two days retired. I don't want a child feeling that relief.  #trip_at_the_grave.240
      follow-up on anything, "that's a heavy thing to carry", "I'm sorry about your dad", "that's honest of you"
        "you can love someone and be relieved", "that sounds exhausting", "oh, Trip"
        when during trip_at_the_grave
        when grace_away and not visitor in kitchen
        TRIP (quietly; face very sad): I never knew he was humming until he stopped. I haven't told a soul.  #trip_at_the_grave.250
  body optional
    TRIP (quietly; face puzzled hurt; shake_head; unbroken): He never hit anybody. He just came home, and we all got careful.  #trip_at_the_grave.070
  question
    TRIP (quietly; face very worried; hand_to_chest): Would some kid feel that, about me?  #trip_at_the_grave.080
      again: Would a kid of mine be relieved, when I went?  #trip_at_the_grave.210
    wait 5s
    on disagree, pacify, praise, ally(TRIP), hug, comfort
      "your kid would adore you", "you're not him", "you'd be a great dad", "not if you talk to them"
      warmth +1, affinity toward TRIP, stood_by +1
      moment You told Trip that he need not become his father.
      TRIP (quietly; face warm sad; bow_head): You ^ can't know that. But I'm going to keep it anyway.  #trip_at_the_grave.090
    on agree, criticize, judgment, provoke
      "it could happen"
      warmth -1
      TRIP (quietly; face very hurt; nods): Then ^ I've been right to wait. That's something.  #trip_at_the_grave.100
    on maybe, silence
      TRIP (quietly; face sad; nods; unbroken): You only find out after. And then you don't.  #trip_at_the_grave.110
  question
    TRIP (quietly; face worried; glances at kitchen_doorway): Is that a thing you can tell a wife?  #trip_at_the_grave.120
      again: Can I tell Grace about the funeral?  #trip_at_the_grave.220
    wait 5s
    on agree, suggestion, pacify
      "tell her", "she'd understand"
      set urged_telling, leveled +1
      TRIP (quietly; face wry sad): She ^ held my hand all through it. She thought I was being brave.  #trip_at_the_grave.130
        follow-up on anything, "she'll understand", "she'd hold your hand again", "telling her would be brave"
          "she thinks it's her fault", "she deserves the real reason", "trust her"
          when during trip_at_the_grave
          when grace_away and not visitor in kitchen
          TRIP (quietly; face afraid; nods): Then I'll tell her what she was holding. She may want it back.  #trip_at_the_grave.260
    on disagree
      "keep it to yourself"
      TRIP (quietly; face polite sad; nods): No, ^ I didn't think so. I'll say it's the school fees.  #trip_at_the_grave.140
    on maybe, silence
      TRIP (quietly; face tired; looks at deer; unbroken): Well, now you know, and he knows.  #trip_at_the_grave.150
  closing
    do settle
  on abort
    if not halted
      TRIP (quietly; face tired; nods; unbroken): Go ahead. It wasn't much of a story.  #trip_at_the_grave.160
    do settle
  mixin grave_why on ask with kind why, dont_understand
    "why relief", "why were you relieved", "why did you feel that way", "relieved about what"
    "what was so hard about him"
    when knows_funeral
    first
      TRIP (quietly; face sad; looks down): Forty years, he never complained. You could hear it all over the house.  #grave_why.010
  mixin grave_careful on "what do you mean, careful", "careful how", "were you afraid of him", "what was it like when he came home", "why did you have to be careful", "what was your childhood like"
    when knows_funeral
    first
      TRIP (quietly; face sad): We heard his key, and got cheerful. So it would seem worth it.  #grave_careful.010
        follow-up on "you still do that", "that's what you do with Grace", "you're doing the same thing now", "that explains a lot", "is that why you're always cheerful", "you don't have to be cheerful anymore"
          trip_sees +1, leveled +1
          TRIP (slowly; face stunned): I'm still doing it. He's dead, and I'm still listening for the key.  #grave_careful.020

# Grace, left behind.

beat grace_confides
  in alone
  prefer x20 if guessed_in_private and knows_room
  when trip_away
  while not visitor in kitchen
  topic secret
  use hush
  weight 2.5
  prefer x4 if visitor did anything(swimming) or visitor did anything(affair) or visitor did anything(secret)
  prefer x8 if visitor did anything(swimming) within 45s or visitor did anything(keys) within 45s
  effect tension -4
  on select
    set solemn
  opening
    camera close_up on GRACE
    light dim on GRACE
    if knows_room
      GRACE (quietly; face wry sad; crosses to rug; unbroken): You know about Thursdays. I'd still like to hear how it sounds.  #grace_confides.280
    else if played trip_at_the_freezer
      GRACE (quietly; face wary; crosses to rug; unbroken): You were a long time in there. All right, my turn.  #grace_confides.220
    else if knows_she_knows or knows_winter
      GRACE (quietly; face wry sad; crosses to rug; unbroken): He's still in there. You may as well have the set.  #grace_confides.120
    else
      GRACE (quietly; face wry; crosses to rug; unbroken): He'll put his head in the freezer. We have a minute.  #grace_confides.020
  body
    set knows_room
    GRACE (quietly; face embarrassed; hold_arm): I rent a room across the river. He doesn't know. ^  #grace_confides.030
      again: I have a secret room, across the river.  #grace_confides.040
      follow-up on ask, "since when", "how long have you had it", "he really has no idea?"
        "a whole room?", "when do you go", "how do you hide it"
        when trip_away and not visitor in kitchen
        GRACE (quietly; face embarrassed): Since April, every Thursday. I come home with a towel, and he asks nothing.  #grace_confides.320
      follow-up on anything, "wow, Grace", "that's a big secret", "I knew you weren't swimming"
        "I didn't expect that", "so you're both hiding things", "that's a double life"
        when trip_away and not visitor in kitchen
        GRACE (quietly; face wry sad): Other women get a lover. I got a lease.  #grace_confides.330
    if played dry_swimsuit
      GRACE (quietly; face wry; looks away; unbroken): So that's the pool. I can barely float.  #grace_confides.230
    else
      GRACE (quietly; face wry; looks away; unbroken): He thinks I swim on Thursdays. I can barely float.  #grace_confides.130
    GRACE (quietly; face sad; unbroken): One chair, one blank canvas. Nobody's proud of me there.  #grace_confides.050
      follow-up on "what's wrong with being proud of you", "nobody's proud of you?", "why is that a good thing", "don't you want him to be proud", "what do you mean, proud", "isn't it nice that he supports you"
        GRACE (quietly; face tired): He's proud before I've done anything. There's nowhere to go from there.  #grace_confides.290
      follow-up on anything, "that sounds lonely", "that sounds peaceful", "you should paint something there"
        "you need somewhere with no pressure", "that's so sad", "just make one mark"
        when during grace_confides
        when trip_away and not visitor in kitchen
        GRACE (quietly; face sad): It's the loneliest place I know, and I look forward to it all week.  #grace_confides.340
  body optional
    GRACE (quietly; face afraid; looks away; unbroken): Last week I bought it a pillow.  #grace_confides.060
      follow-up on "a pillow means you're leaving", "that sounds like moving in", "a pillow is serious"
        "that's how it starts", "you're halfway out the door", "next it'll be a toothbrush"
        when trip_away and not visitor in kitchen
        GRACE (quietly; face afraid): I know what a pillow means. I've left the plastic on.  #grace_confides.350
  question
    GRACE (quietly; face worried; plead): Do you think he could stand to hear that?  #grace_confides.070
      again: Could he stand to hear about the room?  #grace_confides.300
    wait 5s
    on agree with kind conditional
      warmth +1, affinity toward GRACE
      GRACE (quietly; face warm worried; nods): So ^ he could, if I do it properly. I was hoping for a flat no.  #grace_confides.250
    on agree, pacify, praise, ally, hug, comfort
      "he can take it"
      "he's stronger than you think", "he loves you, he'd cope", "he'd rather know", "give him a chance"
      warmth +1, affinity toward GRACE, stood_by +1
      GRACE (gently; face warm worried): You ^ always did think well of us. Keep doing it.  #grace_confides.080
    on suggestion
      GRACE (quietly; face afraid; nods): I ^ know I should. I get as far as his name.  #grace_confides.140
    on disagree, criticize, oppose, judgment, provoke
      "it would crush him"
      warmth -1
      GRACE (face sad; nods): No. ^ Well. It's a good chair.  #grace_confides.090
    on maybe, silence
      GRACE (face polite sad; dismiss): Never ^ mind. I just wanted to hear it out loud.  #grace_confides.100
  question
    GRACE (quietly; face wary; glances at kitchen_doorway): If he asks, I swim. Can you do that for me?  #grace_confides.150
      again: So will you tell him that I swim?  #grace_confides.310
      named: If he asks, I swim. Can you do that, {name}?  #grace_confides.160
    wait 5s
    on agree with kind conditional
      set promised_silence
      moment You agreed to keep Grace's secret, on your own terms.
      GRACE (quietly; face wry sad; nods): Terms. ^ That's more than I ever offered him.  #grace_confides.260
    on agree, gives_word, ally(GRACE), pacify
      "I'll cover for you"
      set promised_silence
      moment You promised to keep Grace's room a secret.
      GRACE (quietly; face wry sad; nods): Mostly ^ backstroke. Listen to me, I've made you one of us.  #grace_confides.170
        follow-up on anything, "I don't like lying to him", "you should still tell him", "only for tonight"
          "your secret is safe", "he'll find out eventually", "backstroke, got it"
          when during grace_confides
          when trip_away and not visitor in kitchen
          GRACE (quietly; face wry sad): You only have to cover tonight. After that, the swimming's mine again.  #grace_confides.360
    on suggestion
      "you should tell him yourself", "just tell him about the room", "he should hear it from you"
      set urged_telling, leveled +1
      GRACE (quietly; face worried; hold_arm; unbroken): And then it's just a room he knows about.  #grace_confides.180
        follow-up on anything, "you can be like that again", "he should hear it from you", "he'd understand"
          "it's better than lying", "you'd still have the room", "tell him tonight"
          when during grace_confides
          when trip_away and not visitor in kitchen
          do grace_resolves
    on disagree, oppose, ally(TRIP), will_tell
      "I won't lie for you"
      leveled +1
      moment You would not promise to hide Grace's room.
      GRACE (quietly; face surprised warm): Good ^ for you. I used to be like that.  #grace_confides.190
        follow-up on anything, "you can be like that again", "he should hear it from you", "he'd understand"
          "it's better than lying", "you'd still have the room", "tell him tonight"
          when during grace_confides
          when trip_away and not visitor in kitchen
          do grace_resolves
    on maybe, silence
      if asked_who
        GRACE (quietly; face tired; shrugs; unbroken): It doesn't matter. He won't ask twice.  #grace_confides.240
      else
        GRACE (quietly; face tired; shrugs; unbroken): It doesn't matter. He won't ask.  #grace_confides.200
    taken back
      GRACE (quietly; face wary; nods): Go ^ on, then. I'd rather have the second thought.  #grace_confides.270
  closing
    do settle
  on abort
    if not halted
      GRACE (quietly; face wry sad; nods; unbroken): Yes, go and thaw him out.  #grace_confides.210
    do settle
  mixin confides_why_room on ask with kind why, dont_understand
    "why did you rent a room", "why do you need a room", "what's the room for", "why go there"
    "what were you getting away from"
    "why do you need to get away", "what do you go there for", "why a secret room"
    when knows_room
    first
      GRACE (quietly; face sad): I needed somewhere to fail where it wouldn't hurt his feelings.  #confides_why_room.010
  mixin confides_nobody on "is there somebody else", "are you having an affair", "do you meet someone there"
    "is there another man", "who do you see there"
    when knows_room
    GRACE (quietly; face wry sad; shake_head): There's nobody. I only own one cup there.  #confides_nobody.010
  mixin confides_leaving on "are you leaving him", "are you going to move out", "is this the end of the marriage", "do you want to live there", "is it an escape plan", "do you want a divorce"
    when knows_room
    first
      GRACE (quietly; face afraid): I don't know if I'm leaving. So far I always catch the last bus.  #confides_leaving.010
        follow-up on "why", "why do you come back", "what brings you home", "do you miss him there", "so you still love him", "what makes you stay"
          GRACE (quietly; face warm sad): Around ten I start wondering what he's had for dinner.  #confides_leaving.020
            follow-up on "that's love", "tell him that", "then you don't want to leave", "he should hear that", "sounds like you want to stay", "that's your answer"
              grace_sees +1, leveled +1
              GRACE (quietly; face stunned sad): Maybe it is love. I'd been filing it under errands.  #confides_leaving.030
  mixin confides_rent on "how do you pay for it", "how much is the rent", "can you afford that", "doesn't he notice the money", "is it expensive", "where does the money come from"
    when knows_room
    first
      GRACE (quietly; face wry): The rent comes out of my pay. Beige is good for something.  #confides_rent.010
  mixin confides_allowed on "everyone needs their own space", "there's nothing wrong with having a studio", "you're allowed a room of your own", "that's not so bad", "I understand why you need it", "it's only a room"
    when knows_room
    first
      affinity toward GRACE
      GRACE (quietly; face sad): A room's allowed, I know. It's packing the towel that makes it a lie.  #confides_allowed.010

beat grace_writes_back
  in alone
  prefer x20 if guessed_in_private and knows_she_knows
  when trip_away
  while not visitor in kitchen
  topic dentist
  use hush
  prefer x4 if visitor did anything(dentist) or liked_painting or panned_painting
  prefer x8 if visitor did anything(dentist) within 45s or visitor did anything(painting) within 45s
  effect tension +1
  on select
    set solemn
  opening
    light dim on GRACE
    GRACE (quietly; face wry; crosses to painting): I ^ was raised to write thank you notes. It ruined my life.  #grace_writes_back.010
      follow-up on ask, "how did it ruin your life", "what thank you note", "who did you write to"
        "what happened", "what do you mean", "how can a note do that"
        when trip_away and not visitor in kitchen and not knows_she_knows
        GRACE (quietly; face wry): One note, to one customer. A ruder woman would still be painting.  #grace_writes_back.200
    GRACE (quietly; face wry sad; faces visitor): A dentist bought my whole show, so I wrote him four pages.  #grace_writes_back.020
      again: I wrote to the dentist who bought my paintings.  #grace_writes_back.030
      follow-up on ask, "what did you write", "four pages?", "what did the letter say", "what did you tell him"
        "why four pages"
        when trip_away and not visitor in kitchen
        GRACE (quietly; face embarrassed; looks down): Thank you, mostly. There was a whole page about gray.  #grace_writes_back.170
  body
    GRACE (quietly; face embarrassed; hold_arm; unbroken): I told him he was the first person who ever saw me.  #grace_writes_back.040
    GRACE (quietly; face tired; unbroken): It came back. I looked up the address. It's a storage locker.  #grace_writes_back.050
      follow-up on ask, "whose locker was it", "so who bought them", "why a storage locker"
        "was it a scam", "who was behind it", "are the paintings in there"
        when trip_away and not visitor in kitchen and not knows_she_knows
        GRACE (quietly; face tired): My paintings are in it. And I know the man who pays the rent.  #grace_writes_back.210
    camera close_up on GRACE
    set knows_she_knows
    GRACE (slowly; face hurt; looks at kitchen_doorway): Trip bought them. He has no idea that I know. ^  #grace_writes_back.060
      again: The dentist is Trip. He doesn't know I know.  #grace_writes_back.070
      follow-up on ask, "how do you know it was him", "are you sure", "Trip is the dentist?"
        "how long have you known", "did he read the letter", "where did he get the money"
        when during grace_writes_back
        when trip_away and not visitor in kitchen
        GRACE (quietly; face hurt): His name's on the locker, and his inheritance was gone. I've known three years.  #grace_writes_back.220
      follow-up on anything, "oh no, Grace", "I had a feeling it was him", "that's sweet and awful"
        "you wrote all that to your own husband", "so you're both pretending", "what a mess"
        when during grace_writes_back
        when trip_away and not visitor in kitchen
        GRACE (quietly; face wry hurt): The first person who ever saw me, and I'd already married him.  #grace_writes_back.230
  body optional
    GRACE (quietly; face wry hurt; cross_arms; unbroken): I bring up teeth, sometimes. Just to watch his neck.  #grace_writes_back.080
  body
    GRACE (quietly; face sad; shake_head; unbroken): I've left him an opening every day for three years.  #grace_writes_back.090
      follow-up on anything, "three years is a long time to wait", "he's never going to confess", "you're torturing him"
        "that's a test he can't pass", "the teeth thing is cruel", "stop hinting and say it"
        when during grace_writes_back
        when trip_away and not visitor in kitchen
        GRACE (quietly; face tired): Three years of hints. I could have asked him in four words.  #grace_writes_back.240
  question
    GRACE (quietly; face wary; tilt_head): Do I just tell him that I know?  #grace_writes_back.100
      again: Do I tell him I know who the dentist is?  #grace_writes_back.180
    wait 6s
    on agree, suggestion, ally(TRIP)
      "have it out with him"
      "tell him", "just say it", "three years is long enough", "put him out of his misery"
      set urged_telling, leveled +1
      moment You urged Grace to say that she knows about the dentist.
      GRACE (quietly; face afraid; hold_arm): Then he'd be sorry, and I'd forgive him. ^ And then what?  #grace_writes_back.110
        again: If I tell him, I'll end up forgiving him.  #grace_writes_back.190
      GRACE (quietly; face afraid; looks at painting; unbroken): I'd have to go and paint something.  #grace_writes_back.120
        follow-up on anything, "then paint something", "that's what you're really afraid of", "that would be a good thing"
          "so the secret is your excuse", "forgive him and paint", "you can do it"
          when during grace_writes_back
          when trip_away and not visitor in kitchen
          grace_sees +1, leveled +1
          GRACE (quietly; face afraid): With no dentist to blame, it's just me and the canvas. I see that.  #grace_writes_back.250
    on disagree, ally(GRACE), criticize(TRIP), judgment(TRIP)
      "make him sweat"
      affinity toward GRACE
      GRACE (quietly; face hurt; chin_up): It ^ should come from him. I can wait.  #grace_writes_back.130
      GRACE (quietly; face tired; looks down; unbroken): I'm the best there is at it.  #grace_writes_back.140
    on maybe, pacify, silence
      GRACE (quietly; face sad; looks at painting; unbroken): The worst of it is, the four pages were true.  #grace_writes_back.150
  closing
    do settle
  on abort
    if not halted
      GRACE (quietly; face tired; shrugs; unbroken): Everybody ends up in that kitchen.  #grace_writes_back.160
    do settle
  mixin writes_why on ask with kind why, dont_understand
    "why did he buy them", "why would he do that", "isn't that kind of sweet"
    "what's so bad about it", "why does it hurt so much"
    when knows_she_knows
    first
      GRACE (quietly; face hurt): He thought nobody else would want them. That's my only real review.  #writes_why.010
  mixin writes_quit on "is that why you stopped painting", "so that's why you quit", "did you give up because of that", "you haven't painted since?", "that's what ended it", "you stopped because of him"
    when knows_she_knows
    first
      GRACE (quietly; face sad; nods): I stopped that week. I'd had eleven yeses, and they were all one husband.  #writes_quit.010
        follow-up on "you could still be good", "have another show", "let strangers see them", "you should paint again", "that doesn't mean they were bad", "try again without him"
          GRACE (quietly; face afraid): Show them again, and find out? As it is, I might be wonderful.  #writes_quit.020
            follow-up on "you're scared", "so it's an excuse", "you're hiding behind his lie", "that isn't Trip's fault", "you're afraid to fail", "it's safer not to know"
              grace_sees +1, leveled +1
              GRACE (slowly; face stunned): Yes, I'm scared. It's been very handy, having him to blame.  #writes_quit.030
  mixin writes_love on "he did it because he loves you", "he meant well", "he was trying to make you happy", "he only wanted to help", "can you forgive him", "it came from a good place"
    when knows_she_knows
    first
      affinity toward TRIP
      GRACE (quietly; face hurt): I know he did it for love. That's why I can't throw anything.  #writes_love.010
  mixin writes_betrayed on "that's a terrible thing to do", "I'd be furious", "what a betrayal", "that must have hurt", "how humiliating", "he had no right"
    when knows_she_knows
    first
      affinity toward GRACE, warmth +0.5
      GRACE (quietly; face hurt; nods): It was humiliating. I'd danced in the street, and he let me.  #writes_betrayed.010

beat grace_that_winter
  in alone
  prefer x20 if guessed_in_private and knows_winter
  when warmth >= 0
  when trip_away
  while not visitor in kitchen
  topic children
  use hush
  prefer x4 if visitor did anything(children) or (visitor seems soother and warmth >= 5)
  prefer x8 if visitor did anything(children) within 45s or visitor did anything(yellow_room) within 45s
  effect tension -7
  on select
    set solemn
  value point = 0
  opening
    light dim on GRACE
    GRACE (quietly; face sad; crosses to painting): People ^ ask why I never sold the harbor. I say it's the frame.  #grace_that_winter.010
      follow-up on ask, "so why didn't you sell it", "what's the real reason", "it isn't the frame?"
        "why did it make you sick", "what's special about it", "what happened"
        when during grace_that_winter
        when trip_away and not visitor in kitchen and not knows_winter
        GRACE (quietly; face sad): I kept the harbor because I wasn't alone when I painted it.  #grace_that_winter.230
    GRACE (quietly; face warm sad; looks at painting; unbroken): I did it with the window open, in January. The smell made me sick.  #grace_that_winter.020
  body
    camera close_up on GRACE
    set knows_winter
    GRACE (plainly; face sad; faces visitor): I was pregnant. Nine weeks. ^  #grace_that_winter.030
      again: I was pregnant that winter, for nine weeks.  #grace_that_winter.040
    GRACE (quietly; face sad; hold_arm; unbroken): I was waiting for a good day to tell Trip.  #grace_that_winter.050
      follow-up on "why wait", "what would a good day be", "why not tell him right away", "were you afraid to tell him", "wouldn't he have been happy", "a good day?"
        GRACE (quietly; face sad): I wanted a day when I'd believe his face.  #grace_that_winter.200
    GRACE (slowly; face very sad; looks down): And then there was nothing to tell. So he doesn't know. ^  #grace_that_winter.060
      again: I lost it before I told him. He doesn't know.  #grace_that_winter.070
      follow-up on anything, "you shouldn't have been alone with that", "he would want to know about the baby", "oh, Grace"
        "that's a long time to carry it", "thank you for telling me", "I don't know what to say"
        when during grace_that_winter
        when trip_away and not visitor in kitchen
        GRACE (quietly; face very sad): Nine weeks, and you're the first I've told. It sounds so short.  #grace_that_winter.240
    if visitor did grief
      GRACE (gently; face sad; looks at visitor; unbroken): You've lost somebody too. You know how it stays in the house.  #grace_that_winter.190
    point = 1
  body optional
    GRACE (quietly; face tired; looks away; unbroken): I said I had the flu. He made such good soup.  #grace_that_winter.080
  question
    GRACE (quietly; face worried; looks at visitor): Is it too late to tell him?  #grace_that_winter.090
      again: After all this time, is it too late to tell him?  #grace_that_winter.210
    wait 6s
    on disagree, suggestion
      "tell him tonight", "better late than never"
      set urged_telling, leveled +1
      moment You told Grace it was not too late to tell Trip.
      GRACE (quietly; face afraid; nods): He'll ^ look for the bright side. I couldn't bear it if he found one.  #grace_that_winter.100
    on apologize, express_sad, hug, comfort, pacify, intimate, negative_exclaim
      warmth +1, affinity toward GRACE, stood_by +1
      moment You were the first to comfort Grace for that winter.
      GRACE (quietly; face very sad; hand_to_chest): Thank ^ you. Nobody's had the chance to be sorry before.  #grace_that_winter.110
    on agree
      "the moment has passed"
      GRACE (quietly; face sad; nods): Yes, ^ I think so too. It's been mine too long.  #grace_that_winter.120
    on maybe, silence
      GRACE (gently; face warm sad; unbroken): It's all right. I don't know what I'd say, either.  #grace_that_winter.130
  question
    GRACE (quietly; face sad; clasp_hands): It has to come from me, or from nobody. Promise?  #grace_that_winter.140
      again: Do you promise not to tell him?  #grace_that_winter.220
    wait 5s
    on agree, gives_word, ally(GRACE), pacify
      "you have my word"
      set promised_silence
      GRACE (gently; face warm sad; looks at painting): Thank ^ you. It's a good sky, though, isn't it? We did that.  #grace_that_winter.150
    on disagree, oppose, suggestion, will_tell
      "I can't promise that"
      GRACE (quietly; face hurt; nods; unbroken): Then give me until the end of the night.  #grace_that_winter.160
    on maybe, silence
      GRACE (quietly; face sad; nods; unbroken): I'll trust you. I seem to have already.  #grace_that_winter.170
  closing
    do settle
  on abort
    if not halted
      GRACE (quietly; face sad; nods; unbroken): Go on, then. He shouldn't be by himself.  #grace_that_winter.180
    do settle
  mixin winter_why on ask with kind why, dont_understand
    "why didn't you tell him", "why keep it to yourself", "why did you hide it"
    "why did you lose it", "what went wrong"
    when point = 1
    first
      GRACE (quietly; face sad): It just happens. And I couldn't tell him the end without the beginning.  #winter_why.010
  mixin winter_still on "do you still think about it", "are you okay now", "how are you coping", "does it still hurt", "how do you feel about it now", "have you been able to grieve"
    when point = 1
    first
      warmth +0.5
      GRACE (quietly; face sad): I'm all right, most days. I always know how old it would be.  #winter_still.010
        follow-up on "you shouldn't carry that alone", "he would want to know", "it was his baby too", "let him grieve with you", "Trip would be there for you", "you need someone to share it with"
          set urged_telling, leveled +1
          GRACE (quietly; face very sad; nods): It was his, too. I've kept his half all this time.  #winter_still.020
  mixin winter_again on "do you want to try again", "do you still want a baby", "can you still have children", "you could have another", "did you want it", "would you like to be a mother"
    when point = 1
    first
      GRACE (quietly; face sad; nods): I wanted it, and I still want one. The doctor says I could.  #winter_again.010
        follow-up on "why", "so what's stopping you", "then why haven't you", "are you afraid it will happen again", "what are you waiting for", "does he know you want one"
          GRACE (quietly; face afraid): He'd call it our first. And I'd have to let him.  #winter_again.020

behaviour trip_prompted
  TRIP (quietly; face afraid): It's about work. Don't make a face, she can hear faces.  #trip_prompted.010

behaviour trip_resolves
  TRIP (quietly; face afraid): From me, tonight. If I start on otters, step on my foot.  #trip_resolves.010

behaviour ohio_quizzed
  TRIP (quietly; face wry sad): Columbus, buckeyes, eight presidents. I've never been. I needed it for the dentist.  #ohio_quizzed.010

behaviour grace_resolves
  GRACE (quietly; face afraid): I'll tell him about the room, and he'll be nice. I'm bracing for it.  #grace_resolves.010
