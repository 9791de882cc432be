"""One function for each assumption. It raises Broken or Skipped, or returns anything of note."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from secrets import token_hex

import discord

from bot.cli.selftest.recorder import Exchange
from bot.cli.selftest.trial import Answer, Broken, NoAnswer, Skipped, Trial
from bot.text import names
from cogs.buttons import Form
from cogs.commands.sync import differences
from cogs.delivery import threads
from cogs.delivery.courier import Barred, DmsHeldBack, Gone, Rejected
from cogs.library_insides import registered_commands
from cogs.message import Screen, Section
from cogs.reply import ALREADY_ACKNOWLEDGED, Reply
from cogs.router import picked_or_typed
from cogs.uploads import files_in_embeds

_SLOWEST_ACKNOWLEDGMENT = 1.5  # seconds, which is half of what Discord allows
_PACES_TO_LOCK_A_PHONE = 5
_THREAD_NAME = "Selftest"
_SAMPLE = "A sample panel. There is nothing to tap on it."
_UNSURE = "I can’t tell"

Show = Callable[[Screen], Awaitable[object]]


async def commands_compare_equal(trial: Trial) -> None:
    if unlike := await differences(trial.bot.tree, await registered_commands(trial.bot)):
        raise Broken(f"they come back with other {', '.join(unlike)}")


async def panel_arrives_whole(trial: Trial) -> None:
    await trial.post(trial.channel.id, trial.samples.panel(_SAMPLE))
    message = _all_accepted(trial)[-1].body
    images = [embed.get("image", {}) for embed in message["embeds"]]
    if len(files_in_embeds(each.get("url") for each in images)) != 2 or message["attachments"]:
        raise Broken("a picture is not in its embed")
    for field, meaning in (("width", "size"), ("description", "alt text")):
        if not all(each.get(field) for each in images):
            raise Broken(f"a picture has no {meaning}")


async def pictures_are_kept_in_a_channel(trial: Trial) -> None:
    await _keeps_pictures(trial, _one_message_in(trial, trial.channel.id))


async def nonce_prevents_a_repeat(trial: Trial) -> None:
    screen = Screen("This is sent twice, and should be here once.")
    send = partial(trial.post, trial.channel.id, screen, once=token_hex())
    first = await send()
    if await send() != first:
        raise Broken("a repeat made a second message")
    await trial.delete(trial.channel.id, first)
    if await send() == first:
        raise Broken("a repeat was answered with the deleted message")


async def tap_is_acknowledged_in_time(trial: Trial) -> str:
    text = "Running the selftest? Tap **Begin**, on your phone if you can. Part of it is by DM."

    async def show(screen: Screen) -> None:
        await trial.post(trial.channel.id, screen)
        print("        Tap Begin in the channel, and follow the messages there.", flush=True)

    try:
        reply, _ = await trial.ask(Screen(text), ["Begin"], show)
    except NoAnswer as silence:
        raise Broken(silence) from None
    await reply.privately()
    seconds = (discord.utils.utcnow() - reply.began).total_seconds()
    trial.afterwards(reply.withdraw)
    if any(each.body.get("code") == ALREADY_ACKNOWLEDGED for each in trial.requests.take()):
        raise Broken("another bot with this token answered first")
    if abs(seconds) >= _SLOWEST_ACKNOWLEDGMENT:
        raise Broken(f"it took {seconds:.2f} s")
    return f"{seconds:.2f} s"


async def pictures_are_kept_privately(trial: Trial) -> None:
    await _keeps_pictures(trial, trial.first_tap.show)


async def form_is_read(trial: Trial) -> None:
    screen = Screen("Next, open the form and submit it as it is.")
    tapped, _ = await trial.ask(screen, ["Open the form"], trial.first_tap.show)

    async def open_form(prompt: str) -> None:
        form = Form(
            "Selftest", "Any words", "Submit this as it is.", "Phase 10", 100, Answer(prompt)
        )
        trial.answer_repeated_tap = partial(Reply.open_form, form=form)  # if it is closed unsent
        await tapped.open_form(form)

    try:
        submitted = await trial.wait_for(open_form)
    finally:
        trial.answer_repeated_tap = Reply.quietly
    await submitted.in_place()
    with suppress(KeyError):
        if any(picked_or_typed(submitted.interaction.data or {})):
            return
    raise Broken("what was typed is not where the bot looks for it")


async def private_tap_is_answered_in_public(trial: Trial) -> None:
    reply, _ = await trial.ask(Screen("Now tap **Go on**."), ["Go on"], trial.first_tap.show)
    await reply.openly()
    trial.afterwards(reply.withdraw)
    message = await reply.show(Screen("Thank you. The rest is in your DM, in a few seconds."))
    if message is None or message.flags.ephemeral:
        raise Broken("the answer was private")


async def members_can_be_looked_up(trial: Trial) -> None:
    look_up = partial(trial.courier.member, trial.channel.guild, urgent=False)
    if await look_up(trial.person) is None:
        raise Broken("you were not found")
    if await look_up(trial.channel.id):  # an id that cannot be a person's
        raise Broken("someone who does not exist was found")


async def thread_serves_as_a_table(trial: Trial) -> None:
    courier, channel_id, person = trial.courier, trial.channel.id, trial.person
    thread_id = await threads.open_thread(courier, channel_id, _THREAD_NAME)
    thread = await courier.request(partial(trial.bot.fetch_channel, thread_id))
    assert isinstance(thread, discord.Thread)
    archive = partial(courier.request, partial(thread.edit, archived=True))
    trial.afterwards(partial(courier.request, thread.delete))  # which needs Manage Threads
    trial.afterwards(archive)

    async def is_listed() -> bool:
        return thread_id in (await threads.own_threads(courier, channel_id)).values()

    if not await is_listed():
        raise Broken("a new thread is not among the active ones")
    call = Screen(f"{names.mentions([person])} There is nothing to do here.", alerts=[person])
    message_id = await trial.post(thread_id, call)
    await asyncio.sleep(trial.pace)
    try:
        await thread.fetch_member(person)
    except discord.NotFound:
        raise Broken("a mention did not add you to the thread") from None
    await archive()
    with suppress(Gone):
        await courier.edit(thread_id, message_id, Screen("This thread is archived."))
    await trial.post(thread_id, Screen("This reopens it."))
    if not await is_listed():
        raise Broken("a new message did not reopen an archived thread")


async def pictures_are_kept_in_a_dm(trial: Trial) -> None:
    try:
        dm_id = await trial.courier.open_dm(trial.person)
        await trial.post(dm_id, Screen("The selftest goes on here."), silent=False)
    except (DmsHeldBack, Rejected):
        raise
    except Barred:
        raise Skipped("your privacy settings refuse the bot's DMs") from None
    trial.dm_id = dm_id
    await _keeps_pictures(trial, _one_message_in(trial, dm_id))


async def dm_panel_changes_by_either_token(trial: Trial) -> None:
    if not trial.dm_id:
        raise Skipped("there is no DM")
    text = (
        "Close Discord on any computer, tap **Ready**, and lock your phone until it notifies you."
    )
    reply, _ = await trial.ask(Screen(text), ["Ready"], partial(trial.post, trial.dm_id))
    assert reply.interaction.message
    await reply.in_place()
    await reply.show(Screen("Lock your phone now."))
    await trial.courier.edit(trial.dm_id, reply.interaction.message.id, Screen("Lock it now."))
    await asyncio.sleep(_PACES_TO_LOCK_A_PHONE * trial.pace)
    await reply.withdraw()
    _all_accepted(trial)


async def only_a_loud_alert_notifies(trial: Trial) -> None:
    if not trial.dm_id:
        raise Skipped("there is no DM")
    await trial.post(trial.dm_id, Screen("SILENT: this should not notify you."))
    await asyncio.sleep(trial.pace)
    await trial.post(trial.dm_id, Screen("LOUD: this should. Open me."), silent=False)
    question = Screen("Which of the two messages did your phone notify you of?")
    await _confirm(trial, question, ["Only LOUD", "Both", "Neither", "Only SILENT"])


async def pictures_look_whole(trial: Trial) -> None:
    question = "Can you see both pictures whole, with all ten cards in the lower one?"
    await _confirm(trial, trial.samples.panel(question))


async def small_print_is_small(trial: Trial) -> None:
    box = Section(text="This is the first line.\n-# This is the second line.")
    await _confirm(trial, Screen("In the box, is the second line smaller than the first?", [box]))


async def links_are_tappable(trial: Trial) -> None:
    box = Section(text=f"Here is `/game new`, and here is [a link](<{trial.channel.jump_url}>).")
    await _confirm(trial, Screen("In the box, are the command and the link both colored?", [box]))


def _one_message_in(trial: Trial, place: int) -> Show:
    """Return a function that sends a message the first time, and edits it from then on."""
    message_id = 0

    async def show(screen: Screen) -> None:
        nonlocal message_id
        if message_id:
            await trial.courier.edit(place, message_id, screen)
        else:
            message_id = await trial.post(place, screen)

    return show


async def _keeps_pictures(trial: Trial, show: Show) -> None:
    """Show a panel, change one picture, and then change neither."""
    trial.bot.sender.kept_files.is_trusted = True  # whatever was found in another place
    await show(trial.samples.panel(_SAMPLE))
    files = _files_in(_all_accepted(trial))
    for text, to_keep in (("One picture has changed.", 1), (_SAMPLE, 2)):
        await show(trial.samples.panel(text, table=2))
        earlier, files = files, _files_in(_all_accepted(trial))
        if len(earlier & files) != to_keep:
            raise Broken("a picture had to be uploaded again")


def _files_in(exchanges: Sequence[Exchange]) -> set[int]:
    """Return the ids of the files in the embeds of the last message that Discord gave back."""
    embeds = exchanges[-1].body["embeds"]
    return set(files_in_embeds(each.get("image", {}).get("url") for each in embeds).values())


def _all_accepted(trial: Trial) -> Sequence[Exchange]:
    """Return the latest exchanges. A refusal is a failure here, even if the bot got around it."""
    exchanges = trial.requests.take()
    for each in exchanges:
        if each.is_refused:
            raise Broken(each.refusal)
    return exchanges


async def _confirm(trial: Trial, question: Screen, answers: Sequence[str] = ("Yes", "No")) -> None:
    """Ask the person, in the DM if there is one. The first answer is the one that passes."""
    show = partial(trial.post, trial.dm_id or trial.channel.id)
    reply, answer = await trial.ask(question, [*answers, _UNSURE], show)
    assert reply.interaction.message
    await reply.quietly()
    await trial.delete(reply.channel_id, reply.interaction.message.id)
    if answer == _UNSURE:
        raise Skipped("you could not tell")
    if answer != answers[0]:
        raise Broken(f"you answered “{answer}”")
