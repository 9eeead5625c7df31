#include "classfile/parser/Parser.h"

#include <algorithm>

namespace jvmlab::classfile {

std::shared_ptr<const ClassFile> parse(std::string bytes, std::string_view expectedName) {
    auto file = std::make_shared<ClassFile>();
    file->bytes = std::move(bytes);
    Parser(*file, expectedName).parse();
    return file;
}

void Parser::parse() {
    readVersion();
    readConstants();
    readClassFlags();
    readHierarchy();
    readFields();
    readMethods();
    file_.attributes = readAttributes("Attribute name has bad constant pool index {}",
                                      [this](std::string_view name) { return readClassAttribute(name); });
    checkBootstrapIndices();
    if (in_.remaining() > 0) failWith(fmt::format("Extra bytes at the end of class file {}", className_));
}

void Parser::failWith(const std::string& message) {
    throw ClassError(ClassError::Kind::Format, message);
}

void Parser::readVersion() {
    constexpr std::uint32_t classMagic = 0xcafebabe;
    constexpr std::uint16_t previewMinor = 0xffff;
    const std::uint32_t magic = in_.u4();
    const std::uint16_t minor = file_.minorVersion = in_.u2();
    const std::uint16_t major = file_.majorVersion = in_.u2();
    if (magic != classMagic) fail("Incompatible magic value {}", magic);

    const auto refuse = [&](std::string_view format) {
        throw ClassError(ClassError::Kind::UnsupportedVersion,
                         fmt::format(fmt::runtime(format), className_, major, minor, int{version::Java25}));
    };
    if (major > version::Java25) {
        refuse(
            "{} has been compiled by a more recent version of the Java Runtime (class file version {}.{}), this "
            "version of the Java Runtime only recognizes class file versions up to {}.0");
    }
    if (major < version::Java1) refuse("{} (class file version {}.{}) was compiled with an invalid major version");
    if (major >= version::Java12 && minor != 0 && minor != previewMinor) {
        refuse("{} (class file version {}.{}) was compiled with an invalid non-zero minor version");
    }
}

void Parser::readClassFlags() {
    std::uint16_t flags = in_.u2();
    if (isAtLeast(version::Java9) && (flags & access::Module) != 0) {
        throw ClassError(ClassError::Kind::NotAClass,
                         fmt::format("{} is not a class because access_flag ACC_MODULE is set", className_));
    }
    for (std::size_t index = 1; index < file_.constants.size(); ++index) {
        if (const Tag tag = file_.constants.tag(index); tag >= Tag::Module)
            fail("Unknown constant tag {}", static_cast<int>(tag));
    }
    // Old compilers left the abstract bit off interfaces.
    if ((flags & access::Interface) != 0 && !isAtLeast(version::Java6)) flags |= access::Abstract;
    checkClassFlags(flags);
    file_.accessFlags = flags;
}

void Parser::checkClassFlags(std::uint16_t flags) const {
    const auto has = [flags](std::uint16_t bits) { return (flags & bits) != 0; };
    bool isLegal = !(has(access::Abstract) && has(access::Final));
    if (has(access::Interface)) {
        isLegal = isLegal && has(access::Abstract) && !(isAtLeast(version::Java5) && has(access::Super | access::Enum));
    } else if (isAtLeast(version::Java5)) {
        isLegal = isLegal && !has(access::Annotation);
    }
    if (!isLegal) failWith(fmt::format("Illegal class modifiers in class {}: 0x{:X}", className_, flags));
}

void Parser::readHierarchy() {
    const ConstantPool& constants = file_.constants;
    file_.thisClass = readIndex(Tag::Class, "Invalid this class index {} in constant pool");
    file_.name = constants.className(file_.thisClass);
    if (file_.name[0] == '[') fail("Bad class name");
    className_ = file_.name;

    file_.superClass = readIndex(Tag::Class, "Invalid superclass index {}", file_.name == "java/lang/Object");
    if (file_.superClass != 0) file_.superName = constants.className(file_.superClass);
    if (file_.superName.starts_with('[')) fail("Bad superclass name");
    if (file_.is(access::Interface) && file_.superName != "java/lang/Object") {
        fail("Interfaces must have java.lang.Object as superclass");
    }

    file_.interfaces = readClassList("Interface name has bad constant pool index {}");
    if (std::ranges::any_of(file_.interfaces, [](std::string_view name) { return name[0] == '['; })) {
        fail("Bad interface name");
    }
    std::vector<std::string_view> sorted = file_.interfaces;
    std::ranges::sort(sorted);
    if (const auto twice = std::ranges::adjacent_find(sorted); twice != sorted.end()) {
        fail("Duplicate interface name \"{}\"", *twice);
    }
}

}  // namespace jvmlab::classfile
