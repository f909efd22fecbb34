// Levels with height. An elevation is the Z of a thing's feet.

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Alcove
{
[StructLayout(LayoutKind.Sequential)]
public struct Point3
{
    public double X, Y, Z;

    public Point3(double x, double y, double z)
    {
        X = x;
        Y = y;
        Z = z;
    }
}

[StructLayout(LayoutKind.Sequential)]
public struct PlayerStance
{
    public double Elevation;

    /// <summary>Above the feet, while crouching; 0 for the level's.</summary>
    public double EyeHeight;
}

[Flags]
public enum StructureFlags
{
    BlocksSight = 1,
    BlocksMovement = 2,
    OneSided = 4
}

public sealed partial class World
{
    /// <summary>The Z of the subject of one of the last step's events.</summary>
    public double EventElevation(int eventIndex)
    {
        double elevation;
        Checked(Native.alcove_event_elevation(pointer, eventIndex, out elevation));
        return elevation;
    }

    public bool TryFindElevation(Handle handle, out double elevation)
    {
        return Checked(Native.alcove_find_elevation(pointer, handle, out elevation)) != 0;
    }

    public bool Move3D(Handle handle, Point3 at, double facing)
    {
        return Checked(Native.alcove_move_3d(pointer, handle, ref at, facing)) != 0;
    }

    public bool TrySpawn3D(string prefab, Point3 at, double facing, out Handle handle)
    {
        return Checked(Native.alcove_spawn_3d(pointer, Native.ToUtf8(prefab), ref at, facing, out handle)) != 0;
    }

    public Point3 Revive3D()
    {
        Point3 at;
        Checked(Native.alcove_revive_3d(pointer, out at));
        return at;
    }

    /// <summary>False if nothing at or below the point bears feet.</summary>
    public bool TryFindFloor(Point3 point, out double elevation)
    {
        return Checked(Native.alcove_floor_below(pointer, ref point, out elevation)) != 0;
    }

    /// <summary>A height of 0 gives the trigger no top. Doors and spawns with no elevations take the room's.</summary>
    public int AddRoom3D(string id, Point[] outline, Door[] doors, Spawn[] spawns, double elevation, double height,
                         double[] doorElevations = null, double[] spawnElevations = null, bool isFinal = false)
    {
        if ((doorElevations != null && doorElevations.Length != CountOf(doors)) ||
            (spawnElevations != null && spawnElevations.Length != CountOf(spawns)))
        {
            throw new AlcoveException("give an elevation for each door or spawn point, or for none");
        }
        GCHandle doorList = GCHandle.Alloc(doorElevations, GCHandleType.Pinned);
        GCHandle spawnList = GCHandle.Alloc(spawnElevations, GCHandleType.Pinned);
        try
        {
            var heights =
                new RoomHeights { Elevation = elevation, Height = height, Doors = doorList.AddrOfPinnedObject(),
                                  Spawns = spawnList.AddrOfPinnedObject() };
            return Checked(Native.alcove_add_room_3d(pointer, Native.ToUtf8(id), outline, CountOf(outline), doors,
                                                     CountOf(doors), spawns, CountOf(spawns), isFinal ? 1 : 0,
                                                     ref heights));
        }
        finally
        {
            doorList.Free();
            spawnList.Free();
        }
    }

    public void AddWall3D(Point[] points, double elevation, double height, bool solid = false)
    {
        Checked(Native.alcove_add_wall_3d(pointer, points, CountOf(points), height, solid ? 1 : 0, elevation));
    }

    /// <summary>Three corners for each triangle, counter-clockwise from its front.</summary>
    public void AddMesh(string id, Point3[] vertices, int[] corners)
    {
        Checked(
            Native.alcove_add_mesh(pointer, Native.ToUtf8(id), vertices, CountOf(vertices), corners, CountOf(corners)));
    }

    /// <summary>The transform is three rows of four, or null for none.</summary>
    public void AddStructure(string mesh, double[] transform = null,
                             StructureFlags flags = StructureFlags.BlocksSight | StructureFlags.BlocksMovement)
    {
        if (transform != null && transform.Length != 12)
        {
            throw new AlcoveException("a transform is three rows of four numbers");
        }
        Checked(Native.alcove_add_structure(pointer, Native.ToUtf8(mesh), transform, flags));
    }

    /// <summary>Step, for a player who need not be at Z = 0.</summary>
    public List<WorldEvent> Step3D(double seconds, PlayerPose pose, PlayerStance stance)
    {
        return ReadEvents(Native.alcove_step_3d(pointer, seconds, ref pose, ref stance));
    }
}

[StructLayout(LayoutKind.Sequential)]
struct RoomHeights
{
    public double Elevation, Height;
    public IntPtr Doors, Spawns;
}

static partial class Native
{
    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_step_3d(WorldPointer world, double seconds, ref PlayerPose pose,
                                            ref PlayerStance stance);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_event_elevation(WorldPointer world, int index, out double elevation);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_find_elevation(WorldPointer world, Handle handle, out double elevation);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_move_3d(WorldPointer world, Handle handle, ref Point3 at, double facing);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_spawn_3d(WorldPointer world, byte[] prefab, ref Point3 at, double facing,
                                             out Handle handle);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_revive_3d(WorldPointer world, out Point3 at);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_floor_below(WorldPointer world, ref Point3 point, out double elevation);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_add_room_3d(WorldPointer world, byte[] id, Point[] outline, int corners,
                                                Door[] doors, int doorCount, Spawn[] spawns, int spawnCount,
                                                int isFinal, ref RoomHeights heights);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_add_wall_3d(WorldPointer world, Point[] points, int count, double height, int solid,
                                                double elevation);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_add_mesh(WorldPointer world, byte[] id, Point3[] vertices, int vertexCount,
                                             int[] corners, int cornerCount);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_add_structure(WorldPointer world, byte[] mesh, double[] transform,
                                                  StructureFlags flags);
}
}
