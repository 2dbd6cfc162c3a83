"""What a frozen build may take from Qt and from the machine that builds it."""

import re
from pathlib import PurePath

# Those that the game imports, and those that they import in turn.
PYTHON_MODULES = {
    *("QtCore", "QtGui", "QtQml", "QtQuick", "QtSvg", "QtTest"),
    *("QtDBus", "QtNetwork", "QtOpenGL", "QtWidgets"),
}
QML_MODULES = (
    *("QtQml", "QtQml.Models", "QtQml.WorkerScript"),
    *("QtQuick", "QtQuick.Shapes", "QtQuick.Templates"),
)
MACOS_QML_MODULES = ("Qt.labs.platform",)  # The native menu.
PLUGINS = {
    "platforms": {"qxcb", "qwayland", "qoffscreen", "qwindows", "qcocoa"},
    "platforminputcontexts": {"composeplatforminputcontextplugin"},
    "platformthemes": {"qxdgdesktopportal"},  # The way to a Linux desktop's own file dialog.
    "xcbglintegrations": {"qxcb-egl-integration", "qxcb-glx-integration"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-graphics-integration-client": {"qt-plugin-wayland-egl"},
    "wayland-shell-integration": {"xdg-shell"},
    "imageformats": {"qsvg", "qjpeg"},  # A venue's logo may be a JPEG.
}
# Of pygame: the mixer, the events that report a lost device, and what those import in turn.
PYGAME_MODULES = {
    *("mixer", "mixer_music", "event", "display", "time"),
    *("base", "bufferproxy", "color", "colordict", "constants", "math", "rect", "rwobject"),
    *("joystick", "surface", "surflock", "version", "window"),
}
# All under the LGPL. Some other parts of Qt are not, so a newcomer stops the build.
_LIBRARIES = {
    *(module.removeprefix("Qt") for module in PYTHON_MODULES),
    *("QmlMeta", "QmlModels", "QmlWorkerScript", "QuickShapes"),
    *("LabsPlatform", "QuickTemplates2", "WaylandClient", "XcbQpa"),
}
# Linux supplies the rest: a copy of a library that its drivers also load could break them.
_FROM_LINUX = re.compile(
    r"lib(python3|sqlite3|xcb-(cursor|icccm|image|keysyms|render-util|util))\."
)
# Windows 10 has these. Under Wine they are stand-ins, which must never be shipped.
_PART_OF_WINDOWS = re.compile(r"api-ms-|ucrtbase|icu", re.IGNORECASE)
# pygame's own hook adds every one of its DLLs at the top, where even SDL's are only copies.
_UNUSED_BY_THE_MIXER = re.compile(
    r"SDL2|freetype|portmidi|lib(jpeg|png|tiff|webp|ogg|opus|wavpack|xmp)"
)


def wants_plugin(file: PurePath) -> bool:
    return file.stem.removeprefix("lib") in PLUGINS.get(file.parent.name, ())


def wants_binary(name: str, platform: str) -> bool:
    """`name` is its path in the build. Only the system's own libraries lie at the top."""
    file = PurePath(name)
    if platform == "win32":
        return not (_PART_OF_WINDOWS.match(file.name) or _UNUSED_BY_THE_MIXER.match(name))
    return platform != "linux" or len(file.parts) > 1 or bool(_FROM_LINUX.match(name))


def unlisted_qt_libraries(names: list[str]) -> set[str]:
    pattern = re.compile(r"(?:lib)?Qt6?([A-Z0-9][A-Za-z0-9]*)")
    found = (pattern.match(PurePath(name).name) for name in names)
    return {library[1] for library in found if library} - _LIBRARIES
