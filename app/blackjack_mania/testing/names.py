"""The names that tests may rely on. docs/automation.md lists the same."""

import re
from difflib import get_close_matches
from functools import cache

from blackjack_mania.engine.tables import RULE_CHOICES, TABLES
from blackjack_mania.system.languages import LANGUAGES

PUBLIC_NAMES = {
    "Staking": "chip-0.50 chip-1 chip-5 chip-10 chip-20 spot clear undo deal repeat top-up"
    " top-up-confirm",
    "Moves": "hit stand double split surrender yes no hint",
    "Amounts": "purse stake win box-B-amount insurance-amount sitting",
    "The felt": "box-B box-B-card-N box-B-stamp dealer-card-N dealer-total dealer-stamp"
    " dealer-line notice",
    "Stake pad": "pad-D pad-point pad-back pad-last pad-twice pad-half pad-ok pad-amount"
    " pad-reason",
    "Panels": "settings info history statistics close scroll-bar acknowledge restore start-afresh",
    "Settings": "setting-sound setting-voice setting-music volume-sound volume-voice volume-music"
    " effects-high effects-low language-CODE speed-normal speed-fast speed-instant"
    " setting-stand-on-21 setting-reduced-motion setting-large-deck setting-left-handed"
    " coach-off coach-mistakes coach-always reminder-0 reminder-15 reminder-30 reminder-60"
    " limit-0 limit-20 limit-50 limit-100 limit-250 limit-500 limit-confirm limit-status",
    "Lobby": "tables tab-tables tab-rules table-NAME rule-CHOICE draft-cost play-rules",
    "Information": "about version licence-0 licence-N licence-text",
    "History": "round-N history-count history-position export-csv export-json",
    "Replay and practice": "mode mode-detail replay-back replay-next replay-copy practice-next",
    "Statistics": "tab-sitting tab-all tab-strategy house-edge mistakes luck net accuracy"
    " luck-verdict statistics-status practise-mistakes",
    "Strategy chart": "chart-hard chart-soft chart-pair drill-hard-N drill-soft-N drill-pair-N",
    "A terminal's visitor": "begin end-visit leave stay out-of-service",
    "A terminal's operator": "operator-corner pin-D pin-erase pin-enter pin-status meter-visits"
    " meter-rounds meter-staked meter-returned meter-share meter-actual meter-theoretical"
    " recall recover check device-test sound-test exit",
}

# What each word in capitals stands for. N, which is not here, is any number from 1.
_CHOICES = {
    "B": tuple("1234"),
    "D": tuple("0123456789"),
    "CODE": tuple(LANGUAGES),
    "NAME": tuple(TABLES),
    "CHOICE": tuple(f"{key}-{value}" for key, values in RULE_CHOICES.items() for value in values),
}


@cache
def spelt_out() -> frozenset[str]:
    """Every public name, with only its N left to fill in."""
    names = " ".join(PUBLIC_NAMES.values()).split()
    for word, choices in _CHOICES.items():
        names = [re.sub(rf"\b{word}\b", choice, name) for name in names for choice in choices]
        names = list(dict.fromkeys(names))
    return frozenset(names)


def is_public(name: str) -> bool:
    numbered = re.sub(r"-[1-9][0-9]*$", "-N", name)
    return (name in spelt_out() and not name.endswith("-N")) or (
        numbered != name and numbered in spelt_out()
    )


def unknown(name: str) -> LookupError:
    examples = sorted(known.replace("-N", "-1") for known in spelt_out())
    nearest = get_close_matches(name.lower(), examples, n=3, cutoff=0.4)
    advice = f": did you mean {' or '.join(map(repr, nearest))}?" if nearest else ""
    return LookupError(f"the game has nothing named {name!r}{advice}")
