/* One kernel in the compiler's vector types, built once for any processor and once for AVX2. */
#include "math/distances.h"

#include <math.h>
#include <string.h>

#include "base/compiler.h"

/* Eight sums in flight hide the latency of an addition, and fit in the registers. */
enum { LANES = 4, ROWS_AT_ONCE = 4, VECTORS = PANEL_POINTS / LANES };

typedef double Lanes __attribute__((vector_size(LANES * sizeof(double))));

#define UNROLLED _Pragma("GCC unroll 8")

static ALWAYS_INLINE void measure_panel(const double *rows, const double *panel, size_t dimensions,
                                        double *distances)
{
    Lanes sums[ROWS_AT_ONCE * VECTORS] = {0};
    for (size_t at = 0; at < dimensions * PANEL_POINTS; at += PANEL_POINTS) {
        UNROLLED
        for (size_t i = 0; i < COUNT_OF(sums); i++) {
            Lanes columns;
            memcpy(&columns, &panel[at + i % VECTORS * LANES], sizeof columns);
            Lanes difference = columns - rows[at + i / VECTORS];
            sums[i] += difference * difference;
        }
    }
    UNROLLED
    for (size_t i = 0; i < COUNT_OF(sums); i++)
        memcpy(&distances[i / VECTORS * BLOCK_POINTS + i % VECTORS * LANES], &sums[i],
               sizeof *sums);
    for (size_t row = 0; row < ROWS_AT_ONCE; row++)
        for (size_t column = 0; column < PANEL_POINTS; column++)
            distances[row * BLOCK_POINTS + column] = sqrt(distances[row * BLOCK_POINTS + column]);
}

static ALWAYS_INLINE void measure(PointBlock rows, PointBlock columns, size_t dimensions,
                                  double *distances)
{
    for (size_t column = 0; column < columns.count; column += PANEL_POINTS)
        for (size_t row = 0; row < rows.count; row += ROWS_AT_ONCE)
            measure_panel(rows.panels + panel_offset(row, 0, dimensions),
                          columns.panels + panel_offset(column, 0, dimensions), dimensions,
                          &distances[row * BLOCK_POINTS + column]);
}

void portable_distances(PointBlock rows, PointBlock columns, size_t dimensions, double *distances)
{
    measure(rows, columns, dimensions, distances);
}

/* On Windows, GCC does not align the stack for AVX. */
#if defined(__x86_64__) && !defined(_WIN32)
__attribute__((target("avx2"))) static void avx2_distances(PointBlock rows, PointBlock columns,
                                                           size_t dimensions, double *distances)
{
    measure(rows, columns, dimensions, distances);
}

MeasureDistances *fastest_distances(void)
{
    return __builtin_cpu_supports("avx2") ? avx2_distances : portable_distances;
}
#else
MeasureDistances *fastest_distances(void)
{
    return portable_distances;
}
#endif
