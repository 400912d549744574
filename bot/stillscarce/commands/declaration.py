"""What a command is, and what it is given to work with."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache

from stillscarce.caller import Caller, Effect, Upload
from stillscarce.commands.outcome import Outcome
from stillscarce.i18n.preferences import Preferences
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Card, Reply
from stillscarce.store import Store
from stillscarce_core.reader.line import without_closing
from stillscarce_core.reader.text import fold

# Gives the URL under which the stage is served, or "" if it is not.
StageRoot = Callable[[], Awaitable[str]]


async def no_stage() -> str:
    """The `StageRoot` for when no stage is served."""
    return ""


def cards(languages: tuple[str, ...], compose: Callable[[Words], Card]) -> tuple[Card, ...]:
    """Compose one card in each language."""
    return tuple(compose(words_for(language)) for language in languages)


@dataclass(frozen=True, slots=True)
class Query:
    """A line's arguments, and how to present the answer.

    `last` is the line of the answer that a sentence may follow up. `is_strict` is whether the
    arguments must be the command's own, and not a sentence. `sentence` is the whole message, if
    the command had no slash.
    """

    arguments: str
    languages: tuple[str, ...]
    shows_working: bool = False
    last: str = ""
    is_strict: bool = False
    sentence: str = ""

    def cards(self, compose: Callable[[Words], Card]) -> tuple[Card, ...]:
        """Compose one card in each of the query's languages."""
        return cards(self.languages, compose)


@dataclass(frozen=True, slots=True)
class Request:
    """What a stateful command is given: its arguments, who asks, and the store.

    `arguments` are what follows the subcommand, and `pasted` any lines after the first, untouched.
    """

    arguments: str
    caller: Caller
    preferences: Preferences
    store: Store
    commands: Mapping[str, "Command"]
    pasted: str = ""
    upload: Upload | None = None
    # The line of the caller's last flow, if there is one to save.
    last_flow: str = ""
    stage_root: StageRoot = no_stage
    # The space in which the caller was found to be a moderator.
    moderated: str = ""


@dataclass(frozen=True, slots=True)
class Choice:
    """One completion: what the person sees, and the arguments that it stands for."""

    label: str
    arguments: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Command:
    """The one declaration that help, menus, options and completion are made from.

    Its words are the messages `<name>-summary`, `-option`, `-usage` and `-examples`, and with a
    form, `<name>-form-title`, `-label` and `-placeholder`.
    """

    name: str
    aliases: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    has_form: bool = False
    # Makes the text that the form opens with from a button's arguments. If None, they instead
    # go before what is typed in the form.
    form_text: Callable[[str], str] | None = None

    def examples(self, words: Words) -> list[str]:
        """The arguments of each example, taken from the whole lines in its message."""
        lines = words.plain(f"{self.name}-examples").splitlines()
        return [line.partition(" ")[2] for line in lines]

    @property
    def takes_sheet(self) -> bool:
        return False

    @property
    def is_for_moderators(self) -> bool:
        return False


@dataclass(frozen=True, kw_only=True, eq=False)
class PureCommand(Command):
    """A command that depends on its line alone, so it may be cached, previewed and linked to."""

    answer: Callable[[Query], Reply]
    needs_line: bool = False
    takes_workload: bool = False
    complete: Callable[[str, Words], tuple[Choice, ...]] | None = None
    # What to offer before anything is typed, in place of the examples.
    presets: Callable[[Words], tuple[Choice, ...]] | None = None
    # The subcommands with which members save, list and delete its lines.
    keeping: "StatefulCommand | None" = None


@lru_cache(maxsize=128)
def answer_of(command: PureCommand, query: Query) -> Reply:
    """A pure command's reply, cached and marked as replayable."""
    return replace(command.answer(query), replayable=True)


Act = Callable[[Request], Awaitable[Reply | Outcome]]


class Rights(Enum):
    """Who may run a subcommand."""

    ANYONE = auto()
    MODERATOR = auto()
    # Anyone may look, but giving it a value takes a moderator.
    MODERATOR_TO_SET = auto()


class Argument(Enum):
    """Whether a member types anything after a subcommand."""

    NONE = auto()
    OPTIONAL = auto()
    REQUIRED = auto()


@dataclass(frozen=True, kw_only=True)
class Subcommand:
    """One thing that a stateful command does. The dispatch enforces its `rights`.

    `spaces` finds the chats whose moderators may run it, if not just the caller's; anyone else gets
    `for_members` or a refusal. One that `is_listed` has the messages `<command>-<name>-summary`
    and, with an argument, `-option`. The others are for buttons, or have two words, of which the
    first is listed.
    """

    name: str
    act: Act
    rights: Rights
    effect: Effect
    aliases: tuple[str, ...] = ()
    argument: Argument = Argument.NONE
    keywords: tuple[str, ...] = ()
    saved_names: Callable[[Request], Awaitable[list[str]]] | None = None
    spaces: Callable[[Request], Awaitable[list[str]]] | None = None
    for_members: Act | None = None
    takes_sheet: bool = False
    is_listed: bool = True
    is_linkable: bool = False
    is_throttled: bool = True


@dataclass(frozen=True, kw_only=True, eq=False)
class StatefulCommand(Command):
    """A command that depends on who asks or on the store, made of subcommands.

    A line that names no subcommand gets the first.
    """

    subcommands: tuple[Subcommand, ...]

    @property
    def takes_sheet(self) -> bool:
        return any(subcommand.takes_sheet for subcommand in self.subcommands)

    @property
    def is_for_moderators(self) -> bool:
        return all(one.rights is Rights.MODERATOR and not one.for_members for one in self.listed)

    @property
    def listed(self) -> list[Subcommand]:
        return [subcommand for subcommand in self.subcommands if subcommand.is_listed]

    def find(self, arguments: str, *, has_sheet: bool = False) -> tuple[Subcommand, str]:
        """The subcommand that the arguments start with, and the rest of them."""
        first = self.subcommands[0]
        if has_sheet and not arguments:
            return next((one for one in self.subcommands if one.takes_sheet), first), ""
        two = arguments.split(maxsplit=2)
        if len(two) > 1 and (longer := self._by_name.get(fold(without_closing(" ".join(two[:2]))))):
            return longer, "".join(two[2:])
        word, *rest = arguments.split(maxsplit=1) or [""]
        named = self._by_name.get(fold(without_closing(word)))
        # Typed alone, the first subcommand's name is its argument: an example may be called "show".
        if not named or (named is first and first.argument is Argument.REQUIRED and not rest):
            return first, arguments
        return named, "".join(rest)

    def is_meant_by(self, arguments: str) -> bool:
        """Whether the arguments are a subcommand and at most a name, unlike "save 5s"."""
        word, *rest = without_closing(arguments).split() or [""]
        named = self._by_name.get(fold(word))
        is_amount = bool(rest) and rest[0][0].isdigit() and bool(named and named.is_listed)
        return bool(named) and len(rest) < 2 and not is_amount

    def message_stem(self, subcommand: Subcommand) -> str:
        """The start of the ids of a subcommand's `-summary` and `-option` messages."""
        return f"{self.name}-{subcommand.name}" if subcommand.name else self.name

    @cached_property
    def _by_name(self) -> dict[str, Subcommand]:
        named = [one for one in self.subcommands if one.name]
        return {fold(name): one for one in named for name in (one.name, *one.aliases)}
