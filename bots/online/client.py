"""The API, for a client that waits out whatever will pass."""

import logging
import random
import time
from collections.abc import Iterator
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

import requests

logger = logging.getLogger(__name__)

PREFIX = "/api/v1"
#: To connect, and between two bytes. A stream is silent for at most 15 s.
TIMEOUTS = (10, 45)
FIRST_PAUSE_SECONDS = 0.25
#: Short, since a live game's clock runs again as soon as the server is back.
LONGEST_PAUSE_SECONDS = 4.0
LONGEST_RETRY_AFTER_SECONDS = 86_400
#: The code of an answer from something else, such as the 404 of a proxy whose server is restarting.
NOT_THE_API = "not_the_api"


class CannotPlay(Exception):
    """Trying again won't help: the address or the token is wrong."""


class Refused(Exception):
    """The server has said no to one request."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(f"{detail} ({code})")
        self.code = code


class Client:
    """For one thread."""

    def __init__(self, url: str, token: str) -> None:
        self.base = url.rstrip("/").removesuffix(PREFIX) + PREFIX
        self._session = requests.Session()
        self._session.headers["User-Agent"] = "fivepeaks-connect"

        def authorise(request: requests.PreparedRequest) -> requests.PreparedRequest:
            request.headers["Authorization"] = f"Bearer {token}"
            return request

        self._session.auth = authorise  # A plain header would give way to ~/.netrc.

    def get(self, path: str) -> Any:
        return self._json(self.send("GET", path))

    def post(self, path: str, **body: Any) -> Any:
        return self._json(self.send("POST", path, json=body))

    def listed(self, path: str) -> Iterator[dict[str, Any]]:
        """Every page. Only the query of `next` is used, so that the token goes to no other address."""
        while True:
            page = self.get(path)
            yield from page["results"]
            if "next" not in page:
                return
            path = f"{path.partition('?')[0]}?{urlsplit(page['next']).query}"

    def send(self, method: str, path: str, **options: Any) -> requests.Response:
        """Sends the very same request until it is answered. The server plays a repeated move once."""
        pause, failing = FIRST_PAUSE_SECONDS, False
        while True:
            asked = 0.0
            try:
                reply = self._session.request(
                    method, self.base + path, timeout=TIMEOUTS, allow_redirects=False, **options
                )
                if reply.status_code < 500 and reply.status_code not in (408, 429):
                    if failing:
                        logger.info("The server answers again.")
                    return self._checked(reply)
                trouble, asked = f"status {reply.status_code}", retry_after(reply)
                reply.close()
            except requests.RequestException as error:
                if "CERTIFICATE_VERIFY_FAILED" in str(error):
                    raise CannotPlay(f"The certificate of {self.base} is not trusted: {error}") from None
                trouble = type(error).__name__
            if not failing or asked > LONGEST_PAUSE_SECONDS:
                logger.warning(
                    "%s %s failed (%s), and will be sent again.", method, self.base + path, trouble
                )
            time.sleep(asked + pause * random.uniform(0.5, 1))
            pause, failing = min(2 * pause, LONGEST_PAUSE_SECONDS), True

    def _checked(self, reply: requests.Response) -> requests.Response:
        if reply.status_code < 300:
            return reply
        if reply.is_redirect:
            raise CannotPlay(f"{reply.url} redirects to {reply.headers['Location']}: check --url.")
        problem = self._json(reply)
        code, detail = problem.get("code", ""), problem.get("detail", f"Status {reply.status_code}.")
        if reply.status_code == 401 or code == "insufficient_scope":
            raise CannotPlay(f"The server refuses the token: {detail}")
        raise Refused(code, detail)

    def _json(self, reply: requests.Response) -> dict[str, Any]:
        try:
            if isinstance(body := reply.json(), dict):
                return body
        except requests.RequestException:
            pass
        raise Refused(NOT_THE_API, f"{reply.url} gave status {reply.status_code} and no JSON object.")


def retry_after(reply: requests.Response) -> float:
    """In seconds. A proxy may give a date instead."""
    text = reply.headers.get("Retry-After", "").strip()
    try:
        seconds = int(text) if text.isdigit() else parsedate_to_datetime(text).timestamp() - time.time()
    except (ValueError, OverflowError):
        return 0
    return min(max(seconds, 0), LONGEST_RETRY_AFTER_SECONDS)
