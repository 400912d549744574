"""A card's text as a narrow phone would wrap it."""

import re
import unicodedata

from stillscarce.reply import plain

COLUMNS = 38
# A line may break at a space, and around a wide character, but not before its closing mark.
PIECE = re.compile(r"(?:[^\s\u2e80-\uffef]+|\S)[，。；：、）」？]* *")


def width(text):
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def wrapped(text):
    lines = [""]
    for piece in PIECE.findall(text):
        if width((lines[-1] + piece).rstrip()) > COLUMNS:
            lines.append("")
        lines[-1] += piece
    return lines


def on_a_phone(card):
    text = "\n\n".join("\n".join(plain(line.text) for line in block) for block in card.blocks)
    return [row for line in text.split("\n") for row in wrapped(line)]
