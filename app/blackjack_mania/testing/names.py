"""The names that tests may rely on. docs/automation.md lists the same."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache

from blackjack_mania.engine.tables import RULE_CHOICES, TABLES
from blackjack_mania.play.players.own_tables import ClothColour
from blackjack_mania.system.languages import LANGUAGES

PUBLIC_NAMES = {
    "Staking": "chip-0.50 chip-1 chip-5 chip-10 chip-20 spot spot-1 spot-2 spot-3 clear undo"
    " deal repeat top-up top-up-confirm",
    "Moves": "hit stand double split surrender yes no hint",
    "Amounts": "purse stake win box-B-amount insurance-amount sitting",
    "The felt": "box-B box-B-card-N box-B-stamp dealer-card-N dealer-total dealer-stamp"
    " dealer-line notice",
    "Stake pad": "pad-D pad-point pad-back pad-last pad-twice pad-half pad-ok pad-amount"
    " pad-reason pad-spot-1 pad-spot-2 pad-spot-3",
    "Panels": "settings info history statistics close scroll-bar acknowledge restore start-afresh",
    "Settings": "setting-sound setting-voice setting-music volume-sound volume-voice volume-music"
    " effects-high effects-low language-CODE speed-normal speed-fast speed-instant"
    " setting-stand-on-21 text-size-100 text-size-125 text-size-150 text-size-175 text-size-200"
    " text-size-status setting-reduced-motion setting-large-deck setting-left-handed"
    " coach-off coach-mistakes coach-always reminder-0 reminder-15 reminder-30 reminder-60"
    " limit-0 limit-20 limit-50 limit-100 limit-250 limit-500 limit-confirm limit-status",
    "Lobby": "lobby tables tab-tables tab-rules table-NAME table-own-N change-own-N"
    " rule-CHOICE cloth-COLOUR draft-cost play-rules save-table name-table copy-table"
    " remove-table remove-table-confirm remove-table-cancel",
    "A match": "match match-start tab-match-rules match-rounds-10 match-rounds-20 seat-N"
    " seat-N-name seat-N-rename seat-N-careful seat-N-bold seat-N-person seat-N-nobody best-N"
    " standings match-stay match-leave most-chips best-choices seat-N-choices seat-N-costliest"
    " seat-N-sign seat-N-stake match-round match-ending best-yet match-result rematch board-day"
    " board-week",
    "The match board": "meter-matches match-board board-status board-remove-N board-clear"
    " board-confirm board-cancel",
    "Players": "players player-N rename-N remove-N add-player bring-back-N afresh"
    " set-aside-confirm set-aside-cancel back-up restore-player transfer-progress transfer-cancel"
    " data-folder open-data-folder",
    "A player's name": "name name-reason name-ok key-LETTER key-hyphen key-space key-erase"
    " key-shift key-accents key-signs",
    "Information": "about version licence-0 licence-N licence-text",
    "History": "round-N history-count history-position only-mistakes export-csv export-json",
    "Replay and practice": "mode mode-detail replay-back replay-next replay-retry replay-copy"
    " practice-next practice-note practice-finish",
    "Learn": "learn tab-progress tab-chart tab-words learn-chart learn-status choices-cost"
    " table-cost trend review review-detail daily-test daily-test-detail drill-hard drill-soft"
    " drill-pairs drill-all setting-hide-totals next-step differences skip-ahead review-due",
    "The course": "chapter-N chapter-text chapter-back chapter-next recap-score recap-saving"
    " recap-mastered recap-again recap-chapter recap-cause",
    "Learning to count": "count-chapter-N count-question count-facts count-answer-N count-reason"
    " count-parting pace-own pace-steady pace-quick review-indices chart-indices chart-index-list"
    " count-outlook recap-counting",
    "The lesson": "invitation-start invitation-dismiss lesson lesson-text lesson-next lesson-words"
    " lesson-coach lesson-done glossary",
    "The coach": "coach-card explanation chances rule-of-thumb side-note",
    "Statistics": "tab-sitting tab-all tab-strategy house-edge mistakes luck net accuracy"
    " luck-verdict statistics-status practise-mistakes",
    "Counting": "counting count shoe-gauge cut-card setting-counting count-always count-peeked"
    " count-asked unit unit-less unit-more ramp-N ramp-N-less ramp-N-more last-shoe counting-tables"
    " guess guess-less guess-more guess-ok guess-lost guess-verdict guess-done shoe-verdict"
    " shoe-lost-N shoe-stakes-N shoe-error-N shoe-all-errors shoe-done"
    " exact-note counting-part outlook outlook-verdict outlook-chart"
    " outlook-ramp outlook-flat outlook-doubling outlook-purse outlook-purse-less"
    " outlook-purse-more outlook-elsewhere",
    "Strategy chart": "chart-hard chart-soft chart-pair drill-hard-N drill-soft-N drill-pair-N"
    " chart-warning chart-print",
    "A terminal's visitor": "begin end-visit leave stay out-of-service closed opens-at logo"
    " table-logo demo welcome contact summary-reason summary-net summary-luck summary-choices"
    " summary-done",
    "A terminal's operator": "operator-corner pin-D pin-erase pin-enter pin-status meter-visits"
    " meter-rounds meter-staked meter-returned meter-share meter-actual meter-theoretical"
    " recall recover check device-test sound-test closed-switch max-volume meters-by-day month"
    " month-total day-N earlier-month later-month terminal-clock restart shut-down exit confirm"
    " cancel",
    "A terminal's settings": "configure tab-venue tab-visits tab-presets config-KEY"
    " config-mistake keep-last-good text text-new-line text-clear digit-D digit-point digit-erase"
    " digit-ok opening-hours hours-N hours-daily hours-always closed-all-day add-dates"
    " add-yearly-dates reopen-N",
    "A terminal's equipment": "welcome-screen touch-target set-up-done equipment rotation-KEY"
    " touch-check keep undo-change new-pin time-zone region-KEY zone-KEY clock clock-warning"
    " set-clock trust-clock sound-output-N",
    "A terminal's USB stick": "usb-stick stick-meters stick-save-settings stick-back-up"
    " stick-load-settings stick-logo stick-restore stick-update stick-offer-N stick-confirm"
    " stick-status stick-again stick-back",
}

# The spots' items, from the left. The middle one keeps the name that it had when it was alone.
SPOTS = ("spot-1", "spot", "spot-3")
ALIASES = {"spot-2": "spot"}

# What each word in capitals stands for.
_CHOICES = {
    "B": tuple(map(str, range(1, 13))),
    "D": tuple("0123456789"),
    "CODE": tuple(LANGUAGES),
    "NAME": tuple(TABLES),
    "COLOUR": tuple(ClothColour),
    "CHOICE": tuple(f"{key}-{value}" for key, values in RULE_CHOICES.items() for value in values),
}
# Those with too many meanings to list: a pattern, and one example.
_OPEN_ENDED = {"N": ("[1-9][0-9]*", "1"), "LETTER": (r"\S", "a"), "KEY": (r"[\w./-]+", "name")}
_CAPITALS = re.compile("[A-Z]+")


def listed() -> list[str]:
    return " ".join(PUBLIC_NAMES.values()).split()


def pattern(listed_name: str) -> str:
    def meanings(word: re.Match[str]) -> str:
        if word[0] in _OPEN_ENDED:
            return _OPEN_ENDED[word[0]][0]
        return f"(?:{'|'.join(map(re.escape, _CHOICES[word[0]]))})"

    return _CAPITALS.sub(meanings, re.escape(listed_name))


@cache
def _any_public_name() -> re.Pattern[str]:
    return re.compile("|".join(map(pattern, listed())))


def is_public(name: str) -> bool:
    return _any_public_name().fullmatch(name) is not None


def _examples(listed_name: str) -> Iterator[str]:
    if (word := _CAPITALS.search(listed_name)) is None:
        yield listed_name
        return
    for choice in _CHOICES.get(word[0]) or _OPEN_ENDED[word[0]][1:]:
        yield from _examples(_CAPITALS.sub(choice, listed_name, count=1))


@cache
def examples() -> list[str]:
    return [example for known in listed() for example in _examples(known)]


@cache
def listed_as(name: str) -> str:
    """The entry that a public name comes under, such as `pad-D` for `pad-7`."""
    return next(known for known in listed() if re.fullmatch(pattern(known), name))


def unknown(name: str) -> LookupError:
    nearest = get_close_matches(name.lower(), examples(), n=3, cutoff=0.4)
    advice = f": did you mean {' or '.join(map(repr, nearest))}?" if nearest else ""
    return LookupError(f"the game has nothing named {name!r}{advice}")
