"""Fetching an attached file."""

from typing import Any

import discord

from stillscarce.adapters.discord.api import SEND_ERRORS
from stillscarce.caller import Upload
from stillscarce_core.refusal import Code, Refusal


def upload_from(attachment: discord.Attachment) -> Upload:
    """An attachment as an `Upload`, which is downloaded only when it is read."""

    async def read() -> bytes:
        try:
            return await attachment.read()
        except SEND_ERRORS:
            raise Refusal(Code.BAD_SHEET, detail="download") from None

    return Upload(attachment.size, read)


def upload_in_option(interaction: discord.Interaction, file_id: str | None) -> Upload | None:
    """The file that a slash command's option holds, if it was given one."""
    data: Any = interaction.data
    if not file_id or file_id not in data.get("resolved", {}).get("attachments", {}):
        return None
    option: Any = {
        "name": "file",
        "type": discord.AppCommandOptionType.attachment.value,
        "value": file_id,
    }
    return upload_from(discord.app_commands.Namespace(interaction, data["resolved"], [option]).file)
