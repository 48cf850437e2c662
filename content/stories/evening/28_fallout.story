# What follows a secret that the visitor forced out. These belong to no scene, and outrank every beat that does.
# Each joins its confession in 40_truth just after the admission.

# The stopped beat may have left somebody sitting, or holding its prop.
behaviour clear_the_decks
  do come_back
  together
    in order
      if GRACE sits
        (GRACE stands up)
      do empty_hands(GRACE)
      do put_away(GRACE, keys)
    in order
      if TRIP sits
        (TRIP stands up)
      do empty_hands(TRIP)
      do put_away(TRIP, keys)
      do put_away(TRIP, phone)

beat job_fallout
  when job_raw and not during last_word
  priority 30
  topic work
  use hush
  on select
    set solemn, clear job_raw, raw -1
  body if owned_up and not visitor did tells_job within 30s and visitor did tells_job
    GRACE (to TRIP; face stunned; unbroken): Everything else can wait. You lost your job, and I'm still back there.  #job_fallout.010
  body if not owned_up
    set owned_up
    TRIP (quietly; face sad; unbroken): There's no office, Grace. They let me go in March.  #job_fallout.020
  body
    together
      do clear_the_decks
      do job_lands
  body optional
    do job_friends
  body
    do job_weighed
  closing
    do settle

beat dentist_fallout
  when dentist_raw and not during last_word
  priority 30
  topic dentist
  use hush
  on select
    set solemn, clear dentist_raw, raw -1
  body
    together
      do clear_the_decks
      do dentist_lands
  body optional
    do dentist_visits
  closing
    do settle

beat room_fallout
  when room_raw and not during last_word
  priority 30
  topic swimming
  use hush
  on select
    set solemn, clear room_raw, raw -1
  body if not owned_up
    set owned_up
    GRACE (quietly; face sad; unbroken): There's no pool, Trip. I rent a room across the river.  #room_fallout.010
  body
    together
      do clear_the_decks
      do room_lands
  closing
    do settle

beat winter_fallout
  when winter_raw and not during last_word
  priority 32
  topic children
  use hush
  on select
    set solemn, clear winter_raw, raw -1
  body if not owned_up
    set owned_up
    GRACE (quietly; face sad; unbroken): I was pregnant, Trip. It lasted nine weeks.  #winter_fallout.010
  body
    light dim
    together
      do clear_the_decks
      do winter_lands
  closing
    do settle

beat funeral_fallout
  when funeral_raw and not during last_word
  priority 31
  topic parents
  use hush
  on select
    set solemn, clear funeral_raw, raw -1
  body if not owned_up
    set owned_up
    TRIP (quietly; face sad; unbroken): I do want a child. But I was relieved when Dad died.  #funeral_fallout.010
  body
    light dim
    together
      do clear_the_decks
      do funeral_lands
  closing
    do settle

flag made_amends

beat the_leak
  when (betrayed_trip or betrayed_grace) and raw = 0 and not during reckoning and not during last_word
  priority 26
  opening
    do come_back
    if betrayed_trip
      TRIP (quietly; face hurt; faces visitor): I picked you out, you know. I had a whole year of people. ^  #the_leak.010
        again: You were the one person I told.  #the_leak.120
        follow-up on ask, "why did you tell me", "why me", "why did you pick me", "did you want me to lie for you"
          "what was I supposed to do", "are you angry with me"
          when during the_leak
          TRIP (quietly; face hurt): I picked you because you knew me before. I'm more sore than angry.  #the_leak.160
    else
      GRACE (quietly; face hurt; faces visitor): I told one person. I remember thinking, what a good choice. ^  #the_leak.020
        again: I told one person, and it was you.  #the_leak.130
        follow-up on ask, "why did you tell me", "why me", "why did you choose me", "did you want me to lie for you"
          "what was I supposed to do", "are you angry with me"
          when during the_leak
          GRACE (quietly; face hurt): I told you because you'd be gone by midnight. And I am angry, a bit.  #the_leak.170
    if promised_silence
      if betrayed_trip
        TRIP (quietly; face hurt; unbroken): And you promised. I'd already stopped worrying.  #the_leak.030
      else
        GRACE (coldly; face hurt; unbroken): And you promised. It was still warm.  #the_leak.040
  question
    if betrayed_trip
      GRACE (face wary; tilt_head): I'm glad I know, and I'd never tell you anything. Are you sorry?  #the_leak.050
        again: You told on him. Are you sorry?  #the_leak.140
    else
      TRIP (face worried; hold_arm): I needed to know, and I wish it hadn't been you. Are you sorry?  #the_leak.060
        again: You gave her away. Are you sorry?  #the_leak.150
    on "somebody had to say it", "she had a right to know", "he deserved the truth", "I did it to help you", "it was for your own good"
      "I'm not sorry she knows", "I'm not sorry he knows"
      "it needed to come out", "I couldn't keep lying for you", "secrets were ruining you"
      grace_sees +1
      GRACE (quietly; face tired; nods): For ^ our own good. That's what we each said about the lying.  #the_leak.070
    on agree, apologize
      "sorry I broke your confidence"
      "I should have let you say it", "it wasn't my place", "forgive me"
      set made_amends, warmth +2
      moment You said that you were sorry for telling.
      if betrayed_trip
        TRIP (quietly; face sad; nods): I'd ^ like to say it's fine. I'm going to wait until it is.  #the_leak.080
      else
        GRACE (quietly; face sad; nods): All ^ right. I may have picked you because you'd spill.  #the_leak.090
    on disagree
      warmth -1
      moment You were not sorry for telling.
      GRACE (coldly; face tired): Not ^ sorry. Well, it makes a change, in this apartment.  #the_leak.100
    on maybe, silence
      TRIP (quietly; face sad): Take ^ your time. We've been known to take years.  #the_leak.110
  closing
    do let_it_stand
  mixin leak_own_fault on "you shouldn't have told me", "it wasn't fair to put that on me", "I never asked to know"
    "you put me in the middle", "don't blame me for your secret", "what did you expect me to do"
    first
      if betrayed_trip
        TRIP (quietly; face sad; nods): No, you never asked to carry it. I just saw a free hand.  #leak_own_fault.010
      else
        GRACE (quietly; face tired; nods): I did put you in the middle. I'd run out of other places.  #leak_own_fault.020

beat the_detective
  when guessed_aloud and raw = 0 and not betrayed_trip and not betrayed_grace and not during reckoning and not during last_word
  when not winter_out
  priority 25
  opening
    do come_back
    GRACE (quietly; face tired; faces visitor): Four years you stay away, and you get it with your coat on. ^  #the_detective.010
      again: Four years away, and you guessed it.  #the_detective.100
      follow-up on "I'm sorry", "I shouldn't have said anything", "I didn't mean to cause trouble", "it just slipped out", "it was only a guess"
        GRACE (face sad; shake_head): Don't take it back. It would never go in the box again.  #the_detective.020
      follow-up on "it was obvious", "anyone could see it", "you left a lot of clues", "I just paid attention", "it wasn't hard to work out", "you two are bad liars"
        GRACE (face wry sad): Obvious. And I thought it was the one thing we did well.  #the_detective.110
  question
    TRIP (face worried; faces visitor): I have to ask. Was it that easy to see?  #the_detective.030
      again: Was it so easy to see, though?  #the_detective.120
    on "it was just a guess", "I got lucky", "I was only joking", "I didn't really know"
      TRIP (slowly; face stunned): A ^ guess. We could have just said no, Grace.  #the_detective.040
      GRACE (to TRIP; quietly; face sad; unbroken): We could have. Did you notice that we didn't?  #the_detective.050
    on "the mug gave you away", "you left clues everywhere", "it was the little things", "you gave yourself away"
      "you said he lives behind a rock", "Gordon gave it away"
      "your story didn't add up", "a little, there were signs", "you're a terrible liar"
      trip_sees +1
      TRIP (slowly; face stunned): So ^ it was the details. I was proudest of the details.  #the_detective.130
    on agree
      "it took me like two minutes", "from across the street", "from a mile off", "it was obvious", "plain as day"
      trip_sees +1, grace_sees +1
      moment You told them that it had been plain to see.
      TRIP (to GRACE; slowly; face stunned): Then ^ anybody who looked would have seen it.  #the_detective.060
      GRACE (to TRIP; quietly; face sad; unbroken): Yes. It took a lot of care, not looking.  #the_detective.070
        follow-up on ask, "why didn't you want to look", "why not look, Grace", "so you suspected?", "did you know all along"
          "what were you afraid of seeing", "why did you ignore it"
          when during the_detective
          GRACE (quietly; face sad): I didn't look because then I'd have had to do something.  #the_detective.140
        follow-up on anything, "don't blame yourself, Grace", "it's not your fault", "you both looked away"
          "people see what they want to see", "at least you're looking now", "you weren't meant to see it"
          when during the_detective
          GRACE (quietly; face wry sad): The looking away took two of us. It's the best teamwork we've had.  #the_detective.150
        follow-up on "why don't you go and see it together", "you should go together next time", "take her with you"
          "go there together on Sunday"
          TRIP (slowly; face surprised): Go together. All this time, and it never crossed my mind.  #the_detective.160
    on disagree, pacify
      "you hid it well", "you had me fooled"
      warmth +1
      GRACE (face wry sad): So ^ it was good work. That's a horrible thing to be proud of.  #the_detective.080
        follow-up on "can I see one", "you should go get them back", "bring the paintings home"
          when dentist_out
          TRIP (quietly; face sad): I could bring them home on Sunday. If the artist agrees.  #the_detective.170
    on maybe, silence
      GRACE (to TRIP; face tired): Don't ^ ask for notes, Trip. The show's closed.  #the_detective.090
  closing
    do let_it_stand

# A long evening has time to look back first: `small_talk` goes on, with only its fond beats.
beat something_from_before
  when opened and raw = 0 and long_evening and during small_talk
  priority 22
  body
    TRIP (quietly; face tired; hand_to_brow): I can't do any more of that yet. Is there a shallow end? ^  #something_from_before.010
      again: I need a rest from all that.  #something_from_before.050
    GRACE (to TRIP; gently; face tired): We could show our guest the parts that were true. ^  #something_from_before.020
      again: Let's show our guest the true parts.  #something_from_before.060
    TRIP (to GRACE; face worried; unbroken): And then come back to it?  #something_from_before.030
    GRACE (to TRIP; quietly; face sad; nods; unbroken): It isn't going anywhere. It's taken its shoes off.  #something_from_before.040
      follow-up on anything, "take a break", "that's a good idea", "let's talk about something nice", "tell me the good parts"
        "you both need a breather", "we can come back to it"
        when during something_from_before
        TRIP (face warm tired; nods): A short break, then. Some of the true parts are very nice.  #something_from_before.070
  closing
    do let_it_stand

beat anything_else
  when opened and raw = 0 and not during small_talk and not asking_begun and progress < 55%
  when not winter_out and not (job_out and dentist_out and room_out) and not during aftermath and not during truth
  priority 20
  effect tension +4
  opening
    do come_back
    TRIP (face polite tired; crosses to coffee_table): At the airport there's a bin, just before customs. No questions asked. ^  #anything_else.010
      again: I was thinking of that bin they have, before customs.  #anything_else.120
      follow-up on ask, "what do you mean", "what bin", "what's the bin for", "what about the airport"
        "why are you talking about customs", "what are you getting at"
        TRIP (face polite; explain): For whatever you shouldn't have brought. It's mostly fruit.  #anything_else.020
    GRACE (to TRIP; face wary; crosses to rug): Are you asking if I have anything else to declare? ^  #anything_else.030
      again: You want to know what else I'm carrying?  #anything_else.130
    TRIP (to GRACE; nervously; face worried; unbroken): I'm only saying there's a bin.  #anything_else.040
    GRACE (to TRIP; face wary; tilt_head): You're ^ standing very close to it yourself.  #anything_else.050
      follow-up on "your turn, Grace", "Grace, do you have a secret too", "got anything to declare, Grace"
        "Grace, what did you do", "go on, Grace", "Grace, you have something also?"
        "what are you hiding, Grace", "okay Grace, spill", "is something weighing on you, Grace"
        GRACE (face wary; hold_arm): I may have something to declare. I'm not at the front of the line yet.  #anything_else.170
      follow-up on ask, "there's more?", "what else is there", "are there more secrets", "what else are you hiding, Trip"
        "how many secrets do you two have", "who goes first"
        when during anything_else
        TRIP (nervously; face worried; rub_neck): There may be more. Neither of us packed light.  #anything_else.180
      follow-up on anything, "you don't have to say anything you don't want to", "get it all out now", "put it all in the bin"
        "this is the moment to come clean", "no pressure", "you both look guilty"
        when during anything_else
        GRACE (face wry sad): Nobody's making us use the bin. That's what's so awful about it.  #anything_else.190
  question
    GRACE (face attentive; faces visitor): You have the nose for it. Is that everything, do you think?  #anything_else.060
      again: So is that all our secrets, do you think?  #anything_else.140
    on "I think Grace has something more", "you're hiding something too, Grace", "you haven't told yours, Grace" if not visitor did judgment(TRIP) within 0s
      "something's weighing on you, too", "there's something about that painting, Grace"
      "there's something about your art you haven't said", "Grace has a secret as well", "no, it's your turn"
      moment You told Grace that she had more to tell.
      grace_sees +1
      GRACE (quietly; face afraid; nods): Me, ^ you mean. Yes. I hoped I was standing behind him.  #anything_else.200
    on disagree
      "Trip's hiding something else", "I think Trip's hiding something else too", "he has another secret", "there's more to come"
      moment You told them that there was more to come.
      trip_sees +1
      TRIP (quietly; face afraid; nods): No, ^ it isn't. I can feel mine shifting around.  #anything_else.070
    on agree, pacify
      "that's the lot"
      GRACE (face wry sad; looks away): That's ^ everything, then. Look how relieved we both are.  #anything_else.080
    on maybe, silence
      GRACE (quietly; face sad; hold_arm): Neither ^ of us said, of course it is. I was listening for that.  #anything_else.090
  body
    TRIP (to GRACE; quietly; face worried): If there were more, would you want it tonight? ^  #anything_else.100
      again: If there's more, do you want it tonight?  #anything_else.150
    GRACE (to TRIP; quietly; face tired; nods; unbroken): While I'm already wet.  #anything_else.110
      follow-up on ask, "what do you mean", "already wet?", "why tonight", "wet how", "are you sure you want to hear it", "why not wait until tomorrow"
        when during anything_else
        GRACE (quietly; face tired): I've been pushed in once tonight. I'd hate to dry off for nothing.  #anything_else.160
      follow-up on anything, "get it over with", "better to do it all tonight", "rip off the bandage", "that's the spirit"
        "go on then, Trip", "I'm here for both of you"
        when during anything_else
        TRIP (quietly; face afraid; nods): All of it tonight, then. I'll need a running start.  #anything_else.210
  closing
    do let_it_stand

# After the baby, nothing else is confessed or joked about until they have stood still for a while.
beat a_minute_for_it
  when played that_wednesday and raw = 0 and not during reckoning and not during last_word
  priority 25
  topic children
  use hush
  effect tension -4
  on select
    set solemn
  opening
    do come_back
    light dim
    TRIP (to GRACE; quietly; face very sad): People send flowers, for this. Nobody sent you anything. ^  #a_minute_for_it.010
      again: Nobody sent you flowers, Grace.  #a_minute_for_it.020
    GRACE (to TRIP; quietly; face sad; unbroken): There were tulips that week. I decided they were for that.  #a_minute_for_it.030
    TRIP (to GRACE; quietly; face sad; unbroken): Could we not say anything, for a bit? I've never tried it.  #a_minute_for_it.040
      follow-up on ask, "do you want me to go", "should I leave you alone", "is there anything I can do", "do you need anything"
        "shall I be quiet", "can I get you something"
        when during a_minute_for_it
        GRACE (gently; face warm sad): All we need is for you to stay, and stand here with us.  #a_minute_for_it.050
      follow-up on anything, "take all the time you need", "I'm so sorry for you both", "I'm right here", "you don't have to say anything"
        "that's a good idea", "just hold each other"
        when during a_minute_for_it
        GRACE (gently; face warm sad; nods): Thank you. It's the only service there's going to be.  #a_minute_for_it.060
    meanwhile optional (TRIP comforts GRACE; bow_head)
    pause 6s
  question
    GRACE (quietly; face tired; faces visitor): Is it terrible, if we talk about other things after this?  #a_minute_for_it.070
      again: Is it terrible to talk about something else now?  #a_minute_for_it.080
    on disagree, pacify
      "that's just normal"
      "life goes on", "it doesn't mean you've forgotten", "whenever you're ready", "talk about whatever you need to"
      warmth +1
      GRACE (gently; face warm sad; nods): Then ^ we will. It can come along with us.  #a_minute_for_it.090
    on agree
      "stay with it a little longer", "don't rush past this", "it's too soon"
      GRACE (quietly; face sad; nods): A ^ little longer, then. I've hurried it for years.  #a_minute_for_it.100
      pause 2s
    on maybe, silence
      TRIP (to GRACE; gently; face sad): I ^ won't put it away. I'll ask you again tomorrow.  #a_minute_for_it.110
  closing
    pause 2s
    do settle
