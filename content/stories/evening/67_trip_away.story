# Grace is alone with the visitor, and Trip is in the kitchen. Only she answers.

context without_trip
  priority 5
  when trip_away and not visitor in kitchen
  mixin lone_grace_agree on agree
    when not visitor did ask within 0s
    later
      one of
        GRACE (face sad; quietly; nods): Yes. It sounds different with him out of the room.  #lone_grace_agree.010
        GRACE (face tired; nods): All right. I believe you, and I don't believe many.  #lone_grace_agree.020
        GRACE (face wry sad; hold_arm): I was braced for an argument. Now I'm just braced.  #lone_grace_agree.030
  mixin lone_grace_disagree on disagree
    when not visitor did ask within 0s
    later
      one of
        GRACE (face attentive sad; tilt_head): No? Good. Don't let me get away with anything.  #lone_grace_disagree.010
        GRACE (face tired; shrugs): Perhaps not. I've had nobody to check my work.  #lone_grace_disagree.020
        GRACE (face hurt; quietly; nods): That's a clean no. I can use that.  #lone_grace_disagree.030
  mixin lone_grace_maybe on maybe
    when not visitor did ask within 0s
    later
      one of
        GRACE (face sad; shrugs): Nobody knows. I thought a visitor might.  #lone_grace_maybe.010
        GRACE (face tired; gently): That's honest, anyway. Stay unsure with me.  #lone_grace_maybe.020
  mixin lone_grace_lost on dont_understand
    later
      one of
        GRACE (face tired; hand_to_brow): I'm not being clear. I've never said these things aloud.  #lone_grace_lost.010
        GRACE (face sad; quietly; glances at kitchen): I can't spell it out. That wall is mostly paint.  #lone_grace_lost.020
  mixin lone_grace_praised on praise(GRACE), ally(GRACE)
    later
      one of
        GRACE (quietly; face warm sad): Don't be nice yet. There's more.  #aside_kind.020
        GRACE (face warm sad; looks down): Thank you. I'm not as right as I sound, you know.  #lone_grace_praised.010
        GRACE (face sad; hand_to_chest): I wanted someone on my side, and now I want to defend him.  #lone_grace_praised.020
  mixin lone_grace_on_his_merits on praise(TRIP), ally(TRIP)
    later
      one of
        GRACE (face warm sad; looks at kitchen): I know. He scrapes the ice off other people's cars.  #lone_grace_on_his_merits.010
        GRACE (face tired; nods): Yes. It would all be so simple if he were awful.  #lone_grace_on_his_merits.020
  mixin lone_grace_blamed on criticize(GRACE), oppose(GRACE), judgment(GRACE)
    later
      one of
        GRACE (quietly; face hurt): Scold me after. We haven't got long.  #aside_cruel.020
        GRACE (face hurt; quietly; nods): Yes. I did just drive a man into a kitchen.  #lone_grace_blamed.010
        GRACE (face sad; hold_arm): You waited until we were alone. That was decent.  #lone_grace_blamed.020
  mixin lone_grace_defends_him on criticize(TRIP), oppose(TRIP), judgment(TRIP), provoke(TRIP)
    later
      one of
        GRACE (face annoyed; quietly; raise_finger): No. I only say those things where he can hear.  #lone_grace_defends_him.010
        GRACE (face sad; shake_head): He's in there refolding a dish towel. Let him be.  #lone_grace_defends_him.020
  mixin lone_grace_thanked on thank
    first
      GRACE (face warm sad; shake_head): You have that backwards. You stayed.  #lone_grace_thanked.010
  mixin lone_grace_off_color on inappropriate
    when strikes < 3
    first
      GRACE (face wary; coldly): Be careful. I am very low on friends tonight.  #lone_grace_off_color.010
  mixin lone_grace_kindness on praise, ally, positive_exclaim, express_happy
    later
      one of
        GRACE (face warm tired; gently): You're a good sort. We should have called you sooner.  #lone_grace_kindness.010
        GRACE (face warm sad; nods): That's nice. I'd forgotten things could just be nice.  #lone_grace_kindness.020
  mixin lone_grace_needled on criticize, oppose, judgment, provoke, manipulation, express_angry
    later
      one of
        GRACE (face tired; coldly; halt): Don't. I've put my weapons down, and I can't find them.  #lone_grace_needled.010
        GRACE (face hurt; quietly): I only fight with people I'm married to.  #lone_grace_needled.020
  mixin lone_grace_soothed on pacify
    later
      one of
        GRACE (face warm sad; sighs): I'm all right. It always goes quiet like this, after.  #lone_grace_soothed.010
        GRACE (face sad; looks at kitchen): I hope so. I never know which time is the last time.  #lone_grace_soothed.020
        GRACE (face tired; bow_head): Thank you. I can unfold my arms now, I suppose.  #lone_grace_soothed.030
  mixin lone_grace_asked on ask
    later
      one of
        GRACE (face sad; quietly; hold_arm): Let me come to things in my own order.  #lone_grace_asked.010
        GRACE (face tired; shake_head): I'm only quick with answers when he's here to annoy.  #lone_grace_asked.020
        GRACE (face sad; quietly; shake_head): I have no answer for that. Not even a sharp one.  #lone_grace_asked.040
  mixin lone_grace_subject on refer_to
    later
      one of
        GRACE (face tired; dismiss): Not that, not now. We only have a minute.  #lone_grace_subject.010
        GRACE (face sad; looks at kitchen): Everything in here leads back to him, you know.  #lone_grace_subject.020
  mixin lone_grace_called on get_attention, greet
    when not visitor did ask within 0s
    later
      one of
        GRACE (face sad; quietly; nods): I'm with you. This is me without the act.  #lone_grace_called.010
        GRACE (face attentive; quietly; tilt_head): Tell me. There's nobody to interrupt.  #lone_grace_called.020
  mixin lone_grace_hears_him_called on get_attention(TRIP)
    first
      GRACE (face tired; shake_head): He can't hear you. He runs the tap on purpose.  #lone_grace_hears_him_called.010
  mixin lone_grace_confided_in on intimate
    later
      one of
        GRACE (face very sad; quietly; hand_to_mouth): You always could get under the varnish.  #lone_grace_confided_in.010
        GRACE (face warm sad; gently; nods): I've missed having someone to talk to like this.  #lone_grace_confided_in.020
  mixin lone_grace_advised on suggestion
    later
      one of
        GRACE (face afraid; hold_arm): I could. That's what frightens me.  #lone_grace_advised.010
        GRACE (face sad; nods): I'd tell a friend the same. I'm very wise about friends.  #lone_grace_advised.020
  mixin lone_grace_sorrow on apologize, express_sad, negative_exclaim
    later
      one of
        GRACE (face warm sad; gently): I know, sweetheart. It's a rotten thing to stand in.  #lone_grace_sorrow.010
        GRACE (face sad; sighs): You only introduced us. We did the rest by hand.  #lone_grace_sorrow.020
  mixin lone_grace_joked on joke, express_laugh
    later
      one of
        GRACE (face wry sad; quietly): Thank you. I can't, but thank you.  #lone_grace_joked.010
        GRACE (face tired; glances at kitchen): He'd have laughed. He laughs so that nobody's left out.  #lone_grace_joked.020
  mixin lone_grace_flirted on flirt
    when not audience is young
    later
      one of
        GRACE (face wary; halt): He's in the kitchen. He hasn't died.  #lone_grace_flirted.010
        GRACE (face sad; gently; shake_head): That's the wrong cure, and you know it.  #lone_grace_flirted.020
  mixin lone_grace_hugged on hug(GRACE)
    first
      moment You hugged Grace while Trip was in the kitchen.
      GRACE (face very sad; quietly; embrace): Quickly, then. I don't want him to see me need it.  #lone_grace_hugged.010
    then
      GRACE (face warm sad; embrace): You smell like outdoors. I should go there.  #lone_grace_hugged.020
    later
      (GRACE face warm sad; embrace)
  mixin lone_grace_comforted on comfort(GRACE)
    first
      GRACE (face warm sad; bow_head): That's the spot. That's where I keep it all.  #lone_grace_comforted.010
    later
      (GRACE face warm sad; bow_head)
  mixin lone_grace_sees_him_touched on hug(TRIP), comfort(TRIP)
    first
      (TRIP face sad; stiffen)
      GRACE (face tired; loudly; beckons): Let him hide a little. It's how he gets his face back on.  #lone_grace_sees_him_touched.010
    later
      (TRIP face sad; stiffen)
      (TRIP looks away)
  mixin lone_grace_watched on stare(GRACE), long_silence
    first
      GRACE (face sad; hold_arm): You wait very well. It's unnerving.  #lone_grace_watched.010
  deflection
    later
      one of
        GRACE (quietly; face worried; calm_down): Keep your voice down. Just listen.  #lower_voice.030
        GRACE (quietly; face worried): Later. He'll be back any second.  #lower_voice.040
        GRACE (face sad; glances at kitchen): I missed that. It's gone so quiet in there.  #without_trip.010
        GRACE (face tired; hand_to_brow): Sorry. I'm still hearing what I said to him.  #without_trip.020
        GRACE (face puzzled; quietly): I can't take that in. Give me something smaller.  #without_trip.030
        GRACE (face sad; shake_head): I've no answer. I used them all on my husband.  #without_trip.040
        GRACE (face embarrassed; hold_arm): I get you alone at last, and I don't even listen.  #without_trip.050
        GRACE (face worried; looks at kitchen): Did he drop something? I'm sorry, I lost you.  #without_trip.060
        GRACE (face tired; quietly; looks down): That didn't reach me. Not much is, just now.  #without_trip.070
        GRACE (face puzzled sad; gently): I don't follow. Stay anyway.  #without_trip.080
          named: I don't follow, {name}. Stay anyway.  #without_trip.090
