"""A typed line taken apart into its command, its arguments and its language."""

from dataclasses import dataclass

from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.lexicon import any_of
from stillscarce_core.reader.lexicon.signs import CLOSING
from stillscarce_core.reader.text import clean, fold
from stillscarce_core.refusal import Code, Refusal

_COMMAND = pattern(
    rf"(?:(?P<slash>/) ?)?(?P<name>[a-z]+|{any_of('command')})(?:@(?P<bot>[a-z\d_]+))?"
    rf"(?(slash)|(?![a-z'_-]))[ \n]?(?:[:=] ?|{any_of('option-name')} ?: ?)?"
)
_TAG = r"[a-z_-]++(?:\+[a-z_-]++)*+(?!\+)|[^\s,;?!。]*"
_LANGUAGE = pattern(rf"(?<![a-z]){any_of('language-label')} ?[:=] ?(?P<tag>{_TAG})")
_OPERATOR = pattern(rf"[-+]\d|{any_of('by', 'divided-by', 'raising', 'lowering')} ?\d")
_LONGEST_COMMAND = 80


@dataclass(frozen=True, slots=True)
class CommandLine:
    """A typed line, split into its command, its arguments and its language tags.

    `command` is "" when the line starts with no word. `bot` is the name in /speed@name. `sentence`
    is all of it but the languages, for when the first word is no command.
    """

    command: str
    arguments: str
    has_slash: bool = False
    bot: str | None = None
    languages: tuple[str, ...] = ()
    sentence: str = ""


def refuse_if_too_long(text: str) -> None:
    if len(text) > MAX_LINE_LENGTH and len(text.strip()) > MAX_LINE_LENGTH:
        raise Refusal(Code.TOO_LONG, clean(text[:MAX_LINE_LENGTH]))


def command_name(text: str) -> str:
    """The command that the text starts with, and its slash if it has one, without reading on."""
    command = _COMMAND.match(fold(clean(text.lstrip()[:_LONGEST_COMMAND])).lstrip("` "))
    return f"{command['slash'] or ''}{command['name']}" if command else ""


def split_line(text: str) -> CommandLine:
    """Clean a line and take it apart. The caller must bound its length first."""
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
        return CommandLine("", arguments, folded.startswith("/"), None, tuple(languages), arguments)
    sentence = clean(typed[: command.end()] + " ".join([*kept, typed[start:]]))
    name, slash, bot = command.group("name", "slash", "bot")
    return CommandLine(name, arguments, bool(slash), bot, tuple(languages), sentence)


def opens_with_an_operator(arguments: str) -> bool:
    """Whether they are the likes of "+60" or "x3", which can only change another figure."""
    return bool(_OPERATOR.match(fold(arguments)))


def without_closing(arguments: str) -> str:
    """The arguments without the punctuation and blanks at their end."""
    return arguments[: len(fold(arguments).rstrip(CLOSING))]
