/*
 * Pairs and triples are surveyed only on codes, so a lead may be near the weak rows and not on
 * them. Sharpening climbs from it, one best step at a time. A step chooses one condition again from
 * the fine ones, perhaps dropping another, or adds a condition. The last steps move ranges' ends.
 */
#include "segments/screen.h"

typedef struct {
    Screen *screen;
    uint8_t *misses; /* of each cell, for the lead in hand */
    Selection selection;
    Lead lead;
} Sharpening;

static bool start_step(Sharpening *s)
{
    const SearchedTable *table = s->screen->grid->table;
    s->screen->lead_count = 0;
    /* The same rows summed in another order must not pass for better ones. */
    s->screen->least_merit = s->lead.merit + 1e-6 * (1 + fabs(s->lead.merit));
    return find_misses(&s->lead.candidate, &table->features, &table->cells, s->misses);
}

/* Selects the pieces that meet the lead's conditions whose bits are set, and gives those. */
static Candidate hold(Sharpening *s, unsigned held)
{
    const Grid *grid = s->screen->grid;
    size_t count = 0;
    for (uint32_t i = 0; i < grid->pieces.count; i++) {
        s->selection.items[count] = i;
        count += !(s->misses[grid->pieces.cells[i]] & held);
    }
    s->selection.count = keep_going(s->screen->host, grid->pieces.count) ? count : 0;
    return candidate_keeping(&s->lead.candidate, held);
}

/* False if no candidate was better. */
static bool take_best(Sharpening *s)
{
    const Screen *screen = s->screen;
    for (size_t i = 0; i < screen->lead_count; i++)
        if (compare_leads(&screen->leads[i], &s->lead) < 0)
            s->lead = screen->leads[i];
    return screen->lead_count > 0 && !failed(screen->host);
}

static bool change_a_condition(Sharpening *s)
{
    const Candidate *candidate = &s->lead.candidate;
    int feature_count = s->screen->grid->table->features.count;
    unsigned all = (1U << candidate->count) - 1;
    if (!start_step(s))
        return false;
    /* Holding no condition would give single conditions, which the round has already tried. */
    for (unsigned held = 1; held <= all; held++) {
        Candidate kept = hold(s, held);
        uint32_t features =
            held == all ? ~features_of(candidate) : features_of(candidate) & ~features_of(&kept);
        for (int f = 0; f < feature_count; f++)
            if (features >> f & 1 && !scan_feature(s->screen, &kept, &s->selection, f))
                return false;
    }
    return take_best(s);
}

static bool move_an_end(Sharpening *s, int k, bool upper)
{
    Condition range = s->lead.candidate.conditions[k];
    const Feature *feature = &s->screen->grid->table->features.items[range.feature];
    bool bins_are_values = feature->bin_count == feature->end_ordered - 1;
    if (!has_ranges(feature) || bins_are_values || range.run.first == range.run.last ||
        !start_step(s))
        return false;
    Candidate kept = hold(s, ~(1U << k));
    return scan_end(s->screen, &kept, &s->selection, range, upper) && take_best(s);
}

/* `screen` is room for its own. */
static Sharpening start_sharpening(Screen *screen, const Screen *of_round, Lead lead)
{
    const Grid *grid = of_round->grid;
    screen_open(screen, of_round->round, grid, of_round->host);
    return (Sharpening){screen,
                        host_alloc(screen->host, grid->table->cells.count, sizeof(uint8_t)),
                        {host_alloc(screen->host, grid->pieces.count, sizeof(uint32_t)), 0},
                        lead};
}

bool follow_hunch(const Screen *of_round, Lead *lead)
{
    if (of_round->hunch.candidate.count == 0)
        return false;
    Screen own;
    Sharpening s = start_sharpening(&own, of_round, of_round->hunch);
    bool improved = !failed(own.host) && change_a_condition(&s);
    *lead = s.lead;
    return improved;
}

int sharpen(const Screen *of_round, Lead lead, Lead *steps)
{
    Screen own, *screen = &own;
    Sharpening s = start_sharpening(screen, of_round, lead);
    int count = 0;
    while (!failed(screen->host) && count < MAX_SHARPENINGS - 2 * MAX_CONDITIONS &&
           change_a_condition(&s))
        steps[count++] = s.lead;
    for (int end = 0; end < 2 * s.lead.candidate.count && !failed(screen->host); end++)
        if (move_an_end(&s, end / 2, end % 2))
            steps[count++] = s.lead;
    return failed(screen->host) ? 0 : count;
}
