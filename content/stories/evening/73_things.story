# The things that the hosts quarrel over, with both in the room: mentioned, admired, disliked and picked up.

# A subject's first reply is news, so it is left out once a beat has told the same.
flag told_view, told_swimming, told_dentist, told_clock, told_tulips, told_mug, told_painting, told_art
flag told_letter, told_yellow_room

context keepsakes
  when greeted and not grace_away and not trip_away

  mixin on_sofa on refer_to(sofa), ask(sofa)
    when not visitor did refer_to with said in_passing within 0s
    first
      GRACE (face wry; glances at sofa): Our furniture is mostly for looking at.  #on_sofa.010
    then
      TRIP (face smile worried; points at sofa): It seats three. Or two, with a gap.  #on_sofa.020
    then
      GRACE (quietly; face sad): Our old one sagged. We both rolled to the middle, like it or not.  #on_sofa.030
      (TRIP face sad; looks at sofa)

  mixin sofa_praised on praise(sofa)
    "I like the sofa", "nice couch", "I love your sofa", "that's a beautiful sofa", "the sofa is fine"
    first
      affinity toward TRIP
      TRIP (face very smile; points at sofa): You noticed! The legs alone have their own booklet.  #sofa_praised.010
      GRACE (face wry; eye_roll): Now he'll get the booklet.  #sofa_praised.020
    then
      TRIP (quietly; face warm sad): I tried forty of them. I sat the way she sits.  #sofa_praised.030

  mixin sofa_panned on criticize(sofa)
    "that couch is ugly", "I hate the sofa", "I don't like the couch", "the sofa is awful"
    first
      TRIP (face hurt; glances at sofa): That sofa has won awards. In Denmark.  #sofa_panned.010
    then
      GRACE (face annoyed; halt): Go easy. He tracked that ship the whole way over.  #sofa_panned.020

  mixin on_photo on refer_to(wedding_photo), ask(wedding_photo)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face warm; glances at wedding_photo): That photo went out with all the thank you cards. People framed it.  #on_photo.010
    then
      GRACE (face wry): Just outside that picture, there's a man wringing out a tuba.  #on_photo.020
    then
      GRACE (quietly; face warm sad; looks at wedding_photo): I'm laughing at something he said. Neither of us can remember what.  #on_photo.030

  mixin photo_praised on praise(wedding_photo), praise(wedding)
    first
      GRACE (face warm sad; glances at wedding_photo): We were good, weren't we? We hadn't slept, and it suited us.  #photo_praised.020
    then
      TRIP (face warm; looks at GRACE): That's all Grace. I just stood where the light bounced off her.  #photo_praised.030

  mixin photo_panned on criticize(wedding_photo), criticize(wedding)
    first
      TRIP (face hurt; chin_up): My aunt said it was unforgettable. She said so from the stretcher.  #photo_panned.010
    then
      GRACE (coldly; face hurt): Pick on something else. That day I'm sure about.  #photo_panned.020

  mixin on_deer on refer_to(deer), ask(deer)
    when not visitor did refer_to with said in_passing within 0s
    first
      GRACE (quietly; face wary; glances at deer): Don't look the deer in the eye. He'll ask about your career.  #on_deer.010
    then
      TRIP (face polite hurt; glances at deer): Dad carried him home on the train. He bought him a ticket.  #on_deer.020
    then
      TRIP (quietly; face sad): One ear's shinier than the other. That's from his thumb. Two days' worth.  #on_deer.030
      GRACE (to TRIP; gently; face sad): That's your thumb, Trip.  #on_deer.040

  mixin deer_praised on praise(deer)
    "I like the deer", "nice deer", "I love that deer", "the deer is cute"
    first
      affinity toward TRIP
      TRIP (face warm; chin_up): He's handsome, isn't he? He's had the same expression through everything.  #deer_praised.010
    then
      GRACE (face wry; glances at deer): I'll say this for him. He's never left in the middle of a sentence.  #deer_praised.020

  mixin deer_panned on criticize(deer)
    "that deer is hideous", "I hate the deer", "the deer is ugly", "what a tacky statue"
    first
      TRIP (face hurt; glances at deer): He wasn't meant to be pretty. He was meant to be heavy.  #deer_panned.010
    then
      GRACE (face annoyed; raise_finger): I insult the deer. Guests admire him. That's how we keep the balance.  #deer_panned.020

  mixin on_painting_news on refer_to(painting), ask(painting)
    when not dentist_out
    when not (played the_harbor or during the_harbor)
    when not visitor did refer_to with said in_passing within 0s
    first
      set told_painting
      GRACE (face wry; glances at painting): That's the harbor. It's the nearest we get to going anywhere.  #on_painting.010

  mixin on_painting on refer_to(painting), ask(painting)
    when not dentist_out
    when told_painting or played the_harbor or during the_harbor
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face warm; looks at painting): I look at it every day. I see something new every time.  #on_painting.020
      GRACE (to TRIP; face wary): Name one.  #on_painting.030
      TRIP (face embarrassed; rub_neck): There's a rope.  #on_painting.040
    then
      if winter_out
        GRACE (quietly; face sad; looks at painting): I painted the water before, and the sky after.  #on_painting.050
      else
        GRACE (quietly; face sad; looks at painting): There's a boat I painted out. In the morning you can still see it.  #on_painting.060

  mixin painting_after on refer_to(painting), ask(painting)
    when dentist_out
    when not visitor did refer_to with said in_passing within 0s
    first
      GRACE (face sad wry; looks at painting): The harbor. The only one he couldn't get his hands on.  #painting_after.010
      TRIP (quietly; face embarrassed; looks down): The dentist did make an offer.  #painting_after.020
    then
      TRIP (quietly; face sad; looks at painting): I don't know if it's good. I know I can't walk past it.  #painting_after.030

  mixin painting_praised on praise(painting), praise(art), praise(small_painting)
    "I love the painting", "that's a nice painting", "what a beautiful picture", "I like your painting"
    "the painting is really good"
    first
      affinity toward GRACE
      GRACE (face warm wary; looks at painting): You like it? You, yourself? Thank you.  #painting_praised.010
    then
      TRIP (face smile; throw_up_hands): That's what I always say! Those very words!  #painting_praised.020
      GRACE (to TRIP; gently; face sad): I know you do.  #painting_praised.030
    then
      GRACE (quietly; face warm embarrassed; hold_arm): Don't say any more. I want to get that home without spilling.  #painting_praised.040

  mixin painting_panned on criticize(painting), criticize(art), criticize(small_painting)
    "I don't like the painting", "that painting is ugly", "the painting is terrible", "it's a bad painting"
    first
      GRACE (face hurt; looks at painting): Ouch. That painting took me a whole winter.  #painting_panned.010
    then
      TRIP (face angry; halt): Nobody asked for a review.  #painting_panned.020
      GRACE (to TRIP; face tired): I have been asking for three years.  #painting_panned.030
    then
      GRACE (face attentive hurt; nods): It's the lower left, isn't it? I always knew it was the lower left.  #painting_panned.040

  mixin on_small_painting on refer_to(small_painting), ask(small_painting)
    when not visitor did refer_to with said in_passing within 0s
    first
      GRACE (face polite; glances at small_painting): The little one? Student work. I was going through an orange time.  #on_small_painting.010
    then
      TRIP (face smile; points at small_painting): It's a sunset.  #on_small_painting.020
      GRACE (to TRIP; face tired): It's my mother, Trip.  #on_small_painting.030
    then
      GRACE (face warm sad; looks at small_painting): It took twenty minutes. I didn't know yet that it was hard.  #on_small_painting.040

  mixin on_swatches on refer_to(swatches), ask(swatches)
    when not visitor did refer_to with said in_passing within 0s
    first
      GRACE (face wry; glances at swatches): That's my homework. I see them when I close my eyes.  #on_swatches.010
    then
      TRIP (brightly; face smile): One of them is named after me!  #on_swatches.020
      GRACE (dryly; face wry): Agreeable Putty. It goes with everything.  #on_swatches.030
    then
      GRACE (quietly; face sad): They come to me already mixed. I never get any on my hands.  #on_swatches.040

  mixin swatches_praised on praise(swatches)
    first
      GRACE (face amused sad): Thank you. They're tested on the public until nobody objects.  #swatches_praised.010

  mixin swatches_panned on criticize(swatches)
    first
      GRACE (face amused; nods): Dreadful, aren't they? That one's on half the waiting rooms in America.  #swatches_panned.010

  mixin taking_swatches on take(swatches)
    when not solemn
    first
      GRACE (face wry; looks at thing): Hold them up to Trip. See which one he disappears into.  #taking_swatches.010
    then
      GRACE (face tired; glances at thing): If a name comes to you, shout. I'm down to Warm Receipt.  #taking_swatches.020

  mixin on_brushes on refer_to(brushes), ask(brushes)
    when not room_out
    when not visitor did refer_to with said in_passing within 0s
    first
      GRACE (quickly; face polite; dismiss): The brushes are decor. Other people have dried grasses.  #on_brushes.010
    then
      TRIP (face smile worried): I offered to have them framed.  #on_brushes.020
      GRACE (coldly; face hurt): He offered to have them *stuffed*.  #on_brushes.030
    then
      GRACE (quietly; face sad; looks at brushes): The fat one has my tooth marks. I used to think with it.  #on_brushes.040

  mixin brushes_after on refer_to(brushes), ask(brushes)
    when room_out
    when not visitor did refer_to with said in_passing within 0s
    first
      GRACE (face embarrassed sad; glances at brushes): I take one along on Thursdays. I wash it after, as if I'd used it.  #brushes_after.010

  mixin brushes_praised on praise(brushes)
    first
      GRACE (face warm sad; glances at brushes): Thank you. They've kept their points better than I have.  #brushes_praised.010

  mixin brushes_panned on criticize(brushes)
    first
      GRACE (face hurt; chin_up): They're worn out because I wore them out. I'm rather proud of that.  #brushes_panned.010

  mixin taking_brushes on take(brushes)
    when not solemn
    first
      GRACE (quickly; face worried; looks at thing): Not by the bristles! Sorry. Not that it matters.  #taking_brushes.010
      (TRIP face attentive; looks at GRACE)
    then
      GRACE (quietly; face warm sad; looks at thing): Farther back on the handle. There. Now you look like a painter.  #taking_brushes.020

  mixin on_mug_news on refer_to(mug), ask(mug)
    when not job_out and not knows_job
    when not (ruptured or played the_otter_mug or during the_otter_mug)
    when not visitor did refer_to with said in_passing within 0s
    first
      set told_mug
      TRIP (quickly; face smile; glances at mug): The mug? A client gave me that. Lovely man. Marine coverage.  #on_mug.010

  mixin on_mug on refer_to(mug), ask(mug)
    when not job_out and not knows_job
    when told_mug or ruptured or played the_otter_mug or during the_otter_mug
    when not visitor did refer_to with said in_passing within 0s
    first
      GRACE (face wry; cross_arms): We own twelve matching cups, and he washes that one by hand.  #on_mug.020
    then
      TRIP (quietly; face warm sad; looks at mug): It's just a good size. It holds about a morning.  #on_mug.030

  mixin mug_known on refer_to(mug), ask(mug), take(mug)
    when knows_job and not job_out
    first
      TRIP (nervously; face smile afraid; looks at visitor): From a client. As I believe I mentioned. A *client*.  #mug_known.010

  mixin mug_after on refer_to(mug), ask(mug)
    when job_out
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face embarrassed; glances at mug): It comes free with the annual pass.  #mug_after.010
      GRACE (face tired amused): I wrote that client a thank you note.  #mug_after.020

  mixin mug_praised on praise(mug)
    first
      TRIP (face very smile; glances at mug): Isn't it great? The otter wakes up when it's hot.  #mug_praised.020

  mixin mug_panned on criticize(mug)
    first
      TRIP (face hurt; glances at mug): It's the one thing in here that doesn't go with anything. I like that.  #mug_panned.010

  mixin taking_mug on take(mug)
    when not solemn and not knows_job and not job_out
    first
      TRIP (quickly; face smile worried; looks at thing): That's only my mug. No need to read the bottom.  #taking_mug.010

  mixin on_letter_news on refer_to(letter), ask(letter), suggestion(letter)
    when not job_out and not knows_job
    when not (ruptured or played the_bank_letter or during the_bank_letter)
    when not visitor did refer_to with said in_passing within 0s or visitor did suggestion within 0s
    first
      set told_letter
      TRIP (face polite; dismiss): That's just the bank. They write to everybody.  #on_letter.010

  mixin on_letter on refer_to(letter), ask(letter), suggestion(letter)
    when not job_out and not knows_job
    when told_letter or ruptured or played the_bank_letter or during the_bank_letter
    when not visitor did refer_to with said in_passing within 0s or visitor did suggestion within 0s
    first
      GRACE (face wry; glances at letter): It has both our names on it. So we each thought, how rude to pry.  #on_letter.020
    then
      GRACE (quietly; face worried): I dust under it. Then I put it back at the same angle.  #on_letter.030

  mixin letter_known on refer_to(letter), ask(letter), suggestion(letter), take(letter)
    when knows_job and not job_out
    first
      TRIP (quietly; face afraid; shake_head): Let's not bother with the mail. As a favor to me.  #letter_known.010
      (GRACE face wary; looks at TRIP)

  mixin letter_after on refer_to(letter), ask(letter), suggestion(letter)
    when job_out
    when not visitor did refer_to with said in_passing within 0s or visitor did suggestion within 0s
    first
      GRACE (face tired; glances at letter): Well, we know what the bank wants now.  #letter_after.010
      TRIP (quietly; face sad): I'd still like somebody next to me when we answer.  #letter_after.020

  mixin taking_letter on take(letter)
    when not solemn and not knows_job and not job_out
    first
      TRIP (nervously; face smile afraid; halt): That's a federal offense, technically! Ask anyone.  #taking_letter.010
    then
      GRACE (face wry; looks at thing): Thin, isn't it? I can't remember if thin is the good kind.  #taking_letter.020

  mixin on_clock_news on refer_to(clock), ask(clock)
    when not (ruptured or played seven_minutes or during seven_minutes)
    when not visitor did refer_to with said in_passing within 0s
    first
      set told_clock
      GRACE (face warm; glances at clock): The clock's from my parents. Take off seven minutes.  #on_clock.010

  mixin on_clock on refer_to(clock), ask(clock)
    when told_clock or ruptured or played seven_minutes or during seven_minutes
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face polite; explain): We could have it fixed, in theory.  #on_clock.020
      GRACE (to TRIP; face annoyed): It's the only thing here that's ever brought something up early.  #on_clock.030
    then
      GRACE (quietly; face warm sad): My father winds it when he visits. Then he looks at me a while.  #on_clock.040

  mixin clock_praised on praise(clock)
    first
      GRACE (face warm; glances at clock): I'll tell my mother. She always said it was nicely balanced.  #clock_praised.010

  mixin clock_panned on criticize(clock)
    first
      TRIP (quietly; face amused embarrassed): I couldn't possibly agree. Say it again, though.  #clock_panned.010

  mixin taking_clock on take(clock)
    when not solemn
    first
      GRACE (face amused; looks at thing): Don't be nervous. That clock has been thrown by experts.  #taking_clock.010

  mixin on_candle on refer_to(candle), ask(candle), suggestion(candle)
    when not visitor did refer_to with said in_passing within 0s or visitor did suggestion within 0s
    first
      TRIP (face smile; glances at candle): That candle's fig and sea salt. We're saving it for an occasion.  #on_candle.010
    then
      GRACE (face wry): The power went out in August. We sat next to it in the dark.  #on_candle.020
    then
      TRIP (quietly; face sad): It's sixty hours, it says on the box. And then you've had them.  #on_candle.030

  mixin candle_praised on praise(candle)
    first
      GRACE (face wry; glances at candle): Thank you. I hear they're even nicer on fire.  #candle_praised.010

  mixin candle_panned on criticize(candle)
    first
      TRIP (face worried; calm_down): Softly. We can't remember who gave it to us, and it may have been you.  #candle_panned.010

  mixin taking_candle on take(candle)
    when not solemn
    first
      TRIP (face smile worried; looks at thing): You can smell it. Short sniffs, so it lasts.  #taking_candle.010

  mixin on_cushion on refer_to(cushion), ask(cushion)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face polite; glances at cushion): That's an accent cushion. It's purely for color.  #on_cushion.010
    then
      GRACE (dryly; face wry): Some mornings he has the pattern on his cheek.  #on_cushion.020
      TRIP (face embarrassed; rub_neck): I fall asleep reading.  #on_cushion.030
    then
      GRACE (quietly; face sad; looks at cushion): I put a clean cover on it Sundays. We don't mention it.  #on_cushion.040

  mixin cushion_praised on praise(cushion)
    first
      TRIP (face smile; nods): It's wonderful for the neck. I would imagine.  #cushion_praised.010

  mixin cushion_panned on criticize(cushion)
    first
      GRACE (face wry sad; glances at cushion): It used to be plumper. It's been working nights.  #cushion_panned.010

  mixin taking_cushion on take(cushion)
    when not solemn
    first
      TRIP (quickly; face embarrassed; looks at thing): If there's a sock under that, it came with the sofa.  #taking_cushion.010
    then
      GRACE (face wry; looks at thing): You can scream into it. It's very absorbent.  #taking_cushion.020

  mixin on_olives on refer_to(olives), ask(olives)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (brightly; face smile; glances at olives): The olives are Sicilian. You're meant to linger over each one.  #on_olives.010
    then
      GRACE (face tired): That jar has moved with us twice.  #on_olives.020
    then
      TRIP (quietly; face warm; glances at GRACE): I hate olives. She thinks I'm generous, because she always gets mine.  #on_olives.030
      GRACE (to TRIP; face stunned): I only eat them because you keep *giving* them to me.  #on_olives.040

  mixin olives_praised on praise(olives), praise(food)
    first
      GRACE (face amused; bow_head): Thank you. I was at that lid all afternoon.  #olives_praised.010

  mixin olives_panned on criticize(olives), criticize(food)
    first
      TRIP (face embarrassed; clasp_hands): There's also mustard. I could put out some mustard.  #olives_panned.020

  mixin taking_olives on take(olives)
    when not solemn
    first
      GRACE (dryly; face wry; looks at thing): And there goes the buffet.  #taking_olives.010
    then
      TRIP (face polite worried; glances at thing): Keep the pits, if you would. I like to do a count.  #taking_olives.020

  mixin on_phone on refer_to(phone), ask(phone)
    when not job_out
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; glances at phone): We keep a land line for emergencies. And my mother, who is one.  #on_phone.010
    then
      GRACE (face wary; glances at TRIP): He can reach it from anywhere in the apartment in one ring.  #on_phone.020
    then
      GRACE (quietly; face warm sad): He used to call at noon, just to say what he was eating.  #on_phone.030

  mixin phone_after on refer_to(phone), ask(phone)
    when job_out
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face tired; glances at phone): It can ring all it likes now. There's nobody left to find out.  #phone_after.010

  mixin taking_phone on take(phone)
    when not solemn
    first
      TRIP (quickly; face worried; looks at thing): If anybody's on there, we're out.  #taking_phone.010
    then
      GRACE (face wry; glances at thing): Calling for help? Give them the cross street.  #taking_phone.020
