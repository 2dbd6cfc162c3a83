"""The update file: a RAUC bundle that holds one slot's whole system."""

import os
import shutil
from pathlib import Path

from common.product import NAME, PROGRAM, VERSION
from common.workshop import emptied, output

TOOLS = {"rauc": "rauc", "mksquashfs": "squashfs-tools", "openssl": "openssl"}

_OWN_KEY = Path.home() / ".config" / f"{PROGRAM}-update-key.pem"
_MANIFEST = """[update]
compatible=blackjack-mania-terminal-x86_64
version={version}

[bundle]
format=verity

[image.system]
filename=system.img
"""


def make_key(file: Path) -> Path:
    """With its certificate in the same file."""
    subject = ("-subj", f"/CN={NAME} updates", "-days", 36_500)
    key = output("openssl", "genpkey", "-quiet", "-algorithm", "RSA")
    file.touch(mode=0o600)
    file.write_text(f"{key}\n")
    file.write_text(f"{key}\n{output('openssl', 'req', '-x509', '-key', file, *subject)}\n")
    return file


def signing_key() -> Path:
    """A terminal takes only updates that are signed with the key of its own image."""
    if named := os.environ.get("TERMINAL_UPDATE_KEY"):
        return Path(named).resolve()
    if not _OWN_KEY.exists():
        _OWN_KEY.parent.mkdir(exist_ok=True)
        make_key(_OWN_KEY)
        print(f"Made {_OWN_KEY}. Keep it: no other key can update this image.", flush=True)
    return _OWN_KEY


def certificate() -> str:
    return output("openssl", "x509", "-in", signing_key()) + "\n"


def make_update(system: Path, target: Path, key: Path, version: str = VERSION) -> Path:
    folder = emptied(system.with_suffix(".bundle"))
    (folder / "system.img").hardlink_to(system)
    (folder / "manifest.raucm").write_text(_MANIFEST.format(version=version))
    target.unlink(missing_ok=True)
    stored = "--mksquashfs-args=-noD -noF"  # The system is compressed already.
    output("rauc", "bundle", stored, f"--cert={key}", f"--key={key}", folder, target)
    shutil.rmtree(folder)
    return target
