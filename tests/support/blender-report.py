# Imports a GLB into Blender, and writes what it found as JSON: blender --background --python THIS -- IN OUT
import json
import sys

import bpy
import numpy

# Blender 3.4's importer uses this alias, which the NumPy of the same Debian release has dropped.
if "bool" not in vars(numpy):
    numpy.bool = bool

source, target = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=source)
bpy.context.view_layer.update()

objects = list(bpy.context.scene.objects)
shown = [each for each in objects if each.type == "MESH"]


def points_of(each):
    local = numpy.empty(len(each.data.vertices) * 3, numpy.float32)
    each.data.vertices.foreach_get("co", local)
    matrix = numpy.array(each.matrix_world)
    x, y, z = (local.reshape(-1, 3) @ matrix[:3, :3].T + matrix[:3, 3]).T
    # Blender's z is up.
    return numpy.stack([x, z, -y], 1)


points = numpy.concatenate([points_of(each) for each in shown])
report = {
    "objects": len(objects),
    "meshes": len({each.data.name for each in shown}),
    "triangles": sum(len(each.data.polygons) for each in shown),
    "bounds": points.min(0).tolist() + points.max(0).tolist(),
    "entities": {
        each["id"]: {"name": each.name, "type": each["type"], "fields": each["fields"].to_dict()}
        for each in objects
        if each.get("kind") == "entities"
    },
}
with open(target, "w") as file:
    json.dump(report, file)
