"""Changes saved values as a faulty program might, and gives them valid checksums.

Every value that the game asks for is covered: one that the sample's play did not save is made up.
"""

import json
import random
import shutil
from contextlib import closing
from typing import NamedTuple
from unittest.mock import patch

from blackjack_mania.coaching.statistics import all_time
from blackjack_mania.journal.check import check
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.reader import Reader
from blackjack_mania.terminal.pin import set_pin
from blackjack_mania.testing import open_table
from tests.ui.helpers import PIN, open_menu, taps
from tests.ui.inventing import invented, shape_read_by
from tests.ui.learning import finish_quiz
from tests.ui.monkey import find_the_way_back, live_names

NOW = "2027-03-01 10:00"
_ODD = [None, True, -1, 0, 1, 99, 2**31, 2**53, 10**30, 0.5, -1e300, float("nan"), float("inf")]
_ODD += ["", "x", "<b>x</b>", "\ud800", "\x00", "9999-12-31", "x" * 100_000, [], [[]], {}, {"x": 1}]
# A star stands for each tab of the page.
_PAGES = [
    "settings players",
    "info",
    "history only-mistakes",
    "statistics * tab-all practise-mistakes",
    "lobby * match",
    "stake",
    "learn * tab-progress review stand",
    "learn daily-test stand",
]
_MATCH = "lobby match match-start spot deal"


class Sample(NamedTuple):
    folder: object
    shapes: dict  # For each key that the game asked for, the type of its value, if that is known.


def _open(folder, terminal, **options):
    config = folder / "terminal.toml" if terminal else None
    return open_table(data_dir=folder, terminal=config, now=NOW, strict=False, **options)


def play_a_little_of_everything(folder):
    """On a desktop, and then on a terminal, whose visit stays open."""
    parsers, read = {}, Journal.read

    def noting(journal, key, parse):
        parsers[key] = parse
        return read(journal, key, parse)

    with patch.object(Journal, "read", noting):
        with _open(folder, False, cards="10 2 3 10 K  10 9 6 8 K", seed=1) as table:
            taps(table, "spot deal hit settings coach-always limit-500 limit-confirm close")
            taps(table, "repeat hit lobby tab-rules rule-hole_card-no save-table key-a name-ok")
            taps(table, "table-own-1 lobby table-mania")
            taps(table, "learn count-chapter-1")
            finish_quiz(table)
            taps(table, "close count-chapter-6 chapter-next chapter-next chapter-next no")
            open_every_page(table, False)
            taps(table, _MATCH)
        set_pin(terminal := shutil.copytree(folder, folder / "terminal"), PIN)
        (terminal / "terminal.toml").touch()
        with _open(terminal, True, cards="10 2 3 10 K", seed=1) as table:
            taps(table, "begin spot deal hit")
            open_every_page(table, True)
            taps(table, _MATCH)
    return Sample(folder, {key: shape_read_by(parse) for key, parse in parsers.items()})


def open_every_page(table, terminal):
    for names in _PAGES:
        find_the_way_back(table)
        opener, *rest = names.split()
        table.tap(opener)
        # Each page is named as its button is. A loss limit may keep the stake pad shut.
        assert opener in (table.state["page"], "stake"), table.state
        for name in rest:
            tabs = [it for it in live_names(table)[1] if it.startswith("tab-")]
            for each in tabs if name == "*" else [name]:
                table.tap(each, force=True)
    find_the_way_back(table)
    if terminal:
        open_menu(table)
        table.tap("meters-by-day", force=True)
        find_the_way_back(table)


def saved_values(folder):
    with closing(Journal.open(folder)) as journal:
        return dict(journal._values)


def _spoilt(plain, chance, depth=0):
    """One change somewhere in it: to a key, a type or a size."""
    places = range(len(plain)) if isinstance(plain, list) else ()
    places = [*plain] if isinstance(plain, dict) else places
    if not places or chance.random() < 0.02 * (1 + depth):
        if type(plain) in (int, float) and chance.random() < 0.5:
            return chance.choice([-plain, plain + 1, plain * 1000, plain + 4e7])
        return chance.choice(_ODD)
    place, changed, kind = chance.choice(places), plain.copy(), chance.random()
    if kind < 0.8:
        changed[place] = _spoilt(plain[place], chance, depth + 1)
    elif kind < 0.88:
        del changed[place]
    elif isinstance(plain, dict):
        changed[chance.choice(["unknown", "", f"{place}s"])] = changed[place]
    else:
        changed *= chance.choice([2, 50])
    return changed


def _spoilt_text(journal, key, shape, chance):
    text = journal.value(key)
    if shape is not None and (text is None or chance.random() < 0.25):
        text = json.dumps(invented(shape, chance))
        if chance.random() < 0.7:
            return text
    if chance.random() < 0.05:
        return chance.choice(["", text[: len(text) // 2], "[" * 100_000, text * 2])
    if key != all_time.KEY:
        return json.dumps(_spoilt(json.loads(text), chance))
    _, last, text = text.split(" ", 2)  # This one has a checksum of its own inside.
    text = json.dumps(_spoilt(json.loads(text), chance))
    return f"{all_time.AllTime(journal)._seal(text, int(last))} {last} {text}"


def _spoil(folder, shapes, chance, every):
    with closing(Journal.open(folder)) as journal:
        keys = sorted({*journal._values, *filter(shapes.get, shapes)})
        # With only a few spoilt, an odd value that is accepted meets sound neighbours.
        for key in keys if every else chance.sample(keys, 2):
            journal.save_value(key, _spoilt_text(journal, key, shapes.get(key), chance))


def survive(sample, folder, seed):
    """Raises unless the game starts, opens every page, and keeps every round."""
    terminal = seed % 3 == 2
    shutil.copytree(sample.folder / "terminal" if terminal else sample.folder, folder)
    with Reader(folder) as reader:
        before = list(reader.rounds())
    _spoil(folder, sample.shapes, random.Random(seed), every=seed % 2 == 0)
    with _open(folder, terminal, seed=seed) as table:
        open_every_page(table, terminal)
        taps(table, "spot deal")
        find_the_way_back(table)
    with Reader(folder) as reader:
        assert (list(reader.rounds())[: len(before)], check(folder).ok) == (before, True)
    log = folder / "errors.log"
    assert "Traceback" not in (errors := log.read_text("utf-8") if log.exists() else ""), errors
