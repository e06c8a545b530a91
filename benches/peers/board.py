"""For protograf: one labelled board of 440 hexes, and 200 two-sided counters."""

from protograf import (
    Circle, Counter, CounterBack, CounterSheet, Create, Data, Hexagons, PageBreak, Save, T, circle, rectangle, text,
)

Create(filename="protograf.pdf", paper="A2", margin=1)
Hexagons(rows=22, cols=20, height=2.5, fill="khaki", coord_elevation="bottom")
for tree in range(60):
    Circle(cx=2 + tree % 10 * 3.5, cy=2 + tree // 10 * 8, radius=1, fill="green")
PageBreak()

rows: list[list[str | int]] = [["NAME", "ATTACK", "DEFENCE", "MOVE"]]
rows += [[f"Man {number}", number % 9, number % 7, 8] for number in range(200)]
Data(data_list=rows)
CounterSheet(width=1.8, height=1.8, grid_marks=True)
for side, fill in [(Counter, "lightblue"), (CounterBack, "lightgray")]:
    side("*", rectangle(x=0, y=0, width=1.8, height=1.8, fill=fill))
    side("*", circle(cx=0.9, cy=0.7, radius=0.4, fill="white"))
    side("*", text(text=T("{{NAME}}"), x=0.9, y=1.65, font_size=6))
    for line, field in enumerate(["ATTACK", "DEFENCE", "MOVE"]):
        side("*", text(text=T("{{" + field + "}}"), x=1.6, y=0.4 + 0.4 * line, font_size=7))
Save()
