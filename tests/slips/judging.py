"""What an author would first be told of a slip."""

import re
from typing import NamedTuple

from junk_rules.api.builds import Build
from junk_rules.api.game import Game
from junk_rules.api.loading import build
from junk_rules.api.purposes import TO_TEST
from junk_rules.api.reading import read_layers
from junk_rules.base.diagnostics import Reporter
from junk_rules.testing.scenarios import run_scenario
from tests.slips.making import Slip


class Judged(NamedTuple):
    slip: Slip
    is_refused: bool  # by an error, so that no scenario can run
    output: str  # the first diagnostic, or else the report of the first scenario that fails

    @property
    def rank(self):
        """Where the slipped line comes among the lines of card files that the output names, from 1; or else 0."""
        named = list(dict.fromkeys(re.findall(r"\bcards/[\w/-]+\.\w+:\d+", self.output)))
        wanted = f"{self.slip.path}:{self.slip.line}"
        return named.index(wanted) + 1 if wanted in named else 0


def judge(slip):
    """Gives None if every scenario still passes."""
    reporter = Reporter()
    built = build(read_layers(slip.files(), [], reporter, scenarios=True), reporter, TO_TEST)
    if built is None:
        return Judged(slip, True, str(reporter.diagnostics[0]))
    game = Game(Build(built, TO_TEST))
    results = (run_scenario(game, scenario) for scenario in built.model.scenarios)
    failed = next((result for result in results if not result.passed), None)
    return failed and Judged(slip, False, str(next(iter(reporter.diagnostics), failed)))
