# What visitors call the things in the apartment, and the subjects they raise.

expect aquarium, dentist, swatches, Maya, Oscar, Lorraine, Okafor

# Answers to "Who's in the right?"
hear maybe = (neither | both) [one] [of you], alone
  yes "neither of you"

# The topic owns these words, so the library alone would hear a question about nothing.
hear ask(work) = how is work, priority 1
  yes "how is work"

# Questions about the hosts' lives that the library would take for advice, comfort or blame.
hear ask(art) = why (did | have) (you | she | grace) (stop | stopped | quit | give up | given up) (painting | art)
  | (do | does) (you | she | grace) still paint, priority 3
  yes "why did you stop painting?"
hear ask(secret) = (are you | is he | is she) [two | both] (keeping | hiding) [a | any] (secret~ | something | anything), priority 3
  yes "are you keeping secrets?"
hear ask(love) = (do you | does he | does she) [two] [still] love (each other | him | her), priority 4
  yes "do you still love each other?"
hear ask = why do you (ask | want to know), priority 3
  yes "why do you ask?"
hear nothing = (do you | does he | does she) [two] [still] love each other, priority 3

examples nothing
  are you keeping secrets
  are you two keeping secrets
  are you keeping a secret
  why do you ask
  why do you ask that
  why do you want to know
  why would you do that
  why would you say that
  why didn't you tell her
  why haven't you told him

# "That" is what was just said, even to a guest who is holding something.
hear oppose = that is [so | really | very] (unfair | not fair), priority 3
  yes "Grace, that's unfair" -> oppose(grace)

# Answers that echo a question, in place of yes or no.
hear agree = [go ahead and | just] (do | open | read | send | fix) it | (she | he | you) would [live] | a little [bit]
  | i heard (everything | it all | all of it) | (it is | that is) (a bruise | my key) | i believe in gordon
  | (red | wine) is fine | (do | paint) another [one] | every word | all of it | you were | grow (it | one), alone, priority 2
  yes "go ahead and open it"
  yes "she would"
  yes "I heard everything"
  yes "it's a bruise"
  yes "paint another one"
hear disagree = do not (do | read | send | fix) it | (she | he | you) would not | i did not hear (anything | a thing)
  | (it is | that is) (a stamp | a seahorse | not a bruise | not my key | not mine) | we (did not have | never had) lunch
  | you (did | do | were) not | shave it [off] | i heard nothing | [just] water [please] | she has not left [you], alone, priority 2
  yes "I didn't hear anything"
  yes "that's not my key"
  yes "we didn't have lunch"
  yes "just water please"
hear praise(TRIP) = (you are | he is) (nothing like | not like | not) (your | his) (father | dad)
  | you are nothing like him, alone, priority 2
  yes "you're nothing like your father"
hear gives_word = your secret is safe [with me] | my lips are sealed, alone, priority 2
  yes "your secret is safe with me"

# A bare request for the reason, which the beat in progress answers. `hear nothing` keeps the examples from calling it anger.
words bare_why = [but | and | so | wait | okay] (why | how come | what for) [is that | though]
  | [but | and | so | wait] why (would | did | do | does) (you | he | she) (do | say | think) (that | it | this | so)
  | [but | and | so] why (did | have | has | do | does) not (you | he | she) [just] (tell | told | ask | say) [him | her | anything | so]
  | [but | and | so] why (did | have | has | do | does) (you | he | she) not [just] (tell | told | ask | say) [him | her | anything | so]
  | [wait] what happened | tell me (more | why) | [wait] who is (gordon | denise)
hear ask = <bare_why>, alone, priority 3, with kind why
  yes "why?" -> ask with kind why
  yes "why would you do that?" -> ask with kind why
  yes "why didn't you tell her?" -> ask with kind why
  yes "who is Gordon?" -> ask with kind why

hear ask(work) = (did | were | was | have | has) (you | he | trip) [get | been] (fired | laid off | (lose | lost) (your | his) job), priority 3, with kind fired
  yes "did you get fired?" -> ask(work) with kind fired

hear intimate = you [two | both | guys] (look | seem) [a bit | a little | kind of | pretty | really | so] (tired | sad | tense | stressed | unhappy), priority 3
  yes "you both look a bit tired"

# The library reads "ya" as "you", which here would pick a host. It is more often a yes.
rewrite ya = yeah
rewrite see ya = see you
rewrite love ya = love you
rewrite thank ya = thank you
rewrite told ya = told you
rewrite are ya = are you
rewrite do ya = do you
rewrite ya know = you know
rewrite ya think = you think

# Asking after a host is no greeting.
hear intimate = how (are you | is she | is he) (feeling | holding up | coping), priority 4
  yes "Grace, how are you feeling?"

# This leaves the words to `pacify`, which questions listen for.
act says_loved
hear says_loved = !!((he | she | trip | grace) [really | still | clearly] (loves | adores) you) _, priority 1, confidence 0.8
  yes "he really loves you"

# A yes or no with nothing after it. Only these get a reply about the word itself.
hear agree = [oh] (yes | yeah), alone, priority 1, with said bare
  yes "yes" -> agree with said bare
hear disagree = [oh] (no | nope), alone, unless oh no, priority 1, with said bare
  yes "no" -> disagree with said bare

# A subject's word inside a longer statement, which the subject's own reply would not answer.
words subject_word = !<it_words> !<that_words> <topic>
words just_named = [oh | ooh | wow | and | so] [look at | about] [<determiner> [_]] <topic> [please], alone
hear refer_to = !!<subject_word> _, unless <just_named> | <question> | _ ?, priority -3, confidence 0.85, with said in_passing
  yes "I fitted that kitchen myself" -> refer_to(kitchen) with said in_passing

# Kind words that the library would take for taunts, blame, apologies or advances.
hear suggestion = (go on | go ahead | come on) [and | then] (say it | tell (her | him)) <over>
  , unless face | dare | coward | really think, priority 2
  yes "go ahead, say it" -> suggestion
  yes "go on, tell her" -> suggestion
hear suggestion = (owe | owes) (her | him | grace | trip) an apology | say something to (her | him) <over>, priority 2
  yes "you owe her an apology" -> suggestion
  no "I owe you an apology"
hear ally(who) = {who: person} (just | only) (wants | wanted) you to (notice | see | hear | listen | ask | care), priority 2
  yes "she just wanted you to notice her" -> ally(grace)
hear pacify = you do not have to (say | tell us | tell me | answer) (anything | a thing | $), priority 2
  yes "you don't have to say anything" -> pacify
hear praise(TRIP) = you are (not | nothing like | not like) your (father | dad) <end>, priority 2
  yes "you're not your dad, you made soup" -> praise(trip)
hear praise(work) = (what | sounds like | that is) a (fun | wonderful | lovely | cool | fascinating) job $, priority 2
  yes "what a wonderful job" -> praise(work)
hear nothing = come [and] sit (by | with | next to) me | the saddest !(i | day | night), priority 3
  yes "come and sit by me"

examples nothing
  I knew you two would get married
  I always thought you two would end up married
  he notices everything about you
  did you hear that, he misses you
  can I put my feet up

# Things

topic wedding_photo = wedding (photo~ | picture~ | photograph~) | photo~ | photograph~ | picture frame
topic painting = painting | paintings | picture !(it | that | this | me | you | him | her | us) | harbor | harbour | canvas | artwork
topic small_painting = (small | little | red | orange) (painting | picture)
topic sofa = sofa~ | couch | settee | furniture
topic armchair = armchair | chair~
topic coffee_table = coffee table | table
topic rug = rug | carpet !one
topic lamp = lamp~
topic tulips = tulip~ | flower~ | vase | bouquet
topic book = book !(a | an | the | some)
topic bookcase = bookcase | bookshelf | bookshelves | books
topic plant = plant | plants | houseplant
topic bar = bar
topic glass = glass | glasses
topic wine = wine | bottle | champagne
topic fruit = fruit | fruit bowl | apples
topic shelf = shelf | sideboard | dresser
topic phone = phone | telephone | phone call
topic deer = deer | stag | reindeer | antlers | statue | figurine | brass (dear | thing)
topic keys = key | keys
topic window = window~ | view | skyline | curtains
topic door = door
topic kitchen = kitchen
topic fridge = fridge | refrigerator | freezer
topic coffee_machine = coffee | coffee machine | espresso
topic olives = olive | olives
topic candle = candle | candles | candlestick
topic swatches = swatch | swatches | (paint | color | colour) (chip~ | sample~ | card~ | name~) | beige | beiges
topic brushes = brush !(it | that | me | him | her | off | aside) | brushes | paintbrush | paintbrushes | paint (brush | brushes)
topic mug = mug | mugs | (coffee | tea | jellyfish | aquarium) (mug | cup)
topic letter = letter | letters | envelope | envelopes | mail
topic clock = clock | clocks
topic cushion = cushion | cushions | pillow | pillows
topic yellow_room = (yellow | spare | guest | baby | baby 's) (room | bedroom) | rowing machine
topic living_room = living room | apartment | (your | this) (place | home | house | flat) | decor

# People who are not here

topic maya = maya | maia | mya | (your | her) [old] roommate
topic oscar = oscar | oskar | (your | her) (ex | old boyfriend)
topic lorraine = lorraine | loraine | mother in law | his (mother | mom | mum)
topic neighbor = neighbor | neighbors | neighbour | neighbours | okafor | (lady | woman | people) downstairs

# Subjects

topic divorce = divorce~ | (split~ | break~) up | breakup | separate !(room~ | bedroom~ | bed~ | lives | bill~ | table~ | issue~ | question~) | separated | separation | leave (him | her | each other) $
topic marriage = marriage | married | relationship | anniversary
topic wedding = wedding | vows | honeymoon | bride | groom
topic affair = affair~ | cheat~ | unfaithful | mistress | lover | seeing (someone | somebody) | another (man | woman)
topic children = children | child | kids | a kid | (a | the) baby | babies | pregnant | nursery | start a family
topic money = money | debt~ | salary | mortgage | savings | afford | bills | the bank
topic work = (your | his | her | my | at | about | how is) work | (your | his | her | my | a | the) job | career | office | boss | fired | promotion
  | laid off | unemployed | insurance
topic parents = parent~ | mother | father | mom | mum | dad | (your | his | her | my) family | ruth | sal
topic therapy = therapy | therapist | counselor | counsellor | counseling | counselling | shrink
topic sex = sex | love life | sleep together | intimacy
topic art = (stop~ | quit | start~ | give up) painting | art | artist | painter | paint | paints | painted | gallery | exhibition
topic drink = a drink | drinks | (your | his | her | been) drinking | drunk | alcohol | beer | cocktail~ | whiskey
topic holiday = holiday~ | vacation~ | getaway | travel~
topic love = in love | about love | (still | you | he | she) (love | loves) (him | her | each other) | romance
topic secret = secret~ | hiding something
topic meeting = (you | we) [first | two] (met | meet) | introduced | first date
topic dentist = dentist | ohio | locker
topic aquarium = aquarium | jellyfish | otter~ | fish
topic swimming = swim | swims | swimming | swimsuit | pool | thursday~ | rented room | [room] across the river
topic food = food | dinner | snack~ | hungry
topic quarrel = argument~ | arguing | fighting | quarrel~
topic weather = weather | forecast | raining | snowing
topic music = music | radio | song~ | dancing
topic pets = dog | cat | puppy | kitten | pets
topic religion = religion | church | praying
topic politics = politics | election | president
topic future = future
topic funeral = funeral | funerals
topic lost_baby = miscarriage | miscarried | (lost | lose | losing) (a | the | her | your | my | our) baby | nine weeks

pronounce Gordon = ɡˈɔɹdᵊn
pronounce Okafor = ˈOkəfˌɔɹ
pronounce Dolores = dəlˈɔɹᵻs
pronounce beiges = bˈAʒᵻz
pronounce breathed = bɹˈiðd
