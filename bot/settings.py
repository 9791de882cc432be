"""The operator's settings, from the environment or else from `.env` in the working directory."""

import os
import re
from io import StringIO
from pathlib import Path

from charset_normalizer import from_bytes
from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.store.backups import USUAL_BACKUPS_KEPT

ENV_FILE = Path(".env")
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_NO_SUCH_HOME = "begins with a ~ that is nobody's home folder"
_SAVE_AS_TEXT = "save the file as plain text in UTF-8"
# Takes each backslash's place while the file is parsed, or "C:\new" would hold a line break.
_BACKSLASH_STAND_IN = "\ue000"
_CURLY_QUOTES = "“”‘’"  # noqa: RUF001
_WRAPPERS = " \t\r\n\"'<>\u200b"  # what a token may be pasted between


class Misconfigured(Exception):
    """The operator has to fix something. The message is one line, and never quotes the token."""


class Settings(BaseSettings):
    """Each field is the setting of that name in capitals. `load_settings` also reads `.env`."""

    model_config = SettingsConfigDict(env_ignore_empty=True, frozen=True)

    discord_token: SecretStr | None = None
    database_path: Path = Field(
        default_factory=lambda: user_data_path("phase10-bot", appauthor=False) / "phase10.db"
    )
    backup_dir: Path | None = None
    backups_kept: int = Field(default=USUAL_BACKUPS_KEPT, ge=0)
    pace_seconds: float = Field(default=2, ge=0, le=60)
    privacy_url: str | None = None
    discord_api_url: str | None = None
    discord_gateway_url: str | None = None

    @property
    def backup_folder(self) -> Path:
        return self.backup_dir or self.database_path.parent / "backups"

    @field_validator("discord_token", mode="before")
    @classmethod
    def _bare_token(cls, pasted: str | None) -> str | None:
        """Return the token without the quotes or the "Bot " that it was pasted with."""
        token = re.sub(r"(?i)^bot\s+", "", (pasted or "").strip(_WRAPPERS)).strip(_WRAPPERS)
        if not re.fullmatch(r"[!-~]*", token):
            raise ValueError("has a space or an unusual character in it; paste it again")
        return token or None

    @field_validator("database_path", mode="before")
    @classmethod
    def _refuse_folder(cls, path: object) -> object:
        if names_a_folder(str(path)):
            raise ValueError("names a folder; end it with a file's name, such as phase10.db")
        return path

    @field_validator("database_path", "backup_dir")
    @classmethod
    def _expand_path(cls, path: Path | None) -> Path | None:
        if path is None:
            return None
        try:
            return Path(os.path.expandvars(path)).expanduser().absolute()
        except RuntimeError:
            raise ValueError(_NO_SUCH_HOME) from None

    @field_validator("privacy_url", "discord_api_url", "discord_gateway_url")
    @classmethod
    def _require_url(cls, url: str | None) -> str | None:
        if url and not re.match(r"(https?|wss?)://[^\s/]+", url):
            raise ValueError("must be an address that begins with http(s):// or ws(s)://")
        return url


SETTING_NAMES = [name.upper() for name in Settings.model_fields]


def names_a_folder(path: str) -> bool:
    return path.endswith(("/", os.sep))


def full_path(typed: str | Path) -> Path:
    """Return a path from the command line as an absolute one. Raises Misconfigured."""
    try:
        return Path(typed).expanduser().absolute()
    except RuntimeError:
        raise Misconfigured(f"{typed} {_NO_SUCH_HOME}.") from None


def load_settings() -> Settings:
    """Return the settings, or raise Misconfigured with the first problem in them."""
    from_file = {
        name.lower(): value
        for name, value in read_env_file().items()
        if name in SETTING_NAMES and not os.environ.get(name)
    }
    try:
        return Settings(**from_file)  # type: ignore[arg-type]  # pydantic converts the text
    except ValidationError as invalid:
        error = invalid.errors()[0]
        problem = re.sub(r"^(Value error, |Input )", "", error["msg"])
        raise Misconfigured(f"{str(error['loc'][0]).upper()} {problem}.") from None


def read_env_file() -> dict[str, str]:
    """Return the values that `.env` sets, by name in capitals. An empty value sets nothing.

    Raises Misconfigured for a line that cannot be read, and for a setting with two values. To skip
    the line or keep the last value, as `dotenv_values` does, could open the wrong database.
    """
    text = _env_file_text().replace("\\", _BACKSLASH_STAND_IN)
    values: dict[str, str] = {}
    for name, value, (source, line), unreadable in parse_stream(StringIO(text, newline=None)):
        # The parser counts a statement from the blank lines above it.
        line += source.removesuffix(source.lstrip()).count("\n")
        if unreadable or (name and value is None):
            raise Misconfigured(
                f"Line {line} of .env is not NAME=value, as in DISCORD_TOKEN=abc. "
                f"Correct it, and {_SAVE_AS_TEXT}."
            )
        name = (name or "").upper()
        value = (value or "").replace(_BACKSLASH_STAND_IN, "\\").strip().strip(_CURLY_QUOTES)
        if value and values.setdefault(name, value) != value and name in SETTING_NAMES:
            raise Misconfigured(f"Line {line} of .env sets {name} a second time. Keep only one.")
    return values


def _env_file_text() -> str:
    """Return the text of `.env`, which is empty if there is no such file."""
    try:
        decoded = from_bytes(ENV_FILE.read_bytes(), cp_isolation=_ENCODINGS).best()
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise Misconfigured(f"Cannot read .env: {error.strerror}.") from None
    if decoded is None or "\0" in str(decoded):
        raise Misconfigured(
            ".env mixes two encodings, as PowerShell's >> can leave it, or is in an unusual "
            f"one. Write it afresh, and {_SAVE_AS_TEXT}."
        )
    return str(decoded).replace("\ufeff", "")  # joining two files leaves a byte-order mark inside


def required_token(settings: Settings) -> str:
    """Return the bot's token, or raise Misconfigured if none is set."""
    if not settings.discord_token:
        raise Misconfigured(missing_token_message())
    return settings.discord_token.get_secret_value()


def missing_token_message() -> str:
    return f"DISCORD_TOKEN is not set: put the line DISCORD_TOKEN=<token> in {ENV_FILE.absolute()}."
