"""A round's events as timed snapshots of the table."""
