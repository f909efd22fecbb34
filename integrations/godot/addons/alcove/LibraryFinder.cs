#if NETCOREAPP
using System;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Loader;
using Godot;

namespace Alcove {
/// <summary>Finds the native library in the add-on's bin folder, or beside an exported game.</summary>
static class LibraryFinder {
    public static void Install() {
        // Not SetDllImportResolver, of which the game's whole assembly may have only one.
        if (AssemblyLoadContext.GetLoadContext(typeof(LibraryFinder).Assembly) is AssemblyLoadContext context) {
            context.ResolvingUnmanagedDll -= Load;
            context.ResolvingUnmanagedDll += Load;
        }
    }

    static IntPtr Load(Assembly asker, string name) {
        if (name != Native.Library) {
            return IntPtr.Zero;
        }
        string file = OperatingSystem.IsWindows() ? name + ".dll"
                      : OperatingSystem.IsMacOS() ? "lib" + name + ".dylib"
                                                  : "lib" + name + ".so";
        string path = OS.HasFeature("editor") ? ProjectSettings.GlobalizePath("res://addons/alcove/bin/" + file)
                                              : Path.Join(Path.GetDirectoryName(OS.GetExecutablePath()), file);
        return NativeLibrary.Load(path);
    }
}
}
#endif
