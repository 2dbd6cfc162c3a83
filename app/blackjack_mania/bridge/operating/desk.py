"""The view models that only a terminal has. A desktop never loads them."""

from PySide6.QtCore import QObject

from blackjack_mania.bridge.operating.attraction import Attraction
from blackjack_mania.bridge.operating.configuring import Configuring
from blackjack_mania.bridge.operating.equipment import Equipment
from blackjack_mania.bridge.operating.office import Office
from blackjack_mania.bridge.operating.opening_hours import OpeningHours
from blackjack_mania.bridge.operating.screen_check import ScreenCheck
from blackjack_mania.bridge.operating.usb_stick import UsbStick
from blackjack_mania.bridge.shared.parts import Parts
from blackjack_mania.bridge.typed import QmlObject, child


class Desk(QmlObject):
    attraction = child(Attraction)
    config = child(Configuring)
    equipment = child(Equipment)
    hours = child(OpeningHours)
    screen = child(ScreenCheck)
    stick = child(UsbStick)

    def __init__(self, parts: Parts, parent: QObject) -> None:
        super().__init__(parent)
        office = Office(parts)
        for name, kind in self.child_kinds.items():
            setattr(self, name, kind(office, self))
