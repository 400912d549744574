"""What the Bot API accepts: its HTML, its lengths and its keyboards."""

import html
import re

from tests.stand_ins.base import require

TAGS = {"b": "bold", "i": "italic", "code": "code", "a": "text_link"}
START_PARAMETER = re.compile(r"[A-Za-z0-9_-]{1,64}")


def parse_html(markup, longest):
    """The plain text and its entities, whose offsets count UTF-16 units."""
    text, entities, open_tags = "", [], []
    for piece in re.split(r"(<[^<>]*>)", markup):
        tag = re.fullmatch(r'<(/?)(\w+)(?: href="([^"]*)")?>', piece)
        offset = len(text.encode("utf-16-le")) // 2
        if not tag:
            require(not re.search(r"[<>]|&(?!lt;|gt;|amp;|quot;)", piece), "can't parse entities")
            text += html.unescape(piece)
        elif tag[1]:
            require(
                open_tags and open_tags[-1][0] == tag[2], "can't parse entities: unmatched end tag"
            )
            name, start = open_tags.pop()
            entities.append({"type": TAGS[name], "offset": start, "length": offset - start})
        else:
            require(tag[2] in TAGS, "can't parse entities: unsupported start tag")
            open_tags.append((tag[2], offset))
    require(not open_tags, "can't parse entities: unclosed tag")
    require(len(text) <= longest, "message is too long")
    require(len(entities) <= 100, "entities past the hundredth are dropped")
    for url in re.findall(r'href="(https://t\.me/[^"]*)"', markup):
        check_link(url)
    outside_code = re.sub("<code>.*?</code>", "", markup)
    require(not re.search(r"@\w{4}", outside_code), "a name outside code would be pinged")
    return text, entities


def check_keyboard(keyboard):
    for row in (keyboard or {}).get("inline_keyboard", []):
        require(1 <= len(row) <= 8, "bad keyboard row")
        for button in row:
            if "url" in button:
                check_link(button["url"])
            elif (query := button.get("switch_inline_query_current_chat")) is not None:
                require(len(query) <= 256, "an inline query is cut at 256 characters")
            else:
                require(1 <= len(button["callback_data"].encode()) <= 64, "BUTTON_DATA_INVALID")


def check_link(url):
    address, _, parameter = url.partition("?start=")
    require(
        address.startswith("https://t.me/") and START_PARAMETER.fullmatch(parameter), "URL_INVALID"
    )


def check_language(body):
    require(
        re.fullmatch("|[a-z]{2}", body.get("language_code", "")), "invalid language code specified"
    )


def check_description(body):
    check_language(body)
    require(len(body["description"]) <= 512, "BOT_DESC_INVALID")


def check_menu(body):
    check_language(body)
    for command in body["commands"]:
        require(re.fullmatch("[a-z0-9_]{1,32}", command["command"]), "BOT_COMMAND_INVALID")
        require(1 <= len(command["description"]) <= 256, "command description is too long")


def check_inline_answer(body):
    results = body["results"]
    require(len({result["id"] for result in results}) == len(results) <= 50, "RESULT_ID_DUPLICATE")
    require(START_PARAMETER.fullmatch(body["button"]["start_parameter"]), "START_PARAM_INVALID")
    for result in results:
        require(len(result["id"].encode()) <= 64 and result["title"], "RESULT_ID_INVALID")
        check_keyboard(result.get("reply_markup"))
        if result["type"] == "photo":
            parse_html(result["caption"], 1024)
        else:
            parse_html(result["input_message_content"]["message_text"], 4096)
