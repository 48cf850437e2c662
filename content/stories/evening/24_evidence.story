# Small talk about things left lying around, and about the neighbors. Each host gets close to a secret and misses it.

# Answers about the letter and the tulips that echo the question's verb.
hear agree = [just] open (it | the letter) [now | up | already] [please] | cancel (them | the tulips), alone, priority 2
  yes "open it"
  yes "cancel them"
hear disagree = do not (open it | cancel [them]) | keep them | leave it (shut | closed), alone, priority 2
  yes "don't open it"
  yes "keep them"

beat the_neighbors
  in small_talk
  topic window
  weight 0.5
  prefer x6 if visitor did anything(window) within 40s
  prefer x1.5 if visitor looked at window within 20s or visitor seems charmer
  effect tension +3
  value point = 0
  opening
    GRACE (face amused; crosses to window): Come see our television. Fourth floor, across the street. ^  #the_neighbors.010
      again: There's a couple across the street that we watch.  #the_neighbors.020
    follow-up on "who are they", "do you know them", "what are their names", "have you ever met them", "who lives there"
      TRIP (face embarrassed; glances at window): A couple we've never met. We call them the Late Show.  #the_neighbors.260
    invite to window
    TRIP (face embarrassed; crosses to armchair): We don't spy. They simply have no curtains. ^  #the_neighbors.030
    GRACE (face warm; looks at window): Last week she threw a whole roast chicken at him. ^  #the_neighbors.040
    follow-up on "why did she throw a chicken", "what did he do to deserve that", "what were they fighting about"
      "a whole chicken?", "what made her so mad"
      GRACE (face wry; looks at window): We don't get the sound. I think he'd told her to calm down.  #the_neighbors.270
    point = 1
    TRIP (face puzzled; shake_head): And then they sat on the floor and *ate* it. ^  #the_neighbors.050
      again: She threw a chicken at him, and they *ate* it.  #the_neighbors.060
  body
    GRACE (quietly; face stunned; steps back): Trip, they're at their window. They're looking at us. ^  #the_neighbors.070
      again: They're looking back. They're watching us.  #the_neighbors.080
    point = 0
    TRIP (to GRACE; quickly; face very smile; crosses to GRACE; waves at window): Put your head on my shoulder. Point at the moon.  #the_neighbors.090
      again: Quick, Grace. Look married.  #the_neighbors.100
  question
    camera two_shot
    GRACE (face wary; faces visitor): You can see what they see. Do we look happy?  #the_neighbors.110
      named: You can see what they see, {name}. Do we look happy?  #the_neighbors.120
      again: From the outside, do we look like a happy couple?  #the_neighbors.130
    wait 5s
    coax
      TRIP (nervously; face very smile): Quickly, please. I can't hold this much longer.  #the_neighbors.140
    on agree, praise, positive_exclaim, express_happy, names_you
      set called_them_happy, clear called_them_unhappy, tension -2
      moment You told them that they looked happy.
      TRIP (face smile; nods): And that's without a warm-up. ^  #the_neighbors.150
      GRACE (quietly; face sad; looks at window; unbroken): Then I hope they're not measuring themselves against us.  #the_neighbors.160
    on disagree, criticize, judgment, express_sad, negative_exclaim, intimate
      set called_them_unhappy, clear called_them_happy, tension +4
      moment You let them know that they did not look happy.
      TRIP (face smile hurt; points at lamp): It's that lamp. It makes everybody look like they've been crying. ^  #the_neighbors.170
      GRACE (quietly; face sad; hold_arm; unbroken): I didn't think it showed from across a room.  #the_neighbors.180
    on express_laugh, joke
      GRACE (face amused sad; nods): That's the review I'd have given.  #the_neighbors.190
    on maybe, silence
      GRACE (face wry; glances at TRIP): We look like people showing an apartment. ^  #the_neighbors.200
      TRIP (to GRACE; face polite; shrugs; unbroken): A nice one, though.  #the_neighbors.210
  body optional
    TRIP (face worried; looks at window): What do you suppose they call us? ^  #the_neighbors.220
    GRACE (to TRIP; dryly; face wry): I doubt they know we're a couple. We're never in the same window. ^  #the_neighbors.230
    point = 2
  closing
    camera wide
    TRIP (face hurt; looks at window): He's yawning. They've gone to watch somebody else. ^  #the_neighbors.240
    GRACE (wearily; face tired; crosses to rug; unbroken): We should have bought a chicken.  #the_neighbors.250
    do let_it_stand
  mixin neighbors_scolded on judgment, oppose
    first
      TRIP (face embarrassed; calm_down): It's only weeknights. And we've never used the binoculars.  #neighbors_scolded.010
      GRACE (face wry): They fog.  #neighbors_scolded.020
  mixin neighbors_asked on ask(window), refer_to(window)
    first
      GRACE (face warm; points at window): Left of the water tower. The one with tape on the glass.  #neighbors_asked.010
  mixin neighbors_laughed on express_laugh, joke
    first
      TRIP (quietly; face worried; calm_down): Laugh toward the window, if you can. It helps us.  #neighbors_laughed.010
  mixin neighbors_why on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (face wry; looks at window): They finish their fights. We like to see how it's done.  #neighbors_why.010
  mixin neighbors_why_apart on ask with kind why, dont_understand
    when point = 2
    first
      GRACE (dryly; face wry): He has the kitchen window and I have this one. We cross at nine.  #neighbors_why_apart.010

beat the_otter_mug
  in small_talk
  topic mug
  prefer x5 if visitor looked at mug within 20s or visitor did anything(mug) within 40s or visitor did anything(aquarium) within 40s
  prefer x2 if visitor seems prier
  effect tension +4
  value point = 0
  opening
    together
      (GRACE takes mug)
      in order
        GRACE (face wry): Have you seen Trip's new mug? It's from the aquarium. ^  #the_otter_mug.010
          again: This mug of Trip's. It's from the aquarium.  #the_otter_mug.020
        TRIP (quickly; face smile; crosses to rug; rub_neck; unbroken; overlapping): A client gave me that.  #the_otter_mug.030
    GRACE (to TRIP; face polite; faces TRIP; unbroken): Which client was it, again?  #the_otter_mug.040
    TRIP (to GRACE; nervously; face polite): Gordon. You don't know him. He's in shellfish. ^  #the_otter_mug.050
      again: It was from Gordon. A client.  #the_otter_mug.060
    follow-up on "who's Gordon", "Gordon who", "how do you know Gordon", "what does Gordon do"
      "what do you mean, shellfish", "where did you meet him"
      TRIP (nervously; face smile; explain): A client. Older fellow, from Maine. Shellfish runs in his family.  #the_otter_mug.260
    point = 1
  body
    GRACE (face attentive; faces visitor): I hear a lot about Gordon lately. Describe him for our guest. ^  #the_otter_mug.070
    in order
      TRIP (face warm; explain): He's big. Quiet. Mostly stays behind his rock.  #the_otter_mug.080
        again: Gordon's the quiet type. He stays behind his rock.  #the_otter_mug.090
      TRIP (quickly; face afraid; raise_finger): His *desk*. It's a stone desk.  #the_otter_mug.100
    follow-up on "his rock?", "did you say rock", "what do you mean, behind his rock", "who has a stone desk"
      "why does he have a rock"
      TRIP (quickly; face smile afraid; rub_neck): It's a granite desk. Very senior. He backs in under it.  #the_otter_mug.270
  body if admitted_hearing
    GRACE (face wry; faces visitor): You have good ears. We established that at the door.  #the_otter_mug.110
  question
    GRACE (face wary; tilt_head): Do you believe in Gordon?  #the_otter_mug.120
      again: Do you think there's really a Gordon?  #the_otter_mug.130
      named: Tell me, {name}. Do you believe in Gordon?  #the_otter_mug.140
    wait 5s
    on agree, ally(TRIP), pacify
      affinity toward TRIP
      moment You took Trip's word about the mug.
      TRIP (face warm; hand_to_chest): He'd be touched. He wouldn't show it. ^  #the_otter_mug.150
      GRACE (face wry; shrugs; unbroken): Two believers. It's a religion now.  #the_otter_mug.160
    on disagree, ally(GRACE), judgment(TRIP), oppose(TRIP), criticize(TRIP)
      affinity toward GRACE, tension +3
      moment You doubted Trip's story about the mug.
      TRIP (face hurt; chin_up): I had lunch with him *today*. He had the squid. ^  #the_otter_mug.170
      GRACE (face puzzled; looks at TRIP; unbroken): That's what's odd. That part sounded true.  #the_otter_mug.180
    on express_laugh, joke
      TRIP (face hurt; raise_finger): Please don't laugh at Gordon. ^ He's had a hard year. He molted.  #the_otter_mug.190
    on maybe, silence
      GRACE (face wry; looks at mug): He's a generous man. ^ He left the member's discount on the bottom.  #the_otter_mug.200
      (TRIP face afraid; looks away)
  body optional
    GRACE (to TRIP; face polite; faces TRIP): We should have him to dinner. ^  #the_otter_mug.210
    TRIP (to GRACE; face worried; shake_head; unbroken; overlapping): He doesn't travel well.  #the_otter_mug.220
  body
    GRACE (to TRIP; gently; face sad): What do you talk about, all those lunches? ^  #the_otter_mug.230
    point = 2
    TRIP (to GRACE; quietly; face sad; looks down; unbroken): You, mostly. ^ He's a good listener.  #the_otter_mug.240
  closing
    together
      if GRACE holds mug
        (GRACE puts mug back)
      GRACE (quietly; face hurt; unbroken): Lucky old Gordon.  #the_otter_mug.250
    do breathe
  mixin mug_aquarium on ask(aquarium), refer_to(aquarium)
    first
      TRIP (face polite; rub_neck): I hardly know the place. I hear it's quiet before eleven.  #mug_aquarium.010
      GRACE (face puzzled; looks at TRIP): The things you pick up in insurance.  #mug_aquarium.020
  mixin mug_asked on ask(mug), refer_to(mug)
    first
      GRACE (face wry; looks at mug): It holds twelve ounces, and I can't get to the bottom of it.  #mug_asked.010
  mixin mug_praised on praise(mug)
    first
      TRIP (face warm; looks at mug): That's an otter. They tie themselves to weeds so they won't drift off.  #mug_praised.010
  mixin mug_work on ask(work)
    first
      TRIP (quickly; face smile; dismiss): I can't discuss accounts. They're very sensitive to light.  #mug_work.010
  mixin mug_why_gordon on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (nervously; face smile; explain): He's just Gordon. Firm handshake. It's hard to get him to let go.  #mug_why_gordon.010
  mixin mug_why_listens on ask with kind why, dont_understand
    when point = 2
    first
      TRIP (quietly; face sad; rub_neck): I can say anything to him. There's a lot of glass in that office.  #mug_why_listens.010

beat the_damp_brush
  in small_talk
  topic brushes
  weight 2
  prefer x8 if visitor looked at brushes within 20s or visitor did anything(brushes) within 40s or visitor did anything(art) within 40s
  effect tension +14
  value point = 0
  opening
    TRIP (face smile; takes brushes): Grace's old brushes. We keep them out, like a dried arrangement. ^  #the_damp_brush.010
      again: These are Grace's brushes, from when she painted.  #the_damp_brush.020
    GRACE (face polite; crosses to rug; cross_arms; unbroken): They're decoration. They hide a ring on the wood.  #the_damp_brush.030
    if liked_painting
      TRIP (face warm; glances at painting): One of these did that harbor you liked.  #the_damp_brush.040
    else if panned_painting
      GRACE (face wry; glances at painting): You've seen what they're capable of. They're safer in a bunch.  #the_damp_brush.050
    in order
      TRIP (slowly; face puzzled; looks at brushes): That's funny. This one's damp. ^  #the_damp_brush.060
        again: One of these brushes is damp.  #the_damp_brush.070
      GRACE (to TRIP; quickly; face wary): I did the grout.  #the_damp_brush.080
        again: I used it on the bathroom grout.  #the_damp_brush.090
    follow-up on "have you been painting", "are you painting again", "did you paint something with it"
      "what were you really using it for", "have you been painting in secret"
      GRACE (face wary; chin_up): No. I can honestly say that nothing has been painted.  #the_damp_brush.270
    point = 1
  question
    TRIP (face attentive; faces visitor): Would you do grout with a sixty dollar brush?  #the_damp_brush.100
      again: Does anybody clean grout with a brush this good?  #the_damp_brush.110
    wait 5s
    on agree, ally(GRACE), pacify
      affinity toward GRACE
      moment You backed Grace's story about the damp brush.
      GRACE (face polite; nods): There. ^ Some of us take a bathroom seriously.  #the_damp_brush.120
    on disagree, ally(TRIP), judgment(GRACE), oppose(GRACE)
      affinity toward TRIP
      moment You doubted Grace's story about the damp brush.
      GRACE (coldly; face annoyed): I let you in for a drink, ^ and you've joined the police.  #the_damp_brush.130
    on express_laugh, joke
      GRACE (face annoyed; chin_up): It's very fine grout. It needs a point.  #the_damp_brush.140
    on maybe, silence
      TRIP (face puzzled; looks at brushes): There's no paint on it. ^ Somebody got it wet, and then stopped.  #the_damp_brush.150
  body
    TRIP (to GRACE; brightly; face very smile; faces GRACE): Gracie, are you starting again? I could get you an easel by Monday! ^  #the_damp_brush.160
      again: If you're painting again, I'll buy you an easel!  #the_damp_brush.170
    point = 0
    GRACE (to TRIP; face afraid; halt): Take that look off your face. ^  #the_damp_brush.180
    point = 2
  body optional
    TRIP (to GRACE; quickly; face smile; sweep): We could have people in. Nothing big. Forty people. ^  #the_damp_brush.190
  body
    camera close_up on GRACE
    GRACE (to TRIP; angrily; face angry; fists; unbroken): I got one brush wet, and you've hired a *caterer*!  #the_damp_brush.200
    (TRIP face hurt; looks down)
  question
    camera wide
    TRIP (quietly; face hurt; faces visitor): Is it so terrible, being encouraged?  #the_damp_brush.210
      again: Is it wrong of me to encourage her?  #the_damp_brush.220
    wait 5s
    on agree, ally(GRACE), criticize(TRIP), oppose(TRIP)
      affinity toward GRACE
      TRIP (face polite hurt; nods): Then I'll work on that. ^ I think I could be really good at it.  #the_damp_brush.230
    on disagree, ally(TRIP), praise(TRIP), pacify
      affinity toward TRIP
      GRACE (wearily; face tired; hand_to_brow): You try sneezing ^ with somebody standing by to applaud.  #the_damp_brush.240
    on maybe, silence
      GRACE (to TRIP; quietly; face sad; looks away): It's like being a cake. You keep opening the oven.  #the_damp_brush.250
  closing
    together
      if TRIP holds brushes
        (TRIP puts brushes back)
      TRIP (to GRACE; quietly; face polite sad; unbroken): The grout does look wonderful.  #the_damp_brush.260
    do breathe
  mixin brush_urged on suggestion(art), suggestion(painting), ask(art)
    first
      GRACE (coldly; face wary; halt): One of him is plenty, thank you.  #brush_urged.010
  mixin brush_asked on ask(brushes), take(brushes)
    first
      GRACE (face sad; looks at brushes): They're sable. I lived on toast for a month to buy them.  #brush_asked.010
      TRIP (face smile; nods): I dust them on Saturdays.  #brush_asked.020
  mixin brush_why_wet on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (face wary; cross_arms): A brush can get wet. It doesn't have to be an announcement.  #brush_why_wet.010
  mixin brush_why_angry on ask with kind why, dont_understand
    when point = 2
    first
      GRACE (face tired; hand_to_brow): I'd like to be bad at something, in private, for one afternoon.  #brush_why_angry.010

beat the_bank_letter
  in small_talk
  topic letter
  weight 3
  prefer x12 if visitor looked at letter within 20s or visitor did anything(letter) within 40s or visitor did anything(money) within 40s
  effect tension +16
  value point = 0
  opening
    in order
      GRACE (face polite; takes letter): You should meet our roommate. It came from the bank in October. ^  #the_bank_letter.010
        again: This letter's from the bank. Nobody's opened it since October.  #the_bank_letter.020
      TRIP (to GRACE; face smile worried; crosses to rug; unbroken): I left it for you. Your name's first.  #the_bank_letter.030
    follow-up on "what's in it", "what does the letter say", "what does the bank want", "what do you think it's about"
      "is it bad news"
      GRACE (face wry; looks at letter): We don't know what it says. That's what we like about it.  #the_bank_letter.330
    point = 1
    if played the_sofa
      GRACE (to TRIP; face wry; faces TRIP): I put it under your cushion, where you'd hear it crackle.  #the_bank_letter.040
    else
      GRACE (to TRIP; face wry; faces TRIP): I put it on your pillow.  #the_bank_letter.050
    TRIP (to GRACE; face polite; nods): And I put it in your boot. ^  #the_bank_letter.060
  body optional
    GRACE (dryly; face tired): It came with us to Thanksgiving. ^  #the_bank_letter.070
    TRIP (face smile; rub_neck; unbroken): It's a thin one. Thin ones are usually compliments.  #the_bank_letter.080
  question
    GRACE (face attentive; faces visitor): You decide. Shall I open it right now?  #the_bank_letter.090
      named: You decide, {name}. Shall I open it right now?  #the_bank_letter.100
      again: Do I open this letter, yes or no?  #the_bank_letter.110
    wait 5s
    coax
      TRIP (nervously; face smile afraid; shake_head): There's no wrong answer. There's one I'd prefer.  #the_bank_letter.120
    on agree with kind conditional -> dared
      GRACE (face wry; looks at letter): A yes with strings. ^ I'll keep the yes.  #the_bank_letter.340
    on agree, ally(GRACE), suggestion -> dared
    on disagree, ally(TRIP) -> spared
    on maybe, silence -> shelved
  closing dared
    affinity toward GRACE
    moment You urged Grace to open the letter from the bank.
    light cold
    in order
      TRIP (to GRACE; loudly; face afraid; crosses to GRACE): Good! Go ahead! It lists everything we've *both* spent. ^  #the_bank_letter.130
        again: Open it, then. It shows what we've both been spending.  #the_bank_letter.140
      GRACE (to TRIP; slowly; face stunned; faces TRIP; unbroken): Everything, item by item?  #the_bank_letter.150
      TRIP (to GRACE; face wary; nods; unbroken): Month by month. With addresses.  #the_bank_letter.160
    follow-up on "what addresses", "what have you been spending money on", "what would it show"
      "what have you been buying", "what's on there that you don't want seen"
      if target is GRACE
        GRACE (quickly; face wary; hold_arm): Swimming, mostly. It's a more expensive sport than you'd think.  #the_bank_letter.350
      else
        TRIP (quickly; face smile afraid; rub_neck): Only the usual places. Lunch. Some light storage.  #the_bank_letter.360
    (GRACE face afraid; looks at letter)
    pause 1s
    GRACE (coldly; face polite; puts letter back): It's rude to read in front of company. ^  #the_bank_letter.170
    TRIP (to GRACE; face puzzled worried): Wait a minute. Why did that work? ^  #the_bank_letter.180
    GRACE (to TRIP; angrily; face angry; faces TRIP; unbroken): Why did you *need* it to?  #the_bank_letter.190
    light normal
    do breathe
  closing spared
    affinity toward TRIP
    moment You kept the letter from the bank unopened.
    TRIP (face very smile; sighs): Thank you. It's the weekend. The money's resting. ^  #the_bank_letter.200
    GRACE (to TRIP; face wary; faces TRIP): Your whole neck has gone red. ^  #the_bank_letter.210
    TRIP (to GRACE; face annoyed; points at letter): You've had it in your hands a dozen times. You have thumbs. ^  #the_bank_letter.220
      again: You could have opened it any day. You have thumbs.  #the_bank_letter.230
    GRACE (to TRIP; angrily; face angry afraid; unbroken): I am *busy*, Trip!  #the_bank_letter.240
    TRIP (to GRACE; loudly; face angry; throw_up_hands; unbroken; overlapping): Well, so am I!  #the_bank_letter.250
    GRACE (quietly; face tired; puts letter back): Back to bed, then. We'll get it a stocking at Christmas.  #the_bank_letter.260
    do breathe
  closing shelved
    GRACE (face wary; looks at letter): If you hold it to the lamp, one long word shows through. ^  #the_bank_letter.270
      again: You can almost read one word, through the envelope.  #the_bank_letter.280
    follow-up on "what word", "what's the word", "can you read it", "what does it say through the envelope"
      "which word shows"
      GRACE (face wary; looks at letter): It starts with over. I'm hoping for overjoyed.  #the_bank_letter.370
    TRIP (face smile afraid; explain; unbroken; overlapping): That'll be *sincerely*.  #the_bank_letter.290
    GRACE (to TRIP; coldly; face annoyed; faces TRIP): It's in red, and it's at the top. ^  #the_bank_letter.300
    TRIP (to GRACE; loudly; face angry; chop): Then they're *very* sincere! Can we have one nice evening? ^  #the_bank_letter.310
    GRACE (quietly; face hurt; puts letter back; unbroken): Certainly. I'll let you know when.  #the_bank_letter.320
    do breathe
  mixin letter_money on ask(money), refer_to(money)
    first
      TRIP (quickly; face smile; rub_neck): We're comfortable. We're extremely comfortable.  #letter_money.010
      GRACE (face wry; glances at TRIP): Look how comfortable he is.  #letter_money.020
  mixin letter_taken on take(letter)
    first
      TRIP (face smile afraid; looks at letter): If that left in your coat, nobody would blame you.  #letter_taken.010
  mixin letter_soothed on pacify
    first
      GRACE (face tired; sighs): I know. It's only paper. I can hear it from the bedroom.  #letter_soothed.010
  mixin letter_why on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (face wry; looks at letter): As long as it's shut, it could be about anybody.  #letter_why.010

beat the_standing_order
  in small_talk
  topic tulips
  weight 8
  prefer x16 if visitor looked at tulips within 20s or visitor did anything(tulips) within 40s or visitor seems stirrer
  effect tension +19
  value point = 0
  opening
    TRIP (brightly; face smile; crosses to coffee_table; points at tulips): Tulips, in this weather! She gets a dozen every Friday. ^  #the_standing_order.010
      again: I send Grace tulips, every Friday.  #the_standing_order.020
    GRACE (face polite; crosses to tulips): With a card. It says, sorry about the other night.  #the_standing_order.030
      again: The card always says, sorry about the other night.  #the_standing_order.040
    follow-up on "what happened the other night", "sorry for what", "which night", "what did he do"
      "what is he apologizing for"
      GRACE (face polite; glances at TRIP): The card doesn't say. There are generally several candidates.  #the_standing_order.280
  question
    TRIP (face warm; faces visitor): That's romantic, wouldn't you say?  #the_standing_order.050
      again: Flowers every week. Is that romantic?  #the_standing_order.060
    wait 5s
    on agree, praise, positive_exclaim, ally(TRIP)
      affinity toward TRIP
      GRACE (face warm sad; looks at tulips): I thought so too. ^ I kept the first thirty cards.  #the_standing_order.070
    on disagree, criticize, ally(GRACE), negative_exclaim
      affinity toward GRACE
      GRACE (face wry; nods): You're quicker than I was. ^ It took me thirty weeks.  #the_standing_order.080
    on maybe, silence
      GRACE (face wry; raise_finger): Wait for the rest. ^ It was seven months before I got it.  #the_standing_order.090
  body
    GRACE (face hurt; faces visitor): Then he was away a whole week, and he was still sorry. ^  #the_standing_order.100
      again: They came the week he was away. With the same card.  #the_standing_order.110
    GRACE (to TRIP; coldly; face angry; faces TRIP): I called the florist. It's a subscription. ^  #the_standing_order.120
      again: The florist told me. It's a subscription.  #the_standing_order.130
    point = 1
    light cold
    if played the_code_word
      TRIP (to GRACE; quietly; face afraid; plead; unbroken): Grace, Portugal.  #the_standing_order.140
      GRACE (to TRIP; face angry; shake_head; unbroken): Portugal is closed.  #the_standing_order.150
    TRIP (to GRACE; face embarrassed; explain): It's fifteen percent off, if you commit to the year. ^  #the_standing_order.160
  body optional
    GRACE (to TRIP; face hurt; hand_to_chest): I used to lie there working out which night you meant.  #the_standing_order.170
  body
    GRACE (to TRIP; angrily; face very angry; chop): You're sorry through next *August*! You don't even know what for! ^  #the_standing_order.180
    TRIP (to GRACE; loudly; face angry; throw_up_hands): I never know what for! ^ And it has never once been wrong!  #the_standing_order.190
    (GRACE face stunned; steps back)
  question
    camera close_up on TRIP
    TRIP (quietly; face tired; faces visitor): Should I cancel them?  #the_standing_order.200
      again: The tulips. Do I cancel?  #the_standing_order.210
      named: What do you think, {name}? Should I cancel them?  #the_standing_order.220
    wait 5s
    on agree, ally(GRACE)
      moment You advised Trip against his weekly apology.
      GRACE (to TRIP; quickly; face hurt; cross_arms): Don't you dare. ^ The delivery boy asks how I am.  #the_standing_order.230
    on disagree, ally(TRIP)
      moment You let Trip keep his weekly apology.
      GRACE (to TRIP; wearily; face tired): Then change the card. ^ Put a date on it, at least.  #the_standing_order.240
    on suggestion, pacify
      TRIP (face tired; nods): I'll think it over. ^ I have until Thursday noon to make changes.  #the_standing_order.250
    on maybe, silence
      TRIP (quietly; face sad; looks at tulips): I can't, anyway. There's a fee.  #the_standing_order.260
  closing
    light normal
    camera wide
    GRACE (quietly; face sad; looks at tulips): They keep growing after they're cut. Nobody's told them.  #the_standing_order.270
    do let_it_stand
  mixin tulips_praised on praise(tulips)
    first
      GRACE (face polite; looks at tulips): They are lovely. None of this is their fault.  #tulips_praised.010
  mixin tulips_asked on ask(tulips), take(tulips)
    first
      TRIP (face smile; explain): They're her favorite. She said so on our second date.  #tulips_asked.010
      GRACE (face tired): I said they were on sale.  #tulips_asked.020
  mixin tulips_stirred on provoke
    first
      GRACE (coldly; face annoyed; halt): I don't need a push. I've been saving this up.  #tulips_stirred.010
  mixin tulips_why on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (face worried; explain): I was going to be sorry anyway. This way she isn't kept waiting.  #tulips_why.010
