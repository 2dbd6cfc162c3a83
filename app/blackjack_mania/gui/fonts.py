from functools import cache

import fontpkg_cinzel
import fontpkg_inter
from PySide6.QtGui import QFontDatabase

_FILES = (
    fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf",
    fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf",
)


@cache
def load_fonts() -> list[str]:
    """Register the bundled fonts, and return the families that loaded."""
    handles = [QFontDatabase.addApplicationFont(str(file)) for file in _FILES]
    return [name for handle in handles for name in QFontDatabase.applicationFontFamilies(handle)]
