"""Keeps QML from mistaking a new table's objects for those of a closed one.

PySide gives an object a meta-object of its own once a plain method of it is connected. QML
remembers each meta-object by its address, beyond the life of any engine. If one were freed, the
next at that address would be given its properties and signals.
"""

from PySide6.QtCore import QObject

_kept: list[object] = []


def keep_meta_objects(root: QObject) -> None:
    """Call it before destroying objects that QML has seen."""
    owners = (root, *root.findChildren(QObject))
    _kept.extend(filter(None, (vars(owner).get("__METAOBJECT__") for owner in owners)))
