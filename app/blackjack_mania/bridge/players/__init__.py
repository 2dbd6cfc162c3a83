"""The list of players, their names and their backups."""
