import json
import shlex

import pytest

from blackjack_mania.cli.main import main
from blackjack_mania.engine.notation import round_as_json, round_command
from blackjack_mania.engine.record import Record
from blackjack_mania.engine.rules import BlackjackPays, Rules
from blackjack_mania.engine.tables import TABLES
from tests.rounds import ROUNDS, stated


@pytest.fixture
def played(capsys):
    def run(*words):
        assert main(["round", *words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("row", ROUNDS, ids=lambda row: row["case"])
def test_reference_round(played, row):
    result = played(*(f"--{name}={row[name]}" for name in ("cards", "moves", "stake", "purse")))
    assert (result["finished"], result["legal"]) == (True, [])
    assert result["staked"] == row["staked"]
    assert result["returned"] == row["returned"]
    assert result["purse"] == row["purse_after"]


def test_an_unfinished_round_keeps_the_hidden_card_and_leaves_surplus_cards(played):
    assert played("--cards", "5s,6h,5d,kc,2,2", "--stake", "0,5", "--purse", "1") == {
        "finished": False,
        "legal": ["hit", "stand", "double", "split"],
        "staked": "0.50",
        "returned": "0.00",
        "purse": "0.50",
        "dealer": {"cards": ["6h"], "total": 6},
        "boxes": [
            {
                "cards": ["5s", "5d"],
                "total": 10,
                "spot": 1,
                "stake": "0.50",
                "outcome": None,
                "returned": "0.00",
            }
        ],
    }


def test_the_result_in_words(capsys):
    assert main(["round", "--cards", "A 9 K 7"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Dealer: 9h 7c (16)",
        "Box 1:  As Kd (21), stake 10.00, blackjack, returned 25.00",
        "Staked 10.00, returned 25.00, purse 1015.00",
    ]


@pytest.mark.parametrize(
    ("cards", "moves", "rules"),
    [
        ("A 9 K 7", "", Rules()),
        ("8 6 8 10 10 10 K", "split stand stand", Rules()),
        ("10 10 6 9", "surrender", TABLES["strip"]),
        ("8 6 8 10 8 8 8 K K K K", "split split split stand stand stand stand", TABLES["strip"]),
        ("A 9 K 7", "", Rules(blackjack_pays=BlackjackPays.SIX_TO_FIVE, hole_card=False)),
    ],
)
def test_a_rounds_own_command_plays_it_again(played, cards, moves, rules):
    original = stated(cards, moves, rules=rules)
    words = shlex.split(round_command(Record.of(original)))
    assert played(*words[2:]) == round_as_json(original)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "--cards"),
        ("--cards 10,9,9", "too few cards"),
        ("--cards 10,9,2,9 --moves hit", "too few cards"),
        ("--cards 10,9,9,9,X", "'X' is not a card"),
        ("--cards " + "A," * 25, "too many aces"),
        ("--cards " + "Kh," * 7, "too many of Kh"),
        ("--cards 10,9,9,9 --moves fold", "'fold' is not a move"),
        ("--cards 10,9,9,9 --moves surrender", "this table has no surrender"),
        ("--cards 2,9,9,9,2 --moves hit,surrender --table strip", "first two cards"),
        ("--cards 5,9,4,9 --moves double --table single-deck", "a total of 10 or 11"),
        ("--cards 8,9,8,9,3,3 --moves split,double --table single-deck", "no double after a split"),
        ("--cards 8,9,8,9,8,8,8,8 --moves split,split,split --rule boxes=3", "only twice"),
        ("--cards As,As,9,9 --table single-deck", "one deck holds 1"),
        ("--cards 10,9,9,9 --table macau", "use mania, european, strip"),
        ("--cards 10,9,9,9 --table=", "'' is not a table"),
        ("--cards 10,9,9,9 --rule decks", "not KEY=VALUE"),
        ("--cards 10,9,9,9 --rule decks=3", "use 1, 2, 4, 6, 8"),
        ("--cards 10,9,9,9 --rule jokers=yes", "use decks, soft_17"),
        ("--cards 10,9,9,9 --rule decks=1 --rule Decks=2", "given twice"),
        ("--cards 10,A,6 --table bratislava --moves no,surrender", "against an ace"),
        ("--cards A,6,A,9,A,2 --table vegas --moves split,hit", "only one card"),
        ("--cards 10,9,9,9 --moves stand,stand", "surplus"),
        ("--cards 10,9,9,9 --moves double", "9, 10 or 11"),
        ("--cards 10,9,9,9 --moves split", "differ in value"),
        ("--cards 10,9,9,9 --moves yes", "no insurance"),
        ("--cards 10,A,9,9 --moves hit", "answer the insurance"),
        ("--cards 2,9,3,9,4 --moves hit,double", "exactly two cards"),
        ("--cards 8,9,8,9,8,8 --moves split,split", "only once"),
        ("--cards 8,9,8,9 --moves split --purse 19.99", "purse cannot cover"),
        ("--cards 10,9,9,9 --purse 5", "purse cannot cover"),
        ("--cards 10,9,9,9 --stake 0", "minimum"),
        ("--cards 10,9,9,9 --stake 2000.50", "maximum"),
        ("--cards 10,9,9,9 --stake 0.75", "multiple of 0.50"),
        ("--cards 10,9,9,9 --stake 2,000", "--stake '2,000' is ambiguous"),
        ("--cards 10,9,9,9 --purse -5", "--purse '-5' is negative"),
        ("--cards 10,9,9,9 --seed 1", "--seed"),
    ],
)
def test_bad_input_exits_2_with_one_line(capsys, line, cause):
    assert main(["round", *line.split()]) == 2
    printed = capsys.readouterr()
    [message] = printed.err.splitlines()
    assert cause in message
    assert printed.out == ""


def test_stakes_on_several_spots(played, capsys):
    words = ["--table", "strip", "--cards", "A 10 6 9 K 6 5 8 9 9", "--moves", "hit double"]
    result = played(*words, "--stakes", "10 5,50 20")
    boxes = [(box["spot"], box["stake"], box["outcome"]) for box in result["boxes"]]
    assert boxes == [(1, "10.00", "blackjack"), (2, "5.50", "bust"), (3, "40.00", "win")]
    record = Record.of(stated("10 9 7 10 8 10", "stand", (1000, 0, 500), rules=TABLES["strip"]))
    assert played(*shlex.split(round_command(record))[2:]) == round_as_json(record.replay())


@pytest.mark.parametrize(
    "words",
    [
        ["--stakes", "10 5"],
        ["--table", "strip", "--stakes", "1 2 3 4"],
        ["--table", "strip", "--stakes", "10 0.30"],
        ["--table", "strip", "--stakes", ""],
        ["--table", "strip", "--stakes", "10 5", "--stake", "10"],
        ["--table", "strip", "--stakes", "60 60", "--purse", "100"],
    ],
)
def test_bad_stakes_are_refused_in_one_line(words, capsys):
    assert main(["round", "--cards", "10 10 10 9 10 10 10 8", *words]) == 2
    assert capsys.readouterr().err.count("\n") == 1
