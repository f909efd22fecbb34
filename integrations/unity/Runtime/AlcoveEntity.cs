using UnityEngine;
using UnityEngine.Events;

namespace Alcove {
/// <summary>
/// Links an enemy, prop or streamed piece to the level. Put it on the prefab's root, or the director adds one. Moves
/// of that root are reported for you.
/// </summary>
[DisallowMultipleComponent]
public sealed class AlcoveEntity : MonoBehaviour, IPuppet {
    [Tooltip("Each time that it comes out of the pool. Reset its state here.")]
    public UnityEvent spawned = new UnityEvent();

    public UnityEvent<float> damaged = new UnityEvent<float>();

    [Tooltip("Killed or broken. It is switched off straight afterwards.")]
    public UnityEvent died = new UnityEvent();

    [Tooltip("A streamed door has been opened or closed.")]
    public UnityEvent<bool> openChanged = new UnityEvent<bool>();

    internal Vector3 PrefabScale { get; set; }

    public Actor Actor { get; } = new Actor();
    public bool IsOpen => Actor.IsOpen;

    public void Damage(float amount) => Actor.Damage(amount);

    /// <summary>Call this in place of Destroy.</summary>
    public void Kill() => Actor.Kill();

    public void SetOpen(bool open) => Actor.SetOpen(open);

    bool IPuppet.Exists() => this != null;
    Point3 IPuppet.Position => Axes.ToAlcove(transform.position);
    Point3 IPuppet.Forward => Axes.ToAlcove(transform.forward);

    void IPuppet.Place(Point3 at, double facing, Point3 scale) {
        transform.SetPositionAndRotation(Axes.ToUnity(at), Axes.RotationOf(facing));
        transform.localScale = Vector3.Scale(PrefabScale, new Vector3((float)scale.Y, (float)scale.Z, (float)scale.X));
    }

    void IPuppet.Show(bool shown) => gameObject.SetActive(shown);

    void IPuppet.Tell(Cue cue, double amount) {
        switch (cue) {
        case Cue.Spawned:
            spawned.Invoke();
            break;
        case Cue.Damaged:
            damaged.Invoke((float)amount);
            break;
        case Cue.Died:
            died.Invoke();
            break;
        default:
            openChanged.Invoke(cue == Cue.Opened);
            break;
        }
    }
}
}
