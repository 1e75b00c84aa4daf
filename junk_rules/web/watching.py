"""Follows an author's files, for the workbench."""

from contextlib import suppress

from ..api.game import load
from ..api.loading import validate
from ..api.reading import read_layers
from ..base.diagnostics import Reporter, TooManyFaultsError
from ..base.errors import JunkRulesError
from ..base.json_types import JsonObject
from .offerings import Offering


class Watch:
    def __init__(self, offering: Offering) -> None:
        self.offering = offering
        self.diagnostics: list[JsonObject] = []
        self._files: object = None

    def look(self) -> None:
        """If the files have changed, it checks them. If they are sound, the offering has the new game."""
        files = self._read()
        if files == self._files:
            return
        self._files, offering = files, self.offering
        try:
            found = validate(offering.base, expansions=offering.expansions)
            self.diagnostics = [{"severity": each.severity, "text": str(each)} for each in found]
            with suppress(JunkRulesError):  # The diagnostics say why. A fault in a scenario does not keep it from play.
                offering.use(load(offering.base, offering.expansions))
        except (JunkRulesError, OSError) as error:
            self.diagnostics = [{"severity": "error", "text": str(error)}]

    def _read(self) -> object:
        """Their text, and not their times: some editors keep those, and others change them for nothing."""
        reporter = Reporter()
        try:
            layers = read_layers(self.offering.base, self.offering.expansions, reporter, scenarios=True)
        except (JunkRulesError, OSError, TooManyFaultsError) as error:
            return str(error)
        return [layer.files for layer in layers], reporter.diagnostics
