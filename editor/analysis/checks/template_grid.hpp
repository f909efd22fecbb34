#pragma once

#include <alcove/level.hpp>

#include <string>
#include <vector>

namespace alcove::editor {

/// How one template, with every socket open, serves one combat territory.
struct TemplateFit {
    enum class Verdict { Enough, BelowMaximum, BelowMinimum };

    std::string roomTemplate;
    std::string territory;
    int points = 0; ///< The spawn points that can take one of the territory's enemies.
    int hidden = 0; ///< Those of them that are proven hidden, and that every such enemy fits.
    Verdict verdict = Verdict::Enough;
};

/// Every template against every combat territory, template by template, under the level's camera and fog.
std::vector<TemplateFit> templateGrid(const Level& level);

} // namespace alcove::editor
