"""Changes saved values as a faulty program might, and gives them valid checksums."""

import json
import random
import shutil
from contextlib import closing

from blackjack_mania.coaching.statistics import all_time
from blackjack_mania.journal.check import check
from blackjack_mania.journal.journal import Journal
from blackjack_mania.journal.reader import Reader
from blackjack_mania.testing import open_table
from tests.ui.helpers import taps
from tests.ui.monkey import live_names

NOW = "2027-03-01 10:00"
_ODD = [None, True, -1, 0, 1, 99, 2**31, 2**53, 10**30, 0.5, -1e300, float("nan"), float("inf")]
_ODD += ["", "x", "<b>x</b>", "\ud800", "\x00", "9999-12-31", "x" * 100_000, [], [[]], {}, {"x": 1}]
_OPENERS = "settings players close info close history only-mistakes close statistics * close "
_OPENERS += "statistics tab-all practise-mistakes close close lobby * close stake close "
_OPENERS += (
    "learn * close learn tab-progress review stand close close learn daily-test stand close close"
)


def play_a_little_of_everything(folder):
    """Leaves one of each saved value."""
    with open_table(cards="10 2 3 10 K  10 9 6 8 K", data_dir=folder, now=NOW, seed=1) as table:
        taps(table, "spot deal hit settings coach-always limit-500 limit-confirm close repeat hit")
        taps(table, "lobby tab-rules rule-hole_card-no save-table key-a name-ok table-own-1")
        taps(table, "lobby table-mania")
        open_every_page(table)


def open_every_page(table):
    for name in _OPENERS.split():
        tabs = [it for it in live_names(table)[1] if it.startswith("tab-")] if name == "*" else ()
        for each in tabs or [name][name == "*" :]:
            table.tap(each, force=True)


def saved_values(folder):
    with closing(Journal.open(folder)) as journal:
        return dict(journal._values)


def _spoilt(plain, chance, depth=0):
    """One change somewhere in it: to a key, a type or a size."""
    places = (
        [*plain]
        if isinstance(plain, dict)
        else range(len(plain))
        if isinstance(plain, list)
        else ()
    )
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


def _spoilt_text(journal, key, chance):
    text = journal.value(key)
    if chance.random() < 0.05:
        return chance.choice(["", text[: len(text) // 2], "[" * 100_000, text * 2])
    if key != all_time.KEY:
        return json.dumps(_spoilt(json.loads(text), chance))
    _, last, text = text.split(" ", 2)  # This one has a checksum of its own inside.
    text = json.dumps(_spoilt(json.loads(text), chance))
    return f"{all_time.AllTime(journal)._seal(text, int(last))} {last} {text}"


def spoil(folder, chance):
    with closing(Journal.open(folder)) as journal:
        for key in sorted(journal._values):
            journal.save_value(key, _spoilt_text(journal, key, chance))


def survive(sample, folder, seed):
    """Raises unless the game starts, opens every page, and keeps every round."""
    spoil(shutil.copytree(sample, folder), random.Random(seed))
    with Reader(sample) as reader:
        before = list(reader.rounds())
    with open_table(cards="A 9 K 7", data_dir=folder, now=NOW, seed=seed, strict=False) as table:
        open_every_page(table)
        assert (table.state["page"], table.state["mode"]) == (None, "live")
    with Reader(folder) as reader:
        assert (list(reader.rounds()), check(folder).ok) == (before, True)
