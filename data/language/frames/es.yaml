# What `canonfact train` builds Spanish texts from. See en.yaml for the keys.
format: 1

common: >-
  el la los las un una de del al yo mi mis me su sus se es está ha he y con para por en no que qué cómo quiero necesito
  puedo puedes favor muy todo hoy tiene lo bien
negative: >-
  \b(no|ni|nunca|jamás|nada|nadie|ningún|ningun[oa]|sin|tampoco|apenas|imposible|rechaz\w+|negó|niega|negad[oa]|saltó|fall[óa]|fallid[oa])\b
subjects: [él, ella]

frames:
  observations:
    - "{who}: {text}"
    - "{text} hoy"
    - "{text} sobre las 3"
    - "{text} como siempre"
    - "{text}, estaremos pendientes"
    - "esta mañana {text}"
    - "creo que {text}"
    - "os comento que {text}"
  requests:
    - "{text} por favor"
    - "{text} lo antes posible"
    - "{text} cuando puedan"
    - "pues {text}"
    - "una consulta, {text}"

joins: [" y ", " y ", ", ", ", ", ". ", ". ", " ", " pero ", " y luego ", ", después ", ". además ", " y también ",
  "; ", " - ", " / ", ". por cierto, ", "\n", "\n- "]
fillers: ["eh", "pues", "bueno", "o sea", "este", "en plan", "la verdad"]
openings: ["hola", "buenas", "buenos días", "buenas tardes", "estimados señores", "hola, soy {name}",
  "me llamo {name}", "perdonen la molestia", "tengo una duda", "a ver", "novedades de hoy"]
closings: ["gracias", "gracias de antemano", "un saludo,\n{name}", "atentamente, {name}", "{name}", "hasta luego",
  "eso es todo", "quedo a la espera", "enviado desde mi móvil", "sin más novedades"]
