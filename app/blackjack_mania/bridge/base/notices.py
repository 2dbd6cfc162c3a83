"""The one message on show: news for a few seconds, or else any standing advice."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from blackjack_mania.bridge.base.alarm import Alarm
from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.engine.rules import Refusal
from blackjack_mania.session.notices import Notice
from blackjack_mania.system.clock import Clock

_NEWS_SECONDS = 8
_VERDICT_SECONDS = 14
_GREETINGS = (Notice.RESUMED, Notice.PLAYER_SEATED, Notice.PLAYER_RESUMED)


class Message(NamedTuple):
    notice: Notice | None = None
    refusal: Refusal | None = None
    detail: str = ""  # Such as a file's name.
    is_news: bool = False


class Notices(ViewModel[Message]):
    told = Signal()  # Also when the news is the same as the last.

    def __init__(self, clock: Clock, parent: QObject) -> None:
        super().__init__(Message(), parent)
        self._standing = Message()
        self._expiry = Alarm(clock, self.dismiss, self)

    def tell(self, notice: Notice, detail: str = "") -> None:
        if not (self.state.notice is Notice.VALUE_SET_ASIDE and notice in _GREETINGS):
            self._tell(Message(notice, detail=detail, is_news=True))

    def refuse(self, refusal: Refusal) -> None:
        self._tell(Message(Notice.REFUSED, refusal, is_news=True))

    def dismiss(self) -> None:
        self._expiry.stop()
        self.show(self._standing)

    def set_standing(self, notice: Notice | None) -> None:
        self._standing = Message(notice)
        if not self.state.is_news:
            self.show(self._standing)

    def _tell(self, message: Message) -> None:
        self._expiry.start(_VERDICT_SECONDS if message.notice is Notice.VERDICT else _NEWS_SECONDS)
        self.show(message)
        self.told.emit()
