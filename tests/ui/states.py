"""Walks the table through every state that has a look of its own, for tests and contact sheets."""

from blackjack_mania.terminal.pin import set_pin
from blackjack_mania.testing import open_table
from tests.benchmarks.journal import make_journal
from tests.ui.helpers import PIN, backend, enter_pin, hold_corner, taps, workers_held
from tests.ui.image_states import image_states
from tests.ui.learning import (
    LESSON_ROUNDS,
    answer_all,
    answer_question,
    answer_wrongly,
    finish_quiz,
    read_chapter,
    right_move,
    to_question,
)
from tests.ui.matches import PEOPLE_WIN, play_match

SIZES = [
    (1920, 1080),
    (1366, 768),
    (1024, 768),
    (800, 1280),
    (1080, 1920),
    (390, 844),
    (844, 390),
    (640, 360),
    (480, 320),
    (360, 560),
]

_INSURED_DOUBLE = "6 A 5 7 K "
_LONG_SPLIT = "2 2 2 2 2 3 A 2 A 3 A 4 2 A 2 A 3 A 2 3 2 3 A 5 "
_FOUR_BOXES = "8 6 8 10  8 10  8 Q  3 2  9  2 7  K  3 "
# Three spots of eights against an ace, each insured and split into four boxes.
TWELVE_BOXES = "8 8 8 A 8 8 8 6  8 8 10 3 2 K  9 2 A " + "8 8 10 3 2 K " * 2
TO_TWELVE_BOXES = "yes yes yes split split stand stand split hit hit hit stand"
TO_TWELVE_BOXES += " split split stand stand split stand stand split split stand stand split"
_THREE_SPOTS = "As 10h 6d 9c Kh 6c 5s 8d 9h 9s "
# Five rounds, the last of which brings out the cut card of one deck.
COUNTED_SHOE = "5 6 4 2 3 6  10 6 2 5 7  K 9 Q 10  8 7 9 3 4 5  J 2 8 4 A "
ONE_DECK = {"table": "strip", "rules": {"decks": 1, "penetration": 50}}
_BLACKJACK = "Ah 9 Ks 7 "
_PAIR = "8 10 8 9 Q J "
_WIDEST_DAY = "2026-09-30 12:00"  # A Wednesday.
_VENUE = """
name = "Bar 2"
visit_minutes = 1
welcome.sk = "Vitajte v kaviarni U Kapra. Zahrajte si, kým čakáte na kávu."
welcome.en = "Welcome to the Carp Café. Have a game while you wait."
contact.sk = "Len pre osoby nad 18 rokov."
contact.en = "For over 18s only."
"""


def desktop_states(language, folder):
    make_journal(folder, 400)
    cards = _INSURED_DOUBLE + _LONG_SPLIT + _BLACKJACK + _PAIR
    with open_table(cards=cards, language=language, data_dir=folder) as table:
        yield "empty", table
        taps(table, "top-up chip-20 spot spot chip-5 spot chip-0.50 spot")
        yield "chips", table
        taps(table, "stake pad-twice pad-point pad-3")
        yield "stake-pad", table
        taps(table, "close")
        table.hold("top-up", 0)
        yield "top-up", table
        taps(table, "close deal")
        yield "insurance", table
        taps(table, "yes")
        yield "choice", table
        taps(table, "double")
        yield "double", table
        taps(table, "repeat split" + " hit" * 6 + " stand" + " hit" * 6)
        yield "split-in-play", table
        taps(table, "stand")
        yield "long-split", table
        taps(table, "repeat")
        yield "win", table
        for panel in ("settings", "info", "history", "statistics"):
            taps(table, panel)
            yield panel, table
            taps(table, "close")
        taps(table, "statistics tab-all")
        while table.item("statistics-status").isVisible():
            table.settle()
        yield "all-time", table
        taps(table, "close info about")
        yield "about", table
        taps(table, "close history round-402 replay-next replay-next")
        yield "replay", table
        taps(table, "close close settings coach-always reminder-15 close repeat")
        yield "coach", table
        taps(table, "statistics")
        yield "strategy", table
        taps(table, "chart-hard drill-hard-12 statistics tab-strategy chart-soft drill-soft-18")
        taps(table, "statistics tab-strategy chart-pair drill-pair-8")
        yield "practice", table
        taps(
            table, "close settings setting-large-deck setting-left-handed effects-high close split"
        )
        yield "large-deck-left-handed", table
        taps(table, "stand stand")
        table.advance(16 * 60)
        yield "reminder", table
    (folder / "journal.sqlite3").write_bytes(b"")
    with open_table(language=language, data_dir=folder) as table:
        yield "recovery", table


def terminal_states(language, folder):
    set_pin(folder, PIN)
    config = folder / "terminal.toml"
    config.write_text("idle_seconds = 600")
    options = {"language": language, "data_dir": folder, "terminal": config, "now": _WIDEST_DAY}
    with open_table(cards=_PAIR, **options) as table:
        yield "attract", table
        taps(table, f"language-{language} settings coach-mistakes close spot deal split")
        yield "visit", table
        taps(table, "end-visit")
        yield "leave", table
        taps(table, "stay stand stand")
        table.advance(601)
        yield "idle-warning", table
        taps(table, "stay")
        hold_corner(table)
        yield "pin", table
        enter_pin(table, PIN)
        yield "operator", table
        taps(table, "meters-by-day")
        yield "meters-by-day", table
        taps(table, "close shut-down")
        yield "confirm", table
        taps(table, "cancel device-test")
        yield "device-test", table
    config.write_text(_VENUE, encoding="utf-8")
    with open_table(cards=_PAIR, **options) as table:
        taps(table, "end-visit leave")
        yield "venue", table
        taps(table, "begin spot deal split stand stand")
        table.advance(60)
        yield "summary", table
        table.tap("summary-done")
        hold_corner(table)
        enter_pin(table, PIN)
        taps(table, "closed-switch close")
        yield "closed", table
        hold_corner(table)
        enter_pin(table, PIN)
        table.tap("closed-switch")
    (folder / "journal.sqlite3").write_bytes(b"")
    with open_table(**options) as table:
        yield "out-of-service", table
        hold_corner(table)
        enter_pin(table, PIN)
        yield "operator-damaged", table


def other_table_states(language, folder):
    cards = _FOUR_BOXES + "10 10 6 9  5 A 6 9 K"
    with open_table(cards=cards, language=language, data_dir=folder) as table:
        taps(table, "settings tables")
        yield "lobby", table
        taps(table, "tab-rules rule-hole_card-no cloth-teal")
        yield "rules", table
        taps(table, "save-table")
        table.item("name").setProperty("text", "W" * 32)  # The widest name.
        yield "table-name", table
        taps(table, "name-ok table-own-1")
        yield "own-table", table
        taps(table, "lobby")
        yield "lobby-with-own", table
        taps(table, "change-own-1")
        yield "own-rules", table
        taps(table, "remove-table")
        yield "remove-table", table
        taps(
            table, "remove-table-cancel tab-tables table-strip chip-20 spot deal split split split"
        )
        taps(table, "double hit hit stand hit")
        yield "four-boxes", table
        taps(table, "stand")
        yield "four-boxes-settled", table
        taps(table, "repeat surrender")
        yield "surrender", table
        taps(table, "settings tables table-european repeat yes")
        yield "no-hole-card", table
        taps(table, "double")
        yield "insurance-paid", table


def spot_states(language, folder):
    cards, place = _THREE_SPOTS + TWELVE_BOXES, {"data_dir": folder, "table": "strip"}
    with open_table(cards=cards, purse=50000, language=language, **place) as table:
        taps(table, "chip-20 spot-1 spot chip-0.50 spot stake pad-spot-3 pad-2 pad-0 pad-0 pad-0")
        yield "spot-pad", table
        taps(table, "pad-ok")
        yield "three-stakes", table
        taps(table, "deal hit")
        yield "three-spots", table
        taps(table, "double")
        yield "three-settled", table
        taps(table, f"repeat {TO_TWELVE_BOXES}")
        assert len(table.state["boxes"]) == 12
        yield "twelve-boxes", table
        taps(table, "stand stand")
        yield "twelve-settled", table
        taps(table, "history")
        yield "history-spots", table


def player_states(language, folder):
    with open_table(cards=_PAIR, language=language, data_dir=folder) as table:
        taps(table, "spot deal settings players add-player key-e key-v key-accents")
        yield "name", table
        table.item("name").setProperty("text", "W" * 32)  # The widest name.
        taps(table, "name-ok")
        yield "one-of-several", table
        taps(table, "settings players afresh")
        yield "afresh", table
        taps(table, "set-aside-confirm settings players")
        yield "players", table
        with workers_held(table):
            table.tap("back-up", wait=False)
            yield "backing-up", table


def learning_states(language, folder):
    with open_table(cards="10 2 3 10 K", language=language, data_dir=folder, seed=1) as table:
        yield "invitation", table
        taps(table, "invitation-start")
        yield "lesson-stake", table
        taps(table, "spot deal")
        yield "lesson-goal", table
        taps(table, "lesson-words")
        yield "glossary", table
        taps(table, "close lesson-next stand lesson-next " + " ".join(LESSON_ROUNDS[1:4]))
        yield "lesson-blackjack", table
        taps(table, " ".join(LESSON_ROUNDS[4:6]) + " split")
        yield "lesson-split", table
        taps(table, "stand stand lesson-next " + LESSON_ROUNDS[7])
        yield "lesson-end", table
        taps(table, "lesson-coach spot deal hit")
        with backend(table).session.clock.paused():  # Or a slow sweep would outlast the verdict.
            yield "verdict", table
        taps(table, "notice")
        yield "explanation", table
        taps(table, "close history only-mistakes")
        yield "history-mistakes", table
        taps(table, "round-1")
        yield "replay-mistake", table
        taps(table, "replay-retry hit stand")
        yield "second-try", table
        taps(table, "practice-next close learn next-step chapter-next")
        yield "chapter-weak-card", table
        taps(table, "chapter-next chapter-next")
        yield "chapter-wait", table
        read_chapter(table)
        answer_all(table, hands=1)
        yield "flash-card", table
        answer_wrongly(table)
        table.tap("practice-next")
        answer_all(table, hands=8)
        yield "chapter-done", table
        taps(table, "practice-next setting-hide-totals daily-test")
        answer_all(table, wrong=3)
        yield "test-finished", table
        taps(table, "practice-next")
        yield "learn", table
        taps(table, "tab-chart chart-soft")
        yield "mastery-map", table


def match_states(language, folder):
    set_pin(folder, PIN)
    config = folder / "terminal.toml"
    config.write_text("idle_seconds = 600")
    cards = _THREE_SPOTS + TWELVE_BOXES + PEOPLE_WIN * 8
    place = {"data_dir": folder, "terminal": config, "table": "strip", "seed": 1}
    with open_table(cards=cards, language=language, **place) as table:
        taps(table, f"language-{language} lobby match")
        yield "match-setup", table
        taps(table, "seat-1-person seat-1-rename")
        table.item("name").setProperty("text", "W" * 12)  # The widest name.
        yield "seat-name", table
        taps(
            table, "name-ok seat-3-person match-rounds-10 match-start spot deal spot chip-0.50 spot"
        )
        yield "match-stakes", table
        taps(table, "deal chip-20 spot deal hit")
        yield "match-move", table
        taps(table, "double")
        yield "match-settled", table
        taps(table, f"repeat repeat repeat {TO_TWELVE_BOXES}")
        yield "match-twelve-boxes", table
        taps(table, "stand stand close")
        yield "leave-match", table
        taps(table, "match-stay")
        play_match(table, until=10)
        yield "match-last-round", table
        play_match(table)
        yield "match-result", table
        taps(table, "seat-1-costliest")
        yield "match-look-back", table
        taps(table, "match-result seat-2-sign key-w key-w key-w")
        yield "initials", table
        taps(table, "name-ok close end-visit leave")
        yield "attract-with-board", table
        hold_corner(table)
        enter_pin(table, PIN)
        taps(table, "match-board board-clear")
        yield "match-board", table
    with open_table(cards=PEOPLE_WIN * 10, language=language, data_dir=folder / "own") as table:
        taps(table, "lobby match match-rounds-10 match-start")
        play_match(table)
        taps(table, "close lobby match")
        yield "match-bests", table


def count_course_states(language, folder):
    with open_table(language=language, data_dir=folder, table="vegas", seed=1) as table:
        taps(table, "learn count-chapter-1" + " chapter-next" * 4)
        yield "count-kinds", table
        finish_quiz(table)
        yield "count-finished", table
        taps(table, "chapter-next chapter-next chapter-next")
        yield "count-pace", table
        for number in range(8):
            answer_question(table, rightly=number < 7)
        yield "count-told", table
        taps(table, "close count-chapter-4")
        yield "count-share", table
        answer_question(table, rightly=False)
        yield "count-true", table
        taps(table, "close count-chapter-5")
        to_question(table)
        yield "count-stake", table
        taps(table, "close count-chapter-6 chapter-next chapter-next")
        yield "count-indices", table
        table.tap("chapter-next")
        table.tap("yes" if right_move(table) == "no" else "no")
        table.tap(right_move(table))
        yield "count-verdict", table
        table.tap("practice-next")
        answer_all(table, hands=9)
        yield "count-recap", table
        taps(table, "practice-next")
        yield "count-path", table
        taps(table, "tab-chart chart-indices")
        yield "count-chart", table


def counting_states(language, folder):
    with open_table(cards=COUNTED_SHOE, language=language, data_dir=folder, **ONE_DECK) as table:
        taps(table, "settings counting setting-counting")
        yield "counting", table
        taps(table, "outlook")
        yield "outlook", table
        taps(table, "close close chip-1 spot deal stand spot spot deal")
        yield "count-shown", table
        taps(table, "stand repeat stand repeat stand settings counting count-asked")
        taps(table, "close repeat stand")
        yield "cut-card", table
        taps(table, "count guess-more")
        yield "count-question", table
        taps(table, "guess-ok")
        yield "count-check", table
        taps(table, "guess-done")
        yield "shoe-report", table
        taps(table, "shoe-done")


def all_states(language, folder):
    yield from count_course_states(language, folder / "counting-course")
    yield from counting_states(language, folder / "counting")
    yield from learning_states(language, folder / "learning")
    yield from player_states(language, folder / "players")
    yield from other_table_states(language, folder / "tables")
    yield from spot_states(language, folder / "spots")
    yield from match_states(language, folder / "match")
    yield from desktop_states(language, folder / "desktop")
    yield from image_states(language, folder / "image")
    yield from terminal_states(language, folder / "terminal")
