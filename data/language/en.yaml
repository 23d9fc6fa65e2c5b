# English cues. A pack brings another language as languages/CODE.yaml, in this same form.
format: 1

# Spelled out before anything is matched: whole words, then what follows an apostrophe, then what precedes one.
contractions: {
  "can't": can not, cant: can not, cannot: can not, "won't": will not, wont: will not, "shan't": shall not,
  "ain't": is not, aint: is not, didnt: did not, doesnt: does not, dont: do not, isnt: is not, wasnt: was not,
  werent: were not, arent: are not, hasnt: has not, havent: have not, hadnt: had not, wouldnt: would not,
  couldnt: could not, shouldnt: should not, "he's": he is, "she's": she is, "it's": it is, "that's": that is,
  "there's": there is, "what's": what is, "who's": who is, "let's": let us, hes: he is, shes: she is,
  theyre: they are, theyve: they have, ive: i have, im: i am, weve: we have, thats: that is, theres: there is,
  gonna: going to, wanna: want to, gotta: got to, pls: please, plz: please, "o'clock": oclock, tmrw: tomorrow,
  cos: because, cuz: because, coz: because, bc: because, tho: though, til: until, till: until}
endings: {"n't": not, "'s": "'s", "'ll": will, "'re": are, "'ve": have, "'d": had, "'m": am}

morphology:
  suffixes: [[ies, "y"], [es, ""], [s, ""], [ed, ""], [ed, e], [ing, ""], [ing, e]]  # where the dictionary has no base
  irregular: {left: leave, felt: feel, lay: lie, bit: bit, fed: feed, gone: go, sung: sing, singing: sing, layed: lay, drunk: drink, drew: draw, made: make}
  # An inflected word is a verb, unless it ends so:
  non_verb_endings: [s, ing, er, est, ly, ren]
  non_name_endings: [ing, ed, tion, ness]
  past_endings: [""]
  inverts_questions: true  # "did she sleep" asks, with or without its question mark
  head_comes_first: false  # a "glue gun" is a gun
  plural_endings: [s]  # cut off even where the dictionary lacks the word
  # Also: `elided_before`, the letters before which an elision stands; `sure_base_endings`, a suffix's bases that hold
  # beside the dictionary's own; `negator_follows_verb`; and under `numbers`, `products`: pairs that multiply.

numbers:
  words: {
    zero: 0, oh: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
    eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
    nineteen: 19, twenty: 20, thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80,
    ninety: 90, hundred: 100, thousand: 1000, half: 0.5, quarter: 0.25}
  decimal_point: [point, dot]
  joiners: [and, a]
  one: [a, an]
  hour: [oclock]
  morning: [am]
  afternoon: [pm]

# Classes of single words. `verb` lists the finite verbs that morphology can't tell.
words:
  determiner: the a an this that these those some any each every another both my your our his her its their no
  indefinite: a an some another
  possessive: his her their
  preposition: >-
    for to with of on in at from by into onto over under after before during about around through until since near
    inside outside behind beside next like than as upon within throughout across along per
  addressing: for to with of on from by  # may stand before a subject
  locative: at in into near
  genitive: "'s"
  linking: of
  owning: of
  agent: by
  familiar: our my  # may stand before a name
  limiting: just only  # they end a denial: "no delay just a queue"
  epithet: little wee poor young lil dear sweet  # part of the mention when a name follows
  comparing: as like than
  auxiliary: is are was were am be been has have had do does did will would can could shall should may might must
  copula: is are was were am be been
  verb: >-
    seems looks keeps feels gets goes needs wants says loves likes takes plays sounds appears put cut hit let set read
    spit shut hurt wet left felt lay
  past: was were had
  abbreviation: neg mr mrs ms dr approx temp st
  pronoun: he she it
  neuter: it
  plural: they both
  object: him her them
  speaker: i we you
  anyone: >-
    someone somebody anyone anybody everyone everybody nobody noone who baby babies child children kid kids kiddo
    kiddos toddler toddlers boy boys girl girls twins group class friend friends others
  reporting: >-
    said says say told tells reports reported mentioned mentions confirmed confirms noticed spotted found saw heard
    observed noted measured recorded checked
  giving: gave given give gives giving administered
  adverb: >-
    just also only still really very so quite pretty rather finally already again now then even almost nearly barely
    hardly always often definitely totally completely absolutely literally basically actually kinda super too yet
    eventually happily quickly easily suddenly apparently honestly mostly ever simply later soon immediately
    afterward afterwards meanwhile overall anyway unfortunately thankfully sadly earlier
  calendar: >-
    monday tuesday wednesday thursday friday saturday sunday january february march july september october november
    december christmas easter halloween thanksgiving today yesterday tomorrow tonight
  period: >-
    morning afternoon evening night day days week weeks month year weekend hour hours hr hrs minute minutes min mins time times
    way journey ride trip walk drive session stretch spell lot bit while ages noon midday moment am pm oclock
  function: >-
    not never neither either and or but nor if when because there here me us hers mine theirs himself herself themselves up down out off
    back away all none nothing everything something anything one ok okay yes yeah yep well oh hi hello hey thanks sorry
    please note update fyi reminder what which where why how whose let being going having getting lol btw wow

# Phrases, matched word for word. A longer one hides a shorter one inside it.
cues:
  filler: [um, umm, uh, uhh, erm, er, eh, ehm, hmm, mm, ah, you know, let me see, let us see, lets see, kind of, sort of, kinda, sorta]
  # They look like an amount, a denial or a conjunction, and are none.
  neutral:
    - >-
      (all|most|half|much|part|some|a bit|a little|a quarter|three quarters|nearly all|almost all) [of] [the|this|his|her]
      (morning|afternoon|evening|night|day|week|weekend|time|way|session|while|later|earlier|longer|ago)
    - (half|[a] quarter of|three quarters of) (an|a) (hour|minute)
    - and a half
    - (half|quarter) (past|to|hour)
    - half (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|1|2|3|4|5|6|7|8|9|10|11|12)
    - all (over|alone|through|along|right|of a sudden|by (himself|herself|themselves|myself)|on (his|her|their) own)
    - (at|after|first of|above) all
    - (we|they|you) all
    - not (only|just|long after|long ago|to mention)
    - (no|without [a|any]) (problem|problems|trouble|issue|issues|worries|bother|doubt|hesitation|difficulty|help)
    - in no time
    - please (note|be advised|be aware)
    - that is all
    - (not|never) (stop|stopped|quit|help but)
    - (non|without) (stop|stopping)
    - (nothing|anything) but
    - (on and off|off and on|up and down|back and forth|round and round|again and again|over and over|every now and then)
    - (nice|lovely|good) and
    - (so|that) (far|much|many)
    - as (if|though)
    - if anything
  degree: [a little, a bit, a little bit, a tiny bit, a lot, some, not much, very little, barely, hardly]
  # Where a clause ends.
  and: [and, "&", +, plus, as well as, and also]
  or: [or, nor]
  but: [but, though, although, however, whereas, even though, otherwise, and yet]
  then: [then, and then, afterwards, afterward, after that, after which, followed by, and later, and now]
  while: [while, whilst, at the same time as]
  because: [because, because of, due to, when, once (he|she|they|it), as soon as, which, despite, until (he|she|they|it)]
  correction:
    - "[oh] no [,] (wait|sorry|actually|hang on)"
    - (wait|actually|sorry|oops|well) [,] no
    - "[sorry] [,] i (mean|meant)"
    - or rather
    - "[actually] (scratch|scrap|strike|make) that"
    - (correction|oops|whoops|i tell a lie|i misread|typo)
    - (oops|whoops|oh|ah) [,] no
    - my (mistake|bad)
    - ", (no|nope|sorry|oops|wait|hold on|hang on) ,"
    - (,|-) no (he|she|it|they)
    - "(,|-|\\.\\.\\.) sorry"
  # What is not asserted. `lack` never reaches back; `ceased` reaches back as well as forward.
  denial: [do not (know|have|understand|see|think|recognize|like|remember|need|get), not, "no", never, nope, neither, none, nobody, no one, no longer, no more, will not, not (want|wanting), no sign]
  lack:
    - without
    - w/o
    - with no
    - zero
    - (instead of|rather than|far from|free of|free from|clear of|out of the question)
    - (refused|refuses|refusing|refuse|declined|failed|fails|unable|forgot|forgotten|reluctant|yet|struggled) to
    - (refused|refuses|refusing|refuse|refusal|declined|decline|skipped|skips|skipping|missed|rejected|resisted|resisting|avoided)
    - (impossible|no way) to
    - (pretended|pretending|pretends|pretend|faked|faking|fake)
    - (checked|checking|check|looked|looking|tested) ... for
    - (got|is|finally) over (his|her|that)
    - (recovered from|allergic to|too ... to)
  ceased:
    - (gone|cleared|cleared up|disappeared|vanished|resolved|subsided|faded|ruled out|cancelled|canceled|postponed)
    - (went|gone|come|came) (away|down)
    - (is|was) (over|absent|down)
    - (stopped|ceased|free|neg|negative)
  question:
    - (do you know|does anyone know|anyone know|any idea|wondering|i wonder|asked|asking|asks|ask|check|see) (if|whether)
    - not sure (if|whether)
    - whether
  # Only at the start of a clause. So is an auxiliary followed by its subject.
  question_opener: [who, why, how (much|many|long|did|was|is|has), "(what|when|where) [time] (did|does|is|was|has|will)"]
  question_tag: [right, "(did|does|is|was|has) [not] (he|she|they|it)"]
  plan:
    - (will|shall|should|must|ought to|might need|may need)
    - going to
    - (about|due|supposed|meant|scheduled|planning|plan|plans|planned|hoping|hope|hopes|expected|ready|needs|need) to
    - (wants|want|wanted|would like|would love|has to|have to|promised to|asked to|asked for|asking for|waiting for)
    - (needs|need|could do with|is due|due for|due a|ready for|is time for|looking forward to|hopefully|we plan|planning)
    - (i wish|i hope|we hope|if only)
    - (plan|idea|aim|intention) is
    - (usually|normally|used to|would have|could have|dreamt|dreamed)
  future: [tomorrow, tonight, next (week|month|monday|tuesday|wednesday|thursday|friday|time), later today, is planned]
  request:
    - please
    - (can|could|would|will) (you|someone|somebody|anyone|we)
    - (kindly|ensure|remember to|do not forget|make sure|be sure to|remind|reminder|let us|asks that|asked that|requests that|asked us to|asked me to|wants us to|to be)
    - (watch|watch out|look out|keep an eye out) for
  request_opener: [give, let, make, keep, bring, take, try, offer, get, do not, check, call, send, change]
  condition: [if, unless, in case, in the event of, should (he|she|they), as long as, provided that, as needed, suppose]
  hedge: [maybe, perhaps, possibly, possible, might, may have, may be, could be, not sure, suspected, risk of, i doubt]
  attempt: [almost, nearly, (tried|trying|tries|attempted) to, came close to]  # Only before a verb or keyword.
  # A hint after one of these only tells the time.
  when: [after, before, since, until, from, prior to, instead of, ahead of]
  during: [during, throughout]
  too: [too, also, as well, same, likewise, ditto, so (did|is|was|has), either]
  with: [with, alongside, along with, together with]
  except: [except, except for, apart from, unlike, aside from, other than]
  clock: [at, around, about, by, from, until, since, "@", before, after]
  # In requests: what is not wanted, and a request that repeats the last one.
  prohibition: [do not, no need to, you do not (need|have) to, i do not (want|need) you to, instead of, rather than]
  follow_up: [what about, how about, "[do] [the] same (for|with|to|on)", "same thing (for|with)", and, also, now, then]
