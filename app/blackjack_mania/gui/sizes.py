"""The sizes that the window may have, in pixels. No Qt here: the command line checks them first."""

Size = tuple[int, int]
LEAST_WIDTH, LEAST_HEIGHT = 320, 240
LONGEST_SIDE = 8192


def is_allowed(width: int, height: int) -> bool:
    return LEAST_WIDTH <= width <= LONGEST_SIDE and LEAST_HEIGHT <= height <= LONGEST_SIDE
