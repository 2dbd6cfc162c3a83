"""A play-money blackjack table in Slovak and English."""

__version__ = "1.2.0"
