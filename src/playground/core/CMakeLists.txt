# The kit's reader, oracle and judge as a WebAssembly module. tools/run/playground.sh builds it.

cmake_minimum_required(VERSION 3.21...4.0)
project(plumbline_playground LANGUAGES CXX)

set(LIBRARY "" CACHE FILEPATH "The float library, as the npm package's build leaves it")
set(SIMDJSON "" CACHE PATH "The source of simdjson")
set(HEADERS "" CACHE PATH "A folder with only the headers of Boost, fmt, nlohmann/json and toml++")

get_filename_component(root ../../.. ABSOLUTE)
set(kit ${root}/src/conform)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(features -fwasm-exceptions -msimd128)
add_compile_options(${features} -ffp-contract=off -w
  -include ${CMAKE_CURRENT_SOURCE_DIR}/browser/from_chars.hpp)
add_compile_definitions(NDEBUG FMT_HEADER_ONLY PLUMBLINE_BUILT_WITHOUT_CONTRACTION
  BOOST_NO_CXX98_FUNCTION_BASE)
include_directories(${root} ${root}/src)
include_directories(SYSTEM ${HEADERS} ${SIMDJSON}/include)

add_executable(core ${SIMDJSON}/src/simdjson.cpp browser/encoding.cpp)
target_include_directories(core PRIVATE ${SIMDJSON}/src)
target_compile_options(core PRIVATE -O1)

# add_unit(NAME LEVEL PATTERN...): compiles those files as one unit, as Meson does. The linker
# drops what the page never calls.
function(add_unit name level)
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  list(FILTER sources EXCLUDE REGEX "/wire/(encoding|schema).cpp$")
  add_library(${name} OBJECT ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(${name} PRIVATE ${level})
  target_link_libraries(core PRIVATE ${name})
endfunction()

add_unit(oracle -O2 ${root}/oracle/*.cpp)
foreach(folder boxes catalog judge operations text wire)
  add_unit(${folder} -O1 ${kit}/${folder}/*.cpp)
endforeach()
# The catalog names the generators, but the page draws no case.
add_unit(generators -O0 ${kit}/generators/*.cpp)
add_unit(report -O1 ${kit}/report/picture/*.cpp ${kit}/report/entry.cpp
  ${kit}/report/terminal_case.cpp)
add_unit(runner -O1 ${kit}/runner/answer_*.cpp ${kit}/runner/message_file.cpp
  ${kit}/runner/notes.cpp ${kit}/runner/recording.cpp ${kit}/runner/selection.cpp)
add_unit(explain -O1 ${kit}/explain/nearness.cpp ${kit}/findings/mesh_parts.cpp)
add_unit(summary -O1 ${kit}/findings/summary.cpp)
add_unit(calls -O1 *.cpp)

set_target_properties(core PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/call.js)
target_link_libraries(core PRIVATE ${LIBRARY})
target_link_options(core PRIVATE
  ${features} --no-entry --post-js ${CMAKE_CURRENT_SOURCE_DIR}/call.js
  # A higher level runs wasm-opt, and the one in conda-forge's Emscripten is too old for this code.
  -O1 -g0 LINKER:--strip-all -sASSERTIONS=0
  -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
  # With the stack first, an overflow traps instead of overwriting the data.
  -sSTACK_SIZE=8MB LINKER:--stack-first
  -sEXPORTED_FUNCTIONS=_playground_call,_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)
