format: 1
dimensions:
  DIAPER_CHANGE_TYPE:
    description: A diaper change. Wet and dirty in one change is one fact, BOTH.
    shared: true
    default: UNSPECIFIED
    topics:
      en: [nappy, diaper, pull up, pullup, pampers, huggies, (bum|bottom) change]
      fr: [=couche, =couches, lange, pampers, (le|un|au|du|son|premier|dernier) =change]
    light_verbs:
      en: [change, do]
      fr: [changer, changement, faire]
    values:
      WET:
        keywords:
          en: ["(do|have) a [big|little] =wee", "(just|only) [a] =wee", =wees, weed, =pee, peed, wee wee, pee pee, urine]
          fr: [pipi, urine, uriner]
        qualifiers:
          en: [wet, =wee, soaked, soaking, soggy, damp, sodden, saturated, drenched, sopping, heavy, 💧]
          fr: [mouillé, trempé, humide, imbibé, lourd, gorgé, 💧]
      DIRTY:
        keywords:
          en: [poo, poop, pooed, pooped, poopy, pooey, poonami, blowout, blow out, bm, bowel movement, number two, 💩, "fill (his|her|their) (nappy|diaper)"]
          fr: [caca, =selle, =selles, popo, grosse commission, crotte, 💩]
        qualifiers:
          en: [dirty, soiled, stinky, smelly, messy, mucky, whiffy, stinker, explosive, explosion, stool, full]
          fr: [=sale, =sales, souillé, odorant, explosif, débordé, plein, chargé, garni]
      BOTH:
        priority: 60
        combines: [WET, DIRTY]
        qualifiers:
          en: [both, mixed, the works, double whammy]
          fr: [mixte, les deux, la totale, complet]
      DRY:
        qualifiers:
          en: [dry, still clean, nothing in, unused]
          fr: [=sec, =sèche, =sèches, rien dans, encore propre, toujours propre]
      UNSPECIFIED:
        description: A change with no detail.
        priority: 40
        qualifiers: {en: [fresh, new, clean], fr: [propre, neuf, nouveau]}
        hints: {en: [=changed, =change], fr: [changé, =change]}
ignore:
  en:
    - (nappy|diaper) (bag|bin|pail|cream|sack|delivery|size|supply|stock|order|pack)
    - full of
    - (pack|packet|box|bag|out) of (nappies|diapers)
    - (changing (table|mat|room|station)|change of|a wee (bit|while|one|nap|sleep|rest|cry|taste|cough|lie|play))
    - change ... (clothes|top|shirt|trousers|pants|outfit|socks|shoes|jumper|sheet|mind|room|group)
    - (wee|pee|poo|poop) ... (potty|toilet|loo)
  fr:
    - plein de
    - (paquet|stock|carton|sac|poubelle|livraison|taille|commande) (de|à) couches
    - (couche de peinture|(table|tapis|sac) à langer|(table|plan|salle|vêtements|tenue|affaires) de change)
    - changer ... (vêtement|pantalon|body|pull|tenue|chaussette|shirt|drap|avis|section|groupe)
    - (pipi|caca) ... (pot|toilettes|wc)
