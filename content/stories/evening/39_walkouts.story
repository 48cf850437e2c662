# The walkout that a kind guest can prevent, and the one that a stirrer brings forward.

notice criticize, oppose, provoke, judgment, manipulation
  when stirrer >= 7 and warmth <= -6 and progress > 30% and progress < 56% and not turned and not affronted and not ruptured
  set boiled

beat the_last_straw
  in rupture
  when boiled and not opened and not ranks_closed
  priority 5
  effect tension +18
  on select
    set turned
  opening
    light cold
    moment You kept stirring, and it boiled over early.
    GRACE (face tired; crosses to rug): We ^ had about an hour of manners left. You've gone through it.  #the_last_straw.010
      follow-up on anything, "it's not my fault", "don't blame me", "you were fighting before I came", "what did I do", "I only said what I saw", "you two did this yourselves"
        "I was only being honest", "somebody had to say it", "sorry, I went too far"
        when not grace_away and not trip_away
        GRACE (coldly; face tired): No, you didn't crack it. You found the crack, and leaned.  #the_last_straw.150
    TRIP (face polite afraid; calm_down): We ^ generally save this part for after the guest goes.  #the_last_straw.020
  question
    GRACE (coldly; face angry; faces visitor): You've been poking us since the door. Do you want to see it go?  #the_last_straw.030
      again: Do you want to see this marriage go?  #the_last_straw.160
    on agree, provoke, criticize, express_laugh
      "let it rip"
      warmth -1
      GRACE (coldly; face scornful; nods): An ^ honest customer. Stand where you can see.  #the_last_straw.040
    on disagree, apologize, pacify
      "please calm down"
      warmth +1
      GRACE (face tired; shake_head): Nobody ^ does, once it's tipping. It's too late to catch.  #the_last_straw.050
    on maybe, silence
      GRACE (coldly; face hurt): It's ^ going either way. You may as well watch.  #the_last_straw.060
  body
    if visitor favours GRACE
      GRACE (to TRIP; angrily; face angry; chop): All night you've been insulted, Trip, and you keep refilling the glass! ^  #the_last_straw.070
        again: You get insulted, Trip, and you pour!  #the_last_straw.170
      TRIP (to GRACE; quietly; face very hurt): It ^ didn't sound like insults. It sounded like you, with a visitor's voice.  #the_last_straw.080
      TRIP (face polite afraid; steps back; unbroken): Excuse me. I'm not even going to say it's the rice.  #the_last_straw.090
      set solemn, set trip_away, set trip_apart
      (TRIP quickly crosses to kitchen)
      GRACE (quietly; face stunned; faces visitor): There, ^ it's broken. You may as well pick a piece.  #the_last_straw.100
        follow-up on ask, "is he coming back", "where has he gone", "is he all right"
          "what do you mean, broken", "does he always do that", "what's he doing in there"
          when during the_last_straw
          when trip_away and not visitor in kitchen
          GRACE (quietly; face tired): He's in the kitchen until he finds a chore. He always takes an excuse.  #the_last_straw.200
        follow-up on anything, "you should go after him", "you hurt him", "I didn't mean to break anything"
          "that was harsh", "he just walked out", "you pushed him too far"
          when during the_last_straw
          when trip_away and not visitor in kitchen
          GRACE (quietly; face sad): You poked, but I did the shouting. He left on mine.  #the_last_straw.210
    else
      GRACE (to TRIP; angrily; face angry hurt; chop): All night this has gone on, Trip. Say one word for us! ^  #the_last_straw.110
        again: Stand up for us, Trip! One word!  #the_last_straw.180
      TRIP (to GRACE; nervously; face polite; rub_neck): I think our guest has raised some interesting points. ^  #the_last_straw.120
        again: Well, our guest does have a point.  #the_last_straw.190
      GRACE (to TRIP; quietly; face very hurt; unbroken): Then you two have a lovely evening.  #the_last_straw.130
      set solemn, set grace_away, set grace_apart
      (GRACE quickly crosses to kitchen)
      TRIP (quietly; face stunned; faces visitor): She's ^ never gone this early. I don't have anything planned.  #the_last_straw.140
        follow-up on ask, "is she coming back", "why didn't you stand up for her", "what did she want you to say"
          "is she all right", "why did you agree with me", "what will you do now"
          when during the_last_straw
          when grace_away and not visitor in kitchen
          TRIP (quietly; face sad): She wanted me to tell you to stop. She'll be in there a while.  #the_last_straw.220
        follow-up on anything, "you should have defended her", "go after her", "you blew it"
          "she wanted you on her side", "that was the wrong answer", "I didn't mean to upset her"
          when during the_last_straw
          when grace_away and not visitor in kitchen
          TRIP (quietly; face sad; nods): She asked for one word, and I sided with the company.  #the_last_straw.230
    pause 2s
  closing
    do settle

beat one_foot_out
  in rupture
  when warmth >= 7 and visitor seems soother and not opened and not ranks_closed
  when affinity for GRACE < affinity for TRIP or affinity for GRACE < 6 or affinity for TRIP > 2
  weight 3
  use hush
  effect tension +10
  opening
    GRACE (to TRIP; quietly; face sad; crosses to rug): Our ^ guest has been kind to us all night. I'd forgotten the sound.  #one_foot_out.010
    GRACE (to TRIP; plainly; face very sad): I miss you, Trip. You're right there, and I miss you. ^  #one_foot_out.020
      again: I'm saying that I miss you, Trip.  #one_foot_out.110
      follow-up on ask, "what do you mean", "why", "how can you miss him, he's here", "what do you miss about him", "since when", "where did he go"
        when during one_foot_out
        when not grace_away and not trip_away
        GRACE (quietly; face very sad): I miss who he was before he got so good at this.  #one_foot_out.120
      follow-up on anything, "say it back, Trip", "tell her you miss her too", "answer her", "did you hear her, Trip", "she's reaching out to you", "say something to her"
        "that's so sad", "she means it, Trip"
        when during one_foot_out
        when not grace_away and not trip_away
        warmth +0.5
        TRIP (quietly; face afraid): I heard her. If I answer, I won't be able to stop.  #one_foot_out.130
    TRIP (quickly; face polite afraid; crosses to kitchen_doorway; unbroken): That reminds me, the ice trays need topping up.  #one_foot_out.030
    GRACE (quietly; face tired; faces visitor): He ^ won't stop for me. He might for you.  #one_foot_out.040
  question
    TRIP (quietly; face afraid; faces visitor): It's only the ice. Do you need me to stay?  #one_foot_out.050
      again: Do I get the ice, or do you need me to stay?  #one_foot_out.140
    wait 7s
    on agree, pacify, hug(TRIP), comfort(TRIP)
      "forget the ice", "sit down"
      "stay", "don't go", "please stay here", "don't walk away from her", "the ice can wait", "come back"
      -> held
    on disagree, maybe, silence
      "go get the ice"
      "go on then", "go if you need to", "take a minute", "get the ice"
      set solemn, set trip_away, set trip_apart
      TRIP (quietly; face polite sad; nods; unbroken): No, you're all set. I won't be a moment.  #one_foot_out.060
      (TRIP crosses to kitchen)
      GRACE (quietly; face sad; looks at kitchen_doorway): He ^ slowed down, though. Did you see that?  #one_foot_out.070
      do leave_room_to_follow
  closing
    do settle
  closing held
    set stayed, set turned, set ruptured, trip_sees +1
    moment Trip was walking out, and you asked him to stay.
    TRIP (slowly; face afraid; crosses to rug; unbroken): I can't refuse a guest. That's a low trick.  #one_foot_out.080
    GRACE (to TRIP; face stunned; unbroken): You came back. You didn't even bring anything.  #one_foot_out.090
    TRIP (to GRACE; quietly; face afraid; unbroken): So this is the room, afterward.  #one_foot_out.100
    do settle

# Any other walkout can be stopped too, by a guest who has earned it.
context calling_back
  priority 8
  when during rupture and (grace_away or trip_away) and not during one_foot_out
  mixin called_back on "don't go", "please stay", "come back", "don't walk away", "wait, don't leave", "stay and talk about it", "don't run off to the kitchen", urgent
    first
      if warmth >= 4
        set stayed, set turned, set ruptured, clear solemn
        abort
        if grace_away
          clear grace_apart, clear trip_apart
          clear grace_away, grace_sees +1
          moment Grace was walking out, and you called her back.
          GRACE (face stunned sad; crosses to rug; unbroken): Come back? Nobody's ever said that. I don't know where to stand.  #called_back.010
        else
          clear grace_apart, clear trip_apart
          clear trip_away, trip_sees +1
          moment Trip was walking out, and you called him back.
          TRIP (face afraid; crosses to rug; unbroken): All right, I'm staying. My feet would like it noted that they object.  #called_back.020
        light normal
      else if grace_away
        GRACE (loudly; face hurt; unbroken): Stay for more of that? No, thank you.  #called_back.030
      else
        TRIP (loudly; face polite afraid; unbroken): I'd love to stay! I just can't be there for it!  #called_back.040

beat the_first_fight
  in staying
  priority 2
  effect tension +12
  opening
    do come_back
    GRACE (face worried; hold_arm): One ^ of us has always left by now. We've never done the next part.  #the_first_fight.010
    TRIP (to GRACE; face afraid; faces GRACE): I believe it's a fight. You'll have to lead. ^  #the_first_fight.020
      again: So this is a fight. You lead.  #the_first_fight.160
    GRACE (to TRIP; face attentive; explain): You start with, you always. Then something I always. ^  #the_first_fight.030
      again: Start with, you always.  #the_first_fight.170
    TRIP (to GRACE; slowly; face worried; unbroken): You always look nice.  #the_first_fight.040
      follow-up on anything, "that's a compliment, not a fight", "you're terrible at this", "say something that annoys you"
        "try harder, Trip", "get angry for once", "that's adorable"
        when during the_first_fight
        when not grace_away and not trip_away
        TRIP (face worried): It was an insult when it left. They turn nice on the way up.  #the_first_fight.220
  question
    GRACE (face tired; faces visitor): You're the referee. Does that count?  #the_first_fight.050
      again: Does that count as fighting, referee?  #the_first_fight.180
    on disagree, suggestion, express_laugh
      "too weak", "try harder"
      TRIP (face worried; nods): Disallowed. ^ All right, I have a real one underneath.  #the_first_fight.060
    on agree, praise, pacify
      "I'll allow it"
      GRACE (face wry; shake_head): You're ^ too kind to referee. Again, Trip.  #the_first_fight.070
    on maybe, silence
      TRIP (face embarrassed; halt): No, ^ I heard it. Let me go again.  #the_first_fight.080
  body
    TRIP (to GRACE; loudly; face angry hurt; chop): You always know the answer before you ask me! It's like being *carded*! ^  #the_first_fight.090
      again: You ask me things when you know the answer!  #the_first_fight.190
      follow-up on ask, "what do you mean", "like being carded?", "what does she ask you", "give an example"
        when during the_first_fight
        when not grace_away and not trip_away
        TRIP (face hurt): She says, notice anything? And I can hear the clock start.  #the_first_fight.100
      follow-up on "well done, Trip", "that's more like it", "let it out", "good for you", "now that's a fight", "keep going"
        affinity toward TRIP
        TRIP (face stunned; hand_to_chest): That was a real one? My ears are hot.  #the_first_fight.200
    GRACE (to TRIP; quietly; face stunned hurt; unbroken): That really hurt. I thought I'd enjoy it more.  #the_first_fight.110
  question
    TRIP (face very afraid; faces visitor): Look at her face. Do I take it back?  #the_first_fight.120
      again: I've hurt her. Do I take it back?  #the_first_fight.210
    on disagree
      "stand by it", "let it stand"
      grace_sees +1, leveled +1
      moment You would not let Trip take back a true thing.
      GRACE (to TRIP; quietly; face sad; nods): No, ^ leave it in. It's true, and you're still here.  #the_first_fight.130
    on agree, suggestion
      "take it back", "apologize to her"
      GRACE (to TRIP; face hurt; halt): Don't ^ you dare. It's the first thing you ever made me yourself.  #the_first_fight.140
    on maybe, pacify, silence
      GRACE (to TRIP; quietly; face sad): Just ^ let it bleed a minute. That's how my parents did it.  #the_first_fight.150
  closing
    do let_it_stand

beat what_the_kitchen_is_for
  in staying
  prefer x8 if visitor did anything(kitchen) within 45s
  effect tension -5
  opening
    do come_back
    GRACE (to TRIP; face attentive; glances at kitchen_doorway): What do you do in there, all the times you go? ^  #what_the_kitchen_is_for.010
      again: What do you do in that kitchen, Trip?  #what_the_kitchen_is_for.110
    TRIP (to GRACE; quietly; face embarrassed): I stand by the fridge and count to ninety. ^  #what_the_kitchen_is_for.020
      again: In the kitchen, I count to ninety.  #what_the_kitchen_is_for.120
      follow-up on ask, "why", "why ninety", "why do you count", "what happens at ninety"
        when during what_the_kitchen_is_for
        when not grace_away and not trip_away
        TRIP (quietly; face sad): At ninety I can feel my face again.  #what_the_kitchen_is_for.030
    GRACE (to TRIP; face stunned sad): I'm out here counting, too. I give up at eighty and pick up a magazine. ^  #what_the_kitchen_is_for.040
      again: I only count to eighty. Then I get a magazine.  #what_the_kitchen_is_for.130
      follow-up on "why don't you go in after him", "why give up at eighty", "you could just follow him", "why the magazine", "why pretend to read", "why not wait for him"
        GRACE (quietly; face sad): If I went in, or waited, he'd know that I minded.  #what_the_kitchen_is_for.140
    TRIP (to GRACE; slowly; face stunned; unbroken): I always come back and think, she's fine, she's reading.  #what_the_kitchen_is_for.050
      follow-up on anything, "you keep missing each other", "that's so sad", "you're both waiting for the other one"
        "she isn't fine", "you're as bad as each other", "only ten seconds apart"
        when during what_the_kitchen_is_for
        when not grace_away and not trip_away
        GRACE (quietly; face sad): Two people counting, one wall apart. We could have shared a clock.  #what_the_kitchen_is_for.160
  question
    TRIP (face worried; faces visitor): Ten seconds. Who should move, her or me?  #what_the_kitchen_is_for.060
      again: We miss by ten seconds. Who moves, her or me?  #what_the_kitchen_is_for.150
    on option TRIP, names_you
      trip_sees +1, leveled +1
      TRIP (face worried; nods): Eighty, ^ then. I'll have to come out with the face not done.  #what_the_kitchen_is_for.070
    on option GRACE
      grace_sees +1, leveled +1
      GRACE (quietly; face afraid; nods): Ten ^ more seconds, with no magazine. He'd see me waiting.  #what_the_kitchen_is_for.080
    on both
      warmth +1
      GRACE (face warm sad; nods): Eighty-five. ^ We'd collide in the doorway.  #what_the_kitchen_is_for.090
    on neither, maybe, silence
      GRACE (to TRIP; quietly; face sad): It's ^ been the same magazine for three years, Trip.  #what_the_kitchen_is_for.100
  closing
    do let_it_stand
