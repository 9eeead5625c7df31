#include "experiment/Transcript.h"

#include <algorithm>

namespace jvmlab::experiment {
namespace {

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

}  // namespace

void Transcript::write(Stream stream, std::string_view text, telemetry::Moment moment) {
    bytes_ += text.size();
    while (!text.empty()) {
        if (!lineOpen_ || lines_.back().stream != stream) lines_.push({{}, stream, moment});
        std::string& line = lines_.last().text;
        const std::size_t room = lineBytesLimit - std::min(lineBytesLimit, line.size());
        std::size_t length = std::min(text.substr(0, room).find('\n'), std::min(room, text.size()));
        for (int extra = 0; extra < 3 && length == room + extra && length < text.size(); ++extra) {
            if (continuesCharacter(text[length])) ++length;
        }
        line += text.substr(0, length);
        text.remove_prefix(length);
        lineOpen_ = text.empty();
        if (text.starts_with('\n')) text.remove_prefix(1);
    }
    lines_.keepLast(lineLimit);
}

std::string Transcript::text() const {
    std::string all;
    for (const Line& line : lines_) all += line.text + '\n';
    if (lineOpen_) all.pop_back();
    return all;
}

}  // namespace jvmlab::experiment
