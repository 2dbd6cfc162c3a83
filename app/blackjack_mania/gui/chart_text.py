"""A table's chart as plain text."""

from textwrap import fill

from blackjack_mania.coaching.chart_sheet import Square, rank_of, sheet_of
from blackjack_mania.engine.rules import Rules
from blackjack_mania.gui.chart_words import chart_words

# Not every console has these signs.
_PLAIN = str.maketrans({"–": "-", "−": "-", "≥": ">=", "’": "'", "\N{NO-BREAK SPACE}": " "})
_WIDTH = 78


def chart_text(rules: Rules, with_indices: bool) -> str:
    sheet = sheet_of(rules, with_indices)
    words, column = chart_words(rules, sheet), 10 if with_indices else 6

    def marked(square: Square) -> str:
        change = words.change_in(square).translate(_PLAIN)
        return words.letters_in(square, sheet) + (change and f",{change}")

    def line(label: str, cells: list[str]) -> str:
        return (f"{label:<7}" + "".join(f"{cell} ".ljust(column) for cell in cells)).rstrip()

    lines = []
    for part, name in zip(sheet.parts, words.shortKinds, strict=True):
        lines.append(line(name, [*map(rank_of, sheet.open_cards)]))
        for row in part.rows:
            lines.append(line(row.label, [*map(marked, row.squares)]))
        lines.append("")
    lines += [f"{a:<4}{b}" for a, b in zip(words.letters, words.meanings, strict=True)]
    lines += ["\n" + fill(note, _WIDTH) for note in (words.notes, words.warning) if note]
    if with_indices:
        lines += ["\n" + fill(words.indexNote, _WIDTH) + "\n", *words.indices]
    return "\n".join(lines).translate(_PLAIN)
