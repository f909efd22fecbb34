using System;
using System.Collections.Generic;
using Alcove;

/// <summary>An object that is in the scene and switched on. Its vectors are the engine's own x, y and z.</summary>
sealed class Shown {
    public AlcoveEntity Entity;
    public Point3 Position, Forward, Scale;
    public Action<Point3> MoveTo;
    public Action Destroy;
}

/// <summary>
/// A game with a director in it, as one engine's user would make it. It has prefabs for a skeleton (scaled by 2), a
/// barrel, a torch, a campfire and a gate; an empty row for the merchant; and nothing usable for the portal or the
/// statue.
/// </summary>
abstract class Game {
    public static readonly string[] Prefabs = { "skeleton", "barrel", "torch", "campfire", "gate" };

    /// <summary>What the game's handlers have heard.</summary>
    public List<string> Heard { get; } = new List<string>();

    public Action WhenCleared { get; set; }

    /// <summary>The engine's z of a place one metre north.</summary>
    public abstract int North { get; }

    public abstract AlcoveDirector Director { get; }
    public abstract List<string> Console { get; }

    /// <summary>Instances that exist, shown or pooled.</summary>
    public abstract int Instances { get; }

    public abstract void Start(string levelPath);
    public abstract void Stand(Point3 feet, Point3 eye);

    /// <summary>In Alcove's degrees.</summary>
    public abstract void Look(float yaw, float pitch, float roll = 0);

    public abstract void SetLens(float verticalFov, float aspect);
    public abstract void GoOrthographic();

    /// <summary>Makes a navigation mesh that is level at this height, and has the director snap to it.</summary>
    public abstract void BakeNavigation(float height, float snapDistance);

    public abstract void Tick(float seconds);
    public abstract List<Shown> Showing(string name);
    public abstract void Quit();
}
