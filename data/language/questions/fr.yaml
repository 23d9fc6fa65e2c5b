# en.yaml explains each key.
format: 1

code: fr
someone: Elle
negator: pas
plural_endings: [s, x]
endings: [er, ant, e, s, ee, ion, age, ment]
multiples: {}

words:
  who: [qui, qui est-ce qui, c'est qui qui, ki, lesquels, lesquelles, lequel, laquelle, les noms de, les noms des]
  which: [quel, quels, quelle, quelles, quels sont, quelles sont, quel est, quelle est, quel était, quelle était]
  what: [qu'est-ce que, qu'est-ce qu, qu'est-ce qui, que, qu, quoi, comment, résume, résumez]
  count: [combien, combien de, combien d, combien y a-t-il de, combien y a-t-il d, combien y a-t-il eu de,
    combien y a-t-il eu d, nombre de, nombre d, le nombre de, le nombre d, quel est le nombre de, quel est le nombre d,
    compte, cb de, cb d]
  how_often: [à quelle fréquence]
  when: [quand, quand est-ce que, quand est-ce qu, quel jour, quels jours, à quelle date, à quelles dates, quelle date]
  whether: [est-ce que, est-ce qu, y a-t-il, y a-t-il eu, t-il, t-elle, il, elle, ils, elles]
  times: [fois, cas, cas de, cas d, épisodes, épisodes de]
  days: [jours]
  notes: [notes, transmissions, messages, documents, tickets]
  subjects: [quelqu'un, ceux, celles, personnes, gens, enfant, enfants, bébés, petits, élève, élèves, résident,
    résidents, patient, patients, client, clients, usagers, utilisateurs, membres]
  things: [machine, machines, équipement, équipements, appareil, appareils, véhicule, véhicules, matériel,
    quelque chose]
  most: [le plus, le plus de, le plus d, le plus souvent, le plus fréquent, la plus fréquente, les plus fréquents,
    les plus fréquentes, le plus courant, la plus courante, les plus courants, les plus courantes]
  top: [top, le top]
  rank: [classe, classez, classement, classement des]
  per: [par, chaque, pour chaque, sur chaque, de chaque, dans chaque]
  day: [jour, date]
  week: [semaine, semaines]
  month: [mois]
  value: [type, types, sorte, sortes, catégorie, catégories]
  daily: [jour par jour]
  weekly: [semaine par semaine]
  monthly: [mois par mois]
  at_least: [au moins, au minimum]
  more_than: [plus de, plus d]
  or_more: [ou plus]
  repeatedly: [plusieurs fois, à plusieurs reprises, à répétition, plusieurs]
  now: [encore, toujours, maintenant, actuellement, actuel, actuelle, en ce moment]
  present: [est, sont, résume, résumez]
  event: [été, a, ont, était, étaient, tombé, tombée, tombés, tombées, qui]
  state: [état, statut]
  work: [travail, travaux, maintenance, entretien, intervention, interventions]
  trouble: [défaut, défauts, problème, problèmes, anomalie, anomalies, souci, soucis, incident, incidents]
  failed: [panne, arrêt, arrêté, hors]
  working: [marche, service, disponible, opérationnel]
  telling: [bien, mal, tout]
  starting: [commencé, commence]
  all: [tous, toutes, deux]
  distinct: [différents, différentes]
  during: [de, en, à, au, dans, sur, pendant]
  last: [pour la dernière fois, la dernière fois, la dernière fois que, en dernier]
  never: [jamais]
  first: [pour la première fois, la première fois, la première fois que, en premier]
  and: [et, mais, ainsi que]
  or: [ou, ni]
  filler: [s'il te plaît, s'il vous plaît, stp, svp, merci, bonjour, dis-moi, dites-moi, montre-moi, montrez-moi,
    donne-moi, donnez-moi, peux-tu me dire, pouvez-vous me dire, je voudrais savoir, j'aimerais savoir, liste, la liste,
    liste des, la liste des, ci, au total, en tout, déjà, aussi, à la fois, différents, d'après les notes, dans les notes,
    signalé, signalés, noté, notés, mentionnent, t-ils, t-elles, au moins une fois, est arrivé à, s'est-il passé,
    s'est passé, nous, avons-nous, avons-nous eu, a-t-on, a-t-on eu]
  plain: [problème, problèmes, souci, soucis, signe, signes, fait, faits, faite, faites, faire, pris, prendre, reçu, recevoir, semblé, souffert,
    demandé, voulu, pu, présenté, ayant, eu, eus, eue, eues, vu, connu, subi, effectué, effectués, effectuée, effectuées]
  narrowing: [dans, à, au, aux, en, sur, sous, avec, chez, pendant, près, pour, par]
  exact: [à, pour, de, avec]
  due: [pour]
  catch_all: [autre, autres, divers]
  negative: [non, pas, rien, aucun, aucune, refus, refusé, oublié]
  beyond: [pourquoi, ou est, combien de temps, quelle heure, moyenne, pourcentage, proportion, taux, plus, moins, pire,
    meilleur, va, vont, doit, doivent, devrait, peut, faut, si, parce que, avant, après, depuis, entre, seulement,
    uniquement, chaque, sauf, à part, tout le monde, tous les, personne, je, vous, récemment,
    prochain, prochaine, dernièrement,
    # Some of the subjects only, whom the facts don't tell from the rest.
    garçon, garçons, fille, filles, homme, hommes, femme, femmes, résidentes, patientes, adultes, parents,
    soignants]

denials: {ne: "", n: "", pas: "", rien: "", ni: "", aucun: un, aucune: une, sans: avec, pas voulu: "", pas pu: ""}

replies:
  count: "{count}."
  count_of: "{count} : {subjects}."
  most: "{subjects}, avec {count}."
  "yes": "Oui : {details}."
  "no": "Non : une note le nie."
  denied: "Une note le nie : {details}."
  contrary: "Une note l'affirme."
  nothing: "Aucune note ne le dit."
  unnamed: "sans sujet"
  undated: "sans date"
  more: "et {count} autres"
  read_as: "Compris comme : {reading}."
  not: "non {topic}"
  and: " et "
  or: " ou "
  span: "du {first} au {last}"
  since: "depuis le {first}"
  until: "jusqu'au {last}"
  everything: "tous les faits"
  unstated_facts: "aucune note n'affirme {topic}"
  uncertain_facts: "{topic} incertain"
  latest: "dernier état"
  first: "premier jour"
  last: "dernier jour"
  per: "par {value}"
  top: "top {value}"
  at_least: "au moins {value}"
  superseded: "Non : la dernière note dit {values}."
  by_llm: "Un LLM a écrit cette lecture."
  llm_failed: "Le LLM n'a pas pu aider : {reason}."
  without_group: "Faits hors de tout groupe : {value}."
  no_detail: "ils enregistrent {words}, sans plus de détail"
  restated: "plusieurs notes peuvent parler du même épisode de cet état, qui ne peut donc pas être compté"
  repeats: "Faits qui répètent l'état précédent : {value}."
  no_agent: "ils n'enregistrent pas qui l'a fait"
  silence: "Seules les négations comptent, et le silence n'en est pas une."
  silent: "Aucune note ne tranche pour : {value}."
  also_stated: "D'autres notes l'affirment pour : {value}."
  uncertain: "Faits incertains écartés : {value}."
  without_subject: "Faits sans sujet : {value}."
  without_date: "Faits écartés faute de date : {value}."
  stale: "Notes à relire avec refresh(), après un changement du normaliseur ou une panne : {count}."
  declined: "Les faits ne permettent pas de répondre : {reason}."
  no_topic: "la question ne porte sur rien que le pack connaisse ({known})"
  unknown_topic: "{words} ne correspond sûrement à rien dans le pack ({known})"
  narrowed: "ils n'enregistrent pas {words}"
  beyond: "la question contient {words}"
  unknown_time: "{words} ne donne pas une période précise"
  unclear_day: "{words} ne donne pas un seul jour pour un seul champ de date"
  unknown_subject: "aucune note ne concerne {words}"
  unclear_subject: "{words} désigne plusieurs sujets"
  no_dates: "les notes n'ont pas de date (voir date_key)"
  tangled: "la question demande plusieurs choses à la fois"
  no_length: "les notes disent quand un état a été constaté, pas combien de temps il a duré"
  no_roster: "sans liste des sujets, ceux qu'aucune note ne mentionne sont inconnus (voir init --roster)"
  no_types: "la liste des sujets ne donne aucun type (voir init --roster)"
  group_subject: sujet
  group_value: valeur
  group_day: jour
  group_week: semaine
  group_month: mois
