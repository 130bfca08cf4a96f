/*
 * A feature's share of the chance of a false finding is split between its kinds of condition:
 *
 *     with ranges    1/2 ranges of codes, 1/4 values, 1/8 tails of bins, 1/8 other ranges of bins
 *     categories     1/2 values, 1/2 sets, of which the shorter lists get more
 *
 * Within a kind the shares are equal, so the simple conditions need the least evidence.
 */
#include "segments/conditions.h"

enum { MOST_FEATURES_FOR_THREE = 16 };

static double log_binomial(uint32_t n, uint32_t k)
{
    double sum = 0;
    for (uint32_t i = 0; i < k; i++)
        sum += log((double)(n - i) / (i + 1));
    return sum;
}

double freedom_of_value(const Feature *feature)
{
    bool has_sets = feature->kind == CATEGORIES && feature->filled_levels > 2;
    return log((has_ranges(feature) ? 4 : has_sets ? 2 : 1) * (double)feature->common_values);
}

double freedom_of_range(const Feature *feature, bool has_two_ends)
{
    double bins = feature->bin_count;
    return log(8 * (has_two_ends ? bins * bins / 2 : 2 * bins));
}

/*
 * The sets whose shorter list has j values share 1 / (3 j (j + 1)) of the feature's chance. Each j
 * stands for two sizes, j and all but j. Without the single values, which have their own half,
 * those shares add up to 1/2.
 */
double freedom_of_set(uint32_t size, uint32_t out_of)
{
    uint32_t j = size < out_of - size ? size : out_of - size;
    return log(3.0 * j * (j + 1)) + log_binomial(out_of, j);
}

Condition condition_of_codes(const Features *features, int index, uint32_t first, uint32_t last)
{
    const Feature *feature = &features->items[index];
    const Code *codes = feature->codes;
    double count = feature->ordered_codes;
    Condition condition = {index,
                           {codes[first].ranks.first, codes[last].ranks.last},

                           .freedom = first < count ? log(count * (count + 1))
                                                    : freedom_of_value(feature)};
    for (uint32_t code = first; code <= last; code++)
        condition.share += codes[code].share;
    return condition;
}

uint32_t features_of(const Candidate *candidate)
{
    uint32_t bits = 0;
    for (int k = 0; k < candidate->count; k++)
        bits |= UINT32_C(1) << candidate->conditions[k].feature;
    return bits;
}

Candidate candidate_with(const Candidate *candidate, Condition condition)
{
    Candidate with = {0};
    int k = 0;
    for (; k < candidate->count && candidate->conditions[k].feature < condition.feature; k++)
        with.conditions[with.count++] = candidate->conditions[k];
    with.conditions[with.count++] = condition;
    for (; k < candidate->count; k++)
        if (candidate->conditions[k].feature != condition.feature)
            with.conditions[with.count++] = candidate->conditions[k];
    return with;
}

Candidate candidate_keeping(const Candidate *candidate, unsigned kept)
{
    Candidate part = {0};
    for (int k = 0; k < candidate->count; k++)
        if (kept >> k & 1)
            part.conditions[part.count++] = candidate->conditions[k];
    return part;
}

Candidate candidate_within(const Candidate *outer, const Candidate *inner)
{
    Candidate both = *outer;
    for (int k = 0; k < inner->count; k++) {
        Condition condition = inner->conditions[k];
        for (const Condition *old = outer->conditions; old < outer->conditions + outer->count;
             old++) {
            if (old->feature != condition.feature || old->places || condition.places)
                continue;
            if (old->run.first > condition.run.first)
                condition.run.first = old->run.first;
            if (old->run.last < condition.run.last)
                condition.run.last = old->run.last;
        }
        both = candidate_with(&both, condition);
    }
    return both;
}

bool is_searchable(const Feature *feature)
{
    return feature->filled_levels > 1;
}

Depths depths_of(const Features *features)
{
    uint32_t count = 0;
    for (int f = 0; f < features->count; f++)
        count += is_searchable(&features->items[f]);
    int most = features->count > MOST_FEATURES_FOR_THREE ? 2 : MAX_CONDITIONS;
    Depths depths = {.most = (int)count < most ? (int)count : most};
    for (int depth = 1; depth <= depths.most; depth++)
        depths.freedoms[depth - 1] = log(depths.most) + log_binomial(count, (uint32_t)depth);
    return depths;
}

double freedom_of_candidate(const Depths *depths, const Candidate *candidate)
{
    double freedom = depths->freedoms[candidate->count - 1];
    for (int k = 0; k < candidate->count; k++)
        freedom += candidate->conditions[k].freedom;
    return freedom;
}

bool find_misses(const Candidate *candidate, const Features *features, const Cells *cells,
                 uint8_t *misses)
{
    memset(misses, 0, cells->count);
    for (int k = 0; k < candidate->count && keep_going(cells->host, cells->count); k++) {
        const Condition condition = candidate->conditions[k];
        const Feature *feature = &features->items[condition.feature];
        for (size_t i = 0; i < cells->count; i++)
            misses[i] |= (uint8_t)(!cell_meets(&condition, feature, i) << k);
    }
    return !failed(cells->host);
}
