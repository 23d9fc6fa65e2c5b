# en.yaml explains each key.
format: 1

decimal_mark: ","
thousands_marks: [".", " "]
date_order: day_first
ordinal_days: true
and_a_half: [eneenhalf, enhalf, eneenhalve, enhalve]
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
  until: [tot, t/m, tot en met]
  loose_hour: [uur, u]
  now: [nu, meteen]
  on_day: [de, op]
  ordinal: [e, de, ste]
  ahead: [over]
  later: [later]
  ago: [geleden]
  after: [na, vanaf]
  end_of: [eind, eind van, einde van]
  in: [in, op]
  before: [voor]
  beyond: [na]
  night: [nacht, nachten]
  within: [in, op, van, over, tijdens, gedurende, uit, in de maand]
  since: [sinds]
  onward: [vanaf]
  up_to: [tot, tot en met]
  weekend: [weekend, weekeinde]
  operator: [keer, maal, min, plus, gedeeld door]
  than: [minder dan, meer dan, langer dan, korter dan]
  factor: [tweemaal, driemaal, dubbele van]
  near: [volgend op, voorafgaand aan, het dichtst bij]
  shift: [daarna, daarop, daarvoor, erna, ervoor]
  occasion: [verjaardag, trouwdag, betaaldag, feestdag]
  percent: [procent]
  inexact: [helft, paar, enkele, nog wat, een beetje, honderden, duizenden]
  recurring: [elke, iedere, elk, ieder]
  calendar: [kerst, kerstmis, pasen, pinksteren, nieuwjaar, koningsdag, sinterklaas, lente, zomer, herfst, winter,
    werkdag, werkdagen, goede vrijdag, witte donderdag, hemelvaart]
  edge: [begin, medio, midden, half, rest]
  ordinary: [dag, nacht, jan]
  zone_after: [tijd]
  local: [lokale, plaatselijke]

values:
  number: {anderhalf|anderhalve: 1.5, driekwart: 0.75, z'n tweeën: 2, z'n drieën: 3, z'n vieren: 4, z'n vijven: 5}
  scale: {dozijn: 12, duizend: 1000, miljoen|mln: 1000000, miljard|mld|mrd: 1000000000}
  money_scale: {mille|dzd: 1000, ton: 100000, milj: 1000000}
  fraction: {half|halve: 2, kwart: 4}
  part: {derde: 3}
  unit: {seconde|seconden: 1, minuut|minuten: 60, kwartier|kwartiertje: 900, halfuur|halfuurtje: 1800,
    uur|uren|uurtje|u: 3600, dag|dagen|nacht|nachten: 86400, week|weken: 604800}
  months: {maand|maanden: 1, jaar|jaren: 12}
  named_hour: {middernacht: 0}
  offset: {over|na: 1, voor: -1}
  named_offset: {over: 1, voor: -1}
  half_hour: {half: -30}
  meridiem: {"s ochtends|s morgens": 0, s middags: 12, s avonds: 18, s nachts: 24}
  day_part:
    ochtend|in de ochtend|vanochtend|vanmorgen|morgenochtend|morgenvroeg: 0
    middag|in de middag|vanmiddag|morgenmiddag: 12
    avond|in de avond|vanavond|morgenavond|gisteravond: 18
    maandagochtend|dinsdagochtend|woensdagochtend|donderdagochtend|vrijdagochtend|zaterdagochtend|zondagochtend: 0
    maandagmiddag|dinsdagmiddag|woensdagmiddag|donderdagmiddag|vrijdagmiddag|zaterdagmiddag|zondagmiddag: 12
    maandagavond|dinsdagavond|woensdagavond|donderdagavond|vrijdagavond|zaterdagavond|zondagavond: 18
    vannacht: 24
  named_day: {vandaag|vanochtend|vanmorgen|vanmiddag|vanavond: 0,
    morgen|morgenochtend|morgenvroeg|morgenmiddag|morgenavond: 1, overmorgen: 2, overovermorgen: 3,
    gisteren|gisteravond: -1, eergisteren: -2}
  which: {deze|dit: 0, volgende|volgend|komende|komend|aanstaande: 1, vorige|vorig|afgelopen: -1}
  which_after: {aanstaande: 1}
  weekday:
    maandag|maandagochtend|maandagmiddag|maandagavond: 0
    dinsdag|dinsdagochtend|dinsdagmiddag|dinsdagavond: 1
    woensdag|woensdagochtend|woensdagmiddag|woensdagavond: 2
    donderdag|donderdagochtend|donderdagmiddag|donderdagavond: 3
    vrijdag|vrijdagochtend|vrijdagmiddag|vrijdagavond: 4
    zaterdag|zaterdagochtend|zaterdagmiddag|zaterdagavond: 5
    zondag|zondagochtend|zondagmiddag|zondagavond: 6
  short_weekday: {ma: 0, di: 1, wo: 2, do: 3, vr: 4, za: 5, zo: 6}
  month: {januari|jan: 1, februari|feb: 2, maart|mrt: 3, april|apr: 4, mei: 5, juni|jun: 6, juli|jul: 7,
    augustus|aug: 8, september|sep|sept: 9, oktober|okt: 10, november|nov: 11, december|dec: 12}
  usual_hour: {ontbijt|ontbijten: 8, lunch|lunchen: 13, borrel: 17, diner|dineren|avondeten: 19, wekker|wek|wakker: 6}
  nth: {laatste: -1, voorlaatste|een na laatste: -2}
  rolling: {afgelopen|laatste|vorige: -1, komende|volgende: 1}
  year_part: {kwartaal: 3, halfjaar: 6}

currencies:
  USD: [dollar]
  GBP: [pond]
  CHF: [frank, zwitserse frank]
