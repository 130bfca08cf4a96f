/* The type metric_summary: a bytea whose header and checksum were right when it came in. */
#include "adapter.h"

#include "utils/builtins.h"
#if PG_VERSION_NUM >= 160000
#include "nodes/miscnodes.h"
#endif

/* NULL if the bytes are a summary, and otherwise a host that holds the fault. */
static Host *find_fault(const bytea *bytes)
{
    Host *host = context_host(CurrentMemoryContext);
    Summary summary;
    const uint8_t *start = (const uint8_t *)VARDATA_ANY(bytes);
    return summary_open(start, VARSIZE_ANY_EXHDR(bytes), host, &summary) ? NULL : host;
}

static Datum checked(Datum datum)
{
    const bytea *bytes = DatumGetByteaPP(datum);
    Host *faulty = find_fault(bytes);
    if (faulty)
        raise_fault(faulty);
    return PointerGetDatum(bytes);
}

/* From version 16, pg_input_is_valid and COPY's ON_ERROR ask to be told of an error softly. */
PG_FUNCTION_INFO_V1(sqlmetrics_summary_in);
Datum sqlmetrics_summary_in(PG_FUNCTION_ARGS)
{
#if PG_VERSION_NUM >= 160000
    Datum bytes = byteain(fcinfo);
    Host *faulty = SOFT_ERROR_OCCURRED(fcinfo->context) ? NULL : find_fault(DatumGetByteaPP(bytes));
    if (faulty) {
        /* Taken first, because errsave skips its arguments where the caller wants no details. */
        Fault fault = take_fault(faulty);
        errsave(fcinfo->context, describe_fault(&fault));
    }
    return bytes;
#else
    return checked(byteain(fcinfo));
#endif
}

PG_FUNCTION_INFO_V1(sqlmetrics_summary_out);
Datum sqlmetrics_summary_out(PG_FUNCTION_ARGS)
{
    /* Always hex: bytea_output = escape would take a large summary past what can be dumped. */
    const bytea *bytes = PG_GETARG_BYTEA_PP(0);
    size_t size = VARSIZE_ANY_EXHDR(bytes);
    char *hex = palloc(2 * size + 3);
    hex[0] = '\\';
    hex[1] = 'x';
    hex[2 + hex_encode(VARDATA_ANY(bytes), size, hex + 2)] = '\0';
    PG_RETURN_CSTRING(hex);
}

PG_FUNCTION_INFO_V1(sqlmetrics_summary_recv);
Datum sqlmetrics_summary_recv(PG_FUNCTION_ARGS)
{
    return checked(DirectFunctionCall1(bytearecv, PG_GETARG_DATUM(0)));
}

PG_FUNCTION_INFO_V1(sqlmetrics_summary_send);
Datum sqlmetrics_summary_send(PG_FUNCTION_ARGS)
{
    return DirectFunctionCall1(byteasend, PG_GETARG_DATUM(0));
}

PG_FUNCTION_INFO_V1(sqlmetrics_summary_from_bytea);
Datum sqlmetrics_summary_from_bytea(PG_FUNCTION_ARGS)
{
    return checked(PG_GETARG_DATUM(0));
}

/* Summaries compare and hash as their bytes, which DISTINCT, UNION and replication need. */
#define AS_BYTEA(name, function)                                                                   \
    PG_FUNCTION_INFO_V1(sqlmetrics_summary_##name);                                                \
    Datum sqlmetrics_summary_##name(PG_FUNCTION_ARGS)                                              \
    {                                                                                              \
        return function(fcinfo);                                                                   \
    }

AS_BYTEA(lt, bytealt)
AS_BYTEA(le, byteale)
AS_BYTEA(eq, byteaeq)
AS_BYTEA(ge, byteage)
AS_BYTEA(gt, byteagt)
AS_BYTEA(ne, byteane)
AS_BYTEA(cmp, byteacmp)
AS_BYTEA(hash, hashvarlena)
AS_BYTEA(hash_extended, hashvarlenaextended)
