"""`decrypto` on a real pseudo-terminal of 80 by 24, and the screen that a person would see."""

import time

import pexpect
import pyte

from tests.support.server import DECRYPTO, environment

COLUMNS, ROWS = 80, 24


class Terminal:
    def __init__(self, folder, *arguments, **variables):
        env = environment(**{"DECRYPTO_DATA": str(folder), "TERM": "xterm", **variables})
        for size in ("COLUMNS", "LINES"):
            env.pop(size, None)
        self._process = pexpect.spawn(
            DECRYPTO[0], [*DECRYPTO[1:], *arguments], env=env, dimensions=(ROWS, COLUMNS)
        )
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.ByteStream(self._screen)
        self.output = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.close(force=True)

    @property
    def lines(self):
        return [line.rstrip() for line in self._screen.display]

    @property
    def text(self):
        """With wrapped lines joined."""
        return " ".join(" ".join(self.lines).split())

    @property
    def colours(self):
        return {cell.fg for row in self._screen.buffer.values() for cell in row.values()}

    def wait_for(self, prompt=">"):
        """Until the cursor stands after that prompt, on a new line."""
        deadline, seen = time.monotonic() + 60, len(self.output)
        while self._read() and time.monotonic() < deadline:
            if b"\n" in self.output[seen:] and self.lines[self._screen.cursor.y] == prompt:
                return self.text
        raise AssertionError("\n".join([f"No {prompt!r} on:", *self.lines]))

    def send(self, typed):
        self._process.send(typed)

    def enter(self, typed, prompt=">"):
        self.send(typed + "\r")
        return self.wait_for(prompt)

    def status(self):
        """Once it has ended."""
        while self._read():
            pass
        self._process.wait()
        assert b"Traceback" not in self.output
        return self._process.exitstatus

    def _read(self):
        try:
            chunk = self._process.read_nonblocking(65536, timeout=60)
        except pexpect.EOF:
            return False
        self.output += chunk
        self._stream.feed(chunk)
        return True
