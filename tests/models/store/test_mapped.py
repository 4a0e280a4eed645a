"""Weights that are mapped from a copy of their graph."""

import re
from pathlib import Path

import numpy as np
import pytest

from wakeful.models.store import mapped
from wakeful.models.store.cache import StoredModel, write_checksums
from wakeful.models.store.graph import Graph
from wakeful.models.store.pages import release_pages

TABLE = np.arange(1 << 20, dtype=np.float32)


@pytest.fixture
def stored(tmp_path):
    graph = Graph()
    graph.output("sum", graph.op("Add", graph.input("number", [1]), TABLE))
    (tmp_path / "graph.onnx").write_bytes(graph.serialize())
    write_checksums(tmp_path)
    return StoredModel(tmp_path)


def adds_rightly(session):
    return np.array_equal(session.run(None, {"number": np.ones(1, np.float32)})[0], TABLE + 1)


def resident_kb(folder):
    found = re.findall(
        rf"{re.escape(str(folder))}/mapped/.*\n(?:.*\n)*?Rss: +(\d+)", Path("/proc/self/smaps").read_text()
    )
    return sum(map(int, found))


def test_their_pages_are_given_back_and_come_again(stored):
    session = mapped.mapped_session(stored, "graph.onnx")
    assert adds_rightly(session) and resident_kb(stored.folder) >= TABLE.nbytes // 1024
    release_pages()
    assert resident_kb(stored.folder) == 0 and adds_rightly(session)


def test_a_damaged_copy_is_made_again(stored):
    mapped.mapped_session(stored, "graph.onnx")
    tensors = stored.folder / "mapped/graph.onnx.data"
    tensors.write_bytes(bytes(tensors.stat().st_size))
    assert adds_rightly(mapped.mapped_session(stored, "graph.onnx")) and any(tensors.read_bytes())
    assert stored.is_intact()


def test_the_original_serves_where_no_copy_can_be_written(stored):
    (stored.folder / "mapped").write_text("in the way")
    assert adds_rightly(mapped.mapped_session(stored, "graph.onnx"))
    assert sorted(path.name for path in stored.folder.iterdir()) == ["checksums.json", "graph.onnx", "mapped"]
