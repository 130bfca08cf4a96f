/*
 * What the standard error of a mean needs: the sum of the values, and either the sum of their
 * squares or the size and sum of each cluster.
 *
 * With n rows that sum to S, a cluster of m rows that sum to T deviates by T - m S / n. The sums
 * are exact, and n T - m S is formed before any rounding, so a large offset costs no digits. For
 * independent rows the squares of those come to n (n Q - S S), where Q is the sum of squares.
 */
#include "views/sampled_mean.h"

#include "catalogue/formulas.h"
#include "containers/by_tag.h"
#include "math/exact_sum.h"

typedef struct {
    int64_t rows;
    ExactSum sum;
} Total;

typedef struct {
    Total all;
    ExactSum squares; /* without clusters */
    ByTag clusters;   /* with them: a Total for each */
} Sample;

static const PartType total_part = {
    PARTS_OF(Total, PART(Total, rows, counter_part), PART(Total, sum, exact_sum_part))};
static const PartType clusters_part = {BY_TAG_OF(total_part)};

static NEVER_INLINE bool update_cluster(ByTag *clusters, Host *host, const Row *row, int sign)
{
    uint32_t id = by_tag_id(clusters, &total_part, host, &row->group);
    if (id == NOT_FOUND)
        return false;
    Total *cluster = by_tag_item(clusters, id);
    cluster->rows += sign;
    return exact_sum_add(&cluster->sum, host, sign * row->value) &&
           by_tag_count_row(clusters, host, id, sign);
}

static bool update_sample(void *state, Host *host, const Row *row, int sign)
{
    Sample *sample = state;
    int exponent;
    int64_t whole = significand_of(row->value, &exponent);
    sample->all.rows += sign;
    if (!exact_sum_add_scaled(&sample->all.sum, host, sign * whole, exponent))
        return false;
    if (row->group.type != TAG_MISSING)
        return update_cluster(&sample->clusters, host, row, sign);
    return exact_sum_add_whole_product(&sample->squares, host, sign * whole, whole, 2 * exponent);
}

/* a x - b y, rounded once. */
static Scaled cross_difference(double a, const ExactSum *x, const ExactSum *b, const ExactSum *y,
                               Host *scratch)
{
    ExactSum factor = {0}, difference = {0};
    bool ok = exact_sum_add(&factor, scratch, a) &&
              exact_sum_add_product_of_sums(&difference, scratch, &factor, x, 1) &&
              exact_sum_add_product_of_sums(&difference, scratch, b, y, -1);
    Scaled result = ok ? exact_sum_scaled(&difference) : scaled(0);
    exact_sum_release(&difference, scratch);
    return result;
}

/* n times the sum of the deviations of some of the rows from the mean of all. */
static Scaled deviation(const Total *some, const Total *all, Host *scratch)
{
    ExactSum size = {0};
    exact_sum_add(&size, scratch, (double)some->rows);
    return cross_difference((double)all->rows, &some->sum, &size, &all->sum, scratch);
}

/* The sum of the squares of those, over the clusters. */
static Scaled squared_deviations(const Sample *sample, Host *scratch)
{
    const Total *all = &sample->all;
    double n = (double)all->rows;
    if (sample->clusters.occupied == 0)
        return scaled_product(scaled(n),
                              cross_difference(n, &sample->squares, &all->sum, &all->sum, scratch));
    ExactSum sum = {0};
    for (size_t id = 0; id < sample->clusters.count && keep_going(scratch, 64); id++) {
        const Total *cluster = by_tag_occupant(&sample->clusters, id);
        Scaled each = cluster ? deviation(cluster, all, scratch) : scaled(0);
        if (failed(scratch) ||
            !exact_sum_add_weighted(&sum, scratch, 1, scaled_product(each, each)))
            break;
    }
    return exact_sum_scaled(&sum);
}

static const void *view_sample(void *state, Host *host, Host *scratch)
{
    const Sample *sample = state;
    double n = (double)sample->all.rows;
    double clusters = sample->clusters.occupied > 0 ? (double)sample->clusters.occupied : n;
    SampledMean view = {{NAN, NAN}, NAN, clusters};
    if (clusters >= 2) {
        Total rounded = {.rows = 1};
        view.mean.high = exact_sum_over(&sample->all.sum, n);
        exact_sum_add(&rounded.sum, scratch, view.mean.high);
        view.mean.low = -scaled_value(deviation(&rounded, &sample->all, scratch)) / n;
        Scaled corrected =
            scaled_product(squared_deviations(sample, scratch), scaled(clusters / (clusters - 1)));
        view.standard_error = scaled_value(scaled_ratio(scaled_sqrt(corrected), scaled(n * n)));
    }
    return copy_view(scratch, &view, sizeof view);
}

const StateType sampled_mean_state = {
    .parts = {PARTS_OF(Sample, PART(Sample, all, total_part), PART(Sample, squares, exact_sum_part),
                       PART(Sample, clusters, clusters_part))},
    .grows = true,
    .update = update_sample,
    .view = view_sample,
};
