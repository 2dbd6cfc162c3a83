"""An installed game runs compiled QML, and a checkout never does."""

import os
import subprocess
import sys

import pytest
from PySide6.QtQml import QQmlComponent, QQmlEngine

from blackjack_mania.gui import assets
from blackjack_mania.gui.qml_window import destroy
from common import wheel_hook
from common.product import ROOT
from tests.tools.wheel import unpack_wheel

OPEN_A_PAGE = """
import blackjack_mania
from blackjack_mania.testing import open_table
with open_table(strict=True) as table:
    table.tap("settings")
print(blackjack_mania.__file__)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only there can Qt's cache folder be moved")
def test_an_installed_wheel_compiles_no_qml(tmp_path):
    site = unpack_wheel(tmp_path)
    assert not list((ROOT / "qml").rglob("*.qmlc"))
    environment = os.environ | {"PYTHONPATH": str(site), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    environment.pop("QML_DISK_CACHE_PATH", None)  # A table that this process opened has set it.
    (site / "blackjack_mania/assets/qml/BlackjackMania/Main.qmlc").unlink()
    ran = subprocess.check_output([sys.executable, "-c", OPEN_A_PAGE], env=environment, text=True)
    assert ran.startswith(str(site))
    # Qt keeps whatever it has to compile. That is only the one file that was taken away.
    assert len(list((tmp_path / "cache").rglob("*.qmlc"))) == 1


@pytest.mark.parametrize(("in_checkout", "runs"), [(True, "new"), (False, "old")])
def test_a_checkout_runs_its_sources(qapp, tmp_path, monkeypatch, in_checkout, runs):
    source = tmp_path / "qml/BlackjackMania/table/Sign.qml"
    source.parent.mkdir(parents=True)
    source.write_text('import QtQml\nQtObject { objectName: "old" }')
    wheel_hook.compile_asset(source, source.with_suffix(".qmlc"))
    source.write_text('import QtQml\nQtObject { objectName: "new" }')
    monkeypatch.setattr(assets, "_ROOT", tmp_path)
    monkeypatch.setattr(assets, "IN_CHECKOUT", in_checkout)
    assets.drop_compiled_qml()
    component = QQmlComponent(engine := QQmlEngine(), str(source))
    assert component.create().objectName() == runs
    destroy(engine)
