step-changed = { $hexes ->
        [0] Rien à changer
        [one] 1 case changée
       *[other] { $hexes } cases changées
    }
step-off = Désactivée
step-built = Bâti
step-no-room = Pas de place à cet endroit
step-no-buildings = Ces règles n’ont pas de bâtiments
step-nothing-to-ring = Rien de tel à entourer sur ce plateau
step-spent = { $spent } points dépensés sur { $budget }
step-rolled = Jet de { $roll } : { $spent } points dépensés sur { $budget }
limit-steps = une recette a au plus { $steps } étapes, et une étape au plus { $prices } terrains
    .hint = retirez-en quelques-unes
size-of-drawn-board = « { $title } » est dessiné à une seule taille
    .hint = --size vaut pour un plateau seul qui part d’un sol nu ; redimensionnez les autres dans l’éditeur
