"""Settings for how the report looks and who gets it."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, SecretStr, ValidationInfo, WithJsonSchema, model_validator

from liftreport.base.errors import quoted, suggest
from liftreport.config.decisions import Campaign
from liftreport.config.types import File, SettingsGroup, Text, Texts, TopSize, about, config_folder, existing_file

TEMPLATES = ("standard", "executive", "technical")
OneFile = Literal["pdf", "html", "json", "xlsx", "pptx", "csv", "md", "junit"]
Format = Literal[OneFile, "png", "svg"]


def format_names(value: Any) -> Any:
    """Formats are a list, or text such as "pdf, xlsx"."""
    return [name.strip().lower() for name in value.split(",")] if isinstance(value, str) else value


def _template(value: Any, info: ValidationInfo) -> str | Path:
    if value in TEMPLATES:
        return str(value)
    path = config_folder(info) / str(value)
    if not path.is_file():
        raise ValueError(f"no built-in template and no file {quoted(value)}. {suggest(str(value), TEMPLATES)}")
    return path


def _locale(name: str) -> str:
    from babel import localedata

    if not re.fullmatch(r"\w+", name := name.replace("-", "_")) or not localedata.exists(name):
        raise ValueError(f"no locale {quoted(name)}. Write one such as en, en_GB or de.")
    return name


def _addresses(entries: list[str]) -> list[str]:
    from email.utils import getaddresses

    for entry in entries:
        found = [address for _, address in getaddresses([entry])]
        is_one_address = len(found) == 1 and re.fullmatch(r"[^@\s]+@[^@\s]+", found[0]) and entry.isprintable()
        if not is_one_address and "${" not in entry:  # variables are filled in when the mail is sent
            raise ValueError(f"{quoted(entry)} is not one email address. Write several as a list.")
    return entries


def _hex_color(color: str) -> str:
    if not (found := re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", color.lower())):
        raise ValueError('write a hex colour in quotes, such as "#1f5fbf".')
    return "#" + (found[1] if len(found[1]) == 6 else "".join(digit * 2 for digit in found[1]))


def _font(font: str, info: ValidationInfo) -> str:
    return str(existing_file(config_folder(info) / font)) if font.lower().endswith((".ttf", ".otf")) else font


def _folder_name(name: str) -> str:
    if not re.fullmatch(r"\w(?:[\w &+-]{0,78}[\w+])?", name):
        raise ValueError("names a folder, so use up to 80 letters, digits, spaces and hyphens.")
    return name


_TEMPLATE_SCHEMA = WithJsonSchema({"anyOf": [{"enum": list(TEMPLATES)}, {"type": "string"}]})
Template = Annotated[Any, AfterValidator(_template), _TEMPLATE_SCHEMA]
LocaleName = Annotated[Text, AfterValidator(_locale)]
Attachments = Annotated[list[OneFile], BeforeValidator(format_names)]
Addresses = Annotated[Texts, AfterValidator(_addresses)]


class Words(SettingsGroup):
    population: Text | None = about("What the rows are, in the plural, such as customers.")
    positives: Text | None = about("What the positive rows are, in the plural, such as churners; or the amount.")
    value: Text | None = about("What `data.value` holds, such as revenue at risk.")
    exposure: Text | None = about("What `outcome.exposure` counts, in the plural, such as policy years.")


class Brand(SettingsGroup):
    logo: File | None = about("A PNG, JPEG or SVG file for the top of page 1.")
    color: Annotated[Text, AfterValidator(_hex_color)] = about("The accent colour, as quoted hex.", "#1f5fbf")
    font: Annotated[Text, AfterValidator(_font)] | None = about("A font file, or the name of an installed font.")
    footer: Text | None = about("The text at the foot of each page.")
    paper: Literal["A4", "Letter"] = about("The paper size.", "A4")


class OAuth(SettingsGroup):
    token_url: Text = about("The https address that gives out access tokens.", ...)
    client_id: Text = about("The application's id.", ...)
    client_secret: SecretStr = about('Its secret, from the environment: "${SMTP_CLIENT_SECRET}".', ...)
    scope: Text | None = about("What the token is for. Microsoft 365 needs https://outlook.office365.com/.default.")


class Smtp(SettingsGroup):
    host: Text = about("The mail server.", ...)
    port: int | None = about("Default: 587 for starttls, 465 for tls, 25 for none.", gt=0, lt=65536)
    security: Literal["starttls", "tls", "none"] = about("How the connection is encrypted.", "starttls")
    user: Text | None = about("The login name.")
    password: SecretStr | None = about('The password, from the environment: "${SMTP_PASSWORD}".')
    token: SecretStr | None = about("An OAuth2 access token, in place of a password.")
    oauth: OAuth | None = about("Fetch access tokens by client credentials, in place of a password.")
    ca_file: File | None = about("Certificates to trust, for a company's own authority.")
    timeout: float = about("Seconds to wait for the server.", 30, gt=0, le=3600)
    retries: int = about("Further tries after a temporary error.", 3, ge=0, le=10)

    @model_validator(mode="after")
    def _login(self) -> Self:
        secrets = [secret for secret in (self.password, self.token, self.oauth) if secret]
        if len(secrets) != (1 if self.user else 0):
            raise ValueError("a login needs `user` and one of `password`, `token` and `oauth`.")
        return self


class Email(SettingsGroup):
    from_: Addresses = about("The sender.", ..., alias="from", max_length=1)
    to: Addresses = about("Who gets the report on all rows.", [])
    cc: Addresses = about("Who gets a copy.", [])
    bcc: Addresses = about("Who gets a blind copy.", [])
    reply_to: Addresses = about("Where replies go.", [])
    subject: Text | None = about("Default: the headline.")
    template: File | None = about("A template for the message, which may extend the built-in one.")
    attach: Attachments = about("The formats to attach.", ["pdf"], min_length=1)
    smtp: Smtp | None = about("The mail server. Not needed for --dry-run.")


class Edition(SettingsGroup):
    name: Annotated[Text, AfterValidator(_folder_name)] = about("The edition's name, and that of its folder.", ...)
    only: dict[Text, Texts] = about("The rows it covers, as column: value or values.", ..., min_length=1)
    to: Addresses = about("Who gets this edition.", [])
    cc: Addresses = about("Who gets a copy.", [])
    bcc: Addresses = about("Who gets a blind copy.", [])
    title: Text | None = about("In place of the report's title.")
    template: Template = about("In place of the report's template.")
    locale: LocaleName | None = about("In place of the report's locale.")
    messages: File | None = about("In place of the report's messages.")
    words: Words | None = about("In place of the report's words.")
    top: TopSize | None = about("In place of the report's depth.")
    campaign: Campaign | None = about("In place of the edition's share of the report's campaign.")
