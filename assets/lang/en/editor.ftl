# The window
no-display = there is no display for the editor; `castrale export FILE` writes the kit without one
no-window = the editor’s window cannot open ({ $cause })
    .hint = it needs OpenGL 2 or later: update your graphics driver, or use the browser edition. `castrale export FILE` writes the kit without a window
canvas-name = Map canvas
canvas-overview = Overview
status-modified = { $name } (not saved)
search-clear = Clear the search
search-nothing = Nothing has that name.
key-delete = Del
key-escape = Esc
key-home = Home
key-shift = Shift

# Menus and commands
menu-file = File
menu-edit = Edit
menu-tools = Tools
menu-view = View
menu-settings = Settings
menu-help = Help
tab-map = Map
    .hint = Paint the terrain and raise buildings.
command-new = New map…
command-open = Open…
command-save = Save
command-save-as = Save as…
command-export = Export…
    .hint = The kit as a PDF to print, or the map as a picture.
command-quit = Quit
command-undo = Undo
command-redo = Redo
command-turn = Turn clockwise
    .hint = Turns by 60° what is in hand, selected or in the inspector.
command-turn-back = Turn anticlockwise
command-let-go = Deselect
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-fit = Show the whole map
command-storey-up = Show the storey above
command-storey-down = Show the storey below
command-grid = Grid
command-labels = Hex labels
command-dots = Centre dots
command-wheel-scrolls = The wheel scrolls
    .hint = It then zooms only with Ctrl.
command-french = Français
command-english = English
command-system-language = The system’s language
command-light = Light theme
command-dark = Dark theme
command-system-theme = The system’s theme
command-larger = Larger interface
command-smaller = Smaller interface
command-usual-size = Usual size
command-commands = Commands and keys…
    .hint = Find any command by its name.
commands-search = Search the commands

# Files
answer-cancel = Cancel
answer-close = Close
answer-replace = Replace
unsaved-question = Save the changes to “{ $name }”?
    .hint = They will be lost if you do not.
unsaved-save = Save
unsaved-discard = Don’t save
changed-question = “{ $name }” has changed on disk
    .hint = Something else has written to it since you opened it. Replacing it loses those changes.
recovered-question = Replace “{ $name }” with the recovered work?
    .hint = Anything saved in that file since the interruption would be lost.
recovery-offer = Recover your work on “{ $name }”?
    .hint = Castrale stopped before it was saved, but kept a copy.
recovery-restore = Recover
recovery-later = Later
recovery-discard = Delete the copy
recovery-failed = Castrale cannot keep its recovery copy or its settings: { $cause }
    .hint = save your work often
notice-saved = “{ $name }” is saved.
comments-kept = The old file is kept as “{ $name }”
    .hint = It had comments, which a save does not keep. You will find it in the same folder.
notice-manual-coming = The manual will open as soon as it has been downloaded.
notice-exported = “{ $name }” is ready.
notice-exported-several = { $count } { $count ->
        [one] file
       *[other] files
    } written
job-open = Opening “{ $name }”
job-export = Writing “{ $name }”
job-cancel = Stop
job-cancelled = Stopped.
job-broke = a fault in Castrale stopped this work: { $job }
    .hint = your document is unharmed; save it
kind-document = Castrale document
kind-pdf = PDF: the kit to print
kind-png = PNG: a picture of the map
kind-jpeg = JPEG: a lighter picture of the map
kind-vassal = VASSAL module: the game, to play online
kind-svg = SVG: a drawing of the map
choose-open = Open a document
choose-save = Save the document
choose-export = Export
chooser-waiting = Choose in the system’s window.
chooser-instead = Choose here instead
chooser-up = Parent folder
chooser-empty = There is no file of this kind in this folder.
chooser-name = File name
    .hint = A name, or a whole path.
chooser-kind = Format
chooser-open = Open
chooser-save = Save
chooser-replace = Replace “{ $name }”?
folder-home = Home
folder-documents = Documents
folder-desktop = Desktop
folder-downloads = Downloads
new-heading = New map
new-untitled = Untitled
new-game = Game
new-columns = Columns
new-rows = Rows
new-standard = A standard board has { $columns } { $columns ->
        [one] column
       *[other] columns
    } and { $rows } { $rows ->
        [one] row
       *[other] rows
    }.
new-create = Create
field-title = Title
field-climate = Landscape
climate-temperate = Temperate
climate-arid = Arid
climate-winter = Winter
climate-underground = Underground

# Panels and tools
pane-inspector = Inspector
pane-history = History
history-start = Start
history-master-only = The history is shown in the game master’s view only, since it could give a secret away.
inspector-empty = Move the pointer over a hex to see its rules. Click it with the Pointer to change it.
palette-search = Search the terrains
palette-variant = Same rules as: { $terrain }
terrain-breastwork = { $name }
terrain-steep = { $name }
tool-pointer = Pointer
    .hint = Inspect a hex; move a building, a name or the selection.
hint-pointer = Click a hex to edit it in the inspector. Drag a building, a name or the selection to move it; R turns it, Del removes it.
tool-brush = Brush
    .hint = Paint the chosen terrain.
hint-brush = { $terrain }: click or drag to paint. Right-click takes a terrain from the map; Space and drag moves the view.
undo-paint = Paint: { $terrain }
tool-scatter = Scatter
    .hint = Sow trees, scrub or rocks at random.
tool-eraser = Eraser
    .hint = Take away the topmost thing in a hex, or all of it.
tool-raise = Raise
    .hint = Bring the ground one level above the hex where the stroke starts.
tool-lower = Lower
    .hint = Bring the ground one level below the hex where the stroke starts.
tool-fill = Fill
    .hint = Paint all the touching hexes of one terrain, or the selection.
tool-eyedropper = Eyedropper
    .hint = Take a terrain from the map. A right click does so with any tool.
tool-line = Line
    .hint = Roads, rivers, walls, hedges, palisades and enclosures.
tool-house = House
    .hint = Drag from one corner to the opposite one.
tool-tower = Tower
    .hint = Click, or drag from its middle to size it.
tool-room = Rooms
    .hint = Drag inside a building to wall off a room; click a partition to take it down.
tool-opening = Doors and windows
    .hint = Click a wall, a palisade or a curtain wall to open it.
tool-name = Place name
    .hint = Everybody sees it, and it is printed on the map.
tool-note = Master’s note
    .hint = Only on the master’s map: no player’s copy holds it.
tool-rectangle = Select by rectangle
    .hint = Drag round the hexes to move, turn or copy.
tool-lasso = Select by lasso
    .hint = Draw round the hexes to move, turn or copy.
tool-same = Select by terrain
    .hint = Click a hex to select those like it.
tool-crop = Size of the map
    .hint = Drag a side out to enlarge the map, or in to crop it.
tool-ruler = Ruler
    .hint = Measure in hexes and in centimetres.
hint-brush-facing = { $terrain }: click to paint. It faces the sensible way; R turns it, Esc lets it choose again.
hint-scatter = { $terrain }: sweep the map to sow it. Roads, water and buildings are spared.
hint-eraser = Click or drag to erase. Z changes the size.
hint-raise = Drag to raise a terrace; start again on top of it to go higher. Z changes the size.
hint-lower = Drag to dig a hollow; start again inside it to go deeper. Z changes the size.
hint-fill = { $terrain }: click an area, or the selection, to fill it.
hint-eyedropper = Click a hex to take its terrain; with Shift, its ground.
hint-line = { $terrain }: drag from one end to the other, or click from point to point.
hint-line-next = { $terrain }: click the next point. Esc, or a second click on the last point, ends the line.
hint-line-rectangle = { $terrain }: drag from one corner of the enclosure to the opposite one.
hint-line-ring = { $terrain }: drag from the middle of the ring to its edge.
hint-house = Drag from corner to corner to raise a house; a click makes a small one.
hint-tower = Click to raise a tower, or drag from its middle to size it.
hint-room = Drag inside a building to wall off a room. Click a partition to take it down.
hint-opening = Click a wall to open it; the arrow shows which way. A second click walls it up.
hint-name = Click a hex to name the place, or to change its name. The Pointer moves it.
hint-note = Click a hex to write a note that only the master sees.
hint-rectangle = Drag a rectangle. Shift adds to the selection, Ctrl takes from it.
hint-lasso = Draw round the hexes. Shift adds to the selection, Ctrl takes from it.
hint-same = Click a terrain. Shift adds to the selection, Ctrl takes from it.
hint-selected = Drag the selection to move it. R turns it, X mirrors it, Del clears it, Esc lets it go.
hint-paste = Click to lay the piece down; with Shift, to lay several. R turns it, X mirrors it.
hint-ruler = Drag from one hex to another.
hint-crop = Drag a side of the map. What remains does not move, and Ctrl+Z brings back the rest.
ruler-reading = { $hexes ->
        [one] 1 hex, { $centimetres } cm
       *[other] { $hexes } hexes, { $centimetres } cm
    }
mark-level = { $level }
map-size = { $columns } { $columns ->
        [one] column
       *[other] columns
    } × { $rows } { $rows ->
        [one] row
       *[other] rows
    }
brush-hexes = { $hexes ->
        [one] 1 hex
       *[other] { $hexes } hexes
    }
scatter-density = Density
erase-top = The top thing
erase-all = Everything
level-slopes = With slopes
level-cliffs = Sheer
figure-straight = Straight
figure-rectangle = Rectangle
figure-ring = Ring
same-touching = Touching
same-everywhere = Whole map
build-next = Then
selection-count = { $hexes ->
        [one] { $hexes } hex selected
       *[other] { $hexes } hexes selected
    }
crop-less = Crop: { $side }
crop-more = Enlarge: { $side }
command-cut = Cut
command-copy = Copy
command-paste = Paste
    .hint = Lay down what was copied, from this document or another.
command-delete = Delete
command-mirror = Mirror left and right
command-flip = Mirror top and bottom
command-select-all = Select all
command-invert = Invert the selection
command-crop-to = Crop to the selection
command-left = Move left
command-right = Move right
command-up = Move up
command-down = Move down
command-brush-size = Next brush size
command-properties = Title, authors and scale…
notice-copied = Copied. Ctrl+V pastes it, here or in another document.
answer-confirm = OK

# Steps of the history
undo-scatter = Scatter: { $terrain }
undo-erase = Erase
undo-level = Ground to level { $level }
undo-fill = Fill: { $terrain }
undo-line = Line: { $terrain }
undo-house = Raise a house
undo-tower = Raise a tower
undo-room = Wall off a room
undo-join-rooms = Take down a partition
undo-opening = Opening: { $terrain }
undo-move = Move
undo-turn = Turn
undo-mirror = Mirror
undo-paste = Paste
undo-resize = Resize the map
undo-hex = Change { $hex }
undo-own = Own values of { $hex }
undo-renumber = Renumber a building
undo-building = Change building { $number }

# Edits that are refused
edit-no-room = there is no room for it there
    .hint = move it clear of the edge and of its neighbours first
edit-foreign-terrain = { $rules } has no terrain “{ $terrain }”
    .hint = paste it into a document of the same game
edit-nothing-to-copy = there is only bare ground here
    .hint = select some terrain, or most of a building
edit-no-subject = nothing is selected
    .hint = select some hexes, or click a building with the Pointer
edit-floor-too-large = a floor covers at most { $most } hexes
    .hint = drag out buildings with the House tool
edit-already-built = there is a building here
    .hint = start on open ground; the Pointer moves a building
edit-not-in-building = there is no building here
    .hint = raise a house first, then drag inside it
edit-drag-a-room = there is no partition here to take down
    .hint = to make a room, drag from one of its corners to the other
edit-no-wall = there is no wall here
    .hint = click the wall of a building, a palisade or a curtain wall

# Layers
pane-layers = Layers
layer-notes = Master’s notes
layer-names = Place names
layer-buildings = Buildings
layer-objects = Trees and objects
layer-walls = Walls and hedges
layer-ways = Roads and bridges
layer-relief = Relief
layer-ground = Ground and water
layer-hide = Hide: { $layer }
layer-show = Show: { $layer }
layer-lock = Lock: { $layer }
layer-unlock = Unlock: { $layer }
layers-note = Tools leave a hidden or locked layer as it is. Printing shows them all.
layer-held = that layer is locked or hidden
    .hint = free it in the Layers tab, on the right

# The inspector
inspector-place = { $hex } · level { $level }
inspector-below = On: { $terrains }
inspector-contents = In this hex
inspector-terrain = Terrain
inspector-remove = Remove: { $terrain }
inspector-ground = Ground
inspector-level = Level
inspector-deck = Its level
    .hint = When it stands above the ground of its hex.
inspector-facing = Facing
inspector-links = Runs to
inspector-automatic = Let the neighbours decide
level-less = One level lower
level-more = One level higher
deck-less = Lower it
deck-more = Raise it
building-heading = { $rooms ->
        [one] Building, { $rooms } room
       *[other] Building, { $rooms } rooms
    }
storeys-heading = Storeys
storey-switch-ground = Ground
storey-add = Add a storey
storey-add-roof = Add a fighting roof
storey-add-cellar = Dig a cellar
storey-remove = Remove “{ $storey }”
building-prefix = No.
building-number = Number of the building
building-turn = Turn the building clockwise
building-turn-back = Turn the building anticlockwise
building-mirror = Mirror the building
building-delete = Delete the building
building-name = Name
building-kind = Kind
building-purpose = Use
building-culture = Furniture
building-guessed = { $guess } (guessed)
building-floor = Floor
own-heading = This hex’s own values
own-usual = usual ({ $value })
own-note = Why
    .hint = Such as “this ford is deep”.
caption-heading = { $kind } at { $hex }
caption-words = Words
properties-heading = Title, authors and scale
properties-about = Description
properties-hex = Size of a hex
    .hint = Across flats, on paper.
properties-shapes = Trees and banks
properties-decoration = Decoration
properties-reshape = Other shapes
menu-all = Menus
storeys-above = Storeys
    .hint = Above the ground floor. They come with their stairs.
storeys-fewer = One storey fewer
storeys-more = One storey more
