/* The distance kernels, and the classes and points states when memory or patience runs out. */
#include "base/scratch.h"
#include "catalogue/formulas.h"
#include "check.h"
#include "input/vector.h"
#include "math/distances.h"
#include "views/class_table.h"

TEST(every_distance_kernel_gives_what_a_plain_loop_gives)
{
    enum { DIMENSIONS = 5, POINTS = 2 * BLOCK_POINTS };
    double points[POINTS][DIMENSIONS], panels[POINTS * DIMENSIONS];
    for (size_t i = 0; i < POINTS; i++)
        for (size_t d = 0; d < DIMENSIONS; d++)
            panels[panel_offset(i, d, DIMENSIONS)] = points[i][d] = 1e9 + random_unit();

    MeasureDistances *const kernels[] = {portable_distances, fastest_distances()};
    for (size_t kernel = 0; kernel < COUNT_OF(kernels); kernel++) {
        for (size_t count = 1; count <= BLOCK_POINTS; count++) {
            PointBlock rows = {panels, count};
            PointBlock columns = {panels + panel_offset(BLOCK_POINTS, 0, DIMENSIONS),
                                  BLOCK_POINTS + 1 - count};
            double distances[BLOCK_POINTS * BLOCK_POINTS] = {0};
            kernels[kernel](rows, columns, DIMENSIONS, distances);
            for (size_t i = 0; i < rows.count * columns.count; i++) {
                size_t row = i / columns.count, column = i % columns.count;
                double squares = 0;
                for (size_t d = 0; d < DIMENSIONS; d++) {
                    double difference = points[row][d] - points[BLOCK_POINTS + column][d];
                    squares += difference * difference;
                }
                CHECK_SAME(distances[row * BLOCK_POINTS + column], sqrt(squares));
            }
        }
    }
}

static bool feed(const StateType *type, void *state, Host *host, int first, int end, int sign)
{
    for (int i = first; i < end; i++) {
        const double coordinates[] = {i, i % 3 * 1e-30};
        Row row = {.truth = integer_tag(i / 2),
                   .predicted = integer_tag(i / 3),
                   .weight = 1 + i % 2 * 0.1,
                   .group = integer_tag(i / 2),
                   .vector = &(Vector){.count = 2, .values = coordinates}};
        if ((type->check && !type->check(state, host, &row, sign)) ||
            !type->update(state, host, &row, sign))
            return false;
    }
    return true;
}

/* Slides a window, then sends the state through bytes to another, which gives the result. */
static double slide_and_merge(const Function *function, Host *host, int rows, int kept)
{
    const StateType *type = function->state;
    Scratch scratch;
    Args args = {.scratch = scratch_open(&scratch, host)};
    Writer out = {.host = args.scratch};
    void *first = host_zalloc(args.scratch, 1, type->parts.size);
    void *second = first ? host_zalloc(args.scratch, 1, type->parts.size) : NULL;
    SqlValue result = null_value();
    if (second && feed(type, first, host, 0, rows, 1) &&
        feed(type, first, host, 0, rows - kept, -1) &&
        part_encode(&type->parts, first, host, &out)) {
        Reader in = reader_of(out.bytes, out.size);
        const void *view = part_merge(&type->parts, second, host, &in, 1)
                               ? type->view(second, host, args.scratch)
                               : NULL;
        result = view ? function->evaluate(view, &args) : result;
    }
    if (second) {
        part_release(&type->parts, first, host);
        part_release(&type->parts, second, host);
    }
    scratch_clear(&scratch);
    return result.type == VALUE_REAL && !failed(host) ? result.real : NAN;
}

TEST(classes_and_points_survive_any_refused_allocation)
{
    const int functions[] = {FUNCTION_adjusted_rand_index, FUNCTION_silhouette,
                             FUNCTION_davies_bouldin};
    for (size_t f = 0; f < COUNT_OF(functions); f++) {
        for (long refused = 1;; refused++) {
            TestHost mean;
            test_host_open(&mean);
            mean.refuse_at = refused;
            double result = slide_and_merge(&catalogue[functions[f]], &mean.host, 120, 9);
            CHECK(mean.blocks == 0);
            CHECK(isnan(result) == (mean.allocations >= refused));
            if (!isnan(result))
                break;
        }
    }
}

TEST(silhouette_can_be_cancelled_and_needs_little_memory)
{
    TestHost watched;
    test_host_open(&watched);
    watched.cancel_at = 3;
    CHECK(isnan(slide_and_merge(&catalogue[FUNCTION_silhouette], &watched.host, 4000, 4000)));
    CHECK(watched.fault.cause == FAULT_CANCELLED);
    CHECK(watched.peak_bytes < (size_t)4000 * 400);
}

TEST(classes_that_left_a_window_give_their_memory_back)
{
    TestHost watched;
    test_host_open(&watched);
    void *state = host_zalloc(host, 1, classes_state.parts.size);
    for (int i = 0; i < 3000; i++) {
        Scratch scratch;
        CHECK(feed(&classes_state, state, &watched.host, i, i + 1, 1));
        const ClassTable *table =
            classes_state.view(state, &watched.host, scratch_open(&scratch, host));
        CHECK(table && table->cell_count == 1 && table->classes[0].integer == i / 3);
        scratch_clear(&scratch);
        CHECK(feed(&classes_state, state, &watched.host, i, i + 1, -1));
    }
    CHECK(watched.peak_bytes < 20000);
    part_release(&classes_state.parts, state, &watched.host);
    host_free(host, state);
}
