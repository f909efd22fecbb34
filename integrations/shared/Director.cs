// Mirrors a World onto an engine's objects. One step:
//
//   1. tells the World where the game has moved its enemies and props, and which it has destroyed
//   2. steps it with the player and the real camera
//   3. lends objects to the streamed pieces, so that a floor is there before what stands on it
//   4. switches entities on and off, and passes each event to the game
//
// The game's handlers run inside 3 and 4. They may call the World, change the floor, or throw.

using System;
using System.Collections.Generic;

namespace Alcove {
sealed class Director : IDisposable {
    static readonly Point3 Unscaled = new Point3(1, 1, 1);

    readonly IStage stage;
    readonly HashSet<string> warnings = new HashSet<string>();
    readonly List<IPuppet> entities = new List<IPuppet>(); // By slot.
    readonly List<string> roomsOfEvents = new List<string>();

    // A piece's slot may hold any kind, and an instance of a prefab only its own, so each kind has a shelf.
    readonly Dictionary<string, Stack<IPuppet>> shelves = new Dictionary<string, Stack<IPuppet>>();
    readonly Dictionary<int, string> kindsOfPieces = new Dictionary<int, string>();
    readonly Dictionary<int, IPuppet> pieces = new Dictionary<int, IPuppet>(); // By piece.

    bool teleported;

    public Director(byte[] level, ulong seed, IStage stage) {
        this.stage = stage;
        World = World.Parse(level, seed);
        FillSlots();
    }

    public World World { get; }

    /// <summary>Every object that has been made, shown or not.</summary>
    public List<IPuppet> AllPuppets() {
        var all = new List<IPuppet>(entities);
        all.AddRange(pieces.Values);
        foreach (Stack<IPuppet> shelf in shelves.Values) {
            all.AddRange(shelf);
        }
        return all;
    }

    public void Dispose() {
        AllPuppets().ForEach(puppet => puppet.Actor.World = null);
        World.Dispose();
    }

    public void NoteTeleport() => teleported = true;

    public void WarnOnce(string message) {
        if (warnings.Add(message)) {
            stage.Warn("Alcove: " + message);
        }
    }

    public void Step(double seconds, Frame frame) {
        ReportMoves();
        PlayerPose pose = PoseOf(frame);
        teleported = false;
        SetLens(frame, pose.Yaw);
        var stance = new PlayerStance { Elevation = frame.Feet.Z, EyeHeight = Math.Max(0, frame.HeadHeight) };
        List<WorldEvent> events = World.Step3D(seconds, pose, stance);

        int newFloor = events.FindLastIndex(next => next.Kind == EventKind.FloorStarted);
        NameRooms(events, newFloor);
        if (newFloor >= 0) {
            new List<int>(pieces.Keys).ForEach(Shelve);
            kindsOfPieces.Clear();
        }
        FillSlots();
        MirrorPieces();
        MirrorEntities(events);
    }

    // An engine's directions are floats, so the later digits of an angle are noise.
    static double Angle(double y, double x) => Math.Round(Math.Atan2(y, x) * 180 / Math.PI, 3);

    PlayerPose PoseOf(Frame frame) {
        Point3 forward = frame.Forward;
        double onPlan = Math.Sqrt(forward.X * forward.X + forward.Y * forward.Y);

        // Straight up or down, only the top of the screen shows the heading.
        double yaw =
            onPlan > 0.01 ? Angle(forward.Y, forward.X) : Angle(-forward.Z * frame.Up.Y, -forward.Z * frame.Up.X);
        var pose = new PlayerPose { At = new Point(frame.Feet.X, frame.Feet.Y), Yaw = yaw,
                                    Pitch = Angle(forward.Z, onPlan), Teleported = teleported };
        pose.SetEye(new Point(frame.Eye.X, frame.Eye.Y), frame.Eye.Z);
        return pose;
    }

    void SetLens(Frame frame, double yaw) {
        if (frame.Fov <= 0) {
            WarnOnce("the camera has no plain perspective, so its field of view is not used.");
            return;
        }
        // The World's camera never rolls, so it gets a lens that covers the rolled screen: in steps, since a change
        // of lens is not free.
        const double Steps = 20;
        double heading = yaw * Math.PI / 180;
        double roll = Math.Abs(frame.Up.X * Math.Sin(heading) - frame.Up.Y * Math.Cos(heading));
        double lean = Math.Ceiling(roll * Steps - 0.01) / Steps;
        double taller = 1 + frame.Aspect * lean;
        double fov = lean > 0 ? Math.Atan(Math.Tan(frame.Fov * Math.PI / 360) * taller) * 360 / Math.PI : frame.Fov;
        double aspect = (frame.Aspect + lean) / taller;
        if (!double.IsNaN(fov + aspect)) // A minimised window has no shape.
        {
            World.SetLens(Math.Min(Math.Max(fov, 1), 179), Math.Min(Math.Max(aspect, 0.01), 100));
        }
    }

    static bool Same(Point3 a, Point3 b) => a.X == b.X && a.Y == b.Y && a.Z == b.Z;

    void ReportMoves() {
        foreach (IPuppet puppet in entities) {
            Actor actor = puppet.Actor;
            if (!actor.IsAlive) {
                continue;
            }
            if (!puppet.Exists()) {
                WarnOnce("the game destroyed a \"" + World.PrefabName(actor.Entity.Prefab) +
                         "\". Call Kill on its AlcoveEntity instead, so that the object is used again.");
                World.Despawn(actor.Entity.Handle);
                continue;
            }
            Point3 at = puppet.Position, forward = puppet.Forward;
            if (!Same(at, actor.LastPosition) || !Same(forward, actor.LastForward)) {
                actor.LastPosition = at;
                actor.LastForward = forward;
                at.Z -= LiftOf(actor.Entity);
                World.Move3D(actor.Entity.Handle, at, Angle(forward.Y, forward.X));
            }
        }
    }

    // A torch's object goes where its flame is.
    static double LiftOf(Entity entity) => entity.Kind == EntityKind.Torch ? entity.Height : 0;

    // Done before any handler can change the floor. The rooms of a floor that has ended have no names.
    void NameRooms(List<WorldEvent> events, int newFloor) {
        roomsOfEvents.Clear();
        for (int index = 0; index < events.Count; index++) {
            EventKind kind = events[index].Kind;
            bool ofRoom = kind == EventKind.RoomWoke || kind == EventKind.RoomCleared || kind == EventKind.RoomShort ||
                          kind == EventKind.DoorsLocked || kind == EventKind.DoorsUnlocked;
            roomsOfEvents.Add(ofRoom && index > newFloor ? World.RoomId(events[index].Entity.Room) : null);
        }
    }

    IPuppet Make(string id) {
        IPuppet made = stage.Make(id);
        if (made == null) {
            WarnOnce("\"" + id + "\" has no prefab, so a box stands in for it. " + stage.PrefabAdvice());
            made = stage.MakePlaceholder(id);
            made.Actor.IsPlaceholder = true;
        }
        return made;
    }

    void FillSlots() {
        while (entities.Count < World.SlotCount) {
            entities.Add(Make(World.PrefabName(World.PrefabOfSlot(entities.Count))));
        }
    }

    void Appear(IPuppet puppet, Point3 at, double facing, Point3 scale) {
        puppet.Place(at, facing, scale);
        puppet.Actor.World = World;
        puppet.Actor.Floor = World.Floor;
        puppet.Actor.LastPosition = puppet.Position;
        puppet.Actor.LastForward = puppet.Forward;
        puppet.Show(true);
        Tell(puppet, Cue.Spawned);
    }

    static void Vanish(IPuppet puppet) {
        puppet.Actor.World = null;
        if (puppet.Exists()) {
            puppet.Show(false);
        }
    }

    void Tell(IPuppet puppet, Cue cue, double amount = 0) {
        try {
            if (puppet.Exists()) {
                puppet.Tell(cue, amount);
            }
        } catch (Exception failure) // The rest of the step's events come only once.
        {
            stage.Report(failure);
        }
    }

    void MirrorEntities(List<WorldEvent> events) {
        for (int index = 0; index < events.Count; index++) {
            WorldEvent next = events[index];
            if (next.Entity.Handle != Handle.Player) {
                MirrorEntity(next, index);
            }
            try {
                stage.Announce(next, roomsOfEvents[index]);
            } catch (Exception failure) {
                stage.Report(failure);
            }
        }
    }

    void MirrorEntity(WorldEvent next, int index) {
        switch (next.Kind) {
        case EventKind.Spawned:
            Spawn(next.Entity, World.EventElevation(index));
            break;
        case EventKind.Despawned:
            Vanish(entities[next.Entity.Slot]);
            break;
        case EventKind.Damaged:
            Tell(entities[next.Entity.Slot], Cue.Damaged, next.Amount);
            break;
        case EventKind.Died:
            Tell(entities[next.Entity.Slot], Cue.Died);
            break;
        }
    }

    void Spawn(Entity entity, double elevation) {
        if (!entities[entity.Slot].Exists()) {
            entities[entity.Slot] = Make(World.PrefabName(entity.Prefab));
        }
        IPuppet puppet = entities[entity.Slot];
        puppet.Actor.Entity = entity;
        double width = 2 * entity.Radius, lift = LiftOf(entity);
        var box = new Point3(width, width, lift > 0 ? width : entity.Height);
        Appear(puppet, new Point3(entity.At.X, entity.At.Y, elevation + lift), entity.Facing,
               puppet.Actor.IsPlaceholder ? box : Unscaled);
    }

    void MirrorPieces() {
        foreach (StreamEvent next in World.Stream()) {
            if (next.Kind == StreamEventKind.Assigned) {
                Lend(next.Piece);
            } else if (next.Kind == StreamEventKind.Released) {
                Shelve(next.Piece);
            } else if (pieces.TryGetValue(next.Piece, out var puppet)) {
                bool broken = next.Kind == StreamEventKind.Broken;
                Tell(puppet, broken ? Cue.Died : next.Kind == StreamEventKind.Opened ? Cue.Opened : Cue.Closed);
            }
        }
    }

    void Lend(int number) {
        if (!kindsOfPieces.TryGetValue(number, out var kind)) {
            kindsOfPieces[number] = kind = World.TextOf(number, PieceText.Kind);
        }
        if (!shelves.TryGetValue(kind, out var shelf)) {
            shelves[kind] = shelf = new Stack<IPuppet>();
        }
        while (shelf.Count > 0 && !shelf.Peek().Exists()) {
            shelf.Pop();
        }
        IPuppet puppet = pieces[number] = shelf.Count > 0 ? shelf.Pop() : Make(kind);
        puppet.Actor.Piece = number;
        StreamedPiece piece = World.PieceAt(number);
        Appear(puppet, piece.At, piece.Facing, puppet.Actor.IsPlaceholder ? piece.Size : World.ScaleOf(number));
    }

    void Shelve(int number) {
        Vanish(pieces[number]);
        shelves[kindsOfPieces[number]].Push(pieces[number]);
        pieces.Remove(number);
    }
}
}
