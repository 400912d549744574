"""Delivering the replies to one message or press."""

import asyncio
import logging
from collections.abc import Awaitable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from telegram import CallbackQuery
from telegram.error import TelegramError

from stillscarce.adapters.delivery import priority_of, private_prompt, remark
from stillscarce.adapters.journal import NO_JOURNAL, Journal
from stillscarce.adapters.outbox import Outbox, Overfull, Parcel, Turn
from stillscarce.adapters.pacing import Priority
from stillscarce.adapters.retries import Unconfirmed
from stillscarce.adapters.telegram import bodies, markup
from stillscarce.adapters.telegram.api import Api
from stillscarce.adapters.telegram.gathering import Asker, summary_of
from stillscarce.adapters.telegram.screen import NOTHING, Screen, Shown, Spot
from stillscarce.app.payloads import encode_link
from stillscarce.caller import Place
from stillscarce.commands.outcome import Fate, Sent
from stillscarce.reply import Audience, Reply, clipped, plain

log = logging.getLogger(__name__)

_TOAST = 200


@dataclass(frozen=True, slots=True)
class Sender:
    """The means of sending, which every outlet shares."""

    api: Api
    screen: Screen
    outbox: Outbox


class Toast:
    """The brief notice that answers a press, and stops its spinner.

    A press has only one, and nothing else waits for it to be sent.
    """

    def __init__(self, api: Api, query: CallbackQuery, pressed_at: float) -> None:
        self.priority = Priority.ANSWER
        self._api = api
        self._query = query
        self._pressed_at = pressed_at
        self._sending: asyncio.Task[bool] | None = None

    @property
    def is_spent(self) -> bool:
        return self._sending is not None

    def show(
        self, text: str = "", *, url: str | None = None, alert: bool = False
    ) -> Awaitable[bool]:
        """Start sending it, unless that is done. The result is whether it was in time."""
        if not self._sending:
            answer = partial(self._query.answer, clipped(text, _TOAST) or None, alert, url)
            sending = self._api.toast(answer, self.priority, self._pressed_at)
            self._sending = asyncio.create_task(sending)
        return self._sending


class TelegramOutlet:
    """Sends the replies to one message or press, at `spot`.

    If `shown` has messages, an answer is edited into them. It is kept up to date with the answer.
    """

    def __init__(
        self,
        sender: Sender,
        spot: Spot,
        asker: Asker,
        shown: Sequence[Shown] = (),
        toast: Toast | None = None,
    ) -> None:
        self.shown = tuple(shown)
        self._sender = sender
        self._spot = spot
        self._asker = asker
        self._toast = toast
        self._has_posted = False
        self._private: tuple[Spot, tuple[Shown, ...]] | None = None

    async def respond(self, reply: Reply, journal: Journal = NO_JOURNAL) -> Sent:
        if not reply.cards:
            return Sent()
        if self._toast and not self._toast.is_spent and self._fits_a_toast(reply):
            card = reply.cards[0]
            self._toast.show(card.preview or plain(card.blocks[0][0].text), alert=bool(reply.error))
            return Sent()
        self._acknowledge()
        if reply.audience is Audience.PRIVATE and self._spot.chat_id != self._asker.user_id:
            return await self._send_privately(reply)
        # A refusal leaves the pressed message alone.
        old = () if self._toast and reply.error else self.shown
        sent, shown = await self._show(self._spot, reply, old, journal=journal)
        self.shown = shown or self.shown
        return sent

    async def post(self, place: Place, reply: Reply, journal: Journal) -> Sent:
        self._acknowledge()
        self._has_posted = True
        return (await self._show(Spot.at(place), reply, journal=journal))[0]

    async def revise(self, reply: Reply) -> bool:
        if not self._private:
            return False
        spot, old = self._private
        sent, _ = await self._show(spot, reply, old, logging.DEBUG)
        return sent.fate is Fate.SHOWN

    def _fits_a_toast(self, reply: Reply) -> bool:
        is_notice = reply.audience is Audience.CALLER and not reply.replayable
        is_brief = not (reply.files or self.shown or any(card.buttons for card in reply.cards))
        return bool(reply.error) or (is_notice and is_brief)

    def _acknowledge(self) -> None:
        if self._toast:
            self._toast.show()

    async def _send_privately(self, reply: Reply) -> Sent:
        """Send a private reply by DM, or a link to it if the moderator has not yet opened one."""
        if user_id := self._asker.user_id:
            sent, _ = await self._show(Spot(user_id), reply, level=logging.DEBUG)
            if sent.fate is Fate.SHOWN:
                if not self._has_posted:
                    await self._show(self._spot, remark(reply.cards[0].language, "live-sent-by-dm"))
                return sent
        card, sender = private_prompt(reply).cards[0], self._sender
        url = sender.api.link(encode_link(reply.line) or "help")
        keys = bodies.link_keyboard(card.buttons[0][0].label, url)

        async def send(turn: Turn) -> None:
            await sender.screen.text(turn, self._spot, markup.render(card.blocks), keys)

        # Not ahead of the answers, or one of these after each card would use up the reserve.
        return Sent(await self._send(self._spot, Parcel(Priority.ANSWER, self._asker.person, send)))

    async def _show(
        self,
        spot: Spot,
        reply: Reply,
        old: Sequence[Shown] = (),
        level: int = logging.WARNING,
        journal: Journal = NO_JOURNAL,
    ) -> tuple[Sent, tuple[Shown, ...]]:
        screen, shown = self._sender.screen, list[Shown]()

        async def send(turn: Turn) -> None:
            for page, before in zip_longest(bodies.pages_of(reply), old):
                if page:
                    shown.append(await screen.show(turn, spot, page, before or NOTHING))
                else:
                    await screen.remove(spot.chat_id, before)
            for file in reply.files:
                await screen.send_file(turn, spot, file)

        summary = summary_of(reply, self._asker) if spot.chat_id < 0 and not old else None
        replaces = tuple(old) or None
        parcel = Parcel(priority_of(reply), self._asker.person, send, summary, replaces, journal)
        fate = await self._send(spot, parcel, level)
        if not shown:
            return Sent(fate), ()
        if reply.audience is Audience.PRIVATE:
            self._private = spot, tuple(shown)
        ids = (str(number) for page in shown for number in (page.photo, page.text) if number)
        return Sent(messages=tuple(ids)), tuple(shown)

    async def _send(self, spot: Spot, parcel: Parcel[None], level: int = logging.WARNING) -> Fate:
        try:
            await self._sender.outbox.send(str(spot.chat_id), parcel)
        except Unconfirmed:
            log.warning("Telegram did not say whether it took a reply")
            return Fate.UNKNOWN
        except (TelegramError, Overfull) as error:
            log.log(
                level, "Telegram did not take a reply: %s", str(error) or "too many are waiting"
            )
            return Fate.LOST
        return Fate.SHOWN
