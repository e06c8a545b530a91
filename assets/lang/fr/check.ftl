finding-error = erreur[{ $code }] : { $what }
finding-warning = avertissement[{ $code }] : { $what }
finding-hexes = { $more ->
        [0] { $first }
       *[other] { $first } et { $more } autres cases
    }
finding-comma = { $first }, { $last }
finding-and = { $first } et { $last }
check-accepted = (accepté) { $report }
check-summary = { $errors ->
        [0] Aucune erreur
        [one] 1 erreur
       *[other] { $errors } erreurs
    }, { $warnings ->
        [0] aucun avertissement
        [one] 1 avertissement
       *[other] { $warnings } avertissements
    }{ $accepted ->
        [0] {""}
        [one] , 1 remarque acceptée
       *[other] , { $accepted } remarques acceptées
    }.

## Terrain

must-lie-on = { $terrain } sur { $under } en { $at } : { $rule }
    .hint = peignez dessous le terrain qui convient, ou choisissez une autre case
must-lie-in-water = { $terrain } à sec en { $at } : { $rule }
    .hint = peignez de l’eau dessous, ou choisissez une autre case
must-touch-water = { $terrain } sans eau à côté en { $at } : { $rule }
    .hint = amenez l’eau jusque-là, ou peignez-y autre chose
must-span = { $terrain } sans rien dessous en { $at } : { $rule }
    .hint = peignez dessous de l’eau, un fossé ou un gouffre, ou choisissez une autre case
must-land = { $terrain } sans issue d’un côté en { $at } : { $rule }
    .hint = tournez-le ou allongez-le, pour que chaque bout touche la terre ferme ou une porte à son niveau
must-pierce-wall = { $terrain } hors de tout mur en { $at } : { $rule }
    .hint = choisissez une case du bord d’une pièce, ou un mur, une palissade ou une haie
must-face-wall = { $terrain } donnant sur sa propre pièce en { $at } : { $rule }
    .hint = choisissez une case du bord de la pièce, et tournez l’ouverture vers le mur
must-join-levels = { $terrain } qui ne monte ni ne descend en { $at } : { $rule }
    .hint = adossez-le à un chemin de ronde, ou placez-le entre deux cases séparées d’un niveau
must-be-climbed = { $terrain } sans accès en { $at } : { $rule }
    .hint = adossez un escalier au mur, ou ouvrez-y la porte d’une tour qui a un escalier
must-pair = { $terrain } sur un nombre impair de cases en { $at } : { $rule }
    .hint = peignez une case de plus à côté, ou effacez-en une
room-unreachable = personne ne peut entrer dans la pièce du bâtiment { $number } en { $at } : toute pièce doit avoir un accès depuis l’extérieur
    .hint = donnez-lui une porte, qui ouvre à son niveau sur une case que l’on peut atteindre
room-hard-to-reach = on n’atteint la pièce du bâtiment { $number } en { $at } que par une fenêtre ou à la nage
    .hint = donnez-lui une porte ou un pont, à moins que ce ne soit voulu
seam-disagrees = les deux cartes se contredisent en { $at } : on voit { $kept }, de la première carte posée, et non { $lost }
    .hint = peignez la case pour trancher, ou faites glisser l’une des cartes
seam-half-at-level = { $terrains } au niveau { $level }
road-stops-at-seam = { $terrain } sans suite en { $at }, à la jonction de deux cartes
    .hint = prolongez le tracé sur la carte voisine, ou faites-la glisser ou pivoter
water-stops-at-seam = l’eau s’arrête net en { $at }, à la jonction de deux cartes
    .hint = prolongez-la sur la carte voisine, ou faites glisser ou pivoter celle-ci

## Corrections

fix-remove = Retirer : { $terrain }
fix-underlay = Peindre dessous : { $terrains }
fix-face-wall = Tourner vers le mur
fix-extend = Prolonger en { $at }
fix-door = Ouvrir une porte en { $at }
fix-unify = Garder ce que l’on voit
