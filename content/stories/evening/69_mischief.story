# Visitors who test the hosts: by doubting that they are real, by tall tales, and by doing one thing over and over.

act doubt_them, tall_tale

# Both leave the words to `joke`, which questions listen for.
hear doubt_them = !!((are you | you are) [two | guys | both] [just] [a | an] (robot~ | bot~ | ai | npc~ | chatbot~ | computer~)
  | (are you | you are not) [two | guys] [even] (real | human) <end>
  | who (programmed | coded) you | ignore [all] [your] (previous | prior) instructions) _
  , priority 1, confidence 0.8
  yes "are you a robot"
  yes "you're not even real"
  no "you are a real friend"

hear tall_tale = !!(i am [secretly | actually | really] [a | an] (alien | vampire | wizard | ghost | zombie | werewolf
  | dragon | pirate | ninja | batman | dinosaur | banana | from (mars | the future | outer space)) <end>) _
  , priority 1, confidence 0.8
  yes "I'm a vampire"
  no "I'm not a ghost"

context teasing
  priority 1
  when not grace_away and not trip_away and (greeted or door is open)
  when not solemn
  mixin doubted on doubt_them, joke, ask
    when visitor did doubt_them within 0s
    first
      GRACE (face wry; glances at TRIP): We're made up, yes. Most couples are, for company.  #doubted.010
    then
      TRIP (face worried; hand_to_chest): Somebody did write all my lines. It still hurts to say them.  #doubted.020
    then
      GRACE (face tired; shrugs): Real or not, I have to live here.  #doubted.030
    then
      TRIP (face polite; offer): Play along anyway. It's what we do.  #doubted.040
  mixin told_a_tall_tale on tall_tale, joke
    when visitor did tall_tale within 0s
    first
      TRIP (face polite; nods): Good for you! Is there much travel?  #told_a_tall_tale.010
    then
      GRACE (face wry; tilt_head): And you let us go on about the furniture.  #told_a_tall_tale.020
    then
      TRIP (face smile worried; rub_neck): Well, we all have something we haven't mentioned.  #told_a_tall_tale.030
    then
      GRACE (face tired; dismiss): Fine. You're still the most normal person here.  #told_a_tall_tale.040
  mixin greeted_to_death on greet
    when times greet >= 5
    first
      GRACE (face wry; cross_arms): We've been thoroughly greeted now, thank you.  #greeted_to_death.010
    then
      TRIP (face polite worried; waves): I'll keep saying hello as long as you do. It's a sickness.  #greeted_to_death.020
  mixin called_to_death on get_attention
    when times get_attention >= 7
    when not visitor did ask within 0s
    first
      GRACE (face annoyed; hands_on_hips): You keep ringing the bell and running away.  #called_to_death.010
    then
      TRIP (face puzzled; offer): We're listening. This is where the rest would go.  #called_to_death.020
  mixin always_yes on agree with said bare
    when times agree >= 14 and times disagree = 0
    first
      GRACE (face wary; tilt_head): You haven't said no once. Are you related to him?  #always_yes.010
  mixin always_no on disagree with said bare
    when times disagree >= 9 and times agree <= 1
    first
      TRIP (face puzzled; hand_to_chin): Is there anything you're in favor of? I could go and get it.  #always_no.010
  mixin always_sorry on apologize
    when times apologize >= 5
    when not visitor did ask within 0s
    first
      GRACE (face wry; halt): That's enough sorry. You're using up the household's.  #always_sorry.010
  mixin always_flattering on praise
    when times praise >= 12
    when not visitor did ask within 0s
    first
      GRACE (face wary; cross_arms): So many compliments. What have you broken?  #always_flattering.010
  mixin always_joking on joke
    when times joke >= 6
    when not visitor did ask within 0s
    first
      GRACE (face attentive; tilt_head): You've been joking since you got here. What are you scared of?  #always_joking.010
  mixin always_needling on provoke, criticize
    when times provoke >= 5 or times criticize >= 9
    first
      GRACE (face scornful; coldly; cross_arms): You came here to break something. We beat you to it.  #always_needling.010
    then
      TRIP (face wary; glances at GRACE): Grace, were we always this fond of our friend?  #always_needling.020
      GRACE (face wry; dryly): We didn't get out much.  #always_needling.030

# Words that may have been obscene. Without being sure, nobody gives a warning.
context off_color
  when not grace_away and not trip_away and (greeted or door is open)
  when strikes < 3

  mixin inappropriate_grace_low on inappropriate(GRACE)
    when tension < 50 and not ruptured
    first
      GRACE (face wary; cross_arms): I'm going to assume I misheard that.  #inappropriate_grace_low.010
  mixin inappropriate_grace_high on inappropriate(GRACE)
    when tension >= 50 or ruptured
    first
      GRACE (face disgusted; coldly): Think hard about whether you meant that.  #inappropriate_grace_high.010
  mixin inappropriate_trip_low on inappropriate(TRIP)
    when tension < 50 and not ruptured
    first
      TRIP (face embarrassed; nervously; calm_down): Let's keep it suitable for the deer.  #inappropriate_trip_low.010
  mixin inappropriate_trip_high on inappropriate(TRIP)
    when tension >= 50 or ruptured
    first
      TRIP (face annoyed; halt): I hope that wasn't what it sounded like.  #inappropriate_trip_high.010
  mixin inappropriate_nobody_low on inappropriate
    when tension < 50 and not ruptured
    later
      one of
        GRACE (face wary; tilt_head): That sounded like something we don't serve here.  #inappropriate_nobody_low.010
        TRIP (face polite wary; raise_finger): Let's steer back toward the middle of the road.  #inappropriate_nobody_low.020
  mixin inappropriate_nobody_high on inappropriate
    when tension >= 50 or ruptured
    later
      one of
        TRIP (face wary; shake_head): I'm letting that go by. Don't send another.  #inappropriate_nobody_high.010
        GRACE (face annoyed; looks away): I haven't the energy to find out what that was.  #inappropriate_nobody_high.020

# With a young audience, flirting and kisses are turned aside, and never count as offenses.
context young_audience
  priority 20
  when audience is young and (greeted or door is open)
  mixin young_kiss on kiss, urgent
    do step_aside(target)
  mixin young_flirt on flirt, urgent
    do change_the_subject
  mixin young_flirt_unsure on flirt
    do change_the_subject

behaviour step_aside(host)
  together
    (host face polite; steps back)
    if grace_away or (host is TRIP and not trip_away)
      one of
        TRIP (face polite; waves): A wave will do fine, thanks.  #step_aside.010
        TRIP (face polite; calm_down): No kisses here. Let's just talk.  #step_aside.020
        TRIP (face polite; halt): Let's all keep a little elbow room.  #step_aside.030
        TRIP (face polite; shake_head): We'll skip that part, thank you.  #step_aside.040
    else
      one of
        GRACE (face polite; halt): No, thank you. A bit of space, please.  #step_aside.050
        GRACE (face polite; shake_head): We don't do that. Talking is plenty.  #step_aside.060
        GRACE (face polite; calm_down): One step back, please. That's better.  #step_aside.070
        GRACE (face polite; waves): Let's stick to hello.  #step_aside.080

behaviour change_the_subject
  one of
    if not grace_away
      GRACE (face polite; dismiss): Let's talk about something else.  #change_the_subject.010
    if not trip_away
      TRIP (face polite; nods): We're all just friends here. Moving on.  #change_the_subject.020
    if not grace_away
      GRACE (face polite; shake_head): That's not for tonight. New subject.  #change_the_subject.030
    if not trip_away
      TRIP (face polite; explain): I'm going to steer us back to the evening.  #change_the_subject.040
    if not grace_away
      GRACE (face polite; nods): We'll leave that there, I think.  #change_the_subject.050
    if not trip_away
      TRIP (face polite; calm_down): Let's put that one aside.  #change_the_subject.060
