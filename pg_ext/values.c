/*
 * PostgreSQL's datums to and from our values. describe_call looks up the type of each argument once
 * for a call site, and each row is then converted by a switch on those types. Text is converted to
 * and from UTF-8 here, so shared code sees no other encoding.
 */
#include "adapter.h"

#include "catalog/pg_type.h"
#include "mb/pg_wchar.h"
#include "miscadmin.h"
#include "utils/array.h"
#include "utils/builtins.h"
#include "utils/date.h"
#include "utils/datetime.h"
#include "utils/lsyscache.h"
#include "utils/memutils.h"
#include "utils/numeric.h"

const Form *lasting_form(const Function *function, int count)
{
    static Form *forms[FUNCTION_COUNT][MAX_ARGUMENTS + 1];
    Form form;
    if (count <= MAX_ARGUMENTS && forms[function - catalogue][count])
        return forms[function - catalogue][count];
    if (!find_form(function, count, &form))
        elog(ERROR, "this sqlmetrics library has no %s with %d arguments", function->name, count);
    Form *copy = MemoryContextAlloc(TopMemoryContext, sizeof *copy);
    *copy = form;
    return forms[function - catalogue][count] = copy;
}

/*
 * What to write instead of a class of this type. A plain cast to text is not always right: it would
 * keep the quotes of a JSON string, and the currency sign of money.
 */
static const char *remedy_for(Oid type, char category)
{
    if (type == JSONOID || type == JSONBOID)
        return "take a member with ->> and not ->, or write x #>> '{}' for the whole value";
    if (category == TYPCATEGORY_NUMERIC)
        return "write x::numeric";
    if (category == TYPCATEGORY_BITSTRING)
        return "write x::bit(1)::int for one bit, or x::text for a code";
    if (category == TYPCATEGORY_ARRAY || strcmp(format_type_be(type), "vector") == 0)
        return "for the most probable class of a vector, write top_class(x::text); for sets of "
               "classes, use multilabel_f1 and its like";
    return "cast it to text, or a timestamp to date";
}

/* Which case of datum_value reads a class of the given type. A type with none is an error. */
static Oid class_type(const Argument *argument, Oid given)
{
    Oid type = getBaseType(given);
    switch (type) {
    case BOOLOID:
    case INT2OID:
    case INT4OID:
    case INT8OID:
    case OIDOID:
    case FLOAT4OID:
    case FLOAT8OID:
    case NUMERICOID:
    case UUIDOID:
    case DATEOID:
    case NAMEOID:
    case UNKNOWNOID:
        return type;
    default:
        break;
    }
    if ((type == JSONOID || type == JSONBOID) && argument->may_be_json)
        return type;
    if (type_is_enum(type))
        return ANYENUMOID;
    char category;
    bool preferred;
    get_type_category_preferred(type, &category, &preferred);
    if (category != TYPCATEGORY_STRING || get_typlen(type) != -1)
        ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                        errmsg("%s must be %s, got a value of type %s", argument->name,
                               argument->expected, format_type_be(given)),
                        errhint("%s", remedy_for(type, category))));
    return TEXTOID;
}

/* The same for a set of classes. For an SQL array it also fills in `elements`. */
static Oid class_list_type(const Argument *argument, Oid given, ElementType *elements)
{
    Oid type = getBaseType(given), element = get_element_type(type);
    if (!OidIsValid(element))
        return type == JSONOID || type == JSONBOID ? type : class_type(argument, given);
    elements->type = class_type(argument, element);
    get_typlenbyvalalign(element, &elements->length, &elements->by_value, &elements->alignment);
    return ANYARRAYOID;
}

CallSite *describe_call(FunctionCallInfo fcinfo, const Function *function, int skipped,
                        MemoryContext context)
{
    CallSite *site = MemoryContextAlloc(context, sizeof *site);
    site->form = lasting_form(function, PG_NARGS() - skipped);
    site->host = context_host(context);
    text_cache_open(&site->texts, site->host);
    text_cache_open(&site->documents, site->host);
    result_cache_open(&site->results, site->host);

    Oid *declared;
    int count;
    site->result_type = get_func_signature(fcinfo->flinfo->fn_oid, &declared, &count);
    for (int i = 0; i < site->form->count; i++) {
        const Argument *argument = site->form->arguments[i];
        if (argument->type->takes & TAKES_TAG_LIST)
            site->types[i] =
                class_list_type(argument, given_type(fcinfo, skipped + i), &site->elements[i]);
        else if (argument->type->takes & TAKES_TAG)
            site->types[i] = class_type(argument, given_type(fcinfo, skipped + i));
        else
            site->types[i] =
                argument->type->takes & TAKES_SUMMARY ? BYTEAOID : declared[skipped + i];
    }
    pfree(declared);
    return site;
}

static SqlValue utf8_value(const char *bytes, size_t size)
{
    const char *utf8 = pg_server_to_any(bytes, (int)size, PG_UTF8);
    return bytes_value(VALUE_TEXT, utf8, utf8 == bytes ? size : strlen(utf8));
}

static SqlValue string_value(const char *string)
{
    return utf8_value(string, strlen(string));
}

static SqlValue output_value(PGFunction output, Datum datum)
{
    return string_value(DatumGetCString(DirectFunctionCall1(output, datum)));
}

static SqlValue numeric_value(Datum datum)
{
    SqlValue digits = output_value(numeric_out, datum);
    if (digits.text[digits.size - 1] > '9') /* NaN or an infinity */
        return real_value(DatumGetFloat8(DirectFunctionCall1(numeric_float8, datum)));
    digits.type = VALUE_DECIMAL;
    return digits;
}

/* ISO, whatever DateStyle says. */
static SqlValue date_value(DateADT date)
{
    char *iso = palloc(MAXDATELEN + 1);
    if (DATE_NOT_FINITE(date)) {
        EncodeSpecialDate(date, iso);
    } else {
        struct pg_tm day;
        j2date(date + POSTGRES_EPOCH_JDATE, &day.tm_year, &day.tm_mon, &day.tm_mday);
        EncodeDateOnly(&day, USE_ISO_DATES, iso);
    }
    return string_value(iso);
}

static size_t length_of_array(const Argument *argument, ArrayType *array)
{
    if (ARR_NDIM(array) > 1)
        ereport(ERROR, (errcode(ERRCODE_INVALID_PARAMETER_VALUE),
                        errmsg("%s must be an array of one dimension, got %d", argument->name,
                               ARR_NDIM(array))));
    return ARR_NDIM(array) == 0 ? 0 : (size_t)ARR_DIMS(array)[0];
}

static SqlValue array_value(const Argument *argument, ArrayType *array)
{
    size_t count = length_of_array(argument, array);
    const double *present = (const double *)ARR_DATA_PTR(array);
    if (!ARR_HASNULL(array))
        return (SqlValue){.type = VALUE_ARRAY, .items = present, .size = count};

    double *items = palloc_extended(count * sizeof *items, MCXT_ALLOC_HUGE);
    for (size_t i = 0; i < count; i++)
        items[i] = ARR_NULLBITMAP(array)[i / 8] >> i % 8 & 1 ? *present++ : NAN;
    return (SqlValue){.type = VALUE_ARRAY, .items = items, .size = count};
}

static SqlValue datum_value(const Argument *argument, Oid type, Datum datum)
{
    switch (type) {
    case BOOLOID:
        return integer_value(DatumGetBool(datum));
    case INT2OID:
        return integer_value(DatumGetInt16(datum));
    case INT4OID:
        return integer_value(DatumGetInt32(datum));
    case INT8OID:
        return integer_value(DatumGetInt64(datum));
    case OIDOID:
        return integer_value(DatumGetObjectId(datum));
    case FLOAT4OID:
        return real_value(DatumGetFloat4(datum));
    case FLOAT8OID:
        return real_value(DatumGetFloat8(datum));
    case NUMERICOID:
        return numeric_value(datum);
    case DATEOID:
        return date_value(DatumGetDateADT(datum));
    case UUIDOID:
        return output_value(uuid_out, datum);
    case ANYENUMOID:
        return output_value(enum_out, datum);
    case JSONBOID:
        return output_value(jsonb_out, datum);
    case NAMEOID:
    case UNKNOWNOID:
        return string_value(DatumGetCString(datum));
    case FLOAT8ARRAYOID:
        return array_value(argument, DatumGetArrayTypeP(datum));
    default: {
        const struct varlena *bytes = PG_DETOAST_DATUM_PACKED(datum);
        return type == BYTEAOID
                   ? bytes_value(VALUE_BLOB, VARDATA_ANY(bytes), VARSIZE_ANY_EXHDR(bytes))
                   : utf8_value(VARDATA_ANY(bytes), VARSIZE_ANY_EXHDR(bytes));
    }
    }
}

static SqlValue list_value(const Argument *argument, const ElementType *element, ArrayType *array)
{
    size_t count = length_of_array(argument, array);
    SqlValue *values = palloc_extended(count * sizeof *values, MCXT_ALLOC_HUGE);
    Datum *datums;
    bool *nulls;
    deconstruct_array(array, ARR_ELEMTYPE(array), element->length, element->by_value,
                      element->alignment, &datums, &nulls, &(int){0});
    for (size_t i = 0; i < count; i++) {
        CHECK_FOR_INTERRUPTS();
        values[i] = nulls[i] ? null_value() : datum_value(argument, element->type, datums[i]);
        if (!nulls[i] && element->type == BOOLOID)
            values[i].type = VALUE_BOOLEAN;
    }
    return (SqlValue){.type = VALUE_LIST, .elements = values, .size = count};
}

/* The text of a datum, looked up by its raw bytes so that it is fetched and converted once. */
static SqlValue cached_text(CallSite *site, int position, Datum datum, const void *key, size_t size)
{
    typedef struct {
        Oid type;
        size_t size;
        char text[];
    } Converted;

    Oid type = site->types[position];
    const void **slot = text_cache_slot(&site->texts, key, size);
    if (!slot)
        raise_fault(site->host);
    const Converted *known = *slot;
    if (!known || known->type != type) {
        SqlValue value = datum_value(site->form->arguments[position], type, datum);
        Converted *fresh = host_alloc(&site->texts.memory.host, 1, sizeof *fresh + value.size);
        if (!fresh)
            raise_fault(site->host);
        fresh->type = type;
        fresh->size = value.size;
        memcpy(fresh->text, value.text, value.size);
        *slot = known = fresh;
    }
    return bytes_value(VALUE_TEXT, known->text, known->size);
}

static SqlValue read_datum(CallSite *site, int position, Datum datum)
{
    const Argument *argument = site->form->arguments[position];
    Oid type = site->types[position];
    if (type == ANYARRAYOID)
        return list_value(argument, &site->elements[position], DatumGetArrayTypeP(datum));
    if (type == ANYENUMOID) {
        Oid label = DatumGetObjectId(datum);
        return cached_text(site, position, datum, &label, sizeof label);
    }
    if (argument->type->holds == HOLDS_DOCUMENT && type != FLOAT8ARRAYOID) {
        /*
         * The raw bytes identify the value, even those of a pointer into a TOAST table. A pointer
         * into memory does not, since that memory may hold another value on the next row.
         */
        const struct varlena *raw = (const struct varlena *)DatumGetPointer(datum);
        if (!VARATT_IS_EXTERNAL(raw) || VARATT_IS_EXTERNAL_ONDISK(raw))
            return cached_text(site, position, datum, raw, VARSIZE_ANY(raw));
    }
    return datum_value(argument, type, datum);
}

void read_datums(CallSite *site, const NullableDatum *given, SqlValue *values)
{
    int count = site->form->count;
    text_cache_trim(&site->texts);
    for (int i = 0; i < count; i++)
        values[i] = given[i].isnull ? null_value() : read_datum(site, i, given[i].value);
}

bool read_datums_unfetched(CallSite *site, const NullableDatum *given, SqlValue *values)
{
    bool unfetched = false;
    text_cache_trim(&site->texts);
    for (int i = 0; i < site->form->count; i++) {
        const char *pointer = DatumGetPointer(given[i].value);
        if (given[i].isnull) {
            values[i] = null_value();
        } else if (site->types[i] == BYTEAOID && VARATT_IS_EXTERNAL_ONDISK(pointer)) {
            values[i] = bytes_value(VALUE_BLOB, pointer, VARSIZE_EXTERNAL(pointer));
            unfetched = true;
        } else {
            values[i] = read_datum(site, i, given[i].value);
        }
    }
    return unfetched;
}

static char *server_string(const SqlValue *value)
{
    if (value->type == VALUE_INTEGER)
        return psprintf(INT64_FORMAT, (int64)value->integer);
    return pg_any_to_server(pnstrdup(value->text, value->size), (int)value->size, PG_UTF8);
}

static Datum array_datum(const SqlValue *value)
{
    Datum *items = palloc(value->size * sizeof *items);
    for (size_t i = 0; i < value->size; i++)
        items[i] = Float8GetDatum(value->items[i]);
    return PointerGetDatum(construct_array(items, (int)value->size, FLOAT8OID, sizeof(float8),
                                           FLOAT8PASSBYVAL, TYPALIGN_DOUBLE));
}

Datum to_datum(const SqlValue *value, Oid type, bool *isnull)
{
    *isnull = value->type == VALUE_NULL;
    if (*isnull)
        return (Datum)0;
    if (type == FLOAT8OID && value->type == VALUE_REAL)
        return Float8GetDatum(value->real);
    if (type == INT4OID && value->type == VALUE_INTEGER)
        return Int32GetDatum((int32)value->integer);
    if (type == INT8OID && value->type == VALUE_INTEGER)
        return Int64GetDatum(value->integer);
    if (type == TEXTOID && (value->type == VALUE_TEXT || value->type == VALUE_INTEGER))
        return CStringGetTextDatum(server_string(value));
    if (type == JSONBOID && value->type == VALUE_JSON)
        return DirectFunctionCall1(jsonb_in, CStringGetDatum(server_string(value)));
    if (type == FLOAT8ARRAYOID && value->type == VALUE_ARRAY)
        return array_datum(value);
    if (value->type != VALUE_BLOB)
        elog(ERROR, "a result of sqlmetrics does not fit its declared type");

    bytea *bytes = palloc(VARHDRSZ + value->size);
    SET_VARSIZE(bytes, VARHDRSZ + value->size);
    memcpy(VARDATA(bytes), value->bytes, value->size);
    return PointerGetDatum(bytes);
}
