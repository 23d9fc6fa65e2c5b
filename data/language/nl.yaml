# Dutch cues. en.yaml explains each key.
format: 1

contractions: {
  "z'n": zijn, "m'n": mijn, "d'r": haar, "zo'n": zo een, "da's": dat is, mn: mijn, nie: niet, niks: niets, géén: geen,
  níet: niet, níét: niet, wél: wel, vóór: voor, neen: nee, mss: misschien, wss: waarschijnlijk, evt: eventueel,
  ff: even, idd: inderdaad, ipv: in plaats van, ivm: in verband met, vnl: voornamelijk, ajb: alsjeblieft}
endings: {"'s": "'s"}

morphology:
  undoing_prefixes: [ont]
  denying_endings: [vrij]
  suffixes: [[en, ""], [s, ""], [tje, ""], [je, ""], [tjes, ""], [jes, ""]]
  plural_endings: [s, en]
  sure_base_endings: []
  irregular: {at: eten, aten: eten, viel: vallen, gevallen: vallen, lag: liggen, gaf: geven}
  verb_lemma_endings: [en, gaan, staan, slaan]
  # A participle closes its clause, and must not pass for the verb of a new one: "heeft geen woord gezegd".
  non_verb_endings: [
    en, end, ende, ing, je, jes, gehad, gedaan, gemaakt, gezegd, gespeeld, gehoest, gehuild, gebraakt, gespuugd,
    gebloed, geplast, gepoept, geklaagd, gebruikt, gebracht, gehaald, gekocht, betaald, gestuurd, geleverd, gewerkt,
    gedoucht, verschoond, gerust, geknutseld, gedanst, geleerd, gepoetst, gehoord, gevoeld, gezet, gelegd, geraakt]
  non_name_endings: [ing, heid, lijk, tie, isch, eren, eerd]
  past_endings: [
    kte, pte, fte, stte, chtte, elde, ilde, gde, rde, fde, wde, ging, kwam, dronk, sliep, viel, gaf, nam, liep, bleef,
    kreeg, deed]
  negator_follows_verb: true
  head_comes_first: false
  # No `inverts_questions`: a verb stands before its subject in "nu heeft ze" too. See `question_opener`.

numbers:
  words: {
    nul: 0, één: 1, twee: 2, drie: 3, vier: 4, vijf: 5, zes: 6, zeven: 7, acht: 8, negen: 9, tien: 10, elf: 11,
    twaalf: 12, dertien: 13, veertien: 14, vijftien: 15, zestien: 16, zeventien: 17, achttien: 18, negentien: 19,
    twintig: 20, eenentwintig: 21, tweeëntwintig: 22, drieëntwintig: 23, vierentwintig: 24, vijfentwintig: 25,
    zesentwintig: 26, zevenentwintig: 27, achtentwintig: 28, negenentwintig: 29, dertig: 30, eenendertig: 31,
    tweeëndertig: 32, drieëndertig: 33, vierendertig: 34, vijfendertig: 35, zesendertig: 36, zevenendertig: 37,
    achtendertig: 38, negenendertig: 39, veertig: 40, eenenveertig: 41, tweeënveertig: 42, drieënveertig: 43,
    vierenveertig: 44, vijfenveertig: 45, zesenveertig: 46, zevenenveertig: 47, achtenveertig: 48, negenenveertig: 49,
    vijftig: 50, eenenvijftig: 51, tweeënvijftig: 52, drieënvijftig: 53, vierenvijftig: 54, vijfenvijftig: 55,
    zesenvijftig: 56, zevenenvijftig: 57, achtenvijftig: 58, negenenvijftig: 59, zestig: 60, eenenzestig: 61,
    tweeënzestig: 62, drieënzestig: 63, vierenzestig: 64, vijfenzestig: 65, zesenzestig: 66, zevenenzestig: 67,
    achtenzestig: 68, negenenzestig: 69, zeventig: 70, eenenzeventig: 71, tweeënzeventig: 72, drieënzeventig: 73,
    vierenzeventig: 74, vijfenzeventig: 75, zesenzeventig: 76, zevenenzeventig: 77, achtenzeventig: 78,
    negenenzeventig: 79, tachtig: 80, eenentachtig: 81, tweeëntachtig: 82, drieëntachtig: 83, vierentachtig: 84,
    vijfentachtig: 85, zesentachtig: 86, zevenentachtig: 87, achtentachtig: 88, negenentachtig: 89, negentig: 90,
    eenennegentig: 91, tweeënnegentig: 92, drieënnegentig: 93, vierennegentig: 94, vijfennegentig: 95,
    zesennegentig: 96, zevenennegentig: 97, achtennegentig: 98, negenennegentig: 99, honderd: 100, tweehonderd: 200,
    driehonderd: 300, vierhonderd: 400, vijfhonderd: 500, duizend: 1000, halve: 0.5, kwart: 0.25, driekwart: 0.75,
    anderhalf: 1.5, anderhalve: 1.5, tweeënhalf: 2.5}
  decimal_point: [komma, punt]
  joiners: [en]
  one: [een]
  products: []
  hour: [uur, u]
  named_hours: [middernacht]

# These words also tell the language, so "door", "heel", "pas" and "want" are left out: English and French have them.
words:
  determiner: de het een deze die dit dat elke ieder iedere mijn jouw uw zijn haar ons onze hun geen enkele sommige
  indefinite: een enkele
  possessive: zijn haar hun
  preposition: >-
    aan achter bij binnen boven buiten in met na naar naast om onder op over rond sinds te tegen tijdens tot tussen uit
    van vanaf voor zonder vanwege wegens ondanks volgens gedurende behalve
  addressing: voor aan met van bij
  locative: in op bij naar
  particle: aan uit op af dicht omhoog omlaag weg terug
  genitive: "'s"
  linking: van
  owning: van
  familiar: ons onze mijn
  limiting: alleen slechts enkel wel
  epithet: kleine arme lieve
  comparing: als dan zoals
  auxiliary: >-
    ben bent is zijn was waren heb hebt heeft hebben had hadden wordt worden werd werden zal zult zullen zou zouden kan
    kun kunt kunnen kon konden moet moeten moest moesten mag mogen mocht wil wilt willen wilde wou hoef hoeft hoeven
  copula: ben bent is zijn was waren
  verb: lijkt lijken blijft blijven blijkt gaat gaan ga komt komen krijgt doet voelt weet
  aiming: voor tot
  past: was waren had hadden werd werden kon konden moest moesten wilde wou
  abbreviation: dhr mevr mw dr ca bijv evt enz nr neg temp
  pronoun: hij zij ze
  neuter: het
  plural: beiden allebei
  object: hem hen
  speaker: ik we wij je jij jullie
  anyone: >-
    iemand niemand iedereen wie kindje kinderen jongen jongens meisje meisjes tweeling groep klas vriendjes anderen
  reporting: >-
    zegt zei zeggen gezegd vertelt vertelde verteld meldt meldde gemeld bevestigt bevestigd aangegeven opgemerkt gezien
    zag gehoord gemeten genoteerd geconstateerd
  giving: gegeven gaf gaven toegediend
  finding: gevonden aangetroffen ontdekt gezien zag opgemerkt gehoord
  tending: geholpen ondersteund gewassen gedoucht gevoed aangeboden begeleid toegediend
  kin: >-
    moeder mama vader papa ouders zoon dochter vrouw echtgenoot echtgenote broer broertje zus zusje neef tante oom oma
    opa kleinzoon kleindochter vriend vriendin buurman buurvrouw collega huisgenoot eigenaar
  person: man dame meneer mevrouw persoon bewoner bewoonster patiënt bezoeker kind
  component: >-
    motor lager pakking afdichting riem ketting klep filter koppeling slang sensor zekering kabel accu wiel band rem
    deur olie water druk temperatuur
  staff: >-
    verpleegkundige verpleegster zuster verzorgende arts huisarts dokter dr begeleider begeleidster leidster juf
    fysiotherapeut dierenarts
  # Only those that can't open a statement. The others are under `function`, or "nu heeft ze" would ask.
  adverb: erg zeer helemaal totaal echt nogal vrij tamelijk behoorlijk ook nog al eens zelfs alleen slechts zich
  calendar: >-
    maandag dinsdag woensdag donderdag vrijdag zaterdag zondag januari februari maart mei juni juli augustus oktober
    kerst pasen vandaag gisteren eergisteren morgen overmorgen vanochtend vanmorgen vanmiddag vanavond vannacht
    gisteravond
  period: >-
    ochtend middag avond nacht ochtends middags avonds nachts dag dagen week weken weekend maand maanden jaar jaren uur
    uren minuut minuten kwartier tijd keer poosje rit
  function: >-
    niet niets nooit noch en of maar omdat als indien toen terwijl hoewel dus er daar hier mij me jou zelf alle alles
    iets ja nee ok oké hallo hoi bedankt alsjeblieft alstublieft aub graag wat waar wanneer waarom hoe welk welke gehad
    geweest geworden zo wel weer nu daarna straks meteen later altijd vaak steeds bijna nauwelijks helaas gelukkig
    eindelijk opeens eigenlijk gewoon misschien verder toch echter inmiddels blijkbaar meer ervan erover

scopes:
  # "Ontkent" stands before its list, and "ontkend" after its subject.
  absence_around: {effect: denial, direction: either, reach: series, until: [limiting, presupposing]}
  # A "niet" that leaves standing what comes before it: "het lawaai stoort haar niet".
  denial_ahead: {effect: denial, direction: forward, reach: clause, until: [limiting, presupposing]}
  # Cues that close their clause, as verbs do.
  lack_around: {effect: denial, direction: both, reach: clause}
  request_around: {effect: request, direction: both, reach: clause}
  hypothesis_around: {effect: condition, direction: both, reach: dependents}
  history_around: {effect: past, direction: both, reach: clause}
  relative_around: {effect: other_subject, direction: both, reach: clause}

cues:
  filler: [
    eh, ehm, uh, uhm, euh, hm, hmm, nou ja, tja, zeg maar, even kijken, even denken, als het ware,
    \( (j / n|ja / nee) \)]
  neutral:
    - >-
      (de hele|het hele|de halve|heel de|een deel van de|het grootste deel van de) (ochtend|morgen|middag|avond|
      nacht|dag|week|weekend|tijd|weg|rit)
    - >-
      (de|deze|goede|goeie|elke|iedere|vroege|gisteren|maandag|dinsdag|woensdag|donderdag|vrijdag|zaterdag|
      zondag) morgen
    - (half uur|half uurtje|en een half|kwart (over|voor))
    - >-
      (helemaal (alleen|zelf)|al met al|af en toe|heen en weer|op en neer|nu en dan|door en door|min of meer|
      keer op keer)
    - niet (alleen|enkel|zelden|weinig|zonder|slecht|verkeerd|normaal|lang (daarna|geleden))
    - (zonder|geen) [enkel|enige] (probleem|problemen|moeite|twijfel|aarzelen|hulp|wonder|ophouden|onderbreking)
    - (zonder meer|niets (dan|anders dan)|als nooit tevoren|zo niet|waarom niet|non stop|zoals gepland)
    - (zo ... mogelijk|zoveel mogelijk)
    - nog nooit ... (zo|zoveel|zulke)
    - (houdt|hield|houden) ... niet [meer] op
    - (stopt|stopte|zakt|zakte) [maar|nog] niet
    - niet [meer] (ophouden|stoppen met|opgehouden)
    - (gaat|gaan|ging|is|wil) ... niet [meer|helemaal] over
    - (niet|nooit) [helemaal|meer|echt] (weg|voorbij|weggaan|overgaan)
    - bijna (weg|voorbij|over|verdwenen)
    - (is|zijn|was|gaat|ging) [weer|al] over (de|het|een|zijn|haar|hun|twee|drie)
    - niet [zo|heel|al te|meer zo] (ernstig|hoog|hevig|heftig|zwaar|besmettelijk|nieuw)
    - niet (zo|heel|al te|meer zo) erg
    - (de|een|op|hele|lange) weg
    - >-
      (loopt|liep|rent|rende|rijdt|reed|gooit|gooide|gooi|duwt|duwde|schuift|haal|haalt|leg|legt|draait|
      kijkt|moet|wil|ver) ... weg
    - (komt|kwam|loopt|liep|rijdt|reed) ... voorbij
    - (sinds|dan|als|zoals|vanaf) (vorige|vorig) (week|maand|jaar|winter|zomer)
    - (dan|als|zoals) (vroeger|gewoonlijk|normaal|altijd|anders|gisteren)
    - (iets|wat|veel|uur|minuten) vroeger
    - vroeger (dan|naar|opgehaald|wakker)
    - (meer|minder|beter|slechter|erger|hoger|lager|langer|korter|eerder|later|vaker|anders) (dan|als)
    - (net|zowel|even|hetzelfde|zo) ... als
    - als (ontbijt|lunch|toetje|eerste|laatste|gevolg|het goed is)
    - (alleen|doe|laat|ga|geef|zet|nog|blijft|bleef) maar
    - (moet|moest) (steeds|vaak|veel|telkens|weer|erg)
    - (om eerlijk te zijn|dat wil zeggen|ter info|let op :)
    # A subject after its verb starts no new clause, and nor does an "echter" after either.
    - >-
      (heeft|had|hebben|hadden|heb|hebt|is|was|zijn|waren|ben|werd|werden|wordt|kan|kon) (hij|zij|ze|
      ik|we|wij|je|jij|u)
    - >-
      (daarna|vervolgens|toen|daarom|dus|echter) (heeft|had|hebben|hadden|heb|hebt|is|was|zijn|waren|ben|
      werd|werden|wordt|kan|kon) (hij|zij|ze|ik|we|wij|je|jij|u|er)
    - >-
      (heeft|had|hebben|hadden|heb|hebt|is|was|zijn|waren|ben|werd|werden|wordt|kan|kon|hij|zij|ze|
      ik|we|wij|je|jij|u) (echter|daarna|toen|dus|vervolgens|daarom)
  degree: [een beetje, een klein beetje, wat, veel, heel veel, weinig, heel weinig, niet veel, nauwelijks, amper]
  and: [en, "&", +, alsook, evenals, alsmede, en ook, plus]
  or: [of]
  but: [maar, echter, hoewel, alhoewel, daarentegen, ", wel", maar wel, en toch]
  then: [
    daarna, en daarna, en dan, ", dan", en toen, vervolgens, en vervolgens, waarna, gevolgd door, en nu, en later, dus,
    daarom]
  while: [terwijl, ondertussen]
  because: [
    omdat, want, doordat, aangezien, vanwege, wegens, in verband met, als gevolg van, zodra, nadat, toen, ondanks,
    waardoor, zodat]
  correction:
    - '[oh|o] nee [,] (wacht|sorry|pardon|eigenlijk|fout|toch)'
    - (oh|o|ach|oeps|wacht|sorry|eigenlijk) [,] nee
    - '[sorry|nee] [,] ik (bedoel|bedoelde)'
    - >-
      (of (liever|beter) gezegd|of eigenlijk|beter gezegd|correctie :|herstel ,|mijn fout|foutje|oeps|typfout|
      ik vergis me|ik heb me vergist)
    - ', (nee|sorry|pardon|wacht|oeps) ,'
    - (,|-) nee (hij|zij|ze|het)
  withdrawal:
    - laat [ook] maar [zitten]
    - >-
      (vergeet|negeer|schrap) (het|dat|dit|het vorige|bovenstaande|mijn (vorige|laatste) bericht|wat ik (zei|
      schreef|vroeg)) [maar]
    - (ik neem (dat|het) terug|ik heb (me bedacht|niets gezegd)|[het|dat] hoeft [al|toch] niet meer|graag negeren)
    - '[oh|o|ach] (nee|wacht|ach) [,] (toch [maar] niet|liever niet|doe [toch] maar niet|annuleer dat)'
    - (, (toch|liever) niet|[doe|of] toch maar niet)
    - (dat was fout|verkeerde chat|verkeerd venster|verkeerde ontvanger)
  denial: [geen, nee, niemand, geen enkel, geen enkele, "(wil|wilde|wou|hoeft) geen"]
  # "Niet" follows the verb and its object.
  denial_around:
    - (niet|nooit|niets|noch|nergens|niet meer|niet langer|nooit meer|bijna nooit|evenmin|geenszins)
    - (wil|wilde|wou|willen) [nog|echt|helemaal|vandaag] (niet|niets)
    # These tell of trouble, and hide the `prohibition_around` inside them.
    - >-
      (kan|kun|kunt|kunnen|kon|konden|laat zich) ... ... niet [meer] (doen|zetten|aandoen|uitdoen|opendoen|
      dichtdoen|aanzetten|uitzetten|inschakelen|uitschakelen|openen|openmaken|sluiten|afsluiten|vergrendelen|
      ontgrendelen|geven|sturen|versturen|verwijderen|wissen|wijzigen|veranderen|bellen|afspelen|starten|
      gebruiken|aanraken|activeren|verhogen|verlagen|annuleren)
  denial_ahead:
    - (helpt|helpen|hielp|hielpen|stoort|storen|hindert|deert|verandert) ... (niet|niets)
    - (niet|niets) (geholpen|gemeten|onderzocht|behandeld)
    - (weet|weten|wist) ... niet
    - (laat|liet) (hem|haar|me|mij|ons) ... niet
  absence:
    - >-
      (geen|zonder) [duidelijke|zichtbare|klinische|verdere|andere|enkel|enkele] (aanwijzing|aanwijzingen|
      teken|tekenen|tekens|spoor|sporen|bewijs|symptomen|verschijnselen|klachten|melding|sprake|last) [meer]
      (voor|van)
    - (klaagt|klaagde) niet over
    - (negatief (voor|op)|vrij van|afwezigheid van|ontbreken van|gebrek aan|neg \.)
  absence_around: [ontkent, ontkende, ontkennen, ontkend]
  disbelief:
    - (denk|denkt|denken|dacht|geloof|gelooft|geloven|vind|zeg|zegt|zei|beweer|verwacht) ... niet [,] dat
    - (niet|nooit|niemand heeft) (gezegd|beweerd|gedacht) [,] dat
    - >-
      (niemand (zegt|zei|denkt)|klopt niet|niet (waar|zo|juist|het geval)|betekent niet|onwaarschijnlijk|
      onjuist|uitgesloten) [,] dat
    - >-
      (niet (de indruk|het idee)|geen (aanwijzing|aanwijzingen|teken|bewijs|reden om (te denken|aan te nemen)))
      [,] dat
    - (lijkt|ziet) [er] niet (op|naar uit) [,] dat
    - (op geen enkel moment|op geen enkele manier|allesbehalve|alles behalve|verre van|het tegenovergestelde van)
  denial_after:
    - (is|was|bleek|zijn|waren) (onwaar|ongegrond|vals alarm|loos alarm|weerlegd)
    - (dat (klopt niet|is niet (waar|zo))|echt niet waar)
    - (hij|zij|ze) (ontkent|ontkende) (dat|dit|het)
  presupposing:
    - (verbetering|verandering|verslechtering|toename|afname|verlichting|vermindering|verschil) (van|in|bij)
    - (oorzaak|reden|verklaring|behandeling|middel|medicijn|medicijnen|medicatie) (van|voor)
    - (gehinderd|gestoord|beperkt|geplaagd) door
    - (tegen|zorgen (om|over))
  given: ["(komt|kwam|presenteert zich|opgenomen) met", nu, momenteel, vandaag, thans]
  no_answer:
    - (nee|n|geen|negatief|neg|afwezig|nihil|ontkend|nvt|n \. v \. t|(0|nul) keer)
    - niet (aanwezig|waargenomen|gezien|geconstateerd|van toepassing)
    - ': (onwaar|niets|nooit|geen (afwijkingen|bijzonderheden))'
    - (g \. b|gb)
  yes_answer: [ja, j, positief, pos, aanwezig]
  lack:
    - (zonder|nul|in plaats van)
    - (weigert|weigerde|weigeren|vergat|vermijdt|vermeed)
    - (doet|deed) [net|maar] alsof
    - (allergisch voor|hersteld van|genezen van|(gecontroleerd|getest|onderzocht|nagekeken) op)
    # The cause is not denied: "kan door het lawaai niet slapen".
    - (vanwege|wegens|ondanks|door|(kan|kon) van) ... (niet|niets)
    - met ... niet naar
  lack_around:
    - (geweigerd|overgeslagen|gemist|afgeslagen|vermeden|geveinsd|onmogelijk)
    - (slaat|sloeg) ... over
    - (is|ben|zijn|was|heeft|heb) ... vergeten
    - op ... (gecontroleerd|getest|onderzocht)
  ceased:
    - (weg|voorbij|verdwenen|weggegaan|weggetrokken|overgegaan|gestopt|opgehouden|genezen|geheeld|gezakt)
    - (uitgesloten|afgezegd|afgelast|geannuleerd|uitgesteld|negatief|neg)
    - (is|zijn|was|ging) [nu|weer|al|inmiddels|gelukkig] [helemaal|vanzelf] (over|afwezig)
  mending: [
    beter, slechter, erger, verbeterd, verslechterd, veranderd, verminderd, afgenomen, gedaald, minder, opgeknapt,
    kwijt]
  question:
    - (weet|weten|wist) ... niet [zeker] [,] of
    - (weet|weten) [je|jij|u|jullie|iemand] [,] of
    - >-
      (vraagt|vroeg|vragen|gevraagd|benieuwd|kijken|kijk|controleren|controleer|checken|onduidelijk|twijfel|
      de vraag is) [,] of
    - (niet zeker|geen idee|niet duidelijk|(vraag|vroeg) me af) [,] of
  question_opener:
    - (wie|waarom|hoezo|hoeveel|sinds wanneer|hoe (lang|vaak|laat|hoog))
    - (wat|waar|wanneer|hoe) (heeft|had|is|was|zijn|hebben|werd)
    - (heeft|had|hebben|is|was|zijn|waren|werd) (hij|zij|ze|iemand)
    - (heb (je|jij)|(heeft|hebt) u|hebben jullie)
  question_tag: [toch, hè, of niet, nietwaar, klopt dat]
  plan:
    - (zal|zullen|zult|zou|zouden|moet|moeten|dient|dienen)
    - (gaat|gaan|ga) (zo|nog|later|zo meteen)
    - (wil|wilt|willen|wilde|wou|zou graag|hopelijk|(hoop|hopen|hoopt) [dat])
    - >-
      (van plan|de bedoeling [is] [dat]|op het punt|beloofd|wacht op|vraagt om|toe aan|tijd voor|zin in|
      verheugt zich op|gedroomd)
    - (heeft|hebben|heb) ... nodig
  future:
    - >-
      (morgen|morgenochtend|morgenmiddag|morgenavond|overmorgen|straks|binnenkort|later vandaag|gepland|
      ingepland|op de planning)
    - >-
      (volgende|volgend|komende|komend|aanstaande) (week|weekend|maand|jaar|keer|maandag|dinsdag|woensdag|
      donderdag|vrijdag|zaterdag|zondag)
  habit:
    - >-
      (meestal|gewoonlijk|doorgaans|normaal gesproken|normaliter|in de regel|over het algemeen|neiging (tot|om)|
      gevoelig voor|vatbaar voor)
    - normaal (heeft|is|eet|slaapt|drinkt|doet|gaat|krijgt)
    - >-
      (elke|elk|iedere|ieder) (winter|zomer|lente|voorjaar|herfst|najaar|jaar|weekend|maandag|dinsdag|
      woensdag|donderdag|vrijdag|zaterdag|zondag)
  long_ago:
    - (jaar|jaren|maand|maanden|weken|lang|tijd) geleden
    - (vorige|vorig) (week|maand|jaar|winter|zomer|lente|herfst)
    - afgelopen (winter|zomer|lente|herfst)
    - als (baby|kind|peuter|kleuter|jongen|meisje|tiener|student)
    - >-
      (vroeger|destijds|in het verleden|in (zijn|haar|mijn|de) (jeugd|kindertijd)|toen (hij|zij|ze|ik) [nog]
      (klein|jong|jonger) was)
  history: ["voorgeschiedenis (van|met|:)", status na, voorheen, voormalig, voormalige, doorgemaakte]
  history_around: [in de (voorgeschiedenis|anamnese|vg)]
  relative: [familieanamnese, "familieanamnese :", familiegeschiedenis, familiair belast]
  relative_around: [in de familie, in de familieanamnese]
  hypothesis:
    - ter (voorkoming|preventie|uitsluiting) [van]
    - (preventie van|preventief tegen|(kan|kunnen) leiden tot)
    - (kan|kunnen) ... (veroorzaken|uitlokken|leiden)
    - om ... (te (voorkomen|vermijden)|uit te sluiten)
    - (folder|brochure|informatie|voorlichting|advies|uitleg|cursus|artikel) over
  hypothesis_around: [uitsluiten]
  request:
    - ((kun|kan|wil|zou) (je|jij)|(kunt|wilt|zou) u|(kunnen|willen) jullie|(kan|wil) iemand)
    - >-
      (alsjeblieft|alstublieft|aub|svp|a \. u \. b|gelieve|denk (eraan|erom)|vergeet niet|zorg [ervoor] dat|
      laten we|herinnering :|let op|(vraagt|vroeg) ons)
    - graag ... (letten|controleren|geven|meten|bellen|observeren|in de gaten houden)
  request_around: [niet vergeten, in de gaten houden, letten op, op ... letten]
  request_opener: [
    geef, laat (hem|haar|ze|het), maak, neem, breng, haal, bel, stuur, houd, hou, probeer, controleer, kijk, doe, zet,
    graag]
  condition: [
    als, indien, mits, tenzij, zolang, in geval van, in het geval, voor het geval, zo nodig, stel dat,
    mocht (hij|zij|ze|er|het)]
  hedge:
    - (misschien|mogelijk|mogelijke|wellicht|eventueel|vermoedelijk|waarschijnlijk|niet zeker|onzeker)
    - >-
      (verdenking [op|van]|verdacht voor|vermoeden van|(risico|kans) op|zou ... kunnen|kan zijn dat|ik
      betwijfel|(ik|we) (dacht|dachten))
    - niet [helemaal] (uitgesloten|uit te sluiten|uitsluiten)
  suspected: [vermoed, verdacht, onbevestigd, "[nog] (te bevestigen|uit te sluiten)"]
  sought: [(controle|onderzoek|test|getest|gecontroleerd|onderzocht|controleren) (op|naar)]
  awaited: [(wacht|wachten|wachtend) op, in afwachting van]
  awaited_after: [(besteld|aangevraagd|nodig), in bestelling, "[nog] te (doen|vervangen|bestellen)"]
  agenda: [(todo|to do|te doen|nog te doen|plan|planning|gepland|actiepunten), "gepland (werk|onderhoud)"]
  normal: [(normaal|ok|oké|intact|in orde), "binnen [de] (norm|grenzen|marge|tolerantie)"]
  test_after: [test, controle, risico]
  failing: [positief, mislukt, afwijkend]
  tick: ["x", gedaan]
  severity: [(licht|lichte|sterk|hoog|ernstig|zwaar)]
  relative_pronoun: [die]
  about: [bezorgd, ongerust]
  before_year: [in]
  see_subject: [(zie|in het) (onderwerp|boven|titel), dringend]
  attempt: [bijna, haast, "(probeert|probeerde|geprobeerd) [om] [te]"]
  when: [na, sinds, tot, vanaf, voordat, voorafgaand aan, voor (het|de)]
  during: [tijdens, gedurende, in de loop van]
  too: [ook, eveneens, idem, hetzelfde, net zo, evenmin]
  with: [met, samen met]
  except: [behalve, uitgezonderd, met uitzondering van, afgezien van, op ... na, in tegenstelling tot]
  clock: [om, rond, omstreeks, tegen, vanaf, van, tot, sinds, voor, na, "@"]
  prohibition:
    - (niet|nooit|niets|vermijd)
    - >-
      (doe|zet|maak|schakel|draai|open|sluit|vergrendel|ontgrendel|laat|geef|neem|stuur|verstuur|
      verwijder|wis|wijzig|verander|leg|bel|speel|start|stop|toon|zeg|schrijf|breng|haal|raak|ga|
      gebruik|activeer|deactiveer|verhoog|verlaag|annuleer|voeg) ... ... (niet|nooit|niets|geen)
  prohibition_anywhere:
    - (in plaats van|geen reden om|niet nodig om|niet de bedoeling|zie af van)
    - (ik|we|wij) (wil|willen|wilde|hoef|hoeven|wens) ... ... (niet|nooit|niets|geen)
    - (ik|we|wij) (heb|hebben) ... (niet|nooit|niets|geen) ... (nodig|gevraagd)
    - (ik|we|wij) (ben|zijn) niet (van plan|op zoek|geïnteresseerd)
    - (je|jij|u|jullie) (hoeft|hoeven|moet|moeten|mag|mogen) ... ... (niet|nooit|niets|geen)
    - (probeer|gelieve|zorg [ervoor] dat) ... ... (niet|nooit|niets|geen)
    - (niemand mag|het gaat [me|mij] niet om|het is (verboden|niet toegestaan) [om])
  prohibition_around:
    - (in geen geval|onder geen (beding|enkele voorwaarde)|vooral niet|liever niet|liever geen|beter niet)
    - (alsjeblieft|alstublieft|aub|svp|graag) ... (niet|nooit|niets|geen)
    - >-
      (niet|niets) [meer] (doen|zetten|aandoen|uitdoen|opendoen|dichtdoen|aanzetten|uitzetten|inschakelen|
      uitschakelen|openen|openmaken|sluiten|afsluiten|vergrendelen|ontgrendelen|geven|sturen|versturen|
      verwijderen|wissen|wijzigen|veranderen|bellen|afspelen|starten|gebruiken|aanraken|activeren|verhogen|
      verlagen|annuleren)
    - (mag|mogen|moet|moeten|hoeft|hoeven) ... (niet|nooit|niets|geen) ... worden
    - (wil|hoef|willen|hoeven) (ik|we|wij) ... (niet|nooit|niets|geen)
    - (is|zijn) (verboden|onnodig|ongewenst|niet [meer|langer] (nodig|noodzakelijk|toegestaan|gewenst))
    - laat ... (met rust|ongewijzigd|zoals (het|hij|ze) is)
    - (kan wachten|blijf ... af|voorlopig niet)
  inability:
    - (kan|kunnen|kon|lukt|wil|werkt|werken|doet|gaat|weet|krijg|kom) ... (niet|geen)
    - (nog steeds|nog altijd|nog niet|nog geen|onmogelijk|niet mogelijk)
  undoing: ["(zeg|zegt) ... op", annuleren, annuleer, annulering, afzeggen, opzeggen, stoppen, stop, stopzetten, ongedaan, intrekken, terugdraaien, verwijderen, verwijder, schrappen, uitschakelen, deïnstalleren]
  mended: [gerepareerd, verholpen, hersteld, opgelost]
  well: [goed, prima, correct]
  unaffordable: ["niet veroorloven", "te duur", "geen geld voor"]
  delegating: ["(vraag|zeg tegen|herinner) ... (om|dat)"]
  asking:
    - >-
      (alsjeblieft|alstublieft|aub|svp|graag|gelieve|laten we|laat me|help me|help mij|denk eraan|zorg
      [ervoor] dat|tijd om)
    - ((kun|kan|wil|zou) (je|jij)|(kunt|wilt|zou) u|(kunnen|willen|zouden) jullie|(kan|wil) iemand) [niet]
    - (kan|mag|moet|zal|kunnen|mogen|moeten|zullen) (ik|we|wij)
    - (ik|we|wij) (wil|willen|zou|zouden|moet|moeten|zoek|zoeken|verwacht|eis)
    - (ik|we|wij) (heb|hebben) ... nodig
    - (moet|moeten|is het mogelijk|zou het mogelijk zijn|is er|zijn er|wat dacht je van|waarom niet)
    - >-
      ([alsjeblieft|alstublieft|aub|svp] vergeet [alsjeblieft|alstublieft|aub|svp] niet|[alsjeblieft|
      alstublieft|aub|svp|graag] niet vergeten)
  inquiry: [
    wat, welk, welke, wanneer, waar, hoe, is het (veilig|riskant|gevaarlijk|verstandig|erg|waar),
    (vertel me|weten|vraag me af) of]
  done: [
    al, reeds, bedankt voor, "dank [je|u] [wel] voor", gisteren, laatst, was van plan, "(werkt|doet het) [nu] weer",
    is (opgelost|geregeld|verholpen)]
  greeting:
    - (hallo|hoi|hey|hé|hi|hai) [hoi|daar|allemaal|iedereen|team|mensen]
    - >-
      (goedemorgen|goedemiddag|goedenavond|goedendag|goeiemorgen|goeiemiddag|goeiedag|goede (morgen|middag|
      avond)) [allemaal|iedereen]
    - (geachte|beste) (heer [,|/|of] mevrouw|heer|mevrouw|meneer|team|allemaal|lezer)
    - ik hoop dat (alles goed (gaat|is)|het goed [met (je|u|jullie)] gaat)
    - hoe (gaat|is) het [met (je|jou|u|jullie)]
    - sorry (voor het storen|dat ik [je|u] stoor)
  sign_off:
    - >-
      [ok|oké] [alvast] [heel erg|hartelijk] (bedankt|dankjewel|dankuwel|dank (je|u) [wel]|dank) [alvast|voor
      (de|je|uw) (hulp|moeite|tijd)]
    - '[met] (vriendelijke|hartelijke) (groet|groeten)'
    - (groeten|groetjes|groet|mvg|hoogachtend|bij voorbaat dank|doei|tot (ziens|snel|later)|welterusten)
    - (fijne|prettige) (dag|avond) [nog|verder]
    - (fijn|prettig|goed) weekend
    - (verstuurd|verzonden) (vanaf|met|van) mijn (iphone|ipad|telefoon|mobiel|smartphone|android|tablet)
  introduction: [mijn naam is, ik heet, geachte]
  also: [trouwens, overigens, daarnaast, bovendien, o ja, oh ja, nog iets, nog een ding, en verder]
  amendment: [liever, toch, in plaats daarvan, doe maar, maak er ... van, eigenlijk]
  follow_up: [hoe zit het met, wat dacht je van, "[doe] hetzelfde (voor|met|in|bij)", en, ook, nu, dan]

quoting: ['^op .{4,200} (schreef .{1,200}|geschreven):$', '^-* ?(oorspronkelijk|origineel|doorgestuurd) bericht ?-*$', '^van: .*@']
