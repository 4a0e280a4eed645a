from toy_voice import write_toy_voice
from wyoming.tts import Synthesize, SynthesizeVoice
from wyoming_client import ask, serving

from wakeful.config import Config
from wakeful.daemon.transports.wyoming.services import Services


def test_a_client_chooses_the_speaker(registry, tmp_path):
    config = Config(audio={"voice": write_toy_voice(tmp_path / "toy.onnx")})
    with serving(Services(registry.reloaded(config), offers_intents=False)) as server:
        ada, cy, unknown = (
            ask(server, [Synthesize("Hi.", SynthesizeVoice("toy", speaker=speaker))], "audio-stop")
            for speaker in ("ada", "cy", "dee")
        )
    assert ada[1].payload != cy[1].payload
    assert "no speaker 'dee'" in unknown[-1].data["text"]
