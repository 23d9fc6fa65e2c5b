format: 1
dimensions:
  MEAL_MAIN_CONSUMPTION:
    values:
      NOTHING:
        examples:
          # English
          - ate nothing at all
          - refused the pasta
          - didn't touch the fish
          - wouldn't eat a thing
          - left the whole plate
          - pushed the bowl away untouched
          - turned her nose up at the stew
          - clamped his mouth shut at every spoonful
          - not a single bite
          - sent the plate back as full as it came
          - went on hunger strike
          - spat out every mouthful
          - was having none of the curry
          - wouldn't even taste the soup
          - zero food eaten
          - only stared at the rice
          - turned away from the bottle
          - everything on the plate went in the bin
          - not one crumb passed her lips
          - said no to the sandwich
          - left the table on an empty stomach
          - took a hard pass on the meatloaf
          # French
          - n'a rien mangé
          - a refusé les pâtes
          - n'a pas touché à son assiette
          - rien avalé du tout
          - a boudé son plat
          - a repoussé la cuillère à chaque fois
          - assiette repartie intacte
          - a fait la grève de la faim
          - pas une seule bouchée
          - a gardé la bouche fermée devant la purée
          - a tout recraché
          - n'a même pas voulu goûter au poisson
          - a mangé que dalle
          - a levé le nez sur son pâté chinois
          - n'a pas mangé pantoute
          - a laissé toute sa part
          - refus total du biberon
          - est sorti de table le ventre vide
          - impossible de lui faire avaler quoi que ce soit
          - a snobé le gratin
          - toute son assiette a fini à la poubelle
          - n'a rien voulu savoir de sa soupe
      QUARTER:
        examples:
          # English
          - ate a quarter of the pasta
          - ate a little rice
          - had a few bites of chicken
          - barely ate
          - only picked at the fish
          - nibbled the corner of a sandwich
          - managed two spoonfuls of soup
          - ate like a bird
          - hardly touched the stew
          - left most of the plate
          - had just a taste of the curry
          - pecked at her food
          - took a couple of mouthfuls
          - barely made a dent in the lasagne
          - ate next to nothing
          - gave up after three forkfuls
          - had a tiny bit of toast
          - ate about 25 percent
          - took a few sips of the bottle
          - didn't eat much
          - ate a smidge of the casserole
          - very little went down at the table
          # French
          - a mangé un quart de son plat
          - a mangé un peu de riz
          - a pris quelques bouchées de poulet
          - a à peine mangé
          - a picoré dans son assiette
          - a grignoté un coin de tartine
          - deux cuillères de purée seulement
          - a mangé comme un oiseau
          - a tout juste goûté le poisson
          - a laissé presque toute son assiette
          - a mangé du bout des lèvres
          - a chipoté dans ses pâtes
          - a avalé trois fois rien
          - n'a pas mangé grand-chose
          - a pris une couple de bouchées
          - a calé après trois fourchettes
          - a bu quelques gorgées de son biberon
          - un appétit de moineau à table
          - a pignoché dans son macaroni
          - a très peu mangé
          - a à peine entamé son gratin
          - a laissé les trois quarts de sa soupe
      HALF:
        examples:
          # English
          - ate half of the pasta
          - had half a sandwich
          - ate about half
          - left half the rice
          - got halfway through the stew
          - plate came back half full
          - finished half a bowl of soup
          - ate fifty percent of the meal
          - managed a half portion
          - stopped eating midway through the plate
          - ate as much as he left
          - drank half the bottle
          - had one of her two fish fingers
          - ate two of the four nuggets
          - bowl was half empty at the end
          - ate 1/2 of the chicken
          - got through roughly half the curry
          - gave up at the halfway mark of the lasagne
          - put away half a serving
          - half the casserole went down
          - ate a good half of the omelette
          - half-eaten plate of noodles
          # French
          - a pris une demi-portion
          - a mangé à moitié
          - a laissé la moitié du riz
          - s'est arrêté au milieu de son assiette
          - assiette à moitié vide
          - a bu la moitié de son biberon
          - a mangé cinquante pour cent du repas
          - a avalé un demi-bol de soupe
          - a calé à mi-assiette
          - en a mangé autant qu'il en a laissé
          - a mangé une tartine sur deux
          - a mangé deux boulettes sur quatre
          - une bonne moitié des pâtes avalée
          - a mangé 1/2 de sa purée
          - il reste la moitié de son poisson
          - a pris un demi-sandwich
          - a fait la moitié de son assiette
          - a lâché sa fourchette à mi-parcours
          - la moitié du gratin y est passée
          - a mangé à peu près la moitié de son spaghetti
          - demi-ration de semoule avalée
      THREE_QUARTERS:
        examples:
          # English
          - ate three quarters of the pasta
          - ate most of the chicken
          - ate nearly all of it
          - almost finished the plate
          - left just a couple of bites
          - only a spoonful left in the bowl
          - got through the bulk of the stew
          - ate the majority of the rice
          - all but cleared the plate
          - ate about 75 percent
          - didn't quite finish the soup
          - ate everything but the crusts
          - put away the best part of a sandwich
          - came close to a clean plate
          - drank most of the bottle
          - ate 3/4 of the fish
          - had three of the four meatballs
          - practically finished the curry
          - left only a little on the side of the plate
          - ate well over half
          - made a big dent in the lasagne
          - was two mouthfuls short of finishing
          # French
          - a mangé les trois quarts de son plat
          - a presque tout mangé
          - a quasiment fini son assiette
          - a mangé la plus grande partie du riz
          - n'a laissé que deux bouchées
          - il reste juste un fond de purée
          - a mangé le plus gros de ses pâtes
          - a pratiquement terminé sa soupe
          - a mangé 75 pour cent du repas
          - n'a pas tout à fait fini son poisson
          - a tout mangé sauf la croûte
          - a bu presque tout son biberon
          - a mangé 3/4 du gratin
          - a mangé trois boulettes sur quatre
          - a calé juste avant la fin de l'assiette
          - assiette presque vide
          - a avalé l'essentiel de son repas
          - a mangé une bonne partie du poulet
          - a laissé un petit quart de sa semoule
          - a fini son plat à une cuillère près
          - a mangé bien plus de la moitié
          - a mangé la majorité de son macaroni
      ALL:
        examples:
          # English
          - ate everything
          - ate all of the pasta
          - finished the whole plate
          - cleared his plate
          - polished off the chicken
          - wolfed down the lot
          - licked the bowl clean
          - didn't leave a crumb
          - demolished the shepherd's pie
          - scoffed every last bite
          - went back for seconds of rice
          - joined the clean plate club
          - hoovered up the noodles
          - drained the bottle
          - made short work of the fish fingers
          - plate came back spotless
          - devoured the stew
          - inhaled her mac and cheese
          - ate 100 percent of the meal
          - gobbled it all up
          - scraped the bottom of the bowl
          - had two full helpings of curry
          # French
          - a tout mangé
          - a fini son assiette
          - a mangé toutes ses pâtes
          - a terminé son plat
          - a dévoré le poulet
          - n'en a pas laissé une miette
          - a léché son assiette
          - a englouti sa purée
          - a fait un sort au gratin
          - a repris deux fois du riz
          - assiette nickel à la fin du repas
          - a vidé son biberon
          - a sifflé sa soupe jusqu'à la dernière goutte
          - n'a fait qu'une bouchée du poisson
          - a raclé le fond du bol
          - a liquidé ses coquillettes
          - a mangé son pâté chinois au complet
          - a eu du rab de semoule
          - tout son repas y est passé
          - a mangé comme un ogre
          - a nettoyé son assiette
          - a avalé la totalité de sa portion
      UNSPECIFIED:
        examples:
          # English
          - ate today
          - has eaten
          - ate pasta
          - had chicken with rice
          - had something to eat
          - was fed at noon
          - tucked into the stew
          - munched on a sandwich
          - had a bottle of milk
          - is eating at the table
          - fed himself with a spoon
          - chowed down on noodles
          - had a meal with the others
          - dug into the casserole
          - ate some soup
          - has had her feed
          - was spoon-fed porridge
          - got some grub
          - is busy chewing on toast
          - ate with her fingers
          - had fish fingers
          - filled up on couscous
          # French
          - a mangé ce midi
          - a mangé des pâtes
          - a pris son repas
          - a eu du poulet avec du riz
          - est en train de manger
          - a pris son biberon
          - a cassé la croûte
          - s'est attaqué à sa purée
          - a mangé tout seul à la cuillère
          - a été nourri vers midi
          - s'est restauré avec les copains
          - a mangé de la soupe
          - a eu sa tétée
          - mâchouille sa tartine
          - a mangé avec les doigts
          - a pris du poisson
          - a boulotté des coquillettes
          - a eu son boire
          - repas pris à table
          - s'est rempli le ventre
          - a dégusté du gratin
          - a bouffé du macaroni
  MEAL_TYPE:
    values:
      BREAKFAST:
        examples:
          # English
          - had breakfast
          - had breakfast with us
          - ate at breakfast
          - had brekkie on arrival
          - sat down to breakfast
          - had the first meal of the day
          - joined the breakfast table
          - is having her morning meal
          - breakfasted with the early group
          - breakfast eaten at eight
          # French
          - a pris son petit déjeuner
          - a pris le petit-déjeuner ici
          - a eu son petit déj
          - a mangé au petit déjeuner
          - a pris son p'tit dej en arrivant
          - a pris le premier repas de la journée
          - a pris son repas du matin
          - a petit-déjeuné avec nous
          - est à table pour le petit déjeuner
          - petit déjeuner pris à huit heures
      LUNCH:
        examples:
          # English
          - had lunch
          - ate at lunchtime
          - had lunch with the group
          - sat down to lunch
          - had the midday meal
          - is having his lunch
          - lunched with the big ones
          - had her packed lunch
          - lunch eaten at twelve
          - had the noon meal
          # French
          - a déjeuné
          - a pris son déjeuner
          - a mangé au déjeuner
          - a pris le repas de midi
          - a déjeuné avec les grands
          - est en train de déjeuner
          - a eu son repas du midi
          - a pris son lunch
          - a mangé son repas de la mi-journée
          - déjeuner pris à midi
      SNACK:
        examples:
          # English
          - had a snack
          - had morning snack
          - ate at snack time
          - had an afternoon snack
          - had elevenses
          - snacked with the others
          - joined the snack table
          - had a mid-morning bite
          - is having her snack
          - had a nibble between meals
          # French
          - a pris son goûter
          - a eu sa collation
          - a mangé au goûter
          - a pris son quatre-heures
          - a eu un en-cas
          - a pris la collation du matin
          - a pris son dix-heures
          - est en train de prendre le goûter
          - a eu un petit encas dans l'après-midi
          - goûter pris à seize heures
      DINNER:
        examples:
          # English
          - had dinner
          - had supper
          - ate at dinner time
          - had the evening meal
          - sat down to supper
          - had his tea at five
          - is having her dinner
          - dined with the late group
          - ate at teatime
          - dinner eaten at six
          # French
          - a dîné
          - a pris son dîner
          - a soupé
          - a pris le repas du soir
          - a mangé au dîner
          - a eu son souper
          - est en train de souper
          - a dîné avant de partir
          - a mangé au souper
          - dîner pris à dix-neuf heures
