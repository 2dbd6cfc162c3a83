"""The sound process. It plays through SDL_mixer, which the game's own process never loads."""
