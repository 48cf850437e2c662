# With an ally in the room, or without one, a host gets careless.

beat my_place
  in cracks
  when not glimpse and not turned and not boiled
  when warmth > -3
  prefer x0.1 if played dry_swimsuit or played the_fourth_key
  when visitor favours GRACE
  weight 2
  topic window
  prefer x8 if visitor did anything(window) within 45s
  effect tension +15
  value point = 0
  opening
    GRACE (face warm; crosses to window): You're ^ so easy to talk to. Come and see our water tower.  #my_place.010
    invite to window
    GRACE (gently; face warm; looks at window): At my place you get the river. It moves on the ceiling. ^  #my_place.020
      again: At my place, the river shows on the ceiling.  #my_place.030
      follow-up on "that sounds lovely", "I'd love a river view", "how beautiful", "I'd like to see that", "that must be peaceful", "nice, a river"
        GRACE (face warm afraid; hold_arm): It is lovely. It would be, I mean, if somebody had that.  #my_place.230
    follow-up on ask, "what river", "where can you see a river", "which place is that", "is there a river near here"
      "where is that"
      GRACE (quickly; face afraid; hold_arm): There's no river from here. I was thinking of some other ceiling.  #my_place.270
    point = 1
    (TRIP face stunned; stiffen)
    TRIP (to GRACE; slowly; face polite afraid; crosses to rug; unbroken): At your what, honey?  #my_place.040
  body
    GRACE (to TRIP; quickly; face afraid; faces TRIP): My old place. Before you. With Maya. ^  #my_place.050
      again: I meant my old place, with Maya.  #my_place.240
    TRIP (to GRACE; face wary; unbroken): That was a basement. You could see shoes.  #my_place.060
    follow-up on anything, "he's got you there", "I remember that basement", "there was no river at Maya's", "that doesn't add up"
      "nice try, Grace"
      when during my_place
      GRACE (quickly; face embarrassed): It was a very damp basement. You got a sense of river.  #my_place.280
    if liked_sofa
      TRIP (face hurt; glances at sofa): What's ^ wrong with this place? Our guest liked the sofa.  #my_place.070
  question
    GRACE (face polite afraid; plead; faces visitor): I said *workplace*. You heard me say workplace, didn't you?  #my_place.080
      again: I said workplace. Didn't I?  #my_place.090
    wait 5s
    on "where is this place", "what place", "where can you see the river", "which place did you mean"
      "where is it really"
      GRACE (quickly; face afraid; dismiss): It ^ isn't anywhere. It's a figure of speech, with a sink.  #my_place.100
    on ally(TRIP), disagree, criticize(GRACE), oppose(GRACE), judgment(GRACE)
      "you said my place"
      affinity toward TRIP
      moment Grace let something slip, and you would not unhear it.
      GRACE (face hurt; cross_arms): What ^ a time to turn out accurate.  #my_place.110
      TRIP (face sad; nods; unbroken): Thank you. ^ I was about to decide I'd misheard.  #my_place.120
    on agree, ally(GRACE), pacify
      "you said workplace"
      affinity toward GRACE, set covered_for_grace
      moment Grace let something slip, and you helped her take it back.
      TRIP (face smile hurt; nods): Then it's my ears. That's good news, they can do a lot for ears. ^  #my_place.130
        again: So it's my ears. I'll have them looked at.  #my_place.250
      GRACE (quietly; face embarrassed sad; looks down; unbroken): He's going to make an appointment, too.  #my_place.140
    on maybe, silence
      TRIP (to GRACE; face wary; shake_head): Your office looks out on a tire store. I brought balloons there. ^  #my_place.150
        again: There's no river at your office, Grace.  #my_place.260
      GRACE (to TRIP; face annoyed; hold_arm; unbroken): There's a puddle. In some lights it's very large.  #my_place.160
  body
    TRIP (to GRACE; quietly; face hurt; faces GRACE): It's how you said it. I haven't heard that voice in years. ^  #my_place.170
      again: You sounded happy, when you said it.  #my_place.180
      follow-up on ask, "why", "what do you mean", "how did she say it", "what voice", "how did she sound"
        "what was different about it"
        when during my_place
        TRIP (quietly; face sad; glances at GRACE): She sounded happy. Like somebody taking off her shoes.  #my_place.220
    follow-up on anything, "she did sound happy", "that's so sad, Trip", "he misses you, Grace", "he really listens to you"
      "you should tell him about it", "you could get that back"
      when during my_place
      GRACE (quietly; face sad; looks down): I didn't know I'd sounded happy. I'd have been more careful.  #my_place.290
  body optional
    GRACE (to TRIP; face wary): It's ^ the only voice I have.  #my_place.190
    TRIP (to GRACE; face very sad; shake_head): It's ^ the one you used for our first apartment.  #my_place.200
  closing
    until halted
    GRACE (quietly; face sad; crosses to coffee_table; unbroken): Anyway, that's the water tower. We're told it's full.  #my_place.210
    follow-up on anything, "don't change the subject", "nice water tower", "forget the water tower", "you can't just leave it there"
      "it's a lovely view"
      when during my_place
      GRACE (quietly; face sad): I'm staying with the water tower. It's the one view I can discuss.  #my_place.300
    do let_it_stand
  mixin place_why on ask with kind why, dont_understand
    "you have your own place?", "your place?", "don't you live here", "you said my place"
    "since when do you have a place"
    when point = 1
    first
      GRACE (quickly; face embarrassed; dismiss): It's an expression. As in, a woman's place. Mine has a river.  #place_why.010
  mixin place_slip on "it was just a slip of the tongue", "she misspoke", "everybody mixes up words", "let it go, Trip", "you're reading too much into it", "she didn't mean anything by it"
    when point = 1
    first
      affinity toward GRACE
      TRIP (face polite hurt): Anybody can slip. But she picks words for a living.  #place_slip.010

beat closing_ranks
  in cracks
  when not glimpse and not turned and not boiled
  when visitor favours GRACE and backed_grace
  weight 8
  effect tension -6
  opening
    TRIP (wearily; face tired; sits on sofa): You ^ two go ahead. I'm going to be wrong sitting down.  #closing_ranks.010
    GRACE (face wry; crosses to coffee_table; unbroken): You took my side before, and it was delicious.  #closing_ranks.020
    GRACE (face wary; cross_arms; faces visitor): But it didn't take you very long. I've been thinking about that. ^  #closing_ranks.030
      again: You were awfully quick to side with me.  #closing_ranks.040
      follow-up on ask, "why", "what do you mean", "what's wrong with taking your side"
        "I thought you wanted me on your side", "was I too quick", "but I agreed with you"
        when during closing_ranks
        GRACE (face wary; raise_finger): It took me ten years to get this annoyed. You did it in minutes.  #closing_ranks.200
  question
    GRACE (face annoyed; chin_up): Do you have something against my husband?  #closing_ranks.050
      again: What I'm asking is, do you dislike him?  #closing_ranks.060
      named: Do you have something against my husband, {name}?  #closing_ranks.070
    wait 5s
    on agree, criticize(TRIP), oppose(TRIP), judgment(TRIP), provoke
      "he gets on my nerves"
      warmth -0.5
      moment You went against Trip once too often, and Grace defended him.
      GRACE (angrily; face angry; raise_finger): Well, ^ you haven't done the reading. You've had one evening.  #closing_ranks.080
    on disagree, praise(TRIP), ally(TRIP), apologize, pacify
      "I like Trip"
      affinity toward TRIP
      GRACE (face annoyed; points at TRIP): Then ^ you might mention it to him. Look, he's gone flat.  #closing_ranks.090
    on maybe, ally(GRACE), silence
      GRACE (face wary; hands_on_hips): Before ^ you make up your mind, there's some background.  #closing_ranks.100
  body
    GRACE (face annoyed; chop): He ^ does Mrs. Okafor's taxes, and pays the refund himself.  #closing_ranks.110
      follow-up on "why", "why do you pay her refund", "he pays it himself?", "does she know it's his money", "that's so generous", "who is Mrs. Okafor"
        TRIP (face embarrassed; shrugs): Mrs. Okafor, downstairs, looks forward to that refund. The government doesn't see her face.  #closing_ranks.220
    GRACE (face angry sad; points at TRIP): When my father was in the hospital, this man *shaved* him. ^  #closing_ranks.120
      again: He shaved my father, in the hospital.  #closing_ranks.130
      follow-up on ask, "why did you shave him", "he shaved him?", "couldn't a nurse do it", "what made you do that"
        "you shaved her father?"
        when during closing_ranks
        TRIP (face embarrassed; rub_neck): The nurses were afraid of him, and her mother was coming at four.  #closing_ranks.210
      follow-up on anything, "that's really sweet", "he's a good man", "I didn't know that about him", "I misjudged him", "what a kind thing to do", "you still love him"
        when during closing_ranks
        affinity toward TRIP, warmth +0.5
        GRACE (face annoyed sad; nods): He's a good man. Imagine trying to stay angry at that, daily.  #closing_ranks.230
    TRIP (to GRACE; face embarrassed; looks at GRACE): You weren't supposed to know. He yelled the whole time. ^  #closing_ranks.140
      again: You weren't meant to know I shaved him.  #closing_ranks.240
  body optional
    GRACE (to TRIP; face warm sad): He ^ still talks about it. He says you missed a spot.  #closing_ranks.150
  question
    TRIP (quietly; face puzzled; looks at visitor): I've lost track. Is she sticking up for me?  #closing_ranks.160
      again: Wait, is she sticking up for me?  #closing_ranks.250
    wait 5s
    on disagree, criticize, provoke
      "she's insulting you"
      TRIP (face warm sad; stands up): Well, ^ whatever it is, I'd like it again sometime.  #closing_ranks.170
    on agree, praise, pacify, refer_to(love), express_happy
      "she's defending you", "take the win"
      regard of TRIP for GRACE +1
      moment You confirmed to Trip that Grace was sticking up for him.
      TRIP (face warm; stands up): I ^ thought so. It has the same sound as the other thing.  #closing_ranks.180
      follow-up on anything, "she loves you, you fool", "say thank you to her", "enjoy it while it lasts", "she's on your side really"
        "only she is allowed to criticize you"
        when during closing_ranks
        GRACE (face embarrassed; cross_arms): He's mine to complain about. I don't lend him out.  #closing_ranks.260
    on maybe, silence
      GRACE (to TRIP; face embarrassed; dismiss): I'm ^ correcting the record. Don't get comfortable.  #closing_ranks.190
  closing
    until halted
    (TRIP stands up)
    do breathe

beat the_hand_stamp
  in cracks
  when not glimpse and not turned and not boiled
  when warmth > -3
  prefer x0.2 if played the_phone
  when visitor favours TRIP
  weight 2
  prefer x8 if visitor did anything(aquarium) within 45s or visitor did anything(mug) within 45s
  effect tension +14
  value point = 0
  opening
    TRIP (face warm; crosses to visitor): You've ^ been so decent to me. Let's do something. Any weekday.  #the_hand_stamp.010
      follow-up on "don't you work on weekdays", "aren't you at the office then", "what about your job", "how are you free in the daytime", "can you get the time off", "any weekday?"
        TRIP (quickly; face smile; rub_neck): My weekdays have gotten very flexible. It's a seniority thing.  #the_hand_stamp.250
      follow-up on "I'd like that", "sure, let's hang out", "sounds fun", "how about Tuesday", "count me in", "okay, it's a date"
        affinity toward TRIP
        TRIP (brightly; face very warm): You'll come? I can get you in as my guest.  #the_hand_stamp.260
    TRIP (brightly; face very smile; explain): Come at two, it's empty then. The school buses have gone. ^  #the_hand_stamp.020
      again: Weekdays at two are best. No school buses.  #the_hand_stamp.030
      follow-up on ask, "what do you mean", "come where", "what's empty", "where are we going", "what school buses"
        "where would we meet"
        when during the_hand_stamp
        TRIP (quickly; face smile afraid; rub_neck): Just where I spend the day. It's very blue and restful.  #the_hand_stamp.240
    GRACE (to TRIP; face puzzled; crosses to rug): You get a lot of school buses, in commercial insurance? ^  #the_hand_stamp.040
      again: School buses, Trip? In insurance?  #the_hand_stamp.270
    TRIP (to GRACE; nervously; face smile; rub_neck; unbroken): It's outreach. We like to get them worried young.  #the_hand_stamp.050
    if covered_for_trip
      GRACE (coldly; face scornful; glances at visitor): Stand ^ by. I think he's going to need you again.  #the_hand_stamp.060
  body
    GRACE (to TRIP; slowly; face wary; points at TRIP): What's that on your wrist? Is that a purple *seahorse*? ^  #the_hand_stamp.070
      again: There's a seahorse stamped on your wrist.  #the_hand_stamp.080
    follow-up on ask, "is that a hand stamp", "is it a tattoo", "can I see your wrist", "why is there a seahorse on you"
      "where have you been today"
      when during the_hand_stamp
      TRIP (nervously; face smile; hold_arm): It only looks like a seahorse from the front. It'll be gone by morning.  #the_hand_stamp.340
    point = 1
    (TRIP face afraid; pull_away)
  question
    TRIP (quickly; face smile afraid; hold_arm; faces visitor): It's a bruise. You're closer. That's a bruise, isn't it?  #the_hand_stamp.090
      again: This is a bruise, wouldn't you say?  #the_hand_stamp.100
    wait 5s
    on express_laugh, joke
      TRIP (face smile hurt; hold_arm): Go ^ ahead and enjoy it. It's very tender.  #the_hand_stamp.110
      GRACE (to TRIP; dryly; face wary; unbroken): It says, good for one day only.  #the_hand_stamp.120
    on ally(GRACE), disagree, criticize(TRIP), oppose(TRIP), judgment(TRIP), refer_to(aquarium)
      "it's a hand stamp", "that's ink"
      affinity toward GRACE
      regard of GRACE for TRIP -1
      moment You would not pass off the stamp on Trip's wrist as a bruise.
      TRIP (face hurt; steps back): I ^ thought we had an understanding.  #the_hand_stamp.130
      GRACE (to TRIP; face worried): Is ^ it a nightclub? I could almost be proud of a nightclub.  #the_hand_stamp.140
    on agree, ally(TRIP), pacify
      "nasty bruise"
      affinity toward TRIP, set covered_for_trip
      moment You called the stamp on Trip's wrist a bruise.
      GRACE (coldly; face hurt; looks at visitor): It's wearing a little hat. ^  #the_hand_stamp.150
        again: That bruise has a hat on.  #the_hand_stamp.280
      TRIP (to GRACE; face polite; nods; unbroken): That's the swelling.  #the_hand_stamp.160
    on maybe, silence
      TRIP (face polite; hold_arm): It's hard to tell in this light. I hit it on a client. ^  #the_hand_stamp.170
        again: I got this bruise from a client.  #the_hand_stamp.290
      GRACE (to TRIP; face wary; tilt_head; unbroken): Yesterday he got you in the shape of a crab.  #the_hand_stamp.180
  body
    GRACE (to TRIP; quietly; face hurt; faces TRIP): You scrub them off at the sink, with the water running.  #the_hand_stamp.190
      again: I hear you scrubbing those stamps off.  #the_hand_stamp.300
    GRACE (to TRIP; face very hurt; hold_arm): Wherever it is, you come home rested. I used to do that. ^  #the_hand_stamp.200
      again: You come home rested, and it isn't because of me.  #the_hand_stamp.210
      follow-up on ask, "why", "what do you mean", "are you jealous", "isn't it good that he's rested", "you used to do what", "why does that hurt"
        when during the_hand_stamp
        GRACE (quietly; face hurt): I was where he went to rest. Now I'm what he rests up for.  #the_hand_stamp.310
  body optional
    TRIP (to GRACE; quietly; face sad; looks down): You'd like it there. I think that every day. ^  #the_hand_stamp.220
      again: You'd like it, where I go.  #the_hand_stamp.320
      follow-up on "take her with you", "you should go together", "why don't you bring her", "invite her then", "just show her", "make it a date"
        warmth +0.5
        TRIP (quietly; face afraid): If I took her, she'd see that they all know me.  #the_hand_stamp.330
    GRACE (to TRIP; face hurt; throw_up_hands; unbroken): Then *take* me, Trip. I own a wrist.  #the_hand_stamp.230
    follow-up on anything, "she wants to come with you", "say yes, Trip", "she's asking you, Trip", "she just wants to be included"
      "you heard her"
      when during the_hand_stamp
      TRIP (quietly; face afraid; looks at GRACE): I want to take her. I'd have to explain the time of day.  #the_hand_stamp.350
  closing
    until halted
    do let_it_stand
  mixin stamp_why on ask with kind why, dont_understand
    "why is it shaped like a seahorse", "where did you get that stamp"
    "how did that get on your wrist", "what's the seahorse from"
    "how do you get a bruise like that"
    when point = 1
    first
      TRIP (nervously; face polite; hold_arm): I bruise in shapes. My mother's the same.  #stamp_why.010

beat the_winter_flu
  in cracks
  when not visitor did grief within 240s
  when not glimpse and not turned and not boiled
  when visitor favours TRIP
  use hush
  weight 2
  prefer x8 if visitor did anything(painting) within 45s
  effect tension +8
  value point = 0
  opening
    TRIP (face smile; crosses to painting): Since ^ you're a supporter, here's my finest hour. Grace's flu.  #the_winter_flu.010
    follow-up on ask, "what flu", "when was that", "what happened", "why was it your finest hour", "were you very ill, Grace"
      TRIP (face smile; explain): It was a stomach flu, a few winters back. I ran the whole ward.  #the_winter_flu.320
    TRIP (face warm; points at painting): The winter she painted this. Sick every morning, for weeks. ^  #the_winter_flu.020
      again: She had a flu, the winter she painted this.  #the_winter_flu.030
      follow-up on anything, "that sounds awful", "poor Grace", "did you see a doctor", "weeks is a long time for flu", "that must have been miserable", "was it serious"
        GRACE (quietly; face sad; looks away): I didn't mind being sick. I minded when it stopped.  #the_winter_flu.270
    GRACE (to TRIP; face wary; stiffen; unbroken): Pick another story, Trip.  #the_winter_flu.040
    point = 1
  body
    TRIP (brightly; face smile; explain): Couldn't face coffee, wouldn't touch wine. I found the one cracker that worked.  #the_winter_flu.050
      again: She went off coffee and wine, and lived on crackers.  #the_winter_flu.060
    follow-up on "what kind of cracker", "which cracker worked", "how did you find the cracker"
      "how many crackers did you try", "were they saltines"
      TRIP (face smile; raise_finger): Ginger crackers, unsalted. I went to nine stores.  #the_winter_flu.330
    follow-up on anything, "you took good care of her", "that was sweet of you", "what a good husband", "that's an odd sort of flu"
      "off coffee and wine, hmm", "Grace has gone quiet"
      GRACE (quietly; face sad): He left the crackers on my pillow, every morning. He had no idea.  #the_winter_flu.340
    TRIP (face warm; hand_to_chest): And so cheerful! She kept starting to say something, and laughing. ^  #the_winter_flu.070
      again: All through that flu, she kept almost telling me something.  #the_winter_flu.280
      follow-up on ask, "what were you going to say", "what was she trying to say", "what did you want to tell him"
        "why was she laughing", "starting to say what"
        GRACE (quietly; face sad; looks away): Just some news. I thought that it would keep.  #the_winter_flu.240
    GRACE (quietly; face very sad; crosses to window; unbroken): They were good crackers.  #the_winter_flu.080
  question
    TRIP (face smile; faces visitor): Then one day it just cleared up. Wasn't I a good nurse?  #the_winter_flu.090
      again: And it cleared up. Wasn't I a good nurse?  #the_winter_flu.100
    wait 5s
    on refer_to(children), ask(children), judgment(children)
      "were you pregnant", "that sounds like morning sickness", "that wasn't the flu"
      "was she expecting", "are you sure it was the flu"
      moment You guessed at something in the story of Grace's flu.
      GRACE (quickly; face very afraid; halt; faces visitor): It was the flu. Please. It was going around. ^  #the_winter_flu.110
        again: It was the flu, that's all it was.  #the_winter_flu.290
      TRIP (to GRACE; face puzzled; tilt_head; unbroken): It's funny that I never caught it.  #the_winter_flu.120
    on disagree, criticize(TRIP), oppose(TRIP), judgment(TRIP), ally(GRACE)
      "you missed something"
      affinity toward GRACE
      GRACE (plainly; face sad; shake_head): Leave ^ him that one. He did everything right.  #the_winter_flu.130
    on agree, praise, ally(TRIP)
      "you took good care of her"
      affinity toward TRIP
      GRACE (plainly; face sad; nods): He ^ was wonderful. He was away, the day it cleared up.  #the_winter_flu.140
      follow-up on ask, "where was he", "what happened that day", "were you on your own", "how did it clear up"
        "why does it matter that he was away"
        GRACE (plainly; face sad): He was at a conference. I didn't call, and then it was over.  #the_winter_flu.350
      follow-up on anything, "I'm sorry you were alone", "that sounds like a hard day", "you don't sound glad it cleared up"
        "oh, Grace", "there's more to this story"
        GRACE (quietly; face sad; nods): It was a long day. He brought me back a pen.  #the_winter_flu.360
    on maybe, silence
      GRACE (plainly; face sad; looks at window; unbroken): It was a Wednesday. I took a cab.  #the_winter_flu.150
        follow-up on ask, "why", "what do you mean", "a cab to where", "where did you go", "what happened on Wednesday"
          GRACE (plainly; face sad; looks at window): I had an appointment. It didn't take long.  #the_winter_flu.250
  body
    light dim
    TRIP (to GRACE; face worried; faces GRACE): This is where you say something mean about the crackers. ^  #the_winter_flu.160
      again: Go on, Grace. Be mean about the crackers.  #the_winter_flu.300
    GRACE (to TRIP; quietly; face very sad; hold_arm; unbroken): I know it is. I don't have anything.  #the_winter_flu.170
      follow-up on ask, "are you all right, Grace", "what's the matter", "are you crying", "Grace, what's wrong"
        "you look upset"
        GRACE (quietly; face very sad; hold_arm): It's something old. It goes by, if I stand still.  #the_winter_flu.260
    follow-up on anything, "you don't have to say anything", "take your time, Grace", "I'm here if you want to talk"
      "it's okay to be sad", "give her a minute, Trip", "I'm so sorry, Grace"
      GRACE (quietly; face very sad; nods): Thank you. I only need a minute, and nobody being funny.  #the_winter_flu.370
  question
    TRIP (quietly; face afraid; faces visitor): Did I say something wrong?  #the_winter_flu.180
      again: Was it something I said?  #the_winter_flu.310
      named: Did I say something wrong, {name}?  #the_winter_flu.190
    wait 5s
    on agree, criticize, judgment, suggestion, names_you
      "drop the story"
      "you should have stopped when she asked", "I think it was the story", "that story hurt her"
      TRIP (face hurt puzzled; hand_to_brow): But ^ which part? I thought that was the time we were happy.  #the_winter_flu.200
      follow-up on anything, "it's not your fault", "you couldn't have known", "ask her, gently", "it wasn't happy for her"
        "she remembers it differently", "there's something she hasn't told you"
        when during the_winter_flu
        GRACE (quietly; face sad; looks at TRIP): He's right, we were happy that winter. That's what's wrong with the story.  #the_winter_flu.380
    on disagree, pacify, ally, comfort, hug
      TRIP (face worried; looks at GRACE): Then ^ why is she standing like that?  #the_winter_flu.210
      follow-up on anything, "she's hurting, Trip", "go and stand with her", "she's sad about something", "just give her time"
        "ask her yourself", "you don't look fine, Grace"
        when during the_winter_flu
        TRIP (quietly; face worried; looks at GRACE): I can see that story hurts her. I can't find where it's sharp.  #the_winter_flu.390
      GRACE (plainly; face sad; unbroken): I'm only looking out the window.  #the_winter_flu.220
        follow-up on "you don't have to say", "only when you are ready", "take your time, Grace"
          when not winter_out
          GRACE (quietly; face sad): Thank you. I'm not ready, and it helps that you know.  #the_winter_flu.420
    on maybe, silence
      GRACE (to TRIP; gently; face polite sad): You ^ told it very nicely. Just don't tell it again.  #the_winter_flu.230
      follow-up on ask, "why shouldn't he tell it", "what really happened that winter", "what's wrong with the story"
        "do you want to talk about it", "is there something he doesn't know"
        when during the_winter_flu
        GRACE (quietly; face sad; shake_head): That winter has another ending. I can't tell it standing here.  #the_winter_flu.400
      follow-up on anything, "listen to her, Trip", "leave it there", "I'm sorry, Grace", "he didn't mean any harm"
        "that story hurts her"
        when during the_winter_flu
        TRIP (quietly; face sad; nods): I won't tell it again. It was the only one where I helped.  #the_winter_flu.410
  closing
    until halted
    light normal
    do let_it_stand
  mixin flu_why on ask with kind why, dont_understand
    "why not this story", "what's wrong with this story", "why don't you want him to tell it"
    "don't you like this one", "why another story"
    "why"
    when point = 1
    first
      GRACE (quietly; face sad; looks away): He only knows the first half of this one.  #flu_why.010
  mixin flu_stop_him on "Trip, stop", "she doesn't want you to tell it", "maybe change the subject", "drop it, Trip", "you're upsetting her", "read the room"
    "Trip, maybe stop", "I think you should stop", "Trip, look at her face", "that's enough, Trip"
    "let's talk about something else"
    when point = 1
    first
      affinity toward GRACE, warmth +0.5
      GRACE (quietly; face sad; shake_head): Don't stop him. Then he'd want to know why.  #flu_stop_him.010

# The guest's earlier answers come back.

beat the_ferry
  in cracks
  when not glimpse and not turned and not boiled
  when (liked_painting or panned_painting) and played the_harbor
  weight 4
  topic painting
  prefer x8 if visitor did anything(painting) within 45s or visitor did anything(dentist) within 45s
  effect tension +18
  value point = 0
  opening
    if panned_painting
      GRACE (face attentive; crosses to painting): You ^ didn't care for my harbor. I keep pressing on that.  #the_ferry.010
    else
      GRACE (face warm wary; crosses to painting): You ^ liked my harbor. I've been taking that out and looking at it.  #the_ferry.020
    TRIP (face smile; crosses to coffee_table): You should see the one with the ferry. That's the masterpiece. ^  #the_ferry.030
      again: The ferry painting is her best.  #the_ferry.040
      follow-up on "can I see it", "where is the ferry painting", "I'd love to see that one", "do you have a photo of it", "is it here", "who has it now"
        GRACE (face polite; glances at TRIP): The ferry went to the dentist, with the other ten. Nobody's seen it since.  #the_ferry.240
      follow-up on ask, "what does it look like", "why is it the best", "describe it", "what's so good about it", "tell me about the ferry", "is it better than this one"
        TRIP (face very warm; explain): It's a green ferry, and you can't tell if it's leaving. It varies.  #the_ferry.250
    TRIP (face warm; explain): And it's aging so well. The green has really settled down this year.  #the_ferry.050
      again: The green in that ferry has settled, this year.  #the_ferry.260
    follow-up on "this year?", "how do you know how it looks now", "you've seen it this year?", "I thought it was sold"
      "I thought the ferry was in Ohio", "isn't that painting in Ohio"
      "you talk as if you'd just seen it"
      TRIP (nervously; face smile; rub_neck): Did I say this year? I meant that it's due to.  #the_ferry.310
    if panned_painting
      TRIP (face smile; raise_finger): It ^ would change your mind about her. The gulls alone.  #the_ferry.060
    else
      TRIP (face warm; hand_to_chest): If ^ you liked this one, you'd have to sit down.  #the_ferry.070
  body
    (GRACE face stunned; stiffen)
    GRACE (to TRIP; slowly; face polite; faces TRIP): Has it settled down? Out there in Ohio? ^  #the_ferry.080
      again: That painting is in Ohio, Trip.  #the_ferry.090
    point = 1
    TRIP (to GRACE; nervously; face smile afraid; rub_neck; unbroken): I'd imagine. Greens do. It's a mild climate.  #the_ferry.100
    follow-up on anything, "that's suspicious", "nice save, Trip", "you're a terrible liar", "you know a lot about that painting"
      "that makes no sense", "you're rubbing your neck"
      when during the_ferry
      TRIP (nervously; face smile afraid): I take an interest in Ohio, that's all. Somebody should.  #the_ferry.320
  question
    GRACE (face attentive; tilt_head; faces visitor): Could you describe a picture you last saw three years ago?  #the_ferry.110
      again: Could you remember a picture that well, after three years?  #the_ferry.120
    wait 5s
    on refer_to(dentist), ask(dentist)
      TRIP (quickly; face smile afraid; explain): He ^ sends a card at Christmas. With updates on the greens.  #the_ferry.130
    on ally(GRACE), disagree, criticize(TRIP), judgment(TRIP)
      affinity toward GRACE
      GRACE (coldly; face polite; looks at TRIP): Neither ^ could I, and I painted it. My husband has a gift.  #the_ferry.140
      TRIP (to GRACE; face smile worried; shrugs; unbroken): It made a big impression. Ferries do.  #the_ferry.150
    on agree, ally(TRIP), pacify
      affinity toward TRIP
      TRIP (quickly; face smile; points at visitor): There, ^ it's common! It's a well known thing about eyes.  #the_ferry.160
    on maybe, silence
      GRACE (to TRIP; face polite; clasp_hands): Our ^ guest has to think. You didn't have to think.  #the_ferry.170
  body
    camera two_shot
    GRACE (to TRIP; gently; face attentive; crosses to TRIP): Is there anything else about it? Anything at all. I'm listening. ^  #the_ferry.180
      again: Anything else about that picture, Trip?  #the_ferry.270
    TRIP (to GRACE; slowly; face very afraid; unbroken): Grace, there's something I should tell you about that picture.  #the_ferry.190
    follow-up on anything, "go on, tell her", "say it, Trip", "you can do it", "she's listening", "now's your chance"
      when during the_ferry
      TRIP (quietly; face very afraid): I'm trying to tell her. It's the end of the sentence that's heavy.  #the_ferry.330
    TRIP (to GRACE; quietly; face polite sad; looks down): It has a very nice frame. ^  #the_ferry.200
      again: What I wanted to say is, nice frame.  #the_ferry.280
      follow-up on "that's not what you were going to say", "come on, Trip, spit it out", "you chickened out", "the frame, seriously?", "finish the sentence", "tell her the real thing"
        tension +2, affinity toward GRACE
        TRIP (quietly; face afraid; rub_neck): It was going to be longer. The frame is as far as I got.  #the_ferry.290
    GRACE (to TRIP; angrily; face very angry; fists): I held the door wide *open*, Trip! ^  #the_ferry.210
      again: That was an open *door*, Trip!  #the_ferry.300
      follow-up on ask, "why", "what do you mean", "what door", "what did you want him to say"
        "what were you waiting for", "what was he supposed to tell you"
        when during the_ferry
        GRACE (face angry hurt; looks at TRIP): I gave him a chance to say something, and he admired the frame.  #the_ferry.230
    follow-up on anything, "she gave you a chance, Trip", "she knows something", "you blew it", "you know exactly what door"
      "just ask him straight, Grace", "she wants the truth"
      when during the_ferry
      GRACE (face angry hurt): I could drag it out of him. I want him to *walk* through.  #the_ferry.340
  body optional
    TRIP (face afraid puzzled; faces visitor): I ^ don't know what door she means. I said it was nice.  #the_ferry.220
  closing
    until halted
    camera wide
    do let_it_stand
  mixin ferry_why on ask with kind why, dont_understand
    "how do you know that", "have you seen it lately", "how would you know how it's aging"
    "when did you last see it", "how do you remember it so well"
    when point = 1
    first
      TRIP (nervously; face smile; rub_neck): I think about it, that's all. Mostly on Sundays.  #ferry_why.010

beat solid_oak
  in cracks
  when not glimpse and not turned and not boiled
  when denied_hearing or admitted_hearing or called_them_happy
  weight 0.8
  prefer x8 if visitor did anything(door) within 45s or visitor did anything(music) within 45s
  effect tension +5
  value point = 0
  opening
    if denied_hearing
      GRACE (face wry; crosses to visitor): You ^ told us you heard nothing, out in the hall.  #solid_oak.010
      GRACE (face wary; points at door): I ^ can hear the neighbor's *ice* through that door.  #solid_oak.020
    else if admitted_hearing
      GRACE (face wry; crosses to visitor): You ^ heard us from the hall, and you admitted it.  #solid_oak.030
      GRACE (face puzzled; points at door): And ^ you still came in. The elevator was right there.  #solid_oak.040
    else
      GRACE (face wry; crosses to visitor): You ^ said before that we looked happy.  #solid_oak.050
      GRACE (face wary; points at door): I ^ think about how we must come across, out in the hall.  #solid_oak.060
    TRIP (to GRACE; face polite; calm_down; crosses to rug): Our ^ guest has lovely manners. Let's not punish them.  #solid_oak.070
  question
    GRACE (face attentive; hold_arm): From outside, do we sound like people who are going to last?  #solid_oak.080
      again: Do we sound like we'll last?  #solid_oak.090
    wait 6s
    on agree with kind conditional
      moment You told them that they could last, on a condition.
      GRACE (quietly; face attentive sad; nods): We ^ last, with an *if*. That's better than I hear from inside.  #solid_oak.220
    on agree, praise, pacify, ally, names_you
      "you'll make it"
      moment You told them that they sounded as if they would last.
      if denied_hearing
        GRACE (face warm sad; shake_head): That's ^ two you've told for us. You'll wear yourself out.  #solid_oak.100
      else
        GRACE (quietly; face warm worried; nods): I'd ^ like to go out there and listen to them.  #solid_oak.110
    on disagree, criticize, judgment, express_sad, provoke
      "you sound doomed"
      tension +3
      moment You doubted aloud that they would last.
      TRIP (face very hurt; recoils): Well, you lose the low notes, through wood. ^  #solid_oak.120
        again: A door cuts out the low notes.  #solid_oak.240
      GRACE (to TRIP; quietly; face hurt; unbroken): Those *are* the low notes.  #solid_oak.130
    on maybe, silence
      GRACE (face sad; nods): It's ^ hard to tell from in here, too.  #solid_oak.140
      TRIP (face polite worried; explain; unbroken): It's the high ceilings. Everything sounds final.  #solid_oak.150
  body
    TRIP (face embarrassed; looks at door): I stand out there myself, most nights. Before I put the key in. ^  #solid_oak.160
      again: I wait outside that door, most nights.  #solid_oak.170
    follow-up on anything, "that's sad, Trip", "I do that in my car", "you shouldn't have to brace yourself"
      "everyone needs a minute", "just come in"
      TRIP (face embarrassed): It isn't a sad wait. I've gotten to know the mat.  #solid_oak.300
    point = 1
    TRIP (face warm sad; explain): She sings when nobody's home. I get about a verse and a half. ^  #solid_oak.180
      again: From the hall, I can hear her singing.  #solid_oak.250
      follow-up on ask, "what does she sing", "what songs", "is she a good singer", "you sing, Grace?", "what do you sing", "does she have a nice voice"
        when during solid_oak
        if target is GRACE
          GRACE (face embarrassed; hold_arm): I sing commercials, mostly. Slowed down, they're very sad.  #solid_oak.260
        else
          TRIP (face warm sad): She sings old commercials, slowly. There's a mattress one that kills me.  #solid_oak.270
    GRACE (to TRIP; face stunned; faces TRIP): I can see your feet, Trip. I thought you were dreading me. ^  #solid_oak.190
      again: I see your feet out there. I thought it was dread.  #solid_oak.280
    follow-up on anything, "he wasn't dreading you", "you both had it wrong", "he was listening to you sing"
      "you two should compare notes", "you should have opened the door"
      when during solid_oak
      GRACE (quietly; face stunned sad): All those nights I hated his shoes, and they were an audience.  #solid_oak.310
  body optional
    TRIP (to GRACE; face hurt; faces GRACE): Then why do you stop, when I come in? ^  #solid_oak.200
      again: Why stop singing when I come in?  #solid_oak.290
    GRACE (to TRIP; quietly; face sad; looks away; unbroken): Because you clap.  #solid_oak.210
      follow-up on ask, "why", "what do you mean", "what's wrong with clapping", "don't you like it when he claps"
        "isn't that nice of him"
        when during solid_oak
        GRACE (quietly; face sad; hold_arm): Once he claps, it was a performance. Until then I was only singing.  #solid_oak.230
    follow-up on anything, "stop clapping, Trip", "just listen next time", "he claps because he loves it", "let her sing in peace"
      "sing for us, Grace"
      when during solid_oak
      TRIP (quietly; face warm sad): I could hold something, so I can't clap. I could carry the groceries.  #solid_oak.320
  closing
    until halted
    do let_it_stand
  mixin oak_why on ask with kind why, dont_understand
    "why do you wait outside", "why don't you just come in", "what do you do out there"
    "why stand in the hall", "you stand outside your own door?"
    when point = 1
    first
      TRIP (quietly; face sad; glances at door): It's the best part of my day. I'm home, and I haven't spoiled it.  #oak_why.010
  mixin oak_sweet on "that's so sweet", "how romantic", "he just likes listening to you", "that's adorable", "that's love, you know", "aw, that's cute"
    when point = 1
    first
      warmth +0.5, tension -2
      GRACE (quietly; face warm sad): It is sweet. I only wish he liked me as much without the door.  #oak_sweet.010
