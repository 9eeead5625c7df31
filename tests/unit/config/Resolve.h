#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <iterator>
#include <sstream>

#include "config/VmConfig.h"

namespace jvmlab::config {

using Words = std::vector<std::string>;

inline Words wordsOf(const std::string& line) {
    std::istringstream stream(line);
    return {std::istream_iterator<std::string>(stream), {}};
}

inline VmConfig resolve(int jdk, const std::string& line) {
    return VmConfig::resolve(jdk, wordsOf(line));
}

inline LaunchError refusalOf(int jdk, const std::string& line) {
    try {
        resolve(jdk, line);
    } catch (const LaunchError& error) {
        return error;
    }
    ADD_FAILURE() << "JDK " << jdk << " accepted " << line;
    return {"", "", ""};
}

}  // namespace jvmlab::config
