#include "segments/cells.h"

#include "containers/by_tag.h"
#include "segments/terms.h"
#include "summaries/kinds.h"
#include "views/class_table.h"

#define TINY_WEIGHT 1e-30

static void add_spellings(Spellings *all, Spellings more)
{
    all->truth |= more.truth;
    all->predicted |= more.predicted;
}

static bool find_spellings(Cells *cells)
{
    Scratch scratch;
    scratch_open(&scratch, cells->host);
    for (size_t i = 0; i < cells->entry_count && !failed(cells->host); i++) {
        Reader contents = cells->entries[i].contents;
        const ClassTable *table = class_table_in_place(&contents, &scratch.host);
        if (table && keep_going(cells->host, 64)) {
            cells->entries[i].spellings = table->spellings;
            add_spellings(&cells->spellings, table->spellings);
        }
        scratch_clear(&scratch);
    }
    return !failed(cells->host);
}

/* Merges the entries whose cell is IN_SET into one state, or all of them if there are no groups. */
static void *merge_set(const Cells *cells, const StateType *type, const uint32_t *group_of_cell,
                       Host *scratch)
{
    void *state = host_zalloc(scratch, 1, type->parts.size);
    for (size_t i = 0; i < cells->entry_count && !failed(scratch); i++) {
        Reader in = cells->entries[i].contents;
        if ((!group_of_cell || group_of_cell[cells->entries[i].cell] == IN_SET) &&
            keep_going(scratch, 64) && part_merge(&type->parts, state, scratch, &in, 1))
            intact(&in, scratch, bytes_left(&in) == 0);
    }
    return failed(scratch) ? NULL : state;
}

/* Only the whole table shows a truth and a prediction that can never match. */
static bool check_classes(const Cells *cells)
{
    const StateType *type = summary_kinds[SUMMARY_CLASS].plain;
    Scratch memory;
    Host *scratch = scratch_open(&memory, cells->host);
    void *state = merge_set(cells, type, NULL, scratch);
    const ClassTable *table = state ? type->view(state, scratch, scratch) : NULL;
    bool ok = table && class_table_as_meant(table, scratch);
    scratch_clear(&memory);
    return ok;
}

/*
 * Variances multiply up to three weights, which would underflow for tiny ones. Only the ratios of
 * such weights matter, so the terms are scaled by a power of two. The samples' `rows` are not.
 */
static void enlarge_tiny_weights(Cells *cells)
{
    double total = 0;
    for (size_t i = 0; i < cells->count; i++)
        total += cells->samples[i].rows;
    if (!(total > 0 && total < TINY_WEIGHT))
        return;
    int shift = -ilogb(total);
    for (Sample *sample = cells->samples; sample < cells->samples + cells->count; sample++) {
        sample->risk = ldexp(sample->risk, shift);
        for (Moments *m = sample->terms; m < sample->terms + COUNT_OF(sample->terms); m++)
            *m = (Moments){ldexp(m->n, shift),
                           {ldexp(m->sum.high, shift), ldexp(m->sum.low, shift)},
                           ldexp(m->squares, shift)};
    }
    for (size_t i = 0; cells->scores.weights && i < cells->scores.count; i++)
        cells->scores.weights[i] = ldexp(cells->scores.weights[i], shift);
}

static bool read_entries(Cells *cells, Grouping grouping)
{
    Host *host = cells->host;
    TermReader *reader = host_alloc(host, 1, sizeof *reader);
    cells->count = cells->entry_count;
    cells->samples = host_alloc(host, cells->count, sizeof *cells->samples);
    if (!reader || !cells->samples || !term_reader_open(reader, &cells->measure, host))
        return false;
    reader->spellings = grouping == ONE_GROUP ? &cells->spellings : NULL;
    for (uint32_t i = 0; i < cells->count; i++) {
        Entry *entry = &cells->entries[i];
        size_t listed = reader->scores.count;
        if (!read_terms(reader, entry->contents, i, &cells->samples[i]))
            return false;
        entry->cell = i;
        entry->score_count = (uint32_t)(reader->scores.count - listed);
        entry->has_rows = cells->samples[i].rows > 0;
    }
    cells->weighted = reader->weighted;
    if (!sort_scores(&reader->scores, cells->count, &cells->scores, host))
        return false;
    enlarge_tiny_weights(cells);
    return true;
}

bool open_segment_cells(Cells *cells, Grouping grouping, const Args *args, int first_parameter)
{
    *cells = (Cells){.host = args->scratch};
    if (!read_measure(args, first_parameter, &cells->measure))
        return false;
    size_t capacity = 0;
    for (TaggedReader reader = {.in = args->summary.contents}; next_tagged(&reader, cells->host);) {
        cells->entries = host_reserve(cells->host, cells->entries, &capacity,
                                      cells->entry_count + 1, sizeof(Entry));
        if (!cells->entries)
            return false;
        cells->entries[cells->entry_count++] = (Entry){.name = reader.tag, .contents = reader.item};
    }
    if (grouping == ONE_GROUP && args->summary.kind == SUMMARY_CLASS && find_spellings(cells))
        check_classes(cells);
    return !failed(cells->host) && read_entries(cells, grouping);
}

bool open_two_cells(Cells *cells, const Args *args)
{
    *cells = (Cells){.host = args->scratch, .entry_count = 2};
    cells->entries = host_alloc(cells->host, 2, sizeof(Entry));
    if (!cells->entries || !read_measure(args, 3, &cells->measure))
        return false;
    cells->entries[IN_SET] = (Entry){.contents = args->summary.contents};
    cells->entries[IN_OTHER] = (Entry){.contents = args->reference.contents};
    return read_entries(cells, GROUP_PER_ENTRY);
}

bool sample_groups(const Cells *cells, const uint32_t *group_of_cell, size_t group_count,
                   Sample *groups)
{
    if (measure_has(&cells->measure, TESTED_AS_AUC))
        return place_groups(&cells->scores, group_of_cell, group_count, groups, cells->host);
    memset(groups, 0, group_count * sizeof *groups);
    for (size_t i = 0; i < cells->count && keep_going(cells->host, 8); i++)
        if (group_of_cell[i] != NO_GROUP)
            sample_merge(&groups[group_of_cell[i]], &cells->samples[i]);
    return !failed(cells->host);
}

bool sample_sides(const Cells *cells, const uint32_t *group_of_cell, Sample sides[2], Sample *both)
{
    if (measure_has(&cells->measure, TESTED_AS_AUC))
        return place_two_groups(&cells->scores, group_of_cell, sides, both, cells->host);
    if (!sample_groups(cells, group_of_cell, 2, sides))
        return false;
    *both = sides[IN_SET];
    sample_merge(both, &sides[IN_OTHER]);
    return true;
}

double rows_of_set(const Cells *cells, const uint32_t *group_of_cell)
{
    double rows = 0;
    for (size_t i = 0; i < cells->count; i++)
        rows += group_of_cell[i] == IN_SET ? cells->samples[i].rows : 0;
    return rows;
}

bool set_is_spelled_apart(const Cells *cells, const uint32_t *group_of_cell)
{
    Spellings set = {0};
    for (size_t i = 0; i < cells->entry_count; i++)
        if (group_of_cell[cells->entries[i].cell] == IN_SET)
            add_spellings(&set, cells->entries[i].spellings);
    return may_respell(set) && must_respell(set) != must_respell(cells->spellings);
}

SqlValue summary_of_set(const Cells *cells, const uint32_t *group_of_cell, Host *scratch)
{
    const StateType *type = summary_kinds[cells->measure.metric->state->summary].plain;
    void *state = merge_set(cells, type, group_of_cell, scratch);
    return state ? summary_of_state(type, state, scratch, scratch) : null_value();
}
