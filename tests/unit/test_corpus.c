/* Replays the fuzzers' seeds, and each input with which they once found a fault. */
#include "check.h"

#include <dirent.h>
#include <stdio.h>

#include "../fuzz/targets.h"

static void replay(const char *name, FuzzTarget *target, Host *host)
{
    Scratch scratch;
    Host *memory = scratch_open(&scratch, host);
    Fuzzing fuzzing = {all_examples(FUZZ_ROWS, memory), memory, .thorough = true};
    char path[512];
    snprintf(path, sizeof path, "tests/fuzz/corpus/%s", name);
    DIR *folder = opendir(path);
    CHECK(folder); /* run from the top of the tree */
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (entry->d_name[0] == '.')
            continue;
        snprintf(path, sizeof path, "tests/fuzz/corpus/%s/%s", name, entry->d_name);
        FILE *file = fopen(path, "rb");
        CHECK(file);
        uint8_t bytes[4096];
        size_t size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        target(&fuzzing, bytes, size);
    }
    closedir(folder);
    scratch_clear(&scratch);
    CHECK(fuzzing.accepted > 0);
}

TEST(the_corpus_of_summaries_does_no_harm)
{
    replay("summary", fuzz_summary, host);
}

TEST(the_corpus_of_json_does_no_harm)
{
    replay("json", fuzz_json, host);
}

TEST(the_corpus_of_text_does_no_harm)
{
    replay("text", fuzz_text, host);
}
