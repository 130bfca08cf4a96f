/*
 * Both distributions are stored in order, and their totals are known beforehand, so one joint pass
 * measures everything and needs no memory.
 *
 * Numbers come highest first. After each value, the share of the reference that is left below it
 * tells whether the value was an edge between bins. The statistics of bins are all sums, so a bin
 * is added to them when it ends, and forgotten. The exact distances compare the two sides' shares
 * between each value and the next: the widest gap is Kolmogorov and Smirnov's, and the area of the
 * gaps is Wasserstein's.
 */
#include "metrics/drift.h"

#include <float.h>

#include "math/bins.h"
#include "metrics/bin_test.h"

typedef struct {
    Compensated psi, divergence;
    BinTest test;
} BinSums;

/*
 * What PSI takes for the share of an empty bin, whose logarithm would be infinite. The customary
 * 1e-4 alone would hide any number of categories that are about that rare on the other side.
 */
static double empty_share(double other)
{
    return clamp(other / 10, DBL_TRUE_MIN, 1e-4);
}

/* One bin's part of the Jensen-Shannon divergence. */
static double divergence_of(double p, double q)
{
    double mean = (p + q) / 2, skew = (p - q) / (p + q);
    /* The usual form cancels for like shares, and the square root would magnify what is left. */
    if (fabs(skew) < 0.5)
        return mean * (skew * atanh(skew) + log1p(-skew * skew) / 2);
    return ((p > 0 ? p * log(2 * p / (p + q)) : 0) + (q > 0 ? q * log(2 * q / (p + q)) : 0)) / 2;
}

static void add_bin(BinSums *sums, const Drift *drift, double reference, double current)
{
    if (reference + current == 0)
        return;
    double p = reference / drift->reference.n, q = current / drift->current.n;
    bin_test_add(&sums->test, (BinCounts){reference, current});
    compensated_add(&sums->divergence, divergence_of(p, q));
    p = p > 0 ? p : empty_share(q);
    q = q > 0 ? q : empty_share(p);
    compensated_add(&sums->psi, (q - p) * (log(q) - log(p)));
}

static BinSums no_bins(const Drift *drift, bool ordered)
{
    return (BinSums){.test = {.total = {drift->reference.n, drift->current.n}, .ordered = ordered}};
}

static void finish_bins(const BinSums *sums, Drift *drift)
{
    drift->psi = compensated_value(sums->psi);
    drift->js_distance = sqrt(compensated_value(sums->divergence));
    drift->p_value = bin_test_p_value(sums->test);
}

static Drift unmeasured(double reference_n, double current_n)
{
    return (Drift){{reference_n, NAN}, {current_n, NAN}, NAN, NAN, NAN, NAN, NAN, NAN};
}

Drift drift_of_categories(Categories reference, Categories current, double bins, Host *host)
{
    Drift drift = unmeasured(reference.total, current.total);
    if (reference.total == 0 || current.total == 0)
        return drift;
    BinSums sums = no_bins(&drift, false);
    Compensated unseen = {0};
    next_category(&reference, host);
    next_category(&current, host);
    while (reference.name.type != TAG_MISSING || current.name.type != TAG_MISSING) {
        int order = tag_compare(reference.name, current.name);
        add_bin(&sums, &drift, order <= 0 ? reference.weight : 0, order >= 0 ? current.weight : 0);
        if (order > 0)
            compensated_add(&unseen, current.weight);
        if (order <= 0)
            next_category(&reference, host);
        if (order >= 0)
            next_category(&current, host);
    }
    drift.unseen_rate = compensated_value(unseen) / current.total;
    if (!isnan(bins))
        finish_bins(&sums, &drift);
    return drift;
}

/* One distribution of numbers, on the way down its values. */
typedef struct {
    Scan positives, negatives;
    double n, weight;   /* of all the values, and of the one in hand */
    Compensated below;  /* the weight that is still to come */
    Compensated in_bin; /* the weight passed since the last edge */
    Compensated above, moment;
    double scale; /* of weights in `moment`, so that it stays in range for any scores */
} Side;

static void side_start(Side *side, const Curve *curve, Host *host)
{
    *side = (Side){.below = curve->positives.total};
    compensated_add(&side->below, curve->negatives.total.high);
    compensated_add(&side->below, curve->negatives.total.low);
    side->n = compensated_value(side->below);
    side->scale = unit_scale(side->n) / 2;
    scan_start(&side->positives, host, &curve->positives);
    scan_start(&side->negatives, host, &curve->negatives);
}

static inline uint64_t earlier(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static inline uint64_t side_peek(const Side *side)
{
    return earlier(scan_peek(&side->positives), scan_peek(&side->negatives));
}

static ALWAYS_INLINE void side_take(Side *side, uint64_t key)
{
    side->weight = scan_take(&side->positives, key) + scan_take(&side->negatives, key);
    compensated_add(&side->below, -side->weight);
}

/* Exactly 0 after the last value, whatever the weights. */
static inline double share_below(const Side *side)
{
    return side_peek(side) == END_KEY ? 0 : compensated_value(side->below) / side->n;
}

typedef struct {
    Drift drift;
    Side reference, current;

    BinSums sums;
    int edges_left;

    double last_value, gap, widest_gap; /* between the sides' shares, just below last_value */
    Compensated half_area, unseen;
} Comparison;

static void end_bin(Comparison *c)
{
    add_bin(&c->sums, &c->drift, compensated_value(c->reference.in_bin),
            compensated_value(c->current.in_bin));
    c->reference.in_bin = c->current.in_bin = (Compensated){0};
}

/* An edge belongs to the bin below it, unless it is several edges: then it is a bin by itself. */
static inline void bin_value(Comparison *c, double bins)
{
    int edges = c->edges_left - quantiles_reached(share_below(&c->reference), bins);
    if (UNLIKELY(edges > 0)) {
        c->edges_left -= edges;
        end_bin(c);
    }
    compensated_add(&c->reference.in_bin, c->reference.weight);
    compensated_add(&c->current.in_bin, c->current.weight);
    if (UNLIKELY(edges > 1))
        end_bin(c);
}

/* Adds the value in hand to the mean, and returns the share at or above it. */
static inline double side_measure(Side *side, double value)
{
    if (side->weight > 0) {
        compensated_add(&side->above, side->weight);
        compensated_add(&side->moment, side->weight * side->scale * value);
    }
    return compensated_value(side->above) / side->n;
}

static inline void measure_value(Comparison *c, double value)
{
    double p = side_measure(&c->reference, value), q = side_measure(&c->current, value);
    if (c->reference.weight == 0 &&
        (c->reference.above.high == 0 || side_peek(&c->reference) == END_KEY))
        compensated_add(&c->unseen, c->current.weight);

    /* The distance between two scores may overflow where half of it does not. */
    compensated_add(&c->half_area, c->gap * (c->last_value / 2 - value / 2));
    c->last_value = value;
    /* Shares near 1 have lost the digits that a far outlier would multiply. */
    c->gap = fabs(p + q <= 1 ? p - q : share_below(&c->reference) - share_below(&c->current));
    c->widest_gap = c->gap > c->widest_gap ? c->gap : c->widest_gap;
}

/* An infinite value leaves NaN in a compensated sum, so it makes a mean and the area undefined. */
static void finish_measures(Comparison *c)
{
    const Side *reference = &c->reference, *current = &c->current;
    Drift *drift = &c->drift;
    drift->reference.mean =
        ratio(compensated_value(reference->moment), reference->n * reference->scale);
    drift->current.mean = ratio(compensated_value(current->moment), current->n * current->scale);
    if (reference->n == 0 || current->n == 0)
        return;
    drift->wasserstein_distance = 2 * compensated_value(c->half_area);
    drift->ks_distance = fmin(c->widest_gap, 1);
    drift->unseen_rate = fmin(compensated_value(c->unseen) / current->n, 1);
}

Drift drift_of_numbers(const Curve *reference, const Curve *current, double bins, bool exact,
                       Host *host)
{
    Comparison c = {0};
    side_start(&c.reference, reference, host);
    side_start(&c.current, current, host);
    c.drift = unmeasured(c.reference.n, c.current.n);
    c.sums = no_bins(&c.drift, true);
    bool binned = !isnan(bins) && c.reference.n > 0 && c.current.n > 0;
    c.edges_left = binned ? quantiles_reached(1, bins) : 0;

    uint64_t key;
    while ((key = earlier(side_peek(&c.reference), side_peek(&c.current))) != END_KEY) {
        side_take(&c.reference, key);
        side_take(&c.current, key);
        if (binned)
            bin_value(&c, bins);
        if (exact)
            measure_value(&c, value_of_key(key));
    }
    if (binned) {
        end_bin(&c);
        finish_bins(&c.sums, &c.drift);
    }
    if (exact)
        finish_measures(&c);
    return c.drift;
}
