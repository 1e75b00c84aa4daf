"""Sits at a table with no server, and with a clock that the test moves."""

import json
from random import Random

import junk_rules as jr
from junk_rules.tables.match import Match
from junk_rules.tables.opening import requested_opening
from junk_rules.tables.table import Table
from junk_rules.tables.viewers import Viewer
from tests.support import toy
from tests.support.serving import Mirror, seats_for


def toy_game(main, rules="", cards="", look=None):
    return jr.load(toy.files(main, rules, cards) | ({"look.yaml": f"look: {look}"} if look else {}))


class Sitting:
    """Every person has a page open. `heard` has, by seat, each update with the time at which it was sent."""

    def __init__(self, game, sitters, seed=1, pace="instant", watched=False, kinds=(Table, Match)):
        opening, bots = requested_opening(game, {"seats": seats_for(sitters)}, seed)
        self.table, self.now = kinds[0](kinds[1](opening), bots, pace, Random(seed)), 0.0
        seats = [*self.table.people, *[None] * watched]
        self.table.present = set(seats)
        self.viewers, self.pages = {seat: Viewer(seat) for seat in seats}, {seat: Mirror() for seat in seats}
        self.heard = {seat: [] for seat in seats}
        self.wait(0)

    @property
    def state(self):
        return self.table.match.state

    def wait(self, seconds=1e9):
        """By default, for as long as anything happens by itself."""
        end = self.now + seconds
        while True:
            due = self.table.advance(self.now)
            for seat, viewer in self.viewers.items():
                if update := json.loads(json.dumps(viewer.update(self.table))):
                    self.heard[seat].append((self.now, update))
                    self.pages[seat].take_in(update)
            if due is None or due > end:
                self.now = self.now if seconds == 1e9 else end
                return self
            self.now = due

    def send(self, seat, sort, /, **fields):
        reply = self.table.receive(seat, {"type": sort, **fields}, self.now)
        self.wait(0)
        return reply

    def labels(self, seat):
        return [option["label"] for option in (self.pages[seat].view["question"] or {"options": []})["options"]]

    def click(self, seat, label):
        question = self.pages[seat].view["question"]
        option = question["options"][self.labels(seat).index(label)]
        self.send(seat, "choose", option=option["id"], token=question["token"])
        return self

    def asked(self):
        """The first person who must answer for themselves, if any."""
        return next((seat for seat, page in self.pages.items() if page.is_asked), None)

    def said(self, seat=0):
        return [entry["text"] for entry in self.pages[seat].log if entry["event"] == "say"]
