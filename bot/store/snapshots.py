"""What is stored as JSON. A change to what this writes needs a migration."""

from functools import cache, lru_cache

import msgspec

from bot.engine.amendments import Amendment
from bot.engine.cards import Card
from bot.engine.log import LogEntry, SeatMove
from bot.engine.moves import AnyMove
from bot.engine.play import AnyGame
from bot.engine.rules import Rules
from bot.model.defaults import Defaults, LastTime
from bot.model.people import Preferences
from bot.model.recent import Recent
from bot.model.results import Placing
from bot.model.setup import SetAside
from bot.model.table import Policy
from bot.model.timing import Timing

_encoder = msgspec.json.Encoder(enc_hook=str)
_card = cache(Card)  # a game has over a hundred cards, and is read several times a move
_game_decoder = msgspec.json.Decoder(AnyGame, dec_hook=lambda _, code: _card(code))
_move_decoder = msgspec.json.Decoder(AnyMove, dec_hook=lambda _, code: _card(code))
_amendment_decoder = msgspec.json.Decoder(Amendment)


def encode(value: object) -> str:
    return _encoder.encode(value).decode()


def decode_game(snapshot: str) -> AnyGame:
    game: AnyGame = _game_decoder.decode(snapshot)
    return game


def decode_preferences(stored: str) -> Preferences:
    """Return a person's settings, or the defaults if they are damaged, so that games go on."""
    try:
        return msgspec.json.decode(stored, type=Preferences)
    except msgspec.DecodeError:
        return Preferences()


def decode_log_entry(seat: int | None, stored: str) -> LogEntry:
    """Return a seat's move or, with no seat, an amendment."""
    if seat is None:
        amendment: Amendment = _amendment_decoder.decode(stored)
        return amendment
    return SeatMove(seat, _move_decoder.decode(stored))


decode_timing = msgspec.json.Decoder(Timing).decode
decode_rules = lru_cache(64)(msgspec.json.Decoder(Rules).decode)  # most tables share a few
decode_defaults = msgspec.json.Decoder(Defaults).decode
decode_last_time = msgspec.json.Decoder(LastTime).decode
decode_policy = msgspec.json.Decoder(Policy).decode
decode_recent = msgspec.json.Decoder(Recent).decode
decode_placings = msgspec.json.Decoder(tuple[Placing, ...]).decode
decode_barred = msgspec.json.Decoder(tuple[str, ...]).decode
decode_invited = msgspec.json.Decoder(frozenset[int]).decode
decode_numbers = msgspec.json.Decoder(tuple[int, ...]).decode
decode_teams = msgspec.json.Decoder(tuple[tuple[int, ...], ...]).decode
decode_set_aside = msgspec.json.Decoder(SetAside).decode
