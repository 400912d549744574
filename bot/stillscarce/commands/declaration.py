"""What a command is, and what it is given to work with."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from stillscarce.caller import Caller, Upload
from stillscarce.i18n.preferences import Preferences
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Card, Reply
from stillscarce.store import Store


def cards(languages: tuple[str, ...], compose: Callable[[Words], Card]) -> tuple[Card, ...]:
    return tuple(compose(words_for(language)) for language in languages)


@dataclass(frozen=True, slots=True)
class Query:
    """A line's arguments, and how to present the answer.

    `last` is the line of the answer that a sentence may follow up. `is_strict` is whether the
    arguments must be the command's own, and not a sentence.
    """

    arguments: str
    languages: tuple[str, ...]
    shows_working: bool = False
    last: str = ""
    is_strict: bool = False

    def cards(self, compose: Callable[[Words], Card]) -> tuple[Card, ...]:
        return cards(self.languages, compose)


@dataclass(frozen=True, slots=True)
class Request:
    """For commands that depend on who asks. `pasted` is any lines after the first, untouched."""

    arguments: str
    caller: Caller
    preferences: Preferences
    store: Store
    commands: Mapping[str, "Command"]
    pasted: str = ""
    upload: Upload | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    """One completion: what the person sees, and the arguments that it stands for."""

    label: str
    arguments: str


@dataclass(frozen=True, kw_only=True, eq=False)
class Command:
    """The one declaration that help, menus, options and completion are made from.

    Its words are the messages `<name>-summary`, `<name>-option` and `<name>-usage`, and with a
    form, `<name>-form-title`, `-label` and `-placeholder`.
    """

    name: str
    examples: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    needs_line: bool = False
    takes_line: bool = True
    takes_workload: bool = False
    takes_sheet: bool = False
    has_form: bool = False
    for_moderators: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class PureCommand(Command):
    """Its answer depends on its line alone, so it may be cached, previewed and linked to."""

    answer: Callable[[Query], Reply]
    complete: Callable[[str, Words], tuple[Choice, ...]] | None = None
    # What to offer before anything is typed, in place of the examples.
    presets: Callable[[Words], tuple[Choice, ...]] | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class StatefulCommand(Command):
    """It reads or changes what is stored, and checks the caller's rights itself.

    A link may run it only with arguments that start with `linkable`. Presses whose arguments
    start with `unthrottled` are never rate-limited.
    """

    act: Callable[[Request], Awaitable[Reply]]
    saved_names: Callable[[Request], Awaitable[list[str]]] | None = None
    linkable: tuple[str, ...] = ()
    unthrottled: tuple[str, ...] = ()
