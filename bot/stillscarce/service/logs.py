"""Logs that never hold a token, a database password or anything that a member typed."""

import logging
import re
import sys
import traceback
from collections.abc import Iterable
from types import TracebackType

from stillscarce.settings.model import Settings

_REDACTED = "[redacted]"
# An interaction's token is in the URL of every call that answers it.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")

ExcInfo = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


def redacted(text: str, secrets: Iterable[str]) -> str:
    """The text without any of the secrets, or an interaction's token."""
    for secret in sorted(secrets, key=len, reverse=True):
        text = text.replace(secret, _REDACTED)
    return _INTERACTION_TOKEN.sub(rf"\1{_REDACTED}", text)


class SafeFormatter(logging.Formatter):
    """Formats log records without secrets, and without anything that may quote a member."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = tuple(secrets)

    def format(self, record: logging.LogRecord) -> str:
        if record.name.startswith(("telegram", "asyncio")):
            # These pass whole updates and tasks as arguments or on later lines.
            record.msg, record.args = str(record.msg).partition("\n")[0], None
        record.exc_text = None
        return redacted(super().format(record), self._secrets)

    def formatException(self, ei: ExcInfo) -> str:
        """The traceback and the exception's type, without its message, which may quote a member."""
        chain: list[str] = []
        error = ei[1]
        while error is not None and len(chain) < 5:
            frames = "".join(traceback.format_tb(error.__traceback__))
            chain.append(f"Traceback (most recent call last):\n{frames}{type(error).__qualname__}")
            error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
        return "\nwhich led to:\n".join(reversed(chain))


def configure(settings: Settings, *, quiet: bool = False) -> None:
    """Send the logs to standard error, safely formatted. `quiet` leaves only errors."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(SafeFormatter(settings.secrets))
    # Below WARNING the libraries log URLs with tokens in them, and whole messages.
    logging.basicConfig(
        level=logging.CRITICAL if quiet else logging.WARNING, handlers=[handler], force=True
    )
    logging.getLogger("stillscarce").setLevel("ERROR" if quiet else settings.log_level)
    sys.excepthook = lambda *info: logging.getLogger("stillscarce").critical(
        "Crashed", exc_info=info
    )
