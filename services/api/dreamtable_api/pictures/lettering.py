"""Centred text that fits its box.

A picture cannot load a font, so letters that the house font has are drawn as outlines, under unseen text that can
be searched and copied. Lines in other scripts are plain text, in a font of the viewer's.
"""

import re
import unicodedata
from html import escape
from typing import NamedTuple

import uharfbuzz

from dreamtable_api.pictures.canvas import WIDTH, Canvas, printable
from dreamtable_api.pictures.fonts import FAMILY, house_font

_EM = 1000  # font units
_LEADING = 1.12
_MOST_CHARACTERS = 400  # more than any box holds


class Box(NamedTuple):
    """Text starts at the size `largest`, shrinks to `smallest`, and is then cut short."""

    middle: float
    width: float
    height: float
    largest: int
    smallest: int
    centre: float = WIDTH / 2


def write(canvas: Canvas, text: str, box: Box, colour: str) -> None:
    size, lines = fitted(text, box)
    baseline = box.middle - size * _LEADING * (len(lines) - 1) / 2 + size * 0.3
    for number, line in enumerate(lines):
        canvas.add(_line(canvas, line, box.centre, baseline + number * size * _LEADING, size, colour))


def fitted(text: str, box: Box) -> tuple[int, list[str]]:
    text = unicodedata.normalize("NFC", printable(text)[:_MOST_CHARACTERS])
    longest_word = max(map(_width, text.split()), default=0)
    for size in range(box.largest, box.smallest - 1, -1):
        room, most_lines = box.width / size, max(1, int(box.height / (size * _LEADING)))
        if size > box.smallest and (_width(text) > room * most_lines * 1.1 or (longest_word > room and text.isascii())):
            continue
        lines = _wrapped(text, room)
        if len(lines) <= most_lines:
            return size, _balanced(text, lines, room)
    return size, [*lines[: most_lines - 1], _wrapped(lines[most_lines - 1], room - 1)[0] + "…"]


def _balanced(text: str, lines: list[str], room: float) -> list[str]:
    """The same number of lines, more even, so that no word is left alone."""
    even = _wrapped(text, min(room, _width(text) / max(1, len(lines)) + 1.6))
    return even if len(even) == len(lines) and " ".join(even) == text else lines


def _wrapped(text: str, room: float) -> list[str]:
    lines, used = [""], 0.0
    for word in re.findall(r" ?\S+", text):
        for piece in [word] if _width(word.lstrip()) <= room else word:
            width = _width(piece)
            if used + width > room and lines[-1]:
                lines.append(piece.lstrip())
                used = _width(lines[-1])
            else:
                lines[-1] += piece
                used += width
    return [line.strip() for line in lines if line.strip()]


def _width(text: str) -> float:
    """In ems. For other scripts it is a generous guess."""
    font, width = house_font(), 0.0
    slack = 1 if _is_covered(text) else 1.25  # the viewer's font is likely wider than ours
    for character in text:
        if glyph := font.get_nominal_glyph(ord(character)):
            width += font.get_glyph_h_advance(glyph) / _EM * slack
        elif unicodedata.category(character) not in ("Mn", "Cf"):
            width += 1.05 if unicodedata.east_asian_width(character) in "WF" else 0.7
    return width


def _is_covered(text: str) -> bool:
    return text.isascii() or all(house_font().get_nominal_glyph(ord(character)) for character in set(text))


def _line(canvas: Canvas, line: str, centre: float, baseline: float, size: int, colour: str) -> str:
    covered = _is_covered(line)
    look = 'fill-opacity="0"' if covered else f'fill="{colour}" font-weight="600"'
    text = (
        f'<text x="{centre:g}" y="{baseline:.1f}" font-family="{FAMILY},sans-serif" font-size="{size}" '
        f'text-anchor="middle" {look}>{escape(line)}</text>'
    )
    if not covered:
        return text
    shaped = uharfbuzz.Buffer()
    shaped.add_str(line)
    shaped.guess_segment_properties()
    uharfbuzz.shape(house_font(), shaped, {"lnum": True})
    letters, pen = "", 0
    for glyph, position in zip(shaped.glyph_infos, shaped.glyph_positions, strict=True):
        letters += f'<use href="#{_outline(canvas, glyph.codepoint)}" x="{pen + position.x_offset}"'
        letters += f' y="{position.y_offset}"/>' if position.y_offset else "/>"
        pen += position.x_advance
    scale = size / _EM
    placing = f"matrix({scale:g} 0 0 {-scale:g} {centre - pen * scale / 2:.1f} {baseline:.1f})"
    return f'<g fill="{colour}" transform="{placing}">{letters}</g>{text}'


def _outline(canvas: Canvas, glyph: int) -> str:
    def definition(name: str) -> str:
        steps: list[str] = []
        pen = uharfbuzz.DrawFuncs()
        pen.set_move_to_func(lambda x, y, _: steps.append(f"M{x:.0f} {y:.0f}"))
        pen.set_line_to_func(lambda x, y, _: steps.append(f"L{x:.0f} {y:.0f}"))
        pen.set_quadratic_to_func(lambda u, v, x, y, _: steps.append(f"Q{u:.0f} {v:.0f} {x:.0f} {y:.0f}"))
        house_font().draw_glyph(glyph, pen, None)
        return f'<path id="{name}" d="{"".join(steps) or "M0 0"}"/>'

    return canvas.define(("glyph", glyph), definition)
