/* The findings of the search, as rows. Each is looked for when it is asked for. */
#include "base/scratch.h"
#include "base/show.h"
#include "reports/report.h"
#include "segments/search.h"
#include "segments/where.h"

typedef struct {
    Search search;
    Scratch of_row;
} WeakSegments;

static void *open_search(const Args *args, bool clustered)
{
    WeakSegments *cursor = host_alloc(args->scratch, 1, sizeof *cursor);
    if (!cursor || !search_open(&cursor->search, args, clustered))
        return NULL;
    scratch_open(&cursor->of_row, args->scratch);
    return cursor;
}

static void *open_weak_segments(const Args *args)
{
    return open_search(args, false);
}

static void *open_cluster_weak_segments(const Args *args)
{
    return open_search(args, true);
}

/* Its value would not be that of its rows, and it may be weak only in its spelling. */
static bool reject_spelling(const Writer *where)
{
    SqlValue segment = written_value(where, VALUE_TEXT);
    fail(where->host,
         "classes must read alike in a weak segment and in the whole table, but "
         "spellings such as 'yes' against 1, or a truth of NA, do not in %s",
         show(&segment).text);
    return hint(where->host,
                "spell each class in one way, and a missing truth as NULL; or compare "
                "as written: class_summary_by('c' || truth, 'c' || predicted, segment)");
}

static bool next_weak_segment(void *rows, SqlValue *row)
{
    WeakSegments *cursor = rows;
    Search *search = &cursor->search;
    Finding finding;
    scratch_clear(&cursor->of_row);
    if (!search_next(search, &finding))
        return false;

    Writer where = {.host = &cursor->of_row.host};
    put_candidate(&where, &search->table.features, &finding.candidate);
    if (set_is_spelled_apart(&search->table.cells, search->marks.groups))
        return reject_spelling(&where);
    const Comparison *c = &finding.comparison;
    double rows_inside = rows_of_set(&search->table.cells, search->marks.groups);
    const double numbers[] = {rows_inside, c->value, c->other_value, c->gap, finding.pvalue};
    *row++ = integer_value(search->finding_count);
    *row++ = written_value(&where, VALUE_TEXT);
    *row++ = integer_value(finding.candidate.count);
    fill_row(row, numbers, COUNT_OF(numbers));
    row[COUNT_OF(numbers)] = summary_of_set(&search->table.cells, search->marks.groups, where.host);
    return true;
}

static const Column weak_segment_columns[] = {
    COLUMN(place, RESULT_INTEGER),
    COLUMN(segment, RESULT_TEXT),
    COLUMN(conditions, RESULT_INTEGER),
    NUMBER_COLUMN(n),
    NUMBER_COLUMN(value),
    NUMBER_COLUMN(rest),
    NUMBER_COLUMN(gap),
    NUMBER_COLUMN(p_value),
    COLUMN(summary, RESULT_SUMMARY),
};

const Table weak_segments = {COLUMNS(weak_segment_columns), .open = open_weak_segments,
                             .next = next_weak_segment, .rows = 5, .passes = 50};
const Table cluster_weak_segments = {COLUMNS(weak_segment_columns),
                                     .open = open_cluster_weak_segments, .next = next_weak_segment,
                                     .rows = 5, .passes = 50};
