# en.yaml explains each key.
format: 1

decimal_mark: ","
thousands_marks: [".", " "]
date_order: day_first
count_before_rolling: true
respell: {lhao: lhão, lhoes: lhões}

words:
  small: [cerca, uns, umas, por volta, aproximadamente, em, na, "no", nas, ao, para, com, antes, depois, que, somos, são,
    quero, queria, não, sim, por favor, obrigado, obrigada, só, pelo menos, a partir, dia]
  vague: [alguns, algumas, vários, várias, poucos, casais, famílias, centenas, milhares, cada]
  idiom: [por cento, um momento, um segundo, segunda via, segunda vez]
  the: [o, a, os, as, meu, minha, meus, seu, sua]
  of: [de, do, da, das]
  one: [um, uma]
  and: [e]
  or: [ou]
  times: [vez, vezes]
  point: [vírgula, ponto]
  negative: [menos]
  speaker: [eu, mim]
  counted: [pessoa, pessoas, adulto, adultos, criança, crianças, convidados, amigos]
  measure: [por cento, graus]
  cent: [cêntimo, cêntimos, centavo, centavos]
  cents_after: [e]
  at: [à]
  bare_at: [às, pelas, das, para as, até as, faltando, faltam]
  for: [durante, por, em]
  from: [de, das, desde, do dia]
  between: [entre, entre as]
  until: [a, às, até, até as, ao dia, até o dia, até dia]
  hour: [em ponto]
  loose_hour: [h, hs, hora, horas]
  now: [agora, agora mesmo]
  on_day: [dia, no dia]
  ordinal: [°]
  ahead: [em, daqui a, dentro de]
  behind: [há, faz]
  later: [mais tarde]
  ago: [atrás]
  after: [depois de, a partir de]
  end_of: [fim do, final do, fim de, final de]
  in: [em, "no", na]
  before: [antes de, antes do, antes da, antes das]
  beyond: [depois de, depois do, depois da, depois das, após]
  night: [noite, noites]
  within: [em, "no", na, nos, nas, de, do, da, dos, das, durante, para, no mês de, do mês de]
  since: [desde]
  onward: [a partir de, a partir do]
  up_to: [até]
  weekend: [fim de semana, final de semana]
  operator: [vezes, menos, mais, dividido por]
  than: [a menos que, a mais que]
  factor: [dobro, triplo]
  near: [seguinte a, seguinte ao, anterior a, anterior ao, posterior a, posterior ao, mais próxima de, mais próximo de]
  occasion: [aniversário, feriado]
  percent: [por cento]
  inexact: [metade, poucos, pouco, tal, tantos, alguns, vários, centenas, milhares]
  recurring: [cada, toda, todo, todas as, todos os]
  calendar: [natal, ano novo, páscoa, carnaval, santa, primavera, verão, outono, inverno, dias úteis, dia útil, véspera,
    quarta-feira de cinzas, quarta de cinzas, domingo de ramos]
  edge: [início, começo, princípio, meados, resto, quinzena]
  ordinary: [dia, noite, segundo, mar, dez]
  zone: [de brasília, de lisboa]
  zone_before: [horário de, hora de]

values:
  scale: {dúzia|dúzias: 12, mil: 1000, milhão|milhões: 1000000, bilhão|bilhões|mil milhões: 1000000000,
    trilhão|trilhões: 1000000000000}
  fraction: {meio|meia: 2, quarto: 4}
  part: {terço|terços: 3}
  unit: {segundo|segundos: 1, minuto|minutos: 60, quarto de hora|quartos de hora: 900, hora|horas: 3600,
    dia|dias|noite|noites: 86400, semana|semanas: 604800}
  months: {mês|meses: 1, ano|anos: 12}
  named_hour: {meio-dia: 12, meia-noite: 0}
  offset: {para as|para a|para o|pras: -1}
  more_minutes: {e: 1, menos: -1}
  meridiem: {da manhã|da madrugada: 0, da tarde: 12, da noite: 24}
  day_part: {de manhã|esta manhã: 0, à tarde|de tarde|esta tarde: 12, à noite|de noite|esta noite: 24}
  named_day: {hoje|esta manhã|esta tarde|esta noite: 0, amanhã: 1, depois de amanhã: 2, ontem: -1, anteontem|antes de ontem: -2}
  which: {este|esta|neste|nesta|deste|desta: 0, próximo|próxima: 1, último|última: -1}
  which_after: {depois da próxima|depois do próximo: 2,
    que vem|próximo|próxima|seguinte: 1, passado|passada: -1, retrasado|retrasada: -2}
  weekday: {segunda|segunda-feira: 0, terça|terça-feira: 1, quarta|quarta-feira: 2, quinta|quinta-feira: 3,
    sexta|sexta-feira: 4, sábado: 5, domingo: 6}
  short_weekday: {seg: 0, ter: 1, qua: 2, qui: 3, sex: 4, sáb: 5, dom: 6}
  month: {janeiro|jan: 1, fevereiro|fev: 2, março|mar: 3, abril|abr: 4, maio|mai: 5, junho|jun: 6, julho|jul: 7,
    agosto|ago: 8, setembro|set: 9, outubro|out: 10, novembro|nov: 11, dezembro|dez: 12}
  money_scale: {mi|mm: 1000000, bi: 1000000000, tri: 1000000000000}
  named_offset: {para as|para a|para o|pras: -1}
  usual_hour: {café da manhã|pequeno-almoço: 8, almoço|almoçar: 13, lanche: 17, jantar|janta: 20,
    despertador|acordar|acorde|alarme: 6}
  nth: {último|última: -1, penúltimo|penúltima: -2}
  rolling: {últimos|últimas: -1, próximos|próximas: 1}
  year_part: {trimestre: 3, semestre: 6}
  short_part: {t: 3}

currencies:
  BRL: [real, reais]
  USD: [dólar, dólares]
  GBP: [libras]
  CHF: [francos, francos suíços]
