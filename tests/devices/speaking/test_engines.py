"""pyttsx3's real macOS driver, over a stand-in for Cocoa."""

import sys
from pathlib import Path
from unittest import mock

import pyttsx3

from narrator.devices.speaking.engines import Pyttsx3


class NSObject:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class Cocoa:
    """A run loop, and a synthesiser that finishes its file only while that loop runs."""

    def __init__(self):
        self.jobs, self.delegate = [], None

    def modules(self):
        cocoa = mock.MagicMock(NSObject=NSObject, python_method=lambda method: method, super=super)
        voice = cocoa.NSSpeechSynthesizer.alloc().initWithVoice_(None)
        voice.setDelegate_ = lambda delegate: setattr(self, "delegate", delegate)
        voice.startSpeakingString_toURL_, voice.stopSpeaking = self.speak, self.jobs.clear
        cocoa.NSURL.fileURLWithPath_ = Path
        timers = cocoa.NSTimer.scheduledTimerWithTimeInterval_target_selector_userInfo_repeats_
        timers.side_effect = lambda *_: self.jobs.insert(0, lambda: self.delegate.onPumpFirst_(0))
        cocoa.NSRunLoop.currentRunLoop().runMode_beforeDate_ = self.run_once
        extras = {"shouldRun": lambda _: True}
        extras |= dict.fromkeys(
            ("addRunLoopStopper_toRunLoop_", "removeRunLoopStopperFromRunLoop_"), mock.Mock()
        )
        cocoa.PyObjCAppHelperRunLoopStopper = type("Stopper", (NSObject,), extras)
        names = ("objc", "AppKit", "Foundation", "PyObjCTools", "PyObjCTools.AppHelper")
        return dict.fromkeys(names, cocoa)

    def speak(self, text, file):
        def finish():
            file.write_text(text)
            self.delegate.speechSynthesizer_didFinishSpeaking_(None, True)

        file.touch()
        self.jobs.append(finish)

    def run_once(self, *_):
        if self.jobs:
            self.jobs.pop(0)()
        return bool(self.jobs)


def test_the_mac_voice_says_more_than_its_first_sentence(monkeypatch):
    monkeypatch.setattr(pyttsx3, "init", lambda: pyttsx3.Engine("nsss"))
    with mock.patch.dict(sys.modules, Cocoa().modules()):
        voice = Pyttsx3("", 1.0)
        assert [voice.render(text) for text in ("One", "Two", "Three")] == [
            b"One",
            b"Two",
            b"Three",
        ]
