from tests.support.toy import labels, pick, run, said, start


def test_slots_take_arithmetic_and_filters():
    main = 'gain 2 * 3 - count(hand) + 1 gold\nmove deck where it is gem and it.cost > 1 to row\nsay "{gold} {row}"'
    assert run(main) == ["7 2 x Ruby"]


def test_one_definition_serves_singular_and_plural():
    assert run("lose 1 level\nlose 2 levels", 'to lose (n: number) levels: say "{n}"') == ["1", "2"]


def test_any_phrase_that_can_be_defined_can_be_called():
    rules = """
        to run away: say "ran"
        to pay (n: number) for (c: card): say "{n} for {c}"
        to go to (p: player) and back: say "{p}"
        to give (p: player) (n: number) coins: say "{p} {n}"
    """
    main = "run away\npay 1 + 2 for top(deck)\nhave next(you) go to you and back\ngive you 2 coins"
    assert run(main, rules) == ["ran", "3 for Ruby", "Bob", "Ann 2"]


def test_a_word_beats_a_slot_and_the_nearer_type_wins():
    rules = """
        to check hand: say "word"
        to check (cs: cards): say "cards"
        to check (c: item): say "item"
        to check (c: gem): say "gem"
    """
    assert run('check hand\ncheck deck\ncheck card("Axe")\ncheck card("Ruby")', rules) == [
        "word",
        "cards",
        "item",
        "gem",
    ]


def test_a_package_shadows_a_built_in():
    assert run("shuffle deck", 'to shuffle (cs: cards): say "mine"') == ["mine"]


def test_a_result_survives_a_question_and_a_phase():
    rules = """
        to bid:
          phase turn:
            choose n from range(1, 3): stop with n * 10
          say "never"
        after turn ends:
          may "Cheer?": say "cheer"
    """
    assert run('bid as n\nsay "{n}"', rules, choices=["2", "Yes"]) == ["cheer", "20"]


def test_loops_and_branches_go_on_after_a_question():
    main = """
        let n = 0
        while n < 2:
          for p in opponents:
            if p.seat = 1: say "never"
            else if n = 0:
              have p may "Go?": add 1 to total
              else: say "{you} stays"
            else:
              repeat 2 times:
                choose k from [1, 2]: add k to total
          add 1 to n
        say "{total}"
    """
    assert run(main, choices=["No", "Yes", "1", "2", "2", "2"]) == ["Bob stays", "8"]


def test_have_goes_in_seat_order_from_the_current_player():
    assert run('set current to next(you)\nhave everyone say "{you}"') == ["Bob", "Cat", "Ann"]


def test_an_effect_runs_as_its_runner_with_its_card():
    cards = "- {name: Wand, type: item, play: 'say \"{you} waves {this}\"'}"
    assert run("for c in deck: have next(you) run c.play", cards=cards) == ["Bob waves Wand"]


def test_deal_refills_only_when_the_pile_runs_out():
    main = """
        move bottom(deck, 3) to discard
        deal 1 from deck to hand
        say "{count(discard)}"
        deal 9 from deck to hand as drawn
        say "{count(drawn)} {count(discard)}"
    """
    assert run(main) == ["3", "3 0"]


def test_weighted_picks_follow_their_weights():
    main = "repeat 2000 times:\n  pick from players by it.seat - 1 as p\n  add 1 to p.gold\nfinish with scores it.gold"
    never, third, rest = start(main).result.scores
    assert never == 0
    assert 600 < third < 735
    assert third + rest == 2000


def test_finish_with_scores_and_winners():
    assert start("finish with scores it.seat mod 2").result.winners == (0, 2)
    assert start("finish with winners opponents").result.scores == (0, 1, 1)
    result = start("finish with scores it.seat and winners you").result
    assert (result.scores, result.winners) == ((1, 2, 3), (0,))


def test_start_over_keeps_only_what_never_resets():
    main = """
        say "{total} {gold} {count(deck)} {count(players)}"
        add 1 to total
        gain 1 gold
        move deck to hand
        leave the game
        start over if total < 2
    """
    assert run(main) == ["0 0 4 3", "1 0 4 3"]


def test_a_choice_with_one_option_or_none_is_not_asked():
    main = """
        move deck where it is gem to row
        choose c from row: say "{c}"
        choose c from hand: say "never"
        else: say "none"
        choose 5 cs from row
        say "{cs}"
    """
    assert run(main) == ["Ruby", "none", "2 x Ruby"]


def test_amounts():
    state = start(
        'move deck to row\nchoose 1 to 2 cs from row: say "{cs}"\nchoose all cs from cs2: say "{cs}"',
        "define cs2 = [1, 2, 3]",
    )
    assert labels(state) == ["Axe", "Bow", "Ruby"]
    assert labels(pick(state, "Axe")) == ["Bow", "Ruby", "Done"]
    assert state.view(0)["question"]["picked"] == ["Axe"]
    assert said(pick(state, "Done", "3", "1")) == ["Axe", "3, 1 and 2"]


def test_cards_that_differ_do_not_merge():
    state = start('move deck where it is gem to row\nset top(row).charge to 1\nchoose c from row: say "{c.charge}"')
    assert labels(state) == ["Ruby", "Ruby (2)"]
    assert said(pick(state, "Ruby (2)")) == ["1"]


def test_hidden_cards_merge_by_back_and_chance_picks():
    main = 'move deck to next(you).hand\nchoose c from next(you).hand: move c to row\nsay "{row}"'
    cards = "- {name: Hex, type: curse}"
    assert labels(start(main, cards=cards)) == ["a card", "a Door card"]
    assert {said(pick(start(main, cards=cards, seed=seed), "a card"))[0] for seed in range(30)} == {
        "Axe",
        "Bow",
        "Ruby",
    }


def test_cards_that_were_looked_at_are_offered_by_face():
    assert labels(start("look at bottom(deck, 2)\nchoose c from deck")) == ["Axe", "Bow", "a card"]


def test_menus_guard_their_items_and_zones_and_faces_can_be_chosen():
    main = """
        choose one:
          "Rich" if gold > 0: say "never"
          "Take {gold + 2}": say "took"
          "Wait": say "never"
        choose z from [hand, row]: move top(deck) to z
        choose f from faces(item): say "{f} {count(row where it is f)}"
    """
    assert run(main, choices=["Take 2", "row", "Ruby"]) == ["took", "Ruby 1"]


ACTIONS = """
    window any_time
    window main asking "Go, {you}" passing "End" includes any_time
    action "Work" in main, twice per turn: gain 1 gold
    action "Poke {p}" in any_time for p in opponents if gold > 0, once per turn for [you, p]: say "{you} {p}"
"""


def test_an_offer_goes_round_until_all_have_passed_in_a_row():
    state = start("phase turn:\n  offer main to players", ACTIONS)
    asked = []
    for label in ["End", "Work", "End", "End", "Work", "End", "End", "End"]:
        asked.append(state.player)
        pick(state, label)
    assert asked == [0, 1, 1, 2, 0, 0, 1, 2]
    assert state.is_over


def test_limits_count_by_phase_and_key():
    state = start("repeat 2 times:\n  phase turn:\n    offer main to you", ACTIONS)
    assert state.prompt == "Go, Ann"
    assert labels(pick(state, "Work", "Work", "Poke Bob")) == ["Poke Cat", "End"]
    assert labels(pick(state, "End")) == ["Work", "Poke Bob", "Poke Cat", "End"]


def test_offer_one_and_until():
    state = start('phase turn:\n  offer one main to you\n  offer main to you until gold = 2\nsay "{gold}"', ACTIONS)
    assert labels(pick(state, "Work")) == ["Work", "Poke Bob", "Poke Cat"]
    assert said(pick(state, "Work")) == ["2"]


def test_a_cards_action_is_its_owners_and_can_name_another_zone():
    cards = """
        - name: Dart
          type: item
          copies: 2
          rules: |
            while in hand:
              action "Throw {this}" in main: move this to discard
    """
    state = start('have next(you):\n  take "Dart"\n  take "Dart"\noffer main to players', "window main", cards)
    assert (state.player, labels(state)) == (1, ["Throw Dart", "Pass"])
    assert state.options[0].id == "throw:Dart@hand.1"
    assert "Bob: Throw Dart" in map(str, pick(state, "Throw Dart").log(0))


def test_you_follows_the_current_player_where_the_game_starts():
    assert run('set current to next(you)\ngain 1 gold\nsay "{you} {everyone.gold}"') == ["Bob 0, 1 and 0"]
