/* The short cut of engine/short_cut.h, with accessors that read PostgreSQL's datums. */
#ifndef SQLMETRICS_PG_GIVEN_ROW_H
#define SQLMETRICS_PG_GIVEN_ROW_H

#include "adapter.h"

#include "catalog/pg_type.h"
#include "mb/pg_wchar.h"

#include "engine/short_cut.h"

/* A row as the executor gives it. Only tags and words need `types`. */
typedef struct {
    const NullableDatum *datums;
    const Oid *types;
    unsigned booleans;
} GivenRow;

static inline bool get_number(const void *given, int position, double *number)
{
    const GivenRow *row = given;
    Datum datum = row->datums[position].value;
    if (UNLIKELY(row->datums[position].isnull))
        return false;
    /* Multiplied, since converting a boolean becomes a branch that is hard to predict. */
    *number = UNLIKELY(row->booleans >> position & 1) ? double_of(bits_of(1) * DatumGetBool(datum))
                                                      : DatumGetFloat8(datum);
    return true;
}

static inline SqlValue get_tag(const void *given, int position)
{
    const GivenRow *row = given;
    Datum datum = row->datums[position].value;
    Oid type = row->datums[position].isnull ? InvalidOid : row->types[position];
    if (type == INT4OID || type == INT8OID)
        return integer_value(type == INT4OID ? DatumGetInt32(datum) : DatumGetInt64(datum));
    const text *string = (const text *)DatumGetPointer(datum);
    if (type != TEXTOID || VARATT_IS_EXTERNAL(string) || VARATT_IS_COMPRESSED(string) ||
        GetDatabaseEncoding() != PG_UTF8)
        return null_value();
    return bytes_value(VALUE_TEXT, VARDATA_ANY(string), VARSIZE_ANY_EXHDR(string));
}

/* False if the row is unusual, in which case nothing has changed. */
static ALWAYS_INLINE bool update_quickly(Aggregate *aggregate, Route route, const GivenRow *given,
                                         int sign)
{
    RowOutcome outcome = take_short_cut(aggregate, route, given, get_number, get_tag, sign);
    if (UNLIKELY(outcome == ROW_FAILED))
        raise_fault(aggregate->host);
    return outcome == ROW_TAKEN;
}

static ALWAYS_INLINE bool update_with_numbers(Aggregate *aggregate, const NullableDatum *given,
                                              int sign)
{
    return update_quickly(aggregate, NUMBERS_ONLY, &(GivenRow){given, NULL, aggregate->booleans},
                          sign);
}

#endif
