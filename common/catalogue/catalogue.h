/* What follows from the rows of catalogue.def: words, fields and the list of functions. */
#ifndef SQLMETRICS_CATALOGUE_H
#define SQLMETRICS_CATALOGUE_H

#include "base/tag.h"
#include "containers/text_cache.h"
#include "contract/function.h"

/* The choices of every argument that is a word, such as WORD_macro. */
typedef enum {
    NO_WORD,
#define WORD(word) WORD_##word,
#include "catalogue/catalogue.def"
    WORD_COUNT
} Word;

#define TYPE(type, Content) typedef Content type##_content;
#include "catalogue/catalogue.def"

/* Each of these keeps its text for the arguments that declare a field on that side. */
#define ROW_SIDE_IN_ROW(...) __VA_ARGS__
#define ROW_SIDE_IN_ARGS(...)
#define ROW_SIDE_IN_BOTH(...) __VA_ARGS__
#define ROW_SIDE_REUSES(...)
#define ARGS_SIDE_IN_ROW(...)
#define ARGS_SIDE_IN_ARGS(...) __VA_ARGS__
#define ARGS_SIDE_IN_BOTH(...) __VA_ARGS__
#define ARGS_SIDE_REUSES(...)
#define EITHER_SIDE_IN_ROW(...) __VA_ARGS__
#define EITHER_SIDE_IN_ARGS(...) __VA_ARGS__
#define EITHER_SIDE_IN_BOTH(...) __VA_ARGS__
#define EITHER_SIDE_REUSES(...)

enum {
    NO_FIELD,
#define ARGUMENT(ID, name, side, field, ...) EITHER_SIDE_##side(FIELD_##field, )
#include "catalogue/catalogue.def"
};

/*
 * In both of these, only the fields of the function's own arguments are set. A C test poisons all
 * the others, which is why each is aligned as AddressSanitizer needs.
 */

/* What a state reads: one row's values. `weight` is always set. */
struct Row {
    double unread; /* takes the parameters that only formulas read */
#define ARGUMENT(ID, name, side, field, type, ...)                                                 \
    ROW_SIDE_##side(_Alignas(8) type##_content field;)
#include "catalogue/catalogue.def"
};

/* What a formula reads: an aggregate's parameters, or the arguments of any other function. */
struct Args {
    Host *scratch;    /* freed after the call */
    TextCache *cache; /* for scalars */
    int count;        /* of SQL arguments; for scalar and table functions */
#define ARGUMENT(ID, name, side, field, type, ...)                                                 \
    ARGS_SIDE_##side(_Alignas(8) type##_content field;)
#include "catalogue/catalogue.def"
};

enum {
#define ROW(name, ...) FUNCTION_##name,
#include "catalogue/catalogue.def"
    FUNCTION_COUNT
};

extern const Function catalogue[FUNCTION_COUNT];
extern const char *const word_texts[WORD_COUNT];

#endif
