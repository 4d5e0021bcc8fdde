"""Each release's OAuth apps, webhooks and waiting notices go on working under today's code."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.compat import releases
from tests.servers import Remote, Server, eventually
from tests.sinks import MailSink, WebhookSink
from tests.upgrades import restoring
from tests.upgrades.clients import ask_for_tokens, holder

each_app = pytest.mark.parametrize("kind", ["public", "confidential"])


@pytest.fixture(scope="module", params=restoring.RELEASES, ids=lambda path: path.name)
def upgraded(request, tmp_path_factory):
    told = releases.contents(request.param)
    with ExitStack() as exits:
        mail = exits.enter_context(MailSink())
        sinks = {
            name: exits.enter_context(WebhookSink(hook["secret"])) for name, hook in told["webhooks"].items()
        }
        server = Server(
            tmp_path_factory.mktemp("upgrade"),
            FIVEPEAKS_SECRET_KEY=told["secret_key"],
            FIVEPEAKS_EMAIL_URL=mail.url,
            FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE="on",
        )
        urls = {hook["url"]: sinks[name].url for name, hook in told["webhooks"].items()}
        restoring.restore(request.param, server.environment, urls)
        url = exits.enter_context(server).url
        # At once, since a code lives for a minute.
        exchanges = {
            kind: ask_for_tokens(url, app, **app["unused_code"]) for kind, app in told["apps"].items()
        }
        people = {name: holder(url, token) for name, token in told["tokens"].items()}
        yield SimpleNamespace(
            release=request.param.name,
            url=url,
            told=told,
            mail=mail,
            sinks=sinks,
            exchanges=exchanges,
            **people,
        )
        assert "ERROR" not in server.log


def assert_acts_for_the_player(upgraded, tokens):
    app = holder(upgraded.url, tokens["access_token"])
    assert tokens["scope"] == "read play"
    assert app.call("GET", "/me")["username"] == upgraded.told["login"]["username"]
    assert app.call("GET", f"/games/{upgraded.told['waiting_turn']['game']}")["your_turn"]
    assert app.get("/me/export").json()["code"] == "insufficient_scope"


def call_about(sink, notice):
    return sink.wait_for(lambda call: call.payload["data"].get("game") == notice["game"], timeout=30)


def letter_about(mail, notice):
    return mail.wait_for(lambda letter: notice["game"] in letter.get_content(), timeout=30)


@each_app
def test_an_apps_token_works_and_refreshes(upgraded, kind):
    app = upgraded.told["apps"][kind]
    assert_acts_for_the_player(upgraded, app["tokens"])
    form = {"grant_type": "refresh_token", "refresh_token": app["tokens"]["refresh_token"]}
    assert_acts_for_the_player(upgraded, ask_for_tokens(upgraded.url, app, **form).json())
    assert holder(upgraded.url, app["tokens"]["access_token"]).get("/me").status_code == 401


@each_app
def test_an_unused_code_is_exchanged(upgraded, kind):
    assert_acts_for_the_player(upgraded, upgraded.exchanges[kind].json())


def test_a_confidential_app_still_needs_its_secret(upgraded):
    app = upgraded.told["apps"]["confidential"]
    form = {"grant_type": "refresh_token", "refresh_token": "unknown"}
    for credentials in [{"client_id": app["client_id"]}, {**app, "client_secret": "wrong"}]:
        assert ask_for_tokens(upgraded.url, credentials, **form).json()["error"] == "invalid_client"
    assert ask_for_tokens(upgraded.url, app, **form).json()["error"] == "invalid_grant"


def test_apps_are_listed_for_their_maker_and_their_user(upgraded):
    registered = {app["name"] for app in upgraded.told["apps"].values()}
    for person, path in [(upgraded.maker, "/apps"), (upgraded.player, "/me/authorizations")]:
        assert {app["name"] for app in person.call("GET", path)["results"]} == registered


@pytest.mark.parametrize("webhook", ["sign-in", "personal", "app"])
def test_a_waiting_notice_is_signed_with_the_old_secret(upgraded, webhook):
    call = call_about(upgraded.sinks[webhook], upgraded.told["waiting_turn"])
    assert call.payload["type"] == "your_turn"
    assert call.payload["data"]["username"] == upgraded.told["login"]["username"]
    assert upgraded.sinks[webhook].unsigned == []


def test_a_failed_notice_is_tried_again_under_its_id_and_only_where_it_failed(upgraded):
    failed = upgraded.told["failed_invitation"]
    call = call_about(upgraded.sinks["sign-in"], failed)
    assert (call.payload["type"], call.headers["webhook-id"]) == ("invitation", failed["webhook_id"])
    assert letter_about(upgraded.mail, failed).recipients == [upgraded.told["address"]]
    for name in ("personal", "app"):
        call_about(upgraded.sinks[name], upgraded.told["waiting_turn"])
        assert "invitation" not in [call.payload["type"] for call in upgraded.sinks[name].received]
    path = f"/me/webhooks/{upgraded.told['webhooks']['sign-in']['id']}"
    eventually(lambda: "failing_since" not in upgraded.player.call("GET", path))


def test_waiting_mail_is_sent(upgraded):
    assert letter_about(upgraded.mail, upgraded.told["waiting_turn"]).recipients == [upgraded.told["address"]]
    letter = upgraded.mail.wait_for(lambda letter: letter["To"] == upgraded.told["unverified_address"])
    assert "http://127.0.0.1" in letter.get_content()


def test_preferences_hold_until_an_old_unsubscribe_link_is_used(upgraded):
    for notice in ("waiting_turn", "failed_invitation"):  # Unsubscribing would drop them.
        letter_about(upgraded.mail, upgraded.told[notice])
    chosen = upgraded.told["preferences"]

    def switches():
        now = upgraded.player.call("GET", "/me/notifications")
        return {channel: {kind: now[channel][kind] for kind in kinds} for channel, kinds in chosen.items()}

    assert switches() == chosen
    one_click = {"List-Unsubscribe": "One-Click"}
    assert Remote(upgraded.url).post(upgraded.url + upgraded.told["unsubscribe"], data=one_click).ok
    assert switches() == {**chosen, "email": dict.fromkeys(chosen["email"], False)}


def test_a_webhook_outlives_the_personal_token_that_made_it_only_under_the_first_release(upgraded):
    upgraded.personal.call("DELETE", "/tokens/current")
    assert upgraded.personal.get("/me").status_code == 401
    reply = upgraded.player.post(f"/me/webhooks/{upgraded.told['webhooks']['personal']['id']}/test")
    if upgraded.release == "1.0.0":
        assert reply.ok, reply.text
        upgraded.sinks["personal"].wait_for(lambda call: call.payload["type"] == "test")
    else:
        assert reply.status_code == 404
