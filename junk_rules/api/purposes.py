"""What a game can be built for."""

from typing import Literal, NamedTuple


class Purpose(NamedTuple):
    """What a game is being built for. By default it is for play."""

    thorough: bool = False  # Scenarios are checked too, and warnings are looked for.
    scripts: Literal["scenarios", "position"] | None = None  # What else is compiled.
    probed: bool = False
    position: tuple[str, int] | None = None  # The text of a starting position, and the layer whose names it uses.
    hurried: bool = False  # The search for `SLOW_WARNINGS` is left to the caller.
    on_paper: bool = False  # The look has the values that are printed, in place of those that are shown.


TO_PLAY, TO_VALIDATE, TO_TEST = Purpose(), Purpose(thorough=True), Purpose(True, "scenarios", probed=True)
TO_PRINT = Purpose(on_paper=True)
