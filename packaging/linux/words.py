"""What a Linux desktop's menu and software centre say of the game, in each language."""

from xml.sax.saxutils import escape

from common.product import LANGUAGES, PACKAGING, PROGRAM, filled


def desktop_entry() -> str:
    fields = {"GenericName": "kind", "Comment": "summary", "Keywords": "keywords"}
    lines = [
        f"{key}{'' if code == 'en' else f'[{code}]'}={getattr(LANGUAGES[code].installer, field)}"
        for key, field in fields.items()
        for code in _english_first()
    ]
    return filled(PACKAGING / f"linux/{PROGRAM}.desktop", words="\n".join(lines))


def metainfo(date: object) -> str:
    return filled(
        PACKAGING / "linux/metainfo.xml",
        date=date,
        summaries="\n  ".join(_elements("summary", "summary")),
        descriptions="\n    ".join(_elements("p", "description")),
    )


def _english_first() -> list[str]:
    return sorted(LANGUAGES, key=lambda code: code != "en")


def _elements(tag: str, field: str) -> list[str]:
    found = []
    for code in _english_first():
        opening = tag if code == "en" else f'{tag} xml:lang="{code}"'
        found.append(f"<{opening}>{escape(getattr(LANGUAGES[code].installer, field))}</{tag}>")
    return found
