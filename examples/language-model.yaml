# Requests that fit no intent go to a local language model with an OpenAI-style interface.
# The address is Ollama's; llama.cpp's server has the same path on port 8080.
version: 1
fallback:
  http:
    url: http://127.0.0.1:11434/v1/chat/completions
    json:
      model: llama3.2
      messages:
        - {role: system, content: "You are a voice assistant. Answer in one or two plain sentences."}
        - {role: user, content: "{text}"}
  timeout_s: 30
  say: "{response.choices.0.message.content}"
