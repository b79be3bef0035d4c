import os

import numpy as np
import pytest

from narrator.devices.speaking.cache import SpeechCache

NOISE = np.random.default_rng(1).uniform(-0.5, 0.5, 10_000).astype(np.float32)


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def cache(warnings):
    return SpeechCache("voice", lambda line: warnings.append(line.key), limit=70_000)


def test_a_sentence_is_kept_for_its_own_voice_and_its_owner_only(cache):
    cache.put("Hello.", NOISE)
    assert np.allclose(SpeechCache("voice", print).get("Hello."), NOISE, atol=1e-4)
    assert SpeechCache("other", print).get("Hello.") is None
    assert [path.stat().st_mode & 0o077 for path in (cache.folder, *cache.folder.iterdir())] == [
        0,
        0,
    ]


def test_the_longest_unused_go_first_at_the_limit(cache):
    for age, sentence in enumerate("abc"):
        cache.put(sentence, NOISE)
        os.utime(cache._path(sentence), (age, age))
    cache.get("a")
    cache.put("d", NOISE)
    assert [sentence for sentence in "abcd" if sentence in cache] == ["a", "c", "d"]


@pytest.mark.parametrize(
    "damage",
    [lambda d: b"", lambda d: d[:9000], lambda d: d[:9000] + b"rot" + d[9003:], lambda d: d[::-1]],
    ids=["empty", "cut short", "altered", "not sound"],
)
def test_a_damaged_file_is_named_and_forgotten(cache, warnings, damage):
    cache.put("Hello.", NOISE)
    (file,) = cache.folder.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.get("Hello.") is None
    assert "Hello." not in cache
    assert warnings == ["speaking.cache-damaged"]


def test_what_the_disk_will_not_take_is_kept_in_memory(cache, warnings):
    cache.folder.parent.touch()
    cache.put("Hello.", NOISE)
    assert len(cache.get("Hello.")) == len(NOISE)
    assert warnings == ["speaking.cache-unwritable"]


def test_the_folder_of_another_version_is_deleted(cache):
    old, other = cache.folder.with_name("speech-1"), cache.folder.with_name("crash.txt")
    old.mkdir(parents=True)
    (old / "sentence.flac").touch()
    other.touch()
    cache.put("Hello.", NOISE)
    assert set(cache.folder.parent.iterdir()) == {cache.folder, other}
