# English cues. A pack brings another language as languages/CODE.yaml, in this same form. shared/traits.yaml says
# how far each kind of cue reaches.
format: 1

# Spelled out before anything is matched: whole words, then what follows an apostrophe, then what precedes one.
contractions: {
  "can't": can not, cant: can not, cannot: can not, "won't": will not, wont: will not, "shan't": shall not,
  "ain't": is not, aint: is not, didnt: did not, doesnt: does not, dont: do not, isnt: is not, wasnt: was not,
  werent: were not, arent: are not, hasnt: has not, havent: have not, hadnt: had not, wouldnt: would not,
  couldnt: could not, shouldnt: should not, "he's": he is, "she's": she is, "it's": it is, "that's": that is,
  "there's": there is, "what's": what is, "who's": who is, "let's": let us, hes: he is, shes: she is,
  theyre: they are, theyve: they have, ive: i have, im: i am, weve: we have, thats: that is, theres: there is, whats: what is,
  wheres: where is, "where's": where is, "how's": how is,
  nto: not, dnt: do not, dnot: do not, gonna: going to, wanna: want to, gotta: got to, pls: please, plz: please, "o'clock": oclock, tmrw: tomorrow,
  cos: because, cuz: because, coz: because, bc: because, tho: though, til: until, till: until}
endings: {"n't": not, "'s": "'s", "'ll": will, "'re": are, "'ve": have, "'d": had, "'m": am}

morphology:
  undoing_prefixes: [un, de, dis]  # "unlocked" is not "locked"
  suffixes: [[ies, "y"], [es, ""], [s, ""], [ed, ""], [ed, e], [ing, ""], [ing, e]]  # where the dictionary has no base
  irregular: {left: leave, felt: feel, lay: lie, bit: bit, fed: feed, gone: go, sung: sing, singing: sing, layed: lay, drunk: drink, drew: draw, made: make,
    broke: break, broken: break}
  # An inflected word is a verb, unless it ends so:
  non_verb_endings: [s, ing, er, est, ly, ren]
  non_name_endings: [ing, ed, tion, ness]
  past_endings: [""]
  inverts_questions: true  # "did she sleep" asks, with or without its question mark
  head_comes_first: false  # a "glue gun" is a gun
  gerund_endings: [ing]
  plural_endings: [s]  # cut off even where the dictionary lacks the word
  # Also: `elided_before`, the letters before which an elision stands; `sure_base_endings`, a suffix's bases that hold
  # beside the dictionary's own; `negator_follows_verb`; `capitalized_nouns`; `denying_endings`, as in "fieberfrei";
  # and under `numbers`, `products`: pairs that multiply.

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
  standalone: this that these those some any both no  # determiners that may end a sentence
  indefinite: a an some another
  possessive: his her their
  preposition: >-
    for to with of on in at from by into onto over under after before during about around through until since near
    inside outside behind beside next like than as upon within throughout across along per
  addressing: for to with of on from by  # may stand before a subject
  locative: at in into near
  particle: on off up down out back away
  genitive: "'s"
  linking: of
  owning: of
  agent: by
  familiar: our my  # may stand before a name
  limiting: just only  # they end a denial: "no delay just a queue"
  epithet: little wee poor young lil dear sweet  # part of the mention when a name follows
  comparing: as like unlike than
  auxiliary: is are was were am be been has have had do does did will would can could shall should may might must
  copula: is are was were am be been
  verb: >-
    seems looks keeps feels gets goes needs wants says loves likes takes plays sounds appears put cut hit let set read
    spit shut hurt wet left felt lay
  aiming: for until till  # before a day that the tense says nothing of
  past: was were had did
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
    observed noted measured recorded checked states stated thinks believes describes witnessed diagnosed
  giving: gave given give gives giving administered
  finding: found discovered saw spotted noticed observed heard  # a name that is its object is the one to whom it happened
  tending: gave helped assisted washed bathed showered fed offered administered  # likewise, unless the pack lists `others`
  kin: >-  # after "his", "her" or a name, someone other than the subject
    mum mom mother dad father parents son daughter wife husband partner brother sister cousin aunt uncle grandson
    granddaughter grandmother grandfather friend neighbour neighbor colleague roommate owner
  # Someone whom a relative clause may describe.
  person: >-
    man men woman women lady ladies gentleman guy person people resident patient visitor relative stranger classmate
  # What belongs to a thing, so that a sentence about it is still about the thing.
  whole: machine unit system appliance device  # any thing; after another noun, a kind of thing
  component: >-
    motor engine bearing seal gasket belt chain valve filter shaft coupling gear gearbox drive impeller rotor blade
    roller pulley sprocket hose pipe line nozzle strainer gland flange inlet outlet intake suction discharge casing
    housing frame guard cover lid door panel screen display sensor probe switch relay fuse breaker contactor cable
    wire wiring plug socket terminal battery lamp light bulb wheel tyre tire brake clutch axle spring bolt nut screw
    pin cylinder piston tank radiator exhaust fan head arm unit machine part oil water coolant grease fuel air gas
    steam smoke power pressure temperature temp level flow speed current voltage alarm fault problem issue noise
    repair job work shift side end top bottom base front rear floor ground joint section
    cause reason action result outcome finding status state condition comment remark summary detail description fix
    symptom diagnosis resolution observation defect
  quantity: >-  # With a number, these name no thing.
    temperature pressure level flow speed current voltage load weight height depth score rating reading value total
    count rate pulse pain dose age stage step phase round attempt item page point number version priority severity
    category class shift alarm fault issue problem job task vitamin plan option rpm bpm ppm psi bmi qty avg min max ref
  staff: >-  # before a name, or as the one who does the work
    nurse dr doctor carer caregiver worker vet physio paramedic matron warden supervisor manager operator engineer
    technician mechanic fitter electrician contractor driver crew team maintenance production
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
    - (found|felt|noted|known|thought|said|seen|shown|proved|appears|appeared|appear|seems|seemed|seem|turned out) to be
    - since [last|two|three|a few] (week|month|year|weeks ago|months ago|years ago)
    - (the|this) last (week|month|year)
    - in the past [few|two|three] (hour|hours|day|days|week|weeks)
    - (than|from|like|as) [she|he|it|they] [was|were|is|does] (last (week|month|year)|usually|normally)
    - (hour|hours|day|days|week|weeks|recent) history of
    - (ate|eating|eats|drinking|breathing|walking|moving|playing|behaving|acting|working|running|sleeping|slept) normally
    - never (seen|known|heard|been|looked) ... (so|such)
    - why not
    - (gone|went) (missing|wrong|bad|through)
    - stopped (by|for|at|in|off|to)
    - not (bring|brought|get|got) ... down
    - (no matter|to be (honest|fair|safe|sure|clear))
    - not (bad|too bad|half bad)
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
    - (oh|ah|no) [,] (wait|hang on|hold on)
    - "(,|-) well [,] (actually|not)"
    - my (mistake|bad)
    - ", (no|nope|sorry|oops|wait|hold on|hang on) ,"
    - (,|-) no (he|she|it|they)
    - "(,|-|\\.\\.\\.) sorry"
    - on second (thought|thoughts)
    - no not that
  # What takes back the words before it, where nothing follows it in its clause.
  withdrawal:
    - (never mind|nevermind|nvm) [that|about that|then]
    - (ignore|disregard|forget|forget about|scratch|scrap|strike) (that|it|this|the above|all that|that last (bit|one|message)|what i (said|wrote))
    - (disregard|please ignore|forget i (said|asked|mentioned) [that|it|anything]|i take (that|it) back)
    - "[i] [have] changed my mind"
    - (call|calling) (it|that) off
    - (no need|do not bother|do not worry about (it|that)) [now|any more|anymore|after all]
    - (no|actually|wait) [,] (leave|keep|cancel|skip) (it|that)
    - (actually|wait|no) [,] do not
    - ", (do not|leave it) (,|.|!)"
    - (that was|that is|sorry) wrong
    - wrong (chat|window|thread)
  # What is not asserted.
  denial: [do not (know|have|understand|see|recognize|like|remember|need|get), (did|does) not need, not, "no", never, nope, neither, none, nobody, no one, no longer, no more, will not, not (want|wanting), no sign,
    hardly ever, rarely, seldom, (don|didn|doesn|isn|wasn|hasn|haven|couldn|wouldn|won|can) t]
  absence:
    - (denies|denied|deny|denying) [any|having]
    - (negative|neg|[-] ve) for
    - (nil|neg \.|absence of|free of|free from|clear of|devoid of|lack of|lacks|lacking|ruled out for|rules out)
    - (no|not any|without [any]) [obvious|visible|clear|other|further] (sign|signs|evidence|trace|symptoms|complaints|complaint|reports|indication|history|episodes) of
    - (not|never) (have|had|report|reported|show|shown|experience|experienced|notice|noticed|seen|reveal|demonstrate) any
    - not (complain|complained|complaining) of
    - no (problem|problems|trouble|issue|issues) with
    - "0"
  disbelief:
    - (not|never|nobody|no one) [really|honestly|actually|even|exactly] (think|thinks|thought|believe|believes|reckon|suppose|imagine|suspect|expect|say|said|says|saying|claim|claimed|claiming|suggest|suggested|pretend|convinced)
    - not (true|correct|the case|likely|as if|as though|that|look like|seem like|sound like|appear that|get the impression|under the impression)
    - no (reason to (think|believe|suspect|suppose)|(sign|evidence|indication|suggestion|chance|way|proof) that)
    - (at no (point|time|stage)|by no means|in no way|anything but|nowhere near|not exactly|the opposite of)
    - "[is|was] (not true|untrue|unfounded|false|unlikely|a myth|a lie) (that|to say)"
    - (i|we) used to (be|feel)
    - i wish i (could (say|tell you)|felt|was|were)
    - not (look|seem|sound|feel) as (if|though)
    - (wrong|incorrect|a mistake|unfair) to (say|think|record|write|suggest)
    - (wrongly|mistakenly|incorrectly|falsely|accidentally) (recorded|said|reported|logged|noted|thought|wrote|stated|told)
  denial_after:
    - (is|was|are|were|proved|turned out) (untrue|not true|a false alarm|unfounded|denied|excluded)
    - (she|he|they) (denied|denies) (it|this|that)
    - (not a chance|far from it|they are wrong|that is not true)
  # A denial or plan ends at one of these: what follows is taken for granted.
  presupposing:
    - (change|changes|improvement|difference|increase|decrease|worsening|progress|reduction|let up) (in|to|with)
    - (bothered|troubled|worried|fussed|upset|concerned|distressed|embarrassed|affected|slowed down|put off) (by|about)
    - (complain|complained|complaining|complains|complaints|moan|moaned|told|informed|know|knew|talk|talked|ask|asked|care) about
    - (cause|causes|reason|source|origin|etiology|explanation|extent|treatment|medicine|medication|relief|evaluation) (of|for|from)
    - (help|helped|helping|ease|eased|relieve|relieved|explain|explained|mind|witness|witnessed|remember|affect|affected) (his|her|their|the|with|this|that)
    - (help|helped|ease|eased|relieve|relieved|witness|witnessed) ... 's
    - (admitted|treated|referred|prescribed|anything|nothing) for
  given: [given (his|her|their|the), "(presents|presented|presenting|comes in|came in|admitted) (with|for)", who, now, today]
  # The answer to a field of a form, where nothing follows it but the next field: "Delay: no", "late N".
  no_answer: ["no", "n", nope, none, nil, na, "false", absent, negative, neg, neg \., "[-] ve", denied, (0|zero) times, unknown, not (present|seen|observed|noted|applicable|known|checked|assessed), none (seen|observed|noted|reported)]
  yes_answer: ["yes", "y", yep, "true", present, positive, pos, + ve]
  lack:
    - without
    - w/o
    - with no
    - zero
    - (instead of|rather than|far from|out of the question)
    - (refused|refuses|refusing|refuse|declined|failed|fails|unable|forgot|forgotten|reluctant|yet|struggled) to
    - (refused|refuses|refusing|refuse|refusal|declined|decline|skipped|skips|skipping|missed|rejected|resisted|resisting|avoided)
    - (impossible|no way) to
    - (pretended|pretending|pretends|pretend|faked|faking|fake)
    - (checked|checking|check|looked|looking|tested|screened|assessed|inspected|examined) ... for
    - (got|is|finally) over (his|her|that)
    - (recovered from|allergic to|too ... to)
  ceased:
    - (gone|cleared|cleared up|disappeared|vanished|resolved|subsided|faded|cancelled|canceled|postponed)
    - (healed|healed up|eased off|worn off|wore off|let up|abated|lifted|settled down|a thing of the past)
    - (went|gone|come|came|go|going|goes) (away|down)
    - (is|was) (over|absent|down)
    - (stopped|ceased|free|neg|negative)
  # After a denial, these and the `ceased` cues say that it goes on: "no better", "hasn't gone".
  mending: [better, worse, improved, improving, improve, eased, easing, ease, clear, clearing, heal, healing, stop, stopping, break, broken, shift, shifted, shifting, budged, shake, shake off, settle, settling, get rid of, changed, fixed, repaired, mended, sorted]
  question:
    - (do you know|does anyone know|anyone know|any idea|wondering|i wonder|asked|asking|asks|ask|check|see) (if|whether)
    - not sure (if|whether)
    - whether
  # Only at the start of a clause. So is an auxiliary followed by its subject.
  question_opener: [who, why, (is|are|was|were) there, how (much|many|long|did|was|is|has), "(what|when|where) [time] (did|does|is|was|has|will)"]
  question_tag: [right, "(did|does|is|was|has) [not] (he|she|they|it)"]
  plan:
    - (will|shall|should|must|ought to|might need|may need)
    - going to
    - (about|due|supposed|meant|scheduled|planning|plan|plans|planned|hoping|hope|hopes|expected|ready|needs|need) to
    - (wants|want|wanted|would like|would love|has to|have to|promised to|asked to|asked for|asking for|waiting for)
    - (needs|need|could do with|is due|due for|due a|ready for|is time for|looking forward to|hopefully|we plan|planning)
    - (i wish|i hope|we hope|if only)
    - (plan|idea|aim|intention) is
    - (would have|could have|dreamt|dreamed)
    - (booked|arranged|coming|pencilled) (in for|for|to)
    - (is|are) (coming|arriving|visiting) [in|over|round] (later|soon|this|at)
    - (due|supposed|meant|scheduled|needs|need|has|have|going) to be
  future:
    - (tomorrow|later today|later this (week|month)|(is|are) (planned|booked|scheduled))
    - next (week|weekend|month|year|monday|tuesday|wednesday|thursday|friday|saturday|sunday|time)
    - to ... on (monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  later_today: [tonight]
  frequency: [often, always, sometimes, frequently, regularly, occasionally]
  habit:
    - (usually|normally|generally|typically|as a rule|habitually|tends to|tend to|prone to|is known to)
    - (every|each|most) (winter|winters|summer|summers|spring|autumn|year|weekend|weekends)
    - "[on] (mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays|weekdays)"
  long_ago:
    - "[a|one|two|three|four|five|six|ten|few|many|several|some] (year|years|month|months|weeks|seasons|decades|ages) (ago|back)"
    - last (week|month|year|season|term|winter|summer|spring|autumn|christmas)
    - back in [the] (winter|summer|spring|autumn|fall|day)
    - back in (january|february|march|april|may|june|july|august|september|october|november|december)
    - in (the (fifties|sixties|seventies|eighties|nineties)|(his|her|their) youth)
    - long ago
    - as a (baby|newborn|child|boy|girl|teenager|student|puppy)
    - (in the past|in childhood|back then|when (he|she|they|i) (was|were) (little|young|younger|small|born|a (baby|child)))
  history: [history of, hx of, h / o, used to, formerly]
  relative: ["family (history|hx) [of]", fhx]
  hereditary: ["(runs|run) in [the|his|her|their] family", "(runs|run) in ... family"]
  hypothesis:
    - (to prevent|to avoid|to exclude|to rule out|rule out|r / o|prevention of|(can|may|could|might) (cause|lead to|bring on))
    - (worried|worries|afraid|scared|anxious|fear) (about|of) (getting|catching|having|developing)
    - (leaflet|advice|information|training|talk|article|policy) (about|regarding)
  request:
    - please
    - (can|could|would|will) (you|someone|somebody|anyone|we)
    - (kindly|ensure|remember to|do not forget|make sure|be sure to|remind|reminder|let us|asks that|asked that|requests that|asked us to|asked me to|wants us to|to be)
    - (watch|watch out|look out|keep an eye out) for
    - (watch|watching|monitor|monitoring|observe|observing) ... for
  request_opener: [give, let, make, keep, bring, take, try, offer, get, do not, check, call, send, change]
  condition: [if, unless, in case, in the event of, should (he|she|they), as long as, provided that, as needed, suppose]
  hedge: [maybe, perhaps, possibly, possible, might, may have, may be, could be, not sure, suspected, risk of, i doubt, (i|we) thought]
  # What is only suspected, excluded, looked for or awaited. The `_after` kinds follow what they cover.
  suspected:
    - (suspect|suspects|suspicion of|query|queried|querying|questionable|presumed|probable|unconfirmed|tbc|unlikely)
    - (under|pending) investigation
    - "suspicious (of|for)"
    - (i|we) (am|are|m|re) (worried|afraid|concerned)
    - (probable|likely) (to be|due to)
    - (concern|concerns|concerning|worrisome) for
    - "(differential (diagnosis|includes|include)|ddx) [include|includes|of]"
    - (to be|not yet) (confirmed|verified|determined)
    - "(not|never) [yet] [be|been] (ruled out|excluded)"
    - "can not (rule out|exclude)"
    - "at risk (of|for)"
    - "may [just] be"
  excluded: [ruled out, excluded, discounted, (turned out|proved) (not to be|to be (a|an|just|only|nothing))]
  sought:
    - >-
      (work up|workup|worked up|screening|testing|test|inspect|inspecting|assess|assessing|evaluate|
      monitor|observe) [him|her|it|them] for
    - (inspect|inspecting|test|testing|screen|screening|examine|examining) ... for
    - (being|to be) (assessed|investigated|evaluated|inspected|monitored|examined|observed|watched) for
    - on the lookout for
    - "checked (if|whether)"
  awaited:
    - (awaiting|awaits|await|todo)
    - "waiting (on|to)"
    - (ordered|order|requested|requisitioned|quoted for|quote for) (a|an|the|new|another|replacement|spare|some)
    - (needs|need|requires|require|requiring|needing) (new|replacing|changing|fixing|repairing|a new)
  awaited_after:
    - (ordered|requested|awaited|pending|required|needed|overdue|due|booked|scheduled|planned)
    - "on (order|back order|backorder)"
    - (is|are|was|were|been) (ordered|requested|awaited)
    - "to (follow|do|be done)"
    - "on (its|the) way"
    - (needs|need) (replacing|changing|fixing|repairing|doing)
  # A heading over what has not happened.
  agenda:
    - "(todo|to do|to dos|todos) [list] [for] [today|tomorrow]"
    - "(plan|plans|planned|scheduled|upcoming|pending) [work|works|jobs|tasks|maintenance|repairs|actions]"
    - >-
      (next steps|action items|actions required|follow up|follow ups|still to do|backlog|on order|to order|
      to check|goals)
  # What a check found to be in order. A `test` of a thing doesn't state it, unless it is `failing`.
  normal:
    - "[back to|all] (normal|nominal|ok|okay|fine|intact|satisfactory|acceptable|unremarkable)"
    - "(within|in) [the] [normal|acceptable] (limits|range|spec|specification|tolerance)"
    - wnl
    - nad
  test_after:
    - (test|tests|testing|check|checks|inspection|screening|survey|drill|assessment|prevention|precautions|risk)
    - (training)
  failing: [failed, fail, fails, positive, abnormal, shows, showed, confirms, confirmed]
  # In a table's cell, these say yes as well.
  tick: ["x", done, found, confirmed, "1"]
  severity: ["[very] (slight|minor|mild|moderate|some|high|heavy|bad|major|severe|loud|small|big|large|excessive)"]
  # After a person, it turns the talk to them. What a relative talks `about` is not their own.
  relative_pronoun: [who, whose, "(that|which) (has|had|is|was)"]
  about: [about, regarding, re, concerned, worried]
  reference: [alarm, error, order, permit, batch, lot, part, model, type, size, grade, "(part|order) (no|number)"]
  before_year: [in, back in, during]
  # In an email's body, what points to its subject line.
  see_subject:
    - (as above|asap|urgent)
    - "(see|per|as in|in|read) [the] (subject|title|above)"
    - "(subject|title) says [it all]"
    - (do|sort|action|arrange|handle|process|fix|look into|help with|deal with|take care of) (this|that|it)
    - (please|can you|could you) (help|advise|assist)
  attempt: [almost, nearly, (tried|trying|tries|attempted) to, came close to, a near]  # Only before a verb or keyword.
  # A hint after one of these only tells the time.
  when: [after, before, since, until, from, prior to, instead of, ahead of]
  during: [during, throughout]
  too: [too, also, as well, same, likewise, ditto, so (did|is|was|has), either]
  with: [with, alongside, along with, together with]
  except: [except, except for, apart from, unlike, aside from, other than, excluding, with the exception of, not (counting|including), all but, save for, bar the, but not, keeping only,
    besides, (any|every) ... but, (that|which) (is|are) not, but (keep|spare)]
  clock: [at, around, about, by, from, until, since, "@", before, after]
  # In requests. What is not wanted: a clause that opens with a `prohibition`, the words after a `prohibition_anywhere`,
  # and the whole clause of a `prohibition_around`.
  prohibition: [do not, don t, never, avoid, no more, let us not, not the, not a, not my, without, "forget [about] (the|my|that)", no longer (need|want)]
  prohibition_anywhere:
    - (no need (to|for)|no call for|instead of|rather than|(try|trying|care|remember|best|better|prefer|you) not to|refrain from|hold off [on])
    - "(i|we) [really|just|still|certainly|definitely] (do not|did not|no longer|would not|never) [really|actually|even] (want|wish|need|intend|mean|like|ask for|asked for|asked) [you] [to]"
    - (i|we) (am|are|was|were) not [really] (asking|trying|looking|after|here|interested|planning|going|ready|calling|writing) [you] [to|for|in|about]
    - (i|we) (would|had) (rather|prefer|better) [you] (not|did not)
    - (you|we) (do not (need|have) to|need not|(must|should|may|shall) (not|never)|are not (allowed|supposed) to)
    - (nobody|no one) (should|must|may|is to)
    - (under no circumstances|on no account|in no case|by no means|whatever you do|it is (forbidden|not allowed) to|this is not about)
    - (ignore|disregard|scrap|scratch|withdraw|withdrawing|forget|never mind) (my|the|our|that) ... (request|message|email|question|enquiry|query|note) (about|for|to|re|regarding|on)
    - (ignore|disregard|scrap|scratch|forget) what i (said|wrote|asked) about
    - (it|this) is not (the|about)
    - (you can not|(i|we) (forbid|prohibit) [you] [to|from])
    - (is|be) (a mistake|a bad idea|wrong|unwise|dangerous|too risky|too early) to
    - (make sure|ensure|be careful|be sure) [that] [you|we] (do not|never|not to)
  stopping: [stop, quit]
  prohibition_around:
    - (must|should|need) (not|never) be
    - (is|are) (out of the question|forbidden|not (allowed|needed|necessary|required|wanted|what i (want|need|asked for))|the last thing|no longer (needed|required))
    - (leave|keep) ... (alone|as (it is|they are)|untouched|unchanged)
    - (can wait|not for now|not yet please)
    - no ... (needed|required|necessary)
  # A denial that tells of trouble, and so asks for help.
  inability: ["(can|could|will|would) not", not (able|know|let|letting|working|work|sure), unable, "(still|yet)"]
  # What marks a request, whatever the clause looks like.
  asking:
    - (please|kindly|let us|let me|help me|go ahead|make sure|remember to|time to|feel free to)
    - (can|could|would|will) [not] (you|someone|somebody|anyone)
    - (can|could|may|do|should|shall|must) (i|we)
    - (i|we) [just|only|really|also|still|now|do] (want|need|would|wish|require|demand|expect|hope|have to|must|(am|m|are|re) (after|looking|asking|trying|hoping)|was (hoping|wondering)|wonder)
    - (need|needs|want|should|must|has to|have to|would like)
    - (is|would) it [be] (possible|ok|okay|alright)
    - (is|are) there
    - (i|we) (had|d) (like|love|prefer|appreciate)
    - (any (chance|way)|how to|how about|what about|why do not (you|we)|why not|do not forget|do you (mind|think you|have|offer))
  # What opens a question, beside `question_opener` and the word order.
  inquiry: [what, which, when, where, how, should (i|we), is it (safe|risky|wise|bad|true), (tell me|know|check|see|wondering) (if|whether)]
  # What asks to undo an action, and what asks to have someone else act.
  undoing: ["(drop|back|pull|opt) out", cancel, cancelling, canceling, cancellation, undo, reverse, revert, revoke, recall, stop, halt, abort, withdraw, retract, remove, delete, scrap, void, uninstall, unsubscribe, disable, deactivate, discontinue, terminate, end, get rid of, "(call|turn|switch|take) ... off", "take ... back"]
  # After a finding, these say that it is put right, or that all is well, unless its examples say so too.
  mended: [fixed, repaired, mended, rectified, sorted, patched, "(removed|cleaned off|cleaned up)"]
  well: [good, well, correct, great, perfect, perfectly, normally, properly]
  unaffordable: ["(not|never) [really|even|quite] afford", "too (expensive|dear|pricey|costly|steep|broke|poor|skint)", "(out of|beyond|over) (my|our) (budget|price range|means)", "no (money|budget|funds) (for|to)", "not have (the|enough) (money|budget|funds)"]
  delegating: ["(ask|tell|remind|get|invite) ... to"]
  # What tells that a thing is over and done with.
  done: [already, "(was|were) (going|about|planning) to", the other day, yesterday]
  # What tells that all is well with a thing.
  content:
    - (thanks|thank you) for
    - (is|are|'s|was|were|seems|looks) [all|both|now|just] (fine|sorted|fixed|resolved|great|perfect|(ok|okay|good|working) (now|again)|really good)
    - (works|worked|working|went|go|goes|came|arrived|can) ... (fine|perfectly|smoothly)
    - (with no|without [any]) (trouble|problem|problems|issue|issues)
    - (started working|works (now|again)|(sorted|fixed|solved|did) it myself|no longer needed|i [do] (know|remember) (my|the))
  # Words of courtesy, which are read apart from the request. A `sign_off` may have a signature after it.
  greeting:
    - (hi|hello|hey|hiya|heya|howdy|greetings|yo) [hi|hello|hey] [there|all|team|guys|folks|everyone|again|support|you]
    - good (morning|afternoon|evening|day) [all|team|everyone|to you]
    - (morning|afternoon|evening) (all|team|everyone)
    - dear (sir|madam|sirs|sir or madam|team|all|support|customer (service|services|support)) [team]
    - to whom it may concern
    - "[i] hope (you are|all is|this finds you|this email finds you|everyone is) [doing|keeping] (well|good|ok|okay|fine)"
    - how are you [doing] [today]
    - sorry to (bother|trouble|disturb) you [again]
  sign_off:
    - "[ok|okay|with] [many] (thanks|thank you|thx|ta|cheers) [so much|very much|a lot|a million|again] [in advance|for your (help|time)|all|everyone]"
    - "[with] [kind|best|warm|kindest] (regards|wishes)"
    - "[yours] (sincerely|faithfully)"
    - (all the best|yours|yours truly|best|take care|speak soon|much appreciated|bye|goodbye|good night|night night)
    - have a (nice|good|great|lovely) (day|evening|weekend|one)
    - sent from my (iphone|ipad|phone|mobile|android|galaxy|tablet)
  introduction: [my name is, dear, "[i] hope you"]  # The rest of its clause is courtesy too.
  also: [also, by the way, btw, one more thing, another thing, oh and, anyway, so (go|please|can|could|just|let)]  # A new request may start here.
  # What changes a slot of the request before.
  amendment: [instead, rather, actually, "(make|change|move|switch) (it|that) [to]", let us (say|do|make it), (what|how) about, after all]
  follow_up: [what about, how about, "[do] [the] same (for|with|to|on)", "same thing (for|with)", and, also, now, then]

# RE2 patterns, in any letter case, for the line that opens a quoted earlier message.
quoting: ['^on .{4,200} wrote:$', '^-* ?(original|forwarded) message ?-*$', '^from: .*@']
