"""The second stage of understanding: every span that can be a number, a time or the like, with its value.

The files in a language's `entities` folder give the rules, and `entities.yaml` and `times.yaml` beside the folders hold
those that all languages share.

A rule such as `"[a] half [a|an] {time_unit:unit}": {amount: 1/2}` stands under a name, here `amount_of_time`, in the
file's `rules`.

A rule is a template, in which `{kind:slot}` stands for another entity and `<name>` for one of the file's `macros`. If
the name above it is that of a builder, a function in `models/entities/`, the builder gets the slots and the constants
and makes the value. Any other name is itself the kind, and the constant is the value. Every word of a rule must count
in its value. These are the main kinds:

- `number`, `ordinal`, `percent`: "two and three quarters", "third", "20%"
- `duration`, `more_time`, `less_time`: "an hour and a quarter", "five more minutes"
- `when`: "at seven Monday to Friday", "two days after Christmas", "in ten minutes"
- `bare_when`: "seven" or "730", which is a time only where one is expected
- `time_piece`: "before" or "next", with which free text beside a time may not end
- `sum`, `quantity`, `unit`: "a third of 250", "5 foot 2", "ounces"
- `place`, `language`: "Buenos Aires", "French"
"""
