"""The one place that decides how a terminal differs from a desktop."""

from blackjack_mania.play.capabilities import Capabilities
from blackjack_mania.terminal.config import TerminalConfig


def capabilities_of(config: TerminalConfig) -> Capabilities:
    return Capabilities(
        has_visits=True,
        may_export=False,
        may_quit=False,
        may_exit=config.may_exit,
        may_top_up=config.top_up,
        may_change_table=False,
        has_players=False,
        has_all_time=False,
        has_loss_limit=False,
        has_coach=config.coach,
        matches=config.matches,
        match_board=config.match_board,
        min_round_seconds=config.min_round_seconds,
        visitors_purse=config.starting_purse,
    )
