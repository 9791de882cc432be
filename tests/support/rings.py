"""What the bot has asked of Discord lately, and whose phones that rang."""

from tests.support.standin import SILENT


class Requests:
    """The requests that count against Discord's limit, from the moment that this is made."""

    def __init__(self, club):
        self.club, self.start = club, len(club.env.http_requests)

    def made(self):
        since = self.club.env.http_requests[self.start :]
        return [each for each in since if each.path.startswith("/channels/")]

    def rings(self, person):
        """How many messages made this person's phone ring."""
        sent = (
            r for r in self.made() if r.method == "POST" and not r.json.get("flags", 0) & SILENT
        )
        return sum(
            str(person.user.dm_channel.id) in each.path
            or str(person.id) in map(str, each.json["allowed_mentions"].get("users", []))
            for each in sent
        )
