import math
import random

from tests.web.audit import audit
from tests.web.visitor import PHONE, actions_played, page_of

#: Where one can press to get on, leaving out what is covered or off the screen. None once the game is over.
OPTIONS = """() => {
    if (document.querySelector("dialog .scores")) return [];
    if (!document.querySelector(".game[aria-busy=false]")) return null;
    const groups = [
        "dialog .primary",
        ".peek .choice",
        ".peek [data-key=close]",
        ".decision .choice, .destination, .target:not(.tentative)",
        ".hand .card:not(.idle):not([aria-pressed=true])",
    ];
    const pressable = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const middle = [x + width / 2, y + height / 2];
        const isOnTop = (element.closest(".board") ?? element).contains(document.elementFromPoint(...middle));
        return width && isOnTop ? [middle] : [];
    };
    const options = (group) => [...document.querySelectorAll(group)].flatMap(pressable);
    return groups.map(options).find((all) => all.length);
}"""
MOST_PRESSES = 2000


def press_to_the_end(player, chance, *, touch):
    """Presses at random until the game is over, and yields the count of presses before each."""
    page, last = player.page, (0, 0)
    for count in range(MOST_PRESSES):
        options = page.wait_for_function(OPTIONS, polling=100).json_value()
        if not options:
            return
        yield count
        point = chance.choice(options)
        if touch and math.dist(point, last) < 30:
            page.wait_for_timeout(400)  # Or it would be a double tap.
        (page.touchscreen.tap if touch else page.mouse.click)(*point)
        last = point


def test_the_first_move_is_three_clicks_from_the_landing_page(visit):
    player = visit()
    player.press("Play against bots")
    player.click(".target[data-action^=walk]")
    player.click(".choice")

    move, collect = actions_played(player.api, player.game_id)
    assert move.startswith("walk:")
    assert collect == "collect"
    player.sees("Bot 3 (Easy) plays", within=".recent")


def test_a_whole_game_by_tapping(visit, server):
    me = server.guest()
    seats = [{"kind": "me"}, {"kind": "bot", "level": "normal"}]
    player = visit(page_of(me.call("POST", "/games", seats=seats, shuffle_seats=False)), me, phone=True)
    page = player.page
    for count in press_to_the_end(player, random.Random(5), touch=True):
        if count % 20 == 0:
            audit(player, f"whole-game-{count:03}", axe=False)

    game = player.api.call("GET", f"/games/{player.game_id}")
    assert game["result"]["ended"] in ("end_conditions", "round_limit")
    assert game["seats"][0]["status"] == "joined"
    totals = sorted((score["total"] for score in game["result"]["scores"]), reverse=True)
    assert page.locator(".scores .total").all_inner_texts() == [str(total) for total in totals]

    player.press("Look at the map")
    player.press("To the start")
    player.sees("The game starts.", within=".caption")
    player.pawn_is_on(1, "0,1")
    assert page.locator(".board .tile-edge").count() == 1
    player.press("One step forward")
    player.sees(f"{game['seats'][0]['name']} plays", within=".caption")
    player.press("To the end")
    player.sees("Game over")
    assert page.locator(".board .tile-edge").count() == len(game["board"]["tiles"])

    player.press("Rematch")
    player.sees("Play a rematch?")
    player.press("Rematch")
    page.wait_for_url(lambda url: game["id"] not in url)
    player.sees("Round 1")
    assert player.api.call("GET", f"/games/{game['id']}")["rematch"] == player.game_id


def test_the_score_sheet_breaks_no_word_on_a_phone(visit, server):
    me = server.guest()
    game = me.call("POST", "/practice-games", scenario="game_over")
    name = visit(page_of(game), me, locale="pl-PL", **PHONE).page.locator(".scores .name b").first
    lines = """(name) => {
        const range = document.createRange();
        range.selectNodeContents(name);
        return range.getClientRects().length;
    }"""
    assert name.inner_text() == "Bot 4 (Łatwy)"
    assert name.evaluate(lines) <= 2
