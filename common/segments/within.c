/*
 * The finer the groups of values, the less pooling is left in them. A fifth of the rows is too
 * coarse: in a bell-shaped column the outer fifths span more than the middle one, so they pool more
 * risk and make the middle look weak. But a group of one row has no AUC, as in a continuous column.
 * So each side is grouped by rank, by level or by code: the finest that leaves it enough pairs.
 */
#include "segments/within.h"

/* With this many rows to a group on average, a third of a side's information is left. */
#define LEAST_ROWS_OF_A_GROUP 1.5

typedef enum { BY_RANK, BY_LEVEL, BY_CODE } Detail;

static size_t count_at(const Feature *feature, Detail detail)
{
    return detail == BY_RANK    ? feature->values.count
           : detail == BY_LEVEL ? feature->level_count
                                : feature->code_count;
}

static uint32_t number_at(const Feature *feature, Detail detail, size_t cell)
{
    return detail == BY_RANK    ? feature->value_of_cell[cell]
           : detail == BY_LEVEL ? feature->level_of_cell[cell]
                                : code_of_cell(feature, cell);
}

/* Of one side at one detail. */
typedef struct {
    MeanAuc mean;
    size_t groups; /* that have rows */
} Grouped;

/* A cell's side stays in the lowest bit of its group. */
static bool group_sides(const Cells *cells, const Feature *feature, Detail detail, uint32_t *groups,
                        Grouped sides[2])
{
    size_t count = 2 * count_at(feature, detail);
    for (size_t i = 0; i < cells->count; i++)
        if (groups[i] != NO_GROUP)
            groups[i] = groups[i] % 2 + 2 * number_at(feature, detail, i);
    Sample *samples = host_alloc(cells->host, count, sizeof *samples);
    if (!samples || !sample_groups(cells, groups, count, samples))
        return false;
    for (size_t i = 0; i < count && keep_going(cells->host, 8); i++) {
        mean_auc_add(&sides[i % 2].mean, mean_auc_of(&samples[i]), 1);
        sides[i % 2].groups += samples[i].rows > 0;
    }
    host_free(cells->host, samples);
    return !failed(cells->host);
}

static bool find_within(const SearchedTable *table, const Feature *feature, uint32_t *groups,
                        Within *within)
{
    const Cells *cells = &table->cells;
    double rows[2] = {0}, unit = cells->weighted ? 1.0 / ROWS_OF_A_WEIGHTED_ENTRY : 1;
    for (size_t i = 0; i < cells->count; i++)
        if (groups[i] != NO_GROUP)
            rows[groups[i]] += table->rows[i] * unit;

    /* Ranks cost memory for each value, so they are not tried where most would have one row. */
    bool few_ranks = rows[IN_SET] + rows[IN_OTHER] >= LEAST_ROWS_OF_A_GROUP * feature->values.count;
    MeanAuc *unknown[2] = {[IN_SET] = &within->set, [IN_OTHER] = &within->other};
    for (Detail detail = few_ranks ? BY_RANK : BY_LEVEL; unknown[0] || unknown[1]; detail++) {
        Grouped sides[2] = {0};
        if (!group_sides(cells, feature, detail, groups, sides))
            return false;
        for (int side = 0; side <= 1; side++) {
            bool enough = rows[side] >= LEAST_ROWS_OF_A_GROUP * sides[side].groups;
            if (unknown[side] && (enough || detail == BY_CODE)) {
                *unknown[side] = sides[side].mean;
                unknown[side] = NULL;
            }
        }
    }
    return true;
}

/*
 * Where a value nearly settles the label, few pairs lie within the values, and their mean AUC is
 * far less sure than the pooled one. An AUC's variance goes as 1 over its auc_weight, so the common
 * error is scaled to the weight that the other side has left. The set needs no such allowance,
 * since its mean counts only where it narrows the gap.
 */
bool compare_exactly_within(Comparison *c, const SearchedTable *table, const Feature *feature,
                            uint32_t *groups)
{
    Within within;
    if (!find_within(table, feature, groups, &within))
        return false;
    compare_within(c, &within);
    double of_set = 1 / auc_weight(&c->set);
    double growth = (of_set + 1 / within.other.weight) / (of_set + 1 / auc_weight(&c->other));
    double error = c->error.common_error * sqrt(growth);
    if (error > c->error.standard_error)
        c->error.standard_error = error;
    return true;
}
