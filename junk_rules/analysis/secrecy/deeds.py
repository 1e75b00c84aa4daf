"""Notes what a routine does that players can notice, and judges each such thing against what is secret there."""

from collections.abc import Hashable, Iterable, Sequence

from ...base.diagnostics import Span
from ...model import expressions as expr
from ...model.symbols import Local
from .findings import LoggedBy
from .labels import NO_SECRET, PUBLIC, Label, Lesson, Secret, Who, chosen, hidden, unknown_to
from .values import Reader, Summary, names_in

# Stand for a player whom the text does not name: one that a statement asks, and one that a listening rule may ask.
SOMEONE, A_LISTENER = "someone", "a listener"


class Deeds:
    def __init__(self, reader: Reader, parameters: Sequence[Local]) -> None:
        """A leak of one of the `parameters` is left for the caller to report, since that is where it can be mended."""
        self.reader, self.found, self._parameters = reader, reader.routines.found, frozenset(parameters)
        self.result = PUBLIC
        self.is_ending = False  # The game is about to finish, so nothing is worth hiding.
        self.is_within_secretly = False
        self.heard_of: Sequence[Local] = ()  # in a trigger: what its event is about
        self.logged: dict[Local, LoggedBy] = {}
        self.veils: tuple[Span, ...] = ()  # the statements that have made `control` depend on something hidden
        self.asks_under_a_veil = False
        self._shown, self._asks, self._asks_first, self._tells_first = set[Local](), set[Who](), set[Who](), False
        # By how a question looks: each statement that puts it, and whether that is under a choice that was missed.
        self._questions: dict[Hashable, dict[Span, bool]] = {}

    def summary(self) -> Summary:
        for alike in self._questions.values():
            if len(alike) > 1 and (at := next((at for at, is_unseen in alike.items() if is_unseen), None)):
                self.found.unseen_branch(at)
        known = self.reader.known
        asks, asks_first = frozenset(self._asks), frozenset(self._asks_first)
        return Summary(
            self.result,
            known.lessons,
            frozenset(self._shown),
            known.has_acted,
            asks,
            asks_first,
            self._tells_first,
            known.face_down,
        )

    # Showing

    def act(self, *values: expr.Expression) -> None:
        """Something happens that everyone sees. It shows which branch this is, and the choices that it is about."""
        known = self.reader.known
        for source in {source for strand in chosen(known.control) for source in strand.sources}:
            known.learn(Lesson(source, None, only_a_choice=True))
        known.control, known.has_acted = NO_SECRET, True
        self.use(values, None)

    def use(self, values: Sequence[expr.Expression], learner: Who | None) -> None:
        """A player, or with None everyone, sees what has come of any choices in these values."""
        known = self.reader.known
        for name in names_in(values) if any(label.which for label in known.names.values()) else ():
            for source in {
                source for strand in chosen(known.names.get(name, PUBLIC).which) for source in strand.sources
            }:
                known.learn(Lesson(source, learner, only_a_choice=True))

    def tell(self, at: Span, variable: str = "", is_a_phrase: bool = False) -> None:
        """The statement writes in everyone's log, or sets a variable that everyone sees, and so shows that it ran."""
        if at.silences("shows-hidden") or self.is_ending:
            return
        if not hidden(self.reader.known.control):
            self._tells_first |= not self.reader.known.has_acted
        elif variable:
            self.found.shows_in_variable(at, variable)
        elif is_a_phrase:
            self.found.shows_by_a_phrase(at)
        else:
            self.found.shows_branch(at)

    def show(self, at: Span, strands: Secret, variable: str = "") -> None:
        """A value is shown to players for whom these strands are secret."""
        strands = hidden(strands)
        if not strands or self.is_ending or at.silences("shows-hidden"):
            return
        if all(self._parameters & strand.sources for strand in strands):
            self._shown.update(name for strand in strands for name in self._parameters if name in strand.sources)
        elif variable:
            self.found.shows_in_variable(at, variable)
        elif any(strand.sort == "cards" for strand in strands):
            self.found.shows_value(at)
        else:
            self.found.shows_variable(at)

    def show_text(self, text: expr.Template | None, reader: Who | None) -> None:
        """To one player, or with None to everyone. One hidden card is safe, since it shows by its back."""
        for value in text.values if text else ():
            label = self.reader.label(value)
            if not (value.kind.base == "card" and label.faces):
                self.show(value.at, unknown_to(reader, label.which))
        self.use(text.values if text else (), reader)

    # Asking

    def offer(self, value: expr.Expression, asked: Who) -> Label:
        """A value that settles which options a player gets."""
        label = self.reader.label(value)
        if unknown_to(asked, hidden(label.which)):
            self.found.offers_hidden(value.at)
        self.use([value], asked)
        return self.reader.label(value) if chosen(label.which) else label

    def ask(self, at: Span, asked: Iterable[Who], asked_first: Iterable[Who], look: Hashable = None) -> None:
        """The statement may pause for these players: the first ones before it has done anything that everyone sees."""
        asked, asked_first, known = set(asked), set(asked_first), self.reader.known
        if not asked:
            return
        self._asks |= asked
        self._asks_first |= set() if known.has_acted else asked_first
        if self.is_within_secretly or (asked_first and hidden(known.control)):
            self.found.veiled.add(at)
            self.found.line_ends.update(self.veils)
            self.asks_under_a_veil = True
        missed = frozenset(strand for who in asked_first - {A_LISTENER} for strand in unknown_to(who, known.control))
        unseen = [name for name in self.heard_of if any(name in strand.sources for strand in hidden(missed))]
        if unseen:
            self.found.asks_of_what_is_unseen(at, unseen[0])
        elif hidden(missed):
            self.found.unseen_branch(at)
        if look is not None:
            alike = self._questions.setdefault(look, {})
            alike[at] = alike.get(at, False) or bool(missed)
        for name, label in known.names.items():
            if name in known.unread:
                self.found.held_unread.setdefault(name, set()).add(at)
            if label.which and any(_gives_away(name, label, name in known.unread, who) for who in asked):
                known.exposed.setdefault(name, at)


def _gives_away(name: Local, label: Label, is_unread: bool, asked: Who) -> bool:
    """Whether a sample for the asked player would have something true in this name that they do not know."""
    unknown = unknown_to(asked, label.which)
    # A sample deals hidden cards again, so all that shows of them is how many there are.
    if name.kind.single.base == "card" and label.faces:
        return bool(name.kind.item and hidden(unknown))
    # A choice that a listener comes in on is about to be seen anyway.
    return bool(hidden(unknown) if is_unread or asked == A_LISTENER else unknown)
