# The hosts recount what the visitor really did. Every item stands under the condition that makes it true.

# How many items have been recounted.
value recounted
# The last thing that the visitor said of the two of them.
flag said_worth_it, said_not_worth_it, would_return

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
      follow-up on "why", "what do you mean", "go over me?", "you talk about your guests?"
        "what do you say about them"
        GRACE (face wry sad; shrugs): We say what you did, and what we made of it. It's our best subject.  #for_the_record.090
    TRIP (face polite sad; faces visitor; unbroken): It's normally done while flossing.  #for_the_record.030
  body
    do recount
  question
    camera close_up on GRACE
    GRACE (quietly; face attentive sad; faces visitor): So you've seen it all. Is there anything here worth keeping?  #for_the_record.040
      named: So, {name}. Is there anything here worth keeping?  #for_the_record.050
    wait 6s
    on agree with kind conditional
      warmth +1, set said_worth_it
      moment You said that their marriage was worth keeping, on a condition.
      GRACE (quietly; face warm sad; nods): Yes, with an *if*. ^ I believe it more, with the *if*.  #for_the_record.100
      TRIP (to GRACE; quietly; face worried; unbroken): It's only the one condition. We could try meeting it.  #for_the_record.110
    on agree, praise, pacify, ally, hug, comfort, refer_to(love)
      "each other", "the two of you", "your marriage is worth saving", "all of it"
      "what you have together"
      warmth +1, set said_worth_it
      moment You said that their marriage was worth keeping.
      TRIP (quietly; face warm sad; looks at GRACE): That's one vote. ^ I don't think it's binding.  #for_the_record.060
    on "the sofa", "just the furniture", "I'd keep the painting", "the brass deer"
      "the apartment is nice"
      GRACE (quietly; face wry sad; nods): The contents, then. ^ I notice you didn't say us.  #for_the_record.120
    on disagree, criticize, provoke, refer_to(divorce)
      warmth -1, set said_not_worth_it
      moment You said that there was nothing left to keep.
      GRACE (quietly; face hurt; nods): Well, I asked. ^ It sounds different in another voice.  #for_the_record.070
    on maybe, silence
      GRACE (quietly; face sad; looks at TRIP): No, you can't do that one for us.  #for_the_record.080
    taken back
      GRACE (quietly; face attentive; raise_finger): Struck from the record. This one I'm keeping, so be sure.  #for_the_record.130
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
      follow-up on "why", "why not tell her the truth", "why lie to your mother", "it wasn't lovely"
        "would she believe that"
        TRIP (face polite sad; shrugs): She's only ever been told lovely. I don't know what else she takes.  #how_we_will_tell_it.090
    GRACE (to TRIP; face sad; shake_head; crosses to rug): Let's get it right once, first. Start with our guest.  #how_we_will_tell_it.020
      again: Let's say what really happened. Start with our guest.  #how_we_will_tell_it.030
  body
    do recount
  question
    camera close_up on TRIP
    TRIP (quietly; face worried; faces visitor): Knowing how it went, would you still have come?  #how_we_will_tell_it.040
      named: Knowing how it went, {name}, would you still have come?  #how_we_will_tell_it.050
    wait 6s
    on agree with kind conditional
      warmth +1, set would_return
      moment You said that you would come again, on a condition.
      TRIP (quietly; face warm sad; nods): That's a reasonable thing to ask of a host. ^ I'll write it down.  #how_we_will_tell_it.100
    on agree, praise, pacify, ally, hug, comfort, thank
      warmth +1, set would_return
      moment You said that you would come, even knowing.
      GRACE (to TRIP; quietly; face warm sad): Somebody saw all that, Trip, ^ and would still knock.  #how_we_will_tell_it.060
    on disagree, criticize, provoke
      warmth -1
      moment You said that you wished you had stayed home.
      TRIP (quietly; face sad; nods): No, of course. ^ I'd have liked to miss it myself.  #how_we_will_tell_it.070
    on maybe, silence
      GRACE (gently; face wry sad): Think it over on the way home. We'll be up.  #how_we_will_tell_it.080
    taken back
      TRIP (quietly; face worried; nods): Of course. We did say we'd get it right.  #how_we_will_tell_it.110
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
    "you misunderstood me"
    GRACE (quietly; face sad; nods): Then we got you wrong. We do it to each other all day.  #record_disputed.010

# The evening in order: its start, the sides taken, the guest's manner, and the secrets.
behaviour recount
  do recount_start
  do recount_sides
  do recount_manner
  if told_on_one
    recounted +1
    GRACE (face sad; nods): You were handed a secret, and you handed it on. Somebody had to.  #recount.270
  else if shielded_one
    recounted +1
    TRIP (face warm sad; shake_head): You stood there and fibbed for one of us. It's catching.  #recount.280
  else
    one of
      if promised_silence
        recounted +1
        if played trip_confides
          TRIP (quietly; face embarrassed; looks down): I asked you for a promise, and you gave it. That wasn't fair.  #recount.290
        else
          GRACE (quietly; face embarrassed; looks down): You made me a promise I had no business asking for.  #recount.300
      if urged_telling
        recounted +1
        GRACE (quietly; face sad; glances at TRIP): You had one of us alone, and you said to tell the other.  #recount.310
      if grace_sees >= 1
        recounted +1
        GRACE (quietly; face sad; hand_to_chest): You showed me something about myself. I'd like a different one.  #recount.320
      if trip_sees >= 1
        recounted +1
        TRIP (quietly; face stunned sad; hand_to_chest): You got me to hear myself. I don't recommend it.  #recount.330
  if recounted < 3
    if not (visitor did agree or visitor did disagree or visitor did maybe)
      GRACE (face wry sad; tilt_head): We asked you things all night. Never a yes, never a no. ^  #recount.340
      TRIP (face sad; nods): So we kept going. We've never gotten this far on our own.  #recount.350
    else
      TRIP (face warm sad; nods): We asked you things no guest should be asked, and you answered.  #recount.360
  if recounted < 2
    GRACE (face sad; glances at door): And you had that door the whole time, and you're still here.  #recount.370
  if warmth >= 8
    if visitor goes by she
      TRIP (to GRACE; gently; face warm sad): She's been better to us than we have.  #recount.380
    else if visitor goes by he
      TRIP (to GRACE; gently; face warm sad): He's been better to us than we have.  #recount.390
    else
      TRIP (to GRACE; gently; face warm sad): Our friend's been better to us than we have.  #recount.400
  else if warmth <= -5
    GRACE (to TRIP; coldly; face tired): And to think we were worried about the olives.  #recount.410

behaviour recount_start
  one of
    if admitted_hearing
      recounted +1
      GRACE (face wry sad; points at door): You heard us through that door, and you admitted it.  #recount.010
    if denied_hearing
      recounted +1
      TRIP (face warm sad; glances at door): You said you heard nothing from the hall. I loved you for that.  #recount.020
    if refused_drink and not audience is young
      recounted +1
      TRIP (face wry sad; glances at bar): You turned down a drink. I bet you've thought about it since.  #recount.030
    if liked_sofa
      recounted +1
      TRIP (face warm; glances at sofa): You liked the sofa. I'll always have that.  #recount.040
    if panned_sofa
      recounted +1
      TRIP (face wry hurt; glances at sofa): You came out against the sofa, right in front of it.  #recount.050
    if liked_painting
      recounted +1
      GRACE (face warm sad; glances at painting): You said my harbor was good. I've played it back six times.  #recount.060
    if panned_painting
      recounted +1
      GRACE (face wry; glances at painting): You didn't care for my harbor, and I'm still standing.  #recount.070
    if called_them_happy
      recounted +1
      GRACE (face sad; hold_arm): You called us happy. I tried it on for a minute.  #recount.080
    if called_them_unhappy
      recounted +1
      TRIP (face hurt; looks down): We asked about us and happiness, and you didn't see it.  #recount.090

behaviour recount_sides
  one of
    if backed_grace and not backed_trip and not visitor favours TRIP
      recounted +1
      TRIP (face hurt; offer at GRACE): When it came to sides, you took hers. I generally do, too.  #recount.100
    if backed_trip and not backed_grace and not visitor favours GRACE
      recounted +1
      GRACE (face wry hurt; glances at TRIP): You backed him. He didn't know where to put it.  #recount.110
    if backed_grace and backed_trip
      recounted +1
      GRACE (face wry; sweep): You took my side, and you took his. You must be exhausted.  #recount.120
    if refused_to_choose and not backed_grace and not backed_trip
      recounted +1
      TRIP (face warm sad; nods): We told you to pick one of us, and you wouldn't.  #recount.130
    if covered_for_trip
      recounted +1
      GRACE (face wary; tilt_head): You covered for him, earlier. I did notice.  #recount.140
    if covered_for_grace
      recounted +1
      TRIP (face polite sad; glances at GRACE): You covered for Grace. It was nice work, speaking as a professional.  #recount.150

behaviour recount_manner
  one of
    if strikes >= 1
      recounted +1
      GRACE (coldly; face hurt; cross_arms): You had to be warned. In a living room.  #recount.160
    if visitor did kiss and not audience is young
      recounted +1
      TRIP (face embarrassed; rub_neck): There was the kiss. We'll be leaving that out at Christmas.  #recount.170
    if visitor did hug(GRACE) or visitor did comfort(GRACE)
      recounted +1
      GRACE (quietly; face warm sad; hold_arm): You reached out and touched me. People don't, as a rule.  #recount.180
    if visitor did hug(TRIP) or visitor did comfort(TRIP)
      recounted +1
      TRIP (quietly; face warm sad; hand_to_chest): You put a hand on me, and I nearly went to pieces.  #recount.190
    if times criticize >= 3
      recounted +1
      TRIP (face hurt; nods): You found a lot wrong here. I stopped counting at three.  #recount.200
    if times praise >= 3
      recounted +1
      GRACE (face warm wry; shake_head): You kept finding things to praise. In *this*.  #recount.210
    if times pacify >= 2
      recounted +1
      GRACE (face warm tired; calm_down): You kept trying to calm us down, like two horses.  #recount.220
    if times ask >= 4
      recounted +1
      TRIP (face wry sad; explain): You asked more questions tonight than we have all year.  #recount.230
    if visitor did joke or visitor did express_laugh
      recounted +1
      GRACE (face wry; tilt_head): You found something funny here. I hope it was one of mine.  #recount.240
    if visitor did refer_to(divorce) and not played who_gets_you
      recounted +1
      TRIP (quietly; face afraid; looks down): You brought up splitting up. It had never been in the room before.  #recount.250
    if visitor did take(deer)
      recounted +1
      TRIP (face surprised; glances at deer): You picked up my father's deer, and nothing happened to you.  #recount.260
