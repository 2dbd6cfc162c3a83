"""A logo is drawn in its own colours, upright, sharp and visible."""

import struct
from itertools import product

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QColorSpace, QImage, QImageWriter, QPainter

from blackjack_mania.gui.art.venue_logo import logo

SEA_GREEN_LAB = (52, -37, 20)  # About #2e8b57.


def press_profile():
    """The smallest CMYK profile: cyan with yellow prints sea green, and the rest white."""

    def lab(inks):
        light, a, b = SEA_GREEN_LAB if inks == (1, 0, 1, 0) else (100, 0, 0)
        return bytes((light * 255 // 100, a + 128, b + 128))

    ramp, matrix = bytes(range(256)), struct.pack(">9i", *(65536 * (n % 4 == 0) for n in range(9)))
    table = b"mft1" + bytes(4) + bytes((4, 3, 2, 0)) + matrix + ramp * 4
    table += b"".join(map(lab, product((0, 1), repeat=4))) + ramp * 3
    white = struct.pack(">3i", 63190, 65536, 54061)
    start = 128 + 4 + 2 * 12
    tags = struct.pack(">I4sII4sII", 2, b"wtpt", start, 20, b"A2B0", start + 20, len(table))
    body = tags + b"XYZ " + bytes(4) + white + table
    head = struct.pack(">I4xI", 128 + len(body), 0x02100000) + b"prtrCMYKLab " + bytes(12) + b"acsp"
    return (head.ljust(68, b"\0") + white).ljust(128, b"\0") + body


def drawn(file, width=300, height=100):
    return logo(QSize(width, height), str(file), "")


def test_a_cmyk_logo_is_shown_by_its_profile(qapp, tmp_path):
    inks = bytes((255, 0, 255, 0)) * 64
    picture = QImage(inks, 8, 8, QImage.Format.Format_CMYK8888).copy()
    picture.setColorSpace(QColorSpace.fromIccProfile(press_profile()))
    picture.save(str(file := tmp_path / "print.jpg"), quality=100)
    assert QImage(str(file)).pixelColor(4, 4).green() > 240  # As it looks without the profile.
    assert drawn(file).pixelColor(50, 50).getRgb()[:3] == pytest.approx((46, 139, 87), abs=8)


def test_a_logo_stored_on_its_side_is_upright_and_keeps_its_fine_lines(qapp, tmp_path):
    picture = QImage(100, 300, QImage.Format.Format_RGB32)
    for x, y in product(range(100), range(300)):
        picture.setPixel(x, y, 0xFFFFFFFF if y % 2 else 0xFF000000)
    writer = QImageWriter(str(file := tmp_path / "photo.jpg"))
    writer.setQuality(100)
    writer.write(picture)
    del writer
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    data = file.read_bytes()
    file.write_bytes(data[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + data[2:])
    shown = drawn(file)
    assert shown.size() == QSize(300, 100)
    assert abs(shown.pixelColor(150, 50).red() - shown.pixelColor(151, 50).red()) > 200


@pytest.mark.parametrize(
    ("ink", "ground", "has_plate"),
    [
        ("black", "transparent", True),
        ("navy", "transparent", True),
        ("gold", "transparent", False),
        ("white", "black", False),
    ],
)
def test_only_a_logo_that_would_be_lost_gets_a_light_plate(qapp, tmp_path, ink, ground, has_plate):
    picture = QImage(300, 100, QImage.Format.Format_ARGB32)
    picture.fill(QColor(ground))
    with QPainter(picture) as painter:
        painter.fillRect(100, 20, 100, 60, QColor(ink))
    picture.save(str(file := tmp_path / "logo.png"))
    shown = drawn(file)
    assert shown.pixelColor(shown.rect().center()) == QColor(ink)
    assert (shown.pixelColor(40, 50).lightness() > 200) == has_plate


def test_a_logo_that_has_gone_draws_as_nothing(qapp, tmp_path):
    assert drawn(tmp_path / "gone.png").pixelColor(0, 0).alpha() == 0
