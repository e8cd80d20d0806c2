# A convex shape of the physics server keeps only its hull's corners. A script gets no faces.
extends RefCounted

const Shapes = preload("shapes.gd")

const FUNCTIONS = {"build": "PhysicsServer3D.shape_set_data"}
const ADAPTED = ["build"]


func op_build(args):
	var points = args.vecs("points")
	var hull = Shapes.hull(args)
	var indices = {}
	for corner in PhysicsServer3D.shape_get_data(hull.shape):
		indices[_index_nearest(points, corner)] = true
	var vertices = indices.keys()
	vertices.sort()
	return {"vertices": vertices}


# The builder moves each point to its grid. A corner that is not finite gives -1.
func _index_nearest(points, corner):
	var nearest = -1
	var least = INF
	for i in points.size():
		var distance = Shapes.distance(points[i], corner)
		if distance < least:
			nearest = i
			least = distance
	return nearest
