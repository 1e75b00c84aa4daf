"""The table of an exported page, driven by the messages that its worker passes on."""

import json
from itertools import pairwise
from random import Random

import pytest

import junk_rules as jr
from junk_rules.tables.in_a_worker import Host
from tests.support import secret_toy, toy
from tests.support.folders import FROZEN_FOLDER
from tests.support.games import GAMES, load, usual_count

FROZEN = FROZEN_FOLDER / "pages/format1.json"
PEOPLE = ["Ann", "Bob", "Cat"]
ASK = 'choose n from range(1, 2) asking "Go on": add n to total\n'


@pytest.fixture(autouse=True)
def fixed_chance(monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 1)
    monkeypatch.setattr("junk_rules.tables.table.Random", lambda: Random(1))


class Screen:
    """All that the page has been sent."""

    def __init__(self, game):
        game = jr.load(game) if isinstance(game, dict) else game
        exported = {"sources": [layer.files for layer in game._layers], "pictures": {}, "revision": 2}
        self.host, self.view, self.status, self.cover, self.kept = Host(json.dumps(exported)), {}, {}, None, None
        self.seats_shown = []  # with "cover" for each of those

    def send(self, type, **rest):
        """Gives the last message, once nothing more is due."""
        answer, last = {"wait": 0}, None
        while answer["wait"] is not None:
            answer, type = json.loads(self.host.answer(json.dumps({"type": type, **rest}))), "tick"
            self.kept = answer.get("keep", self.kept)
            for last in answer["messages"]:
                if last["type"] == "update":
                    self.view, self.status = (self.view if not last["fresh"] else {}) | last["view"], last["status"]
                    self.cover, self.log = None, [entry["text"] for entry in last["log"]]
                    self.seats_shown.append(self.view["seat"])
                elif last["type"] == "cover":
                    self.cover, self.view = last, {}
                    self.seats_shown.append("cover")
                elif last["type"] == "game":
                    self.introduction = last
        return last

    def start(self, seats):
        sitting = [
            {"name": f"Bot {index}", "bot": each} if each.islower() else {"name": each}
            for index, each in enumerate(seats)
        ]
        self.send("start", seats=sitting, pace="instant")
        return self

    @property
    def showing(self):
        return ("cover", self.cover["seat"]) if self.cover else (self.status["screen"], self.view["seat"])

    def go_on(self, rng=None):
        stage, seat = self.showing
        if stage != "table":
            return self.send("hand_over", stage=stage, seat=seat)
        question = self.view["question"]
        option = rng.choice(question["options"]) if rng else question["options"][0]
        return self.send("choose", option=option["id"], token=question["token"])

    def play(self, rng=None, most=10_000):
        """Gives each thing that was on the screen."""
        seen = []
        while not self.view.get("result") and len(seen) < most:
            seen.append(self.showing)
            self.go_on(rng)
        return seen

    def save(self):
        return jr.loads(self.send("save")["text"])


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_no_seat_follows_another_without_a_cover(name):
    screen = Screen(load(name)).start(["Ann", "Bob", *["greedy"] * (usual_count(name) - 2)])
    screen.play(Random(1), most=150)
    people = [each for each in screen.seats_shown if each is not None]
    assert {0, 1} <= set(people)
    assert not any({one, other} == {0, 1} for one, other in pairwise(people))
    assert screen.save().view(None)["result"] == screen.view.get("result")


def test_one_person_is_never_asked_to_pass_the_screen():
    screen = Screen(load("werewolf")).start(["Ann", *["random"] * 4])
    assert set(screen.play()) <= {("table", 0)} and screen.view["seat"] == 0
    screen.send("propose", wish="rematch")
    assert screen.send("save")["text"] == json.loads(screen.kept)["save"]


def test_the_screen_goes_straight_to_whoever_is_asked_openly():
    seen = Screen(toy.files(f"have last(players) {ASK}have current {ASK}")).start(PEOPLE).play()
    assert seen == [("cover", 2), ("table", 2), ("pass_on", 2), ("cover", 0), ("table", 0)]


@pytest.mark.parametrize("seats", [PEOPLE, ["Ann", "random", "Cat"], ["random", "Bob", "Cat"]])
def test_onlookers_cannot_tell_who_is_asked_in_secret(seats):
    def covers(asked):
        openly, secretly = f"have last(players) {ASK}", f"secretly:\n  have nth(everyone, {asked}) {ASK}"
        screen = Screen(toy.files(f'{openly}{secretly}say "Morning"\n{openly}')).start(seats)
        seen = screen.play()
        assert seen[:3] == [("cover", 2), ("table", 2), ("pass_on", 2)]
        # Only the one who is asked sees the table before the round is over.
        assert [seat for stage, seat in seen[3:-1] if stage == "table"] == [asked - 1] * seats[asked - 1].istitle()
        return [seat for stage, seat in seen[3:] if stage == "cover"]

    people = [seat for seat, name in enumerate(seats) if name.istitle()]
    assert [covers(asked) for asked in (1, 2, 3)] == [[*people, 2]] * 3


def test_a_round_shows_all_the_table_from_its_start_and_each_their_own_news():
    main = f'say "Evening"\nsecretly:\n  have current:\n    {ASK}    look at top(deck)\nsay "Morning"\n{ASK}'
    screen, notices = Screen(toy.files(main)).start(PEOPLE), {}
    while len(notices) < 3:
        screen.go_on()
        if screen.showing[0] == "notice":
            notices[PEOPLE[screen.view["seat"]]] = screen.status["news"]
            assert screen.log[-1] == "Evening" and screen.view["question"] is None
    assert len(notices["Ann"]) == 1 and "Ruby" in notices["Ann"][0]
    assert notices["Bob"] == notices["Cat"] == []


def test_choices_at_once_go_round_and_cannot_be_taken_back():
    screen = Screen(secret_toy.files(secret_toy.BIDDING)).start(["Ann", "Bob"])
    assert screen.play(most=3) == [("cover", 0), ("table", 0), ("cover", 1)]
    assert screen.send("propose", wish="undo")["type"] == "refused"


def test_a_late_or_second_click_does_nothing():
    screen = Screen(toy.files(f"have players {ASK}")).start(["Ann", "Bob"])
    screen.play(most=3)
    assert screen.showing == ("cover", 1)
    assert screen.send("hand_over", stage="pass_on", seat=0) is screen.send("hand_over", stage="cover", seat=0) is None
    assert screen.send("pace", value="slow")["type"] == "refused" and screen.showing == ("cover", 1)


def test_undo_reaches_back_only_to_when_the_screen_was_taken():
    screen = Screen(toy.files(f"repeat 2 times:\n  have players {ASK}")).start(["Ann", "Bob"])
    screen.play(most=2)
    assert screen.showing == ("pass_on", 0) and screen.status["may_undo"]
    screen.send("propose", wish="undo")
    assert screen.play(most=6)[-1] == ("cover", 0) and screen.showing == ("table", 0)
    assert not screen.status["may_undo"] and screen.send("propose", wish="undo")["type"] == "refused"


def test_the_save_leads_to_a_failure(cli, tmp_path):
    screen = Screen(toy.files("choose n from range(0, 1): set total to 1 / n")).start(["Ann", "random"])
    assert "Download the save" in screen.go_on()["text"]
    (tmp_path / "a.save.json").write_text(screen.send("save")["text"])
    ran = cli("replay a.save.json")
    assert ran.status == 1 and "zero" in ran.err


def test_the_designer_can_play_on_from_a_save(cli, tmp_path):
    screen = Screen(load("junking")).start(["Ann", "greedy"])
    screen.play(most=3)
    (tmp_path / "a.save.json").write_text(screen.send("save")["text"])
    ran = cli("play --resume a.save.json", "quit\n")
    assert ran.status == 0 and screen.view["question"]["prompt"] in ran.out


# What the browser keeps


def test_a_kept_game_goes_on_where_it_was():
    first, second = Screen(load("junking")).start(["Ann", "greedy"]), Screen(load("junking"))
    first.play(Random(1), most=8)
    first.send("stopping", value="always")
    second.send("resume", kept=first.kept)
    assert (second.view, second.status, second.kept) == (first.view, first.status, first.kept)
    assert second.status["may_undo"] and not second.introduction["outdated"]


def test_with_several_people_it_comes_back_covered():
    first, second = Screen(load("kuhn")).start(["Ann", "Bob"]), Screen(load("kuhn"))
    first.go_on()
    second.send("resume", kept=first.kept)
    assert second.seats_shown == ["cover"]


def test_the_frozen_sample_goes_on_with_its_own_cards_on_a_newer_page():
    screen = Screen(load("junking"))
    screen.send("resume", kept=FROZEN.read_text("utf-8"))
    assert screen.introduction["outdated"] and screen.introduction["description"]["name"] == "Kuhn"
    assert (screen.status["bots"], screen.status["stopping"], screen.status["may_undo"]) == (
        [None, "random"],
        "always",
        True,
    )
    screen.play()
    assert "newer version" in screen.send("propose", wish="rematch")["text"]


@pytest.mark.parametrize(
    ("right", "wrong", "complaint"),
    [
        ('{"format": 1', '{"format": 2', "newer version"),
        ('"clicked"', '"other"', "damaged"),
        ("{", "", "damaged"),
        ("Ann", "Anne", "edited or damaged"),
    ],
)
def test_what_cannot_be_opened_is_refused_and_left_as_it_is(right, wrong, complaint):
    screen = Screen(load("kuhn"))
    assert complaint in screen.send("resume", kept=FROZEN.read_text("utf-8").replace(right, wrong, 1))["text"]
    assert screen.kept is None
