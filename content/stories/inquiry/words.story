# What visitors call the evidence, and what they say about the case.

expect Maya, Oscar, sushi, tulips, aspirin, tempers, suspicion, honesty

topic sushi = sushi | sashimi | fish | salmon | seafood | rice | ice pack
topic cake = cake~ | icing | frosting | dessert
topic pills = pill | pills | tablet~ | aspirin | medicine | medication | drugs | (pill | aspirin | medicine) bottle
topic wine = wine | burgundy | alcohol | booze | hangover | hungover | hung over | wine bottle
topic tulips = tulip~ | flower | flowers | vase | bouquet | flower (food | water)
topic present = present | presents | gift | gifts | box | parcel | package
topic conscience = conscience | guilt | (feels | feeling) guilty
topic food = food | supper | dinner | something he ate
topic bottles = bottle | bottles | drinks | something he drank

act accuse, seems_ill, urge_truth, urge_secrecy, deny, take_blame, volunteer

hear accuse(who) = {who: person} (did it | poisoned | is (lying | faking | guilty | pretending | the culprit))
  | {who: person} are (lying | faking | guilty | pretending) | (it was | i suspect | i accuse) {who: person} $
  , unless negated, priority 4
  yes "Trip did it"
  yes "I think Oscar is faking"
  no "Trip is not lying"
hear accuse(OSCAR) = (he is | just) (faking | pretending | putting it on) | ^ faking, unless negated, priority 5
  yes "he's faking it"
hear seems_ill = (he | oscar) (is | looks | seems) <adverbs> (sick | ill | awful | terrible | unwell | dying | pale)
  | (call | get | needs | need) (a | an | the) (doctor | ambulance)
  , unless negated, priority 4
  yes "he looks really sick"
  no "he is not sick"
hear urge_truth = tell ... the truth | confess | own up | come clean | be honest, unless negated, priority 4
  yes "just tell them the truth"

hear urge_secrecy = keep (it | this | that) (quiet | secret | to yourself) | keep quiet | (cover | hush) (it | this) up | (say | admit) nothing
  | deny (it | everything), unless negated, priority 5
  yes "just keep it quiet"
hear urge_secrecy = confess | own up | admit (it | anything) | tell (anyone | anybody), if negated, priority 5
  yes "don't admit anything"

hear deny = i did not (do (it | anything) | poison) | it was not me | ^ not me $ | i am (innocent | not a suspect), priority 5
  yes "I didn't do it"
hear take_blame = i (did it | (poisoned | killed) (him | oscar)) | it was me, unless negated, priority 5
  yes "I poisoned him"
hear volunteer = ^ [your | an] assistant $ | i (am | will be) (your | the | an) assistant | (can i | let me | i can | i will) help
  , unless negated, priority 5
  yes "can I help?"

# Answers to the guest's questions.
hear refer_to(conscience) = oscar himself | ^ (him | himself) $
  yes "Oscar himself"
hear agree = (forgive | pardon) (them | him | her | everyone | everybody), unless negated, priority 2
  yes "forgive them"
hear disagree = (forgive | pardon) (them | him | her | anyone | anybody), if negated, priority 2
  yes "never forgive them"
