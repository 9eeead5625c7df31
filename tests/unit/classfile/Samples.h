// The class files in data/, which data/record compiles, and classes of one method that tests write for themselves.
#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <iterator>
#include <string>

#include "classfile/ClassWriter.h"
#include "classfile/Verifier.h"

namespace jvmlab::classfile {

inline std::string sampleFile(const std::string& name) {
    std::ifstream in(std::filesystem::path(__FILE__).parent_path() / "data" / name, std::ios::binary);
    return {std::istreambuf_iterator<char>(in), {}};
}

struct TestMethod {
    std::string descriptor = "()V";
    std::string name = "run";
    std::uint16_t majorVersion = version::Java8;

    /// Of a class "Test" with this method, which has room for 4 operands and 4 locals.
    std::string bytes(const std::function<void(CodeWriter&)>& write) const {
        ClassWriter out("Test", access::Public, majorVersion);
        CodeWriter code(out, 4, 4);
        write(code);
        out.addMethod(name == "<init>" ? access::Public : access::Static, name, descriptor, code);
        return out.bytes();
    }

    VerifiedCode verified(const std::function<void(CodeWriter&)>& write) const {
        const auto file = parse(bytes(write));
        return verify(*file, file->methods.front());
    }
};

/// The Java error's class and the first line of its message, or nothing if `action` throws none.
inline std::string faultOf(const std::function<void()>& action) {
    try {
        action();
        return {};
    } catch (const ClassError& error) {
        const std::string text = std::string(error.javaClass()) + ": " + error.what();
        const std::string line = text.substr(0, text.find('\n'));
        return line.substr(std::string_view("java/lang/").size());
    }
}

}  // namespace jvmlab::classfile
