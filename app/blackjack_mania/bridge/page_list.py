"""Everything that can cover the table. A new page begins with a line here."""

from enum import Enum
from typing import NamedTuple


class _Kind(NamedTuple):
    source: str  # Its QML file, under qml/BlackjackMania.
    # It is about the real game, so opening it ends a replay or practice, and any animation.
    shows_real_game: bool = False
    is_returned_to: bool = False  # After a replay or practice that began there.
    needs_players: bool = False  # It also opens while one player's data is damaged.
    closes_to: str = "NONE"


class Page(Enum):
    NONE = _Kind("")
    SETTINGS = _Kind("panels/SettingsPanel.qml")
    INFO = _Kind("panels/InfoPanel.qml")
    ABOUT = _Kind("panels/AboutPanel.qml")
    HISTORY = _Kind("panels/HistoryPanel.qml", shows_real_game=True, is_returned_to=True)
    STATISTICS = _Kind("panels/StatisticsPanel.qml", shows_real_game=True)
    LEARN = _Kind("panels/LearnPanel.qml", shows_real_game=True, is_returned_to=True)
    EXPLANATION = _Kind("panels/ExplanationPanel.qml")
    CHAPTER = _Kind("panels/ChapterPanel.qml", shows_real_game=True, closes_to="LEARN")
    COUNT_CHAPTER = _Kind("panels/CountChapterPanel.qml", shows_real_game=True, closes_to="LEARN")
    RECAP = _Kind("panels/RecapPanel.qml")
    GLOSSARY = _Kind("panels/GlossaryPanel.qml")
    COUNTING = _Kind("counting/CountingPanel.qml", shows_real_game=True)
    OUTLOOK = _Kind("counting/OutlookPanel.qml", shows_real_game=True, closes_to="COUNTING")
    COUNT_CHECK = _Kind("counting/CountCheckPanel.qml", shows_real_game=True)
    SHOE_REPORT = _Kind("counting/ShoeReportPanel.qml", shows_real_game=True)
    STAKE_PAD = _Kind("panels/StakePad.qml")
    LOBBY = _Kind("lobby/LobbyPanel.qml", shows_real_game=True)
    TABLE_NAME = _Kind("lobby/TableNamePanel.qml", closes_to="LOBBY")
    REMOVE_TABLE = _Kind("lobby/RemoveTablePanel.qml", closes_to="LOBBY")
    SEAT_NAME = _Kind("match/SeatNamePanel.qml", closes_to="LOBBY")
    LEAVE_MATCH = _Kind("match/LeaveMatchPanel.qml")
    MATCH_RESULT = _Kind("match/ResultPanel.qml")
    INITIALS = _Kind("match/InitialsPanel.qml", closes_to="MATCH_RESULT")
    MATCH_BOARD = _Kind("match/BoardPanel.qml")
    PLAYERS = _Kind("panels/PlayersPanel.qml", shows_real_game=True, needs_players=True)
    NAMING = _Kind("panels/NamePanel.qml", needs_players=True, closes_to="PLAYERS")
    SET_ASIDE = _Kind("panels/SetAsidePanel.qml", needs_players=True, closes_to="PLAYERS")
    TRANSFER = _Kind("panels/TransferPanel.qml", needs_players=True, closes_to="PLAYERS")
    TOP_UP = _Kind("panels/TopUpPanel.qml")
    REMINDER = _Kind("panels/ReminderPanel.qml")
    RECOVERY = _Kind("panels/RecoveryPanel.qml")
    LEAVE = _Kind("terminal/LeavePanel.qml")
    ATTRACT = _Kind("terminal/Attract.qml")
    IDLE_WARNING = _Kind("terminal/IdleWarning.qml")
    OUT_OF_SERVICE = _Kind("terminal/OutOfService.qml")
    PIN_PAD = _Kind("terminal/PinPad.qml")
    OPERATOR_MENU = _Kind("terminal/OperatorMenu.qml")
    DEVICE_TEST = _Kind("terminal/DeviceTest.qml")
    DAY_METERS = _Kind("terminal/DayMetersPanel.qml")
    WELCOME = _Kind("terminal/Welcome.qml")
    CONFIG = _Kind("terminal/ConfigPanel.qml")
    CONFIG_NUMBER = _Kind("terminal/ConfigNumber.qml", closes_to="CONFIG")
    CONFIG_TEXT = _Kind("terminal/ConfigText.qml", closes_to="CONFIG")
    HOURS = _Kind("terminal/HoursPanel.qml")
    HOURS_ENTRY = _Kind("terminal/HoursEntry.qml", closes_to="HOURS")
    EQUIPMENT = _Kind("terminal/EquipmentPanel.qml")
    NEW_PIN = _Kind("terminal/NewPin.qml", closes_to="EQUIPMENT")
    CLOCK = _Kind("terminal/ClockEntry.qml", closes_to="EQUIPMENT")
    TIME_ZONE = _Kind("terminal/ZonePanel.qml", closes_to="EQUIPMENT")
    TOUCH_CHECK = _Kind("terminal/TouchCheck.qml", closes_to="EQUIPMENT")
    KEEP = _Kind("terminal/KeepPrompt.qml", closes_to="EQUIPMENT")
    STICK = _Kind("terminal/StickPanel.qml")
    CONFIRM = _Kind("terminal/ConfirmPanel.qml")
    SUMMARY = _Kind("terminal/VisitSummary.qml")
    CLOSED = _Kind("terminal/Closed.qml")
