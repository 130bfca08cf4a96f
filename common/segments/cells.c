#include "segments/cells.h"

#include "containers/by_tag.h"
#include "segments/terms.h"
#include "summaries/kinds.h"
#include "views/class_table.h"

static void add_spellings(Spellings *all, Spellings more)
{
    all->truth |= more.truth;
    all->predicted |= more.predicted;
}

static bool find_spellings(Cells *cells)
{
    Scratch scratch;
    scratch_open(&scratch, cells->host);
    for (size_t i = 0; i < cells->count && !failed(cells->host); i++) {
        Reader contents = cells->items[i].contents;
        const ClassTable *table = class_table_in_place(&contents, &scratch.host);
        if (table && keep_going(cells->host, 64)) {
            cells->items[i].spellings = table->spellings;
            add_spellings(&cells->spellings, table->spellings);
        }
        scratch_clear(&scratch);
    }
    return !failed(cells->host);
}

static bool read_cells(Cells *cells, Grouping grouping)
{
    Host *host = cells->host;
    TermReader *reader = host_alloc(host, 1, sizeof *reader);
    cells->samples = host_alloc(host, cells->count, sizeof *cells->samples);
    if (!reader || !cells->samples || !term_reader_open(reader, &cells->measure, host))
        return false;
    reader->spellings = grouping == ONE_GROUP ? &cells->spellings : NULL;
    for (uint32_t i = 0; i < cells->count; i++)
        if (!read_terms(reader, cells->items[i].contents, i, &cells->samples[i]))
            return false;
    cells->weighted = reader->weighted;
    cells->scores = reader->scores;
    return cells->scores.count == 0 || sort_items(host, cells->scores.items, cells->scores.count);
}

bool open_segment_cells(Cells *cells, Grouping grouping, const Args *args)
{
    *cells = (Cells){.host = args->scratch};
    if (!read_measure(args, 2, &cells->measure))
        return false;
    size_t capacity = 0;
    for (TaggedReader reader = {.in = args->summary.contents}; next_tagged(&reader, cells->host);) {
        cells->items =
            host_reserve(cells->host, cells->items, &capacity, cells->count + 1, sizeof(Cell));
        if (!cells->items)
            return false;
        cells->items[cells->count++] = (Cell){.name = reader.tag, .contents = reader.item};
    }
    if (grouping == ONE_GROUP && args->summary.kind == SUMMARY_CLASS)
        find_spellings(cells);
    return !failed(cells->host) && read_cells(cells, grouping);
}

bool open_two_cells(Cells *cells, const Summary *first, const Summary *second, const Args *args)
{
    *cells = (Cells){.host = args->scratch, .count = 2};
    cells->items = host_alloc(cells->host, 2, sizeof(Cell));
    if (!cells->items || !read_measure(args, 3, &cells->measure))
        return false;
    cells->items[0] = (Cell){.contents = first->contents};
    cells->items[1] = (Cell){.contents = second->contents};
    return read_cells(cells, GROUP_PER_CELL);
}

bool sample_groups(const Cells *cells, const uint32_t *group_of_cell, size_t group_count,
                   Sample *groups, Sample *all)
{
    if (measure_has(&cells->measure, TESTED_AS_AUC))
        return place_groups(&cells->scores, group_of_cell, group_count, groups, all, cells->host);
    memset(groups, 0, group_count * sizeof *groups);
    for (size_t i = 0; i < cells->count && keep_going(cells->host, 8); i++)
        if (group_of_cell[i] != NO_GROUP)
            sample_merge(&groups[group_of_cell[i]], &cells->samples[i]);
    *all = (Sample){0};
    for (size_t i = 0; i < group_count; i++)
        sample_merge(all, &groups[i]);
    return !failed(cells->host);
}

bool compare_groups(const Cells *cells, const uint32_t *group_of_cell, Comparison *comparison)
{
    Sample sides[2], both;
    if (!sample_groups(cells, group_of_cell, 2, sides, &both))
        return false;
    *comparison = compare(&cells->measure, &sides[IN_SET], &sides[IN_OTHER], &both);
    return true;
}

/* A rest is the cells before and the cells after: a subtraction would keep a huge loss's trace. */
static bool merge_rests(const Cells *cells, Sample *each, Sample *rests, Sample *all)
{
    Sample after = *all = (Sample){0};
    for (size_t i = 0; i < cells->count && keep_going(cells->host, 16); i++) {
        each[i] = cells->samples[i];
        rests[i] = *all;
        sample_merge(all, &each[i]);
    }
    for (size_t i = cells->count; i-- > 0 && !failed(cells->host) && keep_going(cells->host, 16);) {
        sample_merge(&rests[i], &after);
        sample_merge(&after, &each[i]);
    }
    return !failed(cells->host);
}

static bool has_most_of_a_label(const Sample *cell, const Sample *all)
{
    return cell->terms[NEGATIVES].n > all->terms[NEGATIVES].n * 0.75 ||
           cell->terms[POSITIVES].n > all->terms[POSITIVES].n * 0.75;
}

bool sample_each_and_rest(const Cells *cells, Sample *each, Sample *rests, Sample *all)
{
    if (!measure_has(&cells->measure, TESTED_AS_AUC))
        return merge_rests(cells, each, rests, all);
    uint32_t *groups = host_alloc(cells->host, cells->count, sizeof *groups);
    if (!groups)
        return false;
    for (uint32_t i = 0; i < cells->count; i++)
        groups[i] = i;
    if (!sample_groups(cells, groups, cells->count, each, all) ||
        !place_rests(&cells->scores, each, cells->count, all, rests, cells->host))
        return false;
    /* At most two cells have so small a rest that it is worth a pass of its own. */
    for (size_t i = 0; i < cells->count; i++) {
        if (!has_most_of_a_label(&each[i], all))
            continue;
        memset(groups, 0, cells->count * sizeof *groups);
        groups[i] = NO_GROUP;
        if (!sample_groups(cells, groups, 1, &rests[i], &(Sample){0}))
            return false;
    }
    return true;
}

bool set_is_spelled_apart(const Cells *cells, const uint32_t *group_of_cell)
{
    Spellings set = {0};
    for (size_t i = 0; i < cells->count; i++)
        if (group_of_cell[i] == IN_SET)
            add_spellings(&set, cells->items[i].spellings);
    return may_respell(set) && must_respell(set) != must_respell(cells->spellings);
}

SqlValue summary_of_set(const Cells *cells, const uint32_t *group_of_cell, Host *scratch)
{
    const StateType *type = summary_kinds[cells->measure.metric->state->summary].plain;
    void *state = host_zalloc(scratch, 1, type->parts.size);
    for (size_t i = 0; i < cells->count && !failed(scratch); i++) {
        Reader in = cells->items[i].contents;
        if (group_of_cell[i] == IN_SET && keep_going(scratch, 64) &&
            part_merge(&type->parts, state, scratch, &in, 1))
            intact(&in, scratch, bytes_left(&in) == 0);
    }
    return failed(scratch) ? null_value() : summary_of_state(type, state, scratch, scratch);
}
