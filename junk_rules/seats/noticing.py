"""Which records of the journal a seat is aware of at all."""

from ..engine import journal
from ..engine.layout import Layout
from ..engine.sight import was_shown

_UNNOTICED = frozenset([journal.Paused, journal.Ran, journal.Caused, journal.Veiled, journal.Pointed])


def notices(layout: Layout, seat: int, record: journal.Record, is_secret: bool) -> bool:
    """`is_secret` is whether it was made under `secretly:`."""
    if type(record) is journal.VariableSet:
        return record.slot not in layout.secret_slots or was_shown(layout.secret_slots[record.slot], seat)
    if type(record) is journal.Said:
        return record.audience is None or seat in record.audience
    if is_secret:
        match record:
            case journal.Shown() | journal.VariableShown():
                return record.audience is None or seat in record.audience
            case journal.Rolled():
                return record.seat == seat
            case journal.Acted():
                return record.move.seat == seat
            case journal.PhaseBegan():
                return False
    return type(record) not in _UNNOTICED
