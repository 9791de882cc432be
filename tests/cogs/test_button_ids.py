"""Ids are in buttons already sent, so a sample here may be added or dropped, but never changed."""

from importlib import import_module
from pathlib import Path

import pytest

from bot.engine.cards import Card
from bot.engine.refusal import Refusal
from bot.model.people import HandDelivery, Level
from bot.model.reasons import TableReason
from bot.model.recent import Reaction
from bot.model.table import Handover
from bot.records.views import Measure, Query
from bot.views.menus import Scope
from bot.views.panel import Ask, Request, Step, Verb
from cogs.commands.guide import GuideCommands
from cogs.records import taps as records
from cogs.taps import host, onlooker, panel, personal, seats, setup
from cogs.taps.base import PENDING, Tap, action_of
from tests.support.club import answer, buttons, refusal, words_of
from tests.support.positions import position

ON_A_PANEL = {"seat": 0, "moves": 12}
IN_A_LOBBY = {"scope": Scope.LOBBY, "game_id": 7, "stamp": 99}
BOARD = "5 wins all all people 0"

BUTTONS = {
    "new:0::0": onlooker.StartGame(),
    "react:7:0:12:applause": panel.React(7, Reaction.APPLAUSE, **ON_A_PANEL),
    "join:7::0": seats.Join(7),
    "take-seat:7::0": seats.TakeSeat(7),
    "take-seat:7::0:0": seats.TakeSeat(7, 0),
    "leave:7:0:12": seats.Leave(7, **ON_A_PANEL),
    "leave-lobby:7::0": seats.LeaveLobby(7),
    "leave-and-end:7::0": seats.LeaveAndEnd(7),
    "stay:7::0": seats.Stay(7),
    "ask-play-for-me:7:0:12": seats.AskPlayForMe(7, **ON_A_PANEL),
    "play-for-me:7::0": seats.PlayForMe(7),
    "play-for-me:7::0:until-back:3": seats.PlayForMe(7, Handover.UNTIL_BACK, 3),
    "continue:7::0": host.Continue(7),
    "continue-here:7::0": host.ContinueHere(7),
    "same-as-last-time:7::0": host.SameAsLastTime(7),
    "whose-head-start:7::0": host.WhoseHeadStart(7),
    "whose-head-start:7::0:1234": host.WhoseHeadStart(7, 1234),
    "head-start:7::0:1234:2": host.GiveHeadStart(7, 1234, 2),
    "length:7::0:over-days": host.ChooseLength(7, host.OVER_DAYS),
    "zone:0::0:Asia/Tokyo": personal.ChooseZone("Asia/Tokyo"),
    "my-night:0::0": personal.ShowNight(),
    "night:0::0:23": personal.ChooseNight("23"),
    "reach:7::0:dm": seats.ChooseDelivery(7, HandDelivery.DM),
    "which-partner:7::0": seats.WhichPartner(7),
    "partner:7::0": seats.TeamUp(7),
    "partner:7::0:1453789012345678901": seats.TeamUp(7, 1453789012345678901),
    "start:7::0": host.Start(7),
    "add-computer:7::0:0:hard": host.AddComputer(7, 0, Level.HARD),
    "add-computer:7::0::easy": host.AddComputer(7, None, Level.EASY),
    "remove-computer:7::0:2": host.RemoveComputer(7, 2),
    "level:7::0:normal": host.ChooseLevel(7, Level.NORMAL),
    "edition:7::0:quick": host.ChooseEdition(7, "quick"),
    "pace:7::0:12h": host.ChoosePace(7, "12h"),
    "length:7::0:30m": host.ChooseLength(7, "30m"),
    "teams:7::0:True": host.ChooseTeams(7, True),
    "turns:7::0:at-once": host.ChooseTurns(7, "at-once"),
    "lobby-menu:7::0": host.ShowLobbyMenu(7),
    "swap-into-team:7::0:1234": seats.SwapIntoTeam(7, 1234),
    "play-on:7::0": host.PlayOn(7),
    "add-time:7::0:900": host.AddTime(7, 900),
    "close:7::0": host.CloseLobby(7),
    "options:7::0": host.ShowOptions(7),
    "back-to-options:7::0": host.BackToOptions(7),
    "timer:7::0:off": host.ChooseTimer(7, "off"),
    "hints:7::0:True": host.AllowHints(7, True),
    "hints:7::0:False": host.AllowHints(7, False),
    "pause:7::0": host.Pause(7),
    "resume:7::0": host.Resume(7),
    "whom-to-kick:7::0": host.WhomToKick(7),
    "kick:7::0:1234": host.Kick(7, 1234),
    "how-to-end:7::0": host.HowToEnd(7),
    "finish-round:7::0": host.FinishRound(7),
    "end:7::0": host.EndGame(7),
    "rematch:7::0": host.Rematch(7),
    "setup:7::0:lobby": setup.ShowSetup(Scope.LOBBY, game_id=7),
    "setup-rules:7::99:lobby": setup.ShowSetupRules(**IN_A_LOBBY),
    "set-edition:0::99:server:dice": setup.SetEdition(Scope.SERVER, "dice", stamp=99),
    "type-phases:7::99:lobby": setup.TypePhases(**IN_A_LOBBY),
    "hand:7::0": panel.ShowHand(7),
    "step:7:0:12:more::0": panel.GoToStep(7, Step(Ask.MORE), **ON_A_PANEL),
    "step:7:0:12:where:W:1 0 2": panel.GoToStep(
        7, Step(Ask.WHERE, Card("W"), 1, (0, 2)), **ON_A_PANEL
    ),
    "move:7:0:12:pick:R7:0:": panel.MakeMove(7, Request(Verb.PICK, "R7"), **ON_A_PANEL),
    "move:7:0:12:discard:S:2:a:b": panel.MakeMove(
        7, Request(Verb.DISCARD, "S", "a:b", 2), **ON_A_PANEL
    ),
    "table:7::0": onlooker.ShowTable(7),
    "scores:7::0": onlooker.ShowScores(7),
    "scores-page:7::0:1": onlooker.TurnScores(7, 1),
    "settings:7:0:12": personal.ShowSettings(game_id=7, **ON_A_PANEL),
    "setting:0::0:pictures:False": personal.ChangeSetting("pictures", "False"),
    "delete-data:0::0": personal.DeleteData(),
    "clear-time-zone:0::0": personal.ClearTimeZone(),
    "keep-data:0::0": personal.KeepData(),
    "help:0::0": onlooker.ShowHelp(),
    "rules:7::0": onlooker.ShowRules(game_id=7),
    "invite-only:7::0:True": host.ChooseInviteOnly(7, True),
    "options-invite-only:7::0:False": host.SetInviteOnly(7, False),
    "games-join:7::0": onlooker.JoinListed(7),
    "games-watch:7::0": onlooker.WatchListed(7),
    "games-page:0::0:2": onlooker.TurnGameList(2),
    "drop-lobby-role:0::0": setup.DropLobbyRole(),
}

# Each id has what was picked or typed, and the tap with any such answer.
MENUS_AND_FORMS = {
    "edition:7::0": ("dice", lambda answer: host.ChooseEdition(7, answer)),
    "set-edition:7::99:lobby": ("dice", lambda a: setup.SetEdition(edition=a, **IN_A_LOBBY)),
    "set-rule:7::99:lobby:": ("hand=8", lambda a: setup.SetRule(menu="", change=a, **IN_A_LOBBY)),
    "set-phases:0::0:solo": ("1: run 7", lambda answer: setup.SetPhases(Scope.SOLO, answer)),
    "language:0::0": ("de", personal.ChooseLanguage),
}

GAME_MENUS = {}
# Each feature keeps its own samples.
for path in Path(__file__).parents[1].glob("*/button_ids.py"):
    samples = import_module(f"tests.{path.parent.name}.button_ids")
    BUTTONS |= samples.BUTTONS
    GAME_MENUS |= getattr(samples, "GAME_MENUS", {})

MALFORMED = [
    *("move:7:0:12:draw::deck", "move:7:0:12:discard:S:2", "move:7:0:12:discard:S:a:b:c"),
    *("join:x::0", "join:7::0:more", f"join:{2**63}::0", "kick:7::0", "kick:7::0:ann"),
    *("level:7::0:silly", "timer:7::0:3m", "edition:7::0:chess", "hints:7::0:perhaps"),
    *("step:7:0:0:more::", "step:7:0:0:where:X9:0", "move:7:0:0:draw", "move:7:0:0:dance::0:"),
    *("set-rule:7::0:lobby::hand=9", "setup:7::0:world", "setting:0::0:solo:True"),
    *("language:0::0:xx", "history:0::0:5:-1", "stats:0::0:5:1:0:people"),
    *("board:0::0:5 wins", f"board:0::0:{BOARD}:edition:chess"),
]


def tap_types(base=Tap):
    """Yield every type of tap that has an action, wherever it is declared."""
    for kind in base.__subclasses__():
        if hasattr(kind, "action"):
            yield kind
        yield from tap_types(kind)


def read(custom_id, *answers):
    [kind] = [kind for kind in tap_types() if kind.action == action_of(custom_id)]
    return kind.read(custom_id, answers)


@pytest.mark.parametrize(("custom_id", "tap"), BUTTONS.items(), ids=list(BUTTONS))
def test_a_button_keeps_its_id(custom_id, tap):
    assert tap.custom_id == custom_id
    assert read(custom_id) == tap


@pytest.mark.parametrize("custom_id", MENUS_AND_FORMS)
def test_what_is_picked_or_typed_joins_the_details(custom_id):
    answer, tap = MENUS_AND_FORMS[custom_id]
    assert tap(PENDING).custom_id == custom_id
    assert read(custom_id, answer) == tap(answer)


@pytest.mark.parametrize(("custom_id", "kind"), GAME_MENUS.items(), ids=list(GAME_MENUS))
def test_a_history_menu_gives_a_game(custom_id, kind):
    assert kind(PENDING).custom_id == custom_id
    assert read(custom_id, "7") == kind(7)


def test_every_type_of_tap_has_a_sample():
    sampled = {action_of(custom_id) for custom_id in (*BUTTONS, *MENUS_AND_FORMS, *GAME_MENUS)}
    assert sampled == {kind.action for kind in tap_types()}


def test_a_leaderboard_menu_replaces_one_field_of_the_query():
    custom_id = f"board:0::99:{BOARD}:by"
    assert records.TurnLeaderboard(Query(5), "by", stamp=99).custom_id == custom_id
    assert read(custom_id, "rating").query == Query(5, by=Measure.RATING)


@pytest.mark.parametrize("custom_id", MALFORMED)
def test_a_malformed_id_is_refused(custom_id):
    with pytest.raises(Refusal) as refused:
        read(custom_id)
    assert refused.value.reason is TableReason.UNKNOWN_BUTTON


async def test_whoever_taps_a_malformed_id_is_told(club, ann):
    await club.lobby(ann)
    assert "no longer works" in refusal(await ann.press("timer:1::0:3m", club.table))


@pytest.mark.parametrize("custom_id", ["leaderboard-page:0::0:5:computers:2", "hand:99::0"])
async def test_a_button_that_no_longer_works_leads_back_to_the_game(club, ann, bob, custom_id):
    await club.deal(position(), ann)
    for person, sees_a_hand in ((ann, True), (bob, False)):
        told = answer(await person.press(custom_id, club.table))
        shown = answer(await person.tap("Back to the game", told.message))
        assert (told.ephemeral, shown.ephemeral) == (True, True)
        assert ("Your cards" in words_of(shown)) == sees_a_hand


async def test_in_a_dm_it_leads_to_each_of_their_games_or_else_to_a_new_one(club, ann):
    in_the_dm = (await ann.run_in_dm("help")).response.message
    assert "</game new:" in refusal(await ann.press("gone:1::0", in_the_dm))
    await club.deal(position(), ann)
    await club.lobby(ann, where=club.guild.create_text_channel("more"))
    told = answer(await ann.press("gone:1::0", in_the_dm))
    assert list(buttons(told.message).values()) == ["hand:1::0", "table:2::0"]


async def test_every_type_of_tap_has_an_action_of_its_own_and_a_handler(club):
    handlers = club.env.bot.services.handlers
    kinds = list(tap_types())
    assert sorted(kind.action for kind in kinds) == sorted(handlers)
    assert {handler.kind for handler in handlers.values()} == set(kinds)


async def test_a_second_handler_for_an_action_is_an_error(club):
    with pytest.raises(ValueError, match="already has a handler"):
        GuideCommands(club.env.bot.services)
