"""Changes to who the players are.

Each takes effect by replacing the list in one step, and none moves or deletes a journal. So a kill
at any moment leaves the change either whole or not made.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from blackjack_mania.journal import files
from blackjack_mania.journal.errors import JournalBusyError
from blackjack_mania.journal.faults import writing
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.lock import FolderLock, is_locked
from blackjack_mania.play import table_choice
from blackjack_mania.play.limits import LossLimit
from blackjack_mania.play.players import own_tables
from blackjack_mania.play.players.names import accepted_name, free_name
from blackjack_mania.play.players.roster import (
    INDEX,
    PLAYERS,
    Player,
    Roster,
    read_roster,
    stored_roster,
)
from blackjack_mania.play.settings import Settings
from blackjack_mania.system.clock import Clock
from blackjack_mania.system.publishing import publish

_PATIENCE_SECONDS = 5
_SETTINGS = "settings"
Fill = Callable[[Path], object]  # Puts a journal in the folder that it is given.


def add(data: Path, name: str, fill: Fill) -> Player:
    """Raises BadNameError. Like the others here, it may also raise JournalError."""
    with _changing(data) as roster:
        player = _new_player(data, roster, accepted_name(roster, name), fill)
        _save(data, roster._replace(everyone=(*roster.everyone, player)))
        return player


def add_beginner(data: Path, name: str, language: str) -> Player:
    """With a new purse. The language goes on, so that the newcomer can find the settings."""

    def fill(folder: Path) -> None:
        with closing(Journal.open(folder)) as journal:
            journal.save_value(_SETTINGS, Settings(language).to_json())

    return add(data, name, fill)


def rename(data: Path, number: int, name: str) -> None:
    with _changing(data) as roster:
        renamed = roster.numbered(number)._replace(name=accepted_name(roster, name, number))
        _save(data, _with(roster, number, renamed))


def choose(data: Path, number: int) -> None:
    """The window opens with this player from now on."""
    with _changing(data) as roster:
        _save(data, roster._replace(last_chosen=number))


def remove(data: Path, number: int, now: float) -> None:
    """Sets the player aside, unless nobody would be left. Raises JournalBusyError if in use."""
    with _changing(data) as roster:
        if is_locked(folder := Player(number).folder_in(data), files.LOCK):
            raise JournalBusyError(f"the game is already running on {folder}")
        without = _with(roster, number, roster.numbered(number)._replace(set_aside=float(now)))
        if without.present:
            _save(data, without)


def bring_back(data: Path, number: int, language: str) -> Player:
    with _changing(data) as roster:
        player = roster.numbered(number)
        if player.set_aside is not None:
            player = Player(number, free_name(roster, player.called(language)))
            _save(data, _with(roster, number, player))
        return player


def start_afresh(data: Path, number: int, old: Journal, clock: Clock) -> Player:
    """A new journal takes the player's name and place, and the old one is set aside."""

    def fill(folder: Path) -> None:
        with closing(Journal.open(folder)) as new:
            # A new purse makes nobody a beginner.
            settings = (old.read(_SETTINGS, Settings.parse) or Settings())._replace(
                offer_lesson=False
            )
            new.save_value(_SETTINGS, settings.to_json())
            for key in (table_choice.KEY, own_tables.KEY):
                if text := old.value(key):
                    new.save_value(key, text)
            LossLimit(old, clock).carry_over_to(new)

    with _changing(data) as roster:
        before = roster.numbered(number)
        after = _new_player(data, roster, before.name, fill)
        changed = _with(roster, number, after, before._replace(set_aside=float(clock.now())))
        _save(data, changed._replace(last_chosen=after.number))
        return after


def _with(roster: Roster, number: int, *in_its_place: Player) -> Roster:
    groups = (in_its_place if it.number == number else (it,) for it in roster.everyone)
    return roster._replace(everyone=tuple(player for group in groups for player in group))


def _new_player(data: Path, roster: Roster, name: str, fill: Fill) -> Player:
    listed = {player.number for player in roster.everyone}
    candidates = (Player(number, name) for number in count(1) if number not in listed)
    player = next(it for it in candidates if not files.has_journal(it.folder_in(data)))
    fill(player.folder_in(data))
    return player


@contextmanager
def _changing(data: Path) -> Iterator[Roster]:
    """The list as it is now. No other copy of the game, and no command, changes it meanwhile."""
    lock = _wait_for_lock(data / PLAYERS)
    try:
        with writing(data):
            roster = read_roster(data)
            if stored_roster(data) is None and roster.present:
                if (data / INDEX).exists():
                    (data / INDEX).replace(data / f"{INDEX}.damaged")
                _save(data, roster)  # Or a folder left by a kill would pass for a player.
            yield roster
    finally:
        lock.release()


def _wait_for_lock(folder: Path) -> FolderLock:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while True:
        try:
            return FolderLock(folder)
        except JournalBusyError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _save(data: Path, roster: Roster) -> None:
    draft = files.fresh_draft(data / INDEX)
    draft.write_text(roster.to_json(), encoding="utf-8")
    publish(draft, data / INDEX)
