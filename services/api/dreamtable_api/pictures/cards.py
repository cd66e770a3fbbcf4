"""The picture of any card of any deck, and its text alternative."""

from html import escape

from dreamtable.refusals import NotFound
from dreamtable.rulesets.lets_dream.deck import AudienceCard, Experience, LetsDreamDeck
from dreamtable.rulesets.rebel_girls.deck import Clue, RebelGirlsDeck, Woman
from dreamtable.rulesets.values import Deck
from dreamtable_api.pictures.canvas import Canvas, printable

_Card = Woman | Clue | Experience | AudienceCard


def _find(deck: Deck, card_id: str) -> _Card:
    cards: tuple[_Card, ...] = ()
    if isinstance(deck, RebelGirlsDeck):
        cards = (*deck.women, *deck.clues)
    elif isinstance(deck, LetsDreamDeck):
        cards = (*deck.experiences, *deck.audience)
    for card in cards:
        if card.id == card_id:
            return card
    raise NotFound("This deck has no such card.")


def card_text(deck: Deck, card_id: str) -> str:
    card = _find(deck, card_id)
    return printable(
        card.name if isinstance(card, Woman) else card.tag if isinstance(card, AudienceCard) else card.title
    )


def card_svg(deck: Deck, card_id: str) -> str:
    text = card_text(deck, card_id)
    canvas = Canvas(card_id)
    canvas.add(f'<rect width="300" height="420" fill="{canvas.gradient("#2b2f6b", "#b5739d")}"/>')
    canvas.add(f'<text x="150" y="210" text-anchor="middle" font-size="18" fill="#fff">{escape(text)}</text>')
    return canvas.svg(text)


def card_png(deck: Deck, card_id: str, width: int) -> bytes:
    import fontpkg_alegreya_sans
    import resvg_py

    font = str(fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Bold.ttf")
    svg = card_svg(deck, card_id)
    return resvg_py.svg_to_bytes(
        svg, width=width, skip_system_fonts=True, font_files=[font], font_family="Alegreya Sans"
    )
