"""The program in a process of its own, on a real X server."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from blackjack_mania import __version__
from blackjack_mania.gui.start_errors import missing_library
from blackjack_mania.journal.check import check
from blackjack_mania.journal.journal import Journal
from blackjack_mania.play.players import changes
from blackjack_mania.play.players.roster import read_roster
from tests.journal.playing import tamper
from tests.program.waiting import wait_until
from tests.tools.screen import xdotool

NO_SCREEN = {
    name: value
    for name, value in os.environ.items()
    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
}


def run(environment, *arguments):
    command = [sys.executable, "-m", "blackjack_mania", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def focus(screen, game):
    window = xdotool(screen, "search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
    xdotool(screen, "windowfocus", "--sync", window)
    return window


def quit_by_key(screen, game):
    wait_until(lambda: xdotool(screen, "key", "ctrl+q") or game.poll() is not None, "the exit")
    complaints = [line for line in game.stderr if not line.startswith("libGL")]
    assert (game.returncode, complaints) == (0, [])


def test_a_round_by_real_keys_is_saved_and_the_window_comes_back_in_place(screen, start, tmp_path):
    game = start(screen)
    window = focus(screen, game)
    xdotool(screen, "windowsize", window, 900, 600, "windowmove", window, 40, 30)

    def play():
        xdotool(screen, "key", "space", "Return", "n", "s")
        return check(tmp_path).rounds

    wait_until(play, "a round", 60)
    quit_by_key(screen, game)
    geometry = xdotool(screen, "getwindowgeometry", focus(screen, start(screen)))
    assert "900x600" in geometry
    assert "40,30" in geometry


def test_a_second_copy_says_so_and_a_crash_leaves_no_lock(screen, start, tmp_path):
    first = start(screen)
    second = run(screen, "--data-dir", tmp_path)
    assert second.returncode == 1
    assert second.stderr.count("\n") == 1
    assert "already" in second.stderr or "another" in second.stderr
    first.kill()
    first.wait()
    assert start(screen).poll() is None


def test_a_newer_journal_is_refused_untouched(tmp_path):
    Journal.open(tmp_path).close()
    tamper(tmp_path, "PRAGMA user_version = 99")
    before = (tmp_path / "journal.sqlite3").read_bytes()
    result = run(os.environ, "--data-dir", tmp_path)
    assert (result.returncode, "newer" in result.stderr) == (1, True)
    assert (tmp_path / "journal.sqlite3").read_bytes() == before


@pytest.mark.parametrize("display", [{}, {"DISPLAY": "/nowhere"}])
def test_no_display_is_one_sentence(tmp_path, display):
    result = run(NO_SCREEN | display, "--data-dir", tmp_path)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "display" in result.stderr


@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-icccm.so.4"])
def test_an_unusable_library_is_one_sentence(screen, tmp_path, library):
    (tmp_path / library).write_bytes(b"")
    result = run(screen | {"LD_LIBRARY_PATH": str(tmp_path)}, "--data-dir", tmp_path)
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert library in result.stderr


def test_a_missing_library_is_named():
    error = ImportError("libEGL.so.1: cannot open shared object file: No such file or directory")
    assert missing_library(error).startswith("the system library libEGL.so.1 is missing")


@pytest.mark.parametrize(
    "broken", [{"QT_XCB_GL_INTEGRATION": "none"}, {"LIBGL_DRIVERS_PATH": "/nowhere"}]
)
def test_without_opengl_the_software_renderer_draws(screen, start, broken):
    game = start(screen | {"QSG_RHI_BACKEND": "opengl"} | broken)
    focus(screen, game)
    quit_by_key(screen, game)


def test_without_a_gpu_no_emulator_is_loaded(screen, start):
    if list(Path("/dev").glob("dri/renderD*")):
        pytest.skip("this machine has a GPU")
    assert "libLLVM" not in Path(f"/proc/{start(screen).pid}/maps").read_text()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--size", "big"], "--size"),
        (["--size", "319x240"], "from 320x240"),
        (["--size", "320x239"], "from 320x240"),
        (["--language", "de"], "--language"),
        (["--terminal", "absent.toml"], "absent.toml"),
        (["--seed", "1"], "--seed"),
        (["deal"], "not a subcommand"),
        (["--table", "strip", "odds"], "put the subcommand before its options"),
    ],
)
def test_bad_options_exit_2_before_any_window(options, cause):
    result = run(NO_SCREEN, *options)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert cause in result.stderr


def test_an_exception_in_a_slot_is_logged_and_the_game_goes_on(tmp_path):
    code = """
from PySide6.QtCore import QCoreApplication, QTimer
from blackjack_mania.sound.speaker import Speaker
from blackjack_mania.cli.main import main
Speaker.start = lambda _: (QTimer.singleShot(0, QCoreApplication.quit), 1 / 0)
raise SystemExit(main())"""
    result = subprocess.run([sys.executable, "-c", code, "--data-dir", tmp_path], check=False)
    assert result.returncode == 0
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text()


def test_version():
    assert run(NO_SCREEN, "--version").stdout == f"blackjack-mania {__version__}\n"


def test_the_round_command_loads_no_qt():
    code = "import sys; from blackjack_mania.cli.main import main; "
    code += "main(['round', '--cards', 'A 9 K 7', '--json']); sys.exit('PySide6' in sys.modules)"
    assert json.loads(subprocess.check_output([sys.executable, "-c", code]))["finished"]


def test_self_test_passes_on_a_screen(screen):
    result = run(screen, "self-test")
    assert (result.returncode, result.stderr) == (0, "")


def test_self_test_can_fail():
    code = "import blackjack_mania.engine.round as r; r.payout = lambda *_: 0; "
    code += "from blackjack_mania.cli.main import main; raise SystemExit(main(['self-test']))"
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=False
    )
    assert (result.returncode, "purse reads" in result.stderr) == (1, True)


def test_the_player_option_seats_that_player_for_one_run(screen, start, tmp_path):
    for name in ("Ann", "Žofia"):
        changes.add_beginner(tmp_path, name, "en")
    window = focus(screen, start(screen, "--player", "žofia"))
    assert xdotool(screen, "getwindowname", window) == "Žofia · Blackjack Mania\n"
    assert read_roster(tmp_path).current.name == "Ann"
