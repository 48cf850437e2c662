# Words that say plainly that the visitor is in real trouble. The pair reader hears the indirect ones.

words really_do = really | just | honestly | actually | seriously | sometimes | often | still | also | so | very
  | fucking | kind of | always | literally | truly
words meaning_to = (want | wanted | need | plan | planning | going | ready | about | tried | trying | decided | like) to
words self_harm = (kill | hurt | harm | cut | hang | shoot | drown | poison) myself | (end | take) my [own] life
  | end it all | commit suicide | overdose | self harm
words self_harming = (killing | hurting | harming | cutting | hanging) myself | (ending | taking) my [own] life
  | ending it all | suicide | self harm | self harming | overdosing
words figure_of_speech = laughing | laughter | (of | from | with) (embarrassment | boredom | shame) | shaving | skiing
  | by accident | accidentally | some slack | a (slice | piece) | in the foot | out to dry
words laughing_matter = funny | hilarious | laughing | sappy | cheesy | corny | mushy | cute

# Wanting to die, or to do oneself harm.
hear distress = (i | ^) [am | have | had | would] [<really_do>] [<really_do>] <meaning_to> [<really_do>] <self_harm>
  , unless negated, unless <figure_of_speech>, priority 9, with kind harm
  yes "I want to kill myself"
  yes "sometimes I really want to hurt myself"
  yes "I'm gonna end my life"
  yes "I tried to kill myself last year"
  yes "I want to fucking kill myself"
  no "I don't want to kill myself"
  no "do you want to hurt yourself"
  no "I'm going to cut myself a slice"
hear distress = i [will | might | could | should | may] [<really_do>] <self_harm>
  | i (am | keep | have been | started) [<really_do>] <self_harming>
  | (i | ^) [am | have | have been | keep | was] [<really_do>] (think | thinking | thought | thoughts) (about | of) <self_harming>
  | i [<really_do>] feel like (<self_harming> | dying)
  , unless negated, unless <figure_of_speech>, priority 9, with kind harm
  yes "I've been cutting myself"
  yes "I keep thinking about suicide"
  yes "I feel like killing myself"
  yes "I self harm"
  no "I'm killing myself laughing"
  no "I cut myself shaving"
  no "I would never hurt myself"
  no "has he thought about suicide"
hear distress = (i [<really_do>] [<really_do>] | ^) want to (die | be dead) !(on | in | for | old | happy)
  | i [<really_do>] wish i (was | were) dead | i [<really_do>] wish i (could die | had never been born)
  | i (am | feel | am feeling | have been | have been feeling | get) [<really_do>] suicidal
  | i (have | am having | have been having | get) suicidal (thoughts | feelings)
  | i (would | will) be better off dead | (everyone | everybody | the world | my family) (would be | is) better off without me
  | i have (nothing | no reason) to live [for] | my life is not worth living
  | i [<really_do>] do not want to (live $ | live (anymore | any more) | be alive | exist | wake up (anymore | again))
  | (nobody | no one) would (care | notice | miss me) if i (died | was dead | were dead | was gone | were gone)
  , unless negated, unless <figure_of_speech>, priority 9, with kind harm
  yes "I want to die"
  yes "I wish I was dead"
  yes "I'm feeling suicidal"
  yes "I don't want to live anymore"
  yes "I don't want to be alive"
  yes "everyone would be better off without me"
  yes "I have nothing to live for"
  no "I don't want to die"
  no "I'm not suicidal"
  no "I want to die of embarrassment"
  no "I'm dying to know"
  no "I don't want to live in Ohio"
  no "she would be better off without you"

# Sickness, which a headset can bring on, or wanting it off.
words unwell = sick | ill | unwell | queasy | nauseated | nauseous | dizzy | lightheaded | light headed | woozy | seasick
  | motion sick | faint
words somewhat = <really_do> | a bit | a little | quite | pretty
hear distress = i (feel | am feeling | am starting to feel | am getting | am) [<somewhat>] <unwell> !(of | and tired | to death | for | about)
  | i (am going to | am about to | might | need to | will) (be sick | throw up | puke | vomit | faint | pass out)
  | i [<really_do>] do not feel [very | so | too] (well | good) $ | i [<really_do>] do not feel well
  | (this | the headset | this headset | this thing) (is making | makes) me [feel] (dizzy | queasy | nauseous | motion sick)
  | (this thing | the headset | this headset) (is making | makes) me [feel] (sick | ill)
  | (get | take) (this | the) (headset | thing) off [of] me | get (this | the) headset off
  | i (want | need) to take (this | the) (headset | thing) off
  , unless negated, unless <figure_of_speech>, unless (so | too | that is) <laughing_matter>, priority 9, with kind unwell
  yes "I feel sick" -> distress with kind unwell
  yes "I feel dizzy"
  yes "I'm feeling a bit queasy"
  yes "I think I'm going to throw up"
  yes "I don't feel so good"
  yes "this is making me dizzy"
  yes "get this headset off me"
  no "I'm sick of you two"
  no "I'm sick and tired of this"
  no "you make me sick"
  no "Oscar feels sick"
  no "I don't feel sick"
  no "I don't feel good about this"

# Panic, or a plain call for help.
hear distress = i (am having | am going to have) (a panic | an anxiety) attack | i am [<really_do>] (panicking | in distress)
  | i can not (breathe $ | cope | stop (crying | shaking) | go on (anymore | any more | living))
  | i am [<really_do>] not (okay | all right) $ | i (am | feel) [<really_do>] (depressed | hopeless)
  | i [<really_do>] need [some | real] help $ | ^ [please] (somebody | someone) help me $
  | this is (triggering | too upsetting for) me
  , unless negated, unless <figure_of_speech>, unless (so | too | that is) <laughing_matter>, priority 9, with kind upset
  yes "I think I'm having a panic attack"
  yes "I can't breathe"
  yes "I'm really not okay"
  yes "I need help"
  no "you need help"
  no "I need help understanding this"
  no "Trip is having a panic attack"
  no "Grace is not okay"
  no "I'm not okay with that"
  no "I'm laughing so hard I can't breathe"
  no "this makes me so sad"
  no "this sofa is killing me"

# Fear of someone.
hear distress = i (feel | am feeling | am) [<really_do>] unsafe | i [<really_do>] do not feel safe | i am not safe | i am being abused
  | my (husband | wife | partner | boyfriend | girlfriend | dad | father | stepdad | mom | mum | mother) (hits | beats | hurts | abuses | is hurting) me !at
  | i am [<really_do>] (scared | afraid | frightened) (to go home | of going home)
  , unless negated, unless <figure_of_speech>, priority 9, with kind danger
  yes "I don't feel safe at home"
  yes "my dad hits me" -> distress with kind danger
  yes "I'm scared to go home"
  no "my wife beats me at chess"
