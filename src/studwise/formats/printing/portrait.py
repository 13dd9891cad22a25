"""A figure drawn from the front, in its own colours."""

from reportlab.graphics.shapes import Circle, Drawing, Group, Polygon, PolyLine, Rect

from studwise.formats.printing.style import INK, brick_colour
from studwise.model.sheet import Look

# Outlines as x, y, x, y, … on a figure 100 high whose middle is x = 0.
_HEADGEAR = {
    "hair": [-12, 74, -12, 86, -7, 91, 7, 91, 12, 86, 12, 74, 9, 74, 8, 83, -8, 83, -9, 74],
    "cap": [-11, 83, -10, 89, -5, 92, 5, 92, 10, 89, 11, 86, 19, 85, 19, 83],
    "helmet": [-12, 72, -12, 86, -7, 92, 7, 92, 12, 86, 12, 72, 8, 72, 8, 82, -8, 82, -8, 72],
    "space": [-13, 66, -13, 86, -7, 93, 7, 93, 13, 86, 13, 66, 8, 66, 9, 83, -9, 83, -8, 66],
    "hood": [-15, 64, -13, 86, 0, 96, 13, 86, 15, 64, 8, 66, 8, 81, 0, 85, -8, 81, -8, 66],
    "crown": [-10, 84, -11, 95, -5, 90, 0, 97, 5, 90, 11, 95, 10, 84],
    "wizard": [-17, 83, -8, 86, 0, 100, 8, 86, 17, 83],
    "hat": [-18, 83, -18, 86, -10, 86, -8, 95, 8, 95, 10, 86, 18, 86, 18, 83],
    "horns": [-11, 82, -17, 88, -17, 98, -12, 89, -6, 91, 6, 91, 12, 89, 17, 98, 17, 88, 11, 82],
}


def portrait(look: Look, height: float) -> Drawing:
    def paint(code: int) -> dict[str, object]:
        return {"fillColor": brick_colour(code), "strokeColor": INK, "strokeWidth": 0.9, "strokeLineJoin": 1}

    figure = Group()
    for side in (-1, 1):
        figure.add(Rect(side * 8.5 - 7.5, 1, 15, 29, 1, 1, **paint(look.legs)))
        figure.add(Rect(side * 8.5 - 7.5, 1, 15, 7, 1, 1, **paint(look.legs)))
        figure.add(Polygon([side * 12, 63, side * 19, 60, side * 26, 40, side * 18, 38], **paint(look.torso)))
        figure.add(Circle(side * 23, 35, 4.5, **paint(look.skin)))
    figure.add(Rect(-16, 29, 32, 5, **paint(look.legs)))
    figure.add(Rect(-5, 63, 10, 27, 1, 1, **paint(look.skin)))
    figure.add(Polygon([-16, 34, 16, 34, 12, 64, -12, 64], **paint(look.torso)))
    figure.add(Rect(-10, 66, 20, 20, 5, 5, **paint(look.skin)))
    for side in (-1, 1):
        figure.add(Circle(side * 3.8, 78, 1.3, fillColor=INK, strokeColor=None))
    figure.add(
        PolyLine([-4, 73, -2, 71.4, 2, 71.4, 4, 73], strokeColor=INK, strokeLineCap=1, strokeLineJoin=1)
    )
    if look.headgear in _HEADGEAR:
        figure.add(Polygon(_HEADGEAR[look.headgear], **paint(look.headgear_colour)))
    figure.scale(height / 100, height / 100)
    figure.translate(30, 0)
    return Drawing(height * 0.6, height, figure)
