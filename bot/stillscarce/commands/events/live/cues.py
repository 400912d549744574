"""A cue as a card, and what the sheet's cues have to do with one another."""

from collections.abc import Mapping, Sequence

from stillscarce.commands.declaration import Command, cards
from stillscarce.commands.events.saved import example
from stillscarce.commands.events.sheets import built_in, prose
from stillscarce.commands.events.sheets.commands import command_of
from stillscarce.commands.events.sheets.inline import with_links
from stillscarce.commands.events.votes import asking
from stillscarce.i18n.preferences import Languages
from stillscarce.reply import Card, Reply, block
from stillscarce.store.event_records import Cue, CueKind
from stillscarce_core.reader.line import split_line


def cue_card(commands: Mapping[str, Command], cue: Cue, languages: Languages) -> Reply:
    """The card for any cue but a vote or a reveal. It is empty if it is for other languages."""
    languages = tuple(tag for tag in languages if prose.is_for(cue.only, [tag]))
    if not languages:
        return Reply(())
    match cue.kind:
        case CueKind.POINT:
            return Reply((Card(languages[0], (block(with_links(cue.text)),)),))
        case CueKind.PROSE:
            lines = prose.shown(cue.text, languages)
            return Reply((Card(languages[0], (lines,)),) if lines else ())
        case CueKind.MESSAGE:
            return Reply(
                cards(languages, lambda w: Card(w.language, (built_in.point(w, cue.text),)))
            )
        case CueKind.EXAMPLE:
            return example.worked(commands, cue, languages)
        case CueKind.COMMAND:
            return example.answer_for_room(commands, cue.text, languages)


def without_language(line: str) -> str:
    """A command's line without its `lang:` part."""
    typed = split_line(line)
    return f"/{typed.command} {typed.arguments}"


def vote_revealed_by(cues: Sequence[Cue], position: int) -> int | None:
    """The position of the vote that the reveal at `position` closes: the latest still open."""
    waiting = []
    for earlier, name in enumerate(map(command_of, cues[:position])):
        if name in asking.COMMAND_NAMES:
            waiting.append(earlier)
        elif name == "reveal" and waiting:
            waiting.pop()
    return waiting[-1] if waiting else None
