from contextlib import closing, suppress
from pathlib import Path

from blackjack_mania import __version__

LOG_NAME = "errors.log"
_MOST_BYTES = 256 * 1024
_OLDER_FILES = 2


def log_exception(folder: Path, error: BaseException) -> None:
    """Add the traceback to a rotating log. It never raises: the disk may be the fault."""
    with suppress(Exception):
        import logging.handlers  # Slow to import, and most runs never need it.

        folder.mkdir(parents=True, exist_ok=True)
        handler = logging.handlers.RotatingFileHandler(
            folder / LOG_NAME,
            maxBytes=_MOST_BYTES,
            backupCount=_OLDER_FILES,
            encoding="utf-8",
            errors="backslashreplace",
        )
        with closing(handler):
            handler.setFormatter(logging.Formatter("%(asctime)s version %(message)s"))
            details = (type(error), error, error.__traceback__)
            handler.emit(logging.makeLogRecord({"msg": __version__, "exc_info": details}))
