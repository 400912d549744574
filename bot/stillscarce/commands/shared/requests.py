"""What the stateful commands share: taking words off their arguments, and short notices."""

from collections.abc import Callable
from dataclasses import replace

from stillscarce.commands.declaration import Request, cards
from stillscarce.i18n.words import Words
from stillscarce.reply import Audience, ButtonRows, Card, Reply, Span, Text, block, plain
from stillscarce_core.reader.line import without_closing
from stillscarce_core.refusal import Code, Refusal


def first_word(arguments: str) -> tuple[str, str]:
    """The first word of the arguments, and the rest."""
    word, *rest = arguments.split(maxsplit=1) or [""]
    return word, "".join(rest)


def refuse_extra(rest: str, line: str = "") -> None:
    """Refuse if anything but closing punctuation is left over.

    `line` is offered instead, so give one only if a tap on it can do no harm.
    """
    if extra := without_closing(rest):
        raise Refusal(Code.UNKNOWN_WORD, extra, (line,) if line else ())


def notice(
    languages: tuple[str, ...],
    say: Callable[[Words], Text],
    buttons: Callable[[Words], ButtonRows] = lambda _: (),
    *,
    line: str = "",
) -> Reply:
    """A reply of a line or two, for the caller alone."""

    def compose(words: Words) -> Card:
        text = say(words)
        return Card(words.language, (block(text),), buttons(words), preview=plain(text))

    return Reply(cards(languages, compose), line, {}, audience=Audience.CALLER)


def confide(
    request: Request, again: str, message_id: str, /, **arguments: str | int | Span
) -> Reply:
    """A notice that nobody else may see. The line `again` fetches it."""
    told = tell(request, message_id, **arguments)
    return replace(told, line=again, audience=Audience.PRIVATE)


def tell(request: Request, message_id: str, /, **arguments: str | int | Span) -> Reply:
    """A notice that is one message, in the caller's languages."""
    return notice(request.preferences.for_caller, lambda words: words.text(message_id, **arguments))
