/*
 * Truths and predictions that are written so that they can never match. Their accuracy would be 0,
 * and look like a model's. A model can really get every row wrong, so only patterns that have no
 * such reading are refused: docs/inputs.md lists them.
 */
#include "base/show.h"
#include "containers/dictionary.h"
#include "input/number_text.h"
#include "views/class_table.h"

/* No row sets a class of the `plain` spellings against a score or a library's default name. */
static bool has_no_clash(const ClassTable *table, unsigned plain, Host *host)
{
    unsigned in_predicted = clashes_with(table->spellings.truth, table->spellings.predicted);
    unsigned in_truth = clashes_with(table->spellings.predicted, table->spellings.truth);
    for (size_t i = 0; (in_predicted | in_truth) && i < table->cell_count; i++) {
        Tag truth = table->classes[table->cells[i].truth];
        Tag predicted = table->classes[table->cells[i].predicted];
        unsigned a = spelling_of(truth), b = spelling_of(predicted);
        if (clashes_with(a & plain, b & in_predicted) || clashes_with(b & plain, a & in_truth)) {
            fail(host, "truth and predicted must name their classes alike, got %s against %s",
                 show_tag(truth).text, show_tag(predicted).text);
            return hint_at_clash(a | b, host);
        }
        if (!keep_going(host, 16))
            return false;
    }
    return true;
}

static bool shares_a_class(const ClassTable *table)
{
    for (size_t k = 0; k < table->class_count; k++)
        if (table->totals[k].support > 0 && table->totals[k].predicted > 0)
            return true;
    return false;
}

/* For sides that share no class. Integers come first in class order, and 0 and 1 are two. */
static bool has_two_words_against_bits(const ClassTable *table)
{
    Spellings all = table->spellings;
    unsigned words = all.truth == SPELLED_0_OR_1       ? all.predicted
                     : all.predicted == SPELLED_0_OR_1 ? all.truth
                                                       : SPELLED_INTEGER;
    return !(words & (SPELLED_INTEGER | SPELLED_MISSING)) && table->class_count == 4 &&
           table->classes[1].type == TAG_INTEGER && table->classes[2].type == TAG_TEXT;
}

static Tag in_lower_case(Tag name, char buffer[MAX_TAG_BYTES])
{
    if (name.type != TAG_TEXT)
        return name;
    for (size_t i = 0; i < name.size; i++)
        buffer[i] = (char)lower_case(name.text[i]);
    name.text = buffer;
    return name;
}

/* For sides that share no class: one of two or more predictions, if all are truths but for case. */
static const Tag *prediction_in_another_case(const ClassTable *table, Host *scratch)
{
    char buffer[MAX_TAG_BYTES];
    Dictionary truths = {0};
    for (size_t k = 0; k < table->class_count && keep_going(scratch, 32); k++) {
        Tag name = in_lower_case(table->classes[k], buffer);
        if (table->totals[k].support > 0 && dictionary_intern(&truths, scratch, &name) == NOT_FOUND)
            return NULL;
    }
    size_t count = 0, last = 0;
    for (size_t k = 0; k < table->class_count && keep_going(scratch, 32); k++) {
        if (table->totals[k].predicted == 0)
            continue;
        Tag name = in_lower_case(table->classes[k], buffer);
        if (dictionary_find(&truths, &name) == NOT_FOUND)
            return NULL;
        count++;
        last = k;
    }
    return count >= 2 && !failed(scratch) ? &table->classes[last] : NULL;
}

bool sides_can_match(const ClassTable *table, const char *predictions, Host *scratch)
{
    if (!shows_a_pattern(table->n) || shares_a_class(table))
        return true;
    if (has_two_words_against_bits(table)) {
        fail(scratch, "truth and %s must name their classes alike, got %s and %s against 0 and 1",
             predictions, show_tag(table->classes[2]).text, show_tag(table->classes[3]).text);
        return hint(scratch, "name the positive class on the side with words, as in "
                             "as_label(y, 'fraud'); if they are a vector's keys, write the truth "
                             "as CASE as_label(y) WHEN 1 THEN 'fraud' WHEN 0 THEN 'ok' END");
    }
    const Tag *name = prediction_in_another_case(table, scratch);
    if (!name)
        return !failed(scratch);
    fail(scratch,
         "truth and %s must name their classes alike, but every prediction, such as %s, is a "
         "truth in another letter case",
         predictions, show_tag(*name).text);
    return hint(scratch, "on both sides, write lower(CAST(x AS text))");
}

const ClassTable *class_table_as_meant(const ClassTable *written, Host *scratch)
{
    if (!has_no_clash(written, SPELLED_INTEGER | SPELLED_TRUTH_WORD, scratch))
        return NULL;
    const ClassTable *table = class_table_respelled(written, scratch);
    if (table && written->spellings.of_whole_group && !sides_can_match(table, "predicted", scratch))
        return NULL;
    return table;
}

const ClassTable *class_table_as_listed(const ClassTable *written, Host *scratch)
{
    return has_no_clash(written, SPELLED_INTEGER, scratch) ? class_table_respelled(written, scratch)
                                                           : NULL;
}
