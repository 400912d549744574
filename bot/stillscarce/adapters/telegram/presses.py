"""Presses on inline keyboards."""

import asyncio
import logging

from telegram import CallbackQuery, Message
from telegram.constants import ChatType

from stillscarce.adapters.delivery import Refresher, deliver
from stillscarce.adapters.telegram import callers, markup
from stillscarce.adapters.telegram.api import Api
from stillscarce.adapters.telegram.outlet import ChatOutlet
from stillscarce.adapters.telegram.screen import Screen, Shown, Spot
from stillscarce.app.dispatch import App
from stillscarce.app.presses import Press, answer_press, link_to, read_press
from stillscarce.caller import Caller
from stillscarce.lanes import Lanes
from stillscarce_core.refusal import Code

log = logging.getLogger(__name__)


class Presses:
    def __init__(self, app: App, api: Api, screen: Screen, refresher: Refresher) -> None:
        self._app = app
        self._api = api
        self._screen = screen
        self._refresher = refresher
        self._messages = Lanes()

    async def handle(self, query: CallbackQuery) -> None:
        user = query.from_user
        # A press on an inline message has no message, and one on a very old message has no text.
        message = query.message if isinstance(query.message, Message) else None
        chat_id = query.message.chat.id if query.message else user.id
        topic_id = callers.topic_of(message) if message else None
        caller = callers.caller(self._api, user, chat_id, topic_id)
        # Until the press is understood, it can be answered only with a toast.
        outlet = ChatOutlet(self._api, self._screen, Spot(chat_id, topic_id), user.id, (), query)
        try:
            press = await _read(query, message, caller)
            in_place = message if press and press.in_place else None
            asked = message.reply_to_message if message and press and press.owned else None
            spot = Spot(chat_id, topic_id, asked.id if asked else None)
            shown = [Shown.of(in_place)] if in_place else []
            outlet = ChatOutlet(self._api, self._screen, spot, user.id, shown, query)
            if press and press.is_copy and press.typed.is_pure:
                await self._open_in_dm(press, caller, outlet)
            else:
                await self._answer(press, caller, outlet, query, in_place)
        except Exception:
            log.exception("A press could not be answered")
            await outlet.respond(await self._app.refusal(Code.INTERNAL, caller))
        finally:
            await outlet.acknowledge()

    async def _answer(
        self,
        press: Press | None,
        caller: Caller,
        outlet: ChatOutlet,
        query: CallbackQuery,
        in_place: Message | None,
    ) -> None:
        lane = (in_place.chat.id, in_place.id) if in_place else query.id
        # Presses that edit one message take turns, so that the last one pressed is what stays.
        waits = self._messages.length(lane) > 0 and press is not None and press.typed.is_pure
        early = asyncio.create_task(outlet.acknowledge()) if waits else None
        async with self._messages.turn(lane):
            if early:
                await early
            reply = await answer_press(self._app, press, caller)
            await deliver(
                reply,
                outlet,
                self._refresher,
                str(query.message.message_id) if query.message else "",
            )

    async def _open_in_dm(self, press: Press, caller: Caller, outlet: ChatOutlet) -> None:
        if link := await link_to(
            self._app, press.typed.text, shows_working=press.mode.shows_working
        ):
            await outlet.acknowledge(url=self._api.link(link))
        else:
            await outlet.respond(await self._app.refusal(Code.NOT_YOURS, caller))


async def _read(query: CallbackQuery, message: Message | None, caller: Caller) -> Press | None:
    shown = markup.shown_code(message) if message else []
    owned = message is not None and await _is_own(message, query.from_user.id, caller)
    return read_press(markup.payload_of(query.data or ""), shown, owned=owned)


async def _is_own(message: Message, user_id: int, caller: Caller) -> bool:
    if message.chat.type == ChatType.PRIVATE:
        return True
    asked = message.reply_to_message
    # In a forum, a message that replies to nothing replies to the one that opened its topic.
    if not asked or asked.forum_topic_created:
        return False
    if asked.sender_chat and asked.sender_chat.id == message.chat.id:
        # An anonymous admin asked, and nobody can tell which, so it is any admin's.
        return await caller.moderates(caller.place.space)
    return asked.from_user is not None and asked.from_user.id == user_id
