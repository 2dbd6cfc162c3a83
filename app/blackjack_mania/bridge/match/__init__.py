"""A match: its set-up, its standings, its result and a terminal's board."""
