/* How an SQL value becomes a field of a Row or of Args, and the messages about one that cannot. */
#ifndef SQLMETRICS_READ_H
#define SQLMETRICS_READ_H

#include "base/utf8.h"
#include "containers/text_cache.h"
#include "contract/argument.h"

/* What the field points to lives in `scratch`, or for a document in `cache` where there is one. */
Reading read_argument(const Argument *argument, const SqlValue *value, Host *scratch,
                      TextCache *cache, void *field);

/* Sets the field of an argument that was left out. */
void omit_argument(const Argument *argument, void *field);

/* Checks a number that came from elsewhere, such as a summary. NaN passes. */
bool check_number(const Argument *argument, double x, Host *host);

/* Fails with "<name> must be <expected>, got <value>" and the argument's hint. */
Reading reject(const Argument *argument, const SqlValue *value, Host *host);

static inline Span span_of(const SqlValue *value)
{
    return (Span){value->text, value->text + value->size};
}

/* Whether the text starts as np.float32(0.5), array([0.5]) and tensor(0.5) do. */
bool is_printed_object(Span text);

/* Whether the value is such text, or a BLOB, as which Python's sqlite3 stores NumPy's values. */
bool is_from_python(const SqlValue *value);

/* Says what to store in place of those, and returns false. */
bool hint_at_python(Host *host);

#define HINT_AT_INDICATORS "list the positions of the ones: [0, 1, 1] becomes [1, 2]"

#endif
