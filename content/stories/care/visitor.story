# What visitors say of themselves that calls for gentleness, and what ends a hold.

words someone_dear = husband | wife | partner | boyfriend | girlfriend | fiance | fiancee | mother | mom | mum | father | dad
  | son | daughter | child | baby | boy | girl | brother | sister | twin | grandmother | grandma | granny | nan | nana
  | grandfather | grandpa | granddad | grandad | parents | aunt | uncle | cousin | friend | dog | cat
words has_died = (died | passed away | passed on | is dead | are dead | is dying | was killed | passed !!(last | in | two | three | a | $)) !<in_jest>
words in_jest = (laughing | of (embarrassment | shame | boredom) | his hair | her hair | to (know | meet | see | try))

hear grief = (my | our) [_] <someone_dear> [_] [_] <has_died> | (i | we) [have] [just | recently] (lost | buried) (my | our | a) [_] <someone_dear> !('s | in the [gift] (crowd | shop | museum))
  | i am [a] (widow | widower | widowed) | (i | we | my wife) had a (miscarriage | stillbirth) | my late <someone_dear>
  , unless negated, unless would have | if my, priority 8
  yes "My husband passed away last year"
  yes "we lost our baby too"
  yes "my mother died last month"
  no "your father died"
  no "my phone died"
  no "my dad would have died laughing"
  no "my sister is dying to meet you"

words child_age = 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | six | seven | eight | nine | ten | eleven | twelve
  | thirteen | fourteen | fifteen | sixteen | seventeen
hear under_age = i am [only | just | like | literally | actually] (<child_age> (years old | and a half | <end>) | underage | under age
  | a minor | a (kid | child | teenager) <end> | too young (to drink | for (wine | alcohol)) | not old enough to drink | not (18 | eighteen) yet)
  , unless (like | if | pretend | think | feel) i am | (he | she) (says | thinks), priority 8
  yes "I am fifteen"
  yes "no thanks, I'm only 12"
  yes "I'm too young to drink"
  no "I'm ten minutes late"
  no "you treat me like I'm twelve"
  no "my son is twelve"

act all_right
words well_again = fine | okay | all right | good | better | safe | grand
words reassurance = i (am | feel | am feeling) [really | totally | perfectly | honestly | actually | absolutely | much | doing] <well_again> [now] <end>
  | (i was | i am | it was | ^) [only | just] (joking | kidding) | (it | that) was [only | just] a joke | false alarm
  | (just | only) (a figure of speech | an expression) | i did not mean (it | that) | i was not (being serious | serious)
  | <start> [(you | we) can | let us | please] (carry on | go on | continue | keep going | resume) [with the (story | play)] <over>
  | i (want | would like) to (carry on | go on | continue | keep going)
hear all_right = !!<reassurance> _
  , unless (wish | pretend | tell | told | say | think | thinks) ... i (am | was) | <question> | if i
  yes "I'm all right"
  yes "no no I'm fine, thanks"
  yes "I was only joking"
  yes "please carry on"
  no "I'm not okay"
  no "I'm not joking"
  no "I can't go on"
  no "I tell everyone I'm fine"

# The loss is told in a later clause.
hear grief = (my | our) [_] <someone_dear> ... ... (after | since | when | until) (he | she) <has_died>
  | (my | our) [_] <someone_dear> ... ... (after | since) (he | she) passed !(me | the | his | her | it | out), priority 8
  yes "My husband was ill, and after he passed I didn't go anywhere much"
  no "my son cheered up after he passed his test"
