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

    /// True only for a real line.
    bool sees(const LevelIndex& index, const View& view, const Body& body);

    /// Also true when the search, which has only a frame's time, ends in doubt.
    bool maySee(const LevelIndex& index, const View& view, const Body& body);

private:
    enum class Answer { Unseen, InDoubt, Seen };
    Answer look(const LevelIndex& index, const View& view, const Body& body);

    struct Scratch;
    std::unique_ptr<Scratch> scratch_;
};

} // namespace alcove
