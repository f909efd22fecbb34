using Godot;

namespace Alcove {
/// <summary>The scene for an enemy, a prop, a piece kind, or torch, campfire, merchant or portal.</summary>
[GlobalClass]
public partial class AlcovePrefab : Resource {
    [Export]
    public string Id { get; set; } = "";

    /// <summary>Its root must be a Node3D.</summary>
    [Export]
    public PackedScene Scene {
        get; set;
    }
}
}
