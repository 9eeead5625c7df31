#include "experiment/source/Build.h"

#include <fmt/format.h>

#include <algorithm>

#include "classfile/ClassFile.h"
#include "config/Profile.h"
#include "experiment/program/SourceText.h"
#include "experiment/source/StandIns.h"

namespace jvmlab::experiment {
namespace {

/// The first javac that makes a class of loose methods itself, and reads `import module`.
constexpr int compactSourceJavac = 25;
/// Each run of javac takes a second.
constexpr std::size_t attemptLimit = 40;

void requireModestSource(std::size_t bytes) {
    if (bytes > sourceBytesLimit)
        throw LimitExceeded(fmt::format("The source is larger than jvmlab's limit of {} MB.", sourceBytesLimit >> 20));
}

std::vector<Build::File> givenFiles(const std::vector<SourceFile>& sources) {
    std::vector<Build::File> files;
    std::set<std::string> paths;
    std::size_t total = 0;
    for (const SourceFile& source : sources) {
        requireModestSource(total += source.text.size());
        auto listing =
            std::make_shared<const Listing>(SourceFile{source.path, withPlainSpaces(decodeSource(source.text))});
        if (!paths.insert(listing->source.path).second)
            throw Error(fmt::format("Two sources would both be {}.", listing->source.path));
        files.push_back({std::move(listing)});
    }
    if (files.empty()) throw Error("There is no source to compile.");
    return files;
}

/// Whether it is a compact source file that this JDK could start.
bool startsAsItIs(const Listing& listing, bool flexibleMain) {
    const Part* main = listing.find(Part::Kind::Method, "main");
    return main != nullptr && (flexibleMain || (main->has("public") && main->has("static") && main->takesArguments()));
}

bool importsLombok(const Listing& listing) {
    return std::ranges::any_of(listing.parts, [](const Part& part) {
        return part.kind == Part::Kind::Import && part.name.starts_with("lombok.");
    });
}

struct PlacedUnit {
    Unit unit;
    const Listing* listing;  ///< Null for one that is all jvmlab's.
};

}  // namespace

Build::Build(const std::vector<SourceFile>& sources, const CompileOptions& options, int javac, Compile compile)
    : options_(options),
      index_(options.classPath),
      flexibleMain_(config::Profile(options.jdk).has("library.flexibleMain")),
      compile_(std::move(compile)),
      files_(givenFiles(sources)),
      neighbours_(options.folder, files_.front().listing->package, options.encoding) {
    for (File& file : files_) {
        bytes_ += file.listing->code.size();
        if (importsLombok(*file.listing)) standInForLombok(file);
        file.repairs.staysCompact =
            javac >= compactSourceJavac && file.listing->isFragment && startsAsItIs(*file.listing, flexibleMain_);
        for (const Part& part : file.listing->parts) {
            if (part.kind == Part::Kind::Import && part.has("module") && javac < compactSourceJavac)
                file.repairs.importsLeftOut.insert(part.name);
        }
    }
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const Listing& listing = *files_[index].listing;
        for (const auto& hiding : neighbours_.hidingLibrary(listing)) admit(hiding, File::Need::Optional);
        admitNamedInStrings(listing);
    }
}

Javac::Result Build::run() {
    Javac::Result result = attemptOnce();
    while (!result.succeeded && results_.size() < attemptLimit) {
        const Errors& errors = result.errors;
        if (!mend(errors) && !settleNames(errors) && !dropOptional(errors) && !guessClassName(errors)) break;
        result = attemptOnce();
    }
    if (result.succeeded) {
        result.classes.merge(FileMap(foundClasses_));
    } else if (std::ranges::any_of(result.errors,
                                   [](const Diagnostic& error) { return !lackOf(error).name.empty(); })) {
        // A name that is still unknown may be what an import with a star was for.
        for (File& file : files_)
            std::erase_if(file.repairs.importsLeftOut, [](const std::string& name) { return name.ends_with('*'); });
        result = attemptOnce();
    }
    return result;
}

Javac::Result Build::attemptOnce() {
    return attempt([this](const std::vector<SourceFile>& sources, bool preview) {
        std::string key = preview ? "preview" : "";
        for (const SourceFile& source : sources)
            key += fmt::format("\n{} {}", source.path, std::hash<std::string>()(source.text));
        const auto known = results_.find(key);
        return known != results_.end() ? known->second : results_[key] = compile_(sources, preview);
    });
}

Javac::Result Build::attempt(const Compile& compile) const {
    std::map<std::string, PlacedUnit> units;
    std::vector<SourceFile> sources;
    const auto place = [&](Unit unit, const Listing* listing) {
        // Two classes of one name get a file each, and javac's own word on that.
        std::string path = unit.path;
        if (units.contains(path)) path = fmt::format("{}/{}", units.size(), path);
        sources.push_back({path, std::move(unit.text)});
        units.emplace(path, PlacedUnit{std::move(unit), listing});
    };
    std::set<std::string> packagesWithLog;
    for (const File& file : files_) {
        for (Unit& unit : complete(*file.listing, file.repairs, flexibleMain_).units)
            place(std::move(unit), file.listing.get());
        if (file.repairs.standsInForLog && packagesWithLog.insert(file.listing->package).second)
            place(logStandIn(file.listing->package), nullptr);
    }
    Javac::Result result = compile(sources, preview_);
    for (Diagnostic& error : result.errors) {
        const auto placed = units.find(error.file);
        if (placed == units.end() || placed->second.listing == nullptr) continue;
        error.file = placed->second.listing->source.path;
        error.line = placed->second.unit.sourceLine(error.line);
    }
    if (std::ranges::all_of(units, [](const auto& each) { return each.second.unit.lines.empty(); })) return result;
    for (auto& [name, bytes] : result.classes) {
        const auto placed = units.find(name.substr(0, name.rfind('/') + 1).append(classfile::parse(bytes)->sourceFile));
        if (placed == units.end() || placed->second.unit.lines.empty()) continue;
        const std::string& path = placed->second.listing->source.path;
        bytes = placed->second.unit.relocated(std::move(bytes), path.substr(path.rfind('/') + 1));
    }
    return result;
}

const Build::File* Build::fileAt(const std::string& path) const {
    const auto found = std::ranges::find(files_, path, [](const File& file) { return file.listing->source.path; });
    return found == files_.end() ? nullptr : &*found;
}

std::vector<std::string> Build::notes() const {
    Completion all;
    for (const File& file : files_) {
        for (std::string& note : complete(*file.listing, file.repairs, flexibleMain_).notes) all.note(std::move(note));
    }
    for (const std::string& path : dropped_) {
        if (fileAt(path) == nullptr) all.note(fmt::format("Left out {}, which does not compile.", path));
    }
    return all.notes;
}

std::string Build::writtenMainOf(const std::string& path) const {
    const File* file = fileAt(path);
    return file == nullptr ? "" : complete(*file->listing, file->repairs, flexibleMain_).mainClass;
}

std::vector<std::string> Build::choicesFor(const File& file, const std::string& name) const {
    const auto found = choices_.find({file.listing->source.path, name});
    return found == choices_.end() ? std::vector<std::string>() : found->second;
}

/// With all that it seems to name, so that a long chain of files takes one more run of javac.
void Build::admit(const std::shared_ptr<const Listing>& listing, File::Need need) {
    const std::size_t first = files_.size();
    const auto add = [this](const std::shared_ptr<const Listing>& next, File::Need nextNeed) {
        const bool isOptional = nextNeed == File::Need::Optional;
        if (fileAt(next->source.path) != nullptr) return;
        if (isOptional && (dropped_.contains(next->source.path) || bytes_ + next->code.size() > sourceBytesLimit))
            return;
        // It must not take the place of a class that the given sources declare, or a fragment has from the library.
        const auto displaces = [&](const File& file) {
            return file.need == File::Need::Given && file.listing->package == next->package &&
                   std::ranges::any_of(next->parts, [&](const Part& type) {
                       return type.kind == Part::Kind::Type && file.listing->uses(type.name) > 0 &&
                              (file.listing->find(type.kind, type.name) != nullptr ||
                               (file.listing->isFragment && ClassIndex::libraryHasSimpleName(type.name)));
                   });
        };
        if (isOptional && std::ranges::any_of(files_, displaces)) return;
        requireModestSource(bytes_ += next->code.size());
        files_.push_back({next, nextNeed});
        if (importsLombok(*next)) standInForLombok(files_.back());
    };
    add(listing, need);
    for (std::size_t index = first; index < files_.size(); ++index) {
        if (options_.cancel != nullptr && *options_.cancel) throw Error("Cancelled.");
        const Listing& added = *files_[index].listing;
        for (const auto& next : neighbours_.namedInCode(added)) add(next, File::Need::Optional);
        for (const auto& next : neighbours_.namedInStrings(added)) add(next, File::Need::Optional);
    }
}

void Build::admitNamedInStrings(const Listing& listing) {
    for (const auto& named : neighbours_.namedInStrings(listing)) admit(named, File::Need::Optional);
    foundClasses_.merge(neighbours_.classFilesFor(listing));
}

bool Build::admitNeighbour(std::size_t asker, const Lack& lack) {
    const bool isOptional = files_[asker].need == File::Need::Optional;
    const Listing& listing = *files_[asker].listing;
    const std::size_t before = files_.size();
    try {
        auto found = neighbours_.sourceOf(lack.qualified);
        if (!found && lack.qualified.ends_with('*')) {
            for (const auto& named : neighbours_.namedInCode(listing)) admit(named, File::Need::Optional);
        }
        if (!found && !lack.name.empty() && !lack.isMethod && (lack.qualified.empty() || lack.mayBeClass()))
            found = neighbours_.sourceFor(lack.name, listing);
        if (found) admit(found, isOptional ? File::Need::Optional : File::Need::Needed);
    } catch (const Error&) {
        if (!isOptional) throw;
    }
    return files_.size() > before;
}

bool Build::dropOptional(const Errors& errors) {
    return std::erase_if(files_, [&](const File& file) {
               const std::string& path = file.listing->source.path;
               const bool drops =
                   file.need == File::Need::Optional && std::ranges::count(errors, path, &Diagnostic::file) > 0;
               if (drops) dropped_.insert(path);
               return drops;
           }) > 0;
}

}  // namespace jvmlab::experiment
