"""What is stored as JSON. A change to what this writes needs a migration."""

import msgspec

from bot.engine.cards import Card
from bot.engine.game import Game
from bot.views.people import Preferences
from bot.views.timing import Timing

_encoder = msgspec.json.Encoder(enc_hook=str)
_decoder = msgspec.json.Decoder(Game, dec_hook=lambda _, code: Card(code))


def encode(value: msgspec.Struct) -> str:
    return _encoder.encode(value).decode()


def decode(snapshot: str) -> Game:
    return _decoder.decode(snapshot)


decode_timing = msgspec.json.Decoder(Timing).decode
decode_preferences = msgspec.json.Decoder(Preferences).decode
