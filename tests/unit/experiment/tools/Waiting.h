// The programs in data/, run until they wait for input.
#pragma once

#include <filesystem>
#include <memory>

#include "experiment/tools/Tools.h"

namespace jvmlab::experiment {

inline std::filesystem::path toolsData() {
    return std::filesystem::path(__FILE__).parent_path() / "data";
}

inline Experiment runUntilItWaits(const std::string& mainClass, Setup setup = {}, Options options = {}) {
    setup.program = std::make_shared<const Program>(programFromClassPath(toolsData().string(), mainClass));
    Experiment experiment(std::move(setup), std::move(options));
    experiment.runToEnd();
    return experiment;
}

}  // namespace jvmlab::experiment
