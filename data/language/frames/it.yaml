# What `canonfact train` builds Italian texts from. See en.yaml for the keys.
format: 1

common: >-
  il lo la i gli le un una di del della al io mio mia mi suo sua si è ha ho sono e con per su in nel non che come vorrei
  voglio posso puoi favore molto tutto oggi bene
negative: >-
  \b(non|no|né|mai|niente|nulla|nessun[oa]?|senza|neanche|nemmeno|a malapena|impossibile|rifiut\w+|respint[oa]|saltato|fallit[oa])\b
subjects: [lui, lei]

frames:
  observations:
    - "{who}: {text}"
    - "{text} oggi"
    - "{text} verso le 15"
    - "{text} come al solito"
    - "{text} mi pare"
    - "{text}, da tenere d'occhio"
    - "stamattina {text}"
    - "vi segnalo che {text}"
    - "purtroppo {text}"
  requests:
    - "{text} per favore"
    - "{text} il prima possibile"
    - "{text} quando potete"
    - "allora {text}"
    - "una domanda, {text}"

joins: [" e ", " e ", ", ", ", ", ". ", ". ", " ", " ma ", " e poi ", ", poi ", ". inoltre ", " e anche ", "; ", " - ",
  " / ", ". a proposito, ", "\n", "\n- "]
fillers: ["ehm", "cioè", "tipo", "insomma", "praticamente", "ecco", "diciamo"]
openings: ["ciao", "salve", "buongiorno", "buonasera", "gentili signori", "ciao, sono {name}", "mi chiamo {name}",
  "scusate il disturbo", "avrei una domanda", "dunque", "breve aggiornamento"]
closings: ["grazie", "grazie in anticipo", "cordiali saluti,\n{name}", "un saluto, {name}", "{name}", "buona giornata",
  "a presto", "è tutto", "inviato dal telefono", "nient'altro da segnalare"]
