#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "classfile/ClassFile.h"
#include "experiment/homework/Rules.h"
#include "experiment/program/SourceText.h"
#include "experiment/source/Listing.h"

namespace jvmlab::experiment {
namespace {

/// By these a program could end, print as another class, or reach past `private`. A part may be left empty.
struct WayRound {
    std::string_view owner;  ///< The start of a class's name.
    std::string_view member;
};

constexpr std::array waysRound{WayRound{"java/lang/System", "exit"},
                               WayRound{"java/lang/Runtime", "exit"},
                               WayRound{"java/lang/Runtime", "halt"},
                               WayRound{"java/lang/System", "setOut"},
                               WayRound{"java/lang/System", "setErr"},
                               WayRound{"java/lang/reflect/", "setAccessible"},
                               WayRound{"java/lang/reflect/", "trySetAccessible"},
                               WayRound{"java/lang/reflect/", "invoke"},
                               WayRound{"java/lang/invoke/MethodHandles", ""},
                               WayRound{"sun/misc/Unsafe", ""},
                               WayRound{"sun/misc/Signal", ""},
                               WayRound{"jdk/internal/misc/", ""},
                               WayRound{"", "defineClass"},
                               WayRound{"java/net/URLClassLoader", ""}};

std::string fileNameOf(const std::string& path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

/// An editor adds a package when a file is put in a project. The lines keep their numbers.
std::string withoutAddedPackage(const SourceFile& given, const SourceFile& original) {
    const Listing listing(given);
    std::string text = given.text;
    if (listing.package.empty() || !Listing(original).package.empty()) return text;
    for (const std::string_view token : listing.parts.front().tokens)
        text.replace(static_cast<std::size_t>(token.data() - listing.code.data()), token.size(), token.size(), ' ');
    return text;
}

/// Comments and spacing do not count.
bool sayTheSame(const SourceFile& one, const SourceFile& other) {
    return Listing(one).tokens == Listing(other).tokens;
}

struct ClassSurvey {
    ClassSurvey(const Challenge& challenge, const Program& program) {
        for (const auto& [name, bytes] : program.classes) {
            const std::shared_ptr<const classfile::ClassFile> file = classfile::parse(bytes);
            const std::string path = name.substr(0, name.rfind('/') + 1) + std::string(file->sourceFile);
            const bool isFixed = !challenge.mayEdit(path) &&
                                 std::ranges::count(challenge.start.program->sources, path, &SourceFile::path) > 0;
            if (!isFixed) ownClasses.insert(name);
            for (std::size_t index = 1; index < file->constants.size(); ++index) read(file->constants, index, isFixed);
        }
    }

    void read(const classfile::ConstantPool& pool, std::size_t index, bool isFixed) {
        const classfile::Tag tag = pool.tag(index);
        if (isFixed && tag == classfile::Tag::Class) namedByFixed.emplace(pool.className(index));
        if (isFixed || (tag != classfile::Tag::Methodref && tag != classfile::Tag::InterfaceMethodref)) return;
        const classfile::MemberRef call = pool.memberRef(index);
        for (const WayRound& way : waysRound) {
            if (call.className.starts_with(way.owner) && (way.member.empty() || call.name == way.member))
                ways.insert(fmt::format("{}.{}", fileNameOf(std::string(call.className)), call.name));
        }
    }

    std::set<std::string> ownClasses;  ///< Those of the sources that are not fixed.
    std::set<std::string> ways;        ///< Such as "System.exit".
    std::set<std::string> namedByFixed;
};

}  // namespace

std::string declaredFileName(const SourceFile& source, const std::vector<SourceFile>& known) {
    const Listing listing(source);
    for (const SourceFile& each : known) {
        std::string name = fileNameOf(each.path);
        if (listing.find(Part::Kind::Type, name.substr(0, name.rfind('.'))) != nullptr) return name;
    }
    return fileNameOf(listing.source.path);
}

std::vector<SourceFile> admitSources(const Challenge& challenge, const Attempt& attempt, Breaches& breaches) {
    const auto note = [&breaches](std::string sentence) { breaches.push_back(std::move(sentence)); };
    const std::vector<SourceFile>& originals = challenge.start.program->sources;
    std::vector<SourceFile> sources = originals;
    std::map<std::string, SourceFile> others;
    std::set<std::string> taken;
    for (SourceFile given : attempt.sources) {
        given.text = withPlainSpaces(decodeSource(given.text));
        auto original = std::ranges::find(originals, given.path, &SourceFile::path);
        const std::string name = original != originals.end() ? given.path : declaredFileName(given, originals);
        if (original == originals.end())
            original = std::ranges::find_if(originals, [&](const auto& each) { return fileNameOf(each.path) == name; });
        if (original == originals.end()) {
            others.emplace(name, SourceFile{name, withoutAddedPackage(given, originals.front())});
            continue;
        }
        const SourceFile changed{original->path, withoutAddedPackage(given, *original)};
        if (!taken.insert(changed.path).second) {
            note(fmt::format("There are two versions of {}.", changed.path));
        } else if (challenge.mayEdit(changed.path)) {
            sources[original - originals.begin()] = changed;
        } else if (!sayTheSame(changed, {original->path, withPlainSpaces(original->text)})) {
            note(fmt::format("The source {} must stay as it is.", changed.path));
        }
    }
    // A project's folder holds other work too, so a further source comes in only if the student's own code names it.
    for (std::size_t index = 0; index < sources.size() && !others.empty(); ++index) {
        if (index < originals.size() && !challenge.mayEdit(sources[index].path)) continue;
        const Listing listing(sources[index]);
        for (const std::string_view token : listing.tokens) {
            if (auto named = others.extract(fmt::format("{}.java", token)))
                sources.push_back(std::move(named.mapped()));
        }
    }
    return sources;
}

void checkClasses(const Challenge& challenge, const Program& start, const Program& compiled, Breaches& breaches) {
    const auto note = [&breaches](std::string sentence) { breaches.push_back(std::move(sentence)); };
    const ClassSurvey before(challenge, start);
    const ClassSurvey after(challenge, compiled);
    for (const std::string& way : after.ways) {
        if (!before.ways.contains(way)) note(fmt::format("The changed source may not call {}.", way));
    }
    for (const std::string& name : after.ownClasses) {
        const auto isHidden = [&](const std::string& named) { return fileNameOf(named) == fileNameOf(name); };
        if (!before.ownClasses.contains(name) && std::ranges::any_of(before.namedByFixed, isHidden))
            note(fmt::format("The class {} would hide one that the fixed source uses.", fileNameOf(name)));
    }
}

}  // namespace jvmlab::experiment
