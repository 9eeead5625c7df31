#include "experiment/source/Neighbours.h"

#include <algorithm>
#include <set>

#include "base/Error.h"
#include "base/JavaTokens.h"
#include "classfile/ClassFile.h"
#include "experiment/program/SourceText.h"
#include "experiment/source/ClassIndex.h"
#include "host/HostFiles.h"
#include "host/HostPaths.h"

namespace jvmlab::experiment {
namespace {

namespace fs = std::filesystem;

/// Bounds the search of a folder for a class in a file of another name.
constexpr std::size_t searchedBytesLimit = sourceBytesLimit;

bool isDottedName(std::string_view text) {
    constexpr std::size_t longestName = 1000;
    return !text.empty() && text.size() <= longestName && text.front() != '.' && text.back() != '.' &&
           std::ranges::all_of(text, [](char each) { return each == '.' || isIdentifierByte(each); });
}

bool declaresClass(const Listing& listing, std::string_view dotted) {
    return listing.package == qualifierOf(dotted) && !listing.isFragment &&
           listing.find(Part::Kind::Type, simpleNameOf(dotted)) != nullptr;
}

bool loadsClasses(const Listing& listing) {
    return std::ranges::any_of(listing.tokens, [](std::string_view token) {
        return token == "forName" || token == "loadClass" || token == "findClass" || token == "defineClass" ||
               token.ends_with("ClassLoader") || token.starts_with("getResource") || token.ends_with(".class\"");
    });
}

/// Each string constant as a path to a class, without its ending or the name of a nested class: "demo/Plugin".
std::set<std::string> pathsInStrings(const Listing& listing) {
    std::set<std::string> paths;
    if (!loadsClasses(listing)) return paths;
    for (std::string_view token : listing.tokens) {
        if (token.size() < 3 || !token.starts_with('"')) continue;
        token = token.substr(1, token.size() - 2);
        if (token.ends_with(".class")) token = qualifierOf(token);
        std::string path = asPath(token.substr(0, token.find('$')));
        std::ranges::replace(path, '\\', '/');
        path.erase(std::unique(path.begin(), path.end(), [](char a, char b) { return a == '/' && b == '/'; }),
                   path.end());
        paths.insert(path.substr(path.starts_with('/') ? 1 : 0));
    }
    return paths;
}

std::string dottedOf(std::string path) {
    std::ranges::replace(path, '/', '.');
    return path;
}

std::vector<fs::path> sortedFilesIn(const fs::path& folder) {
    std::error_code ignored;
    std::vector<fs::path> files(fs::directory_iterator(folder, ignored), {});
    std::erase_if(files, [&ignored](const fs::path& file) { return !fs::is_regular_file(file, ignored); });
    std::ranges::sort(files);
    return files;
}

template <typename Search>
void addIfFound(Neighbours::Found& found, const Search& search) {
    try {
        if (auto listing = search()) found.push_back(std::move(listing));
    } catch (const Error&) {
        // If the program needs it, javac will say so, and then its fault is reported.
    }
}

}  // namespace

Neighbours::Neighbours(fs::path folder, const std::string& package, std::string encoding)
    : folder_(std::move(folder)), encoding_(std::move(encoding)) {
    if (folder_.empty()) return;
    fs::path root = host::settledPath(folder_);
    if (!root.has_filename()) root = root.parent_path();
    folder_ = root;
    std::string_view rest = package;
    for (; !rest.empty() && root.filename() == simpleNameOf(rest); rest = qualifierOf(rest)) root = root.parent_path();
    roots_.push_back(rest.empty() ? root : folder_);
    // Maven and Gradle keep the tests in a tree of their own.
    if (roots_[0].generic_string().ends_with("/src/test/java"))
        roots_.push_back(roots_[0].parent_path().parent_path() / "main" / "java");
}

std::vector<fs::path> Neighbours::foldersOf(std::string_view package) const {
    std::vector<fs::path> folders;
    folders.reserve(roots_.size() + 1);
    for (const fs::path& root : roots_) folders.push_back(package.empty() ? root : root / asPath(package));
    if (!roots_.empty() && std::ranges::count(folders, folder_) == 0) folders.push_back(folder_);
    return folders;
}

std::shared_ptr<const Listing> Neighbours::read(const fs::path& file) {
    if (const auto known = read_.find(file); known != read_.end()) return known->second;
    if (std::error_code ignored; !fs::is_regular_file(file, ignored)) return nullptr;
    SourceFile source = readSources(file, encoding_).front();
    source.text = withPlainSpaces(source.text);
    return read_[file] = std::make_shared<const Listing>(source);
}

std::shared_ptr<const Listing> Neighbours::sourceOf(std::string_view dotted) {
    if (dotted.ends_with(".*")) dotted = qualifierOf(dotted);
    if (!isDottedName(dotted) || ClassIndex::libraryHas(dotted)) return nullptr;
    do {
        for (const fs::path& folder : foldersOf(qualifierOf(dotted))) {
            auto listing = read(folder / (std::string(simpleNameOf(dotted)) + ".java"));
            if (listing && declaresClass(*listing, dotted)) return listing;
        }
        dotted = qualifierOf(dotted);
        // What stands before a nested class or a member is a class, and so has a capital.
    } while (!dotted.empty() && simpleNameOf(dotted).find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == 0);
    return nullptr;
}

std::shared_ptr<const Listing> Neighbours::sourceInOwnFile(std::string_view name, const Listing& listing) {
    if (const std::string imported = listing.importOf(name); !imported.empty()) return sourceOf(imported);
    if (auto found = sourceOf(qualifiedName(listing.package, name))) return found;
    for (const Part& part : listing.parts) {
        if (part.kind != Part::Kind::Import || !part.name.ends_with(".*")) continue;
        if (auto found = sourceOf(qualifiedName(qualifierOf(part.name), name))) return found;
    }
    return nullptr;
}

std::shared_ptr<const Listing> Neighbours::sourceFor(std::string_view name, const Listing& listing) {
    if (auto found = sourceInOwnFile(name, listing)) return found;
    if (!listing.importOf(name).empty() || ClassIndex::libraryHasSimpleName(name)) return nullptr;
    if (!listing.package.empty() && !isDottedName(listing.package)) return nullptr;
    Found found;
    std::size_t searched = 0;
    for (const fs::path& folder : foldersOf(listing.package)) {
        for (const fs::path& file : sortedFilesIn(folder)) {
            if (file.extension() != ".java" || (searched += fs::file_size(file)) > searchedBytesLimit) continue;
            addIfFound(found, [&] { return read(file); });
        }
    }
    std::erase_if(found, [&](const auto& each) { return !declaresClass(*each, qualifiedName(listing.package, name)); });
    return found.size() == 1 ? found.front() : nullptr;
}

Neighbours::Found Neighbours::namedInCode(const Listing& listing) {
    if (roots_.empty()) return {};
    std::set<std::string_view> simple;
    std::set<std::string_view> declared;
    std::set<std::string> dotted;
    const std::vector<std::string_view>& tokens = listing.tokens;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (!isJavaName(tokens[at])) continue;
        const std::string_view before = at > 0 ? tokens[at - 1] : "";
        const bool isDeclared = before == "class" || before == "interface" || before == "enum" || before == "record";
        (isDeclared ? declared : simple).insert(tokens[at]);
        std::string chain(tokens[at]);
        for (; at + 2 < tokens.size() && tokens[at + 1] == "." && isJavaName(tokens[at + 2]); at += 2)
            chain.append(".").append(tokens[at + 2]);
        if (chain.find('.') != std::string::npos) dotted.insert(chain);
    }
    Found found;
    for (const std::string_view name : simple) {
        if (!declared.contains(name)) addIfFound(found, [&] { return sourceInOwnFile(name, listing); });
    }
    for (const std::string& name : dotted) addIfFound(found, [&] { return sourceOf(name); });
    return found;
}

Neighbours::Found Neighbours::hidingLibrary(const Listing& listing) {
    Found found;
    if (roots_.empty() || listing.isFragment) return found;
    for (const std::string_view name : std::set(listing.tokens.begin(), listing.tokens.end())) {
        if (isJavaName(name) && ClassIndex::libraryHasSimpleName(name) && listing.importOf(name).empty())
            addIfFound(found, [&] { return sourceOf(qualifiedName(listing.package, name)); });
    }
    return found;
}

/// The path may begin with a folder of its author's, or lack the package that another string gives.
std::shared_ptr<const Listing> Neighbours::sourceAtPath(std::string path) {
    const std::string whole = path;
    for (;; path.erase(0, path.find('/') + 1)) {
        if (auto found = sourceOf(dottedOf(path))) return found;
        if (path.find('/') == std::string::npos) break;
    }
    if (!isJavaName(path) || ClassIndex::libraryHas(dottedOf(whole))) return nullptr;
    auto found = isDottedName(dottedOf(whole)) ? read(folder_ / (whole + ".java")) : nullptr;
    if (!found) found = read(folder_ / (path + ".java"));
    return found && declaresClass(*found, qualifiedName(found->package, path)) ? found : nullptr;
}

Neighbours::Found Neighbours::namedInStrings(const Listing& listing) {
    Found found;
    if (roots_.empty()) return found;
    for (const std::string& path : pathsInStrings(listing)) {
        const std::string name(simpleNameOf(dottedOf(path)));
        if (ClassIndex::libraryHas(dottedOf(path)) || listing.find(Part::Kind::Type, name) != nullptr) continue;
        addIfFound(found, [&] {
            const auto source = sourceAtPath(path);
            const bool isOfOwnPackage =
                path.find('/') != std::string::npos && dottedOf(path) == qualifiedName(listing.package, name);
            return source || !isOfOwnPackage ? source : sourceFor(name, listing);
        });
    }
    return found;
}

FileMap Neighbours::classFilesFor(const Listing& listing) {
    FileMap classes;
    if (roots_.empty()) return classes;
    for (const std::string& path : pathsInStrings(listing)) {
        const fs::path named = roots_[0] / (path + ".class");
        if (std::error_code ignored; !isDottedName(dottedOf(path)) || !fs::is_regular_file(named, ignored)) continue;
        for (const fs::path& file : sortedFilesIn(named.parent_path())) {
            const std::string stem = file.stem().string();
            if (file.extension() != ".class" || stem.substr(0, stem.find('$')) != named.stem()) continue;
            try {
                const auto parsed = classfile::parse(host::readHostFile(file, classBytesLimit));
                const std::string name = path.substr(0, path.rfind('/') + 1) + stem;
                if (parsed->name == name) classes.emplace(name, parsed->bytes);
            } catch (const std::runtime_error&) {
                // A loader of the program's own may know how to read it, as with a class that is encrypted.
            }
        }
    }
    return classes;
}

}  // namespace jvmlab::experiment
