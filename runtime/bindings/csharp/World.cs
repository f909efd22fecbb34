using System;
using System.Collections.Generic;
using System.Text;

namespace Alcove
{
/// <summary>
/// A level being played. Step it with the player's pose, and switch your own objects on and off as its events say.
/// A bad level or argument throws an AlcoveException. Use it from one thread at a time.
/// </summary>
public sealed partial class World : IDisposable
{
    const int ErrorSize = 1024;

    readonly WorldPointer pointer;
    readonly List<WorldEvent> events = new List<WorldEvent>(256);
    readonly List<string> prefabNames = new List<string>();

    World(Func<byte[], WorldPointer> open)
    {
        if (Native.alcove_api_version() != Native.Version)
        {
            throw new AlcoveException("the alcove_c library and the C# files are from different releases");
        }
        var error = new byte[ErrorSize];
        pointer = open(error);
        if (pointer.IsInvalid)
        {
            throw new AlcoveException(Encoding.UTF8.GetString(error, 0, Array.IndexOf(error, (byte)0)));
        }
    }

    public static World Load(string path, ulong seed)
    {
        return new World(error => Native.alcove_load(Native.ToUtf8(path), seed, error, SizeOf(error)));
    }

    /// <summary>From a level file's bytes, such as those of a Unity TextAsset.</summary>
    public static World Parse(byte[] level, ulong seed)
    {
        return new World(error => Native.alcove_parse(level, SizeOf(level), seed, error, SizeOf(error)));
    }

    public void Dispose() => pointer.Dispose();

    /// <summary>
    /// Returns all that has happened since the last step, in order. The list is reused, so a step makes no garbage.
    /// </summary>
    public List<WorldEvent> Step(double seconds, PlayerPose pose)
    {
        return ReadEvents(Native.alcove_step(pointer, seconds, ref pose));
    }

    List<WorldEvent> ReadEvents(int stepResult)
    {
        int count = Checked(stepResult);
        events.Clear();
        for (int index = 0; index < count; index++)
        {
            WorldEvent next;
            Checked(Native.alcove_event(pointer, index, out next));
            events.Add(next);
        }
        return events;
    }

    /// <summary>One of the last step's events as a line for a log.</summary>
    public string Describe(int eventIndex) => Checked(Native.alcove_describe_event(pointer, eventIndex));

    /// <summary>Reports where the game's AI has put an entity. False if the handle is no longer active.</summary>
    public bool Move(Handle handle, Point at, double facing)
    {
        return Checked(Native.alcove_move(pointer, handle, at.X, at.Y, facing)) != 0;
    }

    /// <summary>Reports a death. False if the handle is no longer active.</summary>
    public bool Kill(Handle handle) => Checked(Native.alcove_kill(pointer, handle)) != 0;

    public bool Despawn(Handle handle) => Checked(Native.alcove_despawn(pointer, handle)) != 0;

    /// <summary>True if this killed the target.</summary>
    public bool Damage(Handle target, double amount) => Checked(Native.alcove_damage(pointer, target, amount)) != 0;

    public void Heal(Handle target, double amount) => Checked(Native.alcove_heal(pointer, target, amount));

    /// <summary>An extra enemy or prop. False if it is unknown or its pool refuses.</summary>
    public bool TrySpawn(string prefab, Spawn place, out Handle handle)
    {
        return Checked(Native.alcove_spawn(pointer, Native.ToUtf8(prefab), ref place, out handle)) != 0;
    }

    public bool TryFind(Handle handle, out Entity entity)
    {
        return Checked(Native.alcove_find(pointer, handle, out entity)) != 0;
    }

    /// <summary>Before the first step, the player is at the level's start.</summary>
    public Entity Player
    {
        get {
            Entity player;
            TryFind(Handle.Player, out player);
            return player;
        }
    }

    /// <summary>Heals the player, and makes this the place that Revive returns.</summary>
    public void Rest() => Checked(Native.alcove_rest(pointer));

    public Point Revive()
    {
        Point at;
        Checked(Native.alcove_revive(pointer, out at));
        return at;
    }

    /// <summary>Returns everything to the pools, which are kept, and starts on another level.</summary>
    public void NextFloor(byte[] level)
    {
        Checked(Native.alcove_next_floor(pointer, level, SizeOf(level)));
        Floor++;
    }

    /// <summary>From 0.</summary>
    public int Floor { get; private set; }

    /// <summary>Returns the room's number. It spawns nothing until it has a territory.</summary>
    public int AddRoom(string id, Point[] outline, Door[] doors, Spawn[] spawns, bool isFinal = false)
    {
        return Checked(Native.alcove_add_room(pointer, Native.ToUtf8(id), outline, CountOf(outline), doors,
                                              CountOf(doors), spawns, CountOf(spawns), isFinal ? 1 : 0));
    }

    public void AddWall(Point[] points, double height, bool solid = false)
    {
        Checked(Native.alcove_add_wall(pointer, points, CountOf(points), height, solid ? 1 : 0));
    }

    public void SetTerritory(int room, string territory)
    {
        Checked(Native.alcove_set_territory(pointer, room, Native.ToUtf8(territory)));
    }

    public int RoomCount => Checked(Native.alcove_room_count(pointer));

    public int FindRoom(string id) => Checked(Native.alcove_find_room(pointer, Native.ToUtf8(id)));

    public string RoomId(int room) => Checked(Native.alcove_room_id(pointer, room));

    public RoomStatus StatusOf(int room)
    {
        RoomStatus status;
        Checked(Native.alcove_room_status(pointer, room, out status));
        return status;
    }

    /// <summary>The pooled objects, active or idle. It goes up when a pool grows.</summary>
    public int SlotCount => Checked(Native.alcove_slot_count(pointer));

    public int PrefabOfSlot(int slot) => Checked(Native.alcove_slot_prefab(pointer, slot));

    public int PrefabCount => Checked(Native.alcove_prefab_count(pointer));

    /// <summary>The id of the enemy or prop. Names are kept, so asking again makes no garbage.</summary>
    public string PrefabName(int prefab)
    {
        while (prefabNames.Count <= prefab)
        {
            prefabNames.Add(Checked(Native.alcove_prefab_name(pointer, prefabNames.Count)));
        }
        return prefabNames[prefab];
    }

    public PoolCounters CountersOf(int prefab)
    {
        PoolCounters counters;
        Checked(Native.alcove_pool_counters(pointer, prefab, out counters));
        return counters;
    }

    public ulong EventHash => Native.alcove_event_hash(pointer);

    public ulong StateHash => Native.alcove_state_hash(pointer);

    static int CountOf(Array items) => items == null ? 0 : items.Length;

    static UIntPtr SizeOf(byte[] bytes) => new UIntPtr((uint)CountOf(bytes));

    AlcoveException LastError() => new AlcoveException(Native.FromUtf8(Native.alcove_error(pointer)));

    partial void RethrowFromSnap();

    int Checked(int result)
    {
        RethrowFromSnap();
        if (result < 0)
        {
            throw LastError();
        }
        return result;
    }

    string Checked(IntPtr text)
    {
        if (text == IntPtr.Zero)
        {
            throw LastError();
        }
        return Native.FromUtf8(text);
    }
}
}
