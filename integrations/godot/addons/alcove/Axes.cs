using System;
using Godot;

namespace Alcove {
/// <summary>Between Alcove's axes and Godot's, where Y is up and north is -Z.</summary>
public static class Axes {
    public static Point3 ToAlcove(Vector3 point) => new Point3(point.X, -point.Z, point.Y);

    public static Vector3 ToGodot(Point3 point) => new Vector3((float)point.X, (float)point.Z, (float)-point.Y);

    /// <summary>Euler angles in radians, which turn a node's -Z that way.</summary>
    public static Vector3 RotationOf(double facing) => new Vector3(0, (float)((facing - 90) * Math.PI / 180), 0);
}
}
