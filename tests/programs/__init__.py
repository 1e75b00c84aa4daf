"""A seeded generator of small, well-typed games that use the whole language and always end.

`generate(seed)` gives the files of a package, for `junk_rules.load`. It writes text only, and does not import the
library. To read one, run `python -m tests.programs SEED`.

tests/release/ feeds those games to an older release, so what a seed gives must not change. Secret variables, teams,
ordered zones, `at once` and the other forms that came with them are written only by `generate(seed, new_forms=True)`.
To read one of those, add `--new-forms`. Some of those games also have sets, created cards or deck lists. Many have
neither of the last two, since a game with a fixed set of cards compiles differently.

| Module | Its job |
|---|---|
| plan | Decides what a game declares, and ranks it so that nothing can loop |
| scope | Tracks what the code being written may name and do |
| forms, expressions | Write values of a given kind |
| lines, blocks | Write one-line statements, and those that ask or have a block |
| new_lines, new_blocks | The same, for the statements that need `new_forms` |
| sets, creating | The same, for sets of cards, and for created cards and pending effects |
| rules | Writes triggers, watchers, modifiers and actions |
| definitions | Writes phrases, values, windows, notes and advice |
| package | Puts it all in files |
| ill_kinded | Stands apart, and writes rules with no regard for kinds |

A few games have a line that fails on purpose. It ends in the comment `ON_PURPOSE`, and `FAULTS` gives the messages.
"""

from .lines import FAULTS, ON_PURPOSE
from .package import generate

__all__ = ["FAULTS", "ON_PURPOSE", "generate"]
