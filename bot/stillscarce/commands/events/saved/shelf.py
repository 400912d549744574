"""Saving, replacing and deleting, which examples and run sheets do alike."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from stillscarce.caller import Effect
from stillscarce.commands.declaration import Act, Argument, Request, Rights, Subcommand
from stillscarce.commands.shared.requests import notice, tell
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, ButtonRows, Reply, code
from stillscarce.store.records import Saved, SavedKind, Saving, new_id
from stillscarce_core.reader.line import without_closing
from stillscarce_core.reader.text import fold
from stillscarce_core.reader.typos import likely_word
from stillscarce_core.refusal import Code, Refusal

_LONGEST_NAME = 32
_NAME = re.compile(rf"\w[\w.-]{{0,{_LONGEST_NAME - 1}}}")


def plain_name(typed: str) -> str:
    """A typed name in lower case, without quotes or closing punctuation."""
    return without_closing(typed).strip("\"'“”「」").lower()


@dataclass(frozen=True, slots=True)
class Shelf:
    """Where one kind of saved thing is kept. `opens` is the line that uses one, up to its name.

    A shelf that `is_personal` belongs to the caller, in whatever chat they are.
    """

    kind: SavedKind
    command: str
    opens: str
    most: int
    reserved: Collection[str]
    is_personal: bool = False

    def space(self, request: Request) -> str:
        """Whose shelf it is: the caller's if it is personal, and otherwise the chat's."""
        return request.caller.person if self.is_personal else request.caller.place.space

    async def names(self, request: Request) -> list[str]:
        return await request.store.sql.shelves.names(self.space(request), self.kind)

    async def body(self, request: Request, typed: str, others: Collection[str] = ()) -> str:
        """What is saved under a name, in this chat or else by the caller; refused if nothing is.

        `others` are more names that a typo may have meant.
        """
        name, caller, shelves = plain_name(typed), request.caller, request.store.sql.shelves
        body = await shelves.body(caller.place.space, self.kind, name)
        if body is None and caller.person != caller.place.space:
            # What is saved in a DM works anywhere, so the room need not see a sheet beforehand.
            body = await shelves.body(caller.person, self.kind, name)
        if body is None:
            raise await self._not_found(request, name, others)
        return body

    def new_name(self, typed: str) -> str:
        """The name to save under. One that is reserved or malformed is refused."""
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
        """Save under a name. If it is taken, ask first, unless told to `overwrite`."""
        space, sql = self.space(request), request.store.sql
        item = Saved(self.kind, name, body)
        outcome = await sql.shelves.save(space, item, most=self.most, overwrite=overwrite)
        if outcome is Saving.FULL:
            raise Refusal(Code.FULL, name, (f"{self.command} list",), self.kind, limit=self.most)
        if outcome is Saving.SAVED:
            return tell(request, "shelf-saved", name=code(name), line=code(f"{self.opens} {name}"))
        token = new_id()
        await sql.expiring.put(
            self._key(token), space, json.dumps([name, body], ensure_ascii=False)
        )
        confirm = f"{self.command} replace {token}"

        def buttons(words: Words) -> ButtonRows:
            keep = Button("no", words.plain("button-keep"), f"{self.command} keep {token}")
            return ((Button("yes", words.plain("button-replace"), confirm), keep),)

        return notice(
            request.preferences.for_caller,
            lambda words: words.text("shelf-exists", name=code(name), line=code(confirm)),
            buttons,
        )

    def subcommands(self, save: Act, show_all: Act, who_lists: Rights) -> tuple[Subcommand, ...]:
        """The subcommands to list, save and delete, and the two answers to "overwrite it?"."""
        rights = Rights.ANYONE if self.is_personal else Rights.MODERATOR
        change = partial(Subcommand, rights=rights, effect=Effect.ONCE)
        return (
            Subcommand(
                name="list",
                aliases=("列表", "清單"),
                act=show_all,
                rights=who_lists,
                effect=Effect.NONE,
            ),
            change(
                name="save",
                aliases=("儲存", "储存", "保存"),
                act=save,
                argument=Argument.REQUIRED,
                takes_sheet=self.kind is SavedKind.SHEET,
            ),
            change(
                name="delete",
                aliases=("刪除", "删除", "remove"),
                act=self._delete,
                argument=Argument.REQUIRED,
                saved_names=self.names,
            ),
            change(name="replace", act=partial(self._settle, overwrite=True), is_listed=False),
            change(name="keep", act=partial(self._settle, overwrite=False), is_listed=False),
        )

    async def _delete(self, request: Request) -> Reply:
        name = plain_name(request.arguments)
        if not await request.store.sql.shelves.delete(self.space(request), self.kind, name):
            raise await self._not_found(request, name, ())
        return tell(request, "shelf-deleted", name=code(name))

    async def _settle(self, request: Request, *, overwrite: bool) -> Reply:
        """Act on the answer to "overwrite it?", with what was parked under its token."""
        expiring, key = request.store.sql.expiring, self._key(plain_name(request.arguments))
        parked = await expiring.get(key, self.space(request))
        if parked is None:
            raise Refusal(Code.STALE_BUTTON)
        name, body = json.loads(parked)
        reply = tell(request, "shelf-kept", name=code(name))
        if overwrite:
            reply = await self.save(request, name, body, overwrite=True)
        await expiring.remove(key)
        return reply

    def _key(self, token: str) -> str:
        return f"{self.kind}:{token}"

    async def _not_found(self, request: Request, name: str, others: Collection[str]) -> Refusal:
        likely = likely_word(name, [*await self.names(request), *others])
        return Refusal(Code.NOT_FOUND, name, (f"{self.command} list",), self.kind, likely)
