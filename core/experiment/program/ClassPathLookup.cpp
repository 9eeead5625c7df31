#include "experiment/program/ClassPathLookup.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "classfile/ClassFile.h"
#include "config/Profile.h"

namespace jvmlab::experiment {
namespace {

/// A URL names its entry by number, so that a run shows nothing of the host's folders. The empty path gives the
/// root of each entry, and a package of the program has a folder.
std::vector<runtime::Resource> resourcesIn(const Program& program, std::string_view path, int release) {
    std::vector<runtime::Resource> found;
    const auto own =
        path.ends_with(".class") ? program.classes.find(path.substr(0, path.rfind('.'))) : program.classes.end();
    if (own != program.classes.end()) found.push_back({fmt::format("file:/classpath/{}", path), own->second});
    const std::string folder = path.empty() || path.ends_with('/') ? std::string(path) : fmt::format("{}/", path);
    const auto within = program.classes.lower_bound(folder);
    if (within != program.classes.end() && within->first.starts_with(folder))
        found.push_back({fmt::format("file:/classpath/{}", path), ""});
    for (std::size_t number = 1; number <= program.classPath.size(); ++number) {
        const ClassPathEntry& entry = program.classPath[number - 1];
        std::optional<std::string> bytes = path.empty() ? std::string() : entry.find(path, release);
        if (!bytes) continue;
        std::string url =
            entry.jar ? fmt::format("jar:file:/classpath{}/{}!/{}", number, entry.path.filename().string(), path)
                      : fmt::format("file:/classpath{}/{}", number, path);
        found.push_back({std::move(url), std::move(*bytes)});
    }
    return found;
}

/// A replay must get what the first run got from a folder, even if the user has compiled again since.
template <typename Answer>
void rememberAnswers(std::function<Answer(std::string_view)>& find) {
    const auto answers = std::make_shared<std::map<std::string, Answer, std::less<>>>();
    find = [find, answers](std::string_view name) {
        const auto known = answers->find(name);
        return (known != answers->end() ? known : answers->emplace(name, find(name)).first)->second;
    };
}

/// Such as "target/classes/" or "out/production/demo/".
bool isOutputFolder(const std::string& folder) {
    const std::string path = '/' + folder;
    return folder.empty() || path.ends_with("/bin/") || path.ends_with("/out/") || path.ends_with("/classpath/") ||
           path.find("/classes/") != std::string::npos || path.find("/out/production/") != std::string::npos;
}

bool isOfOtherSource(const Program& program, const std::string& name, const std::string& bytes) try {
    return name.substr(0, name.rfind('/') + 1).append(classfile::parse(bytes)->sourceFile) !=
           program.sources.front().path;
} catch (const classfile::ClassError&) {
    return false;
}

}  // namespace

const std::string* compiledClassAt(const Program& program, std::string_view path) {
    if (program.sources.empty() || !path.ends_with(".class") || path.starts_with("/tmp/")) return nullptr;
    const std::string whole(path.substr(0, path.rfind('.')));
    const std::size_t fileAt = whole.rfind('/') + 1;
    for (std::size_t at = 0;; at = whole.find('/', at) + 1) {
        const auto found = program.classes.find(whole.substr(at));
        if (found != program.classes.end() &&
            (isOutputFolder(whole.substr(0, at)) || isOfOtherSource(program, found->first, found->second))) {
            return &found->second;
        }
        if (at == fileAt) break;
    }
    // A class file that is copied for a loader often leaves its package's folders behind.
    const std::string ending = '/' + whole.substr(fileAt);
    const std::string* only = nullptr;
    for (const auto& [name, bytes] : program.classes) {
        if (!name.ends_with(ending) || (fileAt > 0 && !isOfOtherSource(program, name, bytes))) continue;
        if (only != nullptr) return nullptr;
        only = &bytes;
    }
    return only;
}

void connectClassPath(runtime::BootOptions& options, const std::shared_ptr<const Program>& program, int jdk) {
    const int release = !program->classPath.empty() && config::Profile(jdk).has("runtime.multiReleaseJars") ? jdk : 0;
    options.findClass = [program, release](std::string_view name) { return program->findClass(name, release); };
    options.findResources = [program, release](std::string_view path) { return resourcesIn(*program, path, release); };
    // The program's folder stands for the one that its own classes would lie in.
    options.searchesWorkingDirectory = !program->classes.empty();
    if (std::ranges::all_of(program->classPath, [](const ClassPathEntry& entry) { return entry.jar != nullptr; }))
        return;
    rememberAnswers(options.findClass);
    rememberAnswers(options.findResources);
}

}  // namespace jvmlab::experiment
