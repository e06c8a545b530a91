reach-points = { $points } pt
