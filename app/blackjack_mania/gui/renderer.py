"""Chooses between the GPU and Qt's software renderer."""

import os
import sys
from functools import cache
from pathlib import Path
from typing import NoReturn

from PySide6.QtGui import QGuiApplication, QOffscreenSurface, QOpenGLContext
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface

from blackjack_mania.gui.display import instead_of_abort

_GL_RENDERER = 0x1F01
_EMULATORS = ("llvmpipe", "softpipe", "swrast", "software", "swiftshader")
_GPU_DEVICES = ("dri/renderD*", "nvidia[0-9]*", "mali*", "dxg")
_MICROSOFT = 0x1414  # Its adapters are the processor standing in for a GPU.
_DXGI_FACTORY = bytes.fromhex("ec66717bc721ae44b21ac9ae321ae369")  # IDXGIFactory's id.
_RELEASE, _ENUM_ADAPTERS, _GET_DESCRIPTION = 2, 7, 8  # Places in DXGI's tables of methods.


def restart_in_software() -> NoReturn:
    command = sys.argv if getattr(sys, "frozen", False) else sys.orig_argv
    environment = {**os.environ, "QT_QUICK_BACKEND": "software"}
    if sys.platform == "win32":  # There exec splits words at spaces, as in "Blackjack Mania".
        import subprocess

        subprocess.Popen([sys.executable, *command[1:]], env=environment)
        os._exit(0)
    os.execve(sys.executable, command, environment)


def _opengl_renderer() -> str | None:
    with instead_of_abort(restart_in_software):
        context, surface = QOpenGLContext(), QOffscreenSurface()
        surface.create()
        if not (context.create() and context.makeCurrent(surface)):
            return None
        name = str(context.functions().glGetString(_GL_RENDERER))
        context.doneCurrent()
        return name.lower()


def _windows_has_gpu() -> bool:
    """By the adapter's maker: its name is translated, in some languages "Microsoft" too."""
    return _windows_adapter_maker() not in (None, _MICROSOFT)


def _windows_adapter_maker() -> int | None:
    """The PCI vendor of the adapter that Direct3D would draw with."""
    if sys.platform != "win32":
        return None
    import ctypes  # Only Windows needs it.

    def call(interface: ctypes.c_void_p, method: int, *arguments: object) -> int:
        prototype = ctypes.WINFUNCTYPE(ctypes.c_long, *[ctypes.c_void_p] * len(arguments))
        return int(prototype(method, "method")(interface, *arguments))

    factory, adapter = ctypes.c_void_p(), ctypes.c_void_p()
    description = ctypes.create_string_buffer(304)  # DXGI_ADAPTER_DESC
    if ctypes.windll.dxgi.CreateDXGIFactory(_DXGI_FACTORY, ctypes.byref(factory)) < 0:
        return None
    found = call(factory, _ENUM_ADAPTERS, 0, ctypes.byref(adapter)) >= 0
    if found:
        call(adapter, _GET_DESCRIPTION, description)
        call(adapter, _RELEASE)
    call(factory, _RELEASE)
    # The vendor follows a name of 128 wide characters.
    return int.from_bytes(description.raw[256:260], "little") if found else None


@cache
def choose_renderer() -> bool:
    """Call before the first window. Returns whether a GPU draws the scene."""
    if os.environ.get("QT_QUICK_BACKEND") == "software":
        return False
    asked = os.environ.get("QSG_RHI_BACKEND")
    if QGuiApplication.platformName() in ("offscreen", "linuxfb", "vnc"):
        has_gpu = keep = False
    elif sys.platform == "darwin" or asked not in (None, "opengl"):
        has_gpu = keep = True
    elif sys.platform == "win32":
        has_gpu = keep = _windows_has_gpu()
    else:
        # Even asking OpenGL for its name would load an emulator of a hundred megabytes.
        likely = asked or any(any(Path("/dev").glob(device)) for device in _GPU_DEVICES)
        name = _opengl_renderer() if likely else None
        has_gpu = name is not None and not any(word in name for word in _EMULATORS)
        keep = has_gpu or (name is not None and asked is not None)
    if not keep:
        QQuickWindow.setGraphicsApi(QSGRendererInterface.GraphicsApi.Software)
    return has_gpu
