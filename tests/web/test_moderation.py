"""A moderator works the queue in the admin."""

import subprocess

from tests.games.chat.support import ODD_TEXTS
from tests.web.visitor import PASSWORD
from tools.cluster import MANAGE


def test_a_moderator_works_the_queue(server, visit, tmp_path):
    victim, rude = server.user("Wioletta"), server.user("Gruff")
    server.user("Marta")
    subprocess.run([*MANAGE, "moderator", "Marta"], env=server.environment, check=True, capture_output=True)
    seats = [{"kind": "me"}, {"kind": "user", "username": "Wioletta"}]
    game = rude.call("POST", "/games", seats=seats, title="Losers welcome")["id"]
    victim.call("POST", f"/games/{game}/join")
    talk = f"/games/{game}/messages"
    victim.call("POST", talk, text="Good luck!")
    ids = [rude.call("POST", talk, text=text)["id"] for text in ODD_TEXTS[:4]]
    victim.call("POST", "/reports", username="Gruff", reason="He pastes code at me", message=ids[3])
    victim.call("POST", "/reports", username="Gruff", reason="Unkind", game=game, about="title")

    gruff = visit(f"/#/games/{game}", rude)
    gruff.page.click(".tabs [data-key=chat]")
    gruff.sees("<script>alert(1)</script>", ".log")

    marta = visit("/admin/moderation/report/")
    page, questions = marta.page, []
    page.fill("[name=username]", "Marta")
    page.fill("[name=password]", PASSWORD)
    marta.press("Log in")
    marta.sees("<script>alert(1)</script>")
    page.screenshot(path=tmp_path / "queue.png")
    marta.press("Remove message")
    marta.sees("Done. Remove message")
    assert len(victim.call("GET", talk)["results"]) == 4
    gruff.page.get_by_text("<script>alert(1)</script>").wait_for(state="detached")

    page.locator(".messagelist a").click()
    page.get_by_label("New name").press("Enter")
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    marta.press("Void game")
    page.fill("#note", "Keep it friendly.")
    page.get_by_label("Silence: how long").select_option(label="7 days")
    page.get_by_role("button", name="Silence", exact=True).dblclick()
    marta.sees("Silenced until")
    gruff.sees("You can write again on", ".chat")
    assert gruff.page.locator(".composer").is_hidden()
    page.screenshot(path=tmp_path / "report.png", full_page=True)
    page.once("dialog", lambda dialog: dialog.accept())
    marta.press("Void game")
    marta.sees("Done. Void game")

    decisions = rude.call("GET", "/me/moderation")["results"]
    assert [(each["kind"], each.get("note")) for each in decisions] == [
        ("void", None),
        ("silence", "Keep it friendly."),
        ("remove_message", None),
    ]
    assert questions == ["Void game? This cannot be undone."]
    marta.overlook("404")  # The admin has no favicon.
