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
  when not turned
  topic window
  weight 0.5
  prefer x6 if visitor did anything(window) within 40s
  prefer x1.5 if visitor looked at window within 20s or visitor seems charmer
  prefer x8 if visitor did refer_to(window) within 45s or visitor did ask(window) within 45s or visitor did refer_to(neighbor) within 45s or visitor did ask(neighbor) within 45s
  effect tension +3
  opening
    GRACE (face amused; crosses to window): Come see our television. Fourth floor, across the street. ^  #the_neighbors.010
      again: There's a couple across the street that we watch.  #the_neighbors.020
    follow-up on ask, "who are they", "do you know them", "what are their names", "have you ever met them", "who lives there"
      "who are you watching", "which couple", "do they know you watch"
      TRIP (face embarrassed; glances at window): A couple we've never met. We call them the Late Show.  #the_neighbors.260
      follow-up on anything, "that's kind of cute", "that's a good name for them", "the Late Show, I love it"
        "better than television", "who needs Netflix"
        GRACE (face amused; looks at window): The Late Show's on at eleven. We've never missed one.  #the_neighbors.360
    invite to window
    TRIP (face embarrassed; crosses to armchair): We ^ don't spy. They simply have no curtains.  #the_neighbors.030
    GRACE (face warm; looks at window): Last week she threw a whole roast chicken at him. ^  #the_neighbors.040
      again: The wife over there threw a roast chicken at him.  #the_neighbors.280
    follow-up on ask, "why did she throw a chicken", "what did he do to deserve that", "what were they fighting about"
      "a whole chicken?", "what made her so mad"
      "did the chicken hit him", "who throws a chicken"
      GRACE (face wry; looks at window): We don't get the sound. I think he'd told her to calm down.  #the_neighbors.270
    TRIP (face puzzled; shake_head): And then they sat on the floor and *ate* it. ^  #the_neighbors.050
      again: She threw a chicken at him, and they *ate* it.  #the_neighbors.060
    follow-up on ask, "why do you watch them", "they ate it off the floor?", "did they make up"
      "what do you get out of it"
      GRACE (face wry; looks at window): They finish their fights. We like to see how it's done.  #neighbors_why.010
    follow-up on anything, "waste of a good chicken", "at least they ate it", "that's one way to serve dinner"
      "five second rule", "that's kind of romantic", "off the floor, that's disgusting", "that's how to make up"
      GRACE (face warm; looks at window): Not a scrap of chicken wasted. He gave her both legs.  #the_neighbors.370
  body
    GRACE (quietly; face stunned; steps back): Trip, they're at their window. They're looking at us. ^  #the_neighbors.070
      again: They're looking back. They're watching us.  #the_neighbors.080
    TRIP (to GRACE; quickly; face very smile; crosses to GRACE; waves at window): Put your head on my shoulder. Point at the moon.  #the_neighbors.090
      again: Quick, Grace. Look married.  #the_neighbors.100
    follow-up on anything, "serves you right", "now you know how it feels", "you've been caught", "just act natural"
      "you don't have to pretend", "now you're the television"
      GRACE (quietly; face wry; looks at window): We had it coming. Two years of watching, and nothing prepared.  #the_neighbors.380
    follow-up on ask, "why are you pretending", "who cares what they think", "why put on a show", "why the moon"
      "can they really see us", "do they watch you too"
      TRIP (quietly; face smile worried): They've given us so much. I'd like them to see a nice marriage.  #the_neighbors.390
    follow-up on "should I wave", "do I wave back", "shall I hide", "what should I do", "should I close the curtains"
      "do you want me in the picture"
      TRIP (quickly; face very smile): Wave, by all means! Look like somebody who's having a wonderful time.  #the_neighbors.400
  question
    camera two_shot
    GRACE (face wary; faces visitor): You can see what they see. Do we look happy?  #the_neighbors.110
      named: You can see what they see, {name}. Do we look happy?  #the_neighbors.120
      again: From the outside, do we look like a happy couple?  #the_neighbors.130
    wait 5s
    coax
      TRIP (nervously; face very smile): Quickly, ^ please. I can't hold this much longer.  #the_neighbors.140
    on "you look like you're posing", "it looks fake", "you look like you're pretending", "you look stiff", "you're trying too hard" if not visitor did agree within 0s
      "you look like a stock photo", "it's a bit forced"
      set called_them_unhappy, clear called_them_happy, tension +3
      moment You told them that their happiness looked posed.
      GRACE (face wry sad; glances at TRIP): Of ^ course it's a pose. We used to fall into it by accident.  #the_neighbors.290
    on agree, praise, positive_exclaim, express_happy, names_you
      "picture perfect"
      set called_them_happy, clear called_them_unhappy, tension -2
      moment You told them that they looked happy.
      TRIP (face smile; nods): And that's without a warm-up. ^  #the_neighbors.150
        again: Happy, and we weren't even warmed up.  #the_neighbors.300
      GRACE (quietly; face sad; looks at window; unbroken): Then I hope they're not measuring themselves against us.  #the_neighbors.160
      follow-up on ask, "why not", "what do you mean, measuring", "aren't you happy", "is it just an act"
        "what's wrong with being like you"
        GRACE (quietly; face sad; looks at window): They'd think quiet meant happy. They might give up the chicken.  #the_neighbors.410
    on disagree, criticize, judgment, express_sad, negative_exclaim, intimate
      "you look miserable"
      set called_them_unhappy, clear called_them_happy, tension +4
      moment You let them know that they did not look happy.
      TRIP (face smile hurt; points at lamp): It's that lamp. It makes everybody look like they've been crying. ^  #the_neighbors.170
        again: If we look unhappy, it's the lamp.  #the_neighbors.310
      GRACE (quietly; face sad; hold_arm; unbroken): I didn't think it showed from across a room.  #the_neighbors.180
      follow-up on ask, "what's wrong", "have you been crying", "how long have you been unhappy"
        "what is it that shows", "do you want to talk about it", "what's going on with you two"
        GRACE (quietly; face sad; hold_arm): Nothing's happened, exactly. It's been not happening for three years.  #the_neighbors.420
      follow-up on anything, "it's not the lamp", "it shows, I'm sorry", "only because I know you"
        "you both look worn out", "you don't have to hide it", "it's okay not to be happy"
        when during the_neighbors
        GRACE (quietly; face sad; nods): I know it isn't the lamp. We've changed the bulb twice.  #the_neighbors.430
    on express_laugh, joke
      GRACE (face amused sad; nods): That's ^ the review I'd have given.  #the_neighbors.190
    on maybe, silence
      GRACE (face wry; glances at TRIP): We look like people showing an apartment. ^  #the_neighbors.200
        again: We look like real estate agents.  #the_neighbors.320
      TRIP (to GRACE; face polite; shrugs; unbroken): A nice one, though.  #the_neighbors.210
  body optional
    TRIP (face worried; looks at window): What do you suppose they call us? ^  #the_neighbors.220
      again: I wonder what those two call us.  #the_neighbors.330
    GRACE (to TRIP; dryly; face wry): I doubt they know we're a couple. We're never in the same window. ^  #the_neighbors.230
      again: They've never seen us in the same window.  #the_neighbors.340
    follow-up on anything, "that's really sad", "you sound like roommates", "you're in the same window now"
      "you should stand together more", "they probably call you the quiet ones", "you live separate lives"
      when during the_neighbors
      TRIP (face smile hurt; glances at GRACE): We're in the same window now. I'd like that noted.  #the_neighbors.440
    follow-up on ask, "why are you never together", "don't you spend time together"
      "what do you mean, the same window"
      when during the_neighbors
      GRACE (dryly; face wry): He has the kitchen window and I have this one. We cross at nine.  #neighbors_why_apart.010
  closing
    until halted
    camera wide
    TRIP (face hurt; looks at window): He's yawning. They've gone to watch somebody else. ^  #the_neighbors.240
      again: We've lost them. They're watching another window.  #the_neighbors.350
    GRACE (wearily; face tired; crosses to rug; unbroken): We should have bought a chicken.  #the_neighbors.250
    follow-up on anything, "there's still time to buy a chicken", "you could throw an olive"
      "I'll bring a chicken next time", "go on, throw something", "you need a good fight", "would you really throw it"
      when during the_neighbors
      GRACE (face wry; glances at TRIP): If I threw a chicken, he'd catch it and carve.  #the_neighbors.450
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
  mixin neighbors_spying on "you shouldn't spy on people", "spying on them is creepy", "it's rude to watch your neighbors", "give them some privacy"
    "you're peeping toms", "do you watch them every night", "mind your own business"
    first
      TRIP (face embarrassed; calm_down): It's wrong to watch, I agree. We're stopping after this season.  #neighbors_spying.010
  mixin neighbors_envied on "at least they have passion", "they sound happier than you", "maybe you should throw a chicken", "are you jealous of them"
    "at least they let it out", "you could learn from them", "they sound like fun"
    first
      affinity toward GRACE
      GRACE (face wry sad; looks at window): I do envy them. Nobody over there has ever said, never mind.  #neighbors_envied.010
  mixin neighbors_pitied on "they sound awful", "throwing food at someone is abuse", "that couple should split up", "somebody should call the police on them"
    "I'm glad you don't throw things", "those neighbors sound insane"
    first
      affinity toward TRIP
      TRIP (face worried; looks at window): I worry about those two. Then they slow dance, and I worry about us.  #neighbors_pitied.010

beat the_otter_mug
  in small_talk
  when not turned
  topic mug
  prefer x5 if visitor looked at mug within 20s or visitor did anything(mug) within 40s or visitor did anything(aquarium) within 40s
  prefer x2 if visitor seems prier
  prefer x8 if visitor did refer_to(mug) within 45s or visitor did ask(mug) within 45s or visitor did refer_to(aquarium) within 45s or visitor did ask(aquarium) within 45s
  effect tension +4
  value point = 0
  opening
    together
      (GRACE takes mug)
      in order
        GRACE (face wry): Have you seen Trip's new mug? It's from the aquarium. ^  #the_otter_mug.010
          again: This mug of Trip's. It's from the aquarium.  #the_otter_mug.020
        TRIP (quickly; face smile; crosses to rug; rub_neck; unbroken; overlapping): A client gave me that.  #the_otter_mug.030
          follow-up on "he's lying, Grace", "his ears just went red", "you're blushing, Trip"
            when not job_out
            GRACE (face wry): I know he's lying. I'm waiting to see what he builds.  #the_otter_mug.470
        follow-up on anything, "that's a cute mug", "nice of the client", "that's an odd gift from a client"
          "that was a quick answer", "nobody asked, Trip", "what a thoughtful present"
          TRIP (face smile; glances at mug): It's a very normal gift, a mug. I hardly think about it.  #the_otter_mug.360
        follow-up on ask, "which client", "which client gives out aquarium mugs", "who gets a mug from a client"
          "name, please", "who did you go to the aquarium with", "who gave it to you", "why would a client give you that"
          when point = 0
          TRIP (nervously; face smile; rub_neck): A marine client. They all give mugs. The name's coming to me.  #the_otter_mug.370
    GRACE (to TRIP; face polite; faces TRIP; unbroken): Which client was it, again?  #the_otter_mug.040
    TRIP (to GRACE; nervously; face polite): Gordon. You don't know him. He's in shellfish. ^  #the_otter_mug.050
      again: It was from Gordon. A client.  #the_otter_mug.060
      follow-up on "have you been to the aquarium yourself", "do you go to the aquarium, Trip", "ever been there"
        when not job_out
        TRIP (face embarrassed): The aquarium? I've been past it. Once or twice, on the inside.  #the_otter_mug.480
    follow-up on anything, "you just made him up", "that sounds invented", "in shellfish, sure"
      "nobody is in shellfish", "you're a terrible liar", "that sounds fishy"
      TRIP (face hurt; chin_up): I couldn't make Gordon up. I haven't the imagination.  #the_otter_mug.380
    follow-up on "does he have claws", "is Gordon a shellfish", "is he a crab by any chance"
      "does he live in a tank", "how many legs does he have", "does he live underwater"
      TRIP (nervously; face smile afraid; rub_neck): Gordon has a strong grip, and likes the damp. Lots of people do.  #the_otter_mug.390
    follow-up on ask, "who's Gordon", "Gordon who", "how do you know Gordon", "what does Gordon do"
      "what do you mean, shellfish", "where did you meet him"
      "tell me about Gordon", "is Gordon a colleague", "what kind of client is he"
      TRIP (nervously; face smile; explain): A client. Older fellow, from Maine. Shellfish runs in his family.  #the_otter_mug.260
    point = 1
  body
    GRACE (face attentive; faces visitor): I hear a lot about Gordon lately. Describe him for our guest. ^  #the_otter_mug.070
      again: Go on, Trip. What's Gordon like?  #the_otter_mug.280
    in order
      TRIP (face warm; explain): He's big. Quiet. Mostly stays behind his rock.  #the_otter_mug.080
        again: Gordon's the quiet type. He stays behind his rock.  #the_otter_mug.090
      follow-up on anything, "you definitely said rock", "that doesn't sound like a person", "sounds like my plasterer"
        "he sounds like a sea creature", "nice save, Trip", "you're digging a hole", "he sounds shy"
        GRACE (face attentive; looks at TRIP): I heard rock, too. Let him run, he's never gone this far.  #the_otter_mug.400
      TRIP (quickly; face afraid; raise_finger): His *desk*. It's a stone desk.  #the_otter_mug.100
        again: I said rock. I meant desk.  #the_otter_mug.290
    follow-up on ask, "his rock?", "did you say rock", "what do you mean, behind his rock", "who has a stone desk"
      "why does he have a rock"
      "he lives behind a rock?", "a desk made of stone?"
      TRIP (quickly; face smile afraid; rub_neck): It's a granite desk. Very senior. He backs in under it.  #the_otter_mug.270
  body if admitted_hearing
    GRACE (face wry; faces visitor): You ^ have good ears. We established that at the door.  #the_otter_mug.110
  question
    GRACE (face wary; tilt_head): Do you believe in Gordon?  #the_otter_mug.120
      again: Do you think there's really a Gordon?  #the_otter_mug.130
      named: Tell me, {name}. Do you believe in Gordon?  #the_otter_mug.140
    wait 5s
    on "I'd like to meet him first", "show me a picture of Gordon", "call Gordon right now", "I'd need some proof" if not (visitor did agree within 0s or visitor did disagree within 0s)
      "what's his last name", "I'll believe it when I see him"
      tension +2
      TRIP (quickly; face smile afraid; rub_neck): Gordon's ^ hard to produce. He can't really hold a phone.  #the_otter_mug.300
    on agree, ally(TRIP), pacify
      "I'm a believer"
      "if Trip says there's a Gordon, there's a Gordon", "I'll take his word for it", "nobody could make that up"
      affinity toward TRIP
      moment You took Trip's word about the mug.
      TRIP (face warm; hand_to_chest): He'd be touched. He wouldn't show it. ^  #the_otter_mug.150
        again: Gordon would be touched that you believe in him.  #the_otter_mug.310
      GRACE (face wry; shrugs; unbroken): Two believers. It's a religion now.  #the_otter_mug.160
      follow-up on anything, "I trust him", "why would he lie about a mug", "somebody has to believe him"
        "all hail Gordon", "you should trust your husband", "I'd like to join"
        GRACE (face wry; looks at mug): I'd love to have your faith in Gordon. I only have the mug.  #the_otter_mug.410
    on disagree, ally(GRACE), judgment(TRIP), oppose(TRIP), criticize(TRIP)
      "I'm afraid I don't", "I don't believe it", "I don't buy it"
      "he's made up", "Gordon is imaginary", "not for a second"
      affinity toward GRACE, tension +3
      moment You doubted Trip's story about the mug.
      TRIP (face hurt; chin_up): I had lunch with him *today*. He had the squid. ^  #the_otter_mug.170
        again: Gordon's real. I watched him eat squid today.  #the_otter_mug.320
      GRACE (face puzzled; looks at TRIP; unbroken): That's what's odd. That part sounded true.  #the_otter_mug.180
      follow-up on anything, "he's hiding something", "something doesn't add up", "half of it is true"
        "just tell her the truth", "come clean, Trip", "there's more to this"
        GRACE (face puzzled; looks at TRIP): There's a Gordon, and there's a lie. I can't find where they join.  #the_otter_mug.420
      follow-up on ask, "where did you have lunch", "what did you have", "which restaurant", "who paid"
        "was the squid raw", "what do you think is going on", "what sounded true"
        TRIP (nervously; face polite; rub_neck): We lunch at his place, at two. Somebody brings it in a bucket.  #the_otter_mug.430
    on express_laugh, joke
      TRIP (face hurt; raise_finger): Please ^ don't laugh at Gordon. He's had a hard year. He molted.  #the_otter_mug.190
    on maybe, silence
      GRACE (face wry; looks at mug): He's a generous man. ^ He left the member's discount on the bottom.  #the_otter_mug.200
        again: Gordon left a member's discount sticker on this.  #the_otter_mug.330
      (TRIP face afraid; looks away)
  body optional
    GRACE (to TRIP; face polite; faces TRIP): We should have him to dinner. ^  #the_otter_mug.210
      again: Ask Gordon to dinner sometime.  #the_otter_mug.340
    TRIP (to GRACE; face worried; shake_head; unbroken; overlapping): He doesn't travel well.  #the_otter_mug.220
      follow-up on "where do you really go, Trip", "where do you go all day", "what do you really do all day"
        when not job_out
        TRIP (face embarrassed): I go downtown, all day. It's very near the water.  #the_otter_mug.490
    follow-up on anything, "you can tell us, it's okay", "whatever it is, just say it", "you can be honest with us"
      "nobody's going to be angry", "you're running out of excuses", "what a convenient excuse"
      when during the_otter_mug
      TRIP (quietly; face smile afraid; rub_neck): There is more to Gordon. I'm waiting for the right moment.  #the_otter_mug.440
    follow-up on ask, "why can't he travel", "why can't he come to dinner", "what's wrong with him"
      "can we visit him instead", "is he ill", "what would he eat"
      when during the_otter_mug
      TRIP (face worried; shake_head): Gordon can't come to dinner. The sight of a big pot upsets him.  #the_otter_mug.450
  body
    GRACE (to TRIP; gently; face sad): What do you talk about, all those lunches? ^  #the_otter_mug.230
      again: And what do you and Gordon talk about?  #the_otter_mug.350
    point = 2
    TRIP (to GRACE; quietly; face sad; looks down; unbroken): You, mostly. ^ He's a good listener.  #the_otter_mug.240
    follow-up on anything, "you should talk to Grace instead of Gordon", "tell your wife what you tell Gordon"
      "why can't you talk to her like that", "she'd listen too", "what do you tell him about her"
      "what do you say about Grace", "that's sweet and sad", "she's standing right here", "you sound lonely"
      when during the_otter_mug
      warmth +0.5
      TRIP (quietly; face sad; glances at GRACE): I mean to tell her all of it. Gordon's the rehearsal.  #mug_her_instead.010
    follow-up on ask, "why him", "why do you talk to Gordon", "does he give advice", "what does he say back"
      when during the_otter_mug
      TRIP (quietly; face sad; rub_neck): I can say anything to him. There's a lot of glass in that office.  #mug_why_listens.010
  closing
    until halted
    together
      if GRACE holds mug
        (GRACE puts mug back)
      GRACE (quietly; face hurt; unbroken): Lucky old Gordon.  #the_otter_mug.250
      follow-up on "are you jealous of Gordon", "she wants you to talk to her", "you wish he talked to you"
        "at least he talks about you", "that hurt, didn't it", "he thinks about you all day"
        GRACE (quietly; face hurt; glances at TRIP): I am jealous of Gordon. He gets the lunches, and I get the mug.  #the_otter_mug.460
    do breathe
  mixin mug_aquarium on ask(aquarium), refer_to(aquarium)
    first
      TRIP (face polite; rub_neck): I hardly know the place. I hear it's quiet before eleven.  #mug_aquarium.010
      follow-up on ask, "how do you know it's quiet", "how would you know that", "so you've been there in the morning"
        "who told you that", "how often do you go", "aren't you at work before eleven"
        TRIP (quickly; face smile afraid; rub_neck): The aquarium's hours are common knowledge. So is feeding time.  #mug_aquarium.030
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
  mixin mug_only on "it's just a mug", "who cares where he got the mug", "a client can give him a mug", "stop interrogating him"
    "why so suspicious, Grace", "why does the mug matter"
    "leave him alone, Grace", "a man's allowed a mug", "why the third degree"
    first
      affinity toward TRIP
      GRACE (face wary; looks at mug): It's only a mug, yes. So why is he sweating?  #mug_only.010

beat the_damp_brush
  in small_talk
  when not turned
  topic brushes
  weight 2
  prefer x8 if visitor looked at brushes within 20s or visitor did anything(brushes) within 40s or visitor did anything(art) within 40s
  prefer x8 if visitor did refer_to(brushes) within 45s or visitor did ask(brushes) within 45s or visitor did refer_to(art) within 45s or visitor did ask(art) within 45s
  effect tension +14
  value point = 0
  value eased = 0
  opening
    TRIP (face smile; takes brushes): Grace's old brushes. We keep them out, like a dried arrangement. ^  #the_damp_brush.010
      again: These are Grace's brushes, from when she painted.  #the_damp_brush.020
    GRACE (face polite; crosses to rug; cross_arms; unbroken): They're decoration. They hide a ring on the wood.  #the_damp_brush.030
    follow-up on "you should use them again", "what a waste of good brushes", "brushes aren't decoration"
      "do you miss using them", "it's sad to see them sitting there"
      GRACE (face polite; cross_arms): The brushes are retired. They had ten good years.  #the_damp_brush.330
    if liked_painting
      TRIP (face warm; glances at painting): One ^ of these did that harbor you liked.  #the_damp_brush.040
    else if panned_painting
      GRACE (face wry; glances at painting): You've ^ seen what they're capable of. They're safer in a bunch.  #the_damp_brush.050
    in order
      TRIP (slowly; face puzzled; looks at brushes): That's funny. This one's damp. ^  #the_damp_brush.060
        again: One of these brushes is damp.  #the_damp_brush.070
      GRACE (to TRIP; quickly; face wary): I did the grout.  #the_damp_brush.080
        again: I used it on the bathroom grout.  #the_damp_brush.090
      follow-up on anything, "that wasn't grout", "I don't believe you", "you've been painting", "sure, the grout"
        "nobody uses that on grout", "you're blushing, Grace"
        when during the_damp_brush
        GRACE (face wary; chin_up): It was grout. You may inspect the bathroom, by appointment.  #the_damp_brush.340
    follow-up on ask, "have you been painting", "are you painting again", "did you paint something with it"
      "what were you really using it for", "have you been painting in secret"
      "why is the brush wet", "did you really clean the grout", "so you've started again"
      when during the_damp_brush
      GRACE (face wary; chin_up): No. I can honestly say that nothing has been painted.  #the_damp_brush.270
    point = 1
  question
    TRIP (face attentive; faces visitor): Would you do grout with a sixty dollar brush?  #the_damp_brush.100
      again: Does anybody clean grout with a brush this good?  #the_damp_brush.110
    wait 5s
    on "I'd use a toothbrush", "you use an old toothbrush for grout", "I'd use a sponge", "I never clean my grout" if not visitor did agree within 0s
      "there are cheaper brushes for that", "sixty dollars for a brush?"
      affinity toward TRIP
      GRACE (face wary; chin_up): The ^ cheap brushes were busy.  #the_damp_brush.280
    on agree, ally(GRACE), pacify
      "only the best for grout"
      affinity toward GRACE
      moment You backed Grace's story about the damp brush.
      GRACE (face polite; nods): There. ^ Some of us take a bathroom seriously.  #the_damp_brush.120
    on disagree, ally(TRIP), judgment(GRACE), oppose(GRACE)
      "nobody does that"
      affinity toward TRIP
      moment You doubted Grace's story about the damp brush.
      GRACE (coldly; face annoyed): I ^ let you in for a drink, and you've joined the police.  #the_damp_brush.130
    on express_laugh, joke
      GRACE (face annoyed; chin_up): It's ^ very fine grout. It needs a point.  #the_damp_brush.140
    on maybe, silence
      TRIP (face puzzled; looks at brushes): There's ^ no paint on it. Somebody got it wet, and then stopped.  #the_damp_brush.150
  body
    TRIP (to GRACE; brightly; face very smile; faces GRACE): Gracie, are you starting again? I could get you an easel by Monday! ^  #the_damp_brush.160
      again: If you're painting again, I'll buy you an easel!  #the_damp_brush.170
    point = 0
    GRACE (to TRIP; face afraid; halt): Take that look off your face. ^  #the_damp_brush.180
      again: Stop looking so hopeful, Trip.  #the_damp_brush.290
    follow-up on ask, "why does that make you angry", "he's only excited for you", "why don't you want an easel"
      "what's wrong with him being happy about it", "what look", "why are you so upset", "what are you afraid of"
      when during the_damp_brush
      GRACE (face tired; hand_to_brow): I'd like to be bad at something, in private, for one afternoon.  #brush_why_angry.010
    point = 2
  body optional
    TRIP (to GRACE; quickly; face smile; sweep): We ^ could have people in. Nothing big. Forty people.  #the_damp_brush.190
  body
    camera close_up on GRACE
    GRACE (to TRIP; angrily; face angry; fists; unbroken): I got one brush wet, and you've hired a *caterer*!  #the_damp_brush.200
    follow-up on anything, "slow down, Trip", "he's just excited", "that's a lot of pressure", "it's only one brush"
      "he means well", "forty people is too many"
      when during the_damp_brush
      TRIP (quietly; face hurt; looks down): I got ahead of the brush. I hadn't actually called the caterer.  #the_damp_brush.350
    (TRIP face hurt; looks down)
  question
    camera wide
    TRIP (quietly; face hurt; faces visitor): Is it so terrible, being encouraged?  #the_damp_brush.210
      again: Is it wrong of me to encourage her?  #the_damp_brush.220
    wait 5s
    on "it's too much pressure", "you're smothering her", "just give her some space", "let her do it in her own time" if not visitor did disagree within 0s
      "encourage her less", "you mean well but you overdo it", "there's a difference between encouraging and pushing"
      affinity toward GRACE, set eased
      moment You told Trip that his encouragement was too much.
      TRIP (quietly; face hurt; nods): Less ^ pressure. I can do that. I'll cancel the easel in my head.  #the_damp_brush.300
    on agree, ally(GRACE), criticize(TRIP), oppose(TRIP)
      "it sounds exhausting"
      affinity toward GRACE
      TRIP (face polite hurt; nods): Then ^ I'll work on that. I think I could be really good at it.  #the_damp_brush.230
    on disagree, ally(TRIP), praise(TRIP), pacify
      "he's only being supportive"
      affinity toward TRIP
      GRACE (wearily; face tired; hand_to_brow): You ^ try sneezing with somebody standing by to applaud.  #the_damp_brush.240
    on maybe, silence
      GRACE (to TRIP; quietly; face sad; looks away): It's ^ like being a cake. You keep opening the oven.  #the_damp_brush.250
  closing
    until halted
    together
      if TRIP holds brushes
        (TRIP puts brushes back)
      if eased
        TRIP (to GRACE; quietly; face warm sad; unbroken): I never saw any brush, Grace.  #the_damp_brush.310
        GRACE (to TRIP; gently; face warm; unbroken): That's the nicest thing you've said about my work.  #the_damp_brush.320
        tension -6
      else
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
  mixin brush_private on "it's her business", "let her have her secret", "she doesn't have to explain a wet brush", "Trip, drop it"
    "leave her alone about the brush", "stop playing detective"
    first
      affinity toward GRACE, tension -2
      GRACE (face warm tired; nods): Thank you. A woman's damp brush is her own affair.  #brush_private.010

beat the_bank_letter
  in small_talk
  when not turned
  topic letter
  weight 3
  prefer x12 if visitor looked at letter within 20s or visitor did anything(letter) within 40s or visitor did anything(money) within 40s
  prefer x8 if visitor did refer_to(letter) within 45s or visitor did ask(letter) within 45s or visitor did refer_to(money) within 45s or visitor did ask(money) within 45s
  effect tension +16
  value point = 0
  opening
    in order
      GRACE (face polite; takes letter): You should meet our roommate. It came from the bank in October. ^  #the_bank_letter.010
        again: This letter's from the bank. Nobody's opened it since October.  #the_bank_letter.020
        follow-up on "roommate from the bank?", "is it a person", "who is your roommate", "what roommate"
          when not grace_away and not trip_away
          GRACE (face wry): It's a letter. But it's been here so long, it ought to pay rent.  #the_bank_letter.560
      TRIP (to GRACE; face smile worried; crosses to rug; unbroken): I left it for you. Your name's first.  #the_bank_letter.030
    follow-up on ask, "what's in it", "what does the letter say", "what does the bank want", "what do you think it's about"
      "is it bad news"
      "what could it be", "are you in trouble with the bank", "is it a bill"
      "what are you so scared is in it", "why haven't you opened it"
      GRACE (face wry; looks at letter): We don't know what it says. That's what we like about it.  #the_bank_letter.330
    point = 1
    if played the_sofa
      GRACE (to TRIP; face wry; faces TRIP): I put it under your cushion, where you'd hear it crackle.  #the_bank_letter.040
        again: I left the letter under your cushion.  #the_bank_letter.380
    else
      GRACE (to TRIP; face wry; faces TRIP): I put it on your pillow.  #the_bank_letter.050
        again: I left the letter on your pillow.  #the_bank_letter.390
    TRIP (to GRACE; face polite; nods): And I put it in your boot. ^  #the_bank_letter.060
      again: Last I saw, that letter was in your boot.  #the_bank_letter.400
    follow-up on anything, "just open it", "open it together", "you're like children", "you two are ridiculous"
      "it's like waiting for test results", "you're both scared of it", "it's only a letter"
      GRACE (face wry; looks at letter): We are going to open it. We're each just being polite about who.  #the_bank_letter.510
  body optional
    GRACE (dryly; face tired): It came with us to Thanksgiving. ^  #the_bank_letter.070
      again: That letter's even been to Thanksgiving.  #the_bank_letter.410
      follow-up on "what are you afraid is inside", "why are you scared of the letter", "what's the worst it could say"
        when not grace_away and not trip_away
        GRACE (quietly; face sad): I'm afraid there's a number in it, and that he knows which.  #the_bank_letter.570
    TRIP (face smile; rub_neck; unbroken): It's a thin one. Thin ones are usually compliments.  #the_bank_letter.080
  question
    GRACE (face attentive; faces visitor): You decide. Shall I open it right now?  #the_bank_letter.090
      named: You decide, {name}. Shall I open it right now?  #the_bank_letter.100
      again: Do I open this letter, yes or no?  #the_bank_letter.110
    wait 5s
    coax
      TRIP (nervously; face smile afraid; shake_head): There's ^ no wrong answer. There's one I'd prefer.  #the_bank_letter.120
    on "open it together", "you should read it together later", "wait until I've gone", "open it in private", "do it tomorrow, the two of you" if not (visitor did agree within 0s or visitor did disagree within 0s) -> shelved
      "not in front of me"
      GRACE (face wry; glances at TRIP): Just ^ the two of us? That's who hasn't been opening it.  #the_bank_letter.420
    on "I'll open it for you", "let me read it", "give it to me, I'll look", "want me to open it", "I can read it first" if not (visitor did agree within 0s or visitor did disagree within 0s) -> shelved
      TRIP (quickly; face smile afraid; halt): Kind ^ of you, but a guest opening it is a federal crime.  #the_bank_letter.430
    on agree with kind conditional -> dared
      GRACE (face wry; looks at letter): A ^ yes with strings. I'll keep the yes.  #the_bank_letter.340
    on agree, ally(GRACE), suggestion -> dared
      "open it", "rip it open", "get it over with"
    on disagree, ally(TRIP) -> spared
      "leave it shut", "put it away", "it can wait"
    on maybe, silence -> shelved
  closing dared
    until halted
    affinity toward GRACE
    moment You urged Grace to open the letter from the bank.
    light cold
    in order
      TRIP (to GRACE; loudly; face afraid; crosses to GRACE): Good! Go ahead! It lists everything we've *both* spent. ^  #the_bank_letter.130
        again: Open it, then. It shows what we've both been spending.  #the_bank_letter.140
      GRACE (to TRIP; slowly; face stunned; faces TRIP; unbroken): Everything, item by item?  #the_bank_letter.150
      TRIP (to GRACE; face wary; nods; unbroken): Month by month. With addresses.  #the_bank_letter.160
    follow-up on ask, "what addresses", "what have you been spending money on", "what would it show"
      "what have you been buying", "what's on there that you don't want seen"
      if target is GRACE
        GRACE (quickly; face wary; hold_arm): Swimming, mostly. It's a more expensive sport than you'd think.  #the_bank_letter.350
      else
        TRIP (quickly; face smile afraid; rub_neck): Only the usual places. Lunch. Some light storage.  #the_bank_letter.360
    (GRACE face afraid; looks at letter)
    pause 1s
    GRACE (coldly; face polite; puts letter back): It's rude to read in front of company. ^  #the_bank_letter.170
      again: On second thought, the letter can wait.  #the_bank_letter.440
    TRIP (to GRACE; face puzzled worried): Wait a minute. Why did that work? ^  #the_bank_letter.180
      again: Hold on. Why didn't you open it?  #the_bank_letter.450
    GRACE (to TRIP; angrily; face angry; faces TRIP; unbroken): Why did you *need* it to?  #the_bank_letter.190
    follow-up on ask, "what are you both hiding", "why did you put it down", "why won't you open it now"
      "what just happened", "what are you afraid he'll see", "why did that work"
      GRACE (face wary; hold_arm): I put the letter down because I'm entitled to one address.  #the_bank_letter.520
    follow-up on anything, "you're both hiding something", "you both have secrets", "neither of you wants it opened"
      "now I really want to know", "you both look guilty", "don't stop on my account"
      when during the_bank_letter
      GRACE (face wary; glances at TRIP): So we each have a line on that statement. How nice to share something.  #the_bank_letter.530
    light normal
    do breathe
  closing spared
    until halted
    affinity toward TRIP
    moment You kept the letter from the bank unopened.
    TRIP (face very smile; sighs): Thank you. It's the weekend. The money's resting. ^  #the_bank_letter.200
      again: Good, the letter stays shut. It's the weekend.  #the_bank_letter.460
    GRACE (to TRIP; face wary; faces TRIP): Your whole neck has gone red. ^  #the_bank_letter.210
      again: Why is your neck so red, Trip?  #the_bank_letter.470
    TRIP (to GRACE; face annoyed; points at letter): You've had it in your hands a dozen times. You have thumbs. ^  #the_bank_letter.220
      again: You could have opened it any day. You have thumbs.  #the_bank_letter.230
    GRACE (to TRIP; angrily; face angry afraid; unbroken): I am *busy*, Trip!  #the_bank_letter.240
    follow-up on anything, "nobody's that busy", "it takes ten seconds", "you're both scared", "busy with what"
      "stop shouting, both of you", "you're both making excuses"
      when during the_bank_letter
      GRACE (face tired; looks at letter): Nobody's too busy for an envelope. We're scared of it.  #the_bank_letter.540
    TRIP (to GRACE; loudly; face angry; throw_up_hands; unbroken; overlapping): Well, so am I!  #the_bank_letter.250
    GRACE (quietly; face tired; puts letter back): Back to bed, then. We'll get it a stocking at Christmas.  #the_bank_letter.260
      again: Back it goes, then. Unopened.  #the_bank_letter.480
    do breathe
  closing shelved
    until halted
    GRACE (face wary; looks at letter): If you hold it to the lamp, one long word shows through. ^  #the_bank_letter.270
      again: You can almost read one word, through the envelope.  #the_bank_letter.280
    follow-up on ask, "what word", "what's the word", "can you read it", "what does it say through the envelope"
      "which word shows"
      when during the_bank_letter
      GRACE (face wary; looks at letter): It starts with over. I'm hoping for overjoyed.  #the_bank_letter.370
    TRIP (face smile afraid; explain; unbroken; overlapping): That'll be *sincerely*.  #the_bank_letter.290
    GRACE (to TRIP; coldly; face annoyed; faces TRIP): It's in red, and it's at the top. ^  #the_bank_letter.300
      again: Trip, the word is printed in red.  #the_bank_letter.490
    TRIP (to GRACE; loudly; face angry; chop): Then they're *very* sincere! Can we have one nice evening? ^  #the_bank_letter.310
      again: Forget the letter! Can't we have one nice evening?  #the_bank_letter.500
    follow-up on anything, "red is never good", "it says overdrawn", "it probably says overdue"
      "that's not sincerely", "you need to deal with that", "don't shout at her"
      when during the_bank_letter
      TRIP (quietly; face tired; hand_to_brow): I know what red means. I'd like to know it on Monday.  #the_bank_letter.550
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
  mixin letter_ignored on "ignoring it won't make it go away", "it'll only get worse", "you can't hide from the bank", "it could be important"
    "that's so irresponsible", "two months is too long to leave it", "you'll get late fees"
    first
      tension +2
      TRIP (face smile worried; glances at letter): We're not ignoring it. I think of nothing else.  #letter_ignored.010
  mixin letter_shared on "I don't open my mail either", "I have a pile of those at home", "I do the same with bills", "I'm scared of bank letters too"
    "I once hid a bill for a year", "I always put off opening mail"
    first
      warmth +0.5
      GRACE (face warm wry; glances at letter): You have one too? Bring it next time. They can play.  #letter_shared.010

beat the_standing_order
  in small_talk
  when not turned
  topic tulips
  weight 8
  prefer x16 if visitor looked at tulips within 20s or visitor did anything(tulips) within 40s or visitor seems stirrer
  prefer x8 if visitor did refer_to(tulips) within 45s or visitor did ask(tulips) within 45s
  effect tension +19
  value point = 0
  value by_hand = 0
  opening
    TRIP (brightly; face smile; crosses to coffee_table; points at tulips): Tulips, in this weather! She gets a dozen every Friday. ^  #the_standing_order.010
      again: I send Grace tulips, every Friday.  #the_standing_order.020
    follow-up on anything, "they're beautiful", "every Friday, how lovely", "that's so thoughtful"
      "lucky you, Grace", "that must cost a lot", "what a good husband"
      GRACE (face polite; looks at tulips): A dozen tulips, without fail. It's the card I can't get past.  #the_standing_order.410
    GRACE (face polite; crosses to tulips): With a card. It says, sorry about the other night.  #the_standing_order.030
      again: The card always says, sorry about the other night.  #the_standing_order.040
    follow-up on ask, "what happened the other night", "sorry for what", "which night", "what did he do"
      "what is he apologizing for"
      "what did you do, Trip", "why are you sorry every week", "the same card every time?"
      GRACE (face polite; glances at TRIP): The card doesn't say. There are generally several candidates.  #the_standing_order.280
  question
    TRIP (face warm; faces visitor): That's romantic, wouldn't you say?  #the_standing_order.050
      again: Flowers every week. Is that romantic?  #the_standing_order.060
    wait 5s
    on "not with that card", "flowers yes, the card no", "it's an apology, not romance", "it depends what he's sorry for" if not visitor did agree within 0s
      "why is he always apologizing", "that sounds more like guilt"
      affinity toward GRACE
      GRACE (face wry; nods): Yes, ^ it's the card that spoils it. And there's more.  #the_standing_order.290
    on agree, praise, positive_exclaim, ally(TRIP)
      "it's sweet"
      affinity toward TRIP
      GRACE (face warm sad; looks at tulips): I thought so too. ^ I kept the first thirty cards.  #the_standing_order.070
        again: I kept thirty of those cards.  #the_standing_order.300
    on disagree, criticize, ally(GRACE), negative_exclaim
      "it's lazy", "that's just a subscription"
      affinity toward GRACE
      GRACE (face wry; nods): You're quicker than I was. ^ It took me thirty weeks.  #the_standing_order.080
        again: It took me thirty weeks to get suspicious.  #the_standing_order.310
    on maybe, silence
      GRACE (face wry; raise_finger): Wait for the rest. ^ It was seven months before I got it.  #the_standing_order.090
        again: For seven months, I suspected nothing.  #the_standing_order.320
  body
    GRACE (face hurt; faces visitor): Then he was away a whole week, and he was still sorry. ^  #the_standing_order.100
      again: They came the week he was away. With the same card.  #the_standing_order.110
    GRACE (to TRIP; coldly; face angry; faces TRIP): I called the florist. It's a subscription. ^  #the_standing_order.120
      again: The florist told me. It's a subscription.  #the_standing_order.130
    follow-up on ask, "why a subscription", "why did you set that up", "how can you be sorry in advance"
      "why not buy them each week", "is that true, Trip", "how could you"
      when during the_standing_order
      TRIP (face worried; explain): I was going to be sorry anyway. This way she isn't kept waiting.  #tulips_why.010
    point = 1
    light cold
    if played the_code_word
      TRIP (to GRACE; quietly; face afraid; plead; unbroken): Grace, Portugal.  #the_standing_order.140
      GRACE (to TRIP; face angry; shake_head; unbroken): Portugal is closed.  #the_standing_order.150
    TRIP (to GRACE; face embarrassed; explain): It's fifteen percent off, if you commit to the year. ^  #the_standing_order.160
      again: The florist gives a discount, for a full year.  #the_standing_order.330
    follow-up on anything, "don't mention the discount", "that makes it worse", "stop talking, Trip"
      "you got a deal on apologies", "that's not the point", "fifteen percent is a good deal"
      when during the_standing_order
      TRIP (face embarrassed; hand_to_brow): I shouldn't have mentioned the discount. I heard it as it left.  #the_standing_order.420
  body optional
    GRACE (to TRIP; face hurt; hand_to_chest): I ^ used to lie there working out which night you meant.  #the_standing_order.170
  body
    GRACE (to TRIP; angrily; face very angry; chop): You're sorry through next *August*! You don't even know what for! ^  #the_standing_order.180
      again: You've prepaid a year of sorry! For what?  #the_standing_order.340
    TRIP (to GRACE; loudly; face angry; throw_up_hands): I never know what for! ^ And it has never once been wrong!  #the_standing_order.190
      again: I don't know what I'm sorry for! But I always am!  #the_standing_order.350
    follow-up on anything, "that sounds exhausting", "you can't live like that", "you're walking on eggshells"
      "he has a point", "you don't always have to be sorry", "that's so sad, Trip"
      when during the_standing_order
      GRACE (quietly; face sad; looks at TRIP): I didn't know he was sorry all the time. I thought it was Fridays.  #the_standing_order.430
    follow-up on ask, "why don't you ask her", "why are you always sorry", "do you always feel guilty"
      "what do you think you did", "what should he be sorry for", "why apologize if you don't know"
      when during the_standing_order
      TRIP (quietly; face tired; glances at GRACE): I wake up sorry. If I asked what for, she might tell me.  #the_standing_order.440
    (GRACE face stunned; steps back)
  question
    camera close_up on TRIP
    TRIP (quietly; face tired; faces visitor): Should I cancel them?  #the_standing_order.200
      again: The tulips. Do I cancel?  #the_standing_order.210
      named: What do you think, {name}? Should I cancel them?  #the_standing_order.220
    wait 5s
    on "buy them yourself", "pick them out in person", "bring her flowers when you mean it", "write the card yourself"
      "cancel and apologize in person", "surprise her instead", "just change the card"
      warmth +0.5, set by_hand
      moment You told Trip to make his apologies by hand.
      TRIP (slowly; face worried; looks at tulips): Do it myself, each time. I'd have to know what I'd done.  #the_standing_order.360
        again: If I did it myself, I'd have to know what for.  #the_standing_order.370
    on "ask her", "ask Grace what she wants", "that's up to Grace", "Grace, do you want them", "they're her flowers, let her decide" if not (visitor did agree within 0s or visitor did disagree within 0s)
      warmth +0.5
      GRACE (quietly; face sad; looks at tulips): If ^ you're asking me, I want one tulip, and a reason.  #the_standing_order.380
    on agree, ally(GRACE)
      "cancel them", "stop the order"
      moment You advised Trip against his weekly apology.
      GRACE (to TRIP; quickly; face hurt; cross_arms): Don't you dare. ^ The delivery boy asks how I am.  #the_standing_order.230
        again: You're not canceling my tulips.  #the_standing_order.390
      follow-up on "so you do want them", "you like them really", "make up your mind, Grace"
        "doesn't Trip ask how you are", "ask her how she is, Trip", "that's so lonely"
        GRACE (quietly; face sad; looks at tulips): I want the tulips. I'd just like him to be the one asking.  #the_standing_order.450
    on disagree, ally(TRIP)
      "keep them coming"
      moment You let Trip keep his weekly apology.
      GRACE (to TRIP; wearily; face tired): Then ^ change the card. Put a date on it, at least.  #the_standing_order.240
    on suggestion, pacify
      TRIP (face tired; nods): I'll ^ think it over. I have until Thursday noon to make changes.  #the_standing_order.250
    on maybe, silence
      TRIP (quietly; face sad; looks at tulips): I ^ can't, anyway. There's a fee.  #the_standing_order.260
  closing
    until halted
    light normal
    camera wide
    if by_hand
      GRACE (to TRIP; quietly; face warm sad; unbroken): You could ask me what for. I keep a list.  #the_standing_order.400
      tension -6
    else
      GRACE (quietly; face sad; looks at tulips): They ^ keep growing after they're cut. Nobody's told them.  #the_standing_order.270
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
  mixin tulips_condemned on "a subscription? that's awful", "you automated your apology", "you can't subscribe to being sorry", "that's so lazy, Trip"
    "an apology has to mean something", "I'd be furious too", "that's not a real apology", "that doesn't count as saying sorry"
    when point = 1
    first
      affinity toward GRACE, tension +2
      TRIP (face hurt; hand_to_chest): It's automatic, but I do mean it. I mean it every Friday.  #tulips_condemned.010
  mixin tulips_excused on "at least he sends flowers", "I wish someone sent me flowers", "my husband never buys me flowers", "it's the thought that counts"
    "most women would love that", "he meant well"
    first
      affinity toward TRIP
      GRACE (face tired; looks at tulips): I know, I'm lucky to get flowers. I'd trade them for a bad mood.  #tulips_excused.010
