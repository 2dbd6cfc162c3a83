"""The .app in a .dmg, signed and notarised if the environment has the credentials."""

import json
import os
import platform
import time
from collections.abc import Mapping
from pathlib import Path

import dev
from common.product import DIST, NAME, PACKAGING, PROGRAM, VERSION, WORK
from common.workshop import PYTHON, emptied, freeze_command, output

DMG = DIST / f"{PROGRAM}-{VERSION}-macos-{platform.machine()}.dmg"
APP = f"{NAME}.app"
IDENTITY = "MACOS_SIGNING_IDENTITY"  # The specification reads it too, and signs the .app.
_HDIUTIL_PAUSES = (2, 5, 15, 45)
_NOTARY = {
    "MACOS_NOTARY_APPLE_ID": "--apple-id",
    "MACOS_NOTARY_TEAM_ID": "--team-id",
    "MACOS_NOTARY_PASSWORD": "--password",
}


def hdiutil(*arguments: object) -> None:
    """It reports "Resource busy" while macOS scans the new files, so it gets a few tries."""
    for seconds in _HDIUTIL_PAUSES:
        try:
            return dev.run("hdiutil", *arguments)
        except SystemExit:
            print(f"hdiutil failed. Trying again in {seconds} s.", flush=True)
            time.sleep(seconds)
    return dev.run("hdiutil", *arguments)


def notary_options(variables: Mapping[str, str]) -> list[str]:
    """Half a set of credentials is a mistake, and must not pass for a wish not to notarise."""
    if not any(map(variables.get, _NOTARY)):
        return []
    if missing := [name for name in (IDENTITY, *_NOTARY) if not variables.get(name)]:
        raise SystemExit(f"Notarising also needs {', '.join(missing)}.")
    return [word for name, option in _NOTARY.items() for word in (option, variables[name])]


def _notarise(credentials: list[str]) -> None:
    submit = ("xcrun", "notarytool", "submit", DMG, "--wait", "--output-format", "json")
    verdict = json.loads(output(*submit, *credentials))
    if verdict["status"] != "Accepted":  # The tool exits 0 after a rejection too.
        dev.run("xcrun", "notarytool", "log", verdict["id"], *credentials)
        raise SystemExit(f"Apple did not notarise the app: {verdict['status']}.")
    dev.run("xcrun", "stapler", "staple", DMG)


def build(_wheel: Path) -> list[Path]:
    credentials = notary_options(os.environ)
    dev.run(PYTHON, *freeze_command("macos"), cwd=PACKAGING)
    volume = emptied(WORK / "macos/volume")
    dev.run("ditto", WORK / "macos/frozen" / APP, volume / APP)
    (volume / "Applications").symlink_to("/Applications")
    hdiutil("create", "-ov", "-volname", NAME, "-srcfolder", volume, "-format", "ULMO", DMG)
    if identity := os.environ.get(IDENTITY):
        dev.run("codesign", "--sign", identity, "--timestamp", DMG)
    if credentials:
        _notarise(credentials)
    else:
        print("The app is not notarised, so another Mac will warn before opening it.")
    return [DMG]
