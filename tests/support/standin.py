"""A stand-in for Discord on loopback: its HTTP API, its gateway, its limits and its bad days."""

import asyncio
import json
import time
from collections import Counter, defaultdict, deque
from contextlib import suppress
from itertools import count
from math import inf
from random import Random

from aiohttp import web
from cachetools import TTLCache

TOKEN = "s3cret-t0ken"
BOT = {"id": "7", "username": "Dealer", "discriminator": "0", "avatar": None, "bot": True}
EPHEMERAL, SILENT = 1 << 6, 1 << 12
FAULTS = (429, 500, 503, "reset", "hang", "reply lost")
REDACTED = 1 << 17  # among a channel's flags
NONCE_SECONDS = 120  # Discord promises only "a few minutes"


class Problem(Exception):
    def __init__(self, status, code=0, **more):
        self.status, self.body = status, {"message": "", "code": code, **more}


class Interaction:
    def __init__(self, id_, channel, message_id):
        self.id, self.channel, self.original = id_, channel, message_id
        self.sent_at, self.acknowledged_after, self.shown_after = time.monotonic(), None, None
        self.answered = asyncio.Event()
        self.replies, self.form = [], None


class StandIn:
    """A person's DM has the id after theirs. `watch` sees each message as it is sent or edited.

    `watch_threads` sees each thread once it exists, and before the bot is told its id.
    `refuse` sees each request first, and may raise a Problem. `distort` returns each answer.
    """

    def __init__(self, guilds=(), shards=1, bucket_seconds=5):
        self.guilds, self.shards, self.bucket_seconds = list(guilds), shards, bucket_seconds
        self.application = {"name": "Dealer", "bot_public": False}
        self.failing, self.hang_seconds, self.stuck, self.delay = 0, 30, set(), 0
        self.watch = lambda message, new: None
        self.messages = defaultdict(dict)
        self.threads, self.watch_threads = {}, lambda thread: None
        self.threads_allowed = 50, 300  # in so many seconds, which Discord does not publish
        self.thread_members, self.dms_opened = defaultdict(set), []
        self.dms_allowed = inf  # before it says that they are being opened too fast
        self.channels = {}  # of the first server, as the gateway last told of them
        self.refuse = lambda method, path, body: None
        self.distort = lambda method, path, answer: answer
        self.interactions = {}
        self.counted, self.refused = Counter(), Counter()  # by channel, and by reason
        self.uploaded = 0  # bytes of files
        self.sockets = {}
        self.token, self.locked, self.nobodies = TOKEN, set(), set()
        self.logins = {"total": 1000, "remaining": 1000, "reset_after": 86_400_000}
        self.heartbeat_seconds, self.line_is_dead = 40, False
        self._random, self._ids, self._sequence = Random(0), count(), count(1)
        self._commands, self._buckets, self._recent = [], {}, deque()
        self._nonces = TTLCache(inf, NONCE_SECONDS)

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.add_routes(
            [web.get("/gateway", self._gateway), web.route("*", "/api/{_:.*}", self._api)]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.urls = {
            "DISCORD_API_URL": f"http://{address}/api",
            "DISCORD_GATEWAY_URL": f"ws://{address}/gateway",
        }
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def use_up_the_limit(self):
        """Refuse every counted request for a second, as after a burst that arrived together."""
        self._recent = deque([time.monotonic()] * 50)

    async def interact(self, who, channel, data, guild=0, message=None):
        """A command or, from a message, a tap or a form. It is lost if the bot is away."""
        id_ = self._snowflake()
        interaction = self.interactions[id_] = Interaction(id_, channel, message and message["id"])
        member = _member(who)
        event = {
            "id": id_,
            "token": id_,
            "application_id": "7",
            "version": 1,
            "data": data,
            "type": 5 if "components" in data else 3 if message else 2,
            "attachment_size_limit": 10 * 2**20,
            **({"guild_id": str(guild), "member": member} if guild else {"user": member["user"]}),
            **({"message": message} if message else {}),
            "channel": {"id": str(channel), "type": 0 if guild else 1, "name": "c", "position": 0},
            "app_permissions": str(2**50 - 1),
        }
        shard = (guild >> 22) % self.shards
        if self._random.random() < self.failing:  # again, and after later events
            again = self._dispatch(shard, "INTERACTION_CREATE", event, self._random.random())
            interaction.repeat = asyncio.create_task(again)
        await self._dispatch(
            shard, "INTERACTION_CREATE", event, self._random.random() * self.failing
        )
        return interaction

    async def rename_channel(self, channel, name, flags=0):
        guild = self.guilds[0]
        told = {"id": str(channel), "guild_id": str(guild), "type": 0, "position": 0}
        self.channels[channel] = told | {"name": name, "flags": flags}
        await self._dispatch((guild >> 22) % self.shards, "CHANNEL_UPDATE", self.channels[channel])

    async def hide_channel(self, channel):
        """Take View Channel from the bot, which is then told no more than that it exists."""
        self.locked.add(channel)
        await self.rename_channel(channel, "___hidden___", REDACTED)

    def forget_nonces(self):
        """Let every nonce expire now, as if some minutes had passed."""
        self._nonces.clear()

    async def drop_gateway(self, code=4000):
        for socket in list(self.sockets.values()):
            await socket.close(code=code)

    async def invalidate_sessions(self):
        """Have every shard log in afresh."""
        for socket in list(self.sockets.values()):
            await socket.send_json({"op": 9, "d": False})

    async def _dispatch(self, shard, name, data, after=0):
        await asyncio.sleep(after)
        with suppress(KeyError, ConnectionError):
            await self.sockets[shard].send_json(
                {"op": 0, "t": name, "s": next(self._sequence), "d": data}
            )

    async def _gateway(self, request):
        socket, shard = web.WebSocketResponse(), None
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json(
                {"op": 10, "d": {"heartbeat_interval": 1000 * self.heartbeat_seconds}}
            )
            async for frame in socket:
                op, data = map(json.loads(frame.data).get, ("op", "d"))
                if op == 1 and not self.line_is_dead:
                    await socket.send_json({"op": 11})
                elif op in (2, 6) and data["token"] != self.token:
                    await socket.close(code=4004)
                elif op == 6:
                    self.sockets[shard := int(data["session_id"])] = socket
                    await self._dispatch(shard, "RESUMED", {})
                elif op == 2:
                    self.logins["remaining"] -= 1
                    self.sockets[shard := data["shard"][0]] = socket
                    await self._greet(shard)
        if self.sockets.get(shard) is socket:
            del self.sockets[shard]
        return socket

    async def _greet(self, shard):
        own = [
            {"id": str(g), "unavailable": True}
            for g in self.guilds
            if (g >> 22) % self.shards == shard
        ]
        ready = {
            "user": BOT,
            "guilds": own,
            "session_id": str(shard),
            "shard": [shard, self.shards],
        }
        await self._dispatch(
            shard, "READY", ready | {"resume_gateway_url": self.urls["DISCORD_GATEWAY_URL"]}
        )
        for guild in own:
            channels = [each for each in self.channels.values() if each["guild_id"] == guild["id"]]
            whole = {"unavailable": False, "name": "Club", "channels": channels}
            await self._dispatch(shard, "GUILD_CREATE", guild | whole)

    async def _api(self, request):
        path, headers = request.path.removeprefix("/api/").split("/"), {"Via": "stand-in"}
        try:
            body = _payload(await request.read())
        except ConnectionError:
            return web.Response()
        in_play = path[0] in ("channels", "interactions", "webhooks")
        fault = (
            self._random.choice(FAULTS)
            if in_play and self._random.random() < self.failing
            else None
        )
        fault = "hang" if in_play and int(path[1]) in self.stuck else fault
        try:
            await asyncio.sleep(self.hang_seconds if fault == "hang" else self.delay)
            if isinstance(fault, int):
                raise Problem(fault, retry_after=0.2)
            if fault not in ("reset", "hang"):
                if path[0] not in ("interactions", "webhooks"):
                    self._count(request, path, headers)
                self.refuse(request.method, path, body)
                answer = self._answer(request.method, path, body)
                status, answer = 200, self.distort(request.method, path, answer)
        except Problem as problem:
            status, answer = problem.status, problem.body
        if isinstance(fault, str):
            if request.transport:
                request.transport.abort()
            return web.Response()
        # discord.py reads JSON only under exactly this type, with no charset.
        headers["Content-Type"] = "application/json"
        return web.Response(status=status, body=json.dumps(answer).encode(), headers=headers)

    def _count(self, request, path, headers):
        if request.headers.get("Authorization") != f"Bot {self.token}":
            raise Problem(401)
        now = time.monotonic()
        while self._recent and self._recent[0] < now - 1:
            self._recent.popleft()
        if len(self._recent) >= 50:
            self.refused["global"] += 1
            headers |= {"Retry-After": "1", "X-RateLimit-Scope": "global"}
            raise Problem(429, retry_after=self._recent[0] + 1 - now, **{"global": True})
        self._recent.append(now)
        if path[0] == "guilds" and path[2] == "members":
            self.counted[int(path[3]) + 1] += 1  # with that person's DM
        if path[0] == "channels":
            self.counted[int(path[1])] += 1
            if int(path[1]) in self.locked:
                raise Problem(403, 50013)
            is_a_thread = path[-1] == "threads"
            limit, seconds = self.threads_allowed if is_a_thread else (5, self.bucket_seconds)
            ends, used = self._buckets.get(key := (request.method, path[1], is_a_thread), (0, 0))
            ends, used = self._buckets[key] = (ends, used + 1) if now < ends else (now + seconds, 1)
            told = {"Limit": limit, "Remaining": max(0, limit - used), "Reset-After": ends - now}
            headers |= {f"X-RateLimit-{name}": str(value) for name, value in told.items()}
            if used > limit:
                self.refused["channel"] += 1
                raise Problem(429, retry_after=ends - now)

    def _answer(self, method, path, body):
        match [method, *path]:
            case ["GET", "users", "@me"]:
                return BOT
            case ["GET", "oauth2", *_]:
                blank = dict.fromkeys(
                    ("description", "icon", "verify_key", "bot_require_code_grant")
                )
                return {"id": "7", "owner": BOT, **blank, **self.application}
            case ["GET", "gateway", "bot"]:
                limit = self.logins | {"max_concurrency": 1}
                return {"shards": self.shards, "url": "", "session_start_limit": limit}
            case [_, "applications", *_]:
                self._commands = body or self._commands
                return [each | {"id": "1", "application_id": "7"} for each in self._commands]
            case ["POST", "users", "@me", "channels"] if len(self.dms_opened) >= self.dms_allowed:
                self.refused["dm"] += 1
                raise Problem(400, 40003)
            case ["POST", "users", "@me", "channels"]:
                self.dms_opened.append(who := int(body["recipient_id"]))
                return {"id": str(who + 1), "type": 1, "recipients": [BOT | {"id": str(who)}]}
            case ["GET", "guilds", _, "members", who] if int(who) in self.nobodies:
                raise Problem(404, 10013)
            case ["GET", "guilds", _, "members", who]:
                return _member(who)
            case [_, "channels", thread_id, *rest] if thread_id in self.threads and rest[:1] != [
                "messages"
            ]:
                return self._about_thread(method, thread_id, rest, body)
            case ["GET", "channels", channel]:
                guild = str(self.guilds[0])
                return {"id": channel, "type": 0, "guild_id": guild, "name": "c", "position": 0}
            case ["GET", "guilds", _, "threads", "active"]:
                active = [t for t in self.threads.values() if not t["thread_metadata"]["archived"]]
                return {"threads": active, "members": []}
            case ["POST", "channels", channel, "threads"]:
                return self._open_thread(channel, body)
            case ["POST", "channels", channel, "messages"]:
                return self._send_once(int(channel), body)
            case [_, "channels", channel, "messages", message_id]:
                if body and self.threads.get(channel, {}).get("thread_metadata", {}).get(
                    "archived"
                ):
                    raise Problem(400, 50083)
                return self._change(int(channel), message_id, body)
            case ["POST", "interactions", id_, _, "callback"]:
                return self._acknowledge(self.interactions[id_], body)
            case [_, "webhooks", _, token, *which]:
                return self._follow_up(self.interactions[token], which[-1:], body)
        raise Problem(404)

    def _send_once(self, channel, body):
        if thread := self.threads.get(str(channel)):
            thread["thread_metadata"]["archived"] = False
            self.thread_members[thread["id"]] |= set(
                map(str, body["allowed_mentions"].get("users", ()))
            )
        key = (channel, body["nonce"])
        if (message := self._nonces.get(key)) is None:
            message = self._nonces[key] = self._create(channel, body)
        if message["id"] not in self.messages[channel]:
            raise Problem(404, 10008)  # the nonce of a message that has been deleted
        return message

    def _open_thread(self, channel, body):
        id_, since = self._snowflake(), "2026-01-01T00:00:00+00:00"
        state = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": since}
        thread = self.threads[id_] = {
            "id": id_,
            "guild_id": str(self.guilds[0]),
            "parent_id": channel,
            "owner_id": BOT["id"],
            "name": body["name"],
            "type": body["type"],
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": state,
        }
        self.watch_threads(thread)
        return thread

    def _about_thread(self, method, thread_id, rest, body):
        thread = self.threads[thread_id]
        match [method, *rest]:
            case ["GET", "thread-members", who] if who in self.thread_members[thread_id]:
                since = thread["thread_metadata"]["archive_timestamp"]
                return {"id": thread_id, "user_id": who, "join_timestamp": since, "flags": 0}
            case ["GET", "thread-members", _]:
                raise Problem(404, 10007)
            case ["PATCH"]:
                thread["thread_metadata"] |= body
            case ["DELETE"]:
                raise Problem(403, 50013)  # the invite does not ask for Manage Threads
        return thread

    def _acknowledge(self, interaction, body):
        if interaction.acknowledged_after is not None:
            raise Problem(400, 40060)
        if (after := time.monotonic() - interaction.sent_at) > 3:
            raise Problem(404, 10062)
        interaction.acknowledged_after = after
        if body["type"] in (4, 5):
            message = self._create(interaction.channel, body.get("data") or {})
            interaction.original = message["id"]
            interaction.replies += [message] * (body["type"] == 4)
        if body["type"] == 9:
            interaction.form = body["data"]
        if body["type"] in (4, 9):
            interaction.answered.set()
        return {"interaction": {"id": interaction.id, "type": 3}}

    def _follow_up(self, interaction, which, body):
        age = time.monotonic() - interaction.sent_at
        if interaction.acknowledged_after is None or age > 15 * 60:
            raise Problem(401, 50027)
        if which:
            message_id = interaction.original if which == ["@original"] else which[0]
            message = self._change(interaction.channel, message_id, body)
        else:
            message = self._create(interaction.channel, body)
        if not interaction.answered.is_set():
            interaction.shown_after = age
            interaction.replies.append(message)
            interaction.answered.set()
        return message

    def _create(self, channel, body):
        id_ = self._snowflake()
        self.messages[channel][id_] = {
            "id": id_,
            "channel_id": str(channel),
            "type": 0,
            "author": BOT,
            "content": "",
            "flags": 0,
            "components": [],
            "embeds": [],
            "attachments": [],
            "files": {},
            "nonce": body.get("nonce"),
        }
        return self._change(channel, id_, body, new=True)

    def _change(self, channel, message_id, body, new=False):
        """With no body, delete it."""
        if (message := self.messages[channel].get(message_id)) is None:
            raise Problem(404, 10008)
        if body is None:
            return self.messages[channel].pop(message_id)
        if "attachments" in body:
            message["files"] = dict(self._file(message, each) for each in body["attachments"])
        message |= {key: body[key] or type(message[key])() for key in _SETTABLE if key in body}
        message["alt"] = " ".join(each["alt"] for each in message["files"].values())
        _embed_files(message)
        self.watch(message, new)
        return message

    def _file(self, message, listed):
        """Return the id and the record of a file that a request uploads, or keeps by its id."""
        if "upload_size" in listed:
            self.uploaded += listed["upload_size"]
            file = {"name": listed["filename"], "alt": listed.get("description", "")}
            return self._snowflake(), file
        if (id_ := str(listed["id"])) not in message["files"]:
            raise Problem(400, 50035)
        return id_, message["files"][id_]

    def _snowflake(self):
        return str((int(time.time() * 1000) - 1_420_070_400_000) << 22 | next(self._ids) % 2**22)


_SETTABLE = ("content", "flags", "components", "embeds")


def _member(who):
    user = {"id": str(who), "username": f"p{who}", "discriminator": "0", "avatar": None}
    return {"user": user, "roles": [], "flags": 0, "joined_at": None, "permissions": "0"}


def _embed_files(message):
    """Give each embed its file's address. Discord lists such a file nowhere else."""
    folder = f"https://cdn.invalid/attachments/{message['channel_id']}"
    urls = {
        f"attachment://{file['name']}": f"{folder}/{id_}/{file['name']}?ex=0"
        for id_, file in message["files"].items()
    }
    for image in (embed["image"] for embed in message["embeds"] if "image" in embed):
        if image["url"] in urls:
            image |= {"url": urls[image["url"]], "width": 1, "height": 1}


def _payload(raw):
    """Return the JSON of a request, with the size of each file that it uploads."""
    if not raw.startswith(b"--"):
        return json.loads(raw) if raw else None
    boundary = raw[: raw.index(b"\r\n")]
    first, *files = (part.split(b"\r\n\r\n", 1)[1] for part in raw.split(boundary)[1:-1])
    body = json.loads(first)
    for listed in body.get("data", body)["attachments"]:
        if int(listed["id"]) < len(files):
            listed["upload_size"] = len(files[int(listed["id"])].removesuffix(b"\r\n"))
    return body
