# en.yaml explains each key.
format: 1

decimal_mark: ","
thousands_marks: [" "]
date_order: day_first
count_before_rolling: true
respell: {zero: zéro, ieme: ième, iere: ière}

words:
  small: [environ, vers, à peu près, en, au, aux, avec, pour, avant, après, depuis, dès, pile, je, j, nous, vous, il,
    est, c'est, sommes, serons, que, pas, sur, s'il vous plaît, svp, merci, oui, au moins, seulement, à partir]
  vague: [quelques, plusieurs, couples, familles, dizaine, dizaines, vingtaine, centaine, centaines, milliers, chaque,
    tous, cents, vingts, mil]
  idiom: [tout neuf, une seconde, pour cent]
  the: [le, la, les, l, ces, mon, ma, mes, son, sa, ses, notre, nos]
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
  from: [de, du, d]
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
  in: [en, dans]
  before: [avant]
  beyond: [après]
  night: [nuit, nuits]
  within: [en, au, dans, pendant, durant, sur, pour, de, d, du, au cours de, au cours des, au cours du, au mois de,
    au mois d, du mois de, du mois d]
  since: [depuis]
  onward: [à partir de, à partir du, à partir d]
  up_to: [jusqu'à, jusqu'au, jusqu'en]
  weekend: [week-end, weekend]
  operator: [fois, moins, plus, divisé par]
  than: [de moins que, de plus que, de moins qu, de plus qu]
  factor: [double, triple]
  near: [suivant, précédant, qui suit, qui précède, le plus proche du]
  shift: [d'après, d'avant]
  occasion: [anniversaire, jour férié]
  percent: [pour cent, pourcent]
  inexact: [moitié, quelques, plusieurs, des poussières, des brouettes, centaines, milliers]
  recurring: [chaque, tous les, toutes les]
  calendar: [noël, pâques, pentecôte, toussaint, ascension, nouvel an, gras, printemps, automne, hiver, ouvrés,
    ouvrables, jours ouvrés, jours ouvrables, veille, lendemain, surlendemain, vendredi saint, jeudi saint,
    samedi saint, mercredi des cendres, dimanche des rameaux]
  edge: [début, mi, milieu, reste, quinzaine]
  ordinary: [jour, journée, nuit, seconde, sept]
  zone_before: [heure de, heure du, heure d, heure française]

values:
  scale: {douzaine|douzaines: 12, mille: 1000, million|millions: 1000000, milliard|milliards: 1000000000}
  fraction: {demi|demie: 2, quart|1/4: 4}
  added_part: {trois quarts|3/4: 0.75, 1/2: 0.5, un quart|1/4: 0.25}
  part: {tiers: 3, quarts: 4}
  unit: {seconde|secondes: 1, minute|minutes: 60, heure|heures: 3600, jour|jours|journée|nuit|nuits: 86400,
    semaine|semaines|semaine-ci: 604800}
  months: {mois|mois-ci: 1, an|ans|année|années|année-ci: 12}
  named_hour: {midi: 12, minuit: 0}
  more_minutes: {et: 1, moins: -1}
  meridiem: {du matin|du mat: 0, de l'après-midi|de le après-midi: 12, du soir: 18}
  day_part: {matin|ce matin: 0, après-midi|cet après-midi: 12, soir|ce soir: 18, nuit|cette nuit: 24}
  named_day: {aujourd'hui|ce matin|cet après-midi|ce soir: 0, demain: 1, après-demain: 2, hier: -1, avant-hier: -2,
    après-après-demain: 3, avant-avant-hier: -3}
  which: {ce|cette|cet: 0, prochain|prochaine: 1, dernier|dernière: -1}
  which_after: {prochain|prochaine|suivant|suivante: 1, dernier|dernière|passé|passée: -1}
  weekday: {lundi: 0, mardi: 1, mercredi: 2, jeudi: 3, vendredi: 4, samedi: 5, dimanche: 6}
  short_weekday: {lun: 0, mar: 1, mer: 2, jeu: 3, ven: 4, sam: 5, dim: 6}
  month: {janvier|janv: 1, février|févr|fév: 2, mars: 3, avril|avr: 4, mai: 5, juin: 6, juillet|juil: 7, août: 8,
    septembre|sept: 9, octobre|oct: 10, novembre|nov: 11, décembre|déc: 12}
  money_scale: {mn: 1000000, md|mds|g: 1000000000}
  usual_hour: {petit déjeuner|petit déj: 8, brunch: 11, déjeuner: 13, goûter: 16, dîner|souper|apéro|soirée: 19,
    réveil|réveille|réveiller|réveillez|alarme: 6}
  nth: {second|seconde: 2, dernier|dernière: -1, avant-dernier|avant-dernière: -2}
  weeks_later: {en huit|en 8: 1, en quinze|en 15: 2}
  rolling: {derniers|dernières: -1, prochains|prochaines: 1}
  year_part: {trimestre: 3, semestre: 6}
  short_part: {t: 3}

currencies:
  EUR: [balles]
  USD: [dollar, dollars]
  GBP: [livres sterling]
  CHF: [fr, frs, francs, francs suisses]
  CAD: [dollars canadiens]
