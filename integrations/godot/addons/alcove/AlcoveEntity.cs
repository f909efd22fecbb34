using Godot;

namespace Alcove {
/// <summary>
/// Links an enemy, prop or streamed piece to the level. Make it a child of the scene's root, or the director adds one.
/// Moves of that root are reported for you. While it is pooled, the scene is out of the tree.
/// </summary>
[GlobalClass]
public partial class AlcoveEntity : Node, IPuppet {
    /// <summary>Each time that it comes out of the pool. Reset its state here.</summary>
    [Signal]
    public delegate void SpawnedEventHandler();

    [Signal]
    public delegate void DamagedEventHandler(double amount);

    /// <summary>Killed or broken. It leaves the tree straight afterwards.</summary>
    [Signal]
    public delegate void DiedEventHandler();

    /// <summary>A streamed door has been opened or closed.</summary>
    [Signal]
    public delegate void OpenChangedEventHandler(bool open);

    Node3D body;
    Node home;
    Vector3 sceneScale;

    public Actor Actor { get; } = new Actor();

    public bool IsOpen() => Actor.IsOpen;

    public void Damage(double amount) => Actor.Damage(amount);

    /// <summary>Call this in place of QueueFree.</summary>
    public void Kill() => Actor.Kill();

    public void SetOpen(bool open) => Actor.SetOpen(open);

    internal void Attach(Node3D root, Node director) {
        body = root;
        home = director;
        sceneScale = root.Scale;

        // So that its own transform is the global one, which cannot be set outside the tree.
        root.TopLevel = true;
    }

    /// <summary>Nothing else frees a node that has no parent.</summary>
    internal void FreeIfPooled() {
        if (body.GetParent() == null) {
            body.Free();
        }
    }

    bool IPuppet.Exists() => IsInstanceValid(body) && !body.IsQueuedForDeletion();
    Point3 IPuppet.Position => Axes.ToAlcove(body.Position);
    Point3 IPuppet.Forward => Axes.ToAlcove(-body.Transform.Basis.Z);

    void IPuppet.Place(Point3 at, double facing, Point3 scale) {
        body.Position = Axes.ToGodot(at);
        body.Rotation = Axes.RotationOf(facing);
        body.Scale = sceneScale * new Vector3((float)scale.Y, (float)scale.Z, (float)scale.X);
    }

    void IPuppet.Show(bool shown) {
        if (shown) {
            home.AddChild(body);
        } else {
            body.GetParent()?.RemoveChild(body);
        }
    }

    void IPuppet.Tell(Cue cue, double amount) {
        switch (cue) {
        case Cue.Spawned:
            EmitSignal(SignalName.Spawned);
            break;
        case Cue.Damaged:
            EmitSignal(SignalName.Damaged, amount);
            break;
        case Cue.Died:
            EmitSignal(SignalName.Died);
            break;
        default:
            EmitSignal(SignalName.OpenChanged, cue == Cue.Opened);
            break;
        }
    }
}
}
