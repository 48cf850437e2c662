# Quarrels about the furniture of the marriage, in any order. Nobody here knows a secret, though the hosts keep
# brushing them.

beat the_sofa
  in small_talk
  topic sofa
  weight 2
  prefer x6 if visitor looked at sofa within 20s or visitor did anything(sofa) within 40s or visitor did anything(cushion) within 40s
  effect tension +7
  opening
    TRIP (brightly; face smile; crosses to coffee_table): You haven't met the sofa. It came from Denmark. ^  #the_sofa.010
      again: Anyway, the sofa. It's Danish.  #the_sofa.020
    GRACE (face wry; cross_arms): It took five months. We had so much to look forward to. ^  #the_sofa.030
  body
    TRIP (to GRACE; face polite annoyed): You picked it, and you've never sat on it. ^  #the_sofa.040
    GRACE (to TRIP; shrugs): I pointed at it. I was pointing at the exit. ^  #the_sofa.050
    follow-up on "why", "what do you mean", "why the exit", "did you want to leave the store"
      "so you never wanted the sofa", "you didn't pick it?"
      GRACE (face tired; glances at sofa): I wanted to leave the store. The sofa was in the way.  #the_sofa.240
  body optional
    TRIP (face smile hurt; sits on sofa): Look at that. That's support. ^  #the_sofa.060
    GRACE (dryly; unbroken): He slept on it in May. To test it.  #the_sofa.070
    follow-up on "why did he sleep on the sofa", "you slept on the couch?", "what happened in May"
      "did she kick you out of bed", "how long did you sleep there"
      TRIP (face polite; rub_neck): You can't judge a sofa in one night. The trial is ongoing.  #the_sofa.250
    if played the_blanket
      TRIP (quietly; face worried; glances at sofa): Is that a pajama leg? No. We're all right.  #the_sofa.150
  question
    TRIP (face attentive; offer): Be honest. It's a good sofa, isn't it?  #the_sofa.080
      again: So do you like the sofa?  #the_sofa.160
    wait 5s
    coax
      GRACE (face wry; points at sofa): Speak freely. It has very little English.  #the_sofa.170
    on agree, praise(sofa), praise(TRIP), ally(TRIP), positive_exclaim
      affinity toward TRIP, set liked_sofa, clear panned_sofa
      moment You stood up for Trip's sofa.
      TRIP (face very smile; nods): Thank you! It has a thirty year warranty. ^  #the_sofa.090
      GRACE (quietly; face afraid; looks at sofa; unbroken): Thirty years.  #the_sofa.100
    on disagree, criticize(sofa), criticize(TRIP), ally(GRACE), negative_exclaim
      affinity toward GRACE, set panned_sofa, clear liked_sofa
      moment You sided with Grace against the sofa.
      GRACE (face amused): Thank you. It's like sitting on an opinion. ^  #the_sofa.110
      TRIP (quietly; face hurt; looks down; unbroken): I thought it would make you stay in the room.  #the_sofa.120
    on maybe, silence
      GRACE (to TRIP; face tired): Nobody has feelings about the sofa, Trip. ^  #the_sofa.130
      TRIP (to GRACE; quietly; face hurt; looks at sofa; unbroken): I measured it so we could both lie down.  #the_sofa.180
  body
    together
      (TRIP stands)
      (GRACE takes cushion; faces TRIP)
      in order
        in order
          GRACE (to TRIP; face wary): This cushion has your ear in it. ^ I can see the whole ear.  #the_sofa.190
            again: There's a print of your ear in the cushion.  #the_sofa.200
          TRIP (to GRACE; face embarrassed; rub_neck): It's that foam that remembers. ^  #the_sofa.210
        follow-up on "why", "what do you mean", "why is your ear in the cushion", "how did his ear get there"
          "have you been lying on that cushion", "do you sleep here every night"
          TRIP (face embarrassed; glances at cushion): I rest my eyes there. From about midnight until six.  #the_sofa.260
    GRACE (to TRIP; quietly; face sad; looks at cushion; unbroken): How far back does it go?  #the_sofa.220
  closing
    together
      if GRACE holds cushion
        (GRACE puts cushion back)
      TRIP (face polite; dismiss): We'll turn it over. It has a company side.  #the_sofa.230
    do breathe
  mixin sofa_cost on ask(money), refer_to(money)
    first
      TRIP (face smile worried; explain): It works out to pennies, per sit.  #sofa_cost.010
      GRACE (dryly; face wry): More, in my case.  #sofa_cost.020
  mixin sofa_cushion_taken on take(cushion)
    first
      TRIP (quickly; face worried; looks at cushion): Don't plump that! I've just got it how I like it.  #sofa_cushion_taken.010
  mixin sofa_laughed on express_laugh, joke
    first
      TRIP (face polite hurt; glances at sofa): They don't laugh at it in Copenhagen.  #sofa_laughed.010

beat the_harbor
  in small_talk
  topic painting
  weight 4
  prefer x10 if visitor looked at painting within 20s or visitor did anything(painting) within 40s
  effect tension +8
  value point = 0
  opening
    TRIP (face warm; points at painting; crosses to painting): Grace painted that harbor. It's the only one we have left. ^  #the_harbor.010
      again: That harbor, over the sofa. Grace painted it.  #the_harbor.020
  body
    in order
      TRIP (brightly; face very smile; raise_finger): Her first show sold out. One dentist in Ohio bought eleven! ^  #the_harbor.030
        again: Eleven paintings, all to one dentist in Ohio!  #the_harbor.040
      GRACE (face polite; hold_arm; looks at TRIP; unbroken): Trip loves that dentist.  #the_harbor.050
    follow-up on "who is this dentist", "what's his name", "have you ever met him", "do you know the buyer"
      "who buys eleven paintings"
      TRIP (quickly; face smile; rub_neck): A Doctor Miller. We've never met. He's tied up with teeth.  #the_harbor.240
      GRACE (face polite; looks at TRIP): And yet I feel I'd know him anywhere.  #the_harbor.250
    point = 1
  body optional
    TRIP (to GRACE; face puzzled): And you haven't touched a brush in three years. ^  #the_harbor.060
    GRACE (to TRIP; coldly; unbroken): I wanted to go out on top.  #the_harbor.070
    point = 2
  body if denied_hearing
    GRACE (face wry; glances at door): What you said at the door was manners. It doesn't count.  #the_harbor.150
  question
    camera close_up on GRACE
    GRACE (face wary; tilt_head; faces visitor): You never lie to me. Is it any good?  #the_harbor.080
      again: The painting. Is it good?  #the_harbor.160
      named: You never lie to me, {name}. Is it any good?  #the_harbor.170
    wait 5s
    coax
      GRACE (face wry; points at painting): The blue part is the water.  #the_harbor.090
    on agree, praise(painting), praise(art), praise(GRACE), positive_exclaim
      affinity toward GRACE, set liked_painting, clear panned_painting
      moment You told Grace that her painting was good.
      GRACE (quietly; face warm sad; hand_to_chest): Oh. I forgot what that's like, from someone real. ^  #the_harbor.100
      TRIP (to GRACE; face smile hurt; shrugs; unbroken): I say it every morning, on my way past.  #the_harbor.180
    on disagree, criticize(painting), criticize(art), negative_exclaim
      set panned_painting, clear liked_painting
      moment You told Grace that you did not care for her painting.
      TRIP (face angry; halt): Hey. That's a *wonderful* painting. ^  #the_harbor.110
      GRACE (to TRIP; face wry; unbroken): Let it stand. ^ It's my first real review.  #the_harbor.120
    on maybe, pacify, silence
      TRIP (quickly; face smile): It's a masterpiece. ^  #the_harbor.130
      GRACE (to TRIP; face tired; unbroken): You say that about my toast.  #the_harbor.140
  body
    camera two_shot
    GRACE (to TRIP; face wary; faces TRIP): Don't turn around, Trip. Tell me one thing that's wrong with it. ^  #the_harbor.190
      again: Name one thing wrong with that painting, Trip.  #the_harbor.200
    point = 3
    TRIP (to GRACE; slowly; face worried; faces GRACE; unbroken): It could be bigger. So there'd be more of it.  #the_harbor.210
    (GRACE face tired; looks away)
  body optional
    in order
      TRIP (face puzzled warm; glances at painting): It's the only one she wouldn't sell. She never said why. ^  #the_harbor.220
      point = 0
      GRACE (quietly; face sad; hold_arm; unbroken): It was a long winter. It covers a crack.  #the_harbor.230
    follow-up on "why", "what do you mean", "what happened that winter", "why wouldn't you sell it", "why keep that one"
      "what's special about this one"
      GRACE (quietly; face sad; looks at painting): I was happy when I started it. I wanted to keep that.  #the_harbor.260
  closing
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
  mixin harbor_why_quit on ask with kind why, dont_understand
    when point = 2
    first
      GRACE (face wry; hold_arm): Nobody's ever told me I'm bad. I'm protecting the streak.  #harbor_why_quit.010
  mixin harbor_why_flaw on ask with kind why, dont_understand
    when point = 3
    first
      GRACE (face tired; glances at TRIP): If he could hate one corner, I'd believe him about the rest.  #harbor_why_flaw.010

beat the_photo
  in small_talk
  topic wedding_photo
  prefer x4 if visitor looked at wedding_photo within 20s or visitor did anything(wedding_photo) within 40s
  effect tension +5
  value point = 0
  opening
    GRACE (face warm; takes wedding_photo): Our wedding picture. That's your elbow, on the left. ^  #the_photo.010
      again: The wedding picture. Your elbow's in it.  #the_photo.020
    TRIP (face smile; crosses to rug): Perfect day. Not one thing went wrong. ^  #the_photo.030
  body
    GRACE (to TRIP; face amused; faces TRIP): The tent fell down on your aunt. ^  #the_photo.040
      again: Trip, the tent collapsed. Your aunt was under it.  #the_photo.140
    follow-up on "was your aunt all right", "did she get hurt", "what happened to the aunt", "did they get her out"
      "was anybody injured"
      TRIP (face polite; calm_down): Not a scratch on her. We located her by the complaining.  #the_photo.210
    point = 1
    TRIP (to GRACE; dismiss; unbroken): Slowly.  #the_photo.050
  body optional
    GRACE (face warm; looks at wedding_photo): He held up the pole for an hour, soaking wet, swearing.  #the_photo.060
    point = 0
    GRACE (to TRIP; face sad): It's my favorite part, and you always leave it out.  #the_photo.070
  question
    GRACE (face attentive; faces visitor): You were there. Did we look happy?  #the_photo.080
      again: At the wedding. Did we look happy to you?  #the_photo.150
    wait 5s
    on agree, praise, positive_exclaim, express_happy, names_you
      set called_them_happy, clear called_them_unhappy
      moment You told them that they had looked happy at their wedding.
      TRIP (to GRACE; gently; face warm): See? We have a witness. ^  #the_photo.090
      GRACE (quietly; face warm sad; unbroken): I know. ^ I remember being her.  #the_photo.100
    on disagree, judgment
      tension +3, set called_them_unhappy, clear called_them_happy
      moment You said that they had not looked happy, even at the wedding.
      TRIP (face hurt; recoils): You gave a *speech*. You cried on the cake. ^  #the_photo.110
      GRACE (face wry hurt; looks at wedding_photo; unbroken): And all this time we thought that was joy.  #the_photo.160
    on maybe, silence
      TRIP (face polite; explain): Of course we did. The photographer took nine hundred. ^  #the_photo.120
      GRACE (dryly; face wry; unbroken): And found one.  #the_photo.130
  body
    GRACE (to TRIP; face puzzled; looks at wedding_photo): There used to be mud on your knees in this. ^  #the_photo.170
    TRIP (to GRACE; face embarrassed; rub_neck): The lab can take that out now. It was for your birthday. ^  #the_photo.180
      again: I had the mud taken out. As a present.  #the_photo.190
    point = 2
  closing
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
  mixin photo_why_tent on ask with kind why, dont_understand
    when point = 1
    first
      TRIP (face polite; explain): It filled up with rain. She'd asked for a seat in the middle.  #photo_why_tent.010
  mixin photo_why_mud on ask with kind why, dont_understand
    when point = 2
    first
      TRIP (face embarrassed; looks down): I wanted her to have the wedding she deserved.  #photo_why_mud.010
      GRACE (to TRIP; quietly; face sad): I had it.  #photo_why_mud.020

beat the_deer
  in small_talk
  while not visitor did grief within 240s
  topic deer
  prefer x4 if visitor looked at deer within 20s or visitor did anything(deer) within 40s
  effect tension +10
  value point = 0
  opening
    TRIP (to GRACE; face puzzled; takes deer): Grace, why was the deer facing the wall? ^  #the_deer.010
    GRACE (to TRIP; face polite; clasp_hands; unbroken): He knows what he did.  #the_deer.020
    follow-up on "what did he do", "what did the deer do", "what's the deer done wrong"
      "what have you got against the deer", "what is he being punished for"
      GRACE (face wary; glances at deer): He watched me eat lunch in my bathrobe. He never blinked.  #the_deer.240
    point = 1
  body
    TRIP (face polite; faces visitor): Solid brass. My father got it for forty years without a sick day. ^  #the_deer.030
      again: The deer was my father's. Forty years, no sick days.  #the_deer.040
    point = 0
    GRACE (dryly; face wry): He retired on a Friday and died on the Sunday. ^  #the_deer.050
    follow-up on "how did he die", "what did he die of", "what killed him", "was he ill", "what happened to your father"
      TRIP (face polite sad): His heart. He tried resting, and he'd had no practice.  #the_deer.250
    point = 2
    TRIP (to GRACE; face annoyed; chin_up; unbroken): On his own time.  #the_deer.060
  body optional
    GRACE (to TRIP; face worried; unbroken): You say good morning to it. I've heard you.  #the_deer.070
    follow-up on "you talk to the deer?", "do you really say good morning to it", "why do you talk to a statue"
      "what do you say to it", "does it answer"
      TRIP (face embarrassed; looks at deer): Only good morning. It's about what Dad and I got through.  #the_deer.260
  question
    GRACE (face attentive; points at deer): Would *you* keep that thing in your home?  #the_deer.080
      again: Would you give that deer a home?  #the_deer.140
    wait 5s
    coax
      TRIP (face worried; explain): He doesn't shed, if that's the worry.  #the_deer.150
    on agree, praise(deer), ally(TRIP)
      affinity toward TRIP
      moment You spoke up for the brass deer.
      TRIP (face warm; nods): Thank you. A man shows up. That's all it means. ^  #the_deer.090
      GRACE (to TRIP; gently; face sad; unbroken): I'd have liked him better with one cold.  #the_deer.160
    on disagree, criticize(deer), ally(GRACE), negative_exclaim
      affinity toward GRACE
      moment You voted against the deer that Trip's father left him.
      GRACE (face amused): There. Two votes for the wild. ^  #the_deer.100
      TRIP (quietly; face sad; looks at deer; unbroken): It's the only thing he ever handed me.  #the_deer.110
    on maybe, silence
      GRACE (face tired; sighs): Fine. He stays. He'll outlive us all. ^  #the_deer.120
      TRIP (quietly; face sad; looks at deer; unbroken): They spelled Dad's name wrong. He never mentioned it.  #the_deer.170
  body
    GRACE (to TRIP; face wry; crosses to rug): Thirty more years, and your office will give you the doe. ^  #the_deer.180
    point = 0
    TRIP (to GRACE; loudly; face angry): Could you just leave him facing the *room*?  #the_deer.190
      again: Just stop turning him around!  #the_deer.200
    point = 3
    (GRACE face stunned; steps back)
    if played the_code_word
      TRIP (quietly; face embarrassed; hand_to_brow): Sorry. Portugal. ^ I'm calling it on myself.  #the_deer.210
    else
      TRIP (quietly; face smile embarrassed; hand_to_brow): Sorry. That was loud. ^ It's these wood floors.  #the_deer.220
  closing
    together
      if TRIP holds deer
        (TRIP puts deer back)
      GRACE (to TRIP; quietly; face attentive; unbroken): No, go on. I was enjoying meeting you.  #the_deer.230
    do breathe
  on abort
    if TRIP holds deer
      (TRIP puts deer back)
  mixin deer_father on ask(parents), refer_to(parents)
    first
      TRIP (face polite; nods): Dad was a wonderful man. Everyone who worked with him says so.  #deer_father.010
      GRACE (quietly; face sad; glances at TRIP): They'd know.  #deer_father.020
  mixin deer_condoled on express_sad, apologize
    first
      TRIP (face smile sad; dismiss): Oh, that's all right. He'd hate to have held anybody up.  #deer_condoled.010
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
  mixin deer_why_shouted on ask with kind why, dont_understand
    when point = 3
    first
      TRIP (quietly; face embarrassed; rub_neck): I like him to see me leave in the morning.  #deer_why_shouted.010

beat paint_names
  in small_talk
  when not played the_last_swatch
  topic work
  prefer x3 if visitor did anything(work) within 40s
  effect tension +6
  value point = 0
  opening
    TRIP (brightly; face smile; sweep; crosses to rug): Grace got promoted! She names the colors for a paint company. ^  #paint_names.010
      again: So Grace names paint now. Professionally.  #paint_names.020
    GRACE (face wry; crosses to armchair; unbroken): Only the beiges. These walls are Patient Oatmeal.  #paint_names.030
    point = 1
  body
    GRACE (dryly; face tired; unbroken): The bedroom is Long Pause.  #paint_names.040
    follow-up on "why Long Pause", "why is the bedroom called that", "what does Long Pause mean", "Long Pause?"
      "how did you come up with that name"
      GRACE (dryly; face wry): I name them after what I hear in the room.  #paint_names.210
    TRIP (face polite worried; unbroken): It's a very popular shade.  #paint_names.050
  body optional
    GRACE (to TRIP; face wary): And how's *your* office? You never say. ^  #paint_names.060
    TRIP (nervously; face smile; rub_neck; unbroken): Busy! Very blue. Lots of glass.  #paint_names.070
    follow-up on "what do you mean, blue", "why is your office blue", "lots of glass?", "what kind of office is that"
      "have they redecorated"
      TRIP (nervously; face smile; explain): They've redone it in blue. Open plan. Everybody sort of circulates.  #paint_names.220
  question
    GRACE (face attentive; faces visitor): Would you call that a life? Naming beige?  #paint_names.080
      again: Is that a life, do you think? Naming beige?  #paint_names.130
    wait 5s
    on agree, praise, pacify
      affinity toward TRIP
      GRACE (face warm sad): That's kind. I'd call that one Gentle Fib. ^  #paint_names.090
      TRIP (to GRACE; face smile; points at GRACE; unbroken): You see? She can't turn it off.  #paint_names.140
    on disagree, criticize(work), ally(GRACE)
      affinity toward GRACE
      moment You agreed with Grace that naming beige was no life.
      GRACE (face stunned amused): No. Thank you. Everyone else sent flowers. ^  #paint_names.100
      TRIP (quietly; face hurt; looks down; unbroken): I sent a balloon.  #paint_names.150
    on suggestion
      GRACE (face wry; hand_to_chin): I'll put that in the drawer with my resignation letters.  #paint_names.160
    on maybe, silence
      TRIP (to GRACE; face smile; explain): It comes with a parking space. ^  #paint_names.110
      GRACE (to TRIP; face tired; unbroken): We don't have a car, Trip.  #paint_names.120
  body
    GRACE (to TRIP; face attentive; faces TRIP): I could quit on Monday. We'd manage on your salary. ^  #paint_names.170
      again: Say I quit. We could live on what you make.  #paint_names.180
    TRIP (to GRACE; quickly; face smile afraid; calm_down): Absolutely! Or stick it out until they give you the grays. ^  #paint_names.190
    GRACE (face wry hurt; cross_arms; unbroken): He's always had such dreams for me.  #paint_names.200
  closing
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
  mixin names_why on ask with kind why, dont_understand
    when point = 1
    first
      GRACE (dryly; face tired): Nobody can be bad at beige. I find that restful.  #names_why.010

beat how_we_met
  in small_talk
  topic meeting
  prefer x4 if visitor did anything(meeting) within 60s
  effect tension -2
  opening
    TRIP (face warm; crosses to visitor): Remember the night you introduced us? Your awful little kitchen? ^  #how_we_met.010
      again: That party, where you introduced us.  #how_we_met.020
    GRACE (face amused; crosses to rug): He was hiding behind your fridge, washing your dishes. ^  #how_we_met.030
    follow-up on "why", "why was he hiding", "why were you washing my dishes", "who does the dishes at a party"
      "what were you doing behind the fridge"
      TRIP (face embarrassed smile): I knew nobody. And no one asks a man with a sponge to leave.  #how_we_met.210
  body
    TRIP (to GRACE; face warm): You said I had a face like a nice potato. ^  #how_we_met.040
    follow-up on "what do you mean", "a potato?", "why a potato", "you called him a potato", "was that a compliment"
      GRACE (face warm; glances at TRIP): Plain, honest, and just dug up. I'm very fond of a potato.  #how_we_met.220
    GRACE (to TRIP; face warm): And I drew it on your arm. ^  #how_we_met.050
  body optional
    TRIP (face embarrassed smile; hold_arm): I showered with that arm out for a week. ^  #how_we_met.060
    GRACE (to TRIP; face wry sad): Now you ask if I kept the receipt for the pen.  #how_we_met.070
  question
    GRACE (face attentive; faces visitor): If you had that night again, would you still introduce us?  #how_we_met.080
      again: Would you introduce us again, knowing how it goes?  #how_we_met.130
    wait 5s
    coax
      TRIP (nervously; face smile worried): This is meant to be an easy one.  #how_we_met.090
    on agree with kind conditional
      warmth +0.5
      moment You would introduce them again, on a condition.
      GRACE (face wry; nods): Yes, with conditions. ^ We should have thought of conditions.  #how_we_met.230
    on agree, praise, pacify, ally
      warmth +0.5
      moment You had no regrets about introducing them.
      TRIP (face very warm; hand_to_chest): Thank you. ^ I don't know why I was worried.  #how_we_met.100
    on apologize
      TRIP (face amused; dismiss): You couldn't have known. You were trying to find a corkscrew.  #how_we_met.140
    on disagree
      warmth -0.5, tension +5
      moment You let them know that you regretted introducing them.
      GRACE (quietly; face hurt): Oh. I thought I wanted you to say that. ^  #how_we_met.110
      TRIP (to GRACE; gently; face warm sad): I'd have found you anyway. It was a very small kitchen.  #how_we_met.150
    on express_laugh, joke
      GRACE (face amused; raise_finger): That's what you did at the time, too.  #how_we_met.160
    on maybe, silence
      TRIP (quickly; face polite; dismiss): I'm putting that down as a yes.  #how_we_met.120
  body
    camera two_shot
    GRACE (to TRIP; face amused; faces TRIP): You washed the same pan for two hours. ^  #how_we_met.170
    TRIP (to GRACE; face warm embarrassed; faces GRACE): You were drying. I kept slipping it back in the sink. ^  #how_we_met.180
      again: I kept putting it back in, so you'd keep drying.  #how_we_met.190
    follow-up on "why", "what do you mean", "why did you keep putting it back", "you did that on purpose?"
      "why not just talk to her", "two hours on one pan?"
      TRIP (face warm embarrassed; shrugs): If the dishes ran out, she'd have gone home.  #how_we_met.240
    GRACE (to TRIP; quietly; face warm; unbroken): I know. It was the only pan there.  #how_we_met.200
  closing
    camera wide
    do breathe
  mixin met_forgotten on dont_understand, maybe
    first
      GRACE (face amused): You were busy. Your oven mitt was on fire.  #met_forgotten.010
      TRIP (face warm; explain): You introduced us on your way to the sink.  #met_forgotten.020
  mixin met_touched on express_happy, positive_exclaim
    first
      TRIP (face warm; nods): I still can't smell your dish soap without getting hopeful.  #met_touched.010

beat the_toast
  in small_talk
  topic marriage
  prefer x4 if visitor seems soother or visitor did drink within 30s
  effect tension +12
  opening
    together
      (TRIP pours second_glass; takes second_glass; faces visitor)
      in order
        TRIP (brightly; face smile): We need a toast. I've prepared a few words. ^  #the_toast.010
        GRACE (dryly; face wry; crosses to rug; unbroken): Bend your knees. It goes easier.  #the_toast.020
        if not TRIP holds second_glass
          TRIP (brightly; face smile): Stay as you are. I just need something to raise.  #the_toast.200
  body
    TRIP (face warm; raise_glass): To Grace. Eight years, and not one real fight. ^  #the_toast.030
      again: To Grace, and never fighting.  #the_toast.040
    GRACE (to TRIP; face annoyed): I've had hundreds. You were out of the room. ^  #the_toast.050
    follow-up on "why", "what do you mean", "how do you fight if he isn't there", "you fight by yourself?"
      "hundreds of fights?", "who were you fighting with"
      GRACE (face wry; shrugs): He leaves, so I do both parts. He's much ruder when I play him.  #the_toast.210
  body optional
    TRIP (to GRACE; face polite): Somebody has to check on the rice. ^  #the_toast.060
    GRACE (to TRIP; throw_up_hands; unbroken): There's never any *rice*, Trip.  #the_toast.070
  question
    if audience is young
      TRIP (face smile worried; offer): I only need a show of hands. Are you for peace and quiet?  #the_toast.220
    else if refused_drink
      TRIP (face smile worried; raise_glass): You needn't swallow. Will you lift a glass to peace and quiet?  #the_toast.120
    else
      TRIP (face smile worried; raise_glass): You'll drink to peace and quiet, won't you?  #the_toast.080
        again: To peace and quiet. Are you with me?  #the_toast.130
    wait 5s
    on agree, drink, thank, praise, positive_exclaim, ally(TRIP), pacify
      affinity toward TRIP
      moment You went along with Trip's toast to peace and quiet.
      if not audience is young
        sound clink
      TRIP (face warm): Cheers. ^ You're a true friend of the marriage.  #the_toast.090
    on disagree, criticize, ally(GRACE), provoke
      affinity toward GRACE
      moment You spoiled Trip's toast to peace and quiet.
      GRACE (face amused; nods): Good for you. ^ I'd drink to one broken plate.  #the_toast.100
    on maybe, silence
      GRACE (quietly; face sad; looks away): There it is. ^ Peace and quiet. Isn't it awful?  #the_toast.110
  body
    GRACE (to TRIP; face annoyed; faces TRIP): My turn. To Trip, whose green scarf I did not lose. ^  #the_toast.140
      again: I have one. To Trip, and his green scarf.  #the_toast.150
    GRACE (to TRIP; slowly; face angry; chin_up): I put it down the trash chute, to see what you'd say.  #the_toast.160
      again: I threw your scarf away. On purpose, Trip.  #the_toast.170
    follow-up on "why", "what do you mean", "why did you throw out his scarf", "you threw it away on purpose?"
      "what did you want him to say", "why would you do that to him"
      GRACE (face hurt; cross_arms): I wanted him to shout at me. I thought a scarf might do it.  #the_toast.230
    (TRIP face stunned; looks at GRACE)
    pause 1s
    TRIP (to GRACE; face smile hurt; raise_glass): It was a little itchy. Thank you.  #the_toast.180
  closing
    together
      if TRIP holds second_glass
        (TRIP drinks; puts second_glass back)
      GRACE (face tired; throw_up_hands): His grandmother *knitted* it. ^ I've been sick about it for a year.  #the_toast.190
    do breathe
  mixin toast_food on ask(food), refer_to(food)
    first
      TRIP (face polite; glances at kitchen): We do own rice. I want that understood.  #toast_food.010
  mixin toast_soothed on pacify
    first
      GRACE (face wry; glances at TRIP): Don't calm him. Any calmer and I'd have to call somebody.  #toast_soothed.010
