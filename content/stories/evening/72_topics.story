# Subjects, with both hosts in the room. Each reply goes deeper when its subject is raised again: a party answer,
# a crack, and then something small and true. Subjects that touch a secret are in 75_sore_subjects.story.

context subjects
  when greeted and not grace_away and not trip_away

  mixin divorce on refer_to(divorce), ask(divorce), suggestion(divorce), provoke(divorce), judgment(divorce), urgent
    when not solemn and not during questions and not during truth and not during reckoning
    when not visitor did own_news within 0s and not visitor did suggestion within 0s
    first
      tension +6
      TRIP (face stunned; recoils): Divorce? We don't have that word in the house.  #divorce.010
      GRACE (quietly; face sad; looks away): We have it. We keep it on a high shelf.  #divorce.020
    then
      tension +3
      GRACE (face hurt wary): You keep saying it. It gets easier to hear.  #divorce.030
      (TRIP face afraid; looks at GRACE)
    then
      TRIP (face angry afraid; halt): Please. Any other subject.  #divorce.040
    then
      GRACE (quietly; face sad; hold_arm): I'd have to put somebody else on the hospital form.  #divorce.050

  mixin divorce_late on refer_to(divorce), ask(divorce), suggestion(divorce), provoke(divorce), judgment(divorce)
    when solemn or during questions or during truth or during reckoning
    first
      TRIP (quietly; face afraid; looks at GRACE): An hour ago I'd have offered you an olive.  #divorce_late.010
      GRACE (gently; face tired sad): It could happen. We both know it could.  #divorce_late.020
    then
      GRACE (quietly; face sad; hold_arm): Whatever we do, I'd like us to do it on purpose.  #divorce_late.030

  mixin on_marriage on refer_to(marriage), ask(marriage)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (brightly; face smile; nods): Eight years! That's bronze, traditionally. Or small appliances.  #on_marriage.020
      GRACE (dryly; face wry): We've been very happy with the blender.  #on_marriage.030
    then
      GRACE (face tired; glances at TRIP): We'd make wonderful neighbors. We'd take in each other's packages.  #on_marriage.040
      (TRIP face hurt; looks down)
    then
      TRIP (quietly; face warm sad): I still like saying "my wife." I say it to cashiers.  #on_marriage.050

  mixin marriage_praised on praise(marriage), praise(love)
    first
      TRIP (face very smile; hand_to_chest): People do say that! We get asked for advice.  #marriage_praised.010
      GRACE (face wry sad): One of those couples is still together.  #marriage_praised.020

  mixin marriage_panned on criticize(marriage), judgment(marriage), provoke(marriage)
    first
      tension +2
      GRACE (coldly; face hurt; chin_up): It's ours, though. We made it by hand.  #marriage_panned.010
      (TRIP face surprised warm; looks at GRACE)
    then
      TRIP (quietly; face hurt): You should see us when one of us has the flu.  #marriage_panned.020

  mixin on_love on refer_to(love), ask(love)
    when not visitor did refer_to with said in_passing within 0s
    first
      GRACE (face wry sad): Oh, there's love. It's like the good china. We never get it out.  #on_marriage.010
    then
      TRIP (face smile worried; explain): I say it every morning, at the door.  #on_love.010
      GRACE (to TRIP; face tired): Right between "keys" and "wallet."  #on_love.020
    then
      GRACE (quietly; face warm sad; looks away): He warms my side of the bed, then moves. He thinks I don't know.  #on_love.030
      (TRIP face embarrassed; looks down)

  mixin on_wedding on refer_to(wedding), ask(wedding)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face warm; glances at wedding_photo): Best day of my life. I've kept it that way.  #on_wedding.010
    then
      GRACE (face wry): We wrote our own vows. His had a section on exclusions.  #on_wedding.020
      TRIP (to GRACE; face hurt; raise_finger): It said there *weren't* any.  #on_wedding.030
    then
      GRACE (quietly; face warm sad): His hand shook so hard, I had to steer the ring on myself.  #on_wedding.040

  mixin on_meeting on refer_to(meeting), ask(meeting)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face warm; points at visitor): That was all your doing. You said, "Grace, this is somebody."  #on_meeting.010
      GRACE (face amused): You'd forgotten his name.  #on_meeting.020
    then
      GRACE (face wry sad): I had my coat on that night. Another minute and I'd have gone.  #on_meeting.030
    then
      TRIP (quietly; face warm; looks at GRACE): I walked her home the wrong way. She let me, for two miles.  #on_meeting.040

  mixin affair_of_grace on ask(GRACE, affair)
    when not room_out
    first
      tension +3
      GRACE (dryly; face wry): Me? I'd only end up picking a fight with that one.  #affair_of_grace.010

  mixin on_affair on refer_to(affair), ask(affair), judgment(affair), provoke(affair)
    when not room_out
    first
      tension +3
      TRIP (face stunned): An affair? I can barely keep up with one person.  #on_affair.010
    then
      GRACE (face tired; cross_arms): I went through his pockets once, hoping. He had a sandwich.  #on_affair.020
      (TRIP face hurt; rub_neck)
    then
      GRACE (quietly; face sad; shake_head): There's nobody else. That would be so much easier to explain.  #on_affair.030

  mixin affair_after on refer_to(affair), ask(affair), judgment(affair), provoke(affair)
    when room_out
    first
      TRIP (face sad wry): I'd pictured a lifeguard. I'd even forgiven him.  #affair_after.010
      GRACE (to TRIP; gently; face sad): It was only ever a room, Trip.  #affair_after.020

  mixin on_therapy on refer_to(therapy), ask(therapy), suggestion(therapy)
    first
      TRIP (face smile): We saw a counselor once. I think she liked us.  #on_therapy.010
      GRACE (dryly; face tired): He brought her muffins.  #on_therapy.020
    then
      GRACE (face annoyed; cross_arms): She asked what he wanted. He said, whatever's easiest for her.  #on_therapy.030
      TRIP (face embarrassed; shrugs): She had a very full schedule.  #on_therapy.040
    then
      TRIP (quietly; face sad): We had noodles afterward, and held hands. I'd go back for that.  #on_therapy.050

  mixin on_sex on refer_to(sex), ask(sex), suggestion(sex)
    when not audience is young
    first
      GRACE (dryly; face embarrassed wry): We're very polite in that department.  #on_sex.010
    then
      TRIP (quickly; face embarrassed; halt): That part of the apartment isn't on the tour.  #on_sex.020
    then
      GRACE (quietly; face sad; hold_arm): Our feet touched last week, and we both apologized.  #on_sex.030

  mixin too_private on refer_to(sex), ask(sex), suggestion(sex)
    when audience is young
    first
      GRACE (face polite; shake_head): That's private. Pick another subject.  #too_private.010
    then
      TRIP (face polite; halt): We'll leave that one alone, thanks.  #too_private.020

  mixin on_quarrel on refer_to(quarrel), ask(quarrel), judgment(quarrel)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; calm_down): We don't really argue. We compare notes.  #on_quarrel.010
      GRACE (dryly; face wry): I have boxes of notes.  #on_quarrel.020
    then
      GRACE (face annoyed; throw_up_hands): I slammed a door once. He put little felt pads on it.  #on_quarrel.030
    then
      TRIP (quietly; face worried): When a voice goes up, my hands go cold. Ever since I was small.  #on_quarrel.040
      (GRACE face sad; looks at TRIP)

  mixin on_holiday on refer_to(holiday), ask(holiday), suggestion(holiday)
    when not visitor did refer_to with said in_passing within 0s or visitor did suggestion within 0s
    first
      GRACE (face wry): We went away once. Unfortunately, we both came.  #on_holiday.010
    then
      TRIP (face hurt; explain): I made a binder for Italy. With tabs.  #on_holiday.020
      GRACE (to TRIP; face tired): Wednesday at four said "be spontaneous."  #on_holiday.030
    then
      GRACE (face warm sad): We missed one train, and ate peaches on the platform. I'd go back there.  #on_holiday.040

  mixin on_food on refer_to(food), ask(food)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (brightly; face polite; clasp_hands): We thought we'd keep the food light tonight. Almost theoretical.  #on_food.010
    then
      GRACE (face tired): We eat standing up, mostly. In shifts.  #on_food.020
    then
      TRIP (quietly; face warm; glances at GRACE): She takes the burnt piece. She says she likes it. Nobody likes it.  #on_food.030

  mixin on_drink on refer_to(drink), ask(drink)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; glances at bar): We're social drinkers. So it's been a dry year.  #on_drink.010
    then
      GRACE (face wry): After two glasses I tell the truth. He pours me one and a half.  #on_drink.020
    then
      TRIP (face sad; shrugs): I don't much like the taste. I like having something to fetch.  #on_drink.030

  mixin on_weather on refer_to(weather), ask(weather)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (brightly; face very smile): The weather! Thank you. I could do an hour on this.  #on_weather.010
      GRACE (dryly; face tired): He has. At our anniversary dinner.  #on_weather.020
    then
      GRACE (face sad; glances at window): I keep hoping for a blizzard. Something that shuts us in.  #on_weather.030
    then
      TRIP (quietly; face warm sad): I check the forecast for wherever she is. Even if it's here.  #on_weather.040

  mixin on_music on refer_to(music), ask(music), suggestion(music)
    when not visitor did refer_to with said in_passing within 0s or visitor did suggestion within 0s
    first
      TRIP (face smile; explain): We have speakers in every room. We just can't agree on anything to play.  #on_music.010
    then
      GRACE (face wry): Our song is in a mattress commercial now.  #on_music.020
      TRIP (face polite hurt): It's a highly rated mattress.  #on_music.030
    then
      GRACE (quietly; face warm; glances at TRIP): He dances when he unloads the dishwasher. I stay very still in the hall.  #on_music.040

  mixin on_pets on refer_to(pets), ask(pets), suggestion(pets)
    "you should get a dog", "do you have any pets", "why don't you get a cat", "do you like animals"
    when not visitor did refer_to with said in_passing within 0s or visitor did suggestion within 0s
    first
      TRIP (face smile): We very nearly got a dog. We got as far as the bowl.  #on_pets.010
    then
      GRACE (face wry sad): The shelter sent a woman to look us over. She said she'd call.  #on_pets.020
    then
      TRIP (quietly; face sad): His name was Biscuit. I still check whether anybody took him.  #on_pets.030

  mixin on_religion on refer_to(religion), ask(religion), suggestion(religion)
    when not visitor did refer_to with said in_passing within 0s or visitor did suggestion within 0s
    first
      TRIP (face polite; clasp_hands): We go at Christmas. I like the part where everybody shakes hands.  #on_religion.010
    then
      GRACE (face wry): I'd enjoy confession. You talk, and the man has to stay in the box.  #on_religion.020
    then
      TRIP (quietly; face embarrassed): I do pray, in elevators. It's mostly just "please."  #on_religion.030

  mixin on_politics on refer_to(politics), ask(politics)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (quickly; face smile; halt): No politics! House rule. Somebody might have a view.  #on_politics.010
    then
      GRACE (face wry; glances at TRIP): He puts both candidates' buttons on, so nobody's hurt.  #on_politics.020
    then
      GRACE (face sad; shrugs): We vote the same way. It's a waste of a perfectly good fight.  #on_politics.030

  mixin on_future on refer_to(future), ask(future)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (brightly; face smile; chop): We have a five year plan! We renew it annually.  #on_future.010
    then
      GRACE (face tired; looks away): I can see as far as doing these glasses.  #on_future.020
    then
      TRIP (quietly; face warm sad): I picture us old, on a bench. I just can't picture the bus there.  #on_future.030

  mixin on_maya on refer_to(maya), ask(maya), suggestion(maya)
    first
      GRACE (face amused): Maya's the same as ever. She told a bride she'd seen better.  #on_maya.010
    then
      TRIP (face polite hurt; cross_arms): She calls me the concierge.  #on_maya.020
      GRACE (to TRIP; face wry): You did hand her a map of the neighborhood.  #on_maya.030
    then
      GRACE (quietly; face sad): I've stopped calling her back. She always asks how I am, and waits.  #on_maya.040

  mixin on_oscar on refer_to(oscar), ask(oscar), judgment(oscar)
    first
      TRIP (quickly; face very smile): Oscar! Love Oscar. Terrific scarves.  #on_oscar.010
      GRACE (face amused): We had four dinners, eleven years ago.  #on_oscar.020
    then
      TRIP (face wary; rub_neck): He once told her a painting was lazy. She glowed for a week.  #on_oscar.030
    then
      GRACE (gently; face warm sad): Oscar never once asked if I got home safe. So I married this one.  #on_oscar.040
      (TRIP face surprised; looks at GRACE)

  mixin on_lorraine on refer_to(lorraine), ask(lorraine), suggestion(lorraine)
    first
      TRIP (face smile; nods): Mother's marvelous. She's having the gutters done.  #on_lorraine.010
      GRACE (dryly; face wry): That's how she tells him she's lonely.  #on_lorraine.020
    then
      GRACE (face tired): Lorraine has never said a word against me. You can hear her not doing it.  #on_lorraine.030
    then
      TRIP (quietly; face sad; looks down): She still buys Dad's cereal. I eat it when I visit, so it goes down.  #on_lorraine.040

  mixin on_neighbor on refer_to(neighbor), ask(neighbor)
    when not visitor did refer_to with said in_passing within 0s
    first
      TRIP (face smile; looks down): Mrs. Okafor, downstairs, says we're the quietest couple she's ever had.  #on_neighbor.010
      GRACE (dryly; face wry): She came up once to see if we were alive.  #on_neighbor.020
    then
      GRACE (face embarrassed): She's started leaving soup. In two separate jars.  #on_neighbor.030
    then
      GRACE (quietly; face sad): She talks to her husband all evening. He's been dead for six years.  #on_neighbor.040

  # Whatever has no reply of its own, or has used its replies up.
  mixin on_anything_else on refer_to
    when not visitor did refer_to with said in_passing within 0s
    later
      one of
        GRACE (face attentive; shake_head): I've nothing useful to tell you about that. I'm sorry.  #on_anything_else.070
        TRIP (face tired; rub_neck): I had a nice answer for that, and I've mislaid it.  #on_anything_else.050
        TRIP (face attentive; nods): We were just not talking about that.  #on_anything_else.030
        GRACE (face wry; dismiss): Don't get us started on that.  #on_anything_else.020
        GRACE (face tired; shake_head): Leave that one where it is, for tonight.  #on_anything_else.060
        GRACE (face wry; tilt_head): You do find the loose threads, don't you?  #refer_to_nobody_low.010

  # A remark that only has a subject's word in it. These must suit any statement at all.
  mixin remarked_in_passing on refer_to with said in_passing
    later
      one of
        GRACE (face attentive; tilt_head): I hadn't thought of it that way.  #remarked_in_passing.010
        TRIP (face attentive; hand_to_chin): You may have something there.  #remarked_in_passing.020
        GRACE (face attentive; nods): I'll be turning that over after you've gone.  #remarked_in_passing.030
        TRIP (face attentive; nods): Nobody's put it to us quite like that.  #remarked_in_passing.040
        GRACE (face wry; tilt_head): You do come right out with things. I've missed that.  #remarked_in_passing.050
        TRIP (face polite; rub_neck): I can't argue with that. Not that I would.  #remarked_in_passing.060
