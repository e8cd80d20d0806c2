marker_scene = executable('marker_scene', 'marker_scene.cpp', dependencies: plumbline_dep)
marker_scene_picture = files('marker_scene.svg')

walk = executable('walk', 'walk.cpp', dependencies: plumbline_dep)
