language 1
story Busy
  minutes 1.5
character ANA
  starts at shelf
character BEN
character CY
flag hushed
trait bold, timid
words kind = lovely | good~
hear praise(who) = {who: person} ... <kind>, unless negated
  yes "Ana is lovely" -> praise(ana)

joint tidy(host, helper)
  while not hushed
  together
    host: (takes cup; puts cup on shelf)
    helper: (crosses to table; crosses to shelf)
    meanwhile repeat helper: (glances at visitor; pauses 1s..2s)

behaviour fuss(who)
  fails if visitor holds cup
  tolerate 1s
  who (crosses to table): I am only going to move this ^ a very little way to the left.

behaviour fuss(who)
  who: Keep it, then.

beat chores
  repeatable
  effect tension +5
  body any order
    together
      optional do tidy(ANA, BEN)
      in order
        priority 2
        pause 1s..3s
        (BEN crosses to visitor)
        ANA: Leave that for a moment, and come and look at this with me.
      ANA: It has been on that shelf for years and nobody has ever once dusted it.
  body any order
    clear hushed
    do fuss(CY)
  question
    BEN (to visitor): Would you keep it, ^ or would you throw it away?
    wait 3s
    coax
      CY: Go on.
    on agree -> kept
    on silence -> abort
  closing kept
    BEN: There, you see.
    CY (overlapping): Good, that settles the matter.

mixin on criticize, urgent
  set hushed
  target (steps back): That was not a kind thing to say to anybody.

mixin on praise, hug, take
  other: Well, that is nice to know.

deflection
  CY: Quite so.

bridges
  ANA: Where was I?

notice criticize
  bold +1

ending over
  body
    BEN: That is all for tonight, I think.
