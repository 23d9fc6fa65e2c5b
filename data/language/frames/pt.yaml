# What `canonfact train` builds Portuguese texts from. See en.yaml for the keys.
format: 1

common: >-
  o a os as um uma de do da no na ao eu meu minha me ele ela seu sua é está foi e com para por em não que como quero
  preciso posso pode você favor muito tudo hoje tem bem
negative: >-
  \b(não|nao|nem|nunca|jamais|nada|ninguém|nenhuma?|sem|impossível|recus\w+|rejeit\w+|negou|falh\w+)\b
subjects: [ele, ela]

shapes:
  observations:
    - "(?:(?:[oa] )?[A-ZÀ-Ý]\\w+ |ele |ela )?(?P<predicate>(?:se )?(?:(?:(?!(?:estou|museu|pneu)\\b)\\w{2,}(?:ou|eu|iu)|teve|fez|deu|leu|viu|pôs|veio|disse|trouxe|esteve)|foi|está|estava|é|tem|tinha|parece|continua)(?: .+)?)"
    - "(?:(?:[oa] )?[A-ZÀ-Ý]\\w+ |ele |ela )?(?P<verb>(?:(?!(?:estou|museu|pneu)\\b)\\w{2,}(?:ou|eu|iu)|teve|fez|deu|leu|viu|pôs|veio|disse|trouxe|esteve))(?P<rest>(?: .+)?)"
    - (?:(?:[oa] )?[A-ZÀ-Ý]\w+ |ele |ela )?(?:está|estava|esteve|ficou|parece|continua) (?:muito |um pouco |bastante )?(?P<state>.+)
    - (?P<before>(?:o|a|os|as|seu|sua) .+? )(?P<after>(?:está|estão|estava|é|são|foi|foram|tem|(?:(?!(?:estou|museu|pneu)\b)\w{2,}(?:ou|eu|iu)|teve|fez|deu|leu|viu|pôs|veio|disse|trouxe|esteve)) .+)
    - (?:(?:(?:[oa] )?[A-ZÀ-Ý]\w+ |ele |ela )?(?:tem|tinha|teve|apresenta|está com) |há |com )?(?:um pouco de |uma? |muita )?(?P<noun>(?!(?:ele|ela|eu|o|a|os|as|seu|sua|se|muito|bem|tudo|bastante|\w+[ai]do)\b)(?!.*\b(?:(?:(?!(?:estou|museu|pneu)\b)\w{2,}(?:ou|eu|iu)|teve|fez|deu|leu|viu|pôs|veio|disse|trouxe|esteve)|foi|foram|está|estão|estava|é|são|há|tem|tinha|parece|continua)\b)[a-zà-ÿ].*)
    - (?:muito|bastante) (?P<state>.+)
  requests:
    - "(?:por favor,? )?(?:(?:eu )?(?:quero|queria|preciso(?: de)?|gostaria de|tenho (?:de|que)|(?:como )?posso|como faço para|como|(?:você )?pode[sm]?|poderia|é possível) )?(?P<action>(?!(?:quer|qualquer)\\b)\\w*(?:ar|er|ir|pôr)\\b(?!-).*?)(?:,? (?:por favor|se faz favor))?"
    - (?:você )?(?:pode[sm]?|poderia) (?P<task>(?:me \w+|\w+-me)\b.*?)(?:,? (?:por favor|se faz favor))?
    - (?:eu )?(?:quero|queria|preciso de|gostaria de) (?P<thing>(?:uma?|outr[oa]) .+?)(?:,? (?:por favor|se faz favor))?
    - (?:por favor,? )?(?P<stem>ativ|cancel|mud|alter|elimin|reserv|compr|mand|envi|fech|mostr|adicion)[ae](?P<target> .+?)(?:,? (?:por favor|se faz favor))?
    - .*?\b(?P<object>(?:[oa] )?(?:meu|minha) \w+)(?:,? (?:por favor|se faz favor))?

frames:
  observations:
    stated:
      - "{who} {predicate}"
      - "{predicate}"
      - "{who} também {predicate}"
      - "{who} voltou a {base}{rest}"
      - "{who} está {state}"
      - "{who}: {text}"
      - "{text} hoje"
      - "{text} por volta das 15h"
      - "{text} como sempre"
      - "{text}, vamos acompanhar"
      - "de manhã {text}"
      - "acho que {text}"
      - "só para avisar, {text}"
      - "nota-se {noun}"
    denial:
      - "{who} não {predicate}"
      - "não {predicate}"
      - "{who} nunca {verb}{rest}"
      - "{who} não chegou a {base}{rest}"
      - "{before}não {after}"
      - "{who} já não está {state}"
      - "não parece {state}"
      - "sem {noun}"
      - "nada de {noun}"
      - "nenhum sinal de {noun}"
      - "{who} não teve {noun}"
      - "{noun}: não"
      - "{text}: de modo nenhum"
    plan:
      - "{who} vai {base}{rest}"
      - "{who} tem de {base}{rest} amanhã"
      - "{who} deve {base}{rest} mais tarde"
      - "a ideia é {base}{rest}"
      - "talvez amanhã esteja {state}"
      - "previsão de {noun} para a próxima semana"
      - "previsto para amanhã: {text}"
    question:
      - "será que {text}?"
      - "{who} {predicate}?"
      - "ainda está {state}?"
      - "houve {noun}?"
      - "alguém sabe se {text}?"
      - "perguntaram se {text}"
    condition:
      - "se por acaso {text}, avisem"
      - "liguem para mim se {text}"
      - "se {who} estiver {state}, anotem"
      - "se {who} vier a {base}{rest}, avisem"
      - "em caso de {noun}, avisar a gerência"
    request:
      - "é preciso {base}{rest}"
      - "não esquecer de {base}{rest}"
      - "atenção a sinais de {noun}"
      - "por favor verifiquem se {text}"
  requests:
    stated:
      - "{text} por favor"
      - "{text} o quanto antes"
      - "{text} quando puder"
      - "então {text}"
      - "uma dúvida, {text}"
      - "{action}"
      - "quero {action}"
      - "pode {action}?"
      - "preciso de {action} hoje"
      - "dá para {action}?"
      - "não se esqueça de {action}"
      - "não consigo {action}"
      - "poderia {task}?"
      - "preciso de {thing}"
    prohibition:
      - "não quero {action}"
      - "não é preciso {action}"
      - "não é para {action}"
      - "prefiro não {action}"
      - "nem pense em {action}"
      - "já não preciso de {action}"
      - "não precisa {task}"
      - "não {stem}e{target}"
      - "não preciso de {thing}"
      - "não é sobre {object}"
      - "não estou dizendo \"{text}\""
    described:
      - "já consegui {action}"
      - "no mês passado tive de {action}"
      - "achei que teria de {action}"
      - "já recebi {thing}"
      - "{object} já está em ordem"
      - "da outra vez escrevi \"{text}\""

joins: [" e ", " e ", ", ", ", ", ". ", ". ", " ", " mas ", " e depois ", ", depois ", ". além disso ", " e também ",
  "; ", " - ", " / ", ". a propósito, ", "\n", "\n- "]
corrections: ["não, espera,", "não desculpa", "quer dizer,", "ou melhor,", "não,", "corrigindo:"]
withdrawals: ["aliás, deixa estar", "esquece", "não, deixa pra lá", "foi engano, podem ignorar"]
fillers: ["hum", "tipo", "pois", "né", "assim", "pronto", "na verdade"]
openings: ["olá", "oi", "bom dia", "boa tarde", "prezados", "olá, aqui é {name}", "o meu nome é {name}",
  "desculpe incomodar", "tenho uma dúvida", "seguinte", "notas de hoje"]
closings: ["obrigado", "obrigada", "desde já agradeço", "atenciosamente,\n{name}", "cumprimentos, {name}", "{name}",
  "até logo", "é só isso", "fico a aguardar", "enviado do meu telefone", "nada mais a relatar"]
