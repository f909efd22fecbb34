// A stand-in for the little of Godot 4's C# API that the add-on uses, after Godot's class reference. Right-handed, with
// Y up and -Z forward. A parent does not pass on its transform. StandIn is not Godot's.

using System;
using System.Collections.Generic;
using System.IO;

namespace Godot.Collections {
public sealed class Array<T> : List<T> {}
}

namespace Godot {
public static class StandIn {
    public static List<Node> Nodes { get; } = new List<Node>();
    public static List<string> Console { get; } = new List<string>();
    public static Viewport Root { get; set; }
    public static Vector2 ScreenSize { get; set; }
    public static Camera3D CurrentCamera { get; set; }
    public static float? NavigationHeight { get; set; }
    public static string ProjectFolder { get; set; }
}

public struct Vector2 {
    public float X, Y;
}

public struct Rect2 {
    public Vector2 Size { get; set; }
}

public struct Vector3 {
    public float X, Y, Z;

    public Vector3(float x, float y, float z) {
        X = x;
        Y = y;
        Z = z;
    }

    public static Vector3 operator -(Vector3 vec) => new Vector3(-vec.X, -vec.Y, -vec.Z);
    public static Vector3 operator*(Vector3 a, Vector3 b) => new Vector3(a.X * b.X, a.Y* b.Y, a.Z* b.Z);

    public float DistanceTo(Vector3 to) {
        return (float)Math.Sqrt(Math.Pow(X - to.X, 2) + Math.Pow(Y - to.Y, 2) + Math.Pow(Z - to.Z, 2));
    }
}

/// <summary>Its columns, which carry the scale.</summary>
public struct Basis {
    public Vector3 Y { get; set; }
    public Vector3 Z { get; set; }
}

public struct Transform3D {
    public Basis Basis;
    public Vector3 Origin;
}

public struct Rid {
    public bool IsValid { get; internal set; }
}

public class GodotObject {
    public const long NotificationPredelete = 1;

    bool freed;

    /// <summary>Not Godot's: hears each signal, as its name and arguments.</summary>
    public Action<string, object[]> Emitted { get; set; }

    public static bool IsInstanceValid(GodotObject instance) => instance != null && !instance.freed;

    public bool IsQueuedForDeletion() => Checked(false);

    public virtual void _Notification(int what) {}

    public virtual void Free() => freed = Checked(true);

    public void EmitSignal(string signal, params object[] args) {
        if (GetType().GetNestedType(Checked(signal) + "EventHandler")?.GetMethod("Invoke")?.GetParameters().Length !=
            args.Length) {
            throw new ArgumentException(signal + " is not declared with those arguments");
        }
        Emitted?.Invoke(signal, args);
    }

    internal T Checked<T>(T value) => freed ? throw new ObjectDisposedException(GetType().Name) : value;
}

public class Node : GodotObject {
    readonly List<Node> children = new List<Node>();
    Node parent;
    bool wasReady;

    public Node() => StandIn.Nodes.Add(this);

    public string Name { get; set; } = "";
    public int ProcessPriority { get; set; }

    public virtual void _Ready() {}

    public virtual void _Process(double delta) {}

    public Node GetParent() => Checked(parent);
    public bool IsInsideTree() => this == StandIn.Root || (GetParent()?.IsInsideTree() ?? false);
    public Viewport GetViewport() => IsInsideTree() ? StandIn.Root : null;

    public Collections.Array<Node> GetChildren(bool includeInternal = false) {
        var all = new Collections.Array<Node>();
        all.AddRange(Checked(children));
        return all;
    }

    public void AddChild(Node node) {
        node.parent = node.GetParent() == null ? this : throw new InvalidOperationException("it has a parent");
        children.Add(node);
        if (IsInsideTree()) {
            node.Enter();
        }
    }

    public void RemoveChild(Node node) {
        children.Remove(node);
        node.parent = null;
    }

    public override void Free() {
        _Notification((int)NotificationPredelete);
        GetChildren().ForEach(child => child.Free());
        parent?.RemoveChild(this);
        StandIn.Nodes.Remove(this);
        base.Free();
    }

    void Enter() {
        GetChildren().ForEach(child => child.Enter());
        if (!wasReady) {
            wasReady = true;
            _Ready();
        }
    }
}

public class Node3D : Node {
    Vector3 position;

    public Vector3 Position {
        get => Checked(position);
        set => position = Checked(value);
    }

    /// <summary>In radians, in the order YXZ.</summary>
    public Vector3 Rotation { get; set; }

    public Vector3 Scale { get; set; } = new Vector3(1, 1, 1);
    public bool TopLevel { get; set; }
    public Vector3 GlobalPosition => IsInsideTree() ? Position : throw new InvalidOperationException("not in the tree");

    public Transform3D Transform =>
        new Transform3D { Origin = Position, Basis = new Basis { Y = Turned(Scale.Y, 0), Z = Turned(0, Scale.Z) } };

    public World3D GetWorld3D() => IsInsideTree() ? new World3D() : null;

    Vector3 Turned(float y, float z) {
        float[] turned = Euler.Turn(Rotation.X, Rotation.Y, Rotation.Z, 0, y, z);
        return new Vector3(turned[0], turned[1], turned[2]);
    }
}

public class Camera3D : Node3D {
    public enum ProjectionType : long { Perspective, Orthogonal, Frustum }

    /// <summary>The axis along which Fov is measured.</summary>
    public enum KeepAspectEnum : long { Width, Height }

    public float Fov { get; set; } = 75;
    public ProjectionType Projection { get; set; }
    public KeepAspectEnum KeepAspect { get; set; } = KeepAspectEnum.Height;

    public Transform3D GetCameraTransform() => Transform;
}

public class MeshInstance3D : Node3D {
    public BoxMesh Mesh { get; set; }
}

public class Viewport : Node {
    public Camera3D GetCamera3D() => Checked(StandIn.CurrentCamera);
    public Rect2 GetVisibleRect() => new Rect2 { Size = Checked(StandIn.ScreenSize) };
}

public class Resource : GodotObject {}

public class BoxMesh : Resource {}

public class World3D : Resource {
    public Rid NavigationMap { get; } = new Rid { IsValid = true };
}

public class PackedScene : Resource {
    /// <summary>Not Godot's: stands for the scene's file.</summary>
    public Func<Node> Recipe { get; set; }

    public Node Instantiate() => Recipe();
}

public static class NavigationServer3D {
    public static uint MapGetIterationId(Rid map) => 1;

    public static Rid MapGetClosestPointOwner(Rid map, Vector3 toPoint) {
        return new Rid { IsValid = StandIn.NavigationHeight.HasValue };
    }

    public static Vector3 MapGetClosestPoint(Rid map, Vector3 toPoint) {
        float? height = StandIn.NavigationHeight;
        return height.HasValue ? new Vector3(toPoint.X, height.Value, toPoint.Z) : new Vector3();
    }
}

public static class FileAccess {
    public static bool FileExists(string path) => File.Exists(path);
    public static byte[] GetFileAsBytes(string path) => File.ReadAllBytes(path);
}

public static class OS {
    public static bool HasFeature(string tagName) => tagName == "editor";
    public static string GetExecutablePath() => Path.Combine(StandIn.ProjectFolder, "game");
}

public static class ProjectSettings {
    public static string GlobalizePath(string path) => path.Replace("res:/", StandIn.ProjectFolder);
}

public static class GD {
    public static void PushWarning(string message) => StandIn.Console.Add(message);
    public static void PushError(string message) => StandIn.Console.Add(message);
}

public enum PropertyHint : long { None = 0, File = 13 }

[AttributeUsage(AttributeTargets.Field | AttributeTargets.Property)]
public sealed class ExportAttribute : Attribute {
    public ExportAttribute(PropertyHint hint = PropertyHint.None, string hintString = "") {}
}

[AttributeUsage(AttributeTargets.Delegate)]
public sealed class SignalAttribute : Attribute {}

[AttributeUsage(AttributeTargets.Class)]
public sealed class GlobalClassAttribute : Attribute {}
}

// What Godot's source generator makes of each [Signal].
namespace Alcove {
public partial class AlcoveDirector {
    static class SignalName {
        public const string RoomEntered = "RoomEntered", RoomCleared = "RoomCleared", PlayerDied = "PlayerDied";
        public const string RoomLocked = "RoomLocked", RoomUnlocked = "RoomUnlocked";
    }
}

public partial class AlcoveEntity {
    static class SignalName {
        public const string Spawned = "Spawned", Damaged = "Damaged", Died = "Died", OpenChanged = "OpenChanged";
    }
}
}
