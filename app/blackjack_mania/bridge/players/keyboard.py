"""What a field for a name must know about letters."""

from blackjack_mania.bridge.typed import QmlObject, slot
from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.system.letters import letters


class Typing(QmlObject):
    @slot
    def letter_keys(self, language: str) -> str:
        return LANGUAGES[language].letter_keys

    @slot
    def last_letter(self, text: str) -> str:
        return "".join(letters(text)[-1:])
