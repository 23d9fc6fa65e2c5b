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
  between: [zwischen, zwischen dem]
  until: [bis, bis zum]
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
  end_of: [ende, ende des]
  in: [im, in, am]
  before: [vor]
  beyond: [nach]
  night: [nacht, nächte, nächten]
  within: [im, in, am, für, während, vom, von, aus, im monat, im jahr]
  since: [seit]
  onward: [ab]
  up_to: [bis, bis zum]
  weekend: [wochenende]
  operator: [mal, minus, weniger, plus, geteilt durch]
  than: [weniger als, mehr als, länger als, kürzer als]
  factor: [zweimal, dreimal, viermal, fünfmal, doppelte von, dreifache von]
  near: [rund um den]
  shift: [darauf, danach, davor, zuvor]
  occasion: [geburtstag, hochzeitstag, jahrestag, zahltag, feiertag, vortag, folgetag, vorabend]
  percent: [prozent]
  inexact: [hälfte, paar, einige, mehrere, etliche, ein bisschen, zerquetschte]
  recurring: [jeden, jede, jedes, jedem, immer]
  calendar: [weihnachten, heiligabend, silvester, neujahr, ostern, pfingsten, karneval, advent, frühling, frühjahr,
    sommer, herbst, winter, werktag, werktage, werktagen, arbeitstage, kw, kalenderwoche, karfreitag, ostermontag,
    ostersonntag, pfingstmontag, rosenmontag, himmelfahrt, der kw]
  edge: [anfang, mitte, beginn, rest]
  ordinary: [tag, nacht, jan]
  zone: [mez, mesz]
  zone_after: [zeit]

values:
  number: {anderthalb|eineinhalb: 1.5, eineinviertel: 1.25, dreiviertel: 0.75, eindreiviertel: 1.75, viertelmillion: 250000,
    zu zweit: 2, zu dritt: 3, zu viert: 4, zu fünft: 5, zu sechst: 6}
  scale: {dutzend: 12, tausend|tsd: 1000, million|millionen|mio: 1000000,
    milliarde|milliarden|mrd|mia: 1000000000, billion|billionen: 1000000000000}
  fraction: {halb|halbe|halben|halber|halbes: 2, viertel|1/4: 4}
  added_part: {ein halb|einhalb: 0.5, einviertel: 0.25, dreiviertel: 0.75}
  part: {drittel: 3, achtel: 8}
  unit: {sekunde|sekunden|sek: 1, minute|minuten: 60, viertelstunde: 900, dreiviertelstunde: 2700,
    stunde|stunden|std: 3600, tag|tage|tagen|nacht|nächte|nächten: 86400, woche|wochen: 604800}
  months: {monat|monats|monate|monaten: 1, jahr|jahres|jahre|jahren: 12}
  named_hour: {mittag: 12, mitternacht: 0}
  offset: {nach|über: 1, vor: -1}
  named_offset: {nach: 1, vor: -1}
  half_hour: {viertel|1/4: -45, halb|1/2: -30, dreiviertel|drei viertel|3/4: -15}
  day_part:
    morgens|früh|am morgen|heute morgen|in der früh|vormittag|vormittags|am vormittag: 0
    mittags|nachmittag|nachmittags|am nachmittag: 12
    abend|abends|am abend: 18
    montagabend|dienstagabend|mittwochabend|donnerstagabend|freitagabend|samstagabend|sonntagabend: 18
    montagnachmittag|dienstagnachmittag|mittwochnachmittag|donnerstagnachmittag: 12
    freitagnachmittag|samstagnachmittag|sonntagnachmittag: 12
    montagmorgen|dienstagmorgen|mittwochmorgen|donnerstagmorgen|freitagmorgen|samstagmorgen|sonntagmorgen: 0
    nacht|nachts|in der nacht: 24
  named_day: {heute|heute morgen: 0, morgen: 1, übermorgen|uebermorgen: 2, gestern|gestern morgen: -1, vorgestern: -2,
    überübermorgen: 3, vorvorgestern: -3}
  which:
    diesen|diese|dieser|dieses|diesem: 0
    nächsten|nächste|nächster|nächstes|nächstem|naechsten|naechste|kommenden|kommende|kommender|kommendes: 1
    letzten|letzte|letzter|letztes|letztem|vergangenen|vergangene|vergangener|vergangenes|vorigen|vorige|voriger|voriges: -1
    übernächste|übernächsten|übernächster|übernächstes|uebernaechste|uebernaechsten: 2
    vorletzte|vorletzten|vorletzter|vorletztes: -2
  weekday:
    montag|montag morgen|montagmorgen|montagvormittag|montagnachmittag|montagabend: 0
    dienstag|dienstag morgen|dienstagmorgen|dienstagvormittag|dienstagnachmittag|dienstagabend: 1
    mittwoch|mittwoch morgen|mittwochmorgen|mittwochvormittag|mittwochnachmittag|mittwochabend: 2
    donnerstag|donnerstag morgen|donnerstagmorgen|donnerstagvormittag|donnerstagnachmittag|donnerstagabend: 3
    freitag|freitag morgen|freitagmorgen|freitagvormittag|freitagnachmittag|freitagabend: 4
    samstag|samstag morgen|samstagmorgen|samstagvormittag|samstagnachmittag|samstagabend|sonnabend: 5
    sonntag|sonntag morgen|sonntagmorgen|sonntagvormittag|sonntagnachmittag|sonntagabend: 6
  short_weekday: {mo: 0, di: 1, mi: 2, do: 3, fr: 4, sa: 5}
  month: {januar|jänner|jan: 1, februar|feb: 2, märz|maerz|mrz: 3, april|apr: 4, mai: 5, juni|jun: 6, juli|jul: 7,
    august|aug: 8, september|sep|sept: 9, oktober|okt: 10, november|nov: 11, dezember|dez: 12}
  money_scale: {t|mille: 1000, mill: 1000000, bio: 1000000000000}
  usual_hour: {frühstück|frühstücken: 8, brunch: 11, mittagessen|mittag essen|zu mittag: 13,
    abendessen|abendbrot|dinner: 19, wecker|wecken|weck|wecke|aufstehen: 6}
  nth: {letzten|letzte|letzter: -1, vorletzten|vorletzte|vorletzter: -2}
  weeks_later: {in acht tagen|in 8 tagen: 1, in vierzehn tagen|in 14 tagen: 2}
  rolling: {letzten|letzte|vergangenen|vergangene: -1, nächsten|nächste|kommenden|kommende: 1}
  to_date: {seit jahresbeginn|seit jahresanfang: 12, seit monatsbeginn|seit monatsanfang: 1}
  year_part: {quartal|quartals: 3, halbjahr: 6}

currencies:
  USD: [dollar, us-dollar]
  GBP: [pfund]
  CHF: [fr, stutz, franken, schweizer franken]
