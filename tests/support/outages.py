"""Each way in which a bot on SimCord can keep people from playing, for so many minutes."""

from datetime import timedelta


async def stopped(club, minutes):
    await club.env.bot.close()
    await club.outage(days=minutes / 1440)


async def killed(club, minutes):
    await club.outage(days=minutes / 1440)


async def api_down(club, minutes):
    """Every request gets a 503, and the gateway stays up. Somebody is back the moment it ends."""
    club.fail("*", "*", 0, status=503)
    await club.wait(minutes)
    club.recover()
    await club.person("Impatient").run("help")


async def gateway_down(club, minutes, shard=0):
    club.env.bot.dispatch("shard_disconnect", shard)
    await club.wait(minutes)
    club.env.bot.dispatch("shard_resumed", shard)
    await club.env.settle()


async def asleep(club, minutes):
    """The clock jumps while the timers stand still, and the dead gateway shows only later."""
    await clock_set_forward(club, minutes)
    await club.wait(1.5)
    await gateway_down(club, 0)


async def suspended(club, minutes):
    """Time passes for the timers too, so that they are all overdue at once."""
    club.env.backend.advance_clock(60 * minutes)
    await club.env.settle()


async def clock_set_forward(club, minutes):
    club.env.backend.clock._epoch += timedelta(minutes=minutes)
    # A connected bot reads the clock every few seconds. One on SimCord never connects.
    club.env.bot.services.runtime.lookout.uptime()
    await club.env.settle()


async def clock_set_back(club, minutes):
    await clock_set_forward(club, -minutes)


LOSING_TIME = (stopped, killed, api_down, gateway_down, asleep, suspended, clock_set_forward)
OUTAGES = (*LOSING_TIME, clock_set_back)


def forgive_503s(caplog):
    """Keep the failures that a test has brought about from failing it. Any other still does."""
    records = caplog.get_records("call")
    records[:] = [each for each in records if "503" not in f"{each.getMessage()} {each.exc_info}"]


def name_of(outage):
    return outage.__name__ if outage else "none"
