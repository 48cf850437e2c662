# Words that mean something only beside what was just said: answers, options, second thoughts and follow-ups.

words i_words = i | me | my | mine | myself
words someone_else_is = ^ (my | our) [_] (wife | husband | partner | mother | mom | mum | father | dad | sister | brother | son
  | daughter | friend | neighbor | ex | parents) (is | was | are | were | 's | works | worked | has | does | teaches
  | split | got | had | did | divorced | left | died | used | always | never)

# A name after one of these is spoken of, and not to.
words before_a_name = love | like | hate | marry | leave | trust | meet | met | tell | ask | forgive | blame | miss | hurt
  | about | with | to | before | of | for | at | from | than | without

# Answers that need no model, and that mean the same after any question. "Go ahead" is not one: after
# "You don't mind?" it is a no.
words plain_yes = yes | yeah | sure | okay | mhm | (of course | absolutely | definitely | certainly) !not
words plain_no = no | nope | uhuh | (of course | absolutely | definitely | certainly) not | not really | not at all
words plain_tag = please | thanks | thank you | i do | i did | i would | i will | it is | i think so
words plain_answer = [oh | well] <plain_yes> [<plain_yes>] [<plain_tag>] | i think so, alone, unless (oh | yeah) sure
words plain_answer = [oh | well] <plain_no> [<plain_no>] [thanks | thank you] | i do not think so, alone
words plain_answer = [well] (maybe | perhaps | i do not know | [i am] not sure | no idea), alone

# An answer that opens with one of these is seldom the opposite, whatever follows. "Yeah" and "sure" are left out, since irony
# opens with them.
words opening_yes = [oh | well] (yes | (of course | absolutely | definitely | certainly) !not) [please] ($ | !!but)
words opening_no = [oh | well] (no | nope | (of course | absolutely | definitely | certainly) not | not really | not at all) [thanks | thank you] ($ | !!but)

# A yes on a condition is a yes, whatever the condition says of anyone.
words proviso = if | as long as | so long as | provided | providing | on (one | the) condition | on condition | assuming
words real_proviso = [only] <proviso> !(you (ask me | must know | like $ | want $ | say so | insist) | i am honest | anything | so $)
hear agree = <start> (<yes> | okay | fine | all right) !!(<real_proviso> | but !!<real_proviso>)
  | ^ !!(only if | as long as | on (one | the) condition) _
  , unless negated, unless only if you (want | like | enjoy) _ _, priority 3, with kind conditional
  yes "yes, if you both stop lying" -> agree with kind conditional
  yes "sure but only if he apologizes" -> agree with kind conditional
  no "yes, if you ask me" -> agree with kind conditional

# A question that follows an answer, and wants an answer of its own. "Why not?" and "who wouldn't?" do not.
words joiner = and | so | anyway | also | by the way
words rhetorical = why (not | would (i | you | he | she | it | they) not | would not | bother) | who (would | does | has | is) not
  | who (cares | knows | would | needs) | what (else | could | more | can i say | do you (think | expect | have to lose))
  | how (could | can | would) (i | you | it) | are you (kidding | joking | serious | crazy | insane | mad | out of)
  | what is (the (point | worst | harm) | not to) | is (the pope | water | the sky) | (do | did) you (even | really | seriously)
words tacked_on_question = ^ !<rhetorical> (why $ | how come | what about | <wh> [_] <auxiliary> !!(_ !$) | <auxiliary> (you | i | he | she | there | we) !!_)
words tacked_on_question = !<rhetorical> why (do | are | would) you (ask~ | want to know)

# Taking an answer back.
words regret = no | nope | wait | sorry | oh | oops | hang on | hold on | actually | well
words retraction = ^ [<regret> [<regret>]] (i take (that | it) back | scratch that | i [have] (change | changed) my mind
  | (that is | that was) not what i (meant | said) | i did not (mean | say) (that | it) | forget (that | i said that)
  | you (misheard | misunderstood) [me] | (can | may) i change my (mind | answer))
words second_thought = ^ [<regret> [<regret>]] (i (mean | meant) [to say] | i said | make (that | it) | on second (thought | thoughts))
  | ^ [<regret>] (wait | actually | sorry | hang on | hold on) | ^ no !!(<name> $)

# Choosing among a question's options.
words choosing_words = anything | i | will | would | have | take | like | want | love | prefer | rather | pick | choose | go | going | with | for
  | say | think | guess | vote | am | on | side | 's | the | a | an | some | one | glass | cup | of | just | me | it | is | are
  | please | thanks | thank you | not | do | no | never | and | or | then | probably | definitely | obviously | course | maybe
  | oh | well | yes | yeah | sorry | to | be | has | right | anything | anyone | but | option | though
rewrite anyone but | anybody but = anyone except
# "Anything but" has been rewritten as "far from".
words passed_over = (over | than | far from | instead of | except | without | no | sorry) [the | a | an]
words first_option = [the] (first | former) (one | option | thing | $ | please) | (number | option) one | the former
words second_option = [the] second (one | option | thing | $ | please) | (number | option) two
words third_option = [the] third (one | option | thing | $ | please) | (number | option) three
words last_option = the last (one | option | thing | $) | [the] latter
words either_option = ^ either !(of you (is | are) | way) | either (one | will do | is fine | is good) | whichever
  | whatever (you | is | works) | ^ whatever $ | i do not (mind | care) (which | $) | you (choose | pick | decide) $
  | surprise me | up to you | all the same to me | no preference
  , unless not [_] [_] either
words both_options = ^ both $ | both (please | of them | of you $) | (a bit | a little | some | one) of (both | each)
  | why not both | (have | take | like | want | say) both $ | both [of you] [are] [a bit | kind of | partly] right
  | both [of you] have a point | you both $ | all of (them | the above)
  , unless negated
words neither_option = neither | none (of | for | $ | thanks | thank you) | ^ (nobody | no one) (is | wins | $)
  | not [_] [_] either (one | of | $) | both [of you] [are] [being] [in the] wrong | ^ nothing (for me | thanks | thank you | $)
  | as bad as each other | not (taking | picking | choosing | going to (take | pick | choose)) [a] (side | sides)

hear maybe = neither (of you | one [of you]) (is | are) (right | wrong) | you are both (right | wrong), priority 3
  yes "neither of you is right, you're both being childish"

# Asking for the line again, which is not asking what it meant.
hear dont_understand = ^ [sorry | wait | excuse me] (what | huh | eh | pardon [me] | come again | say again | you what) [sorry] $
  | ^ (sorry | excuse me) ? $ | ^ i beg your pardon $
  , alone, priority 3, with kind repeat
  yes "sorry, what?" -> dont_understand with kind repeat
  no "what do you mean" -> dont_understand with kind repeat
hear dont_understand = <start> [(can | could | would) you [please]] ((say | ask) (that | it) (again | one more time | once more)
  | repeat (that | it | yourself | the question | please | $)) | <start> (one more time | once more) [please] $
  | what did (you | he | she) [just] (say | ask) <over> | what was (that | the question) [again] <over>
  | i did not [quite] (hear | catch) (that | you | it | the question | what you said) <over> | i missed (that | the question) <over>
  , priority 3, with kind repeat
  yes "could you say that again" -> dont_understand with kind repeat
  no "you can say that again" -> dont_understand with kind repeat
  no "I didn't hear anything" -> dont_understand with kind repeat

hear ask = [but | and | so | wait | oh | really] (why [is that | though | so | not] | how come | what for), alone
  , priority 2, confidence 0.8, with kind why
  yes "how come?" -> ask with kind why
