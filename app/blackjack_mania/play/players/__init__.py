"""Several players in one data folder, and backups that move a player to another."""
