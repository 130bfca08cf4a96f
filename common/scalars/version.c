#include "base/version.h"
#include "catalogue/formulas.h"

SqlValue sqlmetrics_version(const Args *args)
{
    return bytes_value(VALUE_TEXT, LIBRARY_VERSION, strlen(LIBRARY_VERSION));
}
