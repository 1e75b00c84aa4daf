"""A small game for each correction in base/revisions.py, which goes another way once the correction is made.

The release played each of them to its end, always taking the last option but for a pass. frozen/format1/corrections/
has its save, and what the game said. `python -m tests.release.freeze` makes those that are missing.
"""

import json
from typing import NamedTuple

from tests.support import toy
from tests.support.folders import FROZEN_FOLDER

FOLDER = FROZEN_FOLDER / "format1/corrections"


class Probe(NamedTuple):
    corrected: list[str]  # what it says under the newest revision, worked out from the docs
    main: str
    rules: str = ""
    cards: str = ""
    expansion: str = ""
    sheet: str = ""
    ask_always: bool = False
    part: str = "said"  # which part of the game differs: what is "said", the "choices", or the "log"

    def play(self, game):
        return play_to_the_end(game.start(toy.NAMES, seed=1, ask_always=self.ask_always))

    def outcome(self, state):
        if self.part == "choices":
            return [choice[0] for choice in json.loads(state.dumps())["choices"]]
        return toy.said(state) if self.part == "said" else [entry.text for entry in state.log(None)]

    @property
    def layers(self):
        game = toy.files(self.main, self.rules, self.cards) | ({"cards/more.csv": self.sheet} if self.sheet else {})
        return [game, *[{"more.yaml": self.expansion}] * bool(self.expansion)]


def play_to_the_end(state):
    while not state.is_over:
        state.choose([option for option in state.options if option.kind not in ("pass", "no")][-1])
    return state


PROBES = {
    "rules_outlast_moves": Probe(
        ["fired"],
        'put "Bell" in play\nmay "Give?": move table to next(you).table\nmay "End?": stop',
        cards=toy.card("Bell", 'as soon as total = 0: say "fired"'),
    ),
    "rules_outlast_owners": Probe(
        ["2"],
        'put "Doubler" in play\nmay "Gain?": gain 1 gold\nsay "{gold}"',
        cards=toy.card(
            "Doubler", "instead of players gain (n) gold:\n  move this to next(you).table\n  have they gain n * 2 gold"
        ),
    ),
    "after_rules_go_by_age": Probe(
        ["Old", "Young"],
        'put "Old" in play\nput "Young" in play\nmay "Zap?": zap',
        'to zap: move card("Young") to discard',
        toy.card("Old", 'after you zap: say "Old"') + toy.card("Young", 'after you zap: say "Young"'),
    ),
    "watchers_latch_by_player": Probe(
        ["Ann", "Bob", "Cat"], 'have players gain 5 gold\nmay "End?": stop', 'as soon as gold = 5: say "{you}"'
    ),
    "lasting_rules_keep_their_phase": Probe(
        ["1"],
        'phase turn:\n  until turn ends: modify power by 1\n  rest a turn\n  may "Say?": say "{power}"',
        "define power = 0",
    ),
    "limits_keep_their_phase": Probe(
        ["outer", "inner", "last"],
        """
        phase turn:
          ring "outer"
          phase turn: ring "inner"
          may "Ring?": ring "outer again"
        phase turn: ring "last"
        """,
        'to ring (where_it_is: text): stop\nafter you ring (t), once per turn: say "{t}"',
    ),
    "leavers_wait_for_nothing": Probe(
        ["0"],
        """
        until your turn begins: modify power by 1
        leave the game
        have next(you):
          rest a turn
          may "Say?": say "{power}"
        """,
        "define power = 0",
    ),
    "game_and_never_are_no_phases": Probe(
        ["once", "2"],
        'repeat 2 times:\n  phase game: gain 1 gold\n  phase never: add 1 to total\nmay "Say?": say "{total}"',
        'after you gain a gold, once per game: say "once"',
    ),
    "nothing_reads_as_empty": Probe(["0"], 'may "Say?": say "{top(row).cost}"', "modify (c: card).cost by 2"),
    "singled_out_cards_stay_apart": Probe(
        ["9"],
        """
        move copies("Ruby") to row
        let blessed = top(row)
        until turn ends: modify blessed.cost by 4
        choose c from row: say "{c.cost}"
        may "End?": stop
        """,
    ),
    "actions_are_gathered_once": Probe(
        ["1"],
        """
        put "Shovel" in play
        move deck where it is gem to discard
        repeat 400 times: offer one early or late to you
        # Each of the two cards comes up half the time. With the action gathered twice, one came up two times in three.
        say "{if abs(total - 200) < 35 then 1 else 0}"
        """,
        "window early\nwindow late",
        toy.card("Shovel", 'action "Dig" in early or late for c in deck: add 1 to total if c is "Axe"'),
    ),
    "sums_are_bounded": Probe(
        ["A number grew past 1,000,000,000,000,000."], 'may "Say?": say "{1000000000000000 + 1}"'
    ),
    # The tests lower the limit on work for this one, since to reach the real limit takes seconds.
    "work_is_bounded": Probe(
        ["The rules did too much work with nobody to ask. Is there an endless loop, or a very long list?"],
        'let xs = range(1, 20000)\nmay "Go?":\n  repeat 100 times: set total to max(xs)\nsay "{total}"',
    ),
    "empty_lists_learn_early": Probe(
        ["nobody", "Ann"], 'let xs = []\nrepeat 2 times:\n  may "Say?": say "{xs}"\n  add you to xs'
    ),
    "written_lists_are_flat": Probe(["5"], 'may "Say?": say "{count([deck, top(deck)])}"'),
    "replacements_fit_their_events": Probe(
        ["`7` is not of a kind that fits here."],
        'may "Deal?": deal 1 from deck to hand\nsay "dealt"',
        "instead of you deal (n) from (a) to (b): stop with 7",
    ),
    "expansions_come_first": Probe(
        ["the expansion's"],
        'may "Go?": gain 1 gold',
        'to lose hand: say "the game\'s"',
        expansion='rules: |\n  to lose (z: zone): say "the expansion\'s"\n  after you gain a gold: lose hand\n',
    ),
    "colours_are_no_remarks": Probe(
        ["6"], 'may "Count?": say "{count(deck)}"', sheet="#tint,name,type\n#3366AA,Pot,item\n#DD9900,Pan,item\n"
    ),
    "count_headers_are_no_remarks": Probe(
        ["7"], 'may "Count?": say "{count(deck)}"', sheet="name,type,# of copies\nPot,item,3\n"
    ),
    "null_is_empty": Probe(
        ["[]"], 'may "Read?": say "[{top(deck).text}]"', cards="- {name: Pot, type: item, text: null}\n"
    ),
    "empty_choices_are_asked": Probe(
        ["done", "yes"], 'choose c from hand\nmay "End?": stop', ask_always=True, part="choices"
    ),
    "hidden_options_tell_nothing": Probe(
        ["yes"],
        """
        have next(you):
          take "Bell"
          gain 1 gold
          take "Axe"
        choose c from next(you).hand
        may "End?": stop
        """,
        cards=toy.card("Bell", "while in hand:\n  after you gain a gold, once per game: stop"),
        part="choices",
    ),
    "lines_end_alike": Probe(
        ["Trap: deck -> row", "Ruby: deck -> row"],
        'may "Go?": deal 1 from deck to row\nzap\ndeal 1 from deck to row',
        "to zap: stop",
        toy.card("Trap", 'while in hand:\n  after players zap:\n    may "Spring?": stop'),
        part="log",
    ),
}
