# en.yaml explains each key.
format: 1

decimal_mark: ","
thousands_marks: [".", " "]
date_order: day_first
respell: {centottant: centoottant}

words:
  small: [circa, verso, in, in punto, con, da, a, al, entro, prima, dopo, che, è, siamo, saremo, sono, vorrei, non, sì,
    per favore, grazie, solo, almeno]
  vague: [qualche, alcuni, alcune, pochi, coppie, famiglie, decina, centinaia, migliaia, ogni]
  idiom: [tu sei, ci sei, non sei, per cento, un momento, un secondo]
  the: [il, lo, la, i, gli, le, l, mio, mia, miei, suo, sua]
  of: [di, d, del, della, dell, dello]
  one: [un, una, uno]
  and: [e]
  or: [o]
  times: [volta, volte]
  point: [virgola, punto]
  negative: [meno]
  speaker: [io, me]
  counted: [persona, persone, adulto, adulti, bambino, bambini, bambina, ospiti, amici]
  measure: [per cento, percento, gradi]
  cent: [centesimo, centesimi]
  cents_after: [e]
  at: [h]
  bare_at: [alle, all, dalle, ore, verso le, per le, entro le, sono le, tra le, fra le, dopo le,
    prima delle]
  for: [per, in]
  from: [dalle, dal, dall, da]
  between: [tra le, fra le, tra il, fra il]
  until: [alle, al, a, ad, fino alle, fino al, fino a]
  hour: [in punto]
  loose_hour: [h]
  now: [adesso, subito]
  on_day: [il, l, dal, al]
  ordinal: [°]
  ahead: [tra, fra]
  later: [dopo, più tardi]
  ago: [fa]
  after: [da, dopo]
  end_of: [fine, fine di, fine del]
  in: [in, a, nel]
  before: [prima di, prima del, prima delle, prima dell]
  beyond: [dopo]
  night: [notte, notti]
  within: [in, a, ad, nel, nell, nella, negli, nelle, nei, di, del, dell, della, degli, delle, per, durante,
    nel mese di, del mese di]
  onward: [da, dal, dall, a partire da, a partire dal]
  up_to: [fino a, fino al]
  weekend: [fine settimana, weekend, week-end]
  operator: [volte, meno, più, diviso]
  than: [in meno di, in più di]
  factor: [doppio, triplo]
  near: [successivo a, successivo al, seguente al, precedente a, precedente al, precedente, più vicino al]
  occasion: [compleanno, anniversario, onomastico, indomani]
  shift: [l'altro]
  percent: [per cento, percento]
  inexact: [mil, metà, qualche, qualcosa, rotti, passa, alcuni, centinaia, migliaia]
  recurring: [ogni, tutti i, tutte le]
  calendar: [natale, capodanno, pasqua, pasquetta, ferragosto, santo, primavera, estate, autunno, inverno,
    giorni lavorativi, vigilia, lunedì dell'angelo, domenica delle palme, mercoledì delle ceneri, martedì grasso]
  edge: [inizio, primi, metà, resto]
  ordinary: [giorno, notte, secondo, ora, prima, set]
  zone: [ora italiana]
  zone_before: [ora di]

values:
  number: {paio di|paio d: 2}
  scale: {dozzina|dozzine: 12, mila: 1000, milione|milioni|mln|mio: 1000000,
    miliardo|miliardi|mld|mrd: 1000000000}
  fraction: {mezzo|mezza|mezz: 2, quarto: 4}
  part: {terzo|terzi: 3, quarti: 4}
  unit: {secondo|secondi: 1, minuto|minuti: 60, mezzora: 1800, ora|ore|oretta: 3600, giorno|giorni|notte|notti: 86400,
    settimana|settimane: 604800}
  months: {mese|mesi: 1, anno|anni: 12}
  named_hour: {mezzogiorno: 12, mezzanotte: 0}
  more_minutes: {e: 1, meno: -1}
  meridiem: {di mattina|del mattino|della mattina: 0, del pomeriggio|di pomeriggio: 12, di sera|della sera: 18,
    di notte: 24}
  day_part: {mattina|stamattina|stamani|domattina: 0, pomeriggio: 12, sera|stasera|questa sera: 18, notte|stanotte: 24}
  named_day: {oggi|stamattina|stamani|stasera|questa sera: 0, domani|domattina: 1, dopodomani|dopo domani: 2, ieri: -1,
    l'altro ieri|l'altroieri|ieri l'altro: -2}
  which: {questo|questa|quest: 0, prossimo|prossima: 1, scorso|scorsa: -1}
  which_after: {dopo la prossima|dopo il prossimo: 2, prossimo|prossima: 1, scorso|scorsa|passato|passata: -1}
  weekday: {lunedì: 0, martedì: 1, mercoledì: 2, giovedì: 3, venerdì: 4, sabato: 5, domenica: 6}
  short_weekday: {lun: 0, mar: 1, mer: 2, gio: 3, ven: 4, sab: 5, dom: 6}
  month: {gennaio|gen: 1, febbraio|feb: 2, marzo|mar: 3, aprile|apr: 4, maggio|mag: 5, giugno|giu: 6, luglio|lug: 7,
    agosto|ago: 8, settembre|set|sett: 9, ottobre|ott: 10, novembre|nov: 11, dicembre|dic: 12}
  money_scale: {mgl: 1000}
  named_offset: {alle|all|a: -1}
  usual_hour: {colazione: 8, pranzo|pranzare: 13, aperitivo: 19, cena|cenare: 20, sveglia|svegliami|svegliare: 6}
  nth: {ultimo|ultima: -1, penultimo|penultima: -2}
  weeks_later: {a otto: 1}
  rolling: {ultimo|ultima|ultimi|ultime|scorsi|scorse: -1, prossimi|prossime: 1}
  to_date: {da inizio anno|dall'inizio dell'anno: 12, da inizio mese|dall'inizio del mese: 1}
  year_part: {trimestre: 3, semestre: 6}

currencies:
  USD: [dollaro, dollari]
  GBP: [sterlina, sterline]
  CHF: [fr, franchi, franchi svizzeri]
