"""The corrections that change how a package is read or played.

A save opens by replay, so a correction could turn it into another game. Each game therefore runs under a revision: a
new game under the newest, and a saved one under the revision that it began with. A stage that has been corrected asks
the revision for that correction by name, and keeps the old behaviour for when the answer is no.

All the corrections between two releases make one revision. docs/upgrading.md lists them for authors.
"""

from typing import NamedTuple


class Revision(NamedTuple):
    """Each correction is False unless a revision turns it on."""

    number: int

    # Revision 2

    # A rule that stays in force when its card, or the card's host, moves keeps its age and its latch.
    rules_outlast_moves: bool = False
    # A rule whose card changes hands is the same rule: it keeps its turn in an event, and replaces that event once.
    rules_outlast_owners: bool = False
    # An `after` rule that the event itself took away fires in its place by age, and not ahead of the others.
    after_rules_go_by_age: bool = False
    # An `as soon as` with no owner, whose condition reads `you`, watches each player and has a latch for each.
    watchers_latch_by_player: bool = False
    # A lasting rule ends with the very phase that it was made in, and not with an inner one of the same name.
    lasting_rules_keep_their_phase: bool = False
    # A phase within another of the same name counts the uses of limits for itself, and leaves the outer counts alone.
    limits_keep_their_phase: bool = False
    # A rule that waits for a phase of a player who has left ends when anyone next opens that phase.
    leavers_wait_for_nothing: bool = False
    # `per game` and `resets: never` pay no heed to a phase that is called `game` or `never`.
    game_and_never_are_no_phases: bool = False
    # Reading through `nothing`, `nobody` or a card of another type gives an empty value, whatever the rules modify.
    nothing_reads_as_empty: bool = False
    # Copies of a card stay apart as options while anything singles one of them out.
    singled_out_cards_stay_apart: bool = False
    # A card's action, or a lasting one, is gathered once however many of an offer's windows it is in.
    actions_are_gathered_once: bool = False
    # Adding and subtracting stop at the limit on numbers, as multiplying does.
    sums_are_bounded: bool = False
    # Work and memory that cost no steps have limits of their own.
    work_is_bounded: bool = False
    # A list that starts as `[]` has its kind from the start, and not only below the line that first adds to it.
    empty_lists_learn_early: bool = False
    # A written list with both zones and cards in it is one list of all those cards.
    written_lists_are_flat: bool = False
    # An `instead of` rule gives a result of the kind that its event gives, or else fails.
    replacements_fit_their_events: bool = False
    # In an expansion, its own phrases win over the game's, and its actions get the plain ids.
    expansions_come_first: bool = False
    # A row of a sheet that starts with a colour such as `#DD9900` is a card, and not a remark.
    colours_are_no_remarks: bool = False
    # A column headed `# of copies` or the like gives `copies`, and is not a remark.
    count_headers_are_no_remarks: bool = False
    # A card's key whose value in YAML is `null` or `~` is not given, and does not hold that word.
    null_is_empty: bool = False
    # With `ask_always`, a player who has nothing to pick or to do is asked too.
    empty_choices_are_asked: bool = False
    # Hidden cards' options show neither which has used a limit nor the order that they lie in.
    hidden_options_tell_nothing: bool = False
    # A line of the log ends wherever a hidden rule could have asked something, whether or not one did.
    lines_end_alike: bool = False


FIRST = Revision(1)
CORRECTIONS = Revision._fields[1:]
NEWEST = Revision(2, **dict.fromkeys(CORRECTIONS, True))
BY_NUMBER = {revision.number: revision for revision in (FIRST, NEWEST)}
