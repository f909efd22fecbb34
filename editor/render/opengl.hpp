#pragma once

// OpenGL 3.3, through whichever glad the build found. GLFW's header must come after this one.

#ifdef ALCOVE_GLAD_1
#include <glad/glad.h>
#else
#include <glad/gl.h>
#endif

namespace alcove::editor::render {

using GlFunction = void (*)();

/// False if the current context does not offer OpenGL 3.3.
inline bool loadOpenGl(GlFunction (*find)(const char* name)) {
#ifdef ALCOVE_GLAD_1
    const int loaded = gladLoadGLLoader(reinterpret_cast<GLADloadproc>(reinterpret_cast<GlFunction>(find)));
#else
    const int loaded = gladLoadGL(find);
#endif
    return loaded != 0 && GLAD_GL_VERSION_3_3 != 0;
}

} // namespace alcove::editor::render
