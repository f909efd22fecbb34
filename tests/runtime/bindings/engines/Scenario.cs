// Plays level.json through an engine's director. Every expected figure is worked out by hand from that file.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Alcove;

sealed class Scenario {
    const float Frame = 0.125f;

    readonly Game game;
    readonly string levelPath;

    Scenario(Game game, string levelPath) {
        this.game = game;
        this.levelPath = levelPath;
    }

    World World => game.Director.World;

    public static void Run(Func<Game> newGame, string levelPath) {
        var plays = new Action<Scenario>[] {
            play => play.PlacesWhatARoomSpawns(),     play => play.PlaysAsThePlainBindingDoes(),
            play => play.StandsInForMissingPrefabs(), play => play.StreamsPieces(),
            play => play.UsesTheRealCamera(),         play => play.SnapsToNavigation(),
            play => play.OutlivesTheGamesMistakes(),  play => play.ChangesFloorFromAHandler(),
            play => play.SaysWhyItCannotLoad()
        };
        foreach (Action<Scenario> play in plays) {
            Game game = newGame();
            play(new Scenario(game, levelPath));
            game.Quit();
            Expect(game.Instances, 0, "what outlives the director");
        }
        Console.WriteLine(newGame().GetType().Name + ": " + plays.Length + " scenarios played");
    }

    static void Expect<T>(T actual, T expected, string what) {
        if (!Equals(actual, expected)) {
            throw new InvalidOperationException(what + " is " + actual + ", not " + expected);
        }
    }

    static void ExpectNear(Point3 actual, Point3 expected, string what) {
        double off =
            Math.Abs(actual.X - expected.X) + Math.Abs(actual.Y - expected.Y) + Math.Abs(actual.Z - expected.Z);
        Expect(off < 0.002, true, $"{what} ({actual.X}, {actual.Y}, {actual.Z}) being in place");
    }

    void ExpectConsole(params string[] words) {
        string all = string.Join(" | ", game.Console);
        Expect(game.Console.Count == words.Length && words.All(word => all.Contains(word)), true, "\"" + all + "\"");
    }

    void ExpectHeard(string what) => Expect(string.Join(", ", game.Heard), what, "what the game heard");

    Point3 At(double east, double north, double up) => new Point3(east, up, game.North* north);

    void Step(double east, double north, double up, double head = 1) {
        game.Stand(At(east, north, up), At(east, north, up + head));
        game.Tick(Frame);
    }

    void Jump(double east, double north, double up) {
        game.Director.NoteTeleport();
        Step(east, north, up);
    }

    void EnterLoft() {
        game.Start(levelPath);
        Step(-4, 5, 4);
        Step(0.5, 5, 4);
    }

    Shown Skeleton(int fromWest) => game.Showing("skeleton").OrderBy(shown => shown.Position.X).ElementAt(fromWest);

    void PlacesWhatARoomSpawns() {
        game.Start(levelPath);
        Expect(game.Instances, 1, "the warm-up");
        Step(-4, 5, 4);
        Expect(game.Showing("skeleton").Count, 0, "the skeletons outside the door");
        Step(0.5, 5, 4);
        ExpectNear(Skeleton(0).Position, At(8, 6, 4), "the first skeleton");
        ExpectNear(Skeleton(0).Forward, At(0.866, 0.5, 0), "its facing");
        ExpectNear(Skeleton(0).Scale, new Point3(2, 2, 2), "its prefab's scale");
        ExpectNear(Skeleton(1).Position, At(9, 3, 4.125), "the second skeleton");
        ExpectNear(Skeleton(1).Forward, At(-1, 0, 0), "its facing");
        ExpectNear(game.Showing("barrel").Single().Position, At(6, 9, 4), "the barrel");
        ExpectNear(game.Showing("torch").Single().Position, At(5, 10, 6), "the torch");
        ExpectNear(game.Showing("torch").Single().Forward, At(0, -1, 0), "its facing");
        Expect(game.Showing("campfire").Count, 0, "the campfires in the cellar below");
        ExpectHeard("gate spawned, entered loft, barrel spawned, torch spawned, skeleton spawned, skeleton spawned");

        game.Heard.Clear();
        Skeleton(0).Entity.Damage(12);
        Skeleton(0).Entity.Damage(100);
        Skeleton(1).Entity.Kill();
        World.Kill(Handle.Player);
        game.Tick(Frame);
        ExpectHeard("skeleton lost 12, skeleton lost 18, skeleton died, skeleton died, cleared loft, player died");
        Expect(game.Showing("skeleton").Count, 0, "the skeletons left");
        ExpectConsole();
    }

    ulong PlainHash(double head) {
        using (World plain = World.Load(levelPath, 1)) {
            Func<double, double, double, List<WorldEvent>> step = (east, up, yaw) => {
                var pose = new PlayerPose { At = new Point(east, 5), Yaw = yaw, Pitch = -5 };
                pose.SetEye(pose.At, up + head);
                return plain.Step3D(Frame, pose, new PlayerStance { Elevation = up, EyeHeight = head });
            };
            step(-4, 4, 10);
            Handle[] enemies =
                step(0.5, 4, 10)
                    .Where(next => next.Kind == EventKind.Spawned && next.Entity.Kind == EntityKind.Enemy)
                    .OrderBy(next => next.Entity.At.X)
                    .Select(next => next.Entity.Handle)
                    .ToArray();
            plain.Damage(enemies[0], 12);
            plain.Kill(enemies[1]);
            plain.Move3D(enemies[0], new Point3(7, 2.5, 4.5), 30);
            step(1, 4.75, 135);
            step(1, 4, 135);
            return plain.StateHash;
        }
    }

    void PlaysAsThePlainBindingDoes() {
        game.Start(levelPath);
        game.Look(10, -5);
        Step(-4, 5, 4);
        Step(0.5, 5, 4);
        Skeleton(0).Entity.Damage(12);
        Skeleton(1).Entity.Kill();
        Skeleton(1).Entity.Damage(1); // A second bullet in the same frame is no misuse.
        Skeleton(0).MoveTo(At(7, 2.5, 4.5));
        game.Look(135, -5);
        Step(1, 5, 4.75);
        Step(1, 5, 4);
        Expect(World.StateHash, PlainHash(1), "the state hash");
        Expect(World.StateHash == PlainHash(1.75), false, "the hash of a player who sees over the parapet");
    }

    void StandsInForMissingPrefabs() {
        game.Start(levelPath);
        Step(5, 2, 0);
        Expect(game.Showing("campfire").Single().Position.Y, 0.0, "the campfire's height");
        Expect(game.Showing("merchant").Count, 1, "the merchants");
        Jump(201, 5, -2);
        Shown portal = game.Showing("portal").Single();
        Expect(portal.Position.Y, -2.0, "the portal's height");
        ExpectNear(portal.Scale, new Point3(1.2, 2.6, 1.2), "its box");
        World.NextFloor(File.ReadAllBytes(levelPath));
        Step(201, 5, -2);
        Step(201, 5, -2);
        ExpectConsole("\"merchant\" has no prefab", "\"portal\" has no prefab");
    }

    void StreamsPieces() {
        game.Start(levelPath);
        Step(-4, 5, 4);
        Shown gate = game.Showing("gate").Single();
        ExpectNear(gate.Position, At(12, 7, 4), "the gate");
        ExpectNear(gate.Forward, At(0, 1, 0), "its facing");
        ExpectNear(gate.Scale, new Point3(3, 0.5, 2), "its stretch");
        gate.Entity.SetOpen(true);
        game.Tick(Frame);
        ExpectHeard("gate spawned, gate opened");

        Jump(190, 5, -2);
        Jump(195, 5, -2);
        Expect(game.Showing("gate").Single().Entity, gate.Entity, "the far gate's object");
        ExpectNear(game.Showing("gate").Single().Scale, new Point3(1, 1, 1), "its stretch");
        Expect(gate.Entity.Actor.IsOpen, false, "the far gate being open");
        Jump(-4, 5, 4);
        Expect(game.Showing("gate").Single().Entity.Actor.IsOpen, true, "the near gate staying open");

        game.Heard.Clear();
        game.Showing("gate").Single().Entity.Damage(5);
        game.Tick(Frame);
        ExpectHeard("gate died");
        Expect(game.Showing("gate").Count + game.Showing("statue").Count, 0, "the pieces in view");
        game.SetLens(60, 8);
        game.Tick(Frame);
        ExpectNear(game.Showing("statue").Single().Scale, new Point3(2, 3, 1), "the box that a wide screen shows");
    }

    bool Sees(double ahead, double left, double up) {
        game.Tick(Frame);
        var speck = new SightBody { Feet = new Point3(-50 + ahead, left, 20 + up), Radius = 0.01, Height = 0.01 };
        return World.Sees(World.View, speck);
    }

    void UsesTheRealCamera() {
        game.Start(levelPath);
        game.Stand(At(-48, 1, 18), At(-50, 0, 20));
        foreach (float pitch in new[] { 35, -60, -90, 90 }) {
            game.Look(-120, pitch);
            game.Tick(Frame);
            ExpectNear(World.View.Eye, new Point3(-50, 0, 20), "the eye");
            ExpectNear(new Point3(World.View.Yaw, World.View.Pitch, 0), new Point3(-120, pitch, 0), "its direction");
        }
        game.Look(0, 0);
        game.SetLens(90, 2);
        Expect(Sees(5, 9.9, 0) && Sees(5, 0, 4.9), true, "the screen's edges being seen");
        Expect(Sees(5, 10.1, 0) || Sees(5, 0, 5.1), false, "what is past them being seen");
        game.Look(0, 0, 90);
        Expect(Sees(5, 0, 9.9), true, "the edge of a rolled screen being seen");
        game.SetLens(90, float.NaN);
        game.Tick(Frame);
        ExpectConsole();
        game.GoOrthographic();
        game.Tick(Frame);
        game.Tick(Frame);
        ExpectConsole("no plain perspective");
    }

    void SnapsToNavigation() {
        game.BakeNavigation(3.75f, 0.3f);
        EnterLoft();
        ExpectNear(Skeleton(0).Position, At(8, 6, 3.75), "the skeleton near the mesh");
        ExpectNear(Skeleton(1).Position, At(9, 3, 4.125), "the skeleton too far from it");
    }

    void OutlivesTheGamesMistakes() {
        EnterLoft();
        game.WhenCleared = () => { throw new InvalidOperationException("a fault in the game"); };
        game.Showing("skeleton").ForEach(shown => shown.Destroy());
        game.Showing("gate").Single().Destroy();
        Jump(5, 2, 0);
        Expect(game.Heard.Contains("cleared loft"), true, "a room cleared by destroying its enemies");
        Expect(game.Showing("campfire").Count, 1, "the campfires that came after the fault");
        World.NextFloor(File.ReadAllBytes(levelPath));
        Step(0.5, 5, 4);
        Expect(game.Showing("skeleton").Count + game.Showing("gate").Count, 3, "what was made anew");
        ExpectConsole("Call Kill", "a fault in the game", "merchant");
    }

    void ChangesFloorFromAHandler() {
        EnterLoft();
        AlcoveEntity gate = game.Showing("gate").Single().Entity;
        byte[] empty = System.Text.Encoding.UTF8.GetBytes("{\"format\": \"alcove-level\", \"version\": 1}");
        game.WhenCleared = () => World.NextFloor(empty);
        game.Showing("skeleton").ForEach(shown => shown.Entity.Kill());
        Jump(5, 2, 0);
        Expect(game.Heard.Contains("entered cellar"), true, "a room entered as the floor ended");
        Expect(gate.Actor.IsOpen || gate.Actor.IsAlive, false, "a gate of the last floor answering");
        game.Tick(Frame);
        Expect(Game.Prefabs.Sum(name => game.Showing(name).Count), 0, "what shows on an empty floor");
        ExpectConsole("merchant");
    }

    void SaysWhyItCannotLoad() {
        game.Start(Path.Combine(Path.GetDirectoryName(levelPath) ?? "", "Scenario.cs"));
        Step(0, 0, 0);
        Step(0, 0, 0);
        Expect(World, null, "the world");
        ExpectConsole("Scenario");
    }
}
