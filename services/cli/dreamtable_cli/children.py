"""Child processes that are restarted when they die, and never outlive their parent."""

import ctypes
import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

log = logging.getLogger(__name__)

_STOP_SECONDS = 15
_RESTART_SECONDS = 1.0

_PR_SET_PDEATHSIG = 1
_prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None


def dreamtable(*arguments: str) -> list[str]:
    # -P keeps the current folder off the import path.
    return [sys.executable, "-P", "-m", "dreamtable_cli", *arguments]


def stop_requests() -> threading.Event:
    """Set by Ctrl-C, SIGTERM or a closed terminal."""
    stopping = threading.Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if stop_signal != signal.SIGHUP or signal.getsignal(stop_signal) != signal.SIG_IGN:  # respects nohup
            signal.signal(stop_signal, lambda *_: stopping.set())
    return stopping


class Child:
    def __init__(
        self,
        name: str,
        command: Sequence[str],
        environment: Mapping[str, str] = os.environ,
        fds: Sequence[int] = (),
        stdout: int | None = None,
    ) -> None:
        self.name = name
        self._command, self._environment, self._fds, self._stdout = command, environment, fds, stdout
        self._start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def keep_alive(self) -> None:
        if not self.is_alive and time.monotonic() - self._started_at > _RESTART_SECONDS:
            log.warning("The %s ended with status %s, and starts again.", self.name, self._process.returncode)
            self._kill_group()
            self._start()

    def ask_to_stop(self) -> None:
        self._process.terminate()

    def wait_until_stopped(self) -> None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_STOP_SECONDS)
        self._kill_group()
        self._process.wait()

    def _start(self) -> None:
        self._started_at = time.monotonic()
        # In a session of its own, Ctrl-C reaches only the parent, which stops its children in order.
        self._process = subprocess.Popen(
            self._command,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            stdout=self._stdout,
            pass_fds=self._fds,
            start_new_session=True,
            preexec_fn=_end_with_parent if _prctl else None,
        )

    def _kill_group(self) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)


def stop_together(*children: Child) -> None:
    for child in children:
        child.ask_to_stop()
    for child in children:
        child.wait_until_stopped()


def _end_with_parent() -> None:
    assert _prctl is not None
    _prctl(_PR_SET_PDEATHSIG, signal.SIGTERM)
