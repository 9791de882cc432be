"""Games and moves as JSON. A change to what this writes needs a migration."""

import msgspec

from bot.engine.cards import Card
from bot.engine.game import Game
from bot.engine.moves import Move

_encoder = msgspec.json.Encoder(enc_hook=str)
_decoder = msgspec.json.Decoder(Game, dec_hook=lambda _, code: Card(code))


def encode(value: Game | Move) -> str:
    return _encoder.encode(value).decode()


def decode(snapshot: str) -> Game:
    return _decoder.decode(snapshot)
