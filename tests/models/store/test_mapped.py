"""Weights that are mapped from a copy of their graph."""

import re
from pathlib import Path

import numpy as np
import pytest

from wakeful.models.store import processor
from wakeful.models.store.cache import write_checksums
from wakeful.models.store.graph import Graph
from wakeful.models.store.mapped import MappedModel
from wakeful.models.store.pages import release_pages
from wakeful.models.store.session import open_session

TABLE = np.arange(1 << 20, dtype=np.float32)


@pytest.fixture
def stored(tmp_path):
    graph = Graph()
    graph.output("sum", graph.op("Add", graph.input("number", [1]), TABLE))
    (tmp_path / "graph.onnx").write_bytes(graph.serialize())
    write_checksums(tmp_path)
    return MappedModel(tmp_path)


def adds_rightly(session):
    return np.array_equal(session.run(None, {"number": np.ones(1, np.float32)})[0], TABLE + 1)


def resident_kb(folder):
    found = re.findall(
        rf"{re.escape(str(folder))}/mapped-graph/.*\n(?:.*\n)*?Rss: +(\d+)", Path("/proc/self/smaps").read_text()
    )
    return sum(map(int, found))


def test_their_pages_are_given_back_and_come_again(stored):
    session = stored.session("graph.onnx")
    assert adds_rightly(session) and resident_kb(stored.folder) >= TABLE.nbytes // 1024
    release_pages()
    assert resident_kb(stored.folder) == 0 and adds_rightly(session)


def test_a_damaged_copy_is_made_again(stored):
    stored.session("graph.onnx")
    tensors = stored.folder / "mapped-graph/graph.onnx.data"
    tensors.write_bytes(bytes(tensors.stat().st_size))
    assert adds_rightly(stored.session("graph.onnx")) and any(tensors.read_bytes())
    assert stored.is_intact()


def test_the_original_serves_where_no_copy_can_be_written(stored):
    (stored.folder / "mapped-graph").write_text("in the way")
    assert adds_rightly(stored.session("graph.onnx"))
    assert sorted(path.name for path in stored.folder.iterdir()) == ["checksums.json", "graph.onnx", "mapped-graph"]


def test_a_copy_from_another_processor_is_not_used(stored, monkeypatch):
    stored.session("graph.onnx")
    monkeypatch.setattr(processor, "features", lambda: frozenset({"another"}))
    session = stored.session("graph.onnx")
    assert adds_rightly(session) and resident_kb(stored.folder) == 0


@pytest.mark.parametrize("is_frugal", [False, True])
def test_int8_products_are_the_same_to_the_bit_and_a_frugal_model_keeps_no_weights(tmp_path, is_frugal):
    graph, random = Graph(), np.random.default_rng(0)
    graph.output("product", graph.linear(graph.input("rows", [3, 512]), random.normal(size=(2048, 512))))
    (tmp_path / "graph.onnx").write_bytes(graph.serialize())
    write_checksums(tmp_path)
    rows = {"rows": random.normal(size=(3, 512)).astype(np.float32)}
    session = MappedModel(tmp_path, is_frugal).session("graph.onnx")
    assert np.array_equal(session.run(None, rows), open_session(tmp_path / "graph.onnx").run(None, rows))
    assert (resident_kb(tmp_path) == 0) == is_frugal
