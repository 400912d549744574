"""Pages as the bodies of Discord's messages."""

from dataclasses import replace
from typing import Any, NamedTuple

import discord

from stillscarce.adapters.discord import markup
from stillscarce.adapters.http import Attachment
from stillscarce.adapters.pages import Blocks, Page, paginate, split, utf16_length
from stillscarce.app.payloads import encode_button, note_in
from stillscarce.i18n.words import words_for
from stillscarce.reply import Button, File, Mode, Reply

Json = dict[str, Any]

PRIVATE = discord.MessageFlags(ephemeral=True).value
NO_PINGS: Json = {"allowed_mentions": {"parse": []}}

_Component = discord.ComponentType
_CONTENT = 2_000
_EMBED = 4_096
_ALL_EMBEDS = 6_000
_CUSTOM_ID = 100
_LABEL = 80
_CHART_NAME = "chart.png"


class Body(NamedTuple):
    """The JSON fields of a request to Discord, and the files that go with them."""

    fields: Json
    files: tuple[Attachment, ...] = ()

    def with_(self, **fields: Any) -> "Body":
        """A copy with these fields added or replaced."""
        return Body(self.fields | fields, self.files)


def pages_of(reply: Reply, *, offer_post: bool = False) -> list[Page]:
    """A reply divided into messages. `offer_post` adds a button that posts it to the room.

    A card too long for plain content goes in embeds, so that it stays one message to edit.
    """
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


def body_of(
    page: Page,
    picture: bytes | None = None,
    files: tuple[File, ...] = (),
    asker: int | None = None,
) -> Body:
    """A page as the body of a new or edited message.

    Every field is given, so that an edit leaves nothing of the old message behind. A press does not
    say whom a message replied to, so its buttons note the `asker`.
    """
    about: list[Json] = [{"filename": file.name} for file in files]
    if picture and page.chart:
        files = (*files, File(_CHART_NAME, picture))
        about.append({"filename": _CHART_NAME, "description": page.chart.alt_text})
    content, embeds = markup.render(page.blocks), list[Json]()
    if utf16_length(content) > _CONTENT:
        pieces = split(page.blocks, lambda blocks: _length(blocks) <= _EMBED)
        content, embeds = "", [{"description": markup.render(piece)} for piece in pieces]
        if picture:
            embeds[-1]["image"] = {"url": f"attachment://{_CHART_NAME}"}
    fields = {
        "content": content,
        "embeds": embeds,
        "attachments": [{"id": index, **one} for index, one in enumerate(about)],
        "components": [_row(*(_button(b, page, asker) for b in row)) for row in page.buttons],
        **NO_PINGS,
    }
    attached = (Attachment(f"files[{n}]", file.name, file.content) for n, file in enumerate(files))
    return Body(fields, tuple(attached))


def form(command_name: str, line: str, language: str, longest: int, text: str) -> Body:
    """A command's pop-up form: one box of up to `longest` characters, starting with `text`."""
    words = words_for(language)
    field = {
        "type": _Component.text_input.value,
        "custom_id": "text",
        "style": discord.TextStyle.paragraph.value,
        "label": words.plain(f"{command_name}-form-label"),
        "placeholder": words.plain(f"{command_name}-form-placeholder"),
        "max_length": longest,
    } | ({"value": text} if text else {})
    custom_id = encode_button(Button("form", "", line, Mode.NEW), (), _CUSTOM_ID)
    title = words.plain(f"{command_name}-form-title")
    return Body({"custom_id": custom_id, "title": title, "components": [_row(field)]})


def asker_of(message: discord.Message) -> int | None:
    """The id of the person whose plain message the bot was answering, as its buttons note."""
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    return note_in(rows[0].children[0].custom_id or "") if rows else None


def shown_text(message: discord.Message) -> str:
    """A message's Markdown, from its content and its embeds."""
    texts = [message.content, *(embed.description for embed in message.embeds)]
    return "\n".join(filter(None, texts))


def shown_code(message: discord.Message) -> list[str]:
    """The text of each code span in a message."""
    return markup.code_spans(shown_text(message))


def _row(*components: Json) -> Json:
    return {"type": _Component.action_row.value, "components": components}


def _button(button: Button, page: Page, asker: int | None) -> Json:
    style = discord.ButtonStyle.primary if button.selected else discord.ButtonStyle.secondary
    return {
        "type": _Component.button.value,
        "style": style.value,
        "label": button.label[:_LABEL],
        "custom_id": encode_button(button, page.languages, _CUSTOM_ID, asker),
    }


def _length(blocks: Blocks) -> int:
    return utf16_length(markup.render(blocks))
