"""Values in running text: the whole phrase, or none. The phrases are model-written."""

from datetime import datetime

import pytest

from canonfact.text.numbers import find_values, read_value

NOW = datetime(2026, 3, 5, 9, 0)  # A Thursday.


def table(rows):
    """A row is a kind and a language, then its cases. `want` lists the values found; days of 2026 have no year."""
    lines = (row.strip().split(" ", 2) for row in rows.strip().splitlines())
    cases = ((kind, code, *map(str.strip, case.split("="))) for kind, code, rest in lines for case in rest.split(";"))
    return pytest.mark.parametrize(("kind", "language", "text", "want"), list(cases))


def values(kind, text, language, **options):
    found = find_values(kind, text, language=language, now=NOW, **options)
    return " ".join(str(value.value).replace("2026-", "") if value else "none" for *_, value in found)


@table("""
    money en $1.2 M = 1200000; £3.5bn = 3500000000; $40 k = 40000; 7m dollars = 7000000; USD 4 mn = 4000000
    money en $2 B = 2000000000; 12 lakh rupees = 1200000; Rs. 500 = 500; ₹12,34,567 = 1234567; $20 b/c I owe it = 20
    money en 1 crore 20 lakh 5 thousand rupees = 12005000; $5 and 20 cents = 5.2; 2 and a 1/2 dollars = 2.5
    money en $50 a month = 50; invoice 4411 $50 = 50; $20 2 weeks ago = 20; $10 to $20 = 10 20
    money en $1 trillion = 1000000000000
    money fr 12 M€ = 12000000; 2,5 Mds d'euros = 2500000000; 40 balles = 40; 8 k euros = 8000
    money de 2 Mio. Euro = 2000000; 1,5 Mrd. € = 1500000000; Fr. 12.50 = 12.5; 30 T€ = 30000; SFr. 20.- = 20
    money es 3 M€ = 3000000; 20 mil euros = 20000; dos mil millones de euros = 2000000000
    money es millón y medio de euros = 1500000
    money it 4 mln di euro = 4000000; € 2 mld = 2000000000; 20mila euro = 20000; un milione e mezzo di euro = 1500000
    money pt R$ 2 bi = 2000000000; R$ 3 mil = 3000; dez reais e cinquenta centavos = 10.5
    money nl € 2 mld = 2000000000; 3 ton euro = 300000; twee euro vijftig = 2.5
    duration en 3 and a 1/4 hours = 195; a 1/2 hour = 30; 2 minutes 30 = 2.5; 2m30s = 2.5; 1d 4h = 1680; 1½ hours = 90
    duration en 2 hours and a quarter = 135; 1 hour plus 5 minutes = 65; 5 minutes and 3 eggs = 5
    duration en for 3 nights from Friday = 4320
    duration en 10 minutes before the meeting = 10; a quarter hour = 15; a half hour = 30; one and one half hours = 90
    duration de zwei ein halb Stunden = 150; eineinviertel Stunden = 75; 2 1/2 Stunden = 150; drei viertel Stunden = 45
    duration fr 2 minutes 30 = 2.5; deux heures et quart = 135; un quart d'heure = 15; une heure trois quarts = 105
    duration es dos horas y cuarto = 135; minuto y medio = 1.5; tres cuartos de hora = 45
    duration it un'ora e tre quarti = 105; due minuti e mezzo = 2.5; un quarto d'ora = 15
    duration pt uma hora e meia = 90; dois minutos e meio = 2.5
    duration nl twee en een half uur = 150; een uur en een kwartier = 75; tweeënhalve minuut = 2.5
    time en 90 minutes after noon = 13:30; an hour before midnight = 23:00; 20 minutes before 6pm = 17:40
    time en an hour and a half after 2pm = 15:30; for 4 after 7pm = 19:00; 7pm 4 people = 19:00; 3pm local time = 15:00
    time en for 2 hours from 5pm = 17:00; at 5pm next time = 17:00; quarter of an hour before 9am = 08:45
    time de um viertel acht = 07:15; eine Stunde vor 18 Uhr = 17:00; um 1/2 9 = 08:30; zehn Minuten vor drei = 02:50
    time fr une heure avant 18h = 17:00; à six heures moins dix = 05:50
    time es una hora antes de las 5 de la tarde = 16:00; un cuarto para las ocho = 07:45; a las cinco y cuarto = 05:15
    time it venti minuti alle sette = 06:40; per 15 alle otto = 08:00; un'ora prima delle 18 = 17:00
    time it alle sette e tre quarti = 07:45
    time pt quinze minutos para as nove = 08:45; uma hora antes das 18h = 17:00
    time nl een uur voor 18:00 = 17:00; om tien voor half acht = 07:20
    date en the third Thursday of April = 04-16; the 1st Friday in June 2027 = 2027-06-04
    date en last Monday of next month = 04-27
    date en the last day of February = 2027-02-28; the first day of next month = 04-01; the end of May = 05-31
    date en two days before 3 May = 05-01; the day after Monday = 03-10; the day before the 20th = 03-19
    date en a fortnight on Monday = 03-23; Friday week = 03-13; a week tomorrow = 03-13; tomorrow week = 03-13
    date en in two weeks on Monday = 03-16; next month on the 5th = 04-05; Monday two weeks ago = 02-16
    date en Tuesday the week after next = 03-17; in a month and 3 days = 04-08; 5 May '27 = 2027-05-05
    date en Monday Wednesday Friday = 03-09 03-11 03-06; tomorrow Friday = 03-06; today Thursday = 03-05
    date en send this today = 03-05
    date en Friday night = 03-06; all day Friday = 03-06; Friday after lunch = 03-06; tomorrow may I come = 03-06
    date en for 3 nights from Friday = 03-06; from the 9th to the 12th = 03-09 03-12; 3 or 4 May = 05-03 05-04
    date en first thing Monday = 03-09; for 2 tomorrow = 03-06; the 20th of the month = 03-20
    date de am ersten Montag im Mai = 05-04; am 2. Freitag im April = 04-10; am 9. 6. = 06-09
    date de zwei Tage vor dem 3. Mai = 05-01
    date de am letzten Tag des Monats = 03-31; Freitag in acht Tagen = 03-13; übernächste Woche Montag = 03-16
    date de Ende Mai = 05-31
    date fr le premier lundi de mai = 05-04; mardi en huit = 03-17; le 2e jeudi d'avril = 04-09; lundi de 3 à 5 = 03-09
    date fr deux jours avant le 3 mai = 05-01; le vendredi après-midi = 03-06; le dernier jour du mois = 03-31
    date es el último viernes de abril = 04-24; el tercer martes del mes que viene = 04-21
    date es el 3 del 11 de 2027 = 2027-11-03
    date es el lunes de la semana que viene = 03-09; dos días después del 3 de mayo = 05-05; el lunes de 9 a 11 = 03-09
    date it il secondo martedì di aprile = 04-14; l'ultimo venerdì del mese = 03-27; il 20 del 7 = 07-20
    date pt na primeira segunda-feira de maio = 05-04; na última sexta do mês = 03-27; dia 20 do 7 = 07-20
    date nl de eerste maandag van mei = 05-04; de laatste vrijdag van de maand = 03-27; vrijdagavond = 03-06
    money pt 3 mil e 500 reais = 3500; 2 milhões e 300 mil reais = 2300000; R$ 1,2 tri = 1200000000000
    money de € 4 Bio. = 4000000000000; eine Viertelmillion Euro = 250000
    duration en an hour and ten = 70; an hour and a half and 5 minutes = 95
    duration de 2 Std. 15 Min. = 135; zwei dreiviertel Stunden = 165
    duration es una hora con 20 minutos = 80
    duration fr 1h 1/2 = 90
    time en three hours past noon = 15:00
    time es a veinte para las cinco = 04:40; diez minutos para el mediodía = 11:50; 10 minutos para el 5 =
    time it a dieci alle nove = 08:50
    date en on 14th, October = 10-14; the first Tuesday next month = 04-07; next year on 5 May = 2027-05-05
    date es el segundo martes de abril = 04-14; el 1er lunes del mes de mayo = 05-04
    date de am ersten Montag nächsten Monats = 04-06; am Tag nach dem 3. Mai = 05-04
    money en $5 T-shirt = 5; Rs.1,00,000 = 100000; $8 millions = 8000000
    money de Fr.20 = 20; 5 Fr. 50 = 5.5
    duration en 2 hours and 5 more minutes = 125; for 1 hour. 30 minutes is too short = 60 30
    date en 2 weeks this Friday = 03-20; for two weeks tomorrow = 03-06
    date fr le second mardi de juin = 06-09
    date es el 5 del 10 a las 9 = 10-05
    time en 3pm Central Station = 15:00
    period en the previous month = 02-01/02-28; the last 3 months of payments = 2025-12-06/03-05
    time en 5pm, or an hour later = 17:00 none; not 5pm but 2 hours from now = 17:00 11:00; an hour later = 10:00
    time de fünf vor halb acht = 07:25; um 17 Uhr oder eine Stunde später = 17:00 none
    time pt mesa para dez para as oito = 08:00
    date fr vendredi de préférence = 03-06
    money en 2 nights under $200 = 200
    datetime en turn on the heating at 5pm = 03-05T17:00; order a birthday cake at 5pm = 03-05T17:00
    datetime en wake me at 7am, have a nice day = 03-06T07:00
    number en 2 lakh = 200000; 5 m of rope = 5; 3 times a week = 3; two five-star rooms = 2 5; 10% off = 10
""")
def test_a_longer_phrase_is_read_whole(kind, language, text, want):
    assert values(kind, text, language) == want


@table("""
    money en half of $50 = none; 10% of $200 = none; 2 x $5 = none; $50 minus $5 = none; a few hundred dollars = none
    money en $20 something = none; twelve fifty dollars = none; 5 dollars and change = none; a third of 60 euros = none
    money en $5 and a half = 5.5; $5-10k = none; several thousand pounds = none; $50 plus 10% = none
    money fr trente euros et quelques = none; la moitié de 50 euros = none
    money es veinte euros y pico = none; la mitad de 50 euros = none
    money de die Hälfte von 50 Euro = none; ein paar hundert Euro = none
    duration en an hour or two = none; an hour less 5 minutes = none; 2 x 10 minutes = none; an hour and a bit = none
    duration en 2 months and 3 days = none; an hour and a few minutes = none; half of 10 minutes = none
    duration de eine Stunde minus 5 Minuten = none
    time en 3pm EST = none; 15:00 CET = none; 9am London time = none; 9am New York time = none; 4pm (PST) = none
    time en 14:30+02:00 = none; a few minutes after 5pm = none; two hours before 1am = none; 5pm plus an hour = none
    time en 3pm Pacific = none; 10am NZST = none; 5pm in Tokyo time = none; a couple of minutes or so before 5pm = none
    time fr à 15h heure de Paris = none; quelques minutes avant 18h = none
    time de um 15 Uhr MEZ = none; um 9 Uhr deutscher Zeit = none
    time es a las 5 de la tarde hora de México = none
    date en the first Monday = none; the fifth Monday of April = none; every Monday = none; Easter Monday = none
    date en the Friday before Christmas = none; the Friday after the wedding = none; a Monday in May = none
    date en a few days after Friday = none; 3 working days after Monday = none; Monday or Tuesday next week = none
    date en next month, Tuesday = none; the Monday after 3 May = none; 5 May 27 = none; in June on a Friday = none
    date en the Friday of the second week of May = none; Monday in week 12 = none; 3 March = none
    date en tomorrow Monday = none
    date en the Tuesday after next Friday = none; Friday next month = none; in May, on the 5th = none
    date de jeden Montag = none; am Montag nach Ostern = none; an einem Montag im Mai = none; Montag in der KW 12 = none
    date fr la veille du 3 mai = none; un lundi de mai = none; chaque lundi = none; le lundi de Pâques = none
    date es el 20 del 13 = none; cada lunes = none; el viernes santo = none
    date it ogni lunedì = none; il lunedì dopo Pasqua = none
    date pt sexta-feira santa = none; toda segunda-feira = none
    date nl elke maandag = none; de maandag na Pasen = none
    date en the eve of 5 May = none; in 2028 on 5 May = none; Tuesday that week = none; Monday in a week = none
    time en at ten of five = none; 15:00 -0500 = none; 3pm Europe/Paris = none
    time es a las 3 y pico = none
    duration en five minutes short of an hour = none
    money fr 1 M€ et demi = none
    date en two weeks today = none; Good Friday = none; the Sunday nearest 1 May = none; next Friday but one = none
    date en the Monday following the 5th = none; 3 days before the wedding on 5 May = none
    date fr vendredi saint = none; le lundi suivant le 5 mai = none
    date es domingo de ramos = none; el día siguiente al 5 de mayo = none
    date pt quarta-feira de cinzas = none; de hoje a oito dias = none
    duration en twice 10 minutes = none; 5 minutes under an hour = none; 2 hours give or take 10 minutes = none
    money es el doble de 20 euros = none
    time pt quinze para as duas = none
    time it dieci alle otto = none
    time en 30 minutes before my flight at 5pm = none
    period en the last week of the holiday = none; this time last year = none
    period en the week ending 20 March = none; the 3 months ending June 2025 = none; the three weeks after 1 May = none
    period en the past year and a half = none
    date en Monday 2 weeks = none; next to next Monday = none
    datetime en on my birthday at 5pm = none; at 5pm the next day = none; every day at 5pm = none
    datetime en the following morning at 8 = none; Christmas at 5pm = none
    datetime de an meinem Geburtstag um 17 Uhr = none
    datetime fr le lendemain à 9h = none
    time en 3pm Central = none; an hour either side of 5pm = none
    period en the first two weeks of last month = none
    datetime en on Christmas at 5pm = none; in May at 5pm = none; this weekend at 5pm = none
    number en one twenty = none; 15 K = none; 3 out of 5 = none; twenty odd = none; 2 mil = none
    period en mid May = none; the first week of May = none; early next week = none; in May or June = none
    period en before March = none
    period en the first half of May = none; the last week of May = none; in January = none; the last 12 hours = none
    datetime en tomorrow = none; Friday at midnight = none; tomorrow at 3pm CET = none; every Monday at 9am = none
""")
def test_a_phrase_that_is_read_in_part_has_no_value(kind, language, text, want):
    assert set(values(kind, text, language).split()) == {want}


@table("""
    time en dinner at 7 = 19:00; lunch at 1 = 13:00; lunch at 11:30 = 11:30; breakfast at 8 = 08:00
    time en at 7 for dinner = 19:00
    time en a table tonight for 4 at 8 = 20:00; tomorrow evening, a table at 8 = 20:00; dinner at 7am = 07:00
    time en breakfast at 8 and dinner at 7 = 08:00 19:00; good evening, a taxi at 7 = 07:00
    time en one night, arriving at 9 = 09:00
    time en dinner at 8 and a taxi at 6 = 20:00 06:00; dinner at 07:30 = 07:30
    time de Abendessen um halb acht = 19:30; Freitagabend um 8 = 20:00
    time fr dîner à 8h = 20:00; petit déjeuner à 8h = 08:00
    time es cenar a las nueve = 21:00
    time it cena alle otto = 20:00
    time pt jantar às oito = 20:00
    time nl diner om 7 uur = 19:00
""")
def test_an_hour_follows_its_words(kind, language, text, want):
    assert values(kind, text, language) == want


@pytest.mark.parametrize(
    ("text", "hours", "want"),
    [
        ("at 7", (12, 23), "19:00"),
        ("at 7", (6, 9), "07:00"),
        ("at 7", (6, 22), "07:00"),
        ("at 3", (9, 17), "15:00"),
        ("at 10", (9, 17), "10:00"),
        ("breakfast at 8", (18, 22), "08:00"),
    ],
)
def test_or_else_the_hours_to_expect(text, hours, want):
    assert values("time", text, "en", usual_hours=hours) == want


@table("""
    datetime en tomorrow at 7pm = 03-06T19:00; at noon on 3 May = 05-03T12:00; in two hours = 03-05T11:00
    datetime en at 5pm = 03-05T17:00; at 8am = 03-06T08:00; tonight at 1 = 03-06T01:00
    datetime en Friday evening at 8 = 03-06T20:00
    datetime en 2026-04-09T14:30 = 04-09T14:30; tomorrow I need a table at 7pm = 03-06T19:00; in 20 hours = 03-06T05:00
    datetime en Monday at 9am and Tuesday at 10am = 03-09T09:00 03-10T10:00
    datetime en tomorrow from 3 to 5pm = 03-06T15:00 03-06T17:00
    datetime en March 12, 2027, 4:30 p.m. = 2027-03-12T16:30; tonight at midnight = 03-06T00:00
    datetime en 8pm tomorrow = 03-06T20:00
    datetime de morgen um 15 Uhr = 03-06T15:00; am 3. Mai um halb acht abends = 05-03T19:30
    datetime fr demain à 20h = 03-06T20:00; lundi prochain à midi = 03-09T12:00
    datetime es mañana a las 5 de la tarde = 03-06T17:00; el 3 de mayo a las 10:30 = 05-03T10:30
    datetime it domani alle 18 = 03-06T18:00
    datetime pt amanhã às 19h30 = 03-06T19:30
    datetime nl morgen om 14:00 = 03-06T14:00
    period en last month = 02-01/02-28; next week = 03-09/03-15; this weekend = 03-07/03-08; in May = 05-01/05-31
    period en the last 7 days = 02-27/03-05; the next 3 days = 03-05/03-07; last quarter = 2025-10-01/2025-12-31
    period en Q3 = 07-01/09-30; the second quarter of 2025 = 2025-04-01/2025-06-30; year to date = 01-01/03-05
    period en from 3 to 9 May = 05-03/05-09; May 3-9 = 05-03/05-09; Monday to Friday = 03-09/03-13
    period en 3-9 May = 05-03/05-09
    period en since January = 01-01/03-05; between March and May 2024 = 2024-03-01/2024-05-31; yesterday = 03-04/03-04
    period en from 1 March to 20 March = 03-01/03-20; from 28 December to 3 January = 12-28/2027-01-03
    period en in 2025 = 2025-01-01/2025-12-31
    period en last weekend = 02-28/03-01; the week after next = 03-16/03-22; $50 last year = 2025-01-01/2025-12-31
    period en may I =
    period de letzten Monat = 02-01/02-28; in den letzten 3 Tagen = 03-03/03-05; vom 3. bis 9. Mai = 05-03/05-09
    period de im Juni = 06-01/06-30; seit Montag = 03-02/03-05; am Wochenende = 03-07/03-08
    period de im letzten Jahr = 2025-01-01/2025-12-31
    period fr le mois dernier = 02-01/02-28; du 3 au 9 mai = 05-03/05-09; les 3 prochains jours = 03-05/03-07
    period fr ce mois-ci = 03-01/03-31
    period es el mes pasado = 02-01/02-28; del 3 al 9 de mayo = 05-03/05-09; los últimos 7 días = 02-27/03-05
    period es este fin de semana = 03-07/03-08; desde enero = 01-01/03-05; en junio = 06-01/06-30
    period it il mese scorso = 02-01/02-28; dal 3 al 9 maggio = 05-03/05-09; negli ultimi 7 giorni = 02-27/03-05
    period pt no mês passado = 02-01/02-28; de 3 a 9 de maio = 05-03/05-09; nos últimos 7 dias = 02-27/03-05
    period nl vorige maand = 02-01/02-28; van 3 tot 9 mei = 05-03/05-09; de afgelopen 7 dagen = 02-27/03-05
""")
def test_datetimes_and_periods(kind, language, text, want):
    assert values(kind, text, language) == want


@pytest.mark.parametrize(
    ("kind", "text", "past", "future"),
    [
        ("date", "Tuesday", "2026-03-03", "2026-03-10"),
        ("date", "Thursday", "2026-03-05", "2026-03-12"),
        ("date", "3 March", "2026-03-03", "2027-03-03"),
        ("date", "the 20th", "2026-02-20", "2026-03-20"),
        ("date", "29 February", "2024-02-29", "2028-02-29"),
        ("date", "next Friday", "2026-03-13", "2026-03-13"),
        ("date", "the second Monday in May", "2025-05-12", "2026-05-11"),
        ("datetime", "Monday at 9pm", "2026-03-02T21:00", "2026-03-09T21:00"),
        ("datetime", "5pm", "2026-03-04T17:00", "2026-03-05T17:00"),
        ("period", "January", "2026-01-01/2026-01-31", "2027-01-01/2027-01-31"),
        ("period", "from 3 to 9 May", "2025-05-03/2025-05-09", "2026-05-03/2026-05-09"),
        ("period", "the weekend", "2026-02-28/2026-03-01", "2026-03-07/2026-03-08"),
    ],
)
def test_what_is_left_open_lies_in_the_direction_asked_for(kind, text, past, future):
    read = [read_value(kind, text, language="en", now=NOW, toward=toward) for toward in ("past", "future")]
    assert [each and each.value for each in read] == [past, future]
