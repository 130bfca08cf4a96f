/*
 * A document is a JSON parameter of an aggregate, such as a cost matrix: its text, and what that
 * was parsed to. Every group of a query usually gives the same text. So the first few documents of
 * a statement go on a shelf, from which later groups borrow them.
 *
 * A TextCache would not do, because it forgets its contents while groups would still be using them.
 */
#ifndef SQLMETRICS_DOCUMENTS_H
#define SQLMETRICS_DOCUMENTS_H

#include <string.h>

#include "base/scratch.h"
#include "contract/argument.h"

typedef struct {
    Scratch memory;
    size_t users; /* the aggregates and the shelf, which may be freed in any order */
    const Argument *argument;
    const void *parsed; /* NULL if the text stands for a missing value */
    size_t size;
    char text[];
} Document;

enum { SHELF_ROOM = 8 };

/* A host owns one, for one statement. Start it as `DocumentShelf shelf = {host};`. */
typedef struct {
    Host *host; /* its memory must outlast the statement's aggregates */
    int count;
    Document *documents[SHELF_ROOM];
} DocumentShelf;

static inline bool document_has_text(const Document *document, const SqlValue *value)
{
    return value->type == VALUE_TEXT && value->size == document->size &&
           memcmp(value->text, document->text, document->size) == 0;
}

/* With no shelf, or no room on it, the document lives in `host`. NULL on failure. */
Document *document_borrow(DocumentShelf *shelf, const Argument *argument, const SqlValue *text,
                          Host *host);

/* The last user frees it. NULL is ignored. */
void document_return(Document *document);

void shelf_clear(DocumentShelf *shelf);

#endif
