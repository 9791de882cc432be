"""Where the searches run that could hold up the event loop.

There are four threads, and none takes another's work: one for what people ask, one for the
computers and timeouts of demanding tables, one for those of all the other tables, and one for long
work that no table waits on. More would only compete for the GIL, with each other and with the loop.
"""

import asyncio
import sys
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from bot.engine.cards import WILD, Cards
from bot.engine.editions import PHASE_LISTS
from bot.engine.game import Game
from bot.engine.phases import size_of
from bot.engine.play import own_copy
from bot.engine.rules import CLASSIC, PhaseOrder
from bot.model.sealed import unseal
from bot.model.table import Table
from bot.runtime.workers import Locks

T = TypeVar("T")

# The loop releases the GIL at every socket call and many times in a picture, and a thinking thread
# may then keep it this long. Python's own 5 ms would add up to a stall.
_SWITCH_SECONDS = 0.0002
# The ways to lay multiply with each Wild and each group, and their hits with each spare card.
# Within these limits a search is sure to be quick enough for the event loop.
_MOST_QUICK_WILDS = 2
_MOST_QUICK_GROUPS = 2
_SMALLEST_QUICK_PHASE = 6


def _thread(name: str) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, name, sys.setswitchinterval, (_SWITCH_SECONDS,))


_PEOPLE = _thread("people")
_COMPUTERS = _thread("computers")
_DEMANDING_COMPUTERS = _thread("demanding-computers")
_BACKGROUND = _thread("background")
_PEOPLE_QUEUES = Locks()
_BACKGROUND_QUEUES = Locks()


async def for_person(asker: Hashable, think: Callable[[], T]) -> T:
    """Run `think` in the people's thread. Each asker queues one call at a time, for fairness."""
    async with _PEOPLE_QUEUES[asker]:
        return await _run_in(_PEOPLE, think)


async def in_background(asker: Hashable, think: Callable[[], T]) -> T:
    """Run `think` in a thread that no table waits on. Each asker queues one call at a time."""
    async with _BACKGROUND_QUEUES[asker]:
        return await _run_in(_BACKGROUND, think)


async def for_table(table: Table, think: Callable[[], T]) -> T:
    """Run `think` for someone at this table: in a thread, unless it is sure to be quick."""
    if _is_demanding(table) or _may_have_many_lays(table):
        return await for_person(table.id, think)
    return think()


async def for_computer(table: Table, think: Callable[[], T]) -> T:
    """Run `think` for a computer or a timeout, in a thread that no person's request waits on."""
    thread = _DEMANDING_COMPUTERS if _is_demanding(table) else _COMPUTERS
    return await _run_in(thread, think)


async def _run_in(thread: ThreadPoolExecutor, think: Callable[[], T]) -> T:
    """Run `think` in the caller's context, which holds the language being spoken."""
    return await asyncio.get_running_loop().run_in_executor(thread, copy_context().run, think)


def _is_demanding(table: Table) -> bool:
    """Whether the table has phases of its own, a choice of phases, or an outsize hand."""
    rules = table.setup.rules
    if rules.phases not in PHASE_LISTS.values() or rules.order is not PhaseOrder.FIXED:
        return True
    return any(len(hand) > CLASSIC.hand_size + 1 for hand in _hands(table))


def _hands(table: Table) -> list[Cards]:
    game = unseal(table.game) if table.game else None
    if not isinstance(game, Game):
        return []
    hands = [seat.hand for seat in game.seats]
    for turn in game.lap:
        if turn.moves and not turn.is_over:  # its draw is not yet in the game
            hands[turn.seat] = own_copy(game, turn.seat).hand
    return hands


def _may_have_many_lays(table: Table) -> bool:
    rules = table.setup.rules
    for phase in (*rules.phases, *rules.twist_cards):
        if len(phase) > _MOST_QUICK_GROUPS or size_of(phase) < _SMALLEST_QUICK_PHASE:
            return True
    return any(hand.count(WILD) > _MOST_QUICK_WILDS for hand in _hands(table))
