// mono BindingTest.exe LEVEL HASH DECIMAL_MARK

using System;
using System.Globalization;
using System.IO;
using System.Runtime.InteropServices;
using Alcove;

static class BindingTest
{
    [DllImport("libc")]
    static extern IntPtr setlocale(int category, string locale);

    [DllImport("libc")]
    static extern IntPtr localeconv();

    static void Expect<T>(T actual, T expected, string what)
    {
        if (!Equals(actual, expected))
        {
            throw new Exception(what + " is " + actual + ", not " + expected);
        }
    }

    static void ExpectRefusal(Action action, string words)
    {
        try
        {
            action();
        }
        catch (AlcoveException refusal)
        {
            Expect(refusal.Message.Contains(words), true, "\"" + words + "\" in \"" + refusal.Message + "\"");
            return;
        }
        throw new Exception("nothing was thrown about " + words);
    }

    // Both C# and the C library under it must really be in the locale, or the test would prove nothing.
    static void EnterLocale(string decimalMark)
    {
        const int AllCategories = 6;
        setlocale(AllCategories, "");
        Expect(Marshal.PtrToStringAnsi(Marshal.ReadIntPtr(localeconv())), decimalMark, "C's decimal mark");
        Expect(CultureInfo.CurrentCulture.NumberFormat.NumberDecimalSeparator, decimalMark, "C#'s decimal mark");
    }

    // The script of script.hpp.
    static void PlayScript(World world)
    {
        int annex =
            world.AddRoom("annex", new[] { new Point(10, 0), new Point(20, 0), new Point(20, 10), new Point(10, 10) },
                          new[] { new Door(new Point(10, 4), new Point(10, 6)) },
                          new[] { new Spawn(new Point(11.5, 9.25), 90), new Spawn(new Point(18.5, 5.5), 180),
                                  new Spawn(new Point(11.25, 0.75)) });
        world.AddWall(new[] { new Point(15, 2), new Point(15, 8) }, 4);
        world.SetTerritory(annex, "undead");
        for (int frame = 0; frame < 200; frame++)
        {
            var pose = new PlayerPose { At = new Point(-3.25 + frame / 8.0, 5.125), Yaw = frame / 4.0 };
            foreach (WorldEvent next in world.Step(1.0 / 64, pose))
            {
                if (next.Kind == EventKind.Spawned && next.Entity.Kind == EntityKind.Enemy &&
                    next.Entity.Point % 2 == 0)
                {
                    world.Kill(next.Entity.Handle);
                }
            }
        }
    }

    static void CheckEntities(World world)
    {
        Expect(world.Player.At.X, -3.25, "the start");
        Expect(world.SlotCount, 3, "the warm-up");
        Expect(world.PrefabName(world.PrefabOfSlot(2)), "skeleton", "the last slot's prefab");

        Handle worm;
        Entity entity;
        Expect(world.TrySpawn("ørm", new Spawn(new Point(1.5, 2.5), 30), out worm), true, "a spawn");
        Expect(world.Damage(worm, 2), false, "death from a scratch");
        world.Heal(worm, 0.5);
        world.Move(worm, new Point(3.5, 4.5), 60);
        world.TryFind(worm, out entity);
        Expect(entity.Health, 3.5, "health");
        Expect(Tuple.Create(entity.At.Y, entity.Facing, entity.Radius, entity.Room), Tuple.Create(4.5, 60.0, 0.25, -1),
               "the entity");
        Expect(world.PrefabName(entity.Prefab), "ørm", "its name");
        Expect(world.Despawn(worm), true, "a despawn");
        Expect(world.Despawn(worm), false, "a doubled despawn");
        Expect(world.CountersOf(entity.Prefab).Grown, 1, "growth");
        world.Step(0, new PlayerPose { At = world.Player.At });
        Expect(world.Describe(1), "ørm spawned", "the log");
    }

    static void CheckRooms(World world, byte[] level)
    {
        var pose = new PlayerPose { At = new Point(5, 5), Yaw = 180, Teleported = true };
        pose.SetEye(new Point(12, 5), 2);
        Expect(world.Step(0.1, pose).Exists(next => next.Kind == EventKind.PopIn && next.Cause == Cause.Teleport), true,
               "a pop-in");
        RoomStatus status = world.StatusOf(world.FindRoom("hall"));
        Expect(status.Spawned && !status.Cleared && status.Living >= 2, true, "a woken hall");
        world.Rest();
        Expect(world.Revive().X, 5.0, "the place of rest");
        world.NextFloor(level);
        Expect(world.StatusOf(0).Spawned, false, "a woken hall on the next floor");
        Expect(world.RoomId(world.RoomCount - 1), "hall", "the last room");
        ExpectRefusal(() => world.SetTerritory(0, "ælves"), "ælves");
        ExpectRefusal(() => world.RoomId(-1), "no room");
    }

    // A loft 4 m above the hall, entered from the west, with a screen of two triangles across its east end.
    static void CheckHeightAndSight(World world)
    {
        int loft =
            world.AddRoom3D("loft", new[] { new Point(0, 0), new Point(10, 0), new Point(10, 10), new Point(0, 10) },
                            new[] { new Door(new Point(0, 4), new Point(0, 6)) }, new[] { new Spawn(new Point(9, 5)) },
                            4, 3, null, new[] { 4.25 });
        world.SetTerritory(loft, "undead");
        var lurker = new SightBody { Feet = new Point3(9, 5, 4.25), Radius = 0.4, Height = 1.8 };
        SightLine line;
        Expect(world.IsHidden(loft, lurker, out line), false, "hidden in a bare loft");
        Expect(line.Proven && line.Door == 0 && Math.Abs(line.Eye.Z - 5.7) < 0.01, true, "a line from the loft's door");

        world.AddMesh("screen",
                      new[] { new Point3(0, 0, 0), new Point3(0, 10, 0), new Point3(0, 10, 3), new Point3(0, 0, 3) },
                      new[] { 0, 1, 2, 0, 2, 3 });
        world.AddStructure("screen", new double[] { 1, 0, 0, 7, 0, 1, 0, 0, 0, 0, 1, 4 });
        Expect(world.IsHidden(loft, lurker, out line), true, "hidden behind the screen");
        ExpectRefusal(() => world.AddMesh("bad", new Point3[2], new[] { 0, 1, 2 }), "no vertex 2");
        ExpectRefusal(() => world.AddStructure("gone"), "no mesh");

        var stance = new PlayerStance { Elevation = 4, EyeHeight = 1 };
        world.Step3D(0.1, new PlayerPose { At = new Point(-2, 5) }, stance);
        var events = world.Step3D(0.1, new PlayerPose { At = new Point(0, 5) }, stance);
        int spawned = events.FindIndex(next => next.Kind == EventKind.Spawned && next.Entity.Kind == EntityKind.Enemy);
        Expect(world.EventElevation(spawned), 4.25, "the enemy's feet");
        Expect(world.StatusOf(0).Spawned, false, "a woken hall below");
        Expect(world.View.Eye.Z, 5.0, "the crouching eye");
        Expect(world.Sees(world.View, lurker), false, "seen through the screen");
        Expect(world.Sees(new CameraView { Eye = new Point3(7.5, 5, 5) }, lurker), true, "seen from behind the screen");

        Handle worm;
        double z;
        world.TrySpawn3D("ørm", new Point3(1, 1, 4), 0, out worm);
        world.Move3D(worm, new Point3(2, 1, 4.5), 0);
        Expect(world.TryFindElevation(worm, out z) && z == 4.5, true, "a moved worm");
        world.AddWall3D(new[] { new Point(20, 0), new Point(22, 0), new Point(22, 2) }, 4, 1, true);
        Expect(world.TryFindFloor(new Point3(21.5, 0.5, 9), out z) && z == 5, true, "the top of a plinth");
        world.Rest();
        Expect(world.Revive3D().Z, 4.0, "the place of rest");
    }

    static void CheckLensAndSnap(World world)
    {
        var view = new CameraView { Eye = new Point3(-20, 0, 1) };
        var aside = new SightBody { Feet = new Point3(-18, 4, 0), Radius = 0.1, Height = 1.8 };
        Expect(world.Sees(view, aside), false, "seen 63 degrees aside");
        world.SetLens(60, 4);
        Expect(world.Sees(view, aside), true, "seen on a wide screen");
        ExpectRefusal(() => world.SetLens(180, 1), "fov");
        ExpectRefusal(() => world.SetLens(60, double.NaN), "aspect");

        Func<double> spawnedAt = () =>
        {
            Handle worm;
            double z;
            world.TrySpawn3D("ørm", new Point3(1, 1, 4), 0, out worm);
            world.TryFindElevation(worm, out z);
            return z;
        };
        world.SetSnap(body => new Point3(body.Feet.X, body.Feet.Y, body.Feet.Z - body.Radius));
        GC.Collect();
        Expect(spawnedAt(), 3.75, "a snapped worm");
        world.SetSnap(body => new Point3(double.NaN, 0, 0));
        Expect(spawnedAt(), 4.0, "a worm snapped to nowhere");
        world.SetSnap(body =>
                      { throw new AlcoveException("no mesh yet"); });
        ExpectRefusal(() => spawnedAt(), "no mesh yet");
        world.SetSnap(null);
        Expect(spawnedAt(), 4.0, "a worm left alone");
    }

    static void CheckStreaming()
    {
        string level = @"{'format': 'alcove-level', 'version': 1, 'streaming': {'poolSize': 4},
            'pieceKinds': [{'id': 'gate', 'mesh': 'door', 'size': [1, 2, 3], 'action': 'open', 'health': 5}],
            'pieces': [{'id': 'near', 'kind': 'gate', 'at': [5, 0, 0.5]}, {'id': 'far', 'kind': 'gate', 'at': [500, 0, 0]}]}";
        using (World world = World.Parse(System.Text.Encoding.UTF8.GetBytes(level.Replace('\'', '"')), 1))
        {
            world.Step(0.1, new PlayerPose());
            var events = world.Stream();
            Expect(events.Count == 1 && events[0].Kind == StreamEventKind.Assigned, true, "one assignment");
            int piece = events[0].Piece;
            Expect(world.TextOf(piece, PieceText.Id) + world.TextOf(piece, PieceText.Mesh), "neardoor", "its texts");
            Expect(world.OpenPiece(piece, true) && world.PieceAt(piece).Open, true, "an open gate");
            Expect(Tuple.Create(world.PieceAt(piece).At.Z, world.PieceAt(piece).Size.Y), Tuple.Create(0.5, 2.0),
                   "its shape");
            StreamCounters counters = world.StreamCounters;
            Expect(Tuple.Create(counters.Pieces, counters.Slots, counters.Active), Tuple.Create(2, 4, 1),
                   "the counters");
            Expect(world.DamagePiece(piece, 5), true, "a broken gate");
            Expect(world.Stream().Exists(next => next.Kind == StreamEventKind.Broken), true, "its event");
            ExpectRefusal(() => world.PieceAt(2), "no piece");
        }
    }

    static void CheckEncounter()
    {
        string level = @"{'format': 'alcove-level', 'version': 2, 'enemies': [{'id': 'imp'}],
            'rooms': [{'id': 'pit', 'outline': [[0, 0], [10, 0], [10, 10], [0, 10]], 'lock': 'until-cleared',
                'key': 'nøkkel', 'doors': [{'id': 'gate', 'span': [[0, 4], [0, 6]]}],
                'spawns': [{'id': 's', 'at': [1, 9], 'patrol': [[3, 9]]}],
                'waves': [{'id': 'w', 'enemies': ['imp'], 'orders': 'patrol', 'when': {'signal': 'gong'}}]}]}";
        using (World world = World.Parse(System.Text.Encoding.UTF8.GetBytes(level.Replace('\'', '"')), 1))
        {
            var inside = new PlayerPose { At = new Point(5, 5) };
            world.Step(0.1, new PlayerPose { At = new Point(-1, 5) });
            world.Step(0.1, inside);
            Encounter encounter = world.EncounterOf(0);
            Expect(Tuple.Create(encounter.Waves, encounter.WavesBegun, encounter.Locked, encounter.Doors),
                   Tuple.Create(1, 0, true, 1), "the encounter");
            Expect(world.DoorId(0, 0), "gate", "its door");
            Expect(world.LetsThrough(0, 0, false), false, "a way out of a locked room");
            Expect(Tuple.Create(world.Signal("bell"), world.Signal("gong")), Tuple.Create(false, true), "the signals");

            Handle imp = world.Step(0.1, inside).Find(next => next.Kind == EventKind.Spawned).Entity.Handle;
            Duty duty;
            Point stop;
            Expect(world.TryGetDuty(imp, out duty) && duty.Orders == Orders.Patrol && duty.Wave == 0, true, "its duty");
            Expect(world.TryGetPatrolPoint(imp, duty.PatrolPoints - 1, out stop) && stop.X == 3, true, "its path");
            world.Kill(imp);
            world.Step(0.1, inside);
            Expect(world.LetsThrough(0, 0, false) && world.HasKey("nøkkel"), true, "the way out, and the key");
            world.SetDifficulty(2);
            ExpectRefusal(() => world.SetDifficulty(-1), "difficulty");
        }
    }

    static void Main(string[] arguments)
    {
        EnterLocale(arguments[2]);
        using (World world = World.Load(arguments[0], 42))
        {
            PlayScript(world);
            Expect(world.StateHash, Convert.ToUInt64(arguments[1], 16), "the state hash");
        }
        byte[] level = File.ReadAllBytes(arguments[0]);
        using (World world = World.Parse(level, 1))
        {
            CheckEntities(world);
            CheckRooms(world, level);
        }
        using (World world = World.Parse(level, 1))
        {
            CheckHeightAndSight(world);
        }
        using (World world = World.Parse(level, 1))
        {
            CheckLensAndSnap(world);
        }
        CheckStreaming();
        CheckEncounter();
        ExpectRefusal(() => World.Load("missing.json", 1), "missing.json");
    }
}
