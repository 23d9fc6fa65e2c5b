# French cues. en.yaml explains each key.
format: 1

contractions: {
  "aujourd'hui": aujourdhui, "quelqu'un": quelquun, "p'tit": petit, "p'tite": petite, ptit: petit, ptite: petite,
  "s'il": si il, "s'ils": si ils, s: se, "n": ne, j: je, qu: que, d: de, l: le, jai: je ai, cest: ce est, cetait: ce était, pis: puis, sest: se est,
  na: ne a, nest: ne est, bcp: beaucoup, pr: pour, ds: dans, tt: tout, qq: quelques, qqs: quelques}
elisions: {d: de, l: le, "n": ne, s: se, j: je, m: me, t: te, c: ce, qu: que, jusqu: jusque, lorsqu: lorsque, puisqu: puisque}

morphology:
  undoing_prefixes: [dé, dés]
  accents: {e: éèêë, a: àâ, i: îï, o: ô, u: ûù, c: ç}
  suffixes: [[s, ""], [x, ""], [ée, é], [é, er], [i, ir], [ie, ir], [ue, u]]
  irregular: {lit: lire, joue: jouer, joues: joue, danse: danser, chante: chanter, pleure: pleurer, peint: peindre, fait: faire}
  verb_lemma_endings: [er, ir, re]
  non_verb_endings: [ant, es, ère, ères, ers, irs]
  non_name_endings: [ment, tion, ait, aient]
  negator_follows_verb: true
  head_comes_first: true
  elided_before: aeiouyh
  plural_endings: [s]
  sure_base_endings: [r]
  past_endings: [é, ée, és, ées, i, ie, is, it, u, ue, aient, ert]
  future_endings: [ra, ront, rai, rons, rez, rait, raient]
  infinitive_endings: [er, ir, dre, ttre, aire, oire, lire]

numbers:
  words: {
    zéro: 0, un: 1, une: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10, onze: 11,
    douze: 12, treize: 13, quatorze: 14, quinze: 15, seize: 16, vingt: 20, vingts: 20, trente: 30, quarante: 40,
    cinquante: 50, soixante: 60, septante: 70, huitante: 80, nonante: 90, cent: 100, cents: 100, mille: 1000,
    demi: 0.5, demie: 0.5, quart: 0.25}
  decimal_point: [virgule, point]
  joiners: [et]
  products: [[4, 20]]
  hour: [h, heure, heures]
  named_hours: [midi, minuit]

words:
  determiner: le la les un une des du au aux ce cet cette ces mon ma mes ton ta tes son sa ses notre nos votre vos leur leurs chaque quelques aucun aucune
  indefinite: un une des du
  possessive: son sa ses leur leurs
  preposition: >-
    à de du des au aux pour avec chez dans sur sous par en vers après avant pendant depuis jusque entre contre comme
    devant derrière près durant dès lors
  addressing: à a de pour avec chez sur par
  locative: dans en au
  linking: de du des au aux à
  owning: de
  agent: par
  familiar: notre mon ma
  limiting: juste seulement
  epithet: petit petite pauvre
  comparing: comme
  auxiliary: >-
    a ai as ont avons avez avait avais avaient aura auront aurait est es suis sont sommes êtes était étais étaient été
    sera seront serait eu
  copula: est es suis sont sommes était étais étaient été
  verb: va vont vient viennent fait font semble paraît peut veut doit joue dort lit danse chante pleure reste se ne
  going: va vont vais vas allons allez allait
  aiming: pour
  past: était étais étaient avait avais avaient
  abbreviation: mme mlle dr env temp
  pronoun: il elle
  neuter: ça cela
  plural: ils elles
  object: lui leur
  speaker: je nous on tu vous
  anyone: >-
    quelquun personne chacun bébé bébés enfant enfants garçon garçons fille filles jumeaux jumelles groupe section
    copain copains copine copines loulous monde petits grands moyens autres
  reporting: >-
    dit disent signale signalé prévient prévenu confirme confirmé indique raconte remarqué constaté noté vu trouvé
    observé entendu relevé mesuré
  giving: donné donnée donnés donne administré administrée
  finding: trouvé retrouvé découvert aperçu vu remarqué observé entendu
  tending: aidé assisté lavé douché baigné nourri accompagné administré
  kin: >-
    mère maman père papa parents fils fille épouse époux mari femme conjoint conjointe frère sœur soeur cousin cousine
    tante oncle neveu nièce ami amie voisin voisine collègue
  person: homme dame monsieur personne résident résidente patient patiente visiteur camarade
  component: >-
    moteur roulement palier joint courroie chaîne vanne filtre arbre accouplement réducteur rouleau tuyau flexible
    capteur fusible disjoncteur câble batterie roue pneu frein vérin réservoir porte huile eau graisse air pression
    température niveau alarme
  staff: infirmier infirmière docteur dr médecin soignant soignante auxiliaire kiné vétérinaire éducateur éducatrice
  adverb: >-
    très bien trop aussi encore toujours déjà enfin vraiment juste seulement presque assez plutôt super hyper si même
    finalement complètement totalement franchement carrément beaucoup peu vite direct directement rapidement maintenant
    ensuite alors donc souvent apparemment également longtemps tellement quasiment
  calendar: >-
    lundi mardi mercredi jeudi vendredi samedi dimanche janvier février mars mai juin juillet août septembre octobre
    novembre décembre noël pâques halloween aujourdhui hier demain
  period: matin matinée midi aprem soir soirée nuit jour jours journée semaine mois année heure heures h minute minutes min mn temps moment fois trajet promenade balade sortie cycle traite coup
  function: >-
    ne pas plus jamais rien et ou mais ni que qui quoi dont où car y me te se ça cela moi toi eux tout tous toute toutes oui
    non ok bon bonjour coucou merci pardon voilà voici note info rappel attention quand comment pourquoi combien là ici
    être avoir t ah oh bref sinon sien sienne siens siennes net bilan transmission transmissions
    cordialement cdlt

cues:
  filler: [euh, heu, euhh, hum, ben, bah, hein, voilà, genre, du coup, tu vois, voyons voir, bon ben, figurez vous que, figure toi que, dis donc, dites donc, en tout cas]
  neutral:
    - >-
      (tout|toute|tous|toutes|presque tout|presque toute|la moitié de|une partie de|la plus grande partie de|les trois quarts de|un quart de)
      (le|la|les|ce|cette) (matin|matinée|après midi|aprem|soir|soirée|nuit|jour|jours|journée|semaine|temps|long|trajet|monde|deux|trois)
    - (tout|toute|tous|toutes) (seul|seule|seuls|seules|de suite|de même|à coup|à fait|à le heure|doucement|ensemble|deux)
    - (quart|quarts) de heure
    - et (demi|demie|quart)
    - demi heure
    - après midi
    - (du tout|à peu près|peu à peu|peu après|sous peu)
    - un peu (plus tard|plus tôt|avant|après)
    - (sans|aucun|aucune|pas de) (problème|souci|soucis|difficulté|mal|aide|arrêt|cesse|doute|broncher|hésiter|interruption)
    - (arrête|arrêtait|arrêtent|cesse|cessait) (pas|plus) de
    - (pas|jamais) (arrêté|cessé) de
    - pas (mal|seulement|plus)
    - (ce est tout|comme tout|comme pas possible|comme jamais|comme prévu)
    - (non stop|non seulement|rien que|en plus|de plus en plus|plus tard|plus tôt|plus de une|plus de deux|le plus|la plus)
    - (quand même|comme si|même si|va et vient)
    - (est|était|sont|étaient) si
    - (ça|cela) ne [a] (arrête pas|cesse pas|pas arrêté|pas cessé) de
    - (ça|cela) ne est pas mal
    - ne (a|ont) jamais (arrêté|cessé) de
    - (comme|(plus|moins|mieux|autant|aussi) ... que) de habitude
    - (depuis|que|comme) (la semaine dernière|le mois dernier|le an dernier|le année dernière)
    - (mange|mangé|boit|bu|dort|dormi|respire|marche|fonctionne|joue|joué) normalement
  degree: [un peu, un petit peu, un tout petit peu, très peu, peu, beaucoup, à peine, pas beaucoup]
  and: [et, "&", +, ainsi que, et aussi, comme pour, comme chez]
  or: [ou, ni]
  but: [mais, par contre, en revanche, cependant, pourtant, alors que, tandis que, sinon, bien que]
  then: [puis, et puis, ensuite, et ensuite, et après, après ça, après quoi, suivi de, suivie de, donc]
  while: [pendant que, tout en, en même temps que]
  because: [parce que, car, à cause de, puisque, quand, lorsque, dès que, malgré, vu que]
  correction:
    - (ah|oh|enfin|pardon|oups|attends|attendez|en fait) [,] non
    - non [,] (erreur|excuse|excusez moi|pardon|attends|attendez|en fait|plutôt|désolée|désolé)
    - je (veux|voulais) dire
    - (ou|enfin) plutôt
    - (que dis je|je ai mal lu|je rectifie|je corrige|rectification|correction|erreur de ma part|je me trompe|autant pour moi|au temps pour moi)
    - je me suis (trompé|trompée)
    - ", (non|enfin|pardon|oups) ,"
    - ", plutôt"
    - ", non (il|elle|ce)"
    - (pardon|oups)
    - non (je me trompe|je me suis (trompé|trompée)|je (veux|voulais) dire|je rectifie|je corrige|que dis je)
  withdrawal:
    - (laisse|laissez) tomber
    - (oublie|oubliez|ignore|ignorez) (ça|cela|tout ça|ce que je (ai dit|ai écrit|viens de dire)|ce message)
    - (oublie|oubliez|ignore|ignorez) (mon|le) (dernier message|message précédent)
    - (je ne ai rien dit|je retire [ce que je ai dit]|je ai changé de avis)
    - (ne en (tiens|tenez) pas compte|ce ne est plus la peine|plus la peine)
    - >-
      ([ah|enfin|en fait] non|en fait|finalement|attends|attendez) [,]
      ((laisse|laissez) [tomber]|(oublie|oubliez) [ça]|annule|annulez|ne (fais|faites) rien)
    - (en fait|finalement) [,] (pas besoin|pas la peine|plus besoin)
    - (mauvaise (conversation|fenêtre|personne)|mauvais destinataire|erreur de destinataire)
  denial:
    - (pas|jamais|aucun|aucune|guère|non|ni|nullement|néant|plus aucun|plus aucune|plus du tout)
    - ne ... (plus|rien|point)
    - (veut|veulent|voulait|voulaient) [toujours|vraiment] (pas|plus|rien)
    # These tell of something, and hide the `prohibition` inside them.
    - (ça|cela) ne ... (pas|jamais|rien|plus)
    - ne [se|y|en|le|la|les|lui] (a|ai|ont|avons|est|sont|avait|était) ... (jamais|rien|plus)
    - ne [se] (veut|peut|fait|dit|mange|boit|dort|tousse|pleure|vomit|saigne|souffre|plaint) ... (jamais|rien|plus)
    - >-
      ne [se|me|le|la|les|y] (marche|marchent|fonctionne|fonctionnent|arrive|peux|sais|vois|reçois|répond|parviens)
      [toujours|vraiment] (pas|jamais|rien|plus)
    - ne se (ouvre|affiche|allume|lance|charge|connecte) [toujours] (pas|jamais|plus)
    - ne (ai|avons) [toujours] pas
  absence:
    - (nie|nient|nié|dément) [tout|toute|avoir]
    - (négatif|négative) pour
    - (absence|exempt|exempte|dépourvu|dépourvue|indemne) de
    - (aucun|aucune|pas de|sans) [autre] (signe|signes|trace|traces|symptôme|symptômes|épisode|notion|plainte) de
    - ne (présente|signale|rapporte|décrit) (pas de|aucun|aucune)
  disbelief:
    - (pense|pensons|crois|croit|croyons|dis|dirais|prétends) pas [vraiment] que
    - (pas|jamais) (dit|prétendu|vrai|le impression) que
    - (semble|paraît|dirait) pas que
    - (faux|peu probable|aucune raison de (penser|croire)|rien ne (indique|montre|prouve)|personne ne (dit|a dit)) que
    - (à aucun moment|en aucune façon|en aucune manière|loin de être)
  denial_after:
    - (est|était) (faux|une fausse alerte|infondé|infondée|exclu|exclue|démenti)
    - (ce [ne] est pas vrai|(il|elle) le nie)
  presupposing:
    - (amélioration|aggravation|changement|évolution|augmentation|diminution) (de|du|des|pour|dans|concernant)
    - (gêné|gênée|dérangé|dérangée|perturbé|perturbée|inquiété|inquiétée) par
    - (cause|origine|raison|explication) (de (la|le|son|sa|ses|cette)|du|des)
    - (traitement|médicament) (pour|contre)
    - (admis|admise|hospitalisé|hospitalisée|traité|traitée) pour
  given: ["(se présente|consulte|admis|admise) (avec|pour)", maintenant, actuellement, aujourdhui, ce jour]
  no_answer:
    - (non|n|aucun|aucune|néant|négatif|négative|nég|(0|zéro) fois)
    - ": (absent|absente|absents|absentes|faux)"
    - non (observé|observée|constaté|constatée|retrouvé|retrouvée|applicable)
  yes_answer: [oui, o, positif, positive, ": (présent|présente|vrai)"]
  lack:
    - (sans|zéro|plus de|au lieu de|plutôt que|loin de|absence de|hors de question)
    - (refusé|refusée|refuse|refusait|refusent|refus|sauté|zappé|raté|loupé|oublié|évité)
    - (impossible|pas moyen) de
    - (semblant|mine) de
    - allergique (à|au|aux)
  ceased: [négatif, négative, disparu, disparue, disparus, disparues, "(est|sont) (tombée|retombée|redescendue|passée|partie|partis)", cessé, guéri, guérie, annulé, annulée, reporté, reportée]
  mending: [mieux, pire, amélioré, améliorée, améliore, baissé, baisse, diminué, diminue, cesse, guérit, disparaît]
  question:
    - est ce que
    - (a|est|ont|sont|avait|était|va|faut|peut|doit|as|avez) [t] (il|elle|ils|elles|on|tu|vous) (bien|déjà|pris|eu|été|fait)
    - (sais|savez|sait|savoir|demande|demandé|vérifier|vérifie|voir|dire) [tu|vous|pas] si
  question_opener: [qui, pourquoi, combien, comment, à quelle heure, quel, quelle]
  question_tag: [non, ne est ce pas, ou pas, ce est ça]
  plan:
    - (va|vont|vais|allons) [pas] être
    - (doit|doivent|devra|devrait|devait|faut|faudra|faudrait|sera|seront|aura|auront|aurait|fera|feront|ira|iront)
    - (veut|veulent|voulait|voudrait|aimerait|aimerais|voudrais|pourvu que|souhaite|espère|espérons|compte|réclame|réclamé|a envie de|a besoin de|hâte de)
    - (prévu de|prévu que|prévoit|prévoir|sur le point de|le heure de|rêvé)
  future: [demain, ce soir, (semaine|fois) prochaine, "(lundi|mardi|mercredi|jeudi|vendredi|mois) prochain", bientôt, prévu, prévue, prévus, au programme]
  habit:
    - (de habitude|habituellement|de ordinaire|en général|généralement|normalement|en temps normal)
    - (a|ont) (tendance à|le habitude de)
    - (chaque|tous les|toutes les) (hiver|hivers|été|étés|printemps|automne|année|ans|week end|week ends)
    - (chaque|tous les) (lundi|lundis|mardi|mardis|mercredi|mercredis|jeudi|jeudis|vendredi|vendredis)
  long_ago:
    - il y a (un|deux|trois|quatre|cinq|six|dix|quelques|plusieurs|des|1|2|3|4|5|6|10) (an|ans|années|mois|semaines)
    - (semaine|année) (dernière|passée)
    - (mois|an|hiver|été|automne|printemps) dernier
    - (autrefois|par le passé|dans le passé|à le époque|dans (le|son) enfance|étant (petit|petite|bébé|enfant|jeune))
    - quand (il|elle) était (petit|petite|bébé|enfant|jeune)
  history: ["(antécédent|antécédents|atcd) [de]", anciennement, avait le habitude de]
  relative: ["(antécédent familial|antécédents familiaux|atcd familiaux|histoire familiale) [de]"]
  hypothesis:
    - (pour|afin de) (prévenir|éviter|écarter|exclure)
    - (prévention (de|du|des)|(peut|peuvent|pourrait) (causer|provoquer|entraîner))
    - (brochure|dépliant|conseils|formation|article) sur
  request:
    - (merci de|prière de|veuillez|pense à|pensez à|penser à|si il (te|vous) plaît|stp|svp|à donner|à faire|à prendre|à changer)
    - (oublie|oubliez|oublier) pas
    - (peux tu|pouvez vous|tu peux|vous pouvez|pourrais tu|pourriez vous|tu pourrais|tu pourras|demande de|demandé de|demande que)
  request_opener: [donne, donnez, mets, mettez, fais, faites, laisse, laissez, prends, prenez, surveille, surveillez, vérifie, vérifiez, ne pas, rappel,
    ne (laisse|laissez|donne|donnez|mets|mettez|fais|faites|réveille|réveillez|couchez)]
  condition: [si, en cas de, au cas où, à condition que, à moins que, si besoin, si jamais]
  hedge: [peut être, possible, possiblement, suspicion de, risque de, pas sûr, pas sûre, je doute]
  suspected:
    - (suspecté|suspectée|suspectés|suspectées|suspicion|soupçonné|soupçonnée|probable|probablement|éventuel)
    - (éventuelle|présumé|présumée|doute sur|hypothèse de)
    - (on|je) (suspecte|soupçonne)
    - "à (confirmer|éliminer|exclure|écarter|vérifier|rechercher)"
    - "(pas|non) [encore] (exclu|exclue|écarté|écartée|éliminé|éliminée|confirmé|confirmée)"
  excluded:
    - >-
      (écarté|écartée|écartés|écartées|éliminé|éliminée|éliminés|éliminées|exclu|exclue|exclus|exclues|
      infirmé|infirmée)
  sought: [(recherche|dépistage) (de|du|des), (bilan|examen) pour, surveiller]
  awaited:
    - "en attente (de|du|des)"
    - "dans le attente (de|du|des)"
    - (attend|attendons) (un|une|le|la|les|des)
    - "commandé (un|une|le|la|les|des)"
  awaited_after:
    - (commandé|commandée|commandés|commandées|attendu|attendue|planifié|planifiée|programmé|programmée)
    - "en (commande|attente)"
    - "à (faire|prévoir|remplacer|changer|commander|planifier|réparer)"
  agenda:
    - "à (faire|prévoir|venir|commander)"
    - (travaux|tâches|interventions) (prévus|prévues|à faire)
    - (todo|planning|prochaines étapes)
  normal:
    - (normal|normale|normaux|normales|ok|conforme|conformes|intact|intacte|ras)
    - "dans (la norme|les normes|les limites|les tolérances)"
  test_of: [(test|essai|contrôle|risque|prévention) (de|du|des)]
  failing: [positif, positive, échoué, anormal, anormale]
  tick: ["x", fait]
  severity: [(léger|légère|faible|fort|forte|élevé|élevée|important|importante|grave)]
  relative_pronoun: [qui, dont]
  about: [au sujet, à propos, inquiet, inquiète]
  before_year: [en]
  see_subject: ["(voir|cf|dans) [le] (objet|titre|sujet)", ci dessus, en occuper, urgent]
  attempt: [failli, (essayé|essaie|tenté) de, manqué de]
  when: [après, avant, depuis, jusque]
  during: [pendant, durant, lors de, au moment de, au réveil de, en sortant de, à la fin de]
  too: [aussi, pareil, idem, également, de même, non plus, même chose]
  with: [avec, en compagnie de]
  except: [sauf, à part, excepté, hormis, contrairement à]
  clock: [à, vers, de, depuis, jusque, avant, après, dès]
  prohibition: [ne ... pas, ne ... jamais, ne ... rien, ne ... plus, pas besoin de, inutile de, au lieu de,
    plutôt que de, surtout ne ... (pas|jamais|rien|plus)]
  prohibition_anywhere:
    - ((pas|plus) (besoin|la peine) de|inutile de|au lieu de|plutôt que de|(évite|évitez) de)
    - (je|nous|on) [ne] [le|la|les|en] (veux|voulons|veut|souhaite|souhaitons|voudrais|compte) [surtout] (pas|plus)
    - (je|nous) [ne] [te|vous] (ai|avons) (pas|jamais) demandé
    - (je|nous) [ne] [te|vous] (demande|demandons|cherche) pas
    - (je|nous) [ne] [en] (ai|avons) (pas|plus) (besoin|le intention)
    - (merci|prière|prie|demande|essaie|essayez|attention|veille|veillez) (de|à) ne (pas|plus|jamais|rien)
    - (veuillez|préfère|préférerais|mieux|(peux|pourrais) tu|(pouvez|pourriez) vous) ne (pas|plus|jamais|rien)
    - "[il] [ne] faut [surtout] (pas|plus|jamais|rien)"
    - (tu|vous|on) [ne] (dois|devez|doit) [surtout] (pas|plus|jamais|rien)
    - (personne ne doit|en aucun cas|sous aucun prétexte|il ne se agit pas de)
    - (interdit|hors de question|pas question) de
  prohibition_around:
    - ne (doit|doivent) [surtout] (pas|jamais) être
    - (est|sont) (hors de question|interdit|interdite|à éviter)
    - (est|sont) (pas|plus) (nécessaire|nécessaires|souhaité|souhaitée|ce que je (veux|demande|ai demandé))
    - (laisse|laissez|garde|gardez) ... (tel quel|telle quelle|tels quels|en le état|intact|intacte|tranquille)
    - (peut attendre|pas pour le (instant|moment))
  inability:
    - (peux|peut|pouvons|arrive|arrivons|parviens|sais|marche|marchent|fonctionne|fonctionnent) (pas|plus)
    - (impossible|pas moyen|toujours pas|pas encore|pas pu|pas réussi)
  undoing: [annuler, annule, annulez, annulation, arrêter, arrête, arrêtez, stopper, stoppez, retirer, retire, retirez, supprimer, supprime, supprimez, résilier, résiliez, révoquer, désactiver, désactivez, désinstaller, décommander]
  mended: [réparé, réparée, réparés, réparées, colmaté, colmatée, corrigé, corrigée]
  well: [bon, bonne, bons, bonnes, bien, correct, correcte, normalement]
  unaffordable: ["pas les moyens", "trop (cher|chère|chers|chères|coûteux)", "hors (de mon budget|budget|de prix)"]
  delegating: ["(demande|demandez|demander|dis|dites|dire|rappelle|rappelez) (à|au|lui|leur)"]
  asking:
    - (si il (te|vous) plaît|stp|svp|merci de|prière de|veuillez|aide moi|aidez moi|pense à|pensez à)
    - (peux tu|pouvez vous|pourrais tu|pourriez vous|tu peux|vous pouvez|tu pourrais|vous pourriez)
    - (puis je|pourrais je|dois je|peut on|je peux|on peut)
    - (je|nous) (veux|voudrais|aimerais|souhaite|souhaiterais|dois|cherche|voulons|voudrions|aimerions|souhaitons)
    - (je|nous) (ai|aurais|avons) besoin
    - il [me|nous] (faut|faudrait)
    - ((est|serait) (il|ce) possible|y a t il|pourquoi ne pas)
    - "[surtout] ne (oublie|oubliez|hésite|hésitez) [surtout] (pas|jamais)"
    - est ce que (tu (peux|pourrais)|vous (pouvez|pourriez)|je (peux|dois)|on peut)
    - ne ... plus que
    - ne (pourrais tu|pourriez vous|peux tu|pouvez vous|pourrait on) pas
  inquiry: [quel, quelle, quels, quelles, quand, où est, où sont, comment, que est ce, ce est quoi,
    est ce (sûr|risqué|dangereux|vrai), (dis moi|dites moi|savoir|me demande) si]
  done: [déjà, merci de (avoir|me avoir), je allais, le autre jour, hier, ce est (réglé|résolu)]
  greeting:
    - (bonjour|bonsoir|salut|coucou|rebonjour) [à tous|à toutes|à vous|tout le monde|le équipe|madame|monsieur]
    - (madame [,] monsieur|(cher|chère) (monsieur|madame|équipe|service client))
    - je espère que (vous allez|tu vas|tout va) bien
    - comment (allez vous|vas tu|ça va)
    - (désolé|désolée|excusez moi|excuse moi) de (vous|te) déranger
  sign_off:
    - "[ok] [un grand] merci [beaucoup|bien|infiniment|encore] [(de|par) avance|à tous|(pour|de) (votre|ton) aide]"
    - je (vous|te) remercie [de avance|par avance]
    - "[bien|très] (cordialement|amicalement|sincèrement)"
    - "[meilleures|sincères] salutations [distinguées]"
    - (bien à vous|cdlt|à bientôt|au revoir|bises|bonne (journée|soirée|nuit|fin de journée)|bon week end)
    - envoyé (de|depuis) mon (iphone|ipad|téléphone|mobile|smartphone|android)
  introduction: [je me appelle, mon nom est, cher, chère]
  also: [au fait, par ailleurs, au passage, encore une chose, ah et]
  amendment: [plutôt, finalement, à la place, en fait, disons, (mettez|mets|mettons), et pour]
  follow_up: [et pour, et, pareil pour, idem pour, même chose pour, qu'en est il de, maintenant]

quoting: ['^le .{4,200} a écrit.?:$', '^-* ?message (d.origine|original|transféré) ?-*$', '^de.?: .*@']
