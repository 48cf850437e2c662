# Trip is alone with the visitor, and Grace is in the kitchen. Only he answers.

context without_grace
  priority 5
  when grace_away and not visitor in kitchen
  mixin lone_trip_agree on agree
    when not visitor did ask within 0s
    later
      one of
        TRIP (face warm sad; quietly; nods): Okay. It helps to hear somebody else say yes.  #lone_trip_agree.010
        TRIP (face tired; nods): Good. I don't trust my own vote right now.  #lone_trip_agree.020
        TRIP (face sad; rub_neck): I thought so. I was hoping I was wrong.  #lone_trip_agree.030
  mixin lone_trip_disagree on disagree
    when not visitor did ask within 0s
    later
      one of
        TRIP (face sad; quietly; nods): No. All right. I haven't the strength to sell it.  #lone_trip_disagree.010
        TRIP (face worried; rub_neck): You don't think so? I've been going on my own opinion.  #lone_trip_disagree.020
        TRIP (face tired; looks down): That's fair. I'd say no to me too.  #lone_trip_disagree.030
  mixin lone_trip_maybe on maybe
    when not visitor did ask within 0s
    later
      one of
        TRIP (face tired; shrugs): Well, it's nice to have company in not knowing.  #lone_trip_maybe.010
        TRIP (face sad; nods): You don't have to be sure. Just don't go anywhere.  #lone_trip_maybe.020
  mixin lone_trip_lost on dont_understand
    later
      one of
        TRIP (face embarrassed; hand_to_brow): I'm telling it badly. I've only ever told it to fish.  #lone_trip_lost.010
        TRIP (face worried; quietly; glances at kitchen): I can't say it any louder. She's right in there.  #lone_trip_lost.020
  mixin lone_trip_praised on praise(TRIP), ally(TRIP)
    later
      one of
        TRIP (face warm sad; quietly; hand_to_chest): Thank you. I wish you'd had better evidence.  #lone_trip_praised.010
        TRIP (face sad; shake_head): You're backing a very tired horse.  #lone_trip_praised.020
        TRIP (face warm embarrassed; looks down): Say it again sometime when I can believe it.  #lone_trip_praised.030
  mixin lone_trip_on_her_merits on praise(GRACE), ally(GRACE)
    later
      one of
        TRIP (face warm sad; looks at kitchen): I know. I've known since your kitchen.  #lone_trip_on_her_merits.010
        TRIP (face sad; quietly; nods): You won't get an argument. You never do, from me.  #lone_trip_on_her_merits.020
  mixin lone_trip_blamed on criticize(TRIP), oppose(TRIP), judgment(TRIP)
    later
      one of
        TRIP (quietly; face hurt; nods): I probably deserve that.  #aside_cruel.010
        TRIP (face hurt; quietly; looks down): It's worse without her here. She usually objects.  #lone_trip_blamed.010
        TRIP (face tired; nods): Go ahead. I've left you plenty to work with.  #lone_trip_blamed.020
  mixin lone_trip_defends_her on criticize(GRACE), oppose(GRACE), judgment(GRACE), provoke(GRACE)
    later
      one of
        TRIP (face annoyed; quietly; halt): Not while she's out of the room. Not while she's in it, either.  #lone_trip_defends_her.010
        TRIP (face sad; shake_head): You didn't see her before. I'm some of what happened.  #lone_trip_defends_her.020
  mixin lone_trip_thanked on thank
    first
      TRIP (face warm sad; shake_head): For what? I should be paying you by the hour.  #lone_trip_thanked.010
  mixin lone_trip_off_color on inappropriate
    when strikes < 3
    first
      TRIP (face wary; quietly; halt): I hope I heard that wrong. I need you decent just now.  #lone_trip_off_color.010
  mixin lone_trip_kindness on praise, ally, positive_exclaim, express_happy
    later
      one of
        TRIP (face warm sad; nods): That's good of you. I'll take whatever's going.  #lone_trip_kindness.010
        TRIP (face warm tired; quietly): You're the only thing that's gone right tonight.  #lone_trip_kindness.020
          named: You're the only thing that's gone right tonight, {name}.  #lone_trip_kindness.030
  mixin lone_trip_needled on criticize, oppose, judgment, provoke, manipulation, express_angry
    later
      one of
        TRIP (face hurt; quietly; calm_down): Please. I've only got the one friend in here.  #lone_trip_needled.010
        TRIP (face tired; hand_to_brow): You can't make me feel worse. I've looked into it.  #lone_trip_needled.020
  mixin lone_trip_soothed on pacify
    later
      one of
        TRIP (face warm sad; sighs): I say those things all day. I never knew they worked.  #lone_trip_soothed.010
        TRIP (face worried; glances at kitchen): She always comes back out. There's no other door.  #lone_trip_soothed.020
        TRIP (face tired; bow_head): Thank you. Give me a second to stop shaking.  #lone_trip_soothed.030
  mixin lone_trip_asked on ask
    later
      one of
        TRIP (face worried; quietly; rub_neck): I'm getting to things. I have to come at them sideways.  #lone_trip_asked.010
        TRIP (face sad; shrugs): Without her here, I don't know what our answer is.  #lone_trip_asked.020
        TRIP (face sad; quietly; shake_head): I can't answer that. I'm not hiding, I'm just stuck.  #lone_trip_asked.040
  mixin lone_trip_subject on refer_to
    later
      one of
        TRIP (face worried; glances at kitchen): I can't think about that with her in there.  #lone_trip_subject.010
        TRIP (face tired; dismiss): Any other night, I'd give you twenty minutes on that.  #lone_trip_subject.020
  mixin lone_trip_called on get_attention, greet
    when not visitor did ask within 0s
    later
      one of
        TRIP (face sad; quietly; nods): Still here. It's just me, I'm afraid.  #lone_trip_called.010
        TRIP (face attentive; quietly): Yes, go on. Softly, though.  #lone_trip_called.020
  mixin lone_trip_hears_her_called on get_attention(GRACE)
    first
      TRIP (face worried; quietly; calm_down): She won't come if you call. I've tried it both ways.  #lone_trip_hears_her_called.010
  mixin lone_trip_confided_in on intimate
    later
      one of
        TRIP (quietly; face warm sad; nods): I know. That's why I'm telling *you*.  #aside_kind.010
        TRIP (face afraid; quietly; hand_to_chest): Nobody talks to me like that. I don't leave them room.  #lone_trip_confided_in.010
  mixin lone_trip_advised on suggestion
    later
      one of
        TRIP (face afraid; nods): I know. I get as far as opening my mouth.  #lone_trip_advised.010
        TRIP (face sad; hand_to_chin): Maybe so. I'd need a running start.  #lone_trip_advised.020
  mixin lone_trip_sorrow on apologize, express_sad, negative_exclaim
    later
      one of
        TRIP (face warm sad; gently; shake_head): I know. None of this is your doing.  #lone_trip_sorrow.010
        TRIP (face sad; sighs): Some party. I had a whole list of topics.  #lone_trip_sorrow.020
  mixin lone_trip_joked on joke, express_laugh
    later
      one of
        TRIP (face smile sad; quietly): Don't. If she hears laughing, she'll think it's about her.  #lone_trip_joked.010
        TRIP (face tired; nods): She'd have had something good to say to that.  #lone_trip_joked.020
  mixin lone_trip_flirted on flirt
    when not audience is young
    later
      one of
        TRIP (face sad; gently; halt): No. She's ten feet away, and I miss her.  #lone_trip_flirted.010
        TRIP (face embarrassed; shake_head): I need a friend just now. Only that.  #lone_trip_flirted.020
  mixin lone_trip_hugged on hug(TRIP)
    first
      moment You hugged Trip while Grace was in the kitchen.
      TRIP (face very sad; quietly; embrace): Oh, that's done it. Don't look at my face.  #lone_trip_hugged.010
    then
      TRIP (face warm sad; embrace): I'm all right. I'm just going to lean a little.  #lone_trip_hugged.020
    later
      (TRIP face warm sad; embrace)
  mixin lone_trip_comforted on comfort(TRIP)
    first
      TRIP (face warm sad; bow_head): My father did that once. I think he was off balance.  #lone_trip_comforted.010
    later
      (TRIP face warm sad; bow_head)
  mixin lone_trip_sees_her_touched on hug(GRACE), comfort(GRACE)
    first
      (GRACE face sad; stiffen)
      TRIP (face worried; loudly; beckons): Give her a minute. She likes to be left, at first.  #lone_trip_sees_her_touched.010
    later
      (GRACE face sad; stiffen)
      (GRACE looks away)
  mixin lone_trip_watched on stare(TRIP), long_silence
    first
      TRIP (face sad; rub_neck): You're waiting for me to fill the silence. So am I.  #lone_trip_watched.010
  deflection
    later
      one of
        TRIP (quietly; face worried; calm_down): Softly. She hears everything.  #lower_voice.010
        TRIP (quietly; face worried; plead): Let me just get this out.  #lower_voice.020
        TRIP (face worried; glances at kitchen): Sorry, I missed that. I was listening for her.  #without_grace.010
        TRIP (face tired; hand_to_brow): I can't follow anything when she's out of the room.  #without_grace.020
        TRIP (face puzzled; quietly): I didn't get that. She usually translates.  #without_grace.030
        TRIP (face afraid; looks at kitchen): Was that a cupboard? Sorry. You were talking.  #without_grace.040
        TRIP (face sad; shake_head): It's no good, my ears are in the kitchen.  #without_grace.050
        TRIP (face embarrassed; rub_neck): I lost that one. Keep talking, though. It helps.  #without_grace.060
        TRIP (face tired; quietly; looks down): I've run out of things to say back.  #without_grace.070
        TRIP (face worried; plead): Slower, if you can. My heart's making a racket.  #without_grace.080
