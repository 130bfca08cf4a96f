/* Declares what each catalogue row names, so that the compiler checks a formula against its row. */
#ifndef SQLMETRICS_FORMULAS_H
#define SQLMETRICS_FORMULAS_H

#include "catalogue/catalogue.h"
#include "math/scaled.h"

#define TYPE(type, Content) extern const ArgumentType type##_type;
#define CROSS_CHECK(name) bool name(const Row *row, Host *host);
#define STATE(state, View)                                                                         \
    extern const StateType state##_state;                                                          \
    typedef struct View state##_view;
#include "catalogue/catalogue.def"

#define DECLARE_NUMBER_AGGREGATE(name, state) double name(const state##_view *, const Args *);
#define DECLARE_VALUE_AGGREGATE(name, state) SqlValue name(const state##_view *, const Args *);
#define DECLARE_MEAN_AGGREGATE(name, state) Scaled name(const Row *);
#define DECLARE_SUMMARY_AGGREGATE(name, state)
#define DECLARE_NUMBER_SCALAR(name, state) double name(const Args *);
#define DECLARE_VALUE_SCALAR(name, state) SqlValue name(const Args *);
#define DECLARE_TABLE_FUNCTION(name, state) extern const Table name;
#define ROW(name, shape, state, ...) DECLARE_##shape(name, state)
#include "catalogue/catalogue.def"

#endif
