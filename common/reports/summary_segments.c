/* The table function that unpacks a summary by segment. */
#include "containers/by_tag.h"
#include "reports/report.h"

typedef struct {
    SummaryKind kind;
    TaggedReader segments;
    Writer out;
} SegmentCursor;

static void *open_segments(const Args *args)
{
    SegmentCursor *cursor = host_alloc(args->scratch, 1, sizeof *cursor);
    if (cursor)
        *cursor = (SegmentCursor){
            args->summary.kind, {.in = args->summary.contents}, {.host = args->scratch}};
    return cursor;
}

static bool next_segment_row(void *rows, SqlValue *row)
{
    SegmentCursor *cursor = rows;
    if (!next_tagged(&cursor->segments, cursor->out.host))
        return false;
    const Reader *contents = &cursor->segments.item;
    cursor->out.size = 0;
    summary_begin(&cursor->out, cursor->kind, false);
    put_bytes(&cursor->out, contents->at, bytes_left(contents));
    row[0] = tag_value(cursor->segments.tag);
    row[1] = summary_seal(&cursor->out);
    return true;
}

static const Column segment_columns[] = {
    COLUMN(segment, RESULT_TEXT),
    COLUMN(summary, RESULT_SUMMARY),
};

const Table summary_segments = {COLUMNS(segment_columns), .open = open_segments,
                                .next = next_segment_row};
