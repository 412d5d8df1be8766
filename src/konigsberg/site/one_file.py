"""Pages that hold all they need, and so work from a disk."""

import re
from base64 import b64encode
from html import escape

from konigsberg.site.contents import BUNDLE, bundled_text, contents

_LOADED = re.compile(r' *<(?:link rel="([\w-]+)" href|script defer src)="([^"]+)".*\n')


def whole_page() -> str:
    """Every screen and the engine, as one HTML file."""
    scripts = [
        f'<script type="application/gzip" data-konigsberg-asset="{name}">{_base64(path)}</script>\n'
        for name, path in contents().assets.items()
    ]

    def inline(tag: re.Match[str]) -> str:
        relation, path = tag.groups()
        if relation is None:
            scripts.append(f"<script>{_script(path)}</script>\n")
        elif relation == "stylesheet":
            return f"<style>{bundled_text(path)}</style>\n"
        elif relation == "icon":
            return f'<link rel="icon" href="data:image/svg+xml;base64,{_base64(path)}" />\n'
        return ""

    start, end = _LOADED.sub(inline, bundled_text("index.html")).rsplit("</body>", 1)
    return f"{start}{''.join(scripts)}</body>{end}"


def replay_page(record: str, title: str = "Königsberg") -> str:
    """A replay of the record, with its comments and variations, as one HTML file."""
    return f"""<!doctype html>
<html>
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<meta name="color-scheme" content="light dark" />
<title>{escape(title)}</title>
</head>
<body>
<konigsberg-board mode="replay" theme="auto" style="margin: auto"><pre>
{escape(record, quote=False)}</pre></konigsberg-board>
<script type="module">{_script("konigsberg.js")}</script>
</body>
</html>
"""


def _base64(path: str) -> str:
    return b64encode((BUNDLE / path).read_bytes()).decode()


def _script(path: str) -> str:
    """esbuild has escaped `</script`. The start of a comment would also change where it ends."""
    return bundled_text(path).replace("<!--", r"\x3c!--")
