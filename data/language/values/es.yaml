# en.yaml explains each key.
format: 1

decimal_mark: ","
thousands_marks: [".", " "]
date_order: day_first
count_before_rolling: true
respell: {veintiun: veintiún, veintiúno: veintiuno, veintiúna: veintiuna, veintidos: veintidós,
  veintitres: veintitrés, veintiseis: veintiséis}

words:
  small: [unos, unas, sobre, hacia, aproximadamente, alrededor, en, en punto, para, por, con, antes, después, que, es,
    son, somos, seremos, quiero, no, sí, por favor, gracias, solo, al menos, a partir, día]
  vague: [varios, varias, algunos, algunas, pocos, parejas, familias, miles, cada]
  idiom: [por la mañana, de la mañana, por ciento, un momento]
  the: [el, la, los, las, mi, mis, su, sus]
  of: [de, del]
  one: [un, una]
  and: ["y"]
  or: [o]
  times: [vez, veces]
  point: [coma, punto]
  negative: [menos]
  speaker: [yo]
  counted: [persona, personas, adulto, adultos, niño, niños, niña, niñas, invitados, amigos, comensales]
  measure: [por ciento, grados]
  cent: [céntimo, céntimos, centavo, centavos]
  cents_after: [con]  # "Cinco euros con veinte"
  money: [peso, pesos]
  bare_at: [a las, a la, sobre las, hacia las, para las, hasta las, desde las, son las, de las, entre las,
    faltando, faltan]
  for: [durante, por, en]
  from: [de, del, desde, de las, desde las]
  between: [entre, entre las]
  until: [a, al, hasta, a las, hasta las]
  hour: [en punto]
  loose_hour: [h, hs, horas]
  now: [ahora, ahora mismo]
  on_day: [el, el día, del, al]
  ordinal: [°, ro, er, do, to]
  ahead: [en, dentro de]
  behind: [hace]
  later: [más tarde]
  after: [después de, a partir de]
  end_of: [fin de, fin del, final de, final del]
  in: [en]
  before: [antes de, antes del]
  beyond: [después de, después del]
  night: [noche, noches]
  within: [en, durante, de, del, para, en el mes de, del mes de, durante el mes de]
  onward: [desde, desde hace, a partir de, a partir del]
  up_to: [hasta]
  weekend: [fin de semana, finde]
  operator: [veces, menos, más, dividido entre, dividido por]
  than: [menos que, más que]
  factor: [doble, triple]
  near: [siguiente a, siguiente al, posterior a, posterior al, anterior a, anterior al, previo a, previo al,
    más cercano al]
  occasion: [cumpleaños, aniversario, festivo]
  percent: [por ciento]
  inexact: [lucas, palos, mitad, pico, tantos, algo, varios, varias, pocos, cientos, miles]
  recurring: [cada, todos los, todas las]
  calendar: [navidad, nochebuena, nochevieja, año nuevo, reyes, pascua, semana santa, santo, primavera, verano, otoño,
    invierno, días hábiles, días laborables, víspera, domingo de ramos, miércoles de ceniza, martes de carnaval]
  edge: [principios, principio, comienzos, primeros, mediados, finales, resto, quincena]
  ordinary: [día, noche, segundo, mar]
  zone: [hora peninsular, hora española, hora canaria]
  zone_before: [hora de, hora del]

values:
  number: {par de: 2}
  scale: {docena|docenas: 12, mil: 1000, millón|millones: 1000000, mil millones|millardo|millardos: 1000000000,
    billón|billones: 1000000000000}
  fraction: {medio|media: 2, cuarto: 4}
  part: {tercio|tercios: 3, cuartos: 4}
  unit: {segundo|segundos: 1, minuto|minutos: 60, hora|horas: 3600, día|días|noche|noches: 86400, semana|semanas: 604800}
  months: {mes|meses: 1, año|años: 12}
  named_hour: {mediodía: 12, medianoche: 0}
  offset: {para las|para la: -1}
  more_minutes: {"y": 1, menos: -1}
  meridiem: {am|a.m|de la mañana|de la madrugada: 0, pm|p.m|de la tarde|del mediodía: 12, de la noche: 24}
  day_part: {por la mañana|esta mañana: 0, por la tarde|esta tarde: 12, por la noche|esta noche|anoche: 24}
  named_day: {hoy|esta mañana|esta tarde|esta noche: 0, mañana: 1, pasado mañana: 2, ayer|anoche: -1,
    anteayer|antier|antes de ayer: -2}
  which: {este|esta: 0, próximo|próxima: 1, pasado|pasada: -1}
  which_after: {próximo|próxima|que viene|siguiente|entrante: 1, pasado|pasada: -1,
    siguiente a la próxima|después de la próxima: 2, antepasado|antepasada: -2}
  weekday: {lunes: 0, martes: 1, miércoles: 2, jueves: 3, viernes: 4, sábado: 5, domingo: 6}
  short_weekday: {lun: 0, mar: 1, mié: 2, jue: 3, vie: 4, sáb: 5, dom: 6}
  month: {enero|ene: 1, febrero|feb: 2, marzo|mar: 3, abril|abr: 4, mayo: 5, junio|jun: 6, julio|jul: 7, agosto|ago: 8,
    septiembre|setiembre|sep|sept: 9, octubre|oct: 10, noviembre|nov: 11, diciembre|dic: 12}
  money_scale: {mm|mill|mills|mdp|mdd|mde: 1000000}
  named_offset: {pasadas las|pasada la: 1, para las|para la: -1}
  to_named_hour: {para el: -1}
  usual_hour: {desayuno|desayunar: 8, almuerzo|almorzar|comer: 14, merienda: 17, cena|cenar: 21,
    despertador|despiértame|despertar|alarma: 6}
  nth: {primer: 1, segundo|segunda: 2, tercer: 3, último|última: -1, penúltimo|penúltima: -2}
  weeks_later: {en ocho: 1}
  rolling: {último|última|últimos|últimas|pasados|pasadas: -1, próximos|próximas|siguientes: 1}
  to_date: {lo que va de año|lo que va del año: 12, lo que va de mes|lo que va del mes: 1}
  year_part: {trimestre: 3, semestre: 6}
  short_part: {t: 3}

currencies:
  USD: [dólar, dólares]
  GBP: [libras, libras esterlinas]
  CHF: [francos, francos suizos]
  MXN: [pesos mexicanos]
  ARS: [pesos argentinos]
