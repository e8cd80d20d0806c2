# Parses a request's line, working around what Godot's JSON parser gets wrong. There is no RegEx
# here because Debian's build logs an error for every search.
extends Reference

# The parser recurses, and thousands of levels overflow its stack. A request needs five.
const MAX_DEPTH = 1024
const LARGEST_EXACT_INTEGER = 9007199254740991
# The parser keeps 18 digits and counts leading zeros among them, so 0.000…0123 reads as 0.
const LONG_DECIMAL = "0.000000"
const DIGITS = "0123456789"


# Returns the request, or null if the line is not a JSON object with an id.
static func parse(line):
	if line.length() > MAX_DEPTH and _is_too_deep(line):
		return null
	var parsed = JSON.parse(_with_exponents(line) if LONG_DECIMAL in line else line)
	if parsed.error != OK or not parsed.result is Dictionary:
		return null
	var request = parsed.result
	var id = request.get("id")
	if id is float and id == floor(id) and abs(id) <= LARGEST_EXACT_INTEGER:
		request.id = int(id)  # The parser makes a double of every number.
	elif not id is String:
		return null
	return request


# The line with spaces in place of its strings, so that positions stay the same.
static func _without_strings(line):
	var pieces = line.replace("\\\\", "  ").replace('\\"', "  ").split('"')
	for i in range(1, pieces.size(), 2):
		pieces[i] = " ".repeat(pieces[i].length())
	return pieces.join(" ")


static func _is_too_deep(line):
	var depth = 0
	for character in _without_strings(line):
		depth += int(character in "[{") - int(character in "]}")
		if depth > MAX_DEPTH:
			return true
	return false


static func _with_exponents(line):
	var bare = _without_strings(line) + " "
	var pieces = PoolStringArray()
	var done = 0
	var start = bare.find(LONG_DECIMAL, 1)
	while start >= 0:
		var fraction = start + "0.".length()
		var significant = _skip(bare, fraction, "0")
		var end = _skip(bare, significant, DIGITS)
		if end > significant and not bare[start - 1] in DIGITS and not bare[end] in "eE":
			pieces.append(line.substr(done, fraction - done))
			pieces.append(line.substr(significant, end - significant))
			pieces.append("e-%d" % (significant - fraction))
			done = end
		start = bare.find(LONG_DECIMAL, end)
	pieces.append(line.substr(done))
	return pieces.join("")


static func _skip(text, index, characters):
	while text[index] in characters:
		index += 1
	return index
