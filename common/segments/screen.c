/*
 * A candidate becomes a lead if it is likely to pass the exact tests. The screen makes three of
 * them from sums: against the other remaining rows, against the rest of one parent, and against all
 * the other rows in scope. Where its figures are rough it is lenient, since a lead costs only time.
 */
#include "segments/screen.h"

/*
 * Where a count is 0, Fisher's test can be surer than a normal test of the same gap. So a share's z
 * is divided by this before it is used to rule a candidate out.
 */
#define LEAST_Z_OF_A_SHARE 0.7

/* The exact p-value may be lower by these factors: from rounding, or from the bins of an AUC. */
#define SLACK_OF_SUMS 1.01
#define SLACK_OF_BINS 30

/* The exact variance with clusters may be lower than the screen's estimate by this factor. */
#define SLACK_OF_CLUSTERS 1.5

/* A hunch may be this far from passing: its corrected p-value is then about 10. */
#define LEAST_MERIT_OF_A_HUNCH (-10)

void screen_open(Screen *screen, const Round *round, const Grid *grid, Host *scratch)
{
    *screen = (Screen){round,
                       grid,
                       scratch,
                       grid_sample(grid, grid->remaining),
                       grid_sample(grid, grid->scope),
                       .least_merit = -INFINITY,
                       .hunch.merit = LEAST_MERIT_OF_A_HUNCH};
}

bool has_room_for(const Screen *screen, uint32_t features)
{
    const Round *round = screen->round;
    return __builtin_popcount(features | features_of(round->parent)) <= round->table->depths.most;
}

#define ORDER_OF(a, b) (((a) > (b)) - ((a) < (b)))

/*
 * By merit, then fewer conditions, then fewer rows. What still ties is put in an order that does
 * not depend on how the JSON names were spelled.
 */
int compare_leads(const Lead *a, const Lead *b)
{
    int order = ORDER_OF((float)b->merit, (float)a->merit); /* rounding must not part ties */
    order = order != 0 ? order : a->candidate.count - b->candidate.count;
    order = order != 0 ? order : ORDER_OF(a->rows, b->rows);
    for (int k = 0; k < a->candidate.count && order == 0; k++) {
        const Condition *x = &a->candidate.conditions[k], *y = &b->candidate.conditions[k];
        order = x->feature != y->feature       ? x->feature - y->feature
                : x->run.first != y->run.first ? ORDER_OF(x->run.first, y->run.first)
                                               : ORDER_OF(x->run.last, y->run.last);
    }
    return order;
}

/* How much more often than by chance two rows of a cluster are on the same side of a candidate. */
static double clustering_of(const Features *features, const Candidate *candidate)
{
    double share = 1, given_one = 1;
    for (int k = 0; k < candidate->count; k++) {
        const Condition *condition = &candidate->conditions[k];
        double clustering = features->items[condition->feature].clustering;
        share *= condition->share;
        given_one *= condition->share + clustering * (1 - condition->share);
    }
    return share < 1 ? (given_one - share) / (1 - share) : 1;
}

/*
 * The screen has no sums for each cluster. So it shrinks a sample to as many independent rows as
 * its clusters are worth, with the same means and variances, and tests that.
 */
static Sample as_independent(const Screen *screen, Sample sample, const double *sums,
                             double clustering)
{
    for (int label = 0; label < term_groups(screen->grid->measure); label++) {
        Moments *terms = &sample.terms[label];
        double worth =
            SLACK_OF_CLUSTERS * worth_of_weight(&screen->round->model.labels[label], clustering,
                                                sums[SUM_SIZE] / sums[SUM_WEIGHT]);
        double squares = terms->squares * worth;
        *terms = moments_of(moments_mean(terms), terms->n * worth);
        terms->squares = squares;
    }
    return sample;
}

/* A candidate in hand. */
typedef struct {
    Screen *screen;
    const double *inside;
    Sample set;
    double freedom, clustering;
} Screening;

static Comparison compare_with_rest(const Screening *s, const double *whole, const Sample *both)
{
    const Grid *grid = s->screen->grid;
    double outside[MOST_SUMS];
    memcpy(outside, whole, grid->width * sizeof *outside);
    grid_add(grid, outside, s->inside, -1);
    Sample other = grid_sample(grid, outside);
    if (!grid->table->clustered)
        return compare(grid->measure, &s->set, &other, both);

    Sample set = as_independent(s->screen, s->set, s->inside, s->clustering);
    Sample pooled = as_independent(s->screen, *both, whole, s->clustering);
    other = as_independent(s->screen, other, outside, s->clustering);
    Comparison c = compare(grid->measure, &set, &other, &pooled);
    replace_error(&c, c.error);
    return c;
}

static bool may_pass(const Screening *s, double pvalue)
{
    const Measure *measure = s->screen->grid->measure;
    double slack = measure_has(measure, TESTED_AS_AUC) ? SLACK_OF_BINS : SLACK_OF_SUMS;
    return corrected_pvalue(measure, s->freedom, pvalue) <= SIGNIFICANCE * slack;
}

static bool would_be_kept(const Screen *screen, const Lead *lead)
{
    return lead->merit > screen->least_merit &&
           (screen->family_count < LEADS_OF_A_FAMILY ||
            compare_leads(lead, &screen->family[LEADS_OF_A_FAMILY - 1]) < 0);
}

static void keep(Screen *screen, const Lead *lead)
{
    screen->family_count += screen->family_count < LEADS_OF_A_FAMILY;
    int at = screen->family_count - 1;
    for (; at > 0 && compare_leads(lead, &screen->family[at - 1]) < 0; at--)
        screen->family[at] = screen->family[at - 1];
    screen->family[at] = *lead;
}

void screen_candidate(Screen *screen, const Candidate *candidate, const double *inside,
                      const double *parent, const Within *within)
{
    const Grid *grid = screen->grid;
    Host *host = screen->host;
    double rows = inside[SUM_ROWS];
    if (rows < MIN_ROWS || grid->remaining[SUM_ROWS] - rows < MIN_ROWS ||
        !keep_going(host, 64 + 2 * grid->width))
        return;
    Screening s = {screen, inside, grid_sample(grid, inside),
                   freedom_in_round(screen->round, candidate),
                   grid->table->clustered ? clustering_of(&grid->table->features, candidate) : 0};
    Comparison c = compare_with_rest(&s, grid->remaining, &screen->remaining);
    double direction = c.gap, strength = gap_strength(&c);
    Lead lead = {*candidate, rows, merit_of(strength, s.freedom)};

    if (!is_worse(c.measure, c.value, c.other_value, c.gap))
        return;
    if (compare_leads(&lead, &screen->hunch) < 0)
        screen->hunch = lead;

    /* The strength is never below the guarded t, so most candidates need no test. */
    double z = c.exact ? strength / LEAST_Z_OF_A_SHARE : strength;
    if (!would_be_kept(screen, &lead) || !may_pass(&s, erfc(z / sqrt(2))) ||
        !keep_going(host, 1024) || !may_pass(&s, gap_pvalue(&c, host)))
        return;

    Sample both = grid_sample(grid, parent);
    c = compare_with_rest(&s, parent, &both);
    if (within && measure_has(c.measure, TESTED_AS_AUC))
        compare_within(&c, within);
    if (!may_pass(&s, pvalue_of_worse(&c, direction, host)))
        return;

    c = compare_with_rest(&s, grid->scope, &screen->scope);
    if (may_pass(&s, pvalue_of_worse(&c, direction, host)))
        keep(screen, &lead);
}

void screen_end_family(Screen *screen)
{
    size_t count = (size_t)screen->family_count;
    screen->family_count = 0;
    if (count == 0)
        return;
    Lead *leads = host_reserve(screen->host, screen->leads, &screen->lead_capacity,
                               screen->lead_count + count, sizeof *leads);
    if (!leads)
        return;
    memcpy(leads + screen->lead_count, screen->family, count * sizeof *leads);
    screen->leads = leads;
    screen->lead_count += count;
}
