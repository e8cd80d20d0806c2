extends RefCounted

const FUNCTIONS = {"rotate": "Quaternion * Vector3"}
const ADAPTED = ["rotate"]


func op_rotate(args):
	return args.unit_quat("q") * args.vec("v")
