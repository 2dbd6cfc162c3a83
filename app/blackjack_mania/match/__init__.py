"""A match on the three spots: its rules, the computer rivals, and what is kept of it."""
