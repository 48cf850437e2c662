# The truth came out with time to spare, and now it has to be lived with. One or two beats for each secret.
# The first for each belongs to no scene, so that it can come between its confession and the next.

flag sofa_sold, deer_sold

behaviour part_with_the_deer
  set deer_sold, trip_sees +1
  moment You told them to sell the brass deer.
  TRIP (slowly; face stunned; looks at deer): They'd ^ pay by the pound. Forty years, and it's about a week of groceries.  #opening_the_letter.080

behaviour part_with_the_sofa
  set sofa_sold
  moment You told them to sell the sofa.
  TRIP (face hurt; looks at sofa): The ^ sofa, then. We can say it's never been sat on by a woman.  #opening_the_letter.070

beat opening_the_letter
  when not winter_out or progress < 78% or (long_evening and played the_good_candle)
  when during aftermath or (during truth and opened and played no_office and not long_evening)
  when job_out
  topic money
  value letter_read = 0
  priority 2 if played job_fallout and not winter_out
  priority 3 if played no_office
  effect tension +4
  opening
    do come_back
    GRACE (to TRIP; face tired; takes letter): The letter from the bank. It can't surprise us now. ^  #opening_the_letter.010
      again: I'm opening the bank's letter, Trip.  #opening_the_letter.170
      follow-up on anything, "go on, open it", "open it together", "read it out", "better to know", "rip it open"
        "let's see what it says"
        when not letter_read
        GRACE (face tired; looks at letter): I'm opening it. It's been ripening since October.  #opening_the_letter.230
    TRIP (to GRACE; face afraid; crosses to rug): Read ^ it in a nice voice.  #opening_the_letter.020
    pause 1.5s
    letter_read = 1
    GRACE (slowly; face stunned; looks at letter): We're overdrawn. And they'd like to offer us a credit card. ^  #opening_the_letter.030
      again: The bank says we're overdrawn. It's offering us a card.  #opening_the_letter.180
      follow-up on ask, "how much", "how bad is it", "how much do you owe", "by how much", "what else does it say"
        "how broke are you guys", "how much is left", "can you pay the rent", "how long will the savings last"
        GRACE (face tired; looks at letter): Four hundred dollars, on the checking. The savings are holding their breath.  #opening_the_letter.040
      follow-up on "take the card", "free money", "buy yourself something nice with it", "you should accept the credit card"
        "put it all on the card"
        GRACE (face wry; shake_head): We're not taking the card. He'd buy me an apology with it.  #opening_the_letter.240
      follow-up on anything, "that's banks for you", "that's not so bad", "it could be worse", "ouch, overdrawn", "it's only money"
        "you'll get through it", "typical bank"
        when during opening_the_letter
        GRACE (face wry tired): Overdrawn is a small word. I'd been picturing men with a van.  #opening_the_letter.250
    TRIP (to GRACE; quietly; face wry sad; unbroken): It's nice to be wanted.  #opening_the_letter.050
      follow-up on "sell the paintings", "sell her pictures for real this time", "you have eleven paintings to sell"
        when dentist_out
        GRACE (face wry): The eleven? They've been sold once. I'm not ready to find out the price.  #opening_the_letter.280
  question
    GRACE (face attentive; sweep; faces visitor): Something in here has to be January. The sofa, or the deer?  #opening_the_letter.060
      again: So which do we sell? The sofa, or the deer?  #opening_the_letter.190
    # "Keep the deer" names the option that is not meant, so the words for selling decide.
    on sells_sofa
      do part_with_the_sofa
    on sells_deer
      do part_with_the_deer
    on option sofa
      "sell the sofa", "the sofa goes", "get rid of the couch", "keep the deer", "keep his father's deer", "the sofa is worth more"
      if visitor did sells_deer within 1s
        do part_with_the_deer
      else
        do part_with_the_sofa
    on option deer, judgment(deer), criticize(deer)
      "sell the deer", "the deer goes", "get rid of that deer", "keep the sofa", "you need somewhere to sit", "melt the deer down"
      if visitor did sells_sofa within 1s
        do part_with_the_sofa
      else
        do part_with_the_deer
    on both, either
      if visitor did sells_deer within 1s and not visitor did sells_sofa within 1s
        do part_with_the_deer
      else if visitor did sells_sofa within 1s and not visitor did sells_deer within 1s and not visitor did refer_to(deer) within 1s
        do part_with_the_sofa
      else
        set sofa_sold, set deer_sold
        GRACE (face wry; nods): Both, ^ as a set. Man at rest, with witness.  #opening_the_letter.090
    on neither, maybe, silence
      if visitor did sells_sofa within 1s
        do part_with_the_sofa
      else if visitor did sells_deer within 1s
        do part_with_the_deer
      else
        GRACE (face tired; shrugs): We'll ^ start with the tulips, then. He can be sorry by hand.  #opening_the_letter.100
  body
    GRACE (to TRIP; quietly; face sad): I earn a living, you know. You could have leaned on it. ^  #opening_the_letter.110
      again: You could have leaned on my salary, Trip.  #opening_the_letter.200
    TRIP (to GRACE; quietly; face sad): You ^ hate that job. I wasn't going to be why you kept it.  #opening_the_letter.120
      follow-up on ask, "why", "do you hate your job, Grace", "is that true", "why didn't you let her help"
        "she would have helped you", "you should have leaned on her"
        when during opening_the_letter
        GRACE (quietly; face sad): I do hate the job. I'd have liked hating it for a reason.  #opening_the_letter.210
      follow-up on anything, "you're supposed to be a team", "that's what marriage is for", "let her take care of you"
        "that was her choice to make", "that's sweet but stupid", "you were protecting her"
        when during opening_the_letter
        TRIP (quietly; face sad): I should have let her choose. I thought leaning was for furniture.  #opening_the_letter.260
  question
    GRACE (face wary; faces visitor): Could he stand it, being kept? On beige?  #opening_the_letter.130
      again: Could he stand living on what I earn?  #opening_the_letter.220
    on agree, pacify, praise
      "he'll live", "he'd be relieved"
      "he'd make a terrific trophy husband", "he'll manage", "he'll cope", "he'd be a great house husband", "he'll get used to it"
      "it's his turn to lean"
      warmth +1
      TRIP (face worried; nods): I ^ could learn. I'd want a small allowance, and to be told I'm pretty.  #opening_the_letter.140
        follow-up on anything, "you're very pretty, Trip", "you are pretty", "you look gorgeous", "prettiest man I know"
          "you'd have to earn the allowance"
          when during opening_the_letter
          TRIP (face warm embarrassed): Pretty, and kept. That's the best review I've had since March.  #opening_the_letter.270
    on disagree, criticize
      "he'd hate it"
      TRIP (quietly; face sad; nods): No, ^ I'd hate it. I'd just be hating it at home, with you.  #opening_the_letter.150
    on maybe, silence
      GRACE (to TRIP; face wry sad): It's ^ a good steady color, Trip. It hides everything.  #opening_the_letter.160
  closing
    do put_away(GRACE, letter)
    do let_it_stand
  mixin letter_no_card on "don't take the credit card", "don't borrow more", "you need a budget", "cut up your cards"
    "stop spending money", "no more debt"
    TRIP (face embarrassed; nods): No more spending. I'll have to learn what else a person does.  #letter_no_card.010
  mixin letter_loan on "I can lend you money", "let me help with the rent", "do you need a loan"
    "I could give you some cash", "I can help you out"
    GRACE (gently; face warm sad; shake_head): Keep your money. If we owed you, we'd have to hide from you too.  #letter_loan.010

beat the_interview
  when not winter_out or progress < 72% or (long_evening and played the_good_candle)
  priority -2 if winter_out
  in aftermath
  when job_out
  topic work
  value told_gap = 0
  value hired = 0
  weight 2
  prefer x8 if played job_fallout
  effect tension -3
  opening
    do come_back
    GRACE (to TRIP; face attentive; crosses to coffee_table): Have you been applying for things? Or only attending fish? ^  #the_interview.010
      again: Have you applied for anything, Trip?  #the_interview.170
    TRIP (to GRACE; face embarrassed; unbroken): Fourteen interviews. They all want to know about the gap.  #the_interview.020
      follow-up on ask, "what do you tell them", "what gap", "what do you say", "how did they go"
        "fourteen?", "why didn't you get any of them", "any offers"
        TRIP (face polite sad; rub_neck): I say I've been consulting in the marine sector.  #the_interview.030
      follow-up on anything, "fourteen is a lot", "at least you've been trying", "that's rough", "the market is terrible right now"
        "so you did look for work", "that must be discouraging"
        TRIP (face polite sad): Fourteen, and I sent every one of them a thank you note.  #the_interview.210
    GRACE (to TRIP; face wry; points at visitor): Our guest is hiring. Tell it without the brochure. ^  #the_interview.040
      again: Pretend our guest is hiring. Explain the gap.  #the_interview.180
      follow-up on anything, "so tell me about this gap", "have a seat, Mister Alder", "why should I hire you"
        "go ahead, I'm listening", "what's your greatest weakness", "tell me about yourself"
        when during the_interview
        when told_gap = 0
        TRIP (nervously; face polite afraid): Thank you for seeing me. I'll begin with the gap.  #the_interview.220
      follow-up on "I could put in a word", "you can sweep up at my shop", "come and work for me", "we're short of drivers"
        "I'd hire you tomorrow", "I know somebody who is hiring"
        do job_offered
    told_gap = 1
    TRIP (slowly; face afraid; faces visitor; unbroken): I was let go. I was ashamed, so I sat in the dark.  #the_interview.050
    TRIP (quietly; face sad; unbroken): But I was never once late for it.  #the_interview.060
      follow-up on "you're hired", "can you start Monday", "you've got the job", "welcome aboard", "I'd hire you", "when can you start"
        when hired = 0
        hired = 1, warmth +1, affinity toward TRIP
        moment You hired Trip, gap and all.
        TRIP (face stunned; hand_to_chest): Hired? On the truth? I can start any day. I'm already dressed.  #the_interview.230
      follow-up on anything, "that was honest", "that's a much better answer", "there's no shame in it", "punctual, at least"
        "say exactly that next time", "that's really sad"
        when during the_interview
        TRIP (face surprised tired): That's the first time I've explained the gap and not needed a shower.  #the_interview.240
  body
    if hired = 0
      question
        GRACE (face attentive; faces visitor): Well? Would you hire him?  #the_interview.070
          again: So does he get the job?  #the_interview.190
        on agree with kind conditional
          TRIP (face warm worried; nods): On ^ probation. That's how I'm married, too.  #the_interview.080
        on agree, praise, ally(TRIP)
          "you're hired", "you start Monday"
          warmth +1, affinity toward TRIP
          moment You said that you would hire Trip, gap and all.
          TRIP (face stunned; hand_to_chest): On ^ *that*? I've been leading with my strengths, like a fool.  #the_interview.090
        on disagree, criticize
          "we'll be in touch"
          affinity away from TRIP
          TRIP (face hurt; nods; unbroken): Thank you for your time. No, I take that back. That stung.  #the_interview.100
          GRACE (to TRIP; gently; face warm; unbroken): There's your first day's work.  #the_interview.110
        on maybe, silence
          TRIP (face polite sad; nods): You'll ^ keep me on file. I'm on file all over town.  #the_interview.120
  body
    hired = 1
    GRACE (to TRIP; quietly; face puzzled): Did you even like insurance? ^  #the_interview.130
      again: Trip, did you ever like that job?  #the_interview.200
    TRIP (to GRACE; slowly; face surprised; unbroken): I liked telling people it would be all right.  #the_interview.140
    TRIP (to GRACE; quietly; face warm sad; unbroken): The lost children come to me now. It's the suit.  #the_interview.150
      follow-up on ask, "what do you mean", "what lost children", "what do you do with them", "at the aquarium?"
        "why do they come to you", "how many children"
        when during the_interview
        TRIP (face warm): I walk them to the front desk. I've done thirty-one, and never lost one.  #the_interview.160
      follow-up on anything, "that's so sweet", "you're good with kids", "that's a real skill", "you're a kind man"
        "so you do help people", "they trust you"
        when during the_interview
        GRACE (quietly; face warm sad): Lost children, and he tells them it'll be all right. For once it is.  #the_interview.250
      follow-up on "I could put in a word", "you can sweep up at my shop", "come and work for me", "we're short of drivers"
        "I'd hire you tomorrow", "I know somebody who is hiring"
        do job_offered
  closing
    do let_it_stand
  mixin interview_advice on "just tell them the truth", "be honest in the interview", "everybody has a gap"
    "you'll find something", "keep applying", "don't give up"
    TRIP (face worried; nods): I'll keep applying. I might go to the next one as myself.  #interview_advice.010
  mixin interview_aquarium on "you should work at the aquarium", "ask the aquarium for a job"
    "you'd make a good tour guide", "you could work with kids", "why not work with the fish", "try a different career"
    TRIP (slowly; face surprised): A job at the aquarium. Half the staff think I have one.  #interview_aquarium.010

beat calling_ohio
  when not winter_out or progress < 78% or (long_evening and played the_good_candle)
  when during aftermath or (during truth and opened and played the_dentist and not long_evening)
  when dentist_out
  topic dentist
  priority 2 if played dentist_fallout and not winter_out
  priority 3 if played the_dentist
  effect tension +6
  opening
    do come_back
    GRACE (to TRIP; face wary; crosses to rug): I'd like a word with Doctor Miller. Before he closes the practice. ^  #calling_ohio.010
      again: Let me speak to the dentist, Trip.  #calling_ohio.150
      follow-up on ask, "who is Doctor Miller", "why", "what do you mean", "why do you want to talk to him", "but he isn't real"
        "there is no dentist"
        GRACE (face wary; glances at TRIP): Miller's the dentist Trip made up. He might be honest, with nothing to lose.  #calling_ohio.160
    TRIP (to GRACE; face afraid; shake_head): Grace, ^ he's not really anybody.  #calling_ohio.020
    GRACE (to TRIP; coldly; face attentive; unbroken): He's looked at my work every Sunday. Put him on.  #calling_ohio.030
      follow-up on "go on, Doctor", "tell the lady what you think of them", "pick up, Doctor Miller"
        "do the dentist voice", "do the voice, Trip", "be the dentist for her"
        when not grace_away and not trip_away
        TRIP (face embarrassed): All right, I'll get him. He's washing his hands.  #calling_ohio.260
    TRIP (to GRACE; slowly; face polite; to_ear; unbroken): Miller speaking. I have somebody in the chair.  #calling_ohio.040
      follow-up on anything, "ow, doc, my molar", "hello, Doctor Miller", "I'm the one in the chair", "nice to meet you, doctor"
        "this is ridiculous", "he even does the voice", "open wide"
        TRIP (face polite; to_ear): Rinse, please, and don't talk. I have an artist on the line.  #calling_ohio.210
    GRACE (to TRIP; quietly; face afraid): Doctor, you own eleven of mine. Which is the worst? ^  #calling_ohio.050
      again: Which of my eleven is the worst, Doctor?  #calling_ohio.170
      follow-up on ask, "why the worst", "why do you want to know that", "why not ask for the best"
        "are you sure you want to know", "why", "don't do that to yourself"
        GRACE (quietly; face afraid): If he can name the worst, I can believe him about the others.  #calling_ohio.180
  question
    TRIP (quietly; face very afraid; faces visitor): He knows which. Should he tell her?  #calling_ohio.060
      again: Should the doctor tell her which is worst?  #calling_ohio.190
    on disagree, oppose
      "spare her"
      moment You told Trip to spare Grace the review.
      TRIP (to GRACE; face polite sad; to_ear; unbroken): They're all my favorite, madam. It's a bad line.  #calling_ohio.070
      GRACE (to TRIP; quietly; face tired; unbroken): You sound just like my husband.  #calling_ohio.080
      -> hung_up
    on agree, suggestion
      "roast her", "the truth, Doctor"
      "tell her", "she asked, so answer", "she can take it", "be honest, doctor", "give her the truth", "pull the tooth"
      grace_sees +1
      moment You got Grace her first bad review.
    on maybe, silence
      GRACE (to TRIP; quietly; face attentive; unbroken): I can hold. I've been holding for three years.  #calling_ohio.090
  body
    TRIP (to GRACE; slowly; face afraid; to_ear): The lighthouse. You were showing off, and the water looks like carpet. ^  #calling_ohio.100
      again: The worst is the lighthouse. The water looks like carpet.  #calling_ohio.200
      follow-up on ask, "which is the best", "what about the others", "which one do you like", "are the rest good"
        "is it really that bad", "what's your favorite"
        when during calling_ohio
        TRIP (quietly; face warm sad): The ferry's the best. I can't sit with my back to it.  #calling_ohio.110
      follow-up on anything, "ouch, that's harsh", "that was brutal", "carpet, wow", "finally some honesty", "that's a real review"
        "good for you, doctor"
        when during calling_ohio
        GRACE (face stunned; halt): Don't soften it. That's the first review I've ever had.  #calling_ohio.220
    GRACE (to TRIP; face stunned): It ^ *does* look like carpet. I did it in one afternoon.  #calling_ohio.120
    GRACE (to TRIP; quietly; face warm sad; unbroken): So you can tell them apart.  #calling_ohio.130
    TRIP (to GRACE; quietly; face sad; unbroken): The other ten, I'd have paid for anyway. That's me talking.  #calling_ohio.140
      follow-up on ask, "do you mean that", "do you believe him, Grace", "so they're really good?", "how does that feel"
        "would you really have bought them"
        when during calling_ohio
        GRACE (quietly; face warm sad): I believe him about the ten. He paid for it with the lighthouse.  #calling_ohio.230
      follow-up on anything, "ten out of eleven", "that's a pretty good score", "he really means it", "see, you are good"
        "that's the nicest thing he's said", "he really looked at them"
        when during calling_ohio
        GRACE (quietly; face warm sad): Ten out of eleven. I never had a number I could believe before.  #calling_ohio.240
      follow-up on "I'll take the carpet one", "can I have the lighthouse", "I'd buy the bad one", "give me the worst one"
        "I like carpet"
        GRACE (face warm wry; shake_head): You can't have the lighthouse. It's my favorite now.  #calling_ohio.250
  closing
    do let_it_stand
  closing hung_up
    do let_it_stand

beat eleven_harbors
  when not winter_out or progress < 78% or (long_evening and played the_good_candle)
  in aftermath
  when dentist_out
  topic art
  weight 2
  prefer x8 if played dentist_fallout
  effect tension -2
  opening
    do come_back
    GRACE (to TRIP; face puzzled; crosses to painting): The money from my show. We spent it on your birthday. ^  #eleven_harbors.010
      again: My show money paid for your birthday, Trip.  #eleven_harbors.130
    TRIP (to GRACE; face embarrassed; nods): It's ^ a wonderful watch. I've paid for it twice.  #eleven_harbors.020
      follow-up on anything, "you're terrible with money", "that's an expensive watch", "so you bought your own present"
        "the money went in a circle", "that's hilarious", "worst investment ever"
        when during eleven_harbors
        TRIP (face embarrassed): It's no way to run money. But it went all the way around, and kept time.  #eleven_harbors.170
    GRACE (face tired; sweep): And now I own eleven used harbors. ^  #eleven_harbors.030
      again: So I own eleven used harbors.  #eleven_harbors.140
      follow-up on ask, "what do you mean", "who owns them now", "aren't they his", "used?"
        "where did the money come from", "whose money was it"
        "why", "how do you own them"
        when during eleven_harbors
        GRACE (face wry sad): He spent his inheritance on them, and what's his is mine. So I collect me.  #eleven_harbors.040
  question
    GRACE (face wary; faces visitor): Oscar has a gallery. Do I hang them again, for strangers?  #eleven_harbors.050
      again: Should I show those paintings again?  #eleven_harbors.150
    on "yes, and I'll buy one", "I'd be your first customer", "save one for me", "I'll come and buy one"
      grace_sees +1, affinity toward GRACE
      moment You told Grace to show her paintings again.
      GRACE (face warm wry; raise_finger): I'll ^ hang them, and you're not to buy one. I've had that.  #eleven_harbors.180
    on agree, suggestion, praise
      "hang them"
      "they deserve to be seen", "call Oscar", "find out what people really think", "show them"
      grace_sees +1, affinity toward GRACE
      moment You told Grace to show her paintings again.
      GRACE (quietly; face afraid; hold_arm): And ^ if nobody buys one, then nobody did. I feel sick. It's nice.  #eleven_harbors.060
        follow-up on anything, "somebody will buy one", "they'll sell", "that's what being brave feels like"
          "at least it will be real", "you'll be great", "being scared is good"
          when during eleven_harbors
          GRACE (quietly; face warm afraid): One real stranger, with one real wall. That's all I'd need.  #eleven_harbors.190
    on disagree, criticize
      "leave them in the locker"
      GRACE (face sad; nods): No, ^ leave them with their lamp. They've had a sheltered life.  #eleven_harbors.070
    on maybe, silence
      GRACE (face wry sad): I ^ could start with one. In a restaurant, near the coats.  #eleven_harbors.080
  question
    TRIP (face worried; faces visitor): If she ever does, should I be allowed to come?  #eleven_harbors.090
      again: If she has another show, am I allowed in?  #eleven_harbors.160
    on agree, pacify
      "come, but keep your hands in your pockets", "leave your credit card at home"
      "yes, but leave your wallet at home", "only without the checkbook", "as long as you don't buy anything"
      "keep your hands in your pockets", "search him for cash at the door"
      affinity toward TRIP
      GRACE (to TRIP; face wry; raise_finger): You ^ can come. I'll be holding your wallet.  #eleven_harbors.100
    on disagree
      "stay home"
      trip_sees +1
      TRIP (quietly; face sad; nods): I'll ^ wait across the street. She can come and tell me how bad.  #eleven_harbors.110
    on maybe, silence
      TRIP (face polite sad): I ^ could go in mittens. You can't sign anything in mittens.  #eleven_harbors.120
  closing
    do let_it_stand
  mixin harbors_advice on "you should sell them for real", "hang them up here", "bring the paintings home"
    "put them online", "give them away", "can I have one", "I'd buy one"
    GRACE (face wary; hold_arm): They should come out of that locker. But nobody who likes me gets one.  #harbors_advice.010

beat visiting_hours
  when during aftermath or (during truth and opened and played the_extra_key and not long_evening)
  when room_out
  topic swimming
  priority 2 if played room_fallout and not winter_out
  priority 3 if played the_extra_key
  effect tension +2
  opening
    do come_back
    if played that_wednesday
      TRIP (to GRACE; quietly; face sad; unbroken): You were alone with Dinghy. Then you went and rented more alone.  #visiting_hours.310
    TRIP (to GRACE; face worried; crosses to coffee_table): How big is it? Your room. Show me on the rug. ^  #visiting_hours.010
      again: Pace out your room for me, Grace.  #visiting_hours.200
      follow-up on ask, "why", "why do you want to know", "what are you doing", "why does the size matter", "what do you mean"
        TRIP (quietly; face sad): I want to picture where she is. I've had her in a pool since April.  #visiting_hours.210
    GRACE (to TRIP; face wary; crosses to rug; unbroken): From here to the lamp. You're standing in the sink.  #visiting_hours.020
    TRIP (to GRACE; face embarrassed; steps back; unbroken): I beg your pardon. I'll go out in the hall.  #visiting_hours.030
      follow-up on anything, "that's tiny", "that's a very small room", "it sounds like a closet", "get out of the sink"
        "that sounds cozy", "you pay rent for that"
        GRACE (face wry): It's a very small room. There's only space for one opinion.  #visiting_hours.250
    TRIP (to GRACE; gently; face afraid): Say it's a Thursday, and I'm knocking. ^  #visiting_hours.040
      again: So I'm at the door of your room, knocking.  #visiting_hours.220
      follow-up on ask, "have you ever been there", "do you know where it is", "would you really go there", "what's the address"
        when during visiting_hours
        TRIP (quietly; face sad): I don't have the address. I'm trying to be a man who doesn't ask.  #visiting_hours.050
  question
    GRACE (quietly; face afraid; faces visitor): It's the only door I've ever had. Do I let him in?  #visiting_hours.060
      again: He's knocking. Do I let him in?  #visiting_hours.230
    on "only if you want to", "it's your door", "that's up to you", "it's your choice, Grace", "when you're ready"
      grace_sees +1
      moment You left it to Grace whether to open her door.
      GRACE (to TRIP; quietly; face wary): If ^ it's up to me, I open it as far as the chain.  #visiting_hours.260
      TRIP (to GRACE; quietly; face warm sad; unbroken): I can see one eye. It's plenty.  #visiting_hours.270
    on agree, suggestion, ally(TRIP)
      "let him in", "open the door", "give him a chance", "he did knock"
      affinity toward TRIP
      moment You told Grace to let Trip into her room.
      GRACE (to TRIP; quietly; face wary; beckons; unbroken): Come in, then. That's the canvas. There's nothing on it.  #visiting_hours.070
      TRIP (to GRACE; slowly; face attentive; unbroken): No, there isn't.  #visiting_hours.080
      GRACE (to TRIP; face stunned; unbroken): You didn't say it was a good start.  #visiting_hours.090
      TRIP (to GRACE; quietly; face worried; unbroken): I'm biting through my cheek.  #visiting_hours.100
        follow-up on anything, "well done, Trip", "that's progress", "good, keep biting", "don't say anything nice", "he's learning"
          "that must be hard for you"
          when during visiting_hours
          TRIP (face worried): It's a blank canvas, and I'm letting it be one. I may faint.  #visiting_hours.280
    on disagree, ally(GRACE)
      "keep it for yourself"
      "keep it shut", "that room is yours", "not yet", "make him wait"
      affinity toward GRACE, trip_sees +1
      moment You told Grace to keep her door shut.
      GRACE (to TRIP; gently; face sad; unbroken): Not today, Trip. I'm working.  #visiting_hours.110
      TRIP (to GRACE; slowly; face hurt; nods; unbroken): Then I'll go home. And I won't leave a sandwich on the mat.  #visiting_hours.120
      GRACE (to TRIP; quietly; face warm sad; unbroken): You could leave the sandwich.  #visiting_hours.130
        follow-up on anything, "that's sweet", "leave the sandwich", "that's a good compromise", "that's love", "what kind of sandwich"
          "see, she still wants you around"
          when during visiting_hours
          TRIP (face warm worried): A sandwich, and no note. I can do that. It'll be a large sandwich.  #visiting_hours.290
    on maybe, silence
      GRACE (to TRIP; quietly; face sad; unbroken): I'm keeping very still, and hoping you knock again.  #visiting_hours.140
      TRIP (to GRACE; quietly; face puzzled sad; unbroken): I'd have gone by now. How many times is it, usually?  #visiting_hours.150
  question
    TRIP (face worried; faces visitor): Can a person need a room, and still want the apartment?  #visiting_hours.160
      again: Can she need that room, and still want this one?  #visiting_hours.240
    on agree, pacify
      "of course, I love my work and I still go home", "everybody needs a place of their own"
      "you can want both"
      warmth +1
      GRACE (to TRIP; gently; face sad; nods): By ^ ten I'm homesick. It's what I pay the rent for.  #visiting_hours.170
        follow-up on anything, "that's lovely", "see, she misses you", "she always comes home", "you hear that, Trip"
          "homesick is a good sign"
          when during visiting_hours
          TRIP (slowly; face warm stunned): Homesick, for here. I'd have paid the rent myself, to know that.  #visiting_hours.300
    on disagree
      "you have to choose"
      GRACE (quietly; face afraid; looks away): The ^ lease is up in April. I suppose we'll find out.  #visiting_hours.180
    on maybe, silence
      TRIP (quietly; face sad): People ^ have lake houses. I'll think of it as a very small lake.  #visiting_hours.190
  closing
    do let_it_stand
  mixin visiting_keep on "you should keep the room", "let her have her space", "don't give up the studio"
    "she needs a place of her own", "don't make her give it up"
    TRIP (quietly; face sad; nods): She should keep it. I said that without checking how it sounded.  #visiting_keep.010
  mixin visiting_give_up on "you should give up the room", "cancel the lease", "paint at home instead"
    "get rid of that place", "use the yellow room as a studio"
    GRACE (quietly; face afraid; shake_head): I can't give it up yet. It's where I keep wanting to come home.  #visiting_give_up.010

beat that_wednesday
  effect set made_up
  when winter_out and turned and raw = 0 and not reckoned and not during reckoning and not during last_word
  topic children
  priority 28
  use hush
  effect tension -6
  on select
    set solemn
  opening
    do come_back
    light dim
    TRIP (to GRACE; quietly; face sad; crosses to rug): I keep going through that winter. Where was I, the day it happened? ^  #that_wednesday.010
      again: The day you lost it, Grace. Where was I?  #that_wednesday.140
      follow-up on "don't torment yourself", "you're here now, that's what counts", "don't do that to yourself"
        when not grace_away and not trip_away
        TRIP (quietly; face sad): I'm not punishing myself. I'd just like to have been somewhere.  #that_wednesday.220
    GRACE (to TRIP; quietly; face sad; unbroken): Hartford. You called at six, about the hotel's waffle iron.  #that_wednesday.020
    TRIP (to GRACE; slowly; face very sad; unbroken): I went on for twenty minutes.  #that_wednesday.030
    GRACE (to TRIP; gently; face sad; unbroken): I kept asking you questions. I didn't want you to hang up.  #that_wednesday.040
      follow-up on ask, "why didn't you tell him on the phone", "why didn't you ask him to come home", "why not say it then"
        "you could have told him"
        when during that_wednesday
        GRACE (quietly; face sad): He sounded so happy. I wanted one of us to have that day.  #that_wednesday.150
      follow-up on anything, "that's heartbreaking", "you were helping without knowing it", "she needed your voice", "oh, Grace"
        "that's so sad", "you must have felt so alone"
        when during that_wednesday
        GRACE (quietly; face sad): That call got me through the evening. I know a lot about that waffle iron.  #that_wednesday.200
  question
    TRIP (quietly; face afraid; faces visitor): It's years old for her. Am I allowed to be just starting?  #that_wednesday.050
      again: Am I allowed to start grieving this late?  #that_wednesday.160
    on agree, pacify, comfort, hug
      "take all the time you need"
      "it was your baby too", "grief has no deadline", "you only found out tonight", "take as long as you need"
      warmth +1
      moment Trip asked whether he could still grieve, and you let him.
      GRACE (to TRIP; gently; face sad; comforts TRIP): Go ^ ahead and start. I know the way, I'll walk it with you.  #that_wednesday.060
    on disagree
      "this is her grief"
      GRACE (plainly; face hurt; shake_head): He's ^ allowed. I'm the one who kept him from it.  #that_wednesday.070
    on maybe, silence
      GRACE (to TRIP; quietly; face sad): The ^ first week's the worst. I'll make the soup.  #that_wednesday.080
  body
    TRIP (to GRACE; quietly; face very sad): Did you call it anything? ^  #that_wednesday.090
      again: Grace, did you have a name for it?  #that_wednesday.170
  question
    GRACE (quietly; face afraid; faces visitor): I've never said it. Would you mind hearing?  #that_wednesday.100
      again: Would you mind hearing the name?  #that_wednesday.180
    on disagree, maybe, pacify, silence
      "tell us", "tell us, dear", "tell me"
      "please", "it won't leave this room", "tell us the name"
      "go ahead", "please tell us", "I'd like to hear it", "tell him", "I'd be honored", "it would be an honor", "yes, please tell me"
      "say it, Grace", "only if you want to"
      GRACE (to TRIP; quietly; face warm sad; unbroken): Dinghy. It was small, and it followed me everywhere.  #that_wednesday.110
        follow-up on ask, "why Dinghy", "what's a dinghy", "what does that mean", "why that name", "why"
          when during that_wednesday
          GRACE (quietly; face warm sad): A dinghy's the little boat, tied on behind. I was painting harbors.  #that_wednesday.190
      TRIP (to GRACE; quietly; face very sad; nods; unbroken): That's a good name. That's all I'm going to say.  #that_wednesday.120
        follow-up on anything, "that's a beautiful name", "that's a sweet name", "thank you for telling us", "little Dinghy"
          "I'll remember it", "that's perfect", "I'm going to cry"
          when during that_wednesday
          GRACE (quietly; face warm sad): Dinghy. Now three people know it. That's nearly a christening.  #that_wednesday.210
    on agree
      "I'd rather not hear it"
      "that should be just between you two", "keep it private", "tell him when I've gone"
      GRACE (gently; face warm sad; nods): Then ^ I'll tell him later, with the light off.  #that_wednesday.130
  closing
    do settle

beat coming_home
  when during aftermath or (during truth and opened and played the_ride_home and not long_evening)
  when not visitor did grief within 240s
  when funeral_out
  topic parents
  weight 2
  priority 2 if played funeral_fallout
  priority 3 if played the_ride_home
  effect tension -4
  opening
    do come_back
    GRACE (to TRIP; gently; face attentive; crosses to rug): Show me how he came home. I'll be six. ^  #coming_home.010
      again: Be your father, coming home. I'm six.  #coming_home.140
      follow-up on ask, "why", "what are you doing", "why six", "who came home", "what do you mean"
        "why do you want to see that"
        GRACE (gently; face attentive): I only met his father as a guest. I want to see what Trip got.  #coming_home.150
    TRIP (to GRACE; slowly; face polite tired; unbroken): Keys in the dish. One long breath. Then, and how is everybody?  #coming_home.020
    GRACE (to TRIP; quietly; face worried): I broke a lamp today, Dad. ^  #coming_home.030
      again: Dad, I broke a lamp.  #coming_home.160
    TRIP (to GRACE; slowly; face polite sad; sighs; unbroken): Well, that can't be helped.  #coming_home.040
      follow-up on "now do it again as yourself", "do it as you, Trip", "do it like you, not like him", "try it your own way"
        when during coming_home
        TRIP (quietly; face afraid): As me? Give me a second. His is still in my mouth.  #coming_home.210
    GRACE (quietly; face stunned; hold_arm; unbroken): Oh, that's horrible. I want to go and live in the garage.  #coming_home.050
      follow-up on ask, "why", "what's so horrible", "that didn't sound so bad", "what do you mean"
        when during coming_home
        GRACE (quietly; face sad): He wasn't angry. He just added me to what he was carrying.  #coming_home.060
      follow-up on anything, "that's worse than shouting", "that gave me chills", "he sounds like my dad", "so cold", "I'd hide too"
        "that sigh is awful"
        when during coming_home
        TRIP (quietly; face sad): That was Dad on a good night. The sigh went on until bedtime.  #coming_home.180
  question
    TRIP (face afraid; faces visitor): It's the only one I know. Should I try it as myself?  #coming_home.070
      again: Should I try coming home as myself?  #coming_home.170
    on agree, suggestion, pacify, praise
      "be yourself"
      "try it your way", "go on, be yourself", "do it again as you", "show us"
      trip_sees +1
      moment You had Trip try coming home as himself.
      TRIP (to GRACE; loudly; face annoyed; throw_up_hands; unbroken): Not the *good* lamp! Are you cut? Show me your feet!  #coming_home.080
      GRACE (to TRIP; face warm sad; unbroken): I'd break another one tomorrow, for that.  #coming_home.090
        follow-up on ask, "how did that feel", "was that so hard", "where did that come from", "do you see the difference"
          "would you really say that"
          when during coming_home
          TRIP (face surprised): It felt like shouting, and I only wanted to see her feet.  #coming_home.190
        follow-up on anything, "you'll be a good father", "that's a real dad", "that was so much better"
          "see, you're nothing like him", "you asked about her feet first", "that was perfect"
          when during coming_home
          TRIP (slowly; face warm stunned): A father who yells about feet. I could be that one.  #coming_home.200
    on disagree
      "save it for another night"
      TRIP (quietly; face sad; nods; unbroken): Not tonight, no. I'd like to read up first.  #coming_home.100
      GRACE (to TRIP; gently; face sad; unbroken): They come without a brochure, Trip.  #coming_home.110
    on maybe, silence
      TRIP (to GRACE; quietly; face worried; unbroken): I had a rotten day, kid. Which lamp?  #coming_home.120
      GRACE (to TRIP; gently; face warm; unbroken): There. I'd come out of the garage for that.  #coming_home.130
  closing
    do let_it_stand
  mixin home_opinion on "that's so sad", "your father sounds cold", "that must have been lonely", "poor kid"
    "that's no way to grow up", "he should have just yelled"
    TRIP (quietly; face sad; nods): It was a lonely house. I used to pray he'd slam something.  #home_opinion.010

behaviour job_offered
  TRIP (face warm surprised): Real work? I'll take it. I have the suit already.  #job_offered.010
