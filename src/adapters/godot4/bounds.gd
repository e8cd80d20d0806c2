# Godot has no box of two corners. What an AABB does is under aabb.*, but for its transform.
extends RefCounted

const FUNCTIONS = {"closest_point": "Vector3.clamp", "transformed": "Transform3D * AABB"}
const TAKE_AABBS = ["transformed"]


func op_closest_point(args):
	var box = args.record("box")
	return args.vec("point").clamp(box.vec("min"), box.vec("max"))


func op_transformed(args):
	return args.transform("transform") * args.aabb("box")
