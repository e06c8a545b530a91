reach-points = { $points } pt

## Sight

sight-count = { $at } sees { $count ->
        [one] 1 hex
       *[other] { $count } hexes
    }.
sight-clear = { $from } sees { $to }, at range { $distance }. { $cover }.
sight-cover = Cover: { $cover }
sight-blocked = { $from } does not see { $to }, at range { $distance }. { $obstacle }.
sight-obstacle = In the way: { $what } at { $at }
sight-off-map = The line leaves the map
sight-building = Building { $number }
sight-high-ground = High ground

## Turns

march-contact = First contact: { $turn ->
        [0] at set-up
       *[other] turn { $turn }
    }
march-objective = { $name }: { $turn ->
        [0] at set-up
       *[other] turn { $turn }
    }
march-never = { $name }: out of reach

## Odds

odds-none = This document has no dice table.
odds-percent = { $number }%
odds-never = This roll can never succeed.
odds-rolls = It takes { $mean } rolls on average.
odds-sum = The dice give { $mean } on average.
odds-activation = The chance that a unit acts, by the stands that its side has lost.
odds-loot = The raiders need { $needed } bronze, and { $death } more for each man killed. All { $rooms } rooms and the field give { $mean } on average, and each prisoner { $prisoner }. The bars are the chance that the rooms alone are enough, with nobody killed.
odds-axis-rolls = Roll
odds-axis-sum = Total
odds-axis-losses = Losses
odds-axis-rooms = Rooms searched
