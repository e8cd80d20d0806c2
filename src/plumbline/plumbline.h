/* Generated from src/bindings/api/ by `./run refresh`. Do not edit. */

/*
 * The C API of Plumbline, in C99. Its answers have the same bits as those of the C++ library.
 * docs/c.md is its guide, and the capitals after a function name its clauses in the specification.
 *
 * Status     A query returns a status, and writes its result through its last arguments. After a
 *            miss or an error the result is as it was.
 * NULL       `tolerances`, `filter` and `format` may be NULL, for the defaults. So may a list or a
 *            buffer of length 0. Any other NULL is refused.
 * Lists      A list is written to `room`, up to `capacity` items, and its full length to `*total`.
 *            Text is written as by snprintf: `*length` does not count the closing NUL.
 * Structs    One that starts with `struct_size` may gain fields in a later release. Set that to its
 *            sizeof, also in a result, and in the first item of a `room`. The others never change.
 * Threads    Any number of threads may query one hull or mesh, while none changes its pose.
 */

#ifndef PLUMBLINE_PLUMBLINE_H
#define PLUMBLINE_PLUMBLINE_H

/* NOLINTBEGIN(modernize-deprecated-headers): C has no others. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
/* NOLINTEND(modernize-deprecated-headers) */

#ifdef __cplusplus
extern "C" {
#endif

/** The release of this header. */
#define PLUMBLINE_VERSION "1.1.0"

/** An error is negative. A later release may add errors. */
typedef int32_t plumbline_status;
enum {
  PLUMBLINE_OK = 0,
  /** The query has no result, as when a ray hits nothing. */
  PLUMBLINE_MISS = 1,
  /** The buffer holds only the first part of the result. */
  PLUMBLINE_INCOMPLETE = 2,
  PLUMBLINE_INVALID_ARGUMENT = -1,
  /** An index names no item. */
  PLUMBLINE_OUT_OF_RANGE = -2,
  /** The input or the result is larger than a stated limit. */
  PLUMBLINE_PAST_LIMIT = -3,
  PLUMBLINE_OUT_OF_MEMORY = -4,
  /** A fault of the library. Please report it. */
  PLUMBLINE_INTERNAL_ERROR = -5
};

/** The cause of this thread's last error, or "". The text is valid until its next error. */
const char* plumbline_last_error(void);

/** The release of the library that is running, such as "1.1.0". */
const char* plumbline_version(void);

/**
 * Which triangles of a mesh a query sees: those for which `accepts` returns true, or all of them if
 * it is NULL. It may be called in any order, and must return. MESH-13.
 */
typedef struct plumbline_filter {
  uint32_t struct_size;
  bool (*accepts)(void* context, uint32_t triangle);
  void* context;
} plumbline_filter;

/** A coordinate axis. */
typedef int32_t plumbline_axis;
enum {
  PLUMBLINE_AXIS_X = 0,
  PLUMBLINE_AXIS_Y = 1,
  PLUMBLINE_AXIS_Z = 2
};

/**
 * The depths that a projection gives to its near and far planes: OpenGL's; those of Direct3D,
 * System.Numerics, Metal, Vulkan and WebGPU; or reversed depth. FRUSTUM-10.
 */
typedef int32_t plumbline_depth_range;
enum {
  PLUMBLINE_DEPTH_RANGE_MINUS_ONE_TO_ONE = 0,
  PLUMBLINE_DEPTH_RANGE_ZERO_TO_ONE = 1,
  PLUMBLINE_DEPTH_RANGE_ONE_TO_ZERO = 2
};

/**
 * What a cast makes of a shape that it only touches, and is not moving into. A character that
 * slides along a floor ignores it. CAST-6.
 */
typedef int32_t plumbline_on_touch;
enum {
  PLUMBLINE_ON_TOUCH_HIT = 0,
  PLUMBLINE_ON_TOUCH_IGNORE = 1
};

/** Which triangles a ray passes through. Seen from the front, corners run counterclockwise. */
typedef int32_t plumbline_cull;
enum {
  PLUMBLINE_CULL_NONE = 0,
  PLUMBLINE_CULL_BACK_FACES = 1,
  PLUMBLINE_CULL_FRONT_FACES = 2
};

/**
 * The side of a triangle that a ray hits. Seen from the front, corners run counterclockwise. RAY-6.
 */
typedef int32_t plumbline_triangle_side;
enum {
  PLUMBLINE_TRIANGLE_SIDE_FRONT = 0,
  PLUMBLINE_TRIANGLE_SIDE_BACK = 1,
  PLUMBLINE_TRIANGLE_SIDE_EDGE_ON = 2
};

/** How much of a shape is in a volume: none, some or all. */
typedef int32_t plumbline_containment;
enum {
  PLUMBLINE_CONTAINMENT_OUTSIDE = 0,
  PLUMBLINE_CONTAINMENT_INTERSECTS = 1,
  PLUMBLINE_CONTAINMENT_CONTAINS = 2
};

/** Where a shape is, seen from a plane. The plane's normal points to the front. */
typedef int32_t plumbline_plane_side;
enum {
  PLUMBLINE_PLANE_SIDE_BACK = 0,
  PLUMBLINE_PLANE_SIDE_CROSSING = 1,
  PLUMBLINE_PLANE_SIDE_FRONT = 2
};

/** A point, a size or a pair of factors in a plane. */
typedef struct plumbline_vec2 {
  float x;
  float y;
} plumbline_vec2;

/** A point or a direction. Up is +Y and forward is -Z. */
typedef struct plumbline_vec3 {
  float x;
  float y;
  float z;
} plumbline_vec3;

/**
 * A rotation. It need not have unit length. The identity is (0, 0, 0, 1), and four zeros are
 * outside the domain of every query. SHAPE-2.
 */
typedef struct plumbline_quat {
  float x;
  float y;
  float z;
  float w;
} plumbline_quat;

/**
 * A matrix that takes a point to its clip coordinates, such as a view followed by a projection. The
 * translation is in elements 12 to 14.
 */
typedef struct plumbline_matrix4 {
  float elements[16];
} plumbline_matrix4;

/**
 * A matrix that may scale, shear and mirror as well as rotate. Its columns are the images of X, Y
 * and Z.
 */
typedef struct plumbline_basis {
  plumbline_vec3 x;
  plumbline_vec3 y;
  plumbline_vec3 z;
} plumbline_basis;

/** The map from a local point p to the global point basis * p + origin. */
typedef struct plumbline_transform {
  plumbline_basis basis;
  plumbline_vec3 origin;
} plumbline_transform;

/**
 * The points p where dot(normal, p) = d. The normal is stored as given, and points to the positive
 * side. PLANE-15.
 */
typedef struct plumbline_plane {
  plumbline_vec3 normal;
  float d;
} plumbline_plane;

/**
 * An axis-aligned box, as a starting corner and a full size. Take the `abs` of one with a negative
 * size before testing it. AABB-36.
 */
typedef struct plumbline_aabb {
  plumbline_vec3 position;
  plumbline_vec3 size;
} plumbline_aabb;

/** A closed axis-aligned box. With min > max on any axis it is empty. BOUNDS-8. */
typedef struct plumbline_bounds {
  plumbline_vec3 min;
  plumbline_vec3 max;
} plumbline_bounds;

/** A solid ball. A negative radius is outside the domain of every query. */
typedef struct plumbline_sphere {
  plumbline_vec3 center;
  float radius;
} plumbline_sphere;

/**
 * The points within a radius of a segment, whose ends may be equal. A negative radius is outside
 * the domain of every query. CAPSULE-18.
 */
typedef struct plumbline_capsule {
  plumbline_vec3 a;
  plumbline_vec3 b;
  float radius;
} plumbline_capsule;

/**
 * A solid box, turned about its centre. It may be flat. A negative half size is outside the domain
 * of every query. SHAPE-1.
 */
typedef struct plumbline_box {
  plumbline_vec3 center;
  plumbline_vec3 half_size;
  plumbline_quat rotation;
} plumbline_box;

/** It has two sides and no thickness. Its corners may be collinear or equal. SHAPE-1. */
typedef struct plumbline_triangle {
  plumbline_vec3 a;
  plumbline_vec3 b;
  plumbline_vec3 c;
} plumbline_triangle;

/**
 * The points p where dot(normal, p) + w >= 0. The normal points inward, and may have any length.
 */
typedef struct plumbline_half_space {
  plumbline_vec3 normal;
  float w;
} plumbline_half_space;

/**
 * The points p with dot(normal, p) + w >= 0 for each of six planes. The region may be unbounded or
 * empty.
 */
typedef struct plumbline_frustum {
  plumbline_half_space planes[6];
} plumbline_frustum;

/**
 * A point of the screen, in pixels from the top left corner of a viewport of that width and height.
 * The middle of the first pixel is (0.5, 0.5).
 */
typedef struct plumbline_screen_point {
  plumbline_vec2 point;
  plumbline_vec2 viewport;
} plumbline_screen_point;

/** The edge of a triangle from one corner, which is 0, 1 or 2, to the next. */
typedef struct plumbline_mesh_edge {
  uint32_t triangle;
  uint32_t corner;
} plumbline_mesh_edge;

/**
 * A perspective camera: its full vertical angle in radians, its width over its height, and the
 * distances of its near and far planes.
 */
typedef struct plumbline_perspective {
  uint32_t struct_size;
  float fov_y;
  float aspect;
  float z_near;
  float z_far;
} plumbline_perspective;

/**
 * An orthographic camera: the full height of its view, its width over its height, and the distances
 * of its near and far planes.
 */
typedef struct plumbline_orthographic {
  uint32_t struct_size;
  float height;
  float aspect;
  float z_near;
  float z_far;
} plumbline_orthographic;

/** Where a segment enters a solid, and the outward normal there. */
typedef struct plumbline_hit {
  uint32_t struct_size;
  plumbline_vec3 position;
  plumbline_vec3 normal;
} plumbline_hit;

/**
 * Where a ray, or a moving shape, first meets a shape. The time is in multiples of the direction or
 * the motion, and the normal points out of the shape that was hit.
 */
typedef struct plumbline_cast_hit {
  uint32_t struct_size;
  float t;
  plumbline_vec3 position;
  plumbline_vec3 normal;
} plumbline_cast_hit;

/**
 * Where a ray meets a triangle. The normal faces the ray, and the weights are the barycentric ones
 * of a, b and c.
 */
typedef struct plumbline_triangle_hit {
  uint32_t struct_size;
  float t;
  plumbline_vec3 position;
  plumbline_vec3 normal;
  plumbline_vec3 weights;
  plumbline_triangle_side side;
} plumbline_triangle_hit;

/**
 * Where a ray meets a triangle of a mesh. The normal faces the ray, and the weights are the
 * barycentric ones of its corners.
 */
typedef struct plumbline_mesh_hit {
  uint32_t struct_size;
  float t;
  plumbline_vec3 position;
  plumbline_vec3 normal;
  plumbline_vec3 weights;
  plumbline_triangle_side side;
  uint32_t triangle;
} plumbline_mesh_hit;

/** Where a moving shape first meets a mesh. The time is in multiples of the motion. */
typedef struct plumbline_mesh_cast_hit {
  uint32_t struct_size;
  float t;
  plumbline_vec3 position;
  plumbline_vec3 normal;
  uint32_t triangle;
} plumbline_mesh_cast_hit;

/** The point of a mesh that is nearest to another. */
typedef struct plumbline_mesh_point {
  uint32_t struct_size;
  plumbline_vec3 position;
  float distance;
  uint32_t triangle;
} plumbline_mesh_point;

/** The first triangle of a batch along a ray or a segment, and where it is hit. */
typedef struct plumbline_nearest_triangle {
  uint32_t struct_size;
  uint32_t index;
  plumbline_vec3 position;
} plumbline_nearest_triangle;

/** A point on each of the segments p and q. */
typedef struct plumbline_closest_points {
  uint32_t struct_size;
  plumbline_vec3 on_p;
  plumbline_vec3 on_q;
} plumbline_closest_points;

/** A closest point of each of two shapes that are apart. */
typedef struct plumbline_separation {
  uint32_t struct_size;
  float distance;
  plumbline_vec3 point_a;
  plumbline_vec3 point_b;
} plumbline_separation;

/** Moving the first shape by the depth along the unit normal leaves the two touching. */
typedef struct plumbline_contact {
  uint32_t struct_size;
  plumbline_vec3 normal;
  float depth;
} plumbline_contact;

/**
 * Moving the first shape by the depth along the unit normal is the shortest move that leaves the
 * two only touching. It takes the first point to the second.
 */
typedef struct plumbline_penetration {
  uint32_t struct_size;
  plumbline_vec3 normal;
  float depth;
  plumbline_vec3 point_a;
  plumbline_vec3 point_b;
} plumbline_penetration;

/**
 * What a camera sees at one point of the screen: a start on the near plane, a unit direction, and
 * the distance to the far plane, or infinity.
 */
typedef struct plumbline_picking_ray {
  uint32_t struct_size;
  plumbline_vec3 from;
  plumbline_vec3 dir;
  float max_t;
} plumbline_picking_ray;

/**
 * Every threshold in the library. Each may be zero. One that is negative, infinite or NaN is
 * refused. ACCURACY-10.
 */
typedef struct plumbline_tolerances {
  uint32_t struct_size;
  float ray_parallel;
  float plane_parallel;
  float triangle_start;
  float short_segment;
  float point_segment;
  float clip_band;
  float hull_band;
  float hull_triple;
  float aabb_approx;
  float capsule_approx;
  float normalize_floor;
  float normal_floor;
  float zoom_floor;
} plumbline_tolerances;

/** Many points, as one array for each coordinate. */
typedef struct plumbline_vec3_span {
  const float* x;
  const float* y;
  const float* z;
} plumbline_vec3_span;

/** Many triangles, as one array for each coordinate of each corner. */
typedef struct plumbline_triangle_span {
  size_t count;
  plumbline_vec3_span a;
  plumbline_vec3_span b;
  plumbline_vec3_span c;
} plumbline_triangle_span;

/** Many spheres, as one array for each number. */
typedef struct plumbline_sphere_span {
  size_t count;
  plumbline_vec3_span center;
  const float* radius;
} plumbline_sphere_span;

/** Many closed axis-aligned boxes, as one array for each number. */
typedef struct plumbline_bounds_span {
  size_t count;
  plumbline_vec3_span min;
  plumbline_vec3_span max;
} plumbline_bounds_span;

/** Many capsules, as one array for each number. */
typedef struct plumbline_capsule_span {
  size_t count;
  plumbline_vec3_span a;
  plumbline_vec3_span b;
  const float* radius;
} plumbline_capsule_span;

/** The convex hull of some points, turned and then moved. SHAPE-1, SHAPE-5. */
typedef struct plumbline_hull plumbline_hull;

/** Frees the hull. NULL is ignored. */
void plumbline_hull_destroy(plumbline_hull* hull);

/**
 * Triangles, turned and then moved, exactly. They may leave holes, cross each other or have no
 * area. MESH-1.
 */
typedef struct plumbline_mesh plumbline_mesh;

/** Frees the mesh. NULL is ignored. */
void plumbline_mesh_destroy(plumbline_mesh* mesh);

/** The member of a shape that is in use. */
typedef int32_t plumbline_shape_kind;
enum {
  PLUMBLINE_SHAPE_POINT = 1,
  PLUMBLINE_SHAPE_SPHERE = 2,
  PLUMBLINE_SHAPE_CAPSULE = 3,
  PLUMBLINE_SHAPE_BOUNDS = 4,
  PLUMBLINE_SHAPE_BOX = 5,
  PLUMBLINE_SHAPE_TRIANGLE = 6,
  PLUMBLINE_SHAPE_HULL = 7,
  PLUMBLINE_SHAPE_FRUSTUM = 8
};

/** Any shape, as the argument of a query. */
typedef struct plumbline_shape {
  plumbline_shape_kind kind;
  union {
    plumbline_vec3 point;
    plumbline_sphere sphere;
    plumbline_capsule capsule;
    plumbline_bounds bounds;
    plumbline_box box;
    plumbline_triangle triangle;
    const plumbline_hull* hull;
    plumbline_frustum frustum;
  } as;
} plumbline_shape;

/** Gives each tolerance its default. */
plumbline_status plumbline_default_tolerances(plumbline_tolerances* result);

/* ---- aabb ---- */

/** The position plus the size, rounded. AABB-1. */
plumbline_status plumbline_aabb_end(const plumbline_aabb* box, plumbline_vec3* result);

/** The box at the same position with that end. Its size may be negative. AABB-2. */
plumbline_status plumbline_aabb_with_end(
    const plumbline_aabb* box, plumbline_vec3 end, plumbline_aabb* result);

/** The product of the sizes. It is signed, and may underflow. AABB-3. */
plumbline_status plumbline_aabb_volume(const plumbline_aabb* box, float* result);

/** The equivalent box with no negative size. AABB-4. */
plumbline_status plumbline_aabb_abs(const plumbline_aabb* box, plumbline_aabb* result);

/** The position plus half of the size. AABB-15. */
plumbline_status plumbline_aabb_get_center(const plumbline_aabb* box, plumbline_vec3* result);

/**
 * A corner: bits 4, 2 and 1 of `idx` select the end on x, y and z. An index outside 0 to 7 is
 * refused. AABB-16, AABB-17.
 */
plumbline_status plumbline_aabb_get_endpoint(
    const plumbline_aabb* box, int32_t idx, plumbline_vec3* result);

/** The farthest corner along `dir`. AABB-20. */
plumbline_status plumbline_aabb_get_support(
    const plumbline_aabb* box, plumbline_vec3 dir, plumbline_vec3* result);

/** The unit vector along the largest signed size. Ties go to x, then y. AABB-18. */
plumbline_status plumbline_aabb_get_longest_axis(const plumbline_aabb* box, plumbline_vec3* result);

/** The axis of the largest signed size. AABB-18. */
plumbline_status plumbline_aabb_get_longest_axis_index(
    const plumbline_aabb* box, plumbline_axis* result);

/** The largest signed size. AABB-18. */
plumbline_status plumbline_aabb_get_longest_axis_size(const plumbline_aabb* box, float* result);

/** The unit vector along the smallest signed size. Ties go to x, then y. AABB-19. */
plumbline_status plumbline_aabb_get_shortest_axis(
    const plumbline_aabb* box, plumbline_vec3* result);

/** The axis of the smallest signed size. AABB-19. */
plumbline_status plumbline_aabb_get_shortest_axis_index(
    const plumbline_aabb* box, plumbline_axis* result);

/** The smallest signed size. AABB-19. */
plumbline_status plumbline_aabb_get_shortest_axis_size(const plumbline_aabb* box, float* result);

/** Moves every face out. Shrinking can leave a negative size. AABB-21. */
plumbline_status plumbline_aabb_grow(const plumbline_aabb* box, float by, plumbline_aabb* result);

/** The box widened to hold `point`. AABB-9 to AABB-11. */
plumbline_status plumbline_aabb_expand(
    const plumbline_aabb* box, plumbline_vec3 point, plumbline_aabb* result);

/** The box around both. AABB-8, AABB-10, AABB-11. */
plumbline_status plumbline_aabb_merge(
    const plumbline_aabb* box, const plumbline_aabb* other, plumbline_aabb* result);

/** The common box. Disjoint boxes give the zero box at the origin. AABB-12 to AABB-14. */
plumbline_status plumbline_aabb_intersection(
    const plumbline_aabb* box, const plumbline_aabb* other, plumbline_aabb* result);

/** Whether any size is positive. AABB-24. */
plumbline_status plumbline_aabb_has_surface(const plumbline_aabb* box, bool* result);

/** Whether all three sizes are positive. AABB-25. */
plumbline_status plumbline_aabb_has_volume(const plumbline_aabb* box, bool* result);

/** Whether the six stored numbers are finite. AABB-29. */
plumbline_status plumbline_aabb_is_finite(const plumbline_aabb* box, bool* result);

/** The surface counts. A NaN coordinate passes its own axis. AABB-22, AABB-23. */
plumbline_status plumbline_aabb_has_point(
    const plumbline_aabb* box, plumbline_vec3 point, bool* result);

/** The surface counts, so a box encloses itself. AABB-5. */
plumbline_status plumbline_aabb_encloses(
    const plumbline_aabb* box, const plumbline_aabb* other, bool* result);

/** Boxes that only touch do not intersect. AABB-26. */
plumbline_status plumbline_aabb_intersects(
    const plumbline_aabb* box, const plumbline_aabb* other, bool* result);

/** Whether one corner is strictly on the positive side, and another is not. AABB-27. */
plumbline_status plumbline_aabb_intersects_plane(
    const plumbline_aabb* box, const plumbline_plane* plane, bool* result);

/** The surface and both ends count. AABB-28. */
plumbline_status plumbline_aabb_intersects_segment(
    const plumbline_aabb* box, plumbline_vec3 from, plumbline_vec3 to, bool* result);

/** IEEE equality of the six numbers: +0 equals -0, and NaN equals nothing. AABB-6, AABB-37. */
plumbline_status plumbline_aabb_equals(
    const plumbline_aabb* box, const plumbline_aabb* other, bool* result);

/**
 * Whether each number is within `aabb_approx` of the other box's, relative to its own size if that
 * is above 1. AABB-7.
 */
plumbline_status plumbline_aabb_is_equal_approx(
    const plumbline_aabb* box, const plumbline_aabb* other, const plumbline_tolerances* tolerances,
    bool* result);

/**
 * The text (px, py, pz), (sx, sy, sz). `format` is G, R, Gn, Fn or En, as in .NET, and any other is
 * refused. AABB-30 to AABB-35.
 */
plumbline_status plumbline_aabb_to_string(
    const plumbline_aabb* box, const char* format, char* text, size_t capacity, size_t* length);

/* ---- basis ---- */

/** The matrix product: `child` acts first. */
plumbline_status plumbline_basis_multiply(
    const plumbline_basis* parent, const plumbline_basis* child, plumbline_basis* result);

/**
 * The unit normal of a surface after the basis has acted on it. There is none where `normal_floor`
 * finds either collapsed, as at a uniform scale of 0.01 by default. TRANSFORM-6 to TRANSFORM-11.
 * May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_basis_transform_normal(
    const plumbline_basis* basis, plumbline_vec3 normal, const plumbline_tolerances* tolerances,
    plumbline_vec3* result);

/* ---- batch ---- */

/** The triangles that the ray hits, by TRIANGLE-1 to TRIANGLE-10. */
plumbline_status plumbline_batch_ray_intersects_triangles(
    plumbline_vec3 from, plumbline_vec3 dir, const plumbline_triangle_span* triangles,
    const plumbline_tolerances* tolerances, uint32_t* room, size_t capacity, size_t* total);

/** The triangles that the segment hits, by TRIANGLE-1 to TRIANGLE-11. */
plumbline_status plumbline_batch_segment_intersects_triangles(
    plumbline_vec3 from, plumbline_vec3 to, const plumbline_triangle_span* triangles,
    const plumbline_tolerances* tolerances, uint32_t* room, size_t capacity, size_t* total);

/**
 * Of the triangles that the ray hits, the nearest. Of several at one point, the lowest index. May
 * return PLUMBLINE_MISS.
 */
plumbline_status plumbline_batch_ray_nearest_triangle(
    plumbline_vec3 from, plumbline_vec3 dir, const plumbline_triangle_span* triangles,
    const plumbline_tolerances* tolerances, plumbline_nearest_triangle* result);

/**
 * Of the triangles that the segment hits, the nearest to `from`. Of several at one point, the
 * lowest index. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_batch_segment_nearest_triangle(
    plumbline_vec3 from, plumbline_vec3 to, const plumbline_triangle_span* triangles,
    const plumbline_tolerances* tolerances, plumbline_nearest_triangle* result);

/** The spheres that the sphere touches. CONTACT-1. */
plumbline_status plumbline_batch_sphere_vs_spheres(
    const plumbline_sphere* sphere, const plumbline_sphere_span* spheres, uint32_t* room,
    size_t capacity, size_t* total);

/** The boxes that the sphere touches. CONTACT-5. */
plumbline_status plumbline_batch_sphere_vs_boxes(
    const plumbline_sphere* sphere, const plumbline_bounds_span* boxes, uint32_t* room,
    size_t capacity, size_t* total);

/** The boxes that the box overlaps. BOUNDS-4. */
plumbline_status plumbline_batch_box_overlaps_boxes(
    const plumbline_bounds* box, const plumbline_bounds_span* boxes, uint32_t* room,
    size_t capacity, size_t* total);

/** The boxes that culling keeps. FRUSTUM-6. */
plumbline_status plumbline_batch_frustum_intersects_boxes(
    const plumbline_frustum* frustum, const plumbline_bounds_span* boxes, uint32_t* room,
    size_t capacity, size_t* total);

/** The spheres that culling keeps. FRUSTUM-12. */
plumbline_status plumbline_batch_frustum_intersects_spheres(
    const plumbline_frustum* frustum, const plumbline_sphere_span* spheres, uint32_t* room,
    size_t capacity, size_t* total);

/** The capsules that the capsule touches. CAPSULE-14. */
plumbline_status plumbline_batch_capsule_intersects_capsules(
    const plumbline_capsule* capsule, const plumbline_capsule_span* capsules, uint32_t* room,
    size_t capacity, size_t* total);

/* ---- bounds ---- */

/** The box that reaches `radius` from `center` on each axis, rounded to nearest. BOUNDS-1. */
plumbline_status plumbline_bounds_from_center_radius(
    plumbline_vec3 center, float radius, plumbline_bounds* result);

/**
 * The smallest box around the points. No points, or one that is not finite, are refused.
 * ENCLOSURE-5, ENCLOSURE-9.
 */
plumbline_status plumbline_bounds_from_points(
    const plumbline_vec3* points, size_t points_count, plumbline_bounds* result);

/** From the position to the end, so a negative size gives an empty box. BOUNDS-9. */
plumbline_status plumbline_bounds_from_aabb(const plumbline_aabb* box, plumbline_bounds* result);

/** The aabb at `min` that encloses this box. An empty box is refused. BOUNDS-9. */
plumbline_status plumbline_bounds_to_aabb(const plumbline_bounds* box, plumbline_aabb* result);

/** Whether the box holds no point. A flat box is not empty, and one with a NaN is. */
plumbline_status plumbline_bounds_is_empty(const plumbline_bounds* box, bool* result);

/** The box around both. An empty box adds nothing. BOUNDS-2, BOUNDS-3. */
plumbline_status plumbline_bounds_merge(
    const plumbline_bounds* box, const plumbline_bounds* other, plumbline_bounds* result);

/** The smallest box around this one's image, rounded outward. ENCLOSURE-6, ENCLOSURE-7. */
plumbline_status plumbline_bounds_transformed(
    const plumbline_bounds* box, const plumbline_transform* transform, plumbline_bounds* result);

/** Touching counts. An empty box overlaps nothing. BOUNDS-4, BOUNDS-5. */
plumbline_status plumbline_bounds_overlaps(
    const plumbline_bounds* box, const plumbline_bounds* other, bool* result);

/** The surface counts. BOUNDS-6. */
plumbline_status plumbline_bounds_contains(
    const plumbline_bounds* box, plumbline_vec3 point, bool* result);

/** `point`, clamped to a box that is not empty. BOUNDS-7. */
plumbline_status plumbline_bounds_closest_point(
    const plumbline_bounds* box, plumbline_vec3 point, plumbline_vec3* result);

/* ---- capsule ---- */

/**
 * A capsule whose `height` includes both caps. `axis` may have any length, and zero means up.
 * CAPSULE-11 to CAPSULE-13.
 */
plumbline_status plumbline_capsule_from_axis_aligned(
    plumbline_vec3 center, plumbline_vec3 axis, float height, float radius,
    plumbline_capsule* result);

/**
 * The unit vector from the first end toward the second; up if they are equal. CAPSULE-1, CAPSULE-2.
 */
plumbline_status plumbline_capsule_axis(const plumbline_capsule* capsule, plumbline_vec3* result);

/** The middle of the segment. CAPSULE-3. */
plumbline_status plumbline_capsule_center(const plumbline_capsule* capsule, plumbline_vec3* result);

/** The segment's length plus both caps. CAPSULE-4. */
plumbline_status plumbline_capsule_height(const plumbline_capsule* capsule, float* result);

/** The volume of the cylinder and both caps. CAPSULE-5. */
plumbline_status plumbline_capsule_volume(const plumbline_capsule* capsule, float* result);

/** The surface counts. CAPSULE-6. */
plumbline_status plumbline_capsule_contains(
    const plumbline_capsule* capsule, plumbline_vec3 point, bool* result);

/**
 * `point` itself if it is contained, and otherwise the nearest point of the surface. CAPSULE-7,
 * CAPSULE-8.
 */
plumbline_status plumbline_capsule_closest_point(
    const plumbline_capsule* capsule, plumbline_vec3 point, plumbline_vec3* result);

/** The distance to the solid: zero exactly when `point` is contained. CAPSULE-9. */
plumbline_status plumbline_capsule_distance(
    const plumbline_capsule* capsule, plumbline_vec3 point, float* result);

/** Touching counts. CAPSULE-14. */
plumbline_status plumbline_capsule_intersects_capsule(
    const plumbline_capsule* capsule, const plumbline_capsule* other, bool* result);

/** Touching counts. CAPSULE-15. */
plumbline_status plumbline_capsule_intersects_sphere(
    const plumbline_capsule* capsule, const plumbline_sphere* sphere, bool* result);

/** The smallest box around the capsule, rounded outward. CAPSULE-16. */
plumbline_status plumbline_capsule_to_bounds(
    const plumbline_capsule* capsule, plumbline_bounds* result);

/** Whether each of the seven numbers is within `capsule_approx` of its counterpart. CAPSULE-10. */
plumbline_status plumbline_capsule_equals(
    const plumbline_capsule* capsule, const plumbline_capsule* other,
    const plumbline_tolerances* tolerances, bool* result);

/** The text Capsule3D[A=(x,y,z), B=(x,y,z), Radius=r], in any locale. CAPSULE-17. */
plumbline_status plumbline_capsule_to_string(
    const plumbline_capsule* capsule, char* text, size_t capacity, size_t* length);

/* ---- contact ---- */

/**
 * Touching counts. The normal points from `b` toward `a`, or along +X if their centres are equal.
 * CONTACT-1 to CONTACT-4. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_contact_sphere_vs_sphere(
    const plumbline_sphere* a, const plumbline_sphere* b, plumbline_contact* result);

/**
 * Touching counts. A centre in the box leaves by the nearest face. CONTACT-5 to CONTACT-10. May
 * return PLUMBLINE_MISS.
 */
plumbline_status plumbline_contact_sphere_vs_box(
    const plumbline_sphere* sphere, const plumbline_bounds* box, plumbline_contact* result);

/**
 * The contact of two spheres without SIMD, with the same bits. CONTACT-11. May return
 * PLUMBLINE_MISS.
 */
plumbline_status plumbline_contact_sphere_vs_sphere_scalar(
    const plumbline_sphere* a, const plumbline_sphere* b, plumbline_contact* result);

/**
 * The contact of a sphere and a box without SIMD, with the same bits. CONTACT-11. May return
 * PLUMBLINE_MISS.
 */
plumbline_status plumbline_contact_sphere_vs_box_scalar(
    const plumbline_sphere* sphere, const plumbline_bounds* box, plumbline_contact* result);

/* ---- frustum ---- */

/**
 * From the near, far, left, top, right and bottom planes, of any scale and facing. They are refused
 * unless there are six, with eight corners and a clear inside. FRUSTUM-1 to FRUSTUM-3.
 */
plumbline_status plumbline_frustum_from_camera(
    const plumbline_plane* planes, size_t planes_count, plumbline_frustum* result);

/**
 * What a camera sees along its own -Z, with +Y up. A singular basis or a setting out of range is
 * refused. FRUSTUM-9.
 */
plumbline_status plumbline_frustum_from_perspective(
    const plumbline_transform* camera, const plumbline_perspective* settings,
    plumbline_frustum* result);

/**
 * What an orthographic camera sees along its own -Z, with +Y up. A singular basis or a setting out
 * of range is refused. FRUSTUM-9.
 */
plumbline_status plumbline_frustum_from_orthographic(
    const plumbline_transform* camera, const plumbline_orthographic* settings,
    plumbline_frustum* result);

/**
 * What a camera shows. `matrix` applies its view and then its projection: that is view * projection
 * in System.Numerics and DirectX, and the reverse in OpenGL. The far plane may be infinite.
 * FRUSTUM-10, FRUSTUM-11.
 */
plumbline_status plumbline_frustum_from_matrix(
    const plumbline_matrix4* matrix, plumbline_depth_range depth, plumbline_frustum* result);

/** The box that a 2D camera shows, with z from -1000 to 1000. FRUSTUM-4, FRUSTUM-5. */
plumbline_status plumbline_frustum_from_camera_2d(
    plumbline_vec2 center, plumbline_vec2 zoom, plumbline_vec2 viewport,
    const plumbline_tolerances* tolerances, plumbline_frustum* result);

/**
 * The test for culling. It never rejects a box that meets the frustum, but may accept one beyond an
 * edge. FRUSTUM-6, FRUSTUM-8.
 */
plumbline_status plumbline_frustum_intersects(
    const plumbline_frustum* frustum, const plumbline_bounds* box, bool* result);

/** The test for culling a sphere, which may accept one beyond an edge. FRUSTUM-12. */
plumbline_status plumbline_frustum_intersects_sphere(
    const plumbline_frustum* frustum, const plumbline_sphere* sphere, bool* result);

/** Whether a point of the box is in the frustum. Touching counts. FRUSTUM-7, FRUSTUM-8. */
plumbline_status plumbline_frustum_overlaps(
    const plumbline_frustum* frustum, const plumbline_bounds* box, bool* result);

/* ---- geometry3d ---- */

/**
 * Where the ray meets either side of the triangle. A hit needs t > `triangle_start`, and a ray
 * within `ray_parallel` of parallel misses. TRIANGLE-1 to TRIANGLE-10. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_geometry3d_ray_intersects_triangle(
    plumbline_vec3 from, plumbline_vec3 dir, plumbline_vec3 a, plumbline_vec3 b, plumbline_vec3 c,
    const plumbline_tolerances* tolerances, plumbline_vec3* result);

/**
 * Where the segment meets either side of the triangle, with `triangle_start` < t <= 1. TRIANGLE-1
 * to TRIANGLE-11. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_geometry3d_segment_intersects_triangle(
    plumbline_vec3 from, plumbline_vec3 to, plumbline_vec3 a, plumbline_vec3 b, plumbline_vec3 c,
    const plumbline_tolerances* tolerances, plumbline_vec3* result);

/**
 * The weights of a, b and c that give the projection of `point` on their plane. Zeros for a
 * triangle with no area. TRIANGLE-12, TRIANGLE-13.
 */
plumbline_status plumbline_geometry3d_get_triangle_barycentric_coords(
    plumbline_vec3 point, plumbline_vec3 a, plumbline_vec3 b, plumbline_vec3 c,
    plumbline_vec3* result);

/**
 * Where the segment enters the sphere. A tangent and a start inside miss. SPHERE-1 to SPHERE-8. May
 * return PLUMBLINE_MISS.
 */
plumbline_status plumbline_geometry3d_segment_intersects_sphere(
    plumbline_vec3 from, plumbline_vec3 to, plumbline_vec3 sphere_position, float sphere_radius,
    const plumbline_tolerances* tolerances, plumbline_hit* result);

/**
 * The segment's first point in the cylinder that is centred on the origin and lies along Z. A start
 * inside has a zero normal. CYLINDER-1 to CYLINDER-11. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_geometry3d_segment_intersects_cylinder(
    plumbline_vec3 from, plumbline_vec3 to, float height, float radius,
    const plumbline_tolerances* tolerances, plumbline_hit* result);

/**
 * Where the segment enters the region behind all of the planes. A start inside misses. CONVEX-1 to
 * CONVEX-10. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_geometry3d_segment_intersects_convex(
    plumbline_vec3 from, plumbline_vec3 to, const plumbline_plane* planes, size_t planes_count,
    const plumbline_tolerances* tolerances, plumbline_hit* result);

/** The point of the segment nearest to `point`. SEGMENT-1, SEGMENT-3. */
plumbline_status plumbline_geometry3d_get_closest_point_to_segment(
    plumbline_vec3 point, plumbline_vec3 s1, plumbline_vec3 s2,
    const plumbline_tolerances* tolerances, plumbline_vec3* result);

/** The point of the whole line through `s1` and `s2` nearest to `point`. SEGMENT-2, SEGMENT-3. */
plumbline_status plumbline_geometry3d_get_closest_point_to_segment_uncapped(
    plumbline_vec3 point, plumbline_vec3 s1, plumbline_vec3 s2,
    const plumbline_tolerances* tolerances, plumbline_vec3* result);

/** A closest pair. Of several, the one nearest `p1`. SEGMENT-4 to SEGMENT-6. */
plumbline_status plumbline_geometry3d_get_closest_points_between_segments(
    plumbline_vec3 p1, plumbline_vec3 p2, plumbline_vec3 q1, plumbline_vec3 q2,
    plumbline_closest_points* result);

/**
 * The planes +X, -X, +Y, -Y, +Z, -Z of a box around the origin. `extents` are half sizes above
 * zero. CONVEX-11, CONVEX-12.
 */
plumbline_status plumbline_geometry3d_build_box_planes(
    plumbline_vec3 extents, plumbline_plane* room, size_t capacity, size_t* total);

/**
 * A prism around a cylinder of that full `height`: at least 3 `sides`, and then the two caps.
 * CONVEX-13, CONVEX-14, CONVEX-16, CONVEX-17.
 */
plumbline_status plumbline_geometry3d_build_cylinder_planes(
    float radius, float height, int32_t sides, plumbline_axis axis, plumbline_plane* room,
    size_t capacity, size_t* total);

/**
 * Planes around a capsule whose middle section has that `height`: sides * (1 + 2 * lats) of them.
 * CONVEX-13, CONVEX-15 to CONVEX-17.
 */
plumbline_status plumbline_geometry3d_build_capsule_planes(
    float radius, float height, int32_t sides, int32_t lats, plumbline_axis axis,
    plumbline_plane* room, size_t capacity, size_t* total);

/**
 * The corners of the region behind at most 1,024 planes. A corner of more than three is repeated.
 * CONVEX-18 to CONVEX-22.
 */
plumbline_status plumbline_geometry3d_compute_convex_mesh_points(
    const plumbline_plane* planes, size_t planes_count, const plumbline_tolerances* tolerances,
    plumbline_vec3* room, size_t capacity, size_t* total);

/**
 * The part of a polygon on the plane's negative side, or within `clip_band` of it. POLYGON-1 to
 * POLYGON-6.
 */
plumbline_status plumbline_geometry3d_clip_polygon(
    const plumbline_vec3* points, size_t points_count, const plumbline_plane* plane,
    const plumbline_tolerances* tolerances, plumbline_vec3* room, size_t capacity, size_t* total);

/**
 * Four indices of `points` for each tetrahedron. Points in one plane give none, and one that is not
 * finite is refused. DELAUNAY-1 to DELAUNAY-10.
 */
plumbline_status plumbline_geometry3d_tetrahedralize_delaunay(
    const plumbline_vec3* points, size_t points_count, int32_t* room, size_t capacity,
    size_t* total);

/* ---- hull ---- */

/**
 * Prepares the hull of 1 to 65,536 finite points. They may be repeated, inside the hull, in one
 * plane or on one line.
 */
plumbline_status plumbline_hull_create(
    const plumbline_vec3* points, size_t points_count, plumbline_hull** result);

/** Where the hull's own origin is. At first it is zero. */
plumbline_status plumbline_hull_position(const plumbline_hull* hull, plumbline_vec3* result);

/** How the hull is turned about its own origin. At first it is not turned. */
plumbline_status plumbline_hull_rotation(const plumbline_hull* hull, plumbline_quat* result);

/** Moves and turns the hull. It does not allocate. */
plumbline_status plumbline_hull_set_pose(
    plumbline_hull* hull, plumbline_vec3 position, plumbline_quat rotation);

/**
 * A second hull with a pose of its own. The two share their prepared data, and either may be freed
 * first.
 */
plumbline_status plumbline_hull_placed(
    const plumbline_hull* hull, plumbline_vec3 position, plumbline_quat rotation,
    plumbline_hull** result);

/** The extreme points, neither turned nor moved, in no set order. HULL-1. */
plumbline_status plumbline_hull_points(
    const plumbline_hull* hull, plumbline_vec3* room, size_t capacity, size_t* total);

/**
 * The surface of the points' convex hull, as indices of them: the extreme points in rising order,
 * and three for each triangle, counterclockwise from outside. HULL-1 to HULL-5.
 */
plumbline_status plumbline_hull_build(
    const plumbline_vec3* points, size_t points_count, uint32_t* vertices, size_t vertices_capacity,
    size_t* vertices_total, uint32_t* triangles, size_t triangles_capacity,
    size_t* triangles_total);

/* ---- mesh ---- */

/**
 * Prepares a mesh from three indices for each triangle. It copies what it needs. An index out of
 * range, or a vertex that is not finite, is refused. MESH-11.
 */
plumbline_status plumbline_mesh_create(
    const plumbline_vec3* vertices, size_t vertices_count, const uint32_t* indices,
    size_t indices_count, plumbline_mesh** result);

/**
 * Prepares a mesh from a renderer's buffers. Position i is the three floats at byte offset + i *
 * stride. An index has 2 or 4 bytes; with 0 bytes and no indices, the vertices come three to a
 * triangle.
 */
plumbline_status plumbline_mesh_from_bytes(
    const void* vertices, size_t vertices_count, size_t stride, size_t offset, const void* indices,
    size_t indices_count, size_t index_size, plumbline_mesh** result);

/** Where the mesh's own origin is. At first it is zero. */
plumbline_status plumbline_mesh_position(const plumbline_mesh* mesh, plumbline_vec3* result);

/** How the mesh is turned about its own origin. At first it is not turned. */
plumbline_status plumbline_mesh_rotation(const plumbline_mesh* mesh, plumbline_quat* result);

/** Moves and turns the mesh. It does not allocate. */
plumbline_status plumbline_mesh_set_pose(
    plumbline_mesh* mesh, plumbline_vec3 position, plumbline_quat rotation);

/**
 * A second mesh with a pose of its own. The two share their prepared data, and either may be freed
 * first.
 */
plumbline_status plumbline_mesh_placed(
    const plumbline_mesh* mesh, plumbline_vec3 position, plumbline_quat rotation,
    plumbline_mesh** result);

/** The number of triangles. */
plumbline_status plumbline_mesh_triangle_count(const plumbline_mesh* mesh, size_t* result);

/** A triangle as it was given, neither turned nor moved. An index out of range is refused. */
plumbline_status plumbline_mesh_triangle(
    const plumbline_mesh* mesh, size_t index, plumbline_triangle* result);

/** The smallest bounds around the triangles as they were given. It is empty if there are none. */
plumbline_status plumbline_mesh_local_bounds(const plumbline_mesh* mesh, plumbline_bounds* result);

/**
 * Each edge that an odd number of triangles have, once. Edges are matched by the positions of their
 * ends. MESH-2.
 */
plumbline_status plumbline_mesh_open_edges(
    const plumbline_mesh* mesh, plumbline_mesh_edge* room, size_t capacity, size_t* total);

/** Whether there is no open edge. MESH-2. */
plumbline_status plumbline_mesh_is_closed(const plumbline_mesh* mesh, bool* result);

/**
 * The first hit up to `max_t`. No ray slips between triangles that share an edge. MESH-3, MESH-4.
 * May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_mesh_raycast(
    const plumbline_mesh* mesh, plumbline_vec3 from, plumbline_vec3 dir, float max_t,
    plumbline_cull cull, const plumbline_filter* filter, plumbline_mesh_hit* result);

/** Whether there is a hit. It stops at the first that it finds. MESH-15. */
plumbline_status plumbline_mesh_any_hit(
    const plumbline_mesh* mesh, plumbline_vec3 from, plumbline_vec3 dir, float max_t,
    plumbline_cull cull, const plumbline_filter* filter, bool* result);

/** A hit for each triangle that the ray meets, nearest first. MESH-15. */
plumbline_status plumbline_mesh_all_hits(
    const plumbline_mesh* mesh, plumbline_vec3 from, plumbline_vec3 dir, float max_t,
    plumbline_cull cull, const plumbline_filter* filter, plumbline_mesh_hit* room, size_t capacity,
    size_t* total);

/** Line of sight: whether the segment touches no triangle, not even with an end. MESH-15. */
plumbline_status plumbline_mesh_is_clear(
    const plumbline_mesh* mesh, plumbline_vec3 from, plumbline_vec3 to, plumbline_cull cull,
    const plumbline_filter* filter, bool* result);

/**
 * Where the next ray should start, after the ray from `from` gave `hit`, so that it neither leaks
 * nor hits the same place. There is none for a hit at t = 0. MESH-16. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_mesh_restart_point(
    const plumbline_mesh* mesh, plumbline_vec3 from, const plumbline_mesh_hit* hit,
    plumbline_cull cull, const plumbline_filter* filter, plumbline_vec3* result);

/**
 * The nearest point of the surface within `max_distance`, even from inside. MESH-5. May return
 * PLUMBLINE_MISS.
 */
plumbline_status plumbline_mesh_closest_point(
    const plumbline_mesh* mesh, plumbline_vec3 point, float max_distance,
    const plumbline_filter* filter, plumbline_mesh_point* result);

/**
 * Whether `point` is on the surface or inside it. A mesh that is not closed has no inside. MESH-6,
 * MESH-7.
 */
plumbline_status plumbline_mesh_contains(
    const plumbline_mesh* mesh, plumbline_vec3 point, bool* result);

/**
 * Whether the shape touches a triangle. MESH-8. `shape` is a point, sphere, capsule, bounds, box,
 * triangle or hull.
 */
plumbline_status plumbline_mesh_overlaps(
    const plumbline_mesh* mesh, const plumbline_shape* shape, const plumbline_filter* filter,
    bool* result);

/**
 * The triangles that the shape touches, in rising order. MESH-15. `shape` is a point, sphere,
 * capsule, bounds, box, triangle or hull.
 */
plumbline_status plumbline_mesh_all_overlaps(
    const plumbline_mesh* mesh, const plumbline_shape* shape, const plumbline_filter* filter,
    uint32_t* room, size_t capacity, size_t* total);

/**
 * The first time t in [0, 1] at which the shape, moved by t * motion, meets a triangle. It is never
 * late. MESH-9, MESH-10. `shape` is a point, sphere, capsule, bounds, box, triangle or hull. May
 * return PLUMBLINE_MISS.
 */
plumbline_status plumbline_mesh_cast(
    const plumbline_mesh* mesh, const plumbline_shape* shape, plumbline_vec3 motion,
    plumbline_on_touch on_touch, const plumbline_filter* filter, plumbline_mesh_cast_hit* result);

/* ---- motion ---- */

/**
 * One step in place: each coordinate p becomes p + v * dt. The arrays have one length, and those
 * written to must not overlap any other. MOTION-1, MOTION-2.
 */
plumbline_status plumbline_motion_integrate(
    float* px, float* py, float* pz, const float* vx, const float* vy, const float* vz,
    size_t count, float dt);

/** One step in place without SIMD, with the same bits. MOTION-3. */
plumbline_status plumbline_motion_integrate_scalar(
    float* px, float* py, float* pz, const float* vx, const float* vy, const float* vz,
    size_t count, float dt);

/* ---- picking_ray ---- */

/**
 * The ray through a point of the screen. A camera that makes no frustum, or a viewport with no
 * area, is refused. FRUSTUM-13.
 */
plumbline_status plumbline_picking_ray_from_perspective(
    const plumbline_transform* camera, const plumbline_perspective* settings,
    const plumbline_screen_point* screen, plumbline_picking_ray* result);

/** The ray through a point of an orthographic camera's screen. FRUSTUM-13. */
plumbline_status plumbline_picking_ray_from_orthographic(
    const plumbline_transform* camera, const plumbline_orthographic* settings,
    const plumbline_screen_point* screen, plumbline_picking_ray* result);

/**
 * The ray through a point of the screen, for a `matrix` that applies a view and then a projection:
 * that is view * projection in System.Numerics and DirectX, and the reverse in OpenGL. A singular
 * matrix is refused. FRUSTUM-13.
 */
plumbline_status plumbline_picking_ray_from_matrix(
    const plumbline_matrix4* matrix, plumbline_depth_range depth,
    const plumbline_screen_point* screen, plumbline_picking_ray* result);

/* ---- plane ---- */

/**
 * The plane through three points, with a unit normal toward the side from which they run clockwise.
 * Collinear points give zeros. PLANE-1, PLANE-2.
 */
plumbline_status plumbline_plane_from_points(
    plumbline_vec3 a, plumbline_vec3 b, plumbline_vec3 c, plumbline_plane* result);

/** The same plane with a unit normal. A zero normal gives zeros. PLANE-3, PLANE-4. */
plumbline_status plumbline_plane_normalized(const plumbline_plane* plane, plumbline_plane* result);

/** The same plane, facing the other way. PLANE-5. */
plumbline_status plumbline_plane_negated(const plumbline_plane* plane, plumbline_plane* result);

/**
 * dot(normal, point) - d, which is the signed distance if the normal has unit length. Its sign is
 * exact. PLANE-6, PLANE-7.
 */
plumbline_status plumbline_plane_distance_to(
    const plumbline_plane* plane, plumbline_vec3 point, float* result);

/** The nearest point of the plane, if the normal has unit length. PLANE-8. */
plumbline_status plumbline_plane_project(
    const plumbline_plane* plane, plumbline_vec3 point, plumbline_vec3* result);

/**
 * Where the ray meets the plane, from either side. One within `plane_parallel` of parallel misses.
 * PLANE-9 to PLANE-13. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_plane_intersects_ray(
    const plumbline_plane* plane, plumbline_vec3 from, plumbline_vec3 dir,
    const plumbline_tolerances* tolerances, plumbline_vec3* result);

/**
 * Where the segment meets the plane. Both ends count. PLANE-9 to PLANE-14. May return
 * PLUMBLINE_MISS.
 */
plumbline_status plumbline_plane_intersects_segment(
    const plumbline_plane* plane, plumbline_vec3 begin, plumbline_vec3 end,
    const plumbline_tolerances* tolerances, plumbline_vec3* result);

/* ---- quat ---- */

/** The right-handed turn about `axis`, which may have any length. A zero axis gives no turn. */
plumbline_status plumbline_quat_from_axis_angle(
    plumbline_vec3 axis, float radians, plumbline_quat* result);

/** `v`, turned. VECTOR-12. */
plumbline_status plumbline_quat_rotate(plumbline_quat q, plumbline_vec3 v, plumbline_vec3* result);

/* ---- shape ---- */

/**
 * Whether `point` is in the shape. The surface counts. SHAPE-9. `shape` is a point, sphere,
 * capsule, bounds, box, triangle or hull.
 */
plumbline_status plumbline_shape_contains(
    const plumbline_shape* shape, plumbline_vec3 point, bool* result);

/**
 * `point` itself if it is in the shape, and otherwise the nearest point of the surface. SHAPE-7,
 * SHAPE-8. `shape` is a point, sphere, capsule, bounds, box, triangle or hull.
 */
plumbline_status plumbline_shape_closest_point(
    const plumbline_shape* shape, plumbline_vec3 point, plumbline_vec3* result);

/**
 * Whether the shapes share a point. COLLISION-1, COLLISION-2. `a` is a point, sphere, capsule,
 * bounds, box, triangle or hull. `b` is a point, sphere, capsule, bounds, box, triangle or hull.
 */
plumbline_status plumbline_shape_overlaps(
    const plumbline_shape* a, const plumbline_shape* b, bool* result);

/**
 * Zero exactly when the shapes overlap, and infinite outside the domain. COLLISION-3, COLLISION-5.
 * `a` is a point, sphere, capsule, bounds, box, triangle or hull. `b` is a point, sphere, capsule,
 * bounds, box, triangle or hull.
 */
plumbline_status plumbline_shape_distance(
    const plumbline_shape* a, const plumbline_shape* b, float* result);

/**
 * A closest pair of points. There is none if the shapes overlap. COLLISION-3 to COLLISION-5. `a` is
 * a point, sphere, capsule, bounds, box, triangle or hull. `b` is a point, sphere, capsule, bounds,
 * box, triangle or hull. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_shape_closest_points(
    const plumbline_shape* a, const plumbline_shape* b, plumbline_separation* result);

/**
 * How deep the shapes overlap, if they do. The normal points from `b` toward `a`. COLLISION-6 to
 * COLLISION-9. `a` is a point, sphere, capsule, bounds, box, triangle or hull. `b` is a point,
 * sphere, capsule, bounds, box, triangle or hull. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_shape_penetration(
    const plumbline_shape* a, const plumbline_shape* b, plumbline_penetration* result);

/**
 * The first time t in [0, 1] at which `a`, moved by t * motion, meets `b`. It is never late. CAST-1
 * to CAST-6. `a` is a point, sphere, capsule, bounds, box, triangle or hull. `b` is a point,
 * sphere, capsule, bounds, box, triangle or hull. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_shape_cast(
    const plumbline_shape* a, plumbline_vec3 motion, const plumbline_shape* b,
    plumbline_on_touch on_touch, plumbline_cast_hit* result);

/**
 * The first point of the ray in the shape, up to `max_t`. `dir` may have any length. A start in the
 * shape gives t = 0 and a zero normal. RAY-1 to RAY-5. `shape` is a point, sphere, capsule, bounds,
 * box, triangle, hull or frustum. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_shape_raycast(
    plumbline_vec3 from, plumbline_vec3 dir, const plumbline_shape* shape, float max_t,
    plumbline_cast_hit* result);

/**
 * Where the ray meets either side of the triangle, with the barycentric weights and the side.
 * RAY-6. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_shape_raycast_triangle(
    plumbline_vec3 from, plumbline_vec3 dir, const plumbline_triangle* triangle, float max_t,
    plumbline_triangle_hit* result);

/**
 * How much of `b` is in `a`. Touching from outside intersects, and touching from inside is
 * contained. CLASSIFY-1 to CLASSIFY-3, CLASSIFY-6. `a` is a sphere, bounds, box or frustum. `b` is
 * a point, sphere, bounds, box, triangle or frustum.
 */
plumbline_status plumbline_shape_classify(
    const plumbline_shape* a, const plumbline_shape* b, plumbline_containment* result);

/**
 * The side of the plane on which all of the shape lies. Touching is crossing. SIDE-1, SIDE-2,
 * SIDE-4. `shape` is a sphere, bounds, box, triangle or frustum.
 */
plumbline_status plumbline_shape_side(
    const plumbline_plane* plane, const plumbline_shape* shape, plumbline_plane_side* result);

/* ---- simd ---- */

/** Its name, such as AVX2 or NEON, or else "scalar". */
plumbline_status plumbline_simd_path(char* text, size_t capacity, size_t* length);

/** Whether there is one. There is none in a library built without Highway. */
plumbline_status plumbline_simd_is_supported(bool* result);

/* ---- sphere ---- */

/**
 * The smallest sphere around the points, rounded outward. No points, or one that is not finite, are
 * refused. ENCLOSURE-3, ENCLOSURE-9.
 */
plumbline_status plumbline_sphere_from_points(
    const plumbline_vec3* points, size_t points_count, plumbline_sphere* result);

/** The smallest sphere around both, rounded outward. ENCLOSURE-1, ENCLOSURE-2. */
plumbline_status plumbline_sphere_merge(
    const plumbline_sphere* sphere, const plumbline_sphere* other, plumbline_sphere* result);

/** The sphere around this one's image, under any scale, shear or mirror. ENCLOSURE-4. */
plumbline_status plumbline_sphere_transformed(
    const plumbline_sphere* sphere, const plumbline_transform* transform, plumbline_sphere* result);

/* ---- transform ---- */

/**
 * Scales, then turns about Z, X and Y in that order, in radians, and then moves. TRANSFORM-1,
 * TRANSFORM-2.
 */
plumbline_status plumbline_transform_from_trs(
    plumbline_vec3 position, plumbline_vec3 rotation, plumbline_vec3 scale,
    plumbline_transform* result);

/** The global transform of a `child` that is given relative to its parent. */
plumbline_status plumbline_transform_multiply(
    const plumbline_transform* parent, const plumbline_transform* child,
    plumbline_transform* result);

/** The global position of a local point. TRANSFORM-3. */
plumbline_status plumbline_transform_to_global(
    const plumbline_transform* transform, plumbline_vec3 point, plumbline_vec3* result);

/**
 * The local position of a global point. There is none if the basis is exactly singular.
 * TRANSFORM-4, TRANSFORM-5. May return PLUMBLINE_MISS.
 */
plumbline_status plumbline_transform_to_local(
    const plumbline_transform* transform, plumbline_vec3 point, plumbline_vec3* result);

/* ---- vec3 ---- */

/** The dot product, rounded once. VECTOR-1. */
plumbline_status plumbline_vec3_dot(plumbline_vec3 a, plumbline_vec3 b, float* result);

/** The right-handed cross product. VECTOR-2. */
plumbline_status plumbline_vec3_cross(plumbline_vec3 a, plumbline_vec3 b, plumbline_vec3* result);

/** The squared length. VECTOR-3. */
plumbline_status plumbline_vec3_length_sq(plumbline_vec3 v, float* result);

/**
 * The unit vector along `v`; zero if its squared length is at most `normalize_floor`. VECTOR-4,
 * VECTOR-5.
 */
plumbline_status plumbline_vec3_normalize_safe(
    plumbline_vec3 v, const plumbline_tolerances* tolerances, plumbline_vec3* result);

/** a + t * (b - a), for any t. It is `a` itself at 0, and `b` itself at 1. VECTOR-6, VECTOR-7. */
plumbline_status plumbline_vec3_lerp(
    plumbline_vec3 a, plumbline_vec3 b, float t, plumbline_vec3* result);

/** From 0 to pi, in radians. A zero vector gives 0. VECTOR-8, VECTOR-9. */
plumbline_status plumbline_vec3_angle_between(plumbline_vec3 a, plumbline_vec3 b, float* result);

/** The part of `v` along `onto`, which may have any length. VECTOR-10. */
plumbline_status plumbline_vec3_projected(
    plumbline_vec3 v, plumbline_vec3 onto, plumbline_vec3* result);

/** `v` after a bounce off a wall with that normal, which may have any length. VECTOR-11. */
plumbline_status plumbline_vec3_reflected(
    plumbline_vec3 v, plumbline_vec3 normal, plumbline_vec3* result);

/** Whether no component is NaN or infinite. */
plumbline_status plumbline_vec3_is_finite(plumbline_vec3 v, bool* result);

/** The text (x, y, z), in the formats of AABB-30 to AABB-35. */
plumbline_status plumbline_vec3_to_string(
    plumbline_vec3 v, const char* format, char* text, size_t capacity, size_t* length);

#ifdef __cplusplus
}
#endif

#endif
