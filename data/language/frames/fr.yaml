# What `canonfact train` builds French texts from. See en.yaml for the keys.
format: 1

common: >-
  le la les un une des du de je j il elle mon ma mes son sa ses vous nous est a ai et avec pour sur dans au à pas ne ce
  cette que qui comment veux voudrais peux pouvez très bien tout été
negative: >-
  \bn['’]|\b(ne|pas|non|jamais|aucune?|rien|sans|guère|impossible|à peine|refus\w*|rejet\w*|sauté|raté|échou\w+|échec)\b
subjects: [il, elle]

frames:
  observations:
    - "{who} : {text}"
    - "{text} aujourd'hui"
    - "{text} vers 15h"
    - "{text} comme d'habitude"
    - "{text} je crois"
    - "{text}, à surveiller"
    - "ce matin {text}"
    - "pour info {text}"
    - "malheureusement {text}"
  requests:
    - "{text} s'il vous plaît"
    - "{text} dès que possible"
    - "{text} svp"
    - "alors {text}"
    - "petite question, {text}"

joins: [" et ", " et ", ", ", ", ", ". ", ". ", " ", " mais ", " puis ", ", ensuite ", ". et aussi ", " ; ", " - ",
  " / ", " euh ", ". au fait, ", "\n", "\n- "]
fillers: ["euh", "ben", "bah", "en fait", "du coup", "genre", "voilà"]
openings: ["bonjour", "bonsoir", "salut", "madame, monsieur", "bonjour à tous", "bonjour, c'est {name}",
  "je m'appelle {name}", "désolé de vous déranger", "j'ai une question", "petit point", "bon alors"]
closings: ["merci", "merci d'avance", "cordialement,\n{name}", "bien à vous, {name}", "{name}", "bonne journée",
  "à bientôt", "c'est tout", "envoyé de mon téléphone", "rien d'autre à signaler"]
