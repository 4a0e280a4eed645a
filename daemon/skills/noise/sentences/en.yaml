# These sentences are model-written.
version: 1
language: en
intents:
  PlayNoise:
    data:
      - metadata: {reword: false}
        sentences: ["play [some] (white noise|pink noise|brown noise|rain [sounds]|ocean waves) [for {length}]"]
  StopNoise:
    data:
      - metadata: {reword: false}
        sentences: ["stop the white noise"]
lists:
  length: {type: duration}
