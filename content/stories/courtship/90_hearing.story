# What visitors call the things in the flat, and the goals and facts that their advice can name.
# The library `advice` explains the shape of these rules. A character in a rule's head hears advice that names nobody.

expect Maya, Oscar, diary, chocolates, roses

topic diary = diary | diaries | dairy | journal | notebook | note book | (her | red | secret) book | diarrhea
topic roses = rose~ | flower~ | bouquet | rows
topic chocolates = chocolate~ | chocs | choccies | choc | candy | candies | sweets | truffles | bonbons | pralines
topic phone = phone | telephone | landline | receiver
topic coffee_machine = coffee !table | coffees | coffee (machine | maker | pot) | espresso [machine] | cappuccino
  | latte | cuppa | kettle
topic living_room = (living | sitting | front | main) room | lounge | livingroom
topic bedroom = bedroom | bed room | (her | his | your | 's | other | back) room
topic hall = hall | hallway | corridor | passage | landing
topic kitchen = kitchen
topic sofa = sofa | couch | settee | futon
topic armchair = armchair | chair
topic coffee_table = coffee table | table
topic rug = rug | carpet | floor
topic shelf = shelf | sideboard | dresser | cabinet | desk
topic bookcase = bookcase | bookshelf | bookshelves | shelves | book (case | shelf)
topic window = window~ | windowsill | curtains
topic counter = counter | countertop | worktop | kitchen counter | sink
topic fridge = fridge | refrigerator | freezer
topic bed = bed | pillow | mattress
topic poster = poster | picture | painting
topic plant = plant | houseplant
topic wine = wine | bottle

words the_diary = diary | diaries | dairy | journal | notebook | note book | (her | red | secret) book | diarrhea
words the_roses = rose~ | flower~ | bouquet | rows
words the_chocolates = chocolate~ | chocs | choccies | choc | candy | candies | sweets | truffles | bonbons | pralines
  | sweet (things | stuff)
words gift = <the_roses> | <the_chocolates> | gift~ | present~
words portable = <the_diary> | <gift> | phone | telephone | book | wine | bottle | glass | mug | guitar | box
  | coffee machine
words some = [<determiner> | <name> 's | a (box | bunch) of | getting | eating | receiving | the smell of] [red | dark
  | fresh | nice | good | milk | little | box of | bunch of]
words recipient = her | him | <name> | them
words spot = kitchen | bedroom | room | hall | hallway | corridor | lounge | sofa | couch | settee | futon | armchair
  | chair | table | rug
  | carpet | floor | shelf | shelves | sideboard | dresser | cabinet | desk | bookcase | bookshelf | window | windowsill
  | counter | worktop | sink
  | fridge | bed | pillow | poster | plant | bar | lamp | guitar | door | doorway | phone | coffee machine | drawer
  | bathroom
words located = (in | on | under | by | near | behind | beside | next to | at | inside | underneath | beneath | into
  | to | onto) ... <spot>

# Facts

words fond = like | likes | liked | love~ | adore~ | enjoy~ | prefer~ | want~ | fancy~ | crave~ | appreciate~
  | rather (have | get) | dig~ | go for | goes for
  | (fond | fan) of | (keen | big | hooked) on | into | (crazy | mad | nuts | wild) (about | for)
  | (partial | addicted) to | obsessed with
  | (weakness | thing | soft spot | sucker | passion) for
  | (can not | never) (resist | get enough of | say no to | says no to) | (die | kill | melt | melts) for
  | care for | cares for | (happy | happier | thrilled) with | hoping for | favorite ... (is | are)
words averse = hate~ | dislike~ | detest~ | loathe~ | despise~ | can not (stand | bear | abide | eat | have | stomach)
  | (allergic | allergy | intolerant) [to]
  | (sick | tired | bored) of | (gone | is) off | gave up
words judge = (<third_party> | girls | women) !(you | [do not] <action> | <proposal>)

words fond_of_chocolates = <judge> ... [_] <fond> <some> <the_chocolates>, unless negated, unless <secondhand>
words fond_of_chocolates = <judge> ... <averse> <some> <the_chocolates>, if negated, unless <secondhand>
words fond_of_chocolates = <judge> [really | just | much] (likes | loves | prefers | wants
  | adores) <some> <the_chocolates> | her favorite ... (is | are) <some> <the_chocolates>
  | <the_chocolates> (is | are) <hedges> (her | <name> 's) [_] (favorite~ | thing | weakness)
  | <judge> <is_so> [more of] a <the_chocolates> (person | girl | lover | fan | kind | type)
  | <the_chocolates> (is | are | would be | will | would) <hedges> (the (way | key) to | better | best | what <judge>
  | win | work | make her (happy | smile | day))
  | what <judge> <hedges> (likes | loves | wants | prefers | would like) ... (is | are) <some> <the_chocolates>
  | it is <the_chocolates> [that] <judge> (likes | loves | wants)
  | (way | key) to ... heart is [through] <the_chocolates> | sweet tooth | chocoholic
  , unless <secondhand> | (not (think | believe | sure) | doubt) <judge>
  | (is | 's) not ... (chocoholic | person | girl | fan) | not have a sweet
words fond_of_chocolates = ^ (likes | loves | prefers | adores) <some> <the_chocolates>, unless <secondhand>
words averse_to_chocolates = <judge> ... [_] <averse> <some> <the_chocolates>, unless negated, unless <secondhand>
words averse_to_chocolates = <judge> ... [_] (<fond> | eat~) <some> <the_chocolates>
  | <judge> is ... a <the_chocolates> (person | girl | fan)
  | <the_chocolates> (is | are) ... (her | <name> 's) (favorite~ | thing | style), if negated, unless <secondhand>
words averse_to_chocolates = <the_chocolates> (make | makes | give | gives | will make) <recipient> (sneeze | sick | ill
  | itch | a (rash | headache) | hay fever | migraines | cry)
  | <the_chocolates> (is | are) [a] (bad idea | mistake | no go | wrong)
  | <judge> (thinks | finds) <some> <the_chocolates> [are | is] <degrees> (<bad> | cliche)
  | <the_chocolates> [<judge>] ... (hates | can not stand | is allergic to) (them | those | it | $)
  | <the_chocolates> ... <judge> is allergic <end> | <judge> is on a diet

words fond_of_roses = <judge> ... [_] <fond> <some> <the_roses>, unless negated, unless <secondhand>
words fond_of_roses = <judge> ... <averse> <some> <the_roses>, if negated, unless <secondhand>
words fond_of_roses = <judge> [really | just | much] (likes | loves | prefers | wants | adores) <some> <the_roses>
  | her favorite ... (is | are) <some> <the_roses>
  | <the_roses> (is | are) <hedges> (her | <name> 's) [_] (favorite~ | thing | weakness)
  | <judge> <is_so> [more of] a <the_roses> (person | girl | lover | fan | kind | type)
  | <the_roses> (is | are | would be | will | would) <hedges> (the (way | key) to | better | best | what <judge> | win
  | work | make her (happy | smile | day))
  | what <judge> <hedges> (likes | loves | wants | prefers | would like) ... (is | are) <some> <the_roses>
  | it is <the_roses> [that] <judge> (likes | loves | wants) | (way | key) to ... heart is [through] <the_roses>
  , unless <secondhand> | (not (think | believe | sure) | doubt) <judge>
  | (is | 's) not ... (chocoholic | person | girl | fan) | not have a sweet
words fond_of_roses = ^ (likes | loves | prefers | adores) <some> <the_roses>, unless <secondhand>
words averse_to_roses = <judge> ... [_] <averse> <some> <the_roses>, unless negated, unless <secondhand>
words averse_to_roses = <judge> ... [_] (<fond> | eat~) <some> <the_roses>
  | <judge> is ... a <the_roses> (person | girl | fan) | <the_roses> (is | are) ... (her | <name> 's) (favorite~ | thing
  | style), if negated, unless <secondhand>
words averse_to_roses = <the_roses> (make | makes | give | gives | will make) <recipient> (sneeze | sick | ill | itch
  | a (rash | headache) | hay fever | migraines | cry)
  | <the_roses> (is | are) [a] (bad idea | mistake | no go | wrong)
  | <judge> (thinks | finds) <some> <the_roses> [are | is] <degrees> (<bad> | cliche)
  | <the_roses> [<judge>] ... (hates | can not stand | is allergic to) (them | those | it | $)
  | <the_roses> ... <judge> is allergic <end> | <judge> (has | gets) hay fever
words no_fond_of_chocolates = _, unless <fond_of_chocolates>
hear advise(TRIP, chocolates) = <advice>, unless <no_fond_of_chocolates>, priority 19, with kind inform, with fact likes
  yes "Grace prefers chocolates, Trip" -> advise(trip, chocolates) with fact likes
  yes "Trip she doesn't like roses she likes chocolates" -> advise(trip, chocolates) with fact likes
words no_fond_of_roses = _, unless <fond_of_roses>
hear advise(TRIP, roses) = <advice>, unless <no_fond_of_roses>, priority 19, with kind inform, with fact likes
  yes "Trip Grace is mad about flowers" -> advise(trip, roses) with fact likes
words no_averse_to_chocolates = _, unless <averse_to_chocolates>
hear advise(TRIP, chocolates) = <advice>, unless <no_averse_to_chocolates>, priority 18, with kind inform, with fact dislikes
  yes "Grace doesn't like chocolates Trip" -> advise(trip, chocolates) with fact dislikes
words no_averse_to_roses = _, unless <averse_to_roses>
hear advise(TRIP, roses) = <advice>, unless <no_averse_to_roses>, priority 18, with kind inform, with fact dislikes
  yes "Trip, she's allergic to roses" -> advise(trip, roses) with fact dislikes

words whereabouts = (<portable> | it | they) [you ...] (<is_so> | were | (has | have) been | got) [now | still | over
  | right | back | sitting | lying | hidden | kept | moved | left | out | up | down] [there | here] <located>
  | (<third_party> | i | someone | somebody) <hedges> [has | have | 's] (!^ put | left | hid | hidden | keeps | hides
  | moved | took | taken | stashed | saw | kept) <some> (<portable> | it | them) [is] <located>
  | <name> <name> put <some> <portable> <located>
  | (will | can) find <some> (<portable> | it | them) <located> | there (is | are) <some> <portable> <located>
  | <start> <some> <portable> !(to | into) <located> <over>
  | <portable> (it is | they are) <located>
  , unless negated, unless <secondhand>
words whereabouts = <bid> (look | check | search | try) ... <spot> for <some> <portable>
words no_whereabouts = _, unless <whereabouts>
hear advise = <advice>, unless <no_whereabouts>, priority 17, with kind inform, with fact whereabouts
  yes "Trip the diary is in the kitchen" -> advise(trip, diary) with place kitchen with fact whereabouts

words untruthful = lying | a [big | total | _] (liar | fraud | fake | phony) | fibbing | bluffing | dishonest
  | untrustworthy | making (it | that | this | things | stuff) [all] up
  | (tricking | fooling | deceiving | misleading | playing | conning | kidding | using) you | (having | leading) you on
  | pulling your leg | messing with you
  | winding you up | full of (it | shit | crap) | telling [you] (lies | fibs | stories | a lie | porkies) | wrong
  | setting you up | talking (nonsense | rubbish)
  | trying to (trick | fool | mislead | sabotage)
words truthful = [being] (honest | truthful | sincere | straight with) | trustworthy | reliable
  | telling [you] the truth | right <end> | right about | correct | on your side
  | to be (trusted | believed)
words credit = trust~ | believe~ | listen~ to | rely on | count on | fall for

words accusing = <third_party> [<is_so>] <untruthful> | <third_party> <hedges> [has] (lied | lies | fibbed | tricked
  | fooled | made (it | that | this) [all] up)
  | <third_party> gave you (bad | false | the wrong)
  | (that | it | this | said | says | you) (is | was) <hedges> [all] (a (lie | trick | trap | fib) | lies | false
  | untrue), unless negated, unless <secondhand>
words accusing = <third_party> <is_so> <truthful> | <third_party> !!(<hedges> <finite>) ... (tell | tells | told) [you] the truth
  | <third_party> can _ be (trusted | believed) | (said | says | told you) (is | was) _ true, if negated
words accusing = <forbid> <credit> (<recipient> | a word | what | anything | it | that | everything)
words no_accusing = _, unless <accusing>
hear advise = <advice>, unless <no_accusing>, priority 17, with kind inform, with fact lying
  yes "Trip, don't believe Maya" -> advise(trip) with person maya with fact lying

words vouching = <third_party> <is_so> <truthful> | <third_party> <hedges> (tells | told) [you] the truth
  | <third_party> (means it | can be trusted)
  | (said | says | told you) (is | was) true | true what <third_party>, unless negated, unless <secondhand>
words vouching = <third_party> <is_so> <untruthful> | <third_party> !!(<hedges> <finite>) ... (lie | lies | lied), if negated
  , unless <secondhand>
words vouching = <urge> (trust | believe | listen to | rely on | count on) (<recipient> | what <third_party>)
words no_vouching = _, unless <vouching>
hear advise = <advice>, unless <no_vouching>, priority 17, with kind inform, with fact honest
  yes "Maya isn't lying Trip" -> advise(trip) with fact honest

words fancying = <third_party> <hedges> [does | might | may | seems to] (like | likes | love | loves | fancy | fancies
  | adores | wants | digs) (you | <recipient>) !(to | 's | <gift> | <the_diary>)
  | <third_party> <is_so> [madly | deeply | very] (in love | into | keen on | sweet on | interested in
  | (crazy | mad | nuts) about | attracted to | smitten | after (you | <recipient>)
  | falling for | fond of (you | <recipient>) | head over heels | seeing <name> | dating | going out with
  | flirting with) !<gift>
  | <third_party> <hedges> (has | 's) [got] [a | the] [_] (crush | feelings | thing for | hots | eyes for | soft spot
  | (his | her) eye on | fallen for)
  | <third_party> <hedges> (wants to | would love to) (date | go out with | kiss | marry)
  | <third_party> (thinks | finds) you [are] (cute | hot | handsome | attractive)
  , unless negated, unless <secondhand>
words no_fancying = _, unless <fancying>
hear advise = <advice>, unless <no_fancying>, priority 17, with kind inform, with fact fancies
  yes "Trip, Oscar has a crush on Grace" -> advise(trip) with person oscar with second_person grace with fact fancies

words spurning = (grace | she) <hedges> (hates | dislikes | despises | can not stand | (does not | will never) (like | love | want)
  | is not (into | interested in)) you | you (have [got] no | do not (have | stand) a) chance | out of your league
  , unless <secondhand>
words no_spurning = _, unless <spurning>
hear advise(TRIP) = <advice>, unless <no_spurning>, priority 17, with kind inform, with fact spurns
  yes "Trip, Grace hates you" -> advise(trip) with fact spurns

# A gift named by itself is a tip for Trip. The low confidence leaves a speaker time to go on.
hear advise(roses) = [the] <the_roses>, alone, unless grace | maya | oscar, priority 7, confidence 0.55
  , with kind inform, with fact tip
  yes "roses" -> advise(roses) with fact tip
hear advise(chocolates) = [the] <the_chocolates>, alone, unless grace | maya | oscar, priority 7, confidence 0.55
  , with kind inform, with fact tip
  yes "the chocolates" -> advise(chocolates) with fact tip

words statement = i (have [got] | took | hid | moved | am holding) <some> <portable>
hear advise = <advice>, unless <no_statement>, priority 5, with kind inform, with fact other
  yes "Trip, Grace doesn't like Oscar" -> advise(trip) with fact other

# The one who must not see is the `person`, even when named last.
words maya_before_grace = <forbid> ... maya ... (in front of | while | when | where | if) grace
words no_maya_before_grace = _, unless <maya_before_grace>
hear advise = <advice>, unless <no_maya_before_grace>, priority 25, with kind avoid, with person grace
  , with second_person maya
  yes "Trip don't flirt with Maya in front of Grace" -> advise(trip) with person grace with second_person maya

words refusing_oscar = <bid> (say no to oscar | (reject | refuse | dump | ditch) oscar | turn (oscar down | down oscar))
  | <forbid> (go [out] with | date | pick | choose | have dinner with | say yes to) oscar
words no_refusing_oscar = _, unless <refusing_oscar>
hear advise(GRACE) = <advice>, unless <no_refusing_oscar>, priority 23, with kind avoid, with person oscar
  yes "Grace, say no to Oscar" -> advise(grace) with kind avoid

# Goals

words quitting = <bid> (give up | quit <over> | forget (about her | her | grace) | call it off) | <forbid> ask (her | grace) out
words no_quitting = _, unless <quitting>
hear advise(TRIP) = <advice>, unless <no_quitting>, priority 15, with kind instruct, with goal quit
  yes "Trip, give up" -> advise(trip) with goal quit

words booking = <bid> ((book~ | reserve) [a | the | us a] [_] (table | restaurant | dinner | somewhere)
  | (make~ | get) a [dinner] (reservation | booking))
words no_booking = _, unless <booking>
hear advise(TRIP) = <advice>, unless <no_booking>, priority 16, with kind instruct, with goal book
  yes "Trip, make a reservation" -> advise(trip) with goal book

words asking_out = <bid> (ask~ [<recipient> | (the | that) _] out
  | ask~ <recipient> (on | for | to) [a] (date | dinner | drink | drinks | coffee | lunch | dance | go out
  | the (movies | cinema) | be your)
  | (ask~ <recipient> | see) (if | whether) ... [_] (go out | dinner | date | free)
  | (invite~ | take~) <recipient> (out | to dinner | on a | for (a | dinner | drinks | coffee)
  | to (a | the) (movie~ | cinema | restaurant | concert))
  | invite~ <recipient> | pop the question | propose | make (a | your | the first) move | shoot your shot
  | ask~ (her | grace) ([right] now | right away | already | tonight) <over> | ask~ her <over>
  | tell~ <recipient> (how you [really] feel | [that] you (like | love | fancy) | [about] your feelings)
  | (confess | declare) your (love | feelings) | ask for a date)
words no_asking_out = _, unless <asking_out>
hear advise(TRIP) = <advice>, unless <no_asking_out>, priority 15, with kind instruct, with goal ask_out
  yes "just ask her out Trip" -> advise(trip) with goal ask_out

words putting_back = <bid> ((put~ | take | bring | give | set | place) ... back
  | return~ (the | it | her | that | those | them | <name> 's) | replace~ (the | it | her)
  | (put~ | set) ... (down | away | where) | leave ... where | drop (it | the | that | her))
words no_putting_back = _, unless <putting_back>
hear advise = <advice>, unless <no_putting_back>, priority 15, with kind instruct, with goal put_back
  yes "Trip put the diary back" -> advise(trip, diary) with goal put_back

words apologizing = <bid> (apologize~ | say~ [that] [you are | i am] sorry | tell~ _ [that] you are sorry
  | make (up with | amends | it up to | peace) | (ask | beg) ... forgiveness | patch things up
  | take (it | that) back) | (owe | offer | give | make) [_] an apology | apology (is in order | would)
words no_apologizing = _, unless <apologizing>
hear advise = <advice>, unless <no_apologizing>, priority 17, with kind instruct, with goal apologize
  yes "say sorry to Grace Trip" -> advise(trip) with goal apologize

words complimenting = <bid> (compliment~ | complement~ | flatter~ | praise~ | admire
  | (pay~ | give~) [_] [a | some] [_] (compliment~ | complement~)
  | say~ (something | a few | some) (nice | sweet | kind | lovely | flattering)
  | tell~ _ something (nice | sweet) | (tell~ _ | say) [that] (she | he | her _ | his _) (is | looks | look | has | are
  | smells) ... (<good> | pretty)
  | tell~ _ how (<good> | pretty) | (tell~ _ | say) [that] you (like | love) (her | his) !(and | so | too | now
  | already | <name>) !$ _ | butter _ up | sweet talk) | try (a compliment | flattery)
words no_complimenting = _, unless <complimenting>
hear advise = <advice>, unless <no_complimenting>, priority 17, with kind instruct, with goal compliment
  yes "Trip tell her she looks lovely" -> advise(trip) with goal compliment

words offering = give~ | offer~ | hand~ [over] | let _ have | win _ over with | present~ | bring~ <recipient>
  | (get~ | buy~ | send~ | take~) <recipient> !!(<some> <gift>) | surprise <recipient> with | go (with | for) | choose
  | use | try | pick !up | stick with

words giving_chocolates = <bid> (<offering> [<recipient>] [with] <some> <the_chocolates>
  | (take~ | bring~ | carry) <some> <the_chocolates> [over] to <recipient>)
  | <bid> (get | take | grab | fetch | pick up) <some> <the_chocolates> (and (give | offer | hand) | for <recipient>)
  | <start> <some> <the_chocolates> not <some> <gift>
words no_giving_chocolates = _, unless <giving_chocolates>
hear advise(TRIP, chocolates) = <advice>, unless <no_giving_chocolates>, priority 15, with kind instruct, with goal give
  yes "Trip give Grace the chocolates" -> advise(trip, chocolates) with goal give

words giving_roses = <bid> (<offering> [<recipient>] [with] <some> <the_roses>
  | (take~ | bring~ | carry) <some> <the_roses> [over] to <recipient>)
  | <bid> (get | take | grab | fetch | pick up) <some> <the_roses> (and (give | offer | hand) | for <recipient>)
  | <start> <some> <the_roses> not <some> <gift>
words no_giving_roses = _, unless <giving_roses>
hear advise(TRIP, roses) = <advice>, unless <no_giving_roses>, priority 15, with kind instruct, with goal give
  yes "Trip give Grace the roses" -> advise(trip, roses) with goal give

words giving = <bid> ((give~ | offer~ | hand~) (<recipient> (<some> (<portable> | <gift>) | something | them | those
  | it) | (it | them | <some> <portable>) [over] to)
  | (bring~ | get~ | buy~) <recipient> (a (gift | present) | something))
words no_giving = _, unless <giving>
hear advise(TRIP) = <advice>, unless <no_giving>, priority 14, with kind instruct, with goal give
  yes "bring her a present Trip" -> advise(trip) with goal give

words reading = <bid> (read~ !(my | the room | her mind | your diary)
  | (look~ | peek~ | glance | snoop~ | flick | flip | leaf | go | going | browse | dig) (at | in | into | inside
  | through) <some> <the_diary>
  | (open~ | check~ | consult~ | study | try | use | skim) [out] <some> <the_diary>
  | (have | take | sneak | steal) a [_] (look | peek | peak | read | glance | gander | nose | nosy | snoop
  | browse) ... <the_diary>
  | (see | find out) what ... (<the_diary> | wrote | written))
  | <the_diary> (might | will | would | could | can) (tell | help | have)
words no_reading = _, unless <reading>
hear advise(TRIP) = <advice>, unless <no_reading>, priority 15, with kind instruct, with goal read
  yes "Trip have a look at her diary" -> advise(trip, diary) with goal read

words phoning = <bid> ((answer~ | get | use~ | pick~ up | grab | take | go to | get on) (the | that | your) (phone
  | telephone | call) | pick (it | the phone) up <over> | answer (it | that) | pick up <over>
  | (make~ | take) a [phone] call | (phone | telephone | ring | call | calling | dial) !(me | it | is
  | <recipient> (a | an | names)) !!_ !^ | give _ a (call | ring))
  | (phone | telephone) ... ringing ... (get | answer | pick) it
words no_phoning = _, unless <phoning>
hear advise(TRIP) = <advice>, unless <no_phoning>, priority 14, with kind instruct, with goal phone
  yes "answer the phone Trip" -> advise(trip) with goal phone

words brewing = <bid> ((make~ | brew~ | get~ | have | having | pour~ | fix | grab | drink~ | fetch | offer~ | bring~
  | use | start | turn on | put on | switch on | prepare | go for) ... [_] (coffee !table | coffees | espresso
  | cappuccino | latte | cuppa | tea)
  | put the (kettle | coffee) on) | (how about | what about | time for) [a | some] [cup of] coffee
words no_brewing = _, unless <brewing>
hear advise = <advice>, unless <no_brewing>, priority 14, with kind instruct, with goal coffee
  yes "Trip make her a cup of coffee" -> advise(trip) with goal coffee

words hiding = <bid> (hide | hiding | duck | take cover | (get | stay | keep) (out of sight | down <over> | hidden)
  | (get | crouch) (behind | under) | lie low | lay low | make yourself scarce | conceal yourself | disappear
  | find (somewhere | a place) to hide)
words no_hiding = _, unless <hiding>
hear advise = <advice>, unless <no_hiding>, priority 14, with kind instruct, with goal hide
  yes "Trip hide behind the sofa" -> advise(trip) with goal hide

words talking = <bid> ((talk~ | speak~ | chat~) !((to | with) (me | you | us) | later | soon)
  | (ask~ | tell~ | question | consult~ | bug | pester | quiz | grill | pump | interrogate | greet
  | confront) (<recipient> | someone | somebody | around | the)
  | (have | start~ | strike up | make) [a | some] [_] (word | chat | talk | natter | conversation)
  | say~ (hi | hello | hey | something | good morning) | (check | catch up | confer) with
  | (get | ask for | ask) ... (advice | opinion | help | tips) | hit up | see if <name> knows | see <name> about | get <name> to tell
  | (see | find out | hear) what <name> (knows | thinks | says | has | 's) | find out from | break the ice
  | introduce yourself
  | pick <name> 's brain~ | sound <recipient> out)
words no_talking = _, unless <talking>
hear advise = <advice>, unless <no_talking>, priority 13, with kind instruct, with goal talk
  yes "Trip, talk to Maya" -> advise(trip) with person maya with goal talk

words fetching = <bid> (fetch~ | get~ | grab~ | take~ | pick~ up | bring~ | find~ | look~ for | search~ for | collect
  | steal~ | borrow | snatch | nick | buy~ | retrieve | swipe | pick) [me] <some> <portable>
  | you (need | will need) <some> <portable>
words no_fetching = _, unless <fetching>
hear advise = <advice>, unless <no_fetching>, priority 13, with kind instruct, with goal fetch
  yes "Trip go and get the roses" -> advise(trip, roses) with goal fetch

words waiting = <bid> (wait~ !(what | no) (<end> | for | until | till | a | here | there | in | by | outside | and
  | before | it | your) | hold (on | off | your horses | it) | hang (on | back | around | about | fire)
  | (stay | stand) (put | still | here | there | where | right)
  | sit tight | bide your time | do nothing | give (it | her | him | <name>) (a (minute | moment | second | sec | while)
  | [some | more] (time | space)) | pause | freeze
  | let <recipient> (finish | come to you))
  | <start> (not (yet | now) | stop | (one | just a) (moment | minute | second | sec)) <over>
  | <forbid> (move | do anything) <end>
words no_waiting = _, unless <waiting>
hear advise = <advice>, unless <no_waiting>, priority 9, with kind instruct, with goal wait
  yes "Trip wait a minute" -> advise(trip) with goal wait

words going = <bid> ((go | going | walk~ | head~ | move~ | run~ | get | come | step | hurry | pop | nip | sneak | return
  | wander | proceed | make your way) [on | yourself] [back | over | up | out | straight | off | closer] (to | into | in
  | toward | towards | near | by | inside | after | next to) !(sleep | hell | bed $ | it) _
  | (go [and] (see | find) | find | approach~ | follow~ | join~ | visit | look for | meet) <recipient>
  | (sit~ | stand~ | lie) [down | over] (on | by | next to | with | near | beside | in | at) | sit [down] <over>
  | (leave | exit | enter) (<over> | the) | get (out | lost) | come (here | over | closer) | run [away] <over>
  | go (left | right | away | outside | over | back | home | there)
  | (look | check | try | search) [in | on | under | behind | by] (the | her | <name> 's) [living] <spot>)
  | <start> [to the | into the] (kitchen | bedroom | hall) (now | quick | quickly) <over> | off you go
words no_going = _, unless <going>
hear advise = <advice>, unless <no_going>, priority 11, with kind instruct, with goal go
  yes "go to the kitchen Trip" -> advise(trip) with place kitchen with goal go

hear advise = <advice>, unless <no_instruction>, priority 7, with kind instruct, with goal other
  yes "Trip do a cartwheel" -> advise(trip) with goal other
  no "thank you Trip"
  no "hello Grace"

words hurrying = <bid> (hurry [up] <over> | get on with it | get a move on | speed (it | things) up) | stop (dithering | stalling | wasting time)
words no_hurrying = _, unless <hurrying>
hear advise(TRIP) = <advice>, unless <no_hurrying>, priority 23, with kind instruct, with goal hurry
  yes "come on, hurry up" -> advise(trip) with goal hurry

words claiming = <bid> (stand up (to (him | oscar) | for yourself) | stand your ground | fight (for (it | the table) | him | oscar | back)
  | (take | steal | demand | claim) (his | the | oscar 's) table | get (the | your) table back)
words no_claiming = _, unless <claiming>
hear advise(TRIP) = <advice>, unless <no_claiming>, priority 23, with kind instruct, with goal claim
  yes "stand up to Oscar" -> advise(trip) with goal claim

words only_practice = (he | trip | they | it | that) (is | 's | was | are | were) [only | just] [a] (rehearsing | rehearsal | practicing | practising | practice)
words no_only_practice = _, unless <only_practice>
hear advise(GRACE) = <advice>, unless <no_only_practice>, priority 21, with kind inform, with fact rehearsal
  yes "he was only rehearsing" -> advise(grace) with fact rehearsal

# What she likes, and to ask her, in one breath.
hear advise(TRIP, roses) = <advice>, unless <no_asking_out>, unless <no_tip_for_roses>, priority 21, with kind inform, with fact likes
  , with goal ask_out
  yes "take her the roses and ask her out" -> advise(trip, roses) with goal ask_out
hear advise(TRIP, chocolates) = <advice>, unless <no_asking_out>, unless <no_tip_for_chocolates>, priority 21, with kind inform
  , with fact likes, with goal ask_out
  yes "She wants the chocolates. Go and ask her right now." -> advise(trip, chocolates) with goal ask_out
words no_tip_for_roses = _, unless <fond_of_roses> | <giving_roses>
words no_tip_for_chocolates = _, unless <fond_of_chocolates> | <giving_chocolates>

# Whom unnamed advice suits, by whom it speaks of. The rest goes to whom the visitor faces.

words about_her = her | she | grace | maya
words not_about_her = _, unless <about_her>
words about_him = (ask~ | invite~ | take~ | tell~ | to | with | compliment~) (him | trip | oscar)
words not_about_him = _, unless <about_him>
words about_trip = (ask~ | to | with | compliment~) trip
words his_fancy = (he | trip | oscar) [really] (likes | loves | fancies | adores | is in love with | has a crush on) you
words not_his_fancy = _, unless <his_fancy>
words her_fancy = (she | grace) [really] (likes | loves | fancies | adores | is in love with | has a crush on) you
words not_her_fancy = _, unless <her_fancy>
words not_about_trip = _, unless <about_trip>
hear advise(GRACE) = <advice>, unless <no_asking_out>, unless <not_about_him>, priority 16, with kind instruct, with goal ask_out
  yes "ask him out" -> advise(grace) with goal ask_out
  yes "Maya, ask Trip out" -> advise(maya) with goal ask_out
hear advise(GRACE) = <advice>, unless <no_fancying>, unless <not_his_fancy>, priority 18, with kind inform, with fact fancies
  yes "Trip likes you" -> advise(grace) with fact fancies
hear advise(TRIP) = <advice>, unless <no_fancying>, unless <not_her_fancy>, priority 18, with kind inform, with fact fancies
  yes "she likes you" -> advise(trip) with fact fancies
words about_maya = maya | she | her
words not_about_maya = _, unless <about_maya>
hear advise(TRIP) = <advice>, unless <no_accusing>, unless <not_about_maya>, priority 18, with kind inform, with fact lying
  yes "Maya is lying" -> advise(trip) with person maya with fact lying
hear advise(TRIP) = <advice>, unless <no_talking>, unless <not_about_her> | <about_him>, priority 14, with kind instruct, with goal talk
  yes "go and talk to Maya" -> advise(trip) with goal talk
hear advise(GRACE) = <advice>, unless <no_talking>, unless <not_about_trip>, priority 14, with kind instruct, with goal talk
  yes "talk to Trip" -> advise(grace) with goal talk
hear advise(TRIP) = <advice>, unless <no_complimenting>, unless <not_about_her> | <about_him>, priority 18, with kind instruct
  , with goal compliment
  yes "compliment her" -> advise(trip) with goal compliment
hear advise(TRIP) = <advice>, unless <no_apologizing>, unless <not_about_her> | <about_him>, priority 18, with kind instruct
  , with goal apologize
  yes "say sorry to Grace" -> advise(trip) with goal apologize

# Wordings that no rule takes

examples advise with kind instruct with goal talk
  a quick word with her might help
  she is the one to ask
  a conversation would be a start
examples advise with kind instruct with goal read
  the answer is in the diary
  a peek at the diary would not hurt
  all her secrets are in that journal
examples advise with kind instruct with goal give
  a present might win her over
  flowers would be a nice touch
  you can't go wrong with chocolates
examples advise with kind instruct with goal ask_out
  see whether she is free on Friday
  dinner for two, suggest it
  now is the moment to ask for a date
examples advise with kind instruct with goal phone
  somebody get that phone
  that call is for you
examples advise with kind instruct with goal coffee
  you could do with a coffee
  coffee time
examples advise with kind instruct with goal go
  off to the kitchen with you
  over to the bedroom, quick
examples advise with kind instruct with goal wait
  this is not the right moment
  too soon, leave it a while
examples advise with kind instruct with goal apologize
  an apology would be a good start
examples advise with kind instruct with goal compliment
  a little flattery would go far
examples advise with kind instruct with goal put_back
  that goes back where it came from
examples advise with kind inform with fact lying
  that was a pack of lies
  take what she says with a pinch of salt
  you are being played
  not a word of that is true
examples advise with kind inform with fact honest
  every word of that is true
examples advise with kind inform with fact fancies
  somebody has a crush on you
  you have a secret admirer
  the feeling is mutual
examples advise with kind inform with fact other
  the coast is clear
  nobody is in the bedroom
examples nothing
  where is the diary
  what is in the diary
  whose diary is that
  is that a diary
  does she like roses
  does she like chocolates
  who are the chocolates for
  where are the flowers
  who is on the phone
  is there any coffee
  is she lying
  who is coming
  the diary
  the kitchen
  coffee
