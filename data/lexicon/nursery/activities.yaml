format: 1
dimensions:
  ACTIVITY_TYPE:
    description: What the child did.
    shared: true
    default: FREE_PLAY
    verbs:
      en: [play, playtime]
      fr: [jouer, amuser, =jeu, =jeux]
    values:
      OUTDOOR_PLAY:
        description: Play that is said to be outside.
        keywords:
          en: ["(run|race|charge|tear|dig|splash) ... (outside|outdoors|<outdoor_places>)", "(outdoor|outside|garden) (time|fun|recess)"]
          fr: ["(courir|gambader|défouler|creuser|patauger) ... (dehors|extérieur|<outdoor_places>)"]
        hints: {en: [recess], fr: [récré, récréation]}
        qualifiers:
          en: [outside, outdoors, outdoor, out of doors, out back, "<outdoor_places>"]
          fr: [dehors, extérieur, "<outdoor_places>"]
      INDOOR_PLAY:
        description: Play that is said to be inside.
        keywords: {en: ["(indoor|inside) (recess|time)"]}
        qualifiers:
          en: [inside, stay in, indoors, indoor, "<indoor_places>"]
          fr: [dedans, dans la maison, intérieur, au chaud, "<indoor_places>"]
      CRAFT:
        description: Painting, drawing, play dough.
        keywords:
          en:
            - (painted|drew|=draw|drawn|coloured|colored|colouring|coloring|scribble|doodle|gluing|crafted|sculpt)
            - (do|make|enjoy|love|is|was|been) ... (=painting|=drawing|collage|craft|handprint|sticking|artwork)
            - (finger paint|play dough|playdough|playdoh|play doh|plasticine|salt dough|arts and crafts|junk modelling|collage)
          fr:
            - (peindre|dessiner|colorier|bricoler|gribouiller|modeler|découper)
            - (faire|atelier|activité|séance) ... (peinture|dessin|gommette|empreinte)
            - (pâte à modeler|pâte à sel|coloriage|collage|bricolage|modelage|découpage|gommettes|arts plastiques|activité manuelle)
        hints:
          en: ["<craft_materials>", painting, drawing, craft, art, handprint]
          fr: ["<craft_materials>", dessin, coller, empreinte, fabriquer, décorer]
      READING:
        description: Looking at books, or being read to.
        keywords:
          en:
            - (=read|=reads|story time|storytime)
            - (look|flip|flick|leaf|listen|sit|share|enjoy|curl|snuggle) ... (book|story)
            - (is|was|were|been|some|enjoy|love) =reading
          fr: [lire, lecture, feuilleter, bouquiner, kamishibaï, "(regarder|écouter|raconter) ... (livre|histoire|album|imagier|conte)"]
        hints:
          en: [book, story, =reading, "<story_titles>"]
          fr: [livre, histoire, album, imagier, conte, "<story_titles>"]
      MUSIC:
        description: Singing, dancing, instruments.
        keywords:
          en: [sing, dance, boogie, singalong, sing along, musical (statues|chairs|bumps), music (time|session|class|circle), "(bang|shake|bash|tap|strum|hit|beat|ring) ... <instruments>"]
          fr: [chanter, danser, chantonner, fredonner, (statues|chaises) musicales, "(éveil|atelier|séance|activité) [de] (musical|musique)", "(taper|secouer|frapper|agiter) ... <instruments>"]
        hints:
          en: ["<instruments>", "<songs>", music, song, rhyme, disco]
          fr: ["<instruments>", "<songs>", musique, chanson, comptine, chant]
      MOTOR_SKILLS:
        description: Climbing, obstacle course, gym.
        keywords:
          en: [climb, clamber, obstacle course, gymnastics, gym, gross motor, motor skills, somersault, forward roll, yoga, balance beam]
          fr: [grimper, escalader, escalade, motricité, psychomotricité, gym, gymnastique, galipette, roulade, yoga, parcours]
        hints:
          en: ["<motor_equipment>", jump, crawl, balance, hop, slide]
          fr: ["<motor_equipment>", sauter, ramper, équilibre, toboggan]
      FREE_PLAY:
        description: Any other play.
        priority: 40
        keywords: {en: [free play, "(build|stack) ... (tower|block|lego|duplo|brick)"], fr: ["jeu libre", "(construire|empiler) ... (tour|cube|lego|duplo|kapla|brique)"]}
        hints: ["<toys>"]
ignore:
  en:
    - (music|gym|art|dance|yoga) (teacher|room|kit|bag|shoes|fee)
    - (book bag|reading (glasses|folder|log)|(temperature|thermometer|temp) (read|reading)|play (mat|date|pen)|play up|fair play)
    - (chat|=ours|singe|local|section|square|carton)
    - play with (his|her|their) food
    - climb (into|out of) [his|her|the] (bed|cot|crib|lap|chair)
  fr:
    - (prof|professeur|intervenante|salle|tenue|sac) de (musique|gym|danse|sport)
    - (son|le|au|un|du|leur|petit|grand|nouveau|de) =lit
    - (la|sa|les|ses|aux) (=joue|=joues)
    - (en train de|bande dessinée|dessin animé|=cours)
