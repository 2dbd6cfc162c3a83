"""Effects, the dealer's voice and music. `speaker.Speaker` is the way in."""
