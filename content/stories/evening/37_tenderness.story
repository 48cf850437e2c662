# For a moment they forget to fight.

beat secondhand_hug
  in cracks
  when not glimpse
  when visitor did hug or visitor did comfort
  weight 8
  effect tension -12
  opening
    if visitor did hug(GRACE) or visitor did comfort(GRACE)
      TRIP (face puzzled; crosses to rug): When you reached for Grace before, she just let you.  #secondhand_hug.010
      TRIP (face attentive; hand_to_chin): I was watching the technique. ^ You didn't announce it or anything.  #secondhand_hug.020
        again: You made it look so easy, reaching out like that.  #secondhand_hug.030
    else
      GRACE (face puzzled; crosses to coffee_table): When you reached for Trip before, he shut his eyes. ^  #secondhand_hug.040
      TRIP (face embarrassed; rub_neck; crosses to rug): I was caught off guard. ^ I usually like to announce these things.  #secondhand_hug.050
    GRACE (dryly; face wry sad; cross_arms): At home he says, incoming. Or he did, until about Easter. ^  #secondhand_hug.060
      again: We haven't hugged since about Easter.  #secondhand_hug.070
      follow-up on "why", "what happened at Easter", "why did you stop hugging", "not since Easter?"
        "why don't you hug anymore"
        GRACE (face sad; shrugs): Nothing happened. We both just started standing a little farther off.  #secondhand_hug.240
    TRIP (to GRACE; face hurt; faces GRACE; unbroken): You always seemed to be carrying something hot.  #secondhand_hug.080
  question
    TRIP (quietly; face afraid; faces visitor): Her hands are empty now. Should I go in?  #secondhand_hug.090
      again: Should I hug her?  #secondhand_hug.100
    wait 6s
    coax
      GRACE (dryly; face wry; looks away): I can hear the planning, you know.  #secondhand_hug.110
    on disagree, oppose, criticize -> held_back
      "give her some space", "stay where you are", "leave her be", "don't go to her", "let her come to you"
    on agree, suggestion, ally, pacify, praise, positive_exclaim
      "give her a hug", "go to her", "what are you waiting for", "get in there"
      "don't just stand there", "put your arms around her"
      warmth +1
      moment You sent Trip across the room to hold Grace.
      TRIP (quietly; face worried; nods): All right. ^ Tell my mother I tried.  #secondhand_hug.120
    on maybe, silence
      GRACE (to TRIP; face tired warm; beckons): Oh, for heaven's sake. ^ I'll be forty by the time you get here.  #secondhand_hug.130
  closing
    light warm
    together
      (TRIP hugs GRACE)
      TRIP (to GRACE; gently; face warm afraid; unbroken): Here I come, then. Incoming.  #secondhand_hug.140
    GRACE (to TRIP; gently; face warm worried): Don't pat. You always pat, like I'm a horse that did well. ^  #secondhand_hug.150
    TRIP (to GRACE; quietly; face warm sad): You smell like turpentine. I must be remembering it. ^  #secondhand_hug.160
    GRACE (to TRIP; quietly; face worried): Your heart's going like a washing machine. ^  #secondhand_hug.170
    TRIP (to GRACE; face embarrassed; steps back): It does that. It's nothing to do with you. ^  #secondhand_hug.180
    GRACE (gently; face warm sad; hold_arm; faces visitor): That was you, secondhand. It still had some wear in it.  #secondhand_hug.190
    light normal
    do let_it_stand
  closing held_back
    moment Trip asked whether to hold Grace, and you held him back.
    TRIP (face polite sad; nods): You're right. You don't start cold, you can pull something. ^  #secondhand_hug.200
    GRACE (to TRIP; quietly; face sad; looks down): I'd put my arms down, and everything. ^  #secondhand_hug.210
    TRIP (to GRACE; gently; face warm sad; comforts GRACE): Here's a shoulder, for now. On account. ^  #secondhand_hug.220
    GRACE (to TRIP; gently; face warm sad; bow_head; unbroken): Your hand's freezing. No, leave it. I'm only saying.  #secondhand_hug.230
    do let_it_stand

beat four_in_the_morning
  in cracks
  when not glimpse
  when not played the_blanket
  effect tension -8
  opening
    GRACE (wearily; face tired; sits in armchair): Forgive me, I'm fading. I've been up since the bread truck. ^  #four_in_the_morning.010
    TRIP (face tired; nods; crosses to coffee_table; unbroken): Ten past four. He's had that loose door all week.  #four_in_the_morning.020
    if called_them_happy
      GRACE (face wry; glances at visitor): You thought we looked happy. You should meet the night shift.  #four_in_the_morning.030
    GRACE (to TRIP; face puzzled; looks at TRIP): How would you know? You're asleep. You do the little whistle. ^  #four_in_the_morning.040
      again: But you're asleep at four. You whistle.  #four_in_the_morning.050
    TRIP (to GRACE; face embarrassed; shrugs): I do the whistle so you won't worry. *You're* asleep. ^  #four_in_the_morning.060
      again: I fake the whistle. I thought you were asleep.  #four_in_the_morning.070
      follow-up on "why can't you sleep", "what keeps you awake", "what do you think about at night"
        "why are you up at four", "what are you lying awake about"
        if target is GRACE
          GRACE (face tired wry): I lie there finishing our arguments. I'm very good, at four.  #four_in_the_morning.260
        else
          TRIP (face tired; rub_neck): I do sums. They come out the same, but I like to check.  #four_in_the_morning.270
    GRACE (to TRIP; slowly; face stunned; unbroken): I'm holding still so I won't wake you.  #four_in_the_morning.080
  question
    TRIP (face stunned; faces visitor): That's since spring, both of us. Is that funny, or is it awful?  #four_in_the_morning.090
      again: We've both been faking sleep. Funny, or awful?  #four_in_the_morning.100
    wait 6s
    on option funny, express_laugh, joke, praise, positive_exclaim, express_happy
      "it's hilarious", "you have to laugh", "that's pretty comical", "it's ridiculous"
      "kind of sweet, really"
      GRACE (face very amused; laugh): It is, a bit. ^ I've had an itch since August.  #four_in_the_morning.110
    on option awful, express_sad, criticize, negative_exclaim, judgment
      "it's terrible", "that's so sad", "it's heartbreaking", "how lonely", "that's tragic"
      GRACE (face sad; nods): I know. ^ All that company, going to waste.  #four_in_the_morning.120
    on both
      GRACE (face amused sad; nods): Funny *and* awful. ^ We should have that put on the towels.  #four_in_the_morning.280
    on ask with kind why, dont_understand
      GRACE (face wry sad): If we were both awake, one of us would have to start.  #four_in_the_morning.250
    on anything
      GRACE (face wry warm; tilt_head): Whatever it is, it's the most we've done together all year.  #four_in_the_morning.130
    on silence
      GRACE (to TRIP; face amused sad): It's a very convincing whistle. I've hated you for it.  #four_in_the_morning.140
    unsure
      GRACE (face wry; tilt_head): So do we laugh, or cry? Pick one.  #four_in_the_morning.290
  body
    light warm
    TRIP (to GRACE; gently; face warm; faces GRACE): Then what about your foot? It comes over, around five. ^  #four_in_the_morning.150
    GRACE (to TRIP; face embarrassed; looks down; unbroken): That's an involuntary foot.  #four_in_the_morning.160
  body optional
    TRIP (to GRACE; gently; face warm sad; unbroken): I plan my whole night around it.  #four_in_the_morning.170
  question
    GRACE (face worried; looks at visitor): Tonight, when the truck comes. Should we say something?  #four_in_the_morning.180
      again: If we're both awake tonight, should we say so?  #four_in_the_morning.190
    wait 5s
    on disagree, oppose
      GRACE (face warm sad; nods): Maybe you're right. ^ It's the one hour we get along.  #four_in_the_morning.200
    on agree, suggestion, pacify, ally, get_attention
      warmth +0.5
      moment You told them to speak up when they both lie awake.
      TRIP (to GRACE; gently; face warm; offer): I could say, there's the truck. ^  #four_in_the_morning.210
      GRACE (to TRIP; gently; face warm; nods; unbroken): And I could say, so it is.  #four_in_the_morning.220
    on maybe, silence
      TRIP (to GRACE; face warm worried): I'll leave out the whistle. We can see how we feel. ^  #four_in_the_morning.230
      GRACE (to TRIP; face warm; shake_head; unbroken): Taper off. I don't think I could stop cold.  #four_in_the_morning.240
  closing
    (GRACE stands up)
    light normal
    do let_it_stand

beat the_eyelash
  in cracks
  when not glimpse
  effect tension -10
  value point = 0
  opening
    TRIP (to GRACE; face annoyed; raise_finger; crosses to rug): And while we have company, let's talk about how you load a dishwasher. ^  #the_eyelash.010
    GRACE (to TRIP; face attentive; crosses to TRIP): Hold still. You've got a lash in your eye. ^  #the_eyelash.020
      again: Hold still, there's a lash in your eye.  #the_eyelash.030
    TRIP (to GRACE; face annoyed; stiffen): I'm in the middle of a point. The bowls face the *water*. ^  #the_eyelash.040
      follow-up on "why", "what do you mean", "which way do the bowls go", "what's wrong with the bowls"
        "how does she load it", "does it matter how they face"
        TRIP (face annoyed; explain): The water comes from below. She faces them up, like they're begging.  #the_eyelash.200
  body
    camera two_shot
    GRACE (to TRIP; gently; face attentive; comforts TRIP): Look up. Keep going, you were doing so well. The bowls. ^  #the_eyelash.050
    TRIP (to GRACE; quietly; face warm sad): They fill up. They sit there all night, full of gray water. ^  #the_eyelash.060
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
      TRIP (nervously; face smile afraid; rub_neck): What a random thing to think of. ^ Can you do that with one lash?  #the_eyelash.120
    on refer_to(children), suggestion(children)
      "wish for a baby", "a child", "to be a father", "kids", "a family of your own"
      GRACE (quietly; face sad; looks down): That's a lot to put on an eyelash.  #the_eyelash.130
    on "a happy marriage", "for you two to be happy", "wish for love", "for Grace to be happy"
      "to stay together", "happiness"
      TRIP (quietly; face warm sad; glances at GRACE): The two of us, happy. ^ I've had that one on order for years.  #the_eyelash.210
    on "courage", "wish for honesty", "the nerve to tell the truth", "to be brave"
      "to say what you feel"
      TRIP (face worried; rub_neck): The nerve to speak up? ^ What if it came true, with company here?  #the_eyelash.220
    on "a new dishwasher", "clean bowls", "for her to load the dishwasher right"
      "someone to do the dishes", "paper plates"
      GRACE (face warm wry; shake_head): Don't spend it on the dishes. ^ We'd have nothing to talk about.  #the_eyelash.230
    on "more wishes", "three more wishes", "a thousand wishes", "unlimited wishes", "another wish"
      TRIP (face afraid; calm_down): More of them? ^ I can't even fill the one.  #the_eyelash.240
    on maybe, dont_understand, silence
      GRACE (to TRIP; face warm wry): Just not good weather for everybody. ^ You always waste them.  #the_eyelash.140
    on anything
      TRIP (face attentive; hand_to_chin): I'll keep that as a backup. ^ One just came to me.  #the_eyelash.150
  body
    TRIP (to GRACE; quietly; face warm; bow_head; unbroken): All right, it's sent.  #the_eyelash.160
    GRACE (to TRIP; face warm puzzled; tilt_head): That was quick. What was it? ^  #the_eyelash.170
    TRIP (to GRACE; gently; face embarrassed warm; faces GRACE; unbroken): Something in the other eye.  #the_eyelash.180
    point = 1
  body optional
    GRACE (to TRIP; gently; face warm sad; steps back; unbroken): You idiot. I'll turn the bowls around.  #the_eyelash.190
  closing
    do let_it_stand
  mixin lash_why on ask with kind why, dont_understand
    "why the other eye", "why wish for that", "you want another lash in your eye?"
    "that's your wish?", "what's in the other eye"
    when point = 1
    first
      TRIP (quietly; face warm embarrassed): She has to stand very close, for lashes.  #lash_why.010

beat the_mended_deer
  in cracks
  when not glimpse
  when visitor did take(deer) or liked_sofa or panned_sofa
  weight 1.5
  prefer x4 if visitor did take(deer)
  topic deer
  effect tension -4
  value point = 0
  opening
    if visitor holds deer
      TRIP (face worried; crosses to visitor): While you have the deer. ^ Does he seem loose to you?  #the_mended_deer.210
    else if visitor did take(deer)
      TRIP (face worried; crosses to deer): You had the deer in your hands before. ^ Did it seem loose to you?  #the_mended_deer.010
    else if liked_sofa
      TRIP (face attentive; crosses to deer): You knew a good sofa when you saw one. ^ Look at this deer for me.  #the_mended_deer.020
    else
      TRIP (face attentive; crosses to deer): You were hard on the sofa, so I trust you. ^ Look at this deer.  #the_mended_deer.030
    TRIP (face puzzled; takes deer): There's a line around the neck. I only just saw it. ^  #the_mended_deer.040
      again: There's a hairline around the deer's neck.  #the_mended_deer.050
    if visitor seems prier
      GRACE (quietly; face wary; glances at visitor): Oh, good. Show it to the one who asks questions.  #the_mended_deer.060
    GRACE (quickly; face polite afraid; crosses to rug): That's how they come. That's where the deer is joined.  #the_mended_deer.070
  question
    TRIP (face wary; faces visitor): Would you say that's been repaired?  #the_mended_deer.080
      again: Has somebody glued this deer?  #the_mended_deer.090
    wait 5s
    on disagree, pacify, ally(GRACE)
      affinity toward GRACE
      GRACE (face embarrassed; sighs): Thank you, that's loyal. ^ But I can't watch him believe you.  #the_mended_deer.100
    on agree, ally(TRIP), criticize(deer), judgment(GRACE)
      affinity toward TRIP
      GRACE (face embarrassed; throw_up_hands): All right, inspector. ^ Nobody asked you to have eyes.  #the_mended_deer.110
    on maybe, silence
      GRACE (face embarrassed; hand_to_brow): Oh, stop turning it over. ^ I can't stand it.  #the_mended_deer.120
  body
    GRACE (to TRIP; face embarrassed; hold_arm): I threw it. In July, at the wall. The head came off. ^  #the_mended_deer.130
      again: I threw it at the wall, and the head came off.  #the_mended_deer.140
    point = 1
    GRACE (to TRIP; quietly; face sad): You'd apologized to it. You thought I was in the bath. ^  #the_mended_deer.150
      follow-up on "what do you mean", "why did you apologize to the deer", "what were you sorry for"
        "you talk to the deer?", "what did you say to it"
        TRIP (quietly; face embarrassed; looks at deer): I'd had a slow quarter. It's the nearest thing to telling Dad.  #the_mended_deer.220
    TRIP (to GRACE; face stunned; looks at deer): But the color's perfect. Even the tarnish. ^  #the_mended_deer.160
    GRACE (to TRIP; face wry sad; shrugs): It took me three nights, with a brush of about four hairs. ^  #the_mended_deer.170
    TRIP (to GRACE; slowly; face warm stunned; faces GRACE; unbroken): Grace, you *painted* something.  #the_mended_deer.180
  body optional
    GRACE (to TRIP; gently; face warm embarrassed; raise_finger): A neck, Trip. If you call it a masterpiece, I'll throw it again.  #the_mended_deer.190
  closing
    together
      TRIP (to GRACE; gently; face warm; unbroken): It's an adequate neck.  #the_mended_deer.200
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
    when point = 1
    first
      GRACE (face tired; glances at TRIP): I needed to hit something that wouldn't forgive me.  #mended_why.010
