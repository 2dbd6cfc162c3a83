"""The `odds` and `simulate` commands."""

import json
import shlex
import subprocess
import sys

import pytest

from blackjack_mania.cli.main import main
from tests.odds import reference


@pytest.fixture
def output(capsys):
    def run(line):
        assert main(shlex.split(line)) == 0
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in line else printed

    return run


def test_the_tables_return(output):
    assert output("odds --json")["rtp"] == pytest.approx(reference.RETURN, abs=1e-8)
    assert "99.4480%" in output("odds")


def test_a_hands_values(output):
    odds = output("odds --up a --hand 2h,2S --json")
    assert odds["best"] == "hit"
    assert odds["ev"] == pytest.approx(
        {"stand": -0.665988910, "hit": -0.254309927, "split": -0.410169993}, abs=1e-8
    )
    assert odds["insurance"]["yes"] < odds["insurance"]["no"]
    assert "hit    -0.254310  best" in output("odds --up a --hand 2,2")


def test_21_is_blackjack_only_without_a_split(output):
    assert output("odds --up 6 --hand A,K --json")["ev"] == {"stand": 1.5}
    assert output("odds --up 6 --hand A,K --after-split --json")["ev"]["stand"] < 1


def test_the_named_tables(output):
    tables = output("tables --json")
    assert [(table["name"], round(table["rtp"], 5)) for table in tables] == [
        ("mania", 0.99448),
        ("european", 0.99339),
        ("strip", 0.9967),
        ("downtown", 0.9962),
        ("atlantic-city", 0.99645),
        ("single-deck", 0.9816),
        ("bratislava", 0.99737),
        ("vegas", 0.99453),
    ]
    changes = " ".join(f"--rule {key}={value}" for key, value in tables[3]["rules"].items())
    assert output(f"odds {changes} --json")["rtp"] == tables[3]["rtp"]
    assert output("tables").splitlines()[-1].split()[4:6] == ["99.448%", "99.339%"]


def test_a_hand_at_another_table(output):
    odds = output("odds --up 5 --hand K,K --table Strip --json")
    assert odds["ev"] == pytest.approx(
        {
            "stand": 0.670892297,
            "hit": -0.853069628,
            "double": -1.706139256,
            "split": 0.371713893,
            "surrender": -0.5,
        },
        abs=1e-8,
    )
    assert odds["best_split"] > odds["ev"]["split"]
    assert odds["chances"]["surrender"] == {"win": 0, "push": 0, "lose": 1}
    assert "surrender -0.500000  best" in output("odds --up K --hand 10,6 --table strip")
    assert "split" in output("odds --up 6 --hand 8,8 --after-split --table strip --json")["ev"]
    assert output("odds --up 8 --hand 8,8 --table single-deck --json")["best"] == "split"
    assert "insurance" in output("odds --up A --hand A,K --rule blackjack_pays=6:5 --json")
    dealer = output("odds --up K --hand 10,6 --table european --json")["dealer"]
    assert (dealer["blackjack"], sum(dealer.values())) == pytest.approx((24 / 309, 1))


def test_a_run_at_another_table(output):
    assert "-0.5" in output("simulate --rounds 500 --seed 1 --table strip --json")["results"]
    assert "Exact:  99.6697%" in output("simulate --rounds 1 --table strip")


def test_a_run_names_the_seed_that_repeats_it(output):
    first = output("simulate --rounds '1 000' --json")
    assert first["rounds"] == sum(first["results"].values()) == 1000
    assert output(f"simulate --rounds 1000 --seed {first['seed']} --json") == first
    assert "Rounds: 1 with seed 3" in output("simulate --rounds 1 --seed 3")


def test_workers_start_from_the_real_command():
    command = [sys.executable, "-m", "blackjack_mania", "simulate", "--rounds", "5001", "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (json.loads(done.stdout)["rounds"], done.stderr) == (5001, "")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("odds --up 6", "both --up and --hand"),
        ("odds --hand 8,8", "both --up and --hand"),
        ("odds --up 6,7 --hand 8,8", "--up takes one card"),
        ("odds --up '' --hand 8,8", "--up takes one card"),
        ("odds --up 6 --hand 8", "two cards or more"),
        ("odds --up 6 --hand 8,1", "'1' is not a card"),
        ("odds --up 6 --hand K,Q,2", "bust"),
        ("odds --up 2s --hand 2s,2s,2s,2s,2s,2s", "too many of 2s"),
        ("odds --up 6 --hand A,2,3 --after-split", "only one card"),
        ("odds --up 2 --hand 2,2,2,2 --table single-deck", "one deck holds 4"),
        ("odds --up 2 --hand 2,2,2 --after-split --table single-deck", "none left for the other"),
        ("odds --rule boxes=5", "use 2, 3, 4"),
        ("simulate --rounds 5 --rule resplit_aces=twice", "use yes, no"),
        ("simulate", "--rounds"),
        ("simulate --rounds 0", "not a whole number from 1"),
        ("simulate --rounds -3", "not a whole number from 1"),
        ("simulate --rounds 2.5", "not a whole number from 1"),
        ("simulate --rounds 5 --seed x", "--seed"),
    ],
)
def test_bad_input_is_named(capsys, line, cause):
    status = main(shlex.split(line))
    out, err = capsys.readouterr()
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
