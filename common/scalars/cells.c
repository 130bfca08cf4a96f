/* Functions that read one cell of an imported table, as the metrics read their arguments. */
#include "base/show.h"
#include "catalogue/formulas.h"
#include "input/number_text.h"
#include "input/read.h"
#include "input/spellings.h"

/* NaN if it is missing, and on failure. */
static double read_cell(const Argument *argument, const Args *args)
{
    double x;
    return argument->type->read(argument, &args->cell, args->scratch, &x) == READ_OK ? x : NAN;
}

static double read_marked_text(const SqlValue *cell, char mark, Host *host)
{
    double x;
    TextMeaning meaning = read_number_with_mark(span_of(cell), mark, &x);
    if (meaning == TEXT_JUNK)
        fail(host, "value must be a number with the decimal mark '%c', got %s", mark,
             show(cell).text);
    return meaning == TEXT_NUMBER ? x : NAN;
}

double as_number(const Args *args)
{
    if (args->mark != ANY_MARK && args->cell.type == VALUE_TEXT)
        return read_marked_text(&args->cell, args->mark, args->scratch);
    static const Argument number = {.name = "value",
                                    .type = &number_type,
                                    .min = -INFINITY,
                                    .max = INFINITY,
                                    .expected = "a number"};
    return read_cell(&number, args);
}

static SqlValue label_of_cell(const Args *args)
{
    static const Argument label = {
        .name = "value",
        .type = &label_type,
        .max = 1,
        .whole = true,
        .expected = "true/false or 1/0",
        .hint = "name the positive class, as in as_label(y, 'fraud') or as_label(y, 1)",
    };
    double x = read_cell(&label, args);
    return isnan(x) ? null_value() : integer_value(x == 1);
}

/* NaN if there is none. A word such as 'yes' stands for a number only beside an integer. */
static double number_spelled_by(Tag name, Tag other)
{
    if (name.type == TAG_INTEGER)
        return (double)name.integer;
    double x;
    TextMeaning meaning = read_number_text(tag_text(name), &x);
    bool is_number = meaning == TEXT_NUMBER || (meaning == TEXT_AMBIGUOUS && x == 1) ||
                     (other.type == TAG_INTEGER && read_truth_word(tag_text(name), &x));
    return is_number ? x : NAN;
}

static bool spell_one_number(Tag a, Tag b)
{
    double x = number_spelled_by(a, b);
    return fabs(x) < 0x1p53 && x == number_spelled_by(b, a); /* beyond, long ids would collide */
}

/* 'TRUE' can only mean 'true', but 'Fraud' beside 'fraud' may be a slip or another class. */
static SqlValue label_in_another_case(Tag name, const Args *args)
{
    if (spelling_of(name) == SPELLED_TRUTH_WORD)
        return integer_value(1);
    fail(args->scratch, "value %s differs from the positive class %s only in letter case",
         show_tag(name).text, show_tag(args->positive).text);
    hint(args->scratch,
         "if they are one class, write as_label(lower(CAST(y AS text)), lower('fraud')); if they "
         "are two, compare them with =");
    return null_value();
}

SqlValue as_label(const Args *args)
{
    if (args->count == 1)
        return label_of_cell(args);
    static const Argument any_class = {.name = "value", .expected = "an integer or text"};
    Tag name;
    if (tag_type.read(&any_class, &args->cell, args->scratch, &name) != READ_OK)
        return null_value();
    if (tag_compare(name, args->positive) == 0 || spell_one_number(name, args->positive))
        return integer_value(1);
    if (name.type != TAG_TEXT)
        return integer_value(0);
    if (args->positive.type == TAG_TEXT &&
        same_but_for_case(tag_text(name), tag_text(args->positive)))
        return label_in_another_case(name, args);
    return spells_missing(tag_text(name)) ? null_value() : integer_value(0);
}
