"""The game's languages. Each row holds every word of its language that is not in a catalogue."""

from collections.abc import Mapping
from typing import NamedTuple


class ConfigWords(NamedTuple):
    """What an operator may write in a terminal's configuration. Each is in lower case."""

    yes: tuple[str, ...]
    no: tuple[str, ...]
    # From Monday, each with its spellings. A day may be cut to two letters or more. A short form
    # that fits several days means the earliest, so "st" is streda and not stvrtok.
    days: tuple[tuple[str, ...], ...]
    since: tuple[str, ...]  # As in "from 8 to 22".
    until: tuple[str, ...]
    hours: tuple[str, ...]  # After a time, as in "22 h".
    always: tuple[str, ...]
    daily: tuple[str, ...]
    closed: tuple[str, ...]


class DialogWords(NamedTuple):
    """For the file dialog's process. Qt's own catalogues have gaps."""

    open: str
    save_as: str
    all_files: str
    exists: str
    replace: str
    rename: str


class InstallerWords(NamedTuple):
    kind: str  # These four are for a Linux desktop's menu and software centre.
    summary: str
    keywords: str
    description: str
    choose_language: str  # The rest are the Windows installer's.
    welcome: str
    journal_stays: str
    still_running: str
    too_old: str


class Language(NamedTuple):
    name: str  # In the language itself.
    english_name: str  # As the Windows installer's tool, NSIS, spells it.
    locale: str  # Qt's name for the way its numbers and dates are written.
    letter_keys: str  # The 26 letters in the order of its keyboards.
    player: str  # The first player is this and "1", until given a name.
    out_of_service: tuple[str, str]  # A terminal says it in every language at once.
    set_up: tuple[str, str, str]  # So does a new one, until its touch has been checked.
    csv_separator: str  # This and the next are what a spreadsheet in the language expects.
    decimal_mark: str
    csv_words: Mapping[str, str]  # For each English heading, move and outcome that differs.
    config: ConfigWords
    dialog: DialogWords
    installer: InstallerWords


LANGUAGES: dict[str, Language] = {
    "sk": Language(
        name="Slovenčina",
        english_name="Slovak",
        locale="sk_SK",
        letter_keys="qwertzuiopasdfghjklyxcvbnm",
        player="Hráč",
        out_of_service=("Mimo prevádzky", "Zavolajte, prosím, obsluhu."),
        set_up=(
            "Dotknite sa kdekoľvek a nastavte terminál",
            "Dotknite sa stredu terča",
            "Ponechať",
        ),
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
            "matches": "zápasy",
            "spots": "miesta",
            "spot stakes": "vklady na miestach",
            "terminal": "terminál",
            "day": "deň",
            "visits": "návštevy",
            "rounds": "hry",
            "code": "kód",
            "event": "udalosť",
            "detail": "podrobnosti",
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
        config=ConfigWords(
            yes=("áno", "ano"),
            no=("nie",),
            days=(
                *(("pondelok",), ("utorok",), ("streda",), ("štvrtok", "stvrtok")),
                *(("piatok",), ("sobota",), ("nedeľa", "nedela")),
            ),
            since=("od",),
            until=("do",),
            hours=("hod.", "hod"),
            always=("vždy", "stále"),
            daily=("denne", "každý deň"),
            closed=("zatvorené", "zatvorene"),
        ),
        dialog=DialogWords(
            open="Otvoriť",
            save_as="Uložiť ako",
            all_files="Všetky súbory",
            exists="Súbor „{}“ už existuje. Chcete ho nahradiť?",
            replace="&Nahradiť",
            rename="&Zvoliť iný názov",
        ),
        installer=InstallerWords(
            kind="Kartová hra",
            summary="Blackjack s fiktívnymi peniazmi",
            keywords="karty;kasíno;21;",
            description="Blackjack pre dotyk, myš aj klávesnicu, s hovoriacim krupiérom, radami "
            "k stratégii a históriou všetkých hier. Nič sa nedá kúpiť ani vyhrať.",
            choose_language="Vyberte si jazyk.",
            welcome="Sprievodca nainštaluje Blackjack Mania, blackjack s fiktívnymi peniazmi, iba "
            "pre váš účet.\n\nAk ste už hrali, váš mešec aj história zostanú zachované.",
            journal_stays="Hra Blackjack Mania sa odstráni. Váš mešec a história zostanú v tomto "
            "počítači.",
            still_running="Hra Blackjack Mania je spustená. Zatvorte ju a skúste to znova.",
            too_old="Blackjack Mania vyžaduje 64-bitový Windows 10 vo verzii 1809 alebo novší.",
        ),
    ),
    "en": Language(
        name="English",
        english_name="English",
        locale="en_GB",
        letter_keys="qwertyuiopasdfghjklzxcvbnm",
        player="Player",
        out_of_service=("Out of service", "Please call the operator."),
        set_up=("Touch anywhere to set up this terminal", "Touch the centre of the target", "Keep"),
        csv_separator=",",
        decimal_mark=".",
        csv_words={},
        config=ConfigWords(
            yes=("true", "yes", "on"),
            no=("false", "no", "off"),
            days=(
                *(("monday",), ("tuesday",), ("wednesday",), ("thursday",)),
                *(("friday",), ("saturday",), ("sunday",)),
            ),
            since=("from",),
            until=("to",),
            hours=("h",),
            always=("always", "nonstop", "non-stop", "24/7"),
            daily=("daily", "every day"),
            closed=("closed",),
        ),
        dialog=DialogWords(
            open="Open",
            save_as="Save As",
            all_files="All files",
            exists="“{}” already exists. Do you want to replace it?",
            replace="&Replace",
            rename="&Choose another name",
        ),
        installer=InstallerWords(
            kind="Card game",
            summary="Blackjack for play money",
            keywords="cards;casino;21;",
            description="A blackjack table for touch, mouse or keyboard, with a speaking dealer, a "
            "strategy coach and a history of every round. Nothing can be bought or won.",
            choose_language="Choose a language.",
            welcome="This installs Blackjack Mania, a blackjack table for play money, for your "
            "account only.\n\nIf you have played before, your purse and history stay as they are.",
            journal_stays="Blackjack Mania will be removed. Your purse and history stay on this "
            "computer.",
            still_running="Blackjack Mania is running. Close it and try again.",
            too_old="Blackjack Mania needs 64-bit Windows 10, version 1809, or later.",
        ),
    ),
}
DEFAULT_LANGUAGE = "en"  # For a system that prefers none of them.


def config_words(field: str) -> list[str]:
    """One of `ConfigWords`' lists, in all languages together."""
    return [word for language in LANGUAGES.values() for word in getattr(language.config, field)]
