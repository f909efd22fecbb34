using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.Events;

namespace Alcove {
/// <summary>Plays an exported level with your prefabs. The objects that it makes are its children.</summary>
[DefaultExecutionOrder(1000)] // After the scripts that move the camera.
public sealed class AlcoveDirector : MonoBehaviour, IStage {
    [Serializable]
    public struct PrefabRow {
        public string id;
        public GameObject prefab;
    }

    public TextAsset level;
    public long seed = 1;

    [Tooltip("Enemies, props, piece kinds, and torch, campfire, merchant and portal.")]
    public List<PrefabRow> prefabs = new List<PrefabRow>();

    [Tooltip("A transform at the player's feet.")]
    public Transform playerFeet;

    [Tooltip("For a player who crouches: a transform at the eyes. In first person, the camera's.")]
    public Transform playerHead;

    [Tooltip("If empty, the main camera.")]
    public Camera playerCamera;

    [Tooltip("How far an enemy may be moved to stand on the NavMesh. 0 leaves it on its spawn point.")]
    public float snapDistance;

    [Tooltip("The first time that the player enters a room, with its id.")]
    public UnityEvent<string> roomEntered = new UnityEvent<string>();

    public UnityEvent<string> roomCleared = new UnityEvent<string>();

    [Tooltip("Shut this room's doors for the player.")]
    public UnityEvent<string> roomLocked = new UnityEvent<string>();

    public UnityEvent<string> roomUnlocked = new UnityEvent<string>();
    public UnityEvent playerDied = new UnityEvent();

    Director director;
    Transform workshop;

    /// <summary>Every event of the World, once its object has been dealt with.</summary>
    public event Action<WorldEvent> Happened;

    /// <summary>From Awake on. Null if the level could not be loaded.</summary>
    public World World => director?.World;

    /// <summary>Call this on moving the player by hand, so that the rooms between stay asleep.</summary>
    public void NoteTeleport() => director?.NoteTeleport();

    void Awake() {
        if (level == null) {
            Debug.LogError("Alcove: the director has no level. Give it an exported level file.", this);
            return;
        }
        // An instance made under an inactive parent does not wake, so its scripts first run where it spawns.
        workshop = new GameObject("Workshop").transform;
        workshop.gameObject.SetActive(false);
        workshop.SetParent(transform, true);
        try {
            director = new Director(level.bytes, unchecked((ulong)seed), this);
            director.World.SetSnap(SnapToNavMesh);
        } catch (AlcoveException refusal) {
            Debug.LogError("Alcove: " + level.name + ": " + refusal.Message, this);
        } catch (DllNotFoundException missing) {
            Debug.LogError("Alcove: put the alcove_c library for this platform in Assets/Plugins. " + missing.Message,
                           this);
        }
    }

    void LateUpdate() {
        if (director == null) {
            return;
        }
        Camera lens = playerCamera != null ? playerCamera : Camera.main;
        if (playerFeet == null || lens == null) {
            director.WarnOnce("nothing spawns until the director has the player's feet and a camera.");
            return;
        }
        var frame = new Frame();
        frame.Feet = Axes.ToAlcove(playerFeet.position);
        frame.HeadHeight = playerHead != null ? playerHead.position.y - playerFeet.position.y : 0;
        frame.Eye = Axes.ToAlcove(lens.transform.position);
        frame.Forward = Axes.ToAlcove(lens.transform.forward);
        frame.Up = Axes.ToAlcove(lens.transform.up);
        frame.Fov = lens.orthographic ? 0 : lens.GetGateFittedFieldOfView();
        frame.Aspect = lens.aspect;
        director.Step(Time.deltaTime, frame);
    }

    void OnDestroy() {
        director?.Dispose();
        director = null;
    }

    Point3 SnapToNavMesh(SightBody body) {
        if (snapDistance > 0 &&
            NavMesh.SamplePosition(Axes.ToUnity(body.Feet), out NavMeshHit hit, snapDistance, NavMesh.AllAreas)) {
            return Axes.ToAlcove(hit.position);
        }
        return body.Feet;
    }

    AlcoveEntity Adopt(GameObject made) {
        made.SetActive(false);
        made.transform.SetParent(transform, true);
        if (!made.TryGetComponent(out AlcoveEntity entity)) {
            entity = made.AddComponent<AlcoveEntity>();
        }
        entity.PrefabScale = made.transform.localScale;
        return entity;
    }

    string IStage.PrefabAdvice() => "Add one to the director's Prefabs.";

    IPuppet IStage.Make(string id) {
        GameObject prefab = prefabs.Find(row => row.id == id).prefab;
        return prefab != null ? Adopt(Instantiate(prefab, workshop)) : null;
    }

    IPuppet IStage.MakePlaceholder(string id) {
        var made = new GameObject(id + " (no prefab)");
        GameObject cube = GameObject.CreatePrimitive(PrimitiveType.Cube);
        Destroy(cube.GetComponent<Collider>());
        cube.transform.SetParent(made.transform, false);
        cube.transform.localPosition = new Vector3(0, 0.5f, 0);
        return Adopt(made);
    }

    void IStage.Announce(WorldEvent happened, string room) {
        if (happened.Kind == EventKind.RoomWoke && room != null) {
            roomEntered.Invoke(room);
        } else if (happened.Kind == EventKind.RoomCleared && room != null) {
            roomCleared.Invoke(room);
        } else if (happened.Kind == EventKind.DoorsLocked && room != null) {
            roomLocked.Invoke(room);
        } else if (happened.Kind == EventKind.DoorsUnlocked && room != null) {
            roomUnlocked.Invoke(room);
        } else if (happened.Kind == EventKind.Died && happened.Entity.Handle == Handle.Player) {
            playerDied.Invoke();
        }
        Happened?.Invoke(happened);
    }

    void IStage.Warn(string message) => Debug.LogWarning(message, this);

    void IStage.Report(Exception failure) => Debug.LogException(failure, this);
}
}
