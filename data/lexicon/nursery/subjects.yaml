format: 1
subjects:
  others: [
    # Relatives
    mum, mummy, mom, mommy, mam, mammy, mama, momma, mother, dad, daddy, dada, papa, father, parent, stepmum, stepmom,
    stepmother, stepdad, stepfather, foster carer, guardian, grandma, grandmother, granny, gran, nan, nana, nanna, grammy,
    grandpa, grandad, granddad, grandfather, gramps, grandparent, aunt, auntie, aunty, uncle, cousin, brother, sister,
    sibling, godmother, godfather, husband, wife, partner, boyfriend, girlfriend, neighbour, neighbor, family, abuela,
    abuelo, nonna, nonno, oma, opa,
    maman, mère, père, belle-mère, beau-père, tuteur, tutrice, mamie, mamy, mémé, mémère, grand-mère, grand-maman,
    bonne-maman, papi, papy, pépé, pépère, grand-père, grand-papa, bon-papa, grands-parents, tante, tata, tatie,
    matante, oncle, tonton, mononcle, cousine, frère, sœur, soeur, marraine, parrain, mari, épouse, conjoint, conjointe,
    voisin, voisine, famille,
    # Adults and staff
    adult, grown-up, man, woman, lady, gentleman, visitor, staff, colleague, coworker, teacher, educator, carer,
    caregiver, key worker, keyworker, key person, practitioner, assistant, room leader, manager, director,
    supervisor, headteacher, principal, boss, trainee, apprentice, intern, student, volunteer, substitute, nanny,
    childminder, babysitter, sitter, au pair, receptionist, secretary, cook, chef, dinner lady, cleaner, janitor,
    caretaker,
    adulte, homme, femme, dame, visiteur, personnel, équipe, collègue, maîtresse, maître, enseignant, enseignante,
    instituteur, institutrice, professeur, prof, éducateur, éducatrice, puéricultrice, auxiliaire, atsem, assistante,
    assistante maternelle, accueillante, animateur, animatrice, intervenant, intervenante, référente, directeur,
    directrice, responsable, stagiaire, apprenti, apprentie, bénévole, remplaçant, remplaçante, nounou, nourrice,
    gardienne, gardien, secrétaire, cuisinier, cuisinière, femme de ménage, agent d'entretien, concierge,
    # Trades
    doctor, gp, nurse, pediatrician, paediatrician, health visitor, midwife, dentist, pharmacist, therapist, physio,
    psychologist, paramedic, social worker, inspector, photographer, librarian, storyteller, musician, entertainer,
    clown, magician, coach, driver, postman, mailman, courier, plumber, electrician, builder, decorator, painter,
    handyman, gardener, window cleaner, firefighter, fireman, police officer, policeman, farmer, vet,
    médecin, docteur, pédiatre, infirmier, infirmière, sage-femme, dentiste, pharmacien, pharmacienne, kiné,
    orthophoniste, psychomotricien, psychomotricienne, psychologue, ambulancier, inspecteur, inspectrice, photographe,
    bibliothécaire, conteur, conteuse, musicien, musicienne, magicien, chauffeur, facteur, factrice, livreur, plombier,
    électricien, ouvrier, peintre, jardinier, pompier, policier, fermier, vétérinaire,
    # Animals and pets
    animal, pet, dog, doggy, puppy, cat, kitten, rabbit, bunny, hamster, guinea pig, gerbil, mouse, rat, ferret,
    goldfish, tortoise, turtle, bird, budgie, parrot, pigeon, owl, hen, chick, duckling, goose, horse, pony, donkey,
    cow, pig, sheep, goat, squirrel, hedgehog, fox, wolf, bear, lion, tiger, elephant, giraffe, monkey,
    crocodile, frog, snail, slug, worm, caterpillar, butterfly, ladybird, ladybug, spider, stick insect, dinosaur,
    chien, chienne, chiot, chat, chatte, chaton, minou, lapin, lapine, cochon d'inde, souris, furet, poisson rouge,
    tortue, oiseau, perruche, perroquet, hibou, chouette, poule, coq, poussin, caneton, oie, cheval, poney, âne, vache,
    cochon, mouton, chèvre, écureuil, hérisson, renard, loup, ours, ourson, tigre, éléphant, girafe, singe,
    grenouille, escargot, limace, chenille, papillon, coccinelle, araignée, phasme, dinosaure,
    # Soft toys and dolls
    teddy, teddy bear, doll, dolly, baby doll, rag doll,
    soft toy, cuddly toy, stuffed animal, stuffie, plushie, lovey, puppet, mascot, robot, action figure, snowman,
    scarecrow, doudou, nounours, peluche, toutou, poupée, poupon, marionnette, mascotte, figurine, bonhomme de neige,
    épouvantail, barbie, sophie la girafe,
    # Story and cartoon characters
    character, monster, dragon, unicorn, witch, wizard, giant, ogre, troll, fairy, elf, ghost, pirate, princess,
    mermaid, superhero, santa, santa claus, father christmas, easter bunny, tooth fairy, gruffalo, peppa pig,
    george pig, daddy pig, mummy pig, bluey, mickey mouse, minnie mouse, donald duck, winnie the pooh, pooh bear,
    tigger, eeyore, piglet, paddington, peter rabbit, peter pan, tinker bell, curious george, thomas the tank engine,
    fireman sam, postman pat, bob the builder, dora the explorer, daniel tiger, pete the cat, spot the dog,
    elmer the elephant, hey duggee, igglepiggle, upsy daisy, teletubbies, cookie monster, big bird, paw patrol,
    spongebob, pikachu, miffy, hello kitty, buzz lightyear, lightning mcqueen, spider-man, spiderman, batman, superman,
    queen elsa, goldilocks, little red riding hood, big bad wolf, baby bear, mummy bear, daddy bear, gingerbread man,
    humpty dumpty, cinderella, snow white, sleeping beauty, rapunzel, pinocchio, hungry caterpillar,
    personnage, monstre, licorne, sorcière, sorcier, géant, fée, lutin, fantôme, princesse, sirène, super-héros,
    père noël, saint nicolas, lapin de pâques, petite souris, t'choupi, tchoupi, petit ours brun, trotro, babar,
    barbapapa, oui-oui, tintin, astérix, obélix, schtroumpf, bécassine, mimi cracra, petit lapin blanc, simon le lapin,
    sam le pompier, dora l'exploratrice, winnie l'ourson, pierre lapin, pat'patrouille, passe-partout, reine des neiges,
    boucle d'or, petit chaperon rouge, grand méchant loup, petit poucet, chat botté, cendrillon, blanche-neige,
    belle au bois dormant, raiponce, fée clochette,
  ]
  titles: [
    # English
    mr, mrs, ms, miss, mx, mister, sir, madam, dr, doctor, nurse, prof, professor, teacher, coach, officer, reverend,
    rabbi, imam, auntie, aunty, aunt, uncle, grandma, granny, gran, nanny, grandpa, grandad, granddad,
    # French
    monsieur, madame, mademoiselle, mme, mlle, docteur, docteure, dre, professeur, maître, maîtresse, infirmière,
    éducatrice, nounou, tata, tatie, tante, matante, tonton, oncle, mononcle, mamie, mamy, mémé, papi, papy, pépé,
    grand-maman, grand-papa, parrain, marraine,
  ]
  parts: [
    # The body
    body, head, hair, scalp, face, forehead, eye, eyelid, ear, nose, nostril, cheek, mouth, lip, tongue, tooth, gum,
    chin, neck, throat, voice, shoulder, arm, armpit, elbow, wrist, hand, finger, thumb, chest, lung, back, tummy,
    belly, stomach, bowel, bottom, bum, butt, buttock, groin, hip, leg, thigh, knee, ankle, foot, toe, skin,
    corps, tête, cheveu, cuir chevelu, visage, figure, front, œil, yeux, paupière, oreille, nez, narine, joue, bouche,
    lèvre, langue, dent, gencive, menton, cou, nuque, gorge, voix, épaule, bras, aisselle, coude, poignet, main, doigt,
    pouce, poitrine, torse, poumon, bronche, dos, ventre, bidon, bedon, bedaine, estomac, intestin, fesse, siège, hanche,
    jambe, cuisse, genou, cheville, pied, orteil, peau,
    # Mood and health
    mood, spirits, temper, behaviour, behavior, energy, smile, laugh, tears, crying, tantrum, health, temperature, temp,
    fever, cough, cold, breathing, rash, spots, eczema, hives, allergy, symptom, vomit, diarrhea, diarrhoea, humeur,
    moral, comportement, énergie, sourire, rire, larme, pleurs, colère, chagrin, fatigue, santé, état, forme,
    température, fièvre, toux, rhume, respiration, éruption, bouton, rougeur, plaque, eczéma, urticaire, allergie,
    symptôme, vomissement, diarrhée,
    # Meals
    appetite, meal, food, breakfast, lunch, snack, dinner, supper, tea, dessert, pudding, plate, bowl, portion, serving,
    bottle, feed, appétit, repas, petit déjeuner, déjeuner, goûter, collation, dîner, souper, plat, assiette, bol,
    biberon, tétée,
    # Sleep and diapers
    nap, naptime, sleep, rest, bedtime, night, nappy, diaper, pull-up, change, stool, poo, poop, pee, wee, urine,
    bowel movement, sieste, sommeil, dodo, repos, réveil, endormissement, coucher, nuit, couche, lange, selle, caca,
    pipi, transit,
    # Medicines and the day
    medicine, medication, meds, dose, treatment, antibiotic, vitamin, inhaler, drops, day, morning, afternoon, activity,
    médicament, traitement, sirop, antibiotique, vitamine, inhalateur, gouttes, journée, matinée, après-midi, activité,
  ]
