finding-error = error[{ $code }]: { $what }
finding-warning = warning[{ $code }]: { $what }
finding-hexes = { $more ->
        [0] { $first }
       *[other] { $first } and { $more } more hexes
    }
finding-comma = { $first }, { $last }
finding-and = { $first } and { $last }
check-accepted = (accepted) { $report }
check-summary = { $errors ->
        [0] No error
        [one] 1 error
       *[other] { $errors } errors
    }, { $warnings ->
        [0] no warning
        [one] 1 warning
       *[other] { $warnings } warnings
    }{ $accepted ->
        [0] {""}
       *[other] , { $accepted } accepted
    }.

## Terrain

must-lie-on = the { $terrain } at { $at } lies on { $under }: { $rule }
    .hint = paint the right terrain under it, or move it
must-lie-in-water = the { $terrain } at { $at } is on dry land: { $rule }
    .hint = paint water under it, or move it
must-touch-water = the { $terrain } at { $at } has no water beside it: { $rule }
    .hint = bring the water up to it, or paint something else there
must-span = the { $terrain } at { $at } spans nothing: { $rule }
    .hint = paint water, a ditch or a chasm under it, or move it
must-land = the { $terrain } at { $at } cannot be left at one of its ends: { $rule }
    .hint = turn it or lengthen it, until each end meets firm ground or a gate on its own level
must-pierce-wall = the { $terrain } at { $at } is in no wall: { $rule }
    .hint = put it on an outer hex of a room, or on a wall, a palisade or a hedge
must-face-wall = the { $terrain } at { $at } faces into its own room: { $rule }
    .hint = put it on an outer hex of the room, and turn it towards the wall
must-join-levels = the { $terrain } at { $at } lead neither up nor down: { $rule }
    .hint = put them against a wall walk, or between two hexes one level apart
must-be-climbed = nobody can climb to the { $terrain } at { $at }: { $rule }
    .hint = put stairs against the wall, or open a door onto it from a tower that has stairs
must-pair = the { $terrain } at { $at } has an odd number of hexes: { $rule }
    .hint = paint one more hex next to it, or erase one
room-unreachable = nobody can get into the room of building { $number } at { $at }: every room needs a way in from outside
    .hint = give it a door, and see that the door faces ground on its own level that can be reached
room-hard-to-reach = the room of building { $number } at { $at } can be reached only through a window or by swimming
    .hint = give it a door or a bridge, unless this is meant
seam-disagrees = the two boards disagree at { $at }: the map shows { $kept } from the board laid first, and hides { $lost }
    .hint = paint the hex to settle it, or slide one of the boards
seam-half-at-level = { $terrains } at level { $level }
road-stops-at-seam = the { $terrain } stops at { $at }, where two boards meet
    .hint = paint it on across the next board, or slide or turn that board
water-stops-at-seam = the water stops short at { $at }, where two boards meet
    .hint = paint it on across the next board, or slide or turn that board

## Fixes

fix-remove = Remove the { $terrain }
fix-underlay = Paint { $terrains } under it
fix-face-wall = Turn it towards the wall
fix-extend = Extend it to { $at }
fix-door = Open a door at { $at }
fix-unify = Keep what the map shows
