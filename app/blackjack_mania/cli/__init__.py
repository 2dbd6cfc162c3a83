"""The blackjack-mania command. It imports Qt only to open a window."""

PROGRAM = "blackjack-mania"
