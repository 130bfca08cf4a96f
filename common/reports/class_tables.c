/* The table functions of a class summary. */
#include "reports/report.h"
#include "views/class_table.h"

typedef struct {
    const ClassTable *table;
    size_t next;
} ClassCursor;

static void *open_table(const Args *args, const ClassTable *(*read)(const ClassTable *, Host *))
{
    Source source;
    ClassCursor *cursor = host_alloc(args->scratch, 1, sizeof *cursor);
    if (!cursor || !source_open(&source, &args->summary, args->scratch))
        return NULL;
    *cursor = (ClassCursor){read(source.view, args->scratch), 0};
    return cursor->table ? cursor : NULL;
}

static void *open_classes(const Args *args)
{
    return open_table(args, class_table_as_meant);
}

static bool next_class(void *rows, SqlValue *row)
{
    ClassCursor *cursor = rows;
    if (cursor->next == cursor->table->class_count)
        return false;
    const ClassTotals *totals = &cursor->table->totals[cursor->next];
    *row++ = tag_value(cursor->table->classes[cursor->next++]);
    *row++ = real_value(totals->support);
    *row++ = real_value(totals->predicted);
    *row++ = real_value(totals->tp);
    *row++ = real_value(class_precision(totals));
    *row++ = real_value(class_recall(totals));
    *row = real_value(class_f1(totals));
    return true;
}

static const Column class_columns[] = {
    COLUMN(class, RESULT_TEXT), NUMBER_COLUMN(support),         NUMBER_COLUMN(predicted),
    NUMBER_COLUMN(tp),          NUMBER_COLUMN(precision_score), NUMBER_COLUMN(recall_score),
    NUMBER_COLUMN(f1_score),
};

const Table class_report = {COLUMNS(class_columns), .open = open_classes, .next = next_class};

static void *open_cells(const Args *args)
{
    return open_table(args, class_table_as_listed);
}

static bool next_cell(void *rows, SqlValue *row)
{
    ClassCursor *cursor = rows;
    if (cursor->next == cursor->table->cell_count)
        return false;
    ClassCell cell = cursor->table->cells[cursor->next++];
    row[0] = tag_value(cursor->table->classes[cell.truth]);
    row[1] = tag_value(cursor->table->classes[cell.predicted]);
    row[2] = real_value(cell.weight);
    return true;
}

static const Column cell_columns[] = {
    COLUMN(truth, RESULT_TEXT),
    COLUMN(predicted, RESULT_TEXT),
    NUMBER_COLUMN(n),
};

const Table confusion_table = {COLUMNS(cell_columns), .open = open_cells, .next = next_cell,
                               .rows = 1000};
