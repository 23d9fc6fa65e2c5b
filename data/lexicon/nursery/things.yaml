format: 1
lists:
  pain_relievers: [
    # Classes and generic names
    painkiller, pain killer, pain reliever, pain relief, pain medicine, pain medication, pain meds, fever reducer,
    fever medicine, analgesic, antipyretic, anti-inflammatory, paracetamol, acetaminophen, ibuprofen, aspirin, naproxen,
    antidouleur, anti-douleur, antalgique, analgésique, antipyrétique, anti-inflammatoire, paracétamol, acétaminophène,
    ibuprofène, aspirine,
    # Brands
    calpol, calprofen, nurofen, brufen, disprol, panadol, dymadon, panamax, tylenol, motrin, advil, feverall, tempra,
    aleve, doliprane, dolipran, efferalgan, efferalganmed, dafalgan, dolko, nurofenpro, nureflex, advilmed, antarène,
    aspégic, perdolan, perdofen, junifen, algifor,
  ]
  antibiotics: [
    # Classes and generic names
    antibiotic, abx, antibiotique, antibio, antibiothérapie, amoxicillin, amoxycillin, amoxicilline, amox, co-amoxiclav,
    penicillin, pénicilline, phenoxymethylpenicillin, ampicillin, flucloxacillin, cloxacilline, azithromycin,
    azithromycine, clarithromycin, clarithromycine, erythromycin, érythromycine, josamycine, cephalexin, cefalexin,
    céfalexine, cefdinir, cefaclor, cefixime, cefprozil, cefuroxime, cefpodoxime, ceftriaxone, cephalosporin,
    céphalosporine, clindamycin, clindamycine, trimethoprim, co-trimoxazole, nitrofurantoin, metronidazole,
    # Brands
    amoxil, augmentin, clavulin, clamoxyl, novamoxin, curam, zithromax, z-pak, biaxin, klacid, klaricid, zeclar,
    josacine, keflex, omnicef, ceclor, cefzil, suprax, oroken, orelox, zinnat, oracilline, bactrim, septra, septrin,
    flagyl, floxapen, rocéphine,
  ]
  allergy_medicines: [
    # Classes and generic names
    antihistamine, anti-histamine, allergy medicine, allergy medication, allergy meds, allergy syrup, allergy tablet,
    allergy drops, hay fever medicine, hayfever medicine, antihistaminique, antiallergique, anti-allergique, cetirizine,
    cétirizine, levocetirizine, lévocétirizine, loratadine, desloratadine, fexofenadine, diphenhydramine,
    chlorphenamine, chlorpheniramine, promethazine, hydroxyzine, méquitazine, epinephrine, épinéphrine, adrenaline pen,
    stylo d'adrénaline, auto-injector, auto-injecteur,
    # Brands
    piriton, piriteze, zyrtec, zirtek, benadryl, claritin, clarityn, clarityne, claratyne, clarinex, neoclarityn,
    children's allegra, telfast, xyzal, xyzall, reactine, aerius, virlix, primalan, polaramine, phenergan, atarax,
    fenistil, rupall, epipen, epi-pen, anapen, jext, emerade, auvi-q, allerject,
  ]
  vitamins: [
    # Classes and generic names
    vitamin, vitamin a, vitamin c, vitamin d, vitamin d3, vitamin k, vitamin drops, vitamin d drops, vit c, vit d, vits,
    multivitamin, multivit, gummy vitamin, supplement, iron supplement, iron drops, cod liver oil, fish oil, omega 3,
    folic acid, cholecalciferol, vitamine, vitamine c, vitamine d, vitamine k, multivitamine, gouttes de vitamine,
    complément alimentaire, supplément de fer, huile de foie de morue, oméga 3, acide folique, cholécalciférol,
    # Brands
    abidec, dalivit, wellbaby, wellkid, haliborange, ddrops, d drops, d-vi-sol, poly-vi-sol, tri-vi-sol, fer-in-sol,
    flintstones vitamin, pentavite, ostelin, sytron, zymad, zyma d, zymaduo, adrigyl, uvestérol, uvédose, stérogyl,
    deltius, d-cure, alvityl, hydrosol polyvitaminé, ferrostrane,
  ]
  other_medicines: [
    # Breathing
    inhaler, puffer, asthma pump, nebulizer, nebuliser, ventolin, salbutamol, albuterol, salamol, asmol, flovent,
    flixotide, clenil, qvar, pulmicort, budesonide, fluticasone, montelukast, singulair, cough syrup, cough medicine,
    cough mixture, decongestant, tixylix, zarbee's, inhalateur, aérosol, nébuliseur, pompe pour l'asthme, ventoline,
    bécotide, airomir, babyhaler, aerochamber, sirop pour la toux, sirop contre la toux, antitussif, hélicidine,
    # Drops and sprays
    eye drops, ear drops, nose drops, nasal drops, nasal spray, saline, saline drops, saline spray, calpol saline spray,
    collyre, gouttes pour les yeux, gouttes ophtalmiques, gouttes auriculaires, gouttes nasales, spray nasal,
    sérum physiologique, sérum phy, physiomer, stérimar, salinex, hydrasense, otipax, vitabact, dacryosérum, pivalone,
    # Digestion
    reflux medicine, reflux medication, antacid, gaviscon, omeprazole, esomeprazole, lansoprazole, famotidine,
    ranitidine, losec, prilosec, nexium, prevacid, pepcid, zantac, infacol, colief, gripe water, gas drops, colic drops,
    simethicone, mylicon, ovol, laxative, lactulose, movicol, laxido, miralax, restoralax, dioralyte, pedialyte,
    hydralyte, probiotic, biogaia, ondansetron, zofran, anti-reflux, antiacide, inexium, mopral, polysilane, smecta,
    tiorfan, débridat, motilium, vogalène, spasfon, calmosine, laxatif, forlax, duphalac, microlax, adiaril,
    soluté de réhydratation, probiotique, ultra-levure, vermifuge, fluvermal,
    # Skin and gums
    ointment, medicated cream, prescription cream, steroid cream, eczema cream, hydrocortisone, cortisone, antifungal,
    nystatin, clotrimazole, canesten, daktarin, calamine, teething gel, bonjela, anbesol, orajel, pommade,
    crème à la cortisone, antifongique, mycostatine, locapred, tridésonit, diprosone, gel gingival, dolodent, camilia,
    # Others
    insulin, steroid, prednisolone, prednisone, dexamethasone, melatonin, antiviral, tamiflu, aciclovir,
    seizure medicine, epilepsy medicine, keppra, epilim, diazepam, buccolam, levothyroxine, propranolol,
    homeopathic remedy, insuline, corticoïde, célestène, solupred, mélatonine, antiépileptique, dépakine, micropakine,
    lévothyrox, homéopathie,
  ]
  instruments: [
    # English
    instrument, musical instrument, percussion, drum, bongo, djembe, tambourine, maraca, shaker, egg shaker, xylophone,
    glockenspiel, chime bar, handbell, sleigh bells, cymbal, castanet, claves, rhythm sticks, rainstick, rain stick,
    boomwhacker, guiro, gong, piano, keyboard, guitar, ukulele, banjo, violin, cello, harp, flute, recorder, kazoo,
    harmonica, trumpet, saxophone, accordion, kalimba,
    # French
    instrument de musique, tambour, tambourin, djembé, tam-tam, maracas, métallophone, carillon, clochette, grelot,
    cymbale, castagnette, bâton de pluie, œuf sonore, clavier, synthé, guitare, ukulélé, violon, violoncelle, harpe,
    flûte, pipeau, trompette, accordéon, balafon,
  ]
  toys: [
    # English
    toy, block, building block, brick, stacking cup, stacking ring, shape sorter, puzzle, jigsaw, doll, dolly,
    baby doll, dollhouse, doll's house, teddy, teddy bear, soft toy, stuffed animal, puppet, figurine, action figure,
    toy car, cars, truck, lorry, digger, tractor, fire engine, train, train set, train track, toy garage, toy farm,
    farm animals, dinosaur, robot, play kitchen, toy kitchen, play food, tea set, home corner, cash register,
    doctor's kit, tool bench, toy phone, dressing up, dress-up clothes, costume, ball, balloon, bubbles, rattle,
    spinning top, jack-in-the-box, rocking horse, busy board, activity cube, treasure basket, loose parts, small world,
    sensory bin, water table, marble run, magnet, magnetic tiles, pegboard, board game, memory game, dominoes,
    # French
    jouet, joujou, cube, bloc, brique, jeu de construction, gobelets à empiler, boîte à formes, encastrement,
    casse-tête, poupée, poupon, maison de poupée, peluche, nounours, toutou, marionnette, petite voiture, voitures,
    petite auto, camion, tracteur, pelleteuse, petit train, circuit, animaux de la ferme, dinosaure, dînette,
    cuisinette, marchande, mallette de docteur, établi, déguisement, balle, ballon, bulles, hochet, toupie,
    cheval à bascule, tapis d'éveil, portique d'éveil, panier à trésors, bac sensoriel, bouteille sensorielle, boulier,
    abaque, jeu de société, loto, domino, quille,
    # Brands
    lego, duplo, mega bloks, playmobil, kapla, clipo, stickle bricks, magna-tiles, mobilo, brio, hot wheels, barbie,
    sylvanian families, happyland, mr potato head, monsieur patate,
  ]
  outdoor_places: [
    # English
    garden, yard, backyard, back yard, playground, play park, park, courtyard, schoolyard, patio, terrace, decking,
    lawn, grass, field, meadow, woods, woodland, forest, forest school, beach, pond, sandpit, sand pit, sandbox,
    mud kitchen, paddling pool, wading pool, splash pad, allotment, outdoor area, outdoor classroom, nature trail,
    fresh air, puddle, snow,
    # French
    jardin, jardinet, cour, cour de récréation, cour arrière, parc, square, aire de jeux, terrain de jeux,
    plaine de jeux, terrasse, préau, pelouse, gazon, herbe, prairie, forêt, sous-bois, plage, étang, bac à sable,
    carré de sable, pataugeoire, jeux d'eau, potager, espace extérieur, ruelle, plein air, grand air, flaque, neige,
  ]
  indoor_places: [
    # English
    playroom, play room, classroom, hall, hallway, corridor, main room, big room, baby room, toddler room,
    preschool room, activity room, sensory room, living room, lounge, bedroom, basement, conservatory, indoor area,
    indoor play area, indoor playground,
    # French
    salle, salle de jeux, salle d'activités, salle d'éveil, salle de vie, pièce de vie, grande salle, salle polyvalente,
    salle sensorielle, salle snoezelen, classe, section, local, couloir, salon, séjour, chambre, sous-sol, véranda,
    ludothèque, espace intérieur,
  ]
  motor_equipment: [
    # English
    obstacle course, climbing frame, climbing wall, climber, jungle gym, monkey bars, wall bars, pikler triangle,
    balance beam, balance board, wobble board, stepping stones, tunnel, trampoline, hoop, hula hoop, hurdle, ladder,
    rope ladder, skipping rope, jump rope, gym mat, crash mat, foam blocks, soft play, ball pit, ball pool, parachute,
    space hopper, bouncy castle, bounce house, tricycle, trike, bike, bicycle, balance bike, scooter, ride-on,
    push walker, hopscotch,
    # French
    parcours de motricité, parcours moteur, parcours d'obstacles, structure de motricité, module de motricité,
    modules en mousse, mur d'escalade, cage à poules, espalier, triangle de pikler, poutre, planche d'équilibre,
    cerceau, échelle, corde à sauter, tapis de gym, piscine à balles, ballon sauteur, château gonflable, vélo,
    draisienne, trottinette, porteur, chariot de marche, pousseur, échasses, marelle,
  ]
  craft_materials: [
    # English
    paint, finger paint, poster paint, watercolor, watercolour, paintbrush, easel, crayon, pencil, colored pencil,
    coloured pencil, felt tip, felt pen, marker, chalk, pastel, coloring book, colouring book, coloring page,
    colouring sheet, play dough, playdough, play-doh, playdoh, salt dough, plasticine, clay, modelling clay, slime,
    glue, glue stick, glitter, sequin, sticker, scissors, tissue paper, crepe paper, construction paper, cardboard,
    papier mache, pipe cleaner, pom-pom, googly eyes, cotton wool, craft stick, popsicle stick, lolly stick, bead, yarn,
    stencil, ink pad, rubber stamp, origami,
    # French
    peinture, peinture à doigts, gouache, aquarelle, pinceau, chevalet, crayon de couleur, crayon de cire, feutre,
    marqueur, craie, cahier de coloriage, pâte à modeler, pâte à sel, argile, terre glaise, pâte autodurcissante, colle,
    bâton de colle, paillette, gommette, autocollant, collant à bricoler, ciseaux, papier crépon, papier de soie,
    papier mâché, carton, cure-pipe, fil chenille, pompon, perle, laine, feutrine, pochoir, tampon encreur, encre,
  ]
  story_titles: [
    # English picture books and tales
    the gruffalo, the gruffalo's child, the very hungry caterpillar, hungry caterpillar, goodnight moon,
    where the wild things are, we're going on a bear hunt, the tiger who came to tea, dear zoo, room on the broom,
    brown bear brown bear, guess how much i love you, the cat in the hat, green eggs and ham, each peach pear plum,
    owl babies, the snail and the whale, stick man, hairy maclary, where's spot, the rainbow fish, the snowy day,
    chicka chicka boom boom, if you give a mouse a cookie, llama llama red pajama, pete the cat, giraffes can't dance,
    the colour monster, the color monster, handa's surprise, the very busy spider, the day the crayons quit,
    the pout-pout fish, dragons love tacos, little blue truck, the little engine that could, the going to bed book,
    don't let the pigeon drive the bus, that's not my puppy, a squash and a squeeze, monkey puzzle, supertato, oi frog,
    possum magic, where is the green sheep, the paper bag princess, the tale of peter rabbit, goldilocks,
    goldilocks and the three bears, the three little pigs, little red riding hood, jack and the beanstalk,
    the gingerbread man, the three billy goats gruff, the ugly duckling, the little red hen, the enormous turnip,
    the princess and the pea, hansel and gretel, sleeping beauty, snow white, cinderella,
    # French picture books and tales
    la chenille qui fait des trous, petit ours brun, t'choupi, trotro, le loup qui voulait changer de couleur,
    la couleur des émotions, bonsoir lune, max et les maximonstres, la chasse à l'ours, roule galette, la moufle,
    bébés chouettes, petit bleu et petit jaune, va-t'en grand monstre vert, caca boudin, de la petite taupe,
    grosse colère, pop mange de toutes les couleurs, cornebidouille, chien bleu, les trois brigands, le machin,
    loup gris, pétronille et ses 120 petits, le plus beau poisson des océans, devine combien je t'aime,
    bon appétit monsieur lapin, une soupe au caillou, je veux mon chapeau, toc toc toc, la grenouille à grande bouche,
    le bonhomme de pain d'épices, le petit chaperon rouge, les trois petits cochons, boucle d'or,
    boucle d'or et les trois ours, le vilain petit canard, la petite poule rousse, le petit poucet, le chat botté,
    jack et le haricot magique, la princesse au petit pois, hansel et gretel, la belle au bois dormant, blanche-neige,
    cendrillon, le loup et les sept chevreaux, le petit prince,
  ]
  songs: [
    # English rhymes
    twinkle twinkle, twinkle twinkle little star, wheels on the bus, old macdonald, baa baa black sheep,
    itsy bitsy spider, incy wincy spider, row row row your boat, row your boat, head shoulders knees and toes,
    if you're happy and you know it, baby shark, five little ducks, five little monkeys, five little speckled frogs,
    five currant buns, humpty dumpty, hickory dickory dock, mary had a little lamb, london bridge is falling down,
    ring around the rosie, ring a ring o' roses, hokey pokey, hokey cokey, wind the bobbin up, sleeping bunnies,
    the grand old duke of york, i'm a little teapot, pat-a-cake, rock-a-bye baby, hush little baby, you are my sunshine,
    the alphabet song, abc song, this old man, three blind mice, hey diddle diddle, miss polly had a dolly,
    ten in the bed, ten green bottles, the ants go marching, down by the bay, apples and bananas, rain rain go away,
    it's raining it's pouring, zoom zoom zoom, dingle dangle scarecrow, the farmer in the dell, the mulberry bush,
    pop goes the weasel, open shut them, skidamarink, jingle bells, let it go,
    # French rhymes
    frère jacques, une souris verte, au clair de la lune, ainsi font font font, alouette, à la claire fontaine,
    sur le pont d'avignon, pirouette cacahuète, promenons-nous dans les bois, il était un petit navire,
    il pleut bergère, il pleut il mouille, meunier tu dors, fais dodo colas mon petit frère, dodo l'enfant do,
    savez-vous planter les choux, une poule sur un mur, petit escargot, un grand cerf, dans sa maison un grand cerf,
    les petits poissons dans l'eau, bateau sur l'eau, pomme de reinette, ah les crocodiles, mon âne,
    dansons la capucine, l'araignée gipsy, la famille tortue, un éléphant qui se balançait, tourne tourne petit moulin,
    tête épaules genoux et pieds, les roues de l'autobus, jean petit qui danse, gentil coquelicot, cadet rousselle,
    la mère michel, le bon roi dagobert, maman les p'tits bateaux, à la pêche aux moules, dans la ferme de mathurin,
    mon petit lapin a bien du chagrin, y'a une pie dans le poirier, vent frais vent du matin, coucou hibou,
    brille brille petite étoile, la danse des canards, si tu aimes le soleil, petit papa noël, vive le vent,
    libérée délivrée,
  ]
