using System;
using System.Linq;
using Godot;

namespace Alcove {
/// <summary>Plays an exported level with your scenes. The nodes that it shows are its children.</summary>
[GlobalClass]
public partial class AlcoveDirector : Node3D, IStage {
    /// <summary>The first time that the player enters a room.</summary>
    [Signal]
    public delegate void RoomEnteredEventHandler(string room);

    [Signal]
    public delegate void RoomClearedEventHandler(string room);

    [Signal]
    public delegate void RoomLockedEventHandler(string room);

    [Signal]
    public delegate void RoomUnlockedEventHandler(string room);

    [Signal]
    public delegate void PlayerDiedEventHandler();

    Director director;

    /// <summary>Every event of the World, once its node has been dealt with.</summary>
    public event Action<WorldEvent> Happened;

    [Export(PropertyHint.File, "*.json")]
    public string Level { get; set; } = "";

    [Export]
    public long Seed {
        get; set;
    } = 1;

    [Export]
    public Godot.Collections.Array<AlcovePrefab> Prefabs {
        get; set;
    } = new Godot.Collections.Array<AlcovePrefab>();

    /// <summary>A node at the player's feet.</summary>
    [Export]
    public Node3D PlayerFeet {
        get; set;
    }

    /// <summary>For a player who crouches: a node at the eyes. In first person, the camera.</summary>
    [Export]
    public Node3D PlayerHead {
        get; set;
    }

    /// <summary>If empty, the viewport's current camera.</summary>
    [Export]
    public Camera3D PlayerCamera {
        get; set;
    }

    /// <summary>How far an enemy may be moved to stand on the navigation map. 0 leaves it on its spawn point.</summary>
    [Export]
    public float SnapDistance {
        get; set;
    }

    /// <summary>From _Ready on. Null if the level could not be loaded.</summary>
    public World World => director?.World;

    /// <summary>Call this on moving the player by hand, so that the rooms between stay asleep.</summary>
    public void NoteTeleport() => director?.NoteTeleport();

    public override void _Ready() {
        ProcessPriority = 1000; // After the nodes that move the camera.
        if (!Godot.FileAccess.FileExists(Level)) {
            GD.PushError("Alcove: there is no level at \"" + Level + "\". Give the director an exported level file.");
            return;
        }
#if NETCOREAPP
        LibraryFinder.Install();
#endif
        try {
            director = new Director(Godot.FileAccess.GetFileAsBytes(Level), unchecked((ulong)Seed), this);
            director.World.SetSnap(SnapToNavigation);
        } catch (AlcoveException refusal) {
            GD.PushError("Alcove: " + Level + ": " + refusal.Message);
        } catch (DllNotFoundException missing) {
            GD.PushError("Alcove: put the alcove_c library for this platform in addons/alcove/bin, or beside an " +
                         "exported game. " + missing.Message);
        }
    }

    public override void _Process(double delta) {
        if (director == null) {
            return;
        }
        Camera3D camera = IsInTree(PlayerCamera) ? PlayerCamera : GetViewport().GetCamera3D();
        if (!IsInTree(PlayerFeet) || camera == null) {
            director.WarnOnce("nothing spawns until the director has the player's feet and a camera.");
            return;
        }
        Transform3D eye = camera.GetCameraTransform();
        Vector2 screen = camera.GetViewport().GetVisibleRect().Size;
        var frame = new Frame();
        frame.Feet = Axes.ToAlcove(PlayerFeet.GlobalPosition);
        frame.HeadHeight = IsInTree(PlayerHead) ? PlayerHead.GlobalPosition.Y - PlayerFeet.GlobalPosition.Y : 0;
        frame.Eye = Axes.ToAlcove(eye.Origin);
        frame.Forward = Axes.ToAlcove(-eye.Basis.Z);
        frame.Up = Axes.ToAlcove(eye.Basis.Y);
        frame.Aspect = (double)screen.X / screen.Y;
        frame.Fov = VerticalFovOf(camera, frame.Aspect);
        director.Step(delta, frame);
    }

    public override void _Notification(int what) {
        if (what != NotificationPredelete || director == null) {
            return;
        }
        director.Dispose();
        foreach (AlcoveEntity entity in director.AllPuppets().Where(puppet => puppet.Exists()).Cast<AlcoveEntity>()) {
            entity.FreeIfPooled();
        }
        director = null;
    }

    static bool IsInTree(Node node) => IsInstanceValid(node) && node.IsInsideTree();

    static double VerticalFovOf(Camera3D camera, double aspect) {
        if (camera.Projection != Camera3D.ProjectionType.Perspective) {
            return 0;
        }
        if (camera.KeepAspect == Camera3D.KeepAspectEnum.Height) {
            return camera.Fov;
        }
        return Math.Atan(Math.Tan(camera.Fov * Math.PI / 360) / aspect) * 360 / Math.PI;
    }

    Point3 SnapToNavigation(SightBody body) {
        Rid map = GetWorld3D().NavigationMap;
        Vector3 feet = Axes.ToGodot(body.Feet);

        // A map cannot be asked before it has been built, and an empty one answers with the origin.
        if (SnapDistance <= 0 || NavigationServer3D.MapGetIterationId(map) == 0 ||
            !NavigationServer3D.MapGetClosestPointOwner(map, feet).IsValid) {
            return body.Feet;
        }
        Vector3 nearest = NavigationServer3D.MapGetClosestPoint(map, feet);
        return nearest.DistanceTo(feet) <= SnapDistance ? Axes.ToAlcove(nearest) : body.Feet;
    }

    AlcoveEntity Adopt(Node3D root) {
        AlcoveEntity entity = root.GetChildren().OfType<AlcoveEntity>().FirstOrDefault();
        if (entity == null) {
            entity = new AlcoveEntity { Name = nameof(AlcoveEntity) };
            root.AddChild(entity);
        }
        entity.Attach(root, this);
        return entity;
    }

    string IStage.PrefabAdvice() => "Add a scene whose root is a Node3D to the director's Prefabs.";

    IPuppet IStage.Make(string id) {
        Node made = Prefabs.FirstOrDefault(row => row != null && row.Id == id)?.Scene?.Instantiate();
        if (made is Node3D root) {
            return Adopt(root);
        }
        made?.Free();
        return null;
    }

    IPuppet IStage.MakePlaceholder(string id) {
        var root = new Node3D { Name = id + " (no prefab)" };
        root.AddChild(new MeshInstance3D { Mesh = new BoxMesh(), Position = new Vector3(0, 0.5f, 0) });
        return Adopt(root);
    }

    void IStage.Announce(WorldEvent happened, string room) {
        if (happened.Kind == EventKind.RoomWoke && room != null) {
            EmitSignal(SignalName.RoomEntered, room);
        } else if (happened.Kind == EventKind.RoomCleared && room != null) {
            EmitSignal(SignalName.RoomCleared, room);
        } else if (happened.Kind == EventKind.DoorsLocked && room != null) {
            EmitSignal(SignalName.RoomLocked, room);
        } else if (happened.Kind == EventKind.DoorsUnlocked && room != null) {
            EmitSignal(SignalName.RoomUnlocked, room);
        } else if (happened.Kind == EventKind.Died && happened.Entity.Handle == Handle.Player) {
            EmitSignal(SignalName.PlayerDied);
        }
        Happened?.Invoke(happened);
    }

    void IStage.Warn(string message) => GD.PushWarning(message);

    void IStage.Report(Exception failure) => GD.PushError(failure.ToString());
}
}
