"""What a test can read from a table, and what it can pin."""

import json
from datetime import UTC, date, datetime

import pytest

from blackjack_mania.engine.rules import Move
from blackjack_mania.journal.reader import Reader
from blackjack_mania.testing import open_table
from blackjack_mania.testing.arguments import moment
from tests.benchmarks.journal import make_journal
from tests.ui.helpers import cents, taps
from tests.ui.learning import LESSON


def test_switches_choices_tabs_and_chips_say_whether_they_are_on(open_game):
    table = open_game()
    taps(table, "chip-5 settings")
    names = ("setting-large-deck", "coach-off", "coach-always")
    assert [*map(table.checked, names)] == [False, True, False]
    taps(table, "setting-large-deck coach-always")
    assert [*map(table.checked, names)] == [True, False, True]
    taps(table, "tables")
    names = ("tab-tables", "tab-rules", "table-mania", "table-strip")
    assert [*map(table.checked, names)] == [True, False, True, False]
    taps(table, "close")
    assert (table.checked("chip-5"), table.checked("chip-1")) == (True, False)
    with pytest.raises(LookupError, match="neither a switch nor a choice"):
        table.checked("deal")


def test_the_state_says_where_the_player_is(open_game):
    def where():
        return [table.state[key] for key in ("page", "mode", "table", "player")]

    table = open_game("A 9 K 7", rules={"decks": 2})
    assert where() == [None, "live", "custom", "Player 1"]
    taps(table, "settings tables tab-tables table-mania stake")
    assert where() == ["stake-pad", "live", "mania", "Player 1"]
    taps(table, "close spot deal history round-1")
    assert where() == [None, "replay", "mania", "Player 1"]


def test_a_terminal_has_no_player(terminal):
    state = terminal().state
    assert (state["page"], state["player"]) == ("attract", None)


def test_a_hidden_label_has_no_words_in_strict_mode(open_game):
    table = open_game()
    assert (table.item("hit").isVisible(), table.text("hit")) == (False, "")


def test_settling_waits_for_a_pages_final_figures(unpainted, open_game, tmp_path):
    make_journal(tmp_path, 1000)
    table = open_game(data_dir=tmp_path)
    taps(table, "statistics tab-all")
    with Reader(tmp_path) as reader:
        assert cents(table, "net") == sum(row.returned - row.staked for row in reader.rounds())


def test_only_moves_that_a_tap_could_make_are_legal(open_game):
    table = open_game()
    table.tap("invitation-start")
    seen = []
    for name in LESSON[:8]:
        seen.append(table.state["legal"])
        assert seen[-1] == [move for move in Move if table.available(move)]
        table.tap(name)
    assert [] in seen and any(seen)


def test_the_pads_refusal_is_signalled(open_game, qtbot):
    table = open_game(purse="10")
    taps(table, "stake pad-5")
    with qtbot.waitSignal(table.game.refused) as refusal:
        table.tap("pad-0")
    assert refusal.args == ["no-funds"]


def test_restoring_with_no_backup_is_an_error_in_strict_mode(open_game):
    table = open_game()
    with pytest.raises(AssertionError, match=r"there is no file like .*\*\.bjmania"):
        taps(table, "settings players restore-player")


def test_the_pinned_time_is_the_rounds_time(open_game, tmp_path):
    table = open_game("A 9 K 7", now=datetime(2031, 5, 6, 7, 8, tzinfo=UTC), data_dir=tmp_path)
    table.advance(600)
    taps(table, "spot deal history export-json")
    (stored,) = json.loads(next(tmp_path.glob("*.json")).read_text())
    played = datetime.fromisoformat(stored["time"]).astimezone(UTC)
    assert played.replace(second=0) == datetime(2031, 5, 6, 7, 18, tzinfo=UTC)


@pytest.mark.parametrize(
    ("exercise", "same", "other"),
    [
        ("drill-all", {"seed": 1}, {"seed": 2}),
        ("daily-test", {"now": "2027-03-01"}, {"now": "2027-03-02"}),
    ],
)
def test_practice_hands_can_be_pinned(unpainted, exercise, same, other):
    def first_hand(pins):
        with open_table(**pins) as table:
            taps(table, f"learn {exercise}")
            return table.state["boxes"], table.state["dealer"]

    assert first_hand(same) == first_hand(same) != first_hand(other)


def test_times_as_people_write_them():
    noon = datetime(2026, 12, 29, 12).timestamp()
    forms = ["2026-12-29", " 2026-12-29 12:00 ", "2026-12-29T12:00:00", date(2026, 12, 29), noon]
    assert {*map(moment, forms)} == {noon}
