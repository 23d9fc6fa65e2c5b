# What `canonfact train` builds German texts from. See en.yaml for the keys.
format: 1

common: >-
  der die das den dem ein eine einen ich mein meine meinen mir mich er sie sein ihr es ist sind war hat habe und mit für
  auf im zu nicht kein was wie kann können bitte möchte sehr gut heute
negative: >-
  \b(nicht|nichts|nein|kein\w*|nie|niemals|niemand|ohne|kaum|weder|unmöglich|verweiger\w+|abgelehnt|lehnt\w*|ausgelassen|verpasst|fehlgeschlagen)\b
subjects: [er, sie]

frames:
  observations:
    - "{who}: {text}"
    - "{text}, wie immer"
    - "{text}, glaube ich"
    - "{text}, wir behalten es im auge"
    - "heute früh: {text}"
    - "gegen 15 uhr: {text}"
    - "zur info, {text}"
  requests:
    - "{text} bitte"
    - "{text}, so schnell wie möglich"
    - "{text}, wenn es geht"
    - "also {text}"
    - "kurze frage, {text}"

joins: [" und ", " und ", ", ", ", ", ". ", ". ", " ", " aber ", ", und ", ". außerdem: ", ". und dann noch: ", "; ",
  " - ", " / ", " äh ", ". ach ja, ", "\n", "\n- "]
fillers: ["äh", "ähm", "halt", "also", "eben", "eigentlich", "mal"]
openings: ["hallo", "guten tag", "guten morgen", "moin", "sehr geehrte damen und herren", "hallo zusammen",
  "hallo, hier ist {name}", "mein name ist {name}", "entschuldigen sie die störung", "ich habe eine frage",
  "kurzes update"]
closings: ["danke", "vielen dank im voraus", "mit freundlichen grüßen\n{name}", "viele grüße, {name}", "lg {name}",
  "{name}", "tschüss", "das war's", "von meinem handy gesendet", "sonst nichts besonderes"]
