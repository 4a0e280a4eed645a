from wakeful import Assistant, Reply, Trouble
from wakeful.config import Config
from wakeful.models.store import fetcher


def test_a_damaged_translator_gives_one_trouble_and_the_dialogue_goes_on(registry, tmp_path, monkeypatch):
    config = Config()
    stream = Assistant(config, registry.reloaded(config)).stream()
    monkeypatch.setattr(fetcher, "location", lambda _: tmp_path)  # an empty folder, in the model's place
    events = [event for _ in range(2) for event in stream.read("how do you say good night in French")]
    assert ["--repair" in event.message for event in events if isinstance(event, Trouble)] == [True]
    assert sum(isinstance(event, Reply) for event in events) == 2
