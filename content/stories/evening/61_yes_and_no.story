# Yes, no, maybe and "what?", when no question is open. Any of them may be a late answer to an earlier one.
# These acts seldom name a host, so `target is` also lets the one who is addressed or faced reply.
# A line about the word itself needs the word `said bare`. The others must suit any remark that opens with it.

context yes_and_no
  when not visitor did takes_leave within 0s
  when not grace_away and not trip_away and (greeted or door is open)

  mixin bare_agree_grace_low on agree with said bare
    when tension < 50 and not ruptured and target is GRACE
    later
      one of
        GRACE (face amused): Agreement. In this apartment.  #agreeing.020
        GRACE (face wry; tilt_head): You say yes so easily. Were you raised by golden retrievers?  #agree_grace_low.010
        GRACE (face warm; nods): I'll take that yes, and decide later what it was for.  #agree_grace_low.020
        GRACE (face amused; glances at TRIP): Another one in favor. Trip will want to take minutes.  #agree_grace_low.030
  mixin agree_grace_low on agree
    when tension < 50 and not ruptured and target is GRACE
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did request within 0s
    later
      one of
        GRACE (face warm; nods): I thought you'd say so.  #agreeing.040
        GRACE (face amused; shrugs): Well, that's one of us convinced.  #agree_nobody_low.020
        GRACE (face wry; nods): Good. I like a guest with a position.  #agree_nobody_low.040
  mixin bare_agree_trip_low on agree with said bare
    when tension < 50 and not ruptured and target is TRIP
    later
      one of
        TRIP (face smile; nods): Yes! I love that word.  #agreeing.010
        TRIP (face very smile; raise_finger): That's a yes! Nobody move.  #agree_trip_low.010
        TRIP (face warm; hand_to_chest): You'd be so easy to sell something to.  #agree_trip_low.020
        TRIP (face smile; clasp_hands): Wonderful. I'll put you down for two.  #agree_trip_low.030
        TRIP (face smile; nods): So noted. The ayes have it.  #agree_nobody_low.010
        TRIP (face warm; welcome): See how nice that sounds in here? It's the rug.  #agree_nobody_low.030
  mixin agree_trip_low on agree
    when tension < 50 and not ruptured and target is TRIP
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did request within 0s
    later
      one of
        TRIP (face warm; nods): Good. That's settled.  #agreeing.030
        TRIP (face warm; nods): I'm glad you think so. It's good to have it confirmed.  #agree_trip_low.040
  mixin bare_agree_grace_high on agree with said bare
    when (tension >= 50 or ruptured) and target is GRACE
    later
      one of
        GRACE (face tired; nods): Yes. I was afraid of that.  #agree_grace_high.010
        GRACE (face wary; cross_arms): Don't agree just to make it stop. I get that at home.  #agree_grace_high.020
        GRACE (face tired; hand_to_brow): So that's a yes. I've lost track of what it costs me.  #agree_nobody_high.010
  mixin agree_grace_high on agree
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did request within 0s
    later
      one of
        GRACE (face sad; quietly; nods): All right. At least that's definite.  #agree_grace_high.030
        GRACE (face wary; quietly): Remember you said so. I will.  #agree_nobody_high.030
        GRACE (face hurt; looks away): I used to feel better when people agreed.  #agree_grace_high.040
  mixin bare_agree_trip_high on agree with said bare
    when (tension >= 50 or ruptured) and target is TRIP
    later
      one of
        TRIP (face worried; quickly; nods): Yes. Good. Hold on to that, we may need it.  #agree_trip_high.010
        TRIP (face tired; sighs): I've said yes all my life. Look how it's going.  #agree_trip_high.020
        TRIP (face sad; nods): One thing agreed on, and it took a guest.  #agree_nobody_high.020
  mixin agree_trip_high on agree
    when (tension >= 50 or ruptured) and target is TRIP
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did request within 0s
    later
      one of
        TRIP (face sad; quietly; nods): Okay. I'll take your word over mine.  #agree_trip_high.030
        TRIP (face wary; rub_neck): You sound sure. I'd like to borrow that.  #agree_trip_high.040
        TRIP (face tired; looks down): Then I guess that's how it is.  #agree_nobody_high.040

  mixin bare_disagree_grace_low on disagree with said bare
    when tension < 50 and not ruptured and target is GRACE
    later
      one of
        GRACE (face wry): You just say no? And the roof stays on?  #disagreeing.020
        GRACE (face amused; glances at TRIP): Watch closely, Trip. The tongue goes behind the teeth.  #disagree_grace_low.010
        GRACE (face wry; nods): A no. I'll put it in water.  #disagree_grace_low.030
        GRACE (face wry; shrugs): One against. The motion limps on.  #disagree_nobody_low.010
        GRACE (face amused; tilt_head): You always did say no like you were returning soup.  #disagree_nobody_low.030
  mixin disagree_grace_low on disagree
    when tension < 50 and not ruptured and target is GRACE
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did request within 0s
    later
      one of
        GRACE (face attentive; tilt_head): Good, dig in. I was getting sleepy.  #disagree_grace_low.040
        GRACE (face wry; shrugs): Suit yourself. Somebody in this room should.  #disagree_grace_low.020
        GRACE (face attentive; tilt_head): You're not convinced. I don't blame you.  #disagree_grace_low.050
  mixin bare_disagree_trip_low on disagree with said bare
    when tension < 50 and not ruptured and target is TRIP
    later
      one of
        TRIP (face surprised): No? Well, that's allowed.  #disagreeing.010
        TRIP (face polite; rub_neck): In my business we call that an opening position.  #disagree_trip_low.010
        TRIP (face smile worried; nods): Absolutely not. I was just about to say so.  #disagree_trip_low.020
        TRIP (face polite; offer): Let's call it a no for now, and stay in touch.  #disagree_trip_low.030
  mixin disagree_trip_low on disagree
    when tension < 50 and not ruptured and target is TRIP
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did request within 0s
    later
      one of
        TRIP (face polite; nods): That's fair. We welcome all feedback.  #disagree_nobody_low.020
        TRIP (face surprised; hand_to_chin): Really? I had you down the other way.  #disagree_nobody_low.040
        TRIP (face polite worried; rub_neck): You're not buying it. I can always tell.  #disagree_trip_low.040
  mixin bare_disagree_grace_high on disagree with said bare
    when (tension >= 50 or ruptured) and target is GRACE
    later
      one of
        GRACE (face hurt; chin_up): No, then. I can hear a no without fainting.  #disagree_grace_high.010
        GRACE (face sad; looks away): No. That's the word for tonight, isn't it?  #disagree_nobody_high.030
  mixin disagree_grace_high on disagree
    when (tension >= 50 or ruptured) and target is GRACE
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did request within 0s
    later
      one of
        GRACE (face tired; quietly): Maybe not. I've been wrong since breakfast.  #disagree_grace_high.030
        GRACE (face annoyed; cross_arms): You don't live here. You can afford to differ.  #disagree_grace_high.020
        GRACE (face wary; shrugs): Have it your way.  #disagreeing.040
        GRACE (face wary; coldly): Well, that's clear enough.  #disagree_nobody_high.010
  mixin bare_disagree_trip_high on disagree with said bare
    when (tension >= 50 or ruptured) and target is TRIP
    later
      one of
        TRIP (face tired; sighs): Another no. All right.  #disagreeing.030
        TRIP (face annoyed; throw_up_hands): Fine, no. Put it on the pile.  #disagree_trip_high.020
        TRIP (face sad; quietly; looks down): You didn't even have to think about it.  #disagree_trip_high.030
        TRIP (face tired; hand_to_brow): Okay, it's no. I heard it land.  #disagree_nobody_high.040
        TRIP (face worried; plead): You could still change your mind. People do.  #disagree_nobody_high.020
  mixin disagree_trip_high on disagree
    when (tension >= 50 or ruptured) and target is TRIP
    when not visitor did ask within 0s and not visitor did refer_to within 0s and not visitor did request within 0s
    later
      one of
        TRIP (face hurt; recoils): Couldn't you have softened that a little?  #disagree_trip_high.010
        TRIP (face tired; nods): You see it differently. You may be seeing it better.  #disagree_trip_high.040

  mixin maybe_grace_low on maybe(GRACE), maybe
    when tension < 50 and not ruptured and target is GRACE and not visitor did refer_to within 0s
    when not visitor did ask within 0s and not visitor did suggestion within 0s and not visitor did express_angry within 0s
    first
      GRACE (face wry): Not sure? You'll fit right in.  #unsure.010
    then
      GRACE (face amused; hand_to_chin): I named a gray after that answer.  #maybe_grace_low.010
    then
      GRACE (face wry; shrugs): Stay on the fence. It's more comfortable than the sofa.  #maybe_grace_low.020
  mixin maybe_grace_high on maybe(GRACE), maybe
    when (tension >= 50 or ruptured) and target is GRACE and not visitor did refer_to within 0s
    when not visitor did ask within 0s and not visitor did suggestion within 0s and not visitor did express_angry within 0s
    first
      GRACE (face annoyed; cross_arms): I've had eight years of maybe.  #maybe_grace_high.010
    then
      GRACE (face sad; plead): Guess, then. I won't hold you to it.  #maybe_grace_high.020
    then
      GRACE (face tired; quietly): I don't know either. I only sound as if I do.  #maybe_grace_high.030
  mixin maybe_trip_low on maybe(TRIP), maybe
    when tension < 50 and not ruptured and target is TRIP and not visitor did refer_to within 0s
    when not visitor did ask within 0s and not visitor did suggestion within 0s and not visitor did express_angry within 0s
    first
      TRIP (face polite; shrugs): No rush. We never decide anything.  #unsure.020
    then
      TRIP (face smile; nods): Keeping your options open. I'd advise the same.  #maybe_trip_low.010
    then
      TRIP (face amused; explain): We've been undecided on a bath mat since the honeymoon.  #maybe_trip_low.020
  mixin maybe_trip_high on maybe(TRIP), maybe
    when (tension >= 50 or ruptured) and target is TRIP and not visitor did refer_to within 0s
    when not visitor did ask within 0s and not visitor did suggestion within 0s and not visitor did express_angry within 0s
    first
      TRIP (face worried; quickly; nods): I can live on a maybe. I have been.  #maybe_trip_high.010
    then
      TRIP (face afraid; rub_neck): I was really hoping that you'd know.  #maybe_trip_high.020
    then
      TRIP (face tired; sighs): So that's how it sounds from the other side.  #maybe_trip_high.030
  mixin maybe_nobody_low on maybe
    when tension < 50 and not ruptured and not visitor did refer_to within 0s
    when not visitor did ask within 0s and not visitor did suggestion within 0s and not visitor did express_angry within 0s
    first
      GRACE (face wry; tilt_head): Spoken like somebody who wants to be asked back.  #maybe_nobody_low.010
    then
      TRIP (face polite; shrugs): Could go either way. Most things around here could.  #maybe_nobody_low.020
    then
      GRACE (face polite; dismiss): Let it dry. It always looks different in the morning.  #maybe_nobody_low.030
  mixin maybe_nobody_high on maybe
    when (tension >= 50 or ruptured) and not visitor did refer_to within 0s
    when not visitor did ask within 0s and not visitor did suggestion within 0s and not visitor did express_angry within 0s
    first
      TRIP (face sad; looks down): That makes three of us in the dark.  #maybe_nobody_high.010
    then
      GRACE (face wary; quietly): I think you do have an opinion. Keep it, for now.  #maybe_nobody_high.020
    then
      TRIP (face tired; nods): It's a lot to ask of somebody who came for a drink.  #maybe_nobody_high.030

  mixin dont_understand_grace_low on dont_understand(GRACE), dont_understand
    when tension < 50 and not ruptured and target is GRACE
    later
      one of
        GRACE (face wry; dismiss): Don't worry. It's never about what it's about.  #lost.010
        GRACE (face amused; shrugs): You came in eight years late. You missed the setup.  #dont_understand_grace_low.010
        GRACE (face wry; glances at TRIP): Just do what he does. Nod, and look at the exits.  #dont_understand_grace_low.020
  mixin dont_understand_grace_high on dont_understand(GRACE), dont_understand
    when (tension >= 50 or ruptured) and target is GRACE
    later
      one of
        GRACE (face tired; hand_to_brow): I can't go through it twice. I barely got through it once.  #dont_understand_grace_high.010
        GRACE (face sad; hold_arm): We're not doing well. That's the short version.  #dont_understand_grace_high.020
  mixin dont_understand_trip_low on dont_understand(TRIP), dont_understand
    when tension < 50 and not ruptured and target is TRIP
    later
      one of
        TRIP (face embarrassed): Sorry. It's married talk. We barely follow it.  #lost.020
        TRIP (face polite; explain): We talk too fast for company. It's the excitement.  #dont_understand_trip_low.010
        TRIP (face smile; dismiss): You haven't missed much. We'll be saying it all again.  #dont_understand_trip_low.020
  mixin dont_understand_trip_high on dont_understand(TRIP), dont_understand
    when (tension >= 50 or ruptured) and target is TRIP
    later
      one of
        TRIP (face worried; rub_neck): I'm lost too, and I've been here the whole time.  #dont_understand_trip_high.010
        TRIP (face sad; quietly): Be glad if it makes no sense to you.  #dont_understand_trip_high.020
  mixin dont_understand_nobody_low on dont_understand
    when tension < 50 and not ruptured
    later
      one of
        GRACE (face wry; explain): If it helps, he's the cheerful one and I'm the reason.  #dont_understand_nobody_low.010
        TRIP (face embarrassed; rub_neck): We ought to hand out a leaflet at the door.  #dont_understand_nobody_low.020
  mixin dont_understand_nobody_high on dont_understand
    when tension >= 50 or ruptured
    later
      one of
        GRACE (face tired; shake_head): It wouldn't be any clearer the second time.  #dont_understand_nobody_high.010
        TRIP (face tired; calm_down): Stay with us. I think it's about to get very plain.  #dont_understand_nobody_high.020
