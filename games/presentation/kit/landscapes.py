"""Mountain views drawn from a seed: the same seed always gives the same view."""

from collections.abc import Iterator
from random import Random

from games.presentation.kit.markup import element

#: A sky, a sun and four ridges, from the farthest.
_HOURS = {
    "dawn": ("#fde3c0", "#fff8e6", "#d5b7c0", "#a29bb8", "#66809b", "#35586a"),
    "morning": ("#cfeaf2", "#fff6c9", "#a9cfd6", "#7db5a6", "#509470", "#2f6b45"),
    "noon": ("#9fd3ee", "#fffbe0", "#93b7d3", "#7aa58f", "#b5b95c", "#6f9140"),
    "afternoon": ("#fbe7a6", "#fffdf0", "#dcc189", "#cf9f52", "#b06f35", "#70482a"),
    "dusk": ("#f9b98a", "#fff0b8", "#df8f7d", "#b06578", "#74466e", "#3e2f55"),
    "night": ("#38467e", "#f5f0d8", "#5a62a0", "#434a85", "#2f3568", "#1d2247"),
}


def symbols() -> Iterator[str]:
    """A view for each hour, which is also a panorama's level, and two wide ones."""
    for level, hour in enumerate(_HOURS, 1):
        yield _view(hour, hour)
        same = element("use", href=f"#i-view-{hour}", width=160, height=100)
        yield element("symbol", same, id=f"i-view-level-{level}", viewBox="0 0 160 100")
    yield _view("welcome", "dawn", width=300, summits=5, trees=70)
    yield _view("finish", "dusk", width=420, summits=5)


def _view(name: str, hour: str, width: int = 160, summits: int = 3, trees: int = 0) -> str:
    random = Random(name).random
    sky, sun, *ridges = _HOURS[hour]
    parts = [
        element("rect", width=width, height=100, fill=sky),
        element("circle", cx=width * (0.6 + random() * 0.25), cy=22, r=10, fill=sun),
    ]
    for depth, colour in enumerate(ridges):
        corners = []
        for step in range(2 * summits + 3):
            rise = 8 + random() * (20 - depth * 4) if (step + depth) % 2 else random() * 5
            corners.append(
                complex((step - 1.3 + random() * 0.6) * width / summits / 2, 42 + depth * 16 - rise)
            )
        rounded = "".join(
            f"L{_xy(at + (before - at) * 0.22)}Q{_xy(at)} {_xy(at + (after - at) * 0.22)}"
            for before, at, after in zip(corners, corners[1:], corners[2:], strict=False)
        )
        outline = f"M-50 101L{_xy(corners[0])}{rounded}L{_xy(corners[-1])}L{width + 50} 101z"
        parts.append(element("path", d=outline, fill=colour))
    for _ in range(trees):
        place = f"translate({random() * width:.0f} 100) scale({0.5 + random() ** 2 * 1.1:.2f})"
        spruce = "M0-14 2.4-9H1.3L3.6-4.5H2L5 1H-5L-2-4.5H-3.6L-1.3-9H-2.4z"
        parts.append(element("path", d=spruce, fill="#17332c", transform=place))
    return element("symbol", *parts, id=f"i-view-{name}", viewBox=f"0 0 {width} 100")


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"
