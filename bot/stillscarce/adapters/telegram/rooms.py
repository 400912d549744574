"""Posting in a Telegram room, and removing from it, with no command to answer."""

from functools import partial

from telegram.error import TelegramError

from stillscarce.adapters.journal import Journal
from stillscarce.adapters.telegram import callers
from stillscarce.adapters.telegram.gathering import Asker
from stillscarce.adapters.telegram.outlet import Sender, TelegramOutlet
from stillscarce.adapters.telegram.screen import Spot
from stillscarce.caller import Place
from stillscarce.commands.outcome import Sent
from stillscarce.reply import Reply


class TelegramRooms:
    """Posts and removes an event's cards in Telegram's chats, for the `Courier`."""

    platform = "telegram"
    nonce_seconds = 0.0

    def __init__(self, sender: Sender) -> None:
        self._sender = sender

    async def post(self, place: Place, reply: Reply, journal: Journal) -> Sent:
        spot = Spot.at(place)
        outlet = TelegramOutlet(self._sender, spot, Asker("", "", None, spot))
        return await outlet.post(place, reply, journal)

    async def remove(self, place: Place, messages: tuple[str, ...]) -> bool:
        api, is_gone = self._sender.api, True
        for message_id in map(int, messages):
            try:
                await api.call(partial(api.bot.delete_message, callers.chat_of(place), message_id))
            except TelegramError as error:
                is_gone &= "not found" in error.message.lower()
        return is_gone
