using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Alcove
{
/// <summary>Frees the native world even if the game forgets to.</summary>
sealed class WorldPointer : SafeHandle
{
    public WorldPointer() : base(IntPtr.Zero, true)
    {
    }

    /// <summary>How a callback finds its World. Weak, so that a forgotten World is still collected.</summary>
    public GCHandle Owner;

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle()
    {
        Native.alcove_destroy(handle);
        if (Owner.IsAllocated)
        {
            Owner.Free();
        }
        return true;
    }
}

/// <summary>alcove.h. Text crosses as UTF-8 bytes, since the default marshalling uses the system's code page.</summary>
static partial class Native
{
    public const int Version = 1;
#if (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
    // These players link the library into the game itself.
    public const string Library = "__Internal";
#else
    public const string Library = "alcove_c";
#endif
    const CallingConvention Convention = CallingConvention.Cdecl;

    public static byte[] ToUtf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

    public static string FromUtf8(IntPtr text)
    {
        int length = 0;
        while (Marshal.ReadByte(text, length) != 0)
        {
            length++;
        }
        var bytes = new byte[length];
        Marshal.Copy(text, bytes, 0, length);
        return Encoding.UTF8.GetString(bytes);
    }

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_api_version();

    [DllImport(Library, CallingConvention = Convention)]
    public static extern WorldPointer alcove_load(byte[] path, ulong seed, [Out] byte[] error, UIntPtr errorSize);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern WorldPointer alcove_parse(byte[] bytes, UIntPtr size, ulong seed, [Out] byte[] error,
                                                   UIntPtr errorSize);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern void alcove_destroy(IntPtr world);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern IntPtr alcove_error(WorldPointer world);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_step(WorldPointer world, double seconds, ref PlayerPose pose);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_event(WorldPointer world, int index, out WorldEvent worldEvent);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern IntPtr alcove_describe_event(WorldPointer world, int index);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_move(WorldPointer world, Handle handle, double x, double y, double facing);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_kill(WorldPointer world, Handle handle);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_despawn(WorldPointer world, Handle handle);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_damage(WorldPointer world, Handle target, double amount);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_heal(WorldPointer world, Handle target, double amount);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_spawn(WorldPointer world, byte[] prefab, ref Spawn place, out Handle handle);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_find(WorldPointer world, Handle handle, out Entity entity);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_rest(WorldPointer world);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_revive(WorldPointer world, out Point at);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_next_floor(WorldPointer world, byte[] bytes, UIntPtr size);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_add_room(WorldPointer world, byte[] id, Point[] outline, int corners, Door[] doors,
                                             int doorCount, Spawn[] spawns, int spawnCount, int isFinal);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_add_wall(WorldPointer world, Point[] points, int count, double height, int solid);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_set_territory(WorldPointer world, int room, byte[] territory);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_room_count(WorldPointer world);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_find_room(WorldPointer world, byte[] id);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern IntPtr alcove_room_id(WorldPointer world, int room);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_room_status(WorldPointer world, int room, out RoomStatus status);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_slot_count(WorldPointer world);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_slot_prefab(WorldPointer world, int slot);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_prefab_count(WorldPointer world);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern IntPtr alcove_prefab_name(WorldPointer world, int prefab);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_pool_counters(WorldPointer world, int prefab, out PoolCounters counters);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern ulong alcove_event_hash(WorldPointer world);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern ulong alcove_state_hash(WorldPointer world);
}
}
