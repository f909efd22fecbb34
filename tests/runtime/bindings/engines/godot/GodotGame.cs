using System;
using System.Collections.Generic;
using System.Linq;
using Alcove;
using Godot;

/// <summary>A script of the game's own, on the root of each scene.</summary>
sealed class Listener : Node3D {
    public List<string> Heard { get; set; }

    public override void _Ready() { GetChildren().OfType<AlcoveEntity>().Single().Emitted = Hear; }

    void Hear(string signal, object[] values) {
        string what = signal == "Damaged"       ? "lost " + values[0]
                      : signal == "OpenChanged" ? ((bool)values[0] ? "opened" : "closed")
                                                : signal.ToLowerInvariant();
        Heard.Add(Name + " " + what);
    }
}

sealed class GodotGame : Game {
    const float Degree = (float)(Math.PI / 180);

    readonly AlcoveDirector director;
    readonly Camera3D camera;
    readonly Camera3D.KeepAspectEnum kept;

    GodotGame(Camera3D.KeepAspectEnum kept) {
        this.kept = kept;
        StandIn.Nodes.Clear();
        StandIn.Console.Clear();
        StandIn.NavigationHeight = null;
        StandIn.Root = new Viewport();
        StandIn.CurrentCamera = camera = new Camera3D { KeepAspect = kept };
        director = new AlcoveDirector { PlayerFeet = new Node3D(), PlayerHead = camera, Emitted = Hear };
        director.SnapDistance = 100; // With no navigation mesh, nothing may move to the origin.
        director.Prefabs.Add(null);
        director.Prefabs.AddRange(Prefabs.Select(id => Row(id, () => Scene(id))));
        director.Prefabs.Add(new AlcovePrefab { Id = "merchant" });
        director.Prefabs.Add(Row("portal", () => new FlatRoot()));
        StandIn.Root.AddChild(camera);
        StandIn.Root.AddChild(director.PlayerFeet);
        Look(0, 0);
        SetLens(60, 16f / 9);
    }

    public override int North => -1;
    public override AlcoveDirector Director => director;
    public override List<string> Console => StandIn.Console;
    public override int Instances => StandIn.Nodes.Count(node => node is AlcoveEntity || node is FlatRoot);

    // The arguments are the level and the project's folder.
    static void Main(string[] arguments) {
        StandIn.ProjectFolder = arguments[1];
        Scenario.Run(() => new GodotGame(Camera3D.KeepAspectEnum.Height), arguments[0]);
        Scenario.Run(() => new GodotGame(Camera3D.KeepAspectEnum.Width), arguments[0]);
    }

    static Vector3 VectorOf(Point3 point) => new Vector3((float)point.X, (float)point.Y, (float)point.Z);

    static Point3 PointOf(Vector3 vector) => new Point3(vector.X, vector.Y, vector.Z);

    static AlcovePrefab Row(string id, Func<Node> recipe) {
        return new AlcovePrefab { Id = id, Scene = new PackedScene { Recipe = recipe } };
    }

    Listener Scene(string id) {
        var root = new Listener { Name = id, Heard = Heard };
        if (id == "skeleton") {
            root.AddChild(new AlcoveEntity());
            root.Scale = new Vector3(2, 2, 2);
        }
        return root;
    }

    void Hear(string signal, object[] values) {
        Heard.Add(signal == "PlayerDied" ? "player died" : signal.Remove(0, 4).ToLowerInvariant() + " " + values[0]);
        if (signal == "RoomCleared") {
            WhenCleared?.Invoke();
        }
    }

    public override void Start(string levelPath) {
        director.Level = levelPath;
        StandIn.Root.AddChild(director);
    }

    public override void Stand(Point3 feet, Point3 eye) {
        director.PlayerFeet.Position = VectorOf(feet);
        camera.Position = VectorOf(eye);
    }

    // A turn about X by a positive angle looks up.
    public override void Look(float yaw, float pitch, float roll = 0) {
        camera.Rotation = new Vector3(pitch * Degree, (yaw - 90) * Degree, roll * Degree);
    }

    public override void SetLens(float verticalFov, float aspect) {
        StandIn.ScreenSize = new Vector2 { X = 900 * aspect, Y = 900 };
        float horizontalFov = 2 * (float)Math.Atan(Math.Tan(verticalFov * Degree / 2) * aspect) / Degree;
        camera.Fov = kept == Camera3D.KeepAspectEnum.Height ? verticalFov : horizontalFov;
    }

    public override void GoOrthographic() => camera.Projection = Camera3D.ProjectionType.Orthogonal;

    public override void BakeNavigation(float height, float snapDistance) {
        StandIn.NavigationHeight = height;
        director.SnapDistance = snapDistance;
    }

    public override void Tick(float seconds) => director._Process(seconds);

    public override List<Shown> Showing(string name) {
        return director.GetChildren()
            .FindAll(node => node.Name.StartsWith(name, StringComparison.Ordinal))
            .ConvertAll(node => Describe((Node3D)node));
    }

    public override void Quit() => director.Free();

    static Shown Describe(Node3D node) {
        float shrink = -1 / node.Scale.Z;
        var shown = new Shown();
        shown.Entity = node.GetChildren().OfType<AlcoveEntity>().Single();
        shown.Position = PointOf(node.GlobalPosition);
        shown.Forward = PointOf(node.Transform.Basis.Z * new Vector3(shrink, shrink, shrink));
        shown.Scale = PointOf(node.Scale);
        shown.MoveTo = to => node.Position = VectorOf(to);
        shown.Destroy = node.Free;
        return shown;
    }

    /// <summary>The root of a scene that has no place in 3D.</summary>
    sealed class FlatRoot : Node {}
}
