import errno
import os
import stat
import time
from contextlib import nullcontext
from pathlib import Path
from unittest.mock import Mock

import pytest

from blackjack_mania.system.user_file import replacing, with_suffix

not_on_windows = pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")


def write(target, text="new"):
    with replacing(target) as draft:
        draft.write_text(text)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("rounds", "rounds.json"),
        ("Eva 29.12.2026", "Eva 29.12.2026.json"),
        ("29. 12.", "29. 12.json"),
        ("ROUNDS.JSON", "ROUNDS.JSON"),
        ("rounds.csv", "rounds.csv.json"),
    ],
)
def test_a_name_keeps_its_meaning(typed, meant):
    assert with_suffix(Path("v1.0", typed), "json") == Path("v1.0", meant)


@not_on_windows
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_replaced_file_keeps_its_mode_and_is_never_more_open(tmp_path, mode):
    (target := tmp_path / "old").touch()
    target.chmod(mode)
    os.utime(target, (0, 0))
    with replacing(target) as draft:
        draft.write_text("new")
        assert stat.S_IMODE(draft.stat().st_mode) & ~mode == 0
    assert (stat.S_IMODE(target.stat().st_mode), target.read_text()) == (mode, "new")
    assert target.stat().st_mtime > 0


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="only root gives files away")
def test_a_replaced_file_keeps_its_owner(tmp_path, monkeypatch):
    (target := tmp_path / "old").touch()
    os.chown(target, 1234, 5678)
    write(target)
    assert (target.stat().st_uid, target.stat().st_gid) == (1234, 5678)
    target.chmod(0o660)
    monkeypatch.setattr(os, "chown", Mock(side_effect=PermissionError))
    write(target)
    assert target.stat().st_mode & 0o777 == 0o600  # The writer's own group gains nothing.


@pytest.mark.parametrize(
    ("call", "fault", "succeeds"),
    [("fsync", errno.EINVAL, True), ("open", errno.EACCES, True), ("fsync", errno.EIO, False)],
)
def test_a_disk_that_cannot_sync_is_no_fault_but_one_that_fails_is(
    tmp_path, monkeypatch, call, fault, succeeds
):
    def refuse(*_):
        raise OSError(fault, "refused")

    with monkeypatch.context() as patch, pytest.raises(OSError) if not succeeds else nullcontext():
        patch.setattr(os, call, refuse)
        write(tmp_path / "file")
    assert [path.name for path in tmp_path.iterdir()] == ["file"] * succeeds


@pytest.mark.parametrize(("refusals", "text"), [(3, "new"), (99, "old")])
def test_a_scanner_may_hold_the_file_for_a_moment(tmp_path, monkeypatch, refusals, text):
    left, replace = iter(range(refusals)), Path.replace

    def held(draft, target):
        if next(left, None) is not None:
            raise PermissionError(errno.EACCES, "in use")
        return replace(draft, target)

    (target := tmp_path / "file").write_text("old")
    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(time, "sleep", lambda _: None)
    with pytest.raises(PermissionError) if text == "old" else nullcontext():
        write(target)
    assert (target.read_text(), [*tmp_path.iterdir()]) == (text, [target])
