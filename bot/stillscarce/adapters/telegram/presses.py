"""Presses on inline keyboards."""

import logging
import time
from dataclasses import replace
from functools import partial

from telegram import CallbackQuery, Message
from telegram.constants import ChatType

from stillscarce.adapters.delivery import LATE_SECONDS, Delivery
from stillscarce.adapters.pacing import Priority
from stillscarce.adapters.telegram import bodies, callers
from stillscarce.adapters.telegram.gathering import Asker
from stillscarce.adapters.telegram.intake import Receipt
from stillscarce.adapters.telegram.outlet import Sender, TelegramOutlet, Toast
from stillscarce.adapters.telegram.screen import Shown, Spot
from stillscarce.app.dispatch import App
from stillscarce.app.presses import Press, answer_press, link_to, read_press, with_hosts_rights
from stillscarce.caller import Caller, Effect, Place
from stillscarce_core.refusal import Code

log = logging.getLogger(__name__)


class Presses:
    """Answers presses on inline keyboards."""

    def __init__(self, app: App, sender: Sender, delivery: Delivery) -> None:
        self._app = app
        self._sender = sender
        self._delivery = delivery

    async def handle(self, query: CallbackQuery, receipt: Receipt) -> None:
        user, api = query.from_user, self._sender.api
        # A press on an inline message has no message, and one on a very old message has no text.
        message = query.message if isinstance(query.message, Message) else None
        chat_id = query.message.chat.id if query.message else user.id
        place = callers.place_of(message) if message else Place(callers.space_of(chat_id))
        toast, spot = Toast(api, query, receipt.received_at), Spot.at(place)
        caller = replace(
            callers.caller(api, user, place, query.message.chat if query.message else None),
            admit=partial(_admit, receipt, toast),
            pressed=str(query.message.message_id) if query.message else "",
        )
        asker = Asker(caller.person, user.first_name, user.id, replace(spot, reply_to=None))
        # Until the press is understood, it can be answered only with a toast.
        outlet = TelegramOutlet(self._sender, spot, asker, (), toast)
        try:
            press = await with_hosts_rights(self._app, await _read(query, message, caller), caller)
            if message and press and press.owned:
                asked = message.reply_to_message
                spot = replace(spot, reply_to=asked.id if asked else None)
                shown = [Shown.of(message)] if press.in_place else []
                outlet = TelegramOutlet(self._sender, spot, asker, shown, toast)
            if press and press.is_copy and press.typed.is_pure:
                await self._open_in_dm(press, caller, outlet, toast)
            else:
                outcome = await answer_press(self._app, press, caller)
                if outcome.is_a_vote:
                    toast.priority = Priority.COUNTER
                await self._delivery.carry_out(outcome, caller, outlet)
        except Exception:
            log.exception("A press could not be answered")
            await outlet.respond(await self._app.refusal(Code.INTERNAL, caller))
        showing = toast.show()
        # Before the toast, which may wait long: a restart must not cast an earlier vote again.
        await receipt.finish()
        await showing

    async def _open_in_dm(
        self, press: Press, caller: Caller, outlet: TelegramOutlet, toast: Toast
    ) -> None:
        shows_working = press.mode.shows_working
        if link := await link_to(self._app, press.typed.text, shows_working=shows_working):
            toast.show(url=self._sender.api.link(link))
        else:
            await outlet.respond(await self._app.refusal(Code.NOT_YOURS, caller))


async def _admit(receipt: Receipt, toast: Toast, effect: Effect) -> None:
    """Refuse a press whose effect must not happen now, as when it is late.

    A press has no date. If it may be old, the test is whether Telegram still takes its toast.
    """
    is_late = time.time() - receipt.received_at > LATE_SECONDS
    if effect >= Effect.ONCE and (is_late or receipt.may_be_old):
        toast.priority = Priority.EVENT
        is_late |= not await toast.show()
    await receipt.admit(effect, is_late=is_late)


async def _read(query: CallbackQuery, message: Message | None, caller: Caller) -> Press | None:
    shown = bodies.shown_code(message) if message else []
    owned = message is not None and await _is_own(message, query.from_user.id, caller)
    return read_press(query.data or "", shown, owned=owned)


async def _is_own(message: Message, user_id: int, caller: Caller) -> bool:
    """Whether the pressed message was an answer to the person who pressed it."""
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
