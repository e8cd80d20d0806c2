extends RefCounted

const FUNCTIONS = {"from_matrix": "Projection.get_projection_plane"}

const PLANES = [
	Projection.PLANE_NEAR,
	Projection.PLANE_FAR,
	Projection.PLANE_LEFT,
	Projection.PLANE_TOP,
	Projection.PLANE_RIGHT,
	Projection.PLANE_BOTTOM,
]


# Godot's planes face outward.
func op_from_matrix(args):
	var projection = args.projection("matrix")
	if args.depth("depth") != "-1..1":
		args.decline("a Projection's depths run from -1 to 1")
	var planes = []
	for index in PLANES:
		var plane = projection.get_projection_plane(index)
		planes.append([-plane.x, -plane.y, -plane.z, plane.d])
	return planes
