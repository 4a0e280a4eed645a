"""A conversation with a language model on a server that has the OpenAI chat API."""

CONFIG_KEY = "chat"
