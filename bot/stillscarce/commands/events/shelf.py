"""Saving, replacing and deleting, which examples and run sheets do alike."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass

from stillscarce.commands.declaration import Request
from stillscarce.commands.requests import notice, require_moderator, tell
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, ButtonRows, Reply, code
from stillscarce.store.records import Kind, Saved, Saving, new_id
from stillscarce_core.reader.line import without_closing
from stillscarce_core.reader.text import fold
from stillscarce_core.reader.typos import likely_word
from stillscarce_core.refusal import Code, Refusal

_LONGEST_NAME = 32
_NAME = re.compile(rf"\w[\w.-]{{0,{_LONGEST_NAME - 1}}}")


def plain_name(typed: str) -> str:
    return without_closing(typed).strip("\"'“”「」").lower()


@dataclass(frozen=True, slots=True)
class Shelf:
    """One kind of saved thing. `opens` is the line that uses one, up to its name."""

    kind: Kind
    command: str
    opens: str
    most: int
    reserved: Collection[str]

    async def names(self, request: Request) -> list[str]:
        return await request.store.sql.library.names(request.caller.place.space, self.kind)

    async def body(self, request: Request, typed: str, others: Collection[str] = ()) -> str:
        name, caller, library = plain_name(typed), request.caller, request.store.sql.library
        body = await library.body(caller.place.space, self.kind, name)
        if body is None and self.kind is Kind.SHEET:
            # A sheet saved in a DM can be run anywhere, so the room need not see it beforehand.
            body = await library.body(caller.person, self.kind, name)
        if body is None:
            raise await self._not_found(request, name, others)
        return body

    def new_name(self, typed: str) -> str:
        name = plain_name(typed)
        if fold(name) in self.reserved:
            raise Refusal(Code.BAD_NAME, name, detail="reserved")
        if not _NAME.fullmatch(name):
            detail = "other" if name and not name.startswith("/") else "missing"
            raise Refusal(Code.BAD_NAME, name, detail=detail, limit=_LONGEST_NAME)
        return name

    async def save(
        self, request: Request, name: str, body: str, *, overwrite: bool = False
    ) -> Reply:
        """The caller has checked that a moderator is asking."""
        space, sql = request.caller.place.space, request.store.sql
        item = Saved(self.kind, name, body)
        outcome = await sql.library.save(space, item, most=self.most, overwrite=overwrite)
        if outcome is Saving.FULL:
            raise Refusal(Code.FULL, name, (f"{self.command} list",), self.kind, limit=self.most)
        if outcome is Saving.SAVED:
            return tell(request, "shelf-saved", name=code(name), line=code(f"{self.opens} {name}"))
        token = new_id()
        await sql.parking.put(self._key(token), space, json.dumps([name, body], ensure_ascii=False))
        confirm = f"{self.command} replace {token}"

        def buttons(words: Words) -> ButtonRows:
            keep = Button("no", words.plain("button-keep"), f"{self.command} keep {token}")
            return ((Button("yes", words.plain("button-replace"), confirm), keep),)

        return notice(
            request.preferences.for_caller,
            lambda words: words.text("shelf-exists", name=code(name), line=code(confirm)),
            buttons,
        )

    async def manage(self, request: Request, verb: str, rest: str) -> Reply | None:
        """Delete, or settle an overwrite. None if the verb is neither."""
        if verb not in ("delete", "replace", "keep"):
            return None
        await require_moderator(request)
        space, sql, name = request.caller.place.space, request.store.sql, plain_name(rest)
        if verb == "delete":
            if not await sql.library.delete(space, self.kind, name):
                raise await self._not_found(request, name, ())
            return tell(request, "shelf-deleted", name=code(name))
        parked = await sql.parking.get(self._key(name), space)
        if parked is None:
            raise Refusal(Code.STALE_BUTTON)
        saved_name, body = json.loads(parked)
        reply = tell(request, "shelf-kept", name=code(saved_name))
        if verb == "replace":
            reply = await self.save(request, saved_name, body, overwrite=True)
        await sql.parking.remove(self._key(name))
        return reply

    def _key(self, token: str) -> str:
        return f"{self.kind}:{token}"

    async def _not_found(self, request: Request, name: str, others: Collection[str]) -> Refusal:
        likely = likely_word(name, [*await self.names(request), *others])
        return Refusal(Code.NOT_FOUND, name, (f"{self.command} list",), self.kind, likely)
