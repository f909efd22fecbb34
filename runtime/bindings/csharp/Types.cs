// The plain data of alcove.h, field for field. Metres, seconds and degrees; X is east and Y north.

using System;
using System.Runtime.InteropServices;

namespace Alcove
{
public enum EntityKind
{
    Player,
    Enemy,
    Prop,
    DrawnProp,
    Torch,
    Campfire,
    Merchant,
    Portal
}

public enum EventKind
{
    RoomWoke,
    RoomCleared,
    RoomShort,
    Spawned,
    Despawned,
    Damaged,
    Healed,
    Died,
    PopIn,
    PoolGrew,
    PoolRefused,
    FloorStarted,
    Misused,
    WaveBegan,
    DoorsLocked,
    DoorsUnlocked,
    KeyGained
}

public enum Cause
{
    None,
    Door,
    Start,
    Teleport,
    Gap,
    Retry,
    Restored,
    Host,
    Killed,
    Far,
    Recycled,
    FloorEnded,
    InView,
    Full,
    Wave,
    Ahead
}

/// <summary>One life of one pooled object. It is harmless once that object has been despawned.</summary>
public enum Handle : ulong
{
    Player = 0xFFFFFFFE
}

public sealed class AlcoveException : Exception
{
    public AlcoveException(string message) : base(message)
    {
    }
}

[StructLayout(LayoutKind.Sequential)]
public struct Point
{
    public double X, Y;

    public Point(double x, double y)
    {
        X = x;
        Y = y;
    }
}

/// <summary>Where the game has moved the player to. Not named Pose, which Unity has taken.</summary>
[StructLayout(LayoutKind.Sequential)]
public struct PlayerPose
{
    public Point At;

    /// <summary>Where the camera looks: counter-clockwise from east, and above the horizon.</summary>
    public double Yaw, Pitch;

    Point eye;
    double eyeHeight;
    int hasEye;
    int teleported;

    /// <summary>The player did not pass through what lies between this pose and the last.</summary>
    public bool Teleported
    {
        get {
            return teleported != 0;
        }
        set {
            teleported = value ? 1 : 0;
        }
    }

    /// <summary>Gives the game's real camera. Without it, the level's rig places one.</summary>
    public void SetEye(Point at, double height)
    {
        eye = at;
        eyeHeight = height;
        hasEye = 1;
    }
}

[StructLayout(LayoutKind.Sequential)]
public struct Entity
{
    public Handle Handle;
    public EntityKind Kind;

    /// <summary>The pooled object: small, dense and the same in every life. Index your objects by it.</summary>
    public int Slot;

    /// <summary>-1 where there is none.</summary>
    public int Prefab, Room, Point;

    int reserved;
    public Point At;
    public double Facing, Radius, Height, Health, MaxHealth;
}

[StructLayout(LayoutKind.Sequential)]
public struct WorldEvent
{
    public EventKind Kind;
    public Cause Cause;
    public double Time, Amount;
    public Entity Entity;
}

[StructLayout(LayoutKind.Sequential)]
public struct Door
{
    public Point From, To;

    public Door(Point from, Point to)
    {
        From = from;
        To = to;
    }
}

[StructLayout(LayoutKind.Sequential)]
public struct Spawn
{
    public Point At;
    public double Facing;

    public Spawn(Point at, double facing = 0)
    {
        At = at;
        Facing = facing;
    }
}

[StructLayout(LayoutKind.Sequential)]
public struct RoomStatus
{
    readonly int spawned, cleared, stowed;
    public readonly int Living, Waiting;

    public bool Spawned => spawned != 0;
    public bool Cleared => cleared != 0;
    public bool Stowed => stowed != 0;
}

[StructLayout(LayoutKind.Sequential)]
public struct PoolCounters
{
    public int Active, Idle, Peak, Grown;
    public long Reused, Refused, Recycled;
}
}
