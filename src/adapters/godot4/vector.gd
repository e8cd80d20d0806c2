extends RefCounted

const CLASS = "Vector3"
const FUNCTIONS = {
	"angle": "Vector3.angle_to",
	"length_sq": "Vector3.length_squared",
	"normalize_safe": "Vector3.normalized",
	"reflect": "Vector3.bounce",
}
const ADAPTED = ["reflect"]


func op_angle(args):
	return args.vec("a").angle_to(args.vec("b"))


func op_cross(args):
	return args.vec("a").cross(args.vec("b"))


func op_dot(args):
	return args.vec("a").dot(args.vec("b"))


func op_length_sq(args):
	return args.vec("v").length_squared()


func op_lerp(args):
	return args.vec("a").lerp(args.vec("b"), args.real("t"))


func op_normalize_safe(args):
	return args.vec("v").normalized()


func op_project(args):
	return args.vec("v").project(args.vec("onto"))


# Godot's own reflect gives the opposite. Both log an error unless the normal has unit length.
func op_reflect(args):
	return args.vec("v").bounce(args.unit_vec("normal"))
