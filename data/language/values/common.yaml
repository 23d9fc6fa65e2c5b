# What every language shares. en.yaml explains each key.
format: 1

words:
  at: ["@"]
  bare_at: ["@"]
  and: ["&", "+"]
  until: ["-"]
  times: [x, ×]
  measure: ["%", °, c, f, ml, cl, dl, l, iu, mcg, µg, ug, mg, g, kg, oz, lb, lbs, mm, cm, km, mi, ft, kb, mb, gb, tb, kw, kwh]
  counted: [pax]
  operator: [x, ×, "*", ÷, ^]
  percent: ["%"]
  zone: [utc, gmt, cet, cest, eet, eest, bst, edt, pst, pdt, cst, cdt, mst, mdt, jst, aest, aedt, msk, brt, zulu,
    europe/, america/, asia/, australia/, africa/]

values:
  short_scale: {k: 1000}
  unit: {sec|secs: 1, min|mins|mn: 60, h|hr|hrs: 3600}
  short_unit: {s: 1, m: 60, d: 86400}
  money_scale: {k: 1000, m|mio|mln: 1000000, bn|mrd|mld: 1000000000}
  short_part: {q: 3}

currencies:
  USD: [$, us$, usd]
  EUR: [€, eur, euro, euros]
  GBP: [£, gbp]
  CHF: [chf, sfr]
  JPY: [¥, jpy, yen]
  CNY: [cny, rmb, yuan]
  INR: [₹, inr, rs]
  KRW: [₩, krw]
  RUB: [₽]
  UAH: [₴, uah]
  TRY: [₺]
  ILS: [₪, ils]
  NGN: [₦, ngn]
  BRL: [r$, brl]
  CAD: [c$, ca$, cad]
  AUD: [a$, au$, aud]
  NZD: [nz$, nzd]
  HKD: [hk$, hkd]
  SGD: [sgd]
  MXN: [mx$, mxn]
  ARS: [ars]
  CLP: [clp]
  SEK: [sek]
  NOK: [nok]
  DKK: [dkk]
  PLN: [pln, zł, zloty]
  CZK: [czk, kč]
  HUF: [huf]
  ZAR: [zar]
  AED: [aed]
