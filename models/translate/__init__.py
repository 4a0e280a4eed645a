"""Text translation.

A reply is an English string that keeps its pattern and its values apart (`daemon/wording.py`). Only the pattern is
looked up, translated or stored, and the values go in last. Whisper, T5, Marian and SmolVLM share one decoder interface
and one beam search. The fast int8 product uses one scale for all activations. To keep it close to float, T5's output
weights are centred, and each input's size is moved from its weights into its norm's gain.

Text goes sentence by sentence, and keeps its paragraphs and line breaks. A sentence of over 100 tokens is cut at a
comma or between words. A word that the model cannot spell, such as "Søren", is copied through. If the model would drop
it, the sentence is left as it is, with a warning.

The search drops what falls 5 nats behind the best, except with `--best`, and stops when no live hypothesis could win
even with two more tokens for free. With neither shortcut and no limit on its width, it is exact.

A Marian folder needs `config.json`, `source.spm`, `target.spm` and `vocab.json`, and a T5 folder `config.json` and
`tokenizer.json`. The weights are `model.safetensors` or `pytorch_model.bin`, which is read without torch and may hold
nothing but tensors. A model leaves memory after five idle minutes.
"""
