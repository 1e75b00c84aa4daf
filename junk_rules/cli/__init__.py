"""The `junk-rules` command: the only code that prints. It exits with 1 for faults, and 2 for a wrong call.

This file catches Ctrl-C. It imports the rest only once it is ready to, since imports take most of a short run's time.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_INTERRUPTED = 130


def main(argv: "Sequence[str] | None" = None) -> int:
    usual_hook, interrupted = sys.unraisablehook, False

    def note_interrupt(unraisable: "sys.UnraisableHookArgs") -> None:
        """Python cannot raise an exception out of a clean-up, and each import has one. It would print a traceback."""
        nonlocal interrupted
        if isinstance(unraisable.exc_value, KeyboardInterrupt):
            interrupted = True
        else:
            usual_hook(unraisable)

    def stop_if_interrupted() -> None:
        if interrupted:
            raise KeyboardInterrupt

    try:
        sys.unraisablehook = note_interrupt
        from .running import run

        return run(sys.argv[1:] if argv is None else argv, stop_if_interrupted)
    except BaseException as error:
        if _comes_from_interrupt(error):
            return _INTERRUPTED
        raise
    finally:
        sys.unraisablehook = usual_hook


def _comes_from_interrupt(error: BaseException | None) -> bool:
    """Ctrl-C can arrive inside another error: while a class is being made, Python 3.11 wraps it in a RuntimeError."""
    return error is not None and (isinstance(error, KeyboardInterrupt) or _comes_from_interrupt(error.__cause__))
