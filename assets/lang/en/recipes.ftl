step-changed = { $hexes ->
        [0] Found nothing to change
        [one] Changed 1 hex
       *[other] Changed { $hexes } hexes
    }
step-off = Switched off
step-built = Built
step-no-room = No room for it there
step-no-buildings = These rules have no buildings
step-nothing-to-ring = Nothing of the kind to ring on this board
step-spent = Spent { $spent } of { $budget } points
step-rolled = Rolled { $roll }: spent { $spent } of { $budget } points
limit-steps = a recipe has at most { $steps } steps, and a step at most { $prices } terrains
    .hint = remove some
size-of-drawn-board = “{ $title }” is drawn at one size
    .hint = --size is for one board that starts as open ground; resize any other in the editor
