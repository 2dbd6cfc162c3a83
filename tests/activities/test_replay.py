import pytest

from blackjack_mania.activities.replay import RoundReplay
from blackjack_mania.engine.rules import Move
from blackjack_mania.session.notices import Notice
from tests.journal.playing import play
from tests.unseen import begun, opened_session


@pytest.fixture
def stored(tmp_path):
    """A right hit on 8, and then a wrong one on 18."""
    with opened_session(tmp_path) as (session, _):
        play(session.journal, "5 6 3 10 10 K", "hit hit")
        return session.journal.round(1)


def test_it_opens_just_before_the_first_mistake(stored):
    replay = begun(RoundReplay(stored, judged=True))
    assert (replay.state.position, replay.pinned.notice) == (1, Notice.MISTAKE_AHEAD)
    assert replay.seat_to_try_again().round.moves == [Move.HIT]
    replay.forward()
    assert (replay.pinned.notice, replay.pinned.verdict.move) == (Notice.VERDICT, Move.HIT)
    assert replay.table.snapshot.boxes[0].total.best == 28


def test_without_a_coach_it_starts_at_the_deal_and_says_nothing(stored):
    replay = begun(RoundReplay(stored, judged=False))
    totals = []
    for step in (replay.back, replay.forward, replay.forward, replay.forward, replay.back):
        step()
        totals.append(replay.table.snapshot.boxes[0].total.best)
        assert (replay.pinned, replay.seat_to_try_again()) == (None, None)
    assert totals == [8, 18, 28, 28, 18]
    assert (replay.takes_input, replay.takes_chips, replay.open_actions) == (False, False, ())
