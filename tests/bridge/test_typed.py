from typing import NamedTuple

from PySide6.QtCore import QUrl
from PySide6.QtQml import QQmlComponent, QQmlEngine

from blackjack_mania.bridge.typed import ViewModel, slot
from blackjack_mania.gui.qml_window import destroy


class ProbePart(NamedTuple):
    size: int = 0


class ProbeState(NamedTuple):
    count: int | None = None
    part: ProbePart | None = None


class Probe(ViewModel[ProbeState]):
    @slot
    def put(self, count: int | None) -> None:
        self.show(ProbeState(count, None if count is None else ProbePart(count)))


_READER = b"""import QtQml
QtObject {
    property QtObject probe
    property string seen: `${probe.count} ${probe.part === null ? "null" : probe.part.size}`
    property var given
    onGivenChanged: probe.put(given < 0 ? undefined : given)
}"""


def test_a_one_word_slot_takes_keyword_arguments(qapp):
    probe = Probe(ProbeState(), None)
    probe.put(count=3)
    assert probe.state.count == 3


def test_none_crosses_to_qml_and_back(qapp):
    probe, engine = Probe(ProbeState(), None), QQmlEngine()
    component = QQmlComponent(engine, engine)
    component.setData(_READER, QUrl())
    reader = component.createWithInitialProperties({"probe": probe})
    seen = [reader.property("seen")]
    for given in (0, 7, -1):
        reader.setProperty("given", given)
        seen.append(reader.property("seen"))
    assert seen == ["undefined null", "0 0", "7 7", "undefined null"]
    assert probe.state == ProbeState()
    destroy(reader)
    destroy(engine)
