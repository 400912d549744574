"""Fetching an attached file."""

from contextlib import suppress

from telegram import Message
from telegram.error import TelegramError

from stillscarce.adapters.telegram.api import Api
from stillscarce.caller import Upload
from stillscarce_core.refusal import Code, Refusal


def upload_from(api: Api, message: Message) -> Upload | None:
    """The file that the command is a caption of, or a reply to."""
    replied = message.reply_to_message
    document = message.document or (replied.document if replied else None)
    if not document:
        return None

    async def read() -> bytes:
        with suppress(TelegramError):
            file = await api.call(document.get_file)
            return bytes(await api.call(file.download_as_bytearray))
        raise Refusal(Code.BAD_SHEET, detail="download")

    return Upload(document.file_size or 0, read)
