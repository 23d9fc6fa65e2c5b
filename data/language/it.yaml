# Italian cues. en.yaml explains each key.
format: 1

# "Né" is respelled, or the pronoun "ne" would pass for it with its accent missing.
contractions: {
  né: nè, nn: non, cmq: comunque, xke: perché, xché: perché, xche: perché, perchè: perché, poichè: poiché,
  finchè: finché, anzichè: anziché, qnd: quando, qlc: qualche, pò: po, pf: per favore, perfavore: per favore}
elisions: {
  l: lo, d: di, c: ci, m: mi, t: ti, s: si, v: vi, "n": ne, un: una, all: allo, dall: dallo, dell: dello, nell: nello,
  sull: sullo, coll: con, quest: questo, quell: quello, nessun: nessuna, alcun: alcuna, qualcos: qualcosa, com: come,
  dov: dove, cos: cosa, quand: quando, quant: quanto, qual: qual, anch: anche, neanch: neanche, senz: senza,
  tutt: tutto, mezz: mezza, nient: niente, gliel: glielo, buon: buona, bell: bello}

morphology:
  undoing_prefixes: [s, dis]
  accents: {a: à, e: èé, i: ì, o: ò, u: ù}
  suffixes: [[ata, ato], [ati, ato], [ate, ato], [uta, uto], [uti, uto], [ita, ito], [iti, ito], [ato, are], [ito, ire]]
  irregular: {pianto: piangere}
  verb_lemma_endings: [are, ere, ire, rre]
  non_verb_endings: [ando, endo, ante, anti, ieri, ari, vomito, prurito, udito]
  non_name_endings: [mente, zione, zioni, ando, endo, ato, uto]
  head_comes_first: true
  elided_before: aeiouh
  plural_endings: []
  sure_base_endings: [re, to]
  past_endings: [
    ato, ata, ati, uto, duta, nuta, vuta, ito, cita, lita, nita, rita, atto, etto, itto, otto, otta, esso, erso, ersa,
    eso, esa, isto, asto, esto, uso, usa, erto, erta, anto, nto, ava, eva, avo, evo, avano, evano, ivano]
  future_endings: [rà, rò, ranno, eremo, iremo, aremo, vremo, dremo, erete, irete, rebbe, rebbero, ngera, rmira, vra]
  infinitive_endings: [are, ere, ire, rre]
  gerund_endings: [ando, endo]

numbers:
  words: {
    zero: 0, uno: 1, due: 2, tre: 3, quattro: 4, cinque: 5, sei: 6, sette: 7, otto: 8, nove: 9, dieci: 10, undici: 11,
    dodici: 12, tredici: 13, quattordici: 14, quindici: 15, sedici: 16, diciassette: 17, diciotto: 18, diciannove: 19,
    venti: 20, ventuno: 21, ventidue: 22, ventitre: 23, ventiquattro: 24, venticinque: 25, ventisei: 26,
    ventisette: 27, ventotto: 28, ventinove: 29, trenta: 30, trentuno: 31, trentadue: 32, trentatre: 33,
    trentaquattro: 34, trentacinque: 35, trentasei: 36, trentasette: 37, trentotto: 38, trentanove: 39, quaranta: 40,
    quarantuno: 41, quarantadue: 42, quarantatre: 43, quarantaquattro: 44, quarantacinque: 45, quarantasei: 46,
    quarantasette: 47, quarantotto: 48, quarantanove: 49, cinquanta: 50, cinquantuno: 51, cinquantadue: 52,
    cinquantatre: 53, cinquantaquattro: 54, cinquantacinque: 55, cinquantasei: 56, cinquantasette: 57,
    cinquantotto: 58, cinquantanove: 59, sessanta: 60, sessantuno: 61, sessantadue: 62, sessantatre: 63,
    sessantaquattro: 64, sessantacinque: 65, sessantasei: 66, sessantasette: 67, sessantotto: 68, sessantanove: 69,
    settanta: 70, settantuno: 71, settantadue: 72, settantatre: 73, settantaquattro: 74, settantacinque: 75,
    settantasei: 76, settantasette: 77, settantotto: 78, settantanove: 79, ottanta: 80, ottantuno: 81, ottantadue: 82,
    ottantatre: 83, ottantaquattro: 84, ottantacinque: 85, ottantasei: 86, ottantasette: 87, ottantotto: 88,
    ottantanove: 89, novanta: 90, novantuno: 91, novantadue: 92, novantatre: 93, novantaquattro: 94, novantacinque: 95,
    novantasei: 96, novantasette: 97, novantotto: 98, novantanove: 99, cento: 100, duecento: 200, trecento: 300,
    quattrocento: 400, cinquecento: 500, seicento: 600, settecento: 700, ottocento: 800, novecento: 900, mille: 1000,
    mezzo: 0.5, mezza: 0.5, quarto: 0.25}
  decimal_point: [virgola, punto]
  joiners: [e, un]
  one: [un, una]
  products: []
  hour: [h]
  named_hours: [mezzogiorno, mezzanotte]

words:
  determiner: >-
    il lo la i gli le un uno una del dello della dei degli delle questo questa questi queste quel quello quella quei
    quegli quelle ogni qualche alcun alcuna alcuni alcune nessun nessuna mio miei mie tuo tua tuoi tue suo sua suoi sue
    nostro nostra nostri nostre vostro vostra vostri vostre
  indefinite: un uno una dei degli delle qualche
  possessive: suo sua suoi sue
  preposition: >-
    di a ad da in con su per tra fra del dello della dei degli delle al allo alla ai agli alle dal dallo dalla dai dagli
    dalle nel nello nella nei negli nelle sul sullo sulla sui sugli sulle col coi dopo prima durante verso fino entro
    senza sopra sotto dentro dietro davanti accanto vicino contro presso oltre tramite circa come tranne eccetto
  addressing: a ad di da per con su
  locative: in nel nello nella nei negli nelle al allo alla presso
  particle: via giù fuori
  linking: di del dello della dei degli delle
  owning: di
  agent: da dal dallo dalla dai dagli dalle
  familiar: nostro nostra mio mia  # "Mia" is no determiner, since those are never names
  limiting: solo soltanto solamente
  epithet: piccolo piccola povero povera
  comparing: come
  auxiliary: >-
    ho hai ha abbiamo avete hanno avevo aveva avevamo avevano abbia abbiano avesse avuto sono sei è siamo siete ero era
    eravamo erano sia siano fosse stato stata stati sto stai sta stiamo stanno stava stavano
  copula: sono sei è siamo siete ero era eravamo erano sia siano fosse
  verb: >-
    va vado vanno viene vengono fa faccio fanno sembra sembrano pare appare risulta risultano resta rimane continua
    posso puoi può possiamo potete possono potrei potresti potreste voglio vuoi vuole vogliamo vogliono vorrei vorremmo
    devo devi deve dobbiamo dovete devono bisogna serve servono riesco riesce riusciamo riescono sa sappiamo sapete
    credo penso spero presenta presentano mostra manifesta lamenta accusa rifiuta rifiutano nega negano esclude manca
    mancano funziona funzionano mangia beve dorme tossisce piange respira cammina migliora peggiora risponde rispondono
    arriva arrivano apre accende compare esce vede vedo trovo ricevo capisco
  aiming: per fino
  past: ero era eravamo erano avevo aveva avevamo avevano stava stavano
  abbreviation: sig sigg dott dr prof ecc pz neg temp
  pronoun: lui lei egli
  neuter: esso ciò
  plural: loro essi entrambi entrambe
  object: gli li glielo gliela glieli gliele gliene
  speaker: io noi tu voi
  anyone: >-
    qualcuno qualcuna nessuno ognuno chiunque chi bambino bambina bambini bambine bimbo bimba bimbi bimbe ragazzi
    ragazze gemelli gemelle gruppo compagno compagni amici altri
  reporting: >-
    dice dicono detto riferisce riferiscono riferito segnala segnalato conferma confermato racconta negato notato visto
    trovato osservato sentito rilevato riscontrato misurato registrato
  giving: dato diamo somministrato somministrata somministrati somministrate
  finding: trovato trovata ritrovato ritrovata scoperto visto notato osservato sentito
  tending: aiutato aiutata assistito assistita lavato lavata imboccato imboccata accompagnato accompagnata somministrato
  kin: >-
    madre mamma padre papà genitori figlio figlia moglie marito fratello sorella cugino cugina zio zia nonno nonna
    nipote amico amica vicina collega
  person: uomo donna signore signora persona ospite paziente visitatore
  component: >-
    motore cuscinetto guarnizione tenuta cinghia catena valvola filtro albero tubo sensore fusibile cavo batteria
    ruota freno porta olio acqua pressione temperatura
  staff: >-
    infermiere infermiera dottor dottore dottoressa dott dr medico oss operatore operatrice educatore educatrice maestra
    maestro badante fisioterapista veterinario caposala responsabile
  # With "non" and the particles that stand between a subject and its verb.
  adverb: >-
    non si ci ne molto tanto troppo poco abbastanza piuttosto proprio davvero veramente anche ancora già sempre spesso
    mai più meno quasi appena solo soltanto solamente subito poi ora adesso ormai allora quindi dunque comunque inoltre
    invece infine finalmente bene così presto tardi insieme volentieri forse magari purtroppo affatto mica completamente
    totalmente assolutamente praticamente decisamente leggermente nuovamente improvvisamente tranquillamente velocemente
    probabilmente attualmente cortesemente gentilmente
  calendar: >-
    lunedì martedì mercoledì giovedì venerdì sabato domenica gennaio febbraio marzo aprile maggio giugno luglio agosto
    settembre ottobre novembre dicembre natale pasqua oggi ieri domani dopodomani stamattina stamani stamane stasera
    stanotte domattina
  period: >-
    mattina mattino mattinata pomeriggio sera serata notte nottata giorno giorni giornata settimana settimane mese mesi
    anno anni ora ore oretta h minuto minuti min tempo momento volta volte mezzogiorno mezzanotte viaggio turno
  # With the auxiliaries that open a clause in place of a subject, so that the word after them tells its form.
  function: >-
    e ed o od oppure ma però né nè se perché poiché siccome mentre quando dove che cui cosa quale quali qual quanto
    quanta quanti quante non mai no sì niente nulla neanche nemmeno neppure qualcosa tutto tutta tutti tutte altro altra po
    mi ti vi me te ce sé qui qua lì là ecco cioè anzi ok ciao salve buongiorno buonasera grazie prego scusa scusate
    scusi favore essere avere farlo ah oh beh saluti cordiali arrivederci ho abbiamo ha hanno è sono

scopes:
  # As in es.yaml: "non" opens both a prohibition and a statement, and the longer cue hides the prohibition inside it.
  inability: {effect: denial, direction: either, reach: list, until: [limiting, presupposing]}

# A denial stands where its last word does, and a keyword that holds that word takes it for its own. So those that end
# in a verb ("non ha", "non funziona") are listed under `inability`, which is read in requests only.
# "È" in a cue also matches "e".
cues:
  filler: [ehm, uhm, ehh, mmm, mah, beh, boh, insomma, diciamo, come dire, vediamo un po]
  neutral:
    - >-
      (tutto|tutta|tutti|tutte|quasi tutto|quasi tutta|metà|mezza|parte|gran parte) [il|la|lo|i|le|del|della]
      (mattina|mattinata|pomeriggio|sera|serata|notte|giorno|giorni|giornata|settimana|tempo|viaggio)
    - (tutto|tutta) (solo|sola|da solo|da sola|a un tratto|di un tratto|sommato)
    - (tutti|tutte) e (due|tre|quattro)
    - (mezza|quarto di|quarti di) (ora|oretta)
    - e (mezzo|mezza|un quarto|tre quarti)
    - (prima di tutto|dopo tutto|più o meno|poco (dopo|prima|fa)|a poco a poco|prima o poi)
    - un po ['] (prima|dopo|più tardi)
    - e '
    - (si|ci) e
    - non (solo|soltanto|appena|a caso|stop|poco|è male|male)
    - (niente male|niente di che|come mai|più che mai|come non mai|perché no|come se|anche se|se non altro)
    - >-
      (senza|nessun|nessuna|senza (alcun|alcuna|nessun|nessuna))
      (problema|problemi|difficoltà|fatica|dubbio|aiuto|esitare|esitazione|sosta|interruzioni|fermarsi|smettere)
    - senza altro
    - non [ha|hanno] [mai|ancora|più] (smette|smettono|smetteva|smesso) [più|mai] di
    - non (fa|fanno|faceva|ha fatto) [altro] che
    - non [lo|la] [ho|avevo] mai (visto|vista|sentito|sentita) ... così
    - (avanti e indietro|su e giù|va e viene|sano e salvo|sana e salva)
    - (come|del|al pari del) [al|di] solito
    - come (previsto|da programma|di consueto|di norma)
    - (dalla|dallo|dal|della|dello|del|rispetto (alla|allo|al)|come (la|lo|il)) (settimana|mese|anno) (scorsa|scorso)
    - (dalla|dallo|della|dello|rispetto (alla|allo)|come (la|lo)) (scorsa|scorso) (settimana|mese|anno)
    - (mangia|mangiato|beve|bevuto|dorme|dormito|respira|cammina|funziona|gioca|giocato) normalmente
    - il (più|prima) [presto] possibile
    - se (ne|lo|la|li|le) (è|sono|era|va|sta|cava)
  degree: ["un po [']", un pochino, un poco, poco, pochissimo, molto, tanto, a malapena, appena, non molto]
  and: [e, ed, "&", +, e anche, nonché, così come]
  or: [o, od, oppure, né]
  but: [ma, però, tuttavia, eppure, anche se, sebbene, benché, bensì, altrimenti, in compenso]
  then: [poi, e poi, dopodiché, dopo di che, e dopo, in seguito, successivamente, seguito da, seguita da, quindi, e ora]
  while: [mentre, intanto che, nel frattempo]
  because: [perché, poiché, siccome, dato che, visto che, a causa (di|del|della), quando, non appena, nonostante,
    finché]
  correction:
    - (ah|oh|anzi|cioè|ops|aspetta|scusa|scusate) [,] no
    - no [,] (aspetta|aspettate|scusa|scusate|scusi|anzi|errore)
    - (anzi|o meglio|o piuttosto|(volevo|voglio) dire|intendevo [dire]|mi correggo|rettifico|errata corrige)
    - (ops|errore mio|ho letto male|mi sono (sbagliato|sbagliata|confuso|confusa)|ripensandoci)
    - ", (no|scusa|scusate|pardon|aspetta) ,"
    - (correzione|rettifica) (:|,)
  withdrawal:
    - (lascia|lasci|lasciate|lasciamo) (stare|perdere) [tutto|pure]
    - (come non detto|non importa|non fa (niente|nulla)|fa niente|fa nulla|ritiro (tutto|quello che ho detto))
    - (ignora|ignori|ignorate|dimentica|dimenticate) (tutto|quanto sopra|quello che ho (detto|scritto))
    - (ignora|ignori|ignorate) (il messaggio precedente|lo ultimo messaggio|questo messaggio)
    - (ho cambiato idea|ci ho ripensato|non [mi] serve più|non ce ne è [più] bisogno)
    - (no|anzi|aspetta|(ah|anzi|aspetta) no) [,] (lascia (stare|perdere|così)|annulla|non farlo|meglio di no)
    - anzi [no] [,] niente
    - (ho sbagliato (chat|persona|messaggio|finestra)|(chat|persona|finestra) sbagliata|messaggio sbagliato)
  denial:
    - (non|no|mai|niente|nulla|nessun|nessuno|nessuna|né|neanche|nemmeno|neppure|mica|macché|raramente|di rado)
    - ne ... ne
    - non [si|ci|ne|mi|gli|le|lo|la|se ne|ce ne] e [']
    - non [si|ci|ne|gli|le|lo|la] (ha|hanno|aveva|è|sono|era) ... (niente|nulla|mai|affatto)
  absence:
    - (nega|negano|negato|negava) [di]
    - (negativo|negativa|negativi|negative|neg) per
    - (assenza|privo|priva|privi|prive|mancanza) di
    - (esente|libero|libera) da
    - (si esclude|si escludono|esclude)
    - >-
      (nessun|nessuna|non|no|senza|niente) [evidenti|altri]
      (segno|segni|traccia|tracce|evidenza|sintomo|sintomi|episodio|episodi) di
  disbelief:
    - non (credo|crediamo|penso|pensiamo|ritengo|riteniamo|direi|mi (pare|sembra|risulta)|ci (pare|sembra|risulta))
    - non (crede|pensa|ritiene|sembra|pare|risulta|dico|sto dicendo|(ho|ha) [mai] detto) (che|di)
    - non è [affatto|per niente] (vero|detto|probabile) [che]
    - (non è che|(è falso|è improbabile|escludo|nessuno (dice|pensa|ha detto)|nessun motivo di (credere|pensare)) che)
    - (in nessun (modo|momento)|tutto altro che|tutto fuorché)
  denial_after:
    - (è|era|si è rivelato|si è rivelata) (falso|un falso allarme|infondato|infondata|escluso|esclusa)
    - (non è vero|lo nega|lo ha negato|neanche per sogno|tutto altro)
  presupposing:
    - >-
      (miglioramento|miglioramenti|peggioramento|cambiamento|cambiamenti|variazione|variazioni|aumento|riduzione)
      (di|del|dello|della|dei|delle|nel|nella)
    - (causa|cause|motivo|origine|spiegazione|terapia|farmaco|rimedio|sollievo) (del|dello|della|dei|dal|dalla|per)
    - (infastidito|infastidita|disturbato|disturbata|preoccupato|preoccupata) (dal|dallo|dalla|dai|per)
    - (lamenta|lamentato|lamentata|parlato) (del|dello|della|dei|delle)
    - (ricoverato|ricoverata|trattato|trattata) per
  given: ["(si presenta|giunge|ricoverato|ricoverata) (con|per)", ora, adesso, oggi, attualmente, stamattina]
  no_answer:
    - (no|n|nessuno|nessuna|assente|assenti|negativo|negativa|neg|negato|negata|(0|zero) volte)
    - non (presente|presenti|rilevato|rilevata|osservato|osservata|riferito|riferita|applicabile)
  yes_answer: [sì, si, s, presente, presenti, positivo, positiva, pos]
  lack:
    - (senza|zero|anziché|piuttosto che|(invece|al posto) (di|del|dello|della|dei|delle)|lungi (da|dal|dallo))
    - (rifiuta|rifiutano|rifiutava|rifiutato|rifiutata|rifiuto|respinto|evitato|dimenticato di|scordato di)
    - saltato (il|lo|la|i|le)
    - (impossibile|incapace di|fuori discussione)
    - (finta|finge|fingeva|finto) di
    - (allergico|allergica|guarito|guarita) (a|al|allo|alla|ai|alle|da|dal|dallo|dalla)
    - troppo ... per
  ceased:
    - (sparito|sparita|spariti|sparite|scomparso|scomparsa|scomparsi|scomparse|cessato|cessata|cessati|cessate)
    - (risolto|risolta|risolti|guarito|guarita|regredito|regredita|svanito|svanita|sfebbrato|sfebbrata)
    - (annullato|annullata|rinviato|rinviata|rimandato|rimandata|disdetto|disdetta|negativo|negativa|escluso|esclusa)
    - (è|sono) [già|ormai|ancora|poi] (passato|passata|passati|passate|scesa|calata|andato via|andata via|assente)
    - (febbre|tosse|nausea|dolore|dolori|sintomi) (passato|passata|passati|scesa|rientrata)
    - (smesso|smette) [di]
  mending:
    - (meglio|peggio|migliora|migliorato|migliorata|peggiorato|peggiorata|diminuisce|diminuito|diminuita)
    - (passa|scende|cala|cessa|guarisce|sparisce|va via|accenna a (passare|diminuire|scendere|smettere))
  question:
    - (sai|sa|sapete|sapere|chiedo|chiede|chiedono|chiesto|domando|verificare|controllare|vedere|capire|chissà) se
    - non (so|sappiamo|è chiaro|sono (sicuro|sicura)) se
  question_opener: [chi, come mai, quanto, quanta, quanti, quante, quale, quali, qual, a che ora, che cosa, cosa, dove]
  question_tag: [vero, giusto, "no", o no, non è vero]
  plan:
    - (deve|devono|devo|dobbiamo|doveva|dovrebbe|dovrebbero|bisogna|occorre|domani|domattina|dopodomani)
    - (sta|stanno|sto|stiamo|stava) per
    - (vuole|vogliono|voleva|vorrebbe|vorrei|desidera|intende|spera|spero|speriamo|si spera|avrebbe|avrebbero)
    - (ha|hanno|ho|abbiamo) (intenzione|bisogno|voglia|in programma|promesso|deciso|chiesto) di
    - (previsto|prevista|previsti|previste|programmato|programmata|in programma|si prevede|prevediamo)
    - (fissato|fissata|prenotato|prenotata|pronto|pronta) (per|a)
    - (in attesa (di|del|della)|è ora di|lo idea è|il piano è|conta di|pensa di|pensiamo di|sognato|non vede lo ora di)
  future:
    - (domani|domattina|dopodomani|stasera|questa sera|a breve|(tra|fra) poco|prossimamente)
    - (prossimo|prossima) (settimana|mese|anno|volta|lunedì|martedì|mercoledì|giovedì|venerdì|sabato|domenica)
    - (settimana|mese|anno|lunedì|martedì|mercoledì|giovedì|venerdì|sabato|domenica) (prossimo|prossima)
    - (tra|fra) (un|una|due|tre|qualche|mezza) (ora|ore|giorno|giorni|settimana|settimane|mese|mesi)
  habit:
    - (di solito|solitamente|normalmente|generalmente|abitualmente|in genere|di norma|di regola|tende a|tendono a)
    - (ogni|tutti gli|tutte le|tutti i) (inverno|inverni|estate|estati|primavera|autunno|anno|anni|fine settimana)
    - (ogni|tutti i) (lunedì|martedì|mercoledì|giovedì|venerdì|sabato|sabati)
  long_ago:
    - (anno|anni|mese|mesi|settimane|(molto|tanto|qualche) tempo) fa
    - (settimana|mese|anno|inverno|estate|primavera|autunno) (scorso|scorsa)
    - (scorso|scorsa) (settimana|mese|anno|inverno|estate|primavera|autunno)
    - (da|quando era) (piccolo|piccola|bambino|bambina|neonato|neonata|giovane|ragazzo|ragazza)
    - (in passato|nella infanzia|nello infanzia|allo epoca|ai tempi)
  history: [storia (clinica|pregressa) di, anamnesi di, anamnesi positiva per, in anamnesi, precedenti di,
    (pregresso|pregressa|pregressi|pregresse), era (solito|solita)]
  relative: ["familiarità [per]", "(anamnesi|storia) familiare [di|positiva per]", casi in famiglia di]
  hypothesis:
    - (per|onde) (prevenire|evitare|escludere)
    - (prevenzione|profilassi) (di|del|dello|della|dei|delle|per)
    - (può|possono|potrebbe) (causare|provocare|portare a)
    - (opuscolo|informazioni|consigli|corso|articolo) (su|sul|sullo|sulla|sui|sulle)
  request:
    - (per (favore|piacere|cortesia)|si prega di|(ti|vi|la) prego|cortesemente|mi raccomando|promemoria)
    - (puoi|potete|potresti|potreste|qualcuno può)
    - (ricordati|ricordatevi|ricordate|ricordarsi|ricordare|assicurati|assicuratevi|assicurarsi) (di|che)
    - non (dimenticare|dimenticate|dimenticarti|dimentichi|scordare)
    - (chiede|chiedono|si raccomanda|si consiglia) (di|che)
    - da (fare|dare|somministrare|cambiare|prendere|portare)
    - attenzione (a|al|allo|alla|ai|alle)
  request_opener:
    - (dagli|dalle) (il|lo|la|un|una)
    - (dategli|datele|date|fai|fate|fagli|fatelo|fatela|metti|mettete|prendi|prendete|tieni|tenete)
    - (lasciate|portate|provate|controllate|chiamate|avvisate|avvisami|avvisatemi|chiamami|chiamatemi)
    - (monitorare|controllare|verificare|sorvegliare|osservare|somministrare|avvisare|chiamare|evitare|dare)
  condition: [se, qualora, in caso (di|contrario), "nel caso [in cui]", a meno che, purché, a condizione che,
    a patto che, al bisogno, casomai, eventuale, eventuali, eventualmente]
  hedge: [forse, magari, probabilmente, probabile, possibile, può darsi, potrebbe, (sospetto|sospetta), rischio di,
    dubito, non sono (sicuro|sicura)]
  suspected:
    - (sospettato|sospettata|si sospetta|presunto|presunta|dubbia)
    - "da (confermare|escludere|verificare|accertare)"
    - "non [si] [è|può] (escluso|esclusa|esclude|escludere)"
  excluded: [(esclusi|escluse|scartato|scartata), si esclude]
  sought: [(ricerca|screening) (di|del|della|per), accertamenti per]
  awaited: ["in attesa (di|del|dello|della|dei|delle)", (aspettiamo|attendiamo)]
  awaited_after:
    - (ordinato|ordinata|ordinati|ordinate|richiesto|richiesta|programmato|programmata|previsto|prevista)
    - "in (attesa|arrivo)"
    - "da (fare|sostituire|cambiare|ordinare|riparare)"
  agenda: [(da fare|todo|piano|in programma|prossimi passi), (lavori|interventi) (previsti|programmati)]
  normal: [(normale|normali|ok|regolare|regolari|intatto|intatta), (nella norma|nei limiti|a posto)]
  test_of: [(prova|test|controllo) (di|del|della|delle)]
  failing: [positivo, positiva, fallito, fallita]
  tick: ["x", fatto]
  severity: [(lieve|leggero|leggera|forte|alto|alta|grave)]
  relative_pronoun: [che]
  about: [riguardo, preoccupato, preoccupata]
  before_year: [nel]
  see_subject: [(vedi|come da|in) oggetto, urgente]
  attempt: [quasi, per poco non, (provato|prova) (a|ad), (cercato|cerca|tentato|tenta|rischiato) di]
  when: [dopo, "dopo (il|lo|la)", prima (di|del|dello|della), fino (a|al|allo|alla)]
  during: [durante, nel corso (di|del|della), al momento (di|del|della)]
  too: [anche, pure, idem, lo stesso, stessa cosa, altrettanto, ugualmente, neanche, nemmeno, neppure]
  with: [con, insieme a, insieme ad, assieme a, in compagnia di]
  except: [tranne, eccetto, a parte, fuorché, ad eccezione di, a eccezione di, a differenza di, escludendo]
  clock: [alle, dalle, le, ore, verso, entro, allo]
  prohibition: [non, mai, evita, evitate, eviti, evitare, niente più]
  prohibition_anywhere:
    - (invece di|anziché|piuttosto che|al posto di|senza bisogno di|è inutile|inutile che)
    - non [mi|ci] (serve|servono|occorre|interessa|interessano)
    - non (ci è|ho|abbiamo) [più|alcun|nessun] (bisogno|intenzione) di
    - non [lo|la|li|le|ne] (voglio|vogliamo|vorrei|desidero|intendo|volevo)
    - non [ti|vi|le] (sto (chiedendo|cercando)|chiedo|ho [mai] chiesto)
    - (preferirei|preferisco|preferiamo|vorrei|meglio|puoi|potete|potresti|potreste) [di|che] non
    - (prego|prega|chiedo|cerca|cercate|ricordati|ricorda|ricordate|assicurati|assicuratevi) di non
    - (attento|attenta|attenti|attenzione) a non
    - non (devi|dovete|dobbiamo|bisogna)
    - (nessuno deve|in nessun caso|per nessun motivo|per nessuna ragione|è vietato|non si tratta di)
  prohibition_around:
    - non (deve|devono) essere
    - non (va|vanno) (toccato|toccata|toccati|modificato|modificata|cancellato|cancellata|eliminato|eliminata|fatto)
    - non è [più] (necessario|necessaria|richiesto|richiesta|quello che (voglio|ho chiesto|mi serve))
    - (è|sono) (fuori discussione|vietato|vietata|vietati|da evitare)
    - (lascia|lasci|lasciate) ... (come è|come sono|come sta|invariato|invariata|intatto|intatta)
    - (può aspettare|non per ora)
  inability:
    - >-
      non [mi|ti|ci|vi|si|gli|le|lo|la|li|ne|me|te|ce|se] [lo|la|li|le|ne|si]
      (ho|hai|ha|abbiamo|avete|hanno|avevo|aveva|è|sono|siamo|era|erano|sto|sta|stanno|riesco|riesce|riusciamo|riescono|
      riuscivo|posso|può|possiamo|possono|potevo|so|sa|sappiamo|sapevo|capisco|ricordo|trovo|trova|troviamo|vedo|vede|
      vedono|sento|sente|ricevo|riceve|riceviamo|riconosco|riconosce|conosco|funziona|funzionano|funzionava|va|vanno|
      parte|partono|arriva|arrivano|apre|aprono|chiude|accende|accendono|spegne|avvia|carica|scarica|compila|risponde|
      rispondono|compare|compaiono|appare|risulta|risultano|viene|vengono|fa|fanno|dà|lascia|permette|consente|accetta|
      passa|passano|connette|collega|aggiorna|salva|stampa|legge|gira|esiste|torna|tornano|sembra|piace|corrisponde|
      prende|esce|entra|entro|scalda|suona|mostra|restituisce|vuole)
  undoing: [annullare, annulla, annullate, annullamento, cancellare, cancella, cancellate, disdire, disdici, fermare, ferma, interrompere, revocare, ritirare, rimuovere, rimuovi, eliminare, elimina, disattivare, disinstallare]
  mended: [riparato, riparata, riparati, riparate, sistemato, sistemata]
  well: [bene, buono, buona, buoni, buone, corretto, corretta]
  unaffordable: ["non (posso|possiamo) (permettermi|permetterci|permettermelo)", "troppo (caro|cara|costoso|costosa)"]
  delegating: ["(chiedi|chieda|chiedete|dite|dica|ricorda) a"]
  asking:
    - (per (favore|piacere|cortesia)|cortesemente|gentilmente|si prega di|(ti|vi|la) prego [di]|aiutami|aiutatemi)
    - (puoi|potete|potresti|potreste|potrebbe|posso|possiamo|potrei|riesci a|riuscite a)
    - (voglio|vogliamo|vorrei|vorremmo|desidero|devo|dobbiamo|dovrei|bisogna|occorre|serve|servono|servirebbe)
    - (mi|ci) (serve|servono|servirebbe|piacerebbe)
    - (ho|abbiamo|avrei) bisogno
    - (è|sarebbe) possibile
    - (si può|ci è modo di|che ne dici di|perché non (provi|proviamo|facciamo)|assicurati|ricordati)
    - non (dimenticare|dimenticate|dimenticarti|dimentichi|scordare|scordarti|esitare|esitate|esiti)
    - non è che (puoi|potete|potresti|potreste)
    - non (puoi|potresti|potreste) (mica|per caso)
  inquiry: [che, cosa, quale, quali, qual, quando, dove, come, perché, è (sicuro|rischioso|vero),
    (dimmi|sai|sapere|chiedevo) se]
  done: [già, grazie (per|di) (aver|avere|avermi), stavo per, lo altro giorno, lo altra volta, ieri,
    "(ora|adesso) (funziona|è [tutto] (a posto|risolto))"]
  greeting:
    - (ciao|salve|buongiorno|buonasera|buondì|buon (giorno|pomeriggio)|buona sera|ehi) [a tutti|a voi|ragazzi|team]
    - (gentile|gentili|spettabile|egregio|egregi) (signore|signora|signori|team|assistenza|servizio clienti|supporto)
    - (come (stai|state)|spero (che tu stia|che stiate|stiate|tu stia|vada tutto) bene|a chi di competenza)
    - (scusa|scusi|scusate|mi scusi|mi scuso) [per] il disturbo
  sign_off:
    - "[ok] [molte|tante|mille] grazie [mille|tante|ancora] [in anticipo|a tutti|di tutto|per lo (aiuto|attenzione)]"
    - (ti|vi|la) ringrazio [molto|in anticipo|anticipatamente]
    - "[cordiali|distinti|cari|tanti] saluti"
    - (cordialmente|un [caro|cordiale] saluto|un abbraccio|a presto|arrivederci|buonanotte)
    - (buona (giornata|serata|notte)|buon (lavoro|fine settimana|weekend))
    - inviato (da|dal mio) (iphone|ipad|telefono|smartphone|android|tablet)
  introduction: [mi chiamo, il mio nome è, gentile, gentilissimo, gentilissima, egregio, spettabile, caro, cara]
  also: [inoltre, a proposito, una altra cosa, tra lo altro, già che ci sei, ah e]
  amendment: [invece, piuttosto, anzi, meglio, facciamo, alla fine]
  follow_up: [e per, e invece, (lo stesso|stessa cosa|idem) (per|con|su), "fai lo stesso (per|con|su)", e, anche, ora,
    adesso, poi]

quoting: ['^il .{4,200} ha scritto: ?$', '^-* ?messaggio (originale|inoltrato) ?-*$', '^da: .*@']
