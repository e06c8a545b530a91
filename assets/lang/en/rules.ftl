value-number = { $number }
value-bonus = { $number ->
        [0] 0
       *[other] +{ $number }
    }
value-sign = { $sign }
value-swim = swim
value-impassable = impassable
value-not-applicable = n/a
value-ground = as ground
value-total = total
class-open = open
class-covered = covered
class-difficult = difficult
class-very-difficult = very difficult
group-natural = Natural terrain
group-built = Built terrain
group-marker = Markers
group-additional = Additional terrain
group-extra = Other terrain
unknown-rules = there are no rules “{ $id }”
    .hint = choose among { $nearest }
unknown-terrain = these rules have no terrain “{ $id }”
    .hint = the nearest are { $nearest }; `castrale list terrains` shows them all
rules-without-ground = the first terrain of the rules is not a ground
    .hint = put the ground of a blank board first
rules-too-large = the rules have more than { $limit } terrains and variants
    .hint = remove those that no board uses
rules-bad-id = “{ $id }” cannot be the id of a terrain
    .hint = use letters, digits and hyphens
rules-twin-terrain = the rules have two terrains “{ $id }”
    .hint = give one of them another id
heading-terrain = Terrain
heading-foot = On foot
heading-mounted = Mounted
heading-cover = Cover
heading-advantage = Advantage
heading-class = Class
