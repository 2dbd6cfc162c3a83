"""The .deb and the portable archive."""
