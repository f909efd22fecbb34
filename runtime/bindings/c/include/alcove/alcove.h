#ifndef ALCOVE_ALCOVE_H
#define ALCOVE_ALCOVE_H

/* Alcove's runtime for C, and for any language that can call C. docs/embedding.md is the guide, and
 * <alcove/world.hpp> says what each call does.
 *
 * Metres, seconds and degrees; x is east, y north and z up. Text is UTF-8.
 * A function that returns int32_t returns ALCOVE_ERROR when it fails, and one that returns a pointer returns NULL;
 * alcove_error then says why. No exception ever leaves the library.
 * Text that a function returns is good until the next call on that world. Use a world from one thread at a time. */

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(ALCOVE_BUILDING_C_API)
#define ALCOVE_API __declspec(dllexport)
#elif defined(_WIN32)
#define ALCOVE_API __declspec(dllimport)
#else
#define ALCOVE_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/** Additions leave it as it is, so a program or binding that checks it works with every later release. */
#define ALCOVE_API_VERSION 1

#define ALCOVE_ERROR (-1)
#define ALCOVE_NO_INDEX 0xFFFFFFFFu

typedef struct AlcoveWorld AlcoveWorld;

/** One life of one pooled object. */
typedef uint64_t AlcoveHandle;
#define ALCOVE_PLAYER UINT64_C(0xFFFFFFFE)

typedef enum AlcoveEntityKind {
    ALCOVE_ENTITY_PLAYER,
    ALCOVE_ENTITY_ENEMY,
    ALCOVE_ENTITY_PROP,
    ALCOVE_ENTITY_DRAWN_PROP,
    ALCOVE_ENTITY_TORCH,
    ALCOVE_ENTITY_CAMPFIRE,
    ALCOVE_ENTITY_MERCHANT,
    ALCOVE_ENTITY_PORTAL
} AlcoveEntityKind;

typedef enum AlcoveEventKind {
    ALCOVE_EVENT_ROOM_WOKE,
    ALCOVE_EVENT_ROOM_CLEARED,
    ALCOVE_EVENT_ROOM_SHORT,
    ALCOVE_EVENT_SPAWNED,
    ALCOVE_EVENT_DESPAWNED,
    ALCOVE_EVENT_DAMAGED,
    ALCOVE_EVENT_HEALED,
    ALCOVE_EVENT_DIED,
    ALCOVE_EVENT_POP_IN,
    ALCOVE_EVENT_POOL_GREW,
    ALCOVE_EVENT_POOL_REFUSED,
    ALCOVE_EVENT_FLOOR_STARTED,
    ALCOVE_EVENT_MISUSED,
    ALCOVE_EVENT_WAVE_BEGAN,
    ALCOVE_EVENT_DOORS_LOCKED,
    ALCOVE_EVENT_DOORS_UNLOCKED,
    ALCOVE_EVENT_KEY_GAINED
} AlcoveEventKind;

typedef enum AlcoveCause {
    ALCOVE_CAUSE_NONE,
    ALCOVE_CAUSE_DOOR,
    ALCOVE_CAUSE_START,
    ALCOVE_CAUSE_TELEPORT,
    ALCOVE_CAUSE_GAP,
    ALCOVE_CAUSE_RETRY,
    ALCOVE_CAUSE_RESTORED,
    ALCOVE_CAUSE_HOST,
    ALCOVE_CAUSE_KILLED,
    ALCOVE_CAUSE_FAR,
    ALCOVE_CAUSE_RECYCLED,
    ALCOVE_CAUSE_FLOOR_ENDED,
    ALCOVE_CAUSE_IN_VIEW,
    ALCOVE_CAUSE_FULL,
    ALCOVE_CAUSE_WAVE,
    ALCOVE_CAUSE_AHEAD
} AlcoveCause;

typedef struct AlcovePoint {
    double x, y;
} AlcovePoint;

typedef struct AlcovePose {
    AlcovePoint at;
    double yaw, pitch; /**< Where the camera looks: counter-clockwise from east, and above the horizon. */
    AlcovePoint eye;   /**< Where the camera is, if hasEye; otherwise the level's rig places it. */
    double eyeHeight;
    int32_t hasEye;
    int32_t teleported;
} AlcovePose;

typedef struct AlcoveEntity {
    AlcoveHandle handle;
    int32_t kind;    /**< An AlcoveEntityKind. */
    uint32_t slot;   /**< The pooled object: small, dense and the same in every life. Index your objects by it. */
    uint32_t prefab; /**< For alcove_prefab_name. This and the next two may be ALCOVE_NO_INDEX. */
    uint32_t room;
    uint32_t point;
    uint32_t reserved;
    AlcovePoint at;
    double facing, radius, height, health, maxHealth;
} AlcoveEntity;

typedef struct AlcoveEvent {
    int32_t kind;  /**< An AlcoveEventKind. */
    int32_t cause; /**< An AlcoveCause. */
    double time;
    double amount;
    AlcoveEntity entity;
} AlcoveEvent;

typedef struct AlcoveDoor {
    AlcovePoint from, to;
} AlcoveDoor;

typedef struct AlcoveSpawn {
    AlcovePoint at;
    double facing;
} AlcoveSpawn;

typedef struct AlcoveRoomStatus {
    int32_t spawned, cleared, stowed, living, waiting;
} AlcoveRoomStatus;

typedef struct AlcovePoolCounters {
    int32_t active, idle, peak, grown;
    int64_t reused, refused, recycled;
} AlcovePoolCounters;

ALCOVE_API int32_t alcove_api_version(void);

/** From a level file, or from its bytes. On failure the reason goes to `error`, which may be NULL. */
ALCOVE_API AlcoveWorld* alcove_load(const char* path, uint64_t seed, char* error, size_t errorSize);
ALCOVE_API AlcoveWorld* alcove_parse(const char* bytes, size_t size, uint64_t seed, char* error, size_t errorSize);
ALCOVE_API void alcove_destroy(AlcoveWorld* world);

/** Why the last call that failed did so. Never NULL. */
ALCOVE_API const char* alcove_error(const AlcoveWorld* world);

/** Returns the number of events since the last step, which alcove_event reads until the next one. */
ALCOVE_API int32_t alcove_step(AlcoveWorld* world, double seconds, const AlcovePose* pose);
ALCOVE_API int32_t alcove_event(AlcoveWorld* world, int32_t index, AlcoveEvent* event);
ALCOVE_API const char* alcove_describe_event(AlcoveWorld* world, int32_t index);

/** These return 1 if they did it, and 0 for a handle that is not active, which is reported as an event. */
ALCOVE_API int32_t alcove_move(AlcoveWorld* world, AlcoveHandle handle, double x, double y, double facing);
ALCOVE_API int32_t alcove_kill(AlcoveWorld* world, AlcoveHandle handle);
ALCOVE_API int32_t alcove_despawn(AlcoveWorld* world, AlcoveHandle handle);

/** Returns 1 if this killed the target. */
ALCOVE_API int32_t alcove_damage(AlcoveWorld* world, AlcoveHandle target, double amount);
ALCOVE_API int32_t alcove_heal(AlcoveWorld* world, AlcoveHandle target, double amount);

/** Returns 0 if the prefab is unknown or its pool refuses. */
ALCOVE_API int32_t alcove_spawn(AlcoveWorld* world, const char* prefab, const AlcoveSpawn* place, AlcoveHandle* handle);

/** Returns 0 if the handle is not active. Before the first step, ALCOVE_PLAYER is at the level's start. */
ALCOVE_API int32_t alcove_find(AlcoveWorld* world, AlcoveHandle handle, AlcoveEntity* entity);

ALCOVE_API int32_t alcove_rest(AlcoveWorld* world);
ALCOVE_API int32_t alcove_revive(AlcoveWorld* world, AlcovePoint* at);

/** `bytes` are those of a level file. */
ALCOVE_API int32_t alcove_next_floor(AlcoveWorld* world, const char* bytes, size_t size);

/** Returns the room's number. Its doors and spawn points get the ids "ID-d0", "ID-s0" and so on. */
ALCOVE_API int32_t alcove_add_room(AlcoveWorld* world, const char* id, const AlcovePoint* outline, int32_t corners,
                                   const AlcoveDoor* doors, int32_t doorCount, const AlcoveSpawn* spawns,
                                   int32_t spawnCount, int32_t isFinal);
ALCOVE_API int32_t alcove_add_wall(AlcoveWorld* world, const AlcovePoint* points, int32_t count, double height,
                                   int32_t solid);
ALCOVE_API int32_t alcove_set_territory(AlcoveWorld* world, uint32_t room, const char* territory);

ALCOVE_API int32_t alcove_room_count(AlcoveWorld* world);
ALCOVE_API int32_t alcove_find_room(AlcoveWorld* world, const char* id);
ALCOVE_API const char* alcove_room_id(AlcoveWorld* world, uint32_t room);
ALCOVE_API int32_t alcove_room_status(AlcoveWorld* world, uint32_t room, AlcoveRoomStatus* status);

/** The pooled objects, active or idle, and the prefab of each: make your own objects from these after loading. */
ALCOVE_API int32_t alcove_slot_count(AlcoveWorld* world);
ALCOVE_API int32_t alcove_slot_prefab(AlcoveWorld* world, uint32_t slot);

ALCOVE_API int32_t alcove_prefab_count(AlcoveWorld* world);
ALCOVE_API const char* alcove_prefab_name(AlcoveWorld* world, uint32_t prefab);
ALCOVE_API int32_t alcove_pool_counters(AlcoveWorld* world, uint32_t prefab, AlcovePoolCounters* counters);

/** 0 for a NULL world. */
ALCOVE_API uint64_t alcove_event_hash(const AlcoveWorld* world);
ALCOVE_API uint64_t alcove_state_hash(const AlcoveWorld* world);

/* Height. An elevation is the z of a thing's feet. The functions above play at z = 0. */

typedef struct AlcovePoint3 {
    double x, y, z;
} AlcovePoint3;

typedef struct AlcoveStance {
    double elevation;
    double eyeHeight; /**< Above the feet, while crouching; 0 for the level's. A pose's own eyeHeight is a z. */
} AlcoveStance;

typedef struct AlcoveRoomHeights {
    double elevation;
    double height;                 /**< Of the trigger; 0 if it has no top. */
    const double* doorElevations;  /**< One for each door, or NULL for the room's. */
    const double* spawnElevations; /**< One for each spawn point, or NULL for the room's. */
} AlcoveRoomHeights;

typedef enum AlcoveStructureFlags {
    ALCOVE_BLOCKS_SIGHT = 1,
    ALCOVE_BLOCKS_MOVEMENT = 2,
    ALCOVE_ONE_SIDED = 4
} AlcoveStructureFlags;

ALCOVE_API int32_t alcove_step_3d(AlcoveWorld* world, double seconds, const AlcovePose* pose,
                                  const AlcoveStance* stance);
ALCOVE_API int32_t alcove_event_elevation(AlcoveWorld* world, int32_t index, double* elevation);

/** Returns 0 if the handle is not active. */
ALCOVE_API int32_t alcove_find_elevation(AlcoveWorld* world, AlcoveHandle handle, double* elevation);
ALCOVE_API int32_t alcove_move_3d(AlcoveWorld* world, AlcoveHandle handle, const AlcovePoint3* at, double facing);
ALCOVE_API int32_t alcove_spawn_3d(AlcoveWorld* world, const char* prefab, const AlcovePoint3* at, double facing,
                                   AlcoveHandle* handle);
ALCOVE_API int32_t alcove_revive_3d(AlcoveWorld* world, AlcovePoint3* at);

/** Returns 0 if nothing at or below the point bears feet. */
ALCOVE_API int32_t alcove_floor_below(AlcoveWorld* world, const AlcovePoint3* point, double* elevation);

ALCOVE_API int32_t alcove_add_room_3d(AlcoveWorld* world, const char* id, const AlcovePoint* outline, int32_t corners,
                                      const AlcoveDoor* doors, int32_t doorCount, const AlcoveSpawn* spawns,
                                      int32_t spawnCount, int32_t isFinal, const AlcoveRoomHeights* heights);
ALCOVE_API int32_t alcove_add_wall_3d(AlcoveWorld* world, const AlcovePoint* points, int32_t count, double height,
                                      int32_t solid, double elevation);

/** `corners` has three vertex numbers for each triangle, counter-clockwise from its front. */
ALCOVE_API int32_t alcove_add_mesh(AlcoveWorld* world, const char* id, const AlcovePoint3* vertices,
                                   int32_t vertexCount, const uint32_t* corners, int32_t cornerCount);

/** `transform` is three rows of four, or NULL for none. `flags` are AlcoveStructureFlags. */
ALCOVE_API int32_t alcove_add_structure(AlcoveWorld* world, const char* mesh, const double* transform, int32_t flags);

/* Sight: see <alcove/sight.hpp>. */

typedef struct AlcoveBody {
    AlcovePoint3 feet;
    double radius, height;
} AlcoveBody;

typedef struct AlcoveView {
    AlcovePoint3 eye;
    double yaw, pitch;
} AlcoveView;

typedef struct AlcoveSightLine {
    AlcovePoint3 eye, target;
    uint32_t door;  /**< Among the room's doors; ALCOVE_NO_INDEX for the player's start. */
    int32_t proven; /**< If 0, neither verdict could be established, and this is the line left in doubt. */
} AlcoveSightLine;

/** The camera of the last step. */
ALCOVE_API int32_t alcove_view(AlcoveWorld* world, AlcoveView* view);

/** Returns 1 if that camera, or for NULL the last step's, sees any of the body. */
ALCOVE_API int32_t alcove_sees(AlcoveWorld* world, const AlcoveView* view, const AlcoveBody* body);

/** Returns 1 if the body is proven hidden from every way into the room. Otherwise `line`, unless NULL, shows it. */
ALCOVE_API int32_t alcove_is_hidden(AlcoveWorld* world, uint32_t room, const AlcoveBody* body, AlcoveSightLine* line);

/* Encounters: waves, locks and keys. */

typedef enum AlcoveOrders { ALCOVE_ORDERS_WAIT, ALCOVE_ORDERS_HUNT, ALCOVE_ORDERS_PATROL } AlcoveOrders;

typedef struct AlcoveEncounter {
    int32_t waves, wavesBegun, locked, doors;
} AlcoveEncounter;

typedef struct AlcoveDuty {
    int32_t orders;       /**< An AlcoveOrders. */
    uint32_t wave;        /**< Among its room's; ALCOVE_NO_INDEX if it came with none. */
    int32_t patrolPoints; /**< For alcove_patrol_point. */
} AlcoveDuty;

ALCOVE_API int32_t alcove_encounter(AlcoveWorld* world, uint32_t room, AlcoveEncounter* encounter);
ALCOVE_API const char* alcove_door_id(AlcoveWorld* world, uint32_t room, uint32_t door);

/** Returns 0 if the door must now be shut for a player who goes that way. */
ALCOVE_API int32_t alcove_lets_through(AlcoveWorld* world, uint32_t room, uint32_t door, int32_t inward);

/** Returns 0 if no wave waits for it. */
ALCOVE_API int32_t alcove_signal(AlcoveWorld* world, const char* name);
ALCOVE_API int32_t alcove_give_key(AlcoveWorld* world, const char* key);
ALCOVE_API int32_t alcove_has_key(AlcoveWorld* world, const char* key);
ALCOVE_API int32_t alcove_set_difficulty(AlcoveWorld* world, double difficulty);

/** These return 0 if the handle is not active. */
ALCOVE_API int32_t alcove_duty(AlcoveWorld* world, AlcoveHandle enemy, AlcoveDuty* duty);
ALCOVE_API int32_t alcove_patrol_point(AlcoveWorld* world, AlcoveHandle enemy, int32_t index, AlcovePoint* point);

/* What only the game knows. */

/** Judges pop-ins, the unseen policy and streaming by this lens until the next floor. `fov` is vertical, from 1 to 179;
 * `aspect` is width over height, from 0.01 to 100. The same lens again costs nothing; another visits every room. */
ALCOVE_API int32_t alcove_set_lens(AlcoveWorld* world, double fov, double aspect);

/** Moves `body->feet` to the nearest place where the enemy can stand. It must not call into the world. */
typedef void (*AlcoveSnap)(void* user, AlcoveBody* body);

/** `snap`, unless NULL, is asked before each enemy is placed. An answer that is not finite is ignored. */
ALCOVE_API int32_t alcove_set_snap(AlcoveWorld* world, AlcoveSnap snap, void* user);

/* Streaming: see <alcove/streaming.hpp>. The first of these calls on a floor files its pieces and takes all the memory
 * that they need. alcove_next_floor frees every slot, without events. */

typedef enum AlcoveStreamEventKind {
    ALCOVE_STREAM_ASSIGNED,
    ALCOVE_STREAM_RELEASED,
    ALCOVE_STREAM_OPENED,
    ALCOVE_STREAM_CLOSED,
    ALCOVE_STREAM_BROKEN
} AlcoveStreamEventKind;

typedef enum AlcovePieceText {
    ALCOVE_PIECE_ID,
    ALCOVE_PIECE_KIND,
    ALCOVE_PIECE_MESH,
    ALCOVE_PIECE_MATERIAL
} AlcovePieceText;

typedef struct AlcoveStreamEvent {
    int32_t kind; /**< An AlcoveStreamEventKind. */
    uint32_t piece;
    uint32_t slot; /**< ALCOVE_NO_INDEX for a piece that was opened or broken while it had no object. */
} AlcoveStreamEvent;

typedef struct AlcovePiece {
    AlcovePoint3 at; /**< The middle of its base. */
    double facing;
    AlcovePoint3 size, colliderSize, colliderCentre;
    int32_t open, broken;
} AlcovePiece;

typedef struct AlcoveStreamCounters {
    int32_t pieces, slots, active, peakActive, shortfall, missingNow;
} AlcoveStreamCounters;

/** Deals out the objects for the player and camera of the world's last step, and returns the number of events. */
ALCOVE_API int32_t alcove_stream_step(AlcoveWorld* world);
ALCOVE_API int32_t alcove_stream_event(AlcoveWorld* world, int32_t index, AlcoveStreamEvent* event);
ALCOVE_API int32_t alcove_stream_counters(AlcoveWorld* world, AlcoveStreamCounters* counters);
ALCOVE_API int32_t alcove_piece(AlcoveWorld* world, uint32_t piece, AlcovePiece* result);

/** How many times its kind's size the piece is: along its facing, across it, and upwards. */
ALCOVE_API int32_t alcove_piece_scale(AlcoveWorld* world, uint32_t piece, AlcovePoint3* scale);

/** `which` is an AlcovePieceText. */
ALCOVE_API const char* alcove_piece_text(AlcoveWorld* world, uint32_t piece, int32_t which);

/** Returns 0 if the piece is no door, or is broken. */
ALCOVE_API int32_t alcove_open_piece(AlcoveWorld* world, uint32_t piece, int32_t open);

/** Returns 1 if this broke the piece. */
ALCOVE_API int32_t alcove_damage_piece(AlcoveWorld* world, uint32_t piece, double amount);

#ifdef __cplusplus
}
#endif

#endif
