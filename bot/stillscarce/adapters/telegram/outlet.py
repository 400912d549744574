"""Delivering the replies to one message or press."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from telegram import CallbackQuery
from telegram.error import TelegramError

from stillscarce.adapters.delivery import doorway, remark
from stillscarce.adapters.telegram import callers, markup
from stillscarce.adapters.telegram.api import Api
from stillscarce.adapters.telegram.screen import NOTHING, Screen, Shown, Spot
from stillscarce.app.payloads import encode_link
from stillscarce.caller import Place
from stillscarce.reply import Reply, clipped, plain

log = logging.getLogger(__name__)

_TOAST = 200


class ChatOutlet:
    """Answers at `spot`, over the messages in `shown` if there are any, which it keeps current.

    `user_id` is whom to send a DM, and `query` the press that is still waiting for its answer.
    """

    def __init__(
        self,
        api: Api,
        screen: Screen,
        spot: Spot,
        user_id: int | None,
        shown: Sequence[Shown] = (),
        query: CallbackQuery | None = None,
    ) -> None:
        self.shown = tuple(shown)
        self._api = api
        self._screen = screen
        self._spot = spot
        self._user_id = user_id
        self._query = query
        self._has_posted = False

    async def respond(self, reply: Reply) -> str | None:
        if not reply.cards:
            return ""
        is_notice = (
            reply.private and not reply.replayable and not any(card.buttons for card in reply.cards)
        )
        if self._query and (reply.error or (is_notice and not reply.files and not self.shown)):
            card = reply.cards[0]
            await self.acknowledge(
                card.preview or plain(card.blocks[0][0].text), alert=bool(reply.error)
            )
            return ""
        await self.acknowledge()
        if reply.confidential and self._spot.chat_id != self._user_id:
            return await self._confide(reply)
        spot = replace(self._spot, is_event=reply.on_lost is not None)
        shown = await self._show(spot, reply, self.shown)
        self.shown = shown or self.shown
        return _last_id(shown)

    async def post(self, place: Place, reply: Reply) -> str | None:
        await self.acknowledge()
        self._has_posted = True
        return _last_id(
            await self._show(
                Spot(callers.chat_of(place), int(place.channel or 0) or None, is_event=True), reply
            )
        )

    async def acknowledge(
        self, text: str | None = None, *, url: str | None = None, alert: bool = False
    ) -> None:
        """Stop the press's spinner. Only the first call does anything."""
        query, self._query = self._query, None
        if query:
            toast = text and clipped(text, _TOAST)
            with suppress(TelegramError):  # Too old: the press still takes effect.
                await self._api.call(lambda: query.answer(toast, show_alert=alert, url=url))

    async def _confide(self, reply: Reply) -> str | None:
        """By DM, which works only once the moderator has opened one; until then, by a link."""
        sent = await self._show(Spot(self._user_id), reply, quietly=True) if self._user_id else ()
        if sent:
            if not self._has_posted:
                await self._show(self._spot, remark(reply.cards[0].language, "live-sent-by-dm"))
            return _last_id(sent)
        card = doorway(reply).cards[0]
        keys = markup.link_keyboard(
            card.buttons[0][0].label, self._api.link(encode_link(reply.line) or "help")
        )
        with suppress(TelegramError):
            return str(await self._screen.text(self._spot, markup.render(card.blocks), keys))
        return None

    async def _show(
        self, spot: Spot, reply: Reply, old: Sequence[Shown] = (), *, quietly: bool = False
    ) -> tuple[Shown, ...]:
        shown = []
        try:
            for page, before in zip_longest(markup.pages_of(reply), old):
                if page:
                    shown.append(await self._screen.show(spot, page, before or NOTHING))
                else:
                    await self._screen.remove(spot.chat_id, before)
            for file in reply.files:
                await self._screen.send_file(spot, file)
        except TelegramError as error:
            log.log(
                logging.DEBUG if quietly else logging.WARNING,
                "Telegram did not take a reply: %s",
                error.message,
            )
        return tuple(shown)


def _last_id(shown: Sequence[Shown]) -> str | None:
    return str(shown[-1].text or shown[-1].photo) if shown else None
