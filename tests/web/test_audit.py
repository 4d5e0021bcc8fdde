import pytest

from tests.web.audit import audit, faults

SPOIL = """async () => {
  const { h, s } = await import("/static/web/lib/dom.js");
  const styled = (element, style) => (Object.assign(element.style, style), element);
  document.querySelector("main").append(
    styled(h("p", "tiny"), { fontSize: "11px" }),
    s("svg", { viewBox: "0 0 200 200", width: 100 }, s("text", { y: 50, "font-size": 20 }, "shrunk")),
    styled(h("button", "low"), { minHeight: "0", height: "43px", width: "60px" }),
    styled(h("p", "wide"), { position: "absolute", left: "0", width: "500px" }),
    h("button"),
  );
}"""


def test_the_audit_finds_each_kind_of_fault(visit):
    visitor = visit("/#/sign-in", phone=True, dark=True, polish=True)
    visitor.sees("Zaloguj się", "main")
    audit(visitor, "sign-in")
    visitor.page.evaluate(SPOIL)
    *sizes, wide, unnamed = faults(visitor)
    assert sizes == [
        'text of 11.0 px: p "tiny"',
        'text of 10.0 px: text "shrunk"',
        'target of 60.0 by 43.0 px: button "low"',
    ]
    assert wide.endswith("px wide in a window of 390")
    assert unnamed.startswith("button-name")


def test_the_browser_resolves_no_name(visit, server):
    page = visit().page.context.new_page()
    with pytest.raises(Exception, match="ERR_NAME_NOT_RESOLVED"):
        page.goto(server.url.replace("127.0.0.1", "localhost"))
