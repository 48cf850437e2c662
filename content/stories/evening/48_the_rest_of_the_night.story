# More of the aftermath, whichever secrets are out.

behaviour his_was_worse
  affinity for GRACE +2, set backed_grace
  moment You said that Trip's lie was the worse.
  TRIP (quietly; face hurt; nods): Mine, ^ then. It did have more moving parts.  #the_worse_lie.070

beat the_worse_lie
  when not winter_out or progress < 72% or (long_evening and played the_good_candle)
  priority -2 if winter_out
  in aftermath
  when (job_out or dentist_out) and room_out
  weight 2
  effect tension +12
  opening
    do come_back
    GRACE (to TRIP; face angry; crosses to rug): I've just noticed I'm still angry. It was under the sympathy. ^  #the_worse_lie.010
      again: I'm still angry, Trip, it turns out.  #the_worse_lie.140
      follow-up on ask, "why", "why are you still angry", "angry about what", "what do you mean", "I thought you'd made up"
        GRACE (face angry hurt): I'm angry because he let me feel crazy, and brought me tulips.  #the_worse_lie.150
      follow-up on anything, "you're allowed to be angry", "let it out", "I'd be angry too", "here we go again", "good, tell him"
        "that's normal"
        when during the_worse_lie
        GRACE (face angry; nods): I'm going to be angry out loud, then. You may want to step back.  #the_worse_lie.210
    TRIP (to GRACE; face annoyed; chin_up): You signed a *lease*, Grace. Mine was at least spur of the moment. ^  #the_worse_lie.020
      again: You signed a lease. Mine was spur of the moment.  #the_worse_lie.160
    GRACE (to TRIP; angrily; face angry; chop; unbroken): It was a very long moment!  #the_worse_lie.030
    TRIP (to GRACE; face hurt): I lied to keep you. You lied to get away from me. ^  #the_worse_lie.040
      again: At least I lied to keep you.  #the_worse_lie.170
      follow-up on "that's not fair, Trip", "that's a low blow", "she wasn't running from you", "she was hurting", "take that back"
        TRIP (face embarrassed hurt): It wasn't fair. I'm new at this, and I grabbed the nearest thing.  #the_worse_lie.220
    GRACE (to TRIP; face hurt; unbroken): I lied to get away from being *kept*.  #the_worse_lie.050
      follow-up on ask, "what do you mean", "why", "kept how", "what's wrong with being kept", "does he control you"
        "do you feel trapped"
        when during the_worse_lie
        GRACE (face hurt): Kept like the good candle. Safe, and never once lit.  #the_worse_lie.180
      follow-up on anything, "she has a point", "you smothered her", "she's not a pet", "you both lied out of fear"
        "listen to her, Trip", "ouch, that hurts"
        when during the_worse_lie
        TRIP (slowly; face hurt): Kept. I thought that was the promise. To have and to keep.  #the_worse_lie.230
  question
    TRIP (face hurt; faces visitor): You've heard them both. Whose was worse, hers or mine?  #the_worse_lie.060
      again: So whose lie was worse? Hers, or mine?  #the_worse_lie.190
    on says_yours
      do his_was_worse
    on option TRIP, names_you
      "yours", "yours was worse, Trip", "you invented a whole person", "his was bigger", "you lied for longer"
      do his_was_worse
    on option GRACE
      "hers", "hers was worse", "renting a room is worse", "she was planning to leave"
      affinity for TRIP +2, set backed_trip
      moment You said that Grace's lie was the worse.
      GRACE (quietly; face stunned): Mine. ^ And I made him feel like the liar the whole time.  #the_worse_lie.080
    on both, either
      grace_sees +1
      GRACE (face tired; nods): A ^ matched pair. People do say we go well together.  #the_worse_lie.090
    on neither, maybe, silence
      TRIP (face tired; shrugs): No ^ fault, then. In the trade, that means everybody's rates go up.  #the_worse_lie.100
    unsure
      GRACE (face wary): Point, if it's easier. His, or mine?  #the_worse_lie.110
  body
    GRACE (to TRIP; quietly; face surprised): You shouted, and you're still in the room. ^  #the_worse_lie.120
      again: Trip, you shouted, and you stayed.  #the_worse_lie.200
    TRIP (to GRACE; quietly; face tired; unbroken): I wanted to hear what you'd say.  #the_worse_lie.130
      follow-up on anything, "that's progress", "that's what a real fight is", "well done, Trip", "see, nobody died"
        "you should argue more often", "I'm proud of you for staying"
        when during the_worse_lie
        GRACE (face warm wry): A whole fight, with both of us there for the end. My parents would cry.  #the_worse_lie.240
  closing
    do let_it_stand
  mixin worse_no_contest on "it's not a competition", "stop keeping score", "it doesn't matter whose was worse"
    "call it a tie", "you're as bad as each other", "you both lied, so you're even"
    "you both lied", "don't start fighting again", "call it even"
    "this isn't a contest", "nobody wins this one", "why compare them"
    GRACE (face tired; nods): It isn't a contest, no. It's just the only game we both know.  #worse_no_contest.010

beat small_change
  when not winter_out or progress < 72% or (long_evening and played the_good_candle)
  priority -2 if winter_out
  in aftermath
  effect tension -6
  opening
    do come_back
    TRIP (to GRACE; face worried; raise_finger): While the window's open, I have some small ones. I can't ski. ^  #small_change.010
      again: Here's a small confession. I can't ski.  #small_change.140
    GRACE (to TRIP; face puzzled; unbroken): You've been to Vermont four times.  #small_change.020
      follow-up on "then what were you doing in Vermont", "what did you do there if you can't ski"
        when not grace_away and not trip_away
        TRIP (face embarrassed): In Vermont? Mostly I guarded the boots.  #small_change.220
    TRIP (to GRACE; face embarrassed; unbroken): There's a lodge.  #small_change.030
      follow-up on ask, "what do you do at the lodge", "why do you go", "you never skied?", "why pretend"
        "why", "what do you mean"
        TRIP (face embarrassed): I sit in the lodge, and I rub snow on my hat at four.  #small_change.040
    GRACE (to TRIP; face wry): I'm not allergic to your mother's dog. I rub my eyes on the porch. ^  #small_change.050
      again: And I'm not allergic to your mother's dog.  #small_change.150
      follow-up on ask, "why", "why would you fake that", "why pretend to be allergic", "you don't like the dog?"
        "that's terrible", "poor dog"
        when during small_change
        GRACE (face wry): The allergy gets us out by eight. The dog and I have an understanding.  #small_change.160
    TRIP (to GRACE; face stunned; unbroken): She had him *shaved* for you.  #small_change.060
      follow-up on anything, "that poor dog", "you two are unbelievable", "that's hilarious", "you owe that dog an apology"
        "you lie about everything", "they shaved the dog"
        when during small_change
        GRACE (face embarrassed amused): I do feel bad about the dog. He's had to wear a little coat.  #small_change.200
  question
    GRACE (face attentive; offer; faces visitor): Your turn. Did you really want to come tonight?  #small_change.070
      again: Be honest. Did you want to come tonight?  #small_change.170
    on agree
      "I was looking forward to it"
      warmth +1
      GRACE (face warm wry; tilt_head): I ^ believe you. It's a shame, we were on a roll.  #small_change.080
    on disagree
      "I nearly cancelled"
      warmth +1
      moment You admitted that you had not wanted to come.
      TRIP (face warm surprised): Neither ^ did we! Oh, we should do this more often.  #small_change.090
    on maybe, silence
      GRACE (face wry): That's ^ all right. It took us eight years to warm up.  #small_change.100
  body
    TRIP (to GRACE; quietly; face worried): When I said I loved you on the boat, I didn't yet. ^  #small_change.110
      again: On the boat, I said I loved you before I did.  #small_change.180
      follow-up on ask, "why did you say it then", "why", "why say it if you didn't mean it", "you didn't love her?", "what boat"
        "what do you mean"
        when during small_change
        TRIP (quietly; face embarrassed): It was our first date, on the harbor. There was a pause, so I filled it.  #small_change.190
    GRACE (to TRIP; quietly; face hurt; unbroken): Oh. When did you?  #small_change.120
    TRIP (to GRACE; gently; face warm sad; unbroken): About a minute later. You were sick over the rail, and waved.  #small_change.130
      follow-up on anything, "that's so romantic", "that's disgusting and sweet", "only a minute early", "that's true love"
        "that's adorable", "so it wasn't much of a lie"
        when during small_change
        GRACE (face warm sad): Loved for being seasick. It's the best compliment he ever sat on.  #small_change.210
  closing
    do let_it_stand

beat telling_lorraine
  when not winter_out or progress < 72% or (long_evening and played the_good_candle)
  priority -2 if winter_out
  in aftermath
  topic lorraine
  value ringing = 0
  value ignored = 0
  effect tension +8
  opening
    do come_back
    sound phone at phone
    TRIP (face afraid; looks at phone): That's Mother. She calls on Fridays to hear that we're fine. ^  #telling_lorraine.010
      again: That's Mother, calling to hear we're fine.  #telling_lorraine.140
      follow-up on ask, "does she know", "have you told her", "what does she know", "will you tell her"
        TRIP (face worried; shake_head): Mother knows nothing. She's worked very hard for it.  #telling_lorraine.020
      follow-up on "why", "why do you always say you're fine", "why does she need to hear that", "every Friday?"
        "why not be honest with her"
        TRIP (face worried): If we're fine, she can go to bed. She waits up for it.  #telling_lorraine.150
    GRACE (to TRIP; face wary; unbroken): We're out of fine. I used the last of it on the olives.  #telling_lorraine.030
      follow-up on anything, "answer it", "pick up the phone", "you'd better get that", "go on, talk to her"
        "she'll worry if you don't answer", "you're not fine"
        when during telling_lorraine
        when ringing = 0
        TRIP (face afraid; looks at phone): I'll pick up. I just have to decide who's speaking.  #telling_lorraine.180
  body
    if ignored = 1
      -> rang_out
    ringing = 1
  question
    TRIP (face afraid; plead; faces visitor): Do I tell her how we really are?  #telling_lorraine.040
      again: Do I tell Mother the truth?  #telling_lorraine.160
    on agree, suggestion
      "tell her the truth", "maybe tell her the truth", "be honest with her", "no more pretending"
      "she's your mother, she can take it"
      trip_sees +1
      moment You had Trip tell his mother that he was not fine.
      TRIP (slowly; face afraid; takes phone; unbroken): Hello, Mother. Not very well, actually. No, both of us.  #telling_lorraine.050
        follow-up on "hi, Trip's mom", "hello, Lorraine", "say hi from me", "give her my love", "put her on speaker"
          TRIP (face afraid; to_ear): That's our guest, Mother, saying hello. Yes, in front of company.  #telling_lorraine.190
      pause 2s
      TRIP (quietly; face stunned): You ^ did? In the car? For how many years?  #telling_lorraine.060
      TRIP (to GRACE; quietly; face stunned; puts phone back): She used to drive to the car wash and scream. ^  #telling_lorraine.070
        again: Grace, Mother used to scream in the car wash.  #telling_lorraine.170
      GRACE (to TRIP; gently; face warm sad; unbroken): That was always such a clean car.  #telling_lorraine.080
        follow-up on ask, "why did she scream", "for how many years", "did you know that", "what else did she say", "is she all right"
          "in the car wash?"
          when during telling_lorraine
          TRIP (quietly; face stunned): Thirty years, every Saturday, during the rinse. She says to call tomorrow.  #telling_lorraine.200
        follow-up on anything, "so that's where you get it from", "it runs in the family", "your poor mother", "she was pretending too"
          "you should try the car wash", "honesty is catching"
          when during telling_lorraine
          TRIP (slowly; face stunned): So it runs in the family. I thought we were just calm.  #telling_lorraine.210
    on disagree
      "say you're fine"
      "it's none of her business", "not tonight", "just say you're fine", "spare her"
      TRIP (brightly; face smile; takes phone; unbroken): Hello, Mother! Wonderful. Yes, she's wonderful too. Mild, for December.  #telling_lorraine.090
      TRIP (quietly; face tired; puts phone back): That ^ used to be so easy. It's like getting into a wet suit.  #telling_lorraine.100
      GRACE (to TRIP; gently; face sad; unbroken): I've never watched from backstage before. You sweat.  #telling_lorraine.110
        follow-up on anything, "that was painful to watch", "you're good at that", "you can tell her another day"
          "that looked exhausting", "one thing at a time"
          when during telling_lorraine
          TRIP (quietly; face tired): Mother can have one more wonderful week. I couldn't do two.  #telling_lorraine.220
    on "let it ring", "don't pick up", "call her back tomorrow", "ignore the phone", "she can wait" -> rang_out
    on maybe, silence -> rang_out
  closing rang_out
    TRIP (quietly; face stunned; looks at phone; unbroken): It stopped. I've never let it stop.  #telling_lorraine.120
    GRACE (to TRIP; face wry sad; unbroken): She'll think we're dead. Let her have a minute.  #telling_lorraine.130
    do let_it_stand
  closing
    do put_away(TRIP, phone)
    do let_it_stand
  mixin lorraine_later on "don't pick up", "let it ring", "ignore the phone", "call her back tomorrow", "she can wait"
    "this isn't the time for your mother"
    when ringing = 0
    ignored = 1
    TRIP (face afraid; glances at phone): Ignore Mother? She'd be here by morning, with a ham.  #lorraine_later.010

beat the_rice
  in aftermath
  topic food
  effect tension -8
  opening
    do come_back
    GRACE (face puzzled; hand_to_chest): This is disgusting. My life's in pieces, and I'm starving. ^  #the_rice.010
      again: Is there any food? I'm starving.  #the_rice.110
      follow-up on anything, "crying makes you hungry", "I'm starving too", "you need to eat something", "that's a good sign"
        "six olives wasn't dinner", "finally, food"
        when during the_rice
        GRACE (face wry tired): All that truth, on half an olive. No wonder I'm hungry.  #the_rice.160
    TRIP (to GRACE; face attentive; glances at kitchen_doorway): There's rice. I've been going to check on it for eight years. ^  #the_rice.020
      again: There's always the rice.  #the_rice.120
      follow-up on ask, "why", "what do you mean", "eight years?", "what rice", "is there really rice"
        "why do you always check the rice"
        when during the_rice
        GRACE (face wry): The rice is what he says when he leaves a room. It's never been wet.  #the_rice.130
    GRACE (to TRIP; face wary): Do you know how to make it? ^  #the_rice.030
      again: Can you actually cook rice?  #the_rice.140
    TRIP (to GRACE; face embarrassed; unbroken): I've read the box a great many times.  #the_rice.040
      follow-up on ask, "what does the box say", "how do you make it", "have you never cooked it"
        when during the_rice
        TRIP (face polite; explain): Two cups of water, and then do not disturb. It's my whole philosophy.  #the_rice.050
      follow-up on anything, "one cup of rice, two of water", "don't lift the lid", "rice I can teach", "first you fry the garlic"
        "it's easy, just boil it", "I can show you how", "rinse it first", "anyone can cook rice"
        when during the_rice
        TRIP (face attentive; raise_finger): Go slower, I want to learn this. The rice goes *in* the water?  #the_rice.170
  question
    GRACE (face wary; faces visitor): If he goes in that kitchen later, will he come back out?  #the_rice.060
      again: If he goes to make rice, will he come back?  #the_rice.150
    on agree, pacify, praise
      "he'll be back"
      warmth +1, affinity toward TRIP
      TRIP (face warm worried; nods): Eighteen ^ minutes. It'll be the first time I've come back with anything.  #the_rice.070
    on "go with him", "cook it together", "you should both go", "help him make it"
      warmth +1, grace_sees +1
      GRACE (slowly; face surprised): Go ^ in with him. It never occurred to me that it holds two.  #the_rice.080
    on disagree, criticize
      "he'll hide in there"
      GRACE (to TRIP; face tired; nods): Then ^ we'll eat it raw, out here, where I can see you.  #the_rice.090
    on maybe, silence
      TRIP (to GRACE; gently; face worried): I ^ could keep talking, the whole time. Like a man down a well.  #the_rice.100
  closing
    do let_it_stand
  mixin rice_order on "let's order pizza", "get takeout", "order something in", "I'm hungry too", "you should eat something"
    "let's order pizza, my treat", "I'll pay for delivery", "forget the rice, get Chinese"
    "I could cook for you"
    GRACE (face wry; shake_head): We do need to eat. But I've been promised that rice for eight years.  #rice_order.010

behaviour unwrap_the_candle
  warmth +1
  moment You told them that tonight deserved the good candle.
  TRIP (to GRACE; face embarrassed): We ^ don't own a match. I didn't want us tempted.  #the_good_candle.060
  GRACE (to TRIP; face warm sad; unbroken): Then I'm taking the cellophane off. Stand back.  #the_good_candle.070
  light warm
  TRIP (to GRACE; quietly; face surprised; unbroken): It doesn't smell of anything. We waited too long.  #the_good_candle.080
  GRACE (to TRIP; gently; face warm sad; unbroken): Get closer. There's a little left at the wick.  #the_good_candle.090
    follow-up on anything, "that's a metaphor", "just like you two", "there's still something left", "it's not too late"
      "that's beautiful", "I have a lighter"
      GRACE (gently; face warm wry): There's a little left, and that's about the candle. Mostly.  #unwrap_the_candle.010

beat the_good_candle
  effect set made_up
  in aftermath
  topic candle
  value urged = 0
  priority 2 if played that_wednesday
  effect tension -4
  opening
    do come_back
    if played that_wednesday
      GRACE (quietly; face sad; unbroken): I never lit anything for Dinghy. I keep thinking that.  #the_good_candle.160
    GRACE (face tired; takes candle): We've been saving this candle for an occasion. ^  #the_good_candle.010
      again: This is the candle we save for occasions.  #the_good_candle.130
      follow-up on "just light it", "light the candle", "go on, burn it", "tonight is the occasion"
        "use it", "don't hoard it, use it", "stop saving things and use them"
        "you survived tonight, that counts", "light it now"
        when urged = 0
        urged = 1
        GRACE (slowly; face surprised; looks at candle): Light it, just like that. Eight years, and it only needed saying.  #the_good_candle.150
    TRIP (to GRACE; face worried): I'd ^ pictured a happier one. Somebody graduating.  #the_good_candle.020
    GRACE (to TRIP; face sad): There's ^ the good soap, too. And the towels we don't touch.  #the_good_candle.030
      follow-up on ask, "why", "why don't you use them", "what are you saving them for", "who are they for"
        when during the_good_candle
        GRACE (face wry sad): They're for the couple we were going to turn into.  #the_good_candle.040
  body
    if urged = 0
      urged = 2
      question
        GRACE (face attentive; faces visitor): It's the worst night we've had. Is it an occasion?  #the_good_candle.050
          again: So does tonight count as an occasion?  #the_good_candle.140
        on agree, suggestion, praise
          "I'd say so"
          "light it", "light the candle", "what better time", "it's the night you told the truth"
          do unwrap_the_candle
        on disagree
          "save it"
          GRACE (face sad; nods; unbroken): No, you're right. There may be a worse one coming.  #the_good_candle.100
          TRIP (to GRACE; quietly; face warm sad; unbroken): That's the first plan we've made in months.  #the_good_candle.110
        on maybe, silence
          TRIP (to GRACE; gently; face sad): Leave ^ it out where we can see it. Let it worry.  #the_good_candle.120
    else
      do unwrap_the_candle
  closing
    do put_away(GRACE, candle)
    light normal
    do let_it_stand
  mixin candle_use on "use the good things", "don't save things for later", "life's too short to save a candle"
    "use the nice towels", "what's the point if you never use it"
    TRIP (face worried; nods): Use the good things. Then we'd have had them, and that would be that.  #candle_use.010

behaviour back_to_bed
  set made_up
  affinity toward TRIP
  GRACE (to TRIP; face wary; raise_finger; unbroken): The bed, then. I may wake you up to be furious.  #who_sleeps_where.060
  TRIP (to GRACE; face warm worried; unbroken): I'd like to be there for it.  #who_sleeps_where.070
    follow-up on anything, "that's the spirit", "never go to bed angry", "sounds like a marriage", "you two will be fine"
      "wake him up as often as you like", "that's sweet"
      GRACE (face warm wry): Furious, and in the same bed. It kept my parents going thirty years.  #back_to_bed.010

beat who_sleeps_where
  in aftermath
  priority -3
  priority 7 if progress > 84% or (coat_fetched and progress > 74%)
  effect tension +3
  opening
    do come_back
    TRIP (face worried; glances at clock): At some point you'll go home, and it'll be bedtime. ^  #who_sleeps_where.010
      again: We'll have to go to bed at some point.  #who_sleeps_where.120
      follow-up on ask, "do you want me to go", "is that a hint", "should I be leaving", "what time is it", "am I keeping you up"
        TRIP (face worried; calm_down): It's no hint, stay. I'm only dreading the part after you leave.  #who_sleeps_where.150
      follow-up on anything, "yes, it is late", "it's past my bedtime already", "I should get going soon"
        "they'll be wondering where I am", "it's been a long night", "I'm so happy for you two"
        TRIP (face warm tired; nods): It is late, and you've been good to us. Help with one last thing.  #who_sleeps_where.160
    GRACE (to TRIP; face tired; hold_arm): I ^ don't know the etiquette. I've only just met you.  #who_sleeps_where.020
      follow-up on ask, "why", "what do you mean, just met him", "you've been married eight years", "what etiquette"
        "he's still the same man"
        GRACE (face wry sad): I married a man who was always fine. This one's a stranger. I like him better.  #who_sleeps_where.130
    TRIP (to GRACE; face sad): I've ^ been on the sofa since May. In case I talked in my sleep.  #who_sleeps_where.030
      follow-up on ask, "do you talk in your sleep", "what do you mean", "does he talk in his sleep", "what would you say"
        "why since May", "what were you afraid of saying"
        when during who_sleeps_where
        GRACE (face wry sad): He does talk. He says, after you.  #who_sleeps_where.040
      follow-up on anything, "that sounds exhausting", "no wonder you're tired", "you can relax now", "nothing left to hide"
        "that's so sad", "you'll sleep better tonight"
        when during who_sleeps_where
        TRIP (face warm tired): I might really sleep tonight. She should know that I sprawl.  #who_sleeps_where.170
  question
    if sofa_sold
      TRIP (face worried; faces visitor): You've sold the sofa, but it's here until January. Bed, or sofa?  #who_sleeps_where.180
        again: So is it the bed, or the sofa while we have it?  #who_sleeps_where.190
    else
      TRIP (face worried; faces visitor): Where would you put me? The bed, or the sofa?  #who_sleeps_where.050
        again: So where do I sleep? Bed, or sofa?  #who_sleeps_where.140
    on picks_bed
      do back_to_bed
    on option bed, "with your wife", "next to her", "sleep together", "in the bedroom"
      "in the bed", "that sofa will wreck your back", "no more sofa", "we sold the sofa", "you belong in your own bed"
      do back_to_bed
    on option sofa
      "the couch", "one more night on the sofa", "give her some space tonight", "you haven't earned the bed"
      affinity toward GRACE
      TRIP (face sad; nods): The ^ sofa. It'll be different, being sent.  #who_sleeps_where.080
      GRACE (to TRIP; quietly; face sad; unbroken): Leave the door open. I can't sleep unless I hear you not sleeping.  #who_sleeps_where.090
        follow-up on anything, "it's only for tonight", "that's sweet", "you'll be back in bed soon", "she still wants you near"
          "leave the door open"
          when during who_sleeps_where
          TRIP (face warm sad; nods): One night out here, with the door open. I've had worse offers.  #who_sleeps_where.200
    on neither, maybe, silence
      if visitor did picks_bed within 1s
        do back_to_bed
      else
        GRACE (to TRIP; quietly; face tired; unbroken): We could just stay up. We did the night we met.  #who_sleeps_where.100
        TRIP (to GRACE; quietly; face warm sad; unbroken): I'll find us a pan.  #who_sleeps_where.110
          follow-up on ask, "what pan", "why a pan", "what's the pan for", "are you going to cook", "all night?"
            when during who_sleeps_where
            GRACE (face warm sad): He washed one pan for two hours, the night we met. I dried.  #who_sleeps_where.210
  closing
    do let_it_stand
