"""Numbers the places in the rules that make text."""

from collections.abc import Mapping

from ..analysis import actions
from ..analysis.order import Source
from ..engine.keys import Keys
from ..engine.program import FIXED_SITES, Site
from ..engine.questions import CARD_OF_RULE, FIRST_BOUND
from ..model.expressions import Template
from ..model.game import Model
from ..model.kinds import CARD
from ..model.statements import Action
from ..model.symbols import Local, Window


def bound_names(action: Action) -> list[Local]:
    """Its arguments after `you`, `this` and what it captured: the window's values, and then its `for` names."""
    return [*action.arguments, *(binder.item for binder in action.binders)]


class Sites:
    """Those that give options come first, in the order that the package format fixes."""

    def __init__(self, model: Model, keys: Keys, option_ids: Mapping[Source, str]) -> None:
        self.all = list(FIXED_SITES)
        self.numbers: dict[Template | Window, int] = {}  # by label, and by window for its pass
        self.key_bases: dict[int, int] = {}  # for the sites whose keys are integers
        self._plain_prompts: dict[str, int] = {}
        for source, option_id in option_ids.items():
            if isinstance(source, Action):
                self._add_action(source, option_id, keys)
            elif isinstance(source, Window):
                number = self.numbers[source] = self._add(Site("pass", (model.windows[source].passing,), id=option_id))
                self.key_bases[number] = keys.set_aside(number, has_target=False)
            else:
                self.of_text("menu", source, option_id)

    def _add(self, site: Site) -> int:
        self.all.append(site)
        return len(self.all) - 1

    def of_text(self, role: str, template: Template, option_id: str = "") -> int:
        if template not in self.numbers:
            values = template.values
            pieces = tuple(piece if isinstance(piece, str) else values.index(piece) for piece in template.pieces)
            self.numbers[template] = self._add(
                Site(role, pieces, tuple(value.kind for value in values), id=option_id, at=template.at)
            )
        return self.numbers[template]

    def of_plain_prompt(self, text: str) -> int:
        """For a question that has no `asking`."""
        if text not in self._plain_prompts:
            self._plain_prompts[text] = self._add(Site("prompt", (text,)))
        return self._plain_prompts[text]

    def _add_action(self, action: Action, option_id: str, keys: Keys) -> None:
        targets, captions, this = actions.targets(action), actions.captions(action), action.header.this
        values: list[object] = [*targets, *captions]
        pieces = tuple(
            piece if isinstance(piece, str) else values.index(piece if piece in captions else actions.local_read(piece))
            for piece in action.label.pieces
        )
        kinds = [CARD if target is this else target.kind for target in targets] + [value.kind for value in captions]
        bound = bound_names(action)
        positions = tuple(CARD_OF_RULE if each is this else FIRST_BOUND + bound.index(each) for each in targets)
        number = self.numbers[action.label] = self._add(
            Site("action", pieces, tuple(kinds), positions, option_id, action.label.at)
        )
        if not captions and [kind.base for kind in kinds] in ([], ["card"], ["face"], ["player"]):
            self.key_bases[number] = keys.set_aside(number, has_target=bool(targets))
