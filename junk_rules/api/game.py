"""`Game` and `State`, the two objects that programs hold. Each gives the other, so they share a module.

They only keep what belongs together, and hand each call on to the module that does the work. A member whose name starts
with `_` is no part of the public API, but the rest of the library may use it.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import Random
from types import EllipsisType, MappingProxyType
from typing import TYPE_CHECKING, Any, Literal, cast

from ..base.errors import IllegalChoice, SaveError, UsageError, check_path
from ..base.json_types import JsonObject
from ..base.revisions import NEWEST, Revision
from ..engine.at_once import Answer, AnswerOf, open_questions
from ..engine.driver import WithChance, answer
from ..engine.keys import Key
from ..engine.machine import Machine
from ..engine.questions import Question
from ..model.kinds import NONE
from ..model.look import SCORE_PANEL
from ..packages.decks import deck_names
from ..packages.files import Layer, Origin
from ..seats.asked import Identity, prompt_text, question_token
from ..seats.blindfold import blindfold_for_any_question
from ..seats.knowledge import Knowledge
from ..seats.logs import LogEntry
from ..seats.options import Option, Options
from ..seats.recall import key_of
from ..seats.rerunning import Step
from ..seats.values import score_parts
from ..seats.views import seat_view
from .builds import Build, Watch
from .cards import Card, describe_card
from .compiled import CompiledGames
from .description import describe_game
from .digests import whole_digest
from .explicit import ChanceNode, advance, first_step, without_last_outcome
from .history import LONGEST_STRETCH, Packed, Stretch, pack, unpack
from .memories import NO_MEMORIES, Memories
from .purposes import Purpose
from .reading import read_layers, strictly
from .samples import Past, Sampler
from .saves import Save, Start, choices_in
from .starting import checked_names, checked_start
from .worked_out import WorkedOut
from .writing import write

if TYPE_CHECKING:
    from ..explain.why import Explanation

# What `__reduce__` gives pickle: a function, and the arguments from which it makes the object again.
_Recipe = tuple[Callable[..., object], tuple[object, ...]]


def load(game: Origin, expansions: Iterable[Origin] = ()) -> Game:
    """Loads a bundled game by name, a folder, or a mapping of file names to text. An expansion may be a single file."""
    with strictly() as reporter:
        layers = read_layers(game, expansions, reporter, scenarios=False)
    return from_layers(layers, NEWEST)


def from_layers(layers: list[Layer], revision: Revision, in_any_folder: bool = False) -> Game:
    """Compiles the files, unless the same ones have been compiled before."""
    return _GAMES.get(layers, revision, in_any_folder)


class Game:
    """Get one from `load`. It is immutable, and threads can share it."""

    def __init__(self, build: Build) -> None:
        self._build, self._program, self._layers = build, build.program, build.layers
        self._cards: tuple[Card, ...] | None = None

    def __repr__(self) -> str:
        return f"<Game {self.name!r}>"

    def __reduce__(self) -> _Recipe:
        return from_layers, (self._layers, self._program.package.revision)

    @property
    def name(self) -> str:
        return self._program.package.name

    @property
    def player_counts(self) -> range:
        return self._program.package.player_counts

    @property
    def settings(self) -> Mapping[str, Any]:
        """Each setting's default."""
        variables = self._program.package.variables.values()
        return MappingProxyType({variable.name: variable.default for variable in variables if variable.setting})

    @property
    def cards(self) -> tuple[Card, ...]:
        if self._cards is None:
            package = self._program.package
            self._cards = tuple(describe_card(package, card) for card in self._program.layout.cards_in_use)
        return self._cards

    @property
    def decks(self) -> tuple[str, ...]:
        """The names of the deck lists that it comes with."""
        return tuple(deck_names(self._program.package))

    def describe(self) -> JsonObject:
        """All that never changes in play, ready for JSON: zones, variables, settings, types, cards and the look."""
        return describe_game(self._program, self.cards)

    def start(
        self,
        players: int | Sequence[str] | None = None,
        seed: int | None = None,
        settings: Mapping[str, object] | None = None,
        *,
        ask_always: bool = False,
        position: Mapping[str, object] | None = None,
        decks: Sequence[str | Path | Mapping[str, int]] | None = None,
        chance: Literal["seeded", "explicit"] = "seeded",
    ) -> State:
        """Starts a game and runs it to its first question.

        `players` is a count or names, by default the fewest. Leave out `seed` in a real game: a player can work out a
        small one from their hand. With `ask_always`, forced choices are asked too, so being asked gives nothing away.
        `position` sets up the table with the keys of a scenario, such as `place`, `given` and `run`.
        `decks` has a list for each seat: one of `Game.decks`, a list's text or `Path`, or counts by card name.
        With `chance="explicit"`, the game stops at each shuffle, roll and pick: see `State.chance_outcomes`.
        """
        names, start = checked_start(self._program.package, players, seed, settings, position, decks, chance)
        return self._begin(names, start, bool(ask_always))

    def _begin(self, names: tuple[str, ...], start: Start, ask_always: bool, watch: Watch | None = None) -> State:
        """With `watch`, the game runs on a build with probes."""
        build = self._build.rebuilt(self._build.purpose._replace(probed=True)) if watch else self._build
        start = start.with_decks(self._program.package, len(names))
        build, machine = (build.get_ready if start.is_explicit else build.begin)(names, start, ask_always, watch)
        state = State(self, build, build.options(names), machine, start)
        if start.is_explicit:
            state._take_step(first_step(None), machine)
        return state

    def _names(self, players: int | Sequence[str] | None) -> tuple[str, ...]:
        return checked_names(self._program.package, players)

    def _unstarted_save(self, players: int, start: Start) -> str:
        """The save of a game that fails before its first question."""
        package = self._program.package
        return Save(self._layers, package.revision, self._names(players), start.with_decks(package, players)).text()


_GAMES = CompiledGames(Game)


@dataclass(frozen=True)
class Result:
    scores: tuple[int, ...]
    winners: tuple[int, ...]


class State:
    """Get one from `Game.start`. Only `view` and `log` are safe to show a player; the rest is the host's."""

    __slots__ = (
        *("_build", "_chance", "_game", "_history", "_identity", "_is_explicit", "_machine", "_memories"),
        *("_offered", "_options", "_past", "_start", "_worked_out"),
    )

    def __init__(
        self,
        game: Game,
        build: Build,
        options: Options,
        machine: Machine,
        start: Start | None,
        identity: Identity | None = None,
    ) -> None:
        self._build = build  # the game's own, unless a starting position has code that had to be compiled with it
        self._game, self._options, self._machine, self._start = game, options, machine, start
        self._identity = identity or Identity(os.urandom(16).hex(), 0)
        self._history = Stretch(None, machine.clone(), [])
        self._is_explicit = bool(start and start.is_explicit)
        # While explicit chance is waited for. `_machine` is then only for showing, and the history stops short of it.
        self._chance: ChanceNode | None = None
        self._memories = NO_MEMORIES
        self._past: Past | None = None  # in a sample: that of the state which it was drawn from
        self._offered: tuple[Option, ...] | None = None  # the open question's, once they have been asked for
        self._worked_out: WorkedOut | None = None

    def __repr__(self) -> str:
        chooser = "chance" if self.player is None else self.players[self.player]
        status = "over" if self.is_over else f"{chooser} to choose"
        return f"<State of {self._game.name}: {status}>"

    @property
    def game(self) -> Game:
        return self._game

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._options.names

    @property
    def is_over(self) -> bool:
        return self._machine.question is None and self._chance is None

    @property
    def player(self) -> int | None:
        """The seat that must choose, from 0, or the first of several. None at the end, and while chance must."""
        question = self._machine.question
        return None if question is None else question.seat

    @property
    def waiting(self) -> tuple[int, ...]:
        """The seats that owe an answer. There are several under `at once`, and they may answer in any order."""
        return tuple(open_questions(self._machine))

    @property
    def prompt(self) -> str:
        question = self._machine.question
        if question is None:
            return self._chance.prompt if self._chance else ""
        return prompt_text(self._machine, question, self.players)

    @property
    def options(self) -> tuple[Option, ...]:
        offered = self._offered
        if offered is None:
            question = self._machine.question
            offered = self._offered = () if question is None else self._options.offered(question)
        return offered

    def options_for(self, seat: int) -> tuple[Option, ...]:
        """Empty unless the seat owes an answer."""
        if self._checked(seat) == self.player:
            return self.options
        question = open_questions(self._machine).get(seat)
        return self._options.offered(question) if question else ()

    @property
    def chance_outcomes(self) -> list[tuple[Option, Fraction]]:
        """With explicit chance: what can come up now, and how likely each is. It is empty if a player must choose."""
        return list(self._chance.outcomes.values()) if self._chance else []

    @property
    def undos(self) -> int:
        """How often `undo` has been used. When this changes, a client must fetch its log again from the start."""
        return self._identity.undos

    @property
    def result(self) -> Result | None:
        """None until the game is over. Rules that end without `finish` leave everyone on 0, with no winner."""
        return Result(*self._machine.outcome or ((0,) * len(self.players), ())) if self.is_over else None

    def choose(self, option: Option | str, *, seat: int | None = None, token: str | None = None) -> None:
        """Takes an option, or the one with that id, and runs on to the next question.

        A server passes the `seat` that clicked and the `token` of the view that it showed. The default is `player`.
        """
        machine = self._machine
        question = machine.question
        if question is None or seat is not None:
            if self._chance and seat is None and token is None:
                self._arrive(*self._chance.after(option))
                return
            question = self._question_of(seat)
        if token is not None and token != question_token(
            machine, question, self._identity, self.options_for(question.seat)
        ):
            raise IllegalChoice("That token is not for the open question. Its own may have been answered already.")
        if type(option) is Option and option._game is self._options.digest and option._key in question.offered:
            key: Answer = option._key
        else:
            key = self._find(option, question.seat)._key
        if question is not machine.question:
            key = AnswerOf(question.seat, cast(Key, key))
        if self._is_explicit:
            self._take_step(first_step(key), machine)
            return
        history = self._history
        try:
            answer(machine, key)
        except BaseException:
            self._machine = history.replay()
            raise
        self._offered = None
        history.keys.append(key)
        if len(history.keys) >= LONGEST_STRETCH:
            self._history = history.next(machine)

    def _take_step(self, step: WithChance, before: Machine) -> None:
        self._arrive(step, advance(before, step, self.players))

    def _arrive(self, step: WithChance, reached: Machine | ChanceNode) -> None:
        """With explicit chance, a step joins the history only once it has led to a question or to the end."""
        self._offered = None
        if isinstance(reached, ChanceNode):
            self._machine, self._chance = self._machine if self._chance else reached.table(), reached
            return
        self._machine, self._chance = reached, None
        self._history = self._history.add(step, reached)

    def _question_of(self, seat: int | None) -> Question:
        """With no seat, that of `player`."""
        if self._machine.question is None:
            raise IllegalChoice("Chance must choose, and no seat." if self._chance else "The game is over.")
        question = self._machine.question if seat is None else open_questions(self._machine).get(self._checked(seat))
        if question is None:
            raise IllegalChoice(f"Seat {seat} is not being asked.")
        return question

    def _option_with(self, key: Key) -> Option:
        """Of the open question."""
        return next(option for option in self.options if option._key == key)

    def _find(self, option: Option | str, seat: int | None = None) -> Option:
        question = self._question_of(seat)
        wanted, options = option.id if isinstance(option, Option) else option, self.options_for(question.seat)
        for offered in options:
            if offered.id == wanted:
                return offered
        prompt, ids = prompt_text(self._machine, question, self.players), ", ".join(each.id for each in options[:20])
        raise IllegalChoice(f'{wanted!r} is not one of the options for "{prompt}". Their ids are: {ids}')

    # Copies

    def undo(self) -> None:
        """Takes back the last choice. The same cards and dice will come up again, so it is the host's to allow."""
        # With explicit chance, the last thing chosen may be an outcome. Those before it are then taken again.
        shorter = self._history.copy() if self._chance else self._history.without_last_choice()
        undone = self._chance.step if self._chance else shorter and self._history.since(shorter.length)[0]
        if shorter is None or undone == first_step(None):
            raise IllegalChoice("There is no choice to take back.")
        machine, kept = shorter.replay(), self._worked_out
        identity = self._identity._replace(undos=self._identity.undos + 1)
        self._machine, self._history, self._identity = machine, shorter, identity
        self._offered = self._worked_out = self._chance = None
        self._memories = self._memories.within(shorter)
        if kept:
            kept.go_back(shorter, machine)
            self._worked_out = kept
        if isinstance(undone, WithChance) and undone.outcomes:
            self._take_step(without_last_outcome(undone), machine)

    def clone(self) -> State:
        """An independent copy, with the same future. To search fairly, use `sample`."""
        new = State.__new__(State)
        new._game = self._game
        new._build = self._build
        new._options = self._options
        new._machine = self._machine.clone()
        new._start = self._start
        new._identity = self._identity
        new._history = self._history.copy()
        new._is_explicit = self._is_explicit
        new._chance = self._chance
        new._memories = self._memories
        new._past = self._past
        new._offered = self._offered
        new._worked_out = None
        return new

    def _take_over_from(self, original: State) -> None:
        """For a clone that is to be played on in its original's place. The original must work things out again."""
        self._worked_out, original._worked_out = original._worked_out, None

    def __copy__(self) -> State:
        return self.clone()

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def __reduce__(self) -> _Recipe:
        packed = pack(self._history, self._chance.before if self._chance else self._machine)
        rest = self._is_explicit, self._chance and self._chance.step, self._memories.for_pickle()
        return _unpickle, (self._game, self._build.purpose, self.players, self._start, self._identity, packed, *rest)

    # What each seat knows

    def _checked(self, seat: int | None) -> int:
        if seat is not None and (not isinstance(seat, int) or not 0 <= seat < len(self.players)):
            raise UsageError(f"A seat is a number from 0 to {len(self.players) - 1}, or None for a spectator.")
        return NONE if seat is None else seat

    def _kept(self) -> WorkedOut:
        if self._worked_out is None:
            self._worked_out = WorkedOut()
        return self._worked_out

    def _knowledge(self, seat: int) -> Knowledge:
        return self._kept().knowledge.of(self._machine, seat)

    def view(self, seat: int | None) -> JsonObject:
        """All that a seat knows, ready for JSON, with its question if it has one. None is a spectator."""
        return self._view(self._knowledge(self._checked(seat)))

    def _view(self, knowledge: Knowledge, with_notes: bool = True) -> JsonObject:
        view = seat_view(self._machine, knowledge, self._options, self._identity, with_notes)
        if result := self.result:
            view["result"] = {"scores": list(result.scores), "winners": list(result.winners)}
            if self._machine.program.look.values[SCORE_PANEL]:
                view["score_parts"] = score_parts(self._machine)
        return view

    def evaluate(self, value: str, seat: int | EllipsisType | None = ...) -> Any:
        """A value of the rules language, such as `you.gold`, ready for JSON.

        With a seat, or None for a spectator, it is worked out from what that seat knows. With none, it is the truth.
        """
        from .evaluating import evaluate_text  # It brings in the checker and the compiler, which play does not need.

        machine, you = self._machine, self._machine.current
        if seat is not ...:
            you = self._checked(seat)
            machine = blindfold_for_any_question(machine, self._knowledge(you))
        return evaluate_text(self._build.inspector, machine, self.players, value, you)

    def information_key(self, seat: int | None) -> str:
        """Text that is the same for two states just if the seat has seen and chosen the same, in the same order."""
        reader = self._checked(seat)
        self._memories = self._memories.brought_up_to(self._history, reader, self._options)
        waiting = (self._chance.step, self._machine) if self._chance else None
        return key_of(self._memories.by_seat[reader], self._options, waiting)

    def log(self, seat: int | None, since: int = 0) -> list[LogEntry]:
        """What has happened as a seat saw it, from entry number `since`. Only an undo takes entries away."""
        if not isinstance(since, int):
            raise UsageError("`since` is a number of entries.")
        return self._kept().log(self._machine, self.players, self._checked(seat), since)

    def sample(self, seat: int | None, seed: int | None = None) -> State:
        """A state that a seat cannot tell from this one, with all that is hidden from it and all chance drawn afresh.

        It has no past: no earlier log, no undo before this point, and no save.
        """
        sampler = self._sampler(self._checked(seat))
        return self._as_sample(sampler.sample(Random(seed)), sampler)

    def _sampler(self, seat: int) -> Sampler:
        if self.is_over:
            raise UsageError("The game is over, so there is nothing to sample.")
        if self._chance:
            raise UsageError("Chance must choose before there can be a sample.")
        kept = self._kept().samplers
        if seat not in kept or not kept[seat].is_for(self._machine):
            past = partial(_steps_back, self._history.copy(), self._past or self._first_step())
            memories = self._memories.for_a_sample(self._history, seat, self._options)
            kept[seat] = Sampler(self._machine, self._knowledge(seat), past, memories)
        return kept[seat]

    def _first_step(self) -> Past:
        build, names, start, ask_always = self._build, self.players, self._start, self._machine.ask_always
        return lambda: iter([Step(build.get_ready(names, start, ask_always)[1], None)] if start else [])

    def _as_sample(self, machine: Machine, sampler: Sampler) -> State:
        sample = State(self._game, self._build, self._options, machine, None, self._identity)
        sample._past, sample._memories, sample._is_explicit = sampler.past, sampler.memories, self._is_explicit
        return sample

    def why(self, card: str) -> Explanation:
        """For each rule and action of a card: whether it applies now, and if not, the first reason. It prints as text.

        A value such as `Ann.strength` is explained from its base through each modifier. It hides nothing.
        """
        from ..explain.moment import Moment  # These bring in the checker and the compiler, which play does not need.
        from ..explain.why import why

        if not isinstance(card, str):
            raise UsageError("`why` takes a card's name, or a value such as `Ann.gold`.")
        return why(Moment(self._build.inspector, self._machine, self.players), card)

    # Saves

    def dumps(self) -> str:
        """The text of a save. It holds the seed, so it is not for players."""
        return self._as_save()._replace(identity=self._identity).text()

    def _save_text(self, failing: str | None) -> str:
        """The save for a report of a failure. `failing` is the id of a next choice that raised an error."""
        return self._as_save()._replace(failing=failing).text()

    def _as_save(self) -> Save:
        if self._start is None:
            raise SaveError("A sample has no past, so it cannot be saved. It can be pickled.")
        machine, choices = self._machine, self._kept().choices(self._history, self._options)
        choices += choices_in(self._chance.before, self._chance.step, self._options) if self._chance else []
        revision, last_digest = machine.program.package.revision, whole_digest(machine, self.options)
        return Save(self._game._layers, revision, self.players, self._start, machine.ask_always, choices, last_digest)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a save, in such a way that a crash leaves any older file whole."""
        check_path(path)
        write(path, self.dumps())


def _steps_back(history: Stretch, earlier: Past) -> Iterator[Step]:
    yield from history.steps_back()
    yield from earlier()


def _unpickle(
    game: Game,
    purpose: Purpose,
    names: tuple[str, ...],
    start: Start | None,
    identity: Identity,
    packed: Packed,
    is_explicit: bool,
    step: WithChance | None,
    memories: Memories,
) -> State:
    build = game._build.rebuilt(purpose)
    history, machine = unpack(build.program, packed)
    state = State(game, build, build.options(names), machine, start, identity)
    state._history, state._is_explicit, state._memories = history, is_explicit, memories
    if step:
        state._take_step(step, machine)
    return state
