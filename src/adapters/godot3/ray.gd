extends Reference

const Ray = preload("path.gd")
const Results = preload("results.gd")

const CLASS = "Geometry"
const ADAPTED = ["ray.frustum", "ray.sphere", "ray.triangle"]


const CALLS_frustum = "Geometry.segment_intersects_convex"
func op_frustum(args):
	var ray = Ray.new(args)
	var planes = args.frustum("shape")
	var end = ray.end_past_planes(planes)
	return _impact(ray, Geometry.segment_intersects_convex(ray.from, end, planes))


const CALLS_sphere = "Geometry.segment_intersects_sphere"
func op_sphere(args):
	var ray = Ray.new(args)
	var sphere = args.sphere("shape")
	var end = ray.end_past(ray.from.distance_to(sphere.center) + sphere.radius)
	var hit = Geometry.segment_intersects_sphere(ray.from, end, sphere.center, sphere.radius)
	return _impact(ray, hit)


const CALLS_triangle = "Geometry.ray_intersects_triangle"
func op_triangle(args):
	var ray = Ray.new(args)
	var corners = args.triangle("shape")
	var at = Geometry.ray_intersects_triangle(ray.from, ray.dir, corners[0], corners[1], corners[2])
	if at == null or ray.time_at(at) > ray.max_t:
		return Results.Miss
	return {"t": ray.time_at(at), "position": at}


func _impact(ray, hit):
	if hit.empty():
		return Results.Miss
	return {"t": ray.time_at(hit[0]), "position": hit[0], "normal": hit[1]}
