#include "views/class_table.h"

#include "contract/summary.h"

static size_t drop_empty_cells(ClassCell *cells, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (cells[i].weight > 0)
            cells[kept++] = cells[i];
    return kept;
}

static bool drop_unused_classes(ClassTable *table, Tag *classes, ClassCell *cells, Host *scratch)
{
    uint32_t *position = host_zalloc(scratch, table->class_count, sizeof *position);
    if (!position)
        return false;
    for (size_t i = 0; i < table->cell_count && keep_going(scratch, 2); i++)
        position[cells[i].truth] = position[cells[i].predicted] = 1;
    uint32_t kept = 0;
    for (size_t k = 0; k < table->class_count; k++) {
        if (position[k]) {
            position[k] = kept;
            classes[kept++] = classes[k];
        }
    }
    for (size_t i = 0; kept < table->class_count && i < table->cell_count; i++) {
        cells[i].truth = position[cells[i].truth];
        cells[i].predicted = position[cells[i].predicted];
    }
    table->class_count = kept;
    host_free(scratch, position);
    return !failed(scratch);
}

static bool add_up(ClassTable *table, Host *scratch)
{
    ClassTotals *totals = host_zalloc(scratch, table->class_count, sizeof *totals);
    struct {
        Compensated fp, fn;
    } *errors = host_zalloc(scratch, table->class_count, sizeof *errors);
    if (!totals || !errors)
        return false;

    Compensated n = {0};
    for (size_t i = 0; i < table->cell_count && keep_going(scratch, 4); i++) {
        ClassCell cell = table->cells[i];
        compensated_add(&n, cell.weight);
        if (cell.truth == cell.predicted) {
            totals[cell.truth].tp = cell.weight;
        } else {
            compensated_add(&errors[cell.truth].fn, cell.weight);
            compensated_add(&errors[cell.predicted].fp, cell.weight);
        }
    }
    for (size_t k = 0; k < table->class_count && keep_going(scratch, 16); k++) {
        double tp = totals[k].tp;
        double fp = compensated_value(errors[k].fp), fn = compensated_value(errors[k].fn);
        totals[k] = (ClassTotals){tp, fp, fn, .support = tp + fn, .predicted = tp + fp};
        unsigned spelling = spelling_of(table->classes[k]);
        table->spellings.truth |= totals[k].support > 0 ? spelling : 0;
        table->spellings.predicted |= totals[k].predicted > 0 ? spelling : 0;
    }
    host_free(scratch, errors);
    table->totals = totals;
    table->n = compensated_value(n);
    return !failed(scratch);
}

ClassTable *class_table_of(Tag *classes, size_t class_count, ClassCell *cells, size_t cell_count,
                           Host *scratch)
{
    ClassTable *table = failed(scratch) ? NULL : host_alloc(scratch, 1, sizeof *table);
    if (!table)
        return NULL;
    *table = (ClassTable){.classes = classes,
                          .class_count = class_count,
                          .cells = cells,
                          .cell_count = drop_empty_cells(cells, cell_count),
                          .spellings.of_whole_group = true};
    bool ok = drop_unused_classes(table, classes, cells, scratch) && add_up(table, scratch);
    return ok ? table : NULL;
}

const ClassTable *class_table_reweighted(const ClassTable *table, const double *weights,
                                         Host *scratch)
{
    Tag *classes = host_alloc(scratch, table->class_count, sizeof *classes);
    ClassCell *cells = host_alloc(scratch, table->cell_count, sizeof *cells);
    if (!classes || !cells)
        return NULL;
    memcpy(classes, table->classes, table->class_count * sizeof *classes);
    for (size_t i = 0; i < table->cell_count && keep_going(scratch, 1); i++)
        cells[i] = (ClassCell){table->cells[i].truth, table->cells[i].predicted, weights[i]};
    ClassTable *reweighted =
        class_table_of(classes, table->class_count, cells, table->cell_count, scratch);
    if (reweighted)
        reweighted->spellings =
            (Spellings){.truth = table->spellings.truth, .predicted = table->spellings.predicted};
    return reweighted;
}

void class_table_encode(const ClassTable *table, Writer *out)
{
    check_total_weight(table->n, out->host);
    put_varint(out, table->class_count);
    for (size_t k = 0; k < table->class_count && keep_going(out->host, 8); k++)
        tag_encode(table->classes[k], out);
    put_varint(out, table->cell_count);
    for (size_t i = 0; i < table->cell_count && keep_going(out->host, 8); i++) {
        put_varint(out, table->cells[i].truth - (i > 0 ? table->cells[i - 1].truth : 0));
        put_varint(out, table->cells[i].predicted);
        weight_encode(table->cells[i].weight, out);
    }
}

static Tag *decode_classes(Reader *in, Host *scratch, size_t *count)
{
    *count = get_count(in, 2);
    Tag *classes = host_alloc(scratch, *count, sizeof *classes);
    for (size_t k = 0; classes && k < *count; k++) {
        classes[k] = tag_decode(in);
        bool in_order = k == 0 || tag_compare(classes[k - 1], classes[k]) < 0;
        if (!intact(in, scratch, classes[k].type != TAG_MISSING && in_order) ||
            !keep_going(scratch, 4 + classes[k].size))
            return NULL;
    }
    return classes;
}

static ClassCell *decode_cells(Reader *in, Host *scratch, size_t class_count, size_t *count)
{
    *count = get_count(in, 3);
    ClassCell *cells = host_alloc(scratch, *count, sizeof *cells);
    uint32_t truth = 0;
    for (size_t i = 0; cells && i < *count; i++) {
        uint64_t step = get_varint(in), predicted = get_varint(in);
        bool in_order = i == 0 || step > 0 || predicted > cells[i - 1].predicted;
        require(in, step < class_count - truth && predicted < class_count && in_order);
        truth += (uint32_t)step;
        cells[i] = (ClassCell){truth, (uint32_t)predicted, weight_decode(in)};
        if (!intact(in, scratch, true) || !keep_going(scratch, 4))
            return NULL;
    }
    return cells;
}

const ClassTable *class_table_decode(Reader *in, Host *scratch)
{
    size_t class_count, cell_count;
    Tag *classes = decode_classes(in, scratch, &class_count);
    ClassCell *cells = classes ? decode_cells(in, scratch, class_count, &cell_count) : NULL;
    const ClassTable *table =
        cells ? class_table_of(classes, class_count, cells, cell_count, scratch) : NULL;
    if (!table)
        return NULL;
    bool valid = table->class_count == class_count && table->n <= MAX_SUMMARY_WEIGHT;
    return intact(in, scratch, valid) ? table : NULL;
}

const void *class_table_in_place(Reader *contents, Host *scratch)
{
    provenance_decode(contents);
    return class_table_decode(contents, scratch);
}
