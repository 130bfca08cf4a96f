#include "containers/by_tag.h"

#include "check.h"
#include "math/tally.h"

TEST(items_by_tag_follow_a_sliding_frame)
{
    enum { FRAME = 10, ROWS = 5000 };
    ByTag sums = {0};
    for (int64_t i = 0; i < ROWS; i++) {
        Tag entering = integer_tag(i / 2), leaving = integer_tag((i - FRAME) / 2);
        CHECK(by_tag_tally(&sums, host, &entering, (double)i, 1));
        CHECK(i < FRAME || by_tag_tally(&sums, host, &leaving, (double)(i - FRAME), -1));
    }
    CHECK(sums.occupied == FRAME / 2 && ((TestHost *)host)->peak_bytes < 8000);
    for (int64_t half = (ROWS - FRAME) / 2; half < ROWS / 2; half++) {
        Tag tag = integer_tag(half);
        Tally *sum = by_tag_occupant(&sums, dictionary_find(&sums.tags, &tag));
        CHECK_SAME(tally_value(sum, host), 4 * (double)half + 1);
    }
    part_release(&tallies_by_tag_part, &sums, host);
}
