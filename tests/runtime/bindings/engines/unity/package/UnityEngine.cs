// A stand-in for the little of UnityEngine that the package uses, after Unity's scripting reference. Left-handed, with
// Y up and +Z forward. A parent passes on whether it is active, but not its transform. StandIn is not Unity's.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine {
public static class StandIn {
    public static List<GameObject> Objects { get; } = new List<GameObject>();
    public static List<string> Console { get; } = new List<string>();
    public static float? NavMeshHeight { get; set; }
    public static float DeltaTime { get; set; }
    public static Camera MainCamera { get; set; }

    /// <summary>Sends a message such as Awake, as the engine does: by name, to private methods too.</summary>
    public static void Send(Component script, string message) {
        script.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.Invoke(script, null);
    }
}

public struct Vector3 {
    public float x, y, z;

    public Vector3(float x, float y, float z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y* b.y, a.z* b.z);
}

public struct Quaternion {
    Vector3 degrees;

    public static Quaternion Euler(float x, float y, float z) => new Quaternion { degrees = new Vector3(x, y, z) };

    public static Vector3 operator*(Quaternion rotation, Vector3 point) {
        const double Degree = Math.PI / 180;
        Vector3 by = rotation.degrees;
        float[] turned = global::Euler.Turn(by.x * Degree, by.y * Degree, by.z * Degree, point.x, point.y, point.z);
        return new Vector3(turned[0], turned[1], turned[2]);
    }
}

public class Object {
    bool destroyed;

    public string name { get; set; }

    // A destroyed object equals null, and throws when it is used.
    public static bool operator ==(Object x, Object y) => ReferenceEquals(Living(x), Living(y));
    public static bool operator !=(Object x, Object y) => !(x == y);
    public override bool Equals(object other) => ReferenceEquals(this, other);
    public override int GetHashCode() => base.GetHashCode();

    static Object Living(Object thing) => ReferenceEquals(thing, null) || thing.destroyed ? null : thing;

    internal T Checked<T>(T value) => destroyed ? throw new InvalidOperationException(name + " is destroyed") : value;

    public static T Instantiate<T>(T original, Transform parent)
        where T : Object {
        if (original == null) {
            throw new ArgumentException("there is nothing to instantiate");
        }
        return (T)(Object)((GameObject)(Object)original).Copy(parent);
    }

    public static void Destroy(Object obj) {
        if (obj is GameObject whole) {
            StandIn.Objects.Remove(whole);
            StandIn.Objects.FindAll(other => other.transform.parent == whole.transform).ForEach(Destroy);
            whole.Components.ForEach(Destroy);
        } else if (obj is Component part) {
            StandIn.Send(part, "OnDestroy");
        }
        obj.destroyed = true;
    }
}

public enum PrimitiveType { Cube = 3 }

public sealed class GameObject : Object {
    internal readonly List<Component> Components = new List<Component>();
    bool activeSelf = true;

    public GameObject(string name) {
        this.name = name;
        AddComponent<Transform>();
        StandIn.Objects.Add(this);
    }

    public Transform transform => Checked((Transform)Components[0]);
    public bool activeInHierarchy => activeSelf && (transform.parent?.gameObject.activeInHierarchy ?? true);

    public static GameObject CreatePrimitive(PrimitiveType type) {
        var made = new GameObject(type.ToString());
        made.AddComponent<Collider>();
        return made;
    }

    public void SetActive(bool value) {
        activeSelf = Checked(value);
        Wake();
    }

    public T AddComponent<T>()
        where T : Component => (T) Add(typeof(T));

  public T GetComponent<T>() => Checked(Components).OfType<T>().FirstOrDefault();

  public bool TryGetComponent<T>(out T component) {
        component = GetComponent<T>();
        return component != null;
    }

    Component Add(Type type) {
        var added = (Component)Activator.CreateInstance(type);
        added.Owner = this;
        Components.Add(added);
        return added;
    }

    void Wake() {
        foreach (Component script in Components.FindAll(part => activeInHierarchy && !part.IsAwake)) {
            script.IsAwake = true;
            StandIn.Send(script, "Awake");
        }
    }

    internal GameObject Copy(Transform parent) {
        var copy = new GameObject(name + "(Clone)") { activeSelf = activeSelf };
        copy.transform.SetParent(parent, false);
        copy.transform.localScale = transform.localScale;
        Components.Skip(1).ToList().ForEach(part => copy.Add(part.GetType()));
        copy.Wake();
        return copy;
    }
}

public class Component : Object {
    internal GameObject Owner;
    internal bool IsAwake;

    public GameObject gameObject => Checked(Owner);
    public Transform transform => gameObject.transform;
}

public class Transform : Component {
    public Transform parent { get; private set; }
    public Vector3 position { get; set; }
    public Vector3 localPosition { get; set; }
    public Quaternion rotation { get; set; }
    public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);
    public Vector3 forward => rotation * new Vector3(0, 0, 1);
    public Vector3 up => rotation * new Vector3(0, 1, 0);

    public void SetParent(Transform parent, bool worldPositionStays) => this.parent = parent;

    public void SetPositionAndRotation(Vector3 position, Quaternion rotation) {
        this.position = position;
        this.rotation = rotation;
    }
}

public class Collider : Component {}

public class MonoBehaviour : Component {}

public sealed class Camera : Component {
    public static Camera main => StandIn.MainCamera;

    /// <summary>Vertical, whatever the inspector shows.</summary>
    public float fieldOfView { get; set; } = 60;

    public float aspect { get; set; } = 16f / 9;
    public bool orthographic { get; set; }

    public float GetGateFittedFieldOfView() => fieldOfView;
}

public class TextAsset : Object {
    public TextAsset(string text) => bytes = System.Text.Encoding.UTF8.GetBytes(text);

    public byte[] bytes { get; }
}

public static class Time {
    public static float deltaTime => StandIn.DeltaTime;
}

public static class Debug {
    public static void LogWarning(object message, Object context) => StandIn.Console.Add(message.ToString());
    public static void LogError(object message, Object context) => StandIn.Console.Add(message.ToString());
    public static void LogException(Exception exception, Object context) => StandIn.Console.Add(exception.ToString());
}

[AttributeUsage(AttributeTargets.Field)]
public sealed class TooltipAttribute : Attribute {
    public TooltipAttribute(string tooltip) {}
}

[AttributeUsage(AttributeTargets.Class)]
public sealed class DefaultExecutionOrder : Attribute {
    public DefaultExecutionOrder(int order) {}
}

[AttributeUsage(AttributeTargets.Class)]
public sealed class DisallowMultipleComponent : Attribute {}
}

namespace UnityEngine.Events {
public delegate void UnityAction();
public delegate void UnityAction<T0>(T0 arg0);

public class UnityEvent {
    UnityAction calls;

    public void AddListener(UnityAction call) => calls += call;
    public void Invoke() => calls?.Invoke();
}

public class UnityEvent<T0> {
    UnityAction<T0> calls;

    public void AddListener(UnityAction<T0> call) => calls += call;
    public void Invoke(T0 arg0) => calls?.Invoke(arg0);
}
}

namespace UnityEngine.AI {
public struct NavMeshHit {
    public Vector3 position { get; set; }
}

public static class NavMesh {
    public const int AllAreas = -1;

    public static bool SamplePosition(Vector3 sourcePosition, out NavMeshHit hit, float maxDistance, int areaMask) {
        float height = StandIn.NavMeshHeight ?? float.PositiveInfinity;
        hit = new NavMeshHit { position = new Vector3(sourcePosition.x, height, sourcePosition.z) };
        return Math.Abs(height - sourcePosition.y) <= maxDistance;
    }
}
}

namespace AOT {
[AttributeUsage(AttributeTargets.Method)]
public sealed class MonoPInvokeCallbackAttribute : Attribute {
    public MonoPInvokeCallbackAttribute(Type type) {}
}
}
