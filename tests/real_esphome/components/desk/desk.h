// Reads "say FILE", "wake", "stream", "playing" and "idle". Writes "play URL", "halt" and "microphone 0" or 1.
#pragma once
#include <poll.h>
#include <unistd.h>
#include <cstdio>
#include <fstream>
#include "esphome/components/media_player/media_player.h"
#include "esphome/components/voice_assistant/voice_assistant.h"

namespace esphome::desk {
class Desk : public media_player::MediaPlayer, public Component {
 public:
  media_player::MediaPlayerTraits get_traits() override {
    media_player::MediaPlayerTraits traits;
    // What a Voice PE asks for.
    traits.get_supported_formats().push_back({"flac", 48000, 1, media_player::MediaPlayerFormatPurpose::PURPOSE_ANNOUNCEMENT, 2});
    return traits;
  }

  void loop() override {
    pollfd input{0, POLLIN};
    for (char letter; poll(&input, 1, 0) > 0 && read(0, &letter, 1) == 1;) {
      if (letter != '\n') { line_ += letter; continue; }
      obey_(line_);
      line_.clear();
    }
    auto &microphone = microphone::the_microphone;
    if (microphone.is_on != was_on_) tell_(std::string("microphone ") + ((was_on_ = microphone.is_on) ? "1" : "0"));
    for (due_ms_ = due_ms_ ? due_ms_ : millis(); due_ms_ <= millis(); due_ms_ += 32) {
      std::vector<uint8_t> block(1024);
      if (!microphone.is_on) continue;
      speech_.read((char *) block.data(), block.size());
      microphone.on_data(block);
    }
  }

 protected:
  void tell_(const std::string &line) { dprintf(1, "%s\n", line.c_str()); }

  void obey_(const std::string &line) {
    auto *assistant = voice_assistant::global_voice_assistant;
    if (line.starts_with("say ")) {
      speech_ = std::ifstream(line.substr(4), std::ios::binary);
    } else if (line == "wake" || line == "stream") {
      assistant->set_use_wake_word(line == "stream");
      assistant->set_wake_word(line == "wake" ? "Okay Nabu" : "");
      assistant->request_start(line == "stream", true);
    } else {
      state = line == "playing" ? media_player::MEDIA_PLAYER_STATE_ANNOUNCING : media_player::MEDIA_PLAYER_STATE_IDLE;
      publish_state();
    }
  }

  void control(const media_player::MediaPlayerCall &call) override {
    if (call.get_media_url().has_value()) tell_("play " + *call.get_media_url());
    else if (call.get_command() == media_player::MEDIA_PLAYER_COMMAND_STOP) tell_("halt");
  }

  std::string line_;
  std::ifstream speech_;
  uint32_t due_ms_ = 0;
  bool was_on_ = false;
};
}  // namespace esphome::desk
