"""The Bot API, as far as the bot uses it.

The bot is an admin of every group, and so gets every message, unless the group is in `privacy`.
"""

import asyncio
import html
import itertools
import json
import math
import re
import time
from collections import defaultdict
from contextlib import suppress

import aiohttp
from aiohttp import web

from tests.stand_ins import telegram_rules as rules
from tests.stand_ins.base import (
    ALICE,
    BOB,
    DM,
    ROOM,
    SPEED,
    Key,
    Outcome,
    Person,
    Rejection,
    Seen,
    StandIn,
    Window,
    require,
    until,
)

TOKEN = "4242:telegram-test-token"
USERNAME = "scarce_bot"
BOT = {"id": 4242, "is_bot": True, "first_name": "s", "username": USERNAME}
VERBATIM = {"text", "caption", "callback_query_id", "inline_query_id", "file_id", "secret_token"}
CREATOR = 200
TOO_OLD = "Bad Request: query is too old and response timeout expired or query ID is invalid"
LONGEST_HOLD, QUERY_SECONDS = 8, 15
ADMIN_RIGHTS = """
    can_be_edited is_anonymous can_manage_chat can_delete_messages can_manage_video_chats
    can_restrict_members can_promote_members can_change_info can_invite_users can_post_stories
    can_edit_stories can_delete_stories
"""


def user(person):
    language = {"language_code": person.language.lower()} if person.language else {}
    return {
        "id": person.id,
        "is_bot": False,
        "first_name": person.name or f"u{person.id}",
        **language,
    }


def chat(chat_id):
    if chat_id > 0:
        return {"id": chat_id, "type": "private"}
    public = {"username": "sunday_lab"} if chat_id == -ROOM else {}
    return {"id": chat_id, "type": "supergroup", "title": f"Group {-chat_id}", **public}


def quoted(message):
    """A quoted message comes without the one that it quoted in turn."""
    return {key: value for key, value in message.items() if key != "reply_to_message"}


def replying(message):
    """In a supergroup, every chain of replies is a thread, named for its first message."""
    thread = {"message_thread_id": message.get("message_thread_id", message["message_id"])}
    topic = {"is_topic_message": True} if message.get("is_topic_message") else {}
    return {"reply_to_message": quoted(message)} | (
        thread | topic if message["chat"]["id"] < 0 else {}
    )


def gone(text):
    return Rejection(400, f"Bad Request: {text}", is_violation=False)


class Telegram(StandIn):
    name = "telegram"
    handle = f"@{USERNAME}"

    def __init__(self, speed=SPEED):
        super().__init__(speed)
        self.held = []
        self.privacy = set()
        self.deadline = QUERY_SECONDS
        self._overall = Window(30, 1)
        self._windows = defaultdict(lambda: (Window(4, 4), Window(20, 60)))
        self._queried_at = {}
        self._redeliveries = set()
        self.token = TOKEN
        self.profile = {"supports_inline_queries": True, "can_join_groups": True}
        self.menus = {}
        self.descriptions = {}
        self.answers = {}
        self.admins = set()
        self.has_dm = set()
        self.files = {}
        self.uploads = 0
        self.webhook = {}
        self.replicas = None
        self.pending = []
        self._update_ids = itertools.count(1)
        self._arrived = asyncio.Event()
        self._asked = {}
        self._error = {}

    @property
    def settings(self):
        return {"TELEGRAM_TOKEN": TOKEN, "STILLSCARCE_TELEGRAM_API_URL": self.url}

    def routes(self):
        return [
            web.post("/bot{token}/{method}", self._call),
            web.get("/file/bot{token}/{id}", self._file),
        ]

    def outcome(self, new, event):
        answer = self.answers.get(event.get("id"), {})
        assert "chat_instance" not in event or event["id"] in self.answers, "a press got no answer"
        return Outcome(new, answer.get("text"), answer.get("url"))

    def toasts(self):
        return [answer.get("text", "") for answer in self.answers.values()]

    def is_edit(self, name, body):
        return name.startswith("edit")

    def is_upload(self, name, body):
        return name == "sendPhoto"

    def is_card(self, name, body):
        return name.startswith("send") and body["chat_id"] < 0

    def bold(self, text):
        return f"<b>{text}</b>"

    def link(self, url, text=None):
        address = f'href="{html.escape(url)}"'
        return f"<a {address}>{text}</a>" if text else address

    def outside_code(self, markup):
        return re.sub("<code>.*?</code>", "", markup)

    def smuggled(self, markup):
        return re.findall(r"@\w|(?<![\w<:/])/[a-z]|<a |<tg-|<b>x", markup)

    async def type(
        self, line, person=ALICE, room=ROOM, file=None, topic=None, anonymous=False, age=0, **extra
    ):
        chat_id = -room if room else person.id
        self._note(person, chat_id)
        message = {
            "message_id": next(self.ids),
            "date": int(time.time() - age),
            "chat": chat(chat_id),
            "from": user(person),
            **extra,
        }
        if file is not None:
            message |= {"caption": line, "document": {**self._stored(file), "file_size": len(file)}}
        elif line:
            message["text"] = line
        if topic:
            message = self._in_topic(chat_id, topic) | message
        if anonymous:
            message |= {
                "sender_chat": chat(chat_id),
                "from": {"id": 1087968824, "is_bot": True, "first_name": "Group"},
            }
        self.latest = self._asked[message["message_id"]] = message
        if room in self.privacy and not self._passes_privacy(line, message):
            self.asides -= 1
            return message
        return await self.push("message", message)

    async def channel_post(self, room=ROOM):
        """A channel's post as it arrives in its discussion group, where comments reply to it."""
        channel = {"id": -77, "type": "channel", "title": "News"}
        origin = {"type": "channel", "chat": channel, "message_id": 5, "date": int(time.time())}
        forwarded = {"sender_chat": channel, "is_automatic_forward": True, "forward_origin": origin}
        await self.say("/check 60", Person(777000), room, **forwarded)
        return self.latest

    async def forward(self, line, person=ALICE, room=ROOM):
        origin = {"type": "user", "sender_user": user(BOB), "date": int(time.time())}
        return await self.say(line, person, room, forward_origin=origin)

    async def reply(self, message, line, person=ALICE):
        return await self.say(line, person, message.room, **replying(message.raw))

    async def write(self, text, person=ALICE, room=ROOM):
        return await self.type(text, person, room)

    async def write_late(self, text, person=ALICE):
        return await self.type(text, person, age=600)

    async def edit(self, message, line):
        return await self.settled(
            self.push("edited_message", message | {"text": line, "edit_date": int(time.time())})
        )

    async def tap(self, message, payload, person=ALICE, age=0):
        assert message.viewer in (None, person.id), "nobody else can see that message"
        self._note(person, message.raw["chat"]["id"])
        query = {
            "id": f"q{next(self.ids)}",
            "from": user(person),
            "chat_instance": "c",
            "data": payload,
        }
        self._queried_at[query["id"]] = time.monotonic() - age
        return await self.push("callback_query", query | {"message": dict(message.raw)})

    async def open_link(self, url, person=ALICE):
        return await self.say(f"/start {url.partition('?start=')[2]}", person, DM)

    async def inline(self, text, person=ALICE):
        query = {"id": f"i{next(self.ids)}", "from": user(person), "query": text, "offset": ""}
        await self.settled(self.push("inline_query", query))
        return self.answers[query["id"]]

    async def push(self, kind, event, update_id=None):
        self.latest_update = update = {
            "update_id": update_id or next(self._update_ids),
            kind: event,
        }
        if self.replicas:
            if not await self._deliver(update):
                self._redeliveries.add(asyncio.create_task(self._deliver_again(update)))
        else:
            self.pending.append(update)
            self._arrived.set()
        return event

    async def stop(self):
        for redelivery in self._redeliveries:
            redelivery.cancel()
        await super().stop()

    async def _deliver(self, update):
        with suppress(aiohttp.ClientError):
            return await self.post_update(next(self.replicas), json.dumps(update)) == 200
        # It goes on reporting this after deliveries work again.
        self._error = {
            "last_error_date": int(time.time()),
            "last_error_message": "Connection refused",
        }
        return False

    async def _deliver_again(self, update):
        self.pending.append(update)
        await until(lambda: self._deliver(update), 120)
        self.pending.remove(update)

    async def post_update(self, url, body, secret=None):
        headers = {
            "X-Telegram-Bot-Api-Secret-Token": self.webhook["secret_token"]
            if secret is None
            else secret
        }
        async with aiohttp.request("POST", url, data=body, headers=headers) as response:
            return response.status

    def _passes_privacy(self, line, message):
        is_a_reply = message.get("reply_to_message", {}).get("from") == BOT
        return is_a_reply or re.match(rf"/\w+@{USERNAME}\b", line)

    def _in_topic(self, chat_id, topic):
        """In a forum, a message that replies to nothing replies to its topic's opening."""
        opened = {"message_id": topic, "date": 1, "chat": chat(chat_id), "from": user(ALICE)}
        opened["forum_topic_created"] = {"name": "t", "icon_color": 0}
        self._asked.setdefault(topic, opened | {"is_topic_message": True})
        return replying(self._asked[topic])

    def _note(self, person, chat_id):
        (self.admins.add if person.is_moderator else self.admins.discard)((chat_id, person.id))
        self.has_dm.add(chat_id)

    def _stored(self, content):
        file_id = f"file{next(self.ids)}"
        self.files[file_id] = content
        return {"file_id": file_id, "file_unique_id": file_id}

    async def _file(self, request):
        return web.Response(body=self.files[request.match_info["id"]])

    async def _call(self, request):
        method, body = request.match_info["method"], {}
        for name, value in (await request.post()).items():
            body[name] = (
                (value.filename, value.file.read()) if isinstance(value, web.FileField) else value
            )
            if name not in VERBATIM and isinstance(value, str):
                with suppress(ValueError):
                    body[name] = json.loads(value)
        try:
            if fault := await self.injected(method, body):
                if fault.is_carried_out:
                    await self._carry_out(method, body)
                return web.json_response(
                    {"ok": False, "error_code": fault.status, "description": "Fault", **fault.body},
                    status=fault.status,
                )
            if request.match_info["token"] != self.token:
                raise Rejection(401, "Unauthorized", is_violation=False)
            result = (
                await self._get_updates(body)
                if method == "getUpdates"
                # Telegram goes on with a request whose sender has stopped waiting.
                else await asyncio.shield(self._carry_out(method, body))
            )
            return web.json_response({"ok": True, "result": result})
        except Rejection as rejection:
            self.violations += [f"{method}: {rejection.text}"] * rejection.is_violation
            failure = {"ok": False, "error_code": rejection.status, "description": rejection.text}
            if rejection.status == 429:
                failure["parameters"] = {"retry_after": rejection.code}
            return web.json_response(failure, status=rejection.status)

    async def _carry_out(self, method, body):
        if method.startswith(("send", "edit")):
            await self._keep_to_the_limits(body["chat_id"])
        return getattr(self, f"_{method}")(body)

    async def _keep_to_the_limits(self, chat_id):
        """A short flood wait is sat out, with the request left open. A longer one is a 429."""
        windows = (self._overall, *self._windows[chat_id][: 1 + (chat_id < 0)])
        held = 0
        while wait := max(window.wait(self.now()) for window in windows):
            if (held := held + wait) > LONGEST_HOLD:
                self.floods.append(chat_id)
                raise Rejection(429, "Too Many Requests", math.ceil(wait), is_violation=False)
            await asyncio.sleep(wait / self.speed)
        self.held += [chat_id] * bool(held)
        for window in windows:
            window.times.append(self.now())

    async def _get_updates(self, body):
        if self.webhook:
            raise Rejection(
                409, "Conflict: can't use getUpdates while webhook is active", is_violation=False
            )
        # An offset confirms what was fetched before it; a repeat pushed since then is still due.
        self.pending[:100] = [
            u
            for u in self.pending[:100]
            if not u.get("fetched") or u["update_id"] >= body.get("offset", 0)
        ]
        if not self.pending:
            self._arrived.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), min(body.get("timeout", 0), 0.5))
        batch = self.pending[: body.get("limit", 100)]
        for update in batch:
            update["fetched"] = True
        return [
            {key: value for key, value in update.items() if key != "fetched"} for update in batch
        ]

    def _getMe(self, body):
        return BOT | self.profile

    def _setMyCommands(self, body):
        rules.check_menu(body)
        scope = body["scope"].get("chat_id") or body["scope"]["type"]
        self.menus[scope, body.get("language_code")] = {
            c["command"]: c["description"] for c in body["commands"]
        }
        return True

    def _setMyDescription(self, body):
        rules.check_description(body)
        self.descriptions[body.get("language_code")] = body["description"]
        return True

    def _setWebhook(self, body):
        self.webhook = body
        return True

    def _deleteWebhook(self, body):
        self.webhook = {}
        return True

    def _getWebhookInfo(self, body):
        return {
            "url": self.webhook.get("url", ""),
            "has_custom_certificate": False,
            "pending_update_count": len(self.pending),
            **self._error,
        }

    def _getChatMember(self, body):
        is_admin = (body["chat_id"], body["user_id"]) in self.admins
        who = {"id": body["user_id"], "is_bot": False, "first_name": "u"}
        if is_admin and body["user_id"] == CREATOR:
            return {"user": who, "status": "creator", "is_anonymous": False}
        rights = {"status": "administrator", **dict.fromkeys(ADMIN_RIGHTS.split(), False)}
        return {"user": who, "status": "member", **(rights if is_admin else {})}

    def _getFile(self, body):
        return {"file_id": body["file_id"], "file_unique_id": "u", "file_path": body["file_id"]}

    def _answerCallbackQuery(self, body):
        now = time.monotonic()
        if now - self._queried_at.pop(body["callback_query_id"], now) > self.deadline:
            self.answers[body["callback_query_id"]] = {}
            raise Rejection(400, TOO_OLD, is_violation=False)
        if body["callback_query_id"] in self.answers:
            # After a kill, the bot cannot know which presses it had answered.
            raise Rejection(400, TOO_OLD, is_violation=not self.kills)
        require(len(body.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        if "url" in body:
            rules.check_link(body["url"])
        self.answers[body["callback_query_id"]] = body
        return True

    def _answerInlineQuery(self, body):
        rules.check_inline_answer(body)
        if any(
            r["photo_file_id"] not in self.files for r in body["results"] if r["type"] == "photo"
        ):
            raise gone("wrong remote file identifier specified")
        self.answers[body["inline_query_id"]] = body
        return True

    def _sendMessage(self, body):
        return self._keep(self._fill(self._new(body), body, body["text"], None))

    def _sendPhoto(self, body):
        return self._keep(self._fill(self._new(body), body, body.get("caption", ""), body["photo"]))

    def _sendDocument(self, body):
        message = self._new(body)
        message.files = dict([body["document"]])
        return self._keep(message)

    def _editMessageText(self, body):
        message = self._existing(body)
        if message.picture:
            raise gone("there is no text in the message to edit")
        return self._changed(message, body, body["text"], None)

    def _editMessageMedia(self, body):
        media = body["media"]
        photo = body.get(media["media"].removeprefix("attach://"), media["media"])
        return self._changed(self._existing(body), body, media.get("caption", ""), photo)

    def _deleteMessage(self, body):
        if -body["chat_id"] in self.blocked:
            raise gone("message can't be deleted")
        self._existing(body, "delete").deleted = True
        return True

    def _new(self, body):
        chat_id = body["chat_id"]
        if -chat_id in self.blocked:
            raise Rejection(403, "Forbidden: bot was kicked from the chat", is_violation=False)
        if chat_id > 0 and chat_id not in self.has_dm:
            raise Rejection(
                403, "Forbidden: bot can't initiate conversation with a user", is_violation=False
            )
        message = Seen(
            next(self.ids), -chat_id if chat_id < 0 else DM, chat_id if chat_id > 0 else None
        )
        message.raw = {
            "message_id": message.id,
            "date": int(time.time()),
            "chat": chat(chat_id),
            "from": BOT,
        }
        if topic := body.get("message_thread_id"):
            require(self._asked.get(topic, {}).get("is_topic_message"), "message thread not found")
            message.raw |= self._in_topic(chat_id, topic)
        replied = body.get("reply_parameters", {}).get("message_id")
        if asked := self._asked.get(replied) or getattr(self.messages.get(replied), "raw", None):
            message.raw |= replying(asked)
        return message

    def _keep(self, message):
        self.messages[message.id] = message
        return message.raw

    def _existing(self, body, action="edit"):
        message = self.messages.get(body["message_id"])
        if not message or message.deleted or message.raw["chat"]["id"] != body["chat_id"]:
            raise gone(f"message to {action} not found")
        return message

    def _changed(self, message, body, markup, photo):
        before = dict(message.raw)
        if self._fill(message, body, markup, photo).raw == before:
            raise gone("message is not modified")
        message.edits += 1
        return message.raw

    def _fill(self, message, body, markup, photo):
        text, entities = rules.parse_html(markup, 1024 if photo else 4096)
        rules.check_keyboard(keyboard := body.get("reply_markup"))
        if isinstance(photo, tuple):
            self.uploads += 1
            photo = self._stored(photo[1])["file_id"]
        elif photo and photo not in self.files:
            raise gone("wrong file identifier/HTTP URL specified")
        content = {"text": text, "entities": entities}
        if photo:
            size = {"file_id": photo, "file_unique_id": photo, "width": 1200, "height": 675}
            content = {"caption": text, "caption_entities": entities, "photo": [size]}
        kept = {
            k: v for k, v in message.raw.items() if k not in ("text", "entities", "reply_markup")
        }
        message.raw = kept | content | ({"reply_markup": keyboard} if keyboard else {})
        message.markup, message.text, message.picture = (
            markup,
            text.replace("\u2060", ""),
            self.files.get(photo),
        )
        rows = (keyboard or {}).get("inline_keyboard", [])
        message.keys = [
            Key(
                b["text"],
                b.get("callback_data"),
                b.get("url"),
                b.get("switch_inline_query_current_chat"),
            )
            for row in rows
            for b in row
        ]
        return message
