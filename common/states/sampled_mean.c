/*
 * What the standard error of a mean needs: the size and sum of each cluster. A row with no cluster
 * is one by itself, and of all such lone rows the count, the sum and the sum of squares are enough.
 *
 * With n rows that sum to S, a cluster of m rows that sum to T deviates by T - m S / n. The sums
 * are exact, and n T - m S is formed before any rounding, so a large offset costs no digits. For
 * m lone rows with sum T and sum of squares Q, the squares of those come to their spread about
 * their own mean and that mean's distance from the whole's: (n n (m Q - T T) + (n T - m S)^2) / m.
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
    Total lone, clustered;
    ExactSum squares; /* of the lone rows */
    ByTag clusters;   /* a Total for each */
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
    bool lone = row->group.type == TAG_MISSING;
    Total *total = lone ? &sample->lone : &sample->clustered;
    total->rows += sign;
    if (!exact_sum_add_scaled(&total->sum, host, sign * whole, exponent))
        return false;
    if (!lone)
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

/* The sum of the squares of those, over the lone rows. */
static Scaled lone_squared_deviations(const Sample *sample, const Total *all, Host *scratch)
{
    const Total *lone = &sample->lone;
    double n = (double)all->rows, m = (double)lone->rows;
    Scaled spread = cross_difference(m, &sample->squares, &lone->sum, &lone->sum, scratch);
    Scaled distance = deviation(lone, all, scratch);
    ExactSum sum = {0};
    exact_sum_add_weighted(&sum, scratch, n, scaled_product(scaled(n), spread));
    exact_sum_add_weighted(&sum, scratch, 1, scaled_product(distance, distance));
    return scaled_ratio(exact_sum_scaled(&sum), scaled(m));
}

/* The same over all the clusters. */
static Scaled squared_deviations(const Sample *sample, const Total *all, Host *scratch)
{
    ExactSum sum = {0};
    if (sample->lone.rows > 0)
        exact_sum_add_weighted(&sum, scratch, 1, lone_squared_deviations(sample, all, scratch));
    for (size_t id = 0; id < sample->clusters.count && keep_going(scratch, 64); id++) {
        const Total *cluster = by_tag_occupant(&sample->clusters, id);
        Scaled each = cluster ? deviation(cluster, all, scratch) : scaled(0);
        if (failed(scratch) ||
            !exact_sum_add_weighted(&sum, scratch, 1, scaled_product(each, each)))
            break;
    }
    return exact_sum_scaled(&sum);
}

static bool add_total(Total *total, const Total *other, Host *scratch)
{
    ExactSum one = {0};
    total->rows += other->rows;
    return exact_sum_add(&one, scratch, 1) &&
           exact_sum_add_product_of_sums(&total->sum, scratch, &one, &other->sum, 1);
}

static const void *view_sample(void *state, Host *host, Host *scratch)
{
    const Sample *sample = state;
    Total all = {0};
    if (!add_total(&all, &sample->lone, scratch) || !add_total(&all, &sample->clustered, scratch))
        return NULL;
    double n = (double)all.rows;
    double clusters = (double)sample->clusters.occupied + (double)sample->lone.rows;
    SampledMean view = {{NAN, NAN}, NAN, clusters};
    if (clusters >= 2) {
        Total rounded = {.rows = 1};
        view.mean.high = exact_sum_over(&all.sum, n);
        exact_sum_add(&rounded.sum, scratch, view.mean.high);
        view.mean.low = -scaled_value(deviation(&rounded, &all, scratch)) / n;
        Scaled corrected = scaled_product(squared_deviations(sample, &all, scratch),
                                          scaled(clusters / (clusters - 1)));
        view.standard_error = scaled_value(scaled_ratio(scaled_sqrt(corrected), scaled(n * n)));
    }
    return copy_view(scratch, &view, sizeof view);
}

const StateType sampled_mean_state = {
    .parts = {PARTS_OF(Sample, PART(Sample, lone, total_part), PART(Sample, clustered, total_part),
                       PART(Sample, squares, exact_sum_part),
                       PART(Sample, clusters, clusters_part))},
    .grows = true,
    .update = update_sample,
    .view = view_sample,
};
