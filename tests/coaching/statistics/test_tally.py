import pytest

from blackjack_mania.coaching.statistics import LuckVerdict, Tally
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import Move
from blackjack_mania.engine.tables import TABLES
from blackjack_mania.odds.chart import Cell
from blackjack_mania.odds.figures import figures
from tests.odds import reference
from tests.play.players import records
from tests.rounds import stated

WIN, LOSS = (Record.of(stated(cards, "stand")) for cards in ("10 9 10 9", "10 10 9 10"))


def tally_of(rounds):
    tally = Tally()
    for record in rounds:
        tally.add(record)
    return tally


def test_no_rounds():
    report = Tally().report()
    assert (report.rounds, report.net, report.luck, report.luck_percentile) == (0, 0, 0, 0.5)
    assert (report.luck_verdict, report.curve) == (LuckVerdict.TOO_FEW, [(0, 0, 0, 0)])


def test_the_parts_add_up_to_the_cent_after_every_round():
    tally, net, staked = Tally(), 0, 0
    for record in records(300, slips=0.4, stake=50, purse=125):
        tally.add(record)
        played, report = record.replay(), tally.report()
        net, staked = net + played.purse - record.purse, staked + played.staked
        assert report.house_edge + report.mistakes + report.luck == report.net == net
        assert (report.staked, report.curve[-1][:2]) == (staked, (tally.rounds, net))


def test_best_play_pays_only_the_edge_and_sees_what_is_expected():
    report = tally_of(records(5000)).report()
    assert report.house_edge == round((reference.RETURN - 1) * 5000 * 1000)
    assert (report.mistakes, report.costliest, report.correct) == (0, [], report.decisions)
    assert [row.kind for row in report.outcomes] == ["win", "push", "loss", "blackjack"]
    for rows in report.outcomes, report.ranks:
        assert sum(row.seen for row in rows) == pytest.approx(sum(row.expected for row in rows))
        assert all(abs(seen - expected) < 3.5 * expected**0.5 for _, seen, expected in rows)
    _, _, low, high = report.curve[-1]
    assert high - low == pytest.approx(2 * 1.96 * reference.DEVIATION * 1000 * 5000**0.5, rel=0.03)


def test_each_draw_expects_what_the_shoe_still_held():
    aces, twos, *_ = tally_of([Record.of(stated("A 9 K A"))]).report().ranks
    assert aces == ("A", 2, pytest.approx(24 / 312 + 23 / 311 + 23 / 310 + 23 / 309))
    assert twos == ("2", 0, pytest.approx(24 / 312 + 24 / 311 + 24 / 310 + 24 / 309))


@pytest.mark.parametrize(
    ("cards", "moves", "kind"),
    [
        ("A A K K", "no", "blackjack"),
        ("A A K 9", "yes", "blackjack"),
        ("10 A 9 K", "yes", "loss"),
        ("A 9 A 10 K 5", "split", "push"),
        ("5 9 6 10 K", "double", "win"),
    ],
)
def test_a_round_has_one_outcome(cards, moves, kind):
    outcomes = tally_of([Record.of(stated(cards, moves))]).report().outcomes
    assert [row.kind for row in outcomes if row.seen] == [kind]


def test_a_double_out_of_reach_is_house_edge_and_no_mistake():
    short, ample = (
        tally_of([Record.of(stated("6 6 5 10 9 K", "hit stand", purse=purse))]).report()
        for purse in (1000, 9000)
    )
    assert (short.mistakes, short.correct, ample.correct) == (0, 2, 1)
    assert short.luck == ample.luck
    assert short.house_edge == ample.house_edge + ample.mistakes < ample.house_edge


def test_the_costliest_mistakes_come_first():
    insured, timid = stated("10 A 9 7", "yes stand"), stated("A A 2 9", "no stand")
    report = tally_of(map(Record.of, [insured, insured, timid])).report()
    assert report.costliest == [
        (Cell("soft", 13, 1), Move.STAND, Move.HIT, 1, 607),
        (None, Move.YES, Move.NO, 2, 78),
    ]
    assert (report.decisions, report.correct, report.mistakes) == (6, 3, -684)


@pytest.mark.parametrize(
    ("wins", "losses", "verdict"),
    [
        (0, 29, LuckVerdict.TOO_FEW),
        (0, 30, LuckVerdict.VERY_BAD),
        (42, 58, LuckVerdict.BAD),
        (50, 50, LuckVerdict.ORDINARY),
        (58, 42, LuckVerdict.GOOD),
        (70, 30, LuckVerdict.VERY_GOOD),
    ],
)
def test_verdicts(wins, losses, verdict):
    report = tally_of([WIN] * wins + [LOSS] * losses).report()
    assert report.luck_verdict is verdict
    assert (report.luck_percentile > 0.5) is (wins >= losses)


def test_one_huge_stake_among_small_ones_is_too_few_rounds():
    huge = LOSS._replace(stakes=(200_000,), purse=200_000)
    assert tally_of([WIN, LOSS] * 200 + [huge]).report().luck_verdict is LuckVerdict.TOO_FEW


@pytest.mark.parametrize("slips", [0, 1])
def test_the_band_holds_95_in_100_players(slips):
    ends = [tally_of(records(30, seed=s, slips=slips)).report().curve[-1] for s in range(400)]
    assert sum(low <= net <= high for _, net, low, high in ends) / 400 == pytest.approx(
        0.95, abs=0.03
    )


def test_the_size_does_not_grow_with_the_rounds():
    short, long = tally_of([WIN, LOSS] * 99), tally_of([WIN, LOSS] * 1601)
    assert len(long.to_json()) < 1.5 * len(short.to_json())
    numbers = [point.round_number for point in long.report().curve]
    assert numbers == [*range(0, 3202, 32), 3202]


def test_a_saved_tally_carries_on_as_if_never_saved():
    rounds = list(records(500, slips=0.5))
    resumed = Tally.from_json(tally_of(rounds[:301]).to_json())
    for record in rounds[301:]:
        resumed.add(record)
    assert resumed == tally_of(rounds)


def test_an_unfinished_round_is_not_counted():
    tally = Tally()
    with pytest.raises(ValueError, match="finished"):
        tally.add(Record.of(stated("10 9 9 9")))
    assert tally == Tally()


def test_each_round_counts_against_its_own_table():
    tables = [TABLES[name] for name in ("single-deck", "strip", "european")]
    tally = tally_of(r for rules in tables for r in records(400, rules=rules, purse=10**6))
    report, theirs = tally.report(), [figures(rules) for rules in tables]
    assert report.house_edge == round(sum(400 * 1000 * table.expected for table in theirs))
    assert (report.mistakes, report.house_edge + report.luck) == (0, report.net)
    assert tally.spread.variance == pytest.approx(
        sum(400 * (1000 * t.deviation) ** 2 for t in theirs)
    )
    assert report.outcomes[-1].expected == pytest.approx(sum(400 * t.blackjack for t in theirs))
    assert sum(row.expected for row in report.outcomes) == pytest.approx(1200)


def test_a_single_deck_expects_what_it_still_held():
    record = Record.of(stated("A 9 K A", rules=TABLES["single-deck"]))
    aces, *_ = tally_of([record]).report().ranks
    assert aces == ("A", 2, pytest.approx(4 / 52 + 3 / 51 + 3 / 50 + 3 / 49))
