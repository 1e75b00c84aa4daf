"""Looks for leaks in a game, by making twins of short stretches of it (see twins.py)."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from random import Random

from ..api.game import Game
from ..api.saves import Start
from ..base.errors import RuleError
from ..engine.at_once import is_gathering, open_questions
from ..engine.driver import answer
from ..engine.journal import Moved, Shown
from ..engine.machine import Given, Machine
from ..explain.places import heading, place
from ..model.kinds import NONE
from ..seats.knowledge import Knowledge
from ..seats.reading import KnowledgeReader
from . import twin_differences as differences
from .invariants import Failure
from .twin_differences import Difference
from .twins import Reply, World, with_other_secrets

_MOST_DECISIONS = 200  # in a game
_STRETCHES, _STRETCHES_IN_A_GAME, _LONGEST_STRETCH = 64, 16, 5


def look_for_leaks(game: Game, players: int, starts: Iterable[Start]) -> Failure | None:
    """The game must have probes. Everyone is always asked, as they would be at a table of people.

    It takes as many of the starts as it needs, which is more if the games are short.
    """
    stretches = 0
    for start in starts:
        search = _Search(game, players, start)
        for first, seat, difference in search.differences():
            if not difference.is_meant:
                return search.failure(first, seat, difference)
        stretches += max(1, len(search.stretches))
        if stretches >= _STRETCHES:
            break
    return None


class _Search:
    """`replies[n]` leads from `positions[n]` to the next. The first is None, since nobody has been asked yet."""

    def __init__(self, game: Game, players: int, start: Start) -> None:
        self.names, self._rng = game._names(players), Random(f"twins {start.seed}")
        self._game, self._start = game, start
        self._build, machine = game._build.get_ready(self.names, start, ask_always=True)
        self._positions = [machine.clone()]
        self.replies: list[Reply | None] = []
        reply = None
        with suppress(RuleError):  # The random games report these.
            while len(self.replies) < _MOST_DECISIONS:
                answer(machine, reply and reply.given.key)
                if machine.question is None:
                    break
                self.replies.append(reply)
                self._positions.append(machine.clone())
                reply = self._any_reply(machine)
        # Each is where it begins, and the seat that it is for. Every seat is tried from the very start.
        seats, steps = range(players), len(self.replies)
        later = [(first, seat) for first in range(1, steps) for seat in seats]
        self.stretches = [(0, seat) for seat in seats if steps]
        self.stretches += sorted(self._rng.sample(later, min(len(later), _STRETCHES_IN_A_GAME)))

    def failure(self, first: int, seat: int, difference: Difference) -> Failure:
        state = self._game._begin(self.names, self._start, ask_always=True)
        for reply in filter(None, self.replies[: first + _LONGEST_STRETCH]):
            state.choose(next(option for option in state.options if option._key == reply.given.key))
        lines = [
            f"A secret leaks. Two games differ only in what {self.names[seat]} cannot know, but {difference.words}."
        ]
        if at := difference.at:
            lines.append(f"It comes of {heading(at)} ({place(at)}).")
        return Failure(self._start.seed, len(self.names), "\n".join(lines), state._save_text(None))

    def _any_reply(self, machine: Machine, but: Reply | None = None) -> Reply:
        question = machine.question
        assert question
        key = self._rng.choice(
            [key for key in question.offered if not but or key != but.given.key] or [*question.offered]
        )
        asker = question.asker if is_gathering(machine) else (NONE, NONE)
        return Reply(question.seat, question.prompt, Given(asker, key, question.offered[key]))

    def differences(self) -> Iterator[tuple[int, int, Difference]]:
        """Each comes with its stretch."""
        readers = [KnowledgeReader(self._build.program.layout, seat) for seat in range(len(self.names))]
        for first, seat in self.stretches:
            knew = readers[seat].catch_up(self._positions[first])
            for compare in (self._with_other_secrets, self._with_another_choice):
                with suppress(RuleError):  # The rules may never come to such a twin.
                    yield from ((first, seat, each) for each in compare(first, knew))

    def _world(self, machine: Machine, first: int, knew: Knowledge) -> World:
        return World(
            self._build.inspector, self._build.options(self.names), machine, knew, self._positions[first].recorded
        )

    def _with_other_secrets(self, first: int, knew: Knowledge) -> Iterator[Difference]:
        replies = self.replies[first : first + self._rng.randint(1, _LONGEST_STRETCH)]
        begun, ended, knows = self._positions[first], self._positions[first + len(replies)], knew.copy()
        # At the start of a game nothing has been shuffled yet, so any card may be other than it is.
        unseen = set(knew.pools if first else range(len(begun.face)))
        for record in ended.records(begun.recorded):
            knows.take_in(record)
            if isinstance(record, (Moved, Shown)):
                unseen.difference_update(card for card in record.cards if card not in knows.pools)
        other = with_other_secrets(begun, ended, knows, unseen, self._rng)
        real, twin = self._world(begun.clone(), first, knew), self._world(other, first, knew)
        for _ in _in_step(real, twin, replies, replies):
            yield from (found := list(differences.in_what_is_shown(real, twin)))
            if found or (real.news, real.view) != (twin.news, twin.view):
                return
            yield from _in_samples(real, twin)

    def _with_another_choice(self, first: int, knew: Knowledge) -> Iterator[Difference]:
        """Another seat chooses otherwise, or chance does. Whatever the rules then show of that, they may."""
        replies, begun = self.replies[first : first + _LONGEST_STRETCH], self._positions[first]
        other, other_replies = begun.clone(), list(replies)
        if replies[0] and replies[0].seat != knew.seat and self._rng.random() < 0.8:
            other_replies[0] = self._any_reply(begun, but=replies[0])
        else:
            other.seed = self._rng.randbytes(16)
        real, twin = self._world(begun.clone(), first, knew), self._world(other, first, knew)
        for _ in _in_step(real, twin, replies, other_replies):
            if (real.news, real.view) != (twin.news, twin.view):
                return
            yield from _in_samples(real, twin)


def _in_step(
    real: World, twin: World, replies: Sequence[Reply | None], twins_replies: Sequence[Reply | None]
) -> Iterator[None]:
    """Plays both on, and yields after each step for as long as the same deeds are done in them."""
    for reply, twins_reply in zip(replies, twins_replies, strict=True):
        if not (real.step(reply) and twin.step(twins_reply) and twin.machine.question):
            return
        if differences.deeds(real) != differences.deeds(twin):
            return
        yield


def _in_samples(real: World, twin: World) -> Iterator[Difference]:
    if real.seat in open_questions(real.machine) and real.question() == twin.question():
        yield from differences.in_samples(real, twin)
