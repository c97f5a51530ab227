"""Parsing an export."""

import asyncio
import json
import tracemalloc

import pytest

from game import RecordError
from game.record import parse
from tests.page.keeping import export_of, result
from ui.features.record import archive
from ui.features.record.export_json import parse_export

LONG = export_of(result(n, names=('}, {"\\', "")) for n in range(250)).decode()


@pytest.mark.parametrize(
    "text",
    [LONG, json.dumps(json.loads(LONG), indent=2, sort_keys=True), LONG.replace("]}]", "]},]")],
    ids=range(3),
)
def test_the_entries_of_its_lists_are_left_to_be_parsed_one_by_one(text):
    found = parse_export(text)
    assert found | {"results": [*map(parse, found["results"])]} == json.loads(LONG)


@pytest.mark.parametrize("number", ["5", "f0"])
def test_a_fault_is_placed_in_the_whole_file(number):
    text = LONG.replace(f'"id": "{number}"', f'"id": x{number}')
    with pytest.raises(RecordError) as whole:
        parse(text)
    with pytest.raises(RecordError, match=str(whole.value)):
        parse_export(text)


@pytest.mark.parametrize("name", ["results", "matches"])
@pytest.mark.parametrize("entry", ["{}", "[]", "0"])
def test_a_list_of_nonsense_is_refused_at_its_first_entry_and_never_built(name, entry):
    text = f'{{"format":2,"{name}":[{f"{entry}," * 500_000} never reached'
    tracemalloc.start()
    with pytest.raises(RecordError, match=f'In "{name}", number 1: It is not in a form'):
        parse_export(text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5 * len(text)


@pytest.mark.parametrize("place", ['"other":[…]', '"results":[{"format":2,"seats":[…]}]'])
def test_millions_of_things_are_never_built_wherever_they_stand(place):
    data = f'{{"format":2,{place}}}'.replace("…", "{}," * 2_000_000 + "{}").encode()
    tracemalloc.start()
    with pytest.raises(RecordError, match="not an export"):
        asyncio.run(archive.read(data, print))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5 * len(data)
