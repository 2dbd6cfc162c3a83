"""Runs qmllint and qmlformat. The bridge is described to qmllint from its classes."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QMetaMethod

import blackjack_mania.bridge.backend
import blackjack_mania.bridge.operating.desk
import blackjack_mania.bridge.pages  # noqa: F401  These three define all the types.
from blackjack_mania.bridge.typed.registry import MODULE, TYPES
from blackjack_mania.gui.assets import asset
from blackjack_mania.gui.translations import qt_tool

LONGEST_LINE = 120
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_BRACKETS = re.compile(r"\([^()]*\)")
_ONE_SENTENCE = re.compile(r" *(return |[\w. ]+[:=] )?qsTr(\.arg)*[;,]?")


def _block(kind, *children, **fields):
    listed = (f"{name}: {json.dumps(value)}" for name, value in fields.items())
    return f"{kind} {{\n" + "\n".join((*listed, *children)) + "\n}"


def _property(owner, found):
    exact = owner.exact_types.get(found.name())
    if exact is None:
        return _block("Property", name=found.name(), type="QObject", isPointer=True)
    return _block(
        "Property",
        name=found.name(),
        type=exact.qml_type,
        isList=exact.is_list,
        isPointer=exact.qml_type not in ("bool", "QString", "double", "int") and not exact.is_list,
        isReadonly=not getattr(owner, "editable", False),
    )


def _method(found):
    kinds = (bytes(kind.data()).decode() for kind in found.parameterTypes())
    parameters = [
        _block("Parameter", name=f"p{place}", type=kind.replace("PyObject", "QVariant"))
        for place, kind in enumerate(kinds)
    ]
    is_signal = found.methodType() == QMetaMethod.MethodType.Signal
    name = bytes(found.name().data()).decode()
    return _block(
        "Signal" if is_signal else "Method", *parameters, name=name, type=found.typeName()
    )


def _enum(found):
    return _block("Enum", name=found.name(), values=[*map(found.key, range(found.keyCount()))])


def _component(name, kind):
    meta = kind.staticMetaObject
    properties = range(meta.propertyOffset(), meta.propertyCount())
    return _block(
        "Component",
        *(_enum(meta.enumerator(n)) for n in range(meta.enumeratorCount())),
        *(_property(kind, meta.property(n)) for n in properties),
        *(_method(meta.method(n)) for n in range(meta.methodOffset(), meta.methodCount())),
        name=name,
        prototype="QObject",
        accessSemantics="reference",
        exports=[f"{MODULE}/{name} 1.0"],
        exportMetaObjectRevisions=[256],
    )


def lint(files):
    """qmllint's complaints, or an empty text."""
    with tempfile.TemporaryDirectory() as imports:
        module = Path(imports, *MODULE.split("."))
        module.mkdir(parents=True)
        (module / "qmldir").write_text(
            f"module {MODULE}\ntypeinfo bridge.qmltypes\ndepends QtQml\ndepends QtQml.Models\n"
        )
        description = _block("Module", *(_component(*named) for named in TYPES.items()))
        (module / "bridge.qmltypes").write_text(f"import QtQuick.tooling 1.2\n{description}\n")
        command = [qt_tool("qmllint"), "-W", "0", "-I", imports, *files]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    return done.stdout + done.stderr if done.returncode else ""


def format_in_place(files):
    subprocess.run([qt_tool("qmlformat"), "--inplace", "--newline", "unix", *files], check=True)


def unformatted(files):
    with tempfile.TemporaryDirectory() as scratch:
        copies = {Path(scratch, f"{n}-{file.name}"): file for n, file in enumerate(files)}
        for copy, file in copies.items():
            copy.write_bytes(file.read_bytes())
        format_in_place(copies)
        return [file for copy, file in copies.items() if copy.read_bytes() != file.read_bytes()]


def is_too_long(line):
    """A sentence for translation cannot be broken, so it may run on, with its arguments."""
    if len(line) <= LONGEST_LINE:
        return False
    code = outline = _STRING.sub("", line)
    while _BRACKETS.search(outline):
        outline = _BRACKETS.sub("", outline)
    is_one_sentence = code.count("qsTr") == 1 and _ONE_SENTENCE.fullmatch(outline)
    return not is_one_sentence or len(code.strip()) > LONGEST_LINE


def long_lines(files):
    return "".join(
        f"{file}:{number}: over {LONGEST_LINE} characters; name its parts\n"
        for file in files
        for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1)
        if is_too_long(line)
    )


def main():
    files = sorted(asset("qml").rglob("*.qml"))
    if "--format" in sys.argv:
        format_in_place(files)
    faults = lint(files) + "".join(f"{file}: not formatted\n" for file in unformatted(files))
    faults += long_lines(files)
    print(faults + f"qmllint and qmlformat: {len(files)} files, {'faults' if faults else 'clean'}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
