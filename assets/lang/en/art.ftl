style-colour = Colour
style-ink-saver = Ink saver
style-night = Night
side-west = W
