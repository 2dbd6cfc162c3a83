import sys
from argparse import ArgumentParser, Namespace

from blackjack_mania.gui.start_errors import missing_library


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(arguments: Namespace) -> int:
    try:
        from blackjack_mania.testing.self_test import faults
    except ImportError as error:
        found = [missing_library(error)]
    else:
        found = faults()
    for fault in found:
        print(f"blackjack-mania: self-test failed: {fault}", file=sys.stderr)
    if not found:
        print("Self-test passed: a round in each language, the panels, fonts, art and sound.")
    return 1 if found else 0
