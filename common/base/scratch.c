/* Each block comes from the parent, with a header that links it into the scratch's list. */
#include "base/scratch.h"

typedef struct ScratchBlock {
    struct ScratchBlock *previous, *next;
} ScratchBlock;

static void link_block(Scratch *scratch, ScratchBlock *block)
{
    *block = (ScratchBlock){.next = scratch->blocks};
    if (block->next)
        block->next->previous = block;
    scratch->blocks = block;
}

static void unlink_block(Scratch *scratch, const ScratchBlock *block)
{
    if (block->previous)
        block->previous->next = block->next;
    else
        scratch->blocks = block->next;
    if (block->next)
        block->next->previous = block->previous;
}

static void *scratch_resize(Host *host, void *memory, size_t size)
{
    Scratch *scratch = (Scratch *)host;
    ScratchBlock *block = memory ? (ScratchBlock *)memory - 1 : NULL;
    if (block)
        unlink_block(scratch, block);
    if (size == 0) {
        host_free(scratch->parent, block);
        return NULL;
    }
    ScratchBlock *resized = scratch->parent->resize(scratch->parent, block, sizeof *block + size);
    if (resized || block)
        link_block(scratch, resized ? resized : block);
    return resized ? resized + 1 : NULL;
}

static bool scratch_cancelled(Host *host)
{
    Host *parent = ((Scratch *)host)->parent;
    return parent->cancelled(parent);
}

Host *scratch_open(Scratch *scratch, Host *parent)
{
    *scratch = (Scratch){{scratch_resize, scratch_cancelled, parent->fault, 0}, parent, NULL};
    return &scratch->host;
}

void scratch_clear(Scratch *scratch)
{
    while (scratch->blocks) {
        ScratchBlock *block = scratch->blocks;
        scratch->blocks = block->next;
        host_free(scratch->parent, block);
    }
}

bool scratch_give_up(Scratch *scratch, const void *memory)
{
    const ScratchBlock *block = scratch->blocks;
    while (block && block + 1 != memory)
        block = block->next;
    if (block)
        unlink_block(scratch, block);
    return block != NULL;
}

void *scratch_allocation(void *memory)
{
    return (ScratchBlock *)memory - 1;
}
