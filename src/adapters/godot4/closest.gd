extends RefCounted

const Shapes = preload("shapes.gd")

const FUNCTIONS = {"box": "Vector3 * Transform3D", "sphere": "Vector3.move_toward"}
const ADAPTED = ["box"]


# Godot's math has no turned box, so Godot takes the point into the box's own frame, and back.
func op_box(args):
	var box = args.record("shape")
	var half = box.vec("half_size")
	var pose = Shapes.pose_of(box)
	return pose * (args.vec("point") * pose).clamp(-half, half)


func op_sphere(args):
	var sphere = args.record("shape")
	return sphere.vec("center").move_toward(args.vec("point"), sphere.real("radius"))
