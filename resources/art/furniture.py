"""The shoe, tray, chip rack, buttons, glows and the app's icon."""

from collections.abc import Iterator

import cards
import chips
import pen
from pen import BRASS, GOLD, INK, circle, halo, line, path, picture, rect

_LACQUER = pen.linear("lacquer", (0, "#3b2a22", 1), (0.4, "#1a1210", 1), (1, "#0b0807", 1), x=0.8)
_BRASS = "url(#brass)"


def _case(width: float, height: float) -> str:
    return (
        BRASS
        + _LACQUER
        + halo(2, 9, width, height - 2, 14, 14, 0.6)
        + rect(0, 0, width, height, 14, "url(#lacquer)", stroke=_BRASS, stroke_width=3)
    )


def _card_back(x: float, y: float, scale: float, turn: float = 0) -> str:
    card = rect(0, 0, cards.WIDTH, cards.HEIGHT, cards.CORNER, "#f4ecda", stroke="#8d8268")
    return pen.placed(pen.placed(card + cards.back(), -125, -175), x, y, scale, turn)


def _shoe() -> str:
    """Seen from above and a little in front. Its cards are 175 units long, and lie across it."""
    walnut = pen.linear("wall", (0, "#4a352a", 1), (0.3, "#20150f", 1), (1, "#0a0706", 1), x=1, y=0)
    edges = "".join(f"M-87 {y / 10}H87" for y in range(-820, 100, 26))
    body = (
        halo(-102, -122, 208, 278, 16, 20, 0.65),
        # The outer walls, of which the left and front ones show below the rim.
        rect(-108, -126, 212, 276, 13, "#070504"),
        rect(-104, -138, 208, 276, 13, "url(#wall)", stroke=_BRASS, stroke_width=3),
        rect(-92, -127, 184, 170, 5, "#040303"),
        # The wedge that pushes the cards forward.
        rect(-88, -123, 176, 41, 3, "url(#wedge)"),
        line(pen.rays(7, 27, range(-75, 76, 15), 0, -90), GOLD, 1.5),
        line("M-74 -89H74M-74 -95H-40M40 -95H74M-74 -101H-52M52 -101H74", GOLD, 1.2),
        rect(-87.5, -83, 175, 100, 1, "#f3ead5"),
        line(edges, "#84775c", 0.8),
        rect(-87.5, -83, 175, 100, 1, "url(#dim)"),
        rect(-92, -83, 184, 100, 0, "url(#sides)"),
        # The next card leans on the slope, and its edge shows under the faceplate.
        path("M-96 118H96L102 158H-102Z", _BRASS),
        _card_back(0, 83, 0.5, 90),
        rect(-88, 20, 176, 126, 6, "url(#slope)"),
        path(
            "M-104 6H104V132H62Q56 132 56 124V104Q56 52 0 52Q-56 52 -56 104V124Q-56 132 -62 132"
            "H-104Z",
            "#000",
            fill_opacity=0.45,
            transform="translate(0 6)",
        ),
        path(
            "M-104 6H104V132H62Q56 132 56 124V104Q56 52 0 52Q-56 52 -56 104V124Q-56 132 -62 132"
            "H-104Z",
            "url(#plate)",
            stroke=_BRASS,
            stroke_width=3,
        ),
        path("M0 16L13 28L0 40L-13 28Z", _BRASS),
        line("M-90 28H-22M22 28H90M-90 34V118M90 34V118M-82 36V96M82 36V96", GOLD, 1.3),
    )
    return picture(
        400,
        400,
        BRASS,
        walnut,
        pen.linear("wedge", (0, "#120c09", 1), (1, "#43302a", 1)),
        pen.linear("plate", (0, "#5a4236", 1), (0.14, "#2c1e18", 1), (1, "#0d0908", 1), x=0.15),
        pen.linear("dim", (0, "#000", 0.6), (0.5, "#000", 0.08), (1, "#000", 0.3)),
        pen.linear("slope", (0, "#000", 0.75), (0.6, "#000", 0.1), (1, "#000", 0)),
        pen.linear(
            "sides",
            *((0, "#000", 0.8), (0.13, "#000", 0), (0.9, "#000", 0), (1, "#000", 0.7)),
            x=1,
            y=0,
        ),
        pen.placed("".join(body), 200, 190),
    )


def _tray() -> str:
    """Its cards are 175 units long, as in the shoe."""
    edge = rect(-62.5, -87.5, 125, 175, 8, "#d9cfb8", stroke="#8d8268")
    body = (
        _case(153, 203),
        rect(8, 8, 137, 187, 8, "#06140f", stroke=pen.DARK_GOLD, stroke_width=1),
        pen.placed(edge, 77, 104, turn=-1.6),
        pen.placed(edge, 76, 102.5, turn=1.4),
        _card_back(76.5, 100.5, 0.5),
        pen.linear("smoke", (0, "#000", 0.25), (0.3, "#fff", 0.06), (1, "#000", 0.5), x=0.7),
        rect(8, 8, 137, 187, 8, "url(#smoke)"),
    )
    return picture(290, 290, pen.placed("".join(body), 68.5, 43.5))


def _ribbon(outline: str, trim: str) -> str:
    """A band 200 by 40 in the ink's colour, with a shadow and a sheen."""
    return picture(
        200,
        40,
        pen.linear("sheen", (0, "#fff", 0.3), (0.45, "#fff", 0), (1, "#000", 0.28)),
        path(outline, "#000", fill_opacity=0.4, transform="translate(0 3)"),
        path(outline, INK, stroke=pen.DARK_GOLD, stroke_width=1.2),
        path(outline, "url(#sheen)"),
        line(trim, pen.DARK_GOLD, 0.9),
    )


def _rack() -> str:
    roll = pen.linear(
        "roll",
        (0, "#000", 0.65),
        (0.35, "#fff", 0.25),
        (0.6, "#000", 0),
        (1, "#000", 0.7),
        x=1,
        y=0,
    )
    parts = [roll]
    for column, cents in enumerate((50, 100, 500, 1000, 2000, 10000, 2000, 1000, 500)):
        clay, inlay = chips.COLOURS[cents]
        x, count = 14 + column * 46, 13 - (column * 5) % 4
        parts.append(rect(x, 4, 42, 84, 5, "#050404"))
        parts.append(rect(x + 1, 86 - count * 6, 40, count * 6, 2, clay))
        marks = (f"M{x + 3 + (n * 11 + column * 7) % 27} {83 - n * 6}h9" for n in range(count))
        parts.append(line("".join(marks), inlay, 5))
        seams = "".join(f"M{x + 1} {86 - n * 6}h40" for n in range(count))
        parts.append(line(seams, "#000", 0.9, stroke_opacity=0.55))
        parts.append(rect(x, 4, 42, 84, 5, "url(#roll)"))
    return picture(438, 98, _case(438, 98), *parts, margin=26)


def _disc() -> str:
    return picture(
        120,
        120,
        BRASS,
        pen.radial("shade", (0.76, "#000", 0.6), (1, "#000", 0)),
        pen.radial("dome", (0, "#fff", 0.26), (0.55, "#fff", 0), (1, "#000", 0.5), cy=0.2, r=0.85),
        circle(60, 63, 57, "url(#shade)"),
        circle(60, 60, 50, _BRASS),
        circle(60, 60, 46.4, "#120d08"),
        circle(60, 60, 45, INK),
        circle(60, 60, 45, "url(#dome)"),
        circle(60, 60, 41, stroke=pen.PALE_GOLD, stroke_opacity=0.25, stroke_width=0.9),
    )


def _spot() -> str:
    glow = (
        rect(0, 0, 100, 140, 10, stroke=INK, stroke_width=width, stroke_opacity=0.045)
        for width in range(6, 40, 4)
    )
    corner = line("M10 26V10H26M14 20V14H20", INK, 1.2)
    return picture(
        100,
        140,
        *glow,
        rect(0, 0, 100, 140, 10, "#02301c", fill_opacity=0.45, stroke=INK, stroke_width=3.4),
        corner,
        pen.placed(corner, 100, 140, turn=180),
        pen.placed(pen.group(corner, transform="scale(-1 1)"), 100, 0),
        pen.placed(pen.group(corner, transform="scale(1 -1)"), 0, 140),
        path("M50 52L62 70L50 88L38 70Z", stroke=INK, stroke_width=1.4, stroke_opacity=0.7),
        margin=20,
    )


def _spot_outline() -> str:
    """A spot as it is printed on the cloth, with no light in it."""
    return picture(
        100,
        140,
        rect(0, 0, 100, 140, 10, "#000", fill_opacity=0.12, stroke=INK, stroke_width=2.4),
        path("M50 56L59 70L50 84L41 70Z", stroke=INK, stroke_width=1.6),
        margin=20,
    )


def _burst() -> str:
    """The software renderer has no blur, so each beam is faint layers of growing width."""

    def beams(half: float) -> str:
        def beam(angle: int) -> str:
            spread = half if angle % 45 == 0 else half * 0.55
            ends = (pen.polar(100, angle + side, 100, 100) for side in (-spread, 0, spread))
            return pen.through([(100, 100), *ends]) + "Z"

        return path("".join(map(beam, range(0, 360, 15))), "url(#beam)")

    fading = ((0, "#fff6d0", 0.3), (0.45, "#f8dc8a", 0.16), (0.75, GOLD, 0.04), (0.97, GOLD, 0))
    return picture(
        200,
        200,
        pen.radial("beam", *fading),
        pen.radial("core", (0, "#fff6d0", 0.9), (0.45, "#f4cf72", 0.4), (0.9, GOLD, 0)),
        circle(100, 100, 100, "url(#core)"),
        *(beams(half) for half in (1, 1.8, 2.6, 3.5, 4.5, 5.6, 7)),
    )


def _crest() -> str:
    return picture(
        240,
        44,
        line(pen.rays(11, 36, range(-72, 73, 18), 120, 39), INK, 1.8),
        line(pen.rays(18, 27, range(-81, 82, 18), 120, 39), INK, 1),
        path("M113 40A7 7 0 0 1 127 40Z", INK),
        line("M8 41H232M40 35H78M162 35H200M60 29H78M162 29H180", INK, 1.4),
    )


def _app_icon() -> str:
    return picture(
        256,
        256,
        BRASS,
        pen.radial("felt", (0, "#178556", 1), (1, "#04301f", 1), cy=0.4, r=0.7),
        rect(12, 12, 232, 232, 52, "url(#felt)", stroke=_BRASS, stroke_width=8),
        line(pen.rays(50, 101, range(0, 360, 15), 128, 128), GOLD, 2, stroke_opacity=0.45),
        pen.suit("s", 128, 131, 164, "#02190f"),
        pen.suit("s", 128, 125, 160, _BRASS),
        path("M128 96L145 124L128 152L111 124Z", "#06402a"),
    )


def pictures() -> Iterator[tuple[str, str]]:
    yield "shoe", _shoe()
    yield "tray", _tray()
    yield "ribbons/plain", _ribbon("M12 3H188L199 19L188 35H12L1 19Z", "M15 6.5H185M15 31.5H185")
    wings = "M1 3H199L192 11L199 19L192 27L199 35H1L8 27L1 19L8 11Z"
    yield "ribbons/winged", _ribbon(wings, "M12 6.5H188M12 31.5H188")
    torn = "M3 3H196L187 10L199 16L186 22L197 28L190 35H6L14 28L1 23L13 16L2 10Z"
    yield "ribbons/torn", _ribbon(torn, "M18 6.5H182M18 31.5H182")
    yield "rack", _rack()
    yield "disc", _disc()
    yield "spot", _spot()
    yield "spot-outline", _spot_outline()
    yield "burst", _burst()
    yield "crest", _crest()
    yield "app-icon", _app_icon()
    light = pen.radial("light", (0, INK, 0.6), (0.55, INK, 0.3), (1, INK, 0))
    yield "glow", picture(100, 100, light, circle(50, 50, 50, "url(#light)"))
    yield "spark", picture(20, 20, path("M10 0L12 8L20 10L12 12L10 20L8 12L0 10L8 8Z", INK))
    arrow = path("M20 2L37 21H27V37H13V21H3Z", INK, stroke="#04301c", stroke_width=1.6)
    yield "arrow", picture(40, 40, arrow)
