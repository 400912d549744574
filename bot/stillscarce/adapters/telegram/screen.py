"""Putting a page into a chat, new or over an old one, as a captioned photo or as text."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from cachetools import LRUCache
from telegram import (
    InlineKeyboardMarkup,
    InputMediaPhoto,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest, Forbidden, TelegramError

from stillscarce.adapters.outbox import Turn
from stillscarce.adapters.pages import Page
from stillscarce.adapters.retries import ATTEMPTS, Unconfirmed
from stillscarce.adapters.telegram import bodies, callers, markup
from stillscarce.adapters.telegram.api import Api
from stillscarce.caller import Place
from stillscarce.chart_spec import Chart
from stillscarce.charts.renderer import ChartRenderer
from stillscarce.reply import File, Reply

log = logging.getLogger(__name__)

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)

_FILE_IDS_KEPT = 300
# The text must not wait long for a picture that will not upload.
_UPLOAD_ATTEMPTS = 2


@dataclass(frozen=True, slots=True)
class Spot:
    """Where a new message goes. Replying to the command is what later shows whose answer it is."""

    chat_id: int
    topic_id: int | None = None
    reply_to: int | None = None

    @classmethod
    def at(cls, place: Place) -> "Spot":
        topic, thread = (int(text) if text else None for text in (place.channel, place.thread))
        return cls(callers.chat_of(place), topic, thread)

    @property
    def arguments(self) -> dict[str, Any]:
        """The arguments that make one of the library's sends go here."""
        replying = (
            ReplyParameters(self.reply_to, allow_sending_without_reply=True)
            if self.reply_to
            else None
        )
        return {
            "chat_id": self.chat_id,
            "message_thread_id": self.topic_id,
            "reply_parameters": replying,
        }


@dataclass(frozen=True, slots=True)
class Shown:
    """The ids of one page's messages. It has both when its text was too long for a caption."""

    photo: int | None = None
    text: int | None = None

    @classmethod
    def of(cls, message: Message) -> "Shown":
        """The page that a pressed message is part of."""
        if message.photo:
            return cls(photo=message.id)
        return cls(bodies.picture_beside(message), message.id)


NOTHING = Shown()


class Screen:
    """Sends, edits and deletes the messages that show a page.

    `file_ids` has Telegram's id for each chart uploaded lately, to save uploading it again.
    """

    def __init__(self, api: Api, renderer: ChartRenderer) -> None:
        self.file_ids: LRUCache[Chart, str] = LRUCache(_FILE_IDS_KEPT)
        self._api = api
        self._bot = api.bot
        self._renderer = renderer

    async def show(self, turn: Turn, spot: Spot, page: Page, old: Shown = NOTHING) -> Shown:
        """Put a page in the chat, over `old` where it can, and return its messages.

        Raises `TelegramError` if even the text could not be delivered, or `Unconfirmed`.
        """
        text, photo_id = markup.render(page.blocks), None
        if page.chart and bodies.fits_caption(page.blocks) and not (old.photo and old.text):
            photo_id = await self._photo(
                turn, spot, page.chart, text, bodies.keyboard(page), old.photo or old.text
            )
            if photo_id:
                return Shown(photo=photo_id)
        elif page.chart:
            with suppress(Unconfirmed):
                photo_id = await self._photo(turn, spot, page.chart, None, None, old.photo)
        try:
            text_id = await self.text(turn, spot, text, bodies.keyboard(page, photo_id), old.text)
        except TelegramError:
            # The page counts as not sent, so its picture must not stay, giving an answer away.
            await self.remove(spot.chat_id, Shown(photo=None if old.photo else photo_id))
            raise
        if old.photo and not photo_id:
            # A photo cannot become text, and left alone it would show the wrong numbers.
            await self.remove(spot.chat_id, Shown(photo=old.photo))
        return Shown(photo_id, text_id)

    async def text(
        self,
        turn: Turn,
        spot: Spot,
        text: str,
        keys: InlineKeyboardMarkup | None = None,
        old: int | None = None,
    ) -> int:
        """Edit the message `old` to this HTML, or failing that send a new one. Returns its id."""
        shared: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "reply_markup": keys,
            "link_preview_options": NO_PREVIEW,
        }
        edit = partial(self._bot.edit_message_text, text, spot.chat_id, old, **shared)
        if old and await _edited(turn, edit):
            return old
        send = partial(self._bot.send_message, text=text, **spot.arguments, **shared)
        return (await turn.call(send, is_repeatable=False)).id

    async def edit(self, turn: Turn, place: Place, message_id: str, reply: Reply) -> None:
        """Rewrite a message as the reply's last page, if it is still there."""
        page = bodies.pages_of(reply)[-1]
        edit = partial(
            self._bot.edit_message_text,
            markup.render(page.blocks),
            callers.chat_of(place),
            int(message_id),
            parse_mode=ParseMode.HTML,
            reply_markup=bodies.keyboard(page),
        )
        await _edited(turn, edit)

    async def send_file(self, turn: Turn, spot: Spot, file: File) -> None:
        send = partial(
            self._bot.send_document, document=file.content, filename=file.name, **spot.arguments
        )
        await turn.call(send, is_repeatable=False)

    async def remove(self, chat_id: int, shown: Shown) -> None:
        for message_id in filter(None, (shown.photo, shown.text)):
            with suppress(TelegramError):
                await self._api.call(partial(self._bot.delete_message, chat_id, message_id))

    async def _photo(
        self,
        turn: Turn,
        spot: Spot,
        chart: Chart,
        caption: str | None,
        keys: InlineKeyboardMarkup | None,
        old: int | None,
    ) -> int | None:
        """Show a chart, and return its message's id. None if it could not be drawn or sent."""
        file_id = self.file_ids.get(chart)
        self._renderer.hits += bool(file_id)
        photo = file_id or await self._renderer.picture(chart)
        if not photo:
            return None
        try:
            message_id, message = await self._put_photo(turn, spot, photo, caption, keys, old)
        except Forbidden:
            raise
        except TelegramError as error:
            log.warning("Telegram did not take a chart: %s", error.message)
            if file_id and self.file_ids.pop(chart, None) and isinstance(error, BadRequest):
                return await self._photo(turn, spot, chart, caption, keys, old)
            return None
        if isinstance(message, Message) and message.photo:
            self.file_ids[chart] = message.photo[-1].file_id
        return message_id

    async def _put_photo(
        self,
        turn: Turn,
        spot: Spot,
        photo: str | bytes,
        caption: str | None,
        keys: InlineKeyboardMarkup | None,
        old: int | None,
    ) -> tuple[int, Message | bool]:
        shared: dict[str, Any] = {
            "caption": caption,
            "parse_mode": ParseMode.HTML,
            "filename": "chart.png",
        }
        if old:
            media = InputMediaPhoto(photo, **shared)
            edit = partial(
                self._bot.edit_message_media, media, spot.chat_id, old, reply_markup=keys
            )
            if edited := await _edited(turn, edit, _UPLOAD_ATTEMPTS):
                return old, edited
        send = partial(
            self._bot.send_photo, photo=photo, reply_markup=keys, **spot.arguments, **shared
        )
        sent = await turn.call(send, is_repeatable=False, attempts=_UPLOAD_ATTEMPTS)
        return sent.id, sent


async def _edited(
    turn: Turn, edit: Callable[[], Awaitable[Message | bool]], attempts: int = ATTEMPTS
) -> Message | bool:
    """Make an edit. False if the message is gone or cannot take it, so a new one is needed."""
    try:
        return await turn.call(edit, is_repeatable=True, attempts=attempts)
    except BadRequest as error:
        reason = error.message.lower()
        if "not modified" in reason:
            return True
        if any(sign in reason for sign in ("to edit", "can't be edited", "message_id_invalid")):
            return False
        raise
