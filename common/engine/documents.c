#include "engine/documents.h"

#include "input/read.h"

static Document *parse(const Argument *argument, const SqlValue *text, Host *host)
{
    Document *document = host_alloc(host, 1, sizeof *document + text->size);
    if (!document)
        return NULL;
    *document = (Document){.users = 1, .argument = argument, .size = text->size};
    SqlValue copy =
        bytes_value(VALUE_TEXT, memcpy(document->text, text->text, text->size), text->size);
    Host *memory = scratch_open(&document->memory, host);
    if (read_argument(argument, &copy, memory, NULL, &document->parsed) != READ_FAILED)
        return document;
    document_return(document);
    return NULL;
}

static Document *shelved(DocumentShelf *shelf, const Argument *argument, const SqlValue *text)
{
    for (int i = 0; i < shelf->count; i++)
        if (shelf->documents[i]->argument == argument &&
            document_has_text(shelf->documents[i], text))
            return shelf->documents[i];
    Document *fresh = shelf->count < SHELF_ROOM ? parse(argument, text, shelf->host) : NULL;
    if (fresh)
        shelf->documents[shelf->count++] = fresh;
    return fresh;
}

Document *document_borrow(DocumentShelf *shelf, const Argument *argument, const SqlValue *text,
                          Host *host)
{
    Document *document = shelf ? shelved(shelf, argument, text) : NULL;
    if (document) {
        document->users++;
        return document;
    }
    /* In PostgreSQL the shelf's host has its own fault record, which the caller will not read. */
    if (shelf && shelf->host->fault != host->fault && failed(shelf->host)) {
        *host->fault = *shelf->host->fault;
        shelf->host->fault->cause = FAULT_NONE;
    }
    return failed(host) ? NULL : parse(argument, text, host);
}

void document_return(Document *document)
{
    if (!document || --document->users > 0)
        return;
    scratch_clear(&document->memory);
    host_free(document->memory.parent, document);
}

void shelf_clear(DocumentShelf *shelf)
{
    while (shelf->count > 0)
        document_return(shelf->documents[--shelf->count]);
}
