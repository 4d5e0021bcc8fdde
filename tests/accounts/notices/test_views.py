import pytest
from oauth2_provider.models import AccessToken

from accounts import services
from accounts.api import export
from accounts.models import User
from accounts.notices import kinds, outbox
from accounts.notices.models import Delivery, Mute, Webhook
from accounts.notices.services import preferences
from fivepeaks.core.encoding import encode
from tests.api import Caller, operations

HOOKS = "/api/v1/me/webhooks"
NOTIFICATIONS = "/api/v1/me/notifications"
TARGET = {"url": "https://hook.test/five"}


def routes():
    return [
        (method, route)
        for method, route, described in operations()
        if described["tags"] == ["notices"] and described.get("security")
    ]


def test_preferences_start_on_and_change_one_at_a_time(ada):
    client = Caller(ada)
    expected = {
        channel: {kind.name: channel in kind.default for kind in kinds.with_switches()}
        for channel in ("email", "webhooks", "apps", "push")
    }
    assert all(switches[kind] for switches in expected.values() for kind in kinds.BASIC)
    assert client.get(NOTIFICATIONS).json() == expected
    client.request("PATCH", NOTIFICATIONS, {"email": {"your_turn": False, "game_over": False}})
    reply = client.request(
        "PATCH", NOTIFICATIONS, {"email": {"game_over": True}, "apps": {"time_low": False}}
    )
    expected["email"]["your_turn"] = expected["apps"]["time_low"] = False
    for channel, switches in expected.items():
        assert all(reply.json()[channel][kind] == switches[kind] for kind in kinds.BASIC)


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"email": {"your_turn": "no"}}, "email.your_turn"),
        ({"email": False}, "email"),
        ({"email": {"game_over": False}, "apps": []}, "apps"),
    ],
)
def test_bad_preferences_name_the_field_and_change_nothing(ada, body, field):
    assert Caller(ada).request("PATCH", NOTIFICATIONS, body).json()["field"] == field
    assert not Mute.objects.exists()


def test_the_life_of_a_users_webhook(ada, sink, work):
    client = Caller(ada)
    made = client.request("POST", HOOKS, {"url": sink.url}).json()
    sink.secret = made.pop("secret")
    assert User.objects.get().reachable
    assert client.get(HOOKS).json() == {"results": [made]}
    assert client.get(f"{HOOKS}/{made['id']}").json() == made

    sink.replies = [500]
    queued = [client.request("POST", f"{HOOKS}/{made['id']}/test").json()["id"] for _ in range(2)]
    work()
    assert [(got.headers["webhook-id"], got.payload["type"]) for got in sink.received] == [
        (id, "test") for id in queued
    ]
    page = client.get(f"{HOOKS}/{made['id']}/deliveries?limit=1").json()
    listed = page["results"] + client.get(page["next"]).json()["results"]
    assert [(row["id"], row["status"], row["reply_status"]) for row in listed] == [
        (queued[1], "delivered", 204),
        (queued[0], "failed", 500),
    ]

    assert client.delete(f"{HOOKS}/{made['id']}").status_code == 204
    assert not Webhook.objects.exists() and not Delivery.objects.exists()


def test_the_life_of_an_apps_webhook(app, sink, work):
    client, route = Caller(app.user), f"/apps/{app.client_id}/webhook"
    assert client.get(route).status_code == 404
    first = client.request("PUT", route, {"url": f"{sink.url}/old"}).json()
    Webhook.objects.update(enabled=False)
    client.request("POST", route + "/test")
    second = client.request("PUT", route, {"url": sink.url}).json()
    sink.secret = second.pop("secret")
    assert sink.secret != first["secret"] and second["enabled"]
    assert client.get(route).json() == second
    work()
    assert [got.path for got in sink.received] == ["/hook"]
    [row] = client.get(route + "/deliveries").json()["results"]
    assert row["status"] == "delivered"
    assert client.delete(route).status_code == 204
    assert not Webhook.objects.exists()


def test_every_route_is_for_the_owner_with_the_scope_account(app, ada):
    own = Webhook.objects.create(user=app.user, **TARGET)
    Webhook.objects.create(app=app, **TARGET)
    narrow, stranger = Caller(app.user, scopes=["read", "play"]), Caller(ada)
    assert routes()
    for method, route in routes():
        url = route.format(id=app.client_id if "/apps/" in route else own.id)
        assert narrow.request(method, url, TARGET).status_code == 403
        if "{id}" in route:
            assert stranger.request(method, url, TARGET).status_code == 404
    assert stranger.get(HOOKS).json() == {"results": []}
    assert Webhook.objects.count() == 2


def test_an_apps_token_cannot_set_up_webhooks(app):
    client = Caller(app.user)
    AccessToken.objects.update(application=app)
    for method, route in routes():
        if "/apps/" in route or (method, route) == ("POST", HOOKS):
            reply = client.request(method, route.format(id=app.client_id), TARGET)
            assert reply.json()["code"] == "first_party_only"


@pytest.mark.parametrize(
    ("cause", "urls"),
    [
        (
            "private",
            "http://127.0.0.1:8000/ https://localhost/ https://LOCALHOST./ https://a.localhost/ https://db/ "
            "https://[::1]/ https://[::ffff:10.0.0.1]/ https://127.1/ https://2130706433/ "
            "https://0x7f.0.0.1/ https://10.0.0.1/ https://169.254.0.7/ https://[fe80::1%25eth0]/ "
            "https://db.internal/",
        ),
        (
            "full URL",
            "hook.test ftp://hook.test/ file:///x https:// https://hook.test:0/ https://hook.test:99999/ "
            "https://[x/ https://a.test\\@b.test/ https://hook.test/\r\nX:y",
        ),
        ("password", "https://me:pw@hook.test/"),
        ("https", "http://hook.test/"),
        ("2000", f"https://hook.test/{'ż' * 400}"),
    ],
    ids=lambda value: value[:9],
)
def test_a_bad_url_is_refused_with_its_cause(ada, cause, urls):
    client = Caller(ada)
    for url in urls.split(" "):
        problem = client.request("POST", HOOKS, {"url": url}).json()
        assert problem.get("field") == "url" and cause in problem["detail"], url


def test_a_url_is_stored_as_it_will_be_requested(ada):
    made = Caller(ada).request("POST", HOOKS, {"url": " HTTPS://Żółw.test/ż?a=1#top "}).json()
    assert made["url"] == "https://xn--w-uga1v8h.test/%C5%BC?a=1"


def test_webhooks_and_tests_are_limited(ada, settings):
    client = Caller(ada)
    assert [client.request("POST", HOOKS, TARGET).status_code for _ in range(6)] == [201] * 5 + [409]
    settings.RATES = settings.RATES | {"webhooks": "1/day"}
    id = Webhook.objects.first().id
    assert [client.request("POST", f"{HOOKS}/{id}/test").status_code for _ in range(2)] == [202, 429]


def test_the_list_of_deliveries_takes_a_constant_number_of_queries(ada, hook, django_assert_num_queries):
    client = Caller(ada)
    for _ in range(20):
        outbox.post(ada, "your_turn", {})
    with django_assert_num_queries(3):
        assert len(client.get(f"{HOOKS}/{hook.id}/deliveries").json()["results"]) == 20


def test_the_export_has_no_secret_and_deletion_leaves_nothing(app):
    user = app.user
    hooks = [Webhook.objects.create(**owner, **TARGET) for owner in ({"user": user}, {"app": app})]
    preferences.change(user, {"email": {"time_low": False}})
    outbox.send_mail(to="maker@example.org", subject="Verify", body="link", user=user)
    section = export.everything_about(user)["notices"]
    assert section["preferences"]["email"]["time_low"] is False
    assert [row["id"] for row in section["webhooks"]] == [str(hook.id) for hook in hooks]
    assert b"whsec_" not in encode(section)
    services.close(user)
    assert not any(model.objects.exists() for model in (Webhook, Delivery, Mute))


def test_the_admin_shows_no_secret(ada, client):
    hook = Webhook.objects.create(user=ada, url="https://hook.test/s3cret")
    outbox.send_mail(to="ada@example.org", subject="Reset", body="s3cret", user=ada)
    client.force_login(User.objects.create_superuser("Operator"))
    for model, pk in [("webhook", hook.pk), ("delivery", Delivery.objects.get().pk)]:
        for page in ("", "?q=ada", f"{pk}/change/", f"{pk}/delete/"):
            text = client.get(f"/admin/notices/{model}/{page}").text
            assert str(pk) in text
            assert "s3cret" not in text and "whsec_" not in text
