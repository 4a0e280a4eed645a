"""The trained model, which proposes an intent for a request that no frame covers.

- It gets only what no sentence fits and what is not much like a sentence of your own, and it serves only skills that
  are on.
- It does nothing on a negation, a condition, a quotation or the name of one of your devices. It plays no music
  "tomorrow".
- It acts at a confidence of 0.5, or of `matching.threshold` if that is higher. To cancel or remove something it needs
  0.8, and otherwise it asks first.
- It never gives an intent that has your own sentences or action, since those may need slots that it does not fill.
- It is off with `matching.vectors`, and `wakeful serve` does not pass its intents to a client.
"""
