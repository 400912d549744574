"""`stillscarce`: the same commands as a chat, with history, completion and numbered choices."""

import asyncio
import os
import re
import shutil
import sys
import webbrowser
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from threading import Thread
from typing import TextIO

from prompt_toolkit import PromptSession, print_formatted_text
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from stillscarce.adapters.terminal import text
from stillscarce.adapters.terminal.session import Session
from stillscarce.app.typed import take_apart
from stillscarce.commands import COMMANDS
from stillscarce.i18n.preferences import Languages
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Audience, Button, Mode, Reply
from stillscarce.settings import data_folder

_QUIT = {"/quit", "/exit", "quit", "exit"}
_STYLE = Style.from_dict(
    {
        "heading": "bold",
        "muted": "ansibrightblack",
        "code": "ansicyan",
        "writing": "#56B4E9",
        "checking": "#FFA51F",
    }
)
_LONGEST_CHOICE = 2

# A button, and the languages of the reply that it is under.
Choice = tuple[Button, Languages]


class CommandCompleter(Completer):
    """Tab completion of commands' names and their keywords."""

    def __init__(self, words: Words) -> None:
        self._words = words

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        before, _, word = document.text_before_cursor.lower().rpartition(" ")
        if not before.strip():
            for command in COMMANDS:
                if command.name.startswith(word.removeprefix("/")):
                    summary = self._words.plain(f"{command.name}-summary")
                    yield Completion(f"/{command.name}", -len(word), display_meta=summary)
        elif known := take_apart(before).command:
            yield from (
                Completion(keyword, -len(word))
                for keyword in known.keywords
                if keyword.lower().startswith(word)
            )


class Chat:
    """The chat in the terminal, where a reply's buttons become numbered choices."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._choices: list[Choice] = []
        self._controls: list[list[Choice]] = []
        self._to_edit: list[str] = []

    async def greet(self) -> None:
        await self._show(await self._session.send("/help"))

    async def present(self, sheet: str) -> None:
        """Start a run, or take up the one that is open, and show its stage in a browser."""
        await self._show(started := await self._session.send(f"/live start {sheet}"))
        if started[-1].error:
            return
        await self._show(told := await self._session.send("/live stage"))
        # With no display, a text browser would take the terminal over.
        has_display = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
        if told[-1].result and sys.stdout.isatty() and has_display:
            await asyncio.to_thread(webbrowser.open, str(told[-1].result["url"]))

    async def run(self) -> None:
        """Answer each typed line, until the person quits or the input ends."""
        words = words_for(await self._session.language())
        _print([("class:muted", words.plain("terminal-welcome") + "\n\n")])
        async for line in _typed_lines(words, self._to_edit):
            if line.lower() in _QUIT:
                return
            if line.isdecimal() and len(line) <= _LONGEST_CHOICE:
                await self._choose(int(line))
            elif line:
                await self._show(await self._session.send(line))

    async def _choose(self, number: int) -> None:
        if not 1 <= number <= len(self._choices):
            words = words_for(await self._session.language())
            _print([("", words.plain("terminal-no-choice", number=number) + "\n\n")])
            return
        button, languages = self._choices[number - 1]
        if button.is_edit:
            self._to_edit.append(button.line)
            return
        replies = await self._session.send(
            button.line,
            shows_working=button.mode.shows_working,
            languages=languages,
        )
        # After a vote, the question's choices stay on offer.
        is_vote = button.mode is Mode.ACT and replies[-1].audience is Audience.CALLER
        await self._show([reply.for_press(button.mode) for reply in replies], keep_choices=is_vote)

    async def _show(self, replies: list[Reply], *, keep_choices: bool = False) -> None:
        """Print the replies, and number their buttons.

        A preview's buttons keep the first numbers, so that 1 is Post at every card.
        """
        for reply in replies:
            _print(text.styled(reply))
        last, others = replies[-1], replies
        if self._session.previewed:
            self._controls, others = _offered(last), replies[:-1]
        elif self._controls and not await self._session.is_hosting():
            self._controls = []
        offered = [row for reply in others for row in _offered(reply)]
        controls = [choice for row in self._controls for choice in row]
        if offered or not keep_choices:
            self._choices = [*controls, *(choice for row in offered for choice in row)]
        if offered or self._session.previewed:
            numbered = text.numbered(_buttons(offered), len(controls))
            _print([*numbered, *text.numbered(_buttons(self._controls)), ("", "\n")])


def _offered(reply: Reply) -> list[list[Choice]]:
    languages = tuple(card.language for card in reply.cards)
    return [
        [(button, languages) for button in row if button.mode is not Mode.FORM or button.is_edit]
        for row in reply.cards[0].buttons
    ]


def _buttons(rows: list[list[Choice]]) -> list[list[Button]]:
    return [[button for button, _ in row] for row in rows]


async def _typed_lines(words: Words, to_edit: list[str]) -> AsyncIterator[str]:
    """Each line that is typed or piped in. One put in `to_edit` starts the next prompt."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        while line := await _next_piped_line():
            yield line.strip()
            while to_edit:
                print(to_edit.pop())
        return
    prompt: PromptSession[str] = PromptSession(
        history=_history(), completer=CommandCompleter(words), complete_while_typing=False
    )
    while True:
        try:
            yield (
                await prompt.prompt_async("› ", default=to_edit.pop() if to_edit else "")
            ).strip()
        except KeyboardInterrupt:
            if not prompt.default_buffer.text:
                return
        except EOFError:
            return


async def _next_piped_line() -> str:
    """Read a line of piped input in a thread, so that the stage goes on meanwhile.

    The thread must not keep Ctrl-C waiting.
    """
    read: Future[str] = Future()
    read.set_running_or_notify_cancel()
    Thread(target=lambda: read.set_result(_piped().readline()), daemon=True).start()
    return await asyncio.wrap_future(read)


@cache
def _piped() -> TextIO:
    """A second reader of standard input.

    Python cannot close sys.stdin itself at exit while a thread is reading it.
    """
    return open(sys.stdin.fileno(), encoding="utf-8", errors="replace", closefd=False)


def _history() -> History:
    with suppress(OSError):
        path = data_folder() / "history"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        return FileHistory(path)
    return InMemoryHistory()


def wrapped(pieces: text.Pieces, columns: int) -> text.Pieces:
    """Break lines between words. Code is left whole, so that it can be copied."""
    result, column = [], 0
    for style, piece in pieces:
        for word in [piece] if "code" in style else re.findall(r"\n| +|[!-~’“”]+|.", piece):
            if 0 < column > columns - get_cwidth(word) and word != "\n":
                result.append(("", "\n"))
                column = 0
                if word.isspace():
                    continue
            result.append((style, word))
            column = 0 if word == "\n" else column + get_cwidth(word)
    return result


def _print(pieces: text.Pieces) -> None:
    if sys.stdout.isatty():
        print_formatted_text(
            FormattedText(wrapped(pieces, shutil.get_terminal_size().columns)), style=_STYLE, end=""
        )
    else:
        print("".join(piece for _, piece in pieces), end="", flush=True)
