# Reads a request's arguments as Godot's types.
#
# GDScript cannot throw. So a reader that meets a bad argument notes it in `refusal` and returns a
# harmless value, and the operation's result is then thrown away.
extends RefCounted

const AXES = ["x", "y", "z"]
const DEPTHS = ["-1..1", "0..1", "1..0"]
const SPECIAL_REALS = {"nan": NAN, "inf": INF, "-inf": -INF}
const INT32_LIMIT = 2147483648
# Twice what rounding a unit vector to binary32 can do to its squared length.
const UNIT_TOLERANCE = 1.0 / (1 << 22)

# The answer to give in place of a result, unless it is empty. The first cause stands.
var refusal

var _values


# A reader of a record shares the refusal of the request's own.
func _init(values, path = "args", shared_refusal = null):
	refusal = {} if shared_refusal == null else shared_refusal
	_values = _object(values, path)


func fail(message):
	if not refusal:
		refusal["error"] = message


# For input that the engine documents as outside its domain.
func decline(reason):
	if not refusal:
		refusal["declined"] = reason


func has(key):
	return _values.get(key) != null


# A reader of an argument that is an object, such as a sphere.
func record(key):
	return get_script().new(_values.get(key), key, refusal)


# A reader for each object of an array.
func records(key):
	var script = get_script()
	return _array(_values.get(key), key).map(func(each): return script.new(each, key, refusal))


func real(key):
	return _real(_values.get(key), key)


func integer(key):
	var value = _values.get(key)
	if not (value is float and value == floor(value)):
		fail("%s is not an integer" % key)
		return 0
	if value < -INT32_LIMIT or value >= INT32_LIMIT:
		fail("%s does not fit the engine's 32-bit integer" % key)
		return 0
	return int(value)


# An axis, which is Z if it is left out.
func axis(key):
	var index = AXES.find(_values[key]) if has(key) else Vector3.AXIS_Z
	if index < 0:
		fail('%s is not "x", "y" or "z"' % key)
		return Vector3.AXIS_Z
	return index


func vec(key):
	return _vec(_values.get(key), key)


# The same direction at unit length. It is scaled in doubles.
func unit_vec(key):
	var v = vec(key)
	var size = sqrt(v.x ** 2 + v.y ** 2 + v.z ** 2)
	if size == 0:
		decline("needs a unit vector, and a zero one has no direction")
		return Vector3.UP
	return Vector3(v.x / size, v.y / size, v.z / size)


# Godot rotates only by a unit quaternion, so it is scaled in doubles.
func unit_quat(key):
	var q = _four_reals(_values.get(key), key)
	var size = sqrt(q[0] ** 2 + q[1] ** 2 + q[2] ** 2 + q[3] ** 2)
	if size == 0:
		decline("a quaternion of zeros is no rotation")
		return Quaternion()
	return Quaternion(q[0] / size, q[1] / size, q[2] / size, q[3] / size)


func depth(key):
	if not _values.get(key) in DEPTHS:
		fail('%s is not "-1..1", "0..1" or "1..0"' % key)
		return DEPTHS[0]
	return _values[key]


func vecs(key):
	var points = PackedVector3Array()
	for value in _array(_values.get(key), key):
		points.append(_vec(value, key))
	return points


# A mesh as Godot takes one: three corners for each triangle.
func faces(key):
	var vertices = record(key).vecs("vertices")
	var corners = PackedVector3Array()
	for triangle in _array(_object(_values.get(key), key).get("triangles"), key + ".triangles"):
		for index in _items(triangle, 3, key + ".triangles"):
			if not (index is float and index == floor(index) and 0 <= index and index < len(vertices)):
				fail("%s.triangles has a corner that is no index of a vertex" % key)
				return PackedVector3Array()
			corners.append(vertices[int(index)])
	return corners


func aabb(key):
	var box = _object(_values.get(key), key)
	return AABB(_vec(box.get("position"), key + ".position"), _vec(box.get("size"), key + ".size"))


# Godot's reference says that "negative values for size are not supported". This is for the methods
# that log an error for one.
func proper_aabb(key):
	var box = aabb(key)
	if box.size.x < 0 or box.size.y < 0 or box.size.z < 0:
		decline("needs a size that is not negative")
		return AABB()
	return box


func any_plane(key):
	return _plane(_values.get(key), key)


func unit_plane(key):
	return _require_unit_normal(any_plane(key))


func unit_planes(key):
	var planes: Array[Plane] = []
	for value in _array(_values.get(key), key):
		planes.append(_require_unit_normal(_plane(value, key)))
	return planes


# As Camera3D.get_frustum gives one: six planes that face outward.
func frustum(key):
	var planes: Array[Plane] = []
	for value in _items(_values.get(key), 6, key):
		var inward = _four_reals(value, key)
		var plane = Plane(-inward[0], -inward[1], -inward[2], inward[3])
		# is_normalized allows far more, and a hit would pass that error on in its normal.
		if abs(plane.x * plane.x + plane.y * plane.y + plane.z * plane.z - 1) > UNIT_TOLERANCE:
			decline("needs a unit normal")
		planes.append(plane)
	return planes


func projection(key):
	var columns = _items(_values.get(key), 4, key)
	var matrix = Projection()
	for i in 4:
		var column = _four_reals(columns[i], key)
		matrix[i] = Vector4(column[0], column[1], column[2], column[3])
	return matrix


func basis(key):
	var columns = _items(_values.get(key), 3, key)
	return Basis(_vec(columns[0], key), _vec(columns[1], key), _vec(columns[2], key))


func transform(key):
	var parts = record(key)
	return Transform3D(parts.basis("basis"), parts.vec("origin"))


# Godot's reference says that a Plane's normal "must be a unit vector". The test is Godot's own.
func _require_unit_normal(plane):
	if not plane.normal.is_normalized():
		decline("needs a unit normal")
	return plane


func _plane(value, path):
	var parts = _object(value, path)
	return Plane(_vec(parts.get("normal"), path + ".normal"), _real(parts.get("d"), path + ".d"))


func _vec(value, path):
	var items = _items(value, 3, path)
	var numbers = PackedFloat32Array()
	for item in items:
		numbers.append(item if item is float else NAN if item == null else _real(item, path))
	return Vector3(numbers[0], numbers[1], numbers[2])


# Godot's parser can be off in a double's last digits. Rounding to binary32 undoes that.
func _real(value, path):
	if value is float:
		return PackedFloat32Array([value])[0]
	if value is String:
		if SPECIAL_REALS.has(value):
			return SPECIAL_REALS[value]
		if value.length() == 10 and value.begins_with("0x") and value.is_valid_hex_number(true):
			return PackedInt32Array([value.hex_to_int()]).to_byte_array().decode_float(0)
	fail("%s is not a real" % path)
	return 0.0


func _four_reals(value, path):
	return _items(value, 4, path).map(_real.bind(path))


func _items(value, count, path):
	if value is Array and value.size() == count:
		return value
	fail("%s is not an array of %d" % [path, count])
	var nulls = []
	nulls.resize(count)
	return nulls


func _array(value, path):
	if value is Array:
		return value
	fail("%s is not an array" % path)
	return []


func _object(value, path):
	if value is Dictionary:
		return value
	fail("%s is missing, or is not an object" % path)
	return {}
