# The guest has gone too far, and the hosts find that they agree about something.

flag ranks_closed, pardoned

beat shoulder_to_shoulder
  in ranks
  when not ranks_closed
  priority 5
  effect tension +6
  on select
    set ranks_closed, set turned, set ruptured
  opening
    light cold
    GRACE (to TRIP; coldly; face attentive; crosses to rug): Trip, ^ I keep going back over what our guest has said tonight.  #shoulder_to_shoulder.010
    TRIP (to GRACE; slowly; face puzzled; crosses to GRACE): So do I. I've looked for the nice way to take it. ^  #shoulder_to_shoulder.020
      again: I looked for a nice way to take our guest's remarks.  #shoulder_to_shoulder.140
    GRACE (to TRIP; face surprised; unbroken): And there isn't one? For *you*?  #shoulder_to_shoulder.030
    TRIP (to GRACE; face annoyed; shake_head; unbroken): I went around twice.  #shoulder_to_shoulder.040
    moment You went too far, and they closed ranks.
  body
    GRACE (coldly; face scornful; faces visitor): I'm ^ allowed to think the worst of him. I put in the years.  #shoulder_to_shoulder.050
      follow-up on ask, "what did I do", "what did I say", "why are you angry with me", "what do you mean", "I was only trying to help"
        when during shoulder_to_shoulder
        GRACE (coldly; face hurt): You came into our home and said the ugliest thing that fit.  #shoulder_to_shoulder.060
      follow-up on "I was only joking", "can't you take a joke", "I was just being honest", "it's the truth, though", "you're overreacting", "don't be so sensitive"
        tension +2
        GRACE (coldly; face scornful): You can call it joking, or honesty. We both heard it the same way.  #shoulder_to_shoulder.150
  question
    TRIP (coldly; face polite; chin_up): Would you like to take any of it back?  #shoulder_to_shoulder.070
      again: So, do you take any of it back?  #shoulder_to_shoulder.160
    on agree, apologize
      "I take it back"
      warmth +1
      TRIP (coldly; face polite; nods): Thank ^ you. Returns take six to eight weeks.  #shoulder_to_shoulder.080
      GRACE (to TRIP; face amused; unbroken): Oh, that was *cold*. Where have you been keeping that?  #shoulder_to_shoulder.090
    on disagree, criticize, provoke, oppose
      "I stand by it"
      warmth -1
      GRACE (coldly; face smile; cross_arms): Oh, ^ good. I was afraid we'd have to stop.  #shoulder_to_shoulder.100
    on maybe, silence
      GRACE (coldly; face scornful): That ^ falls short of a retraction. We'll help you look.  #shoulder_to_shoulder.110
  body
    TRIP (to GRACE; quietly; face surprised): You're standing on my side of the rug. ^  #shoulder_to_shoulder.120
      again: Grace, this is my side of the rug.  #shoulder_to_shoulder.170
    GRACE (to TRIP; quietly; face wry; unbroken): It has the better view of the problem.  #shoulder_to_shoulder.130
    follow-up on anything, "so I'm the problem", "at least you agree on something", "look, I brought you together"
      "I'm not the problem here", "you make a good team"
      when during shoulder_to_shoulder
      GRACE (coldly; face wry): You're the problem, for tonight. It's lovely to have one that goes home.  #shoulder_to_shoulder.180
  closing
    do let_it_stand

beat the_guests_turn
  in ranks
  when not audience is young and not visitor did grief
  when ranks_closed
  effect tension +7
  opening
    GRACE (coldly; face polite; faces visitor): We've ^ done our marriage. Let's do you.  #the_guests_turn.010
    TRIP (face polite; clasp_hands): Four years without a visit, and free on a Friday in December. ^  #the_guests_turn.020
      again: You were free tonight, I notice.  #the_guests_turn.160
      follow-up on anything, "I've been busy", "you never called me either", "you invited me", "sorry it's been so long", "I made time for you", "I did have other plans"
        when during the_guests_turn
        TRIP (coldly; face polite; nods): Yes, we've all been busy. We kept your coat hanger free.  #the_guests_turn.170
    GRACE (to TRIP; dryly; face wry; unbroken): At two days' notice.  #the_guests_turn.030
  question
    GRACE (face attentive; tilt_head): Does anybody tell you things? Twice, I mean?  #the_guests_turn.040
      again: Does anybody confide in you twice?  #the_guests_turn.180
    on agree
      TRIP (face polite; nods): How ^ nice. And do they still live in the area?  #the_guests_turn.050
    on disagree, express_sad
      warmth +1
      TRIP (to GRACE; quietly; face worried): Oh, ^ that's sad. Grace, I'm slipping.  #the_guests_turn.060
      GRACE (to TRIP; face wary; halt; unbroken): Look at me. Think of what was said.  #the_guests_turn.070
    on maybe, silence
      GRACE (dryly; face wry): It's ^ less fun from that end, isn't it?  #the_guests_turn.080
  question
    TRIP (face polite; explain): And if we came to your place, would we find everything in order?  #the_guests_turn.090
      again: And is everything in order at your place?  #the_guests_turn.190
    on agree
      GRACE (face scornful; nods): That's ^ what we said. We said it at that door.  #the_guests_turn.100
    on disagree
      warmth +1
      GRACE (face tired; nods): No. ^ And we'd have had the manners to admire the lamp.  #the_guests_turn.110
    on maybe, silence
      TRIP (face polite; nods): I'll ^ put down, would rather not be inspected.  #the_guests_turn.120
  body
    GRACE (to TRIP; face warm surprised): You set them up so nicely. I'd forgotten. ^  #the_guests_turn.130
      again: I'd forgotten what a team we are.  #the_guests_turn.200
    follow-up on anything, "you're enjoying this", "you two are a good team", "that was mean", "glad I could bring you together"
      "you're scary together"
      when during the_guests_turn
      TRIP (face polite warm): We are good together. It's a shame it takes a victim.  #the_guests_turn.210
    TRIP (to GRACE; face warm embarrassed; unbroken): We got a landlord to cry once.  #the_guests_turn.140
      follow-up on ask, "what landlord", "what did you do to him", "why did he cry", "really?"
        when during the_guests_turn
        GRACE (face warm wry): He'd kept our deposit. Trip was understanding, and I had photographs.  #the_guests_turn.150
  closing
    do let_it_stand
  mixin turn_objected on "this isn't about me", "leave me out of it", "stop ganging up on me", "why are you picking on me", "that's none of your business", "two against one isn't fair"
    first
      GRACE (coldly; face polite): It is about you, for the moment. We're finding it very restful.  #turn_objected.010

beat the_happy_couple
  in ranks
  when ranks_closed
  effect tension +3
  opening
    TRIP (coldly; face smile; crosses to GRACE): For your information, this is an extremely happy marriage. ^  #the_happy_couple.010
      again: As I say, we're extremely happy.  #the_happy_couple.150
    GRACE (coldly; face smile; chin_up): We ^ read to each other. We have a tandem.  #the_happy_couple.020
      follow-up on ask, "do you really", "you have a tandem?", "where is the tandem", "I don't believe you", "is that true"
        when during the_happy_couple
        TRIP (quickly; face smile; rub_neck): The tandem's in the shop. We wore it out.  #the_happy_couple.030
    follow-up on anything, "you're making this up", "that's obviously a lie", "who are you trying to convince", "sure you do"
      "happy couples don't announce it"
      when during the_happy_couple
      GRACE (coldly; face smile): Every word is true. We also make jam.  #the_happy_couple.200
    TRIP (face smile; nods; unbroken): She meets my train.  #the_happy_couple.040
    GRACE (face smile; unbroken): He warms my side of the bed, and then moves over.  #the_happy_couple.050
    TRIP (to GRACE; quietly; face surprised): I did use to do that. ^  #the_happy_couple.060
      again: I really did warm your side.  #the_happy_couple.160
      follow-up on "why did you stop", "you should do that again", "you used to warm the bed?", "that's really sweet", "when did that end", "do it tonight"
        warmth +0.5
        TRIP (quietly; face sad): One night I warmed it, and she came to bed at three.  #the_happy_couple.170
    GRACE (to TRIP; quietly; face sad; unbroken): I know. I ran out of made up ones.  #the_happy_couple.070
  question
    GRACE (face wary; cross_arms; faces visitor): Well? Are you convinced?  #the_happy_couple.080
      again: So, do you believe we're happy?  #the_happy_couple.180
    on agree, praise, pacify
      "you've sold me"
      warmth +1
      GRACE (face wry sad): Then ^ you're a worse judge than we thought. It's a lovely marriage, though.  #the_happy_couple.090
    on disagree, criticize, provoke
      "nice try"
      TRIP (face annoyed; chin_up): Then ^ we'll go on. On Sundays I wash her hair.  #the_happy_couple.100
      GRACE (to TRIP; quietly; face stunned; unbroken): Would you? I mean, he does.  #the_happy_couple.110
    on maybe, silence
      TRIP (coldly; face polite): It's ^ a lot to take in, if you haven't got one.  #the_happy_couple.120
  body
    GRACE (to TRIP; quietly; face embarrassed): You can let go of my sleeve now. ^  #the_happy_couple.130
      again: You've still got my sleeve.  #the_happy_couple.190
    TRIP (to GRACE; quietly; face warm; unbroken): Better not. We're being watched.  #the_happy_couple.140
    follow-up on anything, "don't let go on my account", "you like holding on", "I'm not watching", "that part looks real"
      "keep holding her sleeve"
      when during the_happy_couple
      GRACE (quietly; face embarrassed): The sleeve is purely for your benefit. Keep watching, please.  #the_happy_couple.210
  closing
    do let_it_stand

beat the_christmas_list
  in ranks
  when ranks_closed
  effect tension +9
  opening
    GRACE (to TRIP; coldly; face polite; faces TRIP): I'm ^ not speaking to our guest. Who was it that invited our guest?  #the_christmas_list.010
    TRIP (to GRACE; face polite): I ^ thought you did. I was being supportive.  #the_christmas_list.020
    GRACE (to TRIP; face wry): I only wanted somebody here, so we wouldn't be alone together. ^  #the_christmas_list.030
      again: I wanted company so we wouldn't be alone.  #the_christmas_list.130
      follow-up on anything, "so you used me", "is that why I'm here", "I'm just a buffer?", "why can't you be alone together", "I thought you wanted to see me", "that's a rotten reason to invite someone"
        when during the_christmas_list
        GRACE (coldly; face wry): Yes, you were meant to go between us. Like the paper between plates.  #the_christmas_list.140
    TRIP (to GRACE; face surprised warm; unbroken): So did I! We have so much in common.  #the_christmas_list.040
  body
    TRIP (to GRACE; slowly; face annoyed): I'm thinking of taking our guest off the Christmas list. ^  #the_christmas_list.050
      again: Our guest may be off the Christmas list.  #the_christmas_list.150
    follow-up on anything, "oh no, not the Christmas list", "that's a bit harsh", "I'm worse than a thief?"
      "I'm standing right here", "that's so petty"
      when during the_christmas_list
      TRIP (coldly; face polite): Nobody's ever come off the list. I'll have to find out how it's done.  #the_christmas_list.170
    GRACE (to TRIP; face stunned; unbroken): Trip, the man who stole your bicycle is on that list.  #the_christmas_list.060
      follow-up on ask, "why", "why is he on the list", "you send a card to a thief", "what bicycle"
        when during the_christmas_list
        TRIP (face polite; shrugs): He left a note about the brakes. It was thoughtful.  #the_christmas_list.070
  question
    TRIP (coldly; face polite; faces visitor): You may address the committee. Do you want to stay on it?  #the_christmas_list.080
      again: Do you want to stay on our Christmas list?  #the_christmas_list.160
    on agree, apologize, pacify
      "keep me on"
      warmth +1
      TRIP (coldly; face polite; nods): Then ^ you'll get the card, but not the newsletter.  #the_christmas_list.090
      GRACE (to TRIP; dryly; face wry; unbroken): Don't reward it.  #the_christmas_list.100
    on disagree, provoke, criticize
      "cross me off"
      warmth -1
      TRIP (face hurt; chin_up): Then ^ that's a stamp saved. I'll spend it on my wife.  #the_christmas_list.110
    on maybe, silence
      GRACE (to TRIP; coldly; face wry): Send ^ one with glitter. The kind that gets in the rug.  #the_christmas_list.120
  closing
    do let_it_stand

beat character_witnesses
  in ranks
  when ranks_closed
  weight 3
  effect tension +8
  opening
    GRACE (coldly; face angry; chin_up): Since ^ you're so curious, my husband is at his desk every day by nine.  #character_witnesses.010
    TRIP (coldly; face annoyed; nods): And my wife swims every Thursday. She's so fast she comes home dry. ^  #character_witnesses.020
      again: My wife swims so fast, she comes home dry.  #character_witnesses.110
      follow-up on "dry?", "how can she come home dry", "what do you mean", "that makes no sense"
        TRIP (coldly; face annoyed; rub_neck): It's a matter of technique. I wouldn't expect you to follow it.  #character_witnesses.030
    follow-up on anything, "listen to yourselves", "you're covering for each other", "none of that adds up"
      "you don't believe that", "that's ridiculous"
      when during character_witnesses
      GRACE (coldly; face wary): We believe every word about each other. It takes most of the day.  #character_witnesses.160
    GRACE (coldly; face scornful): His office never calls, because he leaves nothing undone. ^  #character_witnesses.040
      again: And his office never needs to call.  #character_witnesses.120
      follow-up on ask, "why", "the office never calls?", "isn't that strange", "no job is that quiet", "have you ever phoned him at work", "do you really believe that"
        when during character_witnesses
        GRACE (coldly; face wary): A quiet office is a compliment. I've decided that, and it's closed.  #character_witnesses.130
    (TRIP face stunned; looks at GRACE)
  question
    GRACE (coldly; face wary; cross_arms): Do you have a problem with any of that?  #character_witnesses.050
      again: Any problem with our story?  #character_witnesses.140
    on agree, criticize, judgment, provoke
      TRIP (coldly; face angry; chin_up): Well, ^ we don't. And we've had much longer to look at it.  #character_witnesses.060
    on disagree, pacify, apologize
      warmth +1
      GRACE (face wary; nods): No, ^ it hangs together. I'd never heard it all in a row.  #character_witnesses.070
    on maybe, silence
      GRACE (coldly; face polite; unbroken): The witnesses are excused, then.  #character_witnesses.080
  body
    TRIP (to GRACE; quietly; face afraid): I didn't know you'd noticed, about the calls. ^  #character_witnesses.090
      again: So you'd noticed that they never call.  #character_witnesses.150
    GRACE (to TRIP; quietly; face afraid; unbroken): Or you, about the dry. Not in front of the enemy.  #character_witnesses.100
    follow-up on anything, "I'm not the enemy", "so you both noticed", "you two need to talk", "go on, ask each other"
      "don't mind me"
      when during character_witnesses
      GRACE (quietly; face afraid): You'll stay the enemy, please. Otherwise we'd have to go into it.  #character_witnesses.170
  closing
    do let_it_stand

beat running_out_of_guest
  in ranks
  when ranks_closed
  priority -1
  priority 3 if progress > 62% or (short_evening and progress > 42%)
  effect tension -4, set ranks_spent
  opening
    light normal
    TRIP (to GRACE; face smile; raise_finger): And ^ another thing about our guest. You go, I did the last one.  #running_out_of_guest.010
    GRACE (to TRIP; face puzzled; hand_to_chin): The ^ shoes. No, I like the shoes.  #running_out_of_guest.020
    follow-up on anything, "leave my shoes out of it", "thanks, I like them too", "is that all you've got"
      "I can give you more material", "are you finished"
      when during running_out_of_guest
      GRACE (face tired wry): The shoes are blameless. We'd hoped there was more wrong with you.  #running_out_of_guest.150
    pause 1.5s
    TRIP (to GRACE; quietly; face worried): We're running out. What happens when we run out? ^  #running_out_of_guest.030
      again: What happens when we run out of guest?  #running_out_of_guest.120
    GRACE (to TRIP; quietly; face tired; unbroken): Then it's you again.  #running_out_of_guest.040
      follow-up on ask, "what do you mean", "why", "you need someone to be angry at", "you two make a good team", "you only get along when you hate me", "you're using me to avoid each other"
        when during running_out_of_guest
        GRACE (face tired; nods): With you to be angry at, we get to face the same way.  #running_out_of_guest.130
  question
    GRACE (face tired; faces visitor): That's the best we've gotten along all year. Are you sorry, at all?  #running_out_of_guest.050
      again: So are you sorry for what you said?  #running_out_of_guest.140
    coax
      TRIP (quietly; face worried): Either ^ answer helps us. That's the awful part.  #running_out_of_guest.060
    on agree, apologize, pacify
      "I was out of line"
      set pardoned, warmth +3
      moment You apologized, and they let you back in.
      GRACE (quietly; face sad; nods): Then ^ you're forgiven, and we're out of a hobby.  #running_out_of_guest.070
      TRIP (gently; face warm sad; unbroken): You were wrong about what. You weren't wrong that there's something.  #running_out_of_guest.080
      follow-up on ask, "so what is it", "what's the something", "what was I close to", "will you tell me"
        "what's really going on"
        when during running_out_of_guest
        TRIP (quietly; face sad; glances at GRACE): Whatever the something is, she should hear it before you do.  #running_out_of_guest.160
    on disagree, provoke, criticize, oppose
      "I regret nothing"
      moment You would not apologize, and they were grateful.
      TRIP (face warm tired; nods): Thank ^ you. That should get us to about Tuesday.  #running_out_of_guest.090
      GRACE (face tired; unbroken): Stay, then. At least you won't be tactful.  #running_out_of_guest.100
    on maybe, silence
      GRACE (face tired; shrugs): We'll ^ keep the grudge, then. But we may need to borrow you.  #running_out_of_guest.110
  closing
    do let_it_stand

flag ranks_spent
