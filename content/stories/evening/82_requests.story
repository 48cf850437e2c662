# Things that the visitor asks a host to do. Whatever a host picks up goes back, so that hands are free for the next beat.

# "A glass of water" is also heard as a request to pour, and must not fetch the wine.
act wants_soft_drink
words soft_drink = water !tower | juice | soda | lemonade | coke | cola | milk | tea | coffee !(table | machine | mug | cup)
hear wants_soft_drink = !!((glass | cup) of <soft_drink> | (me | i have | i get | you for) [a | some] <soft_drink> | some <soft_drink> would be) _, priority 1
  yes "can I have a glass of water"
  yes "pour me some juice"
  no "show me the water tower"

# Ways of asking that the library's rules leave out.
hear request = <asking_to> !!((stand | get) up for a (moment | second | minute | sec | bit) | (get | up) on your feet) _, priority 1, with verb stand
  yes "stand up for a moment" -> request with verb stand
  no "stand up for yourself"
hear request = <asking_to> !!((toss | throw | chuck | fetch | grab | lend | slide) (me | us) !(out | off | a bone)) _
  | <start> !!(let me (have | hold | see | borrow) (that | the | your | those | this | one)) _ _ _
  , priority 1, with verb give, with for visitor, with thing wanted
  yes "toss me that cushion" -> request(cushion) with verb give
  yes "would you fetch me one of those brushes" -> request(brushes) with verb give
  yes "let me have that mug" -> request(mug) with verb give
hear request = <asking_to> !!(fetch (the | that | those | your)) _, priority 1, with verb give, with for visitor, with thing wanted
hear request = <start> [<passed_asking>] !!((go | come) [and] (look at | see | stand (by | near | at))) _ _
  | <asking_to> !!((have | take) a look at) _ _ _, priority 1, with verb go, with thing wanted
  yes "go look at her painting" -> request(painting) with verb go
hear request = <asking_to> !!((come | get | step | move) away from (the | that | there)) _, priority 1, with verb go, with for visitor
  yes "come away from the window" -> request with verb go with for visitor
hear request = !!(please you (close | shut)) _ _ _ | <start> !!(you (close | shut) the) _ _, priority 1, with verb close, with thing wanted
  yes "please you close the door" -> request(door) with verb close
hear request = <start> !!((can | could | would | will) (somebody | someone) (close | shut)) _ _ _, priority 1, with verb close, with thing wanted
hear request = <start> !!((can | could | would | will) (somebody | someone) open) _ _ _, priority 1, with verb open, with thing wanted
  yes "can somebody open the window" -> request(window) with verb open

# Looser openings than the library's: "be a dear and", "do you think you could", "please you".
words passed_coaxing = !!(be a (dear | love | pal | darling) and | do you think you could | i would like you to | do me a favor and) _ _ _ _ [_]
  | !!(how about you | do you mind | any chance you | you had better | i want that you | is it possible to) _ _ _ [_]
  | !!(please you | you please | you can | you two | you guys | you both) _ _
  | !!((can | could | would | will) (you (two | guys | both | possibly) | somebody | someone)) _ _ [_]
  | !!(why do not you (two | guys | both)) _ _ _ _ _
  | !!(would you be so (kind | good) as to) _ _ _ _ _ _ _ | !!((can | could | would) one of you) _ _ _ _
  | !!(go ahead and | please to) _ _ [_] | !!(stop _ and) _ _ _
words bidding = <asking_to> | <start> <passed_coaxing> [<passed_softly>]
words some_wine = wine | red | drink | glass | refill | top up | drop | splash

hear request = <bidding> !!((sit | sitting) (down | on | in | here | there | by | beside | next | with <partner>) !(and talk) | (grab | pull up | take | have) a (chair | seat | pew) !(for me)
  | take a load off | take the weight off | park (it | yourself) | be seated) _
  | <start> !!(down you (sit | go)) _, priority 1, with verb sit
  yes "pull up a chair" -> request with verb sit
hear request = <bidding> !!((stand | standing | get | getting) up <over> | (get | hop) (off | out of | up from | up off) (the | that | your) (sofa | couch | chair | armchair | seat)
  | stand <over> | rise <over>) _
  | <start> !!(up you (get | come) | on your feet) _, priority 1, with verb stand
  yes "up you get" -> request with verb stand
hear request = <bidding> !!((get | step | move | scoot | walk | coming | come on) (over here | here | closer <over> | nearer <over>) | join me
  | come back (in here | here | over) | come (nearer | near | next to me | by me) | [come [and]] (stand | standing) (by | with | near | beside | next to) me) _
  | <start> !!(over here <over>) _, priority 1, with verb go, with for visitor
  yes "get over here" -> request with verb go with for visitor
hear request = <bidding> !!((take | taking) a step back | (stepping | backing | moving) (back | off | away) | back up <over> | (move | scoot) (over | aside) <over>
  | back up a (bit | little) | (get | move) out of (my | the) (way | face) | give (me | her | him) [a] [some | little | bit of] (space | room)) _, priority 1, with verb step_back
  yes "take a step back" -> request with verb step_back
hear request = <bidding> !!((turn | turning) [around | round] [and] (face | look at | to | toward | towards) <partner> | (look | looking) <partner> in the (eye | eyes | face)
  | (looking at | facing) <partner> <over>) _, priority 1, with verb turn, with person wanted
  yes "turn around and face her" -> request with verb turn
hear request = <bidding> !!(turn (around | round) (<over> | and (face | look at) me) | look (over here | here | this way) <over> | look me in the (eye | eyes) | looking at me) _
  , priority 1, with verb turn, with for visitor
hear request = <bidding> !!([go | come] [and] (stand | standing | move | get) [over | a bit | a little] (next to | beside | closer to | nearer to | near | by) <partner> <over>
  | (stand | get | move) [closer] (together | side by side) <over>) _, priority 1, with verb join
  yes "could you two stand next to each other" -> request with verb join
hear request = <bidding> !!([go] [and] [(have | take) a] (look | peek) (out | through | outside) | (head | wander | step | going | walking) [over] to | check out) _
  , priority 1, with verb go, with thing wanted
  yes "go have a look out the window" -> request(window) with verb go
hear request = <bidding> !!((give | pass | bring | hand | show) (to me | over | us) | (handing | bringing | showing | fetching | tossing | grabbing | getting) me
  | (bring | bringing | hand | send | toss | slide) (the | that | those | these | this) ... (here | over | this way)
  | (grab | get | fetch | reach) (the | that | those | these) !door ... for me | (pass | passing | bring) (the | that | those | these)
  | (give | hand | pass | bring | show | fetch | toss) me) _
  | <start> !!(((can | could | may | might) i | [do you] mind if i) [please | just] (borrow | try | get | see | hold | (have | take) a [closer] look at) (the | that | those | these | this | your)
  | i (want | would like | would love) to (see | hold) (the | that | those | these | this | your)) _
  , unless to <partner> | <some_wine> | <soft_drink>, priority 1, with verb give, with for visitor, with thing wanted
  yes "please give to me the photo" -> request(wedding_photo) with verb give
  yes "bring the tulips here so I can smell them" -> request(tulips) with verb give
hear request = <bidding> !!((pick | picking) up (a | the | that | those | your | one) | (lift | picking | grabbing | holding) (the | that | those)) _
  , priority 1, with verb take, with thing wanted
  yes "pick up a paintbrush" -> request(brushes) with verb take
hear request = <bidding> !!(let go of (the | that | those) | (drop | lose) (that | those) | (put | putting | setting | lay) ... (down | back | away)) _
  , priority 1, with verb put, with thing wanted
hear request = <bidding> !!((get | answer | getting) the door | (crack | unlock | open | opening) (a | the | that) (window | door)) _
  , priority 1, with verb open, with thing wanted
  yes "can you get the door for me" -> request(door) with verb open
hear request = <bidding> !!((close | shut | closing | shutting | lock) (the | that) | (pull | push) the door (shut | closed | to)) _
  , priority 1, with verb close, with thing wanted
hear request = <start> !!((i will (take | have) | i would (like | love) | i could use | (can | could | may) i (have | get) | how about) (a | some | another | more) [more | little | of that | of the | of your] <some_wine>) _
  | <bidding> !!((top | fill) (me | this | mine | my glass) (up | off) | (freshen | refill) (me | this | my) | (bring | get | fetch | give) [to] me (a | some | another | more) [more] <some_wine>) _
  , unless <soft_drink>, priority 1, with verb pour, with for visitor
  yes "I'll take some of that red if you're pouring" -> request with verb pour
hear request = <bidding> !!((finish | sip | taste | try) (your | the) (wine | drink) | (have | take) (some wine | a swig)) _, priority 1, with verb drink
hear request = <bidding> !!(give (me | us | your [old] friend) a [big] (hug | squeeze | cuddle) | hugging me | bring it in) _
  | <start> !!((i need | i could use | how about | do i get) a hug) _, priority 1, with verb hug, with for visitor
hear request = !!(and give (me | your [old] friend) a [big] (hug | squeeze | cuddle)) _ _, priority 1, with verb hug, with for visitor
hear request = <bidding> !!((bring | take | carry) (the | that | those) ... to <partner> <over>) _
  , priority 1, with verb give, with thing wanted, with person wanted
hear request = <bidding> !!((uncross | unfold | uncrossing | unfolding) (your | those) arms | stop (crossing | folding) your arms) _, priority 1, with verb unfold
  yes "uncross your arms" -> request with verb unfold

# Any other errand, so that it is refused and not mistaken for a remark.
words household_chore = (turn | switch | turning | switching) (on | off | up | down | the | that) | dim | unplug | plug | wash | wipe | dust | sweep | vacuum | tidy | scrub
  | clean (the | that | this | up) | water (the | those) | cook | bake | boil | order (a | some | us) | feed | fold | hang (the | that | my | up) | straighten
  | pull (the | that | this | those | out) | (move | push | drag | shake | flip | rotate | throw | toss | smash | tear | rip | burn | kick | hide | cover | empty | blow | wind | draw | lower | raise | lift | fluff) (the | that | this | those | out | up)
  | (raise | lift | lower | close | shut | cross | touch | wiggle | stretch | roll | clap | snap | tie) (your | up your) | take off | take (your | my) (shoes | coat | jacket | tie)
  | put (on | some | your (coat | shoes | hands)) | jump | hop | spin | twirl | kneel | crouch | crawl | climb | clap | wave | whistle | wink | juggle | bow | lie down | stand on
  | do (a | some) (cartwheel | handstand | dance | twirl | spin | push | flip | trick | impression) | take (a | my | our) (photo | picture | selfie)
  | (call | get | order) me a (cab | taxi) | (make | fix | cook) (me | us) (a | an | some) (sandwich | snack | toast | dinner | food | omelet) | eat (the | an | that | one)
hear request = <bidding> !!<household_chore> _, priority -2, confidence 0.7, with verb errand
  yes "switch off the stove" -> request with verb errand
  yes "could you take off your shoes" -> request with verb errand
  no "I wash the dishes"

context obliging
  priority 3
  when (greeted or door is open) and not grace_away and not trip_away and not solemn and not reckoned

  mixin asked_to_sit on request with verb sit
    if target sits
      target (face puzzled; looks down): I'm sitting. This is as low as I go.  #asked_to_sit.010
    else if target is GRACE or thing is armchair
      target (face wry; sits in armchair): I'll sit. I'm taking the armchair.  #asked_to_sit.020
    else
      TRIP (face polite; sits on sofa): Sitting down! They say it lowers the voice.  #asked_to_sit.030

  mixin asked_to_stand on request with verb stand
    "up you get", "on your feet", "up you come", "get up off that chair"
    if not target sits
      target (face puzzled; shrugs): I'm standing. This is all the height there is.  #asked_to_stand.010
    else
      target (face wry; stands up): Up, then. I think better from here.  #asked_to_stand.020

  mixin asked_to_join on request with verb join
    if target is GRACE
      GRACE (face wry; crosses to TRIP): Next to him. There, now we're a cake.  #asked_to_join.010
    else
      TRIP (face polite; crosses to GRACE): Side by side! We're often sold as a set.  #asked_to_join.020

  mixin asked_to_unfold on request with verb unfold
    if target is GRACE
      GRACE (face wry; shrugs): There, I have arms. Now what do people do with them?  #asked_to_unfold.010
    else
      do decline_errand(target)

  mixin asked_over on request with verb go with for visitor
    when not visitor did request with verb hug within 0s
    if target is GRACE
      GRACE (face attentive; crosses to visitor): Coming. I warn you, I'm the same up close.  #asked_over.010
    else
      TRIP (face polite; crosses to visitor): On my way. We pride ourselves on response time.  #asked_over.020

  mixin asked_to_go on request with verb go
    when not thing is visitor
    if thing is kitchen or thing is hall or thing is fridge or thing is counter or thing is coffee_machine
      target (face polite; shake_head): And leave a guest? I'm staying in this room.  #asked_to_go.010
    else
      target (face polite; crosses to thing): Over there? All right. I'll try it from there.  #asked_to_go.020

  mixin asked_back on request with verb step_back
    if target is GRACE
      GRACE (face polite; steps back): There. Distance is something we do well.  #asked_back.010
    else
      TRIP (face embarrassed; steps back): Backing up. Sorry. I hover when I host.  #asked_back.020

  mixin asked_to_look on request with verb turn with for visitor
    target (face attentive; faces visitor): I'm looking. You have my whole attention.  #asked_to_look.010

  mixin asked_to_face on request with verb turn
    when not visitor did request with for visitor within 0s
    if target is GRACE
      GRACE (to TRIP; face sad; faces TRIP): I'm looking at him. He looks tired.  #asked_to_face.010
    else
      TRIP (to GRACE; face warm worried; faces GRACE): I'm looking. Hello, Grace. I usually aim for the ear.  #asked_to_face.020
    pause 1s

  mixin asked_to_pour on request with verb pour
    when not audience is young and not visitor did wants_soft_drink within 0s
    when not (visitor did request with person GRACE within 0s or visitor did request with person TRIP within 0s)
    if not served
      target (face warm; nods): One glass of wine, on its way.  #asked_to_pour.010
    else if visitor holds glass and visitor holds third_glass
      target (face amused; shake_head): You have one in each hand. Put one down first.  #asked_to_pour.020
    else
      together
        do pour_for_guest(target)
        if target is GRACE
          GRACE (face wry; nods): I'll pour. I go higher than he does.  #asked_to_pour.030
        else
          TRIP (face smile; nods): One glass, coming up! At last, something I can fix.  #asked_to_pour.040

  mixin asked_to_serve on request with verb pour with person GRACE, request with verb pour with person TRIP
    "get her a drink", "get him a drink", "pour your wife a glass", "give your husband some wine", "top her up"
    when not visitor did wants_soft_drink within 0s
    together
      optional do serve_spouse(target, other)
      target (to other; face wry): I'm told you need a drink. I should have been the one to notice.  #asked_to_serve.020

  mixin asked_for_water on wants_soft_drink, request with verb pour, suggestion, ask
    "could I have a glass of water", "some water, please", "give me some water, no ice", "some water would be great"
    when visitor did wants_soft_drink within 0s
    first
      target (face polite; points at kitchen_doorway): We only run to water. The tap's in the kitchen. Help yourself.  #asked_for_water.010
    later
      target (face polite; points at kitchen_doorway): Still just the tap, I'm afraid. Through there, and let it run.  #asked_for_water.020

  mixin asked_to_drink on request with verb drink
    together
      optional do take_a_sip(target)
      if target is GRACE
        GRACE (face wry; nods): I will. That's the first good idea tonight.  #asked_to_drink.010
      else
        TRIP (face polite; nods): Just a sip, then. For quality control.  #asked_to_drink.020

  mixin asked_to_hand on request with verb give with for visitor
    when not thing is visitor
    if visitor holds thing
      target (face puzzled; glances at thing): You have it. It's in your hand.  #asked_to_hand.010
    else if thing is place
      target (face polite; points at thing): That doesn't travel. Go and have a look at it.  #asked_to_hand.020
    else
      together
        do hand_over(target, other, thing, visitor)
        if target is GRACE
          GRACE (face wry; glances at thing): Here, have it. See if it does anything for you.  #asked_to_hand.030
        else
          TRIP (face polite; glances at thing): All yours. Both hands, if you can spare them.  #asked_to_hand.040

  mixin asked_to_pass on request with verb give
    when not thing is visitor and not thing is place and not visitor did request with for visitor within 0s
    if visitor holds thing or other holds thing
      target (face puzzled; glances at thing): I would, but I'm not the one holding it.  #asked_to_pass.010
    else
      together
        do hand_over(target, other, thing, other)
        target (to other; face wry): For you. By popular demand.  #asked_to_pass.020
      if other holds thing
        (other puts thing back)

  mixin asked_to_take on request with verb take
    when not thing is visitor
    if visitor holds thing
      target (face attentive; offer): Hand it here, then.  #asked_to_take.010
    else if thing is place or other holds thing
      target (face polite; shake_head): I'd better leave that where it is.  #asked_to_take.020
    else if target holds thing
      target (face puzzled; glances at thing): I've got it. It isn't going anywhere.  #asked_to_take.030
    else
      together
        do look_over(target, thing)
        target (face polite; glances at thing): I'll pick it up. But it's going straight back.  #asked_to_take.040

  mixin asked_to_put on request with verb put
    when not thing is visitor
    if not target holds thing
      target (face puzzled; shrugs): I can't put down what I'm not holding.  #asked_to_put.010
    else
      together
        do set_down(target, thing, place)
        target (face wry): Down it goes. I'm unarmed.  #asked_to_put.020

  mixin asked_to_open on request with verb open
    when not during opening_the_letter
    when not thing is visitor
    if thing is window
      target (face polite; shake_head): The window's painted shut. It's a very good paint.  #asked_to_open.050
    else if thing is wine or (thing is door and door is open)
      target (face wry; glances at thing): It's open. Not much else in here is.  #asked_to_open.010
    else if thing is door
      target (face polite worried; opens door): Opening it. For air, I hope, and not for leaving.  #asked_to_open.020
    else if target is GRACE
      GRACE (face wry; shake_head): That stays shut. We're not big on opening things.  #asked_to_open.030
    else
      TRIP (face polite worried; calm_down): Let's keep that closed for now. It holds its value.  #asked_to_open.040

  mixin asked_to_close on request with verb close
    when not thing is visitor
    if not thing is door or door is closed
      target (face polite; glances at thing): That's as shut as it gets.  #asked_to_close.010
    else if visitor in hall
      target (face worried; beckons): Not with you on that side of it. Come in first.  #asked_to_close.020
    else
      target (face wry; closes door): I'll shut it. The hall has heard enough.  #asked_to_close.030

  mixin asked_for_a_hug on request with verb hug with for visitor
    do answer_for_a_hug(target)

  mixin asked_to_reach on request with verb hug, request with verb comfort, request with verb go with person GRACE, request with verb go with person TRIP
    when not visitor did request with for visitor within 0s
    when not thing is place or not visitor did request with verb go within 0s
    do reach_for(target, other)

# Once the line for a request has been heard, it is simply done, or refused again.
context obliging_again
  priority 2
  when served and not grace_away and not trip_away and not solemn and not reckoned
  mixin on request(GRACE) with verb sit
    (GRACE nods; sits in armchair)
  mixin on request(TRIP) with verb sit
    (TRIP nods; sits on sofa)
  mixin on request with verb stand
    (target nods; stands up)
  mixin on request with verb go with for visitor
    (target nods; crosses to visitor)
  mixin on request with verb join
    (target nods; crosses to other)
  mixin on request with verb step_back
    (target nods; steps back)
  mixin on request with verb turn with for visitor
    (target face attentive; faces visitor)
  mixin on request with verb turn with person GRACE, request with verb turn with person TRIP
    (target face attentive; faces other)
  mixin on request with verb pour with for visitor
    when not audience is young and not visitor did wants_soft_drink within 0s
    do pour_for_guest(target)
  mixin on request with verb drink
    do take_a_sip(target)
  mixin on request with verb give with for visitor
    when not thing is visitor and not thing is place and not visitor holds thing
    do hand_over(target, other, thing, visitor)
  mixin on request with verb take
    when not thing is visitor and not thing is place and not target holds thing
    do look_over(target, thing)
  mixin on request with verb put
    when target holds thing
    do set_down(target, thing, place)
  mixin on request(door) with verb open
    (target nods; opens door)
  mixin on request(door) with verb close
    when not visitor in hall
    (target nods; closes door)
  mixin on request with verb hug with for visitor
    when affinity for target >= 0
    (target face warm; hugs visitor)
  mixin asked_again on request with verb hug, request with verb comfort, request with verb go, request with verb open
    when not during opening_the_letter
    when not visitor did request with for visitor within 0s and not thing is door
    target (face tired; shake_head): You've had my answer on that. Please don't push.  #asked_again.010

# A request that nothing above will take is refused.
context declining
  priority 1
  when greeted and not grace_away and not trip_away and not solemn and not reckoned
  mixin errand_declined on request with verb errand, request with verb join, request with verb unfold
    first
      do decline_errand(target)
    then
      if target is GRACE
        GRACE (face wry; shake_head): I won't, but it's nice to be asked for something specific.  #errand_declined.010
      else
        TRIP (face polite; shake_head): I'll have to decline that one. Do keep the requests coming.  #errand_declined.020
    later
      do decline_errand(target)

# In the middle of a truth, or with one host in the kitchen, they do little and say it plainly.
context obliging_quietly
  priority 7
  when greeted and (grace_away or trip_away or solemn or reckoned)
  mixin asked_quietly on request
    when not thing is visitor or not (visitor did request with verb give within 0s or visitor did request with verb take within 0s or visitor did request with verb put within 0s)
    do find_company
    if target is GRACE and grace_apart
      TRIP (quietly; face worried; shake_head): Don't ask her for anything yet. She needs a minute.  #asked_quietly.010
    else if target is TRIP and trip_apart
      GRACE (quietly; face tired; shake_head): Leave him be. He'll come when he can.  #asked_quietly.020
    else if visitor did request with verb hug with for visitor within 1s
      do answer_for_a_hug(target)
    else if visitor did request with verb go with for visitor within 1s or visitor did request with verb turn with for visitor within 1s
      target (quietly; face sad; crosses to visitor): All right. I'm right here.  #asked_quietly.030
    else if visitor did request with verb turn within 1s and not grace_away and not trip_away
      target (quietly; face sad; faces other): I'm looking. It isn't easy.  #asked_quietly.040
    else if visitor did request with verb hug within 1s or visitor did request with verb comfort within 1s or (thing is visitor and visitor did request with verb go within 1s)
      do reach_for(target, other)
    else if visitor did request with verb step_back within 1s
      target (quietly; face sad; steps back): Sorry. I'll give you room.  #asked_quietly.050
    else if visitor did request with verb sit within 1s and target in living_room and not target sits and not reckoned
      target (quietly; face tired; sits in armchair): Yes. I think I'd better sit.  #asked_quietly.060
    else
      do decline_errand(target)

behaviour decline_errand(host)
  if host is GRACE
    GRACE (quietly; face sad; shake_head): I can't do that and this. Ask me afterward.  #asked_quietly.070
  else
    TRIP (quietly; face worried; shake_head): I'd love an errand right now. That's why I'd better not.  #asked_quietly.080

behaviour answer_for_a_hug(host)
  if affinity for host < 0 and not visitor did grief
    host (face hurt; shake_head): Not just now. I'm still a little sore at you.  #answer_for_a_hug.010
  else
    host (gently; face warm; hugs visitor): A hug? Of course. Come here.  #answer_for_a_hug.020

# They can bear a hand on the shoulder after some kindness, and an embrace only once a secret is out.
behaviour reach_for(host, spouse)
  if grace_away or trip_away
    if host is GRACE
      GRACE (quietly; face sad; hold_arm): I can't go to him yet. I'd only say something clever.  #reach_for.010
    else
      TRIP (quietly; face afraid; rub_neck): I want to go to her. I don't know what I'd say.  #reach_for.020
  else if reckoned
    host (quietly; face sad; shake_head): That part has to come from us.  #reach_for.030
  else if warmth >= 3 and (job_out or dentist_out or funeral_out or room_out or winter_out)
    if host is GRACE
      GRACE (to TRIP; gently; face warm sad; hugs TRIP): Hold still. This doesn't settle anything.  #reach_for.040
    else
      TRIP (to GRACE; gently; face warm afraid; hugs GRACE): I'm going to hold on to you now. Say if not.  #reach_for.050
  else if warmth >= 3 or (warmth >= 0 and tension < 35 and not ruptured)
    if host is GRACE
      GRACE (to TRIP; face warm sad; comforts TRIP): You get a hand on the shoulder. It's what I have.  #reach_for.060
    else
      TRIP (to GRACE; face warm worried; comforts GRACE): I'll start with the shoulder, and see how we do.  #reach_for.070
    (spouse face warm sad; looks down)
  else if host is GRACE
    GRACE (face hurt; cross_arms): I can't touch him right now. He'd think it was over.  #reach_for.080
  else
    TRIP (face afraid; glances at GRACE): I would. But if she stepped back, I'd have to know that.  #reach_for.090

behaviour pour_for_guest(host)
  if cups_poured >= 2
    (host face embarrassed; glances at bar; shrugs)
  else if not visitor holds glass
    do serve_cup(host, glass)
  else if not visitor holds third_glass
    do serve_cup(host, third_glass)

# The way to the bar and back can take twenty seconds, so the host talks on the way.
value cups_poured

behaviour serve_cup(host, cup)
  cups_poured +1
  meanwhile in order
    pause 3s
    if cups_poured = 1
      host (face smile): Don't go anywhere. The bar is farther than it looks.  #serve_cup.010
      pause 4s
      host (face wry): It's the same bottle. It's had time to think.  #serve_cup.020
      pause 4s
      host (face polite): Nearly with you. I'm trying not to spill.  #serve_cup.030
    else if cups_poured = 2
      host (face amused): I'm getting to know this walk.  #serve_cup.040
      pause 4s
      host (face wry): That's about the last of the bottle.  #serve_cup.050
      pause 4s
      host (face polite): Make this one last, if you can.  #serve_cup.060
  optional (host pours cup; takes cup; gives cup to visitor)
  if host holds cup
    (host puts cup back)

behaviour take_a_sip(host)
  if host holds second_glass
    (host drinks)
  else
    (host pours second_glass; takes second_glass; drinks; puts second_glass back)

behaviour serve_spouse(host, spouse)
  if not spouse holds second_glass
    (host pours second_glass; takes second_glass; gives second_glass to spouse)
  (spouse drinks; puts second_glass back)

behaviour hand_over(host, spouse, item, taker)
  # The thing may lie across the room.
  meanwhile in order
    pause 6.5s
    one of
      host (face polite): Coming. It's a bigger room than it looks.  #hand_over.020
      host (face wry): Nearly there. We don't often deliver.  #hand_over.030
      host (face polite): Stay put. I'm bringing it to you.  #hand_over.040
  if spouse holds item
    optional (spouse gives item to taker)
  else
    if not host holds item
      (host takes item)
    optional (host gives item to taker)
    if host holds item
      together
        (host puts item back)
        if taker is visitor
          host (face wry): I can't find you a free hand. It'll be right here.  #hand_over.010

behaviour look_over(host, item)
  optional (host takes item; looks at item; pauses 1.5s; puts item back)

behaviour set_down(host, item, surface)
  if surface is visitor
    if host holds item
      (host puts item back)
  else
    optional (host puts item on surface)

# Errands that have no verb of their own.
context errands
  priority 3
  when greeted and not grace_away and not trip_away and not solemn and not reckoned

  mixin asked_to_set_clock on "set the clock to the right time", "set the clock", "put the clock right"
    "fix that clock, would you", "turn the clock back seven minutes", "reset the clock, please", "could you correct the clock"
    "wind the clock back"
    when not during seven_minutes
    if target is GRACE
      GRACE (face wry; shake_head): I won't set the clock. I've already spent those seven minutes.  #asked_to_set_clock.010
    else
      TRIP (face polite worried; glances at clock): Set the clock? I'm not cleared for it. It's from her side.  #asked_to_set_clock.020

  mixin asked_for_yellow_room on "open the door to the yellow room", "show me the yellow room", "open up the spare room"
    "can I see the yellow room", "take me to the spare bedroom", "let me look in the yellow room"
    set told_yellow_room
    if target is GRACE
      GRACE (quietly; face polite hurt; shake_head): Not the yellow room. That door stays the way it is.  #asked_for_yellow_room.010
    else
      TRIP (quietly; face polite worried): The yellow room's closed to visitors. It's between exhibits.  #asked_for_yellow_room.020
