"""What the bot assumes of Discord, with what players would notice if it were wrong."""

from collections.abc import Awaitable, Callable
from enum import StrEnum

import discord
from msgspec import Struct

from bot.cli.selftest import probes
from bot.cli.selftest.trial import Broken, NoAnswer, Skipped, Trial
from cogs.delivery.courier import Barred, DmsHeldBack, Gone, Quarantined
from cogs.delivery.dm_opener import QUARANTINE
from cogs.reply import NETWORK_ERRORS

_REPORT = "File a bug, with the report below."
_PLAY_ON = f"The bot is safe to run. {_REPORT}"
_SLOWER = "Panels change a little more slowly, since the bot uploads every picture each time."


class Verdict(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    SKIPPED = "skipped"


class Check(Struct, frozen=True):
    name: str
    probe: Callable[[Trial], Awaitable[str | None]]
    players_notice: str
    to_do: str = _REPORT

    async def run(self, trial: Trial) -> "Outcome":
        trial.requests.take()
        try:
            return Outcome(self, Verdict.PASSED, await self.probe(trial) or "")
        except Skipped as reason:
            return Outcome(self, Verdict.SKIPPED, str(reason), isinstance(reason, NoAnswer))
        except discord.RateLimited as wait:
            return Outcome(self, Verdict.SKIPPED, f"Discord asks to wait {wait.retry_after:.0f} s")
        except Broken as finding:
            return Outcome(self, Verdict.FAILED, str(finding))
        except DmsHeldBack as refusal:
            to_do = QUARANTINE if isinstance(refusal, Quarantined) else "Try again in an hour."
            check = Check(self.name, self.probe, "New players get no DM.", to_do)
            return Outcome(check, Verdict.FAILED, _last_refusal(trial))
        except (Barred, Gone, *NETWORK_ERRORS):  # whose own messages may hold an id or a token
            return Outcome(self, Verdict.FAILED, _last_refusal(trial))


class Outcome(Struct, frozen=True):
    check: Check
    verdict: Verdict
    detail: str
    lacked_a_tap: bool = False

    def __str__(self) -> str:
        check, detail = self.check, self.detail and f": {self.detail}"
        if self.verdict is Verdict.FAILED:
            return f"FAILED  {check.name}{detail}. {check.players_notice} {check.to_do}"
        return f"{self.verdict:<8}{check.name}{detail}"


def _last_refusal(trial: Trial) -> str:
    refused = [each for each in trial.requests.take() if each.is_refused]
    return refused[-1].refusal if refused else "Discord did not answer"


CHECKS = (
    Check(
        "commands",
        probes.commands_compare_equal,
        "Each start registers them again, and players may be told that a command is outdated.",
        _PLAY_ON,
    ),
    Check(
        "a panel's pictures and emoji",
        probes.panel_arrives_whole,
        "Panels lack pictures, alt text or the symbols on their buttons.",
        "Give the bot Attach Files and Embed Links in the channel. If it has both, file a bug.",
    ),
    Check(
        "keeping pictures in a channel", probes.pictures_are_kept_in_a_channel, _SLOWER, _PLAY_ON
    ),
    Check(
        "sending only once",
        probes.nonce_prevents_a_repeat,
        "After a lost connection, a message may come twice or not at all.",
        _PLAY_ON,
    ),
    Check(
        "acknowledging a tap",
        probes.tap_is_acknowledged_in_time,
        "Taps end in “This interaction failed”.",
        "If you tapped: stop any other copy of the bot, check this machine's clock and network, "
        "and run phase10-bot doctor.",
    ),
    Check("keeping pictures in private", probes.pictures_are_kept_privately, _SLOWER, _PLAY_ON),
    Check("reading a form", probes.form_is_read, "Custom phases cannot be typed in a form."),
    Check(
        "a public answer to a private tap",
        probes.private_tap_is_answered_in_public,
        "What someone shares from a private message is seen only by them.",
    ),
    Check(
        "looking up members",
        probes.members_can_be_looked_up,
        "The bot cannot tell who has left a server, and so whose seat to free.",
    ),
    Check(
        "threads",
        probes.thread_serves_as_a_table,
        "Tournaments and second tables fail to open, or their players are not called to them.",
        "Give the bot Create Public Threads and Send Messages in Threads in the channel. "
        "If it has both, file a bug.",
    ),
    Check("keeping pictures in a DM", probes.pictures_are_kept_in_a_dm, _SLOWER, _PLAY_ON),
    Check(
        "changing a DM's panel",
        probes.dm_panel_changes_by_either_token,
        "Old panels stay in the DM, or do not follow the game.",
    ),
    Check(
        "notifications",
        probes.only_a_loud_alert_notifies,
        "Phones miss a turn, or ring when there is none.",
        "Check that other DMs notify that phone. If they do, file a bug.",
    ),
    Check(
        "whole pictures",
        probes.pictures_look_whole,
        "Cards are cut off.",
        f"Text only, in /settings, does without pictures. {_REPORT}",
    ),
    Check("small print", probes.small_print_is_small, "Some lines begin with “-#”.", _PLAY_ON),
    Check(
        "tappable commands and links",
        probes.links_are_tappable,
        "Commands and links show with brackets and numbers.",
        _PLAY_ON,
    ),
)
