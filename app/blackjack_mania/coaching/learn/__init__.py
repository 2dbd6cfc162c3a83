"""Teaching: the first lesson, what a player knows, and what to deal them next."""
