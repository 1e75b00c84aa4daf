"""For the commands that need more than the base install."""

from importlib.util import find_spec

from ..base.errors import UsageError


def need_extra(command: str, extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        how = f'In a checkout of junk_rules, run: pip install ".[{extra}]"'
        raise UsageError(f"`junk-rules {command}` needs an extra. {how}")
