"""The installed app: with no connection, after logging out, and when a push comes."""

import json

from tests.servers import eventually
from tests.web.audit import audit
from tests.web.company import ME, OPEN, is_gone
from tests.web.positions import play
from tests.web.visitor import AGAINST_A_BOT, PASSWORD, actions_played, page_of
from tools.push_sink import PushSink

KEPT = """async () => {
  const names = (await caches.keys()).filter((name) => !name.startsWith("fivepeaks.release."));
  const replies = await Promise.all(names.map(async (name) => (await caches.open(name)).matchAll()));
  const texts = await Promise.all(replies.flat().map((reply) => reply.text()));
  return [...names, ...texts, ...Object.entries(localStorage).flat()].join(" ");
}"""
KEPT_LIST = "async () => (await (await caches.match('/kept/my-games'))?.text()) ?? ''"
# A browser's own push service is on the internet, so this one subscription stands in for it.
SUBSCRIBE = """(device) => {
  const subscription = (key) => ({
    options: { applicationServerKey: new Uint8Array(JSON.parse(key)).buffer },
    toJSON: () => device,
    unsubscribe: async () => sessionStorage.removeItem("subscribed"),
  });
  PushManager.prototype.getSubscription = async () =>
    sessionStorage.subscribed && subscription(sessionStorage.subscribed);
  PushManager.prototype.subscribe = async ({ applicationServerKey: key }) =>
    subscription((sessionStorage.subscribed = JSON.stringify([...key])));
  navigator.setAppBadge = async (count) => (window.badge = count);
}"""
# No request to the API ends, not even when it is given up, until `answer()`.
HANG = """{
  const [real, { promise, resolve }] = [fetch, Promise.withResolvers()];
  window.answer = resolve;
  window.fetch = async (url, how) => (/api/.test(url) && (await promise), real(url, how));
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
  .map(({ title, data }) => [title, data.hash])"""


def installed(visit, path, account, **options):
    visitor = visit(path, account, service_workers="allow", **options)
    visitor.page.wait_for_function("() => navigator.serviceWorker.controller")
    return visitor


def test_offline_it_shows_the_games_and_a_queued_move_is_sent_once(visit, server):
    me = server.guest()
    game = me.call("POST", "/games", **AGAINST_A_BOT, title="Far from a mast")
    unopened = me.call("POST", "/games", **AGAINST_A_BOT)
    player = installed(visit, page_of(game), me, phone=True)
    page, sent = player.page, []
    page.on("response", lambda reply: "/moves" in reply.url and sent.append(reply.status))
    player.settle()
    eventually(lambda: "Far from a mast" in page.evaluate(KEPT))

    page.context.set_offline(True)
    page.reload()
    player.pawn_is_on(0, game["seats"][0]["position"])
    player.sees("Offline", within="#bar")
    player.lose_connection()
    player.click("[data-card=camp]")
    page.click("[data-action='camp:rest']")
    page.wait_for_function("() => Object.keys(localStorage).some((key) => key.includes('move/'))")
    page.goto("about:blank")
    player.go(page_of(unopened)).sees("This game is not kept on this device")
    player.press("Back to the start")
    player.sees("These are your games as last seen.")
    player.sees("Far from a mast")
    player.sees("Your move is waiting to be sent")
    audit(player, "offline-home", axe=False)
    assert actions_played(me, game["id"]) == []

    page.context.set_offline(False)
    player.sees("Your move has been sent.")
    player.go(page_of(game)).sees("Round 2")
    assert (actions_played(me, game["id"]), sent) == (["camp:rest"], [200])
    player.forgive("ERR_INTERNET_DISCONNECTED")


def test_on_a_dead_connection_what_was_kept_shows_before_any_request_is_given_up(visit, server):
    host = server.guest()
    game = host.call("POST", "/games", seats=[ME, OPEN], shuffle_seats=False, title="In a tunnel")
    player = visit(f"{page_of(game)}?invite={game['invite']['code']}")
    page = player.page
    player.press("Join as a guest")  # The edition was read before there was an account to keep it for.
    player.settle()
    player.go("/#/").sees("In a tunnel", ".games")
    eventually(lambda: "In a tunnel" in page.evaluate(KEPT_LIST))

    page.add_init_script(HANG)
    page.reload()
    player.sees("These are your games as last seen.")
    player.go("/#/account").sees("Log out")
    player.go("/#/").page.get_by_text("In a tunnel").click()
    start = host.call("GET", f"/games/{game['id']}")["seats"][0]["position"]
    player.pawn_is_on(0, start)
    player.sees("Offline", within="#bar")

    play(host, game, "walk:-1,1")
    page.evaluate("answer()")
    player.pawn_is_on(0, "-1,1")
    is_gone(player, "Offline", "#bar")


def test_a_late_reply_replaces_what_was_kept(visit, server):
    me = server.user("Ludmila")
    me.call("PUT", "/me/vacation")
    player = visit("/", me)
    player.sees("You are on vacation")
    eventually(lambda: '"away":true' in player.page.evaluate(KEPT))
    me.call("DELETE", "/me/vacation")

    player.page.add_init_script(HANG)
    player.page.reload()
    player.sees("You are on vacation")
    player.page.evaluate("answer()")
    player.page.get_by_text("You are on vacation").wait_for(state="hidden")


def test_nothing_of_one_account_is_left_for_the_next(visit, server):
    first, second = server.user("Tamara"), server.user("Tomek")
    for each in (first, second):
        each.call("POST", "/games", **AGAINST_A_BOT, title=f"Secret of {each.username}")
    player = visit("/", first)
    page = player.page
    eventually(lambda: "Secret of Tamara" in page.evaluate(KEPT))
    page.evaluate("localStorage['fivepeaks.draft'] = '\"Tamara\"'")
    player.go("/#/account/data").press("Delete the account")
    player.sees("This can't be undone.")

    first.call("DELETE", "/tokens/current")  # As from another device.
    page.locator("dialog").wait_for(state="detached")
    player.go("/#/").sees("No account needed.")
    eventually(lambda: "Secret of Tamara" not in page.evaluate(KEPT))
    player.go("/#/sign-in").type("Name", "Tomek")
    player.type("Password", PASSWORD)
    page.keyboard.press("Enter")
    eventually(lambda: "Secret of Tomek" in page.evaluate(KEPT))
    assert "Tamara" not in page.evaluate(KEPT)

    player.go("/#/account").sees("Vacation")
    page.context.set_offline(True)
    player.press("Log out")
    player.sees("This browser is cleared")
    assert page.evaluate(KEPT) == ""
    player.overlook("401", "DISCONNECTED")


def test_a_push_goes_from_the_server_to_a_notice_and_ends_with_logging_out(visit, server):
    me, rival = server.user("Urszula"), server.user("Wiktor")
    with PushSink(me.call("GET", "/push-key")["public_key"]) as pushes:
        seats = [{"kind": "me"}, {"kind": "user", "username": "Urszula"}]
        game = rival.call("POST", "/games", seats=seats, shuffle_seats=False)
        game = me.call("POST", f"/games/{game['id']}/join")
        player = installed(visit, "/", me, permissions=["notifications"])
        page = player.page
        page.evaluate(SUBSCRIBE, pushes.subscribe("laptop"))
        player.sees("Shall this device")
        page.context.set_offline(True)
        is_gone(player, "Yes, tell me")  # It could only fail.
        page.context.set_offline(False)
        player.press("Yes, tell me")
        page.get_by_text("Shall this device").wait_for(state="detached")
        rival.call("POST", f"/games/{game['id']}/moves", version=game["version"], actions=["camp:rest"])
        notice = pushes.wait_for(lambda push: push.payload["type"] == "your_turn", 60).payload
    page.wait_for_function("() => window.badge === 1")

    [worker] = page.context.service_workers
    worker.evaluate("() => { navigator.setAppBadge = async (count) => (self.badge = count); }")
    tools, registrations = page.context.new_cdp_session(page), []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    tools.send("ServiceWorker.enable")
    registration = eventually(lambda: page.evaluate("true") and registrations)[0]["registrationId"]
    push = {"origin": server.url, "registrationId": registration, "data": json.dumps(notice)}
    for _twice in range(2):
        tools.send("ServiceWorker.deliverPushMessage", push)
    assert eventually(lambda: page.evaluate(SHOWN)) == [[notice["data"]["subject"], f"#/games/{game['id']}"]]
    assert worker.evaluate("self.badge") == 1

    player.go("/#/account/notices").sees("This device")
    player.go("/#/account").press("Log out")
    page.wait_for_function("() => window.badge === 0 && !sessionStorage.subscribed")
    eventually(lambda: page.evaluate(SHOWN) == [])
    player.overlook("401", "DISCONNECTED")
