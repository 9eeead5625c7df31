// The files round a source that was opened alone: those in its folder, and in the other packages of its tree. Only
// those that something names are read, since the folder may hold a whole course.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "experiment/source/Listing.h"

namespace jvmlab::experiment {

class Neighbours {
public:
    using Found = std::vector<std::shared_ptr<const Listing>>;

    /// `folder` holds a source of that package. With no folder, nothing is ever found.
    Neighbours(std::filesystem::path folder, const std::string& package, std::string encoding);

    /// The source of a class, or of the class round it; or null. Throws Error if that file cannot be read.
    std::shared_ptr<const Listing> sourceOf(std::string_view dotted);
    /// That of a simple name in a listing: by its imports, or in its package, even in a file of another name.
    std::shared_ptr<const Listing> sourceFor(std::string_view name, const Listing& listing);

    // These pass over a file that cannot be read.
    Found namedInCode(const Listing& listing);
    /// Those of its own package with a name that the library has too. As for javac, they come before java.lang and
    /// imports with a star, so no error would ask for them.
    Found hidingLibrary(const Listing& listing);
    /// None unless the listing loads classes or reads their files.
    Found namedInStrings(const Listing& listing);
    /// The class files that its strings name and that have no source, by internal name.
    FileMap classFilesFor(const Listing& listing);

private:
    std::shared_ptr<const Listing> read(const std::filesystem::path& file);
    std::shared_ptr<const Listing> sourceInOwnFile(std::string_view name, const Listing& listing);
    std::shared_ptr<const Listing> sourceAtPath(std::string path);
    std::vector<std::filesystem::path> foldersOf(std::string_view package) const;

    std::filesystem::path folder_;
    std::vector<std::filesystem::path> roots_;
    std::string encoding_;
    std::map<std::filesystem::path, std::shared_ptr<const Listing>> read_;
};

}  // namespace jvmlab::experiment
