#pragma once
#include <cstdint>
#include <functional>
#include <vector>

namespace esphome::microphone {
struct MicrophoneSource {
  bool is_on = false;
  std::function<void(const std::vector<uint8_t> &)> on_data;
  template<typename F> void add_data_callback(F callback) { on_data = callback; }
  void start() { is_on = true; }
  void stop() { is_on = false; }
  bool is_running() { return is_on; }
  bool is_stopped() { return !is_on; }
};
inline MicrophoneSource the_microphone;
}  // namespace esphome::microphone
