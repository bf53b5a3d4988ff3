"""A real PostgreSQL, in a folder of its own. It listens on a socket there, and on no port."""

import os
import secrets
import shutil
import subprocess
from pathlib import Path
from tempfile import mkdtemp
from typing import Self

MISSING = (
    "NO POSTGRESQL, so only SQLite was tested. Install it (on Debian: apt install postgresql)."
)


def find() -> Path | None:
    """The folder of its programs, which Debian keeps off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    return Path(initdb).resolve().parent if initdb else None


class Postgres:
    def __init__(self, programs: Path) -> None:
        self._programs = programs
        # It refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self) -> Self:
        self._folder = Path(mkdtemp(prefix="decrypto-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--username=decrypto", "--auth=trust", "--no-sync", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        if self._pid_file.exists():
            self.stop()
        shutil.rmtree(self._folder)

    def start(self) -> None:
        options = f"-c listen_addresses='' -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "--log=log", "--options", options)

    def stop(self) -> None:
        """As a crash would: with no goodbye, and no checkpoint."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def crash(self) -> None:
        self.stop()
        self.start()

    @property
    def variables(self) -> dict[str, str]:
        """With these, its own programs find it."""
        path = f"{self._programs}{os.pathsep}{os.environ['PATH']}"
        return {"PATH": path, "PGHOST": str(self._folder), "PGUSER": "decrypto"}

    def new_database(self, name: str = "") -> str:
        """The URL of an empty database."""
        name = name or f"games_{secrets.token_hex(4)}"
        self._run("createdb", f"--host={self._folder}", "--username=decrypto", name)
        return f"postgresql://decrypto@/{name}?host={self._folder}"

    @property
    def _pid_file(self) -> Path:
        return self._folder / "data" / "postmaster.pid"

    def _run(self, program: str, *arguments: str) -> None:
        subprocess.run(
            [self._programs / program, *arguments],
            env={"PGDATA": str(self._folder / "data"), "LC_ALL": "C"},
            cwd=self._folder,
            user=self._user,
            stdout=subprocess.DEVNULL,
            check=True,
        )
