import random

from tests.web.visitor import PHONE, actions_played, page_of

OPTIONS = """() => {
    if (document.querySelector("dialog .scores")) return [];
    if (document.querySelector(".game[aria-busy=true]")) return null;
    const groups = [
        "dialog .primary, dialog .choice",
        ".choice, .target:not(.tentative)",
        ".hand [aria-disabled=false]",
    ];
    const found = groups.map((group) => [...document.querySelectorAll(group)]).find((all) => all.length);
    return found?.map((element) => {
        element.scrollIntoView({block: "nearest"});
        const {x, y, width, height} = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    });
}"""
MOST_CLICKS = 2000


def test_the_first_move_is_three_clicks_from_the_landing_page(visit):
    player = visit()
    player.press("Play against bots")
    player.click(".target")
    player.click(".choice")

    move, collect = actions_played(player.api, player.game_id)
    assert move.startswith("walk:")
    assert collect == "collect"
    player.sees("Bot 3 (Easy) plays", within=".recent")


def test_a_whole_game_by_clicking(visit):
    player = visit("/#/new")
    page, chance = player.page, random.Random(5)
    page.get_by_label("Seat 2").select_option("bot:normal")
    page.get_by_label("Draw the order of play").uncheck()
    player.press("Create the game")
    for _ in range(MOST_CLICKS):
        options = page.wait_for_function(OPTIONS).json_value()
        if not options:
            break
        page.mouse.click(*chance.choice(options))

    game = player.api.call("GET", f"/games/{player.game_id}")
    assert game["result"]["ended"] in ("end_conditions", "round_limit")
    assert game["seats"][0]["status"] == "joined"
    totals = sorted((score["total"] for score in game["result"]["scores"]), reverse=True)
    assert page.locator(".scores .total").all_inner_texts() == [str(total) for total in totals]

    player.press("Look at the map")
    player.press("To the start")
    player.sees("The game starts.", within=".replay")
    player.pawn_is_on(1, "0,1")
    assert page.locator(".board .tile-edge").count() == 1
    player.press("One step forward")
    player.sees(f"{game['seats'][0]['name']} plays Walk", within=".replay")
    player.press("To the end")
    player.sees("Game over")
    assert page.locator(".board .tile-edge").count() == len(game["board"]["tiles"])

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
