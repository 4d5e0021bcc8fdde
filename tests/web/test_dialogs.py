"""No slip answers a question, or closes it."""


def test_a_second_enter_goes_back_and_only_a_click_on_the_backdrop_closes(visit, server):
    me = server.guest()
    player = visit("/#/account", me)
    page = player.page
    question = page.locator("dialog")
    player.sees("Vacation")

    page.get_by_role("button", name="Log out").press("Enter")
    question.wait_for()
    page.keyboard.press("Enter")
    question.wait_for(state="detached")
    assert me.get("/me").ok

    player.press("Log out")
    question.locator("p").hover()
    page.mouse.down()
    page.mouse.move(5, 400)  # As when selecting text.
    page.mouse.up()
    assert question.is_visible()
    page.mouse.click(5, 400)
    question.wait_for(state="detached")
    player.sees(me.username, within="#bar")
