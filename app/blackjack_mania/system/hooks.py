"""Signals for the code below the bridge, which has no Qt."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

_Arguments = ParamSpec("_Arguments")
_State = TypeVar("_State")


class Hook(Generic[_Arguments]):
    """Calls its listeners at once, in the order in which they were connected."""

    def __init__(self) -> None:
        self._listeners: list[Callable[_Arguments, object]] = []

    def connect(self, listener: Callable[_Arguments, object]) -> None:
        self._listeners.append(listener)

    def emit(self, *arguments: _Arguments.args, **named: _Arguments.kwargs) -> None:
        for listener in self._listeners:
            listener(*arguments, **named)


class Watched(Generic[_State]):
    """Holds one immutable record, and says when it changes. A view model can mirror it."""

    def __init__(self, state: _State) -> None:
        self.state = state
        self.changed: Hook[[]] = Hook()

    def _become(self, state: _State) -> None:
        if state != self.state:
            self.state = state
            self.changed.emit()
