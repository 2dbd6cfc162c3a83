from PySide6.QtCore import QObject

from blackjack_mania.bridge.players.keyboard import Typing
from blackjack_mania.bridge.players.naming import Naming
from blackjack_mania.bridge.players.players import Players
from blackjack_mania.bridge.players.transfer import Transfer
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import QmlObject, child


class People(QmlObject):
    """The view models about players, which use one another."""

    naming = child(Naming)
    players = child(Players)
    transfer = child(Transfer)
    typing = child(Typing)

    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(parent)
        self.typing = Typing(self)
        self.naming = Naming(parts, self)
        self.players = Players(parts, self.naming, self)
        self.transfer = Transfer(parts, self.players, self.naming, self)
