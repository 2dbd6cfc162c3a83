from pathlib import Path

from PySide6.QtGui import QImageReader

from blackjack_mania.engine.errors import BadInputError

_LONGEST_SIDE = 4096


def require_drawable(logo: Path) -> None:
    """A small file can hold a huge picture, so its size is read before its pixels."""
    reader = QImageReader(str(logo))
    reader.setDecideFormatFromContent(True)
    width, height = reader.size().width(), reader.size().height()
    if max(width, height) > _LONGEST_SIDE:
        raise BadInputError(
            f"logo: {logo} is {width}x{height} pixels; use at most {_LONGEST_SIDE} on each side"
        )
    if reader.read().isNull():
        raise BadInputError(f"logo: {logo} is damaged; save it again as a PNG or JPEG file")
