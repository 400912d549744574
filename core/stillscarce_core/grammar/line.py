"""A typed line taken apart into its command, its arguments and its language."""

from dataclasses import dataclass

from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.text import clean, fold
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.refusal import Code, Refusal

_COMMAND = pattern(
    r"(?:(?P<slash>/) ?)?(?P<name>[a-z]+|速度|检查|说明|帮助)(?:@(?P<bot>[a-z\d_]+))?"
    r"(?(slash)|(?![a-z'_-]))[ \n]?(?:[:=] ?|line ?: ?)?"
)
_LANGUAGE = pattern(r"(?<![a-z])(?:lang|language|语言) ?[:=] ?(?P<tag>[a-z_-]+|[^\s,;?!。]*)")
_CLOSING = "?!.。… \n"


@dataclass(frozen=True, slots=True)
class Line:
    """`command` is "" when the line starts with no word. `bot` is the name in /speed@name."""

    command: str
    arguments: str
    has_slash: bool = False
    bot: str | None = None
    languages: tuple[str, ...] = ()


def refuse_if_too_long(text: str) -> None:
    if len(text) > MAX_LINE_LENGTH and len(text.strip()) > MAX_LINE_LENGTH:
        raise Refusal(Code.TOO_LONG, clean(text[:MAX_LINE_LENGTH]))


def split_line(text: str) -> Line:
    """The caller bounds the length first."""
    typed = clean(text)
    folded = fold(typed)
    if len(typed) > 1 and typed[0] == typed[-1] == "`":
        typed, folded = typed.strip("` \n"), folded.strip("` \n")
    command = _COMMAND.match(folded)
    start = command.end() if command else 0
    kept, languages = [], []
    for language in _LANGUAGE.finditer(folded, start):
        kept.append(typed[start : language.start()])
        languages.append(typed[language.start("tag") : language.end()])
        start = language.end()
    arguments = clean(" ".join([*kept, typed[start:]]))
    if not command:
        return Line("", arguments, folded.startswith("/"), None, tuple(languages))
    return Line(
        command["name"], arguments, bool(command["slash"]), command["bot"], tuple(languages)
    )


def without_closing(arguments: str) -> str:
    return arguments[: len(fold(arguments).rstrip(_CLOSING))]
