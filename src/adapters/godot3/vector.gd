extends Reference

const CLASS = "Vector3"
const ADAPTED = ["vector.reflect"]


const CALLS_angle = "Vector3.angle_to"
func op_angle(args):
	return args.vec("a").angle_to(args.vec("b"))


func op_cross(args):
	return args.vec("a").cross(args.vec("b"))


func op_dot(args):
	return args.vec("a").dot(args.vec("b"))


const CALLS_length_sq = "Vector3.length_squared"
func op_length_sq(args):
	return args.vec("v").length_squared()


const CALLS_lerp = "Vector3.linear_interpolate"
func op_lerp(args):
	return args.vec("a").linear_interpolate(args.vec("b"), args.real("t"))


const CALLS_normalize_safe = "Vector3.normalized"
func op_normalize_safe(args):
	return args.vec("v").normalized()


func op_project(args):
	return args.vec("v").project(args.vec("onto"))


# Godot's own reflect gives the opposite. Both log an error unless the normal has unit length.
const CALLS_reflect = "Vector3.bounce"
func op_reflect(args):
	return args.vec("v").bounce(args.unit_vec("normal"))
