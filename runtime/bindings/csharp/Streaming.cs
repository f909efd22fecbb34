// A fixed pool of objects, lent to the pieces around the player.

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Alcove
{
public enum StreamEventKind
{
    Assigned,
    Released,
    Opened,
    Closed,
    Broken
}

public enum PieceText
{
    Id,
    Kind,
    Mesh,
    Material
}

[StructLayout(LayoutKind.Sequential)]
public struct StreamEvent
{
    public StreamEventKind Kind;
    public int Piece;

    /// <summary>-1 for a piece that was opened or broken while it had no object.</summary>
    public int Slot;
}

[StructLayout(LayoutKind.Sequential)]
public struct StreamedPiece
{
    /// <summary>The middle of its base.</summary>
    public Point3 At;

    public double Facing;
    public Point3 Size, ColliderSize, ColliderCentre;
    readonly int open, broken;

    public bool Open => open != 0;
    public bool Broken => broken != 0;
}

[StructLayout(LayoutKind.Sequential)]
public struct StreamCounters
{
    public int Pieces, Slots, Active, PeakActive, Shortfall, MissingNow;
}

public sealed partial class World
{
    readonly List<StreamEvent> streamEvents = new List<StreamEvent>(256);

    /// <summary>Deals out the objects for the player and camera of the last step. The list is reused.</summary>
    public List<StreamEvent> Stream()
    {
        int count = Checked(Native.alcove_stream_step(pointer));
        streamEvents.Clear();
        for (int index = 0; index < count; index++)
        {
            StreamEvent next;
            Checked(Native.alcove_stream_event(pointer, index, out next));
            streamEvents.Add(next);
        }
        return streamEvents;
    }

    public StreamCounters StreamCounters
    {
        get {
            StreamCounters counters;
            Checked(Native.alcove_stream_counters(pointer, out counters));
            return counters;
        }
    }

    public StreamedPiece PieceAt(int piece)
    {
        StreamedPiece result;
        Checked(Native.alcove_piece(pointer, piece, out result));
        return result;
    }

    /// <summary>How many times its kind's size the piece is: along its facing, across it, and upwards.</summary>
    public Point3 ScaleOf(int piece)
    {
        Point3 scale;
        Checked(Native.alcove_piece_scale(pointer, piece, out scale));
        return scale;
    }

    /// <summary>Makes a string each time, so ask while loading.</summary>
    public string TextOf(int piece, PieceText which) => Checked(Native.alcove_piece_text(pointer, piece, which));

    /// <summary>False if the piece is no door, or is broken.</summary>
    public bool OpenPiece(int piece, bool open) => Checked(Native.alcove_open_piece(pointer, piece, open? 1: 0)) != 0;

    /// <summary>True if this broke the piece.</summary>
    public bool DamagePiece(int piece, double amount) => Checked(Native.alcove_damage_piece(pointer, piece, amount)) !=
                                                         0;
}

static partial class Native
{
    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_stream_step(WorldPointer world);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_stream_event(WorldPointer world, int index, out StreamEvent streamEvent);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_stream_counters(WorldPointer world, out StreamCounters counters);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_piece(WorldPointer world, int piece, out StreamedPiece result);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_piece_scale(WorldPointer world, int piece, out Point3 scale);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern IntPtr alcove_piece_text(WorldPointer world, int piece, PieceText which);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_open_piece(WorldPointer world, int piece, int open);

    [DllImport(Library, CallingConvention = Convention)]
    public static extern int alcove_damage_piece(WorldPointer world, int piece, double amount);
}
}
