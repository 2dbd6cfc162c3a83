"""What a player who cannot see does by keys alone, and what they must hear on the way."""

from pathlib import Path
from typing import NamedTuple


class Press(NamedTuple):
    """The words are parted by "|", and must be heard in that order."""

    key: str  # As xdotool names it. "h/k" is H in English and K in Slovak; "" only listens.
    en: str
    sk: str
    until_heard: bool = False  # The key is pressed again and again, as in reading down a page.
    shows_hidden_card: bool = False


def read_to(en, sk, key="Down"):
    return Press(key, en, sk, until_heard=True)


class Job(NamedTuple):
    steps: tuple[Press, ...]
    cards: str = ""
    hidden_card: tuple[str, str] = ("", "")  # In English and in Slovak.
    options: tuple[tuple[str, object], ...] = ()  # For `open_table`.


_TERMINAL = Path(__file__).parents[2] / "packaging/terminal/terminal.toml"
_OPENING = Press("", "Purse €100.00|Keys 1 to 5", "V mešci máte 100,00 €|klávesmi 1 až 5")
_STAKE = Press("space", "Stake €5.00|Enter to deal", "Vklad 5,00 €|Enter")
_BACK_AT_THE_TABLE = Press("Escape", "Blackjack table", "Blackjackový stôl")
_SIXTEEN = "10s 6h 6d 10c Kh"  # Hitting it is a mistake, and busts.
_BUSTED = (
    _OPENING,
    _STAKE,
    Press("Return", "You have 16", "Máte 16"),
    Press("h/k", "26 is too many|You lose €5.00", "26 je priveľa|Prehrávate 5,00 €"),
)

JOBS = {
    "first-start": Job(
        (
            Press("", "Purse|Space stakes it|F1 lists the keys|F5", "V mešci|medzerníkom|F1|F5"),
            Press("Return", "Press Space to place a chip", "Žetón položíte medzerníkom"),
            Press("Return", "Press Space to place a chip", "Žetón položíte medzerníkom"),
            Press("F1", "Information|down arrow", "Informácie|šípkou nadol"),
            Press("Down", "Keys", "Klávesy"),
            Press("Down", "Choose a chip|1", "žetón|1"),
            _BACK_AT_THE_TABLE,
            Press("4", "Chip €10.00", "Žetón 10,00 €"),
            Press("space", "Stake €10.00|Enter to deal", "Vklad 10,00 €|Enter"),
            Press(
                "Return",
                "10 of spades, 5 of diamonds|You have 15|6 of hearts|H to hit, S to stand",
                "Vaše karty|Máte 15|Krupiérova karta|K, ak chcete kartu",
            ),
            Press("Tab", "Hit", "Ďalšia karta"),
            Press("space", "4 of clubs|You have 19", "krížová štvorka|Máte 19"),
            Press("l", "6 of hearts|10 of spades, 5 of diamonds, 4 of clubs", "Krupiér|Vaše karty"),
            Press(
                "s",
                "queen of clubs|busts with 26|You win €10.00|Purse €110.00|Press R",
                "dáma|Krupiér má 26|Vyhrávate 10,00 €|110,00 €|Stlačte R",
                shows_hidden_card=True,
            ),
            Press("Return", "Press R for the same stake", "Klávesom R"),
        ),
        "10s 6h 5d Qc 4c 10h",
        ("queen", "dáma"),
    ),
    "split-with-insurance": Job(
        (
            _OPENING,
            _STAKE,
            Press(
                "Return",
                "You have 16|ace of hearts|insurance|€2.50|Y for yes, N for no",
                "Máte 16|eso|poistenie|2,50 €|A, ak áno",
            ),
            Press(
                "y/a",
                "no blackjack|insurance is lost|P to split",
                "nemá blackjack|Poistenie prepadá|R, ak chcete rozdeliť",
            ),
            Press("p/r", "Box 1|3 of clubs|You have 11|D to double", "Box 1|Máte 11|Z, ak chcete"),
            Press("d/z", "You have 21|Box 2|king of hearts|You have 18", "Máte 21|Box 2|Máte 18"),
            Press(
                "s",
                "7 of clubs|The dealer has 18|Box 1: Win|Box 2: Push|You win €7.50",
                "krížová sedmička|Krupiér má 18|Box 1: Výhra|Box 2: Zhoda|Vyhrávate 7,50 €",
                shows_hidden_card=True,
            ),
        ),
        "8s Ah 8d 7c 3c Kh Qs",
        ("7 of", "sedmička"),
    ),
    "settings": Job(
        (
            _OPENING,
            Press("F2", "Settings|down arrow", "Nastavenia|šípkou nadol"),
            read_to("Music|checked", "Hudba|checked"),
            Press("space", "not checked", "not checked"),
            read_to("Coach: After a mistake", "Tréner: Po chybe"),
            Press("space", "selected", "selected"),
            _BACK_AT_THE_TABLE,
            Press("ctrl+plus", "Text size 125%", "Veľkosť písma 125 %"),
        )
    ),
    "statistics": Job(
        (
            *_BUSTED,
            Press("F4", "Statistics|Mistakes|Luck|−€5.00", "Štatistika|Chyby|Šťastie|−5,00 €"),
            read_to("House edge", "Výhoda kasína"),
            Press("Down", "Mistakes|€", "Chyby|€"),
            Press("Down", "Luck|€", "Šťastie|€"),
            _BACK_AT_THE_TABLE,
            Press("F3", "History|1 round", "História|1 hra"),
            Press("Down", "You lost €5.00|total 26|total 16", "Prehrali ste|spolu 26|spolu 16"),
            Press("Return", "Replay|arrows|You have 16|better", "Záznam|Šípkami|Máte 16|lepší"),
        ),
        _SIXTEEN,
    ),
    "lesson": Job(
        (
            _OPENING,
            Press("F5", "Learn", "Učenie"),
            read_to("First lesson", "Prvá lekcia"),
            Press("Return", "starts with a stake|space bar", "začína vkladom|Medzerníkom"),
            Press("space", "Stake €5.00|Enter", "Vklad 5,00 €|Enter"),
            Press("Return", "You have 19|closer to 21|Enter", "Máte 19|bližšie k 21|Enter"),
            Press("Return", "Hit takes another card", "Ďalšia karta"),
            Press(
                "s",
                "4 of clubs|You win €5.00|has no choice|Enter",
                "krížová štvorka|Vyhrávate 5,00 €|nemá na výber|Enter",
                shows_hidden_card=True,
            ),
            Press("Return", "press R", "stlačte R"),
        ),
        hidden_card=("4 of clubs", "štvorka"),
    ),
    "review": Job(
        (
            *_BUSTED,
            Press("F5", "Learn", "Učenie"),
            read_to("Review", "Opakovanie"),
            Press("Return", "Your hand|The dealer’s card", "Vaše karty|Krupiérova karta"),
            Press("h/k", "better move", "lepší ťah"),
            Press("s", "better to stand|Rule of thumb|Enter", "je stáť|Zásada|Enter"),
            Press("Return", "Your hand|The dealer’s card", "Vaše karty|Krupiérova karta"),
        ),
        _SIXTEEN,
    ),
    "chart": Job(
        (
            _OPENING,
            Press("F5", "Learn", "Učenie"),
            read_to("Chart", "Tabuľka", key="Tab"),
            Press("space", "selected", "selected"),
            read_to("Hard 12|2|Hit|4|Stand", "Tvrdý súčet 12|2|Ťahať kartu|4|Stáť"),
        )
    ),
    "learning-to-count": Job(
        (
            _OPENING,
            Press("F5", "Learn|Next step", "Učenie|Ďalší krok"),
            read_to("Counting cards", "Počítanie kariet"),
            Press("Return", "High cards help you|does not shuffle", "Vysoké karty|nemieša"),
            read_to("better for you, or worse", "lepší, alebo horší", key="Return"),
            Press("Right", "Worse", "Horší"),
            Press("Return", "cards went", "Vyšlo"),
        )
    ),
    "changing-table": Job(
        (
            _OPENING,
            Press("F6", "Tables|what differs", "Stoly|čím sa líši"),
            read_to("Strip|Surrender|helps you", "Strip|Vzdanie|pomáha vám"),
            Press("Return", "another table now: Strip", "Strip"),
            Press("space", "Stake €5.00", "Vklad 5,00 €"),
            Press("Right", "Right spot", "Pravé miesto"),
            Press("space", "Right spot: €5.00", "Pravé miesto: 5,00 €"),
            Press("Return", "Middle spot|You have 20", "Stredné miesto|Máte 20"),
            Press("s", "Right spot|You have 16", "Pravé miesto|Máte 16"),
            Press(
                "s",
                "8 of hearts|Middle spot: Win|Right spot: Loss",
                "srdcová osmička|Stredné miesto: Výhra|Pravé miesto: Prehra",
                shows_hidden_card=True,
            ),
        ),
        "10s 10h 9d Kc 6s 8h",
        ("8 of", "osmička"),
    ),
    "counting": Job(
        (
            _OPENING,
            Press("F6", "Tables", "Stoly"),
            read_to("Bratislava|of the shoe is dealt", "Bratislava|zásobníka"),
            Press("Return", "Bratislava", "Bratislava"),
            Press("o", "Counting cards|judged by the chart", "Počítanie kariet|podľa tabuľky"),
            read_to("I am counting", "Počítam karty", key="Tab"),
            Press("space", "checked", "checked"),
            Press("Escape", "Blackjack table", "stôl"),
            Press("space", "Stake €5.00", "Vklad 5,00 €"),
            Press("Return", "ramp called for €1.00|You have 11", "vsadiť 1,00 €|Máte 11"),
            Press("o", "Running count +3, true count 0", "Priebežný stav +3, skutočný stav 0"),
        ),
        "5s 4h 6d",
    ),
    "match": Job(
        (
            _OPENING,
            Press("F6", "Tables", "Stoly"),
            read_to("Play a match", "Zahrať zápas", key="shift+Tab"),
            Press("space", "selected", "selected"),
            read_to("Start the match", "Začať zápas", key="Tab"),
            Press(
                "Return",
                "Round 1 of 20|Robot Oto stakes 10|Player 1, stake 5 to 100",
                "Kolo 1 z 20|Robot Oto vsádza 10|Hráč 1, vsaďte 5 až 100",
            ),
            Press("space", "Stake 5|Enter to confirm", "Vklad 5|potvrdiť"),
            Press(
                "Return",
                "Robot Oto|That makes 20|Player 1|That makes 19|S to stand",
                "Robot Oto|Spolu 20|Hráč 1|Spolu 19|S, ak vám stačí",
            ),
            Press(
                "s",
                "Robot Rex|8 of clubs|Player 1: Win|Player 1: 205|Round 2 of 20|your stake",
                "Robot Rex|krížová osmička|Hráč 1: Výhra|Hráč 1: 205|Kolo 2 z 20|vsaďte",
                shows_hidden_card=True,
            ),
            Press("Escape", "Leave the match?", "Opustiť zápas?"),
        ),
        "10s 10h 10d 9c Ks 9h Kd 8c",
        ("8 of", "osmička"),
    ),
    "terminal": Job(
        (
            Press("", "Touch to play", "Dotknite sa a hrajte"),
            Press("Return", "Purse", "V mešci"),
            _STAKE,
            Press("Return", "You have 20", "Máte 20"),
            Press("s", "You win", "Vyhrávate"),
            read_to("End visit", "Ukončiť návštevu", key="Tab"),
            Press("Return", "End your visit?|1 round|Net result", "Ukončiť návštevu?|1 hru"),
        ),
        "10 9 10 8",
        options=(("terminal", str(_TERMINAL)),),
    ),
    "naming": Job(
        (
            _OPENING,
            Press("F2", "Settings", "Nastavenia"),
            read_to("Players and backups", "Hráči a zálohy"),
            Press("Return", "Players", "Hráči"),
            read_to("Add a player", "Pridať hráča", key="Tab"),
            Press("Return", "Name|32", "Meno|32"),
            Press("x", "", ""),
            Press("Return", "x", "x"),
        )
    ),
}
