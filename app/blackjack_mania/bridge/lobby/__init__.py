"""The choice of a table."""
