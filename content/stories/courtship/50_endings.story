# The question, and what Grace makes of it.

flag spoke_plainly

beat the_question
  essential
  when played friday and (asked or progress > 84%)
  when progress > 87% or not (GRACE is busy or MAYA is busy or OSCAR is busy or TRIP is busy)
  when not TRIP speaks and not GRACE speaks and not MAYA speaks and not OSCAR speaks
  mute advice, leftovers
  deflection
    (target face attentive)
  body
    if TRIP holds diary
      (TRIP puts diary back)
    if TRIP holds phone
      (TRIP puts phone back)
    together
      (GRACE crosses to window)
      (MAYA crosses to sofa)
      (OSCAR crosses to bar)
      in order
        TRIP (to GRACE; crosses to rug; face polite): Grace, could I see you at the window? It's about the future.  #the_question.010
        MAYA (face amused): Don't mind us. We're furniture.  #the_question.020
        pause 1.5s
        if not GRACE near window
          OSCAR (face polite): ^ I'll stay. She'll want somebody to laugh about it with.  #the_question.110
    (TRIP crosses to GRACE; light warm; camera two_shot on GRACE)
    GRACE (to TRIP; faces TRIP; face attentive): All right, Trip. I'm listening.  #the_question.030
    if TRIP.bold < -3.5
      end with never_asked
    do present_gift
    if GRACE believes trip_loves_maya and rival >= 3
      end with oysters
    else if grace_keen and favor >= 1 and not GRACE believes trip_loves_maya
      end with she_asks
  question
    TRIP (quietly; looks away; face afraid): Voice, I've got a speech. ^ Should I just tell her the truth instead?  #the_question.040
    wait 4s
    on agree, advise with trait honest, advise with trait calm, advise with trait bold
      set spoke_plainly
      moment At the last moment, you told Trip to drop his speech.
    on disagree, advise with trait sly
      TRIP.sly +3
    on anything
      (TRIP nod)
    on silence
      (TRIP sigh)
  closing
    if TRIP.rude > 1 and not spoke_plainly
      favor -3
      TRIP (to GRACE; face scornful): You're clearly not busy, so you may as well eat with me.  #the_question.050
    else if spoke_plainly or TRIP.sly < -1
      favor +1
      TRIP (to GRACE; gently; face warm): I like it when you're home. I can tell from the stairs.  #the_question.060
      TRIP (face afraid): Will you have dinner with me?  #the_question.070
    else if TRIP.funny > 1
      favor +1
      TRIP (to GRACE; face wry): Come to dinner. If it goes badly, I'll walk us both home.  #the_question.080
    else if TRIP.sly > 1
      favor -1
      TRIP (to GRACE; rub_neck; face polite): A supermodel canceled on me, so I happen to be free for dinner.  #the_question.090
    else
      TRIP (to GRACE; nervously; face polite): Grace, in today's uncertain world, have you considered dinner?  #the_question.100
    if GRACE believes trip_loves_maya
      end with wrong_girl
    else if rival >= 2 and rival > favor
      end with oysters
    else if favor >= 3 and right_gift
      end with the_boats
    else if favor >= 3
      end with anyway
    else if favor < 0
      end with girls_night
    else
      end with thursday

behaviour present_gift
  forgiving
  if TRIP holds roses
    TRIP (to GRACE; gives roses to GRACE; face smile): These are for you. The water's mostly in my sleeve.  #present_gift.010
    if likes_roses
      set right_gift, favor +2
      GRACE (looks down; face warm): Roses. Look at that red. I'll never be able to mix it.  #present_gift.020
    else
      GRACE (looks down; face polite): Roses. How nice. I'll watch them go.  #present_gift.030
  else if TRIP holds chocolates
    TRIP (to GRACE; gives chocolates to GRACE; face smile): These are for you. Ignore the card about the radiator.  #present_gift.040
    if likes_chocolates
      set right_gift, favor +2
      GRACE (looks down; face warm): Chocolates. The kind with a map! I love a map.  #present_gift.050
    else
      GRACE (looks down; face polite): Chocolates. Maya will be thrilled.  #present_gift.060
  else if TRIP holds mug
    favor +1
    TRIP (to GRACE; gives mug to GRACE; face embarrassed): I made you a coffee. It was hot when I had the idea.  #present_gift.070
    GRACE (looks down; face amused): You found the clean mug.  #present_gift.080
  else if has_poem
    TRIP (to GRACE; hand_to_chest; face embarrassed): Oh Grace, your face is in the right place. That's all so far.  #present_gift.090
    GRACE (face wry): It's accurate, anyway.  #present_gift.100
  else
    TRIP (to GRACE; shrug; face embarrassed): I meant to be holding something.  #present_gift.110
    GRACE (face wry): I'll imagine it was expensive.  #present_gift.120

ending the_boats
  when asked and favor >= 3 and right_gift
  mute advice, leftovers
  epilogue They miss the boats, and close the restaurant. Two years later there is a wedding, and the tent falls down.
  deflection
    (target face warm)
  body
    GRACE (to TRIP; face warm): Yes. I'd have said yes in March.  #the_boats.010
    TRIP (to GRACE; face stunned): I have another page, for if you say no.  #the_boats.020
    GRACE (face amused): Bring it. We'll read it over dessert.  #the_boats.030
    OSCAR (face stunned): Beaten by a man who sells insurance.  #the_boats.040
    MAYA (to OSCAR; face amused): You should have taken some out.  #the_boats.050
    GRACE (to TRIP; tilt_head; face warm): How did you know what I'd like?  #the_boats.060
    TRIP (looks away; face smile): I've been hearing things.  #the_boats.070
    GRACE (face warm): Promise you'll always tell me what's going on in there.  #the_boats.080
    TRIP (to GRACE; brightly; face smile): Of course. What would I ever have to hide?  #the_boats.090

ending anyway
  when asked and favor >= 3
  mute advice, leftovers
  epilogue He gets the present wrong every year after that. She keeps them all.
  deflection
    (target face warm)
  body
    GRACE (to TRIP; face wry): You know that's not what I wanted at all.  #anyway.010
    TRIP (to GRACE; looks down; face sad): I did a lot of research.  #anyway.020
    GRACE (face warm): I saw. You've walked about three miles in this room.  #anyway.030
    GRACE (gently; face smile): Get your coat, Trip. It's a yes.  #anyway.040
    TRIP (face stunned): But I got it wrong.  #anyway.050
    GRACE (face amused): You did. I want to see what you get wrong next.  #anyway.060
    MAYA (hand_to_chest; face sad): I'm not crying. I'm allergic to other people's luck.  #anyway.070

ending she_asks
  when asked and grace_keen
  mute advice, leftovers
  epilogue For ten years Trip tells people how he asked her out. Grace lets him.
  deflection
    (target face warm)
  body
    TRIP (to GRACE; nervously; face afraid): Now, I have some opening remarks.  #she_asks.010
    GRACE (to TRIP; halt; face amused): Trip, will you have dinner with me?  #she_asks.020
    TRIP (face stunned): That's my line. That's the end of my remarks.  #she_asks.030
    GRACE (face warm): I know. I'm hungry, and I've seen how long you take.  #she_asks.040
    TRIP (face worried): Can I think about it?  #she_asks.050
    MAYA (loudly; throw_up_hands; face angry): For the love of God, Trip!  #she_asks.060
    TRIP (quickly; face smile): Yes. I've thought. Yes, please.  #she_asks.070

ending oysters
  when asked and rival >= 2
  mute advice, leftovers
  epilogue Oscar has left his wallet at home. Trip, who is called to bring it, stays for dessert.
  deflection
    (target face attentive)
  body
    GRACE (to TRIP; hold_arm; face embarrassed): Trip, I'm sorry. I think I'm having oysters with Oscar.  #oysters.010
    meanwhile (OSCAR crosses to GRACE)
    OSCAR (to GRACE; face warm): I never doubted it. I've been dressed since noon.  #oysters.020
    TRIP (to GRACE; brightly; face hurt): That's great. They're full of zinc.  #oysters.030
    OSCAR (to TRIP; face polite): No hard feelings. Could you carry her coat down?  #oysters.040
    TRIP (face sad; nod): It's no trouble.  #oysters.050
    MAYA (to TRIP; face tired): Trip, at least drop it on the stairs.  #oysters.060
    TRIP (looks away; face annoyed): And you, voice. We're going to have a talk.  #oysters.070

ending wrong_girl
  when asked and GRACE believes trip_loves_maya
  mute advice, leftovers
  epilogue Trip and Maya have dinner, so as not to hurt her. It takes three weeks to clear up.
  deflection
    (target face attentive)
  body
    GRACE (to TRIP; face hurt polite): That was lovely. You're ready. Now go and say it to Maya.  #wrong_girl.010
    TRIP (to GRACE; face puzzled): Why would I say it to Maya?  #wrong_girl.020
    GRACE (halt; face sad): I know all about it. I'm glad I could help you practice.  #wrong_girl.030
    MAYA (to GRACE; face stunned): Grace, no. Look at him. I have standards.  #wrong_girl.040
    GRACE (to MAYA; face hurt): Don't hide it for my sake. Go and see the boats.  #wrong_girl.050
    meanwhile (GRACE crosses to hall)
    GRACE (face sad): I'll be painting something black.  #wrong_girl.060
    TRIP (to MAYA; faces MAYA; face stunned): Are we going out?  #wrong_girl.070
    MAYA (to TRIP; face tired): You're paying, and we're not speaking.  #wrong_girl.080

ending girls_night
  when asked and favor < 0
  mute advice, leftovers
  epilogue Grace and Maya see the boats. Trip spends a month being forgiven, and it turns out to suit him.
  deflection
    (target face attentive)
  body
    if caught
      GRACE (to TRIP; coldly; cross_arms; face annoyed): You can read my answer tomorrow. You know where I keep it.  #girls_night.010
    else
      GRACE (to TRIP; coldly; cross_arms; face annoyed): I don't know who you are tonight, but I preferred Trip.  #girls_night.020
    OSCAR (to GRACE; face warm): Which leaves me.  #girls_night.030
    GRACE (to OSCAR; face scornful): It does. It leaves you here. Maya, are you hungry?  #girls_night.040
    MAYA (to GRACE; face smile): I've had my shoes on for an hour.  #girls_night.050
    meanwhile (GRACE crosses to hall)
    meanwhile (MAYA crosses to hall_doorway)
    pause 2s
    OSCAR (to TRIP; face tired): I don't suppose you can cook.  #girls_night.060
    TRIP (to OSCAR; face sad): There's soup. You'll have to carry your own bowl.  #girls_night.070

ending thursday
  when asked
  mute advice, leftovers
  epilogue He asks again on Thursday, and the Thursday after. It is the fifth Thursday that does it.
  deflection
    (target face attentive)
  body
    GRACE (to TRIP; tilt_head; face wry): That was very nearly it.  #thursday.010
    TRIP (to GRACE; face worried): Is that a no?  #thursday.020
    if not booked
      GRACE (face attentive): Where were we going to eat?  #thursday.030
      TRIP (looks down; face embarrassed): There's a man downstairs with a cart.  #thursday.040
    else if not right_gift
      GRACE (face attentive): It's a note. Find out one thing I actually like.  #thursday.050
    else
      GRACE (face wary): The present was right. It's the evening I have doubts about.  #thursday.060
    GRACE (face warm): Ask me again on Thursday.  #thursday.070
    TRIP (looks away; face smile): Did you hear that, voice? I've got a second interview!  #thursday.080
    MAYA (hand_to_brow; face tired): Six more days of this.  #thursday.090

ending never_asked
  mute advice, leftovers
  epilogue The boats go by without them. He is about to ask her until the following spring.
  deflection
    (target face attentive)
  body
    TRIP (to GRACE; nervously; face afraid): Grace, I've wanted to ask you this for a long time.  #never_asked.010
    GRACE (to TRIP; face warm): Then go ahead and ask.  #never_asked.020
    TRIP (looks down; face embarrassed): Is it your turn to buy dish soap?  #never_asked.030
    GRACE (face sad): Yes, Trip. I thought you'd never ask.  #never_asked.040
    MAYA (hand_to_brow; face tired): I gave up a Friday for this.  #never_asked.050
    TRIP (quietly; looks away; face polite): Still, voice. She said yes.  #never_asked.060
