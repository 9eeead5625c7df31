// What must be known of a Java source before javac sees it.
#pragma once

#include <string>

#include "experiment/Program.h"

namespace jvmlab::experiment {

/// The path that javac insists on: the folders of its package, and the name of its public class. Without a public
/// class it keeps its own name.
std::string properPathOf(const SourceFile& source);

/// Source that is copied from a web page is indented with spaces that javac refuses. This replaces them, but for those
/// in comments and literals.
std::string withPlainSpaces(std::string_view text);

/// Adds each .java file of `folder` whose class the sources name and do not declare. False if there is none.
bool addNamedNeighbours(std::vector<SourceFile>& sources, const std::filesystem::path& folder,
                        const std::string& encoding);

}  // namespace jvmlab::experiment
