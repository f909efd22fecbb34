using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Alcove;
using UnityEngine;

/// <summary>A script of the game's own, on each prefab.</summary>
sealed class Listener : MonoBehaviour {
    public static List<string> Heard { get; set; }

    void Awake() {
        string id = gameObject.name.Replace("(Clone)", "");
        if (transform.position.y == 0 && id == "skeleton") {
            throw new InvalidOperationException("a skeleton woke before it was in place");
        }
        AlcoveEntity entity = gameObject.GetComponent<AlcoveEntity>();
        entity.spawned.AddListener(() => Heard.Add(id + " spawned"));
        entity.damaged.AddListener(amount => Heard.Add(id + " lost " + amount));
        entity.died.AddListener(() => Heard.Add(id + " died"));
        entity.openChanged.AddListener(open => Heard.Add(id + (open ? " opened" : " closed")));
    }
}

sealed class UnityGame : Game {
    readonly AlcoveDirector director;
    readonly Camera camera;

    UnityGame() {
        StandIn.Objects.Clear();
        StandIn.Console.Clear();
        StandIn.NavMeshHeight = null;
        Listener.Heard = Heard;
        StandIn.MainCamera = camera = new GameObject("Camera").AddComponent<Camera>();
        director = new GameObject("Director").AddComponent<AlcoveDirector>();
        director.playerFeet = new GameObject("Player").transform;
        director.playerHead = camera.transform;
        director.prefabs.AddRange(Prefabs.Select(id => new AlcoveDirector.PrefabRow { id = id, prefab = Prefab(id) }));
        director.prefabs.Add(new AlcoveDirector.PrefabRow { id = "merchant" });
        director.roomEntered.AddListener(room => Heard.Add("entered " + room));
        director.roomCleared.AddListener(room => Heard.Add("cleared " + room));
        director.roomCleared.AddListener(room => WhenCleared?.Invoke());
        director.playerDied.AddListener(() => Heard.Add("player died"));
        Look(0, 0);
    }

    public override int North => 1;
    public override AlcoveDirector Director => director;
    public override List<string> Console => StandIn.Console;
    public override int Instances => StandIn.Objects.Count(made => made.GetComponent<AlcoveEntity>() != null);

    static void Main(string[] arguments) => Scenario.Run(() => new UnityGame(), arguments[0]);

    static Vector3 VectorOf(Point3 point) => new Vector3((float)point.X, (float)point.Y, (float)point.Z);

    static Point3 PointOf(Vector3 vector) => new Point3(vector.x, vector.y, vector.z);

    static GameObject Prefab(string id) {
        var prefab = new GameObject(id);
        StandIn.Objects.Remove(prefab);
        prefab.AddComponent<Listener>();
        if (id == "skeleton") {
            prefab.AddComponent<AlcoveEntity>();
            prefab.transform.localScale = new Vector3(2, 2, 2);
        }
        return prefab;
    }

    public override void Start(string levelPath) {
        director.level = new TextAsset(File.ReadAllText(levelPath));
        director.level.name = Path.GetFileNameWithoutExtension(levelPath);
        director.gameObject.SetActive(true);
    }

    public override void Stand(Point3 feet, Point3 eye) {
        director.playerFeet.position = VectorOf(feet);
        camera.transform.position = VectorOf(eye);
    }

    // A turn about X by a positive angle looks down.
    public override void Look(float yaw, float pitch, float roll = 0) {
        camera.transform.rotation = Quaternion.Euler(-pitch, 90 - yaw, roll);
    }

    public override void SetLens(float verticalFov, float aspect) {
        camera.fieldOfView = verticalFov;
        camera.aspect = aspect;
    }

    public override void GoOrthographic() => camera.orthographic = true;

    public override void BakeNavigation(float height, float snapDistance) {
        StandIn.NavMeshHeight = height;
        director.snapDistance = snapDistance;
    }

    public override void Tick(float seconds) {
        StandIn.DeltaTime = seconds;
        StandIn.Send(director, "LateUpdate");
    }

    public override List<Shown> Showing(string name) {
        return StandIn.Objects
            .FindAll(made => made.activeInHierarchy && made.name.StartsWith(name, StringComparison.Ordinal))
            .ConvertAll(Describe);
    }

    public override void Quit() => UnityEngine.Object.Destroy(director.gameObject);

    static Shown Describe(GameObject made) {
        var shown = new Shown();
        shown.Entity = made.GetComponent<AlcoveEntity>();
        shown.Position = PointOf(made.transform.position);
        shown.Forward = PointOf(made.transform.forward);
        shown.Scale = PointOf(made.transform.localScale);
        shown.MoveTo = to => made.transform.position = VectorOf(to);
        shown.Destroy = () => UnityEngine.Object.Destroy(made);
        return shown;
    }
}
