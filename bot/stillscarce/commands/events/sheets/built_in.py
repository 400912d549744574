"""The built-in sheet: forty-five minutes, in every language."""

from functools import cache

from stillscarce.commands.events.sheets import prose
from stillscarce.commands.events.sheets.prose import ProseLine
from stillscarce.commands.events.sheets.text import tidy
from stillscarce.i18n import negotiation
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Block, headed
from stillscarce.store.event_records import Cue, CueKind

# Each vote comes before any card that would give its answer away.
_SHEET = """
    welcome | /explain tokens | /explain story | taste | /explain coding
    first-vote | /guess /check 60 | /reveal | /guess /check 1h | /reveal | /check all
    /explain amdahl | world | /explain science | /check 1d science each | /explain rehearsal
    streams | /streams 10000 coding | own-work | /poll waiting | /reveal
    /explain judgment | /explain limits | closing
"""
CUES = tuple(
    Cue(CueKind.COMMAND, text) if text[0] == "/" else Cue(CueKind.MESSAGE, f"sheet-{text}")
    for text in map(str.strip, _SHEET.strip().replace("\n", "|").split("|"))
)


def point(words: Words, message_id: str) -> Block:
    """A built-in talking point: its title and its text."""
    return headed(words.text(f"{message_id}-title"), words.text(message_id))


def note(words: Words, message_id: str) -> str:
    """The speaker's note for a built-in talking point."""
    return words.plain(f"{message_id}-note")


def as_prose(message_id: str) -> str:
    """A talking point as a host would write it, so that a saved sheet can be changed."""
    lines = [
        (line, language)
        for language in negotiation.languages()
        for line in point(words_for(language), message_id)
    ]
    headings = [ProseLine(line.text, prose.HEADING, only=tag) for line, tag in lines[::2]]
    return prose.stored([*headings, *(ProseLine(line.text, only=tag) for line, tag in lines[1::2])])


def point_that_says(markdown: str) -> Cue | None:
    """The built-in talking point that this prose is an unchanged export of, if any."""
    return _by_prose().get(markdown)


@cache
def _by_prose() -> dict[str, Cue]:
    points = (cue for cue in CUES if cue.kind is CueKind.MESSAGE)
    return {"\n".join(map(tidy, as_prose(cue.text).splitlines())): cue for cue in points}
