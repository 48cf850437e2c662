# For a moment they forget to fight.

beat secondhand_hug
  in cracks
  when not glimpse and not turned and not boiled
  when visitor did hug or visitor did comfort
  weight 8
  effect tension -12
  value hugged = 0
  opening
    if visitor did hug(GRACE) or visitor did comfort(GRACE)
      TRIP (face puzzled; crosses to rug): When ^ you reached for Grace before, she just let you.  #secondhand_hug.010
      TRIP (face attentive; hand_to_chin): I was watching the technique. ^ You didn't announce it or anything.  #secondhand_hug.020
        again: You made it look so easy, reaching out like that.  #secondhand_hug.030
    else
      GRACE (face puzzled; crosses to coffee_table): When you reached for Trip before, he shut his eyes. ^  #secondhand_hug.040
        again: Trip shut his eyes, when you reached for him.  #secondhand_hug.250
      TRIP (face embarrassed; rub_neck; crosses to rug): I ^ was caught off guard. I usually like to announce these things.  #secondhand_hug.050
    GRACE (dryly; face wry sad; cross_arms): At home he says, incoming. Or he did, until about Easter. ^  #secondhand_hug.060
      again: We haven't hugged since about Easter.  #secondhand_hug.070
      follow-up on ask, "why", "what happened at Easter", "why did you stop hugging", "not since Easter?"
        "why don't you hug anymore"
        GRACE (face sad; shrugs): Nothing happened. We both just started standing a little farther off.  #secondhand_hug.240
    follow-up on anything, "that's a long time without a hug", "that's so sad", "you don't need to announce a hug"
      "there's no technique", "incoming, that's funny", "you both need a hug"
      TRIP (face sad; rub_neck): You skip one hug, and the next one needs an occasion.  #secondhand_hug.290
    TRIP (to GRACE; face hurt; faces GRACE; unbroken): You always seemed to be carrying something hot.  #secondhand_hug.080
  question
    TRIP (quietly; face afraid; faces visitor): Her hands are empty now. Should I go in?  #secondhand_hug.090
      again: Should I hug her?  #secondhand_hug.100
    wait 6s
    coax
      GRACE (dryly; face wry; looks away): I ^ can hear the planning, you know.  #secondhand_hug.110
    on disagree, oppose, criticize -> held_back
      "give her a minute"
      "give her some space", "stay where you are", "leave her be", "don't go to her", "let her come to you"
    on agree, suggestion, ally, pacify, praise, positive_exclaim
      "hug her"
      "give her a hug", "go to her", "what are you waiting for", "get in there"
      "don't just stand there", "put your arms around her"
      "hold her", "just hug her", "go on, do it", "she wants you to", "incoming"
      warmth +1
      regard of GRACE for TRIP +1, regard of TRIP for GRACE +1
      moment You sent Trip across the room to hold Grace.
      TRIP (quietly; face worried; nods): All ^ right. Tell my mother I tried.  #secondhand_hug.120
    on maybe, silence
      GRACE (to TRIP; face tired warm; beckons): Oh, ^ for heaven's sake. I'll be forty by the time you get here.  #secondhand_hug.130
  closing
    until halted
    light warm
    together
      (TRIP hugs GRACE)
      TRIP (to GRACE; gently; face warm afraid; unbroken): Here I come, then. Incoming.  #secondhand_hug.140
      follow-up on anything, "hold on to her", "don't let go", "stay like that", "just hold her, Trip", "there you go"
        "that's more like it"
        TRIP (quietly; face warm afraid): I'm holding on. I'd forgotten where my chin goes.  #secondhand_hug.300
    hugged = 1
    GRACE (to TRIP; gently; face warm worried): Don't ^ pat. You always pat, like I'm a horse that did well.  #secondhand_hug.150
    TRIP (to GRACE; quietly; face warm sad): You ^ smell like turpentine. I must be remembering it.  #secondhand_hug.160
      follow-up on ask, "why turpentine", "why do you smell of turpentine", "are you painting again", "turpentine?", "have you been using paint", "what's that smell"
        when during secondhand_hug
        GRACE (quickly; face wary; looks away): It isn't turpentine. It's a very plain soap.  #secondhand_hug.260
    GRACE (to TRIP; quietly; face worried): Your heart's going like a washing machine. ^  #secondhand_hug.170
      again: I can feel your heart going.  #secondhand_hug.270
    TRIP (to GRACE; face embarrassed; steps back; unbroken): It does that. It's nothing to do with you.  #secondhand_hug.180
    follow-up on anything, "it's everything to do with her", "he still loves you", "your heart gave you away", "that's a lie, Trip"
      "she still makes your heart race"
      when during secondhand_hug
      GRACE (gently; face warm; glances at TRIP): I know who that heart was for. Let him have his story.  #secondhand_hug.310
    GRACE (gently; face warm sad; hold_arm; faces visitor): That ^ was you, secondhand. It still had some wear in it.  #secondhand_hug.190
    follow-up on anything, "there's more where that came from", "you're welcome", "keep it, it's yours"
      "next time get one firsthand", "glad I could help"
      when during secondhand_hug
      GRACE (gently; face warm): Thanks for the loan. We may try making our own.  #secondhand_hug.320
    light normal
    do let_it_stand
  closing held_back
    until halted
    moment Trip asked whether to hold Grace, and you held him back.
    TRIP (face polite sad; nods): You're ^ right. You don't start cold, you can pull something.  #secondhand_hug.200
    GRACE (to TRIP; quietly; face sad; looks down): I'd ^ put my arms down, and everything.  #secondhand_hug.210
    follow-up on anything, "sorry, I was wrong", "go on, hug her after all", "she wanted you to", "I take it back"
      "a shoulder is a start"
      when during secondhand_hug
      GRACE (quietly; face warm sad): The hug will keep. I can start with a shoulder.  #secondhand_hug.330
    TRIP (to GRACE; gently; face warm sad; comforts GRACE): Here's a shoulder, for now. On account. ^  #secondhand_hug.220
      again: Have a shoulder, anyway.  #secondhand_hug.280
    GRACE (to TRIP; gently; face warm sad; bow_head; unbroken): Your hand's freezing. No, leave it. I'm only saying.  #secondhand_hug.230
    do let_it_stand
  mixin hug_admired on "that's better", "aw, look at you two", "see, that wasn't so hard", "you should do that more often", "how did that feel", "that's lovely to see"
    when hugged = 1
    first
      warmth +0.5
      GRACE (gently; face warm embarrassed): It wasn't bad. He's still the right height.  #hug_admired.010

beat four_in_the_morning
  in cracks
  when not glimpse and not turned and not boiled
  when not played the_blanket
  effect tension -8
  opening
    GRACE (wearily; face tired; sits in armchair): Forgive me, I'm fading. I've been up since the bread truck. ^  #four_in_the_morning.010
      again: I've been awake since that bread truck.  #four_in_the_morning.300
      follow-up on ask, "what bread truck", "what time is that", "you must be exhausted", "you should get some sleep", "why were you up so early", "have you tried earplugs"
        GRACE (wearily; face tired): The bakery truck comes at four. I'm generally up in time to meet it.  #four_in_the_morning.310
    TRIP (face tired; nods; crosses to coffee_table; unbroken): Ten past four. He's had that loose door all week.  #four_in_the_morning.020
    if called_them_happy
      GRACE (face wry; glances at visitor): You ^ thought we looked happy. You should meet the night shift.  #four_in_the_morning.030
    GRACE (to TRIP; face puzzled; looks at TRIP): How would you know? You're asleep. You do the little whistle. ^  #four_in_the_morning.040
      again: But you're asleep at four. You whistle.  #four_in_the_morning.050
      follow-up on "what whistle", "he whistles in his sleep?", "do the whistle", "does he snore", "what does it sound like", "you fake a whistle?"
        GRACE (face wry warm): It's a small whistle, like a kettle in another apartment.  #four_in_the_morning.320
    TRIP (to GRACE; face embarrassed; shrugs): I do the whistle so you won't worry. *You're* asleep. ^  #four_in_the_morning.060
      again: I fake the whistle. I thought you were asleep.  #four_in_the_morning.070
      follow-up on ask, "why can't you sleep", "what keeps you awake", "what do you think about at night"
        "why are you up at four", "what are you lying awake about"
        if target is GRACE
          GRACE (face tired wry): I lie there finishing our arguments. I'm very good, at four.  #four_in_the_morning.260
        else
          TRIP (face tired; rub_neck): I do sums. They come out the same, but I like to check.  #four_in_the_morning.270
    follow-up on anything, "you're both pretending to sleep", "you were both awake", "that's so sweet and so silly"
      "you could have been talking", "you fake it for each other", "that's ridiculous"
      GRACE (face stunned amused): Two grown people, lying there, doing impressions of sleep.  #four_in_the_morning.370
    GRACE (to TRIP; slowly; face stunned; unbroken): I'm holding still so I won't wake you.  #four_in_the_morning.080
  question
    TRIP (face stunned; faces visitor): That's since spring, both of us. Is that funny, or is it awful?  #four_in_the_morning.090
      again: We've both been faking sleep. Funny, or awful?  #four_in_the_morning.100
    wait 6s
    on option funny, express_laugh, joke, praise, positive_exclaim, express_happy
      "it's hilarious", "you have to laugh", "that's pretty comical", "it's ridiculous"
      "kind of sweet, really"
      GRACE (face very amused; laugh): It ^ is, a bit. I've had an itch since August.  #four_in_the_morning.110
    on option awful, express_sad, criticize, negative_exclaim, judgment
      "it's terrible", "that's so sad", "it's heartbreaking", "how lonely", "that's tragic"
      GRACE (face sad; nods): I ^ know. All that company, going to waste.  #four_in_the_morning.120
    on both
      GRACE (face amused sad; nods): Funny ^ *and* awful. We should have that put on the towels.  #four_in_the_morning.280
    on ask with kind why, dont_understand
      GRACE (face wry sad): If ^ we were both awake, one of us would have to start.  #four_in_the_morning.250
    on anything
      GRACE (face wry warm; tilt_head): Whatever ^ it is, it's the most we've done together all year.  #four_in_the_morning.130
    on silence
      GRACE (to TRIP; face amused sad): It's ^ a very convincing whistle. I've hated you for it.  #four_in_the_morning.140
    unsure
      GRACE (face wry; tilt_head): So ^ do we laugh, or cry? Pick one.  #four_in_the_morning.290
  body
    light warm
    TRIP (to GRACE; gently; face warm; faces GRACE): Then what about your foot? It comes over, around five. ^  #four_in_the_morning.150
      again: But your foot comes over, around five.  #four_in_the_morning.330
    follow-up on anything, "that's adorable", "he waits for your foot", "you still reach for each other", "that's love"
      "that's really romantic", "your feet get along fine"
      GRACE (face warm embarrassed): The feet have always gotten along. It's from the ankle up.  #four_in_the_morning.380
    GRACE (to TRIP; face embarrassed; looks down; unbroken): That's an involuntary foot.  #four_in_the_morning.160
      follow-up on ask, "what do you mean", "why", "an involuntary foot?", "that foot knows what it wants", "you do it on purpose", "that's cute, the foot"
        when during four_in_the_morning
        GRACE (face embarrassed warm): The foot gets cold. It doesn't know that we're fighting.  #four_in_the_morning.340
  body optional
    TRIP (to GRACE; gently; face warm sad; unbroken): I plan my whole night around it.  #four_in_the_morning.170
  question
    GRACE (face worried; looks at visitor): Tonight, when the truck comes. Should we say something?  #four_in_the_morning.180
      again: If we're both awake tonight, should we say so?  #four_in_the_morning.190
    wait 5s
    on disagree, oppose
      "stay quiet"
      GRACE (face warm sad; nods): Maybe ^ you're right. It's the one hour we get along.  #four_in_the_morning.200
    on agree, suggestion, pacify, ally, get_attention
      "speak up", "talk to each other"
      "just talk to each other", "say good morning", "tell him you're awake"
      warmth +0.5
      regard of GRACE for TRIP +1, regard of TRIP for GRACE +1
      moment You told them to speak up when they both lie awake.
      TRIP (to GRACE; gently; face warm; offer): I could say, there's the truck. ^  #four_in_the_morning.210
        again: Tonight I'll say, there's the truck.  #four_in_the_morning.350
      GRACE (to TRIP; gently; face warm; nods; unbroken): And I could say, so it is.  #four_in_the_morning.220
      follow-up on anything, "that's a good start", "that's all it takes", "that's perfect", "and then keep talking"
        "promise me you will", "it's not much but it's something"
        when during four_in_the_morning
        TRIP (face warm; nods): We'll start with the truck. By spring we could get to the bread.  #four_in_the_morning.390
      follow-up on ask, "and then what will you say", "is that all", "what comes after that", "will you really do it"
        "what would you talk about"
        when during four_in_the_morning
        GRACE (face warm worried): After the truck, I have no idea. That's why we've been holding still.  #four_in_the_morning.400
    on maybe, silence
      TRIP (to GRACE; face warm worried): I'll leave out the whistle. We can see how we feel. ^  #four_in_the_morning.230
        again: Tonight I'll skip the whistle.  #four_in_the_morning.360
      GRACE (to TRIP; face warm; shake_head; unbroken): Taper off. I don't think I could stop cold.  #four_in_the_morning.240
      follow-up on anything, "you like the whistle", "you'd miss it", "just talk to each other tonight", "that's sweet"
        "drop the whistle, Trip"
        when during four_in_the_morning
        GRACE (face warm wry): Fake or not, that whistle's how I know he's there.  #four_in_the_morning.410
  closing
    until halted
    (GRACE stands up)
    light normal
    do let_it_stand

beat the_eyelash
  in cracks
  when not glimpse and not turned and not boiled
  effect tension -10
  value point = 0
  opening
    TRIP (to GRACE; face annoyed; raise_finger; crosses to rug): And while we have company, let's talk about how you load a dishwasher. ^  #the_eyelash.010
      again: Now, about how you load the dishwasher.  #the_eyelash.250
    GRACE (to TRIP; face attentive; crosses to TRIP): Hold still. You've got a lash in your eye. ^  #the_eyelash.020
      again: Hold still, there's a lash in your eye.  #the_eyelash.030
    TRIP (to GRACE; face annoyed; stiffen): I'm in the middle of a point. The bowls face the *water*. ^  #the_eyelash.040
      again: My point is, the bowls face the water.  #the_eyelash.260
      follow-up on ask, "why", "what do you mean", "which way do the bowls go", "what's wrong with the bowls"
        "how does she load it", "does it matter how they face"
        when during the_eyelash
        TRIP (face annoyed; explain): The water comes from below. She faces them up, like they're begging.  #the_eyelash.200
      follow-up on "he's right about the bowls", "bowls go face down", "Trip has a point", "they won't get clean that way", "everyone knows they face down", "I load it his way"
        affinity toward TRIP
        GRACE (face wry): I know he's right about the bowls. It's the only time he argues.  #the_eyelash.270
      follow-up on "who cares about the bowls", "it's only a dishwasher", "load it yourself then", "what a silly thing to fight about", "let her load it how she likes", "just wash them by hand"
        affinity toward GRACE
        TRIP (face annoyed; raise_finger): I know it's only bowls. That's why I can bring it up.  #the_eyelash.280
  body
    camera two_shot
    GRACE (to TRIP; gently; face attentive; comforts TRIP): Look ^ up. Keep going, you were doing so well. The bowls.  #the_eyelash.050
    follow-up on anything, "you two are cute", "that's a sweet way to argue", "she's distracting you", "hard to stay angry now"
      "hold still, Trip", "you've lost this argument"
      when during the_eyelash
      TRIP (quietly; face warm embarrassed): I'm still angry about the bowls. It's hard, with her holding my face.  #the_eyelash.320
    TRIP (to GRACE; quietly; face warm sad): They ^ fill up. They sit there all night, full of gray water.  #the_eyelash.060
    follow-up on "why not just turn them over", "why don't you fix them yourself", "do you lie awake about the bowls"
      "that's a sad way to describe bowls", "are we still talking about bowls"
      TRIP (quietly; face warm sad): I could turn them over myself. But then she wouldn't have been there.  #the_eyelash.330
    GRACE (to TRIP; gently; face warm; offer): I know they do. There, I've got it. Make a wish. ^  #the_eyelash.070
      again: Got it. Now you get a wish.  #the_eyelash.080
  question
    camera wide
    TRIP (face worried; faces visitor): I panic with these. What should I wish for?  #the_eyelash.090
      again: Quick, what do I wish for?  #the_eyelash.100
      named: I panic with these, {name}. What should I wish for?  #the_eyelash.110
    wait 6s
    on refer_to(money), refer_to(work), suggestion(money), suggestion(work)
      "wish for money", "to win the lottery", "a million dollars", "a better job", "a big raise"
      TRIP (nervously; face smile afraid; rub_neck): What ^ a random thing to think of. Can you do that with one lash?  #the_eyelash.120
    on refer_to(children), suggestion(children)
      "wish for a baby", "a child", "to be a father", "kids", "a family of your own"
      GRACE (quietly; face sad; looks down): That's ^ a lot to put on an eyelash.  #the_eyelash.130
    on "a happy marriage", "for you two to be happy", "wish for love", "for Grace to be happy"
      "to stay together", "happiness"
      TRIP (quietly; face warm sad; glances at GRACE): The ^ two of us, happy. I've had that one on order for years.  #the_eyelash.210
    on "courage", "wish for honesty", "the nerve to tell the truth", "to be brave"
      "to say what you feel"
      TRIP (face worried; rub_neck): The ^ nerve to speak up? What if it came true, with company here?  #the_eyelash.220
    on "a new dishwasher", "clean bowls", "for her to load the dishwasher right"
      "someone to do the dishes", "paper plates"
      GRACE (face warm wry; shake_head): Don't ^ spend it on the dishes. We'd have nothing to talk about.  #the_eyelash.230
    on "more wishes", "three more wishes", "a thousand wishes", "unlimited wishes", "another wish"
      TRIP (face afraid; calm_down): More ^ of them? I can't even fill the one.  #the_eyelash.240
    on "whatever you want", "it's your wish", "don't tell me or it won't come true", "keep it secret", "you decide", "follow your heart"
      TRIP (face worried): Up ^ to me? That's the part I panic at.  #the_eyelash.290
    on "world peace", "good health", "a long life", "an end to hunger", "no more wars", "for everyone to be well"
      GRACE (face warm wry): He ^ always wishes for the whole world. I'd like him to try something local.  #the_eyelash.300
    on maybe, dont_understand, silence
      GRACE (to TRIP; face warm wry): Just ^ not good weather for everybody. You always waste them.  #the_eyelash.140
    on anything
      TRIP (face attentive; hand_to_chin): I'll ^ keep that as a backup. One just came to me.  #the_eyelash.150
  body
    TRIP (to GRACE; quietly; face warm; bow_head; unbroken): All right, it's sent.  #the_eyelash.160
    follow-up on ask, "what did you wish for", "what was the wish", "did you use mine", "are you going to tell us"
      "was it about Grace"
      when during the_eyelash
      when point = 0
      TRIP (face warm embarrassed): It was a small wish, and very nearby.  #the_eyelash.340
    GRACE (to TRIP; face warm puzzled; tilt_head): That was quick. What was it? ^  #the_eyelash.170
      again: So what did you wish for?  #the_eyelash.310
    TRIP (to GRACE; gently; face embarrassed warm; faces GRACE; unbroken): Something in the other eye.  #the_eyelash.180
    follow-up on anything, "that's so romantic", "smooth, Trip", "he just wants you close", "aw, that's adorable", "kiss him, Grace"
      "check the other eye", "that's the sweetest thing"
      when during the_eyelash
      GRACE (gently; face warm embarrassed): One wish, and he spends it on me poking his eye.  #the_eyelash.350
    point = 1
  body optional
    GRACE (to TRIP; gently; face warm sad; steps back; unbroken): You idiot. I'll turn the bowls around.  #the_eyelash.190
    follow-up on "you got the bowls too", "you won the argument, Trip", "the wish worked"
      "will you really turn the bowls", "that's love, turning the bowls"
      TRIP (face warm stunned): I got the bowls, too. I don't know what we'll do tomorrow.  #the_eyelash.360
  closing
    until halted
    do let_it_stand
  mixin lash_why on ask with kind why, dont_understand
    "why the other eye", "why wish for that", "you want another lash in your eye?"
    "that's your wish?", "what's in the other eye"
    when point = 1
    first
      TRIP (quietly; face warm embarrassed): She has to stand very close, for lashes.  #lash_why.010

beat the_mended_deer
  in cracks
  when not glimpse and not turned and not boiled
  when visitor did take(deer) or liked_sofa or panned_sofa
  weight 1.5
  prefer x4 if visitor did take(deer)
  topic deer
  prefer x8 if visitor did anything(deer) within 45s
  effect tension -4
  value point = 0
  opening
    if visitor holds deer
      TRIP (face worried; crosses to visitor): While ^ you have the deer. Does he seem loose to you?  #the_mended_deer.210
    else if visitor did take(deer)
      TRIP (face worried; crosses to deer): You ^ had the deer in your hands before. Did it seem loose to you?  #the_mended_deer.010
    else if liked_sofa
      TRIP (face attentive; crosses to deer): You ^ knew a good sofa when you saw one. Look at this deer for me.  #the_mended_deer.020
    else
      TRIP (face attentive; crosses to deer): You ^ were hard on the sofa, so I trust you. Look at this deer.  #the_mended_deer.030
    TRIP (face puzzled; takes deer): There's a line around the neck. I only just saw it. ^  #the_mended_deer.040
      again: There's a hairline around the deer's neck.  #the_mended_deer.050
    follow-up on ask, "is it broken", "is that a crack", "what kind of line", "did somebody drop it"
      "has it always been there"
      when point = 0
      TRIP (face puzzled; looks at deer): The line goes all the way around. Dad never had a line.  #the_mended_deer.250
    if visitor seems prier
      GRACE (quietly; face wary; glances at visitor): Oh, ^ good. Show it to the one who asks questions.  #the_mended_deer.060
    GRACE (quickly; face polite afraid; crosses to rug): That's ^ how they come. That's where the deer is joined.  #the_mended_deer.070
    follow-up on anything, "that sounds like a fib", "you look guilty, Grace", "deer don't come with seams"
      "you answered very fast", "you know something about this"
      when point = 0
      GRACE (quickly; face polite afraid): I know nothing about that deer. We barely speak.  #the_mended_deer.260
  question
    TRIP (face wary; faces visitor): Would you say that's been repaired?  #the_mended_deer.080
      again: Has somebody glued this deer?  #the_mended_deer.090
    wait 5s
    on disagree, pacify, ally(GRACE)
      "looks untouched"
      affinity toward GRACE
      GRACE (face embarrassed; sighs): Thank ^ you, that's loyal. But I can't watch him believe you.  #the_mended_deer.100
    on agree, ally(TRIP), criticize(deer), judgment(GRACE)
      "I can see the glue"
      affinity toward TRIP
      GRACE (face embarrassed; throw_up_hands): All ^ right, inspector. Nobody asked you to have eyes.  #the_mended_deer.110
    on maybe, silence
      GRACE (face embarrassed; hand_to_brow): Oh, ^ stop turning it over. I can't stand it.  #the_mended_deer.120
  body
    GRACE (to TRIP; face embarrassed; hold_arm): I threw it. In July, at the wall. The head came off. ^  #the_mended_deer.130
      again: I threw it at the wall, and the head came off.  #the_mended_deer.140
    follow-up on anything, "you beheaded the deer", "that's quite a throw", "I'd have thrown it too", "I knew it was you"
      "at least you owned up", "wow, Grace"
      GRACE (face embarrassed; hold_arm): I didn't know brass could break. I was a little proud, and then sick.  #the_mended_deer.270
    point = 1
    GRACE (to TRIP; quietly; face sad): You'd apologized to it. You thought I was in the bath. ^  #the_mended_deer.150
      again: I'd heard you apologizing to that deer.  #the_mended_deer.230
      follow-up on ask, "what do you mean", "why did you apologize to the deer", "what were you sorry for"
        "you talk to the deer?", "what did you say to it"
        when during the_mended_deer
        TRIP (quietly; face embarrassed; looks at deer): I'd had a slow quarter. It's the nearest thing to telling Dad.  #the_mended_deer.220
    TRIP (to GRACE; face stunned; looks at deer): But ^ the color's perfect. Even the tarnish.  #the_mended_deer.160
    GRACE (to TRIP; face wry sad; shrugs): It took me three nights, with a brush of about four hairs. ^  #the_mended_deer.170
      again: I matched that brass by hand. Three nights.  #the_mended_deer.240
    follow-up on anything, "you painted it for him", "that's an act of love", "three nights is devotion", "you should paint again"
      "so you can still paint"
      when during the_mended_deer
      GRACE (quietly; face warm sad): They were three good nights. I forgot to be afraid of the brush.  #the_mended_deer.280
    follow-up on ask, "how did you match the color", "did you enjoy painting it", "why didn't you tell him"
      "how did it feel to paint", "will you paint something else"
      when during the_mended_deer
      GRACE (face wry warm): Ochre, umber and a little green. I'd have confessed, but I was enjoying it.  #the_mended_deer.290
    TRIP (to GRACE; slowly; face warm stunned; faces GRACE; unbroken): Grace, you *painted* something.  #the_mended_deer.180
  body optional
    GRACE (to TRIP; gently; face warm embarrassed; raise_finger; unbroken): A neck, Trip. If you call it a masterpiece, I'll throw it again.  #the_mended_deer.190
  closing
    until halted
    together
      TRIP (to GRACE; gently; face warm; unbroken): It's an adequate neck.  #the_mended_deer.200
      follow-up on anything, "that's the right answer", "well done, Trip", "adequate is high praise", "look at her smile"
        "he's learning", "it's better than adequate"
        when during the_mended_deer
        GRACE (quietly; face very warm): Adequate. It's the first review of his I've ever believed.  #the_mended_deer.300
      if TRIP holds deer
        (TRIP puts deer back)
    (GRACE face very warm; looks down)
    do let_it_stand
  on abort
    if TRIP holds deer
      (TRIP puts deer back)
  mixin mended_why on ask with kind why, dont_understand
    "why did you throw it", "what made you throw the deer", "why break it", "were you angry at him"
    "you threw it at the wall?"
    "why"
    when point = 1
    first
      GRACE (face tired; glances at TRIP): I needed to hit something that wouldn't forgive me.  #mended_why.010
  mixin mended_well on "you did a great job", "you can hardly see the join", "that's a beautiful repair", "you've still got it, Grace", "it looks as good as new", "that took real skill"
    when point = 1
    first
      affinity toward GRACE
      GRACE (face warm embarrassed): It's a good repair. It's the first thing I've finished in three years.  #mended_well.010
  mixin mended_wrong on "you shouldn't have thrown it", "that was his father's", "you owe him an apology", "you should have told him you broke it", "that was a mean thing to do", "poor deer"
    when point = 1
    first
      affinity toward TRIP
      GRACE (quietly; face sad; nods): It was his father's, and I had no right. I knew in midair.  #mended_wrong.010
  mixin mended_mind on "aren't you angry, Trip", "do you mind that she broke it", "are you mad at her", "can you forgive her", "doesn't that upset you", "how do you feel about that, Trip"
    when point = 1
    first
      TRIP (face puzzled; looks at deer): I ought to be angry. I keep wishing I'd seen it hit.  #mended_mind.010
