"""What the platforms' HTTP has in common."""

import secrets
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import aiohttp

from stillscarce.adapters.retries import Trouble

NOT_RECEIVED = (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError)
TROUBLES = {502: Trouble.LIKELY_LOST, 503: Trouble.NOT_RECEIVED}

_TYPES = {"png": "image/png", "csv": "text/csv", "md": "text/markdown"}


class Attachment(NamedTuple):
    """A file in a multipart form. Neither `field` nor `name` is ever a member's text."""

    field: str
    name: str
    content: bytes


def new_session(**options: Any) -> aiohttp.ClientSession:
    """An HTTP session with no cap on connections, so that requests which hang block no others."""
    connector = aiohttp.TCPConnector(limit=0)
    return aiohttp.ClientSession(
        connector=connector, cookie_jar=aiohttp.DummyCookieJar(), **options
    )


def multipart(fields: Mapping[str, str], files: Iterable[Attachment]) -> aiohttp.BytesPayload:
    """A multipart form, built in one piece.

    aiohttp's writer costs as much CPU as the rest of a cached answer.
    """
    boundary = secrets.token_hex(16)
    head = f"--{boundary}\r\nContent-Disposition: form-data; name="
    parts = [f'{head}"{field}"\r\n\r\n{value}'.encode() for field, value in fields.items()]
    for field, name, content in files:
        kind = _TYPES.get(name.rpartition(".")[2], "application/octet-stream")
        about = f'{head}"{field}"; filename="{name}"\r\nContent-Type: {kind}\r\n\r\n'
        parts.append(about.encode() + content)
    body = b"\r\n".join([*parts, f"--{boundary}--\r\n".encode()])
    return aiohttp.BytesPayload(body, content_type=f"multipart/form-data; boundary={boundary}")
