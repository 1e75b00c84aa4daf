from tests.support.toy import card, labels, pick, run, said, start


def test_before_changes_arguments_and_after_sees_them():
    rules = 'before you gain (n) gold: add 1 to n\nafter players gain (n) gold: say "{they} {n} {gold}"'
    assert run("gain 1 gold", rules) == ["Ann 2 2"]


def test_rules_run_game_first_then_by_seat_from_the_current_player():
    main = 'have everyone put "Bell" in play\nset current to next(you)\ngain 1 gold'
    cards = card("Bell", 'after players gain (n) gold: say "{you}"', 3)
    assert run(main, 'after players gain (n) gold: say "game"', cards) == ["game", "Bob", "Cat", "Ann"]


def test_subjects_and_patterns():
    rules = """after you use (c: gem): say "my gem"
after opponents use (c): say "their {c}"
after players use "Axe": say "axe"
after you use this: say "me\""""
    main = 'put "Ear" in play\nuse card("Ruby")\nhave next(you) use card("Axe")\nuse top(table)'
    assert run(main, "to use (c: card): stop", card("Ear", rules)) == ["my gem", "their Axe", "axe", "me"]


def test_a_replaced_event_has_no_after_rules_and_can_give_a_result():
    rules = """
        instead of you roll (sides): stop with sides + 1
        instead of you gain (n) gold if n > 5: say "too much"
        after you gain (n) gold: say "gained {n}"
    """
    assert run("roll 6 as die\ngain die gold\ngain 1 gold", rules) == ["too much", "gained 1"]


def test_cancel_from_an_action_in_a_response_window():
    rules = """
        window gaining(n: number)
        before players gain (n) gold:
          offer gaining(n) to opponents
          say "nobody minds"
        after players gain (n) gold: say "gained"
        action "Veto {n}" in gaining(n): cancel
    """
    main = 'gain 1 gold\ngain 2 gold\ncancel\nsay "{gold}"'
    assert run(main, rules, choices=["Pass", "Veto 1", "Pass", "Pass"]) == ["nobody minds", "gained", "2"]


def test_built_in_moves_are_events():
    assert run(
        "move top(deck) to row\nmove top(deck) to hand", 'after players move (cs) to (z) if z = row: say "{cs}"'
    ) == ["Ruby"]


def test_as_soon_as_fires_when_its_condition_becomes_true():
    cards = card("Scout", 'as soon as count(table) >= 2: say "scout"')
    main = """
        for f in faces(item) where it is not gem:
          phase turn:
            put f in play
            say "{f}"
        phase turn:
          put "Ruby" in play
    """
    assert run(main, cards=cards) == ["Axe", "Bow", "Scout", "scout"]


def test_as_soon_as_is_checked_before_a_choice_and_fires_again_after_being_false():
    main = 'repeat 2 times:\n  gain 1 gold\n  choose n from [gold]: say "{n}"\n  set gold to 0\n  choose n from [0]'
    assert run(main, "as soon as gold = 1: gain 4 gold") == ["5", "5"]


def test_end_leaves_phases_innermost_first_and_resets_after_their_rules():
    rules = """
        after combat ends: say "combat {skill}"
        after turn ends: say "turn {skill}"
        after turn begins: set skill to 3
        to flee:
          may "Flee?": end turn
          say "never"
    """
    main = 'end turn\nphase turn:\n  phase combat:\n    flee\n  say "never"\nsay "after {skill} {during(turn)}"'
    assert run(main, rules, choices=["Yes"]) == ["combat 3", "turn 3", "after 0 no"]


def test_pending_after_rules_still_run_when_one_ends_the_phase():
    rules = """
        after you gain (n) gold:
          may "End?": end turn
        after you gain (n) gold:
          may "Second?": say "second"
    """
    assert run('phase turn:\n  gain 1 gold\n  say "never"\nsay "done"', rules, choices=["Yes", "Yes"]) == [
        "second",
        "done",
    ]


def test_lasting_rules_stack_keep_their_names_and_end_with_the_phase():
    rules = """
        define (p: player).power = 0
        to boost (n: number):
          until turn ends:
            modify you.power by n
            after turn ends: say "fades {n}"
          add 100 to n
    """
    main = 'boost 1\nphase turn:\n  boost 2\n  boost 2\n  say "{everyone.power}"\nsay "{power}"'
    assert run(main, rules) == ["5, 0 and 0", "fades 1", "fades 2", "fades 2", "0"]


def test_a_lasting_rule_made_as_a_phase_ends_lasts_through_the_next():
    rules = "define power = 0\nafter turn ends, once per game:\n  until turn ends: modify power by 1"
    assert run('repeat 3 times:\n  phase turn:\n    say "{power}"', rules) == ["0", "1", "0"]


def test_lasting_actions():
    main = """
        phase turn:
          repeat 2 times:
            until turn ends:
              action "Jump" in main, once per turn: say "jump"
          offer main to players
    """
    state = start(main, "window main")
    assert labels(state) == ["Jump", "Pass"]
    assert said(pick(state, "Jump", "Jump")) == ["jump", "jump"]
    assert state.is_over


def test_a_rule_can_last_until_a_phase_of_yours_begins():
    main = """
        until your turn begins: modify (p: player).power by 1
        until your turn ends: modify (p: player).power by 10
        for p in opponents + you + you:
          have p:
            phase turn: say "{power}"
    """
    assert run(main, "define (p: player).power = 0") == ["11", "11", "10", "0"]


def test_a_means_one_and_in_an_event_any_number():
    assert run("gain a gold\ngain 0 gold\ngain 2 gold", 'after you gain a gold: say "{gold}"') == ["1", "3"]
