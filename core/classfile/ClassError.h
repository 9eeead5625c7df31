#pragma once

#include <string>
#include <string_view>

#include "base/Error.h"

namespace jvmlab::classfile {

/// A fault in a class file, which the runtime throws into the program as a LinkageError with the message `what()`.
class ClassError : public Error {
public:
    enum class Kind { Format, UnsupportedVersion, Verify, Bootstrap, NotAClass };

    ClassError(Kind kind, const std::string& message) : Error(message), kind_(kind) {}

    Kind kind() const { return kind_; }

    /// The internal name of the Java error.
    std::string_view javaClass() const {
        switch (kind_) {
            case Kind::Format: return "java/lang/ClassFormatError";
            case Kind::UnsupportedVersion: return "java/lang/UnsupportedClassVersionError";
            case Kind::Verify: return "java/lang/VerifyError";
            case Kind::Bootstrap: return "java/lang/BootstrapMethodError";
            case Kind::NotAClass: break;
        }
        return "java/lang/NoClassDefFoundError";
    }

private:
    Kind kind_;
};

}  // namespace jvmlab::classfile
