#include "input/argument.h"

#include "input/show.h"

Reading reject(const Argument *argument, const SqlValue *value, Host *host)
{
    fail(host, "%s must be %s, got %s", argument->name, argument->expected, show(value).text);
    if (argument->hint)
        hint(host, "%s", argument->hint);
    return READ_FAILED;
}

static void clear_field(const Argument *argument, double number, Args *args)
{
    if (argument->kind->field == FIELD_NUMBER)
        *(double *)field_of(argument, args) = number;
    else
        memset(field_of(argument, args), 0, argument->size);
}

void omit_argument(const Argument *argument, Args *args)
{
    clear_field(argument, argument->fallback, args);
}

static Reading read_cached(const Argument *argument, const SqlValue *value, Cache *cache,
                           void *field)
{
    /* The same text may be given for two kinds of document. */
    typedef struct {
        const Kind *kind;
        const void *parsed;
    } Parsed;

    const void **slot = cache_slot(cache, value->text, value->size);
    if (!slot)
        return READ_FAILED;
    const Parsed *known = *slot;
    if (known && known->kind == argument->kind) {
        memcpy(field, &known->parsed, sizeof known->parsed);
        return READ_OK;
    }
    Host *memory = &cache->memory.host;
    Reading reading = argument->kind->read(argument, value, memory, field);
    if (reading != READ_OK)
        return reading;
    Parsed *fresh = host_alloc(memory, 1, sizeof *fresh);
    if (!fresh)
        return READ_FAILED;
    fresh->kind = argument->kind;
    memcpy(&fresh->parsed, field, sizeof fresh->parsed);
    *slot = fresh;
    return READ_OK;
}

Reading read_argument(const Argument *argument, const SqlValue *value, Args *args)
{
    void *field = field_of(argument, args);
    Reading reading = READ_MISSING;
    if (argument->kind->field == FIELD_DOCUMENT && args->cache && value->type == VALUE_TEXT)
        reading = read_cached(argument, value, args->cache, field);
    else if (value->type != VALUE_NULL)
        reading = argument->kind->read(argument, value, args->scratch, field);
    if (reading != READ_MISSING)
        return reading;
    clear_field(argument, NAN, args);
    return argument->nullable ? READ_OK : READ_MISSING;
}
