"""What each chapter shows before it deals. SlideWords.qml has the words."""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_mania.coaching.decision import situation_of
from blackjack_mania.coaching.ideas import Idea
from blackjack_mania.coaching.learn.course import Chapter
from blackjack_mania.coaching.pictures import Subject, dealer_busts_in_ten, illustration, ten_hands
from blackjack_mania.coaching.verdict import Verdict, verdict_on
from blackjack_mania.engine.cards import Card
from blackjack_mania.engine.notation import parse_cards
from blackjack_mania.engine.round import Round
from blackjack_mania.engine.rules import MINIMUM_STAKE, STARTING_PURSE, Move, Phase, Rules
from blackjack_mania.engine.shoe import StackedShoe
from blackjack_mania.odds.hands import TEN, Situation

_HIDDEN_CARD = "3c"  # It makes no blackjack, and no slide shows it.


class SlidePoint(Enum):
    TENS = auto()
    WEAK_CARD = auto()
    STRONG_CARD = auto()
    WAIT = auto()
    FIGHT = auto()
    ONE_GOOD_CARD = auto()
    MORE_ON_IT = auto()
    NOT_AHEAD = auto()
    ACES = auto()
    EIGHTS = auto()
    TWENTY = auto()
    FIVES = auto()
    PAIR_AGAINST_WEAK = auto()
    PAIR_AGAINST_STRONG = auto()
    PAIR_EXCEPTIONS = auto()
    SAFETY_NET = auto()
    SOFT_SEVENTEEN = auto()
    SOFT_EIGHTEEN = auto()
    SOFT_DOUBLE = auto()
    SOFT_STEPS = auto()
    HOPELESS = auto()
    NOT_HOPELESS = auto()
    UNCHECKED = auto()
    SIDE_BET = auto()
    EVEN_MONEY = auto()
    TWELVE_IS_SAFER = auto()
    TWO_IS_LESS_WEAK = auto()


class Slide(NamedTuple):
    point: SlidePoint
    hand: str = ""  # Without one, ten of the dealer's hands are played out from the open card.
    up: str = ""
    subject: Subject = Subject.MONEY
    tempting: Move | None = None  # The wrong move that the picture sets against the right one.
    thumb: Idea | None = None  # The rule of thumb that it leads to.


_P, _S = SlidePoint, Subject
SLIDES = {
    Chapter.DEALERS_CARD: (
        Slide(_P.TENS, subject=_S.TENS),
        Slide(_P.WEAK_CARD, up="6h"),
        Slide(_P.STRONG_CARD, up="Ks", thumb=Idea.DEALERS_CARD),
        Slide(_P.WAIT, "10c 5d", "6h", _S.DEALER_BUSTS, Move.HIT, Idea.DEALERS_RISK),
        Slide(_P.FIGHT, "10c 4d", "Ks", _S.DEALER_BEATS, Move.STAND, Idea.NOTHING_TO_LOSE),
    ),
    Chapter.DOUBLING: (
        Slide(_P.ONE_GOOD_CARD, "7s 4h", "6d", _S.BEST_CARDS, Move.HIT),
        Slide(_P.MORE_ON_IT, "7s 4h", "6d", tempting=Move.HIT),
        Slide(_P.NOT_AHEAD, "6c 4h", "Qs", tempting=Move.DOUBLE, thumb=Idea.PRESS),
    ),
    Chapter.ALWAYS_AND_NEVER: (
        Slide(_P.ACES, "As Ah", "7d", tempting=Move.HIT),
        Slide(_P.EIGHTS, "8s 8h", "7d", tempting=Move.HIT, thumb=Idea.ACES_AND_EIGHTS),
        Slide(_P.TWENTY, "Ks Qh", "7d", tempting=Move.SPLIT),
        Slide(_P.FIVES, "5s 5h", "7d", tempting=Move.SPLIT, thumb=Idea.TENS_AND_FIVES),
    ),
    Chapter.OTHER_PAIRS: (
        Slide(_P.PAIR_AGAINST_WEAK, "7s 7h", "6d", tempting=Move.STAND),
        Slide(_P.PAIR_AGAINST_STRONG, "7s 7h", "9d", tempting=Move.SPLIT, thumb=Idea.OTHER_PAIRS),
        Slide(_P.PAIR_EXCEPTIONS, "9s 9h", "9d", tempting=Move.STAND),
    ),
    Chapter.SOFT_HANDS: (
        Slide(_P.SAFETY_NET, "As 4h", "8d", _S.NEXT_CARD, Move.STAND),
        Slide(_P.SOFT_SEVENTEEN, "As 6h", "8d", _S.DEALER_BEATS, Move.STAND),
        Slide(_P.SOFT_EIGHTEEN, "As 7h", "9d", tempting=Move.STAND, thumb=Idea.SAFETY_NET),
    ),
    Chapter.SOFT_DOUBLES: (
        Slide(_P.SOFT_DOUBLE, "As 6h", "6d", tempting=Move.HIT),
        Slide(_P.SOFT_STEPS, "As 2h", "3d", tempting=Move.DOUBLE, thumb=Idea.SOFT_DOUBLE),
    ),
    Chapter.SURRENDER: (
        Slide(_P.HOPELESS, "10s 6h", "Kd", tempting=Move.HIT),
        Slide(_P.NOT_HOPELESS, "10s 6h", "7d", tempting=Move.SURRENDER, thumb=Idea.SURRENDER),
    ),
    Chapter.NO_SECOND_STAKE: (
        Slide(_P.UNCHECKED, "8s 8h", "Ad", tempting=Move.SPLIT, thumb=Idea.NO_SECOND_STAKE),
    ),
    Chapter.INSURANCE: (
        Slide(_P.SIDE_BET, "Ks 9h", "Ad", _S.HIDDEN_TENS, Move.YES),
        Slide(_P.EVEN_MONEY, "Ks Ah", "Ad", _S.NO_BLACKJACK, Move.YES, Idea.INSURANCE),
    ),
    Chapter.TWELVE: (
        Slide(_P.TWELVE_IS_SAFER, "10s 2h", "2d", _S.NEXT_CARD, Move.STAND),
        Slide(_P.TWO_IS_LESS_WEAK, "10s 2h", "2d", tempting=Move.STAND, thumb=Idea.TWELVE),
    ),
}


class Scene(NamedTuple):
    hand: list[Card]
    up: list[Card]
    played_out: list[list[Card]]  # Ten of the dealer's hands.
    verdict: Verdict


def scene_of(slide: Slide, rules: Rules) -> Scene:
    hand, up = parse_cards(slide.hand), parse_cards(slide.up)
    if not up:
        picture = illustration(slide.subject, Situation(TEN, ()), rules)
        return Scene([], [], [], Verdict(picture=picture, rules=rules))
    if not hand:
        verdict = Verdict(in_ten=dealer_busts_in_ten(up[0].points, rules), rules=rules)
        return Scene([], [], ten_hands(up[0], rules), verdict)
    shoe = StackedShoe([hand[0], up[0], hand[1], *parse_cards(_HIDDEN_CARD)])
    played = Round([MINIMUM_STAKE], STARTING_PURSE, shoe, rules)
    if played.phase is not Phase.PLAYING and slide.tempting is not Move.YES:
        played.play(Move.NO, shoe)
    picture = illustration(slide.subject, situation_of(played), rules)
    return Scene(hand, up, [], verdict_on(played, slide.tempting)._replace(picture=picture))
