from tests.ui.conftest import (  # noqa: F401
    open_game,
    pin_folder,
    share_engines,
    shared_scene,
    terminal,
    terminal_options,
    unpainted,
)
