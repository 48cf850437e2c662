# Quarrels about the furniture of the marriage, in any order. Nobody here knows a secret, though the hosts keep
# brushing them.

beat the_sofa
  in small_talk
  when not turned
  topic sofa
  weight 2
  prefer x6 if visitor looked at sofa within 20s or visitor did anything(sofa) within 40s or visitor did anything(cushion) within 40s
  prefer x8 if visitor did refer_to(sofa) within 45s or visitor did ask(sofa) within 45s
  effect tension +7
  opening
    TRIP (brightly; face smile; crosses to coffee_table): You haven't met the sofa. It came from Denmark. ^  #the_sofa.010
      again: Anyway, the sofa. It's Danish.  #the_sofa.020
    follow-up on ask, "did you choose it together", "who picked it", "do you like it, Grace", "is it new"
      "when did you get it", "whose idea was it", "why Denmark"
      GRACE (face wry; glances at sofa): Trip ordered the sofa for me. I'm told I love it.  #the_sofa.350
    GRACE (face wry; cross_arms): It ^ took five months. We had so much to look forward to.  #the_sofa.030
      follow-up on "when did you last ask what she wants", "did you ask Grace what she wanted", "forget the sofa, what does she want"
        when not grace_away and not trip_away
        TRIP (face embarrassed): What she wants? I don't ask. I'm afraid it won't be something they deliver.  #the_sofa.490
    follow-up on anything, "five months for a sofa", "that's a long time to wait", "I could build one faster"
      "you could have gone to Ikea", "I hope it was worth the wait", "why did it take so long"
      TRIP (face smile; explain): Five months is quick, for Denmark. One man does all the legs.  #the_sofa.360
  body
    TRIP (to GRACE; face polite annoyed): You picked it, and you've never sat on it. ^  #the_sofa.040
      again: You chose this sofa, Grace, and you won't sit on it.  #the_sofa.270
      follow-up on "my kid would destroy it in minutes", "that wouldn't last a day in my house", "my dog would ruin it"
        when not grace_away and not trip_away
        GRACE (face wry): Bring the wrecking crew. It's time something happened to that sofa.  #the_sofa.500
    follow-up on ask, "Grace, just sit on it", "give the sofa a chance", "why don't you sit on it"
      "why have you never sat on it", "you should try sitting on it together", "try it, you might like it"
      "why won't she sit on the couch", "never?", "why you don't sit in the sofa", "not even once?", "what's wrong with it"
      "where do you sit, then"
      GRACE (face wary; glances at sofa): If I sit on it, he'll think it worked.  #sofa_try_it.010
    GRACE (to TRIP; shrugs): I pointed at it. I was pointing at the exit. ^  #the_sofa.050
      again: In that store, I was only pointing at the exit.  #the_sofa.280
    follow-up on "can I sit on it", "can I put my feet up on it", "may I try it", "mind if I lie down"
      "is anybody allowed to sit there"
      TRIP (face smile; offer): Sit on it, feet and all! Somebody should, in the daytime.  #the_sofa.370
    follow-up on anything, "that's an expensive misunderstanding", "you bought a sofa by accident"
      "be careful what you point at", "you two need to communicate", "she just wanted to go home"
      "I hate furniture stores too"
      TRIP (face smile hurt; glances at sofa): It was the first thing she'd pointed at in a year. I pounced.  #the_sofa.380
    follow-up on "why", "what do you mean", "why the exit", "did you want to leave the store"
      "so you never wanted the sofa", "you didn't pick it?"
      "why were you pointing at the exit", "so he bought it by mistake", "it was a misunderstanding?"
      GRACE (face tired; glances at sofa): I wanted to leave the store. The sofa was in the way.  #the_sofa.240
  body optional
    TRIP (face smile hurt; sits on sofa): Look at that. That's support. ^  #the_sofa.060
      again: Just look how this sofa holds a man.  #the_sofa.290
    GRACE (dryly; unbroken): He slept on it in May. To test it.  #the_sofa.070
      follow-up on "did you kick him out or did he go on his own", "did she throw you out of bed", "whose idea was the sofa bed"
        when not grace_away and not trip_away
        GRACE (face wry): I never sent him. He went to give me room, and I've had it since.  #the_sofa.510
    follow-up on anything, "that's not why he slept there", "nobody tests a sofa overnight", "sure, to test it"
      "sounds like the doghouse", "I've done my time on a sofa too", "that's a bad sign"
      TRIP (face polite; rub_neck): It was purely a test. The pajamas were for accuracy.  #the_sofa.390
    follow-up on ask, "why did he sleep on the sofa", "you slept on the couch?", "what happened in May"
      "did she kick you out of bed", "how long did you sleep there"
      "why weren't you in your own bed", "were you two fighting in May", "is it good to sleep on"
      "why were you really sleeping out here", "why you slept there", "are you still sleeping on it"
      "were you in the doghouse"
      TRIP (face polite; rub_neck): You can't judge a sofa in one night. The trial is ongoing.  #the_sofa.250
    if played the_blanket
      TRIP (quietly; face worried; glances at sofa): Is ^ that a pajama leg? No. We're all right.  #the_sofa.150
  question
    TRIP (face attentive; offer): Be honest. It's a good sofa, isn't it?  #the_sofa.080
      again: So do you like the sofa?  #the_sofa.160
    wait 5s
    coax
      GRACE (face wry; points at sofa): Speak ^ freely. It has very little English.  #the_sofa.170
    on "it's lovely, but you belong in bed with your wife" if not visitor did agree within 0s
      "it's a fine sofa, but nobody should sleep there alone", "is good, but not for sleeping"
      "nice for sitting, but you should sleep in your bed", "it's no substitute for a bed"
      "good enough, but go back to the bedroom"
      warmth +0.5
      moment You told Trip that the sofa was no place to sleep.
      TRIP (quietly; face embarrassed; looks at sofa): A ^ good sofa and a bad bed. Yes, that's been my finding.  #the_sofa.400
    on "it looks nice but uncomfortable", "it's stylish but not cozy", "it's pretty, but I wouldn't sit on it", "it looks expensive" if not (visitor did agree within 0s or visitor did disagree within 0s)
      "it's a bit hard", "it's more for looking at than sitting on", "it belongs in a showroom"
      GRACE (face wry; nods): Better ^ to look at than to live with. We get that a lot.  #the_sofa.300
    on agree, praise(sofa), praise(TRIP), ally(TRIP), positive_exclaim
      "it's a great sofa", "I could sleep on it"
      affinity toward TRIP, set liked_sofa, clear panned_sofa
      moment You stood up for Trip's sofa.
      TRIP (face very smile; nods): Thank you! It has a thirty year warranty. ^  #the_sofa.090
        again: And the sofa's guaranteed for thirty years!  #the_sofa.310
      GRACE (quietly; face afraid; looks at sofa; unbroken): Thirty years.  #the_sofa.100
      follow-up on anything, "that's a long warranty", "it'll outlast all of us", "that sounds like a prison sentence"
        "you look horrified", "you'll grow old on it", "she doesn't look thrilled"
        TRIP (face smile worried; glances at GRACE): People find thirty years reassuring. It says so in the booklet.  #the_sofa.410
      follow-up on ask, "what's wrong with thirty years", "are you okay, Grace", "does thirty years scare you"
        "is that too long", "will you still be together in thirty years", "why did you say it like that"
        GRACE (quietly; face wry sad; looks at sofa): Thirty years. I'd just never heard it as a number before.  #the_sofa.420
    on disagree, criticize(sofa), criticize(TRIP), ally(GRACE), negative_exclaim
      "it looks like an ironing board", "hard as a rock"
      affinity toward GRACE, set panned_sofa, clear liked_sofa
      moment You sided with Grace against the sofa.
      GRACE (face amused): Thank you. It's like sitting on an opinion. ^  #the_sofa.110
        again: That sofa is like sitting on an opinion.  #the_sofa.320
      TRIP (quietly; face hurt; looks down; unbroken): I thought it would make you stay in the room.  #the_sofa.120
      follow-up on ask, "why don't you stay in the room", "where does she go", "does she avoid you"
        "why do you leave the room, Grace", "are you lonely, Trip", "did it work"
        GRACE (quietly; face sad; hold_arm): I leave the room because he watches to see if I like it.  #the_sofa.430
      follow-up on anything, "he bought it so you'd stay near him", "he misses you", "did you hear that, Grace"
        "that's love, isn't it", "he just wants you close", "that's the saddest thing", "oh Trip, that's sweet"
        when during the_sofa
        GRACE (quietly; face sad; glances at TRIP): I heard him. He could have said stay, and saved six thousand dollars.  #the_sofa.440
    on maybe, silence
      GRACE (to TRIP; face tired): Nobody has feelings about the sofa, Trip. ^  #the_sofa.130
        again: It's only a sofa, Trip.  #the_sofa.330
      TRIP (to GRACE; quietly; face hurt; looks at sofa; unbroken): I measured it so we could both lie down.  #the_sofa.180
      follow-up on anything, "that's really sweet", "he wants to lie next to you", "he measured it for you, Grace"
        "he misses you", "you should lie down together", "oh Trip, that's sad"
        when during the_sofa
        GRACE (quietly; face sad; looks at sofa): He never told me that. He told me it was stain resistant.  #the_sofa.450
  body
    together
      (TRIP stands)
      (GRACE takes cushion; faces TRIP)
      in order
        in order
          GRACE (to TRIP; face wary): This cushion has your ear in it. ^ I can see the whole ear.  #the_sofa.190
            again: There's a print of your ear in the cushion.  #the_sofa.200
          TRIP (to GRACE; face embarrassed; rub_neck): It's that foam that remembers. ^  #the_sofa.210
            again: The cushion's memory foam. It remembers.  #the_sofa.340
          follow-up on anything, "the cushion gave you away", "you sleep here all the time", "that's more than one night"
            "the foam doesn't lie", "you've been caught, Trip", "that's a lot of nights on the couch"
            when during the_sofa
            TRIP (face embarrassed; glances at cushion): I should have bought feathers. Feathers are discreet.  #the_sofa.460
          follow-up on ask, "how long have you been in the doghouse", "how long have you been sleeping out here"
            "why were you really sleeping out here in May", "why don't you sleep in the bed", "did she throw you out"
            "when did this start", "don't you share a bed"
            when during the_sofa
            TRIP (quietly; face embarrassed; rub_neck): Since May, most nights. I lie awake, and I didn't want her catching it.  #the_sofa.470
        follow-up on "why", "what do you mean", "why is your ear in the cushion", "how did his ear get there"
          "have you been lying on that cushion", "do you sleep here every night"
          "is that where you sleep"
          TRIP (face embarrassed; glances at cushion): I rest my eyes there. From about midnight until six.  #the_sofa.260
    GRACE (to TRIP; quietly; face sad; looks at cushion; unbroken): How far back does it go?  #the_sofa.220
  closing
    until halted
    together
      if GRACE holds cushion
        (GRACE puts cushion back)
      TRIP (face polite; dismiss): We'll ^ turn it over. It has a company side.  #the_sofa.230
      follow-up on "you can't just flip it over", "you don't have to hide it from me", "I'm not company"
        "turning it over won't fix it", "answer her, Trip", "you're hiding the evidence"
        GRACE (face wry sad; glances at cushion): We've turned that cushion before. The other side has his other ear.  #the_sofa.480
    do breathe
  mixin sofa_cost on ask(money), refer_to(money)
    "how much was the sofa", "what did the couch cost", "that sofa must have cost a fortune", "Danish furniture is expensive"
    first
      TRIP (face smile worried; explain): It works out to pennies, per sit.  #sofa_cost.010
      GRACE (dryly; face wry): More, in my case.  #sofa_cost.020
  mixin sofa_cushion_taken on take(cushion)
    first
      TRIP (quickly; face worried; looks at cushion): Don't plump that! I've just got it how I like it.  #sofa_cushion_taken.010
  mixin sofa_laughed on express_laugh, joke
    first
      TRIP (face polite hurt; glances at sofa): They don't laugh at it in Copenhagen.  #sofa_laughed.010
  mixin sofa_consulted on "you should have asked her first", "you should choose furniture together", "you can't buy her happiness"
    "a sofa won't fix your marriage", "she never wanted it, Trip", "stop buying things to please her"
    first
      affinity toward GRACE, tension +2
      TRIP (face hurt; glances at GRACE): I asked what she wanted. The sofa was the part they had in stock.  #sofa_consulted.010
  mixin sofa_defended on "he was only trying to please you", "he bought it for you, Grace", "you could be more grateful"
    "at least he made an effort", "you should have told him you didn't want it", "why didn't you say you didn't like it"
    first
      affinity toward TRIP
      GRACE (face sad; glances at TRIP): I know he meant it kindly. That's why I can't send it back.  #sofa_defended.010

beat the_harbor
  in small_talk
  when not turned
  topic painting
  weight 4
  prefer x10 if visitor looked at painting within 20s or visitor did anything(painting) within 40s
  prefer x8 if visitor did refer_to(painting) within 45s or visitor did ask(painting) within 45s
  effect tension +8
  value point = 0
  opening
    TRIP (face warm; points at painting; crosses to painting): Grace painted that harbor. It's the only one we have left. ^  #the_harbor.010
      again: That harbor, over the sofa. Grace painted it.  #the_harbor.020
    follow-up on ask, "where are the others", "what happened to the rest", "why only one left"
      "did you really paint that", "which harbor is it", "how many were there"
      GRACE (face polite; looks at painting): I made that harbor up. It had eleven sisters, and they all left home.  #the_harbor.350
        follow-up on "you mean you sold them", "did they sell", "so somebody bought them"
          when not grace_away and not trip_away
          GRACE (face wry): Sold, all eleven. Trip tells it better than I do.  #the_harbor.440
  body
    in order
      TRIP (brightly; face very smile; raise_finger): Her first show sold out. One dentist in Ohio bought eleven! ^  #the_harbor.030
        again: Eleven paintings, all to one dentist in Ohio!  #the_harbor.040
      follow-up on "what did he pay for them", "how much did they sell for", "did you make a lot of money"
        "what does one of them cost", "did he get a discount", "what were they worth"
        TRIP (quickly; face smile; rub_neck): Full price, all eleven, plus tax. So I understand.  #the_harbor.360
      follow-up on "eleven is a lot for one person", "that's a bit suspicious", "one buyer for all of them? that's weird"
        "what does a dentist want with eleven paintings", "that's strange, just one buyer", "where does he put them all"
        TRIP (nervously; face smile; rub_neck): Eleven's not so many, for a dentist. One for each chair.  #the_harbor.270
      follow-up on "congratulations on the show", "wow, it sold out", "that's a huge success", "you must be so proud"
        "selling out your first show is amazing", "that's impressive, eleven paintings"
        GRACE (face polite; hold_arm): Yes, it sold out. I had an audience of one, and he's in Ohio.  #the_harbor.280
      GRACE (face polite; hold_arm; looks at TRIP; unbroken): Trip loves that dentist.  #the_harbor.050
      follow-up on anything, "that dentist has good taste", "he must really love harbors", "I'd love that dentist too"
        "what a lucky break", "that's a well decorated waiting room", "he must be your biggest fan"
        GRACE (face polite; looks at TRIP): That dentist is devoted to me. I've never had so much as a postcard.  #the_harbor.370
    follow-up on ask, "who is this dentist", "what's his name", "have you ever met him", "do you know the buyer"
      "who buys eleven paintings"
      "which dentist", "tell me about the dentist", "how did a dentist in Ohio hear about it"
      TRIP (quickly; face smile; rub_neck): A Doctor Miller. We've never met. He's tied up with teeth.  #the_harbor.240
      GRACE (face polite; looks at TRIP): And yet I feel I'd know him anywhere.  #the_harbor.250
    point = 1
  body if not played the_damp_brush
    TRIP (to GRACE; face puzzled): And you haven't touched a brush in three years. ^  #the_harbor.060
      again: Three years, Grace, and you haven't painted since.  #the_harbor.290
    GRACE (to TRIP; coldly; unbroken): I wanted to go out on top.  #the_harbor.070
    follow-up on "you should start painting again", "what a waste of talent", "you were so good"
      "one show isn't the top", "that sounds like an excuse", "it's a pity you stopped", "three years is a long time"
      GRACE (face wry; hold_arm): Everybody's sorry I stopped. It's the best press I've ever had.  #the_harbor.380
    follow-up on ask, "why quit when you were on top", "why stop after such a success"
      "three years without painting?", "why haven't you touched a brush", "why did you stop", "what happened"
      "don't you miss it", "will you ever paint again"
      GRACE (face wry; hold_arm): Nobody's ever told me I'm bad. I'm protecting the streak.  #harbor_why_quit.010
    point = 2
  body if denied_hearing
    GRACE (face wry; glances at door): What ^ you said at the door was manners. It doesn't count.  #the_harbor.150
  question
    camera close_up on GRACE
    GRACE (face wary; tilt_head; faces visitor): You never lie to me. Is it any good?  #the_harbor.080
      again: The painting. Is it good?  #the_harbor.160
      named: You never lie to me, {name}. Is it any good?  #the_harbor.170
    wait 5s
    coax
      GRACE (face wry; points at painting): The ^ blue part is the water.  #the_harbor.090
    on "I don't know much about art", "I know nothing about art", "I'm no art critic", "I'm not qualified to judge", "art isn't really my thing" if not (visitor did agree within 0s or visitor did disagree within 0s)
      "who am I to say", "I don't understand paintings"
      GRACE (face wry; nods): You ^ needn't know about art. I only wanted to watch your face.  #the_harbor.300
    on "what do you think of it", "what's your own opinion", "it only matters what you think", "do you like it yourself" if not (visitor did agree within 0s or visitor did disagree within 0s)
      "you don't need my approval", "you tell me, you're the painter"
      GRACE (quietly; face sad; looks at painting): I ^ think it's good until about four in the morning.  #the_harbor.310
    on "it's competent", "it's decent, but not great", "technically fine, a bit stiff", "it's okay, I suppose", "it's adequate"
      "the boats look a bit stiff", "it's so-so", "good in parts, weak in others"
      clear liked_painting, clear panned_painting
      moment You gave Grace's painting a mixed review.
      GRACE (face wry; nods): Faint ^ praise, with a fault in it. That one I believe.  #the_harbor.450
    on agree, praise(painting), praise(art), praise(GRACE), positive_exclaim
      "it is good", "I'd hang it in my house", "it's beautiful"
      affinity toward GRACE, set liked_painting, clear panned_painting
      moment You told Grace that her painting was good.
      GRACE (quietly; face warm sad; hand_to_chest): Oh. I forgot what that's like, from someone real. ^  #the_harbor.100
        again: I'd forgotten how it feels, hearing that it's good.  #the_harbor.320
      follow-up on ask, "what do you mean, someone real", "isn't Trip real", "isn't the dentist real"
        "doesn't Trip count", "why don't you believe it from him", "who isn't real"
        GRACE (face polite; glances at TRIP): By real, I mean somebody who could have said no.  #the_harbor.390
      TRIP (to GRACE; face smile hurt; shrugs; unbroken): I say it every morning, on my way past.  #the_harbor.180
      follow-up on anything, "I really mean it", "you have real talent", "you should believe him, Grace"
        "he means it too", "try stopping to look, Trip", "it deserves to be seen"
        GRACE (quietly; face warm sad; looks at painting): It may be good, then. I'll try believing that until Monday.  #the_harbor.400
    on disagree, criticize(painting), criticize(art), negative_exclaim
      "it's a bit dull", "it does nothing for me"
      set panned_painting, clear liked_painting
      moment You told Grace that you did not care for her painting.
      TRIP (face angry; halt): Hey. That's a *wonderful* painting. ^  #the_harbor.110
        again: I won't hear a word against that painting.  #the_harbor.330
      GRACE (to TRIP; face wry; unbroken): Let it stand. ^ It's my first real review.  #the_harbor.120
      follow-up on anything, "sorry, I was just being honest", "I didn't mean to hurt you", "it's only my opinion"
        "you did ask", "it's just not my style", "it's a bit gloomy for me"
        GRACE (face wry; nods): Don't soften it. I've waited three years for a bad review.  #the_harbor.410
    on maybe, pacify, silence
      TRIP (quickly; face smile; unbroken): It's a masterpiece. ^  #the_harbor.130
      GRACE (to TRIP; face tired; unbroken): You say that about my toast.  #the_harbor.140
  body
    camera two_shot
    GRACE (to TRIP; face wary; faces TRIP): Don't turn around, Trip. Tell me one thing that's wrong with it. ^  #the_harbor.190
      again: Name one thing wrong with that painting, Trip.  #the_harbor.200
    follow-up on ask, "why do you want him to criticize it", "why look for something wrong"
      "why don't you believe him", "isn't it nice that he loves it", "what do you want him to say", "is this a test"
      "what do you think is wrong with it"
      when during the_harbor
      GRACE (face tired; glances at TRIP): If he could hate one corner, I'd believe him about the rest.  #harbor_why_flaw.010
    point = 3
    TRIP (to GRACE; slowly; face worried; faces GRACE; unbroken): It could be bigger. So there'd be more of it.  #the_harbor.210
    follow-up on anything, "that's a compliment, not a flaw", "that's a sweet answer", "good save, Trip"
      "he really loves it", "that's cheating", "he can't criticize you", "smooth, very smooth"
      when during the_harbor
      GRACE (face tired; glances at TRIP): I ask for a flaw and get a valentine. Every time.  #the_harbor.420
    (GRACE face tired; looks away)
  body optional
    in order
      TRIP (face puzzled warm; glances at painting): It's the only one she wouldn't sell. She never said why. ^  #the_harbor.220
        again: She'd never sell this one. I don't know why.  #the_harbor.340
      point = 0
      GRACE (quietly; face sad; hold_arm; unbroken): It was a long winter. It covers a crack.  #the_harbor.230
      follow-up on anything, "it's not about a crack", "there's more to it than that", "that sounds like a hard winter"
        "it must mean a lot to you", "you don't have to tell us", "I'm glad you kept it"
        when during the_harbor
        GRACE (quietly; face sad; hold_arm): There's more to that winter. It isn't a story for standing up.  #the_harbor.430
    follow-up on ask, "why", "what do you mean", "what happened that winter", "why wouldn't you sell it", "why keep that one"
      "what's special about this one"
      "what crack", "was it a bad winter", "why didn't you sell this one"
      "what happened in the winter", "what does it mean to you"
      when during the_harbor
      GRACE (quietly; face sad; looks at painting): I was happy when I started it. I wanted to keep that.  #the_harbor.260
  closing
    until halted
    camera wide
    do breathe
  mixin harbor_dentist on ask(dentist), refer_to(dentist)
    first
      TRIP (nervously; face smile; rub_neck): A very private man. Wonderful eye. Big waiting room.  #harbor_dentist.010
      GRACE (face polite; looks at TRIP): Trip has such a feeling for him.  #harbor_dentist.020
  mixin harbor_asked on ask(painting)
    first
      GRACE (face sad; looks at painting): It's no place real. I started with boats, and kept taking them out.  #harbor_asked.010
  mixin harbor_urged on suggestion(art), suggestion(painting)
    first
      GRACE (face wry; halt): Please don't. I get that at home.  #harbor_urged.010
  mixin harbor_why_dentist on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (face polite; glances at TRIP): He gets quite damp, talking about him.  #harbor_why_dentist.010
  mixin harbor_flaw_urged on "Trip, just be honest with her", "give her some real criticism", "she wants your honest opinion"
    "there must be something wrong with it", "stop flattering her", "you can't just say everything is wonderful"
    first
      tension +2
      TRIP (face worried; glances at painting): I've looked for a flaw, honestly. I get as far as her signature.  #harbor_flaw_urged.010

beat the_photo
  in small_talk
  topic wedding_photo
  prefer x4 if visitor looked at wedding_photo within 20s or visitor did anything(wedding_photo) within 40s
  prefer x8 if visitor did refer_to(wedding_photo) within 45s or visitor did ask(wedding_photo) within 45s or visitor did refer_to(wedding) within 45s or visitor did ask(wedding) within 45s
  effect tension +5
  opening
    GRACE (face warm; takes wedding_photo): Our wedding picture. That's your elbow, on the left. ^  #the_photo.010
      again: The wedding picture. Your elbow's in it.  #the_photo.020
    follow-up on anything, "you both looked so happy", "it was a beautiful wedding", "you look so young"
      "I cried right through it", "what a lovely picture", "you were a beautiful bride", "I remember that day"
      GRACE (face warm sad; looks at wedding_photo): Look at those two. Nobody's told them a thing.  #the_photo.320
        follow-up on "told them what", "what should they have been told", "what do you mean, nobody told them"
          when not grace_away and not trip_away
          GRACE (face wry): Told them that it goes on afterward. For years, indoors.  #the_photo.420
    follow-up on "that's my good elbow", "is that really my elbow", "you cropped me out", "only my elbow made it"
      "I'd know that elbow anywhere", "where's the rest of me"
      GRACE (face amused; looks at wedding_photo): The rest of you was bailing. It's a very loyal elbow.  #the_photo.330
    follow-up on "what do you remember most about that day", "what was the best part"
      "what do you remember best, Grace", "what was your favorite moment", "how was the wedding", "did anything go wrong"
      GRACE (face warm; looks at wedding_photo): What I remember best of the wedding is the sky turning green.  #the_photo.340
    TRIP (face smile; crosses to rug): Perfect day. Not one thing went wrong. ^  #the_photo.030
      again: Anyway, it was a flawless wedding.  #the_photo.230
      follow-up on "was it perfect for you too, Grace", "do you agree, Grace", "did you think it was perfect"
        when not grace_away and not trip_away
        GRACE (face wry): It wasn't perfect, no. That's what I liked about it.  #the_photo.430
    follow-up on "that's not how I remember it", "didn't it rain", "nothing went wrong, really?", "it poured all day"
      "no wedding is perfect", "something must have gone wrong"
      TRIP (face polite; dismiss): There was some moisture. I'd call it a shine.  #the_photo.350
  body
    GRACE (to TRIP; face amused; faces TRIP): The tent fell down on your aunt. ^  #the_photo.040
      again: Trip, the tent collapsed. Your aunt was under it.  #the_photo.140
    follow-up on "was your aunt all right", "did she get hurt", "what happened to the aunt", "did they get her out"
      "was anybody injured"
      "your poor aunt", "oh no, was she okay", "did she survive"
      TRIP (face polite; calm_down): Not a scratch on her. We located her by the complaining.  #the_photo.210
    TRIP (to GRACE; dismiss; unbroken): Slowly.  #the_photo.050
    follow-up on anything, "I remember the tent coming down", "slowly doesn't make it better"
      "that counts as something going wrong", "that was hilarious", "so much for a perfect day", "it was a total disaster"
      TRIP (face polite; explain): The tent didn't fall, as such. It knelt.  #the_photo.360
    follow-up on ask, "how did the tent fall", "the tent collapsed?", "what happened with the tent"
      "tell me about the tent", "I forgot about the tent", "how does a tent fall slowly"
      TRIP (face polite; explain): It filled up with rain. She'd asked for a seat in the middle.  #photo_why_tent.010
  body optional
    GRACE (face warm; looks at wedding_photo): He held up the pole for an hour, soaking wet, swearing.  #the_photo.060
      again: He held that tent up for an hour, in the rain.  #the_photo.240
    follow-up on anything, "that's really romantic", "he was a hero", "that's real love"
      "I remember him holding that pole", "I can't imagine Trip swearing", "did you love him for it"
      "that's the best part of the story"
      GRACE (face warm; glances at TRIP): Purple, filthy, and holding up the roof. I've never loved anybody more.  #the_photo.370
    GRACE (to TRIP; face sad): It's my favorite part, and you always leave it out.  #the_photo.070
      again: You always leave out the tent, and I loved it.  #the_photo.250
    follow-up on ask, "why do you leave it out", "why don't you tell that part", "are you embarrassed by it"
      "why pretend it was perfect", "what's wrong with that story", "why do you skip the tent"
      TRIP (quietly; face embarrassed; rub_neck): I leave out the tent because I'm the one who booked it.  #the_photo.380
  question
    GRACE (face attentive; faces visitor): You were there. Did we look happy?  #the_photo.080
      again: At the wedding. Did we look happy to you?  #the_photo.150
    wait 5s
    on "I don't remember", "I was too drunk to remember", "it was a long time ago", "I can't remember the wedding" if not (visitor did agree within 0s or visitor did disagree within 0s)
      "my memory's terrible", "it's all a blur"
      GRACE (face amused): No, ^ you wouldn't remember. You'd gone under the tent to save the champagne.  #the_photo.260
    on "wet", "you were soaked", "you looked terrified", "you both looked nervous", "you looked exhausted" if not (visitor did agree within 0s or visitor did disagree within 0s)
      "you looked like drowned rats", "mostly you looked cold"
      GRACE (face warm; looks at wedding_photo): Wet, ^ cold and terrified. I've never looked better.  #the_photo.270
    on agree, praise, positive_exclaim, express_happy, names_you
      "like two very happy drowned rats", "wet, but very happy", "you were glowing"
      set called_them_happy, clear called_them_unhappy
      moment You told them that they had looked happy at their wedding.
      TRIP (to GRACE; gently; face warm): See? We have a witness. ^  #the_photo.090
        again: So we were happy, Grace. There's a witness.  #the_photo.280
      GRACE (quietly; face warm sad; unbroken): I know. ^ I remember being her.  #the_photo.100
      follow-up on anything, "you're still her", "you can be that happy again", "she's still in there", "that's so sad"
        "you haven't changed that much", "you could get that back"
        when during the_photo
        GRACE (face warm sad): She may be in here somewhere. It would take a lot of rain.  #the_photo.390
      follow-up on ask, "aren't you her anymore", "what happened to her", "what changed", "do you miss her"
        "aren't you happy now", "what do you mean, being her", "where did she go"
        when during the_photo
        GRACE (quietly; face sad; looks at wedding_photo): That girl thought everything would be that loud. Then it got quiet.  #the_photo.400
    on disagree, judgment
      "you looked miserable"
      tension +3, set called_them_unhappy, clear called_them_happy
      moment You said that they had not looked happy, even at the wedding.
      TRIP (face hurt; recoils): You gave a *speech*. You cried on the cake. ^  #the_photo.110
        again: But you cried at our wedding. On the cake.  #the_photo.290
      GRACE (face wry hurt; looks at wedding_photo; unbroken): And all this time we thought that was joy.  #the_photo.160
      follow-up on "I cried because I was worried", "they were happy tears", "I was only joking", "I cry at everything"
        "sorry, that was harsh", "I had my doubts even then"
        GRACE (face wry hurt): Whatever you were crying about, we ate that cake.  #the_photo.410
    on maybe, silence
      TRIP (face polite; explain): Of course we did. The photographer took nine hundred. ^  #the_photo.120
        again: We must have looked happy. He took nine hundred pictures.  #the_photo.300
      GRACE (dryly; face wry; unbroken): And found one.  #the_photo.130
  body
    GRACE (to TRIP; face puzzled; looks at wedding_photo): There used to be mud on your knees in this. ^  #the_photo.170
      again: Trip, where's the mud gone? Your knees were covered.  #the_photo.310
    TRIP (to GRACE; face embarrassed; rub_neck): The lab can take that out now. It was for your birthday. ^  #the_photo.180
      again: I had the mud taken out. As a present.  #the_photo.190
    follow-up on anything, "you should have left the mud in", "you shouldn't have edited the photo"
      "I liked it better with the mud", "why would you photoshop your wedding picture", "put the mud back"
      "don't erase her memories", "she loved the mud", "I think she liked the mud", "she wants the real you"
      "you needn't tidy everything for her", "the mud was the best part", "that's a terrible present"
      when during the_photo
      affinity toward GRACE
      TRIP (quietly; face embarrassed; looks down): I thought the mud was what she minded. I can ask for it back.  #photo_mud_kept.010
    follow-up on ask, "why did you take the mud out", "why did you change the picture", "what was wrong with the mud"
      "you edited the wedding photo?", "why would you do that", "did she ask you to"
      when during the_photo
      TRIP (face embarrassed; looks down): I wanted her to have the wedding she deserved.  #photo_why_mud.010
      GRACE (to TRIP; quietly; face sad): I had it.  #photo_why_mud.020
  closing
    until halted
    together
      if GRACE holds wedding_photo
        (GRACE puts wedding_photo back)
      GRACE (to TRIP; quietly; face hurt; unbroken): Ask them if they kept it.  #the_photo.200
      follow-up on "kept what", "you want the mud back?", "why would you want the mud", "what do you mean, kept it"
        "what's so good about mud"
        GRACE (quietly; face sad): The mud. It was the only thing he wore that wasn't rented.  #the_photo.220
    (TRIP face sad; looks down)
    do breathe
  mixin photo_asked on ask(wedding), ask(wedding_photo)
    first
      TRIP (face warm; explain): A hundred guests, a lake, and a ten percent chance of showers.  #photo_asked.010
      GRACE (face amused): We got all ten.  #photo_asked.020
  mixin photo_praised on praise(wedding_photo), praise(wedding)
    first
      GRACE (face warm): I'm wearing a busboy's shoes in it. Mine floated off.  #photo_praised.010
  mixin photo_laughed on express_laugh, joke
    first
      TRIP (face polite; calm_down): Everybody was accounted for by the first dance.  #photo_laughed.010
  mixin photo_mishaps on "the disasters make the best memories", "something always goes wrong at a wedding", "it rained at my wedding too"
    "rain on your wedding day is good luck", "it doesn't have to be perfect", "the imperfect parts are the best"
    first
      warmth +0.5
      GRACE (face warm; glances at TRIP): What goes wrong is the wedding. The rest is catering.  #photo_mishaps.010

beat the_deer
  in small_talk
  when not turned
  while not visitor did grief within 240s
  topic deer
  prefer x4 if visitor looked at deer within 20s or visitor did anything(deer) within 40s
  prefer x8 if visitor did refer_to(deer) within 45s or visitor did ask(deer) within 45s
  effect tension +10
  value point = 0
  opening
    TRIP (to GRACE; face puzzled; takes deer): Grace, why was the deer facing the wall? ^  #the_deer.010
      again: Somebody turned my deer to the wall, Grace.  #the_deer.270
    GRACE (to TRIP; face polite; clasp_hands; unbroken): He knows what he did.  #the_deer.020
    follow-up on ask, "what did he do", "what did the deer do", "what's the deer done wrong"
      "what have you got against the deer", "what is he being punished for"
      "why did you turn it to the wall", "why was it facing the wall", "what's his crime"
      GRACE (face wary; glances at deer): He watched me eat lunch in my bathrobe. He never blinked.  #the_deer.240
    point = 1
  body
    TRIP (face polite; faces visitor): Solid brass. My father got it for forty years without a sick day. ^  #the_deer.030
      again: The deer was my father's. Forty years, no sick days.  #the_deer.040
    point = 0
    GRACE (dryly; face wry): He retired on a Friday and died on the Sunday. ^  #the_deer.050
      again: His father lasted two days of retirement.  #the_deer.280
    follow-up on "do you miss him", "do you miss your father", "were you close to your dad", "what was he like"
      "do you think about him a lot", "did you two get along"
      TRIP (quietly; face sad; looks at deer): I keep expecting to miss Dad. He was usually at work about now.  #the_deer.350
    follow-up on express_sad, apologize, anything, "I'm sorry about your father", "my condolences, Trip", "sorry for your loss"
      "that's so sad about your dad", "oh Trip, I'm so sorry", "that's terrible", "only two days, how awful", "the poor man"
      TRIP (face smile sad; dismiss): Oh, that's all right. He'd hate to have held anybody up.  #deer_condoled.010
    follow-up on ask, "how did he die", "what did he die of", "what killed him", "was he ill", "what happened to your father"
      "he died two days later?", "was it sudden", "was it a heart attack"
      TRIP (face polite sad): His heart. He tried resting, and he'd had no practice.  #the_deer.250
    point = 2
    TRIP (to GRACE; face annoyed; chin_up; unbroken): On his own time.  #the_deer.060
  body optional
    GRACE (to TRIP; face worried; unbroken): You say good morning to it. I've heard you.  #the_deer.070
    follow-up on ask, "you talk to the deer?", "do you really say good morning to it", "why do you talk to a statue"
      "what do you say to it", "does it answer"
      "you greet the deer?", "do you miss your dad when you see it"
      TRIP (face embarrassed; looks at deer): Only good morning. It's about what Dad and I got through.  #the_deer.260
  question
    GRACE (face attentive; points at deer): Would *you* keep that thing in your home?  #the_deer.080
      again: Would you give that deer a home?  #the_deer.140
    wait 5s
    coax
      TRIP (face worried; explain): He ^ doesn't shed, if that's the worry.  #the_deer.150
    on "because it was his father's", "for sentimental reasons", "it means something to him" if not visitor did disagree within 0s
      "it's all he has of his dad", "it's ugly but it's a family heirloom", "if it came from my dad"
      affinity toward TRIP, warmth +0.5
      moment You spoke up for the brass deer.
      GRACE (gently; face sad; looks at deer): For ^ his father's sake, yes. I just wish it weren't so like him.  #the_deer.290
    on agree, praise(deer), ally(TRIP)
      "I'd put it on the mantel", "keep it"
      affinity toward TRIP
      moment You spoke up for the brass deer.
      TRIP (face warm; nods): Thank you. A man shows up. That's all it means. ^  #the_deer.090
        again: All that deer means is, a man shows up.  #the_deer.300
      GRACE (to TRIP; gently; face sad; unbroken): I'd have liked him better with one cold.  #the_deer.160
      follow-up on anything, "there's more to life than showing up", "you don't have to be like your father"
        "being there isn't everything", "she has a point", "you're allowed a day off", "he sounds like a hard man"
        when during the_deer
        TRIP (face polite worried; looks at deer): Showing up is what Alders do. I don't know what else we're for.  #the_deer.360
    on "maybe in the garage", "I'd put it in a closet", "in the attic, maybe", "I'd use it as a doorstop", "sell it for scrap" if not (visitor did agree within 0s or visitor did disagree within 0s)
      "I'd put it in the garden", "only somewhere I couldn't see it"
      affinity toward GRACE
      TRIP (face hurt; looks at deer): You ^ can't put him out of sight. He has to be at his post.  #the_deer.310
    on disagree, criticize(deer), ally(GRACE), negative_exclaim
      "throw it out", "get rid of it"
      affinity toward GRACE
      moment You voted against the deer that Trip's father left him.
      GRACE (face amused): There. Two votes for the wild. ^  #the_deer.100
        again: So that's two votes against the deer.  #the_deer.320
      TRIP (quietly; face sad; looks at deer; unbroken): It's the only thing he ever handed me.  #the_deer.110
      follow-up on anything, "then you should keep it", "I'm sorry, I didn't know", "that's so sad, Trip"
        "he should have given you more", "now I feel bad", "your dad sounds cold", "did he never hug you"
        when during the_deer
        TRIP (quietly; face sad; looks at deer): He did hand it to me with both hands. It's heavy, of course.  #the_deer.370
    on maybe, silence
      GRACE (face tired; sighs): Fine. He stays. He'll outlive us all. ^  #the_deer.120
        again: All right, the deer stays.  #the_deer.330
      TRIP (quietly; face sad; looks at deer; unbroken): They spelled Dad's name wrong. He never mentioned it.  #the_deer.170
  body
    GRACE (to TRIP; face wry; crosses to rug): Thirty more years, and your office will give you the doe. ^  #the_deer.180
      again: Stay at your office long enough, and we'll have a pair.  #the_deer.340
    point = 0
    TRIP (to GRACE; loudly; face angry): Could you just leave him facing the *room*?  #the_deer.190
      again: Just stop turning him around!  #the_deer.200
    follow-up on anything, "whoa, calm down", "that touched a nerve", "I've never heard you shout"
      "it's okay to be angry", "don't apologize for it", "good for you, Trip", "that wasn't about the deer"
      when during the_deer
      TRIP (quietly; face embarrassed; hand_to_brow): I don't shout. I can't think who that was.  #the_deer.380
    follow-up on ask, "why does it matter which way it faces", "why did you shout"
      "why are you so upset about the deer", "why must it face the room", "what was that about", "where did that come from"
      when during the_deer
      TRIP (quietly; face embarrassed; rub_neck): I like him to see me leave in the morning.  #deer_why_shouted.010
    point = 3
    (GRACE face stunned; steps back)
    if played the_code_word
      TRIP (quietly; face embarrassed; hand_to_brow): Sorry. ^ Portugal. I'm calling it on myself.  #the_deer.210
    else
      TRIP (quietly; face smile embarrassed; hand_to_brow): Sorry. ^ That was loud. It's these wood floors.  #the_deer.220
  closing
    until halted
    together
      if TRIP holds deer
        (TRIP puts deer back)
      GRACE (to TRIP; quietly; face attentive; unbroken): No, go on. I was enjoying meeting you.  #the_deer.230
      follow-up on "you like it when he shouts?", "what do you mean, meeting him", "is that the real Trip"
        "do you want him to be angry", "she wants the real you", "she liked that, Trip"
        GRACE (face warm sad; glances at TRIP): He was angry and I could see him. It's like spotting a fox.  #the_deer.390
    do breathe
  on abort
    if TRIP holds deer
      (TRIP puts deer back)
  mixin deer_father on ask(parents), refer_to(parents)
    first
      TRIP (face polite; nods): Dad was a wonderful man. Everyone who worked with him says so.  #deer_father.010
      GRACE (quietly; face sad; glances at TRIP): They'd know.  #deer_father.020
  mixin deer_asked on ask(deer)
    first
      TRIP (face polite; looks at deer): At twenty years you got a duck. He held out.  #deer_asked.010
  mixin deer_why_turned on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (face wary; glances at deer): He judges me for sitting down in the daytime.  #deer_why_turned.010
  mixin deer_why_died on ask with kind why, dont_understand
    when point = 2
    first
      TRIP (face polite sad): His heart. It saw Monday coming, with nothing in it.  #deer_why_died.010
  mixin deer_no_life on "forty years for a deer is a bad deal", "he worked himself to death", "nobody should work that hard"
    "everyone needs a sick day", "all that work and he only got a statue", "that's no way to live", "he never got to enjoy retirement"
    first
      tension +2
      TRIP (face polite hurt; chin_up): Dad didn't think it was a bad deal. We'd have heard, eventually.  #deer_no_life.010
  mixin deer_left_alone on "Grace, leave his deer alone", "stop turning the deer around", "don't make fun of his father"
    "show some respect for his dad", "that deer matters to him", "why do you hate the deer"
    "let him have his deer"
    first
      affinity toward TRIP
      GRACE (quietly; face sad; glances at TRIP): I've nothing against the deer. I just don't want to be married to it.  #deer_left_alone.010

beat paint_names
  in small_talk
  when not turned
  when not played the_last_swatch
  topic work
  prefer x3 if visitor did anything(work) within 40s
  prefer x8 if visitor did refer_to(work) within 45s or visitor did ask(work) within 45s
  effect tension +6
  opening
    TRIP (brightly; face smile; sweep; crosses to rug): Grace got promoted! She names the colors for a paint company. ^  #paint_names.010
      again: So Grace names paint now. Professionally.  #paint_names.020
    GRACE (face wry; crosses to armchair; unbroken): Only the beiges. These walls are Patient Oatmeal.  #paint_names.030
    follow-up on anything, "congratulations on the promotion", "well done, Grace", "Patient Oatmeal is a great name"
      "it does look like oatmeal", "that's a funny name", "good for you"
      GRACE (face wry; nods): Thank you. Patient Oatmeal is in nine hundred dental offices.  #paint_names.300
    follow-up on ask, "why only beige", "why just the beiges", "don't you get any other colors", "isn't beige boring"
      "do you enjoy it", "is that really a promotion"
      GRACE (dryly; face tired): Nobody can be bad at beige. I find that restful.  #names_why.010
  body
    GRACE (dryly; face tired; unbroken): The bedroom is Long Pause.  #paint_names.040
    follow-up on ask, "why Long Pause", "why is the bedroom called that", "what does Long Pause mean", "Long Pause?"
      "how did you come up with that name"
      "is that a real color", "that's a sad name for a bedroom"
      GRACE (dryly; face wry): I name them after what I hear in the room.  #paint_names.210
    TRIP (face polite worried; unbroken): It's a very popular shade.  #paint_names.050
    follow-up on anything, "that says a lot about the bedroom", "ouch, poor Trip", "that sounds like a hint"
      "too much information", "I think she's telling you something", "my bedroom is that color too"
      TRIP (face polite worried; rub_neck): Long Pause is only a name. It's really more of a greige.  #paint_names.310
  body optional
    GRACE (to TRIP; face wary): And how's *your* office? You never say. ^  #paint_names.060
      again: What about your office, Trip? How is it?  #paint_names.230
    TRIP (nervously; face smile; rub_neck; unbroken): Busy! Very blue. Lots of glass.  #paint_names.070
    follow-up on anything, "that's a strange way to describe an office", "that's very vague", "you sound nervous"
      "you didn't answer her", "blue isn't an answer", "you're rubbing your neck"
      GRACE (face wary; glances at TRIP): That's the most I've heard about his office since March.  #paint_names.320
    follow-up on ask, "what do you mean, blue", "why is your office blue", "lots of glass?", "what kind of office is that"
      "have they redecorated"
      "a blue office?", "that sounds like a fish tank", "what's your office like"
      "how is work really", "what do you do all day"
      TRIP (nervously; face smile; explain): They've redone it in blue. Open plan. Everybody sort of circulates.  #paint_names.220
  question
    GRACE (face attentive; faces visitor): Would you call that a life? Naming beige?  #paint_names.080
      again: Is that a life, do you think? Naming beige?  #paint_names.130
    wait 5s
    on "it pays the bills", "a job is a job", "it's a living", "at least it's steady money", "there are worse jobs"
      "your job isn't your whole life", "it's just work, not a life"
      affinity toward TRIP
      GRACE (face wry; nods): It's ^ a living, yes. I notice you didn't say a life.  #paint_names.240
    on "does it make you happy", "only if you enjoy it", "do you like doing it", "if you're happy, it is", "what would you rather do" if not (visitor did agree within 0s or visitor did disagree within 0s)
      "depends whether you love it"
      GRACE (face tired; shrugs): I ^ don't enjoy it, and I don't mind it. That's what beige is.  #paint_names.250
    on agree, praise, pacify
      "sounds fun to me"
      affinity toward TRIP
      GRACE (face warm sad): That's kind. I'd call that one Gentle Fib. ^  #paint_names.090
        again: There's a shade for what you told me. Gentle Fib.  #paint_names.260
      follow-up on anything, "it's not a fib", "I really meant it", "I wasn't just being nice"
        "Gentle Fib is a good name", "you caught me", "you're really good at this"
        when during paint_names
        GRACE (face warm wry): Then I'll call it Stubborn Kindness. It's a shade warmer.  #paint_names.330
      TRIP (to GRACE; face smile; points at GRACE; unbroken): You see? She can't turn it off.  #paint_names.140
    on disagree, criticize(work), ally(GRACE)
      "quit", "it sounds depressing"
      affinity toward GRACE
      moment You agreed with Grace that naming beige was no life.
      GRACE (face stunned amused): No. Thank you. Everyone else sent flowers. ^  #paint_names.100
        again: When I got the beiges, everyone else sent flowers.  #paint_names.270
      TRIP (quietly; face hurt; looks down; unbroken): I sent a balloon.  #paint_names.150
      follow-up on anything, "a balloon is sweet", "poor Trip", "he was proud of you", "you meant well"
        "a balloon, really", "what did the balloon say"
        when during paint_names
        GRACE (face warm sad; glances at TRIP): The balloon said, way to go. I've been thinking about which way.  #paint_names.340
    on suggestion
      GRACE (face wry; hand_to_chin): I'll ^ put that in the drawer with my resignation letters.  #paint_names.160
    on maybe, silence
      TRIP (to GRACE; face smile; explain): It comes with a parking space. ^  #paint_names.110
        again: The job does come with parking.  #paint_names.280
      GRACE (to TRIP; face tired; unbroken): We don't have a car, Trip.  #paint_names.120
  body
    GRACE (to TRIP; face attentive; faces TRIP): I could quit on Monday. We'd manage on your salary. ^  #paint_names.170
      again: Say I quit. We could live on what you make.  #paint_names.180
    TRIP (to GRACE; quickly; face smile afraid; calm_down): Absolutely! Or stick it out until they give you the grays. ^  #paint_names.190
      again: Don't quit yet, though. You're so close to the grays.  #paint_names.290
    follow-up on ask, "why don't you want her to quit", "can't you afford it", "couldn't you live on your salary"
      "is money a problem", "why should she stay", "what's the matter, Trip"
      when during paint_names
      TRIP (nervously; face smile; rub_neck): She could quit! My salary's just at a delicate stage.  #paint_names.350
    GRACE (face wry hurt; cross_arms; unbroken): He's always had such dreams for me.  #paint_names.200
    follow-up on "don't quit your job", "keep the steady paycheck", "Trip's right, stick it out"
      "don't do anything rash", "it's a good job, hold on to it", "find something else first"
      TRIP (quickly; face very smile; nods): Keep the job, exactly! You can't have too many salaries.  #paint_names.360
    follow-up on anything, "you should quit", "quit and paint again", "life's too short for beige"
      "let her quit, Trip", "do what makes you happy", "you deserve better than gray", "follow your dreams"
      when during paint_names
      GRACE (face wry sad; hold_arm): I draft the resignation every Monday. Then I think of a name for its color.  #paint_names.370
  closing
    until halted
    do breathe
  mixin names_praised on praise(work), positive_exclaim, express_happy
    first
      GRACE (face wry; nods): Thank you. The woman ahead of me went into the whites and never came back.  #names_praised.010
  mixin names_asked on ask(work)
    first
      GRACE (face tired; explain): They send up a square, and I look at it until I feel nothing.  #names_asked.010
      TRIP (face smile; raise_finger): And there's dental.  #names_asked.020
  mixin names_laughed on express_laugh, joke
    first
      GRACE (face amused): You laugh, but Modest Pebble paid for that rug.  #names_laughed.010
  mixin names_envied on "naming colors sounds fun", "that's a cool job", "I'd love that job", "I didn't know that was a job"
    "people get paid for that?", "I always wondered who names paint", "at least it's creative"
    first
      GRACE (face wry; nods): It's a real job, and it's fun until the four hundredth beige.  #names_envied.010
  mixin names_more on "what other names have you come up with", "what's your best color name", "tell me another paint name"
    "what's the kitchen called", "what's your favorite beige", "what color would I be"
    first
      GRACE (dryly; face amused): I've done Mild Regret and Second Biscuit. You'd be Unexpected Guest.  #names_more.010

beat how_we_met
  in small_talk
  topic meeting
  prefer x4 if visitor did anything(meeting) within 60s
  prefer x8 if visitor did refer_to(meeting) within 45s or visitor did ask(meeting) within 45s
  effect tension -2
  opening
    TRIP (face warm; crosses to visitor): Remember the night you introduced us? Your awful little kitchen? ^  #how_we_met.010
      again: That party, where you introduced us.  #how_we_met.020
    GRACE (face amused; crosses to rug): He was hiding behind your fridge, washing your dishes. ^  #how_we_met.030
      again: I found him at your sink, hiding from the party.  #how_we_met.250
    follow-up on "my plates were never so clean", "thanks for doing my dishes", "I wondered who did the dishes"
      "you can come and wash them again", "best guest I ever had", "somebody had to wash up"
      TRIP (face warm; nods): Your dishes were a pleasure. I also did behind the toaster.  #how_we_met.330
    follow-up on anything, "I remember that party", "that was a great night", "of course I remember that night"
      "I knew you'd hit it off", "I remember you two in the kitchen", "I could tell you liked each other"
      "you were inseparable that night", "yes, I remember", "I knew straight away you two would get married"
      "you both looked happy", "best thing I ever did"
      warmth +0.5
      TRIP (face warm; nods): You remember it too! You said, this is Grace, mind the dip.  #met_recalled.010
    follow-up on ask, "why", "why was he hiding", "why were you washing my dishes", "who does the dishes at a party"
      "what were you doing behind the fridge"
      "were you shy", "you did my dishes?", "why weren't you at the party"
      TRIP (face embarrassed smile): I knew nobody. And no one asks a man with a sponge to leave.  #how_we_met.210
  body
    TRIP (to GRACE; face warm): You said I had a face like a nice potato. ^  #how_we_met.040
      again: A nice potato. That's what you called my face.  #how_we_met.260
    follow-up on ask, "what do you mean", "a potato?", "why a potato", "you called him a potato", "was that a compliment"
      "he does look like a potato", "that's a terrible pickup line", "how is a potato nice"
      GRACE (face warm; glances at TRIP): Plain, honest, and just dug up. I'm very fond of a potato.  #how_we_met.220
    GRACE (to TRIP; face warm): And I drew it on your arm. ^  #how_we_met.050
      again: I drew you that potato, on your arm.  #how_we_met.270
    follow-up on "do you still draw", "could you draw it again", "was it a good drawing"
      "do you still have the potato", "you should have got it tattooed", "draw him another one"
      GRACE (face warm sad; hold_arm): That potato was my best work. I don't draw now, even on people.  #how_we_met.340
  body optional
    TRIP (face embarrassed smile; hold_arm): I showered with that arm out for a week. ^  #how_we_met.060
      again: I kept that drawing dry for a week.  #how_we_met.280
      follow-up on "worst matchmaking I ever did", "I should never have introduced you", "that was my mistake"
        when not grace_away and not trip_away
        GRACE (face wry): Your worst match, and it's still running. Think of the others.  #how_we_met.440
    follow-up on anything, "that's so sweet", "that's adorable", "you had it bad", "that's true love"
      "you were smitten", "that's a bit gross", "a whole week, Trip"
      TRIP (face warm embarrassed; hold_arm): The potato lasted nine days. I went over it once myself.  #how_we_met.350
    GRACE (to TRIP; face wry sad): Now ^ you ask if I kept the receipt for the pen.  #how_we_met.070
    follow-up on "nothing wrong with keeping receipts", "somebody has to be practical", "he's just being responsible"
      "that's unfair, Grace", "he works hard and you never thank him", "give him a break"
      affinity toward TRIP
      GRACE (face sad; glances at TRIP): He's very responsible, and I should thank him. I just miss the arm.  #how_we_met.360
    follow-up on ask, "what happened to you two", "when did that change", "where did the romance go"
      "do you really ask for receipts", "why the receipts", "is money tight", "what changed"
      TRIP (face embarrassed; rub_neck): The receipts are recent. I started looking after us, and it got away from me.  #how_we_met.370
  question
    GRACE (face attentive; faces visitor): If you had that night again, would you still introduce us?  #how_we_met.080
      again: Would you introduce us again, knowing how it goes?  #how_we_met.130
    wait 5s
    coax
      TRIP (nervously; face smile worried): This ^ is meant to be an easy one.  #how_we_met.090
    on agree with kind conditional
      warmth +0.5
      moment You would introduce them again, on a condition.
      GRACE (face wry; nods): Yes, ^ with conditions. We should have thought of conditions.  #how_we_met.230
    on "is that what you want", "do you wish I hadn't", "do you regret it", "you tell me", "are you glad I did" if not (visitor did agree within 0s or visitor did disagree within 0s)
      "that depends, are you happy"
      GRACE (quietly; face warm sad; glances at TRIP): I'd ^ want you to. I'd just ask for a word with myself first.  #how_we_met.290
    on agree, praise, pacify, ally
      "in a heartbeat", "I'd do it all again"
      warmth +0.5
      moment You had no regrets about introducing them.
      TRIP (face very warm; hand_to_chest): Thank ^ you. I don't know why I was worried.  #how_we_met.100
      follow-up on anything, "you're perfect for each other", "you two belong together", "I'm proud of that match"
        "you just need to talk more", "you were made for each other", "don't prove me wrong"
        GRACE (face warm wry): Our matchmaker stands by the work. We'll try to be worth it.  #how_we_met.380
      follow-up on ask, "why were you worried", "did you think I'd say no", "what are you worried about"
        "why do you ask", "are things that bad", "is something wrong between you"
        when during how_we_met
        TRIP (face smile worried; glances at GRACE): I worried because she asked. People don't, when it's going well.  #how_we_met.390
    on apologize
      TRIP (face amused; dismiss): You ^ couldn't have known. You were trying to find a corkscrew.  #how_we_met.140
    on disagree
      "worst matchmaking I ever did", "I'd keep you apart"
      warmth -0.5, tension +5
      moment You let them know that you regretted introducing them.
      GRACE (quietly; face hurt): Oh. I thought I wanted you to say that. ^  #how_we_met.110
        again: So you wouldn't introduce us. I thought I'd like hearing it.  #how_we_met.300
      TRIP (to GRACE; gently; face warm sad): I'd have found you anyway. It was a very small kitchen.  #how_we_met.150
        again: I'd have found you without any help.  #how_we_met.310
      follow-up on anything, "that's a lovely thing to say", "I didn't mean it", "I was only kidding"
        "he really loves you", "I just hate seeing you unhappy", "sorry, that was harsh"
        when during how_we_met
        GRACE (quietly; face warm sad; glances at TRIP): He would have found me, too. I was blocking the only door.  #how_we_met.400
    on express_laugh, joke
      GRACE (face amused; raise_finger): That's ^ what you did at the time, too.  #how_we_met.160
    on maybe, silence
      TRIP (quickly; face polite; dismiss): I'm ^ putting that down as a yes.  #how_we_met.120
  body
    camera two_shot
    GRACE (to TRIP; face amused; faces TRIP): You washed the same pan for two hours. ^  #how_we_met.170
      again: Two hours, Trip, and you washed one pan.  #how_we_met.320
    TRIP (to GRACE; face warm embarrassed; faces GRACE): You were drying. I kept slipping it back in the sink. ^  #how_we_met.180
      again: I kept putting it back in, so you'd keep drying.  #how_we_met.190
    follow-up on ask, "why", "what do you mean", "why did you keep putting it back", "you did that on purpose?"
      "why not just talk to her", "two hours on one pan?"
      "that's a clever trick", "you washed one pan all night?"
      when during how_we_met
      TRIP (face warm embarrassed; shrugs): If the dishes ran out, she'd have gone home.  #how_we_met.240
    GRACE (to TRIP; quietly; face warm; unbroken): I know. It was the only pan there.  #how_we_met.200
    follow-up on "you knew the whole time?", "why didn't you say anything", "why did you keep drying"
      "did you know what he was doing", "so you played along"
      GRACE (face warm; looks at TRIP): I knew by the second rinse. If I'd said so, he'd have stopped.  #how_we_met.410
    follow-up on "you two owe me a pan", "so that's what happened to my pan", "I still have that pan"
      "you wore out my pan", "that pan was spotless", "I want my pan back"
      TRIP (face embarrassed smile): We owe you a pan. I took the coating right off it.  #how_we_met.420
    follow-up on anything, "that's so romantic", "you both knew all along", "neither of you wanted to leave"
      "you kept drying anyway", "that's the sweetest thing", "you two still have it", "you should wash up together again"
      when during how_we_met
      GRACE (face warm; glances at TRIP): I dried that pan forty times. Best conversation we ever had.  #how_we_met.430
  closing
    until halted
    camera wide
    do breathe
  mixin met_forgotten on dont_understand, maybe
    "I don't remember that night", "did I really introduce you", "what party was that", "remind me what happened that night"
    first
      GRACE (face amused): You were busy. Your oven mitt was on fire.  #met_forgotten.010
      TRIP (face warm; explain): You introduced us on your way to the sink.  #met_forgotten.020
  mixin met_touched on express_happy, positive_exclaim
    first
      TRIP (face warm; nods): I still can't smell your dish soap without getting hopeful.  #met_touched.010
  mixin met_kitchen on "my kitchen wasn't awful", "hey, I liked that kitchen", "it wasn't that small", "what was wrong with my kitchen"
    "I loved that apartment", "don't insult my kitchen"
    "that kitchen was cozy", "I fitted that kitchen myself", "at least mine had food in it", "awful? how dare you"
    first
      GRACE (face warm amused): We owe that kitchen everything. In a bigger one we'd never have touched.  #met_kitchen.010

beat the_toast
  in small_talk
  when not turned
  topic marriage
  prefer x4 if visitor seems soother or visitor did drink within 30s
  prefer x8 if visitor did refer_to(quarrel) within 45s or visitor did ask(quarrel) within 45s or visitor did refer_to(marriage) within 45s or visitor did ask(marriage) within 45s
  effect tension +12
  opening
    together
      (TRIP pours second_glass; takes second_glass; faces visitor)
      in order
        TRIP (brightly; face smile): We need a toast. I've prepared a few words. ^  #the_toast.010
          again: Now, my toast. It's only a few words.  #the_toast.240
        GRACE (dryly; face wry; crosses to rug; unbroken): Bend your knees. It goes easier.  #the_toast.020
        if not TRIP holds second_glass
          TRIP (brightly; face smile): Stay ^ as you are. I just need something to raise.  #the_toast.200
  body
    TRIP (face warm; raise_glass): To Grace. Eight years, and not one real fight. ^  #the_toast.030
      again: To Grace, and never fighting.  #the_toast.040
    follow-up on "congratulations on eight years", "not one fight, really?", "that's impressive"
      "what's your secret", "how do you manage never to fight", "cheers to that"
      TRIP (face smile; raise_finger): Eight years, no fights. The secret is having somewhere else to be.  #the_toast.350
    GRACE (to TRIP; face annoyed): I've had hundreds. You were out of the room. ^  #the_toast.050
      again: We've had hundreds of fights. You just weren't there.  #the_toast.250
    follow-up on ask, "why", "what do you mean", "how do you fight if he isn't there", "you fight by yourself?"
      "hundreds of fights?", "who were you fighting with"
      "where does he go", "he just leaves the room?", "so do you fight or not"
      "what do you fight about"
      GRACE (face wry; shrugs): He leaves, so I do both parts. He's much ruder when I play him.  #the_toast.210
  body optional
    TRIP (to GRACE; face polite): Somebody has to check on the rice. ^  #the_toast.060
      again: I only leave to check the rice.  #the_toast.260
    GRACE (to TRIP; throw_up_hands; unbroken): There's never any *rice*, Trip.  #the_toast.070
    follow-up on anything, "you're running away, Trip", "the rice is an excuse", "that must be so frustrating"
      "you should stay and listen", "I'd hide too", "he just hates conflict"
      GRACE (face tired; glances at kitchen): One night I'm going to make rice, and then where will he go?  #the_toast.360
    follow-up on ask, "why do you leave the room", "what do you do in the kitchen", "what are you running from"
      "why don't you stay and argue", "are you scared of fighting"
      when during the_toast
      TRIP (face polite worried; rub_neck): I stand in the kitchen until it's blown over. I've read all the labels.  #the_toast.370
  question
    if audience is young
      TRIP (face smile worried; offer): I only need a show of hands. Are you for peace and quiet?  #the_toast.220
        again: Hands up for peace and quiet. Are you with me?  #the_toast.270
    else if refused_drink
      TRIP (face smile worried; raise_glass): You needn't swallow. Will you lift a glass to peace and quiet?  #the_toast.120
        again: Just lift the glass. To peace and quiet?  #the_toast.280
    else
      TRIP (face smile worried; raise_glass): You'll drink to peace and quiet, won't you?  #the_toast.080
        again: To peace and quiet. Are you with me?  #the_toast.130
    wait 5s
    on "I'll drink to honesty instead", "how about to honesty", "I'd rather toast to the truth", "let's drink to love instead" if not visitor did agree within 0s
      "to friendship instead", "can we toast to something else"
      affinity toward GRACE
      TRIP (face smile worried; glances at GRACE): A ^ different toast? I've only rehearsed the one.  #the_toast.290
    on agree, drink, thank, praise, positive_exclaim, ally(TRIP), pacify
      affinity toward TRIP
      moment You went along with Trip's toast to peace and quiet.
      if not audience is young
        sound clink
      TRIP (face warm): Cheers. ^ You're a true friend of the marriage.  #the_toast.090
    on disagree, criticize, ally(GRACE), provoke
      affinity toward GRACE
      moment You spoiled Trip's toast to peace and quiet.
      GRACE (face amused; nods): Good ^ for you. I'd drink to one broken plate.  #the_toast.100
    on maybe, silence
      if silence > 5s
        GRACE (quietly; face sad; looks away): There ^ it is. Peace and quiet. Isn't it awful?  #the_toast.110
      else
        GRACE (quietly; face sad; looks away): Peace ^ and quiet. We have it every night, and it's awful.  #the_toast.300
  body
    GRACE (to TRIP; face annoyed; faces TRIP): My turn. To Trip, whose green scarf I did not lose. ^  #the_toast.140
      again: I have one. To Trip, and his green scarf.  #the_toast.150
    GRACE (to TRIP; slowly; face angry; chin_up): I put it down the trash chute, to see what you'd say.  #the_toast.160
      again: I threw your scarf away. On purpose, Trip.  #the_toast.170
    follow-up on "that's a horrible thing to do", "that was cruel, Grace", "you owe him a scarf", "you can't throw away his things"
      "that's messed up", "poor Trip, he loved that scarf", "you should say sorry for the scarf"
      affinity toward TRIP
      GRACE (face hurt; nods): It was a rotten thing to do. I'd like to hear that from him.  #the_toast.310
    follow-up on "Trip, aren't you angry", "get mad at her", "I'd be furious", "are you going to let her get away with that"
      "go on, shout at her", "doesn't that upset you"
      tension +3
      TRIP (face smile hurt; fists): Angry, over a scarf? I can feel it passing already.  #the_toast.320
    follow-up on ask, "why", "what do you mean", "why did you throw out his scarf", "you threw it away on purpose?"
      "what did you want him to say", "why would you do that to him"
      when during the_toast
      GRACE (face hurt; cross_arms): I wanted him to shout at me. I thought a scarf might do it.  #the_toast.230
    (TRIP face stunned; looks at GRACE)
    pause 1s
    TRIP (to GRACE; face smile hurt; raise_glass): It was a little itchy. Thank you.  #the_toast.180
      again: That scarf was itchy anyway. So, thank you.  #the_toast.330
    follow-up on anything, "don't thank her", "you can't be okay with that", "you're allowed to be angry"
      "it wasn't itchy", "stop being so nice", "did you just thank her"
      when during the_toast
      TRIP (face smile hurt; looks down): I loved that scarf. Thank you is just what comes out.  #the_toast.380
  closing
    until halted
    together
      if TRIP holds second_glass
        (TRIP drinks; puts second_glass back)
      GRACE (face tired; throw_up_hands): His grandmother *knitted* it. ^ I've been sick about it for a year.  #the_toast.190
        again: That scarf was from his grandmother. I feel sick about it.  #the_toast.340
      follow-up on anything, "then tell him you're sorry", "you should feel bad", "not his grandmother's"
        "that makes it worse", "you could knit him a new one", "your test backfired"
        when during the_toast
        GRACE (quietly; face sad; glances at TRIP): I am sorry about the scarf. I went through the basement bins till two.  #the_toast.390
    do breathe
  mixin toast_food on ask(food), refer_to(food)
    "what rice", "why rice", "is there really rice", "you leave to check the rice?"
    first
      TRIP (face polite; glances at kitchen): We do own rice. I want that understood.  #toast_food.010
  mixin toast_soothed on pacify
    first
      GRACE (face wry; glances at TRIP): Don't calm him. Any calmer and I'd have to call somebody.  #toast_soothed.010
  mixin toast_fights on "it's healthy to fight sometimes", "never fighting isn't a good sign", "couples need to argue", "no fights in eight years isn't normal"
    "you can't avoid conflict forever", "a good argument clears the air", "Trip, stop walking out of arguments"
    "arguing is good for a marriage", "I think couples should argue sometimes", "a fight now and then does you good"
    first
      affinity toward GRACE, tension +2
      TRIP (face worried; rub_neck): People say a fight clears the air. But what if it doesn't?  #toast_fights.010
