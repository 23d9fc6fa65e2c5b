format: 1
dimensions:
  CHILD_MOOD:
    description: How the child seemed.
    values:
      HAPPY:
        keywords:
          en:
            - (happy|cheerful|cheery|chirpy|joyful|jolly|delighted|smiley|smiling|beaming|grinning|giggly|giggle|chuffed|bubbly)
            - (all smiles|full of smiles|laughing|(good|great|lovely|sunny|brilliant|wonderful|fab) (mood|spirits)|high spirits)
            - (😊|😀|😃|😄|😁)
          fr:
            - (content|heureux|joyeux|souriant|ravi|gai|rayonnant|radieux|enjoué|jovial|rieur|aux anges|tout sourire|rigoler)
            - (bonne|excellente|super|belle) humeur
            - (😊|😀|😃|😄|😁)
        hints: {en: [smile, laugh, grin, content, pleased, happily], fr: [sourire, rire, joie, éclater]}
      CALM:
        keywords:
          en: [calm, relaxed, peaceful, serene, mellow, chilled, chilled out, =chill, placid, tranquil, laid back, zen, at ease]
          fr: [=calme, =calmes, calmé, serein, paisible, détendu, apaisé, tranquille, zen, posé et calme]
        hints: {en: [settled, quiet], fr: [posé, sage, cool]}
      TIRED:
        keywords:
          en: [tired, sleepy, exhausted, drowsy, knackered, shattered, worn out, wiped out, overtired, weary, tuckered out, yawn, "rub (his|her|their) eyes", "(is|was|looks|seems) pooped", 🥱]
          fr: [fatigué, fatiguer, =fatigue, épuisé, crevé, claqué, vanné, exténué, lessivé, somnolent, =ko, hs, bâiller, coup de (barre|pompe), "frotter les yeux", "(a|avait|ont|tombe de|tombait de) sommeil", sur les rotules, raplapla, 🥱]
        hints: {en: [flagging, drained, dozy], fr: [naze, vidé, cuit]}
      UPSET:
        description: Crying, sad, scared, angry.
        keywords:
          en:
            - not a happy (bunny|camper)
            - (upset|cry|sob|weep|wail|bawl|tearful|teary|=tears|sad|unhappy|miserable|distressed|distraught|inconsolable|heartbroken)
            - (scared|frightened|afraid|terrified|anxious|angry|furious|frustrated|tantrum|meltdown|hysterical|😢|😭|😡)
          fr:
            - (pleurer|brailler|pleurs|sangloter|sanglot|larme|chagrin|triste|tristesse|malheureux|inconsolable|contrarié|bouleversé|peine à consoler)
            - (peur|effrayé|apeuré|terrifié|angoissé|colère|fâché|furieux|frustré|énervé|😢|😭|😡)
        hints: {en: [scream, howl, cross, mad], fr: [hurler, crise, crier]}
      EXCITED:
        keywords:
          en: [excited, (so|very|really|super) exited, excitement, overexcited, thrilled, stoked, hyper, buzzing, giddy, ecstatic, hyped, "bounce off the walls"]
          fr: [excité, surexcité, excitation, survolté, enthousiaste, euphorique, pile électrique, tout fou, toute folle, "(tenir|tenait|tient) (pas|plus) en place"]
        hints: {en: [pumped, wired, bouncing], fr: [impatient, trépigner]}
      CRANKY:
        description: Grumpy, fussy, whiny.
        keywords:
          en:
            - (cranky|grumpy|fussy|fussing|whiny|whiney|whine|whinge|whingy|grouchy|irritable|grizzly|grizzle|crabby|moody|stroppy)
            - (crotchety|tetchy|ratty|mardy|niggly|moany|sulky|sulk|grump|out of sorts|(bad|foul|terrible|rotten) mood)
            - "[wake|get] [up] on the wrong side of [the] bed"
          fr:
            - (grognon|grognonne|ronchon|ronchonne|ronchonner|grincheux|bougon|bougonne|bougonner|râleur|râler|chouiner|chouineur|pleurnicher|pleurnichard|geindre)
            - (irritable|boudeur|maussade|grogner|mal luné|mauvais poil|(mauvaise|sale) humeur|humeur (massacrante|de chien)|du pied gauche)
        hints: {en: [moan, clingy, fuss], fr: [capricieux, rouspéter]}
ignore:
  en: [happy (birthday|new year|holidays|christmas|to), fussy eater, calm corner]
  fr: [joyeux (anniversaire|noël), (coin|au|jeu) calme]
