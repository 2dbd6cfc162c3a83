"""Installs the .deb in a clean Debian, unpacks the archive here, and plays both."""

import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import dev
from common.product import CACHE, PROGRAM, VERSION
from common.workshop import ENVIRONMENT, cached, need, output
from linux.build import ARCHIVE, DEB, DESKTOP_ENTRY, METAINFO
from proving.desktop import Desktop, private_desktop
from proving.installed_game import (
    Game,
    check_commands,
    check_missing_files_are_noticed,
    check_start_time,
    expect,
    expect_size,
)
from proving.sound import check_sound

_SUITE = "trixie"
_BASE = CACHE / "debian"
_BARE = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LANG": "C.UTF-8"}


def _inside(root: Path, *command: str, user: str = "root") -> Game:
    # The mount exists only for this command, so nothing is left mounted if the proof is stopped.
    private = ("unshare", "--mount", f"--mount-proc={root}/proc")
    home = {"HOME": "/root" if user == "root" else f"/home/{user}"}
    chroot = ("chroot", f"--userspec={user}:{user}", root)
    return Game((*private, *chroot, *command), _BARE | home | {"DEBIAN_FRONTEND": "noninteractive"})


def _clean_debian(root: Path) -> None:
    base = _BASE / "base.tar"
    command = ("mmdebstrap", "--quiet", "--variant=apt", "--include=passwd", _SUITE, base)
    cached(_BASE, lambda: dev.run(*command), command)
    root.mkdir()
    dev.run("tar", "-xf", base, "-C", root)
    (root / "dev/shm").chmod(0o1777)  # As on a booted system.
    (root / "etc/dpkg/dpkg.cfg.d/throwaway").write_text("force-unsafe-io\n")
    _inside(root, "useradd").expect_success("the clean Debian has a player", "-m", "player")
    _inside(root, "apt-get").expect_success("it reaches Debian's packages", "update")


def _older_release(scratch: Path, file: Path) -> None:
    tree = scratch / "older"
    dev.run("dpkg-deb", "--raw-extract", DEB, tree)
    control = tree / "DEBIAN/control"
    control.write_text(control.read_text().replace(f"Version: {VERSION}", f"Version: {VERSION}~0"))
    output("dpkg-deb", "-Znone", "--build", tree, file)


def _prove_deb(scratch: Path, desktop: Desktop) -> None:
    root = scratch / "debian"
    _clean_debian(root)
    _older_release(scratch, root / "older.deb")
    shutil.copy(DEB, root / "this.deb")
    apt = _inside(root, "apt-get", "--yes", "--no-install-recommends")
    game = _inside(root, PROGRAM, user="player")
    apt.expect_success("apt installs it under an older version number", "install", "/older.deb")
    desktop.play_a_round(game, game, "linux-game")
    rounds = game.rounds()
    apt.expect_success("apt upgrades it", "install", "/this.deb")
    expect(game.rounds() == rounds, "the upgrade keeps the journal")
    expect(not [*root.glob("usr/bin/python*")], "no Python is installed")
    expect(not [*root.glob(f"etc/systemd/**/{PROGRAM}*")], "the terminal is not enabled")
    for tool, *words in (
        ("desktop-file-validate", root / DESKTOP_ENTRY),
        ("appstreamcli", "validate", "--no-net", root / METAINFO),
    ):
        Game((tool,), _BARE).expect_success(f"{tool} passes", *words)
    check_commands(game)
    terminal = ("--terminal", f"/etc/{PROGRAM}/terminal.toml")
    game.expect_success("the terminal's configuration is valid", "check", *terminal)
    operator = _inside(root, "sh", "-c", f"echo 1234 | {PROGRAM} set-pin --data-dir /root")
    operator.expect_success("set-pin finds OpenSSL")
    apt.expect_success("apt purges it", "purge", PROGRAM)
    left = [file for top in ("usr", "etc") for file in (root / top).rglob(f"*{PROGRAM}*")]
    expect(not left, "nothing is left in /usr or /etc", left)
    apt.expect_success("apt installs it afresh", "install", "/this.deb")
    expect(game.rounds() == rounds, "removal keeps the journal")


def _check_wayland(game: Game, runtime: Path) -> None:
    game = game.given(XDG_RUNTIME_DIR=str(runtime))
    command = ["weston", "--backend=headless-backend.so", "--shell=kiosk-shell.so", "--use-pixman"]
    command += ["--socket=proof", "--width=1280", "--height=800", f"--log={runtime}/weston.log"]
    with subprocess.Popen(command, env=game.environment) as weston:
        try:
            while weston.poll() is None and not (runtime / "proof").exists():
                time.sleep(0.1)
            game = game.given(WAYLAND_DISPLAY="proof", QT_QPA_PLATFORM="wayland")
            game.expect_success("self-test passes under Wayland", "self-test")
        finally:
            weston.terminate()


def _prove_archive(scratch: Path, desktop: Desktop) -> None:
    home = scratch / "Ľubošov domov"
    home.mkdir(0o700)
    dev.run("tar", "-xf", ARCHIVE, "-C", home)
    game = Game((home / PROGRAM / PROGRAM,), _BARE | {"HOME": str(home)})
    on_screen = game.given(DISPLAY=desktop.display)
    on_screen.expect_success("the archive passes self-test under X11", "self-test")
    _check_wayland(game, home)
    check_sound(on_screen)
    check_missing_files_are_noticed(game, home / PROGRAM / "_internal")
    check_start_time(on_screen, Game((dev.program(PROGRAM, ENVIRONMENT),), on_screen.environment))


def prove() -> None:
    if not dev.is_root():
        raise SystemExit("The proof enters a chroot, so it needs root: run it with sudo.")
    need(
        {
            "mmdebstrap": "mmdebstrap",
            "desktop-file-validate": "desktop-file-utils",
            "appstreamcli": "appstream",
            "weston": "weston",
        }
    )
    for file in (DEB, ARCHIVE):
        expect_size(file, 80)
    # Not /tmp, which may be in memory or refuse device files.
    with tempfile.TemporaryDirectory(dir="/var/tmp") as scratch, private_desktop() as desktop:
        _prove_deb(Path(scratch), desktop)
        _prove_archive(Path(scratch), desktop)
