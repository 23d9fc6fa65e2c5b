# en.yaml explains each key.
format: 1

decimal_mark: ","
thousands_marks: [".", " "]
date_order: day_first
ordinal_days: true
and_a_half: [eneenhalf, enhalf]
respell: {tweeen: tweeën}

words:
  small: [ongeveer, zo'n, circa, op, in, met, voor, na, vanaf, sinds, precies, ik, we, wij, is, zijn, wil, graag, niet,
    ja, alstublieft, bedankt, naar, z'n, lang, uiterlijk]
  vague: [paar, enkele, meerdere, stellen, gezinnen, honderden, duizenden, elke]
  idiom: [goede morgen, een moment]
  the: [de, het, mijn, onze]
  of: [van]
  one: [een]
  and: [en]
  or: [of]
  times: [keer]
  point: [komma]
  negative: [min]
  speaker: [ik, mij, mezelf]
  counted: [persoon, personen, mensen, man, volwassene, volwassenen, kind, kinderen, gasten, vrienden]
  measure: [procent, graden]
  cent: [cent]
  at: [om, rond, tegen, vanaf, tot]
  bare_at: [om]
  for: [gedurende, over, binnen]
  from: [van]
  between: [tussen]
  until: [tot, t/m]
  loose_hour: [uur, u]
  now: [nu, meteen]
  on_day: [de, op]
  ordinal: [e, de, ste]
  ahead: [over]
  later: [later]
  ago: [geleden]
  after: [na, vanaf]
  end_of: [eind, eind van, einde van]

values:
  number: {anderhalf|anderhalve: 1.5, driekwart: 0.75, z'n tweeën: 2, z'n drieën: 3, z'n vieren: 4, z'n vijven: 5}
  scale: {dozijn: 12, duizend: 1000, miljoen: 1000000, miljard: 1000000000}
  fraction: {half|halve: 2, kwart: 4}
  part: {derde: 3}
  unit: {seconde|seconden: 1, minuut|minuten: 60, kwartier|kwartiertje: 900, halfuur|halfuurtje: 1800,
    uur|uren|uurtje|u: 3600, dag|dagen|nacht|nachten: 86400, week|weken: 604800}
  months: {maand|maanden: 1, jaar|jaren: 12}
  named_hour: {middernacht: 0}
  offset: {over|na: 1, voor: -1}
  half_hour: {half: -30}
  meridiem: {"s ochtends|s morgens": 0, s middags: 12, s avonds: 18, s nachts: 24}
  day_part:
    ochtend|in de ochtend|vanochtend|vanmorgen|morgenochtend|morgenvroeg: 0
    middag|in de middag|vanmiddag|morgenmiddag: 12
    avond|in de avond|vanavond|morgenavond|gisteravond: 18
    vannacht: 24
  named_day: {vandaag|vanochtend|vanmorgen|vanmiddag|vanavond: 0,
    morgen|morgenochtend|morgenvroeg|morgenmiddag|morgenavond: 1, overmorgen: 2, gisteren|gisteravond: -1,
    eergisteren: -2}
  which: {deze|dit: 0, volgende|volgend|komende|aanstaande: 1, vorige|vorig|afgelopen: -1}
  which_after: {aanstaande: 1}
  weekday: {maandag: 0, dinsdag: 1, woensdag: 2, donderdag: 3, vrijdag: 4, zaterdag: 5, zondag: 6}
  short_weekday: {ma: 0, di: 1, wo: 2, do: 3, vr: 4, za: 5, zo: 6}
  month: {januari|jan: 1, februari|feb: 2, maart|mrt: 3, april|apr: 4, mei: 5, juni|jun: 6, juli|jul: 7,
    augustus|aug: 8, september|sep|sept: 9, oktober|okt: 10, november|nov: 11, december|dec: 12}

currencies:
  USD: [dollar]
  GBP: [pond]
  CHF: [frank, zwitserse frank]
