/*
 * An index for the values in a window's frame, which is asked for a result after every few rows.
 *
 * A multiset sorts and sums all that it holds for each view. So once a state proves to be a window,
 * its values move into a count tree. Rows still go to the multiset, at no extra cost, but it now
 * holds only the changes since the last view, and the next view moves those into the tree too. Of
 * two multisets, the index also counts the pairs in which the second has the higher value: a change
 * on one side wins or loses against a prefix of the other.
 *
 * Only whole weights are indexed, because their sums are exact in any order, and so a result is the
 * same with the index and without. When another weight arrives, the values move back.
 */
#ifndef SQLMETRICS_FRAME_INDEX_H
#define SQLMETRICS_FRAME_INDEX_H

#include "containers/multiset.h"

/* A state holds a pointer to one, which starts as NULL, beside its one or two multisets. */
typedef struct FrameIndex FrameIndex;

/* As multiset_view for each of `sets`, which have been viewed before. */
bool view_frame(FrameIndex **index, Multiset *sets, int count, Host *host, SortedValues *values);

/* Moves the values back, if there is an index. Due before the multisets are encoded or merged. */
bool dissolve_index(FrameIndex **index, Multiset *sets, Host *host);

/* For the pointer. It is only released. */
extern const PartType frame_index_part;

#endif
