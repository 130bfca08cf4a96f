#include "input/read.h"

#include "base/show.h"
#include "catalogue/formulas.h"
#include "input/number_text.h"

bool is_printed_object(Span text)
{
    return skip_prefix(&text, "np.") || skip_prefix(&text, "array(") ||
           skip_prefix(&text, "tensor(");
}

bool is_from_python(const SqlValue *value)
{
    return value->type == VALUE_BLOB ||
           (value->type == VALUE_TEXT && is_printed_object(span_of(value)));
}

bool hint_at_python(Host *host)
{
    return hint(host, "convert NumPy's values before storing them: x.item() for a number, and "
                      "json.dumps(x.tolist()) for an array");
}

Reading reject(const Argument *argument, const SqlValue *value, Host *host)
{
    fail(host, "%s must be %s, got %s", argument->name, argument->expected, show(value).text);
    if (value->type == VALUE_BLOB && argument->type == &tag_type)
        hint(host, "for an id in bytes, write hex(x); store NumPy's values as x.item()");
    else if (is_from_python(value))
        hint_at_python(host);
    else if (argument->hint)
        hint(host, "%s", argument->hint);
    return READ_FAILED;
}

static void clear_field(const Argument *argument, double number, void *field)
{
    if (argument->type->holds == HOLDS_NUMBER)
        *(double *)field = number;
    else
        memset(field, 0, argument->size);
}

void omit_argument(const Argument *argument, void *field)
{
    if (argument->type->holds == HOLDS_WORD)
        *(Word *)field = (Word)argument->fallback;
    else
        clear_field(argument, argument->fallback, field);
}

static Reading read_cached(const Argument *argument, const SqlValue *value, TextCache *cache,
                           void *field)
{
    /* The same text may be given for two types of document. */
    typedef struct {
        const ArgumentType *type;
        const void *parsed;
    } Parsed;

    const void **slot = text_cache_slot(cache, value->text, value->size);
    if (!slot)
        return READ_FAILED;
    const Parsed *known = *slot;
    if (known && known->type == argument->type) {
        memcpy(field, &known->parsed, sizeof known->parsed);
        return READ_OK;
    }
    Host *memory = &cache->memory.host;
    Reading reading = argument->type->read(argument, value, memory, field);
    if (reading != READ_OK)
        return reading;
    Parsed *fresh = host_alloc(memory, 1, sizeof *fresh);
    if (!fresh)
        return READ_FAILED;
    fresh->type = argument->type;
    memcpy(&fresh->parsed, field, sizeof fresh->parsed);
    *slot = fresh;
    return READ_OK;
}

Reading read_argument(const Argument *argument, const SqlValue *value, Host *scratch,
                      TextCache *cache, void *field)
{
    Reading reading = READ_MISSING;
    if (argument->type->holds == HOLDS_DOCUMENT && cache && value->type == VALUE_TEXT)
        reading = read_cached(argument, value, cache, field);
    else if (value->type != VALUE_NULL)
        reading = argument->type->read(argument, value, scratch, field);
    if (reading != READ_MISSING)
        return reading;
    clear_field(argument, NAN, field);
    return argument->nullable ? READ_OK : READ_MISSING;
}
