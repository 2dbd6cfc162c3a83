"""Plays an installed game, for the proof of each target."""
