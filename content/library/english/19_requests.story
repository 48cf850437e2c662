# Asking a character to do what the staging can do. Each rule ends on its verb and spells no word, so that
# the same words still make their suggestion or their question. The objects are found after the verb:
# `with thing wanted` drops a request that names no thing, and `with person wanted` takes a last name as its object.

words passed_asking = !!((can | could | would | will) you | you (should | could | must) | let us) _ _
  | !!(why do not you) _ _ _ _ | !!(would you mind | you need to | you have to) _ _ _ | !!(i (want | need) you to) _ _ _ _
  | !!(go (and | on)) _ _ | !!(go | come) _
words passed_softly = !!(please | just | maybe | kindly | both | go) _
words asking_to = <start> [<passed_asking> [<passed_softly>]]
words may_i = !!((can | could | may) i) _ _ [<passed_softly>]
words something_to_drink = drink | one | another | some | glass | refill | wine | top up | more

hear request = <asking_to> !!((sit | sitting) !(still | tight | with (it | that)) | (have | take) a seat) _
  , priority -1, with verb sit
  yes "Sit down" -> request with verb sit
  yes "why don't you take a seat" -> request with verb sit
  no "don't sit down"
  no "I sit down all day"
hear request = <asking_to> !!((stand | get | standing | getting) up !(for | to | early)) _, priority -1, with verb stand
  yes "could you stand up" -> request with verb stand
  no "stand up for yourself"
hear request = <asking_to> !!((step | back | move | stand) (back | off | away) !to | give me some (space | room)) _
  , priority -1, with verb step_back
  yes "back off" -> request with verb step_back
hear request = <asking_to> !!(come [over] (here | closer | to me)) _, priority -1, with verb go, with for visitor
  yes "come over here" -> request with verb go with for visitor
hear request = <asking_to> !!((go | walk | move) [over | back] (to | into | after) <partner> <over>) _
  , priority -1, with verb go, with person wanted
hear request = <asking_to> !!((go | walk | move | stand) [over | back] (to | into | in | by)) _
  , priority -1, with verb go, with thing wanted
hear request = <asking_to> !!((look | turn) (at | to) me | face me) _, priority -1, with verb turn, with for visitor
hear request = <asking_to> !!(((look | turn) (at | to) | face) <partner> <over>) _, priority -1, with verb turn, with person wanted

hear request = <asking_to> !!((pour | pouring) (me | us) | (get | fix | make | give) me [a | a bit] <something_to_drink> (<over> | of)
  | top me up | (fill | refill) my (glass | cup)) _
  | <may_i> !!((have | get) [a | a bit] <something_to_drink> [<something_to_drink>] (<over> | of)) _
  , priority -1, with verb pour, with for visitor
  yes "pour me one" -> request with verb pour with for visitor
  yes "could I have another drink" -> request with verb pour with for visitor
hear request = <asking_to> !!((pour | pouring) !(your heart | it (on | out))) _, priority -1, with verb pour, with person wanted
hear request = <asking_to> !!(drink (up | your | some | it) | (have | take) a (drink | sip)) _, priority -1, with verb drink
  yes "have a drink" -> request with verb drink

hear request = <asking_to> !!((give | hand | pass | bring | show | get | giving | passing) (me | ... (to me | here | over) <over>)) _
  | <may_i> !!(have | hold | see) _
  , priority -1, with verb give, with for visitor, with thing wanted
hear request = <asking_to> !!((give | hand | pass | giving) (<partner> | ... to <partner>)) _
  , priority -1, with verb give, with thing wanted, with person wanted
hear request = <asking_to> !!(pick ... up | (take | grab | hold) !(it (easy | from | out | back | slow) | that back | a | on | care)) _
  , priority -1, with verb take, with thing wanted
hear request = <asking_to> !!((put | set | putting) ... (down | back | away | on) | drop the) _
  , priority -1, with verb put, with thing wanted
hear request = <asking_to> !!((open | opening) !up) _, priority -1, with verb open, with thing wanted
hear request = <asking_to> !!((close | shut | closing | shutting) !(up | it $)) _, priority -1, with verb close, with thing wanted

hear request = <asking_to> !!((hug | hold) me | give me a hug) _ | <may_i> !!((have | get) a hug) _
  , priority -1, with verb hug, with for visitor
  yes "can I have a hug" -> request with verb hug with for visitor
hear request = <asking_to> !!((hug | hugging | embrace) (<partner> | it out | $) | hold <partner> <over> | give <partner> a [big] (hug | cuddle)) _
  , priority -1, with verb hug, with person wanted
  yes "just hug each other" -> request with verb hug
hear request = <asking_to> !!((comfort | console) <partner> | (hold | take) (his | her) hand) _
  , priority -1, with verb comfort, with person wanted
