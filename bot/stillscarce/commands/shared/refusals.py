"""The one place where a refusal becomes a reply."""

from fractions import Fraction

from stillscarce.commands.declaration import cards
from stillscarce.commands.shared.phrases import quoted, things_to_ask, things_to_press
from stillscarce.i18n import negotiation
from stillscarce.i18n.words import Words
from stillscarce.reply import Audience, Button, Card, Reply, Text, block, code, plain
from stillscarce_core import limits
from stillscarce_core.refusal import Refusal

_RANGES = {
    allowed.quantity: allowed
    for allowed in vars(limits).values()
    if isinstance(allowed, limits.Range)
}
_LONGEST_LABEL = 44
_LONGEST_UNDERSTOOD = 120


def refuse(refusal: Refusal, languages: tuple[str, ...], help_on: str = "") -> Reply:
    """The reply for a refusal, for the caller alone, with a button for each suggestion.

    With nothing to offer, it points to the help on the command called `help_on`.
    """
    refused = cards(languages, lambda words: _card(words, refusal, help_on))
    return Reply(
        refused,
        error=str(refusal.code),
        suggestions=refusal.suggestions,
        follows=refusal.so_far,
        audience=Audience.CALLER,
    )


def cause(words: Words, refusal: Refusal) -> Text:
    """The sentence that says why something was refused."""
    allowed = _RANGES.get(refusal.detail)
    return words.text(
        f"refusal-{refusal.code.replace('_', '-')}",
        part=quoted(refusal.part or "?"),
        detail=str(refusal.detail),
        low=words.number(allowed.low if allowed else Fraction(0)),
        high=words.number(allowed.high if allowed else Fraction(0)),
        longest=limits.MAX_LINE_LENGTH,
        steps=limits.MAX_FLOW_STEPS,
        levels=limits.MAX_FLOW_LEVELS,
        most=refusal.limit,
        languages=code(" ".join(negotiation.languages())),
    )


def _card(words: Words, refusal: Refusal, help_on: str) -> Card:
    why = cause(words, refusal)
    likely = words.text("likely-word", word=code(refusal.likely)) if refusal.likely else None
    lines = refusal.suggestions
    intro = words.text("suggestions", count=len(lines)) if lines else None
    if lines == ("/help",):
        intro = words.text("see-commands")
    if help_on and not lines and not refusal.understood:
        intro = words.text("see-help", line=code(f"/help {help_on}"))
    buttons = tuple(
        (Button(f"s{index}", _label(line, index, len(lines)), line),)
        for index, line in enumerate(lines)
    )
    parts = ", ".join(refusal.understood)
    understood = (
        words.text("understood-so-far", parts=quoted(parts, _LONGEST_UNDERSTOOD)) if parts else None
    )
    if refusal.detail == "text" and not lines:
        return Card(
            words.language,
            (block(why), things_to_ask(words)),
            things_to_press(words),
            preview=plain(why),
        )
    blocks = (block(understood, why, likely), block(intro, *((code(line),) for line in lines)))
    return Card(words.language, tuple(filter(None, blocks)), buttons, preview=plain(why))


def _label(line: str, index: int, count: int) -> str:
    if len(line) <= _LONGEST_LABEL:
        return line
    number = f"{index + 1}. " if count > 1 else ""
    return f"{number}{line[: _LONGEST_LABEL - 4]}…"
