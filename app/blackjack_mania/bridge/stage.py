"""Plays steps back at the table's pace, and shows the scene reached so far."""

from collections import Counter, deque
from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal, Slot

from blackjack_mania.bridge.rows import Row, Rows
from blackjack_mania.bridge.view_model import CENTS, LIST, MAP, ViewModel, child, shown
from blackjack_mania.engine.events import DEALER
from blackjack_mania.engine.rules import DEALER_STANDS_ON
from blackjack_mania.playback.choreography import Step
from blackjack_mania.playback.snapshot import SceneBox, Snapshot


class Stage(ViewModel):
    cards = child(Rows, "cards")
    phaseChanged = Signal()
    phase = shown(str, "phase", phaseChanged)
    active = shown(int, "active", phaseChanged)
    moneyChanged = Signal()
    purse = shown(CENTS, "purse", moneyChanged)
    stake = shown(CENTS, "stake", moneyChanged)
    win = shown(CENTS, "win", moneyChanged)
    insurance = shown(CENTS, "insurance", moneyChanged)
    insuranceLost = shown(CENTS, "insuranceLost", moneyChanged)
    handsChanged = Signal()
    boxes = shown(LIST, "boxes", handsChanged)
    dealer = shown(MAP, "dealer", handsChanged)
    split = shown(bool, "split", handsChanged)
    lineChanged = Signal()
    line = shown(str, "line", lineChanged)
    busyChanged = Signal()
    busy = shown(bool, "busy", busyChanged)
    cuttingChanged = Signal()
    cutting = shown(bool, "cutting", cuttingChanged)  # The scene is changing without animation.

    beatBegan = Signal(str, arguments=["beat"])
    chipsMoved = Signal(str, str, float, arguments=["source", "target", "cents"])
    sounded = Signal(str, arguments=["effect"])
    called = Signal(str, arguments=["line"])
    settled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.values["cards"] = self._cards = Rows(self)
        self.scene = Snapshot()
        self._beats: dict[str, int] = {}
        self._queue: deque[Step] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self._show(self.scene)

    @property
    def playing(self) -> bool:
        return bool(self.values.get("busy"))

    @Slot("QVariantMap")
    def setBeats(self, milliseconds: dict[str, Any]) -> None:
        self._beats = {beat: round(length) for beat, length in milliseconds.items()}

    def play(self, steps: Iterable[Step]) -> None:
        self._queue.extend(steps)
        if not self._timer.isActive():
            self._advance()

    def cut_to(self, scene: Snapshot) -> None:
        """Drop whatever is playing and show `scene` at once."""
        self._timer.stop()
        self._queue.clear()
        self.publish(self.cuttingChanged, cutting=True)
        self._cards.become([])
        self._show(scene)
        self.publish(self.cuttingChanged, cutting=False)
        self._settle()

    def skip_to_end(self) -> None:
        if self.playing:
            self.cut_to(self._queue[-1].scene if self._queue else self.scene)

    @Slot()
    def _advance(self) -> None:
        # Of steps that take no time only the last sound and words are heard.
        sound = line = ""
        pause = 0
        while self._queue and not pause:
            step = self._queue.popleft()
            pause = self._beats.get(step.beat, 0)
            sound, line = step.sound or sound, step.line or line
            if pause:
                self.publish(self.busyChanged, busy=True)
                self.beatBegan.emit(step.beat)
            for flight in step.flights:
                self.chipsMoved.emit(*flight)
            if pause or not self._queue or len(step.scene.cards) < len(self.scene.cards):
                self._show(step.scene)
        if sound:
            self.sounded.emit(sound)
        if line:
            self.called.emit(line)
        if pause:
            self._timer.start(pause)
        else:
            self._settle()

    def _settle(self) -> None:
        self.publish(self.busyChanged, busy=False)
        self.settled.emit()

    def _show(self, scene: Snapshot) -> None:
        self.scene = scene
        boxes = [
            _box(scene, index, box) for index, box in enumerate((*scene.boxes, SceneBox())[:2])
        ]
        split = len(scene.boxes) > 1
        self._cards.become(_card_rows(scene))
        self.publish(self.handsChanged, boxes=boxes, dealer=_hand(scene, DEALER), split=split)
        self.publish(
            self.moneyChanged,
            purse=scene.purse,
            stake=scene.stake,
            win=scene.win,
            insurance=scene.insurance,
            insuranceLost=scene.insurance_lost,
        )
        self.publish(self.phaseChanged, phase=scene.phase, active=scene.active)
        self.publish(self.lineChanged, line=scene.line)


def _card_rows(scene: Snapshot) -> list[Row]:
    counts = Counter(laid.hand for laid in scene.cards)
    doubled = {laid.hand for laid in scene.cards if laid.sideways}
    placed: Counter[int] = Counter()
    rows = []
    for laid in scene.cards:
        rows.append(
            {
                "face": str(laid.card or ""),
                "hand": laid.hand,
                "slot": placed[laid.hand],
                "count": counts[laid.hand],
                "doubled": laid.hand in doubled,
                "split": 1 in counts,
                "swept": scene.swept,
            }
        )
        placed[laid.hand] += 1
    return rows


def _hand(scene: Snapshot, hand: int) -> Row:
    best, soft = scene.totals[hand]
    faces = [] if scene.swept else [str(card) for card in scene.hand(hand)]
    final = best >= (DEALER_STANDS_ON if hand == DEALER else 21)
    count = sum(laid.hand == hand for laid in scene.cards)
    return {"total": best, "soft": soft and not final, "faces": faces, "count": count}


def _box(scene: Snapshot, index: int, box: SceneBox) -> Row:
    return {
        **_hand(scene, index),
        "stake": box.stake,
        "chips": box.chips,
        "doubled": box.doubled,
        "outcome": box.outcome.value if box.outcome else "",
        "returned": box.returned,
    }
