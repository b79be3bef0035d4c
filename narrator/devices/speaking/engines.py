"""The two synthesisers. They run only in the worker process, where they may hang or crash.

Each renders a text as the bytes of a sound file, and imports only what it needs: memory is tight.
"""

import io
import json
import os
import tempfile
import threading
import time
import wave
from pathlib import Path

from narrator.storage.onnx import give_back_memory, runtime


class Piper:
    def __init__(self, model: str, pace: float) -> None:
        onnxruntime = runtime()
        from piper import PiperConfig, PiperVoice
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        options = onnxruntime.SessionOptions()
        # The full optimiser doubles the time to load, and renders no faster.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
        options.enable_mem_pattern = False  # every sentence has a shape of its own
        options.intra_op_num_threads = min(3, max(1, _cores() - 1))
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # In one piece, its working memory cannot fragment. Only what is used is ever resident,
        # but its index costs 3% of the whole, so it is sized for six seconds of speech.
        arena, usual = (
            onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR,
            onnxruntime.OrtMemType.DEFAULT,
        )
        onnxruntime.create_and_register_allocator(
            onnxruntime.OrtMemoryInfo("Cpu", arena, 0, usual),
            onnxruntime.OrtArenaCfg({"initial_chunk_size_bytes": 1 << 27}),
        )
        options.add_session_config_entry("session.use_env_allocators", "1")
        session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
        os.chdir(ESPEAK_DATA_DIR.parent)  # eSpeak cannot open a long path, or accents on Windows
        self._voice = PiperVoice(session, config, espeak_data_dir=Path(ESPEAK_DATA_DIR.name))
        self._scales = [config.noise_scale, config.length_scale / pace, config.noise_w_scale]
        self._run = onnxruntime.RunOptions()
        give_back_memory()

    def render(self, text: str) -> bytes:
        import numpy as np

        # PiperVoice.synthesize cannot be interrupted, so the model is run directly.
        voice = self._voice
        self._run.terminate = False
        ids = voice.phonemes_to_ids(
            [p for part in voice.phonemize(text) for p in (*part, " ")][:-1]
        )
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(self._scales, np.float32),
        }
        if voice.config.num_speakers > 1:
            inputs["sid"] = np.zeros(1, np.int64)
        samples = voice.session.run(None, inputs, self._run)[0].ravel()
        file = io.BytesIO()
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, voice.config.sample_rate, 0, "NONE", ""))
            sound.writeframes((samples.clip(-1, 1) * 32767).astype(np.int16).tobytes())
        return file.getvalue()

    def interrupt(self) -> None:
        """From another thread: make `render` raise."""
        self._run.terminate = True


class Pyttsx3:
    _WORDS_A_MINUTE = 165

    def __init__(self, voice: str, pace: float) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        self._engine.setProperty("rate", round(self._WORDS_A_MINUTE * pace))
        if self._engine.driver_name == "espeak":  # elsewhere, the system's voice is the best one
            self._engine.setProperty("voice", voice)
        self._written = threading.Event()
        self._engine.connect("finished-utterance", lambda **_: self._written.set())

    def render(self, text: str) -> bytes:
        in_memory = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None  # the disk may be full
        with tempfile.TemporaryDirectory(dir=in_memory) as folder:
            file = Path(folder, "speech.wav")
            self._written.clear()
            self._engine.save_to_file(text, str(file))
            self._engine.runAndWait()
            if self._engine.driver_name == "espeak":
                self._written.wait()  # its first runAndWait returns early
                time.sleep(0.01)  # and its thread tidies up after announcing the end
            else:
                # Left idle, it would run the next text's "stop" before its loop had begun.
                self._engine.proxy.setBusy(True)
            return file.read_bytes()  # on macOS it is AIFF, whatever its name


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
