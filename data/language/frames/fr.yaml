# What `canonfact train` builds French texts from. See en.yaml for the keys.
format: 1

common: >-
  le la les un une des du de je j il elle mon ma mes son sa ses vous nous est a ai et avec pour sur dans au à pas ne ce
  cette que qui comment veux voudrais peux pouvez très bien tout été
negative: >-
  \bn['’]|\b(ne|pas|non|jamais|aucune?|rien|sans|guère|impossible|à peine|refus\w*|rejet\w*|sauté|raté|échou\w+|échec)\b
subjects: [il, elle]

shapes:
  observations:
    - (?:(?:il|elle|[A-ZÀ-Ý]\w+) )?(?P<predicate>(?:a|est|était|avait|semble|s['’]est) .+)
    - (?:(?:il|elle|[A-ZÀ-Ý]\w+) )?a (?:bien |beaucoup |tout )?(?P<verb>(?:\w{2,}é|bu|pris|mis|fait|eu|vu|lu|dit|écrit|reçu|perdu|rendu|vendu|couru|ouvert|dormi|fini|vomi|rempli|mordu))\b(?P<rest>.*)
    - (?:(?:il|elle|[A-ZÀ-Ý]\w+) )?a (?P<done>(?:bien |beaucoup |tout )?(?:\w{2,}é|bu|pris|mis|fait|eu|vu|lu|dit|écrit|reçu|perdu|rendu|vendu|couru|ouvert|dormi|fini|vomi|rempli|mordu)\b(?! (?:une?|du|des|de la) ).*)
    - (?:(?:il|elle|[A-ZÀ-Ý]\w+) )?a (?P<participle>(?:\w{2,}é|bu|pris|mis|fait|eu|vu|lu|dit|écrit|reçu|perdu|rendu|vendu|couru|ouvert|dormi|fini|vomi|rempli|mordu)) (?:une?|du|des|de la) (?![aeiouhàâéèêîôœAEIOUHÉ])(?P<stuff>.+)
    - (?:(?:il|elle|[A-ZÀ-Ý]\w+) )?(?:est|était|semble) (?!(?:allé|venu|parti|sorti|tombé|arrivé|resté|rentré)e?\b)(?:encore |toujours |très |un peu )?(?P<state>.+)
    - (?P<before>(?:.*? )?)(?P<copula>est|était|étaient) (?:encore |toujours )?(?P<after>.+)
    - (?:(?:(?:il|elle|[A-ZÀ-Ý]\w+) )?a (?:une?|du|des|de la) |(?:une?|du|des|de la) )?(?P<noun>(?!(?:il|elle|ils|elles|je|j|on|nous|le|la|les|l|son|sa|ses|se|s|très|bien|tout|(?:\w{2,}é|bu|pris|mis|fait|eu|vu|lu|dit|écrit|reçu|perdu|rendu|vendu|couru|ouvert|dormi|fini|vomi|rempli|mordu))\b)(?!.*\b(?:a|ai|ont|est|sont|était|avait|semble|son|sa|ses)\b)(?:(?=[aeiouhàâéèêîôœAEIOUHÉ])(?=(?P<vowel_noun>.+))|(?=(?P<consonant_noun>.+)))[a-zà-ÿœ].*)
    - (?:très|un peu|assez) (?P<state>.+)
    - (?P<consonant_text>(?![aeiouhàâéèêîôœAEIOUHÉ]).+)
    - (?!(?:a|est|était|avait) )(?P<vowel_text>[aeiouhàâéèêîôœAEIOUHÉ].+)
  requests:
    - (?:je (?:veux|voudrais|souhaite|souhaiterais|dois) |j['’]aimerais |comment (?:puis-je |faire pour )?|puis-je |(?:pouvez|pourriez)-vous |(?:peux|pourrais)-tu |merci de |veuillez )?(?P<action>(?:(?=[aeiouhàâéèêîôœAEIOUHÉ])(?=(?P<vowel_action>.+?)(?:,? (?:s['’]il (?:vous|te) pla[iî]t|svp|stp))? ?$)|(?=(?P<consonant_action>.+?)(?:,? (?:s['’]il (?:vous|te) pla[iî]t|svp|stp))? ?$))(?!(?:pour|sur|hier|votre|notre|autre|leur)\b)\w+(?:er|ir|re)\b.*?)(?:,? (?:s['’]il (?:vous|te) pla[iî]t|svp|stp))? ?
    - (?:(?:pouvez|pourriez)-vous|(?:peux|pourrais)-tu) (?P<task>.+?)(?:,? (?:s['’]il (?:vous|te) pla[iî]t|svp|stp))? ?
    - (?P<consonant_command>(?:bloque|change|ferme|mets|réserve|supprime|(?![aeiouhé]|pouvez|veuillez|pourriez|savez)\w{3,}ez) .+?)(?:,? (?:s['’]il (?:vous|te) pla[iî]t|svp|stp))? ?
    - (?P<vowel_command>(?:ajoute|allume|annule|envoie|éteins|ouvre|[aeiouhé]\w{2,}ez) .+?)(?:,? (?:s['’]il (?:vous|te) pla[iî]t|svp|stp))? ?
    - (?:je (?:veux|voudrais)|j['’]aimerais|il me faut|puis-je avoir) (?P<thing>(?:une?|le|la|mon|ma|mes) .+?)(?:,? (?:s['’]il (?:vous|te) pla[iî]t|svp|stp))? ?
    - .*?\b(?P<object>(?:mon|ma) \w+)(?:,? (?:s['’]il (?:vous|te) pla[iî]t|svp|stp))? ?

frames:
  observations:
    stated:
      - "{who} {predicate}"
      - "{predicate}"
      - "{who} a encore {verb}{rest}"
      - "{who} est {state}"
      - "{who} : {text}"
      - "{text} aujourd'hui"
      - "{text} vers 15h"
      - "{text} comme d'habitude"
      - "{text} je crois"
      - "{text}, à surveiller"
      - "ce matin {text}"
      - "pour info {text}"
      - "malheureusement {text}"
      - "on note : {noun}"
    denial:
      - "{who} n'a pas {done}"
      - "n'a pas {done}"
      - "{who} n'a jamais {done}"
      - "{who} n'a pas {participle} de {stuff}"
      - "{before}n'{copula} pas {after}"
      - "{before}n'{copula} plus {after}"
      - "pas {state}"
      - "{who} ne semble pas {state}"
      - "pas de {consonant_noun}"
      - "pas d'{vowel_noun}"
      - "aucun signe de {consonant_noun}"
      - "aucun signe d'{vowel_noun}"
      - "sans {noun}"
      - "{noun} : néant"
      - "{text} : pas du tout"
    plan:
      - "{who} va {base}{rest}"
      - "{who} doit {base}{rest} demain"
      - "{who} devrait {base}{rest} plus tard"
      - "{who} sera peut-être {state} demain"
      - "{before}sera {after} plus tard"
      - "{noun} à prévoir la semaine prochaine"
      - "prévu pour demain : {text}"
    question:
      - "est-ce que {consonant_text} ?"
      - "est-ce qu'{vowel_text} ?"
      - "{who} a {verb}{rest} ou pas ?"
      - "{who} est {state} ?"
      - "{who} {predicate} ?"
      - "des signes de {consonant_noun} ?"
      - "{text} ? quelqu'un sait ?"
    condition:
      - "si jamais {text}, prévenez-moi"
      - "appelez le bureau si jamais {text}"
      - "en cas de {consonant_noun}, le signaler"
      - "en cas d'{vowel_noun}, le signaler"
    request:
      - "il faut {base}{rest}"
      - "penser à {base}{rest}"
      - "attention au risque de {consonant_noun}"
      - "attention au risque d'{vowel_noun}"
      - "merci de vérifier : {text}"
  requests:
    stated:
      - "{text} s'il vous plaît"
      - "{text} dès que possible"
      - "{text} svp"
      - "alors {text}"
      - "petite question, {text}"
      - "{action}"
      - "je voudrais {action}"
      - "pouvez-vous {action} ?"
      - "tu peux {task} ?"
      - "je dois {action} aujourd'hui"
      - "merci de {consonant_action}"
      - "merci d'{vowel_action}"
      - "n'oubliez pas de {consonant_action}"
      - "je n'arrive pas à {action}"
      - "il me faudrait {thing}"
    prohibition:
      - "ne pas {action}"
      - "je ne veux pas {action}"
      - "je ne cherche pas à {action}"
      - "il ne faut surtout pas {task}"
      - "inutile de {consonant_action}"
      - "inutile d'{vowel_action}"
      - "ne {consonant_command} sous aucun prétexte"
      - "n'{vowel_command} sous aucun prétexte"
      - "je ne demande pas {thing}"
      - "ça ne concerne pas {object}"
      - "je ne vous dis pas « {text} »"
    described:
      - "j'ai déjà réussi à {action}"
      - "le mois dernier j'ai dû {action}"
      - "je pensais devoir {action}"
      - "j'ai déjà reçu {thing}"
      - "pour {object} c'est réglé"
      - "la dernière fois j'avais écrit « {text} »"

joins: [" et ", " et ", ", ", ", ", ". ", ". ", " ", " mais ", " puis ", ", ensuite ", ". et aussi ", " ; ", " - ",
  " / ", " euh ", ". au fait, ", "\n", "\n- "]
corrections: ["non attendez,", "non pardon", "je veux dire", "enfin non,", "non,", "je rectifie :"]
withdrawals: ["en fait non", "laissez tomber", "non oubliez ça", "erreur de ma part, n'en tenez pas compte"]
fillers: ["euh", "ben", "bah", "en fait", "du coup", "genre", "voilà"]
openings: ["bonjour", "bonsoir", "salut", "madame, monsieur", "bonjour à tous", "bonjour, c'est {name}",
  "je m'appelle {name}", "désolé de vous déranger", "j'ai une question", "petit point", "bon alors"]
closings: ["merci", "merci d'avance", "cordialement,\n{name}", "bien à vous, {name}", "{name}", "bonne journée",
  "à bientôt", "c'est tout", "envoyé de mon téléphone", "rien d'autre à signaler"]
