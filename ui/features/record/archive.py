"""All results as one file, to carry to another device."""

import json
from collections.abc import Sequence

from game.code import is_intact
from game.errors import Complaint, RecordError
from game.record import decode, parse
from ui.model.results import RESULT_FORMAT, Result
from ui.model.store import bad_field, document

ARCHIVE_FORMAT = 1
MAX_BYTES = 20_000_000


def write(results: Sequence[Result]) -> str:
    documents = [result.to_document() for result in results]
    return json.dumps({"format": ARCHIVE_FORMAT, "results": documents}) + "\n"


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RecordError("The file is too large: the limit is {mb} MB.", mb=MAX_BYTES // 10**6)


def read(data: bytes) -> list[Result]:
    """Every result, or else `RecordError`: a file is never half imported."""
    check_size(len(data))
    try:
        archive = parse(decode(data))
        if not isinstance(archive, dict) or not isinstance(archive.get("results"), list):
            raise RecordError(
                "This file is not an export of your record. "
                "To see one match, use Open a match in the menu."
            )
        entries = document(archive, ARCHIVE_FORMAT)["results"]
        return [_result(number, entry) for number, entry in enumerate(entries, start=1)]
    except Complaint as cause:
        raise RecordError("Nothing was imported from the file. {cause}", cause=cause) from None


def _result(number: int, entry: object) -> Result:
    try:
        result = Result.from_document(document(entry, RESULT_FORMAT))
        if not is_intact(result.code):  # once stored, it would shut out a good copy
            raise bad_field("code", result.code)
        return result
    except Complaint as cause:
        raise RecordError("Result {number}: {cause}", number=number, cause=cause) from None
