"""Typed messages, and edits of them."""

import logging
import re
from dataclasses import dataclass, replace
from functools import partial

from cachetools import LRUCache
from telegram import Message
from telegram.constants import ChatType

from stillscarce.adapters.delivery import LATE_SECONDS, Delivery, unless_chatter
from stillscarce.adapters.pages import line_in_footer
from stillscarce.adapters.telegram import bodies, callers
from stillscarce.adapters.telegram.addressing import mention, own_message
from stillscarce.adapters.telegram.gathering import Asker
from stillscarce.adapters.telegram.intake import Receipt
from stillscarce.adapters.telegram.menus import Menus
from stillscarce.adapters.telegram.outlet import Sender, TelegramOutlet
from stillscarce.adapters.telegram.screen import Shown, Spot
from stillscarce.adapters.telegram.uploads import upload_from
from stillscarce.app.dispatch import App
from stillscarce.app.payloads import decode_link
from stillscarce.app.presses import answer_link
from stillscarce.app.typed import Typed
from stillscarce.caller import Caller, Effect
from stillscarce.commands.declaration import StatefulCommand
from stillscarce.commands.outcome import Outcome
from stillscarce.keyed_lock import KeyedLock
from stillscarce_core.refusal import Code, Refusal

log = logging.getLogger(__name__)

_ANSWERS_REMEMBERED = 2_000
_VERSIONED_LINK = re.compile(r"\d+[a-z][_-]\S*")


@dataclass(frozen=True, slots=True)
class _Answered:
    """Enough to edit an answer when its command is edited, without keeping the command's text."""

    text_hash: int
    shown: tuple[Shown, ...]
    took_effect: bool


class Messages:
    """Answers typed messages, and edits the answer when its message is edited."""

    def __init__(self, app: App, sender: Sender, delivery: Delivery, menus: Menus) -> None:
        self._app = app
        self._sender = sender
        self._api = sender.api
        self._delivery = delivery
        self._menus = menus
        self._edits = KeyedLock()
        self._answered: LRUCache[tuple[int, int], _Answered] = LRUCache(_ANSWERS_REMEMBERED)

    async def handle(self, message: Message, typed: Typed, receipt: Receipt) -> None:
        admit = partial(self._admit, message, receipt)
        caller = replace(callers.sender_of(self._api, message), admit=admit)
        key, command, text = (message.chat.id, message.id), typed.command, typed.text + typed.pasted
        # An edit waits for its original.
        async with self._edits.turn(key):
            earlier = self._answered.get(key)
            if message.edit_date and _is_repeat(
                earlier, text, isinstance(command, StatefulCommand)
            ):
                return
            replaced = earlier.shown if earlier and not earlier.took_effect else ()
            outlet = self._outlet(message, typed, caller, replaced)
            try:
                outcome = await self._answer(typed, message, caller)
                reply = outcome.reply
                await self._delivery.carry_out(outcome, caller, outlet)
            except Exception:
                log.exception("A reply could not be put into Telegram's form")
                reply = await self._app.refusal(Code.INTERNAL, caller)
                await outlet.respond(reply)
            self._answered[key] = _Answered(
                hash(text), outlet.shown, not (reply.replayable or reply.error)
            )
        if caller.is_followed and command and command.name in ("help", "lang"):
            language = (await self._app.preferences(caller)).single
            await self._menus.fit(
                message.chat.id, caller.locale, language, chosen=command.name == "lang"
            )

    async def _admit(self, message: Message, receipt: Receipt, effect: Effect) -> None:
        if message.forward_origin and effect is not Effect.NONE:
            raise Refusal(Code.NOT_RUN, detail="forwarded")
        await receipt.admit(effect, is_late=self._api.age_of(message) > LATE_SECONDS)

    def _outlet(
        self, message: Message, typed: Typed, caller: Caller, replaced: tuple[Shown, ...]
    ) -> TelegramOutlet:
        chat, user = message.chat, None if message.sender_chat else message.from_user
        spot = Spot(chat.id, callers.topic_of(message), None if caller.is_followed else message.id)
        asker = Asker(
            caller.person,
            user.first_name if user else (message.sender_chat or chat).title or "",
            user.id if user else None,
            replace(spot, reply_to=callers.comments_of(message)),
            typed.text if typed.is_pure and typed.line.has_slash else "",
        )
        return TelegramOutlet(self._sender, spot, asker, replaced)

    async def _answer(self, typed: Typed, message: Message, caller: Caller) -> Outcome:
        line, bot = typed.line, self._api.bot
        if line.command == "start" and _VERSIONED_LINK.fullmatch(line.arguments):
            return await answer_link(self._app, decode_link(line.arguments), caller)
        replied = own_message(message.reply_to_message, bot)
        text = (replied.text or replied.caption or "") if replied else ""
        last = line_in_footer(text, bodies.shown_code(replied)) if replied else ""
        upload = upload_from(self._api, message)
        outcome = await self._app.answer(typed, caller, upload=upload, replied_to=last)
        is_aside = message.chat.type != ChatType.PRIVATE and not mention(message, bot)
        return unless_chatter(outcome) if is_aside and not line.has_slash else outcome


def _is_repeat(earlier: _Answered | None, text: str, is_stateful: bool) -> bool:
    """Whether answering an edit would do again what was already done, such as posting a card."""
    if earlier is None:
        return is_stateful
    return earlier.text_hash == hash(text) or (is_stateful and earlier.took_effect)
