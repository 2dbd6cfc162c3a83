from PySide6.QtCore import QLocale

from blackjack_mania.system.languages import DEFAULT_LANGUAGE, LANGUAGES


def system_language() -> str:
    """The code of the game's language that the system likes best."""
    preferred = (name.split("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in preferred if code in LANGUAGES), DEFAULT_LANGUAGE)
