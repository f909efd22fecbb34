// What the Director asks of an engine. Everything here is in Alcove's axes.
//
// Godot's source generator may trip over an explicit property of a type that it knows, so those are methods.

using System;

namespace Alcove {
/// <summary>What an object is told about itself.</summary>
public enum Cue { Spawned, Damaged, Died, Opened, Closed }

/// <summary>One of the engine's pooled objects.</summary>
interface IPuppet {
    Actor Actor { get; }

    /// <summary>False once the game has destroyed it.</summary>
    bool Exists();

    Point3 Position { get; }
    Point3 Forward { get; }

    /// <summary>Called while it is hidden. The scale is along its facing, across it, and upwards.</summary>
    void Place(Point3 at, double facing, Point3 scale);

    void Show(bool shown);
    void Tell(Cue cue, double amount);
}

interface IStage {
    /// <summary>How to mend a missing prefab.</summary>
    string PrefabAdvice();

    /// <summary>A hidden instance of the id's prefab, or null if it has none.</summary>
    IPuppet Make(string id);

    /// <summary>A hidden 1 m cube with its origin in the middle of its base.</summary>
    IPuppet MakePlaceholder(string id);

    /// <summary>The room's id is null but for room events.</summary>
    void Announce(WorldEvent happened, string room);

    void Warn(string message);
    void Report(Exception failure);
}

/// <summary>The player and the camera in one frame.</summary>
struct Frame {
    public Point3 Feet, Eye, Forward, Up;

    /// <summary>The head's height above the feet; 0 for the level's.</summary>
    public double HeadHeight;

    /// <summary>Vertical; 0 if the camera has no plain perspective.</summary>
    public double Fov;

    public double Aspect;
}

/// <summary>
/// The enemy, prop or streamed piece that a pooled object is just now. Once that has died or gone back to the pool,
/// its calls do nothing.
/// </summary>
public sealed class Actor {
    internal World World;
    internal int Floor;
    internal bool IsPlaceholder;
    internal Point3 LastPosition, LastForward;

    /// <summary>As it was spawned. Empty for a piece.</summary>
    public Entity Entity { get; internal set; }

    /// <summary>The streamed piece's number, or -1.</summary>
    public int Piece { get; internal set; } = -1;

    // A piece's number means nothing on the next floor.
    bool IsOut => World != null && World.Floor == Floor;

    public bool IsAlive =>
        IsOut && (Piece >= 0 ? !World.PieceAt(Piece).Broken : World.TryFindElevation(Entity.Handle, out _));

    public bool IsOpen => IsOut && Piece >= 0 && World.PieceAt(Piece).Open;

    /// <summary>True if this killed or broke it.</summary>
    public bool Damage(double amount) {
        return IsAlive && (Piece >= 0 ? World.DamagePiece(Piece, amount) : World.Damage(Entity.Handle, amount));
    }

    /// <summary>For a game that counts health itself. False if it was dead, or is a piece that cannot break.</summary>
    public bool Kill() => Piece >= 0 ? Damage(double.MaxValue) : IsAlive && World.Kill(Entity.Handle);

    /// <summary>False unless it is a streamed door.</summary>
    public bool SetOpen(bool open) => IsAlive && Piece >= 0 && World.OpenPiece(Piece, open);
}
}
