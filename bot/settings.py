"""The operator's settings, from the environment or else from `.env` in the working directory."""

import os
import re
from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.envfile import BadSettings, read_env_file
from bot.store.backups import USUAL_BACKUPS_KEPT

ENV_FILE = Path(".env")
_WRAPPING = " \t\r\n\"'<>\u200b"


class Settings(BaseSettings):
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
        token = re.sub(r"(?i)^bot\s+", "", (pasted or "").strip(_WRAPPING)).strip(_WRAPPING)
        if not re.fullmatch(r"[!-~]*", token):
            raise ValueError("has a space or an unusual character in it; paste it again")
        return token or None

    @field_validator("database_path", mode="before")
    @classmethod
    def _a_file(cls, path: object) -> object:
        if names_a_folder(str(path)):
            raise ValueError("names a folder; end it with a file's name, such as phase10.db")
        return path

    @field_validator("database_path", "backup_dir")
    @classmethod
    def _absolute(cls, path: Path | None) -> Path | None:
        if path is None:
            return None
        try:
            return Path(os.path.expandvars(path)).expanduser().absolute()
        except RuntimeError:
            raise ValueError("begins with a ~ that is nobody's home folder") from None

    @field_validator("privacy_url", "discord_api_url", "discord_gateway_url")
    @classmethod
    def _url(cls, url: str | None) -> str | None:
        if url and not re.match(r"(https?|wss?)://[^\s/]+", url):
            raise ValueError("must be an address that begins with http(s):// or ws(s)://")
        return url


SETTING_NAMES = [name.upper() for name in Settings.model_fields]


def names_a_folder(path: str) -> bool:
    return path.endswith(("/", os.sep))


def load_settings() -> Settings:
    """Return the settings, or raise BadSettings with the first problem in them."""
    saved = read_env_file(ENV_FILE, SETTING_NAMES)
    unset = {n.lower(): saved[n] for n in SETTING_NAMES if n in saved and not os.environ.get(n)}
    try:
        return Settings(**unset)  # type: ignore[arg-type]  # pydantic converts the text
    except ValidationError as invalid:
        error = invalid.errors()[0]
        problem = re.sub(r"^(Value error, |Input )", "", error["msg"])
        raise BadSettings(f"{str(error['loc'][0]).upper()} {problem}.") from None


def why_no_token() -> str:
    """Return one line that names the likeliest reason why no token is set."""
    for misnamed in (".env.txt", "env", "env.txt", ".env.rtf"):
        if Path(misnamed).is_file():
            return f"DISCORD_TOKEN is not set: the settings file is named {misnamed}, not .env."
    if "DISCORD_TOKEN" in read_env_file(Path(".env.example")):
        return "DISCORD_TOKEN is not set: the token is in .env.example; rename that file to .env."
    if ENV_FILE.is_file():
        return f"DISCORD_TOKEN is not set: {ENV_FILE.absolute()} has no line DISCORD_TOKEN=<token>."
    return f"DISCORD_TOKEN is not set: put the line DISCORD_TOKEN=<token> in {ENV_FILE.absolute()}."
