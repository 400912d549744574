"""The one person at the terminal, and the replies to what they type."""

import asyncio
import os
import shlex
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from stillscarce.adapters.courier import Courier
from stillscarce.adapters.delivery import Delivery
from stillscarce.adapters.journal import NO_JOURNAL, Journal
from stillscarce.app.dispatch import App
from stillscarce.app.typed import take_apart
from stillscarce.caller import Caller, Place, Upload
from stillscarce.commands import BY_NAME
from stillscarce.commands.outcome import Sent
from stillscarce.i18n.preferences import Languages
from stillscarce.i18n.words import words_for
from stillscarce.reply import Reply, block, code
from stillscarce.store.event_records import Event
from stillscarce.store.records import StoreUnavailable
from stillscarce_core.reader.line import command_name
from stillscarce_core.refusal import Code, Refusal

_PERSON = "terminal:local"


def local_caller() -> Caller:
    """The person at the terminal, who moderates only the terminal's own space."""

    async def moderates(space: str) -> bool:
        # The database may be the running bot's, and its chats are not the terminal's to steer.
        return space == _PERSON

    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    return Caller(_PERSON, Place(_PERSON), locale, moderates)


class Session:
    """A conversation in the terminal. It is also its own `Outlet` and `Rooms`.

    `languages` apply to each line that names none. With `follows`, a line can follow up the last.
    """

    platform = "terminal"
    nonce_seconds = 0.0

    def __init__(self, app: App, languages: Languages, *, follows: bool = False) -> None:
        self.app = app
        self.caller = local_caller()
        self._languages = languages
        self._follows = follows
        self.last_line = ""
        # The event that the last reply was a preview of.
        self.previewed: Event | None = None
        self._delivered: list[Reply] = []
        self._delivery = Delivery(app, Courier(app, self))

    async def language(self) -> str:
        """The language for the terminal's own messages."""
        return (
            self._languages[0]
            if self._languages
            else (await self.app.preferences(self.caller)).single
        )

    async def is_hosting(self) -> bool:
        """Whether a run is open here. With the database away, one is taken to be."""
        with suppress(StoreUnavailable):
            return bool(await self.app.store.sql.runs.open_at(self.caller.place))
        return True

    async def send(
        self, text: str, *, shows_working: bool = False, languages: Languages = ()
    ) -> list[Reply]:
        """Run a line, and return the room's post, if there is one, and then the answer.

        `languages` are given for a press, and are those of its button.
        """
        text, upload = _with_file(text)
        typed = take_apart(text)
        outcome = await self.app.answer(
            typed,
            self.caller,
            languages=languages if languages and typed.is_pure else self._languages,
            shows_working=shows_working,
            upload=upload,
            is_press=bool(languages),
            replied_to=self.last_line,
        )
        reply = outcome.reply
        if self._follows and (reply.follows or reply.line == "/forget"):
            self.last_line = reply.follows
        self._delivered = []
        self.previewed = outcome.previewed
        if outcome.previewed and not outcome.posting:
            await self._delivery.courier.catch_up(self.caller.place)
        await self._delivery.carry_out(replace(outcome, previewed=None), self.caller, self)
        return self._delivered

    async def respond(self, reply: Reply, journal: Journal = NO_JOURNAL) -> Sent:
        await journal.sending()
        self._delivered.append(_with_files_saved(reply) if reply.files else reply)
        return Sent()

    async def post(self, place: Place, reply: Reply, journal: Journal) -> Sent:
        return await self.respond(reply, journal)

    async def revise(self, reply: Reply) -> bool:
        return False

    async def remove(self, place: Place, messages: tuple[str, ...]) -> bool:
        """Report success: what was printed stays, and the preview says that it was taken back."""
        return True


def _with_file(text: str) -> tuple[str, Upload | None]:
    """Take a file's path off the line, and return it as an attachment.

    The path may follow `/live start` or `/live save NAME`.
    """
    command = BY_NAME.get(command_name(text).lstrip("/"))
    words_before = 3 if text.lower().split()[1:2] == ["save"] else 2
    *head, rest = text.split(maxsplit=words_before) or [""]
    if not command or not command.takes_sheet or len(head) < words_before:
        return text, None
    candidates = [rest.strip()]
    with suppress(ValueError):
        candidates += shlex.split(rest)[:1] if len(shlex.split(rest)) == 1 else []
    for name in candidates:
        path = Path(os.path.expanduser(name))
        if os.path.isfile(path):
            return " ".join(head), _upload(path)
    return text, None


def _upload(path: Path) -> Upload:
    async def read() -> bytes:
        try:
            return await asyncio.to_thread(path.read_bytes)
        except OSError:
            raise Refusal(Code.BAD_SHEET, detail="download") from None

    return Upload(path.stat().st_size, read)


def _with_files_saved(reply: Reply) -> Reply:
    """Save a reply's files in the current folder, and say so in the reply.

    A file that cannot be written has its text shown instead.
    """
    card, lines = reply.cards[0], []
    for file in reply.files:
        try:
            Path(file.name).write_bytes(file.content)
            lines.append(words_for(card.language).text("terminal-saved", path=code(file.name)))
        except OSError:
            lines.append((code(file.content.decode("utf-8-sig")),))
    return replace(reply, cards=(replace(card, blocks=(*card.blocks, block(*lines))),))
