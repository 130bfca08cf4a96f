#include "containers/tag_log.h"

/* Rebuilds the dictionary once most of its tags have left the frame, so that it stays small. */
static bool forget_departed(TagLog *log, Host *host)
{
    size_t count = tag_log_count(log);
    if (log->tags.count <= 2 * count + 16)
        return true;
    Dictionary old = log->tags;
    log->tags = (Dictionary){0};
    uint32_t *ids = row_log_rows(&log->ids);
    for (size_t i = 0; i < count && !failed(host) && keep_going(host, 8); i++) {
        Tag tag = dictionary_tag(&old, ids[i]);
        ids[i] = dictionary_intern(&log->tags, host, &tag);
    }
    part_release(&dictionary_part, &old, host);
    return !failed(host);
}

bool tag_log_update(TagLog *log, Host *host, const Tag *tag, int sign)
{
    uint32_t id = sign > 0 ? dictionary_intern(&log->tags, host, tag) : 0;
    return id != NOT_FOUND && row_log_update(&log->ids, host, &id, sizeof id, sign) &&
           (sign > 0 || forget_departed(log, host));
}

/*
 * Tags are run-length encoded, since one tag's rows tend to come together. A length of 0 ends it.
 */
static void encode_tags(void *part, Host *host, Writer *out)
{
    const TagLog *log = part;
    const uint32_t *ids = row_log_rows(&log->ids);
    for (size_t first = 0, end = 0; first < tag_log_count(log); first = end) {
        while (end < tag_log_count(log) && ids[end] == ids[first])
            end++;
        put_varint(out, end - first);
        tag_encode(dictionary_tag(&log->tags, ids[first]), out);
        if (!keep_going(host, 8 + end - first))
            return;
    }
    put_varint(out, 0);
}

static bool merge_tags(const PartType *type, void *part, Host *host, Reader *in, int sign)
{
    for (uint64_t run = get_varint(in); run > 0; run = get_varint(in)) {
        Tag tag = tag_decode(in);
        for (; run > 0; run--)
            if (!tag_log_update(part, host, &tag, 1) || !keep_going(host, 8))
                return false;
    }
    return intact(in, host, true);
}

const PartType tag_log_part = {
    PARTS_OF(TagLog, PART(TagLog, tags, dictionary_part), PART(TagLog, ids, row_log_part)),
    .encode = encode_tags, .merge = merge_tags};
