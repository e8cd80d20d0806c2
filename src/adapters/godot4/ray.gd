# The rays of Godot's math. Those of its physics are in convex.gd.
extends RefCounted

const Path = preload("path.gd")
const Results = preload("results.gd")

const FUNCTIONS = {
	"bounds": "AABB.intersects_ray",
	"frustum": "Geometry3D.segment_intersects_convex",
}
const ADAPTED = ["bounds", "frustum"]
const TAKE_AABBS = ["bounds"]


func op_bounds(args):
	var ray = Path.new(args)
	var position = args.proper_aabb("shape").intersects_ray(ray.from, ray.dir)
	if position == null or ray.time_at(position) > ray.max_t:
		return Results.Miss
	return {"t": ray.time_at(position), "position": position}


func op_frustum(args):
	var ray = Path.new(args)
	var planes = args.frustum("shape")
	var hit = Geometry3D.segment_intersects_convex(ray.from, ray.end_past_planes(planes), planes)
	if hit.is_empty():
		return Results.Miss
	return {"t": ray.time_at(hit[0]), "position": hit[0], "normal": hit[1]}
