"""Says why a control would not take a touch."""

from PySide6.QtCore import QPoint
from PySide6.QtQuick import QQuickItem

from blackjack_mania.activities.actions import Action
from blackjack_mania.bridge.backend import Backend
from blackjack_mania.engine.money import parse_amount
from blackjack_mania.engine.rules import Refusal
from blackjack_mania.testing.names import SPOTS
from blackjack_mania.testing.scene import SceneSearch, lineage


def why_unavailable(backend: Backend, item: QQuickItem | None) -> str | None:
    """The end of a sentence that begins with the control's name."""
    page = backend.navigation.state.page.name.lower().replace("_", " ")
    covered = backend.navigation.state.covered
    if item is None or not item.isVisible():
        phase = backend.stage.snapshot.phase
        return f"is hidden: the {page} page is open" if covered else f"is hidden in phase '{phase}'"
    if covered and not item.isEnabled() and _is_on_table(item):
        return f"is covered by the {page} page"
    if not item.isEnabled() or item.property("available") is False:
        refusal = _refusal(backend, item.objectName())
        return (
            f"is greyed out: the game would refuse it as '{refusal}'"
            if refusal
            else "is greyed out"
        )
    return None


def why_unreachable(search: SceneSearch, item: QQuickItem, point: QPoint) -> str | None:
    if not search.is_in_window(point):
        return "is hidden: it lies outside the window"
    if (cover := search.cover(item, point)) is None:
        return None
    names = (around.objectName() for around in lineage(cover))
    return f"is covered by {next(filter(None, names), 'another item')!r}"


def _is_on_table(item: QQuickItem) -> bool:
    return any(around.objectName() == "table" for around in lineage(item))


def _refusal(backend: Backend, name: str) -> Refusal | None:
    game = backend.game
    if name in tuple(Action):
        return game.activity.refusal(Action(name))
    if name in SPOTS:
        return game.seat.chip_refusal(backend.staking.state.selected, SPOTS.index(name))
    if name.startswith("chip-"):
        return game.seat.chip_refusal(parse_amount(name.removeprefix("chip-")))
    return None
