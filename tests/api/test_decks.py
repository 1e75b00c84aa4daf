"""Deck lists: reading them, holding them to the limits, saving them and keeping them secret."""

import json
from collections import Counter

import pytest

import junk_rules as jr
from tests.support import stack_toy, toy
from tests.support.stack_toy import NAMES, truth, zone

DEAL = "have players:\n  shuffle library\n  deal 2 from library to hand\n"
RED, GREEN = "3 Bolt\n1 King", "2 Bear\n2 Forest"


def game(main="wait", **decks):
    return jr.load(stack_toy.files(main, **decks))


def brought(deck, loaded=None):
    return Counter(truth((loaded or game()).start(decks=[deck, GREEN]), "library", 0))


@pytest.mark.parametrize(
    "deck",
    [
        "3 Bolt\n1 King",
        "3x Bolt\r\n1X king\r\n",
        "Bolt x3\nKing",
        "Bolt ×3\n1 x King",
        "\ufeffMy fine list\n\nCreatures (1)\n- King\nSpells:\n2 Bolt  # cheap\n// more\n1 Bolt (M10) 146\n0 Bear",
        "Bolt 3\nKing: 1",
        "# format: 1\n// Format: Modern\n// Format: 2 Headed\n3 Bolt\n1 King",
        "Burn spells (3)\nBolt (x2)\nBolt (1)\nKing (M10)",
        "Deck\n3,Bolt\nKing;1",
        "[Library]\nBolt\t3\n1\tKing",
        {"Bolt": 3, "king": 1, "Bear": 0},
    ],
)
def test_a_list_is_read_as_players_keep_it(deck):
    assert brought(deck) == {"Bolt": 3, "King": 1}


def test_names_may_hold_numbers_and_hashes():
    assert brought("10 of Cups\n2 10 of Cups\nUnit #7 # one of these") == {"10 of Cups": 3, "Unit #7": 1}


def test_a_cards_own_copies_is_its_limit():
    assert brought("12 Forest") == {"Forest": 12}


@pytest.mark.parametrize(
    ("deck", "line", "words"),
    [
        ("3 Bolt\n1 Kong", 2, "Did you mean `King`?"),
        ("Beer\n3 Bolt\n1 King", 1, "There is no card called `Beer`"),
        ("3 Bolt\n1 Bear\n2 Bolt", 3, "at most 3 of Bolt, and this makes 5"),
        ("4 Forest\nBlot (2)", 2, "Did you mean `Bolt`?"),
        ("Dragon x2\n4 Forest", 1, "There is no card called `Dragon`"),
        ("3 Bolt\n2 King", 2, "Take out 1."),
        ("3 Bolt\n1 Soldier", 2, "`copies: 0`"),
        ("3 Bolt\n1 Crown", 2, "it starts in `box`"),
        ("1 Bear\n2 Bolt", 2, "needs at least 4"),
        ("12 Forest\n1 Bear", 2, "takes at most 12"),
        ("4 Forest\nSideboard\n1 Bear", 2, "has no `sideboard`"),
        ("4 Forest\n-1 Bear", 2, "There is no card called"),
        ("# Burn\r\n# format: 2\r\n3 Bolt\r\n1 King", 2, "is in format 2, and this release reads up to 1"),
        ("", 1, "needs at least 4"),
        ("rde", 1, "There is no deck called `rde`"),
        ({"Forest": 4, "Blot": 1}, 2, "Did you mean `Bolt`?"),
    ],
)
def test_a_faulty_list_gives_its_line_and_a_hint(deck, line, words):
    with pytest.raises(jr.UsageError) as caught:
        game().start(decks=[GREEN, deck])
    assert str(caught.value).startswith(f"deck 2:{line}:")
    assert words in str(caught.value)


@pytest.mark.parametrize("decks", [RED, [RED], [RED, 4], [RED, {"Bolt": "4"}], [RED, {"Bolt": -1}], {RED, GREEN}])
def test_decks_of_the_wrong_shape_are_refused(decks):
    with pytest.raises(jr.UsageError):
        game().start(2, decks=decks)


def test_a_game_with_no_brought_zone_takes_no_decks_and_passes_over_their_folder():
    plain = jr.load(toy.files() | {"decks/notes.txt": "nothing of use"})
    assert plain.decks == ()
    with pytest.raises(jr.UsageError, match="no deck lists"):
        plain.start(decks=[RED, GREEN])


def test_a_packages_lists_go_by_name_and_are_the_default(tmp_path):
    loaded = game(red=RED, green=GREEN)
    assert loaded.decks == ("green", "red")
    assert brought("Red", loaded) == {"Bolt": 3, "King": 1}
    assert [set(truth(loaded.start(3), "library", seat)) for seat in range(3)] == [
        {"Bear", "Forest"},
        {"Bolt", "King"},
        {"Bear", "Forest"},
    ]
    (tmp_path / "mine.txt").write_text(RED, "utf-16")
    assert brought(tmp_path / "mine.txt") == {"Bolt": 3, "King": 1}


def test_with_no_lists_each_seat_gets_a_random_legal_one():
    decks = [Counter(truth(game().start(seed=seed), "library", 0)) for seed in range(20)]
    assert all(brought(deck) == deck for deck in decks)
    assert len({tuple(deck.items()) for deck in decks}) > 10


def test_a_packages_faulty_list_is_a_diagnostic_unless_an_expansion_made_it_so():
    found = [each for each in jr.validate(stack_toy.files(red="3 Bolt\n2 King")) if each.severity == "error"]
    assert [(each.path, each.line, each.code) for each in found] == [("decks/red.txt", 2, "illegal-deck")]
    banned = jr.load(stack_toy.files("wait", red=RED, green=GREEN), [{"remove": ["King"]}])
    assert banned.decks == ("green",)
    with pytest.raises(jr.UsageError, match=r"decks/red\.txt:2"):
        banned.start(decks=["red", "green"])


def test_a_heading_sends_cards_to_another_brought_zone():
    files = stack_toy.files("wait")
    files["game.yaml"] = files["game.yaml"].replace("  hand:", "  sideboard: {per: player, brought: {min: 0}}\n  hand:")
    state = jr.load(files).start(decks=["4 Forest\nSideboard\n2 Bear", GREEN])
    assert truth(state, "sideboard", 0) == ["Bear", "Bear"]


def test_matches_share_one_program_and_hold_only_their_own_cards():
    loaded = game()
    one, other = loaded.start(decks=[RED, GREEN]), loaded.start(decks=[GREEN, "12 Forest"])
    assert one._machine.program is other._machine.program
    assert [sum(map(len, state._machine.zones)) for state in (one, other)] == [9, 17]


def test_a_save_holds_the_lists():
    state = game(DEAL + "wait", red=RED).start(NAMES, decks=["red", GREEN])
    assert json.loads(state.dumps())["decks"] == [
        {"name": "red", "cards": [["library", "Bolt", 3], ["library", "King", 1]]},
        {"name": "", "cards": [["library", "Bear", 2], ["library", "Forest", 2]]},
    ]
    assert jr.loads(state.dumps()).view(1) == state.view(1)


def test_a_scenario_has_the_cards_that_it_places_and_the_decks_that_it_names():
    scenarios = """
    defaults: {players: [Ann, Bob], run: stop}
    scenarios:
      - name: Placed
        place: {Ann.hand: [2 x King], Bob.field: [Soldier, Bear]}
        expect:
          - not Ann.library and count(Ann.hand) = 2
          - top(Bob.field).created and bottom(Bob.field).brought_by is Bob
      - name: Named
        decks: [red, "4 Forest"]
        place: {Ann.hand: [Bolt]}
        expect: ["count(Ann.library) = 3", "count(Bob.library) = 4"]
    """
    files = stack_toy.files('create "Soldier" in field', red=RED) | {"scenarios/a.yaml": toy.dedent(scenarios)}
    assert [result.failure for result in jr.run_scenarios(files)] == ["", ""]


# Secrecy


def all_of(state, seat):
    return Counter(truth(state, "library", seat) + truth(state, "hand", seat) + truth(state, "field", seat))


@pytest.mark.parametrize("lists", [{}, {"red": RED, "green": GREEN}])
@pytest.mark.parametrize("seat", [0, None])
def test_views_logs_and_samples_tell_nothing_of_anothers_list(lists, seat):
    def seen(deck):
        state = game(DEAL + "wait", **lists).start(NAMES, 3, decks=[GREEN, deck])
        samples = [state.sample(seat, seed) for seed in range(10)]
        hidden = [(truth(each, "hand", 1), truth(each, "library", 1)) for each in samples]
        return state.view(seat)["zones"], state.log(seat), hidden, truth(samples[0].sample(0, 1), "hand", 1)

    assert seen(RED) == seen(GREEN) == seen("3 Wolf\n1 Forest")


def test_a_seat_knows_its_own_list():
    state = game(DEAL + "wait").start(decks=[RED, GREEN])
    assert all(all_of(state.sample(0, seed), 0) == {"Bolt": 3, "King": 1} for seed in range(20))


def test_samples_draw_from_the_packages_lists_that_fit_what_was_seen():
    main = DEAL + 'wait\nreveal top(copies("King"))\nshuffle next(you).library\nwait'
    state = game(main, red=RED, green=GREEN, long="9 Forest\n1 King").start(decks=[GREEN, "3 Wolf\n1 King"])
    guesses = Counter(tuple(sorted(all_of(state.sample(0, seed), 1))) for seed in range(200))
    assert guesses.keys() == {("Bolt", "King"), ("Bear", "Forest")}
    assert min(guesses.values()) > 70
    toy.pick(state, "No")
    assert all(all_of(state.sample(0, seed), 1) == {"Bolt": 3, "King": 1} for seed in range(20))


def test_with_no_list_that_fits_samples_draw_legal_cards():
    state = game(DEAL + "wait", red=RED).start(decks=[GREEN, "12 Forest"])
    guesses = [all_of(state.sample(0, seed), 1) for seed in range(50)]
    assert all(brought(guess) == guess for guess in guesses)
    assert sum(guesses, Counter()).keys() == {"Bear", "Wolf", "King", "Bolt", "Forest", "10 of Cups", "Unit #7"}


def test_to_see_a_face_twice_does_not_tell_whether_there_are_two():
    main = 'have next(you):\n  repeat 6 times:\n    shuffle library\n    reveal top(library where it is "Bolt")\n'
    loaded = game(main + "  shuffle library\nwait")

    def guesses(deck):
        state = loaded.start(2, 1, decks=[GREEN, deck])
        return [truth(state.sample(0, seed), "library", 1) for seed in range(30)]

    assert guesses(RED) == guesses("1 Bolt\n3 Bear")
    assert min(guess.count("Bolt") for guess in guesses(RED)) == 1


def test_guesses_keep_to_hints():
    main = DEAL + "reveal whether it is creature for next(you).hand\nreveal whether it is spell for next(you).library"
    state = game(main + "\nwait").start(decks=[GREEN, "12 Forest"])
    assert not any(all_of(state.sample(0, seed), 1).keys() & {"Bear", "Wolf", "King"} for seed in range(30))


def test_what_is_created_out_of_sight_is_known_only_if_the_rules_name_it():
    main = 'have next(you):\n  create "Soldier" in hand\n  choose f from faces(creature): create f in hand\nwait'
    states = [toy.pick(stack_toy.start(main), name) for name in ("Bear", "King")]
    for state in states:
        assert [each["name"] for each in zone(state, 0, "hand", 1)["cards"]] == ["Soldier"]
    bears, kings = ([truth(state.sample(0, seed), "hand", 1) for seed in range(10)] for state in states)
    assert bears == kings
    assert states[0].log(0) == states[1].log(0)
