# The WebAssembly module of the npm package, and Emscripten's loader for it. Use emcmake.

cmake_minimum_required(VERSION 3.21...4.0)
project(plumbline_wasm LANGUAGES CXX)

if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "Configure this folder with emcmake.")
endif()

get_filename_component(root ../../.. ABSOLUTE)
set(features -fwasm-exceptions -msimd128)
set(PLUMBLINE_SIMD OFF CACHE STRING "")
add_compile_options(-O2 -DNDEBUG ${features})
add_subdirectory(${root} library)
# Half of the library's build would go into the standard headers.
target_precompile_headers(plumbline PRIVATE ${root}/src/plumbline/detail/pch/standard_headers.hpp)

set(symbols_file ${root}/src/bindings/c/generated/symbols.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${symbols_file})
file(STRINGS ${symbols_file} symbols REGEX "^plumbline_")
list(APPEND symbols malloc free)
list(TRANSFORM symbols PREPEND _)
list(JOIN symbols "," exports)

# The module is the library and nothing more, but CMake wants a source.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(module ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
set_target_properties(module PROPERTIES OUTPUT_NAME plumbline SUFFIX .js CXX_SCAN_FOR_MODULES OFF)
target_link_libraries(module PRIVATE plumbline)
target_link_options(module PRIVATE
  ${features} --no-entry
  # A higher level runs wasm-opt, and the one in conda-forge's Emscripten is too old for this code.
  -O1 -g0 LINKER:--strip-all -sASSERTIONS=0
  -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH
  # With the stack first, an overflow traps instead of overwriting the data.
  -sSTACK_SIZE=1MB LINKER:--stack-first
  -sEXPORTED_FUNCTIONS=${exports}
  -sEXPORTED_RUNTIME_METHODS=addFunction,stackSave,stackRestore,HEAPU8)
