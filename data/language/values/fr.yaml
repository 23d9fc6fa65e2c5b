# en.yaml explains each key.
format: 1

decimal_mark: ","
thousands_marks: [" "]
date_order: day_first
respell: {zero: zéro, ieme: ième, iere: ière}

words:
  small: [environ, vers, à peu près, en, au, aux, avec, pour, avant, après, depuis, dès, pile, je, j, nous, vous, il,
    est, c'est, sommes, serons, que, pas, sur, s'il vous plaît, svp, merci, oui, au moins, seulement, à partir]
  vague: [quelques, plusieurs, couples, familles, dizaine, dizaines, vingtaine, centaine, centaines, milliers, chaque,
    tous, cents, vingts, mil]
  idiom: [tout neuf, une seconde, pour cent]
  the: [le, la, les, l, mon, ma, mes, son, sa, ses, notre, nos]
  of: [de, d, du, des]
  one: [un, une]
  and: [et]
  or: [ou]
  times: [fois]
  point: [virgule, point]
  negative: [moins]
  speaker: [moi, moi-même]
  counted: [personne, personnes, pers, adulte, adultes, enfant, enfants, invités, amis, couverts, bébé]
  measure: [pour cent, pourcent, degrés]
  cent: [centime, centimes, cts]
  at: [à, vers, dès, avant]
  for: [pendant, durant, en, dans]
  from: [de, du]
  between: [entre]
  until: [à, au, jusqu'à, jusque à, jusqu'au]
  loose_hour: [h, heure, heures]
  now: [maintenant, tout de suite]
  on_day: [le, du, au]
  ordinal: [er, e, ème]
  ahead: [dans, d'ici]
  behind: [il y a]
  later: [plus tard]
  after: [après]
  end_of: [fin, fin de, fin du]

values:
  scale: {douzaine|douzaines: 12, mille: 1000, million|millions: 1000000, milliard|milliards: 1000000000}
  fraction: {demi|demie: 2, quart: 4}
  part: {tiers: 3, quarts: 4}
  unit: {seconde|secondes: 1, minute|minutes: 60, heure|heures: 3600, jour|jours|journée|nuit|nuits: 86400,
    semaine|semaines: 604800}
  months: {mois: 1, an|ans|année|années: 12}
  named_hour: {midi: 12, minuit: 0}
  more_minutes: {et: 1, moins: -1}
  meridiem: {du matin|du mat: 0, de l'après-midi|de le après-midi: 12, du soir: 18}
  day_part: {matin|ce matin: 0, après-midi|cet après-midi: 12, soir|ce soir: 18, nuit|cette nuit: 24}
  named_day: {aujourd'hui|ce matin|cet après-midi|ce soir: 0, demain: 1, après-demain: 2, hier: -1, avant-hier: -2}
  which: {ce|cette: 0, prochain|prochaine: 1}
  which_after: {prochain|prochaine|suivant|suivante: 1, dernier|dernière|passé|passée: -1}
  weekday: {lundi: 0, mardi: 1, mercredi: 2, jeudi: 3, vendredi: 4, samedi: 5, dimanche: 6}
  short_weekday: {lun: 0, mar: 1, mer: 2, jeu: 3, ven: 4, sam: 5, dim: 6}
  month: {janvier|janv: 1, février|févr|fév: 2, mars: 3, avril|avr: 4, mai: 5, juin: 6, juillet|juil: 7, août: 8,
    septembre|sept: 9, octobre|oct: 10, novembre|nov: 11, décembre|déc: 12}

currencies:
  USD: [dollar, dollars]
  GBP: [livres sterling]
  CHF: [francs, francs suisses]
  CAD: [dollars canadiens]
