"""Trained bots need the extra `train`."""

from importlib.util import find_spec

from ..base.errors import UsageError


def need_numpy() -> None:
    if not (find_spec("numpy") and find_spec("threadpoolctl")):
        raise UsageError('Trained bots need NumPy and threadpoolctl: pip install "junk-rules[train]"')
