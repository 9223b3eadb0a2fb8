"""The project installs whole from an sdist and from a git URL, and runs outside its folder."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.packaging
ROOT = Path(__file__).parents[1]
INSTALLED_AS = {
    "src/boardkit": "boardkit",
    "schemas": "boardkit/schemas",
    "packs": "boardkit_packs",
    "docs/examples": "boardkit/examples",
}
LEFT_BEHIND = shutil.ignore_patterns("__pycache__", "*.egg-info")


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def wheel_from_sdist(source):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", source.parent / "dist", source)
    return next(source.parent.glob("dist/*.whl"))


def git_url(source):
    if not shutil.which("git"):
        pytest.skip("needs git")
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false")
    for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "All"]):
        run("git", *arguments, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("route", [wheel_from_sdist, git_url])
def test_it_installs_whole_and_plays(route, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for folder in INSTALLED_AS:
        shutil.copytree(ROOT / folder, source / folder, ignore=LEFT_BEHIND)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, source)
    expected = {f"{target}/{name}" for folder, target in INSTALLED_AS.items() for name in files_in(source / folder)}
    flags = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile", "--target", site)
    run(sys.executable, "-m", "pip", "install", *flags, route(source))
    assert expected <= files_in(site)

    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    script = (
        "import boardkit.schemas\n"
        "print(boardkit.__file__, boardkit.schemas.__file__, *boardkit.installed_packs().values(), sep='\\n')"
    )
    assert all(Path(path).is_relative_to(site) for path in run(sys.executable, "-c", script, **outside).splitlines())
    for pack in ("puydomoise", "wine_cellar"):
        log = run(sys.executable, "-m", "boardkit", "play", pack, "--players", "3", "--seed", "1", "--json", **outside)
        assert json.loads(log.splitlines()[-1])["type"] == "end"
