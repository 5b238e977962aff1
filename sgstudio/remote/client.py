"""Talking to the museum's server as its staff."""

import ssl
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

import httpx
import msgspec
import truststore

from sgstudio.addresses import is_encrypted, is_loopback, tidy_address
from sgstudio.bundle.notice import Notice
from sgstudio.bundle.reading import read_manifest
from sgstudio.messages import UserError
from sgstudio.remote import last_heard
from sgstudio.remote.invitations import Invitation, InvitationStatus, file_name
from sgstudio.remote.items import Item
from sgstudio.remote.protocol import ConsentUpdate, Counts, Status, require_same_project
from sgstudio.remote.tokens import TokenNeeded, saved_token, tidy_token

Report = TypeVar("Report")

CHUNK_BYTES = 2**18
# Servers began to remember consent, and to take invitations, with this format of bundle.
CONSENT_FORMAT = 2
TIMEOUT = httpx.Timeout(30, connect=10)
# The server verifies and self-tests a whole bundle before it replies.
TESTING_TIMEOUT = httpx.Timeout(600, connect=10, write=60)
# Well before a server closes an idle connection, or a call could be sent just as it does.
IDLE_SECONDS = 1


class ServerTooOld(UserError):
    """Nothing was sent. The server must be updated first."""


class Server:
    """With no `token`, the one saved for this address is used."""

    def __init__(self, address: str, token: str | None = None) -> None:
        self.address = tidy_address(address)
        if not is_encrypted(self.address) and not is_loopback(
            urlsplit(self.address).hostname or ""
        ):
            raise UserError(
                "The token is not sent to {address}, because others on the network could read "
                "it. Use the server's https:// address.",
                address=self.address,
            )
        if not (token := token or saved_token(self.address)):
            raise TokenNeeded(
                "{address} needs its secret token. Ask the museum's IT staff for it.",
                address=self.address,
            )
        self._token = tidy_token(token)
        self._shared: httpx.Client | None = None

    def status(self) -> Status:
        return self._call("GET", "status", Status)

    def counts(self) -> Counts:
        return self._call("GET", "counts", Counts)

    def roll_back(self) -> Status:
        """The live bundle and the previous one change places."""
        return self._call("POST", "rollback", Status, timeout=TESTING_TIMEOUT)

    def tell(self, project: str, notice: Notice) -> Status:
        """The server remembers it, and at once stops serving what it forbids."""
        self._status_if_it_reads(CONSENT_FORMAT)
        return self._call(
            "PUT",
            "consent",
            Status,
            headers={"Content-Type": "application/json"},
            content=msgspec.json.encode(ConsentUpdate(project, notice)),
        )

    def publish(
        self,
        bundle: Path,
        on_progress: Callable[[float], None] | None = None,
        keep_previous: bool = True,
        replace_project: bool = False,
    ) -> Status:
        """`on_progress` gets the share sent, and may raise to cancel.

        `keep_previous=False` leaves no older bundle on the server.
        """
        # All that can be known shows before a long upload, not after.
        manifest = read_manifest(bundle)
        if (live := self._status_if_it_reads(manifest.format).live) and not replace_project:
            require_same_project(live, manifest)
        size = bundle.stat().st_size

        def chunks() -> Iterator[bytes]:
            with bundle.open("rb") as file:
                while chunk := file.read(CHUNK_BYTES):
                    if on_progress:
                        on_progress(file.tell() / size)
                    yield chunk

        return self._call(
            "PUT",
            "bundle",
            Status,
            params={"keep_previous": keep_previous, "replace_project": replace_project},
            headers={"Content-Length": str(size), "Content-Type": "application/zip"},
            content=chunks(),
            timeout=TESTING_TIMEOUT,
        )

    def invite(self, invitation: Invitation, files: Iterable[Path] = ()) -> InvitationStatus:
        """Add it, or bring it up to date. Of its `files`, those that the server lacks are sent."""
        self._status_if_it_reads(CONSENT_FORMAT)
        content = msgspec.json.encode(invitation)
        status = self._call("PUT", "invitation", InvitationStatus, content=content)
        missing = set(status.missing_files)
        for file in files:
            if missing and (name := file_name(file)) in missing:
                self._send("PUT", f"invitation-files/{name}", content=file.read_bytes())
                missing.remove(name)
        return replace(status, missing_files=tuple(sorted(missing)))

    def revoke(self, project: str, invitation: str) -> None:
        self._send("DELETE", "invitation", params={"project": project, "invitation": invitation})

    def invitations(self, project: str) -> tuple[InvitationStatus, ...]:
        self._status_if_it_reads(CONSENT_FORMAT)
        kind = tuple[InvitationStatus, ...]
        return self._call("GET", "invitations", kind, params={"project": project})

    def items(self, project: str) -> tuple[Item, ...]:
        """What waits to be collected, oldest first."""
        self._status_if_it_reads(CONSENT_FORMAT)
        return self._call("GET", "items", tuple[Item, ...], params={"project": project})

    def fetch(self, project: str, item: str) -> bytes | None:
        """Still sealed. None if it has been signed again or withdrawn since it was listed."""
        return self._send("GET", "item", params={"project": project, "item": item}).content or None

    def acknowledge(self, project: str, items: Iterable[str]) -> None:
        """The server erases them for good."""
        self._send("POST", "collected", params={"project": project}, json=list(items))

    def _status_if_it_reads(self, bundle_format: int) -> Status:
        if (status := self.status()).bundle_format < bundle_format:
            raise ServerTooOld(
                "The server at {address} runs an older SignGuide Studio, which cannot take this. "
                "Ask the museum's IT staff to update it.",
                address=self.address,
            )
        return status

    def _call(self, method: str, route: str, kind: type[Report], **request: Any) -> Report:
        report = self._decoded(self._send(method, route, **request), kind)
        if isinstance(report, Status):
            last_heard.remember(self.address, report)
        return report

    @contextmanager
    def connected(self) -> Iterator[None]:
        """The calls within it share a connection, since each new one costs a TLS handshake."""
        with self._new_client() as client:
            self._shared = client
            try:
                yield
            finally:
                self._shared = None

    def _new_client(self) -> httpx.Client:
        return httpx.Client(
            headers={"Authorization": f"Bearer {self._token}"},
            timeout=TIMEOUT,
            limits=httpx.Limits(keepalive_expiry=IDLE_SECONDS),
            # Loading the certificates takes longer than most calls, and loopback has none.
            verify=is_encrypted(self.address) and _system_trust(),
            # A proxy would carry an unencrypted token off this computer.
            trust_env=is_encrypted(self.address),
        )

    def _send(self, method: str, route: str, **request: Any) -> httpx.Response:
        try:
            with nullcontext(self._shared) if self._shared else self._new_client() as client:
                reply = client.request(method, f"{self.address}/api/v1/staff/{route}", **request)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise UserError(
                "{address} cannot be reached ({reason}). Check the address and the network.",
                address=self.address,
                reason=str(error) or type(error).__name__,
            ) from error
        if reply.status_code == HTTPStatus.UNAUTHORIZED:
            raise TokenNeeded(
                "{address} refused the token. Ask the museum's IT staff for the right one.",
                address=self.address,
            )
        if not reply.is_success:
            reason = self._decoded(reply, _Refusal).message
            raise UserError("The server refused: {reason}", reason=reason)
        return reply

    def _decoded(self, reply: httpx.Response, kind: type[Report]) -> Report:
        try:
            return msgspec.json.decode(reply.content, type=kind)
        except msgspec.DecodeError as error:
            raise UserError(
                "{address} did not reply as a SignGuide server does (HTTP {code}). Check the "
                "address, and that the server is running.",
                address=self.address,
                code=reply.status_code,
            ) from error


def _system_trust() -> ssl.SSLContext:
    """Python cannot read macOS's keychain, and a museum's own authority is in no other list."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()  # So that SSL_CERT_FILE counts on every system.
    return context


class _Refusal(msgspec.Struct):
    message: str
