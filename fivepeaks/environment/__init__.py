"""Reading the configuration from the environment, with errors that name the variable and quote no password.

`postgres` and `redis` import their drivers, so they are left for the shape that needs them.
"""

from fivepeaks.environment.folders import data_dir, editions_dir, stored_secret_key
from fivepeaks.environment.mail import env
from fivepeaks.environment.startup import load_settings, plain_refusal, tolerate_any_console
from fivepeaks.environment.values import (
    choice,
    known,
    misspellings,
    networks,
    number,
    public_url,
    rate,
    secret,
    switch,
    text,
    words,
)

__all__ = [
    "choice",
    "data_dir",
    "editions_dir",
    "env",
    "known",
    "load_settings",
    "misspellings",
    "networks",
    "number",
    "plain_refusal",
    "public_url",
    "rate",
    "secret",
    "stored_secret_key",
    "switch",
    "text",
    "tolerate_any_console",
    "words",
]
