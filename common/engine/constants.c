#include "engine/constants.h"

#include "base/show.h"
#include "input/read.h"

static Constant *constant_at(const Aggregate *aggregate, int position)
{
    return (Constant *)&aggregate->constants[aggregate->form->checks[position].constant];
}

static bool is_document(const Argument *argument)
{
    return argument->role == PARAMETER && argument->type->holds == HOLDS_DOCUMENT;
}

static SqlValue value_of_constant(const Argument *argument, Constant constant)
{
    if (is_document(argument))
        return constant.document
                   ? bytes_value(VALUE_TEXT, constant.document->text, constant.document->size)
                   : null_value();
    if (argument->type->holds != HOLDS_WORD || isnan(constant.number))
        return real_value(constant.number);
    const char *word = word_texts[(int)constant.number];
    return bytes_value(VALUE_TEXT, word, strlen(word));
}

static bool fail_changed(Host *host, const Argument *argument, SqlValue before, SqlValue now)
{
    fail(host, "%s must be the same on every row of a group, got %s and %s", argument->name,
         show(&before).text, show(&now).text);
    return hint(host, "%s",
                argument->change_hint ? argument->change_hint
                                      : "check the order of the arguments, or GROUP BY it too");
}

static void release_document(Constant *kept)
{
    document_return(kept->document);
    kept->document = NULL;
}

static bool keep_document(Aggregate *aggregate, int position, const SqlValue *value,
                          DocumentShelf *shelf)
{
    const Argument *argument = aggregate->form->arguments[position];
    Constant *kept = constant_at(aggregate, position);
    Host *host = aggregate->host;
    if (value->type != VALUE_NULL && value->type != VALUE_TEXT)
        return reject(argument, value, host) != READ_FAILED;
    bool same =
        kept->document ? document_has_text(kept->document, value) : value->type == VALUE_NULL;
    if (aggregate->rows > 0)
        return same || fail_changed(host, argument, value_of_constant(argument, *kept), *value);

    if (!same) {
        release_document(kept);
        if (value->type == VALUE_TEXT)
            kept->document = document_borrow(shelf, argument, value, host);
    }
    aggregate->undefined |= !(kept->document && kept->document->parsed) && !argument->nullable;
    return !failed(host);
}

static bool keep_number(Aggregate *aggregate, int position, double x)
{
    const Argument *argument = aggregate->form->arguments[position];
    Constant *kept = constant_at(aggregate, position);
    if (aggregate->rows == 0) {
        kept->number = x;
        aggregate->undefined |= isnan(x) && !argument->nullable;
        return true;
    }
    return x == kept->number || (isnan(x) && isnan(kept->number)) ||
           fail_changed(aggregate->host, argument, value_of_constant(argument, *kept),
                        value_of_constant(argument, (Constant){.number = x}));
}

bool read_constant(Aggregate *aggregate, int position, const SqlValue *value, DocumentShelf *shelf,
                   Host *scratch)
{
    const Argument *argument = aggregate->form->arguments[position];
    if (is_document(argument))
        return keep_document(aggregate, position, value, shelf);
    double number = NAN;
    Word word = NO_WORD;
    void *field = argument->type->holds == HOLDS_WORD ? (void *)&word : &number;
    return read_argument(argument, value, scratch, NULL, field) != READ_FAILED &&
           keep_number(aggregate, position, word != NO_WORD ? word : number);
}

void recall_constant(const Aggregate *aggregate, int position, void *field)
{
    const Argument *argument = aggregate->form->arguments[position];
    const Constant *kept = constant_at(aggregate, position);
    if (is_document(argument))
        memcpy(field, &(const void *){kept->document ? kept->document->parsed : NULL},
               sizeof(void *));
    else if (argument->type->holds == HOLDS_WORD)
        *(Word *)field = isnan(kept->number) ? NO_WORD : (Word)kept->number;
    else
        *(double *)field = kept->number;
}

void encode_constants(const Aggregate *aggregate, Writer *out)
{
    for (int i = 0; i < aggregate->form->count; i++) {
        const Argument *argument = aggregate->form->arguments[i];
        if (is_document(argument)) {
            SqlValue text = value_of_constant(argument, *constant_at(aggregate, i));
            put_byte(out, text.type == VALUE_TEXT);
            put_varint(out, text.size);
            put_bytes(out, text.text, text.size);
        } else if (argument->role == PARAMETER) {
            put_double(out, constant_at(aggregate, i)->number);
        }
    }
}

static bool merge_document(Aggregate *aggregate, int position, Reader *in, DocumentShelf *shelf)
{
    bool present = get_byte(in);
    size_t size = get_count(in, 1);
    SqlValue text = bytes_value(present ? VALUE_TEXT : VALUE_NULL, get_bytes(in, size), size);
    return intact(in, aggregate->host, true) && keep_document(aggregate, position, &text, shelf);
}

bool merge_constants(Aggregate *aggregate, Reader *in, DocumentShelf *shelf)
{
    for (int i = 0; i < aggregate->form->count; i++) {
        const Argument *argument = aggregate->form->arguments[i];
        if (argument->role == PARAMETER &&
            !(is_document(argument) ? merge_document(aggregate, i, in, shelf)
                                    : keep_number(aggregate, i, get_double(in))))
            return false;
    }
    return true;
}

void release_constants(Aggregate *aggregate)
{
    for (int i = 0; i < aggregate->form->count; i++)
        if (is_document(aggregate->form->arguments[i]))
            release_document(constant_at(aggregate, i));
}
