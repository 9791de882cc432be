"""Any order of joining, leaving, kicking, deleting and playing keeps a game whole and secret."""

from collections import defaultdict
from contextlib import suppress
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from msgspec.structs import replace

from bot.engine.editions import EDITIONS
from bot.engine.log import SeatMove
from bot.engine.refusal import Refusal
from bot.engine.replay import replay
from bot.model.defaults import Defaults
from bot.model.log import Mover
from bot.model.people import HandDelivery, Level, Name, Player, Preferences
from bot.model.sealed import SealedGame, unseal
from bot.model.setup import Setup
from bot.tables import deadlines, hosting, seating, teams
from bot.tables.autoplay import rest_of_turn
from bot.tables.build_views import options_view, panel_view, table_view
from bot.tables.hosting import Caller
from bot.tables.notices import with_notices
from bot.tables.service import rehearse
from bot.text import story
from bot.text.lines import joined
from tests.support.positions import house

PEOPLE = st.integers(1, 6)
MODERATOR = Caller(99, at=0, moderator=True)


class Evening(RuleBasedStateMachine):
    """People are known here by their Discord ids, whatever the table has forgotten of them."""

    @initialize(edition=st.sampled_from(["quick", "masters", "dice"]), teams=st.booleans())
    def open_a_lobby(self, edition, teams):
        self.keys, self.players, self.log = count(1), {}, []
        self.kicked, self.seats_seen, self.teams = set(), defaultdict(set), []
        rules = EDITIONS[edition]
        if teams and not rules.dice:
            rules = house(rules, teams="on")
        self.table = hosting.new_table(1, 1, Defaults(Setup(edition, rules)), self.player(1))
        self.join(2, None)
        self.join(3, None)
        self.change(seating.add_computer, Level.NORMAL)

    def player(self, who):
        if who not in self.players:
            self.players[who] = Player(next(self.keys), who, Name(f"P{who}"), Preferences())
        return self.players[who]

    def change(self, change, *arguments):
        """Make a change as `Tables.change` does. Returns whether it was allowed."""
        before = self.table
        with suppress(Refusal):
            if not before.closed:
                changed = deadlines.settle(before, change(before, *arguments), 0)
                self.log += changed.unlogged
                self.table = replace(with_notices(before, changed), unlogged=())
                return True
        return False

    def seated(self):
        return {each.player.discord_id: each for each in self.table.occupants if each.player}

    @precondition(lambda self: not self.table.game)
    @rule(who=PEOPLE, partner=st.none() | PEOPLE)
    def team_up(self, who, partner):
        self.change(teams.team_up, who, partner)

    @precondition(lambda self: not self.table.game)
    @rule()
    def deal(self):
        self.change(_deal_from_a_fixed_seed)
        self.teams = [
            {who for who, each in self.seated().items() if each.seat == seat}
            for seat in range(self.table.seats)
        ]

    @rule(who=PEOPLE, seat=st.none() | st.integers(0, 5))
    def join(self, who, seat):
        self.change(seating.join, self.player(who), HandDelivery.DM, seat)

    @rule(who=PEOPLE)
    def leave(self, who):
        if len(self.seated()) > 1:
            self.change(lambda table: seating.leave(table, seating.seated(table, who)))

    @rule(who=PEOPLE)
    def kick(self, who):
        if len(self.seated()) > 1 and self.change(hosting.kick, MODERATOR, who):
            self.kicked.add(who)

    @rule(who=PEOPLE)
    def delete_data(self, who):
        if set(self.seated()) != {who} and self.change(seating.forget, who):
            self.players.pop(who, None)
            assert who not in [each.discord_id for each in self.table.players]

    @rule(pause=st.booleans())
    def pause_or_resume(self, pause):
        self.change(hosting.pause if pause else hosting.resume, MODERATOR)

    @rule(who=PEOPLE)
    def come_back(self, who):
        self.change(seating.come_back, who)

    @precondition(lambda self: self.table.occupants_to_play)
    @rule(turns=st.sampled_from([1, 1, 3, 25]), timed_out=st.booleans())
    def play(self, turns, timed_out):
        for _ in range(turns):
            for occupant in self.table.occupants_to_play[-1:]:
                mover = Mover.TIMEOUT if timed_out else Mover.PERSON
                moves = rest_of_turn(unseal(self.table.game), occupant.seat, Level.NORMAL)
                played, _ = rehearse(
                    self.table, occupant, moves, mover if occupant.active_key else Mover.COMPUTER
                )
                self.log += [SeatMove(occupant.seat, move) for move in moves]
                self.change(lambda _, played=played: played)

    @precondition(lambda self: self.table.game)
    @rule()
    def finish_after_this_round(self):
        self.change(hosting.finish_after_round, MODERATOR)

    def teardown(self):
        if game := getattr(self, "table", None) and self.table.game:
            assert replay(unseal(game), self.log)[-1] == unseal(game)

    @invariant()
    def the_seats_are_the_games(self):
        table = self.table
        assert {each.seat for each in table.occupants} == set(range(table.seats))
        assert table.host in [each.player.key for each in self.seated().values()]
        if table.game:
            assert table.seats == len(unseal(table.game).seats)
            assert all(table.is_dealt_in(each.seat) for each in table.leavers)

    @invariant()
    def nobody_sees_two_hands(self):
        for who, occupant in self.seated().items():
            if self.table.is_dealt_in(occupant.seat):
                self.seats_seen[who].add(occupant.seat)
                assert len(self.seats_seen[who]) == 1

    @invariant()
    def partners_chose_each_other(self):
        for seat in range(self.table.seats if self.table.game else 0):
            people = {who for who, each in self.seated().items() if each.seat == seat}
            assert len(people) < 2 or people in self.teams

    @invariant()
    def a_kick_holds(self):
        assert not self.kicked & set(self.seated())

    @invariant()
    def every_view_can_be_built(self):
        if self.table.game and not self.table.closed:
            assert "None" not in joined(story.state_of_play(table_view(self.table), None))
            assert options_view(self.table, hosting.Caller(0, 0)).host.display
            for occupant in self.seated().values():
                assert panel_view(self.table, occupant).own.seat == occupant.seat


def _deal_from_a_fixed_seed(table):
    game = hosting.new_game(table.setup.rules, table.seats, "evening")
    return replace(hosting.deal(table), game=SealedGame(game))


TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=150, stateful_step_count=40)
