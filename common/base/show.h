/* Values as error messages show them: short, on one line, and valid UTF-8 whatever they held. */
#ifndef SQLMETRICS_SHOW_H
#define SQLMETRICS_SHOW_H

#include "base/tag.h"

typedef struct {
    char text[112];
} Shown;

Shown show(const SqlValue *value);
Shown show_tag(Tag name);

#endif
