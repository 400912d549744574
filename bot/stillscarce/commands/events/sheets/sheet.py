"""A run sheet as it is being checked: its cues so far, and what is wrong with it."""

from dataclasses import dataclass, field

from stillscarce.commands.events.sheets.commands import Read, command_of
from stillscarce.commands.events.sheets.lead_ins import command_within
from stillscarce.commands.events.votes import asking
from stillscarce.store.event_records import Cue
from stillscarce_core.reader.outcomes import Assumption
from stillscarce_core.refusal import Code, Refusal

MOST_CARDS = 100


@dataclass
class Sheet:
    """A run sheet's title and cues, with its faults by line number and what was assumed."""

    title: str = ""
    cues: list[Cue] = field(default_factory=list)
    errors: list[tuple[int, Refusal]] = field(default_factory=list)
    assumptions: list[Assumption] = field(default_factory=list)
    # The lines of prose that have a command in them, which its author may have meant to run.
    unrun: list[int] = field(default_factory=list)
    _open_votes: int = 0

    def add(self, read: Read) -> None:
        """Add a cue. A reveal with no open vote before it is refused."""
        name = command_of(read.cue)
        if name == "reveal" and not self._open_votes:
            raise Refusal(Code.NO_VOTE, detail="sheet")
        self._open_votes += (name in asking.COMMAND_NAMES) - (name == "reveal")
        self.cues.append(read.cue)
        self.assumptions += read.assumptions

    def fault(self, number: int, text: str, refusal: Refusal) -> None:
        """Record a line's fault. A faulty vote counts as open, so its reveal is not blamed too."""
        self.errors.append((number, refusal))
        self._open_votes += command_within(text) in asking.COMMAND_NAMES
