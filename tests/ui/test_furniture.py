"""The shoe, tray, rack and plaque keep clear of the felt's print and of the top bar."""

import random
from itertools import combinations

import pytest
from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QBitmap, QRegion

from blackjack_mania.gui.art.provider import ArtProvider
from blackjack_mania.testing.scene import descendants
from tests.ui.geometry import area, faults, faults_at
from tests.ui.helpers import notice, stop_clock

PICTURES = ("lettering", "shoe", "tray", "rack")
PLAIN = ("limits-plaque", "learn", "end-visit", "top-up", "play-money", "sitting")
SCREENS = [(768, 1024), (1024, 1280), (1200, 1600), (640, 800), (900, 900), (1024, 768)]
SCREENS += [(1280, 1024), (800, 1280), (1280, 720), (640, 640), (673, 640), (900, 640)]


def covered(item):
    place = area(item).toRect()
    if item.objectName() in PLAIN:
        return QRegion(place)
    request = item.property("source").path(QUrl.ComponentFormattingOption.FullyEncoded)
    picture = ArtProvider().requestImage(request[1:], QSize(), place.size())
    return QRegion(QBitmap.fromImage(picture.createAlphaMask())).translated(place.topLeft())


@pytest.mark.parametrize(("language", "seed"), [("sk", 1), ("en", 2)])
def test_nothing_on_the_felt_covers_another_thing(terminal, language, seed):
    table = terminal()
    table.tap(f"language-{language}")
    scene, chance = table.window.contentItem(), random.Random(seed)
    scene.setOpacity(0)  # It is laid out all the same, and far sooner.
    others = [(chance.randint(640, 1500), chance.randint(640, 1300)) for _ in range(20)]
    found, seen = [], set()
    for size in SCREENS + others:
        table.resize(*size)
        things = {
            item.objectName(): covered(item)
            for item in descendants(scene)
            if item.objectName() in PICTURES + PLAIN and item.isVisible()
        }
        seen |= {name for name, region in things.items() if not region.isEmpty()}
        found += [
            f"{size}: {one} and {two}"
            for (one, first), (two, second) in combinations(things.items(), 2)
            if not (first & second).isEmpty()
        ]
    assert (found, seen) == ([], {*PICTURES, *PLAIN})


def test_a_notice_and_the_invitation_keep_off_the_furniture(unpainted, open_game):
    table = open_game(language="sk")
    table.key(Qt.Key_Return)
    assert (bool(notice(table)), table.available("invitation-start")) == (True, True)
    stop_clock(table)
    assert [fault for size in SCREENS for fault in faults_at(table, size)] == []


def test_the_size_sweep_notices_what_lies_on_the_furniture(open_game):
    table = open_game()
    assert [*faults(table)] == []
    table.item("invitation").setPosition(area(table.item("shoe")).center())
    assert "invitation-start and the shoe overlap" in faults(table)
