/* The type metric_summary: a bytea whose header and checksum were right when it came in. */
#include "adapter.h"

#include "utils/builtins.h"

static Datum checked(Datum datum)
{
    const bytea *bytes = DatumGetByteaPP(datum);
    Host *host = context_host(CurrentMemoryContext);
    Summary summary;
    if (!summary_open((const uint8_t *)VARDATA_ANY(bytes), VARSIZE_ANY_EXHDR(bytes), host,
                      &summary))
        raise_fault(host);
    return PointerGetDatum(bytes);
}

PG_FUNCTION_INFO_V1(sqlmetrics_summary_in);
Datum sqlmetrics_summary_in(PG_FUNCTION_ARGS)
{
    return checked(DirectFunctionCall1(byteain, PG_GETARG_DATUM(0)));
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
