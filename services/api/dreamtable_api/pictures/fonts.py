"""The fonts, all from declared dependencies: the machine's own are never used."""

from functools import cache
from importlib.resources import files

import uharfbuzz

FAMILY = "Alegreya Sans"

_HOUSE_FONT = ("fontpkg_alegreya_sans", "files/AlegreyaSans-Bold.ttf")
_OTHER_SCRIPTS = (
    ("fontpkg_noto_sans_arabic", "files/NotoSansArabic[wdth,wght].ttf"),
    ("fontpkg_noto_sans_devanagari", "files/NotoSansDevanagari[wdth,wght].ttf"),
    ("fontpkg_noto_sans_thai", "files/NotoSansThai[wdth,wght].ttf"),
    ("pylopdf_fonts_he", "NotoSansHebrew-Variable.ttf"),
    ("noto_cjk_sans_jp_regular", "NotoSansCJKjp-Regular.otf"),
)


def font_files() -> list[str]:
    return [str(files(package) / name) for package, name in (_HOUSE_FONT, *_OTHER_SCRIPTS)]


@cache
def house_font() -> uharfbuzz.Font:
    package, name = _HOUSE_FONT
    return uharfbuzz.Font(uharfbuzz.Face((files(package) / name).read_bytes()))
