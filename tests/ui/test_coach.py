import pytest
from PySide6.QtCore import Qt

from blackjack_mania.journal.check import check
from tests.benchmarks.journal import make_journal
from tests.ui.geometry import area
from tests.ui.helpers import backend, cents, faces, fields, notice, shown, taps, wait_until
from tests.ui.test_accessibility import names


def marked(table):
    """The best move, and every move that shows a value."""
    values = {
        mark.property("parent").property("parent").objectName(): mark
        for mark in shown(table, "best-move") + shown(table, "move-value")
    }
    best = [move for move, mark in values.items() if mark.property("best")]
    return best, {move: mark.property("cents") for move, mark in values.items()}


def test_the_coach_is_off_at_first(open_game):
    table = open_game("10 6 10 10 A")
    taps(table, "spot deal")
    table.key(Qt.Key_C)
    assert not table.available("hint")
    assert marked(table) == ([], {})
    table.tap("hit")
    assert notice(table) == ""


@pytest.mark.parametrize(("purse", "best"), [("100", "double"), ("15", "hit")])
def test_a_hint_marks_the_best_move_that_the_player_can_afford(open_game, purse, best):
    table = open_game("6 6 5 10 2", purse=purse)
    taps(table, "settings coach-mistakes close chip-10 spot deal")
    assert marked(table) == ([], {})
    table.tap("hint")
    assert marked(table)[0] == [best]
    assert notice(table).startswith(f"Best to {best}: ")
    table.tap("hit")
    assert marked(table) == ([], {})


def test_a_mistake_is_told_with_its_cost_and_a_right_move_is_not(open_game):
    table = open_game("10 6 10 10 A 5")
    taps(table, "settings coach-mistakes close chip-10 spot deal hit")
    # Standing is worth 0.702826 and hitting -0.852263, in tests/data/odds/two_cards.csv.
    assert notice(table).startswith("Standing is much better: most cards would take 20 over 21")
    table.tap("coach-card")
    assert "At your stake, the difference averages €15.55." in names(table)
    taps(table, "close stand")
    assert notice(table) == ""


def test_always_shows_each_moves_value(open_game):
    table = open_game("5 6 5 10")
    taps(table, "settings coach-always close chip-10 spot deal")
    assert marked(table) == (["double"], {"stand": -147, "hit": 299, "double": 599, "split": 123})


def test_the_chart_lights_the_current_hand(open_game):
    table = open_game("A 9 7 5")
    taps(table, "spot deal statistics tab-strategy")
    (cell,) = shown(table, "current-cell")
    assert cell.property("parent").objectName() == "drill-soft-18"
    assert (cell.property("index"), cell.property("text")) == (7, "H")


def parts(table):
    return [cents(table, name) for name in ("house-edge", "mistakes", "luck", "net")]


def test_the_result_splits_into_edge_mistakes_and_luck(open_game):
    table = open_game("10 6 10 10 A 5  10 9 10 8")
    taps(table, "chip-10 spot deal hit stand top-up repeat stand statistics")
    edge, mistakes, luck, net = parts(table)
    assert (edge, mistakes, net) == (-11, -1555, 1000)
    assert edge + mistakes + luck == net
    assert table.text("accuracy") == "66.7%"
    assert "too early" in table.text("luck-verdict")


def test_rounds_stored_without_statistics_get_them(open_game, tmp_path):
    make_journal(tmp_path, 300)
    table = open_game(data_dir=tmp_path)
    table.tap("statistics")
    assert table.text("statistics-status").startswith("Play a round")
    table.tap("tab-all")
    wait_until(lambda: not table.item("statistics-status").isVisible())
    meters = backend(table).session.journal.meters()
    assert sum(parts(table)[:3]) == parts(table)[3] == meters.returned - meters.staked


def test_practice_gives_feedback_and_touches_nothing(open_game, tmp_path):
    table = open_game("10 6 10 10 A 5  10s 9h 7d 5c", data_dir=tmp_path)
    taps(table, "chip-10 spot deal hit stand repeat")
    before = faces(table), fields(table), check(tmp_path), table.text("sitting")[-6:]
    taps(table, "statistics practise-mistakes")
    assert table.text("mode") == "Practice"
    assert [table.text(name) for name in ("box-1", "dealer-total")] == ["20", "6"]
    table.tap("stand")
    assert notice(table) == "Last hand: right. Pair 10-10 against a 6: stand."
    for key in (Qt.Key_R, Qt.Key_T, Qt.Key_Space):
        table.key(key)
    taps(table, "hit split")
    assert notice(table).startswith("Standing is much better")
    assert table.text("mode-detail").startswith("1 of 2 right")
    table.tap("close")
    assert (faces(table), fields(table), check(tmp_path), table.text("sitting")[-6:]) == before
    table.tap("statistics")
    assert table.text("accuracy") == "50.0%"


def test_a_row_of_the_chart_is_practised_with_a_tap(open_game):
    table = open_game()
    taps(table, "learn tab-chart")
    for kind in ("hard", "soft", "pair"):
        table.tap(f"chart-{kind}")
        first, *_, last = dict(backend(table).pages.chart.state.sheet.parts)[kind]
        for row in (first, last):
            table.tap(f"drill-{kind}-{row.lowest}")
            assert table.available("stand")
            table.tap("close")


def test_a_mistake_is_practised_at_its_own_table_and_counts_only_where_the_chart_agrees(open_game):
    table = open_game("10 10 6 7 10", table="strip")
    taps(table, "spot deal hit settings tables table-mania statistics practise-mistakes surrender")
    assert notice(table) == "Last hand: right. Hard 16 against a 10: surrender."
    assert backend(table).pages.pupil.load().mastery.answers == 0
    assert table.state["purse"] == "95.00"  # As it was then.


def test_a_hint_names_the_loss_limit_that_bars_a_double(open_game):
    table = open_game("6 6 5 10")
    taps(table, "settings coach-always limit-20 limit-confirm close spot spot spot deal")
    assert notice(table).endswith("but that could take you past your daily loss limit.")


def test_the_card_of_a_hint_opens_its_reasons_with_no_warning(open_game):
    table = open_game("10 6 3 10")
    taps(table, "settings coach-mistakes close spot deal hint coach-card")
    assert table.text("explanation").startswith("Best to stand: with a weak 6 the dealer")


@pytest.mark.parametrize("size", [(800, 1280), (1080, 1920), (1366, 768), (1920, 1080)])
def test_a_verdict_and_its_picture_are_near_the_hand(unpainted, open_game, size):
    table = open_game("10 6 3 10 2", size=size, language="sk")
    taps(table, "settings coach-mistakes close spot deal hit")
    card, hand = area(table.item("coach-card")), area(table.item("box-1-card-1"))
    assert table.item("coach-card").property("pictured")
    assert not card.intersects(hand)
    assert card.intersects(hand.adjusted(*(hand.height() * it for it in (-2, -0.6, 2, 0.6))))
