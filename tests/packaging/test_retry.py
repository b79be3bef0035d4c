import os
import subprocess
import sys
from pathlib import Path

RETRY = Path(__file__).parents[2] / "scripts/lib/retry.sh"
TESTS = """
import pathlib, pytest
pytestmark = pytest.mark.realtime
def test_steady(): pass
def test_broken(): assert False
def test_flaky():
    tried = pathlib.Path("tried")
    first = not tried.exists()
    tried.touch()
    assert not first
"""


def test_a_second_try_is_named_and_two_failures_still_fail(tmp_path):
    (tmp_path / "test_it.py").write_text(TESTS)
    script = 'set -eu; . "$0"; in_real_time || failed=$?; name_second_tries; exit "${failed:-0}"'
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    done = subprocess.run(
        ["bash", "-c", script, RETRY], cwd=tmp_path, env=env, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr == "Passed only on the second try:\n  test_it.py::test_flaky\n"
