/* A class table as it was meant: see input/spellings.h. */
#include "containers/dictionary.h"
#include "containers/sort.h"
#include "views/class_table.h"

/* Fills `classes` and *count, and gives the position there of each of the table's classes. */
static uint32_t *respell_classes(const ClassTable *table, Tag *classes, size_t *count,
                                 Host *scratch)
{
    Dictionary names = {0};
    uint32_t *position = host_alloc(scratch, table->class_count, sizeof *position);
    for (size_t k = 0; k < table->class_count && !failed(scratch) && keep_going(scratch, 32); k++) {
        Tag name = respelled(table->classes[k]);
        position[k] = dictionary_intern(&names, scratch, &name);
    }
    const uint32_t *rank = failed(scratch) ? NULL : dictionary_ranks(&names, classes, scratch);
    if (!rank)
        return NULL;
    for (size_t k = 0; k < table->class_count; k++)
        position[k] = rank[position[k]];
    *count = names.count;
    return position;
}

/* The items are in order. Those of one pair of classes become one cell. */
static size_t join_cells(const KeyedItem *items, size_t item_count, ClassCell *cells, Host *host)
{
    size_t count = 0;
    for (size_t i = 0; i < item_count && keep_going(host, 4);) {
        uint64_t pair = items[i].key;
        Compensated weight = {0};
        for (; i < item_count && items[i].key == pair; i++)
            compensated_add(&weight, items[i].weight);
        cells[count++] =
            (ClassCell){(uint32_t)(pair >> 32), (uint32_t)pair, compensated_value(weight)};
    }
    return count;
}

const ClassTable *class_table_respelled(const ClassTable *table, Host *scratch)
{
    if (!must_respell(table->spellings))
        return table;
    Tag *classes = host_alloc(scratch, table->class_count, sizeof *classes);
    KeyedItem *items = host_alloc(scratch, table->cell_count, sizeof *items);
    ClassCell *cells = host_alloc(scratch, table->cell_count, sizeof *cells);
    size_t class_count, item_count = 0;
    const uint32_t *position =
        failed(scratch) ? NULL : respell_classes(table, classes, &class_count, scratch);
    if (!position)
        return NULL;
    for (size_t i = 0; i < table->cell_count && keep_going(scratch, 2); i++) {
        uint64_t truth = position[table->cells[i].truth];
        if (classes[truth].type == TAG_INTEGER) /* any other is spelled as missing */
            items[item_count++] =
                (KeyedItem){.key = truth << 32 | position[table->cells[i].predicted],
                            .weight = table->cells[i].weight};
    }
    if (failed(scratch) || !sort_items(scratch, items, item_count))
        return NULL;
    size_t cell_count = join_cells(items, item_count, cells, scratch);
    return class_table_of(classes, class_count, cells, cell_count, scratch);
}
