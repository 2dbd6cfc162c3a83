from typing import NamedTuple


class Capabilities(NamedTuple):
    """What a player may do here. These defaults are a desktop's; a terminal sets its own."""

    has_visits: bool = False  # Strangers take turns, and an operator is in charge.
    may_export: bool = True  # To a file or the clipboard.
    may_quit: bool = True  # Also to leave full screen.
    may_exit: bool = False  # For an operator, who has a system to come back to.
    may_top_up: bool = True
    may_change_table: bool = True
    has_players: bool = True  # Also their backups, and the way to the data folder.
    has_all_time: bool = True
    has_loss_limit: bool = True
    has_coach: bool = True
    matches: bool = True
    match_board: bool = False  # The best matches of the day and the week.
    min_round_seconds: float = 0.0
    visitors_purse: int = 0
