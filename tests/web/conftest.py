import os
import shutil

import pytest

from tests.servers import Server
from tests.web.visitor import Visitor
from tools.sinks import MailSink

BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    # No name resolves and no proxy is used, so the browser can't call its maker or anyone else.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]


def unavailable(reason):
    if os.environ.get("REQUIRE_BROWSER"):
        pytest.fail(f"{reason}, and REQUIRE_BROWSER is set", pytrace=False)
    pytest.skip(f"Browser tests are skipped: {reason}")


# Not for the whole session: Playwright's event loop would make Django refuse other tests' queries.
@pytest.fixture(scope="module")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        unavailable("there is no chromium on PATH")
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        unavailable("the playwright package is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=FLAGS)


@pytest.fixture(scope="package")
def smtp():
    with MailSink() as sink:
        yield sink


@pytest.fixture(scope="package")
def _started_server(tmp_path_factory, smtp):
    """Starts one server for all these modules, and only once a browser has been found."""
    server = Server(
        tmp_path_factory.mktemp("web"),
        FIVEPEAKS_THROTTLE="off",
        FIVEPEAKS_HINT_SECONDS="18",
        FIVEPEAKS_EMAIL_URL=smtp.url,
        FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE="on",
    )
    yield lambda: server if server.process else server.start()
    if server.process:
        server.kill()


@pytest.fixture
def server(browser, _started_server):
    return _started_server()


@pytest.fixture
def visit(browser, server):
    """Opens a browser of its own. Whatever it logs as an error fails the test, unless the test clears it.

    Other options are those of Playwright's `new_context`.
    """
    visitors = []

    def open_browser(path="/", account=None, *, phone=False, dark=False, polish=False, **options):
        options = {
            "service_workers": "block",  # Or `page.route` would miss what they fetch.
            "color_scheme": "dark" if dark else "light",
            **(PHONE if phone else {}),
            **({"locale": "pl-PL"} if polish else {}),
            **options,
        }
        visitors.append(Visitor(browser, server.url, account, **options))
        return visitors[-1].go(path)

    yield open_browser
    errors = [error for visitor in visitors for error in visitor.errors]
    for visitor in visitors:
        visitor.page.unroute_all(behavior="ignoreErrors")  # One that is under way would fail the next test.
        visitor.page.context.close()
    assert errors == []
