"""What a pressed button or an opened link leads to."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from stillscarce.app import payloads
from stillscarce.app.dispatch import App
from stillscarce.app.typed import Typed, take_apart
from stillscarce.caller import Caller
from stillscarce.commands.declaration import PureCommand, Query, answer_of
from stillscarce.commands.outcome import Outcome
from stillscarce.i18n.preferences import Languages, Preferences
from stillscarce.reply import Audience, Mode
from stillscarce.store.records import StoreUnavailable
from stillscarce_core.refusal import Code, Refusal

_LINKS = "links"
_PATIENCE_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class Press:
    """A pressed button, with its whole line. `owned` is whether the message is the presser's."""

    typed: Typed
    mode: Mode
    languages: Languages
    owned: bool

    @property
    def in_place(self) -> bool:
        """Whether the answer replaces the pressed message."""
        return self.owned and self.mode.replaces

    @property
    def is_copy(self) -> bool:
        """Whether the presser gets an answer of their own, and the message stays as it is."""
        return not self.owned and self.mode is not Mode.ACT


def read_press(payload: str, shown: Sequence[str], *, owned: bool) -> Press | None:
    """Decode a press and recover its line. None if the payload leads nowhere.

    `shown` is the code spans of the pressed message, where a long line is found.
    """
    pressed = payloads.decode_button(payload)
    if not pressed:
        return None
    line: str | None = pressed.line_or_digest
    if pressed.line_or_digest.startswith("#"):
        lines = [span for span in shown if span.startswith("/")]
        same = (line for line in lines if f"#{payloads.digest(line)}" == pressed.line_or_digest)
        line = next(same, None) or (_by_key(lines[-1], pressed.key) if lines else None)
    return Press(take_apart(line), pressed.mode, pressed.languages, owned) if line else None


def _by_key(footer_line: str, key: str) -> str | None:
    """Find a button's line by its key, by answering the message's own line again."""
    typed = take_apart(footer_line)
    with suppress(Refusal):
        if isinstance(typed.command, PureCommand):
            query = Query(typed.line.arguments, Preferences().for_caller)
            card = answer_of(typed.command, query).cards[0]
            rows = (*card.buttons, *card.more_buttons)
            return next((b.line for row in rows for b in row if b.key == key), None)
    return None


async def with_hosts_rights(app: App, press: Press | None, caller: Caller) -> Press | None:
    """Mark a press as owned if a moderator of the room made it on a run's card.

    Such a card belongs to its room's moderators, whoever posted it.
    """
    if press and not press.owned and press.typed.is_pure and caller.pressed:
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                is_a_card = await app.store.sql.copies.is_of_a_run(
                    caller.place.space, caller.pressed
                )
            return replace(press, owned=is_a_card and await caller.moderates(caller.place.space))
    return press


async def answer_press(app: App, press: Press | None, caller: Caller) -> Outcome:
    """Run a button's line. On someone else's message, the presser may get a private copy."""
    if press is None:
        return Outcome(await app.refusal(Code.STALE_BUTTON, caller))
    if press.is_copy and not press.typed.is_pure:
        return Outcome(await app.refusal(Code.NOT_YOURS, caller))
    outcome = await app.answer(
        press.typed,
        caller,
        languages=press.languages if press.owned and press.typed.is_pure else (),
        shows_working=press.mode.shows_working,
        is_press=True,
    )
    reply = outcome.reply.for_press(press.mode)
    if press.is_copy:
        return Outcome(replace(reply, audience=Audience.CALLER))
    return replace(outcome, reply=reply)


async def link_to(app: App, line: str, *, shows_working: bool = False) -> str | None:
    """A deep link's parameter for a line. None if it needed parking and the database is away."""
    mode = Mode.WORKING if shows_working else Mode.REPLACE
    if link := payloads.encode_link(line, mode):
        return link
    link, token = payloads.parked_link(line, mode)
    try:
        await app.store.sql.expiring.put(token, _LINKS, line)
    except StoreUnavailable:
        return None
    return link


async def answer_link(app: App, link: payloads.Link | None, caller: Caller) -> Outcome:
    """Run a deep link's line, if it is pure or its subcommand is linkable."""
    if link is None:
        return Outcome(await app.refusal(Code.STALE_BUTTON, caller))
    try:
        line = link.line or await app.store.sql.expiring.get(link.token, _LINKS) or ""
    except StoreUnavailable:
        return Outcome(await app.refusal(Code.DATABASE_UNAVAILABLE, caller))
    typed = take_apart(line)
    # Anyone can write a link and have someone else tap it, so it may not change anything.
    if not (typed.is_pure or (typed.subcommand and typed.subcommand.is_linkable)):
        return Outcome(await app.refusal(Code.STALE_BUTTON, caller))
    return await app.answer(typed, caller, shows_working=link.mode.shows_working)
