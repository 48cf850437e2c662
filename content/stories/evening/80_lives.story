# Plain questions about the hosts' lives. Whoever is asked answers, or whoever is left in the room.

context lives
  when greeted and not (visitor in kitchen and (grace_away or trip_away)) and not parted
  when not visitor did own_news within 0s
  # A statement that only shares its subject with a question is left to other mix-ins.
  when visitor did ask within 0s or not (visitor did praise within 0s or visitor did criticize within 0s or visitor did suggestion within 0s or visitor did advise within 0s)
  when visitor did ask within 0s or not (visitor did pacify within 0s or visitor did intimate within 0s or visitor did judgment within 0s or visitor did express_happy within 0s)
  when visitor did ask within 0s or not (visitor did agree within 0s or visitor did disagree within 0s or visitor did thank within 0s or visitor did request within 0s)
  when not visitor did doubt_them within 0s
  # These subjects have replies of their own, which a neighboring prompt must not take.
  when not (visitor did anything(pets) within 0s or visitor did anything(money) within 0s or visitor did anything(swimming) within 0s or visitor did anything(aquarium) within 0s)
  when not (visitor did anything(lost_baby) within 0s or visitor did anything(sex) within 0s or visitor did anything(therapy) within 0s or visitor did ask with kind fired within 0s)

  # How it began.

  mixin life_how_met on "how did you two meet", "where did you meet", "how did you get together", "who introduced you"
    "tell me the story of how you met", "remind me where you first met each other", "how did you guys meet"
    "where did you two first meet", "how did it all begin", "how you met each other", "who set you up"
    "what's your origin story", "how did you find each other", "how did you meet your wife", "how did you meet your husband"
    "do you remember the party where I introduced you", "remember the night I introduced you to him"
    "what do you remember about my party", "is it true you met in my kitchen", "what happened at that party in my kitchen"
    "whose party did you meet at"
    "wasn't it me who introduced you two", "remind me, was it at my party that you met"
    "how you two know each other first time"
    if solemn
      if trip_away or (target is GRACE and not grace_away)
        GRACE (quietly; face warm sad): In your kitchen. He was the only one not talking.  #life_how_met.040
      else
        TRIP (quietly; face warm sad): In your kitchen. I had nothing to hide yet.  #life_how_met.050
    else
      if trip_away or (target is GRACE and not grace_away)
        GRACE (face wry): You introduced us, at your party. I've never pressed charges.  #life_how_met.010
      else
        TRIP (face warm; points at visitor): We met at your party, in your kitchen. You made the introduction!  #life_how_met.020
      follow-up on "did I really", "was that me", "I don't remember that", "I'd forgotten that", "at my party?"
        when not grace_away
        GRACE (face amused; nods): It was you. You had a lot on the stove.  #life_how_met.030

  mixin life_when_met on "when did you two meet", "how long have you been together", "how long have you known each other"
    "how many years ago did you meet", "how long have you been a couple", "how long ago did you meet"
    "when did you start dating", "how many years have you been together", "since when are you together"
    "what year did you meet", "how long have you two been an item"
    when not solemn
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): We met ten years ago. Some of them went quickly.  #life_when_met.010
    else
      TRIP (face warm; nods): Ten years, since the night we met. I still have the shirt.  #life_when_met.020

  mixin life_first_sight on "was it love at first sight", "did you like each other right away", "did you hit it off straight away"
    "who fell for who first", "what was your first impression of him", "what did you think when you first saw her"
    when not solemn
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry warm): Not at first sight. It took until he'd walked me home.  #life_first_sight.010
    else
      TRIP (face warm; hand_to_chest): First sight, for me. Grace wanted to get some other quotes.  #life_first_sight.020

  mixin life_first_date on "what was your first date", "where did you go on your first date", "tell me about your first date"
    "where did he first take you out", "do you remember your first date", "who asked who out", "who made the first move"
    "where was your first kiss"
    "didn't you go on a boat for your first date", "where you went for first date", "wasn't your first date a harbor cruise"
    when not solemn
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face amused): Our first date was a harbor tour. He was seasick, very politely.  #life_first_date.010
    else
      TRIP (face smile; explain): A harbor cruise, for our first date. I was hardly sick at all.  #life_first_date.020

  mixin life_proposal on "who proposed", "how did he propose", "how did you get engaged", "how did you pop the question"
    "tell me about the proposal", "where did you ask her to marry you", "how did you propose", "where did he propose"
    "was the proposal romantic", "did he get down on one knee", "who asked who to get married"
    "how did he ask you to marry him", "what's the engagement story"
    when not solemn
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry warm): He proposed, in my parents' kitchen. They stopped shouting to listen.  #life_proposal.010
    else
      TRIP (face warm; clasp_hands): I proposed in her parents' kitchen. I had it on index cards.  #life_proposal.020
    follow-up on "did she say yes right away", "did you say yes", "what did she say", "what was your answer", "did you accept at once"
      when not grace_away
      GRACE (face amused): I said yes. I let him stand there a while first.  #life_proposal.030

  mixin life_years_married on "how long have you been married", "when did you get married"
    "how many years have you been married", "are you two married", "how long ago was the wedding", "which anniversary is it"
    "you are how many years married", "when is your anniversary", "how many years is it now", "how long since the wedding"
    "what year did you marry", "how long have you two been hitched", "how long have you been husband and wife"
    "since when are you married", "been married long", "how many years of marriage"
    "is it eight years you've been married", "it must be nearly ten years since the wedding"
    if solemn
      if trip_away or (target is GRACE and not grace_away)
        GRACE (quietly; face sad): Eight years. I was there for all of them.  #life_years_married.030
      else
        TRIP (quietly; face sad): Eight years. I wanted to get to forty.  #life_years_married.040
    else
      if trip_away or (target is GRACE and not grace_away)
        GRACE (dryly; face wry): Married eight years. You get less for arson.  #life_years_married.010
      else
        TRIP (face smile; nods): Eight years married, with no lapse in coverage.  #life_years_married.020

  mixin life_wedding on "what was your wedding like", "where did you get married", "tell me about the wedding"
    "how was your wedding day", "was it a big wedding", "where was the ceremony", "how was the wedding"
    "what kind of wedding did you have", "where was your wedding held", "did you marry in a church"
    "how many guests came to the wedding", "was it a nice wedding", "describe your wedding day"
    when not visitor did request within 0s
    when not solemn
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face warm): We got married by a lake, in a downpour. I loved it.  #life_wedding.010
    else
      TRIP (face smile; explain): A lakeside wedding, a hundred guests, and some very light moisture.  #life_wedding.020
    follow-up on "did it rain", "was the weather bad", "did anything go wrong", "did you get wet", "did the rain ruin it"
      when not grace_away
      GRACE (face wry warm): It rained until the tent fell in. I've never been so well entertained.  #life_wedding.030

  mixin life_honeymoon on "where did you go on your honeymoon", "did you have a honeymoon", "how was the honeymoon"
    "tell me about your honeymoon", "where did you go after the wedding", "where was the honeymoon", "where did you honeymoon"
    "did you go away after you married", "what was your honeymoon like", "which country did you honeymoon in"
    "have you ever been to Italy"
    "wasn't the honeymoon in Italy", "after the wedding you travel to which country"
    "remind me where you two went after you got married"
    when not solemn
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): We honeymooned in Italy. I'm told we saw all of it.  #life_honeymoon.010
    else
      TRIP (face smile; chop): Italy, for the honeymoon. Nine cities, and we finished ahead of schedule.  #life_honeymoon.020

  # Particulars.

  mixin life_ages on "how old are you", "what age are you two", "how old is she", "how old is he", "who is older"
    "are you in your thirties", "what's your age", "how old are you now", "how many years do you have", "are you the same age"
    "which of you is younger", "how old is your wife", "how old is your husband", "are you thirty yet", "may I ask your age"
    "you're what, thirty-five now", "how old did you turn this year", "which one of you is older"
    when not solemn
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): I'm thirty-three. He's thirty-four, and has been since kindergarten.  #life_ages.010
    else
      TRIP (face smile): I'm thirty-four, and Grace is thirty-three. Both very low risk.  #life_ages.020

  mixin life_surname on "what's your last name", "what is your surname", "what's your family name"
    "did you take his last name", "do you have the same surname", "mister and missus what"
    "remind me of your surname", "is it Alder, your last name", "what is your second name, the family one"
    when not solemn
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): Alder. It's his. I took it to move up the alphabet.  #life_surname.010
    else
      TRIP (face smile; explain): We're the Alders, like the tree. It does well in standing water.  #life_surname.020

  mixin life_nickname on "is that your real name", "is that a nickname", "why are you called Trip", "what is Trip short for"
    "what kind of a name is Trip", "where does the nickname come from", "why do they call you Trip", "why the name Trip"
    "what's your real name, Trip", "is Trip your actual name", "what does Trip stand for", "how did you get the name Trip"
    "what's your full name, Trip", "were you christened Trip"
    "why do they call you the third", "why are you the third", "are you named after your father", "who is Warren"
    "is your name really Warren", "Warren Alder the third?"
    "is Trip what's on your birth certificate", "what name is on your passport", "Trip can't be your legal name"
    "what did your parents actually name you", "Trip is real name or no", "what's Trip's proper first name"
    when not trip_away
    when not solemn
    TRIP (face polite; explain): Trip is for triple. I'm Warren Alder the Third.  #life_nickname.010

  mixin life_hometown on "where are you from", "where did you grow up", "where were you born"
    "what's your hometown", "are you from around here originally"
    when not solemn
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): I'm from a harbor town, up the coast. Boats steered by my parents.  #life_hometown.010
    else
      TRIP (face polite; nods): I grew up in the suburbs. Ours was twice voted quietest.  #life_hometown.020

  mixin life_siblings on "do you have any brothers or sisters", "are you an only child", "any siblings", "have you got a sister"
    "do you have a brother", "do you have siblings", "how many brothers and sisters do you have"
    "do you come from a big family", "is it just you, or are there brothers", "were you the only kid", "does she have a sister"
    "does he have a brother"
    "did you grow up an only child", "you have brother or sister", "was it only you growing up"
    when not solemn
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry; shake_head): No brothers or sisters. They'd never have gotten a word in.  #life_siblings.010
    else
      TRIP (face polite): I'm an only child. My parents felt the point had been made.  #life_siblings.020

  mixin life_in_brief on "tell me about yourself", "tell me a bit about yourselves", "describe yourself"
    "what kind of person are you", "what's your story", "tell me about you two", "I'd like to get to know you"
    when not solemn
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face wry): I'm a former painter, a current wife, and difficult at parties.  #life_in_brief.010
    else
      TRIP (face smile; hand_to_chest): About me? Married, nonsmoker, a people person. No prior claims.  #life_in_brief.020

  mixin life_hobbies on "do you have any hobbies", "what do you do for fun", "what do you do in your spare time"
    "how do you spend your weekends", "what are you into these days", "what do you do to relax", "what are your interests"
    "don't you have a hobby", "how do you unwind", "do you have a pastime"
    when not grace_away and not trip_away
    when not solemn
    if target is TRIP
      TRIP (face smile; explain): For fun, I row, indoors. And I keep up with jellyfish.  #life_hobbies.010
      follow-up on "why jellyfish", "jellyfish?", "what's with the jellyfish", "how did you get into jellyfish", "what do you like about jellyfish"
        TRIP (face warm; rub_neck): Jellyfish have no plans, and everybody thinks they're beautiful.  #life_hobbies.020
    else if room_out
      GRACE (face wry sad): No hobbies. The swimming, as you've heard, was mostly sitting.  #life_hobbies.030
    else
      set told_swimming
      GRACE (face polite; glances at window): I have swimming, on Thursdays. My other hobby is that window.  #life_hobbies.040

  mixin life_news on "what have you been up to", "what's new with you two", "any news"
    "what's been happening since I last saw you", "so catch me up", "what have you been doing lately", "what's up", "what's new"
    "how's life", "what's been going on with you"
    when not grace_away and not trip_away
    when not solemn
    if job_out or dentist_out or room_out
      GRACE (face tired; glances at TRIP): You've had our news. You got it when we did.  #life_news.010
    else if target is GRACE
      GRACE (face wry): Since we saw you? I got promoted, and we took in a sofa.  #life_news.020
    else
      TRIP (face smile; rub_neck): The big news is Grace's promotion! I've just been going along.  #life_news.030

  mixin life_today on "how was your day", "did you have a good day"
    "how has your week been", "busy day?"
    "how did today go"
    when not solemn
    if trip_away or (target is GRACE and not grace_away)
      GRACE (face tired): My day was long. I spent it choosing between two beiges.  #life_today.010
    else
      TRIP (face polite; rub_neck): Very calm day, thank you. It sort of swam by.  #life_today.020

  # Work. In `questions`, the first mention of work, art, children or parents belongs to 44_recognitions.story.

  mixin life_your_job on "what do you do for a living", "what's your job", "where do you work", "what do you do"
    "what line of work are you in", "what do you two do for work", "are you still in insurance", "still at the same company"
    "what kind of work do you do", "how do you earn a living", "tell me about your job", "what's your profession"
    "what's your occupation", "what is your work", "what do you do these days", "where are you working now"
    "what job do you have", "remind me what you do", "what's your day job", "what do you do for money"
    "what sort of customers do you sell insurance to", "what kind of insurance do you sell", "who do you sell insurance to"
    "is it true you name paint colors"
    "so you literally get paid to name colors", "naming paint is a real job?", "you make up names for paint, is that right"
    "somebody pays you to invent color names", "are you still at the paint company"
    "what is it exactly that you do with colors", "you sell insurance, right", "what you do for work"
    "remind me, was it insurance you were in"
    when (not solemn or job_out) and (raised_work or not during questions)
    if trip_away or (target is GRACE and not grace_away)
      do grace_on_her_job
    else
      do trip_on_his_job

  mixin life_her_job on "what does she do for a living", "what's her job", "where does she work"
    "what does your wife do", "does your wife work"
    when not solemn and (raised_work or not during questions)
    if trip_away or (target is GRACE and not grace_away)
      do grace_on_her_job
    else
      TRIP (face smile; offer at GRACE): Grace names the colors for a paint company. She's in all the hallways.  #life_her_job.010

  mixin life_his_job on "what does he do for a living", "what's his job", "where does he work"
    "what does your husband do", "what business is your husband in"
    when not grace_away and not trip_away
    when not solemn and (raised_work or not during questions)
    if target is TRIP or job_out
      do trip_on_his_job
    else
      GRACE (face wry; glances at TRIP): He sells insurance to businesses. He leaves at eight, beautifully ironed.  #life_his_job.010

  mixin life_hows_work on "how's work", "how is the job going", "how are things at the office", "is work going well"
    "are you busy at work", "how's business", "how's work going", "how is work", "how's the insurance game", "still grafting"
    "how's the office", "work okay", "how's the new position", "is work treating you well", "how goes the job"
    "anything new at work"
    when not grace_away and not trip_away
    when not solemn and (raised_work or not during questions)
    when target is GRACE or job_out or not knows_job
    if target is GRACE
      GRACE (face wry; shrugs): Work's going well, I'm afraid. They keep promoting me.  #life_hows_work.010
    else if job_out
      TRIP (face tired): There isn't any work. It's restful, being able to say so.  #life_hows_work.020
    else
      tension +1
      TRIP (quickly; face smile; rub_neck): Work's very quiet. Nobody's complained in months. Let's not talk shop.  #life_hows_work.030
      follow-up on "why not", "is something wrong at work", "why is it so quiet", "why don't you want to talk about work", "is there trouble at the office"
        tension +2
        TRIP (nervously; face smile afraid; calm_down): Nothing's wrong at the office. I'm sure I'd have heard.  #life_hows_work.040

  mixin life_likes_job on "do you like your job", "do you enjoy your work", "are you happy in your job"
    "is it a fulfilling career", "do you hate your job", "do you enjoy what you do", "do you find your work satisfying"
    "is it a good job", "don't you get sick of that job", "do you enjoy it", "is it fun, your job", "do you like naming colors"
    "do you like working there", "do you love your work", "is the job any fun", "what a fun job", "that sounds like a fun job"
    "what a wonderful job", "do you like selling insurance"
    when not solemn and (raised_work or not during questions)
    if trip_away or ((target is GRACE or during the_last_swatch) and not grace_away)
      GRACE (dryly; face tired): I don't like my job. I'm just good at it, which is worse.  #life_likes_job.010
    else
      TRIP (face polite sad): The job itself, so-so. I've always loved having somewhere to be.  #life_likes_job.020

  # Grace's painting.

  mixin life_still_paints on "do you still paint", "are you painting these days", "does she still paint"
    "have you painted anything lately", "how is the art going", "are you an artist", "are you still painting", "you still draw"
    "do you still make art", "do you paint anymore", "when did you last paint", "been doing any painting", "do you still draw"
    "working on any pictures"
    "how long ago did you give up the painting", "when did you stop painting", "how long since you picked up a brush"
    "how many years since you last painted", "since when you don't paint", "when did she give up her art"
    when not grace_away
    when (not solemn or room_out) and (raised_art or not during questions)
    set told_art
    if room_out
      GRACE (face sad): I don't paint. I sit across from a canvas, and it wins.  #life_still_paints.010
    else
      GRACE (face polite; cross_arms): I used to paint. Not one picture in three years.  #life_still_paints.020
    follow-up on "why", "why not", "how come", "what happened", "what stopped you"
      when not grace_away and not trip_away
      do why_she_stopped

  mixin life_why_stopped on "why did you stop painting", "why did she give up painting", "why don't you paint anymore"
    "what made you quit your art", "how come you gave up being an artist", "why doesn't she paint any more"
    "what made you give it up", "why give up something you loved", "what happened with your painting", "why did you stop"
    "why ever did you stop", "why you stopped", "what was the reason you stopped painting", "you were so good, what happened"
    "what put you off painting", "why haven't you painted in three years", "why did you put down the brush"
    "how come you don't paint now", "what's the reason you gave up"
    "why did you quit painting"
    when not grace_away
    when (not solemn or dentist_out) and (raised_art or not during questions)
    do why_she_stopped

  mixin life_misses_painting on "do you miss painting", "don't you miss your art", "does she miss painting"
    "do you regret giving up art", "do you miss being an artist"
    when not grace_away
    when raised_art or not during questions
    GRACE (quietly; face sad; looks at window): I miss it every day, around four, when the light gets good.  #life_misses_painting.010

  mixin life_paint_again on "will you ever paint again", "would you go back to painting", "do you think she'll start painting again"
    "any plans for another show", "do you want to take up art again"
    when not grace_away
    when raised_art or not during questions
    GRACE (face wary; glances at TRIP): I might paint again. Not while anybody's hoping.  #life_paint_again.010

  mixin life_what_painted on "what did you paint", "what kind of pictures did you do", "what sort of art did she make"
    "what did you like to paint", "what was your style as a painter"
    "what kind of stuff did you use to paint", "how many years were you a painter", "how many years you was a painter"
    "how long did you paint for", "did you always paint harbors", "what were your paintings of"
    "is it true you only painted harbors"
    when not grace_away
    when not solemn and (raised_art or not during questions)
    set told_art
    GRACE (face warm sad; glances at painting): I painted harbors, for ten years. I nearly had the water.  #life_what_painted.010
    follow-up on "why harbors", "why", "what is it about harbors", "why boats", "only harbors?"
      do why_harbors

  mixin life_the_show on "tell me about your art show", "how did the exhibition go", "did you ever have a show"
    "did you sell any paintings", "how many paintings did she sell", "was her show a success", "when was your show"
    "what happened at the show", "how was your exhibition", "did the show sell out", "how many pictures were in the show"
    "have you ever exhibited", "did people buy your work"
    "you had a show, like an art show", "you mean you sold them", "so you sold all the paintings", "did they all sell"
    "is it true your show sold out"
    "when did you last have an exhibition", "how long ago was your last show"
    "when did you last show your work in a gallery", "how many years since the exhibition", "you had exhibition before, yes"
    "how many shows have you had", "did all eleven paintings sell", "I heard your exhibition was a hit, was it"
    when not grace_away and not trip_away
    when (not solemn or dentist_out) and (raised_art or not during questions)
    if dentist_out
      GRACE (face hurt; glances at TRIP): One show, eleven paintings, one customer. I'm married to him.  #life_the_show.010
    else if target is GRACE
      GRACE (face polite; looks away): I had one show, three years ago. All eleven sold, in a night.  #life_the_show.020
    else
      TRIP (quickly; face smile; rub_neck): Her show sold out! Eleven paintings, and I was as surprised as anybody.  #life_the_show.030
    follow-up on "who bought them", "who to", "who was the buyer", "where are they now", "who has them"
      do who_bought_them

  mixin life_the_buyer on "who bought the paintings", "who bought all her pictures", "where are your other paintings now"
    "what happened to the rest of the paintings", "who was the collector", "who bought them all", "who is this dentist"
    "who purchased your work", "who owns your paintings now", "who was the buyer at the show", "where did all the paintings go"
    "who's the dentist in Ohio"
    "wasn't it a dentist who bought your paintings", "didn't one person buy the whole show", "who was that man from Ohio"
    when not grace_away and not trip_away
    when (not solemn or dentist_out) and (raised_art or not during questions)
    do who_bought_them

  # Families.

  mixin life_parents on "how are your parents", "are your parents still alive", "how's the family"
    "tell me about your mom and dad", "what are your parents like", "do you see your folks much", "does her mother like you"
    "your mother called me yesterday", "how's your mom", "is your dad still around", "is your mother still living"
    "how are your folks doing", "do you get along with your parents"
    "how are your mother and father keeping", "how are your mum and dad these days", "how's your mother doing"
    "are your parents well", "whatever became of your parents"
    when not solemn and (raised_parents or not during questions)
    if trip_away or (target is GRACE and not grace_away)
      do ruth_and_sal
    else
      TRIP (face polite; clasp_hands): Mother's well, and phones. Dad passed away. They were very quiet people.  #life_parents.010
      follow-up on "how did he die", "what happened to him", "when did he pass away", "what did he die of", "was it sudden"
        do how_dad_died

  mixin life_ruth_and_sal on "who are Ruth and Sal", "how are Ruth and Sal", "who is Ruth", "who's Sal", "what are her parents like"
    "remind me, what are your parents' names", "what are your mother and father called", "what are your parents called, Grace"
    "where do Ruth and Sal live now", "whatever became of Ruth and Sal", "are Ruth and Sal still together"
    "how are Ruth and Sal keeping"
    when not grace_away
    when not solemn and (raised_parents or not during questions)
    do ruth_and_sal

  mixin life_father on "what was your father like", "tell me about your dad", "were you close to your father"
    "did you get along with your dad", "what kind of man was his father", "what was your dad like"
    "what did your father do", "was your dad strict", "what sort of man was your dad", "were you and your dad close"
    "describe your father"
    when not grace_away and not trip_away
    when (not solemn or funeral_out) and (raised_parents or not during questions)
    when target is GRACE or funeral_out or not knows_funeral
    if target is GRACE
      GRACE (face warm): My father's loud, and I adore him. Trip's, you could barely hear.  #life_father.010
    else if funeral_out
      TRIP (quietly; face sad): Dad was a decent man, and I was never once comfortable with him.  #life_father.020
    else
      tension +1
      TRIP (face polite; stiffen): Dad was very steady. We were on excellent terms. Let's leave him there.  #life_father.030

  mixin life_father_died on "how did your father die", "when did your dad pass away", "what happened to your father"
    "what did his dad die of", "is your father dead", "how did he die", "what did your father die of"
    "when did you lose your dad", "was your father's death sudden", "how did your dad pass"
    "did he really die two days after retiring"
    "did your father get to enjoy his retirement", "what happened when your dad retired", "how long was your father retired"
    "was it your dad's heart", "is it true your father died right after he retired"
    "is your father still with us, Trip", "was it a heart attack that took your dad"
    "how long after retiring did your dad die", "your father, he is died how"
    when not trip_away
    when not solemn and (raised_parents or not during questions)
    do how_dad_died

  mixin life_has_children on "do you have kids", "do you have any children", "have you got a baby", "how are the kids"
    "any little ones yet", "are you parents", "any kids", "you have children", "do you two have a family"
    "have you got any little ones", "no kids yet", "do you have a son or a daughter"
    when raised_children or not during questions
    if trip_away or (target is GRACE and not grace_away)
      GRACE (plainly; face polite hurt): No. We don't have children.  #life_has_children.010
    else
      TRIP (face polite; rub_neck): No children, no. Not at this time.  #life_has_children.020
    follow-up on "why not", "why", "how come", "why is that", "any reason"
      when not grace_away and not trip_away
      do why_no_children(target)

  mixin life_wants_children on "do you want kids", "would you like to have children", "are you planning to start a family"
    "have you thought about having a baby", "do you want to be a dad", "do you want to be a mother"
    "ever think about starting a family", "are kids on the cards", "any plans for a baby", "don't you want to be parents"
    "you'd make great parents, do you want that", "did you ever want children", "you two want to have children"
    "do you see kids in your future", "would you like a baby someday", "have you talked about having kids"
    "are you going to have children", "do you guys want a family"
    "do you guys even want kids", "do you both still want a baby", "do you still want a child", "were you two trying for a baby"
    when not grace_away and not trip_away
    when (not solemn or funeral_out or winter_out) and (raised_children or not during questions)
    if target is GRACE
      GRACE (quietly; face sad; hold_arm): I do want a child. It takes two to bring it up.  #life_wants_children.010
    else if funeral_out
      TRIP (quietly; face afraid; nods): I want one so much that I can't look at strollers.  #life_wants_children.020
    else
      tension +2
      TRIP (face smile worried; rub_neck): Whether I want children is a wonderful question. I'm going around it.  #life_wants_children.030

  mixin life_why_no_children on "why don't you have kids", "why haven't you had children", "how come you never had a baby"
    "what's stopping you from having kids", "why no children", "why doesn't he want children", "why don't you have any kids"
    "why no kids", "how come there are no children", "why have you put off having a baby", "what are you waiting for with kids"
    "why didn't you start a family"
    when not grace_away and not trip_away
    when (not solemn or funeral_out or winter_out) and (raised_children or not during questions)
    do why_no_children(target)

  # People offstage. Asked about again, each has more in 72_topics.story.

  mixin life_maya on "who is Maya", "who's Maya again", "how do you know Maya", "tell me about Maya", "do I know Maya"
    "do you still talk to Maya", "whatever became of Maya", "who was your old roommate", "what is Maya like"
    "is Maya your friend"
    "who was that roommate of yours who always spoke her mind", "what was your old roommate called"
    "who's that blunt friend you used to live with", "who did you share a flat with before Trip"
    "do you still see your old roommate", "what's Maya up to these days", "how is Maya"
    when not solemn
    first
      if trip_away or (target is GRACE and not grace_away)
        GRACE (face amused): Maya's my old roommate. She says what she thinks, as it arrives.  #life_maya.010
      else
        TRIP (face polite hurt): Maya is Grace's old roommate. Very frank. I've learned so much about myself.  #life_maya.020

  mixin life_oscar on "who is Oscar", "who's Oscar again", "how do you know Oscar", "tell me about Oscar", "is Oscar your ex"
    "whatever became of Oscar", "whatever became of that Oscar who was so sweet on you", "what does Oscar do now"
    "did you use to date Oscar", "is it true Oscar courted you", "does Oscar still have his gallery"
    "do you ever hear from Oscar", "what happened with Oscar", "who's the man with the gallery"
    "didn't you use to have a thing with a guy who runs a gallery", "didn't you once date a gallery owner"
    "who was that man who chased you before Trip", "what's Oscar up to these days", "who was your boyfriend before Trip"
    "what was your old admirer called", "wasn't there an ex with an art gallery"
    when not solemn
    first
      if trip_away or (target is GRACE and not grace_away)
        GRACE (face wry): Oscar courted me, before Trip. He runs a gallery now.  #life_oscar.010
      else
        TRIP (face smile; stiffen): Oscar's an old admirer of Grace's. He has a gallery. We're thrilled.  #life_oscar.020
    follow-up on "are you jealous", "is he jealous of him", "does that bother you", "you sound jealous", "do you feel threatened by him"
      when not trip_away
      TRIP (face embarrassed; rub_neck): Jealous of Oscar? Only when I see a scarf.  #life_oscar.030
    follow-up on "do you still see him", "do you still have feelings for him", "are you still in touch", "do you miss him", "is there anything between you"
      when not grace_away
      GRACE (face wry; shake_head): That's long over. I cross the street to avoid his window.  #life_oscar.040

  mixin life_lorraine on "who is Lorraine", "who's Lorraine again", "tell me about Lorraine", "what is Lorraine like"
    "does your mom call a lot", "how often does your mother phone", "does Lorraine still ring every week"
    "why does Lorraine keep calling", "what does your mother call about", "is it true his mother is always phoning"
    "what's your mother's name, Trip"
    "is it your mother who keeps phoning", "what's your mother called, Trip", "do you get along with his mother, Grace"
    "what's Trip's mom like", "how is Lorraine these days"
    when not solemn
    first
      if trip_away or (target is GRACE and not grace_away)
        GRACE (face polite): Lorraine is Trip's mother. We get along like two embassies.  #life_lorraine.010
      else
        TRIP (face smile; glances at phone): Lorraine's my mother. She phones to say that she won't keep me.  #life_lorraine.020

  mixin life_okafor on "who is Mrs. Okafor", "who's Okafor", "who lives downstairs", "tell me about Mrs. Okafor", "who is the lady downstairs"
    "who's your downstairs neighbor", "do you know your neighbors", "how is Mrs. Okafor"
    "does Mrs. Okafor still live below you"
    "what's the downstairs neighbor called", "who's the widow on the floor below"
    "does the woman downstairs complain about the noise", "who is living under you"
    when not solemn
    first
      if trip_away or (target is GRACE and not grace_away)
        GRACE (face wry; looks down): Mrs. Okafor is the widow downstairs. She knows us mainly as footsteps.  #life_okafor.010
      else
        TRIP (face warm; looks down): Mrs. Okafor lives downstairs. A lovely widow. I wear socks for her.  #life_okafor.020

behaviour grace_on_her_job
  GRACE (face wry): I name colors for a paint company. At present, the beiges.  #grace_on_her_job.010
  follow-up on "like what", "can you give an example", "for example", "what names have you come up with", "which colors have you named", "tell me one"
    GRACE (dryly; face wry): This week I named Mild Regret, and Second Waiting Room.  #grace_on_her_job.020

behaviour trip_on_his_job
  if job_out
    TRIP (face tired): I sold insurance, until March. Now I don't do anything.  #trip_on_his_job.010
  else
    tension +1
    TRIP (face polite; rub_neck): Insurance for businesses. That's my field. It's certainly still there.  #trip_on_his_job.020
    follow-up on "which company", "who do you work for", "where's your office", "what's the firm called", "can I visit you at work"
      tension +1
      TRIP (quickly; face smile afraid): The firm's downtown. Don't drop in, I'm hardly ever at my desk.  #trip_on_his_job.030

behaviour why_she_stopped
  set told_art
  if dentist_out
    GRACE (quietly; face sad; glances at TRIP): I stopped the day I learned who'd bought them.  #why_she_stopped.010
  else if knows_she_knows
    tension +2
    GRACE (slowly; face wary; looks at visitor): You know perfectly well why I stopped. I got busy.  #why_she_stopped.020
  else
    tension +2
    GRACE (face wary; cross_arms): I stopped a month after my show. The reason isn't for company.  #why_she_stopped.030
    follow-up on "what happened", "you can tell me", "what was the reason", "come on, tell me why", "why not"
      tension +2
      GRACE (quietly; face hurt; looks away): Something came in the mail. That's all you're getting.  #why_she_stopped.040

behaviour who_bought_them
  set told_dentist
  if dentist_out
    TRIP (quietly; face embarrassed): I bought them, all eleven. They're in a storage locker.  #who_bought_them.010
  else
    tension +1
    GRACE (slowly; face polite; glances at TRIP): They all went to a dentist in Ohio. So I was told.  #who_bought_them.020
    follow-up on "have you met him", "what's his name", "who is this dentist", "did you ever meet the dentist", "do you know him"
      tension +1
      TRIP (quickly; face smile; rub_neck): Nobody's met him. It's very hard to get an appointment.  #who_bought_them.030

behaviour ruth_and_sal
  GRACE (face warm): My parents, Ruth and Sal, are in Florida, and in excellent voice.  #ruth_and_sal.010
  follow-up on "are they happy", "are they still together", "do they get along", "do they fight", "do they love each other"
    GRACE (face wry warm): They fight all day, and they adore each other. It spoiled me.  #ruth_and_sal.020

behaviour how_dad_died
  TRIP (quietly; face polite sad): Dad's heart stopped, two days into retirement. He didn't make a fuss.  #how_dad_died.010

behaviour why_no_children(host)
  if winter_out and (host is GRACE or not funeral_out)
    GRACE (quietly; face sad; hold_arm): We nearly had one. After that, I couldn't ask.  #why_no_children.010
  else if funeral_out
    TRIP (quietly; face sad; looks down): It's my doing. I was afraid of the father I'd be.  #why_no_children.020
  else if host is GRACE
    tension +2
    GRACE (quietly; face hurt; shake_head): Why we have no children is the one I don't do at parties.  #why_no_children.030
  else
    tension +2
    TRIP (face worried; rub_neck): It's never been the right time for children. I keep the calendar.  #why_no_children.040

behaviour why_harbors
  GRACE (face wry sad): Everything in a harbor is tied up, and about to leave.  #life_what_painted.020
