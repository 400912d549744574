"""Fetching an attached file."""

import discord

from stillscarce.adapters.discord.api import SEND_ERRORS
from stillscarce.caller import Upload
from stillscarce_core.refusal import Code, Refusal


def upload_from(client: discord.Client, url: str, size: int) -> Upload:
    async def read() -> bytes:
        try:
            return await client.http.get_from_cdn(url)
        except SEND_ERRORS:
            raise Refusal(Code.BAD_SHEET, detail="download") from None

    return Upload(size, read)
