"""The sound process. It plays through SDL_mixer, which the game's own process never loads."""

# Its exit status when pygame is missing or broken, so that starting it again is of no use.
CANNOT_LOAD = 69
