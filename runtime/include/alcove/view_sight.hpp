#pragma once

#include <alcove/camera.hpp>

#include <memory>

namespace alcove {

/// Says whether the real camera sees a body, by the same cover and reach as the proofs in sight.hpp.
///
/// It keeps its working memory between calls, so it allocates nothing once made, short of a scene with thousands of
/// walls or triangles in the way. Use one per thread.
class ViewSight {
public:
    ViewSight();
    ViewSight(ViewSight&&) noexcept;
    ViewSight& operator=(ViewSight&&) noexcept;
    ~ViewSight();

    bool sees(const LevelIndex& index, const View& view, const Body& body);

private:
    struct Scratch;
    std::unique_ptr<Scratch> scratch_;
};

} // namespace alcove
