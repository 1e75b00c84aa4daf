"""Deals again what one seat cannot know.

Cards keep their places, and their faces are dealt among them. Places and faces are both taken in an order that the
seat could work out, so the result depends on the seed and on what the seat knows, and never on the truth.
"""

from random import Random

from ..engine.in_force import enrol_all, withdraw_all
from ..engine.journal import Sampled
from ..engine.machine import Machine
from .knowledge import Knowledge


class Dealer:
    """Does once the work that every sample of one position shares."""

    def __init__(self, machine: Machine, knowledge: Knowledge) -> None:
        self.seat, self.pools = knowledge.seat, dict(knowledge.pools)
        self.table = table = machine.clone()
        for zone in knowledge.hands:
            table.zones[zone] = tuple(sorted(table.zones[zone], key=knowledge.face_of))
        self.unseen = [
            card for zone, cards in enumerate(table.zones) if cards and not knowledge.sees[zone] for card in cards
        ]
        withdraw_all(table, set(self.unseen))
        table.times_asked = [times if seat == self.seat else 0 for seat, times in enumerate(table.times_asked)]
        table.archive = None
        self.groups = self._groups(strict=True)
        if self._deal(Random(0)) is None:  # The rules have broken a `never_holds`.
            self.groups = self._groups(strict=False)

    def _groups(self, strict: bool) -> list[tuple[list[int], list[int]]]:
        """Places that can take the same faces, with the cards that now wear those faces. The tightest come first."""
        table, pools = self.table, self.pools
        layout, package = table.program.layout, table.program.package
        slots: dict[tuple[int, tuple[str, ...]], list[int]] = {}
        hidden = sum(1 << card for card in pools)
        for card in self.unseen:
            if card in pools:
                zone = layout.places[table.place[card]].zone
                slots.setdefault((pools[card] & hidden, zone.never_holds if zone and strict else ()), []).append(card)
        masks = [mask for mask, _ in slots]
        order = sorted(pools, key=lambda card: (table.face[card], [mask >> card & 1 for mask in masks]))

        def fits(card: int, barred: tuple[str, ...]) -> bool:
            printed = layout.faces[table.face[card]].card
            return not (printed and any(package.is_a(printed.type, name) for name in barred))

        groups = [
            (cards, [card for card in order if mask >> card & 1 and (not barred or fits(card, barred))])
            for (mask, barred), cards in slots.items()
        ]
        return sorted(groups, key=lambda group: len(group[1]))

    def _deal(self, rng: Random) -> list[list[int]] | None:
        """For each group, the cards whose faces it gets. It is uniform wherever groups nest or do not meet."""
        holder: dict[int, int] = {}
        for index, (slots, candidates) in enumerate(self.groups):
            free = [card for card in candidates if card not in holder]
            holder.update(dict.fromkeys(rng.sample(free, len(slots)) if len(free) > len(slots) else free, index))
            if not all(self._make_room(index, holder, rng) for _ in range(len(slots) - len(free))):
                return None
        dealt: list[list[int]] = [[] for _ in self.groups]
        for card, index in holder.items():
            dealt[index].append(card)
        return dealt

    def _make_room(self, needy: int, holder: dict[int, int], rng: Random) -> bool:
        """Finds one more card for a group, by a chain of groups that each give up one and take another."""
        gives: dict[int, tuple[int, int]] = {}
        queue = [needy]
        for group in queue:
            candidates = self.groups[group][1]
            for card in rng.sample(candidates, len(candidates)):
                if card not in holder:
                    holder[card] = group
                    while group != needy:
                        card, group = gives[group]
                        holder[card] = group
                    return True
                if holder[card] != needy and holder[card] not in gives:
                    gives[holder[card]] = card, group
                    queue.append(holder[card])
        return False

    def sample(self, rng: Random) -> Machine:
        machine, before = self.table.clone(), self.table.face
        dealt, moved = self._deal(rng), {}
        assert dealt is not None, "the truth always fits"
        machine.face = face = before.copy()
        for (slots, _), cards in zip(self.groups, dealt, strict=True):
            rng.shuffle(cards)
            for slot, card in zip(slots, cards, strict=True):
                face[slot], moved[card] = before[card], slot
        machine.copies = [tuple([moved.get(card, card) for card in cards]) for cards in machine.copies]
        enrol_all(machine, self.unseen)
        machine.seed, machine.draws, machine.fixed_chance = rng.randbytes(16), 0, None
        machine.journal.append(
            Sampled(tuple(machine.zones), tuple(face), self.seat, self.pools, moved, machine.shown_to)
        )
        return machine
