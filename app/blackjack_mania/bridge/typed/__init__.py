"""Carries Python's types across to QML, so that mypy and qmllint check the same names."""

from blackjack_mania.bridge.typed.registry import qml_enum, register_types
from blackjack_mania.bridge.typed.rows import PagedRows
from blackjack_mania.bridge.typed.view_model import QmlObject, ViewModel, child, slot

__all__ = ["PagedRows", "QmlObject", "ViewModel", "child", "qml_enum", "register_types", "slot"]
