"""Rebuild the bundled fonts from Noto Sans CJK (Debian's fonts-noto-cjk).

    .venv/bin/python bot/stillscarce/charts/fonts/build.py [FOLDER WITH THE .ttc FILES]

The regular faces hold the common characters of both scripts, for members' own step names. The bold
faces hold only our messages' characters, and fall back on the regular ones.
"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

DEBIAN_FOLDER = "/usr/share/fonts/opentype/noto"
LATIN = (range(0x20, 0x7F), range(0xA0, 0x180), range(0x2010, 0x2030), (0x20AC, 0x2192, 0x2248))
OTHER_SCRIPTS = (
    range(0x391, 0x3CA),
    range(0x400, 0x460),
    range(0x1EA0, 0x1EFA),
    range(0x3000, 0x3100),
)
FULL_WIDTH = range(0xFF01, 0xFF5F)
# Family, unique id, full name, PostScript name, and their typographic variants.
RENAMED_RECORDS = (1, 3, 4, 6, 16)


def common_hanzi() -> Iterator[int]:
    """The code points of the common Chinese characters: Big5 level 1 and all of GB2312."""
    for encoding, codes in (("big5", range(0xA440, 0xC67F)), ("gb2312", range(0xB0A1, 0xF7FF))):
        for code in codes:
            with suppress(UnicodeDecodeError):
                yield from map(ord, code.to_bytes(2).decode(encoding))


def message_characters() -> set[int]:
    """The code points that the bot's messages use, in any language."""
    locales = Path(str(files("stillscarce_locales")))
    return {ord(c) for path in locales.glob("*/*.ftl") for c in path.read_text("utf-8")}


def build(source: Path, region: str, weight: str, characters: set[int]) -> None:
    """Cut one Noto font down to `characters`, rename it, and save it beside this file."""
    collection = TTCollection(source / f"NotoSansCJK-{weight}.ttc", recalcTimestamp=False)
    original = f"NotoSansCJK{region}-{weight}"
    font = next(font for font in collection.fonts if font["name"].getDebugName(6) == original)
    options = subset.Options(layout_features=[], hinting=False, notdef_outline=True, name_IDs=["*"])
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    name = f"StillscarceSans{region.upper()}-{weight}"
    for record in font["name"].names:
        if record.nameID in RENAMED_RECORDS:
            record.string = name
    outlines = font["CFF "].cff
    outlines.fontNames = [name]
    outlines[0].FullName = outlines[0].FamilyName = name
    font.save(Path(__file__).with_name(f"{region}-{weight.lower()}.otf"))


def main() -> None:
    source = Path(sys.argv[1] if len(sys.argv) > 1 else DEBIAN_FOLDER)
    ours = message_characters().union(*LATIN)
    everyone = ours.union(*OTHER_SCRIPTS, FULL_WIDTH, common_hanzi())
    for region in ("tc", "sc"):
        build(source, region, "Regular", everyone)
        build(source, region, "Bold", ours)


if __name__ == "__main__":
    main()
