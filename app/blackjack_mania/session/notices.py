"""The messages that the game can show. NoticeWords.qml has their words."""

from enum import Enum, auto


class Notice(Enum):
    REFUSED = auto()  # See `refusal`.
    RESUMED = auto()
    NEXT_TABLE = auto()
    MATCH_RESUMED = auto()
    RIVALS_SOLVING = auto()
    TOPPED_UP = auto()
    DISK_FULL = auto()
    READ_ONLY = auto()
    DISK_FAULT = auto()
    FAULT = auto()
    TEXT_SIZE = auto()
    COPIED = auto()
    EXPORTED = auto()
    EXPORT_FAILED = auto()
    OWN_DATA = auto()
    NO_PIN = auto()
    SETTING_NOT_SAVED = auto()
    MACHINE_REFUSED = auto()
    PIN_SET = auto()
    TOUCH_TRUE = auto()
    CHANGE_UNDONE = auto()
    KEPT_ASIDE = auto()
    RECOVERY_FAILED = auto()
    PLAYER_SEATED = auto()
    PLAYER_RESUMED = auto()
    PLAYER_BUSY = auto()
    PLAYER_TOO_NEW = auto()
    NAME_TAKEN = auto()
    SET_ASIDE = auto()
    BROUGHT_BACK = auto()
    VALUE_SET_ASIDE = auto()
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
    OFF_RAMP = auto()  # The detail has the true count and the ramp's stake.
    SOLVING = auto()
    BROKE = auto()
    LIMIT_REACHED = auto()
    VISIT_ENDING = auto()  # See the kiosk's `ending`.
