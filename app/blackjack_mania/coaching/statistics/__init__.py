"""What a player's rounds add up to, and how that compares with chance."""

from blackjack_mania.coaching.statistics.luck import LuckVerdict
from blackjack_mania.coaching.statistics.report import Report
from blackjack_mania.coaching.statistics.tally import Tally

__all__ = ["LuckVerdict", "Report", "Tally"]
