# The native library of the C# package: the C API alone, in one file that needs no C++ runtime.
# Plumbline.csproj runs this build.

cmake_minimum_required(VERSION 3.21...4.0)
project(plumbline_c LANGUAGES CXX)

# Distributions ship Highway only as a shared library, which a player's machine would not have.
set(PLUMBLINE_SIMD OFF CACHE STRING "Use Highway for the SIMD forms: ON, OFF, or AUTO if it is found")
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")
add_subdirectory(../../.. plumbline)
# A quarter of the library's build would go into the standard headers. With MSVC, they must come
# after detail/strict_rounding.hpp.
if(NOT MSVC)
  target_precompile_headers(plumbline PRIVATE
    ${PROJECT_SOURCE_DIR}/../../plumbline/detail/pch/standard_headers.hpp)
endif()

set(symbols_file ${PROJECT_SOURCE_DIR}/../c/generated/symbols.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${symbols_file})
file(STRINGS ${symbols_file} symbols)

# CMake wants a source file. The code is what the exported symbols draw from the static library.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(plumbline_c SHARED ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(plumbline_c PRIVATE plumbline::plumbline)
# A generator expression stops Visual Studio and Xcode from adding a folder for the configuration.
set_target_properties(plumbline_c PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/out>
  RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/out>)

if(WIN32)
  set(exports ${PROJECT_BINARY_DIR}/exports.def)
  list(JOIN symbols "\n" names)
  file(CONFIGURE OUTPUT ${exports} CONTENT "EXPORTS\n${names}\n")
  target_sources(plumbline_c PRIVATE ${exports})
  set_target_properties(plumbline_c PROPERTIES PREFIX "")
  if(NOT MSVC)
    target_link_options(plumbline_c PRIVATE -static $<$<CONFIG:Release>:-s>)
  endif()
elseif(APPLE)
  # libc++ is part of the system, and an exported symbol counts as undefined.
  set(exports ${PROJECT_BINARY_DIR}/exports.txt)
  list(JOIN symbols "\n_" names)
  file(CONFIGURE OUTPUT ${exports} CONTENT "_${names}\n")
  target_link_options(plumbline_c PRIVATE LINKER:-exported_symbols_list,${exports} LINKER:-dead_strip)
else()
  set(exports ${PROJECT_BINARY_DIR}/exports.map)
  list(JOIN symbols ";\n" names)
  file(CONFIGURE OUTPUT ${exports} CONTENT "{\nglobal:\n${names};\nlocal: *;\n};\n")
  list(TRANSFORM symbols PREPEND LINKER:-u, OUTPUT_VARIABLE wanted)
  target_link_options(plumbline_c PRIVATE
    ${wanted} LINKER:--version-script=${exports} LINKER:--no-undefined LINKER:--gc-sections
    -static-libstdc++ -static-libgcc $<$<CONFIG:Release>:-s>)
endif()
set_target_properties(plumbline_c PROPERTIES LINK_DEPENDS ${exports})
