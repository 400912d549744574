"""Pages as the arguments of discord.py's send and edit calls."""

import io
from dataclasses import replace
from functools import lru_cache
from typing import Any

import aiohttp
import discord

from stillscarce.adapters.discord import markdown
from stillscarce.adapters.pages import Blocks, Page, paginate, split, utf16_length
from stillscarce.app.payloads import encode_button
from stillscarce.i18n.words import words_for
from stillscarce.reply import Button, ButtonRows, File, Mode, Reply

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)

_CONTENT = 2_000
_EMBED = 4_096
_ALL_EMBEDS = 6_000
_CUSTOM_ID = 100
_LABEL = 80
_CHART_NAME = "chart.png"


def pages_of(reply: Reply, *, offer_post: bool = False) -> list[Page]:
    """A card too long for plain content goes in embeds, so that it stays one message to edit."""
    pages = paginate(
        reply,
        lambda blocks: _length(blocks) <= _CONTENT,
        lambda blocks: _length(blocks) <= _ALL_EMBEDS,
    )
    if not (offer_post and reply.replayable):
        return pages
    last = pages[-1]
    mode = Mode.PUBLISH_WORKING if reply.shows_working else Mode.PUBLISH
    post = Button("post", words_for(last.languages[0]).plain("button-post"), reply.line, mode)
    return [*pages[:-1], replace(last, buttons=(*last.buttons, (post,)))]


def to_send(
    page: Page, picture: bytes | None = None, files: tuple[File, ...] = ()
) -> dict[str, Any]:
    arguments = to_edit(page, picture, files)
    arguments["files"] = arguments.pop("attachments")
    return {name: value for name, value in arguments.items() if value}


def to_edit(
    page: Page, picture: bytes | None = None, files: tuple[File, ...] = ()
) -> dict[str, Any]:
    """Every field is given, so that nothing of the old message is left behind."""
    attachments = [discord.File(io.BytesIO(file.content), file.name) for file in files]
    if picture and page.chart:
        attachments.append(
            discord.File(io.BytesIO(picture), _CHART_NAME, description=page.chart.alt_text)
        )
    content, embeds = markdown.render(page.blocks), []
    if utf16_length(content) > _CONTENT:
        pieces = split(page.blocks, lambda blocks: _length(blocks) <= _EMBED)
        content, embeds = (
            "",
            [discord.Embed(description=markdown.render(piece)) for piece in pieces],
        )
        if picture:
            embeds[-1].set_image(url=f"attachment://{_CHART_NAME}")
    return {
        "content": content or None,
        "embeds": embeds,
        "attachments": attachments,
        "view": _view(page.buttons, page.languages),
    }


def form(command_name: str, line: str, language: str, longest: int) -> discord.ui.Modal:
    words = words_for(language)
    custom_id = encode_button(Button("form", "", line, Mode.NEW), (), _CUSTOM_ID)
    modal = discord.ui.Modal(title=words.plain(f"{command_name}-form-title"), custom_id=custom_id)
    modal.add_item(
        discord.ui.TextInput(
            label=words.plain(f"{command_name}-form-label"),
            placeholder=words.plain(f"{command_name}-form-placeholder"),
            style=discord.TextStyle.paragraph,
            custom_id="text",
            max_length=longest,
        )
    )
    modal.stop()
    return modal


def shown_text(message: discord.Message) -> str:
    texts = [message.content, *(embed.description for embed in message.embeds)]
    return "\n".join(filter(None, texts))


def shown_code(message: discord.Message) -> list[str]:
    return markdown.code_spans(shown_text(message))


@lru_cache(maxsize=32)
def _view(rows: ButtonRows, languages: tuple[str, ...]) -> discord.ui.View | None:
    if not rows:
        return None
    view = discord.ui.View(timeout=None)
    for row, buttons in enumerate(rows):
        for button in buttons:
            style = (
                discord.ButtonStyle.primary if button.selected else discord.ButtonStyle.secondary
            )
            custom_id = encode_button(button, languages, _CUSTOM_ID)
            view.add_item(
                discord.ui.Button(
                    label=button.label[:_LABEL], style=style, custom_id=custom_id, row=row
                )
            )
    # A stopped view is not tracked by discord.py, and can be sent again.
    view.stop()
    return view


def _length(blocks: Blocks) -> int:
    return utf16_length(markdown.render(blocks))


def describe(error: Exception) -> str:
    """Never the error's own text, which can hold a URL with an interaction's token in it."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
