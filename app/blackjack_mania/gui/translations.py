from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QTranslator
from PySide6.QtQml import QQmlEngine

from blackjack_mania.gui.assets import IN_CHECKOUT, asset
from blackjack_mania.system.languages import LANGUAGES

_CATALOGUES = ("table", "dealer")


def qt_tool(name: str) -> str:
    """One of the programs that come with PySide6."""
    import shutil

    import PySide6

    found = shutil.which(name, path=Path(PySide6.__file__).parent)
    if found is None:
        raise FileNotFoundError(f"PySide6 has no {name}")
    return found


def _time_of(file: Path) -> int:
    return file.stat().st_mtime_ns


def _compiled(name: str) -> Path:
    compiled = asset(f"i18n/{name}.qm")
    source = compiled.with_suffix(".ts")
    # It carries its source's time. Being newer would prove nothing after a wrong clock.
    if IN_CHECKOUT and not (compiled.exists() and _time_of(compiled) == _time_of(source)):
        import os
        import subprocess

        draft = source.with_suffix(f".{os.getpid()}.qm")  # Another copy may be starting too.
        subprocess.run([qt_tool("lrelease"), "-silent", source, "-qm", draft], check=True)
        os.utime(draft, ns=(_time_of(source),) * 2)
        draft.replace(compiled)
    return compiled


@cache
def translators() -> dict[str, QTranslator]:
    """One for each catalogue, for good. The first call must come before Qt starts any thread.

    The first time that Qt asks a translator, PySide takes the GIL to look for an override. On
    another thread that deadlocks with a change of language, so each is asked once here.
    """
    made = {f"{c}_{language}": QTranslator() for c in _CATALOGUES for language in LANGUAGES}
    for translator in made.values():
        QCoreApplication.installTranslator(translator)
        QCoreApplication.translate("", "anything")
        QCoreApplication.removeTranslator(translator)
    return made


def switch_language(engine: QQmlEngine, language: str) -> None:
    if language == engine.uiLanguage():
        return
    for name, translator in translators().items():
        QCoreApplication.removeTranslator(translator)
        if name.endswith(language):
            if not translator.load(str(path := _compiled(name))):
                raise FileNotFoundError(f"the translation {path} is missing")
            QCoreApplication.installTranslator(translator)
    engine.setUiLanguage(language)
    engine.retranslate()
