"""A terminal's computer for tests. Set its attributes, and read from them what was asked of it."""

from contextlib import contextmanager

from blackjack_mania.terminal.machine import Refusal, RefusedError, SoundOutput, stick_faults
from blackjack_mania.terminal.touch_fit import Calibration, fit


class FakeMachine:
    def __init__(self, stick_folder=None, new=False):
        self.new = new
        self.clock_wrong = False
        self.clock_set_to = None
        self.calibration = self.kept_calibration = Calibration()
        self.outputs = {"built-in": "Built-in Audio Analog Stereo", "usb": "USB Speaker"}
        self.output = "built-in"
        self.stick_folder = stick_folder  # None is no stick.
        self.stick_refusal = None  # FULL and PULLED_OUT come as the block ends, others before it.
        self.times_mounted = 0
        self.update_refusal = None
        self.installed = None
        self.update_failed = False

    def is_new(self):
        return self.new

    def enter_service(self):
        self.new = False

    def is_clock_wrong(self):
        return self.clock_wrong

    def set_clock(self, timestamp):
        self.clock_set_to, self.clock_wrong = timestamp, False

    def try_touch(self, touches):
        correction = fit(touches)
        if correction is None:
            raise RefusedError(Refusal.STRAY_TOUCHES)
        self.calibration = correction.after(self.calibration)

    def keep_touch(self):
        self.kept_calibration = self.calibration

    def undo_touch(self):
        self.calibration = self.kept_calibration

    def sound_outputs(self):
        return [SoundOutput(key, name, key == self.output) for key, name in self.outputs.items()]

    def choose_sound_output(self, key):
        if key not in self.outputs:
            raise RefusedError(Refusal.FAILED, f"{key} is not plugged in")
        self.output = key

    @contextmanager
    def stick(self, writable=False):
        refusal = self.stick_refusal if self.stick_folder else Refusal.NO_STICK
        if refusal in (Refusal.READ_ONLY, Refusal.FULL) and not writable:
            refusal = None
        if refusal not in (None, Refusal.FULL, Refusal.PULLED_OUT):
            raise RefusedError(refusal)
        self.times_mounted += 1
        with stick_faults():
            yield self.stick_folder
        if refusal:
            raise RefusedError(refusal)

    def install_update(self, update, progress):
        progress(40)
        if self.update_refusal:
            raise RefusedError(self.update_refusal)
        progress(100)
        self.installed = update

    def has_update_failed(self):
        return self.update_failed
