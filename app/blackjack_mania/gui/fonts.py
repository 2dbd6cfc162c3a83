from functools import cache

import fontpkg_cinzel
import fontpkg_inter
from PySide6.QtGui import QFont, QFontDatabase

_FILES = (
    fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf",
    fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf",
)


@cache
def load_fonts() -> list[str]:
    """Register the bundled fonts, and return the families that loaded."""
    handles = [QFontDatabase.addApplicationFont(str(file)) for file in _FILES]
    return [name for handle in handles for name in QFontDatabase.applicationFontFamilies(handle)]


def outline_font(family: str, weight: int) -> QFont:
    """A 100-pixel font for outlines. Only the axis makes these variable fonts really bold."""
    font = QFont(family)
    font.setPixelSize(100)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Fonts of one weight share a FreeType face, whose outlines shift a little with its last use.
    # Labels use whole weights, so the added half gives these outlines a face of their own.
    font.setVariableAxis(QFont.Tag("wght"), weight + 0.5)
    return font
