# The hosts stop pretending to the guest, though not yet to each other. These are their suspicions.

beat the_phone
  in cracks
  when not glimpse
  prefer x0.2 if played the_hand_stamp or played tuesday_lunch
  topic phone
  weight 1.5
  prefer x3 if visitor did anything(phone) within 60s
  effect tension +11
  value point = 0
  opening
    sound phone at phone
    TRIP (quickly; face afraid; halt; crosses to phone): Leave it! Nobody good calls at night. ^  #the_phone.010
    point = 1
    GRACE (to TRIP; face wary; crosses to rug): It could be your office. They used to call all the time.  #the_phone.020
  body optional
    sound phone at phone
    TRIP (to GRACE; nervously; face smile; faces GRACE): They've learned to respect my evenings. ^  #the_phone.030
    GRACE (to TRIP; face wary annoyed; cross_arms; unbroken): You took the phone into the shower on Monday.  #the_phone.040
      follow-up on "why", "what do you mean", "why take the phone in the shower", "in the shower?"
        "who showers with a phone"
        TRIP (face polite; rub_neck): In case it rang. I didn't want her running for it.  #the_phone.220
  body
    sound phone at phone
    GRACE (to TRIP; coldly; face annoyed; points at phone): Pick it up, or I will.  #the_phone.110
    (TRIP takes phone)
    camera close_up on TRIP
    TRIP (brightly; face very smile; to_ear; looks away): Alder residence! ^ Yes, speaking. No, I got your messages.  #the_phone.120
    point = 0
    TRIP (quietly; face afraid; to_ear; looks down): I can't come by for it. Then give the fern to Denise. ^  #the_phone.130
      again: I said, give the fern to Denise.  #the_phone.140
      follow-up on "who is this Denise", "Denise who", "do you know a Denise", "which Denise"
        "what's Denise got to do with it"
        GRACE (dryly; face wary; glances at TRIP): Denise has the desk next to his. It's quite a coincidence.  #the_phone.230
      follow-up on "who was that", "who was on the phone", "who called", "what did they want"
        "what was that call about"
        TRIP (quickly; face smile afraid; dismiss): Nobody I know. Somebody with a fern on their hands.  #the_phone.240
    point = 2
    if TRIP holds phone
      (TRIP puts phone back)
    camera wide
  question
    TRIP (nervously; face smile afraid; rub_neck; faces visitor): Wrong number. ^ It sounded like a wrong number to you, didn't it?  #the_phone.150
      again: That was a wrong number. Wasn't it?  #the_phone.160
    wait 5s
    on express_laugh, joke
      GRACE (face wary; shake_head): I'd laugh too. ^ But I've met Denise.  #the_phone.170
    on ally(GRACE), disagree, criticize(TRIP), oppose(TRIP), judgment(TRIP)
      affinity toward GRACE
      moment You would not call Trip's phone call a wrong number.
      TRIP (face polite hurt; explain): Well, it started out right. ^ It went wrong as we talked.  #the_phone.180
    on agree, ally(TRIP), pacify
      affinity toward TRIP, set covered_for_trip
      moment You agreed that Trip's phone call was a wrong number.
      GRACE (face hurt wary; looks at visitor): He gave away a stranger's fern. ^ And now there are two of you.  #the_phone.190
    on maybe, silence
      GRACE (to TRIP; dryly; face wary): How nice for Denise. ^  #the_phone.200
      TRIP (face polite; shrugs; unbroken): She sounded like she could use it.  #the_phone.210
  question
    GRACE (face wary; faces visitor): Does he look to you like a man who's hiding something?  #the_phone.060
    wait 5s
    on agree, ally(GRACE), criticize(TRIP), oppose(TRIP), judgment(TRIP), provoke
      affinity toward GRACE
      TRIP (face hurt; hand_to_chest): This is just my face. ^ It's always been like this.  #the_phone.070
    on disagree, ally(TRIP), praise(TRIP), pacify
      affinity toward TRIP
      GRACE (face sad; looks at TRIP): No. ^ He never does. That's what scares me.  #the_phone.080
    on maybe, silence
      TRIP (to GRACE; face annoyed): Don't put our guest on the stand, Grace. ^  #the_phone.090
      GRACE (to TRIP; coldly; face annoyed; unbroken): Then stop guarding the telephone.  #the_phone.100
  closing
    do breathe
  on abort
    if TRIP holds phone
      (TRIP puts phone back)
    camera wide
  mixin phone_why_ring on ask with kind why, dont_understand
    "why don't you answer it", "aren't you going to get that", "why not pick up"
    "shouldn't somebody answer the phone", "why let it ring"
    when point = 1
    first
      TRIP (quickly; face smile afraid; calm_down): If it's important, they'll give up.  #phone_why_ring.010
  mixin phone_why_denise on ask with kind why, dont_understand
    when point = 2
    first
      TRIP (nervously; face smile; rub_neck): Every wrong number has a Denise. You just go along with it.  #phone_why_denise.010

# Trip has asked whether there is somebody else.
flag asked_who

beat dry_swimsuit
  in cracks
  when not glimpse
  prefer x0.1 if played my_place or played the_fourth_key
  topic swimming
  weight 1.5
  prefer x4 if visitor did anything(swimming) within 90s
  effect tension +13
  value point = 0
  opening
    TRIP (face polite; crosses to rug): Grace swims now. Every Thursday, four hours. ^  #dry_swimsuit.010
      again: So, Grace swims. Thursdays.  #dry_swimsuit.020
      follow-up on "what do you mean", "what do you mean, Thursday", "what happens on Thursdays", "every Thursday?"
        "four hours?", "that's a long swim"
        TRIP (face polite; explain): Thursdays she leaves at seven, with a towel. She gets the last bus home.  #dry_swimsuit.220
    point = 1
    GRACE (face wary; crosses to coffee_table; unbroken): It's a long pool.  #dry_swimsuit.030
  question
    GRACE (quickly; face polite afraid; faces visitor): You've seen me there, at the pool. Haven't you?  #dry_swimsuit.130
      named: You've seen me at the pool, {name}. Haven't you?  #dry_swimsuit.140
      follow-up on "what do you mean", "what are you talking about", "why are you asking me"
        "when would I have seen you", "am I supposed to have"
        GRACE (quietly; face polite afraid; plead): I mean that you've seen me there. Think hard, and nod.  #dry_swimsuit.230
    wait 5s
    on "which pool", "what pool", "where do you swim", "where is this pool", "which one do you go to"
      GRACE (nervously; face polite; explain): The big one, downtown. ^ With the water.  #dry_swimsuit.150
    on ally(TRIP), disagree, criticize(GRACE), oppose(GRACE), judgment(GRACE)
      affinity toward TRIP
      moment You would not say that you had seen Grace at the pool.
      GRACE (face embarrassed; hold_arm): Well, I'm mostly underwater.  #dry_swimsuit.160
    on agree, ally(GRACE)
      affinity toward GRACE, set covered_for_grace
      moment You told Trip that you had seen Grace at the pool.
      TRIP (gently; face polite sad; nods): You're a good friend to her. ^ I'm glad she has one.  #dry_swimsuit.170
    on maybe, silence
      GRACE (face polite; dismiss): Everyone looks alike in the cap. ^  #dry_swimsuit.180
      TRIP (face polite sad; nods): I bought her that cap. It still has the tag on.  #dry_swimsuit.190
  body
    light cold
    TRIP (to GRACE; quietly; face hurt; faces GRACE): I hang up your swimsuit, after. It's always dry. ^  #dry_swimsuit.040
      again: Your swimsuit comes home dry, Grace.  #dry_swimsuit.200
    point = 2
    GRACE (to TRIP; face stunned; faces TRIP): How long have you been hanging up a dry swimsuit? ^  #dry_swimsuit.050
    TRIP (to GRACE; face sad; looks down; unbroken): Since April.  #dry_swimsuit.060
  body optional
    GRACE (to TRIP; angrily; face angry; throw_up_hands; unbroken): And you never *asked*? Who does that?  #dry_swimsuit.070
  question
    TRIP (face afraid; faces visitor): Should I ask her? Would you want to know?  #dry_swimsuit.080
      again: Do I ask her where she goes?  #dry_swimsuit.210
    wait 5s
    on agree, suggestion, ally(TRIP), pacify
      moment You got Trip to ask Grace about her Thursdays.
      set asked_who
      TRIP (to GRACE; slowly; face afraid): All right. Grace. Is there somebody else? ^  #dry_swimsuit.090
      GRACE (to TRIP; face sad; shake_head): No. ^ There's nobody there at all. That's the point of it.  #dry_swimsuit.100
    on disagree, maybe, silence
      TRIP (face polite sad; shrugs): It's probably a very fast drying fabric. ^  #dry_swimsuit.110
      GRACE (to TRIP; quietly; face hurt; unbroken): You were so close.  #dry_swimsuit.120
  closing
    light normal
    do let_it_stand
  mixin swim_why on ask with kind why, dont_understand
    "why swimming", "why did you take up swimming", "what do you like about swimming"
    "what made you start swimming", "do you enjoy swimming"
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

beat the_spare_room
  in cracks
  when not glimpse
  topic children
  prefer x4 if visitor did anything(children)
  effect tension +12
  value point = 0
  opening
    TRIP (face polite; crosses to rug): You should stay over. We have a spare room. ^  #the_spare_room.010
      named: You should stay over, {name}. We have a spare room.  #the_spare_room.120
    GRACE (to TRIP; face hurt; faces TRIP; unbroken; overlapping): Oh, it's *spare* now?  #the_spare_room.020
  body
    GRACE (face wry sad; crosses to window): We painted it yellow, four years ago. In case of anybody. ^  #the_spare_room.030
      again: We painted it yellow. For a baby, some day.  #the_spare_room.040
      follow-up on "what do you mean", "in case of who", "in case of what", "who was it for"
        "who were you expecting", "anybody like who"
        GRACE (quietly; face sad; hold_arm): Somebody small. We never got as far as a name.  #the_spare_room.190
      follow-up on "do you mean a baby", "is it a nursery", "were you trying for a baby", "was it for a child"
        "so you wanted kids"
        GRACE (quietly; face wry sad; nods): Yes, but we don't use the word. We say, the room.  #the_spare_room.200
    point = 1
    TRIP (to GRACE; face wary; explain): We agreed to talk about it after the holidays. ^  #the_spare_room.050
    GRACE (to TRIP; angrily; face angry; faces TRIP): *Which* holidays? You put a rowing machine in there. ^  #the_spare_room.060
      follow-up on "why", "what do you mean", "why a rowing machine", "why did you put it in there"
        "a rowing machine?", "do you even row"
        TRIP (quietly; face embarrassed; looks down): The room echoed. I had to put something in it.  #the_spare_room.210
  body optional
    TRIP (to GRACE; quietly; face sad; unbroken): It folds. I made sure it folds.  #the_spare_room.070
  question
    TRIP (face worried; faces visitor): There's still time, isn't there? For people like us?  #the_spare_room.080
      again: Is there still time for us?  #the_spare_room.130
    wait 5s
    on agree, pacify, praise, ally
      moment You told them that there was still time for the yellow room.
      GRACE (gently; face warm sad; crosses to rug): I don't even need a yes. I'd just like to be asked. ^  #the_spare_room.090
      TRIP (to GRACE; face afraid; rub_neck): I'm going to. I want to be standing in the right place.  #the_spare_room.140
    on disagree, criticize, judgment, provoke
      tension +3
      moment You gave them no hope for the yellow room.
      GRACE (coldly; face hurt; crosses to rug): Well. That frees up the room. ^  #the_spare_room.100
      TRIP (quickly; face very hurt; halt): Nobody's freeing anything. It's a good yellow. It took three coats.  #the_spare_room.150
    on maybe, silence
      GRACE (wearily; face tired; crosses to rug): He goes in there at night, and rows. ^  #the_spare_room.110
      TRIP (quietly; face sad; looks down; unbroken): By the little screen, I'm almost at Iceland.  #the_spare_room.160
  closing
    GRACE (to TRIP; face puzzled sad; tilt_head): Somebody put covers on the outlets in there. It wasn't me. ^  #the_spare_room.170
    TRIP (to GRACE; quietly; face embarrassed; looks away; unbroken): They came in a pack, with something else.  #the_spare_room.180
    do let_it_stand
  mixin spare_why on ask with kind why, dont_understand
    "why yellow", "why did you paint it yellow", "why that color", "what made you pick yellow"
    "yellow?"
    when point = 1
    first
      GRACE (quietly; face sad): Yellow is what you pick when you don't know who's coming.  #spare_why.010

beat the_fourth_key
  in cracks
  when not glimpse
  when not visitor holds keys
  prefer x0.1 if played my_place or played dry_swimsuit
  topic keys
  prefer x4 if visitor did anything(keys) or visitor looked at keys within 30s
  effect tension +16
  value point = 0
  opening
    TRIP (face polite; takes keys): These belong in the dish, honey. ^ Now, that's funny.  #the_fourth_key.010
    TRIP (slowly; face puzzled; looks at keys): Street door, our door, mailbox. And a little green one. ^  #the_fourth_key.020
      again: There's an extra key on your ring. A green one.  #the_fourth_key.030
      follow-up on "what's the green key for", "what does it open", "whose key is that"
        "where did that key come from", "what's the extra key"
        GRACE (quickly; face polite afraid; hold_arm): It opens a door. A perfectly ordinary one.  #the_fourth_key.240
    point = 1
    GRACE (to TRIP; face afraid; stiffen): Do you often count my keys? ^  #the_fourth_key.040
    TRIP (to GRACE; face polite hurt; faces GRACE; unbroken; overlapping): Only when they're out.  #the_fourth_key.050
    if covered_for_trip
      GRACE (quietly; face wary; glances at visitor): You've done one for him tonight. Now it's my turn.  #the_fourth_key.060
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
      GRACE (quietly; face very afraid; clasp_hands): The little green one. Take a good look.  #the_fourth_key.120
    on ally(TRIP), disagree, criticize(GRACE), oppose(GRACE), judgment(GRACE)
      affinity toward TRIP
      moment You would not claim the extra key on Grace's ring.
      camera wide
      GRACE (coldly; face hurt; steps back): Then I've been watering the wrong apartment. ^  #the_fourth_key.130
      TRIP (to GRACE; face worried): You're terrible at this. I always thought you'd be good. ^  #the_fourth_key.140
      GRACE (to TRIP; angrily; face angry; faces TRIP; unbroken): I haven't had your *practice*.  #the_fourth_key.150
    on agree, ally(GRACE)
      affinity toward GRACE, set covered_for_grace
      moment You said that the extra key on Grace's ring was yours.
      camera wide
      question
        TRIP (face polite wary; tilt_head; faces visitor): Isn't that neighborly. What kind of plants?  #the_fourth_key.160
        wait 6s
        on "cactus", "succulents", "a few cacti", "just an aloe", "little spiky ones"
          TRIP (face polite hurt; nods): Desert plants. ^ And they need her every week.  #the_fourth_key.260
        on anything
          GRACE (quickly; face smile worried; nods): And they're doing so well. ^ They've really turned a corner.  #the_fourth_key.170
        on silence
          GRACE (quickly; face smile worried; explain): Cactus, mostly. ^ It's painful to talk about.  #the_fourth_key.180
      TRIP (to GRACE; quietly; face hurt; glances at plant): You've never once watered ours.  #the_fourth_key.190
    on maybe, silence
      camera wide
      TRIP (face polite hurt; nods): It's hard to know your own key. Out of context. ^  #the_fourth_key.200
      GRACE (to TRIP; face wary; faces TRIP): You could try it in every door in the city. ^  #the_fourth_key.210
      TRIP (to GRACE; quietly; face sad; looks down; unbroken): I've done this building.  #the_fourth_key.220
  closing
    if TRIP holds keys
      together
        TRIP (to GRACE; face polite hurt): It had a rough edge. I filed it down for you, in June.  #the_fourth_key.230
        (TRIP puts keys back)
    (GRACE face very hurt; looks away)
    do let_it_stand
  on abort
    if TRIP holds keys
      (TRIP puts keys back)
    camera wide
  mixin key_why on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (face polite worried; calm_down): I'm not asking anything. I'm only saying that it's green.  #key_why.010

beat card_declined
  in cracks
  when not glimpse
  weight 3
  topic money
  prefer x4 if visitor did anything(money) or visitor did take(letter)
  effect tension +19
  value point = 0
  opening
    GRACE (face polite; crosses to bar): I meant to have cheese for you. ^ I got as far as the register.  #card_declined.010
    GRACE (to TRIP; face wary; faces TRIP): The card was declined, Trip. Over eleven dollars. ^  #card_declined.020
      again: Our card was declined today, Trip.  #card_declined.030
      follow-up on "are you broke", "are you two short of money", "have you run out of money", "are you in debt"
        "is the account empty"
        TRIP (quickly; face smile afraid; calm_down): Broke? Not at all. The money's just between places.  #card_declined.280
    point = 1
    TRIP (to GRACE; quickly; face smile afraid; rub_neck): That's the strip. They get tired. You rub it on your sleeve. ^  #card_declined.040
  body
    GRACE (to TRIP; face annoyed; cross_arms): And you've been cutting the sponges in half. ^  #card_declined.050
    TRIP (to GRACE; face polite; explain; crosses to rug; unbroken; overlapping): They're easier to steer.  #card_declined.060
    if visitor did take(letter)
      GRACE (face wary; glances at letter): Even our guest has picked up that letter from the bank.  #card_declined.070
  question
    TRIP (face smile worried; offer; faces visitor): It happens to everybody. It happens to you, right?  #card_declined.080
      again: Your card gets declined sometimes, right?  #card_declined.090
    wait 5s
    on suggestion(money), give
      "I can lend you some money", "do you need a loan", "let me help you out"
      "I'll pay for the cheese", "I could spot you a few dollars"
      TRIP (quickly; face very embarrassed; halt): Oh, no, please. ^ We're the ones who lend.  #card_declined.100
    on ally(GRACE), disagree, criticize(TRIP), oppose(TRIP), judgment(TRIP)
      affinity toward GRACE
      TRIP (face smile hurt; nods): You must have a wonderful sleeve. ^  #card_declined.110
      GRACE (face tired; looks away): There were nine people behind me. One of them offered to pay.  #card_declined.120
    on agree, ally(TRIP), pacify
      affinity toward TRIP
      GRACE (face tired; looks at visitor): I'm sure it does. ^ Do you turn gray when you hear about it?  #card_declined.130
    on maybe, silence
      TRIP (quickly; face polite; dismiss): People don't like to say. ^ It's a silent epidemic.  #card_declined.140
  body
    light cold
    GRACE (to TRIP; face worried; crosses to TRIP): Give me the password. I'll look at the account right now. ^  #card_declined.150
      again: I want to see the account, Trip.  #card_declined.160
    point = 0
    TRIP (to GRACE; loudly; face very angry; chop): I have it *handled*! ^ Can I have one thing that's handled?  #card_declined.170
    point = 2
    (GRACE face stunned; steps back)
    TRIP (quietly; face afraid; hand_to_mouth): Excuse me. I don't know who that was.  #card_declined.180
  question
    GRACE (quietly; face afraid; faces visitor): He's never shouted about money. Should I be frightened?  #card_declined.190
      named: He's never shouted about money, {name}. Should I be frightened?  #card_declined.200
      again: Should I be worried about the money?  #card_declined.210
    wait 5s
    on agree, ally(GRACE), criticize(TRIP), judgment(TRIP)
      moment You told Grace that she was right to worry about the money.
      GRACE (face worried; nods): I thought so. I'd have lived on much less, if he'd asked. ^  #card_declined.220
      TRIP (to GRACE; face hurt; shake_head): You shouldn't have to. That was the whole point of me.  #card_declined.230
    on disagree, pacify, ally(TRIP), comfort(GRACE), hug(GRACE)
      GRACE (face sad; looks at TRIP): All right, I won't be. But look at his hands. ^  #card_declined.240
      (TRIP face embarrassed; clasp_hands)
      TRIP (quietly; face polite afraid; unbroken): They do that when it's chilly.  #card_declined.250
    on maybe, silence
      TRIP (to GRACE; gently; face polite sad; clasp_hands): I'll get you the cheese, Grace. First thing tomorrow. ^  #card_declined.260
      GRACE (to TRIP; quietly; face very worried): I don't want the cheese. I never even liked the cheese.  #card_declined.270
  closing
    light normal
    do let_it_stand
  mixin declined_why on ask with kind why, dont_understand
    "why was it declined", "what was wrong with the card", "did they say why"
    "why didn't the card work", "what did the cashier say"
    when point = 1
    first
      GRACE (face embarrassed; cross_arms): The machine didn't say. It just made a noise the whole store knew.  #declined_why.010
  mixin declined_why_shout on ask with kind why, dont_understand
    "why can't she see the account", "give her the password", "what's in the account"
    "why did you shout", "why not let her look"
    when point = 2
    first
      TRIP (face smile afraid; calm_down): The account is fine. It just doesn't like being looked at.  #declined_why_shout.010
