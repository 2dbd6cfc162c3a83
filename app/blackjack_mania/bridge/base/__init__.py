"""Timers, background work, notices and settings, which every feature may use."""
