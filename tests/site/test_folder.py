"""`konigsberg site`, and what it does to a folder that is not empty."""

import gzip
import hashlib
import json
import re
import subprocess

import pytest

from konigsberg import KonigsbergError
from konigsberg.site import whole_page, write_folder
from konigsberg.site.contents import BUNDLE, LISTING, contents
from tests.support import COMMAND


def snapshot(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def pretend_written(folder, files):
    """Leave the folder as another version would have."""
    listing = json.loads((folder / LISTING).read_text())
    for path, content in files.items():
        (folder / path).write_bytes(content)
        listing["files"][path] = hashlib.sha256(content).hexdigest()
    (folder / LISTING).write_text(json.dumps(listing))


def test_the_command_needs_no_node_and_makes_its_folders(tmp_path):
    for output in ("a/遊戲", "b/game.HTML"):
        command = [COMMAND, "site", "-o", tmp_path / output]
        subprocess.run(command, check=True, env={"PYTHONPATH": str(BUNDLE.parents[2])})
    assert snapshot(tmp_path / "a/遊戲").keys() == {*contents().files, LISTING}
    assert snapshot(tmp_path / "b") == {"game.HTML": whole_page().encode()}


def test_the_sizes_are_within_their_limits(tmp_path):
    write_folder(tmp_path)
    files = snapshot(tmp_path)
    del files["konigsberg.js"]  # Only other people's pages load it.
    sizes = {name: len(gzip.compress(content, 6)) for name, content in files.items()}
    sizes = {name: size for name, size in sizes.items() if "/extra-" not in name}
    # A browser fetches one of each kernel's two builds, and an extra only when it is wanted.
    kernels = sum(size for name, size in sizes.items() if "kernel" in name)
    simd = sum(size for name, size in sizes.items() if "-simd-" in name)
    assert sum(sizes.values()) - min(simd, kernels - simd) <= 500_000
    assert len(whole_page().encode()) <= 1_500_000


def test_the_single_file_names_no_other():
    markup = re.sub(r"(?s)<script\b([^>]*)>.*?</script>", r"<script \1>", whole_page())
    assert all(url.startswith("data:") for url in re.findall(r'(?:src|href)="([^"]*)', markup))
    assert markup.count("data-konigsberg-asset") == len(contents().assets)


def test_other_people_s_files_stay(tmp_path):
    (tmp_path / "static").mkdir()
    theirs = {"notes.txt": b"mine", "static/main-0123456789.js": b"mine too"}
    for path, content in theirs.items():
        (tmp_path / path).write_bytes(content)
    write_folder(tmp_path)
    first = snapshot(tmp_path)
    assert theirs.items() <= first.items()
    assert write_folder(tmp_path) == []
    assert snapshot(tmp_path) == first


@pytest.mark.parametrize("name", ["index.html", LISTING])
def test_a_stranger_s_file_in_the_way_stops_everything(tmp_path, name):
    (tmp_path / name).write_bytes(b"my blog")
    with pytest.raises(KonigsbergError, match=re.escape(name)):
        write_folder(tmp_path)
    assert snapshot(tmp_path) == {name: b"my blog"}


def test_an_edited_file_of_ours_is_kept_beside_the_new_one(tmp_path):
    write_folder(tmp_path)
    fresh = snapshot(tmp_path)
    (tmp_path / "index.html").write_bytes(b"with my counter")
    assert write_folder(tmp_path) == [tmp_path / "index.html.edited-1"]
    assert snapshot(tmp_path) == fresh | {"index.html.edited-1": b"with my counter"}


def test_an_update_keeps_one_earlier_version(tmp_path):
    write_folder(tmp_path)
    for version in ("first", "second"):
        pretend_written(tmp_path, {"index.html": b"old", f"static/{version}.js": b"old"})
        assert write_folder(tmp_path) == []
    files = snapshot(tmp_path)
    assert files.keys() == {*contents().files, LISTING, "static/second.js"}
    assert files["index.html"] != b"old"


def test_a_listing_cannot_reach_outside_its_folder(tmp_path):
    folder = tmp_path / "site"
    write_folder(folder)
    pretend_written(folder, {"../diary.txt": b"mine"})
    for version in ("first", "second"):
        pretend_written(folder, {f"static/{version}.js": b"old"})
        write_folder(folder)
    assert (tmp_path / "diary.txt").read_bytes() == b"mine"
