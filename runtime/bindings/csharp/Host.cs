// What only the game knows: its lens, and where an enemy can stand.

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

namespace Alcove
{
public sealed partial class World
{
    // Static, since IL2CPP calls back nothing else, and kept here so that it is never collected.
    static readonly Native.Snap SnapCallback = OnSnap;

    Func<SightBody, Point3> snap;
    ExceptionDispatchInfo snapFailure;

    /// <summary>
    /// Judges pop-ins, the unseen policy and streaming by this lens until the next floor. The field of view is
    /// vertical, and the aspect is width over height.
    /// </summary>
    public void SetLens(double fov, double aspect) => Checked(Native.alcove_set_lens(pointer, fov, aspect));

    /// <summary>
    /// Asks the function, unless it is null, where each enemy's feet should go. It must not use this World. What it
    /// throws comes out of the call that was placing the enemy.
    /// </summary>
    public void SetSnap(Func<SightBody, Point3> nearestFooting)
    {
        if (!pointer.Owner.IsAllocated)
        {
            pointer.Owner = GCHandle.Alloc(this, GCHandleType.Weak);
        }
        snap = nearestFooting;
        Checked(Native.alcove_set_snap(pointer, snap == null ? null : SnapCallback, GCHandle.ToIntPtr(pointer.Owner)));
    }

#if ENABLE_IL2CPP
    [AOT.MonoPInvokeCallback(typeof(Native.Snap))]
#endif
    static void OnSnap(IntPtr user, ref SightBody body)
    {
        var world = GCHandle.FromIntPtr(user).Target as World;
        if (world == null)
        {
            return;
        }
        try
        {
            body.Feet = world.snap(body);
        }
        catch (Exception failure) // It must not unwind through the library.
        {
            world.snapFailure = ExceptionDispatchInfo.Capture(failure);
        }
    }

    partial void RethrowFromSnap()
    {
        ExceptionDispatchInfo failure = snapFailure;
        snapFailure = null;
        failure?.Throw();
    }
}

static partial class Native
{
    [UnmanagedFunctionPointer(Convention)]
    public delegate void Snap(IntPtr user, ref SightBody body);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_set_lens(WorldPointer world, double fov, double aspect);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_set_snap(WorldPointer world, Snap snap, IntPtr user);
}
}
