"""Tries other text in the place of a line that was refused, and tells what the words around it mean."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass, replace

from ..base.diagnostics import Reporter, Snippet, Source, Span, TooManyFaultsError
from ..base.text import forms
from ..check.declaring import declare_by_use
from ..check.definitions import Definitions
from ..check.expressions import check_as
from ..check.game import check_on_trial
from ..check.names import AnyPhrase, is_visible
from ..check.scope import Scope, Site
from ..check.statements import check_block
from ..model.declarations import CardDef
from ..model.expressions import ReadZone
from ..model.kinds import FLAG
from ..model.symbols import Phrase
from ..model.walk import walk
from ..syntax.parser import parse_effect, parse_formula, parse_rules


@dataclass
class Allowance:
    """How many more trials may be made. It keeps a file that is all faults from taking minutes."""

    trials: int


class Trial:
    def __init__(self, site: Site, allowance: Allowance) -> None:
        self.site, self.allowance, self.names = site, allowance, site.scope.names
        self.rivals: list[str] = []  # wordings that are each sound, and that differ in meaning
        self._verdicts: dict[str, bool] = {}
        # Under `have opponents:`, the language's `you` is each of them, while an author's may still be the reader.
        self.speaks_for_others = site.scope.locals["you"].at is not site.scope.draft.header.at

    def for_others(self) -> "Trial":
        twin = copy(self)
        twin.speaks_for_others = True
        return twin

    def accepts(self, text: str) -> bool:
        """Whether the text would have no error here."""
        if text not in self._verdicts:
            self.allowance.trials -= 1
            self._verdicts[text] = self.allowance.trials >= 0 and self._is_sound(text)
        return self._verdicts[text]

    def _is_sound(self, text: str) -> bool:
        with self._own_reporter() as reporter, suppress(TooManyFaultsError):
            self._check(Snippet(Source(self.site.at.path, text, self.site.at.layer), text).span, reporter)
        return not reporter.errors

    @contextmanager
    def _own_reporter(self) -> Iterator[Reporter]:
        """It stops at the first error. It also doubts no word, so nothing passes because another line is broken."""
        faults = self.names.faults
        usual, faults.reporter = faults.reporter, Reporter(limit=1)
        try:
            yield faults.reporter
        finally:
            faults.reporter = usual

    def _check(self, at: Span, reporter: Reporter) -> None:
        outer = self.site.scope
        draft = replace(outer.draft, settable=set(outer.draft.settable), learnt_kinds=dict(outer.draft.learnt_kinds))
        scope = Scope(replace(outer.context, sites=[]), draft, dict(outer.locals))
        if self.site.form == "value":
            check_as(scope, parse_formula(at, reporter), self.site.kind)
        elif self.site.form == "item":
            items = parse_rules(at, reporter)
            declare_by_use(self.names, at.text, items)
            for item in items:
                check_on_trial(scope, item)
        else:
            block = parse_effect(at, reporter)
            declare_by_use(self.names, at.text, block)
            check_block(scope, block)

    # What words mean here

    def phrases(self, verb: str) -> list[AnyPhrase]:
        """Those that start with this word, in the singular or the plural."""
        found = [phrase for word in sorted(forms(verb.lower())) for phrase in self.names.phrases.get(word, ())]
        return [phrase for phrase in found if not isinstance(phrase, Phrase) or is_visible(self.site.at, phrase)]

    def verb(self, word: str) -> str | None:
        """A phrase's first word as it is defined, such as `draw` for `draws`."""
        return next((phrase.words[0] for phrase in self.phrases(word)), None)

    def card_type(self, word: str) -> str | None:
        found = self.names.card_type(word.lower(), self.site.at)
        return found.name if found else None

    def is_name(self, word: str) -> bool:
        """Whether it means anything here, alone or after a dot."""
        word, at = word.lower(), self.site.at
        is_a_member = any(self.names.candidates(owner, word, at) for owner in ("game", "player", "card"))
        return is_a_member or word in self.site.scope.locals or bool(self.card_type(word))

    def is_zone(self, word: str) -> bool:
        return word.lower() in self.names.package.zones

    def has_a_key_for(self, verb: str) -> bool:
        """Whether the card says under a key of its own what happens when this is done to it, and needs that key.

        It does not need it if the phrase itself brings the card to where its rules apply.
        """
        card, definitions = self.site.scope.draft.header.holder, self.site.scope.context.results
        if not isinstance(card, CardDef) or self.names.package.types[card.type].fields.get(verb) != "effect":
            return False
        assert isinstance(definitions, Definitions)
        bodies = [effect.body for phrase, effect in definitions.phrases.items() if phrase.words[0] == verb]
        zones = (node.zone.name for body in bodies for node in walk(body) if isinstance(node, ReadZone))
        return not any(zone in card.active_in for zone in zones)

    def variables_that_can_be(self, word: str) -> list[str]:
        variables = self.names.package.variables.values()
        return [each.name for each in variables if each.owner == "player" and word.lower() in each.kind.words]

    def tests_of_a_card(self, word: str) -> list[str]:
        """What could follow a card's dot, where an author says that the card is this word."""
        word, fields = word.lower(), self.names.package.fields.values()
        flags = [field.name for field in fields if field.name == word and field.kind == FLAG]
        return flags + [f"{field.name} is {word}" for field in fields if word in map(str.lower, field.kind.words)]
