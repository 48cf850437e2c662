# Questions that a line in passing invites, and errands that no request verb covers.

context more_facts
  when greeted and not parted

  mixin miss_him on "do you miss him", "do you still miss him", "you must miss him", "do you miss your dad"
    "do you think about him a lot", "do you miss your father", "do you wish he was still here"
    "you must miss your father terribly", "is it hard without him"
    when not (funeral_out or knows_funeral)
    do find_company
    if not trip_apart and (target is TRIP or grace_apart or during the_deer or topic is deer or topic is parents)
      TRIP (quietly; face polite sad): I think about Dad every day. Missing him is next on the list.  #miss_him.010
    else
      GRACE (quietly; face sad): I miss Trip, if that's who you mean. He's generally in the room.  #miss_him.020

  mixin why_tired on "what's making you so tired", "why are you so tired", "what's wearing you out", "why so exhausted"
    "what's tiring you", "tired of what", "what's been draining you", "why aren't you all right", "what's getting you down"
    "why are you unhappy", "what's making you sad", "why aren't you happy"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face tired): It's all the not saying things. It uses the whole back.  #why_tired.010
    else
      TRIP (quietly; face tired): It's the cheerfulness. People don't realize it's done standing up.  #why_tired.020

  mixin three_years_ago on "what happened three years ago", "why three years", "what changed three years ago"
    "three years ago, what was it", "what was it that happened back then", "what happened after the show"
    "what went on three years back", "did something happen three years ago"
    "what did you find out after the show", "what did you learn after your exhibition", "what came in the mail after the show"
    when not dentist_out
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wary): Three years ago I had my show. It went suspiciously well.  #three_years_ago.010
    else
      TRIP (quietly; face worried): Three years ago? Her show. A triumph. We've never really recovered.  #three_years_ago.020

  mixin why_sofa_nights on "why were you sleeping on the sofa", "why do you sleep on the couch"
    "why were you really sleeping out here", "why you slept there", "how long have you been in the doghouse"
    "did she kick you out of bed", "why aren't you sleeping in your bed", "why don't you sleep together"
    "how long have you been sleeping on the sofa", "were you banished to the couch", "you belong in bed with your wife"
    "nobody should sleep on the sofa alone", "what were you doing on the couch in May"
    "did you kick him out or did he go on his own", "did you throw him out of the bedroom"
    "was it his idea to sleep on the couch", "who sent him to the sofa"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    TRIP (quietly; face embarrassed): Nobody sent me to the sofa. I lie awake, and I hate to do it near her.  #why_sofa_nights.010

  mixin why_never_sit on "why don't you sit on the sofa", "why have you never sat on it", "why you don't sit in the sofa"
    "why won't you sit on the couch", "you've really never sat on it", "what have you got against the sofa"
    "do you like the sofa, Grace", "do you like these things, Grace", "don't you like the furniture"
    "why do you hate the couch", "do you like what he buys", "what's wrong with the sofa"
    when not visitor did request within 0s
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when not played the_stairs
    GRACE (quietly; face wry sad): It's a perfectly good sofa. But it's an apology, and I won't sit on one.  #why_never_sit.010

  mixin clock_thrower on "who threw the clock", "your mom threw a clock", "who did she throw it at"
    "why did she throw the clock", "who was the clock thrown at", "did the clock hit anybody", "why would anybody throw a clock"
    "your mother threw it at who"
    when not visitor did request within 0s
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when not solemn
    set told_clock
    GRACE (face warm wry): My mother threw it at my father. She missed, and they went dancing.  #clock_thrower.010

  mixin yes_again on "would you say yes again", "did you almost say no", "did you nearly turn him down"
    "were you tempted to say no", "would you still say yes", "did you think about refusing him"
    "if he proposed today would you accept", "did you hesitate when he proposed"
    when not during seven_minutes
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when not solemn
    GRACE (quietly; face warm sad): I was always going to say yes. I still would. Don't tell him, he'll relax.  #yes_again.010

  mixin wedding_memory on "what do you remember most about that day", "what do you remember best about the wedding"
    "what was the best part of the wedding", "what's your favorite wedding memory", "what was your favorite moment that day"
    "what stands out from your wedding day", "did you love him for it", "what happened with the tent"
    "did the tent really fall"
    "what happened with the tent at your wedding", "is it true the tent collapsed", "why did the wedding tent fall down"
    "who held up the tent", "tell me about the tent"
    "did the tent really fall down when you got married", "didn't the marquee collapse at your wedding"
    "the tent fell on the wedding, it is true", "what was the disaster at your wedding"
    "did something go wrong at the wedding"
    when not solemn
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face warm): The tent coming down, and him under it, swearing. I'd never loved anybody more.  #wedding_memory.010
    else
      TRIP (face warm): Her laughing, when the tent went. I've been trying to cause it since.  #wedding_memory.020

  mixin was_ill on "when did you have pneumonia", "you had pneumonia", "how sick were you with pneumonia"
    "when were you so ill", "was the pneumonia serious", "did he look after you when you were sick", "how did you get pneumonia"
    "weren't you really sick once", "didn't he read to you when you were ill", "what illness did you have that time"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when not solemn
    GRACE (quietly; face warm sad): The pneumonia was before we married. He stayed the whole week, and read aloud.  #was_ill.010

  mixin broke_wrist on "how did you break your wrist", "what happened to your wrist", "when did you break your wrist"
    "did your wrist hurt", "how bad was the pain really", "what were you really, out of ten", "have you ever broken a bone"
    "is your wrist better"
    "didn't you break something ice skating", "didn't you once have your arm in a cast"
    "what happened that time you went skating"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when not solemn
    GRACE (face wry): I broke it skating. It was a nine, whatever you've heard.  #broke_wrist.010

  mixin the_parkers on "who are the Parkers", "do I know the Parkers", "who are Dan and Ellen", "why did the Parkers split up"
    "what happened to the Parkers", "who is Dan", "who's Ellen", "tell me about the Parkers"
    "do you still see Dan and Ellen", "how are Dan and Ellen doing", "are Dan and Ellen still together"
    "any news of the Parkers", "who were those friends of yours who divorced"
    when not solemn
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry): Dan and Ellen Parker. They never had a cross word, and now they have lawyers.  #the_parkers.010
    else
      TRIP (quietly; face worried): Dan and Ellen, friends of ours. They split up. Nobody could find a reason.  #the_parkers.020

  mixin why_portugal on "why Portugal", "what's with Portugal", "how's Portugal", "is Portugal a code word"
    "are you really going to Portugal", "what does Portugal mean", "when do you go to Portugal", "have you been to Portugal"
    when not solemn and played the_code_word
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry): Portugal is what he says when he wants a subject changed. We go often.  #why_portugal.010
    else
      TRIP (quietly; face embarrassed): Portugal's more of a signal than a country, for us.  #why_portugal.020

  mixin paid_for_them on "what did he pay for them", "how much did the dentist pay", "what did the paintings sell for"
    "how much did you get for the paintings", "did the dentist pay well", "did you make much from the show"
    "what were the paintings worth"
    when not dentist_out and not knows_dentist and not solemn
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (quietly; face wary): The dentist paid full price. He didn't even ask to see them by daylight.  #paid_for_them.010
    else
      TRIP (quietly; face worried): Full price, for all eleven. It was a stretch for him, I understand.  #paid_for_them.020

  mixin living_on on "how are you paying the rent", "what have you been living on", "how much do you owe", "how broke are you"
    "are you two broke", "how long will the money last", "how bad is the money", "how have you been paying the bills"
    "is there any money left", "what about your savings", "can you afford the rent now"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when job_out and not during no_office
    TRIP (quietly; face sad): We've been living on the savings. They last until about New Year's.  #living_on.010

  mixin leave_us_a_minute on "could you give us a minute alone", "can you give us a minute"
    "Trip, could you leave us alone for a bit", "would you mind stepping out", "can you leave the room for a moment"
    "let me talk to her alone", "let me talk to him alone", "give me a moment with your wife"
    "give me a moment with your husband", "could you wait in the kitchen"
    when not grace_away and not trip_away and not ruptured
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry): Leave you two alone? He'd only tell you how well we are.  #leave_us_a_minute.010
    else
      TRIP (quietly; face worried): Step out? I'd only stand behind the door, being reasonable.  #leave_us_a_minute.020

  mixin light_the_candle on "light the candle", "just light it", "please light the candle", "go on, light that candle"
    "let's light the candle", "can you light the candle", "could you light the candle for us", "put a match to the candle"
    "burn the candle", "get that candle going", "you should light the candle", "time to use the candle"
    when not grace_away and not trip_away and not solemn and not during the_good_candle
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry): I'd light it this minute. He's seen to it that we have no matches.  #light_the_candle.010
    else
      TRIP (quietly; face embarrassed): I'd light it, but we don't own a match. It's a safety feature.  #light_the_candle.020

  mixin play_messages on "any voicemails", "play the messages", "let's hear your voicemail", "check your messages"
    "can I listen to the answering machine", "who left a message", "play the voicemail", "any messages on the phone"
    when not grace_away and not trip_away and not solemn
    TRIP (quietly; face worried): Let's not play the messages. They keep better unheard.  #play_messages.010

  mixin feet_up on "can I put my feet up", "can I put my feet up on it", "can I lie down on the sofa"
    "mind if I stretch out on the couch", "can I jump on the sofa", "can I try the sofa", "may I test the couch"
    when not grace_away and not trip_away and not solemn
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry): Put your feet on it. Somebody should leave a mark.  #feet_up.010
    else
      TRIP (face polite worried): Feet up, by all means! I'll just look at the ceiling.  #feet_up.020

  mixin pass_the_olives on "pass the olives", "pass me the olives", "can I have an olive", "I'll take my two olives"
    "hand over the olives", "may I have some olives", "I'd like an olive", "olives, please", "let me have those olives"
    "send the olives this way"
    when not (during next_friday or visitor did praise within 0s) or visitor did request within 0s
    when not grace_away and not trip_away and not solemn and not visitor holds olives
    when not visitor did talks_around within 0s
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry): The olives. Two are yours. We'll know.  #pass_the_olives.010
    else
      TRIP (face polite): Olives, coming over! Do pace yourself.  #pass_the_olives.020
    do hand_over(target, other, olives, visitor)

  mixin told_to_hold_him on "hold him", "put your arms around him", "give him a hug", "give your husband a hug", "take his hand"
    "hold his hand", "go and stand with your husband", "reach out to him", "he needs a hug", "comfort him", "embrace him"
    "give him a cuddle", "hug the poor man", "go over and hold him", "wrap your arms around him", "he could use a hug"
    when not during tango_for_two and not (visitor did request with verb turn within 0s or visitor did request with verb join within 0s or visitor did request with verb sit within 0s)
    when not grace_away and not trip_away and not during no_office and not reckoned
    do reach_for(GRACE, TRIP)

# Facts that either host would give at a party, asked for by their own names.
context open_facts
  when greeted and not parted and not solemn and not visitor did request within 0s and not visitor did own_news within 0s

  mixin who_is_gordon on "who's Gordon", "wait, who is Gordon", "tell me about Gordon", "how do you know Gordon"
    "what does Gordon do", "where is Gordon from", "is Gordon a real person", "whatever became of Gordon"
    "where did the lobster come from", "is Gordon a lobster", "what's this about a lobster"
    "why a lobster has a name", "why does the lobster have a name", "who names a lobster", "what's the lobster called"
    "who is this Gordon you keep mentioning", "Gordon is person or animal"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when not during the_otter_mug
    if job_out
      TRIP (face embarrassed): Gordon's a lobster, from Maine. We both came a long way to sit still.  #who_is_gordon.010
    else
      TRIP (quickly; face smile; rub_neck): Gordon's a client, from Maine. In shellfish. Hard to get to know.  #who_is_gordon.020

  mixin why_jellyfish on "since when do you know so much about jellyfish", "why does he know about jellyfish"
    "what's with the jellyfish", "where did you learn all that about jellyfish", "do you like jellyfish"
    "is it true he's obsessed with jellyfish", "how did you get into jellyfish", "why jellyfish"
    when not during a_word_aside
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry): The jellyfish began in the spring. I get one with every meal.  #why_jellyfish.010
    else if job_out
      TRIP (face embarrassed): The jellyfish are opposite my bench. I've read the plaque a good deal.  #why_jellyfish.020
    else
      TRIP (face smile; rub_neck): Jellyfish? Since about March. One picks things up, in business.  #why_jellyfish.030

  mixin been_to_aquarium on "have you been to the aquarium yourself", "do you go to the aquarium"
    "have you ever visited the aquarium", "do you like the aquarium", "when were you last at the aquarium"
    "I like an aquarium, have you been"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when not job_out and not knows_job
    TRIP (quickly; face smile; rub_neck): The aquarium? I've looked in. One hears they have very good benches.  #been_to_aquarium.010

  mixin who_rows on "does anybody ever use the rowing machine", "whose rowing machine is it", "why do you have a rowing machine"
    "who bought the rowing machine", "do you row", "is it true he rows at night", "what's the rowing machine for"
    "how often do you use the rower"
    "is there really a rowing machine in there", "who does the rowing", "do you actually exercise on that rower"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry sad): The rowing machine is Trip's. I hear him at night, getting away.  #who_rows.010
    else
      TRIP (face polite): I use the rowing machine most nights. You end up right where you were.  #who_rows.020

  mixin glasses_left on "how many of the wedding glasses have you got left", "what happened to the other glasses"
    "who broke the glasses", "why are there only three glasses", "were these glasses a wedding present"
    "whatever became of your wedding glasses", "are these the wedding glasses", "how many glasses do you have"
    "what happened to the rest of your nice glasses", "where did the rest of the set of glasses go", "only three glasses?"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry): Three wedding glasses, out of twelve. He washed the rest to death.  #glasses_left.010
    else
      TRIP (face polite): Three glasses left, of twelve. So you're exactly the right number of guests.  #glasses_left.020

  mixin why_six_olives on "why are there only like six olives", "how many olives are there"
    "are the olives all the food there is", "why so few olives", "didn't anybody go shopping", "who bought the olives"
    "is it true you only have six olives", "what's with the olives"
    "is there anything to eat besides olives", "why only six olives", "did nobody buy food for tonight"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry): Six olives, because nobody shopped. We each thought the other would cancel.  #why_six_olives.010
    else
      TRIP (face embarrassed): There are six olives. I thought Grace was shopping, or else canceling.  #why_six_olives.020

  mixin couple_opposite on "what's the deal with the couple across the street", "who are the couple across the street"
    "do you know the people opposite", "why do you watch the neighbors", "is it true the neighbors throw things"
    "who lives across the road", "what do that couple fight about", "who's that in the window opposite"
    "what are those people across the way doing", "who are the ones who throw plates"
    "what are the neighbors opposite like"
    when not during the_neighbors
    set told_view
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face wry sad): The couple across the street throw things, and then make up. I never miss it.  #couple_opposite.010
    else
      TRIP (face polite worried): The couple across the street? They throw things. I'd hate to write their policy.  #couple_opposite.020

  mixin parents_shouted on "did your parents really fight all the time", "did Ruth and Sal shout a lot"
    "is it true her parents were always yelling", "why did your parents argue so much"
    "were your mom and dad happy, with all that fighting", "what was it like growing up with all that shouting"
    "do Ruth and Sal still fight"
    "what was it like at home when you were a girl", "what was your childhood like, Grace"
    "was it a noisy house when you were little", "how was your family when you were child, Grace"
    "what were Ruth and Sal like to grow up with", "do you get on with your in-laws, Trip"
    "what do you make of her parents", "how do you get along with Grace's mom and dad", "do you like your wife's parents"
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face warm): My parents shouted for thirty years, and adored each other. I slept beautifully.  #parents_shouted.010
    else
      TRIP (face polite worried): Ruth and Sal shout all day, and they're devoted. I wait in the car.  #parents_shouted.020

  mixin sings_commercials on "is it true you sing commercials", "does Grace sing", "what do you sing around the house"
    "why do you sing jingles", "do you really sing adverts", "what does she sing in the shower", "which commercials do you sing"
    "do you still sing those jingles", "what kind of songs you sing", "I hear you sing ads around the house"
    when not during solid_oak
    do find_company
    if trip_apart or (target is GRACE and not grace_apart)
      GRACE (face embarrassed): I do sing commercials. Slowly, when I think he's out.  #sings_commercials.010
    else
      TRIP (face warm): Grace sings commercials, very slowly. I've wept over a carpet sale.  #sings_commercials.020

  mixin father_s_record on "did your dad really never take a sick day", "how long did your father work there"
    "is it true your father never raised his voice", "did your father ever shout", "forty years without a day off?"
    "was your dad ever off sick"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    TRIP (face polite sad): Forty years, and Dad never took a sick day or raised his voice.  #father_s_record.010

  mixin dentist_s_name on "what's the dentist's name", "who is Doctor Miller", "what was that dentist called"
    "does the dentist have a boat", "what's the dentist's boat called", "have you ever met Doctor Miller"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    when not dentist_out and not knows_dentist and not during the_harbor
    set told_dentist
    TRIP (quickly; face smile; rub_neck): The dentist is a Doctor Miller. He has a boat, the Open Wide.  #dentist_s_name.010

  mixin dentist_doubted on "one dentist bought all eleven?", "that's so sus, one dentist"
    "isn't it odd that one man bought them all", "a single buyer sounds suspicious", "why would a dentist want eleven paintings"
    "that dentist sounds fishy"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when not dentist_out and not knows_dentist and not during the_harbor
    tension +1
    GRACE (slowly; face wary): One dentist, all eleven. Yes, I've had time to find that remarkable.  #dentist_doubted.010

  mixin letter_feared on "what are you afraid is inside", "what are you afraid the letter says", "why are you scared to open it"
    "are you worried about what's in the envelope", "what's the worst that letter could say"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when not job_out and (during the_bank_letter or topic is letter)
    GRACE (face wary): I'm afraid that letter has a number in it, and a date.  #letter_feared.010

  mixin never_fights_back on "why don't you ever fight back", "why do you never argue back", "why do you always give in"
    "why do you let her win", "don't you ever lose your temper", "why do you agree with everything she says"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    TRIP (face polite worried): If I fought back, one of us might win. And then where would we live?  #never_fights_back.010

  mixin wanted_instead on "what did you want to do instead", "what would you rather be doing"
    "what did you want to be before this job", "is this the job you wanted", "what was the plan before the paint company"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    when target is GRACE
    GRACE (face wry sad): I wanted to paint. I got as near as the can.  #wanted_instead.010

  mixin always_harbors on "why always harbors", "why did you only ever paint harbors", "what drew you to harbors"
    "what is it with you and boats", "why you paint always the harbor", "why harbors and nothing else"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    do why_harbors

  mixin candle_given on "was the candle a present", "who gave you the candle", "where did that candle come from"
    "was that candle a gift", "did you buy the candle yourselves", "this candle is gift from somebody"
    when not (grace_away and not visitor in kitchen) and not (trip_away and visitor in kitchen)
    GRACE (face wry; glances at candle): The candle was a gift. It's much too good to light.  #candle_given.010

  mixin sells_on_charm on "what makes you good at selling insurance", "are you a good salesman", "how do you get people to buy insurance"
    "what's your sales technique", "what's the trick to selling policies", "why clients buy from you"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    TRIP (face polite; rub_neck): Charm, mostly. People would buy the insurance so as not to disappoint me.  #sells_on_charm.010

  mixin who_booked_tent on "who booked the tent", "whose idea was the wedding tent", "who rented that marquee"
    "was the tent your fault", "who chose the tent for the wedding", "who ordered the tent"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    TRIP (face embarrassed): I booked the tent. It was rated for a light breeze.  #who_booked_tent.010

  mixin feared_a_no on "were you scared she'd say no", "did you think she would turn you down", "were you nervous to propose"
    "were you afraid she wouldn't marry you", "were you sure she'd say yes", "what if she had refused you"
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    TRIP (quietly; face warm worried): I was sure she'd say no. I had a card for that, too.  #feared_a_no.010

  mixin knew_she_misses_it on "Trip, did you know she misses painting", "did you know that she misses her art"
    "had you noticed how much she misses it", "do you realize she wants to paint", "did she ever tell you she misses painting"
    when target is TRIP
    when not (trip_away and not visitor in kitchen) and not (grace_away and visitor in kitchen)
    TRIP (quietly; face sad): I know she misses it. I see her not looking at the brushes.  #knew_she_misses_it.010

  mixin that_bad_winter on "what happened in this winter", "what happened that winter", "why was it a bad winter"
    "what was so bad about that winter", "tell me about that winter", "which winter do you mean"
    when not winter_out and not knows_winter and not grace_away and not trip_away
    GRACE (quietly; face sad; hold_arm): Something happened that winter. I've never said it aloud, and I can't yet.  #that_bad_winter.010
