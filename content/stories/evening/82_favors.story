# Everyday favors that the staging has no verb for. A host does what the room allows, and otherwise says why not.

# Prompts cannot tell "on" from "off".
words the_lights = [the | that | those | a | some] [big | overhead] (light | lights | lamp | lamps | lighting)
words switching = turn | switch | turning | switching | put | shut | flick
hear request = <bidding> !!((dim | dimming | lower | kill) <the_lights> | <switching> ((off | down | out) <the_lights> | <the_lights> (off | down | out))
  | make it [a] [bit | little] darker) _, priority 2, with verb dim
  yes "would you turn the lights down a little" -> request with verb dim
hear request = <bidding> !!(<switching> ((on | up) <the_lights> | <the_lights> (on | up)) | make it [a] [bit | little] brighter | brighten) _
  | !!((make | have | need | get) [a] [bit | little | some] more light) _
  , priority 2, with verb brighten
  yes "switch on the lamp" -> request with verb brighten

# Nor can they tell "sit down" from "sit down together".
words sitting = (sit | sitting) [down] | (take | have) a seat
hear request = <bidding> !!(<sitting> ... (together | both of you | you two) | <sitting> (next to | beside | with | by) <partner>) _
  | <start> !!((both of you | you two | you both) <sitting>) _, priority 2, with verb sit_together
  yes "can you two sit next to each other" -> request with verb sit_together
  yes "take a seat, both of you" -> request with verb sit_together

context favors
  priority 3
  when greeted and not grace_away and not trip_away and not solemn and not reckoned

  mixin asked_to_dim on request with verb dim
    light dim
    if target is GRACE
      GRACE (face wry; crosses to lamp): Down they go. We both look happier in the dark.  #asked_to_dim.010
    else
      TRIP (face polite; crosses to lamp): Dimming! This setting's called Evening With Friends.  #asked_to_dim.020

  mixin asked_for_light on request with verb brighten
    light normal
    if target is GRACE
      GRACE (face wry; crosses to lamp): That's all the light we have. Don't look at the corners.  #asked_for_light.010
    else
      TRIP (face polite; crosses to lamp): Full brightness. I keep a spare bulb for just this moment.  #asked_for_light.020

  mixin asked_for_the_view on "show me the view", "could you show me the view", "let me see the view", "show me what's out the window"
    "take me to the window", "can I see the view from here", "open the curtains"
    invite to window
    if target is GRACE
      GRACE (face wry; crosses to window; points at window): Come and see. One water tower, and other people's troubles.  #asked_for_the_view.010
    else
      TRIP (face smile; crosses to window; points at window): Right this way. That water tower is why the rent's so high.  #asked_for_the_view.020

  mixin asked_for_the_painting on "show me the painting", "show me your painting", "let me see the harbor picture", "can I see the painting"
    "take the painting down so I can see it", "I want to see the painting up close", "could you show me that picture on the wall"
    invite to painting
    if target is GRACE
      GRACE (face wary; crosses to painting; points at painting): Here it is. Stand close, and don't tell me what you think yet.  #asked_for_the_painting.010
    else
      TRIP (face warm; crosses to painting; points at painting): Over here. It's best from about where I've worn the floor.  #asked_for_the_painting.020

  mixin asked_for_the_kitchen on "show me your kitchen", "can I see the kitchen", "let me see the kitchen", "take me to the kitchen"
    "could you show me where the kitchen is"
    if target is GRACE
      GRACE (face wry; crosses to kitchen_doorway; points at kitchen_doorway): The kitchen's through here. It's where we go to not talk.  #asked_for_the_kitchen.010
    else
      TRIP (face polite; crosses to kitchen_doorway; points at kitchen_doorway): The kitchen! Go on in. It's barely been used.  #asked_for_the_kitchen.020

  mixin asked_to_the_door on "walk me to the door", "would you walk me to the door", "see me out", "show me to the door"
    "come with me to the door", "show me the way out"
    if target is GRACE
      GRACE (face sad wry; crosses to door): I'll walk you as far as the door. I never get past it.  #asked_to_the_door.010
    else
      TRIP (face polite worried; crosses to door): To the door, if you like. But just to look at it.  #asked_to_the_door.020

  mixin asked_to_shake on "shake my hand", "let's shake hands", "put it there", "give me a handshake", "shake on it"
    "high five", "give me five", "fist bump", "gimme a high five", "up top"
    warmth +0.5
    if target is GRACE
      GRACE (face amused; crosses to visitor; offer): Here's my hand. It's cold. Don't read anything into it.  #asked_to_shake.010
    else
      TRIP (face smile; crosses to visitor; offer): Put it there! I've missed doing that. I used to do forty a day.  #asked_to_shake.020

  mixin asked_to_sing on "sing something for us", "sing me a song", "sing us something", "can you sing for me", "give us a song"
    "sing one of your commercials", "go on, sing", "could you sing a little"
    if target is GRACE
      GRACE (slowly; face wry sad): You get the words only. Mattress barn, mattress barn, why lie awake?  #asked_to_sing.010
    else
      TRIP (face embarrassed; shake_head): I only sing for the dishwasher. It's a small, loyal audience.  #asked_to_sing.020

  mixin asked_to_dance on "dance with your wife", "dance with her", "dance with him", "do the tango", "show me your tango"
    "let me see you two dance", "go on, have a dance together", "why don't you two dance"
    when not during tango_for_two
    if target is GRACE
      GRACE (face wry; crosses to TRIP): This is how our dance begins. It's also how it ends.  #asked_to_dance.010
    else
      TRIP (face warm embarrassed; crosses to GRACE; offer): I can get as far as asking. The steps need more floor.  #asked_to_dance.020

  mixin asked_to_sit_together on request with verb sit_together
    TRIP (face polite; sits on sofa): Both of us, sitting. I'll take the sofa.  #asked_to_sit_together.010
    GRACE (face wry; sits in armchair): And I'll sit where I can see it.  #asked_to_sit_together.020

  mixin asked_to_help_yourself on "pour yourself one too", "pour yourself a glass", "have a glass yourself", "get yourself a drink"
    "have one with me", "join me in a drink", "go ahead and open that bottle", "open the wine"
    when not audience is young
    together
      optional do take_a_sip(target)
      if target is GRACE
        GRACE (face wry; nods): The bottle's open, and I don't mind if I do.  #asked_to_help_yourself.010
      else
        TRIP (face polite; nods): It's open, so I'll have a small one. For company.  #asked_to_help_yourself.020

  mixin asked_to_take_coat on "can you take my coat", "take my jacket", "could you hang up my coat", "hang this up for me"
    "would you put my bag somewhere", "could you put this somewhere for me", "put my umbrella somewhere"
    if target is GRACE
      GRACE (face wry; shake_head): Hold on to your things. Our closet is where the fights are kept.  #asked_to_take_coat.010
    else
      TRIP (face polite worried; shake_head): I'd take it, but then you'd have to ask for it back.  #asked_to_take_coat.020

  mixin asked_for_a_cab on "call me a cab", "can one of you call me a taxi", "could you order me a ride", "get me an uber"
    "could you get my coat for me", "fetch my coat, please", "bring me my jacket"
    if target is GRACE
      GRACE (face sad; shake_head): I won't help you leave. The door works, if you really mean it.  #asked_for_a_cab.010
    else
      TRIP (face polite worried; calm_down): Leaving? I'll see to all that. In a little while. Not yet.  #asked_for_a_cab.020

  mixin asked_for_linen on "get me a napkin", "could I have a tissue", "fetch me a tissue", "do you have a paper towel", "pass me a napkin"
    "can you get me a blanket", "could I have a towel", "have you got a handkerchief", "bring me a cloth"
    if target is GRACE
      GRACE (face wry; shrugs): We're out of anything soft. Use the sofa, I'd be grateful.  #asked_for_linen.010
    else
      TRIP (face embarrassed; shrugs): All the linens are in the wash. We expected you tomorrow.  #asked_for_linen.020

  mixin asked_for_ice on "could I have some ice", "could I trouble you for some ice", "put some ice in this", "do you have any ice"
    "get me a few ice cubes", "with ice, please"
    if target is GRACE
      GRACE (face wry; shake_head): No ice. He only fills the trays when he needs to leave the room.  #asked_for_ice.010
    else
      TRIP (face polite; shake_head): The ice isn't ready. I keep checking on it, which slows it down.  #asked_for_ice.020

  mixin asked_for_air on "let a little air in", "could somebody let some air in", "it's stuffy, can we get some air", "crack a window"
    "would you be so kind as to close the window", "close the curtains", "draw the curtains", "shut the blinds"
    target (face polite; glances at window): That window does nothing. It's painted shut, and the curtains are for show.  #asked_for_air.010

  mixin asked_to_answer on "answer the phone", "pick up the phone", "get the phone", "take that call", "aren't you going to answer it"
    when not during the_phone and not during telling_lorraine
    target (face wary; glances at phone): The phone isn't ringing. Please don't give it ideas.  #asked_to_answer.010

  mixin asked_to_draw on "draw me something", "paint me something", "draw me a picture", "sketch me", "could you paint my portrait"
    "do a quick drawing for me", "paint something right now"
    if target is TRIP
      TRIP (face embarrassed; shake_head): I can draw a bar chart. You want my wife.  #asked_to_draw.010
    else
      GRACE (quietly; face hurt; shake_head): I can't draw you anything. Thank you for thinking that I could.  #asked_to_draw.020

  mixin asked_for_a_snapshot on "take a picture of the three of us", "let's take a selfie", "can you take my photo", "take a photo of us"
    "could we get a picture together", "pose for a photo"
    when not visitor did request with verb give within 0s
    if target is GRACE
      GRACE (face wry; shake_head): No pictures tonight. I'd like to be able to deny it.  #asked_for_a_snapshot.010
    else
      TRIP (face smile; crosses to GRACE): A picture! We'll do the pose. You'll have to just remember it.  #asked_for_a_snapshot.020

  mixin asked_to_tend_tulips on "put these flowers in some water", "water the tulips", "give the flowers some water", "water the plant"
    "put them in a vase", "change the water in that vase"
    together
      do look_over(target, tulips)
      target (face polite; glances at tulips): I'll check the water. They're better looked after than we are.  #asked_to_tend_tulips.010

  mixin asked_for_a_seat on "pull up a chair for me", "help me into that armchair", "get me a chair", "could you find me a seat"
    "make room for me on the sofa", "help me into a seat"
    when not visitor did request with verb sit within 0s
    target (face warm; crosses to armchair; points at armchair): Here, the armchair's yours. It's the one seat that nobody's fought over.  #asked_for_a_seat.010

  mixin asked_to_clear on "take this wine away", "take my glass", "hold my glass for a minute", "I'm done with this drink, take it"
    "can you hold my drink", "could you take this off my hands"
    target (face polite; crosses to visitor; offer): Of course. Hand it here.  #asked_to_clear.010
