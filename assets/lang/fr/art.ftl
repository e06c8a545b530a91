style-colour = Couleur
style-ink-saver = Économie d’encre
style-night = Nuit
side-west = O
