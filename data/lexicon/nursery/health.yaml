format: 1
dimensions:
  HEALTH_STATUS:
    description: Symptoms. A temperature of 38.0 °C (100.4 °F) or more is FEVER; a lower reading gives no fact.
    values:
      HEALTHY:
        description: The note says that the child is well.
        keywords:
          en:
            - (healthy|(good|perfect|full|great|rude|fine|excellent) health|picture of health|right as rain|fit as a fiddle|fighting fit|fit and well|clean bill of health)
            - (is|are|seems|looks|feels|feeling|been|was) [perfectly|completely|really|very|totally|absolutely|quite] =well
            - (fully|completely|totally) (recovered|better)
            - (all better|back to (his|her) (old|usual|normal) self|well again)
          fr:
            - (bonne|parfaite|pleine|excellente) santé
            - en [pleine|super|grande|bonne|très bonne] forme
            - ((va|vont) [très|parfaitement] bien|se porte [très] (bien|à merveille|comme un charme)|rétabli|guéri|bien portant)
        hints: {en: [fine, better, recovered], fr: [mieux, remis]}
      FEVER:
        keywords:
          en: [fever, feverish, febrile, burning up, "(high|raised|elevated|running a|spiked a) (temperature|temp)", "(has|got|had|have|with) a [bit of a|slight] (temperature|temp)", 🤒]
          fr: [fièvre, fiévreux, fébrile, hyperthermie, "(de la|forte|un peu de|poussée de) température", 🤒]
        hints: {en: [hot, boiling], fr: [brûlant, chaud]}
      COUGH:
        keywords: {en: [cough, croup, croupy], fr: [tousser, toux, toussoter, quinte]}
        hints: {en: [hacking, chesty]}
      RUNNY_NOSE:
        keywords:
          en: [(runny|snotty|streaming|drippy|dripping|running) nose, "nose ... (run|runny|stream|drip|pour)", snot, snotty, sniffle, sniffly, boogers]
          fr: ["nez ... couler", "(couler|coule) du nez", goutte au nez, morve, morveux, écoulement nasal, rhinorrhée, enrhumé, rhume]
        hints: {en: [nose, a cold], fr: [nez, moucher, renifler]}
      RASH:
        keywords:
          en: [rash, hives, eczema, blotchy, blotches, welts, "(red|itchy|pink) [little] (spot|bump|patch|dot|mark)", "(covered|out) in spots", spotty]
          fr: [éruption, urticaire, eczéma, érythème, rougeur, =boutons, "(plaque|tache|point) rouge", =plaques, fesses (rouges|irritées)]
        hints: {en: [=spots, =bumps], fr: [bouton, irritation]}
      VOMITING:
        keywords:
          en: [vomit, puke, barf, spew, throw up, chuck up, not keep ... down, "(been|was|being|were) [very|violently] sick", sick (up|everywhere|all over|on|twice), "(bring|brought) ... back up", chunder, upchuck, 🤮]
          fr: [vomir, vomi, vomissement, dégobiller, gerber, dégueuler, "(a|ont) [tout] rendu (son|tout|sa|ses)", a tout rendu, 🤮]
        hints: {en: [spit up], fr: [régurgiter]}
      DIARRHEA:
        keywords:
          en: [diarrhea, diarrhoea, the (runs|trots|squits), "(loose|watery|runny|liquid) [watery|runny] (stool|poo|poop|bowel|bowel movement|bm|nappy|diaper)", runny (tummy|bum)]
          fr: [diarrhée, courante, chiasse, "(selle|caca|couche) [très|bien|tout] (liquide|molle|mou)"]
ignore:
  en: ["(degree|°|c|f) (outside|outdoors|in the shade)", hay fever, cabin fever, healthy (snack|food|eating|appetite|lunch|meal|portion), well (behaved|done|rested|fed)]
  fr: ["(degré|°|c) (dehors|à le ombre)", rhume des foins, en forme de, eau courante, "boutons de (son|sa|ses|le|la)", "plaques de cuisson"]
