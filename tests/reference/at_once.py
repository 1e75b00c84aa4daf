"""Choices that several players make at once.

Each player tries their block on a table of their own, for as long as it only asks them things. Their answers are kept,
and those tables are thrown away. Then the block runs for each on the real table, where a question takes the answer that
was given to it, if that is still on offer.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from tests.reference.options import Option, Question, cards_of
from tests.reference.table import default


class Together(NamedTuple):
    """Is yielded in place of a `Question`. It is answered with one of the seats and an option of that seat's."""

    questions: dict[int, Question]


class Answer(NamedTuple):
    question: Question
    option: Option


@dataclass(eq=False)
class Block:
    """An `at once` that is under way."""

    is_a_trial: bool
    unused: dict[int, list[Answer]] = field(default_factory=dict)  # by seat
    seat: int | None = None  # whose block is running


def gather(table, trials):
    """Gives each seat's answers. `trials` has, by seat, a copy of the table and the steps of its block on that."""
    answers = {seat: [] for seat in trials}

    def next_question(seat, option):
        copy, steps = trials[seat]
        question = _step(steps, option)
        is_at_once = isinstance(question, Question) and question.seat == seat and _outcome(copy) == _outcome(table)
        return question if is_at_once else None

    questions = {seat: next_question(seat, None) for seat in trials}
    while questions := {seat: question for seat, question in questions.items() if question}:
        seat, option = yield Together(questions)
        answers[seat].append(Answer(questions[seat], option))
        questions[seat] = next_question(seat, option)
    return answers


def _step(steps, option):
    try:
        return steps.send(option)
    except StopIteration:
        return None


def _outcome(table):
    """All that counts as something having happened. To take an action, or to use up its limit, does not."""
    changed = {key: value for key, value in table.variables.items() if value != default(key[0])}
    return table.deeds, table.draws, table.rules_made, table.left, changed


def holds_back_watchers(table):
    return any(block.is_a_trial or any(block.unused.values()) for block in table.at_once)


def is_a_trial(table):
    return any(block.is_a_trial for block in table.at_once)


def option_already_chosen(table, question):
    """Uses up the player's next answer. It gives None if they must be asked, or asked again.

    An answer that no longer fits takes the later ones with it, since those may have rested on it.
    """
    block = table.at_once[-1] if table.at_once else None
    unused = block.unused.get(block.seat) if block and block.seat == question.seat else None
    if not unused:
        return None
    answer, option = unused.pop(0), None
    if answer.question.statement is question.statement:
        option = _same_thing(question, answer.option) or _twin(table, question, answer)
    if option is None:
        unused.clear()
    return option


def _same_thing(question, chosen):
    """The very card, wherever it lies by now, or the very action, player or number."""
    same = [each for each in question.options if (each.kind, each.answers) == (chosen.kind, chosen.answers)]
    return next((each for each in same if each.look == chosen.look), same[0] if same else None)


def _twin(table, question, answer):
    """An option that looks as the chosen one did. In an ordered zone no card is the twin of another."""
    chosen = answer.option
    if chosen.kind not in ("card", "action"):
        return None

    def alike(options):
        return [each for each in options if (each.kind, each.look) == (chosen.kind, chosen.look)]

    # Of "Ruby" and "Ruby (2)", it is the one with the same number.
    number = [each is chosen for each in alike(answer.question.options)].index(True)
    for twin in alike(question.options)[number : number + 1]:
        pairs = zip(cards_of(chosen.answers[0]), cards_of(twin.answers[0]), strict=True)
        if not any(was != now and table.position(now) for was, now in pairs):
            return twin
    return None
