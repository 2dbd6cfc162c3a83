"""The solver. It needs NumPy, so the game runs it as a child process and never imports it.

Its chances are joint ones: "the dealer's open card is this one, the dealer has no blackjack, and
the box wins". A draw then has the same chance for all ten open cards, so they are solved at once.
"""
