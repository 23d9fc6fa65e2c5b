# What `canonfact train` builds English texts from. Everything is in lower case, as the encoder reads it.
format: 1

# An example is taken to be in the language that has most of its words here.
common: >-
  the a an i my me you your he she his her it is are was has had have to of and with for on in at not no this that what
  how can do does did please want need very all some today
# A word that matches denies, and is never left out or mistyped.
negative: >-
  n['’]t\b|\b(not|no|never|none|nothing|nobody|without|cannot|cant|wont|dont|didnt|wouldnt|unable|barely|hardly|nil|refus\w+|declin\w+|reject\w+|skip\w*|missed|fail\w*|untouched)\b
subjects: [he, she, they]

# Other ways to put an example. `text` is the example, and `who` a name or a pronoun.
frames:
  observations:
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
  requests:
    - "{text} please"
    - "{text} as soon as possible"
    - "{text} if you can"
    - "{text} when you get a minute"
    - "so {text}"
    - "quick one, {text}"
    - "just wondering, {text}"
    - "the reason i'm writing is {text}"

# What stands between two parts of a text.
joins: [" and ", " and ", ", ", ", ", " , ", ". ", ". ", ". ", " ", " ", ", and ", " but ", ", but ", " then ", " and then ",
  ", then ", ". also ", " and also ", " also ", "; ", " - ", " plus ", " / ", " & ", " oh and ", " um ", ". by the way ",
  "\n", "\n- ", "\n2. ", ". one more thing, "]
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
