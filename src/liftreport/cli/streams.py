"""Keep a command going whatever becomes of its stdout and stderr."""

import errno
import io
from typing import Any, TextIO

import click


def warn(text: str) -> None:
    click.echo(f"warning: {text}", err=True)


class Outlet(io.BufferedIOBase):
    """Passes bytes on to a stream. If that is closed or full, it drops them and remembers why."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream
        self.error: OSError | None = None

    def as_text(self) -> TextIO:
        """Letters that the stream's encoding lacks come out as question marks."""
        encoding = self._stream.encoding if self._stream else "utf-8"
        return io.TextIOWrapper(self, encoding, errors="replace", write_through=True)  # type: ignore[type-var]

    def write(self, content: Any) -> int:
        if self._stream is None:
            if content:
                self.error = OSError(errno.EBADF, "it is closed")
        elif not self.error:
            try:
                self._stream.buffer.write(content)
                self._stream.buffer.flush()
            except OSError as error:
                self.error = error
        return len(content)

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno() if self._stream else super().fileno()
