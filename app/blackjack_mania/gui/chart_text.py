"""A table's chart as plain text."""

from textwrap import fill

from blackjack_mania.coaching.chart_sheet import rank_of, sheet_of
from blackjack_mania.engine.rules import Rules
from blackjack_mania.gui.chart_words import chart_words

# Not every console has these signs.
_PLAIN = str.maketrans({"–": "-", "’": "'", "\N{NO-BREAK SPACE}": " "})
_WIDTH = 78


def chart_text(rules: Rules) -> str:
    sheet, words = sheet_of(rules), chart_words(rules)

    def line(label: str, cells: list[str]) -> str:
        return (f"{label:<7}" + "".join(f"{cell:<6}" for cell in cells)).rstrip()

    lines = []
    for part, name in zip(sheet.parts, words.shortKinds, strict=True):
        lines.append(line(name, [*map(rank_of, sheet.open_cards)]))
        for row in part.rows:
            lines.append(line(row.label, [words.letters_in(it, sheet) for it in row.squares]))
        lines.append("")
    lines += [f"{a:<4}{b}" for a, b in zip(words.letters, words.meanings, strict=True)]
    lines += ["\n" + fill(note, _WIDTH) for note in (words.notes, words.warning) if note]
    return "\n".join(lines).translate(_PLAIN)
