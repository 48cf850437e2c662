# The hosts stop pretending to the guest, though not yet to each other. These are their suspicions.

beat the_phone
  in cracks
  when not glimpse and not turned and not boiled
  prefer x0.2 if played the_hand_stamp or played tuesday_lunch
  topic phone
  weight 1.5
  prefer x3 if visitor did anything(phone) within 60s
  prefer x8 if visitor did anything(phone) within 45s
  effect tension +11
  value point = 0
  opening
    sound phone at phone
    TRIP (quickly; face afraid; halt; crosses to phone): Leave ^ it! Nobody good calls at night.  #the_phone.010
    follow-up on ask, "who do you think it is", "who's calling", "are you expecting a call", "are you avoiding somebody"
      "why are you so jumpy"
      TRIP (quickly; face smile afraid): I don't know who's calling. That's how I'd like to keep it.  #the_phone.310
    point = 1
    GRACE (to TRIP; face wary; crosses to rug): It could be your office. They used to call all the time.  #the_phone.020
      again: Your office used to call, Trip.  #the_phone.250
      follow-up on "why did they stop calling", "when did the office stop calling", "they don't call anymore?", "why doesn't work call you", "when did they last ring", "is work quiet then"
        TRIP (face smile; rub_neck): The calls tapered off around March. I'd answered everything.  #the_phone.260
  body optional
    sound phone at phone
    TRIP (to GRACE; nervously; face smile; faces GRACE): They've ^ learned to respect my evenings.  #the_phone.030
    GRACE (to TRIP; face wary annoyed; cross_arms; unbroken): You took the phone into the shower on Monday.  #the_phone.040
      follow-up on "why", "what do you mean", "why take the phone in the shower", "in the shower?"
        "who showers with a phone"
        "you shower with your phone?", "that's a bit weird, in the shower"
        TRIP (face polite; rub_neck): In case it rang. I didn't want her running for it.  #the_phone.220
  body
    sound phone at phone
    GRACE (to TRIP; coldly; face annoyed; points at phone): Pick it up, or I will.  #the_phone.110
      again: Answer that phone, Trip.  #the_phone.270
    (TRIP takes phone)
    camera close_up on TRIP
    TRIP (brightly; face very smile; to_ear; looks away): Alder ^ residence! Yes, speaking. No, I got your messages.  #the_phone.120
    point = 0
    TRIP (quietly; face afraid; to_ear; looks down): I can't come by for it. Then give the fern to Denise. ^  #the_phone.130
      again: I said, give the fern to Denise.  #the_phone.140
      follow-up on "who is this Denise", "Denise who", "do you know a Denise", "which Denise"
        "what's Denise got to do with it"
        GRACE (dryly; face wary; glances at TRIP): Denise has the desk next to his. It's quite a coincidence.  #the_phone.230
      follow-up on ask, "who was that", "who was on the phone", "who called", "what did they want"
        "what was that call about"
        "who were you talking to", "who's calling so late", "was that your work"
        TRIP (quickly; face smile afraid; dismiss): Nobody I know. Somebody with a fern on their hands.  #the_phone.240
      follow-up on "what fern", "why are you giving away a fern", "whose fern is it", "you have a fern?", "what's this about a plant", "what can't you come by for"
        TRIP (nervously; face smile; explain): The fern needs a window, apparently. That's all I was told.  #the_phone.280
    follow-up on anything, "that didn't sound like nothing", "that sounded like your office", "that was a strange call"
      "you look pale, Trip", "you obviously knew them", "that sounded serious"
      when during the_phone
      TRIP (nervously; face smile afraid; dismiss): It sounded worse from your end. Mine was mostly about the fern.  #the_phone.320
    point = 2
    if TRIP holds phone
      (TRIP puts phone back)
    camera wide
  question
    TRIP (nervously; face smile afraid; rub_neck; faces visitor): Wrong number. ^ It sounded like a wrong number to you, didn't it?  #the_phone.150
      again: That was a wrong number. Wasn't it?  #the_phone.160
    wait 5s
    on express_laugh, joke
      GRACE (face wary; shake_head): I'd ^ laugh too. But I've met Denise.  #the_phone.170
    on ally(GRACE), disagree, criticize(TRIP), oppose(TRIP), judgment(TRIP)
      "they knew your name"
      affinity toward GRACE
      regard of GRACE for TRIP -1
      moment You would not call Trip's phone call a wrong number.
      TRIP (face polite hurt; explain): Well, ^ it started out right. It went wrong as we talked.  #the_phone.180
    on agree, ally(TRIP), pacify
      "just a misdial"
      affinity toward TRIP, set covered_for_trip
      moment You agreed that Trip's phone call was a wrong number.
      GRACE (face hurt wary; looks at visitor): He ^ gave away a stranger's fern. And now there are two of you.  #the_phone.190
    on maybe, silence
      GRACE (to TRIP; dryly; face wary): How nice for Denise. ^  #the_phone.200
        again: Well, Denise gets a fern.  #the_phone.290
      TRIP (face polite; shrugs; unbroken): She sounded like she could use it.  #the_phone.210
  question
    GRACE (face wary; faces visitor): Does he look to you like a man who's hiding something?  #the_phone.060
      again: Look at him. Is he hiding something?  #the_phone.300
    wait 5s
    on agree, ally(GRACE), criticize(TRIP), oppose(TRIP), judgment(TRIP), provoke
      "guilty as sin"
      "he looks guilty", "he's sweating", "he's acting really shady"
      affinity toward GRACE
      TRIP (face hurt; hand_to_chest): This ^ is just my face. It's always been like this.  #the_phone.070
      follow-up on anything, "it's a guilty face", "you're rubbing your neck", "just tell her what's going on", "you can tell us"
        "come clean, Trip", "you're a bad liar"
        when during the_phone
        TRIP (face polite afraid; rub_neck): If I were hiding something, it would be to have it ready later.  #the_phone.330
      follow-up on ask, "what are you hiding", "who was it really", "is it about work", "are you in trouble"
        "what's going on, Trip"
        when during the_phone
        TRIP (quietly; face afraid): That call was a small work matter. It's nearly cleared out. Cleared up.  #the_phone.340
    on disagree, ally(TRIP), praise(TRIP), pacify
      "he looks innocent"
      affinity toward TRIP
      GRACE (face sad; looks at TRIP): No. ^ He never does. That's what scares me.  #the_phone.080
      follow-up on anything, "you can tell her, Trip", "don't be scared, Grace", "I'm sure it's nothing", "she's frightened, Trip"
        "just ask him"
        when during the_phone
        GRACE (quietly; face worried): I've asked him. He's fine in a way I've never seen before.  #the_phone.350
    on maybe, silence
      TRIP (to GRACE; face annoyed): Don't ^ put our guest on the stand, Grace.  #the_phone.090
      GRACE (to TRIP; coldly; face annoyed; unbroken): Then stop guarding the telephone.  #the_phone.100
  closing
    until halted
    do breathe
  on abort
    if TRIP holds phone
      (TRIP puts phone back)
    camera wide
  mixin phone_why_ring on ask with kind why, dont_understand
    "why don't you answer it", "aren't you going to get that", "why not pick up"
    "shouldn't somebody answer the phone", "why let it ring"
    "why"
    when point = 1
    first
      TRIP (quickly; face smile afraid; calm_down): If it's important, they'll give up.  #phone_why_ring.010
  mixin phone_why_denise on ask with kind why, dont_understand
    "why"
    when point = 2
    first
      TRIP (nervously; face smile; rub_neck): Every wrong number has a Denise. You just go along with it.  #phone_why_denise.010
  mixin phone_let_it_ring on "just let it ring", "ignore it", "it's probably spam", "I never pick up either", "leave it to voicemail", "it'll be a sales call"
    when point = 1
    first
      affinity toward TRIP
      GRACE (dryly; face wary): We've been letting it ring since spring. It hasn't gotten bored.  #phone_let_it_ring.010
  mixin phone_pick_up on "answer it", "pick up the phone, Trip", "you should get that", "go on, take the call", "it might be important", "I don't mind if you take it"
    when point = 1
    first
      tension +2, affinity toward GRACE
      TRIP (nervously; face smile afraid): I'm going to answer it. I'm letting it get its thoughts together.  #phone_pick_up.010

# Trip has asked whether there is somebody else.
flag asked_who

beat dry_swimsuit
  in cracks
  when not glimpse and not turned and not boiled
  prefer x0.1 if played my_place or played the_fourth_key
  topic swimming
  weight 1.5
  prefer x4 if visitor did anything(swimming) within 90s
  prefer x8 if visitor did anything(swimming) within 45s
  effect tension +13
  value point = 0
  opening
    TRIP (face polite; crosses to rug): Grace swims now. Every Thursday, four hours. ^  #dry_swimsuit.010
      again: So, Grace swims. Thursdays.  #dry_swimsuit.020
      follow-up on ask, "what do you mean", "what do you mean, Thursday", "what happens on Thursdays", "every Thursday?"
        "four hours?", "that's a long swim"
        "who swims for four hours", "since when does she swim"
        TRIP (face polite; explain): Thursdays she leaves at seven, with a towel. She gets the last bus home.  #dry_swimsuit.220
      follow-up on "good for you", "swimming is great exercise", "that's so healthy", "I love swimming", "you must be really fit", "that's impressive"
        GRACE (face polite; hold_arm): It's wonderful exercise, swimming. I've read a lot about it.  #dry_swimsuit.240
      follow-up on "why don't you go with her", "do you swim too, Trip", "have you ever watched her swim", "you could swim together", "can I come along", "does he ever join you"
        TRIP (face polite sad): She doesn't take anybody along. I offered, and it turns out they're full.  #dry_swimsuit.250
    point = 1
    GRACE (face wary; crosses to coffee_table; unbroken): It's a long pool.  #dry_swimsuit.030
  question
    GRACE (quickly; face polite afraid; faces visitor): You've seen me there, at the pool. Haven't you?  #dry_swimsuit.130
      again: Tell him. You've seen me at the pool, haven't you?  #dry_swimsuit.260
      named: You've seen me at the pool, {name}. Haven't you?  #dry_swimsuit.140
      follow-up on "what do you mean", "what are you talking about", "why are you asking me"
        "when would I have seen you", "am I supposed to have"
        GRACE (quietly; face polite afraid; plead): I mean that you've seen me there. Think hard, and nod.  #dry_swimsuit.230
    wait 5s
    on "which pool", "what pool", "where do you swim", "where is this pool", "which one do you go to"
      GRACE (nervously; face polite; explain): The ^ big one, downtown. With the water.  #dry_swimsuit.150
    on ally(TRIP), disagree, criticize(GRACE), oppose(GRACE), judgment(GRACE)
      "I'm not lying for you", "I've never seen you there"
      affinity toward TRIP
      regard of TRIP for GRACE -1
      moment You would not say that you had seen Grace at the pool.
      GRACE (face embarrassed; hold_arm; unbroken): Well, I'm mostly underwater.  #dry_swimsuit.160
      follow-up on anything, "I won't lie for you", "sorry, I can't cover for you", "I don't even swim", "that's a weak excuse"
        "I haven't seen you in years"
        GRACE (face embarrassed; nods): It wasn't fair to put you in that pool. I panicked.  #dry_swimsuit.320
    on agree, ally(GRACE)
      "every week, doing laps"
      affinity toward GRACE, set covered_for_grace
      moment You told Trip that you had seen Grace at the pool.
      TRIP (gently; face polite sad; nods): You're ^ a good friend to her. I'm glad she has one.  #dry_swimsuit.170
    on maybe, silence
      GRACE (face polite; dismiss): Everyone looks alike in the cap. ^  #dry_swimsuit.180
        again: You wouldn't know me in the cap.  #dry_swimsuit.270
      TRIP (face polite sad; nods; unbroken): I bought her that cap. It still has the tag on.  #dry_swimsuit.190
  body
    light cold
    TRIP (to GRACE; quietly; face hurt; faces GRACE): I hang up your swimsuit, after. It's always dry. ^  #dry_swimsuit.040
      again: Your swimsuit comes home dry, Grace.  #dry_swimsuit.200
    follow-up on anything, "so she isn't swimming", "you've been caught, Grace", "that's suspicious", "oh Trip, that's so sad"
      "you've known all this time", "Grace, you owe him an explanation", "that's a long time to say nothing"
      TRIP (quietly; face sad): I rinse it first, some weeks. So it's wet when she sees it.  #dry_swimsuit.330
    follow-up on ask, "Grace, is that true", "what's going on, Grace", "have you ever been to that pool"
      "are you lying to him", "how do you explain that"
      when during dry_swimsuit
      GRACE (quietly; face afraid; hold_arm): The swimsuit's dry because it stays in the bag. That's all I can manage.  #dry_swimsuit.340
    point = 2
    GRACE (to TRIP; face stunned; faces TRIP): How long have you been hanging up a dry swimsuit? ^  #dry_swimsuit.050
      again: How long has it been coming home dry?  #dry_swimsuit.280
    follow-up on "are you having an affair", "is there another man", "are you seeing someone on Thursdays"
      "are you cheating on him", "do you have a lover"
      GRACE (quietly; face hurt; glances at TRIP): That's his question. I've been waiting all year for him to ask it.  #dry_swimsuit.350
    TRIP (to GRACE; face sad; looks down; unbroken): Since April.  #dry_swimsuit.060
  body optional
    GRACE (to TRIP; angrily; face angry; throw_up_hands; unbroken): And you never *asked*? Who does that?  #dry_swimsuit.070
  question
    TRIP (face afraid; faces visitor): Should I ask her? Would you want to know?  #dry_swimsuit.080
      again: Do I ask her where she goes?  #dry_swimsuit.210
    wait 5s
    on agree, suggestion, ally(TRIP), pacify
      "ask her", "just ask"
      "just ask her", "I'd want to know", "it's better to know"
      moment You got Trip to ask Grace about her Thursdays.
      set asked_who
      TRIP (to GRACE; slowly; face afraid): All right. Grace. Is there somebody else? ^  #dry_swimsuit.090
        again: I'm asking, Grace. Is there somebody else?  #dry_swimsuit.290
      GRACE (to TRIP; face sad; shake_head): No. ^ There's nobody there at all. That's the point of it.  #dry_swimsuit.100
        follow-up on ask, "what do you mean", "why", "nobody where", "so you just want to be alone", "what's the point of that", "nobody at all?"
          when during dry_swimsuit
          GRACE (quietly; face sad; hold_arm): For four hours, nobody checks my face to see how we're doing.  #dry_swimsuit.300
      follow-up on anything, "everyone needs time alone", "I believe her", "that's a relief", "you could have just told him"
        "well done for asking, Trip", "that sounds lonely", "she just needs some space"
        when during dry_swimsuit
        TRIP (quietly; face sad puzzled): I was all ready for somebody. I don't know how to compete with nobody.  #dry_swimsuit.360
    on disagree, maybe, silence
      "leave it alone", "let it lie"
      TRIP (face polite sad; shrugs): It's probably a very fast drying fabric. ^  #dry_swimsuit.110
        again: Some swimsuits just dry fast.  #dry_swimsuit.310
      GRACE (to TRIP; quietly; face hurt; unbroken): You were so close.  #dry_swimsuit.120
      follow-up on anything, "she wants you to ask", "it's not the fabric, Trip", "you chickened out", "just tell him, Grace"
        "ask her anyway"
        when during dry_swimsuit
        TRIP (quietly; face afraid): If I don't ask, she's at the pool. I like her at the pool.  #dry_swimsuit.370
  closing
    until halted
    light normal
    do let_it_stand
  mixin swim_why on ask with kind why, dont_understand
    "why swimming", "why did you take up swimming", "what do you like about swimming"
    "what made you start swimming", "do you enjoy swimming"
    "why"
    when point = 1
    first
      GRACE (face polite; hold_arm): Nobody can ask me how it's going, underwater.  #swim_why.010
  mixin swim_why_dry on ask with kind why, dont_understand
    "why do you hang it up", "why didn't you say anything", "why did you never ask her"
    "why hang up a dry swimsuit", "and you just kept quiet"
    when point = 2
    first
      TRIP (quietly; face afraid; glances at GRACE): It's dry, and I hang it up. That way we've both done our part.  #swim_why_dry.010
  mixin swim_where on "where do you really go", "so where are you on Thursdays", "why is it dry"
    "what do you do for four hours", "so you don't swim at all"
    when point = 2
    GRACE (quietly; face wary; glances at TRIP): Where I go is for him to find out. I can't tell you first.  #swim_where.010
  mixin swim_excuse on "maybe she dries it there", "they have dryers at the pool", "there's probably an innocent explanation", "maybe she has two swimsuits"
    "it could dry on the way home", "a dry swimsuit doesn't prove anything"
    when point = 2
    first
      affinity toward GRACE
      TRIP (face polite sad; nods): I've tried the innocent explanations. But it's still folded the way I fold it.  #swim_excuse.010

beat the_spare_room
  in cracks
  when not glimpse and not turned and not boiled
  topic children
  prefer x4 if visitor did anything(children)
  prefer x8 if visitor did anything(yellow_room) within 45s or visitor did anything(children) within 45s
  effect tension +12
  value point = 0
  opening
    TRIP (face polite; crosses to rug): You should stay over. We have a spare room. ^  #the_spare_room.010
      again: Anyway, there's the spare room.  #the_spare_room.220
      named: You should stay over, {name}. We have a spare room.  #the_spare_room.120
      follow-up on "I'd love to stay", "thanks, that's kind of you", "sure, I'll sleep over", "a bed would be great", "okay, I'll stay the night", "can I see the room"
        GRACE (dryly; face hurt): You're welcome to the room. There's never been a bed in it.  #the_spare_room.230
      follow-up on "I can't stay the night", "no thanks, I'll go home", "I have to be up early", "I don't want to impose", "I'd rather sleep in my own bed", "I'm not staying over"
        TRIP (face polite; nods): Another night, then. That room's used to being put off.  #the_spare_room.240
      follow-up on "don't tempt me", "a night with no baby monitor", "I could use a quiet night"
        when not grace_away and not trip_away
        TRIP (face smile): Be tempted! It's the quietest room we have.  #the_spare_room.380
    GRACE (to TRIP; face hurt; faces TRIP; unbroken; overlapping): Oh, it's *spare* now?  #the_spare_room.020
    follow-up on ask, "what was it before", "isn't it a spare room", "what's wrong with calling it spare"
      "what's the room for", "did he say something wrong"
      when point = 0
      GRACE (face hurt; hold_arm): Until tonight it was the yellow room. Spare means nobody's coming.  #the_spare_room.310
  body
    GRACE (face wry sad; crosses to window): We painted it yellow, four years ago. In case of anybody. ^  #the_spare_room.030
      again: We painted it yellow. For a baby, some day.  #the_spare_room.040
      follow-up on ask, "what do you mean", "in case of who", "in case of what", "who was it for"
        "who were you expecting", "anybody like who"
        GRACE (quietly; face sad; hold_arm): Somebody small. We never got as far as a name.  #the_spare_room.190
      follow-up on "do you mean a baby", "is it a nursery", "were you trying for a baby", "was it for a child"
        "so you wanted kids"
        GRACE (quietly; face wry sad; nods): Yes, but we don't use the word. We say, the room.  #the_spare_room.200
          follow-up on "do you both still want one", "do you still want a baby", "do you both still want"
            when not funeral_out
            GRACE (quietly; face sad): I still want one. He says, after the holidays.  #the_spare_room.390
    follow-up on anything, "oh Grace, I'm sorry", "that's so sad", "that must be hard", "I didn't know you wanted a baby"
      "you'd be wonderful parents", "that's a long time to keep a room empty"
      GRACE (quietly; face sad): It's a nice room. It gets the morning. I keep the door shut.  #the_spare_room.320
    point = 1
    TRIP (to GRACE; face wary; explain): We agreed to talk about it after the holidays. ^  #the_spare_room.050
      again: We said we'd discuss that room after the holidays.  #the_spare_room.250
    follow-up on "don't you want kids, Trip", "do you want a baby or not", "what are you afraid of"
      "why won't you talk about it", "what are you waiting for"
      TRIP (quietly; face afraid; rub_neck): I've never said no to that room. Please notice I've never said no.  #the_spare_room.330
    GRACE (to TRIP; angrily; face angry; faces TRIP): *Which* holidays? You put a rowing machine in there. ^  #the_spare_room.060
      again: You gave that room to a rowing machine.  #the_spare_room.260
      follow-up on "why", "what do you mean", "why a rowing machine", "why did you put it in there"
        "a rowing machine?", "do you even row"
        TRIP (quietly; face embarrassed; looks down): The room echoed. I had to put something in it.  #the_spare_room.210
    follow-up on anything, "get rid of the rowing machine", "that was insensitive, Trip", "a rowing machine in the nursery"
      "that sends a message", "at least it folds", "he hasn't given up"
      when during the_spare_room
      TRIP (quietly; face sad): I can have that machine out in four minutes. I've timed it.  #the_spare_room.340
  body optional
    TRIP (to GRACE; quietly; face sad; unbroken): It folds. I made sure it folds.  #the_spare_room.070
  question
    TRIP (face worried; faces visitor): There's still time, isn't there? For people like us?  #the_spare_room.080
      again: Is there still time for us?  #the_spare_room.130
    wait 5s
    on agree, pacify, praise, ally
      "plenty of time"
      "you're still young", "there's plenty of time", "people have kids at forty"
      moment You told them that there was still time for the yellow room.
      GRACE (gently; face warm sad; crosses to rug): I don't even need a yes. I'd just like to be asked. ^  #the_spare_room.090
        again: I'd only like to be asked, Trip.  #the_spare_room.270
      follow-up on anything, "ask her now, Trip", "go on, ask her", "there is no right place", "you're standing in it"
        "now is a good time", "just ask the question"
        when during the_spare_room
        TRIP (quietly; face afraid): I'll ask her. I'd like to be somebody she should say yes to, first.  #the_spare_room.350
      TRIP (to GRACE; face afraid; rub_neck; unbroken): I'm going to. I want to be standing in the right place.  #the_spare_room.140
    on disagree, criticize, judgment, provoke
      "that ship has sailed"
      tension +3
      moment You gave them no hope for the yellow room.
      GRACE (coldly; face hurt; crosses to rug): Well. That frees up the room. ^  #the_spare_room.100
        again: So the yellow room's free.  #the_spare_room.280
      TRIP (quickly; face very hurt; halt): Nobody's ^ freeing anything. It's a good yellow. It took three coats.  #the_spare_room.150
    on maybe, silence
      GRACE (wearily; face tired; crosses to rug): He goes in there at night, and rows. ^  #the_spare_room.110
        again: He rows in that room, at night.  #the_spare_room.290
      TRIP (quietly; face sad; looks down; unbroken): By the little screen, I'm almost at Iceland.  #the_spare_room.160
  closing
    until halted
    GRACE (to TRIP; face puzzled sad; tilt_head): Somebody put covers on the outlets in there. It wasn't me. ^  #the_spare_room.170
      again: Who covered the outlets in that room, Trip?  #the_spare_room.300
    TRIP (to GRACE; quietly; face embarrassed; looks away; unbroken): They came in a pack, with something else.  #the_spare_room.180
    follow-up on anything, "he wants it too, Grace", "you baby proofed the room", "that's so sweet", "that says everything"
      "they didn't come in a pack", "he's been thinking about it"
      when during the_spare_room
      GRACE (quietly; face warm sad; glances at TRIP): He won't say the word, and he's made it safe to crawl in.  #the_spare_room.360
    follow-up on ask, "what else was in the pack", "why did you cover the outlets", "so you do want a baby"
      "when did you do that", "was it you, Trip"
      when during the_spare_room
      TRIP (quietly; face embarrassed): The outlet covers came with some corner guards. It was a good price.  #the_spare_room.370
    do let_it_stand
  mixin spare_why on ask with kind why, dont_understand
    "why yellow", "why did you paint it yellow", "why that color", "what made you pick yellow"
    "yellow?"
    when point = 1
    first
      GRACE (quietly; face sad): Yellow is what you pick when you don't know who's coming.  #spare_why.010
  mixin spare_talk_now on "talk about it now", "stop putting it off", "why wait until after the holidays", "you're stalling, Trip", "she deserves an answer", "four years is a long time to wait"
    when point = 1
    first
      tension +2, affinity toward GRACE
      TRIP (face afraid; rub_neck): I'm not putting it off. I'm giving it a very long runway.  #spare_talk_now.010
  mixin spare_no_rush on "there's no rush", "don't pressure him", "not everyone needs children", "wait until you're both ready", "kids are a big decision", "maybe he isn't ready"
    when point = 1
    first
      affinity toward TRIP
      GRACE (face wry sad): I'm not rushing him. That paint has been dry for four years.  #spare_no_rush.010

beat the_fourth_key
  in cracks
  when not glimpse and not turned and not boiled
  when not visitor holds keys
  prefer x0.1 if played my_place or played dry_swimsuit
  topic keys
  prefer x4 if visitor did anything(keys) or visitor looked at keys within 30s
  prefer x8 if visitor did anything(keys) within 45s
  effect tension +16
  value point = 0
  opening
    TRIP (face polite; takes keys): These ^ belong in the dish, honey. Now, that's funny.  #the_fourth_key.010
    TRIP (slowly; face puzzled; looks at keys): Street door, our door, mailbox. And a little green one. ^  #the_fourth_key.020
      again: There's an extra key on your ring. A green one.  #the_fourth_key.030
      follow-up on ask, "what's the green key for", "what does it open", "whose key is that"
        "where did that key come from", "what's the extra key"
        "what's that one for", "Grace, why do you have another key", "a green one?"
        GRACE (quickly; face polite afraid; hold_arm): It opens a door. A perfectly ordinary one.  #the_fourth_key.240
    follow-up on anything, "that's a bit mysterious", "it's probably for work", "everyone has a mystery key"
      "maybe it's for a locker", "you look nervous, Grace", "it's only a key"
      GRACE (quickly; face polite afraid): Everybody has one odd key. They come with the ring.  #the_fourth_key.380
    point = 1
    GRACE (to TRIP; face afraid; stiffen): Do you often count my keys? ^  #the_fourth_key.040
      again: So you count my keys?  #the_fourth_key.270
    TRIP (to GRACE; face polite hurt; faces GRACE; unbroken; overlapping): Only when they're out.  #the_fourth_key.050
      follow-up on "why do you count her keys", "that's creepy", "don't go through her things", "that's a bit controlling", "leave her keys alone", "don't you trust her"
        affinity toward GRACE
        TRIP (face embarrassed; calm_down): I don't snoop. I tidy, and things come up.  #the_fourth_key.280
    if covered_for_trip
      GRACE (quietly; face wary; glances at visitor): You've ^ done one for him tonight. Now it's my turn.  #the_fourth_key.060
  body
    GRACE (quickly; face polite; crosses to visitor): It's our guest's. I go over and water the plants. ^  #the_fourth_key.070
      again: That key is our guest's. I water the plants.  #the_fourth_key.080
  question
    camera close_up on GRACE
    GRACE (quietly; face afraid; plead): That's your key. Isn't it?  #the_fourth_key.090
      again: Tell him. It's your key, isn't it?  #the_fourth_key.100
      named: That's your key, {name}. Isn't it?  #the_fourth_key.110
      follow-up on "what do you mean", "what are you talking about", "what plants", "my key?"
        "since when do you have my key"
        GRACE (quietly; face afraid; plead): Your key, for your plants. Say yes, and I'll explain some other year.  #the_fourth_key.250
    wait 5s
    coax
      GRACE (quietly; face very afraid; clasp_hands): The ^ little green one. Take a good look.  #the_fourth_key.120
    on ally(TRIP), disagree, criticize(GRACE), oppose(GRACE), judgment(GRACE)
      "never seen it before"
      "that's not my key", "I've never seen that key", "I'm not lying for you"
      affinity toward TRIP
      regard of TRIP for GRACE -1
      moment You would not claim the extra key on Grace's ring.
      camera wide
      GRACE (coldly; face hurt; steps back): Then ^ I've been watering the wrong apartment.  #the_fourth_key.130
      follow-up on anything, "sorry, I won't lie for you", "I don't have any plants", "just tell him what it's for"
        "leave me out of your lies", "he deserves the truth"
        GRACE (face embarrassed; hold_arm): I shouldn't have hung that key on you. You were nearest.  #the_fourth_key.390
      TRIP (to GRACE; face worried): You're terrible at this. I always thought you'd be good. ^  #the_fourth_key.140
        again: You're a terrible liar, Grace.  #the_fourth_key.290
      GRACE (to TRIP; angrily; face angry; faces TRIP; unbroken): I haven't had your *practice*.  #the_fourth_key.150
      follow-up on ask, "so whose key is it", "what does it really open", "what practice", "what has he lied about"
        "are you both lying"
        when during the_fourth_key
        GRACE (face wary; cross_arms): The key is mine. I'll say what it opens when he goes first.  #the_fourth_key.400
    on agree, ally(GRACE)
      "that's mine"
      affinity toward GRACE, set covered_for_grace
      moment You said that the extra key on Grace's ring was yours.
      camera wide
      question
        TRIP (face polite wary; tilt_head; faces visitor): Isn't that neighborly. What kind of plants?  #the_fourth_key.160
          again: And what kind of plants does she water?  #the_fourth_key.300
        wait 6s
        on "cactus", "succulents", "a few cacti", "just an aloe", "little spiky ones"
          TRIP (face polite hurt; nods): Desert ^ plants. And they need her every week.  #the_fourth_key.260
        on "ferns", "a spider plant", "some ivy", "a palm", "a monstera", "just green leafy houseplants"
          TRIP (face polite hurt; nods): Leafy ^ things. And never a speck of soil on her.  #the_fourth_key.310
        on "roses", "orchids", "flowers", "geraniums", "tulips and lilies", "sunflowers"
          TRIP (face polite hurt; nods): Flowers, ^ in December. She must have a real touch.  #the_fourth_key.320
        on "tomatoes", "herbs", "basil and mint", "vegetables", "chili peppers", "a lemon tree"
          TRIP (face polite hurt; nods): Things ^ to eat! And she's never brought one home.  #the_fourth_key.330
        on "I don't have any plants", "okay, I lied", "they're plastic", "fake ones", "it isn't really my key", "there are no plants"
          tension +2, affinity toward TRIP
          GRACE (face embarrassed; hand_to_brow): One ^ live plant. That's all I needed from you.  #the_fourth_key.340
        on anything
          GRACE (quickly; face smile worried; nods): And ^ they're doing so well. They've really turned a corner.  #the_fourth_key.170
        on silence
          GRACE (quickly; face smile worried; explain): Cactus, ^ mostly. It's painful to talk about.  #the_fourth_key.180
      TRIP (to GRACE; quietly; face hurt; glances at plant; unbroken): You've never once watered ours.  #the_fourth_key.190
      follow-up on anything, "maybe yours don't need it", "she's very good with mine", "he doesn't believe us"
        "she should water yours too", "your plant looks fine"
        when during the_fourth_key
        TRIP (face polite hurt; glances at plant): I'm glad your plants get her. Ours has learned not to expect it.  #the_fourth_key.410
    on maybe, silence
      camera wide
      TRIP (face polite hurt; nods): It's ^ hard to know your own key. Out of context.  #the_fourth_key.200
      GRACE (to TRIP; face wary; faces TRIP): You could try it in every door in the city. ^  #the_fourth_key.210
        again: Go and try that key in some doors, then.  #the_fourth_key.350
      TRIP (to GRACE; quietly; face sad; looks down; unbroken): I've done this building.  #the_fourth_key.220
  closing
    until halted
    if TRIP holds keys
      together
        TRIP (to GRACE; face polite hurt): It had a rough edge. I filed it down for you, in June.  #the_fourth_key.230
          again: That green key was rough. I filed it for you.  #the_fourth_key.360
          follow-up on ask, "why", "you knew since June?", "why didn't you ask her then", "you filed it down?", "why would you fix it for her", "you've known about the key all along"
            when during the_fourth_key
            TRIP (quietly; face sad): I found it in June. Wherever she was going, I didn't want her scratched.  #the_fourth_key.370
        follow-up on anything, "that's heartbreaking", "he knew and he fixed it for you", "he loves you so much", "Grace, tell him"
          "you should have just asked her", "that's the saddest thing I've heard"
          when during the_fourth_key
          GRACE (quietly; face very hurt): It stopped sticking in June. I thought I was getting good at it.  #the_fourth_key.420
        (TRIP puts keys back)
    (GRACE face very hurt; looks away)
    do let_it_stand
  on abort
    if TRIP holds keys
      (TRIP puts keys back)
    camera wide
  mixin key_why on ask with kind why, dont_understand
    "why does the key bother you", "what are you getting at, Trip", "are you accusing her of something"
    when point = 1
    first
      TRIP (face polite worried; calm_down): I'm not asking anything. I'm only saying that it's green.  #key_why.010

beat card_declined
  in cracks
  when not glimpse and not turned and not boiled
  weight 3
  topic money
  prefer x4 if visitor did anything(money) or visitor did take(letter)
  prefer x8 if visitor did anything(money) within 45s or visitor did anything(letter) within 45s
  effect tension +19
  value point = 0
  opening
    GRACE (face polite; crosses to bar): I ^ meant to have cheese for you. I got as far as the register.  #card_declined.010
      follow-up on "don't worry about the cheese", "never mind the cheese", "forget the cheese, it's fine", "I don't need cheese", "that's okay, I already ate", "I love cheese", "what kind of cheese", "you didn't have to get anything"
        GRACE (face wry): It was a small cheddar. You'd have been very happy together.  #card_declined.290
    GRACE (to TRIP; face wary; faces TRIP): The card was declined, Trip. Over eleven dollars. ^  #card_declined.020
      again: Our card was declined today, Trip.  #card_declined.030
      follow-up on "are you broke", "are you two short of money", "have you run out of money", "are you in debt"
        "is the account empty"
        TRIP (quickly; face smile afraid; calm_down): Broke? Not at all. The money's just between places.  #card_declined.280
    follow-up on anything, "that's so embarrassing", "oh no, poor you", "that's not a good sign", "eleven dollars is worrying"
      "it's probably a bank error", "that's awful, Grace"
      GRACE (face embarrassed; cross_arms): I had to hand the cheese back. The boy said it happens a lot.  #card_declined.360
    point = 1
    TRIP (to GRACE; quickly; face smile afraid; rub_neck): That's ^ the strip. They get tired. You rub it on your sleeve.  #card_declined.040
  body
    GRACE (to TRIP; face annoyed; cross_arms): And you've been cutting the sponges in half. ^  #card_declined.050
      again: You cut our sponges in half now.  #card_declined.300
      follow-up on ask, "why", "why cut the sponges", "half a sponge?", "are you saving on sponges", "that's so cheap", "what else is he cutting back on"
        TRIP (face polite; explain): It's the same sponge, with twice the corners. I'm surprised it isn't more common.  #card_declined.310
    TRIP (to GRACE; face polite; explain; crosses to rug; unbroken; overlapping): They're easier to steer.  #card_declined.060
    if visitor did take(letter)
      GRACE (face wary; glances at letter): Even ^ our guest has picked up that letter from the bank.  #card_declined.070
  question
    TRIP (face smile worried; offer; faces visitor): It happens to everybody. It happens to you, right?  #card_declined.080
      again: Your card gets declined sometimes, right?  #card_declined.090
    wait 5s
    on suggestion(money), give
      "I can lend you some money", "do you need a loan", "let me help you out"
      "I'll pay for the cheese", "I could spot you a few dollars"
      TRIP (quickly; face very embarrassed; halt): Oh, ^ no, please. We're the ones who lend.  #card_declined.100
    on ally(GRACE), disagree, criticize(TRIP), oppose(TRIP), judgment(TRIP)
      "not over cheese", "never happened to me"
      affinity toward GRACE
      TRIP (face smile hurt; nods): You ^ must have a wonderful sleeve.  #card_declined.110
      GRACE (face tired; looks away): There ^ were nine people behind me. One of them offered to pay.  #card_declined.120
    on agree, ally(TRIP), pacify
      "all the time"
      affinity toward TRIP
      GRACE (face tired; looks at visitor): I'm ^ sure it does. Do you turn gray when you hear about it?  #card_declined.130
    on maybe, silence
      TRIP (quickly; face polite; dismiss): People ^ don't like to say. It's a silent epidemic.  #card_declined.140
  body
    light cold
    GRACE (to TRIP; face worried; crosses to TRIP): Give me the password. I'll look at the account right now. ^  #card_declined.150
      again: I want to see the account, Trip.  #card_declined.160
    point = 0
    TRIP (to GRACE; loudly; face very angry; chop): I have it *handled*! ^ Can I have one thing that's handled?  #card_declined.170
      again: The money is *handled*, Grace!  #card_declined.320
    follow-up on anything, "it doesn't sound handled", "that was you, Trip", "you don't have to handle it alone"
      "something is clearly wrong", "you sound scared", "let her help you"
      when during card_declined
      TRIP (quietly; face afraid): The money's nearly handled. I only need nobody to help until January.  #card_declined.370
    point = 2
    (GRACE face stunned; steps back)
    TRIP (quietly; face afraid; hand_to_mouth): Excuse ^ me. I don't know who that was.  #card_declined.180
  question
    GRACE (quietly; face afraid; faces visitor): He's never shouted about money. Should I be frightened?  #card_declined.190
      named: He's never shouted about money, {name}. Should I be frightened?  #card_declined.200
      again: Should I be worried about the money?  #card_declined.210
    wait 5s
    on agree, ally(GRACE), criticize(TRIP), judgment(TRIP)
      "I'd be worried", "check the account"
      moment You told Grace that she was right to worry about the money.
      GRACE (face worried; nods): I thought so. I'd have lived on much less, if he'd asked. ^  #card_declined.220
        again: I could have lived on less, Trip.  #card_declined.330
      TRIP (to GRACE; face hurt; shake_head; unbroken): You shouldn't have to. That was the whole point of me.  #card_declined.230
      follow-up on anything, "you're more than a paycheck", "she didn't marry you for money", "that's not the point of you"
        "she wants you, not the money", "you're a team"
        when during card_declined
        GRACE (quietly; face sad; looks at TRIP): Money was never the point of him. He had a bicycle when we met.  #card_declined.380
    on disagree, pacify, ally(TRIP), comfort(GRACE), hug(GRACE)
      "don't panic"
      GRACE (face sad; looks at TRIP): All right, I won't be. But look at his hands. ^  #card_declined.240
        again: Look at his hands, though.  #card_declined.340
      (TRIP face embarrassed; clasp_hands)
      TRIP (quietly; face polite afraid; unbroken): They do that when it's chilly.  #card_declined.250
      follow-up on anything, "you're shaking, Trip", "it isn't chilly in here", "he's frightened", "hold his hands, Grace"
        "are you all right, Trip"
        when during card_declined
        TRIP (quietly; face polite afraid; clasp_hands): They'll stop shaking. They generally do, once the subject changes.  #card_declined.390
    on maybe, silence
      TRIP (to GRACE; gently; face polite sad; clasp_hands): I'll get you the cheese, Grace. First thing tomorrow. ^  #card_declined.260
        again: You'll have your cheese tomorrow, Grace.  #card_declined.350
      GRACE (to TRIP; quietly; face very worried; unbroken): I don't want the cheese. I never even liked the cheese.  #card_declined.270
      follow-up on anything, "it's not about the cheese", "she wants the truth", "she's worried about you"
        "just show her the account", "forget the cheese, Trip"
        when during card_declined
        TRIP (quietly; face sad): I know it isn't the cheese. But I can *get* cheese.  #card_declined.400
  closing
    until halted
    light normal
    do let_it_stand
  mixin declined_why on ask with kind why, dont_understand
    "why was it declined", "what was wrong with the card", "did they say why"
    "why didn't the card work", "what did the cashier say"
    "why"
    when point = 1
    first
      GRACE (face embarrassed; cross_arms): The machine didn't say. It just made a noise the whole store knew.  #declined_why.010
  mixin declined_why_shout on ask with kind why, dont_understand
    "why can't she see the account", "give her the password", "what's in the account"
    "why did you shout", "why not let her look"
    when point = 2
    first
      TRIP (face smile afraid; calm_down): The account is fine. It just doesn't like being looked at.  #declined_why_shout.010
  mixin declined_dont_shout on "don't yell at her", "calm down, Trip", "there's no need to shout", "whoa, take it easy", "lower your voice", "that was scary", "say sorry for shouting"
    when point = 2
    first
      affinity toward GRACE, tension -2
      TRIP (quietly; face embarrassed; bow_head): I shouldn't have shouted. I didn't know it went up that high.  #declined_dont_shout.010
  mixin declined_no_password on "why don't you have the password", "isn't it your money too", "it's a joint account, isn't it", "you should call the bank yourself", "who handles the money", "can't you check it yourself, Grace"
    when point != 0
    first
      GRACE (face embarrassed; hold_arm): It's my account too. He offered to do the worrying, and I let him.  #declined_no_password.010
