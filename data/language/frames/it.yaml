# What `canonfact train` builds Italian texts from. See en.yaml for the keys.
format: 1

common: >-
  il lo la i gli le un una di del della al io mio mia mi suo sua si è ha ho sono e con per su in nel non che come vorrei
  voglio posso puoi favore molto tutto oggi bene
negative: >-
  \b(non|no|né|mai|niente|nulla|nessun[oa]?|senza|neanche|nemmeno|a malapena|impossibile|rifiut\w+|respint[oa]|saltato|fallit[oa])\b
subjects: [lui, lei]

shapes:
  observations:
    - (?:(?:lui|lei|[A-ZÀ-Ý]\w+) )?(?P<predicate>(?:si )?(?:ha|è|era|aveva|sta|sembra) .+)
    - (?:(?:lui|lei|[A-ZÀ-Ý]\w+) )?ha (?P<verb>(?:\w+(?:ato|uto|ito)|fatto|preso|messo|detto|letto|scritto|visto|perso|rotto|chiesto|aperto|chiuso))\b(?P<rest>.*)
    - (?P<done>(?P<verb>(?:mangi|fin|bev|dorm|consegn|complet|controll|pul|pag)(?:ato|uto|ito))\b(?P<rest>.*))
    - (?:(?:lui|lei|[A-ZÀ-Ý]\w+) )?(?:è|era|sembra) (?!(?:andat|venut|uscit|cadut|arrivat|tornat|rimast|stat)[oa]\b)(?:ancora |molto |un po['’] )?(?P<state>.+)
    - (?P<before>(?:(?:il|lo|la|i|gli|le) |l['’]).+? )(?P<after>(?:si )?(?:è|sono|era|erano|ha|hanno) .+)
    - (?:(?:(?:lui|lei|[A-ZÀ-Ý]\w+) )?(?:ha|aveva|presenta) (?:avuto )?|c['’]è )?(?:un po['’] di |un[oa]? )?(?P<noun>(?!(?:lui|lei|io|il|lo|la|l|i|gli|le|si|molto|bene|tutto|abbastanza|(?:\w+(?:ato|uto|ito)|fatto|preso|messo|detto|letto|scritto|visto|perso|rotto|chiesto|aperto|chiuso))\b)(?!.*\b(?:ha|ho|hanno|è|sono|era|aveva|sta|sembra)\b)[a-zà-ÿ].*)
    - (?:molto|abbastanza) (?P<state>.+)
  requests:
    - (?:per favore,? )?(?:(?:voglio|vorrei|devo|desidero|ho bisogno di|(?:come )?posso|come faccio ad?|come|puoi|può|potete|potresti|aiutami ad?|è possibile) )?(?P<action>\w+(?:are|ere|ire|rre)\b.*?)(?:,? per (?:favore|piacere|cortesia))?
    - (?:puoi|può|potete|potresti) (?P<task>\w+rmi\b.*?)(?:,? per (?:favore|piacere|cortesia))?
    - (?:voglio|vorrei|mi serve|dammi|mandami) (?P<thing>(?:un[oa]?|il|lo|la) .+?)(?:,? per (?:favore|piacere|cortesia))?
    - (?:per favore,? )?(?P<stem>attiv|annull|blocc|cambi|cancell|elimin|prenot|compr|chiam|mand|invi|controll|ordin)a(?:te)?(?P<target> .+?)(?:,? per (?:favore|piacere|cortesia))?
    - .*?\b(?P<object>(?:il mio|la mia) \w+)(?:,? per (?:favore|piacere|cortesia))?

frames:
  observations:
    stated:
      - "{who} {predicate}"
      - "{predicate}"
      - "{who} ha {verb}{rest} di nuovo"
      - "{who} è {state}"
      - "{who}: {text}"
      - "{text} oggi"
      - "{text} verso le 15"
      - "{text} come al solito"
      - "{text} mi pare"
      - "{text}, da tenere d'occhio"
      - "stamattina {text}"
      - "vi segnalo che {text}"
      - "purtroppo {text}"
      - "si nota {noun}"
    denial:
      - "{who} non {predicate}"
      - "non {predicate}"
      - "{who} non ha mai {verb}{rest}"
      - "non ha {done}"
      - "{before}non {after}"
      - "{who} non è più {state}"
      - "non sembra {state}"
      - "niente {noun}"
      - "senza {noun}"
      - "nessun segno di {noun}"
      - "{who} non ha avuto {noun}"
      - "{noun}: no"
      - "{text}: per niente"
    plan:
      - "{who} deve {base}{rest} domani"
      - "{who} dovrebbe {base}{rest} più tardi"
      - "{who} sta per {base}{rest}"
      - "l'idea è di {base}{rest}"
      - "forse domani sarà {state}"
      - "{noun} in programma la settimana prossima"
      - "previsto per domani: {text}"
    question:
      - "{who} {predicate}?"
      - "{who} ha già {verb}{rest}?"
      - "è ancora {state}?"
      - "ci sono segni di {noun}?"
      - "qualcuno sa se {text}?"
      - "chiedono se {text}"
    condition:
      - "se {text}, avvisatemi"
      - "chiamami se {text}"
      - "se {who} è {state} segnatelo"
      - "in caso di {noun} avvisare il responsabile"
    request:
      - "bisogna {base}{rest}"
      - "ricordati di {base}{rest}"
      - "attenzione a segni di {noun}"
      - "per favore controllate se {text}"
  requests:
    stated:
      - "{text} per favore"
      - "{text} il prima possibile"
      - "{text} quando potete"
      - "allora {text}"
      - "una domanda, {text}"
      - "{action}"
      - "vorrei {action}"
      - "puoi {action}?"
      - "devo {action} oggi"
      - "c'è modo di {action}?"
      - "non dimenticare di {action}"
      - "non riesco a {action}"
      - "potreste {task}?"
      - "mi servirebbe {thing}"
    prohibition:
      - "non {action}"
      - "non voglio {action}"
      - "non serve {action}"
      - "non sto chiedendo di {action}"
      - "preferirei non {action}"
      - "non devo più {action}"
      - "non dovete {task}"
      - "non {stem}are{target}"
      - "non mi serve {thing}"
      - "non riguarda {object}"
      - "non sto dicendo «{text}»"
    described:
      - "ho già potuto {action}"
      - "il mese scorso ho dovuto {action}"
      - "pensavo di dover {action}"
      - "ho già ricevuto {thing}"
      - "{object} è a posto"
      - "l'altra volta avevo scritto «{text}»"

joins: [" e ", " e ", ", ", ", ", ". ", ". ", " ", " ma ", " e poi ", ", poi ", ". inoltre ", " e anche ", "; ", " - ",
  " / ", ". a proposito, ", "\n", "\n- "]
corrections: ["no aspetta,", "no scusa", "volevo dire", "anzi no,", "no,", "mi correggo:"]
withdrawals: ["anzi no, lascia stare", "come non detto", "no, niente", "ho sbagliato, ignorate pure"]
fillers: ["ehm", "cioè", "tipo", "insomma", "praticamente", "ecco", "diciamo"]
openings: ["ciao", "salve", "buongiorno", "buonasera", "gentili signori", "ciao, sono {name}", "mi chiamo {name}",
  "scusate il disturbo", "avrei una domanda", "dunque", "breve aggiornamento"]
closings: ["grazie", "grazie in anticipo", "cordiali saluti,\n{name}", "un saluto, {name}", "{name}", "buona giornata",
  "a presto", "è tutto", "inviato dal telefono", "nient'altro da segnalare"]
