reach-points = { $points } PM

## Ligne de vue

sight-count = { $at } voit { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
sight-clear = { $from } voit { $to }, à une distance de { $distance }. { $cover }.
sight-cover = Couverture : { $cover }
sight-blocked = { $from } ne voit pas { $to }, à une distance de { $distance }. { $obstacle }.
sight-obstacle = Obstacle : { $what } en { $at }
sight-off-map = La ligne sort de la carte
sight-building = Bâtiment { $number }
sight-high-ground = Hauteur

## Tours

march-contact = Premier contact : { $turn ->
        [0] dès la mise en place
       *[other] tour { $turn }
    }
march-objective = { $name } : { $turn ->
        [0] dès la mise en place
       *[other] tour { $turn }
    }
march-never = { $name } : hors d’atteinte

## Probabilités

odds-none = Ce document n’a aucune table de dés.
odds-percent = { $number } %
odds-never = Ce jet ne peut jamais réussir.
odds-rolls = Il faut { $mean } jets en moyenne.
odds-sum = Les dés donnent { $mean } en moyenne.
odds-activation = La chance qu’une unité agisse, selon les socles que son camp a perdus.
odds-loot = Il faut aux pillards { $needed } pièces de bronze, et { $death } de plus par mort. Tout fouiller ({ $rooms } pièces) et tenir le terrain en rapporte { $mean } en moyenne, et chaque prisonnier { $prisoner }. Les barres donnent la chance que la fouille seule suffise, sans aucun mort.
odds-axis-rolls = Jet
odds-axis-sum = Total
odds-axis-losses = Pertes
odds-axis-rooms = Pièces fouillées
