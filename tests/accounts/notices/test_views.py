import jsonschema
import pytest
from django.urls import include, path
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.generators import SchemaGenerator
from oauth2_provider.models import AccessToken

from accounts import export, services
from accounts.models import User
from accounts.notices import api_urls, outbox, preferences
from accounts.notices.models import Delivery, Mute, Webhook
from fivepeaks.api.codec import encode

HOOKS = "/api/v1/me/webhooks"
NOTIFICATIONS = "/api/v1/me/notifications"
TARGET = {"url": "https://hook.test/five"}


@pytest.fixture(scope="module")
def schema():
    GENERATOR_STATS.reset()
    described = SchemaGenerator(patterns=[path("api/v1/", include(api_urls))]).get_schema(public=True)
    assert not GENERATOR_STATS
    return described


@pytest.fixture
def call(schema):
    """Make a request, and check the reply against the schema."""

    def checked(client, method, route, body=None, id="", query=""):
        reply = getattr(client, method)(route.format(id=id) + query, body, format="json")
        declared = schema["paths"][route][method]["responses"][str(reply.status_code)]
        if reply.content:
            jsonschema.validate(reply.json(), declared["content"][reply["Content-Type"]]["schema"] | schema)
        if reply.status_code >= 400:
            assert f"`{reply.json()['code']}`" in declared["description"]
        return reply

    return checked


def test_preferences_start_on_and_change_one_at_a_time(ada, api, call):
    client = api(ada)
    expected = {channel: dict.fromkeys(outbox.KINDS, True) for channel in ("email", "webhooks", "apps")}
    assert call(client, "get", NOTIFICATIONS).json() == expected
    call(client, "patch", NOTIFICATIONS, {"email": {"your_turn": False, "game_over": False}})
    reply = call(client, "patch", NOTIFICATIONS, {"email": {"game_over": True}, "apps": {"time_low": False}})
    expected["email"]["your_turn"] = expected["apps"]["time_low"] = False
    assert reply.json() == expected


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"email": {"your_turn": "no"}}, "email.your_turn"),
        ({"email": False}, "email"),
        ({"email": {"game_over": False}, "apps": None}, "apps"),
    ],
)
def test_bad_preferences_name_the_field_and_change_nothing(ada, api, call, body, field):
    assert call(api(ada), "patch", NOTIFICATIONS, body).json()["field"] == field
    assert not Mute.objects.exists()


def test_the_life_of_a_users_webhook(ada, api, call, sink, work):
    client = api(ada)
    made = call(client, "post", HOOKS, {"url": sink.url}).json()
    sink.secret = made.pop("secret")
    assert User.objects.get().reachable
    assert call(client, "get", HOOKS).json() == {"results": [made]}
    assert call(client, "get", HOOKS + "/{id}", id=made["id"]).json() == made

    sink.replies = [500]
    queued = [call(client, "post", HOOKS + "/{id}/test", id=made["id"]).json()["id"] for _ in range(2)]
    work()
    assert [(got.headers["webhook-id"], got.payload["type"]) for got in sink.received] == [
        (id, "test") for id in queued
    ]
    page = call(client, "get", HOOKS + "/{id}/deliveries", id=made["id"], query="?limit=1").json()
    listed = page["results"] + client.get(page["next"]).json()["results"]
    assert [(row["id"], row["status"], row["reply_status"]) for row in listed] == [
        (queued[1], "delivered", 204),
        (queued[0], "failed", 500),
    ]

    assert call(client, "delete", HOOKS + "/{id}", id=made["id"]).status_code == 204
    assert not Webhook.objects.exists() and not Delivery.objects.exists()


def test_the_life_of_an_apps_webhook(app, api, call, sink, work):
    client, route = api(app.user), "/api/v1/apps/{id}/webhook"
    assert call(client, "get", route, id=app.client_id).status_code == 404
    first = call(client, "put", route, {"url": f"{sink.url}/old"}, id=app.client_id).json()
    Webhook.objects.update(enabled=False)
    call(client, "post", route + "/test", id=app.client_id)
    second = call(client, "put", route, {"url": sink.url}, id=app.client_id).json()
    sink.secret = second.pop("secret")
    assert sink.secret != first["secret"] and second["enabled"]
    assert call(client, "get", route, id=app.client_id).json() == second
    work()
    assert [got.path for got in sink.received] == ["/hook"]
    [row] = call(client, "get", route + "/deliveries", id=app.client_id).json()["results"]
    assert row["status"] == "delivered"
    assert call(client, "delete", route, id=app.client_id).status_code == 204
    assert not Webhook.objects.exists()


def test_every_route_is_for_the_owner_with_the_scope_account(schema, app, ada, api, call):
    own = Webhook.objects.create(user=app.user, **TARGET)
    Webhook.objects.create(app=app, **TARGET)
    narrow, stranger = api(app.user, scopes=["read", "play"]), api(ada)
    for route, methods in schema["paths"].items():
        id = app.client_id if "/apps/" in route else own.id
        for method in methods:
            assert call(narrow, method, route, TARGET, id=id).status_code == 403
            if "{id}" in route:
                assert call(stranger, method, route, TARGET, id=id).status_code == 404
    assert call(stranger, "get", HOOKS).json() == {"results": []}
    assert Webhook.objects.count() == 2


def test_an_apps_token_cannot_set_up_webhooks(schema, app, api, call):
    client = api(app.user)
    AccessToken.objects.update(application=app)
    routes = [
        (route, method) for route in schema["paths"] if "/apps/" in route for method in schema["paths"][route]
    ]
    for route, method in [(HOOKS, "post"), *routes]:
        assert call(client, method, route, TARGET, id=app.client_id).json()["code"] == "first_party_only"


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
def test_a_bad_url_is_refused_with_its_cause(ada, api, call, cause, urls):
    client = api(ada)
    for url in urls.split(" "):
        problem = call(client, "post", HOOKS, {"url": url}).json()
        assert problem.get("field") == "url" and cause in problem["detail"], url


def test_a_url_is_stored_as_it_will_be_requested(ada, api, call):
    made = call(api(ada), "post", HOOKS, {"url": " HTTPS://Żółw.test/ż?a=1#top "}).json()
    assert made["url"] == "https://xn--w-uga1v8h.test/%C5%BC?a=1"


def test_webhooks_and_tests_are_limited(ada, api, call, settings):
    client = api(ada)
    assert [call(client, "post", HOOKS, TARGET).status_code for _ in range(6)] == [201] * 5 + [409]
    settings.RATES = settings.RATES | {"webhooks": "1/day"}
    id = Webhook.objects.first().id
    assert [call(client, "post", HOOKS + "/{id}/test", id=id).status_code for _ in range(2)] == [202, 429]


def test_the_list_of_deliveries_takes_a_constant_number_of_queries(ada, hook, api, django_assert_num_queries):
    client = api(ada)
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
