#pragma once
#include <algorithm>
#include "esphome/components/ring_buffer/ring_buffer.h"

namespace esphome::audio {
struct RingBufferAudioSource {
  std::shared_ptr<ring_buffer::RingBuffer> ring;
  size_t most;
  static std::unique_ptr<RingBufferAudioSource> create(std::shared_ptr<ring_buffer::RingBuffer> ring, size_t most, int) {
    return std::make_unique<RingBufferAudioSource>(RingBufferAudioSource{ring, most});
  }
  void fill(int, bool) {}
  const uint8_t *data() { return ring->bytes.data(); }
  size_t available() { return std::min(ring->bytes.size(), most); }
  void consume(size_t size) { ring->bytes.erase(ring->bytes.begin(), ring->bytes.begin() + size); }
  void clear_buffered_data() { ring->bytes.clear(); }
};
}  // namespace esphome::audio
