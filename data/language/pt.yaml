# Portuguese cues, European and Brazilian. en.yaml explains each key.
format: 1

contractions: {
  "n": não, ñ: não, naum: não, q: que, pq: porque, vc: você, vcs: vocês, tb: também, tbm: também, hj: hoje, td: tudo,
  mto: muito, qdo: quando, dps: depois, agr: agora, pf: por favor, pfv: por favor, pfvr: por favor, sff: por favor,
  pra: para, pros: para os, tá: está, tô: estou, tava: estava, obg: obrigado, vlw: valeu, cadê: onde está}

morphology:
  undoing_prefixes: [des]
  accents: {a: ãáâà, e: éê, i: í, o: óõô, u: ú, c: ç}
  suffixes: [[s, ""], [es, ""], [ões, ão], [ns, m], [ada, ado], [ida, ido], [ado, ar], [ido, er], [ido, ir]]
  verb_lemma_endings: [ar, er, ir, ôr, por]
  # A word in -o is more often a noun than "I do": "choro". So are the whole words at the end, and
  # a verb would end a list of denied things.
  non_verb_endings: [ando, endo, indo, ante, antes, ares, eres, ada, adas, idas, ados, idos, bo, co, ço, go, ho, io, jo,
    lo, mo, "no", oo, po, ro, so, to, vo, zo, ios, tos, falta, tosse, fadiga, seca, ferida, mancha, marca, falha,
    turva, esquerda, zumbido, chiado, resfriado, localizado, generalizado]
  non_name_endings: [mente, ção, ções, são, ando, endo, indo, ado, ido]
  head_comes_first: true
  sure_base_endings: [r, do]
  past_endings: [ou, eu, iu, ei, aste, este, iste, aram, eram, iram, ámos, ava, avam, ia, iam, ado, ido, eve, eito, isto]
  future_endings: [rá, rás, arão, erão, irão, arei, erei, irei, aremos, eremos, iremos, aria, eria, iria]
  infinitive_endings: [ar, er, ir, ôr]
  gerund_endings: [ando, endo, indo]

numbers:
  words: {
    zero: 0, dois: 2, duas: 2, três: 3, quatro: 4, cinco: 5, seis: 6, sete: 7, oito: 8, nove: 9, dez: 10, onze: 11,
    doze: 12, treze: 13, catorze: 14, quatorze: 14, quinze: 15, dezasseis: 16, dezesseis: 16, dezassete: 17,
    dezessete: 17, dezoito: 18, dezanove: 19, dezenove: 19, vinte: 20, trinta: 30, quarenta: 40, cinquenta: 50,
    sessenta: 60, setenta: 70, oitenta: 80, noventa: 90, cem: 100, cento: 100, duzentos: 200, trezentos: 300,
    quatrocentos: 400, quinhentos: 500, seiscentos: 600, setecentos: 700, oitocentos: 800, novecentos: 900, mil: 1000,
    meio: 0.5, meia: 0.5}
  decimal_point: [vírgula, ponto]
  joiners: [e, um]
  one: [um, uma]
  products: []
  hour: [h, hs]
  morning: [am]
  afternoon: [pm]

# "No" is "in the". A word that Spanish lists and Portuguese also has is listed here too: a Portuguese sentence that is
# taken for Spanish gains a denial.
words:
  determiner: >-
    o a os as um uma uns umas do da dos das no na nas ao aos à às num numa pelo pela pelos pelas este esta estes estas
    esse essa esses essas aquele aquela neste nesta nesse nessa deste desta desse dessa cada algum alguma alguns algumas
    nenhum nenhuma qualquer meu minha meus minhas teu tua teus tuas seu sua seus suas nosso nossa nossos nossas vosso vossa
  indefinite: um uma uns umas algum alguma
  possessive: seu sua seus suas
  preposition: >-
    a à ao aos às de do da dos das em no na nos nas num numa com por pelo pela pelos pelas para sem sobre sob entre até
    desde após durante contra perante mediante depois antes dentro atrás diante acima abaixo debaixo junto perto cerca
    como exceto excepto salvo conforme
  addressing: a à ao de do da para com por
  locative: em no na nos nas
  particle: fora embora
  linking: de do da dos das
  owning: de do da
  agent: por pelo pela
  familiar: nosso nossa meu minha
  limiting: só apenas somente
  epithet: pequeno pequena pobre coitado coitada coitadinho coitadinha
  comparing: como
  auxiliary: >-
    tenho tens tem temos têm tinha tinham tenha tido há havia houve haja sou és é somos são era eram foi foram seja
    sido estou estás está estamos estão estava estavam esteve estiveram esteja estado
  copula: sou és é somos são era eram foi foram seja estou estás está estamos estão estava estavam esteve
  verb: >-
    teve tive tiver houver estiver posso podes pode podemos podem poderia podia quero queres quer queremos querem queria
    quis gostaria devo deves deve devem preciso precisa precisamos faço faz fazem fez vem vêm parece parecem segue
    continua permanece mantém fica ficou apresenta apresentam apresentou mostra nega negam negou descarta recusa recusou
    aceita tolera dói doem sente queixa come bebe toma dorme dormiu chora respira caminha anda vomita funciona funcionam
    chega chegam chegou aparece responde abre sai passa passou vejo acho espero consigo consegue encontro sei sabe
  going: vou vais vai vamos vão ia iam irá irão
  aiming: para até
  past: era eram foi foram estava estavam esteve estiveram havia houve tinha tinham teve tive fez deu disse quis ficou
  abbreviation: sr sra srta dr dra enf aprox temp neg tel
  pronoun: ele ela
  neuter: isto isso aquilo
  plural: eles elas ambos ambas
  object: lhe lhes lo la los las
  speaker: eu nós tu você vocês
  anyone: >-
    alguém ninguém quem bebé bebê bebés bebês criança crianças menino menina meninos meninas miúdo miúda miúdos gémeos
    gêmeos grupo turma colegas amigos outros paciente utente residente
  reporting: >-
    diz dizem disse dito falou refere referem referiu relata relatou comenta comentou contou informa informou confirma
    confirmou notou notado visto viu vimos observa observou observado encontrou encontrado registado registrado medido
  giving: dá dou damos deu dei demos deram dado administra administrou administrado administrada administramos
  finding: encontrou encontrei encontrámos encontramos encontrado encontrada descobriu viu vimos visto notou observou ouviu
  tending: ajudou ajudei ajudámos ajudamos ajudado auxiliou assistiu lavou alimentou acompanhou ofereceu administrou
  kin: >-
    mãe mamã mamãe pai papá papai pais filho filha filhos esposo esposa marido mulher companheiro companheira irmão irmã
    primo prima tio tia neto neta avô avó sobrinho sobrinha amigo amiga vizinho vizinha colega dono
  person: homem senhor senhora pessoa visitante
  component: >-
    motor rolamento junta vedação correia corrente válvula filtro eixo mangueira sensor fusível cabo bateria roda pneu
    travão freio porta óleo água pressão temperatura
  staff: >-
    enfermeiro enfermeira enf doutor doutora dr dra médico médica auxiliar cuidador cuidadora educador educadora professor
    professora fisio fisioterapeuta veterinário veterinária supervisor supervisora encarregado encarregada
  # With "não" and the particles that stand between a subject and its verb.
  adverb: >-
    não se muito tão tanto demasiado demais pouco bastante algo também tampouco ainda já sempre nunca jamais mais menos
    quase apenas só somente logo agora então aliás inclusive bem mal assim cedo talvez sequer realmente completamente
    totalmente absolutamente praticamente finalmente novamente ligeiramente rapidamente tranquilamente atualmente
    provavelmente simplesmente normalmente igualmente definitivamente infelizmente afinal entretanto melhor
  calendar: >-
    segunda terça quarta quinta sexta feira sábado domingo janeiro fevereiro março maio junho julho agosto setembro
    outubro novembro dezembro natal páscoa hoje ontem anteontem amanhã
  period: >-
    manhã tarde noite madrugada dia dias jornada semana semanas mês meses ano anos hora horas h minuto minutos min bocado
    bocadinho tempo momento vez vezes viagem passeio turno
  # With "não" and "sem", which would otherwise pass for first names.
  function: >-
    não sem e ou nem mas porém contudo sim porque porquê pois enquanto quando onde que quê qual quais quanto quanta quantos
    quantas nada tudo todo toda todos todas outro outra outras muita muitos muitas me te vos mim ti si comigo dele dela
    deles delas aqui aí ali cá lá ok bom boa olá oi obrigado obrigada valeu favor desculpa desculpe nota aviso ser estar
    ter haver ah oh né cumprimentos atenciosamente tchau adeus

scopes:
  # As in es.yaml: "não" opens both a prohibition and a statement, and the longer cue hides the prohibition inside it.
  inability: {effect: denial, direction: either, reach: list, until: [limiting, presupposing]}
  # After "que", a denial leaves the noun before it standing: "um barulho que não deixa dormir".
  denial_onward: {effect: denial, direction: forward, reach: list, until: [limiting, presupposing]}

# A word written without its accent matches the accented one too: "é" would match "e", and "dê" "de".
cues:
  filler: [hã, hum, humm, hmm, ahn, ehh, ou seja, digamos, tipo assim, pois é, deixa ver]
  neutral:
    - >-
      (todo|toda|todos|todas|quase todo|quase toda|meio|meia|metade|parte|grande parte|maior parte) [o|a|os|as|do|da]
      (manhã|tarde|noite|dia|dias|semana|tempo|caminho|viagem)
    - (o (dia|tempo) todo|a (manhã|tarde|noite|semana) toda)
    - (meia|quarto de|quartos de) hora
    - e (meia|meio|um quarto)
    - (acima de tudo|antes de (tudo|mais [nada])|é tudo|mais ou menos|pouco a pouco|há pouco|pouco (antes|depois))
    - um pouco (antes|depois|mais (tarde|cedo))
    - não (só|apenas|somente|obstante|(está|é) [nada] (mal|mau))
    - (nada (mal|mau)|mais (que|do que) nunca|como nunca|de nada|do nada|como se|que nem|se bem que|nem que)
    - >-
      (sem|nenhum|nenhuma|sem (nenhum|nenhuma|qualquer|grande|grandes)) (problema|problemas|dificuldade|dificuldades|
      dúvida|ajuda|esforço|intercorrências|parar|cessar|hesitar)
    - (não|nunca) (para|param|parava|parou|deixa|deixam|deixava|deixou|cessa|tem parado) de
    - não (faz|fazia|fez) (mais nada|outra coisa) (senão|que|a não ser)
    - nunca [o|a] (vi|ouvi|tinha (visto|ouvido)) ... (tão|tanto)
    - (vai e (vem|volta)|ida e volta|para cima e para baixo|são e salvo|sã e salva)
    - (como|conforme) (de costume|sempre|normalmente|habitualmente|costuma|[o|estava] previsto)
    - (desde|que|como|em relação) [a|o|à|ao|na|no] (semana passada|(mês|ano) passado)
    - desde há ... (semanas|mês|meses|ano|anos)
    - (come|comeu|bebe|bebeu|dorme|dormiu|respira|caminha|anda|funciona|brinca|brincou) normalmente
    - o mais (rápido|rapidamente|depressa|cedo|breve) possível
    - (deve se|se deve) (a|ao|à)
    - deve (ter|estar com)
    - (passou|passaram) (mal|bem|por|pelo|pela|no|na|em|para|a (noite|manhã|tarde|ter|ser|sentir)|o (dia|tempo))
    # These deny a quality, and leave the thing itself standing.
    - >-
      não [muito] (produtiva|produtivo|irradiada|irradiado|quantificada|quantificado|aferida|medida|especificado|
      especificada|complicado|complicada|controlado|controlada|tratado|tratada|intenso|intensa|grave|doloroso|dolorosa|
      relacionado|relacionada)
    # The "se" of these is no "if".
    - >-
      (observa|observou|nota|notou|verifica|verificou|regista|registou|mantém|manteve|encontra|sente|sentiu|queixa|
      queixou|apresenta|administrou|deitou|levantou|sentou|magoou|iniciou|realizou|fez|deu) se (o|a|os|as|um|uma)
  degree: [um pouco, um pouquinho, um bocado, um bocadinho, pouco, pouquinho, muito pouco, muito, bastante, não muito]
  and: [e, "&", +, e também, assim como, bem como, além (de|do|da)]
  or: [ou, nem, ou então]
  but: [mas, porém, contudo, todavia, no entanto, mas sim, só que, ainda que, se bem que, enquanto que, de resto,
    por outro lado]
  then: [e depois, ", depois ,", depois disso, em seguida, de seguida, a seguir, posteriormente, seguido de, seguida de,
    e agora, por isso, pelo que, portanto]
  while: [enquanto, enquanto isso, ao mesmo tempo que]
  because: [porque, pois, já que, visto que, dado que, uma vez que, devido (a|à|ao), por causa (de|do|da), quando,
    assim que, logo que, apesar (de|do|da), até que]
  correction:
    - (ah|ai|ups|ops|opa|espera|peraí|desculpa|desculpe|perdão|aliás) [,] não (,|\.\.\.)
    - não [,] (peraí|desculpa|desculpe|perdão|minto|enganei me|me enganei)
    - não [,] espera ,
    - (ou melhor|melhor dizendo|(quero|quis|queria) dizer|corrijo|corrigindo|retifico|pensando (bem|melhor))
    - (ups|ops|erro meu|enganei me|me enganei|me confundi|li mal|li errado) (,|:)
    - ", (não|desculpa|desculpe|perdão|digo|aliás|espera|minto|quer dizer) ,"
    - (correção|correcção|retificação) (:|,)
  withdrawal:
    - esquece [lá]
    - (esquece|esqueça|esqueçam) (isso|isto|tudo|o que [eu] (disse|falei|escrevi|pedi))
    - (ignora|ignore|ignorem|desconsidera|desconsidere|desconsiderem) (isso|isto|tudo|o que [eu] (disse|falei|escrevi))
    - (ignora|ignore|ignorem|desconsidera|desconsidere) (a mensagem anterior|a [minha] última mensagem|esta mensagem)
    - (deixa|deixe|deixem) (para lá|lá|estar|quieto)
    - (desconsidera|desconsidere|não importa|retiro o que [eu] disse|mudei de (ideia|ideias|opinião))
    - (já não é (preciso|necessário)|não (precisa|é preciso|é necessário) mais|afinal [,] não [é preciso|precisa])
    - (não|espera|peraí|ah não) [,] (deixa [estar|para lá]|esquece|cancela [isso]|melhor não|não (faças|faça) isso)
    - ([é] melhor não|(espera|peraí|ah|aliás) [,] não|pensando (bem|melhor) [,] [melhor] não)
    - ((enganei me|me enganei) (de|na|no) (chat|conversa|pessoa|janela)|(conversa|mensagem|janela) errada|chat errado)
  denial: [não, nunca, jamais, nada, ninguém, nenhum, nenhuma, nem, nem sequer, tampouco, já não, quase nunca, raramente,
    de jeito nenhum, de modo (algum|nenhum)]
  denial_onward: [que não]
  absence:
    - (nega|negam|negou|negava|negando)
    - (negativo|negativa|negativos|negativas|neg) para
    - (ausência|livre|isento|isenta|desprovido|desprovida) de
    - (descarta|descartam|descartou|descartamos|exclui se|excluiu se|se exclui)
    - >-
      (não|nem) (apresenta|apresentam|apresentou|apresentava|refere|referia|referiu|relata|relatou|mostra|evidencia|
      manifesta|manifestou)
    - >-
      não se (observa|observam|observou|observaram|verifica|verificam|verificou|nota|notam|evidencia|evidenciam|deteta|
      detetam|detecta|detectam|palpa|palpam|ausculta|auscultam|identifica|identificam|visualiza|visualizam|constata)
    - não (foi|foram) (observado|observada|observados|observadas|detetados|detectados|relatados|registados|registrados)
    - não [se] (queixa|queixou|reclama|reclamou|acompanha) de
    - >-
      (sem|não há|nenhum|nenhuma|nem) [outros|outras|qualquer|quaisquer] (sinal|sinais|evidência|evidências|indícios|
      vestígios|sintoma|sintomas|episódios|presença|antecedentes|história|histórico|queixa|queixas|relato) de
  disbelief:
    - não (acho|achamos|creio|acredito|acreditamos|penso|pensamos|diria|(me|nos) (parece|consta))
    - (não|nunca) (acha|acredita|pensa|parece|consta|digo|disse|falei|estou (a dizer|dizendo)) que
    - não é (verdade|provável) [que]
    - (não é|é (falso|mentira|improvável|pouco provável)|ninguém (diz|disse|acha)|nada (indica|sugere)) que
    - não há (motivo|motivos|razão) para (crer|pensar|achar|suspeitar)
    - (em (nenhum momento|momento (algum|nenhum))|de (forma|maneira) (alguma|nenhuma)|tudo menos)
  denial_after:
    - (é|era|foi) (falso|mentira|[um] (falso alarme|alarme falso)|infundado|infundada)
    - (não é verdade|(ele|ela) nega [isso] (,|.)|nem pensar|nada disso|longe disso|muito pelo contrário)
  presupposing:
    - >-
      (melhora|melhoria|melhoras|melhorias|piora|agravamento|mudança|mudanças|aumento|diminuição|redução|alívio)
      (de|do|da|dos|das|no|na)
    - (causa|causas|motivo|origem|explicação|tratamento|medicação|remédio|nada) (do|da|dos|das|para (o|a|os|as))
    - (incomodado|incomodada|preocupado|preocupada|afetado|afetada|internado|internada) (por|pelo|pela|com (o|a))
    - (alivia|aliviou|ajudou com|explica) (o|a|os|as)
    - (queixa|queixou|reclama|reclamou|fala|falou) (do|da|dos|das)
  given: ["(recorre|comparece|chega|admitido|admitida|internado|internada) (com|por)", agora, hoje, atualmente]
  no_answer:
    - (não|nenhum|nenhuma|nada|ausente|ausentes|negativo|negativa|neg|nega|negado|negada|(0|zero) vezes)
    - não (presente|apresenta|refere|tem|há|observado|observada|se observa|consta|se aplica|aplicável)
  yes_answer: [sim, s, presente, presentes, positivo, positiva, pos]
  lack:
    - (sem|s /|zero|(em vez|ao invés|em lugar|no lugar|longe) (de|do|da))
    - (recusa|recusam|recusou|recusava|recusado|recusando|rejeita|rejeitou|evitou)
    - (recusa|recusou|recusava|nega|negou) se a
    - se (recusa|recusou|nega|negou) a
    - (saltou|pulou) (o|a)
    - (impossível|incapaz de|esqueceu [se] de)
    - (finge|fingiu|fingia|fingindo|simula|simulou)
    - (alérgico|alérgica) (a|à|ao|aos|às)
    - (recuperado|recuperada|curado|curada|recuperou [se]) (de|do|da)
    - (demasiado ... para|demais para)
  ceased:
    - (desapareceu|desapareceram|desaparecido|desaparecida|sumiu|sumiram|cessou|cessaram|cedeu|cederam|regrediu|sarou)
    - (resolvido|resolvida|resolvidos|resolvidas|curado|curada|descartado|descartada|descartados|descartadas)
    - (cancelado|cancelada|anulado|anulada|adiado|adiada|desmarcado|desmarcada|suspenso|suspensa|negativo|negativa)
    - (passou|passaram|parou|pararam|foi [se] embora)
    - (deixou|deixaram|parou|pararam) de
    - (está|estão) (ausente|ausentes)
  mending:
    - (melhor|pior|melhora|melhorou|melhorado|piora|piorou|diminui|diminuiu)
    - (cede|cedem|cessa|passa|passam|baixa|baixou|desaparece|some|vai embora)
  question:
    - (sabes|sabe|sabem|saber|pergunta|perguntam|perguntou|pergunto|verificar|confirmar|ver|avaliar) se
    - não (sei|sabe|sabemos|(é|está) claro|tenho [a] certeza [de]) se
    - será que
  question_opener: [quem, por que, porquê, porque é que, quantos, quantas, qual, quais, onde, a que horas, que horas,
    (o que|como|quando|quanto) é que, como (foi|está|correu)]
  question_tag: [né, certo, não é, não foi, não, ou não, não é verdade, pois não]
  plan:
    - (deve|devem|devo|devemos|deveria|deveriam|devia|deverá|teria|oxalá|tomara|quem me dera)
    - (tem|têm|tenho|temos|tinha|terá) (que|de)
    - (quer|querem|queria|deseja|pretende|tenciona|planeia|planeja|espero|esperamos|gostaria|precisa|necessita|pede)
    - (intenção|à espera|na espera|é hora|está na hora|ficou) de
    - (prestes a|aguarda|aguardando)
    - (previsto|prevista|previstos|programado|programada|planeado|planejado|prevê se|prometeu|sonhou)
    - (marcado|marcada|agendado|agendada|pronto|pronta) para
    - (o plano|a ideia) é
    - (vai|vão|vou|vamos) (ser|ter|estar)
  future:
    - (amanhã|depois de amanhã|em breve|brevemente|logo (à noite|à tarde|mais))
    - (próximo|próxima) (semana|mês|ano|vez|segunda|terça|quarta|quinta|sexta|sábado|domingo)
    - (semana|mês|ano|segunda|terça|quarta|quinta|sexta|feira|sábado|domingo) que vem
    - (daqui a|para a semana|para o ano)
  habit:
    - (costuma|costumam|costumo|normalmente|habitualmente|geralmente|em geral|por norma|tende a|propenso a|propensa a)
    - (todo|toda|todos os|todas as) (inverno|invernos|verão|verões|primavera|primaveras|outono|outonos|ano|anos)
    - (todos os|aos) (sábados|domingos|fins de semana)
    - (todas as|às) (segundas|terças|quartas|quintas|sextas)
  long_ago:
    # "Há dois meses" alone also means "for two months now".
    - (teve|tive|tiveram|foi|fez|esteve|houve|sofreu) ... (há|faz) ... (semanas|mês|meses|ano|anos|muito tempo)
    - (há|faz) ... (semanas|mês|meses|ano|anos|muito tempo) [,] (teve|tive|tiveram|foi|fez|esteve|houve|sofreu)
    - (semanas|mês|meses|ano|anos|tempos) atrás
    - (semana|mês|ano|inverno|verão|primavera|outono) (passado|passada)
    - (em|quando [era]) (pequeno|pequena|criança|jovem|bebé|bebê)
    - (no passado|na [sua] (infância|juventude)|naquela (época|altura)|antigamente)
  history: ["(antecedente|antecedentes) [pessoais] (de|:)", "(história|histórico|historial) [prévia|prévio|pregressa] de",
    costumava, costumavam]
  relative: ["(antecedente familiar|antecedentes familiares|(história|histórico) familiar) [de|:]", casos na família de]
  hypothesis:
    - (para|a fim de) (prevenir|evitar|descartar|excluir|despistar)
    - a (descartar|excluir|despistar)
    - (prevenção|profilaxia) (de|do|da|para)
    - (pode|podem|poderia) (causar|provocar|dar|levar a)
    - (folheto|informação|informações|conselhos|orientações|orientado|orientada|palestra|artigo) (sobre|acerca de)
  request:
    - (por favor|por gentileza|[se] faz favor|favor|pede se|solicita se|peço|lembrete)
    - (podes|podias|poderias|(você|vocês|alguém) (pode|podem|poderia))
    - (lembra te|lembre se|lembrem se|lembrar|certifica te|certifique se) (de|que)
    - não [te|se] (esqueças|esqueça|esqueçam|esquecer)
    - (pede|pedem|pediu|recomenda se|aconselha se) (que|para)
    - (vigiar|vigiem|atenção (a|à|ao)|(atento|atenta|atentos) (a|à|ao)|ficar de olho)
  request_opener:
    - (deem|dêem|faça|façam|ponha|ponham|põe|coloque|traga|tragam|ligue|liguem|chame|chamem|deixe|deixem|ofereça)
    - (avise|avisem|vigie|verifique|verifiquem|observe|observem|mantenha|mantenham)
    - (controlar|verificar|observar|avaliar|monitorar|monitorizar|administrar|avisar|chamar|evitar|dar|oferecer)
    - não [lhe|o|a|os|as] (deem|dêem|dar|deixes|deixe|deixem|ponhas|ponha|ponham|acordes|acorde|acordem)
  # "Se" alone is as often "oneself".
  condition:
    - >-
      se [não] (ele|ela|eles|elas|eu|nós|tu|você|vocês|alguém|isso|isto|o|a|os|as|um|uma|ainda|já|houver|tiver|tiverem|
      tivesse|for|forem|fosse|estiver|estivesse|ficar|fizer|der|puder|quiser|precisar|continuar|persistir|voltar|piorar|
      melhorar|passar|aparecer|surgir|apresentar|sentir|subir|necessário|preciso|possível|sim|por acaso)
    - caso [não] (ele|ela|eles|elas|você|o|a|haja|tenha|seja|esteja|apresente|sinta|volte|continue|persista|contrário)
    - ((em|no) caso de|a menos que|a não ser que|contanto que|sempre que|supondo que)
  hedge: [talvez, se calhar, possível, possíveis, possivelmente, provável, provavelmente, pode (ser|ter|estar), poderá,
    suspeita de, suspeita se, risco de, duvido, duvidoso, duvidosa, "não tenho [a] certeza",
    "não (se (descarta|exclui|pode (descartar|excluir))|descarto|descarta|excluo)"]
  suspected: [suspeito, suspeita, suspeitada, presumido, presumida, (a|por) confirmar]
  excluded: [(excluído|excluída|excluídos|excluídas|despistado|despistada), (descarta|exclui|descartou|excluiu) se]
  sought: [(pesquisa|rastreio|despiste) de, à procura de]
  awaited: ["à espera (de|do|da)", (aguarda|aguardando|aguardamos|a aguardar)]
  awaited_after:
    - (encomendado|encomendada|solicitado|solicitada|pendente|pendentes|agendado|agendada|previsto|prevista)
    - "por (fazer|substituir|trocar)"
  agenda:
    - (a fazer|por fazer|pendente|pendentes|plano|planeado|planejado|próximos passos)
    - (tarefas|trabalhos) (pendentes|previstos|previstas)
  normal: [(normal|normais|ok|intacto|intacta), "dentro (do|dos|da) (normal|limites|normalidade)"]
  test_of: [(teste|ensaio) (de|do|da)]
  failing: [positivo, positiva, falhou, anormal]
  tick: ["x", feito]
  severity: [(leve|ligeiro|ligeira|forte|alto|alta|grave)]
  relative_pronoun: [que]
  about: [sobre, preocupado, preocupada]
  before_year: [em]
  see_subject: ["(ver|conforme|no) [o] assunto", urgente]
  attempt: ["quase [que|se]", "por pouco não", (tentou|tenta|tentado|tentando)]
  when: [depois (de|do|da), após, antes (de|do|da), desde, até]
  during: [durante, ao longo (de|do|da), (na|à) hora (de|do|da)]
  too: [também, tampouco, igual, igualmente, idem, o mesmo, a mesma coisa]
  with: [com, junto (com|de), juntamente com, na companhia de]
  except: [exceto, excepto, salvo, menos (o|a|os|as), tirando, à exceção (de|do|da), com exceção (de|do|da),
    ao contrário (de|do|da), sem contar, mas não]
  clock: [às, das, pelas, por volta das, desde as, até às]
  prohibition: [não, já não, nunca, jamais, nem, nada de, evita, evite, evitem, evitar]
  prohibition_anywhere:
    - (em vez de|ao invés de|em lugar de|sem necessidade de|(abstenha|abster) se de|nem (penses|pense) em|escusas de)
    - não (é (preciso|necessário)|há necessidade de|vale a pena|tenho [a] intenção de|se trata de|vou|vamos)
    - não [me|nos] (interessa|interessam)
    - não [o|a|os|as|me] (quero|queremos|queria|desejo|desejamos|preciso|precisamos|precisa|precisas|pretendo|tenciono)
    - (não|nunca) [te|lhe|vos|o|a] (estou (a pedir|pedindo|à procura|procurando)|peço|pedi|solicitei)
    - (prefiro|preferia|preferiria|preferimos|melhor|podes|tenta|tente|procure|favor) [que] [você] não
    - (peço|quero|preciso|importante|(lembra te|lembre se|certifique se) de) [que] [você] não
    - (peço|pedi|cuidado|atenção) para não
    - não [o|a|se] (deves|deve|devem|devias|deveria|(tens|tem|têm) (de|que))
    - >-
      não [me|te|se|nos|lhe|o|a|os|as] (apagues|apague|apaguem|elimines|elimine|exclua|remova|canceles|cancele|cancelem|
      mudes|mude|alteres|altere|mexas|mexa|toques|toque|envies|envie|enviem|mandes|mande|faças|faça|façam|ponhas|ponha|
      abras|abra|feches|feche|ligues|ligue|desligues|desligue|acendas|acenda|uses|use)
    - (ninguém deve|em (caso|hipótese|circunstância) (algum|alguma|nenhum|nenhuma)|em nenhuma (hipótese|circunstância))
    - (é proibido|não é para)
  prohibition_around:
    - não (deve|devem) ser
    - não (é|são) (necessária|necessários|necessárias|o que [eu] (quero|preciso|pedi))
    - (está|estão|fica) (proibido|proibida|proibidos|fora de (questão|cogitação))
    - (deixa|deixe|deixem) ... (como está|como estão|intacto|intacta|em paz)
    - (pode esperar|(por agora|por enquanto|para já) não (,|.))
  inability:
    - >-
      [já] não [me|te|se|nos|lhe|o|a|os|as] (há|havia|houve|é|são|era|foi|foram|sou|estou|está|estão|estamos|estava|
      tenho|temos|tem|têm|posso|podemos|pude|podia|consigo|consegue|conseguimos|consegui|sei|sabemos|sabia|entendo|
      entendi|percebo|lembro|encontro|acho (o|a|meu|minha)|vejo|ouço|oiço|recebo|recebi|recebemos|reconheço|conheço|
      funciona|funcionam|funcionou|funcionava|vai|anda|serve|arranca|inicia|carrega|carregam|compila|roda|chega|chegam|
      chegou|chegaram|veio|aparece|aparecem|apareceu|sai|responde|respondem|atende|atendem|abrem|ligam|conecta|atualiza|
      sincroniza|permite|aceita|reconhece|deteta|detecta|existe|bate|aquece|esquenta|arrefece|gosto|cabe|dá para)
    - (nunca|nem) [me|nos] (chegou|chega|recebi|funciona|funcionou|consigo|consegui)
    # In speech these are orders as well ("não liga a luz"), so they count where they have no object.
    - não (liga|desliga|abre|fecha|acende|apaga|imprime|toca|entra) (mais|nem|desde|de jeito nenhum|,|.|!)
    - não (me|nos) deixa
  undoing: [cancelar, cancela, cancele, cancelem, cancelamento, anular, anula, anule, desfazer, parar, pare, retirar, remover, remova, apagar, eliminar, revogar, desativar, desinstalar, desmarcar]
  mended: [reparado, reparada, consertado, consertada, corrigido, corrigida]
  well: [bem, bom, boa, bons, boas, correto, correta]
  unaffordable: ["não tenho dinheiro para", "(caro|cara) demais", "demasiado (caro|cara)"]
  delegating: ["(pede|peça|diz|diga|lembra|lembre) (a|ao|à)"]
  asking:
    - (por favor|por gentileza|[se] faz favor|favor|peço|agradecia|agradeceria|(ajuda|ajude|ajudem) me|me (ajuda|ajude))
    - (podes|podias|poderias|poderia|poderiam|podem|consegues|posso|podemos|(você|vocês) (pode|podem|consegue)|pode me)
    - (quero|queremos|queria|gostaria|gostava de|desejo|preciso|precisamos|precisava|necessito|solicito|exijo|devo)
    - (tenho|temos) (que|de)
    - (é|seria|era) possível
    - (há (alguma forma|forma|maneira) de|tem como|dá para|que tal|certifica te|certifique se|lembra te|lembre se)
    - não [te|se] (esqueças|esqueça|esqueçam|esquece de|hesites|hesite|hesitem)
    - não [me|nos] (podias|poderias|poderia|poderiam)
    - "[já] não (posso|podemos|consigo|conseguimos)"
  inquiry: [o que, qual, quais, quando, quanto, quanta, onde, como, por que, será que, é (seguro|perigoso|verdade),
    (diz me|diga me|me diz|me diga|sabes|saber|pergunto me|me pergunto) se]
  done: [já (fiz|foi|está|resolvi|consegui), (obrigado|obrigada) por (ter|teres|terem), eu ia, no outro dia, ontem,
    "(já|agora) (funciona|está (resolvido|a funcionar|funcionando))"]
  greeting:
    - (olá|oi|boas|bom dia|boa (tarde|noite)) [a todos|pessoal|equipa|equipe|gente|de novo]
    - (prezado|prezada|prezados|caro|cara|caros|exmo|exma|exmos) [.] (senhor|senhora|senhores|equipa|equipe|suporte)
    - (a quem possa interessar|tudo bem \?|como (estás|vai você)|espero que (estejas|esteja|estejam|se encontre) bem)
    - (desculpa|desculpe|desculpem|peço desculpa) (o incómodo|o incômodo|pelo incómodo|pelo incômodo|incomodar)
  sign_off:
    - "[ok] [muito|desde já] (obrigado|obrigada|grato|grata) [desde já|a todos|por tudo|pela [sua|tua] (ajuda|atenção)]"
    - (agradeço (desde já|a atenção)|desde já agradeço|valeu)
    - "[com] [os] [meus] [melhores] cumprimentos"
    - (atenciosamente|cordialmente|att|[um] [grande] abraço|abraços|beijos|beijinhos|tchau|adeus|boa noite)
    - (até (logo|breve|já|amanhã)|(fico no aguardo|aguardo (resposta|retorno))|bom (fim de semana|trabalho))
    - (tenha|tenham) um (bom|ótimo) dia
    - enviado (do|de) meu (iphone|ipad|telefone|telemóvel|celular|android|galaxy|tablet)
  introduction: [chamo me, me chamo, "[o] meu nome é", prezado, prezada, prezados, exmo, exma, querido, querida]
  also: [além disso, já agora, a propósito, outra coisa, mais uma coisa, aproveitando, ah e]
  amendment: [afinal, melhor, em vez disso, na verdade, que tal, (muda|mude) para]
  follow_up: [e para, e quanto (a|à|ao), (o mesmo|a mesma coisa|igual|idem) (para|com|em|no|na),
    "(faz|faça) o mesmo (para|com|em|no|na)", e, também, agora, depois]

quoting: ['^(em|no dia) .{4,200} escreveu: ?$', '^.{4,200} escreveu (em|no dia) .{4,60}: ?$',
  '^-* ?mensagem (original|encaminhada|reencaminhada) ?-*$', '^de: .*@']
