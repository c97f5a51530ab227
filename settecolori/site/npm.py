"""The pinned JavaScript packages, downloaded once from the npm registry, without npm."""

import base64
import hashlib
import io
import tarfile
from dataclasses import dataclass
from functools import cached_property

from settecolori.errors import CommandError
from settecolori.site import cache, download
from settecolori.site.registry import registry_of


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    size: int
    sha512: str

    @property
    def tarball(self) -> str:
        return f"{self.name.rpartition('/')[2]}-{self.version}.tgz"

    @cached_property
    def files(self) -> dict[str, bytes]:
        """Everything in the package, by path."""
        with tarfile.open(fileobj=io.BytesIO(self.fetch())) as archive:
            return {
                member.name.removeprefix("package/"): content.read()
                for member in archive
                if member.isfile() and (content := archive.extractfile(member))
            }

    def fetch(self) -> bytes:
        """The tarball, from the cache if a sound copy is there."""
        kept = cache.folder() / "npm" / self.tarball
        if kept.is_file() and self._is_genuine(data := kept.read_bytes()):
            return data
        data = self._download()
        cache.write_whole(kept, data)
        return data

    def _is_genuine(self, data: bytes) -> bool:
        return base64.b64encode(hashlib.sha512(data).digest()).decode() == self.sha512

    def _download(self) -> bytes:
        address = f"{registry_of(self.name)}/{self.name}/-/{self.tarball}"
        if "@" in address.partition("//")[2].partition("/")[0]:
            raise _failure(self.tarball, "the registry's address has a login, which is never sent")
        try:
            data = download.download(address, self.name, self.size)
        except download.Failed as cause:
            raise _failure(address, str(cause)) from cause
        if not self._is_genuine(data):
            raise _failure(address, "what arrived does not match the pinned hash")
        return data


def _failure(address: str, cause: str) -> CommandError:
    return CommandError(
        f"Could not download {address}: {cause}.\n"
        "Nothing of it was kept. Check your connection and run the command again, "
        "or name another registry in NPM_CONFIG_REGISTRY."
    )


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    6_487_361,
    "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
)
PYSCRIPT = Package(
    "@pyscript/core",
    "0.7.31",
    1_564_433,
    "GqM1aonc1N4RTkNZ1zJ8jJk8+i2cqeztZslPsAiQtn+wHHkUX9Z1FgIg4HjCvhBylB68UKmbTVTzOobpgPIMVQ==",
)
IDIOMORPH = Package(
    "idiomorph",
    "0.8.0",
    64_765,
    "R47JBL+6jHDQvcnbppIUtXXcxi5h6+wuCEEZXnRhUltsgzPFKzThL5PuHppP9ypJuy+7WawcY1TsSBD/iQbMhw==",
)
