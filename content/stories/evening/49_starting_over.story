# The aftermath's later beats, in which they try things that they have never tried.

beat the_answer_key
  when not winter_out or progress < 72% or (long_evening and played the_good_candle)
  priority -2 if winter_out
  in aftermath
  effect tension +7
  opening
    do come_back
    GRACE (to TRIP; face embarrassed; hold_arm): I've been setting you tests. I'd better hand back the papers. ^  #the_answer_key.010
      again: I've been testing you, Trip.  #the_answer_key.120
    GRACE (to TRIP; face sad): In June I wore my sweater inside out, for three days. ^  #the_answer_key.020
      again: One test was my sweater. I wore it inside out.  #the_answer_key.130
      follow-up on "and did he notice", "did he say anything", "did you see it, Trip", "did he pass", "what did he do"
        GRACE (face wry sad): He noticed the sweater. He told me I looked wonderful.  #the_answer_key.160
    TRIP (to GRACE; face worried): I saw. I thought it might be the fashion. What was the answer? ^  #the_answer_key.030
      again: I saw the sweater. What was I meant to say?  #the_answer_key.140
    GRACE (to TRIP; quietly; face sad; unbroken): Grace, your sweater's inside out.  #the_answer_key.040
      follow-up on ask, "why", "why test him", "what was the point", "what were you trying to prove", "what other tests"
        "what do you mean", "what kind of tests", "why would you do that"
        when during the_answer_key
        GRACE (quietly; face sad): If he could tell me about a sweater, I thought we might work up.  #the_answer_key.050
      follow-up on anything, "she just wanted you to notice her", "she wanted you to say it out loud", "all she wanted was honesty"
        "it was that simple", "it was never about the sweater", "you should have just told her"
        when during the_answer_key
        TRIP (slowly; face stunned): So I only had to say what I saw. I see things all day long.  #the_answer_key.170
    TRIP (to GRACE; face stunned; unbroken): That's all? I *had* that one.  #the_answer_key.060
  question
    TRIP (face hurt; faces visitor): Nobody told me it was a test. Do I get to take it again?  #the_answer_key.070
      again: Do I get another try at her test?  #the_answer_key.150
    on agree, ally(TRIP), pacify
      "give him a retake"
      "give him another go", "everyone deserves a retake", "fair's fair", "try it right now"
      grace_sees +1, affinity toward TRIP
      moment You got Trip a second try at Grace's test.
      TRIP (to GRACE; slowly; face afraid; unbroken): Grace, you've had something in your teeth since the door.  #the_answer_key.080
      GRACE (to TRIP; face stunned warm; hand_to_mouth; unbroken): Through all of *that*? Oh, full marks.  #the_answer_key.090
        follow-up on anything, "he passed", "well done, Trip", "I noticed it too", "I wasn't going to say anything", "that's true love"
          "top of the class"
          when during the_answer_key
          GRACE (face warm wry): He passed. And you both let me bare my soul with olive in my teeth.  #the_answer_key.180
    on disagree
      "no more tests"
      GRACE (face tired; nods): No ^ more tests. I'll have to find out what I do with my evenings.  #the_answer_key.100
    on maybe, silence
      GRACE (to TRIP; quietly; face sad): You ^ passed one, once. I didn't know what to do, so I didn't count it.  #the_answer_key.110
  closing
    do let_it_stand
  mixin tests_unfair on "that's not fair to him", "you can't test people like that", "he's not a mind reader"
    "that's a rigged test", "no husband passes that", "that's a trap"
    "just tell him what you want", "that's childish", "stop playing games"
    "he can't read your mind", "how was he supposed to know", "you set him up to fail"
    GRACE (face embarrassed; nods): The tests weren't fair. A fair one, he might have passed.  #tests_unfair.010

beat the_newsletter
  when not winter_out or progress < 72% or (long_evening and played the_good_candle)
  priority -2 if winter_out
  in aftermath
  effect tension +1
  opening
    do come_back
    TRIP (face stunned; hand_to_brow): The Christmas newsletter. It's at the printer. Three hundred copies. ^  #the_newsletter.010
      again: Grace, our Christmas newsletter's already at the printer.  #the_newsletter.130
      follow-up on ask, "why", "why so many", "three hundred?", "who do you send it to", "do you even know that many people"
        "why send a newsletter"
        TRIP (face embarrassed): It goes to everybody we've ever met. It's instead of seeing them.  #the_newsletter.140
    GRACE (to TRIP; face wary; unbroken): What did we do this year?  #the_newsletter.020
      follow-up on "you told each other the truth", "put tonight in it", "write what really happened", "tell them the truth this year"
        "you lied a lot"
        TRIP (face worried): The truth, in a newsletter. I don't think the printer has the font.  #the_newsletter.190
    TRIP (to GRACE; face embarrassed): We went from strength to strength. ^  #the_newsletter.030
      again: The newsletter says we went from strength to strength.  #the_newsletter.150
      follow-up on ask, "what else does it say", "what's in it", "read it to me", "what did you write"
        when during the_newsletter
        TRIP (face embarrassed): It says we're blessed, and busy. There's a paragraph by the plant.  #the_newsletter.040
    GRACE (to TRIP; face wry): Take this down. Dear friends, we have been lying like rugs. ^  #the_newsletter.050
      again: New draft. Dear friends, we've been lying.  #the_newsletter.160
    TRIP (to GRACE; slowly; face attentive; unbroken): We are tired, and hope this finds you the same.  #the_newsletter.060
      follow-up on anything, "that's much better", "send that one", "best newsletter ever", "that's hilarious"
        "people would love that", "finally an honest one"
        when during the_newsletter
        GRACE (face warm wry): It's our best one yet. It would fit on the stamp.  #the_newsletter.200
  question
    GRACE (face attentive; faces visitor): You're on the list. Would you want to get that one?  #the_newsletter.070
      again: Would you want the honest newsletter?  #the_newsletter.170
    on agree, praise, express_laugh
      "send it", "I'd actually read that one"
      "I'd frame it", "I'd put it on my fridge", "it's the only one I'd read"
      warmth +1
      TRIP (face surprised): You ^ would? All these years I've been sending people something to feel bad about.  #the_newsletter.080
    on disagree
      "take me off the list"
      GRACE (face wry; nods): No, ^ you'd have to write back. Strength to strength it is.  #the_newsletter.090
    on maybe, silence
      GRACE (face wry sad): I ^ hope you never read them. That would be tonight's best news.  #the_newsletter.100
  body
    TRIP (to GRACE; quietly; face worried): How do I sign it? It generally says, the Alders. ^  #the_newsletter.110
      again: Do I still sign it, the Alders?  #the_newsletter.180
    GRACE (to TRIP; quietly; face sad; unbroken): Put that. It's true as of the printing.  #the_newsletter.120
      follow-up on ask, "are you staying together", "will it still be true next year", "what do you mean, as of the printing"
        "are you still the Alders", "is that a maybe"
        when during the_newsletter
        GRACE (quietly; face sad): We're the Alders tonight. I'm not promising past the postmark.  #the_newsletter.210
      follow-up on anything, "it'll be true next year too", "that's a start", "one day at a time", "I'll take that"
        "you'll always be the Alders", "that's not very reassuring"
        when during the_newsletter
        TRIP (quietly; face warm sad): True as of the printing. It's the best guarantee I ever got from her.  #the_newsletter.220
  closing
    do let_it_stand
  mixin newsletter_cancel on "cancel it", "don't send it", "call the printer", "skip it this year", "nobody reads those"
    "just send a card"
    TRIP (face afraid): Not send it? Three hundred people would think that something was wrong.  #newsletter_cancel.010

beat one_broken_glass
  when not winter_out or progress < 72% or (long_evening and played the_good_candle)
  priority -2 if winter_out
  in aftermath
  value threw = 0
  effect tension +10
  opening
    do come_back
    GRACE (face annoyed; fists): All that, and nothing's broken. My mother would be ashamed. ^  #one_broken_glass.010
      again: A night like this, and we haven't broken a thing.  #one_broken_glass.130
      follow-up on ask, "why", "why would she be ashamed", "what do you mean", "does your mother break things"
        "why should something be broken"
        GRACE (face wry): My mother never had a fight without sweeping up after.  #one_broken_glass.140
      follow-up on "it's getting kind of late", "I should probably go soon", "I need to head home", "look at the time"
        GRACE (face wry; nods): It is late. Give us one breakage, and then we'll think about your coat.  #one_broken_glass.180
    TRIP (to GRACE; face worried; glances at bar): There are three wedding glasses left. I could spare you one. ^  #one_broken_glass.020
      again: I could spare you a wedding glass.  #one_broken_glass.150
    GRACE (to TRIP; face angry): I don't want it *offered*. I want you to throw it. ^  #one_broken_glass.030
      again: I want you to throw a glass, Trip.  #one_broken_glass.160
      follow-up on ask, "why", "what good would that do", "why break something", "what would that prove"
        "what do you mean", "why should he throw it"
        when during one_broken_glass
        GRACE (face hurt): I'd like to see that it cost him something we can't return.  #one_broken_glass.040
      follow-up on anything, "go on, throw it", "smash it, Trip", "do what she says", "she means it", "this I have to see"
        "let me get out of the way"
        when during one_broken_glass
        when threw = 0
        TRIP (face afraid; glances at bar): An actual glass, through the actual air. Give me a second.  #one_broken_glass.190
  question
    TRIP (face afraid; faces visitor): I've never thrown anything indoors. Should I?  #one_broken_glass.050
      again: Well, should I throw something?  #one_broken_glass.170
    on agree
      "throw it", "smash it", "go on, break something", "let it fly", "do it", "do it, just not mine", "throw the glass", "go for it"
      moment You told Trip to throw something.
      threw = 1
      TRIP (loudly; face angry; takes cushion; unbroken): Then everybody stand back! I mean it, I'm very upset!  #one_broken_glass.060
      TRIP (face angry; puts cushion on armchair; unbroken): There. And I'm not going to plump it.  #one_broken_glass.070
        follow-up on "that was a cushion, Trip", "you threw a pillow", "that is not a glass"
          when not grace_away and not trip_away
          TRIP (face embarrassed): It was a cushion, yes. But I meant it as a glass.  #one_broken_glass.220
      GRACE (to TRIP; face warm wry; unbroken): That was a cushion, and you carried it there.  #one_broken_glass.080
      TRIP (to GRACE; face tired; unbroken): It's the thought. The thought was terrible.  #one_broken_glass.090
        follow-up on anything, "a cushion, you animal", "call it performance art", "what a rebel", "terrifying", "that doesn't count"
          "it's a start", "baby steps", "that was pathetic"
          when during one_broken_glass
          TRIP (face tired; chin_up): Mock if you like. That cushion knows what happened.  #one_broken_glass.200
    on disagree, pacify
      "put it down", "keep the glass"
      GRACE (face tired; sighs): No, ^ somebody would step in it. It would be him, getting the dustpan.  #one_broken_glass.100
    on maybe, silence
      TRIP (to GRACE; quietly; face sad; unbroken): I can't. If there are only two, we can never have anybody over.  #one_broken_glass.110
      GRACE (to TRIP; quietly; face sad; unbroken): And then it would just be us. Yes, put it like that.  #one_broken_glass.120
        follow-up on anything, "I'll come back anyway", "I can drink from a mug", "just you two isn't so bad"
          "keep the third one for me", "you can buy more glasses"
          when during one_broken_glass
          GRACE (gently; face warm sad): Then the third glass is yours. You'll have to come and use it.  #one_broken_glass.210
  closing
    do let_it_stand
  mixin glass_careful on "someone will get hurt", "breaking things won't help", "violence isn't the answer"
    "don't waste a wedding glass", "that's a bad idea", "use your words"
    "smashing things won't fix anything", "don't break anything", "throwing stuff is not going to solve it"
    GRACE (face tired; nods): Breaking it won't help, I know. I'd just like something to show for tonight.  #glass_careful.010

beat sitting_for_her
  in aftermath
  when room_out
  topic art
  effect tension -3
  opening
    do come_back
    TRIP (to GRACE; gently; face puzzled): All those Thursdays. What were you going to paint? ^  #sitting_for_her.010
      again: What were you going to paint, in that room?  #sitting_for_her.110
    GRACE (to TRIP; quietly; face embarrassed; looks away): It was going to be you. I couldn't get the face to hold still. ^  #sitting_for_her.020
      again: I was trying to paint you, Trip.  #sitting_for_her.120
      follow-up on ask, "why", "what do you mean", "why him", "what's wrong with his face"
        when during sitting_for_her
        GRACE (face sad): Whenever I pictured him, he noticed, and smiled.  #sitting_for_her.030
      follow-up on anything, "that's so romantic", "she went there to think about you", "you were painting him all along"
        "you hear that, Trip", "that's love"
        when during sitting_for_her
        TRIP (slowly; face warm stunned): She rented a room to get away from me, and took me along.  #sitting_for_her.160
    GRACE (to TRIP; face attentive; crosses to TRIP): Let it drop a second. No, that's the one for funerals. Lower. ^  #sitting_for_her.040
      again: Let your face drop, Trip. All the way.  #sitting_for_her.130
    (TRIP face very tired)
    pause 2s
  question
    GRACE (quietly; face attentive; faces visitor): There. Have you ever seen that man before?  #sitting_for_her.050
      again: Look at him now. Have you seen that face before?  #sitting_for_her.140
    on agree
      "that's the real Trip"
      TRIP (quietly; face tired): You ^ have? I thought I only wore it in elevators.  #sitting_for_her.060
    on disagree
      "he's new to me"
      GRACE (quietly; face warm sad; nods): I ^ did, once. He was washing a pan.  #sitting_for_her.070
    on maybe, silence
      TRIP (quietly; face tired): Is ^ it bad? It's very comfortable.  #sitting_for_her.080
  body
    GRACE (to TRIP; slowly; face attentive): There's green under your eyes. I'd need to buy a green. ^  #sitting_for_her.090
      again: To paint you, I'd need to buy a green.  #sitting_for_her.150
    TRIP (to GRACE; quietly; face afraid; unbroken): I'm not saying anything. I want you to notice that.  #sitting_for_her.100
      follow-up on anything, "I noticed", "well done, Trip", "good, keep quiet", "buy the green", "she's going to paint again"
        "he's learning"
        when during sitting_for_her
        GRACE (quietly; face warm wry): I noticed. One more word from anybody and I won't buy the green.  #sitting_for_her.170
  closing
    do let_it_stand
  mixin sitting_do_it on "you should paint him", "paint him like that", "do his portrait", "get your brushes", "start now"
    "that would be a great painting"
    GRACE (quietly; face afraid; nods): I might paint him. Don't sound pleased, you'll scare it off.  #sitting_do_it.010
  mixin sitting_tired on "he looks exhausted", "he looks sad", "he looks older", "you look so tired, Trip"
    "he looks more real", "I like him better like this"
    TRIP (quietly; face tired): This is how I look. The other one's done with muscles.  #sitting_tired.010

beat the_rowing_machine
  effect set made_up
  in aftermath
  when winter_out or funeral_out
  topic yellow_room
  priority 3 if played that_wednesday
  effect tension -2
  opening
    do come_back
    TRIP (to GRACE; quietly; face worried): I could take the rowing machine out of the yellow room. ^  #the_rowing_machine.010
      again: I could clear out the yellow room, Grace.  #the_rowing_machine.090
    GRACE (to TRIP; quietly; face afraid): Then it would be empty. It would be *for* something again. ^  #the_rowing_machine.020
      again: If it's empty, that room is for something again.  #the_rowing_machine.100
      follow-up on ask, "for what", "what do you mean", "what's the room for", "is it a nursery"
        "why", "why does that scare you"
        when during the_rowing_machine
        GRACE (quietly; face sad): For a child. There, it's a short word. I'd remembered it longer.  #the_rowing_machine.030
    TRIP (to GRACE; gently; face sad; unbroken): It could be empty for a while. It needn't be a hint.  #the_rowing_machine.040
      follow-up on "that's a good idea", "empty is okay", "it can just be a room", "it doesn't have to be a nursery"
        "that's kind of you, Trip", "leave it empty for now"
        GRACE (quietly; face sad): Just a yellow room, with nothing in it. I could try walking past that.  #the_rowing_machine.120
  question
    GRACE (quietly; face worried; faces visitor): Is it too soon to move a rowing machine?  #the_rowing_machine.050
      again: That rowing machine. Is it too soon to move it?  #the_rowing_machine.110
    on agree
      "leave it for now", "I think it is"
      TRIP (gently; face sad; nods): Then ^ it stays. I'll just stop rowing away in it.  #the_rowing_machine.060
    on "I'll help you carry it", "I'll bring the van round", "I'll lend a hand", "I can give you a hand"
      "I'll take it off your hands"
      warmth +1
      moment You offered to help clear the yellow room.
      GRACE (quietly; face warm sad): You'd ^ help carry it? Come Monday, then. Before I think.  #the_rowing_machine.130
        follow-up on "Monday it is", "fine, after school", "see you Monday", "I'll be there"
          when job_out
          TRIP (face warm sad): Monday, then. I happen to be free all day.  #the_rowing_machine.150
    on disagree, suggestion
      "nah, move it", "move it", "get it out of there", "make it her art studio"
      warmth +1
      moment You said that it was not too soon to clear the yellow room.
      GRACE (to TRIP; quietly; face warm sad): Then ^ it goes. You take the heavy end, and I'll get the door.  #the_rowing_machine.070
        follow-up on ask, "will you try for a baby", "do you want a child", "could you have one", "what will you put in there"
          "so will it be a nursery"
          when during the_rowing_machine
          GRACE (quietly; face warm sad): I'd like a child in there, someday. First I'd like to see the floor.  #the_rowing_machine.140
    on maybe, silence
      GRACE (to TRIP; quietly; face sad): We ^ could fold it. You did make sure it folds.  #the_rowing_machine.080
  closing
    do let_it_stand
  mixin rowing_slowly on "take your time", "there's no rush", "one step at a time", "you don't have to decide tonight"
    "wait until you're both ready"
    GRACE (quietly; face warm sad; nods): No rush, no. It's just that we've called it no rush for four years.  #rowing_slowly.010

beat mrs_okafor_knocks
  when not winter_out or progress < 72% or (long_evening and played the_good_candle)
  priority -2 if winter_out
  in aftermath
  topic neighbor
  effect tension +5
  opening
    do come_back
    sound knock at rug
    TRIP (face stunned; looks down): That's Mrs. Okafor, with the broom. She's never had to before. ^  #mrs_okafor_knocks.010
      again: That thumping is Mrs. Okafor, downstairs.  #mrs_okafor_knocks.100
    GRACE (face surprised warm; hand_to_chest): Five ^ years, and we've finally disturbed somebody.  #mrs_okafor_knocks.020
      follow-up on ask, "who is that", "can she hear you", "what does she want", "what was that noise"
        "who is Mrs. Okafor", "why is she knocking", "what do you mean", "why"
        when during mrs_okafor_knocks
        TRIP (face worried): It's our downstairs neighbor. The heating pipe carries every word.  #mrs_okafor_knocks.030
      follow-up on anything, "good for you", "a little noise is healthy in a home", "congratulations", "about time"
        "now you're a real couple", "let her bang", "stomp back"
        when during mrs_okafor_knocks
        GRACE (face warm amused): Our first noise complaint. I may have the broom framed.  #mrs_okafor_knocks.140
  question
    TRIP (face worried; faces visitor): I should go down with a cake. Shouldn't I?  #mrs_okafor_knocks.040
      again: Should I take Mrs. Okafor a cake?  #mrs_okafor_knocks.110
      follow-up on ask, "why a cake", "why", "why apologize", "why do you care what she thinks", "what for"
        when during mrs_okafor_knocks
        TRIP (face worried): Somebody's annoyed with me, and I know where she lives. So, cake.  #mrs_okafor_knocks.120
    on agree
      "take her a cake"
      GRACE (to TRIP; face wary; halt): Tomorrow. ^ Tonight you're only apologizing to one woman.  #mrs_okafor_knocks.050
    on disagree
      "let her knock"
      "stomp back", "forget the cake", "let her be annoyed", "stop apologizing to everyone"
      trip_sees +1
      TRIP (slowly; face stunned): Just ^ let her be annoyed. All night, right under me. I'll try.  #mrs_okafor_knocks.060
    on maybe, silence
      GRACE (to TRIP; face wry): We ^ have no cake. You'd be taking her an olive.  #mrs_okafor_knocks.070
  body
    sound knock at rug
    TRIP (face puzzled; looks down): Two knocks. That's what she does when the radio's too low. ^  #mrs_okafor_knocks.080
      again: Two knocks means she can't hear.  #mrs_okafor_knocks.130
    GRACE (loudly; face wry; looks down; unbroken): We don't know yet, Mrs. Okafor! We'll speak up when we do!  #mrs_okafor_knocks.090
      follow-up on anything, "she's been listening the whole time", "she's invested now", "hello, Mrs. Okafor", "invite her up"
        "she wants to know how it ends", "what a nosy neighbor"
        when during mrs_okafor_knocks
        TRIP (face warm embarrassed; looks down): Mrs. Okafor's had five years of murmuring. She's owed an ending.  #mrs_okafor_knocks.150
  closing
    do let_it_stand
  mixin okafor_loud on "you were pretty loud", "keep your voices down", "it's late, be quiet", "you'll wake the neighbors"
    "the whole building can hear"
    GRACE (face warm wry; nods): We were loud, weren't we? My mother would be so proud.  #okafor_loud.010
