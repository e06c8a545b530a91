reach-points = { $points } PM
