"""Effects, the dealer's voice and music."""
