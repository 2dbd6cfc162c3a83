"""Counting at the table: the count and its settings, the report on a shoe, and the outlook."""
