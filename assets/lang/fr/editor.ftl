# The window
no-display = il n’y a pas d’écran pour l’éditeur ; `castrale export FICHIER` produit le kit sans lui
no-window = la fenêtre de l’éditeur ne peut pas s’ouvrir ({ $cause })
    .hint = il lui faut OpenGL 2 ou plus récent : mettez à jour le pilote graphique, ou utilisez l’édition pour navigateur. `castrale export FICHIER` produit le kit sans fenêtre
canvas-name = Zone de dessin
canvas-overview = Vue d’ensemble
status-modified = { $name } (non enregistré)
search-clear = Effacer la recherche
search-nothing = Rien ne porte ce nom.
key-delete = Suppr
key-escape = Échap
key-home = Début
key-shift = Maj

# Menus and commands
menu-file = Fichier
menu-edit = Édition
menu-tools = Outils
menu-view = Affichage
menu-settings = Réglages
menu-help = Aide
tab-map = Carte
    .hint = Peindre le terrain et élever des bâtiments.
command-new = Nouvelle carte…
command-open = Ouvrir…
command-save = Enregistrer
command-save-as = Enregistrer sous…
command-export = Exporter…
    .hint = Le kit en PDF à imprimer, ou la carte en image.
command-quit = Quitter
command-undo = Annuler l’action
command-redo = Rétablir l’action
command-turn = Tourner à droite
    .hint = Tourne de 60° ce que vous posez, la sélection ou ce que montre l’inspecteur.
command-turn-back = Tourner à gauche
command-let-go = Désélectionner
command-zoom-in = Zoom avant
command-zoom-out = Zoom arrière
command-fit = Voir toute la carte
command-storey-up = Voir l’étage au-dessus
command-storey-down = Voir l’étage au-dessous
command-grid = Grille
command-labels = Numéros des cases
command-dots = Points centraux
command-wheel-scrolls = La molette fait défiler
    .hint = Elle ne zoome alors qu’avec Ctrl.
command-french = Français
command-english = English
command-system-language = Langue du système
command-light = Thème clair
command-dark = Thème sombre
command-system-theme = Thème du système
command-larger = Agrandir l’interface
command-smaller = Réduire l’interface
command-usual-size = Taille habituelle
command-commands = Commandes et raccourcis…
    .hint = Trouver une commande par son nom.
commands-search = Chercher une commande

# Files
answer-cancel = Annuler
answer-close = Fermer
answer-replace = Remplacer
unsaved-question = Enregistrer les modifications de « { $name } » ?
    .hint = Sinon, elles seront perdues.
unsaved-save = Enregistrer
unsaved-discard = Ne pas enregistrer
changed-question = « { $name } » a changé sur le disque
    .hint = Le fichier a été modifié ailleurs depuis que vous l’avez ouvert. Le remplacer fera perdre ces modifications.
recovered-question = Remplacer « { $name } » par le travail récupéré ?
    .hint = Ce qui aurait été enregistré dans ce fichier depuis l’interruption serait perdu.
recovery-offer = Récupérer votre travail sur « { $name } » ?
    .hint = Castrale s’est arrêté avant l’enregistrement, mais en a gardé une copie.
recovery-restore = Récupérer
recovery-later = Plus tard
recovery-discard = Supprimer la copie
recovery-failed = Castrale ne peut pas garder sa copie de secours ou ses réglages : { $cause }
    .hint = enregistrez souvent votre travail
notice-saved = Document enregistré : { $name }
comments-kept = L’ancien fichier est conservé sous le nom « { $name } »
    .hint = Il avait des commentaires, que l’enregistrement ne garde pas. Vous le trouverez dans le même dossier.
notice-manual-coming = Le manuel s’ouvrira dès qu’il sera téléchargé.
notice-exported = Fichier créé : { $name }
notice-exported-several = { $count } { $count ->
        [one] fichier créé
       *[other] fichiers créés
    }
job-open = Ouverture de « { $name } »
job-export = Création de « { $name } »
job-cancel = Interrompre
job-cancelled = Interrompu.
job-broke = une erreur de Castrale a arrêté ce travail : { $job }
    .hint = votre document est intact ; enregistrez-le
kind-document = Document Castrale
kind-pdf = PDF : le kit à imprimer
kind-png = PNG : une image de la carte
kind-jpeg = JPEG : une image plus légère de la carte
kind-vassal = Module VASSAL : pour jouer en ligne
kind-svg = SVG : un dessin de la carte
choose-open = Ouvrir un document
choose-save = Enregistrer le document
choose-export = Exporter
chooser-waiting = Choisissez dans la fenêtre du système.
chooser-instead = Choisir plutôt ici
chooser-up = Dossier parent
chooser-empty = Ce dossier ne contient aucun fichier de ce type.
chooser-name = Nom du fichier
    .hint = Un nom, ou un chemin complet.
chooser-kind = Format
chooser-open = Ouvrir
chooser-save = Enregistrer
chooser-replace = Remplacer « { $name } » ?
folder-home = Dossier personnel
folder-documents = Documents
folder-desktop = Bureau
folder-downloads = Téléchargements
new-heading = Nouvelle carte
new-untitled = Sans titre
new-game = Jeu
new-columns = Colonnes
new-rows = Rangées
new-standard = Un plateau standard a { $columns } { $columns ->
        [one] colonne
       *[other] colonnes
    } et { $rows } { $rows ->
        [one] rangée
       *[other] rangées
    }.
new-create = Créer
field-title = Titre
field-climate = Paysage
climate-temperate = Tempéré
climate-arid = Aride
climate-winter = Hivernal
climate-underground = Souterrain

# Panels and tools
pane-inspector = Inspecteur
pane-history = Historique
history-start = Début
history-master-only = L’historique ne paraît que dans la vue du meneur de jeu, car il pourrait trahir un secret.
inspector-empty = Survolez une case pour voir ses règles. Cliquez dessus avec le Pointeur pour la modifier.
palette-search = Chercher un terrain
palette-variant = Mêmes règles que : { $terrain }
terrain-breastwork = { $name } (parapet)
terrain-steep = { $name } (escarpé)
tool-pointer = Pointeur
    .hint = Examiner une case ; déplacer un bâtiment, un nom ou la sélection.
hint-pointer = Cliquez sur une case pour la modifier dans l’inspecteur. Faites glisser un bâtiment, un nom ou la sélection ; R les tourne, Suppr les retire.
tool-brush = Pinceau
    .hint = Peindre le terrain choisi.
hint-brush = { $terrain } : cliquez ou faites glisser pour peindre. Le clic droit prélève un terrain ; maintenez Espace pour déplacer la vue.
undo-paint = Peindre : { $terrain }
tool-scatter = Semis
    .hint = Semer au hasard des arbres, des broussailles ou des rochers.
tool-eraser = Gomme
    .hint = Enlever ce qui est sur le dessus d’une case, ou tout.
tool-raise = Élever
    .hint = Monter le terrain d’un niveau au-dessus de la case où commence le trait.
tool-lower = Abaisser
    .hint = Descendre le terrain d’un niveau sous la case où commence le trait.
tool-fill = Remplissage
    .hint = Peindre toutes les cases voisines d’un même terrain, ou la sélection.
tool-eyedropper = Pipette
    .hint = Prélever un terrain sur la carte. Le clic droit le fait avec tous les outils.
tool-line = Tracé
    .hint = Routes, rivières, murs, haies, palissades et enceintes.
tool-house = Maison
    .hint = Faites glisser d’un coin au coin opposé.
tool-tower = Tour
    .hint = Cliquez, ou faites glisser depuis son centre pour choisir sa taille.
tool-room = Pièces
    .hint = Faites glisser dans un bâtiment pour y fermer une pièce ; cliquez sur une cloison pour l’abattre.
tool-opening = Portes et fenêtres
    .hint = Cliquez sur un mur, une palissade ou une courtine pour l’y percer.
tool-name = Nom de lieu
    .hint = Tout le monde le voit, et il est imprimé sur la carte.
tool-note = Note du meneur
    .hint = Elle ne figure que sur la carte du meneur de jeu, jamais sur celle d’un joueur.
tool-rectangle = Sélection rectangulaire
    .hint = Encadrez les cases à déplacer, tourner ou copier.
tool-lasso = Sélection au lasso
    .hint = Entourez les cases à déplacer, tourner ou copier.
tool-same = Sélection par terrain
    .hint = Cliquez sur une case pour sélectionner ses semblables.
tool-crop = Taille de la carte
    .hint = Tirez un côté pour agrandir la carte, poussez-le pour la rogner.
tool-ruler = Règle
    .hint = Mesurer en cases et en centimètres.
hint-brush-facing = { $terrain } : cliquez pour peindre. L’orientation est automatique ; R la change, Échap la rend automatique.
hint-scatter = { $terrain } : balayez la carte pour semer. Les routes, l’eau et les bâtiments sont épargnés.
hint-eraser = Cliquez ou faites glisser pour effacer. Z change la taille.
hint-raise = Faites glisser pour élever le terrain ; recommencez dessus pour monter encore. Z change la taille.
hint-lower = Faites glisser pour creuser ; recommencez au fond pour descendre encore. Z change la taille.
hint-fill = { $terrain } : cliquez sur une étendue, ou sur la sélection, pour la remplir.
hint-eyedropper = Cliquez sur une case pour prélever son terrain ; avec Maj, son sol.
hint-line = { $terrain } : faites glisser d’un bout à l’autre, ou cliquez de point en point.
hint-line-next = { $terrain } : cliquez sur le point suivant. Échap, ou un second clic sur le dernier point, termine le tracé.
hint-line-rectangle = { $terrain } : faites glisser d’un coin de l’enceinte au coin opposé.
hint-line-ring = { $terrain } : faites glisser du centre de l’anneau jusqu’à son bord.
hint-house = Faites glisser d’un coin à l’autre pour élever une maison ; un clic en fait une petite.
hint-tower = Cliquez pour élever une tour, ou faites glisser depuis son centre pour choisir sa taille.
hint-room = Faites glisser dans un bâtiment pour y fermer une pièce. Cliquez sur une cloison pour l’abattre.
hint-opening = Cliquez sur un mur pour le percer ; la flèche montre le sens. Un second clic le rebouche.
hint-name = Cliquez sur une case pour nommer le lieu, ou changer son nom. Le Pointeur le déplace.
hint-note = Cliquez sur une case pour écrire une note que seul le meneur de jeu verra.
hint-rectangle = Tracez un rectangle. Maj ajoute à la sélection, Ctrl en retire.
hint-lasso = Entourez les cases. Maj ajoute à la sélection, Ctrl en retire.
hint-same = Cliquez sur un terrain. Maj ajoute à la sélection, Ctrl en retire.
hint-selected = Faites glisser la sélection pour la déplacer. R la tourne, X la retourne, Suppr l’efface, Échap désélectionne.
hint-paste = Cliquez pour poser le morceau ; avec Maj, pour en poser plusieurs. R le tourne, X le retourne.
hint-ruler = Faites glisser d’une case à une autre.
hint-crop = Faites glisser un côté de la carte. Ce qui reste ne bouge pas, et Ctrl+Z rétablit ce qui a été rogné.
ruler-reading = { $hexes ->
        [one] { $hexes } case, { $centimetres } cm
       *[other] { $hexes } cases, { $centimetres } cm
    }
mark-level = { $level }
map-size = { $columns } { $columns ->
        [one] colonne
       *[other] colonnes
    } × { $rows } { $rows ->
        [one] rangée
       *[other] rangées
    }
brush-hexes = { $hexes ->
        [one] { $hexes } case
       *[other] { $hexes } cases
    }
scatter-density = Densité
erase-top = Le dessus
erase-all = Tout
level-slopes = Avec talus
level-cliffs = À pic
figure-straight = Droit
figure-rectangle = Rectangle
figure-ring = Anneau
same-touching = Cases voisines
same-everywhere = Toute la carte
build-next = Ensuite
selection-count = { $hexes ->
        [one] { $hexes } case sélectionnée
       *[other] { $hexes } cases sélectionnées
    }
crop-less = Rogner : { $side }
crop-more = Agrandir : { $side }
command-cut = Couper
command-copy = Copier
command-paste = Coller
    .hint = Poser ce qui a été copié, de ce document ou d’un autre.
command-delete = Supprimer
command-mirror = Miroir gauche-droite
command-flip = Miroir haut-bas
command-select-all = Tout sélectionner
command-invert = Inverser la sélection
command-crop-to = Rogner à la sélection
command-left = Déplacer à gauche
command-right = Déplacer à droite
command-up = Déplacer vers le haut
command-down = Déplacer vers le bas
command-brush-size = Taille de pinceau suivante
command-properties = Titre, auteurs et échelle…
notice-copied = Copié. Ctrl+V le colle, ici ou dans un autre document.
answer-confirm = Valider

# Steps of the history
undo-scatter = Semer : { $terrain }
undo-erase = Effacer
undo-level = Terrain au niveau { $level }
undo-fill = Remplir : { $terrain }
undo-line = Tracer : { $terrain }
undo-house = Élever une maison
undo-tower = Élever une tour
undo-room = Fermer une pièce
undo-join-rooms = Abattre une cloison
undo-opening = Percer : { $terrain }
undo-move = Déplacer
undo-turn = Tourner
undo-mirror = Miroir
undo-paste = Coller
undo-resize = Changer la taille de la carte
undo-hex = Modifier { $hex }
undo-own = Valeurs propres { DE($hex) }
undo-renumber = Renuméroter un bâtiment
undo-building = Modifier le bâtiment { $number }

# Edits that are refused
edit-no-room = il n’y a pas la place ici
    .hint = éloignez d’abord cet élément du bord et de ses voisins
edit-foreign-terrain = { $rules } n’a pas de terrain « { $terrain } »
    .hint = collez ce morceau dans un document du même jeu
edit-nothing-to-copy = il n’y a ici que du sol nu
    .hint = sélectionnez du terrain, ou la majeure partie d’un bâtiment
edit-no-subject = rien n’est sélectionné
    .hint = sélectionnez des cases, ou cliquez sur un bâtiment avec le Pointeur
edit-floor-too-large = un plancher couvre au plus { $most } cases
    .hint = tracez les bâtiments avec l’outil Maison
edit-already-built = il y a déjà un bâtiment ici
    .hint = commencez en terrain libre ; le Pointeur déplace un bâtiment
edit-not-in-building = il n’y a pas de bâtiment ici
    .hint = élevez d’abord une maison, puis faites glisser à l’intérieur
edit-drag-a-room = il n’y a pas de cloison à abattre ici
    .hint = pour faire une pièce, faites glisser d’un de ses coins à l’autre
edit-no-wall = il n’y a pas de mur ici
    .hint = cliquez sur le mur d’un bâtiment, une palissade ou une courtine

# Layers
pane-layers = Calques
layer-notes = Notes du meneur
layer-names = Noms de lieux
layer-buildings = Bâtiments
layer-objects = Arbres et objets
layer-walls = Murs et haies
layer-ways = Routes et ponts
layer-relief = Relief
layer-ground = Sols et eaux
layer-hide = Masquer : { $layer }
layer-show = Afficher : { $layer }
layer-lock = Verrouiller : { $layer }
layer-unlock = Déverrouiller : { $layer }
layers-note = Les outils ne touchent pas à un calque masqué ou verrouillé. L’impression les montre tous.
layer-held = ce calque est verrouillé ou masqué
    .hint = affichez-le ou déverrouillez-le dans l’onglet Calques, à droite

# The inspector
inspector-place = { $hex } · niveau { $level }
inspector-below = Sur : { $terrains }
inspector-contents = Dans cette case
inspector-terrain = Terrain
inspector-remove = Enlever : { $terrain }
inspector-ground = Sol
inspector-level = Niveau
inspector-deck = Son niveau
    .hint = Le niveau du pont ou du chemin de ronde, lorsqu’il domine le sol de sa case.
inspector-facing = Sens
inspector-links = Va vers
inspector-automatic = Laisser les cases voisines décider
level-less = Un niveau plus bas
level-more = Un niveau plus haut
deck-less = L’abaisser
deck-more = Le rehausser
building-heading = { $rooms ->
        [one] Bâtiment, { $rooms } pièce
       *[other] Bâtiment, { $rooms } pièces
    }
storeys-heading = Étages
storey-switch-ground = Sol
storey-add = Ajouter un étage
storey-add-roof = Ajouter une terrasse crénelée
storey-add-cellar = Creuser une cave
storey-remove = Retirer « { $storey } »
building-prefix = N°
building-number = Numéro du bâtiment
building-turn = Tourner le bâtiment à droite
building-turn-back = Tourner le bâtiment à gauche
building-mirror = Retourner le bâtiment
building-delete = Supprimer le bâtiment
building-name = Nom
building-kind = Type
building-purpose = Usage
building-culture = Mobilier
building-guessed = { $guess } (auto)
building-floor = Intérieur
own-heading = Valeurs propres à la case
own-usual = habituel ({ $value })
own-note = Raison
    .hint = Par exemple « ce gué est profond ».
caption-heading = { $kind } en { $hex }
caption-words = Texte
properties-heading = Titre, auteurs et échelle
properties-about = Description
properties-hex = Taille d’une case
    .hint = Entre deux côtés opposés, sur le papier.
properties-shapes = Arbres et rives
properties-decoration = Ameublement
properties-reshape = Autres formes
menu-all = Menus
storeys-above = Étages
    .hint = Au-dessus du rez-de-chaussée. L’escalier est posé avec eux.
storeys-fewer = Un étage de moins
storeys-more = Un étage de plus
