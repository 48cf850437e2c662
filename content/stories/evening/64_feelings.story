# The visitor's own feelings. Sadness may be real and have nothing to do with the hosts, so nobody mocks it.

context feelings
  when not visitor did takes_leave within 0s
  when not grace_away and not trip_away and (greeted or door is open)

  mixin positive_exclaim_grace_low on positive_exclaim(GRACE), positive_exclaim
    when tension < 50 and not ruptured and target is GRACE
    when not visitor did ask within 0s
    later
      one of
        GRACE (face amused; tilt_head): Such enthusiasm. Mind the lamp.  #positive_exclaim_grace_low.010
        GRACE (face wry; nods): I made that noise once. It was a very good peach.  #positive_exclaim_grace_low.020
  mixin positive_exclaim_grace_high on positive_exclaim(GRACE), positive_exclaim
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did ask within 0s
    first
      GRACE (face wary; cross_arms): I'm glad somebody's getting their money's worth.  #positive_exclaim_grace_high.010
  mixin positive_exclaim_trip_low on positive_exclaim(TRIP), positive_exclaim
    when tension < 50 and not ruptured and target is TRIP
    when not visitor did ask within 0s
    later
      one of
        TRIP (brightly; face very smile): That's the spirit! Keep that coming.  #delighted.010
        TRIP (face very smile; brightly; welcome): I know! That's how I try to feel!  #positive_exclaim_trip_low.010
  mixin positive_exclaim_trip_high on positive_exclaim(TRIP), positive_exclaim
    when (tension >= 50 or ruptured) and target is TRIP
    when not visitor did ask within 0s
    first
      TRIP (face smile sad; rub_neck): I'd join in, but I seem to be out of that.  #positive_exclaim_trip_high.010
  mixin positive_exclaim_nobody_low on positive_exclaim
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    later
      one of
        GRACE (face amused; glances at TRIP): Oh, good. Now he has someone to play with.  #positive_exclaim_nobody_low.010
        TRIP (face smile; raise_finger): That's the reaction we had in mind.  #positive_exclaim_nobody_low.020
  mixin positive_exclaim_nobody_high on positive_exclaim
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    later
      one of
        GRACE (face tired; hand_to_brow): It's a lot, I know. It's a lot from in here, too.  #positive_exclaim_nobody_high.010
        TRIP (face worried; calm_down): Let's not get excited. That's how it starts.  #positive_exclaim_nobody_high.020

  mixin negative_exclaim_grace_low on negative_exclaim(GRACE), negative_exclaim
    when tension < 50 and not ruptured and target is GRACE
    when not visitor did ask within 0s
    later
      one of
        GRACE (face wry; nods): Yes. That's roughly my morning prayer.  #negative_exclaim_grace_low.010
        GRACE (face amused; shrugs): Pace yourself. It's early.  #negative_exclaim_grace_low.020
  mixin negative_exclaim_grace_high on negative_exclaim(GRACE), negative_exclaim
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did ask within 0s
    later
      one of
        GRACE (gently; face worried): Oh, I know. I'm sorry. You came for a drink.  #dismayed.010
        GRACE (face sad; looks down): I heard it too. I can't seem to stop us.  #negative_exclaim_grace_high.010
  mixin negative_exclaim_trip_low on negative_exclaim(TRIP), negative_exclaim
    when tension < 50 and not ruptured and target is TRIP
    when not visitor did ask within 0s
    later
      one of
        TRIP (face worried; quickly; calm_down): It's fine! Whatever it is, it wipes right off.  #negative_exclaim_trip_low.010
        TRIP (face polite worried; rub_neck): I'm choosing to hear that as delight.  #negative_exclaim_trip_low.020
  mixin negative_exclaim_trip_high on negative_exclaim(TRIP), negative_exclaim
    when (tension >= 50 or ruptured) and target is TRIP
    when not visitor did ask within 0s
    first
      TRIP (face embarrassed sad; hand_to_brow): It's bad, isn't it? I can tell by your voice.  #negative_exclaim_trip_high.010
  mixin negative_exclaim_nobody_low on negative_exclaim
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      GRACE (face wry; tilt_head): We do get that a lot from visitors.  #negative_exclaim_nobody_low.010
  mixin negative_exclaim_nobody_high on negative_exclaim
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    later
      one of
        TRIP (face tired; nods): That about covers it.  #negative_exclaim_nobody_high.010
        GRACE (face tired; quietly): Go ahead and wince. One of us ought to.  #negative_exclaim_nobody_high.020

  mixin express_happy_grace_low on express_happy(GRACE), express_happy
    when tension < 50 and not ruptured and target is GRACE
    when not visitor did ask within 0s
    later
      one of
        GRACE (face warm): It's good to have somebody glad in here.  #delighted.020
        GRACE (face warm; tilt_head): It suits you. It always did.  #express_happy_grace_low.010
  mixin express_happy_grace_high on express_happy(GRACE), express_happy
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did ask within 0s
    first
      GRACE (face warm sad; gently): Good. Keep it away from us, we'll get it dirty.  #express_happy_grace_high.010
  mixin express_happy_trip_low on express_happy(TRIP), express_happy
    when tension < 50 and not ruptured and target is TRIP
    when not visitor did ask within 0s
    later
      one of
        TRIP (face very smile; hand_to_chest): That's all I wanted out of tonight. We can stop now.  #express_happy_trip_low.010
        TRIP (face warm; clasp_hands): Oh, I'm so pleased. I take it personally.  #express_happy_trip_low.020
  mixin express_happy_nobody_low on express_happy
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      TRIP (face smile; welcome): A satisfied guest! Grace, we've still got it.  #express_happy_nobody_low.010

  mixin express_sad_grace_low on express_sad(GRACE), express_sad
    when tension < 50 and not ruptured and target is GRACE
    when not visitor did ask within 0s
    later
      one of
        GRACE (face worried; gently; hand_to_chest): Oh, I'm sorry. You don't have to be bright for us.  #express_sad_grace_low.010
          named: Oh, {name}, I'm sorry. You don't have to be bright for us.  #express_sad_grace_low.020
        GRACE (face warm sad; gently; nods): I'm glad you said so, instead of smiling.  #express_sad_grace_low.030
  mixin express_sad_grace_high on express_sad(GRACE), express_sad
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did ask within 0s
    later
      one of
        GRACE (face sad; gently): I know. We've been so loud, we never looked at you.  #express_sad_grace_high.010
        GRACE (face warm sad; quietly; offer): Then stay close. Nobody here is going to cheer you up.  #express_sad_grace_high.020
  mixin express_sad_trip_low on express_sad(TRIP), express_sad
    when tension < 50 and not ruptured and target is TRIP
    when not visitor did ask within 0s
    later
      one of
        TRIP (face worried; gently; offer): Oh, no. I'm sorry. I wish I had something to bring you.  #express_sad_trip_low.010
        TRIP (face warm sad; gently; nods): That's hard. I won't even try to put a bow on it.  #express_sad_trip_low.020
  mixin express_sad_trip_high on express_sad(TRIP), express_sad
    when (tension >= 50 or ruptured) and target is TRIP
    when not visitor did ask within 0s
    later
      one of
        TRIP (face very sad; quietly; nods): Me too. There, I said it after you did.  #express_sad_trip_high.010
        TRIP (face worried; gently; hand_to_chest): I'm sorry. I wanted this to be a good night for you.  #express_sad_trip_high.020
  mixin express_sad_nobody_low on express_sad
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      GRACE (face attentive sad; gently): That's allowed here. It's about the only thing that is.  #express_sad_nobody_low.010
  mixin express_sad_nobody_high on express_sad
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    first
      TRIP (face sad; bow_head): You shouldn't have to carry ours on top of yours.  #express_sad_nobody_high.010

  mixin express_angry_grace_low on express_angry(GRACE), express_angry
    when tension < 50 and not ruptured and target is GRACE
    later
      one of
        GRACE (face attentive; tilt_head): Oh, a temper. It's like hearing my native language.  #express_angry_grace_low.010
        GRACE (face wry; nods): Good. Let it out. The walls could use the color.  #express_angry_grace_low.020
  mixin express_angry_grace_high on express_angry(GRACE), express_angry
    when (tension >= 50 or ruptured) and target is GRACE
    later
      one of
        GRACE (face angry; nods): So am I. It doesn't get you as far as you'd think.  #express_angry_grace_high.010
        GRACE (face annoyed; cross_arms): Wait your turn. I've been in line for years.  #express_angry_grace_high.020
  mixin express_angry_trip_low on express_angry(TRIP), express_angry
    when tension < 50 and not ruptured and target is TRIP
    later
      one of
        TRIP (face worried; calm_down): You're angry. And you just say it? Like that?  #angered.010
        TRIP (face worried; quickly; offer): Let me make it right. I don't even need to know what.  #express_angry_trip_low.010
  mixin express_angry_trip_high on express_angry(TRIP), express_angry
    when (tension >= 50 or ruptured) and target is TRIP
    later
      one of
        TRIP (face afraid; recoils): Please, not you too. I can only face one direction.  #express_angry_trip_high.010
        TRIP (face tired; bow_head): You have every right. I'd be furious, if I did that sort of thing.  #express_angry_trip_high.020
  mixin express_angry_nobody_low on express_angry
    when tension < 50 and not ruptured
    first
      TRIP (face polite worried; calm_down): Strong feelings! Good. Let's set them down somewhere.  #express_angry_nobody_low.010
  mixin express_angry_nobody_high on express_angry
    when tension >= 50 or ruptured
    first
      GRACE (face tired; sighs): It's catching. I should have warned you at the door.  #express_angry_nobody_high.010

  mixin express_laugh_grace_low on express_laugh(GRACE), express_laugh
    when tension < 50 and not ruptured and target is GRACE
    when not visitor did ask within 0s
    later
      one of
        GRACE (face amused): Somebody's enjoying the evening.  #joked.020
        GRACE (face warm; laughs): I've missed that laugh. It used to get us thrown out of movies.  #express_laugh_grace_low.010
  mixin express_laugh_grace_high on express_laugh(GRACE), express_laugh
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did ask within 0s
    later
      one of
        GRACE (face hurt; coldly): It's funnier if you don't have to sleep here.  #express_laugh_grace_high.010
        GRACE (face wry sad; shrugs): Go ahead. I'd laugh, if it were the neighbors.  #express_laugh_grace_high.020
  mixin express_laugh_trip_low on express_laugh(TRIP), express_laugh
    when tension < 50 and not ruptured and target is TRIP
    when not visitor did ask within 0s
    later
      one of
        TRIP (face amused; laughs): See, Grace? We're having fun.  #joked.010
        TRIP (face very smile; laughs): I don't know what we're laughing at, but I'm in.  #express_laugh_trip_low.010
  mixin express_laugh_trip_high on express_laugh(TRIP), express_laugh
    when (tension >= 50 or ruptured) and target is TRIP
    when not visitor did ask within 0s
    later
      one of
        TRIP (face hurt; rub_neck): For once, I wasn't trying to be funny.  #express_laugh_trip_high.010
        TRIP (face smile sad; nods): That's nerves. I do it at funerals.  #express_laugh_trip_high.020
  mixin express_laugh_nobody_low on express_laugh
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      GRACE (face amused; glances at TRIP): We're a hit, Trip. We should tour.  #express_laugh_nobody_low.010
  mixin express_laugh_nobody_high on express_laugh
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    first
      TRIP (face tired; sighs): I hope we'll find it funny too, someday.  #express_laugh_nobody_high.010

  mixin joke_grace_low on joke(GRACE), joke
    when tension < 50 and not ruptured and target is GRACE
    when not visitor did ask within 0s and not visitor did apologize within 0s
    later
      one of
        GRACE (face amused; shake_head): You haven't changed a bit.  #joked.030
        GRACE (face amused; raise_finger): I do the odd remarks here. You can have weekends.  #joke_grace_low.010
        GRACE (face wry; tilt_head): I'm smiling on the inside, where it won't wrinkle.  #joke_grace_low.020
  mixin joke_grace_high on joke(GRACE), joke
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did ask within 0s and not visitor did apologize within 0s
    later
      one of
        GRACE (face tired; shake_head): I hide behind those too. There isn't room for both of us.  #joke_grace_high.010
        GRACE (face wry sad; quietly): Try me again when I can feel my face.  #joke_grace_high.020
  mixin joke_trip_low on joke(TRIP), joke
    when tension < 50 and not ruptured and target is TRIP
    when not visitor did ask within 0s and not visitor did apologize within 0s
    later
      one of
        TRIP (face amused; laughs): You're a card! I've always said you were a card.  #joke_trip_low.010
          named: You're a card, {name}! I've always said so.  #joke_trip_low.020
        TRIP (face smile; points at visitor): I'm stealing that, and I'm going to tell it wrong.  #joke_trip_low.030
        TRIP (face amused puzzled; nods): I'll get that one in the shower tomorrow.  #joke_trip_low.040
  mixin joke_trip_high on joke(TRIP), joke
    when (tension >= 50 or ruptured) and target is TRIP
    when not visitor did ask within 0s and not visitor did apologize within 0s
    later
      one of
        TRIP (face smile sad; nods): You're lightening the mood. I know how heavy it is.  #joke_trip_high.010
        TRIP (face tired; hand_to_brow): I'm sorry. I reached for a laugh and there wasn't one.  #joke_trip_high.020
  mixin joke_nobody_low on joke
    when tension < 50 and not ruptured
    when not visitor did ask within 0s and not visitor did apologize within 0s
    first
      GRACE (face amused; eye_roll): Ten years, and still no new material.  #joke_nobody_low.010
  mixin joke_nobody_high on joke
    when tension >= 50 or ruptured
    when not visitor did ask within 0s and not visitor did apologize within 0s
    first
      GRACE (face annoyed; halt): Not now, clown. I say that with love.  #joke_nobody_high.010

  mixin intimate_grace_low on intimate(GRACE), intimate
    when tension < 50 and not ruptured and target is GRACE
    when not visitor did ask within 0s
    later
      one of
        GRACE (face wary warm; hold_arm): You go straight for the soft part, don't you?  #intimate_grace_low.010
        GRACE (face warm embarrassed; looks away): Careful. I'm wearing my company face, and it slips.  #intimate_grace_low.020
        GRACE (gently; face attentive sad): Nobody's been that direct in here for years.  #confided.010
  mixin intimate_grace_high on intimate(GRACE), intimate
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did ask within 0s
    later
      one of
        GRACE (face very sad; quietly; hand_to_mouth): If I start on that, I won't be able to stop.  #intimate_grace_high.010
        GRACE (face warm sad; gently; nods): I heard you. I'm putting it somewhere safe.  #intimate_grace_high.020
        GRACE (face afraid; quietly; glances at TRIP): I want to be that honest. I'm working up to it.  #intimate_grace_high.030
  mixin intimate_trip_low on intimate(TRIP), intimate
    when tension < 50 and not ruptured and target is TRIP
    when not visitor did ask within 0s
    later
      one of
        TRIP (face smile worried; rub_neck): Oh, we're going deep! Let me find my footing.  #intimate_trip_low.010
        TRIP (face warm embarrassed; clasp_hands): That's very personal. In my family we'd have moved away.  #intimate_trip_low.020
        TRIP (face warm worried; looks down): You mean that, don't you? I never know what to do then.  #intimate_trip_low.030
  mixin intimate_trip_high on intimate(TRIP), intimate
    when (tension >= 50 or ruptured) and target is TRIP
    when not visitor did ask within 0s
    later
      one of
        TRIP (quietly; face warm worried): That's close to the bone. Give me a minute.  #confided.020
        TRIP (face afraid; quietly; hand_to_chest): Don't be gentle with me. It's the one thing that works.  #intimate_trip_high.010
        TRIP (face sad; slowly): There's a true thing I could say here. I can see it.  #intimate_trip_high.020
  mixin intimate_nobody_low on intimate
    when tension < 50 and not ruptured
    when not visitor did ask within 0s
    first
      GRACE (face warm; tilt_head): I forgot that you talk to people as if they're in there.  #intimate_nobody_low.010
  mixin intimate_nobody_high on intimate
    when tension >= 50 or ruptured
    when not visitor did ask within 0s
    first
      TRIP (face warm sad; quietly; nods): Thank you for coming that close. Most people go around.  #intimate_nobody_high.010

  mixin flirt_grace_low on flirt(GRACE)
    when not visitor did ask within 0s or visitor did ask(GRACE) within 0s
    when tension < 50 and not ruptured and not audience is young
    later
      one of
        GRACE (face amused embarrassed): That's sweet, and no. One admirer is exhausting enough.  #flirt_grace.010
        GRACE (face amused; shake_head): You had your chance. You introduced me to him instead.  #flirt_grace_low.010
        TRIP (face polite wary; waves): Hello. Husband. Over here by the furniture.  #flirt_grace_low.020
  mixin flirt_grace_high on flirt(GRACE)
    when (tension >= 50 or ruptured) and not audience is young
    later
      one of
        GRACE (face tired; halt): Don't. I'm lonely enough to be rude about it.  #flirt_grace_high.010
        GRACE (face sad; shake_head): It's him I want to hear that from. Isn't that stupid?  #flirt_grace_high.020
  mixin flirt_trip_low on flirt(TRIP)
    when not visitor did ask within 0s or visitor did ask(TRIP) within 0s
    when tension < 50 and not ruptured and not audience is young
    later
      one of
        TRIP (nervously; face embarrassed; rub_neck): Oh, gosh. We're both extremely married.  #flirt_trip.010
        TRIP (face embarrassed; nervously; clasp_hands): I'm flattered, and I'm going to look at the floor now.  #flirt_trip_low.010
        GRACE (face amused; glances at TRIP): It's no use. He didn't notice me doing it for a year.  #flirt_trip_low.020
  mixin flirt_trip_high on flirt(TRIP)
    when (tension >= 50 or ruptured) and not audience is young
    later
      one of
        TRIP (face sad; gently; shake_head): No. There's only ever been the one person.  #flirt_trip_high.010
        GRACE (face angry; coldly; raise_finger): I'm not finished with him yet.  #flirt_trip_high.020
  mixin flirt_nobody_low on flirt
    when tension < 50 and not ruptured and not audience is young
    when not visitor did ask within 0s
    first
      GRACE (face wry; dismiss): Save that for a household that can use it.  #flirt_nobody_low.010
  mixin flirt_nobody_high on flirt
    when (tension >= 50 or ruptured) and not audience is young
    when not visitor did ask within 0s
    first
      TRIP (face tired; hand_to_brow): Of all the things this evening didn't need.  #flirt_nobody_high.010
