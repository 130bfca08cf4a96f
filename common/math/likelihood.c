/*
 * The loss is convex, and so is its minimum over the intercepts as a function of the slope. The
 * slope is therefore a search in one dimension, which a bracket makes safe however far away the
 * answer is. At each trial slope, Newton's method settles the intercepts as far as is needed.
 */
#include "math/likelihood.h"

enum { MAX_SEARCH_STEPS = 300, MAX_SETTLING_STEPS = 100 };

/* Newton's last step is taken, so the error left is about the square of these. */
#define SLOPE_TOLERANCE 1e-8
#define INTERCEPT_TOLERANCE 1e-6

/* A step that moves log-odds by no more than this cannot overshoot, and needs no line search. */
#define SAFE_STEP 0.5

/* Past this, slope x logit + intercept cancels to fewer digits than a fit promises. */
#define MAX_INTERCEPT 0x1p30

/* Below this, the probabilities that decide the fit have underflowed. */
#define UNDERFLOW_LEVEL (FITTING_TOTAL * 0x1p-1030)

typedef struct {
    const Likelihood *likelihood;
    Host *host;
    Coefficients at;
    Coefficients drift; /* how the best intercepts follow the slope, whose part in this is 1 */
    Coefficients trial;
    ClassNetwork network;
    NetworkSolution newton;
} Search;

typedef bool Probe(Search *search, double x, Derivatives *found);

/* Where a convex function is least; NaN if that was not found. */
static double find_minimum(Probe *probe, Search *search, double x, double tolerance)
{
    double low = -INFINITY, high = INFINITY, last_newton = INFINITY, last_move = 0;
    for (int i = 0; i < MAX_SEARCH_STEPS; i++) {
        Derivatives here;
        if (!probe(search, x, &here) || isnan(here.gradient))
            return NAN;
        double newton = here.gradient == 0 ? 0 : -here.gradient / here.curvature;
        double close = tolerance * (fabs(x) + 1.0 / 64);
        if (fabs(newton) <= close)
            return x + newton;
        *(here.gradient < 0 ? &low : &high) = x;
        if (high - low <= close / 64)
            return x;

        /* In an exponential tail Newton's steps do not shrink: double them, or else bisect. */
        bool converging = fabs(newton) < 0.75 * last_newton;
        double move = newton;
        if (isinf(high - low)) {
            double length = converging ? fabs(newton) : fmax(fabs(newton), 2 * fabs(last_move));
            move = copysign(fmin(length, 1 + 3 * fabs(x)), -here.gradient);
        } else if (!converging || !(x + newton > low && x + newton < high)) {
            move = (low + high) / 2 - x;
        }
        x += move;
        last_move = move;
        last_newton = fabs(newton);
    }
    return NAN;
}

static bool measure(Search *search, Coefficients at, Coefficients direction, Derivatives *sums,
                    ClassNetwork *network)
{
    *sums = (Derivatives){0};
    if (network)
        network_clear(network);
    return search->likelihood->measure(search->likelihood->rows, at, direction, sums, network,
                                       search->host);
}

/* to = from + times x direction, for intercepts. */
static void advance(const Search *search, double *to, const double *from, double times,
                    const double *direction)
{
    for (size_t k = 0; k < search->network.classes; k++)
        to[k] = from[k] + times * direction[k];
}

/* The largest difference between two intercepts. */
static double spread_of(const Search *search, const double *intercepts)
{
    double low = 0, high = 0;
    for (size_t k = 0; k < search->network.classes; k++) {
        low = fmin(low, intercepts[k]);
        high = fmax(high, intercepts[k]);
    }
    return high - low;
}

static bool probe_step(Search *search, double length, Derivatives *found)
{
    search->trial.slope = search->at.slope;
    advance(search, search->trial.intercepts, search->at.intercepts, length, search->newton.step);
    return measure(search, search->trial, (Coefficients){0, search->newton.step}, found, NULL);
}

/* One step of Newton's method. Returns its spread, or NaN; `before` is along the old drift. */
static double improve_intercepts(Search *search, Derivatives *before)
{
    NetworkSolution *newton = &search->newton;
    ClassNetwork *network = search->network.classes > 1 ? &search->network : NULL;
    if (!measure(search, search->at, search->drift, before, network) ||
        !network_solve(&search->network, newton, search->host))
        return NAN;
    double spread = spread_of(search, newton->step), length = 1;
    if (spread > SAFE_STEP) {
        length = find_minimum(probe_step, search, 1, 0.25 / (1 + spread));
        if (isnan(length))
            return NAN;
        length = fmax(length, SAFE_STEP / spread);
    }
    advance(search, search->at.intercepts, search->at.intercepts, length, newton->step);
    advance(search, search->drift.intercepts, search->drift.intercepts, 1, newton->turn);
    return spread;
}

/* Where the loss is flat to rounding error, the steps are noise and need never become short. */
static bool is_stalled(const Search *search, int steps, const Derivatives *sums)
{
    return steps == MAX_SETTLING_STEPS && search->newton.gain <= 0x1p-44 * sums->misplaced;
}

static void move_slope(Search *search, double slope)
{
    advance(search, search->at.intercepts, search->at.intercepts, slope - search->at.slope,
            search->drift.intercepts);
    search->at.slope = slope;
}

/* The derivatives in the slope, where the intercepts are always the best for it. */
static bool probe_slope(Search *search, double slope, Derivatives *found)
{
    const NetworkSolution *newton = &search->newton;
    move_slope(search, slope);
    for (int steps = 1; steps <= MAX_SETTLING_STEPS; steps++) {
        Derivatives sums;
        double spread = improve_intercepts(search, &sums);
        if (isnan(spread))
            return false;
        *found = (Derivatives){.gradient = sums.gradient + newton->gradient_change,
                               .curvature = sums.curvature - newton->curvature_removed};
        /* Along a poor drift, those two have cancelled to noise. */
        if (found->curvature < sums.curvature / 2)
            continue;
        /* The gradient must be surely of its sign, or else close enough to place the slope. */
        double unsettled = is_stalled(search, steps, &sums) ? 0 : spread * spread;
        double error = (unsettled + 0x1p-50) * sums.gross_gradient;
        if (unsettled <= SAFE_STEP * SAFE_STEP &&
            (error <= fabs(found->gradient) / 4 ||
             error <= SLOPE_TOLERANCE * (1 + fabs(slope)) * found->curvature))
            return true;
    }
    return false;
}

static bool finish(Search *search, double slope)
{
    move_slope(search, slope);
    for (int steps = 1; steps <= MAX_SETTLING_STEPS; steps++) {
        Derivatives sums;
        double spread = improve_intercepts(search, &sums);
        if (isnan(spread))
            return false;
        if (spread <= INTERCEPT_TOLERANCE || is_stalled(search, steps, &sums))
            return (search->likelihood->slope_is_free || sums.misplaced >= UNDERFLOW_LEVEL) &&
                   search->newton.weakest >= UNDERFLOW_LEVEL &&
                   spread_of(search, search->at.intercepts) <= MAX_INTERCEPT;
    }
    return false;
}

bool maximize_likelihood(const Likelihood *likelihood, Coefficients *best, Host *scratch)
{
    size_t count = likelihood->intercept_count;
    Search search = {.likelihood = likelihood, .host = scratch, .drift.slope = 1};
    double *block = host_zalloc(scratch, 3 * count, sizeof *block);
    if (!block || !network_open(&search.network, &search.newton, count, scratch))
        return false;
    search.at.intercepts = block;
    search.drift.intercepts = block + count;
    search.trial.intercepts = block + 2 * count;

    /* At a slope of 0, the class shares are the best prediction. */
    for (size_t k = 0; k < count; k++)
        block[k] = log(likelihood->class_weights[k]) - log(likelihood->class_weights[0]);
    double slope =
        likelihood->slope_is_free ? 1 : find_minimum(probe_slope, &search, 0, SLOPE_TOLERANCE);
    if (isnan(slope) || !finish(&search, slope))
        return false;
    *best = search.at;
    return true;
}
