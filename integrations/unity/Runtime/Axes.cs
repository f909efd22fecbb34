using UnityEngine;

namespace Alcove {
/// <summary>Between Alcove's axes and Unity's, where Y is up and north is +Z.</summary>
public static class Axes {
    public static Point3 ToAlcove(Vector3 point) => new Point3(point.x, point.z, point.y);

    public static Vector3 ToUnity(Point3 point) => new Vector3((float)point.X, (float)point.Z, (float)point.Y);

    public static Quaternion RotationOf(double facing) => Quaternion.Euler(0, (float)(90 - facing), 0);
}
}
