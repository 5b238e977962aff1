"""Starting and stopping a server."""

import asyncio
import os
import signal
import socket
import ssl
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn

from sgstudio.messages import UserError
from sgstudio.server.app import create_app
from sgstudio.server.service import Setup, started

# Long enough for the questions in hand to be answered.
GRACE_SECONDS = 10


@dataclass(frozen=True)
class Listener:
    host: str = "127.0.0.1"
    port: int = 8000
    certificate: Path | None = None
    key: Path | None = None


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """uvicorn's own raises the signal again, which would end us before we have tidied up."""
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, self.handle_exit)
        yield


def serve(
    setup: Setup, listener: Listener, on_ready: Callable[[str], None], as_child: bool = False
) -> None:
    """Serve until interrupted or, `as_child`, until standard input closes."""
    if sys.platform != "win32":
        import resource

        # A crashed worker's core dump would put a visitor's frames on the disk.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    encryption = _encryption(listener)
    with _bound(listener) as bound, suppress(KeyboardInterrupt):
        host = f"[{listener.host}]" if ":" in listener.host else listener.host
        address = f"{'https' if encryption else 'http'}://{host}:{bound.getsockname()[1]}"
        if as_child:
            _interrupt_when_input_closes()
        asyncio.run(_run(setup, bound, encryption, lambda: on_ready(address)))


async def _run(
    setup: Setup, bound: socket.socket, encryption: ssl.SSLContext | None, ready: Callable[[], None]
) -> None:
    async with started(setup) as service:
        config = uvicorn.Config(
            create_app(service),
            interface="asgi3",
            lifespan="off",
            ssl_context_factory=(lambda *_: encryption) if encryption else None,
            ws_max_size=setup.limits.frame_bytes,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=GRACE_SECONDS,
            server_header=False,
            # uvicorn's ordinary lines name each visitor's address and exhibit.
            access_log=False,
            log_config=None,
            log_level="warning",
        )
        bound.listen(config.backlog)
        ready()
        await _Server(config).serve([bound])


@contextmanager
def _bound(listener: Listener) -> Iterator[socket.socket]:
    """Bound first, so that a port in use shows at once. It listens only when all is ready."""
    family = socket.AF_INET6 if ":" in listener.host else socket.AF_INET
    # asyncio sends small messages without delay only on sockets that name TCP.
    with socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP) as bound:
        bound.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        try:
            bound.bind((listener.host, listener.port))
        except OSError as error:
            raise UserError(
                "The server cannot listen on {host}, port {port}: {reason}. "
                "Choose another --host or --port.",
                host=listener.host,
                port=listener.port,
                reason=error.strerror,
            ) from error
        yield bound


def _encryption(listener: Listener) -> ssl.SSLContext | None:
    if listener.certificate is None:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(listener.certificate, listener.key, password="")
    except OSError as error:
        raise UserError(
            "The certificate or its key cannot be used ({reason}). Give both as PEM files, "
            "the key with no password.",
            reason=error.strerror,
        ) from error
    return context


def _interrupt_when_input_closes() -> None:
    # Workers must not inherit it: on Windows, a pipe that is being read stalls their start.
    watched = os.dup(0)
    with Path(os.devnull).open() as nothing:
        os.dup2(nothing.fileno(), 0)

    def watch() -> None:
        while os.read(watched, 1024):
            pass
        signal.raise_signal(signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()
