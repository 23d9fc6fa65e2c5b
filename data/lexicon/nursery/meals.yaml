format: 1
lists:
  mouthfuls:
    en: [bite, mouthful, spoonful, spoon, forkful, nibble, sip, lick]
    fr: [bouchée, cuillère, cuillerée, cuiller, fourchette, fourchetée, gorgée]
  plates:
    en: [plate, bowl, tray, dish, pot]
    fr: [assiette, bol, plateau, pot, ramequin]
  breakfasts:
    en: [breakfast, brekkie, brekky, bfast]
    fr: [petit déjeuner, petit déj, petit dej, pdj]
  lunches:
    en: [lunch, lunchtime, midday meal, school dinner]
    fr: [déjeuner, déj, repas (de|du) midi, lunch]
  snacks:
    en: [snack, snacktime, elevenses, (morning|afternoon) tea]
    fr: [=goûter, collation, quatre heures, en cas]
  dinners:
    en: [dinner, supper, dinnertime, teatime, tea time, evening meal, (his|her|their|at|for) tea]
    fr: [=dîner, =souper, repas du soir]

dimensions:
  MEAL_MAIN_CONSUMPTION:
    description: How much of the main course was eaten. Any food that is no dessert or vegetable, or none named.
    default: UNSPECIFIED
    topics: ["<main_foods>", "(his|her|their|the) (=main|mains)"]
    containers:
      en: ["<plates>", "<breakfasts>", "<lunches>", "<snacks>", "<dinners>", meal, food, portion, serving, helping, share, piece, slice]
      fr: ["<plates>", "<breakfasts>", "<lunches>", "<snacks>", "<dinners>", repas, portion, part, nourriture, morceau, tranche]
    verbs:
      en: [eat, eat up, munch, munch on, tuck into, tuck in, chow down, feed (himself|herself|themselves), snack on]
      fr: [manger, bouffer, se régaler, "se est régalé", déguster, croquer]
    light_verbs:
      en: [have, take, manage, get through, try, taste, enjoy, drink, sample, chew, swallow]
      fr: [prendre, =eu, =goûté, avaler, boire, apprécier, accepter]
    values:
      NOTHING:
        description: Refused it, didn't touch it, didn't eat.
        priority: 70
        keywords:
          en:
            - not [even] [take|have|eat] (a|one|any) [single] <mouthfuls>
            - no appetite
            - hunger strike
          fr:
            - (pas|aucune) [même] [une] [seule] <mouthfuls>
            - rien [voulu|pu] avaler
            - (pas de|aucun|zéro) appétit
            - grève de la faim
        qualifiers:
          en:
            - (nothing|none|0|zero|zilch|nada|untouched|uneaten|not anything)
            - (refuse|refusal|reject|decline|skip|snub|ignore|boycott)
            - (not|never) [even] (touch|try|taste|want|have any|go near|look at)
            - (not|no) (interested|interest) in
            - (push|shove) ... (away|aside)
            - (spit|spat) ... out
            - (turn|turned) ... nose up
            - (turn down|say no to|not having [any of]|no go|wanted nothing to do with)
            - leave (all|every|everything|the whole|the lot)
            - =left (his|her|their|the)
          fr:
            - (rien|0|que dalle|zéro|intact)
            - (refuser|refus|bouder|repousser|recracher|rejeter|snober|sauter|zapper|ignorer)
            - (pas|rien) [du tout] [voulu|même] (toucher|=goûter|=goûté|=gouter|pris)
            - (pas|rien) voulu
            - sans [même] y (toucher|=goûter)
            - (veut|voulait) (pas|rien)
            - (tout laissé|laissé (tout|toute|tous|toutes|son|sa|ses)|laissé de côté|dit non)
      QUARTER:
        description: A quarter, a few bites, a little, barely any.
        priority: 65
        when_denied: NOTHING
        keywords:
          en:
            - (few|couple [of]|one|two|three|four|1|2|3|4|a|single|some|several) [little|small|tiny] <mouthfuls>
            - (nibble|peck at|picked at|picking at|eat like a bird)
          fr:
            - (quelques|une|deux|trois|quatre|1|2|3|4) [ou] [deux|trois|quatre] [seule|petite] <mouthfuls>
            - (picorer|grignoter|chipoter|pinailler|du bout des (lèvres|dents)|appétit de oiseau|comme un (oiseau|moineau))
        qualifiers:
          en:
            - (quarter|1/4|a fourth|one fourth|a third|1/3|less than half)
            - (barely|hardly|scarcely) [any|anything|touch]
            - (a|very|so|too|only|just a) [tiny|little|small|wee] (little|bit|taste|amount|tad|smidge)
            - (a few|a couple|a handful|a (tiny|small) (piece|portion))
            - (almost|nearly|next to|practically|virtually) (nothing|none|no)
            - not ... (much|many|a lot)
            - (leave|refuse) (most|nearly all|almost all|three quarters|3/4)
          fr:
            - (quart|1/4|un tiers|1/3|moins de la moitié)
            - (à peine|tout juste|un [tout] [petit] peu|très peu|peu|quelques|un (petit|tout petit) (bout|morceau)|un chouïa|une lichette)
            - (presque|quasiment|quasi|pratiquement) (rien|pas) [touché]
            - pas ... (grand chose|beaucoup|des masses)
            - laissé (presque tout|les trois quarts|les 3/4|la majeure partie|la plupart)
      HALF:
        description: About half.
        priority: 60
        qualifiers:
          en: [half, 1/2, halfway, halfway through, "(leave|refuse) [about|around] half"]
          fr: [moitié, 1/2, demi, demie, "laissé la moitié"]
      THREE_QUARTERS:
        description: Three quarters, most, nearly all.
        priority: 68
        keywords:
          en: ["(a|one|two) [few|couple of] <mouthfuls> (left|short)"]
        qualifiers:
          en:
            - (three (quarter|fourth)|3 quarter|3/4|two third|2/3|(more than|over) half|most|mostly|majority|the bulk)
            - (nearly|almost|practically|virtually|just about|pretty much|not quite) [eat|have] (all|everything|finish|clear|the whole|the lot|the entire|every|gone|empty)
            - (all|everything) (but|except|bar|apart from) [for] ... (<mouthfuls>|piece|bit|few|couple)
            - leave [just|only] (a|one|two) [few|couple|little|tiny] [of] (<mouthfuls>|quarter|bit|little|piece)
            - (all|everything) (but|except|bar|apart from) [for] (the|a|one)
            - a good (amount|portion|chunk|deal)
          fr:
            - (trois (quart|quarts)|3 quart|3/4|deux tiers|2/3|plus de la moitié|la plupart|le essentiel|le plus gros|la majorité)
            - (tout [mangé] sauf|pas tout à fait|à (une|deux|quelques) <mouthfuls> près)
            - (majeure|grande|bonne|grosse|plus grosse) partie
            - (presque|quasiment|quasi|pratiquement) [mangé] (tout|finir|terminer|vider|entier|en entier|entièrement|la totalité|totalité)
            - laissé [juste|que|seulement] (un|une|deux|trois|quelques) [petit] (<mouthfuls>|quart|peu|fond|morceau)
      ALL:
        description: All of it.
        when_denied: UNSPECIFIED
        keywords:
          en:
            - (polish|scoff|wolf|gobble|hoover) ... (off|down|up)
            - (devour|gobble|scoff|scarf down|wolf down)
            - (clear|clean|empty|lick|scrape) [his|her|their|the] [whole|entire] <plates>
            - <plates> [was] [completely|totally] (clean|empty|cleared|licked clean)
            - (finish|finish off) everything
            - (not|without) [leave] a [single] (crumb|scrap|morsel)
            - (have|for|want) (=seconds|=thirds|a second helping)
          fr:
            - (dévorer|engloutir|ne ... fait que une bouchée)
            - tout (finir|terminer|avaler)
            - (vider|nettoyer|lécher|saucer|racler) [tout] (son|sa|le|leur) <plates>
            - <plates> [est|était] [toute] (vide|propre|nickel|vidée|nettoyée)
            - (pas|sans) [en] [laisser] une [seule] miette
            - rien [laissé|resté] dans (son|le) <plates>
        qualifiers:
          en:
            - (all|every|everything|whole|entire|the lot|all gone|completely)
            - every [last|single] (<mouthfuls>|bit|scrap|crumb|piece|drop|one|morsel)
            - (finish|demolish|inhale|destroy|smash|clear|down|drain|annihilate|make short work of)
            - (leave nothing|nothing left|no leftovers)
          fr:
            - (tout|entier|en entier|entièrement|intégralement|totalité|intégralité|au complet)
            - (finir|terminer|vider|liquider|siffler|descendre|rien laissé|reste (rien|plus rien))
            - jusque (à|au) [la] (dernier|bout)
      UNSPECIFIED:
        description: Ate, with no amount stated.
        when_denied: NOTHING

  MEAL_DESSERT_CONSUMPTION:
    description: How much dessert was eaten. Fruit, yogurt, compote and cake are dessert.
    like: MEAL_MAIN_CONSUMPTION
    topics: ["<desserts>"]

  MEAL_VEGETABLE_CONSUMPTION:
    description: How much of a named vegetable was eaten.
    like: MEAL_MAIN_CONSUMPTION
    topics: ["<vegetables>", "(purée|gratin|flan|poêlée|écrasé|mousseline|salade) de <vegetables>", "<vegetables> (puree|purée|mash)"]

  MEAL_TYPE:
    description: The meal at which the child ate or refused to eat. A meal that only tells the time gives none.
    accompanies: [MEAL_MAIN_CONSUMPTION, MEAL_DESSERT_CONSUMPTION, MEAL_VEGETABLE_CONSUMPTION]
    light_verbs:
      en: [have, take, enjoy, join ... for, sit down (for|to), stay for]
      fr: [prendre, =eu]
    values:
      BREAKFAST:
        qualifiers: ["<breakfasts>"]
        keywords: {en: [breakfasted], fr: [petit déjeuné]}
      LUNCH:
        qualifiers: {en: ["<lunches>"], fr: ["<lunches>"]}
        keywords: {en: [lunched], fr: ["(a|ont) [bien|déjà] déjeuné", déjeunent]}
      SNACK:
        qualifiers: ["<snacks>"]
        keywords: {en: [snacked]}
        hints: {fr: ["(a|ont) [bien|déjà] goûté"]}
      DINNER:
        qualifiers: ["<dinners>"]
        keywords: {en: [dined], fr: ["(a|ont) [bien|déjà] (dîné|soupé)"]}

ignore:
  en:
    - (lunch|snack|dinner|breakfast) (box|bag|menu|money|table|trolley|order|fee|club|break|rota|delivery|list)
    - (play|pretend|toy|plastic|wooden) food
    - (water bottle|bottle of water|hot water bottle)
    - (apple|orange|fruit|grape) juice
    - (vegetable|veg|veggie) (patch|garden|bed)
    - finish (with|playing|at)
    - (little one|with a (spoon|fork))
    - (=pain|plat|canard|thon|grenade|boudoir)
  fr:
    - (boîte|sac) à (goûter|lunch|tartines)
    - (salle à manger|biberon de eau|jus de <desserts>|=mais)
    - (fini|finit|finissent) par
    - tout (petit|petits|petite)
    - avec une (cuillère|fourchette)
    - à croquer
    - (pie|mince|starter)
