"""Advice, statistics, drills and simulation."""
