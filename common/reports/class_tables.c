/* The table functions of a class summary, and the argument that they take. */
#include "formulas.h"
#include "input/summary_kinds.h"
#include "states/class_table.h"

static Reading read_class_summary(const Argument *argument, const SqlValue *value, Host *host,
                                  void *field)
{
    return read_summary_of_kind(argument, value, host, SUMMARY_CLASS, field);
}

const Kind class_summary_kind = {read_class_summary, FIELD_OTHER, TAKES_SUMMARY};

typedef struct {
    const ClassTable *table;
    size_t next;
} ClassCursor;

static void *open_table(const Args *args)
{
    const ClassTable *table = summary_view(&args->summary, args);
    ClassCursor *cursor = table ? host_alloc(args->scratch, 1, sizeof *cursor) : NULL;
    if (cursor)
        *cursor = (ClassCursor){table, 0};
    return cursor;
}

static bool next_class(void *rows, SqlValue *row)
{
    ClassCursor *cursor = rows;
    if (cursor->next == cursor->table->class_count)
        return false;
    const ClassTotals *totals = &cursor->table->totals[cursor->next];
    *row++ = class_value(cursor->table->classes[cursor->next++]);
    *row++ = real_value(totals->support);
    *row++ = real_value(totals->predicted);
    *row++ = real_value(totals->tp);
    *row++ = real_value(class_precision(totals));
    *row++ = real_value(class_recall(totals));
    *row = real_value(class_f1(totals));
    return true;
}

static const Column class_columns[] = {
    {"class", RESULT_TEXT},
    {"support", RESULT_NUMBER},
    {"predicted", RESULT_NUMBER},
    {"tp", RESULT_NUMBER},
    {"precision_score", RESULT_NUMBER},
    {"recall_score", RESULT_NUMBER},
    {"f1_score", RESULT_NUMBER},
};

const Table class_report = {class_columns, COUNT_OF(class_columns), open_table, next_class};

static bool next_cell(void *rows, SqlValue *row)
{
    ClassCursor *cursor = rows;
    if (cursor->next == cursor->table->cell_count)
        return false;
    ClassCell cell = cursor->table->cells[cursor->next++];
    row[0] = class_value(cursor->table->classes[cell.truth]);
    row[1] = class_value(cursor->table->classes[cell.predicted]);
    row[2] = real_value(cell.weight);
    return true;
}

static const Column cell_columns[] = {
    {"truth", RESULT_TEXT}, {"predicted", RESULT_TEXT}, {"n", RESULT_NUMBER}};

const Table confusion_table = {cell_columns, COUNT_OF(cell_columns), open_table, next_cell};
