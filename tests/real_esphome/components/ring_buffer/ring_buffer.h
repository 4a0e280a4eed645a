#pragma once
#include <cstdint>
#include <memory>
#include <vector>

namespace esphome::ring_buffer {
struct RingBuffer {
  std::vector<uint8_t> bytes;
  static std::shared_ptr<RingBuffer> create(size_t) { return std::make_shared<RingBuffer>(); }
  void write(void *data, size_t size) { bytes.insert(bytes.end(), (uint8_t *) data, (uint8_t *) data + size); }
};
}  // namespace esphome::ring_buffer
