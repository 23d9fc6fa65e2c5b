# German cues. en.yaml explains each key.
format: 1

# Umlauts that are typed as two letters are respelled here. `accents` would let "hatte" pass for "hätte".
contractions: {
  nix: nichts, nich: nicht, ned: nicht, nö: nein, nee: nein, daß: dass, muß: muss, läßt: lässt, vergiß: vergiss,
  fuer: für, ueber: über, waehrend: während, koennen: können, koennte: könnte, koenntest: könntest, koennten: könnten,
  moechte: möchte, moechten: möchten, muessen: müssen, wuerde: würde, wuerden: würden, waere: wäre, haette: hätte,
  laesst: lässt, hoert: hört, aufgehoert: aufgehört, oeffne: öffne, oeffnen: öffnen, loesche: lösche, loeschen: löschen,
  aendere: ändere, aendern: ändern, naechste: nächste, naechsten: nächsten, frueher: früher, spaeter: später,
  moeglich: möglich, noetig: nötig, gruesse: grüße, grüsse: grüße, gruessen: grüßen, grüssen: grüßen, gruss: gruß,
  ausser: außer, ausserdem: außerdem, weiss: weiß, schliess: schließ, schliesse: schließe, schliessen: schließen,
  anschliessend: anschließend, gehts: geht es, gibts: gibt es, "geht's": geht es, "gibt's": gibt es, "ist's": ist es,
  "hat's": hat es, "war's": war es, "hab's": habe es, habs: habe es, "wie's": wie es, "vergiss's": vergiss es,
  haste: hast du, kannste: kannst du, vllt: vielleicht, evtl: eventuell, ggf: gegebenenfalls, bzw: beziehungsweise,
  wg: wegen}

morphology:
  undoing_prefixes: [ent, un]
  denying_endings: [frei]
  suffixes: [[en, ""], ["n", ""], [e, ""], [s, ""]]
  plural_endings: [en, "n", e, s]
  sure_base_endings: []
  irregular: {
    gegessen: essen, getrunken: trinken, geschlafen: schlafen, gefallen: fallen, gegeben: geben, genommen: nehmen}
  verb_lemma_endings: [en, ern, eln]
  # A participle closes its clause, and must not pass for the verb of a new one: "hat kein Wort gesagt".
  non_verb_endings: [
    en, end, ende, ender, endes, gehabt, gemacht, gesagt, gezeigt, gespielt, gehustet, geweint, gespuckt, geblutet,
    gestürzt, geklagt, geäußert, gebraucht, gebracht, geholt, gekauft, gezahlt, geschickt, geliefert, gearbeitet,
    geduscht, gebadet, gewickelt, gewechselt, gefüttert, gefrühstückt, geruht, gemalt, gebastelt, getanzt, gelacht,
    gelernt, geputzt, gehört, gespürt, gefühlt, geschafft, gesetzt, gestellt, gelegt, geführt, geöffnet, gerührt,
    gewacht]
  non_name_endings: [ung, ungen, heit, keit, schaft, tion, lich, isch, chen, ieren, iert]
  past_endings: [
    ete, eten, agte, achte, ielte, einte, örte, ühlte, eigte, ierte, ging, kam, aß, trank, schlief, fiel, gab, nahm,
    lief, lag, blieb, schrie, erbrach]
  negator_follows_verb: true
  head_comes_first: false
  capitalized_nouns: true
  # No `inverts_questions`: a verb stands before its subject in "jetzt hat sie" too. See `question_opener`.

numbers:
  words: {
    "null": 0, eins: 1, zwei: 2, zwo: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9, zehn: 10,
    elf: 11, zwölf: 12, dreizehn: 13, vierzehn: 14, fünfzehn: 15, sechzehn: 16, siebzehn: 17, achtzehn: 18,
    neunzehn: 19, zwanzig: 20, einundzwanzig: 21, zweiundzwanzig: 22, dreiundzwanzig: 23, vierundzwanzig: 24,
    fünfundzwanzig: 25, sechsundzwanzig: 26, siebenundzwanzig: 27, achtundzwanzig: 28, neunundzwanzig: 29, dreißig: 30,
    einunddreißig: 31, zweiunddreißig: 32, dreiunddreißig: 33, vierunddreißig: 34, fünfunddreißig: 35,
    sechsunddreißig: 36, siebenunddreißig: 37, achtunddreißig: 38, neununddreißig: 39, vierzig: 40, einundvierzig: 41,
    zweiundvierzig: 42, dreiundvierzig: 43, vierundvierzig: 44, fünfundvierzig: 45, sechsundvierzig: 46,
    siebenundvierzig: 47, achtundvierzig: 48, neunundvierzig: 49, fünfzig: 50, einundfünfzig: 51, zweiundfünfzig: 52,
    dreiundfünfzig: 53, vierundfünfzig: 54, fünfundfünfzig: 55, sechsundfünfzig: 56, siebenundfünfzig: 57,
    achtundfünfzig: 58, neunundfünfzig: 59, sechzig: 60, einundsechzig: 61, zweiundsechzig: 62, dreiundsechzig: 63,
    vierundsechzig: 64, fünfundsechzig: 65, sechsundsechzig: 66, siebenundsechzig: 67, achtundsechzig: 68,
    neunundsechzig: 69, siebzig: 70, einundsiebzig: 71, zweiundsiebzig: 72, dreiundsiebzig: 73, vierundsiebzig: 74,
    fünfundsiebzig: 75, sechsundsiebzig: 76, siebenundsiebzig: 77, achtundsiebzig: 78, neunundsiebzig: 79, achtzig: 80,
    einundachtzig: 81, zweiundachtzig: 82, dreiundachtzig: 83, vierundachtzig: 84, fünfundachtzig: 85,
    sechsundachtzig: 86, siebenundachtzig: 87, achtundachtzig: 88, neunundachtzig: 89, neunzig: 90, einundneunzig: 91,
    zweiundneunzig: 92, dreiundneunzig: 93, vierundneunzig: 94, fünfundneunzig: 95, sechsundneunzig: 96,
    siebenundneunzig: 97, achtundneunzig: 98, neunundneunzig: 99, hundert: 100, einhundert: 100, zweihundert: 200,
    dreihundert: 300, vierhundert: 400, fünfhundert: 500, tausend: 1000, halbe: 0.5, halben: 0.5, halbes: 0.5,
    einhalb: 0.5, viertel: 0.25, dreiviertel: 0.75, anderthalb: 1.5, eineinhalb: 1.5, zweieinhalb: 2.5,
    dreieinhalb: 3.5}
  decimal_point: [komma, punkt]
  joiners: [und]
  one: [ein, eine, einen, einer, einem]
  products: []
  hour: [uhr]
  named_hours: [mitternacht]
  morning: [morgens, vormittags]
  afternoon: [nachmittags, abends]

words:
  determiner: >-
    der die das den dem des ein eine einen einem einer eines dieser diese dieses diesen diesem jeder jede jedes jeden
    jedem mein meine meinen meinem meiner meines dein deine deinen deinem deiner sein seine seinen seinem seiner seines
    ihr ihre ihren ihrem ihrer ihres unser unsere unseren unserem unserer euer eure euren kein keine keinen keinem
    keiner keinerlei einige manche mehrere
  indefinite: ein eine einen einem einer einige
  possessive: sein seine seinen seinem seiner seines ihr ihre ihren ihrem ihrer ihres
  preposition: >-
    an am ans auf aufs aus bei beim bis durch für fürs gegen hinter in im ins mit nach neben ohne seit über um unter von
    vom vor während wegen trotz zu zum zur zwischen ab außer innerhalb außerhalb gegenüber laut statt
  addressing: für an mit von bei zu
  locative: in im ins am beim
  particle: an aus auf zu ab ein hoch runter weg zurück
  linking: von vom der des
  owning: von
  agent: von vom durch
  familiar: unser unsere mein meine
  limiting: nur bloß lediglich
  epithet: klein kleine kleiner kleinen arme armer liebe lieber süße süßer
  comparing: als wie
  auxiliary: >-
    bin bist ist sind seid war warst waren sei wäre wären habe hab hast hat haben habt hatte hattest hatten hätte hätten
    werde wirst wird werden wurde wurden würde würdest würden kann kannst können könnt konnte konnten könnte könntest
    könnten muss musst müssen musste mussten soll sollst sollen sollte sollten darf darfst dürfen durfte will willst
    wollen wollte wollten möchte möchtest möchten
  copula: bin bist ist sind seid war warst waren sei
  verb: >-
    scheint scheinen wirkt wirken bleibt bleiben geht gehen kommt kommen gibt braucht brauche brauchen mag weiß lässt
  aiming: für bis
  past: war warst waren hatte hattest hatten wurde wurden konnte konnten musste mussten wollte wollten durfte
  abbreviation: dr fr hr frau herr ca bzw ggf evtl usw inkl nr pat bew neg temp tgl wg
  pronoun: er sie es
  neuter: es
  plural: beide beiden
  object: ihn ihm ihnen
  speaker: ich wir du
  anyone: >-
    jemand jemanden niemand niemanden wer kinder kindern jungs mädchen zwillinge gruppe klasse freunde andere anderen
  reporting: >-
    sagt sagte sagen gesagt erzählt berichtet berichtete meldet gemeldet erwähnt bestätigt äußert bemerkt beobachtet
    festgestellt gesehen gehört gemessen notiert
  giving: gegeben gab gaben gebe verabreicht verabreichte
  finding: gefunden vorgefunden aufgefunden entdeckt gesehen bemerkt beobachtet gehört
  tending: geholfen unterstützt gewaschen gebadet geduscht gefüttert angeboten begleitet verabreicht
  kin: >-
    mutter mama vater papa eltern sohn tochter ehefrau ehemann partnerin bruder schwester cousine tante onkel oma opa
    großmutter großvater enkel enkelin freund freundin nachbar nachbarin kollege kollegin mitbewohner mitbewohnerin
    besitzer
  person: mann frau dame herr person bewohner bewohnerin patient patientin besucher besucherin kind junge
  component: >-
    motor lager dichtung riemen kette ventil filter welle kupplung getriebe schlauch sensor sicherung kabel batterie
    rad reifen bremse tür öl wasser druck temperatur
  staff: >-
    pfleger pflegerin pflegekraft arzt ärztin dr doktor betreuer betreuerin erzieher erzieherin therapeut therapeutin
    tierarzt sanitäter
  # Only those that can't open a statement. The others are under `function`, or "jetzt hat sie" would ask.
  adverb: >-
    sehr gar überhaupt ganz ziemlich recht echt völlig komplett etwas mal wohl denn halt auch nur bloß sogar eher sich
  calendar: >-
    montag dienstag mittwoch donnerstag freitag samstag sonnabend sonntag januar februar märz juni juli oktober dezember
    weihnachten ostern heute gestern vorgestern morgen übermorgen
  period: >-
    früh vormittag mittag nachmittag abend nacht morgens vormittags mittags nachmittags abends nachts tage tagen woche
    wochen wochenende monat monate monaten jahr jahre jahren stunde stunden std minute minuten uhr zeit weile fahrt
  function: >-
    nicht nichts nie niemals weder und oder aber sondern doch wenn falls weil dass ob obwohl damit da dort hier mich mir
    dich dir uns euch selbst alle alles keins keines ja nein ok okay hallo danke bitte was wo wann warum wieso welche
    welcher welches welchen gehabt gewesen worden geworden so noch schon bereits wieder jetzt nun dann danach gerade
    eben gleich sofort später vorhin immer oft kaum wirklich leider endlich plötzlich eigentlich einfach vielleicht
    außerdem trotzdem allerdings jedoch sonst weiterhin bisher inzwischen offenbar anscheinend mehr gern gerne dafür
    davon daran darauf dazu

scopes:
  # "Verneint" stands before its list or after its subject.
  absence_around: {effect: denial, direction: either, reach: series, until: [limiting, presupposing]}
  # A "nicht" that leaves standing what comes before it: "der Lärm stört sie nicht".
  denial_ahead: {effect: denial, direction: forward, reach: clause, until: [limiting, presupposing]}
  # Cues that close their clause, as verbs do.
  lack_around: {effect: denial, direction: both, reach: clause}
  request_around: {effect: request, direction: both, reach: clause}
  hypothesis_around: {effect: condition, direction: both, reach: dependents}
  history_around: {effect: past, direction: both, reach: clause}
  relative_around: {effect: other_subject, direction: both, reach: clause}

cues:
  filler: [
    äh, ähm, öhm, ehm, hm, hmm, mhm, naja, na ja, tja, sozusagen, quasi, irgendwie, sag ich mal,
    \( (j / n|ja / nein) \)]
  neutral:
    - >-
      (den ganzen|die ganze|das ganze|den halben|die halbe) (morgen|vormittag|nachmittag|abend|tag|nacht|
      woche|wochenende|zeit|weg|fahrt)
    - >-
      (heute|gestern|am|guten|jeden|den|diesen|dem|der|vom|zum|frühen|späten|gegen|montag|dienstag|
      mittwoch|donnerstag|freitag|samstag|sonntag) morgen
    - (halbe|viertel|dreiviertel) stunde
    - (ganz|alles) (allein|alleine|von selbst)
    - >-
      (vor allem|alles in allem|ab und zu|hin und wieder|hin und her|auf und ab|nach und nach|nach wie vor|durch
      und durch|mehr oder weniger)
    - nicht (nur|bloß|zuletzt|selten|wenig|wenige|ohne|schlecht|übel|lange (danach|her))
    - >-
      (ohne|kein|keine|keinen|keinem|keiner|keinerlei) (problem|probleme|schwierigkeiten|mühe|zweifel|zögern|
      hilfe|frage|wunder|pause|unterbrechung|ende|weiteres)
    - >-
      (nichts als|nichts anderes als|wie noch nie|wie nie|wenn nicht [sogar]|warum nicht|wieso nicht|als ob|als
      wenn|wie geplant|wie vorgesehen)
    - noch nie ... (so|solche|solchen|solch)
    - (hört|hörte|hören) ... (nicht|nie) [mehr] auf
    - (nicht|nie) [mehr] (aufgehört|aufhören)
    - (lässt|lassen|ließ) ... nicht nach
    - (geht|gehen|ging|will|wird) ... nicht [mehr] (runter|zurück|los|weggehen)
    - (nicht|nie) [ganz|mehr|wieder|wirklich] (weg|vorbei)
    - (fast|beinahe) (weg|vorbei|verschwunden|abgeklungen)
    - >-
      nicht [so|sehr|allzu|besonders|ganz so|mehr so|weiter] (schlimm|stark|hoch|heftig|schwer|ausgeprägt|
      dramatisch|tragisch|ansteckend|neu)
    - (der|den|dem|ein|einen|einem|halbem|kein) weg
    - >-
      (läuft|lief|rennt|rannte|fährt|fuhr|wirft|warf|wirf|räumt|räum|schiebt|schob|nimmt|nahm|nimm|legt|
      leg|dreht|schaut|muss|will|weit) ... weg
    - (kommt|kam|komm|kommen|schaut|schau|bringt|bring|fährt|fuhr|läuft|lief) ... vorbei
    - >-
      (seit|als|wie) [der|dem] (letzter|letzte|letzten|letztem|letztes|voriger|vorige) (woche|monat|jahr|
      winter|sommer)
    - (als|wie) (früher|gewöhnlich|normalerweise|sonst)
    - (etwas|viel|stunde|stunden|minuten|heute) früher
    - früher (als|abgeholt|gegangen|gekommen|aufgewacht|ins bett|nach hause)
    - (muss|musste|mussten) [sich] [ständig|oft|wieder|immer wieder|dauernd]
    - (zur kenntnis|bitte beachten|um ehrlich zu sein|soll heißen)
    # A subject after its verb starts no new clause, and nor does an "aber" after either.
    - >-
      (hat|hatte|haben|hatten|habe|hab|hast|ist|war|sind|waren|bin|bist|wurde|wurden|wird|kann|konnte)
      (er|sie|es|ich|wir|du)
    - >-
      (dann|danach|anschließend|daraufhin|trotzdem|dennoch|allerdings|jedoch|ansonsten|deshalb|deswegen) (hat|
      hatte|haben|hatten|habe|hab|hast|ist|war|sind|waren|bin|bist|wurde|wurden|wird|kann|konnte) (er|
      sie|es|ich|wir|du)
    - >-
      (hat|hatte|haben|hatten|habe|hab|hast|ist|war|sind|waren|bin|bist|wurde|wurden|wird|kann|konnte|
      er|sie|es|ich|wir|du) (aber|jedoch|allerdings|dann|danach|trotzdem)
  degree: [ein bisschen, ein wenig, ein klein wenig, etwas, viel, sehr viel, wenig, sehr wenig, nicht viel, kaum]
  and: [und, "&", +, sowie, und auch, plus]
  or: [oder, beziehungsweise]
  but: [aber, sondern, jedoch, allerdings, obwohl, trotzdem, dennoch, wohingegen, ansonsten, ", doch", ", dafür"]
  then: [
    dann, und dann, danach, und danach, anschließend, und anschließend, daraufhin, gefolgt von, und jetzt, und später,
    deshalb, deswegen]
  while: [", während", währenddessen]
  because: [weil, ", denn", wegen, aufgrund, infolge, sobald, nachdem, trotz, sodass, so dass]
  correction:
    - '[ach|oh] nein [,] (warte|moment|sorry|entschuldigung|quatsch|halt|stopp|falsch|doch)'
    - (ach|oh|ups|halt|moment|warte|sorry|quatsch) [,] nein
    - '[sorry|nein] [,] ich meinte'
    - (nein|sorry|also) [,] ich meine
    - (oder (vielmehr|besser gesagt)|besser gesagt|korrektur :|ich korrigiere|mein fehler|ups|ach quatsch|tippfehler)
    - '[ich] (habe|hab) mich (vertan|verlesen|vertippt|verschrieben|versprochen|geirrt)'
    - ', (nein|sorry|pardon|quatsch|moment|halt|entschuldigung|ich meine) ,'
    - (,|-) nein (er|sie|es)
  withdrawal:
    - >-
      (vergiss|ignorier|ignoriere|streich|streiche|(vergessen|ignorieren|streichen) sie) [bitte] (es|das|das
      wieder|das oben|die letzte nachricht|meine letzte nachricht)
    - (vergiss|vergessen sie) [,] was ich (gesagt|geschrieben) habe
    - >-
      (bitte ignorieren|ich nehme (das|es|alles) zurück|schon gut|ach egal|lass [es] gut sein|lass (es|das)
      [lieber|doch] (sein|bleiben))
    - '[das] hat sich [schon|gerade] erledigt'
    - '[ich] (habe|hab) es mir anders überlegt'
    - '[ach|oh] (nein|ach|halt|warte|moment) [,] (doch nicht|lieber nicht|lass (es|das|mal)|abbrechen)'
    - ((,|-|oder) (doch|lieber) [lieber] nicht|doch lieber nicht)
    - (das war falsch|falscher chat|falsches fenster|falscher empfänger)
  denial: [
    kein, keine, keinen, keinem, keiner, keinerlei, nein, weder, niemand,
    "(will|wollte|möchte|mag) (kein|keine|keinen)"]
  # "Nicht" follows the verb and its object.
  denial_around:
    - (nicht|nie|niemals|nichts|keins|keines|nicht mehr|nie wieder|fast nie|so gut wie nie|keineswegs|keinesfalls)
    - (will|wollte|wollen|möchte) [noch|gar|einfach|heute] (nicht|nichts)
    # These tell of trouble, and hide the `prohibition_around` inside them.
    - >-
      (kann|kannst|können|konnte|konnten|lässt|lassen sich|ließ) ... ... nicht [mehr] (machen|schalten|stellen|
      drehen|öffnen|schließen|sperren|geben|nehmen|schicken|senden|löschen|ändern|setzen|starten|stoppen|
      benutzen|verwenden|entfernen|aktivieren|deaktivieren|erhöhen|senken|beenden|anmachen|ausmachen|
      aufmachen|zumachen|einschalten|anschalten|ausschalten|abschalten|abschließen|aufschließen|entsperren|
      abbrechen|anrufen|anfassen|abspielen|zurücksetzen)
    - >-
      nicht [mehr] (machen|schalten|stellen|drehen|öffnen|schließen|sperren|geben|nehmen|schicken|senden|
      löschen|ändern|setzen|starten|stoppen|benutzen|verwenden|entfernen|aktivieren|deaktivieren|erhöhen|
      senken|beenden|anmachen|ausmachen|aufmachen|zumachen|einschalten|anschalten|ausschalten|abschalten|
      abschließen|aufschließen|entsperren|abbrechen|anrufen|anfassen|abspielen|zurücksetzen) (kann|können|
      konnte|lässt|ließ)
  denial_ahead:
    - (hilft|helfen|half|halfen|stört|stören|störte|wirkt|bringt|ändert) ... (nicht|nichts)
    - (nicht|nichts) (geholfen|gestört|gewirkt|geändert|gemessen|untersucht|behandelt)
    - (weiß|wissen|wusste) ... nicht
    - (lässt|ließ) (ihn|sie|mich|uns) ... nicht
  absence:
    - >-
      (kein|keine|keinen|keinem|keiner|keinerlei|ohne) [sichtbaren|sichtbare|klinischen|klinische|weiteren|
      weitere|sicheren|erkennbaren] (anhalt|anhaltspunkt|anhaltspunkte|hinweis|hinweise|anzeichen|zeichen|
      nachweis|spur|spuren|symptome|rede) (für|auf|von|einer|eines)
    - (kein|keine|keinen|keinem|keiner|keinerlei|ohne) (klagen|angaben|berichte) (über|von)
    - (klagt|klagte) nicht über
    - (negativ (auf|für)|frei von|fehlen von|abwesenheit von|keinerlei|neg \.|ø|∅)
  absence_around: [verneint, verneinte, verneinen, negiert, bestreitet, "(leugnet|leugnete)"]
  disbelief:
    - >-
      (glaube|glaub|glaubt|glauben|denke|denkt|denken|finde|meine|sage|sagt|sagte|behaupte|behauptet|
      erwarte) ... nicht [,] dass
    - (glaube|glaub|denke) (nicht|kaum) [dass]
    - (nicht|nie|niemand hat|keiner hat) (gesagt|behauptet|geglaubt|gedacht) [,] (dass|er|sie|es)
    - (stimmt nicht|nicht (wahr|richtig|so|der fall)|heißt nicht|unwahrscheinlich|ist falsch|ausgeschlossen) [,] dass
    - >-
      (nicht den eindruck|(kein|keine|keinen|keinem|keiner|keinerlei) (anzeichen|hinweis|hinweise|beweis|grund
      zur annahme) [dafür|darauf]) [,] dass
    - (sieht|scheint|klingt) nicht [so|danach] [aus] [,] (als|als ob|dass)
    - (zu keinem zeitpunkt|zu keiner zeit|in keiner weise|alles andere als|weit entfernt von|das gegenteil von)
  denial_after:
    - (ist|war|sind|waren) (unwahr|unbegründet|ein fehlalarm|falscher alarm|widerlegt)
    - (das stimmt [gar] nicht|das ist nicht wahr|fehlanzeige|keine spur)
    - (er|sie) (verneint|bestreitet) (das|es|dies)
  presupposing:
    - >-
      (besserung|verbesserung|veränderung|änderung|verschlechterung|zunahme|abnahme|linderung|rückgang) (der|
      des|von|vom|bei|beim)
    - (ursache|grund|erklärung|auslöser|behandlung|therapie|mittel|medikament|medikamente) (für|der|des)
    - (gestört|beeinträchtigt|beunruhigt|geplagt) (von|vom|durch)
    - (gegen|angst vor|sorgen (um|über))
  given: ["(kommt|kam|vorstellung|aufnahme|aufgenommen) mit", jetzt, aktuell, heute, derzeit, nun]
  no_answer:
    - (nein|n|keine|kein|keiner|keins|keines|negativ|neg|entfällt|verneint|ø|∅|(0|null) mal)
    - nicht (vorhanden|beobachtet|festgestellt|zutreffend|nachweisbar)
    - (ohne [pathologischen] befund|o \. [p \.] b [\.]|o b|opb)
    - ': (abwesend|falsch|nichts|nie)'
  yes_answer: [ja, j, positiv, pos, vorhanden, zutreffend]
  lack:
    - (ohne|null|statt|anstatt|anstelle)
    - (weigert|weigerte|weigern) sich [,]
    - (tut|tat) [nur] so [,] als [ob]
    - (allergisch (gegen|auf)|erholt von|genesen von)
    # The cause is not denied: "kann wegen des Lärms nicht schlafen".
    - (wegen|trotz|aufgrund|infolge|vor lauter|(kann|konnte) vor) ... (nicht|nichts)
    - mit ... nicht (zur|zum|in|ins|nach)
  lack_around:
    - (verweigert|verweigerte|verweigern|abgelehnt|ausgelassen|verpasst|versäumt|vermieden|vorgetäuscht|unmöglich)
    - (lehnt|lehnte|lehnen) ... ab
    - (täuscht|täuschte) ... vor
    - (hat|habe|hab|haben|hatte) ... vergessen
    - auf ... (untersucht|getestet|geprüft|kontrolliert)
  ceased:
    - >-
      (weg|vorbei|vorüber|verschwunden|weggegangen|abgeklungen|abgeheilt|verheilt|ausgeheilt|auskuriert|
      überstanden|aufgehört|sistiert)
    - (ausgeschlossen|abgesagt|negativ|neg|fällt ... aus)
    - (hat|haben) sich ... gelegt
    - hörte ... auf
    - (ist|war) [wieder] (runter|runtergegangen)
  mending: [
    besser, schlechter, schlimmer, gebessert, verbessert, verschlechtert, verändert, gesunken, nachgelassen,
    zurückgegangen, weniger, rückläufig, losgeworden]
  question:
    - '[,] ob'
    - (weiß|wissen) ... nicht [genau] [,] ob
    - (nicht sicher|keine ahnung|nicht klar) [,] ob
  question_opener:
    - (wer|warum|wieso|weshalb|wann|seit wann|wie (viel|viele|lange|oft|hoch)|wieviel)
    - (was|wo|wie) (hat|hatte|ist|war|sind|haben|wurde)
    - (hat|hatte|hatten|ist|war|sind|waren|wurde) (er|sie|jemand)
    - (hast du|haben sie|habt ihr|gibt es|gab es)
  question_tag: [oder, oder nicht, nicht wahr, richtig, stimmt, gell, ne]
  plan:
    - (soll|sollen|sollte|sollten|müsste|müssten|müssen|werde|wirst)
    - (muss|wird|werden) (noch|bald|gleich|später|nachher|demnächst|unbedingt|dringend|wohl)
    - (muss|wird) ... (werden|bekommen|nehmen|haben|gehen|kommen|machen|essen|trinken|schlafen)
    - >-
      (will|wollen|wollte|wollten|möchte|möchten|würde gern|würde gerne|hätte gern|hätte gerne|braucht|
      brauchen|benötigt|wünscht sich)
    - (hoffentlich|(hoffe|hoffen|hofft|wünschte) [,] [dass]|wenn ... (doch nur|bloß))
    - (plant|planen|beabsichtigt|(hat|habe|haben) vor|hat versprochen) [,]
    - (wartet auf|freut sich auf|bereit für|zeit für|bittet um|hätte|hätten|geträumt)
  future:
    - (morgen|übermorgen|nachher|demnächst|in kürze|geplant|vorgesehen|angesetzt|fällig|steht noch aus)
    - >-
      (nächste|nächsten|nächstes|kommende|kommenden|kommendes) (woche|wochenende|monat|jahr|mal|montag|
      dienstag|mittwoch|donnerstag|freitag|samstag|sonntag)
  habit:
    - >-
      (normalerweise|üblicherweise|für gewöhnlich|gewöhnlich|in der regel|meistens|im allgemeinen|typischerweise|
      neigt zu|neigt zum|neigung zu|anfällig für)
    - >-
      (jeden|jedes) (winter|sommer|frühling|frühjahr|herbst|jahr|wochenende|montag|dienstag|mittwoch|
      donnerstag|freitag|samstag|sonntag)
    - (montags|dienstags|mittwochs|donnerstags|freitags|samstags|sonntags|werktags)
  long_ago:
    - >-
      vor [etwa|ca|über] [einem|zwei|drei|vier|fünf|sechs|zehn|einigen|vielen|mehreren|ein paar|1|2|3|4|
      5|6|10] (jahr|jahren|monat|monaten|wochen|langer zeit)
    - >-
      (letzte|letzten|letztes|letzter|vorige|vorigen|voriges|vergangene|vergangenen|vergangenes) (woche|monat|
      jahr|winter|sommer|frühling|herbst)
    - als (baby|säugling|kind|kleinkind|junge|mädchen|jugendlicher|jugendliche|student|studentin)
    - >-
      (früher|damals|in der vergangenheit|in (der|seiner|ihrer|meiner) (kindheit|jugend)|als (er|sie|ich)
      [noch] (klein|jung|jünger) war)
  history: [
    zustand nach, z \. n, zn, status nach, vorgeschichte (von|mit), ehemals, ehemalige, ehemaliger, frühere, früherer]
  history_around: [in der (vorgeschichte|anamnese)]
  relative: [familienanamnese, "familienanamnese :", familiäre (vorgeschichte|belastung)]
  relative_around: [in der familie, in der familienanamnese, familiär gehäuft]
  hypothesis:
    - (zur|als) (vorbeugung|vermeidung|verhinderung|prophylaxe)
    - (zum ausschluss|zum schutz vor|vorbeugend gegen)
    - (kann|können|könnte) ... (verursachen|auslösen|hervorrufen|führen)
    - um ... (zu (verhindern|vermeiden)|vorzubeugen|auszuschließen)
    - (broschüre|merkblatt|informationen|aufklärung|beratung|schulung|vortrag|artikel) (über|zu|zum|zur)
  hypothesis_around: [ausschließen, vorbeugen]
  request:
    - ((kannst|könntest|würdest) du|(könnten|würden) sie|(könnt|könntet) ihr|(kann|könnte) jemand)
    - (denk|denke|denkt|denken sie) [bitte] (daran|dran) [,]
    - (vergiss|vergesst|vergessen sie) [bitte] nicht [,]
    - (stell|stelle|stellen sie) sicher [,] [dass]
    - (bitte|lass uns|lasst uns|erinnerung :|(achte|achtet|achten sie) auf|(bittet|bat) [darum] , [dass])
  request_around: [nicht vergessen, auf ... achten]
  request_opener: [
    gib, gebt, geben sie, lass, lasst, lassen sie, mach, machen sie, nimm, nehmen sie, bring, bringen sie, hol, ruf,
    rufen sie, schick, schau, prüf, versuch]
  condition: [
    wenn, falls, sofern, solange, es sei denn, im falle, im fall, für den fall, bei bedarf, gegebenenfalls,
    "vorausgesetzt [,] dass", sollte (er|sie|es)]
  hedge:
    - >-
      (vielleicht|eventuell|möglicherweise|womöglich|vermutlich|wahrscheinlich|könnte|könnten|fraglich|
      fragliche|fraglicher|nicht sicher|unklar)
    - (verdacht auf|v \. a|risiko (für|von)|gefahr (von|einer|eines)|mögliche|möglicher|mögliches)
    - (kann sein|könnte sein|bezweifle|dachte|dachten) [,] [dass]
    - nicht [sicher|ganz] (ausgeschlossen|auszuschließen|ausschließen)
  suspected: [vermutet, verdacht, verdächtig, unbestätigt, (abzuklären|auszuschließen|zu (bestätigen|prüfen|klären))]
  sought: [(untersuchung|prüfung|kontrolle|test|untersucht|geprüft|getestet|prüfen) auf, "(ausschluss|abklärung) [von]"]
  awaited: [(warten|wartet|warte) auf]
  awaited_after:
    - (bestellt|angefordert|ausstehend|erforderlich|nötig|eingeplant)
    - "zu (ersetzen|tauschen|wechseln|erledigen)"
  agenda: [(todo|to do|plan|geplant|zu erledigen|offene aufgaben|nächste schritte), "geplante (arbeiten|wartung)"]
  normal:
    - "(normal|ok|okay|unauffällig|intakt|in ordnung|i \\. o)"
    - "im (normbereich|rahmen|sollbereich|toleranzbereich)"
  test_after: [test, prüfung, kontrolle, risiko]
  failing: [positiv, fehlgeschlagen, auffällig]
  tick: ["x", erledigt]
  severity: [(leicht|gering|stark|hoch|schwer)]
  relative_pronoun: [", (der|die|das)"]
  about: [wegen, besorgt]
  before_year: [im jahr, im jahre]
  see_subject: ["(siehe|s \\.|im) (betreff|oben)", "(das|dies) ... (erledigen|übernehmen)", dringend]
  attempt: [fast, beinahe, um ein haar, "(versucht|versuchte|versuchen) [,] [zu]"]
  when: [nach, vor, seit, bis, ab, bevor]
  during: [während, beim, im laufe]
  too: [auch, ebenfalls, ebenso, genauso, gleichfalls, dito, dasselbe, das gleiche]
  with: [mit, zusammen mit, gemeinsam mit]
  except: [außer, bis auf, ausgenommen, abgesehen von, mit ausnahme von, im gegensatz zu]
  clock: [um, gegen, ab, bis, seit, von, vor, nach, "@"]
  prohibition:
    - (nicht|nie|niemals|nichts|vermeide|vermeiden sie)
    - >-
      (mach|mache|schalt|schalte|stell|stelle|dreh|drehe|öffne|schließ|schließe|sperr|sperre|lass|lasse|
      gib|nimm|schick|schicke|sende|lösch|lösche|ändere|setz|setze|leg|lege|ruf|rufe|spiel|spiele|
      starte|stopp|stoppe|zeig|zeige|sag|schreib|bring|fahr|fass|rühr|weck|tu|benutze|verwende|entferne|
      aktiviere|deaktiviere|erhöhe|senke|beende|brich|füg|füge) ... ... (nicht|nie|niemals|nichts|kein|
      keine|keinen)
    - >-
      (machen|schalten|stellen|drehen|öffnen|schließen|sperren|geben|nehmen|schicken|senden|löschen|ändern|
      setzen|starten|stoppen|benutzen|verwenden|entfernen|aktivieren|deaktivieren|erhöhen|senken|beenden|
      lassen|rufen) sie ... ... (nicht|nie|niemals|nichts|kein|keine|keinen)
  prohibition_anywhere:
    - (statt|anstatt|anstelle|kein grund|keinen grund|verzichte auf|verzichten sie auf)
    - >-
      (ich|wir) (will|wollen|möchte|möchten|wollte|brauche|brauchen|benötige|wünsche) ... ... (nicht|nie|
      niemals|nichts|kein|keine|keinen)
    - (ich|wir) (will|wollen|möchte|möchten) [gar|auch|wirklich] nicht , dass
    - (ich|wir) (habe|hab|haben) ... (nicht|nie) (vor|darum gebeten|gebeten|verlangt|die absicht) [,] [dass]
    - >-
      (du|ihr|sie) (brauchst|braucht|brauchen|musst|müsst|müssen|sollst|sollt|sollen|darfst|dürft|dürfen|
      solltest|sollten) ... ... (nicht|nie|niemals|nichts|kein|keine|keinen)
    - (niemand|keiner) (soll|darf)
    - '[es] ist (nicht nötig|nicht notwendig|nicht erlaubt|verboten) ,'
    - (es geht [mir] nicht (um|darum)|nicht nötig ,)
  prohibition_around:
    - (auf (keinen|gar keinen) fall|unter keinen umständen|keinesfalls|bloß nicht|ja nicht|lieber nicht|besser nicht)
    - bitte ... (nicht|nie|niemals|nichts|kein|keine|keinen)
    - >-
      (nicht|nichts) [mehr] (machen|schalten|stellen|drehen|öffnen|schließen|sperren|geben|nehmen|schicken|
      senden|löschen|ändern|setzen|starten|stoppen|benutzen|verwenden|entfernen|aktivieren|deaktivieren|
      erhöhen|senken|beenden|anmachen|ausmachen|aufmachen|zumachen|einschalten|anschalten|ausschalten|
      abschalten|abschließen|aufschließen|entsperren|abbrechen|anrufen|anfassen|abspielen|zurücksetzen)
    - (darf|dürfen|soll|sollen|sollte|muss|braucht) ... (nicht|nie|niemals|nichts|kein|keine|keinen) ... werden
    - (will|möchte|brauche|wollen|möchten|brauchen) (ich|wir) ... (nicht|nie|niemals|nichts|kein|keine|keinen)
    - >-
      (ist|sind) (verboten|tabu|unnötig|unerwünscht|nicht [mehr] (nötig|notwendig|erforderlich|erlaubt|
      erwünscht|gewünscht))
    - kommt nicht (in frage|infrage)
    - (lass|lasse|lassen sie) ... (in ruhe|unverändert|so wie (es|er|sie) ist)
    - (kann warten|finger weg|vorerst nicht)
  inability:
    - (kann|können|konnte|lässt|will|geht|funktioniert|klappt|weiß|komme|finde) ... (nicht|kein|keine|keinen)
    - (immer noch|noch immer|noch nicht|noch kein|noch keine|unmöglich|nicht möglich)
  undoing: [stornieren, storniere, stornierung, absagen, abbrechen, abbestellen, widerrufen, rückgängig, stoppen, stoppe, kündigen, löschen, lösche, entfernen, entferne, zurückziehen, deaktivieren, deinstallieren]
  mended: [repariert, behoben, beseitigt, abgedichtet]
  well: [gut, einwandfrei, korrekt]
  unaffordable: ["nicht leisten", "zu teuer", "kein geld (für|dafür)"]
  delegating: ["(sag|sagen sie|erinnere|erinnern sie|bitten sie|frag)"]
  asking:
    - (bitte|lass uns|lass mich|hilf mir|helfen sie mir|denk (daran|dran)|stell sicher|zeit zu)
    - >-
      ((kannst|könntest|würdest|magst) du|(können|könnten|würden) sie|(könnt|könntet) ihr|(kann|könnte)
      jemand) [nicht]
    - (kann|könnte|darf|soll|muss|können|könnten|sollen) (ich|wir|man)
    - >-
      (ich|wir) (will|wollen|möchte|möchten|brauche|brauchen|benötige|benötigen|muss|müssen|suche|suchen|
      würde|würden|hätte gern|hätte gerne|erwarte|verlange)
    - (möchte|möchten|brauche|benötige|soll|sollte|muss)
    - ((ist|wäre) es möglich|gibt es|wie wäre es|warum nicht)
    - >-
      ((vergiss|vergessen sie) [bitte] nicht|bitte ... nicht vergessen|nicht vergessen|bitte (vergiss|vergessen
      sie) nicht)
  inquiry: [
    was, welche, welcher, welches, welchen, wann, wo, wohin, woher, wie,
    ist es (sicher|riskant|gefährlich|schlimm|wahr), "(sag mir|sagen sie mir|wissen|frage mich) [,] ob"]
  done: [
    schon, bereits, danke für, dank für, gestern, neulich, wollte (gerade|eigentlich),
    "(geht|funktioniert|läuft) [jetzt] wieder", ist (erledigt|gelöst|behoben)]
  greeting:
    - (hallo|hi|hey|moin|servus|grüezi|huhu|grüß (gott|dich|euch)) [moin|zusammen|leute|team|alle|ihr lieben|nochmal]
    - guten (morgen|tag|abend) [zusammen|allerseits]
    - (sehr geehrte damen und herren|liebes (team|support team)|liebe (kollegen|kolleginnen und kollegen|alle))
    - ich hoffe [,] (es geht (dir|ihnen|euch)|(dir|ihnen|euch) geht es) gut
    - wie geht es [dir|ihnen|euch]
    - (entschuldigung für|entschuldige|entschuldigen sie|sorry für) [bitte] die störung
  sign_off:
    - >-
      [ok|okay] (danke|dankeschön|(vielen|besten|herzlichen|lieben|tausend) dank) [schön|sehr|dir|ihnen|euch|
      nochmal] [im voraus|vorab|für (die|ihre|deine|eure) (hilfe|mühe|zeit)]
    - mit (freundlichen|besten|herzlichen|lieben) grüßen
    - '[viele|liebe|beste|schöne|herzliche|freundliche] grüße'
    - >-
      (gruß|mit freundlichem gruß|mfg|lg|vg|hochachtungsvoll|tschüss|tschüs|ciao|auf wiedersehen|auf
      wiederhören|bis (bald|dann|später)|gute nacht|alles gute)
    - '[einen] (schönen (tag|abend)|schönes wochenende) [noch]'
    - >-
      (von meinem (iphone|ipad|handy|smartphone|android|tablet) gesendet|gesendet von meinem (iphone|ipad|handy|
      smartphone|android|tablet))
  introduction: [mein name ist, ich heiße, sehr geehrte, sehr geehrter, sehr geehrtes, liebe frau, lieber herr]
  also: [außerdem, übrigens, ach ja, ach und, noch etwas, noch was, noch eine sache, des weiteren, zudem]
  amendment: [stattdessen, lieber, doch, eher, besser, sagen wir, (mach|machen sie|machen wir) ... (daraus|draus), wie (wäre|ist) es mit]
  follow_up: [
    was ist mit, wie ist es mit, wie sieht es mit, (dasselbe|das gleiche) (für|mit|in|im|bei), und, auch, jetzt, dann]

quoting: ['^am .{4,200} schrieb.{0,200}:$', '^.{1,200} schrieb am .{4,200}:$', '^-* ?(ursprüngliche|weitergeleitete|original-?) ?nachricht ?-*$', '^von: .*@']
