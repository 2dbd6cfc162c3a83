import os

from blackjack_mania.gui import qml_cache


def test_a_change_to_the_python_drops_the_compiled_qml(tmp_path, monkeypatch):
    monkeypatch.setenv("QML_DISK_CACHE_PATH", "")
    monkeypatch.setattr(qml_cache, "default_cache_dir", lambda: tmp_path / "cache")
    renew = qml_cache.renew_after_changes.__wrapped__
    (source := tmp_path / "page_list.py").touch()
    (old := renew(tmp_path)).mkdir(parents=True)
    assert (renew(tmp_path), old.exists()) == (old, True)
    os.utime(source, (0, source.stat().st_mtime + 5))
    assert (str(renew(tmp_path)), old.exists()) == (os.environ["QML_DISK_CACHE_PATH"], False)
