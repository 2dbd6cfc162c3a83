import json
from argparse import ArgumentParser, Namespace

from blackjack_mania.cli.data_dir import add_data_dir, data_dir
from blackjack_mania.cli.streams import complain
from blackjack_mania.engine.money import format_amount
from blackjack_mania.journal.errors import JournalError
from blackjack_mania.journal.reader import stored_state
from blackjack_mania.play.players.roster import read_roster


def add_arguments(parser: ArgumentParser) -> None:
    add_data_dir(parser)
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: Namespace) -> int:
    data = data_dir(arguments)
    try:
        roster = read_roster(data)
    except JournalError as error:
        complain(error)
        return 1
    entries, lines = [], []
    for player in roster.present:
        state = stored_state(player.folder_in(data))
        purse = state and format_amount(state.purse)
        entries.append(
            {
                "name": player.called(),
                "current": player == roster.current,
                "rounds": state and state.rounds,
                "purse": purse,
                "folder": str(player.folder_in(data)),
            }
        )
        facts = f"Rounds: {state.rounds}. Purse: {purse}." if state else "It cannot be read."
        lines.append(f"{player.called()}\t{facts}")
    in_words = "\n".join(lines) or f"Nobody has played in {data} yet."
    print(json.dumps(entries, indent=2) if arguments.json else in_words)
    return 0
