# en.yaml explains each key.
format: 1

decimal_mark: ","
thousands_marks: [".", " "]
date_order: day_first
ordinal_days: true
ordinal_dot: true  # "Am 3. Mai"
and_a_half: [einhalb, undeinhalb]  # The end of "zweieinhalb".
respell: {funf: fünf, fuenf: fünf, zwolf: zwölf, zwoelf: zwölf, "eine ": "ein "}

words:
  small: [etwa, ca, circa, ungefähr, so, gegen, am, im, in, zu, zum, mit, ab, seit, vor, nach, genau, ich, wir, sie,
    es, ist, sind, bitte, danke, ja, nicht, möchte, auf, an, nur, spätestens, punkt, lang]
  vague: [paar, einige, mehrere, paare, familien, hunderte, tausende, jeden, jede]
  idiom: [guten morgen, guten abend, gute nacht, einen moment, jeden morgen, am morgen]
  the: [der, die, das, den, dem, mein, meine, meinen]
  of: [des]
  one: [ein, eine, einen, einem, einer, eines]
  and: [und]
  or: [oder]
  times: [mal]
  point: [komma]
  negative: [minus]
  speaker: [ich, mich]
  counted: [person, personen, leute, erwachsene, erwachsener, erwachsenen, kind, kinder, gäste, freunde]
  measure: [prozent, grad]
  cent: [cent, ct, rappen]
  at: [um, gegen, ab, bis]
  bare_at: [um, gegen]
  for: [für]
  from: [von, vom]
  between: [zwischen]
  until: [bis]
  hour: [uhr]
  loose_hour: [h]
  timely: [morgens, vormittags, nachmittags, abends, nachts]
  now: [jetzt, sofort]
  on_day: [am, den, dem, zum, vom, der]
  ordinal: [ten, ter]
  ahead: [in]
  behind: [vor]
  later: [später]
  after: [nach, ab]
  end_of: [ende]

values:
  number: {anderthalb|eineinhalb: 1.5, dreiviertel: 0.75, zu zweit: 2, zu dritt: 3, zu viert: 4, zu fünft: 5, zu sechst: 6}
  scale: {dutzend: 12, tausend: 1000, million|millionen|mio: 1000000, milliarde|milliarden|mrd: 1000000000}
  fraction: {halb|halbe|halben|halber|halbes: 2, viertel: 4}
  part: {drittel: 3, achtel: 8}
  unit: {sekunde|sekunden|sek: 1, minute|minuten: 60, viertelstunde: 900, dreiviertelstunde: 2700,
    stunde|stunden|std: 3600, tag|tage|tagen|nacht|nächte: 86400, woche|wochen: 604800}
  months: {monat|monats|monate|monaten: 1, jahr|jahres|jahre|jahren: 12}
  named_hour: {mittag: 12, mitternacht: 0}
  offset: {nach: 1, vor: -1}
  half_hour: {halb: -30, dreiviertel|drei viertel: -15}
  day_part:
    morgens|früh|am morgen|heute morgen|in der früh|vormittag|vormittags|am vormittag: 0
    mittags|nachmittag|nachmittags|am nachmittag: 12
    abend|abends|am abend: 18
    nacht|nachts|in der nacht: 24
  named_day: {heute|heute morgen: 0, morgen: 1, übermorgen|uebermorgen: 2, gestern|gestern morgen: -1, vorgestern: -2}
  which:
    diesen|diese|dieser|dieses|diesem: 0
    nächsten|nächste|nächster|nächstes|naechsten|naechste|kommenden|kommende|kommender: 1
    letzten|letzte|letzter|letztes|vergangenen|vergangene|vorigen|vorige: -1
    übernächste|übernächsten: 2
  weekday:
    montag|montag morgen|montagmorgen|montagabend: 0
    dienstag|dienstag morgen|dienstagmorgen|dienstagabend: 1
    mittwoch|mittwoch morgen|mittwochmorgen|mittwochabend: 2
    donnerstag|donnerstag morgen|donnerstagmorgen|donnerstagabend: 3
    freitag|freitag morgen|freitagmorgen|freitagabend: 4
    samstag|samstag morgen|samstagmorgen|samstagabend|sonnabend: 5
    sonntag|sonntag morgen|sonntagmorgen|sonntagabend: 6
  short_weekday: {mo: 0, di: 1, mi: 2, do: 3, fr: 4, sa: 5}
  month: {januar|jänner|jan: 1, februar|feb: 2, märz|maerz|mrz: 3, april|apr: 4, mai: 5, juni|jun: 6, juli|jul: 7,
    august|aug: 8, september|sep|sept: 9, oktober|okt: 10, november|nov: 11, dezember|dez: 12}

currencies:
  USD: [dollar, us-dollar]
  GBP: [pfund]
  CHF: [franken, schweizer franken]
