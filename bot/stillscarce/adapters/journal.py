"""Noting in the store each attempt at a card, so that a crash can neither lose nor repeat it."""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from stillscarce.adapters.retries import Trouble
from stillscarce.store import Store
from stillscarce.store.event_records import Copy, CopyState
from stillscarce.store.records import StoreUnavailable

T = TypeVar("T")

_PAUSE_SECONDS = 0.3
_CLAIM_SECONDS, _RECORD_SECONDS = 10, 120


class Taken(Exception):
    """Raised when a copy is no longer ours to send: another process has it, or it was undone."""


class Journal:
    """Hooks around each request of a send. These do nothing, for a reply that is no card."""

    def nonce(self, page: int) -> str | None:
        """A token for this page, by which a platform can drop a message that it already has."""
        return None

    async def sending(self) -> None:
        """Awaited just before each request."""

    async def ended(self, trouble: Trouble | float | None) -> None:
        """Awaited after each request, with what went wrong, if anything."""


NO_JOURNAL = Journal()


class CopyJournal(Journal):
    """Keeps a copy's stored state in step with the requests that send it.

    A copy counts as being sent only while a request is out, or once one may have arrived.
    """

    def __init__(self, store: Store, copy: Copy, *, is_direct: bool) -> None:
        self._copies = store.sql.copies
        self._copy = copy
        self._is_direct = is_direct
        self._may_have_arrived = False
        self.is_claimed = False
        # Whether the last request failed for a reason that will pass.
        self.is_held_up = False

    def nonce(self, page: int) -> str:
        name = f"{self._copy.card.id} {self._copy.place.channel} {page}"
        return hashlib.sha256(name.encode()).hexdigest()[:24]

    async def sending(self) -> None:
        if not self.is_claimed:
            self.is_claimed = await _keep_trying(
                lambda: self._copies.claim(self._copy, is_direct=self._is_direct), _CLAIM_SECONDS
            )
        if not self.is_claimed:
            raise Taken

    async def ended(self, trouble: Trouble | float | None) -> None:
        self._may_have_arrived |= trouble in (None, Trouble.NO_ANSWER, Trouble.LIKELY_LOST)
        self.is_held_up = trouble not in (None, Trouble.REFUSED)
        if self.is_held_up and not self._may_have_arrived:
            await self.record(CopyState.DUE)

    async def record(self, state: CopyState, messages: tuple[str, ...] = ()) -> None:
        """Store the copy's new state and its message ids, and give up the claim on it."""
        was = CopyState.SENDING if self.is_claimed else CopyState.DUE
        self.is_claimed = False
        await _keep_trying(
            lambda: self._copies.settle(self._copy, state, messages, was=was), _RECORD_SECONDS
        )


async def _keep_trying(write: Callable[[], Awaitable[T]], seconds: float) -> T:
    """Keep trying a write for up to `seconds`, to wait out a locked database."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return await write()
        except StoreUnavailable:
            if time.monotonic() > deadline:
                raise
        await asyncio.sleep(_PAUSE_SECONDS)
