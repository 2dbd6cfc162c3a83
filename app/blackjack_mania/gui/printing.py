"""The chart as a PDF and as text, for a process that opens no window."""

from PySide6.QtQml import QQmlEngine

import blackjack_mania.bridge.pages  # noqa: F401  # The scene's words name its types.
from blackjack_mania.bridge.typed import register_types
from blackjack_mania.engine.rules import Rules
from blackjack_mania.gui.chart_pdf import chart_pdf
from blackjack_mania.gui.chart_text import chart_text
from blackjack_mania.gui.display import application
from blackjack_mania.gui.fonts import load_fonts
from blackjack_mania.gui.qml_window import destroy
from blackjack_mania.gui.system_language import system_language
from blackjack_mania.gui.translations import switch_language, translators


def printed_chart(rules: Rules, language: str | None, with_indices: bool) -> bytes:
    _speak(language)
    load_fonts()
    return chart_pdf(rules, with_indices)


def written_chart(rules: Rules, language: str, with_indices: bool) -> str:
    _speak(language)
    return chart_text(rules, with_indices)


def _speak(language: str | None) -> None:
    application()
    translators()
    register_types()
    engine = QQmlEngine()
    switch_language(engine, language or system_language())
    destroy(engine)
