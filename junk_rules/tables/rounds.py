"""How one screen passes between several people, so that none learns who is asked in secret.

For an ordinary question it goes straight to whoever is asked. To do that under `secretly:` or at once would name them.
There it goes *round*, to each person who is still in, whether or not they are asked. Each new question has a round of
its own, even one that is for bots alone, so that the number of rounds does not tell where anyone sits.
"""

from collections.abc import Hashable
from typing import NamedTuple

from ..api.game import State
from ..engine.at_once import is_gathering
from ..engine.sight import is_secret
from ..seats.logs import LogEntry


class Round(NamedTuple):
    """The default is no round at all."""

    seats: tuple[int, ...] = ()  # that the screen has yet to leave, bots among them. It is at the first
    topic: Hashable = None  # what the round is for
    is_secret: bool = False  # whether it is under `secretly:`
    is_ending: bool = False  # whether its questions are over

    def brought_up_to(self, state: State) -> "Round":
        """For the open question. That may be put only once `seat_to_leave` gives None."""
        topic, machine, seat = topic_of(state), state._machine, state.player
        if not self.seats and topic is not None:
            return Round(
                tuple(machine.playing if seat in machine.playing else machine.seats), topic, is_secret(machine)
            )
        follows_on = self.seats[:1] == (seat,) and not is_gathering(machine)
        goes_on = topic is not None and (follows_on or (topic == self.topic and seat in self.seats))
        return self if goes_on else self._replace(is_ending=True)

    def seat_to_leave(self, state: State) -> int | None:
        return self.seats[0] if self.seats and (self.is_ending or self.seats[0] != state.player) else None

    def moved_on(self) -> "Round":
        return self._replace(seats=self.seats[1:])


def topic_of(state: State) -> Hashable:
    """None if the seat that is asked may be named."""
    machine = state._machine
    assert machine.question
    if is_gathering(machine):
        return "at once", machine.recorded  # Nothing is recorded until all have answered.
    return machine.question.prompt if is_secret(machine) else None


def only_private(state: State, news: list[LogEntry]) -> list[LogEntry]:
    """What a round may show of a seat's news. What is public would tell whether the round's questions are over."""
    public = {entry.text for entry in state.log(None)} if news else set()
    return [entry for entry in news if entry.text not in public]
