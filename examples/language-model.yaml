# What no skill understands goes to a local language model. See docs/guides/chat-and-pictures.md.
# The address is Ollama's. llama.cpp's server has the same path on port 8080.
version: 1
chat:
  url: http://127.0.0.1:11434/v1
  model: llama3.2
