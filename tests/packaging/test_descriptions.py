"""The icons, licences and metadata that the builds carry."""

import plistlib
import struct

import pytest
from PySide6.QtGui import QImage, QImageReader

from blackjack_mania import __version__
from common.icons import write_icons
from common.product import PACKAGING, ROOT
from freezer.metadata import info_plist

LICENCES = sorted((ROOT / "resources/licences").glob("*.txt"))


@pytest.fixture(scope="module")
def icons(tmp_path_factory):
    folder = tmp_path_factory.mktemp("icons")
    write_icons(folder)
    return folder


@pytest.mark.parametrize(
    ("name", "sizes"),
    [("app.ico", {16, 32, 48, 256}), ("app.icns", {16, 32, 64, 128, 256, 512, 1024})],
)
def test_qts_own_readers_find_a_picture_of_each_size(icons, name, sizes):
    reader, drawn = QImageReader(str(icons / name)), set()
    for index in range(reader.imageCount()):
        reader.jumpToImage(index)
        picture = reader.read()
        if picture.pixelColor(picture.rect().center()).alpha() == 255:
            drawn.add(picture.width())
    assert sizes <= drawn


def test_the_installers_sidebar_is_a_bitmap_that_nsis_can_show(icons):
    assert not QImage(str(icons / "sidebar.bmp")).isNull()
    assert struct.unpack_from("<H", (icons / "sidebar.bmp").read_bytes(), 28) == (24,)


def test_the_mac_app_has_the_version_retina_and_both_languages():
    plist = plistlib.loads(plistlib.dumps(info_plist()))
    assert plist["CFBundleShortVersionString"] == __version__
    assert plist["NSHighResolutionCapable"] is True
    assert set(plist["CFBundleLocalizations"]) == {"en", "sk"}


def test_a_signed_mac_app_may_compile_qml():
    entitlements = plistlib.loads((PACKAGING / "macos/entitlements.plist").read_bytes())
    assert entitlements["com.apple.security.cs.allow-jit"] is True


@pytest.mark.parametrize("file", LICENCES, ids=lambda file: file.stem)
def test_a_licence_has_a_title_that_fits_a_button(file):
    title, text = file.read_text(encoding="utf-8").split("\n", 1)
    assert 0 < len(title) <= 32
    assert text.strip()


def test_the_about_panel_has_the_whole_of_our_licence():
    whole = (ROOT / "LICENSE").read_text(encoding="utf-8").split()
    assert LICENCES[0].read_text(encoding="utf-8").split()[-len(whole) :] == whole


def test_the_qt_notice_names_the_version_that_is_shipped():
    from PySide6 import __version__ as shipped

    assert shipped in (ROOT / "resources/licences/02-qt.txt").read_text(encoding="utf-8")
