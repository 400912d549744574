"""Pages as the bodies of Telegram's messages: what fits, and their keyboards."""

from functools import lru_cache

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Message, MessageEntity

from stillscarce.adapters.pages import Blocks, Page, paginate
from stillscarce.adapters.telegram.markup import length
from stillscarce.app.payloads import encode_button, note_in
from stillscarce.reply import Button, Mode, Reply

_TEXT = 4_096
_CAPTION = 1_024
_CALLBACK_BYTES = 64
# An inline query is cut at 256 characters, and an edit needs room to grow.
_LONGEST_EDIT = 200


def pages_of(reply: Reply) -> list[Page]:
    """A reply divided into messages that fit Telegram's limits."""
    return paginate(reply, fits_caption, fits_text)


def fits_text(blocks: Blocks) -> bool:
    return length(blocks) <= _TEXT


def fits_caption(blocks: Blocks) -> bool:
    return length(blocks) <= _CAPTION


@lru_cache(maxsize=32)
def keyboard(page: Page, picture_id: int | None = None) -> InlineKeyboardMarkup | None:
    """A page's buttons as an inline keyboard, or None if it has none that Telegram can show.

    A text too long for a caption notes the id of its picture's message in each payload.
    """
    rows = [
        [_key(button, page, picture_id) for button in row if _is_possible(button)]
        for row in page.buttons
    ]
    return InlineKeyboardMarkup([row for row in rows if row]) if any(rows) else None


def _is_possible(button: Button) -> bool:
    return button.mode is not Mode.FORM or (button.is_edit and len(button.line) <= _LONGEST_EDIT)


def _key(button: Button, page: Page, picture_id: int | None) -> InlineKeyboardButton:
    """One key of a keyboard. Telegram has no forms, so a line to edit goes in the message box."""
    if button.is_edit:
        return InlineKeyboardButton(button.label, switch_inline_query_current_chat=button.line)
    return InlineKeyboardButton(
        f"• {button.label}" if button.selected else button.label,
        callback_data=encode_button(button, page.languages, _CALLBACK_BYTES, picture_id),
    )


def link_keyboard(label: str, url: str) -> InlineKeyboardMarkup:
    """A keyboard of one button, which opens a link."""
    return InlineKeyboardMarkup([[InlineKeyboardButton(label, url=url)]])


def picture_beside(message: Message) -> int | None:
    """The id of the picture's message that goes with this text, as its buttons note."""
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    return note_in(str(rows[0][0].callback_data)) if rows else None


def shown_code(message: Message) -> list[str]:
    """The text of each code span in a message or its caption."""
    parse = message.parse_caption_entities if message.photo else message.parse_entities
    return list(parse([MessageEntity.CODE]).values())
