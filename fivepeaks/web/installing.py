"""What makes the web client an app: its manifest, and its service worker with the list of what to keep."""

import base64
import hashlib
import json
from functools import cache

from django.conf import settings
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import gettext as _

from fivepeaks.web import parts
from games.presentation.kit.colours import COLOURS

_WORKER = parts.STATIC / "worker.js"


def manifest(language: str) -> str:
    icons = [
        {
            "src": static(f"web/icons/app-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": use,
        }
        for size in (192, 512)
        for use in ("any", "maskable")
    ]
    with translation.override(language):
        name = _("Five Peaks")
        shortcuts = [{"name": _("New game"), "url": "/#/new"}]
    described = {"id": "/", "name": name, "lang": language, "icons": icons, "shortcuts": shortcuts}
    shown = {"display": "standalone", "theme_color": "#17332c", "background_color": COLOURS["paper"]}
    return json.dumps({**described, **shown, "start_url": "/", "scope": "/"})


@cache
def worker() -> str:
    """Its text changes with any file of the client, which is how a browser learns of a release."""
    files = [
        _file("/", parts.page(settings.LANGUAGE_CODE).encode()),
        _file("/web/styles.css", parts.stylesheet().encode()),
        *(_file("/web/catalog", parts.catalog(code).encode(), code) for code, _name in settings.LANGUAGES),
        *(
            _file(static(f"web/{path.relative_to(parts.STATIC).as_posix()}"), path.read_bytes())
            for path in sorted(parts.STATIC.rglob("*"))
            if path.suffix in (".js", ".svg") and path != _WORKER
        ),
    ]
    script = f"const FILES = {json.dumps(files)};\n\n{_WORKER.read_text(encoding='utf-8')}"
    return f'const RELEASE = "{hashlib.sha256(script.encode()).hexdigest()[:16]}";\n{script}'


def _file(path: str, content: bytes, language: str = settings.LANGUAGE_CODE) -> dict[str, str]:
    digest = base64.b64encode(hashlib.sha256(content).digest()).decode()
    return {"path": path, "language": language, "integrity": f"sha256-{digest}"}
