"""How the frozen program describes itself to Windows and to macOS."""

from importlib import import_module

from common.product import AUTHORS, LANGUAGES, NAME, VERSION

COPYRIGHT = f"© {AUTHORS}"


def info_plist() -> dict[str, object]:
    return {
        "CFBundleName": NAME,
        "CFBundleDisplayName": NAME,
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": sorted(LANGUAGES),
        "LSApplicationCategoryType": "public.app-category.card-games",
        # The wheels' tag says 13, but some of PySide6's binaries declare 15.
        "LSMinimumSystemVersion": "15.0",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
        "NSSupportsAutomaticGraphicsSwitching": True,
    }


def windows_version_resource() -> object:
    info = import_module("PyInstaller.utils.win32.versioninfo")  # It exists only when freezing.
    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "LegalCopyright": COPYRIGHT,
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    english = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([english]), languages]
    )
