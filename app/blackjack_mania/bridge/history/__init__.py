"""The list of finished rounds, and their replay."""
