def test_a_guest_authorises_and_creates_a_game_with_nothing_from_elsewhere(visit, server):
    author = visit("/api/v1/docs")
    page = author.page

    def execute(operation):
        block = page.locator(f".opblock[id$='-{operation}']")
        block.locator(".opblock-summary-control").click()
        block.get_by_role("button", name="Try it out").click()
        with page.expect_response(lambda reply: reply.request.method == "POST") as sent:
            block.get_by_role("button", name="Execute").click()
        assert sent.value.status == 201
        return sent.value.json()

    token = execute("createGuest")["token"]
    page.locator(".btn.authorize").click()
    page.locator("#auth-bearer-value").fill(token)
    page.keyboard.press("Enter")
    page.locator(".close-modal").click()
    assert execute("createGame")["status"] == "active"

    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert loaded and all(address.startswith(server.url) for address in loaded)
