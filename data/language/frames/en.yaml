# What `canonfact train` builds English texts from. Everything is in lower case, as the encoder reads it.
format: 1

# An example is taken to be in the language that has most of its words here.
common: >-
  the a an i my me you your he she his her it is are was has had have to of and with for on in at not no this that what
  how can do does did please want need very all some today
# An example that matches is worded negatively, and is never denied or forbidden.
negative: >-
  n['’]t\b|\b(not|no|never|none|nothing|nobody|without|cannot|cant|wont|dont|didnt|wouldnt|unable|barely|hardly|nil|refus\w+|declin\w+|reject\w+|skip\w*|missed|fail\w*|untouched)\b
subjects: [he, she, they]

# Patterns for a whole example, with its closing mark cut off. Each group is a field for the frames; of two patterns that
# give one field, the first wins. `text` is the example itself, and `base` the dictionary form of the group `verb`.
shapes:
  observations:
    - (?:(?:he|she|they|[A-Z]\w+) )?(?P<predicate>(?P<verb>\w{2,}[^e\W]ed|ate|drank|slept|took|went|had|has|got|gets|gave|made|came|ran|fell|threw|left|kept|keeps|woke|bit|hit|sat|spent|felt|feels|seems|looks|lost|broke|brought|found|met|did|won|wore|drove|paid|sent|wrote|read|put|caught|stood|began|sang)\b(?P<rest>(?! (?:been|\w+ed)\b).*))
    - (?:(?:he|she|they|[A-Z]\w+) )?(?P<predicate>(?:is|was|are|were|has been|seems|seemed|looks|looked) (?:still |very |a bit |really |quite )?(?P<state>.+))
    - (?P<before>.*?)\b(?P<auxiliary>is|was|are|were|(?:has|have|had)(?= been| \w+ed\b)) (?:still )?(?P<after>.+)
    - .*?\b(?:has|had|have|has got|there is|there was|showing|shows|complained of) (?:a|an|some) (?P<noun>.+)
    - (?:(?:he|she|they|[A-Z]\w+) )?(?:is |was |has been |keeps |kept )?(?:still )?(?P<noun>(?P<state>(?!morning|evening)\w{3,}ing\b.*))
    - (?:a |an |some |slight )?(?P<noun>(?!(?:he|she|they|it|i|we|the|his|her|all|very|\w+ed)\b)(?!.*\b(?:is|was|are|were|has|had|have|ate|went|took|got|keeps|his|her)\b)[a-z].*)
    - (?:(?:he|she|they|[A-Z]\w+) )?(?:wouldn't|won't|would not|refused to|didn't want to) (?P<unwilling>.+)
    - (?:(?:he|she|they|[A-Z]\w+) )?(?:didn't|did not|couldn't) (?P<undone>.+)
    - (?:(?:he|she|they|[A-Z]\w+) )?(?:refused|declined) (?P<refused>(?!to\b).+)
    - no (?P<lacking>.+)
    - (?:very |really |quite )(?P<state>.+)
  requests:
    - (?:please |(?:can|could|would|will) you (?:please )?|(?:i|we) (?:want|need|would like|wish|have) to |i['’]d like to |how (?:do|can) i |(?:can|could|may) i (?:please )?|help me (?:to )?|is it possible to )(?P<action>.+?)(?:,? please)?
    - (?P<action>(?:activate|add|block|book|bring|buy|call|cancel|change|check|close|create|delete|disable|enable|find|fix|freeze|get|give|make|move|open|order|pause|pay|play|put|refund|remove|renew|replace|report|reset|return|run|schedule|send|set|show|start|stop|switch|take|tell|transfer|turn|unlock|update|upgrade)\b.+?)(?:,? please)?
    - (?:i (?:want|need|would like)|i['’]d like|(?:can|could) i (?:have|get)|(?:please )?(?:send|give|get) me) (?P<thing>(?:a|an|the|my|some|another) .+?)(?:,? please)?
    - '(?:please |.*\b(?:to|you|i) )?(?P<action_on>\w+) (?P<object>(?:my|the) \w+(?: \w+)?)'
    - '.*\b(?:a|an|my|the|our) (?P<topic>\w+(?: (?!please|is|was|has|for|to|on|in|and|now)\w+)?)(?: (?:please|for|to|on|in|now)\b.*)?'
    - (?:.* )?(?:turn|switch) (?:(?P<turned_on>on)|(?P<turned_off>off)) (?P<device>(?:my|the) .+)

# A field that is made from another by the first of its substitutions that applies.
derived:
  did:
    of: action
    by: [['^(set|put|cut|let|reset|read|split)\b', '\1'], ['^get\b', got], ['^give\b', gave],
      ['^make\b', made], ['^take\b', took], ['^(sen|spen)d\b', '\1t'], ['^pay\b', paid], ['^buy\b', bought],
      ['^find\b', found], ['^freeze\b', froze], ['^tell\b', told], ['^bring\b', brought], ['^run\b', ran],
      ['^go\b', went], ['^leave\b', left], ['^have\b', had], ['^see\b', saw], ['^(stop|drop|top|swap)\b', '\1ped'],
      ['^(\w+[^aeiou])y\b', '\1ied'], ['^(\w{3,})e\b', '\1ed'], ['^(?!know)(\w{3,})\b', '\1ed']]

# A frame serves where the example gives all its fields. `who` is a name or a pronoun.
frames:
  observations:
    stated:
      - "{who} {predicate}"
      - "{who} {predicate}"
      - "{predicate}"
      - "{who} also {predicate}"
      - "{who} {predicate} again"
      - "{who} is {state}"
      - "{who} was {state} earlier"
      - "{who} has been {state} all day"
      - "{who} did {base}{rest}"
      - "{who} - {text}"
      - "{who}: {text}"
      - "{text} today"
      - "{text} this afternoon"
      - "{text} at about 3"
      - "{text} as usual"
      - "{text} i think"
      - "{text} no problem"
      - "{text} when i came in"
      - "{text}, will keep an eye on it"
      - "this morning {text}"
      - "around 10:30 {text}"
      - "later on {text}"
      - "just so you know {text}"
      - "noticed that {text}"
      - "when i checked {text}"
      - "pleased to say {text}"
      - "unfortunately {text}"
      - "some {noun}"
      - "{noun} noted"
      - "{who} wouldn't {unwilling}"
      - "{who} just will not {unwilling}"
      - "{who} refused to {unwilling}"
      - "couldn't get {who} to {unwilling}"
      - "{who} did not {undone}"
      - "{who} never managed to {undone}"
      - "{who} still won't {undone}"
      - "{who} wouldn't have {refused}"
      - "{who} didn't want {refused}"
      - "{who} said no to {refused}"
      - "{who} turned down {refused}"
      - "still no {lacking}"
      - "there hasn't been any {lacking}"
      - "not a bit of {lacking}"
    denial:
      - "{who} didn't {base}{rest}"
      - "{who} did not {base}{rest}"
      - "didn't {base}{rest}"
      - "{who} never {verb}{rest}"
      - "{who} doesn't {base}{rest} any more"
      - "i didn't see them {base}{rest}"
      - "{before}{auxiliary} not {after}"
      - "{before}{auxiliary}n't {after}"
      - "{before}{auxiliary} no longer {after}"
      - "not {state}"
      - "{who} isn't {state}"
      - "{who} wasn't {state} at all"
      - "{who} hasn't been {state}"
      - "{who} doesn't seem {state}"
      - "no longer {state}"
      - "no {noun}"
      - "no {noun} today"
      - "no more {noun}"
      - "no sign of {noun}"
      - "no further {noun} seen"
      - "{who} has had no {noun}"
      - "there wasn't any {noun}"
      - "haven't noticed any {noun}"
      - "denies {noun}"
      - "the {noun} has stopped"
      - "{noun} has cleared up"
      - "{noun}: none"
      - "no issues or {noun}"
      - "no {noun} or anything like that"
      - "thought {who} {predicate} but no"
      - "i don't think {who} {predicate}"
    plan:
      - "{who} will {base}{rest}"
      - "{who} will {base}{rest} tomorrow"
      - "{who} is going to {base}{rest} later"
      - "{who} needs to {base}{rest}"
      - "{who} should {base}{rest}"
      - "{who} is due to {base}{rest} at 5"
      - "hoping {who} will {base}{rest}"
      - "plan is to {base}{rest}"
      - "we'll try to get them to {base}{rest}"
      - "{who} might be {state} tomorrow"
      - "{before}will be {after} later"
      - "{noun} planned for next week"
      - "{noun} due tomorrow"
      - "{noun} booked for friday"
      - "{who} is booked to {base}{rest} on monday"
    question:
      - "did {who} {base}{rest}?"
      - "did {who} {base}{rest}"
      - "has {who} {verb}{rest} yet?"
      - "is {who} {state}?"
      - "was {who} {state} last night"
      - "{auxiliary} {before}{after}?"
      - "any {noun}?"
      - "has there been any {noun}?"
      - "does anyone know if {text}?"
      - "they asked whether {text}"
      - "can someone check if {text}"
    condition:
      - "if {text}, let me know"
      - "call me if {text}"
      - "if {who} {predicate} ring the office"
      - "if {who} is {state} write it down"
      - "in case of {noun} tell the manager"
      - "should {who} {base}{rest}, phone us"
    request:
      - "please {base}{rest}"
      - "make sure {who} can {base}{rest}"
      - "remember to {base}{rest}"
      - "don't let them {base}{rest}"
      - "watch out for {noun}"
      - "keep an eye out for any {noun}"
      - "please check for {noun}"
  requests:
    stated:
      - "{text} please"
      - "{text} as soon as possible"
      - "{text} if you can"
      - "{text} when you get a minute"
      - "so {text}"
      - "quick one, {text}"
      - "just wondering, {text}"
      - "the reason i'm writing is {text}"
      - "{action}"
      - "please {action}"
      - "can you {action}"
      - "could you {action} for me?"
      - "i'd like to {action}"
      - "i need to {action} today"
      - "just {action}"
      - "would you mind helping me {action}"
      - "i was hoping to {action}"
      - "is there any way to {action}?"
      - "don't forget to {action}"
      - "why don't you {action}"
      - "i can't work out how to {action}"
      - "i'd be grateful if you could {action}"
      - "i'd be glad if you {did}"
      - "all i want is {thing}"
      - "i'm after {thing}"
      - "it's about {object}, can you {action_on} it"
      - "i still have {object}, please {action_on} it"
      - "{device} is off, turn it {turned_on}"
      - "{device} is still on, switch it {turned_off}"
    prohibition:
      - "don't {action}"
      - "please do not {action}"
      - "i don't want to {action}"
      - "i don't want you to {action}"
      - "i'm not asking to {action}"
      - "i'm not trying to {action}"
      - "no need to {action}"
      - "you must not {action}"
      - "never {action}"
      - "whatever you do, don't {action}"
      - "i'd rather not {action}"
      - "i no longer need to {action}"
      - "i don't need {thing}"
      - "i'm not after {thing}"
      - "this isn't about {object}"
      - "leave my {topic} as it is"
      - "forget about the {topic}"
      - "no {topic} for now"
    described:
      - "i already managed to {action}"
      - "last month i had to {action}"
      - "thanks for helping me {action} the other day"
      - "i was going to {action}"
      - "i thought i would have to {action}"
      - "i already got {thing}"
      - "i {did} last week"
      - "i {did} back in march"
      - "we {did} a while ago"
      - "i already {did}"
      - "your colleague {did} last year"
      - "thanks, you {did} yesterday"
      - "i wanted to {action} but there's no need now"
      - "thanks for the {topic}"
      - "i already have the {topic}"
      - "i'm happy with my {topic}"
      - "the {topic} went through fine"
      - "ever since the {topic}"
      - "{object} is fine"
      - "{object} is all sorted now"

# What stands between two parts of a text.
joins: [" and ", " and ", ", ", ", ", " , ", ". ", ". ", ". ", " ", " ", ", and ", " but ", ", but ", " then ", " and then ",
  ", then ", ". also ", " and also ", " also ", "; ", " - ", " plus ", " / ", " & ", " oh and ", " um ", ". by the way ",
  "\n", "\n- ", "\n2. ", ". one more thing, "]
# What takes back the part before it: with another in its place, or with none.
corrections: ["no wait,", "no sorry", "sorry i mean", "i mean", "actually no", "no,", "correction:", "wait no",
  "on second thoughts", "or rather", "sorry, i meant", "no, hang on,", "make that", "oops no", "no not that,"]
withdrawals: ["actually never mind", "never mind", "scratch that", "no forget it", "ignore that, my mistake",
  "actually no, leave it", "sorry, wrong one, disregard that", "oh wait, no", "forget i said that", "actually don't",
  "cancel that", "on second thought don't bother", "i take that back", "ignore that", "forget it, it's sorted now",
  "nevermind i've worked it out", "no, that was someone else", "actually, forget that", "leave that",
  "i've changed my mind", "sorry that's wrong"]
# Sounds of speech and small words that may stand anywhere.
fillers: [um, uh, er, like, just, really, actually, you know, basically, now]
openings: [hi, hello, hey, "hi there", "good morning", "good evening", "dear team", "dear sir or madam", "hello again",
  "hi all", "hey guys", "hope you're well", "hi, it's {name}", "this is {name} here", "my name is {name}",
  "sorry to bother you", "quick update", "ok so", "right", "fyi", "to whom it may concern", "hello, i need some help",
  "i have a question", "a couple of things", "notes for today"]
closings: [thanks, "thank you", "thanks in advance", "many thanks, {name}", cheers, "kind regards,\n{name}",
  "best wishes\n{name}", "regards, {name}", "{name}", "sent from my phone", "that's all", "have a nice day", bye,
  "let me know", "looking forward to your reply", "any help appreciated", "thx", "speak soon", "it's urgent",
  "yours faithfully\n{name}\n0161 496 0000", "nothing else to report", "no rush", "never mind the cost",
  "never mind how long it takes", "don't forget", "please don't ignore this", "i really do mean that"]
