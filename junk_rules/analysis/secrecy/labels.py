"""How secret a value is, and what is known at one point of a routine."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from ...base.diagnostics import Span
from ...model.declarations import VariableDef
from ...model.symbols import Local

# A player, as far as can be told from the text: a name such as `you`, a variable, or the words of some other value.
Who = Hashable
# Something that can be revealed: a name, a zone or a variable with whose it is, or the question that chose a branch.
Source = Hashable
# A choice or a pick is secret only until the rules act on it. The others are secret until they are revealed.
Sort = Literal["cards", "variable", "choice"]


class Strand(NamedTuple):
    """One reason for which a value is secret. It is gone once any of its sources has been revealed."""

    sort: Sort
    knowers: frozenset[Who]
    sources: frozenset[Source]


Secret = frozenset[Strand]
NO_SECRET: Secret = frozenset()


def secret(sort: Sort, knowers: Iterable[Who], *sources: Source) -> Secret:
    return frozenset([Strand(sort, frozenset(knowers), frozenset(sources))])


def hidden(strands: Secret) -> Secret:
    """Without those that are only choices."""
    return frozenset([each for each in strands if each.sort != "choice"]) if strands else strands


def chosen(strands: Secret) -> Secret:
    return strands - hidden(strands)


def unknown_to(who: Who, strands: Secret) -> Secret:
    return frozenset([each for each in strands if who not in each.knowers])


def known_to(who: Who, strands: Secret) -> Secret:
    return frozenset([each._replace(knowers=each.knowers | {who}) for each in strands])


def with_source(source: Source, strands: Secret) -> Secret:
    return frozenset([each._replace(sources=each.sources | {source}) for each in strands])


class Label(NamedTuple):
    """All but `which` are about cards, or about the cards in a zone.

    `top(deck)` has only secret `faces`, and `card("Ace")` only secret `places`. In `hand where it is gem` it is also a
    secret `which` cards those are, and how many.
    """

    which: Secret = NO_SECRET
    faces: Secret = NO_SECRET
    places: Secret = NO_SECRET
    may_be_hidden: bool = False  # It comes from a variable or is `this`, so nothing is sure about its faces.
    is_unshuffled: bool = False  # It comes from a face-down pile whose order everyone knows.

    @property
    def strands(self) -> tuple[Secret, Secret, Secret]:
        return self.which, self.faces, self.places

    def with_strands(self, strands: Sequence[Secret]) -> Label:
        return Label(strands[0], strands[1], strands[2], self.may_be_hidden, self.is_unshuffled)

    def depending_on(self, strands: Secret) -> Label:
        return self._replace(which=self.which | strands) if strands else self


PUBLIC = Label()


def plain(strands: Secret) -> Label:
    """For a value that is no card."""
    return Label(strands) if strands else PUBLIC


def joined(labels: Iterable[Label]) -> Label:
    found = PUBLIC
    for label in labels:
        if found is PUBLIC:
            found = label
        elif label is not PUBLIC:
            found = Label(
                found.which | label.which,
                found.faces | label.faces,
                found.places | label.places,
                found.may_be_hidden or label.may_be_hidden,
                found.is_unshuffled or label.is_unshuffled,
            )
    return found


def simplified(label: Label, outer_name: Mapping[Who, Who], source: Source) -> Label:
    """For passing to another routine, which is thus read in few ways. `outer_name` is by that routine's names."""

    def one_strand(strands: Secret) -> Secret:
        strands = hidden(strands) or strands
        knowers = [inner for inner, outer in outer_name.items() if all(outer in each.knowers for each in strands)]
        return secret(min(each.sort for each in strands), knowers, source) if strands else NO_SECRET

    return label if label is PUBLIC else label.with_strands([one_strand(each) for each in label.strands])


class Lesson(NamedTuple):
    """Something has been revealed: to one player, or with None, to everyone."""

    source: Source
    learner: Who | None
    only_a_choice: bool = False  # The rules have acted on it. That shows a choice, but not the faces of any cards.

    @property
    def subject(self) -> Hashable:
        """The zone or the variable that it is about, or else None."""
        return self.source[0] if isinstance(self.source, tuple) else None

    @property
    def is_of_a_part(self) -> bool:
        """Of a zone: its top, its bottom, or the cards that pass a filter."""
        return isinstance(self.source, tuple) and len(self.source) > 2

    def follows_from(self, lessons: Container[Lesson]) -> bool:
        return self in lessons or self._replace(learner=None) in lessons

    def applied(self, strands: Secret) -> Secret:
        taught = frozenset([each for each in strands if self.source in each.sources])
        taught = chosen(taught) if self.only_a_choice else taught
        if not taught:
            return strands
        return strands - taught | (NO_SECRET if self.learner is None else known_to(self.learner, taught))


class FaceDown(NamedTuple):
    """A variable has been set to a card whose face is secret."""

    variable: VariableDef
    is_known_to_someone: bool


class Known:
    """It changes as statements are read. Each branch gets a copy."""

    def __init__(self) -> None:
        self.names: dict[Local, Label] = {}
        self.control = NO_SECRET  # what it depends on that this point is reached at all
        self.lessons: tuple[Lesson, ...] = ()  # so far. They go for later reads of a zone or a variable too
        self.unread: frozenset[Local] = frozenset()  # the results of choices and picks that nothing has read
        self.exposed: dict[Local, Span] = {}  # secret names, and where one who does not know them may have been asked
        self.has_acted = False  # whether the routine may have done something that everyone sees
        self.face_down: frozenset[FaceDown] = frozenset()

    def copy(self) -> Known:
        new = Known()
        new.names, new.exposed, new.face_down = dict(self.names), dict(self.exposed), self.face_down
        new.control, new.lessons, new.unread, new.has_acted = self.control, self.lessons, self.unread, self.has_acted
        return new

    def learn(self, lesson: Lesson) -> None:
        if lesson not in self.lessons:
            self.lessons += (lesson,)
        if not lesson.only_a_choice:
            self.give_up_face_down_cards()
        self.control = lesson.applied(self.control)
        for name, label in self.names.items():
            if label is not PUBLIC:
                self.names[name] = label.with_strands([lesson.applied(each) for each in label.strands])

    def give_up_face_down_cards(self) -> None:
        """Something may have been revealed. Where a variable's card lies is not followed, so it may be that card."""
        self.face_down = frozenset()

    def forget(self, what: Hashable, but: Callable[[Lesson], bool] | None = None) -> None:
        """A zone has been shuffled or dealt to, or a variable set. What was revealed of it is out of date."""
        self.lessons = tuple(each for each in self.lessons if each.subject is not what or (but and but(each)))

    def as_taught(self, strands: Secret) -> Secret:
        for lesson in self.lessons:
            strands = lesson.applied(strands)
        return strands

    def merge(self, branches: Sequence[Known], alternatives: Sequence[Known]) -> None:
        """After branches that began as copies of this. What one has revealed counts if all `alternatives` have."""
        lessons = dict.fromkeys(lesson for branch in branches for lesson in branch.lessons)
        holding = [
            lesson
            for lesson in lessons
            if lesson.only_a_choice or all(lesson.follows_from(branch.lessons) for branch in alternatives)
        ]
        before, self.lessons = self.lessons, tuple(lesson for lesson in self.lessons if lesson in holding)
        for name in self.names:
            self.names[name] = joined(dict.fromkeys(branch.names[name] for branch in branches))
        for branch in branches:
            self.exposed |= branch.exposed
            self.unread &= branch.unread
            self.has_acted |= branch.has_acted
        given_up = [self.face_down - branch.face_down for branch in branches]
        for lesson in holding:
            if lesson not in before:
                self.learn(lesson)
        self.face_down = frozenset(each for branch in branches for each in branch.face_down).difference(*given_up)
