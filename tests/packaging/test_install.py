"""The built package plays from outside the checkout. Its dependencies are borrowed, for speed."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
SCENARIO = """
game = "ded"
players = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus"]
roles = { Ana = "reaper" }

[[round]]
night = { reaper = "Di" }
sentence = "Ana"
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the files that git knows, as they are now."""
    folder = tmp_path_factory.mktemp("clone")
    for name in run("git", "ls-files", "-z", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@localhost"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--no-verify", "-m", "All"]):
        run(*git, *step, cwd=folder)
    return folder


@pytest.fixture(params=["wheel", "git"])
def source(request, clone, tmp_path):
    if request.param == "git":
        return f"git+{clone.as_uri()}"
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, clone)  # via sdist
    return next(tmp_path.glob("*.whl"))


def test_an_installed_narrator_plays_outside_the_checkout(source, clone, tmp_path):
    prefix = tmp_path / "venv"
    venv.create(prefix, symlinks=True)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": prefix}))
    # A path in a .pth file is not searched for more of them, so the editable checkout stays out.
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python, narrator = prefix / "bin/python", prefix / "bin/narrator"
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]
    run(python, "-m", "pip", "install", *offline, "--no-compile", source)
    (tmp_path / "game.toml").write_text(SCENARIO)
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": ""}}

    found = "from narrator.storage.folders import shipped; print(shipped('models'))"
    models = Path(run(python, "-c", found, **outside).strip())
    assert models.is_relative_to(site)
    assert (models / "manifest.toml").is_file()
    assert names_in(clone / "narrator") <= names_in(site / "narrator")

    report = json.loads(run(narrator, "replay", "game.toml", "--json", **outside))
    assert report["over"]
    assert "Ana" not in report["winners"]
    assert report["rounds"][0]["night_out"] == ["Di"]

    play = [narrator, "play", "ded", "--players", "7", "--table", "host", "--text"]
    assert "Reapers, open your eyes" in run(*play, input="done\ndone\n", **outside)


def names_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder) for path in files}


def test_every_dependency_is_pinned_within_its_range():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    for group in [project["dependencies"], *project["optional-dependencies"].values()]:
        for wanted in map(Requirement, group):
            name = canonicalize_name(wanted.name)
            versions = [spec.version for pin in pins if pin.name == name for spec in pin.specifier]
            assert versions, f"Run scripts/pin: {name} is not in constraints.txt."
            assert all(version in wanted.specifier for version in versions)
