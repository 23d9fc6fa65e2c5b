# Spanish cues. en.yaml explains each key.
format: 1

contractions: {
  q: que, xq: porque, pq: porque, xk: porque, tb: también, tmb: también, tp: tampoco, porfa: por favor, xfa: por favor,
  porfavor: por favor, porfis: por favor, ud: usted, uds: ustedes, pte: paciente, finde: fin de semana}

morphology:
  undoing_prefixes: [des]
  accents: {a: á, e: é, i: í, o: ó, u: úü, "n": ñ}
  suffixes: [[s, ""], [es, ""], [ada, ado], [ida, ido], [ado, ar], [ido, er], [ido, ir], [arlo, ar], [arla, ar],
    [arme, ar], [arle, ar], [arse, ar], [erlo, er], [erla, er], [irlo, ir], [irse, ir]]
  verb_lemma_endings: [ar, er, ir, ír]
  # A word in -o is more often a noun than "I do": "goteo". So are the whole words at the end, and
  # a verb would end a list of denied things.
  non_verb_endings: [ando, endo, ante, antes, ares, eres, ada, adas, idas, ados, idos, bo, co, eo, go, io, jo, lo, mo,
    "no", ño, po, ro, so, to, vo, yo, zo, eos, ios, tos, iones, ullido, ollas, falta, fatiga, seca, secas, mancha,
    manchas, marca, marcas, fractura, fracturas, asfixia, orina, quejas, fuga, pena, leve, sangrado, resfriado,
    irradiado, localizado, generalizado]
  non_name_endings: [mente, ción, ciones, sión, ando, endo, ado, ido]
  head_comes_first: true
  sure_base_endings: [r, do]
  past_endings: [ó, é, í, aste, iste, aron, eron, aba, aban, ía, ían, ado, ido, uvo, uve, izo, uso, ijo, echo, isto,
    uelto, uesto, ierto]
  future_endings: [rá, rás, rán, aré, eré, iré, dré, aremos, iremos, dremos, ceremos, veremos, aría, ería, iría, dría]
  infinitive_endings: [ar, er, ir, ír]
  gerund_endings: [ando, endo]

numbers:
  words: {
    cero: 0, uno: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9, diez: 10, once: 11,
    doce: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16, diecisiete: 17, dieciocho: 18, diecinueve: 19,
    veinte: 20, veintiuno: 21, veintiún: 21, veintidós: 22, veintitrés: 23, veinticuatro: 24, veinticinco: 25,
    veintiséis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30, cuarenta: 40, cincuenta: 50,
    sesenta: 60, setenta: 70, ochenta: 80, noventa: 90, cien: 100, ciento: 100, doscientos: 200, trescientos: 300,
    cuatrocientos: 400, quinientos: 500, seiscientos: 600, setecientos: 700, ochocientos: 800, novecientos: 900,
    mil: 1000, medio: 0.5, media: 0.5, cuarto: 0.25}
  decimal_point: [coma, punto, con]
  joiners: ["y", un]
  one: [un, una]
  products: []
  hour: [h, hs]
  named_hours: [mediodía, medianoche]
  morning: [am]
  afternoon: [pm]

# A word that Portuguese lists and Spanish also has is listed here too ("dos", "da"): a Spanish sentence that is taken
# for Portuguese loses its "no".
words:
  determiner: >-
    el la los las un una unos unas al del este esta estos estas ese esa esos esas aquel aquella cada algún alguna
    algunos algunas ningún ninguna cualquier mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra dos
  indefinite: un una unos unas algún alguna
  possessive: su sus
  preposition: >-
    a al de del en con por para sin sobre bajo entre hacia hasta desde tras durante contra ante según mediante después
    antes dentro detrás delante encima debajo junto cerca como excepto salvo
  addressing: a de para con por
  locative: en al
  particle: fuera arriba abajo atrás
  linking: de del
  owning: de
  agent: por
  familiar: nuestro nuestra mi
  limiting: solo sólo solamente únicamente
  epithet: pequeño pequeña peque pobre pobrecito pobrecita
  comparing: como
  auxiliary: >-
    he has ha hemos habéis han había habían haya hayan hubiera hubo hay soy eres es somos son era eran fue fueron sea
    sean sido estoy estás está estamos están estaba estaban estuvo estuvieron esté estado
  copula: soy eres es somos son era eran fue fueron sea estoy estás está estamos están estaba estaban estuvo
  verb: >-
    tengo tienes tiene tenemos tienen tenía tuvo puedo puedes puede podemos pueden podría podrías quiero quieres quiere
    queremos quieren quería quisiera debo debes debe deben necesito necesita necesitamos hago hace hacen hizo viene
    vienen parece parecen sigue siguen continúa permanece queda presenta presentan muestra niega niegan descarta rechaza
    acude precisa tolera duele duelen siente queja come bebe toma duerme tose llora respira camina anda vomita mejora
    empeora funciona funcionan llega llegan aparece responde abre sale pasa veo creo espero consigo logro encuentro sabe
  going: voy vas va vamos vais van iba iban
  aiming: para hasta
  past: era eran fue fueron estaba estaban estuvo estuvieron había habían hubo tenía tuvo hizo dio dijo
  abbreviation: sr sra srta dr dra dña aprox temp neg tel núm
  pronoun: él ella
  neuter: esto eso ello
  plural: ellos ellas ambos ambas
  object: le les lo
  speaker: yo nosotros nosotras tú vos usted ustedes vosotros vosotras
  anyone: >-
    alguien nadie quien cualquiera bebé bebés niño niña niños niñas nene nena peques chico chica chicos chicas gemelos
    mellizos grupo compañeros amigos demás otros paciente residente
  reporting: >-
    dice dicen dijo dicho refiere refieren comenta comentó cuenta contó informa informó relata confirma confirmó notó
    notado visto vio vimos observa observó observado encontró encontrado registrado medido
  giving: da das doy damos dio di dimos dieron dado administra administró administrado administrada administramos
  finding: encontró encontré encontramos encontrado encontrada halló hallado descubrió vio vimos visto notó observó oyó
  tending: ayudó ayudé ayudamos ayudado asistió lavó bañó duchó aseó alimentó acompañó ofreció administró
  kin: >-
    madre mamá padre papá padres hijo hija hijos esposo esposa marido mujer pareja hermano hermana primo prima tío tía
    nieto nieta abuelo abuela sobrino sobrina amigo amiga vecino vecina compañero compañera dueño dueña
  person: hombre mujer señor señora persona visitante
  component: >-
    motor rodamiento cojinete junta sello correa cadena válvula filtro eje manguera sensor fusible cable batería rueda
    freno puerta aceite agua presión temperatura
  staff: >-
    enfermero enfermera doctor doctora dr dra médico médica auxiliar cuidador cuidadora gerocultora celador educador
    educadora maestro maestra fisio fisioterapeuta veterinario veterinaria supervisor supervisora encargado encargada
  # With "no" and the particles that stand between a subject and its verb.
  adverb: >-
    no se muy mucho tan tanto demasiado poco bastante algo también tampoco todavía aún ya siempre nunca jamás más menos
    casi apenas solo sólo solamente luego ahora entonces además incluso bien mal así pronto temprano enseguida quizá
    quizás realmente completamente totalmente absolutamente prácticamente finalmente nuevamente ligeramente rápidamente
    tranquilamente actualmente probablemente simplemente normalmente igualmente definitivamente recién mejor
  calendar: >-
    lunes martes miércoles jueves viernes sábado domingo enero febrero marzo mayo junio agosto septiembre octubre
    noviembre diciembre navidad pascua hoy ayer anteayer anoche
  period: >-
    mañana tarde noche madrugada día días jornada semana semanas mes meses año años hora horas h minuto minutos min rato
    ratito tiempo momento vez veces mediodía medianoche viaje paseo turno
  # With the "a" of "va a venir".
  function: >-
    a y e o u ni pero sino aunque si sí porque pues mientras cuando cuándo donde dónde que qué cuál cuáles quién cómo
    cuánto cuánta cuántos cuántas nada ninguno todo toda todos todas otro otra otras mucha muchos muchas me te nos os mí
    ti conmigo aquí ahí allí acá allá ok vale bueno hola buenos buenas gracias favor perdón oye nota aviso ser estar
    haber ah oh ay saludos adiós dale olvídalo olvídelo déjalo déjelo

scopes:
  # "No" opens both a prohibition and a statement. As a denial, the longer cue hides the prohibition inside it. Unlike
  # `denial`, this list is read in requests only, so a keyword of a note never takes its verb for its own.
  inability: {effect: denial, direction: either, reach: list, until: [limiting, presupposing]}
  # After "que", a denial leaves the noun before it standing: "un ruido que no deja dormir".
  denial_onward: {effect: denial, direction: forward, reach: list, until: [limiting, presupposing]}

# A word written without its accent matches the accented one too: "sé" would match "se", and "qué" "que".
cues:
  filler: [eh, ehh, em, emm, mmm, o sea, pues nada, digamos, en plan]
  neutral:
    - >-
      (todo|toda|todos|todas|casi todo|casi toda|media|medio|la mitad de|parte de|gran parte de|parte del) [el|la|los|
      las] (mañana|tarde|noche|día|días|semana|tiempo|rato|camino|viaje)
    - (media|cuarto de|cuartos de) hora
    - y (media|medio|cuarto)
    - (sobre todo|ante todo|después de todo|eso es todo|más o menos|poco a poco|hace poco|poco (antes|después))
    - un poco (antes|después|más tarde)
    - (esta|la|una|cada|media|de) mañana
    - no (solo|sólo|solamente|obstante|está [nada] mal|veas)
    - (nada mal|nada más|más que (nada|nunca)|como nunca|antes que nada|de nada|cómo no|como si|si acaso)
    - >-
      (sin|ningún|ninguna|sin (ningún|ninguna|mayor)) (problema|problemas|dificultad|dificultades|duda|ayuda|esfuerzo|
      incidencias|parar|cesar|rechistar)
    - no (para|paran|paraba|paró|deja|dejan|dejaba|dejó|cesa|(ha|han) (parado|dejado)) de
    - no (hace|hacía|hizo|ha hecho) (más|otra cosa) que
    - nunca [lo|la|le] (he|había) (visto|oído) ... (tan|tanto)
    - (va y viene|ida y vuelta|arriba y abajo|una y otra vez|sano y salvo|sana y salva)
    - (como|según) (de costumbre|siempre|normalmente|suele|lo previsto|estaba previsto)
    - (desde|que|como|respecto a) (la semana pasada|el (mes|año) pasado)
    - desde hace ... (semanas|mes|meses|año|años)
    - hace ... (semanas|mes|meses|año|años|tiempo) que
    - de hace ... (semanas|mes|meses) de evolución
    # These deny a quality, and leave the thing itself standing.
    - >-
      no [muy] (productiva|productivo|irradiado|irradiada|cuantificada|cuantificado|termometrada|medida|filiado|filiada|
      especificado|especificada|complicado|complicada|controlado|controlada|tratado|tratada|intenso|intensa|grave|
      sanguinolenta|sanguinolento|doloroso|dolorosa|relacionado|relacionada)
    - (come|comió|comido|bebe|duerme|durmió|dormido|respira|camina|funciona|juega) normalmente
    - lo antes posible
    - (debe|debió) de
    - se debe (a|al)
  degree: [un poco, un poquito, poco, poquito, muy poco, mucho, bastante, apenas, no mucho, algo de]
  and: ["y", e, "&", +, y también, así como, además de]
  or: [o, u, ni, o bien]
  but: [pero, sino, aunque, sin embargo, no obstante, en cambio, mientras que, eso sí, por lo demás]
  then: [luego, y luego, y después, después de eso, a continuación, posteriormente, seguido de, seguida de, y ahora,
    así que, por lo que]
  while: [mientras, mientras tanto, al mismo tiempo que, a la vez que]
  because: [porque, ya que, puesto que, dado que, debido (a|al), a causa de, cuando, en cuanto, a pesar (de|del),
    pese (a|al), hasta que]
  correction:
    - (ah|ay|uy|ups|espera|perdón|perdona|bueno) [,] no (,|\.\.\.)
    - no [,] (espera|perdón|perdona|mejor dicho|me equivoco)
    - (mejor dicho|o más bien|(quiero|quise|quería) decir|me corrijo|corrijo|rectifico|pensándolo (bien|mejor))
    - (ups|error mío|me he (equivocado|confundido)|me (equivoqué|confundí)|leí mal) (,|:)
    - ", (no|perdón|perdona|digo|espera|miento) ,"
    - (corrección|rectificación) (:|,)
  withdrawal:
    - (olvídalo|olvídelo|olvídenlo|olvídate|déjalo|déjelo|ignóralo|ignórelo) [así|estar]
    - (olvida|olvide|ignora|ignore|ignoren) (eso|esto|todo|lo anterior|lo que (dije|he dicho|escribí))
    - (olvida|olvide|ignora|ignore|ignoren) (el mensaje anterior|(el|mi) último mensaje|este mensaje)
    - (no importa|da igual|no he dicho nada|no dije nada|retiro lo dicho|(he cambiado|cambié) de (idea|opinión))
    - ya no (hace falta|es necesario)
    - (no|espera|bueno|ah no) [,] (déjalo|olvídalo|cancélalo|cancela eso|mejor no|no lo hagas|nada)
    - (mejor no|(espera|ah|ay|bueno) [,] no|pensándolo (bien|mejor) [,] [mejor] no)
    - (me (equivoqué|he equivocado) de (chat|persona|ventana)|(chat|mensaje) equivocado)
  denial: ["no", nunca, jamás, nada, nadie, ningún, ninguno, ninguna, ni, ni siquiera, tampoco, ya no, casi nunca,
    rara vez, raramente, para nada, en absoluto]
  denial_onward: [que no]
  absence:
    - (niega|niegan|negó|negaba|negando|ha negado)
    - (negativo|negativa|negativos|negativas|neg) para
    - (ausencia|libre|exento|exenta|carece|carente) de
    - (descarta|descartan|descartó|descartaron|descartamos|(ha|han|hemos) descartado)
    - (no|tampoco) (presenta|presentan|presentó|presentaba|refiere|refería|refirió|muestra|asocia|manifiesta|aqueja)
    - (no|tampoco) [se] (ha|han) (presentado|referido|observado|objetivado|detectado|registrado)
    - no (existe|existen|consta|constan|impresiona de)
    - >-
      (no|tampoco) se (objetiva|objetivan|objetivó|observa|observan|observó|aprecia|aprecian|evidencia|evidencian|
      detecta|detectan|palpa|palpan|ausculta|auscultan|identifica|identifican|visualiza|visualizan|constata)
    - no se (queja|quejó|ha quejado|acompaña) de
    - >-
      (sin|no|no hay|ningún|ninguna|ni) [otros|claros] (signo|signos|señal|señales|datos|evidencia|indicios|rastro|
      síntoma|síntomas|clínica|episodios|presencia|antecedentes|historia|quejas) de
  disbelief:
    - no (creo|creemos|pienso|pensamos|diría|(me|nos) (parece|consta))
    - (no|nunca) (cree|piensa|parece|consta|digo|dije|dijo|estoy diciendo|(he|ha) dicho) que
    - no es (verdad|cierto|probable) [que]
    - (no es|es (falso|mentira|improbable|poco probable)|nadie (dice|dijo|ha dicho|cree)|nada (indica|sugiere)) que
    - no hay (motivo|motivos|razón) para (creer|pensar|sospechar)
    - (en ningún momento|de ninguna manera|de ningún modo|ni mucho menos|todo menos)
  denial_after:
    - (es|era|fue|resultó [ser]) (falso|falsa|mentira|una falsa alarma|infundado|infundada)
    - (no es (verdad|cierto)|lo (niega|negó)|ni hablar|nada de eso|todo lo contrario)
  presupposing:
    - (mejoría|mejora|empeoramiento|cambio|cambios|aumento|disminución|alivio) (de|del|en)
    - (causa|causas|motivo|origen|explicación|tratamiento|medicación|nada) (del|de la|de su|para (el|la|los|las|su))
    - (molesto|molesta|preocupado|preocupada|afectado|afectada|ingresado|ingresada|tratado|tratada) por
    - (por (el|la|los|las|su|culpa (de|del))|(queja|quejó|quejado|habla|habló) (del|de su))
    - (alivia|alivió|calma|calmó|quita|quitó|explica) (el|la|los|las|su)
  given: ["(acude|ingresa|consulta|se presenta) (con|por)", ahora, hoy, actualmente]
  no_answer:
    - (no|n|ninguno|ninguna|nada|ausente|ausentes|negativo|negativa|neg|niega|negado|negada|(0|cero) veces)
    - no (presente|presenta|refiere|tiene|hay|observado|observada|se observa|consta|aplica|procede)
  yes_answer: [sí, s, presente, presentes, positivo, positiva, pos]
  lack:
    - (sin|cero|(en vez|en lugar|lejos) (de|del))
    - (rechaza|rechazan|rechazó|rechazaba|rechazado|rechazo|rehúsa|rehusó|evitó|se (saltó|salta|ha saltado))
    - se (niega|negó|negaba|ha negado) a
    - (imposible|incapaz de|se (olvidó|ha olvidado) de)
    - (finge|fingió|fingía|fingido|simula|simuló)
    - (alérgico|alérgica) (a|al)
    - (recuperado|recuperada|curado|curada|se recuperó) (de|del)
    - demasiado ... para
  ceased:
    - (desaparecido|desaparecida|desapareció|desaparecieron|desaparece|cesado|cesó|cedido|cedió|remitido|remitió)
    - (resuelto|resuelta|resueltos|resueltas|curado|curada|se resolvió|descartado|descartada|descartados|descartadas)
    - (cancelado|cancelada|anulado|anulada|aplazado|aplazada|suspendido|suspendida|negativo|negativa)
    - se (le|me|les) (pasó|quitó|fue|pasaron|quitaron|(ha|han) (pasado|quitado|ido))
    - (dejó|dejado|dejaron|paró|parado) de
    - (está|están) (ausente|ausentes)
  mending:
    - (mejor|peor|mejora|mejoró|mejorado|empeora|empeorado|disminuye|disminuido)
    - (cede|ceden|cesa|remite|baja|bajó|bajado|se (le|me) (pasa|quita|va|pasan|quitan))
  question:
    - (sabes|sabe|sabéis|saben|saber|pregunta|preguntan|preguntó|pregunto|preguntado|comprobar|ver|mirar|valorar) si
    - no (sé|sabe|sabemos|está claro|estoy (seguro|segura) [de]) si
  question_opener:
    - (quién|por qué|cuántos|cuántas|cuál|cuáles|dónde|a qué hora|qué tal)
    - ¿ (qué|cómo|cuándo|cuánto|cuánta|es|está|están|ha|han|tiene|tienen|tenía|tuvo|sigue|presenta|le)
  question_tag: [verdad, cierto, "no", o no, no es así]
  plan:
    - (debe|deben|debo|debemos|debería|deberían|habría|hubiera|ojalá)
    - (tiene|tienen|tengo|tenemos|tenía|hay) que
    - (quiere|quieren|quería|quisiera|desea|pretende|planea|espera que|espero|esperamos|esperemos|necesita|pide|gustaría)
    - (intención|ganas|a punto|pendiente|pendientes|a la espera|es hora) de
    - (previsto|prevista|previstos|programado|programada|pensado|se prevé|prometió|soñó)
    - (citado|citada|listo|lista) para
    - (el plan|la idea) es
  future:
    - (mañana|pasado mañana|en breve|próximamente|dentro de poco)
    - (próximo|próxima) (semana|mes|año|vez|lunes|martes|miércoles|jueves|viernes|sábado|domingo)
    - (semana|mes|año|lunes|martes|miércoles|jueves|viernes|sábado|domingo) (que viene|próximo|próxima)
    - dentro de (un|una|dos|tres|unos|unas|media) (rato|hora|horas|día|días|semana|semanas|mes|meses)
  habit:
    - (suele|suelen|suelo tener|normalmente|habitualmente|generalmente|por lo general|tiende a|propenso a|propensa a)
    - (cada|todos los|todas las) (invierno|inviernos|verano|veranos|primavera|primaveras|otoño|otoños|año|años)
    - (cada|todos los) (lunes|martes|miércoles|jueves|viernes|sábado|sábados|domingo|domingos|fines de semana)
  long_ago:
    - hace ... (semanas|mes|meses|año|años)
    - hace (mucho [tiempo]|tiempo)
    - (semanas|meses|años) atrás
    - (semana|mes|año|invierno|verano|primavera|otoño) (pasado|pasada)
    - (de|cuando era) (pequeño|pequeña|niño|niña|joven)
    - (en el pasado|en (la|su) (infancia|juventud)|por aquel entonces|antiguamente)
  history: ["(antecedente|antecedentes) [personales] (de|:)", (historia|historial|ap) de, solía, solían]
  relative: ["(antecedente familiar|antecedentes familiares|historia familiar) [de|:]", af de, viene de familia]
  hypothesis:
    - (para|a fin de) (prevenir|evitar|descartar)
    - "[a] descartar"
    - (prevención|profilaxis) (de|del|para)
    - (puede|pueden|podría) (causar|provocar|producir|dar)
    - (folleto|información|consejos|charla|curso|artículo) (sobre|acerca de)
  request:
    - (por favor|favor de|se ruega|(te|le|les|os) (ruego|pido)|recordatorio)
    - (puedes|podéis|podrías|podríais|alguien puede)
    - (recuerda|recuerde|recordad|recordar|acuérdate|acordaos|asegúrate|asegúrese|asegurarse) (de|que)
    - no [te|se|os] (olvides|olvide|olviden|olvidéis|olvidar)
    - (pide|piden|pidió|ha pedido|se recomienda|se aconseja) que
    - (vigilar|vigilad|vigilen|atención a|atentos a|ojo con)
  request_opener:
    - (dale|dele|denle|dadle|darle|ponle|póngale|ponedle|pon|haz|haga|hagan|traed|traiga|traigan|llamad|llamen|llámame)
    - (avisad|avisen|avísame|avisadme|vigila|vigile|controlad|controle|comprueba|compruebe|revisad|revise)
    - (controlar|comprobar|revisar|observar|valorar|administrar|avisar|llamar|evitar|dar|ofrecer)
    - no [le|lo|la|les] (des|den|deis|dejes|dejen|dejéis|pongas|pongan|despiertes|despierten)
  condition: [si, en caso de, "en el caso de [que]", por si, por si acaso, a menos que, a no ser que, siempre que,
    siempre y cuando, con tal de que, a demanda, suponiendo que]
  hedge: [quizá, quizás, tal vez, a lo mejor, posible, posibles, posiblemente, probable, probablemente, puede que,
    puede ser, podría, sospecha de, se sospecha, riesgo de, dudo, dudoso, dudosa, no estoy (seguro|segura),
    "no (se (descarta|descartan|puede descartar)|descarto|descarta|descartamos)", sin poder descartar]
  suspected:
    - (sospechado|sospechada|sospechoso de|sospechosa de|presunto|presunta|por descartar)
    - (por|a|sin|pendiente de) confirmar
  excluded: [(excluido|excluida|excluidos|excluidas)]
  sought: [(búsqueda|cribado|despistaje) de, en busca de]
  awaited: [(a la|en) espera (de|del), esperando, "pendiente (de|del)"]
  awaited_after:
    - >-
      (pedido|pedida|solicitado|solicitada|encargado|encargada|pendiente|pendientes|programado|programada|
      previsto|prevista)
    - "por (hacer|cambiar|reparar)"
  agenda:
    - (por hacer|pendiente|pendientes|plan|previsto|planificado|próximos pasos)
    - (tareas|trabajos) (pendientes|previstos|previstas)
  normal:
    - (normal|normales|ok|intacto|intacta|correcto|correcta)
    - "dentro (de|del) [los|lo|la] (límites|normal|normalidad|rango)"
  test_of: [(prueba|test|ensayo) (de|del)]
  failing: [positivo, positiva, fallida, anormal]
  tick: ["x", hecho]
  severity: [(leve|ligero|ligera|fuerte|alto|alta|grave)]
  relative_pronoun: [que, quien]
  about: [sobre, preocupado, preocupada]
  before_year: [en, en el año]
  see_subject: [(ver|véase|en el|del) asunto, urgente]
  attempt: ["casi [se|me]", "por poco [se|me]", (intentó|intenta|intentado|intentando), (trató|trata|tratado) de]
  when: [después (de|del), tras, antes (de|del), desde, hasta]
  during: [durante, a lo largo (de|del), a la hora (de|del)]
  too: [también, tampoco, igual, igualmente, ídem, lo mismo]
  with: [con, junto (a|con), en compañía de]
  except: [excepto, salvo, menos (el|la|los|las), aparte (de|del), a excepción (de|del), a diferencia de, sin contar,
    pero no]
  clock: [las, la, sobre, hacia, desde, hasta]
  prohibition: ["no", ya no, que no, nunca, jamás, ni, tampoco, nada de, evita, evite, eviten, evitad, evitar]
  prohibition_anywhere:
    - (en vez de|en lugar de|sin necesidad de|(abstente|absténgase|abstenerse) de|ni se (te|le|os|les) ocurra)
    - no [me|nos] (hace falta|hacen falta|interesa|interesan)
    - no (es necesario|hay que|hay necesidad de|tengo intención de|tenemos intención de|se trata de|voy a|vamos a)
    - no [lo|la|los|las|me] (quiero|queremos|quisiera|quería|deseo|deseamos|necesito|necesitamos|pretendo)
    - (no|nunca) [te|le|les|os|lo|la] (estoy (pidiendo|buscando)|pido|pedí|solicité|he (pedido|solicitado))
    - (prefiero|preferiría|preferimos|mejor|puedes|podrías|intenta|intente|procura|procure|se ruega|favor de) [que] no
    - (ruego|pido|quiero|necesito|importante|recuerda|recuerde|(asegúrate|asegúrese|cuidado|trata) de) [que] no
    - no [lo|la|se] (debes|debe|debéis|deben|deberías|(tienes|tiene|tenéis|tienen) que)
    - >-
      no [me|te|se|nos|le] [lo|la|los|las] (borres|borre|borren|elimines|elimine|eliminen|canceles|cancele|cancelen|
      cambies|cambie|cambien|toques|toque|toquen|envíes|envíe|envíen|mandes|hagas|haga|hagan|pongas|ponga|abras|abra|
      cierres|apagues|apague|enciendas|encienda|vayas|vaya a)
    - (nadie debe|que nadie|en ningún caso|bajo ningún concepto|bajo ninguna circunstancia|por ningún motivo|prohibido)
  prohibition_around:
    - no (debe|deben) ser
    - no (se toca|se tocan)
    - no (es|son) (necesario|necesaria|necesarios|necesarias|lo que (quiero|necesito|pedí|he pedido))
    - (está|están|queda) (prohibido|prohibida|prohibidos|fuera de discusión)
    - (deja|deje|dejen|dejad) ... (como está|como están|tal cual|intacto|intacta|en paz)
    - (puede esperar|(por ahora|de momento|por el momento) no (,|.))
  inability:
    - >-
      [ya] no [me|te|se|nos|le|les] [me|le|lo|la|los|las] (he|ha|han|hemos|había|hay|es|son|era|fue|soy|estoy|está|
      están|estaba|tengo|tenemos|tiene|tienen|puedo|podemos|pude|podía|consigo|conseguimos|logro|logramos|sabía|
      entiendo|recuerdo|acuerdo|encuentro|veo|oigo|escucho|recibo|recibí|recibimos|reconozco|conozco|funciona|
      funcionan|funcionó|funcionaba|va|van|anda|sirve|arranca|inicia|carga|cargan|descarga|compila|llega|llegan|llegó|
      llegaron|aparece|aparecen|sale|salen|responde|responden|contesta|contestan|abre|abren|cierra|enciende|prende|
      apaga|conecta|actualiza|sincroniza|guarda|imprime|deja|permite|acepta|reconoce|detecta|existe|coincide|calienta|
      enfría|suena|muestra|ve|oye|escucha|gusta|queda|cabe)
    - no [me|se] puede
    - no se (bloquea|desbloquea|mueve|activa|instala|ejecuta|envía|para|detiene)
    - no (sé|sabemos) (cómo|qué hacer|dónde|si|por qué|cuál|cuándo|cuánto)
    - (nunca|tampoco) [me|nos] (llegó|llega|recibí|funciona|funcionó|puedo|he|ha)
  undoing: [cancelar, cancela, cancele, cancelen, cancelación, anular, anula, anule, deshacer, detener, parar, retirar, quitar, quita, quite, eliminar, elimina, elimine, revocar, desactivar, desinstalar, dar de baja]
  mended: [reparado, reparada, reparados, reparadas, arreglado, arreglada, solucionado, solucionada]
  well: [bien, bueno, buena, buenos, buenas, correctamente]
  unaffordable: ["no (me|nos) [lo|la] (puedo|podemos) permitir", "no (puedo|podemos) (permitirme|permitirnos|permitírmelo)", "demasiado (caro|cara)"]
  delegating: ["(pide|pídele|pida|pídale|dile|dígale|recuérdale) a"]
  asking:
    - (por favor|favor de|se ruega|(te|le|les|os) (ruego|pido|agradecería)|ayúdame|ayúdeme|ayúdenme)
    - (puedes|podéis|podrías|podríais|podría|podrían|podés|puedo|podemos|(me|nos) (puede|pueden))
    - (quiero|queremos|quisiera|querría|quería|deseo|necesito|necesitamos|necesitaría|solicito|exijo|debo|debería)
    - (tengo|tenemos|hay) que
    - (me|nos) (gustaría|hace falta|urge)
    - (es|sería) posible
    - (hay (alguna forma|forma|manera) de|qué tal si|por qué no (pruebas|probamos)|asegúrate|acuérdate)
    - no [te|se|os] (olvides|olvide|olviden|olvidéis|dudes|dude|duden)
    - no [me|nos] (podrías|podríais|podrían)
    - "[ya] no (puedo|podemos|consigo|logro)"
  inquiry: [qué es, qué pasa, qué tengo, cuál, cuáles, cuándo, cuánto, cuánta, dónde, cómo, por qué,
    es (seguro|peligroso|verdad), (dime|dígame|sabes|saber|me pregunto) si]
  done: [ya (he|hemos|está|lo|la), gracias por (haber|haberme), iba a, el otro día, ayer,
    "(ya|ahora) (funciona|está (resuelto|solucionado|arreglado))"]
  greeting:
    - (hola|buenas|buenos días|buen día|buenas (tardes|noches)) [a todos|equipo|chicos|de nuevo]
    - (estimado|estimada|estimados|estimadas) (señor|señora|señores|equipo|soporte|servicio de atención al cliente)
    - (muy (señor mío|señores míos)|a quien corresponda|cómo (estás|estáis)|espero que (estés|esté|estén|estéis) bien)
    - (perdona|perdone|disculpa|disculpe|disculpen|perdón por) (la molestia|las molestias)
  sign_off:
    - "[ok|vale] [muchas|muchísimas|mil] gracias [de antemano|a todos|por (todo|(su|tu|la) (ayuda|atención))]"
    - "[reciba] un [cordial|fuerte] (saludo|abrazo)"
    - (saludos [cordiales]|atentamente|cordialmente|atte|hasta (luego|pronto|mañana)|adiós|chao|chau|buenas noches)
    - (quedo (atento|atenta|a la espera [de su respuesta])|que (tengas|tenga|tengan) [un] buen (día|fin de semana))
    - enviado desde mi (iphone|ipad|teléfono|móvil|celular|android|galaxy|tablet)
  introduction: [me llamo, mi nombre es, estimado, estimada, estimados, querido, querida]
  also: [además, por cierto, a propósito, otra cosa, una cosa más, de paso, por otro lado, ah y]
  amendment: [mejor, más bien, en su lugar, al final, que (sea|sean), (cámbialo|cámbielo) (a|al|para), qué tal]
  follow_up: [y para, y qué hay de, (lo mismo|igual|ídem) (para|con|en), "haz lo mismo (para|con|en)", "y", también,
    ahora, luego]

quoting: ['^el .{4,200} escribió: ?$', '^-* ?mensaje (original|reenviado) ?-*$', '^de: .*@']
