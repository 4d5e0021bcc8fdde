from tests.servers import eventually
from tests.web.audit import audit
from tests.web.company import HOSTILE, ME, answer, game_of, is_gone, named
from tests.web.visitor import page_of

TAB = ".tabs [data-key=chat]"


def test_talk_goes_from_the_waiting_room_to_the_table(visit, server):
    host, friend = server.guest(), server.guest()
    game = host.call("POST", "/games", seats=[ME, named(friend)], shuffle_seats=False)
    path = f"/games/{game['id']}"
    player = visit(page_of(game), host)
    player.sees("No messages yet.")
    friend.call("POST", f"{path}/messages", text=f"{HOSTILE}\nCan we start at eight?")
    player.sees(HOSTILE, ".log")
    assert player.page.locator("img").count() == 0

    player.page.route("**/messages", lambda route: route.fetch() and route.abort(), times=1)
    player.type("Message", "Eight is fine")
    player.page.keyboard.press("Enter")
    player.sees("can't be reached", ".composer")
    player.forgive("ERR_FAILED")
    with player.page.expect_response("**/messages"):
        player.press("Send")
    assert [each["text"] for each in friend.call("GET", f"{path}/messages")["results"]][1:] == [
        "Eight is fine"
    ]
    assert player.page.locator(".message.own").count() == 1
    audit(player, "room-chat")

    player.type("Message", "Half a thought")
    friend.call("POST", f"{path}/join")
    player.page.click(TAB)
    player.sees("Eight is fine", ".chat-pane")
    assert player.page.get_by_label("Message", exact=True).input_value() == "Half a thought"
    audit(player, "table-chat", ".chat")


def test_unread_messages_muting_reporting_and_blocking(visit, server):
    own, rude = server.guest(), server.guest()
    game = game_of(own, rude)
    path = f"/games/{game['id']}"

    def say(text):
        return rude.call("POST", f"{path}/messages", text=text)

    for number in range(51):
        say(f"Line {number}")
    player = visit(page_of(game), own, phone=True, dark=True)
    player.sees("51", TAB)
    insult = say("You walk like a snail")
    player.sees("52", TAB)
    player.page.click(TAB)
    player.sees("You walk like a snail", ".log")
    player.page.locator(f"{TAB} .unread").wait_for(state="detached")
    assert own.call("GET", f"{path}/chat") == {"unread": 0, "seen": insult["id"], "muted": False}
    audit(player, "phone-chat", ".chat")
    player.press("Earlier messages")
    player.sees("Line 0", ".log")

    player.press(f"Report or block {rude.username}")
    audit(player, "chat-options")
    answer(player, "Report this message")
    player.type("What is wrong?", "Unkind")
    audit(player, "chat-report")
    with player.page.expect_response("**/reports") as filed:
        answer(player, "Send the report")
    assert filed.value.json().items() >= {"message": insult["id"], "reason": "Unkind"}.items()

    player.press("Mute")
    player.sees("Unmute")
    assert own.call("GET", f"{path}/chat")["muted"]
    say("Anyone there?")
    player.sees("Anyone there?", ".log")  # No event tells of it.
    player.press("Unmute")
    is_gone(player, "Unmute")

    player.press(f"Report or block {rude.username}")
    answer(player, "Block this player")
    answer(player, "Block")
    is_gone(player, "Anyone there?", ".log")
    assert eventually(lambda: own.call("GET", "/me/blocks")["results"])[0]["username"] == rude.username


def test_a_spectator_has_no_chat_but_can_report_the_title(visit, server):
    host = server.guest()
    game = game_of(host, server.guest(), title="Losers welcome", visibility="public")
    player = visit(page_of(game), server.guest())
    player.sees("Losers welcome", ".status")
    assert player.page.locator(".chat").count() == 0
    player.press("Game menu")
    answer(player, "Report the title")
    player.type("What is wrong?", "Unkind")
    with player.page.expect_response("**/reports") as filed:
        answer(player, "Send the report")
    assert (
        filed.value.json().items()
        >= {"about": "title", "game": game["id"], "username": host.username}.items()
    )
