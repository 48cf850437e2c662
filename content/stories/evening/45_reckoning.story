# The hosts recount what the visitor really did. Every item stands under the condition that makes it true.

# How many items have been recounted.
value recounted
# The last thing that the visitor said of the two of them.
flag said_worth_it, said_not_worth_it, would_return
# Times that the visitor made a host face something, or urged a confession. Naming a subject does not count.
value leveled
# Times that the visitor comforted a host who had just confessed, or sent the other to do it.
value stood_by

beat for_the_record
  in reckoning
  use hush
  prefer x3 if visitor seems stirrer or visitor seems prier
  effect set reckoned, tension -10
  on select
    set solemn
  opening
    do come_back
    camera two_shot
    GRACE (face tired; crosses to rug): We go over our guests once they've left. Tonight you can stay for it. ^  #for_the_record.010
      again: We're going to go over your evening now.  #for_the_record.020
      follow-up on ask, "why", "what do you mean", "go over me?", "you talk about your guests?"
        "what do you say about them"
        when not grace_away and not trip_away
        GRACE (face wry sad; shrugs): We say what you did, and what we made of it. It's our best subject.  #for_the_record.090
    TRIP (face polite sad; faces visitor; unbroken): It's normally done while flossing.  #for_the_record.030
      follow-up on anything, "great, roast me", "I can take it", "go on, let's hear it"
        "be gentle with me", "this should be good", "I'm a little nervous now"
        when during for_the_record
        when recounted = 0
        GRACE (face wry): Your review will be short, and we'll stick to what you did.  #for_the_record.160
  body
    do recount
  question
    camera close_up on GRACE
    GRACE (quietly; face attentive sad; faces visitor): So you've seen it all. Is there anything here worth keeping?  #for_the_record.040
      again: This marriage. Is any of it worth keeping?  #for_the_record.140
      named: So, {name}. Is there anything here worth keeping?  #for_the_record.050
      follow-up on "what do you think", "do you think there is", "what would you keep", "you tell me"
        "do you want to keep it", "what do you want to keep"
        GRACE (quietly; face sad; looks at TRIP): I'd keep how he makes me laugh. I'm asking about the rest.  #for_the_record.150
    wait 6s
    on agree with kind conditional
      warmth +1, set said_worth_it
      moment You said that their marriage was worth keeping, on a condition.
      GRACE (quietly; face warm sad; nods; unbroken): Yes, with an *if*. I believe it more, with the *if*.  #for_the_record.100
      TRIP (to GRACE; quietly; face worried; unbroken): It's only the one condition. We could try meeting it.  #for_the_record.110
    on agree, praise
      "each other", "the two of you", "your marriage is worth saving", "all of it"
      "what you have together", "your love", "you still love each other", "don't give up on it"
      warmth +1, set said_worth_it
      moment You said that their marriage was worth keeping.
      TRIP (quietly; face warm sad; looks at GRACE): That's ^ one vote. I don't think it's binding.  #for_the_record.060
        follow-up on ask, "what's your vote, Trip", "how do you vote, Grace", "do you two agree"
          "why isn't it binding", "so will you try", "what about you two"
          when during for_the_record
          when not grace_away and not trip_away
          TRIP (quietly; face warm worried): I vote to keep it. I always have, I just never raised my hand.  #for_the_record.170
        follow-up on anything, "it's your votes that count", "now you two vote", "I mean it"
          "make it binding", "it's up to you now", "it needs work, but it's sound"
          when during for_the_record
          when not grace_away and not trip_away
          GRACE (quietly; face warm sad): One vote for keeping it. The other two get counted after you leave.  #for_the_record.180
    on "the sofa", "just the furniture", "I'd keep the painting", "the brass deer"
      "the apartment is nice"
      GRACE (quietly; face wry sad; nods): The ^ contents, then. I notice you didn't say us.  #for_the_record.120
    on disagree
      "you should get a divorce", "it's over", "nothing at all", "you should split up", "you're better off apart"
      warmth -1, set said_not_worth_it
      moment You said that there was nothing left to keep.
      GRACE (quietly; face hurt; nods): Well, ^ I asked. It sounds different in another voice.  #for_the_record.070
        follow-up on anything, "I'm sorry, but you asked", "you'd be happier apart", "I could be wrong"
          "prove me wrong", "it's not anybody's fault", "you both deserve better"
          when during for_the_record
          when not grace_away and not trip_away
          GRACE (quietly; face hurt): Nothing worth keeping. I notice I want to argue.  #for_the_record.190
    on maybe, silence
      GRACE (quietly; face sad; looks at TRIP): No, ^ you can't do that one for us.  #for_the_record.080
    taken back
      GRACE (quietly; face attentive; raise_finger): Struck ^ from the record. This one I'm keeping, so be sure.  #for_the_record.130
  closing
    do settle

beat how_we_will_tell_it
  in reckoning
  use hush
  prefer x3 if visitor seems soother or visitor seems joker or visitor seems charmer
  effect set reckoned, tension -12
  on select
    set solemn
  opening
    do come_back
    light dim
    TRIP (face tired; crosses to coffee_table): My mother will ask how tonight went. I'll say it was lovely. ^  #how_we_will_tell_it.010
      again: I'll be telling my mother that tonight was lovely.  #how_we_will_tell_it.120
      follow-up on ask, "why", "why not tell her the truth", "why lie to your mother", "it wasn't lovely"
        "would she believe that"
        when during how_we_will_tell_it
        when not grace_away and not trip_away
        TRIP (face polite sad; shrugs): She's only ever been told lovely. I don't know what else she takes.  #how_we_will_tell_it.090
    GRACE (to TRIP; face sad; shake_head; crosses to rug): Let's get it right once, first. Start with our guest.  #how_we_will_tell_it.020
      again: Let's say what really happened. Start with our guest.  #how_we_will_tell_it.030
      follow-up on anything, "go on then", "let's hear it", "tell it like it was"
        "why start with me", "be honest about me", "it was certainly memorable"
        when during how_we_will_tell_it
        when recounted = 0
        GRACE (face wry sad): You go first because you're the easy part. Then we'll do us.  #how_we_will_tell_it.150
  body
    do recount
  question
    camera close_up on TRIP
    TRIP (quietly; face worried; faces visitor): Knowing how it went, would you still have come?  #how_we_will_tell_it.040
      again: If you'd known, would you still have come?  #how_we_will_tell_it.130
      named: Knowing how it went, {name}, would you still have come?  #how_we_will_tell_it.050
      follow-up on "are you glad I came", "would you still have invited me", "do you wish I hadn't come"
        "would you have me back", "do you regret asking me"
        TRIP (quietly; face warm sad; nods): I'd still have asked you. I'd have bought more olives.  #how_we_will_tell_it.140
    wait 6s
    on agree with kind conditional
      warmth +1, set would_return
      moment You said that you would come again, on a condition.
      TRIP (quietly; face warm sad; nods): That's ^ a reasonable thing to ask of a host. I'll write it down.  #how_we_will_tell_it.100
    on agree
      "wouldn't miss it", "better than television", "I'd eat first, though"
      "I wouldn't have missed it", "I'm glad I came", "you're my friends", "I'd come again", "any time"
      warmth +1, set would_return
      moment You said that you would come, even knowing.
      GRACE (to TRIP; quietly; face warm sad): Somebody ^ saw all that, Trip, and would still knock.  #how_we_will_tell_it.060
        follow-up on anything, "that's what friends are for", "I'd eat first, though", "invite me again"
          "I've seen worse", "I love you both", "next time at my place"
          when during how_we_will_tell_it
          when not grace_away and not trip_away
          TRIP (quietly; face warm sad): Then knock again soon. We'll have shopped.  #how_we_will_tell_it.160
    on disagree
      "I wish I'd stayed home", "I'd have made an excuse", "never again", "I regret coming"
      warmth -1
      moment You said that, had you known, you would not have come.
      TRIP (quietly; face sad; nods): No, ^ of course. I'd have liked to miss it myself.  #how_we_will_tell_it.070
    on maybe, silence
      GRACE (gently; face wry sad): Think ^ it over on the way home. We'll be up.  #how_we_will_tell_it.080
    taken back
      TRIP (quietly; face worried; nods): Of ^ course. We did say we'd get it right.  #how_we_will_tell_it.110
  closing
    do settle

# For an evening that has run too late for either of the others.
beat in_short
  in last_word
  use hush
  effect set reckoned, tension -8
  on select
    set solemn
  opening
    do come_back
    GRACE (face tired; faces visitor; unbroken): Before you go. We were watching you, too.  #in_short.010
      follow-up on "why", "what do you mean", "you were watching me?", "why were you watching me"
        "watching me do what"
        GRACE (face wry sad; glances at TRIP): It was watch you, or look at each other.  #in_short.030
  body
    do recount_telling
    if recounted = 0
      do recount_turn
    if recounted = 0
      do recount_manner
    if recounted = 0
      do recount_sides
    if recounted = 0
      do recount_start
    if recounted = 0
      TRIP (face warm sad; nods; unbroken): You stayed. We kept checking.  #in_short.020
  closing
    do settle

context on_the_record
  priority 6
  when (during reckoning or during last_word) and recounted >= 1 and not grace_away and not trip_away
  mixin record_disputed on "I never said that", "that's not what I meant", "I didn't do that", "that's not how it happened"
    "wouldn't pick? I did pick", "I picked Grace all night long", "I was on Trip's side the whole time", "I did have a drink"
    "you misunderstood me"
    "that's not true, I didn't", "when did I say that", "you've got me wrong", "I don't remember doing that"
    GRACE (quietly; face sad; nods): Then we got you wrong. We do it to each other all day.  #record_disputed.010
  mixin record_meant_well on "I was only trying to help", "I meant well", "I just wanted you to be happy", "I did my best"
    "I said it because I care", "I only wanted to be a good friend"
    TRIP (quietly; face warm sad; nods): You were trying to help. I of all people can't hold that against you.  #record_meant_well.010
  mixin record_regretted on "I'm sorry about that", "I shouldn't have said that", "sorry if I made it worse"
    "I didn't mean to hurt you", "was it my fault", "did I make things worse"
    GRACE (quietly; face sad; shake_head): Don't take the blame home. We had all this in before you came.  #record_regretted.010
  mixin record_owned on "I stand by it", "I meant every word", "yes I did", "that's true, I did", "I'd say it again"
    "guilty as charged"
    GRACE (face wry sad; nods): And you stand by it. We should try that, with something we've said.  #record_owned.010

# The evening in order: its start, the sides taken, the guest's manner, and the secrets.
behaviour recount
  do recount_start
  do recount_turn
  do recount_sides
  do recount_manner
  if betrayed_trip or betrayed_grace or guessed_aloud
    do recount_telling
  else if told_on_one
    recounted +1
    GRACE (face sad; nods): You ^ were handed a secret, and you handed it on. Somebody had to.  #recount.270
  else if shielded_one
    recounted +1
    TRIP (face warm sad; shake_head): You ^ stood there and fibbed for one of us. It's catching.  #recount.280
  else
    one of
      if guessed_in_private
        recounted +1
        GRACE (quietly; face sad; nods): You ^ worked one of us out, and you waited until we were alone.  #recount.420
      if promised_silence
        recounted +1
        if played trip_confides
          TRIP (quietly; face embarrassed; looks down): I ^ asked you for a promise, and you gave it. That wasn't fair.  #recount.290
        else
          GRACE (quietly; face embarrassed; looks down): You ^ made me a promise I had no business asking for.  #recount.300
      if urged_telling
        recounted +1
        GRACE (quietly; face sad; glances at TRIP): You ^ had one of us alone, and you said to tell the other.  #recount.310
      if grace_sees >= 1
        recounted +1
        GRACE (quietly; face sad; hand_to_chest): You ^ showed me something about myself. I'd like a different one.  #recount.320
      if trip_sees >= 1
        recounted +1
        TRIP (quietly; face stunned sad; hand_to_chest): You ^ got me to hear myself. I don't recommend it.  #recount.330
  if recounted < 3
    if not (visitor did agree or visitor did disagree or visitor did maybe or backed_grace or backed_trip)
      GRACE (face wry sad; tilt_head; unbroken): We asked you things all night. Never a yes, never a no.  #recount.340
      TRIP (face sad; nods): So ^ we kept going. We've never gotten this far on our own.  #recount.350
    else
      TRIP (face warm sad; nods): We ^ asked you things no guest should be asked, and you answered.  #recount.360
  if recounted < 2
    GRACE (face sad; glances at door): And ^ you had that door the whole time, and you're still here.  #recount.370
  if warmth >= 8 and visitor seems soother and stood_by >= 1 and stirrer <= 1 and joker < 3 and strikes = 0 and not betrayed_trip and not betrayed_grace
    if visitor goes by she
      TRIP (to GRACE; gently; face warm sad): She's ^ been better to us than we have.  #recount.380
        follow-up on anything, "I only came for the chips", "I didn't do much", "you did the hard part"
          "that's what friends are for", "that's kind of you", "be that good to each other"
          when not grace_away and not trip_away
          do praise_declined
    else if visitor goes by he
      TRIP (to GRACE; gently; face warm sad): He's ^ been better to us than we have.  #recount.390
        follow-up on anything, "I only came for the chips", "I didn't do much", "you did the hard part"
          "that's what friends are for", "that's kind of you", "be that good to each other"
          when not grace_away and not trip_away
          do praise_declined
    else
      TRIP (to GRACE; gently; face warm sad): Our ^ friend's been better to us than we have.  #recount.400
        follow-up on anything, "I only came for the chips", "I didn't do much", "you did the hard part"
          "that's what friends are for", "that's kind of you", "be that good to each other"
          when not grace_away and not trip_away
          do praise_declined
  else if warmth <= -5 and stirrer >= 3
    GRACE (to TRIP; coldly; face tired): And ^ to think we were worried about the olives.  #recount.410

behaviour recount_telling
  if betrayed_trip or betrayed_grace or guessed_aloud
    recounted +1
  if made_amends
    GRACE (quietly; face sad; nods): You ^ gave one of us away, and then you said you were sorry.  #recount_telling.010
  else if betrayed_trip
    TRIP (quietly; face hurt): I ^ told you something in private. It was back in five minutes.  #recount_telling.020
  else if betrayed_grace
    GRACE (quietly; face hurt; hold_arm): I ^ gave you something to keep, and you spent it on him.  #recount_telling.030
  else if guessed_aloud and played winter_fallout
    GRACE (quietly; face sad; hold_arm): You ^ guessed about the baby. I might never have said it.  #recount_telling.050
  else if guessed_aloud and played dentist_fallout
    GRACE (face wry sad): You ^ saw through the dentist, and you said so out loud.  #recount_telling.060
  else if guessed_aloud and played job_fallout
    TRIP (quietly; face embarrassed): You ^ found me out about the job. It took you one evening.  #recount_telling.070
  else if guessed_aloud and played room_fallout
    GRACE (face wry sad): You ^ worked out my Thursdays, right in front of him.  #recount_telling.080
  else if guessed_aloud
    GRACE (face wry sad; shake_head): You ^ said the thing we'd arranged all the furniture around.  #recount_telling.040

behaviour recount_turn
  if stayed
    recounted +1
    TRIP (face warm sad; glances at kitchen_doorway): One ^ of us was leaving the room, and you said not to.  #recount_turn.010
  else if pardoned
    recounted +1
    TRIP (face wry sad): You ^ got us both angry at once, and then you apologized.  #recount_turn.020
  else if slanders >= 1
    recounted +1
    GRACE (coldly; face hurt): You ^ guessed what was wrong with us, and you guessed wrong.  #recount_turn.030
  else if played the_last_straw
    recounted +1
    GRACE (face tired): You ^ kept poking, until one of us left the room.  #recount_turn.040

behaviour recount_start
  one of
    if admitted_hearing
      recounted +1
      GRACE (face wry sad; points at door): You ^ heard us through that door, and you admitted it.  #recount.010
    if denied_hearing
      recounted +1
      TRIP (face warm sad; glances at door): You ^ said you heard nothing from the hall. I loved you for that.  #recount.020
    if refused_drink and not visitor did drink and not audience is young
      recounted +1
      TRIP (face wry sad; glances at bar): You ^ turned down a drink. I bet you've thought about it since.  #recount.030
    if liked_sofa
      recounted +1
      TRIP (face warm; glances at sofa): You ^ liked the sofa. I'll always have that.  #recount.040
    if panned_sofa
      recounted +1
      TRIP (face wry hurt; glances at sofa): You ^ came out against the sofa, right in front of it.  #recount.050
    if liked_painting
      recounted +1
      GRACE (face warm sad; glances at painting): You ^ said my harbor was good. I've played it back six times.  #recount.060
    if panned_painting
      recounted +1
      GRACE (face wry; glances at painting): You ^ didn't care for my harbor, and I'm still standing.  #recount.070
    if called_them_happy
      recounted +1
      GRACE (face sad; hold_arm): You ^ called us happy. I tried it on for a minute.  #recount.080
    if called_them_unhappy
      recounted +1
      TRIP (face hurt; looks down): We ^ asked about us and happiness, and you didn't see it.  #recount.090

# Agreeing to a favor also sets `backed_*`, and is not taking a side.
behaviour recount_sides
  one of
    if backed_grace and not backed_trip and not refused_to_choose and visitor favours GRACE and (times ally(GRACE) >= 3 or not (played emergency_contact or played the_worse_lie))
      recounted +1
      TRIP (face hurt; offer at GRACE): When ^ it came to sides, you took hers. I generally do, too.  #recount.100
        follow-up on "somebody had to", "you're not so bad yourself", "it was nothing personal"
          "I wasn't against you", "I like you too", "I didn't mean to take sides"
          when not grace_away and not trip_away
          do side_excused
    if backed_trip and not backed_grace and not refused_to_choose and visitor favours TRIP and (times ally(TRIP) >= 3 or not (played tango_for_two or played the_index_card or played one_complaint or played the_worse_lie))
      recounted +1
      GRACE (face wry hurt; glances at TRIP): You ^ backed him. He didn't know where to put it.  #recount.110
        follow-up on "somebody had to", "you're not so bad yourself", "it was nothing personal"
          "I wasn't against you", "I like you too", "I didn't mean to take sides"
          when not grace_away and not trip_away
          do side_excused
    if backed_grace and backed_trip and not (played emergency_contact or played tango_for_two or played the_index_card or played one_complaint or played the_worse_lie)
      recounted +1
      GRACE (face wry; sweep): You ^ took my side, and you took his. You must be exhausted.  #recount.120
    if refused_to_choose and not backed_grace and not backed_trip and not visitor did ally(GRACE) and not visitor did ally(TRIP)
      recounted +1
      TRIP (face warm sad; nods): We ^ told you to pick one of us, and you wouldn't.  #recount.130
        follow-up on "I like you both", "I couldn't choose", "you're both my friends"
          "it wasn't a fair question", "I still won't pick", "I'm on both your sides"
          when not grace_away and not trip_away
          GRACE (quietly; face warm sad): You wanted us both. It's more than we've managed.  #recount_sides.010
    if covered_for_trip
      recounted +1
      GRACE (face wary; tilt_head): You ^ covered for him, earlier. I did notice.  #recount.140
    if covered_for_grace
      recounted +1
      TRIP (face polite sad; glances at GRACE): You ^ covered for Grace. It was nice work, speaking as a professional.  #recount.150

behaviour recount_manner
  one of
    if strikes >= 1
      recounted +1
      GRACE (coldly; face hurt; cross_arms): You ^ had to be warned. In a living room.  #recount.160
    if visitor did kiss and not audience is young
      recounted +1
      TRIP (face embarrassed; rub_neck): There ^ was the kiss. We'll be leaving that out at Christmas.  #recount.170
    if visitor did hug(GRACE) or visitor did comfort(GRACE)
      recounted +1
      GRACE (quietly; face warm sad; hold_arm): You ^ reached out and touched me. People don't, as a rule.  #recount.180
    if visitor did hug(TRIP) or visitor did comfort(TRIP)
      recounted +1
      TRIP (quietly; face warm sad; hand_to_chest): You ^ put a hand on me, and I nearly went to pieces.  #recount.190
    if times criticize >= 3 and stirrer >= 3
      recounted +1
      TRIP (face hurt; nods): You ^ found a lot wrong here. I stopped counting at three.  #recount.200
    if times praise >= 6 and stirrer <= 2
      recounted +1
      GRACE (face warm wry; shake_head): You ^ kept finding things to praise. In *this*.  #recount.210
    if times pacify >= 4
      recounted +1
      GRACE (face warm tired; calm_down): You ^ kept trying to calm us down, like two horses.  #recount.220
    if times ask >= 8
      recounted +1
      TRIP (face wry sad; explain): You ^ asked more questions tonight than we have all year.  #recount.230
    if times joke >= 3 or times express_laugh >= 2
      recounted +1
      GRACE (face wry; tilt_head): You ^ found something funny here. I hope it was one of mine.  #recount.240
    if times refer_to(divorce) >= 2 and not visitor did own_news and not played who_gets_you
      recounted +1
      TRIP (quietly; face afraid; looks down): You ^ brought up splitting up. It had never been in the room before.  #recount.250
    if visitor did take(deer)
      recounted +1
      TRIP (face surprised; glances at deer): You ^ picked up my father's deer, and nothing happened to you.  #recount.260

behaviour side_excused
  GRACE (quietly; face wry sad): We did make you pick. Nobody's holding it against you but me.  #side_excused.010

behaviour praise_declined
  TRIP (quietly; face warm sad): Take the compliment. It's the only thing we have left to serve.  #praise_declined.010
