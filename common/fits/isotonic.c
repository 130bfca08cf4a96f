/*
 * Isotonic regression: the rates nearest to the observed ones that never fall as the score rises.
 *
 * Walking down the scores, each distinct score starts a pool of its own. While a pool's positive
 * rate is not below that of the pool above it, the two violate the order, and become one pool with
 * their joint rate. Each score is pooled at most once, so this takes linear time ("pool adjacent
 * violators"). The pools' ends become the knots.
 */
#include "fits/fits.h"

typedef struct {
    double lowest, highest; /* score */
    Compensated positives, negatives;
} Pool;

static double share_of(Compensated part, Compensated rest)
{
    return compensated_value(part) / (compensated_value(part) + compensated_value(rest));
}

/*
 * Rates that differ by rounding alone are pooled too, or the knots would depend on the scale of the
 * weights. Rates near 1 are told apart by their complements.
 */
static bool violates_order(const Pool *upper, const Pool *lower)
{
    const double nearly = 1 - 0x1p-46;
    return share_of(lower->positives, lower->negatives) >=
               nearly * share_of(upper->positives, upper->negatives) &&
           share_of(upper->negatives, upper->positives) >=
               nearly * share_of(lower->negatives, lower->positives);
}

static void add_sum(Compensated *sum, Compensated more)
{
    compensated_add(sum, more.high);
    sum->low += more.low;
}

/* Highest first; NULL if there are none, or on failure. */
static const Pool *pool_scores(const Curve *curve, size_t *pool_count, Host *scratch)
{
    Pool *pools = NULL;
    size_t count = 0, capacity = 0;
    Walk walk;
    for (walk_start(&walk, curve, scratch); walk_next(&walk);) {
        Pool pool = {walk.score, walk.score, {walk.positives, 0}, {walk.negatives, 0}};
        while (count > 0 && violates_order(&pools[count - 1], &pool)) {
            const Pool *upper = &pools[--count];
            pool.highest = upper->highest;
            add_sum(&pool.positives, upper->positives);
            add_sum(&pool.negatives, upper->negatives);
        }
        if (count == capacity) {
            pools = host_reserve(scratch, pools, &capacity, count + 1, sizeof *pools);
            if (!pools)
                return NULL;
        }
        pools[count++] = pool;
    }
    *pool_count = count;
    return failed(scratch) ? NULL : pools;
}

bool fit_isotonic(const Curve *curve, Calibrator *calibrator, Host *scratch)
{
    size_t pool_count = 0, count = 0;
    const Pool *pools = pool_scores(curve, &pool_count, scratch);
    Knot *knots = pools ? host_alloc(scratch, pool_count, 2 * sizeof *knots) : NULL;
    if (!knots)
        return false;
    /* The line is flat beyond its knots, so a pool needs one only where it faces another pool. */
    double rate = 0;
    for (size_t i = pool_count; i-- > 0;) {
        if (!keep_going(scratch, 4))
            return false;
        const Pool *pool = &pools[i];
        rate = fmax(rate, share_of(pool->positives, pool->negatives));
        bool is_first = count == 0, is_last = i == 0;
        if (!is_first)
            knots[count++] = (Knot){pool->lowest, rate};
        if (is_first || (!is_last && pool->highest > pool->lowest))
            knots[count++] = (Knot){pool->highest, rate};
    }
    calibrator->knots = knots;
    calibrator->knot_count = count;
    return true;
}
