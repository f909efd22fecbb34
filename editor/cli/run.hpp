#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace alcove::editor::cli {

/// The whole of `alcove`, given its UTF-8 arguments without the program's name. Returns the exit code.
int run(const std::vector<std::string>& words, std::ostream& out, std::ostream& err, bool showProgress = false);

} // namespace alcove::editor::cli
