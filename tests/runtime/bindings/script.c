/* The script of script.hpp, in C, which also shows that the header is C. */

#include <alcove/alcove.h>

uint64_t playScriptInC(const char* path) {
    const AlcovePoint outline[] = {{10, 0}, {20, 0}, {20, 10}, {10, 10}};
    const AlcoveDoor door = {{10, 4}, {10, 6}};
    const AlcoveSpawn spawns[] = {{{11.5, 9.25}, 90}, {{18.5, 5.5}, 180}, {{11.25, 0.75}, 0}};
    const AlcovePoint wall[] = {{15, 2}, {15, 8}};

    AlcoveWorld* world = alcove_load(path, 42, NULL, 0);
    const int32_t annex = alcove_add_room(world, "annex", outline, 4, &door, 1, spawns, 3, 0);
    alcove_add_wall(world, wall, 2, 4, 0);
    alcove_set_territory(world, (uint32_t)annex, "undead");

    for (int frame = 0; frame < 200; ++frame) {
        const AlcovePose pose = {.at = {-3.25 + frame / 8.0, 5.125}, .yaw = frame / 4.0};
        const int32_t count = alcove_step(world, 1.0 / 64, &pose);
        for (int32_t index = 0; index < count; ++index) {
            AlcoveEvent event;
            alcove_event(world, index, &event);
            if (event.kind == ALCOVE_EVENT_SPAWNED && event.entity.kind == ALCOVE_ENTITY_ENEMY &&
                event.entity.point % 2 == 0) {
                alcove_kill(world, event.entity.handle);
            }
        }
    }
    const uint64_t hash = alcove_state_hash(world);
    alcove_destroy(world);
    return hash;
}
