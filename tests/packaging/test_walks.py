"""The image's proof takes long, so a changed screen that would stop it is caught here."""

import json
import shutil
import subprocess
import sys

import pytest

from common.product import PACKAGING
from terminal.walks import WALKS


@pytest.mark.skipif(sys.platform != "linux", reason="the image is proved on Linux")
@pytest.mark.parametrize("walk", WALKS)
def test_the_proofs_walks_can_be_taken(walk, tmp_path):
    drive = shutil.copytree(PACKAGING / "terminal/image/settings", tmp_path / "settings")
    shutil.copy(PACKAGING / "terminal/terminal.toml", drive)
    command = [sys.executable, "-m", "terminal.probe", walk, drive, tmp_path, "1024x768"]
    steps = json.loads(subprocess.check_output(command, cwd=PACKAGING))
    for picture in tmp_path.glob("*.ppm"):
        picture.unlink()
    assert [*dict.fromkeys(part for part, *_ in steps)] == [*WALKS[walk]]
    # The proof cannot scroll.
    out_of_sight = [name for _, name, _, box, _ in steps if box[2] >= 1024 or box[3] >= 768]
    assert not out_of_sight
