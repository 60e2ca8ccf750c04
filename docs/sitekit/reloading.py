"""Run the code that is on disk now, although `mkdocs serve` outlives many edits to it."""

import sys
import threading
from importlib import import_module
from typing import Any

from sitekit.pages.source import ROOT

FOLDERS = {
    "mlnotes": "mlnotes",
    "figures": "docs/figures",
    "problems": "docs/problems",
    "sitekit.drawing": "docs/sitekit/drawing",
}
ONE_AT_A_TIME = threading.RLock()  # matplotlib's settings are global
# `serving.py` sets this. A build then leaves the figures and the problems for the server to make.
ON_DEMAND = threading.Event()


def code_on_disk() -> list[bytes]:
    files = [path for folder in FOLDERS.values() for path in (ROOT / folder).rglob("*.py")]
    return [path.read_bytes() for path in sorted(files)]


_loaded = code_on_disk()


def call_current(name: str, *arguments: Any) -> Any:
    """Call the function with this full name, after forgetting our modules if any has changed."""
    module, _, function = name.rpartition(".")
    with ONE_AT_A_TIME:
        if _loaded != (now := code_on_disk()):
            _loaded[:] = now
            for loaded in [loaded for loaded in sys.modules if loaded.startswith(tuple(FOLDERS))]:
                del sys.modules[loaded]
        return getattr(import_module(module), function)(*arguments)
