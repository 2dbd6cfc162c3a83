"""The game's languages. Another one needs a row here, its catalogues and its voice clips."""

from collections.abc import Mapping
from typing import NamedTuple


class Language(NamedTuple):
    name: str  # In the language itself.
    locale: str  # Qt's name for the way its numbers and dates are written.
    player: str  # The first player is this and "1", until given a name.
    out_of_service: tuple[str, str]  # A terminal says it in every language at once.
    csv_separator: str  # This and the next are what a spreadsheet in the language expects.
    decimal_mark: str
    csv_words: Mapping[str, str]  # For each English heading, move and outcome that differs.


LANGUAGES: dict[str, Language] = {
    "sk": Language(
        name="Slovenčina",
        locale="sk_SK",
        player="Hráč",
        out_of_service=("Mimo prevádzky", "Zavolajte, prosím, obsluhu."),
        csv_separator=";",
        decimal_mark=",",
        csv_words={
            "round": "hra",
            "time": "čas",
            "dealer": "krupiér",
            "moves": "ťahy",
            "outcome": "výsledok",
            "initial stake": "úvodný vklad",
            "staked": "vklad",
            "returned": "výhra",
            "purse": "mešec",
            "table": "stôl",
            "rules": "pravidlá",
            "visit": "návšteva",
            "spots": "miesta",
            "spot stakes": "vklady na miestach",
            "hit": "ďalšia",
            "stand": "stačí",
            "double": "zdvojnásob",
            "split": "rozdeľ",
            "surrender": "vzdať sa",
            "yes": "áno",
            "no": "nie",
            "win": "výhra",
            "even-money": "výplata 1:1",
            "push": "zhoda",
            "lose": "prehra",
            "bust": "nad 21",
        },
    ),
    "en": Language(
        "English",
        "en_GB",
        "Player",
        out_of_service=("Out of service", "Please call the operator."),
        csv_separator=",",
        decimal_mark=".",
        csv_words={},
    ),
}
DEFAULT_LANGUAGE = "en"  # For a system that prefers none of them.
