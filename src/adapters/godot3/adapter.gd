# Godot 3 as a Plumbline engine. The last two arguments are the request file and the answer file.
#
# A script error does not throw: the function that it is in returns null. So nothing here uses null
# for a miss, and a null from an operation is answered as an error.
extends SceneTree

const Args = preload("args.gd")
const Requests = preload("requests.gd")
const Results = preload("results.gd")

# A script's method op_NAME is the operation GROUP.NAME. It calls NAME of the script's CLASS, unless
# a constant CALLS_NAME gives another function. Those in its TAKE_AABBS ask for each bounds as a
# position and a size.
const GROUPS = {
	"aabb": preload("aabb.gd"),
	"bounds": preload("bounds.gd"),
	"classify": preload("classify.gd"),
	"closest": preload("closest.gd"),
	"geometry3d": preload("geometry3d.gd"),
	"plane": preload("plane.gd"),
	"quat": preload("quat.gd"),
	"ray": preload("ray.gd"),
	"side": preload("side.gd"),
	"transform": preload("transform.gd"),
	"vector": preload("vector.gd"),
}
const METHOD_PREFIX = "op_"
const EXIT_BROKEN = 2

var _results = Results.new()
var _groups = []  # A FuncRef does not keep its object alive.
var _operations = {}
var _adapted = []
var _box_forms = {}
var _functions = {}


func _init():
	# Asked for first, since Godot would idle for ever if a script error ended this function early.
	quit(EXIT_BROKEN)
	_find_operations()
	if _serve(Array(OS.get_cmdline_args())):
		OS.exit_code = 0


func _find_operations():
	for group_name in GROUPS:
		var group = GROUPS[group_name].new()
		_groups.append(group)
		var constants = GROUPS[group_name].get_script_constant_map()
		for method in group.get_method_list():
			if method.name.begins_with(METHOD_PREFIX):
				var name = method.name.trim_prefix(METHOD_PREFIX)
				var op = group_name + "." + name
				_operations[op] = funcref(group, method.name)
				_functions[op] = constants.get("CALLS_" + name, constants.CLASS + "." + name)
		_adapted += constants.get("ADAPTED", [])
		for op in constants.get("TAKE_AABBS", []):
			_box_forms[op] = "position_size"


# Returns true if every request was read and every answer written.
func _serve(arguments):
	if arguments.size() < 4:  # The first two are --script and this file.
		return _fail("name a request file and an answer file")
	var input = _open(arguments[-2], File.READ)
	var output = _open(arguments[-1], File.WRITE) if input else null
	if not output:
		return false

	_send(output, _hello())
	var line_number = 0
	while not input.eof_reached():
		var line = input.get_line().strip_edges()
		line_number += 1
		if line.empty():
			continue
		var request = Requests.parse(line)
		if request:
			_send(output, _answer(request))
		else:
			printerr("line %d is not a JSON request with an id; skipped" % line_number)
	return output.get_error() == OK or _fail("cannot write the answers")


func _fail(message):
	printerr(message)
	return false


func _open(path, mode):
	# --path has changed the working directory.
	if path.is_rel_path():
		path = OS.get_environment("PWD").plus_file(path)
	var file = File.new()
	if file.open(path, mode) != OK:
		printerr("cannot open %s as a regular file" % path)
		return null
	return file


# Writes at once, so that after a crash or a hang the first unanswered request is its cause.
func _send(output, line):
	output.store_line(line)
	output.seek_end()  # Godot 3.2 has no flush, but a seek causes one.


func _hello():
	var ops = _operations.keys()
	ops.sort()
	return _results.encode({
		"plumbline": 1,
		"engine": "godot3",
		"version": "{major}.{minor}.{patch}".format(Engine.get_version_info()),
		"precision": "binary32",
		"ops": ops,
		"adapted": _adapted,
		"box_form": _box_forms,
		"functions": _functions,
	})


func _answer(request):
	var answer = _outcome(request.get("op"), request.get("args"))
	answer.id = request.id
	var line = _results.encode(answer)
	if line == null:
		return _results.encode({"id": request.id, "error": "the adapter's script failed"})
	return line


func _outcome(op, values):
	if not op is String:
		return {"error": "op is missing, or is not a string"}
	if not _operations.has(op):
		return {"unsupported": true}
	var args = Args.new(values)
	var result = _operations[op].call_func(args)
	if args.refusal:
		return args.refusal
	return {"result": result}
