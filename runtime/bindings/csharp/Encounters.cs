// Waves, locks and keys.

using System;
using System.Runtime.InteropServices;

namespace Alcove
{
/// <summary>What an enemy does once it has appeared, until it sees the player.</summary>
public enum Orders
{
    Wait,
    Hunt,
    Patrol
}

[StructLayout(LayoutKind.Sequential)]
public struct Encounter
{
    public int Waves, WavesBegun;

    readonly int locked;

    public int Doors;

    /// <summary>The player is shut in.</summary>
    public bool Locked => locked != 0;
}

[StructLayout(LayoutKind.Sequential)]
public struct Duty
{
    public Orders Orders;

    /// <summary>Among its room's; -1 if it came with none.</summary>
    public int Wave;

    public int PatrolPoints;
}

public sealed partial class World
{
    public Encounter EncounterOf(int room)
    {
        Encounter encounter;
        Checked(Native.alcove_encounter(pointer, room, out encounter));
        return encounter;
    }

    public string DoorId(int room, int door) => Checked(Native.alcove_door_id(pointer, room, door));

    /// <summary>False if the door must now be shut for a player who goes that way. Let enemies through.</summary>
    public bool LetsThrough(int room, int door,
                            bool inward) => Checked(Native.alcove_lets_through(pointer, room, door, inward? 1: 0)) != 0;

    /// <summary>False if no wave waits for it.</summary>
    public bool Signal(string name) => Checked(Native.alcove_signal(pointer, Native.ToUtf8(name))) != 0;

    public void GiveKey(string key) => Checked(Native.alcove_give_key(pointer, Native.ToUtf8(key)));

    public bool HasKey(string key) => Checked(Native.alcove_has_key(pointer, Native.ToUtf8(key))) != 0;

    public void SetDifficulty(double difficulty) => Checked(Native.alcove_set_difficulty(pointer, difficulty));

    /// <summary>False if the handle is not active.</summary>
    public bool TryGetDuty(Handle enemy, out Duty duty)
    {
        duty = new Duty();
        return Checked(Native.alcove_duty(pointer, enemy, ref duty)) != 0;
    }

    /// <summary>False if the handle is not active.</summary>
    public bool TryGetPatrolPoint(Handle enemy, int index, out Point point)
    {
        point = new Point();
        return Checked(Native.alcove_patrol_point(pointer, enemy, index, ref point)) != 0;
    }
}

static partial class Native
{
    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_encounter(WorldPointer world, int room, out Encounter encounter);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern IntPtr alcove_door_id(WorldPointer world, int room, int door);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_lets_through(WorldPointer world, int room, int door, int inward);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_signal(WorldPointer world, byte[] name);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_give_key(WorldPointer world, byte[] key);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_has_key(WorldPointer world, byte[] key);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_set_difficulty(WorldPointer world, double difficulty);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_duty(WorldPointer world, Handle enemy, ref Duty duty);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_patrol_point(WorldPointer world, Handle enemy, int index, ref Point point);
}
}
