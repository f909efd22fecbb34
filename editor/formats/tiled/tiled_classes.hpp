#pragma once

#include "formats/importing/readers.hpp"

namespace alcove::editor::imports {

/// The default properties of classes. A map does not hold them, nor name the .tiled-project that does.
class TiledClasses {
public:
    /// Reads the nearest project in the file's folder or those above it, if there is one.
    TiledClasses(SourceBuilder& builder, const std::filesystem::path& file);

    std::vector<Property> defaultsOf(const std::string& className) const;

private:
    void read(SourceBuilder& builder, const std::filesystem::path& project);

    std::map<std::string, std::vector<Property>> defaults_;
};

/// Sets each of `stronger` in `properties`.
void overlay(std::vector<Property>& properties, const std::vector<Property>& stronger);

} // namespace alcove::editor::imports
