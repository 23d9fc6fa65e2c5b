# What `canonfact train` builds Dutch texts from. See en.yaml for the keys.
format: 1

common: >-
  de het een ik mijn me je u hij zij ze zijn haar is was heeft heb en met voor op in van te naar niet geen dit dat wat
  hoe kan kun wil graag erg goed vandaag
negative: >-
  \b(niet|niets|niks|nee|geen|nooit|niemand|zonder|nauwelijks|amper|onmogelijk|weiger\w*|geweigerd|afgewezen|overgeslagen|gemist|mislukt)\b
subjects: [hij, zij, ze]

shapes:
  observations:
    # `verb` leaves out separable verbs, whose simplemma lemma may hold an underscore ("in_nemen").
    - (?:(?:hij|zij|ze|[A-Z]\w+) )?(?P<predicate>(?P<finite>heeft|had|is|was|lijkt|at|dronk|sliep|ging|kwam|nam)(?P<tail> .+))
    - (?:(?:hij|zij|ze|[A-Z]\w+) )?(?:heeft |is )?(?P<middle>(?:(?!(?:hij|zij|ze|heeft|is|was|werd|hebben|lijkt)\b)[^\sA-Z]+ )*)(?P<verb>(?:ge\w{2,}(?:t|d|en)|(?:be|ver|ont)\w{3,}[td]|ontbeten|verloren))
    - (?:(?:hij|zij|ze|[A-Z]\w+) )?(?P<auxiliary>heeft|is) (?P<front>(?:(?:de|het|zijn|haar|zich) (?:\S+ )*?)?)(?P<back>(?:(?:goed|veel|alles|lang|slecht|lekker|helemaal|erg|met|in|op|naar|aan) (?:\S+ )*)?(?:(?:aan|af|in|op|uit|mee|door|over|om|weg|terug|schoon)?ge\w{2,}(?:t|d|en)|(?:be|ver|ont)\w{3,}[td]|ontbeten|verloren))
    - (?P<front>(?:(?:de|het|zijn|haar|zich) )?(?!(?:hij|zij|ze|heeft|is|was|een|(?:goed|veel|alles|lang|slecht|lekker|helemaal|erg|met|in|op|naar|aan))\b)(?:[a-z]\w+ )|)(?P<fragment>(?:(?:goed|veel|alles|lang|slecht|lekker|helemaal|erg|met|in|op|naar|aan) (?:\S+ )*)?(?:(?:aan|af|in|op|uit|mee|door|over|om|weg|terug|schoon)?ge\w{2,}(?:t|d|en)|(?:be|ver|ont)\w{3,}[td]|ontbeten|verloren))
    - (?:(?:hij|zij|ze|[A-Z]\w+) )?(?P<having>heeft|had|at|dronk|nam) een (?!beetje)(?P<indefinite>.+)
    - (?:(?:hij|zij|ze|[A-Z]\w+) )?(?:is|was|lijkt) (?!.*\b(?:gegaan|gekomen|gevallen|geweest)$)(?:nog |erg |heel |een beetje )?(?P<state>.+)
    - (?P<before>(?:de|het|zijn|haar) .+?) (?P<copula>is|zijn|was|waren|werd) (?:nog )?(?P<after>.+)
    - (?:(?:(?:hij|zij|ze|[A-Z]\w+) )?(?:heeft|had) |er is )?(?:last van |een beetje |een |wat |lichte )?(?P<noun>(?!(?:hij|zij|ze|ik|we|er|heel|(?:de|het|zijn|haar|zich)|(?:goed|veel|alles|lang|slecht|lekker|helemaal|erg|met|in|op|naar|aan))\b)(?!.*\b(?:heeft|had|is|zijn|was|werd|lijkt|at|dronk|sliep|ging|kwam|nam)\b)(?!(?:.* )?(?:(?:aan|af|in|op|uit|mee|door|over|om|weg|terug|schoon)?ge\w{2,}(?:t|d|en)|(?:be|ver|ont)\w{3,}[td]|ontbeten|verloren)$)[a-z].*)
    - (?:erg|heel) (?P<state>\w+)
  requests:
    - "(?:ik (?:wil|moet|zou) |(?:hoe )?kan ik |mag ik |(?:kun|kan|wil) je |(?:kunt|wilt) u |kunnen jullie |graag )(?:graag |even )?(?!me |mij |ons |dat )(?P<action>(?:.+ )?(?:\\w+en|gaan|doen|zien|\\w*staan|\\w*slaan))(?<!willen)(?: willen)?(?:,? (?:alsjeblieft|alstublieft|aub|graag))?"
    - (?:(?:kun|kan|wil) je|(?:kunt|wilt) u|kunnen jullie) (?:me|mij) (?P<task>.*(?:\w+en|gaan|doen|zien|\w*staan|\w*slaan))(?:,? (?:alsjeblieft|alstublieft|aub|graag))?
    - "ik (?:wil(?: graag)?|zoek|heb(?=.* nodig)) een (?P<thing>(?:\\w+e |nieuw |ander )?\\w+)(?: nodig)?(?:,? (?:alsjeblieft|alstublieft|aub|graag))?"
    - "(?P<command>zet|doe|blokkeer|annuleer|verwijder|wijzig|stuur|boek|open|sluit|bestel|verander|toon) (?P<target>(?:mijn|de|het) .+?)(?P<particle>(?: (?:aan|uit|op|af|open|dicht))?)(?:,? (?:alsjeblieft|alstublieft|aub|graag))?"
    - .*?\b(?P<object>mijn \w+)\b.*

frames:
  observations:
    stated:
      - "{who} {predicate}"
      - "{predicate}"
      - "{who} {finite} weer{tail}"
      - "vandaag {finite} {who}{tail}"
      - "helaas {finite} {who}{tail}"
      - "{who} is {state}"
      - "{who}: {text}"
      - "{text} vandaag"
      - "{text} zoals altijd"
      - "{text} volgens mij"
      - "{text}, we houden het in de gaten"
      - "rond 15 uur: {text}"
      - "ter info, {text}"
      - "{noun} opgemerkt"
    denial:
      - "{who} {auxiliary} {front}niet {back}"
      - "{auxiliary} {front}niet {back}"
      - "{who} {auxiliary} {front}nooit {back}"
      - "{front}niet {fragment}"
      - "{who} {having} geen {indefinite}"
      - "{before} {copula} niet {after}"
      - "{before} {copula} niet meer {after}"
      - "niet {state}"
      - "{who} was helemaal niet {state}"
      - "geen {noun}"
      - "geen {noun} meer"
      - "geen sprake van {noun}"
      - "{noun}: nee"
      - "{text}: niet het geval"
    plan:
      - "{who} gaat morgen {middle}{base}"
      - "{who} zal straks {middle}{base}"
      - "{who} moet nog {middle}{base}"
      - "doel voor morgen: {who} {predicate}"
      - "{who} is morgen misschien {state}"
      - "{before} moet morgen {after} zijn"
      - "{noun} staat gepland voor volgende week"
      - "voor morgen gepland: {text}"
    question:
      - "{finite} {who}{tail}?"
      - "is {who} {state}?"
      - "{copula} {before} {after}?"
      - "is er sprake van {noun}?"
      - "weet iemand of {who}{tail} {finite}?"
      - "{text}? weet iemand dat?"
    condition:
      - "als {who}{tail} {finite}, bel me dan"
      - "mocht {who} {middle}{base}, geef het door"
      - "als {who} {state} is, graag noteren"
      - "bij {noun} de leiding waarschuwen"
      - "stel, {text}, bel dan even"
    request:
      - "graag {middle}{base}"
      - "niet vergeten: {middle}{base}"
      - "let op {noun}"
      - "graag nagaan of dit klopt: {text}"
  requests:
    stated:
      - "{text} alsjeblieft"
      - "{text}, zo snel mogelijk"
      - "{text} als het kan"
      - "dus {text}"
      - "korte vraag, {text}"
      - "{action}"
      - "graag {action}"
      - "ik wil {action}"
      - "kunt u {action}?"
      - "ik moet vandaag nog {action}"
      - "kan ik ergens {action}?"
      - "wil je me {task}?"
      - "ik heb een {thing} nodig"
      - "{command} {target} even{particle}"
    prohibition:
      - "niet {action} alsjeblieft"
      - "in geen geval {action}"
      - "ik wil helemaal niet {action}"
      - "ik wil niet meer {action}"
      - "liever niet {action}"
      - "je moet me niet {task}"
      - "{command} {target} niet{particle}"
      - "ik hoef geen {thing}"
      - "het gaat niet om {object}"
      - "ik zeg niet \"{text}\""
    described:
      - "ik kon gisteren al {action}"
      - "vorige maand moest ik {action}"
      - "ik dacht eerst: ik moet {action}"
      - "ik heb al een {thing}"
      - "met {object} is alles in orde"
      - "vorige keer schreef ik \"{text}\""

joins: [" en ", " en ", ", ", ", ", ". ", ". ", " ", " maar ", ", en ", ". verder: ", ". en dan nog: ", "; ", " - ",
  " / ", " eh ", ". o ja, ", "\n", "\n- "]
corrections: ["nee wacht,", "nee sorry", "ik bedoel", "of nee,", "nee,", "correctie:"]
withdrawals: ["of nee, laat maar", "vergeet dat maar", "nee, toch niet", "foutje, negeer dat maar"]
fillers: ["eh", "ehm", "nou", "gewoon", "eigenlijk", "zeg maar", "even"]
openings: ["hoi", "hallo", "goedemorgen", "goedemiddag", "geachte heer, mevrouw", "beste allemaal", "hoi, met {name}",
  "mijn naam is {name}", "sorry dat ik stoor", "ik heb een vraag", "korte update"]
closings: ["bedankt", "alvast bedankt", "met vriendelijke groet,\n{name}", "groetjes, {name}", "{name}", "fijne dag",
  "doei", "dat was het", "verstuurd vanaf mijn telefoon", "verder geen bijzonderheden"]
