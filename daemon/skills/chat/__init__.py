"""A conversation with a language model on a server that has the OpenAI chat API.

Each sentence is spoken as soon as it is written, and is a `reply` event of its own. Markdown, emoji and reasoning are
left out. A few models write only the closing tag of their reasoning. That is spoken once, and from then on their
answers are held back until that tag.

Ollama gives up loading a model when its client hangs up. So one request to which the server has sent nothing at all
stays open until its answer begins, for up to ten minutes, and that answer is not spoken. `wakeful doctor` waits as
long.

The history has at most 4,000 characters. If the server says that it does not fit, the request is sent once more without
it. An answer is cut off after 2,000 characters.
"""

CONFIG_KEY = "chat"
