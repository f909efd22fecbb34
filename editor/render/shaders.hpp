#pragma once

// Written for a software rasteriser, where every pixel costs: one texture look-up for the stone, one more for each
// lamp that can reach the block being drawn, no discard and no second pass. Positions are relative to the floor under
// the eye.

namespace alcove::editor::render::shaders {

inline constexpr int lampsPerDraw = 8;

inline constexpr const char* shared = R"(
uniform mat4 viewProjection;
uniform vec3 eye;
uniform vec3 forward;
uniform vec3 fogRange; // where it starts, the cutoff, and 1 for depth fog
uniform vec3 fogColor;

// 1 where the air is clear, and exactly 0 from the cutoff on.
float clearness(vec3 place) {
    float away = mix(length(place.xy), dot(place - eye, forward), fogRange.z);
    float thickness = clamp((away - fogRange.x) / (fogRange.y - fogRange.x), 0.0, 1.0);
    return 1.0 - thickness * thickness;
}
)";

inline constexpr const char* litVertex = R"(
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

inline constexpr const char* litFragment = R"(
uniform sampler2DArray surfaces;
uniform sampler2D shadows;
uniform vec3 toSun;
uniform vec3 sunLight;
uniform vec3 ambientLight;
uniform int lampCount;
uniform vec4 lamps[16]; // in pairs: place and 1 / range squared; light and row of the shadow map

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

void main() {
    vec4 stone = texture(surfaces, vec3(onTexture, paint.w));
    vec2 slope = stone.xy * 2.0 - 1.0;
    vec3 normal = normalize(faceNormal + faceTangent * slope.x + cross(faceNormal, faceTangent) * slope.y);

    vec3 light = ambientLight * (0.8 + 0.2 * normal.z + 0.12 * normal.x) + sunLight * max(dot(normal, toSun), 0.0);
    vec3 lifted = place + faceNormal * 0.08;
    for (int lamp = 0; lamp < lampCount; ++lamp) {
        vec4 source = lamps[2 * lamp];
        vec4 shine = lamps[2 * lamp + 1];
        vec3 toLamp = source.xyz - place;
        float squared = dot(toLamp, toLamp);
        float window = max(1.0 - squared * source.w, 0.0);
        // Light wraps a little round the form, standing in for what bounces.
        float facing = max(dot(normal, toLamp) * inversesqrt(squared + 1e-4) * 0.8 + 0.2, 0.0);
        float strength = facing * window * window / (1.0 + 0.16 * squared);
        light += shine.rgb * strength * unshadowed(lifted - source.xyz, int(shine.w), slope.x * 6.0);
    }

    float brightness = stone.z * 2.0;
    vec3 albedo = paint.rgb * brightness * brightness * (1.0 + (stone.w - 0.5) * vec3(0.3, 0.05, -0.3));
    vec3 radiance = albedo * light + glow;
    vec3 shown = sqrt(radiance / (1.0 + 0.55 * radiance));
    shown = mix(shown, smoothstep(0.0, 1.0, shown), 0.45); // More contrast.
    pixel = vec4(mix(fogColor, shown, clearness(place)), 1);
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
