using System;

/// <summary>Both engines turn about Z, then X, then Y, by the same matrices. They differ in which way is
/// forward.</summary>
static class Euler {
    public static float[] Turn(double aboutX, double aboutY, double aboutZ, double x, double y, double z) {
        Spin(ref x, ref y, aboutZ);
        Spin(ref y, ref z, aboutX);
        Spin(ref z, ref x, aboutY);
        return new[] { (float)x, (float)y, (float)z };
    }

    static void Spin(ref double from, ref double to, double radians) {
        double turned = from * Math.Cos(radians) - to * Math.Sin(radians);
        to = from * Math.Sin(radians) + to * Math.Cos(radians);
        from = turned;
    }
}
