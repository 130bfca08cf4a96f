/* The view of the classes state and of a class summary: a confusion matrix without its zeros. */
#ifndef SQLMETRICS_CLASS_TABLE_H
#define SQLMETRICS_CLASS_TABLE_H

#include "input/spellings.h"
#include "math/arithmetic.h"

typedef struct {
    uint32_t truth, predicted; /* positions in `classes` */
    double weight;             /* above 0 */
} ClassCell;

/* One class against the rest. Each is summed on its own, so none is a difference. */
typedef struct {
    double tp, fp, fn;
    double support, predicted; /* tp + fn and tp + fp */
} ClassTotals;

static inline double class_precision(const ClassTotals *totals)
{
    return ratio(totals->tp, totals->predicted);
}

static inline double class_recall(const ClassTotals *totals)
{
    return ratio(totals->tp, totals->support);
}

static inline double class_f1(const ClassTotals *totals)
{
    return ratio(2 * totals->tp, totals->support + totals->predicted);
}

typedef struct ClassTable {
    const Tag *classes; /* in class order; each has a cell */
    const ClassTotals *totals;
    size_t class_count;
    const ClassCell *cells; /* by truth, then by predicted */
    size_t cell_count;
    double n;
    Spellings spellings; /* of the group, also where this is only a replicate of it */
} ClassTable;

/* On a scale where n is near 2^500, so that products of two weights stay in a double's range. */
static inline double scaled_weight(const ClassTable *table, double weight)
{
    return weight * 0x1p500 * unit_scale(table->n);
}

/*
 * A table in `scratch` from cells in order. It takes over both arrays, and drops the cells of
 * weight 0 and the classes left without a cell. NULL on failure.
 */
ClassTable *class_table_of(Tag *classes, size_t class_count, ClassCell *cells, size_t cell_count,
                           Host *scratch);

/* The same cells with one new weight each, which may be 0. It borrows the text of the classes. */
const ClassTable *class_table_reweighted(const ClassTable *table, const double *weights,
                                         Host *scratch);

/*
 * Tables are stored, and clusterings compared, as written. Whatever compares a truth with a
 * prediction needs this, which is most often the same table. NULL on failure.
 */
const ClassTable *class_table_as_meant(const ClassTable *written, Host *scratch);

/* The same for listing cells. It accepts words that never match, so that users can see them. */
const ClassTable *class_table_as_listed(const ClassTable *written, Host *scratch);

/* The same with no error about the classes at all, for counting rows. */
const ClassTable *class_table_respelled(const ClassTable *table, Host *scratch);

/*
 * Fails for two words against 0 and 1, or classes that differ only in letter case. It reads no
 * cell. `predictions` is what the message calls that side.
 */
bool sides_can_match(const ClassTable *table, const char *predictions, Host *scratch);

/* What follows the provenance in a class summary. */
void class_table_encode(const ClassTable *table, Writer *out);

/* It borrows the input's text. NULL on failure. */
const ClassTable *class_table_decode(Reader *in, Host *scratch);

/* The table in the whole contents of a class summary. */
const void *class_table_in_place(Reader *contents, Host *scratch);

#endif
