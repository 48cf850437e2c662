# What is said when nothing else answers, and how a cut line is taken up again. A deflection may follow any
# words at all, so it never claims to have understood them, and never judges them.

context at_a_loss
  when not grace_away and not trip_away and (greeted or door is open)
  deflection
    later
      puzzles +1
      one of
        GRACE (face puzzled): Sorry, I drifted. It's not you.  #deflection.040
        GRACE (face polite): I don't know what to do with that, but I'll keep it.  #deflection.080
        GRACE (face puzzled; tilt_head): I heard the tune of that, but I lost the words.  #at_a_loss.010
        GRACE (face tired; hand_to_brow): That went by me. I was rehearsing my next remark.  #at_a_loss.020
        GRACE (face embarrassed; shake_head): I could fake a reply, but you'd know.  #at_a_loss.030
        GRACE (face puzzled; hand_to_chin): I had that for a second, and then it slid off.  #at_a_loss.040
        GRACE (face wry; glances at TRIP): Sorry. I was listening to him breathe.  #at_a_loss.050
        GRACE (face polite; hold_arm): You'll have to forgive me. I'm slow tonight.  #at_a_loss.060
        GRACE (face puzzled; shrugs): I've got nothing. It's a new sensation.  #at_a_loss.070
        GRACE (face attentive; tilt_head): Try it on me another way, when you get a chance.  #at_a_loss.080
        GRACE (face tired; shake_head): My head's too full. That one didn't fit.  #at_a_loss.090
        GRACE (face embarrassed; looks down): I was looking right at you, and I still missed it.  #at_a_loss.100
        GRACE (face puzzled; quietly): I can't tell how you meant that.  #at_a_loss.110
        GRACE (face sad; hold_arm): I used to be a good listener. Ask anybody from back then.  #at_a_loss.120
        GRACE (face wry; shrugs): I'm going to leave a blank there.  #at_a_loss.130
  deflection
    later
      puzzles +1
      one of
        TRIP (face polite; raise_finger): Hold that thought. I want to do it justice.  #deflection.030
        TRIP (face embarrassed): I was nodding, but I missed it.  #deflection.090
        TRIP (face puzzled; rub_neck): I'm sorry, that came in on my bad side.  #at_a_loss.140
        TRIP (face polite worried; clasp_hands): I want to say yes, but I don't know what to.  #at_a_loss.150
        TRIP (face embarrassed; hand_to_brow): You lost me, and it's entirely my fault.  #at_a_loss.160
        TRIP (face puzzled; tilt_head): I got the beginning, and then I started worrying.  #at_a_loss.170
        TRIP (face polite; explain): It's these ceilings. Things go up and don't come down.  #at_a_loss.180
        TRIP (face worried; glances at GRACE): Sorry, I was watching her face. I do that.  #at_a_loss.190
        TRIP (face embarrassed; shrugs): I've looked everywhere, and I don't have a response.  #at_a_loss.200
        TRIP (face attentive; offer): Could I have that in smaller pieces sometime?  #at_a_loss.210
        TRIP (face tired; rub_neck): I'm not taking things in. I haven't been sleeping.  #at_a_loss.220
        TRIP (face puzzled; hand_to_chin): That one's outside my area, I'm afraid.  #at_a_loss.230
        TRIP (face polite; raise_finger): Let me not answer, rather than answer wrong.  #at_a_loss.240
        TRIP (face worried; hand_to_chest): I missed that, and now I'm afraid it was important.  #at_a_loss.250
        TRIP (face embarrassed; looks down): This is the face I make when I haven't followed.  #at_a_loss.260
  deflection
    later
      puzzles +1
      one of
        in order
          GRACE (face puzzled; glances at TRIP): Did you get that, Trip?  #at_a_loss.270
          TRIP (face embarrassed; shrugs): I was hoping you had.  #at_a_loss.280
        GRACE (face tired; sighs): I only speak one language now, and it's bickering.  #at_a_loss.290
        GRACE (face attentive; shake_head): No, I didn't follow. But I like having your voice here.  #at_a_loss.300
        GRACE (face puzzled; looks away): Sorry, I was across the river for a second.  #at_a_loss.310
        GRACE (face wry; hold_arm): I'd answer, but I'd be answering something I made up.  #at_a_loss.320
        GRACE (face embarrassed; hand_to_mouth): You spoke, and I was thinking about myself. How ugly.  #at_a_loss.330
        GRACE (face puzzled; tilt_head): I can't quite make out the edges of that.  #at_a_loss.340
        GRACE (face tired; dismiss): Let me come back to you. I'm no good to anyone yet.  #at_a_loss.350
        GRACE (face polite; clasp_hands): That deserved a better audience than me.  #at_a_loss.360
        GRACE (face wary; hand_to_chin): I'm not sure what you're after, so I'll stand still.  #at_a_loss.370
        GRACE (face sad; shrugs): Things get lost in this room. Don't take it personally.  #at_a_loss.380
        GRACE (face puzzled; hand_to_brow): Plainer, for me. Pretend I've had a long year.  #at_a_loss.390
        GRACE (face embarrassed; shake_head): Two of us listening, and not one whole ear between us.  #at_a_loss.400
        GRACE (face attentive; quietly): I didn't get it. I did notice you trying.  #at_a_loss.410
        GRACE (face tired; looks down): I dropped that. I'm dropping a lot of things lately.  #at_a_loss.420
  deflection
    later
      puzzles +1
      one of
        in order
          TRIP (face puzzled; glances at GRACE): Grace, do you want to take this one?  #at_a_loss.430
          GRACE (face puzzled; shake_head): I wouldn't know where to pick it up.  #at_a_loss.440
        TRIP (face worried; glances at phone): Forgive me, I thought I heard the phone.  #at_a_loss.450
        TRIP (face embarrassed; clasp_hands): Normally I'd bluff here. I'm very tempted.  #at_a_loss.460
        TRIP (face tired; hand_to_brow): Everything sounds a bit underwater to me tonight.  #at_a_loss.470
        TRIP (face polite; nods): I don't follow, but I'm behind you.  #at_a_loss.480
        TRIP (face puzzled; rub_neck): I'm about a sentence behind. Go on without me.  #at_a_loss.490
        TRIP (face worried; offer): A good host would have caught that.  #at_a_loss.500
          named: I'm sorry, {name}. A good host would have caught that.  #at_a_loss.510
        TRIP (face embarrassed; shake_head): It's gone right past me. I felt the breeze.  #at_a_loss.520
        TRIP (face attentive; hand_to_chin): I'm turning that over, and I can't find the front.  #at_a_loss.530
        TRIP (face tired; sighs): I was counting the things I mustn't say. I lost yours.  #at_a_loss.540
        TRIP (face polite worried; explain): We're out of practice with other people.  #at_a_loss.550
        TRIP (face puzzled; shrugs): You've stumped me, and I hate to leave a person hanging.  #at_a_loss.560
        TRIP (face sad; rub_neck): She says I don't listen. Please don't tell her about this.  #at_a_loss.570
        TRIP (face embarrassed; hand_to_chest): That's my mistake. I was busy looking attentive.  #at_a_loss.580
        TRIP (face worried; calm_down): Bear with me. I'm only getting every other word.  #at_a_loss.590
  deflection
    when tension < 50 and not ruptured and not solemn
    later
      puzzles +1
      one of
        TRIP (face attentive): Did you know a jellyfish has no heart? Sorry. Go on.  #deflection.050
        GRACE (face wry; glances at sofa): The sofa absorbed that. It takes a little of everything.  #at_a_loss.600
        GRACE (face amused; tilt_head): No idea. But you said it beautifully.  #at_a_loss.620
        TRIP (face embarrassed; glances at kitchen): Sorry, I was dividing six olives by three.  #at_a_loss.630
        GRACE (face wry; glances at deer): I didn't catch it. Perhaps the deer did.  #at_a_loss.640

# A murmur over a host's line gets a glance, and the line goes on. Outside a confession, every third is answered.
value murmurs

act hum
hear hum = oh | ah | hm | hmm | mm | really, alone, priority 1
  yes "oh"

notice agree, maybe, express_laugh, positive_exclaim, negative_exclaim
  murmurs +1

notice anything
  when murmurs >= 3
  murmurs = 0

context carrying_on
  priority 8
  when greeted and (GRACE speaks or TRIP speaks) and (solemn or murmurs > 0)
  # Words like these are owed a reply, or are still getting one.
  when not (visitor did ask within 5s or visitor did refer_to within 5s or visitor did praise within 5s or visitor did criticize within 5s)
  when not (visitor did ally within 5s or visitor did oppose within 5s or visitor did suggestion within 5s or visitor did pacify within 5s)
  when not (visitor did goodbye within 5s or visitor did express_sad within 5s or visitor did intimate within 5s or visitor did distress within 15s)

  mixin murmur on agree, maybe, express_laugh, positive_exclaim, negative_exclaim
    tension +0

context humming_along
  priority 8
  when greeted

  mixin hummed on hum
    tension +0

# After a run of misses, they say what would help.
context still_at_a_loss
  priority 1
  when not grace_away and not trip_away and (greeted or door is open)
  when not solemn and (puzzles = 3 or puzzles = 8 or puzzles = 14 or puzzles = 22)
  deflection
    first
      puzzles +1
      TRIP (face polite; explain): We keep missing you. Short and blunt works best on us.  #still_at_a_loss.010
    then
      puzzles +1
      GRACE (face wry; offer): Try something simple. Tell one of us we're wrong.  #still_at_a_loss.020
    then
      puzzles +1
      TRIP (face worried; rub_neck): Either you're teasing us or we're both going deaf.  #still_at_a_loss.030
    then
      puzzles +1
      GRACE (face amused; shrugs): I've decided to enjoy you the way I enjoy opera.  #still_at_a_loss.040

# When a yes cannot be told from a no. Whoever asked is preferred, of those who are with the visitor.
unsure
  when not parted and ((not grace_away and not trip_away) or (trip_away and not visitor in kitchen) or (grace_away and visitor in kitchen))
  one of
    GRACE (face attentive; tilt_head): Is that a yes or a no?  #unsure.030
    GRACE (face attentive): I could take that either way. Yes, or no?  #unsure.040
    GRACE (face puzzled; hold_arm): I don't want to guess. Is it yes, or is it no?  #unsure.050
    GRACE (quietly; face attentive): Plainer, please. Yes or no.  #unsure.060
    GRACE (face wary; tilt_head): I heard two answers in that. Which one is yours?  #unsure.070

unsure
  when not parted and ((not grace_away and not trip_away) or (grace_away and not visitor in kitchen) or (trip_away and visitor in kitchen))
  one of
    TRIP (face polite worried; tilt_head): Sorry, was that a yes or a no?  #unsure.080
    TRIP (face worried; clasp_hands): I'd hate to get you wrong. Yes, or no?  #unsure.090
    TRIP (face polite; rub_neck): I'll only hear what I want to. Is it yes or no?  #unsure.100
    TRIP (face attentive; offer): Could you round that off to a yes or a no?  #unsure.110
    TRIP (face polite worried; nods): Yes or no, just so I'm sure. Either is allowed.  #unsure.120

bridges
  GRACE: Give me a second.  #bridges.010
  GRACE: Let me finish this.  #bridges.030
  GRACE (face attentive): I wasn't quite done.  #bridges.070
  GRACE (face attentive): I'll take it from the top.  #bridges.080
  GRACE (face wary): Stay with me a moment.  #bridges.090
  GRACE (face attentive): Let me try that again.  #bridges.100
  GRACE (face tired): I'll start that over.  #bridges.110
  GRACE (face attentive): I'd like you to hear this.  #bridges.120
  GRACE (face wary): I do want this said.  #bridges.130
  GRACE (face attentive): I'll say that again.  #bridges.140
  TRIP: Let me get this right.  #bridges.040
  TRIP: I'd like to finish that.  #bridges.050
  TRIP (face attentive): I'll back up.  #bridges.150
  TRIP (face polite): I'll try that once more.  #bridges.160
  TRIP (face puzzled): I had a sentence going.  #bridges.170
  TRIP (face attentive): What I mean is this.  #bridges.180
  TRIP (face polite): Let me go back a little.  #bridges.190
  TRIP (face attentive): What I started to say was this.  #bridges.200
  TRIP (face polite): Sorry. I'll say it again.  #bridges.210
  TRIP (face attentive): I didn't get all of that out.  #bridges.220
