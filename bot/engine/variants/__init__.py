"""What house rules and editions change about Classic. Each says by which rules it applies."""

from functools import lru_cache
from typing import cast

from bot.engine.classic import Classic
from bot.engine.rules import Rules
from bot.engine.variants.advancing import AntiPhase, EveryoneAdvances
from bot.engine.variants.at_once import AllAtOnce
from bot.engine.variants.draw_two import DrawTwo
from bot.engine.variants.going_out import GoOutByDiscard, NoHitting
from bot.engine.variants.mercy import Mercy
from bot.engine.variants.order import DeclaredOrder, FreeOrder
from bot.engine.variants.piles import SeveralPiles
from bot.engine.variants.saving import Saving
from bot.engine.variants.skips import SkipNext, SkipNotNext
from bot.engine.variants.track import Track
from bot.engine.variants.wild_swap import WildSwap

# An earlier variant's methods override a later one's, which they reach through super().
VARIANTS: tuple[type[Classic], ...] = (
    AllAtOnce,
    NoHitting,
    GoOutByDiscard,
    DrawTwo,
    SkipNext,
    SkipNotNext,
    WildSwap,
    Saving,
    SeveralPiles,
    Track,
    DeclaredOrder,
    FreeOrder,
    EveryoneAdvances,
    AntiPhase,
    Mercy,
)


@lru_cache(maxsize=1024)
def card_referee(rules: Rules) -> Classic:
    """Return a referee that combines Classic with every variant that these rules call for."""
    variants = (variant for variant in VARIANTS if variant.applies(rules))
    return cast(Classic, type("Referee", (*variants, Classic), {})())
