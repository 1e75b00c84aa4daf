"""What the survey of secrets finds. Statements are known by their spans."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...base.diagnostics import Span
from ...model import statements as stmt
from ...model.expressions import Template
from ...model.symbols import Local
from ..listeners import Hook

_MEANT = "If it is meant to tell, as a total may be, add `# allow: shows-hidden`."

# What has put the value of a name in everyone's log.
LoggedBy = Literal["roll", "action"]


class Leak(NamedTuple):
    """A warning."""

    at: Span
    code: str
    message: str
    hint: str


@dataclass
class Secrecy:
    leaks: dict[tuple[Span, str], Leak] = field(default_factory=dict)
    has_secret_blocks: bool = False
    run_secretly: set[stmt.Rule] = field(default_factory=set)

    # For `waiting_for`
    veiled: set[Span] = field(default_factory=set)  # statements that may ask, and whose running may depend on a secret
    may_be_forced: set[Span] = field(default_factory=set)  # questions for which a secret may settle that
    secret_labels: set[Template] = field(default_factory=set)  # of actions and menu items that a secret may allow

    # For logs: where a line must end, since a question that depends on a secret may follow
    line_ends: set[Span] = field(default_factory=set)
    veiled_hooks: set[Hook] = field(default_factory=set)

    # For samples
    # By the name of a choice's or a pick's result: the statements that may ask someone before anything has read it.
    held_unread: dict[Local, set[Span]] = field(default_factory=dict)
    always_face_up: dict[Local, bool] = field(default_factory=dict)  # by each name that holds cards

    def follows_face(self, name: Local) -> bool:
        """Whether everyone knew the faces of its cards when it was made."""
        return self.always_face_up.get(name, False)

    def warn(self, at: Span, code: str, message: str, hint: str) -> None:
        self.leaks.setdefault((at, code), Leak(at, code, message, hint))

    def shows_value(self, at: Span) -> None:
        message = f"This shows `{_brief(at)}`, which comes from hidden cards."
        self.warn(at, "shows-hidden", message, f"Reveal the cards first, or leave it out. {_MEANT}")

    def shows_variable(self, at: Span) -> None:
        message = f"This shows `{_brief(at)}`, which comes from a secret variable."
        self.warn(
            at, "shows-hidden", message, f"`reveal` the variable first, or `tell` only those who may know. {_MEANT}"
        )

    def shows_in_variable(self, at: Span, name: str) -> None:
        message = f"Everyone sees `{name}`, and this makes it depend on a secret."
        hint = "Give the variable a `seen_by`, or `reveal` the secret first. `shown: no` hides nothing from a program."
        self.warn(at, "shows-hidden", message, hint)

    def shows_branch(self, at: Span) -> None:
        message = f"Everyone's log tells of `{_brief(at)}`, and whether that happens depends on a secret."
        hint = "`reveal` the secret first. To keep it, write `tell` for `say`, or put the rest under `secretly:`."
        self.warn(at, "shows-hidden", message, hint)

    def shows_by_a_phrase(self, at: Span) -> None:
        message = (
            f"`{_brief(at)}` writes in everyone's log before it does anything on the table, "
            "and whether it runs depends on a secret."
        )
        hint = (
            "In that phrase, put the `say` or the like after what everyone sees happen. Or `reveal` the secret first."
        )
        self.warn(at, "shows-hidden", message, hint)

    def shows_lasting_rule(self, at: Span) -> None:
        message = (
            "A lasting rule is on the table, where anyone can work out what it does, and this one depends on a secret."
        )
        self.warn(at, "shows-hidden", message, "`reveal` the secret first, or keep it in a secret variable.")

    def shows_what_is_kept(self, at: Span, logged_by: LoggedBy) -> None:
        if logged_by == "roll":
            message = "Everyone's log has the roll that this keeps in a secret variable."
            hint = "Put the `roll` under `secretly:`."
        else:
            message = "Everyone's log has the action's label, and so the value that this keeps in a secret variable."
            hint = "Leave it out of the label, and `choose` it inside the action."
        self.warn(at, "shows-hidden", message, hint)

    def shows_prevention(self, at: Span, phrase: str) -> None:
        message = f"`{phrase}` writes in everyone's log, and whether this keeps it from happening depends on a secret."
        self.warn(at, "shows-hidden", message, f"`reveal` the secret first. {_MEANT}")

    def shows_limit(self, at: Span) -> None:
        message = "This can be used up secretly, and another player's options would then show for what."
        self.warn(at, "offers-hidden", message, "Count it for each player too, as in `for [you, p]`.")

    def offers_hidden(self, at: Span) -> None:
        message = f"The options depend on `{_brief(at)}`, which the player who is asked cannot know."
        self.warn(at, "offers-hidden", message, "Have them `look at` the cards first, or `reveal` the secret.")

    def holds_secret(self, name: Local, during: Span) -> None:
        message = f"`{name.name}` comes from a secret, and is kept while another player is asked ({during.place})."
        hint = "A bot's samples would have its true value. Work it out later, or keep it in a secret variable."
        self.warn(name.at, "holds-secret", message, hint)

    def unseen_branch(self, at: Span) -> None:
        message = "This asks a player under a branch that they could not see, and a bot's samples would show which."
        hint = "Keep what decides it in a secret variable, and ask after the branch. Or `say` or `reveal` it first."
        self.warn(at, "unseen-branch", message, hint)

    def asks_of_what_is_unseen(self, at: Span, name: Local) -> None:
        message = f"Whether this player is asked depends on `{name.name}`, which may still be hidden from them."
        hint = f"Leave out what tests `{name.name}`, such as a type in the trigger, or wait until it has been shown."
        self.warn(at, "unseen-branch", message, hint)

    def unshuffled_pick(self, at: Span) -> None:
        message = f"Everyone can tell which card `{_brief(at)}` is, since it comes from a pile that is never shuffled."
        self.warn(at, "unshuffled-pick", message, "`shuffle` that pile first.")


def _brief(at: Span) -> str:
    return " ".join(at.text.partition("\n")[0].rstrip(": ").split())
