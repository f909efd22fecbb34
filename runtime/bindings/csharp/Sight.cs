// What the camera sees, and what is proven hidden.

using System.Runtime.InteropServices;

namespace Alcove
{
/// <summary>An upright cylinder.</summary>
[StructLayout(LayoutKind.Sequential)]
public struct SightBody
{
    public Point3 Feet;
    public double Radius, Height;
}

[StructLayout(LayoutKind.Sequential)]
public struct CameraView
{
    public Point3 Eye;
    public double Yaw, Pitch;
}

[StructLayout(LayoutKind.Sequential)]
public struct SightLine
{
    public Point3 Eye, Target;

    /// <summary>Among the room's doors; -1 for the player's start.</summary>
    public int Door;

    readonly int proven;

    /// <summary>If false, neither verdict could be established, and this is the line left in doubt.</summary>
    public bool Proven => proven != 0;
}

public sealed partial class World
{
    /// <summary>The camera of the last step.</summary>
    public CameraView View
    {
        get {
            CameraView view;
            Checked(Native.alcove_view(pointer, out view));
            return view;
        }
    }

    public bool Sees(CameraView view, SightBody body) => Checked(Native.alcove_sees(pointer, ref view, ref body)) != 0;

    /// <summary>True if it is proven hidden from every way into the room. Otherwise the line shows it.</summary>
    public bool IsHidden(int room, SightBody body, out SightLine line)
    {
        line = new SightLine();
        return Checked(Native.alcove_is_hidden(pointer, room, ref body, ref line)) != 0;
    }
}

static partial class Native
{
    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_view(WorldPointer world, out CameraView view);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_sees(WorldPointer world, ref CameraView view, ref SightBody body);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_is_hidden(WorldPointer world, int room, ref SightBody body, ref SightLine line);
}
}
