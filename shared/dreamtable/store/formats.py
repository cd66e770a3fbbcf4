"""The stored forms of games, log entries and decks.

To change a stored type in any way, raise FORMAT and add a migration: an older server would drop a new field unseen.
"""

import zlib
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import msgspec

from dreamtable.refusals import Refusal
from dreamtable.rulesets.registry import RULESETS
from dreamtable.rulesets.values import Deck
from dreamtable.table.game import AnyGame, Game

FORMAT = 1

_GENERIC_GAME: Any = Game
_GAME_DECODERS = {
    ruleset.id: msgspec.msgpack.Decoder(_GENERIC_GAME[ruleset.options_type, ruleset.state_type])
    for ruleset in RULESETS.values()
}

# An entry is too short to compress by itself, so it refers to these usual phrases. They are part of the format.
_PHRASES = (files(__package__) / "log_phrases.txt").read_bytes()
_RAW_DEFLATE = -14
_PACKER = zlib.compressobj(6, wbits=_RAW_DEFLATE, memLevel=5, zdict=_PHRASES)
_PACKED = b"z"  # a plain entry is a JSON array
_WORTH_PACKING = 150


class FormatTooNew(Refusal):
    code = "format_too_new"

    def __init__(self, cause: str) -> None:
        super().__init__(f"{cause} It is untouched. Ask the operator to upgrade Dreamtable.")


class Unreadable(Exception):
    """Stored data is damaged. It is left as it is."""


encode_game: Callable[[AnyGame], bytes] = msgspec.msgpack.Encoder().encode


def decode_game(version: bytes, ruleset: bytes, body: bytes) -> AnyGame:
    try:
        _check_version(version, ruleset, "game")
        game: AnyGame = _GAME_DECODERS[ruleset.decode()].decode(body)
    except (AttributeError, KeyError, TypeError, ValueError, msgspec.DecodeError) as error:
        raise Unreadable(f"A stored game cannot be read: {error!r}") from error
    return game


def pack_entry(entry: bytes) -> bytes:
    if len(entry) < _WORTH_PACKING:
        return entry
    packer = _PACKER.copy()
    return _PACKED + packer.compress(entry) + packer.flush()


def unpack_entry(stored: bytes) -> bytes:
    if not stored.startswith(_PACKED):
        return stored
    return zlib.decompressobj(_RAW_DEFLATE, _PHRASES).decompress(stored[1:])


def encode_deck(deck: Deck) -> bytes:
    return zlib.compress(msgspec.json.encode(deck))


def decode_deck(version: bytes, ruleset: bytes, body: bytes) -> Deck:
    try:
        _check_version(version, ruleset, "deck")
        deck: Deck = msgspec.json.decode(zlib.decompress(body), type=RULESETS[ruleset.decode()].deck_type)
    except (AttributeError, KeyError, TypeError, ValueError, msgspec.DecodeError, zlib.error) as error:
        raise Unreadable(f"A stored deck cannot be read: {error!r}") from error
    return deck


def _check_version(version: bytes, ruleset: bytes, what: str) -> None:
    if int(version) > FORMAT:
        raise FormatTooNew(
            f"This {what} was stored in format {int(version)}, and this server reads up to format {FORMAT}."
        )
    if ruleset.decode() not in RULESETS:
        raise FormatTooNew(f"This {what} is of the ruleset {ruleset.decode()}, which this server does not have.")
