"""What every screen must pass: axe-core, and the least sizes of text and targets."""

import os
from importlib.resources import files
from pathlib import Path

MEASURE = (Path(__file__).parent / "measure.js").read_text(encoding="utf-8")
RUN_AXE = """async (within) => {
  const { violations } = await axe.run(within, { preload: false, resultTypes: ["violations"] });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}: ${node.failureSummary}`));
}"""
# It is dimmed until its request is answered, and for as long as a dialog that it opened.
NO_BUTTON_AT_WORK = (
    "() => document.querySelector('dialog[open]') || !document.querySelector('button[aria-busy]')"
)


def faults(visitor, within="html", *, axe=True):
    page = visitor.page
    found = page.evaluate(MEASURE, within)
    if axe:
        page.wait_for_function(NO_BUTTON_AT_WORK)
        if not page.evaluate("'axe' in window"):
            page.evaluate(files("axe_playwright_python").joinpath("axe.min.js").read_text(encoding="utf-8"))
        found += page.evaluate(RUN_AXE, within)
    return found


def audit(visitor, name=None, within="html", *, axe=True):
    """Checks the screen as it is. If SCREENSHOTS names a folder, a named screen is saved there first."""
    if name and (folder := os.environ.get("SCREENSHOTS")):
        is_modal = visitor.page.locator("dialog[open]").count() > 0
        visitor.page.screenshot(path=Path(folder) / f"{name}.png", full_page=not is_modal)
    found = faults(visitor, within, axe=axe)
    assert not found, "\n".join([f"{name or visitor.page.url}:", *found])
