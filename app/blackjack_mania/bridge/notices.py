"""The one message on show: news for a few seconds, or else any standing advice."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QObject

from blackjack_mania.bridge.alarm import Alarm
from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.engine.rules import Refusal
from blackjack_mania.system.clock import Clock

_NEWS_SECONDS = 8
_VERDICT_SECONDS = 14


class Notice(Enum):
    REFUSED = auto()  # See `refusal`.
    RESUMED = auto()
    NEXT_TABLE = auto()
    TOPPED_UP = auto()
    DISK_FULL = auto()
    READ_ONLY = auto()
    DISK_FAULT = auto()
    FAULT = auto()
    COPIED = auto()
    EXPORTED = auto()
    EXPORT_FAILED = auto()
    OWN_DATA = auto()
    NO_PIN = auto()
    KEPT_ASIDE = auto()
    RECOVERY_FAILED = auto()
    PLAYER_SEATED = auto()
    PLAYER_RESUMED = auto()
    PLAYER_BUSY = auto()
    PLAYER_TOO_NEW = auto()
    NAME_TAKEN = auto()
    SET_ASIDE = auto()
    BROUGHT_BACK = auto()
    DATA_FOLDER = auto()
    NOT_BACKED_UP = auto()
    BACKUP_UNREADABLE = auto()
    BACKUP_FOREIGN = auto()
    BACKUP_CUT = auto()
    BACKUP_NEWER = auto()
    BACKUP_TOO_LARGE = auto()
    BACKUP_DAMAGED = auto()
    VERDICT = auto()  # For this and the next, see the explainer.
    HINT = auto()
    TERM = auto()  # See the coach's `defined_hand`.
    TRY_AGAIN = auto()
    MISTAKE_AHEAD = auto()
    NOT_THIS_STEP = auto()
    SOLVING = auto()
    BROKE = auto()
    LIMIT_REACHED = auto()
    VISIT_ENDING = auto()  # See the kiosk's `ending`.


class Message(NamedTuple):
    notice: Notice | None = None
    refusal: Refusal | None = None
    detail: str = ""  # Such as a file's name.
    is_news: bool = False


class Notices(ViewModel[Message]):
    def __init__(self, clock: Clock, parent: QObject) -> None:
        super().__init__(Message(), parent)
        self._standing = Message()
        self._expiry = Alarm(clock, self.dismiss, self)

    def tell(self, notice: Notice, detail: str = "") -> None:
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
