from tests.ui.conftest import open_game, terminal, terminal_options, unpainted

__all__ = ["open_game", "terminal", "terminal_options", "unpainted"]
