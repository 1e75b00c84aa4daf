"""What has been worked out from a state's history so far, so that the next call need not start again.

Each part is taken out while it is brought up to date, so that an interruption cannot leave one half done.
"""

from ..engine.machine import Machine
from ..seats.kept_logs import KeptLog
from ..seats.logs import LogEntry
from ..seats.options import Options
from ..seats.reading import KnowledgeReaders
from .history import Stretch
from .samples import Sampler
from .saves import Choice, Transcript


class WorkedOut:
    def __init__(self) -> None:
        self.knowledge = KnowledgeReaders()
        self.samplers: dict[int, Sampler] = {}  # by seat
        self._logs: dict[int, KeptLog] = {}
        self._transcript: Transcript | None = None

    def log(self, machine: Machine, names: tuple[str, ...], seat: int, since: int) -> list[LogEntry]:
        log = self._logs.pop(seat, None) or KeptLog(machine.program, names, seat)
        entries = log.entries(machine, since)
        self._logs[seat] = log
        return entries

    def choices(self, history: Stretch, options: Options) -> list[Choice]:
        """All of them, as a save has them."""
        whole = history.whole()
        transcript, self._transcript = self._transcript or Transcript(whole.before), None
        choices = transcript.catch_up(whole.keys, options)
        self._transcript = transcript
        return choices

    def go_back(self, history: Stretch, machine: Machine) -> None:
        """After an undo, which has left this history and this machine."""
        self.knowledge.go_back(machine.recorded)
        for log in self._logs.values():
            log.go_back(machine.recorded)
        if self._transcript:
            self._transcript.go_back(history.length, machine)
        self.samplers = {}
