"""Counting at the table: exact prices, the report on a shoe, and what a ramp would earn."""
