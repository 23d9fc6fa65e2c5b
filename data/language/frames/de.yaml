# What `canonfact train` builds German texts from. See en.yaml for the keys.
format: 1

common: >-
  der die das den dem ein eine einen ich mein meine meinen mir mich er sie sein ihr es ist sind war hat habe und mit für
  auf im zu nicht kein was wie kann können bitte möchte sehr gut heute
negative: >-
  \b(nicht|nichts|nein|kein\w*|nie|niemals|niemand|ohne|kaum|weder|unmöglich|verweiger\w+|abgelehnt|lehnt\w*|ausgelassen|verpasst|fehlgeschlagen)\b
subjects: [er, sie]

shapes:
  observations:
    # `verb` leaves out "gegessen", whose simplemma lemma is "weiteressen".
    - (?:(?:er|sie|[A-ZÄÖÜ]\w+) )?(?P<predicate>(?P<finite>hat|hatte|ist|war|wirkt|aß|trank|schlief|ging|kam|nahm)(?P<tail> .+))
    - (?:(?:er|sie|[A-ZÄÖÜ]\w+) )?(?:hat |ist )?(?P<middle>(?:(?!(?:er|sie|hat|ist|war|wurde|sind|haben|wirkt)\b)[^\sA-Z]+ )*)(?!gegessen)(?P<verb>(?:(?:ab|an|auf|aus|ein|mit|vor|zu|hin|weg|um|durch|teil)?ge\w{2,}(?:t|en)|(?:be|er|ver)\w{3,}t|\w+iert|erbrochen|verloren|bekommen|gebissen))
    - (?:(?:er|sie|[A-ZÄÖÜ]\w+) )?(?P<auxiliary>hat|ist) (?P<front>(?:(?:de[nr]|die|das|sein\w*|ihr\w*|sich) (?:\S+ )*?)?)(?P<back>(?:(?:gut|viel|alles|lange|schlecht|ganz|sehr|mit|im|in|am|auf|zu[mr]?|nach) (?:\S+ )*)?(?:(?:ab|an|auf|aus|ein|mit|vor|zu|hin|weg|um|durch|teil)?ge\w{2,}(?:t|en)|(?:be|er|ver)\w{3,}t|\w+iert|erbrochen|verloren|bekommen|gebissen))
    - (?P<front>(?:(?:de[nr]|die|das|sein\w*|ihr\w*|sich) )?(?!(?:er|sie|hat|ist|war|ein\w*|(?:gut|viel|alles|lange|schlecht|ganz|sehr|mit|im|in|am|auf|zu[mr]?|nach))\b)(?:[a-zäöü]\w+ )|)(?P<fragment>(?:(?:gut|viel|alles|lange|schlecht|ganz|sehr|mit|im|in|am|auf|zu[mr]?|nach) (?:\S+ )*)?(?:(?:ab|an|auf|aus|ein|mit|vor|zu|hin|weg|um|durch|teil)?ge\w{2,}(?:t|en)|(?:be|er|ver)\w{3,}t|\w+iert|erbrochen|verloren|bekommen|gebissen))
    - (?:(?:er|sie|[A-ZÄÖÜ]\w+) )?(?P<having>hat|hatte) (?P<indefinite>ein(?:e|en)? .+)
    - (?:(?:er|sie|[A-ZÄÖÜ]\w+) )?(?:ist|war|wirkt) (?!.*\b(?:gegangen|gekommen|gefallen|gestürzt|gefahren)$)(?:noch |sehr |etwas |ziemlich )?(?P<state>.+)
    - (?P<before>(?:der|die|das|sein\w*|ihr\w*) .+?) (?P<copula>ist|sind|war|waren|wurde|wurden) (?:noch )?(?P<after>.+)
    - (?:(?:(?:er|sie|[A-ZÄÖÜ]\w+) )?(?:hat|hatte) )?(?:eine? |etwas |(?:leicht|stark)e[rsn]? )?(?P<noun>(?!(?:er|sie|es|ich|wir|(?:de[nr]|die|das|sein\w*|ihr\w*|sich)|(?:gut|viel|alles|lange|schlecht|ganz|sehr|mit|im|in|am|auf|zu[mr]?|nach)|einen|ziemlich)\b)(?!.*\b(?:hat|hatte|ist|sind|war|wurde|wirkt|aß|trank|schlief|ging|kam|nahm)\b)(?!(?:.* )?(?:(?:ab|an|auf|aus|ein|mit|vor|zu|hin|weg|um|durch|teil)?ge\w{2,}(?:t|en)|(?:be|er|ver)\w{3,}t|\w+iert|erbrochen|verloren|bekommen|gebissen)$)[a-zäöü].*)
    - (?:sehr|ziemlich) (?P<state>\w+)
  requests:
    - (?:ich (?:möchte|will|muss|würde gerne?) |(?:wie )?kann ich |(?:kannst|könntest) du |(?:können|könnten) sie |bitte )(?:bitte )?(?:gerne? )?(?!mir |uns |\w+en sie )(?P<action>(?:.+ )?\w+(?:en|ern|eln))(?:,? bitte)?
    - (?:(?:kannst|könntest) du|(?:können|könnten) sie) (?P<task>(?:mir|uns) .*\w+(?:en|ern|eln))(?:,? bitte)?
    - (?:ich (?:brauche|benötige|möchte|hätte gerne?)) (?P<thing>ein(?:e|en)? (?:(?:neue|andere|zweite)[ns]? )?\w+)(?:,? bitte)?
    - "(?:bitte )?(?P<command>(?!können|könnten|haben|würden)\\w+(?:en|ern) sie|(?:mach|schalte?|sperre?|lösche?|ändere|schicke?|buche?|stelle?|öffne|storniere|kündige|zeige?)) (?:bitte )?(?P<target>(?:mir )?(?:mein\\w*|de[nr]|die|das) .+?)(?P<particle>(?: (?:an|aus|ein|ab|auf|zu))?)(?:,? bitte)?"
    - .*?\b(?P<object>(?:meine|meinen|mein) \w+)\b.*

frames:
  observations:
    stated:
      - "{who} {predicate}"
      - "{predicate}"
      - "{who} {finite} wieder{tail}"
      - "heute {finite} {who}{tail}"
      - "leider {finite} {who}{tail}"
      - "{who} ist {state}"
      - "{who}: {text}"
      - "{text}, wie immer"
      - "{text}, glaube ich"
      - "{text}, wir behalten es im auge"
      - "heute früh: {text}"
      - "gegen 15 uhr: {text}"
      - "zur info, {text}"
      - "{noun} festgestellt"
    denial:
      - "{who} {auxiliary} {front}nicht {back}"
      - "{auxiliary} {front}nicht {back}"
      - "{who} {auxiliary} {front}nie {back}"
      - "{front}nicht {fragment}"
      - "{who} {having} k{indefinite}"
      - "{before} {copula} nicht {after}"
      - "{before} {copula} nicht mehr {after}"
      - "nicht {state}"
      - "{who} war gar nicht {state}"
      - "keinerlei {noun}"
      - "ohne {noun}"
      - "keine anzeichen von {noun}"
      - "{noun}: nein"
      - "{text}: trifft nicht zu"
    plan:
      - "{who} wird morgen {middle}{base}"
      - "{who} soll später {middle}{base}"
      - "{who} muss noch {middle}{base}"
      - "ziel für morgen: {who} {predicate}"
      - "{who} könnte morgen {state} sein"
      - "{before} soll morgen {after} sein"
      - "{noun} für nächste woche geplant"
      - "für morgen geplant: {text}"
    question:
      - "{finite} {who}{tail}?"
      - "ist {who} {state}?"
      - "{copula} {before} {after}?"
      - "gibt es anzeichen von {noun}?"
      - "weiß jemand, ob {who}{tail} {finite}?"
      - "{text}? weiß das jemand?"
    condition:
      - "falls {who}{tail} {finite}, bitte melden"
      - "sollte {who} {middle}{base}, ruft mich an"
      - "wenn {who} {state} ist, bitte notieren"
      - "bei {noun} die leitung informieren"
      - "angenommen, {text}, dann bitte anrufen"
    request:
      - "bitte {middle}{base}"
      - "nicht vergessen: {middle}{base}"
      - "bitte auf {noun} achten"
      - "bitte prüfen, ob das stimmt: {text}"
  requests:
    stated:
      - "{text} bitte"
      - "{text}, so schnell wie möglich"
      - "{text}, wenn es geht"
      - "also {text}"
      - "kurze frage, {text}"
      - "{action}"
      - "bitte {action}"
      - "ich möchte {action}"
      - "können sie {action}?"
      - "ich muss heute noch {action}"
      - "kann man irgendwie {action}?"
      - "könntest du {task}?"
      - "ich bräuchte {thing}"
      - "{command} doch bitte {target}{particle}"
    prohibition:
      - "bitte nicht {action}"
      - "auf keinen fall {action}"
      - "ich will gar nicht {action}"
      - "ich möchte nicht mehr {action}"
      - "sie sollen nicht {action}"
      - "sie müssen nicht {action}"
      - "{command} {target} nicht{particle}"
      - "ich brauche k{thing}"
      - "es geht nicht um {object}"
      - "ich sage nicht \"{text}\""
    described:
      - "ich konnte schon {action}"
      - "letzten monat musste ich {action}"
      - "ich dachte, ich müsste {action}"
      - "ich habe schon {thing}"
      - "was {object} angeht, ist alles erledigt"
      - "letztes mal schrieb ich \"{text}\""

joins: [" und ", " und ", ", ", ", ", ". ", ". ", " ", " aber ", ", und ", ". außerdem: ", ". und dann noch: ", "; ",
  " - ", " / ", " äh ", ". ach ja, ", "\n", "\n- "]
corrections: ["nein moment,", "nein sorry", "ich meine", "quatsch,", "nein,", "korrektur:"]
withdrawals: ["ach nein, doch nicht", "vergiss es", "nein, lass mal", "mein fehler, bitte ignorieren"]
fillers: ["äh", "ähm", "halt", "also", "eben", "eigentlich", "mal"]
openings: ["hallo", "guten tag", "guten morgen", "moin", "sehr geehrte damen und herren", "hallo zusammen",
  "hallo, hier ist {name}", "mein name ist {name}", "entschuldigen sie die störung", "ich habe eine frage",
  "kurzes update"]
closings: ["danke", "vielen dank im voraus", "mit freundlichen grüßen\n{name}", "viele grüße, {name}", "lg {name}",
  "{name}", "tschüss", "das war's", "von meinem handy gesendet", "sonst nichts besonderes"]
