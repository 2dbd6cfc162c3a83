"""Changes values in the text of a configuration, and leaves the operator's comments in it."""

import re
from collections.abc import Mapping
from typing import Any

import tomlkit

from blackjack_mania.system.languages import LANGUAGES
from blackjack_mania.terminal.config import kind_of
from blackjack_mania.terminal.config_values import Editor

_BARE = re.compile(r"true|false|(0|[1-9][0-9]*)(\.[0-9]+)?")
_TEXT_OR_COMMENT = re.compile(r'"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|' r"'[^'\n]*'|(#.*)")


def edited(text: str, changes: Mapping[str, str | None]) -> str:
    """A key may have a dot, as in `welcome.sk`. None removes it. The result is not yet checked."""
    before = text = text if text.endswith("\n") or not text else text + "\n"
    for key, typed in changes.items():
        document = tomlkit.parse(text)
        _set(document, key, typed)
        text = document.as_string()
    # A section that has become one line would take its comments with it.
    comments = filter(None, _TEXT_OR_COMMENT.findall(before))
    return text + "".join(f"{comment}\n" for comment in comments if comment not in text)


def _set(document: tomlkit.TOMLDocument, key: str, typed: str | None) -> None:
    section, _, name = key.rpartition(".")
    if section and not isinstance(document.get(section), Mapping):
        _begin_section(document, section)
    table: Any = document[section] if section else document
    name = next((spelt for spelt in table if spelt.lower() == name), name)
    if typed is None:
        table.pop(name, None)
    elif kind_of(key).editor is not Editor.TEXT and _BARE.fullmatch(typed):
        table[name] = tomlkit.value(typed)
    else:
        table[name] = typed


def _begin_section(document: tomlkit.TOMLDocument, section: str) -> None:
    """One text that served every language becomes a text for each."""
    table = tomlkit.inline_table() if section in document else tomlkit.table()
    if section in document:
        table.update(dict.fromkeys(LANGUAGES, document.unwrap()[section]))
    document[section] = table
