"""Random input. `Monkey` reads the names from the scene, so it finds new screens by itself."""

import random
import string
from collections import Counter
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QPoint, Qt
from PySide6.QtQml import QQmlExpression, qmlContext

from blackjack_mania.engine.cards import RANKS
from blackjack_mania.journal.check import check
from blackjack_mania.play.players.roster import read_roster
from blackjack_mania.terminal.pin import set_pin
from blackjack_mania.testing import names, open_table
from tests.ui.helpers import CHIPS, PIN, enter_pin, hold_corner, shown, touch
from tests.ui.states import SIZES

_CONTROLS = ["spot", "deal", "repeat", "stand", "hit", "no"] * 3
_CONTROLS += ["double", "split", "yes", "undo", "clear", *(f"chip-{name}" for name in CHIPS)]
_KEYS = "H S D P Y N R C L T 1 3 5 Space Return Backspace Delete Tab Backtab Left Right Down"
_KEYS += " F1 F2 F3 F4 F5 E Escape Escape Escape Escape Escape"
_ALL_KEYS = [*string.ascii_uppercase, *string.digits, *(f"F{number}" for number in range(1, 13))]
_ALL_KEYS += ["Space", "Return", "Enter", "Backspace", "Delete", "Tab", "Backtab", "Escape"]
_ALL_KEYS += ["Plus", "Minus", "Comma"]
_ALL_KEYS += ["Period", "Left", "Right", "Up", "Down", "Home", "End", "PageUp", "PageDown"]
_LIVE_NAMES = """(() => {
    const found = [], waiting = [contentItem];
    for (const item of waiting)
        if (item.visible && item.enabled) {
            if (item.objectName)
                found.push(item.objectName + (item.activeFocusOnTab ? "!" : ""));
            waiting.push(...item.children);
        }
    return found.join("\\n");
})()"""
# The ways back to a table that takes a stake, the surest first.
_WAYS_BACK = [
    "begin",
    "stay",
    "acknowledge",
    "summary-done",
    "match-leave",
    "close",
    "cancel",
    "undo-change",
]
_WAYS_BACK += ["no", "stand", "top-up-confirm"]
_TERMINAL = "idle_seconds = 60\nvisit_minutes = 20\ntop_up = true"


def seeded_cards(chance, count):
    return " ".join(chance.choices(RANKS, k=count))


def random_input(table, chance, wait):
    """Weighted so that rounds do get played."""
    kind = chance.random()
    if kind < 0.2:
        table.key(getattr(Qt.Key, f"Key_{chance.choice(_KEYS.split())}"), wait)
    elif kind < 0.35:
        touch_anywhere(table, chance)
    elif kind < 0.42 and shown(table, "close"):
        table.tap("close", wait, force=True)
    else:
        (table.tap if kind < 0.9 else table.click)(chance.choice(_CONTROLS), wait, force=True)


def touch_anywhere(table, chance):
    size = table.window.size()
    point = QPoint(chance.randrange(size.width()), chance.randrange(size.height()))
    touch(table, ("press", 0, point))
    touch(table, ("release", 0, point))
    QCoreApplication.processEvents()


def live_names(table):
    """The public names in the scene that are shown and not covered: all, and the controls."""
    found = QQmlExpression(qmlContext(table.window), table.window, _LIVE_NAMES).evaluate()[0]
    public = [name for name in found.split("\n") if names.is_public(name.removesuffix("!"))]
    return [name.removesuffix("!") for name in public], [n[:-1] for n in public if n[-1] == "!"]


def _open_the_menu(table):
    if table.state["page"] != "pin-pad":
        hold_corner(table)
    if table.state["page"] == "pin-pad":
        for _ in range(12):
            table.tap("pin-erase")
        enter_pin(table, PIN)


def find_the_way_back(table):
    """From anywhere, the plain ways out must lead to a table that waits for a stake.

    A terminal may also rest in its set-up, or closed by new hours or behind a new PIN.
    """
    tried_to_open = False
    for _ in range(60):
        state = table.state
        if state["page"] == "welcome" or shown(table, "set-up-done"):
            return
        if state["page"] == "closed":
            if tried_to_open:
                return
            tried_to_open = True
            table.advance(4000)  # Longer than any lock-out.
            hold_corner(table)
            assert table.state["page"] != "closed", "the operator cannot get in"
            _open_the_menu(table)
            table.tap("closed-switch")
        elif way := next(filter(table.available, _WAYS_BACK), None):
            table.tap(way)
        elif state["page"] or state["mode"] != "live":
            table.key(Qt.Key_Escape)
        elif state["phase"] in ("betting", "finished"):
            return
    raise AssertionError(f"the table is stuck: {table.state}")


def _try_a_chip(table):
    if table.state["page"] is None:
        before = table.game.stake, table.state["phase"]
        table.tap("spot")
        answered = (table.game.stake, table.state["phase"]) != before or table.state["notice"]
        assert answered or table.state["page"], f"the spot is dead: {table.state}"


class Monkey:
    def __init__(self, seed, folder, terminal):
        self.pages, self.modes = Counter(), Counter()
        self._chance, self._seed, self._folder = random.Random(seed), seed, folder
        self._tried = Counter()
        self._now = 1_800_000_000
        self._config = folder / "terminal.toml" if terminal else None
        if terminal:
            set_pin(folder, PIN)
            self._config.write_text(_TERMINAL)

    def run(self, steps, steps_per_start=200):
        """Raises for an exception in the game, a stuck state or an unsound journal."""
        for done in range(0, steps, steps_per_start):
            with self._table() as table:
                # Half of the starts are cut off wherever they are, and the next must resume.
                is_cut_off = done // steps_per_start % 2 == 0 and done + steps_per_start < steps
                self.romp(table, min(steps_per_start, steps - done), is_cut_off)
            self.check_folder()

    def check_folder(self):
        for player in read_roster(self._folder).everyone:
            result = check(player.folder_in(self._folder))
            assert result.ok, result.problem
        assert not (log := self._folder / "errors.log").exists(), log.read_text()

    def romp(self, table, steps, is_cut_off=False):
        for step in range(1, steps + 1):
            self._step(table)
            if not is_cut_off if step == steps else step % 70 == 0:
                find_the_way_back(table)
                _try_a_chip(table)

    @contextmanager
    def _table(self):
        chance = self._chance
        # The clock may be wrong at any start.
        self._now += chance.choice([60, 86_400, 40 * 86_400, -86_400, -400 * 86_400])
        with open_table(
            cards=seeded_cards(chance, 1500),
            size=chance.choice(SIZES[1:]),
            data_dir=self._folder,
            terminal=self._config,
            now=max(self._now, 86_400),
            seed=self._seed,
            strict=False,
        ) as table:
            yield table

    def _step(self, table):
        chance, state = self._chance, table.state
        self.pages[state["page"]] += 1
        self.modes[state["mode"]] += 1
        everything, controls = live_names(table)
        kind = chance.random()
        if not everything:
            touch_anywhere(table, chance)
            table.settle()
        elif kind < 0.55 and controls:
            self._tap_a_rare_one(table, controls)
        elif kind < 0.68:
            playable = [name for name in controls if name in _CONTROLS and table.available(name)]
            table.tap(chance.choice(playable or _WAYS_BACK))
        elif kind < 0.85:
            table.key(getattr(Qt.Key, f"Key_{chance.choice(_ALL_KEYS)}"))
        elif kind < 0.88:
            table.click(chance.choice(everything))
        elif kind < 0.91:
            table.tap(chance.choice(names.examples()), wait=False)
            touch_anywhere(table, chance)
            table.settle()
        elif kind < 0.93:
            table.hold(chance.choice(everything), chance.choice([0.3, 2, 4]))
        elif kind < 0.94:
            table.drag(*chance.choices(everything, k=2))
        elif kind < 0.96:
            table.advance(chance.choice([1, 9, 45, 70, 1000, 90_000]))
        elif kind < 0.97:
            table.resize(*chance.choice(SIZES[1:]))
        elif "operator-corner" in everything:
            _open_the_menu(table)

    def _tap_a_rare_one(self, table, controls):
        """Each kind of name weighs the same, so that twenty letter keys do not crowd out one OK."""
        kinds = [names.listed_as(name) for name in controls]
        alike = Counter(kinds)
        weights = [1 / alike[kind] / (1 + self._tried[kind]) ** 2 for kind in kinds]
        (name,) = self._chance.choices(controls, weights)
        self._tried[names.listed_as(name)] += 1
        table.tap(name)
