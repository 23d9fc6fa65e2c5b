# What `canonfact train` builds Portuguese texts from. See en.yaml for the keys.
format: 1

common: >-
  o a os as um uma de do da no na ao eu meu minha me ele ela seu sua é está foi e com para por em não que como quero
  preciso posso pode você favor muito tudo hoje tem bem
negative: >-
  \b(não|nao|nem|nunca|jamais|nada|ninguém|nenhuma?|sem|impossível|recus\w+|rejeit\w+|negou|falh\w+)\b
subjects: [ele, ela]

frames:
  observations:
    - "{who}: {text}"
    - "{text} hoje"
    - "{text} por volta das 15h"
    - "{text} como sempre"
    - "{text}, vamos acompanhar"
    - "de manhã {text}"
    - "acho que {text}"
    - "só para avisar, {text}"
  requests:
    - "{text} por favor"
    - "{text} o quanto antes"
    - "{text} quando puder"
    - "então {text}"
    - "uma dúvida, {text}"

joins: [" e ", " e ", ", ", ", ", ". ", ". ", " ", " mas ", " e depois ", ", depois ", ". além disso ", " e também ",
  "; ", " - ", " / ", ". a propósito, ", "\n", "\n- "]
fillers: ["hum", "tipo", "pois", "né", "assim", "pronto", "na verdade"]
openings: ["olá", "oi", "bom dia", "boa tarde", "prezados", "olá, aqui é {name}", "o meu nome é {name}",
  "desculpe incomodar", "tenho uma dúvida", "seguinte", "notas de hoje"]
closings: ["obrigado", "obrigada", "desde já agradeço", "atenciosamente,\n{name}", "cumprimentos, {name}", "{name}",
  "até logo", "é só isso", "fico a aguardar", "enviado do meu telefone", "nada mais a relatar"]
