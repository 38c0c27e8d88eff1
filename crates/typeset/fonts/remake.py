"""Remakes the bundled fonts from Debian's fonts-noto-core, fonts-noto-mono and fonts-noto-cjk.

Needs fonttools. Usage: python3 remake.py [the folder that holds truetype/noto and opentype/noto]
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SOURCE = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts")
EUROPEAN = subset.parse_unicodes("20-52F,1E00-1EFF,2000-22FF,25CA,FFFD")
ARABIC = subset.parse_unicodes("20,A0,600-6FF,750-77F,8A0-8FF,200C-200F,FD3E-FD3F,FDF2,FDFA-FDFD,FE70-FEFC")
SIGNS = subset.parse_unicodes("2190-21FF,2200-22FF,2460-2473,2500-25FF,2605-2606")
CHINESE_PUNCTUATION = subset.parse_unicodes("2014,2018-201D,2026,3000-301F,3041-30FF,FF01-FF5E,FFE0-FFE5")
SYMBOLS = subset.parse_unicodes("25A0-25FF,2605-2606,2610-2612,26A0,2713-2718,2794,2B50")
JOINING = ["ccmp", "locl", "isol", "init", "medi", "fina", "rlig", "kern", "mark", "mkmk"]
EMOJI = {"✅": "✔", "❌": "✘"}


def gb2312() -> list[int]:
    """The 6,763 characters of everyday Simplified Chinese."""
    pairs = (bytes([row, cell]) for row in range(0xB0, 0xF8) for cell in range(0xA1, 0xFF))
    return [ord(character) for pair in pairs for character in pair.decode("gb2312", "ignore") if character > "\x7f"]


def make(
    name: str,
    source: str,
    characters: list[int],
    features: list[str],
    number: int = -1,
    enlarge: float = 1.0,
    stand_ins: dict[str, str] | None = None,
) -> None:
    options = subset.Options(hinting=False, notdef_outline=True, name_IDs=[0, 1, 2, 3, 4, 5, 6, 13, 14])
    options.layout_features = features
    font = TTFont(SOURCE / source, fontNumber=number, recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font["head"].unitsPerEm = round(font["head"].unitsPerEm / enlarge)
    for table in font["cmap"].tables:
        table.cmap.update({ord(emoji): table.cmap[ord(sign)] for emoji, sign in (stand_ins or {}).items()})
    font.save(Path(__file__).parent / name)


for style in ["Regular", "Bold", "Italic", "BoldItalic"]:
    # Without ligatures, each letter is found again by a search.
    make(f"Sans-{style}.ttf", f"truetype/noto/NotoSans-{style}.ttf", EUROPEAN, ["ccmp", "kern", "mark", "mkmk"])
make("Mono-Regular.ttf", "truetype/noto/NotoSansMono-Regular.ttf", EUROPEAN + SIGNS, ["ccmp", "mark"])
make("Symbols-Regular.ttf", "truetype/noto/NotoSansSymbols2-Regular.ttf", SYMBOLS, [], stand_ins=EMOJI)
for style in ["Regular", "Bold"]:
    # Naskh draws lam and alef as two glyphs, so they are copied out in order. It is small beside Noto Sans.
    make(f"Arabic-{style}.ttf", f"truetype/noto/NotoNaskhArabic-{style}.ttf", ARABIC, JOINING, enlarge=1.13)
    chinese = gb2312() + CHINESE_PUNCTUATION + SIGNS
    make(f"Chinese-{style}.otf", f"opentype/noto/NotoSansCJK-{style}.ttc", chinese, [], number=2)
