"""Rebuilds the page's kernels and their description: python tools/kernel_wasm.py"""

import json
import os
import subprocess
import sys
from ctypes import sizeof
from pathlib import Path

import konigsberg
from konigsberg.engine.hosts.linking import ENTRY
from konigsberg.engine.hosts.loader import source_digest
from konigsberg.engine.kernel import interface
from konigsberg.files import replace_file

FOLDER = Path(konigsberg.__file__).parent / "web" / "engine"
_CONSTANTS = """WAITER_SHIFT MOVER_SHIFT PARTNER_SHIFT WAITERS_PARTNER_SHIFT GONE MIRRORS STOPPED
NO_WALK BOTTOM CHAINS CONTEXTS RECENT_BYTES TABLE_HEAD_BYTES"""
_CUSTOM_SECTION, _HEADER_BYTES = 0, 8


def description() -> dict[str, object]:
    """What the page's host needs of `interface`."""
    values = {interface.LOSS: "loss", interface.DRAW: "draw", interface.WIN: "win"}
    return {
        "source": source_digest(),
        "entry": ENTRY,
        **{name: getattr(interface, name) for name in _CONSTANTS.split()},
        "values": [values[number] for number in range(len(values))],
        "jobs": {job.name: job.value for job in interface.Job},
        "fields": [field[0] for field in interface.Workspace._fields_],
        "child": {
            name: getattr(interface.Child, name).offset for name in ("name", "walk", "replies")
        },
        "openBytes": sizeof(interface.Open),
        "shapes": {
            shape.name: {
                "islands": shape.islands,
                "slots": shape.slots,
                "walks": shape.walks,
                "childBytes": shape.child_bytes,
                "bucketBytes": shape.bucket_bytes,
                "chartBytes": shape.chart_offset(),
                "chart": {p: shape.chart_offset(p) for p in ("sizes", "sources", "mirrors")},
            }
            for shape in interface.SHAPES.values()
        },
    }


def _stripped(module: bytes) -> bytes:
    """Without the sections that are only for a linker."""
    kept, start = module[:_HEADER_BYTES], _HEADER_BYTES
    while start < len(module):
        size, end = 0, start + 1
        while True:
            size |= (module[end] & 127) << 7 * (end - start - 1)
            end += 1
            if module[end - 1] < 128:
                break
        if module[start] != _CUSTOM_SECTION:
            kept += module[start : end + size]
        start = end + size
    return kept


def _build(shape: str) -> None:
    from konigsberg.engine.hosts.build import webassembly

    name = "kernel" if shape == interface.STANDARD.name else f"kernel-{shape}"
    for suffix, simd in (("", False), ("-simd", True)):
        replace_file(FOLDER / f"{name}{suffix}.wasm", _stripped(webassembly(simd)))


def main() -> None:
    if shape := os.environ.get(interface.SHAPE_SETTING):
        _build(shape)
        return
    # A process can compile only one shape.
    builds = [
        subprocess.Popen([sys.executable, __file__], env=os.environ | {interface.SHAPE_SETTING: s})
        for s in interface.SHAPES
    ]
    if any([build.wait() for build in builds]):  # noqa: C419
        sys.exit("the kernel could not be built")
    replace_file(FOLDER / "kernel.json", (json.dumps(description(), indent=2) + "\n").encode())


if __name__ == "__main__":
    main()
