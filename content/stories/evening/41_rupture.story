# One host walks out to the kitchen: the one whom the visitor does not favour.

beat box_of_apologies
  in rupture
  weight 3
  when not visitor favours GRACE and not played the_standing_order
  topic quarrel
  prefer x6 if visitor seems stirrer or visitor seems prier
  effect tension +20, set grace_away
  value point = 0
  opening
    TRIP (to GRACE; face polite; calm_down; crosses to rug): Whatever I've done tonight, Grace, I'm sorry for it. ^  #box_of_apologies.010
    GRACE (to TRIP; face wary; crosses to shelf): Will I be getting a card? I usually get a card. ^  #box_of_apologies.020
      again: I suppose I'll be getting one of your cards.  #box_of_apologies.030
  body
    GRACE (face wry; faces visitor): It's on my pillow, after every bad night. A sad little bear.  #box_of_apologies.040
      follow-up on "what does the card say", "what's written in it", "what bear", "what kind of card"
        "he gives you cards?"
        GRACE (dryly; face wry hurt): It says, I can't bear it when we fight. He underlines bear.  #box_of_apologies.180
    GRACE (to TRIP; coldly; face hurt; points at shelf): I went looking for tape, Trip. I found the box. ^  #box_of_apologies.050
      again: I found the box of cards, Trip. In that drawer.  #box_of_apologies.060
    (TRIP face afraid; stiffen)
    TRIP (to GRACE; nervously; face smile; rub_neck; unbroken): They're cheaper by the fifty.  #box_of_apologies.070
    light cold
    GRACE (to TRIP; angrily; face angry; chop): They're already *signed*. You're sorry through next summer. ^  #box_of_apologies.080
      again: You signed them all in advance.  #box_of_apologies.090
    point = 1
  body optional
    TRIP (to GRACE; face hurt; explain; unbroken): I meant every one. I had to stop and rest.  #box_of_apologies.100
  question
    TRIP (face worried; plead; faces visitor): An apology's an apology, isn't it? Whenever you write it?  #box_of_apologies.110
    wait 5s
    on agree, ally(TRIP), praise(TRIP), oppose(GRACE), criticize(GRACE)
      affinity toward TRIP
      GRACE (coldly; face very hurt; nods): Then he can send you one. ^ He has plenty.  #box_of_apologies.120
    on disagree, ally(GRACE), criticize(TRIP), oppose(TRIP), judgment(TRIP)
      affinity toward GRACE
      GRACE (quietly; face sad; hold_arm): Thank you. ^ I kept them all, you know. In order.  #box_of_apologies.130
    on maybe, pacify, silence
      GRACE (to TRIP; quietly; face hurt; hold_arm): I used to read them for clues.  #box_of_apologies.140
  body
    GRACE (to TRIP; face angry hurt; halt): I'm going in the kitchen. Don't slide anything under the door.  #box_of_apologies.150
    point = 0
    set solemn, set grace_away
    meanwhile do resume_exit
    camera wide
    together
      (GRACE quickly crosses to kitchen)
      in order
        TRIP (quietly; face stunned; looks at kitchen_doorway): There isn't a door. We had it taken off, for flow.  #box_of_apologies.160
        TRIP (face tired; hand_to_brow; faces visitor): Go after her, or stay with me. I'd understand either.  #box_of_apologies.170
    pause 2s
  closing
    do settle
  mixin box_why on ask with kind why, dont_understand
    "why sign them in advance", "why did you buy a whole box", "you signed them all already?"
    "why write them ahead of time", "who apologizes in advance"
    when point = 1
    first
      TRIP (face worried; explain): My hand shakes when she's upset. So I did them on a nice day.  #box_why.010

beat at_breakfast
  in rupture
  when not visitor favours GRACE
  topic marriage
  use hush
  prefer x1.2 if visitor seems soother
  effect tension +7, set grace_away
  value point = 0
  opening
    GRACE (to TRIP; face attentive; crosses to coffee_table): Trip, what did I say to you at breakfast? ^  #at_breakfast.010
    TRIP (to GRACE; face smile; raise_finger): That we're low on coffee filters. I ordered three hundred. ^  #at_breakfast.020
      again: At breakfast? You said we needed coffee filters.  #at_breakfast.030
  body
    GRACE (to TRIP; face tired; shake_head): That's what *you* said. Before that. ^  #at_breakfast.040
    TRIP (to GRACE; nervously; face polite; rub_neck; unbroken; overlapping): The toaster was going.  #at_breakfast.050
    light dim
    camera close_up on GRACE
    GRACE (to TRIP; plainly; face sad): I said, I don't think I'm happy. I'd practiced it. ^  #at_breakfast.060
      again: I told you I didn't think I was happy.  #at_breakfast.070
      follow-up on "how long have you felt like that", "since when", "how long have you been unhappy"
        "when did it start", "has it been long"
        GRACE (quietly; face tired): About three years. It came on slowly, like needing glasses.  #at_breakfast.180
    point = 1
  question
    TRIP (face smile worried; explain; faces visitor): A person could miss that, couldn't he? Over a toaster?  #at_breakfast.080
    wait 5s
    on agree, ally(TRIP), pacify
      affinity toward TRIP
      GRACE (face wry hurt; nods): He could. ^ That's why I said it twice.  #at_breakfast.090
    on disagree, ally(GRACE), criticize(TRIP), oppose(TRIP), judgment(TRIP)
      affinity toward GRACE
      TRIP (quietly; face embarrassed; looks down): No, all right. ^ It's a very quiet toaster.  #at_breakfast.100
    on maybe, silence
      GRACE (to TRIP; quietly; face hurt): You buttered that toast until it tore.  #at_breakfast.110
  body
    camera two_shot
    GRACE (to TRIP; gently; face sad; offer): I'm not happy. There, nothing's running. Now you go. ^  #at_breakfast.120
    TRIP (to GRACE; slowly; face afraid polite): They come on Tuesday. The filters. ^  #at_breakfast.130
    GRACE (to TRIP; quietly; face very tired; nods; unbroken): I'd better go and make room for them.  #at_breakfast.140
    point = 0
    set solemn, set grace_away
    meanwhile do resume_exit
    together
      (GRACE crosses to kitchen)
      in order
        TRIP (quietly; face stunned; looks at kitchen_doorway): I had a different sentence. It was right there.  #at_breakfast.150
        TRIP (face sad; faces visitor): One of us should go in. It can't be me yet.  #at_breakfast.160
          named: One of us should go in, {name}. It can't be me.  #at_breakfast.170
    pause 2s
  closing
    do settle
  mixin breakfast_why on ask with kind why, dont_understand
    "why aren't you happy", "what's making you unhappy", "what happened, Grace", "what went wrong"
    "did something happen"
    when point = 1
    first
      GRACE (quietly; face sad): Nothing happened. I just noticed I take the long way home.  #breakfast_why.010

beat the_impression
  in rupture
  when not visitor did grief within 240s
  when not visitor favours TRIP
  topic parents
  prefer x3 if visitor seems joker or visitor seems stirrer
  effect tension +15, set trip_away
  value point = 0
  opening
    GRACE (face amused; crosses to rug): I do an impression of Trip now. I've had time to study. ^  #the_impression.010
      again: I was about to do my impression of Trip.  #the_impression.020
    TRIP (face smile; nods): It's very good. I'm a great sport about it. ^  #the_impression.030
  body
    GRACE (brightly; face very smile; welcome): Is the building on fire? What a chance to meet the neighbors! ^  #the_impression.040
    TRIP (to GRACE; face amused; laughs; unbroken): That's me. That's enough, though.  #the_impression.050
    GRACE (slowly; face polite; clasp_hands): And here he is at night. Can't complain. Long day. Can't complain. ^  #the_impression.060
      again: Here he is coming home. Can't complain. Can't complain.  #the_impression.070
    point = 1
    (TRIP face stunned; stiffen)
  question
    GRACE (face amused; offer; faces visitor): Have I got him?  #the_impression.080
    wait 5s
    on agree, praise(GRACE), ally(GRACE), express_laugh, joke, positive_exclaim, names_you
      affinity toward GRACE
      TRIP (quietly; face hurt; looks at visitor): You too? ^ So it shows from over there.  #the_impression.090
    on disagree, ally(TRIP), criticize(GRACE), oppose(GRACE), pacify
      affinity toward TRIP
      moment You stood up for Trip when Grace mimicked him.
      TRIP (quietly; face sad; shake_head): That's kind, ^ but she has a wonderful ear.  #the_impression.100
    on maybe, silence
      GRACE (to TRIP; face puzzled; faces TRIP): What is it? You always clap.  #the_impression.110
  body
    light cold
    camera close_up on TRIP
    TRIP (to GRACE; slowly; face very hurt): That last one was my father. You were doing my father. ^  #the_impression.120
      again: You just did my father, Grace. Exactly.  #the_impression.130
      follow-up on "what was your father like", "tell me about your father", "was your dad like that"
        "what kind of man was he", "is that so bad, being like him"
        TRIP (quietly; face hurt; looks down): He was pleasant. Every single day, like a dial tone.  #the_impression.170
    point = 2
    GRACE (to TRIP; face stunned; hand_to_mouth): I only met him twice. I got it from you. ^  #the_impression.140
    point = 0
    TRIP (quickly; face polite afraid; steps back; unbroken): Ice! We need ice. I may be a while.  #grace_confides.010
    set solemn, set trip_away
    meanwhile do resume_exit
    camera wide
    together
      (TRIP quickly crosses to kitchen)
      in order
        GRACE (quietly; face worried; looks at kitchen_doorway): Three years I've been trying to land one.  #the_impression.150
        GRACE (face sad; hold_arm; faces visitor): You can go see to him. Or stay with the murderer.  #the_impression.160
    do leave_room_to_follow
  closing
    do settle
  mixin impression_why on ask with kind why, dont_understand
    "does he really say that", "is that what he's like at home", "does he really talk like that"
    "every night?", "you're exaggerating"
    when point = 1
    first
      GRACE (face amused; glances at TRIP): It's word for word. He even sets down his keys on the *can't*.  #impression_why.010
  mixin impression_why_father on ask with kind why, dont_understand
    when point = 2
    first
      TRIP (quietly; face hurt; looks down): Can't complain. He said it to the ambulance men.  #impression_why_father.010

beat a_kind_word
  in rupture
  when not visitor favours TRIP
  topic work
  use hush
  prefer x3 if visitor seems soother or visitor seems charmer
  effect tension -5, set trip_away
  value point = 0
  opening
    GRACE (face tired; sighs; crosses to coffee_table): I've been at him all night. I can hear myself. ^  #a_kind_word.010
    TRIP (to GRACE; face polite; dismiss; unbroken): I hadn't noticed. It's been very lively.  #a_kind_word.020
  question
    GRACE (face wary; tilt_head; faces visitor): Should I try saying something nice? Just to see?  #a_kind_word.030
    wait 5s
    on agree, suggestion, pacify, ally(TRIP), praise, positive_exclaim
      moment You told Grace to try a kind word on Trip.
      GRACE (face warm wry; nods): All right. ^ Stand back, I'm rusty.  #a_kind_word.040
    on disagree, provoke, criticize(TRIP), oppose(TRIP)
      GRACE (face wry; chin_up): Well, now I want to. ^ I hate being told.  #a_kind_word.050
    on maybe, silence
      GRACE (face wry; shrugs): I'll risk it. We have a witness.  #a_kind_word.060
  body
    light warm
    camera two_shot
    GRACE (to TRIP; gently; face warm; crosses to TRIP): I watch you from the window, mornings. Going off to work. ^  #a_kind_word.070
      again: I watch you leave for work every morning.  #a_kind_word.080
    GRACE (to TRIP; gently; face warm sad): You stop at the corner and put your shoulders on.  #a_kind_word.090
      follow-up on "what do you mean", "puts his shoulders on?", "what about his shoulders"
        "what does he do at the corner", "why does he stop"
        GRACE (gently; face warm sad; glances at window): He's all slumped, and then he straightens up for the street.  #a_kind_word.170
    (TRIP face afraid; looks down)
    GRACE (to TRIP; gently; face very warm; offer): Every day, for us. I'm proud of you. I never say it. ^  #a_kind_word.100
      again: What I'm saying is, I'm proud of you.  #a_kind_word.110
    TRIP (to GRACE; quietly; face very hurt; pull_away; unbroken): Please take that back.  #a_kind_word.120
    point = 1
    GRACE (to TRIP; face stunned; unbroken): Which part of it?  #a_kind_word.130
    point = 0
    TRIP (quickly; face afraid; steps back; unbroken): Something's boiling over. I can hear it.  #a_kind_word.140
    set solemn, set trip_away
    meanwhile do resume_exit
    light cold
    together
      (TRIP quickly crosses to kitchen)
      in order
        GRACE (slowly; face stunned; looks at kitchen_doorway): I once called him a throw pillow, and he *stayed*.  #a_kind_word.150
        GRACE (face puzzled hurt; faces visitor): Follow him if you like. Nothing's on the stove.  #a_kind_word.160
    do leave_room_to_follow
  closing
    do settle
  mixin kind_why on ask with kind why, dont_understand
    "why should she take it back", "what's wrong with being proud of you"
    "can't you take a compliment", "why does that upset you", "she was being nice"
    when point = 1
    first
      TRIP (quietly; face afraid; halt): I can take the other kind all night. Not that one.  #kind_why.010

# A host who is handed something on the way out goes to put it back, and would then cross the room in silence.
behaviour resume_exit
  wait until visitor did give within 1s
  if grace_away
    GRACE (dryly; face tired; unbroken): Where was I? Oh, yes. Leaving.  #resume_exit.010
  else
    TRIP (face polite afraid; unbroken): And now I really am needed in the kitchen.  #resume_exit.020

# Trip calls for a guest who has been good to him. Anyone who sets off after him is given time to arrive.
behaviour leave_room_to_follow
  if affinity for TRIP >= 1 and not visitor in kitchen
    invite to kitchen
    TRIP (loudly; face polite afraid): I could use a second person in here. Just to hold something. ^  #leave_room_to_follow.010
    GRACE (quietly; face sad; nods; unbroken): He has never asked before. I'd go.  #leave_room_to_follow.020
  in order
    until visitor in kitchen
    pause 3s

# Ends a solemn beat. A remark on the guest's silence would jar here, so it leaves no lull.
behaviour settle
  light normal
  camera wide
  pause 0.6s
  clear solemn

# Brings back whoever is in the kitchen, and does nothing if both are here.
behaviour come_back
  if grace_away
    clear grace_away
    together
      (GRACE crosses to rug)
      do grace_returns
  if trip_away
    clear trip_away
    together
      (TRIP crosses to rug)
      do trip_returns

behaviour grace_returns
  if strikes >= 3
    GRACE (unbroken; coldly; face angry): I heard that from the sink.  #grace_returns.010
  else if walked_out
    GRACE (unbroken; face worried): Trip? Is somebody leaving?  #grace_returns.020
  else if visitor in kitchen
    invite to living_room
    GRACE (unbroken; face tired; beckons): Come on. He'll have started alphabetizing something.  #grace_returns.030
  else
    one of
      GRACE (unbroken; face wary): I counted the olives again. Somebody here has a secret.  #grace_returns.040
      GRACE (unbroken; face tired): I've washed everything we own. Some of it was clean.  #grace_returns.050
      GRACE (unbroken; face wry sad): I'm back. It's hard to storm out to a kitchen that size.  #grace_returns.060

behaviour trip_returns
  if strikes >= 3
    TRIP (unbroken; face angry): It's a small apartment. That carried.  #trip_returns.010
  else if walked_out
    TRIP (unbroken; face worried): What happened? I was only gone a minute.  #trip_returns.020
  else if visitor in kitchen
    invite to living_room
    TRIP (unbroken; face polite sad; beckons): We'd better go back in. You first, you're the guest.  #trip_returns.030
  else if played the_impression
    TRIP (brightly; face smile): No ice. But I had a good look.  #grace_confides.110
  else
    one of
      TRIP (unbroken; face polite tired): I caught it just in time. Whatever it was.  #trip_returns.040
      TRIP (unbroken; face polite sad): Good news. The kitchen's fine.  #trip_returns.050
      TRIP (unbroken; face embarrassed): I've been reading the side of the cereal. I finished it.  #trip_returns.060
