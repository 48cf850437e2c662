# The words in which a visitor says a secret, or a wrong guess. The prompts in 26_spilled take what these miss.

act tells_job, tells_dentist, tells_she_knows, tells_room, tells_winter, tells_funeral
act alleges_affair, alleges_gambling, alleges_drink, alleges_illness

words the_husband = you | he | trip | (your | her) husband
words the_wife = you | she | grace | (your | his) wife
words either_spouse = <the_husband> | <the_wife>

# Supposing, advising, or speaking of somebody else.
words owning_up = [just | really] (tell | admit | confess | know | own up | come clean)
words idle_talk = ^ [what | but | and] if | (even | as) if | (should | why do not you | why not | ought to) !<owning_up> | would (you | he | she) | hope
  | (could | can | will | would | might | going to | want to | like to | need to) (get | lose | be | rent | buy | have a) | (thought | think | thinking) (of | about)
  | my [best | old] (brother | sister | friend | husband | wife | son | daughter | dad | father | mom | mum | mother | boss | cousin | uncle | aunt | neighbor | partner | boyfriend | girlfriend)
  | maya | oscar | denise | lorraine | the parkers

# Urgent prompts win over nearer ones, so this keeps them off plain questions and the visitor's own news.
# It marks talk that comes near a secret, and is none. It owns no words, so it changes no other reading.
act talks_around
words sore_word = job | fired | sacked | laid | unemployed | redundant | work | office | aquarium | dentist | painting~ | picture~ | buyer | collector | room | studio | apartment | swim | swimming | pool | thursday~
  | baby | pregnant | miscarriage | miscarried | flu | child | children | kids | father | dad | funeral | kid | relief | relieved | died | rent | rented !!(a | the | that | room | it | $) | lease | locker | miller | canvas | pregnancy
words own_news = ^ [and | but | so | well] (i | we) !(do not (think | believe | buy) | doubt | think | bet | know | knew | guess | reckon | suspect | believe | heard | saw | can tell | mean | figured | found | have (a feeling | worked | figured) | am (sure | guessing | pretty | sorry | afraid)) | ^ my !(guess | theory | god | bet)
words open_question = ^ [and | but | so] (who | what | where | when !(your | his | he | she | you | trip | grace | the) | why | how | which) !(about | if)
  | ^ [and | but | so] (do | does | did | is | are | have | has | can) (you | he | she | somebody | anybody | the | that) !$ !(secretly | really | actually | even)
hear talks_around = !!(<own_news> | <open_question> | <idle_talk>) _ [...] [...] !!<sore_word> _, priority -3, confidence 0.55
  yes "I lost my job last month"
  no "I think he lost his job"

hear talks_around = !!(^ [the | a | that | what] (dentist | collector | buyer) $ | tell (me | us) [more] about (the | this | that | your | his | her | him | it | thursday~ | ohio | doctor | work | swimming | painting) | do you know (who | the | this | that) | (a | the | one | that | this | some) dentist (bought | has | got | owns | must | really | sounds | seems | loves | likes) | (buy | bought) (that | this) (painting | picture | one)
  | (sad | upset | cry | miss | sorry) ... (dad | father) | grace (did | have | were) you [ever] (get | been | fired | lose | lost) ... (fired | job | off | sacked)) _, priority -3, confidence 0.55
  yes "tell me about the dentist"

words jobless = fired | sacked | canned | axed | dismissed | terminated | downsized | laid off | (been | were | was | got | get) let go | redundant | unemployed | jobless
  | out of (work | a job) | between jobs | (lose | lost) (your | his) job | the (sack | boot | axe | chop) | on the dole
words all_day = all day | every day | every morning | (your | his | the) days | instead of (work | working | the office | going)
hear tells_job = <the_husband> ... <jobless> !up
  | (they | company | firm | boss | work) [has | have] (fired | sacked | canned | dismissed | fire | sack) (you | him | trip)
  | (they | company | firm | boss) [has | have] (let | laid | lay) (you | him | trip) (go | off)
  | <the_husband> ... (pretend~ | faking | fake~) ... (to work | a job | the office)
  | <the_husband> ... aquarium ... ((think~ | supposed to | meant to | should) ... (work | office)) | <the_husband> ... (lying | lied | lies | lie) about ... (job | work | office)
  | <the_husband> ... aquarium ... <all_day> | <the_husband> ... <all_day> ... aquarium
  | <the_husband> [just] (sit~ | hide~ | hiding | hang~) ... aquarium | (firm | company) ... (dropped | got rid of | cut) (you | him) | made (you | him | trip) redundant | (the | your | his) job (is | 's) gone
  , unless grace (did | have | were) you, unless negated, unless <idle_talk>, priority 6
  yes "Trip, you've been sacked, haven't you?"
  yes "he sits in the aquarium all day"
  no "I got fired last year"
  no "what if you got fired"
hear tells_job = gordon (is | 's | must be) [just | really | actually | obviously] a (lobster | fish | crab), unless negated, unless <idle_talk>, with kind gordon, priority 6
  yes "Gordon is a lobster"
hear tells_job = <the_husband> (do | does) not [really | actually | even | still] (have (a | any) job | go to (work | the office | an office) | work (there | anymore | any more))
  | <the_husband> (has | have) (no | not got a | not had a) job | <the_husband> (has | have) not (worked | been to work | been to the office | been going to work) $
  | <the_husband> (has | have) not (worked | been working | been to work | been to the office) (since | in | for)
  | <the_husband> (is | are) not [really | actually | even] (employed | going to (work $ | the office | an office) | working (anymore | any more | at all)) | (he | trip) is not [really] working
  | <the_husband> (do | does) not [really | actually] work (at | for | in) | (is | are) <the_husband> (even | still | actually) (employed | working)
  | (not think | not believe | doubt) [that] <the_husband> [still | really | even] ((has | have) [got] a job | (go | goes) to (work | the office) | work~ there)
  | did not <the_husband> (get <jobless> | lose (your | his) job) | tell (her | grace) ... <jobless>
  | <the_husband> no longer (work~ | has a job | have a job) | there is (no | not any | not a | not an) (job | office) | (do you | does he | does trip) (even | still | actually) have a job, unless <idle_talk>, priority 6
  yes "you don't have a job, do you"
hear tells_job = (that | this) (man | guy) is not going to work $, priority 6
  yes "that man isn't going to work"

words her_pictures = them (himself | yourself) | the lot | paintings | pictures | canvases | (her | your | 's) (art | work | show) | (the | your | her) [whole | entire] (show | exhibition | collection) | them all | all of them | all eleven | every (painting | picture)
words the_buyer = (the | that | your | her) [mystery | mysterious | secret | ohio] (dentist | buyer | collector) !'s | (doctor | dr) miller
hear tells_dentist = trip 's <the_buyer> $ | <the_husband> (is | are | was | were | must be) [really | actually | secretly] <the_buyer>
  | (is | are | was | were) <the_husband> [really | actually | secretly] <the_buyer>
  | (<the_buyer> | that dentist | ohio) (is | was) [really | actually | just] (you | trip | him | your husband) $
  | (he | trip | your husband) [has | (is | 's) the one who | was the one who | secretly | who | that] (bought | purchased | paid for) ... <her_pictures>
  | you [are the one who | were the one who | secretly | who | that] (bought | purchased | buy | paid for | pay for) ... <her_pictures>
  | <the_husband> (pretended to be | posed as | played) <the_buyer>
  | <the_husband> (made up | invented) (the | that) dentist | <the_husband> made (the | that) dentist up
  | dentist is (made up | fake | a lie | imaginary | invented | an invention | a fiction | a fake | a front), unless negated, unless <idle_talk>, priority 6
  yes "Trip is the dentist"
  yes "it was you who bought her paintings"
  no "who bought the paintings"
  no "have you been to the dentist"
hear tells_dentist = there (is | was) (no | not any | not a | never a | never any) dentist | there never was (a | any) dentist
  | (not think | not believe | doubt) [that] (there (is | was) (a | any) dentist | [in] (the | this | that) dentist (exists | is real | $))
  | dentist (does not exist | is not real | never existed), priority 6
  yes "there is no dentist, is there"
hear tells_she_knows = <the_wife> [already | has | have | has always | have always | always] (know | knows | knew | known | found out | figured out | worked out) [you are | he is | it was] ... (dentist | bought | buyer | storage locker)
  , unless negated, unless do you know, unless <idle_talk>, priority 7
  yes "she knows you're the dentist"
  no "do you know the dentist"

words hideaway = hideout | hideaway | room | studio | apartment | flat | place
hear tells_room = <the_wife> ... (rent~ | leas~ | leased | leasing) (a | another | her own | your own | some) [_] <hideaway>
  | <the_wife> ... ((a secret | a second | a hidden) <hideaway> | another (apartment | flat | place | studio)) | (her | your) secret <hideaway>
  | <the_wife> ... (somewhere else | <hideaway>) ... thursday~
  | <the_wife> ... (a hideaway | a hideout | a lease on)
  | <the_wife> ... <hideaway> ... (across | over) the river
  | <the_wife> (has | have | got | keep~) [got] (a <hideaway> of (her | your) own | (her | your) own <hideaway>)
  | <the_wife> ... (lying | lie | lies | lied) about ... (swimming | pool | thursday~)
  | (swimming | pool) is [just] a (lie | cover | story | front), unless negated, unless <idle_talk>, priority 6
  yes "she rents a room across the river"
  no "you should rent a studio"
  no "do you have a spare room"
hear tells_room = (she | grace | your wife) (does | is) not [really | actually | even] (swim | swimming | go swimming | going swimming | go to the pool | at the pool)
  | you (do | are) not (really | actually | even) (swim | swimming | go swimming | going swimming | go to the pool | at the pool)
  | you (do | are) not (swim | swimming | go swimming | going swimming | at the pool) on thursday~
  | you do not swim do you | (not think | not believe | doubt) [that] <the_wife> ... (swim~ | swimming | pool) | <the_wife> (has | have) (never | not) been (swimming | (to | in | near) (the | that | a) pool)
  | <the_wife> never (goes | go | went) (swimming | to the pool) | there is no pool, unless <idle_talk>, priority 6
  yes "you don't really go swimming"
hear tells_room = <the_wife> ... (whole other | some other | a separate) <hideaway> | <the_wife> ... (sit~ | stare~ | staring) ... (blank | empty) canvas
  | <the_wife> (pay | pays | (is | are) paying) for (a | another) <hideaway> | <the_wife> (is | are) [secretly] painting (in secret | on thursday~)
  | <the_wife> (is | are) secretly painting, unless <idle_talk>, priority 6
  yes "Grace has like a whole other place where she sits and stares at a blank canvas"
  yes "Grace, you are not in the pool, you pay for a room and you go there alone"
  yes "Grace is painting on Thursdays"

hear tells_winter = <the_wife> ... (miscarried | miscarry | a miscarriage) | <the_wife> ... (lost | lose) (a | the | her | your | his) (baby | child | pregnancy)
  | <the_wife> (was | were | had been | got) [once | actually | really] (pregnant | expecting ($ | that | then | when | once) | expecting a (baby | child) | carrying (a | your | his) (baby | child))
  | there was a baby | (her | your) (miscarriage | pregnancy)
  | (was | were) <the_wife> [ever] pregnant | (flu | it | that | those) (was | were) [really | actually] (morning sickness | a miscarriage | [a] pregnancy)
  , unless negated, unless <idle_talk>, priority 6
  yes "Grace, you were pregnant, weren't you?"
  no "are you pregnant"
  no "I had a miscarriage"

# Doubting the flu is not yet naming the baby.
act doubts_flu
hear doubts_flu = (it | that) (was | is | 's) (not | never) [really | just] [the | a] flu | <the_wife> (did not | never) [really] (have | had) [the] flu
  | (not think | not believe | doubt) [that] (it | that | she | you) (was | had) [really] [the] flu | (sure (it | that) was | was (it | that) (really | actually)) [the] flu
  | not sound like [the | a] flu, priority 6
  yes "that wasn't the flu"
  yes "I don't think it was the flu"
  no "did you have the flu"

words offspring = a (baby | child | kid | family) | kids | children | to be a (father | dad)
words his_father = (your | his) [own] (father | dad | old man)
hear tells_funeral = (<the_husband> | it) ... (relieved | relief | glad | happy) ... (<his_father> (died | passed | was dead | is dead | was gone) | funeral)
  | <the_husband> ... (afraid | scared | terrified | frightened | worried | fear~) ... (like | into | become | becoming | being) <his_father>
  | <the_husband> ... (afraid | scared | terrified | frightened | worried) ... (be | being | becoming) a [bad] (father | dad)
  | (he | trip | your husband) [really | actually | secretly | does] (wants | does want) <offspring>
  | <the_husband> (think~ | worry | worries) ... (be | become | turn into | end up) ... (<his_father> | like yours | like his)
  | (you (do | secretly) | deep down you) want <offspring>, unless negated, unless ^ [what] if, unless my (husband | boyfriend | partner | son | brother | friend), priority 6
  yes "you were relieved when your father died"
  yes "he's scared of turning into his dad"
  no "do you want children"
hear tells_funeral = <the_husband> ... (put~ | putting) off (a baby | a child | kids | children) ... (relief | relieved | <his_father>)
  | <the_husband> ... (scared | afraid | frightened) ... (relieved | glad) when (you | he) (die | dies), unless <idle_talk>, priority 6
  yes "he keeps putting off a baby because he felt relief at his father's funeral"

# The same secrets, inside longer sentences.
words no_guess = <idle_talk> | <open_question> | <own_news>
words a_child = kid | kids | child | children | son | daughter | baby
# Trip's fear is itself a supposing, so `would` must not rule it out.
words not_his_fear = <open_question> | <own_news> | ^ [what] if | my (<a_child> | father | dad | husband | brother | friend)
words eased = relief | relieved | glad | (felt | feel | feeling | was | were) (free | freed | lighter | liberated | happy) | weight off
words his_loss = <his_father> (died | passed | was dead | is dead | was gone | 's (death | funeral | passing | grave)) | (buried | burying | bury | lost | losing) <his_father> | (the | that | his) (funeral | burial)
hear tells_funeral = <the_husband> ... <eased> ... <his_loss> | <his_loss> ... <the_husband> ... <eased> | <his_loss> (was | came as) [such] a relief
  | <a_child> ... (relieved | glad | happy | cheer~ | celebrat~) ... ((you | he) (die | dies | died | (is | are | was | were) (gone | dead)) | (your | his) (funeral | death))
  | <the_husband> ... (afraid | scared | terrified | frightened | fear~ | dread~) ... <a_child> ... (feel the same | relieved | not (miss | mourn))
  | <the_husband> ... (stall~ | delay~ | avoid~ | dodg~ | postpon~) ... <a_child> ... because ... (<his_father> | funeral | relief)
  , unless <not_his_fear>, unless (not | never) [feel] <eased>, unless (i am | so) glad, priority 7
  yes "When your father died you felt free"
  yes "you don't want some kid being happy you're gone"
  no "I was relieved when my father died"
  no "how did you feel at the funeral"
hear tells_room = <the_wife> ... (room | studio | apartment | flat | place) [that] (she | you) [secretly] (rents | rent | rented | (is | are) renting)
  | <the_wife> ... (sneak~ | snuck | slip~ | slipping | creep~) (off | away | out) to ... <hideaway>
  | <the_wife> ... thursday~ (in | at) (a | some | her | your) [_] (room | studio | apartment | flat)
  | <the_wife> ... <hideaway> ... (instead of [the] (swimming | pool) | behind (his | your) back), unless <no_guess>, priority 6
  yes "Grace spends Thursdays in a room she rents"
  yes "you've been sneaking off to a studio"
  no "I rent a studio on Thursdays"
hear tells_dentist = (trip | he | your husband) (paid for | bought | buyed) them (with | using) | <the_husband> (spent | used | blew) ... inheritance ... <her_pictures>
  | <her_pictures> never (went | got) to ohio, unless <no_guess>, priority 6
  yes "Trip paid for them with his inheritance"
hear tells_she_knows = <the_buyer> ... (found out | discovered | realized | learned | know | knows | knew) [that] (it | he) (is | was | 's) (trip | you $ | (your | her) [own] husband)
  | (she | grace | your wife) ... (found out | discovered | realized | saw through | sees through | is aware) ... <the_buyer>
  | <the_wife> ... pretend~ ... believe in <the_buyer>, unless <no_guess>, priority 7
  yes "you wrote to thank that dentist and found out it was your own husband"
  no "how did you find the dentist"

words pool_talk = pool | swim | swims | swimming | swimsuit | laps | thursday~
words her_den = studio | garret | attic | loft | bedsit | hideout | hideaway | bolthole | (a | another | her | your) (rented | secret | little | other) (room | flat | apartment | place)
hear tells_room = <pool_talk> ... <her_den> | <her_den> ... <pool_talk> | <the_wife> ... (rents | renting | leases | leasing) ... <her_den>
  , unless <no_guess>, unless (could | can | try | get | take) ... <her_den>, unless (i | my) ... <her_den>, priority 6
  yes "Your Thursday laps happen in a studio across town"
  no "you could get a studio instead of swimming"
words a_heir = <a_child> | boy | girl
hear tells_funeral = <a_heir> ... (relieved | glad | happy) to (bury | lose | be rid of | see the back of) (you | him)
  | <his_father> (dying | died | 's death) ... (best day | a relief | set (you | him) free | freed (you | him))
  | <the_husband> (did not | never) (mourn~ | grieve~) [for] <his_father>, unless <not_his_fear>, priority 7
  yes "You're scared that your boy would be glad to bury you"
  no "my son would be glad to meet you"

# Wrong guesses. A plain question about an affair has its answers among the topics.
words is_up_to = (is | are | has been | have been | must be) [obviously | clearly | definitely | probably | secretly | totally | just]
hear alleges_affair = <either_spouse> <is_up_to> (having an affair | cheating | unfaithful | sleeping (with | around) | seeing (someone | somebody | another))
  | <either_spouse> (has | have) [got] a (lover | mistress | girlfriend | boyfriend) | <either_spouse> cheated, unless negated, unless (do | does | if) <either_spouse>, priority 6
  yes "he's cheating on you"
  no "are you having an affair"
hear alleges_gambling = <either_spouse> ... (gambling | gambler | gambled | gambles | casino | betting on), unless negated, unless <idle_talk>, priority 6
  yes "Trip has been gambling"
hear alleges_drink = <either_spouse> ... (alcoholic | a drunk | (drinking | drink | drug) (problem | habit) | on drugs | an addict), unless negated, unless <idle_talk>, unless (non | anything | something) alcoholic, priority 6
  yes "you're an alcoholic"
  no "would you like a drink"
hear alleges_illness = <either_spouse> (has | have) [got] (cancer | a tumor | a tumour) | (<either_spouse> <is_up_to> | (is | are) <either_spouse>) (dying $ | (terminally | seriously) (ill | sick))
  , unless negated, unless <idle_talk>, priority 6
  yes "Trip, are you dying?"
  no "you're dying to tell me"

# Choices in the aftermath, given with a reason that names the other option. They own no words.
act sells_sofa, sells_deer, picks_bed, says_yours
words part_with = sell | ditch | dump | lose | pawn | get rid of
hear sells_sofa = !!(<part_with> (the | that) (sofa | couch) | (sofa | couch) (goes | can go | has to go | must go)) _, unless (not | never) <part_with> (the | that) (sofa | couch), priority -3
  yes "sell the sofa and keep the deer"
  no "don't sell the sofa"
hear sells_deer = !!(<part_with> (the | that) [brass] deer | deer (goes | can go | has to go | must go)) _, unless (not | never) <part_with> (the | that) [brass] deer, priority -3
  yes "sell the deer"
hear picks_bed = !!(^ [in] [the] bed $) _, priority -3
  yes "The bed. That sofa will wreck your back"
  no "I should go to bed"
hear says_yours = !!(^ yours $) _, unless ?, priority -3
  yes "Yours, Trip. You invented two whole guys"
