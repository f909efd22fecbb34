#pragma once

// Written for a software rasteriser, where every pixel costs: one texture look-up for the stone, one more for each
// lamp that can reach the block being drawn, and only where they are needed the parts under CUBES and PORTHOLE.
// Positions are relative to z = 0 under the eye.

namespace alcove::editor::render::shaders {

inline constexpr int lampsPerDraw = 8;
inline constexpr int vectorsPerLamp = 3;

inline constexpr const char* shared = R"(
uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec3 forward;
uniform vec3 fogRange; // where it starts, the cutoff, and 1 for depth fog
uniform vec3 fogColor;
uniform float top;      // of all that is drawn
uniform vec4 porthole;  // its centre and radius
uniform float sill;

const float cubeNear = 0.1;
const float cubeMargin = 0.98; // Each face of a shadow cube overlaps the next, so that filtering stays within it.

// 1 where the air is clear, and exactly 0 from the cutoff on.
float clearness(vec3 place) {
    float away = mix(length(place.xy), dot(place - eye, forward), fogRange.z);
    float thickness = clamp((away - fogRange.x) / (fogRange.y - fogRange.x), 0.0, 1.0);
    return 1.0 - thickness * thickness;
}

// As Scene::isCutAway.
bool isInPorthole(vec3 place) {
    vec3 axis = porthole.xyz - eye;
    float along = dot(place - eye, axis) / dot(axis, axis);
    return place.z > sill && along < 1.0 && distance(place, eye + axis * along) < porthole.w * along;
}
)";

inline constexpr const char* figureVertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in vec4 finish; // surface, glow, dye, texture shift
layout(location = 4) in vec3 joint;  // pivot, step, strike

uniform mat4 placement;
uniform vec3 size;
uniform vec4 dye;     // a colour, and 1 if there is one
uniform vec3 pose;    // step, strike, and a surface to use instead or -1
uniform vec3 flash;

out vec3 place;
out vec2 onTexture;
flat out vec3 faceNormal;
flat out vec3 faceTangent;
flat out vec4 paint; // linear colour, surface
flat out vec3 glow;

void main() {
    vec3 local = position * size;
    vec3 facing = normalize(normal / size);
    vec3 tangent = abs(facing.z) > 0.99 ? vec3(1, 0, 0) : normalize(vec3(-facing.y, facing.x, 0));
    onTexture = vec2(dot(local, tangent) + finish.w, dot(local, cross(facing, tangent))) / 4.0;

    float swing = dot(joint.yz, pose.xy);
    if (swing != 0.0) {
        mat2 turn = mat2(cos(swing), sin(swing), -sin(swing), cos(swing));
        vec2 pivot = vec2(0, joint.x * size.z);
        local.xz = turn * (local.xz - pivot) + pivot;
        facing.xz = turn * facing.xz;
        tangent.xz = turn * tangent.xz;
        // The proofs are about the body cylinder, so no limb may swing out of it.
        local.xy /= max(1.0, 2.0 * length(local.xy / size.xy));
        local.z = clamp(local.z, 0.0, size.z);
    }

    vec3 tone = mix(color, dye.rgb, dye.a * finish.z);
    paint = vec4(tone * tone * (1.0 - finish.y), pose.z >= 0.0 && finish.z > 0.0 ? pose.z : finish.x);
    glow = tone * tone * finish.y * 1.6 + flash;
    faceNormal = mat3(placement) * facing;
    faceTangent = mat3(placement) * tangent;
    place = (placement * vec4(local, 1)).xyz;
    gl_Position = viewProjection * vec4(place, 1);
}
)";

// A structure has no textures of its own, so each face takes a stone and a colour from the way that it leans.
inline constexpr const char* structureVertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

uniform vec3 offset;     // of the cell from the anchor: whole repeats of the textures
uniform vec3 fromAnchor; // to the origin of `place`
uniform vec4 floorTint;  // a colour, and how much of it
uniform vec3 flash;
uniform float opacity;
uniform float steepest;  // the least z of the normal of a face that can be stood on

out vec3 place;
out vec2 onTexture;
flat out vec3 faceNormal;
flat out vec3 faceTangent;
flat out vec4 paint;
flat out vec3 glow;

void main() {
    vec3 anchored = position + offset;
    place = anchored - fromAnchor;
    faceNormal = dot(normal, eye - place) < 0.0 ? -normal : normal;
    bool lying = abs(normal.z) >= steepest;
    bool alongX = lying || abs(normal.y) >= abs(normal.x) * 0.99;
    onTexture = (lying ? anchored.xy : alongX ? anchored.xz : anchored.yz) / 4.0;
    faceTangent = lying ? vec3(1, 0, 0) : normalize(vec3(-faceNormal.y, faceNormal.x, 0) + 1e-6);

    vec4 stone = vec4(0.54, 0.55, 0.58, 1);                               // a wall
    if (opacity < 1.0) stone = vec4(vec3(0.5, 0.75, 0.9) * (0.85 + 0.2 * faceNormal.z), 0); // glass or water
    else if (faceNormal.z > 0.995) stone = vec4(0.6, 0.58, 0.54, 2);      // a floor
    else if (faceNormal.z >= steepest) stone = vec4(0.62, 0.55, 0.44, 5); // a slope
    else if (faceNormal.z > 0.25) stone = vec4(0.44, 0.46, 0.5, 3);       // too steep to climb
    else if (lying) stone = vec4(0.5, 0.5, 0.52, 0);                      // a ceiling
    vec3 tone = mix(stone.rgb, floorTint.rgb, faceNormal.z >= steepest ? floorTint.a : 0.0);
    paint = vec4(tone * tone, stone.a);
    glow = flash;
    gl_ClipDistance[0] = top - place.z;
    gl_Position = viewProjection * vec4(place, 1);
}
)";

inline constexpr const char* litFragment = R"(
uniform sampler2DArray surfaces;
uniform sampler2D shadows;
uniform vec3 toSun;
uniform vec3 sunLight;
uniform vec3 ambientLight;
uniform int lampCount;
// In threes: place and 1 / range squared; light and row of the shadow map; the middle and layer of its cube, or -1.
uniform vec4 lamps[24];
uniform float opacity;

in vec3 place;
in vec2 onTexture;
flat in vec3 faceNormal;
flat in vec3 faceTangent;
flat in vec4 paint;
flat in vec3 glow;
out vec4 pixel;

// See shadow_map.hpp.
float unshadowed(vec3 fromLamp, int row, float jitter) {
    float across = fromLamp.y / (abs(fromLamp.x) + abs(fromLamp.y) + 1e-6);
    float bearing = fromLamp.x >= 0.0 ? 1.0 + across : 3.0 - across;
    vec4 blockers = texelFetch(shadows, ivec2(int(bearing * 256.0 + jitter + 1024.0) & 1023, row), 0);
    float away = length(fromLamp.xy);
    float behindLow = step(blockers.y, away) * clamp((-fromLamp.z - blockers.z * away) * 6.0, 0.0, 1.0);
    return step(away, blockers.x) * (1.0 - 0.85 * behindLow);
}

#ifdef CUBES
uniform sampler2DArrayShadow cubes;

// See shadow_cubes.hpp.
float pastStructures(vec4 cube) {
    vec3 way = place - cube.xyz;
    way += faceNormal * (0.03 + 0.016 * length(way));
    vec3 size = abs(way);
    vec4 seen = size.x >= max(size.y, size.z) ? vec4(way.yzx, 0) : size.y >= size.z ? vec4(way.zxy, 2) : vec4(way, 4);
    float ahead = max(abs(seen.z), cubeNear);
    vec2 onFace = seen.xy / ahead * cubeMargin * 0.5 + 0.5;
    float face = seen.w + step(seen.z, 0.0);
    vec4 probe = vec4((face + onFace.x) / 6.0, onFace.y, cube.w, 1.0 - cubeNear / ahead);
    return max(textureGrad(cubes, probe, vec2(0), vec2(0)), step(cube.w, -0.5));
}
#else
float pastStructures(vec4 cube) { return 1.0; }
#endif

uniform float grain; // how strongly the stone shows
uniform float dimBelow;

void main() {
    vec4 stone = mix(vec4(0.5), texture(surfaces, vec3(onTexture, paint.w)), grain);
#ifdef PORTHOLE
    if (isInPorthole(place)) discard;
#endif
    vec2 slope = stone.xy * 2.0 - 1.0;
    vec3 normal = normalize(faceNormal + faceTangent * slope.x + cross(faceNormal, faceTangent) * slope.y);

    vec3 light = ambientLight * (0.8 + 0.2 * normal.z + 0.12 * normal.x) + sunLight * max(dot(normal, toSun), 0.0);
    vec3 lifted = place + faceNormal * 0.08;
    for (int lamp = 0; lamp < lampCount; ++lamp) {
        vec4 source = lamps[3 * lamp];
        vec4 shine = lamps[3 * lamp + 1];
        vec3 toLamp = source.xyz - place;
        float squared = dot(toLamp, toLamp);
        float window = max(1.0 - squared * source.w, 0.0);
        // Light wraps a little round the form, standing in for what bounces.
        float facing = max(dot(normal, toLamp) * inversesqrt(squared + 1e-4) * 0.8 + 0.2, 0.0);
        float strength = facing * window * window / (1.0 + 0.16 * squared) * pastStructures(lamps[3 * lamp + 2]);
        light += shine.rgb * strength * unshadowed(lifted - source.xyz, int(shine.w), slope.x * 6.0);
    }

    float brightness = stone.z * 2.0;
    vec3 albedo = paint.rgb * brightness * brightness * (1.0 + (stone.w - 0.5) * vec3(0.3, 0.05, -0.3));
    vec3 radiance = albedo * light * (1.0 - clamp((dimBelow - place.z) * 0.3, 0.0, 0.6)) + glow;
    vec3 shown = sqrt(radiance / (1.0 + 0.55 * radiance));
    shown = mix(shown, smoothstep(0.0, 1.0, shown), 0.45); // More contrast.
    float clear = clearness(place);
    pixel = vec4(mix(fogColor, shown, clear), opacity < 1.0 ? opacity * clear : 1.0);
}
)";

inline constexpr const char* cubeVertex = R"(
layout(location = 0) in vec3 position;
uniform vec3 offset; // of the cell from the lamp
uniform int face;

void main() {
    vec3 way = position + offset;
    vec3 seen = face < 2 ? way.yzx : face < 4 ? way.zxy : way;
    float ahead = face % 2 == 0 ? seen.z : -seen.z;
    gl_Position = vec4(seen.xy * cubeMargin, ahead - 2.0 * cubeNear, ahead);
}
)";

inline constexpr const char* pictureVertex = R"(
layout(location = 0) in vec3 position;
uniform vec3 halfRight; // half the picture, one metre ahead
uniform vec3 halfUp;
out vec3 way;

void main() {
    way = forward + halfRight * position.x + halfUp * position.y;
    gl_Position = vec4(position.xy, 0, 1);
}
)";

inline constexpr const char* fillFragment = R"(
uniform float nearest;
in vec3 way;
out vec4 pixel;

void main() {
    float ahead = (top - eye.z) / way.z;
    vec3 place = eye + way * ahead;
    if (ahead < nearest || isInPorthole(place)) discard;
    pixel = vec4(mix(fogColor, vec3(0.19, 0.2, 0.23), clearness(place)), 1);
    gl_FragDepth = 1.0 - nearest / ahead;
}
)";

// One less the depth is `nearest` over the distance ahead, which changes evenly across the picture of a plane. Where it
// does not, there is an edge. So seams in a soup of triangles do not show, and corners do, however it is cut up.
inline constexpr const char* edgeFragment = R"(
uniform sampler2D depths;
uniform float nearest;
uniform float pixelAngle;
in vec3 way;
out vec4 pixel;

float nearness(ivec2 step) {
    return 1.0 - texelFetch(depths, clamp(ivec2(gl_FragCoord.xy) + step, ivec2(0), textureSize(depths, 0) - 1), 0).x;
}

float bend(float here, ivec2 step) {
    vec2 rises = vec2(nearness(step) - here, here - nearness(-step));
    float unit = here * pixelAngle + 1e-12;
    float gentler = min(abs(rises.x), abs(rises.y)) / unit;
    float rounding = 5e-7;
    return (abs(rises.x - rises.y) - rounding) / unit / (1.0 + gentler * gentler);
}

void main() {
    float here = nearness(ivec2(0));
    vec3 place = eye + way * (nearest / max(here, 1e-9));
    float clear = here > 0.0 ? clearness(place) : 0.0;
    float edge = smoothstep(0.15, 0.8, max(bend(here, ivec2(1, 0)), bend(here, ivec2(0, 1))));
    // It is pale where the cut goes through.
    float rim = step(top - 2.5 * pixelAngle * distance(place, eye), place.z);
    float cover = edge * mix(0.6, 0.85, rim) * clear;
    pixel = vec4(mix(fogColor, vec3(0.78, 0.8, 0.84) * rim, clear) * cover, cover);
}
)";

inline constexpr const char* glowVertex = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 spot;
layout(location = 2) in vec4 color;
uniform vec3 offset;
out vec3 place;
out vec2 fromMiddle;
flat out vec4 tone;

void main() {
    place = position + offset;
    fromMiddle = spot;
    tone = color;
    gl_Position = viewProjection * vec4(place, 1);
}
)";

inline constexpr const char* glowFragment = R"(
in vec3 place;
in vec2 fromMiddle;
flat in vec4 tone;
out vec4 pixel;

void main() {
    float fade = max(1.0 - length(fromMiddle), 0.0);
    pixel = tone * fade * fade * clearness(place);
}
)";

} // namespace alcove::editor::render::shaders
