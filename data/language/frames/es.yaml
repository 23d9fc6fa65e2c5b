# What `canonfact train` builds Spanish texts from. See en.yaml for the keys.
format: 1

common: >-
  el la los las un una de del al yo mi mis me su sus se es está ha he y con para por en no que qué cómo quiero necesito
  puedo puedes favor muy todo hoy tiene lo bien
negative: >-
  \b(no|ni|nunca|jamás|nada|nadie|ningún|ningun[oa]|sin|tampoco|apenas|imposible|rechaz\w+|negó|niega|negad[oa]|saltó|fall[óa]|fallid[oa])\b
subjects: [él, ella]

shapes:
  observations:
    - (?:(?:él|ella|[A-ZÀ-Ý]\w+) )?(?P<predicate>(?:se |le )?(?:(?:\w{2,}ó|tuvo|hizo|dio|puso|vino|dijo|trajo|estuvo)|fue|ha|está|estaba|es|tiene|tenía|parece|sigue)\b.*)
    - (?:(?:él|ella|[A-ZÀ-Ý]\w+) )?(?:ha (?=(?:\w+(?:ado|ido|ído)|hecho|puesto|roto|visto|dicho|vuelto)\b)|(?=(?:\w{2,}ó|tuvo|hizo|dio|puso|vino|dijo|trajo|estuvo)\b))(?P<verb>\w+)(?P<rest>.*)
    - (?:(?:él|ella|[A-ZÀ-Ý]\w+) )?(?:está|estaba|ha estado|estuvo|parece|sigue) (?:muy |un poco |bastante )?(?P<state>.+)
    - (?P<before>(?:el|la|los|las|su|sus) .+? )(?P<after>(?:se )?(?:está|están|estaba|es|son|ha|han|tiene|(?:\w{2,}ó|tuvo|hizo|dio|puso|vino|dijo|trajo|estuvo)) .+)
    - (?:(?:(?:él|ella|[A-ZÀ-Ý]\w+) )?(?:tiene|tenía|tuvo|presenta) |hay )?(?:una? |algo de |un poco de |much[oa] )?(?P<noun>(?!(?:él|ella|yo|el|la|los|las|su|sus|se|le|muy|bien|todo|bastante|(?:\w+(?:ado|ido|ído)|hecho|puesto|roto|visto|dicho|vuelto))\b)(?!.*\b(?:(?:\w{2,}ó|tuvo|hizo|dio|puso|vino|dijo|trajo|estuvo)|fue|ha|han|he|está|están|estaba|es|son|hay|tiene|tenía|parece|sigue)\b)[a-zà-ÿ].*)
    - (?:muy|bastante) (?P<state>.+)
  requests:
    - ¿?(?:por favor,? )?(?:(?:quiero|quisiera|necesito|me gustaría|tengo que|(?:cómo )?puedo|cómo|puedes?|podrías?|ayúdame a) )?(?P<action>(?!(?:ayer|cualquier|primer|tercer)\b)\w*(?:ar|er|ir)(?:l[oa]s?)?\b.*?)(?:,? por favor)?
    - (?:quiero|quisiera|necesito|me gustaría) (?P<own_action>\w+(?:ar|er|ir)me\b.*?)(?:,? por favor)?
    - ¿?(?:quiero|quisiera|necesito|dame|envíame|mándame) (?P<thing>(?:una?|el|la|mis?|otr[oa]) .+?)(?:,? por favor)?
    - (?:por favor,? )?(?P<stem>activ|cancel|cambi|elimin|borr|reserv|bloque|compr|llam|mand|anul|enví|revis)[ae](?P<target> .+?)(?:,? por favor)?
    - .*?\b(?P<object>mi \w+)(?:,? por favor)?

frames:
  observations:
    stated:
      - "{who} {predicate}"
      - "{predicate}"
      - "{who} también {predicate}"
      - "{who} volvió a {base}{rest}"
      - "{who} está {state}"
      - "{who}: {text}"
      - "{text} hoy"
      - "{text} sobre las 3"
      - "{text} como siempre"
      - "{text}, estaremos pendientes"
      - "esta mañana {text}"
      - "creo que {text}"
      - "os comento que {text}"
      - "se observa {noun}"
    denial:
      - "{who} no {predicate}"
      - "no {predicate}"
      - "{who} tampoco {predicate}"
      - "{who} no llegó a {base}{rest}"
      - "{before}no {after}"
      - "{who} ya no está {state}"
      - "no parece {state}"
      - "sin {noun}"
      - "no hay {noun}"
      - "ni rastro de {noun}"
      - "{who} no ha tenido {noun}"
      - "{noun}: no"
      - "{text}: para nada"
    plan:
      - "{who} va a {base}{rest}"
      - "{who} tiene que {base}{rest} mañana"
      - "{who} debería {base}{rest} luego"
      - "la idea es {base}{rest}"
      - "puede que mañana esté {state}"
      - "se prevé {noun} la semana que viene"
      - "previsto para mañana: {text}"
    question:
      - "¿{text}?"
      - "¿{who} {predicate}?"
      - "¿sigue {state}?"
      - "¿ha habido {noun}?"
      - "¿alguien sabe si {text}?"
      - "preguntan si {text}"
    condition:
      - "si {text}, avisadme"
      - "llámame si {text}"
      - "si {who} está {state}, anotadlo"
      - "en caso de {noun}, avisar a la encargada"
    request:
      - "hay que {base}{rest}"
      - "acuérdate de {base}{rest}"
      - "vigilad por si hay {noun}"
      - "por favor, comprobad si {text}"
  requests:
    stated:
      - "{text} por favor"
      - "{text} lo antes posible"
      - "{text} cuando puedan"
      - "pues {text}"
      - "una consulta, {text}"
      - "{action}"
      - "quiero {action}"
      - "¿puedes {action}?"
      - "necesito {action} hoy"
      - "¿hay forma de {action}?"
      - "no olvides {action}"
      - "no consigo {action}"
      - "me gustaría {own_action}"
      - "me hace falta {thing}"
    prohibition:
      - "no quiero {action}"
      - "no hace falta {action}"
      - "no estoy pidiendo {action}"
      - "prefiero no {action}"
      - "ni se te ocurra {action}"
      - "ya no necesito {action}"
      - "no quiero {own_action}"
      - "no {stem}es{target}"
      - "no necesito {thing}"
      - "no es por {object}"
      - "no estoy diciendo «{text}»"
    described:
      - "ya conseguí {action}"
      - "el mes pasado tuve que {action}"
      - "pensaba que tendría que {action}"
      - "ya tengo {thing}"
      - "lo de {object} ya está resuelto"
      - "la otra vez escribí «{text}»"

joins: [" y ", " y ", ", ", ", ", ". ", ". ", " ", " pero ", " y luego ", ", después ", ". además ", " y también ",
  "; ", " - ", " / ", ". por cierto, ", "\n", "\n- "]
corrections: ["no, espera,", "no perdón", "quiero decir", "mejor dicho,", "no,", "corrijo:"]
withdrawals: ["bueno no, déjalo", "olvídalo", "no, nada", "me he equivocado, no hagan caso"]
fillers: ["eh", "pues", "bueno", "o sea", "este", "en plan", "la verdad"]
openings: ["hola", "buenas", "buenos días", "buenas tardes", "estimados señores", "hola, soy {name}",
  "me llamo {name}", "perdonen la molestia", "tengo una duda", "a ver", "novedades de hoy"]
closings: ["gracias", "gracias de antemano", "un saludo,\n{name}", "atentamente, {name}", "{name}", "hasta luego",
  "eso es todo", "quedo a la espera", "enviado desde mi móvil", "sin más novedades"]
