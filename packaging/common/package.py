"""Builds one system's installers into dist/, and with --verify installs them and plays."""

import argparse
import sys
import time
from importlib import import_module

from common.product import DIST
from common.workshop import install_wheel, render_icons

_BUILT_ON = {
    "linux": (("linux",), "The Linux packages are built on Debian or a system derived from it."),
    "terminal": (("linux",), "The terminal's image is built on Debian."),
    "windows": (("win32", "linux"), "The Windows installer is built on Windows or Linux."),
    "macos": (("darwin",), "The macOS app needs a Mac: only there can it be frozen and signed."),
}


def main(words: list[str]) -> None:
    parser = argparse.ArgumentParser("dev.py package", description=__doc__)
    parser.add_argument("target", choices=_BUILT_ON)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--verify", action="store_true", help="build, then prove the result")
    choice.add_argument("--verify-only", action="store_true", help="prove the last build")
    arguments = parser.parse_args(words)
    systems, refusal = _BUILT_ON[arguments.target]
    if sys.platform not in systems:
        raise SystemExit(refusal)
    if not arguments.verify_only:
        started = time.monotonic()
        DIST.mkdir(exist_ok=True)
        wheel = install_wheel()
        render_icons()
        for file in import_module(f"{arguments.target}.build").build(wheel):
            print(f"Built dist/{file.name}: {file.stat().st_size / 1e6:.1f} MB")
        print(f"The build took {time.monotonic() - started:.0f} s.", flush=True)
    if arguments.verify or arguments.verify_only:
        started = time.monotonic()
        import_module(f"{arguments.target}.proof").prove()
        print(f"Every check passed, in {time.monotonic() - started:.0f} s.")
