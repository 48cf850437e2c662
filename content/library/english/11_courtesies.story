# Greetings, farewells, thanks and apologies.

words hello = hello | hi | hiya | howdy | heya | greetings | hola | aloha | bonjour | salutations | ahoy | hallo | hullo
words pleased = good | nice | great | lovely | wonderful | glad | happy | pleased | pleasure | delighted | fun
  | fantastic

hear greet = <hello> [there] | <start> good (morning | afternoon | evening | day)
  | <start> (morning | evening | afternoon) (<over> | all | everyone | folks)
  | <start> hey (there | guys | you two | everyone | buddy | man | friend) <end> | long time (no see | <over> | huh)
  | it has been (ages | a while | too long | so long | forever | years) <end>
  , unless <quoting>
  yes "oh hi there"
hear greet = (hey | yo) [there | guys], alone, confidence 0.8
hear get_attention = hello ? $, alone, confidence 0.7
hear greet = <pleased> to [finally] (see | meet) (you | your) | !!(<pleased> to be here) _, priority 1
  yes "so good to see you both"
hear greet = how (are | have) (you | things) [two | guys | both | all] [doing | been | going | feeling
  | keeping] (<end> | this (evening | morning) | these days | lately)
  | how (is | has) (it | life | everything | your (day | evening | night)) [been] [going | treating you
  | hanging] (<end> | with you)
  | how (are | is) (things | everything | life | it) [going | been] (for | with) you
  | how (you are | you have been) [doing] <over>
  | (are things | is everything | is life | is it) going (well | good | okay)
  | how (do you do | you doing | you been | goes it) <end>
  | <start> what is (up | new | happening | good | shaking) (<over> | with you $)
  | <start> (are you | you) (doing (well | okay | good) | well) <over> | how was your day
  | hope (you are | all is | everything is) [doing | keeping] (well | good) <over>
  yes "how have you been"

hear greet = how (the (devil | hell | heck) | on earth) (are | have) you | how you are [doing] <over>
  | <pleased> to (finally be here | meeting you | make your acquaintance)
  | i (trust | hope) you are [both | all] [keeping | doing] well | ^ hey !!<name> _ hey | <start> welcome back <over>
  | how is your (day | week | morning | evening | weekend) [going | been] <end> | <start> all right (mate | pal) $
  | it has been (donkey 's years | such a long time | a long time | a minute | so many years) <end>
  | ^ high !!(<name> | there | guys | everyone) _ $
  , priority 1, confidence 0.8
  yes "how on earth are you"
  no "how on earth did it break"

hear goodbye = later (gator | gater | alligator) | in a while crocodile
  yes "later, alligator"
hear goodbye = goodbye | bye | farewell | adios | cheerio | ciao | au revoir | sayonara | toodles | <start> good night
  | see you [guys | two | both | all] (later | soon | around | tomorrow | next | again soon | in a | then)
  | <start> [i will] see you [guys | two | both | all] <over>
  | <start> (later | laters | so long | peace [out] | night) <over>
  | (catch | talk to | speak to | speak with | talk with) you (later | soon | tomorrow | next time)
  | talk (later | soon) | take care (<over> | of (yourself | yourselves)) | until (next time | we meet)
  | have a (good | nice | great | lovely) (night | day | evening | one | weekend)
  | (i | we) <adverbs> (have to | have got to | got to | need to | must | should | had better | would better | better
  | ought to | will | am going to | will have to | want to) <adverbs> [to] (go | leave | run | head (out | off | home)
  | get going | be (going | off | leaving | on my way | heading (out | off | home)) | hit the road | dash | split
  | bounce | scoot | take off | go home | get home | get out of here) (<end> | for now)
  | <start> got to (go | run) <end>
  | have a (good | nice | great | lovely | wonderful) (life | week | rest of | afternoon)
  | i am (leaving | off | out | going | going home | heading (out | home | off) | out of here | signing off
  | off (to bed | home)) [now] <over>
  | time (for me to | to | i) (go | leave | left | went | head (out | home)) <end> | i can not stay <end>
  | call it a (night | day) | (see | let | show) myself out
  , unless negated, unless <quoting> | to have a, priority 1
  yes "I really should get going"
  no "I have to go to the bank on Monday"
hear goodbye = good night $, unless (a | <quoting>) ... good night
hear goodbye = (<pleased> | <good> | enjoyed) (talking | chatting | speaking | conversing | catching up)
  | (was | has been) [such] a <adverbs> (<pleased> | pleasant) (chat | talk | conversation | visit)
  | <start> <pleased> (talk | chat) <end> | enjoyed (our | this | the) (chat | talk | conversation)
  | was [a | so | really | very] <pleased> (seeing | meeting | to (see | meet | talk | chat | speak | catch up))
  | (<pleased> | <good>) to [be able to | get to] (talk | chat | speak
  | have (this | a) (talk | chat | conversation)) (to | with) you
  | it (was | has been) [a] (pleasure | real) $ | it is getting late | that is all for (now | today)
  , priority 1, confidence 0.8

words leave_taking = go | leave | take my leave | (wish | bid) you [both] [a] good night | dip | dash | run | fly
  | head (back | out | home | off)
  | get (home | back | off | going)
  | be (heading | getting) (back | home | along | off) | make (a move | tracks) | push off | shoot off | say good night
  | go (home | to my (house | home)) | love you and leave you | turn in | get a move on
hear goodbye = (i | we) <adverbs> (must [to] | (had | would) better | would best | best | should | will | am going to
  | need to | have to | ought to) <adverbs> <leave_taking> (<over> | soon | before)
  | i (must | had better | would better | need to | have to) get (home | back home) | ^ ta for now
  | (best | better | time) (if | that) i (go | leave | went | left | head) | mind how you go
  | (my | the) (uber | taxi | cab | ride | lift) (is | 's) (here | waiting | outside)
  | ^ by (guys | everyone | now | for now) $
  | do this (again | another time | some other time) [sometime | soon] $
  | see you (another time | sometime | in the morning | on _ $) | that is (it | all) for (today | tonight)
  | <pleased> to (talk | chat) <over> | glad we (could | got to) (talk | chat | catch up)
  | i am done (talking | chatting)
  , unless negated, unless if you | unless | or i, priority 1, confidence 0.8
  yes "I'd best be getting back"
  no "I won't dash"

hear thank = thanks !(to !(you | all | everyone)) | thank (you | u) | thank <name> $
  | <start> (cheers | ta | gracias | merci) (<over> | for !now) | much (obliged | appreciated)
  | appreciate~ (it | that | this | you | your | the | all | what | everything | $)
  | <i_am> (grateful | thankful | indebted) | my (thanks | gratitude) | i owe you [one] $
  | (kind | nice | sweet | generous | thoughtful | good) (of you | to think of me) | <start> you should not have $
  | (want | like | have | wanted) to thank | <start> <adverbs> (grateful | thankful) | can not thank you
  , unless <person> (should | never | could) (thank | appreciate) | to appreciate
  , unless (not | never) <adverbs> (appreciate~ | grateful), unless <quoting>, priority 1
  yes "thanks so much for having me"
  no "you never thank anyone"

hear thank = you <adverbs> (should | need) not have (gone to | bothered | done all) | bless you for
  | bless your heart for
  | you (are | were | have been) <adverbs> (too kind | a [big | great | huge] help | helpful | a lifesaver)
  | (kind | good | sweet | nice) [of you] to (invite | have | ask) me | <start> thank for | my appreciation
  | my [sincere | deepest | heartfelt] (gratitude | thanks) | you are (the best | a (doll | dear | star | saint | gem
  | angel)) for | means (a lot | so much | the world) [to me]
  , unless not <adverbs> (helpful | kind | a), priority 1, confidence 0.8
  yes "you needn't have bothered"
  no "you are not helpful"

hear thank = you [two | guys] <adverbs> did not (have | need) to (do | go | get | bring | make)
  | ^ [oh | aw | aww] (that is | how) <adverbs> (kind | generous | thoughtful | sweet | considerate) <over>
  | (helpful | considerate | decent | lovely) of you | ^ you are (very | so | most) (kind | thoughtful) $
  | you remembered <over>
  | you are (too | so) (good | kind | sweet | generous) to me
  , unless negated, priority 2, confidence 0.8
  yes "that's really thoughtful"
  no "that's not very kind"
# Thanks that open a sentence come before the opinion that follows.
hear thank = ^ (thanks | thank you) for !(nothing | ruining | wasting | spoiling
  | wrecking) !!_, unless <insult>, priority 2
  yes "thanks for telling me, that is awful"
  no "thanks for nothing"

hear apologize = sorry | apologies | (my | (i | we) owe you [both] an) apology
  | (i | we) <adverbs> [(must | should | want to | would like to | have to | sincerely) <adverbs>] apologize
  | my (bad <end> | bad (for | about | on) | fault | mistake | error) | excuse me for | (forgive | pardon) (me | my)
  | <start> (oops | whoops) | i did not mean (to | it | that | any) | i should (not | never) have
  | i (was wrong | messed up | screwed up | regret) | i take (it | that) back | no (offense | offence) !(but | <pronoun> | <determiner>) | excuse my
  | i feel <adverbs> (bad | terrible | awful | guilty) (about | for (saying | that))
  , unless (not <adverbs> sorry | not [going to] apologize), unless <quoting>
  , unless (say [you are] | tell <person> [that] you are | will be | (he | she) is) sorry !(for (the | being))
  , priority 1
  yes "I'm so sorry about that"
  no "I'm not sorry"
hear apologize = i (am | was | have been | feel like) <adverbs> <article> (<insult> | stupid | rude | thoughtless
  | out of line)
  , unless negated, priority 2, confidence 0.7
  yes "I was such an idiot"
# Blame that the speaker turns on themselves is no criticism of the hosts.
hear apologize = (<bad> | wrong | careless | clumsy) (of me | on my part)
  | (that | this | it | one) (is | was | 's) on me <over>
  | i <adverbs> (messed | screwed | mucked | fouled) (that | it | this | things) up
  | i (misspoke | overreacted | overstepped)
  | came out [all] wrong | none of my business | i did not (realize | know) (it | that) was (a sore | a sensitive
  | a touchy | private) | i (spoke | said (it | that)) without thinking | i never (meant | intended | wanted) to (cause
  | hurt | upset | start | offend | make) | my foot in (it | my mouth) | i spoke (too soon | out of turn)
  | <start> my b <over>
  | did not mean (anything | for | to (sound | be | come | say
  | hurt | upset)) | (not | no) (want | mean) to offend
  | i hope i (have | did) not (cause~ | upset | offend~ | hurt | spoil~ | ruin~)
  | <start> [do | please] forgive (an | a | this)
  | i wish i had not (said | done | asked | mentioned | brought) | i (make | made) [a] mistake
  | i feel <adverbs> (guilty | ashamed | dreadful | bad now) | i feel <adverbs> (bad | awful | terrible
  | horrible) (for !(<person> | them | the) | about (what i | that))
  | <bad> (thing | question) (for me to | of me) | forget (i | that i) (said | mentioned | asked | spoke)
  | <start> how (careless | clumsy)
  | i hope i (have | did) not (make | made | say | said | ruin)
  , priority 2, confidence 0.8
  yes "that was unkind of me"
  no "that was unkind of him"
hear pacify = (do not | no need to | do not (have | need) to) (be sorry | apologize | thank me)
  | nothing to (be sorry | apologize) (for | about)
  , priority 2
  yes "don't be sorry"
hear express_sad = sorry (for (your | you | the loss | her | him) | to (hear | see) | about your | that happened
  | you (are | feel | had | have))
  | my condolences | (that | it) is too bad
  , priority 1
hear pacify = !!(sorry (for your | to hear | that happened | you (are | had | have)) | take care of yourself) _
  , confidence 0.7
hear provoke = <i_am> not sorry | sorry not sorry, priority 1, confidence 0.7

hear get_attention = <name>, alone
hear get_attention = <start> (hey | yo | oi | psst | ahem | excuse me | listen | look | wait | hold on | hang on
  | guys | you two) <over>
  | over here | look at me | listen to me | (can | may) i (say | ask) something | (anybody | anyone) (home | there)
  | i am [still | standing] [right] here | (wait | hold on | hang on | just) a (second | minute | moment | sec)
  | <start> one (sec | second | moment) | can you hear me | hear me out
  yes "hey, listen"

hear get_attention = (butt | cut | jump | chime) in <over> | (can | may | could) i (stop you | interrupt | speak
  | talk) (<end> | there | for)
  | (can | could | may) i (grab | borrow | have | steal) you for a | (can | could | may) i (say | add | ask) (one
  | a) (thing | word | question)
  | <start> pardon me !!<name> | <start> (hold up | look here | listen me | a (moment | word) | one question)
  | is (anybody | anyone) listening
  yes "could I butt in"
  no "he cut in line"

hear ask = <question> | _ ?, confidence 0.8, priority -1
  yes "where did you two meet"
hear ask = tell me (about | more | what | why | how) | i (wonder | was wondering | am curious | want to know)
  , confidence 0.8, priority -1
hear nothing = let us (talk about | discuss), priority 1
hear refer_to = (what | how | tell me) about [<determiner>] {what: topic}
  | (look at | what is | speaking of) [<determiner>] {what: topic} <end>
hear greet = ^ [hey | yo] [<name>] what is up !(with | there | here | between), priority 1, confidence 0.7
  yes "yo, what's up man"
  no "what's up with you two" -> greet
