#include "segments/screen.h"

/* Fisher's test can be as sure as a normal one with this part of its z, when a count is 0. */
#define LEAST_Z_OF_A_SHARE 0.7

/* By how much the exact p-value may be lower: from rounding, and from the bins of an AUC. */
#define SLACK_OF_SUMS 1.01
#define SLACK_OF_BINS 30

double corrected_pvalue(const Census *census, const Measure *measure, int conditions, double pvalue)
{
    int depths = 0;
    for (int i = 0; i < MAX_CONDITIONS; i++)
        depths += census->counts[i] > 0;
    bool either_way = measure_has(measure, WORSE_HIGHER) && measure_has(measure, WORSE_LOWER);
    return (either_way ? pvalue : pvalue / 2) * depths * census->counts[conditions - 1];
}

double pvalue_of_worse(const Comparison *c, double direction, Host *host)
{
    bool worse = is_worse(c->measure, c->value, c->other_value, c->gap);
    return worse && (c->gap > 0) == (direction > 0) ? gap_pvalue(c, host) : NAN;
}

void compare_within(Comparison *c, MeanAuc within)
{
    double mean = ratio(within.sum, within.weight);
    if (!(mean >= c->other_value)) {
        c->other_value = mean;
        c->gap = c->value - mean;
    }
}

void screen_open(Screen *screen, const Grid *grid, Census *census, bool counting, Host *scratch)
{
    *screen = (Screen){grid,
                       scratch,
                       census,
                       counting,
                       .remaining = grid_sample(grid, grid->remaining),
                       .all = grid_sample(grid, grid->all)};
}

static Comparison compare_with_rest(const Grid *grid, const Sample *set, const Sums *inside,
                                    const Sums *whole, const Sample *both)
{
    Sums outside[SCORE_BINS];
    for (uint32_t bin = 0; bin < grid->widths[SCORE_AXIS]; bin++) {
        outside[bin] = whole[bin];
        sums_add(&outside[bin], &inside[bin], -1);
    }
    Sample other = grid_sample(grid, outside);
    return compare(grid->measure, set, &other, both);
}

/* While the census is still growing this lets more through, never less. */
static bool keeps_lead(const Screen *screen, Lead *lead, double pvalue)
{
    const Measure *measure = screen->grid->measure;
    pvalue /= measure_has(measure, TESTED_AS_AUC) ? SLACK_OF_BINS : SLACK_OF_SUMS;
    lead->pvalue = fmax(lead->pvalue, pvalue);
    return corrected_pvalue(screen->census, measure, lead->candidate.count, pvalue) <= SIGNIFICANCE;
}

static void add_lead(Screen *screen, Lead lead)
{
    Condition *conditions = lead.candidate.conditions;
    for (int i = 1; i < lead.candidate.count; i++) {
        Condition moved = conditions[i];
        int at = i;
        for (; at > 0 && conditions[at - 1].feature > moved.feature; at--)
            conditions[at] = conditions[at - 1];
        conditions[at] = moved;
    }
    Lead *leads = host_reserve(screen->host, screen->leads, &screen->lead_capacity,
                               screen->lead_count + 1, sizeof *leads);
    if (leads) {
        screen->leads = leads;
        leads[screen->lead_count++] = lead;
    }
}

void screen_candidate(Screen *screen, const Candidate *candidate, const Sums *inside,
                      const Sums *parent, MeanAuc within)
{
    const Grid *grid = screen->grid;
    Host *host = screen->host;
    Sample set = grid_sample(grid, inside);
    if (set.rows < MIN_ROWS || screen->remaining.rows - set.rows < MIN_ROWS)
        return;
    screen->census->counts[candidate->count - 1] += screen->counting;

    /* The strength is never below the guarded t, so most candidates need no test. */
    Comparison c = compare_with_rest(grid, &set, inside, grid->remaining, &screen->remaining);
    Lead lead = {*candidate, set.rows, gap_strength(&c), 0};
    double direction = c.gap;
    double z = lead.strength / (measure_has(c.measure, TESTED_AS_SHARE) ? LEAST_Z_OF_A_SHARE : 1);
    if (!is_worse(c.measure, c.value, c.other_value, c.gap) ||
        !keeps_lead(screen, &lead, erfc(z / sqrt(2))) || !keep_going(host, 1024) ||
        !keeps_lead(screen, &lead, gap_pvalue(&c, host)))
        return;

    Sample both = grid_sample(grid, parent);
    c = compare_with_rest(grid, &set, inside, parent, &both);
    if (measure_has(c.measure, TESTED_AS_AUC))
        compare_within(&c, within);
    if (!keeps_lead(screen, &lead, pvalue_of_worse(&c, direction, host)))
        return;

    c = compare_with_rest(grid, &set, inside, grid->all, &screen->all);
    if (keeps_lead(screen, &lead, pvalue_of_worse(&c, direction, host)))
        add_lead(screen, lead);
}
