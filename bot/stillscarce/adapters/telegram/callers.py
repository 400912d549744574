"""Who sent an update, and which chats they moderate."""

from dataclasses import replace

from telegram import Chat, ChatMember, Message, User
from telegram.error import BadRequest, ChatMigrated, Forbidden

from stillscarce.adapters.callers import chat_caller
from stillscarce.adapters.telegram.api import Api
from stillscarce.caller import Caller, Place

_PREFIX = "telegram:"


def space_of(chat_id: int) -> str:
    """A chat's or a user's id as the bot stores it, such as "telegram:42"."""
    return f"{_PREFIX}{chat_id}"


def chat_of(place: Place) -> int:
    """Telegram's id for the chat that a place is in."""
    return int(place.space.removeprefix(_PREFIX))


def topic_of(message: Message) -> int | None:
    """The id of the forum topic that a message is in, if any.

    Outside forums, a thread id only marks a chain of replies, and cannot be sent to.
    """
    return message.message_thread_id if message.is_topic_message else None


def comments_of(message: Message) -> int | None:
    """The id of the channel's post that the message is a comment on, if any."""
    replied = message.reply_to_message
    return replied.id if replied and replied.is_automatic_forward else None


def place_of(message: Message) -> Place:
    """Where a message is: its chat, its topic, and any message to post under.

    A channel's comments are a chain of replies, and only a reply stays among them.
    """
    first, replied = message.message_thread_id, message.reply_to_message
    # Deep in a chain, nothing says whether it began with a channel's post.
    is_deep = first and not message.is_topic_message and not (replied and replied.id == first)
    thread = comments_of(message) or (message.id if is_deep else "")
    return Place(space_of(message.chat.id), str(topic_of(message) or ""), str(thread))


def sender_of(api: Api, message: Message) -> Caller:
    """The `Caller` for a message, whether it was sent by a person or in a chat's name."""
    place = place_of(message)
    if not message.sender_chat and message.from_user:
        return caller(api, message.from_user, place, message.chat)
    # Sent in a chat's name. In the group's own name, it is from one of its anonymous admins.
    sender_id = message.sender_chat.id if message.sender_chat else 0

    async def moderates(space: str) -> bool:
        return space == place.space and sender_id == message.chat.id

    return _with_room(message.chat, Caller(f"{_PREFIX}as{sender_id}", place, None, moderates))


def caller(api: Api, user: User, place: Place | None = None, chat: Chat | None = None) -> Caller:
    """The `Caller` for a user. With no `place`, they are in their DM."""

    async def moderates(space: str) -> bool:
        if not space.startswith(f"{_PREFIX}-"):
            return space == space_of(user.id)
        try:
            member = await api.call(lambda: api.bot.get_chat_member(chat_of(Place(space)), user.id))
        except (BadRequest, Forbidden, ChatMigrated):
            return False
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    person = space_of(user.id)
    place = place or Place(person)
    # The handlers judge lateness, in an `admit` of their own.
    found = chat_caller(person, place, user.language_code, moderates, is_late=False)
    return _with_room(chat, found) if chat else found


def _with_room(chat: Chat, found: Caller) -> Caller:
    """The caller with their group's name and link. A DM's name is its person's, so is not kept."""
    if chat.type == Chat.PRIVATE:
        return found
    return replace(found, room_name=chat.title or "", room_link=chat.link or "")
