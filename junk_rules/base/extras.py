"""Tells whether an extra is installed, and if not, how to get it."""

import sys
from importlib.util import find_spec

from .errors import UsageError

# By extra: the modules that it brings.
EXTRAS = {
    "dask": ("dask", "distributed"),
    "lsp": ("pygls",),
    "openspiel": ("pyspiel", "numpy"),
    "pettingzoo": ("pettingzoo", "gymnasium", "numpy"),
    "print": ("typst",),
    "train": ("numpy", "threadpoolctl"),
    "web": ("starlette", "uvicorn", "websockets"),
}


def need_extra(extra: str, needed_by: str) -> None:
    if not all(map(find_spec, EXTRAS[extra])):
        raise UsageError(lack_of(extra, needed_by))


def lack_of(extra: str, needed_by: str) -> str:
    """It names this very Python, whose pip already has junk-rules, and so fetches only what the extra adds."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f'{needed_by} needs the extra `{extra}`. To add it, run: {python} -m pip install "junk-rules[{extra}]"'
