"""Folders, clocks, languages and the error log."""
