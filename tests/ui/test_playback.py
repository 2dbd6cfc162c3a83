"""What the scene shows while a round is played back."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QSignalSpy

from blackjack_mania.bridge.table.felt import Face
from blackjack_mania.bridge.typed import ViewModel
from blackjack_mania.engine.cards import CARDS_BY_NAME
from blackjack_mania.playback.step import MILLISECONDS, Beat
from blackjack_mania.testing import open_table
from tests.ui.helpers import backend, cards_shown, cents, faces, fields, shown, taps, wait_until


def everything_known_to_qml(table):
    states = [model.state for model in backend(table).findChildren(ViewModel)]
    return states, table.item("announcer").property("announced")


@pytest.mark.parametrize(
    ("up", "hidden_cards", "moves"),
    [("6h", ("10s", "2d"), "hit"), ("Ah", ("Ks", "5d"), ""), ("Kh", ("9s", "2d"), "hit")],
)
def test_deals_that_differ_in_the_hidden_card_look_the_same(
    qapp, tmp_path, up, hidden_cards, moves
):
    seen = []
    for hidden in hidden_cards:
        shutil.rmtree(tmp_path)  # The settings show the folder, so both deals use one.
        cards = f"5s {up} 7d {hidden} 2c"
        with open_table(cards=cards, language="en", data_dir=tmp_path) as table:
            stage, steps = backend(table).stage, []
            stage.sounded.connect(steps.append)
            stage.called.connect(steps.append)
            taps(table, f"settings coach-always close spot deal {moves}")
            seen.append((steps, everything_known_to_qml(table), table.window.grabWindow()))
            assert repr(Face.of(CARDS_BY_NAME[hidden])) not in str(seen[-1][1])
            assert repr(Face.of(CARDS_BY_NAME[up])) in str(seen[-1][1])
    assert seen[0] == seen[1]


def test_nothing_tells_the_result_before_the_cards_do(open_game):
    table = open_game("10 6 9 10 K", speed="fast")
    taps(table, "chip-10 spot deal")
    moments = []

    def look():
        told = (fields(table), table.item("box-1").property("result"), table.text("sitting")[-6:])
        moments.append((len([f for f in faces(table) if f]), told, table.available("repeat")))

    backend(table).stage.changed.connect(look)
    table.tap("stand")
    early = [moment[1:] for moment in moments if moment[0] < 5]
    assert len(early) >= 3
    assert all(moment == (((9000, 1000, 0), "", " €0.00"), False) for moment in early)
    assert fields(table) == (11000, 1000, 2000)


def test_the_coach_never_runs_ahead_of_the_cards(open_game):
    table = open_game("5 10 4 9 3", speed="fast")
    coach, cards_out = backend(table).coach, []
    coach.changed.connect(lambda: coach.state.best and cards_out.append(len(faces(table))))
    taps(table, "settings coach-always close spot deal hit")
    assert cards_out == [4, 5]


def test_the_purse_counts_up(open_game):
    table = open_game("10 6 9 10 K", speed="fast")
    taps(table, "chip-20 spot deal")
    count, amounts = table.item("purse-count"), []

    def step_through():
        # By hand, since a busy machine could skip every frame of the count.
        if backend(table).stage.state.cue.beat is Beat.COLLECT:
            for progress in (0, 0.5, 0.75, 1):
                count.setProperty("progress", progress)
                amounts.append(cents(table, "purse"))

    backend(table).stage.cued.connect(step_through)
    table.tap("stand")
    assert (amounts, cents(table, "purse")) == ([8000, 8000, 10000, 12000], 12000)


def test_the_first_choice_is_planned_within_1_8_seconds_of_deal(open_game):
    table = open_game("10 K 9 7", speed="normal")  # With a peek, the longest way there.
    stage, beats = backend(table).stage, []
    taps(table, "spot")
    stage.cued.connect(lambda: beats.append(stage.state.cue.beat))
    taps(table, "deal")
    timed = [beat.name for beat in beats if beat is not Beat.NONE]
    assert timed == ["SHUFFLE", "DEAL", "DEAL", "DEAL", "LAND", "PEEK"]
    assert sum(MILLISECONDS[beat] for beat in beats) <= 1650  # The rest is for the machine.


@pytest.mark.parametrize(
    ("cards", "moves", "effect"),
    [
        ("10 9 10 8", "stand", "win"),
        ("A 9 K 7", "", "blackjack"),
        ("10 9 9 10", "stand", None),
        ("10 A 9 K", "yes", None),  # Insurance only brings the stake back.
        ("8 9 8 10 A 10", "split hit stand stand", None),
        ("A 9 A 10 K 5", "split", None),  # One box wins and the other loses.
    ],
)
def test_d14_win_effects_need_more_back_than_was_staked(open_game, cards, moves, effect):
    table = open_game(f"{cards} 10")
    sounds = []
    backend(table).stage.sounded.connect(sounds.append)
    taps(table, f"spot deal {moves}")
    assert (fields(table)[2] > fields(table)[1]) == bool(effect)
    assert [s for s in sounds if s in ("win", "blackjack")] == ([effect] if effect else [])


@pytest.mark.parametrize(
    ("settings", "celebrates"),
    [
        ("effects-high", True),
        ("effects-low", False),
        ("effects-high setting-reduced-motion", False),
    ],
)
def test_only_high_effects_celebrate(open_game, settings, celebrates):
    table = open_game("A 9 K 7", speed="fast")
    taps(table, f"settings {settings} close spot")
    seen = []
    backend(table).stage.sounded.connect(lambda _: seen.extend(shown(table, "celebration")))
    table.tap("deal")
    assert bool(seen) == celebrates
    assert table.item("box-1").property("result") == "Blackjack +€7.50"


def test_with_reduced_motion_a_card_is_only_ever_in_its_place(open_game):
    table = open_game("10 6 9 10", speed="fast")
    taps(table, "settings setting-reduced-motion close spot")
    table.tap("deal", wait=False)
    places = set()
    wait_until(
        lambda: (
            places.update(card.position().toTuple() for card in cards_shown(table))
            or table.available("stand")
        )
    )
    assert len(places) == 4


def test_the_table_comes_to_rest(open_game):
    table = open_game("A 9 K 7", speed="fast")
    taps(table, "settings effects-high close spot")
    table.tap("deal", wait=False)
    wait_until(lambda: shown(table, "celebration"))
    assert table._search.is_animating()
    table.settle()
    wait_until(lambda: not table._search.is_animating())
    table.settle()  # The last animation's last step has yet to be drawn.
    frames = QSignalSpy(table.window.frameSwapped)
    for _ in range(3):
        backend(table).tick()
        frames.wait(100)
    assert frames.count() == 0


def test_resizing_and_switching_language_mid_playback_is_safe(open_game):
    table = open_game("8 6 8 10 10 10 K", speed="fast")
    taps(table, "spot deal")
    table.tap("split", wait=False)
    table.resize(390, 844)
    table.key(Qt.Key_F2, wait=False)
    taps(table, "language-sk close")
    assert table.text("stand") == "Stačí"
    taps(table, "stand stand")
    assert table.text("purse") == "110,00 €"
