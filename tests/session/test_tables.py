"""A player's own tables, and moving between tables, with no scene."""

import json
import shutil
from contextlib import contextmanager

import pytest

from blackjack_mania.engine.rules import RULE_BOOK, Move, RefusedError
from blackjack_mania.engine.tables import TABLES, rules_from
from blackjack_mania.journal.check import check
from blackjack_mania.play import table_choice
from blackjack_mania.play.players import changes, moving, own_tables
from blackjack_mania.play.players.names import NameFault
from blackjack_mania.play.players.own_tables import OUR_TABLES, ClothColour, LobbyTable, OwnTables
from blackjack_mania.play.players.roster import Player
from blackjack_mania.session.tables import PlayersTables
from blackjack_mania.terminal.config import TerminalConfig
from tests.play.belongings import no_progress
from tests.play.released import RELEASE, account
from tests.unseen import opened_session

DUNAJ = LobbyTable(TABLES["bratislava"], ClothColour.TEAL, number=1, name="Kasíno Dunaj")
OWN_RULES = "strip soft_17=hit boxes=3"


@contextmanager
def lobby(folder, cards="", **setup):
    with opened_session(folder, cards, **setup) as (session, _):
        tables = PlayersTables(session)
        tables.load()
        session.sitting_began.connect(tables.load)
        yield session, tables


def test_a_saved_table_with_the_rules_of_one_of_ours_stays_the_players_choice(tmp_path):
    with lobby(tmp_path) as (_, tables):
        assert tables.save(DUNAJ) and tables.playing.ours == "mania"
        tables.sit_at(DUNAJ)
    with lobby(tmp_path) as (session, tables):
        assert (tables.playing, table_choice.previous(session.journal)) == (DUNAJ, RULE_BOOK)
        tables.sit_at(OUR_TABLES["bratislava"])
        assert tables.playing.ours == "bratislava"
        assert table_choice.previous(session.journal) == RULE_BOOK  # No rule has changed.


def test_tables_belong_to_the_player_and_travel_in_a_backup(tmp_path):
    data, elsewhere, file = tmp_path / "data", tmp_path / "elsewhere", tmp_path / "a.bjmania"
    with lobby(data) as (session, tables):
        tables.save(DUNAJ)
        tables.sit_at(DUNAJ)
        moving.back_up(data, Player(), file, no_progress)
        afresh = changes.start_afresh(data, 1, session.journal, session.clock)
        session.change_player(changes.add_beginner(data, "Ben", "en").number)
        assert tables.state == OwnTables()
        session.change_player(afresh.number)
        assert tables.playing == DUNAJ
    moving.restore(elsewhere, file, "Ann", no_progress)
    with lobby(elsewhere) as (_, tables):
        assert (tables.state.tables, tables.playing) == ((DUNAJ,), DUNAJ)
    with lobby(elsewhere, terminal=TerminalConfig()) as (_, tables):
        assert tables.state == OwnTables()  # A terminal in this folder shows nobody's names.


def test_removing_a_table_touches_no_history_or_progress(tmp_path):
    data = shutil.copytree(RELEASE / "desktop", tmp_path / "data")
    before = account(data, [OWN_RULES, "strip"])
    table = LobbyTable(rules_from("strip", {"soft_17": "hit", "boxes": 3}), number=1, name="Mine")
    with lobby(data) as (_, tables):
        assert tables.save(table) and tables.remove(1)
        assert tables.state.tables == ()
    assert account(data, [OWN_RULES, "strip"]) == before


def test_rules_that_a_player_of_the_last_release_built_become_their_first_table(tmp_path):
    stored = {"decks": 2, "soft_17": "stand", "double": "9-11", "double_after_split": "yes"}
    stored |= {"boxes": 2, "surrender": "no", "blackjack_pays": "3:2", "hole_card": "yes"}
    with lobby(tmp_path) as (session, _):
        session.save_value("table", json.dumps(stored))
    with lobby(tmp_path) as (_, tables):
        tables.sit_at(OUR_TABLES["vegas"])
    with lobby(tmp_path) as (_, tables):
        assert [(it.number, it.rules.decks) for it in tables.state.tables] == [(1, 2)]


def test_t8_a_round_keeps_its_rules_while_its_table_is_changed_or_removed(tmp_path):
    with lobby(tmp_path, "10 10 6") as (session, tables):
        tables.save(DUNAJ)
        tables.sit_at(DUNAJ)
        seat = session.sitting.seat
        seat.place(1000)
        seat.deal()
        with pytest.raises(RefusedError):
            tables.save(DUNAJ._replace(rules=RULE_BOOK))
        assert tables.save(DUNAJ._replace(name="Morava")) and tables.playing.name == "Morava"
        tables.remove(1)
        seat.play(Move.SURRENDER)
        assert (tables.playing.ours, seat.purse) == ("bratislava", 99_500)
    assert check(tmp_path).ok


@pytest.mark.parametrize(
    "spoilt",
    [
        {"rules": "decks=3"},
        {"rules": "a rule from the future"},
        {"cloth": "blue"},
        {"name": "x" * 33},
        {"name": "bell\a"},
        {"number": 0},
        {"number": 1},
        {"number": None},
    ],
    ids=str,
)
def test_a_table_that_cannot_be_read_leaves_the_others(tmp_path, spoilt):
    stored = json.loads(OwnTables((DUNAJ,)).to_json())
    stored["tables"].append(stored["tables"][0] | {"number": 2} | spoilt)
    with lobby(tmp_path) as (session, tables):
        session.save_value(own_tables.KEY, json.dumps(stored))
        set_aside = []
        session.journal.on_set_aside = set_aside.append
        tables.load()
        assert (tables.state.tables, set_aside) == ((DUNAJ,), [own_tables.KEY])


def test_names_and_numbers():
    own = OwnTables((DUNAJ, DUNAJ._replace(number=3, name="")))
    faults = [own.name_fault(name, 0) for name in (" kasi\u0301no  DUNAJ", " ", "x" * 33, "Vegas")]
    assert faults == [NameFault.TAKEN, NameFault.EMPTY, NameFault.TOO_LONG, None]
    assert (own.name_fault(DUNAJ.name, 1), own.free_number) == (None, 2)
    while not own.is_full:
        own = own.saving(LobbyTable(RULE_BOOK, number=own.free_number))
    assert own_tables.parse(own.to_json()) == own
