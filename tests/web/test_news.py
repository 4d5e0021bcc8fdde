"""What the others just did is told on the map, where the camera looks."""

from tests.web.audit import audit
from tests.web.positions import LATE, between_people, play, position, scenario
from tests.web.visitor import page_of

IS_IN_SIGHT = """() => {
  const map = document.querySelector(".map").getBoundingClientRect();
  const marks = document.querySelectorAll("[data-marks=news] .marked");
  return marks.length && [...marks].every((mark) => {
    const { x, y, width, height } = mark.getBoundingClientRect();
    const [across, down] = [x + width / 2, y + height / 2];
    return across > map.left && across < map.right && down > map.top && down < map.bottom;
  });
}"""


def test_a_rivals_move_is_told_as_it_comes_and_a_new_tile_is_marked(visit, server):
    game, host, friend = between_people(server)
    play(host, game, "camp:rest")
    player = visit(page_of(game), host, phone=True)
    player.settle()
    play(friend, game, "walk:-1,1")
    player.sees("plays Walk and goes to A7", within=".caption")
    player.pawn_is_on(1, "-1,1")
    audit(player, "news-live")

    play(friend, game, "collect")
    play(host, game, "camp:rest")
    play(friend, game, "discovery:tile:1,0")
    player.page.locator(".new-tile").wait_for(state="attached")
    player.tap(".again")
    player.sees("Discovery", within=".caption")
    player.page.wait_for_function(IS_IN_SIGHT)
    audit(player, "news-tile", axe=False)


def test_the_camera_follows_the_last_moves_over_a_full_map(visit, server):
    me = server.guest()
    game = position(me, *LATE[5])
    player = visit(page_of(game), me, phone=True, dark=True)
    page = player.page
    events = me.call("GET", f"/games/{game['id']}/events?after={game['version'] - 30}")["events"]
    player.tap(".again")
    followed = 0
    while True:
        words = page.locator(".caption p").inner_text()
        first = [event for event in events if words.startswith(event["text"])][-1]
        if "path" in first["details"]:
            page.wait_for_function(IS_IN_SIGHT)
            followed += 1
            audit(player, f"news-{followed}", axe=False)
        if not page.get_by_role("button", name="Next move").count():
            break
        player.press("Next move")
    assert followed >= 2
    player.press("Back to the game")

    player.tap(".tabs [data-key=journal]")
    player.tap(".turns:not(.recent) button")
    page.wait_for_function(IS_IN_SIGHT)


def test_the_camera_follows_a_replay(visit, server):
    me = server.guest()
    game = scenario(me, "game_over")
    events = me.call("GET", f"/games/{game['id']}/events?limit=1000")["events"]
    stops = [event for event in events if event["kind"] == "started" or "action" in event]
    player = visit(page_of(game), me, phone=True)
    player.press("Look at the map")
    for key in ["path", "cell"]:
        index, event = [stop for stop in enumerate(stops) if key in stop[1].get("details", {})][-2]
        player.page.get_by_label("Step through the game").fill(str(index))
        player.sees(event["text"], within=".caption")
        player.page.wait_for_function(IS_IN_SIGHT)
        audit(player, f"replay-{key}", axe=False)
