/* The table function that unpacks a summary by segment. */
#include "formulas.h"
#include "states/segments.h"

typedef struct {
    SummaryKind kind;
    SegmentReader segments;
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
    if (!next_segment(&cursor->segments, cursor->out.host))
        return false;
    const Reader *contents = &cursor->segments.contents;
    cursor->out.size = 0;
    summary_begin(&cursor->out, cursor->kind, false);
    put_bytes(&cursor->out, contents->at, bytes_left(contents));
    row[0] = class_value(cursor->segments.key);
    row[1] = summary_seal(&cursor->out);
    return true;
}

static const Column segment_columns[] = {{"segment", RESULT_TEXT}, {"summary", RESULT_SUMMARY}};

const Table summary_segments = {segment_columns, COUNT_OF(segment_columns), open_segments,
                                next_segment_row};
