"""Whose turn it is, who is still in, and the orders in which players come."""

from functools import lru_cache

from ..model.kinds import NONE
from . import budget
from .in_force import owner
from .journal import TURN_PASSED, Left, SatOut
from .machine import Absence, Machine


def concerned(machine: Machine, card: int) -> int:
    """Who `you` is in a card's values: its owner, or else the current player."""
    seat = machine.program.layout.owners[machine.place[card]]
    if seat is None:
        seat = owner(machine, card)
    return machine.current if seat == NONE else seat


def opponents(machine: Machine, you: int) -> tuple[int, ...]:
    playing = machine.playing
    if you in playing:
        index = playing.index(you)
        return playing[index + 1 :] + playing[:index]
    return tuple(sorted(playing, key=lambda seat: (seat - you) % len(machine.seats)))


def other_teams(machine: Machine, you: int) -> tuple[int, ...]:
    """What `opponents` means in a game with teams."""
    team_of = machine.program.layout.team_of
    return tuple([seat for seat in opponents(machine, you) if team_of[seat] != team_of[you]])


def teammates(machine: Machine, you: int) -> tuple[int, ...]:
    team_of = machine.program.layout.team_of
    return tuple([seat for seat in opponents(machine, you) if team_of[seat] == team_of[you]])


def neighbour(machine: Machine, seat: int, step: int) -> int:
    """The nearest player who is still in: to the left for a step of 1, and to the right for -1."""
    if seat == NONE or not machine.playing:
        return NONE
    while True:
        seat = (seat + step) % len(machine.seats)
        if seat in machine.playing:
            return seat


def in_seat_order(machine: Machine, players: tuple[int, ...]) -> tuple[int, ...]:
    """Each of them once, from the current player on. It keeps those who have left."""
    machine.steps_left -= len(players)
    if len(players) > budget.SHORT:
        players = _each_once(machine, players)
    return _those_among(_from(machine.current, machine.seats), players)


# There are few players, and so few orders of them. To look one up is quicker than to work it out again.


@lru_cache(maxsize=1024)
def _from(first: int, seats: tuple[int, ...]) -> tuple[int, ...]:
    return seats[first:] + seats[:first]


@lru_cache(maxsize=4096)
def _those_among(in_order: tuple[int, ...], players: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(filter(players.__contains__, in_order))


def _each_once(machine: Machine, players: tuple[int, ...]) -> tuple[int, ...]:
    budget.charge(machine, len(players) * budget.RANKED)
    return tuple(set(players))


def in_turn(machine: Machine, players: tuple[int, ...]) -> tuple[int, ...]:
    """The order in which an offer goes round them."""
    if len(players) > budget.SHORT:
        players = _each_once(machine, players)
    elif len(players) < 2:
        return players
    return _those_among(machine.playing, players)


def set_current(machine: Machine, seat: int) -> None:
    if seat != NONE:
        machine.current, seats = seat, machine.seats
        all_are_in = len(machine.playing) == len(seats)
        machine.playing = seats[seat:] + seats[:seat] if all_are_in else in_seat_order(machine, machine.playing)
        machine.journal.append((TURN_PASSED, seat))


def leave_game(machine: Machine, you: int) -> None:
    if you in machine.playing or is_sitting_out(machine, you):
        machine.playing = tuple(seat for seat in machine.playing if seat != you)
        machine.sitting_out = tuple(each for each in machine.sitting_out if each.seat != you)
        machine.journal.append(Left(you))


def is_sitting_out(machine: Machine, seat: int) -> bool:
    return any(each.seat == seat for each in machine.sitting_out)


def sit_out(machine: Machine, absence: Absence) -> None:
    if absence.seat in machine.playing:
        machine.playing = tuple(seat for seat in machine.playing if seat != absence.seat)
        machine.sitting_out += (absence,)
        machine.journal.append(SatOut(absence.seat, is_back=False))


def come_back(machine: Machine, absence: Absence) -> None:
    machine.playing = in_seat_order(machine, (*machine.playing, absence.seat))
    machine.sitting_out = tuple(each for each in machine.sitting_out if each != absence)
    machine.journal.append(SatOut(absence.seat, is_back=True))


def winners(machine: Machine) -> tuple[int, ...]:
    return machine.outcome.winners if machine.outcome else ()


def final_score(machine: Machine, seat: int) -> int:
    return machine.outcome.scores[seat] if machine.outcome and seat != NONE else 0
