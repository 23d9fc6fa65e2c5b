# The words of numbers, money, dates, times and durations. Letter case, accents, hyphens and apostrophes don't matter.
# Whole numbers and ordinals in words are read by text2num, so they are not listed. common.yaml adds to every file.
format: 1

decimal_mark: "."
thousands_marks: [","]
# date_order: day_first or month_first. With neither, "3/4/2026" has no value.
next_is_next_week: true  # "Next Friday" is the one in next week. Otherwise it is the first after today.
ordinal_days: true       # With no month, a day is "the 5th" and never "the 5".
earliest_loose_hour: 24  # With no cue, a smaller number before a `loose_hour` is a duration.
count_before_rolling: false  # True for "les 3 derniers jours".
respell: {}              # Parts of number words, without accents, and how text2num wants them.

words:
  # They say nothing about the value, and show which language a text is in.
  small: [about, around, approximately, approx, roughly, exactly, only, just, maybe, say, please, is, it, its, be, we,
    are, will, you, to, in, on, with, by, before, after, since, than, over, under, up, least, at most, due, can, want,
    need, what, how, do, have, was, not, book, starting, within, ish, sharp, no later than, yes, ok, thanks]
  vague: [few, several, some, many, couple, couples, pairs, families, dozens, hundreds, thousands, millions, billions,
    o, once, twice, every, each]
  # In running text these hold no value.
  idiom: [no one, this one, that one, which one, the one, new one, other one, another one, last one, next one, one of,
    one moment, one day, a second, times a, once a, twice a, good morning, good evening, good night]
  the: [the, that, my, your, his, her, our, their]
  of: [of]
  one: [a, an]
  and: [and, plus]
  or: [or]
  times: [times]
  point: [point, dot]
  bare_point: [point]  # "Point five"
  oh: [oh, o]
  negative: [minus, negative]
  speaker: [me, myself, i]
  counted: [people, person, persons, ppl, adult, adults, child, children, kid, kids, guest, guests, others, friend,
    friends, men, women, man, woman, teen, teens, baby, babies, colleagues, of us]
  measure: [percent, per cent, degrees]
  cent: [cent, cents]
  money: [pesos, kronor, kroner, crowns, dirhams]  # They name no one currency.
  # Times. `at` makes a time of "2h"; `bare_at` also of "2".
  at: [at]
  bare_at: [at, at about, at around, at approximately, until, till, til]
  for: [for, for about, for around]
  from: [from]
  between: [between]
  until: [to, until, till, til, through]
  hour: [oclock, o'clock]
  loose_hour: [h, hr, hrs]
  timely: [in the morning, in the afternoon, in the evening, at night, sharp, ish]  # After a bare hour.
  roughly: [ish, or so]
  past: [past]  # An `offset` that needs no cue.
  now: [now, right now]
  # Dates.
  on_day: [on the, for the, from the, until the, till the, by the, since the, to the, between the, and the,
    before the, after the, "on"]
  ordinal: [st, nd, rd, th]
  ahead: [in]
  behind: []
  later: [from now, later, time]
  ago: [ago]
  after: [from, after]
  end_of: [end of]
  in: [in, "on"]  # "The second Monday in May"
  before: [before, prior to, ahead of, earlier than]
  beyond: [after, later than]  # Unlike `after`, it never marks a start.
  weeks_on: ["on"]  # "A week on Friday"
  night: [night, nights]  # Units that measure a stay, and never move a date.
  # Periods. `within` makes one of a bare month or year; `onward` is "since" only where the day has passed.
  within: [in, "on", during, for, over, within, of, throughout, from, in the month of, during the month of,
    for the month of, earlier]
  since: [since]
  onward: [starting, starting from, as of]
  up_to: [until, till, up to, up until]
  weekend: [weekend, week end]
  # These are not read. A value beside one is only part of its phrase, and so has no value.
  operator: [times, short of, shy of, either side of, minus, less, plus, divided by, multiplied by, out of,
    give or take, lots of, to the power of]
  # Between two durations, or two sums of money.
  than: [less than, more than, longer than, shorter than, under]
  # Before an amount.
  factor: [twice, thrice, double, triple, treble, quadruple]
  # Between two days, of which the second only says where the first lies.
  near: [following, preceding, nearest, nearest to, closest to, either side of, leading up to]
  # After a value, which they change.
  shift: [but one, thereafter, squared, cubed]
  # Days that no calendar has.
  occasion: [birthday, anniversary, payday, pay day, holiday, day off, due date, eve]
  percent: [percent, per cent]
  inexact: [few, several, odd, something, a bit, change, umpteen, g, bio, mil, mill, hundreds, thousands, millions,
    quadrillion]
  recurring: [every, each, every other, alternate]
  calendar: [eve of, christmas, xmas, christmas day, easter, thanksgiving, new year, new years, new year's, halloween,
    ramadan, eid, diwali, passover, lent, advent, bank holiday, spring, summer, autumn, winter, weekday, working day,
    working days, business day, business days, onwards, onward, fiscal, tax year, financial year, good friday,
    black friday, cyber monday, palm sunday, ash wednesday, shrove tuesday, maundy thursday, holy week, holy saturday,
    whit monday, whit sunday, mothering sunday]
  edge: [early, late, mid, middle, start, beginning, rest, remainder, same time, this time]  # "Mid May"
  ordinary: [may, march, mar, day, night, second, spring, summer, change, central]  # Also everyday words.
  zone: [est, et, pt, ct, ist, eastern, pacific, central, central time, mountain time, your time, their time]
  zone_before: []  # Before the name of a place, as `zone_after` is after it: "London time".
  zone_after: [time]
  local: [local, my, any, some, what, same, good, start, dinner, lunch]  # Before `zone_after` they name no zone.

# Phrases that share a value are joined by |.
values:
  number: {couple of: 2}
  scale: {dozen: 12, hundred: 100, thousand|grand: 1000, lakh|lakhs|lac|lacs: 100000,
    million|mln: 1000000, crore|crores: 10000000, billion|bn: 1000000000, trillion: 1000000000000}
  fraction: {half: 2, quarter: 4}  # The denominator. A `part` needs a number before it.
  part: {halves: 2, third|thirds: 3, quarters|fourths: 4, fifths: 5, eighth|eighths: 8, tenths: 10}
  added_part: {}  # A fraction that adds with no "and": "une heure trois quarts".
  unit: {second|seconds: 1, minute|minutes|more minutes: 60, hour|hours|more hours: 3600,
    day|days|night|nights: 86400, week|weeks|wk|wks: 604800, fortnight|fortnights: 1209600}  # In seconds.
  months: {month|months: 1, year|years|yr|yrs: 12}
  named_hour: {noon|midday|12 noon|twelve noon: 12, midnight|12 midnight|twelve midnight: 0}
  offset: {past|after: 1, to|before|till|til: -1}  # "Ten past two"
  half_hour: {half: 30}  # Minutes from the hour that follows: "half two".
  more_minutes: {}       # Minutes after the hour: "las dos menos diez".
  # 0 is the morning, 12 the afternoon, 18 the evening, 24 the night. A `meridiem` alone makes a time of a number.
  meridiem: {am|a.m: 0, pm|p.m: 12}
  day_part:
    morning|in the morning|this morning: 0
    afternoon|in the afternoon|this afternoon: 12
    evening|in the evening|this evening: 18
    night|at night|in the night|tonight|last night: 24
  named_day:
    today|tonight|this morning|this afternoon|this evening: 0
    tomorrow|tmrw|tomorow|tommorow|tommorrow: 1
    day after tomorrow: 2
    yesterday|last night: -1
    day before yesterday: -2
  which: {this: 0, next|following: 1, last|previous|this past: -1}
  which_after: {after next: 2, before last: -2}
  coming: {coming|this coming|upcoming: 1}
  weekday: {monday: 0, tuesday|tues: 1, wednesday|weds: 2, thursday|thurs: 3, friday|fri: 4, saturday: 5, sunday: 6}
  short_weekday: {mon: 0, tue: 1, wed: 2, thu|thur: 3, sat: 5, sun: 6}  # Not read alone in running text.
  month: {january|jan: 1, february|feb: 2, march|mar: 3, april|apr: 4, may: 5, june|jun: 6, july|jul: 7, august|aug: 8,
    september|sep|sept: 9, october|oct: 10, november|nov: 11, december|dec: 12}
  money_scale: {thou: 1000, mm|mn|mil|mill|millions: 1000000, l|lk: 100000, cr: 10000000,
    b|bil|bln|billions: 1000000000, t|tn|trn|tril: 1000000000000}  # Only beside a currency.
  named_offset: {}  # An `offset` after "minutes" or "a quarter": "dieci minuti alle nove".
  to_named_hour: {}  # The same, only before a `named_hour`: "diez minutos para el mediodía".
  usual_hour: {breakfast: 8, brunch: 11, lunch|luncheon|lunchtime|matinee: 13, dinner|supper|dinnertime: 19,
    drinks|bedtime|sunset: 20, wake|wakeup|alarm|sunrise|dawn: 6}  # "Dinner at 7" is in the half that is nearer to it.
  nth: {last|final: -1, penultimate|second last|second to last|next to last: -2}  # "The last Friday of May"
  weeks_later: {week: 1, fortnight: 2}  # "Friday week"
  rolling: {the last|the past|past|last|previous|this past: -1, next|coming: 1}  # "The last 3 days"
  to_date: {year to date|ytd: 12, quarter to date|qtd: 3, month to date|mtd: 1}  # In months, as are the next two.
  year_part: {quarter: 3, half: 6}
  short_part: {h: 6}  # "H1"

currencies:
  USD: [dollar, dollars, buck, bucks, us dollars]
  GBP: [pound, pounds, quid, pounds sterling, british pounds]
  CHF: [francs, swiss francs]
  INR: [rupee, rupees]
  CAD: [canadian dollars]
  AUD: [australian dollars]
  MXN: [mexican pesos]
cents:  # The hundredths that belong to one currency.
  GBP: [p, pence, penny]
