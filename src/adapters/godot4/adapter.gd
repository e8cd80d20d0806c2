# Godot 4 as a Plumbline engine, through a pipe.
#
# A script error does not throw: the function that it is in returns null. So nothing here uses null
# for a miss, and a null from an operation is answered as an error.
extends SceneTree

const Args = preload("args.gd")
const Convex = preload("convex.gd")
const Lines = preload("lines.gd")
const Results = preload("results.gd")

# A script's method op_NAME is the operation GROUP.NAME. It calls Godot's CLASS.NAME, unless the
# script's FUNCTIONS has another name for it. Those in its TAKE_AABBS ask for each bounds as a
# position and a size.
const GROUPS = {
	"aabb": preload("aabb.gd"),
	"bounds": preload("bounds.gd"),
	"capsule": preload("capsule.gd"),
	"classify": preload("classify.gd"),
	"closest": preload("closest.gd"),
	"contact": preload("contact.gd"),
	"frustum": preload("frustum.gd"),
	"geometry3d": preload("geometry3d.gd"),
	"hull": preload("hull.gd"),
	"mesh": preload("mesh.gd"),
	"plane": preload("plane.gd"),
	"quat": preload("quat.gd"),
	"ray": preload("ray.gd"),
	"side": preload("side.gd"),
	"transform": preload("transform.gd"),
	"vector": preload("vector.gd"),
}
const METHOD_PREFIX = "op_"
const LARGEST_EXACT_INTEGER = 9007199254740992
const EXIT_BROKEN = 2

var _groups = []  # A Callable does not keep its object alive.
var _operations = {}
var _functions = {}
var _adapted = []
var _box_forms = {}


func _initialize():
	# Asked for first, since Godot would idle for ever if a script error ended this function early.
	quit(EXIT_BROKEN)
	for group_name in GROUPS:
		_add_group(group_name, GROUPS[group_name].new())
	_add_convex(Convex.new())
	if _serve():
		quit(0)


func _add_group(group_name, group):
	_groups.append(group)
	var constants = group.get_script().get_script_constant_map()
	for method in group.get_method_list():
		var name = method.name.trim_prefix(METHOD_PREFIX)
		if name == method.name or (group.has_method("lacks") and group.lacks(name)):
			continue
		var op = group_name + "." + name
		var usual_function = "%s.%s" % [constants.get("CLASS"), name]
		_operations[op] = Callable(group, method.name)
		_functions[op] = constants.get("FUNCTIONS", {}).get(name, usual_function)
		if name in constants.get("ADAPTED", []):
			_adapted.append(op)
		if name in constants.get("TAKE_AABBS", []):
			_box_forms[op] = "position_size"


func _add_convex(group):
	_groups.append(group)
	var operations = group.operations()
	for op in operations:
		_operations[op] = operations[op][0]
		_functions[op] = operations[op][1]
		_adapted.append(op)


# Returns true once every request has been read.
func _serve():
	print(Results.encode(_hello()))
	var input = Lines.new()
	var line_number = 0
	while not input.ended:
		for line in input.read():
			line_number += 1
			var request = _parse(line)
			if request:
				print(_answer(request))
			elif line.strip_edges():
				printerr("line %d is not a JSON request with an id; skipped" % line_number)
	return true


func _hello():
	var ops = _operations.keys()
	ops.sort()
	return {
		"plumbline": 1,
		"engine": "godot4",
		"version": _version(),
		"precision": "binary64" if Results.in_doubles() else "binary32",
		"ops": ops,
		"adapted": _adapted,
		"box_form": _box_forms,
		"functions": _functions,
	}


func _version():
	var info = Engine.get_version_info()
	var version = "{major}.{minor}.{patch}".format(info)
	if info.status != "stable":
		version += "-" + info.status
	return version + "-double" if Results.in_doubles() else version


# Returns the request, or null if the line is not a JSON object with an id.
func _parse(line):
	var json = JSON.new()
	if json.parse(line) != OK or not json.data is Dictionary:
		return null
	var request = json.data
	var id = request.get("id")
	if id is float and id == floor(id) and abs(id) <= LARGEST_EXACT_INTEGER:
		request.id = int(id)  # The parser makes a double of every number.
	elif not id is String:
		return null
	return request


func _answer(request):
	var answer = {"id": request.id}
	answer.merge(_outcome(request.get("op"), request.get("args")))
	var line = Results.encode(answer)
	if line == null:
		return Results.encode({"id": request.id, "error": "the adapter's script failed"})
	return line


func _outcome(op, values):
	if not op is String:
		return {"error": "op is missing, or is not a string"}
	if not _operations.has(op):
		return {"unsupported": true}
	var args = Args.new(values)
	var result = _operations[op].call(args)
	return args.refusal if args.refusal else {"result": result}
