# One host walks out to the kitchen: the one whom the visitor does not favour.
# With no favorite, it is likelier to be one whose regard for the other has fallen.

beat box_of_apologies
  in rupture
  when not turned
  prefer x4 if regard of GRACE for TRIP < 0
  weight 3
  when not visitor favours GRACE and not played the_standing_order
  topic quarrel
  prefer x6 if visitor seems stirrer or visitor seems prier
  prefer x8 if visitor did anything(quarrel) within 45s
  effect tension +20, set grace_away, set grace_apart
  value point = 0
  opening
    TRIP (to GRACE; face polite; calm_down; crosses to rug): Whatever I've done tonight, Grace, I'm sorry for it. ^  #box_of_apologies.010
      again: Anyway, Grace, I apologize.  #box_of_apologies.190
      follow-up on ask, "sorry for what", "what are you apologizing for", "do you even know what you did", "that's not a real apology", "you didn't do anything", "stop saying sorry"
        when not grace_away and not trip_away
        TRIP (face polite worried; explain): It's a general apology. She can put it toward anything.  #box_of_apologies.200
    GRACE (to TRIP; face wary; crosses to shelf): Will I be getting a card? I usually get a card. ^  #box_of_apologies.020
      again: I suppose I'll be getting one of your cards.  #box_of_apologies.030
  body
    GRACE (face wry; faces visitor): It's on my pillow, after every bad night. A sad little bear.  #box_of_apologies.040
      again: After every bad night, I get a card with a bear.  #box_of_apologies.210
      follow-up on ask, "what does the card say", "what's written in it", "what bear", "what kind of card"
        "he gives you cards?"
        when during box_of_apologies
        when not grace_away and not trip_away
        GRACE (dryly; face wry hurt): It says, I can't bear it when we fight. He underlines bear.  #box_of_apologies.180
    GRACE (to TRIP; coldly; face hurt; points at shelf): I went looking for tape, Trip. I found the box. ^  #box_of_apologies.050
      again: I found the box of cards, Trip. In that drawer.  #box_of_apologies.060
    (TRIP face afraid; stiffen)
    TRIP (to GRACE; nervously; face smile; rub_neck; unbroken): They're cheaper by the fifty.  #box_of_apologies.070
    light cold
    GRACE (to TRIP; angrily; face angry; chop): They're already *signed*. You're sorry through next summer. ^  #box_of_apologies.080
      again: You signed them all in advance.  #box_of_apologies.090
      follow-up on ask, "how many are left", "how many cards are there", "when did you sign them"
        "how long has he been doing this", "are they all the same", "where did you get fifty bears"
        when during box_of_apologies
        when not grace_away and not trip_away
        GRACE (coldly; face hurt): Thirty-one cards left, all one bear. He started two years ago.  #box_of_apologies.240
      follow-up on anything, "that's hilarious", "you bought apologies wholesale", "oh Trip, no"
        "that's efficient, at least", "she wants a real apology", "you planned to upset her"
        when during box_of_apologies
        when not grace_away and not trip_away
        TRIP (face worried; explain): I knew I'd be sorry fifty times. I thought that showed commitment.  #box_of_apologies.250
    point = 1
  body optional
    TRIP (to GRACE; face hurt; explain; unbroken): I meant every one. I had to stop and rest.  #box_of_apologies.100
  question
    TRIP (face worried; plead; faces visitor): An apology's an apology, isn't it? Whenever you write it?  #box_of_apologies.110
      again: It still counts, signed in advance. Doesn't it?  #box_of_apologies.220
    wait 5s
    on agree, ally(TRIP), praise(TRIP), oppose(GRACE), criticize(GRACE)
      "it's the thought that counts"
      affinity toward TRIP
      GRACE (coldly; face very hurt; nods): Then ^ he can send you one. He has plenty.  #box_of_apologies.120
    on disagree, ally(GRACE), criticize(TRIP), oppose(TRIP), judgment(TRIP)
      "you have to know what it's for"
      "it has to come after the thing you did", "you can't be sorry in advance", "not if it's written beforehand"
      affinity toward GRACE
      GRACE (quietly; face sad; hold_arm): Thank ^ you. I kept them all, you know. In order.  #box_of_apologies.130
    on maybe, pacify, silence
      GRACE (to TRIP; quietly; face hurt; hold_arm): I ^ used to read them for clues.  #box_of_apologies.140
  body
    GRACE (to TRIP; face angry hurt; halt): I'm going in the kitchen. Don't slide anything under the door.  #box_of_apologies.150
      again: I'll be in the kitchen. Nothing under the door, please.  #box_of_apologies.230
    point = 0
    set solemn, set grace_away, set grace_apart
    meanwhile do resume_exit
    camera wide
    together
      (GRACE quickly crosses to kitchen)
      in order
        TRIP (quietly; face stunned; looks at kitchen_doorway; unbroken): There isn't a door. We had it taken off, for flow.  #box_of_apologies.160
          follow-up on anything, "don't give her a card", "you need to say it out loud", "apologize properly this time"
            "throw that box away", "you really messed up", "she's really hurt"
            when during box_of_apologies
            when grace_away and not visitor in kitchen
            TRIP (quietly; face sad): It has to be out loud this time. And no bear.  #box_of_apologies.260
        TRIP (face tired; hand_to_brow; faces visitor): Go ^ after her, or stay with me. I'd understand either.  #box_of_apologies.170
    pause 2s
  closing
    do settle
  mixin box_why on ask with kind why, dont_understand
    "why sign them in advance", "why did you buy a whole box", "you signed them all already?"
    "why write them ahead of time", "who apologizes in advance"
    when point = 1
    first
      TRIP (face worried; explain): My hand shakes when she's upset. So I did them on a nice day.  #box_why.010
  mixin box_sweet on "the cards are kind of sweet", "at least he apologizes", "he means well", "it's the thought that counts", "he's just being prepared", "I'd love to get a card"
    when point = 1
    first
      affinity toward TRIP
      GRACE (face hurt): It was sweet, when I thought he went out and chose each bear.  #box_sweet.010
  mixin box_awful on "that's messed up", "those cards mean nothing", "that's so fake", "you can't apologize in bulk", "I'd be furious too", "fifty cards, that's insane"
    when point = 1
    first
      affinity toward GRACE
      TRIP (face hurt; plead): It looks bad in the box. One at a time, they went over well.  #box_awful.010

beat at_breakfast
  in rupture
  when not turned
  prefer x4 if regard of GRACE for TRIP < 0
  when not visitor favours GRACE
  topic marriage
  use hush
  prefer x1.2 if visitor seems soother
  prefer x8 if visitor did anything(marriage) within 45s or visitor did anything(coffee_machine) within 45s
  effect tension +7, set grace_away, set grace_apart
  value point = 0
  opening
    GRACE (to TRIP; face attentive; crosses to coffee_table): Trip, what did I say to you at breakfast? ^  #at_breakfast.010
      again: Breakfast, Trip. What did I say?  #at_breakfast.190
    TRIP (to GRACE; face smile; raise_finger): That we're low on coffee filters. I ordered three hundred. ^  #at_breakfast.020
      again: At breakfast? You said we needed coffee filters.  #at_breakfast.030
      follow-up on ask, "three hundred?", "why so many filters", "that's a lot of coffee", "who needs that many", "why did you order them", "what's with the filters"
        when not grace_away and not trip_away
        TRIP (face smile; rub_neck): Three hundred, yes. It felt like a morning to order something.  #at_breakfast.200
  body
    GRACE (to TRIP; face tired; shake_head): That's what *you* said. Before that. ^  #at_breakfast.040
      again: Before the filters, Trip. What did I say?  #at_breakfast.210
    TRIP (to GRACE; nervously; face polite; rub_neck; unbroken; overlapping): The toaster was going.  #at_breakfast.050
    light dim
    camera close_up on GRACE
    GRACE (to TRIP; plainly; face sad): I said, I don't think I'm happy. I'd practiced it. ^  #at_breakfast.060
      again: I told you I didn't think I was happy.  #at_breakfast.070
      follow-up on ask, "how long have you felt like that", "since when", "how long have you been unhappy"
        "when did it start", "has it been long"
        when during at_breakfast
        when not grace_away and not trip_away
        GRACE (quietly; face tired): About three years. It came on slowly, like needing glasses.  #at_breakfast.180
      follow-up on anything, "you heard her, Trip", "she told you and you ordered filters", "that's a big thing to say at breakfast"
        "you can't ignore that", "that's heartbreaking", "this is serious"
        when during at_breakfast
        when not grace_away and not trip_away
        TRIP (quietly; face afraid): She said it, and I held still, in case it was about breakfast.  #at_breakfast.250
    point = 1
  question
    TRIP (face smile worried; explain; faces visitor): A person could miss that, couldn't he? Over a toaster?  #at_breakfast.080
      again: Couldn't a man miss that, over a toaster?  #at_breakfast.220
    wait 5s
    on agree, ally(TRIP), pacify
      "easily missed"
      affinity toward TRIP
      GRACE (face wry hurt; nods): He ^ could. That's why I said it twice.  #at_breakfast.090
    on disagree, ally(GRACE), criticize(TRIP), oppose(TRIP), judgment(TRIP)
      "he should have noticed"
      "you heard her", "nobody misses that", "you didn't want to hear it"
      affinity toward GRACE
      TRIP (quietly; face embarrassed; looks down): No, ^ all right. It's a very quiet toaster.  #at_breakfast.100
    on maybe, silence
      GRACE (to TRIP; quietly; face hurt): You ^ buttered that toast until it tore.  #at_breakfast.110
  body
    camera two_shot
    GRACE (to TRIP; gently; face sad; offer): I'm not happy. There, nothing's running. Now you go. ^  #at_breakfast.120
      again: I'm still not happy, Trip. Your turn.  #at_breakfast.230
    TRIP (to GRACE; slowly; face afraid polite): They come on Tuesday. The filters. ^  #at_breakfast.130
      again: The filters come on Tuesday.  #at_breakfast.240
    point = 0
    set solemn, set grace_away, set grace_apart
    GRACE (to TRIP; quietly; face very tired; nods; unbroken): I'd better go and make room for them.  #at_breakfast.140
    meanwhile do resume_exit
    together
      (GRACE crosses to kitchen)
      in order
        TRIP (quietly; face stunned; looks at kitchen_doorway): I ^ had a different sentence. It was right there.  #at_breakfast.150
          follow-up on ask, "what was the sentence", "what did you want to say", "why did you talk about filters"
            "what were you going to tell her", "why couldn't you say it", "are you unhappy too"
            when during at_breakfast
            when grace_away and not visitor in kitchen
            TRIP (quietly; face sad): The sentence was, me neither. It got as far as my teeth.  #at_breakfast.260
          follow-up on anything, "you blew it, Trip", "the filters, seriously", "go and say it to her"
            "she gave you a second chance", "that was painful to watch", "it should be you who goes in"
            when during at_breakfast
            when grace_away and not visitor in kitchen
            TRIP (quietly; face very sad): She gave me two tries, and I gave her a delivery date.  #at_breakfast.270
        TRIP (face sad; faces visitor): One ^ of us should go in. It can't be me yet.  #at_breakfast.160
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
  mixin breakfast_answer_her on "Trip, answer her", "listen to your wife", "forget the filters", "ask her why she's unhappy", "stop changing the subject", "say something real"
    when point = 1
    first
      affinity toward GRACE
      TRIP (quietly; face afraid): I'm trying to answer her. Everything I pick up is about coffee.  #breakfast_answer_her.010
  mixin breakfast_brave on "that was brave of you", "I'm sorry you're unhappy", "I hear you, Grace", "that must have been hard to say", "you deserve to be happy", "oh, Grace"
    when point = 1
    first
      warmth +1
      GRACE (quietly; face sad; nods): Thank you. So it can be heard. I'd started to wonder.  #breakfast_brave.010
  mixin breakfast_his_fault on "is it because of Trip", "is it his fault", "are you unhappy with him", "is it the marriage or your life", "does he make you unhappy", "is it something he did"
    when point = 1
    first
      GRACE (quietly; face sad): I don't know if it's him. I was hoping we could look together.  #breakfast_his_fault.010

beat the_impression
  in rupture
  when not turned
  prefer x4 if regard of TRIP for GRACE < 0
  when not visitor did grief within 240s
  when not visitor favours TRIP
  topic parents
  prefer x3 if visitor seems joker or visitor seems stirrer
  prefer x8 if visitor did anything(parents) within 45s
  effect tension +15, set trip_away, set trip_apart
  value point = 0
  opening
    GRACE (face amused; crosses to rug): I do an impression of Trip now. I've had time to study. ^  #the_impression.010
      again: I was about to do my impression of Trip.  #the_impression.020
      follow-up on "go on, do it", "let's see it", "show me", "I have to see this", "I love impressions", "do your Trip"
        affinity toward GRACE
        GRACE (face amused; raise_finger): You'll get it. I just have to empty my eyes.  #the_impression.180
      follow-up on "please don't", "that sounds mean", "don't make fun of him", "that's a bad idea", "be nice, Grace", "don't mock your husband"
        affinity toward TRIP
        GRACE (face wry; dismiss): It isn't mean. It's only accurate.  #the_impression.190
    TRIP (face smile; nods): It's ^ very good. I'm a great sport about it.  #the_impression.030
  body
    GRACE (brightly; face very smile; welcome): Is the building on fire? What a chance to meet the neighbors! ^  #the_impression.040
      again: Here's Trip in a fire. What a chance to meet the neighbors!  #the_impression.200
    TRIP (to GRACE; face amused; laughs; unbroken): That's me. That's enough, though.  #the_impression.050
    GRACE (slowly; face polite; clasp_hands): And here he is at night. Can't complain. Long day. Can't complain. ^  #the_impression.060
      again: Here he is coming home. Can't complain. Can't complain.  #the_impression.070
      follow-up on anything, "that's spot on", "that's so him"
        "you sound just like him"
        "he asked you to stop", "you're good at that", "he doesn't look amused"
        when during the_impression
        when not grace_away and not trip_away
        GRACE (face wry; shrugs): It isn't even acting. I just say what he says, and wait.  #the_impression.230
      follow-up on "Grace, go easy", "he's had a rough night", "that's a bit cruel", "leave him alone"
        when not grace_away and not trip_away
        GRACE (face worried): I should go easy. I never can, once it's working.  #the_impression.260
    point = 1
    (TRIP face stunned; stiffen)
  question
    GRACE (face amused; offer; faces visitor): Have I got him?  #the_impression.080
      again: So, was that Trip or wasn't it?  #the_impression.210
    wait 5s
    on agree, praise(GRACE), ally(GRACE), express_laugh, joke, positive_exclaim, names_you
      "nailed it", "spot on"
      affinity toward GRACE
      TRIP (quietly; face hurt; looks at visitor): You ^ too? So it shows from over there.  #the_impression.090
    on disagree, ally(TRIP), criticize(GRACE), oppose(GRACE), pacify
      "that's cruel", "go easy on him"
      affinity toward TRIP
      moment You stood up for Trip when Grace mimicked him.
      TRIP (quietly; face sad; shake_head): That's ^ kind, but she has a wonderful ear.  #the_impression.100
    on maybe, silence
      GRACE (to TRIP; face puzzled; faces TRIP): What ^ is it? You always clap.  #the_impression.110
  body
    light cold
    camera close_up on TRIP
    TRIP (to GRACE; slowly; face very hurt): That last one was my father. You were doing my father. ^  #the_impression.120
      again: You just did my father, Grace. Exactly.  #the_impression.130
      follow-up on ask, "what was your father like", "tell me about your father", "was your dad like that"
        "what kind of man was he", "is that so bad, being like him"
        when during the_impression
        when not grace_away and not trip_away
        TRIP (quietly; face hurt; looks down): He was pleasant. Every single day, like a dial tone.  #the_impression.170
    point = 2
    GRACE (to TRIP; face stunned; hand_to_mouth): I only met him twice. I got it from you. ^  #the_impression.140
      again: I wasn't doing your father. I was doing you.  #the_impression.220
    point = 0
    set solemn, set trip_away, set trip_apart
    TRIP (quickly; face polite afraid; steps back; unbroken): Ice! We need ice. I may be a while.  #grace_confides.010
      follow-up on "I'll give you a hand with that ice", "let me help with the ice", "I'll come with you, Trip"
        when not parted
        TRIP (face polite sad): Come along, then. Ice can be a two person job.  #the_impression.270
    meanwhile do resume_exit
    camera wide
    together
      (TRIP quickly crosses to kitchen)
      in order
        GRACE (quietly; face worried; looks at kitchen_doorway): Three ^ years I've been trying to land one.  #the_impression.150
          follow-up on ask, "did you know it would hurt him", "why did that upset him", "what's the story with his father"
            "were you trying to hurt him", "is he okay", "what do you mean, land one"
            when during the_impression
            when trip_away and not visitor in kitchen
            GRACE (quietly; face sad): I wanted him to feel something. I never knew his father was under there.  #the_impression.240
          follow-up on anything, "you went too far", "you should apologize", "you didn't know"
            "that really hurt him", "you're not a murderer", "go and talk to him"
            when during the_impression
            when trip_away and not visitor in kitchen
            GRACE (quietly; face sad; hold_arm): I finally hurt him, and it was by accident. I owe him for that.  #the_impression.250
        GRACE (face sad; hold_arm; faces visitor): You ^ can go see to him. Or stay with the murderer.  #the_impression.160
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
  mixin impression_unmeant on "she didn't mean it", "it was only a joke", "you're not your father", "she couldn't have known", "are you okay, Trip", "don't take it to heart"
    when point = 2
    first
      warmth +0.5
      TRIP (quietly; face hurt): She didn't mean anything. That's how I know it's a likeness.  #impression_unmeant.010

beat a_kind_word
  in rupture
  when not turned
  prefer x4 if regard of TRIP for GRACE < 0
  when not visitor favours TRIP
  topic work
  use hush
  prefer x3 if visitor seems soother or visitor seems charmer
  prefer x8 if visitor did anything(work) within 45s
  effect tension -5, set trip_away, set trip_apart
  value point = 0
  opening
    GRACE (face tired; sighs; crosses to coffee_table): I've ^ been at him all night. I can hear myself.  #a_kind_word.010
      follow-up on anything, "you have been hard on him", "yes, you've been pretty harsh", "give him a break", "why are you always at him", "you do pick on him", "why do you do that"
        when not grace_away and not trip_away
        GRACE (face tired; nods): I am hard on him. I keep knocking, in case he's home.  #a_kind_word.180
    TRIP (to GRACE; face polite; dismiss; unbroken): I hadn't noticed. It's been very lively.  #a_kind_word.020
  question
    GRACE (face wary; tilt_head; faces visitor): Should I try saying something nice? Just to see?  #a_kind_word.030
      again: Do I try being nice to him?  #a_kind_word.190
    wait 5s
    on agree, suggestion, pacify, ally(TRIP), praise, positive_exclaim
      "try it", "say something kind"
      moment You told Grace to try a kind word on Trip.
      GRACE (face warm wry; nods): All ^ right. Stand back, I'm rusty.  #a_kind_word.040
    on disagree, provoke, criticize(TRIP), oppose(TRIP)
      "don't bother"
      GRACE (face wry; chin_up): Well, ^ now I want to. I hate being told.  #a_kind_word.050
    on maybe, silence
      GRACE (face wry; shrugs): I'll ^ risk it. We have a witness.  #a_kind_word.060
  body
    light warm
    camera two_shot
    GRACE (to TRIP; gently; face warm; crosses to TRIP): I watch you from the window, mornings. Going off to work. ^  #a_kind_word.070
      again: I watch you leave for work every morning.  #a_kind_word.080
    GRACE (to TRIP; gently; face warm sad): You ^ stop at the corner and put your shoulders on.  #a_kind_word.090
      follow-up on ask, "what do you mean", "puts his shoulders on?", "what about his shoulders"
        "what does he do at the corner", "why does he stop"
        when during a_kind_word
        when not grace_away and not trip_away
        GRACE (gently; face warm sad; glances at window): He's all slumped, and then he straightens up for the street.  #a_kind_word.170
    (TRIP face afraid; looks down)
    GRACE (to TRIP; gently; face very warm; offer): Every day, for us. I'm proud of you. I never say it. ^  #a_kind_word.100
      again: What I'm saying is, I'm proud of you.  #a_kind_word.110
      follow-up on anything, "that's lovely, Grace", "that was beautiful", "well done, Grace", "you should say it more often", "see, that was nice", "why do you never say it"
        "that's really sweet", "he needed to hear that"
        when during a_kind_word
        when not grace_away and not trip_away
        warmth +0.5
        GRACE (gently; face warm worried): I should say it more. I was saving it, like the candle.  #a_kind_word.200
    TRIP (to GRACE; quietly; face very hurt; pull_away; unbroken): Please take that back.  #a_kind_word.120
    point = 1
    GRACE (to TRIP; face stunned; unbroken): Which part of it?  #a_kind_word.130
    point = 0
    set solemn, set trip_away, set trip_apart
    TRIP (quickly; face afraid; steps back; unbroken): Something's boiling over. I can hear it.  #a_kind_word.140
    meanwhile do resume_exit
    light cold
    together
      (TRIP quickly crosses to kitchen)
      in order
        GRACE (slowly; face stunned; looks at kitchen_doorway): I ^ once called him a throw pillow, and he *stayed*.  #a_kind_word.150
          follow-up on ask, "why did he run off", "what just happened", "why would that upset him"
            "is something wrong at his work", "what's he hiding", "you called him a throw pillow?"
            when during a_kind_word
            when trip_away and not visitor in kitchen
            GRACE (slowly; face puzzled): He was fine until I got to his work. That's where he flinched.  #a_kind_word.210
          follow-up on anything, "you did nothing wrong", "that was a strange reaction", "he looked guilty"
            "he can't take a compliment", "something is going on with him", "it was a lovely thing to say"
            when during a_kind_word
            when trip_away and not visitor in kitchen
            GRACE (quietly; face hurt): One kind word in a year, and he ran like I'd lit it.  #a_kind_word.220
        GRACE (face puzzled hurt; faces visitor): Follow ^ him if you like. Nothing's on the stove.  #a_kind_word.160
    do leave_room_to_follow
  closing
    do settle
  mixin kind_why on ask with kind why, dont_understand
    "why should she take it back", "what's wrong with being proud of you"
    "can't you take a compliment", "why does that upset you", "she was being nice"
    when point = 1
    first
      TRIP (quietly; face afraid; halt): I can take the other kind all night. Not that one.  #kind_why.010

# The host who is left behind has asked the guest to go or to stay.
context go_or_stay
  priority 7
  when (during rupture or during alone) and (grace_away or trip_away) and not visitor in kitchen
  mixin staying_with_you on "I'll stay with you", "I'm staying right here", "I'm not going anywhere", "I'll keep you company"
    "I'd rather stay here with you", "let's give them a minute", "I'll wait here with you"
    first
      if grace_away
        TRIP (quietly; face warm sad): You're staying with me? I'd have gone with her.  #staying_with_you.010
      else
        GRACE (quietly; face warm sad): You're staying with me. I wouldn't have, but thank you.  #staying_with_you.020
  mixin going_in on "I'll go talk to her", "I'll go and check on him", "I'll go after her", "let me see if he's okay"
    "I'm going to the kitchen", "I'll go in there", "should I go and talk to her"
    when not visitor did request within 0s
    first
      invite to kitchen
      if grace_away
        TRIP (quietly; face sad; nods): Yes, go in to her. Don't say I sent you.  #going_in.010
      else
        GRACE (quietly; face sad; nods): Yes, go in to him. Try behind the freezer door.  #going_in.020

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
    TRIP (loudly; face polite afraid): I ^ could use a second person in here. Just to hold something.  #leave_room_to_follow.010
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
    clear grace_apart, clear trip_apart
    clear grace_away
    together
      (GRACE crosses to rug)
      do grace_returns
  if trip_away
    clear grace_apart, clear trip_apart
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
  else if regard of GRACE for TRIP < 0
    GRACE (unbroken; face wary): I counted the olives again. Somebody here has a secret.  #grace_returns.040
  else if regard of GRACE for TRIP > 0
    GRACE (unbroken; face wry sad): I'm back. It's hard to storm out to a kitchen that size.  #grace_returns.060
  else
    GRACE (unbroken; face tired): I've washed everything we own. Some of it was clean.  #grace_returns.050

behaviour trip_returns
  if strikes >= 3
    TRIP (unbroken; face angry): It's a small apartment. That carried.  #trip_returns.010
  else if walked_out
    TRIP (unbroken; face worried): What happened? I was only gone a minute.  #trip_returns.020
  else if visitor in kitchen
    invite to living_room
    TRIP (unbroken; face polite sad; beckons): We'd better go back in. You first, you're the guest.  #trip_returns.030
  else if played the_impression
    TRIP (brightly; face smile): No ^ ice. But I had a good look.  #grace_confides.110
  else if regard of TRIP for GRACE < 0
    TRIP (unbroken; face polite sad): Good news. The kitchen's fine.  #trip_returns.050
  else if regard of TRIP for GRACE > 0
    TRIP (unbroken; face embarrassed): I've been reading the side of the cereal. I finished it.  #trip_returns.060
  else
    TRIP (unbroken; face polite tired): I caught it just in time. Whatever it was.  #trip_returns.040
